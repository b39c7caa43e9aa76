# The mine's specials, table-game set pieces and dressings.
specials:
  - text: rapping plate
    tags: oracle
    seen: An iron rapping plate hangs beside a hammer and an alphabet.
    does: Knock, and someone deep in the rock spells out $fact. It takes a turn. Then they ask if rescue is near.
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
    does: A cup heals 1d6, provided someone else pours it for you. There are five cups. Pour your own and it is cold.
    prop: cauldron
  - text: holed stone
    tags: boon
    seen: A holed stone stands waist high, rubbed smooth inside.
    does: Crawl through, as apprentices did. Until you next see daylight, you fit any gap that your head fits.
    prop: pillar
  - text: bottled holidays
    tags: boon
    seen: A crate of bottled holidays is packed in straw.
    does: Three jars of hilltop air. Opened, one clears a room of gas or gives everyone a night's rest in a turn, with distant bells.
    prop: crates
  - text: wages hatch
    tags: bargain
    seen: A brass wages hatch in a cabinet offers ADVANCES.
    does: Sign, and 100 gp slides out. From then on, a tenth of every treasure you find vanishes, leaving a receipt.
    prop: desk
  - text: horned uncle
    tags: bargain
    seen: A horned uncle of clay sits, mouth open for a pipe.
    does: Give him tobacco or spirits and no stone falls on you today. Pass again without giving and one does ($damage).
    prop: statue
  - text: compensation scales
    tags: bargain
    seen: Compensation scales stand beneath a chart of priced body parts.
    does: Lay a finger in the pan. It goes, painlessly, and 60 gp appears. It can be bought back for 90.
    prop: table
  - text: pneumatic post
    tags: machine
    seen: A pneumatic post wheezes, its dial marked with departments.
    does: Dial and insert anything fist-sized. It shoots to any room you have visited, arriving with a bang. MANAGEMENT sends it to $boss.
    prop: machine
  - text: iron mole
    tags: machine
    seen: An iron mole, dog-sized, sits with a key in its back.
    does: Wound for a turn, it digs a ten-foot crawlway wherever it is pointed. On a second winding it digs straight down, for good.
    prop: machine
  - text: air main
    tags: machine
    seen: An air main ends in a lever marked BLOW and DRAW.
    does: BLOW flattens everyone standing and snuffs flames. DRAW sucks in smoke, papers and small creatures. There is pressure for three pulls.
    prop: lever
  - text: geode bin
    tags: gamble
    seen: A geode bin offers ONE SWING EACH, hammer provided.
    does: Crack one and roll 1d6; 1-2 foul gas ($damage), 3-4 mud, 5 crystals (30 gp), 6 a loyal, very old toad.
    prop: crates
  - text: lot barrel
    tags: gamble
    seen: A lot barrel holds the tickets for next quarter's workplaces.
    does: Draw and roll 1d6; 1-3 hard ground, and your load feels doubled today; 4-6 kind ground, and every secret catch shows itself today.
    prop: barrels
  - text: shot-firer's box
    tags: gamble
    seen: A shot-firer's box has one plunger and six unlabelled wires.
    does: Connect one and roll 1d6; 1-2 roof fall, 2d6 damage; 3-4 a far boom draws wanderers; 5-6 a pocket of ore, 50 gp.
    prop: lever
  - text: fossil noon
    tags: wonder, lit
    seen: A seam of fossil noon shines between two beds of slate.
    does: Sunlight, laid down before there were eyes. A chipped piece lights like a torch for a day, and smells of ferns.
    prop: crystals
  - text: echo seam
    tags: wonder
    seen: A glassy echo seam murmurs where a pick has nicked it.
    does: Scratch it to hear whatever was said here; deeper is older. An inch gives $founder haggling. A foot gives surf.
    prop: crystals
  - text: tool orchard
    tags: wonder
    seen: A tool orchard sprouts where broken handles were stuck in.
    does: The picks are unripe, and bend. Plant any broken iron thing and it regrows whole in a day, with a leaf.
    prop: roots

