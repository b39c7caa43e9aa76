# Householders whose trades belong to the marsh.
village-people:
  add:
    - text: eel trapper
      manner: slides round every direct question
      home: Wicker traps, each longer than a child, line the path.
      want: forty traps lifted and emptied before the otters find them
      secret: Can fit a wicker funnel to any doorway. Whoever pushes in needs $<a turn> to get out.
    - text: reed cutter
      manner: stops dead to listen, then carries on
      home: Reed stands in shocks, higher than the eaves.
      want: a late father's scythe found, somewhere in last winter's beds
      secret: Can raise a hide for three in an hour. It passes for standing reed at $<ten feet>.
    - text: turf cutter
      manner: works on while you talk
      home: Black turves dry in long, open walls.
      want: the winter's turf boated home before it rains
      secret: Supplies every hearth, and can tell from the orders who sits up late or has a hidden guest.
    - text: dyke reeve
      manner: answers each question with a by-law
      home: A notched measuring pole hangs over the door.
      want: a fine collected from an old and dear friend
      secret: May enter any yard or cellar to inspect the drains, and can swear in strangers to help.
    - text: sluice tender
      manner: breaks off to check the water
      home: A row of windlass handles hangs by the step.
      want: a sunken log hauled clear of the sluice door
      secret: Can drain any one ditch to the mud for an hour, or send it knee-deep over a path.
    - text: stilt walker
      manner: stoops under lintels that are nowhere near
      home: There is a second door, up in the gable.
      want: a stilt pulled from the mire where it stuck yesterday
      secret: Passes upstairs windows so often that nobody draws a curtain. Will look in at any one.
    - text: duck decoyer
      manner: talks softly from behind one hand
      home: Reed screens hide the door from every side.
      want: the neighbours kept quiet for one whole morning
      secret: Lends a little red dog. Any ordinary beast that sees it will follow, out of curiosity, for $<a turn>.
    - text: wildfowler
      manner: tracks passing birds with one finger
      home: Ducks hang in pairs under the eaves.
      want: a young retriever coaxed into the water
      secret: Hides a great crossbow, bolted to a punt ($<2d6 damage/piercing>). It takes $<a turn> to wind.
    - text: leech gatherer
      manner: pale and cheerful; sits down without warning
      home: Cloth-topped jars crowd every sill.
      want: someone with fresh legs to do a day's wading
      secret: Keeps six prize leeches. One, put straight on a bite or sting, draws out ordinary venom in $<a turn>.
    - text: bog-oak carver
      manner: studies your profile from both sides
      home: The doorposts are black, and carved with herons.
      want: a buried trunk levered out of a neighbour's field
      secret: Can whittle a face from a witness's description in an hour, well enough for anyone to name it.
    - text: swan marker
      manner: stands very straight, and hisses when crossed
      home: A painted crown is peeling off the door.
      want: one cob swan held still for a count of ten
      secret: Holds a royal seal, meant for swan business. Any official in $town answers a letter that bears it.
    - text: goose drover
      manner: steers people along with outspread arms
      home: The yard is white with down and very loud.
      want: sixty geese walked through tar and sand, for the road
      secret: Can fill any path or doorway with geese for an hour. Nobody gets by quickly or quietly.
    - text: osier peeler
      manner: strips a twig bare while listening
      home: White rods dry in fans against the fence.
      want: a stand-in at the peeling, to free one afternoon
      secret: Works beside the six worst gossips in the parish, and can have any tale believed everywhere until tomorrow.
    - text: punt builder
      manner: sights along things with one eye shut
      home: Half a hull sticks out of the front door.
      want: a crew to try a fast boat that may not turn
      secret: Has a punt with a false floor. Two can lie under it, dry, and hear all that passengers say.
    - text: bank watcher
      manner: yawns by day, and prods the ground
      home: The shutters stay closed until late afternoon.
      want: one night's watch taken, so as to attend a christening
      secret: Walks the banks from dusk to dawn, and can say who showed a light last night, and when.
    - text: patten maker
      manner: looks at feet before faces
      home: Flat wooden overshoes are nailed up in order of size.
      want: a new pattern tested on the softest mud to be found
      secret: Has four pairs of pattens that leave a cow's tracks, and can carve soles to copy anyone's boots.
    - text: salt boiler
      manner: licks a fingertip and tastes everything
      home: A white crust furs the thatch around the chimney.
      want: a lead pan fetched back from a borrower
      secret: Can tell by one safe taste whether food or water has been meddled with, and roughly with what.
    - text: samphire pickler
      manner: sniffs sharply before disagreeing
      home: The smell of vinegar reaches the gate.
      want: thirty empty crocks collected from round the village
      secret: Can lift a wax seal with a hot pickle knife, and put it back without a mark.
    - text: cockle raker
      manner: talks fast, as if the tide were turning
      home: The path is made of crushed shells.
      want: a stubborn donkey fetched off a mudbank
      secret: Can sieve a yard or pond in an hour, and miss nothing bigger than a shirt button.
    - text: bargee
      manner: hails people who are within arm's reach
      home: Roses are painted on the door and the bucket.
      want: a cargo of bricks shifted so that the barge will float
      secret: Is never searched at the tolls, and will take a person or parcel to $town overnight, unseen.
    - text: channel pilot
      manner: shuts both eyes to think
      home: A sounding lead serves as the door knocker.
      want: soundings written down by somebody who can spell
      secret: Can steer to any house in the parish in fog or pitch dark, without a light or a splash.
    - text: channel marker
      manner: straightens whatever is leaning, including guests
      home: Tall stakes, topped with rags, lie stacked by the wall.
      want: twelve stakes driven while somebody steadies the boat
      secret: By moving three stakes, can run any chosen boat aground. It takes an hour to get off.
    - text: fog caller
      manner: whispers, to save the voice
      home: An ox horn hangs on a chain by the door.
      want: a cracked horn bound with silver wire
      secret: Lends two horns and teaches six calls, so that a divided party can talk across the whole parish.
    - text: poppy grower
      manner: answers the question before last
      home: Grey seed heads rattle all round the house.
      want: the sparrows kept off the seed for a day
      secret: Brews a tea that calms the frightened or raving for an hour, long enough to be questioned.
    - text: rushlight dipper
      manner: pinches out any flame not needed
      home: Peeled rushes hang in bunches, smelling of mutton.
      want: a tub of fat carried home past every dog
      secret: Makes slow wicks that burn through a cord at any chosen hour, dropping or loosing whatever it holds.
    - text: rush strewer
      manner: wipes both feet, even outdoors
      home: Meadowsweet dries in heaps on the step.
      want: the church floor cleared and strewn afresh by Sunday
      secret: Carts off each household's old floor rushes, and keeps the heaps apart. Torn notes and lost things turn up.
    - text: skate grinder
      manner: glides round corners, hands behind back
      home: Bone and iron skates dangle from the rafters.
      want: last winter's race settled by an impartial judge
      secret: Grinds every blade in the parish, and can match a cut to the tool that made it.
    - text: boardwalk mender
      manner: stamps on any floor before trusting it
      home: The house is patched with worn planks.
      want: forty planks carried out, and guarded overnight
      secret: Can pin a plank to tip when a cord is pulled. Whoever is on it must $<save/dodge> or go in.
    - text: pile driver
      manner: speaks in time, with a grunt between
      home: The house stands on twice the posts it needs.
      want: four more hands on the rope for a morning
      secret: Owns shear legs and tackle that will lift a laden wagon. They take an hour to set up anywhere.
    - text: scoop-wheel wright
      manner: draws diagrams in spilt drink
      home: A toy wheel lifts water from tub to tub.
      want: a seasoned crab-apple log, for cutting new cogs
      secret: Can free any rusted lock, hinge or winch in $<a turn>, or jam one until it is taken apart.
    - text: otter hunter
      manner: whistles for people as for dogs
      home: A shaggy, wet hound lies across the threshold.
      want: an orphaned otter cub given a home, discreetly
      secret: Lends a hound that will follow a villager's day-old scent from a glove, even across water.
    - text: plover netter
      manner: crouches, and pulls you down too
      home: Stuffed birds stand about the grass on pegs.
      want: a net got down from a tall willow, untorn
      secret: Lays a hidden spring net, $<twenty feet> across. Anyone on it must $<save/dodge> or be held until cut free.
    - text: quill dresser
      manner: tickles chin with a feather when doubtful
      home: Goose quills stand hardening in trays of hot sand.
      want: a thousand quills sorted into left wing and right
      secret: Keeps the scraps on which customers try pens, and so can put a name to any local handwriting.
    - text: eelskin tanner
      manner: stretches a garter until people flinch
      home: Long, thin skins flutter from a line.
      want: a pair of wedding garters delivered, with no name given
      secret: Has sewn a watertight suit, gloves and hood. It keeps any liquid off the skin until it is torn.
    - text: eel smoker
      manner: blinks constantly and dabs both eyes
      home: The walls are tarred, and warm to the touch.
      want: the fire kept low and steady for one night
      secret: Has three smoke pots. One will empty a cottage or burrow, or hide a bridge, for $<a turn>.
    - text: pike fisher
      manner: shows the size of everything with both hands
      home: Dried pike heads gape along the fence.
      want: a trusted witness to the weighing of a fish
      secret: Rigs fine lines to a bell, up to $<300 ft> off. It rings when anything crosses them.
    - text: frog catcher
      manner: keeps quite still, then pounces on a word
      home: Covered tubs croak beside the door.
      want: two hundred escaped frogs got out of a neighbour's dairy
      secret: Has hands so quick and soft that they can take a key from a sleeper's neck, and return it.
    - text: bog-iron raker
      manner: speaks seldom, and means all of it
      home: Rusty lumps are heaped beside an orange puddle.
      want: a first home-smelted knife tried, and honestly judged
      secret: Lends a lodestone that tugs towards iron within $<ten feet>, through plaster, earth or water.
    - text: clay puddler
      manner: treads on the spot while talking
      home: Blue footprints lead in and out.
      want: a leak in the bank found before it grows
      secret: Carries a pat of blue clay. Given a moment with a key, can cast a pewter copy overnight.
    - text: cattle swimmer
      manner: hums low, and pats people's shoulders
      home: Wet halters drip from a rail.
      want: eleven heifers swum across to fresh grazing
      secret: Can quiet any guard dog, horse or bull with a hum, for as long as the humming lasts.
    - text: hemp retter
      manner: stands downwind, out of courtesy
      home: Bundles rot in a pit that can be smelt afar.
      want: somebody willing to come to supper
      secret: Bottles the water from the retting pit. Nothing can track a splashed person by scent until it is washed off.
    - text: bog-myrtle gatherer
      manner: crushes a leaf and makes you smell it
      home: Sweet, bitter twigs are stuffed under the eaves.
      want: the last of the myrtle cut from a bull's pasture
      secret: Can tell from the mud and seeds on a hem whose yard the wearer last stood in.
    - text: coffin rower
      manner: speaks gently, and never hurries
      home: A black oar stands on each side of the door.
      want: a mourner for somebody who left no kin
      secret: Lends the black boat and four mourning hoods. Custom forbids anyone to stop it, or look under the pall.
    - text: collector of eel rents
      manner: counts everything in twenty-fives
      home: Notched tally sticks hang in bunches behind a grille.
      want: a barrel of live rent recounted
      secret: Holds arrears against every household, and can buy one honest answer by losing a tally.
    - text: dyke vaulter
      manner: bounces on both heels, eager to be off
      home: An ash pole, taller than the chimney, leans there.
      want: a second for a leaping match against $town
      secret: Crosses open marsh as fast as others walk a path, and will carry a message or head someone off.
    - text: wreck diver
      manner: takes a huge breath before each sentence
      home: A ship's figurehead props up the washing line.
      want: someone trustworthy to hold the rope
      secret: Can stay down for a count of two hundred, and tie a line to anything found there by touch.
    - text: sedge burner
      manner: wets a finger to test the wind
      home: Nothing grows within ten paces of the walls.
      want: beaters for a burn that must spare a neighbour's rick
      secret: Can burn off one patch of cover, driving whatever hides there towards a chosen spot. It is out by dusk.
    - text: gull egger
      manner: ducks at shadows, and never removes the hat
      home: Speckled shells are strung across the window.
      want: a basket of eggs carried to $inn unbroken
      secret: Mimics any bird, and any neighbour's voice well enough to be believed through a door.
    - text: moss gatherer
      manner: asks after each of your scars
      home: Pale moss dries on hurdles, turned daily.
      want: six sacks wrung out and carried home
      secret: Can tell what made any wound, and when. A moss dressing restores $<1d4 hit points/healing>, once a day.
    - text: flood gauger
      manner: gives the depth before saying good morning
      home: Dated lines climb the wall, some above the door.
      want: the farthest gauge post read at dawn
      secret: Foretells fog, wind and rain to the hour, a day ahead, and is believed even when lying.
    - text: keeper of stray boats
      manner: asks whose that is, about everything
      home: Odd oars stand in a rack, each with a label.
      want: the owner traced of a punt with a doll in it
      secret: May lawfully chain up anybody's boat for a day. The owner must come in person to argue.
    - text: fen-court crier
      manner: says important things three times
      home: Old notices are nailed over older ones.
      want: a summons read to somebody who throws things
      secret: Can call the whole village to a count of commoners. Every house then stands empty for an hour.
    - text: tow-horse leader
      manner: clicks tongue to start a conversation
      home: The stable is better thatched than the house.
      want: a kind home for a horse too old to pull
      secret: Lends a tow horse that fears nothing, drags whatever ten people could, and walks home by itself.
    - text: heronry warden
      manner: stands on one leg, staring
      home: A tall ladder goes up into a whitened tree.
      want: a fallen chick put back in a very high nest
      secret: Owns a spyglass, and has learnt to read lips through it at $<300 ft>.
    - text: down plucker
      manner: sneezes, apologises, and starts again
      home: Feathers drift out whenever the door opens.
      want: a bridal feather bed carried over the water, dry
      secret: Has restuffed every bed in the village, and knows where each household hides its money and letters.
    - text: ice cutter
      manner: wears mittens, and stands in the shade
      home: A turfed mound with a thick door adjoins the house.
      want: a block of ice got to $inn before it melts
      secret: Has a soundproof ice pit with a bar outside. It will hide a witness or hold a prisoner.
    - text: brandy runner
      manner: denies things that nobody has mentioned
      home: The rain butt has an excellent lock.
      want: six kegs moved by people with honest faces
      secret: Can get any ordinary thing from $town by dawn, lawful or otherwise, at double the price.
    - text: causeway guide
      manner: walks ahead, talking over one shoulder
      home: Travellers' forgotten staffs make up the fence.
      want: a lost pilgrim's satchel returned to the family
      secret: Has a chest of travellers' leavings, enough to dress four people as pilgrims, pedlars or the bishop's clerks.
    - text: cranberry picker
      manner: calls everyone by a child's name
      home: Small red handprints cover the lower half of the door.
      want: the youngest of nine taught to swim
      secret: Commands nine children, who will trail anyone all day for a bun apiece, and are never noticed.
    - text: house raiser
      manner: frowns at corners and rolls a marble
      home: The house stands on four screw jacks, perfectly true.
      want: a sinking cottage lifted without waking the grandmother
      secret: Knows the crawlway under every floor in the village. A listener there hears each word spoken above.
