# The warren's beasts and bogeys, and the members of its factions.
monsters:
  - text: pantry rat
    tags: vermin
    hd: 1
    armour: none
    attack: bite
    morale: 5
    trick: Goes for packs, not throats; each hit also steals a day's food.
    sign: a trail of crumbs and gnawed string
    doing:
      - rolling an egg along with enormous care
      - licking the label off a jam pot
      - dragging a sausage four times $their length
      - lying bloated and hoping not to be noticed
    role: skirmisher
    size: tiny
    moves: walk
    nature: beast
    harm: piercing
  - text: giant earwig
    tags: vermin
    hd: 1
    armour: leather
    attack: pincers
    morale: 6
    trick: On a hit it whispers in the ear; $<save/resist> or refuse all help next round.
    sign: dry rustling, very like gossip
    doing:
      - pouring out of a dead man's hood
      - whispering in a sleeping rabbit's ear
      - creeping along the roof, pincers open
      - repeating scraps of the party's last conversation
    role: lurker
    size: small
    moves: climb
    nature: beast
    harm: piercing
  - text: cider wasp
    tags: vermin
    hd: 1
    armour: none
    attack: sting
    morale: 8
    trick: Always drunk; its sting makes the victim tipsy too, at $<-1 to hit> for $<a turn>.
    sign: a slurred buzzing
    doing:
      - flying repeatedly into the same bit of wall
      - sleeping it off in half an apple
      - picking a fight with $their own shadow
      - chewing a wanted poster into nest paper
    role: skirmisher
    size: tiny
    moves: fly
    nature: beast
    harm: poison
  - text: waltzing stoat
    tags: hunter
    hd: 2
    armour: leather
    attack: neck bite
    morale: 8
    trick: Dances first; anyone watching $<saves/resist easy> or stands gaping for a round while it edges closer.
    sign: musk, and paw prints in threes
    doing:
      - dancing in silence, a little nearer each time round
      - turning slow somersaults towards a spellbound rabbit
      - licking blood from $their white winter fur
      - bowing to the party and waiting for a partner
    role: skirmisher
    size: small
    moves: walk
    nature: beast
    harm: piercing
  - text: nightgown wolf
    plural: nightgown wolves
    tags: hunter
    hd: 3
    armour: leather
    attack: big teeth
    morale: 8
    trick: Must stop to answer any personal remark, losing its attack; no remark works twice.
    sign: an old lady's cough, much too deep
    doing:
      - calling for help in an old woman's voice
      - worrying a shawl with something still in it
      - sitting very upright in the shadows, asking you to come closer
      - pretending to knit, and asking for help with the wool
    role: lurker
    size: medium
    moves: walk
    nature: fey
    harm: piercing
  - text: sack man
    plural: sack men
    tags: hunter
    hd: 4
    armour: leather
    attack: sack and cudgel
    morale: 9
    trick: Bags a victim on a natural 18 or more, until the sack is slit, but cannot touch anyone feigning sleep.
    sign: hessian dragging over earth
    doing:
      - sewing shut a sack that is still moving
      - checking a list of children who stay up late
      - counting small shoes into pairs
      - offering barley sugar at arm's length
    role: lurker
    size: medium
    moves: walk
    nature: fey
    harm: bludgeoning
  - text: hedgehog pikeman
    plural: hedgehog pikemen
    tags: guard
    hd: 2
    armour: chain
    attack: hay fork
    morale: 9
    trick: When hurt, it curls up for a round, with armour as plate. Anyone may then bowl it at a foe, for $<$damage/piercing>.
    sign: snuffling in strict marching time
    doing:
      - drilling with windfalls stuck to $their spines
      - demanding the password, which is "slugs", and mouthing it helpfully
      - hunting fleas with a toasting fork
      - nodding off over a saucer of stolen milk
    role: guard
    size: small
    moves: walk
    nature: fey
    harm: piercing
  - text: walking gatepost
    tags: guard
    hd: 3
    armour: chain
    attack: swinging bar
    morale: 12
    trick: Never pursues anyone who has shut a gate, lid or box in its sight.
    sign: a hinge squeaking at walking pace
    doing:
      - barring the way, with hair caught in $their hinges
      - pounding something flat, slowly and without anger
      - counting all who pass, and closing on every third
      - creaking piteously for oil
    role: guard
    size: medium
    moves: walk
    nature: construct
    harm: bludgeoning
  - text: toad wife
    plural: toad wives
    tags: talker
    hd: 2
    armour: none
    attack: ladle
    morale: 6
    trick: Rewards courtesy with a true answer; the rude spit frogs when speaking, for a day.
    sign: damp slipper prints and tuneless humming
    doing:
      - struggling with a bundle of sticks and, if helped, will tell $fact
      - reading tea leaves and looking at the party with pity
      - bottling warts for market
      - looking for a godparent for four hundred tadpoles
    role: guard
    size: small
    moves: walk
    nature: fey
    harm: bludgeoning
  - text: magpie pedlar
    tags: talker
    hd: 1
    armour: none
    attack: beak
    morale: 5
    trick: Buys anything shiny and tells the truth only to those who salute it first.
    sign: a rattling laugh and dropped sequins
    doing:
      - trying on rings, several to a toe
      - crying "Secrets for sale!" and, for anything shiny, will tell $fact
      - haggling with $their reflection in a pan lid
      - filing the initials off a spoon
    role: skirmisher
    size: tiny
    moves: fly
    nature: fey
    harm: piercing
  - text: bailiff badger
    tags: brute
    hd: 3
    armour: leather
    attack: digging claws
    morale: 10
    trick: Seizes one possession on each hit; any official-looking paper halts it for a round.
    sign: heavy grumbling and striped hairs
    doing:
      - chalking a lot number on everything in reach
      - spelling out a warrant, upside down
      - eating worms from a lunch tin, off duty
      - looking for someone of roughly the party's description
    role: brute
    size: medium
    moves: burrow
    nature: fey
    harm: slashing
  - text: prize sow
    tags: brute
    when: not small
    hd: 5
    armour: leather
    attack: tusks and bulk
    morale: 9
    trick: Charges for double damage, but freezes in a show pose for a round if applauded.
    sign: grunts, and a trampled rosette
    doing:
      - rooting up the floor in long furrows
      - dragging a broken chain, and snuffing for blood
      - crunching a swineherd's boot, with the foot in it
      - sleeping across the way, with one ear raised
    role: brute
    size: large
    moves: walk
    nature: beast
    harm: piercing
  - text: peg-tooth nanny
    plural: peg-tooth nannies
    tags: horror
    when: wet
    hd: 3
    armour: leather
    attack: long green arms
    morale: 9
    trick: Whoever she hits must $<save/force> or be held under water, taking $<1d4 damage/cold> a round. She lets go if wounded, or if anyone says a bedtime prayer.
    sign: a lullaby sung through bubbles
    doing:
      - combing duckweed out of $their hair
      - floating just under the surface, smiling
      - setting a toy boat adrift as bait
      - wringing out a row of small pinafores
    role: lurker
    size: medium
    moves: swim
    nature: fey
    harm: bludgeoning
  - text: empty smock
    tags: horror
    hd: 2
    armour: none
    attack: wringing sleeves
    morale: 11
    trick: Whoever it hits must $<save/dodge> or be trapped inside it and marched off, until a friend spends a round pulling it off. A clothes peg paralyses it.
    sign: wet linen flapping without wind
    doing:
      - hanging in the air, dripping, turning to follow the party
      - feeling along the wall with damp cuffs
      - measuring $their sleeves against the tallest visitor
      - going through the motions of scything
    role: lurker
    size: medium
    moves: fly
    nature: undead
    harm: bludgeoning
  - text: threshing horse
    tags: horror
    when: not small
    hd: 6
    armour: chain
    attack: flail legs
    morale: 11
    trick: A horse skull on farm tools; it must stop for a round to count any grain thrown down.
    sign: hoofbeats, and a clatter of flails
    doing:
      - trotting in circles round a mill long gone
      - standing quite still, with wet flails
      - snapping $their jaws in time to a harvest song
      - threshing a suit of armour that has stopped crying out
    role: brute
    size: large
    moves: walk
    nature: construct
    harm: bludgeoning
  - text: hob burglar
    tags: member
    hd: 1
    armour: leather
    attack: poker
    morale: 7
    trick: Cannot abide mess; spends a round tidying anything spilt in front of it.
    sign: small sooty footprints, partly swept up
    role: skirmisher
    size: small
    moves: walk
    nature: fey
    harm: bludgeoning
  - text: rebel goose
    plural: rebel geese
    tags: member
    hd: 1
    armour: none
    attack: beak and wing
    morale: 11
    trick: Never surprised; its honk calls for a wandering check in the first round.
    sign: honking, in the form of a debate
    role: guard
    size: small
    moves: fly
    nature: beast
    harm: bludgeoning
  - text: changeling
    tags: member
    hd: 1
    armour: none
    attack: sharpened hoop stick
    morale: 7
    trick: Takes the face of whoever it last hit, until the fight ends; blows aimed at it strike that person instead on 1 in 6.
    sign: a skipping rhyme in elderly voices
    role: skirmisher
    size: small
    moves: walk
    nature: fey
    harm: piercing
  - text: mole surveyor
    tags: member
    hd: 2
    armour: leather
    attack: spade hands
    morale: 8
    trick: Fights as well without light, and may spend a round burrowing to come up behind a foe, at $<+2 to hit>.
    sign: fresh molehills in a ruled line
    role: lurker
    size: small
    moves: burrow
    nature: fey
    harm: slashing
  - text: runaway scarecrow
    tags: member
    hd: 2
    armour: none
    attack: rake
    morale: 9
    trick: Takes half damage from blunt weapons and arrows, but $<checks morale> at any brandished flame.
    sign: dropped straw and one-legged hopping
    role: guard
    size: medium
    moves: walk
    nature: construct
    harm: piercing
  - text: mourning swarm
    tags: vermin
    hd: 5
    armour: none
    attack: stings
    morale: 9
    trick: Bees in black ribbon; weapons do half damage. Told of a true death, they hang still for a round. No death works twice.
    sign: a dirge, hummed, and drips of black honey
    doing:
      - hanging in the air in the shape of a dead beekeeper
      - sealing a dead pedlar in wax, from the boots up
      - carrying a tiny wreath, very slowly
      - spelling out WHO DIED in mid-air
    role: swarm
    size: medium
    moves: fly
    nature: beast
    harm: poison
  - text: ferret press gang
    tags: vermin
    hd: 5
    armour: leather
    attack: teeth and pegs
    morale: 8
    trick: Whoever it hits must $<save/force> or be carried $<twenty feet> away each round, until it is wounded. It drops anyone who feigns a cough.
    sign: musk, and two heel marks dragged away
    doing:
      - rolling a ploughboy along in a rabbit net
      - pouring up both legs of a shepherd's trousers
      - holding a knotted string up to the party, for height
      - fighting over a bounty of one kipper
    role: swarm
    size: medium
    moves: burrow
    nature: beast
    harm: piercing
  - text: recruiting hare
    tags: talker
    hd: 6
    armour: leather
    attack: hind feet
    morale: 8
    trick: Each hit plants a shilling; the victim must $<save/resist> or fight for the hare until a friend spends a round turning out their pockets.
    sign: a drum roll, beaten with the feet
    doing:
      - dropping a shilling into each of a row of tankards
      - promising glory to a frightened calf
      - crossing last week's recruits off a muster roll
      - pinning ribbons on a bound and gagged curate
    role: leader
    size: medium
    moves: walk
    nature: fey
    harm: bludgeoning
    leads: ferret press gang
    tactic: the hare enlists the strongest foe, while the ferrets carry off whoever comes to help
  - text: almanac owl
    tags: talker
    hd: 6
    armour: none
    attack: talons
    morale: 7
    trick: Each round it foretells that one foe will strike, cast or flee. Doing so that round costs $<$damage/psychic>. Proved wrong thrice running, it surrenders.
    sign: pellets of chewed print, dated tomorrow
    doing:
      - complaining that the party is four minutes late
      - correcting the proofs of the party's obituaries
      - selling next winter to a worried vole
      - putting up an umbrella, and counting down
    role: caster
    size: small
    moves: fly
    nature: fey
    harm: slashing
  - text: quickset hedger
    tags: guard
    hd: 6
    armour: chain
    attack: billhook
    morale: 10
    trick: Each round it lays $<twenty feet> of roof-high thorn between foes, lasting $<a turn>. Pushing through costs $<$damage/piercing>; a torch burns a gap at once.
    sign: may blossom, and thorn twigs neatly plaited
    doing:
      - weaving a live trespasser into a length of hedge
      - enclosing one corner, and putting up a notice
      - pruning $their own fingers
      - standing very still so as not to disturb a nesting wren
    role: guard
    size: large
    moves: walk
    nature: plant
    harm: slashing
  - text: mummer knight
    tags: brute
    hd: 7
    armour: chain
    attack: lath sword
    morale: 11
    trick: Whoever it hits must $<save/resist> or lie as if dead for three rounds. A boastful rhyming couplet from any friend raises them at once.
    sign: paper streamers, and a shout of "Room, make room!"
    doing:
      - dying at great length, and getting up to do it better
      - adjusting a mask of streamers with no face behind it
      - waiting for a cue that was due a century ago
      - challenging the party in bad verse
    role: brute
    size: medium
    moves: walk
    nature: fey
    harm: slashing
  - text: wicker collie
    tags: hunter
    hd: 7
    armour: leather
    attack: withy teeth
    morale: 9
    trick: Eyes one foe a round, who must $<save/resist> or walk $<thirty feet> from all friends. Two sharp whistles drop it flat for a round, once.
    sign: a basket creaking, low down and circling
    doing:
      - penning three milkmaids in a corner
      - creaking forward belly down, eyes on the hindmost
      - circling the party, to tidy them into a flock
      - burying a shepherd's whistle under a heap of rags
    role: skirmisher
    size: medium
    moves: walk
    nature: construct
    harm: piercing
  - text: doll's-house landlady
    plural: doll's-house landladies
    tags: horror
    hd: 7
    armour: leather
    attack: hatpin
    morale: 9
    trick: Whoever she hits must $<save/resist> or shrink into the house on her back. A round spent unhooking its front frees every lodger, full size.
    sign: very small fists beating on very small windows
    doing:
      - posting crumbs down a tiny chimney
      - shaking a doll's house until the shouting stops
      - sewing a little bed jacket in a party member's colours
      - hanging out a card that reads VACANCIES
    role: lurker
    size: medium
    moves: walk
    nature: fey
    harm: piercing
  - text: mummers' doctor
    tags: talker
    hd: 8
    armour: leather
    attack: horse pliers
    morale: 8
    trick: Each round its bottle revives one fallen ally with $<2d6 hit points/healing>. One hit on the bottle smashes it. Changes sides for $<200 gp>.
    sign: a reek of liniment, and a bill
    doing:
      - drawing a foot-long tooth from a patient who came about a knee
      - dosing a ham, which begins to kick
      - listing $their travels to countries that do not exist
      - pricing the party's injuries in advance
    role: leader
    size: medium
    moves: walk
    nature: fey
    harm: bludgeoning
    leads: mummer knight
    tactic: the knights step up to fight one at a time, while the doctor raises the last one behind them
  - text: gooseberry midwife
    plural: gooseberry midwives
    tags: hunter
    hd: 8
    armour: leather
    attack: prickly slap
    morale: 8
    trick: Whoever she slaps must $<save/endure> or be a baby for $<a turn>. A friend restores them by spending a round recounting their life.
    sign: a baby crying inside a heap of armour
    doing:
      - flapping along on stork's wings, with a bearded baby in a sling
      - weighing a knight, who is down to nine pounds
      - addressing luggage labels to childless farms
      - airing one napkin for each of the party
    role: caster
    size: medium
    moves: fly
    nature: fey
    harm: piercing
  - text: headstrong plough
    tags: brute
    hd: 9
    armour: plate
    attack: coulter
    morale: 11
    trick: Charges straight, leaving a lasting trench; all in line must $<save/dodge> or fall in, losing a round. Lured into walls, it sticks for two rounds.
    sign: one dead straight furrow, through everything
    doing:
      - turning at the wall, to line up on the party
      - dragging a skeleton that still grips the handles
      - whetting $their iron on a milestone
      - ploughing in a dropped shield, with gulls following
    role: brute
    size: large
    moves: burrow
    nature: construct
    harm: slashing
  - text: tooth broker
    tags: guard
    hd: 9
    armour: chain
    attack: borrowed bite
    morale: 9
    trick: It owns a milk tooth from each foe, and crushes one a round; its owner takes $<$damage/psychic>. Anyone who pays $<50 gp> redeems theirs, and may pass unharmed.
    sign: moth wings, and an ache in every jaw
    doing:
      - hovering over a ledger that has the party's baby names in it
      - squinting at a molar through a jeweller's glass
      - barring the way with a bead curtain of teeth
      - trying on a smile that one of the party remembers
    role: caster
    size: small
    moves: fly
    nature: fey
    harm: piercing
  - text: drover ram
    tags: hunter
    hd: 10
    armour: chain
    attack: crook and horns
    morale: 10
    trick: Whoever it hits must $<save/resist> or grow fleece, and only bleat and follow it. A round's shearing with any blade cures them; so does dawn.
    sign: a bell, and bleating with words in it
    doing:
      - striding on $their hind legs behind a flock of farmers
      - daubing a red mark on a woolly magistrate
      - feeling a prisoner's ribs, and shaking $their horns
      - leaning on a crook, judging the party by weight
    role: leader
    size: large
    moves: walk
    nature: monstrosity
    harm: bludgeoning
    leads: wicker collie
    tactic: the collies cut one foe out from the rest, and drive that one on to the ram's crook
  - text: forgotten dough
    plural: forgotten doughs
    tags: horror
    hd: 11
    armour: none
    attack: warm, heavy fold
    morale: 12
    trick: Spreads $<ten feet> a round; anyone overtaken must $<save/force> each round or stick fast until pulled out. Blunt blows knock it back $<ten feet>; salt stops it spreading.
    sign: a smell of yeast, and a long soft sigh
    doing:
      - rising, with a tea towel still on top
      - bulging round a baker, who asks the party to hurry
      - swallowing a dresser, plate by plate
      - blowing slow bubbles, each with a last word in it
    role: brute
    size: huge
    moves: climb
    nature: ooze
    harm: bludgeoning
  - text: millpond moon
    tags: horror
    hd: 13
    armour: none
    attack: cold beam
    morale: 10
    trick: A stolen reflection; weapons only ripple it. While any mirror, bright blade or filled pail reflects it, blows on that image do it double damage.
    sign: moonlight, underground, and every flask tugging one way
    doing:
      - rising slowly, trailing duckweed and a broken rake
      - waning, and looking for someone to fill up on
      - drawing a ring of sleepwalkers round and round
      - turning to show $their far side, which has a mouth
    role: caster
    size: huge
    moves: fly
    nature: aberration
    harm: cold
