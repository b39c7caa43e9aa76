# The crypt's kinds of room, with their first impressions and features.
rooms:
  - text: Lych porch
    also: Bearers' rest
    tags: entrance
    fittings: benches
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
        seen: Two oak settles are carved with bearers' initials.
        hides: One name is newly cut, with "$boss never sleeps. Go home."
        cache: under a hinged seat
        prop: benches
      - text: tariff board
        seen: A tariff board prices burial by depth and dryness.
        hides: The last line reads "Staying buried, by arrangement".
        cache: behind the board
      - text: passing bell
        seen: A passing bell hangs with a sock over its clapper.
        hides: Tolled once, it makes the dead within earshot bow their heads for a round.
        cache: behind the bell's bracket
        prop: bell
  - text: Porter's lodge
    also: Visitors' lobby
    tags: entrance
    fittings: benches
    sense:
      - Old pipe smoke has yellowed everything.
      - It smells of wet coats and lamp oil.
      - A painted notice forbids whistling, picnics and necromancy.
    features:
      - text: visitors' book
        seen: A visitors' book lies chained to a lectern.
        hides: The party's names are already entered, with the leaving times blank.
        cache: inside the lectern
        prop: lectern
      - text: cloak rack
        seen: A cloak rack holds black capes for hire.
        hides: Six are sound. At a distance, the dead take wearers for invited mourners.
        cache: in a cape's lining
        prop: clothes
      - text: lost-property chest
        seen: A lost-property chest bristles with walking sticks.
        hides: Also inside are nine odd gloves and a jawbone, whose owner would be grateful.
        cache: deep in the chest
        prop: chest
      - text: portrait
        seen: A portrait of $founder hangs askew.
        hides: The eyes have been put out with three silver pins, which wound ghosts.
        cache: in a recess behind the portrait
  - text: Hearse house
    also: Receiving bay
    tags: entrance
    fittings: coffins
    sense:
      - Axle grease and stale straw scent the air.
      - Wheel ruts have worn deep into the flags.
      - Wisps of black feather stir at ankle height.
    features:
      - text: glass hearse
        seen: A glass hearse leans on a chocked wheel.
        hides: It still rolls, and will carry four people, lying down.
        cache: under the driver's cushion
        prop: cart
      - text: harness rack
        seen: A harness rack droops with plumed bridles.
        hides: Any beast wearing one moves without a sound, at a walk, whatever is chasing it.
        cache: in a nosebag on the rack
        prop: rack
      - text: unclaimed coffin
        seen: An unclaimed coffin is corded shut, and has no name.
        hides: Something shifts inside when spoken to. Opened, it is empty, and the lining is warm.
        cache: under the coffin
        prop: coffin
      - text: delivery slate
        seen: A delivery slate hangs from a nail.
        hides: The latest chalk reads "Candles, two gross, for $boss. Leave and run."
        cache: in a hole behind the slate
  - text: Hall of farewells
    also: Parting room
    tags: entrance
    sense:
      - Every footfall returns as a sigh.
      - Trodden petals have stained the paving brown.
      - Breath begins to smoke here.
    features:
      - text: brass line
        seen: A brass line in the floor is lettered "No further".
        hides: Whoever steps over it backwards is overlooked by the next dead thing met.
        cache: under a slab by the line
        prop: circle
      - text: marble usher
        seen: A marble usher holds out one cupped palm.
        hides: Tipped a coin, it points towards the nearest danger.
        cache: in the usher's hollow plinth
        prop: statue
      - text: hand basin
        seen: A hand basin brims beneath a dripping spout.
        hides: The water turns black on hands that have robbed a grave, and stays so.
        cache: behind the basin
        prop: font
      - text: black ribbons
        seen: Hundreds of black ribbons are knotted along a wire.
        hides: Each bears a last message. Untie one and its dead reader follows, a room behind.
        cache: in a niche behind the ribbons
  - text: Processional
    also: Bearers' walk
    tags: hub
    sense:
      - Footsteps fall into a slow march unbidden.
      - Torch soot streaks the vault overhead.
      - A muffled drumbeat comes up through the soles.
    features:
      - text: hooded weepers
        seen: Rows of hooded weepers stand in chipped alabaster.
        hides: One hood is empty and hollow, with room for a spy.
        cache: behind the last weeper
        prop: statues
      - text: wheeled bier
        seen: A wheeled bier stands slewed, draped to the ground.
        hides: Someone could ride unseen beneath the drape. One wheel shrieks unless oiled.
        cache: under the bier's drape
        prop: bier
      - text: painted cortege
        seen: A painted cortege follows $founder along the wall.
        hides: Look twice and the last mourner has changed to resemble the viewer.
        cache: behind the cortege's hollow plaster
      - text: velvet canopy
        seen: A velvet canopy sags from four tall poles.
        hides: Pull any pole and it drops, netting everyone within $<ten feet>.
        cache: on top of the canopy
        prop: hanging
  - text: Funeral feast hall
    also: Wake hall
    tags: hub
    fittings: benches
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
        seen: Three ale casks wear black armbands.
        hides: One is still good. A mug prompts kind words about one's worst enemy.
        cache: in the empty cask
        prop: barrels
      - text: guest's chair
        seen: The guest's chair has straps to keep its sitter upright.
        hides: Whoever sits appears stone dead until lifted out.
        cache: in the chair's box seat
        prop: chair
      - text: seating plan
        seen: A seating plan is scarred with crossings-out.
        hides: The party is on it, among the dead. Whoever is listed first is attacked first.
        cache: in a cupboard behind the plan
  - text: Great ossuary
    also: Charnel hall
    tags: hub
    fittings: bone-stacks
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
        seen: A rib chandelier hangs by a frayed rope.
        hides: Cut down, it deals $<2d6 damage/bludgeoning> to those beneath.
        cache: up in the chandelier
      - text: unsorted heap
        seen: An unsorted heap of bones has a rake in it.
        hides: $<A turn>'s work assembles one whole clerk, who carries a torch until dawn.
        cache: at the bottom of the heap
        prop: bones
      - text: bone bins
        seen: Labelled bone bins are ranked from toe to crown.
        hides: Reach in and the bones close on the wrist; $<save/dodge easy> or take $<1d4 damage/bludgeoning>.
        cache: in the deepest bin
        prop: bone-stacks
  - text: Hall of effigies
    also: Knights' aisle
    tags: hub
    fittings: tombs
    sense:
      - Lamplight slides over rows of carved heraldry.
      - The air tastes of rust and beeswax.
      - Painted shields peel from the vaulting.
    features:
      - text: stone knights
        seen: Recumbent stone knights rest their feet on stone lapdogs.
        hides: One dog, if scratched, follows for a day and barks at ambushes.
        cache: under a knight's shield
        prop: tombs
      - text: double-decked tomb
        seen: A double-decked tomb shows a bishop above, his corpse below.
        hides: The lower figure is real. It grips whoever leans close; $<save/force> or be held.
        cache: between the tomb's decks
        prop: tomb
      - text: funeral banner
        seen: A funeral banner bears the arms of $founder.
        hides: Carried aloft, it makes mindless dead give way for one round.
        cache: in a niche behind the banner
        prop: hanging
      - text: tilting helm
        seen: A tilting helm rusts on a high spike.
        hides: Its wearer sees the lance that killed the owner, coming again. $<Save/resist> or fall stunned.
        cache: on a ledge behind the helm
  - text: Columbarium
    also: Hall of ashes
    tags: hub
    fittings: niches
    sense:
      - Fine grey grit settles on the lips.
      - The walls are faintly warm.
      - Each movement raises a breath of human ash.
    features:
      - text: pigeonholes
        seen: Tiers of pigeonholes hold small clay pots.
        hides: They climb like a ladder, to a ledge that hides one archer.
        cache: in the highest pigeonhole
        prop: niches
      - text: rival urns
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
        seen: A sweeper's barrow is heaped with spilt ash.
        hides: Thrown, a handful blinds for a round or outlines anything invisible.
        cache: buried in the barrow's ash
        prop: cart
  - text: Chantry
    also: Requiem chapel
    tags: hub
    fittings: pews
    sense:
      - Stale incense catches in the throat.
      - Any spoken word comes back sung.
      - One low note trembles in the air.
    features:
      - text: choir stalls
        seen: Carved choir stalls have tip-up seats.
        hides: Beneath each a sin is carved. Sitters confess to it, guilty or not.
        cache: under the end stall
        prop: pews
      - text: black altar
        seen: A black altar is stacked with prepaid prayers.
        hides: Read one aloud and a grateful soul grants +1 on the next save.
        cache: beneath the altar cloth
        prop: altar
      - text: bellows organ
        seen: A bellows organ wheezes gently by itself.
        hides: Pumped hard, its lowest note shatters all glass within $<thirty feet>.
        cache: inside the organ case
        prop: organ
      - text: prayer tally
        seen: A prayer tally for $founder covers one wall.
        hides: It stops one short of ten thousand. Say the last and heal $<1d6/healing>.
        cache: in a cavity behind the tally
  - text: Street of tombs
    also: Avenue of tombs
    tags: hub
    fittings: tombs
    sense:
      - House numbers are painted along the walls.
      - The ceiling is painted as a fine afternoon.
      - Somebody has been scrubbing the paving.
    features:
      - text: little mausoleums
        seen: Terraced little mausoleums have knockers and boot scrapers.
        hides: Knock at one, and every knocker answers in turn. Check for wandering monsters.
        cache: in the smallest mausoleum
        prop: tombs
      - text: street lamp
        seen: A street lamp burns blue on an iron post.
        hides: Its flame can be borrowed for a torch, and leans towards the dead.
        cache: in the lamp's hollow base
        prop: lamp
        tags: lit
      - text: notice board
        seen: A notice board flutters with neighbours' complaints.
        hides: The oldest complain of noise. The newest only beg $boss to stop.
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
    sense:
      - Lilies, long past their best, thicken the air.
      - A queue has worn a groove in the floor.
      - Black crape swallows every echo.
    features:
      - text: catafalque
        seen: A stepped catafalque bears a dented pillow.
        hides: The pillow is warm. An hour's sleep counts as a night's; $<save/resist hard> or wake paralysed.
        cache: under the catafalque's steps
        prop: bier
      - text: corpse tapers
        seen: Four corpse tapers burn, each as tall as a pike.
        hides: They go out, one a round, as anything hostile approaches.
        cache: under a taper's stand
        prop: candles
        tags: lit
      - text: suits of armour
        seen: Empty suits of armour lean on reversed halberds.
        hides: On the hour they change places, trampling anything between for $<$damage/bludgeoning>.
        cache: inside a breastplate
        prop: statues
      - text: condolence book
        seen: A condolence book lies open on a stand.
        hides: Write a question and $founder answers, once, in a word. The pen draws blood.
        cache: inside the book's stand
        prop: lectern
  - text: Weeping cloister
    also: Hall of tears
    tags: hub, wet
    fittings: statues
    sense:
      - Salt water stings every cut.
      - Drips pock the floodwater, warm as tears.
      - A white crust rims the floodwater.
    features:
      - text: marble widows
        seen: Six marble widows stream water from their eyes.
        hides: A handful of their water burns the dead for $<1d6/radiant>, but dries within $<a turn>.
        cache: behind the tallest widow
        prop: statues
      - text: tear bottles
        seen: Corked tear bottles bob about in shoals.
        hides: Whoever drinks one grieves an hour for a stranger, and cannot be frightened.
        cache: sunk beneath the bottles, in oilcloth
        prop: jars
      - text: dripping obelisk
        seen: A dripping obelisk is furred with salt.
        hides: A fistful of the crust, thrown, burns the dead for $<1d4 damage/radiant>.
        cache: in the obelisk's hollow cap
        prop: pillar
      - text: floor drain
        seen: A floor drain is choked with long hair.
        hides: A cold hand grips whoever reaches in; $<save/force> or go under for 1d4 rounds.
        cache: down the drain, in oilcloth
        prop: grate
  - text: Sunken nave
    also: Subsided aisle
    tags: hub, wet
    fittings: pews
    sense:
      - Brown groundwater laps at the walls.
      - The whole floor tilts, and the water with it.
      - Ripples throw lamplight across cracked vaulting.
    features:
      - text: floating coffins
        seen: A raft of floating coffins nudges the wall.
        hides: Each bears one rider. One occupant helpfully paddles.
        cache: in the lowest-riding coffin
        prop: coffins
      - text: tomb lids
        seen: Flat tomb lids break the surface like stepping stones.
        hides: The third rocks. Anyone running across must $<save/dodge easy> or go under.
        cache: beneath the third lid
        prop: tombs
      - text: leaning angel
        seen: A leaning angel is propped with a scaffold pole.
        hides: Kick the pole away and it falls for $<3d6 damage/bludgeoning>.
        cache: between the angel's wings
        prop: statue
      - text: mason's gauge
        seen: A mason's gauge is cemented across a crack.
        hides: The crack widens at every shout. The third drops masonry for $<2d6 damage/bludgeoning>.
        cache: in the crack behind the gauge
  - text: Family vault
    also: Dowager's vault
    tags: dead-end
    fittings: tombs
    sense:
      - Camphor hangs over a sweeter smell.
      - The same long nose recurs in every carving.
      - Rotted velvet comes away at a touch.
    features:
      - text: studded coffins
        seen: Tiers of studded coffins are ranked by precedence.
        hides: Open one and all the others hammer for $<a turn>. Check for wandering monsters.
        cache: behind the lowest coffin
        prop: coffins
      - text: family tree
        seen: A family tree spreads across the plaster in gilt.
        hides: One living twig remains, newly ringed in chalk by $boss.
        cache: behind the tree's hollow trunk
      - text: matriarch's tomb
        seen: A matriarch's tomb has an ear trumpet set in it.
        hides: She hears any gossip gladly, and trades what has passed by today.
        cache: behind the matriarch's tomb
        prop: tomb
      - text: vacant shelf
        seen: A vacant shelf bears a name but no last date.
        hides: Whoever lies here sees their own name form above, and cannot be healed today.
        cache: at the back of the shelf
        prop: shelves
  - text: Reliquary
    also: Relic closet
    tags: dead-end
    fittings: niches
    sense:
      - An unaccountable smell of roses lingers.
      - Kisses have worn the walls smooth.
      - Flecks of gilding glitter in the cracks.
    features:
      - text: relic niches
        seen: Glazed relic niches display fourteen fingers of one saint.
        hides: Thirteen are pig. The other points at anyone who lies.
        cache: in the topmost niche
        prop: niches
      - text: glass casket
        seen: A glass casket holds an abbot, pink and perfect.
        hides: His eyes follow any wound. A drop of blood on the glass cures one disease.
        cache: under the casket
        prop: coffin
      - text: crutches
        seen: Discarded crutches hang from pegs by the dozen.
        hides: Each is tagged with an ailment. Take one and catch it, until it is rehung.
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
    sense:
      - A slow pulse is felt in the teeth.
      - Cloves and spirits of wine sting the nose.
      - The walls are painted a deep, damp red.
    features:
      - text: lead urns
        seen: Small lead urns stand in pairs.
        hides: One pair still beats. Parted, each quickens as it nears the other.
        cache: behind the urns
        prop: urns
      - text: travelling chest
        seen: A travelling chest is scarred by foreign customs seals.
        hides: A soldier's heart inside thumps for home. Its carrier never fails morale.
        cache: under the chest's packing straw
        prop: chest
      - text: pair of scales
        seen: A pair of scales stands on a pedestal.
        hides: Words spoken into one pan sink it if they are heartfelt.
        cache: in the scales' pedestal
        prop: scales
      - text: pierced plaque
        seen: A pierced plaque reads "My heart is elsewhere".
        hides: The cavity beats. Whoever listens must $<save/resist> or have no pulse, and half speed, today.
        cache: in a cavity behind the plaque
  - text: Pets' vault
    also: Kennel tombs
    tags: dead-end
    fittings: gravestones
    sense:
      - It smells, after all this time, of dog.
      - Something unseen winds around the ankles.
      - Tiny paw prints dimple the mortar.
    features:
      - text: knee-high tombs
        seen: Rows of knee-high tombs are lettered with pet names.
        hides: Call one and a small ghost fetches any thrown thing, once.
        cache: under the largest little tomb
        prop: gravestones
      - text: parrot's skeleton
        seen: A parrot's skeleton grips its perch in a cage.
        hides: It says "Nobody will ever find out" in the voice of $founder.
        cache: under the parrot's cage
        prop: cage
      - text: stuffed pony
        seen: A stuffed pony stands on castors.
        hides: It is hollow, and will hide one small person or draw one ambush.
        cache: inside the pony
        prop: statue
      - text: chewed lead
        seen: A chewed lead hangs from a hook.
        hides: Taken down, it snaps taut and tows its holder to the nearest bones.
        cache: in a basket under the lead
  - text: Anchorite's cell
    also: Penitent's cell
    tags: dead-end
    sense:
      - Tally marks cover every reachable stone.
      - The air is sour with old wool.
      - Two hollows in the floor fit two knees.
    features:
      - text: shallow grave
        seen: A shallow grave has been dug with a spoon.
        hides: The spoon, worn to a razor, cuts stone at an inch an hour.
        cache: at the grave's head
        prop: pit
      - text: plank bed
        seen: A plank bed is spread with a hair shirt.
        hides: The wearer itches too much to be charmed or put to sleep.
        cache: under the bed
        prop: bed
      - text: writing ledge
        seen: A writing ledge holds forty years of meditations.
        hides: The last page says that the voice was not God's. Read aloud, it is answered.
        cache: under the ledge
        prop: desk
      - text: listening cup
        seen: A listening cup is cemented to the wall.
        hides: It carries whatever $boss is saying now. After a minute, $boss stops and listens back.
        cache: behind stones beside the cup
  - text: Traitors' vault
    also: Unblessed corner
    tags: dead-end
    sense:
      - Every inscription has been chiselled blank.
      - Iron filings grate underfoot.
      - Holy symbols turn cold against the skin.
    features:
      - text: chained coffin
        seen: A chained coffin lies face down.
        hides: Its occupant clawed out downwards. Loose the chains and it starts back, arriving by midnight.
        cache: under the coffin
        prop: coffin
      - text: gibbet cage
        seen: A gibbet cage holds a skeleton with crossed fingers.
        hides: Freed, it warns truly of the nearest trap, then tries to strangle the first sleeper.
        cache: under the cage's floor plate
        prop: cage
      - text: cairn
        seen: A cairn of thrown stones half covers a boot.
        hides: Remove a stone and the boot twitches. Remove ten and a hanged murderer sits up.
        cache: inside the cairn
        prop: rubble
      - text: tarred heads
        seen: Five tarred heads look down from spikes.
        hides: Asked anything, four lie. The one with sewn lips would not.
        cache: on a ledge behind the heads
  - text: Grave-goods store
    also: Afterlife pantry
    tags: dead-end
    fittings: urns
    sense:
      - Cedar and stale spice scent the air.
      - Everything bears a label addressed to the hereafter.
      - Small clay footprints cross the dust.
    features:
      - text: clay servants
        seen: Ranks of clay servants hold tiny tools.
        hides: Snap one's head off and it works for an hour. The rest turn to watch.
        cache: inside the largest servant
        prop: statues
      - text: honey jars
        seen: Sealed honey jars are stacked for the journey.
        hides: Three are sweet still, and each dresses a wound for $<1d4/healing>.
        cache: in an empty honey jar
        prop: urns
      - text: funeral skiff
        seen: A funeral skiff rests on trestles, oars shipped.
        hides: It floats only with a corpse aboard, but then on anything, even mud.
        cache: under the skiff's stern seat
        prop: boat
      - text: paper money
        seen: Bundles of paper money spill from a basket.
        hides: Burnt, it reaches the nearest ghost, who considers it a bribe.
        cache: under the paper money
        prop: baskets
  - text: Strangers' vault
    also: Unclaimed room
    tags: dead-end
    fittings: niches
    sense:
      - Numbers, not names, are daubed on the walls.
      - Carbolic and road dust mingle in the air.
      - Someone has left a single daisy.
    features:
      - text: canvas bundles
        seen: Numbered canvas bundles lie on slatted shelves.
        hides: Give one a name and it sighs, and takes the giver's next curse.
        cache: inside the last bundle
        prop: shelves
      - text: boots
        seen: Unclaimed boots hang in pairs from a rail.
        hides: One pair, worn, walks steadily towards a farm $<thirty miles> off.
        cache: in a sack behind the boots
        prop: rack
      - text: pedlar's pack
        seen: A pedlar's pack slumps, still strapped.
        hides: It holds needles, a hand mirror and an unposted proposal of marriage.
        cache: deep in the pack
        prop: sacks
      - text: charcoal likenesses
        seen: A sheaf of charcoal likenesses asks "Do you know me?"
        hides: One is unmistakably a party member, some years older.
        cache: in a box under the likenesses
  - text: Lovers' tomb
    also: Bridal vault
    tags: dead-end
    sense:
      - Orange blossom sweetens the cold.
      - Rice, grey with age, lies in the cracks.
      - Two sets of initials are carved on everything.
    features:
      - text: double tomb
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
        seen: A white briar grows from a crack, in flower.
        hides: Two people pricked by one thorn feel each other's wounds until dawn.
        cache: among the briar's roots
        prop: plants
      - text: lace veil
        seen: A lace veil hangs from a hook, faintly breathing.
        hides: Through it, everyone looks as they will on their last day.
        cache: in a niche behind the veil
  - text: Seeping vault
    also: Peat vault
    tags: dead-end, wet
    fittings: niches
    sense:
      - Tea-coloured water hides the floor.
      - The floodwater smells of peat.
      - Bubbles rise wherever a foot is lifted.
    features:
      - text: swollen coffin
        seen: A swollen coffin strains at its lead seams.
        hides: Pierced, it jets gas for $<a turn>. A flame makes that $<2d6 damage/fire>.
        cache: wedged behind the coffin
        prop: coffin
      - text: tanned corpse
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
        seen: An enamel plaque reads "Guaranteed dry by $founder".
        hides: It unscrews. The dead will do a favour for such evidence.
        cache: behind the plaque
  - text: Ferryman's dock
    also: Ferry house
    tags: dead-end, wet
    fittings: benches
    sense:
      - Black water slides past, going somewhere.
      - The flooded floor smells of a slow river.
      - Thin mist lies along the water.
    features:
      - text: black punt
        seen: A black punt is tied to a ring.
        hides: It carries six, but will not budge until each has paid a coin.
        cache: under the punt's seat
        prop: boat
      - text: hailing bell
        seen: A hailing bell hangs above a list of fares.
        hides: Ring, and oars sound, nearer each time. The third ring takes the ringer until dawn.
        cache: on a ledge above the bell
        prop: bell
      - text: waiting benches
        seen: Slimy waiting benches stand just clear of the water.
        hides: Sitters feel cold shoulders press on either side; $<save/resist> or sit for $<1d4 turns>.
        cache: lashed beneath a bench
        prop: benches
      - text: eye pennies
        seen: Green eye pennies glimmer underwater in pairs.
        hides: Laid on a living person's eyelids, two give a deathlike hour's sleep.
        cache: beneath the pennies, in oilcloth
  - text: Mutes' gallery
    also: Antechamber of mutes
    tags: threshold
    fittings: statues
    sense:
      - Felt on the walls drinks every sound.
      - Voices shrink to whispers of their own accord.
      - The ears ache, as before thunder.
    features:
      - text: stone mutes
        seen: Two stone mutes hold staves wrapped in crape.
        hides: The staves come loose. One rapped on the floor silences a speaker, once.
        cache: behind the left mute
        prop: statues
      - text: card tray
        seen: A card tray waits on a spindly table.
        hides: Leave a name and $boss will hear the caller out before attacking.
        cache: in a drawer under the tray
        prop: table
      - text: basket of slippers
        seen: A basket of slippers is labelled "Show respect".
        hides: Wearers move without a sound, but slip if they run.
        cache: under the slippers
        prop: baskets
      - text: felt curtain
        seen: A felt curtain hangs in thick folds.
        hides: Behind it a dead servant stands, ear to the wall. Touched, it screams for $boss.
        cache: behind the curtain
        prop: hanging
  - text: Weighing room
    also: Hall of reckoning
    tags: threshold
    sense:
      - Old misdeeds come to mind, in order.
      - Painted eyes crowd the ceiling.
      - Everything carried feels a little heavier.
    features:
      - text: great balance
        seen: A great balance has a feather in one pan.
        hides: Stand in the other. Anyone who has killed today sinks, and takes $<$damage/radiant>.
        cache: in the balance's base
        prop: scales
      - text: recording angel
        seen: A recording angel frowns over a stone ledger.
        hides: It lists everything the party has taken here. Erasures cost a drop of blood.
        cache: beneath the angel's ledger
        prop: statue
      - text: judge's seat
        seen: A judge's seat has been slashed and sat in.
        hides: The sitter's next command must be obeyed or saved against. $boss overhears it.
        cache: inside the seat
        prop: throne
      - text: judgement mural
        seen: A judgement mural sorts souls into two queues.
        hides: The party is painted among the damned. Scraped faces bleed, hurting their owners for $<1d4/slashing>.
        cache: behind the mural's hollow plaster
  - text: Watch room
    also: Sentinels' post
    tags: threshold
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
        tags: lit
      - text: salt ring
        seen: A salt ring on the floor has one gap.
        hides: Mended, it bars the dead for three rounds, and even $boss for one.
        cache: under the ring's central flagstone
        prop: circle
      - text: barricade
        seen: A barricade of pews has been burst apart.
        hides: $<A turn>'s work rebuilds it as cover for three.
        cache: under the barricade
        prop: rubble
      - text: duty roster
        seen: A duty roster is chalked up, every name struck through.
        hides: The last hand has added "It talks first. Use the time."
        cache: in a hole below the roster
  - text: Lustral bath
    also: Mourners' ford
    tags: threshold, wet
    sense:
      - Icy water numbs the feet.
      - Sprigs of rue drift on the water.
      - The water shivers in time with distant pacing.
    features:
      - text: stone ewer
        seen: A stone ewer pours endlessly from a pedestal.
        hides: A ducking washes off all living scent for $<three turns>.
        cache: in the ewer's pedestal
        prop: font
      - text: candle boats
        seen: Little candle boats circle, still alight.
        hides: Each bears a townsperson's name. They sink as $boss thinks of them.
        cache: sunk beneath the boats, in oilcloth
        prop: candles
        tags: lit
      - text: penitents' gowns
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
    sense:
      - Elm shavings curl underfoot.
      - Hoof glue and pitch foul the air.
      - Every offcut has six sides.
    features:
      - text: workbench
        seen: A workbench holds a lid, half planed.
        hides: The lid has a bolt on the inside. A mallet and thirty nails lie handy.
        cache: under the workbench
        prop: workbench
      - text: display coffin
        seen: A display coffin stands open, quilted in violet.
        hides: The lid drops and locks on whoever tries it. There is air for $<a turn>.
        cache: under the coffin's quilting
        prop: coffin
      - text: elm planks
        seen: Seasoned elm planks are racked by length.
        hides: The longest, reserved for "the giant, when he goes", will bridge $<twelve feet>.
        cache: behind the shortest planks
        prop: timber
      - text: measurements
        seen: Chalked measurements run down the wall.
        hides: The freshest set fits the tallest party member, allowing for a missing head.
        cache: behind bricks under the measurements
  - text: Shroud loft
    also: Winding room
    tags: side
    fittings: hanging
    sense:
      - Lint tickles the nose.
      - Lavender fails to cover something else.
      - Loose threads cling to every sleeve.
    features:
      - text: tall loom
        seen: A tall loom holds an unfinished shroud.
        hides: A name is appearing in the weave. Unpicking it saves a townsperson's life.
        cache: in the loom's yarn chest
        prop: loom
      - text: bleached linen
        seen: Lengths of bleached linen hang from the roof.
        hides: They hide anyone standing still, and tear into a dozen bandages.
        cache: bundled in the linen
        prop: hanging
      - text: tailor's dummy
        seen: A tailor's dummy is wound tight, head to foot.
        hides: It is an apprentice, long dead. Cut, the bands seek another; $<save/dodge> or be wrapped.
        cache: under the dummy's windings
        prop: statue
      - text: sewing basket
        seen: A sewing basket bristles with curved needles.
        hides: Its red thread, stitched through a corpse's hem, stops it rising. Enough for three.
        cache: at the bottom of the basket
        prop: baskets
  - text: Letter-cutter's shop
    also: Epitaph works
    tags: side
    fittings: gravestones
    sense:
      - Marble dust whitens boots and eyelashes.
      - Practice alphabets climb the walls.
      - Stone chips skitter at every step.
    features:
      - text: headstones
        seen: Spoilt headstones lean in a stack.
        hides: The hindmost bears a party member's name. Smashing it gives them +2 on one save.
        cache: behind the headstones
        prop: gravestones
      - text: faceless cherub
        seen: A faceless cherub waits in roughed-out marble.
        hides: It slowly takes the features of whoever stands nearest, and cries when they bleed.
        cache: behind the cherub
        prop: statue
      - text: pattern book
        seen: A pattern book of epitaphs lies on a desk.
        hides: Reading a corpse the flattering one on page nine halts it for a round.
        cache: in the desk, under the book
        prop: desk
      - text: chisel roll
        seen: A chisel roll hangs from a peg.
        hides: Cut a name with the smallest and its owner takes $<$damage/necrotic>. It then snaps.
        cache: in a toolbox under the roll
  - text: Chandlery
    also: Taper store
    tags: side
    fittings: candles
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
        seen: Paired tapers hang by their wicks from a frame.
        hides: Twenty are ordinary. The black one, lit, shows ghosts for $<a turn>.
        cache: in a box behind the tapers
        prop: rack
      - text: candle crates
        seen: Stacked candle crates are chalked "For $boss".
        hides: Each candle has a lock of hair for a wick. Lit, it whispers a name.
        cache: in the bottom crate
        prop: crates
      - text: long snuffer
        seen: A long snuffer hangs on two hooks.
        hides: It puts out any flame it is pointed at, within $<thirty feet>. Three uses.
        cache: on a shelf above the snuffer
  - text: Mask room
    also: Cast gallery
    tags: side
    fittings: shelves
    sense:
      - Plaster dust dries the mouth.
      - The back of the neck prickles.
      - White fingerprints cover the walls.
    features:
      - text: death masks
        seen: Rows of death masks line the shelves.
        hides: A wearer speaks in the dead sitter's voice until it is taken off.
        cache: behind the masks
        prop: shelves
      - text: plaster tub
        seen: A plaster tub has set with an arm in it.
        hides: The arm has a pulse. Chipped free, it crawls towards $boss at walking pace.
        cache: under the tub
        prop: vat
      - text: sitter's chair
        seen: A sitter's chair has a clamp for the head.
        hides: The clamp grips sitters and plaster pours; $<save/force> or take $<$damage/bludgeoning>, smothering.
        cache: under the chair
        prop: chair
      - text: cracked mould
        seen: A cracked mould is labelled "$founder, second attempt".
        hides: Casts from it have open eyes. The dead shrink from one for a round.
        cache: between the mould's halves
  - text: Waiting mortuary
    also: Doubtful ward
    tags: side
    fittings: bunks
    sense:
      - Threads criss-cross the ceiling.
      - Smelling salts prickle in the nose.
      - Something tinkles at the slightest draught.
    features:
      - text: cots
        seen: Zinc-lined cots stand ready, with blankets.
        hides: One is warm, and dented by a body. The dent gets up if touched.
        cache: under a cot's mattress
        prop: bunks
      - text: finger bell
        seen: A finger bell dangles over a loop of string.
        hides: Tied to a body, it rings a round before that body moves.
        cache: in a locker under the bell
        prop: bell
      - text: testing trolley
        seen: A testing trolley carries a feather, pins and a trumpet.
        hides: The trumpet wakes any sleeper, however enchanted, and everything else nearby.
        cache: on the trolley's lower shelf
        prop: cart
      - text: breath mirror
        seen: A breath mirror hangs on a cord.
        hides: It mists near anything alive, however well hidden or disguised.
        cache: in a recess behind the mirror
  - text: Crematory
    also: Pyre room
    tags: side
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
        tags: lit
      - text: iron trolley
        seen: An iron trolley stands on a short track.
        hides: Released, it rams whatever is in front for $<$damage/bludgeoning>.
        cache: strapped beneath the trolley
        prop: rails
      - text: riddling sieve
        seen: A riddling sieve rests across a barrel.
        hides: It has caught one unburnt toe. Whoever pockets it is proof against fire, once.
        cache: in the barrel under the sieve
        prop: barrels
      - text: stoker's apron
        seen: A stoker's apron hangs stiff on its hook.
        hides: It halves fire damage from the front. The back is burnt clean away.
        cache: in a recess behind the apron
  - text: Burial registry
    also: Plot office
    tags: side
    fittings: bookcases
    sense:
      - Mildewed paper furs the air.
      - Pages turn somewhere, one by one.
      - Silverfish scatter from the light.
    features:
      - text: burial registers
        seen: Fat burial registers bow the shelves.
        hides: $<A turn>'s search gives any dead person's name. Called by it, they hesitate a round.
        cache: behind the registers
        prop: bookcases
      - text: clerk's desk
        seen: A clerk's desk has trays marked In and Out.
        hides: Out is fuller. A blank death certificate, already sealed, lies on top.
        cache: in the desk's deep drawer
        prop: desk
      - text: deed box
        seen: A deed box has been forced and tied shut.
        hides: Every plot inside has been signed over to $boss, in the same handwriting.
        cache: under the box's false bottom
        prop: chest
      - text: plot map
        seen: A plot map is stuck with black pins.
        hides: A few pins creep about. They show roughly where the dead are walking.
        cache: in a cupboard behind the map
  - text: Mourning wardrobe
    also: Crape store
    tags: side
    fittings: clothes
    sense:
      - Mothballs roll underfoot.
      - Black dye comes off on everything.
      - Stiff silk rustles in the draught.
    features:
      - text: widows' weeds
        seen: A rail of widows' weeds shades from black to mauve.
        hides: The deepest black is whaleboned like leather armour, and vanishes in shadow.
        cache: bundled behind the weeds
        prop: clothes
      - text: cheval glass
        seen: A cheval glass is covered with a sheet.
        hides: Uncovered, it shows a veiled figure behind the viewer, a step nearer at each look.
        cache: behind the glass
        prop: mirror
      - text: dye copper
        seen: A dye copper is full to the brim.
        hides: Anything dipped is black for good, including flames.
        cache: under the copper
        prop: cauldron
      - text: hatboxes
        seen: Towers of hatboxes lean together.
        hides: One hat has a pin ten inches long, silver at the tip.
        cache: in the lowest hatbox
        prop: crates
  - text: Keening school
    also: Wailers' room
    tags: side
    fittings: benches
    sense:
      - The faintest cough rings like a bell.
      - Raw onion pricks the eyes.
      - Tufts of torn hair drift about.
    features:
      - text: practice benches
        seen: Low practice benches face a chart of sobs.
        hides: $<A turn>'s study teaches a wail that the dead stop to appreciate, once.
        cache: under the back bench
        prop: benches
      - text: straw corpse
        seen: A straw corpse lies on a table, much embraced.
        hides: In poor light it passes for a real one, and weighs almost nothing.
        cache: in the corpse's stuffing
        prop: table
      - text: onion sacks
        seen: Bulging onion sacks have sprouted.
        hides: A dozen are sound. The dead trust anyone who is visibly crying.
        cache: among the onions
        prop: sacks
      - text: stoppered jug
        seen: A stoppered jug is labelled "Prize-winner".
        hides: It holds one scream. All who hear must $<save/resist> or drop what they hold.
        cache: in a cupboard under the jug
  - text: Gravediggers' mess
    also: Spade room
    tags: side
    fittings: benches
    sense:
      - Clay, sweat and cold tea scent the air.
      - Boot prints show the same clay, $<six feet> down.
      - Rude verses are scratched at sitting height.
    features:
      - text: spade rack
        seen: A spade rack has a nickname over every peg.
        hides: The spade called Second Opinion is sharpened, and fights as an axe.
        cache: behind the rack
        prop: tools
      - text: coffin-lid table
        seen: A coffin-lid table is set for cards.
        hides: The pack is marked. So is the lid, by fingernails, underneath.
        cache: under the table
        prop: table
      - text: little stove
        seen: A little stove holds a blackened kettle.
        hides: The tea, reheated, ends fear or paralysis. There are two cups left.
        cache: behind the stove
        prop: stove
      - text: wager list
        seen: A wager list is nailed up.
        hides: It gives odds on who gets up next. $founder stands at three to one.
        cache: in a hole behind the list
  - text: Wreath room
    also: Garland store
    tags: side
    fittings: plants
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
        hides: Its flowers are rooted in a ribcage. Sniffing brings sleep for $<a turn>, unless saved.
        cache: behind the tribute
        prop: plants
      - text: yew roots
        seen: Pale yew roots have come through the roof.
        hides: They have lifted a skeleton halfway out. Cut, they give a stake or bow stave.
        cache: high among the roots
        prop: roots
      - text: rowan garland
        seen: A rowan garland hangs by itself, berries still red.
        hides: The first dead hand to strike its wearer recoils, and the berries drop.
        cache: in a niche behind the garland
  - text: Soul-cake bakery
    also: Dole kitchen
    tags: side
    fittings: sacks
    sense:
      - Caraway and burnt sugar linger.
      - Floury handprints, all bone, climb the walls.
      - A sudden hunger cramps the stomach.
    features:
      - text: beehive oven
        seen: A beehive oven is sealed with clay.
        hides: Inside are nine cakes, still warm. The hungry dead prefer them to people.
        cache: at the oven's back
        prop: oven
      - text: kneading trough
        seen: A kneading trough heaves with grey dough.
        hides: The dough has a face in it. Anyone who touches it must $<save/force easy> or stick.
        cache: under the trough
        prop: trough
      - text: flour sacks
        seen: Slumped flour sacks are stencilled "Gift of $founder".
        hides: Half is chalk. A burst sack fogs $<ten feet> for two rounds.
        cache: in the lightest sack
        prop: sacks
      - text: biscuit stamp
        seen: A biscuit stamp hangs on a nail.
        hides: It prints "Rest now". Pressed on a mindless corpse's brow, it works for $<a turn>.
        cache: in a crock under the stamp
  - text: Lowering room
    also: Coffin hoist
    tags: side
    when: not small
    fittings: coffins
    sense:
      - Tarred rope scents the air.
      - Pulleys creak overhead in the draught.
      - Dropped corners have chipped the paving.
    features:
      - text: great windlass
        seen: A great windlass is held by one worn pawl.
        hides: Tripped, its handles whirl for $<$damage/bludgeoning>. The drum holds $<fifty feet> of rope.
        cache: inside the windlass drum
        prop: winch
      - text: dangling coffin
        seen: A dangling coffin turns slowly, $<ten feet> up.
        hides: It drips. The rope parts if anyone lingers beneath; $<save/dodge> or take $<$damage/bludgeoning>.
        cache: on top of the coffin
        prop: coffin
      - text: counterweights
        seen: Canvas counterweights hang in a cluster.
        hides: Cut one loose and whoever holds its rope is whisked to the ceiling.
        cache: in the patched counterweight
        prop: sacks
      - text: speaking tube
        seen: A speaking tube sticks out of the wall.
        hides: Blow, and $boss answers, expecting a servant.
        cache: behind a panel under the tube
        prop: pipes
  - text: Paupers' trench
    also: Common grave
    tags: side
    when: not small
    fittings: bones
    sense:
      - Quicklime burns the nostrils.
      - The ground gives slightly, and sighs.
      - No one has wasted any carving here.
    features:
      - text: open trench
        seen: An open trench is layered with lime and sacking.
        hides: Those below have nothing, and share it. They hide any fugitive who asks.
        cache: under the trench's sacking
        prop: pit
      - text: parish coffin
        seen: The parish coffin has a hinged bottom.
        hides: It has been used four thousand times. A catch drops the contents instantly.
        cache: under the coffin
        prop: coffin
      - text: lime barrels
        seen: Split lime barrels spill white across the ground.
        hides: A wetted shovelful burns for $<$damage/acid> and spoils a corpse for rising.
        cache: behind the barrels
        prop: barrels
      - text: poor box
        seen: A poor box hangs by one screw.
        hides: It holds two buttons. Give gold, and unseen hands break the giver's next fall.
        cache: in the wall behind the box
        prop: chest
  - text: Laying-out room
    also: Corpse laundry
    tags: side, wet
    fittings: vats
    sense:
      - Grey suds drift across the flooded floor.
      - A running tap has flooded the floor.
      - Floodwater smells of lye and violets.
    features:
      - text: washing table
        seen: A washing table stands clear of the water.
        hides: Unseen hands scrub, comb and shave whoever lies there, cleaning wounds for $<1d4/healing>.
        cache: on a shelf under the table
        prop: slab
      - text: iron mangle
        seen: An iron mangle has a shroud halfway through.
        hides: The shroud flaps for help. Wound backwards, it flies off and smothers one enemy.
        cache: in the mangle's housing
        prop: press
      - text: paint box
        seen: A paint box floats by, all pinks.
        hides: It can make the dead look living, or the living look professionally dead.
        cache: sunk beneath the box, in oilcloth
      - text: linen copper
        seen: A linen copper stands on drowned legs.
        hides: It floats, and will ferry one person or keep the baggage dry.
        cache: inside the copper
        prop: cauldron
  - text: Bone wash
    also: Steeping room
    tags: side, wet
    fittings: vats
    sense:
      - Milky water hides the floor.
      - Small, knobbly things roll underfoot in the water.
      - Tiny fish cloud the water, nibbling at boots.
    features:
      - text: steeping cages
        seen: Wicker steeping cages sit half submerged.
        hides: The fish inside strip dead flesh in $<a turn>, and leave the living alone.
        cache: in a cage, in oilcloth
        prop: cages
      - text: slatted rack
        seen: Clean skulls drain on a slatted rack.
        hides: Each has a name painted on. The last few are living townsfolk's, on empty pegs.
        cache: on top of the rack
        prop: bone-stacks
      - text: scouring barrel
        seen: A scouring barrel turns on a crank.
        hides: $<A turn>'s cranking takes rust, blood or a minor curse off anything that fits.
        cache: inside the barrel
        prop: barrels
      - text: skimming net
        seen: A skimming net leans on the wall.
        hides: Its pole is $<ten feet> long. A sweep dredges up 1d6 coppers and a kneecap.
        cache: on a ledge behind the net
        prop: nets
