# 6 Seconds Past Noon, by Sam Long, CC BY-SA 4.0. This file and its card are under the same licence.
title: 6 Seconds Past Noon
pitch: A standoff. Draw fast and you may miss; aim well and you may be dead.
dice: 6
sides: 6
hit: 6  # the total that hits
npc-die: 6  # an NPC rolls this for its number of attack dice
npcs: 3  # house: with all of the dice, fewer are no contest

# What `play` opens with.
in-brief:
  - "Wager some of your dice to attack. The rest are your defence."
  - "The fewest dice shoot first, but more dice are likelier to hit."
  - "A hit destroys a defence die, or puts out whoever has none. The last one standing wins."

rules:
  - "Each gunslinger has $dice dice. In secret, wager at least one as attack; the rest are defence."
  - "Show the wagers. The fewest attack dice shoot first; equal wagers shoot at the same moment."
  - "On your turn name a target and throw your attack dice. A total of $hit or more hits."
  - "A hit destroys one of the target's defence dice for good. With none left to lose they are out, even before their turn. Then wager again."
  - "Solo: after you wager, each NPC rolls d$npc for its attack dice. NPCs have no defence and all shoot at you. You pick your target knowing their wagers. Falling together is no win."
credit: 6 Seconds Past Noon is by Sam Long, licensed CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0). This card puts its rules in our words, and is under the same licence.
