# Spells, potions and spell books that any theme may have. $blast is harm to suit the spell's rank.
known-spells:
  - {text: Nettle Dart, rank: 1, tags: harmful, does: "One foe within $<sixty feet> must $<save/dodge> or take $<$blast/piercing>."}
  - {text: Hot Handle, rank: 1, tags: harmful, does: "A held metal thing within $<thirty feet> glows. Its holder drops it or takes $<$blast/fire>."}
  - {text: Lead Boots, rank: 1, does: "One foe within $<sixty feet> must $<save/force> or be rooted for three rounds."}
  - {text: Borrowed Voice, rank: 1, does: "For $<a turn>, the caster speaks in any voice once heard, from anywhere in sight."}
  - {text: Pinch the Wick, rank: 1, does: "Every flame within $<sixty feet> goes out, and will not relight for three rounds."}
  - {text: Second Skin, rank: 1, does: "The next blow to hit the caster within $<a turn> tears off a papery husk, and does no harm."}
  - {text: Wasp Breath, rank: 2, tags: harmful, does: "All in a $<fifteen-foot> cone $<save/dodge> or take $<$blast/poison>."}
  - {text: Winter in the Bone, rank: 2, tags: harmful, does: "One foe within $<sixty feet> must $<save/endure> or take $<$blast/cold> and lose its next move."}
  - {text: Change Places, rank: 2, does: "The caster swaps places with anyone within $<sixty feet>. The unwilling may $<save/resist> to stay."}
  - {text: Old Friend, rank: 2, does: "One listener must $<save/resist> or defend the caster for $<a turn>, or until the caster harms it."}
  - {text: Soft Stone, rank: 2, does: "A $<ten-foot> square of floor or wall is wet clay for three rounds, then sets round whatever is in it."}
  - {text: Moth Shape, rank: 2, does: "The caster is a cloud of moths for three rounds, flies, and is hurt only by fire."}
  - {text: Cinder Rain, rank: 3, tags: harmful, does: "All within $<fifteen feet> of a point in sight take $<$blast/fire>, or $<save/dodge> for half."}
  - {text: Crack of Noon, rank: 3, tags: harmful, does: "All in a $<sixty-foot> line take $<$blast/lightning>, or $<save/dodge> for half."}
  - {text: Unsay, rank: 3, does: "Cast in answer to a spell within $<sixty feet>. Its caster must $<save/resist> or lose it."}
  - {text: Down Is That Way, rank: 3, does: "For three rounds, one wall of the room is its floor. All but the caster $<save/dodge> or fall to it."}
  - {text: Paper Soldiers, rank: 3, does: "Three copies of the caster step out for $<a turn>. Each tears at the first blow aimed at it."}
  - {text: Wring, rank: 4, tags: harmful, does: "One foe within $<sixty feet> takes $<$blast/bludgeoning> and drops what it holds, or may $<save/force> for half and keep hold."}
  - {text: The Long Stair, rank: 4, does: "One foe within $<thirty feet> must $<save/resist> or vanish down steps that are not there, for 1d4 rounds."}
  - {text: Wall of Knives, rank: 4, tags: harmful, does: "A $<thirty-foot> hedge of blades stands for $<a turn>. To cross it costs $<$blast/slashing>."}
  - {text: Pass It On, rank: 4, does: "For three rounds, the caster's wounds go to one foe in sight, who may $<save/resist> each round to end it."}
  - {text: Bell of Ending, rank: 5, tags: harmful, does: "All foes within $<thirty feet> take $<$blast/thunder> and are deaf for $<a turn>, or $<save/endure> for half and no more."}
  - {text: Amber, rank: 5, does: "One foe within $<sixty feet> must $<save/force> or be sealed, unharmed, in resin. Three rounds of hacking free it."}
  - {text: Not That Moment, rank: 5, does: "The last round is undone and played again. Only the caster remembers it."}

potion-effects:
  - {tags: healing, text: red cordial, looks: smells of cloves, does: Heals $<1d8 hit points/healing>.}
  - {tags: healing, text: knitbone, looks: "thick, green and bitter", does: "Heals $<1d6 hit points/healing>, and sets one broken bone."}
  - {tags: healing, text: second wind, looks: fizzes when shaken, does: "Heals $<1d6 hit points/healing>, and ends one poison."}
  - {tags: healing, text: mother's broth, looks: still warm, does: Heals $<2d4 hit points/healing>.}
  - {text: thistledown, looks: tugs at its cork, does: "For $<three turns> the drinker weighs no more than a hat."}
  - {text: owl's eye, looks: yellow and slow, does: "For $<six turns> the drinker sees $<sixty feet> in the dark, and lamps dazzle."}
  - {text: eel's ease, looks: never quite still, does: "For $<three turns> the drinker breathes water and slips any grip or rope."}
  - {text: ox heart, looks: "brown, with a slow pulse", does: "For $<a turn> the drinker can lift a portcullis one-handed, and strikes at $<+2 to hit>."}
  - {text: wallflower, looks: hard to keep in mind, does: "For $<three turns> nobody notices the drinker, until the drinker speaks or strikes."}
  - {text: salamander sweat, looks: beaded with frost, does: "For $<three turns> fire does the drinker no harm. Clothes are not covered."}
  - {text: mouse measure, looks: a thimbleful, does: "For $<three turns> the drinker is as tall as a thumb, gear and all."}
  - {text: bottled echo, looks: hums, does: "For $<a turn> the drinker hears whatever is said within $<sixty feet>, through any wall."}
  - {text: spider's gum, looks: comes out in strings, does: "For $<three turns> the drinker's bare hands and feet stick to walls."}

spell-books:
  - bound in roof slate, and hinged with wire
  - written between the lines of a cookery book
  - a fan of thin bone leaves on a ring
  - scorched at one corner, with a rude note from its last borrower
  - stitched in red thread on a roll of bandage
  - small enough to hide in a boot, and smelling as if it had been
  - chained to a piece of the desk that it was stolen from
