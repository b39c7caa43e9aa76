# The crypt's map: formal masonry, cut corridors, doors and portcullises.
shapes:
  - text: rectangle
    weight: 8
  - text: apse
    weight: 4
  - text: cross
    weight: 3
  - text: octagon
    weight: 3
  - text: hall
    weight: 3
  - text: rotunda
    weight: 1
terrains:
  - text: plain
    weight: 16
  - text: dais
    weight: 3
  - text: water
    weight: 1
corridors:
  - text: cut
    weight: 1
doors:
  - text: door
    weight: 6
  - text: arch
    weight: 3
  - text: portcullis
    weight: 2
