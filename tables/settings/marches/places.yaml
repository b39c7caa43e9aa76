# The landmarks and lairs of a region.
campaign-landmarks:
  - text: Halfway House
    tags: anywhere
    icon: hut
    seen: A stone shelter with a peat stack, kept up by whoever used it last.
    does: A safe night for six. Its book shows who has passed this month, and which way.
  - text: Three Kettles
    tags: anywhere
    icon: hut
    seen: An inn of one room, run by three brothers who do not speak to each other.
    does: Beds are $<1 gp>. Each brother knows one rumour, and trades it for a message carried to another. Reconcile them, and the party lodges free for good.
  - text: Tansy's Kennels
    tags: anywhere
    icon: hut
    seen: A turf house ringed with dog runs. The barking carries a mile.
    does: Tansy hires out a hound for $<5 gp> a week. It follows any scent under three days old, but will not go underground. Lose it, and she tracks the party.
  - text: Pest House
    tags: anywhere
    icon: hut
    seen: A whitewashed cottage with a yellow flag, and a bowl of vinegar for callers' coins.
    does: The last patient left years ago. The nurse flies the flag to keep off robbers, and hides anyone for a week in return for fresh food and talk.
  - text: Old Beacon
    tags: anywhere
    icon: tower
    seen: A fire basket on a tall stone stump, tended by one pensioned soldier.
    does: Lit, it brings twelve armed neighbours from $village by next dawn. They stay a day. After one false alarm they never come again.
  - text: Pigeon Tower
    tags: anywhere
    icon: tower
    seen: A round tower full of nest holes, where a girl sells homing birds.
    does: A caged bird costs $<3 gp>, and takes a note to $village within the hour. For double, she shows what other customers have sent.
  - text: Stargazer's Stair
    tags: anywhere
    icon: tower
    seen: A wooden tower with a brass tube on top. Its owner sleeps all day.
    does: Whoever takes down her figures for a night may use the spyglass. It shows every campfire within nine miles, and how many sit at each.
  - text: Widow's Keep
    tags: anywhere
    icon: tower
    seen: A small, sound castle, with washing on the battlements and a garrison of two.
    does: Dame Orrel stores goods or holds a prisoner for $<10 gp> a month. She waives it if the party poses as her garrison when her greedy nephew calls, tomorrow.
  - text: Surveyor's Perch
    tags: anywhere
    icon: tower
    seen: A lashed scaffold, hung with flags, where the crown's surveyor is mapping the border.
    does: He pays $<20 gp> for each true plan of a dungeon. Bring him two, and he marks every lair within six miles on the party's map.
  - text: Handfast Stone
    tags: anywhere
    icon: stones
    seen: A standing stone with a hole through it, where people clasp hands on a bargain.
    does: Whoever breaks an oath sworn here has a black hand until they make amends. Everyone in the region knows this, and even enemies will come here to parley.
  - text: Silent Market
    tags: anywhere
    icon: stones
    seen: Flat stones where goods are left at dusk. Nobody has met the buyers.
    does: Bread, salt or cloth left overnight becomes a salve (heals $<1d6/healing>), once a week. If anyone watches, the buyers stay away for a month.
  - text: Seven Sleepers
    tags: anywhere
    icon: stones
    seen: Seven fallen stones, each hollowed like a bed, and dry in any weather.
    does: An hour's sleep on one is as good as a night's, once a week. The sleeper answers any question truthfully until waking.
  - text: Gossip Stones
    tags: anywhere
    icon: stones
    seen: Two boulders lean together like neighbours at a gate. In a wind, they mutter.
    does: Tell them a true secret, and they tell one about anyone in $village. They pass the party's secret to the next caller, in 1d6 days.
  - text: Rag Thorn
    tags: anywhere
    icon: tree
    seen: A lone hawthorn, tied all over with strips torn from the clothes of the sick.
    does: Tying on a rag lifts one sickness or poison overnight. The patient must untie an old rag, and bear a stranger's limp or cough for a week.
  - text: Notice Oak
    tags: anywhere
    icon: tree
    seen: A dead oak, scaly with nailed notices. The carrier stops here every noon.
    does: The carrier fetches ordinary goods from $town in three days, for a tenth extra. A notice offering fair pay brings 1d4 porters to $village within two days.
  - text: Bee Lime
    tags: anywhere
    icon: tree
    seen: A huge lime tree, hung with straw hives. The keeper lives among its roots.
    does: The bees must be told of every death. Bring the name of someone who died unmourned, and the keeper gives a pot of wound honey (heals $<1d6/healing>).
  - text: Hangman's Pear
    tags: anywhere
    icon: tree
    seen: A pear tree beside a disused gallows. The retired hangman sells perry and rope.
    does: He knows every outlaw's mother. For $<15 gp> he knots a cord that gets its wearer past any outlaws in the region, for a month.
  - text: Legion Baths
    tags: anywhere
    icon: ruin
    seen: A roofless bath house, where hot water still runs from a stone lion's mouth.
    does: A soak heals $<1d4 hit points/healing>, once a week. Custom forbids weapons, so the party's enemies bathe here too, and can be talked to.
  - text: Dry Bridge
    tags: anywhere
    icon: ruin
    seen: Five fine arches over no river at all. Tinkers camp beneath them.
    does: The tinkers mend any gear overnight. Given a drawing, two days and $<20 gp>, they fake any small object well enough to pass by lamplight.
  - text: Mummers' Barn
    tags: anywhere
    icon: ruin
    seen: A half-fallen tithe barn, where travelling players have been stuck since their horse died.
    does: They lend disguises for a supper. For a horse or mule, all five will act any parts that the party writes, anywhere above ground, for one day.
  - text: King's Head
    tags: anywhere
    icon: ruin
    seen: The head of a fallen statue, as big as a cottage. Smoke comes from one ear.
    does: A dealer lives inside, and buys dungeon finds at four fifths of their worth. She tells anyone who asks who sold them, unless paid $<10 gp>.
  - text: Paper Mill
    tags: anywhere
    icon: mill
    seen: A clattering mill that pulps rags and old books. Wet sheets hang in the loft.
    does: The pulper reads everything first, and can make out any dead script overnight. His fee is a book that he has not read.
  - text: Grinder's Wheel
    tags: anywhere
    icon: mill
    seen: A small windmill that drives a row of grindstones. Sparks show at night.
    does: For $<5 gp> a blade is honed to $<+1 to hit> until the end of its next fight. The grinder remembers every weapon, and who brought it.
  - text: Donkey Mill
    tags: anywhere
    icon: mill
    seen: A round mill, worked by six donkeys and an old couple who have named them all.
    does: They lend a donkey to anyone who takes its place at the beam for half a day. It carries two packs, and brays a round before any ambush.
  - text: Bone Mill
    tags: anywhere
    icon: mill
    seen: A white, dusty mill that grinds bones for the fields, and buys by the sack.
    does: The miller pays $<10 gp> for a monster's bones. Shown a tooth, a dropping or a drawn track, she names the creature and tells how it fights.
  - text: Walled Sister
    tags: anywhere
    icon: church
    seen: A tiny chapel with a holy woman bricked into its side. She takes callers at a slot.
    does: She has heard thirty years of confessions, and repeats none. For a day's firewood she answers one question a week about whom to trust, with yes or no.
  - text: Wayfarers' Hospice
    tags: anywhere
    icon: church
    seen: A long, low priory, whose bell is rung in fog and after dark.
    does: Three nights are free, and the brothers' nursing doubles natural healing during the stay. Each guest must then carry one patient home to $village.
  - text: Sanctuary Knocker
    tags: anywhere
    icon: church
    seen: A squat church with a bronze door ring. Whoever grasps it is safe from pursuit.
    does: No pursuer, living or dead, can enter for three days. A burglar has stayed on as sweeper, and will open one lock anywhere if smuggled past her creditors.
  - text: Unfinished Minster
    tags: anywhere
    icon: church
    seen: One wall of a great church, and one old mason still building it.
    does: After a day's hauling, he will study any dungeon map that the party has drawn, and point to where one secret door must be.
  - text: Lamp Chapel
    tags: anywhere
    icon: church
    seen: A chapel where people light a lamp before going anywhere dangerous.
    does: A lamp costs $<2 gp>, and burns until its owner returns or dies. It gutters if they are trapped, and the sexton sends four diggers, who take two days.
  - text: Eagle Watch
    tags: hills
    icon: tower
    seen: A border tower on a bare summit, with an outside stair and no rail.
    does: An hour on top in clear weather shows every trail and lair within six miles. The watchman has hurt his knee, and pays $<10 gp> to be carried down.
  - text: Carriers' Cairn
    tags: hills
    icon: stones
    seen: A cairn at the head of a pass. Every traveller brings up a stone.
    does: Whoever carries up a stone as heavy as a child cannot get lost in $hills for a month. A hollow on the lee side sleeps four.
  - text: Cheese Loft
    tags: hills
    icon: hut
    seen: A herder's hut built against a cave, with goats on the roof.
    does: The herder's daughter knows the goat paths, and halves one journey through $hills. She wants to be taught the sword in return, and her father must not hear.
  - text: Stamp Mill
    tags: hills
    icon: mill
    seen: An ore mill in a gully. Its hammers can be heard across three valleys.
    does: The assayer values any metal or gem honestly, and lends picks and props. For a tenth of what is found, two miners will clear any one blocked passage.
  - text: Verderer's Yew
    tags: forest
    icon: tree
    seen: A hollow yew with a door in it, where the forest court sits.
    does: The verderer sells a week's hunting for $<5 gp>. She has a poacher in the stocks, who will guide anyone through $forest for a month if his fine ($<20 gp>) is paid.
  - text: Colliers' Camp
    tags: forest
    icon: hut
    seen: Turf huts round three smoking mounds, which must be watched day and night.
    does: Take a night's watch, and the charcoal burners give a smoke pot. Lit, it fills a room for $<a turn>, and drives out any beast.
  - text: Stag Chapel
    tags: forest
    icon: church
    seen: A timber chapel roofed with shed antlers. Deer graze up to the door.
    does: Leave a weapon on the altar, and no natural beast attacks its owner in $forest. This ends when the owner takes it back, or kills one.
  - text: Queen's Lodge
    tags: forest
    icon: ruin
    seen: A royal hunting lodge with a beech through its roof. A steward still lays the table.
    does: He gives dry beds and old wine to anyone who plays the royal guest. A party that keeps it up through dinner is lent a boar spear and a tent.
  - text: Eel Willow
    tags: marsh
    icon: tree
    seen: A great willow with a house in its fork, and punts tied to its roots.
    does: The eel catcher hires out a punt for $<2 gp> a day, which halves travel in $marsh. Borrowers must empty her traps as they go, or she refuses them next time.
  - text: Drain Mill
    tags: marsh
    icon: mill
    seen: A tarred windmill that pumps day and night to keep one field dry.
    does: Help to patch a sail, and the keeper lends his hand pump. It takes two to carry, and empties a flooded room in half a day.
  - text: Stilt Church
    tags: marsh
    icon: church
    seen: A church on oak legs. The congregation comes by boat, and so do the coffins.
    does: A dry night, above the biting flies. The priest gives two flasks of holy water for each body brought out of $marsh for burial.
  - text: Hag's Steps
    tags: marsh
    icon: stones
    seen: Tall stepping stones lead to a boulder, where a leech gatherer sits with her feet in the water.
    does: Her leeches draw out any poison in $<a turn>. A jar holds one cure, and lives a fortnight. It costs $<10 gp>, or an hour's wading as bait.
  - text: Last Well
    tags: waste
    icon: ruin
    seen: The well house of a vanished town, with a very long chain.
    does: The water is sweet. The keeper charges a story that she has not heard, and tells the last caller's, which gives away that caller's errand.
  - text: Glass Ring
    tags: waste
    icon: stones
    seen: A circle of stones, melted smooth on one side by some old fire.
    does: At sunrise the glass shows, for a minute, any place that the watcher has slept in, as it is now. Anyone there sees the watcher too.
  - text: Green Tree
    tags: waste
    icon: tree
    seen: One apple tree in full leaf, with nothing else alive in sight.
    does: Pour a day's water on its roots, and it drops one apple (heals $<1d6/healing>), which keeps a week. It gives one a day, and none to anyone who tries to pick.
  - text: Hermit's Pillar
    tags: waste
    icon: tower
    seen: A column as tall as a steeple, with a hermit on top and a basket on a rope.
    does: He sees all who cross $waste, and reports a week's traffic for a basket of food. He would like to come down, if someone could make it look like a miracle.
  - text: Post Mill
    tags: plain
    icon: mill
    seen: A tall windmill, where half the district waits for its flour and talks.
    does: An hour in the queue gives two rumours. For $<5 gp> the miller will set the sails as a signal, seen six miles off, when a named person passes.
  - text: Hiring Elm
    tags: plain
    icon: tree
    seen: A broad elm, where labourers wait for work with the tools of their trades.
    does: There are 1d6 for hire at $<1 gp> a day, and one has been a soldier. If a hireling dies, none will come until the family is paid $<30 gp>.
  - text: Farrier's Yard
    tags: plain
    icon: hut
    seen: A cottage and paddock, full of other people's convalescent horses.
    does: Six horses need exercise, and are lent free for three days. They halve travel by road. One belongs to a magistrate, who will want to know why a stranger is riding it.
  - text: Ploughed Palace
    tags: plain
    icon: ruin
    seen: Broken columns in a barley field. The plough brings up bits of coloured floor.
    does: The farmer lets diggers sleep in the warm vault, and takes half of what they find. Each day's digging has 1 chance in 6 of old silver ($<60 gp>).
  - text: Nuns' Isle
    tags: lake
    icon: church
    seen: An island priory of five nuns, who row out to anyone in trouble.
    does: Guests are safe here, and are rowed to any shore. The prioress lends a cork jacket, which floats even an armoured wearer, to whoever mends the roof.
  - text: Ferry Light
    tags: lake
    icon: tower
    seen: A lamp tower on a rocky islet, kept by a family with nine children.
    does: The children count every boat on $lake, and sell the list for sweets. For $<25 gp> their mother will leave the lamp dark for one night.
  - text: Otter Castle
    tags: lake
    icon: ruin
    seen: A broken fort that covers its whole island. Tame otters fish from the water gate.
    does: Their keeper sends them down after anything sunk in $lake that a child could lift. It takes a day, and costs a tenth of the thing's worth.
  - text: Boatwright's Holm
    tags: lake
    icon: hut
    seen: A low island with a slipway, a tar kettle and a house made from a hull.
    does: The boatwright sells a hide boat for $<15 gp>. It carries three, folds to a pack, and fits down a dungeon stair. It is free to whoever tests her new diving barrel.
