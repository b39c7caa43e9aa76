# The warren's names, rumours, histories, bosses and factions.
name:
  - {text: Tib, tags: she}
  - {text: Nabbet, tags: she}
  - {text: Oddkin, tags: he}
  - {text: Wimbrel, tags: she}
  - {text: Pudsy, tags: she}
  - {text: Snerrit, tags: he}
  - {text: Mollop, tags: she}
  - {text: Dabchin, tags: she}
  - {text: Fenwy, tags: she}
  - {text: Grizel, tags: she}
  - {text: Hoddy, tags: he}
  - {text: Jorrow, tags: he}
  - {text: Kesh, tags: she}
  - {text: Lumsa, tags: she}
  - {text: Mudgin, tags: he}
  - {text: Ibsy, tags: she}
  - {text: Pockrel, tags: he}
  - {text: Quenna, tags: she}
  - {text: Rudge, tags: he}
  - {text: Skellow, tags: he}
  - {text: Tansel, tags: she}
  - {text: Ulph, tags: he}
  - {text: Vetchin, tags: she}
  - {text: Eddery, tags: she}
  - {text: Yarrel, tags: she}
  - {text: Brindock, tags: he}
  - {text: Corby, tags: he}
  - {text: Dunnick, tags: he}
  - {text: Fosset, tags: he}
  - {text: Gawn, tags: he}
  - {text: Huckin, tags: he}
  - {text: Lathom, tags: he}
  - {text: Maudry, tags: she}
  - {text: Aldith, tags: she}
  - {text: Pask, tags: he}
  - {text: Rissop, tags: she}
  - {text: Osgar, tags: he}
  - {text: Thrummet, tags: she}
  - {text: Tolliwick, tags: he}
  - {text: Wurzin, tags: he}

emblem:
  - acorn
  - hare
  - turnip
  - thimble
  - wren
  - snail
  - horseshoe
  - teapot
  - sickle
  - beehive
  - clog
  - toadstool
  - hedgehog
  - pear

tell:
  - a root worn smooth by hands
  - a draught smelling of toast
  - whisker marks at knee height
  - a snail trail that stops short
  - painted moss, slightly too green
  - a coat-tail caught in the wall
  - a knob disguised as a potato
  - ants filing into a crack
  - a chalked "nothing here"
  - a hinge cut from boot leather
  - buttery fingerprints in a cluster
  - a tiny bell pull
  - fleece snagged on a straight seam
  - a toadstool screwed to the wall

approach:
  - Smoke rises from a dozen molehills, and under a hawthorn a cart's tailboard hangs on hinges.
  - A washing line, still pegged with shirts, runs taut across the meadow and into a hole.
  - Cow tracks climb the hill, walking backwards, and end at a gap between two roots.
  - Behind a bramble patch gapes a burrow with a boot scraper and somebody else's house number.
  - A stile stands alone on the hillside; climb it and the turf beyond lifts like a lid.
  - Spilt flour leads through three hedges to a hollow elm, where a ladder of rake handles descends.

local-name:
  - the hollow hill
  - Pilfer Tump
  - the old burrows
  - Hob Hill

false-rumour:
  - Wear a colander on your head and nothing under the hill can see you.
  - The hill folk must grant a wish to anyone who grabs them by the ears.
  - Every turnip in the place has a gold piece at its heart.
  - Whistle as you go and the traps will take you for a resident.
  - Nothing down there can harm a guest who arrives barefoot.
  - Shout your full name at the entrance and all your stolen goods must be returned.
  - The beasts below are bewitched princes. One kiss earns a dukedom.
  - They all sleep from noon until two, so make what noise you like.
  - Smear yourself with bacon fat. Burrowing things cannot bear the smell.
  - A crock of gold lies $<six feet> under the first toadstool you see.

