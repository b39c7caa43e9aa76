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
      victims: [a hired pallbearer, a travelling tinker, a grave robber from the coast, a dealer in old silver]
      page:
        - heading: The funeral
          text: Nine days ago
          says: $Miser, the pawnbroker of $town, was laid in $goal with his hoard. His guard is $(peril.it), which asks no wages. Having no kin, he made his tomb a test for choosing an heir. The party has come to rob it.
        - heading: What he left
          text: The hoard
          says: Every coin belongs to forty households, who saved with him. $Midwife, the midwife, speaks for them.
        - text: The pledges
          says: Everything that the poor had in pawn is in $store, behind a barrier. They need it before winter.
        - text: The scales
          says: They stand in $scales. A pound more or less on the pan pulls a cord in $works, which springs a trap on everyone near the scales. Last night $thief, who came for the pledges, swapped herself for a chest on the pan. Her brother $brother went to cut the cord, and was caught. She dares not step off.
        - text: The will
          says: It is in the coffin. Whoever signs it inherits the shop, the hoard, the pledges and the debt to the savers.
        - heading: Settling the estate
          text: Three ways to pay
          says: Heirs can give up the hoard, and keep only the shop. They can sell the pledges, and ruin the poor. Or they can sell $prize to the midwife's buyer; then $brother stays caught, and $(peril.price). Any one clears the debt.
        - text: A discount
          says: The ledgers in $accounts halve the debt, so that half the hoard clears it.
        - text: Getting out
          says: The midwife waits in $(entrance.room), and searches every pack. She passes heirs who sign for one way of paying. Anyone else with loot must fight her, or slip by while she dozes, on 2 in 6. They are then outlawed in $town, and the savers seize the pledges.
      clock-heading: While the balance holds, from the party's first day
      clock:
        - text: Dusk
          says: Thirst has made $thief half a pound lighter, which tightens the cord in $(works.room). A drink would keep the scales level for another day.
        - text: Midnight
          says: $Midwife leaves $(entrance.room) to try the barrier at $(store.room), and is caught in it. Whoever frees her may leave unsearched.
        - text: Dawn
          says: Unless $thief has had a drink, the scales tip and spring the trap. She and everyone else in $(scales.room) are caught by $(peril.it).
        - text: In a week
          says: In $(works.room), $brother can no longer speak. The savers give up waiting, and hire somebody to bring out $prize.
      handout:
        - text: A funeral card
          paper: $Miser, pawnbroker, has ceased trading. He lies in $site, in $(goal.mark), with all that he had. No guard has been engaged. No flowers. Pledges may be redeemed in person. The deceased wished it known that in fifty years he met nobody both bold and careful, and does not expect to now.
          signed: By order of the deceased
      hooks:
        - $Midwife, a midwife, lost her savings when the pawnbroker was buried with them. The savers have scraped together $fee, which she offers to anyone who gets all the savers repaid.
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
              does: $(peril.habit). She is the midwife, and speaks for the savers. She lists whatever is carried out. She lends a handcart to anyone who promises to repay them first.
        - text: goal
          scenes:
            - text: second-hand coffin
              seen: A second-hand coffin has a ticket tied to its handle.
              does: $Miser lies inside. The pen in his fingers points to the lining of the lid.
              prop: coffin
            - text: The will
              spot: in the lining of the coffin lid
              paper: You have got past everything that I could think of, so you are careful. You came, so you like money. I never found both in an apprentice. Write your name below, and the shop is yours, with all that is here. You owe forty households as much as there is in this room. We open at seven.
              signed: $miser
              does: Whoever signs it is the lawful heir, debts and all.
        - text: scales
          prefer: early, large, before goal
          use: snare
          scenes:
            - text: shop scales
              seen: A young woman stands in one pan of a huge pair of shop scales.
              does: A cord from the scales runs under the floor to $(works.room). Until it is cut, whoever swaps her for ballast must $<save/dodge>, or the trap is sprung. The chest that she took off holds $fee and is no part of the hoard.
            - text: thief
              does: has balanced on the pan since last night, and begs that nobody hand her anything heavy. She knows who owns every pledge, and how to pass the barrier at $(store.room).
        - text: works
          prefer: aside, far scales, level scales
          use: lever
          scenes:
            - text: brother
              does: $(peril.caught). He was $(brother.job) here. He was caught last night, so only ending $(peril.it) will free him. He begs the party to cut the cord first, and save his sister, $thief.
            - text: waxed cord
              seen: A waxed cord comes up through the floor.
              does: The cord comes from the scales in $(scales.room). Any tug on it springs the trap there. Cutting it makes the scales harmless.
        - text: store
          prefer: aside, dead-end, lower, far scales
          use: barrier
          scenes:
            - text: pledges
              seen: "Ticketed pledges are lashed in rows: coats, tools, an anvil, a cradle."
              does: The pledges fill three handcarts. A dealer in $town would pay off all the savers in exchange for them. Any owner who gets one back will give the party a bed or an alibi.
        - text: warning
          tags: optional
          prefer: early, before scales
          scenes:
            - text: black-edged card
              seen: A black-edged card reads THIS ONE WAS NOT EVEN STEALING.
              does: $Miser had the card put here to scare robbers. It marks the first $worker to be taken, of whom all that is left is $(peril.remains).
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
              does: $(peril.caught). He is the unpaid undertaker, caught within the hour as he came back for the coffin handles. Freed, he guides the party to $(goal.room), and points out each trap on the way.
      secrets:
        - text: That the tomb was meant to be robbed
          leads:
            - text: Instructions to the undertaker
              tags: paper
              spot: in the band of a black hat, which the undertaker lost at the funeral
              paper: Make it hard, but on no account impossible. A fool should fail at the scales, and a brute at the barrier. Put me in $(goal.mark). Do not screw me down, and see that the pen has ink in it.
              signed: $miser
              does: It shows that $miser wanted a robber to reach $(goal.room), and sign something there.
            - text: What the midwife saw
              tags: talk
              in: entrance
              does: $Midwife nursed $miser at the end. He had dismissed eleven apprentices, and fretted over who would have the shop. He said that his tomb would find somebody.
            - text: painted words
              tags: trace
              seen: Small painted words on the wall read SIX OUT OF TEN SO FAR. GO ON.
              does: The lettering matches the pawn tickets. $Miser had it painted to encourage robbers, so he wanted one to succeed.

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
          armour: none
          morale: 7
          trick: He steps in front of any blow aimed at the other witness, and afterwards denies it.
        - text: ferrywoman
          tags: she, captain
          what: witness for Ferry House
          attack: an oar
          harm: bludgeoning
          armour: none
          morale: 9
          trick: Instead of wounding, she can sweep off a hood, mask or helmet. She never forgets the face.
      knows: servant
      victims: [a hired mourner, a grave robber from the coast, a ballad seller, a porter hired for the funeral]
      page:
        - heading: The terms of the peace
          text: The feud
          says: Hill House and Ferry House swore to stop killing each other once $lady of Hill House was dead. She was blamed for the ferry fire that began it. Six days ago she went to give herself to $(peril.it).
        - text: The tomb
          says: Remains were found in $shrine, with her ring and $prize. The houses shut her gold in with them, behind a barrier.
        - text: The witnesses
          says: $Nephew, her nephew, and $ferrywoman of Ferry House keep watch in $vigil. Unless both can swear that any robbers were strangers, the feud starts again.
        - heading: The truth
          text: She is alive
          says: The remains are a pedlar's. Her accomplice $servant planted the ring, and brought $prize from $goal so that nobody would look there. $Lady hid in that room, but was caught. Only ending $(peril.it) frees her.
        - text: Her letter
          says: It asks the party to rob the tomb openly, then free her. If they only take the gold, she dies. If she is reported alive, the peace is over.
        - heading: Getting her out
          text: In disguise
          says: Once $(peril.it) ends, the witnesses wait in $(entrance.room) and count heads. They recognise her on 1 in 6. Add 2 if she is unveiled, 2 if the party cannot explain an extra person, and 1 unless she has sworn to keep quiet.
        - text: If she is recognised
          says: They fight to arrest her, unless both agree to lie. $Nephew lies for all the tomb's gold. $Ferrywoman cannot be bought. She lies if the party has saved him, or proves that her own father burnt the ferry.
        - text: The pedlar's husband
          says: $Widower, in $search, will expose the false remains unless promised their burial.
      clock-heading: The last days of mourning, from the party's arrival
      clock:
        - text: The first night
          says: The witnesses leave $(vigil.room) for an hour to inspect the barrier at $(shrine.room). If anyone has been through it, they search for the robbers, to see their faces.
        - text: The second night
          says: $Nephew tries the barrier at $(shrine.room) alone, and is caught. Reporting him would restart the feud, so $ferrywoman begs the party to free him within the hour.
        - text: The third day
          says: In $(hiding.room), $servant can no longer speak. Six from each house camp in $(entrance.room), and lift every veil.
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
              does: $(peril.held). Her travelling bag is nearby. Once freed, she gives orders loudly, until made to swear that she will not. Her banker on the coast will pay $reward, besides the tomb's gold, if she arrives alive.
        - text: vigil
          prefer: early, hub, before goal
          scenes:
            - text: nephew
              does: $(peril.habit). He is witness for Hill House, and needs the tomb's gold to pay off its hired swords, but may not touch it. He lets strangers come and go, even with loot, once he has seen their faces and had their signatures.
            - text: ferrywoman
              does: is witness for Ferry House, and has never told a lie. She has a knot in her sash for each of its nine widows. She is growing fond of $nephew, against her will.
        - text: shrine
          prefer: aside, dead-end, far vigil, upper
          use: barrier
          prize: tied to the gold with two ribbons, one for each house
          scenes:
            - text: canopy
              seen: A signet ring is tied to the drawn curtains of a mourning canopy.
              does: Behind the curtains is $(peril.remains). Nobody looked further than the ring. These remains are weeks too old to be $lady, and a pedlar's licence is tucked behind them.
            - text: twelve bags
              seen: Twelve bags are roped to the canopy's poles, each sealed by both houses.
              does: The bags hold the tomb's gold, $reward in all. Anyone in $town would know the seals.
        - text: hiding
          prefer: aside, lower, near goal, far vigil
          scenes:
            - text: servant
              does: $(peril.caught). She was $(servant.job) here. She was caught two days ago, so only ending $(peril.it) will free her. Shown the unsigned letter, she admits that $lady paid her to plant the ring, and is in $(goal.room).
        - text: search
          tags: optional
          prefer: upper, far shrine
          scenes:
            - text: widower
              does: $(peril.habit). He is a pedlar, and seeks his wife, who came here to trade weeks ago. Hers are the remains in $(shrine.room). If he finds out, he tells both houses, unless promised her burial.
      secrets:
        - text: That $lady is alive
          leads:
            - text: A grocer's bill
              tags: paper
              in: hiding
              spot: in the accomplice's shopping basket
              paper: Biscuit for ten days. One ham. Her usual snuff. To be left in $(goal.mark), AFTER the funeral, and nothing said.
              does: It shows that $lady planned to hide in $(goal.room) after her own funeral.
            - text: A witness's doubt
              tags: talk
              in: vigil
              does: $Ferrywoman has heard that $(peril.it) takes weeks to kill, yet the remains were found after one night. She has kept her doubts quiet for the sake of the peace.
            - text: funeral card
              tags: trace
              seen: A funeral card has been folded to hold snuff, and dropped.
              does: The card is from the funeral of $lady, and the snuff is a blend that only she took. She has corrected the date of her birth, in her own writing. So she was alive after her funeral.
        - text: Who burnt the ferry
          leads:
            - text: A confession, never sent
              tags: paper
              in: goal
              spot: in the old woman's travelling bag
              paper: I did not fire the ferry. The ferryman did it himself, drunk, and I saw him. I have his flask still. He had a baby daughter, so I held my tongue, and by the time I thought better of it there were four dead. They may as well go on hating me. I am used to it.
              signed: $lady
              does: The baby was $ferrywoman, who would believe it. $Lady forbids the party to show her.
            - text: What the accomplice was told
              tags: talk
              in: hiding
              does: $Servant says, "The old woman never burnt that ferry. She took the blame to spare somebody's child. She wrote it all down, and keeps it in her bag."
            - text: scorched flask
              tags: trace
              seen: A scorched flask has been dropped, wrapped in a lady's handkerchief.
              does: $Lady lost it while seeking a hiding place. Her label reads "The ferryman's. Empty, in his hand, beside the lamp that he upset." $Ferrywoman would know her father's flask, and understand who burnt the ferry.
