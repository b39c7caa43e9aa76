# After The OSR Fishing Minigame by Forlorn Skulk, with Sam Long's solo rule. The fish, their escaping,
# and what happens on equal wagers are house rules.
title: The Fishing Game
pitch: Strike early and lose the fish, or late and lose it to somebody else.
dice: 6
sides: 6
fish-die: 6
casts: 3

# target: the total that lands it. escape: the total with which it gets away.
fish:
  - {name: gudgeon, target: 4, escape: 9, worth: 1}
  - {name: perch, target: 7, escape: 9, worth: 2}
  - {name: tench, target: 9, escape: 8, worth: 3}
  - {name: eel, target: 11, escape: 6, worth: 5}
  - {name: pike, target: 14, escape: 8, worth: 8}
  - {name: old sturgeon, target: 18, escape: 10, worth: 15}

# What `play` opens with.
in-brief:
  - "A fish has a target number. Each angler secretly wagers some dice."
  - "The fewest dice throw first, and the first to reach the target lands the fish."
  - "After the last cast, the best catch wins."

rules:
  - "Roll for the fish. Each angler secretly wagers 1 to $dice dice."
  - "The fewest dice try first. The first to throw the fish's target or more lands it."
  - "Equal wagers throw together, and the higher total wins; if the totals tie too, the lines tangle and the next angler tries (house)."
  - "Solo: the fish wagers d$fish dice. If that is fewer than yours it throws first, and gets away if it makes its escape number (house)."
  - "Play $casts casts, and add up what your fish are worth."
credit: After The OSR Fishing Minigame by Forlorn Skulk, with a solo rule by Sam Long. The fish are our own.
