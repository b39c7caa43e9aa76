# The warren theme's title and summary.
title: Warren
summary: A burrow town under a hill, where small thieving folk put stolen farm goods to wrong uses.
tone: wry
