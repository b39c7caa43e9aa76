# A mine follows its seam, with timbers, rails and blind headings, and breaks into natural caves.
building:
  - {text: main drift, axis: 5, head: none, work: mined, galleries: 100, ornament: 70, wide: 0, steps: 10,
     off-galleries: adit, off-halls: adit, off-rooms: adit}
  - {text: old workings, axis: 4, head: none, work: mined, galleries: 100, ornament: 80, wide: 0, steps: 15,
     off-galleries: adit, off-halls: bay, off-rooms: adit}

shapes:
  - {text: rectangle, weight: 12}
  - {text: ell, weight: 3}
  - {text: cave, weight: 6}
  - {text: hall, weight: 1}

terrains:
  - {text: plain, weight: 28}
  - {text: chasm, weight: 4}
  - {text: collapse, weight: 4}
  - {text: water, weight: 2}
  - {text: stream, weight: 1}
  - {text: ledge, weight: 1}

corridors:
  - {text: rough, weight: 1}

doors:
  - {text: opening, weight: 11}
  - {text: door, weight: 6}
  - {text: arch, weight: 1}
  - {text: portcullis, weight: 1}
