# A board as you would type it in: pegcrawl dungeon --board examples/boards/dungeon.yaml
left:
  ships:
    carrier: J5-J9
    battleship: G4-J4
    cruiser: G5-I5
    submarine: E10-G10
    destroyer: E1-E2
  white: [E1, I1, D2, E3, E4, I4, D5, G5, J5, D6, A7, B8, A9, B10, E10]
right:
  ships:
    carrier: C1-C5
    battleship: A7-D7
    cruiser: B2-B4
    submarine: E1-E3
    destroyer: J6-J7
  white: [F1, G2, B3, E3, G3, C4, E4, I5, G6, C7, H7, J7, G8, H9, B10]
