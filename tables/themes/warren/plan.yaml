# A warren is smooth burrows, dug out from an older ruin.
building:
  - {text: burrows, axis: 2, head: none, caves: smooth, galleries: 30, narrow: 35, wide: 0, steps: 10,
     off-galleries: bay, off-rooms: apse}
  - {text: old cellars, axis: 3, head: rotunda, caves: smooth, galleries: 50, narrow: 30, wide: 0, steps: 10,
     off-galleries: cell, off-halls: bay, off-rooms: bay}

shapes:
  - {text: cave, weight: 15}
  - {text: rectangle, weight: 3}
  - {text: rotunda, weight: 3}
  - {text: ell, weight: 1}

terrains:
  - {text: plain, weight: 32}
  - {text: collapse, weight: 3}
  - {text: water, weight: 2}
  - {text: stream, weight: 1}
  - {text: ledge, weight: 1}
  - {text: dais, weight: 1}

corridors:
  - {text: rough, weight: 1}

doors:
  - {text: opening, weight: 3}
  - {text: door, weight: 2}
