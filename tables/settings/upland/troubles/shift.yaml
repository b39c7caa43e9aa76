# A gang of miners, walled up alive, is still digging out, and the village digs in its sleep to meet them.
village-troubles:
  add:
    - text: shift
      when: upland
      title: [Nine Men Below, The Wages Owing, Knock and Be Answered]
      pitch:
        - Sleepers in $village wake with torn fingers, and earth in the bed.
        - Under the empty moor, men are singing at their work.
        - There are $days days of it left, and then nothing will be holding up the street.
      affliction: pitsleep
      premise: Five years ago $guilty secretly hired nine strangers to work silver in $source, an old mine hidden in a thicket, and then had it walled up with them inside. Nobody called them off work. They have grown into one thing, $horror, and have hollowed the ground under $village looking for a way up. Sleepers dig down to meet them. In $days days the last pillar will be cut, and the village will fall in.
      infection: Caught from its grip, or by knocking back when it knocks ($<save/resist> either way). The nails blacken. The sufferer digs all night, asleep, strikes at whoever hinders, and heals nothing by rest. A silver coin put in the hand at dusk buys one quiet night, and vanishes. It ends when the gang stops digging upwards.
      guilts:
        - text: The gang struck rich ore, and by their bargain half was theirs. $Guilty sent down a cask of ale on the eve of pay day, carted off the ore, and had the wall built while they slept.
          secret: Pays for everything in clipped lumps of raw silver, and says that an aunt left them.
          cornered: Accused, offers to guide the party to the silver, and knocks out the props behind them.
        - text: The gang's boy came out in plague spots, and the men meant to carry him into the village next morning. $Guilty had the wall built that night. Nobody in $village caught it, and each child born since seems to prove the deed right.
          secret: Keeps a notched stick of the village's births, and burns herbs after every stranger's visit.
          cornered: Accused, asks what the party would have done. Goes behind the wall freely if the heads of two families, told everything, demand it.
        - text: The Crown's surveyor was coming, and $guilty had the mine hidden in haste, believing that the gang had been warned and had fled. Next morning there was knocking. Opening the wall meant the gallows, and $guilty sat beside it until the knocking stopped.
          secret: Has tied rags round the door knocker, and sends money each year to nine far-off parishes.
          cornered: Accused, promises to find the wages, then bolts for $town. The ground opens on the way, and the party has $<a turn> to dig.
      figures:
        - text: the Long Shift
          figure: spider
          look: Eight men and a boy, pressed into one tunnel-shaped body. Eighteen hands claw the stone back.
          want: It wants daylight, its wages, and the master.
          play: It will leave only by a proper shaft, but reaches up through any hole. It is civil, asks the time, and does not know that it is dead. It answers only those who work.
          doing:
            - singing a counting song under the turf, with the boy a beat behind
            - pushing one grey hand up through a crack, to feel the air
            - sharing out an empty dinner cloth in nine parts
          attack: fistfuls of stone $<1d10/bludgeoning>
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
          infected: She digs in her sleep as well, and teaches children to answer the knocking.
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
          look: A blind judge of mining law from $town, with blue scars and a brass listening rod.
          want: He wants the master tried and handed over, before any payment bars the case.
          play: Takes everything on oath, and never lies. For each piece of evidence he will say where the gang is, or teach one person shoring.
          infected: He digs in his sleep, and is ashamed. To keep that quiet he would accept one proof for two.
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
          seen: Villagers shun this thicket, the Murrain Hole, where sick cattle were buried. Inside is a walled-up arch. Nine rusty picks lie by it, put out for sharpening.
          hides: Breaching takes $<six turns>. The men smothered here, and keep away. Eight tallies name them, as in the ganger's letter; the boy, Kit, had none. The gang is $<three turns> in. The way needs twelve props, or eight if one has learnt shoring. For each four lacking, the roof falls once ($<save/dodge> or $<2d6 damage/bludgeoning>).
      hoard:
        - Five years' silver ore is sorted and stacked halfway in, ready for weighing ($worth). On top burns the boy's candle, which never shortens, and turns blue a round before any roof falls.
        - Nine dinner tins stand halfway in, packed with raw silver ($worth in all), each scratched with a message for home. Beside them is a hazel fork, which dips over any hollow within $<thirty feet>.
      witness:
        - Carried lime into a thicket one night five years ago, and heard a cough behind the new wall. Will swear to it, as a proof, if promised a pardon.
        - Fell into a pit, and was handed back up by a great many arms, being asked the time throughout. Can lead the party down to the gang.
      keeper:
        - {text: "Has twenty props put by for a new roof. Gives them to whoever first uses four to shore up the house of $sick, where a godchild sleeps.", when: sickness}
        - Owns the horn that once called miners to dinner. A blast halts the gang for $<a turn>, once a day. Lends it to whoever names the master in public.
      profiteer:
        - Buys the sleepers' spoil as rubbish, and washes silver from it. To get more diggers, tells the neighbours that knocking back drives the thing away.
        - Steals props from under one house and sells them to the next. Has twelve hidden in the rafters, and gives them up if threatened with the neighbours.
      secrets:
        - text: The knocking is a gang of miners, walled up alive on the order of $guilty.
          about: cause
          leads:
            - text: nine coats
              tags: trace
              at: guilty
              does: The loft is padlocked, and the key is worn on a string. Inside hang nine dusty holiday coats, one a boy's, ticketed "Held until the mine is worked out".
            - text: what the floor said
              tags: talk
              at: witness
              does: 'Whispered only to someone who has been down a hole. "I asked who was there. Oh, I wish I hadn''t. Nine voices. They said, fetch $guilty, who walled us in."'
            - text: order for lime
              tags: paper
              at: works
              does: It is pinned in a day-book five years old. The search takes half a day in the store-room, and costs $<2 gp> or a favour.
              form: torn
              paper: Send six sacks of lime tonight, to the usual place, and any two wallers who are only passing through. They are to build it three stones thick, and finish by morning. They are not to go in, or call out, or stop for anything. I will answer for it. The weekly bread and candles for nine will not be wanted again. Burn this.
              signed: $Guilty
        - text: The mouth of $source is in the thicket called the Murrain Hole, at the end of the hidden way.
          about: place
          leads:
            - text: map in soot
              tags: trace
              at: home
              does: A child here has dreamed a plan of tunnels, and drawn it on the wall. All spread from one cow's skull. Any villager takes that for the Murrain Hole.
            - text: the warm patch
              tags: talk
              at: profiteer
              does: '"Snow never lies on the Murrain Hole. I went in for a look, and there''s spoil heaps, and a newish wall. I''ll show you for a tenth of what''s behind it."'
            - text: the ganger's letter
              tags: paper
              at: hermit
              does: It was five years on the road. She cannot read, and the carrier told her only where it came from. Anyone who digs beside her for an hour may see it.
              paper: Dear heart, we have work at $village, but it is secret and we lodge below. If you should need me, ask for the Murrain Hole, and never mind the bones. All are well, Big Sim, Little Sim, Col, Davy, Noll, Perrin and Old Ralf, only the boy Kit is off his food. We are paid on Saturday, wages and shares, and then I shall come straight home. Keep my good shirt aired.
              signed: Jory, ganger
        - text: Go in by the mine's mouth, call each of the nine by name and pay him, and the shift is over.
          about: cure
          leads:
            - text: a grandfather's rule
              tags: talk
              at: keeper
              does: '"Grandad always said, and he was forty years below, a miner''s at work till he''s paid, living or dead. You go in the way he went, call his name, and put it in his hand."'
            - text: customs of the mine
              tags: paper
              at: witch
              does: He has the book by heart, and recites it if asked. By its ninth article, a gang sought by its own road, named and paid, must down tools, and has no further claim.
            - text: the paymaster's tomb
              tags: trace
              at: church
              does: Its carving shows a man entering a mine with a roll of names and a purse. Skeletons queue before him. Each one paid lays down a pick and sleeps.
      endings:
        - text: Pay them off
          does: Go in by the mine's mouth, and pay each man by name. Each is owed $<10 gp> in wages and a ninth of the hoard. At a wrong name or a short count it attacks for three rounds, and then listens again.
          after: Once paid, they come apart and lie down. All are cured. By miners' law, $guilty can never be charged.
          why:
            - Has heard it ask for its wages. Was once cheated of a year's pay, and will give $<10 gp> towards them.
            - Wants no neighbour's blood spilt, whatever was done.
            - Has heard a boy's voice among them, and wants him to rest.
        - text: Give them the master
          does: Bring $witch two proofs; any lead to the cause is one. He hears a case only once. Then march $guilty to the mine, past 1d6 neighbours with cudgels. A prisoner who gets loose is hidden until the last night.
          after: Given its master, the gang turns downwards for ever. All are cured, and the party keeps the silver. On still nights ten voices sing.
          why:
            - Says that somebody here brought this on, and will not pay a penny for another's crime.
            - Lost a lamb, then a barn, then a father to the holes, and wants someone to answer.
            - Has listened to the blind judge, and holds that the law should take its course.
        - text: Bring them up
          does: Twelve diggers with sixteen props can sink a wide shaft in a day. Each household done a favour sends two. Hammer, and it comes up. Unless $hermit is there to lead it, it wrecks a house an hour until it finds the master.
          after: With her, it crawls away to call on nine families who have prayed for this. All are cured.
          why:
            - Was once trapped underground for a night, and would leave nobody there.
            - Believes the wife, and thinks that the men may yet be nursed well.
            - Wants it out of the parish, and does not care where it goes.
      clock:
        - $Victim hears three knocks under the bed, and raps back for quiet. By morning the hearthstone is up.
        - The wells drain away, and water must be fetched from the beck. $Victim is lowered to see why, and comes up with a handprint on one ankle. One of the party may go instead, and risk the grip.
        - At noon the ground before $inn falls in. Anyone there must $<save/dodge> or drop into the gang's tunnels, which a rope now reaches. $Victim is pulled out with black nails.
        - The afflicted no longer wake at dawn, though they talk as usual in their sleep. Every house leans that has not had four props. $Victim knocks on a floor to test it, and is answered.
        - At midnight the last pillar goes, and every unpropped house drops ($<3d6 damage/bludgeoning> to those inside). The gang takes in the sleepers. Until dawn each can be pulled free by a rescuer who $<saves/force>, or the nine can be paid. Then it starts towards $town.
      afflicted:
        - Has a shaft under the rug, and does not know it ($<save/notice> or $<1d6 damage/bludgeoning>).
        - Has undermined the chimney. Until it has four props, a slammed door will bring it down ($<save/dodge> or $<2d6 damage/bludgeoning>).
        - Is roped to the bed each night, and asks the party to tie better knots.
        - Borrows visitors' blades while asleep, and digs with them. They are found next day, at the bottom.
        - Answers to Noll when drowsy, and can then be asked one question about the mine.
        - Has tipped spoil against the children's door until it will not open. They are calling.
        - Has dug into foul air. Whoever stoops indoors must $<save/endure> or faint until dragged out.
        - Has tunnelled under a neighbour's floor, and can take the party in unseen.
        - Raps on the table while talking. A visitor who idly raps back has answered the gang.
        - Is fighting sleep for fear of digging, and swings a shovel at any sudden noise.
        - Takes any sleeping guest for a fallen workmate, and drags that guest down the hole to safety.
        - Has nearly broken through. A grey hand comes up in the pantry, and waits, palm open.
      knacks:
        - A dish of water on the floor shivers $<a turn> before the gang arrives.
        - Shout "Fire in the drift!" and it backs off for three rounds. It works once.
        - Four props, well wedged, will save any house. Can teach shoring in an hour.
        - It never harms anyone who is carrying stone. Has walked its whole length with a basket.
        - Sleepers obey any order given in a foreman's bellow, except to stop.
        - Steady hammering on the ground brings it from anywhere in $<six turns>.
        - Sing the first line of its song, and it must finish the verse, which takes two rounds.
        - A sleeper in a hammock digs only air, and wakes rested. Has netting for three, and needs help to sling it.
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
        - {text: "$Sick has dozed off while walking, shovel in hand, and will step into an open pit unless turned.", when: sickness}
        - $One and $other are pulling at the two ends of one beam. Each has a ceiling about to fall.
        - The lane rings hollow for $<thirty feet>. If more than two cross together, each must $<save/dodge> or drop $<ten feet> into a tunnel.
        - Some boys are stoning $hermit away from a hole. If they are not stopped, she stamps three times.
      by-night:
        - Three knocks come from underfoot, and keep pace with the party. A boy's voice asks them please to knock if anyone is there.
        - Candlelight shows in a crack. $Horror asks for someone to come down and hold a prop. It steadies the helper with its grip, and answers three questions.
        - A grey hand holds a dinner cloth up out of the turf. A voice asks for bread for nine. If fed, the gang does no digging tonight, and the afflicted rest.
        - {text: "A child runs up in a nightshirt. $Sick is under a fall of earth, with air for $<a turn>. Two diggers are just enough, if they start now.", when: sickness}
        - Sleepers stand in a line across the lane, passing baskets. Whoever is handed one must pass it on, or be struck at with shovels.
        - {text: "1d6 blind rats are gnawing the props under a house wall. It falls in five rounds unless they are driven off.", foe: Pit rat}
      sayings:
        - '"If it knocks, you let it knock."'
        - '"I go to bed clean. I do go to bed clean."'
        - '"Walk by the wall side, and not all together."'
        - '"That door shut properly last week. And the dresser''s walked, look, it was by the window, it''s always been by the window."'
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
        - {text: "There was a silver mine here in the old days. It was shut in the year that the cattle died.", tags: true}
        - {text: "$Guilty used to buy a great deal of bread, years back, and never got any fatter.", tags: true}
        - {text: "$Well has been spared for selling the neighbours to what is down there.", tags: false, when: health}
        - {text: "$Hermit murdered her husband, and it is her that he is coming for.", tags: false}
        - {text: "Knock back three times and it will pass your house by.", tags: false}
        - {text: "It is goblins, and they cannot abide smoke. Light a fire in the hole.", tags: false}
        - {text: "The sleepers are digging for a king's treasure, and whoever gets there first keeps it.", tags: false}
      hooks:
        - {text: "$Sick begs the party to sit up for one night, and say where the earth in the bed comes from.", when: sickness}
        - A mother in $town has had no word in five years from her son Kit, who went for work. She offers her late husband's sword for news.
        - $Village has bought every beam in $town, and built nothing. The timber merchant offers $<100 gp> to have a load delivered and the bill collected.
        - A blind judge has gone to $village alone. His court will grant a mining claim to whoever brings him home.
        - A silversmith has found rich ore in the mud on a turnip from $village. She offers a fifth share to whoever traces it.
        - A friend of the party spent one night at $inn, and has since dug up three bedroom floors. The friend wants to know how to stop.
      arrival:
        - The first cottage that you notice has a heap of raw earth beside it, and a beam against its gable. A man is asleep on a gate, in broad day, with rags round his fingers.
        - You stop to drink at a trough. Rings spread across the water, three at a time, with a pause between. When you stand still you can feel them in your heels.
        - The wall beside the lane dips, and dips again, like a slack rope. Somewhere men are singing at their work. You look all round the empty moor before you think to look down.
      wares:
        - {text: "pit prop, with wedges", price: $<2 gp>}
        - {text: "pick and shovel, much worn", price: $<4 gp>}
      set-piece:
        - text: The Digging Match
          game: spaceship-47
          at: host
          does: The party may challenge the village's best digger here, once a day. A winner gets six diggers for a day, which is half of what a shaft needs. A loser carries spoil until dusk.
          pitch: Outdig the village's best, and six neighbours will help to sink your shaft.
          rules:
            - Each side cuts a trench. For each bout you throw three black dice, or four if you are strong or bred to mining. The village's digger throws three white.
            - The highest single die wins the bout. The two colours share no number, so nobody ties.
            - If two or more of one side's dice beat all of the other's, that is a critical hit on soft ground, and counts as two bouts.
            - The first to three bouts wins the match.
            - With ordinary dice, read each through the look-up below.
          example: Your 9 6 1 against the digger's 8 5 2 wins one bout. Then your 12 9 4 against 8 3 3 is critical, and wins two more, and the match.
