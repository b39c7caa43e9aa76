# Where a case's night passes. The hubs run from bow to stern.
case-ground:
  - text: ship
    times: [nine o'clock, ten o'clock, eleven o'clock, midnight]
    list: $target's memoranda

case-places:
  - text: the forecastle
    tags: hub
    shape: rectangle
    size: medium
    prop: winch
    look: Sea chests stand round the windlass, and wet stockings hang from everything that does not move.
    doing:
      - darning stockings
      - dealing cards for buttons
      - spending wages not yet paid
      - arguing about mermaids
      - learning a knot
      - picking out the tune of a shanty
      - listening to the bow wave
      - planning a first dinner ashore
    spot: [under the lid of a sea chest, inside a hanging stocking, wedged behind the windlass]
  - text: the main deck
    tags: hub
    shape: rectangle
    size: large
    prop: grate
    in: "on"
    look: Scrubbed planks run from rail to rail. The horizon is the same as yesterday's.
    doing:
      - taking the air
      - looking for the Pole Star
      - walking a mile in small circles
      - fishing without result
      - sniffing the wind for land
      - watching the sea sparkle
      - sheltering behind the longboat
      - whistling for a better wind
    spot: [under the longboat's cover, inside a coil of rope, at the bottom of a fire bucket]
  - text: the steerage
    tags: hub
    shape: rectangle
    size: large
    fittings: hammocks
    look: Hammocks swing in step. Blankets on strings mark frontiers that have been disputed since the first week.
    doing:
      - failing to sleep
      - packing two days early
      - playing dominoes with an incomplete set
      - hunting a cockroach
      - reading the only novel aboard
      - patching a blanket
      - dodging a drip
      - comparing this voyage with worse ones
    spot: [rolled in a spare hammock, pinned behind a blanket, tucked above a beam]
  - text: the great cabin
    tags: hub
    shape: rectangle
    size: large
    prop: table
    look: Windows fill the stern. The table is bolted down, and the owner's portrait swings gently from its nail.
    doing:
      - playing backgammon
      - finishing the cold coffee
      - reading a newspaper five months old
      - writing letters home
      - watching the barometer
      - cracking the last walnuts
      - guessing at the day's run
      - doing a jigsaw that kept sliding
    spot: [behind the owner's portrait, under a window cushion, inside the backgammon board]
  - text: the chart room
    tags: papers
    off: [the steerage, the great cabin]
    shape: rectangle
    size: small
    prop: desk
    look: Charts lie under lead weights. The pencilled track has been rubbed out twice.
    doing:
      - measuring the distance still to go
      - looking up the harbour
      - sharpening pencils
      - admiring the sea monsters on the charts
      - reading the tide tables
      - finding home on the globe
    spot: [rolled inside a chart, under a lead weight, shut in the almanac]
    errands:
      - text: Has bet heavily on the day of landfall, and was moving the ship back on the chart.
        gist: moving the ship back forty miles
        confession: I have a month's money on our arriving late. I moved us back forty miles. I know that it doesn't work like that.
        trace: Crumbs of rubber cover the chart. By the new pencil line, the ship spent yesterday going backwards.
        heard: a hard rubbing, and somebody blowing crumbs away
      - text: Was adding a small island to the chart, and naming it after a dead dog.
        gist: naming an island after a dog
        confession: I drew in an island, where it won't be in the way. Pepper was a good dog, and has no other stone.
        trace: An empty stretch of the chart has gained a Pepper Island. The ink is fresh, and has been wept on.
        heard: a pen scratching, and a whispered 'good boy'
      - text: Was spinning the globe to choose a new life, and knocked it off its stand.
        gist: chasing the globe round the floor
        confession: I shut my eyes and spun the globe, to see where I should start again. It came off. I chased it for ages.
        trace: The globe is back on its stand upside down, with a dent in the largest ocean.
        heard: something hollow rolling about, with footsteps after it
      - text: Was tearing a page out of the log, which records a fit of screaming at a porpoise.
        gist: removing a porpoise from the log
        confession: The log said that I screamed at a porpoise. It is kept for ever, you know. I tore out the page and ate it.
        trace: A page is missing from the log. The next begins "porpoise, and had to be given brandy."
        heard: a slow tearing, then a great deal of chewing
  - text: the galley
    off: [the forecastle, the main deck]
    shape: rectangle
    size: small
    prop: stove
    look: Pans swing over a brick hearth. Tomorrow's beef is soaking, and has not yet given in.
    doing:
      - making cocoa
      - drying wet boots
      - toasting biscuit
      - waiting for the kettle
      - getting warm
      - scraping the last of the pudding
    spot: [inside the cold oven, under the salt box, folded into a pudding cloth]
    errands:
      - text: Has hoarded the last onion aboard, and was frying it.
        gist: frying the last onion aboard
        confession: I have had an onion since the equator. I watched people pray for one. I fried it, and I ate it all.
        trace: Brown onion skin has been pushed down behind the hearth. One pan is suspiciously clean.
        heard: a sizzling, and somebody sniffing back tears
      - text: Was boiling a set of underclothes in the soup copper, to kill the lice.
        gist: boiling underclothes in the soup copper
        confession: I have lice. I boiled my underthings in the soup copper. I did rinse it, but I should avoid the soup.
        trace: The soup copper has a ring of grey lather, and a linen button at the bottom.
        heard: a bubbling, and wet cloth being slapped about
      - text: Was baking a birthday cake for one, since nobody had remembered.
        gist: baking a birthday cake for one
        confession: It was my birthday. I had dropped hints for a week. I made a cake out of biscuit, and sang.
        trace: A candle end stands in a small, hard cake. One slice is gone, and the knife is bent.
        heard: a few bars of song, and one puff
      - text: Was blackening grey hair with soot and dripping, before being met on the quay.
        gist: blacking grey hair with soot
        confession: Somebody is meeting me who last saw me with dark hair. Soot and dripping. Please don't stand so close.
        trace: A comb clogged with greasy soot lies by a pan lid, which has been propped up as a mirror.
        heard: a scraping in the flue, and three sneezes
  - text: the sick bay
    off: [the forecastle, the main deck]
    shape: rectangle
    size: small
    prop: bed
    look: Saws hang in order of size. The bottles are numbered, to spare the patients' feelings.
    doing:
      - looking for sticking plaster
      - rolling bandages
      - getting out a splinter
      - sucking a lime
      - mixing something for seasickness
      - reading the labels on the bottles
    spot: [behind the largest saw, inside a rolled bandage, under the jar of leeches]
    errands:
      - text: Was trying to scrub off a tattooed name before meeting a spouse with a different one.
        gist: scrubbing at a tattoo
        confession: My arm says Lulu. I am not married to Lulu. I tried pumice, then lime juice. It now says Lulu in red.
        trace: A worn pumice stone and six squeezed limes lie in the basin, with a rag stained faintly blue.
        heard: a steady scouring, broken by small yelps
      - text: Was reading the medical dictionary, and had caught everything as far as G.
        gist: catching diseases from the dictionary
        confession: I only meant to look up a rash. I have everything as far as gout. I stayed to make my will.
        trace: The medical dictionary bristles with paper slips up to G. The last says "this too".
        heard: pages turning, and a voice saying 'aah'
      - text: Has grown fond of the leeches, and was giving them a meal.
        gist: giving the leeches their supper
        confession: Nobody has been bled for weeks, and the leeches were getting thin. I let them have my arm. They know me now.
        trace: The leeches are as fat as plums. Five names are pencilled on their jar.
        heard: a fond murmur of 'don't push, there's plenty'
      - text: Was pulling a bad tooth with twine, being too frightened to ask for help.
        gist: pulling a tooth with twine
        confession: I have told everybody that I don't feel pain. I tied my tooth to a drawer. It took eleven tries.
        trace: A length of twine hangs from a drawer handle. There is a tooth on the end.
        heard: somebody counting to three, over and over
  - text: the sail room
    off: [the forecastle, the main deck]
    shape: rectangle
    size: small
    fittings: sacks
    look: Canvas lies in drifts and hangs in bundles. It is the softest place aboard, and everybody knows it.
    doing:
      - lying on the spare canvas
      - sewing on a button
      - winding twine
      - mending a hammock
      - enjoying the quiet
      - looking for a lost thimble
    spot: [in the folds of a topsail, inside a ball of twine, under the sewing bench]
    errands:
      - text: Was cutting a shore-going suit out of the spare topsail.
        gist: cutting a suit from a topsail
        confession: I have nothing decent to land in. I cut a suit from the topsail. It will only matter in a storm.
        trace: A folded topsail has a hole in it, the exact shape of a pair of trousers.
        heard: the long crunch of a pair of shears
      - text: Was practising the waltz with a bolt of canvas, having claimed to dance beautifully.
        gist: waltzing with a bolt of canvas
        confession: I wrote to somebody that I dance beautifully. We meet on the quay. I was practising with a bolt of canvas.
        trace: A bolt of canvas stands on end, wearing a shawl. Numbered feet are chalked on the floor.
        heard: a muttered counting in threes, and an apology
      - text: Was mending a rag rabbit, without which sleep is impossible.
        gist: mending a rag rabbit
        confession: His name is Admiral, and his ear came off. I have had him since I was three. I cannot sleep otherwise.
        trace: Wisps of old stuffing lie on the bench, with one long felt ear, too far gone to use.
        heard: a whisper of 'be brave, nearly done'
      - text: Was screaming into the canvas, after four months of being pleasant to everybody.
        gist: screaming into the spare canvas
        confession: I have been pleasant to these people for four months. Now and then I put my head in the canvas and scream.
        trace: A heap of canvas has a deep hollow, the size of a head. There are tooth marks at the bottom.
        heard: something like a gull, a long way off
  - text: the cable tier
    off: [the forecastle]
    shape: rectangle
    size: small
    prop: chains
    look: The anchor cable lies in coils as high as a wall, smelling of the last harbour.
    doing:
      - setting rat traps
      - looking for the ship's cat
      - picking oakum
      - tracing an odd knocking
      - fetching a bit of rope
      - keeping out of the wind
    spot: [deep in the coils, under a rat trap, tied to the cable with yarn]
    errands:
      - text: Has been springing the rat traps, and was feeding the survivors.
        gist: feeding the ship's rats
        confession: I spring the traps, and then I put out supper. They didn't ask to come either.
        trace: Every trap has been sprung with a spoon. Crumbs are set out on six little squares of paper.
        heard: a row of snaps, then soft kissing noises
      - text: Was practising the bagpipes, which were supposed to have been thrown overboard by general vote.
        gist: practising the forbidden bagpipes
        confession: You all voted to throw my bagpipes overboard. That was a cushion. I practise with a stocking in them.
        trace: A tartan bag has been stuffed among the coils. It sighs when touched.
        heard: a low moan, held for an impossible time
      - text: Was being seasick in private, having boasted of an iron stomach.
        gist: being secretly seasick
        confession: I have told everyone that I am never seasick. I have been seasick every day since we sailed. I have a bucket there.
        trace: A rinsed bucket is hidden in the coils, with a kneeling cushion and a gnawed ginger root.
        heard: a groan that rose and fell with the ship
      - text: Was carving a toy boat for a child not seen in six years.
        gist: carving a boat for a child
        confession: It is for my child, who was two when I left. It is my ninth try. I took the wood from the captain's bed.
        trace: Mahogany shavings lie round a lopsided toy boat. A name has been started on the stern.
        heard: a patient whittling, and one bad word
  - text: the livestock pen
    off: [the forecastle]
    shape: rectangle
    size: small
    prop: cage
    look: A goat, a pig and five hens remain. All have noticed that there used to be more.
    doing:
      - scratching the pig
      - looking for eggs
      - milking the goat
      - putting down fresh straw
      - settling the hens
      - bringing scraps for the animals
    spot: [under a sitting hen, behind the trough, "on a nail, just above the goat's reach"]
    errands:
      - text: Was painting spots on the pig, so that it would be thought unfit for the farewell dinner.
        gist: painting spots on the pig
        confession: They mean to eat her on the last night. I gave her spots. Nobody will eat a pig with spots.
        trace: The pig has come out in blue spots, all the same size. So has part of the wall.
        heard: a squeal, and 'it is for your own good'
      - text: Was trying to get a love letter back from the goat.
        gist: fighting the goat for a letter
        confession: I read my love letter to the goat, to hear how it sounded. She took it. I got back about a third.
        trace: A chewed scrap lies in the straw. It reads "your magnificent", and the rest is inside the goat.
        heard: a scuffle, and a hiss of 'give it back'
      - text: Was drinking raw eggs, while the hens take the blame for not laying.
        gist: sucking the hens' eggs
        confession: The hens have not stopped laying. I make a hole with a pin. I let them be called idle, and said nothing.
        trace: Three eggs in the nest weigh nothing at all. Each has a pinhole at either end.
        heard: an indignant clucking, and a long slurp
      - text: Was lying in the straw with closed eyes, pretending to be home on the farm.
        gist: pretending to be home on the farm
        confession: I tell people that my family is in banking. It is pigs. I lie in the straw and call the old herd in.
        trace: The straw holds the shape of a person lying down. Beside it is a plaited corn dolly.
        heard: a soft call of 'Daisy, Clover, come up'
  - text: the pump well
    off: [the main deck]
    shape: rectangle
    size: small
    prop: pump
    look: A ladder goes down a narrow shaft beside the pumps. What collects below has a smell with layers.
    doing:
      - taking a turn at the pump
      - listening for leaks
      - rinsing a shirt
      - fishing for a dropped spoon
      - greasing the pump handle
      - filling the fire buckets
    spot: [behind the pump handle, corked in a floating bottle, under the top rung]
    errands:
      - text: Was dredging for a wedding ring, thrown there in a temper.
        gist: dredging for a wedding ring
        confession: I threw my wedding ring down there in the first week. I have since thought of some good points.
        trace: A soup strainer is lashed to a broom. Beside it, sorted in rows, lie nails, buttons and a fish's skull.
        heard: a sloshing, a hopeful gasp, and a sigh
      - text: Was taking a bath in a week's ration of other people's drinking water.
        gist: bathing in the drinking water
        confession: I had a bath. In fresh water, eight people's ration. I poured it back afterwards, so nobody is short.
        trace: A tub behind the pump has a tidemark, and a sliver of pink soap stuck to its side.
        heard: a gentle splashing, and a groan of bliss
      - text: Cannot swim, and was learning from a book, face down across a stool.
        gist: learning to swim on a stool
        confession: I can't swim. I have a book, and I lie across a stool and put my face in a bucket.
        trace: A stool faces a full bucket. The Art of Swimming lies near, sodden as far as page four.
        heard: a blowing of bubbles, and a fit of coughing
      - text: Was drowning a long poem of the voyage, after overhearing an opinion of it.
        gist: drowning an epic poem
        confession: I wrote an epic of the voyage, and overheard what people thought. I drowned it page by page. It would keep floating.
        trace: The pump has coughed up a wad of paper. "O Ocean" can be read on it eleven times.
        heard: a voice declaiming, with pauses for small splashes
  - text: the brig
    off: [the main deck, the steerage]
    shape: rectangle
    size: small
    prop: cage
    look: An iron cage takes up half the room. Past tenants have reviewed it on the walls.
    doing:
      - reading the writing on the walls
      - enjoying a little elbow room
      - oiling the hinges
      - playing dice
      - looking for a spare blanket
      - sitting out of the draught
    spot: [behind a loose plank, under the slop pail, rolled inside a leg iron]
    errands:
      - text: Tried on the leg irons out of curiosity, and could not get them off.
        gist: getting out of the leg irons
        confession: I wondered what the irons felt like. They lock by themselves. I got out in the end with butter.
        trace: The leg irons lie shut on the floor, thickly buttered. One has a stocking still in it.
        heard: a clanking, going round in small hops
      - text: Was filing a family name off the wall, where a parent carved it thirty years ago.
        gist: filing a parent's name off the wall
        confession: My father is on that wall, with the date and the offence. I have always said that he was a bishop.
        trace: One old carving has been freshly filed away, all but the words "and I would do it again".
        heard: a rasping that stopped whenever anyone coughed
      - text: Was rehearsing a speech of defiance to a mop, for use on a mother-in-law.
        gist: defying a mop
        confession: My mother-in-law is meeting the ship. I was telling a mop what I shall say to her. The mop won.
        trace: A mop stands in the corner in a bonnet. A list headed "Be Firm" lies crumpled before it.
        heard: an angry whisper, dwindling to 'yes, of course'
      - text: Has bet on the cockroach race, and was gluing a weight to the favourite.
        gist: nobbling the champion cockroach
        confession: I have backed an outsider in Friday's cockroach race. I was gluing a bit of shot to the favourite.
        trace: Lanes are chalked on the floor. A large cockroach toils along one, with a lead pellet on its back.
        heard: a tense whisper of 'hold still, Duchess'
  - text: the magazine
    off: [the main deck, the steerage]
    shape: rectangle
    size: small
    fittings: barrels
    look: Kegs stand behind felt curtains. A notice forbids flames, iron and, in a later hand, Jenkins.
    doing:
      - turning the powder kegs
      - feeling the walls for damp
      - sitting somewhere dry
      - counting cartridges by touch
      - shaking out the felt slippers
      - making sure that nothing was smouldering
    spot: [under a powder keg, inside a felt slipper, pinned behind the curtain]
    errands:
      - text: Was making a firework to celebrate landfall, with the ship's powder and no experience.
        gist: making a firework
        confession: I thought that a rocket would be nice when we sight land. I haven't made one before. It is quite large.
        trace: A paper tube as thick as a leg is hidden behind the kegs. HURRAH is painted on it.
        heard: a trickling, and something being gently rammed
      - text: Was eating a private pot of jam in the one place where nobody can bring a light.
        gist: eating jam in the dark
        confession: I had a pot of jam when we all swore to share everything. Nobody can bring a light in there.
        trace: A scraped pot stands behind the kegs. Several of the cartridges are sticky, and smell of damsons.
        heard: a spoon going round and round a pot
      - text: Is afraid of the dark, and was trying to get used to it.
        gist: practising being in the dark
        confession: I am afraid of the dark. At my age. I go in and say my tables, and try to reach the twelves.
        trace: A string is tied to the door handle, for finding the way back. Its other end is chewed.
        heard: the seven times table, in a shaking voice
      - text: Was hiding smuggled lace in a powder keg, where no customs officer will take a lantern.
        gist: hiding lace in a powder keg
        confession: It is only thirty yards of lace. No customs officer looks closely at gunpowder. It has come out rather grey.
        trace: A frill of very good lace hangs from under the lid of a powder keg.
        heard: a lid squeaking, and a long, silky rustle
  - text: the after hold
    off: [the steerage]
    shape: rectangle
    size: small
    fittings: crates
    look: Crates and trunks are stacked to the beams. Most of those marked THIS WAY UP are not.
    doing:
      - looking for a trunk
      - tightening the cargo ropes
      - reading the luggage labels
      - fetching a clean shirt
      - wedging a loose crate
      - counting tea chests
    spot: [under the straps of a trunk, between two tea chests, in the straw of an open crate]
    errands:
      - text: Was trying on a stranger's finery out of the luggage.
        gist: trying on a stranger's finery
        confession: There is a trunk of court clothes, and the lock is weak. I only wear them. I receive ambassadors.
        trace: A trunk has been shut on an ostrich feather. The dust shows where a long train swept round.
        heard: a gracious murmur of 'too kind, too kind'
      - text: Was sitting with an old friend's coffin, which is travelling as pickles to save the fare.
        gist: visiting a friend shipped as pickles
        confession: The crate marked Pickles is my oldest friend, going home. Coffins pay treble. I go down and tell him the news.
        trace: A long crate marked PICKLES has a paper flower on it, and two glasses, one still full.
        heard: one half of a comfortable conversation
      - text: Was sticking foreign labels from other people's luggage on a trunk that has been nowhere.
        gist: stealing labels from the luggage
        confession: I have told everyone that I've been everywhere. My trunk hasn't. I was borrowing labels from the others.
        trace: Several trunks have clean, damp patches. A cheap one is covered in labels, all sliding slowly downward.
        heard: a slow peeling, a lick and a thump
      - text: Was gluing together a vase from the cargo, after sitting on it last week.
        gist: gluing a priceless vase
        confession: I sat on a vase. It had lasted six hundred years. I have got it back together, with some pieces over.
        trace: A tall vase stands in its straw, tacky with glue. The dragon on it has a leg growing from its head.
        heard: a chinking of china, and a whispered prayer
  - text: the bread room
    off: [the steerage, the great cabin]
    shape: rectangle
    size: small
    fittings: sacks
    look: Bags of biscuit line the plank walls. In a silence, the weevils can be heard at work.
    doing:
      - knocking weevils out of biscuit
      - looking for an unbroken biscuit
      - chasing a mouse
      - counting the days of bread left
      - restacking fallen bags
      - fetching a bite of supper
    spot: [inside a biscuit bag, under the scales, "between two biscuits, quite safe"]
    errands:
      - text: Was moving the weevils from one ration bag into everybody else's.
        gist: sharing out weevils
        confession: I pick the weevils out of my ration. One has to put them somewhere. I share them out very fairly.
        trace: One ration bag is perfectly clean. A pair of tweezers lies by the others, which are moving.
        heard: a tapping, and 'one for you, one for you'
      - text: Was being weighed on the bread scales, having promised to come home thinner.
        gist: getting weighed on the bread scales
        confession: I promised to come home thinner. I tried the bread scales, then tried without my clothes. I have broken the spring.
        trace: The needle of the big scales is stuck at its limit. A belt and one garter lie beside them.
        heard: a creak, a twang, and 'that can't be right'
      - text: Was learning long division with biscuits, before taking up a post that requires it.
        gist: learning long division with biscuits
        confession: I have a post waiting ashore, and said that I was good at figures. I was dividing biscuits. I eat the remainders.
        trace: Biscuits are laid out in rows of seven. A sum chalked beside them is wrong in three places.
        heard: a slow counting, then a crunch
      - text: Was slipping saved rations back into the bags, after stealing all through the calm.
        gist: putting stolen biscuit back
        confession: When we were becalmed and everyone was hungry, I stole forty biscuits. I have been going without, and putting them back.
        trace: One bag holds more than its label says. Tiny strokes are pencilled beneath it, and the word "sorry".
        heard: a rattle of biscuits, dropped one by one
  - text: the spirit room
    off: [the steerage, the great cabin]
    shape: rectangle
    size: small
    fittings: barrels
    look: Casks lie in their cradles. The chalk marks that show their levels are the most studied writing aboard.
    doing:
      - drawing tomorrow's rum
      - checking the casks for leaks
      - breathing the fumes for nothing
      - choosing a bottle for landfall
      - rinsing the measures
      - drinking to absent friends
    spot: [under a cask's cradle, rolled in the pint measure, behind the tally board]
    errands:
      - text: Has taken the pledge very publicly, and was drinking rum through a length of macaroni.
        gist: drinking rum through macaroni
        confession: I took the pledge in front of you all, that no glass should touch my lips. I used a piece of macaroni.
        trace: A long piece of macaroni, gone limp and brown, hangs from the bung of the rum cask.
        heard: a thin sucking, and a hiccup
      - text: Was topping up the captain's brandy with cold tea, after months of small loans.
        gist: topping up the brandy with tea
        confession: I have been borrowing the captain's brandy and repaying it in tea. It is nearly all tea now. The captain says that it's mellowing.
        trace: Wet tea leaves cling round the bung of the captain's brandy. A teapot lid has rolled under the cask.
        heard: a long pouring, and a clink of china
      - text: Was drinking to drowned friends by name, with a tot poured for each.
        gist: toasting nine drowned friends
        confession: Ten of us were on another ship once, and I was picked up. I pour them one each. Then somebody has to drink them.
        trace: Nine tin cups stand in a ring behind the casks. A tenth is set a little apart.
        heard: a list of names, read slowly
      - text: Put a finger in a bunghole to get a taste, and was stuck there.
        gist: being stuck in a bunghole
        confession: I put a finger in the cask, just for a taste, and it swelled. I thought that I should have to land wearing it.
        trace: One cask has been dragged a yard from its cradle. Its bunghole is smeared all round with soap.
        heard: a squeaking, some whimpering, and a loud pop
  - text: the pantry
    off: [the steerage, the great cabin]
    shape: rectangle
    size: small
    fittings: shelves
    look: Crockery chatters in its racks. Every jar has a pencil line, and every line has been moved.
    doing:
      - cutting a sandwich
      - polishing spoons
      - making tea
      - wedging the rattling plates
      - looking for the mustard
      - folding napkins
    spot: [in the best teapot, under a dish cover, between two soup plates]
    errands:
      - text: Was practising with the best cutlery, in terror of a grand dinner ashore.
        gist: learning which fork to use
        confession: I am asked to dinner ashore, and there will be five forks. I laid a place, and worked through it with a biscuit.
        trace: One full place is laid on a shelf. Each fork has a paper label, and one says "fish??"
        heard: a clink of cutlery, and small talk, unanswered
      - text: Was sewing the ship's teaspoons into a coat lining, as keepsakes.
        gist: pocketing the ship's teaspoons
        confession: I wanted a keepsake of the voyage. Then it seemed a pity to break up the set.
        trace: The teaspoon rack is empty. A threaded needle and a snipping of coat lining lie beneath it.
        heard: a muffled jingle, twelve times over
      - text: Was licking the sugar off the landfall cake, at the back where it would not show.
        gist: licking the landfall cake
        confession: I only meant to smell the landfall cake. Then I licked the back, where it wouldn't show. Then the back got bigger.
        trace: The cake for landfall is iced in front. From behind it is bare, and rather shiny.
        heard: a tin lid lifting, and a steady lapping
      - text: Was reading tea leaves, and brewing pot after pot until they gave the right answer.
        gist: brewing tea for a better fortune
        confession: I asked the leaves whether I am still loved. They said no. It took nine cups to bring them round.
        trace: Nine cups stand upside down in their saucers. The last has a ribbon tied to its handle.
        heard: a gulping, a pause, and 'best of five'
  - text: the mail room
    off: [the great cabin]
    shape: rectangle
    size: small
    fittings: sacks
    prop: chest
    look: Mailbags slump round an iron posting box. All the news in them is four months old.
    doing:
      - posting a letter
      - restacking the mailbags
      - looking for sealing wax
      - tying up a parcel
      - dozing on the mailbags
      - working out the postage
    spot: [in the wrong pigeonhole, under a mailbag, among the dead letters]
    errands:
      - text: Was going through the bags to get back a proposal of marriage.
        gist: taking back a proposal of marriage
        confession: I posted a proposal at the last port. I have had a whole ocean to think. It was in the ninth bag.
        trace: Nine mailbags are retied with the wrong knot. Torn scraps on the floor say "eternal" and "your mother may live with us".
        heard: a long rummaging, and 'oh, thank heaven'
      - text: Has been reading a stranger's love letters all voyage, and had to know how it ends.
        gist: reading a stranger's love letters
        confession: There are forty letters from an Edwin to a Maud. I ration myself to one a day. He has met somebody.
        trace: A bundle addressed to Maud has been opened and stuck down with porridge. A bookmark is near the end.
        heard: a rustle, and a gasp of 'you beast'
      - text: Gets no letters, and was writing some, to be handed out in front of everybody.
        gist: forging letters from friends
        confession: Nobody writes to me. I was doing a few, in different hands, for when the post is given out.
        trace: A blotter shows "My dearest friend" in five different handwritings, all with the same mistake in "friend".
        heard: a pen scratching, and a pleased 'how kind'
      - text: Was eating a fruit cake out of somebody's parcel, and making up the weight.
        gist: eating somebody else's parcel
        confession: I could smell it through the paper. A fruit cake, for a Mrs Orme. I made up the weight with a boot.
        trace: A parcel marked CAKE is now the shape of a boot. There are currants on the floor.
        heard: string snapping, and some heavy breathing
  - text: the stern gallery
    off: [the great cabin]
    shape: rectangle
    size: small
    prop: lamp
    in: "on"
    look: A narrow balcony hangs over the wake. The gilt mermaids have lost their noses to the weather.
    doing:
      - watching the wake
      - trailing a fishing line
      - counting shooting stars
      - getting away from the smell
      - looking for the albatross
      - airing a blanket
    spot: [behind a gilt mermaid, under the bench, tucked into the lantern bracket]
    errands:
      - text: Was scattering an aunt's ashes, into the wind.
        gist: scattering an aunt, into the wind
        confession: My aunt wished to be scattered at sea. I misjudged the wind. I have swept up most of her, and tried again.
        trace: Fine grey ash lies in every crack of the carving. A dustpan has a black ribbon tied to it.
        heard: a few solemn words, then violent spitting
      - text: Was posting appeals for a penfriend in bottles, with a flattering description.
        gist: advertising for love by bottle
        confession: I put notes in bottles, asking if anyone would care to write. I say that I am thought striking.
        trace: A bottle has caught in the carving below the rail. Its note begins "Lonely, good teeth".
        heard: a cork squeaking, a kiss and a plop
      - text: Was towing laundry on a line to wash it, and lost the lot.
        gist: losing borrowed laundry overboard
        confession: I towed my washing astern, to save scrubbing. Some of it was borrowed. Something large took the lot.
        trace: A line is tied to the rail. It ends in one clothes peg and half a cuff, bitten through.
        heard: a rope whizzing out, and a small 'oh'
      - text: Killed the ship's lucky albatross with a thrown biscuit, and was burying it at sea.
        gist: burying the lucky albatross
        confession: I threw the albatross a biscuit. You know what the biscuit is like. I hid it for days, then gave it a decent funeral.
        trace: Long white feathers are caught in the rail, beside a prayer book open at the burial service.
        heard: a hummed hymn, and a feathery splash
