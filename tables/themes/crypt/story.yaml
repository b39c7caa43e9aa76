# The crypt's names, emblems, tells, rumours, histories, bosses and factions.
name:
  - {text: Aldreth, tags: she}
  - {text: Ambrel, tags: she}
  - {text: Bertolm, tags: he}
  - {text: Belisent, tags: she}
  - {text: Corvane, tags: he}
  - {text: Cyprel, tags: he}
  - {text: Kenelm, tags: he}
  - {text: Dunstan, tags: he}
  - {text: Ebrard, tags: he}
  - {text: Elsabet, tags: she}
  - {text: Emeric, tags: he}
  - {text: Hawise, tags: she}
  - {text: Fulke, tags: he}
  - {text: Galiot, tags: he}
  - {text: Hesprin, tags: she}
  - {text: Idony, tags: she}
  - {text: Isaune, tags: she}
  - {text: Jocelm, tags: he}
  - {text: Lazrel, tags: he}
  - {text: Leoline, tags: she}
  - {text: Mabyn, tags: she}
  - {text: Merrial, tags: she}
  - {text: Morcant, tags: he}
  - {text: Nerith, tags: she}
  - {text: Wystan, tags: he}
  - {text: Osyth, tags: she}
  - {text: Orsolin, tags: she}
  - {text: Pascoe, tags: he}
  - {text: Perrenet, tags: she}
  - {text: Quenell, tags: he}
  - {text: Requiel, tags: he}
  - {text: Zillah, tags: she}
  - {text: Sevrin, tags: he}
  - {text: Tacey, tags: she}
  - {text: Tenebry, tags: he}
  - {text: Thessamy, tags: she}
  - {text: Ulric, tags: he}
  - {text: Roswin, tags: she}
  - {text: Vespry, tags: he}
  - {text: Ysolt, tags: she}
emblem:
  - hourglass
  - skull
  - poppy
  - urn
  - wreath
  - moth
  - spade
  - raven
  - lily
  - scythe
  - teardrop
  - owl
  - cypress
  - coffin
tell:
  - an epitaph split by a seam
  - a shroud's corner caught in stone
  - one carved skull, rubbed shiny
  - a draught smelling of lilies
  - coffin scrapes ending at the wall
  - a memorial to Nobody, aged 0
  - a carved mourner peeking between fingers
  - candle soot bending into a crack
  - mortar that is only grey wax
  - a wreath hook worn bright
  - half a sooty handprint
  - a carved hourglass lying sideways
  - beetles filing into solid rock
  - an echo answering knocks politely
approach:
  - An avenue of yews ends at a stone porch, where the birdsong also ends.
  - Behind the chapel, steps descend between two angels, each pointing at the other.
  - The old corpse road crosses the moor, resting stone by resting stone, and goes into the hill.
  - A marble mausoleum stands in a turnip field, its gate ajar on a flight of steps.
  - Sheep graze the whole cemetery except one long green ramp, which leads down.
  - Under the town wall, hearse tracks lead to an arch hung with black crape.
local-name:
  - the $town vaults
  - the $town crypt
  - the old burial vaults
  - the catacombs
false-rumour:
  - The dead cannot see anyone who wears a coat inside out.
  - Every left-hand wall is gold under the limewash. Take a scraper.
  - Nothing down there stirs between noon and one, so go at lunchtime.
  - Shout the first warden's name three times and every lock springs open.
  - A spoonful of grave dust in wine protects against all wounds for a day.
  - The bishop pays fifty gold pieces for any skull brought out, no questions asked.
  - Whistle a jig and the dead must dance until you stop.
  - The hauntings are just smugglers in sheets. Pull one off and see.
  - The deepest coffin holds a sleeping prince, who will pay a duchy to be woken.
  - Every trap spares those who go barefoot, as pilgrims did.
