dungeon-perils:
  add:
    - text: salt
      called: The Keeping Salt
      it: the salt
      arrival:
        - It was a grey crystal, which grows salt over whatever keeps still. The $workers learnt as much when they sat down to dinner.
        - It was a grey crystal, wet to the touch. A cat went to sleep beside it, and was sealed in salt by morning, still alive. Then the salt began on anyone who stood still.
      rule: The salt grows on whoever keeps still.
      ruling: Resting, hiding, reading, searching, aiming and picking locks count. Walking and close fighting do not. Swaying as you work is safe, but tasks take twice as long, shots have $<-2 to hit>, and hiding fails. Sleepers must be rocked by a watcher.
      stages: "Anyone keeping still must $<save/force>, as often as the room says. Each failure adds a stage. Crusted: half speed. Rooted: cannot walk, but can talk, sway and use both hands. Sealed: helpless, but alive and listening."
      escape: Two friends can rock anyone free of all salt in $<a turn>. One hard blow does it at once, but deals $<1d4 damage/bludgeoning> (never fatal).
      ended: Crumbling the salt
      after: the fallen salt lies in drifts through $site, and carters from $town race to claim it
      prize: the grey crystal
      power: "Whoever holds it gets no worse: wounds do not bleed, nor fevers climb."
      price: the salt starts again in $town, at night, among the sleepers
      rumour:
        - The last one to come out of $site has not dared to sit down since.
        - A dog came home from $site white with salt to the shoulders, and will only sleep in a swing.
      zones:
        - text: "Thin salt: save each hour spent still"
          marks: [The air tastes of salt., A white bloom edges the walls., Old handprints are outlined in white., A fine glitter settles on sleeves.]
        - text: "Thick salt: save each $<turn> spent still"
          marks: [Salt sifts down like snow., Crystals tick as they grow., White fur stands out from the walls., A glove has grown into the wall.]
        - text: "Deep salt: save after one round still, then each $<turn>"
          marks: [Salt hangs in blades as long as swords., Every corner is rounded off with white., Boots stick between one step and the next.]
      tells: [a crack where a draught keeps the salt off, a door's outline in white crust]
      lesson:
        - text: mouse
          seen: A mouse sits on a ledge, sealed in a bead of salt, under a swaying cobweb that is perfectly clean.
          does: The mouse's eyes move. Roll the bead to and fro, and it cracks and lets the mouse go. Hold the web still, and it whitens with salt.
        - text: wall clock
          seen: A wall clock is caked in salt, all but its swinging pendulum.
          does: Stop the pendulum, and salt grows on it. Start it again, and the salt drops off.
      fixtures:
        - text: smooth crust
          tags: seat
          seen: A smooth crust of salt covers $thing, and looks as soft as a pillow.
          does: Whoever sits on the crust must $<save/resist> or doze until shaken, which counts as keeping still. The back of somebody's coat is stuck in it.
        - text: draught
          tags: hangs
          seen: A draught keeps $thing swaying, and clean of salt.
          does: The draught will also rock a blanket slung beside $thing. One person can sleep in that safely, without a watcher.
        - text: white points
          tags: sharp
          seen: Salt has grown from $thing in long white points.
          does: One point snaps off, and serves as a spear. The first creature that it wounds must $<save/force> or be rooted.
        - text: seam of salt
          tags: holds
          seen: A seam of salt seals a bread crock, wedged behind $thing.
          does: The seam cracks if rocked for $<a turn>. Chipping at it takes as long, and counts as keeping still. Somebody has left a loaf inside, and it is still warm.
        - text: white figure
          tags: figure
          seen: A white figure of salt stands gazing at $thing.
          does: The figure is a hollow shell. Whoever stood there wriggled out, and left a good coat and boots inside.
        - text: white shape
          tags: writing
          seen: A white shape stoops in front of $thing, as if reading.
          does: The shape is an empty shell of salt, broken open at the back. Scratched beside it is SWAY WHILE YOU READ.
      riders:
        - {tags: still, text: "Time spent at $thing counts as keeping still, unless a friend keeps jogging your shoulder."}
        - {tags: noise, text: "Any loud noise made here shakes the salt off anyone here who is only crusted."}
        - {tags: breaks, text: "Breaking $thing shakes loose the salt in this room, and none grows here for an hour."}
        - {tags: hurts, text: "Whoever is hurt by $thing gets salt in the wound. It smarts too much for them to keep still, so the salt leaves them alone for an hour."}
      hazards:
        - text: chiming roof
          does: Salt blades overhead chime at every footfall, but never fall. Whoever creeps or stops to look must $<save/force> or be rooted. $Victim went on tiptoe, and is sealed in mid-step. A brisk walk is safe.
        - text: white drift
          does: Loose salt lies waist deep. The first wader must $<save/force> or be rooted. $Victim stopped for breath halfway, and only the hat shows. Anyone who rolls, or is dragged on a cloak, crosses safely.
        - text: sticking gate
          does: A gate across the way is stuck with salt. Whoever gives it a long, steady shove must $<save/force> or be rooted. Rattling opens it at once.
      creatures:
        - {tags: vermin, text: "worn out, and trying to climb on anyone who walks, so as to sleep on the move"}
        - {tags: vermin, text: "going round and round to keep the salt off, and will attack whatever gets in the way"}
        - {tags: hunter, text: "prowling to and fro, and will corner one person and strike only if they move, so that the salt takes them"}
        - {tags: guard, text: "patrolling without a pause, and will try to pin intruders still for the salt"}
        - {tags: talker, text: "swaying to keep the salt off, and if rocked through an hour's sleep will tell $fact"}
        - {tags: brute, text: "barging about at half speed under a crust of salt, and will be rooted if halted for one round"}
        - {tags: horror, text: "just sealed in salt, and will be freed by the first heavy blow struck here"}
        - scraping salt off against the walls, too tired to chase anyone far
        - circling some food that is sealed in salt, and will be friendly to whoever breaks it out
        - swaying from side to side, half asleep, and will attack only if jogged awake
      wandering:
        - A bat, sealed in salt, drops from the roof like a bottle.
        - A cloud of salt dust blows through. Whoever stops to let it pass must $<save/force> or be crusted.
        - Something knocks from a fresh lump of salt. Cracked open, it lets out a terrier, which follows its rescuer.
      treasure: a locket with three pinches of grey salt, each of which keeps a door, trap or wound just as it is for a day
      source:
        - text: hollow
          prop: crystals
          seen: Salt spreads in rings from a hollow the size of a cradle, in the top of a white mound.
          does: Two people must whirl $prize over the hollow on a rope. After three rounds in a row, it and all the salt crumble. The holders stand still, so each round both must $<save/force> or gain a stage. A friend who spends the round jostling one holder spares them that save. Being rooted, hit or held does not stop a holder. If one is sealed, free them and start again.
          spot: in the hollow
      guardian:
        - text: pillar of salt
          doing: stepping nearer whenever anyone stands still
          armour: chain
          attack: closing arms
          trick: It can approach or attack only someone who did not walk this round. Whoever it hits is held still until it next takes damage.
          role: brute
          size: large
          nature: construct
          phase: It splits down the middle, and from then on can attack two people a round.
          help: Salt bursts up under one intruder who did not walk this round, who must $<save/force> or be rooted.
      spawn:
        - text: salt husk
          doing: copying the poses of those whom the salt has taken, and grabbing at ankles
          armour: none
          attack: brittle fingers
          harm: slashing
          trick: It is an empty shell. Whoever it hits loses their next move; a bucket of water melts it.
          nature: construct
      leads:
        - text: A note, written on the move
          tags: paper
          form: torn
          paper: Excuse the writing, I dare not stop. The grey crystal cannot bear to be spun. Tie it in the middle of a rope, and have two people whirl it over its hollow in $(heart.mark). It and all the salt will fall to powder. Those two must stand still, so bring two more to jostle them. That makes four, and there is only one of me.
          does: It tells how to end the salt.
        - text: skipping rope
          tags: trace
          seen: A skipping rope hangs from a peg, with grey dust in a knot at its middle. A ring of wall round it is bare of salt.
          does: Two people whirled a chip of the grey crystal in the knot. A last grain is left. Whirled again, it crumbles, and so does all the salt within a yard. This shows what whirling the whole crystal would do, over the place where the salt began.
        - text: talk
          tags: talk
          does: '"I saw the grey crystal snag in a rope, over its hollow in $(heart.mark). It whirled right over, twice, as in a skipping game, and salt fell off every wall. Then the rope stopped, and it all grew back."'
      habit:
        - rocks from heel to toe, so that the salt cannot settle
        - walks in small circles, to keep the salt off
        - marches on the spot, so as never to be still
        - wears a little bell, whose silence is a warning to keep moving
      habits:
        - shuffle as they talk, so that the salt cannot settle
        - pace a figure of eight, to keep the salt off
        - take turns to shove one another, so that nobody keeps still
      caught:
        - is rooted in hard salt to the knees, and keeps the rest free by swinging both arms
        - is cased in salt to the chin, and keeps the jaw free by singing or talking without pause
        - is white with salt all over, but for the mouth and one drumming hand
      held:
        - stands sealed in clear salt, with only the eyes moving
        - sat down for a moment, and is now sealed in a heap of salt, with a faint heartbeat
      lost: turns cloudy inside the salt, and is past any remedy
      remains: a block of salt with a shadow inside it
      burden: The freed are desperately sleepy until they reach open air. Each needs someone's arm, and lies down the moment it is taken away.
      worse: the salt spreads, and every room of thin salt becomes thick salt
      need: has a climbing fever, the physician is a fortnight away, and whoever holds the crystal gets no worse
      scheme: keep a dying lord from dying for years, and govern in his name
      feed: lying down in rows and keeping perfectly still
      harvest: keeping salt
      harvest-use: preserves meat for ten years
      ward: a tin whirligig that lets its wearer keep still safely
      upkeep: set spinning again
      stalks: drives the quarry into hiding, where keeping still lets the salt take hold
      sound: the creaking in the pipe
      fails: the hammocks stop, and the sleepers are sealed in
      refuge:
        - text: hammocks
          prop: hammocks
          seen: Hammocks hang from wall to wall, all swinging on one line.
          does: The swinging keeps the salt off, so everyone can sleep at once. The line comes down an air pipe from $there, where somebody must keep pulling it. Rocking each other by turns does for a few nights, but then the rockers nod off too.
      lifeline:
        - text: line
          fixture: turns
          otherwise: a windlass
          seen: A line runs from a pulley beside $thing into an air pipe.
          does: While somebody works the line, it rocks the hammocks in $there, and keeps the salt off the sleepers. Anyone can take over.
          trail:
            - Something creaks to and fro in an air pipe, louder to the $side.
            - An air pipe overhead quivers, and is clean of salt. It comes from the $side.
      remedy:
        - text: trembling water
          prop: pool
          fixture: water
          otherwise: a spring in the wall
          seen: No salt grows near $thing, where the trembling water is never still.
          does: After a few hours, salt sets too hard for rocking or blows. A bucketful of this water melts one such captive free. It fails if it is stoppered or set down on the way, and common water does nothing. Only a bucketful an hour wells up still trembling.
      barrier:
        - text: wired gate
          does: Each way in is walled with $lumber, salted hard as rock, but for an iron gate. That is tied shut with fine wire, in knots that take $<a turn> and a steady hand. Whoever stands to pick them must $<save/force> or be rooted; either way, salt grows over the knots again. $Victim stands sealed there. Keeping the gate rattling on its hinges keeps both knots and picker clean. The clue is a pull cord on the gate, and hinges worn bright.
      lever:
        - text: fan crank
          prop: winch
          fixture: turns
          otherwise: an iron stand
          seen: A weighted fan crank stands beside $thing, and goes round by itself.
          does: The crank drives the fans in $there. A hand on the weight stops it, and salt then falls on everyone in that room. A push starts it again.
          trail:
            - A leather belt runs slapping along the roof, from the $side.
            - A strip of wall is swept clean by a moving belt, which comes from the $side.
      snare:
        - text: fans
          seen: Great canvas fans stir the air, and hold a cloud of salt against the roof.
          does: While the fans turn, no salt settles here. If they are stopped from $there, the cloud falls. Everyone here is rooted, but can talk. A player's character may $<save/force> to be only crusted.
      seal:
        - text: rocking stone
          prop: slab
          seen: A rocking stone nods on its point, with salt banked up behind it like a wave.
          does: Its rocking holds back the worst of the salt, but grit slows it. Two people can lever it up and clear the grit in $<a turn>, and it will then rock for a year. Holding the lever counts as keeping still.
      engine:
        - text: salt mill
          prop: machine
          seen: A salt mill, driven by a hanging weight, puffs white dust up a flue.
          does: This is the machine. It grinds crust from the walls into sacks of keeping salt, and its dust carries the salt to $town. Whoever jams or strikes it must $<save/force> or be rooted, and it grinds on. Two people can unhook the weight, and salt then locks the still gears for good. That halts the spread, but does not end the salt here.
