# The mine's names, emblems, tells, rumours, histories, bosses and factions.
name:
  - {text: Arthyen, tags: he}
  - {text: Bethan, tags: she}
  - {text: Brannic, tags: he}
  - {text: Cadrow, tags: she}
  - {text: Clemo, tags: he}
  - {text: Colan, tags: he}
  - {text: Davith, tags: he}
  - {text: Digory, tags: he}
  - {text: Dunvar, tags: he}
  - {text: Enyon, tags: he}
  - {text: Gluyas, tags: he}
  - {text: Gethrin, tags: he}
  - {text: Grenna, tags: she}
  - {text: Wella, tags: she}
  - {text: Hask, tags: he}
  - {text: Hedra, tags: she}
  - {text: Ilvern, tags: she}
  - {text: Jago, tags: he}
  - {text: Jowrek, tags: he}
  - {text: Kelvra, tags: she}
  - {text: Ebrel, tags: she}
  - {text: Keziah, tags: she}
  - {text: Loveday, tags: she}
  - {text: Lodrin, tags: she}
  - {text: Mabbot, tags: she}
  - {text: Morvik, tags: he}
  - {text: Nessa, tags: she}
  - {text: Orrec, tags: he}
  - {text: Petroc, tags: he}
  - {text: Polvar, tags: she}
  - {text: Rowse, tags: he}
  - {text: Frayne, tags: she}
  - {text: Skerrin, tags: she}
  - {text: Sidwell, tags: she}
  - {text: Tamsin, tags: she}
  - {text: Yestin, tags: he}
  - {text: Trevik, tags: he}
  - {text: Uren, tags: he}
  - {text: Vennor, tags: she}
  - {text: Zenobar, tags: she}

emblem:
  - pick
  - canary
  - lamp
  - pony
  - anvil
  - bucket
  - mole
  - wheel
  - ladder
  - boot
  - shovel
  - whistle
  - candle
  - horseshoe

tell:
  - rails running under solid rock
  - a drill hole that whistles
  - pick marks cast in painted plaster
  - a prop that carries no weight
  - an ore vein that jumps sideways
  - candle soot cut off square
  - a signal wire entering the wall
  - axle grease weeping from a crack
  - rock that rings drummy when tapped
  - half a chalked survey number
  - a coat tail caught in stone
  - one brightly polished roof bolt
  - flames leaning towards the wall
  - a surveyor's stud, worn by thumbs

approach:
  - A headframe leans over the moor, its wheel turning a little, though there is no wind.
  - Rails run out of the hillside, along a spoil heap and off the end.
  - An orange stream leads uphill, past dead alders, to a timbered hole.
  - Forty identical cottages face a gate lettered SAFETY IS YOUR OWN AFFAIR. The adit lies just beyond.
  - Beneath a smokeless engine house, an incline breathes fog over a row of offered pasties.
  - Sheep graze everywhere on the hill except one neat circle, with a ladder sticking out of it.

local-name:
  - the $town pit
  - the $town workings
  - the old diggings
  - the mine on the hill

false-rumour:
  - Whistle as you go and nothing in the mine can touch you.
  - The gas has all drained off. A good big torch is perfectly safe.
  - Every pit prop with a chalk cross has wages buried under it. Pull it out.
  - The orange water is a tonic. A pint turns blades for a day.
  - Company tokens can be changed for gold at the county bank, one for one.
  - The rails are solid silver under the rust.
  - Nine strokes on any bell will fetch a cage to carry you out.
  - Smear yourself with tallow and everything below takes you for staff.
  - The crown pays fifty gold for each pit rat's tail. Bring sacks.
  - When the rats run, go the other way. They are fleeing the guarded gold.