histories:
  - text: burial club
    title:
      - A Penny a Week
      - The Friendly Society of $founder
      - Room for One More
      - The Vaults of Perpetual Care
    built: $founder, a thrifty weaver, founded a burial club and built these vaults, promising every member a shelf for ever at a penny a week.
    fall: The treasurers sold each shelf three times over and tipped out the earlier tenants by night. The evicted came back, with their receipts.
    rumour: The dead down there respect a receipt more than any holy symbol.
    traces:
      - text: nameplates
        seen: Three nameplates are screwed one over another.
        hides: Each says "In perpetuity". The dates are four years apart.
      - text: subscription card
        seen: A subscription card is nailed up with a finger bone.
        hides: Fifty years are stamped paid. Shown to the dead, it earns a hearing.
      - text: eviction notice
        seen: An eviction notice is pasted to the wall.
        hides: It gives the deceased seven days to object. The margins are black with objections.
      - text: painted motto
        seen: A painted motto promises "A Place for Everyone".
        hides: Beneath it, fingernails have added "But not at once".
    inscription: To the Committee. Shelf ninety is again available, its occupant having been persuaded into a sack. The knocking is only settlement. I have put this year's surplus by in $landmark, where the members will not think to look. Several were outside my house last night.
  - text: buried alive
    title:
      - The Bells Below
      - $founder's Precaution
      - Ring for Attention
      - The House of Light Sleepers
    built: The physician $founder, who dreaded being buried alive, built a crypt with a bell cord in every coffin and a watchman always listening.
    fall: Sick of false alarms, the watchmen cut the cords. That winter a sleeping fever took two hundred townsfolk, and in spring it wore off.
    rumour: The crypt's last watchman slept with wax in his ears for the rest of his life.
    traces:
      - text: cut cord
        seen: A cut cord dangles from a hole in the wall.
        hides: It still twitches. Tug back twice and it stops, comforted.
      - text: air pipe
        seen: A copper air pipe pokes from the masonry.
        hides: It has been corked. Uncorked, it draws one very long breath.
        prop: pipes
      - text: bell board
        seen: A bell board shows rows of little numbered flags.
        hides: Every flag has dropped. Reset them and they drop again, one by one.
      - text: watchman's earmuffs
        seen: A pair of watchman's earmuffs hangs on a nail.
        hides: The fleece is thick enough to block any wail, song or plea.
    inscription: Watch log, first of spring. Best night's rest we ever had since we saw to the cords. Some scratching, doubtless rats. Stowed the fever folk's valuables in $landmark, as they will not be wanting them. More scratching. One of the rats knows my name.
  - text: contested will
    title:
      - The Long Vigil
      - The Last Will of $founder
      - Sole Surviving Heir
      - To My Loving Family
    built: The wool magnate $founder built a tomb as grand as a town, and willed a fortune to whichever relative mourned there longest.
    fall: Thirty heirs moved in and began poisoning one another. None would concede that dying counted as leaving, and the lawyers bricked up the entrance.
    rumour: A fortune was left to the last mourner in the crypt, and never paid out.
    traces:
      - text: attendance tally
        seen: An attendance tally runs along the wall in thirty hands.
        hides: The writing worsens sharply in the second year, but nobody misses a day.
      - text: sherry glass
        seen: A sherry glass stands on a ledge, tagged "For Auntie".
        hides: The dregs have etched the glass. One dose of poison remains.
      - text: painted boundary
        seen: A painted boundary divides the wall into "Mine" and "Yours".
        hides: It has been moved twenty times, an inch at a time.
      - text: legal opinion
        seen: A legal opinion hangs from a dagger in the wall.
        hides: It finds that the will nowhere requires a mourner to breathe.
    inscription: Day 904. Cousin took soup and is quieter, yet still answers the roll. I have removed a little on account to $landmark, it being as good as mine. My own tea tasted of almonds. No matter. I feel no need of sleep now, or anything.
  - text: two armies
    title:
      - The Peace of $founder
      - Where Both Sides Lie
      - The Last Muster
      - Under Two Banners
    built: After a civil war, Marshal $founder buried both armies here, shoulder to shoulder, so that no family could mourn without meeting the enemy's.
    fall: At the fiftieth anniversary a nervous bugler played reveille instead of the lament. Both armies woke, and fought until little was left of either.
    rumour: No bugle has been allowed in town since the last remembrance day at the crypt.
    traces:
      - text: clasped hands
        seen: A carving of clasped hands has been hacked apart.
        hides: The cuts were made from inside the wall.
      - text: rusty arrows
        seen: A flight of rusty arrows sticks in the masonry.
        hides: They are fletched with shroud linen. Six can still be shot.
      - text: roll of honour
        seen: A roll of honour lists the fallen of both sides.
        hides: Many names have a second date of death, and some a third.
      - text: flattened bugle
        seen: A flattened bugle is nailed high on the wall.
        hides: Beaten out and blown, it brings any dead soldier to attention for a round.
    inscription: Order of ceremony, amended. Item six, the boy to be told it was not his fault. Item seven, the regimental treasures to be carried to $landmark, under a white flag if they still honour one. Item eight, guests to leave briskly. There will be no refreshments.
  - text: voting dead
    title:
      - The Silent Majority
      - The Lower House
      - $founder's Charter
      - The Borough Beneath
    built: The magistrate $founder built the crypt as a ward of the town, where the dead could be consulted and keep their votes.
    fall: In time the dead outnumbered the living. They voted down every change, then voted that everyone should join them. The town sealed the polls with rubble.
    rumour: The town has not dared hold an election since it closed the crypt.
    traces:
      - text: election bill
        seen: An election bill peels from the wall.
        hides: The candidate promises no change of any kind, and cites two centuries' experience.
      - text: ballot slot
        seen: A ballot slot is cut into the stone.
        hides: Post any proposal and hundreds of voices murmur "Nay". It covers other noise nicely.
      - text: raised arms
        seen: Skeletal raised arms stick out of the masonry.
        hides: They are waiting to be counted. Count them aloud and they withdraw, leaving handholds.
      - text: black rosette
        seen: A black rosette is pinned to a crack.
        hides: Its wearer is taken for a canvasser. The dead pretend to be out.
    inscription: Minutes. New bridge, rejected. New well, rejected. Motion that the living be brought into line with the majority, carried by 4,012 to 9. The clerk, being one of the nine, has lodged the civic treasure in $landmark and begs leave to fetch something from upstairs.
  - text: false saint
    title:
      - Nearer to the Saint
      - The Blessed Bones
      - $founder's Holy Acre
      - Salvation by the Yard
    built: Prior $founder raised the crypt around a saint's bones and sold graves by nearness, promising that close neighbours would be carried up to paradise.
    fall: The bones were a hanged horse thief's. The customers lay waiting a century before he told them, and they have not rested since.
    rumour: The crypt's saint only ever worked one miracle, and it was making horses disappear.
    traces:
      - text: distance marker
        seen: A distance marker gives the yards to the saint.
        hides: A price is carved below. Someone has gouged "Refund" across it.
      - text: painted saint
        seen: A painted saint wears a suspiciously high collar.
        hides: The collar is a later addition. It flakes off to show a rope.
      - text: pilgrim badges
        seen: Tin pilgrim badges have been hammered into the mortar.
        hides: Each is bitten in half. Wearing one draws every dead thing's first attack.
      - text: votive horseshoe
        seen: A votive horseshoe hangs over a smear of soot.
        hides: It is made to be nailed on backwards, for misleading pursuers.
    inscription: Brother, I opened the shrine to dust it, and ask you why a gentle abbess should have a broken neck and a tattoo of a mare. Also he winked. I have moved the offerings to $landmark against claims. Pray that he does not talk to the neighbours.
