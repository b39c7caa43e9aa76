# Names, rumours, histories, bosses and factions of the caves.
name:
  - {text: Aubrec, tags: he}
  - {text: Brezol, tags: he}
  - {text: Cassou, tags: she}
  - {text: Dorlen, tags: she}
  - {text: Esco, tags: he}
  - {text: Faurie, tags: she}
  - {text: Gavrin, tags: he}
  - {text: Hespar, tags: she}
  - {text: Ildry, tags: she}
  - {text: Jorrec, tags: he}
  - {text: Kerith, tags: she}
  - {text: Lauzet, tags: she}
  - {text: Mauro, tags: he}
  - {text: Nerrin, tags: she}
  - {text: Odile, tags: she}
  - {text: Peyrol, tags: he}
  - {text: Quillac, tags: he}
  - {text: Rouvin, tags: he}
  - {text: Sarlen, tags: she}
  - {text: Tiburs, tags: he}
  - {text: Ulvery, tags: she}
  - {text: Vey, tags: she}
  - {text: Wenlo, tags: he}
  - {text: Ysane, tags: she}
  - {text: Zelvin, tags: he}
  - {text: Arnac, tags: he}
  - {text: Belvet, tags: she}
  - {text: Cadou, tags: she}
  - {text: Drusset, tags: she}
  - {text: Emmeran, tags: he}
  - {text: Foix, tags: he}
  - {text: Guiraud, tags: he}
  - {text: Hodierne, tags: she}
  - {text: Issel, tags: she}
  - {text: Jaume, tags: he}
  - {text: Loys, tags: he}
  - {text: Mendry, tags: she}
  - {text: Naudin, tags: he}
  - {text: Ussa, tags: she}
  - {text: Pradel, tags: he}

emblem:
  - bat
  - olm
  - bison
  - hand
  - ammonite
  - cricket
  - antler
  - keg
  - fern
  - bear
  - crayfish
  - ladle
  - ibex
  - coracle

tell:
  - a draught that bends flames
  - flowstone that is painted canvas
  - a stalactite with a hinge
  - half a painted horse
  - crickets filing into a crack
  - a knob polished by hands
  - a whiff of cheese from nowhere
  - string running into solid rock
  - a fossil fitted upside down
  - one dry patch of wall
  - dripstone made of candle wax
  - an echo that comes back late
  - a red handprint, freshly smudged
  - keg scrapes at shoulder height

approach:
  - A dry valley ends at a white cliff, where a slot breathes mist over the nettles.
  - Across bare limestone pavement, one rowan grows out of a hole, with a rope tied round it.
  - A brook crosses a meadow, turns sharply left and goes into the hill, leaving a ledge to follow.
  - Behind a cowshed built against the crag, the cows stand well clear of a cold black gap.
  - At dusk the hillside seems to smoke; the smoke is bats, and a goat track leads to it.
  - Footholds worn in the gorge wall climb to an overhang, sooty above and red with handprints below.

local-name:
  - the old caves
  - Rennet Hole
  - the caves under the crag
  - the Cold Caverns

false-rumour:
  - Everything down there is blind, so carry all the light you like and walk boldly.
  - Dive into any stream and it brings you out safe at the mill pond.
  - The red paint is powdered ruby; scrape off a sackful.
  - Every seventh stalagmite has a core of silver. Take a saw.
  - A dragon sleeps at the bottom, and pays in gold for fresh milk.
  - Swallow a blind fish alive and you can breathe water until morning.
  - The bats carry messages for the duke; wear his green and nothing will touch you.
  - Chalk arrows were left by a saint, and always point the way out.
  - "Whistle constantly: no stone can fall on someone who is whistling."
  - Cave pearls turn real in sunlight, and the jeweller buys them by the bucket.