histories:
  - text: robbed pillars
    title:
      - The Last Dividend
      - $founder's Deep
      - Low Roof at Wheal Plenty
      - Nine Acres of Hill
    built: $founder sank this silver mine on borrowed money, leaving pillars of solid ore to hold up the hill.
    fall: When the lode thinned, the shareholders voted to mine the pillars. The dividend was a record. The hill sat down on the afternoon shift.
    rumour: The mine's best year was its last. They sold what held the roof up.
    traces:
      - text: pillar stump
        seen: A pillar stump is chalked with a price.
        hides: A stack of ledgers was wedged on top to replace it.
      - text: dividend notice
        seen: A dividend notice is pasted across a crack.
        hides: It has been pasted over six times, each sheet wider than the last.
      - text: height marks
        seen: Dated height marks descend the wall.
        hides: Somebody measured the roof daily. The last entry is just a hat size.
      - text: painted column
        seen: A painted column on canvas hangs from the roof.
        hides: From where the inspector stood, it looks entirely solid.
    inscription: Took out Number Twelve today, as ordered. Very fine ore. The rats left on Monday and the ponies will not be led. I have put my share by in $landmark, where the roof is soundest. Only Thirteen to go, and then a half holiday.
  - text: bad air
    title:
      - The Quiet Shift
      - No Birds at $founder's Pit
      - A Saving on Air
      - The Long Breath
    built: $founder drove these workings for tin, and saved the cost of a second air shaft by hiring a man to certify the first.
    fall: The canaries kept dying, so the company issued stuffed ones. One close summer night, two hundred miners sat down for a moment.
    rumour: The last canaries sent down that pit never needed feeding.
    traces:
      - text: stuffed canary
        seen: A stuffed canary is wired to its perch.
        hides: A bellows inside chirps when squeezed. It is stamped PASSED.
      - text: air certificate
        seen: A framed air certificate hangs from a spike.
        hides: It is dated three years after the mine closed. So are the spares behind.
      - text: trailing chalk
        seen: Trailing chalk begins as a sum and slides floorward.
        hides: It divides cubic feet by men. The answer was right.
      - text: painted vent
        seen: A painted vent is daubed high on the rock.
        hides: Ribbons have been starched to look as if they are blowing.
    inscription: The new bird is a marvel, never off his perch, though he does not care for seed. We all have headaches. I carried the club's savings to $landmark and it tired me out. The lads are having a lie down. I shall finish this after
  - text: stay-down strike
    title:
      - A Penny a Ton
      - The Long Sitting
      - $founder's Final Offer
      - Nobody Comes Up
    built: $founder opened this lead mine and owned all that went with it, including the cottages, the shop, the magistrate and the ladders.
    fall: The miners struck for a penny a ton and refused to come up. The company drew up the ladders and waited. Neither side gave in.
    rumour: The great strike was never settled. The strikers stayed below, and the ladders were sold.
    traces:
      - text: penny sign
        seen: A penny sign is tarred up, clenched in a fist.
        hides: A real penny is set in the middle. Dead miners respect whoever wears it.
      - text: ballot marks
        seen: Ballot marks cover the rock under STAY and GO.
        hides: Forty votes were held. The numbers dwindle, but GO never scores.
      - text: final offer
        seen: A final offer dangles from a cord, unsigned.
        hides: It offers a halfpenny, less the cost of the cord.
      - text: recipe
        seen: A recipe is scratched into the wall.
        hides: Harness, candles and water; serves ninety. Followed exactly, it works.
    inscription: Minutes, day thirty. Resolved, that we are not hungry. Resolved, that the noise at the shaft was not the ladders. Resolved, that the strike fund be laid up in $landmark until we win. Carried, by all who could raise a hand.
  - text: living lode
    title:
      - The Red Lode
      - $founder's Lucky Strike
      - Warm Ground
      - Rich Beyond the Ninth Fathom
    built: $founder followed a copper vein that was warm to the touch and, to the delight of investors, grew back over every weekend.
    fall: It was a vein in the other sense. When the miners reached the artery, its owner turned over in its sleep.
    rumour: The ore down there used to heal. The old hands apologised before each blow.
    traces:
      - text: scab
        seen: A scab of copper has grown over a drill hole.
        hides: Pick it and the whole room flinches.
      - text: stitches
        seen: Iron stitches close a gash in the rock.
        hides: Miners' work, and tenderly done. A card says SORRY.
      - text: pulse chart
        seen: A pulse chart is chalked on the wall.
        hides: One beat a week, then one a day. An ear to the rock gets hourly.
      - text: bristle
        seen: A bristle, mast thick, slants from the wall.
        hides: It stands on end a round before anything enters.
    inscription: The face was wet again this morning and had closed over the drills. Captain says it is only rust, and that all rock sighs. I have left what I saved in $landmark. Tomorrow we fire forty charges in the big one that throbs.
  - text: broken tithe
    title:
      - One Lump in Ten
      - $founder's Economies
      - The Day the Tapping Stopped
      - Three Knocks for Run
    built: $founder won this iron mine by treaty with the knockers, who tapped a warning before each danger in return for one lump in ten.
    fall: An accountant struck out the tithe as waste. The knockers took no revenge. They merely said nothing when the picks neared an underground lake.
    rumour: Nobody died in that mine for forty years, until the company stopped paying for luck.
    traces:
      - text: offering hole
        seen: An offering hole has been bricked up and stencilled SAVINGS.
        hides: Behind the brick is a tiny invoice, marked THIRD REMINDER.
      - text: treaty mark
        seen: A treaty mark shows two handprints, one like a mouse's.
        hides: The larger has been chiselled through. Lay yours there and something listens.
      - text: high tidemark
        seen: A high tidemark of silt runs just under the roof.
        hides: A lunch tin is lodged there, with a dried fish in it.
      - text: ear trumpet
        seen: An ear trumpet is cemented into the rock.
        hides: The listener's log beside it says NOTHING TODAY, ninety times, more and more cheerfully.
    inscription: Not one knock since quarter day, and the office says it proves how safe we are. I still put my tenth aside, in $landmark, but nobody collects. The new heading is sweating cold water. They would tell us if it mattered. They always have.
  - text: salted claim
    title:
      - The Golden Prospect
      - $founder's Certainty
      - Shares in Wheal Fortune
      - A Very Promising Hole
    built: $founder dug this mine to sell shares in it, hiring miners to look busy and firing gold dust into barren rock by night.
    fall: To keep up appearances they dug on, and broke into a real lode. It was already being worked, from underneath. The owners arrested everyone for trespass.
    rumour: The gold in that mine was put there by hand, until the very last week.
    traces:
      - text: gilded patch
        seen: A gilded patch of rock is ringed with powder burns.
        hides: One fleck still shows part of a king's nose.
      - text: cue card
        seen: A cue card is nailed up, headed WHEN VISITORS PASS.
        hides: It reads GASP, DROP PICK, CRY "BY THUNDER".
      - text: upward borehole
        seen: An upward borehole has been drilled from beneath, perfectly triangular.
        hides: A stone tag in it bears a claim number, eleven digits long.
      - text: paste nugget
        seen: A paste nugget is glued to the wall.
        hides: It would fool anyone for a minute. The back says RETURN AFTER TOUR.
    inscription: Most awkward. The men have found gold that we did not put there. It is in neat stacks, with labels nobody can read. I have moved the subscribers' money to $landmark. Somebody is knocking underneath the floor, in what I can only call an official manner.

