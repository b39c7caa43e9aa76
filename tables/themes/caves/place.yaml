# The caves as a working place: their routine, what may get into them, and where things are hidden.
place-routines:
  - text: The caves take in all the milk of $town, and curdle, press, smoke and ripen it, a little deeper at each step. Smuggled brandy travels under the cheese.
    site: the caves
    worker: cave hand
    master: cellarer
    lumber: cheese planks
  - text: Half of $town works in the caves, where visitors pay sixpence for a tour. The rest is rented out, to cheesemakers near the mouth, smugglers farther in and hermits at the back.
    site: the caves
    worker: cave hand
    master: cellarer
    lumber: cheese planks
  - text: Whatever $town wants kept cool or kept quiet goes into the caves. It is unloaded, weighed, salted, shelved and turned daily, and everyone is counted out at night.
    site: the caves
    worker: cave hand
    master: cellarer
    lumber: cheese planks

place-origins:
  - tags: dug
    text: A cold draught in $heart was cracking the cheeses, so the cave hands chipped through the flowstone to find it. Behind was a painted chamber, where every animal faced away from one small thing on the floor.
    scene: A sheet of flowstone is holed like an eggshell. Beyond it, red bison crowd into the corners.
    undone: the animals in the painted chamber turn round $<a turn> later, and file out along the walls
  - tags: dug
    text: A stout visitor stuck fast in a crack off $heart, and had to be quarried out. The last wedge opened a grave older than the hill's name. Forty people had been laid in a ring there, all holding down the same thing.
    scene: A buttered crack has been widened with wedges. Ochred skeletons lie beyond it, like the spokes of a wheel.
    undone: the crack that leads to the grave closes $<a turn> later, to the width of a hand
  - tags: bought
    text: The caves' blue cheese had come second at the county show for eleven years. $Master sold the ponies to a foreign judge, for something said to give a cellar character, and stood it in $heart.
    scene: Eleven second-place rosettes are nailed up round a ledge, with a space left for a twelfth.
    undone: every cheese in the caves ripens overnight, superbly, and must be sold within the week
  - tags: bought
    text: Visitors had stopped coming, since the next valley found a rock like the queen. $Master sent to a bankrupt museum for a wonder, and could afford only the lot that nobody had bid for. It went on show in $heart.
    scene: A red rope hangs round a plaster plinth. The sign says ONLY ONE IN THE WORLD, WE HOPE.
    undone: a coach party arrives next morning with tickets to see the wonder, and will not be put off
  - tags: left
    text: Smugglers left forty-one kegs in $heart, and had been paid for forty. Nobody came for the odd one, so at the cave hands' supper $master had it broached. It held sand, and something packed in the middle.
    scene: A keg lies staved in a heap of black sand, among mugs that were never filled.
    undone: a rider in a wet cloak comes within three nights, to collect the forty-first keg
  - tags: left
    text: A hermit who had given up everything else asked the cave hands to mind one parcel, and went off down the deepest crawl, singing. They held out for nearly a week. Then they cut the string in $heart, to see what had been so hard to give up.
    scene: The wrappings of a parcel lie among bits of string, with DO NOT chalked on every layer.
    undone: the hermit who left the parcel comes back up $<a turn> later, much relieved, and asks what there is to eat
  - tags: lapsed
    text: Each spring somebody had always repainted the ring of red hands in $heart. $Master thought that they looked dirty, with an inspector coming, and had them limewashed. By morning the rock had let go of what they were holding.
    scene: Red fingers show through fresh limewash, spread wide round a hollow in the rock.
    undone: the red hands come through the limewash $<a turn> later, and close for good on anything left within their ring
  - tags: lapsed
    text: A drip in $heart had been sealing one lump in stone since before there were cows, and the youngest hand's job was to keep it dripping. $Master piped it away to rinse churns. The crust dried, and flaked, and something showed through.
    scene: A lead pipe is tied to a stalactite. The stalagmite below has split like a bud.
    undone: the drip bursts its pipe, and puts a skin of stone on everything in the room within a month

