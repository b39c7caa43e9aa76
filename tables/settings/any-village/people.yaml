# Householders whom any village may have.
village-people:
  - text: midwife
    tags: she
    manner: washes both hands before any opinion
    home: A lamp burns over the door all day.
    want: an escort for a night call that is due any time
    secret: Is let in at every door at any hour, and will take along one assistant, unquestioned.
  - text: saddler
    manner: moves as if carrying a full bowl
    home: Horse collars hang on pegs along the wall.
    want: a runaway apprentice found, and told that all is forgiven
    secret: Sold the harness that broke and lamed a neighbour. Will follow the party anywhere, if helped to confess.
  - text: blacksmith
    tags: he
    manner: speaks in short bursts, as between hammer blows
    home: Gates and scythes lean in a queue by the forge.
    want: strong arms on the bellows, to finish a widow's door bolts
    secret: Owns long shears that cut any chain, bolt or window bar with one soft click.
  - text: tinker
    manner: turns your belongings over, looking for faults
    home: Odd pan lids hang along the fence, clinking.
    want: a pawned set of tools redeemed from a neighbour
    secret: Has a spouse here and another in $town. Will pick any lock to keep the two from meeting.
  - text: thatcher
    manner: looks at your hat while talking to you
    home: A straw pheasant struts along a faultless roof ridge.
    want: a sheet hauled over a stripped roof before it rains
    secret: Has grown terrified of ladders. Whoever covers for this is taken on as mate, with every roof to watch from.
  - text: carpenter
    manner: measures everything in handspans, guests included
    home: Planks season under the eaves, each chalked with a year.
    want: four shoulders under a cracked beam before the roof falls
    secret: Finds any false bottom, loose board or hollow wall in a room by knocking, given $<a turn>.
  - text: stonemason
    manner: blows the dust off things before touching them
    home: A row of unfinished gargoyles glares over the fence.
    want: a chimney taken down before it falls on the neighbours
    secret: Gives every carved angel one married neighbour's face. Would face any danger that is said to threaten that house.
  - text: launderer
    manner: rubs your sleeve between finger and thumb
    home: Sheets hang in rows, hiding all but the chimney.
    want: clean blankets taken round to three frightened households
    secret: Has clothes from every household, and will lend any neighbour's outfit overnight. It passes in poor light.
  - text: cobbler
    manner: greets your boots first, then you
    home: A wooden boot hangs over a bench at the window.
    want: a child's boots delivered to a family too proud for charity
    secret: Can name any villager from one footprint, and tell whether the walker was laden or hurrying.
  - text: cooper
    manner: drums on whatever is nearest
    home: Staves soak in a trough beside a tower of hoops.
    want: water butts filled and set at every door, against fire
    secret: Hides a deserter brother in the great vat. Promised safe passage, the brother will fight beside the party.
  - text: carrier
    manner: repeats every request back, with the price
    home: Parcels wait under a tarred sheet, labelled with pictures.
    want: company on the next run, having twice been followed
    secret: Can put any question to clerks and dealers in $town, and have the answer by next evening.
  - text: gravedigger
    manner: talks slowly and cheerfully, leaning on things
    home: Three bright spades stand by a very deep vegetable bed.
    want: the parish bier got back from a neighbour's barn
    secret: Can tell when any ground was last dug, and can open it and put back the turf unnoticed.
  - text: bell-ringer
    manner: counts under the breath, and speaks too loudly
    home: Old bell ropes serve as fence and washing line.
    want: the frayed bell rope replaced before it is needed
    secret: Was drunk on the night of a fire, and never rang. Will now stand any watch, however dangerous.
  - text: letter-writer
    manner: offers a better word for yours
    home: A sloped desk stands in the porch, under an awning.
    want: a hard letter read aloud, kindly, to the neighbour it concerns
    secret: Can imitate any handwriting or mark from one sample, well enough to fool the writer's family.
  - text: rat-catcher
    manner: smiles with the front teeth only
    home: Tails are nailed to the shed door in tens.
    want: the rats cleared from a room where a baby lies
    secret: Has a ferret that slips through any fist-sized gap, and brings back keys, purses or papers.
  - text: mole-catcher
    manner: treads softly, and asks you to
    home: Small velvet skins dry on a thorn bush.
    want: a straying toddler's way through the hedge found and stopped
    secret: With one ear to a planted spade, hears footsteps, digging or running water within $<300 feet>.
  - text: weaver
    manner: watches your mouth, and answers a beat early
    home: The thump of a loom shakes the shutters.
    want: finished cloth got safely to a buyer, before the money runs out
    secret: Is half deaf from the loom, and reads lips at $<sixty feet>.
  - text: dyer
    manner: keeps blue hands tucked out of sight
    home: Dripping hanks have stained the path in stripes.
    want: a scalded apprentice carried to somebody who can help
    secret: Has a pale powder for dusting on handles. Whoever touches it has blue fingers for a week.
  - text: tanner
    manner: stands politely downwind
    home: Hides soak in pits, smelt well before they are seen.
    want: one neighbour who will promise to look in daily
    secret: Has a grease that hides a person's scent from any ordinary animal until washed off. Enough for four.
  - text: candle-maker
    manner: pinches out any light not strictly needed
    home: Candles hang in pairs from the porch rafters.
    want: a light taken to each person who lives alone
    secret: Cuts candles that burn to the minute, then drop a weight, part a string or light straw.
  - text: potter
    manner: wipes both hands, and is still muddy
    home: The path to the kiln is paved with failures.
    want: a cracked kiln shored up, since the household's living is inside
    secret: Can copy any key or seal overnight in pewter, from a moment's pressing in clay.
  - text: butcher
    manner: wipes a clean knife while listening
    home: A scrubbed block stands outside, watched by three dogs.
    want: a stolen cleaver found before somebody uses it
    secret: Can tell from any wound or bloodstain what made it, how long ago, and from which side.
  - text: barber
    manner: asks questions and never waits for answers
    home: A chair and basin stand ready under a striped pole.
    want: a brother coaxed out of a locked room
    secret: Faints at blood, and has a niece do the surgery. For silence, will pump any customer on any subject.
  - text: bonesetter
    manner: says "this won't hurt" before shaking hands
    home: Crutches that patients have finished with make up the fence.
    want: a large, frightened patient held still and talked to
    secret: Learnt the trade from half a book. Rather than be exposed, will declare anybody unfit to be moved.
  - text: herb-gatherer
    manner: sniffs everything, and nibbles most of it
    home: Bundles dry head down under the eaves.
    want: an escort onto the $wilds, for a feverish child's medicine
    secret: Can name any drug or poison by smell, and say where a leaf, seed or burr grew.
  - text: tailor
    manner: talks through a mouthful of pins
    home: The scarecrow wears a beautifully fitted coat.
    want: the household's savings carried to a safer hiding place
    secret: Can dress a straw double of anyone in an hour. Seated at a window, it fools all watchers.
  - text: wheelwright
    manner: paces in a circle while thinking
    home: Rims of all sizes lean against the gable.
    want: a wagon made ready, in case the family must flee
    secret: Is packed to run off with a neighbour's betrothed. Whoever carries their messages may borrow the hidden horse.
  - text: ox-driver
    manner: says "steady now" to people
    home: Two oxen look over a gate that they have bent.
    want: a fallen tree cleared from the only road out
    secret: Has two oxen that fear nothing, and will drag out any door, grating or boulder on command.
  - text: swineherd
    manner: grunts agreement, and scratches against doorposts
    home: The sty is better roofed than the house.
    want: nine piglets found, which are all the household owns
    secret: Is the missing heir to a title, and dreads being found. Will lend the signet ring, which overawes officials.
  - text: pewterer
    manner: checks the reflection in anything that shines
    home: Dented plates wait in stacks beside a small furnace.
    want: a drunken lodger put out, without anyone being hurt
    secret: Coins false money, and is sick with fear. Gives $<80 gp> in fakes to whoever takes the moulds away.
  - text: hen-keeper
    manner: studies you with one eye, then the other
    home: Hens roost on the sills, the gate and the roof.
    want: whoever is robbing the coop caught, and asked why
    secret: Writes the unsigned rhymes that the whole village dreads. Found out, will aim the next wherever the party likes.
  - text: dove-keeper
    manner: murmurs, and makes no sudden moves
    home: White birds crowd a round loft on a post.
    want: an answer fetched from a sister who has stopped writing
    secret: Will lend two doves that fly home with a note, and will act on the note at once.
  - text: schoolteacher
    manner: waits for silence, then says "again, properly"
    home: Low benches face a wall chalked with letters.
    want: the pupils walked home, each to the right door
    secret: Can set a dozen children to trail anyone until supper. Nobody notices them, and they report in turn.
  - text: constable
    manner: clears the throat before anything official
    home: Beans climb over a disused pair of stocks.
    want: backing while taking a crossbow away from a frightened aunt
    secret: May lock up anyone for one night on two strangers' oaths, and has never yet had the chance.
  - text: parish overseer
    manner: numbers each point on the fingers
    home: Notices are nailed six deep on the door.
    want: every household visited, and the helpless listed
    secret: Can call a meeting that every householder must attend, leaving the houses empty for an hour.
  - text: keeper of the pound
    manner: asks whose that is, about everything
    home: One unclaimed goat stands in a stout pen.
    want: a savage stray caught before it bites another child
    secret: Can impound any household's animals on a pretext. The owner always comes at once, and alone.
  - text: fiddler
    manner: hums the last thing you said
    home: The same eight bars come from an upper window.
    want: a parted couple's messages carried, for their children's sake
    secret: Can strike up anywhere and draw every bystander, guards included, for $<two turns>.
  - text: matchmaker
    manner: asks your age and prospects, and sighs
    home: Two chairs stand in the garden, rather close together.
    want: a young bride fetched home from a cruel household
    secret: Knows who meets whom after dark, and where. Each couple will tell what it saw, if promised silence.
  - text: moneylender
    manner: is gentle, and remembers every date
    home: A modest house has one very good lock.
    want: word taken to a proud debtor that the debt is forgiven
    secret: Is penniless, and the strongbox holds gravel. For silence, will cancel any one neighbour's debt at the party's word.
  - text: retired soldier
    tags: he
    manner: sits facing the door, and dislikes fuss
    home: The cabbages stand in ranks, and the woodpile has loopholes.
    want: somebody steady to share the watch over the grandchildren
    secret: Can drill six neighbours in an hour to hold a door or pass for a company by torchlight.
  - text: poacher
    manner: answers every question with "who says?"
    home: A thin dog watches the path and never barks.
    want: a snare wound dressed, with no questions asked
    secret: Let a friend go to gaol for one stolen deer. Will scout anywhere for whoever helps the friend's family.
  - text: well-digger
    manner: squints in daylight, and enjoys an echo
    home: Heaps of different coloured earth surround a windlass.
    want: a fouled well cleared before anyone drinks from it
    secret: Has a tripod, a harness and $<a hundred feet> of rope, and will go down anything first.
  - text: chimney sweep
    manner: touches nothing, and stands on a sack
    home: Black handprints surround the latch.
    want: a blocked flue cleared before it chokes a stubborn household
    secret: Knows where to crouch on each roof to hear every word spoken at the hearth.
  - text: rope-maker
    manner: backs slowly away while talking
    home: A long, narrow shed trails hemp from both ends.
    want: a coil got back from a despairing neighbour, tactfully
    secret: Was once the hangman in $town, and nobody here knows. One quiet word in that voice cows any ruffian.
  - text: woodcutter
    manner: glances upward before every answer
    home: Logs are stacked to the eaves, leaving only the door.
    want: firewood hauled to a household that has none
    secret: Can leave a tree standing by one wedge, ready to fall across a path at a blow.
  - text: charcoal burner
    manner: coughs, and waits for you to be sympathetic
    home: A turfed mound leaks thin blue smoke.
    want: a smouldering stack watched during a visit to a sick sister
    secret: Shelters a girl who fled a forced marriage. She roams at night, and tells her protectors what she sees.
  - text: sign painter
    manner: squints at you past an upheld thumb
    home: The door has been used for trying out lions.
    want: a missing friend's portrait shown at every door
    secret: Can draw a face or object from a witness's description, well enough for anyone to recognise it.
  - text: glazier
    manner: winces at every loud noise
    home: No two panes in the windows are the same colour.
    want: the thrower of three stones found, and made to stop
    secret: Has fixed two mirrors in a long tube, for seeing over walls, round corners and into upper windows.
  - text: bow-maker
    manner: shuts one eye to consider a question
    home: A straw target has one hole, in the middle.
    want: a bow bought back from a boy with a grudge
    secret: Can put an arrow, with a note or a line attached, through any window within $<300 feet>.
  - text: cow doctor
    manner: checks your eyes and gums unasked
    home: A bandaged calf is tethered on the doorstep.
    want: help in dosing the last milk cow of a poor household
    secret: Killed a neighbour's bull with the wrong dose, and blamed lightning. Trades the whole medicine chest for silence.
  - text: rag-picker
    manner: asks whether you have finished with that
    home: Sorted heaps fill the yard, each under its own slate.
    want: a dry corner found for a homeless friend
    secret: Has everything that each household threw out this year, and remembers which heap came from where.
  - text: night watcher
    manner: whispers by day, and announces the hour
    home: The shutters are closed, and the knocker is muffled.
    want: a second pair of eyes on tonight's round
    secret: Will lend the watch's coat and lantern. The wearer may stop anyone after dark and demand an explanation.
  - text: crier
    manner: says everything important three times
    home: A handbell hangs in the porch, stuffed with a stocking.
    want: the true state of things, so as to calm people
    secret: Will cry any news, true or false. Every household hears it within the hour, and believes it until morning.
  - text: spinner
    manner: keeps a spindle going, even when angry
    home: A wheel stands in the doorway, where the light is.
    want: a wandering grandmother found before dark
    secret: Has saved $<70 gp> towards leaving a bullying family. Half goes to whoever provides an escort to $town.
  - text: lace-maker
    tags: she
    manner: peers very closely, and breathes through the nose
    home: A globe of water throws light on a window cushion.
    want: someone to read faces for her, as her sight is going
    secret: Can piece together any torn, sodden or charred paper in an hour, and make out most of it.
  - text: almanac-maker
    manner: corrects your remarks about the weather
    home: Five weathercocks crowd the roof, mostly agreeing.
    want: the parish's records carried somewhere safe from fire
    secret: Notes every arrival, departure and odd event in a locked diary, and can test any alibi against it.
  - text: fortune-teller
    manner: nods as though you had already said it
    home: An open hand is painted on the gate.
    want: a client stopped from acting on a rash prediction
    secret: Has no gift, and pays servants for gossip. Challenged, shares it, or works any advice into a neighbour's fortune.
  - text: puppet-maker
    manner: lets a glove puppet say the rude things
    home: Small wooden heads dry on the fence posts.
    want: help in getting a frightened child to speak again
    secret: Can mimic any voice after one hearing, and make it come from behind a door or hedge.
  - text: wedding cook
    manner: feeds you before asking your name
    home: An enormous cauldron lies upturned in the yard.
    want: a pot of broth carried round to those who cannot cook
    secret: Can get any two villagers to the same supper table, however they hate each other. Nobody refuses the pie.
  - text: tithe-counter
    manner: counts your party twice
    home: Bundles of notched sticks fill the porch.
    want: an honest count of what the village has left
    secret: Has always undercounted the poorest barns. If the party keeps that quiet, six grateful labourers are at their call.
  - text: retired lawyer's clerk
    manner: begins each answer with "without prejudice"
    home: The gate is tied shut with faded pink tape.
    want: two witnesses to a frightened neighbour's will, tonight
    secret: Draws up sealed summonses that mean nothing. A villager served with one will answer three questions to settle it.
  - text: landowner come down in the world
    manner: receives you graciously, while peeling turnips
    home: A stone coat of arms props up the hen house.
    want: a bed found for an old servant who will not leave
    secret: Is really a servant who stayed on and took the name. Unmasked, will play any person of rank on request.
  - text: glover
    manner: holds a handshake too long, taking the size
    home: Wooden hands stand in a row on the sill.
    want: a daughter talked out of leaving alone by night
    secret: Once picked pockets in $town, and can still take or plant any small thing during a handshake.
  - text: soap-boiler
    manner: edges away from the dirtiest of you
    home: Grey cakes dry on racks above scorched grass.
    want: a leaking lye vat moved away from the drinking water
    secret: Is secretly the parent of a neighbour's apprentice. Will defy the whole village for anyone who protects the lad.
  - text: hedge-layer
    manner: picks thorns out of one thumb throughout
    home: The hedge is woven too tight for a wren.
    want: a neighbour's children let through to play again
    secret: Robbed a coach once, and has never dared spend the $<90 gp>. Whoever returns it quietly may keep a third.
  - text: day labourer
    manner: handles cups and children with great care
    home: The low lintel is padded with sacking.
    want: a backer at the door while asking for unpaid wages
    secret: Broke out of gaol, and still wears the ankle iron. Whoever gets it off gains a very strong friend.
  - text: storyteller
    manner: starts every answer three generations back
    home: The doorstep is worn hollow by sitting children.
    want: a listener to learn the village's history, in case of the worst
    secret: Knows the old name of every field, stone and pool, and can place any that a rhyme or paper mentions.
  - text: lantern-maker
    manner: holds things up to the light
    home: Thin panes of horn flatten under stones on the step.
    want: lamps hung along the darkest stretch of the $track
    secret: Has three dark lanterns to lend, and a code of flashes that can be learnt in minutes.
  - text: bird-scarer
    manner: claps suddenly, without breaking off
    home: Rattles and rags twitch on strings across the garden.
    want: a small brother kept away from some bad new friends
    secret: Cannot bear to kill birds, and keeps forty maimed rooks. Whoever feeds them may post them anywhere as sentries.
  - text: churchwarden
    manner: jingles keys when contradicted
    home: Hassocks are airing along the garden fence.
    want: the parish chest carried out of the damp
    secret: Gambled away the roof fund. For $<25 gp> towards it, will show every will and deed in the parish.