bosses:
  - text: debt revenant
    called: Paymaster $(name tagged he)
    look: a dry little corpse in sleeve guards, trailing chains of brass tallies
    plan: $boss has traced the dead miners' shop debts to their grandchildren, with interest, and is calling them below to work it off.
    doom: On quarter day, six days off, the whole town rises in its sleep and reports for work.
    doing:
      - carrying a sum over to a ninth page
      - pricing your equipment at a glance, and offering terms
    token: an unclaimed pay packet
    weakness: Held out with a demand for interest, it makes him the debtor; he counts helplessly for 1d4 rounds.
    lesson: He owns us because we owe him. But one boy died on pay day, and his wages were never handed over. Ninety years of interest! When I mentioned it, the old horror could do nothing but count. He has hidden the packet in $landmark.
    rumour: Families are getting bills for candles that their grandfathers burned.
    hook: Bills have been coming under our doors, for picks and candles bought before we were born. Those who laugh at them get up in the night and walk to $place in their nightshirts. Fourteen have gone, my sister among them. We have collected $reward for whoever brings them home. My own bill came this morning.
    patron: the town schoolteacher
    errand: $patron offers $reward to fetch back fourteen sleepwalkers who were billed for their grandparents' debts.
    lair: Arrears office
    fittings: bookcases
    sense:
      - Wet ink shines on every surface.
      - A scratching of pens comes from inside the walls.
      - Your purse feels lighter already.
    features:
      - text: great ledger
        seen: A great ledger lies open on a towering desk.
        hides: Every townsperson has a page. Tear one out and $boss stops to mend it.
        cache: in the desk, under the ledger
        prop: desk
      - text: new picks
        seen: New picks stand racked, each with a name tag.
        hides: Three hundred, down to rattle size. The rack topples easily ($<$damage/bludgeoning>).
        cache: behind the picks
        prop: tools
      - text: tally chains
        seen: Tally chains hang in curtains, clinking.
        hides: Each tally holds one sleepwalker. Unhook it and they wake, wherever they are.
        cache: behind the chains
        prop: chains
    armour: chain
    attack: tally chain
    morale: 10
    trick: Each hit also docks $<10 gp>; anyone who cannot pay must $<save/resist> or obey his next order.
    role: caster
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    phase: $boss calls in every loan. Each round, anyone carrying coin must $<save/force> or be dragged to him by the purse and chained for a round. Dropping the money prevents it.
    help: A shift bell rings in the walls. One intruder must $<save/resist> or spend their next attack hewing at the nearest rock.
  - text: firedamp queen
    called: Lady $(name tagged she)
    look: a tall shimmer in a borrowed shawl, crowned with pale blue flame
    plan: $boss is seeping through old workings into every cellar in town, so as to be, for one moment, the brightest thing in the world.
    doom: In five nights the town lights its festival lanterns, and is seen from three counties.
    doing:
      - breathing into a row of pipes, each labelled with a street
      - rehearsing her entrance with very small explosions
    token: a double-gauze lamp
    weakness: Held open, then shut as she comes to admire it, it traps her; she cannot cross wire gauze.
    lesson: She took my whole crew and could not get at me. I was behind the wire sieve, and she stopped at it like a cat at a stream. She cannot resist peering into an open lamp. Mine has double gauze and a good catch. I dropped it in $landmark.
    rumour: Candles burn blue in the town's cellars, and lean towards the mine.
    hook: My cellar smells of eggs and my candles burn blue. The baker went down to his with a taper, and we found his hat in the next parish. Cats will not go downstairs anywhere in town. The cracks all run towards $place. I will pay $reward to have the cause stopped. Kindly do not smoke when you call.
    patron: the innkeeper
    errand: $patron will pay $reward to stop whatever is making the town's cellars explode.
    lair: Blue parlour
    fittings: pipes
    sense:
      - The air ripples like water over sand.
      - Voices come out high and silly.
      - Every flame stands $<a foot> tall.
    features:
      - text: street pipes
        seen: Street pipes fan from a manifold, each with a tap.
        hides: Each closed tap saves a street, and draws $boss to reopen it.
        cache: behind the pipes
        prop: pipes
      - text: tin mirrors
        seen: Tin mirrors are arranged to face a single spot.
        hides: She spends a round admiring any flame set there.
        cache: behind the tallest mirror
        prop: mirror
      - text: water barrels
        seen: Water barrels balance on a shelf along the roof.
        hides: An old blast barrier. Tipped, they prevent all fire for three rounds.
        cache: in the one dry barrel
        prop: barrels
    armour: none
    attack: flash of flame
    morale: 9
    trick: Weapons do half damage; iron that misses her strikes a spark, for $<1d4 damage/fire> to all nearby.
    role: caster
    size: large
    moves: fly
    nature: elemental
    harm: fire
    phase: $boss drops her shawl and spreads unseen along the roof. Each round she flashes, dealing $<$damage/fire> to anyone upright. A flame held high turns blue and shows where to strike.
    help: Gas jets from a crack beside one intruder, who must $<save/endure> or be too giddy to do more than crawl for a round.
  - text: pumping engine
    called: Big $name
    look: a riveted boiler on pump-rod legs, nodding as it thinks
    plan: $boss was ordered to get the water out, has worked out where water comes from, and is laying pipe to the river.
    doom: In eight days the river goes down a hole, taking the mill, the ferry and the harvest.
    doing:
      - wringing out a cloth that is already dry
      - asking visitors what proportion of them is water
    token: a square-socket valve key
    weakness: Fitted to the valve between its shoulders, one turn vents its steam; it stands helpless for three rounds.
    lesson: I stoked it and I was fond of it. You will never dent the plates. But there is a square blow-down valve on its back, just where it cannot reach, and without steam it is only furniture. It knows. It made me leave the key in $landmark.
    rumour: The wells are failing in order, nearest the mine first, and each one thumps.
    hook: Six wells have gone dry in six weeks, each with a noise like the end of a drink. The duck pond went on Tuesday, with the ducks. Now somebody is stealing drainpipes, and the ground thumps all night near $place. I have a mill and very little river. I offer $reward to whoever gets our water back.
    patron: the miller
    errand: $patron offers $reward to learn what is draining the wells and ponds, and stop it.
    lair: Dry dock
    fittings: pipes
    sense:
      - The air is so dry that lips crack.
      - A slow thump comes up through the knees.
      - Hot oil hazes the roof.
    features:
      - text: rising main
        seen: A rising main is cobbled together from stolen drainpipes.
        hides: Break a joint and $boss must spend two rounds mopping.
        cache: behind the main
        prop: pipes
      - text: coal bunker
        seen: A coal bunker has been eked out with furniture.
        hides: $boss must feed here every fifth round, or move at half speed.
        cache: at the back of the bunker
        prop: heap
      - text: holding tank
        seen: A holding tank is labelled WATER, CAPTURED, and quacks.
        hides: It holds the town pond. The plug is within reach.
        cache: under the tank
        prop: vat
    armour: plate
    attack: piston blow
    morale: 12
    trick: Always attacks the wettest target; every third round it vents steam, hiding everything within $<ten feet>.
    role: brute
    size: huge
    moves: walk
    nature: construct
    harm: bludgeoning
    phase: $boss springs a leak and, appalled, runs its pumps backwards. Its blows become a jet that reaches $<sixty feet> and hurls victims $<ten feet>; anyone behind it is safe.
    help: The floor gulps like a drain. The wettest intruder must $<save/force> or be sucked flat against it for a round.
  - text: pit nightmare
    called: Old $(name tagged he)
    look: a blind pit pony grown huge, with embers under his ribs
    plan: $boss hauled for thirty years and was left below. He is harnessing townsfolk to drag out the props beneath their own market square.
    doom: His team draws the last prop on market day, a week from now.
    doing:
      - walking an old circle, and reciting every driver's name
      - fitting a collar to a scarecrow, for practice
    token: a pillow of meadow hay
    weakness: One sniff stops him for two rounds; promised the meadow, he follows its bearer out, and keeps going.
    lesson: I pulled for him nine days. He feels no blow; he has had them all before. But he found one clover head in my turn-up and stood an hour, asking if it was all still up there. There is a whole pillowful in $landmark. I could not reach it.
    rumour: When the mine closed, bringing up the last pony was judged not worth the rope.
    hook: Every horse in town stands facing $place and will not be turned. Five carters have vanished, all of them free with the whip. One crawled home with collar sores and will eat only oats. Now cracks are opening in the market square. I offer $reward for the other four, and an end to the hoofbeats under my floor.
    patron: the farrier
    errand: $patron offers $reward for four missing carters and an end to the hoofbeats under the town.
    lair: Black paddock
    sense:
      - It smells of horse and hot cinders.
      - Hoofprints are burnt into the rock.
      - Someone has tried to paint the floor green.
    features:
      - text: capstan
        seen: A capstan is fitted with collars of human size.
        hides: Its chain runs to the props under town. One pin uncouples it.
        cache: under the capstan
        prop: winch
      - text: whip rack
        seen: A whip rack holds dozens, all bitten through.
        hides: Anyone who picks one up draws every attack from $boss.
        cache: behind the rack
        prop: rack
      - text: drawn props
        seen: Drawn props lie stacked, each labelled with a shop.
        hides: Set upright, three make a fence that $boss will not cross.
        cache: under the props
        prop: timber
    armour: leather
    attack: iron hoofs
    morale: 10
    trick: Hunts by sound and ignores illusions; anyone who steps behind him is kicked $<ten feet>.
    role: brute
    size: huge
    moves: walk
    nature: fiend
    harm: bludgeoning
    phase: $boss bursts his harness and gallops for the first time. Each round he charges the loudest noise, trailing embers; all in his path must $<save/dodge> or take $<$damage/fire>.
    help: A ghostly collar drops on one intruder, who must $<save/force> or be hauled $<ten feet> to stand just behind $boss.
  - text: basalt delver
    called: Prospector $name
    look: a six-armed thing of basalt, in smoked goggles, standing on the roof
    plan: $boss comes from far below and is mining upward. The town has assayed rich in bone, and the first blast is being laid.
    doom: In nine days the charges fire, and the town drops into a sorting hopper.
    doing:
      - tapping a stolen weathercock and noting the grade
      - hanging overhead, politely asking for a sample of your elbow
    token: a painting of open sky
    weakness: The prospector takes it for a bottomless pit, falls off the roof and lies helpless for 1d4 rounds.
    lesson: It kept me as a specimen. To its people, up is down, and they believe the rock goes on for ever. It glanced at my little picture of clouds, asked where the bottom was, and fell over screaming. It had the thing carried off to $landmark, face down.
    rumour: Neat round cores have been drilled out of the churchyard, from underneath.
    hook: Round holes are appearing in our floors, each as wide as a plate and too deep to plumb. We have lost a cheese, part of the font and the middle of my late uncle. Numbered pegs come up through the streets overnight, in a line from $place. The parish will pay $reward to whoever finds the surveyor and refuses permission.
    patron: the parish clerk
    errand: $patron offers $reward to stop whoever is drilling samples out of the town from below.
    lair: Upward working
    fittings: rubble
    sense:
      - Footprints cross the roof.
      - Loose grit trickles upward.
      - The air smells of somewhere much hotter.
    features:
      - text: town cores
        seen: Town cores lie on shelves, layered cobble, carpet and cheese.
        hides: $boss will break off any attack to catch one that is thrown.
        cache: behind the cores
        prop: shelves
      - text: upside-down tent
        seen: An upside-down tent is pitched on the roof.
        hides: Anyone who touches its dangling rope falls upward, and can fight there.
        cache: up in the tent
        prop: hanging
      - text: magma charges
        seen: Magma charges are crated up, each addressed to a street.
        hides: Water spoils one. Thrown, it does $<3d6 damage/fire>, two rounds later.
        cache: in a crate among the charges
        prop: crates
    armour: plate
    attack: coring drill
    morale: 8
    trick: Fights from the roof, beyond short weapons; after drawing blood it pauses a round to label the sample.
    role: skirmisher
    size: large
    moves: climb
    nature: elemental
    harm: piercing
    phase: $boss stops sampling and starts production. It no longer pauses to label, but bores into the rock after each attack and bursts out next round; trickling grit shows where.
    help: Down becomes up for one intruder, who must $<save/dodge> or tumble to the roof, sliding back down a wall a round later.

