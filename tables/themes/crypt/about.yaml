# The crypt theme's title and summary.
title: Crypt
summary: Burial vaults, funeral trades, the restless dead and those who live off them.
tone: wry
