# The churches, works, inns, landmarks and empty houses of a hill village.
village-churches:
  - text: St Oswin's
    seen: A squat tower has arrow slits for windows. Cattle rings are set along the nave.
    hides: The tower was built against raiders. Its iron gate bars from inside, and it holds twenty people, with a rain butt and a week's fuel.
  - text: St Bega's
    seen: Long, low and whitewashed, it differs from a barn only by its bell. Sheep graze the graves.
    hides: An oath sworn on the saint's iron bracelet binds absolutely in village eyes. Anyone may demand one, and a refusal is taken for an answer.
  - text: St Cuthbert's
    seen: A bronze beast's head holds a ring on the door. The step below it is worn hollow.
    hides: Whoever grasps the ring has sanctuary. No villager will lay hands on that person within the churchyard wall, and each house must send food.
  - text: St Barbara's
    seen: The miners built it, and propped the roof like a working. Clay candle-holders stud the walls.
    hides: A trial shaft runs from under the font to a flat tomb in the graveyard. Both ends lift from below.
  - text: St Blaise's
    seen: It is far too grand for the village. Carved sheep and woolsacks run all round the parapet.
    hides: A wool merchant's bequest gives a thick cloak and 5 sp to any stranger who rings the bell at dawn and signs the register.
  - text: St Chad's
    seen: A spring rises under the altar, and runs down the aisle in a stone gutter.
    hides: Bathing here restores $<1d4 hit points/healing>, once for each person. Bathers leave a named rag, so the rail shows who has been hurt lately.
  - text: St Hild's
    seen: Coiled stone snakes are set in the porch wall. Slates and small benches fill the side aisle.
    hides: The children teach one another here each morning. For an hour's lesson in anything, they will tell what was said at home last night.
  - text: St Michael's
    seen: It stands on a knuckle of rock, up ninety steps. Chains hold the roof on.
    hides: The tower overlooks every front door in the village. A shuttered lantern is kept up there, and its signals can be read from any lane.
  - text: St Wilfrid's
    seen: Box pews crowd the nave, each with a family's sheep mark on its door.
    hides: The old squire's pew has curtains, a stove and its own outer door. Anyone inside hears every word spoken in the porch.
  - text: St Ninian's
    seen: Paper garlands and white gloves hang from the rafters. The floor is deep in rushes.
    hides: The rushes are changed once a year. An hour's raking finds 3d6 sp, and a dropped door key with one household's mark on it.
  - text: St Alkelda's
    seen: Half the nave is roofless, and a $tree grows there. The other half is swept and dry.
    hides: Shepherds sleep in the loft, and chalk on its beam whom they met on the moor, and when. The record goes back a month.
  - text: All Hallows
    seen: A stone coffin rest stands at the gate. The bell rope hangs outside, within anyone's reach.
    hides: Nine strokes mean that someone is lost. One person from each house must come with a lantern, and search where directed until dawn.
