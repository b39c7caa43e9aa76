# The sanctum's kinds of room, with their first impressions and features.
rooms:
  - text: Night porch
    also: Door of the bereaved
    tags: entrance
    fittings: benches
    order: 0
    job: doorkeeper
    task: warming a blanket
    sense:
      - It smells of wet wool and barley broth.
      - The wind drops at the sill, as if hushed.
      - Painted over the way in is "You have carried it far enough".
    features:
      - text: padded knocker
        tags: hangs
        seen: A padded knocker hangs low, for callers on their knees.
        hides: Knock, and a kind voice asks "Who was it?" Answer truly, and you sleep well tonight.
        cache: behind the knocker's plate
      - text: blanket press
        tags: holds, takes
        seen: A blanket press holds grey blankets, still warm.
        hides: A wearer feels no cold, and must $<save/resist easy> to walk towards an exit.
        cache: under the lowest blanket
        prop: chest
      - text: boot rack
        tags: takes
        seen: A boot rack holds sixty pairs, all pointing inwards.
        hides: Put a pair on and they walk you to their owner's old front door.
        cache: in the toe of a farmer's boot
        prop: rack
      - text: dog's bed
        tags: seat, takes
        seen: A dog's bed of sacking lies pressed against the inner wall.
        hides: A collar lies in it, tagged "Wait". Carried, the collar tugs towards the dog's owner, a guest who gave up his face.
        cache: beneath the sacking
        prop: straw
  - text: Carriage hall
    also: Setting-down place
    tags: entrance
    order: 0
    job: ostler
    task: unbuckling a trunk
    sense:
      - The ruts going in are deeper than those going out.
      - Old straw and funeral lilies sour the air.
      - Luggage labels skitter in the draught.
    features:
      - text: grey carriage
        tags: seat, holds
        seen: A grey carriage stands with its step down.
        hides: It has no inside handles. Under the cushion is a list of the town's sick, with likely dates.
        cache: in the carriage's boot
        prop: cart
      - text: condolence cards
        tags: writing, still
        seen: Trays of condolence cards are sorted by street.
        hides: Some are for deaths that have not happened. One is addressed to a character's mother.
        cache: under the trays
        prop: table
      - text: trunk hoist
        tags: turns, hangs, noise
        seen: A trunk hoist dangles its hook over the paving.
        hides: It lifts a person $<twenty feet>, with a shriek of gears.
        cache: in the hoist's housing
        prop: winch
      - text: stone porter
        tags: figure
        seen: A stone porter stoops, offering its back.
        hides: Any load set on it is gripped fast, until the owner says "I still want it".
        cache: between the porter's feet
        prop: statue
  - text: Kinsfolk's parlour
    also: Enquiry room
    tags: entrance
    fittings: benches
    order: 0
    job: answerer
    task: copying out a refusal
    sense:
      - The floor is worn in one short line, by pacing.
      - Cheap posies have dried where they were dropped.
      - It smells of long waits in damp clothes.
    features:
      - text: visiting grille
        tags: noise
        seen: A visiting grille is bent where fingers have pulled at it.
        hides: Call a guest's name through it, and far off a stool falls as somebody jumps up. Nobody comes.
        cache: below the grille's sill
        prop: grate
      - text: turning hatch
        tags: holds
        seen: A turning hatch takes parcels through the wall.
        hides: It tips the parcels into a bin, undelivered. Two years of knitting lie there, and a cake with a file in it.
        cache: at the bottom of the hatch's bin
      - text: likenesses
        tags: writing, still
        seen: Pinned likenesses cover a board, each marked "Have you seen".
        hides: They show missing kin who came here as guests. Eleven offer $<10 gp> for news.
        cache: behind the oldest likeness
        prop: paintings
      - text: printed replies
        tags: sharp, writing, takes
        seen: A spike holds printed replies, reading "Nobody of that name is here".
        hides: The House takes its guests' names, so this is true. Write a name on a reply, and no spell finds that person for a day.
        cache: under the spike's base
        prop: desk
  - text: Foot-washing room
    also: Room of first kindness
    tags: entrance
    fittings: benches
    order: 1
    job: foot-washer
    task: wringing out a cloth
    sense:
      - Lavender hangs thick enough to taste.
      - Muddy prints come in, and clean ones go on.
      - Shoulders loosen here, unasked.
    features:
      - text: copper basin
        tags: water
        seen: A copper basin of milky water stands before a low chair.
        hides: Washed feet stop aching and leave no tracks. They also forget the way home, until dawn.
        cache: under the basin
        prop: font
      - text: grey slippers
        tags: takes
        seen: Grey slippers wait in every size, down to the very small.
        hides: They make no sound, but fall off anyone who runs.
        cache: in the smallest slipper
        prop: shelves
      - text: mural
        tags: figure, writing
        seen: A mural shows a traveller on four steps, fainter on each.
        hides: The steps read Goods, Name, Face, Voice, which guests give up in that order. On a fifth step, nobody is left.
        cache: behind the mural's top step
        prop: paintings
      - text: handrail
        tags: sharp, hurts
        seen: A rope handrail starts here, plaited like a girl's hair.
        hides: Stroked inwards it is silk. Stroked outwards it is barbed, for $<1 damage/piercing>.
        cache: in the rail's end knot
  - text: Telling hall
    also: Circle of sorrows
    tags: hub
    fittings: benches
    order: 2
    job: listener
    task: setting chairs in a ring
    sense:
      - The air is damp, and faintly salt.
      - The vault makes a whisper sound like a confession.
      - Balled handkerchiefs lie along the walls.
    features:
      - text: ring of chairs
        tags: seat, still
        seen: A ring of chairs faces one low stool.
        hides: Tell a true loss from the stool and heal $<1d6/healing>, once. Everything in the House then knows it.
        cache: under the stool
        prop: chair
      - text: speaking stone
        tags: takes, noise
        seen: An egg-sized speaking stone is worn with finger grooves.
        hides: Its holder cannot be interrupted, or stop talking until someone takes it.
        cache: under the stone's cushion
        prop: pedestal
      - text: pierced screen
        tags: writing, still
        seen: A pierced screen hides a clerk's desk.
        hides: A clerk eavesdropped on mourners from here. The notes have two columns, "What they miss" and "What they own".
        cache: in the clerk's desk
        prop: desk
      - text: sand glass
        seen: A sand glass as tall as a child swings on a pivot.
        hides: The sand runs only while someone nearby weeps, or wants to. It starts as the party comes near.
        cache: in the glass's stand
  - text: Guests' refectory
    also: Broth hall
    tags: hub
    fittings: benches
    order: 2
    job: server
    task: ladling out broth
    sense:
      - The smell of barley has soaked into the stone.
      - Every bench is polished by leaning shoulders.
      - A spoon rocks somewhere, and settles.
    features:
      - text: long table
        tags: seat
        seen: A long table is laid with two bowls to each seat.
        hides: The second bowl is for each guest's dead. These get smaller along the table, as guests learn to forget.
        cache: on a ledge under the table
        prop: table
      - text: reader's desk
        tags: writing, still
        seen: A reader's desk holds the Book of Worse Losses.
        hides: Whoever reads the book for $<a turn> feels neither fear nor pity until dawn.
        cache: inside the desk
        prop: lectern
      - text: supper gong
        tags: rings, hangs, noise
        seen: A supper gong hangs in a felt jacket.
        hides: Struck bare, it brings all robed things within earshot to sit down for three rounds.
        cache: inside the gong's jacket
        prop: bell
      - text: bread crock
        tags: holds, takes
        seen: A bread crock holds grey loaves that have not staled.
        hides: Each loaf feeds one person for a day, and takes away the memory of a favourite meal.
        cache: under the loaves
        prop: urns
  - text: Hall of Unburdening
    also: Hall of the first mercy
    tags: hub
    fittings: crates
    order: 3
    job: receiver of goods
    task: ticketing a cradle
    sense:
      - Camphor fights the smells of a hundred different homes.
      - Pack straps bite harder with every step.
      - Clocks tick under dust sheets, all at odds.
    features:
      - text: heaped furniture
        tags: breaks, noise
        seen: Heaped furniture reaches the vault, every piece ticketed.
        hides: Pull out one chair and it all falls. Those near $<save/dodge> or take $<$damage/bludgeoning>.
        cache: in a dresser drawer
        prop: heap
      - text: great balance
        tags: seat, hangs, still
        seen: A great balance has a seat in one pan.
        hides: The sitter outweighs any load until they put down the thing that they would miss most.
        cache: beneath the empty pan
        prop: scales
      - text: house keys
        tags: hangs, rings, takes
        seen: Hundreds of house keys hang from a hoop, labelled by street.
        hides: They open guests' empty homes in $town. One label says "Baby asleep upstairs", in a shaking hand.
        cache: among the keys
        prop: chains
      - text: ring shears
        tags: sharp, hurts
        seen: A pair of ring shears is chained to a block.
        hides: They cut any band, fetter or cursed ring, and a little of the wearer, for $<1d4 damage/slashing>.
        cache: under the block
        prop: anvil
  - text: Grey dormitory
    also: Hall of sleepers
    tags: hub
    fittings: bunks
    order: 4
    job: night sitter
    task: tucking in a blanket
    sense:
      - It smells of soap and cold pillows.
      - Every bed is exactly like the last.
      - The quiet is that of people pretending to sleep.
    features:
      - text: double bed
        tags: seat, figure, still
        seen: A double bed has a sand-filled figure on one side.
        hides: The figure grows warm, and breathes. Whoever sleeps beside it heals double, but must $<save/resist> or stay until dragged out.
        cache: inside the sand figure
        prop: bed
      - text: scratched slats
        tags: writing, still
        seen: One bunk's scratched slats repeat a single name.
        hides: The name is Annis Reed, spelt worse in each row. Said aloud, it halts the next faceless thing met, for a round.
        cache: above the slats
        prop: bunks
      - text: night light
        tags: light
        seen: A night light stands in a dish, behind a pierced shade.
        hides: Lit, it throws on the wall the shadow of whoever each watcher last dreamed of.
        cache: under the dish
        prop: lamp
      - text: sleepwalkers' cords
        tags: hangs, rings, noise
        seen: Sleepwalkers' cords run from every bed to a row of bells.
        hides: They cross the floor at waist height. Anyone who does not crawl under rings the bells; check for wandering monsters.
        cache: behind the row of bells
        prop: bell
  - text: Hall of Unnaming
    also: Hall of the second mercy
    tags: hub
    fittings: pews
    order: 5
    job: unnamer
    task: scraping a parchment
    sense:
      - Companions' names take a moment to come.
      - Pumice dust greys every ledge.
      - Echoes come back with the names left out.
    features:
      - text: black slate
        tags: writing
        seen: A black slate fills one wall. A sponge hangs beside it.
        hides: Chalk your name and wipe it off. Until dawn no curse can find you, and no friend can call you.
        cache: behind the sponge's bracket
        prop: slab
      - text: tin numbers
        tags: holds, takes
        seen: A barrel of tin numbers stands open, each on a cord.
        hides: Wearers pass as guests. They must $<save/resist> to disobey any order that starts with their number.
        cache: deep among the numbers
        prop: barrels
      - text: naming gowns
        tags: hangs, heat, light
        seen: Babies' naming gowns hang over a brazier, ready for burning.
        hides: Each holds a guest's name. Burn one, and far off a grown voice stops in the middle of a word.
        cache: in the brazier's ash pan
        prop: brazier
      - text: calling post
        tags: still
        seen: A calling post has a chin rest and two handgrips.
        hides: Guests gripped it while their kin called to them, and learned not to turn. No song or summons can move whoever holds on.
        cache: in the post's socket
        prop: pillar
  - text: Gallery of faces
    also: Hall of those relieved
    tags: hub
    fittings: niches
    order: 7
    job: face-keeper
    task: oiling a pair of eyelids
    sense:
      - It smells of beeswax and clean skin.
      - There is a soft sound, as of many people blinking.
      - The back of the neck prickles from every side.
    features:
      - text: rows of faces
        tags: hangs, figure, takes
        seen: Rows of faces hang on pegs, warm and asleep.
        hides: One sticks to a bare face for an hour, as a perfect disguise. It weeps the whole time.
        cache: behind a freckled face
        prop: rack
      - text: waking face
        tags: figure, still
        seen: One waking face follows the party with its eyes.
        hides: It blinks once for yes. It has seen all who passed this month, and wants to be carried outdoors.
        cache: behind the waking face
      - text: rolling ladder
        tags: noise
        seen: A rolling ladder runs on a rail round the walls.
        hides: One shove carries a rider across the room. Every face that it passes gasps.
        cache: on top of the rail
        prop: ladder
      - text: drip tray
        tags: water
        seen: A drip tray runs below the pegs, brimming with tears.
        hides: Tears from it, dabbed on the eyes, show for $<a turn> who is wearing a face not their own.
        cache: at the tray's outlet
        prop: trough
  - text: Choir of jugs
    also: Hall of the fourth mercy
    tags: hub
    fittings: urns
    order: 9
    job: voice-keeper
    task: waxing a stopper
    sense:
      - A hum comes up through the teeth.
      - The throat tightens, as before tears.
      - Something close by draws breath, and holds it.
    features:
      - text: stoppered jugs
        tags: holds, breaks, noise
        seen: Tiers of stoppered jugs are ranked from bass to treble.
        hides: Each holds a voice taken from a guest. Drink one, and speak with it until you sleep. Smash one, and the voice flies home, screaming.
        cache: behind the trebles
        prop: jars
      - text: jug organ
        tags: turns, rings, noise
        seen: A jug organ has a treadle and forty keys.
        hides: Its pipes are jugs of guests' voices, and each key says one word. With $<a turn> of practice, a player can make sentences.
        cache: under the keyboard
        prop: organ
      - text: cracked jug
        tags: still
        seen: A cracked jug whispers on a shelf by itself.
        hides: It holds the voice of a midwife, who knows the parents of everyone born in $town. After nine answers, the voice has leaked away.
        cache: under the cracked jug
        prop: shelves
      - text: conductor's wand
        tags: takes
        seen: A conductor's wand of bone lies across a stand.
        hides: Brought down sharply, it stops every voice in the room for a round. It snaps on the third use.
        cache: inside the stand
        prop: lectern
  - text: Walk of the Eased
    also: Last cloister
    tags: hub
    fittings: statues
    order: 10
    job: shepherd of the eased
    task: turning a walker at the wall
    sense:
      - A circular track is worn ankle deep in the floor.
      - Nothing here smells of anything.
      - It is hard to remember what the hurry was.
    features:
      - text: standing robes
        tags: figure
        seen: Nine standing robes keep the shapes of their wearers.
        hides: They are empty and warm, all that remains of nine guests. Give one a name, a face and a voice, and its wearer returns, asking the year.
        cache: under a robe's hem
        prop: statues
      - text: worn track
        seen: A worn track circles a post, passing nothing.
        hides: Each lap ends one fear or charm, and takes a year of memories. After each, $<save/resist easy> or walk another, unless pulled off.
        cache: at the foot of the post
        prop: circle
      - text: feeding spouts
        tags: water, writing
        seen: A row of feeding spouts juts out at head height.
        hides: Voiceless guests have chewed each spout into the shape of a letter. Together they spell STILL HERE.
        cache: inside the last spout
        prop: pipes
      - text: herding crook
        tags: takes
        seen: A padded herding crook leans in a bracket.
        hides: Any faceless guest goes meekly where it steers. The padding hides an iron core, so it serves as a staff.
        cache: behind the bracket
  - text: Court of tears
    also: Weeping court
    tags: hub, wet
    fittings: statues
    order: 2
    job: tear-gatherer
    task: rinsing a tear glass
    sense:
      - The water is salt, and warm as a cheek.
      - Drips fall with a catch, like sobbing.
      - A white crust marks every year's high water.
    features:
      - text: veiled fountain
        tags: water, figure
        seen: A veiled fountain runs from under its stone hood.
        hides: Lift the hood, and it has your face as it was on your worst day. The flow stops until you look away.
        cache: under the hood
        prop: fountain
      - text: paper boats
        tags: writing, still
        seen: Paper boats drift about, each a letter to the dead.
        hides: One holds a loving reply from a dead wife. It is forged, on the back of the House's laundry list.
        cache: aboard the largest boat
      - text: depth post
        tags: writing
        seen: A depth post is cut with the dates of wars and fevers.
        hides: A notch far overhead is dated next spring, and marked "Order more beds".
        cache: on top of the post
        prop: pillar
      - text: kneeling stalls
        tags: seat, water, still
        seen: Sunken kneeling stalls have gutters cut below the eyes.
        hides: Kneel, and cry helplessly for $<a turn>. It washes out any blindness or poison.
        cache: under a chin rest
        prop: pews
  - text: Ford of forgetting
    also: Wading hall
    tags: hub, wet
    order: 6
    job: ford guide
    task: counting heads across
    sense:
      - Ink curls through the water in threads.
      - The cold climbs the legs and takes the edge off thought.
      - Ripples arrive with nothing behind them.
    features:
      - text: stepping stones
        tags: writing
        seen: Five stepping stones read Child, Spouse, Parent, Friend, Self.
        hides: Tread on one, and that word means nothing to you for an hour. Wading is safe.
        cache: under the last stone
        prop: boulders
      - text: fine net
        tags: hangs, writing, still
        seen: A fine net sags across the current, clogged with black letters.
        hides: The letters are names, washed off guests. $<A turn> of sorting makes one whole. Said to its owner, it brings back who they are.
        cache: in the net's belly
        prop: nets
      - text: ducking chair
        tags: seat, hangs, water
        seen: A cushioned ducking chair hangs from a beam.
        hides: One ducking removes the last hour from memory. The tally on the beam runs in dozens.
        cache: under the cushion
        prop: chair
      - text: white carp
        tags: water, noise
        seen: Blind white carp nose at every ankle.
        hides: They feed on the pet names that wash off guests. Lifted out, each gasps one, such as "Duckling" or "Old Bear".
        cache: in the carp's feeding box
        prop: pool
  - text: Keepsake vault
    also: Store of last things
    tags: dead-end
    fittings: shelves
    order: 3
    job: keeper of keepsakes
    task: labelling a lock of hair
    sense:
      - It smells of other people's drawers.
      - Everything here is small, and worn by thumbs.
      - A musical box lets fall one note.
    features:
      - text: tiny drawers
        tags: holds, takes
        seen: Tiny drawers hold the last thing that each guest gave up.
        hides: Inside are buttons, milk teeth and a burnt spoon. A faceless guest who is handed their own keepsake follows the giver anywhere.
        cache: in an unlabelled drawer
        prop: shelves
      - text: rocking horse
        tags: seat
        seen: A rocking horse is ticketed "Took four of us".
        hides: It took four staff to get it from a mother. It rocks whenever a child within $<a mile> is in danger.
        cache: under the saddle
      - text: locket tree
        tags: hangs, shines, takes
        seen: A wire locket tree is hung with open lockets.
        hides: The portraits have all turned their backs. Promise one to take it home, and it looks round and warns of ambush, once.
        cache: in the tree's pot
      - text: stamp mill
        tags: turns, breaks, noise
        seen: A treadle stamp mill stands in a drift of china crumbs.
        hides: Guests worked it themselves. It destroys anything smaller than a loaf, however enchanted.
        cache: beneath the treadle
        prop: press
  - text: Deed room
    also: Counting room
    tags: dead-end
    fittings: bookcases
    order: 4
    job: conveyancer
    task: witnessing a signature
    sense:
      - Sealing wax and good brandy scent the air.
      - A thick carpet swallows every footstep.
      - The chairs on one side are much softer.
    features:
      - text: parish map
        tags: writing, sharp
        seen: A parish map is stuck with grey pins.
        hides: Grey pins mark land that guests signed over. One red pin marks the mill, wanted next. Its heir is six, and in good health.
        cache: behind the map
        prop: hanging
      - text: guiding glove
        tags: writing
        seen: A jointed guiding glove is clamped to a desk, holding a pen.
        hides: It writes the signature of any hand that has been in it. Three hundred have.
        cache: in the desk's well
        prop: desk
      - text: deed chest
        tags: holds, writing, light
        seen: An iron deed chest is too full to shut.
        hides: Burning the deeds gives forty farms back to their heirs, and makes an enemy of the magistrate, who took a tenth.
        cache: under the deeds
        prop: chest
      - text: gilt scales
        tags: shines, takes
        seen: Gilt scales stand beside a dish of wedding rings.
        hides: The wedding rings fetch $<20 gp>. Whoever carries them wakes each night, reaching for someone.
        cache: in the scales' drawer
        prop: scales
  - text: Name vault
    also: Registry of the relieved
    tags: dead-end
    fittings: niches
    order: 6
    job: registrar
    task: rolling a name in lead
    sense:
      - A mutter runs round the walls, like a class at roll call.
      - The air tastes of lead.
      - Everyone feels about to be called.
    features:
      - text: lead scrolls
        tags: writing, takes
        seen: Finger-long lead scrolls fill a wall of holes.
        hides: Each bears a name taken from a guest. Hold one under your tongue, and that guest's kin and creditors mistake you for them.
        cache: behind the scrolls
        prop: niches
      - text: sales book
        tags: writing, still
        seen: A sales book lies open, ruled in red.
        hides: It shows guests' names sold to wanted men, at $<50 gp> each. The captain of the watch bought his nine years ago.
        cache: in the book's spine
        prop: lectern
      - text: chained casket
        tags: holds, noise
        seen: A chained casket jumps a little on its shelf.
        hides: It holds a name taken from a guest by force. Let out, the name flies shouting to its owner; check for wandering monsters.
        cache: behind the casket
        prop: chest
      - text: pet-name jar
        tags: holds, takes
        seen: A pet-name jar is marked "No resale value".
        hides: It holds three slips, each with a pet name. Call a foe by one, once, and they $<save/resist> or cannot strike you for a round.
        cache: under the slips
        prop: jars
  - text: Reunion room
    also: Parlour of visits
    tags: dead-end
    order: 2
    job: arranger of visits
    task: trimming the lamp low
    sense:
      - Somebody's pipe smoke lingers, almost familiar.
      - The corners are kept carefully dark.
      - It feels like a house where someone has just come home.
    features:
      - text: gauze curtain
        tags: hangs, seat, light
        seen: A gauze curtain divides two armchairs.
        hides: Lit from behind, whoever sits beyond it looks like the watcher's dearest dead.
        cache: under the far armchair
        prop: hanging
      - text: prompt cards
        tags: writing
        seen: Prompt cards are tacked where only one chair can see them.
        hides: "\"It did not hurt. It was not your fault. Stay with these good people.\" Read out, they calm anyone for a round."
        cache: behind the cards
      - text: scent cabinet
        tags: holds, takes
        seen: A scent cabinet has phials marked Tar, Bread, Horse and Baby.
        hides: Each is the smell of somebody dead. Dab one on, and the next mourner met trusts you for $<a turn>.
        cache: behind the phials
        prop: shelves
      - text: third chair
        tags: seat, still
        seen: A third chair stands in the corner, roped off.
        hides: A note says "Not one of ours. Do not address it." A real ghost sits here. It holds the hand of anyone near, and does no harm.
        cache: beneath the third chair
        prop: chair
  - text: Backsliders' cell
    also: Room for second thoughts
    tags: dead-end
    order: 6
    job: persuader
    task: mending a soft strap
    sense:
      - The walls are quilted, and torn at nail height.
      - A shout dies a foot from the lips.
      - It smells of sweat and camomile.
    features:
      - text: swaddling frame
        tags: seat, hangs, still
        seen: A swaddling frame holds an adult-sized cradle.
        hides: Lie in it and it wraps and rocks you. $<Save/force> to get out, or wait for a friend to unpin it.
        cache: under the cradle's mattress
        prop: cradle
      - text: open door
        tags: hurts
        seen: An open door is painted on the wall, with fields beyond.
        hides: The paint is dented at forehead height. Walked into with eyes shut, it lets one person out to the entrance, once.
        cache: behind the painted gatepost
        prop: paintings
      - text: leaving form
        tags: writing, takes
        seen: A leaving form lies by a pen, with one blank to fill.
        hides: It asks only for the guest's name. Filled in truly, it is a pass that every guard of the House obeys.
        cache: under the blotter
        prop: desk
      - text: picked seam
        tags: writing, still
        seen: A picked seam in the quilting bulges slightly.
        hides: Inside is a prisoner's diary, stitched in hair. "I had a daughter. I am glad it hurts. They shall not have that."
        cache: deep in the seam
  - text: Almoner's chamber
    also: Superior's lodging
    tags: dead-end
    order: 8
    job: almoner's servant
    task: airing a nightshirt
    sense:
      - After so much grey, the colours hurt.
      - It smells of oranges.
      - Somebody here has kept everything.
    features:
      - text: looking glass
        tags: shines, figure
        seen: A looking glass stands uncovered, ringed with five wig blocks.
        hides: Each wig block wears a kind face, taken from a guest. The almoner's own, small and tired, is shut in a drawer below.
        cache: behind the glass
        prop: mirror
      - text: small bed
        tags: seat, takes
        seen: A small bed is made up beside the large one.
        hides: It has been kept ready for the almoner's dead child. The staff will grant one favour to get back the rag doll in it.
        cache: under the small pillow
        prop: bed
      - text: listening tubes
        tags: still
        seen: A rank of listening tubes ends beside an armchair.
        hides: In $<a turn>, a listener hears what is moving in any one room already visited.
        cache: in a corked tube
        prop: pipes
      - text: unsent letter
        tags: writing, rings
        seen: An unsent letter is weighted with a handbell.
        hides: The almoner wrote it, eleven years ago. "Our cure for grief does not work. They only lose the means to tell us."
        cache: under the writing slope
        prop: desk
  - text: Orphans' room
    also: Nursery
    tags: dead-end
    fittings: bunks
    order: 4
    job: nurse
    task: sewing a number on a smock
    sense:
      - Chalk and boiled milk linger.
      - Everything is at knee height, and very tidy.
      - No child has ever shouted here.
    features:
      - text: dolls' house
        tags: holds, figure, still
        seen: A dolls' house copies these rooms, with peg people.
        hides: The children were thorough. It shows the nearest secret door.
        cache: in the dolls' attic
        prop: table
      - text: drawings
        tags: hangs, writing
        seen: A line of drawings is titled "My Mother".
        hides: The later ones have no faces, but each child has marked her somehow, by a limp or a burnt thumb.
        cache: behind the drawings
        prop: paintings
      - text: height marks
        tags: writing
        seen: Height marks climb a post, up to a red line.
        hides: Children who reach the line must give up their names. Somebody has been cutting each child's mark too low, to save them.
        cache: behind the post
        prop: pillar
      - text: skipping rope
        tags: writing, noise
        seen: A skipping rope lies coiled on a rhyme chalked in a ring.
        hides: The rhyme is thirty parents' names, kept safe. Chanted, it makes robed foes $<check morale>.
        cache: inside the rope's handle
        prop: circle
  - text: Room of spoiled faces
    also: Seconds store
    tags: dead-end
    fittings: crates
    order: 8
    job: mender
    task: patching a cheek
    sense:
      - The wax here has turned rancid.
      - Small wet clicks come from the boxes.
      - Something is trying to whistle.
    features:
      - text: sawdust bin
        tags: holds, hurts
        seen: A sawdust bin holds faces that tore or set crooked.
        hides: The faces bite any hand that digs, for $<1 damage/piercing>. Stroked first, they go slack and let it pass.
        cache: under the sawdust
        prop: crates
      - text: patchwork face
        tags: figure, takes
        seen: A patchwork face of nine pieces is pinned to a cushion.
        hides: Its wearer looks half familiar to everyone. Guards wave them on, once each.
        cache: inside the cushion
        prop: workbench
      - text: laughing face
        tags: figure, takes
        seen: A laughing face is nailed up alone, marked "Unsuitable".
        hides: It came off at the moment its owner recovered. Held up, it ends despair or fear in all who see it, once.
        cache: behind the laughing face
      - text: rendering pot
        tags: heat, light
        seen: A rendering pot sits on a cold stove.
        hides: It holds melted faces. Heated, it gives three ladlefuls. Each heals $<1d6/healing>, and leaves an eyelid where the wound was.
        cache: in the stove
        prop: cauldron
  - text: Room of the first guest
    also: Shrine of perfect ease
    tags: dead-end
    fittings: candles
    order: 10
    job: shrine-keeper
    task: dusting an empty chair
    sense:
      - The eye keeps sliding off the middle of the room.
      - The air is warm, as if just breathed.
      - Every head count comes out one too many.
    features:
      - text: dented cushion
        tags: seat, figure
        seen: A dented cushion lies on a throne, behind a rail.
        hides: The House's first guest still sits here, faded to nothing. Flour or smoke shows her outline. She leans into any touch.
        cache: under the throne
        prop: throne
      - text: four reliquaries
        tags: holds, takes
        seen: Four reliquaries hold a thimble, a lead slip, a face and a jug.
        hides: These were the first guest's goods, name, face and voice. Put together, they make an old woman, who answers one question and dies.
        cache: behind the reliquaries
        prop: altar
      - text: daily bowl
        seen: A daily bowl stands on a stool, licked clean.
        hides: An unseen guest eats from it. Fill it, and she follows you for a day, and takes one blow meant for you.
        cache: under the stool
      - text: breath mirror
        tags: shines, hangs, takes
        seen: A breath mirror hangs on a silver chain.
        hides: It mists within $<ten feet> of anything living and unseen. It is misted now, by a harmless guest who has faded from sight.
        cache: behind the chain's hook
        prop: mirror
  - text: Grief cistern
    also: The sump
    tags: dead-end, wet
    order: 10
    job: cistern-keeper
    task: sounding the depth
    sense:
      - The water is black, and too heavy to splash.
      - Sorrow arrives from nowhere, for people you never met.
      - The walls creak like a full barrel.
    features:
      - text: lead pipes
        tags: water, takes
        seen: Lead pipes from all over the House drip here.
        hides: They drip the grief taken from guests. A flask of it, thrown, makes one foe $<save/resist> or sit sobbing for two rounds.
        cache: behind the thickest pipe
        prop: pipes
      - text: bulging wall
        tags: breaks
        seen: A bulging wall is shored with bed frames.
        hides: It dams years of guests' grief. Knock out the frames, and it drains into the wells of $town, where everyone weeps for three days.
        cache: among the bed frames
        prop: pit-props
      - text: sounding line
        tags: turns, hangs, water
        seen: A sounding line hangs from a windlass.
        hides: Wound up, its lead weight bears the grip of a small hand. Lowered again, it is tugged twice. Nothing ever surfaces.
        cache: tied to the line's end
        prop: winch
      - text: keeper's waders
        tags: takes
        seen: The keeper's waders stand upright, lined with lead.
        hides: The wearer feels nothing, good or bad, and moves at half speed.
        cache: down one leg of the waders
        prop: clothes
  - text: Mirror well
    also: Drowning place of mirrors
    tags: dead-end, wet
    order: 7
    job: glass-bearer
    task: sinking a hand mirror
    sense:
      - Lamplight leaps up from under the water.
      - Glass grinds underfoot.
      - There are more reflections than people.
    features:
      - text: sunken mirrors
        tags: shines, water, takes
        seen: Sunken mirrors lie heaped like oyster shells.
        hides: Each keeps the face of the last guest who looked in it. Held up, one makes a faceless thing stand still for $<a turn>, once.
        cache: under the mirrors
        prop: pool
      - text: tall glass
        tags: shines, still
        seen: A tall glass stands in the water, its back turned.
        hides: It shows the viewer as the dead remember them. Looking for $<a turn> restores a lost name or memory.
        cache: behind the frame
        prop: mirror
      - text: glass hammer
        tags: sharp, breaks, hurts
        seen: A glass hammer hangs over a reef of splinters.
        hides: Break a mirror holding someone's reflection, and nobody recognises them until dawn. Groping in the splinters deals $<1d4 damage/slashing>.
        cache: among the splinters
        prop: anvil
      - text: stray reflection
        tags: shines, water
        seen: A stray reflection of a young man paces the surface.
        hides: Let him be your reflection for a day, and he points out whatever is behind you.
        cache: where the reflection points
  - text: Room of asking
    also: Place of consent
    tags: threshold
    order: 8
    job: asker
    task: turning the glass a third time
    sense:
      - The floor slopes very gently onwards.
      - It is the last place that smells of anything.
      - The words "You may still go back" are worn nearly flat.
    features:
      - text: three kneelers
        tags: seat, noise
        seen: Three kneelers are each lettered "Are you sure?"
        hides: A pedal is hidden under the third. Kneel there, and a voice in the wall answers "Yes" for you.
        cache: inside the third kneeler
        prop: pews
      - text: going-home coat
        tags: hangs, takes
        seen: A going-home coat hangs ready, with a fare in its pocket.
        hides: It is sewn to the wall. Cut free, it lets its wearer always find the way out.
        cache: in the coat's lining
        prop: clothes
      - text: voting urns
        tags: holds
        seen: Two voting urns are marked Onward and Home.
        hides: Guests voted with pebbles on whether to leave. The Home urn has no bottom, and a pipe runs from it into Onward.
        cache: in the pipe between the urns
        prop: urns
      - text: last window
        tags: light, shines
        seen: A last window is painted on glass, with a lamp behind.
        hides: Lit, it shows what is happening now at the viewer's home.
        cache: behind the painted glass
        prop: lamp
  - text: Voice-drawing room
    also: Room of last words
    tags: threshold
    order: 9
    job: voice-drawer
    task: warming a silver funnel
    sense:
      - Honey and cloves coat the tongue.
      - Speech comes out a little ahead of the lips.
      - Every cough is snatched away overhead.
    features:
      - text: tilted chair
        tags: seat, holds
        seen: A tilted chair stands under a silver funnel.
        hides: The funnel draws the sitter's voice into a jug, with whatever they say. A spell so bottled goes off when uncorked. Drinking restores the voice.
        cache: under the headrest
        prop: chair
      - text: spindle
        tags: rings, takes
        seen: A spindle is wound with thread that hums.
        hides: The thread is a singer's voice, $<fifty feet> long. Stretched between two people, it carries their whispers.
        cache: inside the spindle
        prop: wheel
      - text: book of last words
        tags: writing, still
        seen: A book of last words has one line for each guest.
        hides: It records what each said before giving up their voice. Most are "Thank you". The final thirty are all "Wait".
        cache: under the book
        prop: lectern
      - text: caged starling
        tags: hangs, noise
        seen: A caged starling has picked up scraps of everyone.
        hides: It begs in the voices of forty guests. Freed, it flies one room ahead, and returns to mimic whatever it heard there.
        cache: under the cage's tray
        prop: cage
  - text: Hall of open hands
    also: Passage of farewell
    tags: threshold
    fittings: statues
    order: 9
    job: usher
    task: uncurling a guest's fingers
    sense:
      - Fists are hard to keep closed here.
      - Knots have all worked loose.
      - A slow draught draws inwards, and never lets out.
    features:
      - text: plaster hands
        tags: figure
        seen: Plaster hands reach from both walls, palms up.
        hides: They pluck one loose thing from each passer-by. Two people holding hands are left alone.
        cache: in the highest hand
        prop: handprints
      - text: narrow arch
        tags: figure
        seen: A narrow arch stands alone, cut to the outline of a bare body.
        hides: Whoever fits through, carrying nothing, is unseen until they next pick something up.
        cache: on top of the arch
        prop: pillar
      - text: sweepings
        tags: takes
        seen: A pan of sweepings holds what guests had hidden even this far.
        hides: They are a baby's nail paring, a dried pea and a scrap of ribbon. Each gives its carrier $<+2> against one charm, then crumbles.
        cache: under the pan
        prop: heap
      - text: tongueless bell
        tags: hangs
        seen: A tongueless bell is hung to mark each guest's passing.
        hides: Swung, it spreads a silence for three rounds. The faceless hear it, and bow.
        cache: up inside the bell
        prop: bell
  - text: Smoothing bath
    also: Bath of the third mercy
    tags: threshold, wet
    order: 7
    job: smoother
    task: testing the water with an elbow
    sense:
      - The water is warm, white and slightly thick.
      - Fingertips come up without their whorls.
      - Steam softens every outline.
    features:
      - text: marble bowl
        tags: water, still
        seen: A marble bowl has a rest for the forehead.
        hides: Soaking a face for a minute takes off scars and brands. After two minutes the face itself floats off. Pressed back within the hour, it holds.
        cache: under the bowl's rim
        prop: font
      - text: ivory paddles
        tags: sharp, hangs, takes
        seen: Ivory paddles hang in order of thinness.
        hides: The finest slides under anything stuck, whether seal, mask or curse mark, and lifts it whole. It breaks after three uses.
        cache: behind the paddles
        prop: rack
      - text: breathing reeds
        tags: takes
        seen: Breathing reeds stand in a jar, for the first hours afterwards.
        hides: Each lets one person lie hidden under water. Several are bitten through.
        cache: in the reed jar
        prop: jars
      - text: floating face
        tags: figure, water, still
        seen: A floating face circles slowly, missed by the skimmer.
        hides: It mouths whatever its owner, a guest, can hear. Watched for $<a turn>, it repeats one phrase, "Hold still, it will not hurt".
        cache: in the skimmer's net
        prop: pool
  - text: Broth kitchen
    also: Comfort kitchen
    tags: side
    fittings: sacks
    order: 1
    job: cook
    task: counting drops into the pot
    sense:
      - Under the barley is something bitter.
      - Mice sit in the open, not caring.
      - Grease has glazed the vault.
    features:
      - text: two cauldrons
        tags: heat, water
        seen: Two cauldrons are chalked Guests and Us.
        hides: A bowl from Guests heals $<1d4/healing>, but the eater must $<save/resist> or agree to the next thing asked. Us is plain mutton stew.
        cache: behind the cauldrons
        prop: cauldron
      - text: recipe cards
        tags: writing, still
        seen: Recipe cards are filed under the names of the dead.
        hides: Each gives a dead wife's or mother's best dish. Cook one, and the guest who mourns her arrives in $<a turn>, following the smell.
        cache: behind the cards
        prop: shelves
      - text: dropping bottle
        tags: takes
        seen: A blue dropping bottle is chained to the shelf.
        hides: One drop calms, three bring an hour's sleep. Nine drops remain.
        cache: behind the bottle
        prop: jars
      - text: bread oven
        tags: heat, holds
        seen: A bread oven has a blanket and a candle inside.
        hides: The scullion hid here to cry, which is forbidden to staff. It bolts from within, and holds two.
        cache: at the back of the oven
        prop: oven
  - text: Robing room
    also: Grey wardrobe
    tags: side
    fittings: clothes
    order: 3
    job: robe-keeper
    task: unpicking a monogram
    sense:
      - Lint hangs in the air.
      - It smells of lye and cut hair.
      - Snipped-off buttons crunch underfoot.
    features:
      - text: graded robes
        tags: hangs, takes
        seen: Graded robes hang in four greys, dark to nearly white.
        hides: The palest pass anywhere in the House, so long as the wearer never speaks.
        cache: in a robe's hem
        prop: clothes
      - text: shearing stool
        tags: seat, sharp, takes
        seen: A shearing stool stands beside sacks of hair.
        hides: Some of the hair has been plaited into $<fifty feet> of good rope, which tightens if anyone cries.
        cache: in a sack of hair
        prop: sacks
      - text: red coat
        tags: water, takes
        seen: One red coat lies in the bleach tub, as bright as ever.
        hides: Nothing will fade it. The faceless can see it, and follow it in preference to anything.
        cache: in the red coat's pocket
        prop: vat
      - text: tailor's dummy
        tags: figure, sharp
        seen: A tailor's dummy is pinned with a half-made robe.
        hides: The measurements are exactly those of one character. The ticket gives a date next winter.
        cache: inside the dummy
        prop: statue
  - text: Letter room
    also: Office of replies
    tags: side
    fittings: desks
    order: 5
    job: letter-writer
    task: copying a dead man's hand
    sense:
      - Twenty kinds of ink sharpen the air.
      - Steam has peeled the limewash.
      - Torn envelopes lie like leaves.
    features:
      - text: steaming kettle
        tags: heat, writing, still
        seen: A steaming kettle stands by a sack of opened post.
        hides: Staff steamed open the guests' letters with it. One says "It was a mistake, he is alive, come home". It is stamped "Withhold".
        cache: at the bottom of the sack
        prop: stove
      - text: copying frame
        tags: writing
        seen: A copying frame links two pens.
        hides: Given a sample, it writes in anyone's hand. If they are dead, it adds a line of its own.
        cache: under the frame
        prop: desk
      - text: postdated bundles
        tags: writing, light
        seen: Postdated bundles fill a rack, thirty years to a guest.
        hides: They are forged letters home, all saying "I am happy, do not visit". Burn a bundle, and that guest's family comes within the week.
        cache: behind the bundles
        prop: rack
      - text: seal rack
        tags: takes
        seen: A seal rack holds the signets of two dozen families.
        hides: One signet is the magistrate's. A warrant sealed with it passes as real.
        cache: behind the seals
        prop: shelves
  - text: Rehearsal room
    also: School of the departed
    tags: side
    fittings: benches
    order: 8
    job: coach
    task: chalking out a limp
    sense:
      - Chalk footprints cross the floor in many gaits.
      - Greasepaint and grave flowers mingle.
      - The boards creak just before they are trodden on.
    features:
      - text: costume rail
        tags: hangs, takes
        seen: A costume rail holds burial clothes, labelled by widow.
        hides: The clothes were dug up and washed, for actors to wear. The undead take a wearer for one of themselves, until attacked.
        cache: in a burial suit
        prop: clothes
      - text: character books
        tags: writing, still
        seen: Character books list the coughs and sayings of the town's dead.
        hides: $<A turn> of study lets a reader pass for one of them, in poor light.
        cache: behind the books
        prop: bookcases
      - text: cast list
        tags: writing
        seen: A cast list pairs numbers with parts.
        hides: Guests, known by number, played the dead for paying mourners. Number 212 has played her dead sister to her own mother, nineteen times.
        cache: behind the list
      - text: flying harness
        tags: hangs, turns
        seen: A flying harness hangs from a track on black wires.
        hides: One person cranks and another glides, in silence, anywhere in the room.
        cache: in the harness's padding
        prop: winch
  - text: Wax room
    also: Mask shop
    tags: side
    fittings: shelves
    order: 7
    job: mask-maker
    task: smoothing a blank mask
    sense:
      - Every surface is slick with grey wax.
      - The smell of honey is overpowering.
      - Fingerprints here slowly close up.
    features:
      - text: blank masks
        tags: figure, takes
        seen: Blank masks are stacked like bowls.
        hides: A wearer sees and breathes well enough, and passes as a guest. After a night's wear it must be cut off.
        cache: in the lowest mask
        prop: shelves
      - text: wax kettle
        tags: heat, hangs, light
        seen: A wax kettle swings on a crane over a firebox.
        hides: Heated and tipped, it covers $<ten feet>. Those caught $<save/dodge> or are stuck for two rounds.
        cache: in the firebox
        prop: cauldron
      - text: feeling board
        tags: figure, takes
        seen: A feeling board is carved with a smile, a frown and a kiss.
        hides: Faceless guests talk by touching it. Carry it, and guide their hands, and you can trade simple questions and answers with them.
        cache: behind the board
      - text: apprentice's bust
        tags: figure, takes
        seen: An apprentice's bust is hidden under a cloth.
        hides: An apprentice was modelling her father's lost face from memory. Add the missing mouth, and any faceless guest can wear it, and see.
        cache: inside the bust
        prop: pedestal
  - text: Jug pottery
    also: Throwing room
    tags: side
    fittings: urns
    order: 8
    job: potter
    task: fitting a stopper
    sense:
      - Wet clay chills the air.
      - Every pot hums when someone speaks.
      - Shards squeak underfoot, almost in words.
    features:
      - text: potter's wheel
        tags: turns, noise
        seen: A potter's wheel carries a jug with a throat like a person's.
        hides: Spun with a straw held to it, the jug repeats what was last said in this room.
        cache: under the wheel
        prop: wheel
      - text: kiln
        tags: heat, holds, breaks, noise
        seen: A kiln is bricked shut, and ticking.
        hides: Voices that would not stop were fired in it. Opened, it lets out one yell; all near $<save/endure> or are deaf for $<a turn>.
        cache: in the kiln's flue
        prop: oven
      - text: empty jugs
        tags: holds, takes
        seen: Empty jugs dry on a plank, mouths open.
        hides: Four are uncracked. Each swallows the first sound made after it is picked up, however loud.
        cache: in the end jug
        prop: jars
      - text: throat gauges
        tags: hangs, rings
        seen: Brass throat gauges hang by size.
        hides: Closed gently round a neck, they ring if the voice in it belongs to someone else.
        cache: behind the gauges
        prop: tools
  - text: Felt works
    also: Quiet shop
    tags: side
    fittings: sacks
    order: 9
    job: felter
    task: rolling a wet bolt
    sense:
      - Sound falls dead at the feet.
      - The air is sour with boiled wool.
      - Grey fluff furs every edge.
    features:
      - text: felting rollers
        tags: turns, hurts
        seen: Felting rollers are fed from a bin of mourning clothes.
        hides: They crush anything flat, for $<$damage/bludgeoning>. Cloth comes out grey and soundproof.
        cache: under the rollers
        prop: press
      - text: finished bolts
        tags: takes, noise
        seen: Finished bolts stand along the wall.
        hides: One will silence a door, a bell or a suit of armour. Wrung hard, it lets out all the crying that it has soaked up.
        cache: inside a bolt
        prop: sacks
      - text: carding combs
        tags: sharp, takes
        seen: Carding combs are clogged with coloured threads.
        hides: The threads are from one guest's tartan. His clan, in the hills, would pay $<20 gp> to see them and learn where he went.
        cache: behind the combs
        prop: tools
      - text: tapping pipe
        tags: rings, noise
        seen: A tapping pipe is worn bright in one spot.
        hides: Voiceless guests talked along it, in a code scratched beneath. Tap a yes-or-no question about the House; on 3 in 6, someone answers truly.
        cache: behind the pipe
        prop: pipes
  - text: Infirmary
    also: Healing-over ward
    tags: side
    fittings: bunks
    order: 8
    job: dresser
    task: unwinding a bandage
    sense:
      - Goose grease and clean linen scent the air.
      - The pillows are dented, but unstained by tears.
      - Guide ropes run from bed to bed.
    features:
      - text: bandaged bolster
        tags: seat, figure
        seen: A bandaged bolster lies in one bed, in place of a patient.
        hides: The patient meant to escape. Inside are a knotted sheet and a sketch that marks the nearest trap.
        cache: inside the bolster
        prop: bed
      - text: case notes
        tags: writing, still
        seen: Case notes hang on a hook, headed "Regrowth".
        hides: They say that a guest's face grows back if someone calls them by name daily. The remedy given is to stop all visits.
        cache: behind the notes
      - text: paring knives
        tags: sharp, takes
        seen: Paring knives lie in a dish, beside a pot of numbing salve.
        hides: The knives serve as daggers. The salve, three doses, stops all pain for an hour; the GM keeps the user's hit points secret.
        cache: under the dish
        prop: table
      - text: slate
        tags: writing, still
        seen: A patient's slate lies on a blanket.
        hides: It reads "It has not stopped hurting. When does it stop?" Chalk any answer, and the words change to "You said that before".
        cache: under the blanket
        prop: bed
  - text: Comforters' room
    also: Staff room
    tags: side
    fittings: benches
    order: 5
    job: off-duty comforter
    task: rubbing an aching smile
    sense:
      - Tobacco and gin cut through the lavender.
      - One wall is dented by thrown cups.
      - Nobody has tried to make this room kind.
    features:
      - text: smile braces
        tags: hangs, sharp, hurts
        seen: Wire smile braces hang on named hooks.
        hides: A wearer seems wholly sincere. After an hour it draws blood, for $<1 damage/piercing>.
        cache: behind the hooks
        prop: rack
      - text: funeral rota
        tags: writing
        seen: A funeral rota shares out the town's burials.
        hides: Beside each is a mourner's name and the best day to call. It is always the ninth, when the neighbours stop coming.
        cache: behind the rota
      - text: screaming barrel
        tags: holds, breaks, noise
        seen: A screaming barrel has a padded hole for the head.
        hides: Scream into it, and shake off any fear. Stave it in, and twenty years of screams come out; everything on this level hears.
        cache: under the barrel
        prop: barrels
      - text: packed bag
        tags: holds, takes
        seen: A packed bag is pushed under a bench.
        hides: It holds two sets of clothes, a guest's face in a damp cloth, and her voice in a jug. A comforter meant to take her home.
        cache: in the bag's lining
        prop: benches
  - text: Poppy cellar
    also: Physic garden
    tags: side
    fittings: plants
    order: 1
    job: gardener
    task: scoring a seed head
    sense:
      - A sweet, heavy smell slows the blood.
      - Pale petals stick to the boots.
      - Yawns pass from one person to the next.
    features:
      - text: white poppies
        tags: seat, still
        seen: White poppies grow without light, in beds of shredded letters.
        hides: They turn towards the unhappiest person present. Lying among them brings an hour's sleep.
        cache: under the poppies
        prop: plants
      - text: rosemary bush
        tags: holds, takes
        seen: One rosemary bush grows in a locked cage, marked Poison.
        hides: A sprig, chewed, brings back one lost memory, and it hurts. There are six.
        cache: among the rosemary's roots
        prop: cage
      - text: seed press
        tags: turns
        seen: A seed press drips into a glass.
        hides: The juice on a blade makes its next victim $<save/endure> or forget what the fight is about.
        cache: under the press
        prop: press
      - text: scarecrow
        tags: figure
        seen: A scarecrow in a grey robe stands where no bird comes.
        hides: It is a guest, told to stand here and never told to stop. It is just alive, and will follow whoever feeds it.
        cache: in the scarecrow's sleeve
        prop: statue
  - text: Chapel of the empty frame
    also: Chapel of Nobody
    tags: side
    fittings: pews
    order: 6
    job: precentor
    task: pinching out a candle
    sense:
      - The pews face a patch of bare wall.
      - Old incense has left no scent, only a dryness.
      - Prayers go clean out of the head.
    features:
      - text: gilt frame
        tags: hangs, still
        seen: A gilt frame hangs over the altar, holding nothing.
        hides: Whoever stands behind it is forgotten by all who see them there, for $<three turns>.
        cache: behind the altar
        prop: altar
      - text: hymn books
        tags: writing, noise
        seen: The hymn books lose a word from each verse.
        hides: Each verse has fewer words, and the last is blank. Singing through to it makes the singers soundless for $<a turn>.
        cache: under the hymn books
        prop: pews
      - text: surrendered gods
        tags: figure, holds, takes
        seen: A crate of surrendered gods holds little household idols.
        hides: Set one up and give it a crumb. It turns aside one blow, being very glad of the work.
        cache: under the idols
        prop: crates
      - text: candle stand
        tags: light
        seen: A candle stand has snuffers, but no tapers.
        hides: Light a candle here for someone dead, and it cannot be put out for a day. Every robed thing wants to try.
        cache: in the drip pan
        prop: candles
  - text: Buyers' room
    also: Private showroom
    tags: side
    order: 7
    job: broker
    task: tying on a price
    sense:
      - A rich woman's scent hangs on the air.
      - The mud on the mat is from the capital.
      - The light is arranged to flatter.
    features:
      - text: velvet stand
        tags: figure, takes
        seen: A velvet stand shows a girl's face, priced at $<200 gp>.
        hides: The face is real, and a duchess of eighty has paid a deposit. The girl's brother, a blacksmith in $town, is still looking for her.
        cache: under the velvet
        prop: pedestal
      - text: sample case
        tags: holds, takes
        seen: A sample case holds six thimble-sized jugs.
        hides: Each jug holds a splendid voice, enough for a drinker to say one sentence. One is a general's, which soldiers obey.
        cache: under the samples
        prop: table
      - text: fitting mirror
        tags: shines, still
        seen: A three-leaved fitting mirror stands by a couch.
        hides: The side leaves show past customers before and after buying a face. One was a wanted murderer, and is now a judge.
        cache: behind the middle leaf
        prop: mirror
      - text: order slate
        tags: writing
        seen: An order slate lists what is wanted.
        hides: It is a buyer's order for a face. "Red hair, about twenty, good teeth. If none in stock, bereave one."
        cache: behind the slate
  - text: Treadwheel room
    also: Room of useful rest
    tags: side
    when: not small
    order: 10
    job: taskmaster
    task: chalking up the turns
    sense:
      - The floor trembles with a remembered tread.
      - Sweat has blackened the timbers.
      - There is not one scratch or scribble on the walls.
    features:
      - text: great treadwheel
        tags: turns, noise
        seen: A great treadwheel has places for twenty.
        hides: It drives nothing. Four people walking it for $<a turn> lose any rage, charm or purpose until they next eat.
        cache: inside the wheel's hub
        prop: wheel
      - text: hiring book
        tags: writing, still
        seen: A hiring book lists gangs of faceless guests, by the dozen.
        hides: The gangs dug the canal and built the new church. The town paid the House, and did not ask who they were.
        cache: under the book
        prop: lectern
      - text: gang yoke
        tags: hangs, takes
        seen: A gang yoke for six hangs on chains.
        hides: Those wearing it move as one, and can force any door. They share every wound until it is lifted off.
        cache: on top of the yoke
        prop: chains
      - text: worn treads
        seen: Spare worn treads are stacked, each dented by feet.
        hides: On one, two sets of dents lean together. A husband and wife found each other, and nobody noticed.
        cache: between the treads
        prop: timber
  - text: Practice street
    also: Street of letting go
    tags: side
    when: not small
    order: 4
    job: scene-painter
    task: repainting a front door
    sense:
      - Canvas house fronts stir in the draught.
      - It is $town, a little too small.
      - Painted neighbours watch from painted windows.
    features:
      - text: front door
        tags: holds
        seen: A front door stands in a frame, thick with repainting.
        hides: Guests learned to walk past it. It looks like each viewer's own. $<Save/resist> or spend a round finding your key.
        cache: under the doormat
      - text: wicker child
        tags: figure, turns, noise
        seen: A wicker child on a rail runs out with its arms up.
        hides: A treadle sends it out, to test whether a parent has stopped caring. Catch it, and it hugs back, and a bell rings.
        cache: inside the wicker child
        prop: rails
      - text: plaster grave
        tags: writing
        seen: A plaster grave has a slot for changing the name.
        hides: Slide in a living name, and that person's enemies believe them dead until they next meet.
        cache: under the plaster mound
        prop: gravestones
      - text: canvas fronts
        tags: hangs, breaks
        seen: The canvas fronts hang from ropes on one cleat.
        hides: Untie the cleat, and they fall, burying everyone here for two rounds. A hidden walkway runs behind.
        cache: on the walkway
        prop: hanging
  - text: Laundry
    also: Greying room
    tags: side, wet
    fittings: vats
    order: 3
    job: laundress
    task: beating out a colour
    sense:
      - The water is streaked with every colour but grey.
      - Lye stings the eyes.
      - Wet sleeves slap together overhead.
    features:
      - text: greying vat
        tags: water, turns
        seen: A greying vat is stirred by a geared paddle.
        hides: Anything dipped loses colour, crest and owner's mark. A dipped cloak hides its wearer against these walls.
        cache: under the paddle
        prop: vat
      - text: pillowcases
        tags: hangs, still
        seen: Pillowcases drip from a line, each stained with a face.
        hides: Laid over the head, one gives a minute of that guest's dream. All are of ordinary mornings.
        cache: in a pillowcase
        prop: hanging
      - text: colour trap
        tags: water, takes
        seen: A colour trap in the drain holds a bright sludge.
        hides: The sludge is a paint that never comes off. Eyes or a mouth painted on a faceless guest will work, after a fashion.
        cache: in the trap
        prop: grate
      - text: mangle
        tags: turns, takes
        seen: A mangle has a man's shirt stuck halfway through.
        hides: The shirt is a dead man's, and his widow would not let it be washed. It still smells of him, so no hound can track its wearer.
        cache: behind the mangle
        prop: press
  - text: Floating room
    also: Bath of small deaths
    tags: side, wet
    order: 5
    job: bath attendant
    task: closing a lid softly
    sense:
      - The brine is exactly as warm as blood.
      - It is hard to tell where the legs end.
      - Your own pulse is the loudest thing here.
    features:
      - text: lidded troughs
        tags: holds, water, still
        seen: Lidded troughs float like moored boats.
        hides: An hour shut inside is a night's rest. $<Save/resist> or come out answering to any name, until dawn.
        cache: under a trough's lid
        prop: trough
      - text: latched trough
        tags: holds, water
        seen: One latched trough rides lower than the rest.
        hides: It holds a robe, and a guest who has dissolved into brine. The brine shrinks from a finger, then curls round it, harmlessly.
        cache: under the latched trough
        prop: coffin
      - text: hour board
        tags: writing
        seen: An hour board shows how long each guest has floated.
        hides: The longest is nine years, with a note, "Dissolved. Now in the pipes. Speak kindly near drains."
        cache: behind the board
      - text: cork collars
        tags: hangs, takes
        seen: Cork collars bob on a string.
        hides: A wearer cannot sink, even in armour, or turn their head.
        cache: inside a collar
        prop: nets
  - text: Effigy shop
    also: Bolster room
    tags: side
    fittings: sacks
    order: 2
    job: effigy-stuffer
    task: weighing out sand for a child
    sense:
      - Sand trickles somewhere, without stopping.
      - It smells of canvas and other people's hair oil.
      - Slumped shapes at the edge of the light seem to be listening.
    features:
      - text: canvas people
        tags: figure, takes
        seen: Canvas people sit along the wall, each the weight of someone lost.
        hides: Guests carried them until they were glad to stop. Dressed, one draws the first attack of any ambush.
        cache: inside a canvas grandmother
        prop: statues
      - text: sand hopper
        tags: holds, breaks
        seen: A sand hopper hangs over a table of weights by age.
        hides: Staff used it to fill effigies of the dead, for mourners to carry. Pull its pin, and one person beneath is buried to the waist for three rounds.
        cache: under the sand
        prop: scales
      - text: clockwork heart
        tags: takes
        seen: A clockwork heart lies on the bench, wrapped in flannel.
        hides: Wound, it beats for an hour. Things that hunt without eyes go to it first.
        cache: in the bench drawer
        prop: workbench
      - text: returned effigy
        tags: figure
        seen: A small returned effigy has been darned all over, and wears new shoes.
        hides: It is a canvas child, which a grieving mother carried for nine years. Nobody saw it walk, yet its soles are worn.
        cache: in one of the shoes
