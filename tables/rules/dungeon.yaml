# The Battleship dungeon. The method is Goblin's Henchman's; its two grids of ten rooms, the way in at room 1
# and the goal on the right grid are published. Every value in this file is a house rule.

variants:
  units: [imperial, metric]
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

boss-room: 11  # with more levels, the same row of the lowest; with one, room 10

# A seeded board is drawn again until it meets these, and each level is connected and planar.
most-links-on-a-level: 5
fewest-steps-to-boss: 5  # and one more for each level past two
fewest-steps-on-one-level: 4
most-draws: 2000

# The steps that `pegcrawl sheet dungeon` prints.
method:
  - "Lay five ships on each grid. The left grid is level 1 (rooms 1 to 10) and the right grid is level 2 (rooms 11 to 20). Row A is the level's first room, and row J its tenth."
  - "On each grid, put a peg in each column, off the ships and off the diagonal, and a peg in each ship, off the diagonal. (House.)"
  - "Each peg links the room of its column to the room of its row, as the table says. Where two link the same rooms, the higher in the table stands. (House.)"
  - "The way in is room 1, and the goal is on the right grid: the boss is in room $boss. (The number is a house rule.)"
  - "Put each lock's key in a room that can be reached without it. If a room is cut off, add a passage. (House.)"
  - "For a better dungeon, peg again until no room has more than $links links on its level and the boss is at least $steps links away. (House.)"
  - "For more levels, peg a grid for each, and read it as the right grid: its rooms run on by tens, and the other level is the one above. For one level, ignore the carrier and the destroyer. (House.)"