village-works:
  - text: Oat Mill
    icon: watermill
    seen: A mossy wheel turns beside a drying kiln. Old chaff lies in every corner.
    hides: Every household has business here, and waits. An hour spent carrying sacks earns a rumour, and a night on the warm kiln floor.
  - text: Fulling Mill
    icon: watermill
    seen: Two great wooden hammers thump wet cloth. Everyone here talks by signs.
    hides: The hammers drown any noise within $<sixty feet>, and will run all night for 5 sp. Anything put under them takes $<2d6 damage/bludgeoning>.
  - text: Bobbin Mill
    icon: watermill
    seen: Shavings drift knee-deep round the lathes. Coppice poles are stacked higher than the wheel.
    hides: The lathes can copy any wooden thing overnight for $<2 gp>. Spoilt bobbins are free; whoever runs over a spilt sackful must $<save/dodge> or fall.
  - text: Smelt Mill
    icon: watermill
    seen: A wheel works the bellows. The flue crawls up the hillside, and grey ingots wait for the carts.
    hides: The hearth will melt any metal thing for $<1 gp>, with no questions. The day-book records what it was, and who brought it.
  - text: Goodluck Mine
    icon: mine
    seen: A low stone arch breathes cold air. Tubs of ore come out along plank rails.
    hides: Each miner hangs a named tally on the board before going in. The day-book copies it, and so proves or breaks an alibi.
  - text: Old Rake
    icon: mine
    seen: A line of shafts follows the vein uphill. A blindfolded pony walks the winding drum.
    hides: The store lends ropes, picks and candles against a pledge of $<5 gp>. Whatever is not back by dawn brings six miners looking for the borrower.
  - text: Crow Pit
    icon: mine
    seen: Black spoil spills down the heather from a thin coal seam. Carts queue in the ruts.
    hides: A worked-out gallery has an iron gate and one key. The keeper lets it for 3 sp a night, and never asks what is inside.
  - text: Wet Grooves
    icon: mine
    seen: A chain of buckets clanks out of the shaft, and spills orange water down a trough.
    hides: Hands are always short. A shift at the pumps pays $<1 gp>, and the crew will afterwards back a workmate in one fight or dig.
  - text: Toll Bar
    icon: gate
    seen: A white gate closes the road beside a bow-windowed house. The board prices everything, including bears.
    hides: The day-book lists every traveller, load and hour. A look costs 5 sp, or a night spent minding the gate.
  - text: Snow House
    icon: gate
    seen: A gated watch-house crouches between tall black poles. A lamp burns in the gable.
    hides: The store holds a sledge, blankets and a big dog that finds people. All are lent free to anyone who names a missing person.
  - text: March Gate
    icon: gate
    seen: An arch with a guardroom over it spans the pass. Beans climb the rack of pikes.
    hides: The portcullis still drops, at a kick, and takes six people to raise. Whoever is beneath must $<save/dodge> or be pinned until then.
  - text: Drove Gate
    icon: gate
    seen: Walls funnel the road into a gap one cart wide. Counting pens lie on either side.
    hides: "Goods seized for unpaid tolls go for $<3 gp> each: a tent, a bear trap, a bailiff's coat, and a mule that kicks on command."
village-inns:
  - text: Black Tup
    seen: A ram's skull hangs over the door, its horns rubbed bright for luck.
    bed: 4 sp
    custom: Whoever holds the ram's horn may speak uninterrupted until it is drunk dry. Whoever is handed it next must answer.
  - text: Miners' Arms
    seen: The benches are grey with clay. Each drinker brings a candle, and leaves when it is out.
    bed: 3 sp
    custom: Bargains struck before a candle burns down are enforced by the whole room, on villager and stranger alike.
  - text: Packhorse
    seen: The stable is twice the size of the house, and warmer.
    bed: 4 sp
    custom: Letters wait in an open rack for the carrier. Anyone may read the covers, and take one round to its door for a penny.
  - text: Drovers' Rest
    seen: Three pines mark it from far off. Dogs lie under every table.
    bed: 3 sp
    custom: Any guest may lock one thing in the iron chest. It is given back only to that guest, before two witnesses.
  - text: Moorcock
    seen: It stands side-on to the wind, with boulders roped to its roof.
    bed: 4 sp
    custom: Guests chalk up where they are going. Anyone not back by the hour named is fetched by four shepherds with a hurdle.
  - text: Golden Fleece
    seen: A gilded sheep hangs in a sling over the only carpeted parlour in the dale.
    bed: 8 sp
    custom: Newcomers are weighed on the wool beam. Whoever guesses nearest, stranger or not, may claim a small favour of anyone present.
  - text: Shoulder of Mutton
    seen: One long table runs from the door to the spit.
    bed: 5 sp
    custom: Seats at supper go by lot. For 2 sp the lot can be arranged, and nobody may leave before the pudding.
  - text: Crook and Shears
    seen: Lost gloves, bells and knives hang from every beam.
    bed: 3 sp
    custom: Anything found is hung up here. The room will say whose it is, and the owner must buy the finder a drink and explain.
  - text: Old Peat Fire
    seen: The fire has not been out for two hundred years. The ceiling shows it.
    bed: 4 sp
    custom: Whoever brings a peat for the fire is kin to the house until morning, and will be defended as such.
  - text: Hark to Bellman
    seen: A painted hound gives tongue above the door. Real ones answer from the yard.
    bed: 4 sp
    custom: Each guest sings or pays 1 sp. A verse that names a villager must be answered by that villager, in verse, before closing.
  - text: Snowed Up
    seen: It has a second front door upstairs. Notches on the wall date the great drifts.
    bed: 5 sp
    custom: The doors are barred from ten until dawn, and all inside are counted. The tally shows who stayed on any night this year.
  - text: Quiet Shepherd
    seen: High settles divide the taproom into stalls, like a byre.
    bed: 3 sp
    custom: A question left under a mug with 1 sp is answered by morning, unsigned. Two answers in three are true.
