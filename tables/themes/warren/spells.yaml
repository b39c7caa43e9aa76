# The warren theme's own spells. $blast is harm to suit the spell's rank.
local-spells:
  - {text: Pitchfork's Errand, rank: 1, tags: harmful, does: "A hay fork flies at one foe within $<sixty feet>, who must $<save/dodge> or take $<$blast/piercing>."}
  - {text: Only Borrowing, rank: 1, does: "One fist-sized thing within $<thirty feet> jumps into the caster's pocket, and returns after $<a turn>. Its holder may $<save/notice> to keep it."}
  - {text: Kettle's Temper, rank: 2, tags: harmful, does: "Steam shrieks from the caster's ears. All within $<ten feet> take $<$blast/fire>, or $<save/dodge> for half."}
  - {text: Bolthole, rank: 2, does: "Two burrows open in sight, and join. For three rounds, anyone on all fours can dive into one and out of the other."}
  - {text: Bedtime, rank: 3, does: "Three listeners within $<thirty feet> must $<save/resist> or spend two rounds taking off their boots and lying down. A wound ends it."}
  - {text: Wrong Side of the Stile, rank: 3, does: "For three rounds, any foe approaching within $<ten feet> of the caster must $<save/notice> or arrive back where it set out."}
  - {text: Harrow Under, rank: 4, tags: harmful, does: "Iron tines rake a $<forty-foot> line. All in it take $<$blast/slashing> and fall flat, or $<save/dodge> for half and keep their feet."}
  - {text: Turnip in the Cradle, rank: 5, does: "One foe within $<sixty feet> must $<save/resist> or be stolen away for $<a turn>, leaving a turnip. Slicing it, a round's work, brings them back."}
