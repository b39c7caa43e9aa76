# Names, rumours, histories, bosses and factions for the drowned temple.
name:
  - {text: Aumery, tags: she}
  - {text: Belisar, tags: he}
  - {text: Cassio, tags: he}
  - {text: Delmarin, tags: he}
  - {text: Elowith, tags: she}
  - {text: Faloune, tags: she}
  - {text: Galiane, tags: she}
  - {text: Halcyr, tags: he}
  - {text: Ithrin, tags: she}
  - {text: Eskel, tags: he}
  - {text: Jorulen, tags: he}
  - {text: Kelisse, tags: she}
  - {text: Lumeth, tags: she}
  - {text: Maroun, tags: he}
  - {text: Tavish, tags: he}
  - {text: Nerith, tags: she}
  - {text: Nivak, tags: he}
  - {text: Oshel, tags: he}
  - {text: Ondric, tags: he}
  - {text: Pelagar, tags: he}
  - {text: Phaidra, tags: she}
  - {text: Quessim, tags: she}
  - {text: Rhosael, tags: she}
  - {text: Bryndal, tags: she}
  - {text: Sivrath, tags: he}
  - {text: Sennoth, tags: she}
  - {text: Thalen, tags: he}
  - {text: Tirrosh, tags: he}
  - {text: Ulmeris, tags: she}
  - {text: Undrel, tags: she}
  - {text: Vaelo, tags: he}
  - {text: Veshune, tags: she}
  - {text: Wyssel, tags: she}
  - {text: Ysolt, tags: she}
  - {text: Ferrow, tags: he}
  - {text: Zalome, tags: she}
  - {text: Coralto, tags: he}
  - {text: Dunmael, tags: he}
  - {text: Hespery, tags: she}
  - {text: Loshan, tags: he}

emblem:
  - scallop
  - seahorse
  - anchor
  - trident
  - dolphin
  - starfish
  - conch
  - lobster
  - cormorant
  - crescent
  - oar
  - nautilus
  - turtle
  - herring

tell:
  - a straight gap in the barnacles
  - weed pinched in a seam
  - a tideline that jumps an inch
  - salt furring an upright crack
  - a crab vanishing into solid wall
  - limpets scraped off in an arc
  - one carved fish swimming backwards
  - surf, louder at one spot
  - a cold breath of iodine
  - two green stains at hinge height
  - a scallop worn smooth by thumbs
  - half a prayer ribbon, trapped
  - a patch of painted-on mussels
  - snail trails ending at a line

approach:
  - A causeway shows at low water, marked by leaning poles hung with pilgrims' sandals.
  - A green dome stands out of the bay, with cormorants drying their wings around the rim.
  - The pilgrim road runs down the beach and, without any change of manner, into the surf.
  - A marble goddess wades chin-deep off the headland; at the ebb, boats can tie up to her necklace.
  - Beyond $<a mile> of shining mud, a portico stands like a grounded ship, its bell tolling the swell.
  - Two rows of stone heads mark the only firm path across the salt marsh.

local-name:
  - the drowned temple
  - the sunken shrine
  - the old sea temple
    - the pilgrims' temple

false-rumour:
  - The whole temple drains dry at midnight, so leave the ropes and floats at home.
  - Nothing inside will harm a person who carries a live herring.
  - The goddess lets nobody drown on holy ground; just breathe in and trust her.
  - Every barnacle there has a seed pearl under it. Bring a scraper.
  - Whistling three times makes the temple's guardians lie down and sleep.
  - The altars are solid gold under a coat of grey paint.
  - Drink a pint of seawater first, and the sea things take you for kin.
  - A dolphin waits on the seaward side to carry out anyone who shouts.
  - The gems are hidden inside the sea urchins, which are softer than they look.
  - A royal galley lies in the cellars, rigged and ready for whoever cuts her loose.

