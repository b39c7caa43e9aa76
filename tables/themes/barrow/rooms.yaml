# The barrow's kinds of room, with their first impressions and features.
rooms:
  - text: Horned forecourt
    also: Roofed court
    tags: entrance
    fittings: boulders
    order: 0
    job: door-warden
    task: sweeping the sill
    sense:
      - Wool has snagged on every stone.
      - The hill breathes out, slow and cold.
      - White quartz crunches underfoot.
    features:
      - text: blocking stone
        seen: A blocking stone stands rolled aside, on one oak chock.
        hides: Kick the chock and it shuts the way in. Four people can roll it back in $<a turn>.
        cache: in the stone's socket
        prop: boulders
      - text: hailing horn
        seen: A hailing horn hangs by the words "Thieves come quietly".
        hides: Whoever blows it is a guest. The next guardian met asks their business before it strikes.
        cache: in the horn's bell
        tags: rings, noise, hangs
      - text: small clogs
        seen: A row of small clogs waits by the wall, with larger ones beyond.
        hides: Wardens go in barefoot. There are thirty pairs, and nobody has come back for any.
        cache: in the toe of a clog
      - text: quartz king
        seen: A quartz king stands with his face to the inner dark.
        hides: "His back bears the door-law: \"Bring nothing iron. Take nothing gold. Say nothing of the year.\""
        cache: under the king's heel
        prop: statue
        tags: figure, writing, still
  - text: Tribute porch
    also: Tithe door
    tags: entrance
    fittings: baskets
    order: 0
    job: tribute-taker
    task: counting in the barley
    sense:
      - It smells of apples going soft.
      - Chaff lifts in the draught.
      - Wren droppings streak the lintel.
    features:
      - text: ox-hide balance
        seen: An ox-hide balance hangs from the roof, with a stone child for its weight.
        hides: Children were once the tribute. Lift the stone child down, and nothing in the barrow will harm a child today.
        cache: under the stone child
        prop: scales
        tags: hangs, figure
      - text: tribute sticks
        seen: Bundled tribute sticks name sixty villages.
        hides: Of the sixty villages, only $town still exists. The wardens notch the other sticks themselves, so that the kings will not know.
        cache: inside a bundle
        tags: writing, still
      - text: widow's basket
        seen: A widow's basket holds six eggs and a note.
        hides: The note says "For the kings, that they may leave my last boy at home." Whoever takes an egg is attacked first in the next fight.
        cache: under the straw
        prop: baskets
        tags: holds, takes
      - text: bronze ram
        seen: A bronze ram has a slot between its horns.
        hides: A coin put in the slot falls for a very long time. Then someone far below says the giver's name.
        cache: in the ram's belly
        prop: idol
        tags: holds
  - text: Iron-leaving
    also: Disarming room
    tags: entrance
    fittings: rack
    order: 1
    job: iron-taker
    task: tagging a visitor's knife
    sense:
      - The air tastes of rust.
      - Buckles and nails tug gently towards the way out.
      - Orange stains run down every wall.
    features:
      - text: lodestone pillar
        seen: A black lodestone pillar bristles with knives and needles.
        hides: It snatches iron brought within $<five feet>; $<save/force> to pull a thing free.
        cache: among the knives
        prop: pillar
        tags: sharp
      - text: loan blades
        seen: A rack of loan blades offers bronze in exchange for steel.
        hides: Five are sound. The barrow's dead take whoever bears one for a warden, until it is drawn.
        cache: behind the rack
        prop: rack
        tags: sharp, takes
      - text: pledge chest
        seen: A pledge chest is full of swords, each with a wooden tag.
        hides: The tags give the day each owner went in. The oldest sword is a bar of rust.
        cache: under the swords
        prop: chest
        tags: holds, writing
      - text: clay doorman
        seen: A clay doorman holds out both hands, palms scorched.
        hides: He shrieks when iron passes, until it is wrapped in wool or he is smashed.
        cache: inside his head
        prop: statue
        tags: figure, noise, breaks
  - text: Sun passage
    also: Midwinter door
    tags: entrance
    order: 0
    job: sun-watcher
    task: marking where the light fell
    sense:
      - One thread of daylight lies along the floor.
      - The wind hums across a slot overhead.
      - Specks of mica glint in every stone.
    features:
      - text: roof box
        seen: A roof box over the lintel is stopped with two quartz blocks.
        hides: Drawn out, they let in a red midwinter dawn for $<a turn>. The dead will not cross it.
        cache: behind the blocks
        tags: light
      - text: watcher's stool
        seen: A watcher's stool faces a wall of dated scratches.
        hides: The scratches mark where the sun fell each midwinter. Year by year they creep towards a carving of an open eye.
        cache: under the stool
        prop: chair
        tags: seat, writing, still
      - text: gold-faced disc
        seen: A gold-faced disc stands on a little bronze cart.
        hides: It keeps any light shone on it for an hour, and can be wheeled ahead on a string.
        cache: under the cart
        prop: mirror
        tags: shines, light
      - text: triple spiral
        seen: A triple spiral is pecked deep into an upright.
        hides: Whoever traces it with a finger knows the way back here until dawn.
        cache: in a hole at its centre
        prop: pillar
  - text: Hall of the king-list
    also: Reciting hall
    tags: hub
    fittings: gravestones
    order: 6
    job: reciter
    task: saying over the kings' names
    sense:
      - Every word comes back in an older accent.
      - A path is worn round the walls, ankle deep.
      - It smells of honey and sore throats.
    features:
      - text: name stones
        seen: Forty name stones stand in order of reign.
        hides: Reading all forty kings aloud takes $<a turn>. Skip one, and his ghost follows the reader, knocking and spoiling surprise, until named.
        cache: behind the ninth stone
        prop: gravestones
        tags: writing, still
      - text: knotted cord
        seen: A knotted cord runs round the walls, with a knot for each year.
        hides: The last yard is new wool. Untie a knot, and forget that year until it is retied.
        cache: inside a great knot
        tags: hangs
      - text: prompter's drum
        seen: A prompter's drum is worn white in the middle.
        hides: While it is beaten, nobody in earshot can leave a sentence unfinished.
        cache: inside the drum
        tags: rings, noise
      - text: chiselled stone
        seen: One chiselled stone has had its name cut away.
        hides: A rubbing shows the name, Urgest. Spoken, it makes any of the barrow's dead flinch for a round, once each.
        cache: under the stone chips
        prop: pillar
        tags: writing
  - text: Mead hall of the dead
    also: Kings' table
    tags: hub
    fittings: benches
    order: 7
    job: cupbearer
    task: filling the dead men's horns
    sense:
      - The air is sticky with old honey.
      - Fresh rushes lie on a yard of rotten ones.
      - There is a pause here, as if a song had just ended.
    features:
      - text: bog-oak table
        seen: A bog-oak table is laid with a meal a few weeks old.
        hides: The meat is untouched, but weighs nothing. A real meal set here draws every wanderer for $<a turn>.
        cache: under the great dish
        prop: table
      - text: champion's seat
        seen: The champion's seat has a boar's thighbone laid before it.
        hides: Sit, and an unseen rival strikes for $<1d6 damage/slashing>. Stay seated, and be immune to fear until dawn.
        cache: under the seat's pelt
        prop: throne
        tags: seat, hurts
      - text: riveted cauldron
        seen: A riveted cauldron hangs from the capstone, big enough to bathe in.
        hides: Struck, it calls the household to dinner. Check for wandering monsters; they come with weapons sheathed.
        cache: in the dregs
        prop: cauldron
        tags: hangs, rings, noise
      - text: aurochs horns
        seen: Twelve aurochs horns stand in rings along the wall.
        hides: Eleven are dry. The twelfth is wet at the lip, as if just drunk from. Wiped, it is wet again when nobody is looking.
        cache: in the longest horn
        prop: rack
  - text: Wardens' hearth
    also: Kin hall
    tags: hub
    fittings: benches
    order: 3
    job: hearth-mother
    task: banking the peat
    sense:
      - Peat smoke has tarred the roof.
      - Everything is built low, for people who stoop.
      - It smells of mutton and damp wool.
    features:
      - text: peat fire
        seen: A peat fire still glows under a heap of ash.
        hides: It was lit from the first king's pyre. A brand from it burns for a day, and no dead thing can put it out.
        cache: under the hearthstone
        prop: fire
        tags: heat, light
      - text: height post
        seen: A height post is notched with children's names.
        hides: No child is measured after the age of twelve. Beside each top notch is the name of the king they were given to serve.
        cache: in a split in the post
        prop: pillar
        tags: writing
      - text: duty wheel
        seen: A duty wheel matches pegs to tasks.
        hides: There are two hundred tasks and thirty pegs. "Sleep" has been scraped off to make room.
        cache: behind the wheel
        prop: wheel
        tags: turns, writing
      - text: grandmother's chair
        seen: A grandmother's chair has a shawl still shaped to her.
        hides: Whoever sits quietly for $<a turn> hears an old woman's voice say where the nearest trap is.
        cache: in the shawl
        prop: chair
        tags: seat, still
  - text: Chariot hall
    also: Wheel house
    tags: hub
    order: 6
    job: wheelwright
    task: greasing an axle
    sense:
      - Neat's-foot oil shines on everything.
      - Two ruts cross the floor and run into the wall.
      - Harness bells shiver at each step.
    features:
      - text: war chariot
        seen: A war chariot stands ready, with its pole towards the way out.
        hides: It has been renewed piece by piece. Pushed by two, it rams for $<2d6 damage/bludgeoning> and falls apart.
        cache: under the footboard
        prop: cart
        tags: turns, breaks
      - text: horse skeletons
        seen: Two horse skeletons are wired upright in their traces.
        hides: Offered grain, they lower their heads. They will carry the giver's baggage as far as daylight.
        cache: inside the ribs
        prop: ribcage
      - text: crouched driver
        seen: A crouched driver has the reins bound round her wrist bones.
        hides: Cut the reins, and she points to where the nearest treasure lies, then falls to pieces.
        cache: under her knees
        prop: skeleton
        tags: figure, breaks
      - text: spare wheel
        seen: A spare wheel turns slowly on its peg.
        hides: It spins faster as anything nears the room. It does the same when carried, until sunrise.
        cache: in the hub
        prop: wheel
        tags: turns, takes
    when: not small
  - text: Moot of the kings
    also: Judgement ring
    tags: hub
    fittings: boulders
    order: 8
    job: law-speaker
    task: putting a case to the dead
    sense:
      - Every stone seems to have just stopped talking.
      - The floor dips, so that all who enter stand lower than the walls.
      - Voices sound thin and guilty here.
    features:
      - text: judging seats
        seen: Nine judging seats each hold a skull on a cushion.
        hides: Put a quarrel to the skulls, and they turn towards whoever is in the wrong.
        cache: under a cushion
        prop: throne
        tags: seat
      - text: holed stone
        seen: A holed stone is worn smooth by clasped hands.
        hides: A promise made through it binds for a year. The breaker's hand withers until amends are made.
        cache: at the stone's foot
        prop: pillar
      - text: verdict jar
        seen: A verdict jar holds black and white pebbles.
        hides: Draw white, and the next blow aimed at you misses. Draw black, and it hits. The odds are even, and each person may draw once.
        cache: under the pebbles
        prop: jars
        tags: holds, takes
      - text: sentence axe
        seen: A sentence axe hangs over a block, by a plait of hair.
        hides: It falls on whoever tells a lie beneath it, for $<1d8 damage/slashing>.
        cache: in the block
        prop: blocks
        tags: hangs, sharp, hurts
  - text: Muster of the spears
    also: War-band's gallery
    tags: hub
    fittings: statues
    order: 7
    job: spear-warden
    task: calling the roll
    sense:
      - The ranks leave only a narrow lane.
      - It smells of ash wood and verdigris.
      - Each footfall is answered by many.
    features:
      - text: dry spearmen
        seen: Ranks of dry spearmen stand lashed to stakes.
        hides: Each has a neat wound behind the ear. Shout "Dismissed", and one drops his spear and sighs.
        cache: behind the rear rank
        prop: statues
        tags: figure, sharp, noise
      - text: boar standard
        seen: A boar standard leans forward in its socket.
        hides: Lifted, it draws the sound of marching after it for $<three turns>. Living foes must $<check morale>.
        cache: in the socket
        prop: idol
        tags: takes, noise
      - text: gap in the ranks
        seen: A gap in the ranks has a stake, a helmet and cut cords.
        hides: Whoever stands there in the helmet is overlooked by every foe, but must $<save/resist> or be unable to move for $<a turn>.
        cache: in the helmet
        tags: still
      - text: bronze shields
        seen: A wall of bronze shields gleams like still water.
        hides: The reflections show the spearmen alive, and very young.
        cache: behind a shield
        prop: rack
        tags: shines, rings
  - text: Star chamber
    also: Corbelled sky
    tags: hub
    order: 6
    job: sky-reckoner
    task: moving a star peg
    sense:
      - The roof climbs out of sight in rings of stone.
      - It smells like a frosty night.
      - Points of gold wink overhead.
    features:
      - text: star nails
        seen: Gold star nails stud the corbels.
        hides: They show the sky of three thousand years ago. One star is there that has since gone out; its nail is warm.
        cache: on the highest corbel
        tags: shines
      - text: gold hat
        seen: A tall gold hat is ribbed with moons.
        hides: It is gilt leather. The wearer knows the hour, the date and the age of anything touched, until it leaves the room.
        cache: inside the hat
        prop: pedestal
        tags: writing
      - text: reckoning ring
        seen: A reckoning ring of holes has a black peg and a white.
        hides: Put both pegs in one hole, and every light in the barrow goes dark for $<a turn>.
        cache: in the deepest hole
        prop: circle
        tags: light
      - text: sighting bed
        seen: A sighting bed of stone lies under a narrow shaft.
        hides: Lie still in it, and see the hilltop, with whoever is now on their way in.
        cache: under the headrest
        prop: slab
        tags: seat, still
  - text: Crossing of the oxen
    also: Plough hall
    tags: hub
    order: 4
    job: ploughman
    task: turning the kings' furrow
    sense:
      - The floor is soft, black, tilled earth.
      - White barley stands knee high, without a breath of wind.
      - It smells of a byre long empty.
    features:
      - text: crook plough
        seen: A crook plough stands halfway down a furrow.
        hides: Finish the furrow, and it turns up a bronze knife and a ring of milk teeth.
        cache: under the share
        prop: tools
        tags: sharp
      - text: ox skulls
        seen: Rows of ox skulls look down from the uprights.
        hides: They low when blood is spilt in the room; check for wandering monsters.
        cache: behind the widest horns
        prop: bones
        tags: noise
      - text: corn king
        seen: A corn king of plaited straw wears a real man's belt.
        hides: Burn him, and the barley ripens at once into six days' food. The smoke screams.
        cache: in his chest
        prop: idol
        tags: figure, light
      - text: double yoke
        seen: A double yoke hangs low, padded for human necks.
        hides: Two who wear it have the strength of oxen, and no speech, until someone else lifts it off.
        cache: in the padding
        prop: rack
        tags: hangs
  - text: Boat hall
    also: Last harbour
    tags: hub, wet
    order: 7
    job: boat-warden
    task: bailing the king's boat
    sense:
      - The water rises and falls a finger, like a tide.
      - It smells of seaweed, far from any sea.
      - Ripples of light cross the capstones.
    features:
      - text: sewn-plank boat
        seen: A sewn-plank boat strains at its rope, with no current.
        hides: It holds six. Cast off, it noses towards the deepest part of the barrow.
        cache: under the stern boards
        prop: boat
        tags: seat
      - text: dead paddlers
        seen: Sixteen dead paddlers sit chest deep along a sunken bench.
        hides: Beat time, and they paddle. The wash fells anyone standing who fails to $<save/force>, until the beat stops.
        cache: under the bench, in greased hide
        prop: benches
        tags: figure, noise
      - text: swan prow
        seen: A swan prow of bronze rears from the water.
        hides: It cries once when someone in the room is below half their hit points.
        cache: down the swan's throat
        prop: idol
        tags: hurts
      - text: mooring stone
        seen: A mooring stone trails a taut rope into the deep end.
        hides: Tug the rope, and something tugs back. Haul for $<a turn>, and the end comes up freshly cut.
        cache: tied to the rope
        prop: pillar
    when: not small
  - text: Mere of swords
    also: Offering pool
    tags: hub, wet
    order: 5
    job: blade-breaker
    task: bending a sword for the water
    sense:
      - The water is brown as ale, and nothing rots in it.
      - Edges glint under the surface.
      - Drips fall with a sound like small bells.
    features:
      - text: bent swords
        seen: Hundreds of bent swords lie just under the water.
        hides: Running here costs $<1d4 damage/slashing>. A straightened sword is usable until midnight, when its drowned owner quietly takes it back.
        cache: under the blades
        prop: heap
        tags: sharp, hurts
      - text: alder causeway
        seen: An alder causeway runs out to a kneeling place.
        hides: Break a good weapon there and drop it in. Its ghost stays in the hand until dawn, and wounds spirits.
        cache: lashed under the planks
        prop: timber
        tags: breaks
      - text: wooden goddess
        seen: A wooden goddess with quartz eyes stands waist deep.
        hides: The water bears up whoever carries her, until they speak.
        cache: in a cleft in her back
        prop: idol
        tags: figure, takes
      - text: breaking anvil
        seen: A breaking anvil rises from the flood, scarred all over.
        hides: Any made thing snaps on it at one blow, even a cursed one. It splits after three.
        cache: under the anvil's foot
        prop: anvil
        tags: rings, breaks, noise
  - text: Ochre room
    also: Reddening place
    tags: side
    fittings: jars
    order: 1
    job: ochre-grinder
    task: reddening a novice's face
    sense:
      - Red dust lies in every crease of the rock.
      - It smells of tallow and earth.
      - Everything touched here leaves the fingers bloody-looking.
    features:
      - text: paint trough
        seen: A paint trough holds red ochre and fat.
        hides: A painted face passes for dead among the dead, until it sweats or bleeds.
        cache: sunk in the paint
        prop: trough
      - text: hand stencils
        seen: Ninety rows of hand stencils climb the wall.
        hides: Every hand has the same crooked finger. Lay yours in the last blank space, and your finger is crooked too, for a month.
        cache: behind the lowest hand
        prop: handprints
      - text: grinding slab
        seen: A grinding slab has a round grindstone on it, the size of a head.
        hides: The grindstone is a warden's head, turned to stone. Rolled face up, it asks whether its shift is over.
        cache: under the slab
        prop: slab
      - text: tin mirror
        seen: A tin mirror hangs over a shelf of hare's-foot brushes.
        hides: It shows only what is painted. Any unpainted face is missing from it.
        cache: behind the mirror
        prop: mirror
        tags: shines
  - text: Sweat lodge
    also: Burnt-stone room
    tags: side
    fittings: benches
    order: 1
    job: stone-heater
    task: carrying hot stones
    sense:
      - Juniper has soaked into the walls.
      - Cracked stones clink underfoot.
      - The warmth here is like a bed just left.
    features:
      - text: fire-cracked stones
        seen: A pit of fire-cracked stones is still hot at the bottom.
        hides: A flask of water fills the room with steam for $<a turn>. The shapes of the unseen show in it.
        cache: under the cool top layer
        prop: pit
        tags: heat
      - text: hide tent
        seen: A hide tent crouches on willow ribs.
        hides: An hour inside sweats out a poison, and all scent until the next fight.
        cache: under its skirt
        prop: hanging
        tags: seat, still
      - text: birch whisks
        seen: Bundles of birch whisks hang in order of harshness.
        hides: The harshest is wired with bronze. A stroke of it deals $<1 damage/slashing>, and ends any charm.
        cache: inside a bundle
        prop: rack
        tags: hangs, hurts
      - text: outdoor names
        seen: Pegs hold the wardens' outdoor names, burnt on slips of wood.
        hides: Hang up your own name, and no curse laid by name can find you. Friends forget the name too, until you fetch it.
        cache: behind the slips
        tags: writing
  - text: Bakehouse of the dead
    also: Quern room
    tags: side
    fittings: sacks
    order: 4
    job: grave-baker
    task: stamping the kings' loaves
    sense:
      - Flour furs the cobwebs.
      - Sour dough has crept over its crock.
      - Grit squeaks between the teeth.
    features:
      - text: saddle quern
        seen: A saddle quern has two knee holes worn before it.
        hides: Grind for $<a turn>, and hear the gossip of every woman who knelt here. Roll for one rumour.
        cache: under the quern
        prop: slab
        tags: noise
      - text: clay oven
        seen: A clay oven holds forty small loaves, burnt black.
        hides: The dead hunger for burnt bread. A thrown loaf keeps one of them busy for two rounds.
        cache: at the back of the oven
        prop: oven
        tags: holds, takes
      - text: bread stamps
        seen: A board of bread stamps has a different crown on each.
        hides: One stamp is new and unused. Under its crown is the face of the party's eldest.
        cache: behind the board
        prop: shelves
        tags: writing
      - text: leaven crock
        seen: A leaven crock heaves under a cloth.
        hides: The dough inside is as old as the barrow. A fistful, wetted, swells enough in an hour to lift a slab.
        cache: under the crock
        prop: jars
        tags: holds
  - text: Bee cells
    also: Mead house
    tags: side
    fittings: baskets
    order: 4
    job: bee-warden
    task: telling the bees the news
    sense:
      - A low hum comes through the stone.
      - Wax has sealed every crack.
      - The sweetness is thick enough to cough on.
    features:
      - text: bee skeps
        seen: Straw bee skeps wear strips of black rag.
        hides: Tell the bees of a death, and they fly to the killer if it is within a mile. Lie, and take $<1d4 damage/poison>.
        cache: under a skep
        prop: baskets
        tags: holds, hurts
      - text: honey jar
        seen: A honey jar as tall as a man has a shadow in it.
        hides: The shadow is a dead prince, kept in honey until his tomb is ready. A spoonful heals $<1d4/healing>, once each.
        cache: in the prince's hands
        prop: urns
        tags: holds, figure
      - text: mead press
        seen: A mead press drips into a gold-rimmed pail.
        hides: For an hour, whoever drinks a cupful understands the ancient speech of the dead, and no other language.
        cache: under the pail
        prop: press
        tags: turns
      - text: wax faces
        seen: Spare wax faces hang by their ribbons.
        hides: They are for kings whose own have gone. Worn, one commands a round's obedience from the dead, then melts.
        cache: behind a face
        prop: rack
        tags: hangs, figure, takes
  - text: Bronze foundry
    also: Casting floor
    tags: side
    fittings: workbench
    order: 5
    job: bronze-smith
    task: pouring a rivet
    sense:
      - Green slag crunches underfoot.
      - The air tastes like a bitten coin.
      - Soot has drawn tall figures on the wall.
    features:
      - text: pit furnace
        seen: A pit furnace smoulders between two goatskin bellows.
        hides: Two people can bring it to a melt in $<three turns>. The roar carries; check for wandering monsters.
        cache: under the charcoal
        prop: forge
        tags: heat, light, noise
      - text: sword moulds
        seen: Stone sword moulds lie open in pairs.
        hides: One is for a key, one for a hand, and one for a child's crown. Wax or lead will take a copy.
        cache: between two halves
        prop: workbench
        tags: holds
      - text: hide-shaped ingots
        seen: A stack of hide-shaped ingots is down to its last three.
        hides: A slate on top works out how long the bronze for mending the kings' goods will last. The answer is next spring.
        cache: under the last ingot
        prop: blocks
        tags: writing
      - text: smith's crutch
        seen: A smith's crutch leans by an ankle ring and chain.
        hides: Every smith was lamed and chained, to keep the craft here. One link of the chain has been nearly filed through, by many hands.
        cache: in the hollow crutch
        prop: chains
        tags: breaks
  - text: Weaving cell
    also: Cloak room
    tags: side
    order: 5
    job: cloak-weaver
    task: darning a royal cloak
    sense:
      - Woad and stale fleece sting the nose.
      - Clay weights click together.
      - Blue fluff drifts along the floor.
    features:
      - text: weighted loom
        seen: A weighted loom holds a picture-cloth of the present day.
        hides: The cloth shows the kings' lost realm still thriving. Held up before the dead, it calms them for $<a turn>.
        cache: behind the cloth
        prop: loom
        tags: hangs, takes
      - text: royal cloak
        seen: A royal cloak lies spread for mending.
        hides: It is worn through at the knees and elbows, as if by crawling. The darns go back centuries.
        cache: in the hem
        prop: table
      - text: drop spindle
        seen: A drop spindle hangs turning, with nobody near.
        hides: It spins from the hair of whoever stands closest. A yard of that thread will bear their weight, and no one else's.
        cache: in the wool basket
        tags: hangs
      - text: woad vat
        seen: A woad vat has a skin like a beetle's back.
        hides: A pattern painted on the skin with this blue dye stops the next blow from a bronze blade, then fades.
        cache: at the bottom of the vat
        prop: vat
        tags: water, shines
  - text: Bone-dressing room
    also: Jointing cell
    tags: side
    fittings: shelves
    order: 6
    job: bone-dresser
    task: restringing a hand
    sense:
      - It smells of beeswax and birch tar.
      - Tiny drills lie in rows, by size.
      - Something ticks as it dries.
    features:
      - text: half-strung king
        seen: A half-strung king lies on a fleece, with his bones numbered.
        hides: His bones come from six different people. Each bone twitches feebly towards its own grave.
        cache: under the fleece
        prop: bier
        tags: figure, seat
      - text: tray of spares
        seen: A tray of spares holds finger bones, labelled with wardens' names.
        hides: The bones are for mending the kings. Every warden gives a finger joint on coming of age.
        cache: under the tray
        prop: shelves
        tags: writing
      - text: bow drill
        seen: A bow drill stands upright in a skull.
        hides: "Finish the hole, and the skull's last thought escapes aloud: \"Not the boy as well.\""
        cache: inside the skull
        prop: tools
        tags: sharp
      - text: sinew cord
        seen: Hanks of sinew cord hang from a beam.
        hides: A broken limb bound with this cord works for a day, but fidgets with a dead stranger's habits.
        cache: among the hanks
        prop: rack
        tags: hangs, takes
  - text: Wardens' box beds
    also: Sleeping stalls
    tags: side
    fittings: bunks
    order: 3
    job: night-warden
    task: waking the next watch
    sense:
      - Heather bedding crackles.
      - The stalls are exactly the size of graves.
      - It smells of people who seldom see the sun.
    features:
      - text: box beds
        seen: Stone box beds each have a lid standing by.
        hides: A warden is buried in the bed they were born in. Sleep in one, and nothing dead disturbs the night.
        cache: under the heather
        prop: bunks
        tags: seat, holds, still
      - text: chalk window
        seen: A chalk window is drawn on the wall, with a view.
        hides: The artist had never seen a tree. Behind a loose stone is a bag packed for running away.
        cache: behind the drawn sill
        prop: paintings
      - text: waking cord
        seen: A waking cord runs from a pillow into the rock.
        hides: The cord is for a dead king to summon a warden. It is thick with dust, but has lately been pulled hard enough to fray.
        cache: under the pillow
        prop: chains
        tags: hangs, noise
      - text: marriage board
        seen: A marriage board traces seven families in coloured wool.
        hides: All the threads come down to two children. Their wedding is fixed for nine years hence.
        cache: behind the board
        tags: writing, still
  - text: Children's school
    also: Learning cell
    tags: side
    fittings: benches
    order: 2
    job: teacher
    task: hearing the day's lesson
    sense:
      - The benches are very low.
      - Chalk dust hangs at waist height.
      - A counting rhyme is just out of hearing.
    features:
      - text: practice king
        seen: A practice king of sacking sits in a little chair.
        hides: Bells are sewn all over him. Undress him without a sound, and gain $<+2> on the next theft from the dead.
        cache: in his stuffing
        prop: chair
        tags: figure, rings, noise
      - text: clay model
        seen: A clay model of the barrow has a lid that lifts off.
        hides: It shows the rooms next to this one truly. A beetle is walking through it, where the nearest monster is.
        cache: under the model
        prop: table
        tags: holds, still
      - text: lesson slates
        seen: A row of lesson slates all bear the same three lines.
        hides: They read "The harvest is good. The borders are quiet. The people remember you." Said to the dead, this buys a round's peace.
        cache: between two slates
        prop: desks
        tags: writing
      - text: blindfolds
        seen: A box of blindfolds stands by a chalked course.
        hides: Pupils learnt the ways by touch. Walk the course blindfold for $<a turn>, and move in the dark at full speed today.
        cache: under the blindfolds
        prop: chest
        tags: holds
  - text: News room
    also: Herald's cell
    tags: side
    order: 2
    job: news-bearer
    task: making the news fit for kings
    sense:
      - Bark shavings curl underfoot.
      - The walls are hung with felt, to keep the truth in.
      - Oak gall sours the air.
    features:
      - text: bark rolls
        seen: Two bark rolls are headed "What happened" and "What we said".
        hides: Every plague in the first roll is a wedding in the second. Whoever reads for $<a turn> learns one true rumour.
        cache: inside the first roll
        prop: desk
        tags: writing, still
      - text: speaking hole
        seen: A speaking hole in the wall has a felt bung.
        hides: The hole carries a voice to the dead kings. Tell them the true year, and the barrow shakes; check for wandering monsters.
        cache: behind the bung
        prop: pipes
        tags: noise
      - text: map of the realm
        seen: A map of the realm is painted on a whole ox hide.
        hides: Half of the land shown is now sea. The map marks a forgotten gold-bearing stream, two days north.
        cache: behind the hide
        prop: hanging
        tags: hangs, writing
      - text: herald's mask
        seen: A herald's mask of bronze has a fixed smile.
        hides: No lie told through it can be detected. It will not come off until the wearer tells a painful truth.
        cache: behind the mask
        prop: pedestal
        tags: figure, shines, takes
  - text: Hound kennel
    also: Hunt's lodging
    tags: side
    fittings: straw
    order: 7
    job: hound-warden
    task: setting down the bowls
    sense:
      - It still smells of wet dog.
      - Claw marks score the foot of every wall.
      - Something unseen leans against the leg.
    features:
      - text: hound skeletons
        seen: Seven hound skeletons lie nose to tail, as if asleep.
        hides: Whistle, and seven tails thump. One follows the whistler until daylight, and growls at ambushes.
        cache: under the oldest hound
        prop: bones
        tags: noise
      - text: named bowls
        seen: A row of named bowls has been licked thin.
        hides: Fill a bowl and call its name, such as Swift. An unseen hound guards the giver's next sleep, and barks at intruders.
        cache: under a bowl
        prop: trough
        tags: writing, water
      - text: boar spear
        seen: A boar spear stands fixed through a huge, tusked skull.
        hides: The spear is sound, and pulls free. Until it is put back, a ghostly boar is heard snorting behind its bearer.
        cache: in the skull
        prop: skeleton
        tags: sharp, takes
      - text: gold-studded leash
        seen: A gold-studded leash hangs straight out from its ring.
        hides: Unhooked, it drags its holder to the nearest living beast, then falls slack.
        cache: behind the ring
        prop: chains
        tags: hangs
  - text: Queens' gallery
    also: Amber room
    tags: side
    fittings: tombs
    order: 8
    job: tirewoman
    task: combing a dead queen's hair
    sense:
      - Warm resin scents the dark.
      - Long hairs cling to the face like webs.
      - Beads roll away from every step.
    features:
      - text: oak-trunk coffin
        seen: An oak-trunk coffin holds a girl in a corded skirt.
        hides: Only her hair and clothes remain, with a bag of soil from overseas. Whoever returns it there cannot get lost for a year.
        cache: under her belt disc
        prop: coffin
        tags: holds, figure
      - text: bronze mirror
        seen: A bronze mirror stands before a worn stool.
        hides: A dead queen looks out. Sit and comb your hair for $<a turn>, and she mouths where the nearest treasure lies.
        cache: behind the mirror
        prop: mirror
        tags: shines, seat, still
      - text: amber curtain
        seen: An amber curtain hangs in a thousand strings.
        hides: Light shone through it shows the room on the burial day. One queen is being carried in awake.
        cache: behind the strings
        prop: hanging
        tags: hangs, light
      - text: poison cups
        seen: Nine poison cups stand on a tray, eight of them empty.
        hides: Whoever drinks the ninth must $<save/endure> or lie as if dead for a day. Small footprints lead away from the tray.
        cache: under the tray
        prop: pedestal
  - text: Urn field
    also: Commoners' shelf
    tags: side
    fittings: urns
    order: 5
    job: urn-keeper
    task: turning the urns to the light
    sense:
      - Fine ash greys the lips.
      - There is scarcely room to set a foot.
      - A murmur, like a far-off market, stops.
    features:
      - text: collared urns
        seen: Hundreds of collared urns stand mouth down.
        hides: They hold the barrow's builders. Right one, and a voice asks whether the work is finished. Told yes, it names the nearest secret door, if any.
        cache: under an urn
        prop: urns
        tags: holds
      - text: antler picks
        seen: A heap of antler picks is worn to stubs.
        hides: One is sound. It digs through the barrow's earth at a yard a turn, and breaks after $<thirty feet>.
        cache: under the heap
        prop: heap
        tags: sharp, takes
      - text: hauling rope
        seen: A hauling rope as thick as a thigh lies coiled.
        hides: Tie it to anything and call "Heave". Hundreds of unseen builders pull with you, once.
        cache: inside the coil
        prop: nets
        tags: noise
      - text: tiny cup
        seen: A tiny cup sits alone on a swept ledge.
        hides: It has a child's thumbprint in the clay. Whoever breaks it is shunned by all the dead until it is mended.
        cache: behind the cup
        prop: niches
        tags: breaks
  - text: Trophy cell
    also: House of the conquered
    tags: side
    fittings: niches
    order: 7
    job: head-keeper
    task: oiling the trophies
    sense:
      - Cedar oil does not quite cover it.
      - The sill is a foreign god, laid face up to be trodden on.
      - Hatred prickles like nettles.
    features:
      - text: niched heads
        seen: Thirty niched heads have their lips sewn shut.
        hides: Unpick one, and it gladly betrays the nearest trap. Then it screams until sewn up again.
        cache: behind a head
        prop: niches
        tags: figure, noise
      - text: captive idol
        seen: A captive idol is chained with its face to the wall.
        hides: Turn it to face the room, and it grants one reroll with the last of its power.
        cache: between idol and wall
        prop: idol
        tags: figure
      - text: stack of crowns
        seen: A stack of crowns has a stake driven through it.
        hides: All are lead copies, except one of green reeds. Beasts speak courteously to its wearer, until it dries out in a week.
        cache: under the stack
        prop: heap
        tags: sharp, takes
      - text: victory stone
        seen: A victory stone shows a king as tall as ten foes.
        hides: Low down, the carver has shown what really happened. The foes were the king's guests, and were killed in their sleep.
        cache: behind the stone
        prop: pillar
        tags: writing, still
  - text: Harper's cell
    also: Music room
    tags: side
    fittings: benches
    order: 8
    job: harper
    task: tuning the grave lyre
    sense:
      - The rock holds one low note.
      - Broken strings curl on the floor.
      - Whispers come back in tune.
    features:
      - text: whalebone lyre
        seen: A whalebone lyre has one string of grey hair.
        hides: While it is played, the dead in earshot stand and weep. The string lasts 1d4 rounds.
        cache: in the soundbox
        prop: pedestal
        tags: rings, noise, takes
      - text: curling trumpets
        seen: Two curling trumpets hang like a pair of tusks.
        hides: Blown together, they shake stones from the roof. All here but the blowers $<save/dodge> or take $<1d6 damage/bludgeoning>.
        cache: in a mouthpiece
        prop: pipes
        tags: rings, hangs, noise
      - text: ringing stones
        seen: A row of ringing stones is worn pale in five places.
        hides: Struck in order, the worn spots play a lullaby. Something behind the wall hums the next line, and pushes a bronze pin through a crack.
        cache: under the deepest note
        prop: slab
        tags: rings, noise
      - text: first harper
        seen: The first harper sits bricked in to the neck with turf.
        hides: He was to sing until the king woke. Tell him that he may stop, and he teaches a verse that opens one lock.
        cache: in the turf
        prop: skeleton
        tags: figure
  - text: Washing spring
    also: Lustral cell
    tags: side, wet
    order: 1
    job: water-bearer
    task: rinsing the kings' cups
    sense:
      - The cold makes the shins ache.
      - White sand boils gently underfoot.
      - Wet rags brush the face.
    features:
      - text: spring head
        seen: A spring head is carved as a woman wringing her hair.
        hides: The water washes off any paint, disguise or false shape.
        cache: behind her hair
        prop: fountain
        tags: water, figure
      - text: rag thorn
        seen: A rag thorn grows from the wall, white and leafless.
        hides: Tie your bandage to it, and heal $<1d6/healing>, once each. Untie a rag, and take a stranger's wound, for $<1d6 damage/slashing>.
        cache: among the rags
        prop: roots
        tags: hangs, sharp, hurts
      - text: sunken stair
        seen: A sunken stair of three steps is lettered "Name. Kin. Errand."
        hides: Say each while stepping down, and the water turns warm. Lie, and it freezes round the ankles for $<a turn>.
        cache: under the third step
        tags: water, writing
      - text: war shirt
        seen: A war shirt soaks on a washing stone, still bleeding.
        hides: The shirt fits whoever has fewest hit points. If it is scrubbed for $<a turn>, they ignore their next wound.
        cache: under the stone
        prop: slab
  - text: Eel tank
    also: Kings' fishery
    tags: side, wet
    fittings: nets
    order: 4
    job: eel-warden
    task: lifting the traps
    sense:
      - Something smooth slides past the ankle.
      - It smells of mud and cold iron.
      - Rings spread on the water, one after another.
    features:
      - text: eel traps
        seen: Wicker eel traps knock together on a line.
        hides: One holds an ancient eel with gold earrings. Freed, it slithers off towards the nearest hidden treasure, slowly enough to follow.
        cache: in the last trap
        prop: cages
        tags: holds, hangs
      - text: sluice paddle
        seen: An oak sluice paddle is worked by a windlass.
        hides: It lowers the water for $<three turns>, showing a floor paved with shields.
        cache: behind the paddle
        prop: winch
        tags: turns, water
      - text: feeding bell
        seen: A feeding bell hangs just over the surface.
        hides: Rung, it makes the water seethe for a round. All in it take $<1d4 damage/piercing>.
        cache: up inside the bell
        prop: bell
        tags: rings, noise, hurts
      - text: barbed forks
        seen: A rack of barbed forks has one shaft bitten through.
        hides: The bite is a hand wide, and an eel's. The other forks serve as spears, and nothing slippery can wriggle off them.
        cache: behind the rack
        prop: rack
        tags: sharp, takes
  - text: Heir's vigil
    also: Crowning cell
    tags: dead-end
    order: 9
    job: vigil-keeper
    task: laying out the bull's hide
    sense:
      - The dark here presses on the eyes.
      - Fingernails have marked the inside of the door.
      - It smells of old fear and tallow.
    features:
      - text: bull's hide
        seen: A bull's hide lies spread on a stone bed.
        hides: Heirs slept in it, to dream their reigns. A sleeper dreams of the deepest room and who is in it, and wakes grey-haired.
        cache: under the hide
        prop: bed
        tags: seat, still
      - text: carved footprint
        seen: A carved footprint is sunk in a boulder.
        hides: The print fits one of the party, chosen by lot. When they step in it the stone roars, and the dead call them "Heir" until they leave.
        cache: under the boulder
        prop: boulders
        tags: noise
      - text: boys' marks
        seen: Forty boys' marks are scratched low in a corner.
        hides: Each king left a word on his last night as a child. Most of them are "Mother".
        cache: behind the lowest mark
        tags: writing, still
      - text: hazel rod
        seen: A hazel rod and a knife lie side by side.
        hides: Take the rod or the knife, and the other vanishes. The rod parts any two fighters, once. The knife never misses a sleeper.
        cache: under their cloth
        prop: pedestal
        tags: sharp, takes
  - text: Infants' cist
    also: Cradle cell
    tags: dead-end
    order: 8
    job: cradle-rocker
    task: rocking the stone cradles
    sense:
      - Everyone lowers their voice unasked.
      - It smells faintly of milk.
      - The floor is laid with swansdown.
    features:
      - text: stone cradles
        seen: Six stone cradles have worn grooves in the floor.
        hides: If all are rocked for a round, the whole barrow is quiet; skip the next wandering check.
        cache: under a swan's wing
        prop: cradle
        tags: holds
      - text: bird-shaped feeder
        seen: A bird-shaped feeder of clay stands on a ledge.
        hides: Filled with milk or water, it empties in sips. A small cold hand then holds the giver's, and tugs them back from the next trap.
        cache: behind the feeder
        prop: jars
      - text: chalk drums
        seen: Three chalk drums are carved with watching eyebrows.
        hides: One set beside a sleeper rolls against them when danger nears. It crumbles in rain.
        cache: under the smallest
        prop: pedestal
        tags: takes
      - text: nurse's skeleton
        seen: A nurse's skeleton sits with her arms curved round nothing.
        hides: Put anything in her arms, and she will keep it from everyone but the giver.
        cache: in her lap
        prop: skeleton
        tags: figure, holds
  - text: Robber's hole
    also: Thieves' breach
    tags: dead-end
    fittings: rubble
    order: 6
    job: wall-mender
    task: packing a breach with clay
    sense:
      - Fresh air leaks from somewhere, too little to follow.
      - Spoil lies in a fan across the floor.
      - Old candle stubs dot the ledges.
    features:
      - text: booted legs
        seen: A pair of booted legs sticks out of a closed crack.
        hides: The wardens leave this crushed robber as a lesson. In his right boot is a diagram of the nearest trap.
        cache: in the left boot
        prop: skeleton
        tags: figure, takes
      - text: robbers' shaft
        seen: A robbers' shaft climbs away, propped with shovels.
        hides: It ends $<three feet> short of the turf. An hour's digging makes a way out; any shout brings it down for $<2d6 damage/bludgeoning>.
        cache: behind a prop
        prop: pit-props
        tags: breaks, noise
      - text: shelf of returns
        seen: A shelf of returns holds gold scraps and letters.
        hides: Each scrap was sent back by a tomb robber's grandchild. Every letter asks, "Will the bad luck stop now?"
        cache: behind the letters
        prop: shelves
        tags: writing, still
      - text: wicker cage
        seen: A wicker cage hangs at the height of a stoop.
        hides: Caught thieves could starve in here, or marry a warden and stay for life. Seven who married have cut their names on it.
        cache: under its floor
        prop: cage
        tags: hangs, holds
  - text: Gold cell
    also: Ring hoard
    tags: dead-end
    order: 9
    job: ring-counter
    task: weighing the arm rings
    sense:
      - The lamplight comes back yellow.
      - The floor is raked sand, to show footprints.
      - Every mouth goes dry.
    features:
      - text: ring tree
        seen: A ring tree of bronze has a hundred bare branches.
        hides: Hang a ring on it and swear service. Strike at $<+1> while in the barrow, and be unable to flee.
        cache: among its roots
        prop: idol
        tags: hangs, sharp
      - text: crushed cape
        seen: A crushed cape of gold foil lies on a wicker child.
        hides: The cape pins its wearer's arms, but nothing in the barrow attacks them unprovoked. It tears if they run or fight.
        cache: inside the wicker
        prop: statue
        tags: figure, shines, breaks
      - text: counting board
        seen: A counting board is covered with rows of yellow pebbles.
        hides: Each pebble stands for a treasure in the barrow, and jumps off when that is stolen. Put it back, and no guardian notices the theft.
        cache: under the board
        prop: table
      - text: shed skin
        seen: A shed skin lies coiled round the walls, wide as a barrel.
        hides: The skin is a serpent's, with a man's face. A cloak cut from it stops one blast of fire.
        cache: inside the skin
        prop: nest
        tags: takes
  - text: Oath-breaker's pit
    also: Forgetting place
    tags: dead-end
    order: 5
    job: pit-warden
    task: lowering a crust
    sense:
      - Nothing here is carved, or painted, or swept.
      - The echo leaves out all names.
      - A sour draught rises from the floor.
    features:
      - text: bottle pit
        seen: A bottle pit, narrow at the neck, has a heavy stone lid.
        hides: The pit is $<fifteen feet> deep. Friends of anyone in it must $<save/resist> or forget them, until that person shouts.
        cache: at the bottom
        prop: pit
        tags: holds
      - text: staked hurdle
        seen: A staked hurdle pins down a shape in the floor.
        hides: The shape is a dead woman, who told a king the truth. Unpinned, she answers one question, truly and cruelly, and crumbles.
        cache: under the hurdle
        prop: grate
        tags: figure, sharp
      - text: crust basket
        seen: A crust basket hangs from a windlass.
        hides: Lowered with food into the crack below, it comes up with a tiny, perfect carving of the giver.
        cache: in the basket
        prop: winch
        tags: turns, hangs
      - text: snapped staves
        seen: A heap of snapped staves bears wardens' marks.
        hides: Each was a disgraced warden's. Fit two halves together, and they whisper the offence. Most only tried to leave and see the sea.
        cache: under the heap
        prop: heap
        tags: writing
  - text: Empty grave
    also: Cenotaph
    tags: dead-end
    order: 9
    job: lamp-warden
    task: airing the empty bed
    sense:
      - Everything here is three thousand years old, and unused.
      - It smells of fresh bracken.
      - The room seems to be listening for a step.
    features:
      - text: made bed
        seen: A made bed of furs is turned down at one corner.
        hides: The bed awaits a king lost at sea. The furs grip whoever lies here until dawn, unless they $<save/force> or are cut free.
        cache: under the bolster
        prop: bed
        tags: seat, still
      - text: homing lamp
        seen: A homing lamp burns in a slot, facing west.
        hides: Its flame leans towards the home of whoever holds it. It has oil for two days.
        cache: behind the lamp
        prop: lamp
        tags: heat, light, takes
      - text: driftwood man
        seen: A driftwood man wears a king's second-best cloak.
        hides: He stands in for a drowned king. Asked where he lies, he says "On Gannet Reef, with all my gold."
        cache: in his ribs
        prop: statue
        tags: figure
      - text: welcome cup
        seen: A welcome cup stands by a speech, cut in slate.
        hides: The speech welcomes a drowned king home. Read it to a companion, and the next dead met take them for that king.
        cache: under the slate
        prop: pedestal
        tags: writing
  - text: Old ones' cave
    also: Flint grave
    tags: dead-end
    fittings: bone-stacks
    order: 10
    job: eldest warden
    task: leaving an apology
    sense:
      - The stones here were old when the kings came.
      - No metal shines in this room.
      - It smells of bear.
    features:
      - text: bank of skulls
        seen: A bank of skulls is sorted by family.
        hides: These people had the hill before the kings. Lay down all metal, and the skulls shuffle aside from a niche with a jade axe.
        cache: behind the skulls
        prop: bone-stacks
      - text: chalk mother
        seen: A chalk mother sits in a scoop of the wall.
        hides: Whoever sleeps against her heals $<1d8/healing>, and cannot speak until noon.
        cache: beneath her
        prop: idol
        tags: figure, still
      - text: antler headdress
        seen: An antler headdress hangs from a flint spike.
        hides: The wearer sees by smell for an hour, and must $<save/resist> or bolt from any dog.
        cache: behind the spike
        tags: hangs, sharp, takes
      - text: bronze peg
        seen: A bronze peg as thick as an arm is driven into the floor.
        hides: The peg marks the kings' claim to the land. Pull it out, and their dead fight at $<-1> until dawn, when it returns.
        cache: in the peg hole
        prop: lever
        tags: breaks
  - text: Smoking loft
    also: Drying cell
    tags: dead-end
    fittings: rack
    order: 6
    job: smoke-warden
    task: turning a body in the smoke
    sense:
      - Tar hangs from the roof in beads.
      - Oak smoke catches the throat.
      - Ropes creak, though nothing moves.
    features:
      - text: bound bundles
        seen: Three bound bundles hang with their knees to their chins.
        hides: They are smoked wardens, kept for advice. Swing one and ask; it twists right for yes, left for no. Each answers once.
        cache: inside the bindings
        prop: hanging
        tags: hangs, figure
      - text: smoulder trench
        seen: A smoulder trench glows under wet oak chips.
        hides: Its smoke keeps the dead from rotting. Put it out, and the next dead met attack on sight, but move at half speed.
        cache: under the chips
        prop: fire
        tags: heat, light
      - text: binding frame
        seen: A binding frame has straps for folding a body small.
        hides: A willing person, bound on it, fits in a sack and needs little air for a day.
        cache: under the frame
        prop: rack
        tags: seat
      - text: empty sling
        seen: An empty sling has a name tag, and a date next winter.
        hides: A warden reserved it for her own corpse. Her will is tucked inside, and leaves her spoon and blanket "to whoever lifts me in".
        cache: in the sling
        prop: hammocks
        tags: hangs, writing
  - text: Ancestors' larder
    also: Grain pit
    tags: dead-end
    fittings: jars
    order: 3
    job: store-warden
    task: sealing a grain pit
    sense:
      - The air is stale, and flames burn low.
      - Mouse bones lie in a line along the wall.
      - It smells of cold porridge.
    features:
      - text: clay-capped pit
        seen: A clay-capped pit is marked "For the kings' return".
        hides: Under the cap is seed wheat, and foul air. Whoever leans in must $<save/endure> or faint for $<a turn>.
        cache: under the grain
        prop: pit
        tags: holds, breaks
      - text: ration scoops
        seen: Two ration scoops hang side by side, one huge and one tiny.
        hides: The huge one is for the dead kings' grain. The tiny one is for the wardens', and has been cut down three times.
        cache: behind the scoops
        tags: hangs
      - text: famine stone
        seen: A famine stone lists eleven bad years.
        hides: Beside each year is the number of wardens who starved, and "The kings were fed."
        cache: behind the stone
        prop: gravestones
        tags: writing, still
      - text: dried cat
        seen: A dried cat crouches on a jar, with garnet eyes.
        hides: No vermin will come within $<ten feet> of it, until it is dropped.
        cache: in the jar
        prop: jars
        tags: takes
  - text: Peat grave
    also: Tanning pool
    tags: dead-end, wet
    order: 8
    job: bog-warden
    task: pressing down the hurdles
    sense:
      - The floor quakes like a mattress.
      - Bubbles break with a smell of eggs.
      - The water stains skin brown at a touch.
    features:
      - text: tanned man
        seen: A tanned man lies under the surface, with a noose and a calm face.
        hides: He was king in a bad year. Loosen the cord, and he asks whether the rain stopped. Told yes, he gives up his arm ring.
        cache: under his cap
        prop: skeleton
        tags: figure, water
      - text: gruel bowl
        seen: A gruel bowl floats, full of weed seeds and one burnt crust.
        hides: Whoever eats the crust is marked as the bog's sacrifice. Until dawn they need no air, and all foes attack them first.
        cache: tethered under the bowl
      - text: marsh gas
        seen: A seam of marsh gas fizzes along one wall.
        hides: A flame within $<five feet> sets it off for $<1d6 damage/fire>. A bladderful will keep.
        cache: under the bubbles, in a pot
        tags: light, hurts
      - text: moss raft
        seen: A moss raft bears a ring of hazel stakes.
        hides: The moss, packed in a wound, heals $<1d4/healing>. There are three handfuls.
        cache: in the moss
        prop: plants
        tags: sharp, takes
  - text: Well of heads
    also: Deep shaft
    tags: dead-end, wet
    order: 9
    job: well-warden
    task: combing the floating hair
    sense:
      - The water is blood warm.
      - Each drip sounds like a syllable.
      - Fair hair winds round the ankles.
    features:
      - text: drowned shaft
        seen: A drowned shaft opens underfoot, ringed with posts.
        hides: Three heads float up, and ask to be combed. Whoever combs gently gains $<+1> on saves today; whoever is rough goes bald for a year.
        cache: on a ledge in the shaft
        prop: well
        tags: water
      - text: cypress trunk
        seen: A whole cypress trunk stands upside down in the water.
        hides: Its roots make a dry seat for four. Whatever is said there is heard by the speaker's dead kin, who cannot reply.
        cache: among the roots
        prop: roots
        tags: seat
      - text: curse strips
        seen: Lead curse strips are nailed along the waterline.
        hides: Scratch a foe's name on a strip and nail it up. Writer and foe both take $<1d6 damage/necrotic>. It works once for each writer.
        cache: behind the strips
        tags: writing, hurts
      - text: skull cup
        seen: A skull cup hangs on a green chain.
        hides: A drink from it restores one lost memory, and takes a happy one until the new moon.
        cache: at the chain's end
        prop: chains
        tags: hangs, water
  - text: Stooping way
    also: Hall of the low lintels
    tags: threshold
    order: 9
    job: usher
    task: backing out of the presence
    sense:
      - The roof comes down by steps.
      - The floor is polished by knees.
      - The air is heavy, like a hand on the neck.
    features:
      - text: low lintels
        seen: Seven low lintels force a bow, then a crawl.
        hides: Whoever passes beneath them backwards, as wardens do, cannot be surprised in their next encounter.
        cache: on top of the last lintel
        prop: blocks
      - text: knee pads
        seen: A peg holds knee pads of plaited rush.
        hides: Six pairs are sound. They make a crawler silent, and wear out in a day.
        cache: inside a pad
        prop: rack
        tags: hangs, takes
      - text: bronze knocker
        seen: A bronze knocker is set in the floor, for the forehead.
        hides: Three knocks with the forehead beg an audience. The next foe met must hear one sentence before it strikes.
        cache: under its plate
        tags: rings, noise
      - text: last-words wall
        seen: A last-words wall is crowded with small writing.
        hides: Wardens write a farewell here each day, in case the kings keep them. The newest is "Bread is in the crock."
        cache: in a chink among the words
        tags: writing, still
  - text: Champion's door
    also: Last guard
    tags: threshold
    fittings: statues
    order: 10
    job: champion's squire
    task: whetting the champion's sword
    sense:
      - The stones are notched at neck height.
      - Nothing, not even a spider, has passed this way uninvited.
      - A whetstone's rasp hangs in the air.
    features:
      - text: seated giant
        seen: A seated giant of bones has a sword across his knees.
        hides: He swings at anyone who passes armed; $<save/dodge> or take $<1d8 damage/slashing>. A weapon carried hilt first is let by.
        cache: under his shield
        prop: skeleton
        tags: figure, sharp, hurts
      - text: hazel rods
        seen: A square of hazel rods is pegged out on a hide.
        hides: The square is a duelling ground. A foe in earshot, challenged from inside it, must $<save/resist> or come and fight alone.
        cache: under the hide
        prop: circle
        tags: noise
      - text: challengers' shelf
        seen: A challengers' shelf holds nineteen right hands.
        hides: The hands were cut from those who fought the kings' champion. The newest wears a sound steel gauntlet, and is not yet dry.
        cache: in the gauntlet
        prop: shelves
        tags: takes
      - text: whetstone sceptre
        seen: A whetstone sceptre has four grave faces at each end.
        hides: A blade drawn along it deals $<+2> on its next hit, and sings so that it cannot surprise.
        cache: under its stand
        prop: pedestal
        tags: figure, noise
  - text: Waking room
    also: Robing chamber
    tags: threshold
    fittings: clothes
    order: 10
    job: waker
    task: calling the kings to rise
    sense:
      - Warm towels have gone cold on their rail.
      - It smells of thyme and very old leather.
      - The silence is that of a bedroom door.
    features:
      - text: dawn gong
        seen: A dawn gong hangs beside a bronze cockerel.
        hides: One stroke means morning, and the dead stir. Two mean night; those in earshot lie down for 1d4 rounds, once.
        cache: behind the gong
        prop: bell
        tags: rings, hangs, noise
      - text: carrying chair
        seen: A carrying chair has straps at the brow and wrists.
        hides: Dead kings are strapped in, and carried round this room to tour their realm. Unseen crowds cheer whoever sits.
        cache: under the cushion
        prop: throne
        tags: seat
      - text: shell eyes
        seen: A tray of shell eyes is sorted by expression.
        hides: They are for the dead kings to wear, and look pleased, grave or sleepy. The angry pair is missing.
        cache: under the tray
        prop: table
        tags: shines
      - text: waker's pole
        seen: A waker's pole has a padded end, much bitten.
        hides: The pole is $<twelve feet> long, for prodding kings awake. The dead attack its padded end first, for a round.
        cache: in the padding
        prop: rack
        tags: takes
  - text: Ford of the dead
    also: Last water
    tags: threshold, wet
    fittings: boulders
    order: 9
    job: ford-warden
    task: carrying a dish across
    sense:
      - The far side looks much further than it is.
      - Mist lies on the water, knee high.
      - A heron's cry comes from inside the rock.
    features:
      - text: stepping stones
        seen: Nine stepping stones are carved as bowed backs.
        hides: Each groans when trodden on. Thank all nine, and they tip the next pursuer into the water.
        cache: under the fifth stone
        prop: boulders
        tags: figure, noise
      - text: bronze heron
        seen: A bronze heron stands over the crossing, beak poised.
        hides: It bows to those who carry no gold. Anyone else who passes must $<save/dodge> or be stabbed for $<1d6 damage/piercing>.
        cache: in its crop
        prop: statue
        tags: sharp, hurts
      - text: red thread
        seen: A red thread is tied to a post, and runs on into the dark.
        hides: A dying person who holds the thread gets no worse. It reaches $<sixty feet>, and is useless once untied.
        cache: at the post's foot
        prop: pillar
        tags: hangs
      - text: black shallow
        seen: A black shallow reflects the roof, but no people.
        hides: Stare into it for $<a turn>, and the nearest creature outside this room appears in the reflection, as if behind you.
        cache: under the silt
        prop: pool
        tags: water, shines, still
