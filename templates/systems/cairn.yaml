# For Cairn, second edition. The manual's page on game systems says how such a file is written.
title: Cairn
credit: Figures for Cairn, second edition, by Yochai Gal.

figures:
  # Lists by level start at 0, an ordinary person; the last item serves for all above.
  hp: {level: [2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17], role: {guard: 1, caster: -1}, least: 2, most: 18}
  armor: {armour: {none: 0, leather: 0, chain: 1, plate: 2}}
  armor-shown: {armour: {chain: "1 Armor, ", plate: "2 Armor, "}}
  str:
    level: [9, 9, 10, 11, 12, 12, 13, 13, 14, 14, 15]
    role: {brute: 3, guard: 1, caster: -3}
    size: {tiny: -5, small: -2, large: 1, huge: 3}
    least: 3
    most: 18
  dex: {level: [10, 10, 11, 11, 11, 12, 12, 12, 13], role: {skirmisher: 2, lurker: 3, swarm: 2, brute: -4, guard: -2}, most: 18}
  wil: {add: [$morale], level: [3, 2, 2, 3, 3, 4, 4, 4, 5], role: {caster: 3, leader: 2}, least: 3, most: 18}
  die: {level: [6, 6, 6, 8, 8, 8, 8, 10], role: {brute: 2, leader: 2, caster: -2}, size: {tiny: -2}, least: 4, most: 12}
  gait: {moves: {fly: " Flies.", swim: " Swims.", climb: " Climbs.", burrow: " Burrows."}}
  # House: with no XP for gold, a dungeon holds about 250 gp for each character, whatever its level.
  purse: {party-level: [0.3, 0.3, 0.16, 0.08, 0.04, 0.02, 0.012, 0.0055, 0.0055, 0.0055]}

short: $hp HP, $armor-shown$str STR, $dex DEX, $wil WIL, $attack (d$die).
brief: $hp HP, $armor-shown$str/$dex/$wil, d$die.
brief-key: With STR/DEX/WIL, and damage.
block:
  - "**$Name.** $hp HP, $armor-shown$str STR, $dex DEX, $wil WIL, $attack (d$die).$gait"
  - $traits
  - $spells
stats: {hp: $hp, armor: $armor, str: $str, dex: $dex, wil: $wil, damage: d$die}

words:
  test: pass a $test save
  tests: passes a $test save
  test-names: {dodge: DEX, endure: STR, resist: WIL, notice: WIL, force: STR}
  dice-steps: {2: d4, 4: d6, 8: d8, 16: d10, 9999: d12}
  harm: $dice$unit
  healing: $dice STR
  worth: $purse
  check-morale: pass a WIL save or flee
  checks-morale: makes a WIL save against flight
  morale-check: WIL save against flight
  morale: $wil WIL
  armour: $armor Armor
  level: $hp HP
  strength: $hp HP
  better-aim: an advantage (Enhanced)
  worse-aim: a disadvantage (Impaired)
  spell: adds a Fatigue
  spells: Spellbooks (one spell in each)
  phase: At 0 HP, once
  help: Its lair, each round

minutes-a-fight: 12
advice:
  - "**A hit** is damage that gets past HP, and **a miss** is a 1 on the die. Out of a fight, damage comes off STR.
    **Abilities** come on top of attacks; where one works each round, only one creature of a group uses it. Whoever is held
    saves again each round. **A turn** is about ten minutes. Each spell of a spell book is a volume of its own."
  - "**Locks** open to the right tools and a turn's work, or to force, loudly; under pressure, with a DEX or STR save."
  - "**Secret doors** and traps are found by whoever examines the sign of them. **Morale** is a WIL save, at a group's first
    loss and at half."