histories:
  - text: the castaway's vow
    title:
      - The Vow of $founder
      - What the Sea Was Promised
      - The Castaway's Temple
      - One Lamp Every Night
    built: $founder, sole survivor of a wreck, vowed the sea goddess a temple and a lamp lit nightly for every shipmate lost.
    fall: A thrifty chapter cut the forty lamps to one. That winter, thirty-nine sailors walked up the beach to ask why, and the sea came with them.
    rumour: The temple sank in the same year that it stopped buying lamp oil.
    traces:
      - text: lamp bracket
        seen: A lamp bracket is labelled with a sailor's name.
        hides: Hang a light here and a hoarse voice says thanks, then warns of nearby danger.
      - text: thrift notice
        seen: A thrift notice is screwed to the wall.
        hides: One lamp, it argues, may be understood to stand for forty. Wet thumbprints surround it.
      - text: tarry handprints
        seen: A line of tarry handprints runs along the wall.
        hides: Thirty-nine different hands. Cover one with yours, and see in darkness for an hour.
      - text: ship's plank
        seen: A ship's plank is mortared reverently into the stonework.
        hides: $founder clung to it for six days. A splinter keeps one swimmer afloat.
    inscription: Resolved, that the dead cannot count. Resolved, that the saving on oil be laid up in $landmark. Resolved, that the porter see who is knocking at this hour, and tell them, however many they are, to wipe their feet.
  - text: the stolen ground
    title:
      - The Temple Below the Tide
      - The Ninety-Nine Year Shore
      - $founder's Bargain
      - Low Water Sanctuary
    built: $founder, a dyke builder, leased $<a mile> of seabed from the goddess for ninety-nine years, and raised this temple on it as the rent.
    fall: The priests scraped the date off the lease and carried on. The sea resumed possession on the appointed morning, halfway through the second hymn.
    rumour: The priests knew the very day the flood would come, and told nobody.
    traces:
      - text: scraped date
        seen: A dedication tablet has a scraped date.
        hides: Barnacles have regrown the date. Spoken aloud, it halts any sea creature for a round.
      - text: boundary mark
        seen: A boundary mark shows a hand shaking a wave.
        hides: Whoever touches it and says "Only visiting" is ignored by the next vermin met.
      - text: notices to quit
        seen: Three notices to quit have grown here in coral.
        hides: Polite, firm and final. Snapped off and served on the drowned, one forces $<morale checks>.
      - text: caulked cracks
        seen: The walls are seamed with caulked cracks.
        hides: Stuffed with pages of the lease. Pull one for legible terms and a leak.
    inscription: To the faithful. There is no truth in talk of a term or expiry. The fish in the vestibule are seasonal. Certain goods have been moved to $landmark merely for dusting. Tomorrow's service will be held as usual, though the senior clergy are called inland.
  - text: the captive tide
    title:
      - The House of Still Water
      - Slack Water
      - The Calm of $founder
      - Where the Tide Turns
    built: $founder, a harbour pilot, lured the goddess's youngest tide into a basin and built a temple round it, so the port might have calm water.
    fall: For sixty years pilgrims paid to see it do tricks. Then a novice pitied it and drew the bolt, and its mother came to fetch it.
    rumour: The harbour had no tide for sixty years, then had all of them in one night.
    traces:
      - text: show bill
        seen: A tiled show bill promises THE TAME WAVE, TWICE DAILY.
        hides: It gives the commands. "Down, Ripple" still makes any living water hesitate a round.
      - text: silver leash
        seen: A silver leash, only plated, hangs snapped from a staple.
        hides: The remaining yard can be tied round water, which then follows at heel until untied.
      - text: height marks
        seen: Dated height marks climb the wall, as for a child.
        hides: They stop at $<four feet>. One more, on the ceiling, is not the child's.
      - text: scratched apology
        seen: A scratched apology is signed by a novice, aged eleven.
        hides: It ends, "I would do it again." No damp has ever touched it.
    inscription: It cries at the new moon, and the Prior says water cannot. I carried today's takings to $landmark, as I was told, and on the way back I borrowed his key. It only wants to go and look at the beach. It has promised.
  - text: the false miracle
    title:
      - The Weeping Goddess
      - The Miracle of $founder
      - A House of Salt Tears
      - The Shrine That Wept
    built: $founder, a bankrupt plumber, discovered a statue that wept seawater, and built a temple on the offerings of those who came to see.
    fall: Each high priest secretly widened the pipe for a better miracle. The last one, expecting royalty, had it bored straight through the sea wall.
    rumour: The temple employed three priests and nineteen plumbers.
    traces:
      - text: lead pipe
        seen: A lead pipe shows where painted marble has flaked.
        hides: It lies beside two older, thinner ones. An ear to it catches distant voices.
        prop: pipes
      - text: weeping cherub
        seen: A weeping cherub squirts from one eye only.
        hides: Its ear is a stopcock. Fully open, it douses a torch at $<twenty feet>.
      - text: royal bunting
        seen: Rotten royal bunting hangs from a line of nails.
        hides: It spells SHE WEEPS FOR JOY. The cord makes $<thirty feet> of doubtful rope.
      - text: holy spanner
        seen: A holy spanner hangs in a gilt frame.
        hides: Labelled as the sceptre of $founder, it fits every bolt in the temple.
    inscription: To the Master of Works. Your objections are noted. Her Majesty has seen a trickle before, and shall have a torrent. Use the big auger. If it comforts you, put your fee away in $landmark, and collect it when you have been proved wrong.
  - text: the jilted sea
    title:
      - The Sea's Wedding
      - A Ring for the Deep
      - The Dowry of $founder
      - Salt for the Bride Cake
    built: $founder, first doge of the port, married the sea for the sake of trade, and built this temple for the yearly renewal of vows.
    fall: An heir, finding more profit in barges, was quietly betrothed to a river. The sea heard it at the estuary, and attended the wedding.
    rumour: The temple drowned during a wedding, and the river has avoided the coast ever since.
    traces:
      - text: linked initials
        seen: Carved linked initials join $founder to a wavy line.
        hides: A thinner, meandering line was added later, then scoured out $<a foot> deep.
      - text: returned ring
        seen: A returned ring is driven into the wall like shot.
        hides: Gilt brass. Prised out and worn, it draws every wave's attack, and every fish's.
      - text: bulrush garland
        seen: A bulrush garland hangs in shreds from a hook.
        hides: Sea creatures attack whoever wears it, in preference to anyone else.
      - text: wedding invitation
        seen: A wedding invitation on slate is wedged in a crack.
        hides: The back says, "Small ceremony, at low tide. Please do not mention it near shells."
    inscription: Order of the day. Guests will arrive by road. No fish will be served. The river's gifts are to go in $landmark, out of sight. When the priest asks whether anyone knows of an impediment, he is to go straight on, whatever he hears outside.
  - text: the willing descent
    title:
      - The Long Baptism
      - Nearer to the Deep
      - The Descent of $founder
      - A Fathom Every Year
    built: $founder, a barefoot preacher, taught that heaven lies under the sea, and built a temple on screws, to be lowered an inch each year.
    fall: The faithful were meant to grow gills by degrees. An impatient abbot, feeling a promising itch, knocked out the brake.
    rumour: The temple was built to sink, only not all in one afternoon.
    traces:
      - text: bronze screw
        seen: A bronze screw shows through the wall, its thread stripped.
        hides: Its notches end in one long gouge. Struck, it drops the room $<a foot>, booming.
      - text: gill chart
        seen: A gill chart shows a neck in twelve hopeful stages.
        hides: Drawing stage twelve on a neck gives one minute's breath underwater, and a rash.
      - text: practice bucket
        seen: A practice bucket hangs on a hook, with a chinrest.
        hides: An hour with its engraved exercises doubles the time you can hold your breath.
      - text: breathing reed
        seen: A breathing reed pokes from behind a carved saint.
        hides: $<Four feet> long and well chewed. It lets one person lie hidden underwater.
    inscription: Rejoice! Six hundred years was the founder's reckoning, but the founder never felt what I felt this morning behind my left ear. Leave your dry goods in $landmark, for we shall not want them. Assemble at noon. Sacristan, bring the large mallet.

