# The crypt's monsters, and the members of its factions.
monsters:
  - text: deathwatch beetle
    tags: vermin
    hd: 1
    armour: chain
    attack: boring jaws
    morale: 6
    role: swarm
    size: tiny
    moves: climb
    nature: beast
    harm: piercing
    trick: It ticks faster near whoever has fewest hit points, and all its kind converge there.
    sign: a dry ticking, like many clocks
    doing:
      - boring through a dropped shield, rim first
      - ticking in answer to any tapping
      - dragging away a coffin handle, an inch at a time
      - stuck upside down, legs waving
  - text: shroud moth
    tags: vermin
    hd: 1
    armour: none
    attack: dusty wings
    morale: 5
    role: swarm
    size: tiny
    moves: fly
    nature: beast
    harm: slashing
    trick: Each hit eats a cloak, rope or backpack strap; it cannot resist a thrown flame.
    sign: rags eaten to lace, and grey dust
    doing:
      - eating the last sleeve of a good black coat
      - clinging overhead, wings patterned with sleeping faces
      - battering at a dead lantern
      - laying eggs in a dead explorer's mouth
  - text: pickpocket's hand
    tags: vermin
    hd: 1
    armour: none
    attack: throttling grip
    morale: 7
    role: skirmisher
    size: tiny
    moves: climb
    nature: undead
    harm: bludgeoning
    trick: A hit steals something small instead of wounding; it must accept any offered handshake.
    sign: fingernails pattering on stone
    doing:
      - working a ring off a severed finger
      - drumming $their fingers, waiting for a pocket
      - creeping overhead, towards the last in line
      - begging in sign language for a ring, and in return will spell out $fact
  - text: grave glutton
    tags: hunter
    hd: 2
    armour: leather
    attack: spade-like nails
    morale: 8
    role: skirmisher
    size: medium
    moves: walk
    nature: undead
    harm: slashing
    trick: It prefers meat a month old, so it wounds, follows and waits; fire drives it off.
    sign: the crack of marrowbones
    doing:
      - cracking a shinbone, too hungry to look up
      - sniffing the party's trail for blood
      - burying something for later, with furtive glances
      - lying gorged and still, passing for dead
  - text: winding sheet
    tags: hunter
    hd: 2
    armour: none
    attack: smothering folds
    morale: 9
    role: lurker
    size: medium
    moves: fly
    nature: undead
    harm: bludgeoning
    trick: A hit wraps its victim, who takes half of every blow aimed at it until a friend spends a round unwinding. Soaking halves its speed.
    sign: linen flapping where no wind blows
    doing:
      - hanging overhead, still holding the shape of a face
      - tightening round something that has nearly stopped kicking
      - trying to tug free of a nail
      - folding into a neat, inviting pile
  - text: corpse candle
    tags: hunter
    hd: 1
    armour: chain
    attack: cold flame
    morale: 7
    role: lurker
    size: tiny
    moves: fly
    nature: undead
    harm: cold
    trick: It poses as a friendly lantern, and leads followers towards the nearest trap. A hit with any open pot catches it.
    sign: a blue glimmer, bobbing away
    doing:
      - bobbing at shoulder height, as if carried
      - tracing the route of a funeral yet to come
      - guttering low, and begging for oil
      - circling the spot where someone died
  - text: church grim
    tags: guard
    hd: 3
    armour: leather
    attack: black jaws
    morale: 11
    role: guard
    size: medium
    moves: walk
    nature: fey
    harm: piercing
    trick: It attacks only those carrying something taken from a grave, and stops when they drop it.
    sign: big paw prints, rimmed with frost
    doing:
      - counting bones by nose, and finding one missing
      - sniffing each passer-by for anything that belongs here
      - carrying a stray skull gently home
      - whining over a thorn of silver in one paw
  - text: memorial brass
    plural: memorial brasses
    tags: guard
    hd: 2
    armour: plate
    attack: engraved sword
    morale: 12
    role: guard
    size: medium
    moves: walk
    nature: construct
    harm: slashing
    trick: Flat as a tray, it slides through cracks and vanishes edge-on; blunt weapons deal it double damage.
    sign: a wobbling boom of sheet metal
    doing:
      - standing flat against the wall, hands joined in prayer
      - turning edge-on, and vanishing, a step nearer each time
      - patrolling sideways, in profile
      - scraping an engraved sword along the wall, to sharpen it
  - text: talking skull
    tags: talker
    hd: 1
    armour: leather
    attack: bite
    morale: 6
    role: lurker
    size: tiny
    moves: walk
    nature: undead
    harm: piercing
    trick: It warns of the next trap in return for being carried, and screams for $<a turn> if put down unthanked.
    sign: one side of a long conversation
    doing:
      - rolling along by jaw power, and asking for a lift
      - afraid of being overheard but, if anyone stoops, will whisper $fact
      - lying upside down, too proud to mention it
      - longing for a view and, if lifted to a high ledge, will tell $fact
  - text: unwitting ghost
    tags: talker
    hd: 2
    armour: none
    attack: chill touch
    morale: 7
    role: skirmisher
    size: medium
    moves: fly
    nature: undead
    harm: cold
    trick: Only silver or magic harms it; it does not know that it is dead. Told kindly, it fades away; told bluntly, it attacks.
    sign: a voice calling for some service
    doing:
      - looking for a funeral, unsure whose
      - calling for a child who must be long dead
      - trying again and again to pick up a glove
      - asking the date, and laughing at the answer
  - text: lead-lapped corpse
    tags: brute
    hd: 3
    armour: plate
    attack: leaden fists
    morale: 11
    role: brute
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    trick: Soldered into its coffin lining, it always acts last and cannot rise unaided once tripped.
    sign: slow clanks and grey scrape marks
    doing:
      - beating slowly on the wall, begging to be let out
      - picking at the solder over $their eyes
      - booming a question that nobody can make out
      - lying toppled, holding up a hand for help
  - text: charnel heap
    tags: brute
    when: not small
    hd: 6
    armour: leather
    attack: flailing shinbones
    morale: 10
    role: brute
    size: large
    moves: walk
    nature: undead
    harm: bludgeoning
    trick: It heals $<1d6/healing> a round near loose bones; any offer costs it a round, while its many skulls vote.
    sign: a rumble like a cartload of crockery
    doing:
      - trying out a fifth leg
      - whispering in forty voices about whose bones to take
      - collapsing and rebuilding, slightly taller
      - stripping a fresh corpse for parts
  - text: headless pallbearer
    tags: brute
    hd: 4
    armour: leather
    attack: crushing shoulder
    morale: 10
    role: brute
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    trick: Anyone lying down must $<save/force> or be carried off for burial, until it is wounded. Blind, it steers by footfalls.
    sign: a slow march, heavy on one side
    doing:
      - standing with one shoulder lowered, awaiting a load
      - slow-marching under a coffin that is not there
      - groping along the wall for someone to carry
      - following the vibration of the heaviest walker
  - text: hair wraith
    tags: horror
    hd: 3
    armour: none
    attack: strangling plaits
    morale: 9
    role: lurker
    size: medium
    moves: climb
    nature: undead
    harm: bludgeoning
    trick: Whoever it hits must $<save/dodge> or be caught by the hair and fight on its side, until a friend cuts the hair. Shears deal it double damage.
    sign: long hairs of many colours, creeping
    doing:
      - plaiting a fresh red lock into $their body
      - spreading across the ceiling, strand by strand
      - picking at a knot that has a comb in it
      - holding the shape of someone's late mother
  - text: early mourner
    tags: horror
    hd: 5
    armour: chain
    attack: consoling embrace
    morale: 10
    role: lurker
    size: medium
    moves: walk
    nature: undead
    harm: necrotic
    trick: It grieves for one living person, who cannot heal in its sight; real laughter drives it back for a round.
    sign: sobbing, with a familiar name in it
    doing:
      - lettering a wreath with a party member's name
      - delivering a eulogy for someone present, with details
      - wringing out a veil that never dries
      - holding out black-edged invitations, dated tomorrow
  - text: hired mourner
    tags: member
    hd: 1
    armour: none
    attack: weighted umbrella
    morale: 7
    role: skirmisher
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
    trick: Once a fight, a professional shriek spoils every spell being cast within earshot.
    sign: wailing that stops for a tea break
  - text: body snatcher
    tags: member
    hd: 1
    armour: leather
    attack: wooden spade
    morale: 6
    role: lurker
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
    trick: Hates to damage saleable goods. A hit may put a sack over the victim's head instead, blinding them until they spend a round on it.
    sign: a squeaking barrow and gin fumes
  - text: genteel skeleton
    tags: member
    hd: 1
    armour: leather
    attack: sword cane
    morale: 9
    role: guard
    size: medium
    moves: walk
    nature: undead
    harm: piercing
    trick: It cannot bring itself to strike anyone to whom it has been properly introduced.
    sign: a dry cough and clicking heels
  - text: disappointed heir
    tags: member
    hd: 1
    armour: leather
    attack: heirloom rapier
    morale: 6
    role: skirmisher
    size: medium
    moves: walk
    nature: humanoid
    harm: piercing
    trick: Changes sides for a written legacy, and never helps a relative who is ahead in line.
    sign: raised voices disputing a sideboard
  - text: sin-eater
    tags: member
    hd: 2
    armour: none
    attack: bread knife
    morale: 8
    role: skirmisher
    size: medium
    moves: walk
    nature: humanoid
    harm: slashing
    trick: Belches one swallowed sin a day; the target must $<save/resist> or lose a round to sloth, greed or envy.
    sign: a trail of crumbs and salt
  - text: cherub flock
    tags: vermin
    hd: 5
    armour: chain
    attack: butting stone heads
    morale: 8
    role: swarm
    size: large
    moves: fly
    nature: construct
    harm: bludgeoning
    trick: Whoever it hits must $<save/force> or be hoisted for two rounds, then dropped for $<$damage/bludgeoning>. A lullaby brings flock and victim gently down.
    sign: marble feathers, and a gritty giggling
    doing:
      - bumping a skeleton against the roof, trying to get it to heaven
      - roosting overhead in rows, cheeks puffed
      - squabbling over one small marble trumpet
      - guessing the weight of the smallest visitor, by tugging
  - text: funeral mute
    tags: guard
    hd: 5
    armour: leather
    attack: crape-wound staff
    morale: 10
    role: guard
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    trick: Nobody within $<twenty feet> can speak or cast spells until its tall hat comes off. Any hit may take the hat instead of wounding.
    sign: a patch of air where footsteps make no sound
    doing:
      - standing with one finger raised to $their stitched lips
      - wrapping the links of a chain in black felt, one by one
      - glaring at a drip until it falls silently
      - showing a card that reads THE FAMILY IS RESTING
  - text: epitaph swarm
    tags: vermin
    hd: 6
    armour: leather
    attack: chiselled edges
    morale: 9
    role: swarm
    size: large
    moves: climb
    nature: construct
    harm: slashing
    trick: Whoever it hits is lettered HERE LIES, and cannot stand until a friend spends a round scrubbing. It leaves anyone for a blank slate.
    sign: gravestones gone blank, and a trail of commas
    doing:
      - pouring along the wall in single file, capitals first
      - spelling out BELOVED over a dead rat
      - trying anagrams of a name just overheard
      - carrying off a date, four letters to each numeral
  - text: vault beadle
    tags: guard
    hd: 6
    armour: chain
    attack: brass-knobbed mace
    morale: 10
    role: leader
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    leads: funeral mute
    tactic: the mutes close round anyone who casts spells, while the beadle seats whoever comes to the rescue
    trick: Each round it points out a seat; one foe must $<save/resist> or sit for a round. Anyone wearing black is family, and exempt.
    sign: three raps of a staff, and a shuffling into line
    doing:
      - setting out place cards for a funeral, with the party's names
      - asking whether you are friends of the deceased, or the deceased
      - roping off the best part of the room
      - inspecting a skeleton's cuffs, and sending it to change
  - text: dead medium
    tags: talker
    hd: 6
    armour: none
    attack: flung ectoplasm
    morale: 7
    role: caster
    size: medium
    moves: fly
    nature: undead
    harm: psychic
    trick: Each round it summons one living foe, who must $<save/resist> or appear beside it and answer one question truthfully. Anyone holding hands is safe.
    sign: a voice asking if there is anybody alive there
    doing:
      - begging the living to knock once for yes
      - passing on word from a living baker, to his late wife, that he has remarried
      - floating in a trance, breathing for effect
      - offering to reach any living person, for a lock of hair
  - text: stray grave
    tags: hunter
    hd: 7
    armour: leather
    attack: snapping kerbstones
    morale: 8
    role: lurker
    size: large
    moves: burrow
    nature: monstrosity
    harm: bludgeoning
    trick: Whoever it hits must $<save/dodge> or be buried inside until a friend digs for two rounds. Any flower or keepsake dropped in makes it disgorge.
    sign: a furrow of fresh earth, with square corners
    doing:
      - gaping across the way, with a plank laid invitingly over
      - sidling up behind the last in line
      - coughing up a boot that did not fit
      - nosing at a stolen headstone, trying it on
  - text: driverless hearse
    tags: brute
    when: not small
    hd: 7
    armour: chain
    attack: iron-tyred wheels
    morale: 11
    role: brute
    size: large
    moves: walk
    nature: construct
    harm: bludgeoning
    trick: Whoever it hits must $<save/dodge> or be shut inside and driven off for three rounds. It stops for a round if anyone bares their head.
    sign: wheel ruts and black plumes, but no hoofprints
    doing:
      - waiting with the glass doors open and the step let down
      - backing and filling, in an attempt to turn round
      - carrying a tomb robber, who is knocking on the glass
      - creeping along at exactly the party's pace
  - text: obol owl
    tags: hunter
    hd: 7
    armour: leather
    attack: copper talons
    morale: 8
    role: skirmisher
    size: medium
    moves: fly
    nature: monstrosity
    harm: slashing
    trick: Each hit seals its victim's eyes with pennies, blinding them for $<a turn> or until a friend spends a round prising. It chases thrown silver.
    sign: owl pellets full of old coins
    doing:
      - blinking down with eyes of two different currencies
      - laying pennies on a sleeping rat
      - coughing up change
      - gliding from face to face, checking for breath
  - text: grave drover
    tags: hunter
    hd: 8
    armour: leather
    attack: long-handled spade
    morale: 9
    role: leader
    size: medium
    moves: walk
    nature: undead
    harm: slashing
    leads: stray grave
    tactic: the graves circle behind the party, and the drover shoves people backwards into them
    trick: Each hit shoves its victim $<ten feet>. Instead of attacking, anyone adjacent may $<save/dodge> to snatch its whistle, and command stray graves for $<a turn>.
    sign: two whistled notes, and a rumble of earth in answer
    doing:
      - whistling for a grave that will not come to heel
      - counting headstones, and making it one short
      - scraping $their spade clean, and eyeing the tallest visitor
      - nursing a very small grave, and feeding it a mouse
  - text: heart embalmer
    tags: talker
    hd: 8
    armour: leather
    attack: silver hook
    morale: 8
    role: caster
    size: medium
    moves: walk
    nature: undead
    harm: piercing
    trick: Its first hit bottles the victim's heart; they suffer its every wound too, until a hit uncorks the jar. It gives a heart back for a shameful secret.
    sign: camphor, and several heartbeats out of step
    doing:
      - holding a jar to one ear, and timing it
      - relabelling a bishop's heart as "small, hard"
      - offering to keep any heart safe, at a yearly rate
      - scolding a tomb robber's heart, and sending it on an errand
  - text: walled-up hermit
    tags: guard
    hd: 9
    armour: plate
    attack: hurled bricks
    morale: 11
    role: guard
    size: large
    moves: walk
    nature: undead
    harm: bludgeoning
    trick: Each round it bricks a $<twenty-foot> wall between two foes. A shove topples the wall within a round; after that, breaking through takes three.
    sign: fresh mortar, and a doorway that is no longer there
    doing:
      - peering through a slot in $their own brickwork
      - bricking up a cricket, for the quiet
      - asking callers to leave the bread and go away
      - adding a second wall, to be safe from the first
  - text: ancestral yew
    tags: horror
    when: not small
    hd: 9
    armour: chain
    attack: knuckled boughs
    morale: 10
    role: lurker
    size: huge
    moves: burrow
    nature: plant
    harm: bludgeoning
    trick: It grows the faces of each foe's ancestors. Attackers must $<save/resist> or lose that round to shame, until they disown their family aloud.
    sign: roots through the roof, and a murmur of disappointed aunts
    doing:
      - budding a face with a party member's nose
      - pruning a branch that married badly
      - feeling through a heap of bones for a cousin
      - asking in a dozen voices when there will be grandchildren
  - text: stranded ferryman
    plural: stranded ferrymen
    tags: talker
    hd: 10
    armour: chain
    attack: dripping punt pole
    morale: 9
    role: leader
    size: large
    moves: swim
    nature: fiend
    harm: bludgeoning
    leads: obol owl
    tactic: the ferryman runs his river through the middle of the party, and the owls blind everyone on the weaker bank
    trick: His black river, $<ten feet> wide, splits the room until he falls. Waders must $<save/resist> or stand forgetful for a round. Two pennies buy passage.
    sign: the knock of a boat against stone, and a cold river smell
    doing:
      - poling along on a strip of black water that unrolls ahead
      - biting an old penny, and throwing it back
      - asking the way to the far bank
      - bailing with a crown that someone offered as a fare
  - text: unhung bell
    tags: brute
    when: not small
    hd: 11
    armour: plate
    attack: swinging bronze lip
    morale: 12
    role: brute
    size: huge
    moves: fly
    nature: construct
    harm: bludgeoning
    trick: Each round it tolls for one foe; a third toll fells them, senseless, for $<a turn>. A round spent muffling its clapper restarts the count.
    sign: a bronze hum that loosens the teeth
    doing:
      - drifting mouth down, trailing a rope with a hand still on it
      - tolling a dead man's age, and starting again
      - hanging very still, listening for names
      - lifting a little, to see whether the thing underneath has stopped
  - text: last trumpeter
    tags: horror
    hd: 13
    armour: plate
    attack: trumpet blast
    morale: 11
    role: caster
    size: large
    moves: fly
    nature: celestial
    harm: thunder
    trick: It thinks the world has ended. Each round one foe must $<save/resist> or lie corpse-like for two rounds. Shown any egg or seedling, it leaves.
    sign: one long brass note, and coffin lids rattling in answer
    doing:
      - sorting the bones into two heaps, left and right
      - calling a roll of everyone who ever lived, and still among the As
      - rolling up a strip of the floor, as no longer needed
      - demanding to know why visitors are still breathing
