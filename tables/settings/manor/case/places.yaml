# Where a case's night passes.
case-ground:
  - text: house
    times: [nine, ten, eleven, midnight]
    list: From $target's pocket diary

case-places:
  - text: the hall
    tags: hub
    shape: rectangle
    size: large
    prop: statue
    look: Ancestral weapons climb the walls. A marble nymph holds everybody's wet coats.
    doing:
      - tapping the barometer
      - watching the snow climb the window
      - reading old complaints in the visitors' book
      - stuffing newspaper under the front door
      - sorting out the galoshes
      - listening for the plough
      - winding the long-case clock
      - looking up coaches that were not running
    spot: [in the post tray, inside a furled umbrella, tucked under the nymph's arm]
  - text: the long gallery
    tags: hub
    shape: rectangle
    size: large
    fittings: paintings
    look: Nine generations look down the same nose. Buckets stand under the worst of the ceiling.
    doing:
      - walking up and down to keep warm
      - emptying the drip buckets
      - tracing the family nose
      - playing carpet bowls
      - straightening the ancestors
      - looking for the supposed masterpiece
      - scraping frost off the window panes
      - sitting out of the draught
    spot: [behind a portrait of an admiral, under a window-seat cushion, in the one dry bucket]
  - text: the drawing room
    tags: hub
    shape: rectangle
    size: large
    prop: fire
    fittings: benches
    look: Every chair has crept a little nearer to the fire. A jigsaw is all done but the sky.
    doing:
      - doing the sky of the jigsaw
      - playing cards for matches
      - roasting chestnuts
      - coaxing the fire
      - untangling somebody's wool
      - leafing through views of Switzerland
      - finishing the cold coffee
      - building a house of cards
    spot: [down the side of the sofa, in the lid of the jigsaw, behind the invitations on the mantelpiece]
  - text: the study
    tags: papers
    off: [the long gallery]
    shape: rectangle
    size: small
    prop: desk
    look: The desk has a deep armchair behind it, and a very low stool in front.
    doing:
      - hunting for a stamp
      - writing an overdue letter of thanks
      - mending pens
      - working out the depth of the drifts
      - borrowing the good ink
      - studying the county map
    spot: [under the blotter, in a pigeonhole marked Pending, behind the bottom drawer]
    errands:
      - text: Was forging a glowing character reference, and blotting attempt after attempt.
        gist: forging a character reference
        confession: Nobody has ever written me a good reference, so I wrote one. It took eleven tries. I kept screwing them up at the word modest.
        trace: Eleven balls of paper lie round the basket. Each begins "I have never known a more", and goes downhill.
        heard: a crumpling of paper, over and over
      - text: Sat in the great chair and dismissed the entire household, one by one.
        gist: dismissing an imaginary household
        confession: I sat in the big chair and sacked everybody, thumping the desk for each. I have never been so happy.
        trace: Cushions sit in a row before the desk, like people waiting. The inkwell has hopped and left rings.
        heard: a thump and a stern mutter, many times
      - text: Cannot do long division, and was secretly learning it on the children's counting frame.
        gist: learning long division
        confession: I cannot do long division. I have bluffed for years. I was practising with the children's counting frame, and I nearly had it.
        trace: A nursery counting frame is hidden behind the curtain, with a slate on which seven goes into forty "about enough".
        heard: a clicking of beads, and one low moan
      - text: Was prising open the post box, to take back a proposal of marriage.
        gist: taking back a proposal of marriage
        confession: I proposed to somebody by letter, and then the snow gave me time to think. I forced the post box with a ruler.
        trace: Half a ruler is stuck in the post box. A scrap in the grate reads "make me the happiest".
        heard: a long wooden creak, then a snap
  - text: the library
    off: [the long gallery, the drawing room]
    shape: rectangle
    size: medium
    prop: desk
    fittings: bookcases
    look: Four thousand books, bought by the yard. Only the shelf on horse ailments looks read.
    doing:
      - looking for something with a plot
      - settling a bet from the dictionary
      - dozing over some sermons
      - turning the globe
      - playing draughts
      - reading up on frostbite
    spot: [marking a place in some sermons, inside a dummy book, under the foot of the globe]
    errands:
      - text: Was riding the wheeled ladder from end to end of the shelves.
        gist: riding the library ladder
        confession: I have wanted to ride that ladder since I first saw it. I did fourteen lengths. The stopping needs work.
        trace: The wheeled ladder has jumped the end of its rail. A cushion is tied to the last bookcase, and has burst.
        heard: a rumble, a bump, and another rumble
      - text: Once published a book of love poems, and was destroying the last known copy.
        gist: destroying some youthful poems
        confession: At nineteen I published Throbbings. This house had the last copy. I tore out every page and burnt it.
        trace: An empty mauve binding, stamped Throbbings, is pushed behind the fender. The author's name has been scratched off.
        heard: a steady ripping, with pauses for groans
      - text: Was reading the medical dictionary, and testing for each disease in turn.
        gist: trying on diseases
        confession: I looked up a pimple in the medical dictionary and read on. I tested myself for everything. I have all of it to M.
        trace: The medical dictionary bristles with paper slips as far as Mumps. A hand mirror and a spoon lie beside it.
        heard: a voice repeating ninety-nine, then aah
      - text: Was writing a small, invented ancestor into the peerage, and drying the ink with bellows.
        gist: adding an ancestor to the peerage
        confession: I have no family to speak of, so I put a baron in the peerage. Only a small one. I dried him with the bellows.
        trace: The peerage falls open at a baron in fresh ink. The fire bellows are on the desk.
        heard: a leathery wheezing, on and on
  - text: the dining room
    off: [the hall, the long gallery]
    shape: rectangle
    size: large
    prop: table
    look: The table seats thirty. A painted stag is being pulled down by hounds, at eye level.
    doing:
      - cracking the last of the walnuts
      - folding napkins into swans
      - picking at the cheese
      - hunting for a dropped stud
      - saving candle ends
      - counting what was left of the biscuits
    spot: [under a dish cover, in the soup tureen, rolled in a napkin ring]
    errands:
      - text: Was practising with the full array of forks, from a book of etiquette.
        gist: learning which fork
        confession: I have never known which fork. I laid nine courses and ate nothing, from a book. I dropped most of them.
        trace: One place is laid for nine courses, all clean. Manners for the Rising is wedged under the chair.
        heard: a clatter of cutlery, and an apology
      - text: Was trying to whip the cloth from under the crockery, for a party trick.
        gist: whipping away the tablecloth
        confession: I have no accomplishments. I thought that I might learn to whip a cloth from under the plates. It cannot be done.
        trace: The side table's cloth is on inside out. Five saucers, in eleven pieces, are hidden in the coal scuttle.
        heard: a swish, a smash, and a long silence
      - text: Laid a place for a dead friend, as every year, and drank both healths.
        gist: dining with an absent friend
        confession: It was an old friend's birthday. We always dined together, and I do not see why a funeral should stop us. I do both glasses.
        trace: Two glasses stand at the table's far end, by a bun with a candle in it. Only one cushion is creased.
        heard: a clink of glasses, and a lone toast
      - text: Has been hiding gristle in the sideboard all week, and came to clear it out.
        gist: clearing out a hoard of gristle
        confession: I cannot eat the mutton. I have hidden it in the sideboard all week. The drawer had stuck, and then came all at once.
        trace: One sideboard drawer is back upside down, and greasy. Below the window, a fox cannot believe its luck.
        heard: a drawer crashing out, and a window raised
  - text: the kitchen
    off: [the hall]
    shape: rectangle
    size: medium
    prop: stove
    fittings: shelves
    look: Copper pans hang in order of rank. The ham is getting near the bone.
    doing:
      - making cocoa
      - filling hot-water bottles
      - toasting cheese
      - drying socks at the range
      - thawing the pump
      - scraping out the custard pan
    spot: [in the tea caddy, spiked among the butcher's bills, under a jelly mould]
    errands:
      - text: Ate the whole inside of tomorrow's pie, and rebuilt it with turnip.
        gist: hollowing out the pie
        confession: I lifted the lid of the pie, just to look. Then I had to chop three turnips to fill it up again.
        trace: The great pie's lid is stuck on with dripping. Turnip peel has been pushed behind the flour bin.
        heard: a fast and desperate chopping
      - text: Was springing all the mousetraps with a spoon, out of pity.
        gist: springing the mousetraps
        confession: I go round springing the mousetraps with a spoon. There is one with a torn ear who has come to rely on me.
        trace: Every mousetrap is sprung and empty. A wooden spoon is badly dented, and cheese has been left by a hole.
        heard: a dozen sharp snaps, well spaced
      - text: Was trying to make a dead mother's pancakes, from memory.
        gist: trying to make Mother's pancakes
        confession: My mother made pancakes when it snowed. I never asked how. I beat up four bowls, and not one tasted right.
        trace: A pancake is stuck to the ceiling. Four bowls of batter are hidden under the sink.
        heard: a furious whisking, then a soft slap
      - text: Tried on the copper jelly mould as a crown, and could not get it off.
        gist: wearing a jelly mould
        confession: I wondered how I should look in a crown. It was a jelly mould. It took an hour and half a pound of lard.
        trace: The castle-shaped mould is dented, and thick with lard. There are hairs in the turrets.
        heard: a hollow bonging, and at last a pop
  - text: the orangery
    off: [the drawing room]
    shape: apse
    size: medium
    prop: fountain
    fittings: plants
    look: Snow lies on the glass, and the light is green. Twelve trees have produced one orange.
    doing:
      - pretending that it was Italy
      - feeding the goldfish
      - wrapping the palms in sacking
      - looking for stars through the glass
      - stoking the little stove
      - picking off greenfly
    spot: [under a flowerpot, among the seed packets, down the back of a cane chair]
    errands:
      - text: Was wading in the fountain, to collect the wishing pennies.
        gist: robbing the wishing fountain
        confession: I was short of money, and there it all was in the fountain. I went in to the knees. It came to ninepence.
        trace: The fountain's floor shows clean round spots in the slime. A wrung-out towel is stuffed behind a palm.
        heard: a slow sloshing, and gasps
      - text: Killed a prize fern with unwanted medicine, and was painting it green.
        gist: painting a dead fern green
        confession: I have been tipping my tonic into the prize fern, and it died. I was painting it. The dust made me sneeze.
        trace: One fern is greener than the rest, and tacky. A child's paintbox lies under the staging.
        heard: a dry rustling, and a fit of sneezes
      - text: Was rehearsing a declaration of love to a potted palm, and knelt on a cactus.
        gist: proposing to a palm
        confession: There is somebody that I mean to speak to. I was trying it out on a palm. I knelt on a cactus.
        trace: A potted palm is wearing a hat. In front of it is a flattened cactus, and a pair of tweezers.
        heard: a tender murmur, ending in a yelp
      - text: Trod on the household's tortoise, and was burying it when it woke.
        gist: burying a tortoise that woke up
        confession: I thought that I had killed the tortoise. I dug a grave and said a few words. It was only hibernating.
        trace: A small open grave has been dug in the border, with a cross of plant labels. Tortoise tracks lead out.
        heard: a trowel scraping, a prayer, and a shriek
  - text: the gun room
    off: [the hall, the long gallery]
    shape: rectangle
    size: small
    prop: rack
    look: Oiled racks and a dog basket. The game book records two beaters among the pheasants.
    doing:
      - keeping the old spaniel company
      - greasing boots
      - tying trout flies
      - reading the game book
      - looking out the snowshoes
      - sharpening skates
    spot: [in a cartridge bag, under the dog's blanket, between the leaves of the game book]
    errands:
      - text: Was emptying the shot from the cartridges, to give the pheasants a chance.
        gist: filling cartridges with rice
        confession: I take the shot out of the cartridges and put in rice. The pheasants have had a wonderful season. I upset the tin.
        trace: Lead shot has rolled into every crack of the floor. A bag of pudding rice stands behind the cartridges.
        heard: a patter like hail, indoors
      - text: Was bribing the spaniel with sausage, so as to seem a person whom dogs trust.
        gist: bribing the spaniel
        confession: They say that dogs can tell. That one growls at me, and people have noticed. I was buying it with sausages.
        trace: The spaniel is too full to stand. Its basket holds eight sausage ends, still linked.
        heard: a growl, some pleading, and a thumping tail
      - text: Tried out the fishing rod indoors, hooked the curtain, and played it for an hour.
        gist: playing a curtain on a salmon rod
        confession: I have told everyone that I fish. I thought that I had better try. I hooked the curtain, and it fought like a tiger.
        trace: A salmon fly is buried high in the curtain. Forty yards of knotted line are stuffed into a wader.
        heard: a whirring ratchet, in short runs
      - text: Was practising with the duck call, having found that it is a real talent.
        gist: playing tunes on the duck call
        confession: I can play hymns on the duck call. It is my only gift, and I would rather die than have it known.
        trace: A hymn book is propped open on the cleaning bench. Its place is kept by a wooden duck call.
        heard: a slow and rather reverent quacking
  - text: the music room
    off: [the drawing room]
    shape: octagon
    size: medium
    prop: organ
    look: A piano, a harp in a bag, and gilt chairs placed for an easy escape.
    doing:
      - sorting the sheet music
      - picking out a carol
      - hunting for the metronome
      - mending a music stand
      - enjoying the lack of music
      - reading old concert programmes
    spot: [inside the piano stool, folded into a book of duets, down the neck of the harp's bag]
    errands:
      - text: Was learning to waltz, with a dressmaker's dummy.
        gist: waltzing with a dummy
        confession: I never learnt to waltz, and somebody has asked me. I borrowed the sewing-room dummy. It has a castor loose, but it never complains.
        trace: Numbered footprints are chalked under the rug. A dressmaker's dummy stands behind the curtain, holding a flower.
        heard: a squeaking wheel, and counting in threes
      - text: Was stuffing the household's cornet with a sock, before it could be played again.
        gist: silencing the cornet
        confession: I could not face another evening of that cornet. I rammed a sock down it, and blew to make sure.
        trace: A wisp of grey wool shows far down the cornet. The poker has brass on its tip.
        heard: a brassy note, strangled by degrees
      - text: Was conducting an imaginary orchestra, and fell off the chair while bowing.
        gist: conducting an imaginary orchestra
        confession: I conduct, when nobody is there. I stand on a chair. It went so well that I took a third bow, and fell off.
        trace: The music stands face one gilt chair, which has a foot-sized hole in its seat. A knitting needle lies near.
        heard: a rapping for silence, and later a crash
      - text: Was playing a musical box that has a lost sister's favourite tune.
        gist: crying over a musical box
        confession: That musical box plays the tune that my sister used to sing. I wind it till I have had my cry.
        trace: One musical box has been rubbed clean of dust. A sodden handkerchief is shut in its lid.
        heard: the same tinkling tune, twenty times over
  - text: the chapel
    off: [the long gallery, the drawing room]
    shape: apse
    size: medium
    prop: altar
    fittings: pews
    look: The family's tombs leave little room for the living. The font has frozen over.
    doing:
      - praying for a thaw
      - reading the tombs
      - putting up holly
      - stacking hymn books
      - taking a brass rubbing
      - getting some peace
    spot: [under a hassock, behind the hymn numbers, between a stone knight's hands]
    errands:
      - text: Was shaking the poor box, to get back a gold piece given for show.
        gist: getting change from the poor box
        confession: I put in gold because people were looking. I went back for my change. You have to shake it upside down.
        trace: The poor box hangs crooked. A hairpin and several trouser buttons lie beneath it.
        heard: a rattling of coins in a box
      - text: Was preaching from the pulpit, on the faults of everybody in the house.
        gist: preaching to empty pews
        confession: I went up into the pulpit and told this household what I think of it, under seven heads. I thumped the cushion.
        trace: The pulpit cushion has split, and there are feathers on the steps. A dropped note reads "Sixthly, the soup".
        heard: a ranting whisper, and some soft thuds
      - text: Was never christened, and broke the ice on the font to see to it privately.
        gist: holding a private christening
        confession: I was never christened, and it preys on me. I broke the ice and did it myself. I chose Augustine.
        trace: The ice in the font has been holed, and has skinned over again. A candlestick beside it is bent.
        heard: a chipping, a splash, and a gasp
      - text: Knocked the nose off a stone crusader, and was sticking it back with toffee.
        gist: mending a crusader's nose
        confession: I leant on the crusader and his nose came off. I was chewing toffee to stick it on. It kept dropping.
        trace: The stone crusader's nose is on upside down. Toffee papers are tucked under his dog.
        heard: a pebble dropping and rolling, several times
  - text: the wine store
    off: [the hall]
    shape: rectangle
    size: small
    fittings: barrels
    look: Bins climb to the vault, and a slate keeps count of the bottles in a hopeful hand.
    doing:
      - choosing something for tomorrow
      - fetching up the last of the Madeira
      - looking for the cat
      - reading the labels
      - lagging a pipe
      - correcting the slate
    spot: [rolled up in an empty bottle, behind the slate, under the drip tray]
    errands:
      - text: Has been selling the old port, and was refilling its bottles with elderberry.
        gist: refilling the port with elderberry
        confession: I have been selling the old port. I was filling the bottles with elderberry, and nobody has complained yet.
        trace: A tin funnel lies behind the port bin, purple and still wet. It smells of hedges.
        heard: a long glugging, and corks being thumped home
      - text: Goes where the walls are thickest, to scream into a barrel.
        gist: screaming into a barrel
        confession: I am pleasant all day long. Now and then I put my head in an empty barrel and scream. It does me good.
        trace: An empty barrel has its lid off and a kneeling mat before it. Throat lozenges are lined up on the rim.
        heard: a hollow howl, seemingly miles away
      - text: Pulled the tap from the beer cask, and spent an hour as its bung.
        gist: stopping a cask with one thumb
        confession: I only wanted half a pint. The tap came off. I stood with my thumb in the hole until I could reach a candle.
        trace: The beer cask is plugged with a candle. The floor is sticky, and the ceiling too.
        heard: a gush, then very quiet calls for help
      - text: Passes for a judge of wine, and was trying to learn red from white, blindfold.
        gist: learning red from white
        confession: People think that I know wine. I was trying to tell red from white, blindfold. I got five out of ten.
        trace: Ten used glasses and a knotted blindfold sit on a cask. A chalked score is five ticks and five crosses.
        heard: a lot of gargling and spitting
  - text: the billiard room
    off: [the long gallery, the drawing room]
    shape: rectangle
    size: medium
    prop: table
    look: A low lamp hangs over an acre of green. The table slopes towards the north.
    doing:
      - knocking the balls about
      - brushing the baize
      - playing dominoes
      - reading last month's sporting papers
      - throwing cards into a hat
      - arguing with the rule book
    spot: [in a corner pocket, behind the scoreboard, under the table's dust sheet]
    errands:
      - text: Ripped the baize with a trick shot, and was darning it.
        gist: darning the billiard table
        confession: I tried a shot behind my back, and ripped the cloth. I darned it with green wool. I am no hand with a needle.
        trace: The cloth has a darn like a kipper, in nearly the right green. The needle is still in it.
        heard: a rip, then a small yelp every minute
      - text: Put a billiard ball in the mouth, to see if it would go. It would.
        gist: trying to spit out a billiard ball
        confession: I wondered whether a billiard ball would go in my mouth. It goes in easily. Getting it out took a shoehorn.
        trace: The white ball has tooth marks. A bent shoehorn lies under the mirror.
        heard: a long speech made entirely of vowels
      - text: Has a damp bed, and has been secretly sleeping on the billiard table.
        gist: napping on the billiard table
        confession: My bed is damp, and I do not like to complain. I take my sleep on the billiard table. I am told that I snore.
        trace: A nightcap is stuffed in one pocket of the table, and a bedsock in another, at the far end.
        heard: a rasping like a slow saw
      - text: Was wedging up one leg of the table, ahead of a match for money.
        gist: tilting the table for a bet
        confession: I have money on a match, and I cannot play. I was knocking wedges under one leg, and rolling a marble to test it.
        trace: One leg of the table stands on a pack of cards and two wedges. A marble lies in the corner.
        heard: a mallet tapping, then something small rolling
  - text: the back stairs
    in: "on"
    off: [the hall, the long gallery]
    shape: rectangle
    size: small
    prop: ladder
    look: Steep, bare and unlit. The wall is polished at elbow height by a century of trays.
    doing:
      - carrying up blankets
      - sitting by the warm flue
      - gathering up dirty cups
      - getting over a cramp
      - looking for a dropped button
      - sharing a biscuit with the cat
    spot: [under a loose tread, in the boot cupboard, behind the fire bucket]
    errands:
      - text: Was tobogganing down the bottom flight on a tea tray.
        gist: tobogganing on a tea tray
        confession: All that snow, and I am too dignified to go out in it. I used the stairs and a tea tray. Six times.
        trace: A tea tray, curled up at the front, is hidden in the boot cupboard. A bolster leans against the bottom wall.
        heard: a quick run of bumps, and a giggle
      - text: Was trying each tread and noting the creaks, for future raids on the larder.
        gist: charting the creaks
        confession: I get hungry in the night, and the stairs give me away. I was trying each one, and marking those that creak.
        trace: Seven of the treads have a small chalk cross. On the wall an arrow is labelled "cake".
        heard: one creak after another, very deliberate
      - text: Has a litter of condemned kittens hidden under the stairs, and was feeding them.
        gist: feeding forbidden kittens
        confession: The kittens were to be drowned, and I said that I had done it. They are under the stairs. I feed them from a glove.
        trace: A hatbox under the stairs has air holes and five kittens. A glove beside it has milk in its fingers.
        heard: a thin squeaking, and a lot of hushing
      - text: Looked through the banisters to eavesdrop, and got stuck by the ears.
        gist: getting stuck in the banisters
        confession: I put my head through the banisters to hear whether I was being talked about. I was not. Then my ears would not come back.
        trace: Two rails on the top landing are sprung apart, and shiny with hair oil. The bottle is empty.
        heard: a wooden rattling, and some whimpering
  - text: the strongroom
    off: [the long gallery, the drawing room]
    shape: rectangle
    size: small
    prop: chest
    look: Iron doors that rusted open years ago. Half the velvet cases hold pawn tickets.
    doing:
      - admiring the christening mugs
      - putting away the fish knives
      - reading old leases
      - polishing the race cups
      - looking out spare candlesticks
      - puzzling over hallmarks
    spot: [inside a race cup, in an empty jewel case, among the old leases]
    errands:
      - text: Was wearing all the family jewels at once, and being gracious to a mirror.
        gist: wearing all the family jewels
        confession: I put on everything. Three tiaras. I was receiving royalty when a string of pearls broke. I think that I found them all.
        trace: The tiaras are back in the wrong cases. A pearl has rolled under the shelf, and another is in the keyhole.
        heard: a skittering of beads, then somebody crawling
      - text: Was returning eleven spoons, stolen one at a time over the years.
        gist: putting back stolen spoons
        confession: I have had a spoon from here every year, and my conscience woke up. I was putting them back. They fell out of my sleeve.
        trace: A canteen listed as "one spoon, remainder lost" now holds twelve. Eleven are much better polished.
        heard: a sudden cascade of small silver
      - text: Has never won anything, and was scratching an initial on the bottom of a cup.
        gist: claiming a rowing cup
        confession: I have never won anything. I scratched my initial under the rowing cup, where nobody looks. Then I presented it to myself.
        trace: There are silver shavings beside the rowing cup, and a blunted nail. A wreath of parsley hangs on its handle.
        heard: a thin scratching, then one person clapping
      - text: Was going through the old wills, in the hope of having been mentioned.
        gist: searching old wills for a mention
        confession: I went through every tin of wills, to see whether anybody had ever remembered me. One left me a bootjack. I was quite overcome.
        trace: The tins of old wills are stacked out of order. One page is blistered with tears, at the word "bootjack".
        heard: a banging of tin lids, then a sob
  - text: the laundry
    off: [the hall]
    shape: rectangle
    size: small
    prop: vat
    fittings: clothes
    look: Nothing has dried since the snow began. A row of frozen shirts stands to attention.
    doing:
      - warming up by the copper
      - sponging off some gravy
      - looking for the other sock
      - folding pillowcases
      - airing a nightshirt
      - begging a little starch
    spot: [in the peg bag, under a flatiron, in the pocket of a frozen shirt]
    errands:
      - text: Was having a hot bath in the copper, using the whole house's water.
        gist: bathing in the copper
        confession: I had not been warm for a week. I got into the copper. That is where everybody's hot water went, and I sang.
        trace: The copper has a tidemark. A toy boat is aground at the bottom.
        heard: a wallowing, and part of a sea shanty
      - text: Owns one set of underclothes, and was washing it, dressed in a tablecloth.
        gist: washing an only set of underclothes
        confession: I have one set of underthings in the world. I wash them in secret, mangle them dry, and wait in a tablecloth.
        trace: A tablecloth has been pinned into a sort of toga. A scrap of much-darned flannel is caught in the mangle.
        heard: the mangle turning, and teeth chattering
      - text: Has gone grey, and was putting it right with walnut juice.
        gist: dyeing some grey hair
        confession: This is not my colour. It is walnut juice. I do it under the pump, and the water is like knives.
        trace: A towel behind the tubs is streaked deep brown. So are an old toothbrush and a comb.
        heard: the pump going, and a spluttering
      - text: Was washing a childhood toy rabbit, which still goes everywhere.
        gist: washing a toy rabbit
        confession: I have a rabbit. I have had him since I was two, and he got cocoa on him. He squeaks when he is wrung.
        trace: A bald cloth rabbit is pegged up by the ears, behind the shirts. Somebody has given it a flannel for a blanket.
        heard: a scrubbing, and several damp squeaks
  - text: the trophy room
    off: [the long gallery, the drawing room]
    shape: rectangle
    size: medium
    prop: statue
    look: Glass eyes on every wall, and a whole hippopotamus. The moths are winning.
    doing:
      - going through the butterfly drawers
      - reading the labels on the heads
      - borrowing a bearskin for the bed
      - chasing moths
      - tracing a river on the map
      - trying to identify a horn
    spot: [in the tiger's mouth, in a drawer of beetles, under the zebra rug]
    errands:
      - text: Was wrestling the tiger rug, to get the details of a favourite story right.
        gist: wrestling the tiger rug
        confession: I have told my tiger story so often that I thought I should check it. I tried it on the rug. The rug won.
        trace: The tiger rug lies on its back in a corner. It has a piece of somebody's cuff in its teeth.
        heard: a scuffle, with one person doing the growls
      - text: Knocked out the moose's glass eye, and was replacing it with a pickled onion.
        gist: giving the moose a new eye
        confession: I was throwing my hat at the antlers, and the moose's eye fell out and broke. I have done what I could with an onion.
        trace: The moose has one brown eye and one pickled onion. Bits of glass have been swept under the zebra.
        heard: a cheer, a tinkle, and furniture being dragged
      - text: Tells every trouble to the stuffed bear, and hugged it until it fell over.
        gist: confiding in the bear
        confession: I tell the bear everything. He is the only one here who listens. I gave him a hug, and he came down on me.
        trace: The stuffed bear now faces a footstool, and is leaking sawdust. The fur of its shoulder is damp.
        heard: a long mumbling, then a heavy, furry thud
      - text: Was cutting hair from the yak, to thicken a failing head of it.
        gist: borrowing hair from the yak
        confession: Not all of this is mine. Some of it is yak. I was getting more, and the shears need oil.
        trace: The yak has several neat bald squares on the side next to the wall. Rusty shears hang from its horn.
        heard: a squeak and a snip, by turns
  - text: the clock room
    off: [the hall, the drawing room]
    shape: octagon
    size: small
    look: The works of the tower clock fill the room, all brass and pigeon feathers.
    doing:
      - setting a watch
      - looking out for lights on the road
      - watching the wheels
      - sweeping out blown snow
      - reading the names cut in the beam
      - oiling a hinge
    spot: [under the oil can, in an old pigeon's nest, wedged behind a beam]
    errands:
      - text: Was learning to smoke a cigar, in order to be taken seriously.
        gist: losing to a cigar
        confession: I thought that a cigar might give me authority. I went where nobody would see me learn. I was very ill.
        trace: A large cigar, smoked for half an inch, has been stamped flat. The fire bucket should not be looked into.
        heard: a match, much choking, and a bucket clanking
      - text: Was trying to post a letter home by a common pigeon.
        gist: posting a letter by wild pigeon
        confession: My father frets if I miss a week. With no post, I tried tying a letter to a pigeon. They are not that sort.
        trace: 'A cross pigeon walks along the beam, trailing a ribbon and a note: "Dear Father, I am wearing the vest."'
        heard: a great flapping, and some coaxing
      - text: Was learning to juggle, with a view to running away to the circus.
        gist: training for the circus
        confession: I mean to join a circus, when all this is over. I practise with potatoes. I can very nearly do two.
        trace: Bruised potatoes lie in every corner. A circus bill is pinned behind the door, with "Hands Wanted" underlined.
        heard: a thud, a thud, a thud, and a sigh
      - text: Keeps a private hoard of the household's missing biscuits, and was eating it.
        gist: eating the missing biscuits
        confession: I know that we are on short rations. It was I who had the ginger biscuits. I ate all forty, and burst the bag.
        trace: Ginger crumbs lie thick on the sill, round a clean patch where somebody sat. A paper bag has been exploded.
        heard: a steady crunching, and then a bang
