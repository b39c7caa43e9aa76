dungeon-perils:
  add:
    - text: salt
      called: The Keeping Salt
      it: the salt
      arrival:
        - It was a grey crystal, and nothing near it has rotted since. Then the $workers began to find it hard to get up after dinner.
        - It was a grey crystal, wet to the touch. A cut flower laid beside it is still fresh, and so is the cat that went to sleep there.
      rule: It grows on whatever keeps still. Anyone who stops is rooted, and after as long again is sealed in, alive and listening.
      ruling: Each room says how long that takes. Reading, aiming and picking locks count as stopping. The rooted may $<save/force> once to tear free, or be hauled out by two friends.
      after: everything that it kept makes up for lost time, and no food in $site is fit to eat
      prize: the grey crystal
      power: "Whoever holds it gets no worse: wounds do not bleed, nor fevers climb."
      price: the salt starts again in $town, at night, among the sleepers
      rumour:
        - The last one to come out of $site has not sat down since.
        - A dog came home from $site white to the shoulders, and will only sleep in a swing.
      zones:
        - text: "Thin salt: roots in an hour"
          marks: [The lips taste of salt., A white bloom edges the floor., Old footprints are outlined in white., A fine glitter settles on the sleeves.]
        - text: "Thick salt: roots in $<a turn>"
          marks: [Salt crunches underfoot like snow., Crystals tick as they grow., White fur stands out from the walls., A dropped glove has grown into the floor.]
        - text: "Deep salt: roots in a round"
          marks: [Salt hangs in blades as long as swords., Every corner is rounded off with white., Boots stick between one step and the next.]
      tells: [a crack where a draught keeps the salt off, a door's outline in white crust]
      lesson:
        - text: mouse
          seen: A mouse sits sealed in a bead of salt, under a cobweb that is perfectly clean.
          does: Its eyes move. The web stirs in the draught; hold it still, and it whitens.
        - text: wall clock
          seen: A wall clock is caked in salt, all but the pendulum.
          does: Stop the pendulum, and it grows white fur. Start it, and the fur drops off.
      fixtures:
        - text: couch
          tags: seat
          seen: Salt has rounded $thing into a soft-looking couch.
          does: Whoever sits must $<save/resist> or doze until shaken. The back of somebody's coat is still in it.
        - text: draught
          tags: hangs
          seen: A draught keeps $thing swaying, and clean of salt.
          does: One person slung there can sleep safely, given a push now and then.
        - text: white points
          tags: sharp
          seen: Salt has drawn $thing out into long white points.
          does: One snaps off as a spear. The first thing that it wounds is rooted the next time it stops.
        - text: seam of salt
          tags: holds
          seen: A seam of salt has welded $thing shut.
          does: Rocked for $<a turn>, it opens on a loaf that is still warm. Chipping at it means keeping still.
        - text: second figure
          tags: figure
          seen: A second figure, all white, stands gazing at $thing.
          does: It is hollow. Whoever stood there slid out of boots and clothes to get free, and left them inside.
        - text: white shape
          tags: writing
          seen: A white shape stoops in front of $thing, as if reading.
          does: It is a shell, burst from within. Scratched beside it is READ WALKING.
      riders:
        - {tags: still, text: That counts as keeping still.}
        - {tags: still, text: "A person-shaped shell of salt lies nearby, broken open."}
        - {tags: noise, text: The noise frees anyone here who is rooted only by the feet.}
        - {tags: breaks, text: The shock strips the salt from this room for an hour.}
        - {tags: hurts, text: "Salt gets into the wound, which stings and does not bleed."}
        - {tags: takes, text: "It has lain still, and must be worked loose for $<a turn> first."}
      hazards:
        - text: chiming roof
          does: Salt blades overhead chime at every footfall, and invite a slow tiptoe. $Victim tried that, and is sealed in mid-step. Creepers are rooted; the blades never fall.
        - text: white drift
          does: Loose salt lies waist deep. $Victim stopped for breath halfway, and only the hat shows. Waders must $<save/force> or be rooted; anyone rolling, or dragged on a cloak, crosses safely.
        - text: sticking door
          does: A door sticks, and seems to want one long, steady shove. $Victim is sealed to it by the shoulder. Steady pushers are rooted; rattling opens it at once.
      creatures:
        - {tags: vermin, text: "sleepless, and trying to climb on anyone who walks, wanting only a ride"}
        - {tags: vermin, text: "running round and round a clean track, and will attack whatever blocks it"}
        - {tags: hunter, text: "letting the salt do the work: cornering the last in line, pacing, and striking only if the prey moves"}
        - {tags: guard, text: "marching $their post to keep the salt off, and will order intruders to stand quite still"}
        - {tags: talker, text: "hopping about in misery, and will tell anything to whoever rocks $them through an hour's sleep"}
        - {tags: brute, text: "barging about under a hundredweight of crust, and will be rooted if halted for one round"}
        - {tags: horror, text: "cased in salt, all but the eyes, and will be freed by the first heavy blow struck here"}
        - scraping crust off against the walls, too tired to chase anyone far
        - licking at a sealed lump with somebody's dinner inside, and never quite stopping to do it
        - swaying from side to side, half asleep, and will be furious if jogged awake
      wandering:
        - A sealed bat drops from the roof, and rolls away like a bottle.
        - The draught dies. For $<a turn>, the salt here is one step deeper.
        - Something knocks, slowly, from inside a white lump the size of a dog.
      treasure: a locket with three pinches of grey salt, each of which keeps a door, trap or wound just as it is for a day
      source:
        - text: hollow
          seen: Salt spreads in rings from a hollow the size of a cradle.
          does: To end it, swing $prize over the hollow on a cord for three rounds, never standing still. Salt cannot settle while its heart moves, and both fall to powder.
          spot: in the hollow
      guardian:
        - text: pillar of salt
          doing: stepping nearer whenever anyone stops
          armour: chain
          attack: closing arms
          trick: It cannot move towards anyone who is moving. Whoever it hits is held still until it is hurt.
          role: brute
          size: large
          nature: construct
          phase: It splits down the middle, and from then on can step towards two people at once.
          help: The floor blooms under whoever has moved least, who must $<save/force> or be rooted.
      spawn:
        - text: salt husk
          doing: copying the poses of those whom the salt has taken, and grabbing at ankles
          armour: none
          attack: brittle fingers
          trick: It is an empty shell. Whoever it hits loses their next move; a bucket of water melts it.
          nature: construct
      leads:
        - text: A wrapper
          tags: paper
          paper: KEEPS ANYTHING. Bed it well down and let it lie. If it must be moved, move it slowly. ON NO ACCOUNT HANG IT ON A CORD AND SWING IT OVER ITS BED, or you will have nothing left but seasoning.
          does: It tells how to end the salt.
        - text: plumb line
          tags: trace
          seen: A plumb line swings over a ring of clean floor.
          does: A chip of grey crystal was tied to it, and has crumbled. An arrow is scratched beside it, with NOW THE BIG ONE, OVER ITS BED.
        - text: talk
          tags: talk
          does: '"It began in $(heart.mark). I saw the crystal knocked swinging there once, right over its hollow, and all the salt shivered. Three good swings would have done it."'
      habit:
        - rocks from heel to toe the whole time
        - dares not sit, and walks in small circles
        - marks time on the spot, even when whispering
        - has tied on a bell, and starts in terror whenever it falls silent
      habits:
        - shuffle as they talk, like people waiting in the cold
        - pace a figure of eight, and have worn it clean
        - take turns to shove one another awake
      caught:
        - is rooted to the knees, and has kept the rest free by swinging both arms
        - is salt to the chin, and has kept the jaw free by never ceasing to sing
        - is white all over, but for the mouth and one drumming hand
      held:
        - stands sealed in clear salt, like a fly in amber, with only the eyes moving
        - sat down for a moment, and is now a white heap with a heartbeat
      lost: turns cloudy inside the salt, past the help of any water
      remains: a white pillar with a shadow inside it
      burden: The freed are desperately sleepy until they reach open air. Each needs someone's arm, and lies down the moment it is taken away.
      worse: the salt grows one step deeper everywhere
      need: has a climbing fever, the physician is a fortnight away, and whoever holds the crystal gets no worse
      scheme: keep a dying lord from dying for years, and govern in his name
      feed: lying down in rows and keeping perfectly still
      harvest: keeping salt
      harvest-use: preserves meat for ten years
      ward: a whirligig of tin and feathers
      upkeep: set spinning again
      stalks: drives the quarry into a hiding place, and lets it keep still there
      sound: the creaking in the pipe
      fails: the hammocks stop, and the sleepers are sealed in
      refuge:
        - text: hammocks
          seen: Hammocks hang from wall to wall, all swinging on one line.
          does: They are the only safe sleep for so many. The line comes down an air pipe from $there.
      lifeline:
        - text: line
          fixture: turns
          otherwise: a windlass
          seen: A line runs from $thing into an air pipe.
          does: While somebody works it, it rocks the hammocks in $there. Anyone can take over.
          trail:
            - Something creaks to and fro in an air pipe, louder to the $side.
            - An air pipe overhead quivers, and is clean of salt. It comes from the $side.
      remedy:
        - text: living water
          fixture: water
          otherwise: a spring in the wall
          seen: No salt grows near $thing, where the living water never stops trembling.
          does: A bucketful frees one person. Water that has stood still, in a flask or a bucket set down, only turns to brine. There is one bucket.
      barrier:
        - text: wired gate
          does: "At every way in, a crawl under stacked $lumber ends at a grating held by forty twists of wire: two hours' work, lying still. $Victim lies sealed at the ninth. It is safe if a friend keeps hauling you to and fro by the ankles."
      lever:
        - text: fan crank
          fixture: turns
          otherwise: an iron stand
          seen: A weighted fan crank has been lashed to $thing, and goes round by itself.
          does: It drives the fans in $there. A hand on the weight stops it; a push starts it again.
          trail:
            - A leather belt runs slapping along the roof, from the $side.
            - A strip of floor is swept clean by a moving belt, which comes from the $side.
      snare:
        - text: fans
          seen: Great canvas fans stir the air, and a bank of loose salt hangs above them.
          does: While they turn, no salt settles here. If they are stopped from $there, it all comes down, and everyone here is rooted at once.
      seal:
        - text: rocking stone
          seen: A rocking stone nods on its point, with salt banked up behind it like a wave.
          does: While it rocks, the salt gets no farther this way. It is slowing. Lever it up and clear the grit from under it, which takes two people $<a turn>, and it will rock for a year.
      engine:
        - text: salt mill
          seen: A salt mill grinds away by itself, and puffs white dust up a flue.
          does: The dust is settling on the roofs of $town. Jammed, the mill is still, and is sealed solid in a round with whoever has a hand in it. Let its weight run down instead.
