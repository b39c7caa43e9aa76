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
      victims: [one of the $(plural pike), the $(plural pike)'s corporal, the $(plural pike)'s cook, the youngest $pike]
      page:
        - heading: The siege
          text: Four days ago
          says: $Master sold $prize to $buyer, a stranger, and left town. When the buyer came for it with hired $(plural pike), six $workers shut themselves up with it in $refuge. The $(plural pike) cannot get in, and the $workers cannot get out. Both sides want the party's help.
        - text: $holder, the $(holder.job)
          says: She leads the besieged. She means to take $prize to $heart and end $(peril.it), which holds her twin, $twin. She pays helpers $fee from the burial club. If threatened, she hands over a fake.
        - text: $buyer, the buyer
          says: His daughter $(peril.need). He pays helpers his last $reward and his horse. If crossed, he moves his men to $(entrance.room).
        - text: The weak point
          says: The besieged are safe from $(peril.it) only while somebody works in $lifeline. $Keeper, the $(keeper.job), is doing that alone. The $(plural pike) have not found him yet.
        - text: A way to save both
          says: Nobody has thought of bringing the daughter here, and ending $(peril.it) once she is out of danger. That would take a truce of up to two weeks, and somebody to share $keeper's work.
      clock:
        - text: Tonight
          says: The $(plural pike) trace $(peril.sound), and two of them move to $(lifeline.room).
        - text: Tomorrow noon
          says: They drag $keeper away. In $(refuge.room), $(peril.fails).
        - text: The dawn after
          says: The $(plural pike) break into $(refuge.room), and $buyer carries $prize home. Within a week $(peril.price).
      handout:
        - text: Wanted, a go-between
          paper: I have bought a thing, and have the receipt. Six people have shut themselves up with it in $site, and will not hear me. I do not want them hurt. I do not have time for them not to be. $Fee to anyone who can talk sense into them. You will find me in $(camp.mark).
          signed: $buyer
      hooks:
        - $Buyer offers $fee to anyone who can talk sense into six thieves.
        - The mother of $holder and $twin has a basket of food for her daughters. She will nurse the party through any illness if they deliver it.
      rumours:
        - A stranger sold a good house in a hurry, and spent the money on $(plural pike).
        - The $(plural pike) in $site have not been paid, and are saying so.
      wandering:
        - 2 $(plural pike), sent to find the cause of $(peril.sound), and looking as little as they can.
        - $Deserter, the $(deserter.job), who has set out for $(lifeline.room) and is losing his nerve.
      beats:
        - text: goal
          scenes:
            - text: twin
              does: $(peril.held). She is $holder's twin, and stayed behind to cover the others' escape. Only ending $(peril.it) will free her.
        - text: refuge
          prefer: dead-end, far entrance, far goal, lower
          use: refuge, barrier
          prize: in a sock round $holder's neck
          scenes:
            - text: holder
              does: and five $workers have food for one more day. They admit anyone who brings news of $keeper.
        - text: camp
          prefer: early, hub, far refuge
          scenes:
            - text: buyer
              tags: fights
              does: $(peril.habit). He shows everyone his receipt for $prize, but speaks of his daughter only if asked kindly. He pays $pittance to learn how the $workers are holding out.
            - text: pike
              tags: fights
              does: are off watch. They have not been paid, and talk of little else.
        - text: lifeline
          prefer: far refuge, far camp, level refuge
          use: lifeline
          scenes:
            - text: keeper
              does: has done the work here alone since yesterday, and cannot last another day. He asks only whether anyone is coming to relieve him.
        - text: front
          around: refuge
          scenes:
            - text: pike
              tags: fights
              does:
                - watch the way to $(refuge.room), in case the besieged come out. They $(peril.habits). They take $(peril.sound) for a ghost.
                - watch this way to $(refuge.room), and would look aside for $pittance.
        - text: hideout
          tags: optional
          prefer: dead-end, far lifeline
          scenes:
            - text: deserter
              does: $(peril.habit). He was due to relieve $keeper in $(lifeline.room), but took fright and hid. He would go back if somebody went with him.
      secrets:
        - text: How the besieged hold out
          leads:
            - text: A rota
              tags: paper
              paper: Two hours on, two off, in $(lifeline.mark). Do not stop for anything, or we are all done for. If the $(plural pike) find you, say that you are doing repairs. We will be out as soon as we can.
              signed: $holder
              does: It shows that the besieged depend on work done in $(lifeline.room).
            - text: What a $pike saw
              tags: talk
              in: camp
              does: A man slipped into $(lifeline.mark) and has not come out. The $pike has told nobody, but will for a few coins.
            - text: dropped dinner
              tags: trace
              seen: A dropped dinner lies in its cloth, packed for two.
              does: The cloth is marked "$keeper". The man who was bringing it lost his nerve. His footprints show that he turned back just short of $(lifeline.room).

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
          trick: Each round she offers to cancel one enemy's debts. A hireling or $neighbour $<checks morale>, and stands aside on a failure. She yields at once if her son is in danger.
          phase: She holds her ledger before her. It is the only record of what the town has repaid, and no $neighbour will risk harming it.
          help: A stack of $lumber comes down between her and her nearest enemy, and takes a round to climb.
        - text: farrier
          tags: he, captain
          what: the farrier
          attack: a shoeing hammer
          harm: bludgeoning
          morale: 10
          trick: In place of a blow he ropes one foe, and the $(plural neighbour) haul that person away. He leaves any fight to shield his wife.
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
      victims: [the town's baker, a $bailiff who tried to go home, the farrier's apprentice, an old woman who came with soup]
      page:
        - heading: The siege
          text: Three days ago
          says: Eight searchers from $town found $prize. Seven were resting in $camp when $(peril.it) took them all. $Lender, the moneylender, reached them first and carried off $prize. Now half the town besieges her and her $(plural bailiff) in $goal. The party is asked to break the deadlock.
        - text: What the town believes
          says: That she cursed the seven, and wants a huge ransom.
        - text: The truth
          says: The eighth searcher was her son, $son. Left on watch in $lever, he meddled, and sprang a trap on the others by accident. She is stalling, because the freed searchers would name him.
        - heading: Who wants what
          text: $lender, the moneylender
          says: She gives up $prize, and pays $reward, once $son is safely out of town. She dares not send for him, as her messenger would be followed.
        - text: $farrier, the farrier
          says: He leads the siege. His wife, $wife, is one of the seven. He wants $(peril.it) ended today, in $heart, and the culprit hanged. He would spare one who confessed and led the way there.
        - text: $son, the son
          says: He is hiding where it happened, and will not leave until the seven are free. He wrongly thinks that springing the trap again will free them.
        - text: The searchers' secret
          says: They meant to sell $prize. If shown the proof from $(cache.room), the town gives up the hanging.
      clock-heading: While the town waits
      clock:
        - text: At dusk
          says: Families come to keep vigil in $(camp.room). There are twenty people there from now on, some of them children.
        - text: At dawn
          says: In $(camp.room), $wife $(peril.lost). $Farrier despairs, moves to the way into $(goal.room), and will hear no more terms.
        - text: At noon
          says: In $(lever.room), $son springs the trap again, not knowing of the vigil. Everyone in $(camp.room) is taken by $(peril.it).
        - text: The next night
          says: $Farrier breaks into $(goal.room), where $lender takes all the blame. She is led off to trial, with $prize as evidence. Soon $(peril.price).
      handout:
        - text: To my debtors
          paper: You have never liked me, and I have never charged for it. I have $prize. You may have it for ten thousand in gold, brought to $(goal.mark). I do not take instalments. Keep your eyes on my door, all of you, and do not go poking about elsewhere. There is nobody else to be angry with.
          signed: $lender
      hooks:
        - $Farrier, the farrier, will shoe the party's horses for life if they get $prize from the moneylender and save his wife.
        - A note from $lender offers to buy up and burn any one debt of the party's, in return for a small errand that she will not put in writing.
      rumours:
        - The moneylender has never in her life asked for more than a person could be made to pay, until now.
        - Eight dinners were packed for the search of $site, and only seven people have been found.
      wandering:
        - 3 $(plural neighbour), fresh from $town for their shift, asking everyone whose side they are on.
        - 1 $bailiff in a borrowed smock, taking a pie to $son in $(lever.room). He turns back if noticed.
      beats:
        - text: entrance
          scenes:
            - text: milk pail
              seen: A milk pail is chalked FOR THE RANSOM.
              does: It holds $pittance in small coin, four wedding rings and a toy horse. It is unguarded, but any theft is noticed within the hour.
        - text: goal
          use: barrier
          prize: in $lender's cash box
          scenes:
            - text: lender
              does: $(peril.habit). She is rude to all comers, but anxious to learn which rooms the town has searched. Alone with a stranger, she asks for her son to be smuggled out.
            - text: bailiff
              does: have had no proper rest in three days. They $(peril.habits). One has a sister among the seven.
        - text: camp
          prefer: early, large, far goal
          use: snare
          scenes:
            - text: farrier
              tags: fights
              does: $(peril.habit). He has brought a noose for the culprit and a shawl for his wife. He believes that this room is safe, and knows nothing of the trap.
            - text: wife
              does: $(peril.held). She is the farrier's wife, and led the search. The other six are near her, in the same state.
            - text: neighbour
              tags: fights
              does: come in shifts, and go home to rest. Every one owes $lender money.
        - text: lever
          prefer: dead-end, lower, far camp, far goal
          use: lever
          scenes:
            - text: son
              does: $(peril.habit). He is seventeen. The trap has been reset, and he is finding the courage to spring it again. Told who is in $(camp.room), he stops, and asks whether he ought to confess.
        - text: heart
          prefer: late, far camp
          scenes:
            - text: eight packs
              seen: Eight packs lie where the searchers left them.
              does: Seven hold tools. The eighth holds everybody's dinner, and has "$son" stitched inside. The town does not know that he came.
        - text: pickets
          around: goal
          scenes:
            - text: neighbour
              tags: fights
              does:
                - watch the way to $(goal.room), but let by anyone who promises to report back. They $(peril.habits).
                - watch this way to $(goal.room). They $(peril.habits). One privately asks the party to destroy $lender's ledger.
        - text: cache
          tags: optional
          prefer: lower, far camp
          scenes:
            - text: Seven shares
              paper: Agreed, seven equal shares. We tell the town that it could not be found. The buyer means to $(peril.scheme), which is no affair of ours. The moneylender's boy would never go along with it, so leave him to watch something.
              signed: $wife, and six others
              does: It lies in a crate of straw, made ready for $prize, and proves that the seven meant to cheat the town. $Farrier knows his wife's writing.
      secrets:
        - text: What happened to the searchers
          leads:
            - text: An undelivered note
              tags: paper
              paper: Come away from $(lever.mark), and touch nothing more. You were not to know. I can keep them looking at me for a few days yet, as I have had the practice. Your fare is sewn into your coat. Eat something.
              signed: Mother
              does: It is in $lender's writing, and shows that she is shielding her child in $(lever.room).
            - text: A $neighbour's doubt
              tags: talk
              in: camp
              does: $Lender was still in $town when the seven were taken. One $neighbour saw her son come to her back door in tears, but owes her too much to mention it unasked.
            - text: chalk diagram
              tags: trace
              seen: A chalk diagram joins two boxes with a line. One holds seven little figures.
              does: The other shows one figure in $(lever.mark). Beneath is IF ONCE DID IT, TWICE MAY UNDO IT. $Son drew it, and it shows where the trap was sprung from.
