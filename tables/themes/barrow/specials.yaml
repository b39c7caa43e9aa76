# The barrow's specials, table-game set pieces and room dressings.
specials:
  - text: cedar-oiled head
    tags: oracle
    seen: A cedar-oiled head rests on a pillar, with a gold leaf on its tongue.
    does: Lift out the leaf, and the head tells $fact. Unless the leaf goes back, it then wails for its children; check for wandering monsters.
    prop: pedestal
  - text: shoulder blades
    tags: oracle
    seen: A heap of shoulder blades lies by a bronze poker.
    does: Heat the poker and press it to a bone. The cracks show $fact. A second try cracks the asker's own shoulder, for $<1d6 damage/bludgeoning>.
    prop: bones
    when: not wet
  - text: ear stone
    tags: oracle
    seen: An ear stone has a hole at the height of a kneeler's mouth.
    does: Whisper some true bad news into the hole, and a dead king's voice tells $fact. Good news gets no answer; he no longer believes it.
    prop: pillar
  - text: ring-giver's arm
    tags: boon
    seen: A ring-giver's arm of bronze reaches from the wall, with one copper ring left.
    does: Boast of a deed not yet done, and the ring slides off. It gives $<+1> on every roll towards that deed, and snaps at dawn.
    prop: statue
  - text: need-fire drill
    tags: boon, lit
    seen: A need-fire drill stands in a glowing oak socket.
    does: Put out every other light, and spin the drill for $<a turn>. All who step through its smoke heal $<1d6/healing>. It works once.
    prop: fire
    when: not wet
  - text: birth stone
    tags: boon
    seen: A birth stone has a hole just wide enough for shoulders.
    does: Whoever is passed through it, unarmed, by two friends leaves one curse or sickness behind. The next person through catches it.
    prop: boulders
  - text: stand-in's couch
    tags: bargain
    seen: A stand-in's couch has a wooden crown on its pillow.
    does: Lie here, and a dead king borrows your body for an hour. He walks with the party, opens any one door, and weeps at small things.
    prop: bier
  - text: wergild scale
    tags: bargain
    seen: A wergild scale has a price list for every part of the body.
    does: Touch a pan and name your eye, ear or thumb. That part is useless for a month, and $<50 gp> drops into the other pan. Once each.
    prop: scales
  - text: fostering stone
    tags: bargain
    seen: A fostering stone is carved with a queen, holding out empty arms.
    does: Promise the queen a year of your firstborn's dreams, and the next killing blow misses you. Take back the promise, and that blow lands.
    prop: statue
  - text: rocking stone
    tags: machine
    seen: A rocking stone as big as a cart is poised on a point.
    does: A fingertip sets it nodding. Three pushes in rhythm roll it across the nearest doorway. Six people can set it back in $<a turn>.
    prop: boulders
  - text: bullroarer
    tags: machine
    seen: A bullroarer hangs from a spindle with a treadle.
    does: Pumped, it makes a note felt in the teeth. The dead within two rooms walk towards it for as long as it sounds, and do nothing else.
    prop: wheel
  - text: serving sledge
    tags: machine
    seen: A serving sledge sits in a groove that runs into a low hole.
    does: Haul its cord, and it carries one person, lying flat, to a neighbouring room of the GM's choice and back. Anything there is expecting dinner.
    prop: cart
  - text: sand prop
    tags: machine
    seen: A sand prop, a clay pillar with five bungs, holds up a huge stone.
    does: Each bung drawn lets out sand, and lowers the stone a foot. The fifth crushes anything laid beneath. The stone never rises again.
    prop: press
    when: not wet
  - text: shadow drum
    tags: machine
    seen: A shadow drum of pierced bronze turns round an empty lamp cup.
    does: Lit and spun, it sends an army of shadows marching down the passages for $<three turns>. Living foes $<check morale>; dead ones fall in behind.
    prop: lamp
  - text: wax-casting pit
    tags: machine
    seen: A wax-casting pit has a lump of beeswax, clay and a crucible ready.
    does: Model any hand-sized thing and bury it. In an hour it is bronze. A model of a living creature comes out alive, and obeys for a day. There is wax for two.
    prop: forge
    when: not wet
  - text: bag of lots
    tags: gamble
    seen: A bag of lots hangs from a spear, heavy with six bones.
    does: Draw, and roll 1d6. On 1 you are the sacrifice, and take $<2d6 damage/necrotic>. On 2 to 4, nothing. On 5 or 6 the dead bow and make way, once. One draw each.
    prop: rack
  - text: half-drawn sword
    tags: gamble
    seen: A half-drawn sword stands in a stone mould, still hot after all these years.
    does: Pull, and $<save/force>. Success gives a blade that wounds spirits. Failure snaps it, and burns the hand useless for $<three turns>.
    prop: anvil
  - text: black beaker
    tags: gamble
    seen: A black beaker holds a finger of henbane ale.
    does: Drink, and $<save/endure>. Pass, and see through earth and stone for $<a turn>. Fail, and for as long see the living as dead, and the dead as living.
    prop: pedestal
  - text: silver cauldron
    tags: gamble
    seen: A silver cauldron shows dead warriors going in head first, and marching out.
    does: A fresh corpse put in climbs out alive but mute on 1 to 3 in 6. Otherwise it climbs out hostile. Either way the cauldron splits.
    prop: cauldron
  - text: turf window
    tags: wonder
    seen: A turf window opens in the wall, on a summer three thousand years gone.
    does: Beyond it, people are building this barrow. Nobody can climb through, but a small thing tossed to them is then found in this room, ancient and honoured.
    prop: paintings
  - text: gold barley field
    tags: wonder, lit
    seen: A tiny gold barley field shines and ripples on a slab.
    does: Reapers the size of ants are at work in it. They are the kings' last subjects. Shade them with a hand, and they kneel; a picked ear is straw by morning.
    prop: plants
    when: not wet
  - text: hanging arrow
    tags: wonder
    seen: A hanging arrow is stopped in the air, an inch from a stone boy's chest.
    does: The arrow creeps on, and cannot be moved. Leave a shield between it and the boy, and he smiles; the next arrow shot at you misses.
    prop: statue
