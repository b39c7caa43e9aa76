# The crypt's monsters, and the members of its factions.
monsters:
  - text: deathwatch beetle
    tags: vermin
    hd: 1
    armour: chain
    attack: boring jaws
    morale: 6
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
    trick: A hit steals something small instead of wounding; it must accept any offered handshake.
    sign: fingernails pattering on stone
    doing:
      - working a ring off a severed finger
      - drumming $their fingers, waiting for a pocket
      - creeping overhead, towards the last in line
      - spelling out an offer in thieves' signs
  - text: grave glutton
    tags: hunter
    hd: 2
    armour: leather
    attack: spade-like nails
    morale: 8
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
    trick: Its wrapped victim takes half of every blow aimed at it; soaking halves its speed.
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
    trick: It poses as a friendly lantern and leads followers into traps; any pot will hold it.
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
    trick: Flat as a tray, it slides through cracks and vanishes edge-on; a mace folds it.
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
    trick: It trades gossip for being carried, and screams for $<a turn> if put down unthanked.
    sign: one side of a long conversation
    doing:
      - rolling along by jaw power, and asking for a lift
      - whispering a warning, and afraid of being overheard
      - lying upside down, too proud to mention it
      - naming everyone who came this way and never returned
  - text: unwitting ghost
    tags: talker
    hd: 2
    armour: none
    attack: chill touch
    morale: 7
    trick: Only silver or magic harms it; proof of its death enrages it, unless broken gently.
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
    trick: It heals $<1d6/healing> a round near loose bones; its many skulls vote on any offer.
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
    trick: It hoists anyone lying down and carries them off for burial; it steers by footfalls.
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
    trick: Spun from mourning lockets, it puppets anyone whose hair it catches; shears deal double damage.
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
    trick: It grieves for one living person, who cannot heal in its sight; laughter drives it back.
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
    trick: Once a fight, a professional shriek spoils every spell being cast within earshot.
    sign: wailing that stops for a tea break
  - text: body snatcher
    tags: member
    hd: 1
    armour: leather
    attack: wooden spade
    morale: 6
    trick: Fights to get a sack over someone's head, and hates to damage saleable goods.
    sign: a squeaking barrow and gin fumes
  - text: genteel skeleton
    tags: member
    hd: 1
    armour: leather
    attack: sword cane
    morale: 9
    trick: It cannot bring itself to strike anyone to whom it has been properly introduced.
    sign: a dry cough and clicking heels
  - text: disappointed heir
    tags: member
    hd: 1
    armour: leather
    attack: heirloom rapier
    morale: 6
    trick: Changes sides for a written legacy, and never helps a relative who is ahead in line.
    sign: raised voices disputing a sideboard
  - text: sin-eater
    tags: member
    hd: 2
    armour: none
    attack: bread knife
    morale: 8
    trick: Belches one swallowed sin a day; the target must $<save/resist> or spend a round committing it.
    sign: a trail of crumbs and salt
