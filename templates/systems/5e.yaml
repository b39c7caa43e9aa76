# 5E compatible. The manual's page on game systems says how such a file is written.
title: Fifth edition
credit: This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.

figures:
  # Lists by level start at 0, an ordinary person; the last item serves for all above. CR 12 is left out, since the
  # SRD's two monsters give it no range. Past CR 13 the figures follow a fitted line.
  cr:          {typed: cr,
                level: [1/8, 1/4, 1/2,   1,   2,   3,    4,    5,    6,    7,    8,    9,   10,   11,    13,    14,    15,    16,    17,    18,    20]}
  xp:          {typed: cr-xp,
                level: [ 25,  50, 100, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 10000, 11500, 13000, 15000, 18000, 20000, 25000]}
  pb:          {level: [  2,   2,   2,   2,   2,   2,    2,    3,    3,    3,    3,    4,    4,    4,     5,     5,     5,     5,     6,     6,     6]}
  best:        {level: [  2,   2,   2,   3,   3,   3,    4,    4,    4,    4,    4,    5,    5,    6,     5,     6,     6,     7,     7,     7,     8]}
  usual-ac:    {level: [ 12,  12,  12,  13,  13,  15,   15,   15,   15,   16,   16,   16,   17,   17,    17,    18,    18,    19,    19,    19,    20]}
  least-ac:    {level: [ 10,  10,  11,  11,  11,  12,   12,   13,   14,   14,   14,   14,   17,   16,    16,    17]}
  most-ac:     {level: [ 15,  14,  14,  16,  17,  17,   18,   18,   17,   18,   18,   18,   18,   17,    18,    20]}
  usual-hp:    {level: [  8,  14,  21,  29,  48,  66,   79,  104,  111,  136,  140,  162,  178,  196,   202,   218,   232,   246,   260,   274,   302]}
  usual-round: {level: [  5,   6,   7,  10,  15,  22,   26,   32,   39,   40,   48,   51,   54,   60,    68,    76,    82,    88,    94,   100,   112]}
  attacks:     {level: [  1,   1,   1,   1,   2,   2,    2,    2,    2,    2,    3]}

  bare-ac: {add: [10, $dex-mod], least: $least-ac}
  ac: {typed: ac, add: [$usual-ac], armour: {none: -2, leather: -1, chain: 1, plate: 3}, least: $bare-ac, most: $most-ac}
  str-mod: {role: {brute: $best, guard: $best, leader: $best, caster: -1, other: 0}}
  dex-mod: {role: {skirmisher: $best, lurker: $best, swarm: $best, brute: -1, guard: 0, other: 1}}
  con-mod: {level: [0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4], role: {brute: 1, caster: -1}, least: 0}
  int-mod: {nature: {beast: -4, ooze: -4, plant: -3, construct: -2, other: 0}, role: {caster: 3, leader: 2}, most: $best}
  wis-mod: {role: {guard: 2, lurker: 1, caster: 2, leader: 1, other: 0}}
  cha-mod: {role: {caster: $best, leader: 2, other: -1}}
  str: {add: [10, $str-mod, $str-mod]}
  dex: {add: [10, $dex-mod, $dex-mod]}
  con: {add: [10, $con-mod, $con-mod]}
  int: {add: [10, $int-mod, $int-mod]}
  wis: {add: [10, $wis-mod, $wis-mod]}
  cha: {add: [10, $cha-mod, $cha-mod]}
  con-save: {add: [$con-mod], role: {brute: $pb, guard: $pb}}
  wis-save: {add: [$wis-mod], role: {caster: $pb, leader: $pb}}
  initiative: {add: [10, $dex-mod]}
  perception: {add: [10, $wis-mod]}
  senses: {nature: {humanoid: "", beast: "", other: "Darkvision $<60 ft>; "}}

  hit-die: {size: {tiny: 4, small: 6, medium: 8, large: 10, huge: 12}}
  hardiness: {role: {brute: 1.06, guard: 1.03, lurker: 0.96, caster: 0.94, other: 1}}
  wanted-hp: {add: [$usual-hp], times: $hardiness}
  hp-dice: {typed: cr-hp-dice, dice: {about: $wanted-hp, sides: $hit-die, each: $con-mod}}
  hp: {typed: cr-hp, average: $hp-dice}

  bonus: {add: [$best, $pb]}
  save-dc: {add: [8, $best, $pb]}
  share: {level: [1, 1, 1, 1, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.333]}
  wanted-hit: {add: [$usual-round], times: $share}
  big-die: {role: {brute: 10, guard: 8, leader: 8, other: 6}}
  hit-die-sides: {level: [4, 6, $big-die, 6, 8, $big-die, $big-die, 8, 6, 6, $big-die]}
  hit-dice: {typed: cr-dice, dice: {about: $wanted-hit, sides: $hit-die-sides, plus: $best}}
  hit: {average: $hit-dice}
  round: {add: [$hit], times: $attacks}
  two: "**Multiattack.** It makes two attacks."
  multiattack: {level: ["", "", "", "", $two, $two, $two, $two, $two, $two, "**Multiattack.** It makes three attacks."]}
  times: {level: ["", "", "", "", "2 × ", "2 × ", "2 × ", "2 × ", "2 × ", "2 × ", "3 × "]}
  reach: {size: {huge: 10, other: 5}}
  roll-kind: {role: {caster: Melee or Ranged, other: Melee}}
  range: {role: {caster: " or range $<60 ft>"}}
  fleet: {role: {skirmisher: 10, other: 0}}
  walk: {add: [30], nature: {humanoid: 0, ooze: -10, plant: -10, other: $fleet}, moves: {fly: -20, swim: -10}, least: 10}
  other-speed: {moves: {fly: 50, swim: 40, climb: 30, burrow: 20, other: 0}}
  gait: {moves: {fly: ", Fly $<50 ft>", swim: ", Swim $<40 ft>", climb: ", Climb $<30 ft>", burrow: ", Burrow $<20 ft>"}}

  # House: treasure is reckoned for games in which gold is XP, and comes down to these shares, by the party's level from 1.
  purse: {party-level: [0.15, 0.25, 0.22, 0.17, 0.15, 0.1, 0.075, 0.047, 0.06, 0.075]}
  hazard-dc: {party-level: [12, 12, 13, 13, 14, 14, 15, 15, 16, 16]}

