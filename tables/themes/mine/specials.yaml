# The mine's specials, table-game set pieces and dressings.
specials:
  - text: rapping plate
    tags: oracle
    seen: An iron rapping plate hangs beside a hammer and an alphabet.
    does: Knock, and someone deep in the rock spells out $fact. It takes $<a turn>. Then they ask if rescue is near.
    prop: bell
  - text: dowser's arm
    tags: oracle
    seen: A dowser's arm, all bone, holds out a hazel fork.
    does: Shake its hand. It borrows your arm for an hour, and first uses it to write $fact.
    prop: bones
  - text: complaints box
    tags: oracle
    seen: A complaints box stands on a post, its slot worn bright.
    does: Post a sincere grievance. A reply comes back, denying liability and mentioning in passing $fact. One reply each.
    prop: chest
  - text: pithead kettle
    tags: boon
    seen: A pithead kettle simmers on a stand, over no fire.
    does: A cup heals $<1d6/healing>, provided someone else pours it for you. There are five cups. Pour your own and it is cold.
    prop: cauldron
  - text: holed stone
    tags: boon
    when: not wet
    seen: A holed stone stands waist high, rubbed smooth inside.
    does: Crawl through, as apprentices did. Until you next see daylight, you fit any gap that your head fits.
    prop: boulders
  - text: bottled holidays
    tags: boon
    when: not wet
    seen: A crate of bottled holidays is packed in straw.
    does: The crate holds three jars of hilltop air. Opening one clears a room of gas, or gives everyone a night's rest in $<a turn>.
    prop: crates
  - text: wages hatch
    tags: bargain
    seen: A brass wages hatch in a cabinet offers ADVANCES.
    does: Sign, and $<100 gp> slides out. A tenth of every treasure you find then vanishes, leaving a receipt, until double is repaid.
    prop: desk
  - text: horned uncle
    tags: bargain
    when: not wet
    seen: A horned uncle, the miners' clay idol, sits with his mouth open for a pipe.
    does: Give him tobacco or spirits and no stone falls on you today. Pass again without giving and one does ($<$damage/bludgeoning>).
    prop: idol
  - text: compensation scales
    tags: bargain
    seen: Compensation scales stand beneath a chart of priced body parts.
    does: Lay a finger in the pan. It goes, painlessly, and $<60 gp> appears. It can be bought back for 90.
    prop: scales
  - text: pneumatic post
    tags: machine
    seen: A pneumatic post wheezes, its dial marked with departments.
    does: Put in anything fist-sized and name a room you have visited. It arrives there with a bang. Anything dialled to MANAGEMENT comes back, with a fine.
    prop: pipes
  - text: iron mole
    tags: machine
    when: not wet
    seen: An iron mole, dog-sized, sits with a key in its back.
    does: Wound for $<a turn>, it digs a $<ten-foot> crawlway wherever it is pointed. On a second winding it digs straight down, for good.
    prop: machine
  - text: air main
    tags: machine
    seen: An air main ends in a lever marked BLOW and DRAW.
    does: BLOW flattens everyone standing and snuffs flames. DRAW sucks in smoke, papers and small creatures. There is pressure for three pulls.
    prop: pipes
  - text: rock crusher
    tags: machine
    seen: A rock crusher waits, jaws apart, beside a starting lever.
    does: It shatters anything fed in, locks and cursed things included, and the noise draws wanderers. On 1 in 6 it jams; reaching in costs $<$damage/bludgeoning>.
    prop: machine
  - text: lodestone separator
    tags: machine
    seen: A lodestone separator hangs overhead, its lever marked GRAB and DROP.
    does: GRAB hoists all iron within $<ten feet>, and anyone wearing it, for $<a turn>. DROP returns it early, for $<$damage/bludgeoning> to whoever is beneath.
    prop: lever
  - text: listening drum
    tags: machine
    seen: A listening drum rests a long needle against the rock.
    does: Crank for $<a turn>. It traces the number and bearing of everything walking within $<a hundred feet>. There is paper for three tracings.
    prop: machine
  - text: geode bin
    tags: gamble
    seen: A geode bin offers ONE SWING EACH, hammer provided.
    does: Crack one and roll 1d6; 1-2 foul gas ($<$damage/poison>), 3-4 mud, 5 crystals ($<30 gp>), 6 a loyal, very old toad.
    prop: crates
  - text: lot barrel
    tags: gamble
    seen: A lot barrel holds the tickets for next quarter's workplaces.
    does: Each may draw once, and roll 1d6. On 1-3 (HARD GROUND) their load counts double today. On 4-6 (KIND GROUND) they spot every secret door today.
    prop: barrels
  - text: shot-firer's box
    tags: gamble
    when: not wet
    seen: A shot-firer's box has one plunger and six unlabelled wires.
    does: Connect a wire, push the plunger and roll 1d6; 1-2 roof fall, $<$damage/bludgeoning>; 3-4 a far boom draws wanderers; 5-6 ore worth $<50 gp> is blasted loose.
    prop: lever
  - text: unclaimed flasks
    tags: gamble
    seen: Six unclaimed flasks hang on nails, labelled only with skulls.
    does: Drink one and roll 1d6; 1-2 blasting oil (the next blow you take today adds $<$damage/thunder>), 3-4 cold tea, 5-6 see in the dark today.
    prop: jars
  - text: fossil noon
    tags: wonder, lit
    seen: A seam of fossil noon shines between two beds of slate.
    does: The seam is ancient sunlight, turned to stone. A chipped piece lights like a torch for a day, and smells of ferns.
    prop: crystals
  - text: echo seam
    tags: wonder
    seen: A glassy echo seam murmurs where a pick has nicked it.
    does: Scratch it to hear sounds once made here; deeper is older. An inch down, a foreman haggles. A foot down, waves break on a beach.
    prop: crystals
  - text: tool orchard
    tags: wonder
    seen: A tool orchard sprouts where broken handles were stuck in.
    does: The picks growing here are unripe, and bend. Plant any broken iron thing, and it regrows whole in a day, with a leaf.
    prop: roots

