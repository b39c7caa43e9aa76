# The theme's title and its line in the list of themes.
title: Laboratory
summary: A buried college of alchemy, where the experiments and the grudges are still running.
tone: wry
