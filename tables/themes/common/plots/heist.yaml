dungeon-plots:
  add:
    # The owner has commissioned the robbery. She needs thieves to be found beside an empty chest.
    - text: heist of the empty chest
      plot: heist
      title: [The $(strongroom.name) Job, Ten Minutes in the $(strongroom.name), Settling Day at $town, Thieves Wanted]
      pitch:
        - One pay chest, one man inside, and the guards at supper by ten.
        - $Owner has grown rich on $(peril.harvest), and has paid nobody.
        - Her clerk says that it will be easy, and he asks only a fifth.
      cast:
        - text: owner
          tags: she, boss
          what: the leaseholder
          attack: a bunch of keys on a chain
          harm: bludgeoning
          armour: none
          morale: 8
          role: leader
          trick: Her ward, $(peril.ward), keeps $(peril.it) off her. In place of a blow, a foe may $<save/dodge> to snatch it. Without it, she surrenders.
          phase: She cuts open a purse. Each of her $(plural overseer) $<checks morale>, and on a failure stops to gather the coins. She flees.
          help: A stack of crates comes apart. Whoever is nearest must $<save/dodge>, or be pinned for a round.
        - text: overseer
          tags: band
          called: overseer
          attack: a cudgel
          harm: bludgeoning
          morale: 7
          role: guard
          trick: They go for a foe's ward or pack before the foe. They want thieves whole, and try to drive them towards $(strongroom.room).
        - {text: insider, tags: he, job: post}
        - {text: packer, tags: she, job: floor}
        - {text: burglar, tags: she}
        - {text: assessor, tags: he}
      knows: packer
      victims: [a tramp hired only last week, a thief from another town, a pedlar who came to sell to the $workers, a drifter on a first shift]
      whose: A third of the coin is unpaid wages, and the rest is the buyers' money. Four sample boxes are ready for it, and take $<a turn> to fill. One person can drag a box through any crawlway.
      page:
        - heading: A going concern
          text: The trade
          says: $Owner leases $site from $master, the $office, who has retired abroad. She sells what $(peril.it) yields, $(peril.harvest), which $(peril.harvest-use). Her buyers have paid in advance, and her $workers are unpaid. She hides all $hoard in $goal.
        - text: Getting in
          says: $Packer, the head packer, hires hands in $floor. She has just one ward to lend, $(peril.ward). It protects one person, but every hour must be $(peril.upkeep).
        - text: The bait
          says: A letter from the clerk, $insider, invites the party to rob the pay chest in $strongroom. $Owner forged it. The chest holds sand, and the clerk will spring a trap from $(post.room). The thieves take the blame, and she takes the money.
        - text: If the trap is sprung
          says: $Owner comes $<a turn> later. Her $(plural overseer) free the party, and hold them in $(floor.room) for the magistrate. $Packer will let them go, if promised the wages.
        - heading: Three ways to play it
          text: Steal the real money
          says: Each group of $(plural overseer) searches the party on 4 in 6, or 1 in 6 if $packer comes along.
        - text: Trap the owner
          says: Told by $insider that thieves are caught, $owner goes to $(strongroom.room) to gloat. He will spring the trap on her, in return for the paper that she blackmails him with.
        - text: Expose her
          says: Shown the notice that $insider carries, her $(plural overseer) change sides.
        - text: Afterwards
          says: Trapped or exposed, $owner is gaoled, and the buyers give $reward for their money. If the party keeps it, they are outlawed; if they keep the wages too, $packer is gaoled. If they only end $(peril.it), $owner escapes rich, and they are blamed.
      clock-heading: The night's timetable (the party arrives at five)
      clock:
        - text: Six o'clock
          says: The shift changes. For $<two turns>, $(floor.room) is crowded, and nobody there is searched.
        - text: Ten o'clock
          says: The $(plural overseer) in $(floor.room) pretend to go to supper. For an hour they hide near $(strongroom.room), with $owner. Only two stay in $(goal.room). The trap is sprung whenever the chest is touched, early or late.
        - text: Midnight
          says: If no thief has come, $packer is sent to dust the chest in $(strongroom.room). She is trapped, and blamed instead.
        - text: Five in the morning
          says: $Owner leaves by $(entrance.room), taking the money and $prize. Within the week $(peril.price).
      handout:
        - text: From a friend in the firm
          paper: My mistress pays nobody, and keeps it all in one chest, in $(strongroom.mark). Sign on as hands. At ten the guards go to supper. There is a trap, but I work it, from $(post.mark), and I shall be looking the other way. I ask only a fifth. Be sure that you all go in together, as the chest is heavy.
          signed: $insider
      hooks:
        - A letter from $insider is under the party's door, with $pittance for expenses. It promises four fifths of a fortune.
        - $Packer, the head packer, wants the unpaid wages stolen and shared out. In return, their families will hide the party whenever they need it.
      rumours:
        - Three different merchants are boasting that they have bought all the $(peril.harvest) in $site.
        - $Owner has sold her furniture, and had her carriage greased.
      wandering:
        - 2 $(plural overseer), patrolling $(goal.route). They have orders to send strangers to $(strongroom.room), and give directions unasked.
        - A file of $workers with a load of $(peril.harvest). Anyone who lends a hand goes unquestioned to $(floor.room).
        - $Assessor, the buyers' agent, out from $(samples.room) to count the stock. He finds far less than was paid for.
      beats:
        - text: goal
          scenes:
            - text: owner
              does: holds the lease, and is charming. She cannot leave until there are thieves to blame. In her glove is a paper that proves $insider a forger. If found out, she offers $reward to have $packer lured into the trap instead. Refused, she calls the party thieves, and attacks.
            - text: overseer
              does: guard $owner. They have been promised their back pay out of the chest in $(strongroom.room), and believe that it is full.
        - text: floor
          prefer: early, hub, large, before goal
          scenes:
            - text: packer
              does: is the head packer, and has every unpaid hour stitched into her apron. She believes that the wages are in the pay chest. Promised them, she will walk anything out as an ordinary delivery. Refused, she takes back her ward.
            - text: overseer
              tags: fights
              does: watch a dozen $workers packing. They send strangers to $packer to sign on, and fight anyone who is caught stealing.
            - text: sample boxes
              seen: Small sample boxes fill a rack, but for a gap of four.
              does: Each box holds $(peril.harvest). $Owner took the missing four to $(goal.room), empty. She means to smuggle the money out in them, and has told the $(plural overseer) that they are for samples.
              prop: crates
        - text: strongroom
          prefer: aside, lower, dead-end, far floor, far goal
          use: snare
          scenes:
            - text: pay chest
              seen: A pay chest is strapped to the floor, under a fine new seal.
              does: The chest holds only sand. Touching it tugs a thread, which signals $insider in $(post.room) to spring the trap. Wards are no help against that. $Owner will say that an accomplice got away with the gold.
              prop: chest
        - text: post
          prefer: aside, level strongroom, near strongroom, far goal
          use: lever
          scenes:
            - text: insider
              does: $(peril.habit). He is the clerk, and miserably tells the party that the way is clear. $Owner carries a paper that proves him a forger. Until he holds that, he springs the trap whenever the thread tugs. Threatened, he pretends to change sides.
        - text: door
          around: goal
          scenes:
            - text: overseer
              tags: fights
              does:
                - stop those they see making for $(goal.room). They pass anyone with a message for $owner, and look closely at whatever comes back.
                - have orders to watch $(goal.room), and wonder why, when the pay chest is in $(strongroom.room).
        - text: rehearsal
          tags: optional
          prefer: aside, lower, far strongroom
          scenes:
            - text: burglar
              does: $(peril.caught). She is a burglar, who had the same letter as the party, and came today to beat them to it. She is newly caught, and can still be freed. She warns her rescuers that an $overseer saw her, said "Wrong room", and left.
        - text: samples
          tags: optional
          prefer: upper, far post
          scenes:
            - text: assessor
              does: is the buyers' agent, and has been invited to see the chest opened in the morning. He trusts $owner. Shown her notice or her hidden money, he clears the party of blame. He wants the wages seized too, but $packer can shame him out of it.
      secrets:
        - text: That the robbery is expected
          leads:
            - text: A notice, dated tomorrow
              tags: paper
              in: post
              form: notice
              paper: It is my painful duty to announce that we were robbed last night. The villains, (number) in all, were taken in $(strongroom.mark), but an accomplice got clear with everything. No wages or refunds can be paid. I am going away for my nerves.
              signed: $owner
              spot: inside $insider's coat, and given up only for the paper that $owner holds over him
              does: The writing matches the party's letter, so $owner wrote both. Shown this notice, the $(plural overseer) turn on her. If it is taken by force, $insider warns her.
            - text: What the packers were told
              tags: talk
              in: floor
              does: The $workers must keep away from $(strongroom.mark) tonight, whatever happens. Tomorrow they are to carry four sample boxes from $(goal.mark) to $owner's carriage. They tell this to anyone who packs beside them for an hour.
            - text: split sandbag
              tags: trace
              near: strongroom
              seen: A split sandbag lies where it was dropped, with a note pinned to it.
              does: The note says "Six of these to $(strongroom.mark), after dark." The writing matches the party's letter, but this is signed by $owner.

    # The workers own the place at last, and keep voting to save their friends next week.
    - text: heist of the seven shares
      plot: heist
      title: [Silent Partners, Seven Shares in the $(goal.name), One More Week, The $town Mutual]
      pitch:
        - Trade has never been better at the $town Mutual.
        - Ending $(peril.it) would free seven friends, so each week they vote to wait.
        - Steal $prize, or steal the vote.
      cast:
        - text: chair
          tags: he, captain
          job: floor
          what: the chairman
          attack: a mallet
          armour: none
          harm: bludgeoning
          morale: 9
          trick: He takes any blow that is meant for a $partner beside him. Once in a fight, calling for a vote stops him for a round.
        - text: partner
          tags: band
          called: partner
          attack: a long rake
          harm: piercing
          armour: none
          morale: 8
          trick: In place of harm, a hit hooks away a foe's ward, weapon or pack. When one is badly hurt, all stop for a round, to vote on whether to continue.
        - {text: treasurer, tags: she, job: safe}
        - {text: dealer, tags: "he, captain", what: the dealer, attack: a sample case, armour: none, harm: bludgeoning, morale: 5, trick: "Once hurt, he offers a tally to whoever will change sides. His are threaded on one string, and a pull gets them all."}
        - {text: client, tags: she}
        - {text: sweetheart, tags: he, job: goal}
        - {text: brother, tags: he}
        - {text: doctor, tags: she, called: Doctor $name}
      knows: treasurer
      victims: [a spy from a rival firm, a foreign customer who strayed from the tour, a thief from another town, a tramp who came in for shelter]
      whose: These are the Mutual's savings, thrown in for $boss to guard. Nobody has thought how to get them back. A theft is noticed at noon.
      page:
        - heading: The Mutual
          text: Good times
          says: Since $master, the $office, fled, the $workers have run $site as $(plural partner). They sell what $(peril.it) yields, $(peril.harvest), which $(peril.harvest-use). A month ago $(peril.it) took seven of them. Ending it would free them but finish the trade, so every week the Mutual votes to wait.
        - text: Bad news
          says: One has died, and the treasurer is hiding it. Nobody knows that the other six, in $goal, have three days left. $Client, engaged to one, meets the party in $(entrance.room).
        - text: Either steal $prize
          says: It is in $safe. Once the treasurer reports it gone, the $(plural partner) fight to get it back.
        - text: Or steal the vote
          says: At noon tomorrow, whoever holds one of twelve wooden tallies casts its vote. Most $(plural partner) have lent or sold theirs. $Client lends the party hers.
        - heading: Six more tallies make a majority
          text: $chair, the chairman, has four
          says: They are in his cap, in $(floor.room). Steal it, or show him the dead man.
        - text: $dealer, the dealer, has four
          says: He wears them in $(shop.room). Win them by betting, or swap in copies, which he notices on 2 in 6.
        - text: $treasurer, the treasurer, has three
          says: She is in $(safe.room), with her dead brother. A death means an audit, and she has stolen $fee. Make that good, and she gives up tallies and secret.
        - text: If caught
          says: The $(plural partner) fine the party $pittance each, and hold them in $(floor.room) until the meeting, where they may speak.
        - text: Afterwards
          says: Outvoted, the Mutual hands over $prize, and only the dealer fights. Robbed of it, they evict $client and the six, and outlaw the party. Either way, ending $(peril.it) in time saves the six.
      clock-heading: Order of business (the party arrives at noon)
      clock:
        - text: Closing time, at six
          says: $Chair spends an hour outside $(goal.room), reading the minutes to the six captives. He leaves his cap in $(floor.room), where only two $(plural partner) stay overnight.
        - text: Tomorrow, early
          says: $Treasurer takes her tallies and goes to buy flowers. For an hour there is nobody in $(safe.room). Whoever spies on her leaving learns the way through its barrier.
        - text: Tomorrow noon
          says: Everyone meets in $(floor.room). Unless stopped, they vote to wait another week. Afterwards $dealer buys the treasurer's three tallies, and has a majority for good.
        - text: Two days later
          says: The six in $(goal.room) die. All that is left of $sweetheart, $client's betrothed, is $(peril.remains).
      handout:
        - text: A price list, with a note on the back
          form: ledger
          paper: "The $town Mutual. Best $(peril.harvest), $pittance the box. Tours daily, at the customer's own risk. Please do not ask about the seven. (Overleaf, in pencil.) I was to marry one of the seven. My $(plural partner) could free him, but it would spoil the trade. They are not bad people. Rob them anyway."
          signed: $client
      hooks:
        - $Client wants her betrothed freed from $(peril.it), and has been outvoted four times. She offers the bed, linen and cow that were put by for their wedding.
        - A rival of $dealer will pay $reward to see the supply of $(peril.harvest) stopped, and does not ask how. This is on top of any other pay.
      rumours:
        - The $workers have paid off all their debts in $town, but none of them will walk past the houses of the seven.
        - $Treasurer has bought cloth for mourning, and will not say who has died.
      wandering:
        - A $partner, showing four customers round $(floor.route). Anyone may join the tour. One customer is $dealer's rival, in a false beard, who will lend $pittance to bet against him.
        - 2 $(plural partner), gathering $(peril.harvest) from room to room. Each wants the seven freed, but dares not say so in front of the other.
        - $Dealer, out from $(shop.room) to measure the place, with his tallies round his neck.
      beats:
        - text: entrance
          scenes:
            - text: client
              does: is barred from going further, except to meetings. She lends the party her tally and her one ward, $(peril.ward). It protects one person, but every hour must be $(peril.upkeep). Refused, she tries the theft alone tonight, and is caught.
        - text: goal
          scenes:
            - text: sweetheart
              does: $(peril.held). He is $client's betrothed. Five others are near him. After a month, only ending $(peril.it) will free them. Any healer who examines them can tell that they have three days left.
        - text: shop
          prefer: early, upper
          scenes:
            - text: dealer
              tags: fights
              does: is the dealer, and bought his four tallies from families in debt. He will not sell, but cannot refuse a bet. He stakes one tally at a time against $pittance, on a throw of the dice that he wins on 4 in 6.
            - text: counter
              seen: A counter of $lumber displays samples.
              does: The paperweight is a blank tally. $Dealer would not miss it. With it as a pattern, four copies take an hour to whittle.
              prop: table
        - text: floor
          prefer: hub, large, far shop
          scenes:
            - text: chair
              tags: fights
              does: is the chairman, and wants the Mutual to buy $site. It has saved $hoard. He takes the treasurer's word that all seven captives will last for months, and calls anything else gossip. Convinced that one is dead, he casts his four tallies to end $(peril.it).
            - text: partner
              tags: fights
              does: $(peril.habits). They are boxing $(peril.harvest), and search any visitor who is found without a guide.
        - text: safe
          prefer: aside, lower, dead-end, far floor, far goal
          use: barrier
          prize: in the cash box, which should also hold $fee
          scenes:
            - text: treasurer
              does: $(peril.habit). She is the treasurer, and stole to pay her mother's rent. She tells herself that her brother was always sickly, and that the six are safe. Through the barrier, she says that he is well. Accused, she sends for $dealer, to sell him her tallies.
            - text: curtain
              seen: A curtain is pegged tight against one wall, with fresh flowers pinned to it.
              does: Behind the curtain is $(peril.remains). That was $brother, the treasurer's brother. He was the first of the seven to be taken, and died four days ago.
              prop: hanging
        - text: surgery
          tags: optional
          prefer: aside, lower, far safe
          scenes:
            - text: doctor
              does: $(peril.caught). $Dealer bribed her to certify the seven healthy, unseen. She came today for her money, lost her way, and can still be freed. Escorted to examine the six in $(goal.room), she confesses to $chair, which wins his four tallies.
        - text: pegs
          tags: optional
          prefer: near floor, level floor
          scenes:
            - text: work coats
              seen: Seven work coats are buttoned onto pegs, each brushed and mended.
              does: The coats belong to the seven captives. A wearer passes for a $partner at a distance. Face to face, each $partner $<checks morale>, and on a failure cannot bear to strike the wearer.
              prop: clothes
      secrets:
        - text: That one of the seven is dead
          leads:
            - text: The mason's reply
              tags: paper
              near: safe
              paper: To $treasurer, in $(safe.mark). The stone is cut, with the name left blank. As you asked, I have told nobody, and will not send the bill to the Mutual. I have not asked who it is for. But I have known those seven since they were christened, and I hope that I am not to cut six more.
              signed: The mason, $town
              spot: in a satchel that the mason's errand boy dropped when he took fright
              does: The treasurer has secretly ordered a gravestone. That is no proof for $chair, but he will come to see for himself if the party finds a way into $(safe.room).
            - text: A $partner's puzzle
              tags: talk
              in: floor
              does: The $(plural partner) used to visit $treasurer's brother, who was taken in $(safe.mark). Four days ago she moved the cash box there and built the barrier. She has let nobody in since.
            - text: dividend bag
              tags: trace
              near: safe
              seen: A dividend bag, tied with black ribbon, has been pushed out of sight against the wall.
              does: The bag holds $pittance, and is labelled "$brother, in $(safe.mark)". It is this week's share for the treasurer's brother. She could not bear to look at it, or to spend it.
