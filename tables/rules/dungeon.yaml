# The Battleship dungeon. The method is Goblin's Henchman's; its two grids of ten rooms, the way in at room 1
# and the goal on the right grid are published. Every value in this file is a house rule.

variants:
  games: [on, off]  # whether a special may be one of the table games

# What a peg means, by where it sits. Where two pegs link the same rooms, the one higher here stands.
pegs:
  - {in: carrier, kind: stairs}
  - {in: battleship, kind: trapped}
  - {in: cruiser, kind: locked}
  - {in: submarine, kind: secret}
  - {in: destroyer, grid: left, kind: chute}
  - {in: destroyer, grid: right, kind: shaft}
  - {in: water, kind: passage}

boss-room: 11

# A seeded board is drawn again until it meets these, and each level is connected and planar.
most-links-on-a-level: 5
fewest-steps-to-boss: 5
most-draws: 2000
