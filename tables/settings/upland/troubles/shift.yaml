# A gang of miners, walled up alive, is still digging out, and the village digs in its sleep to meet them.
village-troubles:
  add:
    - text: shift
      when: upland
      title: [Nine Men Below, The Wages Owing, Knock and Be Answered]
      affliction: pitsleep
      premise: Five years ago $guilty secretly hired nine strangers to work silver in $source, a forgotten mine, and then had it walled up with them inside. Nobody called them off work, so they have not stopped. They have grown into one thing, $horror, and have hollowed the ground under $village looking for a way up. Sleepers dig down to meet them. In $days days the last pillar will be cut, and the village will fall in.
      infection: Caught from its grip, or by knocking back when it knocks ($<save/resist>). The nails blacken. The sufferer digs all night, asleep, strikes at whoever hinders, and wakes unrested. A silver coin put in the hand at dusk buys one quiet night. It ends when the gang stops digging upwards.
      guilts:
        - text: The gang struck rich ore, and by their bargain half was theirs. $Guilty sent down a cask of ale on the eve of pay day, carted off the ore, and had the wall built while they slept.
          secret: Pays for everything in clipped lumps of raw silver, and will not go down any steps.
          cornered: Accused, offers to guide the party to the silver, and knocks out the props behind them.
        - text: The gang's boy came out in plague spots, and the men meant to carry him down to the village. $Guilty had the wall built that night. Nobody in $village caught it, and $guilty has counted every child born since.
          secret: Keeps a notched stick of the village's births, and burns herbs after every stranger's visit.
          cornered: Accused, asks what the party would have done. Will go behind the wall freely if the village, told everything, votes for it.
        - text: The Crown's surveyor was coming, and $guilty had the mine hidden in haste, believing that the gang had been warned and had fled. Next morning there was knocking. Opening the wall meant the gallows, and $guilty sat beside it until the knocking stopped.
          secret: Has tied rags round the door knocker, and sends money each year to nine far-off parishes.
          cornered: Accused, promises $<100 gp> towards the wages, then tries to flee by night. The ground opens on the way.
      figures:
        - text: the Long Shift
          figure: spider
          look: Eight men and a boy, pressed into one tunnel-shaped body. Eighteen arms pass the stone back.
          want: It wants daylight, its wages, and whoever gave the order.
          play: No hole yet fits it, but its arms reach up. It talks civilly, asks the time, and does not know that it is dead. Anyone idle is put to work.
          doing:
            - singing a counting song under the turf, with the boy a beat behind
            - pushing one grey hand up through a crack, to feel the air
            - sharing out an empty dinner cloth in nine parts
          attack: picks $<1d10/piercing>
          harm: piercing
          armour: chain
          morale: 11
          role: brute
          nature: undead
          size: huge
          moves: burrow
          trick: Whoever is hit must $<save/force> or be gripped and passed back along the arms, to join it in $<a turn> unless pulled free. It cannot turn round in under three rounds, and drops everything to mend a broken prop.
        - text: Goodwife $surname
          figure: ivanovik
          tags: she
          look: The ganger's wife, grey with five years' waiting. She carries a spade and his clean shirt.
          want: She wants them brought up, and is sure that they are alive.
          play: Reopens every hole that is filled, and is stoned for it. The gang will not strike anyone who holds her hand.
          infected: She digs waking and sleeping, and knocks on floors to teach children the answer.
          doing:
            - lying with her ear to the ground, telling it the family news
            - lowering bread down a crack on a string
            - digging out a pit that the neighbours filled this morning
            - binding her blistered hands with strips of her petticoat
            - buried to the waist by a slip of earth, and calling downwards for help
            - asking a passer-by about nine men, and describing each
          attack: spade $<1d6/bludgeoning>
          morale: 10
          trick: If she stamps three times, arms break the ground there three rounds later, and whoever is nearest her must $<save/dodge> or be held until she says.
        - text: Justice $surname
          figure: magda
          tags: he
          look: A blind judge of the miners' court, with blue scars and a brass listening rod.
          want: He wants the master tried and handed over, before any payment bars the case.
          play: Takes everything on oath, and never lies. Teaches shoring, and tells where the gang is, to anyone who brings him evidence.
          infected: He wakes with bleeding hands, and will now convict the first person named to him.
          doing:
            - setting his rod to a doorstep, and chalking the depth on the door
            - calling a court to order in an empty field, and waiting for the knocks
            - sounding a pit prop with his knuckle, and condemning it
          attack: brass rod $<1d6/bludgeoning>
          morale: 9
          role: leader
          trick: Fights in darkness as well as in light, and begins by breaking the lantern. Hears any fall of earth a round early.
      source:
        - text: Good Intent
          icon: mine
          seen: Behind three dead rowans, a low arch in the ground is stopped with mortared stone. Warm air sighs through a chink.
          hides: The mortar has rotted, and takes $<six turns> to breach. The men suffocated just behind it, and shun the spot. Their named tallies hang there. They are $<three turns> further in. Set four props for each $<turn> of walking, or the roof falls ($<save/dodge> or $<2d6 damage/bludgeoning>).
      hoard:
        - Five years' silver ore is sorted and stacked halfway in, ready for weighing ($<450 gp>). On top burns the boy's candle, which never shortens, and turns blue a round before any roof falls.
        - Nine dinner tins stand halfway in, packed with raw silver ($<430 gp> in all), each scratched with a message for home. Beside them is a spare pick, which cuts stone as if it were clay.
      witness:
        - Carried lime up the moor one night five years ago, and heard a cough behind the new wall. Will testify if promised a pardon.
        - Fell into a neighbour's pit, and was handed back up by a great many arms, being asked the time throughout. Can lead the way down.
      keeper:
        - Has forty seasoned props put by for a new roof. Gives them to whoever first shores up an afflicted house where a godchild sleeps.
        - Owns the horn that once called miners to dinner. A blast halts the gang for $<a turn>, once a day. Lends it when the guilty is named aloud.
      profiteer:
        - Buys the sleepers' spoil as rubbish, and has washed $<300 gp> of silver from it. Knocks on sound neighbours' floors to get more diggers.
        - Steals props from under one house by night, and sells them to the next. Has $<200 gp>, and knows which floor will go first.
      secrets:
        - text: The knocking is a gang of miners, walled up alive on the order of $guilty.
          about: cause
          leads:
            - text: nine bundles
              tags: trace
              at: guilty
              does: Seen through the loft hatch are nine holiday coats, one a boy's, under five years' dust. Each is ticketed "Held by $guilty until the mine is worked out".
            - text: what the floor said
              tags: talk
              at: witness
              does: '"I put my head down a hole and asked who was there. Nine voices, all together. They said, fetch $guilty, who took us on and walled us in."'
            - text: order for lime
              tags: paper
              at: works
              does: It is pinned in the day-book, five years back, where a weekly order for nine men's bread stops.
              paper: Send six sacks of lime tonight, to be left at the moor's edge, and any two wallers who are only passing through. They are to build it three stones thick, and finish by morning. They are not to go in, or call out, or stop for anything. I will answer for it. The bread and candles for nine will not be wanted again. Burn this.
              signed: $Guilty
        - text: The mouth of $source is behind three dead rowans, at the end of the hidden way.
          about: place
          leads:
            - text: map in soot
              tags: trace
              at: home
              does: A child here draws on the hearthstone while asleep. It is a true plan of tunnels under the village, all spreading from one arch, marked with three trees.
            - text: the warm patch
              tags: talk
              at: profiteer
              does: '"There''s a spot where snow never lies, behind three dead rowans. Old spoil heaps, and a new wall. I''ll point you the way for a tenth of what''s there."'
            - text: the ganger's letter
              tags: paper
              at: hermit
              does: It was five years on the road. She cannot read, and knows only where it came from. Anyone who digs beside her for an hour may see it.
              paper: Dear heart, we have work near $village, but it is secret and we lodge below. If you should need me, leave the lane at the split boulder and follow the red water up to three rowans. All are well, Big Sim, Little Sim, Col, Davy, Noll, Perrin and Old Ralf, only the boy Kit is off his food. We are paid on Saturday and then I shall come straight home. Keep my good shirt aired.
              signed: Jory, ganger
        - text: Go in by the mine's mouth, call each of the nine by name and pay him, and the shift is over.
          about: cure
          leads:
            - text: a grandfather's rule
              tags: talk
              at: keeper
              does: '"Grandad said a miner''s at work until he''s paid, living or dead. You go in the way he went, call his name, and put it in his hand."'
            - text: customs of the mine
              tags: paper
              at: witch
              does: Asked outright, he has the ninth article read. A gang, sought by its own road, named and paid, must down tools, and has no further claim on its master.
            - text: the paymaster's tomb
              tags: trace
              at: church
              does: Its carving shows a man entering a mine with a roll of names and a purse. Skeletons queue before him. Each one paid lays down a pick and sleeps.
      endings:
        - text: Pay them off
          does: Breach the wall, shore the way in, and pay each man by name. It takes all their silver and $<200 gp> more.
          after: They come apart, and lie down. All are cured. By miners' law, $guilty can never be charged.
          why:
            - Was once cheated of a year's wages, and will give a ring towards these.
            - Wants no neighbour's blood spilt, whatever was done.
            - Has heard a boy's voice among them, and wants him to rest.
        - text: Give them the master
          does: Convict $guilty before $witch with two proofs, and put the prisoner through the wall, past any kin.
          after: The gang turns downwards for ever, and all are cured. The party keeps the silver. On still nights ten voices sing.
          why:
            - Will not pay a penny for another's crime.
            - Lost a lamb, then a barn, then a father to the holes, and wants someone to answer.
            - Holds that whoever gave the order should hear it read out.
        - text: Bring them up
          does: Sink a wide, shored shaft on the moor, a day's work for twelve, and hammer until they come.
          after: All are cured, and no house falls. It crawls away behind $hermit, to call on nine families who have prayed for this.
          why:
            - Was once trapped underground for a night, and would leave nobody there.
            - Believes the wife, and thinks that the men may yet be nursed well.
            - Wants it out of the parish, and does not care where it goes.
      clock:
        - $Victim hears three knocks under the bed, and raps back for quiet. By morning the hearthstone is up.
        - The wells drain away overnight, and water must be fetched from the beck. $Victim is lowered to see why, and comes up with a handprint on one ankle.
        - The lane outside $inn falls in, and no cart can pass. $Victim is pulled from the hole with black nails. A rope now reaches the gang's tunnels from there.
        - The afflicted no longer wake at dawn, though they still answer questions. Every unshored house leans. $Victim, searching for a child, knocks on a floor and is answered.
        - At midnight the last pillar goes, and every unshored house drops into the dark. The sleepers are taken into the gang. Until dawn they can be pulled free, or the nine paid. Then it starts towards $town.
      afflicted:
        - Has a shaft under the rug, and does not know it ($<save/notice> or $<1d6 damage/bludgeoning>).
        - Has dug away the chimney's footing. It falls in two nights unless given four props.
        - Is roped to the bed each night, and asks the party to tie better knots.
        - Borrows visitors' blades while asleep, and digs with them. They are found next day, at the bottom.
        - Answers to Noll when drowsy, and can then be asked one question about the mine.
        - Has tipped spoil against the children's door until it will not open. They are calling.
        - Has dug into foul air. Whoever stoops indoors must $<save/endure> or faint until dragged out.
        - Has tunnelled under a neighbour's floor, and can take the party in unseen.
        - Raps on the table while talking. A visitor who idly raps back has answered the gang.
        - Has not slept for four nights, for fear of digging, and swings a shovel at any sudden noise.
        - Takes any sleeping guest for a fallen workmate, and drags that guest down the hole to safety.
        - Has nearly broken through. A grey hand comes up in the pantry, and waits, palm open.
      knacks:
        - A dish of water on the floor shivers $<a turn> before the gang arrives.
        - Shout "Fire in the drift!" and it backs off for three rounds. It works once.
        - Four props, well wedged, will save any house. Can teach it in an hour.
        - It never harms anyone who is carrying stone. Has walked its whole length with a basket.
        - Sleepers obey any order given in a foreman's bellow, except to stop.
        - Steady hammering on the ground brings it from anywhere in $<six turns>.
        - Sing the first line of its song, and it must finish the verse, which takes two rounds.
        - Nobody digs who sleeps slung clear of the floor. Has three hammocks to lend.
      church: The floor has sunk, and the graves have been tunnelled through. The coffins are stacked neatly in the porch, and their lids have gone for props.
      foes:
        - text: Pit rat
          hd: 1
          attack: bite $<1d4/piercing>
          harm: piercing
          morale: 6
          nature: beast
          size: small
          moves: burrow
          trick: Is white and blind, and goes for the tallow in any candle or lantern. Flees a round before a roof falls.
      by-day:
        - A ewe sinks to her neck in the turf, and is lifted out again from below. A voice asks whether it is Saturday yet.
        - {text: "A bank slumps, and 2d4 blind rats as big as terriers pour out. Their hole leads to the gang's tunnels.", foe: Pit rat}
        - {text: "$Sick is asleep on the march, with a shovel, and will walk into the beck unless turned.", when: sickness}
        - $One and $other are pulling at the two ends of one beam. Each has a ceiling about to fall.
        - The lane rings hollow for $<thirty feet>. If more than two cross together, each must $<save/dodge> or drop into a tunnel.
        - Some boys are stoning $hermit away from a hole. If they are not stopped, she stamps three times.
      by-night:
        - Three knocks come from underfoot, and keep pace with the party. A boy's voice asks them please to knock if anyone is there.
        - Candlelight shows in a crack. $Horror asks for someone to come down and hold a prop, and will answer three questions meanwhile.
        - $Guilty is pouring mortar down a hole by a dark lantern, and says that it is for the rats.
        - {text: "A child runs up in a nightshirt. $Sick is under a fall of earth, and has air for $<a turn>.", when: sickness}
        - Sleepers stand in a line across the lane, passing baskets. Whoever is handed one must pass it on, or be struck at with shovels.
        - {text: "1d6 blind rats are gnawing the props under a house wall. It falls in five rounds unless they are driven off.", foe: Pit rat}
      sayings:
        - '"If it knocks, you let it knock."'
        - '"I go to bed clean. I do go to bed clean."'
        - '"Walk by the wall side, and not all together."'
        - '"That door shut properly last week."'
        - '"I woke up knowing a song. I don''t know anyone who''d have taught it me."'
        - '"We''ve burnt no wood since the knocking began. It''s all holding something up."'
        - '"They stop at noon for as long as it takes to eat. That''s what I can''t bear."'
        - '"There were some strangers through, years back, asking for work. I suppose they found some."'
        - '"It asked me the time. I said gone four, and it thanked me."'
      rumours:
        - {text: "$Sick has a heap of fresh earth behind the house, and it is bigger every morning.", tags: true, when: sickness}
        - {text: "$Well has clean nails, and has never once answered the knocking.", tags: true, when: health}
        - {text: "The knocking is loudest at $lair. You can hear them breathe there.", tags: true}
        - {text: "The tramp woman by $hermitage carries a letter that nobody has read to her.", tags: true}
        - {text: "The blind judge at $witch-house knows a law for everything underground, and the dead abide by it.", tags: true}
        - {text: "Put silver in a sleeper's hand at dusk and there is no digging that night.", tags: true}
        - {text: "There was a silver mine hereabouts in the old days. Nobody remembers where.", tags: true}
        - {text: "$Guilty used to buy bread enough for nine men, and stopped all in one day.", tags: true}
        - {text: "$Well has been spared for selling the neighbours to what is down there.", tags: false, when: health}
        - {text: "$Hermit murdered her husband, and it is her that he is coming for.", tags: false}
        - {text: "Knock back three times and it will pass your house by.", tags: false}
        - {text: "It is goblins, and they cannot abide smoke. Light a fire in the hole.", tags: false}
        - {text: "The sleepers are digging for a king's treasure, and whoever gets there first keeps it.", tags: false}
      hooks:
        - $One begs the party to sit up for one night, and say where the earth in the bed comes from.
        - A mother in $town has had no word in five years from her son Kit, who went for work. She offers her late husband's sword for news.
        - $Village has bought every beam in $town, and built nothing. The timber merchant offers $<100 gp> to have a load delivered and the bill collected.
        - A blind judge has gone to $village alone. His court will grant a mining claim to whoever brings him home.
        - A silversmith has found rich ore in the mud on a turnip from $village. She offers a fifth share to whoever traces it.
        - A friend of the party spent one night at $inn, and has since dug up three bedroom floors. The friend wants to know how to stop.
      arrival:
        - Every other cottage has a heap of raw earth beside it, and a beam against its gable. A man is asleep on a gate, in broad day, with rags round his fingers.
        - You stop to drink at a trough. Rings spread across the water, three at a time, with a pause between. When you stand still you can feel them in your heels.
        - The wall beside the lane dips, and dips again, like a slack rope. Somewhere men are singing at their work. You look all round the empty moor before you think to look down.
      wares:
        - {text: "pit prop, with wedges", price: $<2 gp>}
        - {text: "pick and shovel, much worn", price: $<4 gp>}
      set-piece:
        - text: The Digging Match
          game: spaceship-47
          at: host
          does: Nobody here will dig for a stranger who cannot dig. A challenger throws three black dice, or four if strong, against three white. Two wins in three throws earn six helpers for a day. A loser forfeits a spade.
          pitch: Outdig the village's best, two throws in three, and six neighbours will work for you.
