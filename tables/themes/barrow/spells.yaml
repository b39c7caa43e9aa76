# The barrow's own spells. $blast is harm to suit the spell's rank.
local-spells:
  - text: Flint Sting
    rank: 1
    tags: harmful
    does: One foe within $<sixty feet> must $<save/dodge> or take $<$blast/piercing> from an arrowhead that leaves no hole, and limp for a round.
  - text: Adder's Road
    rank: 1
    does: For $<a turn> one willing person can pass any gap that their head will fit, with whatever they wear.
  - text: Green the Blade
    rank: 2
    does: One metal weapon within $<thirty feet> ages three thousand years, and deals half damage until it is whetted for a round.
  - text: Bend the Knee
    rank: 2
    tags: harmful
    does: One foe within $<sixty feet> must $<save/resist> or take $<$blast/psychic> and kneel for a round.
  - text: Guest Right
    rank: 3
    does: All who share the caster's loaf must $<save/resist hard> to strike one another. It ends at dawn, or with the first blow.
  - text: Raise the Ring
    rank: 3
    does: Nine stones rise in a ring $<twenty feet> across. For $<a turn> the dead cannot pass between them, in or out.
  - text: Midwinter Shaft
    rank: 4
    tags: harmful
    does: Low sunlight fills a line $<sixty feet> long. All in it take $<$blast/radiant>, or $<save/dodge> for half. The dead cannot cross the line for a round.
  - text: Heap the Mound
    rank: 5
    does: One foe in sight must $<save/force> or be sealed under turf and stone, unharmed, for $<three turns>. Friends can dig it out in five rounds.
