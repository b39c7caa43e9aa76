# A small game system of one's own: `pegcrawl dungeon --system examples/three-dice.yaml`.
# Its rules: throw three dice, and reach the number. A creature has Grit to lose, and a Guard to beat.
title: Three Dice

figures:
  grit: {level: [1, 2, 3, 4, 6, 8, 10, 12, 15], role: {brute: 2}}
  guard: {add: [9], armour: {leather: 1, chain: 2, plate: 3}}
  hurt: {level: [1, 1, 1, 2, 2, 2, 3]}

short: Grit $grit, Guard $guard, $attack for $hurt.
block:
  - "**$Name.** Grit $grit, Guard $guard, $attack for $hurt."
  - $traits
  - $spells
stats: {grit: $grit, guard: $guard}

words:
  test: throw $difficulty with $test
  tests: throws $difficulty with $test
  test-names: {dodge: Speed, endure: Brawn, force: Brawn, resist: Wits, notice: Wits}
  difficulties: {easy: 9, usual: 11, medium: 11, hard: 13}
  dice-steps: {4: 1, 9: 2, 9999: 3}
  harm: $dice Grit
  healing: $dice Grit
  coin: crowns
