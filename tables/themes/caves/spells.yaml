# The caves theme's own spells. $blast is harm to suit the spell's rank.
local-spells:
  - {text: One Cold Drip, rank: 1, tags: harmful, does: "A drip finds the neck of one foe within $<sixty feet>, who must $<save/endure> or take $<$blast/cold>."}
  - {text: Smuggler's Glim, rank: 1, does: "For $<six turns>, one lantern's light is seen only by those who were touching it at the casting."}
  - {text: Mind Your Head, rank: 2, tags: harmful, does: "A stalactite sprouts in front of one foe within $<sixty feet>, who must $<save/notice> or take $<$blast/bludgeoning> and fall flat."}
  - {text: Red Handprint, rank: 2, does: "The caster becomes a painting for $<a turn>, sliding along the rock, safe from weapons. A splash of water ends it."}
  - {text: The Squeeze, rank: 3, does: "One doorway or passage within $<sixty feet> narrows for $<a turn>. Passing takes a round, without pack or shield."}
  - {text: Hermit's Mercy, rank: 3, does: "One foe within $<sixty feet> must $<save/resist> or neither see nor hear its friends for three rounds. A friend's touch ends it."}
  - {text: Rain on the Tops, rank: 4, tags: harmful, does: "A flood fills a $<thirty-foot> cone, dousing flames. All there take $<$blast/bludgeoning> and are swept $<twenty feet>, or $<save/force> for half and stand."}
  - {text: Ten Thousand Winters, rank: 5, does: "Dripstone pillars fill a $<twenty-foot> square for good. All there must $<save/dodge> or be caged; two rounds of hammering free each."}
