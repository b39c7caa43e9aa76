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
          trick: Instead of wounding, she can lock the collar round a foe's weapon arm and her own. The $(plural bluecoat) have the key.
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
      knows: sergeant
      victims: [a $bluecoat in boots too big, a $smock with a soldier's moustache, the prison cart's driver, a $bluecoat with a cropped head]
      page:
        - heading: Coats and $(plural smock)
          text: As the party will hear it
          says: Sergeant $sergeant and his $(plural bluecoat) are a prison escort, who took shelter here. Their convicts, in $(plural smock), have seized $refuge and $prize. He wants go-betweens.
        - text: As it is
          says: The $(plural bluecoat) are the convicts. Five nights ago they disarmed their guards and swapped clothes. $Officer, who leads the real guards, will not leave without her prisoners. Her shelter is safe only while somebody works in $lifeline. Rather than let their guards die, the convicts have done that work ever since.
        - heading: Four things for the party to settle
          text: Rest
          says: The $(plural bluecoat) are worn out, and dare not camp outside. $Officer would let two at a time sleep in her shelter. Fearing arrest, they want a guard as hostage.
        - text: The boy
          says: $Drummer, her drummer, is caught in $cure, beside the remedy. The $(plural bluecoat) will not free him until they have rested. Either side would match a concession.
        - text: The ending
          says: $Sergeant needs $prize to end $(peril.it), which holds his wife. $Officer refuses, since her prisoners would then run. She expects help in three days, but none is coming.
        - text: The prisoners
          says: She must serve the sentence of any who escape. But she may list them as dead, if outsiders swear to it. She could be persuaded to list all but $poisoner, a poisoner. $Sergeant has sworn to give up nobody.
      clock-heading: While the talks drag on
      clock:
        - text: By midnight
          says: In $(cure.room), $drummer can no longer talk. $Officer withdraws her offer of rest.
        - text: By morning
          says: Two exhausted $(plural bluecoat) are taken by $(peril.it). $Poisoner leaves his post in $(entrance.room), and offers to work the next night alone in $(lifeline.room).
        - text: The next midnight
          says: $Poisoner stops work on purpose. In $(refuge.room), $(peril.fails).
        - text: An hour later
          says: $Poisoner takes $prize from $(refuge.room), and goes to the inn, posing as the last of the escort. Then $(peril.price).
      handout:
        - text: An official notice
          paper: To all persons. I am a Sergeant. Some desperate convicts have got into $(refuge.mark) and will not be reasoned with. Wanted, somebody with a nice manner to carry messages. $Fee, from the Crown. They are not to be hurt. They will say all sorts. Come to $(lifeline.mark), and bring bread. NO NEED to trouble the magistrate.
          signed: $sergeant (a Sergeant)
      hooks:
        - A prison cart is five days overdue. The magistrate of $town offers $reward for its convicts, but knows neither them nor their escort by sight.
        - An old shepherd says that his son $sergeant is on the prison cart, for stealing one ewe in a hungry year. He will give the party his best dog if his son never reaches the quarries.
      rumours:
        - A soldier came to a farm near $site after dark, begged a loaf, and flinched when the farmer saluted.
        - Of those sent to the quarries for seven years, about half come home.
      wandering:
        - 2 $(plural bluecoat), stupid with tiredness. They are taking half their bread to the $(plural smock) in $(refuge.room), but deny it.
        - A $smock, scouting, who demands the party's names in writing and their business.
        - $Poisoner, with a flask of drugged tea for whoever has the next shift in $(lifeline.room).
      beats:
        - text: entrance
          scenes:
            - text: poisoner
              does: $(peril.habit). He is the $(plural bluecoat)' sentry, pleasant and well spoken. He warns that the $(plural smock) will claim to be the real guards, then asks what $prize might sell for.
        - text: goal
          scenes:
            - text: wife
              does: $(peril.held). She is $sergeant's wife, a convict like him, and was taken on the first night. Only ending $(peril.it) will free her now.
        - text: lifeline
          prefer: early, upper, far goal
          use: lifeline
          scenes:
            - text: sergeant
              tags: fights
              does: $(peril.habit). He is a sheep thief, and has his sergeant's stripes on upside down. Found out, he is relieved. He asks whether five days of keeping his guards alive would count with a judge.
            - text: bluecoat
              tags: fights
              does: take the work in turns. They $(peril.habits). If the party works a shift, they will agree to almost anything except serving their sentences.
        - text: refuge
          prefer: lower, dead-end, far lifeline, far goal
          use: refuge
          prize: knotted into the hem of $officer's $smock
          scenes:
            - text: officer
              tags: fights
              does: $(peril.habit). She commands the real escort, and offers $reward for the convicts. She says that they only want $prize. She cannot explain why they have not simply stopped work and taken it.
            - text: smock
              tags: fights
              does: are the real escort, and still hold a morning inspection. They $(peril.habits). They know that the convicts are keeping them alive, and would not look hard for a runaway.
        - text: cure
          prefer: far lifeline, far refuge
          use: remedy
          scenes:
            - text: drummer
              does: $(peril.caught). He is the escort's drummer, aged fourteen, and was caught when he crept out to spy.
            - text: poacher
              does: $(peril.habit). She is an elderly poacher, posted by the $(plural bluecoat) to see that nobody frees the boy. She pities him, and would be glad to be overpowered.
        - text: errand
          tags: optional
          prefer: lower, far refuge
          scenes:
            - text: messenger
              does: $(peril.held). She is the guard who was sent for help, and got no further. Her orders lie nearby. Shown these, $officer sees that nobody is coming, and agrees to end $(peril.it).
        - text: cache
          tags: optional
          prefer: dead-end, far lifeline
          scenes:
            - text: tidy bundle
              seen: A tidy bundle is tied up out of the damp.
              does: It is $poisoner's. It holds the $(plural bluecoat)' missing food, $fee of the escort's pay, and a letter blaming $sergeant for the guards' deaths. Shown that $poisoner plans murder, the $(plural bluecoat) would hand him over.
      secrets:
        - text: Who the real convicts are
          leads:
            - text: A list of prisoners
              tags: paper
              paper: "For the quarries. $Sergeant, one ewe: seven years. $Wife, cooking it: five. $Poacher, hares: seven. The rest, debt and bread. $Poisoner, poisoning a family of four: life. Well spoken. Keep him from the cooking. The officer will serve the sentence of any who escape."
              does: It names the $(plural bluecoat), which proves that they are the convicts.
            - text: The drummer's proof
              tags: talk
              in: cure
              does: '"We are the guards, whatever we are wearing. Look whose necks are raw from the prison collars. Then ask any $bluecoat what the motto on the buttons means."'
            - text: wooden collars
              tags: trace
              seen: Wooden collars are roped in a row, all unlocked.
              does: They are prison collars, and a month in one rubs the skin raw. Every $bluecoat is hiding a sore neck. None of the $(plural smock) has one.

    - text: peace of the two heirs
      plot: peace
      title: [A Second Meeting in the $(table.name), Half Shares, Other People's Children, The Partners of $town]
      cast:
        - text: brother
          tags: he, boss
          what: the elder partner
          attack: a $carter's whip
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
          trick: She has three wrapped packets, and only one is $prize. When hurt, she hands each to a different $picker, and the three scatter.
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
      victims: [a $carter with a full sack, a $picker on her first day, a $carter sent with a message, a dealer who came to see the goods]
      page:
        - heading: A family firm
          text: The quarrel
          says: $Brother and his sister $sister sell $(peril.harvest), which $(peril.harvest-use). They fell out over shares. He holds $goal, where $(peril.it) can be ended. She has $prize in $fort. Last week his daughter met her son in $table, and both were caught by a trap sprung from $works. These two heirs would name no culprit, and now cannot speak. To free them, the party must reconcile their parents.
        - heading: Four statements
          text: $brother, the brother
          says: '"My sister sacrificed her own son to be rid of my girl. If I let her in here, she will seize the trade and free nobody."'
        - text: $sister, the sister
          says: '"My brother did it, to get my half. If I give him $prize, he will never use it. Prove me wrong, and I will take it to him myself."'
        - text: $ganger, for the hired hands
          says: '"We all owe the firm for our gear. If the trade ends, we can never pay. Why should we want peace?"'
        - text: $witness, the culprit, if promised safety
          says: '"The heirs asked me to do it. Hands were being taken, and nothing else would make their parents end $(peril.it). I was to explain afterwards, but I am afraid of hanging."'
        - heading: Settling it
          text: Any of these will serve
          says: Get $witness to confess to both partners, and keep him alive. Find them somebody else to blame. Win their trust, and carry $prize between them. Or trap both in $(table.room), and end it without them.
      clock-heading: The week's business
      clock:
        - text: Today
          says: Each partner offers $fee for the culprit. The brother's $(plural carter) and the sister's $(plural picker) question everyone who leaves $(works.room).
        - text: Tomorrow
          says: $Brother sends half his $(plural carter) to storm $(fort.room). All are caught by $(peril.it) at the way in, leaving $(goal.room) half guarded.
        - text: The day after
          says: $Witness gives up his post in $(works.room), and hides in $town. The partners agree to meet in $(table.room), each meaning to seize the other.
        - text: The fourth day, pay day
          says: The partners meet. $Ganger springs the trap from $(works.room), and $(peril.it) takes them both. The hands keep the trade, so nobody is left who wants it ended.
      handout:
        - text: A letter, sent back and forth
          paper: "Sister, you have until pay day to give up $prize. (Across this:) Brother, we had one child each, and you have spent both. I hope the money is a comfort. (Below:) I never touched them. (Below:) Nor I. (Below:) Liar. (On the back:) I will carry no more of these. Wanted, a stranger to do it. Ask for me in $(table.mark)."
          signed: $ganger
      hooks:
        - The mother of two feuding merchants is ninety, and wants to see her grandchildren again. She will leave her house to whoever brings them home from $site.
        - A dealer has paid for ten loads of $(peril.harvest), and had two. He offers $fee to get the two partners speaking. It has not struck him that they might end the trade.
      rumours:
        - The firm's two heirs could never abide each other, yet they were seen plotting together the day before they were taken.
        - More hands have gone to work in $site than have come to town to spend their pay.
      wandering:
        - 2 $(plural carter) and 2 $(plural picker), sharing a pie. They draw apart and glare when they are noticed.
        - $Brother, taking two blankets to the heirs in $(table.room). He will not admit that one is for his sister's son.
        - A $picker with a load of $(peril.harvest), worth $pittance, who hopes to sell it privately.
      beats:
        - text: goal
          scenes:
            - text: brother
              tags: fights
              does: $(peril.habit). He has hardly slept since his daughter was taken. He would let his sister in, with one companion, if sure of her innocence. He does not know how to end $(peril.it).
            - text: carter
              tags: fights
              does: guard the room for $brother, and go on packing loads. They $(peril.habits).
        - text: table
          prefer: early, hub, upper
          use: snare
          scenes:
            - text: niece
              does: $(peril.held). She is $brother's daughter. She supposedly came to discuss shares, yet brought no accounts.
            - text: nephew
              does: $(peril.held). He is $sister's son. Only ending $(peril.it) will free the two heirs.
            - text: ganger
              does: $(peril.habit). She speaks for the hired hands. She has reset the trap here, since it keeps the room safe until sprung. If the hands' debts are cancelled, none will fight for either partner.
        - text: works
          prefer: lower, far table, far goal
          use: lever
          scenes:
            - text: witness
              does: $(peril.habit). He was the $(witness.job) here, and now guards the mechanism that caught the heirs. He claims to have seen nobody, but worked it himself. Their letter of explanation is hidden in his hat.
        - text: fort
          prefer: dead-end, far goal, far table
          use: barrier
          prize: in one of three wrapped packets, on the belt of $sister
          scenes:
            - text: sister
              tags: fights
              does: $(peril.habit). She admits one messenger at a time, and has every word written down. She would lend $prize to the party, if one of them stayed behind as a hostage.
            - text: picker
              tags: fights
              does: work for $sister, and have had no pay since the quarrel. They $(peril.habits). Most have kin among her brother's $(plural carter).
        - text: losses
          tags: optional
          prefer: lower, dead-end
          scenes:
            - text: hand
              does: $(peril.caught). He is a hired hand. Seven more, past talking, are screened off with $lumber. The partners claimed that all had gone home. Told this, $ganger wants $(peril.it) ended, debts or no.
        - text: counting
          tags: optional
          prefer: far fort, far goal
          scenes:
            - text: strongbox
              seen: The firm's strongbox is pegged to the floor, and has two locks.
              does: Each partner has one key. It holds $reward, and the only record of what the hands owe. Both want it opened, so it is an easy first thing for them to agree on.
              prop: chest
      secrets:
        - text: That the heirs arranged it
          leads:
            - text: A page of the wage book
              tags: paper
              paper: "(In two inks, by turns.) Seven hands taken now. I have told Father. / And I Mother. She says one more month. / They will never stop for other people's children. / No. / They would stop for their own. / I dislike you very much, cousin, but yes. Who will spring the trap on us? / The one who looks after it. He is too soft to refuse."
              does: It shows that the heirs planned their own capture. Each partner will call it forged, unless $witness bears it out.
            - text: What the sister noticed
              tags: talk
              in: fort
              does: '"My son gave away his dog that morning. He paid his tailor. He kissed me, which he never does. You would think that he knew what was going to happen."'
            - text: chalked timings
              tags: trace
              seen: Chalked timings run down the wall, in two people's writing.
              does: They time two people walking to $(table.mark), and a third to $(works.mark). The last line is "Both inside. Count 100. NOW." Either partner would know their own child's writing, and see that the heirs rehearsed it.
