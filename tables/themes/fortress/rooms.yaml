# The fortress's kinds of room, with their first impressions and features.
rooms:
  - text: Gate passage
    tags: entrance
    also: Outer ward
    order: 0
    job: gate sentry
    task: challenging an empty road
    sense:
      - Border wind moans in the roof.
      - The ruts in the paving have filled with moss.
      - Every step sounds like an army's first.
    features:
      - text: murder holes
        seen: Nine murder holes gape overhead.
        hides: Eight are empty. A cord hangs from the ninth. Pulled, it drops sand that blinds anyone beneath for a round.
        cache: on the lip of a murder hole
      - text: sentry box
        tags: holds, writing
        seen: A sentry box is patched with biscuit tins.
        hides: Inside, every sentry has scratched one watchword for the next. The latest is "Anyone".
        cache: under the box's duckboard
      - text: welcome banner
        tags: hangs, writing
        seen: A welcome banner hangs ready, rolled on two cords.
        hides: Let down, it reads "Hail to the Relief". Any soldier who sees it stops for a round to look at the gate.
        cache: rolled in the banner
        prop: hanging
      - text: alarm triangle
        tags: rings, hangs, noise
        seen: An alarm triangle hangs from a gallows bracket.
        hides: One stroke means a friend, two a stranger. Three bring a check for wandering monsters.
        cache: behind the triangle's bracket
        prop: bell
  - text: Guardroom
    tags: entrance
    also: Picket room
    fittings: benches
    order: 0
    job: corporal of the guard
    task: turning the watch glass
    sense:
      - It smells of wet wool and boot grease.
      - Soot has blackened the vault to head height.
      - The floor is worn in a line, twelve paces long.
    features:
      - text: guard book
        tags: writing, light
        seen: A guard book lies open on a shelf.
        hides: "\"Nothing to report\" fills eleven years. Held to a flame, the margins show secret writing: \"Our dead walked the wall again. Saluted them.\""
        cache: under the guard book
        prop: lectern
      - text: watch coat
        tags: hangs, takes
        seen: A single watch coat hangs by a row of thirty pegs.
        hides: Every sentry wore it in turn. It is still warm, and proof against any cold for one night.
        cache: in the coat's cuff
        prop: clothes
      - text: iron stove
        tags: heat, holds, still
        seen: A squat iron stove is fed with sawn-up spear shafts.
        hides: The flue carries sounds from the nearest occupied room to anyone who sits quiet beside it.
        cache: in the stove's ash pan
        prop: stove
      - text: one-legged stool
        tags: seat, takes
        seen: A one-legged stool is provided for the night watch.
        hides: It tips anyone who nods off. A sentry who uses it cannot be surprised.
        cache: in the stool's hollow leg
        prop: chair
  - text: Sally port
    tags: entrance
    also: Postern
    fittings: rack
    order: 0
    job: patrol leader
    task: counting the patrol back in
    sense:
      - Everything that could clink is wrapped in rag.
      - The walls are painted black, to show no light.
      - Old mud lies in the shapes of boots.
    features:
      - text: tag board
        tags: writing, hangs
        seen: A tag board has two rows of hooks, OUT and IN.
        hides: A lost patrol's six tags hang on OUT. Move one to IN, and a ghost's wet footsteps follow the party, harmlessly, until they leave.
        cache: behind the tag board
        prop: rack
      - text: soot pot
        tags: shines, takes
        seen: A soot pot stands by a scrap of mirror.
        hides: It blackens four faces. Until they wash, wearers surprise on 3 in 6 in the dark.
        cache: under the soot
        prop: jars
      - text: felt overshoes
        tags: takes
        seen: Pairs of felt overshoes wait in a rack.
        hides: Five pairs are sound. They silence boots for a day, and leave prints that point backwards.
        cache: in the toe of an overshoe
        prop: rack
      - text: guide rope
        tags: turns, takes
        seen: A guide rope is wound on a drum, its end cut clean.
        hides: There are $<200 ft> left, all sound. Tug the cut end twice, and the ghost of a lost scout tugs back.
        cache: inside the rope's drum
        prop: winch
  - text: Toll hall
    tags: entrance
    also: Search room
    fittings: benches
    order: 1
    job: toll clerk
    task: inking a stamp that is never used
    sense:
      - Notices in two languages peel from the walls.
      - It smells of dry ink and old pepper.
      - A queue has worn the flags, though not lately.
    features:
      - text: toll bar
        tags: takes
        seen: A striped toll bar is lowered across nothing.
        hides: It lifts off its pin, and makes a $<twelve-foot> pole or a ram for two.
        cache: in the bar's weight box
        prop: timber
      - text: clerk's desk
        tags: writing, holds, takes
        seen: A clerk's desk holds a stamp and a stack of blank passes.
        hides: A stamped pass, shown once, earns a hearing from any guard here. The ink will do for three.
        cache: in the desk's coin drawer
        prop: desk
      - text: forfeit cage
        tags: holds
        seen: A forfeit cage is crammed with travellers' goods.
        hides: It holds a crutch, seed corn and a cradle. The cradle's label reads "Occupant admitted. Mother refused."
        cache: under the cradle in the cage
        prop: cage
      - text: searching mirror
        tags: shines
        seen: A tall searching mirror leans on a pivot.
        hides: It shows any hidden weapon, hanging in the air beside its owner's reflection.
        cache: behind the mirror
        prop: mirror
  - text: Muster hall
    tags: hub
    also: Parade vault
    order: 2
    job: muster sergeant
    task: calling the roll
    sense:
      - A cough comes back as a whole company's.
      - Whitewashed lines run off into the dark.
      - The cold rises through the soles.
    features:
      - text: painted numbers
        tags: writing, still
        seen: Hundreds of painted numbers mark where soldiers should stand.
        hides: "Only forty are still scuffed by boots. Stand on any other for a round, and feel how its soldier died: of cold, fever or hunger."
        cache: under a loose numbered flag
      - text: muster roll
        tags: writing, hangs, noise
        seen: The muster roll hangs from a roller, down to the floor.
        hides: The dead were never struck off, so that their bread would come. Shout a name, and "Here" answers from the nearest undead.
        cache: inside the roller
        prop: lectern
      - text: saluting stand
        tags: noise
        seen: A saluting stand is draped for an inspection.
        hides: Words spoken from it carry through three rooms, in a general's voice.
        cache: under the stand's drape
        prop: dais
      - text: bronze marshal
        tags: figure
        seen: A bronze marshal points towards the border.
        hides: The arm has been sawn off and pinned on again. Turned to point home, it makes soldiers who see it $<check morale>.
        cache: in the marshal's sleeve
        prop: statue
  - text: Mess hall
    tags: hub
    also: Long mess
    fittings: benches
    order: 5
    job: mess orderly
    task: cutting one loaf into forty
    sense:
      - Thin soup has scented the very stone.
      - All the wear is at the end nearest the fire.
      - Spoons have scraped the bowls thin.
    features:
      - text: long table
        tags: writing
        seen: A long table is laid at one end only.
        hides: The unused end is carved with advice for the next garrison. One line reads "Trust nothing that salutes first."
        cache: wedged under the table
        prop: table
      - text: ration scale
        tags: hangs
        seen: A ration scale is polished like an altar vessel.
        hides: Food divided on it feeds one more than it should. It fails for good if anyone cheats.
        cache: under the scale's pan
        prop: scales
      - text: soup copper
        tags: heat, water, takes
        seen: A soup copper stands over a handful of embers.
        hides: It holds a ham bone on a string, notched for each boiling. Any hound will follow whoever has the bone.
        cache: behind the copper
        prop: cauldron
      - text: upturned mugs
        tags: hangs, writing
        seen: Rows of upturned mugs hang from named hooks.
        hides: Take one down and drink to its dead owner, and your next save against fear succeeds. Each drinker gains this once.
        cache: in the highest mug
        prop: shelves
  - text: Great barrack
    tags: hub
    also: Company quarters
    fittings: bunks
    order: 6
    job: barrack corporal
    task: squaring the blanket on an empty bed
    sense:
      - It smells of straw, feet and lamp smoke.
      - Damp has drawn maps on the vault.
      - Somewhere a bed rope creaks.
    features:
      - text: blanket tent
        tags: seat, still
        seen: A blanket tent has been built from six bunks pushed together.
        hides: The whole company slept here for warmth. No light shows from inside, and six can rest unseen.
        cache: under the tent's middle bunk
        prop: bunks
      - text: painted window
        tags: still
        seen: A painted window shows an orchard in summer.
        hides: Many hands have added to it, each their own home. Gaze for $<a turn> to shake off fear or a charm.
        cache: behind the window's painted sill
        prop: paintings
      - text: kit box
        tags: holds, takes
        seen: A kit box is laid out for inspection.
        hides: Every item is carved from wood and painted. The real ones were sold. The sword would fool anyone at $<ten feet>.
        cache: under the box's tray
        prop: chest
      - text: day tally
        tags: writing
        seen: A day tally covers one wall, in fives.
        hides: It counts down the days until the garrison is relieved. It reached nought nine years ago, and goes on in red.
        cache: behind the stone marked nought
  - text: Drill hall
    tags: hub
    also: Sword school
    fittings: rack
    order: 4
    job: drill sergeant
    task: correcting a recruit's grip
    sense:
      - Sawdust and old sweat thicken the air.
      - The walls are nicked to the height of a raised arm.
      - A shouted order seems only just to have ended.
    features:
      - text: turning quintain
        tags: figure, hurts
        seen: A turning quintain holds a shield and a sack of shot.
        hides: Struck, it whirls round. Whoever is next to it must $<save/dodge> or take $<1d6 damage/bludgeoning>.
        cache: in the quintain's sack
        prop: statue
      - text: painted footprints
        seen: A chain of painted footprints crosses the floor.
        hides: Pace them for $<a turn> to learn the garrison's sword drill, for $<+1 to hit> in the next fight with any of its soldiers.
        cache: under the last footprint
      - text: straw enemy
        tags: figure
        seen: A straw enemy is lashed to a post, with tusks and a tail.
        hides: The maker had never seen the real enemy. Under the tusked mask is a sergeant's face, modelled with care.
        cache: in the straw enemy's chest
        prop: statue
      - text: pike rack
        tags: sharp, takes
        seen: A pike rack holds shafts of every length.
        hides: The shortest are sized for children, and well worn. Four long ones are sound.
        cache: behind the pike rack
        prop: rack
  - text: Engine gallery
    tags: hub
    also: Long battery
    order: 8
    job: engineer
    task: waxing a bowstring
    sense:
      - Tallow and horsehair scent the draught.
      - Thin cold whistles through shuttered slits.
      - Range marks climb the wall in faded red.
    features:
      - text: great crossbow
        tags: turns, sharp, noise, breaks
        seen: A great crossbow stands spanned on a swivel.
        hides: It has one bolt, for $<3d6 damage/piercing>. The shot snaps its arms, and is heard three rooms off.
        cache: under the crossbow's stock
        prop: machine
      - text: log cannon
        tags: holds, still
        seen: A row of log cannon is painted to look like iron.
        hides: One is a hollow trunk, with a peephole. A person can lie hidden inside.
        cache: down the hollow log
        prop: timber
      - text: shot pyramid
        tags: noise, breaks
        seen: A shot pyramid stands behind a wooden chock.
        hides: Kick the chock and the balls roll. All on foot must $<save/dodge> or fall.
        cache: in the heart of the pyramid
        prop: boulders
      - text: range card
        tags: writing
        seen: A range card shows one farmhouse across the border.
        hides: Generations of gunners have noted the farm's births and weddings. The last note is "No smoke today."
        cache: behind the range card
  - text: Hall of colours
    tags: hub
    also: Trophy hall
    order: 9
    job: ensign
    task: darning a flag
    sense:
      - Old silk sheds a fine, bright dust.
      - Voices drop here without being told.
      - Gilt lettering glimmers high up.
    features:
      - text: regimental colour
        tags: hangs, takes
        seen: The regimental colour hangs from a pike, more darn than silk.
        hides: Followers who can see it never flee. If it touches the ground, they all do.
        cache: in the pike's socket
        prop: hanging
      - text: captured standard
        tags: hangs, takes
        seen: A captured standard is chained to the wall.
        hides: It streams towards the border without any wind. Carried, it is a compass.
        cache: behind the standard
        prop: chains
      - text: honours board
        tags: writing, noise
        seen: An honours board lists twelve victories in gold.
        hides: Under each victory are the names of those it killed. Reading them aloud holds any undead still for a round.
        cache: behind the honours board
      - text: glass case
        tags: holds, shines, breaks
        seen: A glass case holds a drummer's very small coat.
        hides: The coat has an arrow hole in the back. Whoever breaks the glass will hear a warning drum before the next ambush.
        cache: under the small coat
        prop: pedestal
  - text: Refuge hall
    tags: hub
    also: Townsfolk's vault
    fittings: straw
    order: 6
    job: refuge warden
    task: airing three hundred blankets
    sense:
      - Clean straw lies ready for people who never came.
      - It smells of camphor and swept stone.
      - Everything is laid out for a crowd, and unused.
    features:
      - text: chalked plots
        tags: writing
        seen: A grid of chalked plots bears family names from $town.
        hides: Each is renewed yearly, with new babies added. One family is ringed, and marked "Sold us flour on trust."
        cache: under the ringed plot
      - text: toy chest
        tags: holds, takes
        seen: A toy chest is full of whittled horses.
        hides: Soldiers made a horse for every child in $town. Left on the floor, one rocks when any stranger comes within $<sixty feet>.
        cache: under the horses
        prop: chest
      - text: blanket stack
        tags: seat, breaks
        seen: A blanket stack reaches the roof, tagged "Not for troops".
        hides: The garrison froze and never touched it. Toppled, it blocks a doorway for three rounds.
        cache: halfway up the stack
        prop: sacks
      - text: gathering bell
        tags: rings, hangs, noise
        seen: A gathering bell has a rope that runs up through the roof.
        hides: It calls $town to take shelter. Ring it, and thirty frightened people reach the gate by dusk.
        cache: inside the bell
        prop: bell
  - text: Wagon way
    tags: hub
    also: Supply ramp
    fittings: crates
    order: 3
    job: carter
    task: greasing an axle
    sense:
      - Iron tyres have scored the kerbs.
      - Chaff drifts along the foot of the wall.
      - It is wide enough for plenty, and very bare.
    features:
      - text: last wagon
        tags: seat, breaks
        seen: The last wagon stands where it was unloaded, its date chalked on.
        hides: It brought six hundred left boots. Unbraked, it rolls $<thirty feet> for $<2d6 damage/bludgeoning>.
        cache: in one of the wagon's boots
        prop: cart
      - text: flour barrels
        tags: holds
        seen: A wall of flour barrels looks like a year's supply.
        hides: They hold sand under an inch of flour, to deceive spies. Three will stop a door.
        cache: under the sand in a barrel
        prop: barrels
      - text: loading crane
        tags: turns, hangs
        seen: A loading crane dangles its hook overhead.
        hides: One person at the crank can lift a horse, or an armoured foe who fails to $<save/dodge>.
        cache: lashed to the crane's jib
        prop: winch
      - text: man harness
        tags: hangs, takes
        seen: A man harness hangs where the horse collars were.
        hides: It has eight loops, each padded with a sock. Those who wear it haul double loads.
        cache: in the harness padding
        prop: rack
  - text: Great cistern
    tags: hub, wet
    also: Reserve tank
    order: 5
    job: water bailiff
    task: sounding the depth
    sense:
      - Drips keep time like a slow march.
      - Ripples of light climb the vault.
      - The air tastes of cold slate.
    features:
      - text: depth post
        tags: writing, water
        seen: A depth post is marked in days, not feet.
        hides: It shows how long the water would last nine hundred drinkers. Someone has recut it for forty, then for twelve.
        cache: tied to the foot of the post
        prop: pillar
      - text: tasting cage
        tags: water, holds, takes
        seen: A tasting cage holds one white carp, half under water.
        hides: The carp rolls over near poison, and rights itself after. It will live a day in a helmet of water.
        cache: under the carp's cage
        prop: cage
      - text: inspection punt
        tags: seat, still
        seen: An inspection punt is moored to a ring.
        hides: It bears three. Anyone lying flat in it sees a masons' sketch on the roof, showing each room that adjoins this one.
        cache: under the punt's thwart
        prop: boat
      - text: chain pump
        tags: turns, water, noise
        seen: A chain pump lifts leather cups into the dark.
        hides: "$<A turn> at the crank brings up a wedding ring, tied to a note: \"Not for the pay chest.\""
        cache: in one of the pump's cups
        prop: pump
  - text: Water gate
    tags: hub, wet
    also: Boom dock
    order: 1
    job: boom keeper
    task: raking weed from the bars
    sense:
      - River mist lies on the water.
      - Wet iron groans somewhere below.
      - It smells of snowmelt and tar.
    features:
      - text: boom chain
        tags: turns, hangs, water
        seen: A boom chain sags from a windlass into the water.
        hides: Wound tight, it rises knee high. Anyone charging must $<save/dodge> or fall.
        cache: inside the windlass
        prop: winch
      - text: drift net
        tags: hangs, water, takes
        seen: A drift net holds what the river brings from over the border.
        hides: The net is full of cottage doors, all clawed on the inside. Each floats one person.
        cache: tangled in the net
        prop: nets
      - text: toy boat
        tags: water, takes
        seen: A toy boat is tied up, with a twist of tobacco aboard.
        hides: The two armies' sentries traded by it. Set loose, it returns in an hour with a flask of plum brandy in place of the tobacco.
        cache: under the boat's deck
        prop: boat
      - text: sunken stakes
        tags: sharp, water, hurts
        seen: Rows of sunken stakes show as dimples on the water.
        hides: Notches on the wall mark the safe line. Off it, $<save/dodge> or take $<1d6 damage/piercing>.
        cache: wired to the farthest stake
  - text: Pay office
    tags: dead-end
    also: Treasury
    fittings: shelves
    order: 2
    job: paymaster
    task: writing out another promise
    sense:
      - It smells of sealing wax, and not of money.
      - A grille throws bars across the floor.
      - Everything has been counted twice.
    features:
      - text: pay chest
        tags: holds, takes
        seen: The pay chest has three locks, all open.
        hides: It is full of tunic buttons, stamped as shillings. Any soldier here takes them as coin.
        cache: beneath the buttons
        prop: chest
      - text: arrears book
        tags: writing, takes
        seen: An arrears book is as thick as a kerbstone.
        hides: It lists each soldier's unpaid wages. A soldier who is read their own total must $<check morale>.
        cache: in the book's spine
        prop: desk
      - text: widows' box
        tags: holds, takes
        seen: A widows' box is nailed to the wall.
        hides: It holds $<12 gp>. Foes attack whoever takes the money first, until it is put back.
        cache: behind the widows' box
      - text: coin die
        tags: noise
        seen: A coin die lies by a hammer and a heap of spoons.
        hides: It strikes spoons into coins of a king long dead. The living refuse them, but undead soldiers take them as real money.
        cache: under the die's block
        prop: anvil
  - text: Black hole
    tags: dead-end
    also: Punishment cells
    fittings: cages
    order: 9
    job: provost
    task: pushing bread through a hatch
    sense:
      - The dark seems to have been kept here on purpose.
      - It smells of wet stone and fear.
      - Scratches shine at the height of a kneeling man.
    features:
      - text: standing cell
        tags: holds, still
        seen: A standing cell is no wider than a coffin.
        hides: The lock has been moved to the inside. One person can shut themselves in, and no monster can force the door.
        cache: above the cell's lintel
        prop: cage
      - text: prisoner's roster
        tags: writing, takes
        seen: A prisoner's roster is chalked beside the bars.
        hides: It shows that the one prisoner was let out nightly to stand guard. A pardon is pinned beside it, unsigned, with the name blank.
        cache: behind the roster
      - text: leg irons
        tags: hangs, takes
        seen: A set of leg irons is padded with knitting.
        hides: The jailer knitted the padding. The irons lock without a sound, and the key is in them.
        cache: inside the knitting
        prop: chains
      - text: tapping pipe
        tags: rings, noise
        seen: A tapping pipe is worn bright at one spot.
        hides: An alphabet is scratched beside it. Tap a question about a neighbouring room, and one true word comes back.
        cache: behind the pipe
        prop: pipes
  - text: Hostage's chamber
    tags: dead-end
    also: Pledge's lodging
    order: 7
    job: hostage's keeper
    task: laying out a board game
    sense:
      - A foreign spice lingers in the hangings.
      - A foreign carpet has been paced threadbare.
      - One wall has been painted to look like a garden gate.
    features:
      - text: child's bed
        tags: seat
        seen: A child's bed has been lengthened three times with planks.
        hides: A hostage came here aged six, and was never sent for. Under the pillow are grey hairs.
        cache: under the newest plank
        prop: bed
      - text: game board
        tags: still
        seen: A game board stands in mid-play between two chairs.
        hides: Make a move and wait $<a turn>. An opposing piece slides by itself, in the direction of the nearest trap or monster.
        cache: in the board's drawer
        prop: table
      - text: home-made dictionary
        tags: writing, takes
        seen: A home-made dictionary fills nine notebooks.
        hides: It gives a halting command of the enemy's tongue. The word for this fortress also means "lid".
        cache: between two notebooks
        prop: bookcases
      - text: ceremonial axe
        tags: hangs, writing
        seen: A ceremonial axe hangs over a framed treaty.
        hides: It is for beheading the hostage, should the peace fail. The garrison has ground its edge quite flat.
        cache: behind the treaty
        prop: rack
  - text: Powder magazine
    tags: dead-end
    also: Fire store
    fittings: barrels
    order: 7
    job: magazine keeper
    task: turning the kegs
    sense:
      - Sulphur catches at the throat.
      - Every nail and hinge is copper.
      - A notice says "No iron. No flame. No haste."
    features:
      - text: powder kegs
        tags: holds, light, noise, breaks
        seen: Ranks of powder kegs stand on felt.
        hides: All but one have caked solid. That one hisses like sand when shaken. Lit, it deals $<3d6 damage/fire> within $<ten feet>.
        cache: behind the lowest keg
        prop: barrels
      - text: lamp window
        tags: shines, light
        seen: A lamp window of thick glass is sealed into the wall.
        hides: A crawlway behind it is for the lamplighter. Someone in there sees the whole room and cannot be reached.
        cache: in the crawlway
        prop: lamp
      - text: last fuse
        tags: seat, light
        seen: A last fuse runs to a chair, with a tinderbox on the seat.
        hides: Whoever sat here was to blow up the fortress if it fell. The fuse has been quietly cut, by six different knives.
        cache: under the chair's cushion
        prop: chair
      - text: proving mortar
        tags: noise, light
        seen: A proving mortar the size of a mug is bolted to a block.
        hides: Fired with its one pinch of powder, it deafens all in the room for three rounds.
        cache: under the mortar's block
        prop: pedestal
  - text: Dead men's store
    tags: dead-end
    also: Effects room
    fittings: shelves
    order: 9
    job: storeman
    task: tying a label on a bundle
    sense:
      - Hundreds of labels turn on their strings.
      - It smells of other people's homes.
      - The shelves have been extended twice.
    features:
      - text: labelled bundles
        tags: writing, takes
        seen: Rows of labelled bundles await a carrier.
        hides: They hold dead soldiers' belongings. Three are addressed to $town. Each, delivered, wins a family's lasting help.
        cache: in an unlabelled bundle
        prop: shelves
      - text: marching boots
        tags: writing, takes
        seen: A pair of marching boots has seven names inked inside.
        hides: All seven owners died in bed. The wearer passes the next save against a trap, and then the soles part.
        cache: in the left boot
      - text: spectacle tray
        tags: shines, still
        seen: A spectacle tray holds thirty pairs.
        hides: Look through a pair for a round to see the last thing its owner saw. Most show a sickroom ceiling. One shows a comrade's knife.
        cache: under the tray's lining
        prop: table
      - text: stringless fiddle
        tags: hangs, rings, noise
        seen: A stringless fiddle hangs on a nail.
        hides: The strings went for snares. Restrung and played, it draws every soldier in earshot to listen until it stops.
        cache: inside the fiddle
  - text: Letter room
    tags: dead-end
    also: Field post office
    fittings: desks
    order: 2
    job: letter writer
    task: taking down a letter home
    sense:
      - Paper dust hangs in the lamplight.
      - It smells of soot ink and flour paste.
      - The pigeonholes sigh in the draught.
    features:
      - text: mail sacks
        tags: writing, holds, still
        seen: Eleven mail sacks are tagged for the capital, one for each year.
        hides: None was collected. After $<a turn>'s reading, you know enough of the next soldier's family to be greeted as a friend.
        cache: in the oldest sack
        prop: sacks
      - text: writing desk
        tags: writing, takes
        seen: A writing desk holds twenty pens and samples of twenty hands.
        hides: The clerk forged replies from home for every soldier. With these pens and samples, anyone can copy a signature.
        cache: in the desk's well
        prop: desk
      - text: censor's knife
        tags: sharp, writing
        seen: A censor's knife stands in a jar of cut-out words.
        hides: The words were cut from letters home. Nearly all are "cold" or "hungry". The knife serves as a dagger.
        cache: at the bottom of the jar
        prop: jars
      - text: sealed dispatch
        tags: writing, takes
        seen: One sealed dispatch has slipped behind the pigeonholes.
        hides: It is nine years old, and orders the garrison home. Any soldier who reads it sits down for $<a turn>.
        cache: behind the pigeonholes
        prop: niches
  - text: Countermine
    tags: dead-end
    also: Sappers' gallery
    fittings: pit-props
    order: 8
    job: sapper
    task: watching peas on a drumhead
    sense:
      - The earth ticks and settles.
      - Clay has turned everything one colour.
      - The timbers sweat.
    features:
      - text: drum
        tags: rings, still
        seen: A drum stands on the floor with dried peas on its skin.
        hides: The peas jump when anything walks within $<sixty feet> of this room, and roll towards it.
        cache: inside the drum
        prop: barrels
      - text: king prop
        tags: light, breaks
        seen: A king prop is packed round with tarred brushwood.
        hides: Lit, it burns for three rounds. Then the roof falls for $<2d6 damage/bludgeoning>.
        cache: in the brushwood
        prop: pit-props
      - text: bored hole
        tags: still
        seen: A bored hole in the end wall is stopped with a rag.
        hides: An enemy sapper drilled it from the other side. Food left in it is swapped for a foreign penny within $<a turn>.
        cache: an arm's length down the hole
      - text: smoke bellows
        tags: light, takes
        seen: A pair of smoke bellows is coupled to a pot of feathers.
        hides: Lit and pumped, it fills a room with choking smoke for $<a turn>. Two can carry it.
        cache: in the pot of feathers
        prop: machine
  - text: Garrison chapel
    tags: dead-end
    also: Soldiers' shrine
    fittings: pews
    order: 9
    job: chaplain
    task: reading out the month's dead
    sense:
      - It smells of mutton-fat candles.
      - Knees have hollowed the front step.
      - The hymn board shows the same number three times.
    features:
      - text: sentry saint
        tags: figure
        seen: A sentry saint stands carved with her eyes worn away.
        hides: Soldiers rubbed her eyes to stay awake. Whoever does so needs no sleep tonight, and gets none tomorrow.
        cache: behind the saint's shield
        prop: statue
      - text: altar of drums
        tags: rings
        seen: An altar of drums is spread with a horse blanket.
        hides: A weapon left on it for $<a turn> can wound spirits until dawn, but cannot strike first.
        cache: in the lowest drum
        prop: altar
      - text: votive rail
        tags: hangs, sharp, takes
        seen: A votive rail is hung with arrowheads drawn from wounds.
        hides: Each arrowhead is tagged with a survivor's name. Worn, one turns the next arrow and splits. Only one works for each wearer.
        cache: behind the rail
        prop: rack
      - text: second shrine
        tags: hangs, light
        seen: A second shrine hides behind a curtain, to the enemy's god.
        hides: It was kept for prisoners, but the garrison prayed here too. Light a candle at it, and the next foe offers to talk before fighting.
        cache: under the shrine's cloth
        prop: candles
  - text: Last reserve
    tags: dead-end
    also: Sealed store
    fittings: crates
    order: 10
    job: quartermaster
    task: checking the seals
    sense:
      - The air is dry and sweet as a loft.
      - Lead seals wink on every side.
      - The threshold is worn, but not the floor beyond.
    features:
      - text: biscuit wall
        tags: writing, takes
        seen: A biscuit wall is stamped "Not until the utmost need".
        hides: The starving garrison never agreed that the need had come. Twenty days' food is sound, if soaked.
        cache: behind the top course of biscuit
        prop: crates
      - text: victory cask
        tags: holds
        seen: One victory cask lies in a cradle, garlanded.
        hides: The wine is sixty years old and perfect. A cup heals $<1d4/healing>, once a day. Six cups remain.
        cache: under the cask's cradle
        prop: barrels
      - text: flat box
        tags: holds, takes
        seen: A flat box is marked "Castellan only".
        hides: It holds a white flag, ironed. Held up, it stops any soldier's attack until the bearer stops talking or an ally strikes.
        cache: under the box
        prop: chest
      - text: seed cabinet
        tags: holds, takes
        seen: A seed cabinet is labelled "For afterwards".
        hides: Its wheat sprouts in a breath on any blood-soaked ground, and stands chest high for a day. There are three handfuls.
        cache: in the lowest drawer
        prop: shelves
  - text: Well chamber
    tags: dead-end, wet
    also: Deep well
    order: 5
    job: well keeper
    task: hauling up a bucket
    sense:
      - The overflow slides across the floor.
      - Cold breathes up from a long way down.
      - Every word is repeated, later and lower.
    features:
      - text: treadwheel
        tags: turns, noise
        seen: A treadwheel stands over the shaft, built for a donkey.
        hides: The inside is worn by hands and knees. Walking it lowers one person gently, or raises four.
        cache: in the wheel's hub
        prop: wheel
      - text: well cover
        tags: water, holds, noise
        seen: A well cover is bolted down, with a slot for the bucket.
        hides: It is dented from beneath. Knock, and a drowned soldier's ghost sends up the bucket, with his cap in it.
        cache: on a hook under the cover
        prop: well
      - text: taster's cup
        tags: water, writing, takes
        seen: A taster's cup is chained beside a rota.
        hides: It turns black at any poison, until rinsed. One blow cuts the chain.
        cache: behind the rota
        prop: font
      - text: still basin
        tags: water, shines, still
        seen: A still basin reflects stars, under all this rock.
        hides: Watch for $<a turn> to see the fortress from above, and whether anyone is on the road to it.
        cache: under the basin's rim
        prop: pool
  - text: Drowned sap
    tags: dead-end, wet
    also: Flooded casemate
    order: 8
    job: pump hand
    task: bailing with a helmet
    sense:
      - Brown water stirs against the walls.
      - Tidemarks are dated in chalk, each higher.
      - It smells of rust and rotten sacking.
    features:
      - text: sandbag dam
        tags: water, breaks
        seen: A sandbag dam bulges, and spurts at the seams.
        hides: Pull out one bag, and water surges through for a round. Everyone here must $<save/force> or fall.
        cache: in the dam's top row
        prop: sacks
      - text: sunken cannon
        tags: water, still
        seen: A sunken cannon shows only its muzzle.
        hides: Air is trapped in its breech. A swimmer with a reed can hide under water here for an hour.
        cache: down the muzzle
        prop: pipes
      - text: raft bed
        tags: seat, takes
        seen: A raft bed is moored by a post marked "Number 9 sentry".
        hides: The sentry was forbidden to leave his post when it flooded. The raft bears two, and has a dry tinderbox.
        cache: under the raft's pillow
        prop: bed
      - text: diving helm
        tags: holds, takes
        seen: A diving helm has been made from a kettle and a hose.
        hides: It works for $<thirty feet>, while a friend pumps. The glass has a handprint on the inside.
        cache: in the helm
        prop: pump
  - text: Orderly room
    tags: threshold
    also: Castellan's anteroom
    fittings: benches
    order: 10
    job: adjutant
    task: copying out yesterday's orders
    sense:
      - The brass here is still polished daily.
      - A strip of matting deadens every step.
      - It smells of ink watered to the last drop.
    features:
      - text: standing orders
        tags: writing, hangs
        seen: The standing orders hang in a frame, much amended.
        hides: Whatever is written on the last blank line, the garrison's guards obey once.
        cache: behind the frame
      - text: petitioners' bench
        tags: seat, writing
        seen: A petitioners' bench is worn into one deep hollow.
        hides: A leave request is tucked in the slats, to attend a birth. It was resubmitted for the child's wedding.
        cache: under the bench
        prop: benches
      - text: dress helmet
        tags: shines, takes
        seen: A dress helmet stands ready on a block.
        hides: At $<twenty feet>, in poor light, its wearer is taken for the castellan until they speak.
        cache: under the helmet
        prop: pedestal
      - text: speaking tubes
        tags: still, writing
        seen: A rank of speaking tubes is labelled with thirty posts.
        hides: Most are corked. Listen at an open one for $<a turn> to hear what is in any one neighbouring room.
        cache: in a corked tube
        prop: pipes
  - text: Inner gate
    tags: threshold
    also: Last redoubt
    order: 10
    job: gate warden
    task: laying out bolts in rows
    sense:
      - Every slit in the walls looks at this spot.
      - The floor slopes to a drain.
      - Nothing here has ever been used, and all of it is oiled.
    features:
      - text: spiked barricade
        tags: sharp, hurts
        seen: A spiked barricade stands on rollers.
        hides: Two people can run it across any one doorway. Climbing it costs $<1d6 damage/piercing>.
        cache: in the barricade's frame
        prop: timber
      - text: chalk circles
        tags: writing
        seen: Twelve chalk circles show where the last twelve will stand.
        hides: Each has a name, often changed. Whoever fights from inside a circle cannot be pushed, felled or frightened.
        cache: under the twelfth circle
        prop: circle
      - text: pitch cauldron
        tags: hangs, heat, light
        seen: A pitch cauldron hangs from a tipping bar.
        hides: It takes $<a turn> to heat. Tipped, it deals $<2d6 damage/fire> across $<ten feet>.
        cache: under the cold pitch
        prop: cauldron
      - text: farewell shelf
        tags: writing, sharp
        seen: A farewell shelf holds forty folded papers and a razor.
        hides: The papers are soldiers' wills; the razor was so that they would be found shaved. One will reads "My boots to whoever reads this."
        cache: behind the papers
        prop: shelves
  - text: Map room
    tags: threshold
    also: Council of war
    fittings: desks
    order: 10
    job: surveyor
    task: moving a pin
    sense:
      - Pinholes have turned the plaster to lace.
      - It smells of gum and cold pipe ash.
      - Chairs stand as if pushed back in anger.
    features:
      - text: sand table
        tags: still
        seen: A sand table models the pass and the fortress.
        hides: Tiny footprints cross it as the party watches. They show how many creatures are in the nearest occupied room.
        cache: under the sand
        prop: table
      - text: border map
        tags: writing, hangs
        seen: A border map has been repainted many times.
        hides: Scrape it, and every earlier border appears. All bend round this spot, as if neither side wanted it.
        cache: behind the map
        prop: paintings
      - text: relief marker
        tags: figure, noise
        seen: A relief marker of lead stands on a painted road.
        hides: It stands for the army that never came. Move it to the painted gate, and far bugles draw off the nearest guards for $<a turn>, once.
        cache: in the marker's box
        prop: table
      - text: voting helmet
        tags: holds
        seen: A voting helmet holds black and white beans.
        hides: A slip asks "Do we go home?" The vote is tied. Add a white bean for yes, and the nearest locked door opens.
        cache: in the helmet's lining
        prop: pedestal
  - text: Inner moat
    tags: threshold, wet
    also: Drawbridge pit
    order: 10
    job: bridge keeper
    task: tarring a chain
    sense:
      - Black water lies without a wrinkle.
      - The far wall was built to be looked up at.
      - Chains drip in the dark overhead.
    features:
      - text: drawbridge
        tags: breaks, noise
        seen: A short drawbridge is hauled upright against the wall.
        hides: One pin holds it up. Knock that out, and all within $<ten feet> $<save/dodge> or take $<2d6 damage/bludgeoning> as the bridge falls.
        cache: between the bridge's planks
        prop: winch
      - text: stepping stones
        tags: water, noise
        seen: A line of stepping stones lies just under the surface.
        hides: Every third one is a tethered cork. Treading on it means a loud fall.
        cache: under the first stone
        prop: boulders
      - text: oil spout
        tags: water, light
        seen: An oil spout drips rainbows on the water.
        hides: Opened and lit, it sets the water burning for three rounds. Anyone in it takes $<1d6 damage/fire> a round.
        cache: behind the spout
        prop: pipes
      - text: challenge horn
        tags: hangs, rings, noise
        seen: A challenge horn hangs on a post, for those who would enter.
        hides: Blow it, and the next foe who can talk must hear one speech before fighting. It works once.
        cache: in the horn's bell
        prop: pillar
  - text: Armoury
    tags: side
    also: Arms store
    fittings: rack
    order: 3
    job: armourer
    task: scouring mail in sand
    sense:
      - Oil and cold steel sharpen the air.
      - Empty pegs outnumber full ones.
      - Numbers are burnt into everything.
    features:
      - text: sword rack
        tags: sharp, shines, takes
        seen: A sword rack holds blades polished as thin as reeds.
        hides: Years of polishing have left the blades light and brittle. Each hits at $<+2>, and snaps on its first wound.
        cache: behind the rack
        prop: rack
      - text: scouring barrel
        tags: turns, holds, noise
        seen: A scouring barrel hangs on a crank, full of sand and mail.
        hides: Turned, it sounds exactly like a column on the march. One shirt inside is sound.
        cache: in the barrel's sand
        prop: barrels
      - text: breastplate
        tags: figure, writing, takes
        seen: A breastplate has one hole and five owners' names.
        hides: All five were hit in the same place. A new wearer knows to guard it, and turns one hit aside. Then the plate splits.
        cache: inside the breastplate
        prop: statue
      - text: locked cabinet
        tags: holds, sharp, takes
        seen: A locked cabinet is marked "For use on our own".
        hides: It holds six silvered bolts, and a drill sheet for shooting comrades who rise from the dead. A crowbar opens it.
        cache: in the cabinet's base
        prop: chest
  - text: Bakehouse
    tags: side
    also: Garrison kitchen
    fittings: sacks
    order: 5
    job: baker
    task: sifting sawdust into flour
    sense:
      - Warmth lingers low in the bricks.
      - It smells of acorns, scorched.
      - Not one crumb lies anywhere.
    features:
      - text: great oven
        tags: heat, holds, still
        seen: A great oven has been bricked down to the size of a hatbox.
        hides: The disused part is warm, and hides four people. The loose bricks are on the left.
        cache: behind the oven's loose bricks
        prop: oven
      - text: recipe wall
        tags: writing
        seen: A recipe wall lists what may be put in bread.
        hides: The list runs from barley down to bark and candle ends. The last line, "Our dead", has been struck out by the chaplain.
        cache: behind the scrubbed stone
      - text: leaven crock
        tags: holds, takes
        seen: A leaven crock is wrapped in an officer's coat.
        hides: The leaven is older than the fortress. A smear on a wound heals $<1d4/healing> overnight. There is enough for five.
        cache: under the crock
        prop: jars
      - text: rat larder
        tags: hangs, writing
        seen: A rat larder hangs in neat rows, each tail ticketed.
        hides: The tickets say where each was caught. Those from deepest down have no eyes, and too many teeth.
        cache: behind the last row
        prop: rack
  - text: Infirmary
    tags: side
    also: Sick bay
    fittings: bunks
    order: 9
    job: surgeon
    task: boiling old bandages
    sense:
      - Vinegar does not quite cover the smell of wounds.
      - The beds nearest the door are the most worn.
      - A cough seems to wait in the air.
    features:
      - text: wheeled cot
        tags: seat, sharp
        seen: A wheeled cot has a crossbow clamped to its rail.
        hides: The sick stood their watches lying down. The crossbow is loaded, and still works.
        cache: under the cot's mattress
        prop: bed
      - text: medicine chest
        tags: holds, takes
        seen: A medicine chest is full of well-labelled bottles.
        hides: All hold coloured water. Given by someone who lies kindly, a dose heals $<1d4/healing>, once for each patient.
        cache: under the bottles
        prop: chest
      - text: cutting table
        tags: seat, sharp, takes
        seen: A cutting table has a leather strap, bitten through.
        hides: Whoever bites the strap feels no pain for $<a turn>. Keep their wounds secret from the player until then.
        cache: in the table's drain
        prop: slab
      - text: limb rack
        tags: hangs, takes
        seen: A limb rack holds wooden legs, numbered for reissue.
        hides: One leg taps by itself a round before any wandering monster arrives. It can be carried.
        cache: in a hollow leg
        prop: rack
  - text: Dummy shop
    tags: side
    also: Straw company's room
    fittings: statues
    order: 7
    job: dummy maker
    task: painting a face
    sense:
      - Chaff tickles the throat.
      - It is hard not to feel outnumbered.
      - Glue and wet paint scent the air.
    features:
      - text: straw sentries
        tags: figure, still
        seen: A file of straw sentries waits to be carried to the walls.
        hides: Each has a dead soldier's face and name. Anyone who stands still among them is overlooked.
        cache: inside the third sentry
        prop: statues
      - text: walking frame
        tags: figure, takes
        seen: A walking frame joins six dummies to one harness.
        hides: In poor light its wearer seems a patrol of seven. It draws the first six missiles.
        cache: in the last dummy's pack
        prop: rack
      - text: face book
        tags: writing
        seen: A face book holds a sketch of everyone who served.
        hides: The last pages show the party, very like, in helmets.
        cache: in the book's back board
        prop: lectern
      - text: mending heap
        tags: figure, sharp, takes
        seen: A mending heap of dummies bristles with arrows.
        hides: The arrows are the garrison's own pattern, and went in from behind. A dozen are sound.
        cache: under the heap
        prop: straw
  - text: Clothing store
    tags: side
    also: Tailor's casemate
    fittings: clothes
    order: 3
    job: tailor
    task: turning a collar
    sense:
      - Wool grease and moth herbs fill the nose.
      - Threads of one faded red cling to everything.
      - Chalk lines cross the bench like a campaign.
    features:
      - text: reissued tunics
        tags: hangs, takes
        seen: A rail of reissued tunics runs from large to very small.
        hides: Each is darned over somebody's wound. Wearers pass as garrison, and feel the old wound ache a round before an ambush.
        cache: in the smallest tunic
        prop: clothes
      - text: treadle wheel
        tags: turns, takes
        seen: A treadle wheel unpicks old flags for thread.
        hides: One spool holds gold thread, worth $<15 gp>. A wound sewn with it heals into the name of a battle.
        cache: inside a spool
        prop: loom
      - text: two-sided coat
        tags: figure, takes
        seen: A two-sided coat hangs on a tailor's form.
        hides: It is the garrison's uniform on one side, and the enemy's on the other. Turning it takes a round.
        cache: in the form's neck
        prop: statue
      - text: measuring post
        tags: writing
        seen: A measuring post has two columns of figures for each recruit.
        hides: One column is for the uniform. The other is for the coffin.
        cache: under the post's foot
        prop: pillar
  - text: Married quarters
    tags: side
    also: Family casemate
    fittings: bunks
    order: 6
    job: soldier's wife
    task: hanging a blanket for a wall
    sense:
      - Blankets on strings make a little street.
      - It smells of soap and smoke.
      - Somebody has tried to make it nice.
    features:
      - text: shield cradle
        tags: hangs, noise
        seen: A shield cradle hangs from two sword belts.
        hides: Rocked, it creaks a tune. Any beast that hears it is calm until it stops.
        cache: under the cradle's fleece
        prop: cradle
      - text: doorpost
        tags: writing
        seen: A doorpost is notched with children's heights.
        hides: Each column stops when the child was tall enough to hold a pike, and ends in a regimental number.
        cache: behind the doorpost
      - text: school slate
        tags: writing
        seen: A school slate shows a child's drawing of the fortress.
        hides: The drawing shows a graveyard under the fortress. The people in the graves are waving, and one is labelled "Papa".
        cache: behind the slate
        prop: desk
      - text: wedding dress
        tags: hangs, writing, takes
        seen: A wedding dress of bandage linen hangs in a bag.
        hides: Nine brides have signed the hem. No soldier of the garrison will strike its wearer first.
        cache: in the dress bag
        prop: clothes
  - text: Pigeon loft
    tags: side
    also: Dispatch cote
    fittings: cages
    order: 8
    job: pigeon keeper
    task: tying a message to a leg
    sense:
      - Down drifts in a thread of cold air.
      - Lime stings the eyes.
      - Somewhere a wing settles.
    features:
      - text: nest boxes
        tags: holds, writing, takes
        seen: Sixty nest boxes are chalked with dates of sending.
        hides: One old pigeon remains. Loosed, it flies to the way out, waiting at each turning.
        cache: in the topmost box
        prop: niches
      - text: copy book
        tags: writing
        seen: A copy book records each message sent.
        hides: The messages shorten over the years. The last fifty say only "Are you there?"
        cache: under the copy book
        prop: lectern
      - text: return bell
        tags: rings, hangs, noise
        seen: A return bell hangs by a flap in the air shaft.
        hides: A dead bird is wedged behind it. Its message reads "We have no record of such a fort."
        cache: up the air shaft
        prop: bell
      - text: hawk's perch
        tags: hangs
        seen: A hawk's perch is hung with a hood and thirty message rings.
        hides: "The rings come from the garrison's own pigeons: somebody used a hawk to stop word getting out. An officer's glove lies beneath."
        cache: inside the glove
        prop: rack
  - text: Kennels
    tags: side
    also: Dog watch
    fittings: straw
    order: 8
    job: dog handler
    task: combing out a coat
    sense:
      - It smells of dog, and the smell is a comfort.
      - Claws have grooved the floor towards the door.
      - Coarse hair lines every crack.
    features:
      - text: named kennels
        tags: holds, writing, noise
        seen: A row of named kennels gives each dog's rank.
        hides: The dogs drew soldiers' rations. Call "Corporal Tansy", and any hound here sits for a round.
        cache: at the back of a kennel
        prop: cages
      - text: spiked collar
        tags: sharp, hangs, takes
        seen: A spiked collar hangs with a message tube attached.
        hides: Worn, it deals $<1d4 damage/piercing> to whatever goes for the throat.
        cache: in the message tube
        prop: chains
      - text: padded suit
        tags: figure, takes
        seen: A padded suit slumps in a corner, much bitten.
        hides: It halves the harm from teeth, and halves speed. One bite mark is a yard across.
        cache: down the suit's leg
        prop: clothes
      - text: scent box
        tags: holds, writing, takes
        seen: A scent box holds rags in labelled jars.
        hides: There is a rag for each soldier, in case they ran. Given one, any hound can trace its owner.
        cache: among the jars
        prop: jars
  - text: Forge
    tags: side
    also: Farrier's shop
    fittings: tools
    order: 7
    job: smith
    task: straightening old nails
    sense:
      - Scale crunches underfoot.
      - The air tastes of burnt hoof.
      - Hinges are missing from everything.
    features:
      - text: small forge
        tags: heat, light
        seen: A small forge has been built inside a great one.
        hides: There is charcoal for one heat. It mends one weapon, or frees one prisoner from irons.
        cache: under the charcoal
        prop: forge
      - text: anvil
        tags: rings, noise
        seen: An anvil is worn as hollow as a saddle.
        hides: Struck hard, it makes all drawn steel within $<sixty feet> ring, and so betrays any ambush.
        cache: under the anvil's stump
        prop: anvil
      - text: caltrop bin
        tags: sharp, holds, takes, hurts
        seen: A caltrop bin is filled with twisted forks.
        hides: A bagful covers $<ten feet>. Runners must $<save/dodge> or limp at half speed for $<a turn>.
        cache: at the bottom of the bin
        prop: crates
      - text: hidden plough
        tags: sharp, takes
        seen: A hidden plough stands under sacking, beaten out of swords.
        hides: It is nearly done; the soldiers meant to farm together. Its cutting blade comes off, and serves as a heavy axe.
        cache: under the ploughshare
        prop: tools
  - text: Court-martial room
    tags: side
    also: Provost's court
    fittings: benches
    order: 9
    job: judge advocate
    task: reading out a charge
    sense:
      - The room seems to be waiting for an answer.
      - Green baize has faded to grey.
      - One patch of floor is scuffed by shifting feet.
    features:
      - text: verdict sword
        tags: sharp
        seen: A verdict sword lies across a baize table.
        hides: Spun, it stops with its point to whoever here has most lately lied.
        cache: under the baize
        prop: table
      - text: prisoner's rail
        seen: A prisoner's rail is worn pale in two places.
        hides: Whoever grips it must $<save/resist> or answer the next question truly.
        cache: in the rail's post
        prop: benches
      - text: sentence book
        tags: writing
        seen: A sentence book condemns every soldier in the garrison to death.
        hides: Each sentence is put off "until a replacement arrives". The judge has condemned himself too.
        cache: in the book's slipcase
        prop: lectern
      - text: straw jar
        tags: holds
        seen: A straw jar holds ten straws for drawing lots.
        hides: All ten are short. The officer always drew first, so that the lot never fell on his men.
        cache: under the jar
        prop: jars
  - text: Drum room
    tags: side
    also: Band store
    fittings: shelves
    order: 4
    job: drummer
    task: tightening a drumhead
    sense:
      - Loose snares buzz at every word.
      - It smells of chalk and calfskin.
      - The walls are padded with old mattresses.
    features:
      - text: great drum
        tags: rings, hangs, noise
        seen: A great drum is slung in a frame.
        hides: A steady beat lets all who hear it march an extra hour. It also brings a check for wandering monsters.
        cache: inside the great drum
        prop: barrels
      - text: chart of calls
        tags: writing, noise
        seen: A chart of calls gives the notes for Rise, Charge and Retire.
        hides: Any soldier who hears one played must $<save/resist> or obey for a round. The call for Dismiss has been torn off.
        cache: behind the chart
      - text: dented bugle
        tags: rings, noise, takes
        seen: A dented bugle has a rag stuffed in its bell.
        hides: Unstopped, it finishes the alarm that its last owner began. It takes a round, and is very loud.
        cache: behind the rag
        prop: rack
      - text: clattering engine
        tags: turns, noise
        seen: A clattering engine of boots and mallets has one handle.
        hides: Cranked, it sounds like three hundred soldiers going to bed. Foes in earshot $<check morale>, once.
        cache: in one of the engine's boots
        prop: machine
  - text: Beacon room
    tags: side
    also: Signal shaft
    order: 8
    job: signaller
    task: polishing a reflector
    sense:
      - A shaft climbs to one grain of sky.
      - Resin and dry furze scent the air.
      - Soot falls, a flake at a time.
    features:
      - text: beacon basket
        tags: hangs, light
        seen: A beacon basket hangs ready to be hoisted.
        hides: Lit and raised, it is meant to call for help. After an hour, the only answering fire shows on the enemy's side of the border.
        cache: under the kindling
        prop: brazier
      - text: periscope
        tags: shines, still
        seen: A periscope of tin and mirrors runs up the wall.
        hides: It shows the next three forts along the ridge. All are roofless, with trees growing inside.
        cache: behind the lowest mirror
        prop: pipes
      - text: powder tray
        tags: light, takes
        seen: A powder tray has scoops of red, green and white.
        hides: These are signal powders, one scoop of each. Thrown on a flame, red calls guards, green sends them away, and white blinds onlookers for a round.
        cache: under the white powder
        prop: jars
      - text: signal log
        tags: writing
        seen: A signal log records a nightly "All's well" from the next fort.
        hides: A pencil note says "Went there. Empty for years. Do not tell the men."
        cache: under the log
        prop: desk
  - text: Cellar garden
    tags: side
    also: Mushroom casemate
    fittings: fungus
    order: 5
    job: gardener
    task: pricking out seedlings
    sense:
      - It smells of earth, and almost of spring.
      - Everything that grows here is white.
      - Pale threads have crossed the path.
    features:
      - text: helmet pots
        tags: still
        seen: Rows of helmet pots sprout blanched rhubarb.
        hides: There are four hundred, all numbered. The stalks creak as they grow, and stop when anything comes near.
        cache: in an unplanted helmet
        prop: plants
      - text: mushroom bed
        tags: takes
        seen: A mushroom bed is edged with a gun carriage.
        hides: It yields six meals. Those who eat see in the dark for an hour, and cannot bear a torch.
        cache: under the bed's dung
        prop: fungus
      - text: apple tree
        tags: shines, takes
        seen: An apple tree, knee high, stands under a chain of mirrors.
        hides: It has one apple, and a rota for looking at it. The apple heals all the wounds of whoever eats it.
        cache: among the tree's roots
        prop: plants
      - text: box of soil
        tags: holds, takes
        seen: A box of soil is labelled with the name of a far-off parish.
        hides: A pinch went into each soldier's grave. An undead creature sprinkled with it must $<save/resist> or lie down for good. Two pinches remain.
        cache: under the soil
        prop: chest
  - text: Stables
    tags: side
    when: not small
    also: Cavalry vault
    fittings: straw
    order: 4
    job: groom
    task: brushing the last horse
    sense:
      - The smell of horse has outlasted the horses.
      - Mangers have been gnawed to the bolts.
      - Straw whispers in the empty stalls.
    features:
      - text: stall plates
        tags: writing
        seen: Sixty stall plates each bear a name and a date.
        hides: The dates, a week apart in one winter, show when each horse was eaten. Under each is written "Thank you".
        cache: behind a stall plate
      - text: wooden charger
        tags: seat
        seen: A wooden charger wears a fine saddle.
        hides: The troopers drilled on it after the horses were eaten. It runs on castors; pushed by two, its rider counts as charging on horseback.
        cache: under the saddle
        prop: statue
      - text: courier's saddle
        tags: hangs, holds, takes
        seen: A courier's saddle hangs packed, and ready to go.
        hides: The bags hold a map to the capital and three days' oats. A horse that wears it never tires on the way to fetch help.
        cache: in the saddlebag
        prop: rack
      - text: chaff cutter
        tags: turns, sharp, hurts
        seen: A chaff cutter has a great bladed wheel.
        hides: It will shear a chain or a lock's hasp. Whoever holds the work must $<save/dodge easy> or take $<1d4 damage/slashing>.
        cache: in the cutter's trough
        prop: wheel
  - text: Windlass room
    tags: side
    when: not small
    also: Portcullis loft
    fittings: chains
    order: 1
    job: winch hand
    task: greasing a pawl
    sense:
      - Black grease coats every handhold.
      - Tons of iron hang somewhere close.
      - The floor hums with strain.
    features:
      - text: great windlass
        tags: turns, noise
        seen: A great windlass has twelve bars, and only two are worn.
        hides: Added pulleys let two people work it. In $<a turn> its chain can lift or drag anything in this room.
        cache: in a bar socket
        prop: winch
      - text: counterweight
        tags: hangs, writing, breaks
        seen: A counterweight is made of gravestones, chained together.
        hides: The stones come from the garrison's graveyard. Cut loose, they deal $<3d6 damage/bludgeoning> to whatever is beneath.
        cache: between two gravestones
        prop: gravestones
        thing: the counterweight of gravestones
      - text: release maul
        tags: hangs, takes
        seen: A release maul hangs under the words "Drop the gate, whoever is outside".
        hides: It was used once, with a patrol still out. It serves as a war hammer, but its carrier hears fists on iron at night.
        cache: behind the maul
        prop: tools
      - text: spare portcullis
        tags: sharp, takes
        seen: A spare portcullis leans against the wall.
        hides: It is painted wood, and one person can carry it. Set in a doorway, it fools any creature that does not touch it.
        cache: behind the spare portcullis
        prop: grate
  - text: Wash-house
    tags: side, wet
    also: Garrison laundry
    fittings: vats
    order: 6
    job: laundress
    task: wringing out a shirt
    sense:
      - Lye nips at the eyes.
      - Grey suds turn slowly on the water.
      - Wet cloth slaps somewhere, and again.
    features:
      - text: wet shirts
        tags: hangs
        seen: Lines of wet shirts hang in hundreds.
        hides: They were aired on the walls, for spies to count. Among them, sight ends at $<five feet>.
        cache: in a knotted sleeve
        prop: clothes
      - text: box mangle
        tags: turns, hurts
        seen: A box mangle is weighted with cannon shot.
        hides: It flattens anything fed to it, armour included. A trapped hand takes $<1d6 damage/bludgeoning>.
        cache: among the mangle's shot
        prop: press
      - text: soaking tub
        tags: water, holds
        seen: A soaking tub holds one shirt that will not come clean.
        hides: The bloodstain moves about the shirt. It settles where whoever lifts the shirt will next be wounded.
        cache: under the tub
        prop: vat
      - text: lye crock
        tags: holds, takes, hurts
        seen: A lye crock stands on a high shelf.
        hides: Thrown, it deals $<1d6 damage/acid>. Poured out, it makes a step too slick to stand on for $<a turn>.
        cache: behind the crock
        prop: jars
  - text: Sluice room
    tags: side, wet
    also: Latrine outfall
    order: 7
    job: sluice hand
    task: clearing a grating
    sense:
      - The stink has worn down to something earthy.
      - Water mutters under the walls.
      - White crust furs the stone.
    features:
      - text: sluice wheel
        tags: turns, water, noise
        seen: A sluice wheel is chained, and marked "Ditch".
        hides: Turned, it drains this room in $<a turn>. The water is back in an hour.
        cache: behind the wheel's hub
        prop: wheel
      - text: outfall grating
        tags: water, takes
        seen: An outfall grating has one bar sawn through and stuck back with bread.
        hides: The whole garrison knew of this escape, and nobody took it. Behind it hangs a bundle of farm clothes, in a pipe now choked.
        cache: in the bundle behind the grating
        prop: grate
      - text: long seat
        tags: seat, writing, still
        seen: A long seat has twenty holes, and writing above each.
        hides: The writing is soldiers' gossip and warnings. $<A turn>'s reading reveals where the nearest trap is.
        cache: under the seat
        prop: benches
      - text: nitre bed
        tags: light, takes
        seen: A nitre bed glitters on a ledge, with a scraper.
        hides: A handful makes a torch roar white for three rounds. Things that hate light $<check morale>.
        cache: under the crust
        prop: crystals
