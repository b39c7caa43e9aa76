# The village setting for mysteries: its title and summary.
title: The village
summary: A parish at haymaking, where everybody knows everything and nobody saw a thing.
extends: any-mystery
