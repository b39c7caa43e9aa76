# A fortress is square halls on wide ways, with towers at their corners, cells along the galleries, and portcullises.
building:
  - {text: citadel, weight: 2, axis: 4, head: bay, galleries: 40, ornament: 95, wide: 100, narrow: 0, steps: 15, rock: 2,
     off-galleries: cell, off-halls: tower, off-rooms: tower}
  - {text: casemates, axis: 5, head: transept, galleries: 90, ornament: 90, wide: 90, narrow: 0, steps: 10,
     off-galleries: cell, off-halls: tower, off-rooms: bay}
  - {text: bastion, axis: 3, head: rotunda, galleries: 55, ornament: 90, wide: 85, narrow: 5, steps: 25, rock: 2,
     off-galleries: niche, off-halls: tower, off-rooms: bay}

shapes:
  - {text: rectangle, weight: 20}
  - {text: hall, weight: 5}
  - {text: octagon, weight: 1}
  - {text: rotunda, weight: 1}
  - {text: ell, weight: 1}

terrains:
  - {text: plain, weight: 32}
  - {text: ledge, weight: 4}
  - {text: collapse, weight: 2}
  - {text: dais, weight: 2}
  - {text: chasm, weight: 1}
  - {text: water, weight: 1}

corridors:
  - {text: cut, weight: 1}

doors:
  - {text: portcullis, weight: 2}
  - {text: door, weight: 5}
  - {text: arch, weight: 2}
