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
          says: $Miser, the pawnbroker of $town, was laid in $goal with his hoard. He chose to be guarded by $(peril.it), which asks no wages. He had no kin, so he made his tomb a test for choosing an heir. The party has come to rob it.
        - heading: What he left
          text: The pledges
          says: Everything that the poor had in pawn is in $store, behind a barrier.
        - text: The scales
          says: They stand in $scales, with a chest for bait. A pound more or less on the pan pulls a cord in $works, which springs a trap on everyone near the scales. Last night $thief, a young thief, swapped herself for the chest. Her brother $brother went to cut the cord, but was caught by $(peril.it). She dares not step off the pan.
        - text: The will
          says: It is hidden near the coffin. Whoever signs it inherits the shop, the hoard, the pledges and the debts.
        - heading: Claims on the estate
          text: The borrowers
          says: $Thief came on their behalf. They want their pledges back before winter.
        - text: The savers
          says: The pawnbroker owed forty households $reward in all. $Midwife, the town's midwife, wants the pledges sold to repay them. Failing that, she has a buyer for $prize. If it leaves $site, $(peril.price).
        - text: The party's choice
          says: As heirs, they can repay the savers by selling the pledges, by selling $prize, or out of their own loot. If they take anything without signing, both sides report them as thieves.
      clock-heading: While the balance holds
      clock:
        - text: Dusk
          says: Thirst has made $thief half a pound lighter, which tightens the cord in $(works.room). A drink would keep the scales level for another day.
        - text: Midnight
          says: $Midwife leaves $(entrance.room) to try the barrier at $(store.room), and is caught in it. She will agree to any terms from whoever gets her out.
        - text: Dawn
          says: The scales tip and spring the trap. Everyone in $(scales.room) is caught by $(peril.it), including $thief.
        - text: In a week
          says: In $(works.room), $brother $(peril.lost). The savers pool their last coins, and hire somebody to bring out $prize.
      handout:
        - text: A funeral card
          paper: $Miser, pawnbroker, has ceased trading. He lies in $site, in $(goal.mark), with all that he had. No guard has been engaged. No flowers. Pledges may be redeemed in person. The deceased wished it known that in fifty years he met nobody both bold and careful, and does not expect to now.
          signed: By order of the deceased
      hooks:
        - $Midwife, a midwife, lost her savings when the pawnbroker was buried with them. She offers $fee to anyone who will collect from his tomb.
        - A smith pawned her anvil, which is now in the tomb. She will shoe, mend and sharpen for the party for life, if she has it back by winter.
      rumours:
        - The big scales from the pawnshop went into $site behind the coffin, with a drum of cord.
        - Half of $town has no winter coat, because $miser was buried with them.
      wandering:
        - An old man with a pawn ticket, looking for his wife's ring. Nobody has warned him about $(peril.it).
        - A hired mourner, lost since the funeral. She can lead the way to $(goal.room), but will not go in.
      beats:
        - text: entrance
          scenes:
            - text: midwife
              does: $(peril.habit). She speaks for the savers, and lists whatever is carried out. She lends a handcart to anyone who promises to repay them first.
        - text: goal
          scenes:
            - text: second-hand coffin
              seen: A second-hand coffin has a ticket tied to its handle.
              does: $Miser lies inside. The pen in his fingers points to where his will is hidden.
              prop: coffin
            - text: The will
              paper: You have got past everything that I could think of, so you are careful. You came, so you like money. I never found both in an apprentice. Write your name below, and the shop is yours, with all that is here. You owe forty households $reward. We open at seven.
              signed: $miser
              does: Whoever signs it is the lawful heir, debts and all.
        - text: scales
          prefer: early, large, before goal
          use: snare
          scenes:
            - text: shop scales
              seen: A young woman stands in one pan of a huge pair of shop scales.
              does: Their cord runs under the floor to $(works.room). Until it is cut, whoever swaps her for ballast must $<save/dodge>, or the trap is sprung. The chest beside them holds $fee.
            - text: thief
              does: has balanced on the pan since last night, and begs that nobody hand her anything heavy. She knows who owns every pledge, and how to pass the barrier at $(store.room).
        - text: works
          prefer: far scales, level scales
          use: lever
          scenes:
            - text: brother
              does: $(peril.caught). He was $(brother.job) here, and thought that he knew every danger. He begs the party to cut the cord and save his sister, $thief, before helping him.
            - text: waxed cord
              seen: A waxed cord comes up through the floor.
              does: It comes from the scales in $(scales.room). Any tug on it springs the trap there. Cutting it makes the scales harmless.
        - text: store
          prefer: dead-end, lower, far scales
          use: barrier
          scenes:
            - text: pledges
              seen: "Ticketed pledges are lashed in rows: coats, tools, an anvil, a cradle."
              does: They would fill three handcarts, and fetch $reward from a dealer. Any owner who gets one back will give the party a bed or an alibi in $town.
        - text: warning
          tags: optional
          prefer: early, before scales
          scenes:
            - text: black-edged card
              seen: A black-edged card reads THIS ONE WAS NOT EVEN STEALING.
              does: $Miser had it put here to scare robbers. It marks the first $worker to be taken, of whom all that is left is $(peril.remains).
        - text: accounts
          tags: optional
          prefer: lower, near goal
          scenes:
            - text: two ledgers
              seen: Two ledgers are strapped together, one red and one black.
              does: An hour's study shows that half the savers are secretly borrowers too, $midwife among them. Setting their loans against their savings halves what the estate owes.
        - text: fitting
          tags: optional
          prefer: late, far works
          scenes:
            - text: undertaker
              does: $(peril.caught). He is the undertaker, who was never paid and came back for the coffin handles. For $pittance or his freedom, he describes every hazard between here and $(goal.room).
      secrets:
        - text: That the tomb was meant to be robbed
          leads:
            - text: Instructions to the undertaker
              tags: paper
              paper: Make it hard, but on no account impossible. A fool should fail at the scales, and a brute at the barrier. Put me in $(goal.mark). Do not screw me down, and see that the pen has ink in it.
              signed: $miser
              does: It shows that $miser wanted a robber to reach $(goal.room), and sign something there.
            - text: What the midwife saw
              tags: talk
              in: entrance
              does: $Midwife nursed $miser at the end. He had dismissed eleven apprentices, and fretted over who would have the shop. He said that his tomb would find somebody.
            - text: painted words
              tags: trace
              seen: Small painted words on the wall read GOOD. GO ON.
              does: The lettering matches the pawn tickets. $Miser wrote it to encourage robbers, and added a mark out of ten for getting this far.

    - text: tomb of the peace
      plot: tomb
      title: [Bring a Spare Horse, The Peace of $town, Two Witnesses in the $(vigil.name), So Long as $lady Lies Dead]
      not-with: [swarm]  # It keeps the town's peace itself, and ending it restarts a feud whatever the party does.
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
          text: The feud
          says: Hill House and Ferry House swore to stop killing each other once $lady was dead. She was head of Hill House, and was blamed for the feud. Six days ago she walked into $site to give herself to $(peril.it).
        - text: The tomb
          says: Remains were found in $shrine, with her ring. Her gold and $prize are shut in with them, behind a barrier. Neither house may touch the gold, or end $(peril.it), which guards it.
        - text: The witnesses
          says: Each house keeps one in $vigil. If the tomb is robbed and they cannot swear that strangers did it, the feud starts again.
        - heading: The truth
          text: She is alive
          says: The remains are those of one of the $workers. $Lady hid in $goal, meaning to slip away, but $(peril.it) really did take her. Freeing her means ending it, with $prize. The party's unsigned letter is hers, left with a notary in case this happened.
        - text: Both witnesses want the gold
          says: $Nephew, her nephew, must pay off Hill House's hired swords. $Ferrywoman, of Ferry House, claims it for nine widows. Each stops the other from taking it.
        - text: The party's task
          says: The letter asks them to rob the tomb openly, so that neither house is blamed, then end $(peril.it). If $lady is seen alive, the peace is over. They can leave her to die, smuggle her out, or get both witnesses to lie. Either witness would lie for all the gold, or to save the other's life.
      clock-heading: The last days of mourning
      clock:
        - text: Tonight
          says: The witnesses leave $(vigil.room) for an hour to inspect the barrier at $(shrine.room). If anyone has been through it, they search for the robbers.
        - text: Tomorrow night
          says: $Nephew tries the barrier at $(shrine.room) alone, and is caught. Reporting him would restart the feud, so $ferrywoman asks the party to help.
        - text: The third day
          says: In $(hiding.room), the old woman's accomplice $servant can no longer speak. Six from each house camp at $(entrance.room), and check the face of everyone who leaves.
        - text: The fifth day
          says: The houses wall up $(entrance.room) together, no matter who is inside. $Lady dies within the month.
      handout:
        - text: An unsigned letter
          paper: I am told that you are thieves, and related to nobody. Good. A wicked old woman has been entombed in $site with more than she deserves. Take it, and be seen taking it. Then go on to $(goal.mark), and put a stop to what is there. Bring a spare horse, a quiet one, and a veil. Do not be clever.
      hooks:
        - A notary delivers an unsigned letter, with $pittance for a horse. His client told him to send it if she failed to call. He will not name her.
        - Until this week's peace with Hill House, a child of Ferry House had never been allowed out of doors. She offers her pony to anyone who can make it last.
      rumours:
        - The day before she went to her death, $lady bought a pair of stout walking boots.
        - Nobody saw $lady die. They knew what was left of her by the ring.
      wandering:
        - $Nephew and $ferrywoman on their round, roped at the wrist so that neither can slip off.
        - A boy from Hill House, bringing the witnesses' dinner. He tells both houses everything that he sees.
        - $Widower, searching room by room for his wife's remains. He is working towards $(shrine.room).
      beats:
        - text: goal
          scenes:
            - text: lady
              does: $(peril.held). A packed travelling bag is nearby. Once freed, she starts giving orders, and offers half of the treasure here for safe passage to the coast.
        - text: vigil
          prefer: early, hub, before goal
          scenes:
            - text: nephew
              does: $(peril.habit). He lost a brother to the feud, and wants no more of it. He lets strangers pass once he has seen their faces and had their signatures.
            - text: ferrywoman
              does: $(peril.habit). She has a knot in her sash for each Ferry House widow, and has never told a lie. She is growing fond of $nephew, against her will.
        - text: shrine
          prefer: dead-end, far vigil, upper
          use: barrier
          prize: tied to the gold with two ribbons, one for each house
          scenes:
            - text: canopy
              seen: A signet ring is tied to the drawn curtains of a mourning canopy.
              does: Inside is $(peril.remains). Nobody looked further than the ring. These remains are weeks too old to be $lady, and a tally such as the $workers carry is tucked behind them.
            - text: twelve bags
              seen: Twelve bags are roped to the canopy's poles, each sealed by both houses.
              does: They hold $reward in all. Anyone in $town would know the seals.
        - text: hiding
          prefer: lower, near goal, far vigil
          scenes:
            - text: servant
              does: $(peril.caught). She was $(servant.job) here. $Lady paid her to plant the ring, and to bring meals to $(goal.room). She admits this only if shown the unsigned letter.
        - text: search
          tags: optional
          prefer: upper, far shrine
          scenes:
            - text: widower
              does: $(peril.habit). He seeks his wife, one of the $workers, who was taken weeks ago. Hers are the remains in $(shrine.room). If he finds out, he tells both houses, unless promised her burial.
        - text: den
          tags: optional
          prefer: lower, dead-end
          scenes:
            - text: A confession, never sent
              paper: I did not fire the ferry. The ferryman did it himself, drunk, and I saw him. He had a baby daughter, so I held my tongue, and by the time I thought better of it there were four dead. They may as well go on hating me. I am used to it.
              signed: $lady
              does: The ferry fire began the feud, and the baby was $ferrywoman. If she reads this, she will tell any lie to protect $lady.
      secrets:
        - text: That $lady is alive
          leads:
            - text: A grocer's bill
              tags: paper
              paper: Biscuit for ten days. One ham. Her usual snuff. To be left in $(goal.mark), AFTER the funeral, and nothing said.
              does: It shows that $lady planned to hide in $(goal.room) after her own funeral.
            - text: A witness's doubt
              tags: talk
              in: vigil
              does: $Ferrywoman has heard that $(peril.it) takes weeks to kill, yet the remains were found after one night. She has kept her doubts quiet for the sake of the peace.
            - text: snuff
              tags: trace
              seen: A smear of snuff crosses one of the arrows chalked up for the funeral.
              does: Either witness would know the blend, which only $lady took. So she passed here after her own funeral. More smears lead towards $(goal.room).