bosses:
  - text: drowned cantor
    called: Cantor $(name tagged he)
    look: a swollen chorister in a ruff of kelp, pouring with every note
    plan: $boss is collecting voices for the hymn that calls the tide in, arranged without the verse that sends it out.
    doom: At the spring tide, in six days, the choir is complete and the sea comes $<ten miles> inland to stay.
    doing:
      - rehearsing a row of jars, and glaring at the altos
      - gargling scales, eyes shut, one hand raised for quiet
    token: a whalebone tuning fork
    weakness: Struck, it proves him flat; he spends that round and the next retuning, unable to attack.
    lesson: I turned his pages for a year. The water has got into his ears and he does not know it. Once I knocked the whalebone fork, and he stopped dead, hunting for the note, while a crab walked over him. He had me lose it in $landmark.
    rumour: Everyone who has lost their voice this year could carry a tune.
    hook: Eleven of our singers have woken dumb, with wet footprints by the bed and sand on the pillow. On still nights we hear their voices coming from $place, and each time the tide stands a little higher in the street. My daughter was the eleventh. I offer $reward to whoever brings the voices home.
    patron: the town choirmaster
    errand: $patron offers $reward to recover eleven stolen voices, heard singing from the temple at night.
    lair: Song school
    fittings: pews
    sense:
      - One held chord shivers in the ribs.
      - Beads of damp crawl up the walls in time.
      - The air tastes of lozenges and bilge.
    features:
      - text: voice jars
        seen: Ranked voice jars hum on shelves, one space empty.
        hides: Each one smashed flies home, screaming. Three smashed, and the hymn must be rescored.
        cache: behind the jars
        prop: jars
      - text: music desk
        seen: A music desk holds a score written on sharkskin.
        hides: The torn-off last verse is underneath. Sung, it drags $boss back $<twenty feet>.
        cache: under the desk
        prop: lectern
      - text: sounding board
        seen: A scalloped sounding board hangs overhead from two chains.
        hides: It throws any noise back threefold. Cut down, it does $<2d6 damage/bludgeoning>.
        cache: on top of the board
        prop: chains
    armour: leather
    attack: bursting note
    morale: 10
    role: caster
    size: medium
    moves: walk
    nature: undead
    harm: thunder
    trick: Whoever hears him hold a note for two rounds $<saves/endure> or drowns until the note stops; stopped ears are safe.
    phase: $boss bursts his ruff and sings through a dozen gills. He makes one more attack a round, and stopped ears are no longer safe, but loud singers are.
    help: An echo returns his last note. One foe who spoke this round must $<save/endure> or take $<$damage/thunder>.
  - text: octopus pontiff
    called: Pontiff $(name tagged he)
    look: a cart-sized octopus in a mitre, with a ring on every arm
    plan: $boss has eaten the temple's library, and is forging decrees that make every coastal shrine, with its lands and bells, hers.
    doom: In nine days the synod accepts the decrees, and outlaws every net, pot and hook; the coast starves by winter.
    doing:
      - signing six letters at once, in her own ink
      - hearing a lobster's confession, and reaching for the butter
    token: a small blue jar
    weakness: It is her old home; seeing it, she $<saves/resist hard> each round or pours herself inside. She stays while the lid is shut.
    lesson: I was her secretary. She came here no bigger than my thumb, in a blue jar, and for all her grandeur she sighs for it. She could still fit, she says; she could not help trying. She ordered it kept from her sight, in $landmark. I oiled the lid.
    rumour: The bishop's latest letters are damp, and sealed with a ring of little circles.
    hook: Three priests of this coast have been dismissed by letters that the bishop never wrote. Their replacements keep their hoods up and preach against fishing. Our bell has gone, and the drag marks lead to $place. I will pay $reward for the author of these letters, or at least for the pen. Be discreet; I may be dismissed next.
    patron: the bishop's registrar
    errand: $patron offers $reward to find who is sending forged church decrees from the temple.
    lair: Consistory
    fittings: pews
    sense:
      - Wet ink and hot wax overpower the brine.
      - Sucker prints cross the ceiling in purple.
      - Drying parchments rustle on every side.
    features:
      - text: eight-sided desk
        seen: An eight-sided desk is stacked with sealed decrees.
        hides: One is signed but blank. The servants of $boss obey whatever is written there.
        cache: in the desk's hollow middle
        prop: desk
      - text: bathtub throne
        seen: A bathtub throne slops brine under a canopy.
        hides: $boss heals $<1d6/healing> for each round in it. It has a plug.
        cache: beneath the throne
        prop: throne
      - text: stolen bells
        seen: Five stolen bells stand in a row, labelled by parish.
        hides: Each shelters one crouching person from any number of arms.
        cache: under the largest bell
        prop: bell
    armour: leather
    attack: crushing arms
    morale: 8
    role: brute
    size: large
    moves: swim
    nature: monstrosity
    harm: bludgeoning
    trick: She attacks three foes at once; when first badly hurt, she inks and leaves her vestments fighting alone.
    phase: $boss renounces her office and takes the colour of the ceiling. She strikes from above, unseen until she hits, unless someone splashes her with ink or flour.
    help: A wet decree slaps across one foe's face. They must $<save/dodge> or be blind until they spend a round peeling it off.
  - text: salt saint
    called: Saint $(name tagged he)
    look: a gaunt white figure, glittering, who sheds grains with every kind word
    plan: $boss cannot bear that people spoil, and is salting the district's springs so that everyone will keep for ever.
    doom: In seven days the last sweet well turns; a week later the villagers stand white and perfect in their fields.
    doing:
      - tenderly packing a sleeping shepherd in salt
      - rebuilding his own nose, with a mirror and a spoon
    token: a flask of May rain
    weakness: Each of its three splashes melts a limb, strips his armour for a round and deals $<2d6 damage/acid>.
    lesson: My legs have gone white, so I write quickly. Brine only feeds him. But when my flask of May rain spat on his hand, two fingers ran off like sugar, and he screamed. His people carried it to $landmark with tongs. There were three good splashes left.
    rumour: Whoever visits the wells by night never comes when it is raining.
    hook: Four of our five wells have turned to brine. The miller's aunt drank from one, and has stood white and stiff in her kitchen since Sunday. Her eyes still move. A white trail runs from each well to $place, and the children are thirsty. We have raised $reward. Bring your own water.
    patron: the warden of the wells
    errand: $patron offers $reward to follow a white trail to the temple and stop the wells turning salt.
    lair: Chapel of Keeping
    fittings: statues
    sense:
      - The eyes dry between blinks.
      - White drifts soften every edge, like snow.
      - Nothing here smells of anything at all.
    features:
      - text: kept villagers
        seen: White kept villagers stand in rows, neatly labelled.
        hides: Alive, and curable by a week's soaking. $boss will not risk chipping one.
        cache: behind the back row
        prop: statues
      - text: addressed sacks
        seen: A stack of addressed sacks awaits delivery to the wells.
        hides: A slashed sack, swung, blinds everyone within $<ten feet> for a round.
        cache: under the sacks
        prop: sacks
      - text: drip awning
        seen: An oilcloth drip awning bulges over a patch of floor.
        hides: It holds back seepage from the fields. Cut, it deals $boss $<$damage/acid>.
        cache: slung above the awning
        prop: hanging
    armour: plate
    attack: parching touch
    morale: 11
    role: guard
    size: medium
    moves: walk
    nature: elemental
    harm: necrotic
    trick: Each hit turns one limb to salt for a day, unless it is rinsed within a round.
    phase: $boss crumbles into a white gale, still apologising. He loses his armour, flies, and touches everyone within $<ten feet> each round, except those in wet clothes.
    help: Salt crusts over the boots of one foe who stood still. They must $<save/force> or be rooted for a round.
  - text: sea's reckoner
    called: Reckoner $(name tagged she)
    look: a stooped, cormorant-headed clerk in oilskins, with a ledger chained on
    plan: $boss holds that everyone ever saved from drowning is owed to the sea, and is collecting them, with their children as interest.
    doom: At the new moon, in five days, the account closes and half the port sleepwalks off the quay.
    doing:
      - drying her wings while she checks a column twice
      - asking a shivering ferryman to spell his name
    token: a split tally stick
    weakness: It proves the sea was overpaid; shown it, she must recount, defenceless for three rounds, then bargain.
    lesson: I have audited her books, being next in them. She has missed the great storm, when the sea took ninety more than its due. Half the tally stick survives, in $landmark. She cannot ignore a receipt; she would stop to recount in a burning house. Something is knocking.
    rumour: Everyone who has vanished was once pulled alive out of the water.
    hook: In thirty years my crew has pulled two hundred souls from the surf. Now they are getting bills. A wet slip comes under the door, saying only OVERDUE, and three nights later they walk out along the sands to $place. Fourteen have gone. I offer $reward to whoever stops it. I had my own slip this morning.
    patron: the lifeboat's coxswain
    errand: $patron offers $reward to learn why rescued sailors are sleepwalking to the temple, and fetch them back.
    lair: Court of Arrears
    fittings: bookcases
    sense:
      - Wet paper and fish breath sour the air.
      - Columns of figures run up every wall.
      - A water clock drips like a tapping foot.
    features:
      - text: debtors' cage
        seen: A debtors' cage holds sleepers in wet nightshirts, each ticketed.
        hides: Tear off a ticket and its wearer wakes, ready to swing a fist.
        cache: under the cage floor
        prop: cage
      - text: high desk
        seen: A high desk is spiked with unsent final demands.
        hides: Muddle them, and $boss loses a round putting them back in order.
        cache: beneath the desk
        prop: desk
      - text: water clock
        seen: A water clock counts down towards a painted black moon.
        hides: Each bucket poured in delays the reckoning a day. It holds three.
        cache: behind the clock
        prop: machine
    armour: chain
    attack: stabbing beak
    morale: 10
    role: caster
    size: medium
    moves: fly
    nature: fey
    harm: piercing
    trick: If she learns a foe's name she enters it; they $<save/resist> or walk seaward for 1d4 rounds.
    phase: $boss snaps the ledger's chain and takes wing. Each round she dives at whoever was last healed, as the newest debtor; anyone holding the dropped ledger draws her instead.
    help: A wave from nowhere collects on account. One foe must $<save/force> or see a held item swept $<twenty feet> away.
  - text: angler prophet
    called: $(name tagged she) the Radiant
    look: a vast anglerfish whose lure is a lovely, shining child
    plan: $boss is preaching up a great pilgrimage through her glowing lure, so that her ten thousand eggs will hatch to a meal.
    doom: In eight days the eggs hatch, just as six hundred pilgrims wade out across the sands, singing.
    doing:
      - practising the lure's smile, while the real mouth yawns
      - fanning her eggs and dictating a sermon on trust
    token: a long-handled snuffer
    weakness: Clapped over her lure (an attack against no armour), it blinds her until she spends a round shaking it off, and frees those entranced.
    lesson: I was candle boy to the Shining Child until I saw the stalk. The thing behind has no eyes of its own; it sees by the Child. I raised my long snuffer once, by accident, and the whole dark flinched. They took it off me and left it in $landmark.
    rumour: The shining child seen at the temple has never been known to touch the ground.
    hook: A shining child appears on the sands at dusk, promising an end to all hunger. Those who follow it to $place do not write home. Now the roads are filling with pilgrims, and my inn has never done better, and I cannot sleep. I hold thirty unclaimed bags. I will give $reward to learn where their owners went.
    patron: the pilgrim inn's keeper
    errand: $patron offers $reward to find the pilgrims who followed a shining child into the temple.
    lair: Chapel of Light
    fittings: pews
    sense:
      - A warm draught comes and goes, smelling of meat.
      - Everything is filmed with faintly shining slime.
      - An unearned feeling of safety settles in.
    features:
      - text: egg veil
        seen: A quivering egg veil hangs in folds, beaded with eyes.
        hides: $boss abandons any attack to shield it from flame.
        cache: behind the lowest fold
        prop: hanging
      - text: kneeling rail
        seen: A cushioned kneeling rail curves in a wide half circle.
        hides: It marks the exact reach of her jaws. Behind it is safe until she moves.
        cache: under the rail's step
        prop: benches
      - text: pilgrims' staves
        seen: Dozens of pilgrims' staves lie heaped, spat clean.
        hides: One jammed upright in her mouth stops her biting for two rounds.
        cache: under the heap
        prop: timber
    armour: leather
    attack: gaping bite
    morale: 9
    role: lurker
    size: huge
    moves: swim
    nature: monstrosity
    harm: piercing
    trick: Whoever meets the lure's gaze $<saves/resist hard> or walks towards it for a round; her highest damage roll swallows them whole, until she is wounded.
    phase: $boss casts the child far out on its stalk to plead, and hunts from the dark. She makes one more attack a round, but bites only those who speak or carry light.
    help: Slime glows in the shape of a lost friend. One foe must $<save/resist> or step $<ten feet> towards her jaws.

