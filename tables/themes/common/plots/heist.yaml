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
          trick: She wears $(peril.ward), and fights where $(peril.it) is worst. Whoever gives up a blow may $<save/dodge> to snatch it, and then she bargains.
          phase: She cuts open a purse. Each of her overseers $<checks morale> or stops to gather it, and she makes for the door.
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
      victims: [a packer who fell behind with the rent, an overseer, a buyer who strayed from the tour, a new hand on her first shift]
      page:
        - heading: A going concern
          text: The trade
          says: $Owner took a lease on $site when everyone else was leaving. She ships $(peril.harvest), which $(peril.harvest-use). Buyers have paid for a year ahead, and the $workers are owed every day's wage.
        - text: The pass
          says: Anyone may sign on, and rent $(peril.ward). It keeps $(peril.it) off one person, but every hour must be $(peril.upkeep). Overseers stop whoever lacks one.
        - text: The job
          says: Her clerk, $insider, offers a way to the chest in $strongroom. That room can be turned into a trap from $post, but tonight he is on duty there himself.
        - heading: What the job is for
          text: Thieves, one set
          says: $Owner wrote his letter. She has sold the same crop three times, and tomorrow is settling day. If thieves are found beside an empty chest, the loss falls on the buyers and the wages, and nobody looks for her.
        - text: The money
          says: It is in crate nineteen, in $floor. $Packer would share it among the $workers, if she knew. The buyers would pay $fee to have it back.
        - text: The trap
          says: It works on anybody. $Owner will come to look if she hears that the chest is not empty.
      clock-heading: The night's timetable
      clock:
        - text: Six o'clock
          says: The shift changes. For $<two turns>, $(floor.room) is crowded and no passes are checked.
        - text: Ten o'clock
          says: The overseers leave $(floor.room) for a supper that $owner has provided. $Insider springs the trap on whoever enters $(strongroom.room).
        - text: Midnight
          says: If no thief has come, $packer is sent to sweep $(strongroom.room), and will have to do.
        - text: Five in the morning
          says: Crate nineteen leaves by $(entrance.room), with $owner behind it and $prize in her muff. Within the week $(peril.price).
      handout:
        - text: From a friend in the firm
          paper: She pays nobody, and it is all in one chest, in $(strongroom.mark). Sign on as hands. At ten the guards go to supper. There is a trap, but I work it, from $(post.mark), and I shall be looking the other way. I ask only a fifth. Be sure that you all go in together, as the chest is heavy.
          signed: $insider
      hooks:
        - A letter from $insider is under the party's door, with $pittance for expenses. It promises four fifths of a fortune.
        - $Packer wants the wages stolen, since asking has failed. Twelve households would hide the party from anyone, for ever after.
      rumours:
        - Three different merchants are boasting that they have bought all the $(peril.harvest) in $site.
        - $Owner has sold her furniture, and had her carriage greased.
      wandering:
        - 2 $(plural overseer), checking passes. They are oddly quick to believe the party, and give directions unasked.
        - A file of $workers with a load of $(peril.harvest). Anyone who takes a corner goes unquestioned to $(floor.room).
        - $Assessor, counting crates for the third time.
      beats:
        - text: goal
          scenes:
            - text: owner
              does: $(peril.habit). She remembers everyone's birthday, and is wearing travelling boots. Found out, she offers $reward and a seat in her carriage to whoever will lure $packer to the chest.
            - text: overseer
              does: $(peril.habits). They have been promised their arrears out of the chest, and believe that it is full.
        - text: floor
          prefer: early, hub, large
          scenes:
            - text: packer
              does: $(peril.habit). She has every unpaid hour stitched into her apron. Promised the wages, she can stop the work, or lose any crate for an hour.
            - text: overseer
              tags: fights
              does: watch a dozen $workers, who $(peril.habits).
            - text: crates
              seen: Twenty numbered crates are roped down, ready to go.
              does: Each holds $(peril.harvest). Nineteen takes four to lift, and has a false bottom. Under it are the wages, $reward, and the buyers' drafts, which any bank would ask questions about.
              prop: crates
        - text: strongroom
          prefer: lower, dead-end, far floor
          use: snare
          scenes:
            - text: pay chest
              seen: A pay chest is strapped to the floor, under a fine new seal.
              does: It holds sand. A hole has already been cut in the back, from which an accomplice is supposed to have taken the gold.
              prop: chest
        - text: post
          prefer: level strongroom, near strongroom, far floor
          use: lever
          scenes:
            - text: insider
              does: $(peril.habit). A thread joins his finger to the chest. $Owner keeps a forgery of his in her glove. For its return, he will spring the trap on anyone.
        - text: rehearsal
          tags: optional
          prefer: lower, far strongroom
          scenes:
            - text: burglar
              does: $(peril.caught). She had the same letter two days ago. $Owner found her here, said "Wrong room", and left. Freed, she will open any lock.
        - text: samples
          tags: optional
          prefer: upper, far post
          scenes:
            - text: assessor
              does: $(peril.habit). He acts for one of the buyers, and has been invited to witness the chest opened at dawn. His word would clear the party. He wants all the money, wages included.
      secrets:
        - text: That the robbery is expected
          leads:
            - text: A notice, dated tomorrow
              tags: paper
              paper: It is my painful duty to announce that we were robbed last night. The villains, (number) in all, were taken in $(strongroom.mark), but an accomplice got clear with everything. No wages or refunds can be paid. I am going away for my nerves.
              signed: $owner
              does: It is in the same writing as the letter from $insider. The overseers would be interested.
            - text: What the packers were told
              tags: talk
              in: floor
              does: To keep away from $(strongroom.mark) tonight, whatever they hear. And to leave crate nineteen alone, since $owner packed it herself.
            - text: split sandbag
              tags: trace
              seen: A split sandbag has been stuffed into a crack, with a carpenter's sketch.
              does: The sketch is of a crate with two bottoms, marked 19. The bag is labelled for $(strongroom.mark).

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
          trick: He takes any blow that is meant for a partner beside him. A point of order, properly put, stops him for a round.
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
          says: The $workers run $site for themselves now. They sell $(peril.harvest), which $(peril.harvest-use), and their children have shoes. Seven of them were taken on the first day, and only ending $(peril.it) will free those. Each week the meeting votes for one more week.
        - text: Two things to steal
          says: One is $prize, in $safe, which must then be got to $goal with every partner in the way. The other is the vote. There are twelve wooden tallies, and whoever brings one to tomorrow's meeting casts it. With seven, the partners will go in and help.
        - heading: Who has the tallies
          text: $client, one
          says: She is to marry one of the seven, and gives it to the party.
        - text: $chair, four
          says: They are proxies, sewn into his cap, in $floor. One more week would buy the freehold, and nobody here need ever have a master again.
        - text: $dealer, four
          says: He bought them from families in debt, and wears them in $shop. He would like it to last for ever.
        - text: $treasurer, three
          says: She keeps them in $(safe.room), and admits nobody. Six of the seven are in $(goal.room). The other was her brother, and he has died. She has not told the meeting, since she proposed the last delay.
      clock-heading: Order of business
      clock:
        - text: Closing time
          says: The partners go home, leaving two in $(floor.room). $Chair goes to say good night at the edge of $(goal.room), as always. He puts his cap aside for $<a turn> to do it.
        - text: Tomorrow, early
          says: $Treasurer goes for flowers. For an hour, only its defences guard $(safe.room).
        - text: Noon
          says: Everyone meets in $(floor.room), and $(shop.room) is empty. Unless stopped, they vote for another week, and $dealer buys three more tallies.
        - text: Three days on
          says: The six in $(goal.room) die. All that is left of $sweetheart is $(peril.remains). $Dealer has a majority, and cuts the wages.
      handout:
        - text: A price list, with a note on the back
          paper: "The $town Mutual. Best $(peril.harvest), $pittance the box. Loan of $(peril.ward), free to customers (every hour it must be $(peril.upkeep)). Tours daily. Please do not ask about the seven. And overleaf: I am asking. They are not bad people. Rob them anyway."
          signed: $client
      hooks:
        - $Client has been outvoted twice. She offers her one tally, and the bed, linen and cow that were put by for her wedding.
        - A rival of $dealer will pay $reward to see the supply of $(peril.harvest) stopped, and does not ask how.
      rumours:
        - The $workers have paid off every slate in $town, and none of them will walk past the houses of the seven.
        - $Treasurer has bought black cloth, and has not had it made up.
      wandering:
        - A tour of four customers, led by a child. Nobody counts them out again.
        - 2 $(plural partner), bringing in $(peril.harvest). Each privately thinks that it has gone on too long, and that the other does not.
        - $Dealer, measuring the rooms, with his tallies round his neck.
      beats:
        - text: goal
          scenes:
            - text: sweetheart
              does: $(peril.held). Five others are near him, all past any remedy. Their dividends have been pushed towards them with a pole, in labelled bags, and come to $fee.
        - text: shop
          prefer: early, upper
          scenes:
            - text: dealer
              tags: fights
              does: $(peril.habit). He cannot refuse a wager, and will stake one tally at a time against anything rare. He has never looked closely at them, and copies would fool him.
            - text: counter
              seen: A counter of $lumber displays samples.
              does: Each customer is lent $(peril.ward). It keeps $(peril.it) off one person, but every hour must be $(peril.upkeep). A blank tally serves as a paperweight.
              prop: table
        - text: floor
          prefer: hub, large, far shop
          scenes:
            - text: chair
              tags: fights
              does: $(peril.habit). He learnt to read this month, from the rule book. He honestly believes that the seven have until winter. Shown otherwise, he votes to end it, and then resigns.
            - text: partner
              tags: fights
              does: $(peril.habits). All have new boots. They are boxing the crop, and search anyone who leaves the tour.
        - text: safe
          prefer: lower, dead-end, far floor, far goal
          use: barrier
          prize: in the cash box, with three tallies and $fee
          scenes:
            - text: treasurer
              does: $(peril.habit). She does the books here, facing away from the curtain. She will give up her tallies to anyone who undertakes to tell the meeting for her.
            - text: curtain
              seen: A curtain is pegged tight across one corner, with fresh flowers pinned to it.
              does: Behind it is $(peril.remains). That was $brother, who died four days ago. The other six have three days left.
              prop: hanging
        - text: surgery
          tags: optional
          prefer: lower, far safe
          scenes:
            - text: doctor
              does: $(peril.caught). $Dealer paid her to certify, unseen, that the seven would last until winter. Yesterday she came to check. Freed, she will tell the meeting.
        - text: pegs
          tags: optional
          prefer: upper, near floor
          scenes:
            - text: work coats
              seen: Seven work coats are buttoned onto pegs, each brushed and mended.
              does: They belong to the seven. The wearer passes for a partner at a distance. Face to face, each partner $<checks morale> or cannot lift a hand against that coat.
              prop: clothes
      secrets:
        - text: That one of the seven is dead
          leads:
            - text: An order for the mason
              tags: paper
              paper: One small stone, good quality, for $brother. Leave the date blank. Do not send it to the house, and do not send the bill to the Mutual. I will come for it from $(safe.mark). Could you tell me, only roughly, what you would charge for six more?
              signed: $treasurer
              does: It is proof enough for $chair.
            - text: A partner's puzzle
              tags: talk
              in: floor
              does: They used to visit one of the seven in $(safe.mark). Four days ago $treasurer moved the cash box in there, and had it fortified. She used to laugh a good deal.
            - text: dividend bag
              tags: trace
              seen: A dividend bag has been pushed deep into a crack, tied with black ribbon.
              does: It holds $pittance, and is labelled "$brother, in $(safe.mark)". Somebody has added "closed", in a book-keeper's writing, and then tried to rub it out.
