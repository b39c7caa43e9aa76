dungeon-plots:
  add:
    - text: machine of the bond
      plot: machine
      title: [Three Loads Short, $Town in Pawn, The Engine in the $(works.name), What $town Signed]
      pitch:
        - Twelve loads of $(peril.harvest) are in, and the debt is for fifteen.
        - Stop the machine, and a company takes every house in $town.
        - Let it run, and nobody will be able to live in them.
      cast:
        - {text: wright, tags: he}
        - {text: mayor, tags: he, called: Mayor $name}
        - {text: laundress, tags: she}
        - {text: surveyor, tags: he}
        - text: factor
          tags: she, captain
          what: the company's agent
          attack: a brass steelyard, swung by its hook
          harm: bludgeoning
          armour: none
          morale: 8
          trick: Each round she offers one hireling or bystander a year's pay to change sides. That one must $<save/resist> or take it.
        - text: bailiff
          tags: band
          called: debt collector
          attack: a painted stave
          harm: bludgeoning
          armour: none
          morale: 7
          role: guard
          trick: One that hits may seize a weapon or pack in place of doing harm, and leaves a receipt. Seized goods go to $(shed.room).
      knows: wright
      victims: [a pedlar who came to sell to the pickers, a tramp hired as a porter, a sightseer from the coast, a travelling tinker]
      page:
        - heading: The town's account
          text: The debt
          says: When the granary burnt, $mayor borrowed grain from a company. His bond pledges every house in $town for fifteen loads of $(peril.harvest), which $(peril.harvest-use). Three are still owed.
        - text: The machine
          says: A machine in $works yields a load a day, but spreads $(peril.it) to $town. Three more days will empty the town.
        - text: The catch
          says: $Factor, the company's agent, gets the houses if the town defaults, or if they stand empty. Settle the bond before stopping the machine or ending $(peril.it).
        - heading: Ways to settle
          text: By fraud
          says: Steal three old loads from $store, and hand them to her again in $shed. Each time, she spots it on 1 in 6, and attacks. Add 2 if its chalk number shows, and 2 unless the mayor vouches for it.
        - text: By force
          says: Take the bond from her. From $(store.room), $(peril.it) can be loosed on her, and on nine innocent pickers.
        - text: By bargain
          says: She trades the bond for $prize, with which she could $(peril.scheme).
        - text: By law
          says: Her surveyor, guarded in $(plans.room), carries proof that she burnt the granary. Shown in $town, it voids the bond.
        - text: If the party is caught
          says: Her $(plural bailiff) free them an hour later, for a weapon each.
        - text: Afterwards
          says: Fraud or law saves the houses. So does force, but the party is outlawed. After the bargain, $(peril.price). Otherwise six hundred people are homeless.
      whose: The company paid this to $master for the use of $site. $Master fled without it, and nobody claims it. The bond cannot be paid in coin.
      clock-heading: Loads to come, from the day that the party arrives
      clock:
        - text: That night, the thirteenth load
          says: Tub Lane is abandoned. Its families wait just outside $(entrance.room), and search everyone who leaves, in case the company has paid them.
        - text: The second night, the fourteenth
          says: To be sure of finishing, $mayor has the machine in $(works.room) driven harder. Then $(peril.worse).
        - text: The third noon
          says: $Laundress bribes her way into $(store.room) and looses $(peril.it) on $(shed.room). The pickers are caught, but $factor was warned, and moves to $(works.room). The mayor calls up children to pick.
        - text: The third night, the fifteenth
          says: The debt is paid, but $town has to be abandoned, so the company takes the houses to farm $(peril.it). Its $(plural bailiff) barricade $(works.room) to keep the machine going.
      handout:
        - text: Notice to householders
          form: notice
          paper: Twelve loads are in! Three more, and we owe nothing to anybody. The trouble in Tub Lane has been looked into, and is thought to be the damp. Our engineer has mislaid himself somewhere in $site, and $fee is offered for him. Apply to me in $(works.mark). Kindly do not touch the machine. Your roof depends on it, and so does mine.
          signed: $mayor
      hooks:
        - $Mayor offers $fee to have $wright, his engineer, found. Nobody else understands the machine, which must last three more days.
        - $Laundress, a laundress, wants the machine stopped before it takes the rest of Tub Lane. She cannot pay, but nineteen households will hide the party from anyone, for life.
      rumours:
        - The company has bought twelve loads from $site, and has not hired a single cart.
        - A company surveyor has been measuring the streets of $town. He asked about the soil, but never about the rents.
      wandering:
        - 2 $(plural bailiff), on their round between $(shed.room) and $(store.room). They report anyone seen with a crate to $factor.
        - A picker, off shift, who has never had such wages. She will report any talk of stopping the machine.
        - A boy from Tub Lane with a mallet up his coat, asking where the machine is.
      beats:
        - text: entrance
          scenes:
            - text: laundress
              does: is a laundress from Tub Lane, the first street to suffer. The mayor has twice refused to see her. She asks the party to loose $(peril.it) on the company, pickers and all. Refused, she starts saving for a bribe.
        - text: goal
          scenes:
            - text: wright
              does: $(peril.caught). He is the engineer, and only ending $(peril.it) frees him. He came yesterday to end it, but has since remembered the bond. He begs the party to settle that first.
        - text: works
          prefer: early, large, upper
          use: engine
          scenes:
            - text: mayor
              does: $(peril.habit). He thinks the company as honest as himself. Only the agent's own letter, from $(shed.room), will shake him. He then swears that the machine has made three loads today.
            - text: tally board
              seen: A tally board on the machine reads TWELVE OF FIFTEEN.
              does: Each load goes to $(shed.room) to be weighed. The mayor has no porters left, so anyone may carry one there. Whatever stops the machine stops the loads too.
        - text: shed
          prefer: near works, level works, large
          use: snare
          scenes:
            - text: factor
              tags: fights
              does: is the company's agent, and weighs every load herself. The bond is in the lining of her hat. Before so many witnesses, she must hand it over once she has accepted the fifteenth load.
            - text: bailiff
              tags: fights
              does: watch the pickers for pilfering. They fight only if $factor orders it, or is attacked.
            - text: pickers
              seen: Nine pickers are packing crates with $(peril.harvest).
              does: The pickers $(peril.habits). Warned that $(peril.it) is to be loosed here, they slip out, but on 2 in 6 one tells $factor.
        - text: store
          prefer: aside, far shed, level shed
          use: lever
          scenes:
            - text: long stack
              seen: A long stack of $lumber hides one wall.
              does: Behind the stack are the twelve loads, one to a crate. With its chalk number rubbed off, any crate would pass for new. One person can drag a crate, even through a crawlway.
            - text: bailiff
              tags: fights
              does: claim to be here for the safety of $(shed.title), but keep glancing at the stack. They take an hour off for $fee, or for a written order that seems to come from $factor.
        - text: plans
          tags: optional
          prefer: aside, lower, late
          scenes:
            - text: surveyor
              does: $(peril.caught). He came to survey this room, and was caught minutes ago. He trades his map case for freedom and an escort out.
            - text: bailiff
              tags: fights
              does: are paid to guard the surveyor's map case, but not to free him. If it is taken, one goes for $factor. She waits in $(entrance.room) with her own guards, to kill for it.
            - text: map case
              seen: A map case is chained to the surveyor's belt.
              does: Inside, a plan numbers the streets of $town as fields. It is signed by $factor, and marks the granary TO BE BURNT. It is dated a week before the fire.
        - text: workshop
          tags: optional
          prefer: near works, level works
          scenes:
            - text: model
              seen: A model of some machine is clamped to a plank, beside a toy street.
              does: The engineer built this harmless copy first. Trying things on it for $<a turn> shows how to stop the real machine in $(works.room).
      secrets:
        - text: Where the loads went
          leads:
            - text: Orders for $(plural bailiff)
              tags: paper
              near: shed
              spot: in a cap that a $bailiff has lost
              form: torn
              paper: Each load, once weighed, goes to $(store.mark). Let no picker follow you. Nothing is to be sold until we have the whole crop, or the price will drop. If asked, say that the carts come at night.
              signed: $factor
              does: It shows that the loads are still here, in $(store.room).
            - text: A picker's puzzle
              tags: talk
              in: shed
              does: '"I lost my thimble in the fifth crate, which they said went to the coast. Yesterday a $bailiff had it. He found it in $(store.mark)." So the loads never left.'
            - text: split crate
              tags: trace
              near: store
              seen: A split crate, chalked with a 7, has been left in a corner.
              does: The $(plural bailiff) dumped this crate here after repacking the seventh load. Its label reads "Not for the carts. Keep with the rest in $(store.mark)."
        - text: What the company intends
          leads:
            - text: A letter to the directors
              tags: paper
              in: shed
              spot: in the agent's writing case, at her elbow
              paper: If they stop short, we have the houses by clause two. If they finish, nobody will be able to stay, and we have the houses by clause nine. I put the yield of the whole town at forty loads a day. The mayor has asked me to dinner.
              signed: $factor
              does: It would convince the mayor. The agent looks away from it only while weighing a load, or haggling. Even then, a $bailiff sees a theft on 2 in 6.
            - text: The engineer's doubt
              tags: talk
              in: goal
              does: '$Wright says, "My first design kept it all indoors. The company''s agent sent that one back. She drew in the part that points at the town herself. She tells her directors everything, by letter."'
            - text: marker stakes
              tags: trace
              near: shed
              seen: A bundle of marker stakes has been put by, out of the way.
              does: The surveyor left them. Their labels read MARKET PLACE, FIRST CROP and SCHOOL, SECOND CROP. A tag adds "Not to be set out until the directors answer the agent's letter." The mayor takes them for a joke.

    - text: machine of the eleven
      plot: machine
      title: [Eleven Against $town, Nine Days' Grace, Do Not Stop the Engine, Midnight at the $(heart.name)]
      pitch:
        - An engine keeps eleven people alive by sending $(peril.it) to $town.
        - Nine hundred live there.
        - The schoolmaster has done the sum, and would give $fee to be shown a mistake.
      cast:
        - {text: husband, tags: he, job: heart}
        - {text: nurse, tags: she}
        - {text: prentice, tags: he}
        - text: builder
          tags: she, boss
          what: the engineer
          attack: a long wooden maul
          harm: bludgeoning
          armour: none
          morale: 10
          trick: She fights with her back to the machine. Whoever misses her in close fight must $<save/dodge> or be snagged by it, until a friend spends a round on the buckles.
          phase: She ties herself to the machine, and from then on takes half harm from anyone who is careful not to hit it.
          help: The machine shudders, and one foe beside it must $<save/force> or lose their footing.
        - text: teacher
          tags: he, captain
          what: the schoolmaster
          attack: a window pole
          harm: bludgeoning
          armour: none
          morale: 9
          trick: He hooks one foe aside each round, and a $wrecker slips through the gap. He never strikes the same person twice.
        - text: wrecker
          tags: band
          called: wrecker
          attack: a fencing mallet
          harm: bludgeoning
          armour: none
          morale: 6
          trick: They break what a foe holds before they hurt the foe. A hit ruins a shield, a bow or a pole.
        - text: minder
          tags: band
          called: minder
          attack: a broom handle
          harm: bludgeoning
          armour: none
          morale: 10
          role: guard
          trick: Two of them will cling to one foe, who can then only drag them about. They let go to hear news from $(ward.title).
      knows: prentice
      victims: [a carter hired to bring grease, a pedlar of cures, a scrap dealer from the coast, a tramp who came in for shelter]
      page:
        - heading: Borrowed time
          text: The machine
          says: Eleven people, including $master, were caught in $ward six weeks ago. $Builder, an engineer, keeps them alive with a machine in $goal. It draws $(peril.it) off them and sends it to $town. If it stops, they die in a day.
        - text: The lie
          says: Ending $(peril.it) would free them. She tells their families that it would kill them. Her husband, $husband, sent her $prize from $heart, and was caught there a month ago. The machine does not help him, and she dares not learn whether he is dead. He is just alive.
        - text: The task
          says: Get $prize from her, and end $(peril.it). The families guard her, as $(plural minder).
        - heading: Four chances, every day
          text: Dawn
          says: $Teacher, the schoolmaster, leaves his $(plural wrecker) in $camp, and asks her to stop. She sees anyone who comes with him.
        - text: Noon
          says: The families leave her for half an hour, to visit $(ward.room). Shown her notebook, they seize $prize for the party. They then kill her, unless somebody intervenes.
        - text: Dusk
          says: $Nurse, the nurse, comes off duty, and can be escorted to $husband. If she reports him alive, $builder gives up $prize.
        - text: Midnight
          says: $Builder takes $prize, alone, almost to $(heart.room). She brings it in if the party names her fear, and clears that room of foes. Threatened, she fights.
        - text: If the party is caught
          says: The $(plural minder) free them an hour later, for an oath to leave the machine alone.
        - text: Afterwards
          says: End $(peril.it), and all twelve captives go home. Only stop the machine, and the town is saved, but the eleven die. Do neither, and $town empties. Kill a $minder, and nobody pays the party.
      whose: This is the relief fund of $town, given to $builder to find a cure. If the town and the eleven are both saved, the party is voted half.
      clock-heading: How far it has spread since the party came
      clock:
        - text: The first night, the outlying farms
          says: Farmhands double the number of $(plural wrecker) in $(camp.room). They let nobody by who will not swear to stop the machine.
        - text: The second day, the school
          says: $Teacher stops waiting. He seizes $(ward.room), with $nurse as a hostage. The $(plural minder) no longer leave the machine at noon.
        - text: The third dawn, the market
          says: $Husband dies unnoticed in $(heart.room). The $(plural wrecker) storm $(goal.room), and the $(plural minder) beat them off. Each side loses half its number.
        - text: In a week, every street
          says: $Town is empty. $Builder walls up $(goal.room) with $lumber, and starts on a bigger machine.
      handout:
        - text: A sum, on a page from a copybook
          form: ledger
          paper: A machine in $site keeps 11 people alive. It will be the ruin of 900. How long should it be left going? Show your working. I have set this to myself every night for a week, and I know the answer. I would give $fee to be shown a mistake. Ask for me in $(camp.mark).
          signed: $teacher, schoolmaster
      hooks:
        - $Teacher, the schoolmaster, offers $fee, the school's roof money, to anyone who can stop the machine without killing his sister.
        - $Nurse, a nurse, writes for an escort to a patient whom she dares not visit alone. She offers free nursing for life.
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
              does: is the engineer, and will discuss her machine with anyone. Asked about her husband, she goes on discussing the machine.
            - text: minder
              tags: fights
              does: $(peril.habits). All have kin among the eleven, and believe that ending $(peril.it) would kill them. They attack anyone who lays a hand on $builder or the machine.
        - text: heart
          prefer: aside, lower, far goal, late
          scenes:
            - text: husband
              does: $(peril.held). He is alive, but his wife believes only $nurse or her own eyes. A note on his tool bag reads GO ON, OLD GIRL. I CAN WAIT.
        - text: camp
          prefer: early, before goal, upper
          scenes:
            - text: teacher
              tags: fights
              does: is the schoolmaster. His sister is one of the eleven, so he always allows the machine one more day. Shown the engineer's notebook, he lends the party his $(plural wrecker). If the party will not help, he sends one to follow them.
            - text: wrecker
              tags: fights
              does: are townsfolk who have come to smash the machine, and are tired of waiting. They fight only those who defend it.
        - text: ward
          prefer: large, far camp, near goal, level goal
          scenes:
            - text: nurse
              does: $(peril.habit). She is the nurse, and tells the eleven all the news, except what the machine is doing to $town. She will not leave them before dusk, nor go to $(heart.room) unguarded.
            - text: prentice
              does: $(peril.caught). He is the engineer's sacked apprentice, newly caught while creeping back to expose her. The nurse fears a lynching, and is slow to free him.
            - text: eleven cards
              seen: Eleven cards are pinned up, one by each captive.
              does: The cards are messages from the families, such as THE BABY IS A GIRL. $Master's is blank. The schoolmaster's sister $(peril.held).
        - text: doors
          around: goal
          scenes:
            - text: minder
              tags: fights
              does:
                - stop those they see making for $(goal.room), except at noon. They pass only the nurse, the schoolmaster and whoever comes with either.
                - watch for strangers bound for $(goal.room), except at noon. They make way for the schoolmaster's party, or for anyone who brings grease for the machine.
        - text: landing
          tags: optional
          prefer: beside heart, level heart
          scenes:
            - text: two parcels
              seen: Two parcels are tied to a peg, above a patch of floor worn clean.
              does: $Builder left the parcels for her husband. One holds a clean shirt and a seed cake, in case he is alive. The other holds a shroud.
        - text: spares
          tags: optional
          prefer: aside, level goal, dead-end
          scenes:
            - text: half-built frame
              seen: A half-built frame stands here, labelled in a neat hand.
              does: One person can drag this spare outlet. Fitted to the machine in two hours, as $prentice directs, it spares $town and the eleven for a week. Meanwhile, $(peril.worse).
      secrets:
        - text: That ending it would free the eleven
          leads:
            - text: A page from a notebook
              tags: paper
              in: goal
              spot: in the engineer's notebook, which never leaves her apron pocket
              form: torn
              paper: Checked the boy's working three times. He is right. End it, and all who are alive get up and walk home. All who are alive. Have told the families that it wants more study. No. Have told them that it would be fatal. Will put that right tomorrow.
              signed: $builder
              does: It is the only proof that the families will believe. A thief is seen on 4 in 6, or 1 in 6 at noon, when the families are away.
            - text: The apprentice's news
              tags: talk
              in: ward
              does: '$Prentice says, "Ending it would free them all. I proved it, and she wrote it in her notebook. She asked if her husband could still be alive after so long. I said that she could go and look. Then she sacked me, so nobody believes me."'
            - text: chalk working
              tags: trace
              near: ward
              seen: A long chalk working covers one wall, and has been half rubbed out.
              does: The apprentice did his sums on any wall that was free. The answer has been wiped away. Beside the gap, $builder has written CHECKED. SEE MY NOTEBOOK.
        - text: Why the engineer will not end it
          leads:
            - text: A note, never delivered
              tags: paper
              in: heart
              spot: just inside the room, where $builder pushed it without looking
              paper: I came as far as the door again. You were always the one who opened the letters. So long as I do not look in, you are only late. I have kept your dinner.
              signed: $builder
              does: It is to her husband, and shows that she dreads finding him dead.
            - text: What a scout saw
              tags: talk
              in: camp
              does: 'A $wrecker says, "Every midnight the engineer takes a tobacco box as far as $(heart.mark), with no guard. Her husband is in there. She has never once gone in."'
            - text: cold dinner
              tags: trace
              near: heart
              seen: A cold dinner is tied up in a cloth, with a label.
              does: The engineer put it down here on a sleepless night, and forgot it. The label reads "$husband, when he wakes". She has changed "when" to "if".
