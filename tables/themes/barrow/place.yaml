# The barrow's routine, origins, mechanisms, closets and hiding places.
place-routines:
  - text: The bronze kings lie in the barrow above $town. Each day their wardens wash, cook, mend the grave goods, and carry a meal in to the dead.
    site: the barrow
    worker: warden
    master: high warden
    lumber: shields
  - text: Certain families of $town are born to the barrow. They take tribute at the door, make it fit for kings, and bear it inward to the biers.
    site: the barrow
    worker: warden
    master: high warden
    lumber: shields
  - text: Nobody has told the kings under the hill at $town that they are dead. For ninety generations the wardens have woken, fed and dressed them, and reported that all is well.
    site: the barrow
    worker: warden
    master: high warden
    lumber: shields
place-origins:
  - tags: dug
    text: The king-song has forty verses, and the wardens knew of thirty-nine graves. $Master had the floor of $heart lifted. The fortieth king lay face down, curled round something.
    scene: A long slab is levered up. The crowned skeleton beneath lies on its face.
    undone: the fortieth king turns over, and by morning his name is known to every child in $town
  - tags: dug
    text: A warden's child followed a hare into a crack in $heart, and stuck fast. They dug for two days, into a hollow older than bronze. She came out unhurt, holding something.
    scene: A crack has been hacked wide. Red hands are painted all over the hollow behind it.
    undone: the hollow closes $<a turn> later, with anything left inside it
  - tags: bought
    text: No child had been born to the wardens in nineteen years. $Master sold a king's collar to a woman at the hiring fair. In return she gave something small, which was laid in a cradle in $heart.
    scene: A new cradle stands ready, with nineteen years of small clothes folded beside it.
    undone: the woman comes to the door at dusk, wearing the collar, and asks for what she sold
  - tags: bought
    text: Robbers stripped a queen, and the wardens swore to recover everything. Buying back her jewels took sixty years. When $master unwrapped the last parcel in $heart, it held one piece too many.
    scene: A queen's jewels are laid out on a fleece, beside a torn parcel.
    undone: the queen's jewels leave the room one by one, and are found on her body
  - tags: left
    text: Envoys came from a country that drowned long ago, with tribute three thousand years late. They set a jar in $heart, and left wet footprints. By law all tribute is counted, so $master broke the seal, and found one small thing inside.
    scene: A barnacled jar stands open, ringed by the marks of kneeling.
    undone: the envoys return on the next wet night, and ask whether the debt is paid
  - tags: left
    text: A warden who ran away at sixteen came home at eighty, to die. He begged them to bury his pack in $heart, unopened. His sister opened it, and found one thing inside.
    scene: A traveller's pack lies unbuckled on a new grave.
    undone: the new grave sinks level, and the runaway's voice is heard thanking the party
  - tags: lapsed
    text: Each midwinter the sun shone down a slot into $heart, and lit one stone. A thorn grew over the slot, and $master had not the heart to fell it. After the third dark winter the stone split, and something fell out.
    scene: A carved stone lies in halves, under a slot choked with thorn roots.
    undone: the thorn dies, and daylight falls into the room for an hour, whatever the time
  - tags: lapsed
    text: One family had a single duty, to retie the cord round a hide bundle in $heart every night. The last of them died without teaching the knot. $Master tied an ordinary one, and by morning something had slipped out.
    scene: A square of hide lies unfolded, among years of cut cord.
    undone: the cord ties itself $<a turn> later, round the wrist of whoever is nearest, who now knows the knot
