title: Fen
summary: A marsh village of islands and boardwalks, with a different trouble each time.
extends: any-village
rules:
  kicker-roll: d6
