# A page template. To make your own, write a file with `extends: standard` and only what differs, and pass it to
# --template. The manual's page on printing lists the parts.
margin: 13  # millimetres
columns: 2
size: 10  # points
smallest: 9  # the type shrinks to this, to save a page or keep a map large
fold: no
most-sides: 0  # of gm.pdf; 0 for no limit

# For each kind and file: a list of pages, each a list of parts. A part with nothing to say is left out.
dungeon:
  gm: [[title, story, tables], [levels], [games], [bestiary], [board]]
  player: [[maps]]
  cutouts: [[papers]]
cube:
  gm: [[title, story, tables], [levels], [games], [bestiary], [cubes]]
  player: [[maps]]
  cutouts: [[papers]]
village:
  gm: [[set-up], [tale], [key], [games], [bestiary, working]]
  player: [[map]]
  cutouts: [[papers]]
mystery:
  gm: [[title, truth, clock], [cast], [checklist, bestiary, board]]
  player: [[brief], [grid]]
  cutouts: [[clues]]
campaign:
  gm: [[title, story, calendar], [region], [sites, leads, cast, places, encounters, bestiary, board]]
  player: [[map]]
