# The Battleship set-up for Scenic Dunnsmouth, by Goblin's Henchman. Rules are published unless marked house.

variants:
  units: [imperial, metric]
  duplicates: [extras, derelict, shift]
  vertical-kicker: [home, derelict, absent]
  church: [red, middle-holes]
  kicker-roll: [published, d6]
  activity: [published, example]
  games: [on, off]

# Pages of the book.
pages: {time-cube: 8, score: 10, spider: 12, ivanovik: 14, magda: 16, church: 17, boat-house: 18, red-kicker: 20, black-kicker: 20, extras: 91}

sites: {carrier: time-cube, battleship: church, cruiser: red-kicker, submarine: black-kicker, destroyer: boat-house}

# The rank of a right-hand peg in a ship. That the destroyer changes nothing is house.
courts: {cruiser: J, submarine: J, battleship: Q, carrier: K}
# By whether row + column is odd or even, and the peg's colour.
suits: {odd: {red: D, white: S}, even: {red: H, white: C}}
extras: [black-joker, red-joker, rules, advertisement]

# A flat kicker's roll is the base plus one of these, by its peg's hole. `d6` is house.
kicker-base: 6
kicker-adds:
  published: {white: [1, 2, 3], red: [2, 4, 6]}
  d6: {white: [1, 3, 5], red: [2, 4, 6]}
middle-holes: [2, 3]

score-base: 90
score-per-red: 5
ivanovik-level-if-well: 1
activity:
  published: {infected: -1, well: 0}
  example: {infected: 0, well: 1}
magda-pegs-a-level: 3
magda-level-if-infected: -1

# House.
loops: 3
ties: 6
set-piece-chance: 0.6
# A trouble's clock runs a day for so many points of the dice score, and never fewer days than it has stages.
score-a-day: 7

# The steps that `pegcrawl sheet village` prints.
method:
  - "Lay five ships on each grid. Draw red and white pegs blind. Left grid: a peg in each column, off the ships, and a peg in each ship. Right grid: a peg in each column, anywhere. Holes count from the left or the top."
  - "Each left-hand peg is a site, where it lies. A peg in open water is a home, infected if red. The ships hold $sites. The church is infected if red."
  - "A kicker whose ship lies flat rolls $base plus $white for a white peg in hole 1, 2 or 3, or plus $red for a red one. One whose ship stands upright is a home, and reads its card from its own peg (its rank is its row: house)."
  - "A column's home takes its card from the right-hand peg in that column. The rank is the row (A is the ace), but in a ship: $courts. Row + column odd: $odd. Even: $even."
  - "The boat house holds the ace of the nearest home's suit. Then deal homes 1 to 10 and the kickers (this order is house). A card already dealt is replaced by: $extras."
  - "Count the left grid's pegs. Dice score: $score − $each × red. Spider's hit dice: red. Magda's level: white ÷ $magda, rounded, $sick if she is infected."
  - "Uncle Ivanovik's level: the carrier peg's hole, +$well if he is not infected. His activity: the battleship peg's hole + the destroyer peg's hole, $activity. Either is infected if the peg at their site is red."
  - "The book says where the three live. As a house rule: Ivanovik at the site farthest from the Time Cube, Magda at the home farthest from him, the spider at the infected site nearest the Time Cube."
