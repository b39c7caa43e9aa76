# Room kinds of the buried college, with their first impressions and features.
rooms:
  - text: Porter's lodge
    also: Visitors' lodge
    tags: entrance
    order: 0
    job: porter
    task: sorting the post
    fittings: niches
    sense:
      - Stewed tea and metal polish scent the air.
      - A notice forbids dogs, pedlars and rival theories.
      - Boots have worn the college crest off the floor.
    features:
      - text: signing desk
        seen: A visitors' book lies chained to the signing desk.
        hides: Its last column is Next of Kin. Automata treat whoever signs as a guest, once.
        cache: under the desk
        prop: desk
        tags: writing
      - text: pigeonholes
        seen: Uncollected post bulges from rows of pigeonholes.
        hides: The post is mostly bills. One purring parcel holds a clockwork kitten that chases anything thrown.
        cache: behind the oldest letters
        prop: niches
        tags: holds, takes
      - text: brass gong
        seen: A brass gong is labelled Fire, Flood or Dinner.
        hides: One stroke, and everything within earshot assumes dinner. Check for wandering monsters.
        cache: inside the gong's hollow stand
        prop: bell
        tags: rings, noise
      - text: square of lawn
        seen: A square of lawn bears a sign, Fellows Only.
        hides: Anyone else who treads on it has green feet, and footprints, until tomorrow.
        cache: under a loose turf
  - text: Robing room
    also: Cloakroom
    tags: entrance
    order: 0
    job: robe-keeper
    task: patching a scorched sleeve
    fittings: clothes
    sense:
      - Camphor catches in the throat.
      - Moths blunder about, dyed every colour by their diet.
      - The air smells of damp wool and singed eyebrows.
    features:
      - text: black gowns
        seen: Black gowns hang in order of seniority.
        hides: The longest sleeves hide crib notes. Automata hesitate a round before striking a wearer.
        cache: behind the gowns
        prop: clothes
        tags: hangs, takes
      - text: tall mirror
        seen: A tall mirror tuts softly.
        hides: It sneers at each viewer's frayed strap or loose blade, and is right. Mending the fault gives $<+1 to hit> in the next fight.
        cache: behind the frame
        prop: mirror
        tags: shines
      - text: lost property
        seen: A trunk of lost property will not quite shut.
        hides: The trunk holds nine left gloves, a glass eye and goggles proof against any flash.
        cache: under the lining
        prop: chest
        tags: holds, takes
        thing: the trunk of lost property
      - text: hat gauge
        seen: Callipers dangle from a hat gauge on the wall.
        hides: It measures any head offered, and prints a card naming the owner's worst habit. Ask the player what it says.
        cache: behind the gauge
        tags: hangs
  - text: Receiving bay
    also: Delivery dock
    tags: entrance
    order: 0
    job: storekeeper
    task: signing for something that growled
    fittings: crates
    sense:
      - Packing straw drifts about the ankles.
      - Spilt reagents have stained the flagstones like a map.
      - It smells of mule, tar and foreign spice.
    features:
      - text: packing cases
        seen: Packing cases with air holes await a signature.
        hides: All are gnawed through from inside. Disturbing the straw fetches a wandering monster.
        cache: deep in the straw
        prop: crates
        tags: holds
      - text: padded handcart
        seen: A padded handcart stands on fat felt wheels.
        hides: It carries three hundredweight without a rattle, but pulls to the left.
        cache: under the quilting
        prop: cart
        tags: takes
      - text: chain hoist
        seen: A chain hoist holds a netted carboy overhead.
        hides: The pawl is worn. One kick drops acid on whoever stands beneath ($<2d6 damage/acid>).
        cache: inside the winding drum
        prop: winch
        tags: hangs, turns, breaks
      - text: delivery slate
        seen: A delivery slate is chalked with fresh orders.
        hides: It reads "Wanted urgently, $<forty yards> of tubing". College staff and automata take anyone carrying tubing for the carter.
        cache: wedged behind the slate
        tags: writing
  - text: Rinsing lobby
    also: Footbath
    tags: entrance, wet
    order: 1
    job: rinser
    task: scrubbing down a visitor
    sense:
      - The violet-tinged water smells fiercely of soap.
      - Suds ride the flood in slow grey islands.
      - A tiled motto ripples underwater, Bring Nothing In.
    features:
      - text: scrubbing engine
        seen: A scrubbing engine flexes six bristled arms.
        hides: A round in its grip removes any scent, slime or disguise.
        cache: in the soap hopper
        prop: machine
        tags: water
      - text: pull chain
        seen: A pull chain dangles from a huge copper sprinkler.
        hides: The downpour rinses off acid and puts out every flame present.
        cache: on top of the sprinkler
        prop: lever
        tags: hangs, water
      - text: towel rail
        seen: Stiff towels hang from a towel rail, still heated.
        hides: One towel bears the sooty print of a face, which blinks when poison is near.
        cache: behind the towels
        prop: rack
        tags: hangs, takes
      - text: rule board
        seen: A rule board lists precautions, each added after a funeral.
        hides: Rule 40 says "Wet cloth over the mouth". Doing so gives +2 against any gas, until it dries.
        cache: behind the board
        tags: writing
  - text: Lecture theatre
    also: Demonstration hall
    tags: hub
    order: 3
    job: lecturer
    task: coming to the point
    fittings: pews
    sense:
      - Chalk dust hangs thick enough to taste.
      - Every whisper comes back sounding more authoritative.
      - A drowsiness soaked into these walls tugs at eyelids.
    features:
      - text: tiered benches
        seen: Tiered benches are charred at the front, worn behind.
        hides: Under the scorched front row is a fire blanket, proof against one blast.
        cache: beneath the back row
        prop: pews
        tags: seat, takes
      - text: blackboard
        seen: One equation fills a blackboard $<twenty feet> wide.
        hides: Correct the dropped minus sign and everyone present weighs half as much for an hour.
        cache: behind the sliding panel
        tags: writing
      - text: lectern
        seen: A lectern has a pedal worn bright.
        hides: Pressing the pedal fires a stick of chalk at whoever spoke last. It stings, and never misses.
        cache: under the reading slope
        prop: lectern
        tags: turns
      - text: air pump
        seen: An air pump is coupled to a man-sized bell jar.
        hides: Pumped empty, the jar smothers any fire or sound placed inside.
        cache: inside the spare cylinder
        prop: pump
        tags: turns, holds
  - text: Orrery hall
    also: Planetarium
    tags: hub
    order: 6
    job: astronomer
    task: oiling a planet
    sense:
      - Slow ticking comes up through the soles.
      - Painted stars crowd the ceiling, several crossed out.
      - The air tastes of warm brass and clock oil.
    features:
      - text: great orrery
        seen: A great orrery swings its planets at head height.
        hides: A rider on the outermost planet crosses the room each round, striking from above.
        cache: inside the hollow moon
        prop: orrery
        tags: turns
      - text: captive sun
        seen: A captive sun, apple-sized, smoulders in a tripod.
        hides: Carried in tongs, it sheds true daylight. It sets in an hour.
        cache: in the tripod's foot
        prop: brazier
        tags: lit, heat, takes
      - text: zodiac
        seen: A zodiac of thirteen signs is inlaid underfoot.
        hides: The thirteenth sign is an open eye. Whoever stands on it sees every invisible thing in the room.
        cache: beneath the thirteenth tile
        prop: circle
      - text: telescope
        seen: A telescope points at solid rock.
        hides: It sees through the rock to the sky, and shows tomorrow's weather coming in.
        cache: under the telescope's mount
        prop: machine
  - text: Refectory
    also: Dining hall
    tags: hub
    order: 2
    job: butler
    task: laying out the antidotes
    fittings: benches
    sense:
      - Boiled cabbage has outlasted every other vapour.
      - The floor is tacky with generations of custard.
      - Forks stand quivering in the ceiling.
    features:
      - text: high table
        seen: The high table is laid for twelve professors.
        hides: Every place is laid with its own poison antidote. Two doses are still good.
        cache: under the table
        prop: table
        tags: takes
      - text: soup copper
        seen: A soup copper simmers over no flame at all.
        hides: A bowl is a day's food. Whoever takes seconds $<saves/resist easy> or cannot leave off eating for $<a turn>.
        cache: behind the copper
        prop: cauldron
        tags: holds
      - text: pudding trolley
        seen: A clockwork pudding trolley patrols in figures of eight.
        hides: It follows anyone who says please, for an hour, and will carry a lantern.
        cache: under the dish cover
        prop: cart
        tags: holds
      - text: seating plan
        seen: A seating plan is furred with pinholes.
        hides: Red thread joins the professors who are not on speaking terms. Unpinned, it makes $<fifty feet> of strong line.
        cache: behind the cork backing
        tags: writing
  - text: Specimen museum
    also: Teaching collection
    tags: hub
    order: 4
    job: curator
    task: topping up a jar
    fittings: jars
    sense:
      - Pickling spirit makes the nose run.
      - Pale shapes press against the glass on every side.
      - Glass eyes crunch underfoot like gravel.
    features:
      - text: specimen jars
        seen: Specimen jars climb the wall, each holding something curled.
        hides: The occupants turn to face the nearest living monster, even through stone.
        cache: behind the largest jar
        prop: jars
        tags: holds
      - text: mounted skeleton
        seen: A mounted skeleton has wings, hooves and a child's skull.
        hides: It is no fake; the bones have healed together. Toppled, it deals $<$damage/bludgeoning>.
        cache: within the ribs
        prop: ribcage
        tags: breaks
      - text: vacant case
        seen: A vacant case stands open, lined with fresh velvet.
        hides: Its card gives one party member's name and height. The lid latches from outside.
        cache: beneath the velvet
        prop: cage
        tags: holds, writing
      - text: beetle drawers
        seen: Shallow beetle drawers give off a faint rustle.
        hides: The pinned beetles inside are still alive. Unpinned, one flies to the nearest corpse.
        cache: under the lowest tray
        prop: shelves
        tags: holds
  - text: Great laboratory
    also: Practical hall
    tags: hub
    order: 5
    job: bench assistant
    task: adding one last drop
    fittings: workbench
    sense:
      - Acid fumes scrape the back of the throat.
      - Something is always just coming to the boil.
      - Brown vapour lies overhead, slowly sinking.
    features:
      - text: workbenches
        seen: Workbenches hold thirty attempts at the same experiment.
        hides: Twenty-nine attempts are sludge. The last is a pot of glue that holds a ton, and sets instantly.
        cache: in a scorched drawer
        prop: workbench
        tags: takes
      - text: fume hood
        seen: A copper fume hood inhales steadily.
        hides: With its damper open, it clears any gas and swallows loose papers.
        cache: on a ledge up inside
        prop: machine
      - text: spirit burner
        seen: A spirit burner keeps a green flame under nothing.
        hides: An invisible flask sits over the flame, very hot. Its contents turn one hand-sized object invisible for a day.
        cache: under the burner's base
        prop: brazier
        tags: lit, heat
      - text: sand buckets
        seen: Red sand buckets stand ready, each one dented.
        hides: The sand stops any fire or acid. One bucket holds a smothered, resentful spark.
        cache: buried in the sand
        prop: urns
        tags: takes
  - text: Chained library
    also: Reading room
    tags: hub
    order: 3
    job: librarian
    task: parting two authors
    fittings: bookcases
    sense:
      - It smells of calfskin and long grudges.
      - Any raised voice is shushed from the ceiling.
      - Torn-up bookmarks lie about like blossom.
    features:
      - text: bookcases
        seen: Iron bars keep rival authors apart in the bookcases.
        hides: Shelve two rivals' books together, and the books fight, loudly, for $<a turn>.
        cache: in a hollowed dictionary
        prop: bookcases
        tags: writing, noise
      - text: reading wheel
        seen: A reading wheel turns twelve open volumes.
        hides: The volumes are manuals. $<A turn>'s reading tells how any one machine or trap already seen works.
        cache: behind the wheel
        prop: wheel
        tags: turns, writing, still
      - text: catalogue desk
        seen: The catalogue desk bristles with paper slips.
        hides: The slips record every loan. After $<a turn>'s study, you can make any scholar do one small favour by mentioning an overdue book.
        cache: filed under Miscellaneous
        prop: desk
        tags: writing, still
      - text: rolling ladder
        seen: A rolling ladder waits on well-greased wheels.
        hides: One shove carries a rider across the room faster than any charge.
        cache: on a ledge above the ladder
        prop: ladder
  - text: Pendulum hall
    also: Hall of Motion
    tags: hub
    order: 6
    job: timekeeper
    task: counting swings
    sense:
      - The air stirs to a slow, even beat.
      - Measuring marks cover the walls to the inch.
      - Small round dents pock the floor.
    features:
      - text: pendulum
        seen: A pendulum with a cannonball bob sweeps the floor.
        hides: It crosses the room every other round. Anyone shoved into it takes $<2d6 damage/bludgeoning>.
        cache: in a hollow beneath the pendulum
        prop: circle
        tags: hangs
      - text: inclined plane
        seen: Iron balls wait atop an inclined plane.
        hides: Lift the bar and they scour the floor; everyone standing $<saves/dodge> or falls.
        cache: under the high end
        prop: rails
        tags: noise
      - text: perpetual wheel
        seen: A perpetual wheel turns, hung with prize rosettes.
        hides: Inside the casing trots a very tired clockwork ferret, eager for other work.
        cache: behind the casing
        prop: wheel
        tags: turns, holds
      - text: drop tower
        seen: A feather and an anvil crown a drop tower.
        hides: Pull the cord, and both drop. The anvil floats down; the feather deals $<$damage/bludgeoning> to anyone beneath.
        cache: under the anvil
        prop: pillar
        tags: breaks
  - text: Debating chamber
    also: Senate hall
    tags: hub
    order: 8
    job: clerk of the senate
    task: minuting an insult
    fittings: pews
    sense:
      - Old ink splashes the walls at throwing height.
      - The echo disagrees slightly with whatever is said.
      - Snapped quills litter the floor like spent arrows.
    features:
      - text: facing benches
        seen: Facing benches stand two sword-lengths apart.
        hides: Extra-long swords are clipped under both front rows, to reach the other side. Two remain.
        cache: inside a split cushion
        prop: benches
        tags: seat, takes
      - text: president's chair
        seen: The president's chair is fitted with a steel visor.
        hides: Whoever sits and shouts Order makes all hearers lose their next action, once.
        cache: beneath the seat
        prop: throne
        tags: seat, noise
      - text: voting urns
        seen: Two voting urns are marked Nay and Certainly Not.
        hides: The black beads inside, scattered, make $<ten feet> of floor impassable at a run.
        cache: under the beads
        prop: urns
        tags: holds, takes
      - text: minute book
        seen: A minute book lies open at the latest motion.
        hides: "\"That nothing is the matter. Carried.\" Automata obey any one new motion entered here, for a day."
        cache: under the book's stand
        prop: lectern
        tags: writing
  - text: Message exchange
    also: Tube hall
    tags: hub
    order: 2
    job: tube clerk
    task: marking everything Urgent
    fittings: pipes
    sense:
      - Things rattle past inside the walls.
      - Puffs of stale air pluck at hair and hems.
      - Spent memoranda lie in drifts, all marked Urgent.
    features:
      - text: message tubes
        seen: Brass message tubes rise in a bundle, gulping.
        hides: A note drops out, asking who is making that noise. Unless a plausible reply is sent back, check for wandering monsters.
        cache: behind the tubes
        prop: pipes
        tags: holds
      - text: sorting engine
        seen: A sorting engine stamps everything within reach.
        hides: Anything stamped Approved is ignored by automata until the ink smudges.
        cache: in the reject tray
        prop: machine
      - text: dead letters
        seen: Sacks of dead letters slump together.
        hides: They hold two professors' forty-year feud, and both undelivered apologies. Any scholar who hears these read stops fighting for a round, to weep.
        cache: in the bottom sack
        prop: sacks
        tags: writing, still
      - text: speaking horn
        seen: A speaking horn has a cork in it.
        hides: Uncorked, it releases a bottled scream, then relays the nearest conversation.
        cache: behind the horn
        tags: noise
  - text: Cooling hall
    also: Condenser hall
    tags: hub, wet
    order: 6
    job: pump minder
    task: tapping a gauge
    fittings: pipes
    sense:
      - The water shivers with the beat of hidden pumps.
      - A fine, greasy drizzle falls without pause.
      - Pipes knock beneath the flood, like someone trapped.
    features:
      - text: copper coil
        seen: A copper coil, thick as a tree, sweats overhead.
        hides: A tap on it yields a cupful of spirit that burns even on water.
        cache: lodged between two turns
        prop: pipes
        tags: takes
      - text: valve wheel
        seen: A red valve wheel is tagged Never.
        hides: A full turn fills the room with steam for ten rounds. Sight ends at $<five feet>.
        cache: wired behind the wheel
        prop: wheel
        tags: turns
      - text: beam pump
        seen: A beam pump heaves and sinks, shedding rust.
        hides: Jam it, and in $<a turn> the water scalds for $<$damage/fire> a round, until it is freed.
        cache: atop the beam
        prop: pump
        tags: water, breaks
      - text: punt
        seen: A college punt drifts on its painter.
        hides: It holds four, a $<ten-foot> pole and a gown eaten through by acid.
        cache: under the stern boards
        prop: boat
        tags: seat
  - text: Poison store
    also: Dispensary
    tags: dead-end
    order: 5
    job: dispenser
    task: sticking a label back on
    when: not large
    fittings: jars
    sense:
      - A smell of bitter almonds numbs the lips.
      - Dead flies lie in a perfectly straight line.
      - Painted skulls mark every shelf and ledge.
    features:
      - text: ribbed bottles
        seen: Ribbed bottles stand above a heap of fallen labels.
        hides: Three hold poison ($<save/endure> or take $<$damage/poison>). The fourth, half empty, holds the antidote.
        cache: behind the back row
        prop: jars
        tags: holds, takes
      - text: poison register
        seen: A poison register lies on a zinc counter.
        hides: It describes every common poison. After $<a turn>'s study, the reader can name any of them by smell.
        cache: under the counter
        prop: desk
        tags: writing, still
      - text: canary
        seen: A clockwork canary perches in a wicker cage.
        hides: It drops dead a round before any gas takes effect, and can be rewound.
        cache: under the cage
        prop: cage
        tags: takes
      - text: tin of mints
        seen: A tin of mints lies open beside a dead rat.
        hides: The mints are harmless, but the tin is drugged. Whoever touches it must $<save/endure> or sleep for $<a turn>.
        cache: on the ledge behind the tin
        tags: holds
  - text: Bursary
    also: Counting room
    tags: dead-end
    order: 9
    job: bursar's clerk
    task: measuring a candle end
    fittings: bookcases
    sense:
      - Sealing wax and thrift scent the air.
      - A notice asks visitors to breathe economically.
      - Red ink has soaked deep into the flagstones.
    features:
      - text: strongbox
        seen: An iron strongbox is stencilled Gold, Home-Made.
        hides: It is unlocked, and full of gold ingots that have turned back to lead. One still passes for gold, until tomorrow.
        cache: beneath the ingots
        prop: chest
        tags: holds, takes
      - text: reckoning engine
        seen: A reckoning engine clicks whenever anyone moves.
        hides: It bills the party $<5 gp> for floor wear. Unpaid, it fetches a wandering monster.
        cache: behind the engine
        prop: machine
      - text: ledgers
        seen: Ledgers lie open across a sloping desk.
        hides: Apprentices are listed under Consumables. The names, read aloud, make any scholar $<check morale>.
        cache: under the desk
        prop: desk
        tags: writing
      - text: candle ends
        seen: Candle ends are sorted by length in numbered trays.
        hides: Together they give six hours' light, ten minutes at a time.
        cache: under the trays
        tags: light, takes
  - text: Professor's study
    also: Tutor's rooms
    tags: dead-end
    order: 8
    job: tutor
    task: sharpening a review
    when: not large
    fittings: bookcases
    sense:
      - Pipe smoke has varnished everything brown.
      - A groove in the floor records years of pacing.
      - It smells of sherry and unmarked essays.
    features:
      - text: rolltop desk
        seen: A rolltop desk is choked with drafts.
        hides: The drafts are sixty versions of one cruel review. Any scholar who hears the last read aloud attacks the reader first.
        cache: behind the smallest drawer
        prop: desk
        tags: holds, writing
      - text: wing chair
        seen: A wing chair faces a very low stool.
        hides: Whoever takes the stool must $<save/resist> or truly answer one question from whoever has the chair.
        cache: down the upholstery
        prop: chair
        tags: seat
      - text: plaster bust
        seen: A plaster bust of the external examiner is stuck with darts.
        hides: Three darts are silver-tipped. The bust winces as each comes out.
        cache: inside the hollow head
        prop: statue
        tags: figure, sharp, takes
      - text: stuffed crocodile
        seen: A stuffed crocodile hangs from the ceiling.
        hides: It unbuttons. The professor hid from students in here, with biscuits.
        cache: down the crocodile's throat
        tags: hangs, holds
  - text: Isolation ward
    also: Observation cell
    tags: dead-end
    order: 7
    job: observer
    task: counting a patient's fingers again
    sense:
      - Quicklime and vinegar dry the mouth.
      - Tally marks cross the wall, then the ceiling.
      - The padded walls are torn at mouth height.
    features:
      - text: strapped cot
        seen: A strapped cot has extra straps added at odd places.
        hides: A chart on it reads "Patient budding". Whoever lies here $<saves/endure> or grows an extra finger, which drops off in a week.
        cache: under the cot
        prop: bed
        tags: seat, still
      - text: glass cubicle
        seen: A glass cubicle flies a yellow plague flag.
        hides: A grey mist waits inside. Released, all nearby $<save/endure> or cough, unable to sneak today.
        cache: wedged under the cubicle's roof
        prop: cage
        tags: holds
      - text: waxed curtain
        seen: A waxed curtain has two long gloves sewn in.
        hides: Cut free, the gloves can handle acid, slime or poison safely.
        cache: behind the curtain
        prop: hanging
        tags: hangs, takes
      - text: feeding pole
        seen: A $<ten-foot> feeding pole ends in a steel cup.
        hides: The cup is bitten through. A lever in the handle works small tongs.
        cache: behind the pole's bracket
        tags: takes
  - text: Ice room
    also: Cold store
    tags: dead-end
    order: 7
    job: ice-keeper
    task: chipping out a sample
    fittings: blocks
    sense:
      - Breath falls tinkling to the floor.
      - Frost grows on the walls in neat hexagons.
      - Cold makes every tooth and old scar ache.
    features:
      - text: ice block
        seen: An ice block holds a student, palms pressed outward.
        hides: Thawing takes $<three turns>. The student lives, is mute until tomorrow, and will draw the way to the nearest trap.
        cache: behind the block
        prop: blocks
        tags: still
      - text: backward stove
        seen: A backward stove burns with blue, frosty flames.
        hides: Its coals, carried in tongs, each freeze a pond's surface for $<a turn>.
        cache: in the ash pan
        prop: stove
        tags: lit, holds, takes
      - text: frozen words
        seen: Frozen words hang from a rack like icicles.
        hides: Warmed, each speaks once. The largest is a professor screaming "Run"; hearers $<check morale>.
        cache: behind the longest icicle
        prop: rack
        tags: hangs, sharp, noise
      - text: sample pails
        seen: Sealed sample pails stand in rows, furred with frost.
        hides: Each holds a frozen heart. Warmed, one beats for an hour, and any hunting beast goes for it first.
        cache: in the bottom pail
        prop: urns
        tags: holds
  - text: Errata vault
    also: Room of Retractions
    tags: dead-end
    order: 9
    job: corrector
    task: chiselling out a name
    fittings: bookcases
    sense:
      - The air is sour with pulped paper.
      - Names have been burnt out of every surface.
      - Every inscription here has been chiselled out twice.
    features:
      - text: banned theses
        seen: Banned theses lie baled in wire.
        hides: All were banned for being correct. One shows how to stall automata for a round, by asking "Why?"
        cache: inside the middle bale
        prop: crates
        tags: writing, still
      - text: sheeted statue
        seen: A sheeted statue faces the wall.
        hides: It is a student, turned to stone for correcting a professor. A splash of acid frees her, and she will gratefully carry a torch.
        cache: under the sheet
        prop: statue
        tags: figure
      - text: pulping vat
        seen: A pulping vat churns grey porridge.
        hides: Stray sentences surface. Any paper dropped in comes out saying the opposite.
        cache: behind the paddle gear
        prop: vat
        tags: turns
      - text: disproved element
        seen: A flask holds a pint of a disproved element.
        hides: The flask floats, and can lift fifty pounds, until somebody explains aloud why it cannot.
        cache: under the flask's stand
        tags: takes
  - text: Standards vault
    also: Measure room
    tags: dead-end
    order: 9
    job: keeper of measures
    task: dusting the pound
    fittings: shelves
    sense:
      - The air is exactly room temperature.
      - The floor is reproachfully level.
      - Footsteps fall into strict time here.
    features:
      - text: standard pound
        seen: The standard pound sits on a marble pedestal.
        hides: This brass weight has been filed down. Touched to any load, it makes that a tenth lighter for a day, once.
        cache: inside the pedestal
        prop: pedestal
        tags: takes
      - text: great balance
        seen: A great balance has pans big enough to sit in.
        hides: If two people who disagree sit in the pans, and one is lying, the liar's pan rises.
        cache: under the left pan
        prop: scales
        tags: seat, hangs
      - text: yardsticks
        seen: Seven yardsticks hang together, no two the same length.
        hides: The shortest is the bursar's, for selling. The longest extends to $<twenty feet>.
        cache: behind the rack
        prop: rack
        tags: hangs, takes
      - text: standard hour
        seen: The standard hour trickles through a sealed sandglass.
        hides: Laid on its side, it stops all torches here from burning down.
        cache: beneath the sandglass
  - text: Lodestone vault
    also: Magnet room
    tags: dead-end
    order: 7
    job: magnet-tender
    task: prising off a spoon
    sense:
      - Buckles and blades tug gently sideways.
      - Iron filings fur the walls in whorls.
      - The mouth fills with a taste of nails.
    features:
      - text: great lodestone
        seen: A great lodestone bristles with blades and buckles.
        hides: Anyone in metal armour within $<five feet> $<saves/force hard> or takes $<$damage/bludgeoning>, and is pinned until unbuckled.
        cache: behind the stone
        prop: pillar
        tags: sharp, hurts
      - text: floating anvil
        seen: A floating anvil revolves at chest height.
        hides: A fingertip moves it, but it still arrives like an anvil ($<2d6 damage/bludgeoning>).
        cache: in a hollow below the anvil
        prop: anvil
      - text: wooden tools
        seen: Wooden tools hang on pegs, even a wooden saw.
        hides: Treated with something, they cut like steel. The hatchet makes a rustproof weapon.
        cache: behind the pegboard
        prop: tools
        tags: hangs, sharp, takes
      - text: compasses
        seen: A tray of compasses all point the same way.
        hides: They point to this room from anywhere, so their bearer can always find the way back.
        cache: under the tray
        tags: takes
  - text: Timing room
    also: Patience room
    tags: dead-end
    order: 8
    job: watcher
    task: waiting for the drop
    sense:
      - Dust lies in dated, labelled layers.
      - A notice begs, Do Not Jog Anything.
      - The air smells of tar and abandoned careers.
    features:
      - text: pitch funnel
        seen: One black drop hangs from a pitch funnel.
        hides: The drop falls once in ten years. Whoever watches for a full $<turn> sees it go, and any scholar will do one favour to hear about it.
        cache: beneath the catching dish
        prop: pedestal
        tags: still
      - text: observer's chair
        seen: An observer's chair has worn to somebody's exact shape.
        hides: A logbook on the arm says "No change" for years. For anyone who sits here, $<a turn> passes in a blink.
        cache: under the cushion
        prop: chair
        tags: seat, still
      - text: tortoise
        seen: A tortoise paces a track ahead of a bronze runner.
        hides: Whoever carries it cannot be overtaken for three rounds. Then it wants lettuce.
        cache: under the runner's plinth
        prop: rails
        tags: takes
      - text: sealed garden
        seen: A sealed garden fills a bottle taller than anyone.
        hides: The mites inside have reached the bronze age. For a scrap of tin, they form a picture of the last creature to pass.
        cache: behind the bottle
        prop: urns
        tags: holds
  - text: Leech cellar
    also: Leech farm
    tags: dead-end, wet
    order: 5
    job: leech-keeper
    task: calling the leeches to dinner
    fittings: jars
    sense:
      - Ripples converge on every ankle.
      - The water smells of pond and old blood.
      - Something soft fastens on each boot, and lets go.
    features:
      - text: storm jars
        seen: Twelve storm jars each hold a leech and a bell.
        hides: The leeches ring their bells a round before any attack nearby. One jar could be carried.
        cache: behind the twelfth jar
        prop: jars
        tags: rings, holds, takes
      - text: breeding tub
        seen: A breeding tub heaves with black, ribbed backs.
        hides: The tub is full of leeches. The largest, forearm-long, draws any poison out of a patient, and deals $<1d4 damage/piercing>.
        cache: behind the tub
        prop: vat
        tags: water, hurts
      - text: wading stool
        seen: A wading stool has ankle straps, below the waterline.
        hides: Whoever sits is strapped in, losing $<1 hit point/piercing> a round until cut free.
        cache: strapped under the seat
        prop: chair
        tags: seat, hurts
      - text: salt box
        seen: A salt box hangs just out of reach.
        hides: It holds six handfuls of salt. Each, thrown, deals $<$damage/acid> to anything slimy.
        cache: deep in the salt
        tags: hangs, holds, takes
  - text: Examination hall
    also: Viva room
    tags: threshold
    order: 10
    job: invigilator
    task: calling five more minutes
    fittings: desks
    sense:
      - Palms begin to sweat unbidden.
      - A clock ticks slightly faster than it should.
      - The floor is gritty with bitten fingernails.
    features:
      - text: candidates' desks
        seen: Candidates' desks stand in rows, papers face down.
        hides: Every paper asks "Why should you not be dissected?" Any scholar who is handed a written answer will talk before fighting.
        cache: under the last desk
        prop: desks
        tags: seat, writing
      - text: invigilator's perch
        seen: An invigilator's perch rises on $<ten-foot> legs.
        hides: Mirrors on its arms show everything hidden in anybody's hands or sleeves.
        cache: on the footrest
        prop: chair
        tags: seat, shines
      - text: results board
        seen: A results board has two columns, Failed and Used.
        hides: The party's descriptions are pencilled between the columns. Whoever rubs out their own gains one reroll.
        cache: behind the bottom slat
        tags: writing
      - text: confiscation bin
        seen: A confiscation bin overflows with inky cuffs.
        hides: The cuffs are covered in cheats' notes. One, written very small, allows a single reroll on any question of lore.
        cache: beneath the cuffs
        prop: barrels
        tags: holds, takes
  - text: Waiting room
    also: Secretary's office
    tags: threshold
    order: 9
    job: secretary
    task: saying that it would not be long
    fittings: benches
    sense:
      - The carpet is worn through in small, anxious circles.
      - Carbolic does not quite cover the smell of fear.
      - A sign reads, You Will Be Sent For.
    features:
      - text: hard bench
        seen: A hard bench has bags beneath it, never reclaimed.
        hides: "Advice is scratched on the arm: \"Ask about their work.\" Any scholar so asked talks for three rounds, and does nothing else."
        cache: wedged behind the backrest
        prop: benches
        tags: seat, writing
      - text: appointment book
        seen: An appointment book lies squared on a desk.
        hides: Anyone who writes in a time is expected by the next talking creature met, and allowed one sentence before violence.
        cache: in the locked drawer
        prop: desk
        tags: writing
      - text: ticket machine
        seen: A ticket machine offers a paper tongue.
        hides: Taking a ticket rings a bell. Check for wandering monsters; whatever comes will talk first.
        cache: behind the ticket roll
        prop: machine
        tags: noise
      - text: potted fern
        seen: A potted fern leans away from something.
        hides: It cringes a round before any monster comes near, and fits in a backpack.
        cache: inside the pot
        prop: plants
        tags: takes
  - text: Fume lock
    also: Safety station
    tags: threshold
    order: 9
    job: safety officer
    task: putting up the casualty tally
    fittings: pipes
    sense:
      - Ears pop, then pop again.
      - Yellow warning stripes cover even the ceiling.
      - A sharp smell of thunder clings to everything.
    features:
      - text: leather suits
        seen: Three leather suits with glass faceplates hang slack.
        hides: One still has a skeleton in it. Each halves acid and fire damage, but deafens while worn.
        cache: behind the suits
        prop: clothes
        tags: hangs, takes
      - text: pressure gauges
        seen: Pressure gauges quiver on a riveted panel.
        hides: The red zones have been painted green. Whoever taps a gauge $<saves/dodge> or is blinded by steam for a round.
        cache: behind the largest dial
        prop: pipes
      - text: lead screen
        seen: A wheeled lead screen bears a bleached silhouette.
        hides: It gives two people full cover, and rolls at a walking pace.
        cache: behind the screen
        prop: cart
      - text: casualty tally
        seen: A casualty tally on the wall shows forty-one.
        hides: It clicks up by one as each of the party enters. Whoever first winds it back gains one reroll.
        cache: behind the tally board
        tags: turns
  - text: Fellows' gallery
    also: Hall of Honours
    tags: threshold
    order: 10
    job: beadle
    task: polishing a medal
    fittings: statues
    sense:
      - Gilt flakes drift down like dandruff.
      - The carpet is deep enough to swallow footsteps.
      - Carved mottoes contradict one another overhead.
    features:
      - text: marble fellows
        seen: Marble fellows stand in line, each elbowing the next.
        hides: Topple the first and all go down in turn, for $<2d6 damage/bludgeoning> alongside.
        cache: behind the last statue
        prop: statues
        tags: figure, breaks
      - text: state portrait
        seen: A state portrait of the principal is still tacky.
        hides: It is painted over the last principal's. Every automaton met today attacks whoever defaces it first.
        cache: behind the canvas
        tags: figure
      - text: medal cabinet
        seen: A medal cabinet displays the college's highest awards.
        hides: The medals are gilded lead, awarded by the winners to themselves. Automata lose a round saluting anyone who wears three.
        cache: behind the cabinet
        prop: shelves
        tags: holds, takes
      - text: college banner
        seen: The college banner shows an owl holding its nose.
        hides: It is woven from salamander wool and will shield three people from flame.
        cache: behind the banner
        prop: hanging
        tags: hangs, takes
  - text: Distillery
    also: Still room
    tags: side
    order: 5
    job: distiller
    task: tasting the middle cut
    fittings: barrels
    sense:
      - Raw spirit stings the eyes and dizzies the head.
      - Drips fall into glass on every note.
      - Sweet vapour haloes every flame.
    features:
      - text: alembic
        seen: An alembic the size of a pony mutters.
        hides: $<A turn>'s distilling reduces any potion or poison to one drop of double strength.
        cache: under the alembic's copper cap
        prop: alembic
        tags: holds, still
      - text: essences
        seen: Essences stand in phials, each labelled with a donor.
        hides: Only the phials of Dread and Grief are full. Either, thrown at a foe, forces a $<morale check>.
        cache: behind the empty phials
        prop: jars
        tags: holds, takes
      - text: casks
        seen: Three casks sweat a clear, biting liquid.
        hides: Two hold spirit that burns like oil. The third eats through a lock in minutes.
        cache: behind the casks
        prop: barrels
        tags: holds
      - text: glass piping
        seen: Glass piping loops overhead, carrying one blue bubble.
        hides: Broken, it frees the bubble, which lights $<ten feet> and follows the breaker for a day, humming.
        cache: on a pipe bracket
        tags: breaks
  - text: Furnace room
    also: Calcinatory
    tags: side
    order: 5
    job: stoker
    task: feeding the salamander
    sense:
      - Dry heat tightens the face.
      - Soot lies in velvet folds, glinting with metal.
      - Sulphur yellows the walls and the tongue.
    features:
      - text: athanor
        seen: An athanor, the alchemist's furnace, glows behind a mica window.
        hides: A salamander is chained inside. Freed, it burns one foe for $<2d6 damage/fire>, then leaves.
        cache: behind a loose firebrick
        prop: oven
        tags: lit, heat, holds
      - text: crucibles
        seen: Crucibles line a table, each holding a dull lump.
        hides: One lump holds teeth. Another is white-hot within, and lights anything when cracked.
        cache: under the table
        prop: workbench
        tags: breaks, light
      - text: great bellows
        seen: Great bellows wheeze by themselves.
        hides: The nozzle swivels. One full blast bowls over anything smaller than a pony.
        cache: within the leather pleats
        prop: machine
      - text: slag heap
        seen: A slag heap shimmers with peacock colours.
        hides: Struck together, two lumps flash brightly enough to dazzle for a round.
        cache: under a glassy crust
        prop: heap
        tags: light
  - text: Glassworks
    also: Blowing room
    tags: side
    order: 4
    job: glassblower
    task: blowing a retort
    fittings: jars
    sense:
      - Every step crunches.
      - Stray rainbows slide across the walls.
      - Fine glass threads chime overhead.
    features:
      - text: annealing oven
        seen: An annealing oven shines cherry red.
        hides: Soft glass waits inside. A blown bubble keeps any words breathed in, until broken.
        cache: on the cooling ledge
        prop: oven
        tags: lit, heat, holds
      - text: glass tears
        seen: Glass tears with long tails lie bedded in sawdust.
        hides: Their round heads survive hammers. Snap a tail, and the tear bursts, dealing $<$damage/piercing> to whoever holds it.
        cache: under the sawdust
        prop: crates
        tags: sharp, breaks
      - text: glass apprentice
        seen: A glass apprentice stands with mouth stretched wide.
        hides: The organs are glass too. A high note makes it point at anything hidden here.
        cache: under the apprentice's feet
        prop: statue
        tags: figure, shines, noise
      - text: blowpipes
        seen: Iron blowpipes lean in a rack.
        hides: One still holds a master glassblower's breath. Uncorked, it fills a sail or clears a room of fog, once.
        cache: behind the rack
        prop: rack
        tags: takes
  - text: Automaton shop
    also: Clockwork surgery
    tags: side
    order: 6
    job: clocksmith
    task: fitting a thumb
    fittings: workbench
    sense:
      - Tiny springs skitter away from each footfall.
      - Many things tick here, none in agreement.
      - Oil and hot solder flavour the air.
    features:
      - text: half-built servant
        seen: A half-built servant lies open on a trestle, eyes moving.
        hides: Its eyes are human. Wound up, it truly answers three questions about the neighbouring rooms, then begs to be stopped.
        cache: inside the servant's chest
        prop: workbench
        tags: figure, turns
      - text: spare hands
        seen: Spare hands hang on hooks, drumming their fingers.
        hides: These clockwork hands lock on to whatever touches them, and nothing can pull them off. A sharp rap opens one.
        cache: behind the hooks
        prop: rack
        tags: hangs
      - text: treadle lathe
        seen: A treadle lathe holds a half-turned winding key.
        hides: $<A turn>'s work finishes the key. Turned backwards in a grappled automaton, it stops the thing until rewound.
        cache: among the brass shavings
        prop: workbench
        tags: turns
      - text: punched cards
        seen: Punched cards spill from a box marked Manners.
        hides: One card is marked Mercy. Slotted into an automaton's back, which takes a hit, it stops that automaton fighting.
        cache: among the cards
        tags: takes
  - text: Menagerie
    also: Animal house
    tags: side
    order: 4
    job: animal keeper
    task: thinking up a harder latch
    fittings: cages
    sense:
      - It smells of sawdust and several kinds of fur.
      - Feathers and scales lie mixed, some on one skin.
      - Claw marks on the wall are numbered and dated.
    features:
      - text: hutches
        seen: Stacked hutches are latched with ever harder puzzles.
        hides: All were opened from inside, except the last. Its latch comes off, and locks any door against all but force.
        cache: under the bedding
        prop: cages
        tags: holds, takes
      - text: model maze
        seen: A model maze covers a table, stained at its centre.
        hides: Its layout is this level's. $<A turn>'s study shows one way not yet taken.
        cache: beneath the central square
        prop: table
        tags: still
      - text: feeding bell
        seen: A feeding bell hangs over a trough of gnawed bones.
        hides: Any college-bred beast that hears it stops for a round, dribbling. It unhooks.
        cache: under the trough
        prop: bell
        tags: rings, hangs, noise
      - text: feed sacks
        seen: Feed sacks are stencilled Larger and Smaller.
        hides: A handful of the feed makes an animal half as big again, or half the size, for $<a turn>.
        cache: sunk in the feed
        prop: sacks
        tags: holds, takes
  - text: Hothouse
    also: Physic garden
    tags: side
    order: 4
    job: gardener
    task: repotting a mandrake
    fittings: plants
    sense:
      - Wet green heat fogs every buckle.
      - Pollen gilds the air and tickles.
      - Leaves turn, a little late, to follow movement.
    features:
      - text: mandrake pots
        seen: Mandrake pots stand in rows, their soil rising and falling.
        hides: Uprooted, one screams; all within $<thirty feet> $<save/endure hard> or are stunned for a round.
        cache: under the third pot
        prop: urns
        tags: noise
      - text: grafted tree
        seen: A grafted tree bears pears, walnuts and spectacles.
        hides: The spectacles magnify tenfold when ripe. Two pairs are ready.
        cache: among the roots
        prop: roots
        tags: takes
      - text: sun lamp
        seen: A sun lamp burns on a jointed arm.
        hides: Trained on a seed or wooden thing, it brings a year's growth each round, for good.
        cache: inside the counterweight
        prop: lamp
        tags: lit, heat
      - text: flytrap
        seen: A flytrap as wide as a bath wears a muzzle.
        hides: Unmuzzled, it bites whoever is nearest ($<$damage/piercing>), except the first to feed it.
        cache: behind the flytrap's pot
        prop: plants
        tags: sharp, hurts
  - text: Optics room
    also: Prism gallery
    tags: side
    order: 6
    job: lens-grinder
    task: naming the eighth colour
    fittings: workbench
    sense:
      - Shadows here have coloured edges.
      - Matt black paint covers walls, ceiling and cobwebs.
      - Everything looks slightly nearer than it is.
    features:
      - text: great prism
        seen: A great prism splits a beam into eight colours.
        hides: Anything held in the eighth colour turns transparent for $<a turn>, showing its contents.
        cache: under the mounting
        prop: crystals
        tags: lit, shines
      - text: slow mirror
        seen: A slow mirror shows the room an hour ago.
        hides: $<A turn>'s watching shows the nearest monster passing through, so that the party knows what it is.
        cache: behind the silvering
        prop: mirror
        tags: shines, still
      - text: burning glass
        seen: A burning glass swivels in a man-high frame.
        hides: It focuses a torch into a ray that lights rope at $<forty feet>.
        cache: in the frame's socket
        prop: machine
        tags: light
      - text: eye chart
        seen: An eye chart dwindles to specks.
        hides: The bottom line says "Duck". Whoever reads it aloud draws a dart ($<1d4 damage/piercing>).
        cache: behind the chart
        tags: writing, hurts
  - text: Lightning room
    also: Spark gallery
    tags: side
    order: 7
    job: spark-drawer
    task: wiring up a frog
    sense:
      - Hair rises and stays risen.
      - Every buckle spits a small blue spark.
      - Fern-shaped scorches branch across the floor.
    features:
      - text: amber wheel
        seen: An amber wheel spins against a pad of fur.
        hides: A round's cranking charges a metal weapon for 1d6 extra damage, once.
        cache: under the fur pad
        prop: wheel
        tags: turns
      - text: storm bottles
        seen: Foil-wrapped storm bottles flicker in a crate.
        hides: Three hold lightning ($<2d6 damage/lightning>, thrown). They go off if the carrier falls.
        cache: between the bottles
        prop: crates
        tags: lit, holds, takes
      - text: frogs' legs
        seen: Forty frogs' legs twitch on a wired rail.
        hides: They kick wildly when automata are near. A pair works in a pocket.
        cache: behind the rail
        prop: rack
        tags: hangs, takes
      - text: copper cage
        seen: A copper cage holds a scorched chair with straps.
        hides: No lightning or spell can pass its bars, inwards or outwards.
        cache: under the chair
        prop: cage
        tags: holds, seat
  - text: Homunculus nursery
    also: Hatchery
    tags: side
    order: 7
    job: nurse
    task: warming a flask
    fittings: jars
    sense:
      - Warm air smells of yeast and milk.
      - A lullaby plinks somewhere, lacking one note.
      - Tiny handprints run along the foot of the wall.
    features:
      - text: warming flasks
        seen: Warming flasks nestle in a trough of dung.
        hides: One holds a thumb-sized homunculus, ready to hatch. It wakes with its finder's face, and obeys, resentfully, for a week.
        cache: deep in the warm dung
        prop: jars
        tags: holds, takes
      - text: tiny desks
        seen: Tiny desks face a slate on a tabletop.
        hides: The slate reads "Why we do not climb out". Whoever searches the desks must $<save/dodge> or take $<$damage/poison> from a pupil's hidden pin.
        cache: under the tabletop
        prop: table
        tags: writing
      - text: rocking engine
        seen: A rocking engine tends twenty egg-cup cradles.
        hides: It tucks in anyone who comes within reach; $<save/resist> or sleep for $<a turn>.
        cache: beneath the little blankets
        prop: cradle
        tags: seat
      - text: recipe
        seen: A recipe is pinned up, spotted with blood.
        hides: It makes a homunculus from blood and salt in forty days, and it works. The margin says "Do not name them".
        cache: in a recess behind the recipe
        tags: writing
  - text: Common room
    also: Fellows' parlour
    tags: side
    order: 3
    job: steward
    task: toasting a crumpet
    fittings: benches
    sense:
      - Old leather and toasted crumpet perfume the air.
      - Chalk lines divide the carpet into hostile territories.
      - A chill of long disapproval lingers.
    features:
      - text: armchairs
        seen: Armchairs stand in a row, each bearing a brass nameplate.
        hides: Each hurls any sitter but its owner $<ten feet>, unhurt. The angle can be adjusted.
        cache: down the back of one
        prop: chair
        tags: seat
      - text: tea urn
        seen: A tea urn has eleven gauges and a padlock.
        hides: The tea is the college's one complete success. A cup restores $<1d4 hit points/healing>, once a day.
        cache: inside the caddy
        prop: vat
        tags: water, holds
      - text: wager book
        seen: The wager book lies on a card table.
        hides: The last bet is "That nothing can go wrong". Whoever signs a new wager here and loses is compelled to pay.
        cache: under the baize top
        prop: table
        tags: writing
      - text: suggestion box
        seen: A suggestion box smokes faintly.
        hides: It burns whatever is posted through its slot, instantly and completely, even a cursed ring.
        cache: behind the box
        tags: holds, heat
  - text: College press
    also: Print shop
    tags: side
    order: 8
    job: printer
    task: setting a retraction
    fittings: shelves
    sense:
      - Lampblack and linseed thicken the air.
      - Spilt type prickles through boot soles.
      - Backward footprints of text cross the floor.
    features:
      - text: printing press
        seen: A printing press is set up for diplomas.
        hides: Three diplomas can be printed, in any name. Each is good enough to fool an automaton.
        cache: under the platen
        prop: press
        tags: turns, writing, takes
      - text: type cases
        seen: Type cases have run out of the letter I.
        hides: The lead type makes forty sling shots. Exclamation marks fly best.
        cache: behind the cases
        prop: shelves
        tags: holds, takes
      - text: drying pamphlets
        seen: Drying pamphlets hang in rows like washing.
        hides: Each is a reply to the one beside it. Any two scholars shown one argue for $<a turn>.
        cache: behind the hanging sheets
        prop: hanging
        tags: hangs, writing
      - text: ink keg
        seen: An ink keg looks empty but sloshes.
        hides: It holds invisible ink. Whatever it splashes shows brown when warmed, including invisible creatures.
        cache: under the keg
        prop: barrels
        tags: holds
  - text: Dormitory
    also: Students' lodgings
    tags: side
    order: 1
    job: bedmaker
    task: turning a student out of bed
    fittings: bunks
    sense:
      - Socks have been fermenting here.
      - Formulae cover the walls as high as arms reach.
      - The floor is sticky with experimental beer.
    features:
      - text: bunks
        seen: Bunks are stacked five high, the topmost singed.
        hides: One holds a snoring dummy, which answers "Present" to any name. It makes a decoy.
        cache: among the slats
        prop: bunks
        tags: seat
      - text: illicit still
        seen: An illicit still is badly disguised as bagpipes.
        hides: A swig gives immunity to fear, and to good advice, for $<a turn>.
        cache: behind the still
        prop: alembic
        tags: holds
        thing: the illicit still
      - text: tuck box
        seen: A tuck box is wrapped in three chains.
        hides: It holds a mother's letter and a fruit cake equal to six rations.
        cache: under the cake
        prop: chest
        tags: holds, takes
      - text: waking engine
        seen: A waking engine holds a mallet over a pillow.
        hides: It can be set to strike after any delay up to eight hours.
        cache: under the pillow
        prop: machine
        tags: turns
  - text: Blast room
    also: Proving chamber
    tags: side
    order: 7
    job: fuse-lighter
    task: counting down from ten
    sense:
      - The walls bulge slightly outwards.
      - Burnt saltpetre stings the nostrils.
      - A crouching shadow is burnt into the wall.
    features:
      - text: crater
        seen: A crater is lined with glass and scraps of gown.
        hides: At the bottom lies a fuse, still fizzing, attached to nothing. It never goes out.
        cache: under the fused rim
        prop: pit
        tags: takes
      - text: sandbags
        seen: Sandbags shelter a stool and a notebook.
        hides: The notes end mid-word. The bags stop any blast; two pairs of earplugs lie here.
        cache: inside a split bag
        prop: sacks
        tags: takes
      - text: test dummy
        seen: A test dummy is chained up in scorched armour.
        hides: Its breastplate is sound, and can be taken. The dummy has real bones inside.
        cache: behind the dummy
        prop: statue
        tags: figure, takes
      - text: powder kegs
        seen: Three powder kegs are marked with one, two, three skulls.
        hides: Lit, the first makes smoke, the second makes everyone sneeze for a round, and the last does $<3d6 damage/fire> within $<twenty feet>.
        cache: behind the kegs
        prop: barrels
        tags: holds, light, noise
  - text: Infirmary
    also: Trial ward
    tags: side
    order: 2
    job: physician
    task: recruiting a volunteer
    fittings: bunks
    sense:
      - Liniment barely masks a sweetish rot.
      - The tiles are a colour chosen to hide stains.
      - A poster offers threepence to healthy volunteers.
    features:
      - text: twin beds
        seen: Twin beds are labelled Treated and Control.
        hides: $<A turn> in the Control bed heals $<1d4/healing>. The Treated bed heals $<2d6/healing>, but $<save/endure> or grow scales for a month. Each works once a patient.
        cache: under the Control mattress
        prop: bed
        tags: seat, still
      - text: pill engine
        seen: A pill engine drops pink pills into a bowl.
        hides: The pills are only sugar. One heals $<1d4/healing>, once, for anyone whom a friend convinces that it is medicine.
        cache: in the hopper
        prop: machine
        tags: takes
      - text: wax anatomy
        seen: A wax anatomy stands with its organs on show.
        hides: Touch it, and your own injuries, poisons and parasites appear in the wax.
        cache: inside the wax chest
        prop: statue
        tags: figure
      - text: instrument tray
        seen: An instrument tray holds saws, laid out in order.
        hides: The saws are freshly cleaned. With them, $<a turn>'s surgery stops any poison or infection from spreading.
        cache: under the tray
        tags: sharp, still
  - text: Wave room
    also: Hydraulics room
    tags: side, wet
    order: 6
    job: wave-maker
    task: sinking a model galley
    fittings: pipes
    sense:
      - Small, regular waves slap at the legs.
      - The water has its own tide, every minute.
      - Scratches on the wall rise far above the waterline.
    features:
      - text: wave paddle
        seen: A wave paddle rocks, its dial set to Breeze.
        hides: If the dial is turned to Tempest, everyone in the water $<saves/dodge> each round or falls, until it is turned down.
        cache: inside the dial housing
        prop: machine
        tags: water
      - text: diving bell
        seen: A diving bell hangs just clear of the water.
        hides: It shelters three, with an hour's air. It has no handle on the inside.
        cache: on the inner seat
        prop: bell
        tags: hangs, rings
      - text: model harbour
        seen: A model harbour stands on a platform, lighthouse winking.
        hides: Its toy galley obeys shouted orders and can tow a line.
        cache: inside the lighthouse
        prop: dais
        tags: water
      - text: uphill channel
        seen: Water climbs an uphill channel to feed itself.
        hides: Anything floated on it rides to the ceiling and back in three rounds.
        cache: at the channel's summit
        prop: fountain
        tags: water
  - text: Scullery
    also: Bottle wash
    tags: side, wet
    order: 2
    job: bottle-washer
    task: scraping out a flask
    fittings: jars
    sense:
      - Greasy rainbows slide over the water.
      - Corks bob everywhere, nudging the shins.
      - The flood fizzes faintly against boot leather.
    features:
      - text: stone sink
        seen: A stone sink is heaped with flasks left to soak.
        hides: The dregs in the flasks have come alive. Promised that they will not be rinsed, they ride along and eat through one lock.
        cache: behind the taps
        prop: trough
        tags: water
      - text: blocked drain
        seen: A blocked drain burps coloured bubbles.
        hides: A professor's wig is blocking it. Pull that out, and the water drains away for $<a turn>.
        cache: hooked under the grating
        prop: grate
        tags: water
      - text: draining rack
        seen: A draining rack bristles with clean bottles.
        hides: Six of the bottles are unbreakable. A seventh has no inside, and cannot be filled.
        cache: behind the bottles
        prop: jars
        tags: takes
      - text: washing-up rota
        seen: A washing-up rota curls on the wall.
        hides: One student's name fills every day. Her notes in the margin tell how any one machine or trap already seen works.
        cache: behind the rota
        tags: writing
  - text: Dye works
    also: Pigment room
    tags: side, wet
    order: 4
    job: dyer
    task: matching a shade
    fittings: vats
    sense:
      - Ribbons of crimson and green coil through the water.
      - Alum and boiled woad pucker the mouth.
      - Tidemarks stripe the walls like a scarf.
    features:
      - text: dye vats
        seen: Three dye vats steam, one of them stone-coloured.
        hides: A cloak dipped in the stone-coloured vat hides a motionless wearer against any wall, until washed.
        cache: on a hook inside one
        prop: vats
        tags: holds
      - text: sample cloths
        seen: Sample cloths hang above the flood, changing shade.
        hides: A strip turns scarlet near poison and beige near a lecture.
        cache: pinned in a fold
        prop: hanging
        tags: hangs, takes
      - text: mangle
        seen: A mangle holds a flat, neatly folded apron.
        hides: It wrings the colour out of anything, leaving it white and the dye bottled.
        cache: behind the rollers
        prop: press
        tags: turns
      - text: blackest black
        seen: A pot of blackest black floats past.
        hides: The pot holds enough to paint one entirely convincing pit.
        cache: sunk beneath the pot
        tags: takes
        thing: the pot of blackest black
  - text: Patent vault
    also: Model room
    tags: dead-end
    order: 9
    job: patent clerk
    task: stamping a tag Pending
    fittings: shelves
    sense:
      - Varnish and disappointment scent the air.
      - Little tags flutter everywhere, all stamped Pending.
      - Each wall bears a plaque claiming its invention.
    features:
      - text: flying machine
        seen: A flying machine lies folded, its nose much mended.
        hides: It carries one rider $<forty feet>, once, in a direction of its choosing.
        cache: under the saddle
        prop: machine
        tags: seat
      - text: inventions
        seen: Inventions crowd the shelves, from soup tongs to cat stilts.
        hides: Only a self-lighting candle works. It cannot be put out, even underwater or in a pocket.
        cache: behind the inventions
        prop: shelves
        tags: light, takes
      - text: burglar-proof safe
        seen: A burglar-proof safe displays nineteen locks.
        hides: The locks cannot be picked, but the back is held on with four ordinary screws. Inside are the nineteen keys.
        cache: behind the back plate
        prop: chest
        tags: holds
      - text: folding bridge
        seen: A folding bridge is packed into a hatbox.
        hides: Opened, it spans $<thirty feet> instantly, whatever is in the way. It never refolds.
        cache: under the hatbox
        tags: takes