factions:
  - text: the Barefoot Company
    member: barefoot zealot
    leader: Elder $name
    leader-attack: iron-shod pilgrim's staff
    leader-trick: Once a fight, describes the whole walk; all foes in earshot $<save/resist> or are footsore, at half speed for three rounds.
    manner: blistered, beaming, and deaf to bad news
    who: pilgrims who walked nine hundred miles and will finish the rite regardless
    prize: the pilgrims' seal
    want: $prize, since without its stamp the whole walk does not count
    offer: guides who can feel traps underfoot, and bearers for the wounded
    mark: scallops hung on red thread
    rumour: The pilgrims camped inside have vowed not to go home, or wash, until they are stamped.
    note: Friends, take heart! A dream and a bribe agree that $prize lies in $landmark. Go in pairs. Forgive $rival as often as the Rule requires, which is twice. Whoever has been wearing socks at night, I know.
    doing:
      - advancing on $their knees, and asking how far is left
      - lancing blisters and naming each for a town
      - praying loudly for $rival, in insulting detail
      - hiding a pair of boots from $leader
      - debating whether $boss is a test or a punishment
      - offering to wash the feet of all comers, firmly
  - text: the False Lights
    member: wrecker
    leader: Captain $name
    leader-attack: swung storm lantern
    leader-trick: Unshutters the lantern in one foe's face; they $<save/dodge> or blunder $<ten feet> in the direction that the captain picks.
    manner: soft-spoken and hospitable, always pricing your coat
    who: wreckers using the temple to store what the rocks bring them
    prize: the harbour pilot's chart
    want: $prize, to learn where the wine fleet anchors
    offer: a boat at any tide, dry clothes in all sizes, and no questions
    mark: tarred lantern shapes
    rumour: The light that shows over the temple on bad nights is no friend to ships.
    note: The wine fleet sails this month and we still lack $prize. Try $landmark. If you meet $rival, you are shipwrecked mariners and very grateful. Remember whose initials are on your shirts, and answer to them.
    doing:
      - unpicking a stranger's initials from a good shirt
      - practising cries for help, with an eye on the effect
      - trimming a lantern to look like a ship at anchor
      - broaching a cask that $leader has not counted
      - painting a misleading arrow for $rival
      - setting aside the worst of the salvage for $boss
  - text: the Long Breath
    member: pearl diver
    leader: Auntie $(name tagged she)
    leader-attack: diving stone on a cord
    leader-trick: Once a fight, lets out a breath held since morning; every flame within $<twenty feet> goes out until relit.
    manner: half deaf, barrel-chested, sparing of words
    who: indentured divers combing the temple to buy themselves free
    prize: the pearl master's bond
    want: $prize, so that they can burn it and go home
    offer: to fetch anything from under water, and a lesson in breathing
    mark: knotted cords with stone weights
    rumour: The divers working the temple owe their master more with every pearl they find.
    note: The master's clerk died down here with $prize on him. Crabs have shifted it to $landmark. All our thumbprints are on it. Bring it dry, so it burns. Give $rival no quarrel and no help. One tug for yes.
    doing:
      - breathing slowly before a dive, and refusing to be hurried
      - opening oysters and sighing at each
      - greasing $their arms against the cold, knife out of reach
      - signing something rude about $rival
      - holding a line for $leader, and frowning at its slackness
      - sketching $boss from a glimpse, mostly as question marks
  - text: the Salt Excise
    member: salt bailiff
    leader: Assessor $name
    leader-attack: brass salt scoop
    leader-trick: Each round declares one foe's shield or weapon dutiable; they $<save/resist> or spend their next round arguing.
    manner: streaming with a cold, incorruptible below $<50 gp>
    who: crown officers assessing the temple for centuries of unpaid salt duty
    prize: the writ of exemption
    want: $prize, which must be mislaid for good before they can seize anything
    offer: an armed escort, and a paper making your loot legal
    mark: numbered lead seals
    rumour: The crown has sent officers to tax the salt in the temple, including the dissolved.
    note: Item, $prize is reported in $landmark. It is not to be read, as we should then know of it. Item, serve notice on $rival. Item, officers will stop tasting the walls; the estimate is agreed. Wet feet are not an expense.
    doing:
      - boiling a cup of seawater and weighing the result
      - tying a seizure label to a live crab
      - drawing straws over who serves the writ on $boss
      - asking all comers whether they have anything to declare
      - drying $leader's stockings over a candle
      - listing the offences of $rival, and short of paper
  - text: the Order of Emergence
    member: mudskipper friar
    leader: Prior $(name tagged he)
    leader-attack: swung font ladle
    leader-trick: Spits a blessing of mud $<twenty feet>; one foe $<saves/dodge> or is blind until they spend a round wiping it off.
    manner: goggle-eyed, devout, and vain about having elbows
    who: fish who overheard the sermons and crawled out to be saved
    prize: the second prayer book
    want: $prize, because the first breaks off just before the part about fish
    offer: news from every drain, and sanctuary among the damp
    mark: muddy fin prints, in pairs
    rumour: Some fish in the temple have taken holy orders, and are touchy about fast days.
    note: Brethren, it is revealed that $prize rests in $landmark. Carry it in the mouth only if you must. Be patient with $rival, who had legs given them and never had to work for it. Keep moist. Keep faith.
    doing:
      - practising kneeling, without the equipment
      - trying to light a candle with wet fins
      - preaching the benefits of air to a bucket of sprats
      - copying out the sayings of $leader in mud
      - gasping, too proud to ask for a splash
      - saying a funeral over a kipper left by $rival
