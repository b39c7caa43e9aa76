# The fen's churches, landings, inns, landmarks and empty houses.
village-churches:
  - text: St Botolph's
    seen: A flint tower leans away from its nave. The gap is stuffed with furze.
    hides: The bell carries $<three miles>. Rung backwards, it brings every adult in the parish, armed, within $<two turns>.
  - text: St Guthlac's
    seen: Reed thatch comes down almost to the graves. Mooring rings are set in the churchyard wall.
    hides: A hermit's cell behind the altar bolts from within, sleeps two, and has a squint that shows the whole nave.
  - text: St Audrey's
    seen: A small, pale church crowns a mound, which is $<four feet> high.
    hides: Brides hang their necklaces on the saint. Anyone may borrow one as a pledge, and no villager will break a promise made on it.
  - text: St Wendreda's
    seen: Wooden angels crowd the roof, carved with the wings of ducks, herons and snipe.
    hides: A plank walk runs behind the angels. Whispers in the pews carry up to it, and a voice from it seems to be an angel's.
  - text: All Saints
    seen: The nave has sunk so far that one steps down into it. The pews stand on bricks.
    hides: "The flood store is in the tower: twenty blankets, a week's fuel, $<100 ft> of rope. The key is under the third pew."
  - text: St Pega's
    seen: An iron lantern as tall as a man tops the round tower.
    hides: Lit, the lantern shows the way home from anywhere in the $wilds, even in fog. It burns three flasks of oil a night.
  - text: St Nicholas's
    seen: The roof is an upturned ship, and the porch still smells of tar.
    hides: Boat owners hang up models for luck, each with a private prayer rolled inside. Every household has one, and a ladder stands handy.
  - text: St Osyth's
    seen: Brick tombs stand above the wet ground, their lids chained down against floods.
    hides: One tomb was built for a merchant who died abroad. It is dry, unchained and empty, with a crack that overlooks the porch.
  - text: St Felix's
    seen: The tower stands apart from the church, so that neither can pull the other down.
    hides: The tower has an iron door, a rain tank and a ladder that draws up. Thirty people could hold out there for a week.
  - text: St Withburga's
    seen: Two tame deer crop the graveyard. A spring runs out from under the porch.
    hides: The deer follow anyone who feeds them. They stamp and stare a full minute before any person or beast comes into sight.
  - text: Holy Cross
    seen: A wool merchant's vast church, with a congregation that fits in one aisle. Nets dry in the other.
    hides: Whoever grips the door ring has sanctuary for forty days. The village upholds this against anybody, and must feed the claimant.
  - text: St Edmund's
    seen: Split oak trunks make the walls. The porch is scored where archers have sharpened their arrows.
    hides: "The parish arms lie over the porch: six bows, six eel spears and a mail shirt. Any two householders may sign them out."

