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
        - {text: daughter, tags: she}
        - text: buyer
          tags: he, captain
          what: the buyer
          attack: a dress sword
          armour: none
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
      victims: [a looter from another town, a porter hired by the day, a pedlar who came to sell to the $(plural pike), a tramp who came in for shelter]
      page:
        - heading: The siege
          text: Four days ago
          says: The $office sold $prize and left town. When the buyer came with hired $(plural pike), six $workers shut themselves up with it in $refuge. The $(plural pike) cannot work out the barrier.
        - text: $holder, the $(holder.job)
          says: She leads the six. She means to end $(peril.it), which holds her twin, $twin, in $(heart.room).
        - text: $buyer, the buyer
          says: He camps in $(camp.room). His daughter $(peril.need). Her name is $daughter, and she is at the inn in $town.
        - text: $keeper, the weak point
          says: His work in $lifeline keeps $(peril.it) off the six. The $(plural pike) have not guessed.
        - heading: Three ways to finish it
          text: Side with $holder
          says: She pays $fee. $Buyer and his men attack whoever carries $prize. Ending $(peril.it) now destroys $daughter's only hope.
        - text: Side with $buyer
          says: He pays his last $reward. If $keeper stops work, $(peril.it) takes the six, and the barrier can be pulled down. $Prize leaves for good, so they and $twin die, and $(peril.it) reaches $town.
        - text: Make a truce
          says: Lodge $daughter with the six for the fortnight that she needs, then end $(peril.it). $Holder agrees if given food, and a helper for $keeper. $Buyer agrees once he has seen $twin. Both pay the party. The unpaid $(plural pike) then attack, to steal $prize, unless the party gives them $fee.
      clock-heading: If nobody steps in (the party arrives at noon)
      clock:
        - text: Tonight
          says: The $(plural pike) trace $(peril.sound) to $(lifeline.room). Two of them stay there to question $keeper.
        - text: Tomorrow noon
          says: The $(plural pike) drag $keeper from his work. In $(refuge.room), $(peril.fails).
        - text: The dawn after
          says: The $(plural pike) pull down the undefended barrier of $(refuge.room), and $buyer carries $prize off to his daughter. Within a week $(peril.price).
      handout:
        - text: Wanted, a go-between
          paper: I have bought a thing, and have the receipt. Six people have shut themselves up with it in $site, and will not hear me. I do not want them hurt. I do not have time for them not to be. $Reward, which is all I have left, to whoever gets me the use of it. You will find me in $(camp.mark).
          signed: $buyer
      hooks:
        - $Buyer, a stranger in $town, offers his last $reward to anyone who can talk sense into six thieves.
        - The mother of $holder and $twin has a basket of food for her daughters. She will nurse the party through any illness if they deliver it.
      rumours:
        - A stranger sold a good house in a hurry, and spent the money on $(plural pike).
        - The $(plural pike) in $site have not been paid, and are saying so.
      wandering:
        - 2 $(plural pike), sent to find the cause of $(peril.sound). They would pay $pittance to have somebody else look.
        - $Deserter, the $(deserter.job), who has crept out of $(hideout.room) to help $keeper. He turns back unless somebody goes with him.
      beats:
        - text: goal
          scenes:
            - text: twin
              does: $(peril.held). She is $holder's twin, and was taken four days ago while fetching $prize from this room. Only ending $(peril.it) will free her. She can last three more weeks.
        - text: refuge
          prefer: dead-end, aside, far entrance, far goal, lower
          use: refuge, barrier
          prize: in a sock round $holder's neck
          scenes:
            - text: holder
              does: and five $workers have food for one more day. They tell the way through the barrier to anyone with news of $keeper. She knows nothing of the buyer's daughter, and is shaken to hear of her.
        - text: camp
          prefer: early, hub, far refuge
          scenes:
            - text: buyer
              tags: fights
              does: is the buyer, and shows everyone his receipt for $prize. He speaks of his daughter, $daughter, if asked why he wants it. He thinks that the story of $holder's twin was made up to raise the price.
            - text: pike
              tags: fights
              does: are off watch. They are owed $fee between them, and talk of little else. Paid that, they go home.
        - text: lifeline
          prefer: aside, far refuge, far camp, level refuge
          use: lifeline
          scenes:
            - text: keeper
              does: is the $(keeper.job), and has worked here alone since yesterday. He tells any $pike that he is doing repairs. He begs anyone else to take a turn, and to tell $holder that he is still at it.
        - text: front
          around: refuge
          scenes:
            - text: pike
              tags: fights
              does:
                - watch the way to $(refuge.room), in case the besieged come out. They $(peril.habits). They take $(peril.sound) for a ghost.
                - watch the way to $(refuge.room), and would look aside for $pittance.
        - text: hideout
          tags: optional
          prefer: aside, dead-end, far lifeline
          scenes:
            - text: deserter
              does: $(peril.habit). He should be sharing $keeper's work in $(lifeline.room), but took fright yesterday and hid. He goes back for good if somebody takes him there.
      secrets:
        - text: How the besieged hold out
          leads:
            - text: A rota
              tags: paper
              paper: Two hours on, two off, in $(lifeline.mark). Do not stop for anything, or we are all done for. If the $(plural pike) find you, say that you are doing repairs. We will be out as soon as we can.
              signed: $holder
              spot: in a cap that one of the $workers lost while running from the $(plural pike)
              does: The rota shows that the besieged depend on work done in $(lifeline.room).
            - text: What a $pike saw
              tags: talk
              in: camp
              does: A man in $(lifeline.mark) says that he is doing repairs, but he never stops and nothing gets mended. One $pike has noticed, and tells whoever gives him a coin.
            - text: dropped dinner
              tags: trace
              seen: A dropped dinner lies in its cloth, packed for two.
              does: The cloth is labelled "For $keeper, in $(lifeline.mark). Keep going, we all depend on you." Whoever was bringing it took fright and fled.

    - text: siege of the moneylender
      plot: siege
      title: [No Friends in $town, Ransom at the $(goal.name), A Rope for the Moneylender, Eight Went into $site]
      cast:
        - text: lender
          tags: she, boss
          what: the moneylender
          attack: a loaded cane
          armour: none
          morale: 10
          trick: Each round she offers to cancel one enemy's debts. A hireling or $neighbour $<checks morale>, and stands aside on a failure. She yields at once if her son is in danger.
          phase: She holds her ledger before her. It is the only record of what the town has repaid, and no $neighbour will risk harming it.
          help: A stack of $lumber comes down between her and her nearest enemy, and takes a round to climb.
        - text: farrier
          tags: he, captain
          what: the farrier
          attack: a shoeing hammer
          armour: none
          harm: bludgeoning
          morale: 10
          trick: In place of a blow he ropes one foe, and the $(plural neighbour) haul that person away. He leaves any fight to shield his wife.
        - {text: wife, tags: she}
        - {text: son, tags: he}
        - text: neighbour
          tags: band
          called: neighbour
          attack: a hay fork
          armour: none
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
      victims: [a sightseer from the next valley, a travelling pie seller, a ballad singer who came for the story, a thief who heard about the ransom]
      page:
        - heading: A town with a rope
          text: What everyone says
          says: Three days ago, seven searchers from $town found $prize. $Lender, the moneylender, set $(peril.it) on them in $camp, and stole it. Now she wants a ransom. $Farrier, the farrier, besieges her in $goal, and means to hang the culprit. His wife, $wife, is one of the seven.
        - text: What nobody knows
          says: There was an eighth, the moneylender's son, $son. Left to mind the mechanism in $lever, he meddled, and let $(peril.it) take the others by accident. He is hiding there still. His mother took $prize because the seven, once freed, will name him.
        - heading: Who hangs?
          text: Her price
          says: Once her son is out of $site, or has been promised his life, $lender hands over $prize and pays $reward.
        - text: He escapes
          says: $Son leaves if the party swears to free the seven. Each group of $(plural neighbour) that he passes knows him on 4 in 6, or 1 in 6 in disguise. They hold him for $farrier, who fights any rescuer.
        - text: He confesses
          says: $Farrier spares him if he owns up unforced, and promises to help end $(peril.it) in $(heart.room).
        - text: The seven are shamed
          says: A paper in $(heart.room) proves that they meant to cheat the town. Shown it, $farrier gives up the hanging.
        - text: Or the party just takes $prize
          says: The seven are freed, and name $son. He hangs that night, and his mother calls in every debt in $town.
      clock-heading: While the town waits (the party arrives after lunch)
      clock:
        - text: At dusk
          says: Families come to keep vigil in $(camp.room). There are twenty more people there from now on, some of them children.
        - text: At dawn
          says: $Farrier loses patience, and moves to the barrier outside $(goal.room). A confession will no longer satisfy him.
        - text: At noon
          says: In $(lever.room), $son works the mechanism again, hoping to undo the harm. Everyone in $(camp.room) is taken by $(peril.it).
        - text: That night
          says: $Farrier breaks into $(goal.room), where $lender takes all the blame. She is hanged in $town, with $prize on show. Soon $(peril.price).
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
        - 1 $bailiff in a borrowed smock, deserting. If let go, he says that $lender keeps asking whether anyone has searched $(lever.mark).
      beats:
        - text: entrance
          scenes:
            - text: milk pail
              seen: A milk pail is chalked FOR THE RANSOM.
              does: The town has collected $pittance in small coin, four wedding rings and a toy horse. Nobody guards the pail, but a theft is noticed within the hour, and blamed on the party.
        - text: goal
          use: barrier
          prize: in $lender's cash box
          scenes:
            - text: lender
              does: is the moneylender, and is adding the cost of the siege to everybody's account. She is rude to all comers. Alone with a stranger, or about to lose $prize, she begs for her son to be smuggled out of $(lever.room).
            - text: bailiff
              does: work for $lender, and have had no proper rest in three days. They $(peril.habits). They would leave if promised a safe way home.
            - text: A note, never sent
              paper: Come away from $(lever.mark), and touch nothing more. You were not to know. I can keep them looking at me for a few days yet, as I have had the practice. They will hang you if the seven get free before you are gone. Eat something.
              signed: Mother
              spot: in $lender's cash box, on top of $prize
              does: $Lender wrote this to her son, but dared not send it, in case the messenger was followed.
        - text: camp
          prefer: early, large, far goal
          use: snare
          scenes:
            - text: farrier
              tags: fights
              does: is the farrier, and has brought a noose for the culprit and a shawl for his wife. He believes that this room is safe now, and does not know that it depends on $(lever.room).
            - text: wife
              does: $(peril.held). She is the farrier's wife, and led the search. The other six are near her, in the same state. After three days, only ending $(peril.it) will free them.
            - text: neighbour
              tags: fights
              does: are here from $town, for their shift at the siege. Every one owes $lender money, and knows her son by sight.
        - text: lever
          prefer: aside, dead-end, lower, far camp, far goal
          use: lever
          scenes:
            - text: son
              does: $(peril.habit). He is the moneylender's son, aged seventeen. He has reset the mechanism, and wrongly thinks that working it again will free the seven. Told that townsfolk are in $(camp.room), he gives that up, and asks whether he should confess.
        - text: heart
          prefer: late, far camp
          scenes:
            - text: eight packs
              seen: Eight packs lie where the searchers dropped them.
              does: Seven packs hold tools. The eighth holds everybody's dinner, and has "$son" stitched inside. The town does not know that the moneylender's son came too.
        - text: pickets
          around: goal
          scenes:
            - text: neighbour
              tags: fights
              does:
                - watch the way to $(goal.room), but let by anyone who promises to report back.
                - watch the way to $(goal.room). One privately asks the party to destroy $lender's ledger.
      secrets:
        - text: What happened to the searchers
          leads:
            - text: Seven shares
              tags: paper
              in: heart
              paper: Agreed, seven equal shares. We tell the town that it could not be found. Our buyer means to $(peril.scheme), which is no affair of ours. The moneylender's boy would never go along with it, so leave him to mind $(lever.mark).
              signed: $wife, and six others
              spot: sticking out of the pack marked "$wife"
              does: The seven meant to sell $prize and cheat the town. $Farrier knows his wife's writing, and will hang nobody once he has read this.
            - text: A $neighbour's doubt
              tags: talk
              in: camp
              does: $Lender was still in $town when the seven were taken. One $neighbour saw her son come to her back door in tears, but owes her too much to mention it unless asked in private.
            - text: chalk diagram
              tags: trace
              seen: A chalk diagram shows two rooms joined by a line, with seven figures in one and a single figure in the other.
              does: The single figure is marked ME, and stands in $(lever.mark). Beneath is IF ONCE DID IT, TWICE MAY UNDO IT. $Son drew this while working out what he had done.
