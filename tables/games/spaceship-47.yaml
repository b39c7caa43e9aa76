# The opposed dice of the board game Spaceship 47, from its design blog. No face may be on both dice.
title: Spaceship 47 Opposed Dice
pitch: Skill against difficulty in one throw, with no ties and no sums.
black: [1, 4, 6, 7, 9, 12]
white: [2, 3, 5, 8, 10, 11]
critical: 2  # so many dice above all of the other side's

# What `play` opens with.
in-brief:
  - "Black dice are your ability, and white dice the difficulty."
  - "The highest single die wins. No number is on both colours, so nobody ties."
  - "Several dice above all of the other side's are a critical hit."

rules:
  - "Throw black dice, as many as your ability, against white dice, as many as the difficulty."
  - "The side with the highest single die wins. The two colours share no number, so nobody ties."
  - "If $critical or more black dice beat every white die, it is a critical hit: deal your weapon's higher damage. The same goes for white."
  - "Equal pools favour the player more as they grow: one against one is $small, but six against six is $large."
  - "With ordinary dice, read each through the look-up below, or stick the faces on."
credit: The dice are from the design blog of the board game Spaceship 47. The odds are computed exactly.
