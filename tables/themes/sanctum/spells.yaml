# The sanctum's own spells. $blast is harm to suit the spell's rank.
local-spells:
  - {text: Bad News, rank: 1, tags: harmful, does: "One foe within $<sixty feet> hears a knock at the door of their home. They must $<save/resist> or take $<$blast/psychic> and sink to their knees for a round."}
  - {text: Lay It Down, rank: 1, does: "One foe within $<thirty feet> must $<save/resist> or set down whatever they hold, and be unable to want it for two rounds."}
  - {text: Draw the Voice, rank: 2, tags: harmful, does: "A thread is pulled from one throat within $<thirty feet>. The victim must $<save/endure> or take $<$blast/necrotic>, and the caster has their voice for a round."}
  - {text: Let Me Carry That, rank: 2, does: "The caster takes on one wound, poison or fear from someone touched. After $<three turns> it goes back, unless it has been cured."}
  - {text: Unname, rank: 3, does: "One foe in sight must $<save/resist> or be a stranger to their friends, who will not aid them. It ends after $<a turn>, or when they prove who they are."}
  - {text: Dear Departed, rank: 3, does: "For $<a turn>, each watcher sees the caster as someone they have lost, and must $<save/resist> to attack. It ends if the caster speaks."}
  - {text: Weight of the House, rank: 4, tags: harmful, does: "A hundred strangers' griefs fall on a $<twenty-foot> square in sight. All there take $<$blast/psychic> and crawl for a round, or $<save/resist> for half, upright."}
  - {text: The Four Mercies, rank: 5, does: "One foe in sight loses the use of gear, then name, then sight, then speech, one each round. They may $<save/resist> each round to stop it. All return after $<a turn>."}
