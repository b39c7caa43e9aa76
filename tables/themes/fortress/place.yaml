# The fortress as a working place: its routine, origins, mechanisms, closets and hiding places.
place-routines:
  - text: The fortress above $town guards the border. In its casemates recruits are challenged, enrolled, kitted, drilled, fed and posted, and at last struck off the roll.
    site: the casemates
    worker: soldier
    master: castellan
    lumber: bed boards
  - text: Forty soldiers hold the fortress beyond $town, which was built for nine hundred. They live underground, and keep the whole round of gate, muster, drill, mess and watch.
    site: the casemates
    worker: soldier
    master: castellan
    lumber: bed boards
  - text: "No order has reached the border fort near $town in eleven years. Down in the casemates the garrison obeys the last one: bar the gate, call the roll, mend the arms, and watch."
    site: the casemates
    worker: soldier
    master: castellan
    lumber: bed boards

place-origins:
  - text: A sentry heard picks under $heart, and the garrison dug to meet them. They broke into an enemy tunnel two centuries old. Its diggers had died with their backs to the wall, all facing one small thing.
    tags: dug
    scene: A timbered shaft opens in the floor. At the bottom, skeletons in foreign helmets sit in a ring.
    undone: the enemy's old tunnel caves in $<a turn> later, and buries its diggers for good
  - text: The outer wall needed stone, and none was sent. The soldiers quarried it from the back of $heart, and uncovered the first boundary cairn. Two peoples had sworn peace there, and buried something between them.
    tags: dug
    scene: Half a wall is gone. Behind it stands a cairn, painted red on one side and white on the other.
    undone: the boundary cairn falls, and by morning every boundary stone in the valley lies on its face
  - text: Nineteen letters begging for more soldiers went unanswered. So $master sold the last horses to a stranger, who promised something worth a regiment. It came to $heart in one saddlebag.
    tags: bought
    scene: A saddlebag lies unbuckled on a heap of empty bridles.
    undone: the garrison's sold horses come back to the gate at dawn, lathered and trembling
  - text: The garrison would not last another winter, and voted on what to do. Every soldier gave up a medal or a wedding ring. $Master took them over the border by night, and came back to $heart with one small parcel.
    tags: bought
    scene: Foreign wrapping cloth lies by a list of forty names, each with what was given.
    undone: the soldiers' rings and medals are found at the gate, threaded on a bowstring
  - text: A herald came from over the border, the first in sixty years. She set down a casket in $heart, begged pardon, and ran. After nine days with no word from the capital, $master looked inside.
    tags: left
    scene: A casket stands open on a white flag, within a ring of sandbags.
    undone: the foreign herald returns within the week, to ask for the names of the dead
  - text: A patrol found one of their own in the snow, in a uniform eighty years out of date. He died in $heart, asking them to burn his pack unopened. They were too short of everything to burn a pack, and at the bottom they found something.
    tags: left
    scene: An old-fashioned knapsack lies empty. Its contents are set out in rows, with one gap.
    undone: the ghost of the soldier found in the snow walks out of the gate, and turns towards home
  - text: Standing Order One put a sentry in $heart, day and night, facing inwards. Nobody knew why. When fever left too few to hold the gate, $master moved that sentry, and nobody was left to watch a small thing in a barred niche.
    tags: lapsed
    scene: Two bootprints are worn deep into the floor, facing a little barred niche.
    undone: the barred niche closes over, and every sentry in the fortress feels free to sit down
  - text: The ration list had always included one prisoner, with no name. The bread went down a slot in $heart, until hungry soldiers began to share it out. A month later they raised the slab over it, and found no prisoner, only something very small.
    tags: lapsed
    scene: A slab with a slot in it has been levered up. The hollow below is no bigger than a helmet.
    undone: all the bread ever sent down the slot spills back out, and the rats come for it

