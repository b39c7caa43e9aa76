dungeon-perils:
  add:
    - text: tide
      called: The Following Tide
      it: the tide
      arrival:
        - It was a cockle shell, tight shut, until somebody put a knife to it. There was a smell of weed, and a grey wave came in at the door that had been left ajar.
        - It was a cockle shell, gaping, with the sound of the sea inside. The sea was one that dried up before there were people, and it has been looking for a way back.
      rule: A ghostly tide follows through any way or lid left open behind you. One wave halves your speed, two bed you in sand, three close overhead.
      ruling: Doorless ways are shut by scratching a line across, taking a round; crossing breaks it. Each opening sends one wave, next round. Whoever left it must $<save/force> or be hit. Shutting it restores speed. Sand sets unless dug away within $<a turn>. Sleeping crowds' open mouths count.
      ended: The last ebb
      after: the old sea goes out for good, and leaves a real ship stranded on the road to $town, with a cargo that everybody will claim
      prize: the cockle shell
      power: Once a day it drinks any water that it is held to, from a cupful to a cellarful.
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
          seen: A tea caddy stands shut in a ring of wet sand, with a crab on guard beside it.
          does: Open it and turn away, and a wave a few inches high slops out, and chases that person's heels. Shut the lid, and their boots are dry at once.
        - text: mouse hole
          seen: A mouse hole has wet sand before it, and a nail on a string beside it.
          does: The mouse runs out, and a tiny wave follows and bowls it over. Scratch a line across the hole behind it, and the next wave breaks there, as if on glass.
      fixtures:
        - text: limpets
          tags: holds
          seen: Limpets have gathered all over $thing, and something sloshes within.
          does: A bag of pearls, worth $<30 gp>, lies inside. The limpets get in the way of shutting it again, unless a round is first spent knocking them off.
        - text: wet hollow
          tags: seat
          seen: Sand has drifted over $thing, with a wet hollow in it the shape of a sleeper.
          does: Somebody slept here open-mouthed, and was dug out in time. The strip of linen left behind ties a jaw shut, so that one person may sleep safely in a crowd.
        - text: ribbon of kelp
          tags: hangs
          seen: A ribbon of kelp trails from $thing, and streams sideways in the still air.
          does: It points at the nearest way or lid that has been left open. Picked, it goes on doing so until it dries, in a day.
        - text: razor shells
          tags: sharp
          seen: Razor shells have grown in clusters on $thing.
          does: Three can be broken off. Trailed on a string, one scratches a line behind a runner with no time lost, and then snaps.
        - text: green beard
          tags: figure
          seen: A green beard of weed hangs from $thing, below a mouth stopped with wax.
          does: Unstopped, the mouth counts as a lid. Its wave hits whoever stands in front, friend or foe, unless they $<save/force>. It must be stopped again before it sends another.
        - text: bottle
          tags: writing
          seen: A corked bottle has washed up against $thing, with a paper inside.
          does: The paper says NOW PUT THE CORK BACK. A reader who does not is hit by a wave. Uncorked and thrown, the bottle sends that wave at whoever is nearest, once.
        - text: drowned bell
          tags: rings
          seen: A drowned bell tolls faintly from somewhere inside $thing.
          does: It rings louder just before a wave. Anyone in this room has time to turn back and shut what they forgot.
      riders:
        - {tags: still, text: "Anyone who spends long at it must $<save/resist> or yawn, and an uncovered yawn lets in a wave."}
        - {tags: still, text: "Somebody lingered here with the way open, and a pair of boots is still bedded in the sand."}
        - {tags: noise, text: "The noise jars the nearest door or lid open, and its wave goes for whoever is closest."}
        - {tags: breaks, text: "That leaves an opening, which lets in a wave unless it is covered or a line is scratched round it."}
        - {tags: hurts, text: "The wound runs with sea water until it is bound."}
        - {tags: takes, text: "A pack opened to stow anything counts as a lid, so ask whether it is buckled again."}
      hazards:
        - text: swinging gate
          does: A driftwood gate bars the way, and seems to latch itself. It then creeps open. $Victim trusted the click, and is bedded just beyond. It sends two waves, unless it is tied shut.
        - text: sea chest
          does: A sea chest blocks the way, with $<15 gp> showing inside. Once lifted, its lid comes off. $Victim is bedded here, holding it. Each round open sends a wave. Spread a cloak over it, or step past.
        - text: soft sand
          does: An arch stands in soft sand, where any scratched line fills in at once. $Victim drew one and walked on, and only the hat shows. It sends two waves. A cord laid across shuts it properly.
      creatures:
        - {tags: vermin, text: "picking over the weed that the last wave left, and will follow anyone careless in the hope of more"}
        - {tags: vermin, text: "scurrying in and out, and scuffing away any line that is scratched here"}
        - {tags: hunter, text: "waiting by the way in, to rush whoever kneels to shut it"}
        - {tags: guard, text: "challenging all comers to shut the way behind them, and will attack any who do not"}
        - {tags: talker, text: "dripping and slow, and will tell anything to whoever goes back and shuts the way that was left open"}
        - {tags: brute, text: "sodden and furious, and will be bedded in sand if lured through one more open way"}
        - {tags: horror, text: "hung with weed, unharmed by the waves, and opening whatever others have shut"}
        - digging a dinner out of the sand, and will share it with anyone who helps
        - afraid to leave the room, and will fight only to stop a way being left open
        - stranded on a heap of wreckage, and watching the floor for the next wave
      wandering:
        - A door bangs open, far back. Three rounds later a wave comes for the last in line, unless the last way in was shut.
        - A grey wave goes by, knee high, after somebody else. It leaves a live herring on the floor.
        - An empty rowing boat grinds to a halt at the party's last line. It fades in $<a turn>, but the oars are real.
      treasure: a corked jar holding three small waves, each of which, poured out, knocks down everyone in a doorway or puts out a bonfire
      source:
        - text: rock pool
          seen: A rock pool lies in the floor, far deeper than the room is high.
          does: To end it, lay $prize in the pool, and leave every way here open. For three rounds the tide rushes home, sending a wave at one person each round. Then shut the shell by hand. Both turn to sand.
          spot: at the edge of the rock pool
      guardian:
        - text: wreck crab
          doing: sidling from one way out to the next, under a shell of ships' doors
          armour: chain
          attack: a prying claw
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
          trick: In place of a bite it may nose a door open or lick a line away, and a wave comes for whoever shut it. It cannot cross a line until it has done so.
          nature: construct
      leads:
        - text: A page from a ship's log
          tags: paper
          paper: We have been shutting it out, when it only wants to go home. Lay the shell in its pool, in $(heart.mark). Open every way, and stand the three waves that follow. When the last is in, SHUT THE SHELL. I would do it, but am aground.
          does: It tells how to end the tide.
        - text: sand model
          tags: trace
          seen: A sand model of a room has a gap in every wall, and a puddle in the middle.
          does: Three ripples run in through the gaps, and into a tiny shell in the puddle. Pinch it shut, and the model dries. Beside it is written LET IT ALL IN, THEN SHUT THE BIG ONE.
        - text: talk
          tags: talk
          does: '"The shell was in its pool, in $(heart.mark), and we had left every way open. Three waves ran into it, and the whole place was dry. If one of us had only shut it then, instead of running."'
      habit:
        - walks backwards through every opening, and shuts it twice
        - carries a worn nail, and has scratched a line across every gap in sight
        - has tied down every pocket and lid with string, and keeps testing the knots
        - breaks off every few words to look behind, and ask whether that was shut
      habits:
        - call out "Shut!" to one another at every threshold
        - have their jaws tied up with rag, and talk through their teeth
        - quarrel in whispers over who came in last
      caught:
        - is bedded to the chest in sand as hard as mortar
        - is sunk to the shoulders in set sand, with weed for a collar
        - lies tilted in hard sand like a wreck, with only the face and one hand clear
      held:
        - lies under a mound of green water that stands by itself, and lets out one bubble an hour
        - is bedded in sand beneath a standing wave, with open eyes and slowly waving hair
      lost: is crusted over with barnacles, and past the help of the bottle
      remains: a shape of driftwood and barnacles, still wearing shoes
      burden: The freed trail a stream of sea water until they reach open air, and it washes out lines. Someone must follow, to shut every way again behind them.
      worse: every opening sends two waves in place of one
      need: has water on the lungs, and will drown in bed unless the shell draws it off daily for a fortnight
      scheme: drain the wells of a city, one each night, and sell it water by the cup
      feed: throwing open every door and lid, and waiting with their mouths wide
      harvest: grey coral
      harvest-use: lets whoever sucks a piece breathe under water for an hour
      ward: a tiny driftwood gate on a neck cord
      upkeep: oiled at the hinge
      stalks: presses the quarry too hard for it to shut anything, and lets the waves do the rest
      sound: the squeaking in the walls
      fails: the tide turns, and comes in over the sleepers
      refuge:
        - text: sandbank
          seen: Bedding covers a dry sandbank. Grey ripples draw away from it, all to one side.
          does: It is always low tide here, so a crowd can sleep, and nothing need be shut. That lasts while the tin moon is kept rising in $there.
      lifeline:
        - text: tin moon
          fixture: turns
          otherwise: a wooden wheel
          seen: A tin moon is rigged to $thing, and squeaks as it climbs. Grey water heaps up harmlessly beneath it.
          does: While somebody cranks it, it draws the tide away from $there. Left alone, it soon sets. Anyone can take over.
          trail:
            - Thin ripples cross the floor, all towards a squeaking to the $side.
            - Every strand of weed here lies combed to the $side.
      remedy:
        - text: ship in a bottle
          fixture: holds
          otherwise: a driftwood stand
          seen: A ship in a bottle rests on $thing, aground on dry glass.
          does: Uncorked beside one captive, it sucks in their sea and sand. It must be emptied here before it will work again. Spades cannot mark set sand, and any other bottle only lets in a wave.
      barrier:
        - text: crawl of flaps
          does: At every way in, a crawl through $lumber has three flaps, and no room to turn and shut them. Each sends a wave. $Victim is bedded beside the second. Go feet first, shutting each as you pass.
      lever:
        - text: wire
          fixture: turns
          otherwise: an iron post
          seen: A humming wire is wound tight on $thing, and held by a wooden peg.
          does: It works the sprung shutters in $there. Knock out the peg, and they all fall open. Winding it tight again takes $<a turn>, and frees nobody.
          trail:
            - A tight wire runs along the wall from the $side, and twangs now and then.
            - Drops of brine tremble on a wire, which comes from the $side.
      snare:
        - text: sprung shutters
          seen: Sprung shutters hang at every way in, and grey water leans on the back of each.
          does: They close themselves behind all comers, so nobody here need take care. If their wire is loosed in $there, every wave that they have kept out arrives, and beds everyone at once.
      seal:
        - text: mussel bed
          seen: A mussel bed runs from wall to wall. Grey water stands behind it, as high as the roof.
          does: The tide cannot pass so many shut things. But they are starving, and beginning to gape. Crumble a day's food over them and tap each shut, which takes two people $<a turn>, and they will hold a year.
      engine:
        - text: wheel of lids
          seen: A wheel of lids turns over a drain. Each falls open at the top, and lets out a wave.
          does: The drain leads to the cellars of $town. Smashed, the lids hang open for good, and it runs twice as fast. Instead tie down all twelve as they pass, one a round.