campaign-lairs:
  - text: Wolf Pits
    tags: anywhere
    seen: Old lime pits, with paths worn between them and wool on every thorn.
    does: 2d4 wolves den here, and are out from dusk to dawn. Under the bones lies a tax gatherer's satchel ($<120 gp>).
    foe: Wolf
  - text: False Toll
    tags: anywhere
    seen: A striped pole across the way, and a board of charges with the spelling corrected.
    does: Six outlaws in stolen livery take $<2 gp> a head. Asked for their warrant, they $<check morale>. The real toll keeper is tied up in the hut, with the takings ($<90 gp>).
    foe: Outlaw
  - text: Cold Welcome
    tags: anywhere
    seen: An inn with a fresh sign, no hens, and far too many boots in the porch.
    does: "Five outlaws drug the ale: $<save/endure> or sleep until noon, and wake robbed. The potboy mouths a warning. Past guests' purses ($<110 gp>) are up the chimney."
    foe: Outlaw
  - text: Spoon Warren
    tags: anywhere
    seen: A bank full of burrows, hung with stolen spoons that jingle in the wind.
    does: 2d6 goblins sleep here by day, and the spoons wake them unless muffled. They will swap their best prize, a christening cup ($<80 gp>), for anything that makes a new noise.
    foe: Goblin
  - text: Tipped Wagon
    tags: anywhere
    seen: A showman's wagon on its side, with a stovepipe through the door.
    does: Seven goblins keep the showman caged, and make him perform. They release him for a better act, and all watch it. He pays with his hidden takings ($<70 gp>).
    foe: Goblin
  - text: Ogre's Larder
    tags: anywhere
    seen: A barn with its door raised by a yard, and a cauldron that was once a horse trough.
    does: An ogre is fattening two pedlars. He counts them nightly by feel, and stuffed coats would fool him. Their packs ($<130 gp>) are his pillow, and they will share.
    foe: Ogre
  - text: Bear's Chapel
    tags: anywhere
    seen: A fallen shrine, black with bees. The doorposts are clawed higher than a man can reach.
    does: One bear sleeps behind the altar, and follows anyone who runs off with a honeycomb, for $<three turns>. Two silver candlesticks ($<100 gp>) are sealed inside the comb.
    foe: Bear
  - text: Grey Cottage
    tags: anywhere
    seen: A weaver's cottage that seems to be wrapped in fog, even at noon.
    does: Three giant spiders rush to whatever shakes the web, even a thrown stick. Fire kills them, but spoils the four bolts of silk inside ($<35 gp> each).
    foe: Giant spider
  - text: Last Picket
    tags: anywhere
    seen: Rotten tents in straight rows, and a sentry who has not moved for years.
    does: Eight dead soldiers guard a pay chest ($<150 gp>), and challenge all within $<sixty feet>. Their orders to stand down are in the saddlebag of a skeleton just outside the lines.
    foe: Dead soldier
  - text: Gibbet Row
    tags: anywhere
    seen: Five iron cages on poles. The heads inside follow passers-by.
    does: Five dead soldiers, hanged for desertion, drop on anyone who walks beneath. Hear them out from a distance and bury them, and they tell where their captain hid his plate ($<100 gp>).
    foe: Dead soldier
  - text: Stitcher's Croft
    tags: anywhere
    seen: A dead farmer's plot, perfectly weeded, with four scarecrows and no birds.
    does: The four scarecrows attack whoever steps on the soil, but obey anyone in the farmer's hat, which hangs in the porch. Planks would reach it. His savings ($<90 gp>) are under the hearth.
    foe: Scarecrow
  - text: Rooted Graves
    tags: anywhere
    seen: A forgotten burial ground, churned to mud, with every headstone pushed flat.
    does: Two boars charge anyone on the ground, but cannot reach the wall top. A sack of roots draws them off for an hour. They have dug up 1d6 rings ($<25 gp> each).
    foe: Boar
  - text: Bridle Pool
    tags: anywhere
    seen: A round black pool. A fine saddled horse stands beside it, dripping.
    does: The water horse attacks only those who touch it or the pool. Hook off its bridle with a pole, and it serves until the next full moon. Its riders' purses ($<140 gp>) lie underwater.
    foe: Water horse
  - text: Hot Kiln
    tags: anywhere
    seen: An abandoned pottery, whose kiln still glows. Paw prints are scorched round it.
    does: Three cinder hounds lie in the kiln, and will not come out in rain. Water down the flue holds them for $<a turn>. The last firing, twelve fine jugs ($<10 gp> each), stands by the door.
    foe: Cinder hound
  - text: Sleeping Hollow
    tags: anywhere
    seen: A dip full of white flowers, with dead birds lying among them.
    does: Bad air pools here. Each round in it, $<save/endure> or faint until dragged out. The rim is safe. In the middle lies a dead herbalist with three draughts (each heals $<1d6/healing>).
  - text: Swallow Holes
    tags: anywhere
    seen: Ground pocked with round holes. A cart's shafts stick out of one.
    does: Anyone who crosses without probing must $<save/dodge> or fall, for $<1d6 damage/bludgeoning>. Going round takes an hour. The cart holds pewter ($<90 gp>), and drops if two people board it.
  - text: Thunder Post
    tags: anywhere
    seen: An iron pillar on scorched ground. Hair stands on end near it.
    does: "Lightning strikes any iron carried within $<thirty feet>: $<save/dodge> or take $<2d6 damage/lightning>. Those without iron are safe. A knight's gold chain ($<130 gp>) is fused to its foot, and needs a stone to break it."
  - text: Dancing Green
    tags: anywhere
    seen: A ring of bright grass, with worn-out shoes all round it, and faint fiddling.
    does: Whoever steps in must $<save/resist> or dance until dawn, unless roped out. Stopped ears are proof against it. The silver fiddle ($<120 gp>) in the middle stops when lifted.
  - text: Miser's Acre
    tags: anywhere
    seen: A shuttered house in long grass, with nine signs that say Keep Out.
    does: Whoever crosses must $<save/notice> or tread in a mantrap for $<1d6 damage/piercing>. The cat's path is safe. The miser is dead in bed, on top of $<140 gp>.
  - text: Leaning Granary
    tags: anywhere
    seen: A tall storehouse, far out of true, that groans in the wind.
    does: "It falls if two people climb at once: all inside $<save/dodge> or take $<2d6 damage/bludgeoning>. An hour's propping makes it safe. The loft holds a smuggler's pepper ($<110 gp>)."
  - text: Hornet Gate
    tags: anywhere
    seen: A lone gateway, with a paper nest as big as a haycock under its arch.
    does: Within $<twenty feet>, take $<1d4 damage/poison> each round. Smoke quiets the hornets for $<a turn>, and they sleep in the hour before dawn. The nest is built round a gilt lantern ($<80 gp>).
  - text: Widdershins Maze
    tags: anywhere
    seen: A knee-high maze of turf, with a bronze hare on a post at its centre.
    does: Whoever steps over a wall must $<save/resist> or wander inside for 1d6 hours. Walking the path backwards is safe. The hare ($<70 gp>) always faces $village.
  - text: Lamb Crag
    tags: hills
    seen: A cliff streaked with white, above a slope of small bones.
    does: Two great eagles attack climbers, but both fly to a carcass left below. A fall is $<2d6 damage/bludgeoning>. The nest holds two eggs, worth $<60 gp> each to a falconer if kept warm.
    foe: Great eagle
  - text: Skittle Pass
    tags: hills
    seen: A steep, narrow way, with round boulders lined up along the top.
    does: "An ogre bowls at travellers: $<save/dodge> or take $<1d10 damage/bludgeoning>. A goat path comes out behind him in two hours. He stakes his winnings ($<120 gp>) against anyone who challenges him to a proper game."
    foe: Ogre
  - text: Knocking Adit
    tags: hills
    seen: An old mine mouth, with tiny new pit props and a heap of fresh spoil.
    does: Nine goblins work a silver vein, and bolt for an hour if anyone shouts that the roof is going. They have $<100 gp> in ore, and would give half for decent picks.
    foe: Goblin
  - text: Sliding Scar
    tags: hills
    seen: A long slope of loose slate, with a dead pack mule halfway across.
    does: Unless roped from above, $<save/dodge> or slide, for $<1d8 damage/slashing>. The ridge is safe, and two hours longer. The mule's panniers hold blue dye ($<100 gp>).
  - text: Hanging Ride
    tags: forest
    seen: An avenue of beeches, with long grey bundles revolving under the boughs.
    does: Four giant spiders drop on whoever trips their lines, which show at dawn or when dusted with flour. One bundle is a live wool buyer, who pays $<100 gp> to be taken to $village.
    foe: Giant spider
  - text: Old Tusker's Wallow
    tags: forest
    seen: A mud hole among oaks, ringed with broken spears.
    does: One boar, which never flees, lies up here at noon and sleeps soundly. It cannot smell anyone who is caked in its mud. A prince's gilded spearhead ($<120 gp>) is working loose from its shoulder.
    foe: Boar
  - text: Rook Town
    tags: forest
    seen: Huts high in the trees, with the ladders drawn up and bacon smoking.
    does: Eight outlaws shoot at anyone armed, and sell supper to anyone who is not. They hold $<130 gp>, and would give it all to whoever got their families' eviction quashed in $town.
    foe: Outlaw
  - text: Widowmaker Grove
    tags: forest
    seen: Dead elms, barkless and very tall. Fallen limbs stand upright in the ground.
    does: "Any sound above a whisper drops a bough: $<save/dodge> or take $<1d8 damage/bludgeoning>. Skirting it takes an hour. A crushed huntsman has a silver horn ($<90 gp>), and a live hound that is about to bark."
  - text: Red Ford
    tags: marsh
    seen: A warm, waist-deep crossing. The cattle bones on the bank are unbroken.
    does: 2d4 giant leeches come to any wader. Salted legs put them off for one crossing, and a boat is safe. A drover lies in midstream, with the price of his herd ($<110 gp>).
    foe: Giant leech
  - text: Sunk Barge
    tags: marsh
    seen: A wine barge, settled to its deck in the reeds. Something stirs the water in the hold.
    does: Two giant eels live inside, and leave for $<a turn> if offal is thrown astern. Six sound casks ($<25 gp> each) float up when cut free, at one a round.
    foe: Giant eel
  - text: Grey Mare's Lode
    tags: marsh
    seen: A straight, deep channel, where a riderless horse tows an empty boat up and down.
    does: The water horse gives passage, and capsizes the boat halfway. It behaves if a passenger holds iron to the tow rope. The boat's locker holds drowned travellers' goods ($<100 gp>).
    foe: Water horse
  - text: Quaking Lawn
    tags: marsh
    seen: A smooth green lawn among the reeds. A helmet's plume sticks out of it.
    does: Walkers must $<save/force> or sink, and drown in six rounds unless hauled out. Crawlers and hurdles stay up. Under the plume is a knight, whose silvered armour ($<150 gp>) takes four to raise.
  - text: Ember Kennels
    tags: waste
    seen: The cellars of a burnt manor, with smoke still rising from the steps.
    does: Four cinder hounds wait for their dead master, and come to heel for a day if called by the names over their stalls. They lie on his melted plate ($<140 gp>).
    foe: Cinder hound
  - text: Endless Field
    tags: waste
    seen: Two ragged banners face each other across ground thick with rust.
    does: At dusk, two bands of six dead soldiers fight each other and anyone between. By day they lie still unless robbed. Lower both banners at once, and they rest, leaving the gold fringes ($<120 gp>).
    foe: Dead soldier
  - text: Salt Crust
    tags: waste
    seen: A white pan, flat as a table, with a strongbox sitting far out on it.
    does: "Anyone in armour breaks through into brine: $<1d6 damage/acid> a round until pulled out. The box ($<130 gp>) weighs as much as armour, and must be dragged by rope. Going round takes two hours."
  - text: Breathing Ground
    tags: waste
    seen: Yellow cracks that roar and spout flame, with bright crystals round their lips.
    does: The vents fire every fifth round, as anyone who watches can count. Those caught must $<save/dodge> or take $<2d6 damage/fire>. Each round of chipping wins brimstone worth $<10 gp>, up to twelve times.
  - text: Unreaped Field
    tags: plain
    seen: Ripe wheat, in any season, with five scarecrows holding real scythes.
    does: The five scarecrows attack anyone who tramples the crop, and work beside anyone who reaps it. A day's reaping ends them. The grain is worth $<120 gp> in $village.
    foe: Scarecrow
  - text: Shepherd's Folly
    tags: plain
    seen: A walled sheepfold with its gate shut, and a man sitting on the hut roof.
    does: Six wolves have kept the shepherd up there for two days. They would follow one loosed ewe, or flee a line of torches. He offers his dog, or his savings ($<60 gp>).
    foe: Wolf
  - text: Steeple Eyrie
    tags: plain
    seen: The steeple of a lost village, alone in the grass, with a nest on top.
    does: Two great eagles stoop on anything that crosses the open ground, but not at night or under a cart. Their nest is built round a gilded weathercock ($<110 gp>).
    foe: Great eagle
  - text: Hungry Grass
    tags: plain
    seen: A patch of long, pale grass over famine graves. Cattle walk round it.
    does: Whoever crosses must $<save/endure> or be too weak to stand until fed. Scattering bread ahead makes it safe. A corn factor lies in the middle, starved, with $<120 gp> and no food.
