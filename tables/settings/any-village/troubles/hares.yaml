# The village runs as hares by night, and a huntsman waits for somebody to finish an old race.
village-troubles:
  add:
    - text: hares
      title: [The Unfinished Run, Until Cockcrow, Hunter's Moon]
      pitch:
        - Clothes lie in neat heaps along the $track, with the shoes on top.
        - One of the hares outside $village is wearing a ribbon.
        - The moon is full in $days days, and somebody is tuning a horn.
      affliction: harefoot
      premise: $village holds its land from $horror, for one night's sport every seventh harvest. Runners pass $source from house to house, and he hunts it. At this year's Run, $guilty hid the coat and swore that the debt was forgiven. The chase is still open, and the coat is turning villagers into hares. At the full moon, in $days days, he may kill those hares as forfeit.
      infection: Caught when one of the hares leaps over you ($<save/resist>), which they mean kindly. The ears grow black tips. From dusk to cockcrow the sufferer is a hare, with wits but no speech, and has never been so happy. Wounds carry over. Iron tied to both feet stops the change for a night.
      guilts:
        - text: $Guilty had the last leg, heard the horn close behind, and crawled off to hide. The lie was meant to last until breakfast. Then the village gave a supper, and named a baby after its deliverer.
          secret: Keeps a presentation cup in the woodpile, and is sick at the sound of a horn.
          cornered:
            - {text: "Accused, begs to run the last leg again. Will freeze halfway unless somebody runs alongside.", when: unafflicted}
            - {text: "Accused, asks to be shod in iron and given the last leg again. Will freeze halfway unless somebody runs alongside.", when: afflicted}
        - text: $Guilty has a son of twelve who has never walked, and had heard that an open chase breeds hares. It was true, and the boy has run every night since. Finishing would put him back in his chair. $Guilty refuses to believe in the forfeit.
          secret:
            - {text: "Washes mud each morning from the feet of a boy who cannot stand.", when: unafflicted}
            - {text: "Runs all night beside one leveret, and at dawn carries home a boy who cannot stand.", when: afflicted}
          cornered: Accused, asks the party to watch him run, once. Then bars the door to any runner, unless they promise to try for a foul.
        - text: $Guilty had read the Articles closely, and saw that a forfeit would leave good houses empty. Hares care nothing for property, and several have already signed theirs away for a sack of carrots.
          secret: Holds deeds to neighbours' homes, each to take effect on the morning after the full moon.
          cornered:
            - {text: "Accused, weeps, and offers the house as a refuge for the chase. On the night, the door is bolted.", when: unafflicted}
            - {text: "Is too happy as a hare to recall being forfeit too. Accused, and reminded, offers a door and all the deeds.", when: afflicted}
      figures:
        - text: the Grey Huntsman
          figure: spider
          look: A tall rider with frost on his shoulders, and eight hounds. The moon shows through his horse.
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
          play:
            - {text: "Teaches one trick to fool the pack. Unless given a hearth, he bays the quarry, and spoils the first trick tried.", when: unafflicted}
            - {text: "By day he teaches one trick to fool the pack.", when: afflicted}
          infected: By night he is a hare who follows the coat. Unless shut indoors, he leads the pack to it, and spoils the first trick tried.
          doing:
            - lying with his cheek in a hoofprint
            - burying a loaf, and looking round to see who saw
            - {text: "gripping a gatepost with both hands while a hare goes by", when: unafflicted}
            - {text: "sniffing his own wrist, and growling at it", when: afflicted}
            - being stoned from a yard by boys, and bringing back the stones
            - trying to work a latch with his chin
            - following the party's trail backwards, to learn where they have been
          attack: teeth and fists $<1d6/piercing>
          harm: piercing
          morale: 8
          trick: He can follow any scent a month old. Once a night, if in man's shape, he can howl the pack away to him, which makes one leg safe.
        - text: Dame $surname
          figure: magda
          tags: she
          look: The Judge of the Run, eighty years old, with a folding stool and a glass that runs for $<a turn>.
          want: She wants to catch $horror in a foul. He killed her sister lawfully, and she had to say so.
          play: Suggests nothing, but rules truthfully on any plan put to her. Follows every chase on a pony.
          infected: To call a foul she must wear iron, and will do so only for a plan that she thinks likely. Iron fails at the full moon.
          doing:
            - {text: "timing a hare across a field, and writing it down", when: unafflicted}
            - {text: "picking clover from her teeth, and writing down her own time for last night", when: afflicted}
            - measuring a hen-house to decide whether it counts as a roof
            - laying harebells on a spot in the middle of a path
          attack: folding stool $<1d4/bludgeoning>
          morale: 10
          trick: Once a night, if she has her voice, she cries "Hold hard!", and the hunt stands for three rounds while she hears an appeal.
      source:
        - text: Running Coat
          icon: tree
          seen: This thicket is the Huntsman's covert, and is shunned. A coat of hare skins is stuffed into a hollow thorn. It is warm, and its sides go in and out.
          hides: Worn after dusk, it brings the hunt in $<a turn>. The chase is six legs, by any five houses to the church porch. On each, the wearer must $<save/dodge> or suffer one attack from $horror. It may change backs indoors. Whoever has already worn it that night must fight off two hounds as well. Any trick that he has not yet seen makes a leg safe.
      hoard:
        - $Horror has always tipped good runners, and none has dared to spend it. The pockets hold $worth in cold silver, and a whistle that silences any dog for $<a turn>.
        - The stakes of the first bargain lie among the roots. They are a gold stirrup cup ($worth) and a pair of slippers that leave neither track nor scent.
      witness:
        - {text: "Fell during this year's Run. $Horror reined in, and would not strike until both feet were under the runner again.", when: unafflicted}
        - {text: "Was coursed to a neighbour's step last week. $Horror nearly followed indoors, and hauled his horse back on its haunches. He looked frightened.", when: afflicted}
        - Saw $horror ride at a scarecrow in a fur tippet, and check his spear an inch short. He was shaking afterwards.
      keeper:
        - {text: "Trains the runners, and will coach anybody who can catch a loose pig. A coached wearer may try one failed leg again.", when: unafflicted}
        - {text: "Trains the runners, and hates the thought of a cure. Will coach only somebody who has been a hare. That wearer may try one failed leg again.", when: afflicted}
        - Keeps the parish cock, who crows if shown a lantern. That calls off a losing chase until tomorrow. Will lend him only to a runner.
      profiteer:
        - {text: "Nets hares, and charges their families $<5 gp> to unlock the shed. Unless the nets are cut or bought off, one trips the wearer on the first leg.", when: unafflicted}
        - {text: "Sells places in a hide to gentry from $town, who bet on the hares. Wants a kill for them to see, so promises a door and bolts it.", when: unafflicted}
        - {text: "Leaps over rich invalids from $town, at $<5 gp> a head. Talks one household a day out of its promised door, until shown that the forfeit is real.", when: afflicted}
      secrets:
        - text: The debt was never forgiven. $Guilty hid the coat and left the chase unfinished.
          about: cause
          leads:
            - text: what the nose knew
              tags: talk
              at: hermit
              does: 'For a hot dinner, and being called good: "Master never let anybody off. I''ve had my nose on that last leg. $Guilty turns aside with the coat on, and comes back without it."'
            - text: hoofprints at the door
              tags: trace
              at: guilty
              does: Frosted prints, half swept away, show where a horse waits nightly behind the house. Described to any villager, they mean that he waits so only for a runner with a leg still to run.
            - text: the Huntsman's card
              tags: paper
              at: church
              does: It is frozen to the coat's empty peg in the porch. Prising it off costs $<1d4 damage/cold>, and it can be read only by moonlight.
              paper: The Huntsman presents his compliments to $guilty, who had the last leg and has not yet come in. He hears it said that he took back the coat and forgave the debt. He did neither. He has seen it laid down, but may not touch a sitting quarry. He will wait until the moon is full, and must then, with regret, take every hare in the parish.
        - text: $Source is in a hollow thorn, at the end of the hidden way.
          about: place
          leads:
            - text: where we dance
              tags: talk
              at: home
              does:
                - text: '"Our youngest''s followed them, the little madam. They all finish at a hollow thorn, she says, with the old coat inside, breathing. She''ll show you for a ribbon."'
                  when: unafflicted
                - text: '"Oh, we all end up at the hollow thorn, where the old coat is, and go round and round till we fall over. Do come. I''ll show you the way."'
                  when: afflicted
            - text: fur on the brambles
              tags: trace
              at: witness
              does: Has a stitched scrap of the coat, found on a bramble. From that bramble, more scraps lead along the hidden way to the thorn.
            - text: the tally of hares
              tags: paper
              at: works
              does:
                - {text: "Whoever keeps this place sits up, and chalks each hare's line on the slate. All the lines cross at one thorn, in the Huntsman's covert.", when: unafflicted}
                - {text: "Whoever keeps this place chalks each night's run on the slate, to enjoy it again. Every line ends at one thorn, in the Huntsman's covert.", when: afflicted}
        - text: Run the coat by five houses to the church porch, between dusk and cockcrow, and all are cured.
          about: cure
          leads:
            - text: Articles of the Chase
              tags: paper
              at: witch
              does: She hands a copy to anybody who gives a name as a runner, and writes the name down.
              form: notice
              paper: A chase left off is run afresh from where the coat lies. It shall pass under five roofs, and reach the church porch by cockcrow. Then hares are folk again. No roof shelters twice, nor longer than one glass. A kill pays the debt for ever. While it runs, the Huntsman shall cross no threshold, strike none who is down, and blood none but the wearer. One foul before the Judge banishes him.
            - text: the runners' ballad
              tags: talk
              at: keeper
              does: 'Sings it if asked about the Run: "Five doors open and five doors shut, and the porch ere the cock can crow. Hang up the coat and the hares stand up, and home on two legs go."'
            - text: the long board
              tags: trace
              at: host
              does: A painted beam shows a furred runner passing five houses by night. At the porch, under a crowing cock, hares are turning into people.
      endings:
        - text: Finish the Run
          does: Win five doors, and run the coat as its entry says. A door costs $<10 gp> or half a day's work. The afflicted ask double, and must wedge theirs open before dusk. A shut door means an extra leg. At cockcrow, start afresh.
          after: Once it is home all are cured, and some never forgive it. The Run falls due in seven years.
          why: [Has seen the hounds out and fears for a sister who runs with the hares., Never believed that the debt was forgiven and likes to owe nothing., Has trained for seven years and was not picked last time.]
        - text: Give him a kill
          does: Put the coat on somebody after dusk, and keep every door shut for one glass. Anyone unwilling runs home, where 1d4+1 kin fight to let the wearer in. If they succeed, that family opens no door to the party again.
          after: A kill cures all, and nobody need run again. The village remembers who knocked.
          why: [Fears that the debt still stands and has three children who will be of running age., Thinks that whoever brought this on should be the one to pay., Shares the house with a dying uncle who would like one more run.]
        - text: Make him foul
          does: Run with $witch watching. Once a leg, bait $horror to cross a threshold, strike the fallen or spear a decoy. He errs on 1 in 6, or 3 in 6 if his skill is mocked. Otherwise he attacks the wearer.
          after: One foul banishes him, and the wolves return. The afflicted stay hares by night for life.
          why: [Has seen how happy the hares are and could not take it from them., Lost a brother to the Run and wants the Huntsman shamed., Would rather have wolves than a landlord.]
      clock:
        - $Victim goes out to shut up the $flock, and is found at dawn, naked and laughing. The hounds course the hares all night, muzzled.
        - The hares guess that strangers mean a cure, and leap over $victim to gain a friend. Tonight 1d4 of them try the party's beds. Anybody on watch can shoo them out.
        - The muzzles come off, and a hare is lamed. $Victim binds its leg, and is thanked with a leap. In the fright, one door promised to the party is nailed up, and must be won again.
        - The afflicted now stay hares until noon, and can be bargained with only after it. $Victim, tired of being left out, lies down in the grass and asks to be leapt over.
        - The moon is full, and iron no longer holds. At dusk $horror begins killing hares, one every $<turn>, until none is left. He leaves off as soon as anybody puts on the coat, so one last chase can be run.
      afflicted:
        - Bolts at any sudden noise, with whatever the party has just handed over.
        - Will run beside the coat for the joy of it, and draw off the hounds for one leg.
        - Boxes any visitor who mentions a cure ($<1d4 damage/bludgeoning>), and respects one who boxes back.
        - Has a snare wound festering on one wrist. Promises a door, free, to whoever dresses it.
        - Offers guests a bed on the floor, and leaps over them at midnight.
        - Has cut low holes through every hedge nearby. Crawling through them makes one leg safe.
        - Sleeps all day with open eyes, and hears everything that is said in the room.
        - Meets a neighbour's spouse in the clover nightly. Will give a door to keep that quiet.
        - Woke in a field and left a wedding ring there. An hour's search wins this door.
        - Promises a door, free, but always bars it from habit, and after dusk has no hands.
        - Steals visitors' bootlaces and iron, so that they can learn what they are missing.
        - Was crippled with aches until this month, and asks the party to explain what needs curing.
      knacks:
        - The hounds lose a scent in the $brook. Knows where it can be waded in the dark.
        - Driving $flock across the trail stops the pack dead. Can have them ready at a whistle.
        - $Horror dismounts to shut every gate behind him. Knows a way with nine gates.
        - Rabbit skins and a borrowed sweaty shirt drew off the hunt for a whole field. Has enough for two decoys.
        - $Horror may not strike anyone who is lying down, and waits for a count of twenty.
        - Anything with thatch and a doorsill counts as one of the five roofs. Has built one on $(a cart).
        - $Horror stops to answer any horn, as a courtesy. Owns one, and can nearly play it.
        - $Horror is blind for a moment when cloud takes the moon. Thick smoke does as well.
      church: Hares play in the pews at night, and push hassocks across the porch. Unless somebody has spent $<a turn> clearing them, the last leg must be run twice.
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
        - A pedlar offers a hare's foot for $<1 gp>. It wears a ring that belonged to a missing aunt of $one, who would give a door to have it.
        - $Guilty is being stood drinks at a gate by people who want the story again. It differs each time in where the Huntsman stood.
        - A horse-shaped patch of frost stands across the $track. A question on the rules, politely put, is answered in writing on the rime.
      by-night:
        - Hares dance in a ring on the open $wilds, and make room. Whoever joins in risks harefoot, and is shown the hollow thorn.
        - {text: "A spent hare dives into somebody's cloak, with 1d4+1 moon hounds a field behind. It is $sick.", foe: Moon hound, when: sickness}
        - $Horror rides alongside, and challenges the fastest character to race to the next gate. That one must $<save/dodge> to win a true answer. A loser forfeits a boot.
        - {text: "1d4 moon hounds have lost the pack, and circle anyone who wears fur. Led back, they earn a head start that makes one leg safe.", foe: Moon hound}
        - An owl is lifting a leveret that has a child's ribbon round its neck. There is one round in which to act. The nearest house will give a door for her.
        - {text: "$Well is out with a lantern and a pair of iron shoes, calling a cousin's name. Catching the right hare would win that door.", when: health}
      sayings:
        - '"You''ve never smelt clover. You think you have."'
        - '"Forty years I''ve been tired. Last night I jumped the $brook for no reason."'
        - '"We don''t keep a dog now. It wasn''t fair on Mother."'
        - '"He shuts gates. I''ll say that for him."'
        - '"I won''t eat hare, wherever they say it came from. Not until we know who''s who."'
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
        - Every gate that you pass has been carefully shut. Hoofprints go ahead of you, white with frost. Beside them run the prints of bare feet, which get smaller, and then go on all fours.
      wares:
        - {text: "iron pattens, which stop the change and halve your pace", price: $<2 gp>}
        - {text: "aniseed, enough for one false trail", price: 8 sp}
      set-piece:
        - text: The Runners' Trial
          game: spaceship-47
          at: host
          does: Each afternoon, strangers may race the village's three best round the yard. Each who is beaten talks one household into giving a door. A loser must lie down at dusk and be leapt over.
          pitch: Once round the yard against the best legs in the village, for the promise of an open door.
          rules:
            - Throw three black dice, or four if you run without armour or pack. The highest single die wins, and there are no ties.
            - The girl throws two white dice, her brother three, and their aunt four. Each will race once a day, until beaten.
            - Each one beaten wins you a door for the chase, at any house that you name. It must still be left open on the night.
            - If two of your dice beat every white die (a critical hit), your rival will also wear the coat for one leg.
            - If you lose, a hare leaps over you at dusk. Refuse, and you forfeit every door won here.
          example: You strip off your armour, and race the brother. Black shows 9 7 4 1; white shows 8 5 2. Your 9 wins a door. Only one die beats his 8, so he will not run a leg.
