# Householders whose trades and stations belong to the hills.
village-people:
  add:
    - text: dry-stone waller
      manner: never puts down a thing once picked up
      home: The garden wall is better built than the house.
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
      want: a partner for one shift in a wet working
      secret: Can tunnel under any wall in one night, given two helpers to carry off the spoil.
    - text: ore washer
      manner: warms red hands under both armpits
      home: Sieves hang along the gable, from coarse to fine.
      want: a choked water channel dug clear
      secret: Can sieve a whole midden or ash heap in an hour, and miss nothing bigger than a pin.
    - text: lead smelter
      manner: sips milk between sentences
      home: No grass grows where the work clothes are shaken.
      want: a turn at the bellows during a family wedding
      secret: Casts a working lead copy of any key or seal from a clay impression. It lasts three uses.
    - text: judge of the miners' court
      manner: swears people in before chatting
      home: A brass measuring dish is chained to the doorpost.
      want: a summons served on a very large cousin
      secret: May lawfully enter and dig any land but the churchyard in search of ore, and can appoint deputies.
    - text: packhorse driver
      manner: walks off mid-talk, expecting to be followed
      home: Belled collars jingle on pegs under the eaves.
      want: a lame pony's load carried up the last hill
      secret: Takes panniers to $town and back unsearched. One has air holes, and holds a small adult.
    - text: cattle drover
      manner: bellows, then apologises for bellowing
      home: The dog has its own bench by the door.
      want: six bullocks held still for shoeing
      secret: Carries other people's money, and knows who has sent or received a large sum since spring.
    - text: stocking knitter
      manner: knits throughout, faster when lied to
      home: Wet stockings dry on wooden legs along the wall.
      want: forty pairs carried dry to the $town road
      secret: Knows every household's stitch, and can name the owner of any glove, cap or snagged thread.
    - text: peat cutter
      manner: tests the ground before every step
      home: The peat stack is bigger than the cottage.
      want: a winter's peats turned and stacked before the rain
      secret: Knows a green patch that holds anything heavier than a sheep fast for an hour. Will stake it out.
    - text: lime burner
      manner: blinks hard and stands upwind of people
      home: White footprints lead to the door from every side.
      want: a kiln watched through one night
      secret: Dusts thresholds with lime too fine to notice. Whoever crosses leaves white prints for $<sixty feet>.
    - text: quarrier
      manner: shouts a warning before putting anything down
      home: One enormous slab serves as path, step and bench.
      want: a stone trough moved without anyone losing a toe
      secret: Splits any wall, slab or boulder in $<three turns> with iron wedges, and makes little noise about it.
    - text: slate splitter
      manner: taps things and listens for the crack
      home: Even the hen house has a perfect roof.
      want: two hundred slates handed up a ladder
      secret: Can open any roof from outside in $<a turn>, and close it without a trace.
    - text: millstone cutter
      manner: squints through a ring of finger and thumb
      home: A cracked millstone does duty as the garden table.
      want: four strong backs to ease a stone downhill
      secret: Will stand a spare millstone on any slope. Unchocked, it flattens a door ($<save/dodge> or $<3d6 damage/bludgeoning>).
    - text: sheepdog trainer
      manner: whistles at people who stray from the subject
      home: Three collies lie flat in the yard, watching you.
      want: a stranger to play the thief for a young dog
      secret: Bred every dog in the village, and can silence or call off any of them with one whistle.
    - text: sheep shearer
      manner: eyes everyone's hair while talking
      home: Tufts of wool cling to the latch and hinges.
      want: help catching a wether that has dodged three clippings
      secret: Can crop, shave and reclothe anyone in $<a turn>, so that only close kin would know the face.
    - text: sheep salver
      manner: offers an elbow instead of a handshake
      home: The whole yard smells of tar and rancid butter.
      want: a tub of tar fetched from the carrier
      secret: Mixes a grease that no dog or beast can scent through. One coat lasts until dawn; has four.
    - text: wool sorter
      manner: fingers a visitor's sleeve and prices it
      home: Seven baskets stand under the one large window.
      want: a buyer's scales quietly tested
      secret: Knows who packs stones in the woolsacks. Any of three householders will answer a question to keep that quiet.
    - text: fuller
      manner: treads on the spot while thinking
      home: Covered tubs stand well away from the door.
      want: the morning's pots collected from every house
      secret: Can tell what made any stain, and how many days ago, by wetting it and sniffing.
    - text: watcher of the cloth racks
      manner: yawns by day and whispers from habit
      home: The shutters stay closed until the afternoon.
      want: one night off, to attend a dance
      secret: Sits out all night on the hillside, and notes whose windows are lit and at what hours.
    - text: clog maker
      manner: greets people's feet first
      home: Alder blocks season in a stack like a beehive.
      want: a bundle of alder carried up from the $brook
      secret: Nails a different pattern into every sole, and can put a name to any villager's footprint.
    - text: heather-broom maker
      manner: sweeps round visitors while answering
      home: Bundles of ling are piled up to the thatch.
      want: a stolen handcart found and wheeled home
      secret: Gives each house a trial sweep on request, and will pocket whatever lies under the bed.
    - text: bracken burner
      manner: wets a finger to the wind, even indoors
      home: Grey balls of ash dry in rows on planks.
      want: a bank of bracken mown, adders and all
      secret: Can lay thick smoke over any house or lane for $<three turns>. Nobody thinks it odd.
    - text: grouse keeper
      manner: stands just behind the person addressed
      home: Stoat skins are nailed along the gate.
      want: a poacher warned off, kindly, being a relation
      secret: Will lend two toothless mantraps. Whoever steps in one must $<save/force> or be held until unlocked.
    - text: moor warrener
      manner: has something moving inside one sleeve
      home: Long nets are draped over the currant bushes.
      want: a ferret dug out before it falls asleep
      secret: Has a ferret that carries a cord through any drain or gap, and can lift a latch with it.
    - text: keeper of the fell hounds
      manner: calls everyone by the names of hounds
      home: Nine hounds share the kitchen, and the best chair.
      want: a terrier hauled out from under a rockfall
      secret: Lends old Towler, who follows a day-old scent from any garment until it crosses running water.
    - text: fell runner
      manner: stretches against the nearest wall or person
      home: A path runs straight uphill from the back door.
      want: a rival secretly timed over the course
      secret: Can take a message to $town and bring back the answer in half a rider's time.
    - text: champion hill wrestler
      tags: he
      manner: hugs in greeting, feeling for the balance
      home: Prize belts hang where the curtains should be.
      want: a practice partner whom the village has not seen
      secret: Challenges anyone to a bout, which custom forbids refusing. Coats and pockets are left with the party.
    - text: moor guide
      manner: gives all directions by vanished landmarks
      home: A row of tall staves leans by the door.
      want: six fallen marker posts set up again
      secret: Can lead anyone in circles for half a day, and be thanked for it afterwards.
    - text: snow digger for the pass
      manner: forecasts snow, whatever the month
      home: Shovels hang above the upstairs window.
      want: a borrowed shovel got back without a quarrel
      secret: Has dug out every family at some time, and can call twelve diggers anywhere, once, unquestioned.
    - text: beacon keeper
      manner: looks past people at the skyline
      home: Every chair faces the same hill.
      want: a load of dry gorse hauled to the top
      secret: Owns a spyglass, and can read lips through it as far as a face can be seen.
    - text: dusk horn blower
      manner: draws a huge breath before small remarks
      home: An ox horn hangs on a hook worn bright.
      want: a stand-in for tonight, owing to a split lip
      secret: Knows the call for a lost child. It empties every house for an hour, and will work only once.
    - text: ewe's-milk cheesemaker
      manner: presses things with a thumb to judge them
      home: Whey drips from a stone press by the step.
      want: thirty ewes milked before breakfast
      secret: Ripens cheeses in a dry cave with a barred door. It would hide six people, or hold one prisoner.
    - text: mutton curer
      manner: slices something thin for every caller
      home: Smoke leaks from every slate of the outhouse.
      want: a sack of salt fetched in before it rains
      secret: Stores every household's meat, and knows at once who is feeding more mouths than usual, or fewer.
    - text: bilberry picker
      manner: grins with purple teeth
      home: Small baskets, in eight sizes, line the path.
      want: the youngest picker found and brought home to tea
      secret: Commands eight children with baskets, who will follow anyone all day for a penny each.
    - text: lichen gatherer
      manner: scrapes at walls with a spoon while listening
      home: The washing on the line is all rust brown.
      want: a rope held while a crag is scraped
      secret: Brews a clear dye to paint on latches or coins. It turns fingers purple overnight, for a week.
    - text: juniper cutter
      manner: chews a berry before every answer
      home: The chimney is hot, but shows no smoke.
      want: a crate of empty bottles brought in after dark
      secret: Distils gin on the quiet. Whoever drinks two cups must $<save/resist> or talk frankly for $<a turn>.
    - text: crook carver
      manner: hooks whatever is wanted instead of reaching
      home: Hazel shanks hang from the eaves, weighted with stones.
      want: the horns of a ram that is still using them
      secret: Lends a jointed crook, $<fifteen feet> long, that can lift a key off a nail through a window.
    - text: horn spoon maker
      manner: holds everything up to the light
      home: The windows are glazed with thin yellow horn.
      want: a sack of horns boiled somewhere far from the neighbours
      secret: Has made an ear trumpet that brings a whisper clearly through a shutter or a stone wall.
    - text: fell pony breaker
      manner: approaches people sideways, murmuring
      home: The yard gate has been mended many times.
      want: someone light and brave to sit on a grey mare
      secret: Can whistle five ponies off the moor. They carry riders safely through fog or darkness, and go home at dawn.
    - text: crag goatherd
      manner: perches on the highest thing available
      home: A goat stands on the roof, eating it.
      want: a kid fetched off a ledge
      secret: Climbs any wall or cliff barefoot, and will let down a rope for the rest.
    - text: ore dowser
      manner: drifts off course in mid-stride
      home: The garden is full of small, neat holes.
      want: an honest witness for a wager about the rods
      secret: Really can find buried or hidden metal within $<ten feet>. It takes $<a turn>, and works once a day.
    - text: mine surveyor
      manner: corrects other people's distances
      home: A plumb line hangs beside the leaning porch.
      want: someone to hold the far end of the chain
      secret: Can pace round any building and tell whether it has a hidden room, and where.
    - text: ore assayer
      manner: answers in fractions
      home: One window is barred, and very clean.
      want: a sealed sample taken from a rival's heap
      secret: Can name any powder, poison or false coin overnight, from a pinch or a scraping.
    - text: windlass winder
      manner: says "Ready below?" before starting anything
      home: Old rope is coiled into mats, seats and hives.
      want: a new rope stretched and tested with a live weight
      secret: Has a windlass that two can carry. It lowers a person $<a hundred feet>, or drags a door off.
    - text: mine-dam keeper
      manner: stops talking to listen for drips
      home: Little sluices water each row of the garden.
      want: a leak plugged with clay, from the wet side
      secret: Can loose the dam and put the $brook in flood. Nothing crosses it for an hour.
    - text: cave guide
      manner: talks with both eyes shut
      home: Candle stubs and knotted cords fill the windowsill.
      want: a dropped lantern fetched up from a pothole
      secret: Needs no light, and can lead a roped party in silence through the blackest night or cellar.
    - text: spar polisher
      manner: breathes on things and rubs them
      home: Purple and yellow crystals glitter along the wall top.
      want: a fragile vase carried to its buyer
      secret: Has a spar necklace that looks worth $<200 gp> by candlelight, and will lend it as bait.
    - text: keeper of the flock book
      manner: checks behind people's ears from habit
      home: Painted sheep marks cover the door, each with a name.
      want: the owner of a strangely marked ewe traced
      secret: Has forty years of signed pages, and can match any villager's handwriting, or imitate it.
    - text: reeve of the common grazing
      manner: rounds every number down, sternly
      home: Notched tally sticks bristle from the thatch.
      want: a neighbour's sheep counted without the neighbour's help
      secret: May impound any household's animals. The owner must come in person and answer questions to get them back.
    - text: corpse-road bearer
      manner: walks slowly, and in step with others
      home: A wicker coffin airs in the porch.
      want: a fourth shoulder, of about the right height
      secret: Lends the parish coffin. No villager will stop it, open it or look its bearers in the face.
    - text: captain of the sword dancers
      manner: counts eight under the breath before moving
      home: Six blunt swords, locked in a star, crown the door.
      want: a sixth dancer, to learn the steps by tomorrow
      secret: Has six masked costumes. Dancers may walk into any kitchen unasked, and must be given ale.
    - text: player of the smallpipes
      manner: pumps one elbow while speaking
      home: A steady drone comes through the wall.
      want: a lost tune coaxed out of a deaf great-aunt
      secret: Can put any tale to a tune, and have the whole village repeating it by nightfall.
    - text: taker of young hawks
      manner: turns the whole head, suddenly
      home: Empty perches stand in a row on the grass.
      want: a strayed merlin lured down from $church
      secret: Has a tame raven that snatches any small bright thing pointed out to it, and usually brings it back.
    - text: adder catcher
      manner: keeps very still, then pounces on a word
      home: Every crock has a stone on its lid.
      want: help finding the twelfth of twelve adders
      secret: Keeps a draught that makes the drinker cold and seemingly dead for an hour. Has two doses.
    - text: seller of sheep raddle
      manner: leaves red fingerprints on everything, and apologises
      home: Door, step and cat are all stained red.
      want: a month's small debts collected from the shepherds
      secret: Makes raddle balls that burst when thrown. The mark shows at $<a hundred feet>, and lasts a month.
    - text: retired cattle raider
      manner: sits facing the door, and admires livestock
      home: The door is upstairs, and the ladder pulls in.
      want: an old theft paid for, with no name given
      secret: Can take any animal or loaded cart out of a yard in silence, using felt overshoes.
    - text: hay-sledge maker
      manner: leans into corners while walking
      home: Ash runners steam in a trough by the door.
      want: a passenger for the trial of a new brake
      secret: Has a greased sledge for four that outruns a horse down any grass slope.
    - text: well dresser
      manner: tucks a flower into each visitor's clothing
      home: Trays of wet clay and petals cover the yard.
      want: a basket of alder cones and blue petals by dawn
      secret: Can make a true likeness of any face or object, in clay, from a witness's description.
    - text: prize ram breeder
      manner: inspects a new acquaintance's teeth
      home: The ram's shed has glass windows. The house has shutters.
      want: the ram guarded on the night before the show
      secret: Is courted by the magistrate of $town, who wants a lamb and will sign one warrant unread.
