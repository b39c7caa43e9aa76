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
set-piece-chance: 0.08

# Treasure is multiplied by `near` at the entrance, rising to `far` in the farthest room. Fights grow harder likewise.
near: 0.7
far: 1.5

# A fight's grade and budget are in templates/fights.yaml. These are the chances that a dungeon has a deadly one, and
# the shares of its other fights, the boss's aside, that are high and moderate.
deadly-chance: 0.5
high-fights: 0.17
moderate-fights: 0.5
most-fighting: 11  # twenty rooms hold no more than so many moderate fights' worth; where fights crowd, each is smaller
lesser: 4  # monsters of up to so many hit dice get the `bonus`
high-level: 5  # from this level on: casters, fliers and led groups for certain, and bosses with a second phase

# All for a party of four. fight: the most hit dice in a middling fight. weakest and toughest: the range of `hd` that is
# met midway. bonus: hit dice added to lesser monsters. boss: the most that it has. trap: damage near and far.
# gold: a modest find. sums: what a row's own prices are multiplied by. dice: added to its own harm and healing.
party-levels:
  1: {fight: 8, weakest: 1, toughest: 3, bonus: 0, boss: 4, trap: [1d4, 1d6], gold: 200, sums: 1, dice: 0}
  2: {fight: 14, weakest: 1, toughest: 4, bonus: 0, boss: 5, trap: [1d6, 1d8], gold: 200, sums: 1, dice: 0}
  3: {fight: 18, weakest: 2, toughest: 4, bonus: 0, boss: 7, trap: [1d8, 2d6], gold: 400, sums: 2, dice: 1}
  4: {fight: 22, weakest: 3, toughest: 5, bonus: 1, boss: 8, trap: [2d6, 2d8], gold: 800, sums: 3, dice: 1}
  5: {fight: 30, weakest: 5, toughest: 7, bonus: 2, boss: 10, trap: [2d8, 3d6], gold: 1600, sums: 5, dice: 2}
  6: {fight: 34, weakest: 5, toughest: 8, bonus: 2, boss: 11, trap: [3d6, 4d6], gold: 3200, sums: 8, dice: 2}
  7: {fight: 38, weakest: 5, toughest: 9, bonus: 3, boss: 12, trap: [4d6, 5d6], gold: 5600, sums: 10, dice: 3}
  8: {fight: 44, weakest: 5, toughest: 10, bonus: 4, boss: 13, trap: [5d6, 6d6], gold: 12000, sums: 15, dice: 3}
  9: {fight: 50, weakest: 6, toughest: 11, bonus: 4, boss: 14, trap: [6d6, 7d6], gold: 12000, sums: 20, dice: 4}
  10: {fight: 56, weakest: 6, toughest: 13, bonus: 5, boss: 14, trap: [7d6, 8d6], gold: 12000, sums: 25, dice: 4}

# A monster's damage, from 1 hit die up; the last serves for all above. A spell's, from rank 1.
damage: [1d6, 1d6, 1d8, 1d8, 1d10, 1d10, 2d6, 2d6, 2d8, 2d8, 3d6, 3d6, 3d8]
blast: [1d6, 2d6, 3d6, 4d6, 6d6]

# Twenty rooms hold so many modest finds: three eighths of an old-school level. Each treasure's share goes by its tag.
finds: 15
worth: {coins: 0.2, modest: 1, rich: 2.5, bulky: 4, cursed: 3, magic: 0.7, hoard: 7}
# And so many of these. The first potion heals.
magic: {potions: 3, scrolls: 1, books: 1}

most-monsters: {small: 4, medium: 8, long: 8, large: 14}

# The sizes that a room may have, by its role. The planner may still make it a gallery, a crossroads or the great room.
sizes:
  entrance: [medium]
  hub: [large, medium, medium]
  threshold: [medium, small, long]
  side: [medium, medium, small, small, small]
  dead-end: [small, small, small, medium]
  lair: [large]

# Squares of five feet, long side first; all odd. A shape with no entry for a size is not drawn at that size.
extents:
  rectangle: {small: [[3, 3], [3, 3], [5, 3]], medium: [[5, 3], [5, 5], [5, 5]], large: [[7, 5], [7, 7]], long: [[9, 3], [11, 3]]}
  hall: {medium: [[7, 5]], large: [[9, 7], [9, 5]], long: [[11, 5]]}
  rotunda: {medium: [[5, 5], [5, 5], [7, 7]], large: [[7, 7], [9, 9]]}
  octagon: {medium: [[5, 5], [5, 5], [7, 7]], large: [[7, 7], [9, 9]]}
  cross: {medium: [[5, 5], [7, 7]], large: [[9, 9]]}
  apse: {small: [[3, 3], [5, 3]], medium: [[5, 5], [7, 5]], large: [[9, 7]], long: [[11, 5]]}
  ell: {medium: [[5, 5], [7, 5]], large: [[9, 7]]}
  cave: {small: [[3, 3], [5, 3]], medium: [[5, 5], [7, 5]], large: [[9, 7], [9, 9]], long: [[11, 5]]}
