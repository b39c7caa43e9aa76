# The buried college as a working place: its routine, how trouble got in, and where things are hidden.
place-routines:
  - text: The college under $town takes in students and raw materials, and lodges, lectures, boils, measures and examines them, in that order.
    site: the college
    worker: demonstrator
    master: principal
    lumber: blackboards
  - text: $Town made its alchemists build underground. Crates go in at the door, are argued over, distilled and weighed, and come out at the far end as footnotes.
    site: the college
    worker: demonstrator
    master: principal
    lumber: blackboards
  - text: At the buried college of $town, an idea is taught near the door, tried further in, written up beyond that, and at the very back is given a medal or locked away.
    site: the college
    worker: demonstrator
    master: principal
    lumber: blackboards

place-origins:
  - tags: dug
    text: A first-year experiment went unusually well, and blew out one wall of $heart. Behind it was a laboratory that is on no plan, where the same experiment had been stopped one step short. Something was still clamped to its bench.
    scene: A scorched hole opens on an antique workbench, with DO NOT GO ON chalked above it.
    undone: the old laboratory behind the wall blows up $<a turn> later, and is buried for good
  - tags: dug
    text: Two professors could not agree what the world is made of, and sank a shaft in $heart to settle it. Under the clay, the chalk and the coal they struck a tiled floor. Both claim to have been first to pick up what lay on it.
    scene: A narrow shaft goes down, with two ladders in it, so that nobody need share.
    undone: the two professors' shaft closes like a mouth $<a turn> later, and each blames the other
  - tags: bought
    text: The college had discovered nothing for eleven years, and its patron was coming to look. $Master spent the glassware fund on a discovery, ready made, and unpacked it in $heart.
    scene: A rostrum is hung with bunting. Behind it, somebody has half scraped a maker's name off a box.
    undone: the college's patron arrives next morning, and offers a professorship to whoever is standing nearest
  - tags: bought
    text: A rival university closed very suddenly, and its effects were auctioned from a safe distance. $Master, hoping to inherit its reputation, bought one small sealed lot unopposed, and carried it down to $heart.
    scene: A lead-lined case stands open, with a lot ticket on it and a very long pair of tongs.
    undone: the auctioneer writes within the week, to say that the thing was one of a pair, and the other is on its way
  - tags: left
    text: A candidate handed in a thesis and a soldered tin, asked that the thesis be read first, and ran. The examiners met in $heart. The thesis was nine hundred pages long, so they began with what was in the tin.
    scene: A tin opener lies on a huge thesis, whose pages are still uncut.
    undone: the candidate who left the tin comes back next day, and asks whether the thesis passed
  - tags: left
    text: A fellow went abroad for a year, leaving a locker in $heart marked Do Not Disturb. Forty years on, $master wanted the space. There was a pair of slippers inside, and something wrapped in a gown.
    scene: A forced locker hangs open, its door papered with forty years of reminders.
    undone: the locker's owner returns that evening, after forty years, and asks who has been at it
  - tags: lapsed
    text: Every noon since the founding, a demonstrator had looked under a cover in $heart and written "No change". $Master ruled that the result was now established. Nobody looked for a month, and then somebody did, and there was something there.
    scene: A dish cover lies beside two hundred logbooks, and the last entry is a blot.
    undone: every clock in the college strikes the missed noons, and nothing else can be heard for $<a turn>
  - tags: lapsed
    text: The statutes require one drop of vinegar to fall hourly into a crock in $heart. Two departments each decided that the vinegar came out of the other's budget. The crock dried, and cracked, and something rolled out.
    scene: A split crock sits under a dry glass tap, between two stacks of memoranda.
    undone: all the missed vinegar pours into the cracked crock at once, and the college reeks for a year