histories:
  - text: smugglers' road
    title:
      - The Dry Road Under
      - Duty Unpaid
      - $founder's Short Cut
      - Forty Kegs by Moonset
    built: $founder roped and waymarked these caves to run brandy under the border, forty kegs a night, with the whole parish on shares.
    fall: An informer brought the excise to the cave mouth. The gang sat out the siege below, hunting the traitor, until only the traitor was left.
    rumour: The smugglers were never caught. The excise waited a year, and one person came out.
    traces:
      - text: keg sling
        seen: A keg sling hangs from an iron pin.
        hides: Still sound; it lets one person carry a bulky load alone.
      - text: crew list
        seen: A crew list is tarred up, its names struck through.
        hides: Beside each is NOT THE ONE. The dagger that scratched them out is still sharp.
      - text: pardon
        seen: A printed pardon is spiked on a stalactite.
        hides: It bears the royal seal, has never expired, and leaves the name blank.
      - text: ballot jar
        seen: A ballot jar sits on a ledge, holding three beans.
        hides: Two are black. Whoever holds the white one cannot be caught in a lie today.
    inscription: Day sixty. Red coats still outside. We were sure about the cook, but somebody is still leaving them notes. The common stock is put by in $landmark until this is cleared up. Only two of us now, and I know it is not me.
  - text: hermitage
    title:
      - The Crowded Solitude
      - $founder Is Not at Home
      - A Little Further In
      - The Hermit's Retreat
    built: $founder came here to be alone, and was so admired for it that two hundred disciples moved in and furnished the place.
    fall: The hermit kept moving deeper to escape them. They took it for a teaching and followed, leaving behind first their shoes, then their lamps.
    rumour: The hermit's disciples gave up all they owned on the way down. It is still there.
    traces:
      - text: holy saying
        seen: A holy saying is carved in a flowered border.
        hides: It reads PLEASE GO AWAY. Eleven commentaries are scratched beneath.
      - text: sandals
        seen: Sandals hang in pairs from a line of pegs.
        hides: A tag says THE TEACHER NEEDS NONE. The rope soles grip wet rock well.
      - text: renounced lamp
        seen: A renounced lamp stands on a ledge, wreathed in straw.
        hides: It is full. Groping handprints lead away from it along the wall.
      - text: wax earplugs
        seen: Wax earplugs are displayed in a little shrine.
        hides: Relics of $founder, much used. They shut out any voice, even a magic one.
    inscription: Today the Teacher spoke to us! The words were, Can I not have one hour. We are pondering them. Our worldly goods are laid aside in $landmark. The Teacher has gone down again, at a run and without a light, and tomorrow we shall all do likewise.
  - text: cheese caves
    title:
      - The Long Ripening
      - $founder's Old Blue
      - Under the Rind
      - Best Kept Cool
    built: $founder left a lunch here, came back to find it blue and magnificent, and turned the caves into the richest cheese cellars in the land.
    fall: Seeking a stronger flavour, they fetched mould from the deepest crack. It ripened the cheese in a night, the shelves in two, and then the staff.
    rumour: The last cheeses from the caves were superb, and one had a wedding ring in it.
    traces:
      - text: blue veins
        seen: Blue veins run through a patch of the rock.
        hides: It cuts like cheese; a handhold takes a round to carve.
      - text: apron
        seen: An apron on a peg has grown a rind.
        hides: "The pocket holds a sick note: \"Feeling soft. Smell wonderful.\""
      - text: tasting notes
        seen: Tasting notes are chalked up in a column.
        hides: They end "It tasted me back." Readers gain +2 on saves against mould and spores.
      - text: brass stamp
        seen: A brass stamp dangles on a chain.
        hides: It prints PASSED BY $founder, which still doubles the price of any cheese.
    inscription: To all turners. The new blue is a triumph, and there is no cause for alarm. Veining of the forearms is normal. The season's takings are in $landmark, away from the damp. Staff who can no longer walk should ask a colleague to turn them twice daily.
  - text: refuge
    title:
      - The Village Under the Hill
      - Until the War Is Over
      - $founder's Hundred Hearths
      - No Smoke by Day
    built: When an army burnt the valley, $founder led three villages into these caves, with their goats, looms and school, to wait for peace.
    fall: Peace came in a year. The lookout, who liked being important, did not mention it. Thirty years on, the people went deeper, seeking somewhere safer.
    rumour: Somebody bought lamp oil for three hundred, every market day, for thirty years after the war.
    traces:
      - text: war bulletin
        seen: A war bulletin is chalked up, headed YEAR NINETEEN.
        hides: The enemy now has giants. The writer was plainly enjoying it.
      - text: padded bell
        seen: A goat's padded bell hangs from a peg.
        hides: The padding is a torn proclamation of peace, very old.
      - text: drawn tree
        seen: A drawn tree spreads its branches on the rock.
        hides: The artist had never seen one. Sleepers beneath it dream of daylight, healing 1 more.
      - text: bunting
        seen: Bunting is stuffed into a high crack.
        hides: $<Forty feet> of it, wrapped round a victory mug with the lookout's name on.
    inscription: The lookout says the enemy is nearer than ever, and has again bravely gone to see. How brown and stout that dear soul grows in our service. We move lower tonight. What we saved from the old houses stays in $landmark, for when it is over.
  - text: show cave
    title:
      - $founder's Marvellous Caverns
      - Mind Your Head
      - The Sixpenny Underworld
      - This Way to the Wonders
    built: $founder bought the hill from a shepherd and opened it at sixpence a head, naming every rock and improving several with plaster.
    fall: For the grand gala, a new grotto was blasted open. It had a lake behind it. The band, by all accounts, played very briefly.
    rumour: The takings from the caverns' gala night never reached the bank.
    traces:
      - text: enamel sign
        seen: An enamel sign calls a shapeless lump THE BISHOP.
        hides: Squint from the marked spot and it is one. It blesses you, once.
      - text: trombone
        seen: A trombone is jammed in the roof.
        hides: It is full of gravel and dried pondweed. Emptied, it plays.
      - text: gala ticket
        seen: A gala ticket is plastered high on the wall.
        hides: It admits two, and promises "a surprise that will carry you away".
      - text: plaster gnome
        seen: A plaster gnome grins from a ledge.
        hides: "Inside is a spare blasting charge, still dry: $<3d6 damage/thunder>, short fuse."
    inscription: Gala orders. Guides will wear clean collars. The cash box goes to $landmark, as there will be crowds. The dampness on the new wall is to be called the Weeping Maiden, and the noise behind it her sighs. The mayor lights the fuse at nine.
  - text: ice trade
    title:
      - The Winter Cellars
      - $founder's Cold Fortune
      - Ice in August
      - Where the Snow Was Kept
    built: $founder packed these caves with mountain snow each winter and sold it by the pound in summer, to fishmongers, surgeons and a queen.
    fall: One hot year they sold it all, then cut into the old blue ice beneath. It had been keeping things fresh since before there were people.
    rumour: The last ice sold from the caves had long red hairs in it, and twitched.
    traces:
      - text: ice tongs
        seen: Ice tongs hang from a spike, bent wide open.
        hides: Straightened, they grip like a grapnel. Coarse red hair is caught in the hinge.
      - text: price board
        seen: A price board shows ice rising daily through one August.
        hides: The last line reads BLUE, DOUBLE. CONTENTS NOT GUARANTEED.
      - text: blue splinter
        seen: A blue splinter of ice is lodged in a crack.
        hides: It never melts, and freezes a bucket of water in $<a turn>.
      - text: cutter's sketch
        seen: A cutter's sketch shows a shape inside a block.
        hides: It was redrawn on five days, the arm higher each time. The sixth is wet.
    inscription: Ninety days without rain, and the palace wants six tons more. Cut the blue. Cut round the shapes where you can. The summer's profit is laid up in $landmark. Whoever keeps leaving wet footprints by the bunks is to stop it, and to see someone about those toenails.

