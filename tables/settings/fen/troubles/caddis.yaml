# Generosity is catching, and something in the water is building with the gifts.
village-troubles:
  add:
    - text: caddis
      tags: told
      when: fen
      title: [The Giving Sickness, Everything Must Go, A Present for the Water]
      pitch:
        - Admire a hat in $village, and it is yours.
        - Spoons, chairs and front doors are going away up the dyke, against the current.
        - In $days days the people will have nothing left to give but themselves.
      affliction: openhand
      premise: $Source makes people generous to whoever last sat a night in it. For centuries that was a beggar, in the porch of $church. Three years ago $hermit was paid to sink it in a pond, since dried up, and a caddis grub crawled in. Fattened on charity, $horror is building a case from all that $village owns. In $days days it will stock the case with villagers, and seal it.
      infection: Caught from the creature's bite, or a sufferer's gift not paid for by dusk ($<save/resist>). The palms turn gritty. The sufferer gives to all, and each dusk leaves something at the dish for the creature. Stealing any of it off the case cures that person. That takes $<a turn>; $<save/dodge> or be bitten.
      guilts:
        - text: It was $guilty who paid, after the dish compelled the forgiving of a year's rent. The culprit has known since spring what sits in it, and rakes over the drag marks each dawn.
          secret: Owns a rake with glue on its tines, and is never in at daybreak.
          cornered: Accused, produces a list of all who said that it ought to be done, and threatens to read it out.
        - text: It was $guilty who paid, meaning to fish the dish up later and sit in it. The grub got there first. The culprit has twice led hired men out to dislodge it, and twice come home alone.
          secret:
            - {when: unafflicted, text: "Has built a large, new, empty shed, with shelves."}
            - {when: afflicted, text: "Built a large shed for the takings, and is now giving away its shelves."}
          cornered:
            - {when: unafflicted, text: "Accused, offers the party half of everything for killing the beast, and makes a dash for the dish while they fight."}
            - {when: afflicted, text: "Accused, tries to bribe the party, cannot stop raising the offer, and ends by giving them the way to the dish."}
        - text: It was $guilty who paid, after a small daughter gave the beggar her winter coat, and died of the cold. The coat went down with the dish, and the beggar starved. The culprit thinks of both deaths daily, and will never let the dish come back.
          secret: Tends two graves. By the bed are small red mittens, which match the coat on the case.
          cornered: Accused, admits it at once, and follows the party with a sledgehammer for the dish. Gives that up only in exchange for the coat.
      figures:
        - text: the Caddis
          figure: spider
          look: A pale grub in a barge-long case of doors and kettles, topped with a child's red coat.
          want: It wants to finish its case, fill it with food, and hatch.
          play: "It dozes by day, passing for a jetty or a shed. It must stop to glue on any gift: a round for a spoon, $<a turn> for a door."
          doing:
            - turning a child's shoe over and over, looking for the place where it fits
            - easing a door off its hinges without waking the dog
            - measuring a sleeper through an open window, with its forelegs
          attack: bite $<1d10/piercing>
          harm: piercing
          armour: plate
          morale: 9
          role: lurker
          nature: monstrosity
          size: huge
          moves: swim
          trick: Whoever is bitten must $<save/force> or stick to the case until torn off or doused in vinegar. Prodded in its open tail, it bolts out naked, and has no armour until it gets back in.
        - text: Beadle Crake
          figure: ivanovik
          tags: he
          look: A long, stooped man in a parish coat gone green, who sleeps rough.
          want: He wants the dish back in church before the bishop learns who sank it.
          play: Lies badly. Sank it in a fog, and drags the wrong ponds. Sincerely thanked, he will confess or apologise to anyone.
          infected: He has begun giving himself away, hair first, then teeth, and offers the party a molar.
          doing:
            - ordering a heron to move along, for the third and last time
            - scrubbing his hands with sand, as he has since dawn
            - painting Nothing This Way on every signpost, to be safe
            - hammering a pewter pot flat, in the hope that it will pass for a dish
            - stuck by the coat-tails to a puddle of glue, and pretending to rest
            - setting out a bowl of soup and calling for paupers in a rusty voice
          attack: brass-knobbed staff $<1d8/bludgeoning>
          armour: leather
          morale: 9
          trick: Once a fight he bawls "Stand!", and one foe must $<save/resist> or lose a round.
        - text: Mother Farthing
          figure: magda
          tags: she
          look: Small and dry, in a shawl sewn with coins. Her stall is a hung pair of scales.
          want: She wants the dish smashed, since nobody should get anything for nothing.
          play:
            - {when: unafflicted, text: "Never cheats and never gives credit. Casts any of her spells for $<10 gp>, and charges a penny for directions."}
            - {when: afflicted, text: "She can no longer name a price, and weeps with shame. Her spells and advice are gifts, and catching, unless the party thinks to pay."}
          doing:
            - weighing a jar of fog against two pennies
            - {when: unafflicted, text: "writing out a bill to $horror, now in its ninth page"}
            - {when: afflicted, text: "writing out a bill to $horror, and putting nought against every item"}
            - {when: unafflicted, text: "lifting a parcel off the step with tongs"}
            - {when: afflicted, text: "snipping the coins from her shawl, and begging passers-by to run"}
          attack: steelyard $<1d4/bludgeoning>
          morale: 7
          role: caster
          trick: Throws down a penny; whoever picks it up cannot strike her that day.
          spells:
            - {text: Distraint, does: "One loose thing within $<sixty feet> flies to her hand. Its holder may $<save/force> to keep it."}
            - {text: Full Weight, does: "One creature within $<sixty feet> must $<save/force> or be pinned by all that it carries for three rounds."}
            - {text: Reckoning, does: "She touches a thing, and learns who last paid for it and how much."}
      source:
        - text: Pauper's Dish
          icon: tree
          seen: Blackthorn, strung with glue, rings a dry pond. Under a split willow lies a pewter dish as wide as a cartwheel. It smells of new bread.
          hides: Crusted with offerings, it takes four to carry. If it is moved, struck or sat in, $horror comes in $<a turn>. If the creature wins it back, it is glued to the case, and must be stolen from there.
      hoard:
        - Offerings too small to build with litter the pond bed. An hour's sifting gives $worth in spoons and rings, and a pair of waxed gloves to which nothing will stick.
        - An outgrown case lies alongside, studded with the parish's silver ($worth). Its lid is a buckler that floats, and will bear up its wearer in any armour.
      witness:
        - Woke one night to find the bed being measured. Lay still, and saw that the thing is bare behind.
        - Tied a punt to a new jetty last week, and watched both swim away. Has since counted every jetty daily.
      keeper:
        - {when: unafflicted, text: "Shelters Gaffer Tuck, a penniless tramp, in the woodshed. He will eat from the dish once $hermit, who had him whipped, apologises in public."}
        - {when: afflicted, text: "Heaps gifts on Gaffer Tuck, a penniless tramp in the woodshed, who refuses them all. He will eat from the dish once $hermit apologises for whipping him."}
        - {when: unafflicted, text: "Is a true pauper, since a generous cousin signed away the house and all in it. Is too proud to be fed unless someone else begs first."}
        - {when: afflicted, text: "Is a true pauper, having lost the house and all in it to creditors before catching it. Is too proud to be fed unless someone else begs first."}
      profiteer:
        - {when: unafflicted, text: "Calls on the afflicted with a handcart, and pays a button a load, which makes it safe. Has a stack of doors for sale, at $<2 gp> each."}
        - {when: afflicted, text: "Bought up the neighbours' goods at a button a load, and once forgot the button. Has a stack of doors left, and presses them on callers."}
        - {when: unafflicted, text: "Prises trinkets off the dozing case for $<10 gp> each, and sells them to anyone but their owners, since cures are bad for trade."}
        - {when: afflicted, text: "Prised trinkets off the dozing case to sell, until bitten. Still steals one daily, gives it back at dusk, and will show a thief the safe side."}
      secrets:
        - text: $Guilty paid $hermit to sink the alms dish, and the gifts now go to what sat in it next.
          about: cause
          leads:
            - text: empty plinth
              tags: trace
              at: church
              does: The porch has a ring of clean stone. The roll of sitters ends three years ago, with "Dish removed by beadle, privately paid." Six gluey feet have signed below.
            - text: the beadle's confession
              tags: talk
              at: hermit
              does: Only when sincerely thanked. "Forty crowns I had, from $guilty, to put it where nobody could sit in it. And now something has, hasn't it? Oh, my Lord."
            - text: receipt
              tags: paper
              at: guilty
              does:
                - {when: unafflicted, text: "It is tucked in the band of a hat, which comes off only in church and in bed, and must be stolen."}
                - {when: afflicted, text: "It lies forgotten in the band of a hat. Whoever admires the hat three times is given it, and had better pay."}
              form: ledger
              paper: Received of $guilty, forty crowns, for the removal of one dish, parish property, to a wet place. It is agreed that no living soul shall sit in it again, and that nobody shall be made to give anything to anybody. It is further agreed that this was never agreed.
              signed: $Hermit, his mark
        - text: $Source lies in a dry pond, under a split willow, at the end of the hidden way.
          about: place
          leads:
            - text: grubs in a jar
              tags: trace
              at: home
              does: The children keep thumb-long grubs, cased in thimbles. Set down anywhere, they crawl straight towards the dish.
            - text: where the presents go
              tags: talk
              at: witness
              does:
                - {when: unafflicted, text: '"They go by at dusk with their arms full, poor things, and throw it all over the blackthorn. By the split willow, where it smells like a bakehouse. I''ll point, but I''m not coming."'}
                - {when: afflicted, text: '"I took my kettle last night. You just throw it over the blackthorn, by the split willow, where it smells of bread. I''ll show you. Would you like a spoon?"'}
            - text: old bill for damages
              tags: paper
              at: works
              does: The day-book bills the beadle, three years back, for a sledge. It was found with a round dent in it, at the pond by the split willow. Directions follow.
        - text: Feed a pauper from the dish in the church porch, and all are cured. Giving away one's own goods does not make a pauper.
          about: cure
          leads:
            - text: the old carol
              tags: talk
              at: keeper
              does: '"Bring the dish and bring the poor, feed him at the chapel door, then nobody owes no more. My gran said it wasn''t just a song."'
            - text: rubbing of the rim
              tags: paper
              at: witch
              does:
                - {when: unafflicted, text: "She sells it for $<20 gp>, with regret, since it spoils her case for the hammer."}
                - {when: afflicted, text: "She pushes it at the first person to mention the dish, and stares hard at their purse. Unless paid for, it is a gift."}
              form: slab
              paper: WHO SITS IN ME SHALL NOT WANT. Let it be one that has nothing, and not by giving it away. If I have been ill used, bear me home to my porch, and there feed the least among you out of me before the parish, and all debts to me are quit. DO NOT LET THE DOG GET IN.
            - text: wall painting
              tags: trace
              at: host
              does: Over the hearth, villagers with open, spotted hands watch a beggar eat from a great dish in the church porch. In the next panel their hands are clean.
      endings:
        - text: Feed the poor
          does: Four carry the dish to the porch, taking double the minutes. Every $<three turns> $horror overtakes them, and attacks until given something as big as a door. It comes once more at the porch, where a pauper must eat for three rounds. $Keeper knows of one.
          after: That cures all, and shrinks the grub. The village must keep a beggar in style for ever.
          why:
            - Remembers when nobody here went hungry, and slept better then.
            - Once turned a beggar from the door, and still thinks about it.
            - Wants the parish run as it was in Grandmother's day.
        - text: Smash it
          does: Hammer the dish to pieces, which takes two people $<two turns>. $Horror arrives halfway through, and must be fought, lured off or kept busy with gifts until the work is done.
          after: Then all are cured, and want their things back. Each night the creature takes a villager by force, until killed or driven off.
          why:
            - Never wants to be made to be good again.
            - Saw a cousin give away a whole dowry, and wants to hit something.
            - Says that any beggar would only be sunk in turn.
        - text: Take the seat
          does: Kill $horror, or chain or weigh it down. Someone must then sit in the dish from dusk to dawn. $Hermit follows the presents there, and charges three times. Each time that he gets through, the sitter must $<save/force> or tumble out with openhand.
          after: If the sitter lasts, nobody is eaten or cured. The seat brings $<50 gp> a week from people who go barefoot.
          why:
            - Has a worthy candidate in mind, who happens to be a nephew.
            - Thinks that the party could sit in it and hand everything back.
            - Likes the neighbours much better this way.
      clock:
        - $Victim eats a bun that was left on the gatepost, and by dusk has gritty palms. There is a bun on each of the party's pillows too.
        - The afflicted carry the last of their doors to the dish, unless someone buys them on the way. $Victim takes in a neighbour's cat, and catches it.
        - $Horror comes by night for the shutters of $inn, and bites $victim, who is passing and objects. If the party is there, any gift of armour sends it away first.
        - Short of goods, the afflicted give their labour, and plait a great round lid in the churchyard. Burning it gains a day. $Victim lets them help with the washing, and catches it.
        - At midnight, by $lair, the afflicted walk into the case, thanking it for having them. Anyone held back is spared. The rest can be cut out alive for three days, and the dish still works. Then it hatches.
      afflicted:
        - Lends boats unasked. The bungs have been given away, and the tallow plugs last $<one turn>.
        - Stacks free turves round a sleeping guest, and lights them for warmth. $<Save/notice> or wake to $<1d4 damage/fire>.
        - Hides presents in visitors' bedrolls, chiefly mole traps, all set ($<1d4 damage/piercing>).
        - Offers rides across the wet places, and delivers the passenger to $horror.
        - Is giving away the chimney from the bottom. Any shout brings it down ($<save/dodge> or $<2d6 damage/bludgeoning>).
        - Picks pockets in reverse. Keeping the trinket past dusk counts as accepting it.
        - Resoles visitors' boots overnight with church lead. The wearer sinks until they are off.
        - Takes guests' armour for a free scrub. $Horror is wearing it tomorrow.
        - Tells the truth, freely, to all comers, including what the party has been asking.
        - Weaves hampers to visitors' measurements, and begs them to try one. The lid locks.
        - Has given the party lifelong service, and helps by handing out their rations.
        - Has whittled the doorposts into keepsakes. The house falls if four people lean on it, unless propped.
      knacks:
        - Hot vinegar loosens the glue in a round. Has two quarts.
        - $Horror, given four hundredweight of bricks, could not move until morning.
        - Any payment, even a button, turns a gift into a harmless sale.
        - The creature once drank a keg of ale, and lay helpless for an hour.
        - Geese scream a full $<turn> before $horror arrives. Will lend one.
        - A costume of pots and shutters fools $horror, and the wearer may walk alongside.
        - An anchor is stuck to the case, with its chain trailing. Anyone could shackle it to a tree.
        - $Horror will not cross hot ash. Rings the bed with some every night.
      church: The pews and lectern are gone. At evensong the plate goes round full, and everybody must take something.
      foes:
        - text: Caddis grub
          hd: 1
          attack: nip $<1d4/piercing>
          harm: piercing
          armour: chain
          morale: 6
          nature: monstrosity
          size: small
          moves: swim
          trick: On a hit it takes one shiny thing, and makes for the dish with it.
        - text: Pauper
          hd: 0
          attack: spoon $<1d2/bludgeoning>
          morale: 5
          trick: Bolts from the dish at the sight of $horror, unless someone sits alongside and keeps talking.
      by-day:
        - A kitchen table floats down a ditch, laid for four. $One wades after it, and would be glad of help.
        - {text: "2d4 cat-sized grubs, cased in cutlery, drop from a willow on whoever shines most.", foe: Caddis grub}
        - {text: "$Sick blocks the $track, holding out a christening mug, and will not be got round without a scene.", when: sickness}
        - Three looters sit in a laden punt, pressing things on one another. They came to rob the place, and cannot leave.
        - A handy new footbridge spans a ditch. It is $horror, asleep, and wakes if more than two step on.
        - $Other is hiding up a willow from a neighbour with a cake, and has no coin to pay for it. The loan of a penny earns a true rumour.
      by-night:
        - A great many pans clank once, and stop. $Horror follows the brightest armour, and will settle for it.
        - A slick of wet glue crosses the way. $<Save/force> or stick until pulled out of your boots.
        - A clock strikes thirteen in the dark, and moves off. Whoever follows finds $horror busy with its glue, and may steal one thing from the case without risk.
        - {text: "$Sick sleepwalks towards the dish, with a cradle. There is a baby in it. Any coin buys both.", when: sickness}
        - $Hermit is dragging the wrong pond with a boathook. He hauls out anyone who slips in, and waits a moment, in case of thanks.
        - {text: "1d6 grubs are unpicking the nails from the planks over a ditch. The next to cross must $<save/dodge> or drop in among them.", foe: Caddis grub}
      sayings:
        - '"Is that a present, or are you just holding it?"'
        - '"We used to be known for our kindness. It was exhausting."'
        - '"I''d ask you in, but there''s no in, as such, since Tuesday."'
        - '"Show us your palms. No, both."'
        - '"That''ll be a farthing. For the good morning. It''s for your own safety."'
        - '"I heard my own clock strike last night, out past the reeds. It''s running slow."'
        - '"You don''t see beggars now. I couldn''t tell you when they stopped."'
        - '"If you find a blue door, it sticks. You have to lift it."'
        - '"Count the jetties. That''s all I say to anybody."'
      rumours:
        - {text: "$Sick goes out at dusk with full arms, and comes back with empty ones.", tags: true, when: sickness}
        - {text: "$Well haggled an hour over one egg yesterday. Nothing wrong in that house.", tags: true, when: health}
        - {text: "Follow the clanking at dawn and it leads you towards $lair.", tags: true}
        - {text: "The old beadle sleeps by $hermitage now. He knows what became of the alms dish. Nobody ever had a word of thanks for him.", tags: true}
        - {text: "$Witch, at $witch-house, knows more than one cure. Take your purse.", tags: true}
        - {text: "The thing in the water cannot refuse a gift, however heavy.", tags: true}
        - {text: "Steal back what you lost and you get your wits back with it.", tags: true}
        - {text: "$Guilty drew out forty crowns three years ago, and has nothing to show for it.", tags: true}
        - {text: "$Well whistles up the creature, and takes half of all that it steals.", tags: false, when: health}
        - {text: "$Witch hatched it in a pickle jar, and it does as she says.", tags: false}
        - {text: "Give it everything you own and it will leave you in peace.", tags: false}
        - {text: "The alms dish was solid gold, and the bishop had it melted down.", tags: false}
        - {text: "It is carried by the fog. Breathe through a sock.", tags: false}
      hooks:
        - $One offers $<100 gp> for the return of a front door, last seen swimming.
        - The bishop will visit $village next month to see its famous alms dish. His chaplain offers a pardon for anything to whoever confirms that it is there.
        - A tax collector came back to $town without the taxes, his horse or his shirt, smiling. The treasury would like to know why.
        - A dealer has bought forty spoons, stuck together in a perfect curve. She will pay $<300 gp> for the rest of the object.
        - A letter from $one says only, "Come at once, and pay for everything."
        - The thieves of $town sent two burglars to $village, who have posted back their tools as presents. The guild will owe a favour for an explanation.
      arrival:
        - Rain dimples the dyke. A chair floats past you, upright, with a cushion on it. It is some time before you notice that it is going against the current.
        - You smell peat smoke and eels an hour before you see a roof. The signpost has lost its arms. On its stump sits a small parcel, tied with rushes, labelled For Whoever Is Next.
        - Frogs roar on both sides of the way. Then, on your left, they fall silent in a patch about the length of a barge. The patch keeps pace with you.
      wares:
        - {text: "vinegar, a quart", price: $<1 gp>}
        - {text: "buttons, a dozen, for paying with", price: 2 sp}
      set-piece:
        - text: Loser Takes All
          game: ship-captain-crew
          at: host
          does: Each night two regulars dice with any stranger who stakes everything. A stranger who wins leaves with nothing, and is a true pauper for the dish. The loser takes the stakes and the day's unclaimed presents, and risks openhand.
          pitch: Win, and you walk out with nothing, poor enough for any charity. Lose, and you take home the presents.
          rules:
            - Throw five dice, up to three times. You need a 6 (punt), a 5 (pole) and a 4 (hand), in that order. Set each aside as it comes; several may come in one throw.
            - The other two dice are your cargo, and their sum is your score. Without punt, pole and hand you score 0. With a throw left you may throw both cargo dice again, and must keep what comes.
            - Play seven rounds, and add up. Ties play one more. The two regulars throw five dice like anyone else, and never rethrow a cargo; to save time, give them totals of 22 and 31.
            - The highest total gives up the stake. A stranger keeps only a shirt, and counts as a pauper; the regulars stake only presents, and never count. The lowest takes those goods and the day's presents, and may not pay for them. Everyone else keeps what they brought.
          example: You throw 6 5 5 2 1, and set aside the punt and the pole. You throw 4 3 2, and set aside the hand. Your cargo is 5, so you use your last throw on it, and get 6 and 3. You score 9.
