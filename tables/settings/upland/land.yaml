# The ground that the map shows, and the words that a trouble uses for it.
village-land:
  - {text: upland, wilds: moor, water: tarn, brook: beck, track: lane, cart: cart, flock: sheep, tree: rowan}
