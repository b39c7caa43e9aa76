# How the drowned temple's map is built.
shapes:
  - text: rotunda
    weight: 5
  - text: apse
    weight: 5
  - text: hall
    weight: 4
  - text: cross
    weight: 3
  - text: rectangle
    weight: 3
  - text: octagon
    weight: 1

terrains:
  - text: plain
    weight: 12
  - text: water
    weight: 6
  - text: dais
    weight: 2

corridors:
  - text: cut
    weight: 1

doors:
  - text: arch
    weight: 6
  - text: door
    weight: 4
  - text: portcullis
    weight: 1
  - text: opening
    weight: 1
