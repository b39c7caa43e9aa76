# The Rubik's Cube dungeon, after Goblin's Henchman. Published: a cube is a location, a colour is an aspect, scores
# go in twos, and six options may become twelve. The way of scoring and every table here are house rules.

variants:
  units: [imperial, metric]
  options: [6, 12]
  games: [on, off]

colours: {structure: blue, exits: white, dressing: green, special: orange, encounter: red, reward: yellow}

# On the face with the aspect's centre, for squares of its colour: each edge square, each corner square,
# and each two that meet corner to corner.
scoring: {edge: 4, corner: 0, touching: 2}

# The lowest score of each band.
bands: [0, 2, 4, 6, 8, 10]

rooms: 12
rooms-a-level: 15

# Each table has two options for each band. With six options the first is used. With twelve, the second is used
# if the face shows an odd number of squares of the opposite colour.
structure:
  - [{label: a cramped cell, shape: rectangle, size: small}, {label: a small grotto, shape: cave, size: small}]
  - [{label: a long gallery, shape: rectangle, size: long}, {label: a room round a corner, shape: ell, size: medium}]
  - [{label: a plain chamber, shape: rectangle, size: medium}, {label: a chamber with an apse, shape: apse, size: medium}]
  - [{label: a rotunda, shape: rotunda, size: medium}, {label: a flooded octagon, shape: octagon, size: medium, terrain: water}]
  - [{label: a cavern split by a chasm, shape: cave, size: large, terrain: chasm}, {label: a cavern lake, shape: cave, size: large, terrain: water}]
  - [{label: a pillared hall, shape: hall, size: large}, {label: a great cross with a dais, shape: cross, size: large, terrain: dais}]

exits:
  - [{label: no way onward}, {label: one secret way, ways: [secret]}]
  - [{label: one way, ways: [passage]}, {label: one trapped way, ways: [trapped]}]
  - [{label: two ways, ways: [passage, passage]}, {label: one locked way, ways: [locked]}]
  - [{label: one way and a locked one, ways: [passage, locked]}, {label: one way and a trapped one, ways: [passage, trapped]}]
  - [{label: one way and a secret one, ways: [passage, secret]}, {label: a locked way and a secret one, ways: [locked, secret]}]
  - [{label: three ways and one is trapped, ways: [passage, passage, trapped]}, {label: three ways, ways: [passage, passage, passage]}]

dressing:
  - [{label: little left, dressing: bare}, {label: slick footing, dressing: slick}]
  - [{label: rubble and cover, dressing: rubble}, {label: something about to give way, dressing: frail}]
  - [{label: furnished for its purpose, dressing: furnished}, {label: overgrown, dressing: growth}]
  - [{label: a light, dressing: lit}, {label: murk that limits sight, dressing: murk}]
  - [{label: a law of nature is off, dressing: uncanny}, {label: a din that covers sound, dressing: din}]
  - [{label: a dead explorer, dressing: remains}, {label: heat or cold that wears, dressing: chill}]

special:
  - [{label: nothing}, {label: a safe place to rest, extra: refuge}]
  - [{label: a trace of the past, extra: trace}, {label: an alarm, trap: alarm}]
  - [{label: a machine to work, special: machine}, {label: a boon, special: boon}]
  - [{label: a wounding trap, trap: wound}, {label: a snare, trap: snare}]
  - [{label: a wonder, special: wonder}, {label: an oracle, special: oracle}]
  - [{label: a gamble, special: gamble}, {label: a bargain, special: bargain}]

encounter:
  - [{label: nobody}, {label: somebody is on the way, company: coming}]
  - [{label: fresh tracks, company: tracks}, {label: vermin, monster: vermin}]
  - [{label: guards, monster: guard, people: yes}, {label: someone who would rather talk, monster: talker, strength: 0.5, people: yes}]
  - [{label: a lurking hunter, monster: hunter, mood: lurking}, {label: a wounded hunter, monster: hunter, strength: 0.4, mood: wounded}]
  - [{label: a horror, monster: horror, strength: 1.3}, {label: a captive, monster: talker, strength: 0, mood: captive}]
  - [{label: a brute, monster: brute, strength: 1.2}, {label: a sleeping brute, monster: brute, strength: 1.8, mood: asleep}]

reward:
  - [{label: nothing}, {label: a false treasure, treasure: fake}]
  - [{label: useful supplies, treasure: gear}, {label: a true secret, treasure: secret}]
  - [{label: a few coins, treasure: coins}, {label: a favour to call in, treasure: favour}]
  - [{label: a modest cache, treasure: modest}, {label: a prize too big to carry easily, treasure: bulky}]
  - [{label: something magical, treasure: magic}, {label: a cursed prize, treasure: cursed}]
  - [{label: a rich find, treasure: rich}, {label: a hoard, treasure: hoard}]

# The steps that `pegcrawl sheet cube` prints.
method:
  - "Scramble the cube. Each face gives one aspect of the room, by the colour of its centre."
  - "On each face, look only at squares of the centre's colour. Each edge square scores $edge and each corner square $corner. Each two that meet corner to corner score $touching: the centre and a corner, or two neighbouring edges. (House.)"
  - "Look each score up below. For a dungeon, scramble again for the room behind the oldest way still open; at the end, join spare ways in pairs or choke them with rubble. (House.)"
