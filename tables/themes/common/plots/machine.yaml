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
          armour: none
          morale: 8
          trick: Each round she offers one hireling or bystander a year's pay to change sides. Whoever $<checks morale> and fails takes it.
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
          says: When the granary burnt, $mayor borrowed grain from a trading company. His bond pledges every house in $town for fifteen loads of $(peril.harvest), which $(peril.harvest-use). Three are still owed.
        - text: The machine
          says: A machine in $works yields a load a day, but spreads $(peril.it) to $town, starting with Tub Lane. Three more days will empty the town. Its engineer, $wright, went to end $(peril.it), and is caught in $goal.
        - text: The catch
          says: $Factor, the company's agent, planned this. She gets the houses if the debt is unpaid, or if they stand empty. So the party must settle the bond first. Stopping the machine or ending $(peril.it) before that leaves six hundred people homeless.
        - heading: Ways to settle
          text: By fraud
          says: The first twelve loads are hidden in $store, under guard. Steal three, and hand them in again to the agent in $shed. Roll for each. She spots the trick on 1 in 6; add 2 if its chalk number still shows, and 2 unless the mayor vouches for it. If she spots it, she attacks with her $(plural bailiff).
        - text: By force
          says: Take the only copy of the bond from her. From $(store.room), $(peril.it) can be loosed on $(shed.room), as $laundress of Tub Lane urges. That also catches nine townsfolk, who work there as pickers.
        - text: By bargain
          says: She will trade the bond for $prize, with which she could $(peril.scheme). Once she takes it outside, $(peril.price).
        - text: By law
          says: A plan in $plans proves that the company burnt the granary. Shown in $town, it voids the bond. She will kill to prevent that.
      clock-heading: Loads to come, from the day that the party arrives
      clock:
        - text: That night, the thirteenth load
          says: Tub Lane is abandoned. Its families crowd into $(entrance.room), and search everyone who leaves, in case the company has paid them.
        - text: The second night, the fourteenth
          says: To be sure of finishing, $mayor has the machine in $(works.room) driven harder. Then $(peril.worse).
        - text: The third noon
          says: $Laundress bribes her way into $(store.room) and looses $(peril.it) on $(shed.room). The pickers are caught, but $factor was warned, and moves to $(works.room). The mayor calls up children to pick.
        - text: The third night, the fifteenth
          says: The debt is paid, but $town has to be abandoned, so the company takes the houses to farm $(peril.it). Its $(plural bailiff) barricade $(works.room) to keep the machine going.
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
        - 2 $(plural bailiff), on their way to $(store.room) with fresh chalk. They report anyone seen with a crate to $factor.
        - A picker, off shift, who has never had such wages. She will report any talk of stopping the machine.
        - A boy from Tub Lane with a mallet up his coat, asking where the machine is.
      beats:
        - text: entrance
          scenes:
            - text: laundress
              does: is a laundress, with a basket of washing that Tub Lane's victims never collected. She means to show it to the mayor. She asks the party to loose $(peril.it) on the company, pickers and all.
        - text: goal
          scenes:
            - text: wright
              does: $(peril.caught). He is the engineer, caught yesterday, and only ending $(peril.it) will free him. Even so, he begs the party to settle the bond first, or the town loses every house. He can explain how to stop his machine.
        - text: works
          prefer: early, large, upper
          use: engine
          scenes:
            - text: mayor
              does: $(peril.habit). He has never cheated anyone, and thinks the company as honest as himself. Given proof that it wants the town emptied, he will swear that the machine has made three loads in a day.
            - text: tally board
              seen: A tally board on the machine reads TWELVE OF FIFTEEN.
              does: The contraption in this room is the engineer's machine. Its yield is carried to $(shed.room) for packing. Whatever stops it spreading $(peril.it) stops the loads too.
        - text: shed
          prefer: near works, large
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
          prefer: aside, far shed, far works
          use: lever
          scenes:
            - text: long stack
              seen: A long stack of $lumber hides one wall.
              does: Behind the stack are the twelve loads, one to a crate. With its chalk number rubbed off, any crate would pass for new. Each takes two people to carry.
            - text: bailiff
              tags: fights
              does: claim to be here for the safety of $(shed.title), but keep glancing at the stack. They will take an hour off for $pittance, or for any order that seems to come from $factor.
        - text: plans
          tags: optional
          prefer: aside, lower, late
          scenes:
            - text: surveyor
              does: $(peril.caught). He is the company's surveyor, caught within the hour and left by his escort. Freed, he will tell the mayor that he mapped $town as farmland.
            - text: town plan
              seen: A town plan is pinned to a board, and coloured like farmland.
              does: The plan numbers the streets of $town as fields. It bears the company's seal, and marks the granary TO BE BURNT. It is dated a week before the fire.
        - text: workshop
          tags: optional
          prefer: upper, near works
          scenes:
            - text: model
              seen: A model of some machine is clamped to a plank, beside a toy street.
              does: The engineer built this harmless copy first. Trying things on it for $<a turn> shows how to stop the real machine in $(works.room).
      secrets:
        - text: Where the loads went
          leads:
            - text: Orders for $(plural bailiff)
              tags: paper
              spot: in a cap that a $bailiff has lost
              paper: Each load, once weighed, goes to $(store.mark). Let no picker follow you. Nothing is to be sold until we have the whole crop, or the price will drop. If asked, say that the carts come at night.
              signed: $factor
              does: It shows that the loads are still here, in $(store.room).
            - text: A picker's puzzle
              tags: talk
              in: shed
              does: '"I lost my thimble in the fifth crate, which they said went to the coast. Yesterday a $bailiff had it. He found it in $(store.mark)." So the loads never left.'
            - text: split crate
              tags: trace
              seen: A split crate, chalked with a 7, has been left in a corner.
              does: The $(plural bailiff) dumped this crate here after repacking the seventh load. Its label reads "Not for the carts. Keep with the rest in $(store.mark)."
        - text: What the company intends
          leads:
            - text: A letter to the directors
              tags: paper
              in: shed
              spot: in the agent's writing case, waiting for the post
              paper: If they stop short, we have the houses by clause two. If they finish, nobody will be able to stay, and we have the houses by clause nine. I put the yield of the whole town at forty loads a day. The mayor has asked me to dinner.
              signed: $factor
              does: It proves that the company wants the town ruined, and would convince the mayor.
            - text: The engineer's doubt
              tags: talk
              in: goal
              does: '$Wright says, "My first design kept it all indoors. The company''s agent sent that one back. She drew in the part that points at the town herself."'
            - text: marker stakes
              tags: trace
              seen: A bundle of marker stakes has been put by, out of the way.
              does: The stakes bear the company's brand, and labels such as MARKET PLACE, FIRST CROP and SCHOOL, SECOND CROP. One would convince the mayor that the company means to farm the town.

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
          says: Eleven $workers in $ward were caught six weeks ago, too long for friends to free them. $Builder, an engineer, keeps them alive with a machine in $goal. It draws $(peril.it) off them and sends it to $town. If it stops, they die in a day.
        - text: The lie
          says: Ending $(peril.it) would free them, as her apprentice $prentice has proved. She tells their families that it would kill them. Her husband, $husband, was caught a month ago, getting $prize for her from $heart. She cannot face learning whether he is dead. He is alive.
        - text: The task
          says: Get $prize from her, and end $(peril.it). Taking it by force means fighting the families, who guard her as $(plural minder). $Town will not forgive a death among them.
        - heading: Four chances, every day
          text: Dawn
          says: $Teacher, the schoolmaster, comes by $(goal.route) to ask her to stop. She will see anyone who comes with him. Then he joins his $(plural wrecker) in $camp. His sister is one of the eleven, so he always allows one more day.
        - text: Noon
          says: For half an hour, the families leave her unguarded, and gather in $(ward.room) to hear $nurse, the nurse. Shown proof of the lie, they seize $prize for the party. They then kill $builder, unless somebody stands in their way.
        - text: Dusk
          says: The nurse is free to be escorted to $husband. If she reports him alive, $builder gives up $prize.
        - text: Midnight
          says: $Builder takes $prize, alone, to just outside $(heart.room), and loses her nerve. She hands it to anyone who names her fear and offers to go in first. Threatened, she fights.
        - text: To buy a week
          says: Fit the machine with the spare outlet from $spares, and it stops harming $town for that long.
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
              does: is the engineer, and the contraption in this room is her machine. She will discuss it with anyone. Asked about her husband, she goes on discussing the machine.
            - text: minder
              tags: fights
              does: $(peril.habits). All have kin among the eleven, and believe that ending $(peril.it) would kill them. They attack anyone who lays a hand on $builder or the machine.
        - text: heart
          prefer: aside, lower, far goal, late
          scenes:
            - text: husband
              does: $(peril.held). He is alive, but his wife will believe it only from $nurse. Only ending $(peril.it) frees him. A note on his tool bag, written in case things went wrong, reads GO ON, OLD GIRL. I CAN WAIT.
        - text: camp
          prefer: early, hub, upper
          scenes:
            - text: teacher
              tags: fights
              does: is the schoolmaster. In his class register, he strikes out each family that flees $town. Shown proof that the engineer lied, he lends the party his $(plural wrecker).
            - text: wrecker
              tags: fights
              does: are townsfolk who have come to smash the machine, and are tired of waiting. They fight only those who defend it.
        - text: ward
          prefer: large, far camp, near goal
          scenes:
            - text: nurse
              does: $(peril.habit). She is the nurse. She tells each of the eleven the day's news, but never what the machine is doing to $town.
            - text: prentice
              does: $(peril.caught). He is the engineer's sacked apprentice, caught within the hour as he came to expose her lie. The nurse fears a lynching, and is in no hurry to free him. He knows how to stop the machine.
            - text: eleven cards
              seen: Eleven cards are pinned up, one by each captive.
              does: The cards are messages from the families, such as THE BABY IS A GIRL. The schoolmaster's sister $(peril.held).
        - text: landing
          tags: optional
          prefer: beside heart, lower
          scenes:
            - text: two parcels
              seen: Two parcels are tied to a peg, above a patch of floor worn clean.
              does: $Builder left the parcels for her husband. One holds a clean shirt and a seed cake, in case he is alive. The other holds a shroud.
        - text: spares
          tags: optional
          prefer: lower, dead-end
          scenes:
            - text: half-built frame
              seen: A half-built frame stands here, labelled in a neat hand.
              does: The frame is a spare outlet. Fitted to the machine in two hours, as $prentice directs, it turns the outflow back into $site. That spares $town and the eleven for a week. Meanwhile, $(peril.worse).
      secrets:
        - text: That ending it would free the eleven
          leads:
            - text: A page from a notebook
              tags: paper
              in: goal
              spot: among the engineer's drawings, which nobody else reads
              paper: Checked the boy's working three times. He is right. End it, and all who are alive get up and walk home. All who are alive. Have told the families that it wants more study. No. Have told them that it would be fatal. Will put that right tomorrow.
              signed: $builder
              does: It proves that $builder lied. The $(plural minder) know her writing.
            - text: The apprentice's news
              tags: talk
              in: ward
              does: '$Prentice says, "Ending it would free them all. I proved it. She asked if her husband could still be alive after so long. I said that she could go and look. Then she sacked me."'
            - text: chalk working
              tags: trace
              seen: A long chalk working covers one wall, and has been half rubbed out.
              does: The apprentice did his sums on any wall that was free. This one ends END IT AND ALL WHO LIVE GO FREE, and $builder has ticked it. The families would take that as proof of her lie.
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
              seen: A cold dinner is tied up in a cloth, with a label.
              does: The engineer put it down here on a sleepless night, and forgot it. The label reads "$husband, when he wakes". She has changed "when" to "if".
