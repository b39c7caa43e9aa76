format: 1
name: The Second Thought  # Bought in a hurry.
hull: 5
damage: 2
upgrades:
  - iron-ribs
crew:
  - {name: Ana, station: helm, move: backstop}
  - {name: Bo, station: guns, move: long-shot}
