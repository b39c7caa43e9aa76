# The mine as a place: its routine, the ways that trouble gets in, and its hiding places.
place-routines:
  - text: The miners of $town hand in a tally, draw a lamp, ride down, and hew. The ore comes back the other way, to be hauled, weighed, dressed and deducted from.
    site: the mine
    worker: miner
    master: mine captain
    lumber: pit props
  - text: Three shifts a day go down the $town mine, past the lamps, the office, the engines and the ponies, to the face. Everything that comes up is counted, including them.
    site: the mine
    worker: miner
    master: mine captain
    lumber: pit props
  - text: $Town lives by taking its hill out from underneath, a tub at a time. The company supplies the lamps, the air and the ladders, and charges for all three.
    site: the mine
    worker: miner
    master: mine captain
    lumber: pit props

place-origins:
  - tags: dug
    text: Chasing a thread of ore through the back of $heart, the miners broke into workings that are on no plan. The old diggers had taken nothing out. They had come all that way to leave one thing behind.
    scene: A ragged hole opens on a crawlway, packed with stones from the far side to this.
    undone: the old workings close up $<a turn> later, and take the back of the room with them
  - tags: dug
    text: A shot fired to widen $heart laid bare a doorstep, in rock that had never been opened. The miners were paid by the yard, so they kept going. Under the step, where one might leave a key, there was something else.
    scene: A worn doorstep sticks out of the living rock, with a drill hole through it.
    undone: somebody knocks three times behind the rock, waits, and is heard going away downstairs
  - tags: bought
    text: The lode had pinched out, and the shareholders were coming in spring. $Master pawned the works band's instruments, and hung up in $heart something that a dowser swore would draw the ore back.
    scene: A new hook is driven into the roof. Spiked on it is a pawn ticket for a brass band's instruments.
    undone: a hand's breadth of good ore shows in the wall, just enough to buy back the band's instruments
  - tags: bought
    text: The crew of another pit vanished overnight, and its effects were auctioned very cheaply. $Master bid for the pump, and was made to take a sealed keg with it. The keg was broached in $heart, and held sawdust and one other thing.
    scene: A keg lies broached in its sawdust, stencilled LOT 40, NO RETURNS.
    undone: the other pit's crew walk out of their adit that evening, asking what day it is
  - tags: left
    text: A stranger signed on, hewed like three men for a month, and never drew a penny or ate a bite. Then the stranger walked off down a dead end, leaving a lunch tin in $heart. $Master had it opened, in case of stolen ore, and there was something inside.
    scene: A lunch tin lies forced open, beneath a coat with no wear on it at all.
    undone: the stranger walks back out of the rock, collects the lunch tin, and leaves again
  - tags: left
    text: A professor rented a corner of $heart, wanting somewhere with a great deal of rock on top, and left a padlocked case there. When the rent fell a day late, $master seized the goods. Inside six wrappings of lead was one small specimen.
    scene: A specimen case stands open among sheets of lead, with a notice of seizure pasted on the lid.
    undone: the professor arrives with the rent and a pair of long tongs, and asks who has touched it
  - tags: lapsed
    text: Every shift has always left its pasty crusts at a crack in $heart, and the crusts have always gone. $Master put up a notice about rats, and a fine. After a month with no crusts, something was pushed out of the crack from inside.
    scene: A notice, SIXPENCE FINE FOR FEEDING THE WALL, hangs over a crack with greasy lips.
    undone: the crack shuts with a snap, and tapping runs ahead of the party to warn of the next danger
  - tags: lapsed
    text: One prop in $heart held up nothing, and yet was renewed every year, in rowan, before the old one was drawn. $Master needed timber, and had it moved. It had not been holding the roof up, but holding something down.
    scene: A round socket in the floor shows where a prop stood, ringed with two hundred carved dates.
    undone: the roof of that room creaks and dribbles for an hour, and then comes down

