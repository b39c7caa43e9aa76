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
          armour: leather
          morale: 8
          role: leader
          trick: Her ward is $(peril.ward), so she fights where $(peril.it) is worst. Whoever gives up a blow may $<save/dodge> to get it off her, and then she bargains.
          phase: She cuts open a purse. Each of her $(plural overseer) $<checks morale> or stops to gather it, and she makes for the door.
          help: A stack of crates comes apart. Whoever is nearest must $<save/dodge>, or be pinned for a round.
        - text: overseer
          tags: band
          called: overseer
          attack: a cudgel
          harm: bludgeoning
          morale: 7
          role: guard
          trick: They go for a foe's ward or pack before the foe. They want thieves whole, and always leave a way open towards $(strongroom.room).
        - {text: insider, tags: he, job: post}
        - {text: packer, tags: she, job: floor}
        - {text: burglar, tags: she}
        - {text: assessor, tags: he}
      knows: packer
      victims: [a packer who fell behind with the rent, an $overseer, a buyer who strayed from the tour, a new hand on her first shift]
      page:
        - heading: A going concern
          text: The trade
          says: $Owner, a speculator, has leased $site. She sells $(peril.harvest), which $(peril.harvest-use). Her buyers have paid a year ahead. Her $workers have never been paid at all.
        - text: Getting in
          says: Anyone may sign on and rent a ward, $(peril.ward). It keeps $(peril.it) off one person, but every hour must be $(peril.upkeep). Overseers stop whoever lacks one.
        - text: The job
          says: A letter from her clerk, $insider, invites the party to rob the pay chest in $strongroom tonight. That room is a trap, worked from $post. The clerk is on duty there, and the letter promises that he will not spring it.
        - heading: The double cross
          text: The truth
          says: $Owner wrote the letter herself, and the chest holds sand. She has sold the same goods three times, and must settle tomorrow. If thieves are caught beside an empty chest, they take the blame while she leaves with the money.
        - text: The money
          says: It is hidden in crate nineteen, in $floor. $Packer, the head packer, would share it among the $workers if she knew. The buyers would pay $fee to have it back.
        - text: Turning the tables
          says: The trap catches anybody, even with a ward. $Owner will walk into it if told that she has left something in the chest.
      clock-heading: The night's timetable
      clock:
        - text: Six o'clock
          says: The shift changes. For $<two turns>, $(floor.room) is crowded and no wards are checked.
        - text: Ten o'clock
          says: The $(plural overseer) leave $(floor.room) for a supper that $owner has provided. $Insider springs the trap on whoever enters $(strongroom.room).
        - text: Midnight
          says: If no thief has come, $packer is sent to sweep $(strongroom.room), so that she can be trapped and blamed instead.
        - text: Five in the morning
          says: $Owner leaves by $(entrance.room), taking crate nineteen and $prize. Within the week $(peril.price).
      handout:
        - text: From a friend in the firm
          paper: My mistress pays nobody, and keeps it all in one chest, in $(strongroom.mark). Sign on as hands. At ten the guards go to supper. There is a trap, but I work it, from $(post.mark), and I shall be looking the other way. I ask only a fifth. Be sure that you all go in together, as the chest is heavy.
          signed: $insider
      hooks:
        - A letter from $insider is under the party's door, with $pittance for expenses. It promises four fifths of a fortune.
        - $Packer, the head packer, wants the unpaid wages stolen and shared out. In return, twelve households will hide the party whenever they need it.
      rumours:
        - Three different merchants are boasting that they have bought all the $(peril.harvest) in $site.
        - $Owner has sold her furniture, and had her carriage greased.
      wandering:
        - 2 $(plural overseer), checking wards. They have orders to let strangers reach $(strongroom.room), and give directions unasked.
        - A file of $workers with a load of $(peril.harvest). Anyone who lends a hand goes unquestioned to $(floor.room).
        - $Assessor, a buyer's agent, counting crates for the third time.
      beats:
        - text: goal
          scenes:
            - text: owner
              does: $(peril.habit). She is charming, and already packed for a journey. If found out, she offers $reward and a seat in her carriage to whoever will lure $packer into the trap.
            - text: overseer
              does: $(peril.habits). They have been promised their arrears out of the chest, and believe that it is full.
        - text: floor
          prefer: early, hub, large
          scenes:
            - text: packer
              does: $(peril.habit). She has every unpaid hour stitched into her apron. If promised the wages, she will stop the work or hide any crate for an hour.
            - text: overseer
              tags: fights
              does: watch a dozen $workers, who $(peril.habits).
            - text: crates
              seen: Twenty numbered crates are roped down, ready to go.
              does: Each holds $(peril.harvest). Number nineteen is far heavier than the rest. Its false bottom hides $reward in wages, and the buyers' money in drafts that no bank would cash for the party.
              prop: crates
        - text: strongroom
          prefer: lower, dead-end, far floor
          use: snare
          scenes:
            - text: pay chest
              seen: A pay chest is strapped to the floor, under a fine new seal.
              does: It holds sand. $Owner has cut a hole in the back, so that it will seem that an accomplice got away with the gold.
              prop: chest
        - text: post
          prefer: level strongroom, near strongroom, far floor
          use: lever
          scenes:
            - text: insider
              does: $(peril.habit). A thread tells him when the chest is touched. He obeys $owner because she carries proof that he is a forger. For that paper, he will spring the trap on anyone.
        - text: rehearsal
          tags: optional
          prefer: lower, far strongroom
          scenes:
            - text: burglar
              does: $(peril.caught). She is a burglar, who had the same letter. $Owner found her, said "Wrong room", and left. If promised rescue, she warns that thieves are expected.
        - text: samples
          tags: optional
          prefer: upper, far post
          scenes:
            - text: assessor
              does: $(peril.habit). He is a buyer's agent, invited to see the chest opened at dawn. His word would clear the party. His price is all the money, wages included.
      secrets:
        - text: That the robbery is expected
          leads:
            - text: A notice, dated tomorrow
              tags: paper
              paper: It is my painful duty to announce that we were robbed last night. The villains, (number) in all, were taken in $(strongroom.mark), but an accomplice got clear with everything. No wages or refunds can be paid. I am going away for my nerves.
              signed: $owner
              does: The writing matches the party's letter, so $owner wrote both. Shown it, the $(plural overseer) turn on her.
            - text: What the packers were told
              tags: talk
              in: floor
              does: They must keep away from $(strongroom.mark) tonight, whatever happens. Nor may they touch crate nineteen, which $owner packed herself.
            - text: split sandbag
              tags: trace
              seen: A split sandbag has been stuffed into a crack, with a carpenter's sketch.
              does: The bag is labelled for $(strongroom.mark), where its sand filled the chest. The sketch shows where the money went, into a crate with a false bottom, marked 19.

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
          harm: bludgeoning
          morale: 9
          trick: He takes any blow that is meant for a $partner beside him. A point of order, properly put, stops him for a round.
        - text: partner
          tags: band
          called: partner
          attack: a long rake
          morale: 8
          trick: They hook a foe's ward away, and leave the rest to $(peril.it). When one is badly hurt, all stop to vote on going on.
        - {text: treasurer, tags: she, job: safe}
        - {text: dealer, tags: "he, captain", what: the dealer, attack: a sample case, harm: bludgeoning, morale: 5, trick: "Once hurt, he offers a tally to whoever will change sides. His are threaded on one string, and a pull gets them all."}
        - {text: client, tags: she}
        - {text: sweetheart, tags: he, job: goal}
        - {text: brother, tags: he}
        - {text: doctor, tags: she, called: Doctor $name}
      knows: treasurer
      victims: [a spy from a rival firm, a customer who left this morning's tour, last night's thief, the dealer's porter]
      page:
        - heading: The Mutual
          text: Good times
          says: The $workers now run $site as $(plural partner), and have never been so well off. They sell $(peril.harvest), which $(peril.harvest-use). But $(peril.it) took seven of them on the first day. Ending it would free the seven and finish the trade, so every week the $(plural partner) vote to wait.
        - text: The job
          says: $Client, a $partner, is engaged to $sweetheart, one of the seven. She asks the party to steal $prize from $safe, and end $(peril.it) in $goal. The $(plural partner) will resist.
        - text: Or steal the vote
          says: There are twelve wooden tallies. Whoever brings one to tomorrow's meeting casts its vote. With a majority, the $(plural partner) must help. $Client gives the party hers.
        - heading: Who has the other tallies
          text: $chair, the chairman, has four
          says: He works in $floor, with the tallies sewn into his cap. One more week's profit would buy the freehold. He believes that the seven can safely wait.
        - text: $dealer, a dealer, has four
          says: He bought them from families in debt, and keeps them on him in $shop. He wants the trade to last for ever.
        - text: $treasurer, the treasurer, has three
          says: She keeps them in $(safe.room), and admits nobody. Her brother, one of the seven, has died there. She is hiding his death, because she proposed the last delay. The other six, in $(goal.room), have three days to live.
      clock-heading: Order of business
      clock:
        - text: Closing time
          says: The $(plural partner) go home, leaving two in $(floor.room). $Chair goes to the edge of $(goal.room), to say good night to the captives. He leaves his cap unguarded for $<a turn>.
        - text: Tomorrow, early
          says: $Treasurer goes out to buy flowers. For an hour there is nobody in $(safe.room), though its defences stand.
        - text: Noon
          says: Everyone meets in $(floor.room), and $(shop.room) is empty. Unless stopped, they vote to wait another week, and $dealer buys three more tallies.
        - text: Three days on
          says: The six in $(goal.room) die. All that is left of $sweetheart is $(peril.remains). $Dealer uses his majority to take over the Mutual.
      handout:
        - text: A price list, with a note on the back
          paper: "The $town Mutual. Best $(peril.harvest), $pittance the box. Loan of $(peril.ward), free to customers (every hour it must be $(peril.upkeep)). Tours daily. Please do not ask about the seven. (Overleaf, in pencil.) I was to marry one of the seven. My $(plural partner) could free him, but it would spoil the trade. They are not bad people. Rob them anyway."
          signed: $client
      hooks:
        - $Client wants her betrothed freed from $(peril.it), and has been outvoted twice. She offers the bed, linen and cow that were put by for their wedding.
        - A rival of $dealer will pay $reward to see the supply of $(peril.harvest) stopped, and does not ask how.
      rumours:
        - The $workers have paid off all their debts in $town, but none of them will walk past the houses of the seven.
        - $Treasurer has bought cloth for mourning, and will not say who has died.
      wandering:
        - A tour of four customers, led by a child. Anyone may join it, or slip away from it, unnoticed.
        - 2 $(plural partner), bringing in $(peril.harvest). Each wants the seven freed, but dares not say so in front of the other.
        - $Dealer, measuring the rooms, with his tallies round his neck.
      beats:
        - text: goal
          scenes:
            - text: sweetheart
              does: $(peril.held). He is $client's betrothed. Five others are near him, all past any remedy. Their dividends, $fee in all, lie here in bags.
        - text: shop
          prefer: early, upper
          scenes:
            - text: dealer
              tags: fights
              does: $(peril.habit). He cannot refuse a wager, and will stake one tally at a time against anything rare. He would not notice if his tallies were swapped for copies.
            - text: counter
              seen: A counter of $lumber displays samples.
              does: Each customer is lent a ward, $(peril.ward). It keeps $(peril.it) off one person, but every hour must be $(peril.upkeep). The paperweight is a blank tally, which could be copied.
              prop: table
        - text: floor
          prefer: hub, large, far shop
          scenes:
            - text: chair
              tags: fights
              does: $(peril.habit). He honestly believes that the seven will last until winter. Given proof that they will not, he votes to end $(peril.it), and then resigns.
            - text: partner
              tags: fights
              does: $(peril.habits). They are boxing $(peril.harvest), and search any visitor who is found without a guide.
        - text: safe
          prefer: lower, dead-end, far floor, far goal
          use: barrier
          prize: in the cash box, with three tallies and $fee
          scenes:
            - text: treasurer
              does: $(peril.habit). She does the books here, and avoids the curtain. She gives her tallies to anyone who will break the news of her brother's death to the meeting.
            - text: curtain
              seen: A curtain is pegged tight across one corner, with fresh flowers pinned to it.
              does: It hides $(peril.remains). That was $brother, the treasurer's brother, who died four days ago.
              prop: hanging
        - text: surgery
          tags: optional
          prefer: lower, far safe
          scenes:
            - text: doctor
              does: $(peril.caught). $Dealer bribed her to certify that the seven would last until winter. Yesterday she came to see them at last. She confesses to anyone, even $chair if he is brought here.
        - text: pegs
          tags: optional
          prefer: upper, near floor
          scenes:
            - text: work coats
              seen: Seven work coats are buttoned onto pegs, each brushed and mended.
              does: They belong to the seven. The wearer passes for a $partner at a distance. Face to face, each $partner $<checks morale> or cannot bear to strike the wearer.
              prop: clothes
      secrets:
        - text: That one of the seven is dead
          leads:
            - text: An order for the mason
              tags: paper
              paper: One small gravestone, good quality, for $brother. Leave the date blank. Do not send it to the house, and do not send the bill to the Mutual. I will come for it from $(safe.mark). Could you tell me, only roughly, what you would charge for six more?
              signed: $treasurer
              does: It shows that one of the seven has died, and is proof enough for $chair.
            - text: A $partner's puzzle
              tags: talk
              in: floor
              does: The $(plural partner) used to visit $treasurer's brother, who was taken in $(safe.mark). Four days ago she moved the cash box there, and has let nobody in since.
            - text: dividend bag
              tags: trace
              seen: A dividend bag has been pushed deep into a crack, tied with black ribbon.
              does: It holds $pittance, and is labelled "$brother, in $(safe.mark)". $Treasurer has written "account closed" on it, because he is dead.
