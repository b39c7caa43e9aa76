# The mine's monsters and faction members.
monsters:
  - text: tallow rat
    tags: vermin
    hd: 1
    armour: none
    attack: bite
    morale: 5
    role: swarm
    size: tiny
    moves: walk
    nature: beast
    harm: piercing
    trick: Goes for candles and torches first; flees a round before any collapse or gas.
    sign: candle ends gnawed to the wick
    doing:
      - dragging off a candle, still lit
      - licking grease from a lost boot
      - sniffing at the roof and backing away
      - carrying $their young somewhere higher, in a hurry
  - text: rivet beetle
    tags: vermin
    hd: 1
    armour: chain
    attack: shearing jaws
    morale: 7
    role: swarm
    size: tiny
    moves: climb
    nature: beast
    harm: slashing
    trick: Eats fastenings; on a hit, one buckle, hinge or axe head comes loose.
    sign: neat piles of nailless planks
    doing:
      - taking a bucket apart, hoop by hoop
      - rolling a ball of stolen nails
      - following the smell of your buckles
      - eating the nails from a dead man's boots
  - text: fuse worm
    tags: vermin
    hd: 1
    armour: none
    attack: sparking bite
    morale: 8
    role: swarm
    size: tiny
    moves: burrow
    nature: monstrosity
    harm: fire
    trick: Fed on powder; a round after it dies it bursts for $<1d6 damage/fire>, unless wetted.
    sign: a fizzing, and looping scorch marks
    doing:
      - gorging on a split cartridge
      - inching towards the warmth of your lantern
      - lying very straight and passing for fuse
      - burrowing into a dead blaster's pockets, smouldering
  - text: gob hound
    tags: hunter
    hd: 2
    armour: leather
    attack: bite
    morale: 7
    role: skirmisher
    size: medium
    moves: walk
    nature: beast
    harm: piercing
    trick: Blind; it hunts by coughs and heavy breathing, and loses anyone who holds their breath.
    sign: a dry cough, imitated badly
    doing:
      - coughing, then listening for a reply
      - dragging a body away by the collar
      - sleeping with both ears upright
      - tugging at a company collar grown too tight
  - text: false lamp
    tags: hunter
    hd: 3
    armour: leather
    attack: hooked forelegs
    morale: 7
    role: lurker
    size: medium
    moves: climb
    nature: monstrosity
    harm: piercing
    trick: Its lure looks like a friend's lamp. The body is on the roof, $<ten feet> nearer, and strikes first unless someone looks up.
    sign: a bobbing light with no footsteps
    doing:
      - swinging $their light in the signal for all clear
      - practising the words "over here, lads"
      - dimming and brightening in $their sleep
      - dangling a light above a heap of empty boots
  - text: chokedamp
    tags: hunter
    hd: 2
    armour: none
    attack: smothering
    morale: 10
    role: lurker
    size: medium
    moves: walk
    nature: elemental
    harm: poison
    trick: It is a knee-high gas. Whoever it hits must $<save/endure> or lie gasping for a round. Blades do half damage; a flapped cloak does $<1d6/bludgeoning>.
    sign: flames guttering near the ground
    doing:
      - pooling around a dropped canary cage
      - putting out a trail of candles, one by one
      - rising and falling like a sleeper's chest
      - creeping along the floor towards the lowest flame
  - text: clockwork checker
    tags: guard
    hd: 2
    armour: plate
    attack: ticket punch
    morale: 12
    role: guard
    size: medium
    moves: walk
    nature: construct
    harm: piercing
    trick: Attacks only those carrying metal without a docket; it cannot read, but likes a stamp.
    sign: ticking, and a trail of punched paper
    doing:
      - holding out a hand for your docket
      - searching a dead rat for stolen ore
      - running down, and pointing at $their winding key
      - punching neat holes in a corpse that has no docket
  - text: walking prop
    tags: guard
    hd: 3
    armour: leather
    attack: timber butt
    morale: 11
    role: guard
    size: large
    moves: walk
    nature: construct
    harm: bludgeoning
    trick: Shout that the roof is going, and it must stop for a round to hold it up.
    sign: a wooden knocking, evenly spaced
    doing:
      - bracing the roof and longing to be relieved
      - pacing out a boundary, end over end
      - creaking a warning at anyone with an axe
      - scraping at a patch of rot
  - text: ghost canary
    plural: ghost canaries
    tags: talker
    hd: 1
    armour: none
    attack: icy peck
    morale: 6
    role: skirmisher
    size: tiny
    moves: fly
    nature: undead
    harm: cold
    trick: It speaks in the voices of dead miners. Those it pecks must $<save/endure easy> or spend a round gasping.
    sign: birdsong that keeps breaking off
    doing:
      - repeating "Tell Mother I was not frightened" in a man's voice
      - gasping, falling dead, and beginning again
      - telling $fact, in a dead miner's voice
      - looking for a shoulder to ride on
  - text: ore nymph
    tags: talker
    hd: 3
    armour: chain
    attack: flint nails
    morale: 8
    role: skirmisher
    size: medium
    moves: burrow
    nature: fey
    harm: slashing
    trick: It swims through rock. Given any worked metal to return to the vein, it leads the way to the nearest treasure.
    sign: a wet gleam moving through the rock
    doing:
      - pressing coins back into the wall
      - bleeding quicksilver from a drill wound, and will tell $fact if it is plugged
      - asking after a sister who was taken to the smelter
      - leaning out of the rock to stare at your armour
  - text: slag ogre
    tags: brute
    when: not small
    hd: 5
    armour: chain
    attack: clinker fists
    morale: 9
    role: brute
    size: large
    moves: walk
    nature: giant
    harm: bludgeoning
    trick: It glows at the joints. A bucket of water sets it solid, unable to act, for two rounds.
    sign: hot iron smell and glassy droppings
    doing:
      - chewing ore and spitting out the metal
      - patching a cracked knee with a melted shovel
      - cooling, with loud ticks, into a nap
      - pulling a miner's bones out of $their own cooling slag
  - text: tramway boar
    tags: brute
    hd: 3
    armour: leather
    attack: iron-shod tusks
    morale: 9
    role: brute
    size: large
    moves: walk
    nature: beast
    harm: piercing
    trick: Bred to haul; it charges only in straight lines and halts at a double whistle.
    sign: grunts and a dragging coupling chain
    doing:
      - towing the last plank of an ore tub
      - rooting at a rockfall, where something is buried
      - scratching at a harness sore
      - waiting, head down, to be loaded
  - text: pressed man
    plural: pressed men
    tags: horror
    hd: 2
    armour: leather
    attack: flat hands
    morale: 11
    role: lurker
    size: medium
    moves: climb
    nature: undead
    harm: bludgeoning
    trick: Rolled thin by a roof fall; slides through any crack, and is invisible edge on.
    sign: a sound like wet paper sliding
    doing:
      - peeling slowly off the wall
      - sliding out of a crack, fingers first
      - lying flat underfoot, eyes open, waiting
      - feeling along the roof for cracks
  - text: lode tendril
    tags: horror
    hd: 4
    armour: plate
    attack: metal lash
    morale: 12
    role: lurker
    size: large
    moves: burrow
    nature: aberration
    harm: slashing
    trick: Each hit turns a finger to ore until daylight touches it; three make a hand useless. A pick rung on rock drives it back for a round.
    sign: a slow pulse in the rock
    doing:
      - tasting a dropped coin
      - growing through a skeleton and trying the arms
      - shaping a nugget and laying it out as bait
      - groping after the warmth of your footprints
  - text: cage rider
    tags: horror
    hd: 6
    armour: none
    attack: falling grip
    morale: 10
    role: skirmisher
    size: medium
    moves: fly
    nature: undead
    harm: bludgeoning
    trick: It died in a shaft, and is still falling. Whoever it hits takes an extra $<1d6/bludgeoning>, as from a fall, unless roped to someone else.
    sign: a scream that never gets nearer
    doing:
      - hanging in mid-air, clothes streaming upward
      - clutching a frayed end of winding rope
      - asking how far it is to the bottom
      - reaching for the nearest hand, and pleading
  - text: dead hewer
    tags: member
    hd: 2
    armour: none
    attack: pick
    morale: 10
    role: brute
    size: medium
    moves: walk
    nature: undead
    harm: piercing
    trick: Will not strike anyone who is doing honest work, and stops for meal breaks.
    sign: picks in time, and no breathing
  - text: bailiff
    tags: member
    hd: 1
    armour: chain
    attack: tipstaff
    morale: 7
    role: guard
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
    trick: Seizes instead of wounding; on a hit, takes one item and issues a receipt.
    sign: a smell of paste, and someone counting
  - text: pit widow
    tags: member
    hd: 1
    armour: leather
    attack: spalling hammer
    morale: 10
    role: guard
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
    trick: Roped to the next; cannot be dragged off or knocked down while a companion stands.
    sign: names called, with pauses for answers
  - text: claim jumper
    tags: member
    hd: 1
    armour: leather
    attack: sharpened shovel
    morale: 6
    role: skirmisher
    size: medium
    moves: walk
    nature: humanoid
    harm: slashing
    trick: Carries one squib ($<1d6 damage/fire>) whose fuse lasts 1d4 rounds; it can be thrown back.
    sign: raised voices arguing about shares
  - text: knocker
    tags: member
    hd: 1
    armour: leather
    attack: tiny pick
    morale: 8
    role: skirmisher
    size: small
    moves: burrow
    nature: fey
    harm: piercing
    trick: Steps into solid rock instead of moving; whistling forces it out, furious.
    sign: three taps, low in the wall
  - text: lodestone swarm
    tags: vermin
    hd: 5
    armour: chain
    attack: needle stings
    morale: 8
    role: swarm
    size: large
    moves: fly
    nature: elemental
    harm: piercing
    trick: Whoever it hits sticks to the nearest friend wearing iron, for three rounds; neither can move alone. A thrown tool diverts it for a round.
    sign: a gritty whine, and every buckle tugging one way
    doing:
      - furring a lost pick with black bristles
      - hanging in curved lines round a dropped horseshoe
      - walking an empty suit of mail along by the links
      - pointing north, all together, then at your sword
  - text: door trapper
    tags: guard
    hd: 5
    armour: none
    attack: slammed door
    morale: 8
    role: guard
    size: small
    moves: walk
    nature: undead
    harm: bludgeoning
    trick: Each round it conjures a door and partition between two foes, lasting three rounds. It opens them all for the gift of a lit candle.
    sign: doors banging where there are no doors
    doing:
      - sitting in the dark, holding a string tied to nothing
      - asking whether the shift is over yet
      - opening a door in mid-air to let a draught through
      - warming $their hands at a candle drawn in chalk
  - text: sapper mole gang
    tags: vermin
    hd: 6
    armour: leather
    attack: shovel claws
    morale: 8
    role: swarm
    size: large
    moves: burrow
    nature: beast
    harm: slashing
    trick: Whoever stands still for a round must $<save/dodge> or drop down a pit, taking a round to climb out. Drumming draws the gang elsewhere.
    sign: spoil heaps in a dead straight line
    doing:
      - shoring up a burrow with stolen pick handles
      - lowering a boulder out of sight, an inch at a time
      - putting up one snout after another, to take bearings
      - cutting a neat circle round a dead man's boots
  - text: chalk deputy
    plural: chalk deputies
    tags: guard
    hd: 6
    armour: leather
    attack: iron-tipped yardstick
    morale: 10
    role: leader
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    leads: door trapper
    tactic: the trappers shut one foe away from the rest, and the deputy chalks the roof over that one
    trick: Each round it chalks a cross; next round, falling roof deals $<$damage/bludgeoning> within $<five feet> of it. A splash of water erases the cross.
    sign: white crosses, each beside a heap of fallen roof
    doing:
      - tapping the roof, and looking pleased at the hollow places
      - writing up an accident that has not happened yet
      - condemning a visitor's helmet
      - initialling a rockfall with a boot under it
  - text: hazel dowser
    tags: talker
    hd: 6
    armour: leather
    attack: whipping fork
    morale: 7
    role: caster
    size: medium
    moves: walk
    nature: plant
    harm: slashing
    trick: It is a living dowsing rod, carried by a corpse that blows cannot hurt. Thrown gold makes it dip for a round; snatched then, it surrenders.
    sign: two heel marks, dragged in zigzags
    doing:
      - towing a long-dead prospector from wall to wall
      - dipping eagerly at the fullest purse
      - offering to tell $fact, in return for being carried an hour
      - putting out catkins at the scent of silver
  - text: shale pike
    tags: hunter
    hd: 7
    armour: chain
    attack: fossil jaws
    morale: 8
    role: lurker
    size: large
    moves: burrow
    nature: undead
    harm: piercing
    trick: Whoever it bites must $<save/force> or be dragged waist-deep into rock, until chipped out in two rounds. It cannot reach anyone standing on timber.
    sign: a stone fin, cutting along the wall
    doing:
      - lying flat in the wall, passing for a fossil
      - circling below, rippling the rock
      - rising to a dropped pebble
      - trailing a miner's pick from $their back, like a harpoon
  - text: runaway stamp mill
    tags: brute
    when: not small
    hd: 7
    armour: plate
    attack: five iron stamps
    morale: 12
    role: brute
    size: large
    moves: walk
    nature: construct
    harm: bludgeoning
    trick: Each round its pounding shakes the floor; all must $<save/dodge> or fall over. Anyone singing a work song keeps time, and keeps their feet.
    sign: a five-beat thudding, and gravel dancing
    doing:
      - reducing a wheelbarrow to fine, even powder
      - marking time, with one stamp limping
      - sorting a crushed knight into metal and waste
      - feeding the wall into $their own hopper
  - text: helmeted rescuer
    tags: horror
    hd: 7
    armour: leather
    attack: dragging gauntlets
    morale: 11
    role: skirmisher
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    trick: It seizes the most wounded, who must $<save/force> or be dragged $<thirty feet> away each round. It drops them for anyone who cries for help.
    sign: slow breathing through a hose, and a shout of "Hold on!"
    doing:
      - burying a skeleton, in order to dig it out again
      - pumping the chest of a man ninety years dead
      - calling for quiet, and listening at a rockfall
      - unrolling a stretcher with far too many straps
  - text: kibble vulture
    tags: hunter
    hd: 8
    armour: chain
    attack: bucket beak
    morale: 8
    role: skirmisher
    size: large
    moves: fly
    nature: monstrosity
    harm: bludgeoning
    trick: Whoever it hits must $<save/dodge> or be scooped up, flown for two rounds and tipped out for $<$damage/bludgeoning>. A friend on its chain grounds it.
    sign: rusty feathers, and a chain dragging overhead
    doing:
      - tipping a load of bones out of $their iron crop
      - hanging from the roof by a chain tail, slowly turning
      - dropping a helmet from a height, to get at the inside
      - lining a nest with winding rope
  - text: agitator pick
    tags: talker
    hd: 8
    armour: plate
    attack: its own point
    morale: 9
    role: leader
    size: small
    moves: fly
    nature: construct
    harm: piercing
    leads: runaway stamp mill
    tactic: the mills form a picket line and knock everyone down, while the pick talks round whatever weapons they are holding
    trick: Each round it calls one foe's weapon out on strike. The weapon misses until its owner spends a round promising it a share of treasure.
    sign: a speech with a ring to it, and a clatter of applause
    doing:
      - addressing a meeting of shovels
      - asking your sword when it last had a day off
      - picketing the way on, with a placard tied to $their haft
      - taking a vote, by show of handles
  - text: pillar giant
    tags: guard
    when: not small
    hd: 9
    armour: chain
    attack: stamping heel
    morale: 10
    role: guard
    size: huge
    moves: walk
    nature: giant
    harm: bludgeoning
    trick: It carries the roof. Once it dies, everyone who stays takes $<$damage/bludgeoning> a round for three rounds. Given a stout prop, it lets anyone pass.
    sign: a groan, and the whole roof shifting to the other shoulder
    doing:
      - shuffling along bent double, palms flat to the roof
      - begging someone to scratch between $their shoulder blades
      - asking a passer-by to take over, just for a moment
      - fighting down a sneeze, while grit falls
  - text: air broker
    tags: talker
    hd: 9
    armour: leather
    attack: snatched breath
    morale: 8
    role: caster
    size: medium
    moves: fly
    nature: fiend
    harm: necrotic
    trick: Each round, foes who refuse it $<10 gp> for air must $<save/endure> or spend the round gasping. Any piercing hit bursts its bellows, ending this.
    sign: thin air, and a price chalked at head height
    doing:
      - counting your breaths on a little brass clicker
      - bottling a draught, and labelling it "Meadow, first quality"
      - selling a gasping rat one more minute
      - unrolling the deeds to everything between floor and roof
  - text: coal-forest queen
    tags: guard
    hd: 10
    armour: chain
    attack: jet-black fronds
    morale: 9
    role: leader
    size: large
    moves: walk
    nature: fey
    harm: slashing
    leads: shale pike
    tactic: the queen raises her forest between friend and friend, and the pikes take whoever calls out
    trick: Black tree ferns spring up wherever she stands; foes move at half speed and see only $<ten feet>. A torch clears them for three rounds.
    sign: fern prints uncurling from the rock, and a hot swamp smell
    doing:
      - coaxing a lump of coal back into leaf
      - asking whether the dragonflies are still as big as dogs
      - reciting the names of trees that were burned in kitchen grates
      - sniffing visitors' clothes for coal smoke
  - text: wandering fault
    tags: horror
    hd: 11
    armour: plate
    attack: grinding edges
    morale: 10
    role: lurker
    size: huge
    moves: burrow
    nature: elemental
    harm: bludgeoning
    trick: This living crack raises or sinks half the room $<ten feet> each round. A round spent hammering in a spike lets weapons hurt it, for three rounds.
    sign: a passage whose two halves no longer meet
    doing:
      - zigzagging across the roof, against the grain
      - carrying half a skeleton a yard higher than the other half
      - opening and closing on a crowbar, thoughtfully
      - running ahead of the party, and waiting at the corner
  - text: seam-fire wyrm
    tags: brute
    when: not small
    hd: 13
    armour: plate
    attack: white-hot jaws
    morale: 10
    role: brute
    size: huge
    moves: burrow
    nature: dragon
    harm: fire
    trick: Its trail burns for three rounds, dealing $<$damage/fire> to cross. Draughts heal it $<2d6/healing> a round, until the exits are shut or hung with cloaks.
    sign: hot walls, and smoke from every drill hole
    doing:
      - eating along a coal seam, as for the last hundred years
      - lying banked under ash, with one eye glowing
      - drawing a breath that slams doors far away
      - licking at the brick dam that was built to starve $them