village-works:
  - text: Boat House
    icon: boat-house
    seen: Punts nose together under a reed roof, each chained to the next.
    hides: Hire is $<1 gp> a day. The slate shows who took a boat out by night, and for how long.
  - text: Chain Ferry
    icon: boat-house
    seen: A flat, railed raft waits on a dripping chain. A pan and ladle hang ready for calling it.
    hides: A skiff is 5 sp a day. Unshackled, the raft carries twenty people or a wagon, at half a walking pace.
  - text: Eel Wharf
    icon: boat-house
    seen: Pierced chests float along the quay, heaving gently. The planks are slick.
    hides: An eel boat is lent for a morning's gutting. Its lidded well will carry a person unseen, in water to the chin.
  - text: Staithe
    icon: boat-house
    seen: A crane with a treadwheel leans over a landing of black timbers.
    hides: A lighter costs $<2 gp> a day. It carries twelve, and has a winch that will drag a cow out of mud.
  - text: Turf Hythe
    icon: boat-house
    seen: Walls of cut peat stand along the bank. Everything is dusted brown, including the cat.
    hides: A barge is free to anyone who delivers its load on the way. The round gives a reason to knock at every door.
  - text: Punt Yard
    icon: boat-house
    seen: Hulls lie keel up on trestles around a smoking tar kettle.
    hides: A sound punt is $<1 gp> a day. A leaky one is free, but sinks in $<a turn> if nobody bails.
  - text: Reed Dock
    icon: boat-house
    seen: Stacks of reed seem to drift in by themselves, until a pole shows behind each.
    hides: A laden boat is 8 sp a day. Four can lie inside the stack, and moor anywhere without drawing a glance.
  - text: Pound Lock
    icon: boat-house
    seen: Two pairs of mossy gates hold a boat's length of still water. A toll board lists forty cargoes.
    hides: A skiff, seized for unpaid tolls, goes to whoever pays the $<6 gp> owing. Its owner's lantern and grapnel are still aboard.
  - text: Fowlers' Landing
    icon: boat-house
    seen: Low grey boats lie in the sedge, hard to count. Wooden ducks bob among them.
    hides: Each boat takes two, lying flat, for 6 sp a day. At dusk it cannot be seen beyond $<thirty feet>.
  - text: Packet Stage
    icon: boat-house
    seen: A bench, a painted table of fares, and a heap of parcels under sailcloth.
    hides: The spare gig outruns anything afloat, given four rowers. It costs $<2 gp> a day, or nothing if they take round the letters.
  - text: Coracle Shed
    icon: boat-house
    seen: Round hide boats hang on pegs like hats.
    hides: Each is 2 sp a day, holds one, and can be carried on the back. A beginner must $<save/dodge easy> or tip out, the first time.
  - text: Sail Quay
    icon: boat-house
    seen: Blue-sailed boats unload beside a shed raised on stone mushrooms.
    hides: A sailing boat for six is lent against any good weapon. Its mast folds down, and makes a bridge or ladder of $<twenty feet>.

village-inns:
  - text: Eel's Foot
    seen: A long, low taproom, tarred outside and smoked within.
    bed: 4 sp
    custom: Whoever stands a round may ask the room one question, and gets a rumour.
  - text: Dog and Duck
    seen: Wet retrievers take up the whole hearth. Their owners stand.
    bed: 3 sp
    custom: Whichever dog sleeps on a guest's bed is that guest's for the next day. It will fetch anything from water.
  - text: Plough and Sail
    seen: Farmers sit on one side of the fire, and boatmen on the other.
    bed: 5 sp
    custom: A question chalked on the beam at night has an unsigned answer by morning. Roll a rumour.
  - text: Jolly Bargee
    seen: A barge was left here by a flood, and has since grown a chimney.
    bed: 3 sp
    custom: Whoever starts a song that the room does not know drinks free, and is asked to supper by one household.
  - text: Bittern
    seen: A thin brown house, hard to make out against the reeds.
    bed: 4 sp
    custom: Anyone may blow the jug on the bar. The room must then hear the blower out, in silence, for one minute.
  - text: Speed the Punt
    seen: An upturned punt makes the bar, and poles stand in a rack by the door.
    bed: 4 sp
    custom: Whoever poles a drunk home is owed breakfast there, and is treated as family until noon.
  - text: Three Tuns
    seen: Three huge casks have been let into the wall, each with a table inside.
    bed: 6 sp
    custom: Nothing said inside a cask may be repeated or punished. Villagers will admit things there that they deny outside.
  - text: Pike and Lantern
    seen: A stuffed pike hangs over the bar, with a candle burning in its jaws.
    bed: 5 sp
    custom: Guests who go out after dark say when to expect them. An hour past that, six regulars come looking.
  - text: Dry Stocking
    seen: Rows of stockings steam above a turf fire that has not been out in a century.
    bed: 4 sp
    custom: All boots are left at the door, where anyone may study the mud on them, or borrow a pair.
  - text: Chequers
    seen: Black and white squares are painted on the door, the shutters and every table.
    bed: 5 sp
    custom: Draughts is played for favours. The loser owes an hour's work or one straight answer, as the winner chooses.
  - text: Swan's Nest
    seen: A round house on a mound, thatched nearly to the ground.
    bed: 7 sp
    custom: Anyone sent a white feather from the bar must come and share one drink in peace, whatever the quarrel.
  - text: Last Plank
    seen: The $track runs in at the front door and stops at the bar.
    bed: 2 sp
    custom: Guests may pay in kind. The shelf of things so paid holds most common tools, to be borrowed for a day.