village-landmarks:
  - text: Shooting Hut
    icon: hut
    seen: A turf-roofed cabin has a padlock on the door and no glass in the window.
    hides: A hamper under the bench holds a crossbow, twelve bolts and brandy worth $<15 gp>. All bear a crest that any villager would know.
  - text: Wash Fold
    icon: hut
    seen: A stone hut and pen stand by a long trough, scummed with wool grease.
    hides: The pen's gate drops shut at the pull of a cord from the hut. Its walls will hold anything up to a bull for an hour.
  - text: Stranger's Bield
    icon: hut
    seen: A shelter with no door has a laid fire, a crock of meal and a slate.
    hides: Snowshoes, a lantern and a rope hang here for anyone who leaves something in exchange. Take without leaving, and the inn doubles its prices until you make amends.
  - text: Raiders' Pele
    icon: tower
    seen: A roofless tower has its only door $<fifteen feet> up. Jackdaws come and go.
    hides: The fifth stair is built high to trip attackers ($<save/dodge> or $<1d6 damage/bludgeoning>). At the top hang a sound steel cap and a horn worth $<25 gp>.
  - text: Beacon Tower
    icon: tower
    seen: An iron basket of tarred gorse stands on a stub of masonry.
    hides: Lit, it brings six armed riders from $town in a day. They stay one day, and fine the lighter $<50 gp> unless shown good cause.
  - text: Squire's Folly
    icon: tower
    seen: A castle wall with one turret stands by itself. From behind it is all props.
    hides: The turret holds a brass spyglass on a swivel, through which faces can be known at any door in the village. Unscrewed, it is worth $<40 gp>.
  - text: Tailless Mill
    icon: mill
    seen: A windmill built too high for carts has lost two sails to the gales.
    hides: The other two still turn if the brake is knocked off. The hoist then lifts a horse's weight, and the shriek draws every idler in the village within $<two turns>.
  - text: Whin Mill
    icon: mill
    seen: A small windmill once crushed gorse for fodder. Prickles lie ankle-deep around it.
    hides: Six sacks of dry spines remain. One covers a doorway or lane, and nothing barefoot or pawed will cross until it is swept. They burn like oil.
  - text: Pump Mill
    icon: mill
    seen: A tarred windmill nods over a flooded shaft, its pump rod hanging loose.
    hides: An hour's repair and a windy night drain the shaft. On the bottom lies a pay chest, with $<60 gp> inside and its rope cut half through.
  - text: Nine Shearers
    icon: stones
    seen: Nine stooping stones ring a patch of close green turf.
    hides: No animal will enter the ring, or harm anyone inside it. Whoever sleeps there wakes at dawn, perfectly rested and cropped bald.
  - text: Rocking Stone
    icon: stones
    seen: A boulder as big as a hay cart balances on a point. A child could sway it.
    hides: Rocked hard, it booms across the whole parish, and shows a hollow holding $<30 gp> in old offerings. Whoever reaches in must $<save/dodge> or take $<1d6 damage/bludgeoning>.
  - text: Bargain Stone
    icon: stones
    seen: An upright slab is pierced by a hole just wide enough for two hands.
    hides: A promise made with hands clasped through it numbs the hand of whoever breaks it, until it is kept or forgiven. Villagers trust anyone who offers.
  - text: Clint Field
    icon: stones
    seen: Bare limestone lies in slabs, split by deep cracks full of ferns.
    hides: A person lying in a crack cannot be seen from $<ten feet> away. Any pursuer who runs here must $<save/dodge> or be stuck by the leg for $<a turn>.
  - text: Lone Rowan
    icon: tree
    seen: A rowan grows out of a split boulder. Red threads flutter from its twigs.
    hides: A sprig, politely asked for, lets its wearer try one failed test against a spell again, and then withers. The tree spares three a year.
  - text: Penny Thorn
    icon: tree
    seen: A wind-bent hawthorn is scaled with coins, hammered edgeways into the bark.
    hides: Hammer in a coin, and your next night's sleep mends $<1d4 hit points/healing> more. An hour's prising yields $<8 gp>, and a toothache that lasts until it is returned.
  - text: Courting Yew
    icon: tree
    seen: A hollow yew has a bench inside it, and initials all over.
    hides: Couples leave notes in a cleft. Today's fixes a meeting between two householders, either of whom would do a large favour to keep it quiet.
  - text: Abbey Grange
    icon: ruin
    seen: One tall arch stands among sheep pens built from its fellows.
    hides: Under the nettles is a trapdoor to the monks' cheese cellar. It is dry, bolts from within, and still holds six jars of wine worth $<5 gp> each.
  - text: Soldiers' Camp
    icon: ruin
    seen: Grassy banks make a perfect square. Little brick pillars stand in rows in one corner.
    hides: A crawlway runs under the old bath floor to a pot of worn silver ($<70 gp>). Anyone in armour must $<save/dodge> or bring down $<1d6 damage/bludgeoning> in tiles.
  - text: Cold Kiln
    icon: ruin
    seen: A stone arch opens into a grassy mound, under a round pit as deep as a house.
    hides: Three sealed tubs of quicklime remain. A thrown scoop blinds for a round ($<save/dodge>). Nothing that falls into the pit can climb its glazed sides unaided.
  - text: Dropping Well
    icon: well
    seen: Water drips from a well-head hung with hats, gloves and toys, all turned to stone.
    hides: Anything left overnight takes a stone crust, and passes for a carving until struck. One stone purse still rattles, and has $<20 gp> in it.
  - text: Ebbing Well
    icon: well
    seen: A stone trough fills and empties by itself, with a long sigh.
    hides: Villagers believe that it ebbs at a lie, and dread being questioned here. It really ebbs once in $<a turn>, just after a faint gurgle.
  - text: Stinking Spa
    icon: well
    seen: A yellow spring smells of bad eggs. An iron cup hangs on a chain.
    hides: A cupful brings up any poison swallowed that day, and leaves the drinker helpless for $<a turn>. Bottled, it keeps for three days.
  - text: Old Man
    icon: mine
    seen: An old trial working opens under a bank. Its props are furred with white mould.
    hides: Lead ore worth $<80 gp> is stacked $<sixty feet> in. Unless the props are renewed first, which takes half a day, carriers must $<save/dodge> or take $<2d6 damage/bludgeoning>.
  - text: Whistling Shaft
    icon: mine
    seen: A fenced shaft has pie crusts laid round its lip. Something below whistles, softly.
    hides: Drop in a whole pie and ask whether a place is safe to enter. One whistle is yes, and two is no. It answers truly, once a day.
