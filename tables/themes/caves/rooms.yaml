# The kinds of room in the caves, with first impressions and features.
rooms:
  - text: Fern mouth
    also: Ivy porch
    tags: entrance
    fittings: plants
    order: 0
    job: counter-in
    task: notching a candle out
    sense:
      - Warm air meets cold, and turns to fog.
      - Wild garlic gives way to wet stone.
      - Last year's leaves crunch underfoot.
    features:
      - text: ash roots
        seen: Ash roots grip the roof like knuckles.
        hides: A caver's rope is tied to one root. After $<ten feet> it has been bitten through.
        cache: wedged among the roots
        prop: roots
        tags: hangs
      - text: candle shelf
        seen: A candle shelf says TAKE ONE, BRING ONE BACK.
        hides: Three candles remain, beside a tally of 31 taken and nine brought back.
        cache: at the back of the shelf
        prop: shelves
        tags: writing, takes
      - text: dipper's nest
        seen: A dipper's nest bulges from a mossy ledge.
        hides: It is lined with fuse cord, a minute's worth if unpicked.
        cache: behind the nest
        prop: nest
        tags: takes
      - text: carved claim
        seen: A carved claim gives the cheesemakers of $town everything from here down.
        hides: Beneath it, 23 names are scratched going in. Four are scratched again, coming out.
        cache: in a crack beneath the lettering
        tags: writing, still
  - text: Shepherd's shelter
    also: Sheepfold
    tags: entrance
    fittings: straw
    order: 0
    job: shepherd
    task: milking the last ewe
    sense:
      - It smells of wet fleece and old smoke.
      - Sheep have polished the rock to knee height.
      - Wisps of wool stream in the draught.
    features:
      - text: hurdles
        seen: Hazel hurdles are lashed into a lambing pen.
        hides: Each makes an $<eight-foot> bridge, good for one person at a time.
        cache: under the pen's straw
        prop: cage
        tags: takes
      - text: fire ring
        seen: A fire ring is heaped with gorse, ready to light.
        hides: The gorse flares for three rounds; every bat within earshot leaves.
        cache: under the flattest hearthstone
        prop: fire
        tags: light
      - text: bracken bed
        seen: A bracken bed is fenced along one side.
        hides: Its sharpened stakes point into the hill. One serves as a spear.
        cache: deep in the bracken
        prop: straw
        tags: seat, sharp, takes
      - text: sheep tally
        seen: A sheep tally in red paint dwindles down the wall.
        hides: The last five losses are blamed on the hill, which is drawn with teeth.
        cache: in a crack under the tally
        tags: writing
  - text: Swallet
    also: Stream sink
    tags: entrance, wet
    fittings: boulders
    order: 0
    job: flood-watcher
    task: raking sticks off the grille
    sense:
      - The hill swallows a brook here, in long gulps.
      - Peat-brown water tugs inward, steadily.
      - Yellow foam turns slowly in the eddies.
    features:
      - text: iron grille
        seen: An iron grille leans in the current, thatched with sticks.
        hides: It has strained out a hat, a paddle and a corked, empty flask.
        cache: in a bag on the grille
        prop: grate
        tags: takes
      - text: coracle
        seen: A coracle bumps at the end of its tether.
        hides: It carries two, weighs little, and spins if both paddle.
        cache: lashed under the seat
        prop: boat
        tags: seat
      - text: flood bell
        seen: A flood bell hangs above a cork float.
        hides: Lift the float and it rings. Cave dwellers who hear it climb for safety.
        cache: on the ledge above the bell
        prop: bell
        tags: hangs, rings, noise
      - text: tidemarks
        seen: Dated tidemarks climb the wall.
        hides: The highest touches the roof. Rope loops up there hold six people above any flood.
        cache: on a ledge above the marks
        tags: writing
  - text: Daylight hole
    also: Fallen roof
    tags: entrance
    fittings: rubble
    order: 0
    job: windlass hand
    task: lowering the morning's churns
    sense:
      - Twigs patter down from a gap far overhead.
      - Moss furs the skyward side of everything.
      - A snail shell cracks under every step.
    features:
      - text: hay cart
        seen: A hay cart stands on its nose, where it landed.
        hides: The load is still soft. Its tailboard makes a fair stretcher.
        cache: under the hay
        prop: cart
        tags: seat, takes
      - text: windlass
        seen: A windlass is bolted to a boulder, its rope slack.
        hides: $<Sixty feet> of the rope are sound. The end has been gnawed for the grease.
        cache: inside the hollow drum
        prop: winch
        tags: turns, takes
      - text: elder sapling
        seen: An elder sapling strains upward, white and leggy.
        hides: Carry a sprig, and its leaves turn towards the nearest daylight.
        cache: buried between the elder sapling's roots
        prop: plants
        tags: takes
      - text: lunch basket
        seen: A lunch basket dangles on a string from above.
        hides: It holds a pie, baked today. A note begs someone called Dad to come home.
        cache: under the napkin
        tags: hangs, holds, writing
  - text: Stone forest
    also: Dripstone grove
    tags: hub
    fittings: stalagmites
    order: 3
    job: guide
    task: counting the stalagmites again
    sense:
      - Drips fall on a hundred different notes.
      - Shadows step aside as the light moves.
      - Everything gleams like wet candle wax.
    features:
      - text: stalagmites
        seen: Stalagmites crowd together, each about a person's height.
        hides: Anyone standing still among them goes unseen. Counted twice, there is always one more.
        cache: behind the tallest stalagmite
        prop: stalagmites
        tags: sharp, still
      - text: unfinished column
        seen: A stalactite and stalagmite, an inch apart, make an unfinished column.
        hides: Anything put in the gap is gripped until the stone is chiselled away. A finger bone is there already.
        cache: behind the unfinished column
        prop: pillar
      - text: toppled stalactite
        seen: A toppled stalactite lies in drums, ringed like a tree.
        hides: Its pieces roll well. Anyone in the path of one must $<save/dodge> or be knocked down.
        cache: in the stalactite's hollow core
        prop: rubble
      - text: guide string
        seen: A guide string zigzags from knob to knob.
        hides: Followed faithfully, it makes a loop. Someone has retied it. It yields $<ninety feet> of string.
        cache: behind the guide string
        tags: takes
  - text: Bull gallery
    also: Painted herd
    tags: hub
    fittings: paintings
    order: 5
    job: picture-keeper
    task: dusting a bull
    sense:
      - Red cattle seem to jog in moving light.
      - Painted hooves run overhead, hundreds of them.
      - The air tastes of charcoal and tallow.
    features:
      - text: bull boulder
        seen: A bull boulder, shaped just like the beast, has an eye painted on.
        hides: Slap its flank and hoofbeats thunder for a round. Animals $<check morale>.
        cache: under the bull boulder's chin
        prop: boulders
        tags: noise
      - text: pole scaffold
        seen: A pole scaffold reaches the highest paintings.
        hides: It bears one climber. In the topmost paintings, the bulls are chasing the hunters.
        cache: on the top platform
        prop: ladder
      - text: stone lamps
        seen: Stone lamps burn on juniper wicks.
        hides: "Carried low, a lamp shows a hidden picture on the wall: everyone present, as stick figures."
        cache: under the biggest lamp
        prop: candles
        tags: lit, heat, light
      - text: spotted horse
        seen: A spotted horse is painted high up the wall.
        hides: Five of its spots are holes, and make a ladder to a ledge that hides one person.
        cache: on the ledge above the horse
        prop: paintings
  - text: Bat roost
    also: Guano floor
    tags: hub
    fittings: heap
    order: 2
    job: guano-digger
    task: tying up a sack for the roses
    sense:
      - Ammonia makes the eyes run.
      - The floor is soft, warm and faintly busy.
      - Something like fine rain falls, and stings.
    features:
      - text: guano heap
        seen: A guano heap seethes with beetles.
        hides: The beetles strip anything dead to clean bone in $<a turn>.
        cache: an arm's length into the heap
        prop: heap
      - text: dung sacks
        seen: Dung sacks stand filled and labelled FOR ROSES.
        hides: A thrown sack bursts, and hides all other scents for an hour.
        cache: in the sack tied twice
        prop: sacks
        tags: writing, takes
      - text: fowling net
        seen: A fowling net sags between two poles.
        hides: Its mesh is too fine to give an echo, so bats and blind hunters blunder into it.
        cache: behind the fowling net
        prop: nets
        tags: hangs
      - text: waxed umbrella
        seen: A waxed umbrella stands open, thickly crusted.
        hides: Flapped, it sounds like a very large bat. Smaller ones leave.
        cache: under the umbrella
        tags: takes, noise
  - text: Boulder ruckle
    also: Rockfall
    tags: hub
    fittings: boulders
    order: 4
    job: roof-watcher
    task: dating a strip of glass
    sense:
      - Grit trickles down after every loud word.
      - Raw white scars mark the roof.
      - The rock smells freshly struck, like flint.
    features:
      - text: rocking stone
        seen: A rocking stone nods in the draught.
        hides: A child could tip it. It cracks nuts, padlocks and fingers.
        cache: under the rocking stone's rising edge
        prop: boulders
      - text: jammed blocks
        seen: Jammed blocks lean together over a crawlspace.
        hides: One unarmoured person fits beneath, out of reach of anything bigger.
        cache: at the crawlspace's far end
        prop: boulders
        tags: still
      - text: flattened handcart
        seen: A flattened handcart sticks out from under a slab.
        hides: The axle pulls free, and makes a $<six-foot> crowbar.
        cache: in the uncrushed toolbox
        prop: cart
        tags: takes
      - text: glass strips
        seen: Glass strips are glued across a crack, each dated.
        hides: They warn that the roof is shifting. One snaps as the party watches; $<three turns> later, all still here $<save/dodge> or take $<2d6 damage/bludgeoning>.
        cache: deep in the crack
        tags: writing, sharp
  - text: Refuge camp
    also: Blanket town
    tags: hub
    fittings: hanging
    order: 3
    job: lodging-keeper
    task: chalking up a new house number
    sense:
      - Soot from many suppers blackens the roof.
      - Street names are chalked on the floor.
      - Small bare footprints are everywhere in the ash.
    features:
      - text: blanket walls
        seen: Blanket walls mark out homes, each with a house number.
        hides: Behind them, windows are chalked on the rock above tidy beds. Six blankets are sound.
        cache: behind the last blanket
        prop: hanging
        tags: hangs, takes
      - text: common pot
        seen: A common pot has its ladle chained on.
        hides: Lines in the ladle mark a dwindling ration. The last meal was boiled harness.
        cache: in the ashes beneath the pot
        prop: cauldron
        tags: holds
      - text: dresser
        seen: A dresser stands here, every plate unbroken.
        hides: A family carried it here from a burning village. The drawer holds eleven door keys.
        cache: behind the best plates
        prop: shelves
        tags: holds, takes
      - text: notice slate
        seen: A notice slate is crowded with chalk.
        hides: It lists people lost in the caves, and ends IF THEY CALL YOU, DO NOT ANSWER.
        cache: behind the slate
        tags: writing, still
  - text: Sharing floor
    also: Night market
    tags: hub
    fittings: crates
    order: 2
    job: tally clerk
    task: making thirteen shares out of twelve
    sense:
      - Tobacco has stained the stalactites brown.
      - Corks roll underfoot.
      - Tar and cloves hang in the air.
    features:
      - text: beam scale
        seen: A beam scale hangs from a hook of rock.
        hides: One pan has a lead bottom, and cheats by a pound.
        cache: under the stacked weights
        prop: scales
        tags: hangs
      - text: plank counter
        seen: A plank counter is chalked into thirteen shares.
        hides: "A loaded crossbow is strapped beneath, aimed at the customer. Leaning on it fires: $<1d6/piercing>."
        cache: strapped beneath the plank
        prop: table
        tags: writing, hurts
      - text: tea chests
        seen: Tea chests are stencilled HYMN BOOKS.
        hides: One chest holds a curled body, dry as the tea, with a garrotte and a lantern.
        cache: under the tea
        prop: crates
        tags: holds, writing
      - text: spout lantern
        seen: A spout lantern hangs unlit on a spike.
        hides: It throws a coin-sized beam $<sixty feet>, unseen from the side.
        cache: behind the spout lantern
        tags: hangs, light, takes
  - text: Dancing floor
    also: Candle ballroom
    tags: hub
    fittings: candles
    order: 5
    job: floor-waxer
    task: trimming the chandelier
    sense:
      - Heels have worn the flowstone to a shine.
      - Wax of six colours dribbles down the walls.
      - Footsteps carry on a beat after the feet stop.
    features:
      - text: chandelier
        seen: A cartwheel chandelier hangs from a cleated chain.
        hides: "Slip the cleat and it drops on the middle: $<save/dodge> or be pinned until it is lifted."
        cache: on top of the chandelier
        prop: chains
        tags: hangs, breaks
      - text: fiddlers' ledge
        seen: A fiddlers' ledge is cushioned with mouldy velvet.
        hides: Anything said from it sounds like six people saying it.
        cache: inside a cushion
        prop: dais
        tags: seat
      - text: painted footprints
        seen: Painted footprints, numbered, loop across the floor.
        hides: They teach a dance. Whoever follows it to the end gains +1 on their next save to dodge.
        cache: under the twelfth painted footprint
        prop: circle
      - text: dance card
        seen: A dance card hangs by its ribbon.
        hides: A long-dead colonel has every dance but one. Sign, and cold arms whirl you for $<a turn>.
        cache: in the cranny behind the card
        tags: hangs, writing
  - text: Whispering gallery
    also: Echo parliament
    tags: hub
    order: 6
    job: echo-keeper
    task: bottling a sneeze
    sense:
      - A cough comes back seven times.
      - Breathing sounds as if it is someone else's.
      - One echo is always nearer than the last.
    features:
      - text: listening seat
        seen: A listening seat is worn into the flowstone.
        hides: The sitter hears any wandering monster a full $<turn> before it comes.
        cache: in the hollow behind the headrest
        prop: chair
        tags: seat, still
      - text: stoppered jars
        seen: Stoppered jars are labelled with dates.
        hides: "Each holds one echo. Three remain: a scream, a sneeze, and \"Over here!\""
        cache: in the undated jar
        prop: urns
        tags: holds, writing, takes
      - text: speaker's stump
        seen: The speaker's stump is a stalagmite, sawn flat.
        hides: Speak from it and your voice comes from wherever you point.
        cache: in a crack behind the stump
        prop: pillar
      - text: shouting tariff
        seen: "A shouting tariff is painted up: names, a penny."
        hides: Shout your name, and the echo answers. Unless you leave a penny, it calls after you for an hour, and you surprise nobody.
        cache: in a crack under the tariff
        tags: writing, noise
  - text: Ferry lake
    also: Still mere
    tags: hub, wet
    order: 5
    job: ferry hand
    task: poling over a load of cheeses
    sense:
      - The roof hangs upside down in the water.
      - One ripple crosses, and is a long time returning.
      - Boots find the clear water before eyes do.
    features:
      - text: punt
        seen: A punt lies moored, with a fare box aboard.
        hides: Put in a penny and it poles itself wherever you point. It carries four.
        cache: under the stern boards
        prop: boat
        tags: seat
      - text: ferry chain
        seen: A ferry chain dips into the water, dripping.
        hides: "Haul, and after $<ten feet> something hauls back: $<save/force hard> or be dragged under a round."
        cache: behind the ferry chain
        prop: chains
        tags: hangs
      - text: islet
        seen: An islet of calcite is scratched all over with tallies.
        hides: The tallies count nineteen days, spent here by someone afraid to wade. Their lantern and oil are sound.
        cache: in a hollow on the islet
        prop: dais
        tags: seat, takes
      - text: calcite rafts
        seen: Calcite rafts, wafer-thin flakes of stone, float on the water.
        hides: Any ripple sinks them, so gaps show where something has waded today.
        cache: in a jar beneath the rafts
  - text: Watersmeet
    also: Braided streams
    tags: hub, wet
    fittings: boulders
    order: 4
    job: churn-rinser
    task: mixing warm water with cold
    sense:
      - One current is warm, the other freezing.
      - Brown water and clear run side by side, unmixed.
      - Pebbles click along the bottom.
    features:
      - text: stepping stones
        seen: Stepping stones cross the current in a neat line.
        hides: The fourth is painted cork. Whoever treads on it $<saves/notice> or falls, dousing their light.
        cache: in a hollow stepping stone
        prop: boulders
      - text: whirlpool
        seen: A whirlpool has been turning one clog for years.
        hides: Whatever is dropped in vanishes, and bobs up again in exactly $<a turn>.
        cache: on a ledge above the whirlpool
        prop: pool
        tags: water
      - text: water hammer
        seen: A toy water hammer knocks on a pan.
        hides: It has knocked for so long that the silence would be noticed. If it is stopped, check for wandering monsters.
        cache: under the pan
        prop: machine
        tags: rings
      - text: message bottles
        seen: Message bottles jostle in an eddy.
        hides: Each begs for rescue, in weaker writing. Emptied and tied together, they float one person.
        cache: on a ledge above the eddy
        tags: writing, takes
  - text: Hermit's cell
    also: Anchorhold
    tags: dead-end
    when: not large
    order: 10
    job: hermit
    task: getting back to being alone
    sense:
      - It smells of one person, over many years.
      - A path is worn in the floor, pacing length.
      - Nutshells crackle underfoot.
    features:
      - text: stone bed
        seen: A stone bed has a stone pillow.
        hides: It is worn to one sleeper's shape. An hour here equals a night's rest, once.
        cache: under the pillow
        prop: bed
        tags: seat, still
      - text: drip bowl
        seen: A drip bowl fills on a little altar.
        hides: It fills once a day. Drinking it all serves for a day's meals.
        cache: behind the altar
        prop: altar
        tags: water
      - text: writing ledge
        seen: A writing ledge holds a treatise on solitude.
        hides: The last page says "There are two of us now." Readers cannot sleep tonight.
        cache: under the treatise
        prop: desk
        tags: writing, still
      - text: hair shirt
        seen: A hair shirt stands in the damp by itself.
        hides: It is as good as leather armour. The wearer cannot sleep, even by magic.
        cache: inside the shirt
        tags: takes
  - text: Bear den
    also: Winter lair
    tags: dead-end
    fittings: bones
    order: 8
    job: bone-sorter
    task: greasing the bear's teeth
    sense:
      - Claw marks start at head height and go up.
      - Old musk clings to the rock.
      - The walls are buffed smooth by fur.
    features:
      - text: clay hollow
        seen: A clay hollow is scooped out, broad as a haywain.
        hides: It is still warm. Whoever rolls in it smells of bear until washed; smaller beasts keep away.
        cache: under the matted hair
        prop: nest
        tags: seat
      - text: bear skull
        seen: A bear skull sits squarely on a stone block.
        hides: Smear honey or fat on its teeth, and no beast attacks you first today.
        cache: behind the block
        prop: altar
        tags: sharp
      - text: long bones
        seen: Long bones lie sorted by size.
        hides: One has five finger holes, and plays a note that stills bats.
        cache: under the thigh bones
        prop: bones
        tags: rings, noise, takes
      - text: small footprints
        seen: Small footprints, set hard, walk beside a bear's.
        hides: They lead to a crack in the wall, where one person can hide.
        cache: in a crack beside the footprints
  - text: Hand chapel
    also: Wall of palms
    tags: dead-end
    fittings: handprints
    order: 9
    job: hand-painter
    task: blowing ochre round a thumb
    sense:
      - Red handprints swarm over the roof.
      - The rock is as warm as skin.
      - Many of the painted hands lack fingers.
    features:
      - text: blowpipes
        seen: Bone blowpipes lie on a slab, beside wet ochre.
        hides: Stencil your hand here, and the next time you fall, something catches your wrist.
        cache: under the slab's lip
        prop: slab
        thing: the bone blowpipes
      - text: pressed column
        seen: A pressed column is dented all over by fingers.
        hides: One set of dents fits any hand. It grips for a round, and draws out any poison.
        cache: at the column's foot
        prop: pillar
      - text: lifting stone
        seen: A lifting stone stands below a row of babies' prints.
        hides: "Hold a wounded friend up to the prints: they heal $<1d6/healing>, and you lose as much."
        cache: behind the stone
        prop: boulders
        tags: hurts
      - text: pointing hand
        seen: One pointing hand is painted on the rock.
        hides: It turns, too slowly to watch, to follow the nearest living thing outside this cave.
        cache: in a crevice under the wrist
        prop: handprints
  - text: Brandy hole
    also: Tubmen's store
    tags: dead-end
    fittings: barrels
    order: 8
    job: tubman
    task: roping two kegs together
    sense:
      - Spirit fumes make the flames burn blue.
      - Black mould coats the rock like soot.
      - The floor is sticky, and smells of plums.
    features:
      - text: kegs
        seen: Kegs are roped in pairs, for carrying.
        hides: One still holds four flasks of spirit. It burns like oil.
        cache: in the keg that rattles
        prop: barrels
        tags: holds, takes
      - text: copper tub
        seen: A copper tub is crusted with burnt sugar.
        hides: Upturned, it hides one person. The inside is scored by fingernails.
        cache: under the false bottom
        prop: vat
        tags: holds
      - text: false stalagmites
        seen: False stalagmites show their canvas at the seams.
        hides: They are hollow, with eyeholes. Each hides one crouching person.
        cache: inside the fattest false stalagmite
        prop: stalagmites
        tags: holds, still
      - text: exciseman's coat
        seen: An exciseman's coat is nailed up by the cuffs.
        hides: A knife went through the back. Smugglers who see it worn must $<check morale>.
        cache: in the coat's lining
        tags: hangs, takes
  - text: Mother vault
    also: Mould nursery
    tags: dead-end
    fittings: fungus
    order: 9
    job: mould nurse
    task: knitting a jacket for a crock
    sense:
      - Blue fur softens every edge.
      - Spores settle on the tongue, and tingle.
      - Breath raises little puffs from the walls.
    features:
      - text: rye loaves
        seen: Rye loaves sit in rows, blue to the heart.
        hides: Bound on a wound, a slice stops any festering. There are six good slices.
        cache: behind the loaves
        prop: shelves
        tags: takes
      - text: mother crock
        seen: The mother crock wears a knitted jacket.
        hides: It holds a living cheese mould, which leans towards warmth. Thrown, the mould eats leather armour away in three rounds.
        cache: under the crock
        prop: urns
        tags: holds, takes
      - text: eldest cheese
        seen: The eldest cheese is kept in a cage.
        hides: The bars are bent outward. A sliver is a day's food, and a night's nightmares.
        cache: under the cage's tray
        prop: cage
        tags: holds
      - text: cheese iron
        seen: A cheese iron hangs on a ribbon.
        hides: It bores a neat spyhole through anything softer than oak.
        cache: in the borehole behind the iron
        tags: hangs, sharp, takes
  - text: Crystal pocket
    also: Dogtooth grotto
    tags: dead-end
    fittings: crystals
    order: 8
    job: spar-picker
    task: wrapping a crystal in straw
    sense:
      - Light breaks into splinters on every side.
      - The floor crunches like frost.
      - Sleeves snag on tiny points.
    features:
      - text: dogtooth spar
        seen: Dogtooth spar juts out in yellow fangs.
        hides: The crystals are worthless to jewellers, but a sackful of tips serves as caltrops.
        cache: far back between the fangs
        prop: crystals
        tags: sharp, takes
      - text: clear block
        seen: A clear block of calcite doubles whatever is behind it.
        hides: Illusions and liars are not doubled, which gives them away. A chip broken off works once.
        cache: behind the clear block
        prop: blocks
        tags: shines, breaks
      - text: packing crate
        seen: A packing crate is half full of crystals.
        hides: Under the straw lies an arm, sprouting crystals. Touch it and $<save/endure>, or drop things until the fingers are soaked in vinegar.
        cache: down in the straw
        prop: crates
        tags: holds
      - text: gypsum flower
        seen: A gypsum flower curls from the wall.
        hides: It sheds a petal at any footfall within $<sixty feet>. Picked, it lasts a day.
        cache: behind the gypsum flower
        tags: takes
  - text: Ice hole
    also: Snow larder
    tags: dead-end
    fittings: blocks
    order: 7
    job: ice-cutter
    task: sawing a block for the butter
    sense:
      - Nostrils freeze at the first breath.
      - Frost feathers grow on the rock.
      - Wet boots stick at every step.
    features:
      - text: ice blocks
        seen: Ice blocks are crated in sawdust.
        hides: Each lasts six hours, and will prop up anything until then.
        cache: frozen into the bottom block
        prop: blocks
        tags: takes
      - text: ice column
        seen: An ice column has something brown in it.
        hides: The brown thing is a frozen hunter in furs, eyes open. An hour's chipping frees a flint spear.
        cache: a hand deep in the ice
        prop: pillar
        tags: figure, breaks
      - text: sledge
        seen: A sledge stands loaded with saws and tongs.
        hides: It hauls four people's burdens over flowstone, and has no brake.
        cache: under the saws
        prop: cart
        tags: seat, sharp
      - text: pewter mould
        seen: A pewter mould holds a face of ice.
        hides: The ice takes the features of whoever lifts it. Until it melts, in an hour, cold cannot hurt them.
        cache: in the snow beneath the mould
        tags: takes
  - text: Hiding hole
    also: Children's corner
    tags: dead-end
    order: 7
    job: child-minder
    task: tying rags round a rocker
    sense:
      - Sheepskins pinned to the rock swallow every sound.
      - HUSH is chalked at three different heights.
      - It smells of wool and cold porridge.
    features:
      - text: cradle
        seen: A cradle has its rockers wrapped in rags.
        hides: The rags, tied over boots, silence one person's steps for a day.
        cache: under the mattress
        prop: cradle
        tags: hangs, takes
      - text: packed trunk
        seen: A packed trunk stands strapped, ready to go.
        hides: It holds clean clothes for going home in, all long outgrown.
        cache: among the folded shirts
        prop: chest
        tags: holds
      - text: clay village
        seen: A clay village is laid out on a table.
        hides: It is a true model of the valley. Move a figure, and someone there sleepwalks tonight.
        cache: under the table
        prop: table
        tags: figure
      - text: height marks
        seen: Chalked height marks go up the wall, year by year.
        hides: A child's marks stop at $<five feet>. Another set, labelled MY FRIEND, carries on to $<nine feet>.
        cache: above the highest mark
        tags: writing
  - text: Sump
    also: Drowned crawl
    tags: dead-end, wet
    order: 10
    job: diver
    task: greasing a leather sleeve
    sense:
      - The water gulps, pauses, and gulps again.
      - Foam clings to the roof.
      - The cold grips like a pair of hands.
    features:
      - text: green pool
        seen: A green pool slopes away under the rock.
        hides: $<Twenty feet> in is an air pocket, where one person could hide all day.
        cache: on the air pocket's ledge
        prop: pool
        tags: water
      - text: diving barrel
        seen: A diving barrel has a window and two leather sleeves.
        hides: It holds $<a turn>'s air. The window is cracked, from the outside.
        cache: inside the barrel
        prop: barrels
        tags: holds
      - text: line reel
        seen: A line reel pays out into the water, taut.
        hides: Tug the line three times, and something tugs back. Wound in, it yields $<ninety feet> of cord and an empty harness.
        cache: behind the reel
        prop: winch
        tags: turns, takes
      - text: folded clothes
        seen: Folded clothes wait on a ledge, boots on top.
        hides: Stone has grown over the laces. The pockets hold a dry tinderbox and two candles.
        cache: under the clothes
        tags: takes
  - text: Pearl basin
    also: Splash cups
    tags: dead-end, wet
    order: 8
    job: pearl-seeder
    task: turning peas with tweezers
    sense:
      - Something rattles softly, like dice in a cup.
      - Drips fall hard enough to sting.
      - Lime dries white on everything it splashes.
    features:
      - text: cave pearls
        seen: Cave pearls jiggle in a nest of stone.
        hides: They are worthless limestone. A pursuer who treads on a handful must $<save/dodge> or fall.
        cache: on a ledge above the pearls
        prop: nest
        tags: takes
      - text: seeding tray
        seen: A seeding tray holds beads, teeth and peas, half coated.
        hides: The teeth are human. Whoever has one in a pocket hears drips a round before any ambush.
        cache: under the tray
        prop: rack
        tags: takes
      - text: splash font
        seen: A splash font has built itself under the heaviest drip.
        hides: A blade left in it for $<a turn> comes out razor sharp, at +1 damage for one fight. It snaps on a natural 1.
        cache: behind the font
        prop: font
        tags: water, still
      - text: stone egg
        seen: A stone egg turns over and over in the current.
        hides: Cracked, it frees a toad, which asks who is king now and can smell poison.
        cache: in a niche above the egg
        tags: breaks
  - text: Lamp store
    also: Tallow hole
    tags: dead-end
    fittings: candles
    order: 1
    job: lamp-filler
    task: painting the hours on a candle
    sense:
      - Mutton fat coats the back of the throat.
      - A thumb has drawn suns in the soot.
      - Every ledge wears a beard of wax.
    features:
      - text: hour candles
        seen: Unlit hour candles stand ready, banded like wasps.
        hides: The lowest band of each is lettered YOU SHOULD HAVE TURNED BACK. Six remain.
        cache: behind the candles
        prop: candles
        tags: writing, takes, light
      - text: oil jars
        seen: Oil jars are marked with a ladder of dates.
        hides: The oil floats on water, added to hide the pilfering. Two flasks can be skimmed.
        cache: behind the jars
        prop: urns
        tags: holds, takes
      - text: tally board
        seen: A tally board hangs over a rack of lamps.
        hides: It shows that nine lamps never came back, the rescue party's among them. Two lamps still work.
        cache: behind the rack
        prop: rack
        tags: writing, takes
      - text: last match
        seen: A last match is mounted behind glass.
        hides: It lights first time, even under water, and burns for three rounds.
        cache: behind the mounted match
        tags: light, takes
  - text: Stone jaws
    also: Gullet
    tags: threshold
    fittings: stalagmites
    order: 9
    job: tooth-filer
    task: taking the edge off a stalactite
    sense:
      - The draught goes in, stops, and comes out warmer.
      - Iron stains the wet rock gum-red.
      - Drips hang in long, slow strings.
    features:
      - text: fangs
        seen: Dripstone fangs meet like a shut trap.
        hides: Some are sawn nearly through, and a push topples them on a pursuer for $<$damage/piercing>.
        cache: behind the back teeth
        prop: stalagmites
        tags: sharp, breaks
      - text: flowstone tongue
        seen: A flowstone tongue lolls across the floor.
        hides: It is slick as soap. Anything running over it $<saves/dodge easy> or falls.
        cache: under the tongue's tip
        prop: slab
      - text: wedged oar
        seen: A wedged oar props a sagging lip of rock.
        hides: Kick it out and rubble falls a round later, barring pursuit for $<a turn>.
        cache: behind the wedged oar
        prop: pit-props
        tags: breaks
      - text: rag ends
        seen: Rag ends flutter from the sharpest points.
        hides: All were torn from people leaving. One is scrawled "It swallows".
        cache: behind the rag ends
        tags: hangs, writing
  - text: Last camp
    also: Farewell ledge
    tags: threshold
    order: 9
    job: surveyor
    task: cutting five straws
    sense:
      - Many boots have shuffled here, deciding.
      - Pipe ash lies in small, nervous heaps.
      - The chalk arrows all point the other way.
    features:
      - text: bedrolls
        seen: Five bedrolls lie round five straws, drawn as lots.
        hides: Whoever drew the short straw went on alone. The other four fled, leaving their blankets and a full lantern.
        cache: in the tidy bedroll
        prop: bed
        tags: seat
      - text: spirit stove
        seen: A spirit stove holds a kettle, filled and ready.
        hides: There is tea for six. Drinkers get +1 on their next save against fear.
        cache: under the stove
        prop: stove
        tags: water, light
      - text: cairn
        seen: A cairn has a name on every stone.
        hides: Each name is a lost caver's. Call one aloud, and that ghost parries the next blow aimed at you. It works once each.
        cache: under the capstone
        prop: rubble
        tags: writing
      - text: survey
        seen: A survey is pinned to the rock, one edge blank.
        hides: The last note reads "Somebody ahead has a light. Will ask for directions."
        cache: behind the survey
        tags: writing
  - text: Warning wall
    also: Black frieze
    tags: threshold
    fittings: paintings
    order: 9
    job: warning-painter
    task: freshening the red line
    sense:
      - Every painted animal here is running away.
      - Charcoal comes off on the sleeves.
      - Flames shrink and burn close to the wick.
    features:
      - text: antler fence
        seen: An antler fence is woven with red cord.
        hides: Laid flat, it lames the first thing that charges over it.
        cache: hung on an inner tine
        prop: bones
        tags: sharp
      - text: clay sentries
        seen: Clay sentries squat in a row, hands over their eyes.
        hides: Prise down a hand, and the sentry whispers where the nearest monster is. Only one will speak each day.
        cache: inside the cracked sentry
        prop: statues
        tags: figure
      - text: ochre line
        seen: An ochre line rings the floor, repainted many times.
        hides: Those who daub their faces from it cannot be surprised for $<a turn>.
        cache: under the paint pot
        prop: circle
      - text: warnings
        seen: Warnings are scratched up in four alphabets.
        hides: The oldest is only a picture of someone in two halves. Studying them gives +1 on the next save made today.
        cache: in a crack among the letters
        tags: writing, still
        thing: the scratched warnings
  - text: Black ford
    also: Toll water
    tags: threshold, wet
    fittings: boulders
    order: 8
    job: toll-taker
    task: putting up the prices
    sense:
      - The current shoves back at anyone who wades.
      - Black pebbles make the shallows look bottomless.
      - The water shivers to a slow beat.
    features:
      - text: hand chain
        seen: A hand chain is slung just above the water.
        hides: It ends at a hidden clapper. Waders who touch it announce themselves.
        cache: behind the hand chain
        prop: chains
        tags: hangs, noise
      - text: toll post
        seen: A toll post carries a bowl and a price list.
        hides: Every price is struck out, and WHATEVER YOU WILL MISS cut beneath.
        cache: under the bowl
        prop: pillar
        tags: writing
      - text: holed skiff
        seen: A holed skiff lies keel up on a shoal.
        hides: Three can wade along beneath it, passing for driftwood.
        cache: jammed in the bow
        prop: boat
      - text: stilts
        seen: Stilts lean against the wall, one pair short.
        hides: They cross water without a ripple; things that hunt by touch miss the wearer.
        cache: on a ledge above the stilts
        tags: takes
  - text: Ripening cave
    also: Cheese gallery
    tags: side
    fittings: cheeses
    order: 7
    job: cheese-turner
    task: tapping a cheese and listening
    sense:
      - Ammonia and old milk catch in the throat.
      - The air is cool, damp and faintly nutty.
      - Mite dust lies brown along every ledge.
    features:
      - text: cheese racks
        seen: Cheese racks sag under grey, furred wheels.
        hides: "One cheese is still good: a week's food, but too smelly to sneak with."
        cache: in a hollowed cheese
        prop: cheeses
        tags: takes
      - text: turning table
        seen: A turning table is chalked with a rota.
        hides: Yesterday's shift is ticked, in mould. Sign, and vermin leave you alone for a day.
        cache: in the table's drawer
        prop: table
        tags: writing
      - text: great wheel
        seen: A great wheel of cheese stands on edge, chocked.
        hides: Unchocked, it rolls for $<2d6 damage/bludgeoning>, and is unharmed.
        cache: behind the chock
        prop: cheeses
        thing: the great cheese
      - text: tool shelf
        seen: A tool shelf holds brushes and one tiny hammer.
        hides: The hammer finds hollows in cheese, and does as well on walls.
        cache: in a hollow behind the shelf
        prop: shelves
        tags: takes
  - text: Dairy
    also: Curd house
    tags: side
    fittings: vats
    order: 3
    job: curd-cutter
    task: measuring out one drop of rennet
    sense:
      - Sour milk has got into the stone.
      - The rock has been scrubbed raw, and still stains.
      - Whey has etched white runnels in the floor.
    features:
      - text: cheese press
        seen: A cheese press is weighted with a boulder.
        hides: Its screw will burst any strongbox, and flatten what is in it.
        cache: under the pressing board
        prop: press
        tags: turns
      - text: curd vat
        seen: A curd vat has grown a skin like a drum's.
        hides: The skin bounces a person $<ten feet> up. It splits at the third bounce.
        cache: behind the vat
        prop: vat
      - text: muslin bags
        seen: Muslin bags hang in a dripping row.
        hides: Tied over the face, the cloth keeps out spores. There is enough for four.
        cache: in the bag that is dry
        prop: hanging
        tags: hangs, takes
      - text: rennet bottle
        seen: A rennet bottle is marked ONE DROP ONLY.
        hides: A drop turns a bucketful of any liquid solid. The bottle would set a pond.
        cache: in the niche behind the bottle
        tags: holds, writing, takes
  - text: Petrifying drip
    also: Stone wardrobe
    tags: side
    fittings: stalagmites
    order: 4
    job: keepsake-hanger
    task: hanging a wig up to set
    sense:
      - A fine spray dries white on the skin.
      - Hair stiffens within minutes.
      - The air tastes of chalk.
    features:
      - text: hung keepsakes
        seen: "Hung keepsakes have turned to stone: gloves, dolls, a wig."
        hides: The wig serves as a helmet. One doll is too heavy, and has real teeth.
        cache: on the ledge above the keepsakes
        prop: rack
        tags: hangs, takes
      - text: limy spout
        seen: A limy spout dribbles over a swollen lip.
        hides: Rope or cloth soaked here sets rigid in $<a turn>, in any shape, until struck hard.
        cache: in a hollow behind the lip
        prop: font
        tags: water
      - text: seated figure
        seen: A seated figure of flowstone hugs its knees.
        hides: Something inside taps. $<A turn>'s chipping frees a skeleton, which points out the nearest trap.
        cache: behind the figure
        prop: statue
        tags: figure, breaks
      - text: stone letter
        seen: A stone letter hangs from a peg, still sealed.
        hides: Cracked open, it proposes marriage, urgently. The addressee, now ninety, lives in town.
        cache: behind the letter
        tags: hangs, writing, breaks
  - text: Ochre workshop
    also: Paint kitchen
    tags: side
    fittings: paintings
    order: 5
    job: paint-grinder
    task: roasting yellow into red
    sense:
      - Red dust finds every crease of the skin.
      - Half-drawn animals cover the rock, all facing you.
      - Burnt bone and rancid fat scent the air.
    features:
      - text: grinding slab
        seen: A grinding slab is dished and stained crimson.
        hides: There is powder enough to show up one invisible thing, or many tracks.
        cache: under the slab
        prop: slab
        tags: takes
      - text: mussel shells
        seen: Mussel shells of paint line a ledge.
        hides: The black paint is still wet. A mouse drawn with it runs off along the wall.
        cache: behind the shells
        prop: shells
      - text: roasting hearth
        seen: A roasting hearth is ringed with yellow earth.
        hides: Heated, the earth turns blood red, and makes very convincing wounds.
        cache: beneath the ashes
        prop: fire
        tags: light
      - text: practice bison
        seen: A practice bison is drawn on the rock eleven times, improving.
        hides: The twelfth space is blank. Draw a bison there, and it charges out at whoever is opposite for $<2d6 damage/bludgeoning>, then fades.
        cache: in a crack below the blank
        prop: paintings
  - text: Cave school
    also: Slate corner
    tags: side
    fittings: benches
    order: 3
    job: teacher
    task: explaining what a cow is
    sense:
      - Chalk squeaks underfoot.
      - "An alphabet wanders round the rock: B for bat."
      - Someone has painted the roof sky blue.
    features:
      - text: low benches
        seen: Low benches are carved with initials.
        hides: Under one bench are a sling and a child's drawing of a cheese, eating the teacher.
        cache: stuck under the back bench
        prop: benches
        tags: seat, writing, takes
      - text: teacher's desk
        seen: The teacher's desk is a plank on two stumps.
        hides: It holds chalk, a whistle, and a foot-long finger bone that points at the nearest secret door, once.
        cache: under the teacher's desk
        prop: desk
        tags: holds, takes
      - text: tin sun
        seen: A tin sun hangs on a pulley.
        hides: It was hauled up each morning. Polished, it doubles a lantern's reach.
        cache: behind the tin sun
        prop: winch
        tags: hangs, shines, turns
      - text: nature chart
        seen: A nature chart explains rain, trees and cows.
        hides: "It was drawn for children who had never been outside. The cow has six legs."
        cache: pinned behind the chart
        tags: writing, still
  - text: Pony lines
    also: Muffled stable
    tags: side
    fittings: straw
    order: 1
    job: ostler
    task: shoeing a pony backwards
    sense:
      - Old hay and harness oil sweeten the air.
      - Hoofprints overlap in the clay, all oddly blurred.
      - Long hairs are caught on the rock.
    features:
      - text: pack saddles
        seen: Pack saddles straddle a rail.
        hides: The padding is all contraband lace, ruined by sweat. It makes good bandages.
        cache: inside a saddle's padding
        prop: rack
        tags: seat, takes
      - text: rock manger
        seen: A rock manger has sprouted white oats.
        hides: Any grazing beast will follow a fistful of the oats.
        cache: under the sprouts
        prop: trough
        tags: takes
      - text: hearse
        seen: A small hearse stands with its plumes drooping.
        hides: It carries a smugglers' coffin, whose false bottom hides one person, with air holes. It bolts from outside.
        cache: under the driver's seat
        prop: cart
        tags: holds
      - text: backward horseshoes
        seen: Backward horseshoes hang in sets, with straps.
        hides: They fit over boots, and leave a pony's tracks going the other way.
        cache: in the farrier's nosebag
        tags: hangs, takes
  - text: Smoke kitchen
    also: Chimney nook
    tags: side
    fittings: rack
    order: 4
    job: smoker
    task: threading eels on a stick
    sense:
      - Tar hangs from the roof in black beads.
      - Old smoke and fish oil coat the tongue.
      - A steady draught lifts the hair.
    features:
      - text: banked hearth
        seen: A banked hearth glows under a crack.
        hides: The smoke comes out in a farmhouse chimney. Shout, and the farmer's wife answers.
        cache: on a ledge up the crack
        prop: fire
        tags: lit, heat, noise
      - text: eel rack
        seen: An eel rack is hung with stiff, eyeless eels.
        hides: The eels make six rations. Each also burns for $<a turn>, like a bad torch.
        cache: behind the rack
        prop: rack
        tags: hangs, takes
      - text: salt barrel
        seen: A salt barrel has drunk the damp and set hard.
        hides: Chipped out and thrown, a fistful does $<$damage/acid> to anything slimy.
        cache: behind the barrel
        prop: barrels
        tags: holds, takes
      - text: recipe
        seen: A recipe is scratched in the soot, much amended.
        hides: Its main ingredient is changed from goat to dog, then bat, then Cousin Wat. A cleaver hangs behind it.
        cache: behind a loose, sooty stone
        tags: writing, sharp
  - text: Straw gallery
    also: Glass rain
    tags: side
    fittings: stalagmites
    order: 6
    job: trolley hand
    task: carrying something long, very carefully
    sense:
      - Hollow stone threads hang everywhere, each with its drop.
      - A loud word sets the roof tinkling.
      - White splinters snap underfoot.
    features:
      - text: long straw
        seen: One long straw of hollow stone reaches from roof to floor.
        hides: Taken down gently, it is a $<twelve-foot> breathing tube or blowpipe.
        cache: behind the long straw
        prop: pillar
        tags: takes
        thing: the long stone straw
      - text: helictites
        seen: Helictites, twisted twigs of stone, sprout sideways from the wall.
        hides: The newest tips have all turned to grow away from the nearest danger.
        cache: in the thick of the tangle
        prop: crystals
        tags: sharp
      - text: trolley rails
        seen: Low trolley rails run beneath the longest points.
        hides: Ride the trolley lying flat to pass unheard. Walking sounds like dropped crockery.
        cache: strapped under the trolley
        prop: rails
        tags: still
      - text: stone bacon
        seen: A rasher of stone bacon hangs, streaked and translucent.
        hides: It is a sheet of dripstone, as thin as a blade. A broken piece serves as a dagger, for one blow.
        cache: in the fold behind the bacon
        tags: hangs, sharp, breaks
  - text: Fossil bed
    also: Old seabed
    tags: side
    fittings: shells
    order: 6
    job: fossil-hunter
    task: labelling a lump
    sense:
      - The walls are made entirely of small shells.
      - It smells of low tide, far from any sea.
      - Ripple marks corrugate the floor.
    features:
      - text: sea dragon
        seen: A sea dragon's skeleton swims through the rock.
        hides: In its belly is a smaller dragon, and in that an unbreakable fish hook.
        cache: behind the sea dragon
        prop: ribcage
      - text: ammonite
        seen: An ammonite the size of a cartwheel lies flat.
        hides: Put an ear to it and hear tomorrow's weather, including floods.
        cache: in the shell's mouth
        prop: shells
        tags: still
      - text: collector's table
        seen: A collector's table is laid with labelled lumps.
        hides: One lump uncurls when warmed, and burrows a fist-wide hole through $<a yard> of rock.
        cache: among the wrapping papers
        prop: table
        tags: writing, takes
      - text: stone lilies
        seen: Stone lilies stand out from the wall on jointed stems.
        hides: Splashed with salt water, they wake and grip whatever is nearest, until they dry.
        cache: between the stems
  - text: Organ loft
    also: Chiming cave
    tags: side
    fittings: stalagmites
    order: 6
    job: organist
    task: tuning a stalactite with a file
    sense:
      - The rock hums along with any voice.
      - A low note is felt in the back teeth.
      - Drips pick out most of a tune.
    features:
      - text: stone pipes
        seen: Stone pipes hang in ranks, bruised by mallets.
        hides: Striking the worn spots from left to right plays a lullaby; listening beasts $<save/resist> or doze for $<a turn>.
        cache: behind the pipes
        prop: organ
        tags: rings, noise
      - text: pedal frame
        seen: A pedal frame works felt hammers on long wires.
        hides: Wound up, it drums on the rock by itself for $<a turn>, and draws wandering monsters here.
        cache: under the pedals
        prop: machine
        tags: turns, noise
      - text: rock gong
        seen: A rock gong is pitted with cup marks.
        hides: One blow shatters all uncovered glass nearby. Broken spectacles lie about.
        cache: in the gap beneath the gong
        prop: boulders
        tags: rings, noise, breaks
      - text: concert bill
        seen: A concert bill promises the Human Bat, in person.
        hides: Its tune is printed below. Hum it, and something hums along; make a wandering check.
        cache: behind the concert bill
        tags: writing
  - text: Glow-worm grotto
    also: False heaven
    tags: side
    fittings: webs
    order: 7
    job: worm-keeper
    task: letting out the evening's gnats
    sense:
      - Sticky threads brush the face.
      - Moth wings lie about like petals.
      - Blue specks overhead dim at every noise.
    features:
      - text: snare threads
        seen: Glowing snare threads hang in beaded curtains.
        hides: Wound on a stick, they give a candle's light until somebody shouts.
        cache: stuck high among the threads
        prop: webs
        tags: lit, hangs, light, takes
      - text: stargazer's couch
        seen: A stargazer's couch is tilted towards the roof.
        hides: Whoever lies back $<saves/resist easy> or stares for $<a turn>, while threads descend towards their face.
        cache: under the headrest
        prop: bed
        tags: seat, still
      - text: gnat tub
        seen: A gnat tub whines under its lid.
        hides: Opened, it frees a cloud of gnats. For three rounds, all here are at $<-2 to hit> and cannot cast spells.
        cache: tied under the lid
        prop: vat
        tags: holds
      - text: jam jars
        seen: Several jam jars with string handles wait in a row.
        hides: Each holds a glow-worm, good for a candle's light while fed a drop of blood.
        cache: behind the jars
        prop: jars
        tags: holds, light, takes
  - text: Clay wallow
    also: Boot trap
    tags: side
    order: 5
    job: duckboard-layer
    task: going back for a boot
    sense:
      - The clay sucks at every step, and holds.
      - Long drag marks cross the mud.
      - It smells like a potter's apron.
    features:
      - text: mud pit
        seen: A mud pit is studded with abandoned boots.
        hides: Some of the boots still have feet in them. A coat of the mud hides body heat and scent for an hour.
        cache: under a board beside the pit
        prop: pit
      - text: clay heads
        seen: Clay heads, left by passers-by, crowd a bank.
        hides: The freshest are of the party. Damage one, and its original takes $<1d4 damage/psychic>.
        cache: behind the bank
        prop: statues
        tags: figure, breaks
      - text: bogged barrow
        seen: A bogged barrow is loaded with duckboards.
        hides: The boards would cover $<thirty feet> of mud. The bottom one has been bitten from below.
        cache: between the lowest boards
        prop: cart
        tags: takes
      - text: skid mark
        seen: A long skid mark in the clay ends in nothing.
        hides: Finger furrows run beside it. Anyone stepping close $<saves/dodge> or sinks to the waist until hauled out.
        cache: buried beside the skid mark
  - text: Wind hole
    also: Blowing cave
    tags: side
    order: 4
    job: ham-hanger
    task: tying down the hams
    sense:
      - The hill breathes out, long and cold.
      - Every flame lies on its side.
      - A thin whistle climbs, and never arrives.
    features:
      - text: whirligig
        seen: A whirligig, spun by the draught, drives a grindstone, sharpening nothing.
        hides: $<A turn>'s grinding gives a blade +1 damage for one fight. The screech carries.
        cache: under the grindstone's trough
        prop: wheel
        tags: turns, noise
      - text: prayer rags
        seen: Prayer rags stream from a line, cracking like whips.
        hides: Each names someone lost below. Untie one, and it streams towards the nearest corpse.
        cache: behind the prayer rags
        prop: hanging
        tags: hangs, writing
      - text: drying frame
        seen: A drying frame holds hams as hard as mallets.
        hides: Each ham serves as a club, or as three rations after a day's boiling.
        cache: behind the frame
        prop: rack
        tags: hangs, takes
      - text: tethered kite
        seen: A tethered kite bumps along the roof.
        hides: It can fly a line across any gap. Its last message reads SEND DOWN MORE STRING.
        cache: under the kite's tether stone
        tags: hangs, writing
  - text: Rimstone terraces
    also: Stepped pools
    tags: side, wet
    order: 5
    job: cress-grower
    task: aiming a lamp at the cress
    sense:
      - Water slips from lip to lip, lisping.
      - Frilled stone edges catch the toes.
      - Green reflections wobble on the roof.
    features:
      - text: warm basin
        seen: A warm basin steams, with soap on its rim.
        hides: $<A turn>'s soak heals $<1 hit point/healing>, once a day. Armour must come off.
        cache: on a ledge above the basin
        prop: pool
        tags: water, still
      - text: rimstone dam
        seen: A rimstone dam is plugged with a wooden bung.
        hides: Pull the bung, and a round later everyone below $<saves/force hard> or is knocked down.
        cache: in a niche above the bung
        prop: lever
        tags: water
      - text: tilted mirror
        seen: A tilted mirror leans over floating trays of cress.
        hides: It has stored years of lamplight. Rubbed, it dazzles one foe for a round, once.
        cache: behind the mirror
        prop: mirror
        tags: shines
      - text: toy boat
        seen: A toy boat is stranded on a rim.
        hides: Set afloat in any water, it sails towards the nearest gold.
        cache: in a niche beside the boat
        tags: takes
  - text: Blind fishery
    also: Olm shallows
    tags: side, wet
    fittings: nets
    order: 6
    job: fisher
    task: baiting a hook with a bell
    sense:
      - Tiny mouths try the bootlaces.
      - Pink flickers scatter from each footfall.
      - The water smells of cucumber.
    features:
      - text: wicker traps
        seen: Wicker traps are pegged across the current.
        hides: They hold 1d6 transparent fish. Kept in a jar, a fish turns to face the nearest footsteps.
        cache: in a crock among the traps
        prop: baskets
        tags: holds, takes
      - text: stew pond
        seen: A stew pond is walled off with cobbles.
        hides: It holds one blind white newt, two centuries old, which thrashes a round before anything enters the water.
        cache: in the pond's wall
        prop: pool
        tags: water
      - text: angler's bench
        seen: An angler's bench stands on a rock, rod propped ready.
        hides: The rod is baited with a tiny bell, since blind fish bite on noise. $<A turn>'s fishing lands a meal.
        cache: in the creel beneath the bench
        prop: benches
        tags: seat
      - text: record catch
        seen: A record catch is outlined in chalk on the wall.
        hides: The fish was $<nine feet> long, with arms. The barbed gaff beneath is bent, but usable.
        cache: in a hole beneath the outline
        tags: takes
  - text: Washing place
    also: Laundry stream
    tags: side, wet
    fittings: hanging
    order: 2
    job: cloth-washer
    task: wringing out the cheesecloths
    sense:
      - Grey suds turn slowly on the water.
      - Lye prickles in the nose.
      - A drowned shirt slides past, arms out.
    features:
      - text: washing line
        seen: A washing line holds sheets that have never dried.
        hides: Worn wet, a sheet wards off a single blast of fire.
        cache: pegged inside a pillowcase
        prop: hanging
        tags: hangs, takes
      - text: mangle
        seen: A mangle stands rusting on a shoal.
        hides: Its gears will wind in a rope with the strength of six.
        cache: behind the rollers
        prop: press
        tags: turns
      - text: beating stone
        seen: A beating stone is worn to a saddle.
        hides: Washday gossip has soaked into it. A slap squeezes out a voice, saying that the mayor of $town waters the milk.
        cache: under the stone's downstream end
        prop: boulders
        tags: seat, noise
      - text: ash soap
        seen: Ash soap is stacked on a ledge, in grey bricks.
        hides: One brick gets an armoured person through any squeeze.
        cache: behind the soap
        tags: takes
  - text: Thunder pot
    also: Spray chamber
    tags: side, wet
    fittings: boulders
    order: 7
    job: churn-scourer
    task: shouting something for the third time
    sense:
      - Falling water drowns anything below a shout.
      - Spray comes from every direction, including below.
      - Torches spit and cower.
    features:
      - text: cascade
        seen: A cascade drops from a slot in the roof.
        hides: There is standing room behind it, and two sets of initials in a heart.
        cache: behind the falling water
        prop: fountain
        tags: water
      - text: swirl hole
        seen: A swirl hole grinds a boulder round and round.
        hides: Rusty iron dipped for a round comes out bright; left for two, it is ground away.
        cache: on a ledge above the swirl
        prop: well
        tags: water
      - text: chain ladder
        seen: A chain ladder thrashes in the spray.
        hides: It is $<thirty feet> long, and a flick from below unhooks it. It clanks when carried.
        cache: behind the chain ladder
        prop: ladder
        tags: hangs, takes, noise
      - text: hand signs
        seen: Hand signs are pictured on the rock, with meanings.
        hides: $<A turn>'s study teaches STOP, RUN and BEHIND YOU. The picture for BEHIND YOU is worn smooth with use.
        cache: in a crack under the hand signs
        tags: writing, still
