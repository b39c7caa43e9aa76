dungeon-perils:
  add:
    - text: backwater
      called: The Following Water
      it: the backwater
      arrival:
        - It was a little pewter boat, which slid round and round on a dry floor. One of the $workers went back for a hat that evening, and was soaked to the skin.
        - It was a little pewter boat, such as the drowned are buried with. Soon everyone in $site could hear water, always just behind them.
      rule: Everyone trails an unseen wake. Turn back into yours, and it hits you as a wave.
      ruling: Leaving a room the way you entered counts, as do about-turns in passages. Walking backwards, or first circling the room, is safe; fleeing allows neither. One wave clings, halving speed for an hour. A second meanwhile makes a whirlpool, and you must $<save/force> or spin there until rescued. So must resting crowds, whose wakes collide.
      ended: When it drains
      after: every wake runs back along its maker's path, and for a day wet footprints show where everyone in $site has really been
      prize: the pewter boat
      power: "Once a day it turns back one thing that flows, for an hour: a river, a wind, a fire. Turned on poison in the blood, it cures in a fortnight."
      price: the backwater rises in $town, and takes people as they turn for home
      rumour:
        - The last one to get out of $site came out backwards, and still walks round the table before leaving a room.
        - A dog was sent into $site after a stick. It came back half drowned, and the stick was dry.
      marks:
        - Water laps somewhere just behind the last in line.
        - The dust lies in ripples, like sand at low tide.
        - A path is worn right round the walls.
        - Dry weed hangs from the doorway, all combed one way.
        - Old footprints lead in, and the same prints lead in again.
        - A tide mark crosses the wall at waist height.
        - Straws drift along the floor after each passer.
        - The air smells of river mud.
        - A minnow lies in a wet patch by the way out.
        - Ripples of light cross the roof whenever anyone walks.
      tells: [ripples in the dust that run straight under the wall, a strand of wet weed pinched between two stones]
      lesson:
        - text: rat
          seen: A rat trots out to a crust, picks it up, and carefully reverses into its hole.
          does: Startle it, and it turns to run. A cupful of water leaps out of nowhere, and clings round it as it wades home.
        - text: beetles
          seen: Two beetles reach the end of a ledge. One turns back, and is instantly inside a drop of water.
          does: The other walks a full circle first, and goes home dry. Turn the wet one round again, and its drop starts to spin.
      fixtures:
        - text: wet cushion
          tags: seat
          seen: A wet cushion lies on $thing, beside a chalked ring of arrows.
          does: Whoever rests here has let their wake catch up, and may leave by any way. After $<a turn> the cushion is too cold to sit on.
        - text: green weed
          tags: hangs
          seen: Green weed streams sideways from $thing, in dry air.
          does: It trails after whoever last passed through, and so points to the way that they left. A plucked strand works for a day.
        - text: torn net
          tags: sharp
          seen: A torn net is snagged on $thing, and drips.
          does: Dragged behind one person, it breaks up their wake. They may turn back safely once, and then it falls to pieces.
        - text: trickle
          tags: holds
          seen: A trickle runs out of $thing, across the floor, and back in.
          does: Somebody's wave is shut inside. Whoever opens it must $<save/dodge> or wear it for an hour. Caught in a bag, it can be thrown at a foe.
        - text: barnacles
          tags: figure
          seen: Barnacles cover the back of $thing, and none of the front.
          does: Among them is a silver pin, worth $<10 gp>, washed from somebody's hair. Whoever steps behind to get it should keep going, and come round the other side.
        - text: tide line
          tags: writing
          seen: A tide line crosses $thing, with something scratched above it.
          does: It says I ONLY WENT BACK TO READ IT AGAIN. Below, in a steadier hand, is HEELS FIRST, OR ONCE ROUND THE ROOM.
      riders:
        - {tags: still, text: "Whoever lingers over it lets their wake settle, and may leave by any way."}
        - {tags: noise, text: "Anyone just leaving must $<save/resist> or turn back to look, and meet a wave."}
        - {tags: noise, text: "The noise comes back a moment later, as if from under water."}
        - {tags: breaks, text: "The wreckage spoils the path round this room, until cleared in $<a turn>."}
        - {tags: hurts, text: "The blood hangs in the victim's wake, and shows their path for an hour."}
        - {tags: takes, text: "Put down, it drifts along the floor after its taker for $<a turn>."}
      hazards:
        - text: dropped purse
          does: A purse falls, clinking, just behind whoever passes. $Victim went back for it, turned again, and is in a whirlpool. Each about-turn brings a wave. Step backwards to reach it; it holds only shells.
        - text: false fall
          does: Grit pours from the roof ahead, and a beam groans. $Victim ran back, thought better of it, and is in a whirlpool. Whoever turns to run meets a wave. The roof is sound; walk on.
        - text: pivoting door
          does: A pivoting door whisks the hasty right round and out where they came in, to meet a wave. $Victim tried twice, and is in a whirlpool. Pushed with one finger, it lets people through.
      creatures:
        - {tags: vermin, text: "following the walls in an endless circuit, and will go over or through whoever is in the way"}
        - {tags: vermin, text: "after the minnows that drop out of people's wakes, and will tag along behind the party"}
        - {tags: hunter, text: "waiting by the far way out, to scare prey into turning back and then take the slowest"}
        - {tags: guard, text: "patrolling in one direction only, and will order intruders to turn round and go home"}
        - {tags: talker, text: "afraid to go back for a bundle left in the last room, and will trade news for it"}
        - {tags: brute, text: "wrapped in one wave already and furious, and will be caught if made to charge out and turn back"}
        - {tags: horror, text: "revolving slowly in a whirlpool, and will be let out by the next wave to break in this room"}
        - backing towards the party, and will be badly startled to bump into anyone
        - wading about in a clinging wave, at half speed for the next hour, and in no mood for company
        - making a solemn circuit of the room before leaving, and will not break off even if insulted
      wandering:
        - A knee-high wave goes by with a hat on it, looking for its owner.
        - A voice behind the party calls "You dropped this!" It comes from an empty whirlpool, which collapses.
        - A bat doubles back in mid-air, and falls with a splash.
      treasure: a flask with three waves corked in it, each of which sweeps one foe back into the room that it last left
      source:
        - text: ring of water
          seen: A ring of water races round a groove in the floor, always the same way.
          does: To end it, float $prize in the ring and push it one lap against the flow, walking backwards. That takes three rounds. The boat meets its own wake and sinks, and the backwater drains after it.
          spot: sailing round the ring
      guardian:
        - text: standing wave
          doing: circling the room, with old boots tumbling inside it
          armour: leather
          attack: a falling crest
          trick: It can only go forwards, round the room, and never strikes behind it. Whoever it hits must $<save/force> or be washed out the way they came, and meet their own wave.
          role: brute
          size: large
          nature: construct
          phase: It breaks, and spreads ankle deep. Until it is beaten it can strike anyone on the floor, but not those who climb.
          help: A current drags at whoever is nearest a way out, who must $<save/force> or be carried one move towards it.
      spawn:
        - text: eddy
          doing: spinning along at people's heels, and tugging at hems
          armour: none
          attack: whirling gravel
          trick: Whoever it hits is spun round, and loses their next move. A dry cloak thrown over it soaks it up.
          nature: construct
      leads:
        - text: Sailing directions
          tags: paper
          paper: She will go round for ever, if let alone, and all that follows her will follow. NEVER PUSH HER ROUND HER RING THE WRONG WAY. One lap against her own wake will sink her, and she will take every drop down with her.
          does: It tells how to end the backwater.
        - text: pie dish
          tags: trace
          seen: A pie dish has a ring of dried mud in it, and a sunken nutshell.
          does: The nutshell is rigged as a boat. Scratched round the rim is PUSHED IT ONE LAP THE WRONG WAY AND THE DISH DRAINED. NOW THE PEWTER ONE, IN ITS RING.
        - text: talk
          tags: talk
          does: '"It began in $(heart.mark). I pushed the boat the wrong way round its ring, just a yard, and every whirlpool dropped a foot. One whole lap would sink it. Walk backwards while you push."'
      habit:
        - walks backwards out of every room, one hand feeling for the wall
        - makes a full circuit of the room before going anywhere
        - will not turn round when spoken to, but reverses until level with the speaker
        - chalks an arrow at every doorway, so as to know which way is back
      habits:
        - all go round the room the same way, like horses at a mill
        - back out of doorways, as if leaving royalty
        - call "Coming round!" and walk a wide loop to fetch the least thing
      caught:
        - is spinning chest deep in a whirlpool, with a few words to say at each pass
        - revolves slowly in a column of water, chin just above the top
        - is held in a whirlpool up to the armpits, with teeth chattering
      held:
        - turns slowly inside a pillar of green water, breathing somehow, but only bubbles come out
        - hangs curled in a whirlpool, well under the surface, with hair streaming and heart still beating
      lost: sinks to the bottom of the whirlpool, too deep for any remedy to reach
      remains: a still pillar of brown water, with a coat hanging in it
      burden: The freed are giddy until they reach open air. They cannot walk backwards, and must be led once round any room that they leave the way they entered.
      worse: waves cling twice as long everywhere
      need: has a slow poison creeping towards the heart, and only the boat can turn it back
      scheme: turn a city's river back from its mills every day, until paid to stop
      feed: marching out of the door and straight back in, over and over
      harvest: bottled backwater
      harvest-use: runs uphill, and will drain a mine without a pump
      ward: a sponge trailed on a string
      upkeep: wrung dry
      stalks: lets the quarry go by, then calls for help from behind until the quarry has turned back twice
      sound: the sloshing in the drain
      fails: the drain backs up, and whirlpools rise among the beds
      refuge:
        - text: duckboards
          seen: Beds stand on duckboards, and something unseen gurgles away beneath.
          does: Wakes sink between the slats, so a crowd can rest here. They run down a drain to $there, where somebody must keep bailing.
      lifeline:
        - text: bailing pan
          fixture: water
          otherwise: a stone sump
          seen: A drain empties beside $thing, and a bailing pan hangs there on a chain.
          does: While somebody bails, the wakes drain away from the beds in $there. Anyone can take over.
          trail:
            - A drain gurgles under the floor, running towards the $side.
            - A steady scrape and slop comes along a drain, from the $side.
      remedy:
        - text: old eel
          fixture: water
          otherwise: a flooded hole
          seen: An old eel lives in $thing, and a creel stands ready.
          does: Tipped into a whirlpool, it swims against the spin until one person is free. Ropes and poles only get wound in. It must be brought home to rest between rescues.
      barrier:
        - text: hairpin lane
          does: At every way in, a lane of $lumber doubles back twice, with only netting between its lengths. Wakes pass through, so walkers meet two waves. $Victim is still spinning. It is safe to take the middle length backwards.
      lever:
        - text: reversing handle
          fixture: turns
          otherwise: an iron post
          seen: A reversing handle is bolted to $thing, above a slowly turning shaft.
          does: The shaft drives the round floor in $there. One pull sends it the other way. Pushing it back makes that room safe again, but frees nobody.
          trail:
            - A greased shaft turns slowly along the foot of the wall, from the $side.
            - Wooden gears knock under the floor, louder to the $side.
      snare:
        - text: round floor
          seen: A round floor of planks creeps slowly about its centre.
          does: It carries everyone in a circuit, so any way out is safe. Reversed from $there, it drags them back through every lap at once, and all are caught in whirlpools.
      seal:
        - text: clay bend
          seen: A clay bend, like a great horseshoe, sends a rushing stream back the way it came.
          does: Here the backwater meets its own wake, and gets no farther. It is wearing through the bank. Two people can pack in fresh clay in $<a turn>, working backwards, and it will hold for a year.
      engine:
        - text: iron walker
          seen: An iron walker strides to and fro on a rail, and at each end a wave pours off down a culvert.
          does: The culvert feeds the gutters of $town. Struck or blocked, it only turns back sooner, and the wave hits its attacker. Unbolt the rail and bend it into a ring, which takes $<two turns>.
