# A hand from the peat was grafted into an apple tree, and those who ate the crop are taking root.
village-troubles:
  add:
    - text: graft
      title: [A Wonderful Year, The Mother Tree, Good Stock]
      pitch:
        - What a year it has been for apples in $village!
        - Boots are bursting at the heel, and old men stand all day in the rain.
        - "Bring spades: in $days days the bark will reach their mouths."
      affliction: greenheel
      premise: Every apple tree in $village was struck from $source, and all were barren until $guilty grafted into her a hand from the peat. The crop is wonderful, but some householders who ate it have taken root. The hand's owner, $horror, has climbed out to tend them. Whatever is done to a garden tree befalls one of them, and harm to the mother befalls all. In $days days bark will close over their mouths.
      infection: Caught from the fruit, its cider, or the pruning hook ($<save/endure>). White threads sprout from the heels. Sufferers walk by day, but at dusk must rejoin a taproot by their beds. Only then can they be dug up whole, which takes $<two turns>. Unless the lifted roots stay wet, each $<turn> costs $<1d4 damage>.
      guilts:
        - text: $Guilty helped to bury eleven neighbours in the last hungry winter, and then went looking for what the old people used to do. The hand was cut off knowingly. No child has gone to bed hungry since harvest.
          secret: Keeps a list of eleven names, and leaves baskets of apples at the poorest doors.
          cornered: Accused, reads out the names. Will lead the party to the tree once shown how the village is to eat this winter.
        - text: $Guilty took the black, knotted thing for a slip of some old tree, since it was in bud. It gripped as the binding went on. $Guilty ran, has told nobody, and is gathering the nerve to burn the evidence.
          secret: Hides four finger-shaped bruises on one wrist, which have not faded since spring.
          cornered:
            - {text: "Accused, denies it, and sets out for the tree at dusk with lamp oil. Can be followed, and must be stopped.", when: unafflicted}
            - {text: "Accused, denies it, and limps to the tree at sunrise with lamp oil, thinking fire a cure. Can be followed, and must be stopped.", when: afflicted}
        - text: $Guilty wanted an apple to bear the family name, and tried the first windfalls on a hired boy. The boy now stands behind the privy, in bark and leaf, and is one more to be lifted. The rest of the crop was handed round anyway.
          secret: Has a young tree in the yard with a boot grown into it, and an order for grafts.
          cornered: Accused, offers a third share, and pours cider to seal it. If refused, tells the village that the party means to burn the orchards.
      figures:
        - text: the Husbandman
          figure: spider
          look: A flattened man of brown leather, with one hand and a plaited cord round his neck.
          want: He was drowned to bring a harvest, and means to do it properly.
          play: All night he waters sufferers, in the key's order, ending at the tree. By day he weeds. He never enters the graveyard.
          doing:
            - tying a sleeper's arms along a wall, at the proper angle
            - wrapping a child's ankles in straw against the frost
            - studying a raised hand, and deciding which fingers to keep
          attack: pruning hook $<1d10/slashing>
          harm: slashing
          armour: leather
          morale: 11
          role: guard
          nature: undead
          trick: He drops any fight for $<a turn> to tend a hurt tree. Slain, he rises from the ground at the next dusk while the graft lives. Fire does him double harm, and every sufferer blisters with him.
        - text: Burnt $forename
          figure: ivanovik
          tags: she
          look: A sooty woman without eyebrows, shunned as a murderess.
          want: She wants every tree burnt. She fired one, and her rooted husband burned indoors that same hour.
          play:
            - {text: "Insists that it was a stray spark. If gently brought to the truth, she will carry sufferers single-handed.", when: unafflicted}
            - {text: "Knows now what fire does, and thinks it kinder than bark. Shown one cure, she will carry sufferers single-handed.", when: afflicted}
          infected: She pares her roots to the quick each dusk, and so can limp about by night. She too needs curing.
          doing:
            - boiling pitch in her wedding kettle
            - stamping on windfalls, one at a time
            - knocking an apple out of a child's hand, and being spat at
            - {text: "pacing out how far a spark could possibly fly", when: unafflicted}
            - {text: "binding her heels with strips of her wedding sheet", when: afflicted}
            - darning a man's scorched stocking
            - stacking furze against a garden wall, and testing the wind
          attack: felling axe $<1d8/slashing>
          harm: slashing
          morale: 10
          trick: Carries two pots of lit pitch. Whoever she throws one at must $<save/dodge> or take $<1d6 damage/fire>.
        - text: Master $surname
          figure: magda
          tags: he
          look: A pink, cheerful nurseryman with a barrow of wet sacks.
          want: He wants one living slip of the graft, to grow on in $town.
          play: Helps freely and skilfully, and speaks of people as stock. Will pocket a finger from the tree unless watched, and it all begins again.
          infected: He ate on purpose, and takes notes. He has potted his own taproot, and after dusk must be wheeled in the barrow.
          doing:
            - nicking a goat's horn to see whether it is green inside
            - wheeling a rooted cat about in a flowerpot
            - cutting an apple across, and counting the little teeth
          attack: budding knife $<1d4/piercing>
          harm: piercing
          morale: 6
          role: caster
          trick: Can lift a rooted person in half the time, and without a scream.
          spells:
            - {text: False Winter, does: "One plant or sufferer that he touches sleeps for an hour, and feels nothing that is done to the tree."}
            - {text: Quickset, does: "A thorn hedge $<twenty feet> long springs up within $<sixty feet>. It withers in $<a turn>."}
            - {text: Loose Earth, does: "The ground under one creature within $<thirty feet> turns to tilth. It must $<save/dodge> or be stuck for two rounds."}
      source:
        - text: Mother Tree
          icon: tree
          seen: Blackthorn has been let grow round her since the barren years, for she is thought unlucky. She is in flower and fruit together. A black hand, bound into her trunk, slowly opens and closes.
          hides: A touch on the binding brings $horror in $<a turn>. Cutting the hand out takes three rounds' work; each round the cutter must $<save/force> or be gripped and get nowhere. Any sufferer not yet cured then withers, and dies within the hour. A trial nick raises a cry from the village.
      hoard:
        - The roots have drawn up what was drowned with him. There is a gold collar ($worth), and a bronze spade that digs twice as fast as any other.
        - Wassailers of old hung the boughs with silver, now half sunk in bark ($worth). A crock in the fork holds three dabs of grafting wax, each of which heals $<1d8/healing>.
      witness:
        - {text: "Watched $horror prune a sleeping cousin, and has timed his round ever since. With this guide, bearers meet him on only 1 in 6.", when: unafflicted}
        - {text: "Lay awake while $horror took off a toe, and has listened for him ever since. Bearers who ask the times meet him on only 1 in 6.", when: afflicted}
        - Snapped a twig off an apple tree, and heard a neighbour's finger break indoors. Has not dared to pick a leaf since, but will show the party, once.
      keeper:
        - {text: "Has a hand-barrow, and four strong cousins in the house. They will serve as bearers once they have seen one person cured.", when: unafflicted}
        - {text: "Has a hand-barrow, and offers to be the first on whom anything is tried. Once cured, brings four cousins from the house as bearers.", when: afflicted}
        - Has the old wassail horn. Once a night, a blast sends $horror back to his tree for an hour. Lends it to anybody who gives up their tinderbox.
      profiteer:
        - Has twenty barrels of the cider in the shed, at $<2 gp> each. Unless bought or staved, they carry greenheel to $town in $days days.
        - {text: "Picks the small, sweet fruit that the afflicted bear, and sells it as a cure for age. Has bought up every spade, and wants $<5 gp> apiece.", when: unafflicted}
        - {text: "Bears a small, sweet fruit, and sells it as a cure for age. Fights off any spade until paid $<20 gp> for the lost crop.", when: afflicted}
      secrets:
        - text: $Guilty grafted a dead man's hand into the mother of all the village's trees.
          about: cause
          leads:
            - text: the peat carrier's note
              tags: paper
              at: works
              does: It is pinned in last spring's day-book, at the back of the store-room. A morning's help with the loading earns a look.
              form: ledger
              paper: To $guilty, one load of peat, self cut, from the old deep bank. Also clay, twine and grafting wax. Kept one piece back in a wet cloth, black, with five twigs to it, and said it was for the old mother apple. Went since to look at that bank. There is a man's shape in it, short of one hand. Went again Friday. There is only the shape.
            - text: the grafting knife
              tags: trace
              at: guilty
              does: Searching the shed for $<a turn> finds a waxy knife, wrapped in apple bark and twine. A long black fingernail is caught in the twine, and is in bud.
            - text: a pupil's question
              tags: talk
              at: witch
              does: 'For an hour''s help with his barrow: "$Guilty asked me last spring whether a thing from the peat could take on an old apple. I said no! And then I saw that brown fellow''s wrist."'
        - text: $Source stands in a thorn thicket, at the end of the hidden way.
          about: place
          leads:
            - text: the way they lean
              tags: trace
              at: home
              does: Every apple tree here leans one way, and so does a bared root. Sighted from two gardens, the lines meet at the mother tree.
            - text: following the bucket
              tags: talk
              at: witness
              does:
                - text: '"I followed the drips from his bucket. I wish I hadn''t. He ends at a great apple, flowering out of season. I''ll take you to the thorns, no further."'
                  when: unafflicted
                - text: '"I feel it when he waters her, every dawn. The big one, in the thorns. It goes right up my legs. I could walk you there blindfold, by day."'
                  when: afflicted
            - text: the wassail round
              tags: paper
              at: host
              does: A disused list in the wassail bowl names each orchard in order. It ends with directions, stile by stile, to "the Mother of them all".
        - text: Set each sufferer in the graveyard until sunrise, and only then cut out the hand.
          about: cure
          leads:
            - text: a sexton's scorched directions
              tags: paper
              at: church
              does: They are sewn into the register, at a year with thirty burials, all marked "by fire".
              form: burnt
              paper: If it comes again, DO NOT BURN. We burned the tree, and they were all one wood. Lift them after dark, with a good ball of earth, and keep the roots wet. Set them to the waist among the graves, where the ground is spoken for. By sunrise the roots let go. We saved two so, before the fire. When the last is clear, cut out the graft. They will beg you to stop. Keep digging.
            - text: the lifting rhyme
              tags: talk
              at: keeper
              does: 'Thinks it only a skipping rhyme: "Dig them wide and carry them wet, a night with the dead and they''re ours yet. Last of all the graft you sever. Burn, and they are gone for ever."'
            - text: the hen that walked
              tags: trace
              at: hermit
              does: A hen with scarred feet follows her. She left it in the graveyard for dead, and thinks this is another. Its shed roots lie there, and chopping trees no longer hurts it.
      endings:
        - text: Lift them all
          does: Dig up each sufferer by night, and plant them in the graveyard. Two bearers take 12 minutes a square by path. $Horror meets each load on 2 in 6, and takes it home unless drawn off. Last, cut out the hand.
          after: All live, and he takes his hand back to the peat. The crop rots, and winter will be hungry.
          why: [Would rather starve beside a sister than pick her., Has a strong back and cannot stand waiting., Remembers a grandmother saying that people can be moved like currant bushes.]
        - text: Burn the tree
          does: Stack brushwood round $source for $<a turn>. $Horror arrives as it is lit, and must be held off for three rounds. Otherwise he beats it out, and never leaves her again.
          after: If she burns, so does he, for good, with every sufferer not yet cured. The land bears honest crops for a generation.
          why: [Has heard that fire cures it and wants it over tonight., Has children who have not eaten any yet., Believes that the afflicted are dead already and only the wood is talking.]
        - text: Plant the willing
          does: Bring $horror a volunteer for each sufferer. Three old villagers offer, if asked kindly. Each trip to the poorhouse at $town finds 1d4 more. He can tell who was forced or lied to, and turns his hook on whoever brought them.
          after: Once his rows are full, the sufferers go free, and the fruit turns wholesome. The volunteers become trees that talk. He expects another every autumn.
          why: [Has a father at home who is more afraid of the grave than of bark., Cannot face another hungry winter., Thinks that the brown man only wants his rows full and would take a swap.]
      clock:
        - $Victim has a second slice of pie, and at bedtime cannot get a stocking off. $Horror leaves a neat stake at that door, and another wherever the party sleeps.
        - Flour runs low, and every dish at $inn is eked out with apple. A guest who asks is told. $Victim eats knowingly, being hungry.
        - $Horror begins the hard pruning, and takes a finger at each afflicted house, except where he is drawn off. $Victim tries to stop him at one, and is cut by the hook.
        - The afflicted flower, and digging takes twice as long. $Victim breathes the pollen. Unless she has been won over, $hermit leads six neighbours to fire a garden tree at dusk, which kills one sufferer. They disperse if shown what a snapped twig does.
        - Bark closes over the mouths, and the afflicted walk no more. They can still be lifted until the first frost, but need four bearers each. After that they are trees.
      afflicted:
        - Has a taproot that comes up through the bed. Lifting takes four bearers, and the bed goes too.
        - Presses baked apples on guests, and hides grated apple in the bread of those who refuse.
        - Feels every footstep near any apple tree, and can say where $horror is now.
        - Shares a taproot with a spouse, who has it too. They must be carried together, by four bearers.
        - Has wasps nesting under one arm. Whoever jolts them must $<save/dodge> or take $<1d4 damage/poison>.
        - Is at peace for the first time, and will scream for $horror at the sight of a spade.
        - Spends the nights too near the hearth, and is drying out. Needs six buckets fetched before talking.
        - Has a taproot round the chimney footing. The digger must $<save/dodge> or take $<1d6 damage/bludgeoning> from falling bricks.
        - Is tied flat along a wall each night, and has grown thin. One bearer is enough.
        - Has a child with it too, potted in a butter tub. Will not be lifted until she has been.
        - Has a taproot that runs down the well. Somebody must go down on a rope to free it.
        - Has grown very slow of speech, and has a true rumour for whoever waits $<a turn>.
      knacks:
        - A scarecrow, planted in the hole, keeps $horror watering it for $<two turns>.
        - $Horror stops to stake any leaning sapling. Has a dozen in pots, to drop along the way.
        - Roots packed in wet moss last all night. Has a shed full.
        - Warm, salted water makes roots draw in, and halves the digging. Has salt for three.
        - $Horror takes anybody who stands still with twigs in both hands for a tree, and only waters them.
        - Goats appal him. One let loose in an orchard keeps him busy for an hour.
        - $Horror will not cross a line of graveyard earth until rain or wind has broken it.
        - Poppy tea keeps an unwilling sufferer asleep until sunrise. Has four cups.
      church: Roots have massed round the graveyard, and bind its gate shut from outside. Clearing it takes $<a turn> each night, and the afflicted cry out at every stroke.
      foes:
        - text: Rootbound boar
          hd: 2
          attack: tusks $<1d6/slashing>
          harm: slashing
          armour: leather
          morale: 8
          role: brute
          nature: plant
          trick: If it is kept in one spot for two rounds, it roots there until dawn.
        - text: Cider wasps
          hd: 1
          attack: stings $<1d4/poison>
          harm: poison
          morale: 7
          role: swarm
          nature: beast
          size: tiny
          moves: fly
          trick: Whoever is stung must $<save/endure> or drop what they are carrying. Smoke scatters the swarm.
      by-day:
        - A child offers the party the best apple that they have ever smelt. It is as warm as a hand.
        - {text: "$Sick has stood gossiping too long, and is stuck fast, with a goat closing in. A good pull earns a true rumour.", when: sickness}
        - {text: "1d3 swarms of cider wasps rise from a heap of windfalls, and make for anybody carrying a load.", foe: Cider wasps}
        - $One is about to fell an apple tree. Each stroke will open a cut on a neighbour, and the axe is already up.
        - A row of neat holes has been dug and manured beside the way. There is one for each of the party, and the sizes are right.
        - A blackbird sings from a gatepost, rooted day and night, as beasts are. It can be lifted with a spoon, and any cure tried on it first.
      by-night:
        - $Horror comes up with a bucket, and feels the nearest character's calf. If allowed to, he ties on a twist of straw and passes by.
        - {text: "1d3 rootbound boars, fat on windfalls, tear themselves out of the verge. They go for the smell of turned earth.", foe: Rootbound boar}
        - {text: "$Sick is calling softly from home. The $flock have got in, and are eating the new shoots. Whoever drives them out may try any cure on this sufferer.", when: sickness}
        - $Hermit goes by with a firepot, and asks for somebody to keep watch. Unless talked out of it, she scorches a tree, and the nearest sufferer takes $<1d4 damage/fire>.
        - A tinker who stole one apple must spend his nights in this hedge, and is parched. For a bucket of water he points out where $horror goes at dawn. He is one more to be lifted.
        - A root as thick as a thigh has heaved up the $track. Anyone with a load must $<save/dodge> or drop it. The root has a pulse.
      sayings:
        - '"Nine years without a pip, and now look. You must try one."'
        - '"I won''t sit, thank you. I''ve got to like standing."'
        - '"Lovely drop of rain. I could feel it right down."'
        - '"He''s very gentle. You hardly miss the finger."'
        - '"We''ve had the floor up in Father''s room. He''s much more comfortable."'
        - '"You weren''t here for the hungry winter, so you can keep your opinions."'
        - '"Don''t cut them across. Cut them downwards, and don''t look at the pips."'
        - '"She had blossom in her hair, and I said how pretty, and I pulled."'
        - '"One good bonfire, that''s all it wants."'
      rumours:
        - {text: "$Sick has slit every pair of shoes in the house at the heel.", tags: true, when: sickness}
        - {text: "$Well had clean heels on Sunday, and showed them to the whole church.", tags: true, when: health}
        - {text: "There are wet brown footprints round $lair every morning, and all the weeds are pulled.", tags: true}
        - {text: "$Hermit sleeps by $hermitage. Her husband burned to death in a room with no fire lit.", tags: true}
        - {text: "$Witch, at $witch-house, once moved a full-grown pear tree across a county.", tags: true}
        - {text: "All our trees came from one, and nobody has wassailed her since she stopped bearing.", tags: true}
        - {text: "Apple roots turn aside from the graveyard. They always have.", tags: true}
        - {text: "$Guilty cut peat for one day last spring, and has never gone back for the spade.", tags: true}
        - {text: "Burn the oldest tree and they will all walk free.", tags: false}
        - {text: "$Well has been poisoning the wells with sap.", tags: false, when: health}
        - {text: "The apples are safe once they are cooked.", tags: false}
        - {text: "Chop the roots off short at the heel and they never come back.", tags: false}
        - {text: "$Hermit called up the brown man, to be rid of her husband.", tags: false}
      hooks:
        - An apple from $village took first prize at $town. The judge now has something growing from his heel, and offers any verdict that the party likes.
        - $One writes for help in moving a neighbour a short distance, and offers a winter's lodging. The party is to bring spades.
        - A cider merchant of $town has heard of a wonderful crop at $village. He offers $<80 gp> for a sample, and the reason why his buyer came back limping.
        - An abbess wants to know how a barren orchard was made to bear. She offers a winter's grain to any place that the party names.
        - A woman of $village is said to have burned her husband. Her brother will give his boat for proof that she never meant to.
        - A letter from $village is misdelivered to the party. It says only "Come quickly, I am settling", and a leaf is growing from the seal.
      arrival:
        - You smell apples long before you see a roof. Every bough is propped, and still they bend. In the first garden an old man stands quite still in the rain, with his face turned up.
        - Windfalls lie along the $track in hundreds. By the first gate stands a row of boots, all well greased. Each has been burst from inside at the heel.
        - The hedges here have been beautifully laid. At the first gate a dog barks at you, but does not get up. Somebody has put a ring of manure round it.
      wares:
        - {text: "sacking, to keep one root ball wet", price: 3 sp}
        - {text: "hand-barrow, which halves the bearers' time", price: $<3 gp>}
