dungeon-plots:
  add:
    - text: peace of the changed coats
      plot: peace
      title: [Coats and Smocks, Hard Labour in the $(lifeline.name), The $(refuge.name) Treaty, Overdue at $town]
      pitch:
        - The prison cart is five days late at $town.
        - Guards and convicts are holed up in $site, and each side needs the other.
        - "Wanted: a go-between with a nice manner, who will not trouble the magistrate."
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
          what: an officer in a $smock
          attack: a wooden collar
          harm: bludgeoning
          armour: none
          morale: 11
          trick: Instead of wounding, she can lock the collar round a foe's weapon arm and her own. The $(plural bluecoat) have the key.
        - text: poisoner
          tags: he, captain
          what: a well-spoken murderer
          attack: a smeared penknife
          harm: piercing
          armour: none
          morale: 6
          role: lurker
          trick: Whoever he hits must $<save/endure> or lose their next action to cramp. Cornered, he surrenders politely, and stabs whoever comes to tie him.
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
      whose: The coin is the quarry's wages, which the escort was carrying. $Wife hid it here. The magistrate will want it back.
      victims: [a tinker who came in out of the rain, a bounty hunter, a beggar hired to carry bread, a pedlar who took a wrong turning]
      page:
        - heading: Coats and $(plural smock)
          text: As the party will hear it
          says: Sergeant $sergeant and his $(plural bluecoat) are a prison escort, sheltering here. Their convicts, in $(plural smock), have seized $refuge and $prize. He wants go-betweens.
        - text: As it is
          says: The $(plural bluecoat) are the convicts. Five nights ago they disarmed their guards and swapped clothes. They stay because $(peril.it) took $sergeant's wife, and they need $prize to free her. $Officer, of the real guards, snatched it, since they would then run. She will destroy it if rushed. Her shelter is safe only while somebody works in $lifeline. The convicts do that work, out of pity.
        - heading: A treaty in three terms
          text: First, the boy
          says: The $(plural bluecoat) want turns in her shelter. She wants her drummer freed, in $cure. She goes first only if the party leaves its packs with her until he is back.
        - text: Second, a false report
          says: $Officer must serve the sentence of any who escape, unless the party swears that they died. Still hoping for help, she agrees only for the $fee that $sergeant has promised the party.
        - text: Her messenger
          says: No help is coming. Take a $smock to see her messenger, in $errand, and she agrees for nothing. The $(plural bluecoat) allow this.
        - text: Third, the poisoner
          says: She insists on keeping one convict, $poisoner. $Sergeant gives him up only on proof that he plans murder (see Leads). $Poisoner then fights. With all three terms met, $officer hands over $prize.
        - text: If the party is caught
          says: Within an hour, $(plural bluecoat) free it, and demand a night's work.
        - text: Afterwards
          says: With a treaty, only $poisoner goes to the quarries. If $officer is robbed, the convicts all run, and she serves their sentences. Arresting them earns $reward, but half die in the quarries.
      clock-heading: While the talks drag on, from the party's arrival
      clock:
        - text: The first midnight
          says: In $(cure.room), $drummer can no longer talk. $Officer now wants him freed before she will discuss anything.
        - text: Next morning
          says: Two exhausted $(plural bluecoat) are taken by $(peril.it). $Poisoner leaves his post in $(entrance.room), and offers to make the tea for the night shift in $(lifeline.room).
        - text: The second midnight
          says: $Poisoner drugs everyone in $(lifeline.room), and the work stops. In $(refuge.room), $(peril.fails).
        - text: An hour later
          says: $Poisoner takes $prize from $(refuge.room), and goes to the inn, posing as the last of the escort. Then $(peril.price).
      handout:
        - text: An official notice
          form: notice
          paper: To all persons. I am a Sergeant. Some desperate convicts have got into $(refuge.mark) and will not be reasoned with. Wanted, somebody with a nice manner to carry messages. $Fee, from the Crown. They are not to be hurt. They will say all sorts. Come to $(lifeline.mark), and bring bread. NO NEED to trouble the magistrate.
          signed: $sergeant (a Sergeant)
      hooks:
        - A prison cart is five days overdue. The magistrate, at the inn in $town, offers $reward for its convicts, and has nobody else to send. He knows neither them nor their escort by sight.
        - An old shepherd says that his son is on the prison cart, for stealing one ewe in a hungry year. He will give the party his best dog if his son never reaches the quarries.
      rumours:
        - A soldier came to a farm near $site after dark, begged a loaf, and flinched when the farmer saluted.
        - $Master, the $office, fled $site a week before the prison cart was due, and left the way in unlocked.
        - Of those sent to the quarries for seven years, about half come home.
      wandering:
        - 2 $(plural bluecoat), stupid with tiredness. They are taking half their bread to the $(plural smock) in $(refuge.room), but deny it.
        - An old shepherd and his dog, looking for his son $sergeant. He tells anyone who asks that his son is a convict.
        - $Poisoner, away from his post, gathering mould into a tea caddy. He says that it is for his chest.
      beats:
        - text: entrance
          scenes:
            - text: poisoner
              does: is on sentry duty for the $(plural bluecoat), and is pleasant and well spoken. He warns that the $(plural smock) will claim to be the real guards, then asks what $prize might sell for. Accused without proof, he laughs, and uses his poison at the next midnight.
        - text: goal
          scenes:
            - text: wife
              does: $(peril.held). She is $sergeant's wife, a convict like him. She was taken five nights ago, while hiding the escort's money. The remedy fails after three days, so only ending $(peril.it) will free her.
        - text: lifeline
          prefer: early, upper, far goal
          use: lifeline
          scenes:
            - text: sergeant
              tags: fights
              does: $(peril.habit). He is a sheep thief, with his stripes on upside down. He will pay his $fee once his wife is free. Found out, he asks whether keeping his guards alive would count with a judge. Refused, he has the party's packs stolen until they help.
            - text: bluecoat
              tags: fights
              does: share the work, and have hardly slept for five nights. If the party works a shift, they will agree to almost anything except serving their sentences.
        - text: refuge
          prefer: aside, dead-end, level lifeline, far lifeline, far goal
          use: refuge
          prize: knotted into the hem of $officer's $smock
          scenes:
            - text: officer
              tags: fights
              does: commands the real escort, and will not leave without her prisoners. She promises the magistrate's $reward for them, but cannot explain why they have not stopped work and left her to $(peril.it). Refused, she writes the party down as accomplices.
            - text: smock
              tags: fights
              does: are the real escort, and still hold a morning inspection. They know that the convicts are keeping them alive, and would not look hard for a runaway.
        - text: watch
          around: refuge
          scenes:
            - text: bluecoat
              tags: fights
              does:
                - keep an eye on the $(plural smock) in $(refuge.room). They pass anyone sent by $sergeant, and search them for $prize on the way back.
                - have orders to keep the $(plural smock) in $(refuge.room), and have twice saluted one by mistake. They pass a go-between, but search for $prize afterwards.
        - text: cure
          prefer: lower, aside, far lifeline, far refuge
          use: remedy
          scenes:
            - text: drummer
              does: $(peril.caught). He is the escort's drummer, aged fourteen, and slipped past the $(plural bluecoat) yesterday to look for a back way out. By now he needs the remedy, which fails after three days.
            - text: poacher
              does: $(peril.habit). She is an elderly poacher, posted by the $(plural bluecoat) to see that nobody frees the boy. She pities him, and would be glad to be overpowered. $Sergeant would then talk no more until the party had worked a shift.
        - text: errand
          tags: optional
          prefer: aside, lower, far refuge
          scenes:
            - text: messenger
              does: $(peril.held). She is the guard who was sent for help four days ago. She came this way to avoid the sentry, and is past the remedy's three days. $Officer will believe this only from a $smock who has seen her.
      secrets:
        - text: Who the real convicts are
          leads:
            - text: A list of prisoners
              tags: paper
              near: refuge
              spot: in the escort's satchel, which a convict flung away here
              form: ledger
              paper: "For the quarries. $Sergeant, one ewe: seven years. $Wife, cooking it: five. $Poacher, hares: seven. The rest, debt and bread. $Poisoner, poisoning a family of four: life. Well spoken. Keep him from the cooking. The officer will serve the sentence of any who escape."
              does: The $(plural bluecoat) answer to these names. $Sergeant calls that a coincidence, until somebody asks to see his neck.
            - text: The lieutenant's proof
              tags: talk
              in: refuge
              does: '"We are the guards, whatever we are wearing. Look whose necks are raw from the prison collars. Then ask any $bluecoat what the motto on the buttons means."'
            - text: wooden collars
              tags: trace
              near: lifeline
              seen: Wooden collars have been dumped here, all unlocked.
              does: They are prison collars, and a month in one rubs the skin raw. Every $bluecoat is hiding a sore neck. None of the $(plural smock) has one.
        - text: That $poisoner plans murder
          leads:
            - text: A letter, written in advance
              tags: paper
              in: entrance
              spot: inside the coat of $poisoner, wherever he is
              paper: To the magistrate. Sir, I alone of the escort survive. The convict $sergeant stopped work, and so destroyed my poor comrades. He and his gang then took poison, from remorse. I did all that I could. (Date to be filled in.)
              does: It is the only proof that he means to kill both sides. It can be stolen, or taken by force. He leaves the coat unwatched only while working a shift in $(lifeline.room), which $sergeant can order.
            - text: What the poacher saw
              tags: talk
              in: cure
              does: '"That $poisoner has been asking what we each weigh, and who takes tea. I have dosed enough dogs to know why. $Sergeant will not take my word. But there is a paper in that man''s coat that he pats all day."'
            - text: saucer of tea
              tags: trace
              near: lifeline
              seen: Three dead rats lie round a saucer of tea.
              does: Doses are chalked beside it, and then "Times 200 for the night shift". The chalk proves nothing. But any $bluecoat knows that only $poisoner can multiply, and that he keeps his papers in his coat.

    - text: peace of the two heirs
      plot: peace
      title: [A Second Meeting in the $(table.name), Half Shares, Other People's Children, The Partners of $town]
      pitch:
        - Both heirs to the family firm have been taken by $(peril.it).
        - $Sister has $prize; her brother has the room where it must be used.
        - They are not speaking.
      cast:
        - text: brother
          tags: he, boss
          what: the elder partner
          attack: a $carter's whip
          harm: slashing
          armour: none
          morale: 9
          role: leader
          trick: His whip takes one thing from a foe's hand at $<ten feet>, and brings it to his own. He tries for $prize first.
          phase: He offers all that he owns to whichever foe will change sides, and means it.
          help: A stack of full sacks gives way. Whoever is nearest must $<save/dodge> or be pinned for a round.
        - text: sister
          tags: she, captain
          what: the younger partner
          attack: a packing mallet
          harm: bludgeoning
          armour: none
          morale: 10
          trick: She has three wrapped packets. The smallest holds $prize, and the others pebbles. When hurt, she hands each to a different $picker, and the three scatter.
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
          armour: none
          morale: 7
          role: brute
          trick: They shove instead of wounding, $<ten feet> at a time, towards the way out. They stop to hear any offer of wages.
        - text: picker
          tags: band
          called: picker
          attack: a long rake
          harm: piercing
          armour: none
          morale: 7
          role: skirmisher
          trick: One rakes a foe's feet away, and the next puts a sack over that foe's head. It takes a round to get off.
      knows: sister
      whose: The coin is the firm's takings, over which the partners fell out. $Brother counts it nightly.
      victims: [a pilferer with an empty sack, a spy from a rival firm, a tramp who came to ask for work, a foreign dealer who came to see the goods]
      page:
        - heading: A family firm
          text: The quarrel
          says: $Brother and his sister $sister paid $master to go abroad, and now sell what $(peril.it) yields, $(peril.harvest), which $(peril.harvest-use). They fell out over shares. He holds $goal, where $(peril.it) can be ended. She has $prize in $fort. Last week his daughter and her son were caught in $table, by a trap sprung from $works. Only ending $(peril.it) will free these heirs.
        - heading: Four statements
          text: $brother, the brother
          says: '"She sacrificed her son to be rid of my girl. Let in here, she would seize the trade."'
        - text: $sister, the sister
          says: '"He did it, to get my half. Give him $prize, and he would only lock it up."'
        - text: $ganger, for the hired hands
          says: '"If the trade ends, we can never pay what we owe the firm. Cancel our debts, or we spring the trap again."'
        - text: $witness, who sprang the trap, in private
          says: '"The heirs asked me to. Hands were being taken, and nothing else would make their parents stop. I fear hanging."'
        - heading: Ways to settle it
          text: Prove it
          says: Show both partners the heirs' notes, in $(goal.room). Or have $witness confess, which he does once both have signed a pardon.
        - text: Blame somebody
          says: Both believe any charge that $ganger backs. She backs one once the debts are cancelled.
        - text: Use force
          says: Rob her and fight him, or lure both into the trap.
        - text: Cancel the debts
          says: The partners do so if asked after making peace, or sooner for $reward.
        - text: Burn the debt book
          says: It is in $counting.
        - text: Win over the hands
          says: Show $ganger their lost friends, in $losses.
        - text: If the party is caught
          says: $Witness soon frees it, and begs help in getting his pardon.
        - text: Afterwards
          says: Given proof, the partners end it together and pay $reward. Given a scapegoat, they end it and hang that person. After force, they set the law on the party. Any hand still in debt goes to prison.
      clock-heading: The week's business, from the party's arrival
      clock:
        - text: The first day
          says: Each partner offers $fee for whoever sprang the trap, and both will pay. Anyone handed over is locked up in $(goal.room), and hanged on pay day.
        - text: The second day
          says: $Brother sends half his $(plural carter) to storm $(fort.room). All are caught by $(peril.it) on the way in, leaving $(goal.room) half guarded.
        - text: The third day
          says: $Witness leaves $(works.room), and hides at the inn in $town. The partners agree to meet in $(table.room), each meaning to seize the other.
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
        - A dealer, come to find his missing loads. He pays $pittance for any $(peril.harvest), and tells each partner whatever he has heard of the other.
      beats:
        - text: goal
          scenes:
            - text: brother
              tags: fights
              does: is the elder partner, and is adding up the same column again and again, beside his daughter's writing box. Without proof, he takes any offer to end $(peril.it) for his sister's trick, and fights for $prize. Anyone who will not take his side is thrown out.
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
              does: $(peril.held). He is $sister's son. Both heirs were caught a week ago, so only ending $(peril.it) will free them.
            - text: ganger
              does: speaks for the hired hands, and knows each one's debt by heart. She has reset the trap here, and will have it sprung on the partners, or on a party that threatens her. Once the debts are cancelled she helps instead, and no hand will fight for either partner.
        - text: works
          prefer: near table, level table, aside, far goal
          use: lever
          scenes:
            - text: witness
              does: $(peril.habit). Once the $(witness.job), he now minds the mechanism that caught the heirs. He claims to have seen nobody. Shown any lead, he owns up in private, but denies it in public until pardoned. Threatened, he hides at the inn.
        - text: fort
          prefer: aside, dead-end, lower, far goal, far table
          use: barrier
          prize: in the smallest of three packets on the belt of $sister (the others hold pebbles)
          scenes:
            - text: sister
              tags: fights
              does: is the younger partner, and has every word written down. She tells one messenger at a time the safe way in. She lends $prize only if one of the party stays as a hostage. Cheated, she holds that hostage for $reward.
            - text: picker
              tags: fights
              does: work for $sister, and have had no pay since the quarrel. Most have kin among her brother's $(plural carter).
        - text: siege
          around: fort
          scenes:
            - text: carter
              tags: fights
              does:
                - spy on $sister in $(fort.room), for $brother. They let messengers by, and search them for $prize on the way out. $Pittance each makes the search a short one.
                - are besieging $(fort.room) for $brother, and dare not go in. They search all who come out for $prize, but pass anyone whom $ganger vouches for.
        - text: losses
          tags: optional
          prefer: aside, dead-end, far table, near goal
          scenes:
            - text: hand
              does: $(peril.caught). He is a hired hand, caught while loading two days ago. Seven more, past talking, are screened off with $lumber. Only ending $(peril.it) will free them. The partners claimed that all had gone home. Shown this, $ganger wants it ended, debts or no.
        - text: counting
          tags: optional
          prefer: far fort, far goal
          scenes:
            - text: strongbox
              seen: The firm's strongbox is pegged to the floor, and has two locks.
              does: It holds $fee, and the debt book, the only record of what the hands owe. Each partner has one key. Without both, breaking in takes an hour, and the noise brings 2 $(plural carter) and 2 $(plural picker), for once on the same side.
              prop: chest
      secrets:
        - text: That the heirs arranged it
          leads:
            - text: The heirs' notes
              tags: paper
              in: goal
              spot: in the writing box of $niece, which her father cannot bear to open
              form: torn
              paper: "(In two inks, by turns.) Seven hands taken now. I have told Father. / And I Mother. She says one more month. / They will never stop for other people's children. / No. / They would stop for their own. / I dislike you very much, cousin, but yes. Who will spring the trap on us? / The one who looks after it. He is too soft to refuse."
              does: The notes prove that the heirs planned their own capture. $Brother fights anyone who touches the box. He leaves it with his $(plural carter) for an hour each evening, to visit $(table.room).
            - text: What the sister noticed
              tags: talk
              in: fort
              does: '"My son gave away his dog that morning. He paid his tailor. He kissed me, which he never does. You would think that he knew. And all that week he was writing to his cousin. If she kept his letters, my brother has them now."'
            - text: chalked timings
              tags: trace
              near: table
              seen: Chalked timings, in two people's writing, cover a dropped slate.
              does: The figures time two people walking to $(table.mark), and a third to $(works.mark). The last line is "Both inside. Count 100. NOW." Somebody rehearsed the capture, and $witness must have helped. The slate is too smudged to prove who.
