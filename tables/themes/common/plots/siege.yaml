dungeon-plots:
  add:
    - text: siege of the buyer
      plot: siege
      title: [The Siege of the $(refuge.name), Four Days in the $(refuge.name), The Buyer at the Door]
      cast:
        - {text: holder, tags: she, job: refuge}
        - {text: keeper, tags: he, job: lifeline}
        - {text: deserter, tags: he, job: hideout}
        - {text: twin, tags: she, job: goal}
        - text: buyer
          tags: he, captain
          what: the buyer
          attack: a dress sword
          morale: 11
          trick: He fights only to get at $prize, and drops his sword to catch it if it is thrown.
        - text: pike
          tags: band
          called: pikeman
          attack: a pike
          harm: piercing
          morale: 6
          role: guard
          trick: They strike first against a charge, and will not follow anyone round a corner.
      knows: holder
      victims: [one of the pikes, the pikes' corporal, the pikes' cook, the youngest of the pikes]
      page:
        - heading: The siege
          text: Four days ago
          says: $Master sold $prize and left town. The buyer, $buyer, came for it with hired pikes. $Holder the $(holder.job) and five $workers snatched it first, and were chased into $refuge. The pikes cannot get in, and the $workers cannot get out.
        - text: $holder
          says: She means to take it to $heart and end $(peril.it), which has her twin, $twin. Helped, she gives the burial club's $fee. Crossed, she hands over a fake.
        - text: $buyer
          says: He must have it whole. His daughter $(peril.need). Helped, he gives his last $reward and his horse. Crossed, he moves the pikes to the way out.
        - text: The weak point
          says: The besieged can live where they are only because of work done in $lifeline. $Keeper stayed outside to do it, and nobody has come to relieve him.
        - text: What nobody has thought of
          says: The daughter could be brought here, and $(peril.it) ended once she is out of danger. That would take a truce of two weeks, and somebody to share the work with $keeper.
      clock:
        - text: Tonight
          says: The pikes trace $(peril.sound), and two of them move to $(lifeline.room).
        - text: Tomorrow noon
          says: They drag $keeper away. In $(refuge.room), $(peril.fails).
        - text: The dawn after
          says: The pikes break into $(refuge.room), and $buyer carries $prize home. Within a week $(peril.price).
      handout:
        - text: Wanted, a go-between
          paper: I have bought a thing, and have the receipt. Six people have shut themselves up with it in $site, and will not hear me. I do not want them hurt. I do not have time for them not to be. $Fee to anyone who can talk sense into them. You will find me in $(camp.mark).
          signed: $buyer
      hooks:
        - $Buyer offers $fee to anyone who can talk sense into six thieves.
        - The mother of $holder and $twin has a basket of food for them, and will nurse the party through any illness if it gets there.
      rumours:
        - A stranger sold a good house in a hurry, and spent the money on pikemen.
        - The pikemen in $site have not been paid, and are saying so.
      wandering:
        - 2 $(plural pike), sent to find the cause of $(peril.sound), and looking as little as they can.
        - $Deserter, creeping towards $(lifeline.room) and losing heart.
      beats:
        - text: goal
          scenes:
            - text: twin
              does: $(peril.held). She stayed behind so that the others could run. Only ending $(peril.it) will free her.
        - text: refuge
          prefer: dead-end, far entrance, far goal, lower
          use: refuge, barrier
          prize: in a sock round the neck of $holder
          scenes:
            - text: holder
              does: and five $workers have food for one more day. They admit anyone who brings news of $keeper.
        - text: camp
          prefer: early, hub, far refuge
          scenes:
            - text: buyer
              tags: fights
              does: $(peril.habit). He shows everyone his receipt, and speaks of his daughter only if asked kindly. He pays $pittance to learn how the $workers are holding out.
            - text: pike
              tags: fights
              does: are off watch, and counting the days of pay that they are owed.
        - text: lifeline
          prefer: far refuge, far camp, level refuge
          use: lifeline
          scenes:
            - text: keeper
              does: has been at it alone since yesterday, and cannot last another day. He asks only whether his relief is coming.
        - text: front
          around: refuge
          scenes:
            - text: pike
              tags: fights
              does:
                - watch the way to $(refuge.room), and shout offers down it. They $(peril.habits). They take $(peril.sound) for a ghost.
                - watch this way to $(refuge.room), and would look aside for $pittance.
        - text: hideout
          tags: optional
          prefer: dead-end, far lifeline
          scenes:
            - text: deserter
              does: $(peril.habit). He should have relieved $keeper in $(lifeline.room), and ran. He would go back, if somebody walked in front.
      secrets:
        - text: How the besieged hold out
          leads:
            - text: A rota
              tags: paper
              paper: Two hours on, two off, in $(lifeline.mark). Do not stop for anything, or we are all done for. If the pikes come, you are mending it. We will be out as soon as we can.
              signed: $holder
              does: It points to $(lifeline.room).
            - text: The pikes' guess
              tags: talk
              in: camp
              does: One has seen a man slip into $(lifeline.mark) and not come out. She has told nobody, since she has not been asked or paid.
            - text: dropped dinner
              tags: trace
              seen: A dropped dinner lies in its cloth, packed for two.
              does: The cloth is marked "$keeper". Running footprints lead away from $(lifeline.room), and can be followed back.

    - text: siege of the moneylender
      plot: siege
      title: [No Friends in $town, Ransom at the $(goal.name), A Rope for the Moneylender, Eight Went into $site]
      cast:
        - text: lender
          tags: she, boss
          what: the moneylender
          attack: a loaded cane
          armour: leather
          morale: 10
          trick: Each round she offers to cancel one enemy's debts. A hireling or neighbour $<checks morale>, and stands aside on a failure. She yields at once if her son is in danger.
          phase: She holds her ledger before her. It is the only record of what the town has repaid, and no neighbour will risk harming it.
          help: A stack of $lumber comes down between her and her nearest enemy, and takes a round to climb.
        - text: farrier
          tags: he, captain
          what: the farrier
          attack: a shoeing hammer
          harm: bludgeoning
          morale: 10
          trick: In place of a blow he ropes one foe, and the neighbours haul that person away. He leaves any fight to shield his wife.
        - {text: wife, tags: she}
        - {text: son, tags: he}
        - text: neighbour
          tags: band
          called: neighbour
          attack: a hay fork
          harm: piercing
          morale: 7
          trick: Each one hurt is helped home by another, and both are back in an hour with a cousin. If one is killed, no door in $town opens to the party.
        - text: bailiff
          tags: band
          called: bailiff
          attack: a staff
          harm: bludgeoning
          morale: 7
          role: guard
          trick: In place of harm, a hit seizes one thing that the target carries. It can be redeemed for $pittance.
      knows: son
      victims: [the town's baker, a bailiff who tried to go home, the farrier's apprentice, an old woman who came with soup]
      page:
        - heading: What the town says of $lender
          text: That she has $prize
          says: True. Three days ago, seven searchers from $town had it in $camp when $(peril.it) took them all. $Lender, the moneylender, got there first. She and her bailiffs are now besieged in $goal by half the town.
        - text: That she wants a ransom
          says: False. She has named a sum that nobody can raise. While $(peril.it) lasts, the seven cannot talk, and she knows that it is killing them.
        - text: That she did it to them
          says: She lets them think so. It was her son, $son, the eighth searcher. Left on watch in $lever, he meddled. He told her, and went back to put it right.
        - heading: What would lift the siege
          text: Her price
          says: She gives up $prize, and $reward, once $son is safely away. She cannot send for him without showing the town where he is.
        - text: The town's
          says: $Farrier the farrier wants it ended in $heart today, and has sworn to hang whoever is to blame. He would spare one who owned up and then walked in there first.
        - text: The son's
          says: He will not leave until the seven are free. He thinks that doing the same again will undo it, and does not know who keeps vigil beside them.
        - text: The searchers'
          says: They meant to sell it. Shown the proof from $(cache.room), the town loses its taste for hanging.
      clock-heading: While the town waits
      clock:
        - text: At dusk
          says: Families come to keep vigil in $(camp.room). There are twenty people there from now on, some of them children.
        - text: At dawn
          says: In $(camp.room), $wife $(peril.lost). $Farrier moves to the way into $(goal.room), and will hear no more terms.
        - text: At noon
          says: In $(lever.room), $son tries again. Everyone in $(camp.room) is taken.
        - text: The next night
          says: $Farrier breaks into $(goal.room), and $lender confesses to everything. She is taken to trial, with $prize as evidence. Soon $(peril.price).
      handout:
        - text: To my debtors
          paper: You have never liked me, and I have never charged for it. I have $prize. You may have it for ten thousand in gold, brought to $(goal.mark). I do not take instalments. Keep your eyes on my door, all of you, and do not go poking about elsewhere. There is nobody else to be angry with.
          signed: $lender
      hooks:
        - $Farrier will shoe the party's horses for life if they get $prize from the moneylender while his wife can still be saved.
        - A note from $lender offers to buy up and burn any one debt of the party's, in return for a small errand that she will not put in writing.
      rumours:
        - The moneylender has never in her life asked for more than a person could be made to pay, until now.
        - Eight dinners were packed for the search of $site, and only seven people have been found.
      wandering:
        - 3 $(plural neighbour), fresh from $town for their shift, asking everyone whose side they are on.
        - 1 bailiff in a borrowed smock, making for $(lever.room) with a pie, and turning back if noticed.
      beats:
        - text: entrance
          scenes:
            - text: milk pail
              seen: A milk pail is chalked FOR THE RANSOM.
              does: It holds $pittance in small coin, four wedding rings and a toy horse. Nobody guards it, and everybody knows what is in it.
        - text: goal
          use: barrier
          prize: in the cash box of $lender
          scenes:
            - text: lender
              does: $(peril.habit). She is rude to all comers, and asks, as if it did not matter, which rooms the town has searched. Alone with a stranger, she names her real price.
            - text: bailiff
              does: have had no proper rest in three days. They $(peril.habits). One has a sister among the seven.
        - text: camp
          prefer: early, large, far goal
          use: snare
          scenes:
            - text: farrier
              tags: fights
              does: $(peril.habit). He has brought a rope, and his wife's shawl in case she is cold. He thinks this the one safe room, and that $lender cursed it with $prize.
            - text: wife
              does: $(peril.held). She led the search. The other six are round her, no better off.
            - text: neighbour
              tags: fights
              does: come in shifts, and go home to rest. Every one owes $lender money.
        - text: lever
          prefer: dead-end, lower, far camp, far goal
          use: lever
          scenes:
            - text: son
              does: $(peril.habit). He is seventeen. He has set everything back as it was, and is finding the courage to try again. Told of the vigil, he stops, and asks whether he ought to own up.
        - text: heart
          prefer: late, far camp
          scenes:
            - text: eight packs
              seen: Eight packs lie where the searchers left them.
              does: Seven are full of tools. The eighth holds everybody's dinner, and has "$son" stitched inside by a careful hand.
        - text: pickets
          around: goal
          scenes:
            - text: neighbour
              tags: fights
              does:
                - watch the way to $(goal.room), and let by anyone who promises to come back and tell. They $(peril.habits).
                - watch this way to $(goal.room). They $(peril.habits). One asks privately whether a ledger might get lost in the confusion.
        - text: cache
          tags: optional
          prefer: lower, far camp
          scenes:
            - text: Seven shares
              paper: Agreed, seven equal shares. We tell the town that it could not be found. The buyer means to $(peril.scheme), which is no affair of ours. The moneylender's boy would never go along with it, so leave him to watch something.
              signed: $wife, and six others
              does: It lies in a small crate, packed with straw for $prize. But for $son, they would have carried it out. $Farrier knows the writing.
      secrets:
        - text: What happened to the searchers
          leads:
            - text: An undelivered note
              tags: paper
              paper: Come away from $(lever.mark), and touch nothing more. You were not to know. I can keep them looking at me for a few days yet, as I have had the practice. Your fare is sewn into your coat. Eat something.
              signed: Mother
              does: The writing is that of $lender. It points to $(lever.room).
            - text: A neighbour's doubt
              tags: talk
              in: camp
              does: One saw $lender that day, still in $town at the hour when it happened. Her son came to the back door in tears. The neighbour owes her too much to mention it unasked.
            - text: chalk diagram
              tags: trace
              seen: A chalk diagram joins two boxes with a line. One holds seven little figures.
              does: The other shows $(lever.mark), and one figure, scribbled out. Beneath is IF ONCE DID IT, TWICE MAY UNDO IT.
