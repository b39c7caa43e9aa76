# Householders whom any village may have.
village-people:
  - text: midwife
    tags: she
    manner: washes both hands before any opinion
    home: A lamp burns over the door all day.
    want: an escort for a night call that is due any time
    secret: Is let in at every door at any hour, and will take along one assistant, unquestioned.
  - text: beekeeper
    manner: moves as if carrying a full bowl
    home: Straw skeps stand in niches along the south wall.
    want: a swarm fetched down from the church roof
    secret: Has three bottles of fierce mead. Whoever drinks two cups must $<save/endure> or sleep till dawn.
  - text: blacksmith
    tags: he
    manner: speaks in short bursts, as between hammer blows
    home: Gates and scythes lean in a queue by the forge.
    want: strong arms on the bellows while a broken ploughshare is welded
    secret: Owns long shears that cut any chain, bolt or window bar with one soft click.
  - text: tinker
    manner: turns your belongings over, looking for faults
    home: Odd pan lids hang along the fence, clinking.
    want: three mended pots delivered, and the money brought back
    secret: Can pick any lock in the village in $<a turn>, but will carry nothing out.
  - text: thatcher
    manner: looks at your hat while talking to you
    home: A straw hare runs along a faultless roof ridge.
    want: a sheet hauled over a stripped roof before it rains
    secret: Can open a crawl hole in any thatched roof, and close it afterwards without a trace.
  - text: carpenter
    manner: measures everything in handspans, guests included
    home: Planks season under the eaves, each chalked with a year.
    want: four shoulders under a beam while the pegs go in
    secret: Finds any false bottom, loose board or hollow wall in a room by knocking, given $<a turn>.
  - text: baker
    manner: yawns, apologises, and yawns again
    home: Cats sleep along the warm bulge of the oven.
    want: someone to watch the loaves during one hour's sleep
    secret: Works all night by an open hatch, and can say who passed, which way and when.
  - text: launderer
    manner: rubs your sleeve between finger and thumb
    home: Sheets hang in rows, hiding all but the chimney.
    want: help wringing out twelve wet blankets
    secret: Has clothes from every household, and will lend any neighbour's outfit overnight. It passes in poor light.
  - text: cobbler
    manner: greets your boots first, then you
    home: A wooden boot hangs over a bench at the window.
    want: a stiff new pair walked in for an hour
    secret: Can name any villager from one footprint, and tell whether the walker was laden or hurrying.
  - text: cooper
    manner: drums on whatever is nearest
    home: Staves soak in a trough beside a tower of hoops.
    want: a great vat rolled to its buyer without mishap
    secret: Has a barrel with a seat, a spyhole and an inside latch, and will deliver it anywhere.
  - text: carrier
    manner: repeats every request back, with the price
    home: Parcels wait under a tarred sheet, labelled with pictures.
    want: the owner found for a parcel whose label has run
    secret: Can put any question to clerks and dealers in $town, and have the answer by next evening.
  - text: gravedigger
    manner: talks slowly and cheerfully, leaning on things
    home: Three bright spades stand by a very deep vegetable bed.
    want: a boulder levered out of a half-dug hole
    secret: Can tell when any ground was last dug, and can open it and put back the turf unnoticed.
  - text: bell-ringer
    manner: counts under the breath, and speaks too loudly
    home: Old bell ropes serve as fence and washing line.
    want: four hands to try a new peal on the handbells
    secret: Will ring the church bell at any agreed moment, as a signal or to drown a noise.
  - text: letter-writer
    manner: offers a better word for yours
    home: A sloped desk stands in the porch, under an awning.
    want: a hard letter read aloud, kindly, to the neighbour it concerns
    secret: Can imitate any handwriting or mark from one sample, well enough to fool the writer's family.
  - text: rat-catcher
    manner: stops mid-sentence to listen to the walls
    home: Tails are nailed to the shed door in tens.
    want: every hole in a barn guarded while the ferret works
    secret: Has a ferret that slips through any fist-sized gap, and brings back keys, purses or papers.
  - text: mole-catcher
    manner: treads softly, and asks you to
    home: Small velvet skins dry on a thorn bush.
    want: twenty traps found again, since children moved the marker sticks
    secret: With one ear to a planted spade, hears footsteps, digging or running water within $<300 feet>.
  - text: weaver
    manner: watches your mouth, and answers a beat early
    home: The thump of a loom shakes the shutters.
    want: patient fingers to untangle a warp that the kitten found
    secret: Is half deaf from the loom, and reads lips at $<sixty feet>.
  - text: dyer
    manner: keeps blue hands tucked out of sight
    home: Dripping hanks have stained the path in stripes.
    want: a bucket begged from every chamber pot along the path
    secret: Has a pale powder for dusting on handles. Whoever touches it has blue fingers for a week.
  - text: tanner
    manner: stands politely downwind
    home: Hides soak in pits, smelt well before they are seen.
    want: company at dinner, since nobody else will come
    secret: Has a grease that hides a person's scent from any ordinary animal until washed off. Enough for four.
  - text: candle-maker
    manner: pinches out any light not strictly needed
    home: Candles hang in pairs from the porch rafters.
    want: a tub of tallow fetched past every dog in the village
    secret: Cuts candles that burn to the minute, then drop a weight, part a string or light straw.
  - text: potter
    manner: wipes both hands, and is still muddy
    home: The path to the kiln is paved with failures.
    want: a hot kiln unpacked by a chain of careful hands
    secret: Can copy any key or seal overnight in pewter, from a moment's pressing in clay.
  - text: butcher
    manner: guesses your weight aloud, kindly meant
    home: A scrubbed block stands outside, watched by three dogs.
    want: a bullock coaxed back out of a neighbour's kitchen
    secret: Can tell from any wound or bloodstain what made it, how long ago, and from which side.
  - text: barber
    manner: asks questions and never waits for answers
    home: A chair and basin stand ready under a striped pole.
    want: a stranger willing to wear the new cut from $town
    secret: Can keep any villager in the chair for half an hour, with a hot cloth over the eyes.
  - text: bonesetter
    manner: says "this won't hurt" before shaking hands
    home: Crutches that patients have finished with make up the fence.
    want: a large, frightened patient held still and talked to
    secret: Can splint a sound leg convincingly, and have the patient put to bed in any chosen household.
  - text: herb-gatherer
    manner: sniffs everything, and nibbles most of it
    home: Bundles dry head down under the eaves.
    want: a basket of mistletoe cut from a high bough
    secret: Can name any drug or poison by smell, and say where a leaf, seed or burr grew.
  - text: tailor
    manner: talks through a mouthful of pins
    home: The scarecrow wears a beautifully fitted coat.
    want: someone of about the bridegroom's size to stand for a fitting
    secret: Can dress a straw double of anyone in an hour. Seated at a window, it fools all watchers.
  - text: wheelwright
    manner: paces in a circle while thinking
    home: Rims of all sizes lean against the gable.
    want: many buckets thrown at once on a red-hot iron tyre
    secret: Can doctor any $cart or barrow so that it fails, harmlessly, a few minutes into its next journey.
  - text: ox-driver
    manner: says "steady now" to people
    home: Two oxen look over a gate that they have bent.
    want: a stump dug round, so that the chain will go under
    secret: Has two oxen that fear nothing, and will drag out any door, grating or boulder on command.
  - text: swineherd
    manner: grunts agreement, and scratches against doorposts
    home: The sty is better roofed than the house.
    want: nine piglets caught and counted back into the sty
    secret: Has a sow that follows any scent up to two days old, and must be paid in apples.
  - text: cider-maker
    manner: says that everything needs more time
    home: Wasps stagger about a great wooden screw.
    want: the press wound down, and last year's cider honestly judged
    secret: Has a windowless stone store that bolts from outside. No shout from within can be heard.
  - text: hen-keeper
    manner: studies you with one eye, then the other
    home: Hens roost on the sills, the gate and the roof.
    want: a sly hen followed to wherever the eggs are going
    secret: Will lend a cock that crows whenever uncovered. Everyone in earshot gets up, believing it nearly dawn.
  - text: dove-keeper
    manner: murmurs, and makes no sudden moves
    home: White birds crowd a round loft on a post.
    want: a hawk's perch found, and the hawk frightened off
    secret: Will lend two doves that fly home with a note, and will act on the note at once.
  - text: schoolteacher
    manner: waits for silence, then says "again, properly"
    home: Low benches face a wall chalked with letters.
    want: a short talk on foreign parts, with questions afterwards
    secret: Can set a dozen children to trail anyone until supper. Nobody notices them, and they report in turn.
  - text: constable
    manner: clears the throat before anything official
    home: Beans climb over a disused pair of stocks.
    want: support in telling an aunt to move a dunghill
    secret: May lock up anyone for one night on two strangers' oaths, and has never yet had the chance.
  - text: reeve
    manner: numbers each point on the fingers
    home: Notices are nailed six deep on the door.
    want: a disputed boundary paced out by someone with no cousins here
    secret: Can call a meeting that every householder must attend, leaving the houses empty for an hour.
  - text: keeper of the pound
    manner: asks whose that is, about everything
    home: One unclaimed goat stands in a stout pen.
    want: a stray donkey led round until somebody admits to it
    secret: Can impound any household's animals on a pretext. The owner always comes at once, and alone.
  - text: fiddler
    manner: hums the last thing you said
    home: The same eight bars come from an upper window.
    want: a peace made with the neighbour who has heard enough
    secret: Can strike up anywhere and draw every bystander, guards included, for $<two turns>.
  - text: matchmaker
    manner: asks your age, prospects and number of teeth
    home: Two chairs stand in the garden, rather close together.
    want: a shy suitor walked to the right door, and made to knock
    secret: Knows who meets whom after dark, and where. Each couple will tell what it saw, if promised silence.
  - text: moneylender
    manner: is gentle, and remembers every date
    home: A modest house has one very good lock.
    want: word taken to a proud debtor that the debt is forgiven
    secret: Holds a note of debt from nearly every household, and will sign one over for a favour.
  - text: retired soldier
    tags: he
    manner: sits facing the door, and dislikes fuss
    home: The cabbages stand in ranks, and the woodpile has loopholes.
    want: an old comrade's letter read out, and an answer taken down
    secret: Can drill six neighbours in an hour to hold a door or pass for a company by torchlight.
  - text: poacher
    manner: answers every question with "who says?"
    home: A thin dog watches the path and never barks.
    want: six snares lifted before the landlord's agent walks that way
    secret: Can lead four people to any door in the village by night, unseen and without a light.
  - text: well-digger
    manner: squints in daylight, and enjoys an echo
    home: Heaps of different coloured earth surround a windlass.
    want: steady hands on the rope while a bucket is recovered
    secret: Has a tripod, a harness and $<a hundred feet> of rope, and will go down anything first.
  - text: chimney sweep
    manner: touches nothing, and stands on a sack
    home: Black handprints surround the latch.
    want: a jackdaws' nest, and its jackdaws, got out of a flue
    secret: Knows where to crouch on each roof to hear every word spoken at the hearth.
  - text: rope-maker
    manner: backs slowly away while talking
    home: A long, narrow shed trails hemp from both ends.
    want: someone to turn the crank for a long rope
    secret: Can rig a noose in any doorway. Whoever enters must $<save/dodge> or dangle until cut down.
  - text: woodcutter
    manner: glances upward before every answer
    home: Logs are stacked to the eaves, leaving only the door.
    want: a second pair of hands on the long saw
    secret: Can leave a tree standing by one wedge, ready to fall across a path at a blow.
  - text: charcoal burner
    manner: dozes for a moment between sentences
    home: A turfed mound leaks thin blue smoke.
    want: a smouldering stack watched during a long-promised bath
    secret: Makes pots of damp smoulder that empty a house like a real fire. The smoke clears in $<a turn>.
  - text: sign painter
    manner: squints at you past an upheld thumb
    home: The door has been used for trying out lions.
    want: a description of a real lion, or a pose as one
    secret: Can draw a face or object from a witness's description, well enough for anyone to recognise it.
  - text: glazier
    manner: winces at every loud noise
    home: No two panes in the windows are the same colour.
    want: a large pane carried across the village in a wind
    secret: Has fixed two mirrors in a long tube, for seeing over walls, round corners and into upper windows.
  - text: bow-maker
    manner: shuts one eye to consider a question
    home: A straw target has one hole, in the middle.
    want: a dozen trial arrows found in the nettles
    secret: Can put an arrow, with a note or a line attached, through any window within $<300 feet>.
  - text: cow doctor
    manner: checks your eyes and gums unasked
    home: A bandaged calf is tethered on the doorstep.
    want: a pill the size of an egg got into a bull
    secret: Can quiet any guard dog or farm beast with a whisper. It stays quiet for an hour.
  - text: rag-picker
    manner: asks whether you have finished with that
    home: Sorted heaps fill the yard, each under its own slate.
    want: a handcart pushed home with a whole bedstead on it
    secret: Has everything that each household threw out this year, and remembers which heap came from where.
  - text: night watcher
    manner: whispers by day, and announces the hour
    home: The shutters are closed, and the knocker is muffled.
    want: a neighbour persuaded to chop wood at some other hour
    secret: Will lend the watch's coat and lantern. The wearer may stop anyone after dark and demand an explanation.
  - text: crier
    manner: says everything important three times
    home: A handbell hangs in the porch, stuffed with a stocking.
    want: today's notices cried by somebody else, to rest a sore throat
    secret: Will cry any news, true or false. Every household hears it within the hour, and believes it until morning.
  - text: spinner
    manner: keeps a spindle going, even when angry
    home: A wheel stands in the doorway, where the light is.
    want: both arms lent for winding yarn, and some conversation
    secret: Spins thread too fine to see. Tied across doors at dusk, it shows by morning who went out.
  - text: lace-maker
    tags: she
    manner: peers very closely, and breathes through the nose
    home: A globe of water throws light on a window cushion.
    want: two hundred pins found between the floorboards
    secret: Can piece together any torn, sodden or charred paper in an hour, and make out most of it.
  - text: almanac-maker
    manner: corrects your remarks about the weather
    home: Five weathercocks crowd the roof, mostly agreeing.
    want: a fallen weathercock put back on the chimney
    secret: Has noted every arrival, departure and odd event for twenty years, and can test any alibi against them.
  - text: fortune-teller
    manner: nods as though you had already said it
    home: An open hand is painted on the gate.
    want: help in making a rash prediction come true by supper
    secret: Will work any warning or advice into a neighbour's fortune. The neighbour acts on it that same day.
  - text: puppet-maker
    manner: lets a glove puppet say the rude things
    home: Small wooden heads dry on the fence posts.
    want: an audience for a new play, and frank remarks
    secret: Can mimic any voice after one hearing, and make it come from behind a door or hedge.
  - text: wedding cook
    manner: feeds you before asking your name
    home: An enormous cauldron lies upturned in the yard.
    want: a tall cake carried to a nervous household
    secret: Can get any two villagers to the same supper table, however they hate each other. Nobody refuses the pie.
  - text: tithe-counter
    manner: counts your party twice
    home: Bundles of notched sticks fill the porch.
    want: a barn's sacks recounted, since the total keeps changing
    secret: May inspect any barn, loft or cellar without notice, and bring helpers to shift things.
  - text: retired lawyer's clerk
    manner: begins each answer with "without prejudice"
    home: The gate is tied shut with faded pink tape.
    want: two witnesses to a will, who must hear it all
    secret: Draws up sealed summonses that mean nothing. A villager served with one will answer three questions to settle it.
  - text: landowner come down in the world
    manner: receives you graciously, while peeling turnips
    home: A stone coat of arms props up the hen house.
    want: someone to act the servant during a cousin's short visit
    secret: Can write an introduction that gets the bearer a civil hearing from any official, officer or person of rank.
  - text: glover
    manner: holds a handshake too long, taking the size
    home: Wooden hands stand in a row on the sill.
    want: a single fine glove matched to whoever dropped it
    secret: Once picked pockets in $town, and can still take or plant any small thing during a handshake.
  - text: soap-boiler
    manner: edges away from the dirtiest of you
    home: Grey cakes dry on racks above scorched grass.
    want: a barrow of wood ash collected from the neighbours
    secret: Has a keg of soft soap. Until it is sluiced away, whoever crosses it must $<save/dodge> or fall.
  - text: orchard-keeper
    manner: polishes an apple throughout, and never eats it
    home: Ladders poke out of old, propped trees.
    want: the topmost boughs pruned by someone lighter
    secret: Has a spyglass and a hidden seat in the tallest pear tree, from which most doors can be watched.
  - text: day labourer
    manner: handles cups and children with great care
    home: The low lintel is padded with sacking.
    want: a backer at the door while asking for unpaid wages
    secret: Can carry off any one villager, unhurt and unable to shout, and will if shown good reason.
  - text: storyteller
    manner: starts every answer three generations back
    home: The doorstep is worn hollow by sitting children.
    want: a tale never yet heard in the village
    secret: Knows the old name of every field, stone and pool, and can place any that a rhyme or paper mentions.
  - text: lantern-maker
    manner: holds things up to the light
    home: Thin panes of horn flatten under stones on the step.
    want: a new storm lantern swung, soaked and dropped, to test it
    secret: Has three dark lanterns to lend, and a code of flashes that can be learnt in minutes.
  - text: bird-scarer
    manner: claps suddenly, without breaking off
    home: Rattles and rags twitch on strings across the garden.
    want: a seed bed guarded from rooks during dinner
    secret: Can string a hidden line of clappers round any building. Nothing larger than a cat gets through silently.
  - text: churchwarden
    manner: jingles keys when contradicted
    home: Hassocks are airing along the garden fence.
    want: the parish chest carried out of the damp
    secret: Holds copies of every will and deed in the parish, and can say who gains by anyone's ruin.
