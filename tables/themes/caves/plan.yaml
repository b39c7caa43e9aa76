# The mix of shapes, terrains, corridors and doors on a map of the caves.
shapes:
  - text: cave
    weight: 1

terrains:
  - text: plain
    weight: 14
  - text: water
    weight: 3
  - text: chasm
    weight: 3

corridors:
  - text: rough
    weight: 1

doors:
  - text: opening
    weight: 9
  - text: door
    weight: 1
