# The ground that the map shows, and the words that a trouble uses for it.
village-land:
  - {text: fen, wilds: marsh, water: mere, brook: lode, track: boardwalk, cart: punt, flock: geese, tree: willow}
