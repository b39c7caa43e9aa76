# A sanctum is a stepped way through octagons and crosses to a rotunda. Its lower levels sometimes end in caves.
building:
  - {text: way of four mercies, weight: 2, axis: 5, head: rotunda, galleries: 35, ornament: 85, wide: 55, steps: 75,
     off-galleries: apse, off-halls: apse, off-rooms: apse, caves: smooth}
  - {text: house of retreat, axis: 4, head: rotunda, galleries: 60, ornament: 85, wide: 25, steps: 65,
     off-galleries: cell, off-halls: apse, off-rooms: apse, caves: smooth}
  - {text: long descent, axis: 6, head: rotunda, galleries: 25, ornament: 70, wide: 10, steps: 90,
     off-galleries: niche, off-halls: apse, off-rooms: apse, caves: smooth}

shapes:
  - {text: octagon, weight: 9}
  - {text: cross, weight: 6}
  - {text: apse, weight: 4}
  - {text: rectangle, weight: 3}
  - {text: rotunda, weight: 1}
  - {text: hall, weight: 1}
  - {text: cave, weight: 5, when: lower}

terrains:
  - {text: plain, weight: 28}
  - {text: dais, weight: 8}
  - {text: water, weight: 2}
  - {text: ledge, weight: 1}
  - {text: stream, weight: 1, when: lower}
  - {text: chasm, weight: 1, when: lower}

corridors:
  - {text: cut, weight: 1}

doors:
  - {text: door, weight: 6}
  - {text: arch, weight: 5}
  - {text: portcullis, weight: 1}
