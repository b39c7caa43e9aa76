# B/X-style rules. The manual's page on game systems says how such a file is written.
title: Old-school

figures:
  # Lists by level start at 0, an ordinary person; the last item serves for all above.
  hd: {level: [0.5, $level]}
  hd-shown: {typed: hd, level: [½, $level]}
  stars: {typed: stars, specials: ["", "*", "**", "***"]}
  hp-dice: {typed: hp-dice, level: [1d4, $(level)d8]}
  hp: {typed: hp, average: $hp-dice}
  ac: {typed: ac, armour: {none: 10, leather: 12, chain: 14, plate: 16}}
  ac-descending: {typed: ac-descending, armour: {none: 9, leather: 7, chain: 5, plate: 3}}
  armour-shown: {armour: {none: "", other: " (as $armour)"}}
  bonus: {level: [0, 0, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11]}
  damage: {average: $dice}
  round-move: {add: [40], armour: {plate: -10}, role: {brute: -10, skirmisher: 10}, nature: {humanoid: -10}, least: 20}
  turn-move: {add: [$round-move], times: 3}
  gait: {moves: {fly: ", flying", swim: ", swimming", climb: ", climbing", burrow: ", burrowing"}}
  saves-1: D12 W13 P14 B15 S16
  saves-4: D10 W11 P12 B13 S14
  saves-7: D8 W9 P10 B10 S12
  saves-10: D6 W7 P8 B8 S10
  saves:
    level: [D14 W15 P16 B17 S18, $saves-1, $saves-1, $saves-1, $saves-4, $saves-4, $saves-4, $saves-7, $saves-7, $saves-7,
            $saves-10, $saves-10, $saves-10, D4 W5 P6 B5 S8]
  special-xp: {level: [1, 3, 5, 15, 50, 125, 225, 400, 550, 700, 700, 800, 800, 950], times: $specials}
  xp: {level: [5, 10, 20, 35, 75, 175, 275, 450, 650, 900, 900, 1100, 1100, 1350], add: [$special-xp]}

roll: $hp-dice
short: AC $ac-descending [$ac], HD $hd-shown (hp $rolled), $attack $dice, attack $+bonus, morale $morale.
brief: $ac-descending [$ac], $hd-shown ($hp), $attack $dice, $morale.
brief-key: AC, HD (hp), attack, morale.
block:
  - "**$Name.** **AC** $ac-descending [$ac]$armour-shown, **HD** $hd-shown$stars ($hp hp), **Att** $attack $dice, **AB** $+bonus,
    **MV** $<$turn-move ft> ($<$round-move ft>$gait), **SV** $saves, **ML** $morale, **XP** $,xp."
  - $traits
  - $spells
stats: {hd: $hd, hp: $hp, ac: $ac, xp: $xp, attack_bonus: $bonus, damage_per_round: $damage, morale: $morale}

words:
  test: save vs $test$difficulty
  tests: saves vs $test$difficulty
  test-names: {dodge: Breath, endure: Death, resist: Spells, notice: Wands, force: Paralysis}
  difficulties: {easy: " at +2", hard: " at −2"}
  guesses: no  # a save that was typed with no kind stays as it is
  strength: Hit dice $level
  spells: Spells, each once a day (one caster of a group a round)
  phase: At half hit points
  help: Its lair, each round

xp: $xp
xp-for-gold: 1
minutes-a-fight: 15
advice:
  - "**Special abilities** come on top of attacks, and reach $<30 ft> unless they say otherwise. Where one works each round,
    only one creature of a group uses it. Whoever is held saves again each round. Hit points in the key are rolled."
  - "**Saves** are Death, Wands, Paralysis, Breath and Spells. A star is a special ability. A gold piece brought out is one XP."
  - "**Locks** open to a thief, or to force on 2 in 6, loudly. **Secret doors** and traps are found by whoever examines
    the sign of them, or on 1 in 6 for a turn's search."