roll: $hp-dice
short: AC $ac, HP $rolled; $times$attack $+bonus, $hit ($hit-dice) $Harm; CR $cr.
brief: $ac, $hp, $times$+bonus ($hit-dice).
brief-key: AC, HP, attack (damage).
block:
  - "**$Name.** $Size $Nature"
  - "**AC** $ac; **Initiative** $+dex-mod ($initiative); **HP** $hp ($hp-dice); **Speed** $<$walk ft>$gait"
  - - ["", STR, DEX, CON, INT, WIS, CHA]
    - [Score, $str, $dex, $con, $int, $wis, $cha]
    - [Mod, $+str-mod, $+dex-mod, $+con-mod, $+int-mod, $+wis-mod, $+cha-mod]
    - [Save, $+str-mod, $+dex-mod, $+con-save, $+int-mod, $+wis-save, $+cha-mod]
  - "**Senses** $(senses)Passive Perception $perception; **CR** $cr (XP $,xp; PB $+pb)"
  - $traits
  - $multiattack
  - "**$Attack.** $roll-kind Attack Roll: $+bonus, reach $<$reach ft>$range. Hit: $hit ($hit-dice) $Harm damage."
  - $spells
stats: {cr: $cr, hp: $hp, ac: $ac, xp: $xp, attack_bonus: $bonus, damage_per_round: $round, save_dc: $save-dc}
stats-as-text: [cr]

words:
  test: succeed on a DC $difficulty $test
  tests: succeeds on a DC $difficulty $test
  test-names:
    dodge: Dexterity saving throw
    endure: Constitution saving throw
    resist: Wisdom saving throw
    notice: Wisdom (Perception) check
    force: Strength saving throw
  difficulties: {easy: 10, usual: $hazard-dc, medium: 15, hard: 20}
  creature-difficulty: $save-dc
  more-dice: 1.5
  harm: $average ($dice)$Type$unit
  healing: $average ($dice) Hit Points
  worth: $purse
  turn: 10 minutes
  turns: $minutes minutes
  check-morale: succeed on a DC 10 Wisdom saving throw or flee
  checks-morale: makes a DC 10 Wisdom saving throw against flight
  morale-check: DC 10 Wisdom saving throw against flight
  morale: flees when Bloodied
  armour: AC $ac
  level: CR $cr
  strength: CR $cr
  lock: DC 15
  secret: DC 15
  wandering: 1 in 6 every 20 minutes
  trait: Trait
  spells: Spellcasting (an action; each once a day; one caster of a group a round)
  phase: When first Bloodied
  help: Lair action, on Initiative 20

xp: $xp
minutes-a-fight: 30
advice:
  - "**Traits** take no action, and reach $<30 ft> unless they say otherwise. Where one works each round, only one creature of
    a group uses it. Whoever is held is Grappled, and escapes at the DC that held them. Hit Points in the key are rolled."
  - "**Locks** open to a DC 15 Dexterity check with Thieves' Tools, or a DC 20 Strength (Athletics) check, loudly."
  - "**Secret doors** and traps are found by whoever examines the sign of them, or by a DC 15 Wisdom (Perception) check."
