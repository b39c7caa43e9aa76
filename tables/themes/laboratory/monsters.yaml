# Specimens, automata, accidents and the members of the factions.
monsters:
  - text: maze rat
    tags: vermin
    when: not wet
    hd: 1
    armour: none
    attack: bite
    morale: 6
    trick: Learns fast; no tactic works on it twice, but it honours any bargain paid in cheese.
    sign: small chalk arrows at ankle height
    doing:
      - mapping the floor with a stub of chalk
      - pressing a loose button and waiting for cheese
      - gnawing at a numbered ear tag
      - laying a trail of crumbs to test the party
  - text: cog beetle
    tags: vermin
    hd: 1
    armour: chain
    attack: snipping jaws
    morale: 8
    trick: Each hit removes a buckle or rivet, worsening armour one step until mended.
    sign: a trail of tiny screws
    doing:
      - rolling a ball of stolen springs
      - taking a dead man's armour apart, and starting on him
      - lying upside down, whirring for help
      - swarming towards the nearest sound of metal
  - text: walking flask
    tags: vermin
    hd: 1
    armour: none
    attack: caustic slop
    morale: 7
    trick: Shatters when killed, splashing all within $<five feet>; corked, it becomes a docile flask of acid.
    sign: clinking, and a line of etched drips
    doing:
      - creeping closer, filled to the smoking brim
      - hunting for a cork that fits
      - sidling up to anything that holds liquid
      - frothing over, in need of a sprinkle of chalk
  - text: quicksilver hound
    tags: hunter
    when: not wet
    hd: 2
    armour: leather
    attack: heavy bite
    morale: 8
    trick: Pours through any gap and ignores blades; cold sets it solid for $<a turn>.
    sign: silver beads, all rolling the same way
    doing:
      - gathering $their scattered droplets after a shake
      - tracking a bleeding thing, and nearly upon it
      - lying flat and bright, like spilt mirror
      - pouring out of a dead scholar's mouth
  - text: collecting engine
    tags: hunter
    when: not small
    hd: 4
    armour: chain
    attack: net and pin
    morale: 10
    trick: Nets one of each kind; it ignores anyone already wearing a label.
    sign: ether fumes and tripod tracks
    doing:
      - writing a label with one party member's description
      - mending $their net with great delicacy
      - pinning out a burglar, who is still moving
      - soaking a pad in ether, with $their back turned
  - text: loose shadow
    tags: hunter
    hd: 2
    armour: none
    attack: cold grip
    morale: 7
    trick: Only blows struck at the wall behind it hurt; it flees from two lights at once.
    sign: a flicker that no flame explains
    doing:
      - peeling the shadow off a body, which twitches
      - searching for the student who cast $them
      - beckoning, in the shape of a lost child
      - sliding along the wall to join the party's own shadows
  - text: clockwork proctor
    tags: guard
    hd: 3
    armour: plate
    attack: brass staff
    morale: 12
    trick: Must read out the charge before striking, and halts a round for any plausible appeal.
    sign: measured clanks and a jingle of fines
    doing:
      - flogging a skeleton, and counting the strokes aloud
      - running down, and offering passage in return for winding
      - demanding name and college, staff already raised
      - enforcing a curfew that began sixty years ago
  - text: bottled imp
    tags: guard
    hd: 1
    armour: leather
    attack: spat sparks
    morale: 9
    trick: Rolls about in its bottle, raising the alarm; it changes sides for anyone with a corkscrew.
    sign: glass rolling on stone, and muffled swearing
    doing:
      - keeping watch through badly fogged glass
      - rereading $their contract for loopholes
      - snoring behind glass, rocking gently
      - asking for the password while mouthing it
  - text: pickled professor
    tags: talker
    hd: 3
    armour: leather
    attack: withering remark
    morale: 7
    trick: A head in a wheeled jar; it must correct any wrong statement, truthfully, even about secrets.
    sign: squeaking castors and a gargled cough
    doing:
      - dictating a savage review, and wanting a scribe
      - demanding a top-up of brine
      - lecturing, and taking the party for latecomers
      - stuck on a crack, too proud to ask
  - text: lettered ape
    tags: talker
    hd: 2
    armour: none
    attack: heavy dictionary
    morale: 7
    trick: Speaks five languages; will guide anyone who treats it as a colleague, and maul anyone amazed.
    sign: orange peel and corrected graffiti
    doing:
      - drafting a paper on tool use in adventurers
      - peeling an orange with surgical instruments
      - seeking a second signature for $their fellowship
      - pretending, badly, to be unable to talk
  - text: slag ogre
    tags: brute
    when: not small, not wet
    hd: 5
    armour: chain
    attack: glowing fists
    morale: 9
    trick: Water halves its speed; whoever cracks its crust in melee $<saves/dodge> or takes $<1d4/fire> from flame.
    sign: scorched footprints and ticking, cooling stone
    doing:
      - eating coal from a scuttle, mouth glowing
      - chipping cooled crust from $their knees, slow for three rounds
      - cradling a charred body, and trying to wake it
      - shivering, and eyeing the party's lamp oil
  - text: enlarged guinea pig
    tags: brute
    hd: 3
    armour: leather
    attack: chisel teeth
    morale: 5
    trick: Immune to every poison, having had them all; stampedes at the sight of a spoon.
    sign: a deep, floor-shaking squeak
    doing:
      - eating the last volume of an encyclopaedia
      - trying to hide under a handkerchief
      - rumbling hopefully at anyone wearing green
      - choking in outgrown harness, and frantic about it
  - text: inside-out thing
    tags: horror
    hd: 4
    armour: none
    attack: raw embrace
    morale: 10
    trick: Its victim $<saves/resist> or has a limb turned inside out until dawn; it flees mirrors.
    sign: a heartbeat, much too clear
    doing:
      - groping towards warmth, with $their eyes on the inside
      - trying to say "Help", with $their lungs in view
      - holding out a page of faulty geometry
      - digesting a rat in plain view
  - text: living solvent
    tags: horror
    hd: 3
    armour: none
    attack: dissolving touch
    morale: 12
    trick: Eats through any weapon that hits it, except glass; it cannot cross wax or soap.
    sign: a smooth groove, smelling of pear drops
    doing:
      - sinking slowly into the floor, and climbing out
      - dissolving a body from the boots up
      - wearing the face of the last thing dissolved
      - nosing along a line of candle drips
  - text: coil eel
    tags: hunter
    when: wet
    hd: 2
    armour: leather
    attack: shock
    morale: 8
    trick: Its shock hits everyone in the water nearby, then needs three rounds to build again.
    sign: a blue flicker and a tingling damp
    doing:
      - trailing snapped copper wires in circles
      - recharging, belly up and dim
      - nuzzling a sunken helmet, throwing sparks
      - circling a floating corpse, which jerks with each shock
  - text: overdue student
    tags: member
    hd: 1
    armour: none
    attack: bound thesis
    morale: 6
    trick: Years past sleep, and proof against it; any word of praise stops it fighting.
    sign: burnt coffee and muttered footnotes
  - text: homunculus
    plural: homunculi
    tags: member
    hd: 1
    armour: leather
    attack: scalpel pike
    morale: 9
    trick: Knee-high, and climbs its foes; once it is aboard, attacks on it are at $<-4>.
    sign: tiny bootprints in marching order
  - text: bailiff
    tags: member
    hd: 2
    armour: chain
    attack: tipstaff
    morale: 8
    trick: Seizes an item instead of wounding, and always gives a receipt.
    sign: somebody calling out an inventory
  - text: runaway automaton
    plural: runaway automata
    tags: member
    hd: 2
    armour: plate
    attack: repurposed tool
    morale: 9
    trick: Obeys any crisp order for one round from habit, then attacks the speaker in fury.
    sign: ticking, and clumsy attempts at whistling
  - text: visiting fellow
    tags: member
    hd: 1
    armour: leather
    attack: acid syringe
    morale: 7
    trick: Copies any spell or trick used against it, a round later, and claims the credit.
    sign: expensive cologne and hurried sketching
