# The kinds of room in a warren, with their features.
rooms:
  - text: Boot room
    also: Mud room
    tags: entrance
    fittings: rack
    order: 0
    job: boot-wiper
    task: pairing two left boots
    sense:
      - Wet wool and dubbin scent the air.
      - Clods of a dozen different fields litter the floor.
      - Small footprints go out light and come back deep.
    features:
      - text: boot rack
        seen: A boot rack holds forty left boots.
        hides: One boot is still laced, and full of earth. Any two make a serviceable pair.
        cache: behind the rack
        prop: rack
        tags: takes
      - text: scraper
        seen: A ploughshare is set edge up as a scraper.
        hides: It says WIPE YOUR FEET. If anyone passes without doing so, the roots overhead shout "Mud!"; check for wandering monsters.
        cache: buried beside the scraper
        tags: sharp, writing
      - text: low settle
        seen: Under the coat pegs runs a low settle.
        hides: It holds tie-on soles that leave hoofprints, pointing backwards.
        cache: under the hinged seat
        prop: benches
        tags: seat, holds, takes
      - text: horse blanket
        seen: A horse blanket hangs up, stitched with WELCOME.
        hides: The back says WE HAVE MOVED, with two spelling mistakes.
        cache: sewn into the blanket's hem
        prop: hanging
        tags: hangs, writing
  - text: Toll burrow
    also: Porter's lodge
    tags: entrance
    order: 0
    job: porter
    task: measuring a caller for the toll
    sense:
      - Pipe smoke has kippered the walls.
      - Small eyeholes are bored at every height.
      - The draught smells of cut hay and onions.
    features:
      - text: toll table
        seen: A toll table is chalked with prices by height.
        hides: The toll for anyone over $<four feet> tall is a finger, cut from a glove. A drawer holds dozens.
        cache: tied beneath the toll table
        prop: table
        tags: writing, holds
      - text: cowbell
        seen: A cowbell the size of a bucket hangs ready.
        hides: A code is scratched on it. Three rings mean all clear, and cancel the next wandering check.
        cache: wedged above the clapper
        prop: bell
        tags: hangs, rings, noise
      - text: goose coop
        seen: A goose coop has been torn open from above.
        hides: The watch goose is gone. Opening the coop sets off a wooden clapper; check for wandering monsters.
        cache: under the straw
        prop: cage
        tags: holds, noise
      - text: walking sticks
        seen: Confiscated walking sticks bristle from a drainpipe.
        hides: There are nineteen, all unclaimed. One, a blackthorn, hides a sword blade.
        cache: behind the drainpipe
        tags: takes
  - text: False sett
    also: Decoy den
    tags: entrance
    fittings: straw
    order: 0
    job: badger-worker
    task: touching up the claw marks
    sense:
      - The badger smell has been put on by brush.
      - Every claw mark is exactly like the last.
      - Dry bracken crackles underfoot, suspiciously clean.
    features:
      - text: stuffed badger
        seen: A stuffed badger snarls from a wheeled plank.
        hides: Squeezing it works a bellows. The growl sends ordinary beasts running, once each.
        cache: in the badger's stuffing
        prop: statue
        tags: noise
      - text: mutton bones
        seen: Gnawed mutton bones lie about in tasteful heaps.
        hides: Beneath the mutton lies a human forearm, still gripping a sound hatchet.
        cache: under the largest heap
        prop: bones
        tags: takes
      - text: bracken bed
        seen: A bracken bed has never been slept in.
        hides: It lifts in one piece, over a hollow that hides two people.
        cache: in the hollow beneath the bed
        prop: straw
        tags: seat
      - text: signboard
        seen: A painted signboard reads ONLY BADGERS HERE.
        hides: Smaller letters add, "Deliveries, whistle twice." Doing so draws a wandering check.
        cache: behind the board
        tags: writing, noise
  - text: Ditch mouth
    also: Culvert
    tags: entrance, wet
    order: 0
    job: ditch pilot
    task: landing a cargo of piglets
    sense:
      - The ditchwater smells of mint and rot.
      - Duckweed closes behind each step.
      - Frogspawn clings to every leg.
    features:
      - text: pig trough
        seen: A pig trough is moored here, rigged with a petticoat.
        hides: It floats one adult or six piglets, and evidently has.
        cache: under the stern seat
        prop: boat
        tags: seat
      - text: harrow
        seen: A harrow stands on edge, combing the current.
        hides: It has caught a bottle. The note says, "If they ask your weight, do not stay to dinner."
        cache: in a bag on the tines
        prop: grate
        tags: sharp
      - text: willow roots
        seen: Pale willow roots trail in the water, knotted.
        hides: They tighten on anything that bleeds; the wounded $<save/force easy> or are held a round.
        cache: high among the roots
        prop: roots
        tags: hangs
      - text: eel basket
        seen: An eel basket bumps on its tether.
        hides: It holds three eels and a card, TAKE TWO. Whoever takes the third has slippery hands today, at $<-1 to hit>.
        cache: in a crock, on the tether
        prop: baskets
        tags: holds, takes
  - text: Moot hall
    also: Grumbling hall
    tags: hub
    fittings: benches
    order: 5
    job: teller of beans
    task: counting the nays
    sense:
      - The earth is polished by generations of stamping.
      - Claws have scored tallies of votes on the walls.
      - Even a whisper comes back sounding indignant.
    features:
      - text: milking stool
        seen: A milking stool has been gilded for a throne.
        hides: One leg is short by law. Whoever speaks over a minute falls off.
        cache: strapped under the seat
        prop: throne
        tags: seat
      - text: kneelers
        seen: Rows of kneelers from a church serve as seats.
        hides: Each is stuffed with hair. Strapped to an arm, one serves as a shield.
        cache: in a split cushion
        prop: pews
        tags: seat, takes
      - text: voting crocks
        seen: Two voting crocks are marked AYE and NAY.
        hides: A bean dropped in NAY silences the next speaker here for $<a turn>.
        cache: under the beans
        prop: urns
        tags: holds, writing
      - text: bylaws
        seen: The bylaws are burnt into a breadboard.
        hides: The first says that nobody may be struck while holding a full cup. Burrowers obey it.
        cache: behind the board
        tags: writing, still
  - text: Thieves' market
    also: Swap hall
    tags: hub
    fittings: baskets
    order: 3
    job: stallholder
    task: painting a horse a different colour
    sense:
      - Trodden cabbage leaves pave the floor.
      - It smells of hot chestnuts and wet paint.
      - Cut purse strings lie about like worms.
    features:
      - text: barrow
        seen: A barrow offers "Your Own Things, Reasonable".
        hides: It holds something that one of the party lost as a child.
        cache: in the barrow's false bottom
        prop: cart
        tags: writing, takes
      - text: butter scales
        seen: A pair of butter scales stands on a trestle.
        hides: A lodestone under one pan cheats by an ounce. It makes a fair compass.
        cache: under the trestle
        prop: scales
        tags: hangs, takes
      - text: dye tub
        seen: A dye tub is ringed with hoofprints.
        hides: One dip turns any animal, or person, chestnut brown for a month.
        cache: sunk in the dye tub
        prop: vat
        tags: water
      - text: striped awning
        seen: A striped awning shades a row of labelled plaits.
        hides: Each plait was cut from a sleeping villager. Hold one at night to share that villager's dream.
        cache: on top of the awning
        prop: hanging
        tags: hangs, takes
  - text: Taproot hall
    also: Oak's cellar
    tags: hub
    fittings: roots
    order: 4
    job: sap-tapper
    task: knocking in a new spigot
    sense:
      - The ceiling creaks when wind blows on the hill.
      - Sap sweetens the air.
      - Root hairs brush every face like cobweb.
    features:
      - text: taproot
        seen: The great taproot is stuck with spigots.
        hides: One spigot runs red. A cupful heals $<1d4 hp/healing>, once each, and the drinker sprouts leaves for a day.
        cache: in a hollow behind the taproot
        prop: roots
      - text: bedpost
        seen: A bedpost props the roof, bound with garters.
        hides: It is marked "Temporary", and dated ninety years ago. Shifting it drops earth for $<$damage/bludgeoning>.
        cache: in the roof above the bedpost
        prop: pit-props
        tags: writing, breaks
      - text: acorns
        seen: Sacks of acorns are labelled AMMUNITION.
        hides: Slung, each takes root where it hits. The sapling is waist high in a round.
        cache: in the lightest sack
        prop: sacks
        tags: writing, takes
      - text: glow-worms
        seen: Jars of glow-worms line a plank, shining green.
        hides: A jar lights $<ten feet> for as long as someone hums to it.
        cache: behind the dimmest jar
        prop: jars
        tags: lit, light, takes
  - text: Supper hall
    also: Feasting burrow
    tags: hub
    fittings: benches
    order: 7
    job: carver
    task: passing the gravy by wheel
    sense:
      - Knives have been whetted on every stone.
      - Crusts and cherry stones crunch underfoot.
      - The air is thick with old dripping.
    features:
      - text: hay wain
        seen: A hay wain, upside down, makes the table.
        hides: Its wheels still spin, to pass dishes or fling them.
        cache: inside a wheel hub
        prop: table
        tags: turns
      - text: sheep-dip tub
        seen: A sheep-dip tub of pottage bubbles over embers.
        hides: The pottage is centuries old. A bowl heals $<1 hp/healing>; at a second helping, $<save/endure easy> or lose it all again.
        cache: under the tub's rim
        prop: cauldron
        tags: heat
      - text: high chair
        seen: A high chair is hung with antlers.
        hides: It is reserved for the year's best thief. Anyone else who sits $<saves/dodge> or is gripped by the antlers until toasted.
        cache: under the cushion
        prop: chair
        tags: seat, sharp
      - text: pie
        seen: A pie sits on the floor, its crust heaving.
        hides: Cutting it frees two dozen furious sparrows, which blind everyone for a round.
        cache: under the dish
  - text: Dancing floor
    also: Fiddlers' hall
    tags: hub
    fittings: benches
    order: 7
    job: fiddler
    task: calling the next figure
    sense:
      - Feet start tapping here without being asked.
      - The floor is stained dark where the heels fall.
      - Worn-out soles lie about like autumn leaves.
    features:
      - text: trodden ring
        seen: A trodden ring is sunk ankle-deep in the floor.
        hides: Walk it clockwise and nothing happens. Walk it the other way, and an hour passes for everyone else.
        cache: buried at the trodden ring's centre
        prop: circle
      - text: maypole
        seen: A maypole stands rammed into the roof.
        hides: Its six ribbons are $<twenty feet> each and tie themselves round anything dancing.
        cache: buried at the maypole's foot
        prop: pillar
      - text: bandstand
        seen: A bandstand is built of cheese boxes.
        hides: The instruments are nailed down. Sound one, and all present $<save/resist easy> or dance a round.
        cache: under the bandstand
        prop: dais
        tags: rings, noise
      - text: fiddle
        seen: A fiddle made from a clog hangs on a peg.
        hides: It knows one jig, and plays it whenever its carrier tries to sneak.
        cache: in a hole behind the fiddle
        tags: hangs, rings, noise, takes
  - text: Village green
    also: Under-common
    tags: hub
    order: 5
    job: sun-hauler
    task: stoking the sun
    sense:
      - White grass grows here, mown very short.
      - The roof is limewashed blue, with one cloud.
      - It smells of spring, but nothing sings.
    features:
      - text: warming pan
        seen: A burning warming pan hangs overhead for a sun.
        hides: A cord hauls it down for night. Any beast in the room must then $<save/resist> or sleep for $<a turn>.
        cache: tied to the counterweight
        prop: lamp
        tags: lit, hangs, heat
      - text: parish pump
        seen: The parish pump stands here, connected to nothing.
        hides: It still draws clean water from the village well. A shout down the spout is heard in the village.
        cache: under the pump's trough
        prop: pump
        tags: water, noise
      - text: turnip statue
        seen: A turnip statue of a famous burglar has begun to sprout.
        hides: The outstretched hand is hinged, and picks the pocket of whoever leans close.
        cache: in the turnip statue's hollow head
        prop: statue
        tags: figure
      - text: stocks
        seen: The stocks have holes in five sizes, one for tails.
        hides: They snap shut on anyone who has told a lie today. A confession opens them.
        cache: under the footboard
        prop: timber
        tags: holds
  - text: Sharing floor
    also: Divvy hall
    tags: hub
    fittings: sacks
    order: 2
    job: sharer
    task: sawing a clock in half
    sense:
      - Chalk sums cover the walls, all long division.
      - Old blood has been scuffed over with chalk.
      - Snipped string and torn labels lie everywhere.
    features:
      - text: chalk wheel
        seen: A chalk wheel on the floor is sliced into shares.
        hides: Anything left in the fattest slice vanishes overnight and turns up under the pillow of the oldest person in the hill.
        cache: buried under the thinnest slice
        prop: circle
      - text: chopping block
        seen: A chopping block is ringed by halves of things.
        hides: Loot is shared here by axe. There is half a clock, half a saddle and $<six feet> of usable ladder.
        cache: under the block
        prop: slab
        tags: takes
      - text: swag bags
        seen: Unclaimed swag bags slump in a heap.
        hides: One is tied from the inside. Anyone who climbs in cannot be found by searching.
        cache: under the swag bags
        prop: sacks
        tags: holds
      - text: tally desk
        seen: A tally desk was once a pulpit.
        hides: Its ledger shows that the mill is to be robbed next, on market night, of its millstone.
        cache: beneath the book rest
        prop: desk
        tags: writing, still
  - text: Barrow yard
    also: Wagon turn
    tags: hub
    order: 1
    job: carter
    task: backing six hares into the shafts
    sense:
      - Wheel ruts cross and recross the clay.
      - Every corner has been clipped by a speeding wheel.
      - Spilt oats have sprouted white along the walls.
    features:
      - text: dog cart
        seen: A dog cart has its wheels muffled in stockings.
        hides: It rolls without a sound, carries two, and has no brake.
        cache: under the driver's cushion
        prop: cart
        tags: seat
      - text: fingerpost
        seen: A fingerpost from the high road points at nothing useful.
        hides: Turn one of its arms, and the next wandering monster loses its way and never arrives. It works once.
        cache: buried at the fingerpost's foot
        prop: pillar
        tags: writing
      - text: harness
        seen: Tiny harness hangs from a hay rack.
        hides: It is cut for hares. Any beast wearing it obeys "whoa".
        cache: in a nosebag
        prop: rack
        tags: hangs, takes
      - text: treadwheel
        seen: A treadwheel hoist dangles a sling.
        hides: The sling fits a cow. One walker can raise anything lighter.
        cache: inside the wheel
        prop: wheel
        tags: turns, hangs
  - text: Duck pond
    also: Stolen pond
    tags: hub, wet
    order: 4
    job: duckherd
    task: teaching a duck its new name
    sense:
      - The water is rank with duck and rotting weed.
      - Down feathers sail about on green water.
      - The water reflects a sky that is not there.
    features:
      - text: ducking stool
        seen: A ducking stool leans out on its beam.
        hides: It ducks any sitter for three rounds. Swung hard, it throws one person $<twenty feet>.
        cache: lashed under the seat
        prop: chair
        tags: seat, hangs
      - text: wash tub
        seen: A wash tub floats by, fitted with oars.
        hides: It carries one person. Something underneath keeps pace with it, scratching, until thrown food.
        cache: under the thwart
        prop: boat
        tags: seat
      - text: floating nest
        seen: A floating nest holds one china egg.
        hides: Any bird that sees the egg must sit on it for $<a turn>.
        cache: woven into the reeds
        prop: nest
        tags: takes
      - text: warning post
        seen: A warning post reads NO FISHING, BY ORDER OF THE SQUIRE.
        hides: The squire's carp circles it, and will fetch sunken things for bread.
        cache: in a box on the post
        prop: pillar
        tags: writing
  - text: Wash house
    also: Rinsing hall
    tags: hub, wet
    fittings: vats
    order: 3
    job: laundress
    task: unpicking somebody's initials
    sense:
      - Grey suds slide about on the water.
      - Lye prickles in the throat.
      - A pink stain spreads slowly through the suds.
    features:
      - text: mangle
        seen: A mangle stands on bricks, its handle worn bright.
        hides: Anything fed through comes out flat and unharmed, and stays so for $<a turn>.
        cache: between the rollers
        prop: press
        tags: turns
      - text: bedsheets
        seen: Stolen bedsheets hang dripping in ranks.
        hides: A stain on one sheet takes the face of whoever here has the fewest hit points.
        cache: pegged inside a pillowcase
        prop: hanging
        tags: hangs
      - text: copper
        seen: The copper is full of shirts, boiling smaller.
        hides: A minute's boil shrinks any garment to half size, leather armour included.
        cache: on a ledge behind the copper
        prop: cauldron
        tags: water, heat
      - text: washboard
        seen: A washboard floats by, its ridges made of ribs.
        hides: Scrubbing on it removes any stain, brand or tattoo, and deals $<1d4 damage/slashing>.
        cache: tied underneath, in oilcloth
        tags: hurts
  - text: Cheese vault
    also: Ripening hole
    tags: dead-end
    fittings: cheeses
    order: 8
    job: cheese-minder
    task: wishing each cheese good night
    sense:
      - The air is cold, sour and heavy.
      - Mites sift down with a faint hiss.
      - Blue mould furs the earth like velvet.
    features:
      - text: cheeses
        seen: Great cheeses sit on planks, each with a name.
        hides: Each name is a missing cow's. A slice is a day's food, and bleeds slightly.
        cache: inside the eldest cheese
        prop: cheeses
        tags: writing, takes
      - text: cheese press
        seen: A cheese press is screwed down on something.
        hides: The thing in it is a gauntlet, squashed flat. The press will crack any lock that fits inside.
        cache: under the pressing board
        prop: press
        tags: turns
      - text: whey tub
        seen: A whey tub has a skin like a drum.
        hides: Whoever bathes in it cannot be tracked by scent for a day.
        cache: behind the tub
        prop: vat
        tags: water
      - text: mousetrap
        seen: A mousetrap as big as a gate lies sprung.
        hides: Two people can set it. It deals $<$damage/bludgeoning> and holds fast until two people lift the bar.
        cache: under the bait plate
        prop: machine
        tags: breaks
  - text: Spoon hoard
    also: Magpie hole
    tags: dead-end
    fittings: shelves
    order: 9
    job: spoon-keeper
    task: sorting spoons by parish
    sense:
      - Any light comes back in a hundred glints.
      - The walls are cobbled with bottle ends and thimbles.
      - Something tinkles at every footfall.
    features:
      - text: spoons
        seen: Tin spoons hang in rows, sorted by parish.
        hides: Tap one to hear the kitchen that it was stolen from, where somebody is being blamed.
        cache: behind the spoons
        prop: rack
        tags: hangs, rings, noise
      - text: wire nest
        seen: A wire nest is woven from spectacle frames.
        hides: One pair of spectacles still has lenses. Seen through them, stolen things blush pink.
        cache: in the nest's lining
        prop: nest
        tags: takes
      - text: dowry chest
        seen: A dowry chest overflows with buttons.
        hides: Burrowers use buttons as money. A fistful bribes any one of them.
        cache: deep in the buttons
        prop: chest
        tags: holds, takes
      - text: shaving glass
        seen: A shaving glass is propped on a velvet rag.
        hides: It reflects the viewer's valuables and leaves out the viewer.
        cache: behind the glass
        prop: mirror
        tags: shines
  - text: Lock-up
    also: Stray pound
    tags: dead-end
    fittings: straw
    order: 8
    job: pound-keeper
    task: mending a daisy chain
    sense:
      - Tally marks climb the walls to knee height.
      - Sour straw sticks to every boot.
      - Someone has scratched a window on the wall.
    features:
      - text: hen coop
        seen: A hen coop has been reinforced for something larger.
        hides: Small fingernails are stuck in the slats. It holds anything up to a wolf's size.
        cache: under the perch
        prop: cage
        tags: holds
      - text: bull chain
        seen: A bull chain ends in a daisy collar.
        hides: The chain is rusted through. The daisies hold anything that agrees to wear them, until someone else picks one.
        cache: behind the wall staple
        prop: chains
        tags: takes
      - text: manger
        seen: A manger serves as the prisoners' bunk.
        hides: Under it, a worn spoon and $<six feet> of tunnel, where one person can hide.
        cache: beneath the slats
        prop: trough
        tags: seat
      - text: charge sheet
        seen: A charge sheet is pinned up with a thorn.
        hides: It names eleven burrowers, all jailed for giving things back. The next line has been left for "any big folk".
        cache: behind the charge sheet
        tags: writing
  - text: Winter bedroom
    also: Sleeping hole
    tags: dead-end
    fittings: straw
    order: 10
    job: tucker-in
    task: changing the hot bricks
    sense:
      - The warm fug makes everyone yawn.
      - Moss and thistledown pad every surface.
      - Slow breathing comes from inside the walls.
    features:
      - text: feather bed
        seen: A feather bed has twelve small dents in it.
        hides: Lie down and $<save/resist>, or sleep until someone says that it is March.
        cache: under the bolster
        prop: bed
        tags: seat, still
      - text: linen press
        seen: A linen press has its drawers made up as bunks.
        hides: The bottom drawer holds a nightcap. Its wearer hears nothing at all.
        cache: behind the bottom drawer
        prop: chest
        tags: holds, seat, takes
      - text: hay nest
        seen: A hay nest steams gently.
        hides: A hot brick lies at its heart. It stays warm for a week.
        cache: deep in the hay
        prop: nest
        tags: seat, takes
      - text: marked candle
        seen: A marked candle burns, banded with the months.
        hides: Cut it down to the April band, and every sleeper within earshot wakes, hungry.
        cache: under the dripping dish
        prop: candles
        tags: lit, heat
  - text: Changeling nursery
    also: Swapping room
    tags: dead-end
    order: 9
    job: baby-carver
    task: sanding a pair of ears
    sense:
      - It smells of warm milk and wood shavings.
      - A lullaby seems to have only just stopped.
      - The walls are scratched, very low down.
    features:
      - text: cradle
        seen: A cradle rocks a log in a bonnet.
        hides: Carried for an hour, the log starts to resemble its carrier, and cries until put to bed.
        cache: under the log
        prop: cradle
        tags: hangs, figure, takes
      - text: wooden babies
        seen: Half-carved wooden babies sit along a shelf.
        hides: Each is tagged with a village address and a date, one of them tomorrow.
        cache: inside a hollow wooden baby
        prop: shelves
        tags: figure, writing
      - text: school desk
        seen: A school desk is piled with copybooks.
        hides: In the copybooks, a changeling has been learning the habits, pet names and prayers of the miller's youngest child.
        cache: under the lid
        prop: desk
        tags: writing, still
      - text: poppy heads
        seen: Dried poppy heads dangle overhead, tied with ribbon.
        hides: Shaken hard, they burst. The nearest creature $<saves/endure> or naps for $<a turn>.
        cache: on a ledge above the poppies
        tags: hangs
  - text: Luck shrine
    also: Hob's chapel
    tags: dead-end
    fittings: candles
    order: 9
    job: luck-warden
    task: gluing a fourth leaf on a clover
    sense:
      - Soured cream and beeswax scent the air.
      - Four-leaved clovers are pasted over every wall.
      - Thumbs prick, both at once.
    features:
      - text: mounting block
        seen: A mounting block is set with saucers of cream.
        hides: Leave food and your next stumble goes unheard. Drink, and your bootlaces snap.
        cache: under the bottom step
        prop: altar
        tags: seat
      - text: clothes-peg idol
        seen: A clothes-peg idol has both hands behind its back.
        hides: Its fingers are crossed. No oath sworn here binds, as all burrowers know.
        cache: behind the idol
        prop: idol
        tags: figure
      - text: rushlights
        seen: Lit rushlights stand in a row of thimbles.
        hides: Light a spare one and carry it. It lasts an hour, and gutters when a foe is within $<thirty feet>.
        cache: under the drip tray
        prop: candles
        tags: lit, heat, light
      - text: wishbone
        seen: A wishbone $<four feet> long hangs from the roof.
        hides: Two may pull it, each rolling 1d6. The higher may reroll one failed save today.
        cache: on the beam above the wishbone
        prop: bones
        tags: hangs, breaks
  - text: Seed store
    also: Corn hole
    tags: dead-end
    fittings: sacks
    order: 8
    job: corn-counter
    task: turning the barley with a spoon
    sense:
      - The air is dry and smells of biscuit.
      - Loose barley makes the footing shifty.
      - Something shifts inside the walls, like poured grain.
    features:
      - text: seed sacks
        seen: Plump seed sacks bear six different farmers' marks.
        hides: This is the whole valley's spring sowing. Returning it would make friends for life.
        cache: in the patched sack
        prop: sacks
        tags: takes
      - text: grain pit
        seen: A grain pit is filled level with the floor.
        hides: Anyone who walks on the grain sinks to the armpits until pulled out. Crawling is safe.
        cache: an arm's length down in the grain
        prop: pit
      - text: bean jar
        seen: A bean jar is wired shut and weighted.
        hides: It holds one bean. Wetted, the bean grows $<thirty feet> in a round, roof or no roof.
        cache: beneath the jar
        prop: urns
        tags: holds, takes
      - text: wooden cat
        seen: A wooden cat glares from a ledge.
        hides: It is so well carved that rodents must $<check morale>.
        cache: in the wooden cat's hollow base
        prop: statue
  - text: Front parlour
    also: Best room
    tags: dead-end
    fittings: shelves
    order: 10
    job: duster
    task: straightening a stolen ancestor
    sense:
      - Lavender and mothballs contend for the air.
      - Every ornament has been turned to face the wall.
      - The dust has been swept into small footprints.
    features:
      - text: wing chair
        seen: A wing chair has been sawn down to size.
        hides: The last sitter's dent is still warm. Sitters $<save/resist> or cannot rise until someone replaces them.
        cache: under the chair
        prop: chair
        tags: seat, still
      - text: longcase clock
        seen: A longcase clock lies on its side, ticking.
        hides: An hour stolen from a wedding is shut in the case. Opening it lets out church bells and rice; check for wandering monsters.
        cache: behind the dial
        prop: machine
        tags: holds, noise
      - text: dresser
        seen: A dresser displays thirty plates, no two alike.
        hides: Each plate bears the name of a village house. Break one and every lock in that house fails.
        cache: in the bottom cupboard
        prop: shelves
        tags: holds, writing, breaks
      - text: portrait
        seen: A portrait of somebody else's grandfather has had its eyes cut out.
        hides: Behind is a niche for one watcher. The stool in it is warm.
        cache: behind the canvas
        tags: figure
  - text: Pedlar's rest
    also: Guest burrow
    tags: dead-end
    order: 6
    job: chambermaid
    task: oiling the bed straps
    sense:
      - Fresh rushes cover the floor rather thickly.
      - Clean linen almost hides a whiff of sage stuffing.
      - A motto on the wall reads STAY FOR EVER.
    features:
      - text: guest bed
        seen: The guest bed is full length, with straps.
        hides: A scale underneath weighs the sleeper. A red line on its dial is marked "Ready for the oven".
        cache: inside the mattress
        prop: bed
        tags: seat, still
      - text: supper tray
        seen: A supper tray waits on a little table.
        hides: The seed cake is excellent. Eaters $<save/resist hard> or cannot leave the hill until dawn.
        cache: under the supper tray
        prop: table
      - text: packs
        seen: Pedlars' packs are stacked by year.
        hides: They hold needles, $<fifty feet> of ribbon, and a letter home that stops in mid-word.
        cache: in the oldest pack
        prop: sacks
        tags: holds, takes
      - text: visitors' book
        seen: A visitors' book hangs on a string.
        hides: Every farewell is in the same handwriting. Today's already names the party.
        cache: behind the visitors' book
        tags: hangs, writing
  - text: Well bottom
    also: Wish trap
    tags: dead-end, wet
    order: 6
    job: wish-catcher
    task: sorting the morning's pennies
    sense:
      - The water is cold enough to ache.
      - Far-off village voices come down with the drips.
      - Bent pins prickle under the water.
    features:
      - text: hop net
        seen: A hop net hangs overhead to catch wishes.
        hides: It holds six pennies. Held to the ear, each whispers a villager's wish, such as "Let it be the other sister."
        cache: knotted into the net
        prop: nets
        tags: hangs, takes
      - text: bucket
        seen: A bucket hangs from a windlass, bitten through.
        hides: Tug its $<sixty-foot> rope and a puzzled dairymaid hauls up whatever you send.
        cache: on top of the windlass
        prop: winch
        tags: hangs, turns
      - text: spring
        seen: A spring boils up through white sand.
        hides: It spits back anything stolen. Honest goods sink.
        cache: on a ledge above the spring
        prop: pool
        tags: water
      - text: slate
        seen: A slate on a nail lists wishes granted.
        hides: Write a wish for any common object, and it drops from above within $<a turn>. The wisher's best garment vanishes in payment.
        cache: behind the slate
        tags: hangs, writing
  - text: Leech parlour
    also: Toad surgery
    tags: dead-end, wet
    fittings: jars
    order: 6
    job: leech-wife
    task: coaxing a leech off a toad
    sense:
      - The water is brown, and as warm as blood.
      - It reeks of comfrey and pond.
      - Used bandages uncoil in the water.
    features:
      - text: leeches
        seen: Pickle jars of leeches stand on a plank.
        hides: The jars are labelled Gout, Grief and Poison. A leech cures what its label says, and deals $<1 damage/piercing>.
        cache: behind the Grief jar
        prop: jars
        tags: holds, writing, hurts
      - text: barber's chair
        seen: A barber's chair stands on stilts.
        hides: Its straps buckle themselves on any sitter. The drawer holds pliers and three razors.
        cache: under the headrest
        prop: chair
        tags: seat, holds, takes
      - text: mud wallow
        seen: A mud wallow plops and steams.
        hides: $<A turn>'s soak heals $<1d4 hp/healing>, once, and leaves a handsome crop of warts for a week.
        cache: sunk in the wallow
        prop: pool
        tags: water, still
      - text: bacon rind
        seen: A bacon rind hangs from a thread, covered in warts.
        hides: The warts move to whoever touches it. Toads treat that person as gentry until the warts go, in a month.
        cache: behind the bacon rind
        tags: hangs
        thing: the warty bacon rind
  - text: Tribute room
    also: Giving place
    tags: threshold
    fittings: baskets
    order: 8
    job: receiver of gifts
    task: weighing a ham against its label
    sense:
      - The floor is worn into two knee-sized grooves.
      - Good food is going bad somewhere close.
      - Dropped caps lie where they were wrung.
    features:
      - text: hampers
        seen: Heaped hampers are all addressed to THE GOOD NEIGHBOURS, PLEASE STOP.
        hides: The top layer is ham. Beneath lie a family's blankets, shoes and last candles.
        cache: in the bottom hamper
        prop: baskets
        tags: holds, writing
      - text: steelyard
        seen: A steelyard hangs ready, with a hook for the giver.
        hides: It weighs gifts to the hill. A chart shows that a short gift is made up with the giver's boots, hair and teeth.
        cache: inside the counterweight
        prop: scales
        tags: hangs, sharp
      - text: harvest table
        seen: A harvest table is laid with one withered bean.
        hides: The label says, "All we have left. Hope it chokes." The eater $<saves/endure> or retches for $<a turn>.
        cache: under the harvest table
        prop: table
        tags: writing
      - text: gift list
        seen: A gift list is pricked out on a cowhide.
        hides: The last line lists the party among the gifts. Cross it out, and the hide bellows; check for wandering monsters.
        cache: behind the hide
        prop: hanging
        tags: writing
  - text: Thorn gauntlet
    also: Thorn walk
    tags: threshold
    fittings: roots
    order: 9
    job: hedger
    task: feeding the hedge
    sense:
      - May blossom cloys the air, whatever the season.
      - Thorns turn slowly to follow warm skin.
      - Tufts of fur and wool snag everywhere.
    features:
      - text: blackthorn hedge
        seen: A laid blackthorn hedge grows down from the roof.
        hides: It draws back from anyone walking backwards. Others who brush it take $<1 damage/piercing>.
        cache: deep among the thorns
        prop: roots
        tags: sharp, hurts
      - text: shrike's larder
        seen: A shrike's larder of voles and helmets bristles with thorns.
        hides: The helmets came off constables. One is fit to wear, once emptied.
        cache: behind the thorns
        prop: rack
        tags: sharp, takes
      - text: rag bush
        seen: A rag bush flutters without any draught.
        hides: People tie a rag here to be rid of a fear. Whoever does so may reroll their next save against fright.
        cache: under the bush
        prop: plants
        tags: hangs
      - text: billhook
        seen: A billhook is stuck fast in a stump.
        hides: Say "please" and the stump lets go. It deals double damage to plants.
        cache: in the split stump
        tags: sharp, takes
  - text: Manners room
    also: Scrubbing place
    tags: threshold
    order: 8
    job: usher
    task: scrubbing behind a petitioner's ears
    sense:
      - Yellow soap overpowers every other smell.
      - The floor has been scrubbed until it is pink.
      - Voices drop here of their own accord.
    features:
      - text: horse trough
        seen: A horse trough offers soap and a curry comb.
        hides: Burrowers take anyone who has washed here for an invited guest, until they speak.
        cache: under the soap dish
        prop: trough
        tags: water
      - text: petitioners' bench
        seen: A petitioners' bench is gnawed along its edge.
        hides: A true tip is scratched underneath. "No burrower can interrupt a compliment."
        cache: wedged under the bench
        prop: benches
        tags: seat, writing
      - text: tin mirror
        seen: A tin mirror asks ARE YOU FIT TO BE SEEN?
        hides: Any hidden weapon reflected in it glows for $<a turn>, through any cloth.
        cache: behind the frame
        prop: mirror
        tags: shines, writing
      - text: collars
        seen: Spiked collars hang on pegs, in human sizes.
        hides: Each collar stops one bite. The wearer must $<save/resist hard> to disobey a whistle, until it is unbuckled.
        cache: on the ledge above the collars
        tags: hangs, sharp, takes
        thing: the spiked collars
  - text: Gamekeeper's gibbet
    also: Warning room
    tags: threshold
    fittings: rack
    order: 9
    job: frightener
    task: carving a fresh turnip
    sense:
      - The air smells of cold iron and fur.
      - Every hair tries to lie flat.
      - All the small footprints here are on tiptoe.
    features:
      - text: gibbet rail
        seen: A gibbet rail displays three gamekeepers, dried like stoats.
        hides: One gamekeeper still has a whistle between his teeth. Any dog obeys it.
        cache: inside a keeper's coat
        prop: rack
        tags: hangs, figure, takes
      - text: mastiff's skeleton
        seen: A mastiff's skeleton sits up and begs.
        hides: Give it a bone and it points its nose at the nearest ambush.
        cache: inside the ribs
        prop: ribcage
      - text: turnip lantern
        seen: A turnip lantern grins from a stake.
        hides: It shouts whatever is whispered to its face at the next person to pass.
        cache: buried under the stake
        prop: lamp
        tags: lit, heat
      - text: gin traps
        seen: Sprung gin traps hang in a clanking bunch.
        hides: Each has been bitten out of shape. One still works, for $<$damage/piercing>.
        cache: behind the gin traps
        prop: chains
        tags: hangs, sharp, takes
  - text: Bakehouse
    also: Crust kitchen
    tags: side
    fittings: sacks
    order: 6
    job: baker
    task: tying up the gingerbread
    sense:
      - Flour softens every edge.
      - It smells of new bread and singed hair.
      - Warm, yeasty air presses on the face.
    features:
      - text: clay oven
        seen: A clay oven glows, roomier than any loaf needs.
        hides: It latches from outside. Anyone shut in takes $<$damage/fire> a round. The door is scratched on the inside.
        cache: behind a loose brick
        prop: oven
        tags: lit, heat, holds
      - text: dough trough
        seen: A dough trough heaves under a quilt.
        hides: Uncovered, the dough doubles every $<turn> until someone punches it.
        cache: kneaded into the dough
        prop: trough
        tags: holds
      - text: gingerbread folk
        seen: Rows of gingerbread folk cool on a rack.
        hides: Their legs are tied. Freed, one runs straight ahead, springing any traps.
        cache: under the bottom tray
        prop: rack
        tags: figure
      - text: flour sacks
        seen: Mill flour sacks are stacked into a sofa.
        hides: A burst sack shows up anything unseen, and flashes near flame for $<$damage/fire>.
        cache: under the seat
        prop: sacks
        tags: seat, breaks
  - text: Cider house
    also: Scrumpers' den
    tags: side
    when: not small
    fittings: barrels
    order: 5
    job: scrumper
    task: tasting the Fighting cask
    sense:
      - The fumes make the eyes swim.
      - Boots stick to the floor and peel away.
      - Rotten apples squelch underfoot.
    features:
      - text: casks
        seen: Three casks are chalked Singing, Fighting and Crying.
        hides: Whoever drinks a mug must $<save/endure> or sing, brawl or weep, as chalked, for $<a turn>.
        cache: behind the Crying cask
        prop: barrels
        tags: holds, writing
      - text: cider press
        seen: A cider press is built from pews and a millstone.
        hides: One pin holds the millstone. Pull the pin, and the stone rolls across the floor for $<2d6 damage/bludgeoning>.
        cache: behind the press
        prop: press
        tags: turns, breaks
      - text: windfalls
        seen: Crated windfalls each have one bite missing.
        hides: The one perfect red apple is unbitten. The biter sleeps until slapped.
        cache: under the windfalls
        prop: crates
        tags: takes
      - text: slate of debts
        seen: A slate of debts hangs by a cow's horn.
        hides: A bishop still owes for nine pints. Leave $<1 gp> to settle it, and the horn fills with cider that heals $<1d4 hp/healing>.
        cache: behind the slate of debts
        tags: hangs, writing
  - text: Dairy
    also: Milk burrow
    tags: side
    fittings: vats
    order: 4
    job: long-distance milker
    task: milking a rope
    sense:
      - The air is cool and slightly cheesy.
      - The walls sweat beads of whey.
      - Small, buttery handprints shine on everything.
    features:
      - text: milking rope
        seen: A milking rope hangs from a peg, dripping white.
        hides: Tug it for a pint of milk, stolen by magic from a cow $<three miles> off.
        cache: in a pail beneath the rope
        tags: hangs
      - text: churn
        seen: A churn is thumping away by itself.
        hides: It stops if thanked, and never works again. The butter greases anything.
        cache: under the churn
        prop: barrels
        tags: holds
      - text: cream pans
        seen: Shallow cream pans cover a gravestone shelf.
        hides: A dairymaid's face looks up from one pan. It answers one question with a true yes or no, and then the cream curdles.
        cache: behind the end pan
        prop: shelves
        tags: shines
      - text: wicker cow
        seen: A wicker cow stands on castors.
        hides: It is left in a field in place of a stolen cow. Two people fit inside.
        cache: inside the cow
        prop: statue
        tags: holds
  - text: Hen loft
    also: Egg room
    tags: side
    fittings: straw
    order: 3
    job: hen-wife
    task: painting an egg brown
    sense:
      - Feathers rise at every step.
      - Ammonia burns the back of the throat.
      - Grit and eggshell crackle underfoot.
    features:
      - text: bonnets
        seen: Stolen bonnets are nailed up as nest boxes, full of eggs.
        hides: One of the eggs in them is rotten, and hisses. Thrown, it leaves a victim retching for a round.
        cache: under the Sunday bonnet
        prop: niches
        tags: takes
        thing: the nesting bonnets
      - text: weathercock
        seen: A weathercock stands caged, with a hood on.
        hides: Unhooded, it crows. Night creatures $<check morale>, and everything else comes to look.
        cache: under the cage floor
        prop: cage
        tags: noise
      - text: egg table
        seen: An egg table is set out with paints and half-painted eggs.
        hides: One egg is warm, and taps back. Cracked, it hatches a bald chick, which follows the first person it sees, cheeping.
        cache: under the table
        prop: table
        tags: takes
      - text: chalk line
        seen: A chalk line runs across the floor.
        hides: Any bird, or anyone in a feathered hat, $<saves/resist easy> or stands staring at it until nudged.
        cache: buried at one end of the chalk line
        prop: circle
  - text: Turnip cellar
    also: Upside garden
    tags: side
    when: upper, not small
    fittings: roots
    order: 2
    job: under-gardener
    task: pulling a carrot downwards
    sense:
      - Crumbs of soil patter down the neck.
      - Worms hang from the roof in their hundreds.
      - Far overhead, somebody is hoeing.
    features:
      - text: carrots
        seen: Rows of carrots poke down through the roof.
        hides: Pull one and it comes through, leaving a spyhole on a baffled farmer.
        cache: in a basket among the carrots
        prop: roots
        tags: hangs, takes
      - text: turnip
        seen: One vast turnip bulges from overhead, roped to a capstan.
        hides: Six people at the capstan can pull it through. It then falls for $<2d6 damage/bludgeoning>.
        cache: inside the capstan
        prop: winch
        tags: hangs, turns, breaks
        thing: the vast turnip
      - text: picking cart
        seen: A picking cart carries a stepladder and a padded hat.
        hides: It is loaded with carrot tops on sticks, for pushing back up the holes.
        cache: under the load
        prop: cart
      - text: mandrake
        seen: A mandrake dangles among the weeds, gagged with a sock.
        hides: Ungagged, it screams. All in earshot $<save/endure hard> or are deaf for an hour.
        cache: in the earth above the mandrake
        tags: hangs, figure, noise
  - text: Cobbler's shop
    also: Night workshop
    tags: side
    fittings: workbench
    order: 4
    job: cobbler
    task: putting the squeak in a boot
    sense:
      - Outlines of enormous feet are chalked up the walls.
      - Tacks glitter in the floor.
      - The leather smells wrong, and has freckles.
    features:
      - text: cobbler's bench
        seen: A cobbler's bench is set with very small tools.
        hides: Leave boots and a crust, and look away. They are mended, and squeak.
        cache: in the tack drawer
        prop: workbench
        tags: sharp, still
      - text: lasts
        seen: Wooden lasts fill a rack, each with a villager's name.
        hides: Drive a tack into one, and that villager is lame until the tack is drawn.
        cache: behind the lasts
        prop: rack
        tags: writing
      - text: red clogs
        seen: A pair of red clogs is chained to the floor.
        hides: They kick for $<1d4 damage/bludgeoning>, and will kick anything that they are pointed at.
        cache: buried under the chain's staple
        prop: chains
      - text: new suit
        seen: A tiny new suit is nailed up as a warning.
        hides: Any burrower who is given it must leave the hill for ever, and knows it.
        cache: behind the new suit
        tags: takes
  - text: Charm kitchen
    also: Simples room
    tags: side
    fittings: jars
    order: 6
    job: charm-wife
    task: corking a curse
    sense:
      - Rue and burnt hair sting the nose.
      - Dried leaves whisper overhead.
      - The tongue tastes pennies here.
    features:
      - text: black kettle
        seen: A black kettle mutters on its hook.
        hides: It repeats the last thing said here, in the voice of the listener's mother.
        cache: under the hob
        prop: cauldron
        tags: hangs, water
      - text: herbs
        seen: Bunched herbs hang from a ladder.
        hides: One bunch is fern seed. A pinch makes a person invisible for three rounds. Two pinches remain.
        cache: on top of the ladder
        prop: rack
        tags: hangs, takes
      - text: witch bottles
        seen: Stoppered witch bottles crowd a shelf.
        hides: Three hold curses. Whoever is hit with one $<saves/resist> or is blind for $<a turn>.
        cache: behind the bottles
        prop: jars
        tags: holds, takes, breaks
      - text: besom
        seen: A besom strains at its tether.
        hides: Loosed, it follows the party, sweeping away their tracks and chalk marks, until tied up again.
        cache: in a hole behind the besom
  - text: Pickpocket school
    also: Dame school
    tags: side
    fittings: desks
    order: 3
    job: dame
    task: hearing the class its alibis
    sense:
      - Chalk dust hangs at waist height.
      - Every pocket feels suddenly conspicuous.
      - The wall alphabet begins "A is for Alibi".
    features:
      - text: practice farmer
        seen: A practice farmer of straw is sewn with bells.
        hides: Empty its pocket without a jingle to win a diploma, which burrowers respect.
        cache: in the straw farmer's pocket
        prop: statue
        tags: figure, rings
      - text: forms
        seen: The little forms are carved with initials.
        hides: A crib underneath explains how to quiet any dog with aniseed, and includes some.
        cache: stuck under the back row
        prop: benches
        tags: seat, writing
        thing: the little forms
      - text: dame's desk
        seen: The dame's desk has seven padlocks.
        hides: The padlocks are all dummies. The back slides off, revealing confiscated lockpicks.
        cache: inside the desk
        prop: desk
        tags: holds, takes
      - text: dunce's cap
        seen: A dunce's cap is lettered HONEST.
        hides: The wearer cannot lie, and is believed. It wilts after an hour.
        cache: under the cap
        tags: writing, takes
  - text: Tall wardrobe
    also: Disguise room
    tags: side
    fittings: clothes
    order: 1
    job: dresser
    task: stacking three cousins into a magistrate
    sense:
      - It smells of damp tweed and other people.
      - Moths blunder into every face.
      - Sleeves stir on their pegs as anyone passes.
    features:
      - text: long coat
        seen: A long coat hangs over three stacked stools.
        hides: It has footholds inside. Three small folk can pass as one magistrate.
        cache: in the long coat's pocket
        prop: clothes
        tags: hangs
      - text: beards
        seen: False beards of fleece hang along a rake.
        hides: Each disguises the wearer perfectly, and after an hour's wear takes root until shaved off.
        cache: behind the longest beard
        prop: rack
        tags: hangs, takes
        thing: the false beards
      - text: pier glass
        seen: A pier glass has villagers' faces pinned round it.
        hides: The faces are wax masks. A wearer passes for that villager until they smile.
        cache: behind the backboard
        prop: mirror
        tags: shines, takes
      - text: hamper
        seen: A hamper is stuffed with grandmothers' nightgowns.
        hides: One nightgown has a bloody collar and a village laundry mark. Wolves trust its wearer.
        cache: under the nightgowns
        prop: baskets
        tags: holds, takes
  - text: Bee cellar
    also: Skep room
    tags: side
    fittings: niches
    order: 5
    job: bee-teller
    task: giving the bees the news
    sense:
      - The walls hum against the fingertips.
      - Dead bees crunch underfoot, inches deep.
      - Warm wax and clover sweeten the air.
    features:
      - text: skeps
        seen: Straw skeps sit in holes along the wall.
        hides: Tell the bees some true news and they part with honey, healing $<1d4 hp/healing>.
        cache: behind the fattest skep
        prop: niches
        tags: holds
      - text: mead tub
        seen: A mead tub is covered with a wedding veil.
        hides: The veil keeps off all stinging things. The mead attracts them.
        cache: behind the tub
        prop: vat
        tags: holds, takes
      - text: smoke pot
        seen: A smoke pot smoulders on a trivet.
        hides: Swung about, it puts any swarm to sleep. It lasts $<three turns>.
        cache: under the trivet
        prop: brazier
        tags: heat, takes
      - text: wax figure
        seen: A wax figure of the molecatcher bristles with pins.
        hides: Push the last pin home and name a foe, who takes $<1d4 damage/piercing> and knows who did it. It works once.
        cache: under the wax figure's base
        prop: statue
        tags: figure, sharp
  - text: Smoke hole
    also: Bacon loft
    tags: side
    fittings: rack
    order: 6
    job: bacon-smoker
    task: nailing down the sausages
    sense:
      - Oak smoke catches in the chest.
      - Brown grease varnishes the walls.
      - Not every hook is sized for a pig.
    features:
      - text: bacon
        seen: Flitches of bacon hang from a bedstead.
        hides: One flitch will halt any pursuing beast for $<a turn>.
        cache: on top of the bedstead
        prop: rack
        tags: hangs, takes
      - text: slow fire
        seen: A slow fire of fence rails glows.
        hides: Damp straw thrown on it fills the place with blinding smoke for $<a turn>.
        cache: under the hearthstone
        prop: fire
        tags: lit, heat
      - text: salting tub
        seen: A salting tub is handled only with very long tongs.
        hides: Burrowers will not cross a line of this salt. There are six handfuls.
        cache: deep in the salt
        prop: barrels
        tags: holds, takes
      - text: sausages
        seen: A string of sausages is nailed up by both ends.
        hides: Freed, the string leaps to the nose of the next person to say "I wish", and sticks until eaten.
        cache: on the ledge above the sausages
        tags: hangs
  - text: Midden
    also: Slop hole
    tags: side
    fittings: heap
    order: 7
    job: rubbish-picker
    task: throwing out a harp
    sense:
      - Flies settle on lips and eyelids.
      - Peelings slither underfoot.
      - Warm rot fogs the air.
    features:
      - text: rubbish heap
        seen: A rubbish heap is crowned with a broken harp.
        hides: These are things stolen by mistake. $<A turn>'s digging finds any common tool, bent.
        cache: under the harp
        prop: heap
        tags: takes
      - text: puffballs
        seen: Fat puffballs swell from a saddle.
        hides: Thrown, one makes a $<ten-foot> cloud for three rounds. Four are ripe.
        cache: in the saddlebag
        prop: fungus
        tags: takes
      - text: privy pit
        seen: A privy pit is topped with a horse collar.
        hides: It is $<ten feet> deep. A skeleton at the bottom wears sound chain mail.
        cache: on a ledge inside the pit
        prop: pit
        tags: seat
      - text: goose bones
        seen: A drift of goose bones has been picked clean.
        hides: One is cut as a whistle. Blown over any remains, it names the killer.
        cache: under the drift
        prop: bones
        tags: takes, noise
  - text: Listening post
    also: Ear burrow
    tags: side
    order: 1
    job: eavesdropper
    task: taking down a quarrel
    sense:
      - Scraps of village talk leak from the walls.
      - The earth is polished at ear height.
      - Pencil stubs and apple cores litter the floor.
    features:
      - text: drainpipes
        seen: Clay drainpipes sprout from the wall, each labelled.
        hides: They lead to farm kitchens. Whatever you say is taken there for a ghost.
        cache: behind the lowest pipe
        prop: pipes
        tags: writing
      - text: clerk's desk
        seen: A clerk's desk is heaped with overheard remarks.
        hides: A note filed under Useful says that the whole village keeps its door keys under its boot scrapers.
        cache: under the papers
        prop: desk
        tags: writing, still
      - text: periscope
        seen: A periscope of churns rises through the roof.
        hides: It looks out of a molehill, and shows the weather and anyone following you.
        cache: in the bottom churn
        prop: machine
        tags: still
      - text: ear trumpet
        seen: An ear trumpet hangs on a bootlace.
        hides: It hears through $<a yard> of earth, but only remarks about the listener.
        cache: behind the ear trumpet
        tags: hangs, still
  - text: Spinning room
    also: Straw room
    tags: side
    fittings: sacks
    order: 4
    job: spinner
    task: carding a bale of straw
    sense:
      - Fluff drifts about and settles on eyelashes.
      - Wool grease softens the hands within a minute.
      - Loose threads cling to every leg.
    features:
      - text: spinning wheel
        seen: A spinning wheel is threaded with straw.
        hides: It spins gold, which is straw again by breakfast. The spindle is sharp.
        cache: under the treadle
        prop: wheel
        tags: turns, sharp
      - text: fleeces
        seen: Heaped fleeces still have the shape of sheep.
        hides: Worn, one fools any beast. The wearer bleats when startled.
        cache: under the black fleece
        prop: sacks
        tags: seat, takes
      - text: nettle shirt
        seen: A nettle shirt hangs unfinished, one sleeve short.
        hides: Pulled on, it undoes any change of shape, except for one arm.
        cache: in the workbasket beneath the shirt
        prop: hanging
        tags: hangs, takes
      - text: list of guesses
        seen: A list of guesses at some imp's name covers a roll of linen.
        hides: It has nine hundred names, all wrong. Read aloud for $<a turn>, it is so dull that one listener must $<check morale>.
        cache: behind the list of guesses
        tags: writing, still
  - text: Burying bank
    also: Bone bank
    tags: side
    fittings: gravestones
    order: 10
    job: teapot sexton
    task: warming the pot for a funeral
    sense:
      - Wet clay and funeral thyme scent the air.
      - White violets grow straight out of the walls.
      - Faint knocking answers every heavy step.
    features:
      - text: teapots
        seen: Family teapots stand in hollows, each with dates.
        hides: Each holds a burrower's ashes. Add hot water, and they answer one question with yes or no, in a scalded whisper.
        cache: behind the spoutless pot
        prop: niches
        tags: holds, writing
      - text: knife box
        seen: A knife box lies in state as a coffin.
        hides: Inside is a wooden baby, pinned down with iron. Unpinned, it crawls after its freer, wailing, until pinned again.
        cache: under the box
        prop: coffin
        tags: holds
      - text: headstones
        seen: Small headstones have been cut from one large one.
        hides: The newest is blank. Whoever's name is scratched on it fails their next save.
        cache: under the smallest headstone
        prop: gravestones
        tags: writing
      - text: toadstools
        seen: A ring of toadstools wears little black bands.
        hides: Whoever eats one seems dead for an hour, and hears everything.
        cache: buried within the ring
        prop: fungus
  - text: Cress beds
    also: Water garden
    tags: side, wet
    fittings: plants
    order: 5
    job: cress-cutter
    task: picking snails out of a hip bath
    sense:
      - The water slides by without a sound.
      - The air tastes green and peppery.
      - Snails drop from the roof with small plops.
    features:
      - text: hip baths
        seen: Watercress grows in a row of hip baths.
        hides: A mouthful clears the head of drink, charm or magical sleep.
        cache: behind the third bath
        prop: vats
        tags: water
      - text: sluice
        seen: A sluice is made from a spade and a crutch.
        hides: Pulled, it sends a wave across the floor. Anyone small $<saves/force> or is swept to the far wall.
        cache: on a ledge above the sluice
        prop: lever
        tags: water
      - text: scare-heron
        seen: A scare-heron stands on one leg, made of scythes.
        hides: It stabs at anything shiny in the water, for $<$damage/piercing>.
        cache: under the scare-heron's wing
        prop: statue
        tags: sharp
      - text: marsh light
        seen: A marsh light burns in a moored jam jar.
        hides: Let out, it drifts towards the nearest danger, looking helpful.
        cache: behind the marsh light
        prop: lamp
        tags: lit, heat, holds
  - text: Withy soak
    also: Basket shop
    tags: side, wet
    fittings: baskets
    order: 3
    job: basket-weaver
    task: weaving a lid from the inside
    sense:
      - The water is as brown as tea.
      - Bitter willow bark scents the damp.
      - Peeled twigs raft about the legs.
    features:
      - text: osiers
        seen: Bundled osiers soak in a rack.
        hides: Bound round anything, they shrink as tight as iron in $<a turn>.
        cache: on top of the rack
        prop: rack
        tags: takes
      - text: coracle
        seen: A coracle is covered with an oil painting.
        hides: The painting is of the squire's grandmother. She carries two people, and murmurs warnings of rocks.
        cache: under the seat
        prop: boat
        tags: seat
      - text: lobster pot
        seen: A lobster pot has been woven to fit a person.
        hides: It holds a drowned poacher and his snares. Anyone reaching in $<saves/dodge> or is caught until cut free.
        cache: inside the lobster pot
        prop: cage
        tags: holds
      - text: sieve
        seen: A sieve floats about, perfectly dry inside.
        hides: It carries any weight until someone remarks that it should not.
        cache: inside the sieve
        tags: seat
