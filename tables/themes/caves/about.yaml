# The caves theme: its title and summary.
title: Caves
summary: Limestone caves of streams, blind life and old paintings, once home to smugglers, hermits and cheese.
tone: wry