factions:
  - text: the Night Shift
    member: dead hewer
    leader: Ganger $name
    manner: slow, fair, and shedding grit when annoyed
    leader-attack: two-handed sledge
    leader-trick: Once a fight, calls the roll. Every fallen hewer answers, and gets up for two more rounds.
    who: dead miners, still working because nobody has sounded the shift's end
    prize: the knocking-off whistle
    want: $prize, so that they can stop at last
    offer: a tunnel dug anywhere, $<ten feet> an hour, and no questions
    mark: fresh chalk tonnage scores
    rumour: Picks still sound below, and stop for twenty minutes at midnight.
    note: Lads, it does seem a long shift. I am told $prize was left in $landmark, but nobody has the order to fetch it. Ask any visitor, civilly. Lend no tools to $rival. Not long now.
    doing:
      - asking whether it is nearly six
      - unwrapping an empty lunch, and eating it
      - sharpening a pick worn down to a stub
      - working out the overtime for $leader
      - shoring up damage left by $rival
      - drafting a grievance against $boss
  - text: the Receivers
    member: bailiff
    leader: Receiver $name
    manner: damp, exact, and never without a furled umbrella
    leader-attack: steel-tipped umbrella
    leader-trick: Each round, declares one foe's weapon company property. Its holder must $<save/resist> or be unable to use it until the next.
    who: bailiffs sent by the company's creditors to seize everything, including the hole
    prize: the mine's title deed
    want: $prize, without which all their seizures are burglary
    offer: a licence to loot, and two bailiffs to enforce it
    mark: pasted lot numbers
    rumour: Bailiffs went in last month to take an inventory, and keep sending out for labels.
    note: Label everything. If it bites, label it livestock. Our position is delicate until we hold $prize, last recorded in $landmark; do not mention this to $rival. Staff who are eaten must still account for their paste.
    doing:
      - pasting a lot number on a bat
      - valuing your boots aloud
      - rehearsing how to serve a writ on $boss
      - measuring the air, which is an asset
      - hiding from $leader with a seized bottle
      - listing goods confiscated from $rival
  - text: the Black Shawls
    member: pit widow
    leader: Widow $(name tagged she)
    manner: tiny, hoarse, and obeyed before finishing the sentence
    leader-attack: iron soup ladle
    leader-trick: Knows everyone's mother. One foe a round, called by their full name, must $<save/resist> or stand and be told off until the next.
    who: miners' widows and daughters, come to bring up their dead themselves
    prize: the last shift's roll
    want: $prize, to prove who was below and claim the pensions
    offer: soup, stitches, a guarded bed, and a rope when you need one
    mark: black wool tied to nails
    rumour: The widows have stopped petitioning and bought rope.
    note: Stay roped. Count yourselves at every corner. The company swears nobody was down here, and $prize says otherwise; look in $landmark. Bones go in the clean sacks. If you get any lip from $rival, take names, and I shall see their mothers.
    doing:
      - holding a jawbone up beside a wedding portrait
      - calling a name, and listening at the rock
      - sewing a shroud from a company flag
      - keeping soup warm for $leader
      - composing a few words for $boss, hammer in hand
      - scrubbing off a mark left by $rival
  - text: the Equal Shares
    member: claim jumper
    leader: Lucky $name
    manner: eyebrowless, half deaf, and always about to win
    leader-attack: shot-loaded sock
    leader-trick: The first blow that would kill hits a flask, a watch or a partner instead. It works once a day.
    who: claim jumpers, blasting for a lode that everyone else has missed
    prize: the dowser's last map
    want: $prize, before they run out of powder and friendship
    offer: three blasting squibs and a ninth share of everything, already promised twice
    mark: claim stakes with misspelt threats
    rumour: Someone has bought all the blasting powder in the county, and very little fuse.
    note: Partners! We are one bang from riches. I have it on good authority that $prize is in $landmark. Say nothing to $rival. Whoever has been shortening the fuses to save money, see me, if you still can.
    doing:
      - biting a lump of fool's gold, and believing
      - drying a cartridge over a candle
      - staking a claim to the spot where you stand
      - counting to ten, fingers in ears, for the third time
      - salting a rock to sell to $rival
      - recalculating the shares without $leader
  - text: the Small Gentry
    member: knocker
    leader: Gaffer $(name tagged he)
    manner: knee high, all beard, and a stickler for precedent
    leader-attack: silver sounding hammer
    leader-trick: Taps the wall, and next round the roof drops on one foe, who must $<save/dodge> or take $<$damage/bludgeoning>. A thrown crust calls it off.
    who: knockers, here before the mine, and owed a great many crusts
    prize: the mother stone
    want: $prize, the first ever mined here, without which the hill cannot heal
    offer: three warning knocks before every trap, for as long as nobody whistles
    mark: tiny handprints in white clay
    rumour: Leave your crust below and something small will remember it kindly.
    note: By custom and by tap. The hill will not close until $prize goes home, and the big folk have left it in $landmark. Warn those who share food. For $rival, no knocks at all. Let them find out.
    doing:
      - sounding the wall, and tutting
      - inspecting a crust for signs of disrespect
      - tapping out rude remarks about $boss
      - filling in a drill hole, grain by grain
      - unpicking bootlaces stolen from $rival
      - carrying a rock to $leader for a second opinion
