dungeon-plots:
  add:
    - text: machine of the bond
      plot: machine
      title: [Three Loads Short, $Town in Pawn, The Engine in the $(works.name), What $town Signed]
      cast:
        - {text: wright, tags: he}
        - {text: mayor, tags: he, called: Mayor $name}
        - {text: laundress, tags: she}
        - {text: surveyor, tags: he}
        - text: factor
          tags: she, captain
          what: the company's agent
          attack: an ebony yardstick
          harm: bludgeoning
          morale: 8
          trick: Each round she offers one hireling or bystander a year's pay to change sides. Whoever $<checks morale> and fails takes it.
        - text: bailiff
          tags: band
          called: bailiff
          attack: a painted stave
          harm: bludgeoning
          morale: 7
          role: guard
          trick: One that hits may seize a weapon or pack in place of doing harm, and leaves a receipt. Seized goods go to $(shed.room).
      knows: wright
      victims: [a picker on double pay, one of the $(plural bailiff), the mayor's nephew, a wrecker from Tub Lane]
      page:
        - heading: The town's account
          text: The debt
          says: When the granary burnt, $mayor borrowed grain from a trading company. He signed a bond that pledges every house in $town for fifteen loads of $(peril.harvest), which $(peril.harvest-use).
        - text: The machine
          says: $Wright, an engineer, built a machine in $works that yields a load a day. It is also spreading $(peril.it) to $town, starting with Tub Lane. Three loads are still owed. By the last, the town will be unfit to live in.
        - text: The trap
          says: $Factor, the company's agent, planned this. The bond gives her the houses if the town defaults, or if they stand empty. She means to farm $(peril.it) in the streets.
        - heading: Ways to settle
          text: The task
          says: The party must cancel the debt as well as stop the machine. Stopping it, or ending $(peril.it), while the bond stands leaves six hundred people homeless.
        - text: By fraud
          says: The first twelve loads are hidden in $store. Three could be stolen and handed in again.
        - text: By force
          says: The agent carries the only copy of the bond. From $(store.room), $(peril.it) can be loosed on her in $shed. It would catch nine townsfolk too, who work there as pickers.
        - text: By bargain
          says: She would trade the bond for $prize, with which she could $(peril.scheme). But once she takes it outside, $(peril.price).
      clock-heading: Loads to come
      clock:
        - text: Tonight, the thirteenth
          says: Tub Lane is abandoned. Its families crowd into $(entrance.room), and search everyone who leaves, in case the company has paid them.
        - text: Tomorrow, the fourteenth
          says: To finish sooner, $mayor has the machine in $(works.room) driven harder. Then $(peril.worse).
        - text: The next noon
          says: $Laundress of Tub Lane bribes her way into $(store.room) and looses $(peril.it) on $(shed.room). The pickers are caught, but $factor was warned and escapes. The mayor calls up children to pick.
        - text: That night, the fifteenth
          says: The debt is paid, but $town has to be abandoned, so the company takes the houses. Bailiffs barricade $(works.room) to keep the machine going.
      handout:
        - text: Notice to householders
          paper: Twelve loads are in! Three more, and we owe nothing to anybody. The trouble in Tub Lane has been looked into, and is thought to be the damp. Our engineer has mislaid himself somewhere in $site, and $fee is offered for him. Apply to me in $(works.mark). Kindly do not touch the machine. Your roof depends on it, and so does mine.
          signed: $mayor
      hooks:
        - $Mayor offers $fee to have $wright, his engineer, found. Nobody else understands the machine, which must last three more days.
        - $Laundress, a laundress, wants the machine stopped before it takes the rest of Tub Lane. She cannot pay, but nineteen households will hide the party from anyone, for life.
      rumours:
        - The company has bought twelve loads from $site, and has not hired a single cart.
        - A company surveyor has been measuring the streets of $town. He asked about the soil, but never about the rents.
      wandering:
        - 2 $(plural bailiff), with a crate slung between them, taking a very long way round to $(store.room).
        - A picker, off shift, who has never had such wages. She will report any talk of stopping the machine.
        - A boy from Tub Lane with a mallet up his coat, asking where the machine is.
      beats:
        - text: entrance
          scenes:
            - text: laundress
              does: $(peril.habit). A laundress, she has come to show the mayor the washing that Tub Lane's victims never collected. She asks the party to loose $(peril.it) on the company, pickers and all.
        - text: goal
          scenes:
            - text: wright
              does: $(peril.caught). He came yesterday to end $(peril.it), which would make his machine harmless. He explains how to stop the machine, but first asks what the party thought of it.
        - text: works
          prefer: early, large, upper
          use: engine
          scenes:
            - text: mayor
              does: $(peril.habit). He has never cheated anyone, and thinks the company as honest as himself. Given proof that it wants the town emptied, he will join in any fraud.
            - text: bailiff
              tags: fights
              does: guard the machine, but not very hard, since the company also wins if it stops. They would merely note the time.
        - text: shed
          prefer: near works, large
          use: snare
          scenes:
            - text: factor
              tags: fights
              does: $(peril.habit). The bond is in the lining of her hat. She weighs each load fairly, and must accept any that is up to weight.
            - text: pickers
              seen: Nine pickers are packing crates with $(peril.harvest).
              does: They $(peril.habits). Told that $(peril.it) is to be loosed here, they would slip out, but one would tell $factor.
        - text: store
          prefer: lower, far shed, far works
          use: lever
          scenes:
            - text: long stack
              seen: A long stack of $lumber hides one wall.
              does: Behind it are the twelve loads. With its chalk number rubbed off, any of them would pass for new. Two people can carry one.
            - text: bailiff
              tags: fights
              does: $(peril.habits). They claim to be here only for the safety of $(shed.title), but keep glancing at the stack.
        - text: plans
          tags: optional
          prefer: lower, late
          scenes:
            - text: surveyor
              does: $(peril.caught). He is the company's abandoned surveyor. For a promise of rescue, he will tell the mayor that he mapped $town as farmland.
            - text: town plan
              seen: A town plan is pinned to a board, and coloured like farmland.
              does: The streets of $town are numbered as fields. It is dated the day before the granary burnt, so the company knew that the fire was coming.
        - text: workshop
          tags: optional
          prefer: upper, near works
          scenes:
            - text: model
              seen: A model of some machine is clamped to a plank, beside a toy street.
              does: It is the engineer's, and harmless. Trying things on it for $<a turn> shows how to stop the real machine in $(works.room).
      secrets:
        - text: Where the loads went
          leads:
            - text: Orders for $(plural bailiff)
              tags: paper
              paper: Each load, once weighed, goes to $(store.mark). Go by a different way each time. Nothing is to be sold until we have the whole crop, or the price will drop. If asked, say that the carts come at night.
              signed: $factor
              does: It shows that the loads are still here, in $(store.room).
            - text: A picker's puzzle
              tags: talk
              in: shed
              does: '"I lost my thimble in the fifth crate, which they said went to the coast. Yesterday a $bailiff had it. He found it in $(store.mark)." So the loads never left.'
            - text: split crate
              tags: trace
              seen: A split crate, chalked with a 7, is wedged in a corner.
              does: It held part of the seventh load, which was being carried inward, not out. Scrapes on the walls lead to $(store.room).
        - text: What the company intends
          leads:
            - text: A letter to the directors
              tags: paper
              paper: If they stop short, we have the houses by clause two. If they finish, nobody will be able to stay, and we have the houses by clause nine. I put the yield of the whole town at forty loads a day. The mayor has asked me to dinner.
              signed: $factor
              does: It proves that the company wants the town ruined, and would convince the mayor.
            - text: The engineer's doubt
              tags: talk
              in: goal
              does: '"My first design kept it all indoors. The company''s agent sent that one back. She drew in the part that points at the town herself."'
            - text: marker stakes
              tags: trace
              seen: A bundle of marker stakes is strapped up, ready to go.
              does: They bear the company's brand, and labels such as MARKET PLACE, FIRST CROP and SCHOOL, SECOND CROP. One would convince the mayor that the company means to farm the town.

    - text: machine of the eleven
      plot: machine
      title: [Eleven Against $town, Nine Days' Grace, Do Not Stop the Engine, Midnight at the $(heart.name)]
      cast:
        - {text: husband, tags: he, job: heart}
        - {text: nurse, tags: she}
        - {text: prentice, tags: he}
        - text: builder
          tags: she, boss
          what: the engineer
          attack: a long wooden maul
          harm: bludgeoning
          armour: leather
          morale: 10
          trick: She fights with her back to the machine. Whoever misses her in close fight must $<save/dodge> or be snagged by it, until a friend spends a round on the buckles.
          phase: She ties herself to the machine, and from then on takes half harm from anyone who is careful not to hit it.
          help: The machine shudders, and one foe beside it must $<save/force> or lose their footing.
        - text: teacher
          tags: he, captain
          what: the schoolmaster
          attack: a window pole
          harm: bludgeoning
          morale: 9
          trick: He hooks one foe aside each round, and a $wrecker slips through the gap. He never strikes the same person twice.
        - text: wrecker
          tags: band
          called: wrecker
          attack: a fencing mallet
          harm: bludgeoning
          morale: 6
          trick: They break what a foe holds before they hurt the foe. A hit ruins a shield, a bow or a pole.
        - text: minder
          tags: band
          called: minder
          attack: a broom handle
          harm: bludgeoning
          morale: 10
          role: guard
          trick: Two of them will cling to one foe, who can then only drag them about. They let go to hear news from $(ward.title).
      knows: prentice
      victims: [a $minder on an errand, a $wrecker sent ahead, the nurse's helper, a mother who came to visit]
      page:
        - heading: Borrowed time
          text: The machine
          says: Eleven $workers are trapped, past any remedy, in $ward. $Builder, an engineer, keeps them alive with a machine in $goal. It draws $(peril.it) off them and sends it to $town. If it stops, they die in a day.
        - text: The lie
          says: Ending $(peril.it) would free them. She has known this for nine days, but tells their families that it would kill them. Her husband, $husband, was caught first, in $heart. She cannot face going in to learn whether he is dead. He is alive.
        - text: The task
          says: To save both the town and the eleven, the party must get $prize from her and end $(peril.it).
        - heading: The same, every day
          text: Dawn
          says: $Teacher, the schoolmaster, comes from $camp to ask her to stop. He has brought townsfolk to wreck the machine. His sister is one of the eleven, so he always allows one more day.
        - text: Noon
          says: The families guard the machine as its $(plural minder). For half an hour, all but two go to hear the report of $nurse, the nurse. The party could reach the machine then, or show the families proof of the lie.
        - text: Dusk
          says: The nurse asks to examine $husband, and is refused. If the party gets her to him, and she reports him alive, $builder gives up $prize.
        - text: Midnight
          says: $Builder carries $prize to the threshold of $(heart.room), alone, and loses her nerve. She can be robbed there, or talked round.
      clock-heading: How far it has got
      clock:
        - text: Tonight, the outlying farms
          says: Farmhands double the number of $(plural wrecker) in $(camp.room). They let nobody by without a mallet or a good reason.
        - text: Tomorrow, the school
          says: $Teacher stops waiting. He seizes $(ward.room), with $nurse as a hostage. The $(plural minder) no longer leave the machine at noon.
        - text: The next dawn, the market
          says: $Husband dies unnoticed in $(heart.room). The $(plural wrecker) storm $(goal.room), find that force will not stop the machine, and fall back with half their number.
        - text: In a week, every street
          says: $Town is empty. $Builder walls up $(goal.room) with $lumber, and starts on a bigger machine.
      handout:
        - text: A sum, on a page from a copybook
          paper: A machine in $site keeps 11 people alive. It will be the ruin of 900. How long should it be left going? Show your working. I have set this to myself every night for a week, and I know the answer. I would give $fee to be shown a mistake. Ask for me in $(camp.mark).
          signed: $teacher, schoolmaster
      hooks:
        - $Teacher, the schoolmaster, offers $fee, the school's roof money, to anyone who can stop the machine without killing his sister.
        - $Nurse, a nurse, wants an escort to a patient whom she is forbidden to see. She offers free nursing for life.
      rumours:
        - The woman who built the machine in $site still sends out for two dinners.
        - The engineer's apprentice was sacked nine days ago, within an hour of bringing her good news.
      wandering:
        - 2 $(plural minder), fetching grease. They ask what people are saying about them in $town.
        - A $wrecker and a $minder, who are married, meeting in secret to settle who has the children this week.
        - $Builder, measuring the walls, anywhere but near $(heart.room). She asks the party to hold the other end of the tape.
      beats:
        - text: goal
          use: engine
          prize: in a tobacco box, which $builder keeps in her apron
          scenes:
            - text: builder
              tags: fights
              does: $(peril.habit). She will discuss the machine with anyone. Asked about her husband, she goes on discussing the machine.
            - text: minder
              tags: fights
              does: $(peril.habits). Each has kin among the eleven. Shown that $builder lied, they try to kill her, and may stop the machine in the struggle.
        - text: heart
          prefer: lower, far goal, late
          scenes:
            - text: husband
              does: $(peril.held). He is alive, in a far corner where nobody has looked. His wife will believe it only from $nurse. Beside him is chalked GO ON, OLD GIRL, I CAN WAIT.
        - text: camp
          prefer: early, hub, upper
          scenes:
            - text: teacher
              tags: fights
              does: $(peril.habit). In his class register, he strikes out each family that flees $town. He will lend his $(plural wrecker) to any plan in which he can find no mistake.
            - text: wrecker
              tags: fights
              does: $(peril.habits). They wrongly think that one good blow will stop the machine.
        - text: ward
          prefer: large, far camp, near goal
          scenes:
            - text: nurse
              does: $(peril.habit). She tells each of the eleven the day's news, but never what the machine is doing to $town.
            - text: prentice
              does: $(peril.caught). The engineer's sacked apprentice, he can explain how to stop the machine. He came today to expose her lie, but the nurse, fearing a lynching, begs him not to.
            - text: eleven cards
              seen: Eleven cards are pinned up, one by each of the taken.
              does: Each gives a name, and a family's message for when they wake. The schoolmaster's sister $(peril.held).
        - text: landing
          tags: optional
          prefer: beside heart, lower
          scenes:
            - text: two parcels
              seen: Two parcels are tied to a peg, above a patch of floor worn clean.
              does: $Builder left them for her husband. One holds a clean shirt and a seed cake, in case he is alive. The other holds a shroud.
        - text: spares
          tags: optional
          prefer: lower, dead-end
          scenes:
            - text: half-built frame
              seen: A half-built frame stands here, labelled in a neat hand.
              does: It is a spare outlet. Fitted to the machine in two hours, as $prentice directs, it turns the outflow back into $site. That spares $town and the eleven for a week. Meanwhile, $(peril.worse).
      secrets:
        - text: That ending it would free the eleven
          leads:
            - text: A page from a notebook
              tags: paper
              paper: Checked the boy's working three times. He is right. End it, and all who are alive get up and walk home. All who are alive. Have told the families that it wants more study. No. Have told them that it would be fatal. Will put that right tomorrow.
              signed: $builder
              does: It proves that $builder lied. The $(plural minder) know her writing.
            - text: The apprentice's news
              tags: talk
              in: ward
              does: '"Ending it would free them all. I proved it. She asked if a man could still be alive after three weeks. I said that she could go and look. Then she sacked me."'
            - text: chalk working
              tags: trace
              seen: A long chalk working covers one wall, and has been half rubbed out.
              does: It is the apprentice's proof, and ends END IT AND ALL WHO LIVE GO FREE. $Builder has ticked it. The schoolmaster could follow it, and would vouch for it.
        - text: Why the engineer will not end it
          leads:
            - text: A note, never delivered
              tags: paper
              paper: I came as far as the door again. You were always the one who opened the letters. So long as I do not look into $(heart.mark), you are only late. I have kept your dinner.
              signed: $builder
              does: It is to her husband in $(heart.room), and shows that she dreads finding him dead.
            - text: What a scout saw
              tags: talk
              in: camp
              does: '"Every midnight the engineer takes a tobacco box as far as $(heart.mark), with no guard. Her husband is in there. She has never once gone in."'
            - text: nine dinners
              tags: trace
              seen: Nine dinners are tied up in cloths, in a row, all untouched.
              does: The engineer has labelled each "$husband, when he wakes". On the later ones, "when" is changed to "if".
