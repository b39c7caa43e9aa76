# The fortress's own spells. $blast is harm to suit the spell's rank.
local-spells:
  - text: Stray Bolt
    tags: harmful
    rank: 1
    does: A bolt from some old battle finds one foe within $<sixty feet>, who must $<save/dodge> or take $<$blast/piercing>. It comes from behind.
  - text: Who Goes There
    rank: 1
    does: For $<six turns>, whatever crosses one doorway must speak its name aloud, and the caster hears it.
  - text: Swell the Ranks
    rank: 2
    does: For $<a turn>, each ally seems to be three. A hit on one strikes straw on 4 in 6, and ends the spell for that ally.
  - text: Winter Watch
    tags: harmful
    rank: 2
    does: One foe within $<sixty feet> feels a whole night on the wall. It must $<save/endure> or take $<$blast/cold> and drop what it holds.
  - text: Drop the Gate
    rank: 3
    does: A portcullis of shadow bars an opening up to $<twenty feet> wide for $<a turn>. A creature may spend a round and $<save/force hard> to lift it.
  - text: Take My Place
    rank: 3
    does: The caster and one willing friend in sight change places. For three rounds, the caster takes all harm meant for that friend.
  - text: Murder Holes
    tags: harmful
    rank: 4
    does: Holes open above a $<twenty-foot> square in sight, and pour for a round. All beneath take $<$blast/fire>, or $<save/dodge> for half.
  - text: Struck Off the Roll
    rank: 5
    does: One foe in sight must $<save/resist> or be forgotten by its allies for $<a turn>. They do not hear, help or obey it. Its name, spoken aloud, ends this.
