# Room kinds of the drowned temple, with their first impressions and features.
rooms:
  - text: Pilgrims' porch
    also: Sandal porch
    tags: entrance
    order: 0
    job: doorkeeper
    task: pairing up sandals
    fittings: benches
    sense:
      - Blown sand hisses over knee-worn marble.
      - It smells of low tide and old feet.
      - Scallop shells crunch at every step.
    features:
      - text: sandal rack
        seen: A sandal rack holds sixty pairs, toes pointing out.
        hides: One pair is soled with sharkskin and never slips on wet stone.
        cache: strapped behind the rack
        prop: rack
        tags: takes
      - text: holy water stoup
        seen: A shrimp patrols the holy water stoup.
        hides: The level follows the tide outside; notches count the hours until it turns.
        cache: in the stoup's hollow foot
        prop: font
        tags: water
      - text: welcoming statue
        seen: A welcoming statue of the first prior offers a stone towel.
        hides: The towel's hem is carved, "Wipe your feet. The sea will not."
        cache: behind the statue's plinth
        prop: statue
        tags: figure, writing
      - text: scratched tallies
        seen: Pilgrims' scratched tallies boast of the miles they walked.
        hides: The freshest reads, "$<Ninety miles>, and they charged me for the towel."
        cache: in a hole below the tallies
        tags: writing
  - text: Toll lodge
    also: Almoner's lodge
    tags: entrance
    order: 0
    job: toll-taker
    task: counting out change in cockles
    sense:
      - Verdigris streaks the walls below the painted prices.
      - A draught clacks strings of cockle tokens.
      - Damp has blistered the word WELCOME off the plaster.
    features:
      - text: toll desk
        seen: A toll desk lists rates for walking, kneeling and carried.
        hides: The drawer holds six lead passes stamped PAID. The drowned dead leave a bearer alone, unless attacked.
        cache: behind the drawer
        prop: desk
        tags: holds, takes
      - text: turnstile
        seen: A bronze turnstile has swordfish bills for arms.
        hides: It clicks loudly for each person. The counter shows 412 in, 9 out.
        cache: inside the counter housing
        prop: wheel
        tags: turns, noise, sharp
      - text: surrendered hooks
        seen: Shelves bristle with surrendered hooks, gaffs and harpoons, all ticketed.
        hides: Pilgrims had to hand them in, since fishing is forbidden here. One harpoon is sound, with $<thirty feet> of line.
        cache: in a ticketed creel
        prop: shelves
        tags: sharp, takes
      - text: alms slot
        seen: An alms slot gapes in a carved cod's face.
        hides: A coin earns a gurgled blessing. A button is spat back, hard.
        cache: behind the carved face
  - text: Ferry landing
    also: Boat porch
    tags: entrance, wet
    order: 0
    job: ferry hand
    task: making fast a line
    fittings: benches
    sense:
      - A slow swell lifts the weed and drops it.
      - Tar and bladderwrack scent the air.
      - Water slaps hollowly under iron mooring rings.
    features:
      - text: pilgrim ferry
        seen: A pilgrim ferry sits swamped to the thwarts.
        hides: Bailed for $<a turn>, it floats four. Fingernails are embedded in the gunwale.
        cache: under the stern seat
        prop: boat
        tags: seat, water
      - text: hailing bell
        seen: A hailing bell dangles a rope bearded with mussels.
        hides: One stroke is answered from deep inside. Two strokes fetch a wandering monster.
        cache: lashed above the clapper
        prop: bell
        tags: rings, hangs, noise
      - text: mooring post
        seen: A mooring post is carved as a ferryman, arms outstretched.
        hides: A new line is tied to it, and runs under the water. On the sunken end is a sound sword.
        cache: chained to the post's foot
        prop: pillar
        tags: figure
      - text: corked bottles
        seen: A raft of corked bottles nudges the wall.
        hides: They hold prayers, posted from distant ports. The newer ones all ask for a drowned sailor back.
        cache: in a net beneath the bottles
        tags: writing
  - text: Wading porch
    also: Foot bath
    tags: entrance, wet
    order: 1
    job: foot-washer
    task: pumicing a heel
    fittings: benches
    sense:
      - Cold brine finds the hole in every boot.
      - Tiny fish gather to nibble at ankles.
      - Blue tiles waver under a skin of foam.
    features:
      - text: washing benches
        seen: Stone washing benches stand awash, pumice chained to each.
        hides: Feet scrubbed with the pumice tingle for a day whenever a pit or drop is one pace ahead.
        cache: under the end bench
        prop: benches
        tags: seat
      - text: dolphin spout
        seen: A dolphin spout dribbles a clear thread into the brine.
        hides: The water is fresh, and worth bottling. Pressing the dolphin's eye doubles the flow, with a loud whistle.
        cache: behind the dolphin
        prop: font
        tags: water, noise
      - text: depth column
        seen: A depth column is ringed ANKLE, KNEE, WAIST and AMEN.
        hides: It measures the tide. Weed hangs from AMEN, well above head height, where the water stood at the last new moon.
        cache: on top of the column
        prop: pillar
        tags: writing
      - text: mosaic footprints
        seen: Gilt mosaic footprints wander about under the water.
        hides: They teach a dance (a bow, three paces and a turn). Temple guards let anyone pass who does it.
        cache: under the last footprint
        prop: circle
  - text: Nave
    also: Hall of Assembly
    tags: hub
    order: 5
    job: verger
    task: giving out hymn books
    fittings: pews
    sense:
      - Every footfall comes back as the sound of surf.
      - Seven old tidelines stripe the frescoes.
      - Incense lingers beneath the stink of stranded weed.
    features:
      - text: pews
        seen: The pews have drifted into a herringbone, still roped together.
        hides: Under every seat is a cork float, embroidered with a prayer. Five are sound.
        cache: inside a split kneeler
        prop: pews
        tags: seat, takes
      - text: prow pulpit
        seen: A prow pulpit juts out, its figurehead's eyes gouged.
        hides: Whispers from it carry like shouts. The drowned dead obey one word spoken here.
        cache: behind the figurehead
        prop: dais
        tags: noise, figure
      - text: sea goddess
        seen: A marble sea goddess is masked in black mussels.
        hides: "Scraped clean, her lips move once: \"I never asked for all this fish.\""
        cache: behind the goddess's stone skirts
        prop: idol
        tags: figure
      - text: hymn board
        seen: A hymn board shows three numbers, chalked and rechalked.
        hides: The numbers are the hours of high tide. Rub one out, and the sea wells up here, ankle deep, for $<a turn>.
        cache: behind the board
        tags: writing
  - text: Votive hall
    also: Hall of Ships
    tags: hub
    order: 5
    job: model-rigger
    task: hanging a little ship
    fittings: candles
    sense:
      - Hundreds of little keels creak overhead.
      - Old varnish sweetens the salt air.
      - Painted thanks for rescues crowd every wall.
    features:
      - text: model ships
        seen: Dozens of model ships hang on chains, each one named.
        hides: A model drips if the real ship has sunk. One starts dripping now, and tiny voices cry out.
        cache: in a model's hold
        prop: chains
        tags: hangs
      - text: figureheads
        seen: Salvaged figureheads lean in a row, their faces scoured.
        hides: If all backs are turned, they whisper what last passed through. Roll a wandering monster to see what it was.
        cache: in a wooden mermaid's back
        prop: statues
        tags: figure
      - text: votive anchor
        seen: A votive anchor stands upright, dedicated by a grateful admiral.
        hides: Whoever grips it cannot be pushed, pulled or swept away until they let go.
        cache: beneath the flukes
        prop: pillar
        tags: sharp
      - text: painted shipwreck
        seen: A painted shipwreck shows one swimmer and a pointing cloud.
        hides: The swimmer is further from shore at each look. Whoever first draws him a rope may reroll one failed $<save>.
        cache: behind the canvas
  - text: Refectory
    also: Fast-day hall
    tags: hub
    order: 3
    job: server
    task: ladling out boiled cod
    fittings: benches
    sense:
      - Centuries of boiled cod have got into the stone.
      - Fish scales glint in every crack.
      - Horn spoons clatter away underfoot.
    features:
      - text: gimballed table
        seen: A gimballed table rocks gently, still laid for supper.
        hides: It swings at a shove, tipping off crockery and anyone standing on it.
        cache: wedged in the gimbal
        prop: table
        tags: breaks
      - text: reader's lectern
        seen: A pelican spreads its wings as the reader's lectern.
        hides: The temple's rule book lies open on it, at "Guests who share salt may not be struck." Temple guards still obey this.
        cache: in the pelican's pouch
        prop: lectern
        tags: writing, still
      - text: herring barrels
        seen: Three herring barrels are marked FEAST, FAST and PENANCE.
        hides: FEAST and FAST are empty. PENANCE holds a week's food for one, technically.
        cache: under the FEAST barrel
        prop: barrels
        tags: holds, takes
      - text: seating plan
        seen: A slate seating plan ranks diners from Whale to Sprat.
        hides: Chalk yourself in above Cod and temple guards will grudgingly stand aside, once.
        cache: behind the slate
        tags: writing
  - text: Clock hall
    also: Hall of Moons
    tags: hub
    order: 6
    job: tide-reckoner
    task: setting the moon right
    sense:
      - Something ticks, about once to a breath.
      - Silvered moons wax and wane along the cornice.
      - Brass polish and brine sharpen the air.
    features:
      - text: tide engine
        seen: A tide engine nods its copper floats and turns.
        hides: Wound forward, it makes everyone hungry and burns an hour off every torch.
        cache: inside a copper float
        prop: machine
        tags: turns
      - text: moon dial
        seen: A moon dial is inlaid in mother-of-pearl underfoot.
        hides: Stand on the full moon and you weigh half as much for $<a turn>.
        cache: under the new moon
        prop: orrery
        tags: shines
      - text: counterweight
        seen: A lead counterweight, cast as a whale, hangs by chains.
        hides: One pin holds it. Pull the pin, and anyone beneath must $<save/dodge> or take $<2d6 damage/bludgeoning>. The noise is tremendous.
        cache: in the whale's mouth
        prop: chains
        tags: hangs, breaks, noise
      - text: feast calendar
        seen: A tiled feast calendar has a peg for each day.
        hides: Peg a feast day and bells peal through the temple; check for wandering monsters.
        cache: behind the loose tiles
        tags: writing, noise
  - text: Pilgrims' market
    also: Badge market
    tags: hub
    order: 1
    job: badge-seller
    task: swearing that a relic was real
    fittings: baskets
    sense:
      - Rotten bunting sags overhead.
      - A ghost of vinegar and whelks hangs about.
      - Painted signs promise the ONLY TRUE holy water, severally.
    features:
      - text: badge stall
        seen: A badge stall displays pewter crabs, cockles and keys.
        hides: The badge moulds are under the counter, with enough clay and pewter to copy a key or other small object.
        cache: in the stall's false top
        prop: table
        tags: takes
      - text: relic crates
        seen: Straw spills from relic crates stencilled THIS WAY UP.
        hides: They hold forty genuine forefingers of the same saint, each with a certificate. Pilgrims still fall for them.
        cache: beneath the straw
        prop: crates
        tags: holds
      - text: whelk barrow
        seen: A whelk barrow stands with its pins and saucers ready.
        hides: It carries one casualty, squeaking, and its vinegar takes the pain from any sting.
        cache: behind the vinegar crock
        prop: cart
        tags: takes
      - text: changer's scales
        seen: A pair of changer's scales hangs perfectly level.
        hides: A lodestone is glued under one pan. Hung from thread, it makes a compass.
        cache: under the scales' stand
        prop: scales
        tags: hangs, takes
  - text: Whale hall
    also: Hall of Ribs
    tags: hub
    order: 7
    job: scrimshaw-cutter
    task: scratching a psalm on a rib
    fittings: bones
    sense:
      - Rancid oil prickles the back of the throat.
      - A low note hums up through the boots.
      - Scrimshaw prayers cover the walls like lace.
    features:
      - text: whale skeleton
        seen: A whale skeleton lies in state, bound with prayer cords.
        hides: Three can hide in the skull, where voices come out huge and sorrowful.
        cache: inside the skull
        prop: ribcage
      - text: harpoon altar
        seen: A harpoon altar is welded from a hundred bloodied irons.
        hides: Leave a weapon on it, and the next sea beast met lets you pass.
        cache: among the barbs
        prop: altar
        tags: sharp
      - text: baleen screen
        seen: A baleen screen rustles from ceiling to floor.
        hides: "It strains lies: any spoken through it come out as bubbling."
        cache: behind the screen
        prop: hanging
        tags: hangs
      - text: ear bone
        seen: A whale's ear bone hangs at head height.
        hides: Listen at it for $<a turn> to hear anything swimming within $<a hundred feet>, and roughly where.
        cache: in the bone's hollow
        tags: hangs, still
  - text: Kelp cloister
    also: Flooded cloister
    tags: hub, wet
    order: 6
    job: cloister warden
    task: combing out the kelp
    fittings: plants
    sense:
      - Brown fronds stroke the legs in passing.
      - The air tastes of iodine.
      - A current circles sunwise, tugging at the ankles.
    features:
      - text: kelp thicket
        seen: A kelp thicket climbs the wall on bobbing bladders.
        hides: Each fist-sized bladder holds one breath of air; $(2d4) are ripe.
        cache: tangled in the holdfast
        prop: plants
        tags: takes
      - text: stone monks
        seen: Hooded stone monks wade in file, limpets on their cowls.
        hides: The last is hollow, and hides one person. The inside is scored by fingernails.
        cache: behind the foremost monk
        prop: statues
        tags: figure
      - text: sundial
        seen: A sundial on a column casts a shadow, without sun.
        hides: Its shadow ignores torches and shows the true hour outside.
        cache: in the hollow column
        prop: pedestal
      - text: mermaid's purses
        seen: Leathery mermaid's purses hang in rows along a ledge.
        hides: They are dogfish eggs. One hatches in a warm hand, and the fish follows that person through any water for a week.
        cache: behind the egg cases
        tags: hangs, takes
  - text: Sunken choir
    also: Drowned stalls
    tags: hub, wet
    order: 6
    job: chorister
    task: holding a long note
    fittings: pews
    sense:
      - Drips fall in the rhythm of a dirge.
      - Pulped psalters drift like sloughed skin.
      - Ripples cross the water in time, unprompted.
    features:
      - text: choir stalls
        seen: Carved choir stalls rise from the flood, seats tipped up.
        hides: Lowered, they make a dry walkway. Each bangs like a shot when stepped off.
        cache: behind a carved seat
        prop: pews
        tags: seat, noise
      - text: water organ
        seen: A water organ wheezes whenever the swell moves.
        hides: The lowest key stuns everything in the water for a round, the organist included.
        cache: up the one dumb pipe
        prop: organ
        tags: rings, noise, water
      - text: precentor's chair
        seen: The precentor's chair is upholstered in living sponge.
        hides: It grips a sitter for $<1 damage/necrotic> a round, until somebody sings.
        cache: deep in the sponge
        prop: chair
        tags: seat, hurts
      - text: floating psalter
        seen: A floating psalter with cork covers turns slowly about.
        hides: Its hymns are marked with where to breathe when singing underwater. Whoever reads one holds their breath twice as long today.
        cache: sunk beneath the psalter
        tags: writing
  - text: Processional
    also: Barge hall
    tags: hub, wet
    order: 7
    job: barge-hauler
    task: taking up the tow
    sense:
      - Paper flowers circle on the tide.
      - Painted crowds cheer, barnacled to the waist.
      - Flakes of gilding swirl up at each step.
    features:
      - text: festival barge
        seen: A swan-necked festival barge rides at its rope.
        hides: A throne on deck is meant for the goddess. Under it are a speaking tube, and room to hide a small priest.
        cache: under the cushions
        prop: boat
        tags: seat
      - text: towing chain
        seen: A towing chain runs from wall to wall, half sunk.
        hides: Hauled taut by two people, it trips everyone wading between them.
        cache: shackled to a middle link
        prop: chains
        tags: hangs
      - text: canopy
        seen: A fringed canopy on four poles shelters nothing.
        hides: "Nothing falling can land on it: drips, stones and arrows all slide aside."
        cache: in the sagging top
        prop: hanging
        tags: hangs
      - text: carnival heads
        seen: Big wicker carnival heads bob about, all fish.
        hides: They fit over helmets. Actual fish are completely taken in.
        cache: in the haddock's jaw
        tags: takes
  - text: Anemone court
    also: Court of Springs
    tags: hub, wet
    order: 6
    job: spring-keeper
    task: feeding the anemones
    fittings: coral
    sense:
      - Warm and cold currents braid around the legs.
      - Red anemones stud the walls like dropped sweets.
      - Pale tentacles unfurl at each ripple.
    features:
      - text: triton fountain
        seen: A triton fountain blows bubbles through a clogged horn.
        hides: Unclogged, it fires a cross lobster $<twenty feet>, then runs sweet.
        cache: behind the triton's tail
        prop: fountain
        tags: water
      - text: blue hole
        seen: A kerbed blue hole sinks away, perfectly still.
        hides: It is $<forty feet> deep. Things dropped in bob up $<a turn> later, cleaned and mended.
        cache: on a ledge inside
        prop: pit
        tags: water
      - text: flowering saints
        seen: A row of flowering saints wears anemones for hair.
        hides: The anemones sting. They numb a hand for an hour, or take the pain from a wound for a day.
        cache: behind the baldest saint
        prop: statues
        tags: figure
      - text: limpet trails
        seen: Looping limpet trails have grazed the slime into letters.
        hides: The message has taken the limpets months, and is not finished. It reads "KINDLY STOP TREADING ON U".
        cache: in a hollow behind the limpets
        tags: writing
  - text: Anchorite's cell
    also: Hermit's cell
    tags: dead-end
    order: 8
    job: anchorite
    task: answering a question
    when: not large
    sense:
      - Tide counts are scratched over every reachable inch.
      - The air is stale with dried weed and sickness.
      - A groove is paced into the floor.
    features:
      - text: anchor chain
        seen: An anchor chain ends in a padded ankle cuff.
        hides: Its far end runs into the wall. Pull, and something pulls back; $<save/force> or fall.
        cache: under the heaped links
        prop: chains
      - text: shingle bed
        seen: A shingle bed has a boulder for its pillow.
        hides: Whoever lies here an hour hears the tide turn, and cannot be surprised today.
        cache: beneath the pillow
        prop: bed
        tags: seat, still
      - text: driftwood shrine
        seen: A driftwood shrine holds a doll made of crab claws.
        hides: Offered food, it points one claw at the nearest living thing outside the room.
        cache: behind the doll
        prop: altar
        tags: figure
      - text: question basket
        seen: A question basket hangs on a cord, full of slips.
        hides: The slips are pilgrims' questions, with the hermit's answers. Every answer is "Wait", except the last, which is "Run".
        cache: under the slips
        prop: baskets
        tags: hangs, writing
  - text: Reliquary
    also: Relic chapel
    tags: dead-end
    order: 9
    job: relic-keeper
    task: wiping off kisses
    fittings: niches
    sense:
      - Camphor fights the damp, and is losing.
      - Kisses have worn hollows in the marble.
      - Tiny labels flutter on faded threads.
    features:
      - text: relic niches
        seen: Glazed relic niches display an oar, a comb, a hand.
        hides: The hand is still wet. Carried, it clenches a round before anything strikes from water.
        cache: at the back of one niche
        prop: niches
        tags: holds, takes
      - text: bottled wave
        seen: A bottled wave curls and breaks inside a glass urn.
        hides: Unstoppered, it knocks down everyone in the room, once.
        cache: under the urn's base
        prop: urns
        tags: water, breaks
      - text: feretory
        seen: A ship-shaped chest, the feretory, rests on carrying poles.
        hides: It holds the body of a saint with gills. Pilgrims and the drowned dead kneel while it is carried past.
        cache: beneath the saint's bones
        prop: chest
        tags: holds, takes
      - text: kissing stone
        seen: A black kissing stone is set at stooping height.
        hides: A kiss wards off drowning once, and stains the lips black for life.
        cache: in the socket behind the stone
        prop: boulders
  - text: Tithe vault
    also: Counting room
    tags: dead-end
    order: 9
    job: tithe clerk
    task: setting aside every tenth fish
    fittings: sacks
    sense:
      - Green coin-shaped stains freckle the floor.
      - The air tastes like a sucked penny.
      - EVERY TENTH FISH is gilded along the cornice.
    features:
      - text: tithe chest
        seen: A tithe chest has rusted into one solid lump.
        hides: The bottom is rotten through. Tip it over for nine coppers and a cod's jaw.
        cache: behind the chest
        prop: chest
        tags: holds
      - text: ledger desk
        seen: A ledger desk carries a book swollen thick as bread.
        hides: The book lists pilgrims' gifts. After $<a turn> of study, a reader can thank any drowned pilgrim for theirs, making a friend for a day.
        cache: behind the ledger rest
        prop: desk
        tags: writing, still
      - text: cowrie sacks
        seen: Dozens of cowrie sacks slump together, tagged by parish.
        hides: The shells are worthless ashore, but any sea creature that talks takes bribes in them.
        cache: in the poorest parish's sack
        prop: sacks
        tags: holds, takes
      - text: shell abacus
        seen: A shell abacus clicks over by itself, once.
        hides: The beads are live winkles, counting the party. They make it one too many, being bad at sums.
        cache: on the ledge behind the abacus
  - text: Salt store
    also: Salt vault
    tags: dead-end
    order: 4
    job: cellarer
    task: stamping a loaf of salt
    fittings: sacks
    sense:
      - Lips crack after three breaths.
      - Every surface glitters with a white fur.
      - Every small cut begins to burn.
    features:
      - text: salt loaves
        seen: Stamped salt loaves are stacked on shelves like a bakery.
        hides: Crumbled into a line, one stops the drowned dead for $<a turn>. Three are blessed.
        cache: behind the loaves
        prop: blocks
        tags: takes
      - text: white cellarer
        seen: A white cellarer stands here, scoop in hand, crusted all over with salt.
        hides: The crust is empty, and split down the back. Hidden inside, a person passes for a statue.
        cache: inside the hollow crust
        prop: statue
        tags: figure
      - text: salt bloom
        seen: A salt bloom has grown waist-high from a single drip.
        hides: Its cubes bend light; one held to the eye shows round a corner.
        cache: behind the bloom
        prop: crystals
        tags: sharp, takes
      - text: wooden shovels
        seen: Six wooden shovels hang beneath a notice forbidding iron.
        hides: The notice is right. Iron left in this room for an hour rusts through.
        cache: behind the notice
        prop: tools
        tags: hangs
  - text: Dream cell
    also: Sleepers' chapel
    tags: dead-end
    order: 8
    job: night clerk
    task: taking down a dream
    sense:
      - Poppy smoke has browned the ceiling.
      - The floor seems to rock, very slightly.
      - Eyelids droop, and the surf sounds very close.
    features:
      - text: boat bed
        seen: A boat bed hangs an inch above the floor.
        hides: Whoever sleeps in it for $<a turn> dreams truly of the nearest unvisited room, and wakes soaked.
        cache: under the bottom boards
        prop: bed
        tags: seat, hangs, still
      - text: poppy brazier
        seen: A poppy brazier is heaped with unburnt black pellets.
        hides: Three pellets are potent. Burnt, each makes those within $<ten feet> $<save/endure> or doze for $<a turn>.
        cache: under the ash pan
        prop: brazier
        tags: light
      - text: dream register
        seen: A dream register lies open on a night clerk's desk.
        hides: The last thirty sleepers all dreamt of one huge wave. A reader must $<save/resist> or dream of it too, and get no rest tonight.
        cache: under the desk
        prop: desk
        tags: writing, still
      - text: sealskin mask
        seen: A sealskin mask without eyeholes hangs from a peg.
        hides: The wearer sees through the eyes of a seal in the bay. After $<a turn>, $<save/resist hard> or it sticks fast for an hour.
        cache: in a recess behind the mask
        tags: hangs, still
  - text: Wreck store
    also: Flotsam vault
    tags: dead-end
    order: 2
    job: wreck-receiver
    task: chalking a claim on a cask
    fittings: crates
    sense:
      - Tar, wet wool and spoiled cloves thicken the air.
      - Ships' nameboards panel the walls.
      - Everything is chalked PROPERTY OF THE GODDESS.
    features:
      - text: sea chest
        seen: A sea chest is corded with an elaborate knot.
        hides: It holds dry clothes for two, and an unposted offer of marriage. The knot reties itself.
        cache: under the dry clothes
        prop: chest
        tags: holds
      - text: stranded cargo
        seen: Crates of stranded cargo bear marks in six alphabets.
        hides: The crates hold four hundred left clogs, which float, burn well and can be thrown.
        cache: in the bottom crate
        prop: crates
        tags: holds, takes
      - text: ship's wheel
        seen: A ship's wheel is mounted on a stump of capstan.
        hides: Spin it and the floor seems to heel; all others $<save/dodge> or fall.
        cache: behind the hub
        prop: wheel
        tags: turns
      - text: parrot's perch
        seen: A parrot's perch hangs over a heap of green feathers.
        hides: The parrot is dead, but its voice remains. It repeats the last thing said here, adding an oath.
        cache: under the feathers
        tags: hangs
  - text: Archive
    also: Chart room
    tags: dead-end
    order: 7
    job: archivist
    task: pegging out a wet page
    fittings: bookcases
    sense:
      - Mildew lies thick and grey on the tongue.
      - Pages hang pegged on lines, never quite drying.
      - Ink has run down the walls in blue beards.
    features:
      - text: tide tables
        seen: Shelves of tide tables run three centuries into the future.
        hides: They give every tide to the minute. One day next spring is marked only "Move the books upstairs".
        cache: behind next year's volume
        prop: bookcases
        tags: writing, still
      - text: chart table
        seen: A chart table shows the coast in coloured sand.
        hides: Nine drowned villages are marked out at sea. Touch one, and its church bell tolls in this room.
        cache: under the sand
        prop: table
        tags: noise
      - text: ink jars
        seen: Stoppered ink jars stand in order of blackness.
        hides: The blackest is cuttlefish, and clouds a roomful of water for $<a turn>.
        cache: behind the jars
        prop: jars
        tags: holds, takes
      - text: knotted cords
        seen: Bunches of knotted cords hang labelled by year.
        hides: They are sermons, for reading underwater by touch. After an hour's study, the party can pass silent messages by knotted string.
        cache: behind the hanging cords
        tags: hangs, still
  - text: Penitent's cell
    also: Ducking cell
    tags: dead-end, wet
    order: 4
    job: ducker
    task: counting slowly to twenty
    sense:
      - The cold water aches like a bad tooth.
      - SORRY is scratched everywhere, in rising lines.
      - Rust stains the flood the colour of tea.
    features:
      - text: ducking cage
        seen: A ducking cage hangs with its floor just awash.
        hides: The latch opens from inside, but only after an honest admission.
        cache: tied to the cage roof
        prop: cage
        tags: hangs, holds
      - text: ducking winch
        seen: A ducking winch has notches marked with sins.
        hides: Its $<fifty feet> of rope is sound. Penitents were lowered to the notch for their sin; the deepest is Whistling.
        cache: inside the drum
        prop: winch
        tags: turns
      - text: stone of shame
        seen: A stone of shame rises from the flood, seat polished.
        hides: A sitter's worst deed appears on the water, for all to watch.
        cache: beneath the seat
        prop: chair
        tags: seat, still
      - text: urchin shirt
        seen: An urchin shirt hangs on a nail, spines inward.
        hides: Worn inside out, it does $<1d4 damage/piercing> to whatever grabs the wearer.
        cache: on a ledge behind the shirt
        tags: sharp, hangs, takes
  - text: Oyster sanctum
    also: Pearl chapel
    tags: dead-end, wet
    order: 9
    job: pearl-tender
    task: tucking a tooth into an oyster
    fittings: shells
    sense:
      - Hundreds of shells click shut at once.
      - Nacre throws the light back in pinks and greens.
      - Shell edges grate against boot leather.
    features:
      - text: oyster racks
        seen: Tiered oyster racks are labelled with donors' names.
        hides: Each oyster is coating a human tooth. $(2d4) are finished, and pass for pearls.
        cache: under the top tier
        prop: rack
        tags: sharp, takes
      - text: giant clam
        seen: A giant clam gapes on an altar, lipped in purple.
        hides: It snaps on a reaching arm ($<$damage/bludgeoning>). Tickling the hinge opens it.
        cache: behind the clam's hinge
        prop: shells
        tags: holds, hurts
      - text: pearled nun
        seen: A pearled nun kneels, smooth and gleaming all over.
        hides: She is alive under the pearl, and knocks if tapped. Broken free, she blesses her rescuer (reroll one failed $<save>), and dies.
        cache: behind the nun's knees
        prop: statue
        tags: figure, shines, breaks
      - text: shucking knife
        seen: A shucking knife hangs from a ribbon of office.
        hides: It slips any latch or lid, but will not cut flesh.
        cache: in the niche behind the knife
        tags: hangs, takes
  - text: Cistern
    also: Holy well
    tags: dead-end, wet
    order: 8
    job: well-keeper
    task: filling pilgrims' flasks
    sense:
      - The water here tastes almost sweet.
      - Each drip rings like a struck glass.
      - Ripples of reflected light net the ceiling.
    features:
      - text: wellhead
        seen: A wellhead stands just proud of the flood.
        hides: Fresh inside, salt outside. A bucketful scalds sea-born things for $<$damage/acid>.
        cache: in the bucket
        prop: well
        tags: water
      - text: pilgrim flasks
        seen: Clay pilgrim flasks wait in rows, ready sealed.
        hides: They are sold as holy water, but were filled from the floor. Only the chipped one is real.
        cache: behind the back row
        prop: jars
        tags: holds, takes
      - text: bronze grating
        seen: A bronze grating breathes bubbles in slow sighs.
        hides: A hand on the bars feels a pulse, which quickens when anything hostile approaches.
        cache: hooked beneath the bars
        prop: grate
        tags: still
      - text: bent pins
        seen: Thousands of bent pins glint underwater, one wish apiece.
        hides: Whoever straightens one hears the wish, in a drowned voice. They make fair lockpicks.
        cache: beneath the drift of pins
        tags: sharp, takes
  - text: Idol store
    also: Idol cellar
    tags: dead-end, wet
    order: 7
    job: idol-mender
    task: gluing on a nose
    fittings: statues
    sense:
      - Painted eyes peer up through the shallows.
      - Waterlogged wood smells like a forest floor.
      - Loose stone noses roll underfoot.
    features:
      - text: river gods
        seen: Confiscated river gods stand facing the wall.
        hides: Turn one round and it gratefully keeps your tinder dry for a year.
        cache: behind the smallest god
        prop: statues
        tags: figure
      - text: rejected goddess
        seen: A rejected goddess lies on her side, squinting.
        hides: She has the face of the sculptor's landlady. Set upright, she grants one reroll of a save.
        cache: in the goddess's hollow body
        prop: statue
        tags: figure
      - text: spare arms
        seen: A crate of spare arms beckons above the water.
        hides: They are idols' arms, of jointed wood, $<six feet> long. A cord makes the fingers grip.
        cache: at the bottom of the crate
        prop: crates
        tags: takes
      - text: cork godling
        seen: A cork godling floats face down, going in circles.
        hides: It always drifts towards the open sea, even in a bowl.
        cache: sunk where the godling circles
        tags: figure, takes
  - text: Hall of Veils
    also: Vigil room
    tags: threshold
    order: 10
    job: veil-drawer
    task: parting the sixth veil
    fittings: hanging
    sense:
      - The air draws in and out, like breath.
      - Fresh incense lies over something from the seabed.
      - Ears pop, as though at depth.
    features:
      - text: seven veils
        seen: The seven veils darken from green to black.
        hides: Whoever walks through all seven takes $<1d4 damage/cold>, and moves unheard for an hour.
        cache: behind the black veil
        prop: hanging
        tags: hangs, hurts
      - text: vigil candles
        seen: Banks of vigil candles burn with blue, wavering flames.
        hides: They burn underwater, and lean always towards the open sea. Each lasts an hour.
        cache: under the drip tray
        prop: candles
        tags: lit, heat, takes
      - text: audience gong
        seen: An audience gong is made from a turtle's shell.
        hides: Striking it claims an old right to three questions asked unharmed. The next talking creature met honours it.
        cache: inside the shell
        prop: bell
        tags: rings, noise
      - text: petitions
        seen: Damp petitions are stuck to the wall with limpets.
        hides: All beg the goddess for more time. The newest are in the clergy's own writing.
        cache: behind the thickest wad
        tags: writing
  - text: Weighing room
    also: Hall of Ballast
    tags: threshold
    order: 9
    job: weigher
    task: balancing a pilgrim against a shroud
    sense:
      - Everything carried feels suddenly heavier.
      - GO LIGHTLY is cut deep in the floor.
      - A wet drag mark gleams across the flags.
    features:
      - text: great balance
        seen: A great balance weighs a seat against an empty shroud.
        hides: Whoever sits stripped of gear rises, and the first blow aimed at them today misses.
        cache: under the seat
        prop: scales
        tags: seat, hangs
      - text: cast-off burdens
        seen: Pilgrims' cast-off burdens lie heaped in bundles.
        hides: The bundles hold crutches, love letters and one sound shield.
        cache: in the lowest bundle
        prop: sacks
        tags: takes
      - text: stone judges
        seen: Three stone judges have the heads of cormorants.
        hides: They turn to whoever carries most coin, and after three rounds shriek until paid or left alone.
        cache: behind the middle judge
        prop: statues
        tags: figure, noise
      - text: ballast stones
        seen: Smooth ballast stones hang in slings, each carved with a sin.
        hides: While you carry a stone whose sin you have committed, nothing can knock you down, but you cannot run.
        cache: beneath the lowest sling
        prop: boulders
        tags: hangs, takes
  - text: Ablution room
    also: Lustral bath
    tags: threshold, wet
    order: 9
    job: anointer
    task: warming the holy oil
    sense:
      - A skin of warm oil clings to the legs.
      - Scented oil makes rainbows on the flood.
      - Small fish all face the same way, trembling.
    features:
      - text: plunge pool
        seen: A plunge pool drops away, rimmed in black tile.
        hides: Total immersion removes all scent for an hour, and all dye for good.
        cache: on a ledge below the rim
        prop: pool
        tags: water
      - text: chrism jars
        seen: Tall chrism jars stand shoulder-deep, stoppered with wax.
        hides: One holds holy grease. Two people can be anointed; nothing can grip them today.
        cache: in the empty jar
        prop: urns
        tags: holds
      - text: white robes
        seen: A rack of white robes trails in the water.
        hides: Pilgrims bound for the last rite wear these, and temple guards let them by. The hems hold lead.
        cache: behind the robes
        prop: clothes
        tags: hangs, takes
      - text: barber's basin
        seen: A barber's basin floats by, full of shorn hair.
        hides: Novices were shorn over it. Whoever shaves their head passes for one until the hair grows back.
        cache: sunk beneath the basin
  - text: Hall of Kneelers
    also: Deep vigil
    tags: threshold, wet
    order: 10
    job: vigil-keeper
    task: leading the last response
    fittings: statues
    sense:
      - The current tugs steadily at the backs of knees.
      - A chant is felt in the water, not heard.
      - Foam gathers in long, straight lines.
    features:
      - text: kneeling figures
        seen: Rows of kneeling figures show only their stone scalps.
        hides: One scalp has real hair, and is a corpse's. Touched, the corpse rises, points towards the nearest monster and sinks.
        cache: in a kneeler's lap
        prop: statues
        tags: figure
      - text: hand chain
        seen: A hand chain, polished by pilgrims, sags along the wall.
        hides: Pulled, it rings a bell further in; check for wandering monsters. Wading unaided gives no warning.
        cache: behind the end staple
        prop: chains
        tags: hangs, noise
      - text: empty throne
        seen: An empty throne stands dripping, reserved for the goddess.
        hides: Whoever sits feels miles of water overhead; $<save/resist hard> or flee for three rounds. Passing, they fear nothing today.
        cache: under the footstool
        prop: throne
        tags: seat, still
      - text: offering trays
        seen: Wooden offering trays circle slowly, laden with fresh fish.
        hides: The fish are the goddess's supper. A trayful, thrown, keeps any beast busy for three rounds.
        cache: under the heaped fish
  - text: Vestry
    also: Robing room
    tags: side
    order: 4
    job: sacristan
    task: waxing a pair of waders
    fittings: clothes
    sense:
      - Damp silk and cedar scent the air.
      - Sequins lie about like shed scales.
      - Pegs are labelled from High Water down to Puddle.
    features:
      - text: copes
        seen: A rail of priests' cloaks, or copes, shades from calm blue to storm grey.
        hides: The greyest rumbles like thunder when its wearer frowns. Lesser clergy obey whoever wears it.
        cache: behind the copes
        prop: clothes
        tags: hangs, takes
      - text: tarnished mirror
        seen: A tarnished mirror shows the room full of water.
        hides: Everyone's reflection is holding its breath. The first to gasp belongs to the party's worst swimmer.
        cache: behind the frame
        prop: mirror
        tags: shines
      - text: vestment chest
        seen: A vestment chest leaks a smell of rubbed wax.
        hides: It holds watertight waders, painted to look like bare legs. The priests only seemed to go barefoot.
        cache: under the waders
        prop: chest
        tags: holds
      - text: squid mitre
        seen: A squid mitre droops ten tassels from its stand.
        hides: Temple guards bow to it for a round before looking at the wearer.
        cache: under the mitre's stand
        tags: takes
  - text: Pilgrims' dormitory
    also: Hospice
    tags: side
    order: 2
    job: hosteller
    task: slinging a hammock
    fittings: hammocks
    sense:
      - Mouldy straw and liniment catch in the nose.
      - Home towns are carved all over the beams.
      - Sand has drifted into every corner.
    features:
      - text: hammocks
        seen: Tiers of hammocks swing together, keeping time with the sea.
        hides: An hour in one is worth three of sleep, but the sleeper staggers at half speed for $<a turn> afterwards.
        cache: in the topmost hammock
        prop: hammocks
        tags: seat, hangs, still
      - text: staff rack
        seen: A staff rack holds ash poles hung with shells.
        hides: One pole is notched for sounding depths. Another unscrews, and is full of rum.
        cache: behind the staves
        prop: rack
        tags: takes
      - text: drying stove
        seen: A drying stove is festooned with stiff grey socks.
        hides: It is laid ready with driftwood. Once it is lit, $<a turn> beside it dries a party and their tinder.
        cache: behind the stove
        prop: stove
        tags: light, still
      - text: visitors' book
        seen: A visitors' book hangs from a string.
        hides: "\"Damp but uplifting.\" Then, in fresh ink, \"Could not sleep for the noises. Shall not come again.\""
        cache: on the shelf beneath the book
        tags: writing, hangs
  - text: Kitchen
    also: Smokehouse
    tags: side
    order: 3
    job: cook
    task: gutting a haddock
    fittings: rack
    sense:
      - Old oak smoke makes the mouth water.
      - Grease has varnished the ceiling amber.
      - Mussel shells lie ankle-deep along the walls.
    features:
      - text: chowder cauldron
        seen: A chowder cauldron bears the words NEVER EMPTIED.
        hides: The first prior started this batch. Heated, a bowl heals $<1d4 hit points/healing>. A second bowl only brings an hour of retching.
        cache: under the lid's rim
        prop: cauldron
        tags: holds, light
      - text: smoking racks
        seen: Blackened smoking racks are hung with haddock, hard as shingles.
        hides: The haddock make ten days' food if soaked, or clubs if not.
        cache: behind the haddock
        prop: rack
        tags: hangs, takes
      - text: gutting table
        seen: A gutting table has a dish marked FOUND IN FISH.
        hides: The dish holds two coppers, a glass eye and a ringed finger, which crawls towards the sea.
        cache: under the chopping block
        prop: table
      - text: grace board
        seen: A grace board lists the proper words of thanks for each kind of fish.
        hides: The grace for eels is "Sorry, cousin". Said to any live fish, it makes the creature hesitate for a round, once.
        cache: behind the board
        tags: writing
  - text: Salt pans
    also: Boiling house
    tags: side
    order: 3
    job: salt-boiler
    task: raking a spiral
    fittings: vats
    sense:
      - The air is dry enough to sting.
      - White crust squeaks underfoot.
      - Scorched brine has left a bitter reek.
    features:
      - text: lead pan
        seen: A lead pan holds brine under a skin of salt.
        hides: The skin of salt shows a picture of the last creature to pass through; roll a wandering monster. A breath breaks it.
        cache: under the pan's lip
        prop: vat
        tags: water
      - text: cold furnace
        seen: A cold furnace is packed with dried kelp.
        hides: Lit, it fills the room with thick yellow smoke in three rounds, which clears in $<a turn>.
        cache: up the flue
        prop: oven
        tags: holds, light
      - text: draining baskets
        seen: Conical draining baskets hang with long white icicles.
        hides: The icicles are salt. Each serves as a dagger for one blow, doing double damage.
        cache: in the lowest basket
        prop: baskets
        tags: hangs, sharp, takes
      - text: salt rake
        seen: A salt rake lies across a half-raked spiral.
        hides: Finish the spiral and all wet clothes in the room dry at once.
        cache: buried at the spiral's centre
  - text: Lamp room
    also: Oil store
    tags: side
    order: 5
    job: lamp-trimmer
    task: trimming a sailor's wick
    fittings: barrels
    sense:
      - Fish oil coats the tongue.
      - Soot lies in soft scallops on the ceiling.
      - Splinters of coloured glass wink from the cracks.
    features:
      - text: beacon lens
        seen: A cradled beacon lens turns the room upside down.
        hides: A candle behind it throws a beam. One foe a round must $<save/dodge> or be dazzled, at $<-2 to hit> for that round.
        cache: under the cradle
        prop: mirror
        tags: shines, light
      - text: oil casks
        seen: Seeping oil casks are graded Cod, Seal and Festival.
        hides: They hold six flasks of lamp oil in all. Festival burns green, and draws every fish within sight.
        cache: behind the Seal cask
        prop: barrels
        tags: holds, takes
      - text: sailors' lamps
        seen: Little sailors' lamps burn on a stand, each labelled.
        hides: One burns for each local boat at sea. Snuff it, and that boat is lost.
        cache: under the stand
        prop: candles
        tags: lit, heat
      - text: wick box
        seen: A wick box is crammed with dried, oily little fish.
        hides: The twenty fish are candlefish. Each burns for $<a turn>, or makes a mouthful.
        cache: under the fish
        tags: holds, light
  - text: Net store
    also: Net blessing room
    tags: side
    order: 3
    job: net-blesser
    task: praying over a knot
    fittings: nets
    sense:
      - Tarred twine smells almost like smoke.
      - Glass floats chime together overhead.
      - Snippets of cord cling to everything.
    features:
      - text: great net
        seen: A great net hangs in swags, a prayer per knot.
        hides: A tug on its rope drops it over half the room. Those beneath $<save/dodge> or are tangled for two rounds.
        cache: bundled in the cod end
        prop: nets
        tags: hangs
      - text: lobster pots
        seen: Stacked lobster pots are woven as little chapels.
        hides: Baited, one catches any small vermin within $<a turn>, and makes it docile for a day.
        cache: in the bottom pot
        prop: cages
        tags: holds
      - text: menders' bench
        seen: The menders' bench is stuck with bone needles.
        hides: One threaded needle closes any tear watertight, in sail, boot or skin.
        cache: under the bench
        prop: workbench
        tags: seat, sharp
      - text: wind knots
        seen: Three wind knots are tied in a red cord.
        hides: Untied, one looses a breeze, one a gust that puts out flames, and one a gale that knocks everyone down. Roll for which.
        cache: behind the cord's wall plaque
  - text: Widows' chapel
    also: Waiting chapel
    tags: side
    order: 5
    job: comforter
    task: folding a jersey
    fittings: pews
    sense:
      - Dried sea lavender crumbles at a breath.
      - The plaster is worn where foreheads rested.
      - It smells of wet wool and tallow.
    features:
      - text: knitted jerseys
        seen: Shelves of knitted jerseys lie folded, no two patterns alike.
        hides: Each family has its own pattern, to identify its drowned. A drowned pilgrim will do one favour for a jersey in theirs.
        cache: behind the jerseys
        prop: shelves
        tags: takes
      - text: painted window
        seen: A bench faces a painted window with an empty horizon.
        hides: Sit $<a turn> and a sail appears, someone dear aboard. $<Save/resist> or sit another, until shaken.
        cache: under the bench
        prop: benches
        tags: still
      - text: tear urns
        seen: Narrow tear urns are ranked by years of waiting.
        hides: Three are still full of widows' tears, which count as holy water. Spilt, the tears sob aloud.
        cache: behind the urns
        prop: urns
        tags: water, takes
      - text: laid place
        seen: A laid place waits on a ledge, bread and all.
        hides: It is for a drowned husband. Whoever eats his bread is followed by wet footprints, and cannot hide until dawn.
        cache: beneath the ledge
        thing: the place laid for supper
  - text: Novices' school
    also: Schoolroom
    tags: side
    order: 4
    job: swimming teacher
    task: cranking a novice into the air
    fittings: desks
    sense:
      - Cuttlebone chalk whitens every ledge.
      - An alphabet of fish swims round the walls.
      - Dried seaweed pellets are stuck to the ceiling.
    features:
      - text: low desks
        seen: The low desks each have a basin let in.
        hides: Novices used the basins to practise holding their breath. An hour's practice doubles your time underwater, for a week.
        cache: under a desk lid
        prop: desks
        tags: water, still
      - text: swimming harness
        seen: A swimming harness dangles from a pulley and crank.
        hides: Novices learnt in mid-air. It hoists one person to the ceiling, quietly.
        cache: behind the crank
        prop: winch
        tags: hangs, turns
      - text: dunce's stool
        seen: A dunce's stool comes with a tall whelk-shell cap.
        hides: The cap whispers answers to any question, every one wrong. This can be useful.
        cache: under the stool
        prop: chair
        tags: seat
      - text: slates
        seen: Dropped slates all repeat one line in wobbly capitals.
        hides: "\"Never turn your back on the sea.\" One adds a good likeness of the teacher, doing so."
        cache: under the heaped slates
        tags: writing
  - text: Infirmary
    also: Reviving room
    tags: side
    order: 2
    job: reviver
    task: rolling a pilgrim over a barrel
    fittings: bunks
    sense:
      - Iodine does not cover the smell of rot.
      - The floor is scrubbed pale as a deck.
      - Discarded crutches thatch the ceiling.
    features:
      - text: rolling barrel
        seen: A padded rolling barrel lies beneath instructive diagrams.
        hides: Rolled over it, anyone drowned within the hour may $<save/endure> to wake.
        cache: inside the barrel
        prop: barrels
        tags: holds
      - text: weed bath
        seen: A copper weed bath brims with brown jelly.
        hides: $<A turn>'s soak heals $<1d6 hit points/healing>, once. The bather's fingers are webbed for a week.
        cache: behind the bath
        prop: trough
        tags: seat, still
      - text: sickbed
        seen: A sickbed holds a person's outline, drawn in barnacles.
        hides: The patient's chart reads "Thirst, then scales". Whoever lies here $<saves/endure> or needs double water for three days.
        cache: under the bolster
        prop: bed
        tags: seat, still
      - text: sponges
        seen: Graded sponges hang on strings, from thimble to pillow.
        hides: The largest soaks up ten gallons, and then weighs what ten gallons weighs.
        cache: behind the largest sponge
        tags: hangs, takes
  - text: Bell chamber
    also: Fog belfry
    tags: side
    order: 6
    job: bell-ringer
    task: ringing in a boat
    sense:
      - A bronze hum lingers in the teeth.
      - Frayed rope ends brush the face.
      - Wisps of fog cling to the ceiling.
    features:
      - text: fog bell
        seen: A fog bell sits mouth down, sweating.
        hides: Tilted, it lets out all the fog it ever dispersed, filling the room for $<a turn>.
        cache: under the bell's lip
        prop: bell
        tags: rings
      - text: ringing float
        seen: A ringing float rises and falls in an iron frame.
        hides: The tide works it, to hammer a bell, but the hammer is muffled with a stocking. Unmuffled, the din covers any noise.
        cache: under the float's frame
        prop: machine
        tags: rings, noise
      - text: conch rack
        seen: A conch rack holds five horns, each cut with runes.
        hides: Four are cracked. The fifth sounds the flood warning, once; all hearers $<check morale>.
        cache: behind the rack
        prop: rack
        tags: rings, noise
      - text: ringers' rules
        seen: The ringers' rules are painted in rhyme.
        hides: They say to ring three strokes for a boat, and five for a body. Five strokes on any bell here bring a wandering monster.
        cache: behind the painted panel
        tags: writing
  - text: Dye room
    also: Purple works
    tags: side
    order: 3
    job: purple-dyer
    task: milking a snail
    fittings: vats
    sense:
      - Rotten shellfish and stale soda make the eyes run.
      - Violet footprints overlap on the floor.
      - Crushed whelk shells grind underfoot.
    features:
      - text: dye vat
        seen: A dye vat is full of something thin and yellow.
        hides: Whatever the dye touches, skin included, turns bishop's purple $<a turn> later, and stays so for a month.
        cache: on a cord inside
        prop: vat
      - text: drying cloths
        seen: Purple drying cloths hang close, stiff as boards.
        hides: Cut and pinned, they pass for high priests' robes until wetted. Then they run.
        cache: pinned between two cloths
        prop: hanging
        tags: hangs, takes
      - text: snail press
        seen: A snail press drools purple from its oak screw.
        hides: It cracks any lock, shell or casket that fits, along with delicate contents.
        cache: under the drip tray
        prop: press
        tags: turns, breaks
      - text: spiny snails
        seen: A procession of spiny snails is escaping up the wall.
        hides: Stroked, one weeps a drop that numbs the tongue; no spells for $<a turn>.
        cache: in the crack they make for
        tags: sharp
  - text: Baptistery
    also: Naming pool
    tags: side, wet
    order: 5
    job: baptiser
    task: choosing a sea name
    sense:
      - The water smells faintly of milk.
      - Painted infants swim across the ceiling, eyes shut.
      - Every splash echoes like a small cry.
    features:
      - text: scallop font
        seen: A scallop font stands on a stem, brimming.
        hides: Whoever is dipped gains a sea name for life, by which talking sea creatures already know them.
        cache: beneath the font
        prop: font
        tags: water
      - text: cradle boat
        seen: A cradle boat rocks at the end of its ribbon.
        hides: It cannot be capsized, and carries a lantern or a pack perfectly dry.
        cache: under the little quilt
        prop: cradle
        tags: takes
      - text: stone godparents
        seen: Two stone godparents, a seal and a heron, lean close.
        hides: Promise them anything aloud, and every drink is brine until it is done.
        cache: behind the heron's wing
        prop: statues
        tags: figure
      - text: name pebbles
        seen: Inscribed name pebbles cover the bottom in thousands.
        hides: $<A turn>'s search finds a party member's name. Whoever keeps that pebble cannot drown today.
        cache: under a heap of pebbles
        tags: writing, still, takes
  - text: Eel chapel
    also: Sacred fishpond
    tags: side, wet
    order: 7
    job: eel-feeder
    task: ringing for the eels' dinner
    sense:
      - The water has a slick, muscular feel.
      - Slime strings from everything lifted.
      - A frieze of eels knots itself round the walls.
    features:
      - text: feeding altar
        seen: A feeding altar has a handbell and a stained groove.
        hides: Ringing brings a boil of elvers. Unless fed meat, they bite everyone for $<1 damage/piercing>.
        cache: behind the altar
        prop: altar
        tags: rings, noise, hurts
      - text: eel pots
        seen: Glazed eel pots lie sideways, wide as a man's shoulders.
        hides: One holds a shed skin, $<eleven feet> long. Congers will not bite its wearer.
        cache: in the largest pot
        prop: urns
        tags: holds, takes
      - text: augury grid
        seen: An augury grid of YES and NO tiles lies underwater.
        hides: Ask a question and drop bait, and a young eel swims to the answer. It is always YES, which has a warm pipe under it.
        cache: beneath a loose tile
        prop: circle
        tags: writing
      - text: feeder's gauntlet
        seen: A mail feeder's gauntlet hangs on a hook.
        hides: Shoulder-length and proof against bites. It has room for only three fingers.
        cache: in a recess behind the gauntlet
        tags: hangs, takes
  - text: Sluice room
    also: Miracle works
    tags: side, wet
    order: 8
    job: miracle-plumber
    task: greasing the next miracle
    fittings: pipes
    sense:
      - Water thuds in pipes behind the walls.
      - Black grease floats in coins on the flood.
      - A cold jet needles from a split seam.
    features:
      - text: sluice wheel
        seen: A sluice wheel is marked EBB, FLOOD and MIRACLE.
        hides: EBB and FLOOD move the water here by $<a foot>. MIRACLE parts it for a minute; when it returns, all $<save/force> or fall.
        cache: behind the wheel
        prop: wheel
        tags: turns
      - text: weeping machine
        seen: A weeping machine pumps brine through a spare marble face.
        hides: Its dial runs from Moved to Inconsolable. At the top setting, one person within $<twenty feet> must $<save/force> or be hosed off their feet.
        cache: behind the face
        prop: machine
        tags: water, figure
      - text: trash grate
        seen: A trash grate has combed a wall of flotsam.
        hides: The flotsam is mostly hats. Clearing it starts a current that drags loose things here, until the grate clogs again in an hour.
        cache: among the hats
        prop: grate
      - text: glass stilts
        seen: A pair of glass stilts leans against the wall.
        hides: They are invisible in water, so the wearer seems to walk on it. Pilgrims who see this kneel.
        cache: on a ledge above the stilts
        tags: takes
  - text: Wedding chapel
    also: Betrothal chapel
    tags: side, wet
    order: 6
    job: celebrant
    task: asking for objections
    fittings: pews
    sense:
      - Wax orange blossom bobs on the ripples.
      - Swollen rice lies in pale drifts underwater.
      - Carved seahorses twine their tails along the walls.
    features:
      - text: bridal altar
        seen: A bridal altar has one kneeler, facing a tide pipe.
        hides: Each year someone married the sea. Say "I do" and a possessive puddle follows you for a year, or until you return a ring to the sea.
        cache: beneath the kneeler
        prop: altar
      - text: trailing veil
        seen: A trailing veil hangs from a hook, spreading like jellyfish.
        hides: Part of it is jellyfish. Wrapped round a stick, it stings for $<1d4 damage/poison>.
        cache: behind the veil
        prop: hanging
        tags: hangs, takes
      - text: guests' benches
        seen: The guests' benches are divided into Land and Sea.
        hides: The Sea side is more worn. Sit there and sea beasts take you for family until the tide turns.
        cache: under the front bench
        prop: pews
        tags: seat
      - text: coral cake
        seen: A three-tiered coral cake stands on a bracket.
        hides: Coral has grown over a real wedding cake. The middle is still fruitcake, and still edible.
        cache: behind the cake
  - text: Confessional
    also: Whispering shrine
    tags: side, wet
    order: 4
    job: confessor
    task: sealing a sin in a jar
    fittings: hanging
    sense:
      - The ripples mutter, just below understanding.
      - Carved ears cover the walls, plugged with winkles.
      - Bubbles rise and burst with small sighs.
    features:
      - text: curtained booth
        seen: A curtained booth has its grille below the waterline.
        hides: Confess face down, and $<save/endure> or inhale ($<1d4 damage/cold>). Either way, one curse lifts.
        cache: under the priest's seat
        prop: hanging
        tags: seat, holds
      - text: sin jars
        seen: Wax-sealed sin jars await the outgoing tide.
        hides: Each speaks once when opened. One, in a bishop's voice, confesses to a drowning.
        cache: in an unsealed jar
        prop: urns
        tags: holds
      - text: absolving drain
        seen: An absolving drain turns a slow whirlpool.
        hides: Name a memory over it and it is gone for good. Listen, and gain somebody else's.
        cache: caught under the grille
        prop: grate
        tags: water
      - text: penance wheel
        seen: A little penance wheel is pinned to the wall.
        hides: Spin and obey (hop, fast, carry a crab) for an hour; then reroll one save.
        cache: behind the wheel
        tags: turns, writing
  - text: Coral garden
    also: Prior's garden
    tags: side, wet
    order: 7
    job: gardener
    task: pruning a saint
    fittings: coral
    sense:
      - Pink and mustard branches crowd the shallows.
      - Snapping shrimps crackle like frying fat.
      - The air is mild, and smells of cucumber.
    features:
      - text: coral topiary
        seen: The coral topiary was once a row of saints.
        hides: The saints have sprouted coral antlers. A snapped-off tip cuts glass, and its stump bleeds.
        cache: behind the tallest saint
        prop: coral
        tags: sharp, figure, breaks
      - text: samphire bed
        seen: A raised samphire bed has been recently weeded.
        hides: There is enough for three meals. A label says, "Counted. I know exactly how many."
        cache: buried in the bed
        prop: plants
        tags: takes
      - text: glass-bottomed punt
        seen: A gardener's glass-bottomed punt holds shears and a hat.
        hides: The pane shows the bottom clearly through any murk, and lifts out.
        cache: under the punt's seat
        prop: boat
        tags: seat, takes
      - text: brain coral
        seen: A brain coral wears a prior's skullcap.
        hides: Touch it to learn any one forgotten name; $<save/resist> or forget your own today.
        cache: beneath the coral
        prop: coral
