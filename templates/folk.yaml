# Ordinary people and their animals, for whenever a village or a mystery comes to blows. All house rules.
villager: {name: Villager, level: 0, attack: cudgel or knife 1d4, harm: bludgeoning, morale: 6, role: guard,
  trick: Shouts for the neighbours; 1d4 more come in three rounds.}
infected: {name: Infected villager, level: 1, attack: work tool 1d6, harm: slashing, morale: 10, role: guard,
  trick: "Is still somebody's neighbour. To kill one turns the whole family against the party."}
suspect: {name: Any suspect, level: 0, attack: whatever is to hand 1d4, harm: bludgeoning, morale: 5, role: guard,
  trick: "Gives in at the first wound, and afterwards answers no questions."}
culprit: {name: "The culprit, cornered", level: 2, attack: whatever is to hand 1d6, harm: bludgeoning, morale: 9, role: lurker,
  trick: "Fights only if attacked, or if the ending says so; and gives in when half beaten."}
ruffian: {name: Hired ruffian, level: 1, armour: leather, attack: cosh 1d6, harm: bludgeoning, morale: 7, role: brute,
  trick: "Is paid to frighten, and will name the payer for more."}
dog: {name: Guard dog, level: 1, attack: bite 1d6, harm: piercing, morale: 8, nature: beast,
  trick: Holds on to whatever it bites; meat distracts it for a round.}
# A village's three take their names and levels from the village, and any armour or morale that their text gives.
spider: {name: "", level: 1, armour: chain, attack: bite 1d10, harm: piercing, morale: 9, role: lurker, nature: monstrosity, size: large}
ivanovik: {name: "", level: 1, armour: leather, attack: heavy staff 1d8, harm: bludgeoning, morale: 9, role: guard}
magda: {name: "", level: 1, attack: knife 1d4, harm: piercing, morale: 7, role: caster, spells: {
  Binding: One foe within sixty feet must save or be held fast for three rounds.,
  Weighing: One foe within sixty feet must save or be dragged to the ground and take 1d6 damage.,
  Fetching: One loose thing within sixty feet flies to her hand. Its holder must save or have it pulled away.}}
