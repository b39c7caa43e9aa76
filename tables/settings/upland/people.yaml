# Householders whose trades and stations belong to the hills.
village-people:
  add:
    - text: dry-stone waller
      manner: never puts down a thing once picked up
      home: Every stone in the garden has been sorted by size.
      want: a fallen gap rebuilt before the ewes find it
      secret: Builds a crawl-hole into every wall, and can bring the party unseen to any back door.
    - text: fell shepherd
      manner: counts the company aloud in yan, tan, tethera
      home: A lamb sleeps in a drawer on the step.
      want: eleven ewes brought off the tops before dark
      secret: Can drive three hundred sheep down any lane, blocking it for $<two turns> and trampling out all tracks.
    - text: lead miner
      manner: ducks under every doorway, however high
      home: Clay-stiff breeches stand by themselves in the porch.
      want: a trapped workmate's leg freed from a fallen prop
      secret: Can tunnel under any wall in one night, given two helpers to carry off the spoil.
    - text: ore washer
      manner: warms red hands under both armpits
      home: Sieves hang along the gable, from coarse to fine.
      want: a channel dug, to keep lead from the drinking water
      secret: Steals ore daily, to buy a sister out of service. For the last $<10 gp>, both will spy on anyone.
    - text: lead smelter
      manner: sips milk between sentences
      home: No grass grows where the work clothes are shaken.
      want: a sickly child lodged somewhere away from the fumes
      secret: Is dying of the fumes, and has told nobody. Will take any risk for whoever provides for the family.
    - text: judge of the miners' court
      manner: swears people in before chatting
      home: A brass measuring dish is chained to the doorpost.
      want: two mining families kept from coming to blows
      secret: May lawfully enter and dig any land but the churchyard in search of ore, and can appoint deputies.
    - text: packhorse driver
      manner: walks off mid-talk, expecting to be followed
      home: Belled collars jingle on pegs under the eaves.
      want: a lame pony's load of medicine carried in
      secret: Takes panniers to $town and back unsearched. One has air holes, and holds a small adult.
    - text: cattle drover
      manner: bellows, then apologises for bellowing
      home: The dog has its own bench by the door.
      want: six neighbours' earnings handed over before they are stolen
      secret: Carries other people's money, and knows who has sent or received a large sum since spring.
    - text: stocking knitter
      manner: knits throughout, faster when lied to
      home: Wet stockings dry on wooden legs along the wall.
      want: warm things taken to a family that has none
      secret: Knows every household's stitch, and can name the owner of any glove, cap or snagged thread.
    - text: peat cutter
      manner: tests the ground before every step
      home: The peat stack is bigger than the cottage.
      want: a winter's peats turned and stacked before the rain
      secret: Knows a green patch that holds anything heavier than a sheep fast for an hour. Will stake it out.
    - text: lime burner
      manner: starts cold, then boils over
      home: White footprints lead to the door from every side.
      want: a kiln watched through one night
      secret: Dusts thresholds with lime too fine to notice. Whoever crosses leaves white prints for $<sixty feet>.
    - text: quarrier
      manner: shouts a warning before putting anything down
      home: One enormous slab serves as path, step and bench.
      want: a loose boulder brought down before it finds a house
      secret: Splits any wall, slab or boulder in $<three turns> with iron wedges, and makes little noise about it.
    - text: slate splitter
      manner: taps things and listens for the crack
      home: Even the hen house has a perfect roof.
      want: a hole in a sickroom roof closed before night
      secret: Can open any roof from outside in $<a turn>, and close it without a trace.
    - text: millstone cutter
      manner: goes over the same point again and again
      home: A cracked millstone does duty as the garden table.
      want: a fallen stone lifted off the household's money chest
      secret: Will stand a spare millstone on any slope. Unchocked, it flattens a door ($<save/dodge> or $<3d6 damage/bludgeoning>).
    - text: sheepdog trainer
      manner: rewards a good answer with a scrap
      home: Three collies lie flat in the yard, watching you.
      want: a condemned dog proved innocent of worrying sheep
      secret: Bred every dog in the village, and can silence or call off any of them with one whistle.
    - text: sheep shearer
      manner: eyes everyone's hair while talking
      home: Tufts of wool cling to the latch and hinges.
      want: a young cousin stopped from going for a soldier
      secret: Can crop, shave and reclothe anyone in $<a turn>, so that only close kin would know the face.
    - text: sheep salver
      manner: offers an elbow instead of a handshake
      home: The whole yard smells of tar and rancid butter.
      want: a scabbed flock treated before it infects the rest
      secret: Spread the scab in order to sell the cure. Challenged, signs over eight days' labour owed by the victims.
    - text: wool sorter
      manner: divides everybody aloud into fine, middling and coarse
      home: Seven baskets stand under the one large window.
      want: a cheating buyer made to pay the village its due
      secret: Knows who packs stones in the woolsacks. Any of three householders will answer a question to keep that quiet.
    - text: fuller
      manner: wrings a cap while thinking
      home: Covered tubs stand well away from the door.
      want: a violent brother-in-law persuaded to stay away
      secret: Washed blood from a friend's coat, and lied on oath. That friend, now a gaoler, will free one prisoner.
    - text: teasel grower
      manner: bristles at any compliment
      home: Spiky brown heads dry on poles along the path.
      want: a daughter's new sweetheart looked into
      secret: Is terrified of the dark, and hides it. Whoever stays one night may have the house as a base.
    - text: whetstone dresser
      manner: tests the edge of everything with a thumb
      home: Grey stones, shaped like fish, are stacked by the door.
      want: an estranged father asked whether he needs anything
      secret: Came here to kill a neighbour, and made a friend instead. Gives the fine sword to whoever promises silence.
    - text: heather-broom maker
      manner: sweeps round visitors while answering
      home: Bundles of ling are piled up to the thatch.
      want: a stolen handcart found, to move a lame mother
      secret: Is the child of a famous outlaw, who still visits. A trusted friend may borrow two of the gang.
    - text: bracken burner
      manner: pats out sparks that are not there
      home: Grey balls of ash dry in rows on planks.
      want: a firebreak mown round the house, adders and all
      secret: Can lay thick smoke over any house or lane for $<three turns>. Nobody thinks it odd.
    - text: grouse keeper
      manner: stands just behind the person addressed
      home: Stoat skins are nailed along the gate.
      want: a lost mantrap found before a child finds it
      secret: Will lend two toothless mantraps. Whoever steps in one must $<save/force> or be held until unlocked.
    - text: moor warrener
      manner: freezes, nose twitching, at a raised voice
      home: Long nets are draped over the currant bushes.
      want: a boy dug out of a fallen burrow
      secret: Sells rabbit skins as ermine, and a bishop wears them. Will spend the $<45 gp> on whoever keeps it quiet.
    - text: keeper of the fell hounds
      manner: calls everyone by the names of hounds
      home: Nine hounds share the kitchen, and the best chair.
      want: a terrier hauled out from under a rockfall
      secret: Loves foxes, and has misled the pack for years. For silence, will run the hounds through any yard.
    - text: fell runner
      manner: stretches against the nearest wall or person
      home: A path runs straight uphill from the back door.
      want: news of a high farm that has gone quiet
      secret: Is really twins, who take turns to go out. For silence, the pair will fake any alibi.
    - text: champion hill wrestler
      tags: he
      manner: hugs in greeting, feeling for the balance
      home: Prize belts hang where the curtains should be.
      want: help in holding a raving friend without hurting him
      secret: Has paid for every win, and dreads a real fight. Spared exposure, he will stand behind the party looking terrible.
    - text: moor guide
      manner: gives all directions by vanished landmarks
      home: A row of tall staves leans by the door.
      want: six fallen marker posts set up again
      secret: Can lead anyone in circles for half a day, and be thanked for it afterwards.
    - text: snow digger for the pass
      manner: forecasts snow, whatever the month
      home: Shovels hang above the upstairs window.
      want: a refuge stocked, in case people must flee
      secret: Has dug out every family at some time, and can call twelve diggers anywhere, once, unquestioned.
    - text: beacon keeper
      manner: looks past people at the skyline
      home: Every chair faces the same hill.
      want: dry gorse hauled up, so that help can be signalled
      secret: Is too short-sighted to see the next beacon. Gives the spyglass to whoever keeps that from the parish.
    - text: dusk horn blower
      manner: keeps asking how late it is
      home: An ox horn hangs on a hook worn bright.
      want: a stand-in for tonight, since people steer home by it
      secret: Blows one extra note each dusk for a secret love. Whoever brings back an answer may have any alarm sounded.
    - text: ewe's-milk cheesemaker
      manner: presses things with a thumb to judge them
      home: Whey drips from a stone press by the step.
      want: thirty ewes milked, since the hired hands have left
      secret: Keeps an aunt in the cheese cave, safe from the madhouse. She is sane, and tells visitors any family's history.
    - text: mutton curer
      manner: slices something thin for every caller
      home: Smoke leaks from every slate of the outhouse.
      want: a ham left secretly at a hungry door
      secret: Stores every household's meat, and knows at once who is feeding more mouths than usual, or fewer.
    - text: bilberry picker
      manner: grins with purple teeth
      home: Small baskets, in eight sizes, line the path.
      want: the youngest picker found and brought home to tea
      secret: Was left as a baby with a crested spoon. Will serve for a month whoever can name the crest.
    - text: lichen gatherer
      manner: scrapes at walls with a spoon while listening
      home: The washing on the line is all rust brown.
      want: a brother talked down from the crag where he sits
      secret: Maps the hills for a foreign army, and regrets it. Gives up the maps to whoever will burn the letters.
    - text: juniper cutter
      manner: chews a berry before every answer
      home: The chimney is hot, but shows no smoke.
      want: a drinking friend kept sober for one day
      secret: Distils gin on the quiet. Whoever drinks two cups must $<save/resist> or talk frankly for $<a turn>.
    - text: crook carver
      manner: hooks whatever is wanted instead of reaching
      home: Hazel shanks hang from the eaves, weighted with stones.
      want: a crutch taken to a shepherd too proud to ask
      secret: Lends a jointed crook, $<fifteen feet> long, that can lift a key off a nail through a window.
    - text: horn spoon maker
      manner: stirs the air with a finger while thinking
      home: Ram's horns soften in a pot by the door.
      want: a blind neighbour persuaded to move in
      secret: Is paying a blackmailer over a forged apprenticeship. Whoever gets the paper back may have the next payment, $<20 gp>.
    - text: fell pony breaker
      manner: approaches people sideways, murmuring
      home: The yard gate has been mended many times.
      want: a quiet pony caught, to carry the children away
      secret: Can whistle five ponies off the moor. They carry riders safely through fog or darkness, and go home at dawn.
    - text: crag goatherd
      manner: perches on the highest thing available
      home: A goat stands on the roof, eating it.
      want: the only milking goat fetched off a ledge
      secret: Climbs any wall or cliff barefoot, and will let down a rope for the rest.
    - text: ore dowser
      manner: drifts off course in mid-stride
      home: The garden is full of small, neat holes.
      want: an open shaft fenced before somebody walks into it
      secret: Really can find buried or hidden metal within $<ten feet>. It takes $<a turn>, and works once a day.
    - text: mine surveyor
      manner: corrects other people's distances
      home: A plumb line hangs beside the leaning porch.
      want: a family convinced that its back wall is unsafe
      secret: Moved a boundary on the plan, for a bribe. Will draw and certify any false map to keep the post.
    - text: ore assayer
      manner: answers in fractions
      home: One window is barred, and very clean.
      want: a purse of wages carried to an injured miner
      secret: Passed a worthless vein as rich, and ruined a friend. Gives $<40 gp> to whoever will carry the apology.
    - text: windlass winder
      manner: says "Ready below?" before starting anything
      home: Old rope is coiled into mats, seats and baskets.
      want: a worn rope replaced before it drops somebody
      secret: Let go once, and a miner lost a leg. Whoever makes peace between them gains both as allies.
    - text: mine-dam keeper
      manner: lets words out a few at a time
      home: Little sluices water each row of the garden.
      want: a leak plugged with clay, from the wet side
      secret: Can loose the dam and put the $brook in flood. Nothing crosses it for an hour.
    - text: cave guide
      manner: finds the way by touching the walls
      home: Candle stubs and knotted cords fill the windowsill.
      want: two runaway children coaxed out of a pothole
      secret: Has found a painted cave, and dreads sightseers. Will hide anyone there who swears never to tell.
    - text: spar polisher
      manner: breathes on things and rubs them
      home: Purple and yellow crystals glitter along the wall top.
      want: the stock sold, to pay for the family's leaving
      secret: Has a spar necklace that looks worth $<200 gp> by candlelight, and will lend it as bait.
    - text: keeper of the flock book
      manner: checks behind people's ears from habit
      home: Painted sheep marks cover the door, each with a name.
      want: an orphan's ewes picked out from a grasping uncle's
      secret: Cannot read, and has the whole book by heart. For private lessons, will recite any household's dealings.
    - text: reeve of the common grazing
      manner: rounds every number down, sternly
      home: Notched tally sticks bristle from the thatch.
      want: the untended flocks gathered before they stray for good
      secret: Runs fifty unlawful sheep under a made-up name. Caught, will bring the commoners to vote as the party likes.
    - text: corpse-road bearer
      manner: walks slowly, and in step with others
      home: A wicker coffin airs in the porch.
      want: a fourth shoulder, to carry an invalid down to kin
      secret: Carries smuggled lace in the parish coffin. Will carry a live person instead, sooner than have the lid lifted.
    - text: captain of the sword dancers
      manner: steps neatly sideways before disagreeing
      home: Six blunt swords, locked in a star, crown the door.
      want: five hot-headed dancers talked out of sharpening their swords
      secret: Has six masked costumes. Dancers may walk into any kitchen unasked, and must be given ale.
    - text: player of the smallpipes
      manner: pumps one elbow while speaking
      home: A steady drone comes through the wall.
      want: a deaf great-aunt made to understand the danger
      secret: Stole every famous tune from a shy neighbour. Rather than admit it, will pipe a crowd to any spot.
    - text: taker of young hawks
      manner: turns the whole head, suddenly
      home: Empty perches stand in a row on the grass.
      want: the hawks taken to safety by somebody gentle
      secret: Has a tame raven that snatches any small bright thing pointed out to it, and usually brings it back.
    - text: adder catcher
      manner: picks up every cup by the neck
      home: Every crock has a stone on its lid.
      want: the twelfth of twelve adders found before it bites someone
      secret: Keeps a draught that makes the drinker cold and seemingly dead for an hour. Has two doses.
    - text: seller of sheep raddle
      manner: leaves red fingerprints on everything, and apologises
      home: Door, step and cat are all stained red.
      want: lodging found for a stranded pedlar and her baby
      secret: Makes raddle balls that burst when thrown. The mark shows at $<a hundred feet>, and lasts a month.
    - text: reformed cattle raider
      manner: admires livestock, with hands firmly in pockets
      home: The door is upstairs, and the ladder pulls in.
      want: an old theft paid for, with no name given
      secret: Can take any animal or loaded cart out of a yard in silence, using felt overshoes.
    - text: hay-sledge maker
      manner: leans into corners while walking
      home: Ash runners steam in a trough by the door.
      want: a sledge hauled up to fetch down an injured shepherd
      secret: Has a greased sledge for four that outruns a horse down any grass slope.
    - text: well dresser
      manner: tucks a flower into each visitor's clothing
      home: Trays of wet clay and petals cover the yard.
      want: the spring cleared of something that has drowned in it
      secret: Faked the well's one miracle, with a cousin on crutches. To keep that hidden, will stage another to order.
    - text: prize ram breeder
      manner: lowers the head when contradicted
      home: The ram's shed has glass windows. The house has shutters.
      want: the ram hidden from thieves, being the household's whole fortune
      secret: Is courted by the magistrate of $town, who wants a lamb and will sign one warrant unread.
