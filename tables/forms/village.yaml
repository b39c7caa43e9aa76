# What a village needs of a setting's tables. With a `premise` it is a whole adventure, and needs the rest too.

situations:
  - [sickness, no-sickness]
  - [health, no-health]

gives: [village, score, one, other, sick, well, lair, hermitage, witch-house]

tables:
  village-name: {about: What the village is called.}
  figures:
    about: The lurking horror (spider), the hermit (ivanovik) and the witch (magda).
    least: 3
    needs: [figure]
    may: {look: "", want: "", play: "", infected: ""}
    choices: {figure: [spider, ivanovik, magda]}
    distinct: [figure]
  places:
    about: The sites that every village has.
    least: 4
    needs: [site]
    may: {seen: "", hides: "", infected: ""}
    choices: {site: [church, boat-house, time-cube, derelict]}
    distinct: [site]
  households:
    about: Who lives at each card.
    least: 0
    blank: yes
    needs: [card]
    may: {page: "", trade: "", manner: "", want: "", secret: "", infected: ""}
    choices:
      card: [AS, 2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, JS, QS, KS, AH, 2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, 10H, JH, QH, KH,
             AD, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, JD, QD, KD, AC, 2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, 10C, JC, QC, KC,
             black-joker, red-joker, rules, advertisement]
    distinct: [card]
  kickers:
    about: What each kicker's roll gives.
    least: 0
    blank: yes
    needs: [kicker, roll]
    may: {page: "", seen: "", hides: "", icon: hut}
    choices: {kicker: [red, black], icon: [hut, tower, mill, stones, tree, wreck, ruin]}
    numbers: {roll: [1, 99]}
    distinct: [kicker, roll]
  families: {about: One for each suit., least: 0, needs: [suit, note], choices: {suit: [S, H, D, C]}}
  set-pieces:
    about: Table games that a home may offer.
    least: 0
    needs: [game, does]
    choices: {game: [ship-captain-crew, spaceship-47, six-seconds, fishing, broadside]}
  activities: {about: "What the hermit is doing, by the board's figure.", least: 0, needs: [number], numbers: {number: [0, 99]}}
  witch-activities: {about: What the witch is doing., least: 0}
  horror-activities: {about: What the horror is doing., least: 0}
  scores: {about: What the dice score means., least: 0, needs: [upto], numbers: {upto: [0, 999]}}
  premise: {about: "The truth, for the GM.", least: 0}
  infection: {about: "How it spreads, shows and is cured.", least: 0}
  arrival: {about: What the players see first., least: 0}
  hooks: {about: Reasons to come., least: 0}
  ties: {about: Between two householders. Tag each feud or bond., least: 0}
  rumours: {about: Tag each true or false., least: 0, tags: ["true", "false"]}
