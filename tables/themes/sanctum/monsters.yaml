# The sanctum's monsters, and the members of its factions.
monsters:
  - text: loose face
    tags: vermin
    hd: 1
    armour: none
    attack: small teeth
    morale: 6
    role: swarm
    size: tiny
    moves: climb
    nature: aberration
    harm: piercing
    trick: On a hit it clings over the victim's own face, blinding them until peeled off in a round. It leaves anyone for a mirror.
    sign: a soft flapping, low on the wall
    doing:
      - inching along by the lips
      - trying to fit over a doorknob
      - asleep in a bowl, eyelids flickering
      - mouthing one word at everyone who passes
  - text: tear moth
    tags: vermin
    hd: 1
    armour: none
    attack: hooked tongue
    morale: 5
    role: swarm
    size: tiny
    moves: fly
    nature: beast
    harm: piercing
    trick: It goes for the eyes; a hit gives $<-2 to hit> for a round. A dish of brine draws off the whole swarm.
    sign: grey wing dust, in the shape of eyelashes
    doing:
      - drinking from a statue's painted tears
      - blanketing a dropped handkerchief
      - circling whoever was most lately bereaved
      - hatching from a pillow
  - text: name louse
    plural: name lice
    tags: vermin
    hd: 1
    armour: leather
    attack: rasping bite
    morale: 6
    role: swarm
    size: tiny
    moves: climb
    nature: beast
    harm: piercing
    trick: Each bite eats a letter of the victim's name, until the louse is crushed. It swarms to any writing thrown down.
    sign: labels nibbled blank
    doing:
      - stripping the name from a luggage tag
      - swollen with ink, and too full to run
      - filing into the ear of a plaster head
      - squeaking syllables of different people
  - text: fetcher
    tags: hunter
    hd: 2
    armour: leather
    attack: padded catchpole
    morale: 8
    role: skirmisher
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
    trick: A hit holds its victim until they $<save/force>. It hunts only what walks away, and ignores anyone going deeper in.
    sign: two heel marks, dragged inwards
    doing:
      - sniffing a runaway's slipper
      - carrying back an empty robe, very gently
      - rewinding the wool on a catchpole
      - waiting with a blanket held open
  - text: comfort blanket
    tags: hunter
    hd: 2
    armour: none
    attack: smothering fold
    morale: 9
    role: lurker
    size: medium
    moves: climb
    nature: construct
    harm: bludgeoning
    trick: A hit wraps the victim, who feels wonderful and does nothing until they $<save/resist>. It drops anyone soaking wet.
    sign: a warm patch on the floor, and grey fluff
    doing:
      - lying folded where a tired person would sit
      - rocking something that has stopped moving
      - creeping towards the sound of a cough
      - tucked round a small heap of bones
  - text: spilt voice
    tags: hunter
    hd: 1
    armour: none
    attack: shriek in the ear
    morale: 7
    role: lurker
    size: small
    moves: fly
    nature: undead
    harm: thunder
    trick: On a hit it enters the throat, and speaks instead of the victim for $<a turn>. Any empty bottle, held out, traps it.
    sign: someone calling children in to supper
    doing:
      - trying the mouth of a statue
      - singing half a lullaby, over and over
      - asking the way to a farm
      - calling for help from an empty corner
  - text: door sister
    tags: guard
    hd: 3
    armour: chain
    attack: ring of keys
    morale: 9
    role: guard
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
    trick: Whoever she hits must $<save/resist> or drop what they hold. She may not touch anyone whose hands are empty.
    sign: keys clinking through felt
    doing:
      - oiling a lock that opens from one side
      - counting slippers, and finding a pair too many
      - murmuring "Not yet, dear" at a keyhole
      - searching a hem for hidden keepsakes
  - text: wax usher
    tags: guard
    hd: 2
    armour: leather
    attack: heavy soft hands
    morale: 12
    role: guard
    size: medium
    moves: walk
    nature: construct
    harm: bludgeoning
    trick: A weapon that hits it sticks until its owner $<saves/force>. It backs away from any flame larger than a candle.
    sign: drips of grey wax, a pace apart
    doing:
      - pointing the way inwards
      - pressing a sagging jaw back into shape
      - bowing to an empty robe
      - thumbing a copy of a visitor's face into $their own
  - text: half-eased guest
    tags: talker
    hd: 1
    armour: none
    attack: desperate grip
    morale: 5
    role: lurker
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
    trick: It has given up its name and face, but still has a voice. Given any name, it serves the giver for a day.
    sign: a muffled voice, listing what was in a kitchen
    doing:
      - feeling along the wall for a familiar face
      - laying a table for a family, with pebbles
      - offering to tell $fact, in return for a name
      - rehearsing a few last words
  - text: unmourned ghost
    tags: talker
    hd: 2
    armour: none
    attack: cold clutch
    morale: 7
    role: skirmisher
    size: medium
    moves: fly
    nature: undead
    harm: cold
    trick: Its mourner was cured, and it is fading. A hit steals a fond memory until dawn. Weep for it, and it answers three questions.
    sign: a chill, and a name breathed on the wall
    doing:
      - walking behind an empty robe, pleading
      - offering to tell $fact to anyone who will weep for $them
      - fading from the feet up
      - trying to lift a wedding ring
  - text: burden bearer
    tags: brute
    hd: 3
    armour: leather
    attack: swung trunk
    morale: 9
    role: brute
    size: large
    moves: walk
    nature: humanoid
    harm: bludgeoning
    trick: It carries all that others gave up, and must accept any load offered. The third gift pins it down until unloaded.
    sign: a creak of straps, and a trail of teaspoons
    doing:
      - stooping for a dropped doll, and unable to reach
      - resting a tower of luggage against the wall
      - shuffling under a dresser and two cradles
      - holding out a hand for the party's packs
  - text: congregation
    tags: brute
    when: not small
    hd: 6
    armour: none
    attack: forty arms
    morale: 10
    role: brute
    size: huge
    moves: walk
    nature: aberration
    harm: bludgeoning
    trick: Twenty guests have forgotten where each one ends. A hit draws the victim in until they $<save/force>. Each name shouted at it frees one body, for $<1d6 damage>.
    sign: many bare feet, in perfect step
    doing:
      - breathing in, all together
      - passing one bowl from hand to hand
      - squeezing through an arch without letting go
      - opening a gap just big enough for one more
  - text: embracer
    tags: brute
    hd: 4
    armour: leather
    attack: crushing hug
    morale: 10
    role: brute
    size: large
    moves: walk
    nature: monstrosity
    harm: bludgeoning
    trick: After a hit it squeezes for the same damage each round, until its victim $<saves/force>. Anyone who goes limp is set down, patted and left.
    sign: a deep voice saying "There, there"
    doing:
      - cradling a splintered bench
      - wrapping long arms twice round a pillar
      - patting a dead man's back
      - listening for sobs, arms wide
  - text: understudy
    plural: understudies
    tags: horror
    hd: 3
    armour: none
    attack: familiar hands
    morale: 9
    role: lurker
    size: medium
    moves: walk
    nature: aberration
    harm: psychic
    trick: It looks like someone whom one foe has lost; that foe must $<save/resist> to strike it. Asked something only the dead would know, it freezes for a round.
    sign: a cough that one of the party knows
    doing:
      - changing faces, back turned
      - practising "I have missed you" in several voices
      - waiting in a chair, just as someone used to
      - limping on one leg, then trying the other
  - text: nobody
    plural: nobodies
    tags: horror
    hd: 5
    armour: none
    attack: unnoticed touch
    morale: 10
    role: lurker
    size: medium
    moves: walk
    nature: aberration
    harm: necrotic
    trick: Each round, foes must $<save/notice> or forget it is there, and cannot attack it. This ends for good once someone gives it a name aloud.
    sign: one more set of footprints than there should be
    doing:
      - walking with the party, like old company
      - holding the lantern for somebody
      - standing in a doorway that everyone steps round
      - eating from a companion's ration bag
  - text: seeking kinsman
    plural: seeking kinsfolk
    tags: member
    hd: 1
    armour: leather
    attack: hay fork
    morale: 8
    role: skirmisher
    size: medium
    moves: walk
    nature: humanoid
    harm: piercing
    trick: It will not strike anything in a grey robe, which might be family, and fights anyone who does.
    sign: a name chalked on the wall, with an arrow
    doing:
      - lifting a hood, and lowering it again
      - showing a likeness to a statue
      - calling a name, hoarsely
      - unpacking a coat brought for someone else
  - text: lay comforter
    tags: member
    hd: 1
    armour: none
    attack: drugged needle
    morale: 8
    role: lurker
    size: medium
    moves: walk
    nature: humanoid
    harm: poison
    trick: One who is hit must $<save/endure> or act last for $<a turn>. A comforter must stop and listen to anyone in tears.
    sign: lavender, and a lowered voice
    doing:
      - warming broth over a candle
      - practising a sorrowful tilt of the head
      - folding blankets for the next arrivals
      - noting which intruder looks loneliest
  - text: waking guest
    tags: member
    hd: 1
    armour: none
    attack: sharpened spoon
    morale: 9
    role: guard
    size: medium
    moves: walk
    nature: humanoid
    harm: piercing
    trick: It feels footsteps through the floor, and fights as well in darkness. It stops dead for a round if called by any name.
    sign: tapping along a pipe, and a tapped reply
    doing:
      - drawing eyes on $their own blank skin
      - trying on faces, and putting them back
      - spelling a question into a palm
      - reading old labels with $their fingertips
  - text: face runner
    tags: member
    hd: 1
    armour: leather
    attack: lifting knife
    morale: 6
    role: skirmisher
    size: medium
    moves: walk
    nature: humanoid
    harm: slashing
    trick: Once out of sight, it returns in another face and claims to be a prisoner. The boots never change.
    sign: damp muslin, and a smell of rose water
    doing:
      - packing faces between wet leaves
      - haggling in a borrowed voice
      - holding a cheek up to the light
      - looking for $their own face among the stock
  - text: sworn mourner
    tags: member
    hd: 2
    armour: leather
    attack: iron-shod staff
    morale: 10
    role: skirmisher
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
    trick: No charm or fear can touch it. Asked who was lost, it must spend a round answering.
    sign: ashes, and a roll of names chanted
    doing:
      - scrubbing grey paint off a memorial
      - keeping a birthday, with one candle
      - stitching a name into $their own sleeve
      - tipping broth down a drain
  - text: keepsake drift
    tags: vermin
    hd: 5
    armour: leather
    attack: pins and buckles
    morale: 8
    role: swarm
    size: large
    moves: walk
    nature: construct
    harm: piercing
    trick: Each hit pins on a stranger's keepsake; three halve the victim's speed until picked off in a round. It parts for anyone who vows to take one home.
    sign: a tinkling, like a drawer being searched
    doing:
      - nudging a baby's shoe towards the way out
      - heaping into the shape of a woman sewing
      - pressing lockets against every passing hand
      - winding a dozen watches
  - text: silencer
    tags: guard
    hd: 5
    armour: chain
    attack: felted maul
    morale: 10
    role: guard
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
    trick: Its hit takes the voice for $<a turn>. It always attacks whoever spoke last, and a thrown voice fools it.
    sign: a bell stuffed with wool
    doing:
      - tacking felt over a crack
      - pressing a finger to where lips were
      - stalking a drip
      - standing over a smashed musical box
  - text: anniversary
    plural: anniversaries
    tags: vermin
    hd: 6
    armour: none
    attack: stab of memory
    morale: 7
    role: swarm
    size: medium
    moves: fly
    nature: undead
    harm: psychic
    trick: It is a flock of days that nobody kept. A victim must $<save/resist> or spend a round in someone's wedding or deathbed. A toast drunk to it sends it away.
    sign: a smell of snow and birthday cake
    doing:
      - making it a spring morning in one corner
      - circling a calendar with no leaves
      - ringing faint wedding bells
      - settling on a table laid for two
  - text: mistress of novices
    plural: mistresses of novices
    tags: guard
    hd: 6
    armour: chain
    attack: measuring rod
    morale: 10
    role: leader
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
    leads: silencer
    tactic: the silencers go for spell casters, while she asks the rest, one by one, what they are holding on to
    trick: Each round she names a foe's possession; they $<save/resist> or throw it away. She has no power over anything borrowed.
    sign: a row of small belongings, laid out by size
    doing:
      - inspecting a line of open hands
      - unpicking a name from a collar
      - praising an empty robe for its progress
      - secretly smelling a baby's cap
  - text: many-voiced cantor
    tags: talker
    hd: 6
    armour: none
    attack: chord of screams
    morale: 8
    role: caster
    size: medium
    moves: walk
    nature: humanoid
    harm: thunder
    trick: It has drunk sixty guests' voices, and can cast while talking. Call out any common name, and that voice takes over, costing it a round. This works once.
    sign: a crowd arguing, with one set of footsteps
    doing:
      - hushing someone in $their own throat
      - singing all four parts of a hymn
      - letting a child's voice have its turn
      - sipping from a jug, and wincing
  - text: sorrow hound
    tags: hunter
    hd: 7
    armour: leather
    attack: dragging jaws
    morale: 9
    role: lurker
    size: large
    moves: walk
    nature: fiend
    harm: necrotic
    trick: A hit pins its victim down until a friend spends a round pulling them up. It cannot find anyone who is in company and talking.
    sign: a heaviness, and coarse black hairs on the bedding
    doing:
      - lying across a doorway, hoping for a straggler
      - following a scent laid years ago
      - licking a pillow
      - growing larger as the lamp burns down
  - text: walking font
    tags: brute
    when: not small
    hd: 7
    armour: plate
    attack: marble foot
    morale: 12
    role: brute
    size: large
    moves: walk
    nature: construct
    harm: bludgeoning
    trick: A hit ducks the victim, who forgets their name and spells for $<a turn>. Drained or fouled, it kneels until refilled.
    sign: slopped water, with ink in it
    doing:
      - stooping to offer a drink
      - washing the letters off a plaque
      - wandering with a drowned hat afloat inside
      - refilling under a drip
  - text: face taker
    tags: hunter
    hd: 7
    armour: leather
    attack: ivory fingers
    morale: 8
    role: skirmisher
    size: medium
    moves: climb
    nature: monstrosity
    harm: slashing
    trick: Two hits on one foe take their face, and it flees. Pressed back within the hour, a face holds. It will not touch one that is dirty.
    sign: a wet cloth, folded neatly
    doing:
      - stretching a new face over one knee
      - hanging overhead, studying cheekbones
      - washing a sleeper's face with great care
      - leafing through a wallet of eyelids
  - text: gleaner of mourners
    plural: gleaners of mourners
    tags: hunter
    hd: 8
    armour: chain
    attack: leash and crook
    morale: 9
    role: leader
    size: medium
    moves: walk
    nature: fiend
    harm: bludgeoning
    leads: sorrow hound
    tactic: the hounds pull down whoever stands alone, and the gleaner offers that one a way to make it stop
    trick: Each round it tells a foe that someone at home has died; they $<save/resist> or lose the round. It must admit the lie if asked "When?"
    sign: black-edged cards, dropped at intervals
    doing:
      - addressing condolences in advance
      - brushing graveyard clay from good shoes
      - whistling softly for a dog
      - choosing between two children's portraits
  - text: name broker
    tags: talker
    hd: 8
    armour: leather
    attack: lead stylus
    morale: 8
    role: caster
    size: medium
    moves: walk
    nature: fey
    harm: piercing
    trick: If it knows a foe's name, one wound a round that it suffers goes to that foe instead. Trying this with a false name stuns it for a round.
    sign: shavings of lead, each with half a letter
    doing:
      - biting a name to test it
      - politely asking each newcomer's name
      - melting down the commonest names
      - offering to tell $fact, for the loan of a character's name
  - text: veiled consoler
    tags: guard
    hd: 9
    armour: plate
    attack: stone palm
    morale: 12
    role: guard
    size: large
    moves: walk
    nature: construct
    harm: bludgeoning
    trick: Its hit numbs for $<a turn>, while the GM keeps the victim's hit points secret. It cannot strike anyone who is laughing.
    sign: a handprint pressed into a stone shoulder
    doing:
      - stroking the hair of a skeleton
      - barring the way with open arms
      - kneeling to the height of a child
      - weeping dust from under a marble veil
  - text: pooled grief
    tags: horror
    when: not small
    hd: 9
    armour: none
    attack: black wave
    morale: 11
    role: lurker
    size: huge
    moves: swim
    nature: ooze
    harm: psychic
    trick: Whoever it hits feels a stranger's grief, and $<saves/resist> or weeps for a round. Each person who vows to keep that grief costs it $<2d6 hit points>.
    sign: salt water, running uphill
    doing:
      - rising into the shape of a small coffin
      - seeping along the floor, towards the way out
      - lying flat, and shaking
      - feeling along a row of empty robes
  - text: prior of faces
    plural: priors of faces
    tags: talker
    hd: 10
    armour: chain
    attack: silver trowel
    morale: 10
    role: leader
    size: medium
    moves: walk
    nature: aberration
    harm: slashing
    leads: face taker
    tactic: the takers drop on the handsomest foe, while the prior bids for the others' faces
    trick: Each round it wears a new face from its satchel; blows against it also wound the guest who owns that face. Without the satchel it is blind, and will bargain.
    sign: a row of pegs, and one face still swinging
    doing:
      - choosing an expression for bad news
      - airing $their faces along a rail
      - wearing a child's face, to think
      - searching a satchel for $their own first face
  - text: hollow procession
    tags: brute
    when: not small
    hd: 11
    armour: leather
    attack: trampling hems
    morale: 12
    role: brute
    size: huge
    moves: walk
    nature: undead
    harm: bludgeoning
    trick: Thirty empty robes walk as one. A victim must $<save/force> or be robed and marched along for a round. The leading robe holds a candle; all follow whoever takes it.
    sign: a long rustle, and a floor swept clean
    doing:
      - circling a pillar, first robe behind the last
      - pausing for a response that nobody gives
      - carrying a spare robe on a cushion
      - going down on thirty pairs of absent knees
  - text: angel of mercy
    plural: angels of mercy
    tags: horror
    hd: 13
    armour: plate
    attack: erasing wing
    morale: 11
    role: caster
    size: large
    moves: fly
    nature: celestial
    harm: radiant
    trick: Its hits take a victim's goods, then name, face and voice. All return when it dies or leaves. It leaves if someone truly says that their grief is worth keeping.
    sign: white feathers, and carvings worn blank where they fell
    doing:
      - smoothing the features from a statue, tenderly
      - listening to all the weeping in the world
      - asking "Where does it hurt?"
      - folding $their wings round something that gets smaller