bosses:
  - text: olm dowager
    called: Dowager $(name tagged she)
    look: a blind, pink, $<twenty-foot> salamander with gills like a red ruff
    plan: $boss is damming every outlet of the hill, so that the water will burst out and make the valley a nursery for her spawn.
    doom: In six days the hillside gives way, and the town lies under $<ten feet> of cold water.
    doing:
      - patting clay into a leak with tiny hands
      - counting her eggs by touch, and naming each
    token: a steel tuning fork
    weakness: Strike the fork and hold it to the rock; she attacks at random for three rounds.
    lesson: I carried clay for her all spring. She has no eyes, but feels a heartbeat through $<forty feet> of stone. Once a harp tuner dropped his fork, ringing, and she bit the wall three times. She had me lose it in $landmark. I remember just where.
    rumour: The mill stream has stopped, yet the hill gurgles louder every night.
    hook: Our stream has flowed from $place since before the mill was built. This month it shrank to a trickle, though it has rained for weeks. Now water weeps from the hillside above the roofs, and the lad we sent to look came back with small clay handprints on his coat. I will pay $reward to have my river back, gradually.
    patron: the idle miller
    errand: $patron offers $reward to find what has stopped the mill stream, and start it again gently.
    lair: Dam head
    sense:
      - The rock creaks with the weight of water.
      - Needle-thin jets hiss overhead.
      - Small handprints pattern every inch of clay.
    features:
      - text: clay dam
        seen: A clay dam bulges, braced by one tree trunk.
        hides: "Chop the brace for two rounds: a jet does $<3d6 damage/bludgeoning> along a line."
        cache: behind the brace
        prop: rubble
      - text: spawn pool
        seen: A spawn pool quivers with eggs like glass apples.
        hides: $boss will not strike anyone who is holding one.
        cache: on a ledge above the eggs
        prop: pool
      - text: model valley
        seen: A model valley is shaped in mud, and brim full.
        hides: Only the weathercock shows. Pebbles mark which child gets which house.
        cache: under the model
        prop: table
    armour: leather
    attack: gulping bite
    morale: 9
    trick: Feels every footfall, so cannot be surprised or flanked. Regrows a lost limb in $<a turn>.
    role: brute
    size: huge
    moves: swim
    nature: monstrosity
    harm: piercing
    phase: $boss sheds her tail, which thrashes for three rounds; all within $<ten feet> must $<save/dodge> or fall. Lighter now, she climbs the roof and bites from above.
    help: A jet bursts from the rock at one foe, who must $<save/force> or be hurled $<ten feet>, with any flame they carry put out.
  - text: painted huntsman
    called: $(name tagged he) Redhand
    look: a $<ten-foot> stick figure in ochre and antlers, invisible edge on
    plan: $boss has hunted his walls bare, and is restocking them by painting the living, who vanish when the likeness is finished.
    doom: At the new moon he finishes the market-day scene, and ninety townsfolk become paint.
    doing:
      - measuring the party against an outstretched thumb
      - running down a painted cowman, who screams without a sound
    token: a hollow swan bone
    weakness: Blow any pigment at him through the bone; he is stencilled in place, and solid, for three rounds.
    lesson: My legs are already on the wall, so I write sitting down. Swords go by him like wind past a shadow. But he was first fixed to the rock by paint blown through a swan bone, and he flinches if I so much as whistle. It lies in $landmark.
    rumour: The missing cattle are on the cave walls, brands and all.
    hook: Eleven cows have gone from locked byres, each leaving a red smear on the wall. On Sunday the cowman faded from the feet up, halfway through his dinner. A child who strayed into $place says that she saw his picture there, and that it waved. My own hands have begun to look sketchy. $reward to whoever stops it.
    patron: a worried cattle dealer
    errand: $patron offers $reward to recover eleven cows and a cowman, last seen as pictures.
    lair: Unfinished hunt
    fittings: paintings
    sense:
      - Wet paint shines on every wall.
      - A thin, flat lowing comes from the rock.
      - Painted eyes turn, pleading.
    features:
      - text: market scene
        seen: A market scene lacks only its faces.
        hides: Scrubbing out a figure frees that person. $boss drops everything to repair it.
        cache: in a crack behind the stalls
        prop: paintings
      - text: paint troughs
        seen: Paint troughs brim with red, black and yellow.
        hides: A spear drawn on the wall can be thrown along it, for $<2d6 damage/piercing>.
        cache: behind the troughs
        prop: trough
      - text: marrow fire
        seen: A marrow fire throws tall shadows on the rock.
        hides: Your shadow can wrestle $boss, and takes no wounds.
        cache: under the hearthstones
        prop: fire
        tags: lit
    armour: chain
    attack: charcoal spear
    morale: 10
    trick: Turns edge on and slides into the wall every other round; only water hurts him there.
    role: skirmisher
    size: large
    moves: climb
    nature: fey
    harm: piercing
    phase: $boss stops hiding, and paints his nearest foe in his own ochre. That foe takes half of his wounds until someone spends a round scrubbing out the likeness.
    help: Painted cattle stampede through one foe's shadow; that foe must $<save/dodge> or take $<$damage/bludgeoning>. Whoever holds the light casts no shadow, and is safe.
  - text: elder echo
    called: $name Twice-Told
    look: a shiver in the air, wearing a cloak of live bats
    plan: $boss is tired of speaking second, and is stealing voices until it has enough to leave the caves and give orders.
    doom: In five days it takes the magistrate's voice, and the town starts obeying an empty chair.
    doing:
      - trying a speech in six stolen voices
      - whispering a stolen child's prayers, over and over
    token: a baby's tin rattle
    weakness: While someone shakes the rattle, the echo must repeat the noise, and cannot attack.
    lesson: I write because I cannot speak. It took my voice the moment I said hello. For all its airs it is still an echo, and must give back any wordless noise. A rattle in my pack held it helpless for an hour. I dropped that in $landmark.
    rumour: People who shout into the caves get no echo, and come home voiceless.
    hook: It is our custom to shout a sweetheart's name into $place for luck. This year nine young people did so, and none has made a sound since. At night their voices come down the street without them, asking who is in charge here. I have lost both my tenors. The parish offers $reward. Please apply in writing.
    patron: the parish choir leader
    errand: $patron offers $reward to bring back nine voices that are walking about without their owners.
    lair: Hall of answers
    sense:
      - Words spoken here do not come back.
      - A murmur runs round the roof, rehearsing.
      - The ears pop.
    features:
      - text: voice jars
        seen: Voice jars mutter under lids of wax.
        hides: Each one smashed flies home to its owner, and costs $boss $<1d4 hit points/psychic>.
        cache: behind the jars
        prop: urns
      - text: stone horn
        seen: A stone horn, half carved, points towards the town.
        hides: A shout into the wide end stuns everyone at the narrow end for a round.
        cache: down the horn's throat
        prop: machine
      - text: heaped fleeces
        seen: Heaped fleeces smother one stretch of rock.
        hides: $boss cannot hear, find or harm anyone wrapped in one.
        cache: under the fleeces
        prop: sacks
    armour: leather
    attack: shattering shout
    morale: 8
    trick: Whoever speaks nearby $<saves/resist> or loses their voice; the echo can then cast their spells, once each.
    role: caster
    size: medium
    moves: fly
    nature: aberration
    harm: thunder
    phase: $boss flings off its bats and turns invisible, speaking from every side. It is seen for a round whenever anyone claps, because it must clap back.
    help: The roof gives back the last blow struck; whoever took it must $<save/dodge> or take $<$damage/thunder>. Blows from muffled weapons have no echo.
  - text: dripstone hag
    called: Granny $(name tagged she)
    look: a stooped column of wet limestone, with a drip on her nose
    plan: $boss cannot bear things to change, and is turning her petrifying spring into the town's wells to keep everyone just as they are.
    doom: In a week the whole town sets solid, at about teatime.
    doing:
      - dusting a stone child, and telling it not to fidget
      - knitting a stalactite, one stitch a year
    token: a flask of pickling vinegar
    weakness: Splash her with the vinegar and she fizzes, losing armour and petrifying touch for four rounds.
    lesson: She calls me her poppet and has done me up to the waist. My axe only made her ring. Yet when I unpacked my lunch she shrieked at the pickled onion, and where its juice fell, her toe boiled away. My flask is in $landmark, if you can walk.
    rumour: Kettles in town fur solid in a day, and the old folk are stiffening.
    hook: First it was the kettles. Then the washing dried so hard that we had to break it off the line. Now my patients clink when they walk, and the oldest has not finished a sentence begun on Friday. All our wells are fed from $place. I offer $reward for the cause, and advise you to bring your own water.
    patron: the town physician
    errand: $patron offers $reward to learn why the well water is turning people to stone.
    lair: Keeping parlour
    fittings: stalagmites
    sense:
      - Everything is glazed white, and very tidy.
      - The drips keep time like a mantel clock.
      - Eyelashes grow heavy with lime.
    features:
      - text: stone guests
        seen: Stone guests sit at tea, their eyes moving.
        hides: A round's hammering frees one, who fights gladly with a stone teapot.
        cache: behind the guests
        prop: statues
      - text: white spring
        seen: A white spring runs off along new gutters.
        hides: Kicking the gutters over buys the town a month. $boss stops to tidy up.
        cache: behind the spring
        prop: fountain
      - text: rocking chair
        seen: A rocking chair has grown fast to the floor.
        hides: Whoever is pushed into it $<saves/force hard> or is stuck there, even $boss.
        cache: under the chair
        prop: chair
    armour: plate
    attack: stone needles
    morale: 10
    trick: Each hit turns a limb to stone for an hour, unless the victim $<saves/endure>. She cannot run.
    role: caster
    size: medium
    moves: walk
    nature: elemental
    harm: piercing
    phase: $boss cracks, and her spring pours out. She can no longer move, but whoever ends a round within $<ten feet> must $<save/endure> or have a limb petrified for an hour.
    help: Lime drips on one foe who stood still last round; they must $<save/force> or be cemented in place until someone spends a round chipping.
  - text: rind king
    called: King $(name tagged he)
    look: a vast, blue-veined cheese, walking on ladles, in a wax crown
    plan: $boss has ripened until he can think, and is sending out slices of himself; whoever eats one becomes his subject.
    doom: At the fair in four days he is served free to everyone, and by night the county kneels.
    doing:
      - being turned by a glassy-eyed farmer, and dictating laws
      - slicing an ambassador from his own side
    token: a clockwork mouse
    weakness: Set the mouse running and he scrambles to escape it, doing nothing else for three rounds.
    lesson: I was his Lord High Turner until a cold took away my sense of taste, and my loyalty with it. He fears no blade; cutting only makes more of him. But he screamed at a child's toy that ran on wheels and had whiskers. It was banished to $landmark.
    rumour: A wonderful cheese is being left on doorsteps. Those who eat it bow towards the hill.
    hook: Somebody is leaving cheese on our doorsteps, free. I am told it is excellent. Those who eat it stop work, talk of His Majesty, and carry all their milk up to $place by night. My wife has gone, and has been made a duchess. Milk has never agreed with me, so it falls to me to offer $reward.
    patron: a dyspeptic grocer
    errand: $patron offers $reward to trace the free cheese that is luring townsfolk into the hill.
    lair: Blue court
    fittings: cheeses
    sense:
      - The smell demands that you kneel.
      - Mould hangs overhead like heraldry.
      - The walls sweat butter.
    features:
      - text: cheeseboard throne
        seen: A cheeseboard throne stands on a turntable.
        hides: Spin it with $boss aboard, and he is sick and giddy for two rounds.
        cache: under the turntable
        prop: throne
      - text: gift hampers
        seen: Gift hampers are addressed to every house in town.
        hides: Each slice squeaks loyal slogans. Whoever eats one $<saves/resist> or obeys for a day.
        cache: in the largest hamper
        prop: baskets
      - text: wax cauldron
        seen: A wax cauldron bubbles, ready for the royal bath.
        hides: Tipped over $boss, it seals in his smell and does $<2d6 damage/fire>.
        cache: behind the firewood
        prop: cauldron
    armour: leather
    attack: cheese knife sceptre
    morale: 9
    trick: Each edged hit cuts off a loyal wedge with 1 hit point. Fire does double, and smells delicious.
    role: brute
    size: large
    moves: walk
    nature: ooze
    harm: slashing
    phase: $boss splits his rind and goes runny. He loses his armour and sheds no more wedges, but whoever he hits must $<save/force> or stick in him for a round.
    help: Blue mould puffs from the walls at one foe, who must $<save/endure> or kneel for a round. A cloth over the nose prevents it.

