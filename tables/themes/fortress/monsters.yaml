# The fortress's monsters, and the members of its factions.
monsters:
  - text: biscuit rat
    tags: vermin
    hd: 1
    armour: none
    attack: chisel teeth
    morale: 6
    role: swarm
    size: tiny
    moves: climb
    nature: beast
    harm: piercing
    trick: Each hit spoils a day's food. The rats all run to any drum or pot that is beaten for dinner.
    sign: tins gnawed open along the seam
    doing:
      - dragging a boot away to eat
      - queuing at an empty bin
      - stripping the glue from a shield
      - watching the party's packs, quite still
  - text: mail louse
    tags: vermin
    hd: 1
    armour: chain
    attack: rasping mouth
    morale: 7
    role: swarm
    size: tiny
    moves: climb
    nature: beast
    harm: slashing
    trick: On a hit it slips inside metal armour, and bites each round until the armour comes off. It flees from smoke.
    sign: loose rings of mail, in a trail
    doing:
      - curled up among the links of a hauberk
      - filing out of a cold helmet
      - making an empty sleeve crawl
      - moulting, and leaving husks like rivets
  - text: gibbet crow
    tags: vermin
    hd: 1
    armour: none
    attack: stabbing beak
    morale: 5
    role: skirmisher
    size: tiny
    moves: fly
    nature: beast
    harm: piercing
    trick: It cries for help in the voice of a dead soldier. Hearers $<save/resist easy> or turn to look, and lose a round. It works once.
    sign: a hoarse voice calling for a stretcher
    doing:
      - calling for water in a boy's voice
      - picking the stitches from a canvas bundle
      - repeating last night's watchword
      - walking behind the most wounded
  - text: picket hound
    tags: hunter
    hd: 2
    armour: leather
    attack: dragging bite
    morale: 8
    role: skirmisher
    size: medium
    moves: walk
    nature: beast
    harm: piercing
    trick: It attacks only those who walk towards the way out, and drags them $<ten feet> back. It obeys anyone who holds its lead.
    sign: a chain lead scraping over stone
    doing:
      - walking the round with no handler
      - lying across a pair of empty boots
      - casting about for a deserter's scent
      - carrying a glove from door to door
  - text: sap crawler
    tags: hunter
    hd: 2
    armour: leather
    attack: short pick
    morale: 7
    role: lurker
    size: medium
    moves: burrow
    nature: undead
    harm: piercing
    trick: Blind, it comes up under whoever moved last. A drum or a thrown stone draws it off.
    sign: three taps under the floor, then a pause
    doing:
      - pressing one clay-stopped ear to the wall
      - shoring up a hole with shinbones
      - asking, in the enemy's tongue, whether the war is over
      - scraping at mortar with worn-down fingers
  - text: spent arrow
    tags: hunter
    hd: 1
    armour: leather
    attack: rusted barb
    morale: 12
    role: skirmisher
    size: tiny
    moves: fly
    nature: construct
    harm: piercing
    trick: This arrow missed once, and is still trying. It flies only in straight lines. If it misses a shield-bearer by 1, it sticks in the shield for good.
    sign: a thin whistle, going round corners
    doing:
      - nosing along the wall at chest height
      - working loose from a beam
      - circling a bloodstain
      - hanging in the air, turning from face to face
  - text: unrelieved sentry
    tags: guard
    hd: 3
    armour: chain
    attack: frosted halberd
    morale: 11
    role: guard
    size: medium
    moves: walk
    nature: undead
    harm: slashing
    trick: It cannot go $<thirty feet> from its post. Told "I relieve you", it crumbles, and the speaker must stand there for $<a turn>.
    sign: a stamp, twelve paces, and a stamp
    doing:
      - asking the time, without turning round
      - blowing on fingers of bare bone
      - challenging the dark, very hoarsely
      - looking past the party for the relief
  - text: straw soldier
    tags: guard
    hd: 2
    armour: none
    attack: nailed-on spear
    morale: 12
    role: guard
    size: medium
    moves: walk
    nature: construct
    harm: piercing
    trick: It cannot move while somebody spends their round pointing at it and counting aloud. Missiles do it no harm; fire does double.
    sign: wisps of straw, a pace apart
    doing:
      - standing nearer than before
      - stuffing a torn arm with hair
      - facing the wall, with painted eyes on the sacking behind
      - propping a dead soldier upright
  - text: ghost drummer
    tags: talker
    hd: 1
    armour: none
    attack: cold drumstick
    morale: 6
    role: skirmisher
    size: small
    moves: walk
    nature: undead
    harm: cold
    trick: Its roll brings a check for wandering monsters. It will guide anyone who promises to tell its mother that it was not afraid.
    sign: a drum, tapped softly with the fingers
    doing:
      - practising one call, and getting it wrong
      - rolling up sleeves that are too long
      - hiding from the noise of a battle long over
      - asking shyly whether the party have seen $their mother
  - text: strayed envoy
    tags: talker
    hd: 2
    armour: leather
    attack: white staff
    morale: 7
    role: guard
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    trick: Whoever strikes it first must $<save/resist> or drop their weapon. Blindfolded, it trustingly follows anyone who takes its hand.
    sign: a hand patting along the wall
    doing:
      - waiting, blindfolded, to be led one room onward, and in return will tell $fact
      - rehearsing terms of peace, sixty years late
      - holding up a flag gone grey
      - asking whether there is a step here
  - text: gabion
    tags: brute
    hd: 3
    armour: chain
    attack: stone-filled fist
    morale: 12
    role: brute
    size: medium
    moves: walk
    nature: construct
    harm: bludgeoning
    trick: This wicker giant is packed with rubble, and plugs any doorway that it stands in. Each cut spills stones, and gives it $<-1 to hit> until it refills.
    sign: creaking wicker and a dribble of gravel
    doing:
      - refilling $their ribs from a broken wall
      - wedged in a crack, holding it shut
      - weaving a spear into one shoulder
      - picking a skull out of the filling
  - text: gate ram
    tags: brute
    when: not small
    hd: 6
    armour: plate
    attack: iron head
    morale: 11
    role: brute
    size: large
    moves: walk
    nature: construct
    harm: bludgeoning
    trick: It charges anything shut, including a raised shield. Whoever $<saves/dodge> at the last moment can steer it through a door.
    sign: a slow boom, and falling dust
    doing:
      - backing up for another run
      - walking on the legs of twenty dead bearers
      - nuzzling the splinters of a door
      - swinging about, in search of a gate
  - text: eaten charger
    tags: brute
    hd: 4
    armour: leather
    attack: iron-shod hooves
    morale: 9
    role: brute
    size: large
    moves: walk
    nature: undead
    harm: bludgeoning
    trick: It is only bones and harness, and tramples first whoever carries meat. Offered oats by hand, it bears that person until dawn.
    sign: hoofbeats, and the smell of broth
    doing:
      - nosing in an empty bucket
      - standing for a rider, knife marks on every rib
      - looking for a trusted groom
      - pawing at the sound of a far bugle
  - text: starveling
    tags: horror
    hd: 3
    armour: none
    attack: dry fingers
    morale: 10
    role: lurker
    size: medium
    moves: climb
    nature: aberration
    harm: necrotic
    trick: Whoever it hits must $<save/endure> or spend the next round eating whatever is to hand. It cannot touch anyone who has given food away today.
    sign: every stomach growling at once
    doing:
      - licking the place where a flour sack stood
      - folded on a shelf, in a belt with forty holes
      - boiling a bootlace
      - guessing the weight of each visitor
  - text: stretcher party
    tags: horror
    hd: 5
    armour: leather
    attack: four cold hands
    morale: 11
    role: brute
    size: large
    moves: walk
    nature: undead
    harm: cold
    trick: Two bearers have grown into one stretcher. Anyone wounded whom it hits must $<save/force> or be carried off until cut free. It ignores anyone who hops, to prove they are fit.
    sign: four boots trotting, and a steady drip
    doing:
      - murmuring "Nearly there" to an empty blanket
      - looking for a surgeon who died long ago
      - tipping a load gently down a drain
      - waiting at the edge of the light for someone to fall
  - text: old soldier
    tags: member
    hd: 1
    armour: chain
    attack: worn spear
    morale: 9
    role: guard
    size: medium
    moves: walk
    nature: humanoid
    harm: piercing
    trick: Beside a comrade, it takes a blow meant for them, once a fight.
    sign: a cough, passed from one to another
  - text: deserter
    tags: member
    hd: 1
    armour: leather
    attack: cut-down crossbow
    morale: 5
    role: lurker
    size: medium
    moves: walk
    nature: humanoid
    harm: piercing
    trick: It shoots once from hiding, then runs by a way already chosen. It surrenders to anyone who promises no rope.
    sign: badges cut off and dropped
  - text: border scout
    tags: member
    hd: 2
    armour: leather
    attack: horn bow
    morale: 8
    role: skirmisher
    size: medium
    moves: walk
    nature: humanoid
    harm: piercing
    trick: It knows the fortress from a lifetime of watching, and is never surprised in it.
    sign: a curlew's call, underground
  - text: field gleaner
    tags: member
    hd: 1
    armour: none
    attack: stripping hook
    morale: 6
    role: skirmisher
    size: medium
    moves: walk
    nature: humanoid
    harm: slashing
    trick: Its hit cuts a strap instead of wounding. A shield, pack or helmet falls.
    sign: small sacks of buckles, left for later
  - text: soldier's widow
    plural: soldiers' widows
    tags: member
    hd: 1
    armour: none
    attack: laundry bat
    morale: 10
    role: guard
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
    trick: She knows the dead by name. Once a fight, she halts one of them for a round by using it.
    sign: names being called, one at a time
  - text: caltrop drift
    tags: vermin
    hd: 5
    armour: plate
    attack: a hundred points
    morale: 12
    role: swarm
    size: medium
    moves: walk
    nature: construct
    harm: piercing
    trick: It flows under the feet of anyone who moves more than $<ten feet>. It sticks fast in a mattress or a thick cloak.
    sign: a tinkling, like a slow tide of nails
    doing:
      - pouring down a step, point over point
      - spreading out under a layer of chaff
      - heaped in the shape of a fallen horse
      - rolling a boot along
  - text: shield wall
    tags: guard
    hd: 5
    armour: plate
    attack: spears from the gaps
    morale: 12
    role: guard
    size: large
    moves: walk
    nature: undead
    harm: piercing
    trick: There is nobody behind the shields. It cannot be hurt from the front, and takes a full round to turn.
    sign: rims clashing, in step
    doing:
      - closing up over a gap
      - advancing one pace, and waiting
      - guarding a fallen flag
      - kneeling, under arrows that nobody else can see
  - text: camp fever
    tags: vermin
    hd: 6
    armour: none
    attack: burning breath
    morale: 8
    role: swarm
    size: medium
    moves: fly
    nature: ooze
    harm: poison
    trick: Those hit by this yellow haze $<save/endure> or see friends as foes for a round. Boiling water or vinegar wounds it as a sword would.
    sign: sweat on the walls, and a sweetish smell
    doing:
      - lying in the shape of a sleeper
      - creeping from cup to cup
      - soaking into a folded blanket
      - hanging over a bucket, humming
  - text: iron sergeant
    tags: guard
    hd: 6
    armour: plate
    attack: pace stick
    morale: 11
    role: leader
    size: medium
    moves: walk
    nature: construct
    harm: bludgeoning
    leads: straw soldier
    tactic: the sergeant orders one foe to stand still, and the straw soldiers close on that one from all sides
    trick: Each round this empty armour barks a one-word order; one foe must $<save/resist> or obey for a round. It must obey anyone who shows an officer's badge.
    sign: a parade voice, with a ring of tin
    doing:
      - straightening a line of soldiers that is not there
      - inspecting a corpse's buttons
      - measuring the floor in paces
      - tucking a blanket round a dummy, furtively
  - text: sutler
    tags: talker
    hd: 6
    armour: leather
    attack: steelyard
    morale: 7
    role: caster
    size: medium
    moves: walk
    nature: fiend
    harm: bludgeoning
    trick: This fiend follows armies, and sells any common gear for a night's sleep, which she takes that night. She cannot harm anyone who has refused to buy.
    sign: pans clinking, and the smell of fresh bread
    doing:
      - setting out oranges on a drumhead
      - chalking up a debt against a dead man
      - sewing both armies' badges on one shawl
      - asking hopefully for news of the border
  - text: snow patrol
    tags: hunter
    hd: 7
    armour: chain
    attack: ice-sheathed spears
    morale: 10
    role: skirmisher
    size: large
    moves: walk
    nature: undead
    harm: cold
    trick: Six frozen soldiers move on one rope. Anyone hit must $<save/dodge> or be tied on until the rope is cut. Invited to a fire, they sit and melt.
    sign: snow on the floor, in a single line of prints
    doing:
      - counting off, and always one short
      - leaning into a gale that is not blowing
      - probing the floor for a crevasse
      - trudging in a circle, looking for the fortress
  - text: wall wyvern
    tags: hunter
    hd: 7
    armour: chain
    attack: barbed tail
    morale: 8
    role: skirmisher
    size: large
    moves: fly
    nature: dragon
    harm: poison
    trick: The garrison fed it their dead, to keep it from the living. At the sound of any bell it stops fighting for a round, expecting a funeral.
    sign: canvas shreds, and scales like roof slates
    doing:
      - unpicking a shroud with one claw
      - squeezing along, wings scraping both walls
      - waiting under a chute, mouth open
      - coughing up a pellet of buttons
  - text: burst bombard
    tags: brute
    when: not small
    hd: 7
    armour: plate
    attack: scything iron hoops
    morale: 12
    role: brute
    size: large
    moves: walk
    nature: construct
    harm: slashing
    trick: It breathes in for a round, then blasts a line for $<3d6 damage/fire>; $<save/dodge> for half. A spike in its touch-hole stops that until drawn.
    sign: a reek of sulphur, and two deep ruts
    doing:
      - swallowing loose stones
      - grinding round to face the border
      - nudging the bones of a gun crew into place
      - wheezing smoke from a long crack
  - text: provost's shade
    tags: hunter
    hd: 8
    armour: leather
    attack: running noose
    morale: 10
    role: leader
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    leads: picket hound
    tactic: the hounds cut off the way out, and the provost takes whoever runs first
    trick: Its noose never misses anyone who has fled a fight, and holds until cut. It must stop to read any written pass, for a round.
    sign: a rope being drawn through a gloved hand
    doing:
      - comparing faces with a list
      - testing a beam with $their weight
      - reading a sentence to an empty corner
      - chalking a number on a door
  - text: border hag
    tags: talker
    hd: 8
    armour: chain
    attack: boundary stake
    morale: 9
    role: caster
    size: medium
    moves: walk
    nature: fey
    harm: piercing
    trick: She draws a line on the floor each round. Crossing it costs $<2d6 damage/psychic>, until a round is spent scuffing it out. She cannot harm anyone astride one.
    sign: a thin red line, ruled across floor and wall
    doing:
      - carrying a boundary stone like a baby
      - muttering a quarrel in two languages
      - dividing a corpse's goods exactly in half
      - asking each visitor where they were born
  - text: walking portcullis
    tags: guard
    hd: 9
    armour: plate
    attack: falling spikes
    morale: 12
    role: guard
    size: large
    moves: climb
    nature: construct
    harm: piercing
    trick: It travels along the roof, and drops to split the party. It rises for any old watchword; "Hearth", "Harvest" and "Home" are scratched on its bars.
    sign: a row of square holes punched in the floor
    doing:
      - hanging overhead, one spike dripping
      - sliding along a groove that was not there before
      - straining to shake off a snagged cloak
      - letting rats through, one at a time
  - text: forlorn hope
    tags: horror
    when: not small
    hd: 9
    armour: chain
    attack: scaling hooks
    morale: 12
    role: brute
    size: huge
    moves: climb
    nature: undead
    harm: slashing
    trick: It is a heap of sixty soldiers who died storming a wall. It attacks whoever stands highest. Shown a flag planted on a height, it cheers and falls apart.
    sign: ladders knocking, and a breathless cheer
    doing:
      - raising a ladder against a blank wall
      - passing a flag up from hand to hand
      - trampling $their own lowest rank
      - waiting for a whistle, all eyes shut
  - text: unknown general
    tags: talker
    hd: 10
    armour: plate
    attack: marshal's baton
    morale: 10
    role: leader
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    leads: unrelieved sentry
    tactic: the general spends the sentries one at a time to learn the party's tricks, and only then steps in
    trick: Each wound dealt to it falls on a follower instead, while any stand. Asked to name one of them, it can do nothing for a round.
    sign: spurs, and a smell of good soap
    doing:
      - moving finger bones about on a map
      - dictating a dispatch about light losses
      - pinning a medal on a stain
      - offering visitors a commission, and a short one
  - text: tower mason
    tags: brute
    when: not small
    hd: 11
    armour: plate
    attack: block of ashlar
    morale: 10
    role: brute
    size: huge
    moves: walk
    nature: giant
    harm: bludgeoning
    trick: This giant was walled into the footings, and still wears part of them. Instead of striking, it can wall up a doorway in a round. It stops to shore up any cracked roof.
    sign: handprints in the mortar, a yard wide
    doing:
      - holding up the vault with bowed shoulders
      - tasting the mortar, and grieving
      - asking whether $their seven years' service is up
      - picking iron cramps out of old wounds
  - text: angel of the last stand
    tags: horror
    hd: 13
    armour: plate
    attack: broken sword
    morale: 12
    role: caster
    size: large
    moves: fly
    nature: celestial
    harm: radiant
    trick: While it lives, nobody in its sight can retreat or fall senseless. It leaves in disgust if everyone lays down their arms.
    sign: a far trumpet, and a terrible wish to be brave
    doing:
      - choosing a good place for the party to die
      - spreading wings made of torn flags
      - arranging the fallen more nobly
      - barring a way out, tenderly
    plural: angels of the last stand
