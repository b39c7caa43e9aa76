dungeon-perils:
  add:
    - text: tide
      called: The Following Tide
      it: the tide
      arrival:
        - It was a cockle shell, and somebody prised it open with a knife. A ghostly sea got out, and has come in through every open door since, burying people in sand.
        - It was a cockle shell, with the sound of the sea inside. Then it gaped and let that sea out, and waves began to chase anyone who left a door open.
      rule: The tide sends one ghostly wave through any door, doorway or lid left open.
      ruling: It comes next round, at the last of a group through, at most once each $<turn> or fight. Scratching the sill or lintel shuts a doorway, until someone passes. Shutting things halves the party's speed, or takes a round in a fight. Sleepers must tie their jaws shut.
      stages: "Whoever it strikes must $<save/force> or gain a stage (two, in a fight). 1, sodden: half speed. 2, bedded in sand: cannot move, but can talk and use one hand. 3, sunk under standing water: helpless, but breathing."
      escape: The sodden dry in $<three turns>. A friend can dig anyone else out in $<a turn>, which leaves both sodden.
      ended: Sending the tide home
      after: the old sea goes out for good, and leaves a real ship stranded on the road to $town, with a cargo that everybody will claim
      prize: the cockle shell
      power: Once a day it drinks any ordinary water that it is held to, from a cupful to a cellarful.
      price: the tide comes to $town, where nobody has ever had to shut a door
      rumour:
        - The last one to come out of $site draws a line across every doorway, and screams if the teapot is left uncovered.
        - A shepherd left a gate open near $site, and found live crabs in the grass behind him.
      marks:
        - A line of wet weed runs round the walls.
        - The floor is ribbed like a beach.
        - Dozens of lines are scratched across each way out.
        - Green light wavers on the roof, with no water to cast it.
        - Surf booms somewhere behind, whichever way one faces.
        - A starfish is crawling out of a dropped flask.
        - Foam hisses away into the cracks.
        - SHUT IT AFTER YOU is chalked on the wall.
        - The shadows of fish pass over the floor.
        - Barnacles crust a lost boot.
        - A fan of wet sand spreads from one way in.
        - A gull cries, inside the rock.
      tells: [a fan of wet sand at the foot of a blank wall, a strand of weed trapped between two stones]
      lesson:
        - text: tea caddy
          seen: A tea caddy stands shut on a sandy ledge, with a crab on guard beside it.
          does: If anyone leaves the caddy open, a wave a few inches high slops out and chases their hand. No wave comes if the lid is shut at once.
        - text: mouse hole
          seen: A mouse hole opens on a sandy ledge, with a nail on a string beside it.
          does: A mouse runs out, and a tiny wave follows and bowls it over. It does this every minute. Scratch a line across the hole behind it, and the wave breaks there, as if on glass.
      fixtures:
        - text: casket
          tags: holds
          seen: A casket, crusted with limpets, has washed up against $thing.
          does: A bag of pearls, worth $<30 gp>, lies inside. The limpets jam the lid open, so a wave strikes whoever lifts it, unless they were knocked off first.
        - text: spade
          tags: seat
          seen: Sand has drifted over $thing, and a spade sticks out of it.
          does: Somebody slept here open-mouthed, was struck by a wave, and had to be dug out. The spade halves the time needed to dig out a friend.
        - text: ribbon of kelp
          tags: hangs
          seen: A ribbon of kelp trails from $thing, and streams sideways in the still air.
          does: The kelp points at the nearest door or lid that has been left open. Picked, it goes on doing so until it dries, in a day.
        - text: razor shells
          tags: sharp
          seen: Razor shells have grown in clusters on $thing.
          does: Three shells can be broken off. Trailed on a string, each shuts one doorway against the tide with no time lost, and then snaps.
        - text: green beard
          tags: figure
          seen: A green beard of weed hangs from $thing, below a mouth stopped with wax.
          does: Pull out the wax, and a wave of the tide strikes whoever stands in front of the mouth, friend or foe. Plugging it again readies another.
        - text: bottle
          tags: writing
          seen: A corked bottle has washed up against $thing, with a paper inside.
          does: The paper says NOW PUT THE CORK BACK. A wave strikes any reader who does not. Uncorked and thrown, the bottle sends that wave at whoever is nearest, once.
        - text: drowned bell
          tags: rings
          seen: A drowned bell tolls faintly from somewhere inside $thing.
          does: The bell rings louder just before a wave comes. Anyone in this room has time to shut whatever they left open, without losing a round.
      riders:
        - {tags: still, text: "Whoever lingers by $thing for $<a turn> yawns, and is struck by a wave unless they cover their mouth."}
        - {tags: noise, text: "Any loud noise made here reopens the way by which the party came. A wave strikes whoever came in last, unless it is shut at once."}
        - {tags: breaks, text: "Whoever breaks $thing makes an opening, and is struck by a wave unless they cover it at once."}
        - {tags: hurts, text: "A wound from $thing counts as an opening, and a wave strikes unless it is bound next round."}
      hazards:
        - text: swinging gate
          does: A driftwood gate seems to latch itself, and then creeps open. The last one through must $<save/force> or be bedded in sand by a great wave. $Victim trusted the click, and is stuck just beyond. Tying the gate shut is safe.
        - text: sea chest
          does: A sea chest blocks the way, with $<15 gp> showing through a crack. Its hinges have rusted through, so the lid comes off. The lifter must $<save/force> or be bedded in sand by a great wave. A cloak spread over the chest at once shuts it.
        - text: soft sand
          does: An arch is made of soft sand, where any scratch fills in at once. The last one through must $<save/force> or be bedded in sand by a great wave. $Victim drew a line and walked on, and is bedded to the chin. A cord laid across shuts the arch properly.
      creatures:
        - {tags: vermin, text: "picking over the weed that the last wave left, and will follow anyone careless in the hope of more"}
        - {tags: vermin, text: "milling about the way in, and will scuff away any line that is scratched there"}
        - {tags: hunter, text: "waiting by the way in, to rush whoever turns to shut it"}
        - {tags: guard, text: "watching the way in, and will go first for anyone who leaves it open"}
        - {tags: talker, text: "caked in wet sand, and will tell $fact to whoever scrapes it off"}
        - {tags: brute, text: "sodden and furious, and will be bedded in sand if lured through one more open way"}
        - {tags: horror, text: "hung with weed, unharmed by the waves, and will reopen any way that the party shuts"}
        - feeding on fish that the last wave left, and will ignore anyone who keeps clear
        - afraid to leave the room, and will fight only to stop a way being left open
        - half stunned by the last wave, and will flee at the sound of another
      wandering:
        - The way behind the party bangs open. A wave strikes the last in line, unless somebody shuts it this round.
        - A grey wave goes by, knee high, after somebody else. It leaves a live herring in somebody's pocket.
        - An empty rowing boat rides in on a wave, and grinds to a halt behind the party. It fades in $<a turn>, but the oars are real.
      treasure: a corked jar holding three small waves, each of which, poured out, knocks down everyone in a doorway or puts out a bonfire
      source:
        - text: rock pool
          prop: pool
          seen: A rock pool stands in a rim of weedy boulders, and is far deeper than the room is high.
          does: Drop $prize in the pool, and open this room's ways in. The tide rushes home in three waves, one a round. Each strikes whoever is nearest the pool, for one stage. Then somebody must dive and shut the shell, which ends the tide. With a friend holding a rope, that needs no roll. A lone diver must $<save/endure> or gain a stage, and can try again next round.
          spot: at the edge of the rock pool
      guardian:
        - text: wreck crab
          doing: sidling from one way out to the next, under a shell of ships' doors
          armour: chain
          attack: a prying claw
          harm: slashing
          trick: Whoever it hits has a pack, visor or flask prised open. A wave comes for them next round, unless somebody spends that round shutting it.
          role: brute
          size: large
          nature: construct
          phase: A door in its shell falls open, and the waves chase it too. It moves at half speed from then on.
          help: The undertow drags at whoever is nearest a way out, who must $<save/force> or be pulled through it.
      spawn:
        - text: foam hound
          doing: nosing at every crack, and whining to be let through
          armour: none
          attack: a cold, wet bite
          harm: piercing
          trick: In place of a bite it may reopen a door or lick away a scratched line. A wave then strikes whoever had shut that way.
          nature: construct
      leads:
        - text: Words cut in driftwood
          tags: paper
          form: slab
          spot: stranded on a ledge
          paper: We have been shutting the tide out, when it only wants to go home. Drop the cockle shell in the rock pool, in $(heart.mark). Leave that room open, and stand three waves. Then dive, on a rope, and SHUT THE SHELL.
          does: It tells how to end the tide.
        - text: tiny cockle
          tags: trace
          seen: A tiny cockle gapes in a puddle on a ledge, inside a ring of sand with one blocked gap.
          does: Unblock the gap, and three ripples run into the shell. Pinch it shut then, and the ledge is dry for good. Shut sooner, it spits them out. The same would end the tide, if done with the cockle shell in the rock pool in $(heart.mark).
        - text: talk
          tags: talk
          does: '"I saw the cockle shell roll into the rock pool in $(heart.mark), with the room wide open. Three waves ran into it, and the tide was gone. But it did not shut. The sea burst out again, and threw it clear."'
      habit:
        - shuts everything twice, so that no wave can follow
        - scratches a line across every gap with a nail, to keep out the waves
        - has tied down every pocket and lid, so as not to let in a wave
        - keeps looking behind, in case something is open and a wave is coming
      habits:
        - call out "Shut!" at every threshold, so that nobody lets in a wave
        - have their jaws tied with rag, lest they doze and let in a wave
        - argue over who came in last, and so must shut out the waves
      caught:
        - is bedded to the chest in sand as hard as mortar
        - is sunk to the shoulders in set sand, with weed for a collar
        - lies tilted in hard sand like a wreck, with only the face and one hand clear
      held:
        - lies under a mound of green water that stands by itself, and lets out one bubble an hour
        - is bedded in sand beneath a standing wave, with open eyes and slowly waving hair
      lost: is crusted over with barnacles, and past any remedy
      remains: a shape of driftwood and barnacles, still wearing shoes
      burden: The freed trail a stream of sea water until they reach open air, which opens every way that they have passed. Somebody must walk last, and shut each again.
      worse: the waves grow taller, and every failed save gives two stages
      need: has water on the lungs, and will drown in bed unless the shell draws it off daily for a fortnight
      scheme: drain the wells of a city, one each night, and sell it water by the cup
      feed: throwing open every door and lid, and waiting with their mouths wide
      harvest: grey coral
      harvest-use: lets whoever sucks a piece breathe under water for an hour
      ward: a tiny driftwood floodgate on a neck cord
      upkeep: oiled at the hinge
      stalks: presses the quarry too hard for it to shut anything, and lets the waves do the rest
      sound: the squeaking in the walls
      fails: the tide turns, and buries everyone in sand
      refuge:
        - text: sandbank
          prop: heap
          seen: Bedding covers a high, dry sandbank. Grey ripples draw away from it, all to one side.
          does: Over weeks, somebody always forgets a lid, or slips a jaw cloth in the night. No wave comes into this room, so nothing need be shut. That lasts only while somebody cranks the tin moon in $there.
      lifeline:
        - text: tin moon
          prop: wheel
          fixture: turns
          otherwise: a wooden wheel
          seen: A tin moon is rigged to $thing, and squeaks as it climbs. Grey water heaps up harmlessly beneath it.
          does: While somebody cranks the moon, it draws the tide away from $there. Left alone, it sets in $<a turn>. Anyone can take over.
          trail:
            - Thin ripples cross the floor, all towards a squeaking to the $side.
            - Every strand of weed here lies combed to the $side.
      remedy:
        - text: ship in a bottle
          prop: pedestal
          fixture: holds
          otherwise: a driftwood stand
          seen: A ship in a bottle rests on $thing, aground on dry glass.
          does: Uncorked beside one captive, the bottle sucks in their water and sand, even sand that has set too hard to dig. It must then drain here for an hour before it works again. Any other bottle only lets in a wave.
      barrier:
        - text: three flaps
          does: Each way in is a passage of stacked $lumber, with three flaps, too narrow to turn round in. Whoever walks in forwards cannot shut the flaps, and a wave throws them out. They must $<save/force> or be bedded in sand, as $victim was. A small mirror hangs outside, on a handle bent to see over one shoulder. To pass, walk in backwards, shutting each flap. From inside, the passage can be widened for loads.
      lever:
        - text: wire
          prop: winch
          fixture: turns
          otherwise: an iron post
          seen: A humming wire is wound tight on $thing, and held by a wooden peg.
          does: Knock out the peg, and the sprung shutters in $there fall open, so that the tide takes everyone in that room. Winding the wire tight again takes $<a turn>, and frees nobody.
          trail:
            - A tight wire runs along the wall from the $side, and twangs now and then.
            - Drops of brine tremble on a wire, which comes from the $side.
      snare:
        - text: sprung shutters
          seen: Sprung shutters line the walls, and grey water leans on the back of each.
          does: The shutters trap every wave meant for this room, so nobody here need take care. If their wire is loosed in $there, all those waves arrive. Everyone here must $<save/force> or be bedded in sand (stage 2). Success leaves them sodden (stage 1).
      seal:
        - text: mussel bed
          seen: A mussel bed runs from wall to wall. Grey water stands behind it, as high as the roof.
          does: Shut mussels hold back the worst of the tide, but these are starving and beginning to gape. Crumble a day's food over them and tap each shut, which takes two people $<a turn>, and they will hold a year.
      engine:
        - text: wheel of lids
          prop: wheel
          seen: A wheel of lids turns over a drain. Each falls open at the top, and lets out a wave.
          does: "This is the machine. Each wave leaves grey coral in a sieve, and drains away towards $town. Smashing the lids only doubles the flow. Tying down all six takes $<a turn>, in which one wave strikes the worker. That stops the machine: no more coral, and no more spread."