village-landmarks:
  - text: Shepherd's Refuge
    icon: hut
    seen: A hut on tall legs, with a ladder and a door that has no lock.
    hides: It holds dry turf, blankets and food for four. Hoisting its basket brings a neighbour within the hour, who expects a good reason.
  - text: Old Decoy
    icon: hut
    seen: A fowler's hovel, long left dry. Hooped nets curve away in a narrowing tunnel.
    hides: Anything up to a horse's size that is lured down the tunnel can be shut in by one cord. It takes $<a turn> to tear free.
  - text: Smokehouse
    icon: hut
    seen: A tarred shed, still warm, with eels hanging in rows.
    hides: The door bars from outside, and would hold a prisoner. Under the ash lies a crock of $<45 gp>, with a child's name scratched on it.
  - text: Beacon Tower
    icon: tower
    seen: A brick tower leans well out of true. The lowest $<ten feet> of the stair are missing.
    hides: The fire basket is ready laid. Lit, it brings twelve militia from $town in a day. A false alarm is fined $<50 gp>.
  - text: Excise Post
    icon: tower
    seen: A shuttered lookout on stilts, with a faded crown on its door.
    hides: The last officer left a coat, a hat and three signed, blank search warrants. They will convince any villager, until somebody checks in $town.
  - text: Duke's Folly
    icon: tower
    seen: A pillar with a stair inside marks the complete draining of the fen. Flood lines cross the inscription.
    hides: A spyglass ($<80 gp>) is bolted at the top, and shows every front door. Wrenching it off loosens the parapet ($<save/dodge> or $<2d6 damage/bludgeoning>).
  - text: Drainage Mill
    icon: mill
    seen: A black windmill with three sails. The fourth lies in the nettles.
    hides: Rehanging the sail takes half a day. The mill will then drain any one pool or cellar overnight. The water is back in two days.
  - text: Woad Mill
    icon: mill
    seen: A stumpy windmill with blue walls, blue puddles and a blue goat.
    hides: A vat of rotten leaves remains. A bucketful, thrown indoors, drives everyone out of a house until it is scrubbed, which takes an hour.
  - text: Smugglers' Mill
    icon: mill
    seen: A windmill with well-kept sails and no millstones.
    hides: Set the sails upright, and a dealer comes at midnight to buy anything, unquestioning. Set them aslant, and everyone with contraband hurries out to move it.
  - text: Seven Gossips
    icon: stones
    seen: Seven stones lean their heads together. Each has a hollow, worn smooth, at ear height.
    hides: Tell a stone a true secret and it trades you one from any household. Yours is all round the village by morning.
  - text: Bargain Stones
    icon: stones
    seen: Two stones face each other in the grass, a handshake apart.
    hides: Whoever breaks a bargain struck here has wet feet, and leaves wet prints, until it is made good. Villagers know this, and trust any promise made here.
  - text: Mason's Loss
    icon: stones
    seen: Carved blocks, meant for a cathedral, lie where their wagon broke down.
    hides: A stone saint lies face down, with a gilt crown ($<120 gp>). Four can roll it over. Each must $<save/force> or be pinned by the foot until freed.
  - text: Rag Alder
    icon: tree
    seen: An alder hung with ribbons, baby shoes and strips of shirt.
    hides: Tie on something of your own, and you will know the way to this tree, in any fog or darkness, until it is untied.
  - text: Heron Oak
    icon: tree
    seen: A dead oak, white with droppings, carries twenty nests.
    hides: One nest is woven round a gold chain ($<70 gp>). A climber must $<save/dodge> or fall ($<2d6 damage/bludgeoning>). The herons are away at dawn.
  - text: Post Willow
    icon: tree
    seen: A hollow pollard, with a little door fitted and a path worn to it.
    hides: Villagers leave unsigned notes here, and all look in daily. A notice reaches every household by dusk. Today's notes give two rumours.
  - text: Grain Barge
    icon: wreck
    seen: A barge, left high by a flood, has thistles sprouting from its hold.
    hides: The cabin is dry, sleeps six and bolts from inside. Its locker holds an anchor, $<sixty feet> of chain and a keg of pitch.
  - text: Showman's Boat
    icon: wreck
    seen: A gilded houseboat, hauled out on rollers. Its banner promises wonders for a penny.
    hides: Left aboard are a thunder sheet, a tall mirror, three pots of red flash powder, and a lifelike wooden figure that fits most clothes.
  - text: Black Longship
    icon: wreck
    seen: The shrinking peat has bared a row of oak ribs and a carved prow.
    hides: A day's digging wins a silver arm ring ($<90 gp>) and a sound axe. Unless the pit is shored, diggers must $<save/dodge> or take $<1d6 damage/bludgeoning>.
  - text: Sunken Priory
    icon: ruin
    seen: Arches have sunk deep in the turf. Painted monks queue along one wall, buried to their waists.
    hides: A chalice ($<150 gp>) lies in the airless crypt. Whoever crawls in without a guide rope must $<save/endure> or come out empty-handed, with $<1d6 damage>.
  - text: Old Brickworks
    icon: ruin
    seen: Broken kilns and spoilt bricks lie on a mound of red earth.
    hides: Enough sound bricks remain to wall up a door. The cinders take a perfect footprint, and crunch so loudly that nobody can creep up on a camp here.
  - text: Stranded Sluice
    icon: ruin
    seen: Two brick piers hold one raised gate. The channel was filled in long ago.
    hides: Knock out the pin, and whoever is under the gate must $<save/dodge> or be pinned until it is raised. That takes four people.
  - text: Sweet Well
    icon: well
    seen: A stone ring stands knee-high in trodden grass. The water inside is perfectly clear.
    hides: A first drink from it restores $<1d4 hit points/healing>. Every household sends someone for water at dawn, and they talk freely while they queue.
  - text: Breathing Well
    icon: well
    seen: Bubbles rise in an old brick shaft. A board says No Pipes, No Lanterns.
    hides: The air will fill a bladder in $<a turn>, and keeps a day. Thrown on a flame, it bursts for $<1d6 damage/fire> within $<five feet>.
  - text: Pin Well
    icon: well
    seen: A thatched well, its floor bright with bent pins.
    hides: Drop in a pin and name a thing that you have lost yourself. The water shows it, and a little of its surroundings, briefly. It answers each person once.