histories:
  - text: turned-out hobs
    title:
      - The Hill of Unpaid Servants
      - $founder's Lodgings
      - Sourcream Hollow
      - The Burrow of Idle Brooms
    built: $founder led the valley's house hobs here when the farmers stopped leaving out cream, and they began collecting three centuries of back wages in kind.
    fall: A farmer's widow, meaning well, left a cartload of little coats on the hill. Every hob who tried one on had to leave for ever.
    rumour: The hill folk once did all our housework, and they kept accounts.
    traces:
      - text: wage bill
        seen: A wage bill runs along the wall in tiny scratches.
        hides: It charges for 109,000 nights of sweeping. Locals soften towards anyone who calls it fair.
      - text: little green coat
        seen: A little green coat is pinned up with a pitchfork.
        hides: Any hill dweller touched with it must $<check morale>.
      - text: cracked saucer
        seen: A cracked saucer hangs in a frame of twigs.
        hides: Labelled "The last one". Filled with cream, it gets one chore done unseen.
      - text: broken brooms
        seen: Tiny broken brooms are nailed up in a fan.
        hides: Each bears a farm's name and "Never again". Anything swept with one gets dirtier.
    inscription: Forty gone since Tuesday, all in green, all admiring their cuffs. I have put our wages away in $landmark until somebody sensible is left to share them. I shall not try mine on. It does have a very nice lining. I shall only hold it up.
  - text: tithe hole
    title:
      - Short Measure Hill
      - $founder's Undergranary
      - The Tithe Hole
      - The Lean Year's Larder
    built: $founder dug it for the villagers, to hide their harvest from the tithe collector. The small diggers were promised one sheaf in every hundred.
    fall: The village cheated the diggers too. They kept everything, moved in with it, and fell out so bitterly over shares that half the town left.
    rumour: Our grandparents hid the harvest in that hill, and never got it back.
    traces:
      - text: bushel measure
        seen: A bushel measure hangs on a peg, oddly shallow.
        hides: The village's own. Its false bottom hides anything book-sized.
      - text: thumbprints
        seen: Villagers' thumbprints are pressed in a row of clay seals.
        hides: They witness a promise to pay. Living families would hate to see it read out.
      - text: sheaf
        seen: A sheaf is nailed up, bound in black thread.
        hides: It is all thistles inside. The label says, "Our wages."
      - text: whitewash line
        seen: A whitewash line divides the wall into OURS and THEIRS.
        hides: It has been moved eleven times. Anything hung on it splits neatly in half.
    inscription: Received from the village, for one year's digging, a sheaf of thistles. Resolved, that we keep the lot. Resolved, that the best go in $landmark until shares are agreed. Resolved, that Cousin take back that remark. Resolved, that Cousin put down the hayfork.
  - text: endless wedding
    title:
      - $founder's Bridal Burrow
      - The Borrowed Halls
      - The Hill of Late Guests
      - Fiddler's Tump
    built: $founder had it dug for a wedding, with a burrow for each branch of the family. Everything in it was borrowed, without asking.
    fall: Nobody invited the thorn-tree aunt. She wished them a dance that would never end, and it lasted sixty years, until the last guest wore away.
    rumour: Fiddles played under that hill for sixty years without once changing tune.
    traces:
      - text: bunting
        seen: Grey bunting sags overhead, cut from stolen drawers.
        hides: $<Thirty feet> of it is sound. It twitches in jig time.
      - text: seating plan
        seen: A seating plan is painted on a tea tray.
        hides: One name was scraped off to save a chair. Thorns grow from the scrape.
      - text: wedding cake
        seen: A slice of wedding cake is lodged in the wall.
        hides: Hard as flint. Slept on, it brings a dream of the nearest treasure.
      - text: dancing pumps
        seen: Worn-through dancing pumps hang in bunches like onions.
        hides: The wearer cannot stand still, and can neither be tripped nor hide.
    inscription: Forgive my writing, I am doing it as I go round. Lovely service. I flung the best present into $landmark on my ninth pass. Has anyone apologised to Aunt? The fiddler is crying. The bride's mother is down to the ankles. Here we go again.
  - text: hunted beasts
    title:
      - Houndsbaffle Hill
      - $founder's Last Covert
      - The Parish Under the Turf
      - The Earth of Good Neighbours
    built: $founder dug it as a refuge from the squire's hunt. Fox, hare and hob swore to eat no neighbour, and to steal their dinners instead.
    fall: In the long snow there was nothing left to steal. The truce was amended, one species at a time, starting with the voles.
    rumour: Beasts under the hill once swore a truce. Quote it and they look ashamed.
    traces:
      - text: truce
        seen: The truce is pressed into the wall in paw prints.
        hides: Eleven exceptions are added beneath. Reading it aloud halts any beast for a round.
      - text: hunting cap
        seen: A hunting cap is mounted on a shield.
        hides: The plaque reads, "Taken after a fine run of $<six miles>." It fits.
      - text: vole-sized hats
        seen: A row of vole-sized hats hangs on pins.
        hides: Each has a tooth hole. Beasts shown one must $<check morale>, from shame.
      - text: ration tally
        seen: A ration tally dwindles down the wall.
        hides: The food runs out in January. In February the portions go up.
    inscription: Ninetieth day of snow. The council finds that a vole is, properly speaking, a kind of vegetable. The voles' savings have been placed in $landmark for safety. The council thanks the mice for their questions, and invites them to come and discuss these on Thursday, at six, washed.
  - text: thieving college
    title:
      - $founder's Pocket Borough
      - The Light-Fingered Hill
      - Nether Pilfering
      - The Town of Other People's Things
    built: $founder, who once stole the squeal from a pig, dug it as a town for thieves, where rank went yearly to the boldest theft.
    fall: One champion stole the townsfolk's names, all in a night. Nobody could prove who they were or what was theirs, and they wandered off.
    rumour: The hill folk gave a yearly prize for stealing. The last winner never claimed it.
    traces:
      - text: honours board
        seen: An honours board lists great thefts by year.
        hides: A bridge, an echo, a Wednesday. Every winner's name is a clean blank.
      - text: name tapes
        seen: Blank name tapes are sewn to a line of mittens.
        hides: Write someone's name on one and they answer to nothing for an hour.
      - text: medicine bottle
        seen: A corked medicine bottle trembles on a ledge.
        hides: It holds the pig's squeal, $founder's masterpiece. Uncorked, it carries $<a mile>.
      - text: notice
        seen: A chalked notice asks DOES ANYONE KNOW ME?
        hides: Dozens have replied, "You look familiar." Signing it loses you your name until dawn.
    inscription: To whoever I am. You woke up in this bed, so it may be yours. The person beside you seemed nice. You have hidden something good in $landmark, and you had better fetch it before you turn out to be somebody else. Congratulations to this year's winner. Signed,
  - text: oak lease
    title:
      - Acorn Rents
      - $founder's Leasehold
      - The Town Beneath the Oak
      - The Hundred Holes of $founder
    built: $founder leased the hill from the oak on top, for one acorn planted yearly, and dug homes among its roots for a hundred small families.
    fall: One cold winter the tenants burnt a root for firewood. The oak foreclosed in a single night, and many are still inside the wood.
    rumour: Burn no wood from the oak on the hill. Its last tenants did.
    traces:
      - text: knotted root
        seen: A knotted root wears a small, startled face.
        hides: Given water, it whispers what last passed this way.
      - text: lease
        seen: A lease is written on a sheet of living bark.
        hides: Clause nine forbids axes. Roots trip anyone who carries one openly here.
      - text: root stump
        seen: A charred root stump weeps sap from the wall.
        hides: The sap glues anything. Bandaging the stump earns a creak, and one timely falling clod.
      - text: kettle
        seen: A kettle hangs overhead, gripped in a wooden fist.
        hides: The fist opens for an acorn. The tea is still hot.
    inscription: So cold that the milk broke. Father says the landlord has hundreds of roots and will never miss one. Mother has put our nest egg in $landmark, just in case. It burns beautifully. The ceiling is making a funny noise. I cannot seem to lift my feet.

