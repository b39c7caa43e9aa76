# The drowned temple as a working place: its routine, how trouble got in, and where things are hidden.
place-routines:
  - text: The sea temple of $town takes in pilgrims at low water, and tolls, lodges, confesses, blesses and ducks them, in that order.
    site: the temple
    worker: acolyte
    master: rector
    lumber: pews
  - text: Everyone in $town who owes the sea a favour wades out to its temple, to pay at the door, own up in the middle and kneel at the far end.
    site: the temple
    worker: acolyte
    master: rector
    lumber: pews
  - text: The tide attends the temple off $town twice a day. Between its visits the clergy hurry pilgrims from porch to nave to vigil, and count the takings.
    site: the temple
    worker: acolyte
    master: rector
    lumber: pews

place-origins:
  - tags: dug
    text: Tired of wet feet, $master had a drain cut under $heart. The picks went through the roof of an older shrine, built facing away from the sea, with something on its altar.
    scene: A new trench ends at a hole, and below it stone worshippers crouch with their backs to the coast.
    undone: the sea finds the trench $<a turn> later, and fills the old shrine to the roof for good
  - tags: dug
    text: The acolytes were set to scrape the barnacles off $heart, as a penance, and did not know when to stop. $<A foot> in, they broke through the side of a ship. Its captain was still holding something.
    scene: Black ship's timbers gape in the wall, and a skeleton sits behind them with its fingers prised open.
    undone: the buried ship slides out of the wall on the next ebb and sails, leaving a hole to the open air
  - tags: bought
    text: The pilgrims had all gone to a shrine up the coast, which had a saint's kneecap. $Master sold the lead off the dome to buy something better, and unveiled it in $heart.
    scene: A velvet cushion sits under a banner reading BETTER THAN A KNEECAP.
    undone: the shrine up the coast sends its sympathy within the week, and offers to buy the temple's bells
  - tags: bought
    text: The herring had stayed away three years, and $town had begun to ask what it was tithing for. $Master rowed out by night to a ship with no flag, and came back to $heart with no altar plate and one small parcel.
    scene: The parcel's sailcloth wrapping lies open, beside a receipt for the altar plate.
    undone: the herring come back on the next tide, and the ship with no flag follows, wanting its parcel back
  - tags: left
    text: The only survivor of a wreck hung a model ship in $heart, asked that nobody ever dust it, and moved a long way inland. A keen novice dusted it. The hatch came off, and there was something in the hold.
    scene: A very clean model ship hangs askew, with a feather duster dropped beneath it.
    undone: the wreck's survivor sleeps soundly at last, and sends a cartload of apples within the month
  - tags: left
    text: A penitent could not bring herself to say what she had done, so she left it in a sealed jar, to go out with the tide. It came back nine tides running. $Master took it to $heart, broke the wax and shook something out.
    scene: A barnacled jar lies unstopped, with nine chalk strokes on its side.
    undone: the penitent wades in at the next low water, ready to confess to whoever is there
  - tags: lapsed
    text: At every turn of the tide, day and night, an acolyte sang one verse to a shuttered niche in $heart. $Master brought out a shorter prayer book. It left out that verse. A week later the shutter swung open, and something lay inside.
    scene: A niche stands open, and two knee-shaped hollows are worn in the step below it.
    undone: every bell in the temple sings the dropped verse, once, and all who are lost inside can follow it to the door
  - tags: lapsed
    text: The first fish of every catch had always gone down a hole in $heart, and nobody knew why. $Master, who was fond of turbot, began sending down the heads only. One morning the heads had been put back, and something lay on top.
    scene: Fish heads are ranged neatly round a bronze-rimmed hole, all looking at the door.
    undone: the hole gives back three centuries of fish bones $<a turn> later, filling the room waist deep

