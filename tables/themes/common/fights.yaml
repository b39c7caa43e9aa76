# How groups and bosses fight, where their own rows do not say.
fight-phrases:
  - {tags: warning, text: "$Sign, to the $side. Everything else keeps well away from there (room $there)."}
  - {tags: warning, text: "$Sign, to the $side, where a dropped sword lies beside a boot print that points away (room $there)."}
  - {tags: warning, text: "$Sign, to the $side. Someone has scratched NOT THIS WAY, and not finished (room $there)."}
  - {tags: warning, text: "$Sign, to the $side. Armour better than the party's lies there in pieces (room $there)."}
  - {tags: leads, text: "leads them: $tactic."}
  - {tags: escort, text: "will fight for $boss."}
  - {tags: with-coin, text: With it lies $<$value gp>.}
  - {tags: with-coin, text: Packed round it is $<$value gp> in coin.}
  - {tags: with-coin, text: Beside it is $<$value gp>.}

group-tactics:
  - half hold the doorway, while the rest circle to the rear
  - all fall on whoever carries the light
  - they give ground for two rounds, then close in from both sides
  - they drag the first to fall out of reach, and bargain with the body
  - they rush anyone who starts a spell
  - the hurt drop back, and the fresh step over them
  - they knock down one foe at a time, and all strike that one
  - one runs for help while the rest block the way

boss-phases:
  - It breaks off, puts the room's width between itself and the party, and from then on has a free attack on whoever closes with it first each round.
  - It throws off its guard and rages. Its armour is one step worse, and each hit also hurls its victim $<ten feet>.
  - It offers terms. If they are refused, every light goes out, and it can see in the dark.

lair-help:
  - Part of the roof comes down on whoever has not moved since last round; $<save/dodge> or take $<$damage/bludgeoning>.
  - One door slams and holds for a round. It picks which.
  - Dust boils up, and nobody can see past $<ten feet> until the next round.