bosses:
  - text: rent wight
    called: Bailiff $(name tagged he)
    look: a grey, dried officer in a chain of coffin plates
    plan: $boss has found the ground rent unpaid on every grave, and means to collect it from the living descendants, in years of life.
    doom: At quarter day, six nights off, everyone with family buried here ages twenty years.
    doing:
      - working out compound interest on an abacus of vertebrae
      - tying lot numbers to a frightened ghost
    token: a brass receipt stamp
    weakness: Stamped on his ledger or his person, it cancels the debt; he loses his armour and draining touch.
    lesson: I clerked for him twenty years, four of them alive. He fears no blade, but he cannot dispute his own paperwork. Once I marked a widow PAID by mistake and his arm fell off. He made me throw the stamp away. I left it in $landmark.
    rumour: The thing in the crypt never takes anything without leaving a written notice.
    hook: Demands for rent are being nailed to our houses by night, on what we hope is vellum. The baker tore hers up and was grey-haired by morning. Her son, who is nine, has started to stoop. Muddy footprints lead back to $place. The ratepayers offer $reward to have the matter closed, and would like a receipt.
    patron: the ratepayers' treasurer
    errand: $patron offers $reward to stop the midnight rent demands that are ageing the townsfolk.
    lair: Court of Arrears
    fittings: bookcases
    sense:
      - Red ink and cold iron taint the air.
      - Every pocket feels as if it has been counted.
      - Overdue notices rustle on every wall.
    features:
      - text: rent ledger
        seen: A vast rent ledger lies open on a high desk.
        hides: Every family in town is listed. $boss will abandon any fight to protect it.
        cache: in the desk, under the ledger
        prop: desk
      - text: seized years
        seen: Shelves of hourglasses hold seized years, each labelled.
        hides: Smashing one restores its owner's youth and costs $boss $<1d4 hit points/necrotic>.
        cache: behind the hourglasses
        prop: jars
      - text: debtors' cage
        seen: A debtors' cage is crammed with thin ghosts.
        hides: Unlatched, they mob $boss with excuses for two rounds.
        cache: under the cage floor
        prop: cage
    armour: plate
    attack: iron tipstaff
    morale: 10
    trick: His touch drains 1d6 years; he must pause a round to answer any formal objection.
    role: guard
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    phase: $boss stops collecting and starts seizing. Each hit now confiscates a weapon or shield instead of years, and hangs it on his chain; a formal objection wins one back.
    help: A summons pastes itself over one intruder's face. They must $<save/dodge> or be blind until the next round.
  - text: banshee
    called: Widow $(name tagged she)
    look: a tall woman of smoke and crape, wearing nine wedding rings
    plan: $boss misses being pitied, and is training a choir of corpses to sing a lament that will widow the whole town at once.
    doom: At the new moon, five nights off, the choir sings, and one of every married pair dies.
    doing:
      - taking the altos through the fatal bar again
      - rereading old letters of condolence, and marking them
    token: her first husband's fiddle
    weakness: Any jig played on it makes her laugh; while the music lasts she is solid and cannot wail.
    lesson: I was her ninth, and I never once saw her smile. But the first was a fiddler, and she says she could not keep a straight face or a note while he played, however badly. She has shut the instrument away in $landmark. I wish I had learnt.
    rumour: The singing under the graveyard always breaks off when a dance band passes.
    hook: There is singing under the graveyard, and it is getting better. At first it only turned the milk. On Sunday it reached a high note and every rook fell out of the elms. Three bridegrooms have taken to their beds, and nobody will set a date. I offer $reward to whoever goes into $place and stops the rehearsals.
    patron: the town matchmaker
    errand: $patron offers $reward to end the underground singing that kills birds and sickens bridegrooms.
    lair: Lamentation choir
    fittings: pews
    sense:
      - A held note makes the eyes run.
      - Black streamers stir in time, without wind.
      - Every buckle and blade hums in sympathy.
    features:
      - text: corpse choir
        seen: A corpse choir sits wired upright in its stalls.
        hides: Swap their sheet music and the discord stuns $boss for a round.
        cache: under the choir's stalls
        prop: pews
      - text: nine urns
        seen: Matching black bows adorn nine urns.
        hides: Unstoppered, each husband takes the party's side, timidly, for one round.
        cache: behind the urns
        prop: urns
      - text: sounding horn
        seen: A huge sounding horn points up through the roof.
        hides: It is aimed at the town. Stuffing it with cloaks delays the lament a week.
        cache: in the horn's throat
        prop: machine
    armour: chain
    attack: splitting wail
    morale: 9
    trick: Ordinary weapons deal half damage; she will stop fighting for a round to accept condolences.
    role: caster
    size: medium
    moves: fly
    nature: undead
    harm: thunder
    phase: $boss spurns all further condolences and throws a ring onto one foe's finger. That bridegroom or bride takes half her wounds until a friend spends a round pulling it off.
    help: The walls sing one intruder's last cry back at them. They must $<save/resist> or weep, unable to speak or cast spells for a round.
  - text: deathless coffin maker
    called: Undertaker $(name tagged he)
    look: a soft-footed man in a tall hat, with sawdust for breath
    plan: $boss has learnt that anyone dies whose coffin he finishes to measure, and is filling an order for the whole town.
    doom: In four days the varnish dries on three hundred coffins, and their owners lie down.
    doing:
      - planing a lid and sighting along it at the newcomers
      - apologising to a corpse for the wait
    token: a knotted measuring tape
    weakness: Laid along him, with his height called aloud, it makes him mortal; he must $<save/resist hard> or die.
    lesson: Master says nobody dies until they are measured, and he has taken care never to be. He will not even stand by a marked wall. When I came near him with the old tape he screamed. I have hidden it in $landmark. Today he asked how tall I was.
    rumour: The tall man from the crypt flies into a panic if anyone guesses his height.
    hook: People here are waking with chalk marks at head and heel. Within days a coffin is left on the step, beautifully made, and by evening it is needed. We have lost five. This morning every bed in the school was chalked. The cart tracks run to $place. I have raised $reward. Please come quickly.
    patron: the schoolteacher
    errand: $patron offers $reward to find who delivers coffins to people just before they die.
    lair: Fitting room
    fittings: coffins
    sense:
      - Wet varnish makes the head swim.
      - Fresh shavings lie in fragrant drifts.
      - Chalk lines mark the walls at every height.
    features:
      - text: new coffins
        seen: Stacks of new coffins bear the names of living townsfolk.
        hides: Each one spoilt saves a life. $boss stops to mend any scratch.
        cache: in the mayor's coffin
        prop: coffins
      - text: varnish kettle
        seen: A varnish kettle bubbles over a low flame.
        hides: Tipped, it glues feet across $<ten feet> of floor, and burns eagerly.
        cache: behind the kettle's firewood
        prop: cauldron
        tags: lit
      - text: trestles
        seen: Empty trestles stand ready, one pair for each visitor.
        hides: The plans lack only shoulder widths. Slouching gives +2 on saves against $boss.
        cache: in a chest under the trestles
        prop: table
    armour: leather
    attack: mallet and nails
    morale: 9
    trick: He rises $<a turn> after being slain; whoever he studies must $<save/resist> or collapse for 1d4 rounds.
    role: skirmisher
    size: medium
    moves: walk
    nature: undead
    harm: piercing
    phase: $boss gives up on made-to-measure. Instead of studying foes he claps boards round one each round, who must $<save/dodge> or be boxed until someone spends a round prising.
    help: Coffin nails spring up under whoever moved farthest last round. They must $<save/dodge> or be pinned by the boots for a round.
  - text: patchwork saint
    called: Saint $name
    look: a towering figure of mismatched relics, with three left hands
    plan: $boss, assembled from fake relics, craves one truly good bone, and is luring the kindest townsfolk below to be taken apart.
    doom: On the feast day, a week off, forty sleepwalking pilgrims arrive, and are sorted for parts.
    doing:
      - holding a new rib to the light, looking for virtue
      - practising a blessing, and shedding a finger
    token: a relic pedlar's daybook
    weakness: Each true origin read aloud from it makes that bone drop off, for $<1d8 damage/psychic> a round.
    lesson: I sold every bone in that thing, God forgive me, and belief is all that holds it together. I shouted "That shin is a donkey's" and the leg fell off. I could not remember the rest. It is all written in my daybook, which I dropped in $landmark.
    rumour: The holy figure seen in the graveyard leaves one footprint and one hoofprint.
    hook: Our best people are walking in their sleep. The midwife went first, then the man who feeds the strays, both smiling and speaking of a golden light. He came back without his collarbone. She has not come back. I am perfectly safe myself, but it is bad for trade. Their footprints end at $place. I will pay $reward to have them back.
    patron: the town moneylender
    errand: $patron offers $reward to recover the kindly sleepwalkers who vanish into the crypt.
    lair: High shrine
    fittings: candles
    sense:
      - Cheap rose oil almost hides the glue.
      - Tinsel shivers on every ledge.
      - The knees feel a strong urge to bend.
    features:
      - text: sorting altar
        seen: A sorting altar is chalked with a skeleton's outline.
        hides: Each bone has a townsperson's name beside it. The midwife sleeps underneath, unharmed so far.
        cache: behind the altar front
        prop: altar
      - text: spare halo
        seen: A spare halo blazes on a stand of candles.
        hides: It is a polished tray. Angled well, it dazzles $boss for a round.
        cache: in the halo's stand
        prop: candles
        tags: lit
      - text: rejected bones
        seen: A heap of rejected bones is labelled with their faults.
        hides: $boss repairs $<1d6/healing> from it each round spent rummaging. Scattering it takes two.
        cache: under the bones
        prop: bones
    armour: chain
    attack: three left hands
    morale: 11
    trick: Whoever meets its gaze must $<save/resist> or kneel for a round; it attacks the kindest person first.
    role: caster
    size: large
    moves: walk
    nature: construct
    harm: bludgeoning
    phase: $boss loses faith, and nobody need kneel. Its three hands drop off, each pinning one foe's weapon arm until a round is spent prising; it fights on, kicking.
    help: A shaft of tinsel glory falls on whoever last helped a friend. They must $<save/resist> or sleepwalk $<ten feet> towards $boss.
  - text: wax effigy
    plural: wax effigies
    called: Regent $(name tagged she)
    look: a rosy funeral waxwork in state robes, slightly run on one side
    plan: $boss, modelled for a royal funeral, believes herself the ruler, and is replacing the town's officers with loyal wax copies.
    doom: In eight days the last councillor is replaced, every hearth is outlawed, and winter begins.
    doing:
      - pressing her jaw back into a gracious smile
      - knighting a half-finished copy of the constable
    token: a chandler's silver taper
    weakness: Only this lights the wick under her crown; she then melts for $<1d8 damage/fire> a round.
    lesson: I dress Her Majesty's hair. Torches only make her glisten. But the chandler who poured her knew just one way to work, and under the crown there is an inch of wick. It will take no flame but his own silver taper's, which I have put in $landmark.
    rumour: The lady in the crypt never takes off her crown, or stands near a chandler.
    hook: My husband the alderman went to inspect $place, came home late and has not blinked since. He will not sit near the fire. He is pleasanter than he was, but yesterday I found a thumbprint in his cheek, and it was mine. Two more of the council are the same. I offer $reward for the original, in any condition.
    patron: an alderman's wife
    errand: $patron offers $reward to find her real husband; the one who came home is made of wax.
    lair: Presence chamber
    fittings: statues
    sense:
      - Warm beeswax cloys in the throat.
      - A glossy film blurs every carving.
      - Glass eyes roll underfoot like marbles.
    features:
      - text: wax courtiers
        seen: Half-finished wax courtiers wear the faces of town officers.
        hides: Anyone standing stiffly among them is taken by $boss for a loyal subject.
        cache: inside the unfinished mayor
        prop: statues
      - text: melting pot
        seen: A great melting pot steams on a pivot.
        hides: Tipped, it deals $<2d6 damage/fire> and sets hard in two rounds.
        cache: in a pit behind the pot
        prop: cauldron
      - text: body moulds
        seen: Strapped body moulds lie in a row, with breathing straws.
        hides: Three hold living councillors, who will fight, badly, once they have finished complaining.
        cache: in the empty mould
        prop: coffins
    armour: leather
    attack: gilt sceptre
    morale: 10
    trick: Blades stick in her on a hit unless the wielder $<saves/force>; she never strikes anyone who is bowing.
    role: guard
    size: medium
    moves: walk
    nature: construct
    harm: bludgeoning
    phase: $boss remoulds herself as the nearest foe and grapples them. Half of all blows aimed at her hit her twin, unless a flame is held close to show which glistens.
    help: Wax pours from the roof over one intruder who is not bowing. They must $<save/force> or be set in a deep bow for a round.
