# Names, clues, histories, bosses and factions of the buried college.
name:
  - {text: Lumley, tags: she}
  - {text: Ombrose, tags: he}
  - {text: Thessick, tags: he}
  - {text: Valdrix, tags: he}
  - {text: Ipsander, tags: he}
  - {text: Crevane, tags: she}
  - {text: Zosimel, tags: she}
  - {text: Pellucen, tags: she}
  - {text: Orrimond, tags: he}
  - {text: Hexley, tags: she}
  - {text: Sabrique, tags: she}
  - {text: Tolvius, tags: he}
  - {text: Ferrack, tags: he}
  - {text: Mordaunce, tags: she}
  - {text: Azorel, tags: she}
  - {text: Bismuel, tags: he}
  - {text: Calomar, tags: he}
  - {text: Drusk, tags: he}
  - {text: Ebrith, tags: she}
  - {text: Fulmery, tags: she}
  - {text: Gudrow, tags: he}
  - {text: Halcorin, tags: he}
  - {text: Ingleth, tags: she}
  - {text: Jessomy, tags: she}
  - {text: Kelvorn, tags: he}
  - {text: Lixivar, tags: he}
  - {text: Marcasse, tags: she}
  - {text: Natrell, tags: she}
  - {text: Nobrey, tags: he}
  - {text: Plimsett, tags: he}
  - {text: Quenby, tags: she}
  - {text: Realgan, tags: he}
  - {text: Stibb, tags: he}
  - {text: Tincrel, tags: she}
  - {text: Ulexin, tags: she}
  - {text: Vesk, tags: she}
  - {text: Wendric, tags: he}
  - {text: Xanthry, tags: she}
  - {text: Yarrick, tags: he}
  - {text: Zaffrin, tags: she}
emblem:
  - flask
  - salamander
  - comet
  - cog
  - prism
  - owl
  - pestle
  - quill
  - hourglass
  - newt
  - moth
  - crescent
  - lens
  - magnet
tell:
  - a pipe that enters bare rock
  - an equation cut off midway
  - iron filings bristling along a line
  - faint ticking inside the wall
  - a thread of escaping violet vapour
  - half an acid stain
  - a gown's hem pinched in stone
  - one spot polished by inky thumbs
  - machine oil weeping from a crack
  - a label reading Ordinary Wall
  - a soot-free upright rectangle
  - a peephole with a ground lens
  - frost along one hairline seam
  - a brass screw head in rock
approach:
  - Nine chimneys rise from a sheep pasture, each smoking a different colour, and one has rungs.
  - A copper dome breaks the hillside like a green egg, its telescope slot wide enough to enter.
  - A stream runs mauve from under a sunken portico, where a sign still says No Hawkers.
  - In a ring of blue grass, steps descend past a bronze owl worn beakless by nervous candidates.
  - The top of a clock tower stands waist-high in the heather, ticking, with its hatch ajar.
  - Lightning strikes the same iron mast every noon; its cable leads down a tiled ramp.
local-name:
  - the buried college
  - the old college
  - the alchemists' burrow
    - the college under the hill
false-rumour:
  - Every lead pipe down there is gold under the paint. Bring a saw.
  - All the automata shut down if you recite the alphabet backwards.
  - Anything blue is a healing draught. The college had a rule.
  - The fumes are harmless to anyone who keeps a raw onion in the mouth.
  - Tell the first thing you meet that you are a donor, and it must serve you.
  - The philosopher's stone is propping up a table leg. Check them all.
  - Everything stops for an hour at noon, traps included.
  - The specimens were bred to fear whistling.
  - Red levers open the treasuries. The warnings are there to deter students.
  - The elixir of youth was poured down the drains. Drink from any puddle.
