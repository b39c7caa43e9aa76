# The laboratory's own spells, each a demonstration that got out of hand.
local-spells:
  - {text: Spot Test, rank: 1, tags: harmful, does: "One foe within $<thirty feet> must $<save/dodge> or take $<$blast/acid>. The stain turns blue if it has lied today."}
  - {text: Specimen Label, rank: 1, does: "A paper tag appears on one creature or thing in sight, truly giving its name and one danger. It fades in $<a turn>."}
  - {text: Frog's Leg, rank: 2, tags: harmful, does: "One foe within $<sixty feet> must $<save/endure> or take $<$blast/lightning> and leap $<ten feet> in a direction that the caster picks."}
  - {text: Precipitate, rank: 2, does: "Everything airborne within $<thirty feet>, smoke included, settles gently and stays down for three rounds. Fliers may $<save/force> to stay up."}
  - {text: Repeat the Experiment, rank: 3, does: "One foe within $<sixty feet> must $<save/resist> or spend the next round doing exactly what it last did, at the same spot."}
  - {text: Oil and Water, rank: 3, does: "Two creatures in sight each $<save/resist>. If either fails, they cannot come within $<twenty feet> of each other for $<a turn>."}
  - {text: Rolling Boil, rank: 4, tags: harmful, does: "Steam fills $<fifteen feet> round a point in sight, hiding it for three rounds. Those caught take $<$blast/fire>, or $<save/endure> for half."}
  - {text: Separate the Fractions, rank: 5, does: "One foe in sight must $<save/endure> or become three stoppered jars for $<a turn>. Breaking them or pouring them together restores it, unharmed."}