factions:
  - text: the Amalgamated Mourners
    member: hired mourner
    leader: Chief Keener $name
    manner: streaming with tears and brisk about money
    leader-attack: wet, knotted veil
    leader-trick: Mourns one foe by name, so movingly that they must $<save/resist> or lie down with arms folded for a round.
    who: professional weepers, sitting in until the dead settle their bills
    prize: the golden onion
    want: $prize, their badge of office, without which no strike is official
    offer: black disguises, and a wailing diversion wherever and whenever it is wanted
    mark: wet handkerchiefs on nails
    rumour: The town's hired mourners have gone below, and refuse to shed a tear unpaid.
    note: Sisters and brothers, not one sob on credit. I hear that $prize has been seen in $landmark. Fetch it in pairs, veils down. If you meet $rival, look at them as though they had a week to live.
    doing:
      - gargling, before practising scales of grief
      - painting a placard that reads "No pay, no woe"
      - rehearsing a funeral for $rival, with relish
      - itemising a bill for $boss, by the tear
      - laughing helplessly, being off duty
      - fainting repeatedly while $leader gives marks out of ten
  - text: the Night Carriers
    member: body snatcher
    leader: Gaffer $(name tagged he)
    manner: cheery, and forever pricing your skeleton aloud
    leader-attack: coffin hook on a rope
    leader-trick: Whoever is hit must $<save/dodge> or be hauled $<ten feet> and tipped into a barrow, taking a round to climb out.
    who: suppliers to the anatomy schools, whose stock keeps walking off
    prize: the surgeons' order book
    want: $prize, since it names them all and would hang them
    offer: a ride past any guard in a sack, and the loan of tools
    mark: prices chalked on skulls
    rumour: A fish cart leaves the graveyard every dawn, and we are $<sixty miles> from the sea.
    note: Lads, whoever left $prize in $landmark can go and get it, before it is read by $rival. And for the last time, if the goods say they are not dead, check. We have had returns.
    doing:
      - sitting on a sack that keeps trying to stand
      - dressing a corpse as a drunk friend
      - guessing what $boss would fetch, jointed
      - oiling a barrow wheel on the orders of $leader
      - eating a pie with unwashed hands
      - cutting sacks to fit $rival
  - text: the Old Residents
    member: genteel skeleton
    leader: Dowager $(name tagged she)
    manner: glacially polite, with a lorgnette and no eyes
    leader-attack: steel-ribbed fan
    leader-trick: Cuts one foe dead each round. That foe must $<save/resist> or go unseen and unheard by friends until the next.
    who: the better class of dead, appalled at the newcomers
    prize: the original lease
    want: $prize, which entitles them to quiet enjoyment and to evict everyone else
    offer: letters of introduction to the dead, and a safe tomb to sleep in
    mark: doilies and "Private" signs
    rumour: Some of the dead are perfectly civil, provided that you wipe your feet.
    note: It has come to my notice that $prize is lying in $landmark, where anybody might handle it. Kindly retrieve it. We are not at home to $rival. Members are reminded that jaws are to be worn in all public areas.
    doing:
      - taking tea, which goes straight through
      - drafting a stiff letter to $boss
      - pointedly not discussing $rival
      - whitening $their ribs before calling on $leader
      - collecting signatures against breathing after ten
      - searching discreetly for a dropped kneecap
  - text: the Second Cousins
    member: disappointed heir
    leader: Cousin $name
    manner: threadbare, charming, and never first down a passage
    leader-attack: poisoned paper knife
    leader-trick: Once a fight, steps behind a relative, who takes the blow instead and is promptly left out of the will.
    who: poor relations, ransacking the vaults for a better will
    prize: the missing codicil
    want: $prize, which each privately believes leaves them everything
    offer: a tenth of the estate, and what they know of the family traps
    mark: name labels on everything
    rumour: A coachload of somebody's relations went into the crypt with crowbars and a solicitor.
    note: Dearest all, Nanny now recalls that Uncle put $prize in $landmark. Nobody is to go alone, or with ink. Should you run into $rival, promise them whatever you like. It will not be binding.
    doing:
      - sticking a name label over someone else's
      - practising Uncle's signature
      - working out whether $boss counts as family
      - sniffing a flask sent by $leader, and not drinking
      - trying to serve a writ on $rival, by paper dart
      - crossing a name off the family tree, cheerfully
  - text: the Crust Fellowship
    member: sin-eater
    leader: Elder $name
    manner: vast, gentle, and hiccuping other people's blasphemies
    leader-attack: loaf as hard as a cobble
    leader-trick: Once a fight, eats one foe's anger off a crust. They must $<save/resist> or be unable to attack for two rounds, or until hurt.
    who: outcast sin-eaters, come to finish the dead's leftovers
    prize: the rowan supper bowl
    want: $prize, the only thing that lets them put down what they have swallowed
    offer: to eat one curse, and tell the guilty secrets of anyone buried here
    mark: crusts on little salt heaps
    rumour: The sin-eaters have moved into the crypt, and they know what everybody's grandfather did.
    note: Friends, we are all very full. Bear it until we have $prize, which I tasted in a thief's last crust and believe is in $landmark. Take nothing from $rival, however tempting. No more murders before bed; they repeat.
    doing:
      - eating toast off a corpse's chest, and wincing
      - sleeping off a heavy embezzlement
      - apologising for an arson committed by someone else, long ago
      - estimating how many loaves $boss would take
      - saving a small, sweet vanity for $leader
      - sniffing after $rival, mouth watering
