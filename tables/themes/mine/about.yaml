# The mine theme's title and summary.
title: Mine
summary: Deep workings of ore, pumps and bad air, where the company still has rules and something was dug into.
tone: wry
