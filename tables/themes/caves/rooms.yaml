# The kinds of room in the caves, with first impressions and features.
rooms:
  - text: Fern mouth
    also: Ivy porch
    tags: entrance
    sense:
      - Warm air meets cold, and turns to fog.
      - Wild garlic gives way to wet stone.
      - Last year's leaves crunch underfoot.
    features:
      - text: ash roots
        seen: Ash roots grip the roof like knuckles.
        hides: A lifeline is tied to one. After ten feet it has been bitten through.
        cache: wedged among the roots
        prop: roots
      - text: candle shelf
        seen: A candle shelf says TAKE ONE, BRING ONE BACK.
        hides: Three candles remain, beside 31 notches for taken and nine for brought.
        cache: at the back of the shelf
        prop: shelves
      - text: dipper's nest
        seen: A dipper's nest bulges from a mossy ledge.
        hides: It is lined with fuse cord, a minute's worth if unpicked.
        cache: behind the nest
        prop: nest
      - text: carved claim
        seen: A carved claim gives $founder everything from here down.
        hides: A later hand has added AND WELCOME TO IT.
        cache: in a crack beneath the lettering
  - text: Shepherd's shelter
    also: Sheepfold
    tags: entrance
    sense:
      - It smells of wet fleece and old smoke.
      - Sheep have polished the rock to knee height.
      - Wisps of wool stream in the draught.
    features:
      - text: hurdles
        seen: Hazel hurdles are lashed into a lambing pen.
        hides: Each makes an eight-foot bridge, good for one person at a time.
        cache: under the pen's straw
        prop: cage
      - text: fire ring
        seen: A fire ring is heaped with gorse, ready to light.
        hides: The gorse flares for three rounds; every bat within earshot leaves.
        cache: under the flattest hearthstone
        prop: fire
      - text: bracken bed
        seen: A bracken bed is fenced along one side.
        hides: Its sharpened stakes point into the hill. One serves as a spear.
        cache: deep in the bracken
        prop: bed
      - text: sheep tally
        seen: A sheep tally in red raddle dwindles down the wall.
        hides: The last five losses are blamed on $boss.
        cache: behind the raddle pot
  - text: Swallet
    also: Stream sink
    tags: entrance, wet
    sense:
      - The hill drinks a brook here, with bad manners.
      - Peat-brown water tugs at the ankles.
      - Yellow foam turns slowly in the eddies.
    features:
      - text: iron grille
        seen: An iron grille leans in the current, thatched with sticks.
        hides: It has strained out a hat, a paddle and a corked, empty flask.
        cache: snagged low on the grille
        prop: grate
      - text: coracle
        seen: A coracle bumps at the end of its tether.
        hides: It carries two, weighs little, and spins if both paddle.
        cache: lashed under the seat
        prop: boat
      - text: flood bell
        seen: A flood bell hangs above a cork float.
        hides: Lift the float and it rings. Cave dwellers who hear it climb for safety.
        cache: tied up inside the bell
        prop: bell
      - text: tidemarks
        seen: Dated tidemarks climb the wall.
        hides: The highest, well overhead, is labelled NEXT TIME. Loops of rope wait above it.
        cache: on a ledge above the marks
  - text: Daylight hole
    also: Fallen roof
    tags: entrance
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
      - text: windlass
        seen: A windlass is bolted to a boulder, its rope slack.
        hides: Sixty feet are sound. The last ten have been gnawed for the grease.
        cache: inside the hollow drum
        prop: winch
      - text: elder sapling
        seen: An elder sapling strains upward, white and leggy.
        hides: Carry a sprig, and its leaves turn towards the nearest daylight.
        cache: buried between its roots
        prop: roots
      - text: lunch basket
        seen: A lunch basket dangles on a string from above.
        hides: The pie is today's. A note begs someone called Dad to come home.
        cache: under the napkin
  - text: Stone forest
    also: Dripstone grove
    tags: hub
    sense:
      - Drips fall on a hundred different notes.
      - Shadows step aside as the light moves.
      - Everything gleams like wet candle wax.
    features:
      - text: stalagmites
        seen: Stalagmites crowd together, some wearing hats.
        hides: The hats are waymarks. Each has THIS ONE AGAIN inked in the band.
        cache: under the tallest hat
        prop: stalagmites
      - text: unfinished column
        seen: An unfinished column lacks one inch in the middle.
        hides: A wager on the date of joining is scratched here, signed $founder.
        cache: in a hollow at its foot
        prop: pillar
      - text: toppled stalactite
        seen: A toppled stalactite lies in drums, ringed like a tree.
        hides: The drums roll well. One bowls over anything smaller than a pony.
        cache: in the hollow core
        prop: rubble
      - text: guide string
        seen: A guide string zigzags from knob to knob.
        hides: Followed faithfully, it makes a loop. Someone has retied it. Yields ninety feet.
        cache: in a bag on the string
  - text: Bull gallery
    also: Painted herd
    tags: hub
    sense:
      - Red cattle seem to jog in moving light.
      - Painted hooves run overhead, hundreds of them.
      - The air tastes of charcoal and tallow.
    features:
      - text: bull boulder
        seen: A bull boulder needed only an eye painted on.
        hides: Slap its flank and hoofbeats thunder for a round. Animals check morale.
        cache: beneath the dewlap
        prop: statue
      - text: pole scaffold
        seen: A pole scaffold reaches the highest paintings.
        hides: It bears one climber. Up there, the bulls are chasing the hunters.
        cache: on the top platform
        prop: rack
      - text: stone lamps
        seen: Stone lamps burn on juniper wicks.
        hides: "Carried low, one shows a second picture: everyone present, as stick figures."
        cache: under the biggest lamp
        prop: candles
        tags: lit
      - text: spotted horse
        seen: A spotted horse has been corrected by a better artist.
        hides: Five spots are holes, and make a ladder to a lurking ledge.
        cache: in the highest spot
  - text: Bat roost
    also: Guano floor
    tags: hub
    sense:
      - Ammonia makes the eyes run.
      - The floor is soft, warm and faintly busy.
      - Something like fine rain falls. It is not rain.
    features:
      - text: guano heap
        seen: A guano heap seethes with beetles.
        hides: They strip anything dead to clean bone in a turn.
        cache: an arm's length into the heap
        prop: rubble
      - text: dung sacks
        seen: Dung sacks stand filled and labelled FOR ROSES.
        hides: A thrown sack bursts, and hides all other scents for an hour.
        cache: in the sack tied twice
        prop: sacks
      - text: fowling net
        seen: A fowling net sags between two poles.
        hides: It is too fine for echoes; blind hunters blunder straight into it.
        cache: rolled in the hem
        prop: hanging
      - text: waxed umbrella
        seen: A waxed umbrella stands open, thickly crusted.
        hides: Flapped, it sounds like a very large bat. Smaller ones leave.
        cache: tied among the ribs
  - text: Boulder ruckle
    also: Breakdown
    tags: hub
    sense:
      - Grit trickles down after every loud word.
      - Raw white scars mark the roof.
      - The rock smells freshly struck, like flint.
    features:
      - text: rocking stone
        seen: A rocking stone nods in the draught.
        hides: A child could tip it. It cracks nuts, padlocks and fingers.
        cache: under its rising edge
        prop: slab
      - text: jammed blocks
        seen: Jammed blocks lean together over a crawlspace.
        hides: One unarmoured person fits beneath, out of reach of anything bigger.
        cache: at the crawlspace's far end
        prop: rubble
      - text: flattened handcart
        seen: A flattened handcart sticks out from under a slab.
        hides: The axle pulls free, and makes a six-foot crowbar.
        cache: in the uncrushed toolbox
        prop: cart
      - text: glass strips
        seen: Glass strips are glued across a crack, each dated.
        hides: $founder signed the oldest. All have snapped but one; it snaps now.
        cache: deep in the crack
  - text: Refuge camp
    also: Blanket town
    tags: hub
    sense:
      - Soot from many suppers blackens the roof.
      - Street names are chalked on the floor.
      - A ghost of boiled cabbage lingers.
    features:
      - text: blanket walls
        seen: Blanket walls mark out homes, each with a house number.
        hides: Behind them, people have drawn windows on the rock, with views.
        cache: sewn into a blanket's hem
        prop: hanging
      - text: common pot
        seen: A common pot has its ladle chained on.
        hides: Lines inside the ladle mark the ration, each lower than the last.
        cache: in the ashes beneath
        prop: cauldron
      - text: dresser
        seen: A dresser stands here, every plate unbroken.
        hides: It was carried nine miles. The drawer holds eleven keys to burnt houses.
        cache: behind the best plates
        prop: shelves
      - text: notice slate
        seen: A notice slate is crowded with chalk.
        hides: "Under the lost socks and rotas: DO NOT ANSWER $boss."
        cache: behind the slate
  - text: Sharing floor
    also: Night market
    tags: hub
    sense:
      - Tobacco has stained the stalactites brown.
      - Corks roll underfoot.
      - Tar and cloves hang in the air.
    features:
      - text: beam scale
        seen: A beam scale hangs from a hook of rock.
        hides: One pan has a lead bottom. Buy with that; sell with the other.
        cache: under the stacked weights
        prop: machine
      - text: plank counter
        seen: A plank counter is chalked into thirteen shares.
        hides: Twelve have initials. The thirteenth says THE MAGISTRATE, and is largest.
        cache: strapped beneath the plank
        prop: table
      - text: tea chests
        seen: Tea chests are stencilled HYMN BOOKS.
        hides: One really is hymn books, and has been kicked.
        cache: under the top layer
        prop: crates
      - text: spout lantern
        seen: A spout lantern hangs unlit on a spike.
        hides: It throws a coin-sized beam sixty feet, unseen from the side.
        cache: in the oil compartment
  - text: Dancing floor
    also: Candle ballroom
    tags: hub
    sense:
      - Heels have worn the flowstone to a shine.
      - Wax of six colours dribbles down the walls.
      - Every footstep comes back in waltz time.
    features:
      - text: chandelier
        seen: A cartwheel chandelier hangs from a cleated chain.
        hides: "Slip the cleat and it drops on the middle: save or be pinned."
        cache: on top of the hub
        prop: chains
      - text: fiddlers' ledge
        seen: A fiddlers' ledge is cushioned with mouldy velvet.
        hides: Anything said from it sounds like six people saying it.
        cache: inside a cushion
        prop: dais
      - text: painted footprints
        seen: Painted footprints, numbered, loop across the floor.
        hides: Dance them through and step twelve sounds hollow.
        cache: under step twelve
        prop: circle
      - text: dance card
        seen: A dance card hangs by its ribbon.
        hides: $founder is down for all but one. Sign for that, and cold arms oblige.
        cache: in the cranny behind it
  - text: Whispering gallery
    also: Echo parliament
    tags: hub
    sense:
      - A cough comes back seven times.
      - Breathing sounds as if it is someone else's.
      - Buckles and scabbards ring like a smithy.
    features:
      - text: listening seat
        seen: A listening seat is worn into the flowstone.
        hides: The sitter hears any wandering monster a full turn before it comes.
        cache: in the hollow behind the headrest
        prop: throne
      - text: stoppered jars
        seen: Stoppered jars are labelled with dates.
        hides: "Each holds one echo. Three remain: a scream, a sneeze, and \"Over here!\""
        cache: in the undated jar
        prop: urns
      - text: speaker's stump
        seen: The speaker's stump is a stalagmite, sawn flat.
        hides: Speak from it and your voice comes from wherever you point.
        cache: in a crack behind the stump
        prop: pillar
      - text: shouting tariff
        seen: "A shouting tariff is painted up: names, a penny."
        hides: Shout your own, and the echo answers "$boss".
        cache: behind the penny box
  - text: Ferry lake
    also: Still mere
    tags: hub, wet
    sense:
      - The roof hangs upside down in the water.
      - One ripple crosses, and is a long time returning.
      - Boots find the clear water before eyes do.
    features:
      - text: punt
        seen: A punt lies moored, with a fare box aboard.
        hides: Put in a penny and it poles itself wherever you point.
        cache: under the stern boards
        prop: boat
      - text: ferry chain
        seen: A ferry chain dips into the water, dripping.
        hides: Haul, and after ten feet something politely hauls back.
        cache: wired to a sunken link
        prop: chains
      - text: islet
        seen: An islet of calcite has room for one picnic.
        hides: The picnic has turned to stone, except for the corked and excellent cider.
        cache: in the stone hamper
        prop: dais
      - text: calcite rafts
        seen: Calcite rafts float about, thin as wafers.
        hides: Any ripple sinks them, so gaps show where something has waded today.
        cache: on the bottom, beneath them
  - text: Watersmeet
    also: Braided streams
    tags: hub, wet
    sense:
      - One ankle is warm, the other freezing.
      - Brown water and clear run side by side, unmixed.
      - Pebbles click along the bottom.
    features:
      - text: stepping stones
        seen: Stepping stones cross the current in a neat line.
        hides: The fourth is painted cork, anchored by a string.
        cache: on the cork stone's string
        prop: rubble
      - text: whirlpool
        seen: A whirlpool has been turning one clog for years.
        hides: Whatever is dropped in vanishes, and bobs up again in exactly a turn.
        cache: jammed in the clog
        prop: pool
      - text: water hammer
        seen: A toy water hammer knocks on a pan.
        hides: It has knocked for so long that stopping it brings someone to look.
        cache: under the pan
        prop: machine
      - text: message bottles
        seen: Message bottles jostle in an eddy.
        hides: All are from $founder, asking the finder to say where this stream comes out.
        cache: in the bottle riding lowest
  - text: Hermit's cell
    also: Anchorhold
    tags: dead-end
    when: not large
    sense:
      - It smells of one person, over many years.
      - A path is worn in the floor, pacing length.
      - Nutshells crackle underfoot.
    features:
      - text: stone bed
        seen: A stone bed has a stone pillow.
        hides: The pillow is grey felt, cunningly painted, and stuffed with goose down.
        cache: inside the pillow
        prop: bed
      - text: drip bowl
        seen: A drip bowl fills on a little altar.
        hides: It fills once a day. Drinking it all serves for a day's meals.
        cache: behind the altar
        prop: altar
      - text: writing ledge
        seen: A writing ledge holds a treatise on solitude.
        hides: Page one is noble. The other ninety are about a neighbour's goat.
        cache: under the treatise
        prop: desk
      - text: hair shirt
        seen: A hair shirt stands in the damp by itself.
        hides: It is as good as leather armour. The wearer cannot sleep, even by magic.
        cache: inside the shirt
  - text: Bear den
    also: Winter beds
    tags: dead-end
    sense:
      - Claw marks start at head height and go up.
      - Old musk clings to the rock.
      - The walls are buffed smooth by fur.
    features:
      - text: clay hollow
        seen: A clay hollow is scooped out, broad as a haywain.
        hides: Lie in it and save, or sleep until someone says that it is spring.
        cache: under the matted hair
        prop: nest
      - text: bear skull
        seen: A bear skull sits squarely on a stone block.
        hides: Smear honey or fat on its teeth, and no beast attacks you first today.
        cache: inside the braincase
        prop: altar
      - text: long bones
        seen: Long bones lie sorted by size.
        hides: One has five finger holes, and plays a note that stills bats.
        cache: under the thigh bones
        prop: bones
      - text: small footprints
        seen: Small footprints, set hard, walk beside a bear's.
        hides: They go round twice. Then only the bear's, a little deeper.
        cache: in the deepest paw print
  - text: Hand chapel
    also: Wall of palms
    tags: dead-end
    sense:
      - Red handprints swarm over the roof.
      - The rock is as warm as skin.
      - There is a feeling of being waved at.
    features:
      - text: blowpipes
        seen: Bone blowpipes lie on a slab, beside wet ochre.
        hides: Stencil your hand here, and the next time you fall, something catches your wrist.
        cache: under the slab's lip
        prop: slab
      - text: pressed column
        seen: A pressed column is dented all over by fingers.
        hides: One set fits yours. It gives a brief squeeze.
        cache: in the deepest dent
        prop: pillar
      - text: lifting stone
        seen: A lifting stone stands below a row of babies' prints.
        hides: From on top, you see each print has a grown one beside it, steadying.
        cache: behind the stone
        prop: dais
      - text: pointing hand
        seen: One pointing hand breaks the pattern.
        hides: It turns, too slowly to watch, to follow $boss.
        cache: in a crevice under the wrist
  - text: Brandy hole
    also: Tubmen's store
    tags: dead-end
    sense:
      - The fumes alone are worth a fine.
      - Even the mould here looks tipsy.
      - The floor is sticky, and smells of plums.
    features:
      - text: kegs
        seen: Kegs are roped in pairs, for carrying.
        hides: One still holds four flasks of spirit. It burns like oil.
        cache: in the keg that rattles
        prop: barrels
      - text: copper tub
        seen: A copper tub is crusted with burnt sugar.
        hides: A recipe is scratched inside. "Ten Years Old" takes twenty minutes.
        cache: under the false bottom
        prop: vat
      - text: false stalagmites
        seen: False stalagmites show their canvas at the seams.
        hides: They are hollow, with eyeholes. Each hides one crouching person.
        cache: inside the fattest
        prop: stalagmites
      - text: exciseman's coat
        seen: An exciseman's coat is nailed up by the cuffs.
        hides: It fits most people, and makes smugglers run or shoot.
        cache: in the coat's lining
  - text: Mother vault
    also: Mould nursery
    tags: dead-end
    sense:
      - Blue fur softens every edge.
      - The smell has a texture.
      - Breath raises little puffs from the walls.
    features:
      - text: rye loaves
        seen: Rye loaves sit in rows, blue to the heart.
        hides: Bound on a wound, a slice stops any festering. There are six good slices.
        cache: inside the heaviest loaf
        prop: shelves
      - text: mother crock
        seen: The mother crock wears a knitted jacket.
        hides: A label says FEED DAILY. Given milk, it purrs; otherwise it spits.
        cache: under the jacket
        prop: urns
      - text: eldest cheese
        seen: The eldest cheese is kept in a cage.
        hides: The bars are bent outward. A sliver is a day's food, and a night's nightmares.
        cache: under the cage's tray
        prop: cage
      - text: cheese iron
        seen: A cheese iron hangs on a ribbon.
        hides: It bores a neat spyhole through anything softer than oak.
        cache: in the borehole behind it
  - text: Crystal pocket
    also: Dogtooth grotto
    tags: dead-end
    sense:
      - Light breaks into splinters on every side.
      - The floor crunches like frost.
      - Sleeves snag on tiny points.
    features:
      - text: dogtooth spar
        seen: Dogtooth spar juts out in yellow fangs.
        hides: Worthless to jewellers, but a sackful of tips serves as caltrops.
        cache: far back between the fangs
        prop: crystals
      - text: clear block
        seen: A clear block of calcite doubles whatever is behind it.
        hides: Seen through it, illusions and liars stay single. A chip works once.
        cache: behind the block, appearing twice
        prop: slab
      - text: packing crate
        seen: A packing crate is half full of crystal souvenirs.
        hides: Each is labelled THE LAST OF ITS KIND. There are sixty. Monsters believe labels.
        cache: down in the straw
        prop: crates
      - text: gypsum flower
        seen: A gypsum flower curls from the wall.
        hides: A card forbids picking, by order of $founder. It is glued back on.
        cache: in the hole behind its stem
  - text: Ice hole
    also: Snow larder
    tags: dead-end
    sense:
      - Nostrils freeze at the first breath.
      - Frost feathers grow on the rock.
      - Wet boots stick at every step.
    features:
      - text: ice blocks
        seen: Ice blocks are crated in sawdust.
        hides: Each lasts six hours, and will prop up anything until then.
        cache: frozen into the bottom block
        prop: crates
      - text: ice column
        seen: An ice column has something brown in it.
        hides: An hour's chipping frees a woolly calf, extinct and perfectly edible.
        cache: a hand deep in the ice
        prop: pillar
      - text: sledge
        seen: A sledge stands loaded with saws and tongs.
        hides: It hauls four people's burdens over flowstone, and has no brake.
        cache: under the saws
        prop: cart
      - text: pewter mould
        seen: A pewter mould, swan-shaped, sits in packed snow.
        hides: It holds lemon ice, with one spoonful gone. The spoon is still warm.
        cache: in the snow beneath
  - text: Hiding hole
    also: Children's corner
    tags: dead-end
    sense:
      - Sheepskins pinned to the rock swallow every sound.
      - HUSH is chalked at three different heights.
      - It smells of wool and cold porridge.
    features:
      - text: cradle
        seen: A cradle has its rockers wrapped in rags.
        hides: The rags, tied over boots, silence one person's steps for a day.
        cache: under the mattress
        prop: bed
      - text: packed trunk
        seen: A packed trunk stands strapped, ready to go.
        hides: It holds clean clothes for going home in, all long outgrown.
        cache: among the folded shirts
        prop: chest
      - text: clay village
        seen: A clay village is laid out on a table.
        hides: Every house has a name. Someone has carefully put the roofs back on.
        cache: under the clay mill
        prop: table
      - text: height marks
        seen: Chalked height marks go up the wall, year by year.
        hides: One set stops at five feet. Another, labelled MY FRIEND, carries on to nine.
        cache: above the highest mark
  - text: Sump
    also: Drowned crawl
    tags: dead-end, wet
    sense:
      - The water gulps, pauses, and gulps again.
      - Foam clings to the roof.
      - Cold grips the shins like a pair of hands.
    features:
      - text: green pool
        seen: A green pool slopes away under the rock.
        hides: Twenty feet in is an air pocket, where one person could hide all day.
        cache: on the air pocket's ledge
        prop: pool
      - text: diving barrel
        seen: A diving barrel has a window and two leather sleeves.
        hides: It holds a turn's air. The maker's guarantee is on the inside.
        cache: down the left sleeve
        prop: barrels
      - text: line reel
        seen: A line reel pays out into the water, taut.
        hides: Three tugs get three back. Wound in, the line ends in a neat bow.
        cache: behind the reel
        prop: winch
      - text: folded clothes
        seen: Folded clothes wait on a ledge, boots on top.
        hides: A note says BACK IN A MINUTE. Stone has grown over the laces.
        cache: in the left boot
  - text: Pearl basin
    also: Splash cups
    tags: dead-end, wet
    sense:
      - Something rattles softly, like dice in a cup.
      - Drips fall hard enough to sting.
      - The water is white as skimmed milk.
    features:
      - text: cave pearls
        seen: Cave pearls jiggle in a nest of stone.
        hides: Mere limestone, but a handful underfoot will floor a pursuer.
        cache: under the pearls
        prop: nest
      - text: seeding tray
        seen: A seeding tray holds beads, teeth and peas, half coated.
        hides: A card gives the ripening time, 400 years, and the initials of $founder.
        cache: under the tray
        prop: rack
      - text: splash font
        seen: A splash font has built itself under the heaviest drip.
        hides: A blade left in it for a turn comes out razor sharp, and brittle.
        cache: in the font's silt
        prop: fountain
      - text: stone egg
        seen: A stone egg turns over and over in the current.
        hides: Cracked, it frees a toad, which asks who is king now and can smell poison.
        cache: in the socket beneath
  - text: Lamp store
    also: Tallow hole
    tags: dead-end
    sense:
      - Mutton fat coats the back of the throat.
      - A thumb has drawn suns in the soot.
      - Every ledge wears a beard of wax.
    features:
      - text: hour candles
        seen: Unlit hour candles stand ready, banded like wasps.
        hides: The lowest band of each is lettered YOU SHOULD HAVE TURNED BACK. Six remain.
        cache: sealed in the stoutest candle
        prop: candles
      - text: oil jars
        seen: Oil jars are marked with a ladder of dates.
        hides: The oil floats on water, added to hide the pilfering. Two flasks can be skimmed.
        cache: under the water, in a jar
        prop: urns
      - text: tally board
        seen: A tally board hangs over a rack of lamps.
        hides: Each borrower left a tag. Hook one holds that of $founder, long overdue.
        cache: inside a dented lamp
        prop: rack
      - text: last match
        seen: A last match is mounted behind glass.
        hides: It lights first time, even under water, and burns for three rounds.
        cache: behind the mount
  - text: Stone jaws
    also: Gullet
    tags: threshold
    sense:
      - The draught goes in, stops, and comes out warmer.
      - Iron stains the wet rock gum-red.
      - Drips hang in long, slow strings.
    features:
      - text: fangs
        seen: Dripstone fangs meet like a shut trap.
        hides: Some are sawn nearly through, ready to topple on whatever gives chase.
        cache: behind the back teeth
        prop: stalagmites
      - text: flowstone tongue
        seen: A flowstone tongue lolls across the floor.
        hides: It is slick as soap. Anything running over it saves or falls.
        cache: under the tongue's tip
        prop: slab
      - text: wedged oar
        seen: A wedged oar props a sagging lip of rock.
        hides: Kick it out and rubble falls a round later, barring pursuit for a turn.
        cache: lashed to the blade
        prop: pillar
      - text: rag ends
        seen: Rag ends flutter from the sharpest points.
        hides: All were torn from people leaving. One is scrawled "$boss knows".
        cache: knotted in a rag
  - text: Last camp
    also: Turning back
    tags: threshold
    sense:
      - Many boots have shuffled here, deciding.
      - Pipe ash lies in small, nervous heaps.
      - The chalk arrows all point the other way.
    features:
      - text: bedrolls
        seen: Five bedrolls lie round a drawn set of straws.
        hides: Four straws are long. Four bedrolls were left in a hurry.
        cache: in the tidy bedroll
        prop: bed
      - text: spirit stove
        seen: A spirit stove holds a kettle, filled and ready.
        hides: There is tea for six. Drinkers get +1 on their next save against fear.
        cache: in the tea caddy
        prop: brazier
      - text: cairn
        seen: A cairn has a name on every stone.
        hides: Each marks someone who never came back. Call one aloud, and they parry one blow.
        cache: under the capstone
        prop: rubble
      - text: survey
        seen: A survey is pinned to the rock, one edge blank.
        hides: The last note reads "Will ask $boss for directions."
        cache: in the map case
  - text: Warning wall
    also: Black frieze
    tags: threshold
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
      - text: clay sentries
        seen: Clay sentries squat in a row, hands over their eyes.
        hides: Prise down a hand, and the sentry whispers what $boss is doing now.
        cache: inside the cracked sentry
        prop: statues
      - text: ochre line
        seen: An ochre line rings the floor, repainted many times.
        hides: Those who daub their faces from it cannot be surprised for a turn.
        cache: under the paint pot
        prop: circle
      - text: warnings
        seen: Warnings are scratched up in four alphabets.
        hides: The oldest is just a picture of someone lying down, in two places.
        cache: in a crack among the letters
  - text: Black ford
    also: Toll water
    tags: threshold, wet
    sense:
      - The current leans on the knees, urging retreat.
      - Black pebbles make the shallows look bottomless.
      - The water shivers to a slow beat.
    features:
      - text: hand chain
        seen: A hand chain is slung just above the water.
        hides: It ends at a hidden clapper. Waders who touch it announce themselves.
        cache: hooked to the last staple
        prop: chains
      - text: toll post
        seen: A toll post carries a bowl and a price list.
        hides: Every price is struck out, and ASK $boss cut beneath.
        cache: under the bowl
        prop: pillar
      - text: holed skiff
        seen: A holed skiff lies keel up on a shoal.
        hides: Three can wade along beneath it, passing for driftwood.
        cache: jammed in the bow
        prop: boat
      - text: stilts
        seen: Stilts lean against the wall, one pair short.
        hides: They cross water without a ripple; things that hunt by touch miss the wearer.
        cache: on the ledge they reach
  - text: Ripening cave
    also: Cheese gallery
    tags: side
    sense:
      - The smell arrives like a slap with a sock.
      - The air is cool, damp and faintly nutty.
      - Mite dust lies brown along every ledge.
    features:
      - text: cheese racks
        seen: Cheese racks sag under grey, furred wheels.
        hides: "One in six is sound: a week's food, and impossible to sneak with."
        cache: in a hollowed wheel
        prop: rack
      - text: turning table
        seen: A turning table is chalked with a rota.
        hides: $founder has the first shift. Somebody ticked off yesterday's.
        cache: in the table's drawer
        prop: table
      - text: great wheel
        seen: A great wheel of cheese stands on edge, chocked.
        hides: Unchocked, it rolls for 2d6 damage, and is unharmed.
        cache: behind a plug of rind
      - text: tool shelf
        seen: A tool shelf holds brushes and one tiny hammer.
        hides: The hammer finds hollows in cheese, and does as well on walls.
        cache: in a hollow behind the shelf
        prop: shelves
  - text: Dairy
    also: Curd house
    tags: side
    sense:
      - Sour milk has got into the stone.
      - Everything has been scrubbed, even the stalactites.
      - Whey has etched white runnels in the floor.
    features:
      - text: cheese press
        seen: A cheese press is weighted with a boulder.
        hides: Its screw will burst any strongbox, and flatten what is in it.
        cache: under the pressing board
        prop: machine
      - text: curd vat
        seen: A curd vat has grown a skin like a drum's.
        hides: It bears a person's weight, and bounces them ten feet up. Twice.
        cache: sunk beneath the skin
        prop: vat
      - text: muslin bags
        seen: Muslin bags hang in a dripping row.
        hides: Tied over the face, the cloth keeps out spores. There is enough for four.
        cache: in the bag that is dry
        prop: hanging
      - text: rennet bottle
        seen: A rennet bottle is marked ONE DROP ONLY.
        hides: A drop sets a bucket of anything solid. The bottle would set a pond.
        cache: in the niche behind it
  - text: Petrifying drip
    also: Stone wardrobe
    tags: side
    sense:
      - A fine spray dries white on the skin.
      - Hair stiffens within minutes.
      - The air tastes of chalk.
    features:
      - text: hung keepsakes
        seen: "Hung keepsakes have turned to stone: gloves, dolls, a wig."
        hides: The wig serves as a helmet. Its ticket says "$founder, to be called for".
        cache: inside a stone glove
        prop: rack
      - text: limy spout
        seen: A limy spout dribbles over a swollen lip.
        hides: Rope or cloth soaked here sets rigid in a turn, in any shape.
        cache: crusted under the lip
        prop: fountain
      - text: seated figure
        seen: A seated figure of flowstone holds a stone sandwich.
        hides: It is a hollow shell. The sitter wriggled out at the back.
        cache: inside the shell
        prop: statue
      - text: stone letter
        seen: A stone letter hangs from a peg, still sealed.
        hides: Cracked open, it proposes marriage, urgently. The addressee, now ninety, lives in town.
        cache: behind the letter
  - text: Ochre workshop
    also: Paint kitchen
    tags: side
    sense:
      - Red dust finds every crease of the skin.
      - Trial strokes cover the rock, mostly legs.
      - Burnt bone and rancid fat scent the air.
    features:
      - text: grinding slab
        seen: A grinding slab is dished and stained crimson.
        hides: There is powder enough to show up one invisible thing, or many tracks.
        cache: under the slab
        prop: slab
      - text: mussel shells
        seen: Mussel shells of paint line a ledge.
        hides: The black is still wet. A mouse drawn with it runs off along the wall.
        cache: behind the shells
        prop: shelves
      - text: roasting hearth
        seen: A roasting hearth is ringed with yellow earth.
        hides: Heated, the earth turns blood red, and makes very convincing wounds.
        cache: beneath the ashes
        prop: fire
      - text: practice bison
        seen: A practice bison is drawn eleven times, improving.
        hides: The twelfth space is blank. Hoofprints lead away from it.
        cache: in a crack below the blank
  - text: Cave school
    also: Slate corner
    tags: side
    sense:
      - Chalk squeaks underfoot.
      - "An alphabet wanders round the rock: B for bat."
      - Someone has painted the roof sky blue.
    features:
      - text: low benches
        seen: Low benches are carved with initials.
        hides: Under one are a catapult and a rude, accurate drawing of $boss.
        cache: stuck under the back bench
        prop: benches
      - text: teacher's desk
        seen: The teacher's desk is a plank on two stumps.
        hides: "Confiscated: marbles, a whistle, and a finger bone a foot long."
        cache: with the confiscated things
        prop: desk
      - text: tin sun
        seen: A tin sun hangs on a pulley.
        hides: It was hauled up each morning. Polished, it doubles a lantern's reach.
        cache: behind the sun's face
        prop: winch
      - text: nature chart
        seen: A nature chart explains rain, trees and cows.
        hides: "The footnote is sounder: to get out, follow crickets, never fish."
        cache: pinned behind the chart
  - text: Pony lines
    also: Muffled stable
    tags: side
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
      - text: rock manger
        seen: A rock manger has sprouted white oats.
        hides: Any grazing beast will follow a fistful, even a painted one.
        cache: under the sprouts
        prop: niches
      - text: hearse
        seen: A small hearse stands with its plumes drooping.
        hides: It smells of brandy. Its logbook shows the same aunt buried forty times.
        cache: in the aunt's compartment
        prop: cart
      - text: backward horseshoes
        seen: Backward horseshoes hang in sets, with straps.
        hides: They fit over boots, and leave a pony's tracks going the other way.
        cache: in the farrier's nosebag
  - text: Smoke kitchen
    also: Chimney nook
    tags: side
    sense:
      - Tar hangs from the roof in black beads.
      - Kippers haunt the place.
      - A steady draught lifts the hair.
    features:
      - text: banked hearth
        seen: A banked hearth glows under a crack.
        hides: The smoke comes out in a farmhouse chimney. Shout, and the farmer's wife answers.
        cache: on a ledge up the crack
        prop: fire
        tags: lit
      - text: eel rack
        seen: An eel rack is hung with stiff, eyeless eels.
        hides: Six rations. Each also burns for a turn, like a bad torch.
        cache: down the longest eel
        prop: rack
      - text: salt barrel
        seen: A salt barrel has drunk the damp and set hard.
        hides: Chipped out and thrown, a fistful does 1d6 damage to anything slimy.
        cache: set into the salt
        prop: barrels
      - text: recipe
        seen: A recipe for crickets is scratched in the soot.
        hides: It serves forty, and ends "Tell them it is prawns. $founder."
        cache: behind a loose, sooty stone
  - text: Straw gallery
    also: Glass rain
    tags: side
    sense:
      - Hollow stone threads hang everywhere, each with its drop.
      - A loud word sets the roof tinkling.
      - White splinters snap underfoot.
    features:
      - text: long straw
        seen: One long straw reaches from roof to floor.
        hides: Taken down gently, it is a twelve-foot breathing tube or blowpipe.
        cache: in the cup at its base
        prop: pillar
      - text: helictites
        seen: Helictites sprout sideways, like frozen worms.
        hides: The newest tips have all turned to grow away from $boss.
        cache: in the thick of the tangle
        prop: crystals
      - text: trolley rails
        seen: Low trolley rails run beneath the longest points.
        hides: Ride the trolley lying flat to pass unheard. Walking sounds like dropped crockery.
        cache: strapped under the trolley
        prop: rails
      - text: stone bacon
        seen: A rasher of stone bacon hangs, streaked and translucent.
        hides: There is a tooth in it. A broken piece fools any greedy monster once.
        cache: in the fold behind it
  - text: Fossil bed
    also: Old seabed
    tags: side
    sense:
      - The walls are made entirely of small shells.
      - It smells of low tide, far from any sea.
      - Ripple marks corrugate the floor.
    features:
      - text: sea dragon
        seen: A sea dragon's skeleton swims through the rock.
        hides: In its belly is a smaller one; in that, a fish hook, still unbreakable.
        cache: in the eye socket
        prop: bones
      - text: ammonite
        seen: An ammonite the size of a cartwheel lies flat.
        hides: Put an ear to it and hear tomorrow's weather, including floods.
        cache: in the shell's mouth
        prop: circle
      - text: collector's table
        seen: A collector's table is laid with labelled lumps.
        hides: Labels run from "Shell" through "Tooth?" to "It moved". That one is missing.
        cache: among the wrapping papers
        prop: table
      - text: stone lilies
        seen: Stone lilies stand out from the wall on jointed stems.
        hides: Splashed with salt water, they wake and grip whatever is nearest.
        cache: between the stems
  - text: Organ loft
    also: Ringing stones
    tags: side
    sense:
      - The rock hums along with any voice.
      - A low note is felt in the back teeth.
      - Drips pick out most of a tune.
    features:
      - text: stone pipes
        seen: Stone pipes hang in ranks, bruised by mallets.
        hides: Strike the bruises in order for a lullaby; listening beasts save or doze.
        cache: up the pipe that sounds flat
        prop: stalagmites
      - text: pedal frame
        seen: A pedal frame works felt hammers on long wires.
        hides: A punched roll plays it for a turn, with nobody near.
        cache: inside the spare roll
        prop: machine
      - text: rock gong
        seen: A rock gong is pitted with cup marks.
        hides: One blow shatters all uncovered glass nearby. Broken spectacles lie about.
        cache: in the gap beneath
        prop: slab
      - text: concert bill
        seen: A concert bill promises $founder, in person.
        hides: On the back, a listener has counted 30 going in and 31 coming out.
        cache: rolled behind the bill
  - text: Glow-worm grotto
    also: False heaven
    tags: side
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
        tags: lit
      - text: stargazer's couch
        seen: A stargazer's couch is tilted towards the roof.
        hides: A chart names the glow-worms' constellations, with forty years of furious corrections.
        cache: under the headrest
        prop: bed
      - text: gnat tub
        seen: A gnat tub whines under its lid.
        hides: Opened, it frees a cloud that spoils spells and aim for three rounds.
        cache: tied under the lid
        prop: vat
      - text: jam jars
        seen: Several jam jars with string handles wait in a row.
        hides: In one, a grub has spelt PLEASE in silk. Freed, it follows along, glowing.
        cache: in the end jar
  - text: Clay wallow
    also: Boot trap
    tags: side
    sense:
      - Every step ends in a kiss.
      - Everything below the waist is soon one colour.
      - It smells like a potter's apron.
    features:
      - text: mud pit
        seen: A mud pit is studded with abandoned boots.
        hides: All are left boots. A coat of the mud hides body heat and scent.
        cache: in the tallest boot
        prop: pit
      - text: clay heads
        seen: Clay heads, left by passers-by, crowd a bank.
        hides: The freshest are of the party, and rather unkind.
        cache: inside the ugliest head
        prop: statues
      - text: bogged barrow
        seen: A bogged barrow is loaded with duckboards.
        hides: There are thirty feet. The bottom one has been bitten from below.
        cache: between the lowest boards
        prop: cart
      - text: seat print
        seen: A seat print ends a long skid in the clay.
        hides: It is labelled "$founder fell here". Anyone stepping up to read saves or does likewise.
        cache: pressed into the clay
  - text: Wind hole
    also: Bellows
    tags: side
    sense:
      - The hill breathes out, and hats come off.
      - Every flame lies on its side.
      - A thin whistle climbs, and never arrives.
    features:
      - text: whirligig
        seen: A whirligig drives a grindstone, sharpening nothing.
        hides: A turn's grinding gives a blade +1 damage for one fight. The screech carries.
        cache: under the grindstone's trough
        prop: machine
      - text: prayer rags
        seen: Prayer rags stream from a line, cracking like whips.
        hides: Most ask for guidance. One asks for the wind to stop, for five minutes.
        cache: knotted in the heaviest rag
        prop: hanging
      - text: drying frame
        seen: A drying frame holds hams as hard as mallets.
        hides: Each is a club, or three rations after a day's boiling.
        cache: in the hollow ham bone
        prop: rack
      - text: tethered kite
        seen: A tethered kite bumps along the roof.
        hides: It can fly a line across any gap. Its last message reads WARN $founder.
        cache: tied into the tail
  - text: Rimstone terraces
    also: Stepped pools
    tags: side, wet
    sense:
      - Water slips from lip to lip, lisping.
      - Frilled stone edges catch the toes.
      - Green reflections wobble on the roof.
    features:
      - text: warm basin
        seen: A warm basin steams, with soap on its rim.
        hides: A turn's soak heals 1 hit point, once a day. Armour must come off.
        cache: in the soap hollow
        prop: pool
      - text: rimstone dam
        seen: A rimstone dam is plugged with a wooden bung.
        hides: Pull it, and a round later everyone below saves or is swept over.
        cache: tied to the bung
        prop: lever
      - text: tilted mirror
        seen: A tilted mirror leans over floating trays of cress.
        hides: It catches a thread of sun at noon, and can be aimed.
        cache: behind the mirror
        prop: mirror
      - text: toy boat
        seen: A toy boat is stranded on a rim.
        hides: Set afloat in any water, it sails towards the nearest gold.
        cache: under its deck
  - text: Blind fishery
    also: Olm shallows
    tags: side, wet
    sense:
      - Tiny mouths try the bootlaces.
      - Pink flickers scatter from each footfall.
      - The water smells of cucumber.
    features:
      - text: wicker traps
        seen: Wicker traps are pegged across the current.
        hides: They hold 1d6 clear fish. In a jar, one faces the nearest footsteps.
        cache: in the trap weighted down
        prop: cage
      - text: stew pond
        seen: A stew pond is walled off with cobbles.
        hides: Its one olm wears a tag from $founder. It has not moved since.
        cache: under the olm's stone
        prop: pool
      - text: angler's bench
        seen: An angler's bench stands on a rock, rod propped ready.
        hides: The bait is a tiny bell. Down here, everything bites on noise.
        cache: in the creel beneath
        prop: benches
      - text: record catch
        seen: A record catch is outlined in chalk on the wall.
        hides: It is nine feet long, and labelled BAIT.
        cache: in the hole marking its eye
  - text: Washing place
    also: Laundry stream
    tags: side, wet
    sense:
      - Grey suds circle the ankles.
      - Lye prickles in the nose.
      - A lost stocking swims slowly past.
    features:
      - text: washing line
        seen: A washing line holds sheets that have never dried.
        hides: Worn wet, one wards off a single blast of fire.
        cache: pegged inside a pillowcase
        prop: hanging
      - text: mangle
        seen: A mangle stands rusting on a shoal.
        hides: Its gears will wind in a rope with the strength of six.
        cache: behind the rollers
        prop: machine
      - text: beating stone
        seen: A beating stone is worn to a saddle.
        hides: Gossip has soaked in. Each slap squeezes out a sentence, lately about $boss.
        cache: under the stone's downstream end
        prop: slab
      - text: ash soap
        seen: Ash soap is stacked on a ledge, in grey bricks.
        hides: One brick gets an armoured person through any squeeze.
        cache: inside a hollowed brick
  - text: Thunder pot
    also: Spray chamber
    tags: side, wet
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
      - text: swirl hole
        seen: A swirl hole grinds a boulder round and round.
        hides: Rusty iron dipped for a round comes out bright; for two, shorter.
        cache: on a shelf inside the rim
        prop: well
      - text: chain ladder
        seen: A chain ladder thrashes in the spray.
        hides: Thirty feet, unhooked from below with a flick. It clanks when carried.
        cache: wired to the top rung
        prop: chains
      - text: hand signs
        seen: Hand signs are pictured on the rock, with meanings.
        hides: A turn's study teaches STOP, RUN, BEHIND YOU and WHOSE IDEA WAS THIS.
        cache: in a crack under RUN
