dungeon-plots:
  add:
    - text: siege of the buyer
      plot: siege
      title: [The Siege of the $(refuge.name), Four Days in the $(refuge.name), The Buyer at the Door]
      pitch:
        - Six $workers have barricaded themselves in with $prize.
        - $Buyer is outside with a receipt, hired pikes and a child who needs it.
        - There is food for one more day.
      cast:
        - {text: holder, tags: she, job: refuge}
        - {text: keeper, tags: he, job: lifeline}
        - {text: deserter, tags: he, job: hideout}
        - {text: twin, tags: she, job: goal}
        - {text: daughter, tags: she}
        - {text: master, tags: he}
        - text: buyer
          tags: he, captain
          what: the buyer
          attack: a dress sword
          harm: piercing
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
      whose: This is what $buyer paid for $prize. $Master hid it here, and was chased off by $boss.
      page:
        - heading: The siege
          text: Four days ago
          says: $Master, the $office, sold $prize, and hid the price, $hoard, in $goal. When the buyer came with hired $(plural pike), six $workers barricaded themselves in $refuge with his purchase.
        - text: $holder, the $(holder.job)
          says: She leads the six. She means to end $(peril.it), which holds her twin, $twin, in $(heart.room).
        - text: $buyer, the buyer
          says: He camps in $(camp.room) with his daughter, $daughter, who $(peril.need). He and $holder each think that the other's story is a lie.
        - text: $keeper, the weak point
          says: His work in $lifeline keeps $(peril.it) off the six. The $(plural pike) have not guessed.
        - heading: Three ways to finish it
          text: Side with $holder
          says: She pays $fee to have $prize carried to $(heart.room) and used. $Buyer and his men attack whoever carries it.
        - text: Side with $buyer
          says: He pays his last $reward. If $keeper stops work, $(peril.it) takes the six, and the barrier can be pulled down.
        - text: Make a truce
          says: Lodge $daughter with the six for a fortnight, then end $(peril.it). $Holder agrees once she has heard $daughter speak, and has food and a helper for $keeper. $Buyer agrees once he has been taken to see $twin. The unpaid $(plural pike) then attack, to steal $prize, unless given $fee.
        - text: Afterwards
          says: If $holder wins, $twin lives and $daughter dies. If $buyer wins, $daughter lives, the six and $twin die, and $(peril.it) reaches $town. After a truce all live, both sides pay, and $buyer lets the party keep half of any gold recovered.
      clock-heading: If nobody steps in (the party arrives at noon)
      clock:
        - text: Tonight
          says: The $(plural pike) trace $(peril.sound) to $(lifeline.room). Two of them stay there to question $keeper.
        - text: Tomorrow noon
          says: The $(plural pike) drag $keeper from his work. In $(refuge.room), $(peril.fails). If the party is caught too, $keeper escapes and frees them an hour later. He wants guards for his work.
        - text: The dawn after
          says: The $(plural pike) pull down the undefended barrier of $(refuge.room), and $buyer takes his daughter and $prize to $town. Within a week $(peril.price).
      handout:
        - text: Wanted, a go-between
          form: notice
          paper: I have bought a thing, and have the receipt. Six people have shut themselves up with it in $site, and will not hear me. I do not want them hurt. I do not have time for them not to be. $Reward, which is all I have left, to whoever gets me the use of it. You will find me in $(camp.mark).
          signed: $buyer
      hooks:
        - $Buyer, a stranger in $town, offers his last $reward to anyone who can talk sense into six thieves.
        - The mother of $holder and $twin has a basket of food for her daughters. She will nurse the party through any illness if they deliver it.
      rumours:
        - A stranger sold a good house in a hurry, and spent the money on $(plural pike).
        - The $(plural pike) in $site have not been paid, and are saying so.
      wandering:
        - 2 $(plural pike), sent from $(camp.room) to find the cause of $(peril.sound). They would pay $pittance to have somebody else look.
        - $Master, the $office, who dares not fetch his gold from $(goal.room). He offers a tenth of it for an escort. Refused, he tells the $(plural pike) that the party are spies.
        - The mother of $holder and $twin, with her basket of food. The $(plural pike) have turned her back twice. Unless the party takes the basket, she tries again.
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
              does: and five $workers have food for one more day, and dare not face the $(plural pike). They talk through the barrier, but admit only someone who brings a password from $keeper. Refused help, she waits, and would sooner starve than give in.
        - text: camp
          prefer: near refuge, level refuge, before refuge, large
          scenes:
            - text: buyer
              tags: fights
              does: is the buyer, and shows everyone his receipt for $prize. His men cannot work out the barrier. He will leave his daughter for an hour, if one of the party stays as a hostage. Refused help, he has the party followed.
            - text: daughter
              does: is the buyer's daughter, aged ten, and is never left alone. She has been told that this is a holiday. She asks the party why the people in $(refuge.room) are so frightened of her father.
            - text: pike
              tags: fights
              does: are off watch. They are owed $fee between them, and talk of little else. Paid that, they go home.
        - text: lifeline
          prefer: aside, far refuge, far camp, level refuge
          use: lifeline
          scenes:
            - text: keeper
              does: is the $(keeper.job), and has worked here alone since yesterday. He tells everyone that he is doing repairs. He admits the truth only to someone who takes over for an hour, and then gives them a password for $holder.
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
          prefer: aside, dead-end, level lifeline, far camp
          scenes:
            - text: deserter
              does: $(peril.habit). He should be sharing $keeper's work in $(lifeline.room), but took fright yesterday and hid. He goes back for good if somebody takes him there.
      secrets:
        - text: How the besieged hold out
          leads:
            - text: A rota
              tags: paper
              near: refuge
              form: ledger
              paper: Two hours on, two off, in $(lifeline.mark). Do not be late, and do not be followed. If the $(plural pike) find you, say that you are doing repairs. We will be out as soon as we can.
              signed: $holder
              spot: in a cap that one of the $workers lost while running from the $(plural pike)
              does: The rota shows that the besieged have somebody outside, in $(lifeline.room). It does not say why.
            - text: What a $pike saw
              tags: talk
              in: camp
              does: A man in $(lifeline.mark) says that he is doing repairs, but he never stops and nothing gets mended. One $pike has noticed, and tells whoever gives him $pittance.
            - text: dropped dinner
              tags: trace
              near: lifeline
              seen: A dropped dinner lies in its cloth, packed for two.
              does: The cloth is labelled "For $keeper, in $(lifeline.mark). Keep going." One of the $workers was bringing it, and fled from the $(plural pike).

    - text: siege of the moneylender
      plot: siege
      title: [No Friends in $town, Ransom at the $(goal.name), A Rope for the Moneylender, Eight Went into $site]
      pitch:
        - All $town owes $lender money, and now it has brought a rope.
        - Her price for $prize is ten thousand in gold.
        - She has never before asked for more than she could get.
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
        - {text: master, tags: she}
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
      whose: $Lender has hidden her savings here for years, which is why she ran to this room. If robbed, she adds the loss to the town's debts.
      page:
        - heading: A town with a rope
          text: What everyone says
          says: Three days ago, seven searchers from $town found $prize. $Lender, the moneylender, set $(peril.it) on them in $camp, and stole it. She demands ten thousand in gold. $Farrier, the farrier, besieges her in $goal, and means to hang her. His wife, $wife, led the seven.
        - text: What nobody knows
          says: There was an eighth, the moneylender's son, $son. Left to mind the mechanism in $lever, he meddled, and $(peril.it) took the others. His mother came looking for him, with the town close behind. She took $prize because the seven, once freed, will name him. He is still hiding by the mechanism.
        - heading: Who hangs?
          text: Her price
          says: Once her son is out of $site, or promised his life, $lender hands over $prize and pays $reward. With it, $(peril.it) can be ended in $(heart.room).
        - text: He escapes
          says: $Son leaves if the party swears to free the seven. $Master, the $office, watches $(entrance.room). She and each group of $(plural neighbour) know him on 4 in 6, or 1 in 6 in disguise. If known, he becomes $farrier's hostage.
        - text: He confesses
          says: $Farrier spares him if he owns up unforced, before dawn.
        - text: The seven are shamed
          says: A paper in $wife's pack proves that they meant to cheat the town. $Farrier guards the pack, unopened.
        - text: Afterwards
          says: If $son escapes, his mother follows, and no debt is ever collected. If he confesses, he works seven years at the forge. If the seven are shamed, nobody hangs. If the party just takes $prize, he hangs, and his mother calls in every debt.
      clock-heading: While the town waits (the party arrives after lunch)
      clock:
        - text: At dusk
          says: Twenty people come to keep vigil in $(camp.room), some of them children. $Farrier spends an hour arguing outside $(goal.room), and leaves his wife's pack with them.
        - text: At dawn
          says: $Farrier loses patience, and moves to the barrier outside $(goal.room), taking the pack. A confession will no longer satisfy him.
        - text: At noon
          says: In $(lever.room), $son works the mechanism again, hoping to undo the harm. Everyone in $(camp.room) is taken by $(peril.it). If that includes the party, he comes $<a turn> later to free them, and begs them to speak for him.
        - text: That night
          says: $Farrier breaks into $(goal.room), where $lender takes all the blame. She is hanged in $town, with $prize on show. Soon $(peril.price).
      handout:
        - text: To my debtors
          form: notice
          paper: You have never liked me, and I have never charged for it. I have $prize. You may have it for ten thousand in gold, brought to $(goal.mark). I do not take instalments. Keep your eyes on my door, all of you, and do not go poking about elsewhere. There is nobody else to be angry with.
          signed: $lender
      hooks:
        - $Farrier, the farrier, will shoe the party's horses for life if they get $prize from the moneylender and save his wife.
        - A note from $lender offers to buy up and burn any one debt of the party's, in return for a small errand that she will not put in writing. A deserting $bailiff brought it out.
      rumours:
        - The moneylender has never in her life asked for more than a person could be made to pay, until now.
        - Eight dinners were packed for the search of $site, and only seven people have been found.
      wandering:
        - 3 $(plural neighbour), walking to their shift by $(camp.route), and asking everyone whose side they are on.
        - 1 $bailiff in a borrowed smock, deserting. If let go, he says that $lender keeps asking whether anyone has searched $(lever.mark).
      beats:
        - text: entrance
          scenes:
            - text: master
              does: is the $office. She blames herself for $(peril.it), and so has taken the dullest post, counting people in and out. She holds the town's ransom fund, which is $pittance and four wedding rings. She reports to $farrier anyone who will not be counted.
        - text: goal
          use: barrier
          prize: in $lender's cash box
          scenes:
            - text: lender
              does: is the moneylender, and is adding the cost of the siege to everybody's account. She talks through the barrier, rudely. She names her real price only to someone who brings word from her son, or is about to take $prize. Refused, she offers herself for hanging.
            - text: bailiff
              does: work for $lender, and have had no proper rest in three days. They $(peril.habits). They would leave if promised a safe way home.
            - text: A note, never sent
              paper: Come away from $(lever.mark), and touch nothing more. You were not to know. I can keep them looking at me for a few days yet, as I have had the practice. They will hang you if the seven get free before you are gone. Eat something.
              signed: Mother
              spot: in $lender's cash box, on top of $prize
              does: $Lender wrote this to her son, but dared not send it past the $(plural neighbour).
        - text: camp
          prefer: near goal, level goal, before goal, large
          use: snare
          scenes:
            - text: farrier
              tags: fights
              does: is the farrier, and has brought a noose for the culprit and a shawl for his wife. He cannot work out the barrier. He does not know that this room's safety depends on $(lever.room). Refused help, he has a $neighbour follow the party.
            - text: wife
              does: $(peril.held). She is the farrier's wife, and led the search. The other six are near her, in the same state. After three days, only ending $(peril.it) will free them.
            - text: neighbour
              tags: fights
              does: are here from $town, for their shift at the siege. Every one owes $lender money, and knows her son by sight.
        - text: lever
          prefer: aside, dead-end, level camp, far goal
          use: lever
          scenes:
            - text: son
              does: $(peril.habit). He is seventeen, and hides from every $neighbour. He has reset the mechanism, and wrongly thinks that working it again will free the seven. Told who is in $(camp.room), he gives that up. He saw the seven sign something, which $wife put in her pack.
        - text: heart
          prefer: aside, level camp, far goal
          scenes:
            - text: eight mugs
              seen: Eight mugs have been left in a row.
              does: The searchers drank to their find here. Seven mugs are tin, and bear the names of the seven. The eighth is silver, and has a pawn ticket on its handle.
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
              in: camp
              form: torn
              paper: Agreed, seven equal shares. We tell the town that it could not be found. Our buyer means to $(peril.scheme), which is no affair of ours. The moneylender's boy would never go along with it, so leave him to mind $(lever.mark).
              signed: $wife, and six others
              spot: in $wife's pack, which $farrier fights anyone for opening
              does: The seven meant to sell $prize and cheat the town. $Farrier knows his wife's writing, and will hang nobody once he has read this.
            - text: What $master counted
              tags: talk
              in: entrance
              does: Eight searchers went in, one of them hooded. $Lender came an hour later, asking the way to $(lever.mark). $Master fears a second hanging, and tells this only to someone who pays off her debt of $pittance.
            - text: chalk diagram
              tags: trace
              near: lever
              seen: A chalk diagram shows two rooms joined by a line, with seven figures in one and a single figure in the other.
              does: The single figure is marked ME. Beneath is IF ONCE DID IT, TWICE MAY UNDO IT. $Son crept out to draw this by night. Chalky footprints lead back to $(lever.room).
