# The drowned temple's own spells, of tide, salt and rite.
local-spells:
  - {text: Urchin Underfoot, rank: 1, tags: harmful, does: "One foe within $<sixty feet> must $<save/dodge> or take $<$blast/piercing> and limp at half speed for a round."}
  - {text: Pilgrim's Causeway, rank: 1, does: "For $<a turn>, a strip of firm sand $<thirty feet> long lies across any water, mud or gap."}
  - {text: Brine Baptism, rank: 2, tags: harmful, does: "One foe within $<sixty feet> must $<save/endure> or take $<$blast/cold> and cough seawater, unable to speak for a round."}
  - {text: Oyster's Peace, rank: 2, does: "A shell closes over one willing creature in sight for up to three rounds. Nothing can harm it, and it cannot act."}
  - {text: Ebb and Flow, rank: 3, does: "All foes within $<thirty feet> must $<save/force> or be swept $<twenty feet> away. Next round, they are swept back."}
  - {text: Sea's Tithe, rank: 3, does: "For three rounds, half of all healing within $<sixty feet> goes to the caster. Throwing the caster a coin exempts the thrower."}
  - {text: Forty Fathoms, rank: 4, tags: harmful, does: "All within $<fifteen feet> of a point in sight take $<$blast/bludgeoning> and are pressed to their knees, or $<save/force> for half and stay up."}
  - {text: The Sea Remembers, rank: 5, does: "The room fills to the roof with seawater for three rounds. Flames die, all must swim, and only the caster can speak."}
