# The village runs as hares by night, and a huntsman waits for somebody to finish an old race.
village-troubles:
  add:
    - text: hares
      title: [The Unfinished Run, Until Cockcrow, Hunter's Moon]
      affliction: harefoot
      premise: $village holds its land from $horror, for one night's sport every seventh harvest. Runners pass $source from house to house, and he hunts it. At last month's Run, $guilty hid the coat and swore that the debt was forgiven. The chase is still open, and the coat is turning villagers into hares. At the full moon, in $days days, he may kill them all as forfeit.
      infection: Caught when one of the hares leaps over you ($<save/resist>), which they mean kindly. The ears grow black tips. From dusk to cockcrow the sufferer is a hare, with wits intact, and has never been so happy. Wounds carry over. Iron tied to both feet stops the change for a night.
      guilts:
        - text: $Guilty had the last leg, heard the horn close behind, and crawled off to hide. The lie was meant to last until breakfast. Then the village gave a supper, and named a baby after its deliverer.
          secret: Keeps a presentation cup in the woodpile, and is sick at the sound of a horn.
          cornered: Accused, begs to run the last leg again. Will freeze halfway unless somebody runs alongside.
        - text: $Guilty has a son of twelve who has never walked, and who turned hare on touching the coat. He has run every night since. Finishing the chase would put him back in his chair. $Guilty refuses to believe in the forfeit.
          secret: Washes mud each morning from the feet of a boy who cannot stand.
          cornered: Accused, asks the party to watch him run, once. Then raises the hares against them, unless promised that he may keep his legs.
        - text: $Guilty had read the Articles closely, and saw that a forfeit would leave good houses empty. Hares care nothing for property, and several have already signed theirs away for a sack of carrots.
          secret: Holds deeds to neighbours' homes, each to take effect on the morning after the full moon.
          cornered: Accused, weeps, and offers the house as a refuge for the chase. On the night, the door is bolted.
      figures:
        - text: the Grey Huntsman
          figure: spider
          look: A tall rider with frost on his shoulders. The moon shows through his horse.
          want: He wants a good run, fairly ended.
          play: By day he is only a cold place. He speaks to quarry, and to others only on points of sport. He cannot resist a challenge to his skill.
          doing:
            - lifting a hare out of a snare, and giving it a count of a hundred
            - walking the course on foot, and testing each gate
            - calling his hounds by name, and waiting after one name that gets no answer
          attack: ash spear $<1d10/piercing>
          harm: piercing
          armour: chain
          morale: 11
          role: skirmisher
          nature: undead
          size: large
          trick: His horn makes all within $<sixty feet> $<save/resist> or run for a round. He unhorses or disarms those who are not quarry, and never wounds them knowingly. Slain, he rides again at the next dusk.
        - text: $forename Lurcher
          figure: ivanovik
          tags: he
          look: A lean, grizzled man with a collar mark, who turns round twice before sitting.
          want: He was lead hound until he spared a leveret, and was made a man for it. He wants to go home.
          play: Teaches how to fool the pack. On the night he will bay the quarry, unless given a hearth.
          infected: He is a hare by night, with a hound's habits. He cannot help giving tongue, and so betrays any hiding place.
          doing:
            - lying with his cheek in a hoofprint
            - burying a loaf, and looking round to see who saw
            - gripping a gatepost with both hands while a hare goes by
            - being stoned from a yard by boys, and bringing back the stones
            - trying to work a latch with his chin
            - following the party's trail backwards, to learn where they have been
          attack: teeth and fists $<1d6/piercing>
          harm: piercing
          morale: 8
          trick: He can follow any scent a month old. His howl draws the pack to him for $<a turn>, once a night.
        - text: Dame $surname
          figure: magda
          tags: she
          look: The Judge of the Run, eighty years old, with a sandglass and a folding stool.
          want: She wants to catch $horror in a foul. He killed her sister lawfully, and she had to say so.
          play: Suggests nothing, but rules truthfully on any plan put to her. Both sides are bound by her word.
          infected: As a hare she has no voice, and can call no foul. She must be talked into wearing iron on the night.
          doing:
            - timing a hare across a field, and writing it down
            - measuring a hen-house to decide whether it counts as a roof
            - laying harebells on a spot in the middle of a path
          attack: folding stool $<1d4/bludgeoning>
          morale: 10
          trick: Once a night she cries "Hold hard!", and the whole hunt stands for three rounds while she hears an appeal.
      source:
        - text: Running Coat
          seen: A coat of hare skins is stuffed into a hollow thorn. It is warm, and its sides go in and out. The grass is trodden in rings.
          hides: Worn after dusk, it brings the hunt in $<a turn>. The chase is six legs, by five houses to the church porch. On each leg the wearer must $<save/dodge> or suffer one attack from $horror, or two attacks if this is not the wearer's first leg. Any trick that he has not yet seen makes a leg safe.
      hoard:
        - He has always tipped a good runner, and the pockets have never been emptied. They hold $<400 gp> in cold silver, and a whistle that silences any dog for $<a turn>.
        - The stakes of the first bargain lie among the roots. They are a gold stirrup cup ($<430 gp>) and a pair of slippers that leave neither track nor scent.
      witness:
        - Ran the fifth leg, and fell. $Horror reined in, and waited until both feet were under the runner again.
        - Saw $horror ride at a scarecrow in a fur tippet, and check his spear an inch short. He was shaking afterwards.
      keeper:
        - Has trained the runners for three Runs, and knows who is fast and whose door sticks. Will help once somebody outruns the dog.
        - Keeps the parish cock, who crows if shown a lantern. That calls off a losing chase until tomorrow. Will lend him only to a runner.
      profiteer:
        - Nets hares, and charges their families $<10 gp> to unlock the shed. Has nets across the best short cuts, and will not say where.
        - Sells places in a hide to gentry from $town, who bet on the hares. Has taken $<250 gp>, and will sell the party's route too.
      secrets:
        - text: The debt was never forgiven. $Guilty hid the coat and left the chase unfinished.
          about: cause
          leads:
            - text: what the nose knew
              tags: talk
              at: hermit
              does: '"Master never let anybody off. I''ve been over that last leg. $Guilty turns aside with the coat on, and comes back without it. No horse near."'
            - text: hoofprints at the door
              tags: trace
              at: guilty
              does: Frosted prints show where a horse waits here nightly. Any old runner knows that he waits so only for a runner who has a leg still to run.
            - text: the Huntsman's card
              tags: paper
              at: church
              does: It is pinned in the porch, on the coat's empty peg, and can be read only by moonlight.
              paper: The Huntsman presents his compliments to $guilty, who had the last leg and has not yet come in. He hears it said that he took back the coat and forgave the debt. He did neither. He has seen it laid down, but may not touch a sitting quarry. He will wait until the moon is full, and must then, with regret, take every hare in the parish.
        - text: $Source is in a hollow thorn, at the end of the hidden way.
          about: place
          leads:
            - text: where we dance
              tags: talk
              at: home
              does: '"Our youngest''s followed them. They all finish at a hollow thorn, she says, with the old coat inside, breathing. She''ll show you for a ribbon."'
            - text: fur on the brambles
              tags: trace
              at: witness
              does: Has a stitched scrap of the coat, found on a bramble. From that bramble, more scraps lead along the hidden way to the thorn.
            - text: the tally of hares
              tags: paper
              at: works
              does: The keeper sits up, and chalks each hare's line on the slate. All the lines cross at one thorn, where nobody goes.
        - text: Run the coat by five houses to the church porch, between dusk and cockcrow, and all are cured.
          about: cure
          leads:
            - text: Articles of the Chase
              tags: paper
              at: witch
              does: She hands a copy to anybody who gives a name as a runner, and writes the name down.
              paper: A chase left off is run afresh from where the coat lies. It shall pass under five roofs, and reach the church porch by cockcrow. Then hares are folk again. No roof shelters twice, nor longer than one glass. A kill pays the debt for ever. While it runs, the Huntsman shall cross no threshold, strike none who is down, and blood none but the wearer. One foul before the Judge banishes him.
            - text: the runners' ballad
              tags: talk
              at: keeper
              does: '"Five doors open and five doors shut, and the porch ere the cock can crow. Hang up the coat and the hares stand up, and home on two legs go."'
            - text: the long board
              tags: trace
              at: host
              does: A painted beam shows a furred runner passing five houses by night. At the porch, under a crowing cock, hares are turning into people.
      endings:
        - text: Finish the Run
          does: Win five doors from a village that loves being hares, and bring the coat home.
          after: All are cured, and some never forgive it. The Run falls due again in seven years.
          why: [Wakes every night beside an empty nightshirt., Says that the village has always paid what it owes., Has trained for seven years and was not picked last time.]
        - text: Give him a kill
          does: Put the coat on somebody, willing or otherwise, and have every door shut.
          after: All are cured, and no child need ever run again. Everybody remembers who knocked, and for how long.
          why: [Has three children who will be of running age next time., Thinks that whoever brought this on should be the one to pay., Has a dying uncle who says that he would like one more run.]
        - text: Make him foul
          does: Start the chase, and trick $horror into a foul, such as spearing a live decoy, while $witch watches.
          after: He leaves for ever, and the afflicted stay hares by night for life. The wolves that he kept off return by winter.
          why: [Has seen how happy they are and could not take it from them., Lost a brother to the Run and wants the Huntsman shamed., Has not been leapt over yet and is hoping.]
      clock:
        - $Victim goes out to shut up the $flock, and is found at dawn, naked and laughing. The hounds course the hares all night, muzzled.
        - The hares guess that strangers mean a cure, and begin leaping over sleepers to win votes. $Victim is the first. They try the party tonight.
        - The muzzles come off, and a hare is lamed. $Victim carries it home, and is thanked with a leap. One frightened household nails up its door, and is no refuge.
        - The afflicted no longer change back until noon, and their doors stay shut. $Victim joins them on purpose, leaving a baby at $inn.
        - The moon is full, and iron no longer holds. At dusk $horror begins killing hares, one every $<turn>, until none is left. He will still turn aside after anybody who puts on the coat.
      afflicted:
        - Bolts at any sudden noise, with whatever the party has just handed over.
        - Will run a leg of any chase for the joy of it, but stops short of the porch.
        - Boxes any visitor who mentions a cure ($<1d4 damage/bludgeoning>), and respects one who boxes back.
        - Has a snare wound festering on one wrist. Will open the door to whoever dresses it.
        - Offers guests a bed on the floor, and leaps over them at midnight.
        - Has cut hare-sized holes through every hedge nearby. A crawling person saves $<a turn> by them.
        - Sleeps all day with open eyes, and hears everything that is said in the room.
        - Meets a neighbour's spouse in the clover nightly. Will do much to keep that quiet.
        - Has lost a daughter, who never came in at cockcrow. She is locked in the store-room at $works.
        - Promises an open door to any runner, but at dusk has no hands to lift the bar.
        - Steals visitors' bootlaces and iron, so that they can learn what they are missing.
        - Was crippled with aches until this month, and asks the party to explain what needs curing.
      knacks:
        - The hounds lose a scent in the $brook. Knows where it can be waded in the dark.
        - Driving $flock across the trail stops the pack dead. Can have them ready at a whistle.
        - $Horror dismounts to shut every gate behind him. Knows a way with nine gates.
        - Rabbit skins and a borrowed sweaty shirt drew off the hunt for a whole field. Has enough for two decoys.
        - $Horror may not strike anyone who is lying down, and waits for a count of twenty.
        - Anything with thatch and a doorsill counts as a roof. Has built one on $(a cart).
        - $Horror stops to answer any horn, as a courtesy. Owns one, and can nearly play it.
        - $Horror is blind for a moment when cloud takes the moon. Thick smoke does as well.
      church: Hares sit in the pews all night, and have gnawed through the bell rope. They pile hassocks across the porch, which take $<a turn> to clear.
      foes:
        - text: Moon hound
          hd: 1
          attack: bite $<1d6/piercing>
          harm: piercing
          armour: leather
          morale: 9
          nature: undead
          trick: Whoever is bitten must $<save/force> or be pulled down for a round. It ignores anyone who stands quite still.
        - text: Poacher
          hd: 1
          attack: cudgel $<1d6/bludgeoning>
          morale: 6
          trick: Throws a net once; the target must $<save/dodge> or spend a round getting free.
      by-day:
        - {text: "$Sick is stranded in a ditch without clothes, and will trade a true rumour for a cloak.", when: sickness}
        - {text: "1d4+1 poachers from $town are setting wires for tonight. They have heard that the hares here are very large.", foe: Poacher}
        - Children are playing the Run with a sack, and quarrelling over the rules. They know every Article, and every gap in the hedges.
        - A pedlar offers a hare's foot for $<1 gp>. It wears a wedding ring, which $one would know.
        - $Guilty is being stood drinks at a gate by people who want the story again. It differs each time in where the Huntsman stood.
        - A horse-shaped patch of frost stands across the $track. A question on the rules, politely put, is answered in writing on the rime.
      by-night:
        - Hares dance in a ring on the open $wilds, and make room. Whoever joins in risks harefoot, and is shown the hollow thorn.
        - {text: "A spent hare dives into somebody's cloak, with 1d4+1 moon hounds a field behind. It is $sick.", foe: Moon hound, when: sickness}
        - $Horror rides alongside, looks over the party's legs, and salutes the fastest. He will race that one to the next gate, for a true answer.
        - {text: "1d4 moon hounds have lost the pack, and circle anyone who wears fur. Led back, they earn a head start that makes one leg safe.", foe: Moon hound}
        - An owl is lifting a leveret that screams in a child's voice. There is one round in which to act.
        - {text: "$Well is out with a lantern and a pair of iron shoes, calling a cousin's name. Catching the right hare would win that door.", when: health}
      sayings:
        - '"You''ve never smelt clover. You think you have."'
        - '"Forty years I''ve been tired. Last night I jumped the $brook for no reason."'
        - '"We don''t keep a dog now. It wasn''t fair on Mother."'
        - '"He shuts gates. I''ll say that for him."'
        - '"It''s turnip pie. It''s all turnip, until we know who''s who."'
        - '"My gran ran the third leg. She had the mark on her shoulder all her life, and showed it at weddings."'
        - '"If he''s let us off, what''s he still doing here?"'
        - '"If you hear knocking at night, open first and ask after. That''s manners here."'
        - '"She comes in at dawn with her eyes shining, and looks at me as if I were a wall."'
      rumours:
        - {text: "$Sick has taken to wearing a hat indoors, pulled well down.", tags: true, when: sickness}
        - {text: "$Well has not missed a night in bed, and might open to a knock.", tags: true, when: health}
        - {text: "There is frost at noon by $lair, and no dog will pass it.", tags: true}
        - {text: "That stray fellow by $hermitage knows the hounds by name.", tags: true}
        - {text: "$Witch, at $witch-house, has never declared the last Run closed.", tags: true}
        - {text: "The Huntsman has never broken a rule, and would be finished if he did.", tags: true}
        - {text: "No wolf has been seen in the parish since the bargain was made.", tags: true}
        - {text: "$Guilty came in from the last leg with thorn scratches, and there is no thorn on the course.", tags: true}
        - {text: "$Well has been selling neighbours to the poulterer in $town.", tags: false, when: health}
        - {text: "The hare shape is the Huntsman's parting gift, and he only rides to keep off foxes.", tags: false}
        - {text: "A silver arrow would finish him for good.", tags: false}
        - {text: "His hounds cannot set foot in the graveyard.", tags: false}
        - {text: "$Hermit is a werewolf, and started it all with a bite.", tags: false}
      hooks:
        - A poulterer in $town shut up a live hare overnight, and found a girl in the morning. She needs taking home to $village before dusk.
        - $One has sent for four strangers with good wind and no family, and offers a year's board.
        - A lord's best greyhound came back from $village white all over. He offers a horse to whoever learns what outran it.
        - An old runner, dying in $town, still hears the horn at night. She leaves her cottage to whoever finds out why.
        - A card, cold to the touch, is found in the fastest character's boot. It admires that person's action, and names $village.
        - The rents of $village have not come, and the last receipt was nibbled. The steward offers $<100 gp> to have them fetched.
      arrival:
        - The moon is up before the sun is down. Along the $track, clothes lie in neat heaps with the shoes on top. Far out on the $wilds, somebody is tuning a horn.
        - A hare sits in the last of the light with a ribbon round its neck. It looks you over, nods, and goes off like a thrown stone. The puddle beside you skins with ice.
        - Every gate that you pass has been carefully shut. Hoofprints go ahead of you, white with frost. They reach the $water and carry straight on across it.
      wares:
        - {text: "iron pattens, which stop the change and halve your pace", price: $<2 gp>}
        - {text: "aniseed, enough for one false trail", price: 8 sp}
      set-piece:
        - text: The Runners' Trial
          game: spaceship-47
          at: host
          does: At sunset, strangers may race the village's best round the yard. Throw three black dice, or four if unarmoured, against three white. Each of the first two wins earns the promise of an open door. A loser must lie down and be leapt over.
          pitch: Once round the yard against the best legs in the village, for the promise of an open door.
