# How both kinds of dungeon are built and stocked. All house rules.

# The Battleship dungeon's deck, in parts (the boss counts as a monster), and the share of each with treasure.
stock: {monster: 2, trap: 1, special: 1, empty: 2}
treasure: {monster: 0.5, trap: 0.34, special: 0, empty: 0.17}

usual-words: 84  # an entry gets a second feature only if it stays within this
most-words: 110
rooms-for-factions: 8
territory: 4
hints: 3
traces: 2
set-piece-chance: 0.15

# Danger and treasure are multiplied by `near` at the entrance, rising to `far` in the farthest room.
near: 0.7
far: 1.5

# fight: hit dice in a middling fight. toughest: the highest `hd` in the monster table that is met midway.
# bonus: hit dice added to every monster. boss: its hit dice. trap: damage near and far. gold: a modest find.
party-levels:
  1: {fight: 4, toughest: 3, bonus: 0, boss: 4, trap: [1d4, 1d6], gold: 80}
  2: {fight: 6, toughest: 4, bonus: 0, boss: 5, trap: [1d6, 1d8], gold: 140}
  3: {fight: 9, toughest: 5, bonus: 0, boss: 7, trap: [1d8, 2d6], gold: 240}
  4: {fight: 12, toughest: 5, bonus: 1, boss: 8, trap: [2d6, 2d8], gold: 380}
  5: {fight: 15, toughest: 6, bonus: 1, boss: 9, trap: [2d8, 3d6], gold: 560}
  6: {fight: 18, toughest: 7, bonus: 2, boss: 11, trap: [3d6, 4d6], gold: 800}
  7: {fight: 22, toughest: 7, bonus: 2, boss: 12, trap: [4d6, 5d6], gold: 1100}
  8: {fight: 26, toughest: 8, bonus: 3, boss: 13, trap: [5d6, 6d6], gold: 1500}
  9: {fight: 30, toughest: 9, bonus: 3, boss: 15, trap: [6d6, 7d6], gold: 2000}
  10: {fight: 35, toughest: 10, bonus: 4, boss: 16, trap: [7d6, 8d6], gold: 2600}

# A monster's damage, from 1 hit die up; the last serves for all above.
damage: [1d6, 1d6, 1d8, 1d8, 1d10, 1d10, 2d6, 2d6, 2d8, 2d8, 3d6, 3d6, 3d8]

# A treasure's value in modest finds, by its tag.
worth: {coins: 0.4, modest: 1, rich: 2.5, bulky: 4, cursed: 3, magic: 0, hoard: 7}

most-monsters: {small: 4, medium: 8, long: 8, large: 14}

# The sizes that a room may have, by its role.
sizes:
  entrance: [medium]
  hub: [large, medium]
  threshold: [medium, long]
  side: [medium, medium, medium, small, long]
  dead-end: [small, small, medium]
  lair: [large]

# Squares of five feet, long side first; all odd. A shape with no entry for a size is not drawn at that size.
extents:
  rectangle: {small: [[5, 3]], medium: [[5, 5], [7, 5]], large: [[9, 7], [7, 7]], long: [[9, 3], [11, 3]]}
  hall: {medium: [[7, 5]], large: [[9, 7]], long: [[11, 5]]}
  rotunda: {small: [[5, 5]], medium: [[5, 5], [7, 7]], large: [[9, 9]]}
  octagon: {medium: [[5, 5], [7, 7]], large: [[9, 9], [9, 7]]}
  cross: {medium: [[7, 7]], large: [[9, 9]]}
  apse: {small: [[5, 3]], medium: [[7, 5]], large: [[9, 7]], long: [[11, 5]]}
  ell: {medium: [[7, 5], [7, 7]], large: [[9, 7]]}
  cave: {small: [[5, 5]], medium: [[7, 5], [7, 7]], large: [[9, 7], [9, 9]], long: [[11, 5]]}
