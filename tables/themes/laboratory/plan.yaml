# The mix of room shapes, terrains, corridors and doors on the map.
shapes:
  - text: rectangle
    weight: 6
  - text: octagon
    weight: 5
  - text: rotunda
    weight: 4
  - text: ell
    weight: 3
  - text: hall
    weight: 1
terrains:
  - text: plain
    weight: 16
  - text: dais
    weight: 2
  - text: water
    weight: 2
corridors:
  - text: cut
    weight: 1
doors:
  - text: door
    weight: 17
  - text: arch
    weight: 2
  - text: portcullis
    weight: 1
