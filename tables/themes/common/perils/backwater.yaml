dungeon-perils:
  add:
    - text: backwater
      called: The Backwater
      it: the backwater
      arrival:
        - It was a little pewter boat, which sailed round and round on dry stone. From that evening, anyone in $site who turned back was knocked down by a wave.
        - It was a little pewter boat, of the kind buried with the drowned. Unseen water began to follow everyone in $site, and trapped those who turned round.
      rule: The backwater is an unseen wake behind everyone. Whoever turns back is hit by a wave.
      ruling: Turning back means leaving a room the way you entered, or turning round in a passage. Turning within a room is safe. So is circling it before leaving, which takes $<a turn>. So is walking backwards, but it halves speed, and anything met surprises you. Sleepers roll over, unless watched.
      stages: "When hit, at most once each $<turn>, $<save/force> or worsen one stage. Soaked: half speed for an hour. Spinning: stuck in a whirlpool, but can talk and use one hand. Sunk: helpless, but breathing."
      escape: Wringing out the soaked takes $<a turn>. So does hauling out the spinning or sunk, which soaks both.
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
        - Trailing hands have worn a line right round the walls.
        - Dry weed hangs from the doorway, all combed one way.
        - A chalk arrow points onward, and has been gone over many times.
        - A tide mark crosses the wall at waist height.
        - Straws drift through the air after each passer.
        - The air smells of river mud.
        - A minnow lies in a wet patch by the way out.
        - Ripples of light cross the roof whenever anyone walks.
      tells: [ripples in the dust that run straight under the wall, a strand of wet weed pinched between two stones]
      lesson:
        - text: rat
          seen: A rat trots along a ledge to a crust, picks it up, and carefully reverses into its hole.
          does: If startled, the rat turns to run. A cupful of water leaps out of nowhere and soaks it, and it wades home at half speed.
        - text: beetles
          seen: Two beetles reach the end of a ledge. One turns back, and is instantly inside a drop of water.
          does: The other beetle walks home backwards, and stays dry. If the wet one is turned round again, its drop becomes a tiny whirlpool. A fingertip lifts it out.
      fixtures:
        - text: wet cushion
          tags: seat
          seen: A wet cushion lies on $thing, chalked SIT BEFORE TURNING BACK.
          does: The cushion soaks up a sitter's wake in one round, so that they may leave this room by any way. It works nowhere else.
        - text: green weed
          tags: hangs
          seen: Green weed streams sideways from $thing, in dry air.
          does: The weed points to the way by which the last creature left this room. A plucked strand does the same in any room, for a day.
        - text: torn net
          tags: sharp
          seen: A torn net is snagged on $thing, and drips.
          does: Dragged behind one person, the net breaks up their wake. They may turn back safely once, and then it falls to pieces.
        - text: wineskin
          tags: holds
          seen: A bulging wineskin has been tied to $thing, and sloshes by itself.
          does: Somebody has trapped a wave in the skin. Whoever uncorks it is hit by the wave. Thrown, it bursts, and the wave hits one foe.
        - text: barnacles
          tags: figure
          seen: Barnacles cover the wall behind $thing. Something glints among them.
          does: A silver hairpin, worth $<10 gp>, is lodged among the barnacles. Whoever steps behind for it and returns the same way is hit by a wave. Going on round is safe.
        - text: tide line
          tags: writing
          seen: A tide line crosses the wall by $thing, with something scratched above it.
          does: The scratches say I ONLY TURNED BACK TO READ THIS AGAIN. Below, in a steadier hand, is WALK BACKWARDS, OR GO ONCE ROUND THE ROOM.
      riders:
        - {tags: still, text: "Whoever spends $<a turn> at $thing may leave this room by any way, once, with no wave."}
        - {tags: noise, text: "Any loud noise made here scatters every wake, so that all here may leave by any way."}
        - {tags: hurts, text: "Whoever is hurt by $thing bleeds into their wake, and leaves a red trail in the air for an hour."}
        - {tags: light, text: "A light made at $thing shows every wake in the air, and so which way the last creature left this room."}
      hazards:
        - text: dropped purse
          does: A purse drops from the roof, clinking, just behind whoever passes. Whoever turns for it is hit by a wave. $Victim did so twice just now, and is spinning. Stepping backwards to it is safe. It holds only shells.
        - text: false fall
          does: Grit pours from the roof ahead, and a beam groans. Anyone who turns to run is hit by a wave. The roof is sound, so walking on is safe.
        - text: pivoting panel
          does: A pivoting panel blocks the way. Whoever shoves it is swung right round, and hit by a wave. $Victim has just tried twice, and is spinning. Pushed with one finger, it lets people through.
      creatures:
        - {tags: vermin, text: "following the walls in an endless circuit, and will go over or through whoever is in the way"}
        - {tags: vermin, text: "after the minnows that drop out of people's wakes, and will tag along behind the party"}
        - {tags: hunter, text: "waiting to scare prey into turning back, and will attack whoever is slowed by a wave"}
        - {tags: guard, text: "patrolling in one direction only, and will try to drive intruders back the way they came"}
        - {tags: talker, text: "soaked by a wave and miserable, and will tell $fact to anyone who dries $them off"}
        - {tags: brute, text: "soaked by a wave and furious, and will be caught in a whirlpool if tricked into turning back"}
        - {tags: horror, text: "spinning in a whirlpool, and will be let out by the next wave to break in this room"}
        - backing towards the party, and will be badly startled to bump into anyone
        - soaked by a wave, at half speed for the next hour, and in no mood for company
        - making a solemn circuit of the room before leaving, and will break off only if attacked
      wandering:
        - A knee-high wave goes by with a hat on it, looking for its owner.
        - A voice behind the party calls "You dropped this!" Nobody is there, and whoever turns round is hit by a wave.
        - A bat doubles back in mid-air, and falls with a splash.
      treasure: a flask with three waves corked in it, each of which sweeps one foe $<thirty feet> away
      source:
        - text: ring of water
          prop: pool
          seen: A ring of water races round a raised stone channel, always the same way.
          does: Pushed one lap against the flow, $prize sinks, and the backwater ends. A lap takes four rounds. In each, a wave hits the pusher, who saves afresh, even walking backwards. A pusher who starts spinning can hand the boat to a friend alongside. If nobody takes it, it is swept away, and the lap can be started again.
          spot: sailing round the ring
      guardian:
        - text: standing wave
          doing: circling the room, with old boots tumbling inside it
          armour: leather
          attack: a falling crest
          trick: It can only go forwards, round the room, and never strikes behind it. Whoever it hits must $<save/force> or be soaked. Whoever keeps behind it is safe.
          role: brute
          size: large
          nature: construct
          phase: It breaks, and spreads. From then on it can strike in any direction, but cannot reach those who climb.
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
          form: torn
          paper: For the pewter boat, on her ring in $(heart.mark). Push her one full lap against the flow. She will sink, and every whirlpool will drain after her. Expect a wave at every step, and have a friend alongside to take over. I got halfway with no friend, and am writing this wet.
          does: It tells how to end the backwater.
        - text: pie dish
          tags: trace
          seen: A pie dish sits on a ledge. Water races round it, carrying a nutshell boat. Two more nutshells lie sunk.
          does: The water came from the backwater's source. Pushed one lap against the flow, the nutshell sinks, and the dish drains dry. Pushed with the flow, it does nothing. This shows what to do with the pewter boat.
        - text: talk
          tags: talk
          does: '"I saw the pewter boat in the ring of water in $(heart.mark). A falling plank shoved it a yard against the flow. It settled lower, and every whirlpool dropped a foot. Then it drifted back. A whole lap might sink it."'
      habit:
        - walks backwards out of every room, so as not to be hit by a wave
        - circles the room before leaving it, to avoid turning back into a wave
        - will not turn round when spoken to, for fear of a wave
        - chalks an arrow at every doorway, so as never to turn back by mistake
      habits:
        - all go round the room the same way, so that nobody turns back into a wave
        - back out of doorways as if leaving royalty, to avoid the waves
        - walk a wide loop to fetch the least thing, since turning back brings a wave
      caught:
        - is spinning chest deep in a whirlpool, with a few words to say at each pass
        - revolves slowly in a column of water, chin just above the top
        - is held in a whirlpool up to the armpits, with teeth chattering
      held:
        - turns slowly inside a pillar of green water, breathing somehow, but only bubbles come out
        - hangs curled in a whirlpool, well under the surface, with hair streaming and heart still beating
      lost: sinks to the bottom of the whirlpool, too deep for any remedy to reach
      remains: a still pillar of brown water, with a coat hanging in it
      burden: The freed are too giddy to walk backwards until they reach open air. To turn back safely, they must be led once round a room, which takes $<a turn>.
      worse: each failed save against the backwater gives two stages
      need: has a slow poison creeping towards the heart, and only the boat can turn it back
      scheme: turn a city's river back from its mills every day, until paid to stop
      feed: marching out of the door and straight back in, over and over
      harvest: bottled backwater
      harvest-use: runs uphill, and will drain a mine without a pump
      ward: a trailing sponge that soaks up its wearer's wake
      upkeep: wrung dry
      stalks: lets the quarry go by, then calls for help from behind until the quarry has turned back twice
      sound: the sloshing in the drain
      fails: the drain backs up, and whirlpools rise among the beds
      refuge:
        - text: duckboards
          prop: bed
          seen: Beds stand on raised duckboards, and something unseen gurgles away beneath.
          does: Wakes sink between the slats, so people here can come, go and sleep freely. The water drains to $there, where somebody must keep bailing. Nowhere else can they all sleep without a watcher.
      lifeline:
        - text: bailing pan
          fixture: water
          otherwise: a stone sump
          seen: A drain empties beside $thing, and a bailing pan hangs there on a chain.
          does: While somebody bails, the wakes drain away from the beds in $there. Anyone can take over.
          trail:
            - A drain gurgles in the wall, running towards the $side.
            - A steady scrape and slop comes along a drain, from the $side.
      remedy:
        - text: old eel
          prop: pool
          fixture: water
          otherwise: a flooded hole
          seen: An old eel lives in $thing, and a creel stands ready.
          does: Tipped into a whirlpool, the eel swims against the spin and frees one person in $<a turn>, even one held too long for hauling out. It must be brought back here to rest for an hour between rescues.
      barrier:
        - text: hairpin passage
          does: Each way in is walled with $lumber, but for a passage that doubles back six times. At the first bend a wave hits whoever enters, even backwards, and washes them out again. $Victim is spinning at the mouth. Dragging a blanket sops up the wake, and gets a person through. The clue is a row of sodden blankets, hung by the way in, each with a tow rope.
      lever:
        - text: wringing handle
          prop: lever
          fixture: turns
          otherwise: an iron post
          seen: A wringing handle juts from the wall beside $thing, on the end of a long shaft.
          does: One pull wrings out the sponges in $there, and traps everyone in that room in whirlpools. Pushing the handle back makes the room safe again, but frees nobody.
          trail:
            - A greased shaft runs along the wall, from the $side.
            - A wooden shaft overhead drips at every joint. It comes from the $side.
      snare:
        - text: sponges
          seen: Huge swollen sponges hang overhead, in a net that is tied to a wooden shaft.
          does: They soak up every wake, so any way out is safe. If the net is wrung from $there, all that water falls. Everyone here is left spinning in a whirlpool, but can talk. A player's character may $<save/force> to be only soaked.
      seal:
        - text: clay bend
          prop: trough
          seen: A clay bend, like a great horseshoe, sends a rushing stream back the way it came.
          does: The bend holds back the worst of the backwater, but the clay is wearing through. Two people can pack in more in $<a turn>, each braving one wave, and it will hold for a year.
      engine:
        - text: iron walker
          prop: machine
          seen: An iron walker strides to and fro on a rail. Each time it turns, a wave pours off down a culvert.
          does: This is the machine. A scoop bottles some backwater from each wave, and the rest goes to $town. Blows do it no harm, and bring a wave on the striker. Bending the rail into a ring takes $<two turns>, and it cannot be bent straight. The walker then never turns back, so it makes and sends nothing more.
