# The drowned temple's title and summary.
title: Drowned temple
summary: A sunken sanctuary of tides, rites and salt, where sea life has moved into the holy places.
tone: wry
