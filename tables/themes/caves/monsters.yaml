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
  - text: snuffer bat
    tags: vermin
    hd: 1
    armour: none
    attack: wet wings
    morale: 6
    trick: Smothers one flame a round in preference to biting. A whistle sends it into walls.
    sign: squeaks, and a smell of snuffed wicks
    doing:
      - hanging low, wrapped up and twitching
      - licking the wax off a dead lantern
      - crawling about on $their elbows, too full to fly
      - circling a dropped candle end, waiting for it to be lit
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
  - text: dripstone sentry
    plural: dripstone sentries
    tags: guard
    hd: 3
    armour: plate
    attack: stone fist
    morale: 11
    trick: Moves $<five feet> a round. Vinegar or sour wine softens its armour to none.
    sign: a grinding, one step a minute
    doing:
      - demanding a password that $founder set
      - standing over the crushed remains of the last intruder
      - turning towards the party, an inch at a time
      - barring the way, with old bones set into $their fists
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
  - text: squeeze wriggler
    tags: talker
    hd: 2
    armour: none
    attack: long fingers
    morale: 6
    trick: Boneless; escapes by any crack that admits a hand. Trades directions for butter.
    sign: greasy smears round a tiny crack
    doing:
      - stuck for the first time ever, and mortified
      - sliding out through a skeleton's ribs, smiling
      - offering to fetch anything from anywhere, for grease
      - pouring out of a crack, apologising
  - text: lost tourist
    tags: talker
    hd: 1
    armour: none
    attack: walking stick
    morale: 5
    trick: Lost for decades, and starving. Clings to whoever has a light, halving their speed.
    sign: a voice calling "Is this the way?"
    doing:
      - begging the party not to take the light away
      - scratching $their initials beside forty earlier sets
      - composing a complaint about $boss
      - feeling along the wall with fingers worn to the bone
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
  - text: boulder crayfish
    plural: boulder crayfish
    tags: brute
    hd: 3
    armour: chain
    attack: pincers
    morale: 8
    trick: Never lets go, and will take a shield as gladly as an arm.
    sign: clacking, and a double row of scratches
    doing:
      - hiding a soft new shell, and bluffing
      - dragging a shield about, with the arm still in it
      - lying among cobbles, with only $their eyestalks moving
      - backing slowly towards the party, tail first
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
  - text: last walker
    tags: horror
    hd: 2
    armour: none
    attack: cold hand
    morale: 9
    trick: Joins the back of a line, then replaces whoever is last. Flees if counted aloud.
    sign: one more set of footsteps
    doing:
      - standing turned away, in clothes like the party's
      - practising a party member's cough
      - holding out the end of a rope, to be tied on
      - saying "All here" in different voices
  - text: brandy runner
    tags: member
    hd: 1
    armour: leather
    attack: cudgel
    morale: 7
    trick: Fights by a shuttered lantern, and shuts it whenever losing.
    sign: pipe smoke and a bad owl impression
  - text: cheesewright
    tags: member
    hd: 2
    armour: leather
    attack: cheese wire
    morale: 8
    trick: Carries a ripe one to throw; $<save/endure easy> or spend a round retching.
    sign: clattering clogs and a reek of rind
  - text: hermit
    tags: member
    hd: 1
    armour: none
    attack: knotted staff
    morale: 9
    trick: Needs no light. Gains $<+2 to hit> when no ally is in sight.
    sign: several people pointedly not talking
  - text: crofter
    tags: member
    hd: 1
    armour: none
    attack: peat spade
    morale: 9
    trick: Never $<checks morale> while between the party and the children.
    sign: a lullaby, and turnips boiling
  - text: potholer
    tags: member
    hd: 2
    armour: leather
    attack: swung grapnel
    morale: 7
    trick: Always roped to something, and can be hauled out of a fight in one round.
    sign: clinking buckles and hearty singing
