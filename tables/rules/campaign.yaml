# The campaign. Everything in this file is a house rule.

variants:
  units: [imperial, metric]
  games: [on, off]

# The themes that each ship suggests for its site. One that no other site has is taken.
themes:
  carrier: [mine, fortress, caves]
  battleship: [warren, barrow, sanctum]
  cruiser: [crypt, barrow, laboratory]
  submarine: [temple, caves]
  destroyer: [laboratory, fortress, sanctum, crypt]

# Hours to a cell of three miles on the plain, and how many times as long each terrain takes. A lake is crossed by boat.
road-hours: 1
trail-hours: 1.5
slowness: {plain: 1, hills: 2, forest: 1.5, marsh: 2, lake: 1, waste: 1.25}

# From the first day of play to the end of the antagonist's plan.
days: 60

# The steps that `pegcrawl sheet campaign` prints.
method:
  - "Lay five ships on one grid. Draw red and white pegs blind: one in each ship, and one in each column off the ships. A cell is three miles."
  - "Draw terrain round each ship. Carrier: hills. Battleship: forest. Cruiser: marsh. Submarine: a lake, with a river to the edge. Destroyer: a waste."
  - "In open water, a white peg is a shelter or landmark and a red peg a lair or hazard. The white one nearest the middle is the home village; with none, take the nearest of either colour."
  - "The two to five ships' pegs nearest the village are dungeons, each a level harder than the last. Any others are landmarks. Themes: $themes."
  - "Join the village and the white pegs by roads ($road hour a cell), and the rest by trails ($trail). Go round the lake. Multiply by: $slowness."
  - "Invent one antagonist whose plan ends on day $days. Each dungeon holds a thing or person that it needs, which is taken in turn unless the party comes first."
  - "For each dungeon, give a villager a stake in it; write three leads to it (in the village, at another peg, and in another dungeon); and make what it holds of use in the next."