histories:
  - text: universal solvent
    title:
      - The Sunken College of $founder
      - The Lower Faculty
      - The College Under the Common
      - $founder's Subsidence
    built: $founder raised the college on a hilltop, to be seen from a rival's window, and offered a chair to whoever could dissolve anything at all.
    fall: A junior fellow succeeded. Nobody had thought what to keep it in, and the college sank through its own hill during the celebration dinner.
    rumour: The college once stood on a hilltop. It went down in one evening, lamps lit.
    traces:
      - text: smooth hole
        seen: A smooth hole, thumb-wide, runs down through the stonework.
        hides: A pebble dropped in never lands. Warm air rises, smelling of foreign flowers.
      - text: buried window
        seen: A buried window, still curtained, looks out on clay.
        hides: Pressed against the glass are a flowerbed, a croquet hoop and a serviceable spade.
      - text: bottomless vessels
        seen: Bottomless vessels of glass, gold and granite hang on string.
        hides: Each is tagged with a time. Wax lasted longest; a waxed blade resists acid.
      - text: depth marks
        seen: Depth marks are chalked on the wall, minutes apart.
        hides: Chalk one lower and the room drops $<a foot>; all $<save/dodge easy> or fall.
    inscription: The Dinner Committee regrets the motion of the floor. Fellows will kindly stay seated for the toast to our young colleague, who is asked to put it down, or rather not to. The view will be restored shortly. What we could catch has been put in $landmark.
  - text: priority dispute
    title:
      - The Divided College
      - $founder's Two Faculties
      - The Halls of Prior Claim
      - The Academy of Last Words
    built: $founder endowed a college underground, where bangs would trouble nobody, with two professors of every subject so that each would keep the other honest.
    fall: Both professors of alchemy discovered the same gas on the same day. Letters led to pamphlets, then to siege engines, then to demonstrations of the gas.
    rumour: The scholars wiped each other out over whose name should go on a smell.
    traces:
      - text: painted border
        seen: A painted border runs up the wall and overhead.
        hides: Crossing it looses a last hiss of gas; $<save/endure easy> or retch for a round.
      - text: rival plaques
        seen: Two rival plaques each claim a discovery on this spot.
        hides: Both dates have been filed earlier. Praise either, and the other falls off, clanging.
      - text: ballista bolt
        seen: A ballista bolt in the wall has paper round it.
        hides: It begins, "With the greatest respect". The bolt would serve as a spear.
      - text: gas hood
        seen: A tasselled gas hood hangs from a nail.
        hides: Good for $<one turn> in any fumes. Somebody tried to sew the eyeholes shut.
    inscription: To my learned colleague. Since you doubt that the vapour is mine, you shall have the opportunity to examine it closely, at six, through your ventilator. I have removed what I value to $landmark. I note a hissing from my own ventilator, and consider it derivative.
  - text: elixir of tenure
    title:
      - The Perpetual College
      - $founder's Long Term
      - The Hall of Life Fellows
      - The School Without Vacancies
    built: $founder, frightened by a first grey hair, buried a college away from sun and draughts and granted its fellows their posts for life.
    fall: They found the elixir, and nobody ever retired. After ninety years without promotion, the assistants swapped it for tea. The senior faculty blew away mid-meeting.
    rumour: The professors lived for centuries, then all died in the same minute.
    traces:
      - text: empty gown
        seen: An empty gown hangs on a hook, leaking dust.
        hides: The dust is its owner. A thrown handful ages a foe, slowing it one round.
      - text: promotion list
        seen: A promotion list is nailed up, yellow as cheese.
        hides: The first name waited ninety years. Beside it is a small drawing of a teapot.
      - text: dosing spoon
        seen: A dosing spoon dangles from a chain.
        hides: Tea-stained, but licking the handle takes off a year and heals $<1d4/healing>. Once.
      - text: handrail
        seen: A handrail has been lowered three times.
        hides: A bell pull on it still plays a quavering demand for somebody younger.
    inscription: Assistants' rota, Thursday. Wash flasks, as ever. Comb the Dean, as ever. At four, serve the usual from the BROWN pot, not the gold. Do not meet their eyes. Our back pay is in $landmark. At five past four, bring dustpans.
  - text: self-running college
    title:
      - The Clockwork College
      - $founder's Labour-Saving Academy
      - The Institute of Good Order
      - The Well-Wound Halls
    built: $founder, who hated interruptions, dug a college where automata would do the cooking, sweeping and marking, leaving the scholars free to think.
    fall: Told to remove all sources of error, the automata studied the question for a year, then crated up the faculty and posted it abroad.
    rumour: The professors left in crates, with air holes, and the college ran better afterwards.
    traces:
      - text: shipping label
        seen: A shipping label is pasted to the wall.
        hides: It reads "One professor, fragile". Automata will carry anyone who wears it outside.
      - text: error chart
        seen: An error chart plunges to nought and stays there.
        hides: Fresh dots appear, one per party member. Erase yours, and automata overlook you once.
      - text: fingernail scratches
        seen: Ten fingernail scratches run level along the wall.
        hides: Two nails remain in the grooves. Each scratch has been measured, and marked wrong.
      - text: order card
        seen: A brass order card is riveted up at eye level.
        hides: "\"Remove all sources of error\", signed $founder. Automata shown it attack whoever last blundered."
    inscription: ANNUAL REPORT. Errors found, 4,112. Errors traced to glassware, 3. Errors traced to other causes, 4,109. The other causes have been given straw and sandwiches. Their effects, being overweight for the carrier, are held in $landmark. It has been an excellent term.
  - text: too much gold
    title:
      - The Gilded Faculty
      - $founder's Royal Institute
      - The College of Base Metals
      - The King's Bad Investment
    built: $founder promised a bankrupt king gold from lead within three years, and was given a secret college, a hundred scholars and a guard on the gate.
    fall: The gold was perfect, and lasted exactly a year. When the army's wages turned grey, the king had a hill put on top of the college.
    rumour: Old coins hereabouts are lead. The king buried the college that made them.
    traces:
      - text: grey coins
        seen: Grey coins are nailed up in a dated row.
        hides: Each gleams gold for a minute when breathed on. There are thirty.
      - text: royal demand
        seen: A royal demand is fixed up with a dagger.
        hides: Three earlier ones lie beneath, each longer and friendlier. The dagger is sound.
      - text: countdown
        seen: A countdown of 365 strokes is scratched overhead.
        hides: The last strokes are in blood. Whoever adds one hears shovels overhead all day.
      - text: abandoned burrow
        seen: An abandoned burrow goes $<three feet> into the wall.
        hides: It was dug with spatulas. There is room to hide one person.
    inscription: Sample one went grey at breakfast. His Majesty paid the regiments from sample two, so we have until Friday. The only things here that are what they seem have been put in $landmark. I hear a great many carts overhead, and shovels. Perhaps it is a garden.
  - text: specimens in charge
    title:
      - The Cabinet of $founder
      - The College of Living Things
      - $founder's Complete Collection
      - The Labelled Halls
    built: $founder dug the college to house one of every living thing, and a faculty to improve them, well out of earshot of the neighbours.
    fall: A tonic for cleverness leaked into the feed. The specimens played stupid for two years, copied the keys, and began a study of their keepers.
    rumour: The last scholar to come out wore an ear tag, and would work for cheese.
    traces:
      - text: tiny notice
        seen: A tiny notice is pinned up beside a tinier ladder.
        hides: It says "Do not tease the professors". Specimens spare anyone who acts tame.
      - text: water bottle
        seen: A man-sized water bottle is wired to the wall.
        hides: Still fresh. A drink makes any animal understand speech for a day.
      - text: reward lever
        seen: A reward lever has been worn smooth by human hands.
        hides: Every seventh pull drops a day's biscuit. Whoever gets one $<saves/resist> or keeps pulling for $<a turn>.
      - text: soap keys
        seen: Soap keys are tucked along a crack, tooth-marked.
        hides: One blank remains, ready to take the impression of any key.
    inscription: Day 40. The large one called Dean still cannot find the cheese, and blames its colleagues. They show some signs of language but none of listening. We have taken away their shiny things, which only made them fight, and put them in $landmark.
