# The barrow theme's title and summary.
title: Barrow
summary: The tomb of the bronze kings, and the wardens born to feed them and tell them that they still reign.
tone: grim
