dungeon-perils:
  add:
    - text: levity
      called: The Upward Fall
      it: the lightness
      arrival:
        - It was a chip of blue sky, as hard as a tile. The dust beside it began to fall upwards, and then somebody stood on a stool to look.
        - It was a chip broken out of the sky, with a wisp of cloud still in it. That night, all who had gone to bed woke with their faces against the roof.
      rule: Whoever leaves the ground, or sheds a load, grows lighter. One stage makes you giddy; two pin you to the roof. Speech goes within days.
      ruling: Jumping, climbing, beds, being lifted and dropping packs count; stairs do not. Each room says how much. The giddy act last, until they lie flat for $<a turn>. Anyone rising can be hauled down, giddy, in that round only. A resting crowd's warm breath lifts the sleepers.
      ended: When it all comes down
      after: the living sink as gently as leaves, but a minute later everything else on the roofs of $site drops at once
      prize: the chip of sky
      power: Any one thing that it is laid on, up to a loaded wagon, weighs no more than a cat until it is taken off.
      price: the lightness comes to $town, where children jump and there is no roof over the street
      rumour:
        - The last one to come out of $site had both pockets full of stones, and still will not sleep in a bed.
        - A boot fell out of the door of $site, upwards. It was watched until it was too small to see.
      zones:
        - text: "Faint lift: one stage, on 2 in 6"
          marks: [Hair stirs and will not lie flat., Kicked dust rises and does not come back., The cobwebs all sag upwards., Pack straps feel loose on the shoulders.]
        - text: "Strong lift: one stage"
          marks: [Drops gather on the floor and fall to the roof., Hats and spoons lie scattered overhead., A rope stands straight up from its coil., Two unbroken shuffle marks cross the dust.]
        - text: "Sheer lift: two stages"
          marks: [A puddle ripples on the roof., Loose stones knock together overhead., The stomach rises at every step., Fingernails have scored the walls from bottom to top.]
      tells: [dust that streams upwards from a crack, footprints on the roof that go into the wall]
      lesson:
        - text: frog
          seen: A frog sits on the roof, directly above a toad that is crawling across the floor.
          does: The frog hopped. Prod the toad into one hop, and it comes down slowly, reeling. After a second, it joins the frog. Caught as it rises, it stays down.
        - text: basket of apples
          seen: A basket of apples stands on the floor. A dozen more lie on the roof above it.
          does: An apple that is rolled stays down. Tossed once, it sinks like a feather. Tossed again, it falls to the roof, and stays there.
      fixtures:
        - text: dent
          tags: seat
          seen: There is a dent in the roof above $thing, with a nightcap in it.
          does: Resting here with both feet up counts as leaving the ground. The nightcap holds $<20 gp>, and can be hooked down with a pole.
        - text: swinging loop
          tags: hangs
          seen: A swinging loop of rope has been tied to $thing, and floats within easy reach.
          does: Swinging on it counts as leaving the ground. Untied, it is $<thirty feet> of rope that stands upright by itself, for a day.
        - text: floating splinters
          tags: sharp
          seen: Floating splinters have risen from $thing, and gathered point downwards on the roof.
          does: Whoever falls upwards here takes $<1d6 damage>. A cloak let go beneath them covers the points, and makes it safe.
        - text: taut cord
          tags: holds
          seen: A taut cord has been passed three times round $thing.
          does: Cut it, and a purse of $<30 gp> flies out to the roof. Whoever jumps for it has left the ground. A cloak spread above catches it.
        - text: pebbles
          tags: figure
          seen: Pebbles are heaped round the foot of $thing, each with a name on it.
          does: There is one for each person who went up, left by friends. Whoever pockets one and says its name ignores their next stage, once only.
        - text: last line
          tags: writing
          seen: One last line has been chalked above $thing, too high to read from the floor.
          does: Climbing to it counts, but a mirror on a pole will do. It says DO NOT CLIMB UP TO READ THINGS, and trails off towards the roof.
        - text: rising drops
          tags: water
          seen: Rising drops patter from $thing into a pool on the roof.
          does: A flask held upside down fills in a round. Whoever drinks it gains a stage; so does a foe who is splashed, and fails to $<save/dodge>. It keeps for a day.
      riders:
        - {tags: still, text: "Whoever stays here for $<a turn> with both feet on the floor stops being giddy."}
        - {tags: still, text: "Anyone who puts down a pack meanwhile has shed a load."}
        - {tags: noise, text: "Whoever is not expecting the noise must $<save/resist> or jump, which counts."}
        - {tags: breaks, text: "The pieces fall upwards, and anyone leaning over them must $<save/dodge> or be lifted."}
        - {tags: hurts, text: "The blood drips upwards, and marks a trail on the roof until the wound is bound."}
        - {tags: takes, text: "Whatever is taken tugs gently upwards for a day, and goes to the roof if let go."}
      hazards:
        - text: narrow ditch
          does: A ditch of black slime, one easy jump across, cuts the way. $Victim jumped, and is on the roof above it. Jumpers gain two stages. The slime is knee deep, and harmless to wade.
        - text: high ledge
          does: A purse gleams on a high ledge, above inviting footholds. $Victim is on the roof just past it. Climbers gain two stages. A thrown stone brings down the purse, and $<15 gp>.
        - text: stepping stones
          does: Stepping stones cross a stretch of mud. They are floating an inch above it. $Victim reached the third, and is overhead. Each stone trodden on gives a stage. Push them aside, and walk through the mud.
      creatures:
        - {tags: vermin, text: "stranded on the roof and starving, and will swarm down any rope or pole that is raised"}
        - {tags: vermin, text: "creeping flat along the floor, and will cling to any passer-by for the sake of the weight"}
        - {tags: hunter, text: "lurking low down, to startle prey into jumping and collect it from the roof later"}
        - {tags: guard, text: "chained to a rock at $their post, and will order intruders to drop everything that they carry"}
        - {tags: talker, text: "giddy and clutching a boulder, and will tell anything to whoever holds $them down for an hour"}
        - {tags: brute, text: "giddy already, and will go to the roof if goaded into one more leap"}
        - {tags: horror, text: "at home on the roof, and reaching down for whatever passes beneath"}
        - gathering stones into a heap, and will fight anyone who takes one
        - staring up at a dinner on the roof, and will befriend whoever fetches it down
        - edging along the wall, too afraid of rising to chase anyone over so much as a log
      wandering:
        - A boot walks by on the roof, nudged along by the draught. It is still laced.
        - The floor gives one heave. Everyone must $<save/dodge> or be tossed off the ground.
        - A mule drifts past with its hooves just clear of the floor. Hauled down this round, it will follow its rescuer anywhere.
      treasure: a pillbox of three blue feathers, each of which, swallowed, lets one person walk on any roof for $<a turn> and come down safely
      source:
        - text: patch of sky
          seen: A patch of sky shows in the solid roof, with one black gap in it. All the dust streams up that way.
          does: To end it, jump up with $prize, and press it into the gap for three rounds. Poles and throws glance off. The jumper is pinned meanwhile, with one hand free. The sky heals, and is gone.
          spot: hovering at head height, under the patch of sky
      guardian:
        - text: boulder ram
          doing: trudging in a circle, heavy with all the weight that others have lost
          armour: chain
          attack: tossing horns
          trick: Whoever it hits must $<save/force> or be tossed off the ground. It cannot toss anyone who is lying flat, or holding on to a friend.
          role: brute
          size: large
          nature: construct
          phase: It sheds its stone fleece and falls to the roof, where it can reach whoever is pinned, and still gore those below.
          help: The floor bucks under whoever carries least, who must $<save/dodge> or leave the ground.
      spawn:
        - text: empty coat
          doing: bobbing along under the roof, with sleeves dangling
          armour: none
          attack: plucking sleeves
          trick: In place of harm, a hit takes hold. Unless shaken off with a round's work, it then lifts its victim. A stone in its pocket grounds it for good.
          moves: fly
          nature: construct
      leads:
        - text: A stargazer's note
          tags: paper
          paper: There is a piece missing from the sky, and all below is trying to rise and fill the hole. The hole can be reached from $(heart.mark). I have tried a pole. Somebody must jump with the piece, and hold it in place while thirty is counted. I have not the courage.
          does: It tells how to end the lightness.
        - text: drawing
          tags: trace
          seen: A drawing has been scratched on the roof, by somebody with time to spare.
          does: A figure leaps, and fits a blue chip into a hole overhead. In the next picture, everyone is standing on the ground. Beside it is I COULD SEE IT FROM UP HERE.
        - text: talk
          tags: talk
          does: '"There is sky in the roof of $(heart.mark), with a hole the shape of that chip. Someone went up with it once, and my heels came down hard. Then he let go. Half a minute would have done it."'
      habit:
        - shuffles, and never lifts either foot from the floor
        - hugs a large stone, and will not put it down even to eat
        - has tied one ankle to a sack of rubble, and drags it everywhere
        - goes barefoot, and feels for the ground with each toe before trusting it
      habits:
        - walk with bent knees, and their pockets rattle with stones
        - hold one another by the belt, and never step over anything
        - slide their feet like skaters, and try not to look up
      caught:
        - is spreadeagled on the roof, hoarse from calling down for help
        - is pinned to the roof by the back, with arms and legs too light to lower
        - lies on the roof among lost hats, too light to lift an arm from it, and speaks with eyes shut
      held:
        - is pressed flat to the roof, with no breath to spare for a word
        - lies curled on the roof, as light as a dry leaf, and stirs only in the draught
      lost: grows so light that a lamp shines through, and no clay will stick
      remains: a papery husk that bobs on a string
      burden: The freed stay light for an hour after they reach open air. Each must be led by the hand and, once outside, tied to something, or the sky will have them.
      worse: the lightness grows one zone stronger everywhere
      need: has a broken back, which will knit in a fortnight only if it bears no weight, and the chip would see to that
      scheme: lift the gates off any city by night, and sell the service to its enemies
      feed: casting off all that they carry, and leaping with their arms held up
      harvest: floating gravel
      harvest-use: takes half the weight off any wagon or barge
      ward: a trailing ankle chain
      upkeep: rubbed with fresh earth
      stalks: follows until the quarry drops its load to run, or climbs to get away
      sound: the gulping of the pump
      fails: the blankets dry out, and the sleepers rise to the roof
      refuge:
        - text: wet blankets
          seen: Rows of thick wet blankets lie on the bare floor, under a dripping pipe.
          does: Only their sodden weight holds so many sleepers down. They would dry in an hour, but for the water that is pumped from $there.
      lifeline:
        - text: hand pump
          fixture: water
          otherwise: a flooded pit
          seen: A hand pump draws from $thing, and feeds a leather pipe.
          does: While somebody works it, the blankets in $there stay wet and heavy. Anyone can take over, but must not ride up on the handle.
          trail:
            - A leather pipe is pegged to the floor. It throbs from the $side.
            - A pipe from the $side gulps, and leaks a thin jet at the roof.
      remedy:
        - text: black clay
          fixture: holds
          otherwise: a crack in the floor
          seen: Black clay oozes up beneath $thing, and nothing near it floats.
          does: It has never seen the sky. A handful, daubed on the soles with a pole, brings one person down. Ropes only snap, and weights turn light. One handful oozes in an hour, and dries out in another.
      barrier:
        - text: narrow slot
          does: At every way in, wedged $lumber leave a slot too narrow for armour or packs. $Victim stripped to fit, and is on the roof. Shedding gear gives two stages. Dragged behind on a strap, it does not count.
      lever:
        - text: counterweight
          fixture: hangs
          otherwise: a timber frame
          seen: A counterweight is chained up beside $thing, and held by one iron pin.
          does: Pull the pin, and it drops, hoisting the lead floor in $there. Winding it back takes $<a turn>, and brings nobody down.
          trail:
            - A slack chain runs through staples in the floor, from the $side.
            - A greased chain lies along the foot of the wall. It comes from the $side.
      snare:
        - text: lead floor
          seen: A lead floor has been laid over the old one, with a slack chain at each corner.
          does: While it lies on the ground, nobody here grows lighter. If it is hoisted from $there, even an inch, everyone here falls to the roof at once.
      seal:
        - text: hanging dam
          seen: A hanging dam of planks is built down from the roof. The air behind it ripples like a pond.
          does: The lightness flows along the roof, and stops here. But the seams are opening. Two people can caulk them in $<a turn>, with rags on poles, and they will hold a year. A ladder counts as climbing.
      engine:
        - text: sprung sieve
          seen: A great sprung sieve tosses gravel until it floats, and lets it fall up a shaft.
          does: The gravel carries the lightness over $town. Smashed, the sieve sheds its load, and everyone near gains two stages. Overload it instead with wet earth, for $<a turn>, until the springs give out.