set-pieces:
  - text: buried gambler
    game: ship-captain-crew
    seen: A buried gambler's arm pokes from rubble, rattling a dice cup.
    does: Stake $stake against his back pay. Win, and his finger also spells out $fact. Lose, and pay or dig all day.
    prop: rubble
  - text: steam driller
    game: spaceship-47
    seen: A steam driller holds out a spare hammer and points.
    does: Race it through a boulder, against 3 white dice. Win its prize purse of $stake. Lose, and take $damage from exhaustion.
    prop: machine
  - text: tin constables
    game: six-seconds
    seen: Two tin constables guard a pay chest, hands over their crossbows.
    does: Touch the chest and face 2 foes when their whistle blows. Win $stake. Lose, and wake an hour later, fined one weapon.
    prop: statues
  - text: armoured tubs
    game: broadside
    when: not small
    seen: Two armoured tubs face off on rails, one crewed by ghosts.
    does: Board the other, hull 4, against the strikebreakers' hull 4. Win their blood money, $stake. Lose, and be tipped out for $damage each.
    prop: cart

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
    prop: cart
  - text: burst grease
    tags: slick
    when: not wet
    seen: Burst grease has spread from a stove-in cask.
    hides: Runners save or fall. A handful frees any rusted thing.
    prop: barrels
  - text: ochre slime
    tags: slick
    seen: Ochre slime coats everything underfoot.
    hides: Chargers save or fall. Whoever falls leaves orange prints for an hour.
  - text: gas blower
    tags: lit
    seen: A gas blower burns from a crack, steady and yellow.
    hides: It lights the room. Put out, it makes the air explosive in three turns.
    prop: fire
  - text: foxfire
    tags: lit
    seen: Foxfire glows green on a stack of rotten timber.
    hides: Bright enough to fight by. A piece glows for a day and ignites nothing.
    prop: fungus
  - text: hanging dust
    tags: murk
    seen: Hanging dust has not settled since the last blast.
    hides: Sight ends at ten feet. Anyone hiding must save or sneeze.
  - text: smouldering waste
    tags: murk
    when: not wet
    seen: Smouldering waste leaks yellow smoke from a heap.
    hides: Missiles are at -2. The air is clear for anyone crawling.
    prop: rubble
  - text: loose rod
    tags: din
    seen: A loose rod hammers in its guide, driven from elsewhere.
    hides: Speech needs shouting, and surprise is twice as likely. A wedge stops it.
    prop: machine
  - text: shrieking borehole
    tags: din
    seen: A shrieking borehole blows like a kettle.
    hides: Nothing here is heard outside. Plug it and everything nearby notices.
  - text: crushed prospector
    tags: remains
    seen: A crushed prospector lies under a slab, hugging a prop.
    hides: He pulled it out for firewood. His pack holds a tinderbox and rope.
    prop: bones
  - text: singed skeleton
    tags: remains
    seen: A singed skeleton holds an opened safety lamp.
    hides: She wanted a better light. Closed up again, the lamp is safe in gas.
    prop: bones
  - text: acid drips
    tags: growth
    seen: Acid drips dangle from a living jelly on the roof.
    hides: They eat through rope in a round, or a lock in a turn.
  - text: dung mushrooms
    tags: growth
    seen: Dung mushrooms crowd a ledge where the stable sweepings went.
    hides: Four good meals. They fold shut a round before anything approaches.
    prop: fungus
  - text: hot rock
    tags: chill
    seen: Hot rock makes the air wobble along one wall.
    hides: After a turn, the armoured are at -1 until they drink. It blisters skin.
  - text: frozen downcast
    tags: chill
    seen: A frozen downcast pipe pours out winter, bearded with ice.
    hides: Each turn here, save or drop what you hold. The icicles serve as daggers.
    prop: stalagmites
  - text: bowed prop
    tags: frail
    seen: A bowed prop is shedding splinters.
    hides: One hard blow breaks it; all within ten feet save or take $damage.
    prop: pillar
  - text: rusted skip
    tags: frail
    seen: A rusted skip hangs overhead by one link.
    hides: Any missile hit brings it down, for 2d6 damage to whoever is beneath.
    prop: chains
  - text: rising drips
    tags: uncanny
    seen: Rising drips leave the floor and splash on the roof.
    hides: Anything lighter than a coin falls upward here. The roof is littered with dockets.
  - text: early echo
    tags: uncanny
    seen: An early echo gives your footsteps before you take them.
    hides: Nobody can be surprised here, and every lie is heard twice.