room-mechanisms:
  - text: copper handles
    seen: Two copper handles stand $<twelve feet> apart, under a notice reading JOINT WORK IS ENCOURAGED.
    does: Joined by wire, chain or people holding hands, they draw the bolt of an iron hatch in $there, for as long as the link holds. People take $<1 damage/lightning> each, once.
    far: iron hatch
    far-seen: An iron hatch has no keyhole, only a bolt wound with copper wire.
    far-does: The bolt hums and slides back while the copper handles in $there are joined.
    spot: behind the hatch
    sign: Two wires run along the wall on china knobs, never touching.
    prop: machine
  - text: glass bulb
    seen: A glass bulb of red spirit, as big as a head, feeds a thin tube in the wall.
    does: Hugged for $<a turn>, it warms enough to open a gauge cabinet in $there, until it cools $<two turns> later. A flame sends it past the mark, and blows a whistle; check for wandering monsters.
    far: gauge cabinet
    far-seen: A gauge cabinet has a red column up its door, marked Ice, Cellar, Blood and Tea. A catch sits at Blood.
    far-does: The column stands at Cellar. The door opens while the glass bulb in $there is as warm as a body, and no warmer.
    spot: in the cabinet
    sign: A hair-thin glass tube follows the cornice, with a red thread inside.
    prop: alembic
    far-prop: shelves
  - text: lamp socket
    seen: A lamp socket faces a hole in the wall, with red, yellow and blue slides hanging by it.
    does: A light set here is thrown by mirrors to a brass sunflower in $there. Shone through the yellow and blue slides together, it opens the flower until the light is taken away.
    far: brass sunflower
    far-seen: A brass sunflower, tight shut, faces a little mirror. Its label says Thrives In Green Shade.
    far-does: It twitches at any light, but opens only to a green beam from the lamp socket in $there.
    spot: among the petals
    sign: Little mirrors are set at angles under the roof, each looking at the next.
    prop: lamp
    far-prop: plants
  - text: measuring funnel
    seen: A measuring funnel is marked FOUR PINTS EXACTLY. Chained by its tap are a three-pint jug and a five.
    does: Four pints, poured in at one go, float a lead plug out of its seat in $there for good. Any other amount is returned, at face height. (Fill the five, pour off three, save the two; fill the five again and top up the three.)
    far: lead plug
    far-seen: A lead plug as wide as a plate stops a hole in the wall. It is stamped SHOW YOUR WORKING.
    far-does: It offers no grip. It slides out when the measuring funnel in $there is given exactly four pints.
    spot: behind the plug
    sign: A lead pipe slopes along the wall, marked off in pints.
    prop: vat
  - text: tuning fork
    seen: A tuning fork as tall as a child has a sliding weight, and a scale running from Bull to Bat.
    does: Struck with the weight at Gnat, it shatters a glass dome in $there. Lower notes shake down dust; Bat fetches a wandering monster.
    far: glass dome
    far-seen: A smoked glass dome is bolted to a bracket. One gnat is engraved on it.
    far-does: Hammers bounce off, leaving a thin whine. It shatters when the tuning fork in $there sounds the same note.
    spot: under the dome
    sign: A taut steel wire runs overhead, and buzzes at every footstep.
    prop: bell
    far-prop: pedestal
  - text: wax proposer
    seen: A wax proposer in a scarlet gown holds an ear trumpet, and has a pipe running out of its back.
    does: Whatever it is told, it announces down the pipe to a wax opponent in $there. The opponent always does the opposite, so "Keep the locker shut" makes it open its locker.
    far: wax opponent
    far-seen: A wax opponent in a blue gown leans on a locker, scowling at a speaking pipe.
    far-does: It ignores visitors, and does the opposite of whatever the wax proposer in $there says.
    spot: in the locker
    sign: A speaking pipe runs along the wall, painted scarlet on one side and blue on the other.
    prop: statue
    far-prop: statue

secret-closets:
  - text: private fume cupboard
    tell: Smoke and dust drift towards one blank panel, and stay there.
    opens: Only suction holds it shut. Cover the vent above, and it falls open.
  - text: tutor's bolt-hole
    tell: A chalked sum runs off the edge of a wall slate, and no more of it is to be seen.
    opens: The slate pivots at a push on the equals sign. The answer is on the back.
  - text: rounding error
    tell: A measuring line painted along the wall goes straight from 11 to 15.
    opens: Chalk in the missing numbers, and the wall widens to fit them, door and all, until they are rubbed out.
  - text: dark room
    tell: A patch of shadow stays where it is when the lamp moves.
    opens: It is a doorway hung with very black felt, and can be walked through.
  - text: fellows' sherry cupboard
    tell: A hatch marked DEADLY VAPOURS has a ring-shaped stain on its sill, and a well-worn handle.
    opens: The rivets are painted on. Lift the handle, rather than turning it.
  - text: sealed spill
    tell: One stretch of wall is soft enough to take a thumbprint.
    opens: It is wax, painted as stone. A torch melts a way through in $<a turn>.

spot:
  - {tags: small, text: in a jar labelled Nothing Of Interest}
  - {tags: small, text: inside a capped length of pipe}
  - {tags: small, text: behind a stopped pressure gauge}
  - {tags: small, text: in a stuck message canister}
  - {tags: small, text: at the bottom of a fire bucket}
  - {tags: small, text: behind an acid-eaten tile}
  - {tags: small, text: in the sleeve of a hung-up gown}
  - {tags: small, text: inside a hollowed textbook}
  - {tags: small, text: under an upturned crucible}
  - {tags: small, text: behind the grille of a fume vent}
  - {tags: small, text: in a chalk box on a ledge}
  - {tags: small, text: inside a stuffed owl}
  - {tags: small, text: tucked into the lagging of a pipe}
  - {tags: small, text: in a gauntlet nailed up as a warning}
  - {tags: small, text: behind a donor's brass plaque}
  - {tags: small, text: in a tin marked Burn Salve}
  - {tags: small, text: rolled in a failed essay}
  - {tags: small, text: inside the case of a wall clock}
  - {tags: small, text: stuck to the ceiling with some new glue}
  - {tags: small, text: in a mouse's abandoned maze}
  - {tags: large, text: behind a spare blackboard}
  - {tags: large, text: under a scorched fire blanket}
  - {tags: large, text: in a crate marked Awaiting Funds}
  - {tags: large, text: inside a disused flue}
  - {tags: large, text: behind a row of empty carboys}
  - {tags: large, text: in the shell of a scrapped automaton}
  - {tags: large, text: behind a chart of the elements}
  - {tags: large, text: on top of the ductwork}
  - {tags: wall, text: among half-erased equations}
  - {tags: wall, text: under a film of soot}
  - {tags: wall, text: between two pipes}
  - {tags: wall, text: beneath a safety notice}
  - {tags: wall, text: at the edge of a scorch mark}
  - {tags: wall, text: on a patch bleached by fumes}
