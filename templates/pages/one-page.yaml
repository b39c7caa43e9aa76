# Everything for the GM on a single side.
extends: standard
margin: 9
columns: 3
size: 8.5
smallest: 8
most-sides: 1
dungeon:
  gm: [[all-maps, terse-key]]
cube:
  gm: [[all-maps, terse-key]]
village:
  gm: [[table, in-brief]]
mystery:
  gm: [[title, truth, in-brief, checklist]]
campaign:
  gm: [[title, story, calendar]]
