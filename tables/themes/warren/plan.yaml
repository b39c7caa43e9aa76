# What the map of a warren is made of.
shapes:
  - text: rotunda
    weight: 9
  - text: cave
    weight: 7
  - text: ell
    weight: 2

terrains:
  - text: plain
    weight: 17
  - text: water
    weight: 2
  - text: dais
    weight: 1

corridors:
  - text: rough
    weight: 1

doors:
  - text: opening
    weight: 3
  - text: door
    weight: 2
