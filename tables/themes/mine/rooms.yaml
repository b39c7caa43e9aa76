# The mine's room kinds, with their first impressions and features.
rooms:
  - text: Lamp room
    also: Candle store
    tags: entrance
    fittings: shelves
    order: 1
    job: lamp-trimmer
    task: counting out short candles
    sense:
      - Lamp oil has soaked into the rock.
      - Thumbprints of soot cover everything within reach.
      - The air tastes of pinched wicks.
    features:
      - text: lamp rack
        tags: hangs, light
        seen: A lamp rack has sixty hooks and three lamps.
        hides: Two of the lamps leak. The third burns blue a round before its bearer meets bad air.
        cache: behind the rack
        prop: rack
      - text: oil casks
        tags: holds, takes
        seen: Oil casks stand under a notice about waste.
        hides: Each holds water, with one flask's worth of oil floating on top.
        cache: behind the casks
        prop: barrels
      - text: issue counter
        tags: takes
        seen: An issue counter is ruled off in candle lengths.
        hides: Its inches are short, to cheat the miners. Underneath lie twelve good candles.
        cache: under the counter
        prop: desk
      - text: green candle
        seen: A green candle burns on a spike.
        hides: It burns five hours more, and goes out when anything dead comes within $<thirty feet>.
        cache: in a hole behind the candle
        prop: candles
        tags: lit, heat, takes
  - text: Tally room
    also: Check office
    tags: entrance
    order: 0
    job: tally clerk
    task: hanging up the morning's tallies
    sense:
      - Painted capitals forbid whistling, spitting and meetings.
      - Brass clinks faintly in the draught.
      - Shoulders have polished a stripe along the wall.
    features:
      - text: tally board
        tags: writing
        seen: A tally board for miners' name tags has two columns, IN and OUT.
        hides: Ninety brass tags hang under IN. Scratch your name on one and give it to a friend, and it rings whenever you are hurt.
        cache: behind the board
        prop: rack
      - text: turnstile
        tags: turns
        seen: An iron turnstile stands by itself, with no fence on either side.
        hides: Its dials show that nine more people have come out of the mine than ever went in.
        cache: in the turnstile's base
        prop: wheel
      - text: clerk's desk
        tags: writing
        seen: A clerk's desk is caged in wire.
        hides: The fines book docks a man half a day for dying before noon.
        cache: in the desk's deep drawer
        prop: desk
      - text: portrait
        seen: A portrait of the chairman hangs just above spitting height.
        hides: The eyes are spyholes. Behind them is an empty hiding place for one.
        cache: behind the portrait
  - text: Adit head
    also: Daylight drift
    tags: entrance
    fittings: pit-props
    order: 0
    job: banksman
    task: ringing a tub through
    sense:
      - A cold draught smells of wet iron.
      - Pale ferns have seeded in the drill holes.
      - Rust streaks the walls like old tea.
    features:
      - text: ore tub
        tags: seat
        seen: An ore tub waits, one wheel chocked.
        hides: It rolls sweetly and carries four. The brake has been sold.
        cache: under gravel in the tub
        prop: ore-tub
      - text: lucky beam
        seen: A lucky beam is worn thin by passing hands.
        hides: Slap it in passing to reroll your next save against falling rock.
        cache: on top of the beam
        prop: pit-props
      - text: signal bell
        tags: hangs, rings, noise
        seen: A signal bell hangs beside a painted code.
        hides: The code for disaster is nine strokes. Ring that, and creatures in earshot must $<check morale> or flee one room. It works once.
        cache: on a ledge above the bell
        prop: bell
      - text: closure notice
        tags: writing
        seen: A closure notice is spiked to the wall.
        hides: Across it is chalked "We are going back for the others. Do not come for us."
        cache: in a hole behind the notice
  - text: Changing house
    also: Drying room
    tags: entrance
    fittings: clothes
    order: 1
    job: drying-room attendant
    task: hauling wet clothes up to the roof
    sense:
      - Old sweat and yellow soap linger.
      - Red clay is trodden into every crack.
      - The air smells of wool that never dried.
    features:
      - text: hanging clothes
        tags: hangs, takes
        seen: Hanging clothes turn on chains overhead, boots and all.
        hides: They are the miners' Sunday best, left at the start of a shift. There is a suit to fit anybody.
        cache: bundled in the clothes
        prop: clothes
      - text: tin bath
        tags: seat
        seen: A tin bath has eleven distinct tidemarks.
        hides: Its sludge pans out at $<3 gp>, rinsed from the bathers' hair.
        cache: under the bath
        prop: trough
      - text: boot bench
        tags: seat
        seen: A boot bench is carved with nicknames.
        hides: The boots beneath have hollow heels, each good for one key or gem.
        cache: under the bench
        prop: benches
      - text: drying stove
        tags: holds, light
        seen: A drying stove wears a row of stiff socks.
        hides: Light it, and cold, unseen miners crowd close, whispering where the nearest trap lies.
        cache: behind the stove
        prop: stove
  - text: Shaft station
    also: Pit bottom
    tags: hub
    fittings: pit-props
    order: 5
    job: cage loader
    task: packing eight miners into a cage for six
    sense:
      - Grit patters down from a great height.
      - Black rope grease spatters the walls.
      - Whitewash flakes from the rock in plates.
    features:
      - text: crashed cage
        tags: holds, takes
        seen: A crashed cage stands at half its proper height.
        hides: The rope was cut from below. $<Forty feet> of it are still good.
        cache: under the cage's buckled floor
        prop: cage
      - text: speaking tube
        seen: A brass speaking tube is stoppered with a rag.
        hides: Unstop it to overhear the nearest occupied room, which can then hear you.
        cache: behind a panel under the tube
        prop: pipes
      - text: waiting benches
        tags: seat, noise
        seen: Waiting benches are numbered by seniority.
        hides: Whoever sits feels the floor drop away, and must $<save/resist easy> or scream. If they do, check for wanderers.
        cache: under the last bench
        prop: benches
      - text: kibble
        seen: A kibble, a bucket for six men, lies tipped over.
        hides: Upended, it shelters two from any rockfall. Lifting it again takes three.
        cache: under the kibble
        prop: cauldron
  - text: Tramway junction
    also: Shunting yard
    tags: hub
    order: 6
    job: shunter
    task: coupling a train of tubs
    sense:
      - Axle grease has gone rancid here.
      - Wheel hubs have scored the walls at knee height.
      - Far off, iron rumbles and stops.
    features:
      - text: points lever
        seen: A points lever is tied back with a garter.
        hides: Throw it and a parked tub rolls across; $<save/dodge easy> or be bowled over.
        cache: in the lever's pit
        prop: lever
      - text: turntable
        tags: turns
        seen: A turntable of iron plate is set in the floor.
        hides: One kick spins it, flinging off whoever stands there.
        cache: under the turntable
        prop: circle
      - text: owner's carriage
        tags: seat, holds
        seen: The owner's carriage has plush seats and a gilt monogram.
        hides: The blinds are nailed down and painted with meadows. The cushions stop arrows.
        cache: under the carriage seat
        prop: cart
      - text: bright rails
        tags: still
        seen: Two bright rails run among the rusted ones.
        hides: An ear laid to the bright rails gives $<a turn>'s warning of the next wanderers.
        cache: in a hollow under the rails
        prop: rails
  - text: Great stope
    also: Worked-out lode
    tags: hub
    fittings: pit-props
    order: 8
    job: hewer
    task: shaving a little more off a pillar
    sense:
      - The roof ticks like a cooling oven.
      - Pick marks overlap like fish scales.
      - Specks of ore wink back at any light.
    features:
      - text: ore pillar
        tags: breaks
        seen: An ore pillar has been whittled to an hourglass.
        hides: Three more blows drop the roof for $<ten feet> around ($<3d6 damage/bludgeoning>).
        cache: in a hollow behind the pillar
        prop: pillar
      - text: staging
        seen: Plank staging climbs the wall on rotten pegs.
        hides: It bears one person. At the top are cover and a heap of stones to throw.
        cache: on top of the staging
        prop: ladder
      - text: stacked deads
        tags: writing
        thing: the stack of waste rock
        seen: A sign on some rubble says "stacked deads".
        hides: "\"Deads\" are waste rock, but this stack breathes. Whoever pulls out a stone must $<save/dodge> or be gripped until it is put back."
        cache: inside the stack
        prop: rubble
      - text: drill steel
        tags: sharp, takes
        seen: A drill steel juts from the rock, hopelessly jammed.
        hides: Turn it backwards and it slides free, a $<six-foot> crowbar.
        cache: under rubble below the drill
  - text: Whim chamber
    also: Winding house
    tags: hub
    order: 4
    job: winder
    task: lowering the back shift
    sense:
      - Tarred hemp scents the air.
      - Rope has sawn grooves into the roof.
      - Hoofprints, all turning left, are stamped into the clay.
    features:
      - text: winding drum
        tags: turns, hurts
        seen: A winding drum with a long bar strains against its catch.
        hides: Knock the catch out, and the bar whirls round. All within $<ten feet> $<save/dodge> or take $<$damage/bludgeoning>.
        cache: inside the drum
        prop: winch
      - text: depth dial
        seen: A depth dial stands as tall as a man.
        hides: The pointer is past the last mark, and twitches like a fishing float.
        cache: inside the dial's case
        prop: machine
      - text: driver's chair
        tags: seat
        seen: The driver's chair is bolted down and hung with charms.
        hides: Pins in the backrest wake anyone who dozes. No sleep spell works here.
        cache: under the chair
        prop: chair
      - text: spare chain
        seen: Spare chain lies heaped, every tenth link painted white.
        hides: The white links are lead, and part under one person's weight. The rest are sound.
        cache: under the chain
        prop: chains
  - text: Dressing shed
    also: Picking room
    tags: hub
    fittings: heap
    order: 3
    job: ore picker
    task: sorting the best from the seconds
    sense:
      - Sharp chips crunch underfoot.
      - Grey dust coats the teeth.
      - A hymn is chalked up, with hammer beats marked.
    features:
      - text: ore stamps
        tags: noise
        seen: The ore stamps, five iron crushing weights, are raised beside a lever.
        hides: The lever drops them, once. They burst any strongbox put beneath, and ruin anything fragile in it.
        cache: behind the stamps
        prop: machine
      - text: picking table
        tags: seat
        seen: A picking table has stools cut down for children.
        hides: The cold hands of ghost children tug at anyone who sits. Given food, they point to the nearest trap.
        cache: under the table
        prop: table
      - text: bucking stone
        tags: rings
        seen: A bucking stone is dished by years of hammering.
        hides: Tap any ore or gem on it, and it rings once for each $<10 gp> that the piece is worth.
        cache: beneath the stone
        prop: slab
      - text: graded heaps
        tags: writing
        seen: Graded heaps are marked BEST, SECONDS and DO NOT.
        hides: The DO NOT heap creeps towards warm bodies, $<a foot> each $<turn>. Touching it deals $<1 damage/cold>.
        cache: under the middle heap
        prop: heap
  - text: Pay hall
    also: Muster hall
    tags: hub
    fittings: benches
    order: 2
    job: pay clerk
    task: explaining a deduction
    sense:
      - Painted footprints show where to queue.
      - ALL DEDUCTIONS ARE FINAL runs along the wall.
      - The air smells of ink and wet caps.
    features:
      - text: pay booth
        tags: holds
        seen: A pay booth has bars as thick as wrists.
        hides: It bolts from inside. A pedal drops a shutter on any reaching hand.
        cache: under the booth's counter
        prop: cage
      - text: plaster statue
        tags: figure
        seen: A plaster statue of the chairman holds out an open hand.
        hides: Put a coin in his hand, and it rolls up his sleeve. Smashing him gets it back, with $<3 gp> more.
        cache: in the statue's hollow base
        prop: statue
      - text: token sacks
        tags: takes
        seen: Token sacks spill tin money with square holes.
        hides: The tokens are worthless in town, but the company's ghosts and machines take them as gold.
        cache: in the smallest sack
        prop: sacks
      - text: rostrum
        tags: noise
        seen: A rostrum is dented by thrown objects.
        hides: A hidden horn makes any speaker sound like a dozen angry foremen.
        cache: inside the rostrum
        prop: dais
  - text: Engine house
    also: Pump hall
    tags: hub
    fittings: pipes
    order: 4
    job: engine driver
    task: oiling the great beam
    sense:
      - Cold cinders and mutton fat scent the air.
      - The floor thumps once a minute.
      - Oil hangs from the roof in amber beads.
    features:
      - text: beam engine
        seen: A beam engine has stopped in mid-nod, garlanded with rags.
        hides: Hang on the beam and it completes one stroke, hoisting you to the roof.
        cache: under the engine's bedplate
        prop: machine
      - text: boiler
        tags: holds, light
        seen: A boiler bulges between its rivets.
        hides: The safety valve is wired shut. Lit, it bursts in $<three turns> ($<4d6 damage/fire>).
        cache: in the boiler's firebox
        prop: boiler
      - text: tool shelves
        seen: Tool shelves show each spanner's outline in red.
        hides: Every spanner is in its place, and one would serve as a club. A last outline, shaped like a hand, is empty.
        cache: behind the shelves
        prop: shelves
      - text: coal heap
        tags: hurts
        seen: A coal heap has a shovel planted on top.
        hides: A dead stoker smoulders under the coal. Uncovered, he bursts into flame; the digger must $<save/dodge> or take $<$damage/fire>.
        cache: under the coal
        prop: heap
  - text: Crib room
    also: Bait hall
    tags: hub
    fittings: benches
    order: 6
    job: tea brewer
    task: warming ninety pasties
    sense:
      - Onion and cold tea haunt the place.
      - Initials are smoked onto the roof with candles.
      - Ninety meals lie unwrapped and uneaten.
    features:
      - text: plank table
        tags: still
        seen: A plank table is scored with a draughts board.
        hides: Move a piece, and an unseen miner plays against you. Let him win, and he leaves a candle.
        cache: strapped under the table
        prop: table
      - text: tea urn
        tags: holds, water
        seen: A tea urn is chained to the wall.
        hides: The tar inside, diluted, keeps six people awake for a night and a day.
        cache: behind the urn
        prop: cauldron
      - text: crust ledge
        seen: Pasty crusts line a crust ledge, thumbprint side out.
        hides: The crusts are left for the knockers, the mine's fairies. Add food, and their taps warn you of the next trap.
        cache: at the back of the ledge
        prop: niches
      - text: lodge banner
        tags: hangs, writing
        seen: A lodge banner shows clasped hands and a pick.
        hides: The names of the dead are stitched behind. Dead miners will not strike its bearer.
        cache: in a recess behind the banner
        prop: hanging
  - text: Main sump
    also: Water lodge
    tags: hub, wet
    fittings: pipes
    order: 9
    job: pump hand
    task: clearing the strainer
    sense:
      - Orange water drags at every step.
      - Dated flood lines climb from the water.
      - Somewhere under the water a valve gulps.
    features:
      - text: rag pump
        tags: turns, water
        seen: A rag pump lifts its chain of leather balls.
        hides: $<A turn>'s cranking lowers the water $<a foot>, for an hour.
        cache: in the pump's housing
        prop: pump
      - text: ore punt
        tags: seat
        seen: An ore punt floats at a ringbolt.
        hides: It carries three. Toothmarks run right round the pole.
        cache: under the punt's seat
        prop: boat
      - text: strainer
        tags: water
        seen: An iron strainer sucks at a mat of rubbish.
        hides: Whoever clears the rubbish must $<save/force hard> or be pinned by the current for 1d4 rounds.
        cache: behind the strainer, in oilcloth
        prop: grate
      - text: gauge post
        tags: writing
        seen: A gauge post is marked in feet, to the roof.
        hides: Fingernail marks continue above the last number, up the rock and across the roof.
        cache: lashed behind the post, in oilcloth
        prop: pillar
  - text: Wheel pit
    also: Launder hall
    tags: hub, wet
    order: 5
    job: wheelwright
    task: wedging a loose bucket
    sense:
      - Spray drifts over the flooded floor.
      - The floodwater smells of rotten elm.
      - Water gutters from leaking troughs overhead.
    features:
      - text: waterwheel
        tags: turns, water, noise
        seen: A waterwheel shudders, jammed by a pit prop.
        hides: Pull the prop and the din covers all other noise for an hour.
        cache: in the wheel's topmost bucket
        prop: wheel
      - text: sluice handle
        tags: water
        seen: A sluice handle is wrapped in red flannel.
        hides: Pulling it empties an overhead trough on the middle of the room, dousing every flame.
        cache: on a ledge above the handle
        prop: lever
      - text: flat rods
        tags: hangs, still
        seen: Flat rods slide back and forth on dripping chains.
        hides: The rods drive a distant pump. Anything tied to one is carried into the wall, and returns in $<a turn>, bitten through.
        cache: lashed to a rod
        prop: chains
      - text: paper boats
        tags: writing
        seen: Paper boats circle in an eddy.
        hides: They are folded from pay slips. The newest, still dry, says "Six of us left. Send candles."
        cache: sunk beneath the boats, in oilcloth
  - text: Powder magazine
    also: Shot store
    tags: dead-end
    fittings: barrels
    order: 7
    job: powder keeper
    task: measuring out fuse
    sense:
      - Saltpetre prickles on the tongue.
      - Every nail here is copper.
      - NO FLAME is painted up in four languages.
    features:
      - text: powder kegs
        tags: holds
        seen: Powder kegs sweat in a neat pyramid.
        hides: Only the top keg is live. Lit or dropped, it deals $<3d6 damage/fire> to all within $<ten feet>.
        cache: in a bottom keg
        prop: barrels
      - text: felt slippers
        tags: takes
        seen: Felt slippers fill a row of pigeonholes.
        hides: Four pairs are whole. They muffle any boot, and last an hour.
        cache: behind the slippers
        prop: shelves
      - text: fuse reel
        tags: turns, writing
        seen: A fuse reel is labelled ONE MINUTE A FOOT.
        hides: Beneath the label is scrawled ROUGHLY. Each foot of fuse burns for 1d6 rounds.
        cache: inside the reel
        prop: winch
      - text: scorched outline
        tags: figure, light
        seen: A scorched outline on the wall shields its face.
        hides: The figure cringes from any flame. A flame brought within $<a yard> of it flares, dealing $<$damage/fire> to the bearer.
        cache: under rubble below the outline
  - text: Bullion vault
    also: Strongroom
    tags: dead-end
    fittings: crates
    order: 3
    job: bullion guard
    task: touching up the ingots
    sense:
      - Riveted plates line the walls.
      - Sealing wax crackles underfoot.
      - The air tastes like a sucked coin.
    features:
      - text: iron safe
        tags: holds, breaks
        seen: An iron safe bears a dozen broken drill bits.
        hides: The back is tin. The company economised where it would not show.
        cache: inside the safe
        prop: chest
      - text: ingot stack
        tags: shines
        seen: An ingot stack gleams under a net.
        hides: The ingots are painted bricks, for showing to shareholders. The net is sound.
        cache: in the stack's hollow middle
        prop: crates
      - text: watchman's cot
        tags: seat, takes
        seen: A watchman's cot is ringed with threads and bells.
        hides: Lifted carefully, the threads make an alarm for any camp.
        cache: under the cot
        prop: bed
      - text: share press
        tags: turns, writing
        seen: A share press still holds a half-printed certificate.
        hides: Each certificate, ready signed, grants a tenth of the mine. A dial shows that 340 have been printed.
        cache: under the press
        prop: press
  - text: Refuge hole
    also: Barricaded stall
    tags: dead-end
    fittings: pit-props
    order: 9
    job: refuge keeper
    task: topping up the water keg
    sense:
      - The air has been breathed several times already.
      - Clay and torn shirts caulk every crack.
      - Eleven days are scratched on the wall.
    features:
      - text: seated skeletons
        tags: figure, writing
        seen: Seated skeletons lean together, arms linked.
        hides: Each trapped miner has a home address pinned on. Their families will give free lodging to whoever brings word.
        cache: behind the skeletons
        prop: bones
      - text: air pipe
        tags: rings, noise
        seen: An air pipe is dented from long hammering.
        hides: Knock on it, and a dead miner's voice begs to know if the rescue has come.
        cache: behind stones under the pipe
        prop: pipes
      - text: candle stubs
        tags: light
        seen: Candle stubs stand in line, each shorter than the last.
        hides: The final one was never lit. It burns without air for an hour.
        cache: under a slab beneath the stubs
        prop: candles
      - text: water keg
        tags: holds, water
        seen: A water keg has a thimble tied to it.
        hides: It is still a quarter full. The miners once trapped here each pretended to drink, to leave more for the others.
        cache: beneath the keg
        prop: barrels
  - text: Captain's office
    also: Counting house
    tags: dead-end
    fittings: bookcases
    order: 2
    job: captain's secretary
    task: stamping complaints NOTED
    sense:
      - Cigar smoke has browned the whitewash.
      - Carpet has been laid directly on the mud.
      - Striped wallpaper sags from the rock.
    features:
      - text: rolltop desk
        tags: holds, writing
        seen: A rolltop desk is choked with unopened complaints.
        hides: The top complaint correctly describes the nearest trap. It is stamped NOTED.
        cache: in the desk's deep drawer
        prop: desk
      - text: shift clock
        tags: holds, noise
        seen: A tall shift clock has two sets of works.
        hides: It runs slow in working hours and fast at meals. Set right, it screams; check for wanderers.
        cache: in the clock's case
        prop: machine
      - text: false window
        tags: shines
        seen: Velvet curtains frame a false window.
        hides: It shows the town as it is now. A lamp burns in every miner's window.
        cache: behind the window
        prop: hanging
      - text: swivel chair
        tags: seat
        seen: A swivel chair faces a very low stool.
        hides: Under the arm is a cocked crossbow, aimed at the stool.
        cache: under the chair
        prop: chair
  - text: Pit chapel
    also: Hewers' shrine
    tags: dead-end
    fittings: pews
    order: 6
    job: lay preacher
    task: giving out a hymn
    sense:
      - Tallow smoke has varnished the roof.
      - Whispers come back in four-part harmony.
      - Knees have dented the clay in rows.
    features:
      - text: clay saint
        tags: figure, breaks
        seen: A clay saint holds up the roof, one-handed.
        hides: A real pit prop runs up the arm. Moving the saint drops the roof; all within $<ten feet> take $<2d6 damage/bludgeoning>.
        cache: behind the saint
        prop: idol
      - text: tub altar
        seen: A tub altar lies wheels up under a lace cloth.
        hides: Leave your last light on it, and see without one for an hour.
        cache: under the altar
        prop: altar
      - text: votive helmets
        tags: takes
        seen: Votive helmets fill the wall, each dented and dated.
        hides: Each saved one life. Borrow one and it stops one blow, then splits.
        cache: in a recess behind the helmets
        prop: niches
      - text: rented pews
        tags: seat
        seen: Rented pews have a coin slot at each end.
        hides: Pay a coin and dead voices sing, giving +1 against fear today. They hiss at non-payers.
        cache: under the front pew
        prop: pews
  - text: Blind heading
    also: Forebreast
    tags: dead-end
    fittings: pit-props
    order: 10
    job: shot-firer
    task: tamping the ninth hole
    sense:
      - Fresh-broken rock smells of struck flint.
      - The stone is as warm as skin.
      - Chalked fathom marks count up, then stop.
    features:
      - text: charged holes
        tags: light, noise
        seen: Nine charged holes trail fuses into a single plait.
        hides: Once lit, the fuses burn for three rounds. The blast deals $<3d6 damage/thunder> to everyone here.
        cache: under rubble below the holes
      - text: dropped tools
        tags: sharp, takes
        seen: Dropped tools lie about a wheelbarrow, all pointing one way.
        hides: There are two picks and a sledgehammer. Laid down anywhere, they swing round to point at the way out.
        cache: in the wheelbarrow, among the tools
        prop: tools
      - text: spar pocket
        tags: sharp, breaks, noise
        seen: A spar pocket glitters like a broken tooth.
        hides: The crystals in this hollow shriek when broken. One, thrown, makes a good decoy.
        cache: deep in the pocket
        prop: crystals
      - text: stone rib
        seen: A stone rib arches from floor to roof.
        hides: The miners drilled it once. The hole is full of marrow.
        cache: behind the rib
        prop: pillar
  - text: Lock-up
    also: Debtors' hole
    tags: dead-end
    fittings: straw
    order: 3
    job: company constable
    task: adding a night's board to a debt
    sense:
      - Long division covers the walls.
      - Sour straw clings to the boots.
      - A tariff lists the nightly charge for imprisonment.
    features:
      - text: debtor's cage
        tags: holds
        seen: A debtor's cage has a price tag on each bar.
        hides: It locks on whoever enters, and opens only for all the coin they carry.
        cache: under the cage floor
        prop: cage
      - text: leg irons
        tags: hangs, takes
        seen: Leg irons hang in three sizes.
        hides: Two pairs work. Any company token turns the locks.
        cache: behind stones under the irons
        prop: chains
      - text: punishment crank
        tags: turns, hurts
        seen: A punishment crank sticks out of a sealed box.
        hides: Whoever turns it must $<save/resist> or keep turning until dragged off, taking $<1d4 damage/bludgeoning>.
        cache: inside the crank's box
        prop: winch
      - text: plank bed
        tags: seat, writing
        seen: A plank bed is covered with scratched sums.
        hides: The sums prove that the company owed its prisoner money.
        cache: under the bed
        prop: bed
  - text: Company store
    also: Truck shop
    tags: dead-end
    fittings: shelves
    order: 2
    job: shopkeeper
    task: raising the price of bacon
    sense:
      - The air is thick with rancid bacon.
      - Every price has been crossed out and raised.
      - A placard says CREDIT CHEERFULLY ENFORCED.
    features:
      - text: flour sacks
        tags: takes
        seen: Flour sacks have set as hard as milestones.
        hides: The flour is two parts chalk. It is good for marking walls, or for a barricade.
        cache: behind the bottom sack
        prop: sacks
      - text: shop counter
        tags: writing, takes
        seen: A shop counter carries an open account book.
        hides: Take anything from this room, and your name appears in the book, owing triple its price, until it is put back.
        cache: under the counter
        prop: desk
      - text: tinned goods
        tags: holds, takes
        seen: Tinned goods stand on shelves, their labels eaten.
        hides: Roll 1d6 a tin; 1-3 mutton, 4-5 peaches, 6 blasting powder.
        cache: behind the tins
        prop: shelves
      - text: display coffin
        tags: holds, seat
        seen: A display coffin is priced by the week.
        hides: Inside is a bill made out to a party member, dated tomorrow.
        cache: inside the coffin
        prop: coffin
  - text: Walled-off drift
    also: Sealed stall
    tags: dead-end
    fittings: pit-props
    order: 9
    job: gas tester
    task: holding a lamp to a crack
    sense:
      - Rotten eggs catch in the throat.
      - Flames shrink and lean towards the floor.
      - Tarred crosses cover the rock.
    features:
      - text: brick stopping
        seen: A brick stopping plugs a hollow in the rock.
        hides: Gas hisses from a loose brick. A wineskin filled with it, lit and thrown, bursts for $<$damage/fire>.
        cache: behind the stopping
        prop: blocks
      - text: dead mice
        seen: Dead mice lie in a perfect ring.
        hides: They ring a seep of bad air. Whoever crouches there must $<save/endure hard> or faint until dragged clear.
        cache: buried beneath the mice
      - text: inspector's bones
        tags: figure, writing
        seen: An inspector's bones sit upright, pen in hand.
        hides: His report on the gas stops mid-word. Anyone who stoops to read it must $<save/endure> or faint until dragged clear.
        cache: in the inspector's satchel
        prop: skeleton
      - text: wet sacking
        tags: hangs, takes
        seen: Wet sacking hangs from a line.
        hides: Tied over the face, a strip gives +2 to saves against fumes.
        cache: behind the sacking
        prop: hanging
  - text: Old men's workings
    also: First diggings
    tags: dead-end
    fittings: rubble
    order: 10
    job: prospector
    task: picking over ancient spoil
    sense:
      - Soot lies in scallops left by fire-setting.
      - The tool marks here were made with antler.
      - Red handprints reach higher than any arm.
    features:
      - text: antler picks
        tags: sharp, breaks
        seen: Antler picks lie heaped around a chalk doll.
        hides: All were snapped on purpose. Break a tool here and heal $<1d6/healing>, once.
        cache: beneath the picks
        prop: tools
      - text: boundary stone
        seen: A boundary stone is carved with a raised palm.
        hides: Old blood stains the palm. Whoever passes without adding a drop hears digging beneath them all night, and cannot rest.
        cache: buried under the stone
        prop: pillar
      - text: green miner
        tags: figure
        seen: A green miner lies on a ledge, pickled by copper.
        hides: He is centuries dead, and his basket is full of ore. He was carrying it in, to put it back.
        cache: in the miner's basket
        prop: skeleton
      - text: cold hearth
        tags: light
        seen: A cold hearth is built against the rock face.
        hides: Light a fire here, then throw water on the hot rock, and it bursts. All within $<five feet> take $<$damage/bludgeoning>.
        cache: under the hearthstone
        prop: fire
  - text: Flooded winze
    also: Drowned shaft
    tags: dead-end, wet
    fittings: pit-props
    order: 9
    job: diver
    task: patching a leather sleeve
    sense:
      - Bubbles rise through the water, smelling of matches.
      - The cold water makes ankles ache.
      - An oily sheen coils on the flood.
    features:
      - text: windlass
        tags: turns
        seen: A windlass trails taut rope into the water.
        hides: It winds up heavily, then suddenly light. The rope's end is warm, and freshly untied.
        cache: on the windlass rope, in oilcloth
        prop: winch
      - text: diving barrel
        tags: holds
        seen: A diving barrel has a window and leather sleeves.
        hides: It holds $<a turn>'s air, if a friend works the bellows.
        cache: inside the barrel
        prop: barrels
      - text: sunken lamp
        seen: A sunken lamp shines up from a timbered pit.
        hides: It is $<twenty feet> down, and cannot be reached. It sinks a yard for each yard that a diver gains.
        cache: above the lamp, in oilcloth
        prop: well
        tags: lit, water
      - text: floating hats
        tags: water
        seen: Seven floating hats keep in single file.
        hides: Drowned men walk under them. Whoever lifts a hat must $<save/force> or be pulled under for 1d4 rounds.
        cache: sunk beneath the hats, in oilcloth
  - text: Searching room
    also: Gaffer's checkpoint
    tags: threshold
    order: 4
    job: searcher
    task: combing a beard for gold dust
    sense:
      - Turned-out pockets litter the floor like dead leaves.
      - A painted line is marked NO FURTHER WITHOUT LEAVE.
      - Carbolic stings the nose.
    features:
      - text: search table
        tags: writing, sharp
        seen: A search table is laid with combs and probes.
        hides: On it lies a list headed TO BE CONFISCATED. It gives all the party's gear, in wet ink.
        cache: in the table's deep drawer
        prop: table
      - text: visitors' smocks
        tags: hangs, takes
        seen: Pocketless visitors' smocks hang on a rail.
        hides: Wearers are taken for shareholders. Anyone on the payroll will talk first, and at length.
        cache: bundled behind the smocks
        prop: clothes
      - text: forfeit bin
        tags: holds, takes
        seen: A forfeit bin overflows with lunch tins.
        hides: Three of the tins have false bottoms. Another holds a hacksaw, baked in a loaf.
        cache: at the bottom of the bin
        prop: crates
      - text: jumping bar
        seen: A jumping bar is fixed above a grating.
        hides: Miners had to hurdle it, to shake out stolen ore. Under the grating lie crumbs of gold worth $<4 gp>.
        cache: under the grating, below the bar
        prop: grate
  - text: Breakthrough
    also: Last heading
    tags: threshold
    fittings: rubble
    order: 10
    job: borer
    task: cranking through the last yard
    sense:
      - The rock breathes out, and much later in.
      - Pick marks give way to something like toothmarks.
      - The air presses on the eardrums.
    features:
      - text: burst rock
        seen: Burst rock lies fanned across the floor.
        hides: The rock was broken from the far side. Something was digging towards the miners, and met them halfway.
        cache: under the burst rock
        prop: rubble
      - text: boring engine
        tags: turns, sharp
        seen: A boring engine stands with its bit melted.
        hides: Cranked by two, it still bores $<a yard> a round through earth or timber, but not rock.
        cache: in the engine's spoil tray
        prop: machine
      - text: celebration table
        seen: A celebration table is set with glasses and bunting.
        hides: The glasses are full, and tremble a round before any creature enters the room.
        cache: under the table
        prop: table
      - text: hasty barricade
        tags: breaks
        seen: A hasty barricade of crates is roped together.
        hides: It gives cover to four. One slash of the rope topples it.
        cache: in the barricade's lowest crate
        prop: crates
  - text: Creeping drift
    also: Crushed gallery
    tags: threshold
    fittings: pit-props
    order: 8
    job: timberer
    task: setting a new prop beside a split one
    sense:
      - Timber groans on every side.
      - The floor has heaved up like a loaf.
      - Dust sifts down in thin, steady threads.
    features:
      - text: splintered props
        tags: sharp, noise
        seen: Splintered props have burst into brushes.
        hides: They creak at every word. A shout here brings down stones on the shouter, for $<1d4 damage/bludgeoning>.
        cache: behind the props
        prop: pit-props
      - text: screw jack
        tags: turns, takes
        seen: A screw jack stands new and oiled among wreckage.
        hides: It lifts two tons, and is holding up the roof. An hour after it is taken, falling rock deals $<2d6 damage/bludgeoning> to all here.
        cache: under the jack's baseplate
        prop: press
      - text: telltale bottles
        tags: rings
        seen: Telltale bottles are wedged in a crack, mostly shattered.
        hides: The unbroken bottles chime whenever anything heavy moves in a neighbouring room.
        cache: in the crack, behind the bottles
      - text: flattened tub
        tags: takes
        seen: A flattened tub is now as thin as a tray.
        hides: It would make a heavy shield. Under it is a miner's hat, just as flat.
        cache: in a hollow under the tub
        prop: ore-tub
  - text: Deputy's station
    also: Meeting station
    tags: threshold
    fittings: benches
    order: 7
    job: deputy
    task: chalking up the all-clear
    sense:
      - Every flame wears a tall blue cap.
      - Chalked all-clears cover the wall, the last unfinished.
      - A headache starts behind the eyes.
    features:
      - text: report desk
        tags: writing
        seen: A report desk holds a book on a chain.
        hides: In the book, one deputy after another has written "Gone to see what the matter is". The RETURNED column is blank.
        cache: inside the desk
        prop: desk
      - text: fireman's cloak
        tags: hangs, takes
        seen: A fireman's cloak of sodden leather hangs beside a pole.
        hides: It was worn to burn off gas. It halves fire damage until it dries, in an hour.
        cache: bundled in the cloak
        prop: clothes
      - text: rescue chest
        tags: holds, takes
        seen: A rescue chest is marked KEY AT HEAD OFFICE.
        hides: The hinges are string. Inside are splints, brandy and a stretcher.
        cache: inside the chest
        prop: chest
      - text: parting shelf
        seen: A parting shelf holds pipes, spectacles and false teeth.
        hides: Miners leave these here as a promise to come back. Leave something dear, and gain +1 against fear until you fetch it.
        cache: at the back of the shelf
        prop: shelves
  - text: Pony stables
    also: Mule stalls
    tags: side
    when: not small
    fittings: straw
    order: 6
    job: ostler
    task: picking out a hoof
    sense:
      - Old hay and liniment sweeten the air.
      - Hoofs have kicked the whitewash off.
      - Coarse hairs cling to every rough edge.
    features:
      - text: stalls
        tags: writing, hurts
        thing: the row of stalls
        seen: Stalls are labelled GENTLE, GREEDY and DO NOT STAND HERE.
        hides: A ghost pony kicks whoever stands in the third stall, for $<1d4 damage/bludgeoning>, unless it is given food first.
        cache: in the second stall's manger
        prop: rack
      - text: oat bin
        tags: holds, takes
        seen: An oat bin has sprouted white, waist-high stalks.
        hides: Under the stalks are sound oats and a lump of sugar. Any beast will stop a round for either.
        cache: deep in the oats
        prop: crates
      - text: harness
        tags: hangs, takes
        seen: Harness hangs from chains, with little leather skullcaps.
        hides: Strapped together, it lowers half a ton. One set was altered to fit a man.
        cache: in a recess behind the harness
        prop: chains
      - text: stone trough
        tags: water, shines
        seen: A stone trough fills drip by drip.
        hides: The water is sweet, but reflects ponies crowding behind the drinker, all without eyes.
        cache: behind the trough
        prop: trough
  - text: Drill smithy
    also: Sharpening shop
    tags: side
    fittings: workbench
    order: 4
    job: drill smith
    task: pointing a bundle of picks
    sense:
      - Iron scale crackles underfoot.
      - Burnt hoof and charcoal hang in the air.
      - Spark burns freckle the walls.
    features:
      - text: anvil
        tags: rings, noise
        seen: An anvil is hung about with blunt picks.
        hides: $<A turn>'s hammering here sharpens a weapon, for +1 damage in its next fight.
        cache: under the anvil's block
        prop: anvil
      - text: forge
        seen: A forge glows under a crust of ash.
        hides: Pump the bellows, and the fire roars with voices. Iron heated in it wounds ghosts for an hour.
        cache: up the forge's hood
        prop: forge
        tags: lit, heat
      - text: quenching tub
        seen: A quenching tub holds something thicker than water.
        hides: Iron dipped in it cannot spark or rust for a day.
        cache: sunk in the tub
        prop: vat
      - text: horseshoes
        thing: the row of horseshoes
        seen: Horseshoes are nailed up in a dense row.
        hides: All point at the nearest danger, and have bent their nails to do it.
        cache: in a hole behind the horseshoes
  - text: Assay office
    also: Sample room
    tags: side
    fittings: shelves
    order: 3
    job: assayer
    task: weighing a bead of silver
    sense:
      - Bone ash whitens every ledge.
      - Nitre has eaten freckles into the floor.
      - Numbered chips of rock lie everywhere.
    features:
      - text: assay balance
        tags: hangs
        seen: An assay balance stands in a glass case.
        hides: Wax under one pan cheats by a tenth. Cleaned, it exposes any false coin.
        cache: in the balance's cabinet
        prop: scales
      - text: muffle furnace
        tags: holds
        seen: A muffle furnace holds a tray of tiny cups.
        hides: Each cup holds a bead of metal. One bead is alive, and rolls after whoever carries most gold.
        cache: behind the furnace
        prop: oven
      - text: core trays
        seen: Core trays hold rods of rock in order of depth.
        hides: The rod from deepest down is not rock but bone, and is still warm.
        cache: under the trays
        prop: shelves
      - text: touchstone
        tags: takes
        seen: A black touchstone is streaked with yellow.
        hides: It tells gold from gilt. The chairman's ring, says a label, was brass.
        cache: in a box under the touchstone
        prop: pedestal
  - text: Timber yard
    also: Prop store
    tags: side
    when: not small
    fittings: timber
    order: 5
    job: sawyer
    task: cutting props to length
    sense:
      - Resin cuts through the damp.
      - Sawdust deadens each footfall.
      - Bark lies about in long curls.
    features:
      - text: prop stack
        tags: breaks, hurts
        seen: A prop stack is held by a single wedge.
        hides: Kick the wedge out, and logs roll $<twenty feet>. Anyone in the way must $<save/dodge> or take $<$damage/bludgeoning>.
        cache: behind the stack
        prop: timber
      - text: saw pit
        tags: sharp
        seen: A saw pit has a long saw standing in it.
        hides: Pull the saw up, and a ghost in the pit pulls it down. Together you can cut anything laid across, even iron.
        cache: under sawdust in the pit
        prop: pit
      - text: white rot
        tags: takes
        seen: White rot hangs from old timber like wet fleece.
        hides: Dry inside, it makes fine tinder, or staunches a wound for $<1 hit point/healing>.
        cache: behind the rot
        prop: fungus
      - text: rooted prop
        tags: takes
        seen: One rooted prop has put out colourless leaves.
        hides: It bears 1d4 white pears. Each tastes of daylight and is a day's food.
        cache: among the prop's roots
        prop: plants
  - text: Canary room
    also: Bird loft
    tags: side
    fittings: cages
    order: 5
    job: canary keeper
    task: choosing the day's bird
    sense:
      - Seed husks drift along the floor.
      - Yellow down stirs at each step.
      - Tiny bones crunch underfoot.
    features:
      - text: wicker cages
        tags: hangs, holds
        seen: Wicker cages hang in tiers, each with a service record.
        hides: Every cage holds a dead canary. They all start singing a round before gas or monsters arrive.
        cache: behind the cages
        prop: cages
      - text: reviving box
        tags: holds
        seen: A reviving box has a porthole and a brass bottle.
        hides: The bottle holds three breaths, each enough to wake one fainted person.
        cache: under the box
        prop: machine
      - text: tiny graves
        tags: noise
        seen: Tiny graves line a ledge, with spoon-handle headstones.
        hides: Whistle here, and a ghost bird follows, singing until danger is near.
        cache: buried behind the graves
        prop: gravestones
      - text: seed sacks
        tags: writing, takes
        seen: Seed sacks are stencilled NOT FOR STAFF.
        hides: The seed is oily and hard. Spilt, it makes $<ten feet> treacherous.
        cache: in the opened sack
        prop: sacks
  - text: Fan room
    also: Air furnace
    tags: side
    when: not small
    order: 7
    job: fan tender
    task: greasing the great fan
    sense:
      - A draught tugs every flame sideways.
      - Soot streams along the walls in feathers.
      - The air changes its mind every few breaths.
    features:
      - text: great fan
        tags: turns
        seen: A great fan idles inside a plank casing.
        hides: Crank it to clear any gas or smoke from here in three rounds.
        cache: inside the fan's casing
        prop: wheel
      - text: fire basket
        seen: A fire basket smoulders beneath a flue.
        hides: Throw on anything damp and smoke fills the room for $<a turn>.
        cache: up the flue, above the basket
        prop: brazier
        tags: lit, heat
      - text: trapper's seat
        tags: seat
        seen: A trapper's seat, child-sized, has a string beside it.
        hides: Pull the string, and a vent opens, carrying voices from the nearest occupied room.
        cache: in a hole behind the seat
        prop: chair
      - text: brattice
        tags: hangs
        seen: A brattice, a screen of tarred canvas, bellies like a sail.
        hides: On its back, a pit child who never saw the sun has tried to draw it. The canvas burns fiercely if lit.
        cache: behind the brattice
        prop: hanging
  - text: Survey office
    also: Dialling room
    tags: side
    fittings: bookcases
    order: 3
    job: surveyor
    task: inking in a pillar for the inspectors
    sense:
      - Red ink has run down one wall.
      - Brass studs mark stations in the floor.
      - Damp linen and pencil shavings scent the air.
    features:
      - text: glass model
        tags: shines
        seen: A glass model shows the lode on stacked panes.
        hides: Seen from the side, the vein of ore is shaped like a hand. An ink blot on the glass moves as the party does.
        cache: under the model
        prop: table
      - text: plan chest
        tags: holds, writing
        seen: A plan chest has drawers marked TRUE and FOR INSPECTORS.
        hides: The TRUE plans have been eaten by mice. The inspectors' plans show forty roof pillars that never existed.
        cache: in the chest's bottom drawer
        prop: chest
      - text: plumb line
        tags: hangs, takes
        seen: A plumb line hangs noticeably aslant.
        hides: It leans towards the nearest gold that is not being carried, and does so for a day if taken.
        cache: buried under the plumb line
      - text: measuring chain
        tags: hangs, takes
        seen: A measuring chain lies looped over pegs.
        hides: It bears a climber, and always measures the way back as longer.
        cache: in a bag behind the chain
        prop: chains
  - text: Bunk room
    also: Lodging stall
    tags: side
    fittings: bunks
    order: 5
    job: bunk keeper
    task: turning one shift out for the next
    sense:
      - The air is stale with old sleep.
      - Washing lines cross at throat height.
      - Cough-mixture bottles roll underfoot.
    features:
      - text: bunks
        tags: seat, still
        seen: Bunks are labelled with three names each.
        hides: Three shifts take turns in them, so they have never cooled. An hour's rest here heals $<1 hit point/healing>.
        cache: under the lowest bunk
        prop: bunks
      - text: cornet
        tags: hangs, rings, noise
        seen: A dented cornet hangs from a nail.
        hides: Play anything and a distant band joins in. Check for wanderers.
        cache: in a locker under the cornet
      - text: burial box
        tags: holds
        seen: The club's burial box has three padlocks.
        hides: It should hold the miners' funeral savings. The bottom has been sawn out, and an IOU from the company left inside.
        cache: behind the box
        prop: chest
      - text: leek bed
        tags: shines, takes
        seen: A leek bed is ringed with mirrors and candle ends.
        hides: It grows one prize leek, $<five feet> long and quite white. That is food for six, or a club.
        cache: buried in the leek bed
        prop: plants
  - text: Surgeon's cabin
    also: Hurt room
    tags: side
    order: 4
    job: pit surgeon
    task: pricing a broken leg
    sense:
      - Camphor fails to cover something else.
      - The floor has been sanded, often.
      - Brown stains reach as high as the roof.
    features:
      - text: surgeon's table
        tags: seat, sharp
        seen: A surgeon's table has straps and a price list.
        hides: A roll beneath holds needles, gut and a saw. Stitching heals $<1d4/healing>, twice.
        cache: under the table
        prop: table
      - text: wooden legs
        tags: noise
        seen: Wooden legs stand racked, stamped COMPANY PROPERTY.
        hides: At any scream they all kick, and the rack falls on whoever is nearest, for $<$damage/bludgeoning>.
        cache: behind the legs
        prop: rack
      - text: stone lung
        seen: A stone lung sits on a shelf, glittering.
        hides: It still breathes. Whoever leans close must $<save/endure> or cough for an hour, spoiling stealth.
        cache: on the shelf, behind the lung
        prop: shelves
      - text: stretcher trolley
        tags: seat
        seen: A stretcher trolley is made up with clean sheets.
        hides: It is very well sprung, and carries a casualty or loot without a sound.
        cache: under the trolley's sheets
        prop: bier
  - text: Ore pass
    also: Loading chutes
    tags: side
    when: not small
    fittings: heap
    order: 7
    job: chute loader
    task: poking at a jammed hopper
    sense:
      - Stones shift and settle somewhere overhead.
      - Red dust gets into everything.
      - Ricochets have pocked the walls.
    features:
      - text: chute lever
        tags: breaks, noise
        seen: A chute lever trembles beneath a bulging hopper.
        hides: Pull it and six tons bury the $<ten feet> in front ($<2d6 damage/bludgeoning>).
        cache: behind the lever's hopper
        prop: lever
      - text: grizzly
        seen: A grizzly, a grid of rails, covers a pit.
        hides: A thin person fits between the bars. The pit is $<eight feet> deep.
        cache: in the pit, under the grizzly
        prop: grate
      - text: loaded tubs
        tags: holds
        seen: Loaded tubs stand coupled, each chalked with a number.
        hides: Each has ore on top and rubble beneath. One has a hollow big enough to hide a person.
        cache: in the third tub
        prop: ore-tub
      - text: barring pole
        tags: takes, breaks
        seen: A barring pole leans under a hanging boulder.
        hides: It is $<twelve feet> of good ash, and holds the boulder up. Whoever takes it must $<save/dodge> or take $<$damage/bludgeoning>.
        cache: on the boulder, above the pole
  - text: Weigh house
    also: Checkweigh cabin
    tags: side
    fittings: heap
    order: 3
    job: checkweigher
    task: disputing half a hundredweight
    sense:
      - Chalked figures, much disputed, cover the walls.
      - Something iron creaks with each step.
      - Torn dockets lie about like confetti.
    features:
      - text: weighbridge
        seen: A weighbridge is let into the floor.
        hides: It reads one person more than is standing on it.
        cache: beneath the weighbridge
        prop: slab
      - text: iron weights
        seen: Iron weights stand on shelves in descending order.
        hides: The weight stamped 56 pounds really weighs seventy, to cheat miners who are paid by the pound.
        cache: behind the weights
        prop: shelves
      - text: two desks
        tags: writing, sharp
        thing: the pair of desks
        seen: Two desks face each other, a knife stuck in each.
        hides: One holds the miners' record of ore weighed, and one the company's. They agree only on "Tub 40 screamed, not weighed".
        cache: under the left desk
        prop: desk
      - text: reject tub
        tags: writing
        seen: A reject tub is chalked DIRTY, NO PAY.
        hides: A dead miner lies in it, under ore; the company counted him as dirt. Whoever buries him may reroll one save.
        cache: under ore in the tub
        prop: ore-tub
  - text: Roasting house
    also: Arsenic kitchen
    tags: side
    fittings: heap
    order: 4
    job: ore roaster
    task: scraping out the flue
    sense:
      - A garlic smell numbs the lips.
      - White crust furs the walls.
      - Dead beetles lie along every ledge.
    features:
      - text: calciner
        tags: holds, takes
        seen: A brick calciner, an oven for ore, is hung with white crystals.
        hides: The crystals make three doses of poison ($<1d6 damage/poison>). Whoever scrapes them off unmasked must $<save/endure> or be sick for $<a turn>.
        cache: behind the calciner
        prop: oven
      - text: sugar barrels
        tags: holds, writing
        seen: Three sugar barrels have small skulls added in pencil.
        hides: The sugar is really arsenic. Vermin will not cross a line of it.
        cache: behind the barrels
        prop: barrels
      - text: clay masks
        tags: hangs, takes
        seen: Clay masks hang on a rack, nostrils plugged with wool.
        hides: Each stops one dose of fumes. All were moulded from the same face.
        cache: behind the masks
        prop: rack
      - text: slag pot
        tags: hangs
        seen: A slag pot hangs tilted on its trunnions.
        hides: Tipped, it drops a plug of slag that rolls $<twenty feet> for $<$damage/fire>.
        cache: behind the pot
        prop: cauldron
  - text: Knockers' gallery
    also: Tithe stall
    tags: side
    order: 8
    job: tithe carrier
    task: setting out the knockers' tenth
    sense:
      - Tapping stops as you start to listen.
      - The lowest pick marks are tiny and perfect.
      - Crumbs have been swept into tidy piles.
    features:
      - text: little tramway
        tags: still
        seen: A little tramway, one hand wide, runs along the wall.
        hides: Load its tub with food. It returns in $<a turn> with something you lost.
        cache: in a hole behind the tramway
        prop: rails
      - text: tithe pots
        tags: holds, takes
        seen: Tithe pots are heaped with ore, set aside for the mine's fairies.
        hides: Take a lump, and the fairies steal one of your possessions each night until it is returned.
        cache: behind the pots
        prop: urns
      - text: red caps
        tags: hangs
        seen: Red caps, egg-cup size, hang in a row of niches.
        hides: One niche is labelled with a party member's name, and the cap is half knitted.
        cache: in a niche behind the caps
        prop: niches
      - text: miniature mine
        seen: A miniature mine is carved into a boulder.
        hides: Peg figures in it show the party. Move one, and the person it shows is dragged $<ten feet>.
        cache: beneath the miniature mine
        prop: boulders
  - text: Rope walk
    also: Splicing shop
    tags: side
    when: not small
    order: 4
    job: ropemaker
    task: splicing a winding rope
    sense:
      - Tar and hemp thicken the air.
      - Loose fibres tickle the throat.
      - Frayed ends litter the floor like shorn hair.
    features:
      - text: twisting jack
        tags: turns
        seen: A twisting jack holds three strands under tension.
        hides: Release the catch, and the strands whip round whoever stands between them; $<save/dodge> or be bound until cut free.
        cache: in the jack's housing
        prop: winch
      - text: tar kettle
        tags: light
        seen: A tar kettle has a ladle stuck upright in it.
        hides: Warmed, it makes six torches, or one very sticky patch of floor.
        cache: under the kettle
        prop: cauldron
      - text: condemned ropes
        tags: hangs
        seen: Condemned ropes hang tagged in red.
        hides: Each red tag has been stamped PASSED, to save money. A rope snaps on 2 in 6 whenever it is climbed.
        cache: behind the ropes
        prop: rack
      - text: knot board
        tags: writing, still
        seen: A knot board displays twelve knots and their uses.
        hides: The twelfth knot, labelled FOR WHAT WE FOUND, will bind even a ghost. Learning it takes $<a turn>.
        cache: behind the board
  - text: Copper launders
    also: Vitriol gallery
    tags: side, wet
    fittings: trough
    order: 7
    job: launder hand
    task: turning scrap in the troughs
    sense:
      - Blue-green water stings every scratch.
      - Boot nails fizz faintly in the flood.
      - The floodwater smells of pennies.
    features:
      - text: scrap troughs
        tags: water, still
        seen: Scrap troughs hold keys and kettles, all turned copper.
        hides: Iron left in a trough for an hour takes a skin of bright copper.
        cache: behind the troughs, in oilcloth
        prop: trough
      - text: blue crystals
        tags: sharp, takes
        seen: Blue crystals sprout from a drowned wheelbarrow.
        hides: A lump clears a barrel of slime, or deals $<1d6/acid> to any mould or ooze.
        cache: in the wheelbarrow, under the crystals
        prop: crystals
      - text: copper miner
        tags: figure
        seen: A copper miner kneels, perfect to the eyelashes.
        hides: He fell asleep in this water, and it turned him to hollow copper. A whole night in it does the same to anyone.
        cache: on a ledge behind the miner
        prop: statue
      - text: duckboards
        seen: Duckboards float loose, their nails eaten away.
        hides: They look fixed. Anyone running on them must $<save/dodge> or go under.
        cache: beneath the duckboards, in oilcloth
        prop: timber
  - text: Drainage tunnel
    also: Leat tunnel
    tags: side, wet
    fittings: pit-props
    order: 8
    job: bailer
    task: pulling the corks from a bucket
    sense:
      - A steady current pulls at the legs.
      - The floodwater leaves ochre slime on everything.
      - The running water sounds like voices calling.
    features:
      - text: plank dam
        tags: water, breaks
        seen: A plank dam spurts at every seam.
        hides: Pull out its pin, and a wave crosses the room; all must $<save/force hard> or be knocked down.
        cache: behind the dam, in oilcloth
        prop: timber
      - text: trash grille
        tags: water
        seen: A trash grille has combed the current for years.
        hides: Caught in it is a sound lantern, gripped by a skeletal hand that must be prised off.
        cache: behind the grille, in oilcloth
        prop: grate
      - text: legging boat
        tags: seat, still
        seen: A legging boat lies moored, worn by shoulders.
        hides: Lie flat inside and it passes for empty. It holds three.
        cache: under the boat's bow
        prop: boat
      - text: bailing buckets
        tags: hangs
        seen: Bailing buckets hang along a chain, all holed.
        hides: The bailers are paid by the day, and made the holes to keep their jobs. Corks to fit are hidden in the handles.
        cache: on a ledge behind the buckets
        prop: chains
  - text: Buddle house
    also: Slime pits
    tags: side, wet
    when: not small
    fittings: heap
    order: 4
    job: buddler
    task: sweeping the slimes
    sense:
      - Grey water swirls with glitter at each step.
      - Fine silt sucks at the boots.
      - Grey water lies flat as slate.
    features:
      - text: round buddle
        tags: turns, water
        seen: A round buddle, a pit for washing ore, is swept by turning brooms.
        hides: Anything dropped in is sorted by worth, the best towards the middle.
        cache: on the buddle's central cone
        prop: pool
      - text: fleeces
        tags: hangs, takes
        seen: Fleeces hang in the flow, heavy and gleaming.
        hides: The gleam is fool's gold, but a fleece passes for real gold at twenty paces.
        cache: bundled in a fleece
        prop: hanging
      - text: jigging box
        tags: holds
        seen: A jigging box bobs on a springy pole.
        hides: Hauled down and let go, it hurls a sackful of gravel $<thirty feet>.
        cache: inside the box
        prop: machine
      - text: stilts
        tags: takes
        seen: Stilts stand in a rack, worn smooth.
        hides: There are three pairs. They keep feet out of water and above most tripwires.
        cache: on top of the stilt rack
        prop: rack