room-mechanisms:
  - text: pierced bowl
    seen: A pierced bowl hangs on a chain, beneath the words GIVE, AND IT SHALL RUN OUT.
    does: Filled with water or sand, it sinks and opens a stone oyster in $there. It runs empty in three rounds, unless its five holes are plugged.
    far: stone oyster
    far-seen: A stone oyster juts from the wall, tight shut, with a chain at its hinge.
    far-does: No blade will go in. It gapes while the pierced bowl in $there is full.
    spot: inside the oyster
    sign: A thin green chain runs along the cornice, hung with dried weed.
    prop: font
    far-prop: shells
  - text: pearl moon
    seen: A pearl moon turns on a spindle, showing any phase. It stands at the full.
    does: Turned to the half, which brings the weakest tides, it lowers a bronze wave in $there until turned again. Any other phase sounds a conch; check for wandering monsters.
    far: bronze wave
    far-seen: A bronze wave rears across a recess, lettered I AM LEAST WHEN SHE IS HALF HERSELF.
    far-does: It rides on a toothed rod, and sinks while the pearl moon in $there shows the half.
    spot: behind the wave
    sign: A toothed rod runs overhead, stamped with little moons.
    prop: orrery
  - text: three bell ropes
    seen: There are three bell ropes here, ending in a carved cod, a seal and a sprat.
    does: Pulled in the order sprat, cod, seal, they open a carved whale in $there until it is pushed shut. Any other order rings a peal; check for wandering monsters.
    far: carved whale
    far-seen: A carved whale clenches its jaws under the words LET EACH BE CALLED BEFORE ITS EATER.
    far-does: Three cords run into its blowhole. It opens when the three bell ropes in $there are pulled from least to greatest.
    spot: on the whale's tongue
    sign: Three tarred cords run side by side through holes in the vaulting.
    prop: bell
    far-prop: statue
  - text: wall trumpet
    seen: A copper wall trumpet has a green mouthpiece, and FAIR WINDS cut round it.
    does: Each lungful blows a tin ship in $there a third of the way along its rail. It rolls back if the wind drops, so three people must blow in turn, or one work a bellows.
    far: tin ship
    far-seen: Behind thick glass, a tin ship lies becalmed at the foot of a rail that climbs to a harbour gate.
    far-does: A copper pipe points at its sail. Blown home from the wall trumpet in $there, it knocks up the latch, and the gate stays open.
    spot: behind the harbour gate
    sign: A copper pipe follows the wall, painted with puffing cheeks.
    prop: pipes
  - text: marble widow
    seen: A marble widow shades her eyes and stares at a blank wall. Curved scrapes ring her base.
    does: She swivels, and her base is marked with eight ports. Turned to face $town, she brings a marble sailor out of his niche in $there, until she is turned away.
    far: marble sailor
    far-seen: A marble sailor blocks a niche. His kitbag is lettered LOOK FOR ME FROM $(capitals town).
    far-does: He stands on rails, and rolls forward while the marble widow in $there looks towards his port.
    spot: in the sailor's niche
    sign: A line of inlaid brass footprints covers a rod let into the paving.
    prop: statue
    far-prop: statue
  - text: salt pedestal
    seen: A salt pedestal, white and waist high, holds up an anchor on a slack cable.
    does: Three bucketfuls of water melt it, as does $<a turn> of chipping. The anchor drops and hauls up a bronze net in $there, for good. Whoever is chipping $<saves/dodge> or takes $<$damage/bludgeoning>.
    far: bronze net
    far-seen: A bronze net hangs over an alcove from a cable, tagged TO BE RAISED WHEN THE SALT IS SPENT.
    far-does: Ten people could not lift it. It rises when the salt pedestal in $there gives way.
    spot: behind the net
    sign: An anchor cable sags from hook to hook along the roof.
    prop: pedestal
    far-prop: nets

secret-closets:
  - text: oracle's booth
    tell: A carved saint has breath stains round its mouth, and crumbs on its lip.
    opens: A finger in the mouth finds a latch, and the saint swings out from the waist.
  - text: flood locker
    tell: One panel of the wall is edged with a thin line of pitch.
    opens: Cut or melt the pitch all round, and the panel comes out with a kiss.
  - text: fast-day larder
    tell: A painting of a starving hermit smells distinctly of ham.
    opens: Press the hermit's empty bowl, and the painting slides aside.
  - text: smugglers' chantry
    tell: A memorial to one Brother Brandy has no dates, and very worn edges.
    opens: It is painted cork, and lifts off two pegs.
  - text: shell grotto
    tell: In a wall of cemented whelks, one coils the wrong way.
    opens: Unscrew that whelk, and a low door sags inwards.
  - text: walled-in ship's cabin
    tell: A brass ring among the carvings has glass in it, and a tiny curtain behind.
    opens: It is a porthole. Undo its three nuts, and an arm can reach through to the bolt.

spot:
  - {tags: small, text: inside a conch on a ledge}
  - {tags: small, text: behind a loose scallop tile}
  - {tags: small, text: in the mouth of a carved cod}
  - {tags: small, text: under a mat of bladderwrack}
  - {tags: small, text: in a hanging thurible}
  - {tags: small, text: behind a sailor's memorial tablet}
  - {tags: small, text: in a lost sandal}
  - {tags: small, text: knotted into a prayer ribbon}
  - {tags: small, text: in a hollowed cork float}
  - {tags: small, text: in an alms box with a false back}
  - {tags: small, text: behind a clump of mussels}
  - {tags: small, text: sewn into a kneeler}
  - {tags: small, text: in a lamp niche furred with salt}
  - {tags: small, text: in a psalter with its middle cut out}
  - {tags: small, text: inside an empty crab shell}
  - {tags: small, text: "on the cornice, above the highest tideline"}
  - {tags: small, text: in an oilskin pouch on a nail}
  - {tags: small, text: behind a plaster saint's halo}
  - {tags: small, text: in an old gull's nest}
  - {tags: small, text: between two oyster shells tied shut}
  - {tags: large, text: under a votive sail}
  - {tags: large, text: behind a bank of storm wrack}
  - {tags: large, text: under an upturned coracle}
  - {tags: large, text: slung from the roof in a net}
  - {tags: large, text: behind a stack of broken pew ends}
  - {tags: large, text: rolled in a festival banner}
  - {tags: large, text: in a saint's niche curtained with kelp}
  - {tags: large, text: behind a rudder hung up in thanks}
  - {tags: wall, text: just above the tideline}
  - {tags: wall, text: under a bloom of salt}
  - {tags: wall, text: between two painted saints}
  - {tags: wall, text: at kneeling height}
  - {tags: wall, text: on a patch scraped clear of barnacles}
  - {tags: wall, text: behind a fringe of prayer ribbons}
