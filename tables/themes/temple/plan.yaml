# A temple is one long processional way, through round rooms and colonnades to the sanctuary.
building:
  - {text: basilica, axis: 5, head: apse, galleries: 65, ornament: 85, wide: 90, steps: 45,
     off-galleries: apse, off-halls: apse, off-rooms: apse}
  - {text: minster, axis: 5, head: transept, galleries: 65, ornament: 85, wide: 90, steps: 45,
     off-galleries: bay, off-halls: apse, off-rooms: apse}
  - {text: pantheon, axis: 4, head: rotunda, galleries: 65, ornament: 85, wide: 90, steps: 45,
     off-galleries: apse, off-halls: apse, off-rooms: apse}

shapes:
  - {text: rotunda, weight: 5}
  - {text: apse, weight: 5}
  - {text: hall, weight: 5}
  - {text: cross, weight: 2}
  - {text: rectangle, weight: 4}
  - {text: octagon, weight: 1}

terrains:
  - {text: plain, weight: 24}
  - {text: water, weight: 11}
  - {text: dais, weight: 6}
  - {text: collapse, weight: 1}

corridors:
  - {text: cut, weight: 1}

doors:
  - {text: arch, weight: 6}
  - {text: door, weight: 3}
  - {text: portcullis, weight: 1}
  - {text: opening, weight: 2}