room-mechanisms:
  - text: sun disc
    seen: A sun disc of polished bronze swivels between a lamp bracket and a narrow hole in the wall.
    does: Set a light in the bracket and aim its beam down the hole. After $<a turn>, a wax catch melts in $there, and a shutter drops.
    far: rayed shutter
    far-seen: A rayed shutter faces a small round hole in the opposite wall.
    far-does: Its catch is deep in the stone. It drops once the sun disc in $there has shone on it for $<a turn>.
    spot: behind the shutter
    sign: Two small holes face each other at eye height, with a bronze mirror angled between.
    prop: mirror
  - text: kneeling hollows
    seen: Two kneeling hollows are worn in a slab, with a smaller dent before them.
    does: Knees and forehead must press all three at once. A stone in $there then stands open, until the kneeler looks up.
    far: bowing stone
    far-seen: A bowing stone is carved with a subject, face to the ground.
    far-does: It tips forward while someone bows in the kneeling hollows in $there. It shuts hard; an arm inside takes $<1d4 damage/bludgeoning>.
    spot: behind the bowing stone
    sign: Little carved figures file along the wall, each bent lower than the last.
    prop: slab
    far-prop: statue
  - text: quern spindle
    seen: A bronze quern spindle stands in a millstone scored with thirteen moons.
    does: Each full turn draws a bolt in $there, with a click. Thirteen turns open it. A fourteenth shoots them all home.
    far: moon hatch
    far-seen: A moon hatch is shut by a ring of thirteen bolts.
    far-does: The bolts draw back one by one as the quern spindle in $there is turned.
    spot: inside the hatch
    sign: A rawhide belt runs overhead, on rollers cut like moons.
    prop: wheel
  - text: stone mouth
    seen: A stone mouth gapes over the words "The king drinks first".
    does: A full skin of any drink, poured in, runs to $there and floats the lid off a chest. The lid sinks again in $<three turns>.
    far: cupbearer's chest
    far-seen: A cupbearer's chest of stone has an oak lid, sunk too deep to grip.
    far-does: A pipe enters its side. The lid floats up when the stone mouth in $there is given drink.
    spot: in the cupbearer's chest
    sign: A clay pipe slopes along the wall, smelling of mead.
    prop: font
    far-prop: chest
  - text: bronze reins
    seen: Three bronze reins hang from holes marked with a foal, a mare and a skull.
    does: Pulled in order of age, they roll back a wheel in $there. Any other order rattles harness in the walls; check for wandering monsters.
    far: stone wheel
    far-seen: A stone wheel blocks a recess. A foal, a mare and a skull chase round its rim.
    far-does: It rolls aside, and stays, when the bronze reins in $there are pulled from youngest to oldest.
    spot: behind the wheel
    sign: Three green chains run side by side through carved bridle rings.
    prop: chains
    far-prop: wheel
  - text: sword slot
    seen: A sword slot in a boulder is lettered "Come unarmed".
    does: A blade pushed home lifts a shield in $there. The slot grips it until the shield is pressed shut again.
    far: graven shield
    far-seen: A graven shield is set into the wall, showing an open, empty hand.
    far-does: It swings up while a blade is left in the sword slot in $there.
    spot: behind the shield
    sign: A bronze rod runs along the wall, stamped with empty hands.
    prop: boulders
secret-closets:
  - text: warden's bolt-hole
    tell: One stretch of drystone has no moss in its joints.
    opens: Five stones are numbered on their undersides, and lift out in order.
  - text: foundation cist
    tell: A posy of dry harebells is tucked into a bare stretch of wall.
    opens: The slab behind it slides upward. A crouched skeleton has to be lifted aside.
  - text: hollow upright
    tell: One standing stone is warmer than its neighbours.
    opens: It is hide and clay on a wicker frame, and unlaces down the side.
  - text: queen's dower hole
    tell: A carved spiral has a greasy track worn round it.
    opens: A finger run to the centre finds a pin. Pressed, it lets the stone pivot.
  - text: tribute creep
    tell: Barley has sprouted, white, along one crack.
    opens: The lowest stone pushes inward on rollers. The way is one person wide, lying down.
  - text: hostage's hole
    tell: A slot at knee height is just wide enough for a bowl.
    opens: Two oak wedges hold the slab round it. Knocked out, they let it fall outward.
spot:
  - tags: small
    text: in a beaker sealed with clay
  - tags: small
    text: inside a hollow antler
  - tags: small
    text: behind a lump of white quartz
  - tags: small
    text: in a cup mark, under wax
  - tags: small
    text: between two courses of drystone
  - tags: small
    text: in a birch-bark box
  - tags: small
    text: rolled in a scrap of otter skin
  - tags: small
    text: inside an ox horn
  - tags: small
    text: under an upturned food bowl
  - tags: small
    text: on top of a lintel
  - tags: small
    text: in a dog's skull
  - tags: small
    text: in a warden's lost mitten
  - tags: small
    text: hanging from a root by a thread
  - tags: small
    text: inside a loaf gone hard as stone
  - tags: small
    text: in the socket of a broken spear
  - tags: small
    text: behind a plug of moss
  - tags: small
    text: in a clay lamp with no wick
  - tags: small
    text: bound up in a straw doll
  - tags: small
    text: in a pouch of plaited nettle
  - tags: small
    text: pressed into a lump of ochre
  - tags: large
    text: in a stone cist with a cracked lid
  - tags: large
    text: under a stiff ox hide
  - tags: large
    text: inside a split oak trunk
  - tags: large
    text: behind a wattle hurdle
  - tags: large
    text: under a cairn of white pebbles
  - tags: large
    text: in a man-high urn
  - tags: large
    text: behind a leaning upright
  - tags: large
    text: under a heap of broken shields
  - tags: wall
    text: at the centre of a pecked spiral
  - tags: wall
    text: on the underside of a lintel
  - tags: wall
    text: between two carved axes
  - tags: wall
    text: under a smear of red ochre
  - tags: wall
    text: at the height of a kneeler's eyes
  - tags: wall
    text: behind a fringe of roots
