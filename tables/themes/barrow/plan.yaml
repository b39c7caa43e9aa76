# A barrow is one long passage through thick rock, with round chambers, cells off them, and crawls between.
building:
  - {text: passage grave, weight: 2, axis: 6, head: rotunda, galleries: 55, ornament: 90, wide: 0, narrow: 55, steps: 10, rock: 2,
     off-galleries: cell, off-halls: cell, off-rooms: apse}
  - {text: long barrow, axis: 6, head: transept, galleries: 85, ornament: 90, wide: 0, narrow: 45, steps: 10, rock: 2,
     off-galleries: cell, off-halls: cell, off-rooms: niche}
  - {text: chambered cairn, axis: 5, head: rotunda, galleries: 35, ornament: 85, wide: 0, narrow: 65, steps: 15, rock: 2,
     off-galleries: cell, off-halls: apse, off-rooms: niche}

shapes:
  - {text: rotunda, weight: 14}
  - {text: rectangle, weight: 4}
  - {text: apse, weight: 3}
  - {text: cross, weight: 1}
  - {text: cave, weight: 1}

terrains:
  - {text: plain, weight: 32}
  - {text: dais, weight: 3}
  - {text: collapse, weight: 3}
  - {text: water, weight: 2}
  - {text: ledge, weight: 1}
  - {text: chasm, weight: 0.5}

corridors:
  - {text: cut, weight: 1}
  - {text: rough, weight: 2}

doors:
  - {text: opening, weight: 5}
  - {text: door, weight: 4}
  - {text: arch, weight: 1}
