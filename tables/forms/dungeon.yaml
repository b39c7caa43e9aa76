# What a dungeon needs of a theme's tables. Every theme is checked against this when it is loaded.

situations:
  - [small, medium, large]
  - [upper, lower]
  - [wet, dry]
  - [round, cave, long, square]
  - [room, passage]

gives: [founder, boss, place, damage, town, site, worker, workers, lumber, office]

parts:
  feature:
    least: 0
    needs: [seen]
    may: {hides: "", cache: "", prop: "", thing: ""}
  # Of a peril:
  zone: {least: 0, needs: [marks]}
  sight: {needs: [seen, does], may: {prop: ""}}
  socket: {needs: [seen, does], may: {prop: "", fixture: "", otherwise: "", trail: ""}}
  source: {needs: [seen, does, spot], may: {prop: ""}}
  obstacle: {needs: [does]}
  creature:
    needs: [doing]
    may: {armour: leather, attack: a blow, morale: "12", trick: "", role: "", size: "", moves: "", nature: "", harm: "",
          phase: $boss-phases, help: $lair-help}
    numbers: {morale: [2, 12]}
    choices: {armour: [none, leather, chain, plate]}
  lead:
    least: 3
    may: {seen: "", does: "", paper: "", signed: "", form: letter, spot: "", near: "", in: "", prop: ""}
    choices: {form: [letter, slab, ledger, notice, torn, burnt]}
    tags: [paper, talk, trace]
  # Of a plot:
  player:
    may: {called: "", what: "", job: "", armour: leather, attack: a blow, morale: "8", trick: "", role: "", size: "", moves: "",
          nature: person, harm: "", phase: $boss-phases, help: $lair-help}
    numbers: {morale: [2, 12]}
    choices: {armour: [none, leather, chain, plate]}
    distinct: [text]
  passage: {needs: [says], may: {heading: ""}}
  stage: {least: 2, needs: [says]}
  scene: {may: {seen: "", does: "", paper: "", signed: "", form: letter, spot: "", prop: ""}, choices: {form: [letter, slab, ledger, notice, torn, burnt]}}
  beat:
    may: {prefer: "", only: "", around: "", use: "", prize: ""}
    parts: {scenes: scene}
    distinct: [text]
  secret: {needs: [leads], parts: {leads: lead}}
  letter: {needs: [paper], may: {signed: "", form: letter}, choices: {form: [letter, slab, ledger, notice, torn, burnt]}}

