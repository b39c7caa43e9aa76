# Householders whose trades belong to the marsh.
village-people:
  add:
    - text: eel trapper
      manner: slides round every direct question
      home: Wicker traps, each longer than a child, line the path.
      want: forty traps lifted and emptied before the otters find them
      secret: Can fit a wicker funnel to any doorway. Whoever pushes in needs $<a turn> to get out.
    - text: reed cutter
      manner: parts the air with both hands when walking
      home: Reed stands in shocks, higher than the eaves.
      want: a lost scythe found, since there is no buying another
      secret: Can raise a hide for three in an hour. It passes for standing reed at $<ten feet>.
    - text: turf cutter
      manner: works on while you talk
      home: Black turves dry in long, open walls.
      want: the winter's turf boated home before it rains
      secret: Supplies every hearth, and can tell from the orders who sits up late or has a hidden guest.
    - text: dyke reeve
      manner: answers each question with a by-law
      home: A notched measuring pole hangs over the door.
      want: a gang raised for a weak bank, from unwilling neighbours
      secret: May enter any yard or cellar to inspect the drains, and can swear in strangers to help.
    - text: sluice tender
      manner: breaks off to check the water
      home: A row of windlass handles hangs by the step.
      want: a sunken log hauled clear of the sluice door
      secret: Can drain any one ditch to the mud for an hour, or send it knee-deep over a path.
    - text: stilt walker
      manner: stoops under lintels that are nowhere near
      home: There is a second door, up in the gable.
      want: medicine taken to a cousin who has barred the door
      secret: Passes upstairs windows so often that nobody draws a curtain. Will look in at any one.
    - text: duck decoyer
      manner: talks softly from behind one hand
      home: Reed screens hide the door from every side.
      want: whoever threatened the dog found, and warned off
      secret: Lends a little red dog. Any ordinary beast that sees it will follow, out of curiosity, for $<a turn>.
    - text: wildfowler
      manner: tracks passing birds with one finger
      home: Ducks hang in pairs under the eaves.
      want: a partner found, who went out at dawn and is overdue
      secret: Hides a great crossbow, bolted to a punt ($<2d6 damage/piercing>). It takes $<a turn> to wind.
    - text: leech gatherer
      manner: pale and cheerful; sits down without warning
      home: Cloth-topped jars crowd every sill.
      want: someone with fresh legs to wade, as the sick need leeches
      secret: Keeps six prize leeches. One, put straight on a bite or sting, draws out ordinary venom in $<a turn>.
    - text: bog-oak carver
      manner: studies your profile from both sides
      home: The doorposts are black, and carved with herons.
      want: a black oak bar fitted to a nervous mother's door
      secret: Sells new carvings as saints' relics. To keep the trade, will fake any old object overnight.
    - text: swan marker
      manner: stands very straight, and hisses when crossed
      home: A painted crown is peeling off the door.
      want: a true report of the village's plight carried to $town
      secret: Holds a royal seal, meant for swan business. Any official in $town answers a letter that bears it.
    - text: goose drover
      manner: steers people along with outspread arms
      home: The yard is white with down and very loud.
      want: sixty geese penned somewhere that thieves will not look
      secret: Can fill any path or doorway with geese for an hour. Nobody gets by quickly or quietly.
    - text: osier peeler
      manner: strips a twig bare while listening
      home: White rods dry in fans against the fence.
      want: a quarrel with a twin made up while there is time
      secret: Started the slander that drove a family out. To atone, will say in public any truth that others dare not.
    - text: punt builder
      manner: strokes any woodwork within reach
      home: Half a hull sticks out of the front door.
      want: a boat finished that will take the whole family
      secret: Has a punt with a false floor. Two can lie under it, dry, and hear all that passengers say.
    - text: flood-bank warden
      manner: prods the ground, and frowns at the result
      home: Sandbags are stacked to the sills.
      want: a hundred sandbags filled before the next rain
      secret: Walks the banks from dusk to dawn, and can say who showed a light last night, and when.
    - text: bulrush chair mender
      manner: will not sit until everyone else has
      home: Seatless chairs hang from the gable on nails.
      want: an invalid father carried to a safer house
      secret: Cannot swim, and hides a horror of water. Whoever gives lessons in private gains a friend who refuses nothing.
    - text: watercress grower
      manner: flicks wet fingers to end a subject
      home: Green trays drip in tiers against the wall.
      want: whoever keeps trampling the beds asked to stop
      secret: Is secretly married into a family that the household hates. The pair will hide anyone who takes their side.
    - text: samphire pickler
      manner: sniffs sharply before disagreeing
      home: The smell of vinegar reaches the gate.
      want: thirty crocks of stores shared out fairly, by outsiders
      secret: Can lift a letter's seal with a hot pickle knife, and put it back without a mark.
    - text: cockle raker
      manner: talks fast, as if the tide were turning
      home: The path is made of crushed shells.
      want: the family's only donkey fetched off a mudbank
      secret: Can sieve a yard or pond in an hour, and miss nothing bigger than a shirt button.
    - text: bargee
      manner: hails people who are within arm's reach
      home: Roses are painted on the door and the bucket.
      want: a grounded barge lightened, so that people could leave on it
      secret: Is never searched at the tolls, and will take a person or parcel to $town overnight, unseen.
    - text: channel pilot
      manner: shuts both eyes to think
      home: A sounding lead serves as the door knocker.
      want: the safe channels written down, in case the pilot is lost
      secret: Can steer to any house in the parish in fog or pitch dark, without a light or a splash.
    - text: channel marker
      manner: straightens whatever is leaning, including guests
      home: Tall stakes, topped with rags, lie stacked by the wall.
      want: twelve missing stakes replaced before somebody drowns
      secret: By moving three stakes, can run any chosen boat aground. It takes an hour to get off.
    - text: fog caller
      manner: gargles between remarks
      home: An ox horn hangs on a chain by the door.
      want: a cracked horn mended before the next fog
      secret: Missed one call, and a barge was wrecked. Will go out in any weather for whoever hears this kindly.
    - text: poppy grower
      manner: answers the question before last
      home: Grey seed heads rattle all round the house.
      want: a stolen jar of syrup found before a child tastes it
      secret: Brews a tea that calms the frightened or raving for an hour, long enough to be questioned.
    - text: net braider
      manner: ties knots in a string to remember things
      home: Brown nets are spread over every bush.
      want: a son fetched home from a smugglers' crew
      secret: Informs for the excise, and would be ducked if it were known. Trades a notebook of everyone's night journeys.
    - text: rush strewer
      manner: wipes both feet, even outdoors
      home: Meadowsweet dries in heaps on the step.
      want: the church floor strewn, for any who must shelter there
      secret: Takes small things from every house, and cannot stop. Whoever slips them back may keep the three door keys.
    - text: skate grinder
      manner: glides round corners, hands behind back
      home: Bone and iron skates dangle from the rafters.
      want: a sharp blade got away from a hot-headed nephew
      secret: Won the great race by blunting a rival's skates. Would sooner hand over the cup ($<40 gp>) than be named.
    - text: boardwalk mender
      manner: stamps on any floor before trusting it
      home: The house is patched with worn planks.
      want: a rotten stretch relaid before somebody goes through
      secret: Can pin a plank to tip when a cord is pulled. Whoever is on it must $<save/dodge> or go in.
    - text: pile driver
      manner: speaks in time, with a grunt between
      home: The house stands on twice the posts it needs.
      want: four more hands, to prop a house that is slipping
      secret: Owns shear legs and tackle that will lift a laden wagon. They take an hour to set up anywhere.
    - text: scoop-wheel wright
      manner: draws diagrams in spilt drink
      home: A toy wheel lifts water from tub to tub.
      want: a broken cog replaced before the low gardens flood
      secret: Can free any rusted lock, hinge or winch in $<a turn>, or jam one until it is taken apart.
    - text: otter hunter
      manner: whistles for people as for dogs
      home: A shaggy, wet hound lies across the threshold.
      want: a lame old hound given a home, whatever happens
      secret: Lends a hound that will follow a villager's day-old scent from a glove, even across water.
    - text: plover netter
      manner: crouches, and pulls you down too
      home: Stuffed birds stand about the grass on pegs.
      want: a sister's baby taken in by somebody with room
      secret: Lays a hidden spring net, $<twenty feet> across. Anyone on it must $<save/dodge> or be held until cut free.
    - text: quill dresser
      manner: tickles chin with a feather when doubtful
      home: Goose quills stand hardening in trays of hot sand.
      want: a letter begging for help put into the right hands
      secret: Writes the love letters of three rival suitors, and loves the recipient. For advice, will send any of them anywhere.
    - text: garter stitcher
      manner: stretches a garter until people flinch
      home: Long, thin eelskins flutter from a line.
      want: a token taken to a sweetheart who no longer visits
      secret: Has sewn a watertight suit, gloves and hood. It keeps any liquid off the skin until it is torn.
    - text: eel smoker
      manner: blinks constantly and dabs both eyes
      home: The walls are tarred, and warm to the touch.
      want: the smokehouse guarded, as it holds the winter's food
      secret: Has three smoke pots. One will empty a cottage or burrow, or hide a bridge, for $<a turn>.
    - text: pike fisher
      manner: shows the size of everything with both hands
      home: Dried pike heads gape along the fence.
      want: a hook cut out of one hand before it festers
      secret: Rigs fine lines to a bell, up to $<300 ft> off. It rings when anything crosses them.
    - text: frog catcher
      manner: keeps quite still, then pounces on a word
      home: Covered tubs croak beside the door.
      want: a bullied little brother taught to stand his ground
      secret: Begs in $town as a blind pauper, and does well. For silence, will sit at any gate and watch.
    - text: bog-iron raker
      manner: speaks seldom, and means all of it
      home: Rusty lumps are heaped beside an orange puddle.
      want: a first home-smelted blade tried before a life depends on it
      secret: Lends a lodestone that tugs towards iron within $<ten feet>, through plaster, earth or water.
    - text: clay puddler
      manner: treads on the spot while talking
      home: Blue footprints lead in and out.
      want: a leak in the bank found before it grows
      secret: Skimped the clay in a bank, and pocketed the difference. Gives the $<30 gp> to whoever helps mend it unseen.
    - text: cattle swimmer
      manner: hums low, and pats people's shoulders
      home: Wet halters drip from a rail.
      want: eleven stranded heifers swum to safety
      secret: Can quiet any guard dog, horse or bull with a hum, for as long as the humming lasts.
    - text: hemp retter
      manner: pulls every story apart, strand by strand
      home: Grey bundles lie sunk in a trough, under stones.
      want: a neighbour made to take back a false charge of theft
      secret: Hides an escaped convict under the drying stacks. He knows locks, and will work for a change of clothes.
    - text: bog-myrtle gatherer
      manner: crushes a leaf and makes you smell it
      home: Sweet, bitter twigs are stuffed under the eaves.
      want: a feverish lodger nursed for one afternoon
      secret: Won a spouse with a love potion, and dreads its being known. Gives the last dose, which lasts an hour.
    - text: coffin rower
      manner: speaks gently, and never hurries
      home: A black oar stands on each side of the door.
      want: a promise of decent burial, when the rower's turn comes
      secret: Lends the black boat and four mourning hoods. Custom forbids anyone to stop it, or look under the pall.
    - text: sedge-hat plaiter
      manner: tips a hat after every sentence
      home: Wide hats dry on poles, like a crop of mushrooms.
      want: a place found in $town for a clever daughter
      secret: Fled a holy order, and fears being fetched back. Reads the old church tongue, and will for a discreet friend.
    - text: dyke vaulter
      manner: bounces on both heels, eager to be off
      home: An ash pole, taller than the chimney, leans there.
      want: a stranded friend reached, where no pole is long enough
      secret: Crosses open marsh as fast as others walk a path, and will carry a message or head someone off.
    - text: wreck diver
      manner: takes a huge breath before each sentence
      home: A ship's figurehead props up the washing line.
      want: a sunken tool chest raised, to save a neighbour's living
      secret: Can stay down for a count of two hundred, and tie a line to anything found there by touch.
    - text: sedge burner
      manner: wets a finger to test the wind
      home: Nothing grows within ten paces of the walls.
      want: beaters for a burn that must spare a neighbour's rick
      secret: Can burn off one patch of cover, driving whatever hides there towards a chosen spot. It is out by dusk.
    - text: gull egger
      manner: ducks at shadows, and never removes the hat
      home: Speckled shells are strung across the window.
      want: a bedridden neighbour's door answered, and the caller sent off
      secret: Wears the hat to hide a thief's brand. Whoever sees it and says nothing gets the old picklocks.
    - text: moss gatherer
      manner: asks after each of your scars
      home: Pale moss dries on hurdles, turned daily.
      want: six sacks of dressings dried, against the worst
      secret: Nurses a wounded excise officer whom the village thinks gone. He will lend his warrant to whoever gets him out.
    - text: flood gauger
      manner: gives the depth before saying good morning
      home: Dated lines climb the wall, some above the door.
      want: the farthest gauge post read at dawn
      secret: Foretells fog, wind and rain to the hour, a day ahead, and is believed even when lying.
    - text: duck-egg seller
      manner: cups every small thing in both hands
      home: Ducks file in and out by the window.
      want: the owner traced of a punt with a doll in it
      secret: Is living under a cousin's name, to keep the cousin's cottage. Will swear to anything rather than lose it.
    - text: ditch scourer
      manner: scrapes one boot on the other while listening
      home: Long-handled scoops lean on a bank of drying mud.
      want: a choked drain opened before the sickroom floods
      secret: Dredged up a gold collar ($<100 gp>), and trusts no neighbour. Offers half to strangers who can sell it.
    - text: tow-horse leader
      manner: clicks tongue to start a conversation
      home: Old towlines are looped along the fence.
      want: a kind home for a horse too old to pull
      secret: Was paid to put down an old horse, and hid it. Whoever brings fodder may ride it, after dark.
    - text: heronry warden
      manner: stands on one leg, staring
      home: A tall ladder goes up into a whitened tree.
      want: a child got down from a very high nest
      secret: Sells the herons that the post exists to guard. For silence, has the buyer, a judge, grant one petition.
    - text: down plucker
      manner: sneezes, apologises, and starts again
      home: Feathers drift out whenever the door opens.
      want: a feather bed carried, dry, to a woman near her time
      secret: Has restuffed every bed in the village, and knows where each household hides its money and letters.
    - text: ice cutter
      manner: wears mittens, and stands in the shade
      home: A turfed mound with a thick door adjoins the house.
      want: a block of ice got to a fevered child, unmelted
      secret: Has a soundproof ice pit with a bar outside. It will hide a witness or hold a prisoner.
    - text: brandy runner
      manner: denies things that nobody has mentioned
      home: The rain butt has an excellent lock.
      want: a partner warned that the excise is waiting
      secret: Can get any ordinary thing from $town by tomorrow night, lawful or otherwise, at double the price.
    - text: causeway guide
      manner: walks ahead, talking over one shoulder
      home: Travellers' forgotten staffs make up the fence.
      want: a traveller found who set off alone against advice
      secret: Once ran, and left a pilgrim in the mire. Longs for a second chance, and will go first anywhere.
    - text: cranberry picker
      manner: calls everyone by a child's name
      home: Small red handprints cover the lower half of the door.
      want: the youngest of nine taught to swim
      secret: Is raising a duke's child among eight others. Whoever guards the secret may draw on the $<60 gp> allowance.
    - text: house raiser
      manner: frowns at corners and rolls a marble
      home: The house stands on four screw jacks, perfectly true.
      want: a sinking cottage lifted with the grandmother still inside
      secret: Loosens posts by night, to make work. Caught, will have any house declared unsafe and emptied for a day.
