# The ship setting for mysteries: its title and summary.
title: The ship
summary: A sailing ship two days from land, where every wall is one plank thick.
extends: any-mystery