room-mechanisms:
  - text: marching plate
    seen: An iron marching plate is set in the floor, worn by four pairs of boots.
    does: It sinks a notch whenever four people stamp in step. Twelve notches open a shutter in $there. One false step resets it.
    prop: grate
    far: notched shutter
    far-seen: A notched shutter of iron has twelve marks up its frame.
    far-does: It rises by one mark for each stamp on the marching plate in $there, and locks open at the twelfth.
    spot: behind the shutter
    sign: A rod along the wall jumps whenever two people fall into step.
  - text: duty board
    seen: A duty board has holes marked GATE, WALL, WELL and BED. Its three brass pegs all stand at BED.
    does: Move one peg each to GATE, WALL and WELL, and a locker opens in $there.
    prop: rack
    far: sergeant's locker
    far-seen: A sergeant's locker has no keyhole. It is lettered "When all are posted and none sleep".
    far-does: Three bolts hold it. Each is drawn by filling a post on the duty board in $there.
    spot: in the sergeant's locker
    sign: Three wires run overhead, tagged G, W and W.
    far-prop: chest
  - text: surrender rack
    seen: A surrender rack has three empty slots, under the words "Come unarmed".
    does: Three real weapons, pushed home, are gripped fast, and a hatch opens in $there. Shutting the hatch frees them.
    prop: rack
    far: parley hatch
    far-seen: A white parley hatch is painted with an open, empty hand.
    far-does: It stands open only while three weapons are locked in the surrender rack in $there.
    spot: inside the parley hatch
    sign: Small white hands are painted along the wall, all pointing one way.
  - text: flag halyard
    seen: "A bare flag halyard runs up a shaft. Its cleat has three marks: high, half and low."
    does: Tied off at half mast, it draws the pin of a tablet in $there. At the top or bottom it rings a gong; check for wandering monsters.
    prop: winch
    far: memorial tablet
    far-seen: A hinged memorial tablet reads "Fly it as you would for us".
    far-does: A pin holds it from behind, until the flag halyard in $there is tied at half mast.
    spot: behind the memorial tablet
    sign: A tarred cord runs through pulleys overhead, a black ribbon knotted to it.
  - text: signal mirror
    seen: A signal mirror swivels on a bracket, by a fist-sized hole in the wall.
    does: Shine a lamp into the hole for $<a turn>. Its heat bends a brass catch in $there, which cools and shuts $<two turns> later.
    prop: mirror
    far: brass cabinet
    far-seen: A brass cabinet has a burning-glass where its lock should be.
    far-does: Its catch bends only to light sent along the wall from the signal mirror in $there.
    spot: in the brass cabinet
    sign: Small angled mirrors are set high up, each facing the next.
    far-prop: chest
  - text: target boss
    seen: An iron target boss hangs deep in a slot, $<thirty feet> beyond reach.
    does: A missile that hits it, against $<armour as chain>, drops a cage in $there. Each miss rattles down a tin chute; the third draws a check for wandering monsters.
    prop: lever
    far: prize cage
    far-seen: A prize cage is drawn up into a roof shaft, over the words "For the best shot".
    far-does: It comes down when the target boss in $there is struck, and stays down.
    spot: in the prize cage
    sign: A taut chain runs along the roof, hung with tin arrows.
    far-prop: cage

secret-closets:
  - text: deserter's hide
    tell: A stack of sandbags has one bag with a breathing hole.
    opens: The bags are stuffed with straw and sewn together. They swing out as one.
  - text: blocked arrow loop
    tell: A thread of cold air comes from behind a nailed-up shield.
    opens: Turn the shield upside down, and the boards behind it fold inwards.
  - text: quartermaster's reserve
    tell: The bays are numbered in paint, and the numbers skip one.
    opens: Push on the wall between the two numbers. It runs back on gun-carriage wheels.
  - text: spy's listening post
    tell: One rivet in an iron wall plate is a hole.
    opens: A crossbow bolt, pushed into the hole, lifts the latch.
  - text: children's shelter
    tell: Chalk flowers are drawn along the wall, and one is cut in half.
    opens: A low stone pivots there. The handle is at the height of a five-year-old.
  - text: colour guard's cell
    tell: A carved soldier salutes with the wrong hand.
    opens: Pull the arm down and raise the other. The whole carving turns.

spot:
  - text: in a dented mess tin on a ledge
    tags: small
  - text: inside a helmet hung on a nail
    tags: small
  - text: down a boot with no sole
    tags: small
  - text: in a split sandbag
    tags: small
  - text: at the back of a blocked arrow loop
    tags: small
  - text: in the socket for a door bar
    tags: small
  - text: under the bolts in a cracked quiver
    tags: small
  - text: rolled in a puttee, behind a bracket
    tags: small
  - text: in a canteen with its bottom cut out
    tags: small
  - text: behind a painted bay number
    tags: small
  - text: in a fire bucket, under the sand
    tags: small
  - text: up a disused speaking tube
    tags: small
  - text: in a gauntlet nailed to the wall
    tags: small
  - text: in the cup of a torch bracket
    tags: small
  - text: behind a framed copy of standing orders
    tags: small
  - text: in a scabbard with no sword
    tags: small
  - text: in a haversack on a high hook
    tags: small
  - text: behind a stone scratched with tally marks
    tags: small
  - text: inside a hollow spear shaft
    tags: small
  - text: sewn into a hanging greatcoat
    tags: small
  - text: behind a breastwork of sandbags
    tags: large
  - text: under a heap of condemned blankets
    tags: large
  - text: behind a leaning siege shield
    tags: large
  - text: in a crate stencilled "Await instructions"
    tags: large
  - text: inside a wicker gabion
    tags: large
  - text: under a folded tent
    tags: large
  - text: in a bricked-up embrasure, half reopened
    tags: large
  - text: slung from the roof in a stretcher
    tags: large
  - text: under flaking regulation whitewash
    tags: wall
  - text: between two rows of tally marks
    tags: wall
  - text: where a sentry's back has polished the stone
    tags: wall
  - text: below a painted bay number
    tags: wall
  - text: behind a hanging shield
    tags: wall
  - text: beside an empty torch bracket
    tags: wall
