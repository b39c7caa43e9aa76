# How a mine's map is drawn: room shapes, terrain, corridors and doors.
shapes:
  - text: rectangle
    weight: 8
  - text: ell
    weight: 5
  - text: cave
    weight: 6
  - text: hall
    weight: 1

terrains:
  - text: plain
    weight: 15
  - text: chasm
    weight: 3
  - text: water
    weight: 2

corridors:
  - text: rough
    weight: 4
  - text: cut
    weight: 1

doors:
  - text: opening
    weight: 11
  - text: door
    weight: 6
  - text: arch
    weight: 1
  - text: portcullis
    weight: 1