set-pieces:
  - text: tin trader
    game: ship-captain-crew
    seen: A tin trader sits dead at a sea chest, shaking dice for a passage home.
    does: He dices with one character, staking tin and amber worth $stake. A loser forgets the way out, until they see daylight.
    prop: chest
  - text: headless champion
    game: spaceship-47
    seen: A headless champion grips one end of a hide rope, and holds out the other.
    does: One character may try a tug of war against his 3 white dice, for his prize of $stake. A loser fights at $<-1> until dawn.
    prop: statue
  - text: door archers
    game: six-seconds
    seen: Two door archers of dried flesh raise their bows, and wait for you to be ready.
    does: One character may duel the 2 archers. If the archers lose, they whisper $fact. A loser wakes in $<a turn>, unhurt, with no arrows.
    prop: statues
  - text: gold-leaf ships
    game: broadside
    seen: Two gold-leaf ships face each other on a sea of carved ripples.
    does: One character steers a ship (hull 4) against a drowned king's ghost (hull 3), for $stake. A loser coughs seawater for an hour, and cannot run.
    prop: boat
dressings:
  - text: fallen capstone
    tags: rubble
    seen: A fallen capstone lies aslant, with a crawl beneath it.
    hides: Climbing over takes a round. One person can shoot from under it, in full cover.
    prop: slab
  - text: cairn stones
    tags: rubble
    seen: A tongue of cairn stones has poured through the wall.
    hides: They halve movement, and make perfect sling shot.
    prop: rubble
  - text: smashed beakers
    tags: rubble
    seen: Smashed beakers lie knee deep, one for every funeral toast.
    hides: Nobody crosses quietly. A fall costs $<1 damage/slashing>.
    prop: heap
  - text: badger spoil
    tags: rubble
    seen: A great bank of badger spoil is studded with finger bones.
    hides: It gives cover to three. Sifting it for $<a turn> finds a jet bead.
    prop: heap
  - text: toppled uprights
    tags: rubble
    seen: Three toppled uprights lean on one another.
    hides: Whoever holds the top strikes at $<+1>. Only the unarmoured can slip between.
    prop: boulders
  - text: broken wheels
    tags: rubble
    seen: Broken wheels are piled in a barricade, facing inward.
    hides: Crossing takes a round. The spokes will serve as torches.
    prop: timber
  - text: anointing butter
    tags: slick
    seen: Anointing butter lies thick on every stone.
    hides: Anyone running must $<save/dodge> or fall. Flame clears it in a round.
    when: not wet
  - text: sealing clay
    tags: slick
    seen: Blue sealing clay has softened underfoot.
    hides: A missed blow means $<save/dodge easy> or fall. It takes a perfect print of a key.
  - text: hauling rollers
    tags: slick
    seen: Oak hauling rollers lie loose from wall to wall.
    hides: Chargers $<save/dodge> or fall. With them, two people can move any slab.
    prop: timber
    when: not wet
  - text: chalk lamp
    tags: lit
    seen: A chalk lamp burns with a wick of moss.
    hides: It lights $<twenty feet>. Carried, it goes out at the first boast.
    prop: lamp
  - text: foxfire
    tags: lit
    seen: Foxfire glows green along old coffin planks.
    hides: A piece lights $<five feet> for a day, and the dead cannot see it.
    prop: fungus
  - text: hoard flames
    tags: lit
    seen: Pale hoard flames stand on the air, without heat.
    hides: They light the room, and gather over whoever has most gold.
    prop: candles
  - text: quartz seam
    tags: lit
    seen: A quartz seam gives back stored moonlight.
    hides: Nobody can hide here. Two chips rubbed together flash for a round.
    prop: crystals
  - text: rushlights
    tags: lit
    seen: A ring of rushlights burns in bronze nips, one for each warden.
    hides: Most are out. Another goes out during each $<turn> spent here.
    prop: candles
  - text: beacon basket
    tags: lit
    seen: A beacon basket blazes overhead, warning of a war long over.
    hides: It lights the room. Tipped, it deals one target $<$damage/fire>, and goes out.
    prop: brazier
  - text: hill fog
    tags: murk
    seen: Hill fog stands in the room, smelling of sheep.
    hides: Sight ends at $<ten feet>. There is always one more figure in it than there should be.
  - text: turf roots
    tags: murk
    seen: Turf roots hang from the roof like wet hair.
    hides: Sight ends at $<five feet>. Cutting a lane takes $<a turn>.
    prop: roots
  - text: ochre dust
    tags: murk
    seen: Ochre dust hangs in a red haze.
    hides: Missiles are at $<-2>. All who pass leave red tracks for $<three turns>.
  - text: wind slot
    tags: din
    seen: A wind slot moans like a cow in labour.
    hides: It covers all lesser noise. Stuffed with a cloak, it stops, and everything nearby notices.
  - text: horse bells
    tags: din
    seen: Hundreds of horse bells shake on a rotten net.
    hides: Speech must be shouted. They stop dead a round before anything enters.
    prop: nets
  - text: battle noise
    tags: din
    seen: Battle noise pours from a dented helmet on a stake.
    hides: Nothing is heard over it. Saying "It is over" quiets it for $<a turn>.
    prop: pedestal
  - text: dead antiquary
    tags: remains
    seen: A dead antiquary kneels with a measuring tape round one wrist.
    hides: His notebook gives this room's width on five days running. It was less each time.
    prop: skeleton
    when: not wet
  - text: lost shepherd
    tags: remains
    seen: A lost shepherd lies curled round the bones of a lamb.
    hides: His crook is sound. His dog still waits outside, and will follow whoever bears it.
    prop: skeleton
    when: not wet
  - text: wedged robber
    tags: remains
    seen: A wedged robber hangs head down from a crack.
    hides: He would have fitted through, but for the sack on his back. It holds a rope and a worthless green pot.
    prop: bones
  - text: crowned soldier
    tags: remains
    seen: A crowned soldier sits against the wall, in last year's boots.
    hides: He tried on a stolen crown, which shrank to the size of a bracelet. His bow and nine arrows are good.
    prop: skeleton
  - text: fairy ring
    tags: growth
    seen: A fairy ring of grey toadstools has lifted the floor.
    hides: A round spent inside lasts $<a turn> for everyone else.
    prop: fungus
    when: not wet
  - text: mistletoe
    tags: growth
    seen: White mistletoe has rooted in a row of spear shafts.
    hides: A berry gives a second chance to $<save/endure> against poison. There are three.
    prop: plants
  - text: lichen beards
    tags: growth
    seen: Shaggy lichen beards grow from the chin of every carving.
    hides: They make dry tinder, enough for six fires.
    prop: fungus
  - text: first winter
    tags: chill
    seen: The barrow's first winter is still shut in here, and rimes the stones.
    hides: Each $<turn>, $<save/endure easy> or be too numb for locks until warmed.
  - text: glassy walls
    tags: chill
    seen: The glassy walls still hold the heat of a pyre.
    hides: Each $<turn> here in armour deals $<1 damage/fire>. Wax and fat run.
  - text: hungry stone
    tags: chill
    seen: A hungry stone draws the warmth out of the air.
    hides: Each $<turn>, $<save/endure> or act last until fed. Sharing a meal with it ends this.
    prop: pillar
  - text: cracked lintel
    tags: frail
    seen: A cracked lintel rests on one warden's staff.
    hides: Knock the staff away, and all beneath take $<$damage/bludgeoning>.
    prop: pit-props
  - text: slipped corbels
    tags: frail
    seen: Slipped corbels hang in rings, dribbling earth.
    hides: A shout drops one on the shouter, for $<$damage/bludgeoning>.
  - text: bellied wall
    tags: frail
    seen: A bellied wall of drystone clicks to itself.
    hides: Any blow spills it. All within $<ten feet> $<save/dodge> or are pinned for a round.
    prop: rubble
  - text: red rust
    tags: uncanny
    seen: All iron here sweats red rust.
    hides: Steel weapons are at $<-1> until wiped outside the room. Bronze looks newly cast.
  - text: royal weight
    tags: uncanny
    seen: A royal weight bends every neck.
    hides: Nobody can stand upright, jump or throw here, unless wearing some kind of crown.
  - text: ancestors' faces
    tags: uncanny
    seen: Ancestors' faces come and go on everyone's own.
    hides: Friend and foe are hard to tell. A miss here strikes an ally on 1 in 6.
  - text: newer words
    tags: uncanny
    seen: Newer words stick in the throat here, and only short, old ones come out.
    hides: Talk is in words of one syllable. Spells take a round longer, until the caster leaves.