room-mechanisms:
  - text: tub scale
    seen: A tub scale has a dial with one red mark, at three hundredweight.
    does: Loaded to the red mark, it unbolts a locker in $there for as long as the load stays. The scale cheats, so that takes the weight of three people.
    far: bonus locker
    far-seen: An iron bonus locker is lettered OPENS ON A FULL TUB. Its paint is unmarked.
    far-does: It has no keyhole. It is unbolted while the tub scale in $there reads three hundredweight.
    spot: in the locker
    sign: A steel rod runs along the foot of the wall, stamped TESTED every yard.
    prop: scales
    far-prop: chest
  - text: signal handle
    seen: A signal handle hangs by a code, ONE STOP, TWO LOWER, THREE RAISE.
    does: Two pulls lower a little cage in $there. One more, ten seconds later, stops it at a hatch there. If it overshoots, three pulls raise it again.
    far: hoist hatch
    far-seen: A hoist hatch shows a narrow shaft, with a little cage far up it. TEN SECONDS is chalked on the sill.
    far-does: The cage answers only to the signal handle in $there. A friend here can shout when to stop it.
    spot: in the little cage
    sign: A signal wire runs overhead, with a rag tied on wherever it might catch a hat.
    prop: bell
    far-prop: cage
  - text: air door
    seen: A canvas air door covers a duct, and sucks in and out. It is lettered KEEP SHUT.
    does: While it is held open, the draught turns a tin windmill in $there and winds up a shutter. The same draught blows out every bare flame in both rooms.
    far: tin windmill
    far-seen: A tin windmill stands idle in the mouth of a duct, geared to an iron shutter.
    far-does: The windmill is behind bars, and breath barely stirs it. It winds the shutter up while the air door in $there is open.
    spot: behind the shutter
    sign: A canvas duct sags along the roof, breathing.
    prop: hanging
    far-prop: wheel
  - text: tally pegs
    seen: Three tally pegs, marked DAYS, BACKS and NIGHTS, hold nine brass tallies between them, all on the first.
    does: The pegs are levers. With four tallies on DAYS, three on BACKS and two on NIGHTS, a pay drawer slides out in $there, until one is moved.
    far: pay drawer
    far-seen: A pay drawer in the rock is painted NINE HANDS. EACH SHIFT ONE SHORT OF THE LAST.
    far-does: It opens when the tallies on the tally pegs in $there are hung four, three and two.
    spot: in the drawer
    sign: Three brass wires run along the wall, one taut and two slack.
    prop: rack
    far-prop: chest
  - text: ore chute
    seen: A narrow ore chute slopes into the wall, under the words ROUND STUFF ONLY.
    does: Anything round and heavy, such as a cobble or a turnip, rumbles away and tips a skip in $there. Anything else jams, until poked with a pole.
    far: hanging skip
    far-seen: A hanging skip is poised high overhead, with a dented paddle under the mouth of a chute.
    far-does: Something rolled down the ore chute in $there tips it out. Anyone beneath must $<save/dodge> or take $<$damage/bludgeoning>.
    spot: in the skip
    sign: A boxed wooden chute slants along the wall, patched at every bend.
    prop: trough
    far-prop: ore-tub
  - text: knocking post
    seen: An iron knocking post has a mallet on a chain, and is ringed with tiny handprints.
    does: Strike it, and a rhythm comes back. Repeat that three times running, longer each time, and small hands open a door in $there for an hour. A whistle shuts it.
    far: knee-high door
    far-seen: A knee-high door of solid stone is marked KNOCK AT THE FRONT.
    far-does: It is held from inside. It opens for an hour to those who answer the raps at the knocking post in $there.
    spot: behind the little door
    sign: Faint taps travel along the wall, at the height of a shin.
    prop: pillar

secret-closets:
  - text: ore thieves' hole
    tell: One stretch of stacked waste has no dust on it, and the stones are stuck together.
    opens: They are glued to a door. Lift the bottom one with a toe, and pull.
  - text: skivers' stall
    tell: A board says DANGER, BAD AIR, but a smell of toast comes from behind it.
    opens: The board hangs on one nail, and swings aside.
  - text: inspection-day store
    tell: A pair of rails runs up to the rock face, and has been used lately.
    opens: The face is plaster, built on the end of a tub. Knock out the chock and push.
  - text: boarded-up trial
    tell: The planks behind one prop are screwed, where all the rest are nailed.
    opens: The prop carries no weight. Give it a half turn, and the planks come away with it.
  - text: lodge room
    tell: Two clasped hands are scratched beside a drill hole, which is worn smooth.
    opens: There is a wooden hand at arm's length down the hole. Shake it.
  - text: captain's bolt-hole
    tell: A vein of ore stops dead at a straight crack, and carries on a foot higher.
    opens: The slab is counterweighted. Press it down until the vein lines up, and it swings in.

spot:
  - {tags: small, text: "down a drill hole, plugged with clay"}
  - {tags: small, text: on top of a roof beam}
  - {tags: small, text: behind the wedge of a prop}
  - {tags: small, text: in a lunch basket on a nail}
  - {tags: small, text: behind a row of dead lamps}
  - {tags: small, text: under a coat and helmet on a spike}
  - {tags: small, text: in a bundle of pick handles}
  - {tags: small, text: on a ledge among very old pasties}
  - {tags: small, text: behind a list of fines}
  - {tags: small, text: under the paper in a birdcage}
  - {tags: small, text: in a tub of candle clay}
  - {tags: small, text: at the bottom of a grease pot}
  - {tags: small, text: in a boot hung by its laces}
  - {tags: small, text: in a tin marked MISFIRES}
  - {tags: small, text: in a pony's nosebag}
  - {tags: small, text: up the end of a disused pipe}
  - {tags: small, text: in a crystal-lined hollow}
  - {tags: small, text: inside a coil of fuse}
  - {tags: small, text: in a sample bag with the wrong label}
  - {tags: small, text: under the sand in a fire bucket}
  - {tags: large, text: behind a wall of stacked waste}
  - {tags: large, text: under an upturned tub}
  - {tags: large, text: behind a sheet of tarred canvas}
  - {tags: large, text: behind a stack of spare props}
  - {tags: large, text: on planks laid across the roof beams}
  - {tags: large, text: in a crate marked SAFETY EQUIPMENT}
  - {tags: large, text: in a refuge cut into the wall}
  - {tags: large, text: under a heap of ore sacks}
  - {tags: wall, text: among the pick marks}
  - {tags: wall, text: on the flat of a prop}
  - {tags: wall, text: under a company notice}
  - {tags: wall, text: beside a survey number}
  - {tags: wall, text: in the soot above a candle spike}
  - {tags: wall, text: along a roof beam}
