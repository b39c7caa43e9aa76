# Ties on the left, clues and threats on the right: pegcrawl mystery --board examples/boards/mystery.yaml
left:
  ships:
    carrier: G5-G9
    battleship: C3-F3
    cruiser: B7-D7
    submarine: E4-E6
    destroyer: I1-I2
  red: [I1, J2, A3, F3, J5, B7, H10]
  white: [H1, B4, A6, E6, G6, J7, E8, B9]
right:
  ships:
    carrier: H5-H9
    battleship: D6-D9
    cruiser: G3-G5
    submarine: H2-H4
    destroyer: A9-A10
  red: [C2, F6, E8, C10]
  white: [D1, I3, D4, A5, D7, G9]
