local-name: [the old ice house, $founder's cold store]

shapes:
  1-4: rotunda
  5: octagon
  6: rectangle

game: [hare, goose, ox, grouse]

rooms:
  add:
    - text: Game larder
      tags: side
      sense: Frost furs $(2d4 game), hung in a row.
      features:
        - text: block of ice
          seen: A block of ice holds $(a game as frozen).
          hides: Thawed, the $frozen runs to the nearest treasure.
          cache: frozen into the block
          prop: slab