village-ruins:
  - text: A longhouse has lost its roof at the people's end. Sheep have moved into the parlour.
    hides: The candle box by the hearth has a false back. Behind it are $<12 gp> and a wedding ring that a neighbour would recognise.
  - text: A miner's cottage has sunk to its windowsills, quite upright.
    hides: The kitchen floor is a crust over a pit $<ten feet> deep. It bears one person, and gives way under two or anything heavier.
  - text: A knitter's house has a long wooden gallery, sagging in the middle.
    hides: The gallery gives a hidden view of the nearest lane. A chest there holds twelve pairs of thick stockings, which silence any boots that they cover.
  - text: Only a chimney stack still stands, with a fireplace on each floor.
    hides: Iron rungs climb the flue to a smoking chamber. It hides two people, and holds a ham that is still good.
  - text: A farmhouse is shuttered and locked. A slate on the door says Back After Lambing, in faded paint.
    hides: The key is under the slate. There are beds for four and a stack of peat, but smoke will bring a neighbour within the hour.
  - text: A landslip has come in at the back door and stopped at the front.
    hides: An hour's digging reaches the dresser, with pewter worth $<18 gp>. Each digger must $<save/dodge> or be buried to the waist until pulled out.
  - text: A thick-walled house has a byre below and no stair. Its upper door hangs open.
    hides: A hole in the upper floor is directly over the entrance. A cauldron, a chain and a heap of throwing stones still lie beside it.
  - text: A spring has broken through the hearth of a cottage, and runs out over the doorstep.
    hides: Someone cools unlawful gin in the oven. There are nine bottles, and the owner, who calls at dusk, will trade a true rumour for silence.
  - text: Half a house stands in a field of new walls. The other half is in the walls.
    hides: The gable is held up by one prop. A pull on a rope drops it across the yard ($<save/dodge> or $<3d6 damage/bludgeoning>).
  - text: A shepherd's cot is sinking under its heather thatch. An old collie lies on the step.
    hides: The dog joins anyone who takes down the crook from behind the door. It will herd whatever it is shown, people included.
