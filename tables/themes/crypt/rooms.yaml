# The crypt's kinds of room, with their first impressions and features.
rooms:
  - text: Lych porch
    also: Bearers' rest
    tags: entrance
    fittings: benches
    order: 0
    job: bearer
    task: changing shoulders under a coffin
    sense:
      - Dead leaves have drifted ankle deep.
      - The draught smells of yew and rain.
      - Generations of shoulders have polished the walls.
    features:
      - text: coffin rest
        seen: A coffin rest of grey granite stands waist high.
        hides: Anything laid on it weighs half as much for the next hour.
        cache: in a hollow under the rest
        prop: slab
      - text: oak settles
        tags: seat
        seen: Two oak settles are carved with bearers' initials.
        hides: One name is newly cut, with "We carried six in and seven out. Go home."
        cache: under a hinged seat
        prop: benches
      - text: tariff board
        tags: writing
        seen: A tariff board prices burial by depth and dryness.
        hides: The last line reads "Staying buried, by arrangement".
        cache: behind the board
      - text: passing bell
        tags: hangs, rings, noise
        seen: A passing bell hangs with a sock over its clapper.
        hides: Tolled once, it makes the dead within earshot bow their heads for a round.
        cache: behind the bell's bracket
        prop: bell
  - text: Porter's lodge
    also: Visitors' lobby
    tags: entrance
    fittings: benches
    order: 0
    job: porter
    task: signing in a party of mourners
    sense:
      - Old pipe smoke has yellowed everything.
      - It smells of wet coats and lamp oil.
      - A painted notice forbids whistling, picnics and necromancy.
    features:
      - text: visitors' book
        tags: writing
        seen: A visitors' book lies chained to a lectern.
        hides: The party's names are already entered, with the leaving times blank.
        cache: inside the lectern
        prop: lectern
      - text: cloak rack
        tags: hangs, takes
        seen: A cloak rack holds black capes for hire.
        hides: Six capes are fit to wear. At a distance, the dead take wearers for invited mourners.
        cache: in a cape's lining
        prop: clothes
      - text: lost-property chest
        tags: holds
        seen: A lost-property chest bristles with walking sticks.
        hides: Also inside are nine odd gloves and a jawbone, whose owner would be grateful.
        cache: deep in the chest
        prop: chest
      - text: portrait
        tags: takes
        seen: A portrait of the first warden hangs askew.
        hides: The eyes have been put out with three silver pins, which wound ghosts.
        cache: in a recess behind the portrait
  - text: Hearse house
    also: Receiving bay
    tags: entrance
    fittings: coffins
    order: 0
    job: hearse driver
    task: greasing an axle
    sense:
      - Axle grease and stale straw scent the air.
      - Wheel ruts have worn deep into the flags.
      - Wisps of black feather stir at ankle height.
    features:
      - text: glass hearse
        tags: seat
        seen: A glass hearse leans on a chocked wheel.
        hides: It still rolls, and will carry four people, lying down.
        cache: under the driver's cushion
        prop: cart
      - text: harness rack
        tags: hangs, takes
        seen: A harness rack droops with plumed bridles.
        hides: Any beast wearing a bridle moves without a sound, at a walk, whatever is chasing it.
        cache: in a nosebag on the rack
        prop: rack
      - text: unclaimed coffin
        tags: holds
        seen: An unclaimed coffin is corded shut, and has no name.
        hides: Something shifts inside when spoken to. Opened, it is empty, and the lining is warm.
        cache: under the coffin
        prop: coffin
      - text: delivery slate
        tags: writing, hangs
        seen: A delivery slate hangs from a nail.
        hides: The latest chalk reads "Candles, two gross. Nobody came to sign. Not coming again."
        cache: in a hole behind the slate
  - text: Hall of farewells
    also: Parting room
    tags: entrance
    order: 1
    job: usher
    task: handing out black ribbons
    sense:
      - Every footfall returns as a sigh.
      - Trodden petals have stained the paving brown.
      - Breath begins to smoke here.
    features:
      - text: brass line
        tags: writing
        seen: A brass line in the floor is lettered "No further".
        hides: Whoever steps over it backwards is overlooked by the next dead thing met.
        cache: under a slab by the line
        prop: circle
      - text: marble usher
        tags: figure
        seen: A marble usher holds out one cupped palm.
        hides: Tipped a coin, it points towards the nearest danger.
        cache: in the usher's hollow plinth
        prop: statue
      - text: hand basin
        tags: water
        seen: A hand basin brims beneath a dripping spout.
        hides: The water turns black on hands that have robbed a grave, until the goods go back.
        cache: behind the basin
        prop: font
      - text: black ribbons
        tags: hangs, writing
        seen: Hundreds of black ribbons are knotted along a wire.
        hides: Each bears a last message to someone dead. Untie one, and that person's harmless ghost follows you until it is retied.
        cache: in a niche behind the ribbons
  - text: Processional
    also: Bearers' walk
    tags: hub
    order: 6
    job: marshal of bearers
    task: rehearsing the slow march
    sense:
      - Footsteps fall into a slow march unbidden.
      - Torch soot streaks the vault overhead.
      - A muffled drumbeat comes up through the soles.
    features:
      - text: hooded weepers
        tags: figure
        seen: Rows of hooded weepers stand in chipped alabaster.
        hides: One hood is empty and hollow, with room for a spy.
        cache: behind the last weeper
        prop: statues
      - text: wheeled bier
        tags: seat, noise
        seen: A wheeled bier stands slewed, draped to the ground.
        hides: Someone could ride unseen beneath the drape. One wheel shrieks unless oiled.
        cache: under the bier's drape
        prop: bier
      - text: painted cortege
        seen: A painted cortege follows a mayor's coffin along the wall.
        hides: Look twice and the last mourner has changed to resemble the viewer.
        cache: behind the cortege's hollow plaster
      - text: velvet canopy
        tags: hangs, breaks
        seen: A velvet canopy sags from four tall poles.
        hides: Pull any pole and it drops, netting everyone within $<ten feet> for two rounds.
        cache: on top of the canopy
        prop: hanging
  - text: Funeral feast hall
    also: Wake hall
    tags: hub
    fittings: benches
    order: 7
    job: funeral cook
    task: carving a cold ham
    sense:
      - The smell of spoilt meat has outlasted everything.
      - Nutshells crack underfoot.
      - A drinking song hums faintly in the stonework.
    features:
      - text: trestle table
        seen: A trestle table is laid with upturned plates.
        hides: Right a plate and food appears. Eat, and heal $<1d6/healing>, but cast no shadow today.
        cache: strapped under the table
        prop: table
      - text: ale casks
        tags: holds
        seen: Three ale casks wear black armbands.
        hides: One is still good. A mug prompts kind words about one's worst enemy.
        cache: in the empty cask
        prop: barrels
      - text: guest's chair
        tags: seat, still
        seen: The guest's chair has straps to keep its sitter upright.
        hides: Whoever sits appears stone dead until lifted out.
        cache: in the chair's box seat
        prop: chair
      - text: seating plan
        tags: writing
        seen: A seating plan is scarred with crossings-out.
        hides: The party is on it, among the dead. Whoever is listed first is attacked first in the next fight.
        cache: in a cupboard behind the plan
  - text: Great ossuary
    also: Charnel hall
    tags: hub
    fittings: bone-stacks
    order: 9
    job: bone-stacker
    task: sorting thighbones by length
    sense:
      - Ten thousand eye sockets follow the light.
      - Thighbones pattern the walls in herringbone.
      - Small dry clicks travel overhead.
    features:
      - text: skull column
        seen: A skull column rises to the roof.
        hides: One skull faces inwards. Turned round, it gasps thanks and describes the last passer-by.
        cache: in the column's hollow base
        prop: bone-stacks
      - text: rib chandelier
        tags: hangs, breaks
        seen: A rib chandelier hangs by a frayed rope.
        hides: Cut down, it deals $<2d6 damage/bludgeoning> to those beneath.
        cache: up in the chandelier
      - text: unsorted heap
        thing: the heap of unsorted bones
        seen: An unsorted heap of bones has a rake in it.
        hides: $<A turn>'s work assembles one whole clerk, who carries a torch until dawn.
        cache: at the bottom of the heap
        prop: bones
      - text: bone bins
        tags: holds, hurts
        seen: Labelled bone bins are ranked from toe to crown.
        hides: Reach in and the bones close on the wrist; $<save/dodge easy> or take $<1d4 damage/bludgeoning>.
        cache: in the deepest bin
        prop: bone-stacks
  - text: Hall of effigies
    also: Knights' aisle
    tags: hub
    fittings: tombs
    order: 8
    job: brass-polisher
    task: dusting a stone knight
    sense:
      - Lamplight slides over rows of carved heraldry.
      - The air tastes of rust and beeswax.
      - Painted shields peel from the vaulting.
    features:
      - text: stone knights
        tags: figure
        seen: Recumbent stone knights rest their feet on stone lapdogs.
        hides: One dog, if scratched, follows for a day and barks at ambushes.
        cache: under a knight's shield
        prop: tombs
      - text: double-decked tomb
        tags: figure
        seen: A double-decked tomb shows a bishop above, his corpse below.
        hides: The lower figure is real. It grips whoever leans close; $<save/force> or be held until it is blessed.
        cache: between the tomb's decks
        prop: tomb
      - text: funeral banner
        tags: hangs, takes
        seen: A funeral banner bears the arms of an extinct earldom.
        hides: Carried aloft, it makes mindless dead give way for one round.
        cache: in a niche behind the banner
        prop: hanging
      - text: tilting helm
        seen: A tilting helm rusts on a high spike.
        hides: Its wearer sees the lance that killed the owner, coming again. $<Save/resist> or be stunned for a round.
        cache: on a ledge behind the helm
  - text: Columbarium
    also: Hall of ashes
    tags: hub
    fittings: niches
    order: 8
    job: urn-keeper
    task: relabelling a row of pots
    sense:
      - Fine grey grit settles on the lips.
      - The walls are faintly warm.
      - Each movement raises a breath of human ash.
    features:
      - text: pigeonholes
        thing: the wall of pigeonholes
        seen: Tiers of pigeonholes hold small clay pots.
        hides: They can be climbed like a ladder, to a ledge that hides one archer.
        cache: in the highest pigeonhole
        prop: niches
      - text: rival urns
        tags: holds, noise
        seen: Two rival urns stand pointedly far apart.
        hides: Mix their ashes and a shrieking whirlwind fills the room for $<a turn>.
        cache: under the taller urn
        prop: urns
      - text: rolling ladder
        seen: A rolling ladder leans on a greased rail.
        hides: One shove carries a rider the length of the wall within a round.
        cache: on a ledge atop the ladder
        prop: ladder
      - text: sweeper's barrow
        tags: takes
        seen: A sweeper's barrow is heaped with spilt ash.
        hides: Thrown, a handful of the ash blinds for a round or outlines anything invisible.
        cache: buried in the barrow's ash
        prop: cart
  - text: Chantry
    also: Requiem chapel
    tags: hub
    fittings: pews
    order: 6
    job: chantry priest
    task: working through the prepaid prayers
    sense:
      - Stale incense catches in the throat.
      - Any spoken word comes back sung.
      - One low note trembles in the air.
    features:
      - text: choir stalls
        tags: seat
        seen: Carved choir stalls have tip-up seats.
        hides: A sin, such as sloth or sheep-stealing, is carved under each seat. Sitters confess to it, guilty or not, until they stand.
        cache: under the end stall
        prop: pews
      - text: black altar
        tags: writing
        seen: A black altar is stacked with prepaid prayers.
        hides: Read one prayer aloud, and a grateful soul grants +1 on the next save.
        cache: beneath the altar cloth
        prop: altar
      - text: bellows organ
        tags: rings, noise
        seen: A bellows organ wheezes gently by itself.
        hides: Pumped hard, its lowest note shatters all glass within $<thirty feet>.
        cache: inside the organ case
        prop: organ
      - text: prayer tally
        tags: writing
        seen: A prayer tally for a dead usurer covers one wall.
        hides: It stops one prayer short of ten thousand. Whoever says the last heals $<1d6/healing>.
        cache: in a cavity behind the tally
  - text: Street of tombs
    also: Avenue of tombs
    tags: hub
    fittings: tombs
    order: 8
    job: tomb-sweeper
    task: whitening a doorstep
    sense:
      - House numbers are painted along the walls.
      - The ceiling is painted as a fine afternoon.
      - Somebody has been scrubbing the paving.
    features:
      - text: little mausoleums
        tags: holds, noise
        seen: Terraced little mausoleums have knockers and boot scrapers.
        hides: Knock at one, and every knocker answers in turn. Check for wandering monsters.
        cache: in the smallest mausoleum
        prop: tombs
      - text: street lamp
        seen: A street lamp burns blue on an iron post.
        hides: Its flame can be borrowed for a torch, and leans towards the dead.
        cache: in the lamp's hollow base
        prop: lamp
        tags: lit, heat, light
      - text: notice board
        tags: writing
        seen: A notice board flutters with neighbours' complaints.
        hides: The oldest complain of noise. The newest ask why nobody has been to sweep.
        cache: behind the board
      - text: parish pump
        seen: A parish pump stands over a dry trough.
        hides: It pumps grave earth, and on the tenth stroke a hand holding a penny.
        cache: under the pump's trough
        prop: pump
  - text: Hall of state
    also: Vigil hall
    tags: hub
    fittings: candles
    order: 6
    job: vigil-keeper
    task: trimming the tall tapers
    sense:
      - Lilies, long past their best, thicken the air.
      - A queue has worn a groove in the floor.
      - Black crape swallows every echo.
    features:
      - text: catafalque
        tags: seat, still
        seen: A stepped catafalque bears a dented pillow.
        hides: The pillow is warm. An hour's sleep counts as a night's; $<save/resist hard> or wake paralysed for $<a turn>.
        cache: under the catafalque's steps
        prop: bier
      - text: corpse tapers
        seen: Four corpse tapers burn, each as tall as a pike.
        hides: They go out, one a round, as anything hostile approaches.
        cache: under a taper's stand
        prop: candles
        tags: lit, heat
      - text: suits of armour
        tags: figure, sharp
        seen: Empty suits of armour lean on reversed halberds.
        hides: On the hour they change places, trampling anything between for $<$damage/bludgeoning>.
        cache: inside a breastplate
        prop: statues
      - text: condolence book
        tags: writing
        seen: A condolence book lies open on a stand.
        hides: Write a question in it, and the last corpse to lie in this room answers in one word. It works once.
        cache: inside the book's stand
        prop: lectern
  - text: Weeping cloister
    also: Hall of tears
    tags: hub, wet
    fittings: statues
    order: 7
    job: tear-bottler
    task: corking the morning's tears
    sense:
      - Salt water stings every cut.
      - Drips pock the floodwater, warm as tears.
      - A white crust rims the floodwater.
    features:
      - text: marble widows
        tags: figure, water
        seen: Six marble widows stream water from their eyes.
        hides: A handful of their water burns the dead for $<1d6/radiant>, but dries within $<a turn>.
        cache: behind the tallest widow
        prop: statues
      - text: tear bottles
        tags: water
        seen: Corked tear bottles bob about in shoals.
        hides: Whoever drinks one grieves an hour for a stranger, and cannot be frightened.
        cache: sunk beneath the bottles, in oilcloth
        prop: jars
      - text: dripping obelisk
        tags: takes
        seen: A dripping obelisk is furred with salt.
        hides: A fistful of the crust, thrown, burns the dead for $<1d4 damage/radiant>.
        cache: in the obelisk's hollow cap
        prop: pillar
      - text: floor drain
        tags: water
        seen: A floor drain is choked with long hair.
        hides: A cold hand grips whoever reaches in; $<save/force> or go under for 1d4 rounds.
        cache: down the drain, in oilcloth
        prop: grate
  - text: Sunken nave
    also: Subsided aisle
    tags: hub, wet
    fittings: pews
    order: 8
    job: vault mason
    task: measuring a crack
    sense:
      - Brown groundwater laps at the walls.
      - The whole floor tilts, and the water with it.
      - Ripples throw lamplight across cracked vaulting.
    features:
      - text: floating coffins
        tags: holds, seat
        seen: A raft of floating coffins nudges the wall.
        hides: Each will float one rider. The corpse in one of them helpfully paddles.
        cache: in the lowest-riding coffin
        prop: coffins
      - text: tomb lids
        seen: Flat tomb lids break the surface like stepping stones.
        hides: The third rocks. Anyone running across must $<save/dodge easy> or go under.
        cache: beneath the third lid
        prop: tombs
      - text: leaning angel
        tags: figure, breaks
        seen: A leaning angel is propped with a scaffold pole.
        hides: Kick the pole away and it falls for $<3d6 damage/bludgeoning>.
        cache: between the angel's wings
        prop: statue
      - text: mason's gauge
        tags: noise
        seen: A mason's gauge is cemented across a crack.
        hides: The crack widens at every shout. The third drops masonry for $<2d6 damage/bludgeoning>.
        cache: in the crack behind the gauge
  - text: Family vault
    also: Dowager's vault
    tags: dead-end
    fittings: tombs
    order: 9
    job: family retainer
    task: making room for an aunt
    sense:
      - Camphor hangs over a sweeter smell.
      - The same long nose recurs in every carving.
      - Rotted velvet comes away at a touch.
    features:
      - text: studded coffins
        tags: holds, noise
        seen: Tiers of studded coffins are ranked by precedence.
        hides: Open one and all the others hammer for $<a turn>. Check for wandering monsters.
        cache: behind the lowest coffin
        prop: coffins
      - text: family tree
        tags: writing
        seen: A family tree spreads across the plaster in gilt.
        hides: It shows one living heir, a child. Someone has ringed the name in chalk, and worked out who inherits next.
        cache: behind the tree's hollow trunk
      - text: matriarch's tomb
        seen: A matriarch's tomb has an ear trumpet set in it.
        hides: The dead matriarch loves gossip. Tell her some, and she says who has passed through this room today.
        cache: behind the matriarch's tomb
        prop: tomb
      - text: vacant shelf
        tags: seat, writing
        seen: A vacant shelf bears a name but no last date.
        hides: Whoever lies here sees their own name form above, and cannot be healed today.
        cache: at the back of the shelf
        prop: shelves
  - text: Reliquary
    also: Relic closet
    tags: dead-end
    fittings: niches
    order: 9
    job: relic-keeper
    task: counting a saint's fingers
    sense:
      - An unaccountable smell of roses lingers.
      - Kisses have worn the walls smooth.
      - Flecks of gilding glitter in the cracks.
    features:
      - text: relic niches
        tags: holds
        seen: Glazed relic niches display fourteen fingers of one saint.
        hides: Thirteen of the fingers are pig bones. The real one points at anyone who lies.
        cache: in the topmost niche
        prop: niches
      - text: glass casket
        tags: holds, shines
        seen: A glass casket holds an abbot, pink and perfect.
        hides: His eyes follow any wound. A drop of blood on the glass cures one disease.
        cache: under the casket
        prop: coffin
      - text: crutches
        tags: hangs, takes
        seen: Discarded crutches hang from pegs by the dozen.
        hides: Each is tagged with its owner's ailment. Whoever takes one is lame, at half speed, until it is hung up again.
        cache: in a recess behind the crutches
        prop: rack
      - text: kissing stone
        seen: A kissing stone is set at knee height.
        hides: A kiss cures one ailment. The next person to kiss it receives that ailment.
        cache: behind the stone
  - text: Heart vault
    also: Cabinet of hearts
    tags: dead-end
    fittings: urns
    order: 9
    job: heart-keeper
    task: soldering a lead urn
    sense:
      - A slow pulse is felt in the teeth.
      - Cloves and spirits of wine sting the nose.
      - The walls are painted a deep, damp red.
    features:
      - text: lead urns
        tags: holds, takes
        seen: Small lead urns stand in pairs.
        hides: Each holds a heart, and one pair still beats. Carried apart, each of the two beats faster as it nears the other.
        cache: behind the urns
        prop: urns
      - text: travelling chest
        tags: holds, takes
        seen: A travelling chest is scarred by foreign customs seals.
        hides: A soldier's heart inside thumps for home. Its carrier never fails morale.
        cache: under the chest's packing straw
        prop: chest
      - text: pair of scales
        tags: hangs
        seen: A pair of scales stands on a pedestal.
        hides: Speak into one pan, and it sinks if the words are sincere.
        cache: in the scales' pedestal
        prop: scales
      - text: pierced plaque
        tags: writing, still
        seen: A pierced plaque reads "My heart is elsewhere".
        hides: A heartbeat sounds behind it. Whoever listens must $<save/resist> or have no pulse, and half speed, today.
        cache: in a cavity behind the plaque
  - text: Pets' vault
    also: Kennel tombs
    tags: dead-end
    fittings: gravestones
    order: 8
    job: under-sexton
    task: burying a lapdog with full honours
    sense:
      - It smells, after all this time, of dog.
      - Something unseen winds around the ankles.
      - Tiny paw prints dimple the mortar.
    features:
      - text: knee-high tombs
        tags: writing
        seen: Rows of knee-high tombs are lettered with pet names.
        hides: Call one of the names, and a small ghost fetches any thrown thing, once.
        cache: under the largest little tomb
        prop: gravestones
      - text: parrot's skeleton
        tags: holds
        seen: A parrot's skeleton grips its perch in a cage.
        hides: It says "Nobody will ever find out" in the voice of a late, respected judge.
        cache: under the parrot's cage
        prop: cage
      - text: stuffed pony
        tags: figure, holds
        seen: A stuffed pony stands on castors.
        hides: It is hollow, and will hide one small person. Pushed ahead, it springs any ambush.
        cache: inside the pony
        prop: statue
      - text: chewed lead
        tags: hangs, takes
        seen: A chewed lead hangs from a hook.
        hides: Taken down, it snaps taut and tows its holder to the nearest bones, then goes slack.
        cache: in a basket under the lead
  - text: Anchorite's cell
    also: Penitent's cell
    tags: dead-end
    order: 10
    job: anchorite
    task: digging the day's spoonful of grave
    sense:
      - Tally marks cover every reachable stone.
      - The air is sour with old wool.
      - Two hollows in the floor fit two knees.
    features:
      - text: shallow grave
        tags: takes
        seen: A shallow grave has been dug with a spoon.
        hides: The spoon, worn to a razor, cuts stone at an inch an hour.
        cache: at the grave's head
        prop: pit
      - text: plank bed
        tags: seat
        seen: A plank bed is spread with a hair shirt.
        hides: Whoever wears the shirt itches too much to be charmed or put to sleep.
        cache: under the bed
        prop: bed
      - text: writing ledge
        tags: writing, still
        seen: A writing ledge holds forty years of meditations.
        hides: The last page says "The voice I hear is not God's." Read that aloud, and something chuckles; check for wandering monsters.
        cache: under the ledge
        prop: desk
      - text: listening cup
        tags: still
        seen: A listening cup is cemented to the wall.
        hides: It carries any talk in the nearest occupied room. After a minute, the talkers stop and listen back.
        cache: behind stones beside the cup
  - text: Traitors' vault
    also: Unblessed corner
    tags: dead-end
    order: 9
    job: chain-tester
    task: checking the padlocks on a coffin
    sense:
      - Every inscription has been chiselled blank.
      - Iron filings grate underfoot.
      - Holy symbols turn cold against the skin.
    features:
      - text: chained coffin
        tags: holds
        seen: A chained coffin lies face down.
        hides: It is empty, for the corpse clawed its way out downwards. Loose the chains, and it digs back up by midnight, and climbs in.
        cache: under the coffin
        prop: coffin
      - text: gibbet cage
        tags: hangs, holds
        seen: A gibbet cage holds a skeleton with crossed fingers.
        hides: Freed, the skeleton warns truly of the nearest trap, then tries to strangle the first sleeper.
        cache: under the cage's floor plate
        prop: cage
      - text: cairn
        tags: takes
        seen: A cairn of thrown stones half covers a boot.
        hides: Remove a stone and the boot twitches. Remove ten, and a dead murderer sits up, asks if he is pardoned, and crumbles.
        cache: inside the cairn
        prop: rubble
      - text: tarred heads
        tags: sharp
        seen: Five tarred heads look down from spikes.
        hides: Four answer any question with a lie. The fifth has its lips sewn shut, and tells the truth if they are unpicked.
        cache: on a ledge behind the heads
  - text: Grave-goods store
    also: Afterlife pantry
    tags: dead-end
    fittings: urns
    order: 7
    job: storekeeper
    task: addressing a parcel to the hereafter
    sense:
      - Cedar and stale spice scent the air.
      - Everything bears a label addressed to the hereafter.
      - Small clay footprints cross the dust.
    features:
      - text: clay servants
        tags: figure, breaks
        seen: Ranks of clay servants hold tiny tools.
        hides: Snap one's head off and it works for an hour. The rest turn to watch.
        cache: inside the largest servant
        prop: statues
      - text: honey jars
        tags: holds, takes
        seen: Sealed honey jars are stacked for the journey.
        hides: Three hold good honey, and each jar dresses a wound for $<1d4/healing>.
        cache: in an empty honey jar
        prop: urns
      - text: funeral skiff
        tags: seat
        seen: A funeral skiff rests on trestles, oars shipped.
        hides: It floats only with a corpse aboard, but then on anything, even mud.
        cache: under the skiff's stern seat
        prop: boat
      - text: paper money
        tags: light
        seen: Bundles of paper money spill from a basket.
        hides: Burnt, it reaches the nearest ghost, who considers it a bribe.
        cache: under the paper money
        prop: baskets
  - text: Strangers' vault
    also: Unclaimed room
    tags: dead-end
    fittings: niches
    order: 8
    job: parish sketcher
    task: drawing an unclaimed face
    sense:
      - Numbers, not names, are daubed on the walls.
      - Carbolic and road dust mingle in the air.
      - Someone has left a single daisy.
    features:
      - text: canvas bundles
        seen: Numbered canvas bundles lie on slatted shelves.
        hides: Each is a nameless corpse. Give one a name, and the next curse that would fall on you falls on it instead.
        cache: inside the last bundle
        prop: shelves
      - text: boots
        tags: hangs, takes
        thing: the rail of boots
        seen: Unclaimed boots hang in pairs from a rail.
        hides: One pair, worn, walks steadily towards a farm $<thirty miles> off.
        cache: in a sack behind the boots
        prop: rack
      - text: pedlar's pack
        tags: holds
        seen: A pedlar's pack slumps, still strapped.
        hides: It holds needles, a hand mirror and an unposted proposal of marriage.
        cache: deep in the pack
        prop: sacks
      - text: charcoal likenesses
        tags: writing
        seen: A sheaf of charcoal likenesses asks "Do you know me?"
        hides: One is unmistakably a party member, some years older.
        cache: in a box under the likenesses
  - text: Lovers' tomb
    also: Bridal vault
    tags: dead-end
    order: 9
    job: tomb-sweeper
    task: sweeping up rice
    sense:
      - Orange blossom sweetens the cold.
      - Rice, grey with age, lies in the cracks.
      - Two sets of initials are carved on everything.
    features:
      - text: double tomb
        tags: figure, holds
        seen: A double tomb shows a couple holding hands.
        hides: Inside lies one body. The other half of the lid is scratched through from beneath.
        cache: between the tomb's two figures
        prop: tomb
      - text: wedding cake
        seen: A wedding cake stands uncut on a table.
        hides: A slice shows the eater the wedding, and the poisoning; $<save/endure> or take $<$damage/poison>.
        cache: under the cake's stand
        prop: table
      - text: white briar
        tags: sharp, hurts
        seen: A white briar grows from a crack, in flower.
        hides: Two people pricked by one thorn feel each other's wounds until dawn.
        cache: among the briar's roots
        prop: plants
      - text: lace veil
        tags: hangs
        seen: A lace veil hangs from a hook, faintly breathing.
        hides: Through it, everyone looks as they will on their last day.
        cache: in a niche behind the veil
  - text: Seeping vault
    also: Peat vault
    tags: dead-end, wet
    fittings: niches
    order: 9
    job: bailer
    task: moving the tenants to a higher shelf
    sense:
      - Tea-coloured water hides the floor.
      - The floodwater smells of peat.
      - Bubbles rise wherever a foot is lifted.
    features:
      - text: swollen coffin
        tags: holds, breaks
        seen: A swollen coffin strains at its lead seams.
        hides: Pierced, it jets gas for $<a turn>. A flame makes that $<2d6 damage/fire>.
        cache: wedged behind the coffin
        prop: coffin
      - text: tanned corpse
        tags: figure
        seen: A tanned corpse reclines on a ledge, brown as saddlery.
        hides: Its eyes open when lights are turned away. Its hide would make a shield.
        cache: behind the corpse
        prop: slab
      - text: upper niches
        seen: The upper niches are crammed, the lower ones vacated.
        hides: Wet handprints show that the tenants moved themselves. One has left a dry tinderbox.
        cache: in the driest niche
        prop: niches
      - text: enamel plaque
        tags: writing, takes
        seen: An enamel plaque reads "Guaranteed dry for a thousand years".
        hides: It unscrews. The dead want it as evidence for a complaint, and any of them will do one favour for it.
        cache: behind the plaque
  - text: Ferryman's dock
    also: Ferry house
    tags: dead-end, wet
    fittings: benches
    order: 10
    job: fare-taker
    task: counting pennies into pairs
    sense:
      - Black water slides past, going somewhere.
      - The flooded floor smells of a slow river.
      - Thin mist lies along the water.
    features:
      - text: black punt
        tags: seat
        seen: A black punt is tied to a ring.
        hides: It carries six, but will not budge until each has paid a coin.
        cache: under the punt's seat
        prop: boat
      - text: hailing bell
        tags: hangs, rings, noise
        seen: A hailing bell hangs above a list of fares.
        hides: At each ring, unseen oars sound nearer. At the third, the ringer must $<save/resist> or vanish aboard a ghostly ferry for an hour.
        cache: on a ledge above the bell
        prop: bell
      - text: waiting benches
        tags: seat, still
        seen: Slimy waiting benches stand just clear of the water.
        hides: Sitters feel cold shoulders press on either side; $<save/resist> or sit for $<1d4 turns>.
        cache: lashed beneath a bench
        prop: benches
      - text: eye pennies
        tags: takes
        seen: Green eye pennies glimmer underwater in pairs.
        hides: Laid on a living person's eyelids, two give a deathlike hour's sleep.
        cache: beneath the pennies, in oilcloth
  - text: Mutes' gallery
    also: Antechamber of mutes
    tags: threshold
    fittings: statues
    order: 7
    job: head mute
    task: practising a look of sorrow
    sense:
      - Felt on the walls drinks every sound.
      - Voices shrink to whispers of their own accord.
      - The ears ache, as before thunder.
    features:
      - text: stone mutes
        tags: figure, takes
        seen: Two stone mutes hold staves wrapped in crape.
        hides: The staves come loose. One rapped on the floor silences a speaker, once.
        cache: behind the left mute
        prop: statues
      - text: card tray
        seen: A card tray waits on a spindly table.
        hides: Leave a name, and the next foe met will hear the caller out before attacking.
        cache: in a drawer under the tray
        prop: table
      - text: basket of slippers
        tags: takes
        seen: A basket of slippers is labelled "Show respect".
        hides: Wearers move without a sound, but slip if they run.
        cache: under the slippers
        prop: baskets
      - text: felt curtain
        tags: hangs, noise
        seen: A felt curtain hangs in thick folds.
        hides: Behind it a dead servant stands, ear to the wall. Touched, it screams once; check for wandering monsters.
        cache: behind the curtain
        prop: hanging
  - text: Weighing room
    also: Hall of reckoning
    tags: threshold
    order: 9
    job: weigher of souls
    task: dusting the feather
    sense:
      - Old misdeeds come to mind, in order.
      - Painted eyes crowd the ceiling.
      - Everything carried feels a little heavier.
    features:
      - text: great balance
        tags: hangs, hurts
        seen: A great balance has a feather in one pan.
        hides: Stand in the empty pan. Anyone who has killed today sinks, and takes $<$damage/radiant>.
        cache: in the balance's base
        prop: scales
      - text: recording angel
        tags: figure, writing
        seen: A recording angel frowns over a stone ledger.
        hides: The ledger lists everything that the party has taken in these vaults. A drop of blood erases one line.
        cache: beneath the angel's ledger
        prop: statue
      - text: judge's seat
        tags: seat
        seen: A judge's seat has been slashed and sat in.
        hides: The sitter's next command is obeyed for a round, unless the hearer $<saves/resist>. It works once a day.
        cache: inside the seat
        prop: throne
      - text: judgement mural
        tags: hurts
        seen: A judgement mural sorts souls into two queues.
        hides: The party is painted among the damned. Scrape off a painted face, and its owner takes $<1d4 damage/slashing>.
        cache: behind the mural's hollow plaster
  - text: Watch room
    also: Sentinels' post
    tags: threshold
    order: 9
    job: night watchman
    task: topping up the salt ring
    sense:
      - Frost furs the joints of the masonry.
      - Flames shrink and lean backwards.
      - The floor is scored by dragged heels.
    features:
      - text: watch fire
        seen: A watch fire burns low in an iron basket.
        hides: Blades heated in it can wound ghosts for $<a turn>.
        cache: under the fire's ash pan
        prop: brazier
        tags: lit, heat
      - text: salt ring
        seen: A salt ring on the floor has one gap.
        hides: Mended, it bars the dead for three rounds, and anything else for one.
        cache: under the ring's central flagstone
        prop: circle
      - text: barricade
        seen: A barricade of pews has been burst apart.
        hides: $<A turn>'s work rebuilds it as cover for three.
        cache: under the barricade
        prop: rubble
      - text: duty roster
        tags: writing
        seen: A duty roster is chalked up, every name struck through.
        hides: The last watchman has added "Whoever is left, bank the fire."
        cache: in a hole below the roster
  - text: Lustral bath
    also: Mourners' ford
    tags: threshold, wet
    order: 7
    job: bath attendant
    task: launching the evening's candle boats
    sense:
      - Icy water numbs the feet.
      - Sprigs of rue drift on the water.
      - The water shivers in time with distant pacing.
    features:
      - text: stone ewer
        tags: water
        seen: A stone ewer pours endlessly from a pedestal.
        hides: A ducking washes off all living scent for $<three turns>.
        cache: in the ewer's pedestal
        prop: font
      - text: candle boats
        seen: Little candle boats circle, still alight.
        hides: Each bears a sexton's name, and sinks when its owner dies. Several ride low.
        cache: sunk beneath the boats, in oilcloth
        prop: candles
        tags: lit, heat
      - text: penitents' gowns
        tags: hangs, takes
        seen: White penitents' gowns hang dripping from a rail.
        hides: Worn over armour, one passes at a glance for a shroud.
        cache: bundled in a gown
        prop: clothes
      - text: sunken mosaic
        seen: A sunken mosaic shows a hand, palm outwards.
        hides: Standing on the palm, no one can be dragged or knocked down.
        cache: under the mosaic, in oilcloth
        prop: circle
  - text: Coffin shop
    also: Joiner's bay
    tags: side
    fittings: coffins
    order: 5
    job: coffin maker
    task: planing a lid
    sense:
      - Elm shavings curl underfoot.
      - Hoof glue and pitch foul the air.
      - Every offcut has six sides.
    features:
      - text: workbench
        tags: sharp, takes
        seen: A workbench holds a lid, half planed.
        hides: The lid has a bolt on the inside. A mallet and thirty nails lie handy.
        cache: under the workbench
        prop: workbench
      - text: display coffin
        tags: holds, seat
        seen: A display coffin stands open, quilted in violet.
        hides: The lid drops and locks on whoever tries it. There is air for $<a turn>.
        cache: under the coffin's quilting
        prop: coffin
      - text: elm planks
        tags: takes
        seen: Seasoned elm planks are racked by length.
        hides: The longest, reserved for "the giant, when he goes", will bridge $<twelve feet>.
        cache: behind the shortest planks
        prop: timber
      - text: measurements
        tags: writing
        thing: the list of measurements
        seen: Chalked measurements run down the wall.
        hides: The freshest set fits the tallest party member, allowing for a missing head.
        cache: behind bricks under the measurements
  - text: Shroud loft
    also: Winding room
    tags: side
    fittings: hanging
    order: 4
    job: shroud-weaver
    task: measuring a hem
    sense:
      - Lint tickles the nose.
      - Lavender fails to cover something else.
      - Loose threads cling to every sleeve.
    features:
      - text: tall loom
        tags: turns
        seen: A tall loom holds an unfinished shroud.
        hides: The name of the town's baker is appearing in the weave. She dies in a week, unless it is unpicked.
        cache: in the loom's yarn chest
        prop: loom
      - text: bleached linen
        tags: hangs, still
        seen: Lengths of bleached linen hang from the roof.
        hides: The linen hides anyone standing still, and tears into a dozen bandages.
        cache: bundled in the linen
        prop: hanging
      - text: tailor's dummy
        tags: figure
        seen: A tailor's dummy is tightly bandaged from head to foot.
        hides: Under the bandages is a dead apprentice. Cut them, and they leap at the cutter; $<save/dodge> or be wrapped until cut free.
        cache: under the dummy's windings
        prop: statue
      - text: sewing basket
        tags: sharp, takes
        seen: A sewing basket bristles with curved needles.
        hides: Its red thread, stitched through a corpse's hem, stops it rising. Enough for three.
        cache: at the bottom of the basket
        prop: baskets
  - text: Letter-cutter's shop
    also: Epitaph works
    tags: side
    fittings: gravestones
    order: 5
    job: letter-cutter
    task: correcting a date in marble
    sense:
      - Marble dust whitens boots and eyelashes.
      - Practice alphabets climb the walls.
      - Stone chips skitter at every step.
    features:
      - text: headstones
        tags: writing, breaks
        seen: Spoilt headstones lean in a stack.
        hides: The hindmost bears a party member's name. Smashing it gives them +2 on one save.
        cache: behind the headstones
        prop: gravestones
      - text: faceless cherub
        tags: figure
        seen: A faceless cherub waits in roughed-out marble.
        hides: It slowly takes the features of whoever stands nearest, and cries when they bleed.
        cache: behind the cherub
        prop: statue
      - text: pattern book
        tags: writing
        seen: A pattern book of epitaphs lies on a desk.
        hides: Reading a corpse the flattering one on page nine halts it for a round.
        cache: in the desk, under the book
        prop: desk
      - text: chisel roll
        tags: sharp, hangs
        seen: A chisel roll hangs from a peg.
        hides: Carve someone's name with the smallest chisel, and they take $<$damage/necrotic>. The chisel then snaps.
        cache: in a toolbox under the roll
  - text: Chandlery
    also: Taper store
    tags: side
    fittings: candles
    order: 5
    job: chandler
    task: dipping a frame of wicks
    sense:
      - Every surface is slick with wax.
      - The air is thick with mutton fat.
      - A ghost of honey sweetens the soot.
    features:
      - text: dipping vat
        seen: A dipping vat has skinned over.
        hides: The wax is soft beneath, good for earplugs or a key's impression.
        cache: under the vat
        prop: vat
      - text: tapers
        tags: hangs, light
        seen: Paired tapers hang by their wicks from a frame.
        hides: Twenty are ordinary. The black one, lit, shows ghosts for $<a turn>.
        cache: in a box behind the tapers
        prop: rack
      - text: candle crates
        tags: holds, light
        seen: Stacked candle crates are chalked "Family only".
        hides: Each candle has a lock of hair for a wick. Lit, it sobs for an hour in the voice of the hair's owner.
        cache: in the bottom crate
        prop: crates
      - text: long snuffer
        tags: takes
        seen: A long snuffer hangs on two hooks.
        hides: It puts out any flame it is pointed at, within $<thirty feet>. Three uses.
        cache: on a shelf above the snuffer
  - text: Mask room
    also: Cast gallery
    tags: side
    fittings: shelves
    order: 4
    job: mask-moulder
    task: greasing an alderman's eyebrows
    sense:
      - Plaster dust dries the mouth.
      - The back of the neck prickles.
      - White fingerprints cover the walls.
    features:
      - text: death masks
        tags: takes
        seen: Rows of death masks line the shelves.
        hides: A wearer speaks in the dead sitter's voice until it is taken off.
        cache: behind the masks
        prop: shelves
      - text: plaster tub
        tags: breaks
        seen: A plaster tub has set with an arm in it.
        hides: The arm has a pulse. Chipped free, it crawls off to find its owner, and gives up at dawn.
        cache: under the tub
        prop: vat
      - text: sitter's chair
        tags: seat, hurts
        seen: A sitter's chair has a clamp for the head.
        hides: The clamp grips sitters and plaster pours; $<save/force> or take $<$damage/bludgeoning> before it lets go.
        cache: under the chair
        prop: chair
      - text: cracked mould
        tags: writing
        seen: A cracked mould is labelled "The bishop, second attempt".
        hides: Casts from it have open eyes. The dead shrink from one for a round.
        cache: between the mould's halves
  - text: Waiting mortuary
    also: Doubtful ward
    tags: side
    fittings: bunks
    order: 2
    job: corpse-watcher
    task: holding a feather under a nose
    sense:
      - Threads criss-cross the ceiling.
      - Smelling salts prickle in the nose.
      - Something tinkles at the slightest draught.
    features:
      - text: cots
        tags: seat
        seen: Zinc-lined cots stand ready, with blankets.
        hides: One is warm, and dented by a body. If touched, the dent smooths out, and bare footsteps hurry from the room.
        cache: under a cot's mattress
        prop: bunks
      - text: finger bell
        tags: hangs, rings
        seen: A finger bell dangles over a loop of string.
        hides: Tied to a body, it rings a round before that body moves.
        cache: in a locker under the bell
        prop: bell
      - text: testing trolley
        tags: sharp, noise
        seen: A testing trolley carries a feather, pins and a trumpet.
        hides: The trumpet wakes any sleeper, however enchanted, and everything else nearby.
        cache: on the trolley's lower shelf
        prop: cart
      - text: breath mirror
        tags: hangs, shines
        seen: A breath mirror hangs on a cord.
        hides: It mists near anything alive, however well hidden or disguised.
        cache: in a recess behind the mirror
  - text: Crematory
    also: Pyre room
    tags: side
    order: 7
    job: stoker
    task: raking out the furnace
    sense:
      - Greasy soot blackens the roof.
      - Old heat still lives in the bricks.
      - Cinders squeak underfoot.
    features:
      - text: brick furnace
        seen: A brick furnace gapes, its coals still red.
        hides: Three pumps of the bellows send flame $<ten feet> out, for $<2d6 damage/fire>.
        cache: in the furnace's cold side oven
        prop: oven
        tags: lit, heat, holds
      - text: iron trolley
        seen: An iron trolley stands on a short track.
        hides: Released, it rams whatever is in front for $<$damage/bludgeoning>.
        cache: strapped beneath the trolley
        prop: rails
      - text: riddling sieve
        tags: takes
        seen: A riddling sieve rests across a barrel.
        hides: An unburnt toe lies in the sieve. Whoever carries the toe is unharmed by the next fire that would burn them.
        cache: in the barrel under the sieve
        prop: barrels
      - text: stoker's apron
        tags: hangs, takes
        seen: A stoker's apron hangs stiff on its hook.
        hides: It halves fire damage from the front. The back is burnt clean away.
        cache: in a recess behind the apron
  - text: Burial registry
    also: Plot office
    tags: side
    fittings: bookcases
    order: 1
    job: registrar
    task: blotting a death certificate
    sense:
      - Mildewed paper furs the air.
      - Pages turn somewhere, one by one.
      - Silverfish scatter from the light.
    features:
      - text: burial registers
        tags: writing, still
        seen: Fat burial registers bow the shelves.
        hides: $<A turn>'s search gives any dead person's name. Called by it, they hesitate a round.
        cache: behind the registers
        prop: bookcases
      - text: clerk's desk
        tags: writing, takes
        seen: A clerk's desk has trays marked In and Out.
        hides: The Out tray is the fuller. A blank death certificate, already sealed, lies on top.
        cache: in the desk's deep drawer
        prop: desk
      - text: deed box
        tags: holds, writing
        seen: A deed box has been forced and tied shut.
        hides: The best plot in the vaults has been sold five times, in the same handwriting.
        cache: under the box's false bottom
        prop: chest
      - text: plot map
        tags: sharp, writing
        seen: A plot map is stuck with black pins.
        hides: A few pins creep about. They show roughly where the dead are walking.
        cache: in a cupboard behind the map
  - text: Mourning wardrobe
    also: Crape store
    tags: side
    fittings: clothes
    order: 5
    job: wardrobe keeper
    task: letting out a hired coat
    sense:
      - Mothballs roll underfoot.
      - Black dye comes off on everything.
      - Stiff silk rustles in the draught.
    features:
      - text: widows' weeds
        tags: hangs, takes
        seen: A rail of widows' weeds shades from black to mauve.
        hides: The blackest dress is so stiff with whalebone that it counts as leather armour. It cannot be seen in shadow.
        cache: bundled behind the weeds
        prop: clothes
      - text: cheval glass
        tags: shines
        seen: A cheval glass is covered with a sheet.
        hides: Uncovered, it shows a veiled figure behind the viewer, a step nearer at each look. At the third, $<save/resist> or faint for $<a turn>.
        cache: behind the glass
        prop: mirror
      - text: dye copper
        tags: water
        seen: A dye copper is full to the brim.
        hides: Anything dipped is black until washed in milk, including flames.
        cache: under the copper
        prop: cauldron
      - text: hatboxes
        tags: holds, takes
        seen: Towers of hatboxes lean together.
        hides: One hat has a pin ten inches long, silver at the tip.
        cache: in the lowest hatbox
        prop: crates
  - text: Keening school
    also: Wailers' room
    tags: side
    fittings: benches
    order: 6
    job: wailing teacher
    task: taking the beginners through a sob
    sense:
      - The faintest cough rings like a bell.
      - Raw onion pricks the eyes.
      - Tufts of torn hair drift about.
    features:
      - text: practice benches
        tags: seat, still
        seen: Low practice benches face a chart of sobs.
        hides: $<A turn>'s study teaches a wail that the dead stop to appreciate, once.
        cache: under the back bench
        prop: benches
      - text: straw corpse
        tags: figure, takes
        seen: A straw corpse lies on a table, much embraced.
        hides: In poor light it passes for a real one, and weighs almost nothing.
        cache: in the corpse's stuffing
        prop: table
      - text: onion sacks
        tags: takes
        seen: Bulging onion sacks have sprouted.
        hides: A dozen onions are still strong enough to bring tears. The dead trust anyone who is visibly crying.
        cache: among the onions
        prop: sacks
      - text: stoppered jug
        tags: holds, noise
        seen: A stoppered jug is labelled "Prize-winner".
        hides: It holds one scream. All who hear must $<save/resist> or drop what they hold.
        cache: in a cupboard under the jug
  - text: Gravediggers' mess
    also: Spade room
    tags: side
    fittings: benches
    order: 2
    job: gravedigger
    task: dealing a hand of cards
    sense:
      - Clay, sweat and cold tea scent the air.
      - Boot prints show the same clay, $<six feet> down.
      - Rude verses are scratched at sitting height.
    features:
      - text: spade rack
        tags: sharp, takes
        seen: A spade rack has a nickname over every peg.
        hides: The spade called Second Opinion is sharpened, and fights as an axe.
        cache: behind the rack
        prop: tools
      - text: coffin-lid table
        seen: A coffin-lid table is set for cards.
        hides: The cards are marked. The underside of the lid is scored by fingernails.
        cache: under the table
        prop: table
      - text: little stove
        tags: heat, light
        seen: A little stove holds a blackened kettle.
        hides: The tea, reheated, ends fear or paralysis. There are two cups left.
        cache: behind the stove
        prop: stove
      - text: wager list
        tags: writing
        seen: A wager list is nailed up.
        hides: It gives odds on who gets up next. The late mayor stands at three to one.
        cache: in a hole behind the list
  - text: Wreath room
    also: Garland store
    tags: side
    fittings: plants
    order: 5
    job: wreath-maker
    task: wiring lilies to a hoop
    sense:
      - Dry petals whisper along the floor.
      - Moss and florist's wire litter every corner.
      - The scent of rosemary brings back something forgotten.
    features:
      - text: everlasting flowers
        seen: Wax everlasting flowers stand under glass domes on shelves.
        hides: One is real. It drops a petal whenever someone nearby is about to be attacked.
        cache: behind the flowers
        prop: jars
      - text: floral tribute
        seen: A floral tribute, long as a body, is still fresh.
        hides: Its flowers are rooted in a ribcage. Whoever sniffs must $<save/endure> or sleep for $<a turn>.
        cache: behind the tribute
        prop: plants
      - text: yew roots
        tags: hangs, takes
        seen: Pale yew roots have come through the roof.
        hides: They have lifted a skeleton halfway out. Cut, they give a stake or bow stave.
        cache: high among the roots
        prop: roots
      - text: rowan garland
        tags: hangs, takes
        seen: A rowan garland hangs by itself, berries still red.
        hides: The first dead hand to strike its wearer recoils, and the berries drop.
        cache: in a niche behind the garland
  - text: Soul-cake bakery
    also: Dole kitchen
    tags: side
    fittings: sacks
    order: 6
    job: soul-cake baker
    task: stamping a tray of biscuits
    sense:
      - Caraway and burnt sugar linger.
      - Floury handprints, all bone, climb the walls.
      - A sudden hunger cramps the stomach.
    features:
      - text: beehive oven
        tags: holds, breaks
        seen: A beehive oven is sealed with clay.
        hides: Inside are nine cakes, still warm. The hungry dead prefer them to people.
        cache: at the oven's back
        prop: oven
      - text: kneading trough
        seen: A kneading trough heaves with grey dough.
        hides: The dough has a face in it. Whoever touches it must $<save/force easy> or stick until floured.
        cache: under the trough
        prop: trough
      - text: flour sacks
        tags: breaks
        seen: Slumped flour sacks are stencilled "Gift of a well-wisher".
        hides: The flour is half chalk. A burst sack fogs $<ten feet> for two rounds.
        cache: in the lightest sack
        prop: sacks
      - text: biscuit stamp
        tags: hangs, takes
        seen: A biscuit stamp hangs on a nail.
        hides: It prints "Rest now". Stamped on the brow, a mindless walking corpse lies down for $<a turn>.
        cache: in a crock under the stamp
  - text: Lowering room
    also: Coffin hoist
    tags: side
    when: not small
    fittings: coffins
    order: 7
    job: windlass hand
    task: paying out rope under a coffin
    sense:
      - Tarred rope scents the air.
      - Pulleys creak overhead in the draught.
      - Dropped corners have chipped the paving.
    features:
      - text: great windlass
        tags: turns, hurts
        seen: A great windlass is held by one worn pawl.
        hides: Tripped, its handles whirl for $<$damage/bludgeoning>. The drum holds $<fifty feet> of rope.
        cache: inside the windlass drum
        prop: winch
      - text: dangling coffin
        tags: hangs, holds
        seen: A dangling coffin turns slowly, $<ten feet> up.
        hides: It drips. The rope parts if anyone lingers beneath; $<save/dodge> or take $<$damage/bludgeoning>.
        cache: on top of the coffin
        prop: coffin
      - text: counterweights
        tags: hangs
        seen: Canvas counterweights hang in a cluster.
        hides: Cut one loose and whoever holds its rope is whisked to the ceiling.
        cache: in the patched counterweight
        prop: sacks
      - text: speaking tube
        tags: noise
        seen: A speaking tube sticks out of the wall.
        hides: Blow, and whoever is in the nearest occupied room hears it, and may answer.
        cache: behind a panel under the tube
        prop: pipes
  - text: Paupers' trench
    also: Common grave
    tags: side
    when: not small
    fittings: bones
    order: 8
    job: lime-spreader
    task: shovelling lime over the week's poor
    sense:
      - Quicklime burns the nostrils.
      - The ground gives slightly, and sighs.
      - No one has wasted any carving here.
    features:
      - text: open trench
        tags: still
        seen: An open trench is layered with lime and sacking.
        hides: The dead paupers in it are kindly. They shift to hide any fugitive who asks, and keep still through any search.
        cache: under the trench's sacking
        prop: pit
      - text: parish coffin
        tags: holds
        seen: The parish coffin has a hinged bottom.
        hides: It has been used four thousand times. A catch drops the contents instantly.
        cache: under the coffin
        prop: coffin
      - text: lime barrels
        tags: takes
        seen: Split lime barrels spill white across the ground.
        hides: A wetted shovelful of lime burns for $<$damage/acid>, or stops a corpse from ever rising.
        cache: behind the barrels
        prop: barrels
      - text: poor box
        tags: hangs, holds
        seen: A poor box hangs by one screw.
        hides: It holds two buttons. Give gold, and unseen hands break the giver's next fall.
        cache: in the wall behind the box
        prop: chest
  - text: Laying-out room
    also: Corpse laundry
    tags: side, wet
    fittings: vats
    order: 3
    job: corpse-washer
    task: combing a dead man's hair
    sense:
      - Grey suds drift across the flooded floor.
      - A running tap has flooded the floor.
      - Floodwater smells of lye and violets.
    features:
      - text: washing table
        tags: seat, still
        seen: A washing table stands clear of the water.
        hides: Unseen hands scrub, comb and shave whoever lies there, cleaning wounds for $<1d4/healing>.
        cache: on a shelf under the table
        prop: slab
      - text: iron mangle
        tags: turns
        seen: An iron mangle has a shroud halfway through.
        hides: The shroud flaps for help. Wind the mangle backwards, and the shroud flies off to blind one enemy for three rounds.
        cache: in the mangle's housing
        prop: press
      - text: paint box
        tags: holds, takes
        seen: A paint box floats by, all pinks.
        hides: It can make the dead look living, or the living look professionally dead.
        cache: sunk beneath the box, in oilcloth
      - text: linen copper
        tags: seat
        seen: A linen copper stands on drowned legs.
        hides: It floats, and will ferry one person or keep the baggage dry.
        cache: inside the copper
        prop: cauldron
  - text: Bone wash
    also: Steeping room
    tags: side, wet
    fittings: vats
    order: 8
    job: bone-scourer
    task: scrubbing a skull with a small brush
    sense:
      - Milky water hides the floor.
      - Small, knobbly things roll underfoot in the water.
      - Tiny fish cloud the water, nibbling at boots.
    features:
      - text: steeping cages
        tags: holds, water
        seen: Wicker steeping cages sit half submerged.
        hides: The fish inside strip dead flesh in $<a turn>, and leave the living alone.
        cache: in a cage, in oilcloth
        prop: cages
      - text: slatted rack
        tags: writing
        thing: the rack of skulls
        seen: Clean skulls drain on a slatted rack.
        hides: Each skull has its name painted below it. The last few spaces are empty, and bear the names of living townsfolk.
        cache: on top of the rack
        prop: bone-stacks
      - text: scouring barrel
        tags: turns, holds
        seen: A scouring barrel turns on a crank.
        hides: $<A turn>'s cranking takes rust, blood or a minor curse off anything that fits.
        cache: inside the barrel
        prop: barrels
      - text: skimming net
        tags: takes
        seen: A skimming net leans on the wall.
        hides: Its pole is $<ten feet> long. A sweep dredges up 1d6 coppers and a kneecap.
        cache: on a ledge behind the net
        prop: nets
