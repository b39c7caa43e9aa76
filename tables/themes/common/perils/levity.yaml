dungeon-perils:
  add:
    - text: levity
      called: The Rising Lightness
      it: the lightness
      arrival:
        - It was a chip of the sky, blue and as hard as a tile. The dust beside it began to fall upwards. Then somebody climbed on a stool to look, and fell to the roof.
        - It was a chip broken out of the sky, with a wisp of cloud still in it. Ever since, it has taken the weight from anyone who leaves the ground.
      rule: The lightness lifts whoever takes both feet off the ground.
      ruling: Running, jumping, climbing and being lifted count; walking, wading, bridges and stairs do not. In each fight, the first character to miss a blow stumbles off the ground, unless fighting flat-footed at $<-2 to hit>. Sleepers must be roped to a watcher.
      stages: "Whoever leaves the ground must $<save/endure> or gain a stage (two, in a fight). Roll at most once each $<turn> or fight. One: giddy (acts last). Two: adrift at head height (cannot walk, but can fight). Three: pinned to the roof (helpless, but can talk)."
      escape: A friend hauls the victim down by hand, rope or pole. Being held down for $<a turn> then clears every stage.
      ended: When it all comes down
      after: the living sink as gently as leaves. A minute later, all the rubbish on the roofs of $site drops, for $<1d6 damage/bludgeoning> to anyone not under cover
      prize: the chip of sky
      power: Any one thing that it is laid on, up to a loaded wagon, weighs no more than a cat until it is taken off.
      price: the lightness comes to $town, where children jump and there is no roof over the street
      rumour:
        - The last one to come out of $site had both pockets full of stones, and still will not sleep in a bed.
        - A boot fell out of the door of $site, upwards. It was watched until it was too small to see.
      zones:
        - text: "Faint lift: saves against the lightness at +4"
          marks: [Hair stirs and will not lie flat., Kicked dust rises and does not come back., The cobwebs all sag upwards., Pack straps feel loose on the shoulders.]
        - text: "Strong lift: saves against the lightness at +2"
          marks: [Drops gather on the floor and fall to the roof., Hats and spoons lie scattered overhead., A rope stands straight up from its coil., Two unbroken shuffle marks cross the dust.]
        - text: "Sheer lift: no bonus to saves against the lightness"
          marks: [A puddle ripples on the roof., Loose stones knock together overhead., The stomach rises at every step., Fingernails have scored the walls from bottom to top.]
      tells: [dust that streams upwards from a crack, footprints on the roof that go into the wall]
      lesson:
        - text: frog
          seen: A frog sits on the roof, directly above a toad that is crawling along a ledge.
          does: The frog hopped, and the toad has not. Prodded into one hop, the toad lands reeling. After a second it drifts, and a third sends it to the roof. Held down for a while, it recovers.
        - text: basket of apples
          seen: A basket of apples stands on a ledge. A dozen loose apples lie on the roof above it.
          does: An apple that is rolled stays down. Tossed once, it sinks like a feather. Tossed again, it hangs in the air. A third toss sends it to the roof.
      fixtures:
        - text: dent
          tags: seat
          seen: There is a dent in the roof above $thing, with a nightcap in it.
          does: Resting on $thing with both feet up counts as leaving the ground. The nightcap holds $<20 gp>, and can be hooked down with a pole.
        - text: swinging loop
          tags: hangs
          seen: A swinging loop of rope has been tied to $thing, and floats within easy reach.
          does: Swinging on the loop counts as leaving the ground. Untied, it is $<thirty feet> of rope that stands upright by itself, for a day.
        - text: floating splinters
          tags: sharp
          seen: Floating splinters have risen from $thing, and gathered point downwards on the roof.
          does: Whoever is pinned to the roof here takes $<1d6 damage/piercing>. A cloak tossed up beneath the splinters covers them, and makes it safe.
        - text: taut cord
          tags: holds
          seen: A taut cord is tied to $thing, and runs straight up to a floating purse.
          does: The purse holds $<30 gp>, and can be reeled in. If the cord is cut, it flies to the roof. Whoever jumps for it has left the ground.
        - text: pebbles
          tags: figure
          seen: Pebbles hang in a net from $thing, each with a name on it.
          does: Friends left a pebble for each person who rose to the roof. Whoever pockets one ignores their next stage of the lightness, once only.
        - text: last line
          tags: writing
          seen: One last line has been chalked above $thing, too high to read from the floor.
          does: The line says DO NOT CLIMB UP TO READ THINGS. Climbing to read it counts as leaving the ground, but a mirror on a pole will do.
        - text: rising drops
          tags: water
          seen: Rising drops patter from $thing into a pool on the roof.
          does: A flask held upside down fills in a round, and keeps for a day. Whoever drinks it, or is splashed with it, must $<save/endure> or gain a stage of the lightness.
      riders:
        - {tags: still, text: "Whoever spends $<a turn> at $thing starts to rise on tiptoe, and must hold on to something or save against the lightness."}
        - {tags: noise, text: "Any sudden noise here makes the nearest person jump and save against the lightness, unless they were warned."}
        - {tags: breaks, text: "Any piece broken off $thing falls to the roof, and takes the breaker off the ground unless they let go at once."}
        - {tags: hurts, text: "Whoever is hurt by $thing bleeds upwards, and leaves a trail on the roof until the wound is bound."}
      hazards:
        - text: narrow ditch
          does: A ditch of black slime, one easy jump across, cuts the way. $Victim jumped, and is on the roof above it. Jumpers must $<save/endure> or gain two stages. The slime is knee deep, and harmless to wade.
        - text: high ledge
          does: A purse gleams on a high ledge, above inviting footholds. Fingernails have scored the wall from there to the roof. Climbers must $<save/endure> or gain two stages. A thrown stone brings down the purse, and $<15 gp>.
        - text: stepping stones
          does: Three stepping stones cross a stretch of mud. They are floating an inch above it. $Victim reached the third, and is overhead. Whoever crosses by them must $<save/endure> or gain two stages. Wading through the mud is safe.
      creatures:
        - {tags: vermin, text: "stranded on the roof and starving, and will swarm down any rope or pole that is raised"}
        - {tags: vermin, text: "keeping low, and will cling to any passer-by so as not to float away"}
        - {tags: hunter, text: "lurking low down, to startle prey into jumping and collect it from the roof later"}
        - {tags: guard, text: "tethered to the wall so as not to rise, and cannot go more than $<ten feet> from it"}
        - {tags: talker, text: "giddy and starting to rise, and will tell $fact to whoever holds $them down for $<a turn>"}
        - {tags: brute, text: "almost weightless, and will go to the roof if goaded into one lunge"}
        - {tags: horror, text: "at home on the roof, and will strike down at whatever passes beneath"}
        - waiting under a ham that is stuck to the roof, and will befriend whoever fetches it down
        - edging along the wall, too afraid of rising to chase anyone who runs
      wandering:
        - A boot walks by on the roof, nudged along by the draught. It is still laced.
        - The floor gives one heave. The lightest character must $<save/dodge> or be tossed off the ground.
        - A mule drifts past with its hooves just clear of the floor. Held down for $<a turn>, it will follow its rescuer anywhere.
      treasure: a pillbox of three blue feathers, each of which, swallowed, lets one person walk on any roof for $<a turn> and come down safely
      source:
        - text: patch of sky
          seen: A patch of sky shows in the solid roof, with one black gap in it. All the dust streams up that way.
          does: Pressing $prize into the gap by hand ends the lightness. Whoever jumps with it sticks to the roof yards away, with one arm free. Friends tow them across by rope. Each round, each friend on the rope tries to $<save/force>, and two successes in all are enough. Failure costs only the round. If they are driven off, they can come back and carry on.
          spot: hovering at head height, under the patch of sky
      guardian:
        - text: boulder ram
          doing: trudging in a circle, heavy with all the weight that others have lost
          armour: chain
          attack: tossing horns
          harm: piercing
          trick: Whoever it hits is tossed off the ground, and must save against the lightness. It cannot toss anyone who is holding on to a friend, or sharing a rope with one.
          role: brute
          size: large
          nature: construct
          phase: It sheds its stone fleece and falls to the roof, where it can reach whoever is pinned, and still gore those below.
          help: The floor bucks under the nearest foe, who must $<save/dodge> or be tossed off the ground.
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
          form: torn
          paper: A chip is missing from the sky, and all below is trying to rise and fill the hole. The hole is in the roof of $(heart.mark). Put the chip back, and everything comes down. I have tried a pole, but it must be done by hand. One must jump with it, on a rope, and friends tow him to the spot. I have neither the courage nor the friends.
          does: It tells how to end the lightness.
        - text: speck of sky
          tags: trace
          seen: A speck of sky shows in the roof, with a blue splinter stuck a few inches from it. Grit hangs in the air below.
          does: "The splinter is tied to a dangling thread. Tow it across, and it fits a nick in the speck, and the grit falls. This shows how to end the lightness: take the whole chip up to the patch of sky in $(heart.mark), towed on a rope."
        - text: talk
          tags: talk
          does: '"I saw the blue chip fly up to the roof of $(heart.mark). There is sky there, with a hole of just its shape. The nearer it got, the heavier I felt. But it stuck yards short. It needed a hand to press it in."'
      habit:
        - shuffles, so as never to have both feet off the floor
        - hugs a large stone for fear of floating, even while eating
        - drags a sack of rubble by one ankle, so as not to rise
        - feels for the ground with each toe, for fear of losing touch with it
      habits:
        - fill their pockets with stones, for fear of floating
        - hold one another by the belt, in case one should rise
        - slide their feet like skaters, so as never to leave the ground
      caught:
        - is spreadeagled on the roof, hoarse from calling down for help
        - is pinned to the roof by the back, with arms and legs too light to lower
        - lies on the roof among lost hats, too light to lift an arm from it, and speaks with eyes shut
      held:
        - is pressed flat to the roof, with no breath to spare for a word
        - lies curled on the roof, as light as a dry leaf, and stirs only in the draught
      lost: grows so light that a lamp shines through, past any remedy
      remains: a papery husk that bobs on a string
      burden: The freed stay light for an hour after they reach open air. Each must be led by the hand and, once outside, tied to something, or the sky will have them.
      worse: the lightness pulls harder, and each flight of stairs counts as leaving the ground
      need: has a broken back, which will knit in a fortnight only if it bears no weight, and the chip would see to that
      scheme: lift the gates off any city by night, and sell the service to its enemies
      feed: leaping again and again, with their arms held up
      harvest: floating gravel
      harvest-use: takes half the weight off any wagon or barge
      ward: a trailing ankle chain that stops its wearer from rising
      upkeep: rubbed with fresh earth
      stalks: follows until the quarry runs, or climbs to get away
      sound: the gulping of a pump
      fails: the blankets dry out, and the sleepers rise to the roof
      refuge:
        - text: wet blankets
          prop: bed
          seen: Rows of bunks are heaped with wet blankets, under a dripping pipe.
          does: After a week here, sleepers grow so light that ropes only leave them dangling. The sodden blankets press them down, with no need of a watcher. They would dry in an hour, but for the water that is pumped from $there.
      lifeline:
        - text: hand pump
          fixture: water
          otherwise: a flooded pit
          seen: A hand pump draws from $thing, and feeds a leather pipe.
          does: While somebody works the pump, the blankets in $there stay wet and heavy, and hold the people there down. Anyone can take over.
          trail:
            - A leather pipe is pegged to the floor. It throbs from the $side.
            - A pipe from the $side gulps, and leaks a thin jet at the roof.
      remedy:
        - text: black clay
          prop: pit
          fixture: holds
          otherwise: a stone basin
          seen: Black clay oozes from a crack beside $thing, and nothing near it floats.
          does: A handful of the clay, daubed on the soles with a pole, brings down one captive who has been up too long to be hauled. One handful oozes out each hour, and keeps for an hour.
      barrier:
        - text: chained heap
          does: Each way in is blocked by a long, chest-high heap of $lumber, chained down. Whoever climbs on it must $<save/endure> or gain two stages, as $victim did. Success means sliding back. Mud and grass streak the top in one straight line, and spare turves hang in a net outside. Turf counts as ground. A path of it, laid over the heap, is safe to cross.
      lever:
        - text: counterweight
          prop: winch
          fixture: hangs
          otherwise: a timber frame
          seen: A counterweight is chained up beside $thing, and held by one iron pin.
          does: Pull the pin, and the counterweight drops. That hoists the block of lead in $there, and everyone in that room floats off the ground. Winding it back takes $<a turn>, and brings nobody down.
          trail:
            - A slack chain runs through staples in the wall, from the $side.
            - A greased chain hangs along the wall. It comes from the $side.
      snare:
        - text: block of lead
          seen: A block of lead, as big as a cart, stands here with a slack chain on it.
          does: While the lead touches the ground, nobody in this room grows lighter. If it is hoisted from $there, everyone here must $<save/endure> or be adrift (stage two). Success leaves them giddy (stage one).
      seal:
        - text: hanging dam
          seen: A hanging dam of planks is built down from the roof. The air behind it ripples like a pond.
          does: The dam holds back the worst of the lightness, but its seams are opening. Two people can caulk them in $<a turn>, with rags on poles, and they will hold a year. Using a ladder counts as leaving the ground.
      engine:
        - text: sprung sieve
          prop: machine
          seen: A great sprung sieve tosses gravel, under a net and an open shaft.
          does: This is the machine. It tosses gravel until that floats up into the net. The dust goes on up the shaft, and carries the lightness over $town. Blows bounce off, and toss the striker off the ground. To stop it, shovel in wet earth for $<a turn>, until the springs give out. It then makes nothing, and the lightness spreads no farther.