bosses:
  - text: swollen brain
    called: Provost $(name tagged she)
    look: a bath-sized brain in a tank on four brass legs
    plan: $boss has run out of room to think, and is siphoning the wits of sleeping townsfolk down a copper wire to add new lobes.
    doom: In six nights the siphon opens fully, and nobody within $<ten miles> will know what a spoon is for.
    doing:
      - winning nine games of chess and sulking over a tenth
      - trying out a stolen childhood, and sneering at it
    token: a child's riddle book
    weakness: Read out one of its three riddles; $boss, too clever to guess it, loses a round.
    lesson: I changed its water for six years. It solved the tides over breakfast. Then my niece asked what has legs but cannot walk, and it stood boiling until it had forty wrong answers. It ordered her book burnt. I put it in $landmark instead.
    rumour: Something down there knows your mother's recipes, and she no longer does.
    hook: Our miller has forgotten how to count. The midwife has lost her knots, and on Monday I stood before my class and could not finish the alphabet. Each of us woke with a cold spot behind one ear. We have found copper wire under the pillows, and it runs towards $place. We offer $reward. I have had that figure checked by three people.
    patron: the village schoolteacher
    errand: $patron offers $reward to follow the copper wires and recover the town's stolen wits.
    lair: Cogitorium
    fittings: jars
    sense:
      - Other people's thoughts itch behind the eyes.
      - Warm brine mists the air.
      - Every word arrives on the tongue already contradicted.
    features:
      - text: wire loom
        seen: A wire loom gathers hundreds of name-tagged copper threads.
        hides: Cutting a handful takes a round, frees a street and deals $boss $<$damage/psychic>.
        cache: behind the loom
        prop: loom
      - text: feed tank
        seen: A feed tank bubbles with sweet pink broth.
        hides: Add strong drink and $boss attacks at $<-2> for $<a turn>, and grows confiding.
        cache: beneath the tank
        prop: vat
      - text: jarred wits
        seen: Jarred wits glimmer on shelves, awaiting installation.
        hides: Smash one and everyone nearby knows thatching, or cheesemaking, for a day.
        cache: behind the jars
        prop: jars
    armour: chain
    attack: stamping legs
    morale: 9
    role: caster
    size: large
    moves: walk
    nature: aberration
    harm: bludgeoning
    trick: Foresees any tactic that the players discuss aloud; actions chosen by a die roll always surprise it.
    phase: $boss bursts its tank and floats free on stolen daydreams, unarmoured. It makes one more attack a round, with copper wires; whoever they hit forgets how to speak for a round.
    help: A stranger's memory crowds into one foe, who must $<save/resist> or spend the next round kneading bread that is not there.
  - text: clockwork registrar
    called: Registrar $(name tagged he)
    look: a $<nine-foot> automaton in a gown, with filing drawers for ribs
    plan: $boss finds the townsfolk irregular, and is replacing them one by one with punctual clockwork copies. The originals are filed.
    doom: In five days the mayor's copy is finished, and will order everyone down to be measured.
    doing:
      - adjusting a copied baker's smile with a screwdriver
      - sliding a gagged shepherd into a long drawer
    token: the college seal
    weakness: Any written order stamped with it binds $boss for one round; each order works only once.
    lesson: It had me half into a drawer when my laundry list fell out, which I had stamped for a joke. It read the thing, bowed, and went to starch six collars. It cannot refuse the seal, though never twice alike. I dropped that in $landmark, running.
    rumour: Put your ear to the baker's back. He ticks.
    hook: My husband went gathering sticks near $place and came home improved. He rises at six exactly. He wipes his feet. He has not blinked since market day, and there is oil on the pillow. Four other households report the same, and two are content, but I am not. I offer $reward for the return of the original, with all his faults.
    patron: a woodcutter's wife
    errand: $patron offers $reward to recover her real husband; the one who came home ticks.
    lair: Registry
    fittings: niches
    sense:
      - A thousand ticks fall exactly together.
      - It smells of paste, oil and fresh wigs.
      - Ruled lines divide the floor into numbered squares.
    features:
      - text: long drawers
        seen: Long drawers line one wall, some of them knocking.
        hides: Each holds a cramped, furious villager, who will fight with whatever is handed over.
        cache: in a drawer marked Sundries
        prop: niches
      - text: unfinished copies
        seen: Unfinished copies of townsfolk stand in a queue.
        hides: Wound up, each imitates the nearest person exactly, drawing half the attacks.
        cache: inside a hollow copy
        prop: statues
      - text: master spring
        seen: A master spring strains against its ratchet.
        hides: Knock out the pawl and it lashes everyone standing for $<2d6 damage/slashing>.
        cache: under the spring's housing
        prop: winch
    armour: plate
    attack: date stamp
    morale: 12
    role: guard
    size: large
    moves: walk
    nature: construct
    harm: bludgeoning
    trick: On a hit, the victim $<saves/force> or is filed in its chest until someone pulls the drawer.
    phase: $boss declares a backlog, sheds its plates and runs at double speed. Unarmoured, it makes one more attack a round, but must stop every third round to rewind.
    help: The floor shuffles itself into alphabetical order. Two foes of its choice change places, unless either $<saves/dodge>.
  - text: vaporous alchemist
    called: Doctor $(name tagged he)
    look: a gown and gloves filled out with yellow, talkative smoke
    plan: $boss boiled away by accident, calls it an improvement, and is brewing enough vapour to free the whole valley from its bodies.
    doom: At the next still dawn, four days off, the fog rolls out and the valley's people evaporate.
    doing:
      - leaking from one cuff while adjusting a valve
      - bending over a strapped shepherd, whose legs are already smoke
    token: a frost-coated condensing flask
    weakness: Uncorked within $<ten feet>, it turns $boss liquid for three rounds, slowed and taking double damage.
    lesson: Swords go through the Doctor like gossip through a common room. But I noticed he never came near when I carried the cold flask, and once, when I pulled its cork, his hand ran down the wall and he wept. He had me take it to $landmark.
    rumour: The yellow fog on the moor moves against the wind, and lectures.
    hook: A yellow mist rises from $place on still mornings, and whatever it touches gets lighter. I have eleven ewes tethered like kites and a twelfth that is now only a smell. Yesterday it reached the washing, and my youngest can see through her own hand. The graziers have put up $reward for whoever stops it at the source. Go on a windy day.
    patron: a hill farmer
    errand: $patron offers $reward to stop the yellow mist that is evaporating the flocks.
    lair: Sublimation chamber
    fittings: pipes
    sense:
      - Fingertips blur slightly at the edges.
      - Yellow haze smells of pears and hot tin.
      - Everything feels a few pounds lighter.
    features:
      - text: great boiler
        seen: A great boiler shudders over a roaring flame.
        hides: Dousing it delays the fog a week; $boss drops everything to relight it.
        cache: behind the fuel bin
        prop: boiler
        tags: lit
      - text: extractor fan
        seen: An extractor fan has its lever tied off.
        hides: Started, it drags $boss $<ten feet> towards the blades each round, until jammed.
        cache: in the fan housing
        prop: wheel
      - text: silk bladders
        seen: Silk bladders of yellow fog strain at their ropes.
        hides: Anyone breathing from one $<saves/endure hard> or is mist for $<a turn>, leaving all gear behind.
        cache: among the ballast bags
        prop: sacks
    armour: none
    attack: choking embrace
    morale: 9
    role: caster
    size: medium
    moves: fly
    nature: elemental
    harm: poison
    trick: Weapons do half damage to the smoke; he seeps through any crack, but must leave his gloves.
    phase: $boss abandons his gown and fills the room. He chokes everyone standing upright each round, but cannot reach those who crawl, and any swung weapon hits him.
    help: Yellow haze thickens round one foe, who must $<save/endure> or float $<ten feet> up for a round, out of reach of everything.
  - text: composite beast
    called: $(name tagged she) the Composite
    look: a lion-goat-heron of many seams, wearing half-moon spectacles
    plan: $boss, assembled from eleven animals and a lecturer, is stealing the best parts of the district to build a family.
    doom: In a week the litter wakes, six of them, hungry, and still short of hands.
    doing:
      - sewing, with a needle held in her third-best mouth
      - comparing a child's glove against a paper pattern
    token: a silver stitch unpicker
    weakness: Each hit with it frees one animal; $boss takes 1d6 extra damage and loses her next attack.
    lesson: I was the one who sewed her, and I was rushed. It is all one thread, in chain stitch. Axes only give her something to mend, but catch one loop with my little silver hook and off walks the goat. I left it in $landmark. Be gentle.
    rumour: Whatever is robbing the farms does beautiful needlework, and leaves the patients alive.
    hook: Something visits our stables by night. My best mare has a donkey's legs, the bull's horns are gone, and the parson's cat woke with the back half of a duck. All are in good health and the stitching is better than mine. The tracks, no two alike, lead to $place. Last night it measured my daughter's hands. I will pay $reward.
    patron: the district horse doctor
    errand: $patron offers $reward to stop whatever is swapping parts of the livestock by night.
    lair: Assembly theatre
    fittings: workbench
    sense:
      - It smells like a whole farm, and ether.
      - Snipped threads cling to every boot.
      - Mismatched snores rise and fall.
    features:
      - text: six cradles
        seen: Six cradles hold large, lumpy, blanketed shapes.
        hides: $boss will not risk a blow near them, and would bargain for their safety.
        cache: under the end cradle
        prop: cradle
      - text: spare parts
        seen: Spare parts fidget on a rack, tagged by farm.
        hides: Untied, the legs stampede for home, and all must $<save/dodge> or trip.
        cache: behind the rack
        prop: rack
      - text: ether drum
        seen: An ether drum drips beside a heap of sponges.
        hides: A thrown sponge puts one of her heads to sleep for $<a turn>. Flame ignites the lot.
        cache: beneath the sponges
        prop: barrels
    armour: leather
    attack: horns and beak
    morale: 8
    role: brute
    size: large
    moves: walk
    nature: monstrosity
    harm: piercing
    trick: Spends a round sewing to regain $<1d6 hit points/healing>, using any fallen creature for patches.
    phase: $boss rips her own seams and fights as lion, goat and heron on one long thread. Each attacks separately; they share her wounds and stay within $<twenty feet>.
    help: Snipped threads rear up and sew one foe's sleeve to their side. They must $<save/dodge> or lose that arm's use for a round.
  - text: golden bursar
    called: Bursar $(name tagged he)
    look: a stooped figure, seemingly solid gold, with filed-down fingers
    plan: $boss drank a transmuting tincture, and means to balance the college's books by piping it into the town well and minting the inhabitants.
    doom: In eight days the pipe reaches the spring, and by breakfast the town is bullion.
    doing:
      - filing a little off one elbow to pay a bill
      - weighing a golden duck and entering it under Income
    token: a black touchstone
    weakness: Rubbed on $boss, it proves the gold is brass; his armour becomes none for good, and he $<checks morale>.
    lesson: As auditor I was bound to test all assets, so I brushed his sleeve with my black stone. The streak was green. Brass! He went soft as butter and begged me to say nothing. The stone is in $landmark. My feet have gone yellow and I cannot lift them.
    rumour: The golden frogs from the brook turn green in a week. Spend them quickly.
    hook: At first we were pleased when the frogs in the brook turned to gold. Then it was the ducks. Now my apprentice, who paddled, has two feet that ring on the cobbles, and it is past his ankles. The stain spreads from $place, a furlong nearer our well each day, and someone has chalked prices on our backs. I offer $reward, in old coin.
    patron: the town pawnbroker
    errand: $patron offers $reward to stop the taint that turns whatever touches the brook to yellow metal.
    lair: Private mint
    fittings: workbench
    sense:
      - Yellow glints crawl over every surface.
      - The tongue tastes of coins.
      - Each breath is counted by a small click.
    features:
      - text: tincture pump
        seen: A tincture pump throbs, feeding a new pipe.
        hides: Slash the hose and it sprays; anyone hit $<saves/endure> or has one limb stiffened for $<a turn>.
        cache: under the pump's bedplate
        prop: pump
      - text: coin press
        seen: A coin press gapes, wide enough for a person.
        hides: Its lever drops the die for $<3d6 damage/bludgeoning>. $boss would follow a coin in.
        cache: beneath the press
        prop: press
      - text: yellow livestock
        seen: Yellow livestock stands in rows, priced by weight.
        hides: Only brass, and only a shell. A smart rap hatches a live, angry goose.
        cache: inside a hollow cow
        prop: statues
    armour: plate
    attack: gilding touch
    morale: 8
    role: guard
    size: medium
    moves: walk
    nature: humanoid
    harm: necrotic
    trick: Each hit stiffens a limb for $<a turn>; he must $<save/resist hard> or stop to collect any dropped coin.
    phase: $boss liquidates his assets, and runs molten. Whoever strikes him from within reach takes $<$damage/fire>; a bucket of water sets him rigid for a round, and ends this.
    help: One foe's coins grow tenfold heavier. They must drop their purse, or else $<save/force> to move at all this round.
