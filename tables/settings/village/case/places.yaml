# Where a case's night passes.
case-ground:
  - text: village
    times: [dusk, curfew, moonrise, midnight]
    list: From $target's almanac

case-places:
  - text: the bridge foot
    tags: hub
    in: at
    shape: cave
    size: medium
    prop: trough
    door: opening
    look: Every passing wain has left hay on the parapet. A stone saint holds out a hand for tolls.
    doing:
      - cooling sore feet
      - watching the bats hunt
      - racing twigs down the current
      - waiting for the last hay wain
      - slapping at midges
      - listening to the frogs
      - fishing without much hope
      - rinsing off the hayseed
    spot: [behind the stone saint, under a loose coping stone, pushed into the toll box]
  - text: the green
    tags: hub
    in: "on"
    shape: cave
    size: large
    prop: well
    door: opening
    look: Trestles from the mowers' supper stand round the well. Washing is drying on the stocks.
    doing:
      - finishing the mowers' supper
      - playing skittles by ear
      - watching the sky for rain
      - stacking the trestles
      - lying flat and digesting
      - drawing water for the morning
      - trying to head off a pig
      - mending hay rakes
    spot: [wedged in the stocks, under the leg of a trestle, tucked into the well's thatch]
  - text: the churchyard
    tags: hub
    shape: cave
    size: large
    fittings: gravestones
    door: opening
    look: The parson's sheep graze among the graves, beneath a yew much older than the church.
    doing:
      - counting glow-worms
      - sitting on a cool tomb
      - weeding a neglected grave
      - turning the parson's hay
      - shooing sheep off the flowers
      - listening for the owl
      - gathering up the mowers' jugs
      - taking the air
    spot: [inside the hollow yew, in a crack in a tomb, under the lychgate bench]
  - text: the moot hall
    tags: papers
    off: [the green]
    shape: rectangle
    size: medium
    prop: desk
    fittings: benches
    look: Benches face one great chair. Behind it hang the court rolls, with three centuries of other people's pigs.
    doing:
      - setting out benches for tomorrow
      - puzzling over the mowing list
      - strewing fresh rushes
      - sorting the tally sticks
      - chasing out a hen
      - sheltering from the midges
    spot: [under the cushion of the great chair, inside the parish bushel, among the court rolls]
    errands:
      - text: Sat in the great chair in the judge's fur, and sentenced the neighbours one by one.
        gist: passing sentence on the neighbours
        confession: I put on the judge's fur and tried the neighbours, one at a time. I had a mallet. Nobody got off.
        trace: The furred gown hangs inside out. A mallet lies by the great chair, whose arm has eleven new dents.
        heard: a stern mumble and a knock, eleven times over
      - text: Was scraping a grandmother's conviction for sheep stealing off the court roll.
        gist: scraping a grandmother off the record
        confession: My grandmother is on the roll for stealing sheep. I took a pumice to her. It makes a shocking dust.
        trace: An old court roll has a rubbed patch just before the words "and nine ewes". Pumice dust lies beneath.
        heard: a small dry scrubbing, broken by sneezes
      - text: Cannot reckon past twenty, hides it, and was practising with beans on the counting board.
        gist: learning to count with beans
        confession: I cannot reckon past twenty. All my life I have nodded. I was practising with beans, until I upset the bag.
        trace: Beans lie on the counting board in two careful rows of ten. Hundreds more are all over the floor.
        heard: a patter like hail and a groan
      - text: Was paying a poor widow's fine in secret, by farthings, through the slot of the box.
        gist: paying a widow's fine
        confession: I put Widow Pask's fine in the box, in farthings. We have not spoken for nine years, and I should like to keep it so.
        trace: The fine box is choked with farthings. Widow Pask's name has been newly crossed off the debtors' board.
        heard: one small clink after another, for ages
  - text: the taproom
    off: [the bridge foot, the green]
    shape: rectangle
    size: medium
    prop: fire
    fittings: barrels
    look: Most stools have gone outdoors. The parish's debts are chalked up one wall and onto the ceiling.
    doing:
      - filling jugs for the mowers
      - rinsing pots
      - playing shove-groat
      - making a small ale last
      - hunting for a clean cup
      - scraping out the pottage
    spot: [inside the hollow settle, rolled up in a quart pot, behind the end barrel]
    errands:
      - text: Was moving chalk strokes from a long ale score to the parson's.
        gist: moving an ale score to the parson
        confession: I rubbed out some of my score and chalked it under the parson's. I had to stand on a bucket, and it did not hold.
        trace: The parson, who drinks water, is down for thirty quarts in fresh chalk. Below lies a stove-in bucket.
        heard: a squeaking, then a crunch of staves
      - text: Swore off ale before the whole parish, and was lying under the tap.
        gist: breaking a public vow of sobriety
        confession: I swore off ale at Easter, before everybody. I vowed never to lift a pot again. So I lay under the tap.
        trace: Beneath one tap is a wide puddle of ale, with a dry patch in it the shape of a head.
        heard: a trickle, a gargle and a fit of hiccups
      - text: Drew two pots, as every year, and sang half of a catch for a dead friend.
        gist: singing with a dead friend
        confession: Old Hob and I sang a catch there every haytime. I still draw two pots and do my part. I leave the gaps.
        trace: Two pots face each other on the corner table. One is empty. The other is full, with a cornflower beside it.
        heard: a song with every other line missing
      - text: Was trying out a home-made pair of loaded dice, which do not work.
        gist: testing badly loaded dice
        confession: I put lead in a pair of dice, and was trying them. They come up ones. They come up ones every time.
        trace: Two dice, plugged with lead, have been flung into the hearth. Both show a one.
        heard: a rattle and an oath, over and over
  - text: the forge
    off: [the bridge foot, the green]
    shape: rectangle
    size: small
    prop: anvil
    look: Scythes queue along the wall for mending. Unclaimed repairs hang from the rafters, some since the flood.
    doing:
      - whetting scythes for the morning
      - toasting cheese on the embers
      - looking for a mended pot
      - straightening old nails
      - banking the fire
      - sorting rake teeth
    spot: [under the anvil block, tucked into the bellows, inside an unclaimed kettle]
    errands:
      - text: Was drawing an aching tooth with the small tongs, after boasting of never having had a twinge.
        gist: drawing a bad tooth
        confession: I have always boasted of my teeth. I took one out with the small tongs. Then I took out the right one.
        trace: Two teeth lie on the anvil beside the small tongs. One is black. The other is perfect.
        heard: a muffled howl and, much later, another
      - text: Tried on the parish fetters out of curiosity, and had to file them off.
        gist: filing off the parish fetters
        confession: I only wondered how the parish fetters felt. They lock by themselves, you know. I was most of an hour with the file.
        trace: The parish fetters hang on their nail with one ring filed through, and tied up with grass.
        heard: a clanking hop and then endless rasping
      - text: Broke the parson's silver spoon, and was making it worse with a hammer.
        gist: mending the parson's spoon
        confession: I borrowed the parson's christening spoon and sat on it. I thought that a few taps would do. It is now quite large.
        trace: Under the bench lies a leaf of silver as wide as a hand, with a very flat apostle at one end.
        heard: a dainty tapping that grew less dainty
      - text: Was dropping molten lead into water, to learn the initial of a future sweetheart.
        gist: telling a fortune in lead
        confession: You drop hot lead in water, and it makes your true love's letter. I kept on until I got the one I wanted.
        trace: Nineteen squiggles of lead lie in the quenching trough. A twentieth, something like a J, is set on the sill.
        heard: a hiss and a sigh, by turns
  - text: the mill
    off: [the bridge foot]
    shape: rectangle
    size: medium
    prop: wheel
    fittings: sacks
    look: Flour furs every beam. The race runs beneath the floor, and the cat is too fat to care.
    doing:
      - patching sacks
      - setting mousetraps
      - sweeping up spilt meal
      - enjoying the cool off the water
      - sifting bran for a poultice
      - admiring the new kittens
    spot: [down the side of the hopper, under the cat, in the neck of a sack]
    errands:
      - text: Was riding up and down on the sack hoist, for the joy of it.
        gist: riding the sack hoist
        confession: I ride the sack hoist. Up through the trap, and down again. I have wanted to since I was six.
        trace: The hoist rope is tied in a loop, with a cushion in it. Two handprints mark the flour on the highest beam.
        heard: a whirr, a bump and a stifled whoop
      - text: Was poaching the squire's eels through the floor, and lost control of them.
        gist: chasing the squire's eels
        confession: I lifted the squire's eel trap through the floor. The lid came off. Have you ever tried to pick up fourteen eels?
        trace: Wet, wriggling tracks run all ways through the flour. There is an eel in the toll dish.
        heard: a wet slapping, in several places at once
      - text: Was returning a sack of flour stolen in the hungry winter, with interest.
        gist: returning stolen flour
        confession: I stole a sack in the hungry winter, and never slept well after. I dragged one back, with a honey cake for the interest.
        trace: One sack too many stands at the end of a long drag mark. On top is a honey cake, pricked SORRY.
        heard: a slow dragging, with rests
      - text: Was weighed on the sack scales, disbelieved them, and tried again with less on.
        gist: disputing with the scales
        confession: I weighed myself. The scales are false, everyone knows it. I tried again without my belt, and then without the rest.
        trace: The great scales hold a pile of weights. In the other pan is the floury print of somebody's bare seat.
        heard: a creak, a clank and an indignant whisper
  - text: the bakehouse
    off: [the green]
    shape: rectangle
    size: small
    prop: oven
    look: Half the parish's dishes wait on the shelves, each with its owner's mark. The walls are very thick.
    doing:
      - kneading for the mowers' breakfast
      - splitting kindling
      - looking for a pie dish
      - picking weevils out of the meal
      - drying wet stockings
      - eating the burnt ends
    spot: [under the dough trough, inside a cold pie dish, among the kindling]
    errands:
      - text: Ate the inside of the squire's pie, and was refilling it with turnip.
        gist: stuffing the squire's pie with turnip
        confession: I lifted the lid of the squire's venison pie, only to look. Afterwards I had to chop four turnips to fill it.
        trace: The squire's pie has its lid on backwards. Turnip peel has been kicked under the table.
        heard: a contented munching, then some frantic chopping
      - text: Made a dough figure of an aunt, and was sticking it with thorns.
        gist: sticking thorns in a dough aunt
        confession: I made my aunt in dough, and gave her a thorn for each thing she has said. I ran out of thorns.
        trace: Behind the trough sits a little dough woman in a dough wimple, bristling like a hedgehog. She has risen.
        heard: a bitter muttering with little grunts of triumph
      - text: Was trying to bake a dead mother's seed cake, for which there is no recipe.
        gist: baking a mother's seed cake
        confession: My mother never told anyone how she made her seed cake. I pound something different every month. It is never quite hers.
        trace: The mortar smells of caraway. A small cake has been left on the sill, with one bite gone.
        heard: a pestle going and afterwards a nose blown
      - text: Was taking a hot bath in the parish dough trough.
        gist: bathing in the dough trough
        confession: I had a bath in the big dough trough. It is the only thing in the parish long enough. I do rinse it.
        trace: The big dough trough is damp, and has a grey ring round it. A sliver of soap lies underneath.
        heard: a sloshing and a long happy groan
  - text: the church
    off: [the churchyard]
    shape: apse
    size: medium
    prop: altar
    fittings: pews
    look: New hay is strewn down the nave. In the painted Doom, several of the damned are recognisably local.
    doing:
      - praying for dry weather
      - strewing hay down the aisle
      - trimming the candles
      - resting in the cool
      - tying up garlands
      - scrubbing after the bats
    spot: [under the lid of the font, behind a wooden saint, inside the pulpit]
    errands:
      - text: Appears among the damned in the wall painting, and was adding a beard.
        gist: disguising a portrait in Hell
        confession: The painter put me in Hell, third from the left. I dragged a bench over, and gave myself a long beard in soot.
        trace: One of the painted damned has a long new beard, which comes off on the finger. A bench stands beneath.
        heard: a bench dragged out and shifted twice
      - text: Was christening a sick piglet in the font.
        gist: christening a piglet
        confession: The runt was poorly, and I could not bear to think of it in Limbo. Its name is Benedict. It is much better.
        trace: The font is splashed all round. On its rim are a scrap of lace and two small, muddy trotter marks.
        heard: some bad Latin, a splash and a squeal
      - text: Was fishing in the poor box for a silver groat, given by mistake for a penny.
        gist: fishing in the poor box
        confession: I gave a groat on Sunday in mistake for a penny, and was much admired. I was only shaking out my change.
        trace: The poor box hangs upside down. A straw tipped with cobbler's wax is stuck in the slot.
        heard: a rattling of coins, shaken in short bursts
      - text: Climbed the pulpit and gave the sermon that the parish really needs.
        gist: preaching to the empty pews
        confession: I preached. Twenty years I have sat under that man, knowing I could do better. My text was Borrowed Ladders.
        trace: The pulpit cushion has been thumped until it burst. A slip of bark among the feathers reads "Ninthly".
        heard: a rising drone, with soft thumps
  - text: the tithe barn
    off: [the green, the churchyard]
    shape: rectangle
    size: large
    prop: cart
    fittings: straw
    look: A tenth of everything is stacked to the rafters. The Church's tenth looks rather damper than the rest.
    doing:
      - forking up the last load
      - feeling the hay for heat
      - lying in the new hay
      - twisting hay ropes
      - greasing a wain's axle
      - groping about for a lost rake
    spot: [under the seat of a wain, in a split in a post, pushed into a truss of hay]
    errands:
      - text: Was taking back a fat tithe hen, and leaving a very old one.
        gist: exchanging the tithe hen
        confession: I gave my best hen for tithe, and I missed her. I have left the bishop her grandmother. Neither came quietly.
        trace: Speckled feathers lie all round the tithe coop. The hen inside is brown, bald and about twelve.
        heard: a squawking, in two different voices
      - text: Was learning to dance for the hay feast, with a rake as partner.
        gist: dancing with a rake
        confession: I have always said that dancing is sinful. The truth is I never learned. I was practising with a rake, and I trod on it.
        trace: A ring has been trodden in the chaff. Beside it lies a rake, wearing a daisy chain.
        heard: a shuffling in threes and a sharp crack
      - text: Was jumping off the tie beam into the bishop's hay, again and again.
        gist: jumping into the bishop's hay
        confession: I jumped off the beam into the hay. At my time of life! Then I climbed up and did it eight times more.
        trace: The top of the haystack has nine deep dents in it, each with its arms out.
        heard: a scramble, a hush and a soft whump
      - text: Was sawing a finger's breadth off the rim of the tithe measure.
        gist: shortening the tithe measure
        confession: I saw a little off the tithe measure every summer. So did my father. It used to come up to the waist.
        trace: The tithe measure is knee high, with a clean new rim. A thin wooden hoop is hidden behind it.
        heard: a slow, stealthy sawing
  - text: the dovecote
    off: [the churchyard, the green]
    shape: rotunda
    size: medium
    prop: ladder
    look: Six hundred nest holes rise into the gloom, round a turning ladder. Wear a hat.
    doing:
      - feeling for eggs
      - shovelling dung for the beans
      - gathering feathers for a pillow
      - listening for rats
      - filling the water pans
      - putting back a fallen squab
    spot: [in a low nest hole, under the water pan, tied to the centre post]
    errands:
      - text: Was rehearsing a proposal of marriage to a pigeon.
        gist: proposing to a pigeon
        confession: I mean to ask somebody to marry me, and I was trying it on a pigeon. It has the same way of looking at one.
        trace: Two knee prints face a low nest hole. The bird inside is sitting on a ring of plaited grass.
        heard: an earnest murmur, asking the same thing repeatedly
      - text: Was counting a secret hoard, kept in a nest hole while pleading poverty.
        gist: counting a secret hoard
        confession: I tell everyone that I have not a penny. I have two hundred and six, under a pigeon. She pecks, but I like to count them.
        trace: One cross bird sits much higher than the rest. A silver penny has dropped into the dung below her.
        heard: a chinking, mixed with small cries of pain
      - text: Was fitting home-made wings with stolen feathers, and tried them from the fourth rung.
        gist: trying out a pair of wings
        confession: I have been making wings. I tried them from the fourth rung. I believe that the fault is in the tail.
        trace: Two wicker frames, stuck with feathers and fitted with arm straps, are stuffed behind the door. One is badly bent.
        heard: a huge flapping, very brief
      - text: Was stealing squabs for a pie, but grew fond of them and fed them instead.
        gist: mothering the squire's squabs
        confession: I went last week to steal two squabs for a pie, and they looked at me. Now I bring them pease porridge. I do the noise.
        trace: Two squabs are twice the size of the others. A tiny horn spoon and a porridge pot are hidden by their nest.
        heard: a cooing far too deep for a dove
  - text: the cider house
    off: [the green, the bridge foot]
    shape: rectangle
    size: small
    prop: press
    look: Steps go down to a sunken floor, where the press waits for autumn beside an enormous vat.
    doing:
      - filling the mowers' kegs
      - scouring empty casks
      - whittling spigots
      - sampling last year's cider
      - sitting on the cool steps
      - stopping a leak
    spot: [under the bed of the press, in the bunghole of an empty cask, beneath the bottom step]
    errands:
      - text: Was sucking the squire's perry through a reed, and topping up the cask with pond water.
        gist: sipping the squire's perry
        confession: I have been at the squire's perry with a reed. I make it up from the pond. He says that it gains character every year.
        trace: A long reed lies behind the squire's cask. There is duckweed round the bung.
        heard: a thin sucking and then a pouring
      - text: Was flattening a Sunday hat in the cider press, to be rid of a relative's gift.
        gist: destroying a hat in the press
        confession: My cousin made me a hat, and asks after it weekly. I gave it six turns of the press. I shall blame a cow.
        trace: Something of green felt, with a feather, lies in the press. It is as flat as a pancake.
        heard: a great screw creaking and a low chuckle
      - text: Is thought never to lose patience, and comes to scream into an empty cask.
        gist: screaming into a cask
        confession: People tell me their troubles, and I smile. Once a month I put my head in an empty cask and scream.
        trace: An empty cask lies on its side, with a kneeling mat before it. The mat is worn through.
        heard: a hollow booming, like a bittern
      - text: Was practising the bagpipes, which the manor court has forbidden by name.
        gist: playing forbidden bagpipes
        confession: The court ordered my bagpipes burnt. It was a pair of bellows that they burnt. I play very softly, with a stocking in the drone.
        trace: A set of bagpipes is hidden behind the casks, stuffed with a stocking. It sighs when touched.
        heard: a wheezing, like a sheep with a secret
  - text: the boathouse
    off: [the bridge foot]
    shape: rectangle
    size: small
    prop: boat
    look: A plank walk runs round a dock of black water. Nets and swallows' nests hang overhead.
    doing:
      - mending nets
      - baiting night lines
      - coiling wet rope
      - hauling up a cooled jug
      - watching for the otter
      - peeling rushes
    spot: [inside an eel basket, under the bailer, among the folded nets]
    errands:
      - text: Once claimed to have swum the river, and was learning how, slung from a beam.
        gist: learning to swim on a rope
        confession: I have told everyone how I swam the river in flood. I cannot swim. I was learning, on a rope, with two pigs' bladders.
        trace: A wet rope sling hangs from the beam. Two bladders are tied to it, one of them burst.
        heard: a steady thrashing of water and a pop
      - text: Set out to leave the parish for ever, as every summer, and forgot to untie the boat.
        gist: failing to run away
        confession: I was leaving for ever. I rowed some time before I found that I was still tied up, and by then the feeling had passed.
        trace: A mooring knot has been pulled as hard as a nut. Nearby lies a bundle holding a shirt and one onion.
        heard: a creak of oars that got no further off
      - text: Was stuffing a pike with pebbles, to win the parish fishing prize.
        gist: weighting a pike with pebbles
        confession: There is a ham for the heaviest pike. I was helping mine along with pebbles. It was less dead than I had thought.
        trace: A small pike of astonishing weight lies under a sack. It rattles, and has a shred of cuff in its teeth.
        heard: a clicking of stones, a snap and a yelp
      - text: Was carving a toy boat to float downstream, for a brother who went to sea.
        gist: launching a boat for a lost brother
        confession: My brother went down that river to the sea. Every year I carve a boat and send it after him, with the news.
        trace: Among fresh shavings, a toy boat has caught on a post. Its sail reads "All well. Mother's leg no better."
        heard: a whittling and a hummed sea song
  - text: the holy well
    in: at
    off: [the churchyard]
    shape: octagon
    size: medium
    prop: well
    look: Eight mossy walls enclose the spring, a bell and a thorn hung with rags. Abandoned crutches prop beans.
    doing:
      - bathing blistered hands
      - tying a rag on the thorn
      - filling a flask for an invalid
      - skimming leaves off the water
      - saying a quiet prayer
      - having a long cold drink
    spot: [tied among the rags on the thorn, in the saint's niche, behind the crutches]
    errands:
      - text: Was dredging up the pilgrims' pennies with a ladle.
        gist: ladling out the saint's pennies
        confession: I borrow from the saint, with a ladle. I keep a strict account. She has never once pressed me.
        trace: A ladle lashed to a pole stands dripping in the corner. Small wet rings, penny-sized, dot the kerb.
        heard: a scraping under water and a dribbling
      - text: Was sitting in the holy water, to cure a boil.
        gist: sitting in the holy water
        confession: I have a boil, and the saint cures only what is dipped. It is extremely cold. I would not drink there for a day or two.
        trace: A cushion with a hole cut in the middle has been left on the kerb, beside a pot of goose grease.
        heard: a plunge, a gasp and some chattering teeth
      - text: Threw in a curse on a neighbour, repented, and was trying to get it back.
        gist: fishing for a regretted curse
        confession: I dropped in a curse on my neighbour's cow. Then the poor thing coughed. I was trying to get it back with the bucket.
        trace: A strip of lead lies drying by the bucket. It was scratched BUTTERCUP, and now reads NOT BUTTERCUP.
        heard: a bucket let down some twenty times
      - text: Hung the saint's image upside down, to punish her for an unanswered prayer.
        gist: punishing the saint
        confession: Eleven candles I have given that saint, and nothing to show. I gave her a talking-to, and stood her on her head.
        trace: The wooden saint stands upside down in her niche, facing the wall. Her candle has been taken away.
        heard: a one-sided quarrel, ending in a clonk
  - text: the loom shed
    off: [the green, the bridge foot]
    shape: rectangle
    size: small
    prop: loom
    look: Woolsacks hang from the beams. On the loom is a great length of regrettable yellow.
    doing:
      - carding wool
      - winding bobbins
      - picking burrs out of fleeces
      - darning a torn sleeve
      - swatting moths
      - untangling a skein
    spot: [under the loom's treadles, inside a ball of yarn, between two folded blankets]
    errands:
      - text: Was trying on the scarlet ordered for the squire, which the law forbids to anyone else.
        gist: parading in the squire's scarlet
        confession: I wrapped myself in the squire's scarlet and walked up and down, being gracious. Then I trod on the end.
        trace: A length of scarlet, torn at one end, has been badly refolded. A pail of water stands ready as a mirror.
        heard: a stately pacing and a long rip
      - text: Was unpicking a blind old neighbour's weaving and doing it again properly, as on most nights.
        gist: reweaving a neighbour's work
        confession: Old Annis is going blind, and does not know how bad her work is. I unpick it and weave it again. She must never hear.
        trace: The cloth on the small loom is suddenly perfect. A heap of kinked and knotted thread is hidden underneath.
        heard: a loom going, as softly as looms can
      - text: Was dyeing grey hairs with walnut juice from the dye pot.
        gist: dyeing grey hairs
        confession: This is not altogether my own colour. I use the walnut pot. In the dark I very nearly used the woad.
        trace: Two dye pots have their lids off. A comb lies between them, brown at one end and bright blue at the other.
        heard: a pot lid, a dabbling and a horrified gasp
      - text: Was cutting out a shroud in advance, and lay down in it to try the fit.
        gist: trying on a shroud
        confession: I was cutting out my shroud. I do not trust my family to be generous. I lay down to try it, and it was very restful.
        trace: The outline of a person is chalked on the cutting table, among snippets of the best linen. It has a pillow.
        heard: a snipping of shears, followed by snores
  - text: the bone house
    off: [the churchyard]
    shape: rectangle
    size: small
    prop: bier
    look: The parish's forebears are stacked by kind, skulls to the left. It is the coolest place for miles.
    doing:
      - putting the milk to cool
      - getting out of the heat
      - dusting the forebears
      - looking for a spade
      - praying for all souls
      - restacking a slipped pile
    spot: [under a skull, beneath the parish bier, rolled up among the shin bones]
    errands:
      - text: Was picking out finger bones, to sell to pilgrims as a saint's.
        gist: choosing relics for sale
        confession: I sell pilgrims the finger of Saint Osyth. I was sorting out a few more. She has had thirty-one so far.
        trace: Five finger bones lie in a row on the bier, each with a little ribbon. A sixth ribbon waits.
        heard: a dry sifting, like someone choosing buttons
      - text: Was telling the year's gossip to a grandmother's skull.
        gist: gossiping with a grandmother's skull
        confession: I tell my grandmother the news. She did so love a scandal. I am nearly sure that I have the right skull.
        trace: One skull has been polished and set on a folded shawl. A stool is drawn up close to it.
        heard: a long whisper, with pauses for reply
      - text: Was eating a hidden ham, while known to be fasting for a vow.
        gist: eating ham during a fast
        confession: The whole parish admires my fast. I keep a ham behind the thigh bones. I pulled it out too quickly, and they all came down.
        trace: The thigh bones have been restacked in a hurry. One of them has mustard on it.
        heard: a clatter like skittles and then chewing
      - text: Was moving a father's bones away from those of a neighbour he had loathed.
        gist: parting two old enemies
        confession: They had stacked my father next to Wat Tibbs. Forty years those two fought over a ditch. I barrowed him to the other wall.
        trace: There is a gap in the left-hand stack. A wheel track leads to a neat new pile, whose skull faces away.
        heard: a squeaking wheel, going to and fro
  - text: the dairy
    off: [the green, the bridge foot]
    shape: rectangle
    size: small
    prop: table
    fittings: barrels
    look: Cream stands in wide pans along a slate shelf. Cheeses ripen above, in order of seniority.
    doing:
      - skimming the cream
      - turning the cheeses
      - scalding pails
      - drinking cold buttermilk
      - putting out the cat
      - wrapping cheese for the mowers
    spot: [under the oldest cheese, inside a dry churn, behind the cream pans]
    errands:
      - text: Has been drinking the cream left out for the hob, and churning to keep the legend alive.
        gist: standing in for the hob
        confession: There is no hob. I have drunk his cream for six years. I do a little churning, so that nobody loses faith.
        trace: The hob's bowl is empty, and the butter is made. Tiny footprints cross the shelf, plainly done with a thumb.
        heard: a churn thumping and a squeaky little laugh
      - text: Was lying with a face full of curds, to improve the complexion.
        gist: wearing curds for the complexion
        confession: I put curds on my face, for the lines. You lie quite still for an hour. I had not reckoned on the cat.
        trace: A cheesecloth with two eyeholes lies on the floor, stiff with curds. It has been partly licked.
        heard: a loud purring and some tight-lipped shooing
      - text: Was practising for the cheese rolling with somebody else's cheese.
        gist: bowling a neighbour's cheese
        confession: I have come last in the cheese rolling nine years running. I was practising. It was not my cheese, nor my pails.
        trace: One big cheese has grit all round its rim. At the far end of the floor, three pails are dented.
        heard: a low trundling, ending in pails
      - text: Has never won the butter prize, and was restamping the favourite's entry.
        gist: putting a false mark on butter
        confession: My butter has never won. I patted the mark off Goody Marl's, and put on my own. It was to be just the once.
        trace: Six pats of butter have been smoothed and stamped again. A thistle shows faintly under each new mark.
        heard: a brisk, wet patting
  - text: the bee garden
    off: [the churchyard]
    shape: cave
    size: medium
    door: opening
    fittings: benches
    look: Straw hives sit on stone benches inside a high hedge, with a gap at either end.
    doing:
      - listening to the hives hum
      - watering the thyme
      - picking snails off the beans
      - plaiting straw for a hive
      - smelling the honeysuckle
      - watching the moths
    spot: [under an empty hive, pushed into the hedge, beneath a pot of thyme]
    errands:
      - text: Was stealing honeycomb, in the belief that bees sleep soundly.
        gist: robbing the parson's bees
        confession: I was after the parson's honey. I had been told that bees sleep. You will notice that I have not sat down.
        trace: A piece of comb lies dropped on the path, with one bite gone. The beans beyond are flattened in a straight line.
        heard: a slap, several more and running feet
      - text: Was telling the bees of a secret wedding, as custom demands.
        gist: telling the bees a secret
        confession: I was married at Whitsun, two parishes off. Nobody knows. But you must knock and tell the bees, or they leave.
        trace: Every hive has a bit of white ribbon pinned to it, and a crumb of bride cake at the door.
        heard: three knocks and a whisper, all down a row
      - text: Was burying a neighbour's prize cockerel, hit by a stone meant only to quiet it.
        gist: burying a neighbour's cockerel
        confession: I only threw it to make him stop crowing. I have never hit anything before. I buried him decently, and said a few words.
        trace: There is a small new mound under the hedge, with a cross of twigs. One splendid tail feather sticks out.
        heard: a spade and a very short psalm
      - text: Was beating a pan, to coax a swarm away from its rightful owner.
        gist: luring away a swarm
        confession: A swarm belongs to whoever rings it down. I thought I would get in first, and tapped a pan at it. It took no notice.
        trace: A pan and a spoon lie under the pear tree, by an open sack. The swarm above has not stirred.
        heard: a timid tinkling, like a shy tinker
