dungeon-plots:
  add:
    - text: tomb of the pawnbroker
      plot: tomb
      title: [A Pound Either Way, Weighed in the $(scales.name), Unredeemed in $town, $Miser Keeps the Pledges]
      cast:
        - {text: miser, tags: he}
        - {text: thief, tags: she}
        - {text: brother, tags: he, job: works}
        - {text: undertaker, tags: he}
        - text: midwife
          tags: she, captain
          what: the midwife
          attack: a blackthorn stick
          harm: bludgeoning
          armour: none
          morale: 10
          trick: She aims at wrists. Whoever she hits loses one piece of loot to her, and she writes a receipt afterwards.
      knows: brother
      victims: [the sixth pallbearer, a tinker who came for his tools, the undertaker's boy, a dealer in old silver]
      page:
        - heading: The funeral
          text: Nine days ago
          says: $Miser, the pawnbroker of $town, was laid in $goal with his hoard. A watchman would have wanted wages, and $(peril.it) does not.
        - heading: The undertaker's bill
          text: Item, one barrier
          says: It shuts off $store, which holds everything that the poor had in pawn.
        - text: Item, one pair of scales
          says: They stand in $scales, which is kept safe so that robbers will linger. A pound more or less on the pan pulls a cord, and springs the trap from $works. Last night $thief changed places with the chest on the pan, while her brother went to cut the cord. She is still there.
        - text: Item, one will
          says: It is in the coffin. He had no kin, and all this is his way of choosing an heir. Whoever reads it inherits the hoard, the pledges and the debts.
        - heading: Claims on the estate
          text: The borrowers
          says: $Thief wants the pledges handed back before winter.
        - text: The savers
          says: Forty households trusted him with $reward in all. $Midwife wants the pledges sold to repay them, but cannot pass the barrier. Failing that, she has a buyer for $prize. If it leaves, $(peril.price).
        - text: The heirs
          says: They can sell the pledges, sell $prize, or pay out of their own loot. If they destroy the will they are common thieves, and both sides inform on them.
      clock-heading: While the balance holds
      clock:
        - text: Dusk
          says: Thirst has made $thief half a pound lighter, and the cord in $(works.room) draws tight. A drink would put off the tipping for a day.
        - text: Midnight
          says: $Midwife leaves $(entrance.room) to try the barrier at $(store.room), and is caught in it. She signs anything for whoever gets her out.
        - text: Dawn
          says: The scales tip. $(Scales.room) is safe no longer, and $thief $(peril.caught).
        - text: In a week
          says: In $(works.room), $brother $(peril.lost). The savers pool their last coins, and hire somebody to bring out $prize.
      handout:
        - text: A funeral card
          paper: $Miser, pawnbroker, has ceased trading. He lies in $site, in $(goal.mark), with all that he had. No guard has been engaged. No flowers. Pledges may be redeemed in person. The deceased wished it known that in fifty years he met nobody both bold and careful, and does not expect to now.
          signed: By order of the deceased
      hooks:
        - $Midwife offers $fee to anyone who will distrain on a dead man.
        - A smith's anvil is in pawn in the tomb. She will shoe, mend and sharpen for the party for life, if she has it back by winter.
      rumours:
        - The great scales from the pawnshop went into $site behind the coffin, with a drum of cord.
        - Half of $town has no winter coat, because $miser was buried with them.
      wandering:
        - An old man with a pawn ticket, asking the way to his wife's ring. He does not know the rule.
        - A hired mourner, lost since the funeral. She can lead the way to $(goal.room), but will not go in.
      beats:
        - text: entrance
          scenes:
            - text: midwife
              does: $(peril.habit). She lists whatever is carried out, in the book where she records births. She lends a handcart to anyone who promises the savers first claim.
        - text: goal
          scenes:
            - text: second-hand coffin
              seen: A second-hand coffin has a ticket tied to its handle.
              does: $Miser is inside, with a pen in his fingers, holding out his will.
              prop: coffin
            - text: The will
              paper: You have got past everything that I could think of, so you are careful. You came, so you like money. I never found both in an apprentice. Write your name below, and the shop is yours, with all that is here. You owe forty households $reward. We open at seven.
              signed: $miser
              does: Once signed, it is good in law.
        - text: scales
          prefer: early, large, before goal
          use: snare
          scenes:
            - text: great scales
              seen: One pan of the great scales holds weights, and the other a young woman.
              does: Their cord runs under the floor to $(works.room). Whoever swaps her for ballast must $<save/dodge>, or they tip. The chest beside them holds $fee.
            - text: thief
              does: $(peril.habit). She knows the owner of every pledge, and how to pass the barrier. She begs that nobody hand her anything heavy.
        - text: works
          prefer: far scales, level scales
          use: lever
          scenes:
            - text: brother
              does: $(peril.caught). He was $(brother.job) here, and thought that he knew every danger. He asks for his sister to be seen to first.
            - text: waxed cord
              seen: A waxed cord comes up through the floor.
              does: It works all this if the scales tip. Cut, it does nothing; tugged, it springs the trap.
        - text: store
          prefer: dead-end, lower, far scales
          use: barrier
          scenes:
            - text: pledges
              seen: "Ticketed pledges are lashed in rows: coats, tools, an anvil, a cradle."
              does: They fill three handcarts, and a dealer would give $reward. Each one returned earns a bed and an alibi in $town.
        - text: warning
          tags: optional
          prefer: early, before scales
          scenes:
            - text: black-edged card
              seen: A black-edged card reads THIS ONE WAS NOT EVEN STEALING.
              does: It marks the first $worker to be taken. All that is left is $(peril.remains). The family were paid a penny for the use of it, and want it brought home.
        - text: accounts
          tags: optional
          prefer: lower, near goal
          scenes:
            - text: two ledgers
              seen: Two ledgers are strapped together, one red and one black.
              does: An hour's study shows that half the savers are borrowers too, and were ashamed to say so. Set one against the other, and the debt is halved. $Midwife is in both.
        - text: fitting
          tags: optional
          prefer: late, far works
          scenes:
            - text: undertaker
              does: $(peril.caught). His bill was never paid, and he came for the coffin handles. For $pittance, or his freedom, he tells of every hazard between here and $(goal.room).
      secrets:
        - text: That the tomb was meant to be robbed
          leads:
            - text: Instructions to the undertaker
              tags: paper
              paper: Make it hard, but on no account impossible. A fool should fail at the scales, and a brute at the barrier. Put me in $(goal.mark). Do not screw me down, and see that the pen has ink in it.
              signed: $miser
              does: It hints at the will in $(goal.room).
            - text: What the midwife saw
              tags: talk
              in: entrance
              does: She nursed him at the last. He dismissed eleven apprentices in his time, and died asking whether anybody had applied.
            - text: painted words
              tags: trace
              seen: Small painted words on the wall read GOOD. GO ON.
              does: The lettering matches the pawn tickets. Under it is a score, out of ten, for getting this far.

    - text: tomb of the peace
      plot: tomb
      title: [Bring a Spare Horse, The Peace of $town, Two Witnesses in the $(vigil.name), So Long as $lady Lies Dead]
      cast:
        - {text: lady, tags: she}
        - {text: servant, tags: she, job: hiding}
        - {text: widower, tags: he}
        - text: nephew
          tags: he, captain
          what: witness for Hill House
          attack: a weighted staff
          harm: bludgeoning
          morale: 7
          trick: He steps in front of any blow aimed at the other witness, and afterwards denies it.
        - text: ferrywoman
          tags: she, captain
          what: witness for Ferry House
          attack: an oar
          harm: bludgeoning
          morale: 9
          trick: Instead of wounding, she can sweep off a hood, mask or helmet. She never forgets the face.
      knows: servant
      victims: [a cousin from Hill House, a cousin from Ferry House, the clerk who drew up the peace, a porter with a coin in each boot]
      page:
        - heading: The terms of the peace
          text: First
          says: Hill House and Ferry House shall stop killing each other once old $lady of the Hill is dead, since she began it. (Six days ago she walked into $site, and gave herself to $(peril.it).)
        - text: Second
          says: What was found of her shall lie in $shrine with her gold, so that neither house has it. $Prize shall be shut in too. $(Peril.it) shall never be ended, being the one guard that nobody can bribe.
        - text: Third
          says: Each house shall keep a witness in $vigil. If the tomb is robbed, they shall swear who did it. If they cannot, each house may blame the other.
        - heading: What was not sworn to
          text: She is alive
          says: $(Peril.it) takes weeks to kill. The remains are those of one of the $workers. $Lady hid in $goal with her travelling money, meaning to slip away, and was taken in earnest. She had left a letter to be sent to strangers, in case.
        - text: The witnesses want the gold
          says: $Nephew must pay off the Hill's hired swords before they turn on it. $Ferrywoman claims it for nine widows. Neither can touch it while the other is looking.
        - text: Keeping the peace
          says: Rob her openly and leave her, and the lie comes true. Free her, and she must be smuggled out, or both witnesses brought to swear falsely. Each would do it for all the gold, or for the other's life.
      clock-heading: The last days of mourning
      clock:
        - text: Tonight
          says: The witnesses leave $(vigil.room) for an hour, to inspect the barrier at $(shrine.room). If it has been passed, they search for strangers.
        - text: Tomorrow night
          says: $Nephew tries the barrier at $(shrine.room) alone, and is caught. $Ferrywoman should report it. She comes looking for the party instead.
        - text: The third day
          says: In $(hiding.room), $servant is past speaking. Six of each house camp at $(entrance.room), and look under every hood.
        - text: The fifth day
          says: The houses wall up $(entrance.room) together, whoever is inside. Within the month $lady is as dead as they think.
      handout:
        - text: An unsigned letter
          paper: I am told that you are thieves, and related to nobody. Good. A wicked old woman has been entombed in $site with more than she deserves. Take it, and be seen taking it. Then go on to $(goal.mark), and put a stop to what is there. Bring a spare horse, a quiet one, and a veil. Do not be clever.
      hooks:
        - A notary delivers an unsigned letter and $pittance for a horse. He was to send it only if a client failed to call.
        - A child of Ferry House has never been allowed out of doors until this week. She offers her pony to anyone who can make the peace last.
      rumours:
        - The day before she went to her death, $lady bought a pair of stout walking boots.
        - Nobody saw $lady die. They knew what was left of her by the ring.
      wandering:
        - $Nephew and $ferrywoman on their round, roped at the wrist so that neither can slip off.
        - A boy from Hill House with the witnesses' dinner. He repeats everything that he sees.
        - $Widower, measuring doorways against a plan, and working towards $(shrine.room).
      beats:
        - text: goal
          scenes:
            - text: lady
              does: $(peril.held). Her boots are new. Freed, she gives orders at once, and offers half of the treasure here for safe passage to the coast.
        - text: vigil
          prefer: early, hub, before goal
          scenes:
            - text: nephew
              does: $(peril.habit). He wears mourning cut for a larger brother. He hinders no stranger, but wants a good look at each, and a signature.
            - text: ferrywoman
              does: $(peril.habit). She has nine knots in her sash, one for each widow, and has never told a lie. She has begun saving him the crusts.
        - text: shrine
          prefer: dead-end, far vigil, upper
          use: barrier
          prize: tied to the gold with two ribbons, one for each house
          scenes:
            - text: canopy
              seen: A mourning canopy has been raised over a signet ring, and $(peril.remains).
              does: These remains are weeks old. Tucked out of sight is a tally of the kind that the $workers carry.
            - text: twelve bags
              seen: Twelve bags are roped to its poles, each sealed twice.
              does: They hold $reward in all. Anyone in $town would know the seals.
        - text: hiding
          prefer: lower, near goal, far vigil
          scenes:
            - text: servant
              does: $(peril.caught). She was $(servant.job) here, and planted the ring for a year's pay. She was carrying dinner to a dead woman, and admits it only to somebody who shows the letter.
        - text: search
          tags: optional
          prefer: upper, far shrine
          scenes:
            - text: widower
              does: $(peril.habit). He is looking for what is left of his wife, who was taken in $(shrine.room) on the first day. If he learns whose name she lies under, he tells both houses, unless he may bury her.
        - text: den
          tags: optional
          prefer: lower, dead-end
          scenes:
            - text: A confession, never sent
              paper: I did not fire the ferry. The ferryman did it himself, drunk, and I saw him. He had a baby daughter, so I held my tongue, and by the time I thought better of it there were four dead. They may as well go on hating me. I am used to it.
              signed: $lady
              does: The baby was $ferrywoman. If she reads this, she will swear to anything.
      secrets:
        - text: That $lady is alive
          leads:
            - text: A grocer's bill
              tags: paper
              paper: Biscuit for ten days. One ham. Her usual snuff. To be left in $(goal.mark), AFTER the funeral, and nothing said.
              does: It points to $(goal.room).
            - text: A witness's doubt
              tags: talk
              in: vigil
              does: $Ferrywoman has heard that $(peril.it) takes weeks to kill. The old woman took one night. She has been careful not to think about it.
            - text: snuff
              tags: trace
              seen: A thumbprint of snuff marks the wall, on top of the funeral's chalk arrows.
              does: Either witness would know the blend. More prints lead towards $(goal.room).
