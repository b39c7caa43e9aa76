# Specimens, automata, accidents and the members of the factions.
monsters:
  - text: maze rat
    tags: vermin
    when: not wet
    hd: 1
    armour: none
    attack: bite
    morale: 6
    role: swarm
    size: tiny
    moves: walk
    nature: beast
    harm: piercing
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
    role: swarm
    size: tiny
    moves: walk
    nature: construct
    harm: slashing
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
    role: skirmisher
    size: tiny
    moves: walk
    nature: construct
    harm: acid
    trick: Shatters when killed, splashing all within $<five feet>; corked, it becomes a docile flask of acid.
    sign: clinking, and a line of etched drips
    doing:
      - creeping closer, filled to the smoking brim
      - hunting for a cork that fits
      - sidling up to the party's waterskins, hoping for a refill
      - frothing over, in need of a sprinkle of chalk
  - text: quicksilver hound
    tags: hunter
    when: not wet
    hd: 2
    armour: leather
    attack: heavy bite
    morale: 8
    role: skirmisher
    size: medium
    moves: walk
    nature: elemental
    harm: piercing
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
    role: skirmisher
    size: large
    moves: walk
    nature: construct
    harm: piercing
    trick: Nets one of each kind, held until cut free; it ignores anyone already wearing a label.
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
    role: lurker
    size: medium
    moves: climb
    nature: aberration
    harm: cold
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
    role: guard
    size: medium
    moves: walk
    nature: construct
    harm: bludgeoning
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
    role: guard
    size: tiny
    moves: walk
    nature: fiend
    harm: fire
    trick: Rolls about in its bottle, raising the alarm; it changes sides for anyone who offers to draw the cork.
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
    role: caster
    size: small
    moves: walk
    nature: undead
    harm: psychic
    trick: A head in a wheeled jar; it must correct any wrong statement, truthfully, even about secrets.
    sign: squeaking castors and a gargled cough
    doing:
      - seeking a scribe for a savage review, and in return will tell $fact
      - demanding a top-up of brine
      - lecturing, and taking the party for latecomers
      - stuck on a crack, too proud to ask
  - text: lettered ape
    tags: talker
    hd: 2
    armour: none
    attack: heavy dictionary
    morale: 7
    role: skirmisher
    size: medium
    moves: climb
    nature: beast
    harm: bludgeoning
    trick: Speaks five languages; will guide anyone who treats it as a colleague, and maul anyone amazed.
    sign: orange peel and corrected graffiti
    doing:
      - drafting a paper on tool use in adventurers
      - peeling an orange with surgical instruments
      - seeking a signed reference for a fellowship, and in return will tell $fact
      - pretending, badly, to be unable to talk
  - text: slag ogre
    tags: brute
    when: not small, not wet
    hd: 5
    armour: chain
    attack: glowing fists
    morale: 9
    role: brute
    size: large
    moves: walk
    nature: elemental
    harm: fire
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
    role: brute
    size: large
    moves: walk
    nature: beast
    harm: piercing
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
    role: brute
    size: medium
    moves: walk
    nature: aberration
    harm: bludgeoning
    trick: Whoever it hits $<saves/resist> or has an arm turned inside out, and useless, until dawn. It flees from mirrors.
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
    role: lurker
    size: medium
    moves: walk
    nature: ooze
    harm: acid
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
    role: lurker
    size: medium
    moves: swim
    nature: monstrosity
    harm: lightning
    trick: Its shock hits everyone in the water nearby, then needs three rounds to build again.
    sign: a blue flicker and a tingling damp
    doing:
      - trailing snapped copper wires in circles
      - recharging, belly up and dim
      - nuzzling a sunken helmet, throwing sparks
      - circling a floating corpse, which jerks with each shock
  - text: misprint swarm
    tags: vermin
    hd: 5
    armour: none
    attack: lead stings
    morale: 7
    role: swarm
    size: medium
    moves: fly
    nature: construct
    harm: piercing
    trick: Each hit misspells a held item, making it useless for $<a turn>; a sword becomes a sward. A round spent spelling it aloud mends it.
    sign: a notice reading DAGNER, KEPE OUT
    doing:
      - settling on a door, which is becoming a boor
      - buzzing in the shape of a badly spelt threat
      - stripping the vowels from a dictionary
      - keeping well clear of a red pencil
  - text: control subject
    tags: guard
    hd: 5
    armour: leather
    attack: matched blow
    morale: 10
    role: guard
    size: medium
    moves: walk
    nature: construct
    harm: bludgeoning
    trick: It copies one foe's face, and that foe takes half of any damage dealt to it. The link breaks if they change their hat or coat.
    sign: footprints exactly like the party's, but ahead
    doing:
      - standing blank-faced, waiting to be assigned
      - swallowing a sugar pill, and recording no effect
      - practising a party member's limp
      - growing old, to keep pace with somebody elsewhere
  - text: lodestone ant column
    tags: vermin
    hd: 6
    armour: chain
    attack: iron mandibles
    morale: 9
    role: swarm
    size: large
    moves: climb
    nature: monstrosity
    harm: piercing
    trick: Those bitten turn magnetic for $<a turn>; any two within $<ten feet> slam together and stick. A round of torch heat cures one.
    sign: nails and pins, all pointing one way
    doing:
      - marching due north, straight up the wall
      - carrying off an anvil without touching it
      - building a bristling nest out of forks
      - towing a knight along by the breastplate
  - text: blindfolded observer
    tags: talker
    hd: 6
    armour: leather
    attack: steel callipers
    morale: 8
    role: leader
    size: medium
    moves: walk
    nature: humanoid
    harm: piercing
    leads: control subject
    tactic: each control subject copies a different foe, then steps into the way of the heaviest blows
    trick: Each round one foe must $<save/resist> or be blind for two rounds. An attacker may snatch its blindfold instead of wounding; it then $<checks morale>.
    sign: a voice saying "Do not tell me which"
    doing:
      - sorting prisoners into two equal groups, by touch
      - offering two identical pills, and a fee for taking either
      - writing up the party's deaths, with the times left blank
      - tightening $their blindfold, having nearly seen something
  - text: patent devil
    tags: talker
    hd: 6
    armour: leather
    attack: red-hot seal
    morale: 7
    role: caster
    size: small
    moves: fly
    nature: fiend
    harm: fire
    trick: Each round it patents a weapon or spell just used. Each further use costs $<50 gp> or $<$damage/fire>, until its register is snatched or burnt.
    sign: the word PENDING, scorched into everything
    doing:
      - filing a claim on the wheel
      - charging a prisoner royalties on breathing
      - sketching the party's rope, and looking thoughtful
      - offering exclusive rights to fire, for one small signature
  - text: abhorred vacuum
    tags: horror
    hd: 7
    armour: none
    attack: sucking cold
    morale: 12
    role: lurker
    size: large
    moves: fly
    nature: elemental
    harm: cold
    trick: Flame and speech fail while within $<ten feet> of it. Weapons pass through, but each sackful of anything thrown in deals it $<$damage/bludgeoning>.
    sign: popping ears, and dust streaming one way
    doing:
      - drifting along inside a ring of whirling litter
      - nuzzling a broken air pump, homesick
      - swallowing a bell, halfway through the stroke
      - following a terrified cat, and only wanting company
  - text: quarantine engine
    tags: guard
    hd: 7
    armour: plate
    attack: scouring nozzle
    morale: 12
    role: guard
    size: large
    moves: walk
    nature: construct
    harm: acid
    trick: Each round it sprays a curtain of fumes between two foes, lasting three rounds. Crossing costs $<$damage/acid>, except under a wet cloak.
    sign: yellow flags, and a reek of carbolic
    doing:
      - boiling a rag doll at arm's length
      - serving soup to a skeleton that is still in quarantine
      - swivelling towards a distant sneeze
      - scrubbing $their own tracks, and then the new ones
  - text: premature tiger
    tags: hunter
    hd: 7
    armour: leather
    attack: early bite
    morale: 8
    role: skirmisher
    size: large
    moves: walk
    nature: monstrosity
    harm: piercing
    trick: Its bite lands a round before it appears. It then stands beside its victim for one round, and blows held ready for that spot cannot miss.
    sign: claw marks, opening in the wall by themselves
    doing:
      - licking $their chops after a meal not yet caught
      - flinching from a blow that nobody has struck
      - landing heavily, and then crouching to spring
      - sleeping off next Thursday's dinner
  - text: wax matron
    tags: guard
    hd: 8
    armour: leather
    attack: enormous syringe
    morale: 10
    role: leader
    size: medium
    moves: walk
    nature: construct
    harm: poison
    leads: quarantine engine
    tactic: the engines curtain off whoever lies down, and drive all visitors from the room
    trick: Each round it declares one foe ill; they $<save/resist> or lie down for three rounds. A mouthful of anything nasty cures them at once.
    sign: a squeak of starch, and drips of pink wax
    doing:
      - tucking in a healthy burglar, far too tightly
      - taking a skeleton's pulse, and frowning
      - remoulding $their smile over a candle
      - offering to discharge one patient in exchange for two
  - text: recoil ox
    plural: recoil oxen
    tags: brute
    hd: 8
    armour: chain
    attack: sprung horns
    morale: 9
    role: brute
    size: large
    moves: walk
    nature: monstrosity
    harm: bludgeoning
    trick: Whoever strikes it from within reach is hurled $<twenty feet>. Struck from opposite sides in one round, it takes double harm and nobody is hurled.
    sign: matching dents in opposite walls
    doing:
      - flicking at a fly, which leaves like a slingstone
      - leaning on a wall, which leans back
      - sliding backwards after a sneeze
      - standing in harness, labelled EQUAL AND OPPOSITE
  - text: retort wyrm
    tags: hunter
    hd: 9
    armour: chain
    attack: scalding vapour
    morale: 8
    role: caster
    size: large
    moves: fly
    nature: dragon
    harm: fire
    trick: Whoever it hits $<saves/endure> or is struck dumb, their voice trapped in one of its glass scales until a blunt weapon hits it. It sells voices back for brandy.
    sign: dew on the ceiling, muttering faintly
    doing:
      - coiled over a flame, bubbling from end to end
      - arguing both sides of a question in stolen voices
      - sipping a stolen tenor voice, and finding it sour
      - polishing an empty glass scale, and listening to the party
  - text: escaped hypothesis
    plural: escaped hypotheses
    tags: horror
    hd: 9
    armour: none
    attack: dreadful implication
    morale: 11
    role: caster
    size: medium
    moves: fly
    nature: aberration
    harm: psychic
    trick: Weapons pass through it. Instead of attacking, anyone may give a new reason why it cannot exist, dealing it $<$damage/psychic>.
    sign: chalk workings that end in a scream
    doing:
      - growing a limb to account for an awkward fact
      - assuming a victim, for the sake of argument
      - looming over a scholar, who keeps saying "Unless"
      - edging away from a fact that would disprove $them
  - text: retrograde dean
    tags: talker
    hd: 10
    armour: chain
    attack: withering handshake
    morale: 9
    role: leader
    size: medium
    moves: walk
    nature: humanoid
    harm: necrotic
    leads: premature tiger
    tactic: the tigers attack whoever is nearest the dean's hourglass
    trick: It lives backwards, so blows heal it. Turning the hourglass at its belt (an attack against no armour) lets it be hurt for three rounds.
    sign: footprints that vanish one by one, oldest last
    doing:
      - bidding the party a bitter farewell
      - taking forkfuls of dinner out, and building a pie
      - answering a question that nobody has asked yet
      - demanding an apology for what the party is about to do
  - text: heat-sorting demon
    tags: guard
    hd: 11
    armour: leather
    attack: white-hot tweezers
    morale: 9
    role: caster
    size: small
    moves: fly
    nature: fiend
    harm: fire
    trick: It frosts half the room; next round, everyone in the other half takes $<$damage/fire>. Thrown sand stops it for two rounds, sorting the grains.
    sign: icicles on one wall, scorch marks on the other
    doing:
      - opening and shutting a tiny door, very fast
      - boiling one half of a cup of tea, and skating on the other
      - asking who has been stirring things
      - begging to be promised a day off, and in return will tell $fact
  - text: critical mass
    plural: critical masses
    tags: brute
    when: not small
    hd: 13
    armour: leather
    attack: glowing bulk
    morale: 12
    role: brute
    size: huge
    moves: walk
    nature: ooze
    harm: radiant
    trick: At every fifth hit it flares; all within $<thirty feet> take $<$damage/radiant> unless behind cover. One round unstruck starts the count again.
    sign: shadows of scholars, printed on the wall
    doing:
      - ticking faster as the party comes nearer
      - sucking a lead rod, and calming down
      - finding fault with everything, in a rising hum
      - straining towards a small lump of the same stuff
  - text: overdue student
    tags: member
    hd: 1
    armour: none
    attack: bound thesis
    morale: 6
    role: skirmisher
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
    trick: Years past sleep, and proof against it; any word of praise stops it fighting.
    sign: burnt coffee and muttered footnotes
  - text: homunculus
    plural: homunculi
    tags: member
    hd: 1
    armour: leather
    attack: scalpel pike
    morale: 9
    role: swarm
    size: tiny
    moves: climb
    nature: construct
    harm: piercing
    trick: Knee-high, and climbs its foes; attacks on it are then at $<-4>, until a round is spent shaking it off.
    sign: tiny bootprints in marching order
  - text: bailiff
    tags: member
    hd: 2
    armour: chain
    attack: tipstaff
    morale: 8
    role: guard
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
    trick: Seizes an item instead of wounding, and always gives a receipt.
    sign: somebody calling out an inventory
  - text: runaway automaton
    plural: runaway automata
    tags: member
    hd: 2
    armour: plate
    attack: repurposed tool
    morale: 9
    role: brute
    size: medium
    moves: walk
    nature: construct
    harm: bludgeoning
    trick: Obeys any crisp order for one round from habit, then attacks the speaker in fury.
    sign: ticking, and clumsy attempts at whistling
  - text: visiting fellow
    tags: member
    hd: 1
    armour: leather
    attack: acid syringe
    morale: 7
    role: skirmisher
    size: medium
    moves: walk
    nature: humanoid
    harm: acid
    trick: Copies any spell or trick used against it, a round later, and claims the credit.
    sign: expensive cologne and hurried sketching
