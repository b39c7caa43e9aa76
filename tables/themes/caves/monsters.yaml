# What lives in the caves, and the factions' members.
monsters:
  - text: hound cricket
    tags: vermin
    hd: 1
    armour: leather
    attack: kick
    morale: 6
    trick: Leaps straight at whatever frightens it, so a failed $<morale check> means one more attack.
    sign: a rasp like a thumbed comb
    doing:
      - stripping a dead goat, and reluctant to leave it
      - sweeping $their yard-long feelers towards the party
      - stuck halfway through a moult, soft and helpless
      - chirping, and pausing for any reply
    role: skirmisher
    size: small
    moves: walk
    nature: beast
    harm: bludgeoning
  - text: giant cheese mite
    tags: vermin
    hd: 1
    armour: leather
    attack: nibble
    morale: 7
    trick: Goes for packs first; each hit also eats a day's rations.
    sign: brown dust that smells of rind
    doing:
      - seething over something the size of a person
      - asleep with $their legs in the air, gorged
      - following a trail of crumbs, whoever lays it
      - tunnelling into a dropped knapsack
    role: skirmisher
    size: small
    moves: walk
    nature: beast
    harm: piercing
  - text: snuffer bat
    tags: vermin
    hd: 1
    armour: none
    attack: wet wings
    morale: 6
    trick: Smothers one flame a round in preference to biting. A whistle stuns it for a round.
    sign: squeaks, and a smell of snuffed wicks
    doing:
      - hanging low, wrapped up and twitching
      - licking the wax off a dead lantern
      - crawling about on $their elbows, too full to fly
      - circling a dropped candle end, waiting for it to be lit
    role: skirmisher
    size: tiny
    moves: fly
    nature: beast
    harm: bludgeoning
  - text: great olm
    tags: hunter
    when: wet
    hd: 3
    armour: none
    attack: sucking bite
    morale: 8
    trick: Blind; feels every ripple, but loses anyone who stands still for a round.
    sign: slow ripples against the current
    doing:
      - lying where $their last meal was, seven years ago
      - fanning $their red gills, tasting the party
      - nosing after a bobbing cork
      - draped across the shallows like lost washing
    role: lurker
    size: large
    moves: swim
    nature: beast
    harm: piercing
  - text: ochre lion
    tags: hunter
    hd: 3
    armour: leather
    attack: flat claws
    morale: 8
    trick: A painting that strikes from the walls. A wet rag does it $<1d6 damage/acid>.
    sign: red paw prints along the wall
    doing:
      - stalking the party's shadows along the rock
      - licking a smudged paw back into shape
      - sliding along the roof, flat and silent, to get behind the party
      - worrying a charcoal deer, which looks to the party for help
    role: lurker
    size: large
    moves: climb
    nature: construct
    harm: slashing
  - text: chalk harvestman
    plural: chalk harvestmen
    tags: hunter
    hd: 2
    armour: none
    attack: hooked feelers
    morale: 7
    trick: Its body rides $<ten feet> up, beyond swords; any hit on a leg brings it down.
    sign: a tapping, like many thin canes
    doing:
      - standing overhead, easily taken for stalactites
      - patting the ground for something that squeaked
      - cleaning $their legs one at a time
      - lifting a struggling goat slowly towards the roof
    role: lurker
    size: large
    moves: climb
    nature: beast
    harm: piercing
  - text: walking pike
    plural: walking pike
    tags: hunter
    hd: 2
    armour: leather
    attack: needle teeth
    morale: 7
    trick: Blind; stumps along on its fins, and strikes whoever spoke last.
    sign: wet slaps, coming in pairs
    doing:
      - gulping at the air, listening for voices
      - rolling in a drip to keep $their gills wet
      - snapping at echoes
      - lying still as driftwood, jaws open
    role: lurker
    size: medium
    moves: walk
    nature: beast
    harm: piercing
  - text: dripstone sentry
    plural: dripstone sentries
    tags: guard
    hd: 3
    armour: plate
    attack: stone fist
    morale: 11
    trick: Moves $<five feet> a round. Vinegar or sour wine softens its armour to none for $<a turn>.
    sign: a grinding, one step a minute
    doing:
      - demanding a password in a dead language, and satisfied by any confident answer
      - standing over the crushed remains of the last intruder
      - turning towards the party, an inch at a time
      - barring the way, with old bones set into $their fists
    role: guard
    size: medium
    moves: walk
    nature: elemental
    harm: bludgeoning
  - text: blind gander
    tags: guard
    hd: 1
    armour: none
    attack: beak and wing
    morale: 10
    trick: Bred from smugglers' watch geese. Honks when hurt, which forces a wandering check.
    sign: white down and peevish hissing
    doing:
      - patrolling with outstretched beak, listening
      - asleep on one leg, within reach of a sack
      - sitting on a round stone, hopefully
      - threatening an echo of $their own hiss
    role: guard
    size: small
    moves: walk
    nature: beast
    harm: bludgeoning
  - text: squeeze wriggler
    tags: talker
    hd: 2
    armour: none
    attack: long fingers
    morale: 6
    trick: Boneless; escapes by any crack that admits a hand. It leads the way to any room for a pat of butter.
    sign: greasy smears round a tiny crack
    doing:
      - stuck for the first time ever, and mortified
      - sliding out through a skeleton's ribs, smiling
      - begging for grease, and in return will tell $fact
      - pouring out of a crack, apologising
    role: skirmisher
    size: medium
    moves: climb
    nature: aberration
    harm: bludgeoning
  - text: lost tourist
    tags: talker
    hd: 1
    armour: none
    attack: walking stick
    morale: 5
    trick: Lost for decades, and starving. Clings to whoever has a light, halving their speed until given one.
    sign: a voice calling "Is this the way?"
    doing:
      - begging the party not to take the light away
      - scratching $their initials beside forty earlier sets
      - composing a complaint about the signposting
      - feeling along the wall with fingers worn to the bone
    role: skirmisher
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
  - text: cave bear
    tags: brute
    when: not small
    hd: 6
    armour: leather
    attack: crushing hug
    morale: 9
    trick: Half asleep for three rounds, acting last. Stops for anything sweet.
    sign: snores that shake down grit
    doing:
      - raking the rock $<nine feet> up, and scenting the air
      - waking from a very long winter, hungry
      - cracking a thigh bone, and guarding the rest
      - turning round and round before lying down
    role: brute
    size: large
    moves: walk
    nature: beast
    harm: bludgeoning
  - text: boulder crayfish
    plural: boulder crayfish
    tags: brute
    hd: 3
    armour: chain
    attack: pincers
    morale: 8
    trick: Whoever it hits is gripped, and cannot move away, until it is killed or fed. It will take a shield instead.
    sign: clacking, and a double row of scratches
    doing:
      - hiding a soft new shell, and bluffing
      - dragging a shield about, with the arm still in it
      - lying among cobbles, with only $their eyestalks moving
      - backing slowly towards the party, tail first
    role: brute
    size: medium
    moves: walk
    nature: beast
    harm: bludgeoning
  - text: moonmilk creeper
    tags: horror
    hd: 4
    armour: none
    attack: smothering fold
    morale: 12
    trick: Soft white paste that edges cannot cut. Heat dries it to chalk, for double damage.
    sign: a wet white trail across the roof
    doing:
      - sagging from the roof in the shape of a face
      - slowly filling an empty suit of clothes
      - flowing towards the warmest person
      - dripping from the roof, one warm spot at a time
    role: lurker
    size: large
    moves: climb
    nature: ooze
    harm: bludgeoning
  - text: last walker
    tags: horror
    hd: 2
    armour: none
    attack: cold hand
    morale: 9
    trick: Joins the back of a line. Whoever is last must $<save/notice> or be left behind, dazed for $<a turn>, while it takes their place. Flees if counted aloud.
    sign: one more set of footsteps
    doing:
      - standing turned away, in clothes like the party's
      - practising a party member's cough
      - holding out the end of a rope, to be tied on
      - saying "All here" in different voices
    role: lurker
    size: medium
    moves: walk
    nature: undead
    harm: cold
  - text: brandy runner
    tags: member
    hd: 1
    armour: leather
    attack: cudgel
    morale: 7
    trick: Carries a shuttered lantern. When losing, shuts it and slips away in the dark.
    sign: pipe smoke and a bad owl impression
    role: skirmisher
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
  - text: cheesewright
    tags: member
    hd: 2
    armour: leather
    attack: cheese wire
    morale: 8
    trick: Carries one ripe cheese to throw; $<save/endure easy> or spend a round retching.
    sign: clattering clogs and a reek of rind
    role: skirmisher
    size: medium
    moves: walk
    nature: humanoid
    harm: slashing
  - text: hermit
    tags: member
    hd: 1
    armour: none
    attack: knotted staff
    morale: 9
    trick: Needs no light. Gains $<+2 to hit> when no ally is in sight.
    sign: several people pointedly not talking
    role: lurker
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
  - text: crofter
    tags: member
    hd: 1
    armour: none
    attack: peat spade
    morale: 9
    trick: Never $<checks morale> while between the party and the children.
    sign: a lullaby, and turnips boiling
    role: guard
    size: medium
    moves: walk
    nature: humanoid
    harm: slashing
  - text: potholer
    tags: member
    hd: 2
    armour: leather
    attack: swung grapnel
    morale: 7
    trick: Always roped to something, and can be hauled out of a fight in one round.
    sign: clinking buckles and hearty singing
    role: skirmisher
    size: medium
    moves: climb
    nature: humanoid
    harm: piercing
  - text: glow-worm galaxy
    plural: glow-worm galaxies
    tags: vermin
    hd: 5
    armour: none
    attack: gummed threads
    morale: 8
    trick: Each round one foe must $<save/dodge> or be reeled to the roof until cut down. A flame held overhead shrivels all threads within $<five feet>.
    sign: stars overhead, in no known pattern
    doing:
      - passing for a clear night, and the way out
      - winding a goat up among the stars
      - shifting into a constellation that one of the party knows from home
      - going dark, star by star, as the party nears
    role: swarm
    size: large
    moves: climb
    nature: beast
    harm: acid
  - text: flint flock
    tags: vermin
    hd: 5
    armour: chain
    attack: old arrowheads
    morale: 9
    trick: Each round it dives at whoever moved farthest, who must $<save/dodge> or take $<$damage/piercing>. Against a raised wooden shield it sticks fast for two rounds.
    sign: a clinking like starlings made of glass
    doing:
      - wheeling under the roof, striking sparks
      - roosting point first in an elk's skull
      - chipping at one another, to keep sharp
      - swinging round, all together, to point at the party
    role: swarm
    size: medium
    moves: fly
    nature: construct
    harm: piercing
  - text: knapper's ghost
    tags: hunter
    hd: 6
    armour: leather
    attack: antler hammer
    morale: 8
    trick: Each hit flakes the victim's armour one step worse, until mended. Handed any stone, it must spend a round knapping it; no giver succeeds twice.
    sign: a patient tick, tick, and a litter of sharp flakes
    doing:
      - striking an arrowhead off a cobble, and throwing it up to fly
      - reducing a breastplate to a neat heap of scrapers
      - testing a steel knife, and thinking little of it
      - studying a party member's head for the line of cleavage
    role: leader
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    leads: flint flock
    tactic: the ghost chips the armour off one foe, and the flints fall on whoever runs to help
  - text: grotto showman
    plural: grotto showmen
    tags: talker
    hd: 6
    armour: leather
    attack: pointing stick
    morale: 7
    trick: Each round it says what one foe resembles; they must $<save/resist> or be that shape, in stone, until a friend names a better likeness.
    sign: a voice saying "And on your left"
    doing:
      - showing off a stalagmite called the Bishop, which has frightened eyes
      - lettering a label for each of the party
      - putting out the lamp, to let everyone admire the dark
      - holding out a cap that has set solid with coins
    role: caster
    size: medium
    moves: walk
    nature: fey
    harm: bludgeoning
  - text: keg angel
    tags: talker
    hd: 6
    armour: none
    attack: burning breath
    morale: 7
    trick: Brandy vapour that no weapon cuts, though flame does double damage. Offered an empty flask, it must $<save/resist> or be bottled until uncorked.
    sign: a slurred hymn, and air that stings the eyes
    doing:
      - claiming one part in ten of every flask
      - blessing the wall, under a slipped halo
      - forgiving a dead smuggler, tearfully and at length
      - begging the party to stand farther off with that light
    role: caster
    size: medium
    moves: fly
    nature: celestial
    harm: fire
  - text: dead stretcher-bearer
    tags: hunter
    hd: 7
    armour: leather
    attack: splints and straps
    morale: 11
    trick: Whoever it hits must $<save/force> or be strapped down and hauled $<twenty feet> a round until cut loose. It ignores anyone who dances a jig.
    sign: six whistle blasts, and a dragging of poles
    doing:
      - carrying a healthy shepherd deeper in, despite his protests
      - splinting a skeleton, and telling it to stay awake
      - calling "Knock if you can hear us"
      - unrolling a grey bandage towards the party
    role: skirmisher
    size: medium
    moves: climb
    nature: undead
    harm: bludgeoning
  - text: waking ammonite
    tags: guard
    hd: 7
    armour: plate
    attack: stone tentacles
    morale: 9
    trick: Swims through rock. Whoever it hits must $<save/force> or be sunk waist-deep in stone, until a friend spends a round chipping. It cannot enter wood.
    sign: a ribbed spiral in the wall, not where it was
    doing:
      - cruising through the wall, with one eye showing
      - drawing a pair of boots slowly into the rock
      - patrolling the edge of a reef that is now a hill
      - jetting backwards in a cloud of black grit
    role: lurker
    size: large
    moves: burrow
    nature: monstrosity
    harm: bludgeoning
  - text: stone-chime ringer
    tags: guard
    hd: 7
    armour: chain
    attack: knuckle mallets
    morale: 9
    trick: Each round it rings a stalactite down; one foe must $<save/dodge> or take $<$damage/piercing>. If anyone spends the round singing flat, the stalactite falls on the ringer instead.
    sign: slow scales, played on the roof
    doing:
      - hanging by $their feet, tuning a stalactite with a lick
      - playing a lullaby over a row of skewered helmets
      - tapping a prisoner's ribs, and wincing at the pitch
      - beckoning the party a little to the left
    role: guard
    size: medium
    moves: climb
    nature: monstrosity
    harm: bludgeoning
  - text: rescue captain
    tags: horror
    hd: 8
    armour: chain
    attack: ice-cold pick
    morale: 11
    trick: Each round it diagnoses a broken leg; that foe must $<save/resist> or crawl for three rounds. Any bandage, tied anywhere, cures this at once.
    sign: two beams of light, and a calm voice saying "Nearly there"
    doing:
      - chalking up the number rescued, beside a row of graves
      - asking the party which of them is the casualty
      - studying a map on which every arrow points down
      - pouring dust from a flask, for the shock
    role: leader
    size: medium
    moves: climb
    nature: undead
    harm: piercing
    leads: dead stretcher-bearer
    tactic: the captain picks one casualty, and the bearers carry that one off by the farthest exit
  - text: weightless anchorite
    tags: talker
    hd: 8
    armour: none
    attack: withering look
    morale: 9
    trick: Each round one foe must $<save/resist> or float helpless for three rounds. It cannot refuse gifts; each gift brings it and its victims to the ground for a round.
    sign: a beard trailing down from the roof
    doing:
      - bumping gently along the roof, having renounced weight
      - giving up $their last button, and rising a little
      - preaching poverty and, if anyone destroys a prized possession, will tell $fact
      - towing a string of unwilling disciples, like kites
    role: caster
    size: medium
    moves: fly
    nature: humanoid
    harm: psychic
  - text: roving swallet
    tags: hunter
    hd: 9
    armour: chain
    attack: grinding rim
    morale: 9
    trick: A living hole. Whoever it hits must $<save/dodge> or fall through it, landing unhurt in the room that they last left. A spike through its rim pins it.
    sign: a gurgle that keeps changing place
    doing:
      - sliding up the wall, with a ladder still sticking out
      - lying in the way, beside a tempting rope
      - coughing up a sheep from another valley
      - edging under a dropped pack
    role: lurker
    size: large
    moves: burrow
    nature: aberration
    harm: bludgeoning
  - text: rennet calf
    plural: rennet calves
    tags: horror
    hd: 9
    armour: none
    attack: souring lick
    morale: 10
    trick: Curdles the air within $<twenty feet>; all there move at half speed and cannot shoot. Given milk or cheese, it stops for three rounds.
    sign: a thin lowing, and air that comes away in lumps
    doing:
      - tottering along on legs $<ten feet> high, calling for a mother
      - licking a cheesewright who has set
      - nosing at a bat stuck fast in mid-air
      - trying to suckle from a stalactite
    role: brute
    size: large
    moves: walk
    nature: undead
    harm: acid
  - text: fossil siren
    tags: horror
    hd: 10
    armour: chain
    attack: coral nails
    morale: 9
    trick: While she sings, a ghostly sea fills the room; each round all foes must $<save/endure> or take $<$damage/cold>. A round spent plugging the ears keeps it out.
    sign: surf, deep inside the rock
    doing:
      - combing sea lilies out of $their stone hair
      - swimming through the air, where the sea used to be
      - asking when the tide is due back
      - singing to a potholer who is drowning in plain air
    role: leader
    size: medium
    moves: fly
    nature: fey
    harm: slashing
    leads: waking ammonite
    tactic: the ammonites sink foes in the rock, and the siren sings the sea in over their heads
  - text: roof-bearer
    tags: brute
    hd: 11
    armour: chain
    attack: stamping heel
    morale: 10
    trick: Each wound shakes the roof it holds; all within $<twenty feet> must $<save/dodge> or take $<$damage/bludgeoning>. Given a timber prop, it leaves.
    sign: a groan, and a trickle of grit with each breath
    doing:
      - asking someone to take over, just for a moment
      - shuffling along, passing the roof from hand to hand
      - fighting back a sneeze
      - demanding to be fed, and bending $their knees a little
    role: brute
    size: huge
    moves: walk
    nature: giant
    harm: bludgeoning
  - text: firstborn dark
    tags: brute
    hd: 13
    armour: none
    attack: weight of night
    morale: 11
    trick: Can be hurt only while three flames burn within $<thirty feet>. Each round it swallows one flame for good, unless the bearer $<saves/dodge>.
    sign: lamplight stopping short, as if at a wall
    doing:
      - leaning on a lantern until the glass cracks
      - filling the way, never having been lit
      - picking the shadows off a dead caver, one by one
      - asking, from all sides, what a morning is
    role: brute
    size: huge
    moves: fly
    nature: elemental
    harm: necrotic
