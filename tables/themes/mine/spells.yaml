# The mine's own spells. $blast is harm to suit the spell's rank.
local-spells:
  - {text: Short Fuse, rank: 1, tags: harmful, does: "A spark sticks to one foe within $<sixty feet>. Next round it bursts for $<$blast/fire>, unless someone spends the round pinching it out."}
  - {text: Yellow Sentinel, rank: 1, does: "A canary of light flies $<thirty feet> ahead for $<three turns>. It drops silent at poison, bad air or a roof about to fall."}
  - {text: Tub on the Incline, rank: 2, tags: harmful, does: "A phantom ore tub runs down a $<sixty-foot> line. All in its way must $<save/dodge> or take $<$blast/bludgeoning> and fall over."}
  - {text: Salt the Claim, rank: 2, does: "A patch of rock glitters with gold. Foes within $<thirty feet> must $<save/resist> or dig at it for three rounds, or until hurt."}
  - {text: Drive a Heading, rank: 3, does: "A timbered crawlway opens through up to $<twenty feet> of rock. It closes after $<a turn>, pushing anyone inside out of the nearer end."}
  - {text: End of Shift, rank: 3, does: "A whistle blows. Foes within $<thirty feet> must $<save/resist> or shoulder their weapons and trudge towards the exit for two rounds, or until hurt."}
  - {text: Tap the Furnace, rank: 4, tags: harmful, does: "Slag floods a $<twenty-foot> square in sight. All there take $<$blast/fire> and are stuck for a round, or $<save/dodge> for half and get clear."}
  - {text: A Mile of Rock, rank: 5, does: "For three rounds, foes within $<thirty feet> feel the whole hill's weight. Each round they must $<save/force> or lie flat, unable to act."}
