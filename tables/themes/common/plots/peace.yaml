dungeon-plots:
  add:
    - text: peace of the changed coats
      plot: peace
      title: [Coats and Smocks, Hard Labour in the $(lifeline.name), The $(refuge.name) Treaty, Overdue at $town]
      cast:
        - text: sergeant
          tags: he, captain
          what: a sheep thief in uniform
          attack: a tipped staff
          harm: bludgeoning
          morale: 8
          trick: Whoever he hits must $<save/dodge> or be thrown and tied like a ewe. He breaks off any fight if the work in $(lifeline.room) stops.
        - text: officer
          tags: she, captain
          called: Lieutenant $name
          what: an officer in a smock
          attack: a wooden collar
          harm: bludgeoning
          armour: none
          morale: 11
          trick: Instead of wounding, she can lock the collar round a foe's weapon arm and her own. The bluecoats have the key.
        - {text: poisoner, tags: he}
        - {text: poacher, tags: she}
        - {text: drummer, tags: he}
        - {text: wife, tags: she}
        - {text: messenger, tags: she}
        - text: bluecoat
          tags: band
          called: bluecoat
          attack: a staff, held wrongly
          harm: bludgeoning
          morale: 6
          role: skirmisher
          trick: Whoever they hit loses a purse or a key as well. A curt order makes them put their hands on their heads for a round, from habit.
        - text: smock
          tags: band
          called: smock
          attack: an arm lock
          harm: bludgeoning
          armour: none
          morale: 9
          role: guard
          trick: They work in pairs, as drilled. If both hit one foe, they have that foe's weapon.
      knows: officer
      victims: [a bluecoat in boots too big, a smock with a soldier's moustache, the prison cart's driver, a bluecoat with a cropped head]
      page:
        - heading: Coats and smocks
          text: As the party will hear it
          says: Sergeant $sergeant and his bluecoats are a prison escort. They took shelter here, and their convicts broke loose. Those now hold $refuge and $prize.
        - text: As it is
          says: The bluecoats are the convicts, and took their guards' clothes and weapons five nights ago. Then they learnt that the guards' shelter depends on work done in $lifeline. They could have left, and have been doing it ever since.
        - heading: Heads of a treaty
          text: First, rest
          says: The bluecoats dare not be seen outside, and are worn out. $Officer would admit two at a time, unarmed. Fearing arrest, they want one of her people in exchange.
        - text: Second, the boy
          says: Her drummer is caught in $cure, beside what would free him. The bluecoats forbid it until they have rested. Either side would match a gift freely made.
        - text: Third, the ending
          says: $Sergeant wants $prize, to end $(peril.it) and free his wife. $Officer refuses, since nothing else keeps her prisoners here. She has sent for help, and expects it in three days.
        - text: Fourth, the count
          says: She must serve the sentence of any whom she loses. But she may strike off the dead, if outsiders swear to the deaths. She could be brought to strike off all but $poisoner, who poisoned a household. $Sergeant has sworn to give up nobody.
      clock-heading: While the talks drag on
      clock:
        - text: By midnight
          says: In $(cure.room), $drummer can no longer talk. $Officer withdraws her offer of rest.
        - text: By morning
          says: Two bluecoats drop, and are taken. $Poisoner leaves $(entrance.room), and offers to do the next night's work alone.
        - text: The next midnight
          says: He stops. In $(refuge.room), $(peril.fails).
        - text: An hour later
          says: He takes $prize from $(refuge.room), and leaves in his blue coat. He is given the best bed at the inn, and $(peril.price).
      handout:
        - text: An official notice
          paper: To all persons. I am a Sergeant. Some desperate convicts have got into $(refuge.mark) and will not be reasoned with. Wanted, somebody with a nice manner to carry messages. $Fee, from the Crown. They are not to be hurt. They will say all sorts. Come to $(lifeline.mark), and bring bread. NO NEED to trouble the magistrate.
          signed: $sergeant (a Sergeant)
      hooks:
        - A prison cart is five days overdue. The magistrate of $town offers $reward for its convicts, and has never seen them or their escort.
        - An old shepherd says that his son was sentenced for one ewe, in a hungry year. He will give the party his best dog if the man never reaches the quarries.
      rumours:
        - A soldier came to a farm near $site after dark, begged a loaf, and flinched when the farmer saluted.
        - Of those sent to the quarries for seven years, about half come home.
      wandering:
        - 2 $(plural bluecoat), holding each other up. They leave half their bread near $(refuge.room), and deny it.
        - A smock, scouting, who demands the party's names in writing and their business.
        - $Poisoner, with a flask of something warming for whoever is next at the work. It is drugged.
      beats:
        - text: entrance
          scenes:
            - text: poisoner
              does: $(peril.habit). He is the sentry, and the only one whose coat fits. He warns pleasantly that the convicts will even claim to be the guards, and asks what $prize might fetch.
        - text: goal
          scenes:
            - text: wife
              does: $(peril.held). She is $sergeant's wife, and wears a blue coat over a convict's smock. She has been here too long for anything but an ending to free her.
        - text: lifeline
          prefer: early, upper, far goal
          use: lifeline
          scenes:
            - text: sergeant
              tags: fights
              does: $(peril.habit). His stripes are on upside down. Found out, he is relieved, and asks whether five days of this would count for anything with a judge.
            - text: bluecoat
              tags: fights
              does: take the work in turns. They $(peril.habits). Do a shift for them, and they will agree to almost anything but the quarries.
        - text: refuge
          prefer: lower, dead-end, far lifeline, far goal
          use: refuge
          prize: sewn into the hem of $officer's smock
          scenes:
            - text: officer
              tags: fights
              does: $(peril.habit). She offers $reward for the convicts, and says that they only want $prize. Point out that they could have it by stopping work, and she has no answer.
            - text: smock
              tags: fights
              does: are the real escort, and still hold a morning inspection. They $(peril.habits). They know who is keeping them alive, and would not look hard for a runaway.
        - text: cure
          prefer: far lifeline, far refuge
          use: remedy
          scenes:
            - text: drummer
              does: $(peril.caught). He is fourteen, and crept out last night to spy.
            - text: poacher
              does: $(peril.habit). She is a grandmother in a blue coat, set here to see that nobody frees him. She has given him her dinners, and would welcome being overpowered.
        - text: errand
          tags: optional
          prefer: lower, far refuge
          scenes:
            - text: messenger
              does: $(peril.held). She wears a smock, and was sent for help. None is coming. Brought to see her, or shown her orders, $officer agrees to an ending.
        - text: cache
          tags: optional
          prefer: dead-end, far lifeline
          scenes:
            - text: tidy bundle
              seen: A tidy bundle is tied up out of the damp.
              does: It is $poisoner's. It holds the bluecoats' missing food, the escort's $fee, and a letter blaming $sergeant for deaths that have not happened yet. The bluecoats would give him up for this.
      secrets:
        - text: Who the real convicts are
          leads:
            - text: A list of prisoners
              tags: paper
              paper: "For the quarries. $Sergeant, one ewe: seven years. $Wife, cooking it: five. $Poacher, hares: seven. The rest, debt and bread. $Poisoner, a family of four: life. Well spoken. Keep him from the cooking. The officer answers for the number with her own person."
              does: The names are those of the bluecoats.
            - text: The drummer's proof
              tags: talk
              in: cure
              does: '"I know what I look like. But look and see whose necks are rubbed raw. Then ask any of them what the motto on the buttons means."'
            - text: wooden collars
              tags: trace
              seen: Wooden collars are roped in a row, all unlocked.
              does: Each is worn smooth by a month on the road. Every bluecoat has a sore neck, under a scarf. None of the smocks has.

    - text: peace of the two heirs
      plot: peace
      title: [A Second Meeting in the $(table.name), Half Shares, Other People's Children, The Partners of $town]
      cast:
        - text: brother
          tags: he, boss
          what: the elder partner
          attack: a carter's whip
          harm: slashing
          morale: 9
          role: leader
          trick: His whip takes one thing from a foe's hand at $<ten feet>, and brings it to his own. He tries for $prize first.
          phase: He offers all that he owns to whichever foe will change sides, and means it.
          help: A stack of full sacks gives way. Whoever is nearest must $<save/dodge> or be pinned for a round.
        - text: sister
          tags: she, captain
          what: the younger partner
          attack: a yardstick
          harm: bludgeoning
          morale: 10
          trick: She has three wrapped packets, and only one is $prize. When hurt, she hands each to a different picker, and they part.
        - {text: niece, tags: she}
        - {text: nephew, tags: he}
        - {text: ganger, tags: she}
        - {text: witness, tags: he, job: works}
        - {text: hand, tags: he}
        - text: carter
          tags: band
          called: carter
          attack: a wooden shovel
          harm: bludgeoning
          morale: 7
          role: brute
          trick: They shove instead of wounding, $<ten feet> at a time, towards the way out. They stop to hear any offer of wages.
        - text: picker
          tags: band
          called: picker
          attack: a long rake
          harm: piercing
          morale: 7
          role: skirmisher
          trick: One rakes a foe's feet away, and the next puts a sack over that foe's head. It takes a round to get off.
      knows: sister
      victims: [a carter with a full sack, a picker on her first day, a carter sent with a message, a dealer who came to see the goods]
      page:
        - heading: A family firm
          text: The quarrel
          says: A brother and sister have been carting off $(peril.harvest), which $(peril.harvest-use). They fell out over shares. He holds $goal, where $(peril.it) can be ended; she holds $prize, in $fort. Three days ago their heirs met to make terms in $table. Somebody in $works turned $(peril.it) on both.
        - heading: Four statements
          text: $brother, the brother
          says: '"She gave her own son to be rid of my girl. Would a woman like that end it? If her people get in here, they will have the whole trade, and I shall have no daughter."'
        - text: $sister, the sister
          says: '"He spent his daughter like small change. If I hand the thing over, he will never use it. Prove me wrong, and I will carry it to him myself."'
        - text: $ganger, for the hired hands
          says: '"We all owe the firm for our gear. If it ends, we are in debt for life. Ask what peace does for us."'
        - text: $witness, if he is promised safety
          says: '"The young ones asked me to. They said that nothing else would make their parents end it. I was to explain afterwards. Then I heard what would be done to whoever did it."'
        - heading: Settling it
          text: Any of these will serve
          says: Bring $witness to a second meeting, and keep him alive. Give both partners somebody else to blame. Hold $prize as a third party whom both trust. Or get both into $(table.room), and turn it on them.
      clock-heading: The week's business
      clock:
        - text: Today
          says: Each partner posts $fee for the culprit. Carters and pickers question everyone who leaves $(works.room).
        - text: Tomorrow
          says: In $(table.room), $niece $(peril.lost). $Brother sends half his carters against $(fort.room), and loses them at the way in.
        - text: The day after
          says: $Witness gives up his post in $(works.room), and hides in $town. The partners agree to meet in $(table.room), each meaning to seize the other.
        - text: Pay day
          says: They meet. $Ganger goes to $(works.room), and $(peril.it) takes them both. The hands keep the trade, and nobody is left who wants it ended.
      handout:
        - text: A letter, sent back and forth
          paper: "Sister, you have until pay day to give it up. (Across this:) Brother, you had one child and I had one. I hope the money is a comfort. (Below:) I never touched them. (Below:) Nor I. (Below:) Liar. (On the back:) I will carry no more of these. Wanted, a stranger to do it. Ask for me in $(table.mark)."
          signed: $ganger
      hooks:
        - The partners' mother is ninety, and wants both her grandchildren at her table once more. She offers her house, since she will leave it to neither partner.
        - A dealer has paid for ten loads of $(peril.harvest), and had two. He offers $fee to get the partners speaking, and does not expect what they may agree.
      rumours:
        - The two cousins in the firm could never abide each other. Last week they were seen with their heads together.
        - More hands have gone to work in $site than have come to town to spend their pay.
      wandering:
        - 2 $(plural carter) and 2 $(plural picker), sharing a pie. They draw apart and glare when they are noticed.
        - $Brother, on his way to $(table.room) with two blankets. He says that the second is a spare.
        - A picker with a load of $(peril.harvest), worth $pittance, who hopes to sell it privately.
      beats:
        - text: goal
          scenes:
            - text: brother
              tags: fights
              does: $(peril.habit). He has not changed his shirt since it happened. He would admit his sister with one companion, if he were sure of her innocence. He does not know how the ending is done.
            - text: carter
              tags: fights
              does: guard the room in shifts, and go on filling sacks. They $(peril.habits).
        - text: table
          prefer: early, hub, upper
          use: snare
          scenes:
            - text: niece
              does: $(peril.held). She is $brother's daughter, and brought no papers to the meeting.
            - text: nephew
              does: is in the same state. He is $sister's son. Only an ending will free them.
            - text: ganger
              does: $(peril.habit). She has had the room put back as it was, since the partners will meet nowhere else. Cancel the hands' debts, and neither side has anyone to fight for it.
        - text: works
          prefer: lower, far table, far goal
          use: lever
          scenes:
            - text: witness
              does: $(peril.habit). He was the $(witness.job) here, and guards this so that it cannot happen again. He says that he saw nobody. He has the heirs' letter to their parents in his boot, and limps.
        - text: fort
          prefer: dead-end, far goal, far table
          use: barrier
          prize: in one of three wrapped packets, on the belt of $sister
          scenes:
            - text: sister
              tags: fights
              does: $(peril.habit). She lets in one messenger at a time, and writes down all that is said. She would lend $prize to the party, if one of them stayed behind as a pledge.
            - text: picker
              tags: fights
              does: have had no pay since the quarrel. They $(peril.habits). Most have kin among the carters.
        - text: losses
          tags: optional
          prefer: lower, dead-end
          scenes:
            - text: hand
              does: $(peril.caught). Seven more hands, past talking, are hidden behind $lumber. Both partners said that they had gone home. Told this, $ganger wants an ending, debts or no.
        - text: counting
          tags: optional
          prefer: far fort, far goal
          scenes:
            - text: strongbox
              seen: The firm's strongbox is pegged to the floor, and has two locks.
              does: Each partner has one key. It holds $reward, and the only record of what the hands owe. The first thing that the partners can be brought to agree on is opening it.
              prop: chest
      secrets:
        - text: That the heirs arranged it
          leads:
            - text: A page of the wage book
              tags: paper
              paper: "(In two inks, by turns.) Seven lost now. I have told Father. / And I Mother. She says one more month. / They will never stop for other people's children. / No. / You are thinking what I am. / I dislike you very much, cousin. Yes. Who will work it for us? / The one who looks after it. He is too soft to refuse."
              does: The heirs wrote it. Each partner will call it forged, unless $witness bears it out.
            - text: What the sister noticed
              tags: talk
              in: fort
              does: '"My son gave away his dog that morning. He paid his tailor. He kissed me, which he never does. You would think that he knew what his uncle had planned."'
            - text: chalked timings
              tags: trace
              seen: Chalked timings run down the wall, in two people's writing.
              does: Two people rehearsed a walk to $(table.mark), while a third went to $(works.mark). The last line is "Both inside. Count 100. NOW." Either partner would know the writing of their own child.