factions:
  - text: the Moonless Carriers
    member: brandy runner
    leader: Skipper $name
    leader-attack: boathook
    leader-trick: Once a fight, spits brandy through the lantern; all within $<ten feet> must $<save/dodge> or take $<$damage/fire>.
    manner: a lifelong whisperer who has never seen the sea
    who: smugglers opening a duty-free road beneath the hill
    prize: the book of bribes
    want: $prize, because they no longer know whom they have paid
    offer: a guide, a keg, and a buyer who asks no questions
    mark: corks wedged in cracks
    rumour: Brandy is cheap on both sides of the hill, and nothing crosses the top.
    note: Last week we bribed the same constable three times and a scarecrow once. I must have $prize. It was dropped in $landmark. If you meet $rival, you are a party of naturalists, and the kegs are specimens.
    doing:
      - topping up a keg from a drip
      - rehearsing an owl call that $leader keeps changing
      - unwinding yards of lace from a dead comrade's waist
      - relabelling brandy as a gift from $rival
      - working out what bribe $boss would take
      - waiting in the dark, cudgels ready, for an informer
  - text: the Worshipful Rindwashers
    member: cheesewright
    leader: Warden $name
    leader-attack: two-handled cheese knife
    leader-trick: Spends a round tapping a foe for soft spots; the next blow on that foe ignores armour.
    manner: red-nosed, and able to smell a visitor's age
    who: guild cheesemakers claiming the best damp in the county
    prize: the first starter crock
    want: $prize, since without it their famous blue comes out beige
    offer: food for a month, and mould poultices that heal $<1d6/healing>
    mark: thumbprints of red wax
    rumour: The cheese guild has gone underground, and pays well for news of a certain pot.
    note: The judging is in three weeks and we have nothing but soap. Fetch $prize from $landmark, and keep it under your shirt for warmth. Do not let $rival breathe on it. Wash your hands before and after any fighting.
    doing:
      - testing the damp with a wetted finger, and taking notes
      - carrying a cheese like a baby, and asking for hush
      - scrubbing away every trace of $rival
      - burning the clothes of an apprentice who grew a rind
      - hiding a failed batch from $leader
      - looking for someone expendable to taste something
  - text: the Assembled Solitaries
    member: hermit
    leader: Elder $name
    leader-attack: stone pillow on a cord
    leader-trick: Mimes a wall each round; one foe must $<save/resist> or be unable to come nearer until the next.
    manner: vowed to silence, but a savage mime
    who: hermits who have reluctantly united to demand some peace
    prize: the deed of seclusion
    want: $prize, which entitles them to evict everybody, including each other
    offer: a safe place to sleep, and forty years of overheard secrets
    mark: GO AWAY in neat charcoal
    rumour: The hermits have held a meeting. It must be serious.
    note: To each of you, separately. Our remedy is $prize, which lies in $landmark. Go there without forming a group. Shun $rival, harder than usual. There will be no further meetings, and whoever brought biscuits to the last is not to be encouraged.
    doing:
      - facing the wall and hoping not to be noticed
      - breaking a ten-year silence, and unable to stop
      - fasting, with $their eyes fixed on the party's rations
      - drafting a stiff note to $boss about the noise
      - forgiving $rival through clenched teeth
      - hiding a sausage from $leader
  - text: the Burnt Parish
    member: crofter
    leader: Reeve $name
    leader-attack: burnt roof beam
    leader-trick: Once a fight, calls the roll; every fallen crofter answers, and gets up with $<1 hit point/healing>.
    manner: hoarse, sleepless, forever counting heads
    who: families burnt out by a baron's war, with nowhere else
    prize: the parish land roll
    want: $prize, to prove that their fields are theirs and go home
    offer: hot soup, nursing, and children who know every crawlway
    mark: corn dollies hung on string
    rumour: Washing has been seen at the cave mouth, some of it very small.
    note: Nobody goes for water alone. The clerk, before he died, said he left $prize in $landmark. Without it we are vagrants; with it we are wronged. Be civil to $rival, but count the goats afterwards. And the children.
    doing:
      - calling softly for a strayed goat
      - trying to raise turnips by one candle
      - drilling with farm tools, as $leader ordered, and wincing
      - bringing a borrowed kettle back from $rival, dented
      - making up a skipping rhyme to warn children of $boss
      - dividing one loaf with a thread, very exactly
  - text: the Plumb Line Club
    member: potholer
    leader: President $name
    leader-attack: ceremonial ice axe
    leader-trick: Clips a rope to whoever is hit; they must $<save/force> or dangle from the roof until it is cut.
    manner: booming, mud-caked, happiest when stuck
    who: wealthy amateurs determined to reach the bottom first
    prize: the club survey book
    want: $prize, without which none of their discoveries count
    offer: ropes, a rescue on request, and a puddle named after you
    mark: numbered pennants on spikes
    rumour: Some rich people are down there for pleasure. They took a hamper and miles of rope.
    note: Members are reminded that whoever left $prize in $landmark owes a round of drinks. Recover it before dinner. We do not recognise any discovery by $rival, since merely being somewhere first is not exploring it. Helmets will be worn with evening dress.
    doing:
      - naming a small hole after $leader
      - measuring everything, and asking the party to hold the tape
      - hauling on a rope that has gone horribly light
      - toasting a new depth record, wrongly calculated
      - drawing up a membership form for $boss
      - planting a flag on something belonging to $rival
