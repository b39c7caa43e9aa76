# Nobody built the caves: water wore them.
building:
  - {text: river cave, axis: 4, head: none, galleries: 90, wide: 70, narrow: 25, steps: 10}
  - {text: maze, axis: 2, head: none, galleries: 50, wide: 30, narrow: 40, steps: 10}

shapes:
  - {text: cave, weight: 1}

terrains:
  - {text: plain, weight: 22}
  - {text: water, weight: 5}
  - {text: chasm, weight: 3}
  - {text: stream, weight: 3}
  - {text: ledge, weight: 6}
  - {text: collapse, weight: 1}

corridors:
  - {text: rough, weight: 1}

doors:
  - {text: opening, weight: 9}
  - {text: door, weight: 1}
