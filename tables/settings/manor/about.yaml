# The manor setting for mysteries: its title and summary.
title: The manor
summary: A country house snowed in, with guests who cannot leave and servants who hear everything.
extends: any-mystery