set-pieces:
  - text: buried gambler
    game: ship-captain-crew
    seen: A buried gambler's arm pokes from rubble, rattling a dice cup.
    does: One character may dice with him, each side staking $stake. If he loses, he also scratches in the dust $fact.
    prop: rubble
  - text: steam driller
    game: spaceship-47
    seen: A steam driller holds out a spare hammer and points.
    does: One character may race its 3 white dice to drill through a boulder. A winner gets $stake. A loser takes $<$damage/necrotic> from exhaustion.
    prop: machine
  - text: tin constables
    game: six-seconds
    seen: Two tin constables guard a pay chest, hands over their crossbows.
    does: Whoever touches the chest must duel the 2 constables alone. A winner gets the $stake inside. A loser wakes an hour later, fined one weapon.
    prop: statues
  - text: armoured tubs
    game: broadside
    when: not small
    seen: Two armoured tubs, left from an old strike, stand on side-by-side tracks with drill-pipe cannon. Ghosts crew one.
    does: The ghosts (hull 4) challenge the party to crew the other tub (hull 4) and trade shots, for $stake. If beaten, the party take $<$damage/bludgeoning> each.
    prop: ore-tub

dressings:
  - text: roof fall
    tags: rubble
    seen: A roof fall lies in slabs like dropped plates.
    hides: Crossing is at half speed. Any slab gives cover to one.
    prop: rubble
  - text: derailed train
    tags: rubble
    when: not small
    seen: A derailed train of tubs lies on its side.
    hides: Cover for six. Climbing over takes a round and both hands.
    prop: ore-tub
  - text: spoil tip
    tags: rubble
    seen: A spoil tip of loose shale slopes up one wall.
    hides: Climbing is at half speed. A kick from above fells those below, unless they $<save/dodge>.
    prop: heap
  - text: tangled ladders
    tags: rubble
    seen: Tangled ladders have come down in a head-high thicket.
    hides: Nobody can charge, and missiles are at $<-2>. $<A turn>'s work frees one sound ladder.
    prop: ladder
  - text: dropped flywheel
    tags: rubble
    seen: A dropped flywheel stands jammed among its own shattered footings.
    hides: Passing takes a round. Archers behind the spokes have cover and can still shoot.
    prop: wheel
  - text: slumped sandbags
    tags: rubble
    seen: Slumped sandbags sprawl where a blast wall stood.
    hides: They halve speed. $<A turn>'s stacking makes full cover for three.
    prop: sacks
  - text: burst grease
    tags: slick
    when: not wet
    seen: Burst grease has spread from a stove-in cask.
    hides: Runners $<save/dodge> or fall. A handful frees any rusted thing.
    prop: barrels
  - text: ochre slime
    tags: slick
    seen: Ochre slime coats everything underfoot.
    hides: Chargers $<save/dodge> or fall. Whoever falls leaves orange prints for an hour.
  - text: graphite vein
    tags: slick
    seen: A polished graphite vein slopes underfoot, black and greasy.
    hides: Anyone hit $<saves/dodge> or slides $<ten feet>. Rubbed on armour, it stops the squeaking.
  - text: gas blower
    tags: lit
    seen: A gas blower burns from a crack, steady and yellow.
    hides: It lights the room. Put out, it makes the air explosive in $<three turns>.
    prop: fire
  - text: foxfire
    tags: lit
    seen: Foxfire glows green on a stack of rotten timber.
    hides: Bright enough to fight by. A piece glows for a day and ignites nothing.
    prop: fungus
  - text: flint mill
    tags: lit
    seen: A clockwork flint mill throws sparks from a wall bracket.
    hides: It lights $<ten feet>, by flickers; missiles are at $<-2>. Carried, it needs winding every $<turn>.
    prop: machine
  - text: limelight
    tags: lit
    seen: A limelight hisses on a tall swivel, glaring white.
    hides: Whoever it is aimed at $<saves/endure> or is blind for a round.
    prop: lamp
  - text: burning seam
    tags: lit
    seen: A burning seam of coal glows red at shoulder height.
    hides: It lights the room. Anyone shoved against it takes $<$damage/fire>.
    prop: fire
  - text: rotting fishskins
    tags: lit
    seen: Rotting fishskins shine on a line, the poor hewer's lamp.
    hides: One skin lights $<five feet>, without flame. Anything with a nose can track the bearer.
    prop: hanging
  - text: hanging dust
    tags: murk
    seen: Hanging dust has not settled since the last blast.
    hides: Sight ends at $<ten feet>. Anyone hiding must $<save/endure easy> or sneeze.
  - text: smouldering waste
    tags: murk
    when: not wet
    seen: Smouldering waste leaks yellow smoke from a heap.
    hides: Missiles are at $<-2>. The air is clear for anyone crawling.
    prop: heap
  - text: leaking steam
    tags: murk
    seen: Leaking steam billows from a split joint overhead.
    hides: Sight ends at $<five feet>. Binding the joint clears it; bare hands take $<$damage/fire>.
  - text: loose rod
    tags: din
    seen: A loose rod hammers in its guide, driven from elsewhere.
    hides: Speech needs shouting, and surprise is twice as likely. A wedge stops it.
    prop: machine
  - text: shrieking borehole
    tags: din
    seen: A shrieking borehole blows like a kettle.
    hides: Nothing here is heard outside. Plug it and everything nearby notices.
  - text: pebble tumbler
    tags: din
    seen: A belt-driven pebble tumbler thunders round and round.
    hides: Nobody hears a warning. Slip the belt, and wanderers come to restart it.
    prop: barrels
  - text: crushed prospector
    tags: remains
    when: not wet
    seen: A crushed prospector lies under a slab, hugging a prop.
    hides: He pulled the prop out for firewood. His pack holds a tinderbox and rope.
    prop: skeleton
  - text: singed skeleton
    tags: remains
    when: not wet
    seen: A singed skeleton holds an opened safety lamp.
    hides: She opened the lamp for a better light. Closed up again, it is safe to carry through gas.
    prop: skeleton
  - text: tangled surveyor
    tags: remains
    seen: A tangled surveyor dangles overhead, wound in her own string.
    hides: Her compass points at ore, never north. The string, $<200 feet>, is sound.
    prop: bones
  - text: thirsty tinner
    tags: remains
    seen: A thirsty tinner slumps on a ledge, mug stained blue.
    hides: He died of drinking mine water. The blue crust in his mug will poison one drink, for $<$damage/poison>.
    prop: skeleton
  - text: acid drips
    tags: growth
    seen: Acid drips dangle from a living jelly on the roof.
    hides: They eat through rope in a round, or a lock in $<a turn>.
  - text: dung mushrooms
    tags: growth
    seen: Dung mushrooms crowd a ledge where the stable sweepings went.
    hides: Four good meals. They fold shut a round before anything approaches.
    prop: fungus
  - text: tinder brackets
    tags: growth
    seen: Tinder brackets, broad as saddles, climb an old timber.
    hides: These fungi can be climbed like a ladder. One, broken off, keeps an ember alight all day, even under water.
    prop: fungus
  - text: hot rock
    tags: chill
    seen: Hot rock makes the air wobble along one wall.
    hides: After $<a turn>, the armoured are at $<-1> until they drink. It blisters skin.
  - text: frozen downcast
    tags: chill
    seen: A frozen downcast pipe, bearded with icicles, pours out cold air.
    hides: Each $<turn> here, $<save/endure easy> or drop what you hold. The icicles serve as daggers.
    prop: pipes
  - text: freezing coils
    tags: chill
    seen: Freezing coils, furred white, hold a wall of mud solid.
    hides: Each $<turn> here, $<save/endure> or take $<$damage/cold> from cold. Bare skin sticks to them.
    prop: pipes
  - text: bowed prop
    tags: frail
    seen: A bowed prop is shedding splinters.
    hides: One hard blow breaks it; all within $<ten feet> $<save/dodge> or take $<$damage/bludgeoning>.
    prop: pit-props
  - text: rusted skip
    tags: frail
    seen: A rusted skip hangs overhead by one link.
    hides: Any missile hit brings it down, for $<$damage/bludgeoning> to whoever is beneath.
    prop: ore-tub
  - text: wedged boulder
    tags: frail
    seen: A wedged boulder hangs overhead on one bent crowbar.
    hides: Pulling the crowbar drops it, for $<$damage/bludgeoning>. A rope would do it safely.
    prop: boulders
  - text: rising drips
    tags: uncanny
    seen: Rising drips leave the floor and splash on the roof.
    hides: Anything lighter than a coin falls upward here. The roof is littered with dockets.
  - text: early echo
    tags: uncanny
    seen: An early echo gives your footsteps before you take them.
    hides: Nobody can be surprised here, and every lie is heard twice.
  - text: mountain's weight
    tags: uncanny
    seen: The mountain's weight settles on your shoulders, personally.
    hides: Loads count double and nobody can jump. Downward blows deal 2 extra damage.
  - text: soft granite
    tags: uncanny
    seen: A bulge of soft granite takes fingerprints like dough.
    hides: Anyone can climb it. Whatever is pushed in sets fast a round later, until chipped out.