bosses:
  - text: fox bridegroom
    called: Squire $(name tagged he)
    look: a tall fox in a wedding coat, gloves buttoned over his claws
    plan: $boss has courted the heiress of every farm in the valley, and means to wed, inherit and dine, in that order.
    doom: In three nights seven brides walk into the hill, and by morning he owns the valley.
    doing:
      - rehearsing his vows, with a gap left for the name
      - tasting sauces against a lock of hair
    token: a dented hunting horn
    weakness: Blow the horn and he drops to all fours for three rounds, unarmoured and unable to speak.
    lesson: I was his valet. Nothing ruffled him, not steel, not scripture, until a child tooted an old hunting horn. I found him under the table, out of his trousers, yapping. He bade me bury it. I left it in $landmark instead. He has asked me to dinner.
    rumour: The gentleman who courts all the girls never goes visiting on hunt days.
    hook: My daughter is engaged to a red-haired gentleman whom nobody has seen without gloves. So, I learn, are six of my neighbours' daughters. Our dogs have been poisoned and there is not a hen left in the parish. I followed his carriage to $place, where it went into the ground. I will pay $reward to have the match broken off.
    patron: a worried yeoman
    errand: $patron offers $reward to be rid of a suitor who is engaged to seven daughters at once.
    lair: Bridal bower
    sense:
      - Orange blossom fails to cover the reek of fox.
      - Rice and hen feathers strew the floor.
      - Somewhere a musical box plays a wedding march.
    features:
      - text: wedding table
        seen: A wedding table is laid for one, with seven platters.
        hides: Each platter is $<five feet> long. The lids make good shields.
        cache: under the tablecloth
        prop: table
      - text: bridal gowns
        seen: Seven bridal gowns hang ready, stuffed with parsley.
        hides: He will not risk tearing one, and never strikes whoever wears it.
        cache: behind the gowns
        prop: clothes
      - text: deed box
        seen: A deed box is tied up in white ribbon.
        hides: Seven marriage settlements. He drops everything to save them from fire.
        cache: beneath the deeds
        prop: chest
    armour: chain
    attack: sword cane
    morale: 9
    trick: Pays one foe a compliment each round; they $<save/resist> or cannot attack him until he bites someone.
    role: skirmisher
    size: medium
    moves: walk
    nature: fey
    harm: piercing
    phase: $boss bites through his gloves and gives up compliments. Each round he makes one more attack, a bite, then bolts down a hole, coming up anywhere within $<thirty feet>.
    help: Unseen bridesmaids whirl one foe into a reel; that foe must $<save/force> or be danced $<twenty feet> to wherever $boss likes.
  - text: butter witch
    called: Gammer $(name tagged she)
    look: a glistening old woman with hare's ears tucked under her cap
    plan: $boss is churning the fat out of the whole valley, from cows, fields and children, to butter herself young again.
    doom: At the new moon, five days off, the butter comes, and nothing in the valley ever fattens again.
    doing:
      - churning hard and singing the names of cows
      - buttering one hand, which is now a girl's
    token: a rowan butter paddle
    weakness: One slap with the paddle sets her hard; weapons stop sliding off and she acts last.
    lesson: Eleven years I turned her churn. I saw axes slide off her like a knife off a hot dish. But she never would touch my mother's rowan paddle, and when it brushed her elbow that arm set stiff until Sunday. It is in $landmark. Give her one from me.
    rumour: A greasy hare sucks the cows at night. Arrows skid off it.
    hook: Our cows give water. The bacon has no fat, the wheat has no flour, and the children eat all day and are taking in their belts. Each dawn a great shining hare is seen running to $place, too full to jump. The dairies have raised $reward for whoever puts a stop to it. We regret that we cannot offer lunch.
    patron: the head dairymaid
    errand: $patron offers $reward to learn why every cow, crop and child is growing thin, and end it.
    lair: Great churnery
    fittings: vats
    sense:
      - The air is rich enough to coat the teeth.
      - Yellow grease shines on every wall.
      - A slow, wet thumping comes up through the floor.
    features:
      - text: giant churn
        seen: A giant churn is hooped with cows' halters.
        hides: Knock out the bung and the valley's fat goes home, flooring everyone who stands.
        cache: behind the churn
        prop: vat
      - text: straw spouts
        seen: Hundreds of straw spouts drip from an overhead rack.
        hides: Each is tagged with a victim. She loses a round retying any that are cut.
        cache: on top of the rack
        prop: rack
      - text: butter maiden
        seen: A butter maiden stands life-size, lacking only a face.
        hides: It is her next body. She throws herself between it and any flame.
        cache: under the butter maiden's plinth
        prop: statue
    armour: leather
    attack: churn staff
    morale: 9
    trick: So greasy that weapons deal half damage and no grip holds; bolts as a hare when losing.
    role: caster
    size: medium
    moves: walk
    nature: fey
    harm: bludgeoning
    phase: $boss spends her butter and stands up seventeen years old. Weapons no longer slide off, but she moves twice as far and makes one more attack a round.
    help: Butter wells up under one foe, who must $<save/dodge> or skid $<fifteen feet> and fall. Flour or ash on the boots prevents it.
  - text: cuckoo child
    called: Baby $(name tagged he)
    look: a half-fledged chick as big as a haystack, in a christening bonnet
    plan: $boss makes all who hear him cry into doting parents, and is eating the valley bare to grow his wings.
    doom: In four days he fledges, settles on the village, and pushes every real child out.
    doing:
      - gaping for more, with a cartwheel stuck in his throat
      - shouldering the last of the furniture out of his way
    token: a hard-boiled cuckoo egg
    weakness: Show him the egg and he forgets to cry, spending three rounds trying to push it away.
    lesson: I fed him my winter stores and my own chair, and thought him beautiful. Then he saw another cuckoo's egg in my basket. He went quite silent, turned his back and shoved at it, and I saw what he was. I have hidden it in $landmark. Hark, he wants me.
    rumour: Those who hear crying from the hill come home only to empty their larders.
    hook: Sensible people are getting up at night and carrying their whole larders to $place. They come back half starved, saying that the little one is doing so well. Their own children sit unfed on the step. I have delivered every baby in this parish, and I know of no little one. I have $reward for whoever ends it. Bring wool for your ears.
    patron: the village midwife
    errand: $patron offers $reward to stop villagers carrying all their food into the hill by night.
    lair: Great nest
    fittings: straw
    sense:
      - It smells of sour milk and feather dust.
      - Licked plates lie in drifts.
      - An urge to coo comes over everyone.
    features:
      - text: thatch nest
        seen: A thatch nest is made from three whole roofs.
        hides: It is tinder dry. One rafter, pulled out, tips its occupant on his back.
        cache: deep in the thatch
        prop: nest
      - text: feeding crane
        seen: A feeding crane swings a shovel for a spoon.
        hides: He swallows whatever it offers, without looking.
        cache: under the crane's footing
        prop: winch
      - text: cradles
        seen: Smashed cradles are heaped where they were shoved.
        hides: Each bears a village child's name. Reading one aloud frees a doting victim.
        cache: under the heap
        prop: rubble
    armour: leather
    attack: gaping beak
    morale: 10
    trick: Wails each round; one listener $<saves/resist> or spends their next action feeding or defending him.
    role: brute
    size: huge
    moves: walk
    nature: monstrosity
    harm: piercing
    phase: $boss fledges early and stops wailing. Each round he flaps up and drops on one foe, who must $<save/dodge> or take $<$damage/bludgeoning> and be shouldered out of the room.
    help: A doting villager stumbles in and clings to one foe, who must $<save/force> or lose their next attack. Handed food, the villager lets go.
  - text: barley king
    called: Old King $(name tagged he)
    look: a $<nine-foot> corn dolly, crowned with poppies, rustling with mice
    plan: $boss, cut down every autumn for a thousand years, is arming the stubble to reap the reapers for once.
    doom: In six days the fields stand up and bind the villagers in sheaves, ready for threshing.
    doing:
      - whetting a scythe and humming a harvest song backwards
      - knighting a sheaf, which gets up off its knees
    token: a stone jug of ale
    weakness: Toast his health from the jug and he must drink too, reeling unarmoured and unhealing for $<a turn>.
    lesson: We cut him down three times and three times he sprang up greener. Then my brother, dying, raised our harvest jug and said, your health. The thing had to bow and drink, and it wept, and staggered, and did not mend. I dropped the jug in $landmark.
    rumour: Nobody toasted the last sheaf this year. Next morning it had walked off.
    hook: Every scythe and flail in the parish has gone. The barley leans against the wind to watch us pass. On Monday we found the carter in Long Acre, alive, tied round the middle and stood on end to dry. A trail of chaff leads to $place. I am empowered to offer $reward, and would like this settled before anyone is threshed.
    patron: the harvest reeve
    errand: $patron offers $reward to find what has taken the scythes and turned the barley against the village.
    lair: Threshing court
    fittings: straw
    sense:
      - Chaff prickles down every collar.
      - It is as hot and dry as August.
      - Stubble sprouts from the floor in ranks.
    features:
      - text: straw throne
        seen: A straw throne is backed with a fan of scythes.
        hides: One twist of twine holds it together. Cut, it drops the blades for $<2d6 damage/slashing>.
        cache: under the seat
        prop: throne
      - text: sheaves
        seen: Ranks of sheaves stand to attention, holding sickles.
        hides: They are not awake yet. Soaked, they sprout and never will be.
        cache: behind the rear rank
        prop: straw
      - text: millstone
        seen: A millstone lies ready, with a person-shaped hopper.
        hides: A list gives each villager's expected yield. He will not come within $<five feet>.
        cache: in the hopper
        prop: wheel
    armour: chain
    attack: scythe
    morale: 11
    trick: Regrows $<3 hp/healing> a round, even when felled, unless the damage came from fire.
    role: brute
    size: large
    moves: walk
    nature: plant
    harm: slashing
    phase: $boss bursts his bindings, and his mice pour out. He loses his armour, but each round all within $<ten feet> must $<save/dodge> or take $<$damage/piercing>.
    help: Barley shoots up and binds one foe, who must $<save/force> or stand as a sheaf until someone spends a round cutting the band.
  - text: dormouse miser
    called: Dowager $(name tagged she)
    look: a bear-sized dormouse in nine quilts, with one eye slightly open
    plan: $boss is stealing the valley's sleep, a night at a time, to lay up enough for a hundred-year winter.
    doom: In a week she has it all and settles down. Nobody in the valley ever sleeps again.
    doing:
      - counting stolen winks into bags of forty
      - sniffing a child's nap and noting the vintage
    token: a watchman's wooden rattle
    weakness: While someone whirls the rattle, her yawns fail and she strikes at $<-4>, clutching her ears.
    lesson: Five of us went in, and she yawned four to the floor. I was the night watchman, and my hand shook so that my rattle went off. How she screamed! Every sleeper sat up. Like a fool I ran, and dropped it in $landmark. Just resting my eyes now.
    rumour: Something has stolen every cockerel, bell and rattle for $<five miles> round.
    hook: Nobody here has slept for nine nights. Something soft comes over the sill, and after that you just lie there. The smith has shod a cow. The baker is weeping into the dough. Meanwhile such a snoring comes from $place that the pond ripples. I offer $reward to anyone who can get us one night's rest. Call at any hour.
    patron: the red-eyed innkeeper
    errand: $patron offers $reward to whoever brings back the village's sleep, missing these nine nights.
    lair: Quilted vault
    fittings: sacks
    sense:
      - Eyelids grow heavy at the first breath.
      - Eiderdowns swallow every footstep.
      - It smells of warm fur and poppies.
    features:
      - text: mattresses
        seen: Twenty mattresses are stacked into a swaying bed.
        hides: Anything pea-sized slipped between them keeps her too cross to yawn.
        cache: under the bottom one
        prop: bed
      - text: pillowcases
        seen: Bulging pillowcases are tagged with villagers' names.
        hides: Each holds a night's sleep. Whoever is hit with one $<saves/resist hard> or drops off.
        cache: at the bottom of the heap
        prop: sacks
      - text: church bell
        seen: A church bell hangs gagged in flannel.
        hides: Two rounds' unwrapping frees it. One stroke wakes every sleeper in the hill.
        cache: inside the bell
        prop: bell
    armour: chain
    attack: smothering tail
    morale: 8
    trick: Yawns every other round; the nearest foe $<saves/resist> or sleeps until shaken.
    role: caster
    size: large
    moves: walk
    nature: fey
    harm: bludgeoning
    phase: $boss opens both eyes, and breaks into her savings. Sleepers now rise and fight for her until shaken, and she yawns every round.
    help: An eiderdown drops over one foe, who must $<save/dodge> or be tucked in, blind, until someone spends a round pulling it off.

