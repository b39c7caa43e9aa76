# The barrow's monsters, and the members of its factions.
monsters:
  - text: cist adder
    tags: vermin
    hd: 1
    armour: leather
    attack: cold bite
    morale: 6
    role: lurker
    size: tiny
    moves: walk
    nature: beast
    harm: poison
    trick: It makes for the warmest person, and bites only if they move. A heated stone draws it off.
    sign: cast skins, threaded through a row of beads
    doing:
      - coiled round an arm bone like a bracelet
      - drinking from a saucer left by the wardens
      - pouring slowly out of a helmet
      - lying in the warmth of a recent footprint
  - text: grave bee
    tags: vermin
    hd: 1
    armour: none
    attack: black sting
    morale: 7
    role: swarm
    size: tiny
    moves: fly
    nature: beast
    harm: poison
    trick: Its hit seals the victim's eyes with wax, blinding them for a round. Smoke sends it to sleep.
    sign: dark honey, running from a crack
    doing:
      - building comb in a ribcage
      - walking over a dead warden's lips
      - modelling a face in wax, from memory
      - fanning a crown to keep it cool
  - text: ash child
    tags: vermin
    hd: 1
    armour: none
    attack: hot little hands
    morale: 5
    role: skirmisher
    size: small
    moves: climb
    nature: undead
    harm: fire
    trick: It wants to be carried, and burns whoever does so for $<1/fire> a round. It climbs gladly into any urn.
    sign: small grey handprints, still warm
    doing:
      - trying to fit the pieces of an urn together
      - playing knucklebones with what is left of a hand
      - drawing a house on the floor, in soot
      - following the draught, and coming apart in it
    plural: ash children
  - text: king's hound
    tags: hunter
    hd: 2
    armour: leather
    attack: yellowed jaws
    morale: 8
    role: skirmisher
    size: medium
    moves: walk
    nature: undead
    harm: piercing
    trick: It tracks whoever carries grave goods, and its hit drags them $<ten feet>. A thrown stick draws it off for a round, once.
    sign: claws clicking, with no sound of breath
    doing:
      - casting about for a scent three thousand years cold
      - laying a dead rat before a carved king
      - scratching at a slab and whining
      - lapping at a dry bowl
  - text: crawlway lurker
    tags: hunter
    hd: 2
    armour: none
    attack: long grip
    morale: 7
    role: lurker
    size: medium
    moves: climb
    nature: monstrosity
    harm: bludgeoning
    trick: It seizes the last in line by the ankles, and hauls them $<ten feet> a round until they $<save/force>. It cannot turn round in a crawl.
    sign: a tunnel mouth, polished and greasy
    doing:
      - easing one shoulder out of a crack a hand wide
      - sorting a heap of single boots
      - copying the sound of a friend calling
      - lying along the foot of the wall, like a root
  - text: ochre hare
    tags: hunter
    hd: 1
    armour: chain
    attack: raking kick
    morale: 6
    role: skirmisher
    size: small
    moves: walk
    nature: fey
    harm: slashing
    trick: Its kick leaves a red mark. Unless that is washed off within $<a turn>, a wandering monster comes for whoever bears it.
    sign: red paw prints, running up the wall
    doing:
      - sitting upright, with an old woman's eyes
      - running rings round a standing stone
      - stepping out of a wall painting
      - drumming a warning to something deeper
  - text: sworn spearman
    tags: guard
    hd: 2
    armour: chain
    attack: leaf-bladed spear
    morale: 10
    role: guard
    size: medium
    moves: walk
    nature: undead
    harm: piercing
    trick: He cannot step over a spear laid on the floor, and will not strike anyone kneeling.
    sign: spear butts, grounded all together
    doing:
      - challenging in a tongue that nobody speaks
      - tying a loose jaw back on
      - standing watch over a heap of dust
      - touching the wound behind one ear, puzzled
    plural: sworn spearmen
  - text: kerbstone watcher
    tags: guard
    hd: 3
    armour: plate
    attack: grinding weight
    morale: 11
    role: guard
    size: medium
    moves: walk
    nature: construct
    harm: bludgeoning
    trick: It is a standing stone, and cannot move while someone does nothing but count aloud.
    sign: a furrow in the floor, with no plough
    doing:
      - standing where nothing stood a moment ago
      - leaning across the way
      - turning a pecked eye towards the light
      - settling on something that crunches
  - text: hostage prince
    tags: talker
    hd: 1
    armour: leather
    attack: bronze dirk
    morale: 6
    role: skirmisher
    size: medium
    moves: walk
    nature: undead
    harm: piercing
    trick: He knows every room nearby, and guides anyone who claims to bring his ransom. If none is paid within $<three turns>, he attacks.
    sign: days scratched on the wall, by the hundred thousand
    doing:
      - offering to tell $fact, for news of a ransom ship
      - practising a speech of forgiveness to a father
      - counting out a ransom in pebbles
      - trying to recall the word for home
  - text: unrelieved warden
    tags: talker
    hd: 2
    armour: none
    attack: ash staff
    morale: 8
    role: guard
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    trick: She died on duty, and nobody came. Say "I relieve you" and she crumbles; the speaker cannot rest until her round is walked, in $<three turns>.
    sign: a floor swept clean, with bare bone footprints
    doing:
      - sweeping with a broom worn to the handle
      - trimming a lamp that is not there
      - asking whose turn it is
      - carrying an empty dish with great care
  - text: bog-tanned thrall
    tags: brute
    hd: 3
    armour: leather
    attack: knotted noose
    morale: 10
    role: brute
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    trick: He has been killed three ways, and the first blade, club or cord to hit him does nothing. Cut his noose and he sits down.
    sign: brown water, in flat footprints
    doing:
      - wringing peat water from a leather arm
      - pulling stakes out of both elbows
      - offering a bowl of gruel
      - pressing a flattened face back into shape
  - text: gilded aurochs
    tags: brute
    hd: 6
    armour: leather
    attack: gold-tipped horns
    morale: 9
    role: brute
    size: large
    moves: walk
    nature: undead
    harm: piercing
    trick: Its charge throws a victim $<ten feet>. It kneels for a round to anyone who scatters barley on its head.
    sign: two gouges along the walls, far apart
    doing:
      - dragging an altar by a rotten halter
      - licking the wall for moisture
      - shaking off a garland of dust
      - bellowing through a cut throat
    plural: gilded aurochs
  - text: stone-hauler
    tags: brute
    hd: 4
    armour: none
    attack: hauling rope
    morale: 9
    role: brute
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    trick: A hit ropes the victim into his team; $<save/force> to get loose. At a call of "Down stones" he rests for a round, once.
    sign: a work chant, with long gaps for breath
    doing:
      - straining at a rope tied to nothing
      - holding up a roof that needs no holding
      - laying rollers, and fetching them round again
      - looking for a brother under a slab
  - text: empty cloak
    tags: horror
    hd: 3
    armour: none
    attack: smothering folds
    morale: 9
    role: lurker
    size: medium
    moves: fly
    nature: undead
    harm: cold
    trick: Its hit wraps a victim, who can only shout royal orders, and shares its wounds, until they $<save/force>. Pulling out its pin drops it.
    sign: a hem mark in the dust, with no feet
    doing:
      - sitting in state, with the hood turned to listen
      - holding out a sleeve to be kissed
      - measuring itself against a skeleton
      - pacing, as if waiting for news
  - text: crouched sleeper
    tags: horror
    hd: 5
    armour: leather
    attack: folding embrace
    morale: 10
    role: lurker
    size: medium
    moves: climb
    nature: undead
    harm: necrotic
    trick: Whoever it hits must $<save/endure> or curl up, helpless, for a round. Pinned flat on its back, it cannot attack.
    sign: a hollow in the floor, shaped like an unborn child
    doing:
      - rocking from side to side, towards the door
      - unbending one finger, with a crack
      - gnawing at the cords round both knees
      - wedged in the roof, looking down
  - text: warden's orphan
    tags: member
    hd: 1
    armour: none
    attack: sling
    morale: 7
    role: skirmisher
    size: small
    moves: walk
    nature: humanoid
    harm: bludgeoning
    trick: Born to the crawls, it moves through them at a run, and needs no light.
    sign: a small red face, gone when looked at
    doing:
      - sharing a crust into exact parts
      - saying the king-list for comfort
      - wearing a dead parent's apron, rolled up
      - listening at a crack
  - text: hill-breaker
    tags: member
    hd: 1
    armour: leather
    attack: mattock
    morale: 7
    role: brute
    size: medium
    moves: walk
    nature: humanoid
    harm: piercing
    trick: Given a round, one can drop a lintel across any doorway.
    sign: fresh spoil, and a smell of cheap candles
    doing:
      - sounding the wall with a rod
      - hammering a gold cup flat
      - coughing into a rag
      - drawing lots for who goes first
  - text: grave bride
    tags: member
    hd: 1
    armour: leather
    attack: cloak pin
    morale: 8
    role: lurker
    size: medium
    moves: walk
    nature: undead
    harm: piercing
    trick: Her hit numbs an arm for a round. She will not harm anyone who asks her own name.
    sign: a scatter of amber beads
    doing:
      - unpicking a wedding braid
      - scratching a husband's name off a bracelet
      - humming a song from another country
      - feeling along the wall for a draught
  - text: king's claimant
    tags: member
    hd: 1
    armour: chain
    attack: new bronze sword
    morale: 8
    role: guard
    size: medium
    moves: walk
    nature: humanoid
    harm: slashing
    trick: Each fights at $<+1> while a rival claimant is watching, and will never be first to run.
    sign: a family tree, chalked on a tomb
    doing:
      - comparing a profile with a skull's
      - trying on a helmet
      - rehearsing a coronation oath
      - pricking a thumb over a grave
  - text: flint elder
    tags: member
    hd: 2
    armour: leather
    attack: flint axe
    morale: 9
    role: lurker
    size: medium
    moves: walk
    nature: undead
    harm: slashing
    trick: It steps into one wall and out of another, once a fight. Bronze wounds it double.
    sign: flint flakes, still warm from the blow
    doing:
      - knapping a blade in the dark
      - rubbing out a carved axe with sand
      - laying an ear to the floor
      - painting a deer over a king
  - text: battle-crow flock
    tags: vermin
    hd: 5
    armour: none
    attack: stabbing beaks
    morale: 7
    role: swarm
    size: large
    moves: fly
    nature: fey
    harm: piercing
    trick: It settles on whoever has fewest hit points, and all strike that one at $<+1>. Playing dead for a round sends it elsewhere.
    sign: black feathers, and a smell of trampled grass
    doing:
      - reciting the fallen of a forgotten war
      - laying out eyes in rows
      - gathering into the shape of a woman
      - waiting along a lintel, all facing one way
  - text: shield companion
    tags: guard
    hd: 5
    armour: plate
    attack: notched sword
    morale: 11
    role: guard
    size: medium
    moves: walk
    nature: undead
    harm: slashing
    trick: He takes any blow aimed at a neighbour. Asked how his king died, he lowers his shield for a round in shame.
    sign: a sword, beating slowly on a shield
    doing:
      - closing ranks round an empty place
      - binding a dead friend's hand to a hilt
      - renewing an oath, word by word
      - sharing out a cup of dust
  - text: verdigris bloom
    tags: vermin
    hd: 6
    armour: leather
    attack: eating crust
    morale: 12
    role: swarm
    size: large
    moves: climb
    nature: ooze
    harm: acid
    trick: Each hit worsens metal armour by a step until it is scoured for an hour. Vinegar or wine burns it for $<2d6/acid>.
    sign: green fur on every buckle
    doing:
      - keeping the shape of a warrior it has eaten
      - creeping along a row of rivets
      - ringing faintly as it grows
      - reaching for a dropped coin
  - text: first spear
    tags: guard
    hd: 6
    armour: plate
    attack: boar-crested lance
    morale: 11
    role: leader
    size: medium
    moves: walk
    nature: undead
    harm: piercing
    leads: shield companion
    tactic: the companions lock shields and herd foes into a corner, while he strikes over their shoulders
    trick: He must accept single combat, and keeps its terms. He cannot imagine being cheated.
    sign: a war horn, blown without breath
    doing:
      - inspecting ranks that have fallen to dust
      - planning the defence of a vanished ford
      - naming the men to die first
      - saluting each doorway in turn
  - text: amber seeress
    tags: talker
    hd: 6
    armour: leather
    attack: burning glance
    morale: 8
    role: caster
    size: medium
    moves: walk
    nature: undead
    harm: fire
    trick: She sees a round ahead, so foes must declare their acts first, and strike her at $<-2>. An act chosen by a die roll escapes this.
    sign: a honey-coloured glow, and an answer before the question
    doing:
      - telling $fact, before anyone has asked
      - mourning the party's youngest, years too soon
      - stepping aside from a stone that then falls
      - watching a fly that is caught beside one eye
  - text: pyre horse
    tags: hunter
    hd: 7
    armour: leather
    attack: burning hooves
    morale: 9
    role: skirmisher
    size: large
    moves: walk
    nature: undead
    harm: fire
    trick: Whoever it hits must $<save/force> or be dragged $<forty feet> and dropped. A cloak over its eyes quiets it.
    sign: hoofprints, scorched into stone
    doing:
      - searching for a rider among the bones
      - shedding sparks from a shaken mane
      - wheeling as if still yoked to a chariot
      - shying from its own shadow
  - text: bristled war-boar
    tags: brute
    hd: 7
    armour: plate
    attack: bronze tusks
    morale: 11
    role: brute
    size: large
    moves: walk
    nature: construct
    harm: slashing
    when: not small
    trick: It charges only in straight lines, and screams through a wooden tongue. Pull the tongue, and it stops for two rounds.
    sign: a clacking scream, and bronze bristles stuck in the wall
    doing:
      - rooting up a grave
      - whetting a tusk on an upright
      - standing over a fallen standard
      - trailing the pole that it was once carried on
  - text: hoard worm
    tags: hunter
    hd: 7
    armour: chain
    attack: scalding bite
    morale: 8
    role: lurker
    size: large
    moves: burrow
    nature: dragon
    harm: fire
    trick: It was a warden who kept one ring. It must stop and count any coins thrown down, for a round a handful.
    sign: a groove in the floor, flecked with gold
    doing:
      - counting, in a man's voice
      - trying a ring on what was once a finger
      - sloughing a skin with an apron still on it
      - explaining to nobody that it was only borrowed
  - text: king's charioteer
    tags: hunter
    hd: 8
    armour: chain
    attack: barbed goad
    morale: 10
    role: leader
    size: medium
    moves: walk
    nature: undead
    harm: piercing
    leads: pyre horse
    tactic: the horses run on either side of a foe with a chain between them, and she spears whoever falls
    trick: Her hit drags a foe $<fifteen feet>. Her horses' reins are knotted round her waist; cut them, and the horses bolt.
    sign: reins slapping, and a thin cry of "Way!"
    doing:
      - pacing out a racecourse
      - calling horses by their foal names
      - picking a stone from a burnt hoof
      - leaning into a turn, on foot
  - text: lamed smith
    tags: talker
    hd: 8
    armour: chain
    attack: ladle of molten bronze
    morale: 9
    role: caster
    size: medium
    moves: walk
    nature: undead
    harm: fire
    trick: Each round he softens one metal weapon in sight, which deals no damage that round. He stops fighting for anyone who explains how iron is made.
    sign: a dragging step, and beads of hot metal
    doing:
      - tasting a steel knife, in wonder
      - casting a new foot, and breaking it
      - pouring bronze into an ant's nest
      - offering to tell $fact, for a piece of steel
  - text: capstone bearer
    tags: guard
    hd: 9
    armour: plate
    attack: one free fist
    morale: 12
    role: guard
    size: large
    moves: walk
    nature: giant
    harm: bludgeoning
    trick: He holds up the roof, and fights one-handed. If he dies, all here take $<3d6/bludgeoning>. For a prop and an hour's rest he lets anyone by.
    sign: dust, sifting down in time with slow breaths
    doing:
      - shifting a weight from one shoulder to the other
      - asking whether the builders are coming back
      - licking a drip from the roof
      - weeping, and careful not to shake
  - text: chalk mare
    tags: horror
    hd: 9
    armour: chain
    attack: white trampling
    morale: 10
    role: lurker
    size: huge
    moves: climb
    nature: fey
    harm: bludgeoning
    when: not small
    trick: She is a chalk drawing that runs along walls. Whoever she hits must $<save/resist> or be a helpless drawing for a round. Thrown mud deals her $<2d6>.
    sign: a white line on the wall, which was not there before
    doing:
      - taking shape from long white lines on the wall
      - grazing on painted men
      - circling a chalk foal that does not move
      - sliding one eye across the roof
  - text: uncrowned twin
    tags: talker
    hd: 10
    armour: plate
    attack: king's own sword
    morale: 10
    role: leader
    size: medium
    moves: walk
    nature: undead
    harm: slashing
    leads: shield companion
    tactic: the companions kneel in a wall before him, and rise only against those who will not kneel
    trick: He is a king's younger twin, buried as a spare. He copies the last attack made on him. Called king, he grants one request.
    sign: the same footprints as on the carvings, but left for right
    doing:
      - practising a brother's walk
      - holding court in a whisper
      - chiselling one stroke off a royal name
      - measuring a brow with a string
  - text: walking dolmen
    tags: brute
    hd: 11
    armour: plate
    attack: falling capstone
    morale: 12
    role: brute
    size: huge
    moves: walk
    nature: construct
    harm: bludgeoning
    when: not small
    trick: Whoever it hits must $<save/dodge> or be shut beneath it until it next moves. Anyone with a lever may $<save/force hard> to tip it over.
    sign: three pits in the floor, and then three more
    doing:
      - going down to drink, as it does once a year
      - carrying a small skeleton beneath it, tenderly
      - squatting over a grave, to try it for size
      - standing still, while someone knocks inside
  - text: buried sun
    tags: horror
    hd: 13
    armour: plate
    attack: noon glare
    morale: 11
    role: caster
    size: large
    moves: fly
    nature: celestial
    harm: radiant
    trick: All who face this small, rotten sun $<save/endure> or are blind for a round. Imitate a cock's crow, and it rises harmlessly to the roof for two rounds.
    sign: red light round a corner, and shadows pointing at it
    doing:
      - sinking like a sunset at the foot of a wall, over and over
      - ripening a patch of mould
      - dragging the snapped gold harness of a chariot
      - feeling along the roof for the east
  - text: corpse eagle
    tags: hunter
    hd: 7
    armour: leather
    attack: flensing beak
    morale: 8
    role: skirmisher
    size: large
    moves: fly
    nature: undead
    harm: slashing
    trick: Whoever it hits must $<save/endure> or bleed for $<1d4/slashing> a round, until a round is spent binding the wound. It leaves any fight to strip a fresh corpse.
    sign: white tail feathers, and bones picked perfectly clean
    doing:
      - stripping a dead warden to the bone
      - laying out picked bones in order of size
      - tugging at the cord that holds one wing on
      - watching the party's worst wounded, and waiting
  - text: pyre widow
    tags: horror
    hd: 9
    armour: chain
    attack: scorching embrace
    morale: 10
    role: lurker
    size: medium
    moves: fly
    nature: undead
    harm: fire
    trick: She is the smoke of a queen burnt alive. Whoever she hits must $<save/endure> or choke, helpless, for a round. Thrown water grounds her for two rounds.
    sign: a woman's shape in soot on the roof, and a smell of burnt hair
    doing:
      - drifting along the roof, feeling for a smoke hole
      - beating at flames that went out long ago
      - picking at the cords round both wrists
      - offering to tell $fact, for a drink of cold water
