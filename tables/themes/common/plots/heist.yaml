dungeon-plots:
  add:
    # The owner has commissioned the robbery. She needs thieves to be found beside an empty chest.
    - text: heist of the empty chest
      plot: heist
      title: [The $(strongroom.name) Job, Ten Minutes in the $(strongroom.name), Settling Day at $town, Thieves Wanted]
      cast:
        - text: owner
          tags: she, boss
          what: the leaseholder
          attack: an ebony yardstick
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
      victims: [a tramp hired only last week, a thief from another town, a pedlar who came without a ward, a drifter on a first shift]
      page:
        - heading: A going concern
          text: The trade
          says: $Owner leases $site, and sells $(peril.harvest), which $(peril.harvest-use). Her buyers have paid in advance. Her $workers are unpaid.
        - text: Getting in
          says: Whoever signs on is lent a ward, $(peril.ward). It keeps $(peril.it) off one person, but every hour must be $(peril.upkeep).
        - text: The bait
          says: A letter from her clerk, $insider, invites the party to rob the pay chest in $strongroom. $Owner forged it. The chest holds sand, and the clerk will spring a trap from $(post.room). The thieves take the blame, and she takes the money.
        - text: The money
          says: Crate nineteen, in $floor, hides $reward in wages. It also hides the buyers' bank drafts, whose return earns another $fee.
        - heading: Four ways to play it
          text: Steal the crate
          says: Two can carry it. Each group of $(plural overseer) stops it on 4 in 6, or 1 in 6 if $packer, the head packer, comes along. Her price is the wages. If the party keeps them, she is gaoled.
        - text: Trap the owner
          says: $Owner hurries to the chest if told that she left her ring in it. $Insider will spring the trap, in return for the paper that she blackmails him with.
        - text: Expose her
          says: Shown the notice from $(post.room), her $(plural overseer) change sides.
        - text: Just end $(peril.it)
          says: The trade stops, but a carter soon fetches crate nineteen, and the party is blamed for the missing money.
        - text: A witness
          says: $Assessor, the buyers' agent in $(samples.room), can clear the party's name.
      clock-heading: The night's timetable (the party signs on at five)
      clock:
        - text: Six o'clock
          says: The shift changes. For $<two turns>, $(floor.room) is crowded, and nobody there checks a ward or a crate.
        - text: Ten o'clock
          says: The $(plural overseer) leave $(floor.room) for an hour's supper in $(entrance.room). The robbery is expected now, but $insider springs the trap whenever the chest is touched.
        - text: Midnight
          says: If no thief has come, $packer is sent to dust the chest in $(strongroom.room). She is trapped, and blamed instead.
        - text: Five in the morning
          says: $Owner leaves by $(entrance.room), taking crate nineteen and $prize. Within the week $(peril.price).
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
        - 2 $(plural overseer), checking wards. They have orders to let strangers reach $(strongroom.room), and give directions unasked.
        - A file of $workers with a load of $(peril.harvest). Anyone who lends a hand goes unquestioned to $(floor.room).
        - $Assessor, the buyers' agent, out from $(samples.room) to count the stock. He finds far less than was paid for.
      beats:
        - text: goal
          scenes:
            - text: owner
              does: holds the lease. She is charming, and dressed for a journey. In her glove is a paper that proves $insider a forger. If found out, she offers the party the $reward in wages to lure $packer into the trap instead.
            - text: overseer
              does: guard $owner. They have been promised their back pay out of the chest in $(strongroom.room), and believe that it is full.
        - text: floor
          prefer: early, hub, large
          scenes:
            - text: packer
              does: is the head packer, and has every unpaid hour stitched into her apron. Promised the wages, she will hide a crate for an hour, or walk it out as an ordinary delivery.
            - text: overseer
              tags: fights
              does: watch a dozen $workers packing. They turn out anyone who has no ward, and fight anyone who is caught stealing.
            - text: crates
              seen: Twenty numbered crates are roped down, ready to go.
              does: All twenty hold $(peril.harvest), but number nineteen is far heavier. Its false bottom hides $reward in wages, and the buyers' bank drafts. Only the buyers can cash those, and they pay $fee to have them back.
              prop: crates
        - text: strongroom
          prefer: aside, lower, dead-end, far floor
          use: snare
          scenes:
            - text: pay chest
              seen: A pay chest is strapped to the floor, under a fine new seal.
              does: The chest holds only sand. Touching it tugs a thread, which signals $insider in $(post.room) to spring the trap. Wards are no help against that. $Owner will say that an accomplice got away with the gold.
              prop: chest
        - text: post
          prefer: level strongroom, near strongroom, far floor
          use: lever
          scenes:
            - text: insider
              does: $(peril.habit). He is the clerk, and springs the trap when a thread tells him that the chest has been touched. $Owner carries a paper that proves him a forger. Given that, or promised it, he will trap anyone.
        - text: rehearsal
          tags: optional
          prefer: aside, lower, far strongroom
          scenes:
            - text: burglar
              does: $(peril.caught). She is a burglar, who had the same letter as the party. She was caught within the hour, and can still be freed. $Owner saw her, said "Wrong room", and left. She warns her rescuers that thieves are expected.
        - text: samples
          tags: optional
          prefer: upper, far post
          scenes:
            - text: assessor
              does: is the buyers' agent, and has been invited to see the chest opened in the morning. Shown the sand or the false-bottomed crate, he clears the party of blame. He wants the wages seized too, but can be shamed out of it by $packer.
      secrets:
        - text: That the robbery is expected
          leads:
            - text: A notice, dated tomorrow
              tags: paper
              in: post
              paper: It is my painful duty to announce that we were robbed last night. The villains, (number) in all, were taken in $(strongroom.mark), but an accomplice got clear with everything. No wages or refunds can be paid. I am going away for my nerves.
              signed: $owner
              spot: in $insider's tray, waiting to be copied
              does: The writing matches the party's letter, so $owner wrote both. Shown this notice, the $(plural overseer) turn on her.
            - text: What the packers were told
              tags: talk
              in: floor
              does: The $workers must keep away from $(strongroom.mark) tonight, whatever happens. Nor may they open crate nineteen, which $owner packed herself.
            - text: split sandbag
              tags: trace
              seen: A split sandbag lies where it was dropped, with a note pinned to it.
              does: The note says "Six of these to fill the chest in $(strongroom.mark). Its contents to crate 19. Tell nobody." The writing is $owner's, and matches the party's letter.

    # The workers own the place at last, and keep voting to save their friends next week.
    - text: heist of the seven shares
      plot: heist
      title: [Silent Partners, Seven Shares in the $(goal.name), One More Week, The $town Mutual]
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
          armour: none
          morale: 8
          trick: They hook a foe's ward away, and leave the rest to $(peril.it). When one is badly hurt, all stop for a round, to vote on whether to continue.
        - {text: treasurer, tags: she, job: safe}
        - {text: dealer, tags: "he, captain", what: the dealer, attack: a sample case, armour: none, harm: bludgeoning, morale: 5, trick: "Once hurt, he offers a tally to whoever will change sides. His are threaded on one string, and a pull gets them all."}
        - {text: client, tags: she}
        - {text: sweetheart, tags: he, job: goal}
        - {text: brother, tags: he}
        - {text: doctor, tags: she, called: Doctor $name}
      knows: treasurer
      victims: [a spy from a rival firm, a foreign customer who strayed from the tour, a thief from another town, a tramp who came in for shelter]
      page:
        - heading: The Mutual
          text: Good times
          says: The $workers run $site as $(plural partner), selling $(peril.harvest), which $(peril.harvest-use). A month ago $(peril.it) took seven of them. Ending it would free them but finish the trade, so every week they vote to wait.
        - text: Bad news
          says: One of the seven has died, and the treasurer is hiding it. The other six, in $goal, have three days left. $Client, engaged to one of them, wants the party to end $(peril.it).
        - text: Either steal $prize
          says: It is in $safe. The $(plural partner) fight to keep it. Afterwards they evict $client and the six, and have the party outlawed.
        - text: Or steal the vote
          says: At noon tomorrow, whoever holds one of twelve wooden tallies casts its vote. $Client gives the party hers. Outvoted, the $(plural partner) hand over $prize and pay $fee. Only the dealer fights.
        - heading: Six more tallies make a majority
          text: $chair, the chairman, has four
          says: They are in his cap, in $(floor.room). Steal the cap at closing time, or win him over with proof of the death.
        - text: $dealer, the dealer, has four
          says: He wears them in $(shop.room). Win them by betting, or swap in copies, which he notices on 2 in 6.
        - text: $treasurer, the treasurer, has three
          says: She is in $(safe.room), with her dead brother. She gives them to anyone who will break the news for her.
        - text: A second proof
          says: $Doctor's confession, in $(surgery.room), also wins the chairman.
        - text: A disguise
          says: The coats in $(pegs.room) would help thieves.
      clock-heading: Order of business (the party arrives at noon)
      clock:
        - text: Closing time, at six
          says: $Chair spends an hour visiting the six captives. He leaves his cap in $(floor.room), where only two $(plural partner) stay overnight.
        - text: Tomorrow, early
          says: $Treasurer goes out to buy flowers. For an hour there is nobody in $(safe.room), though its barrier stands.
        - text: Tomorrow noon
          says: Everyone meets in $(floor.room). Unless stopped, they vote to wait another week. Afterwards $dealer buys the treasurer's three tallies, and has a majority for good.
        - text: Two days later
          says: The six in $(goal.room) die. All that is left of $sweetheart, $client's betrothed, is $(peril.remains).
      handout:
        - text: A price list, with a note on the back
          paper: "The $town Mutual. Best $(peril.harvest), $pittance the box. Loan of $(peril.ward), free to customers (every hour it must be $(peril.upkeep)). Tours daily. Please do not ask about the seven. (Overleaf, in pencil.) I was to marry one of the seven. My $(plural partner) could free him, but it would spoil the trade. They are not bad people. Rob them anyway."
          signed: $client
      hooks:
        - $Client wants her betrothed freed from $(peril.it), and has been outvoted four times. She offers the bed, linen and cow that were put by for their wedding.
        - A rival of $dealer will pay $reward to see the supply of $(peril.harvest) stopped, and does not ask how. This is on top of any other pay.
      rumours:
        - The $workers have paid off all their debts in $town, but none of them will walk past the houses of the seven.
        - $Treasurer has bought cloth for mourning, and will not say who has died.
      wandering:
        - A tour of four customers, led by a child. Anyone may join it, or slip away from it, unnoticed.
        - 2 $(plural partner), bringing in $(peril.harvest). Each wants the seven freed, but dares not say so in front of the other.
        - $Dealer, out from $(shop.room) to measure the place, with his tallies round his neck.
      beats:
        - text: goal
          scenes:
            - text: sweetheart
              does: $(peril.held). He is $client's betrothed. Five others are near him. After a month, only ending $(peril.it) will free them. Their unspent dividends lie here in six named bags, $pittance in each.
        - text: shop
          prefer: early, upper
          scenes:
            - text: dealer
              tags: fights
              does: is the dealer, and bought his four tallies from families in debt. He cannot refuse a bet. He stakes one tally at a time against $pittance, on a throw of the dice that he wins on 4 in 6.
            - text: counter
              seen: A counter of $lumber displays samples.
              does: Each customer is lent a ward, $(peril.ward). It keeps $(peril.it) off one person, but every hour must be $(peril.upkeep). The paperweight is a blank tally. Four copies take an hour to whittle.
              prop: table
        - text: floor
          prefer: hub, large, far shop
          scenes:
            - text: chair
              tags: fights
              does: is the chairman, and is working out how soon the Mutual can buy $site outright. He honestly believes that all seven captives will last for months. Shown that one has died, he casts his four tallies to end $(peril.it).
            - text: partner
              tags: fights
              does: $(peril.habits). They are boxing $(peril.harvest), and search any visitor who is found without a guide.
        - text: safe
          prefer: aside, lower, dead-end, far floor, far goal
          use: barrier
          prize: in the cash box, with three tallies and the Mutual's only $fee
          scenes:
            - text: treasurer
              does: $(peril.habit). She is the treasurer, and proposed the last delay herself. She admits nobody, but will talk through the barrier. Asked gently about her brother, she tells the truth, and offers her tallies to whoever will tell the meeting.
            - text: curtain
              seen: A curtain is pegged tight against one wall, with fresh flowers pinned to it.
              does: Behind the curtain is $(peril.remains). That was $brother, the treasurer's brother. He was the first of the seven to be taken, and died four days ago.
              prop: hanging
        - text: surgery
          tags: optional
          prefer: aside, lower, far safe
          scenes:
            - text: doctor
              does: $(peril.caught). She was caught within the hour, and can still be freed. $Dealer bribed her to certify that the seven would last for months, and she never examined them. Freed, she admits this to $chair.
        - text: pegs
          tags: optional
          prefer: upper, near floor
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
              paper: To $treasurer, in $(safe.mark). Your brother's gravestone is cut, with the date left blank. As you asked, I have told nobody, and will not send the bill to the Mutual. You want my price for six more, within the week. I have known those six since they were christened. Is there really nothing else to be done?
              signed: The mason, $town
              spot: in a satchel that the mason's errand boy dropped when he took fright
              does: The letter shows that one of the seven has died, and is proof enough for $chair.
            - text: A $partner's puzzle
              tags: talk
              in: floor
              does: The $(plural partner) used to visit $treasurer's brother, who was taken in $(safe.mark). Four days ago she moved the cash box there, and has let nobody in since.
            - text: dividend bag
              tags: trace
              seen: A dividend bag, tied with black ribbon, has been pushed out of sight against the wall.
              does: The bag holds $pittance, and is labelled "$brother, in $(safe.mark). Account closed." $Treasurer hid it because her brother is dead, and she could not bear to look at it.
