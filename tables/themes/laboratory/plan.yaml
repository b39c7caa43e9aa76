# A laboratory has thick walls, round towers at its corners, and rows of cells.
building:
  - {text: tower house, axis: 3, head: bay, galleries: 70, ornament: 90, wide: 0, steps: 15, rock: 2,
     off-galleries: cell, off-halls: tower, off-rooms: tower}
  - {text: wards, axis: 4, head: none, galleries: 100, ornament: 80, wide: 0, steps: 15,
     off-galleries: cell, off-halls: tower, off-rooms: bay}
  - {text: observatory, axis: 3, head: rotunda, galleries: 70, ornament: 80, wide: 0, steps: 15, rock: 2,
     off-galleries: bay, off-halls: tower, off-rooms: cell}

shapes:
  - {text: rectangle, weight: 10}
  - {text: octagon, weight: 5}
  - {text: rotunda, weight: 2}
  - {text: ell, weight: 2}
  - {text: hall, weight: 1}

terrains:
  - {text: plain, weight: 34}
  - {text: dais, weight: 3}
  - {text: water, weight: 2}
  - {text: collapse, weight: 2}
  - {text: chasm, weight: 0.5}

corridors:
  - {text: cut, weight: 1}

doors:
  - {text: door, weight: 17}
  - {text: arch, weight: 2}
  - {text: portcullis, weight: 1}
