# A scraped charter turns free households into debtors, and the bailiffs have come to collect them.
village-troubles:
  add:
    - text: bond
      title: [Ninety-Nine Years, Goods and Chattels, The Other Half]
      pitch:
        - Somebody has chalked a number on every gate in $village, and on the donkey.
        - The Alum Company says that the people came with the land, and has it in writing.
        - It has ordered $souls collars, some in children's sizes.
      affliction: arrears
      premise: A charter freed $village for ever. It was written twice on one skin, and cut in a zigzag, half for the lord and half for the parish. The Alum Company has bought the lord's half, and scraped it to read "for ninety-nine years", long since expired. The parish half is missing. Now $horror are billing the households, one by one, for back rent. In $days days they march the debtors to the alum pits.
      infection: The afflicted households are on the roll already, with chalked doors and riveted wooden collars. The collared may not leave the village or swear an oath. Anyone who takes a writ in hand, or is caught hindering a bailiff, joins them. Paying $<200 gp> clears one household, and its writ goes to a neighbour.
      guilts:
        - text: It was $guilty who took the parish half, for the promise of being steward over the empty village. The Company wanted it burnt. It lies under $source instead, in case the Company forgets to pay.
          secret:
            - {text: "Has a steward's chain under the mattress, and a list of the neighbours' best furniture.", when: unafflicted}
            - {text: "Was collared for show, and is beginning to wonder. Has a steward's chain under the mattress.", when: afflicted}
          cornered: Accused, offers to lead the party to the charter for $<100 gp>, and tells the bailiffs what time to be there.
        - text: It was $guilty who took the parish half, to buy back a twin sister from the alum pits. She goes free when the village arrives. The Company wanted the charter burnt, and the fire was lit, but the skin went under $source instead.
          secret: Keeps a bed aired, and a bundle of short letters that smell of sulphur.
          cornered: Accused, asks whom the party would leave down there. Gives everything up for the sister's release, signed by Serjeant Maule (see Bestiary).
        - text: It was $guilty who read that the charter gives the common to the lord, and hid the parish half under $source to save the grazing. One boast to the Company's surveyor, that it would never be found, did the rest.
          secret:
            - {text: "Speaks first at every meeting, and talks down any plan to search for the charter.", when: unafflicted}
            - {text: "Bears the collar without complaint, and talks down any plan to search for the charter.", when: afflicted}
          cornered: Accused, says that freedom without grass is starvation. Hands it over if three householders, told the price, still ask for it.
      figures:
        - text: the Bailiffs
          figure: spider
          tags: band
          look: Bored men in buff coats, under Serjeant Maule, a neat woman with chalk on her cuff.
          want: They want the roll balanced, in heads or money. Maule takes a tenth.
          play: Their half of the charter is locked in a chest, her desk and bed. She fawns on the rich, and obeys a forged order for a day.
          doing:
            - valuing a grandmother, and knocking off a shilling for the cough
            - sorting collars by size, down to very small
            - charging a family for the chalk
          attack: tipstaff $<1d6/bludgeoning>
          armour: leather
          morale: 7
          trick: Instead of striking, one thrusts out a writ. The target must $<save/dodge> or be served, and counts as collared from then on. For each bailiff killed, two come from $town the next day.
        - text: Nobody's $forename
          figure: ivanovik
          tags: he
          look: A runaway from the last village that the Company cleared, with yellow hands and a muffled neck.
          want:
            - {text: "A year and a day at large will free him. He completes it the morning after the march.", when: unafflicted}
            - {text: "Caught just short of the year that would have freed him, he wants never to see the pits again.", when: afflicted}
          play:
            - {text: "Opens any lock in $<a turn>. Will risk himself once, for someone who has fed him.", when: unafflicted}
            - {text: "Opens any lock in $<a turn>, for whoever first draws off the bailiff who trails him.", when: afflicted}
          infected: Maule has collared him and let him loose as bait. He tries to say so with his eyes.
          doing:
            - counting the knots in a very long string
            - {text: "washing the chalk off a stranger's gate", when: unafflicted}
            - {text: "waving away a child who has brought him bread", when: afflicted}
            - {text: "lying under a heap of cut rushes, with one boot showing", when: unafflicted}
            - {text: "sitting in plain view, where he was told to sit", when: afflicted}
            - filing a spoon into a key
            - saying over the names of his village, house by house
            - stealing one egg, and mending the hen-house in return
          attack: length of pit chain $<1d8/bludgeoning>
          morale: 8
          role: lurker
          trick: Slips any rope or grip in a round. Fights to the death sooner than go back.
        - text: Widow $surname
          figure: magda
          tags: she
          look: Ninety, blind, and carried about in a chair. She has brought forty lawsuits and won thirty-eight.
          want: She wants to see one more lawyer cry, whatever it costs the village.
          play:
            - {text: "Has the custom of the manor by heart, and says truly whether a plan is lawful. Helps only those who argue back.", when: unafflicted}
            - {text: "Collared, and valued at fourpence, she sulks until the figure is raised. Then she says truly whether any plan is lawful.", when: afflicted}
          infected: Maule will revalue her if anyone bids $<5 gp>.
          doing:
            - dictating a complaint about the spelling of a writ
            - having her chair set down exactly in the bailiffs' way
            - telling calfskin from sheepskin by the taste, for a bet
          attack: blackthorn stick $<1d4/bludgeoning>
          morale: 11
          role: leader
          trick: Once a day she cries an objection, and every bailiff in earshot must $<save/resist> or stand idle for $<a turn> while it is looked up.
      source:
        - text: Hoar Stone
          icon: relic
          seen: A waist-high boundary stone leans in old, uncut brambles. It bears the words THUS FAR. Its orange lichen is bruised.
          hides: Two people with a bar can tip it. The parish half lies beneath in a crock. It frees the village for ever, gives the lord the common, and says that writs from $town stop at this stone, anywhere in the parish. Off the map it is void. No bailiff has seen it.
      hoard:
        - Deeper down is a box that the first freemen left "for when they try it again". It holds $worth in old pennies, and six good billhooks packed in grease.
        - Under the crock lie the bones of an earlier bailiff, with his takings ($worth). His seal of office would pass on any paper until someone writes to $town.
      witness:
        - Was made to hold the candle while the charter was read out, and saw light shine through at "ninety-nine years". Was charged for the candle.
        - Peeped through a shutter, and saw Maule take the chest key from her left boot. She takes the boots off only to soak her feet, at dusk.
      keeper:
        - Is made to carry in the bailiffs' supper, and has pressed the chest key into a cheese. Will give up the cheese to anyone with a plan.
        - Owns the twin of the bailiffs' chest, bought at the same fair. Lends it for a swap to anyone who promises, if caught, to say it was stolen.
      profiteer:
        - {text: "Is paid $<2 gp> for each writ delivered, and hides them in loaves, gloves and handshakes. Has one ready for the party, folded as a map.", when: unafflicted}
        - {text: "Buys the debtors' furniture from Maule for next to nothing. For $<10 gp>, will present one of the party to her as a wealthy cousin.", when: unafflicted}
        - {text: "Has $<2 gp> struck off the debt for each writ delivered, and hides them in loaves and gloves. Has one ready for the party, folded as a map.", when: afflicted}
        - {text: "Though collared, helps with the valuing, and takes bribes to overlook things. For $<10 gp>, will present one of the party to Maule as a wealthy cousin.", when: afflicted}
      secrets:
        - text: The Company's half of the charter is altered, and $guilty took the half that would prove it.
          about: cause
          leads:
            - text: the parish chest
              tags: trace
              at: church
              does: A drawer labelled Our Freedom is empty, and unforced. The register, under Company seal, shows that $guilty last borrowed the key. Maule collars anyone known to have broken the wax.
            - text: how it was done before
              tags: talk
              at: hermit
              does:
                - {text: 'Told for a meal and a safe bed. "They scraped ours too. They wait till your half''s gone. I lay in a ditch and heard $guilty tell their surveyor."', when: unafflicted}
                - {text: 'Whispered, once his follower is drawn off. "They scraped ours too. They wait till your half''s gone. $Guilty saw to that. I heard Maule say so. Now go, please go."', when: afflicted}
            - text: the Company's letter
              tags: paper
              at: works
              does: It lies in the store-room, which Maule has padlocked for Company use. A thief can get in, and a buff coat is let in without question.
              paper: Serjeant, we have it from $guilty that the parish half has left the church and will not be seen again. Our own half, which you carry, has been to the cleaner and now reads as we would wish. Keep it out of strong light. The pits require fresh hands by quarter day, the last village having proved less durable than was hoped. Two children may be entered as one hand. Please return the collars.
              signed: For the Directors, your friend and servant, E. Lovibond
        - text: The parish half lies under $source, at the end of the hidden way.
          about: place
          leads:
            - text: a crowbar
              tags: trace
              at: guilty
              does: It stands behind the door, smeared with orange lichen and crock wax. Any old villager knows that such lichen grows only on $source, and remembers the way.
            - text: one crock, one way
              tags: talk
              at: witness
              does: '"The night the charter went, or was it the night after, somebody took a crock out towards the old Hoar Stone. I never dared look. I''ll show you the gap."'
            - text: the beating of the bounds
              tags: paper
              at: home
              does: A great-grandfather's notes line the apple shelf, and may be had for the asking. The notched post is still there.
              form: torn
              paper: First to the $brook, where a boy is ducked so that he remembers. Thence behind the houses to the post with three notches, and through the brambles to the Hoar Stone, where he is bumped. Under it is the hollow where our charter is put in bad times. The lord's writ runs to this stone, wheresoever in the parish it stands. It is lighter than it looks. The boy had a bun.
        - text: Join both halves in the church porch, before three uncollared witnesses. The scraped one is then void, but the common is lost.
          about: cure
          leads:
            - text: the custom of the manor
              tags: talk
              at: witch
              does:
                - {text: '"Both halves, tooth to tooth, in the porch, before three bare necks. The scraped one''s a dishclout then. Mind, ours gives them the common."', when: unafflicted}
                - {text: 'Once she is revalued. "Both halves, tooth to tooth, in the porch, before three bare necks. The scraped one''s a dishclout then. Mind, ours gives them the common."', when: afflicted}
            - text: the foot of the notice
              tags: paper
              at: host
              does: The bailiffs' notice has its foot folded under. If the halves disagree when joined in the porch before three free witnesses, it voids all debts, but claims the common.
            - text: a carved settle
              tags: trace
              at: keeper
              does: Its back shows two zigzag sheets joined in the church porch. Three bare-necked people point at a blot, collars drop, and a lord fences the common.
      endings:
        - text: Join the halves
          does: Fetch the parish half, steal Maule's, and read both aloud in the porch before three uncollared witnesses (the party count). It takes six rounds. Two bailiffs arrive each round, and Maule in the fourth, to serve writs and snatch the parish half.
          after: A full reading frees every debtor, and gives the Company the common. The $flock are sold, and the poorest leave.
          why: [Was born free and wants to hear it read out., Would give up anything to keep the children out of the pits., Has obeyed the law for a lifetime and wants something back.]
        - text: Move the stone
          does: Six people sledge $source by night to where the road in meets the map's edge. In each of four hours, two bailiffs pass on 2 in 6, and collar everyone unless fooled or silenced. Three uncollared witnesses tell Maule that it always stood there.
          after: The village keeps its common, beyond this and every other writ. Robbers hear by spring.
          why: [Has heard that a writ stops at a boundary stone and owns a sledge., Has never had anything from the law but bills., Would sooner fight robbers since one is allowed to.]
        - text: Stand surety
          does: One of the party poses as rich, and signs for the whole debt. Maule is fooled on 2 in 6, plus 1 each for fine clothes, an introduction and $<50 gp> spent carelessly. If she is not, the signer is collared.
          after: If she is, the village goes free, and the signer is hunted for $<200 gp> a household, until it is paid.
          why: [Has noticed that the party have no door to chalk., Has a dead uncle's fur gown that would fit one of the party., Trusts no old parchment and wants a receipt.]
      clock:
        - A bailiff asks $victim to hold a paper for a moment, and has the collar on by noon. If the party is by, he asks one of them first.
        - $Horror seize every $cart, and post a man on the way out until dusk each day, to search packs. $Victim hides a wheelbarrow, and is collared.
        - Meetings of more than three are forbidden. $Victim is collared for attending a christening, and so is any other guest who cannot pay $<5 gp>.
        - The debtors' children are locked in the store-room at $works as a deposit, under one guard. $Victim passes them a blanket, and is collared.
        - At dawn the collared are chained and marched off behind Maule and her chest. Until they reach $town at dusk, they can be cut loose, or freed by any ending. After that each household costs $<200 gp>.
      afflicted:
        - Everything in the house has a lot number, including the baby. Begs the party to carry off lot nine.
        - Is promised a smaller debt for news of the party, and asks them what would be safe to tell.
        - Has sawn the collar through, and holds it shut with dough. Will run any one errand.
        - Has a son who means to stab a bailiff tomorrow, unless he is given something better to do.
        - Is charged rent for the collar, and interest on the rent. Sells any neighbour's secret for $<5 gp>.
        - Is made to carry the bailiffs' rivets, and can slip in soft ones that break at a tug.
        - Must do the bailiffs' washing, and could lose one buff coat.
        - Hides an uncounted child in the meal chest, and needs it taken to an aunt in $town.
        - Has an old father who holds that a debt is a debt. He shouts for Maule if he overhears plotting.
        - Wears a collar a size too small, and can only whisper. Will do anything for whoever dares to ease it.
        - Wants to marry one of the party at once, having heard that it halves the debt. It shares it.
        - Has entered a living grandmother as dead. She is in the loft, and the funeral needs bearers.
      knacks:
        - A writ taken with tongs or mittens has not been served. Has spare mittens.
        - Only Maule can read. The rest obey anything with red wax on it.
        - The chest has a fine lock, and a bottom held on by four nails.
        - $Horror go by the chalk alone. Chalk their own baggage, and they spend a morning arguing.
        - No writ may be served while the church bell rings. Can keep it going for an hour.
        - Maule's hounds will leave any trail for dripping. Has a basinful.
        - Sour milk and moss make a shifted stone look so settled that one witness is enough. Has a bucket ready.
        - Maule has never met a Director of the Company, and would obey one for a day before checking.
      church: The door is chalked, and the pews are lotted for sale. A bailiff sits in the porch, charging a penny to mourn.
      foes:
        - text: Serjeant Maule
          hd: 3
          attack: brass-bound ledger $<1d6/bludgeoning>
          armour: leather
          morale: 8
          role: leader
          trick: Keeps the chest key in her left boot. Signs a pit hand's release for $<100 gp>, or unread if it is slipped among her evening papers. If she is captured, the bailiffs do nothing without orders.
        - text: Company hound
          hd: 1
          attack: bite $<1d6/piercing>
          harm: piercing
          morale: 7
          nature: beast
          trick: Goes for the collar. Whoever is bitten must $<save/force> or be held down, while it bays, until it is hit or fed.
      by-day:
        - A small girl asks one of the party to read her a paper. It is a writ, and a bailiff is watching from behind $(a tree).
        - $Horror are driving off the $flock of $one, and keep losing count. Any commotion would scatter the lot.
        - {text: "$Sick is hauling the bailiffs' chest on a hurdle, with one yawning guard. It will be set down for a rest in $<a turn>.", when: sickness}
        - The Company's surveyor is lost, and offers $<10 gp> for a guide to the boundary stone. He maps it wherever he is shown it, and his map counts as one witness.
        - {text: "1d4 hounds have run a boy up $(a tree). He has a stolen stick of the Company's red wax in his mouth.", foe: Company hound}
        - A stranger comes up smiling, with a hand held out and something white in his cuff. Whoever shakes it is served. His buff coat hangs on a gate behind him.
      by-night:
        - Maule is out with a lantern, counting chimneys. Her chest is left at $lair with one sleepy man for the next hour.
        - {text: "The eldest child of $sick kneels with the collar on a chopping block, while the youngest lifts the axe. A steadier hand would be welcome.", when: sickness}
        - {text: "1d4+1 hounds are loosed at curfew. They pass by anyone who wears a buff coat.", foe: Company hound}
        - $Hermit runs past, and dives into a ditch. Two bailiffs follow, and offer $<20 gp> for him. They collar anyone whom they catch lying.
        - One of $horror sits drunk on the $track. He wore a collar himself once, and will swap his coat for any other.
        - $One is rubbing the chalk off a cousin's door, and has brought some to put on a neighbour's.
      sayings:
        - '"It seems I''ve been living in myself all these years, and never paid the rent."'
        - '"Put it on the wall. I don''t take things from people."'
        - '"Eleven crowns, they put my cousin down at. They gave the cow twelve."'
        - '"It''s all perfectly legal. They''re very good about explaining that."'
        - '"My gran always said for ever. She''d not have muddled that with ninety-nine."'
        - '"Was that a knock? Don''t go. Don''t anybody go. They can''t do it if we don''t go."'
        - '"I had all the receipts, in the blue jug, or it may have been the brown, and he said they were for the wrong thing."'
        - '"We all said we''d stand together. Then they started at the other end of the village."'
        - '"They say that nobody grows old in the alum pits. They say it as if it was the air."'
      rumours:
        - {text: "$Sick paid off half the debt, and now owes more, with the fee for paying.", tags: true, when: sickness}
        - {text: "$Well has dodged three writs so far by carrying a full pail in each hand.", tags: true, when: health}
        - {text: "$Horror keep their charter by $lair, and never unroll it near a window.", tags: true}
        - {text: "A man with yellow hands sleeps rough by $hermitage. No lock keeps him out.", tags: true}
        - {text: "$Witch, at $witch-house, once sued a bishop and got his horse.", tags: true}
        - {text: "The lord's writ stops at the Hoar Stone, and no bailiff knows where that is.", tags: true}
        - {text: "$Guilty walked the Company's surveyor to the road last spring, talking all the way.", tags: true}
        - {text: "Maule will take one rich stranger's signature for the whole debt. It saves her the walk.", tags: true}
        - {text: "$Well has no collar because of having sold the rest of us.", tags: false, when: health}
        - {text: "Mice ate our half of the charter years ago.", tags: false}
        - {text: "Burn the roll and the debt goes with it. There is no copy in $town.", tags: false}
        - {text: "Those who go quietly get indoor work.", tags: false}
        - {text: "The king has heard of it, and is sending somebody.", tags: false}
      hooks:
        - One of the party has inherited a share of a pigsty in $village. With the news comes a bill for $<200 gp>, or the heir in person.
        - A wooden collar comes by the carrier, sawn through. On it $one has scratched, "This was my cousin's. They have more."
        - A turner in $town has filled an order for $souls collars, some in children's sizes. He offers his mule to anyone who sees that they are not used.
        - A lawyer, ruined by the Alum Company, will plead free for the party all her life if they can make it lose just once.
        - {text: "A sailor has come home to marry the niece of $sick, and finds her listed in a catalogue. He offers his prize money, $<120 gp>, which is too little to buy her.", when: sickness}
        - The Alum Company wants steady people to escort some goods from $village, at $<5 gp> a day. The goods will walk.
      arrival:
        - There is a number chalked on the signpost. There is another on the gate, and on the trough, and on the donkey. An old man wishes you good day, turning his whole body to do it.
        - You hear hammering across the $wilds, three taps and a rest. Outside one of the houses a family stands in line, by height. The smallest has been given a box to stand on, to save the man's back.
        - A new board by the $track says that this village and its contents are private property. Two of the contents are sitting under it, shelling peas. They ask if you are carrying any paper.
      wares:
        - {text: "mittens, too thick to take a writ in", price: 4 sp}
        - {text: "red sealing wax, a stick, no questions", price: $<2 gp>}
      set-piece:
        - text: Wager of Battle
          game: six-seconds
          at: host
          does: By custom, one champion may challenge Maule here at noon, once only, and face three crossbowmen with blunt bolts. Win, and she must bring her half to the porch and let it be read unhindered. Lose, and be collared.
          pitch: One champion faces the Company's three crossbowmen, with blunt bolts. You stake your freedom, and the Company stakes a fair reading of its charter.
          rules:
            - The champion has 6 dice. Each round, wager at least one as aim, and keep the rest as guard.
            - Then roll d6 for each crossbowman (an NPC, below). That is how many dice he aims with. He has no guard, and shoots only at the champion.
            - The fewest aim dice shoot first, and equal numbers shoot together. Name a target and throw your aim dice. A total of 6 or more hits.
            - A crossbowman who is hit is out. A champion who is hit loses a guard die for good, or is out if none is left. Then wager again.
            - The champion wins by putting out all three. Falling together with the last is a loss.
          example: The champion aims with 3 dice and guards with 3. The crossbowmen roll 1, 4 and 6. The first throws a 2, and misses. The champion throws 11 at the second, who is out before he can shoot. The third hits, so the champion starts the next round with 5 dice, against two men.
