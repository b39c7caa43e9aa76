# The crypt's kinds of room, with their first impressions and features.
rooms:
  - text: Lych porch
    also: Bearers' rest
    tags: entrance
    sense:
      - Dead leaves have drifted ankle deep.
      - The draught smells of yew and rain.
      - Generations of shoulders have polished the walls.
    features:
      - text: coffin rest
        seen: A coffin rest of grey granite stands waist high.
        hides: Anything laid on it weighs half as much for the next hour.
        cache: in a hollow beneath it
        prop: slab
      - text: oak settles
        seen: Two oak settles are carved with bearers' initials.
        hides: Among them, newly cut, is "$boss counts who comes in".
        cache: under a hinged seat
        prop: benches
      - text: tariff board
        seen: A tariff board prices burial by depth and dryness.
        hides: The last line reads "Staying buried, by arrangement".
        cache: behind the board
      - text: passing bell
        seen: A passing bell hangs with a sock over its clapper.
        hides: Tolled once, it makes the dead within earshot bow their heads for a round.
        cache: in the toe of the sock
        prop: bell
  - text: Porter's lodge
    also: Visitors' lobby
    tags: entrance
    sense:
      - Old pipe smoke has yellowed everything.
      - It smells of wet coats and lamp oil.
      - A painted notice forbids whistling, picnics and necromancy.
    features:
      - text: visitors' book
        seen: A visitors' book lies chained to a lectern.
        hides: The party's names are already entered, with the leaving times blank.
        cache: inside the lectern
        prop: desk
      - text: cloak rack
        seen: A cloak rack holds black capes for hire.
        hides: Six are sound. At a distance, the dead take wearers for invited mourners.
        cache: in a cape's lining
        prop: rack
      - text: lost-property chest
        seen: A lost-property chest bristles with walking sticks.
        hides: Also inside are nine odd gloves and a jawbone, whose owner would be grateful.
        cache: beneath the walking sticks
        prop: chest
      - text: portrait
        seen: A portrait of $founder hangs askew.
        hides: It has been used for darts. Three remain, silver-tipped.
        cache: tucked into the frame
  - text: Hearse house
    also: Receiving bay
    tags: entrance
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
        cache: in a nosebag
        prop: rack
      - text: unclaimed coffin
        seen: An unclaimed coffin is plastered with carriers' labels.
        hides: Misdelivered to eleven towns, the occupant asks, muffled, whether this is it.
        cache: under the peeling labels
        prop: coffin
      - text: delivery slate
        seen: A delivery slate hangs from a nail.
        hides: The latest chalk reads "Candles, two gross, for $boss. Leave and run."
        cache: in a hole behind it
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
        cache: under a loose length
        prop: circle
      - text: marble usher
        seen: A marble usher holds out one cupped palm.
        hides: Tipped a coin, it points towards the nearest danger.
        cache: up its stone sleeve
        prop: statue
      - text: hand basin
        seen: A hand basin brims beneath a dripping spout.
        hides: The water turns black on hands that have robbed a grave, and stays so.
        cache: behind the spout
        prop: fountain
      - text: black ribbons
        seen: Hundreds of black ribbons are knotted along a wire.
        hides: Each bears a last message. The newest says "Stop coming round, Father."
        cache: knotted in the longest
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
        cache: deep inside a hood
        prop: statues
      - text: wheeled bier
        seen: A wheeled bier stands slewed, draped to the ground.
        hides: Someone could ride unseen beneath the drape. One wheel shrieks unless oiled.
        cache: strapped to the axle
        prop: cart
      - text: painted cortege
        seen: A painted cortege follows $founder along the wall.
        hides: Look twice and the last mourner has changed to resemble the viewer.
        cache: behind a blistered patch
      - text: velvet canopy
        seen: A velvet canopy sags from four tall poles.
        hides: Pull any pole and it drops, netting everyone within ten feet.
        cache: in the sag
        prop: hanging
  - text: Funeral feast hall
    also: Wake hall
    tags: hub
    sense:
      - The smell of ham has outlasted everything.
      - Nutshells crack underfoot.
      - A drinking song hums faintly in the stonework.
    features:
      - text: trestle table
        seen: A trestle table is laid with upturned plates.
        hides: Right a plate and cold ham appears, with a ghost expecting conversation.
        cache: wedged under one leg
        prop: table
      - text: ale casks
        seen: Three ale casks wear black armbands.
        hides: One is still good. A mug prompts kind words about one's worst enemy.
        cache: in the empty cask
        prop: barrels
      - text: guest's chair
        seen: The guest's chair has straps to keep its sitter upright.
        hides: Whoever sits appears stone dead until lifted out.
        cache: under the stained cushion
        prop: throne
      - text: seating plan
        seen: A seating plan is scarred with crossings-out.
        hides: $boss has been inked in at the head, and nobody alongside.
        cache: pinned behind it
  - text: Great ossuary
    also: Charnel hall
    tags: hub
    sense:
      - Ten thousand eye sockets follow the light.
      - Thighbones pattern the walls in herringbone.
      - Small dry clicks travel overhead.
    features:
      - text: skull column
        seen: A skull column rises to the roof.
        hides: One skull faces inwards. Turned round, it gasps thanks and describes the last passer-by.
        cache: behind the lowest skull
        prop: pillar
      - text: rib chandelier
        seen: A rib chandelier hangs by a frayed rope.
        hides: Cut down, it deals 2d6 damage to those beneath.
        cache: in its topmost cup
      - text: unsorted heap
        seen: An unsorted heap of bones has a rake in it.
        hides: A turn's work assembles one whole clerk, who carries a torch until dawn.
        cache: at the very bottom
        prop: bones
      - text: bone bins
        seen: Labelled bone bins are ranked from toe to crown.
        hides: The bin marked "Other" holds a wooden leg, two arrowheads and a tail.
        cache: among the kneecaps
        prop: crates
  - text: Hall of effigies
    also: Knights' aisle
    tags: hub
    sense:
      - Lamplight slides over rows of carved heraldry.
      - The air tastes of rust and beeswax.
      - Painted shields peel from the vaulting.
    features:
      - text: stone knights
        seen: Recumbent stone knights rest their feet on stone lapdogs.
        hides: One dog, if scratched, follows for a day and barks at ambushes.
        cache: under a stone pillow
        prop: tombs
      - text: double-decked tomb
        seen: A double-decked tomb shows a bishop above, his corpse below.
        hides: The lower figure is real, and would like a turn on top.
        cache: between the two decks
        prop: tomb
      - text: funeral banner
        seen: A funeral banner bears the arms of $founder.
        hides: Carried aloft, it makes mindless dead give way for one round.
        cache: sewn into the hem
        prop: hanging
      - text: tilting helm
        seen: A tilting helm rusts on a high spike.
        hides: Its wearer sees the lance that killed the owner, coming again. Save or duck.
        cache: behind the visor
  - text: Columbarium
    also: Hall of ashes
    tags: hub
    sense:
      - Fine grey grit settles on the lips.
      - The walls are faintly warm.
      - Each movement raises a puff of somebody.
    features:
      - text: pigeonholes
        seen: Tiers of pigeonholes hold small clay pots.
        hides: They climb like a ladder, to a ledge that hides one archer.
        cache: in the highest hole
        prop: niches
      - text: rival urns
        seen: Two rival urns stand pointedly far apart.
        hides: Mix their ashes and a shrieking whirlwind fills the room for a turn.
        cache: under the taller urn
        prop: urns
      - text: rolling ladder
        seen: A rolling ladder leans on a greased rail.
        hides: One shove carries a rider the length of the wall within a round.
        cache: tied to the top rung
      - text: sweeper's barrow
        seen: A sweeper's barrow is heaped with spilt ash.
        hides: Thrown, a handful blinds for a round or outlines anything invisible.
        cache: buried in the ash
        prop: cart
  - text: Chantry
    also: Requiem chapel
    tags: hub
    sense:
      - Stale incense catches in the throat.
      - Any spoken word comes back sung.
      - One low note trembles in the air.
    features:
      - text: choir stalls
        seen: Carved choir stalls have tip-up seats.
        hides: Beneath each a sin is carved. Sitters confess to it, guilty or not.
        cache: under the seat carved Greed
        prop: benches
      - text: black altar
        seen: A black altar is stacked with prepaid prayers.
        hides: Read one aloud and a grateful soul grants +1 on the next save.
        cache: beneath the altar cloth
        prop: altar
      - text: bellows organ
        seen: A bellows organ wheezes gently by itself.
        hides: Pumped hard, its lowest note shatters all glass within thirty feet.
        cache: down the longest pipe
        prop: machine
      - text: prayer tally
        seen: A prayer tally for $founder covers one wall.
        hides: It stops one short of ten thousand. Say the last and heal 1d6.
        cache: in a crack beneath it
  - text: Street of tombs
    also: Quality row
    tags: hub
    sense:
      - House numbers are painted along the walls.
      - The ceiling is painted as a fine afternoon.
      - Somebody has been scrubbing the paving.
    features:
      - text: little mausoleums
        seen: Terraced little mausoleums have knockers and boot scrapers.
        hides: Knock, and a voice says that the family is not at home.
        cache: down a dummy chimney
        prop: tombs
      - text: street lamp
        seen: A street lamp burns blue on an iron post.
        hides: Its flame can be borrowed for a torch, and leans towards the dead.
        cache: in the post's hollow base
        prop: pillar
        tags: lit
      - text: notice board
        seen: A notice board flutters with neighbours' complaints.
        hides: Most concern $boss, and the noise after midnight.
        cache: behind the oldest notice
      - text: parish pump
        seen: A parish pump stands over a dry trough.
        hides: It pumps grave earth, and on the tenth stroke a hand holding a penny.
        cache: up the spout
        prop: fountain
  - text: Lying-in-state
    also: Vigil hall
    tags: hub
    sense:
      - Lilies, long past their best, thicken the air.
      - A queue has worn a groove in the floor.
      - Black crape swallows every echo.
    features:
      - text: catafalque
        seen: A stepped catafalque bears a dented pillow.
        hides: The pillow is warm. An hour's sleep here counts as a night's, snoring loudly.
        cache: inside the pillow
        prop: dais
      - text: corpse tapers
        seen: Four corpse tapers burn, each as tall as a pike.
        hides: They go out, one a round, as anything hostile approaches.
        cache: in a drip pan
        prop: candles
        tags: lit
      - text: suits of armour
        seen: Empty suits of armour lean on reversed halberds.
        hides: On the hour they change places, trampling anything between for 1d6 damage.
        cache: down a steel boot
        prop: statues
      - text: condolence book
        seen: A condolence book lies open on a stand.
        hides: Write something honest and an answer appears, from $founder, correcting the spelling.
        cache: slid down its spine
        prop: desk
  - text: Weeping cloister
    also: Hall of tears
    tags: hub, wet
    sense:
      - Salt water stands shin deep.
      - Drips fall steadily, warm as tears.
      - A white crust marks old waterlines.
    features:
      - text: marble widows
        seen: Six marble widows stream water from their eyes.
        hides: Say something truly comforting and they stop for a turn, and gossip.
        cache: behind a marble veil
        prop: statues
      - text: tear bottles
        seen: Corked tear bottles bob about in shoals.
        hides: Whoever drinks one grieves an hour for a stranger, and cannot be frightened.
        cache: in the one that sank
      - text: dripping obelisk
        seen: A dripping obelisk is furred with salt.
        hides: A fistful of the crust, thrown, burns the dead for 1d4 damage.
        cache: under the salt crust
        prop: pillar
      - text: floor drain
        seen: A floor drain is choked with handkerchiefs.
        hides: Cleared, it blows like an enormous nose, and everything nearby comes to look.
        cache: knotted in a handkerchief
        prop: grate
  - text: Sunken nave
    also: Subsided aisle
    tags: hub, wet
    sense:
      - Brown groundwater laps at the knees.
      - The whole floor tilts, and the water with it.
      - Ripples throw lamplight across cracked vaulting.
    features:
      - text: floating coffins
        seen: A raft of floating coffins nudges the wall.
        hides: Each bears one rider. One occupant helpfully paddles.
        cache: in the lowest-riding coffin
        prop: coffin
      - text: tomb lids
        seen: Flat tomb lids break the surface like stepping stones.
        hides: The third rocks. Anyone running across must save or go under.
        cache: beneath the rocking lid
        prop: tombs
      - text: leaning angel
        seen: A leaning angel is propped with a scaffold pole.
        hides: Kick the pole away and it falls for 3d6 damage.
        cache: between its wings
        prop: statue
      - text: mason's gauge
        seen: A mason's gauge is cemented across a crack.
        hides: A scratched note reads "Told $founder it was a bog."
        cache: pushed into the crack
  - text: Family vault
    also: Dowager's vault
    tags: dead-end
    sense:
      - Camphor and disapproval hang in the air.
      - The same long nose recurs in every carving.
      - Rotted velvet comes away at a touch.
    features:
      - text: studded coffins
        seen: Tiers of studded coffins are ranked by precedence.
        hides: Swap any two and the whole family hammers for a turn.
        cache: behind the youngest son
        prop: coffin
      - text: family tree
        seen: A family tree spreads across the plaster in gilt.
        hides: One living twig remains, newly ringed in chalk by $boss.
        cache: behind a painted apple
      - text: matriarch's tomb
        seen: A matriarch's tomb has an ear trumpet set in it.
        hides: She hears any gossip gladly, and trades what has passed by today.
        cache: down the ear trumpet
        prop: tomb
      - text: vacant shelf
        seen: A vacant shelf bears a name but no last date.
        hides: Someone has been sleeping here, to try it, and has pencilled "Draughty".
        cache: rolled in a blanket
        prop: shelves
  - text: Reliquary
    also: Relic closet
    tags: dead-end
    sense:
      - An unaccountable smell of roses lingers.
      - Kisses have worn the walls smooth.
      - Flecks of gilding glitter in the cracks.
    features:
      - text: relic niches
        seen: Glazed relic niches display fourteen fingers of one saint.
        hides: Thirteen are pig. The other points at anyone who lies.
        cache: behind the eleventh finger
        prop: niches
      - text: glass casket
        seen: A glass casket holds an abbot, pink and perfect.
        hides: He is painted soap, enough to grease twenty feet of floor.
        cache: under his mitre
        prop: coffin
      - text: crutches
        seen: Discarded crutches hang from pegs by the dozen.
        hides: All are one size, from one maker, whose invoice is still tied on.
        cache: in a padded armrest
        prop: rack
      - text: kissing stone
        seen: A kissing stone is set at knee height.
        hides: A kiss cures one ailment and bestows the previous pilgrim's cold.
        cache: behind the stone
  - text: Heart vault
    also: Cabinet of hearts
    tags: dead-end
    sense:
      - A slow pulse is felt in the teeth.
      - Cloves and spirits of wine sting the nose.
      - The walls are painted a deep, damp red.
    features:
      - text: lead urns
        seen: Small lead urns stand in pairs.
        hides: One pair still beats. Parted, each quickens as it nears the other.
        cache: between the smallest pair
        prop: urns
      - text: travelling chest
        seen: A travelling chest is scarred by foreign customs seals.
        hides: A soldier's heart inside thumps for home. Its carrier never fails morale.
        cache: under the packing straw
        prop: chest
      - text: pair of scales
        seen: A pair of scales stands on a pedestal.
        hides: Words spoken into one pan sink it if they are heartfelt.
        cache: inside the pedestal
        prop: pillar
      - text: pierced plaque
        seen: A pierced plaque reads "My heart is elsewhere".
        hides: Smaller letters name a pie shop in town. Mention this there and eat free.
        cache: in the cavity behind
  - text: Pets' vault
    also: Kennel tombs
    tags: dead-end
    sense:
      - It smells, after all this time, of dog.
      - Something unseen winds around the ankles.
      - Tiny paw prints dimple the mortar.
    features:
      - text: knee-high tombs
        seen: Rows of knee-high tombs are lettered with pet names.
        hides: Call one and a small ghost fetches any thrown thing, once.
        cache: under the tomb marked Biter
        prop: tombs
      - text: parrot's skeleton
        seen: A parrot's skeleton grips its perch in a cage.
        hides: It says "Nobody will ever find out" in the voice of $founder.
        cache: under the seed tray
        prop: cage
      - text: stuffed pony
        seen: A stuffed pony stands on castors.
        hides: It is hollow, and will hide one small person or draw one ambush.
        cache: behind the belly stitching
        prop: statue
      - text: chewed lead
        seen: A chewed lead hangs from a hook.
        hides: Taken down, it snaps taut and tows its holder to the nearest bones.
        cache: inside the collar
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
        cache: at the pillow end
        prop: pit
      - text: plank bed
        seen: A plank bed is spread with a hair shirt.
        hides: The wearer itches too much to be charmed or put to sleep.
        cache: under the plank
        prop: bed
      - text: writing ledge
        seen: A writing ledge holds forty years of meditations.
        hides: After the first week they are all about cheese.
        cache: among the pages
        prop: desk
      - text: listening cup
        seen: A listening cup is cemented to the wall.
        hides: It carries the voice of $boss, rehearsing a speech.
        cache: stuffed into the cup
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
        hides: Its occupant has been digging the wrong way for years, and is far below.
        cache: under the chains' padlock
        prop: coffin
      - text: gibbet cage
        seen: A gibbet cage holds a skeleton with crossed fingers.
        hides: It swears to anything for release, then bolts, rattling.
        cache: inside the ribs
        prop: cage
      - text: cairn
        seen: A cairn of thrown stones half covers a boot.
        hides: Add a stone and nothing happens. Remove one and the boot twitches, hopefully.
        cache: inside the boot
        prop: rubble
      - text: tarred heads
        seen: Five tarred heads look down from spikes.
        hides: Asked anything, four lie. The fifth only sighs at them.
        cache: behind the fifth head
  - text: Grave-goods store
    also: Afterlife pantry
    tags: dead-end
    sense:
      - Cedar and stale spice scent the air.
      - Everything bears a label addressed to the hereafter.
      - Somebody clearly meant to take it with them.
    features:
      - text: clay servants
        seen: Ranks of clay servants hold tiny tools.
        hides: Snap one's head off and it does an hour's unskilled work, resentfully.
        cache: inside the clay butler
        prop: statues
      - text: honey jars
        seen: Sealed honey jars are stacked for the journey.
        hides: Three are sweet still, and each dresses a wound for 1d4.
        cache: sunk in the honey
        prop: urns
      - text: funeral skiff
        seen: A funeral skiff rests on trestles, oars shipped.
        hides: It floats only with a corpse aboard, but then on anything, even mud.
        cache: beneath the stern seat
        prop: boat
      - text: paper money
        seen: Bundles of paper money spill from a basket.
        hides: Burnt, it reaches the nearest ghost, who considers it a bribe.
        cache: at the basket's bottom
  - text: Strangers' vault
    also: Unclaimed room
    tags: dead-end
    sense:
      - Numbers, not names, are daubed on the walls.
      - Carbolic and road dust mingle in the air.
      - Someone has left a single daisy.
    features:
      - text: canvas bundles
        seen: Numbered canvas bundles lie on slatted shelves.
        hides: Give one a name and it sighs, and takes the giver's next curse.
        cache: inside bundle nineteen
        prop: shelves
      - text: boots
        seen: Unclaimed boots hang in pairs from a rail.
        hides: One pair, worn, walks steadily towards a farm thirty miles off.
        cache: under an insole
        prop: rack
      - text: pedlar's pack
        seen: A pedlar's pack slumps, still strapped.
        hides: It holds needles, a hand mirror and an unposted proposal of marriage.
        cache: beneath the ribbons
        prop: sacks
      - text: charcoal likenesses
        seen: A sheaf of charcoal likenesses asks "Do you know me?"
        hides: One is unmistakably a party member, some years older.
        cache: behind the last sheet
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
        hides: Inside they lie back to back. Each wants the other told something.
        cache: in the gap between them
        prop: tomb
      - text: wedding cake
        seen: A wedding cake stands uncut on a table.
        hides: It is hard as brick. The top tier, thrown, deals 1d6 damage.
        cache: under the second tier
        prop: table
      - text: white briar
        seen: A white briar grows from a crack, in flower.
        hides: Two people pricked by one thorn feel each other's wounds until dawn.
        cache: among the thorny stems
        prop: roots
      - text: lace veil
        seen: A lace veil hangs from a hook, faintly breathing.
        hides: Through it, everyone looks as they will on their last day.
        cache: pinned in its folds
  - text: Seeping vault
    also: Damp lodgings
    tags: dead-end, wet
    sense:
      - Tea-coloured water covers the ankles.
      - The walls sweat, and smell of peat.
      - Bubbles rise wherever a foot is lifted.
    features:
      - text: swollen coffin
        seen: A swollen coffin strains at its lead seams.
        hides: Pierced, it jets gas for a turn. A flame makes that 2d6 damage.
        cache: wedged behind it
        prop: coffin
      - text: tanned corpse
        seen: A tanned corpse reclines on a ledge, brown as saddlery.
        hides: Its skin turns blades. It will serve as a shield, and does not mind.
        cache: under its cap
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
  - text: Ferryman's landing
    also: Last wharf
    tags: dead-end, wet
    sense:
      - Black water slides about the shins.
      - It smells of a wide, slow river.
      - Thin mist lies along the water.
    features:
      - text: black punt
        seen: A black punt is tied to a ring.
        hides: It carries six, but will not budge until each has paid a coin.
        cache: under the bottom boards
        prop: boat
      - text: hailing bell
        seen: A hailing bell hangs above a list of fares.
        hides: Rung, it brings a very distant shout of "Not yet!"
        cache: up inside the bell
        prop: bell
      - text: waiting benches
        seen: Slimy waiting benches stand just clear of the water.
        hides: Sitters feel a queue shuffle up, and hear its grumbles about $boss.
        cache: lashed beneath a bench
        prop: benches
      - text: eye pennies
        seen: Green eye pennies glimmer underwater in pairs.
        hides: Laid on a living person's eyelids, two give a deathlike hour's sleep.
        cache: in the silt beneath
  - text: Mutes' gallery
    also: Antechamber of mutes
    tags: threshold
    sense:
      - Felt on the walls drinks every sound.
      - Voices shrink to whispers of their own accord.
      - The ears ache, as before thunder.
    features:
      - text: stone mutes
        seen: Two stone mutes hold staves wrapped in crape.
        hides: The staves come loose. One rapped on the floor silences a speaker, once.
        cache: under the crape
        prop: statues
      - text: card tray
        seen: A card tray waits on a spindly table.
        hides: Leave a name and $boss will hear the caller out before attacking.
        cache: beneath the calling cards
        prop: table
      - text: basket of slippers
        seen: A basket of slippers is labelled "Show respect".
        hides: Wearers move without a sound, but slip if they run.
        cache: in an odd slipper
      - text: felt curtain
        seen: A felt curtain hangs in thick folds.
        hides: Behind it are a stool, a spyhole and someone's abandoned supper.
        cache: in the weighted hem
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
        hides: The feather is painted lead, and weighs as much as an anvil.
        cache: under the empty pan
        prop: machine
      - text: recording angel
        seen: A recording angel frowns over a stone ledger.
        hides: It lists everything the party has taken here. Erasures cost a drop of blood.
        cache: beneath the stone ledger
        prop: statue
      - text: judge's seat
        seen: A judge's seat has been slashed and sat in.
        hides: The sitter's next command must be obeyed or saved against. $boss overhears it.
        cache: in the slashed upholstery
        prop: throne
      - text: judgement mural
        seen: A judgement mural sorts souls into two queues.
        hides: Someone has added a third queue, in charcoal, sneaking round the back.
        cache: behind the painted flames
  - text: Last watch
    also: Sentinels' vigil
    tags: threshold
    sense:
      - Frost furs the joints of the masonry.
      - Flames shrink and lean backwards.
      - The floor is scored by dragged heels.
    features:
      - text: watch fire
        seen: A watch fire burns low in an iron basket.
        hides: Blades heated in it can wound ghosts for a turn.
        cache: under the ash pan
        prop: brazier
        tags: lit
      - text: salt ring
        seen: A salt ring on the floor has one gap.
        hides: Mended, it bars the dead for three rounds, and even $boss for one.
        cache: under its central flagstone
        prop: circle
      - text: barricade
        seen: A barricade of pews has been burst apart.
        hides: A turn's work rebuilds it as cover for three.
        cache: under a splintered pew
        prop: rubble
      - text: duty roster
        seen: A duty roster is chalked up, every name struck through.
        hides: The last hand has added "It talks first. Use the time."
        cache: in a chink below it
  - text: Lustral bath
    also: Mourners' ford
    tags: threshold, wet
    sense:
      - Icy water grips the calves.
      - Sprigs of rue drift on the water.
      - The water shivers in time with distant pacing.
    features:
      - text: stone ewer
        seen: A stone ewer pours endlessly from a pedestal.
        hides: A ducking washes off all living scent for three turns.
        cache: inside the pedestal
        prop: fountain
      - text: candle boats
        seen: Little candle boats circle, still alight.
        hides: Each bears a townsperson's name. They sink as $boss thinks of them.
        cache: aboard the lowest boat
        prop: candles
        tags: lit
      - text: penitents' gowns
        seen: White penitents' gowns hang dripping from a rail.
        hides: Worn over armour, one passes at a glance for a shroud.
        cache: up a knotted sleeve
        prop: rack
      - text: sunken mosaic
        seen: A sunken mosaic shows a hand, palm outwards.
        hides: Standing on the palm, no one can be dragged or knocked down.
        cache: under the thumb tile
        prop: circle
  - text: Coffin shop
    also: Joiner's bay
    tags: side
    sense:
      - Elm shavings curl underfoot.
      - Hoof glue and pitch foul the air.
      - Every offcut has six sides.
    features:
      - text: workbench
        seen: A workbench holds a lid, half planed.
        hides: The lid has a bolt on the inside. A mallet and thirty nails lie handy.
        cache: in the tool well
        prop: table
      - text: display coffin
        seen: A display coffin stands open, quilted in violet.
        hides: It latches from inside, has air holes, and is wonderfully comfortable.
        cache: behind the quilting
        prop: coffin
      - text: elm planks
        seen: Seasoned elm planks are racked by length.
        hides: The longest, reserved for "the giant, when he goes", will bridge twelve feet.
        cache: behind the shortest planks
        prop: rack
      - text: measurements
        seen: Chalked measurements run down the wall.
        hides: The freshest set fits the tallest party member, allowing for a missing head.
        cache: behind a chalked brick
  - text: Shroud loft
    also: Winding room
    tags: side
    sense:
      - Lint tickles the nose.
      - Lavender fails to cover something else.
      - Loose threads cling to every sleeve.
    features:
      - text: tall loom
        seen: A tall loom holds an unfinished shroud.
        hides: A name is appearing in the weave. Unpicking it saves a townsperson's life.
        cache: inside the shuttle box
        prop: machine
      - text: bleached linen
        seen: Lengths of bleached linen hang from the roof.
        hides: They hide anyone standing still, and tear into a dozen bandages.
        cache: pinned inside a fold
        prop: hanging
      - text: tailor's dummy
        seen: A tailor's dummy is wound tight, head to foot.
        hides: It is an apprentice, long dead, still waiting to be told to relax.
        cache: beneath the windings
        prop: statue
      - text: sewing basket
        seen: A sewing basket bristles with curved needles.
        hides: Its red thread, stitched through a corpse's hem, stops it rising. Enough for three.
        cache: inside the pincushion
  - text: Letter-cutter's shop
    also: Epitaph works
    tags: side
    sense:
      - Marble dust whitens boots and eyelashes.
      - Practice alphabets climb the walls.
      - Stone chips skitter at every step.
    features:
      - text: headstones
        seen: Spoilt headstones lean in a stack.
        hides: One says "Sadly mist". Its owner haunts it, and will pay service for a correction.
        cache: between two stones
        prop: slab
      - text: faceless cherub
        seen: A faceless cherub waits in roughed-out marble.
        hides: It slowly takes the features of whoever stands nearest, and cries when they bleed.
        cache: under one wing
        prop: statue
      - text: pattern book
        seen: A pattern book of epitaphs lies on a desk.
        hides: Reading a corpse the flattering one on page nine halts it for a round.
        cache: in the desk drawer
        prop: desk
      - text: chisel roll
        seen: A chisel roll hangs from a peg.
        hides: Whatever name the smallest chisel cuts, its owner feels a shiver. Test it on $boss.
        cache: in the end pocket
  - text: Chandlery
    also: Taper store
    tags: side
    sense:
      - Every surface is slick with wax.
      - The air is thick with mutton fat.
      - A ghost of honey sweetens the soot.
    features:
      - text: dipping vat
        seen: A dipping vat has skinned over.
        hides: The wax is soft beneath, good for earplugs or a key's impression.
        cache: sunk in the wax
        prop: vat
      - text: tapers
        seen: Paired tapers hang by their wicks from a frame.
        hides: Twenty are ordinary. The black one, lit, shows ghosts for a turn.
        cache: cast inside the fattest
        prop: rack
      - text: candle crates
        seen: Stacked candle crates are chalked "For $boss".
        hides: Every wick has been drawn out and put in backwards, by a resentful employee.
        cache: in the bottom crate
        prop: crates
      - text: long snuffer
        seen: A long snuffer hangs on two hooks.
        hides: It puts out any flame it is pointed at, within thirty feet. Three uses.
        cache: up inside the cone
  - text: Mask room
    also: Cast gallery
    tags: side
    sense:
      - Plaster dust dries the mouth.
      - There is a strong sense of being looked at.
      - White fingerprints cover the walls.
    features:
      - text: death masks
        seen: Rows of death masks line the shelves.
        hides: A wearer speaks in the dead sitter's voice until it is taken off.
        cache: behind the smiling mask
        prop: shelves
      - text: plaster tub
        seen: A plaster tub has set with an arm in it.
        hides: Chipped free, the arm shakes hands warmly and crawls off.
        cache: under the tub
        prop: vat
      - text: casting couch
        seen: A casting couch has a clamp for the head.
        hides: The clamp springs shut on sitters. A turn later it presents their mask, unflattering.
        cache: beneath the headrest
        prop: bed
      - text: cracked mould
        seen: A cracked mould is labelled "$founder, second attempt".
        hides: A cast from it shows someone caught in the middle of an objection.
        cache: between its halves
  - text: Waiting mortuary
    also: Doubtful ward
    tags: side
    sense:
      - Threads criss-cross the ceiling.
      - Smelling salts prickle in the nose.
      - Something tinkles at the slightest draught.
    features:
      - text: cots
        seen: Zinc-lined cots stand ready, with blankets.
        hides: One has been slept in, and neatly made afterwards. A note says "Felt better."
        cache: under a mattress
        prop: bed
      - text: finger bell
        seen: A finger bell dangles over a loop of string.
        hides: Tied to a body, it rings a round before that body moves.
        cache: up in its bracket
        prop: bell
      - text: testing trolley
        seen: A testing trolley carries a feather, pins and a trumpet.
        hides: The trumpet wakes any sleeper, however enchanted, and everything else nearby.
        cache: down the trumpet
        prop: cart
      - text: breath mirror
        seen: A breath mirror hangs on a cord.
        hides: It mists near anything alive, however well hidden or disguised.
        cache: behind its backing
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
        hides: Three pumps of the bellows send flame ten feet out, for 2d6 damage.
        cache: behind a loose firebrick
        prop: forge
        tags: lit
      - text: iron trolley
        seen: An iron trolley stands on a short track.
        hides: Released, it rams whatever is in front for 1d6 damage.
        cache: clipped beneath the tray
        prop: rails
      - text: riddling sieve
        seen: A riddling sieve rests across a barrel.
        hides: It has caught one unburnt toe. Whoever pockets it is proof against fire, once.
        cache: deep in the barrel
        prop: barrels
      - text: stoker's apron
        seen: A stoker's apron hangs stiff on its hook.
        hides: It halves fire damage from the front. The back is burnt clean away.
        cache: in the apron pocket
  - text: Burial registry
    also: Plot office
    tags: side
    sense:
      - Mildewed paper furs the air.
      - Even the cobwebs have been numbered.
      - Silverfish scatter from the light.
    features:
      - text: burial registers
        seen: Fat burial registers bow the shelves.
        hides: A turn's search gives any dead person's name, trade and most embarrassing debt.
        cache: in a hollowed volume
        prop: shelves
      - text: clerk's desk
        seen: A clerk's desk has trays marked In and Out.
        hides: Out is fuller. A blank death certificate, already sealed, lies on top.
        cache: behind the drawer
        prop: desk
      - text: deed box
        seen: A deed box has been forced and tied shut.
        hides: Every plot inside has been signed over to $boss, in the same handwriting.
        cache: under a false bottom
        prop: chest
      - text: plot map
        seen: A plot map is stuck with black pins.
        hides: A few pins creep about. They show roughly where the dead are walking.
        cache: behind the map
  - text: Mourning wardrobe
    also: Crape store
    tags: side
    sense:
      - Mothballs roll underfoot.
      - Black dye comes off on everything.
      - Stiff silk rustles in the draught.
    features:
      - text: widows' weeds
        seen: A rail of widows' weeds shades from black to mauve.
        hides: The deepest black is whaleboned like leather armour, and vanishes in shadow.
        cache: inside a bustle
        prop: rack
      - text: cheval glass
        seen: A cheval glass is covered with a sheet.
        hides: Uncovered, it shows the last customer, still deciding. An opinion earns a warning later.
        cache: behind the glass
        prop: mirror
      - text: dye copper
        seen: A dye copper is full to the brim.
        hides: Anything dipped is black for good, including flames.
        cache: at the bottom, in oilcloth
        prop: cauldron
      - text: hatboxes
        seen: Towers of hatboxes lean together.
        hides: One hat has a pin ten inches long, silver at the tip.
        cache: under the tallest hat
        prop: crates
  - text: Keening school
    also: Wailers' room
    tags: side
    sense:
      - The faintest cough rings like a bell.
      - Raw onion pricks the eyes.
      - Tufts of torn hair drift about.
    features:
      - text: practice benches
        seen: Low practice benches face a chart of sobs.
        hides: A turn's study teaches a wail that the dead stop to appreciate, once.
        cache: under the back bench
        prop: benches
      - text: straw corpse
        seen: A straw corpse lies on a table, much embraced.
        hides: In poor light it passes for a real one, and weighs almost nothing.
        cache: in its stuffing
        prop: table
      - text: onion sacks
        seen: Bulging onion sacks have sprouted.
        hides: A dozen are sound. The dead trust anyone who is visibly crying.
        cache: among the onions
        prop: sacks
      - text: stoppered jug
        seen: A stoppered jug is labelled "Prize-winner".
        hides: It holds one scream. All who hear must save or drop what they hold.
        cache: beneath the jug
  - text: Gravediggers' mess
    also: Spade room
    tags: side
    sense:
      - Clay, sweat and cold tea scent the air.
      - Boot prints show the same clay, six feet down.
      - Rude verses are scratched at sitting height.
    features:
      - text: spade rack
        seen: A spade rack has a nickname over every peg.
        hides: The spade called Second Opinion is sharpened, and fights as an axe.
        cache: behind the rack
        prop: rack
      - text: coffin-lid table
        seen: A coffin-lid table is set for cards.
        hides: The pack is marked. So is the lid, by fingernails, underneath.
        cache: stuck to its underside
        prop: table
      - text: little stove
        seen: A little stove holds a blackened kettle.
        hides: The tea, reheated, ends fear or paralysis. There are two cups left.
        cache: up the stovepipe
        prop: brazier
      - text: wager list
        seen: A wager list is nailed up.
        hides: It gives odds on who gets up next. $founder stands at three to one.
        cache: in the stakes tin behind
  - text: Wreath room
    also: Garland store
    tags: side
    sense:
      - Dry petals whisper along the floor.
      - Moss and florist's wire litter every corner.
      - The scent of rosemary brings back something forgotten.
    features:
      - text: everlasting flowers
        seen: Wax everlasting flowers stand under glass domes on shelves.
        hides: One is real. It drops a petal whenever someone nearby is about to be attacked.
        cache: under the cloudiest dome
        prop: shelves
      - text: floral tribute
        seen: A floral tribute spells BOTHER, having lost a letter.
        hides: The missing R, laid on any grave, makes its tenant everyone's brother for a turn.
        cache: in the moss backing
        prop: rack
      - text: yew roots
        seen: Pale yew roots have come through the roof.
        hides: They have lifted a skeleton halfway out. Cut, they give a stake or bow stave.
        cache: high among the roots
        prop: roots
      - text: rowan garland
        seen: A rowan garland hangs by itself, berries still red.
        hides: The first dead hand to strike its wearer recoils, and the berries drop.
        cache: woven into the back
  - text: Soul-cake bakery
    also: Dole kitchen
    tags: side
    sense:
      - Caraway and burnt sugar linger.
      - Floury handprints climb the walls, rather thin.
      - The stomach growls, disrespectfully.
    features:
      - text: beehive oven
        seen: A beehive oven is sealed with clay.
        hides: Inside are nine cakes, still warm. The hungry dead prefer them to people.
        cache: at the oven's back
        prop: forge
      - text: kneading trough
        seen: A kneading trough heaves with grey dough.
        hides: It has been rising for years. Knocked back, it sticks like birdlime.
        cache: deep in the dough
        prop: vat
      - text: flour sacks
        seen: Slumped flour sacks are stencilled "Gift of $founder".
        hides: Half is chalk. A burst sack fogs ten feet for two rounds.
        cache: in the lightest sack
        prop: sacks
      - text: biscuit stamp
        seen: A biscuit stamp hangs on a nail.
        hides: It prints "Rest now". Pressed on a mindless corpse's brow, it works for a turn.
        cache: inside its hollow handle
  - text: Lowering room
    also: Coffin hoist
    tags: side
    when: not small
    sense:
      - Tarred rope scents the air.
      - Pulleys creak overhead in the draught.
      - Dropped corners have chipped the paving.
    features:
      - text: great windlass
        seen: A great windlass is held by one worn pawl.
        hides: Tripped, its handles whirl for 1d8 damage. The drum holds fifty feet of rope.
        cache: inside the drum
        prop: winch
      - text: dangling coffin
        seen: A dangling coffin turns slowly, ten feet up.
        hides: Its passenger asks politely for up or down, and has seen everyone pass.
        cache: on top of the lid
        prop: coffin
      - text: counterweights
        seen: Canvas counterweights hang in a cluster.
        hides: Cut one loose and whoever holds its rope is whisked to the ceiling.
        cache: in the patched one
        prop: sacks
      - text: speaking tube
        seen: A speaking tube sticks out of the wall.
        hides: Blow, and $boss answers, expecting a servant.
        cache: behind its whistle
  - text: Paupers' trench
    also: Common grave
    tags: side
    when: not small
    sense:
      - Quicklime burns the nostrils.
      - The ground gives slightly, like a mattress.
      - No one has wasted any carving here.
    features:
      - text: open trench
        seen: An open trench is layered with lime and sacking.
        hides: Those below have nothing, and share it. They hide any fugitive who asks.
        cache: under the top sacking
        prop: pit
      - text: parish coffin
        seen: The parish coffin has a hinged bottom.
        hides: It has been used four thousand times. A catch drops the contents instantly.
        cache: wedged in the hinge
        prop: coffin
      - text: lime barrels
        seen: Split lime barrels spill white across the ground.
        hides: A wetted shovelful burns for 1d6 damage and spoils a corpse for rising.
        cache: behind the barrels
        prop: barrels
      - text: poor box
        seen: A poor box hangs by one screw.
        hides: It holds two buttons. Give gold, and unseen hands break the giver's next fall.
        cache: in the wall behind
  - text: Laying-out room
    also: Corpse laundry
    tags: side, wet
    sense:
      - Grey suds float around the ankles.
      - A tap has been running for years.
      - The wet tiles smell of lye and violets.
    features:
      - text: washing table
        seen: A washing table stands clear of the water.
        hides: Unseen hands scrub, comb and shave whoever lies there, cleaning wounds for 1d4.
        cache: in its drain hole
        prop: slab
      - text: iron mangle
        seen: An iron mangle has a shroud halfway through.
        hides: The shroud flaps for help. Wound backwards, it flies off and smothers one enemy.
        cache: in the roller housing
        prop: machine
      - text: paint box
        seen: A paint box floats by, all pinks.
        hides: It can make the dead look living, or the living look professionally dead.
        cache: under the rouge
      - text: linen copper
        seen: A linen copper stands on drowned legs.
        hides: It floats, and will ferry one person or keep the baggage dry.
        cache: under the sodden linen
        prop: cauldron
  - text: Bone wash
    also: Steeping room
    tags: side, wet
    sense:
      - Milky water hides everything below the shin.
      - Small, knobbly things roll underfoot.
      - Tiny fish nibble at bootlaces.
    features:
      - text: steeping cages
        seen: Wicker steeping cages sit half submerged.
        hides: The fish inside strip dead flesh in a turn, and leave the living alone.
        cache: in the farthest cage
        prop: cage
      - text: slatted rack
        seen: Clean skulls drain on a slatted rack.
        hides: Each has its name painted on. Two are swapped, and grind their teeth about it.
        cache: in an upturned skull
        prop: rack
      - text: scouring barrel
        seen: A scouring barrel turns on a crank.
        hides: A turn's cranking takes rust, blood or a minor curse off anything that fits.
        cache: in the scouring sand
        prop: barrels
      - text: skimming net
        seen: A skimming net leans on the wall.
        hides: Its pole is ten feet long. A sweep dredges up 1d6 coppers and a kneecap.
        cache: tangled in the mesh
