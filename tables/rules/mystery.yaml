# The mystery. Goblin's Henchman published the idea: the left grid ties ten people together, and on the right grid
# a white peg is a clue and a red one a threat. Everything in this file is a house rule.

variants:
  units: [imperial, metric]
  cast: [people, places]

# The hidden tie that a left-hand peg in each ship makes. Where two pegs tie the same pair, the higher here stands.
hidden-ties: {carrier: old-crime, battleship: blackmail, cruiser: affair, submarine: kinship, destroyer: debt}

traits: 5
fewest-holders: 3
innocent-liars: 1  # at least; a case with a night has two or more

# By the row of the right-hand peg, 1 to 10: the lowest row for each.
telling: 6  # the clue says what the culprit has, not what they lack
resource: 7
threats: {minor: 1, serious: 4, grave: 8}

most-draws: 2000

# The steps that `pegcrawl sheet mystery` prints.
method:
  - "Name ten suspects, 1 to 10; rows A to J are the same ten. The victim is an eleventh."
  - "Left grid: a peg in each column, off the ships and the diagonal, and one in each ship. A peg ties the person of its column to the person of its row: white is warm, red is bitter. In a ship the tie is hidden: $hidden."
  - "Right grid: a peg in each column. White: that person holds a clue, and from row $resource a resource too. Red: they are a threat, serious from row $serious and grave from row $grave. A peg in a ship adds a complication."
  - "Roll d10 for the culprit, and grow the motive from one of their ties. If their peg is white, they offer a lie. You need $holders other clue holders."
  - "Give everyone $traits traits, of three values each. A clue from row $telling or more says what the culprit has; a lower one says what they lack."
  - "Adjust the traits until every innocent is cleared by two different holders, and no one clue clears them all. Check that public ties lead from the first witness to every holder."
