dungeon-plots:
  add:
    - text: tomb of the pawnbroker
      plot: tomb
      title: [A Pound Either Way, Weighed in the $(scales.name), Unredeemed in $town, $Miser Keeps the Pledges]
      pitch:
        - $Miser has taken it with him, and forty households want it back.
        - No guard was engaged for the tomb, since $(peril.it) asks no wages.
        - Last night's thief is still on his scales, and dares not step off.
      cast:
        - {text: miser, tags: he}
        - {text: thief, tags: she}
        - {text: brother, tags: he}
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
          says: $Miser, the pawnbroker of $town, was laid in $goal with $hoard. $Master sold him the room, and retired abroad. His guard is $(peril.it), which asks no wages. The tomb is a test, to choose his heir.
        - heading: What he left
          text: The debt
          says: Every coin is owed to forty households, who saved with him. $Midwife, the midwife, speaks for them.
        - text: The pledges
          says: The goods that the poor pawned are in $store, behind a barrier.
        - text: The scales
          says: In $scales, a pound more or less on the pan springs a trap. Last night $thief swapped herself for her father's tool chest, and dares not step off. Her brother $brother was caught in $works, trying to cut the trap's cord.
        - text: The will
          says: Whoever signs it, in the coffin, inherits the hoard, pledges and debt, and a shop that earns $reward a year.
        - heading: Settling the estate
          text: Three ways to pay
          says: Heirs clear the debt by giving the midwife the hoard, the pledges or $prize.
        - text: Getting out
          says: She searches every pack in $(entrance.room), for the pawnbroker's goods only. She passes heirs who agree to pay. Others must fight her, or slip by on 2 in 6.
        - text: If the party is caught
          says: Some savers free them two hours later, and take all their loot so far.
        - text: Afterwards
          says: Give the hoard, and the town flocks to the shop. Give the pledges, and the poor spend winter without coats. Give $prize, and $(peril.price). Pay nothing, and the party is outlawed.
      whose: This is the will's bequest. The coin is exactly what the savers are owed, and the heir may keep the rest.
      clock-heading: While the balance holds, from the party's first day
      clock:
        - text: Dusk
          says: Thirst has made $thief half a pound lighter, which tightens the cord in $(works.room). A drink would keep the scales level for another day.
        - text: Midnight
          says: Fearing for the poor, $midwife leaves $(entrance.room) to try the barrier at $(store.room), and is caught in it. Whoever frees her may leave unsearched.
        - text: Dawn
          says: Unless $thief has had a drink, the scales tip and spring the trap. She and everyone else in $(scales.room) are caught by $(peril.it).
        - text: In a week
          says: In $(works.room), $brother can no longer speak. The savers give up waiting, and hire somebody to bring out $prize.
      handout:
        - text: A funeral card
          form: notice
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
        - A smith, come for her anvil. She will drag pledges for the party, but leaves at the first fight.
        - A hired mourner, lost since the funeral. She can lead the way to $(goal.room), but will not go in.
      beats:
        - text: entrance
          scenes:
            - text: midwife
              does: $(peril.habit). She is the midwife, and will not rob a grave herself. She lends sacks to anyone who promises to repay the savers, and will sell whatever they pay with. Refused, she notes their names.
        - text: goal
          scenes:
            - text: second-hand coffin
              seen: A second-hand coffin has a ticket tied to its handle.
              does: $Miser lies inside. The pen in his fingers points to the lining of the lid.
              prop: coffin
            - text: The will
              spot: in the lining of the coffin lid
              paper: You have got past everything that I could think of, so you are careful. You came, so you like money. I never found both in an apprentice. Write your name below, and the shop is yours, with all that is here. You owe forty households $hoard, which is all the coin in this room. We open at seven.
              signed: $miser
              does: Whoever signs it is the lawful heir, debts and all.
        - text: scales
          prefer: early, large, before goal
          use: snare
          scenes:
            - text: shop scales
              seen: A young woman stands in one pan of a huge pair of shop scales.
              does: A cord from the scales runs to $(works.room). Until it is cut, whoever swaps her for ballast, or for the tool chest, must $<save/dodge>, or the trap is sprung on everyone here.
            - text: thief
              does: has been on the pan since last night. She is very thirsty, but begs that nobody hand her anything heavy. Once the pawnbroker's apprentice, she knows how to pass his barrier at $(store.room). She tells only when she is safely off.
        - text: works
          prefer: aside, far scales, level scales
          use: lever
          scenes:
            - text: brother
              does: $(peril.caught). He was caught last night, just short of the cord, and only ending $(peril.it) frees him. He begs the party to cut it first, and save his sister.
            - text: waxed cord
              seen: A waxed cord is tied to the mechanism here.
              does: The cord comes from the scales in $(scales.room). Pulling it works the mechanism, and springs the trap there. Cutting it is safe, and makes the scales harmless.
        - text: store
          prefer: aside, dead-end, lower, far scales
          use: barrier
          scenes:
            - text: pledges
              seen: "Ticketed pledges are lashed in rows: coats, tools, an anvil, a cradle."
              does: The pledges make twelve bundles. One person can drag a bundle, even through a crawlway. Sold, they would clear the debt. Any owner who gets one back will give the party a bed or an alibi.
        - text: warning
          tags: optional
          prefer: early, before scales
          scenes:
            - text: black-edged card
              seen: A black-edged card reads THIS ONE WAS NOT EVEN STEALING.
              does: $Miser had the card put here to scare robbers. It marks the first $worker to be taken, of whom all that is left is $(peril.remains).
        - text: accounts
          tags: optional
          prefer: aside, near goal, level goal
          scenes:
            - text: two ledgers
              seen: Two ledgers are strapped together, one red and one black.
              does: They are in a cipher that only $thief can read. She wants her father's tools for it. They show that many savers are secretly borrowers too, which halves the debt. $Midwife is one, and will not forgive being exposed.
        - text: fitting
          tags: optional
          prefer: before goal, far works
          scenes:
            - text: undertaker
              does: $(peril.caught). He is the unpaid undertaker, caught a moment ago on his way to repossess the coffin. Freed and paid $pittance, he shows the way to $(goal.room), and its traps.
      secrets:
        - text: That the tomb was meant to be robbed
          leads:
            - text: Instructions to the undertaker
              tags: paper
              near: scales
              spot: in the band of a black hat, which the undertaker lost at the funeral
              form: torn
              paper: Make it hard, but on no account impossible. A fool should fail at the scales, and a brute at the barrier. Put me in $(goal.mark). Do not screw me down, and see that the pen has ink in it.
              signed: $miser
              does: It shows that $miser wanted a robber to reach $(goal.room), and sign something there.
            - text: What the midwife saw
              tags: talk
              in: entrance
              does: $Midwife nursed $miser at the end. He had dismissed eleven apprentices, and fretted over who would have the shop. He said that his tomb would find somebody.
            - text: painted words
              tags: trace
              near: goal
              seen: Small painted words on the wall read SIX OUT OF TEN SO FAR. GO ON.
              does: The lettering matches the pawn tickets. $Miser had it painted to encourage robbers, so he wanted one to succeed.

    - text: tomb of the peace
      plot: tomb
      title: [Bring a Spare Horse, The Peace of $town, Two Witnesses in the $(vigil.name), So Long as $lady Lies Dead]
      pitch:
        - Now that $lady is dead, two houses have stopped killing each other.
        - An unsigned letter asks for her tomb to be robbed, in front of witnesses.
        - The writer also wants an end to $(peril.it), a quiet horse and a veil.
      not-with: [swarm]  # It keeps the town's peace itself, and ending it restarts a feud whatever the party does.
      cast:
        - {text: lady, tags: she}
        - {text: servant, tags: she}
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
          says: $Master found remains in $shrine, with $lady's ring and $prize, and retired on the reward. The houses added gold, and built a barrier.
        - text: The witnesses
          says: $Nephew, her nephew, and $ferrywoman of Ferry House keep watch in $vigil. Unless both can swear that any robbers were strangers, the feud restarts.
        - heading: The truth
          text: She is alive
          says: $Lady faked her death. Her accomplice, $servant, put the ring on a dead pedlar. $Servant also brought $prize from $goal, so that nobody would search that room. $Lady hid in it, and was caught by $(peril.it). Her letter asks the party to rob the tomb openly, then end $(peril.it) to free her.
        - heading: Getting her out
          text: In disguise
          says: Once $(peril.it) ends, the witnesses count heads in $(entrance.room). They recognise her on 1 in 6. Add 2 if she is unveiled, 2 if the party cannot explain an extra person, and 1 unless she has sworn to keep quiet.
        - text: If she is recognised
          says: They fight to arrest her, unless both agree to lie. $Nephew lies for the tomb's gold. $Ferrywoman lies if the party rescues $nephew on the second night, or proves that her father, not $lady, burnt the ferry.
        - text: If the party is caught
          says: The witnesses free them two hours later, and ask who sent them.
        - text: Afterwards
          says: If $lady gets away, the peace holds, and the witnesses marry. If she is left, it holds, but she dies. If she is reported alive, she hangs, and the feud restarts.
      whose: This is the real fortune of $lady, hidden for her flight. She gives the party half if she gets away, and hires killers if they take it all.
      clock-heading: The last days of mourning, from the party's arrival
      clock:
        - text: The first night
          says: The witnesses leave $(vigil.room) for an hour to inspect the barrier at $(shrine.room). If anyone has been through it, they search for the robbers, to see their faces.
        - text: The second night
          says: $Nephew tries the barrier at $(shrine.room) alone, and is caught. Reporting him would restart the feud, so $ferrywoman begs the party to free him quietly, and at once.
        - text: The third day
          says: In $(hiding.room), $servant can no longer speak. Six from each house wait just outside $(entrance.room), and lift every veil.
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
        - $Nephew and $ferrywoman going to check the barrier at $(shrine.room), roped at the wrist so that neither can slip off.
        - A cook from Ferry House, bringing the witnesses' dinner. She tells both houses everything that she sees.
        - $Widower, searching room by room for his wife's remains. He is working towards $(shrine.room).
      beats:
        - text: goal
          scenes:
            - text: lady
              does: $(peril.held). Her travelling bag is locked, and the key is caught with her. Once freed, she gives orders loudly, until made to swear that she will not.
        - text: shrine
          prefer: aside, dead-end, far entrance, upper
          use: barrier
          prize: tied to the gold with two ribbons, one for each house
          scenes:
            - text: canopy
              seen: A signet ring is tied to the drawn curtains of a mourning canopy.
              does: Behind the curtains is $(peril.remains). Nobody looked further than the ring. These remains are weeks too old to be $lady, and a pedlar's licence is tucked behind them.
            - text: twelve bags
              seen: Twelve bags are roped to the canopy's poles, each sealed by both houses.
              does: The bags hold the tomb's gold, $reward in all. Each would fit a pocket, but anyone in $town would know the seals.
        - text: vigil
          prefer: beside shrine, before shrine, level shrine
          scenes:
            - text: nephew
              tags: fights
              does: $(peril.habit). He is witness for Hill House, and longs for the tomb's gold, but may not touch it. He passes strangers, even with loot, who show their faces and sign. Both witnesses fight any who will not.
            - text: ferrywoman
              tags: fights
              does: is witness for Ferry House, and has never told a lie. She has a knot in her sash for each of its nine widows. She is growing fond of $nephew, against her will.
        - text: hiding
          prefer: aside, near goal, level goal, far vigil
          scenes:
            - text: servant
              does: $(peril.caught). She is $lady's accomplice, and was caught two days ago, going for help. Only if shown the unsigned letter does she admit that $lady is in $(goal.room).
        - text: search
          tags: optional
          prefer: upper, far shrine
          scenes:
            - text: widower
              does: $(peril.habit). He is a pedlar, and seeks his wife, lost weeks ago. Hers are the remains in $(shrine.room). If he finds out, he tells both houses, which ends the peace, unless promised her burial.
      secrets:
        - text: That $lady is alive
          leads:
            - text: A grocer's bill
              tags: paper
              in: hiding
              spot: in the accomplice's shopping basket
              form: ledger
              paper: Biscuit for ten days. One ham. Her usual snuff. To be left in $(goal.mark), AFTER the funeral, and nothing said.
              does: It shows that $lady planned to hide in $(goal.room) after her own funeral.
            - text: A witness's doubt
              tags: talk
              in: vigil
              does: $Ferrywoman has heard that $(peril.it) takes weeks to kill, yet the remains were found after one night. She has kept her doubts quiet for the sake of the peace.
            - text: funeral card
              tags: trace
              near: goal
              seen: A funeral card has been folded to hold snuff, and dropped.
              does: The card is from the funeral of $lady, and the snuff is a blend that only she took. She has corrected the date of her birth, in her own writing. So she was alive after her funeral.
        - text: Who burnt the ferry
          leads:
            - text: A confession, half burnt
              tags: paper
              in: goal
              spot: in the old woman's locked bag, with a scorched flask
              form: burnt
              paper: I did not fire the ferry. The ferryman did it himself, drunk, and I saw him. I have his flask still. He had a baby daughter, so I held my tongue, and by the time I thought better of it there were four dead. They may as well go on hating me. I am used to it.
              signed: $lady
              does: The flask bears the name of $ferrywoman's father, the ferryman. If the party shows it to her, $lady pays them nothing.
            - text: What the accomplice was told
              tags: talk
              in: hiding
              does: $Servant says, "The old woman never burnt that ferry. She took the blame to spare somebody's child. She wrote it all down, and keeps it in her bag."
            - text: scorched stopper
              tags: trace
              near: hiding
              seen: A scorched stopper has been dropped, wrapped in a lady's handkerchief.
              does: $Lady lost it while seeking a hiding place. Her label reads "From the ferry. Keep in my bag, with the flask and the true account." It proves nothing by itself.
