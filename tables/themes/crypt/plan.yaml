# A crypt is galleries of burial niches, with vaults off them and sometimes a chapel at the end.
building:
  - {text: catacomb, weight: 2, axis: 3, head: none, galleries: 100, ornament: 95, wide: 0, steps: 35,
     off-galleries: niche, off-halls: niche, off-rooms: niche}
  - {text: mortuary chapel, axis: 4, head: apse, galleries: 100, ornament: 90, wide: 10, steps: 35,
     off-galleries: niche, off-halls: niche, off-rooms: niche}
  - {text: family vaults, axis: 4, head: bay, galleries: 100, ornament: 90, wide: 10, steps: 35,
     off-galleries: niche, off-halls: cell, off-rooms: niche}

shapes:
  - {text: rectangle, weight: 16}
  - {text: octagon, weight: 3}
  - {text: cross, weight: 2}
  - {text: hall, weight: 2}
  - {text: apse, weight: 1}

terrains:
  - {text: plain, weight: 32}
  - {text: dais, weight: 4}
  - {text: collapse, weight: 3}
  - {text: water, weight: 1}
  - {text: chasm, weight: 0.5}

corridors:
  - {text: cut, weight: 1}

doors:
  - {text: door, weight: 6}
  - {text: arch, weight: 3}
  - {text: portcullis, weight: 2}
