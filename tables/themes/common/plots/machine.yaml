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
          what: the company's factor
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
      victims: [a picker on double pay, one of the bailiffs, the mayor's nephew, a wrecker from Tub Lane]
      page:
        - heading: The town's account
          text: Borrowed
          says: A winter's grain, after the granary burnt. $Mayor pledged every house in $town for it, to a company whose factor is $factor.
        - text: Owed
          says: Fifteen loads of $(peril.harvest), which $(peril.harvest-use). $Wright built a machine in $works to bring on a load a day. Twelve are in. The moment that the bond is paid, the mayor will have it stopped.
        - text: Not entered
          says: The machine is spreading $(peril.it) to $town. Tub Lane has it already. Three more days will fix it in every street.
        - text: Small print
          says: If the town defaults, the company takes the houses. It also takes any that stand empty. $Factor means to have all $town for a crop, either way.
        - heading: Ways to settle
          text: In kind
          says: The twelve loads never left. They are hidden in $store, and three could be delivered twice.
        - text: By force
          says: From that same room, $(peril.it) can be loosed on $shed, where $factor keeps the only copy of the bond. Nine pickers work beside her.
        - text: Privately
          says: She would trade the bond for $prize, with which she could $(peril.scheme). But once she takes it outside, $(peril.price).
        - text: Not at all
          says: Stop the machine or end $(peril.it) with the bond unpaid, and six hundred people are safe and homeless.
      clock-heading: Loads to come
      clock:
        - text: The thirteenth, tonight
          says: Tub Lane is abandoned. Its families crowd into $(entrance.room), and search everyone who leaves for company money.
        - text: The fourteenth, tomorrow
          says: To finish sooner, $mayor has the machine in $(works.room) driven harder. Then $(peril.worse).
        - text: The next noon
          says: $Laundress bribes her way into $(store.room). Everyone in $(shed.room) is caught but $factor, who was warned. The mayor calls up children to pick.
        - text: The fifteenth, that night
          says: The bond is paid, and $town is unfit to live in. Bailiffs barricade $(works.room), and the machine goes on.
      handout:
        - text: Notice to householders
          paper: Twelve loads are in! Three more, and we owe nothing to anybody. The trouble in Tub Lane has been looked into, and is thought to be the damp. Our engineer has mislaid himself somewhere in $site, and $fee is offered for him. Apply to me in $(works.mark). Kindly do not touch the machine. Your roof depends on it, and so does mine.
          signed: $mayor
      hooks:
        - $Mayor offers $fee to have $wright found. Nobody else understands the machine, and it has three days still to go.
        - $Laundress wants the machine stopped before it takes the rest of Tub Lane. She cannot pay, but nineteen households will hide the party from anyone, for life.
      rumours:
        - The company has bought twelve loads from $site, and has not hired a single cart.
        - A stranger has been measuring the streets of $town. He asked nobody about the rents.
      wandering:
        - 2 $(plural bailiff), with a crate slung between them, taking a very long way round to $(store.room).
        - A picker, off shift, who has never had such wages. She will report any talk of stopping the machine.
        - A boy from Tub Lane with a mallet up his coat, asking the way to $(works.title).
      beats:
        - text: entrance
          scenes:
            - text: laundress
              does: $(peril.habit). She carries the unclaimed washing of Tub Lane, to show the mayor. She asks the party to loose $(peril.it) on the company, pickers and all.
        - text: goal
          scenes:
            - text: wright
              does: $(peril.caught). He came yesterday to end it, and make his machine harmless. He tells how to stop the machine, but first asks what they thought of it.
        - text: works
          prefer: early, large, upper
          use: engine
          scenes:
            - text: mayor
              does: $(peril.habit). He carries the town's door keys on a string, as pledged. He has never cheated anyone, and will not start without proof of what the company intends.
            - text: bailiff
              tags: fights
              does: guard the machine, but not very hard. If it is stopped, they write down the time.
        - text: shed
          prefer: near works, large
          use: snare
          scenes:
            - text: factor
              tags: fights
              does: $(peril.habit). The bond is in her glove. She weighs each load fairly, and cannot refuse one that is up to weight.
            - text: pickers
              seen: Nine pickers are packing crates with $(peril.harvest).
              does: They $(peril.habits). They would slip out if warned, but one of them would tell.
        - text: store
          prefer: lower, far shed, far works
          use: lever
          scenes:
            - text: long stack
              seen: A long stack of $lumber hides one wall.
              does: Behind it are the twelve loads. Only a chalk number shows that each has been counted. Two people can carry one.
            - text: bailiff
              tags: fights
              does: $(peril.habits). They say that they are here to keep $(shed.title) safe, but it is the stack that they look at.
        - text: plans
          tags: optional
          prefer: lower, late
          scenes:
            - text: surveyor
              does: $(peril.caught). The company has not sent for him. For a promise of rescue, he will tell the mayor what he was hired to draw.
            - text: town plan
              seen: A town plan is pinned to a board, and coloured like farmland.
              does: The streets of $town are numbered as fields. It is dated the day before the granary burnt.
        - text: workshop
          tags: optional
          prefer: upper, near works
          scenes:
            - text: model
              seen: A model of some machine is clamped to a plank, beside a toy street.
              does: It is harmless. Trying things on it for $<a turn> shows how to stop the one in $(works.room). Somebody has put a little paper roof over the whole street.
      secrets:
        - text: Where the loads went
          leads:
            - text: Orders for bailiffs
              tags: paper
              paper: Each load, once weighed, goes to $(store.mark). Go by a different way each time. Nothing is to be sold until we have the whole crop, or the price will drop. If asked, say that the carts come at night.
              signed: $factor
              does: It points to $(store.room).
            - text: A picker's puzzle
              tags: talk
              in: shed
              does: '"I lost my thimble in the fifth crate, and that went to the coast, they said. Yesterday a bailiff had it. He found it in $(store.mark)."'
            - text: split crate
              tags: trace
              seen: A split crate, chalked with a 7, is wedged in a corner.
              does: It held $(peril.harvest), and was on its way inward. Scrapes on the walls lead to $(store.room).
        - text: What the company intends
          leads:
            - text: A letter to the directors
              tags: paper
              paper: If they stop short, we have the houses by clause two. If they finish, nobody will be able to stay, and we have the houses by clause nine. I put the yield of the whole town at forty loads a day. The mayor has asked me to dinner.
              signed: $factor
              does: It would convince the mayor.
            - text: The engineer's doubt
              tags: talk
              in: goal
              does: '"My first design kept it all indoors. The factor sent that one back. She drew in the part that points at the town herself."'
            - text: marker stakes
              tags: trace
              seen: A bundle of marker stakes is strapped up, ready to go.
              does: They bear the company's brand, and labels such as MARKET PLACE, FIRST CROP and SCHOOL, SECOND CROP. One would convince the mayor.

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
          trick: He hooks one foe aside each round, and a wrecker slips through the gap. He never strikes the same person twice.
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
      victims: [a minder on an errand, a wrecker sent ahead, the nurse's helper, a mother who came to visit]
      page:
        - heading: Borrowed time
          text: The machine
          says: Eleven $workers were taken together in $ward. $Builder built a machine in $goal that draws $(peril.it) off them, and so keeps them alive. It has to go somewhere, and it goes to $town. If the machine stops, $(peril.worse), and the eleven have one day.
        - text: The lie
          says: She has told their families that ending $(peril.it) would kill them. She has known better for nine days. Her husband, $husband, was taken first of all, in $heart. Until it is ended, she need not learn whether he is dead.
        - heading: The same, every day
          text: Dawn
          says: $Teacher comes from $camp to ask her to stop. He has counted nine hundred people in $town, and has brought wreckers. His sister is one of the eleven, so he gives her one more day.
        - text: Noon
          says: The families mind the machine. Now all but two go to hear $nurse report on the eleven. For half an hour, strangers could get at it, or could lay proof before them all together.
        - text: Dusk
          says: $Nurse asks leave to examine $husband, and is refused. If the party gets her to him, she finds him alive. On her word, true or false, $builder gives up $prize.
        - text: Midnight
          says: $Builder takes $prize as far as the way into $(heart.room), alone. She does not go in. She can be robbed there, or talked to.
      clock-heading: How far it has got
      clock:
        - text: Tonight, the outlying farms
          says: Farmhands join the wreckers in $(camp.room), who are now twice as many. Nobody gets by without a mallet or a good reason.
        - text: Tomorrow, the school
          says: $Teacher gives no more days. He seizes $(ward.room), and holds $nurse there as a hostage. The minders no longer leave the machine at noon.
        - text: The next dawn, the market
          says: In $(heart.room), $husband dies. Nobody knows. The wreckers storm $(goal.room), and are caught as they try force on the machine.
        - text: In a week, every street
          says: $Town is empty. $Builder walls up $(goal.room) with $lumber, and starts on a bigger machine.
      handout:
        - text: A sum, on a page from a copybook
          paper: A machine in $site keeps 11 people alive. It will be the ruin of 900. How long should it be left going? Show your working. I have set this to myself every night for a week, and I know the answer. I would give $fee to be shown a mistake. Ask for me in $(camp.mark).
          signed: $teacher, schoolmaster
      hooks:
        - $Teacher offers $fee, the school's roof money, to anyone who can stop the machine without killing his sister.
        - $Nurse has sent out for an escort to one patient whom she is forbidden to see. She will teach them all that she knows of telling the living from the dead.
      rumours:
        - The woman who built the machine in $site still sends out for two dinners.
        - Her apprentice was turned off nine days ago, in the same hour that he told her some good news.
      wandering:
        - 2 $(plural minder), fetching grease. They ask what people are saying about them in $town.
        - A wrecker and a minder, who are married, meeting in secret to settle who has the children this week.
        - $Builder, checking the walls with a rule, and going nowhere near $(heart.room). She asks the party to hold the other end.
      beats:
        - text: goal
          use: engine
          prize: in a tea caddy in the apron of $builder
          scenes:
            - text: builder
              tags: fights
              does: $(peril.habit). She wears a man's coat with the cuffs rolled. She will discuss the machine with anyone, and answers every question about her husband with a measurement.
            - text: minder
              tags: fights
              does: $(peril.habits). Each has someone among the eleven. Shown that she lied, they want her life, and the machine may be stopped in the struggle.
        - text: heart
          prefer: lower, far goal, late
          scenes:
            - text: husband
              does: seems no more than $(peril.remains). Only $nurse could tell that he is alive. Chalked near him is GO ON, OLD GIRL, I CAN WAIT. It cannot be read from outside.
        - text: camp
          prefer: early, hub, upper
          scenes:
            - text: teacher
              tags: fights
              does: $(peril.habit). He carries the class register, and has begun to rule lines through it. He will lend his wreckers to any plan that he can find no mistake in.
            - text: wrecker
              tags: fights
              does: $(peril.habits). They think that one good blow will do it.
        - text: ward
          prefer: large, far camp, near goal
          scenes:
            - text: nurse
              does: $(peril.habit). She tells each of the eleven the day's news, and leaves out $town.
            - text: prentice
              does: $(peril.caught). He crept in today to tell the families something, but the nurse fears a killing. He knows how to stop the machine.
            - text: eleven cards
              seen: Eleven cards are pinned up, one by each of the taken.
              does: Each gives a name, and what to say on waking. The teacher's sister $(peril.held).
        - text: landing
          tags: optional
          prefer: beside heart, lower
          scenes:
            - text: two parcels
              seen: Two parcels are tied to a peg, above a patch of floor worn clean.
              does: One holds a man's clean shirt and a seed cake. The other holds a shroud of the same size. The knots are a mechanic's, and have been retied many times.
        - text: spares
          tags: optional
          prefer: lower, dead-end
          scenes:
            - text: half-built frame
              seen: A half-built frame stands here, labelled in a neat hand.
              does: Two hours' work, to the directions of $prentice, would turn the machine's outflow into $site. That spares $town and the eleven for a week, but $(peril.worse).
      secrets:
        - text: That ending it would free the eleven
          leads:
            - text: A page from a notebook
              tags: paper
              paper: Checked the boy's working three times. He is right. End it, and all who are alive get up and walk home. All who are alive. Have told the families that it wants more study. No. Have told them that it would be fatal. Will put that right tomorrow.
              signed: $builder
              does: The minders know her writing.
            - text: The apprentice's news
              tags: talk
              in: ward
              does: '"It would free them all. I proved it. She asked if that went for someone who had been in three weeks, and I said there was one way to find out. Then she sacked me."'
            - text: chalk working
              tags: trace
              seen: A long chalk working covers one wall, and has been half rubbed out.
              does: It ends ALL WHO LIVE GO FREE, ticked in another hand. The schoolmaster could follow it, and would vouch for it.
        - text: Why she will not do it
          leads:
            - text: A note, never delivered
              tags: paper
              paper: I came as far as the door again. You were always the one who opened the letters. So long as I do not look into $(heart.mark), you are only late. I have kept your dinner.
              signed: $builder
              does: It points to $(heart.room).
            - text: What a scout saw
              tags: talk
              in: camp
              does: '"Midnight, every night, she takes a tea caddy to just outside $(heart.mark). No guard. She has her eyes shut for the last ten steps."'
            - text: nine dinners
              tags: trace
              seen: Nine dinners are tied up in cloths, in a row, each staler than the last.
              does: Each is labelled "$husband, when he wakes". On the later ones, "when" is changed to "if".