tables:
  shapes:
    about: The shapes of rooms.
    choices: {text: [rectangle, hall, rotunda, octagon, cross, apse, ell, cave]}
  terrains:
    about: What the floor is like.
    choices: {text: [plain, water, chasm, dais, stream, collapse, ledge]}
  building:
    about: Ways of building. Each level rolls one.
    may: {axis: "4", head: none, galleries: "70", off-galleries: none, off-halls: none, off-rooms: none, ornament: "60",
          wide: "30", narrow: "20", steps: "25", rock: "1", caves: craggy, work: built}
    numbers: {axis: [1, 6], galleries: [0, 100], ornament: [0, 100], wide: [0, 100], narrow: [0, 100], steps: [0, 100],
              rock: [1, 2]}
    choices:
      head: [apse, transept, rotunda, bay, none]
      off-galleries: [niche, cell, apse, bay, adit, none]
      off-halls: [niche, cell, apse, bay, adit, tower, none]
      off-rooms: [niche, cell, apse, bay, adit, tower, none]
      caves: [craggy, smooth]
      work: [built, mined]
  corridors:
    about: Whether corridors are cut or rough.
    choices: {text: [cut, rough]}
  doors:
    about: What closes a passage.
    choices: {text: [door, arch, opening, portcullis]}
  rooms:
    about: Kinds of room. Tag each entrance, hub, side, dead-end or threshold, and wet if it is flooded.
    least: 10
    hand: 0.5
    needs: [sense]
    may: {also: "", fittings: "", order: "", job: "", task: ""}
    numbers: {order: [0, 10]}
    parts: {features: feature}
    distinct: [text]
  monsters:
    about: Tag each vermin, hunter, guard, talker, brute or horror; a faction's rank and file, member.
    hand: 0.25
    may: {hd: "1", armour: leather, attack: a blow, morale: "7", trick: "", sign: fresh tracks, doing: $idle,
          role: "", size: "", moves: "", nature: "", harm: "", leads: "", tactic: $group-tactics, typed: ""}
    figures: yes
    numbers: {hd: [0, 30], morale: [2, 12]}
    choices: {armour: [none, leather, chain, plate]}
    gives: [their, them, fact]
    distinct: [text]
  traps:
    about: Tag each wound, snare or alarm.
    hand: 0.25
    needs: [seen, trigger, effect, avoid]
  specials:
    about: Things to experiment with. Tag each oracle, boon, bargain, machine, gamble or wonder.
    hand: 0.18
    needs: [seen, does]
    may: {prop: ""}
    gives: [fact]
  set-pieces:
    about: Specials that are table games.
    least: 0
    needs: [game, seen, does]
    may: {prop: ""}
    choices: {game: [ship-captain-crew, spaceship-47, six-seconds, fishing, broadside]}
    gives: [fact, stake]
  dressings:
    about: The state of a cube's room. Tag each with a `dressing` from rules/cube.yaml.
    needs: [seen]
    may: {hides: "", prop: ""}
  treasures:
    about: Tag each modest, rich, bulky, magic or cursed. The price is added.
    hand: 0.25
    may: {note: ""}
  gear: {about: Useful supplies.}
  name: {about: Personal names. Tag each he or she., least: 6, hand: 0.25, loose: yes}
  emblem: {about: What a lock and its key are shaped like., least: 2, hand: 0.2}
  tell: {about: What betrays a secret door., hand: 0.3}
  approach: {about: "The way in, seen from outside."}
  local-name: {about: "What the neighbours call the place: $place."}
  false-rumour: {about: Rumours that are false in every dungeon., least: 3, hand: 0.2}
  histories:
    about: Who built the place, and what went wrong.
    needs: [title, built, fall, rumour, inscription]
    parts: {traces: feature}
    gives: [landmark]
  bosses:
    about: Who rules the place now.
    needs: [called, look, plan, doom, doing, token, weakness, lesson, rumour, hook, patron, errand, lair, sense]
    may: {armour: chain, attack: a blow, morale: "10", trick: "",
          role: "", size: "", moves: "", nature: "", harm: "", fittings: "", phase: $boss-phases, help: $lair-help}
    parts: {features: feature}
    numbers: {morale: [2, 12]}
    choices: {armour: [none, leather, chain, plate]}
    gives: [landmark, patron, reward]
    distinct: [text]
  factions:
    about: The rivals who share the place.
    least: 2
    hand: 0.4
    needs: [member, leader, manner, who, prize, want, offer, mark, rumour, note, doing]
    may: {leader-attack: "", leader-trick: ""}
    names: {member: monsters}
    gives: [leader, prize, rival, landmark, their, them]
    distinct: [text]
  place-routines:
    about: What the place is for, and who works there.
    needs: [site, worker, master, lumber]
  place-origins:
    about: Ways for a peril to get in. Tag each dug, bought, left or lapsed.
    needs: [scene, undone]
    tags: [dug, bought, left, lapsed]
    gives: [heart, master]
  room-mechanisms:
    about: What is worked in one room, and opens a hiding place in another.
    needs: [seen, does, far, far-seen, far-does, spot, sign]
    may: {prop: "", far-prop: ""}
    gives: [there]
  secret-closets:
    about: Small secret places off a room, for the best treasure.
    needs: [tell, opens]
  dungeon-perils:
    about: What has gone wrong, and the one rule that it keeps.
    needs: [called, it, arrival, rule, ruling, after, prize, power, price, lesson, source, guardian, spawn, leads]
    may: {stages: "", escape: "", ended: If it is ended, marks: "", riders: "", creatures: "", wandering: "", tells: "", treasure: "", rumour: "",
          habit: "", habits: "", caught: "", held: "", lost: "", remains: "", burden: "", worse: "", need: "",
          scheme: "", feed: "", harvest: "", harvest-use: "", ward: "", upkeep: "", stalks: "", fails: "", sound: ""}
    parts: {zones: zone, lesson: sight, fixtures: sight, source: source, hazards: obstacle, barrier: obstacle,
            guardian: creature, spawn: creature, leads: lead, refuge: socket, lifeline: socket, remedy: socket,
            lever: socket, snare: socket, seal: socket, engine: socket}
    gives: [peril, heart, master, prize, thing, there, side, victim, their, them, value, fact]
    distinct: [text]
  dungeon-plots:
    about: Versions of plots. Those of one plot have the same `plot`.
    needs: [plot, page, clock]
    may: {title: "", whose: "", not-with: "", clock-heading: If nobody acts, knows: "", victims: one of the $workers,
          hooks: "", rumours: "", wandering: "", prizes: "", pitch: ""}
    parts: {cast: player, page: passage, clock: stage, beats: beat, secrets: secret, handout: letter}
    declares: [cast, beats]
    gives: [peril, heart, master, prize, entrance, goal, reward, fee, pittance, hoard,
            token, vault, lever, first, second, first-leader, second-leader, first-prize, second-prize, first-seat,
            second-seat]
    distinct: [text]
  cipher-messages:
    about: What a cipher says of the secret closet, which is in $where. Keep it short, since it is solved letter by letter.
    gives: [where]
  cipher-notes: {about: What a cipher is written on., needs: [spot]}
  cipher-keys: {about: "Where a cipher's alphabet is found, and the words under it.", needs: [spot, paper]}
  plan-sketches: {about: "Sketches of the plan, and the words under their cross.", needs: [spot, paper]}
  puzzle-phrases:
    about: What the key says of those three, each found by its tag.
    gives: [thing, there, side]
    tags: [cipher, cipher-key, sketch]
  town-names: {about: "The nearest town: $town."}
  landscape:
    about: What the key says of a flooded floor, a chasm, a dais or pillars.
    hand: 0.2
    needs: [seen]
    may: {hides: ""}
    tags: [water, chasm, dais, hall]
  groundwork:
    about: What the key says of a shore, a stream, a collapse, a ledge, rails, and what opens off a room.
    hand: 0.2
    needs: [seen]
    may: {hides: ""}
    tags: [shore, stream, collapse, ledge, niche, cell, adit, rails]
  extras:
    about: Small things that a cube may call for.
    hand: 0.2
    needs: [hides]
    tags: [refuge, tracks, coming]
    gives: [group, are, sign]
  moods:
    about: What monsters are doing, where a cube says so.
    tags: [lurking, wounded, captive, asleep]
    gives: [their, them, fact]
  finds:
    about: Rewards that are no treasure.
    tags: [coins, fake, secret, favour, hoard]
    gives: [value, fact]
  phrases:
    about: The sentences that tie the other tables together, each found by its tag.
    gives: [thing, where, there, side, sign, value, names, group, doing, who, leader, want, offer, mark, rooms, seat,
            manner, look, plan, weakness, title, patron, reward, faction, trigger, effect, avoid]
    hand: 0.2
    tags: [key, trap, token, prize, lesson, inscription, note, hint, leader, boss, faction, boss-summary, again,
           truth-thing, truth-door, truth-boss, truth-idle, rumour-door, rumour-trap, hook-prize, hook-treasure,
           wander-sign]
  known-spells:
    about: For casters, scrolls and spell books. Tag those that do harm `harmful`.
    least: 4
    hand: 0.29
    needs: [rank, does]
    numbers: {rank: [1, 5]}
    gives: [blast]
    distinct: [text]
  local-spells:
    about: The theme's own spells. Every caster and spell book has one.
    least: 0
    needs: [rank, does]
    numbers: {rank: [1, 5]}
    gives: [blast]
  potion-effects: {about: Potions. Tag those that heal `healing`., hand: 0.1, needs: [looks, does], tags: [healing]}
  spell-books: {about: What a book of spells looks like., hand: 0.06}
  group-tactics: {about: "How a leader with no `tactic` fights.", gives: [their, them]}
  boss-phases: {about: "What a boss with no `phase` does at half its hit points."}
  lair-help: {about: "What the room does for a boss with no `help`."}
  fight-phrases:
    about: The sentences round fights and hoards, each found by its tag.
    gives: [sign, side, there, tactic, value]
    tags: [warning, leads, escort, with-coin]
  plot-phrases:
    about: The sentences that tie a plot to its rooms, each found by its tag.
    gives: [thing, there, side, who, after, undone, their, them]
    tags: [handout, betrayal, apart, closet, keepsake, looms, knows-token, leader-alone, ending, master, paper, remedy,
           no-remedy, abroad, forgotten]
  common-folk:
    about: The figures of the place's workers, and of anyone in a plot who has none.
    may: {armour: none, attack: a blow, morale: "5", trick: "", role: "", size: "", moves: "", nature: person, harm: ""}
    numbers: {morale: [2, 12]}
    choices: {armour: [none, leather, chain, plate]}
  token-traces:
    about: Signs that a ruler fears its token, $thing, which lies in room $there.
    needs: [seen, does]
    gives: [thing, there]
  last-days:
    about: Traces of a room's worker, $job, who was stopped while $task.
    hand: 0.08
    needs: [seen, hides]
    gives: [job, task]
  spot: {about: Hiding places that any room has., hand: 0.25, tags: [small, large, wall]}
  metal: {about: What keys are made of.}
  idle: {about: "What a monster with no `doing` is doing.", gives: [their, them]}
  roaming: {about: What a faction's leader is doing on the move.}
