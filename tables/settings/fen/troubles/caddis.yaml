# Generosity is catching, and something in the water is building with the gifts.
village-troubles:
  add:
    - text: caddis
      tags: told
      when: fen
      title: [The Giving Sickness, Everything Must Go, A Present for the Water]
      affliction: openhand
      premise: $Source makes the village generous to whoever last sat in it. It stood for centuries in the porch of $church, with a beggar in it. Three years ago $hermit was paid to sink it, and a caddis grub crawled in. Fattened on charity, $horror is building a case from all that $village owns. In $days days it will stock the case with villagers, and seal it.
      infection: Caught from the creature's bite, or by taking a gift from one of the afflicted without paying ($<save/resist> at dusk). The palms turn gritty. Each dawn the sufferer gives away the best thing left. Stealing any of it back from the case cures that person.
      guilts:
        - text: It was $guilty who paid, after the dish compelled the forgiving of a year's rent. $Guilty has known since spring what is sitting in it, and rakes over the drag marks each dawn.
          secret: Owns a rake with glue on its tines, and is never in at daybreak.
          cornered: Accused, produces a list of all who said that it ought to be done, and threatens to read it out.
        - text: It was $guilty who paid, meaning to fish the dish up later and sit in it. The grub got there first. $Guilty has twice led neighbours out to dislodge it, and twice come home alone.
          secret: Has built a large, new, empty shed, with shelves.
          cornered: Accused, offers the party half of everything for killing the beast, and cuts their punt adrift afterwards.
        - text: It was $guilty who paid, after a small daughter gave the beggar her winter coat, and died of the cold. The beggar starved the next year. $Guilty thinks of both every day, and would still see the village eaten before the dish comes back.
          secret: Tends two graves at the church, and goes to the unmarked one only after dark.
          cornered: Accused, admits it at once, and goes for a sledgehammer. Only the return of the coat, now on the case, will stay that hand.
      figures:
        - text: the Caddis
          figure: spider
          look: A pale grub in a barge-long case of doors, kettles and cradles. Six legs feel ahead.
          want: It wants to finish its case, fill it with food, and hatch.
          play: By day it lies in the nearest water, passing for a jetty. It cannot refuse a gift, and spends a round gluing each one on.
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
          play: Speaks only to move people along, and lies badly. Confesses all to the first person who thanks him for anything.
          infected: He has begun giving himself away, hair first, then teeth. Any errand that he guides ends at $horror.
          doing:
            - ordering a heron to move along, for the third and last time
            - scrubbing his hands with sand, as he has since dawn
            - painting Nothing This Way on a signpost, with an arrow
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
          play: Never cheats and never gives credit. Casts any of her spells for $<10 gp>, and charges for directions.
          infected: She cannot name a price, and weeps for someone to pay her. Her advice is now a gift, with all that follows.
          doing:
            - weighing a jar of fog against two pennies
            - writing out a bill to $horror, now in its ninth page
            - lifting a parcel off the step with tongs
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
          seen: Under a split willow, knee-deep, lies a pewter dish as wide as a cartwheel. It smells of new bread.
          hides: Whoever sits in it is besieged with presents by all the afflicted, and $horror arrives in $<a turn> to take its seat back. It takes four to carry, or $<20 damage/bludgeoning> to break.
      hoard:
        - Offerings too small to build with lie in the mud around it. An hour's sifting gives $<420 gp> in spoons and rings, and a pair of waxed gloves to which nothing will stick.
        - An outgrown case lies alongside, studded with the church plate ($<450 gp>). Its lid is a buckler that floats, and will bear up its wearer in any armour.
      witness:
        - Woke one night to find the bed being measured. Lay still, and saw that the thing is bare behind.
        - Tied a punt to a new jetty last week, and watched both swim away. Has since counted every jetty daily.
      keeper:
        - Shelters Gaffer Lown, the last beggar in the parish, in the woodshed. He will sit in the dish again, but wants a public apology first.
        - Has been stripped of everything by a generous cousin, and is the only true pauper left. Is far too proud to say so, or to be fed in public.
      profiteer:
        - Calls on the afflicted each morning with a handcart, and pays a button for each load, which makes it safe. Has $<300 gp> of their goods, and will warn the guilty of any inquiry.
        - Prises trinkets off the sleeping case at noon, and sells them back to their owners. Will hole the party's boat to protect the trade.
      secrets:
        - text: $Guilty paid $hermit to sink the alms dish, and the gifts now go to what sat in it next.
          about: cause
          leads:
            - text: empty plinth
              tags: trace
              at: church
              does: A ring of clean stone in the porch, cartwheel-wide. The roll of sitters above it stops three years ago, in the week when the beadle left his post.
            - text: the beadle's confession
              tags: talk
              at: hermit
              does: '"Forty crowns, from $guilty, to put it where nobody could sit in it. I was only thinking of people."'
            - text: receipt
              tags: paper
              at: guilty
              does: It is folded inside a hatband, and drops out when the hat is raised.
              paper: Received of $guilty, forty crowns, for the removal of one dish, parish property, to a wet place. It is agreed that no living soul shall sit in it again, and that nobody shall be made to give anything to anybody. It is further agreed that this was never agreed.
              signed: $Hermit, his mark
        - text: $Source lies under a split willow, at the end of the hidden way.
          about: place
          leads:
            - text: grubs in a jar
              tags: trace
              at: home
              does: The children keep thumb-long grubs, cased in thimbles. Set down anywhere, they crawl straight towards the dish.
            - text: where the presents go
              tags: talk
              at: witness
              does: '"They float their things off at dusk, and it all goes one way, against the wind. To that split willow, where it smells like a bakehouse."'
            - text: slate of boat hire
              tags: paper
              at: works
              does: Three years back, the beadle took a punt by night and returned it with a round dent. The slate gives the channel, for the damages.
        - text: Feed a penniless person from the dish in the church porch, and all are cured.
          about: cure
          leads:
            - text: the old carol
              tags: talk
              at: keeper
              does: '"Bring the dish and bring the poor, feed him at the chapel door, then nobody owes no more. My gran said it wasn''t just a song."'
            - text: rubbing of the rim
              tags: paper
              at: witch
              does: She sells it for $<20 gp>, with regret, since it spoils her case for the hammer.
              paper: WHO SITS IN ME SHALL NOT WANT. Let it be one that has nothing. If I have been ill used, bear me home to my porch, and there feed the least among you out of me before the parish, and all debts to me are quit. DO NOT LET THE DOG GET IN.
            - text: painted sampler
              tags: trace
              at: host
              does: Over the hearth, villagers with open, spotted hands watch a beggar eat in the church porch. In the next panel their hands are clean.
      endings:
        - text: Feed the poor
          does: Carry the dish to the porch, with $horror in pursuit, and feed a pauper from it.
          after: All are cured, and the grub shrinks to a thumb's length. The village must support a beggar in style for ever.
          why: [Slept better in the old days with less., Expects to be poor quite soon and would like the post.]
        - text: Smash it
          does: Break the dish.
          after: All are cured at once, and want their things back. $Horror takes what it still needs by force that night, unless it is killed or driven off.
          why: [Never wants to be made to be good again., Has given away a whole dowry and wants to hit something.]
        - text: Take the seat
          does: Kill or pin $horror, and let someone else sit in the dish.
          after: Nobody is eaten, and nobody is cured. The sitter has $<50 gp> a week in presents from people who go barefoot.
          why: [Has a worthy candidate in mind who happens to be a nephew., Thinks that the party could sit in it and hand everything back.]
      clock:
        - $Victim eats a bun that was left on the gatepost, and by dusk is rubbing gritty palms together.
        - Doors go. Every afflicted home stands open to the weather, and $victim, who took in a neighbour's cat, has caught it.
        - $Horror comes by night for the planks of the $track outside the inn, and bites $victim, who objects. That way is cut.
        - With nothing else left, the afflicted give their labour, and plait a great round lid on the bank. $Victim accepts their help with the washing.
        - At midnight the afflicted walk into the case, thanking it for having them, and the lid is glued on. They can be cut out alive for three days. Then it hatches.
      afflicted:
        - Lends boats unasked. The bungs have been given away, and the tallow plugs last $<one turn>.
        - Stacks free turves against a guest's door at night, and lights them for warmth.
        - Hides presents in visitors' bedrolls, chiefly mole traps, all set ($<1d4 damage/piercing>).
        - Offers rides across the wet places, and delivers the passenger to $horror.
        - Is giving away the chimney from the bottom. A slammed door brings it down ($<save/dodge> or $<2d6 damage/bludgeoning>).
        - Picks pockets in reverse. Keeping the trinket past dusk counts as accepting it.
        - Resoles visitors' boots overnight with church lead. The wearer sinks like a plumb.
        - Takes guests' armour for a free scrub. $Horror is wearing it tomorrow.
        - Tells the truth, freely, to all comers, including what the party has been asking.
        - Weaves hampers to visitors' measurements, and begs them to try one. The lid locks.
        - Has given the party lifelong service, and helps by handing out their rations.
        - Has whittled the doorposts into keepsakes. The house falls if four people lean on it.
      knacks:
        - Hot vinegar loosens the glue in a round. Has two quarts.
        - $Horror, given four hundredweight of bricks, could not move until morning.
        - Any payment, even a button, turns a gift into a harmless sale.
        - The creature once drank a keg of ale, and lay helpless for an hour.
        - Geese scream a full $<turn> before it surfaces. Will lend one.
        - A costume of pots and shutters fools it, and the wearer may walk alongside.
        - An anchor is stuck to the case, with its chain trailing. Anyone could shackle it to a tree.
        - It will not cross hot ash. Rings the bed with some every night.
      church: Pews, doors and lectern are gone. At evensong the plate goes round full, and everybody must take something.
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
      by-day:
        - A kitchen table goes by on the water, laid for four. $One wades after it, and would be glad of help.
        - {text: "2d4 cat-sized grubs, cased in cutlery, drop from a willow on whoever shines most.", foe: Caddis grub}
        - {text: "$Sick blocks the $track, holding out a christening mug, and will not be got round without a scene.", when: sickness}
        - Three looters sit in a laden punt, pressing things on one another. They came to rob the place, and cannot leave.
        - A handy new jetty shortens the way. It is $horror, asleep, and wakes if more than two step on.
        - $Profiteer is wheeling a clock and a cradle home, and asks the party to see them past the neighbours for $<5 gp>.
      by-night:
        - A great many pans clank once, and stop. $Horror follows the brightest armour, and will settle for it.
        - A slick of wet glue crosses the way. $<Save/force> or stick until pulled out of your boots.
        - $Guilty is out without a lantern, a long way from home, and claims to be looking for a goose.
        - {text: "$Sick sleepwalks towards the water, carrying the baby's cradle. The baby is in it.", when: sickness}
        - $Hermit is dragging a channel with a boathook, and stops when seen. He is a furlong from the right place.
        - {text: "1d6 grubs are unpicking the nails from the planks ahead. The next to cross must $<save/dodge> or go through.", foe: Caddis grub}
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
        - {text: "$Sick goes down to the water at night with full arms, and comes back with empty ones.", tags: true, when: sickness}
        - {text: "$Well haggled an hour over one egg yesterday. Nothing wrong in that house.", tags: true, when: health}
        - {text: "Follow the clanking at dawn and it leads you towards $lair.", tags: true}
        - {text: "The old beadle sleeps by $hermitage now. Ask him what became of the alms dish.", tags: true}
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
        - Frogs roar on both sides of the plank road. Then, on your left, they fall silent in a patch about the length of a barge. The patch keeps pace with you.
      wares:
        - {text: "vinegar, a quart", price: $<1 gp>}
        - {text: "buttons, a dozen, for paying with", price: 2 sp}
      set-piece:
        - text: Loser Takes All
          game: ship-captain-crew
          at: host
          does: Each night the taproom dices over the day's unclaimed presents. After three rounds the lowest total takes them home unpaid for, and risks openhand. A stranger who dares to play is told any one household's lead.
          pitch: Somebody has to take the presents home. The lowest total after three rounds does.