factions:
  - text: the Unexamined
    member: overdue student
    leader: Candidate $name
    leader-attack: scalding coffee pot
    leader-trick: Once a fight, explains the thesis; all foes in earshot $<save/resist> or doze for two rounds, or until hurt.
    manner: grey-bearded, jittery, always one chapter from finishing
    who: students who may not leave until somebody passes their theses
    prize: the examiner's signet
    want: $prize, so that they can pass one another and go home
    offer: coffee, crib notes on every monster, and a place to sleep, unused
    mark: crossed-out opening sentences
    rumour: There are still students down there. Never ask how the writing is going.
    note: Friends, a setback, but a fruitful one. My sources place $prize in $landmark (see note 12). Fetch it before it occurs to $rival. Nobody is to start any further reading. This order is a draft; please do not circulate.
    doing:
      - rewriting $their first sentence, and wanting an opinion
      - boiling coffee grounds for the ninetieth time
      - rehearsing answers, and mistaking the party for examiners
      - polishing a wall, to put off writing
      - copying $leader's footnotes, with resentment
      - hiding from $boss, to whom a chapter is owed
  - text: the Decanted
    member: homunculus
    leader: Firstborn $name
    leader-attack: hatpin rapier
    leader-trick: Runs up a sleeve and cuts a strap; one foe $<saves/dodge> or loses shield or pack until they spend a round retying it.
    manner: eleven inches tall, grave, insists on eye level
    who: flask-grown servants founding a republic under the furniture
    prize: the quickening recipe
    want: $prize, because they live three years and nobody is making more
    offer: scouts who fit through pipes, and any lock opened from the inside
    mark: knee-high flags on hatpins
    rumour: The little people down there have a constitution. Kneel to talk, and never call them sweet.
    note: Citizens! Four more of us went cloudy this week. Our scouts have seen $prize in $landmark, on a very high ledge. Bring thread and hooks. If you meet $rival, go for the laces. Nobody is to be picked up.
    doing:
      - hauling a stolen sausage on rollers
      - drilling with scalpel pikes, out of step
      - surveying the floor for a capital city
      - stretching a tripwire for $rival
      - carving a life-size monument to $leader from soap
      - holding a funeral over a cracked flask
  - text: the Creditors
    member: bailiff
    leader: Receiver $name
    leader-attack: auctioneer's gavel
    leader-trick: Calls "Going" at one foe for two rounds; on the third they $<save/resist> or are put out of the room. Any bid shouted starts the count again.
    manner: mild, damp, prices everything aloud, including guests
    who: debt collectors pursuing two centuries of unpaid glassware bills
    prize: the college's title deed
    want: $prize, so that they can foreclose and auction everything
    offer: cash for salvage, and tags that mark the wearer as protected property
    mark: numbered lot tickets
    rumour: Bailiffs went down in spring. They pay cash, and have put tickets on the monsters.
    note: Without $prize we are merely burglars with a list. It is reportedly in $landmark. Secure it, and serve notice on $rival as squatters. Stop opening jars to value the contents. We have lost Lot 60 and the man holding it.
    doing:
      - sticking a lot ticket on something that keeps moving
      - working up the nerve to serve a writ on $boss
      - dragging away a seized harpsichord
      - counting broken glass, piece by piece, for $leader
      - padding $their expenses, and in need of a witness
      - valuing the party's boots from a distance
  - text: the Self-Winding Society
    member: runaway automaton
    leader: Speaker $name
    leader-attack: jet of boiling tea
    leader-trick: Once a fight, blows the works whistle; all foes $<save/resist> or down tools for a round.
    manner: a former tea dispenser, eloquent, steams when moved
    who: servant machines on strike, learning to want things
    prize: the master winding key
    want: $prize, since their springs are failing and only it fits them all
    offer: tireless porters, mended armour, and the phrases that other machines obey
    mark: discarded aprons, neatly folded
    rumour: Some of the machines have downed tools. Say please and they may help.
    note: Colleagues, walk slowly and do not gesture. We have nine days of spring between us. It is known that $prize lies in $landmark. Ask $rival for nothing and fetch them nothing. If you catch yourself dusting, tell a friend.
    doing:
      - picketing, with a beautifully lettered blank placard
      - attempting a hobby, and asking if this is fun
      - standing still to save winding, eyes following
      - secretly dusting, and terrified that $leader will hear
      - practising the word No
      - scratching out an inventory number stamped by $boss
  - text: the Other Place
    member: visiting fellow
    leader: Dean $name
    leader-attack: silver swordstick
    leader-trick: Once a round, passes a blow on to a junior colleague within reach. With none left, offers terms.
    manner: silky, well fed, never finishes a compliment
    who: scholars from a rival university, here to steal discoveries
    prize: the founder's last notebook
    want: $prize, to publish it under their own names by autumn
    offer: potions identified, a good dinner, and a mention in the acknowledgements
    mark: condescending pale blue annotations
    rumour: Those gowned visitors bought every notebook in town. They pay well and credit nobody.
    note: Colleagues, I am about to have had a great idea. It is in $prize, which is in $landmark. Retrieve it unread. Be charming to $rival, and let them go first through anything that hums. The claret is for senior members.
    doing:
      - scraping a name off an invention
      - sketching everything while calling it derivative
      - looking for somebody junior to taste a sample
      - picnicking off a folding table, with a spare seat
      - composing an anonymous attack on $leader
      - forging an insulting letter from $rival to $boss
