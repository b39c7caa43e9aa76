# What the fen theme is, and the rules it sets.
title: Fen
summary: A marsh village where generosity is catching, and something in the water is building with the gifts.
for: village
rules:
  kicker-roll: d6