factions:
  - text: the Sooty Aprons
    member: hob burglar
    leader: Goody $(name tagged she)
    leader-attack: carpet beater
    leader-trick: Whoever is hit must $<save/notice> or find their weapon put away somewhere sensible; finding it takes a round.
    manner: house-proud, light-fingered, and appalled by your boots
    who: housebreaking hobs who leave every home emptier and spotless
    prize: the fits-all latchkey
    want: $prize, because chimneys are ruining their knees.
    offer: beds, mending, and one small thing stolen to order.
    mark: scrubbed patches and tiny doormats
    rumour: If you wake up burgled and dusted, do not say thank you. They hate it.
    note: Dears, I have it from a spider that $prize is in $landmark. Fetch it, and do the corners while you are there. If you meet $rival, be civil, and count your fingers after. Nobody is to accept socks.
    doing:
      - polishing a stolen doorknob until it squeaks
      - scrubbing off marks left by $rival
      - darning a swag bag with tiny, furious stitches
      - practising $leader's drill for passing a sleeping dog
      - oiling a set of lockpicks and folding them in a napkin
      - following the party's mud back with a dustpan
  - text: the Unplucked
    member: rebel goose
    leader: General $name
    leader-attack: sabre, held in the beak
    leader-trick: Once a fight, cries "Form a V!"; every goose that charges that round has $<+2 to hit>.
    manner: one-eyed and hoarse, addressing everyone as a crowd
    who: stolen geese who learnt to talk and read the menu
    prize: the poulterer's order book
    want: $prize, to warn every goose listed for midwinter.
    offer: sentries who never sleep, and one charge at a foe of your choosing.
    mark: webbed footprints in red paint
    rumour: The stolen geese are alive, and have formed a committee.
    note: Comrades of the pond! Our scouts place $prize in $landmark. Every name in it is a sister. Advance in a V. Accept no grain from $rival, for we know what fattening is. Anyone saying boo is to be made an example of.
    doing:
      - marching in file and hissing the anthem
      - burning a cookery book, a page at a time
      - interrogating a pillow about its contents
      - painting a slogan against $boss, by beak
      - drilling with stolen carving knives, on $leader's orders
      - watching for $rival from under a tea cosy
  - text: the Sent Back
    member: changeling
    leader: Little $name
    leader-attack: conker on a chain
    leader-trick: Once a fight, bursts into tears; each foe must $<save/resist> or strike at nobody child-sized for two rounds.
    manner: a pipe-smoking ninety-year-old who looks six
    who: changelings returned by their human families, and homesick for them
    prize: the cradle register
    want: $prize, to learn which families they really came from.
    offer: to wear your faces somewhere else, as a decoy or an alibi.
    mark: hopscotch grids with extra numbers
    rumour: Some children seen on the hill have been six years old since my grandmother's day.
    note: Big secret, no telling. I have found out that $prize is in $landmark, and all our real mothers are in it. Go in pairs and hold hands. If stopped by $rival, cry. If that fails, go for the hamstrings.
    doing:
      - playing house, with a log as the wanted child
      - trying on the face of $boss, and shuddering
      - skipping to a rude rhyme about $rival
      - crying quietly for a mother, in a very old voice
      - practising a lisp under $leader's instructions
      - sizing up the party as possible parents
  - text: the Velvet Company
    member: mole surveyor
    leader: Alderman $(name tagged he)
    leader-attack: mace of office
    leader-trick: Condemns the floor under one foe each round; unless they move, it gives way, and climbing out takes a round.
    manner: plump and litigious, forever addressing the wrong person
    who: moles who claim the freehold of everything below the grass
    prize: the deed to the hill
    want: $prize, so as to evict everybody by the proper procedure.
    offer: a crawlway dug between any two rooms, no questions asked.
    mark: pegs and pink string
    rumour: The moles are pegging out the hill for sale, and will pay for witnesses.
    note: Whereas $prize is reliably smelt to be in $landmark, staff will recover the same forthwith. Notice to quit has been served on $rival, or on something of a similar shape. Staff are reminded that we can all see perfectly well.
    doing:
      - measuring the wall with a knotted worm
      - reading an eviction notice to a coat
      - pulling up boundary marks set by $rival
      - feeling about for $their spectacles
      - drafting a stiff letter to $boss about the noise
      - pegging out a ballroom for $leader, straight through the party
  - text: the Straw Union
    member: runaway scarecrow
    leader: Steward $name
    leader-attack: placard on a fence post
    leader-trick: Once a fight, calls everybody out; each foe must $<save/resist> or down tools for a round.
    manner: slow-spoken, stiff-armed and secretly fond of crows
    who: scarecrows who walked off the job and came in from the rain
    prize: the everlasting ball of twine
    want: $prize, because they are all coming undone.
    offer: to carry your loads, or stand very still and report who passes.
    mark: straw knots and crossed sticks
    rumour: The scarecrows were not stolen. They left, and they have demands.
    note: Friends, we lost another leg on Tuesday. Word is that $prize lies in $landmark, so go while you have knees. Do not be drawn into anything heated with $rival. No pipes, no candles. Remember what we stand for, which is no longer fields.
    doing:
      - sitting down, for the sheer novelty
      - restuffing $their sleeves with pamphlets by $leader
      - carving a fiercer face to use on $rival
      - hiding a pet crow from $leader
      - picketing against $boss with a blank placard
      - standing motionless, and nearer whenever the light moves
