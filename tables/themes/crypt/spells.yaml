# The crypt's own spells. $blast is harm to suit the spell's rank.
local-spells:
  - {text: Nail the Shadow, rank: 1, tags: harmful, does: "One foe within $<sixty feet> must $<save/dodge> or take $<$blast/piercing> and be nailed in place by its shadow for a round."}
  - {text: Lie in State, rank: 1, does: "For $<three turns> one willing person is cold, pulseless and still able to hear. The undead ignore them until they move."}
  - {text: Mouthful of Earth, rank: 2, tags: harmful, does: "One foe within $<sixty feet> must $<save/endure> or take $<$blast/necrotic> and spit grave soil, speechless, for a round."}
  - {text: Six Bearers, rank: 2, does: "Unseen bearers shoulder one person within $<thirty feet>, and march them where the caster points for three rounds. The unwilling may $<save/force> to break free."}
  - {text: Read the Will, rank: 3, does: "One foe within $<sixty feet> must $<save/resist> or spend its next round handing what it holds to an heir of the caster's choosing."}
  - {text: Drawn Blinds, rank: 3, does: "Black crape curtains off a $<twenty-foot> square for $<a turn>. No light or sound crosses it, and pushing through takes a round."}
  - {text: Lower the Lid, rank: 4, tags: harmful, does: "A tomb slab drops on a $<ten-foot> square in sight. All beneath take $<$blast/bludgeoning> and are pinned for a round, or $<save/dodge> for half, unpinned."}
  - {text: Late Lamented, rank: 5, does: "One foe in sight must $<save/resist> or be a ghost for three rounds, unable to touch, cast or be harmed. A friend's insult ends it."}