village-ruins:
  - text: A hut kneels on two of its posts. A heron occupies the bedroom.
    hides: The loft is dry, sleeps five, and overlooks the path.
  - text: A cottage has sunk to its eaves. The gable window now serves as a door.
    hides: The kitchen below is silted up, and still laid for dinner. An hour's digging wins pewter worth $<25 gp>.
  - text: The peat has shrunk away and left a brick house with its doorstep at head height.
    hides: With the ladder drawn up, two people could hold the door against twenty.
  - text: A chimney stands alone in a bed of willowherb.
    hides: The bread oven is sound, and hides a runner's keg of brandy ($<15 gp>). Taking it brings a polite note next day.
  - text: The willow posts of this house have taken root, and lifted the roof off.
    hides: The branches make an easy climb to a leafy perch, from which three can watch the path unseen.
  - text: The shutters are neatly tied. Chalk on the door says Gone To The Harvest, and names a year long past.
    hides: The key is in the thatch. Inside are two beds, dry turf and a suit of fen clothes that would pass a stranger off as local.
  - text: Half a boat stands on end, with a door in it and a cold stovepipe.
    hides: "A fowler's gear hangs inside: a net, a duck call, and two pairs of boards for walking on mud."
  - text: Rotten nets hang over a roofless cottage, full of leaves and feathers.
    hides: Whoever walks straight in must $<save/dodge> or hang in the nets until cut down. The trap is easily set again.
  - text: A house sits askew on the grass, where a flood put it down.
    hides: Its floor is a raft. An hour's work frees it, and four people can drag it to any water, where it carries eight.
  - text: Clay walls are slumping back into the ground. Somebody still weeds the garden.
    hides: A neighbour who was born here comes each evening, and trades two rumours for help with the weeding.
