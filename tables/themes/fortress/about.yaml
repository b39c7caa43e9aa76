# The fortress theme's title and summary.
title: Fortress
summary: The casemates under a border fortress, held until lately by a thin, forgotten garrison.
tone: grim
