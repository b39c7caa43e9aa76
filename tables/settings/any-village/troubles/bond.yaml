# A scraped charter turns free households into debtors, and the bailiffs have come to collect them.
village-troubles:
  add:
    - text: bond
      title: [Ninety-Nine Years, Goods and Chattels, The Other Half]
      affliction: arrears
      premise: A charter freed $village for ever. It was written twice on one skin, and cut in a zigzag, half for the lord and half for the parish. The Alum Company has bought the lord's half, and scraped it to read "for ninety-nine years", long since expired. The parish half is missing. Now $horror are billing each household for its own back rent. In $days days they march the debtors off to the alum pits.
      infection: Whoever takes a writ in hand, or is caught hindering a bailiff, is entered on the roll. The door is chalked, and a wooden tally collar riveted on. The wearer may not leave, sell or swear an oath. Paying $<200 gp> clears one name, and the next writ goes to a neighbour.
      guilts:
        - text: It was $guilty who took the parish half, for the promise of being steward over the empty village. The Company wanted it burnt. $Guilty has put it under $source instead, in case the Company forgets to pay.
          secret: Has a steward's chain under the mattress, and a list of the neighbours' best furniture.
          cornered: Accused, offers to lead the party to the charter for $<100 gp>, and tells the bailiffs what time to be there.
        - text: It was $guilty who took the parish half. The Company holds a twin sister in the alum pits, and will free her when the village arrives. $Guilty was told to burn it, got as far as lighting the fire, and hid it under $source.
          secret: Keeps a bed aired, and a bundle of short letters that smell of sulphur.
          cornered: Accused, asks whom the party would leave down there. Gives everything up for a signed release, which only the Serjeant can write.
        - text: It was $guilty who hid the parish half under $source, having read that it gives the common to the lord. To save the grazing, $guilty told the Company's surveyor that it would never be found. The Company saw what else could be done with that.
          secret: Speaks loudest at every meeting, and talks down any plan to search for the charter.
          cornered: Accused, says that freedom without grass is starvation. Hands it over only if the village votes for that, knowing the price.
      figures:
        - text: the Bailiffs
          figure: spider
          tags: band
          look: Bored men in buff coats, under Serjeant Maule, a neat woman with chalk on her cuff.
          want: They want the roll balanced, in heads or money. Maule takes a tenth.
          play: Their half of the charter lives in a locked chest, which she uses as desk and bed. She obeys any sealed paper, and fawns on the rich.
          doing:
            - valuing a grandmother, and knocking off a shilling for the cough
            - sorting collars by size, down to very small
            - charging a family for the chalk
          attack: tipstaff $<1d6/bludgeoning>
          armour: leather
          morale: 7
          trick: Instead of striking, one thrusts out a writ. The target must $<save/dodge> or be served. For each bailiff killed, two come from $town the next day.
        - text: Nobody's $forename
          figure: ivanovik
          tags: he
          look: A runaway from the last village that the Company cleared, with yellow hands and a muffled neck.
          want: A year and a day at large will free him. He completes it the morning after the march.
          play: Opens any lock in $<a turn>, but only in the dark. Will risk himself once, for someone who has fed him.
          infected: He has been collared, and will be spared if he serves as bait. A bailiff follows him, and he tries to say so with his eyes.
          doing:
            - counting the knots in a very long string
            - washing the chalk off a stranger's gate
            - lying under a heap of cut rushes, with one boot showing
            - filing a spoon into a key
            - saying over the names of his village, house by house
            - stealing one egg, and mending the hen-house in return
          attack: length of pit chain $<1d8/bludgeoning>
          morale: 8
          role: lurker
          trick: Slips any rope, grip or fetter in a round. Fights to the death sooner than go back.
        - text: Widow $surname
          figure: magda
          tags: she
          look: Ninety, blind, and carried about in a chair. She has brought forty lawsuits and won thirty-eight.
          want: She wants to see one more lawyer cry, whatever it costs the village.
          play: Has all the custom of the manor by heart, and says truly whether a plan is lawful. Helps only those who argue back.
          infected: She is collared, and valued at fourpence. She gives no advice until someone gets the figure raised.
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
          icon: stones
          seen: A waist-high boundary stone leans in the brambles under $(a tree). It is cut with the words THUS FAR. The orange lichen is bruised on one side.
          hides: Two people with a bar can tip it. The parish half lies beneath in a crock. It frees the village for ever, and gives the lord the common. Writs run only as far as this stone, which no bailiff has seen. Six people with a sledge could move it in a night.
      hoard:
        - Deeper down is a box that the first freemen left "for when they try it again". It holds $<400 gp> in old pennies, and six good billhooks packed in grease.
        - Under the crock lie the bones of an earlier bailiff, with his takings ($<360 gp>). His seal of office is still good, and would pass on any paper until someone writes to $town.
      witness:
        - Was made to hold the candle while the charter was read out, and saw light shine through at "ninety-nine years". Was charged for the candle.
        - Peeped through a shutter, and saw Maule take the chest key from her left boot. She takes the boots off only to soak her feet, at dusk.
      keeper:
        - Is made to carry in the bailiffs' supper, and has pressed the chest key into a cheese. Will give up the cheese to anyone with a plan.
        - Owns the twin of the bailiffs' chest, bought at the same fair. Will lend it for a swap, once the children have been got safely away.
      profiteer:
        - Is paid $<2 gp> for each writ delivered, and hides them in loaves, gloves and handshakes. Has one ready for the party, folded as a map.
        - Keeps the neighbours' valuables safe from seizure ($<300 gp> so far), and is counting on nobody coming back. Reports any plot to Maule.
      secrets:
        - text: The Company's half of the charter is altered, and $guilty took the half that would prove it.
          about: cause
          leads:
            - text: the parish chest
              tags: trace
              at: church
              does: Its lock is unforced. A label in an empty drawer says Our Freedom, For Ever. The register shows who last borrowed the key, and it was $guilty.
            - text: how it was done before
              tags: talk
              at: hermit
              does: '"They scraped ours too. They wait till your own half''s gone. I lay in a ditch and heard $guilty tell their surveyor that it was."'
            - text: the Company's letter
              tags: paper
              at: works
              does: It waits in the store-room for Maule, who will not pay the penny carriage. Anyone else may.
              paper: Serjeant, we have it from $guilty that the parish half has left the church and will not be seen again. Our own half is back from the cleaner, and now reads as we would wish. Keep it out of strong light. The pits require sixty hands by quarter day, the last sixty having proved less durable than was hoped. Two children may be entered as one hand. Please return the collars.
              signed: For the Directors, your friend and servant, E. Lovibond
        - text: The parish half lies under $source, at the end of the hidden way.
          about: place
          leads:
            - text: a crowbar
              tags: trace
              at: guilty
              does: It stands behind the door, smeared with orange lichen and crock wax. Any child knows that such lichen grows only on $source, and can point the way.
            - text: one crock, one way
              tags: talk
              at: witness
              does: '"The night the charter went, somebody took a crock and a bar out to the old Hoar Stone. Only the bar came back. I''ll show you the gap."'
            - text: the beating of the bounds
              tags: paper
              at: home
              does: A great-grandfather's notes line the cheese shelf, and may be had for the asking.
              paper: From the church to the $brook, where a boy is ducked so that he remembers. Thence by the split $tree, through the brambles, to the Hoar Stone, where he is bumped. Under it is the hollow where our charter is put in bad times. The lord's writ runs to this stone, wheresoever it stands, and not a step beyond. It is lighter than it looks. The boy had a bun.
        - text: Join both halves in the church porch, before three uncollared witnesses. If they differ, the scraped one is void.
          about: cure
          leads:
            - text: the custom of the manor
              tags: talk
              at: witch
              does: '"Both halves, tooth to tooth, in the porch, before three bare necks. If they differ, the scraped one''s a dishclout. Nothing says how you must come by theirs."'
            - text: the foot of the notice
              tags: paper
              at: host
              does: The bailiffs' notice is nailed up with its foot folded under. Unfolded, it voids all debts if the halves disagree when joined in the porch before three free witnesses.
            - text: a carved settle
              tags: trace
              at: keeper
              does: Its back shows two zigzag sheets joined in the church porch. Three bare-necked people point at a blot, collars drop, and a bailiff is put in the $water.
      endings:
        - text: Join the halves
          does: Find one half, steal the other, and hold the porch while both are read.
          after: Every collar comes off. The true charter gives the Company the common, so the $flock must be sold and the poorest leave.
          why: [Was born free and wants to hear it read out., Has no beasts to lose and three children on the list., Has obeyed the law for a lifetime and wants something back.]
        - text: Move the stone
          does: Drag $source across the parish by night, and have three uncollared witnesses swear that it never moved.
          after: The village lies outside the manor, and all other law. It keeps the common. Robbers hear by spring.
          why: [Has heard that a writ stops at a boundary stone and owns a sledge., Has never had anything from the law but bills., Would sooner fight robbers since one is allowed to.]
        - text: Stand surety
          does: Pass one of the party off as rich, sign for the whole debt, and run.
          after: The village is quit for good. The signer owes $<5000 gp>, and is hunted until that is paid or the Company broken.
          why: [Has noticed that the party have no door to chalk., Has a dead uncle's fur gown that would fit one of the party., Trusts no old parchment and wants a receipt.]
      clock:
        - $Victim is asked to hold a paper for a moment, and is in a collar by noon.
        - $Horror seize every $cart, and post a man on the way out, who searches all packs. $Victim hides a wheelbarrow, and is collared.
        - Meetings of more than three are forbidden, and a patrol walks all night. $Victim is collared for attending a funeral.
        - The debtors' children are locked in the store-room at $works, as a deposit. $Victim passes them a blanket, and is collared.
        - At dawn the collared are chained and marched off, with the chest at their head. They can be overtaken until they reach $town. There they are sold on, and must be bought back one by one.
      afflicted:
        - Everything in the house has a lot number, including the baby. Begs the party to carry off lot nine.
        - Earns a notch off the collar for each report to Maule, and asks the party many friendly questions.
        - Has sawn the collar through, and holds it shut with dough. Will run any one errand.
        - Means to stab a bailiff tomorrow, and will hang for it, unless given something better to do.
        - Is charged rent for the collar, and interest on the rent. Will tell any secret for $<5 gp>.
        - Has been set to make the collars, and can leave a flaw in every rivet if asked.
        - Has a bailiff's dinner to cook daily, and would put anything in it.
        - Hides an uncounted child in the bread oven, and needs it taken to an aunt in $town.
        - Believes that a debt is a debt, and raises the alarm on anyone who tries to help.
        - Wears a collar a size too small, and can only whisper. Will do anything for whoever dares to ease it.
        - Wants to marry one of the party at once, having heard that it halves the debt. It shares it.
        - Has been dead since Tuesday, officially. Lives in the loft, and needs bearers for the funeral.
      knacks:
        - A writ taken with tongs or mittens has not been served. Has spare mittens.
        - Only Maule can read. The rest obey anything with red wax on it.
        - The chest has a fine lock, and a bottom held on by four nails.
        - $Horror go by the chalk alone. Chalk their own wagon, and they spend a morning arguing.
        - No writ may be served while the church bell rings. Can keep it going for an hour.
        - Maule's hounds will leave any trail for dripping. Has a basinful.
        - Sour milk and moss make a shifted stone look settled by morning. Has a bucket ready.
        - Maule has never met a Director of the Company, and dreads a visit from one.
      church: The door is chalked, and the pews are lotted for sale. A bailiff sits in the porch, charging a penny to mourn.
      foes:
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
        - The Company's surveyor is lost, and offers $<10 gp> for a guide to the boundary stone. He will map whichever stone he is shown.
        - {text: "1d4 hounds have run a boy up $(a tree). He has a stolen stick of the Company's red wax in his mouth.", foe: Company hound}
        - $Profiteer comes up smiling, with a hand held out and something white in the cuff. A bailiff strolls behind.
      by-night:
        - $Guilty is coming in from the $wilds with bramble scratches, and claims to have been looking at the stars.
        - {text: "$Sick kneels with the collar on a chopping block, while a child lifts the axe. A steadier hand would be welcome.", when: sickness}
        - {text: "1d4+1 hounds are loosed at curfew. They pass by anyone who wears a buff coat.", foe: Company hound}
        - $Hermit runs past, and dives into a ditch. A minute later $horror ask which way he went, and offer $<20 gp>.
        - One of $horror sits drunk on the $track. He wore a collar himself once, and will swap his coat for any other.
        - $One is rubbing the chalk off a cousin's door, and has brought some to put on a neighbour's.
      sayings:
        - '"It seems I''ve been living in myself all these years, and never paid the rent."'
        - '"Put it on the wall. I don''t take things from people."'
        - '"Eleven crowns, they put me down at. They gave the cow twelve."'
        - '"It''s all perfectly legal. They''re very good about explaining that."'
        - '"My gran always said for ever. She''d not have muddled that with ninety-nine."'
        - '"Nobody''s ever seen the Company. You can''t even throw anything at it."'
        - '"You learn to sleep on your back."'
        - '"We all said we''d stand together. Then they started at the other end of the village."'
        - '"They say that nobody grows old in the alum pits. They say it as if it was the air."'
      rumours:
        - {text: "$Sick paid off half the debt, and now owes more, with the fee for paying.", tags: true, when: sickness}
        - {text: "$Well has dodged three writs by keeping both hands in the dough.", tags: true, when: health}
        - {text: "$Horror keep their charter by $lair, and never unroll it near a window.", tags: true}
        - {text: "Someone with yellow hands is hiding by $hermitage. No lock keeps him out.", tags: true}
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
        - A wooden collar comes by the carrier, sawn through. On it $one has scratched, "They have more."
        - A turner in $town has filled an order for sixty collars, twelve of them in children's sizes. He offers his mule to anyone who sees that they are not used.
        - A lawyer, ruined by the Alum Company, will plead free for the party all her life if they can make it lose just once.
        - A sailor has come home to marry, and finds his bride listed in a catalogue. He offers his prize money, $<120 gp>, which is too little to buy her.
        - The Alum Company wants steady people to escort some goods from $village, at $<5 gp> a day. The goods will walk.
      arrival:
        - There is a number chalked on the signpost. There is another on the gate, and on the trough, and on the donkey. An old man wishes you good day, turning his whole body to do it.
        - You hear hammering across the $wilds, three taps and a rest. At the first house a family stands in line, by height. The smallest has been given a box to stand on, to save the man's back.
        - A new board by the $track says that this village and its contents are private property. Two of the contents are sitting under it, shelling peas. They ask if you are carrying any paper.
      wares:
        - {text: "mittens, too thick to take a writ in", price: 4 sp}
        - {text: "red sealing wax, a stick, no questions", price: $<2 gp>}
      set-piece:
        - text: Wager of Battle
          game: six-seconds
          at: host
          does: By custom, one champion may challenge the debt here at noon, against three hired crossbowmen, with blunt bolts. The champion is fettered, and has only 5 dice. Win, and the Company's half of the charter must lie in the church porch until dawn, under one guard. Lose, and be collared.
          pitch: One fettered champion, with only 5 dice, faces three crossbowmen. You stake your freedom, and the Company its half of the charter.