room-mechanisms:
  - text: leaky churn
    seen: A leaky churn hangs from a pulley, under a spout that barely drips.
    does: Filled with four waterskins, or their weight in stones, it sinks and lifts the slate shutter in $there. Water runs out in $<a turn>, unless the three holes are plugged; stones stay until taken out.
    far: slate shutter
    far-seen: A slate shutter sits in greased grooves, with a rope rising from it.
    far-does: It is flush, and gives no grip. It rises while the leaky churn in $there is full.
    spot: behind the slate shutter
    sign: A tarred rope runs overhead, through holes worn in the dripstone.
    prop: winch
    far-prop: slab
  - text: sawn stalactites
    seen: Five sawn stalactites hang in a row, each a different length. A mallet dangles by them.
    does: Each sounds a note. The shortest but one shakes the peg out of the stone lid in $there, if struck three times. Each wrong note has a 1 in 6 chance of bringing company.
    far: stone lid
    far-seen: A stone lid is pegged shut from within. Five lines are scratched on it, the second shortest ringed three times.
    far-does: It buzzes when anyone hums. It drops open when the matching one of the sawn stalactites in $there is struck three times.
    spot: under the stone lid
    sign: A copper wire is stretched along the rock, and buzzes at certain words.
    prop: organ
  - text: painted archer
    seen: A painted archer stands on the rock with an empty bow, beside a lump of charcoal on a string.
    does: Draw him an arrow, and he shoots it away along the wall. The painted bear in $there gets up and leaves for an hour. Draw him anything else, and he shoots that, which only annoys it.
    far: painted bear
    far-seen: A painted bear sleeps across the mouth of a painted hole, one real strap showing under its paw.
    far-does: The hole is solid rock while the bear lies there. It moves off when the painted archer in $there is given an arrow.
    spot: in the hole behind the painted bear
    sign: A dotted line of charcoal runs along the wall, dipping like an arrow's flight.
    prop: paintings
    far-prop: paintings
  - text: hooting hole
    seen: A hooting hole in the wall has its rim ringed with red wax and rind.
    does: Stopped with something round and snug, such as a cheese or a helmet, it sends the draught to $there, where the canvas boulder blows open. It shuts when the hole is cleared.
    far: canvas boulder
    far-seen: A canvas boulder, stretched over iron, twitches against the wall. A tin sail is fixed to its catch, behind bars.
    far-does: No breath is enough to turn the sail. It opens while the hooting hole in $there is stopped.
    spot: inside the canvas boulder
    sign: Ribbons are tied along a crack in the roof, all streaming one way.
    far-prop: boulders
  - text: cheese chute
    seen: A cheese chute slopes into the rock, beside stone cheeses stamped 5, 7, 9 and 12.
    does: Whatever is rolled down lands in a pan behind the weighing hatch in $there. Exactly 21 pounds opens it (9 and 12, or 5, 7 and 9). Any more tips the pan, and the stones come back on a belt in $<a turn>.
    far: weighing hatch
    far-seen: An iron weighing hatch is stencilled PAYS OUT ON 21 LB.
    far-does: A needle on it stands at nought. It opens when just that weight has been sent down the cheese chute in $there, and stays so until slammed.
    spot: behind the weighing hatch
    sign: A boxed-in wooden gutter runs along the wall, smelling of rind.
    prop: trough
    far-prop: scales
  - text: lantern hook
    seen: A lantern hook juts out before a dished tin mirror, which is aimed down a borehole.
    does: A light hung here throws a spot on the cricket lock in $there, and the crickets leave its treadle. The lock stays open until the light is taken down, so somebody may have to walk in the dark.
    far: cricket lock
    far-seen: A locker in the rock is shut by a cricket lock, a sealed box that chirps.
    far-does: The crickets' weight holds the bolt, and only a borehole from $there can shine in on them. It opens while a light hangs on the lantern hook there.
    spot: in the locker with the cricket lock
    sign: Scraps of mirror are wedged high in the rock, each angled at the next.
    prop: mirror
    far-prop: chest

secret-closets:
  - text: duty-free cupboard
    tell: One fold of flowstone is warm to the touch, and has a hem.
    opens: It is sailcloth dipped in lime, and unlaces at the bottom.
  - text: cellarer's reserve
    tell: Blue mould grows on the rock in a neat oblong.
    opens: The joint is sealed with cheese wax. A wire or a hot knife frees the slab.
  - text: lapsed hermit's larder
    tell: GO AWAY is written on a blank wall, with a jammy thumbprint for a full stop.
    opens: Press the thumbprint, and a balanced flake of rock turns edge on.
  - text: painters' recess
    tell: A line of painted deer walks into a crack, and comes out a yard on, going the other way.
    opens: The stones between are bedded in soft clay, and lift out by hand.
  - text: bear's scrape
    tell: Claw marks run down the wall and vanish behind a boulder.
    opens: The boulder sits on three cheese rollers, and moves at a push once the chock is out.
  - text: guides' snug
    tell: A stalactite is stained with pipe smoke on one side only.
    opens: Pull it like a pump handle, and a plaster rock face comes ajar.

spot:
  - {tags: small, text: in a hollow stalactite with a cork in it}
  - {tags: small, text: behind a fold of flowstone}
  - {tags: small, text: in a swiftlet's old nest}
  - {tags: small, text: sealed in a ball of red cheese wax}
  - {tags: small, text: in a crack marked by a red handprint}
  - {tags: small, text: behind a fossil that twists out}
  - {tags: small, text: in a bear's skull on a ledge}
  - {tags: small, text: in a muslin bag hung from the roof}
  - {tags: small, text: under a crust of candle drippings}
  - {tags: small, text: at the end of a string that goes down a crack}
  - {tags: small, text: in a pocket of rock plugged with clay}
  - {tags: small, text: in a hollow rind on a high shelf}
  - {tags: small, text: behind a bat that turns out to be felt}
  - {tags: small, text: in a stone lamp under a skin of tallow}
  - {tags: small, text: in a boot jammed in a fissure}
  - {tags: small, text: in a brandy flask with a false bottom}
  - {tags: small, text: in a dry cup on top of a stalagmite}
  - {tags: small, text: under a thin glaze of dripstone}
  - {tags: small, text: in a guide's lunch tin on a spike}
  - {tags: small, text: an arm's length up a scalloped hole}
  - {tags: large, text: behind a curtain of dripstone}
  - {tags: large, text: in a cargo net hauled up to the roof}
  - {tags: large, text: at the end of a short blind crawl}
  - {tags: large, text: under a tarpaulin painted like rock}
  - {tags: large, text: behind a stack of cheese planks}
  - {tags: large, text: on a high shelf left by an older river}
  - {tags: large, text: in a cask wedged across a rift}
  - {tags: large, text: behind a fallen flake of the roof}
  - {tags: wall, text: under a clear glaze of calcite}
  - {tags: wall, text: between the legs of a painted elk}
  - {tags: wall, text: in a patch of old lamp soot}
  - {tags: wall, text: among a century of visitors' initials}
  - {tags: wall, text: just above the highest flood line}
  - {tags: wall, text: where only a low light shows it}
