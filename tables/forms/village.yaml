# What a village needs of a setting's tables. With `village-troubles` it is a whole adventure, and needs all the tables
# whose names start so. The tables from `families` to `rumours` serve a pack that tells one tale of its own.

situations:
  - [sickness, no-sickness]
  - [health, no-health]
  - [fen, upland]
  - [afflicted, unafflicted]  # of whoever is spoken of

gives: [village, score, one, other, sick, well, lair, hermitage, witch-house]

tables:
  village-name: {about: What the village is called., hand: 0.01}
  figures:
    about: The lurking horror (spider), the hermit (ivanovik) and the witch (magda).
    least: 0
    needs: [figure]
    may: {look: "", want: "", play: "", infected: ""}
    choices: {figure: [spider, ivanovik, magda]}
    distinct: [figure]
  places:
    about: The sites that every village has.
    least: 0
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

  village-troubles:
    about: What is wrong in the village, who is behind it, and all that follows. The manual's page on troubles has more.
    least: 0
    needs: [title, affliction, premise, infection, guilts, figures, source, hoard, witness, keeper, profiteer, secrets,
            endings, clock, afflicted, knacks, church, by-day, by-night, sayings, rumours, hooks, arrival, wares]
    may: {pitch: ""}
    parts: {guilts: guilt, figures: figure, source: source, secrets: secret, endings: ending, clock: day, foes: foe,
            by-day: encounter, by-night: encounter, rumours: rumour, wares: ware, set-piece: set-piece}
    distinct: [text]
    gives: [town, wilds, water, brook, track, cart, flock, tree, church, works, inn, host, source, horror, hermit, witch,
            guilty, witness, keeper, profiteer, victim, days, worth, souls, forename, surname]
  village-land:
    about: The ground that the map shows, and the words for it that troubles use. One row.
    least: 0
    needs: [wilds, water, brook, track, cart, flock, tree]
    choices: {text: [fen, upland]}
  village-people:
    about: Householders, by their trades. One with a `name` keeps it; the rest are named by the village.
    least: 0
    needs: [manner, want, secret]
    may: {name: "", home: ""}
    gives: &ground [town, wilds, water, brook, track, cart, flock, tree, church, works, inn]
    hand: 0.1
  village-forenames: {about: Tag each he or she., least: 0, tags: [he, she], hand: 0.1}
  village-surnames: {about: "For the four families, and for outsiders.", least: 0, hand: 0.1}
  village-kin: {about: What is said of a family., least: 0, gives: *ground, hand: 0.1}
  village-ties: {about: Between two householders. Tag each feud or bond., least: 0, tags: [feud, bond], gives: *ground, hand: 0.1}
  village-towns: {about: The nearest market town., least: 0}
  village-churches: {about: The battleship's site., least: 0, needs: [seen, hides], gives: *ground}
  village-works:
    about: The destroyer's site, which a householder keeps.
    least: 0
    needs: [seen, hides]
    may: {icon: boat-house}
    choices: {icon: [boat-house, watermill, mine, gate]}
    gives: *ground
  village-landmarks:
    about: The sites of the kickers that lie flat.
    least: 0
    needs: [seen, hides]
    may: {icon: hut}
    choices: {icon: [hut, tower, mill, stones, tree, wreck, ruin, well, mine]}
    gives: *ground
    hand: 0.1
  village-ruins: {about: Homes with no card., least: 0, needs: [hides], gives: *ground, hand: 0.1}
  village-inns: {about: The home nearest the way in., least: 0, needs: [seen, bed, custom], gives: *ground}
  village-fare: {about: What the inn serves., least: 0, needs: [price], gives: *ground, hand: 0.1}
  village-wares: {about: What the shop has., least: 0, needs: [price], gives: *ground, hand: 0.1}
  village-days: {about: Encounters by day., least: 0, may: {foe: ""}, names: {foe: village-foes}, gives: *ground, hand: 0.1}
  village-nights: {about: Encounters by night., least: 0, may: {foe: ""}, names: {foe: village-foes}, gives: *ground, hand: 0.1}
  village-foes: &foe
    about: Whoever may be fought in those encounters.
    least: 0
    needs: [hd, attack, morale, trick]
    may: {armour: none, harm: bludgeoning, role: skirmisher, nature: humanoid, size: medium, moves: walk}
    numbers: {hd: [0, 30], morale: [2, 12]}
    choices:
      armour: &armour [none, leather, chain, plate]
      harm: &harm [bludgeoning, piercing, slashing, fire, cold, lightning, thunder, acid, poison, necrotic, radiant, psychic]
      role: &role [brute, skirmisher, guard, lurker, caster, leader, swarm]
      size: &size [tiny, small, medium, large, huge]
      moves: &moves [walk, fly, swim, climb, burrow]
  village-sayings: {about: "What anyone may say, whatever the trouble.", least: 0, gives: *ground, hand: 0.1}

parts:
  guilt: {needs: [secret, cornered]}
  figure:
    least: 3
    needs: [figure, look, want, play, doing, attack, morale, trick]
    may: {infected: "", armour: none, harm: bludgeoning, role: guard, nature: humanoid, size: medium, moves: walk}
    parts: {spells: spell}
    numbers: {morale: [2, 12]}
    choices: {figure: [spider, ivanovik, magda], armour: *armour, harm: *harm, role: *role, size: *size, moves: *moves}
    distinct: [figure]
  spell: {needs: [does]}
  source: {needs: [seen, hides], may: {icon: relic}, choices: {icon: [relic, hut, tower, stones, tree, wreck, ruin, well, mine]}}
  secret: {least: 3, needs: [about, leads], parts: {leads: lead}, choices: {about: [cause, place, cure]}, distinct: [about]}
  lead:
    least: 3
    needs: [at, does]
    may: {paper: "", signed: "", form: letter}
    choices:
      at: [witness, keeper, profiteer, guilty, host, hermit, witch, church, works, home]
      form: [letter, slab, ledger, notice, torn, burnt]
    tags: [talk, trace, paper]
    distinct: [at]
  ending: {least: 3, needs: [does, after, why]}
  day: {least: 3}
  foe: *foe
  encounter: {least: 4, may: {foe: ""}}
  rumour: {least: 8, tags: ["true", "false"]}
  ware: {needs: [price]}
  set-piece:
    needs: [game, at, does, pitch]
    may: {rules: "", example: ""}
    choices: {game: [ship-captain-crew, spaceship-47, six-seconds, fishing, broadside], at: [witness, keeper, profiteer, guilty, host]}
