# A hand from the peat was grafted into an apple tree, and those who ate the crop are taking root.
village-troubles:
  add:
    - text: graft
      title: [A Wonderful Year, The Mother Tree, Good Stock]
      affliction: greenheel
      premise: Every apple tree in $village was struck from $source, and all were barren until $guilty grafted into her a hand from the peat. The crop is wonderful, and those who eat it take root. The hand's owner, $horror, has climbed out to tend them. Each suffers whatever is done to one garden tree, and all suffer with the mother. In $days days bark will close over their mouths.
      infection: Caught from the fruit, its cider, or the pruning hook ($<save/endure>). White threads sprout from the heels. Sufferers walk by day, but must rejoin a taproot by their beds at dusk. Only then can they be lifted, with $<two turns> of digging and two bearers. Unless the roots stay wet, each $<turn> costs $<1d4 damage>.
      guilts:
        - text: $Guilty dug eleven graves in the last hungry winter, and then went looking for what the old people used to do. The hand was cut off knowingly. No child has gone to bed hungry since harvest.
          secret: Keeps a list of eleven names, and leaves baskets of apples at the poorest doors.
          cornered: Accused, reads out the names. Will lead the party to the tree once shown how the village is to eat this winter.
        - text: $Guilty took the black, knotted thing for a slip of some old tree, since it was in bud. It gripped as the binding went on. $Guilty ran, has told nobody, and is gathering the nerve to burn the evidence.
          secret: Hides four finger-shaped bruises on one wrist, which have not faded since spring.
          cornered: Accused, denies it, and sets out for the tree that night with lamp oil. Can be followed, and must be stopped.
        - text: $Guilty wanted an apple to bear the family name, and tried the first windfalls on a hired boy. The boy now stands behind the privy, in leaf. The rest of the crop was handed round anyway.
          secret: Has a young tree in the yard with a boot grown into it, and an order for grafts.
          cornered: Accused, offers a third share, and pours cider to seal it. If refused, tells the village that the party means to burn the orchards.
      figures:
        - text: the Husbandman
          figure: spider
          look: A flattened man of brown leather, with one hand and a plaited cord round his neck.
          want: He was drowned to bring a harvest, and means to do it properly.
          play: Goes his rounds at a walk, watering and pruning. Carries lifted people home again. He will not enter the graveyard.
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
          trick: He drops any fight to tend a hurt tree. Slain, he rises from the ground at the next dusk while the graft lives. Fire does him double harm, and every sufferer blisters with him.
        - text: Widow $surname
          figure: ivanovik
          tags: she
          look: A sooty woman without eyebrows, shunned as a murderess.
          want: She wants every tree burnt. She fired one, and her rooted husband burned indoors that same hour.
          play: Brave, useful, and sure that it was a stray spark. If gently brought to the truth, she becomes the best bearer in the parish.
          infected: She pares her own roots to the quick each dawn. She knows what fire will do to her, and has stopped caring who else.
          doing:
            - boiling pitch in her wedding kettle
            - stamping on windfalls, one at a time
            - knocking an apple out of a child's hand, and being spat at
            - pacing out how far a spark could possibly fly
            - darning a man's scorched stocking
            - stacking furze against a garden wall, and testing the wind
          attack: felling axe $<1d8/slashing>
          harm: slashing
          morale: 10
          trick: Carries two pots of lit pitch. Whoever she throws one at must $<save/dodge> or take $<1d6 damage/fire>.
        - text: Master $surname
          figure: magda
          tags: he
          look: A pink, cheerful nurseryman, travelling with a barrow of wet sacks.
          want: He wants one living slip of the graft, to grow on in $town.
          play: Helps freely and skilfully, and speaks of people as stock. Will pocket a finger from the tree unless watched, and it all begins again there.
          infected: He ate on purpose, and stands in a tub taking notes. He must be wheeled wherever he is needed.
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
          seen: A vast old apple tree is in flower and fruit together. A black hand is bound into a cleft of the trunk. It is slowly opening and closing.
          hides: A touch on the binding brings $horror in $<a turn>. Cutting the hand out takes three rounds, and kills any sufferer not yet transplanted. It grabs at the cutter, who must $<save/force> or lose a round. A trial nick raises a cry from the village.
      hoard:
        - The roots have drawn up what was drowned with him. There is a gold collar ($<440 gp>), and a bronze spade that digs twice as fast as any other.
        - Wassailers of old hung the boughs with silver, now half sunk in bark ($<400 gp>). A crock in the fork holds three dabs of grafting wax, each of which heals $<1d8/healing>.
      witness:
        - Watched $horror take two fingers from a sleeping cousin, and dress the cuts beautifully. Has timed his round, and knows when each house is safe.
        - Snapped a twig off an apple tree, and heard a neighbour's finger break indoors. Has not dared to pick a leaf since, but will show the party, once.
      keeper:
        - Carried a rooted grandchild to the graveyard, expecting a funeral, and walked her home next day. Has the barrow still, and fears being called a witch.
        - Has a grandmother's wide wooden spade and six root-sacks, handed down with a rhyme. Will lend them to anybody who gives up their tinderbox.
      profiteer:
        - Has forty barrels of the cider, sold to $town for $<300 gp>. They leave by way of $works on the fourth day, unless somebody stops them.
        - Picks the small, sweet fruit that the afflicted bear, and sells it as a cure for age. Bangs a pan to fetch $horror if anybody starts digging.
      secrets:
        - text: $Guilty grafted a dead man's hand into the mother of all the village's trees.
          about: cause
          leads:
            - text: the peat carrier's note
              tags: paper
              at: works
              does: It is pinned in the day-book at last spring, with a later line added in a shakier hand.
              paper: To $guilty, one load of peat, self cut, from the old deep bank. Also clay, twine and grafting wax. Kept one piece back in a wet cloth, black, with five twigs to it, and said it was for the old mother apple. Went since to look at that bank. There is a man's shape in it, short of one hand. Went again Friday. There is only the shape.
            - text: the grafting knife
              tags: trace
              at: guilty
              does: A waxy knife is pushed into the thatch, wrapped with apple bark and twine. A long black fingernail is caught in the twine, and is in bud.
            - text: a pupil's question
              tags: talk
              at: witch
              does: '"$Guilty asked me at the spring fair whether a thing out of the peat could take on an old apple. I said no. I hadn''t been told it had knuckles."'
        - text: $Source stands forgotten at the end of the hidden way.
          about: place
          leads:
            - text: the way they lean
              tags: trace
              at: home
              does: Every apple tree here leans one way, and so does a bared root. Sighted from two gardens, the lines meet at the mother tree.
            - text: following the bucket
              tags: talk
              at: witness
              does: '"He finishes at the same place every dawn. A great apple, flowering out of season. Follow the drips from his bucket. I''ll take you as far as I dare."'
            - text: the wassail round
              tags: paper
              at: host
              does: A disused list in the wassail bowl names each orchard in order. It ends with directions, stile by stile, to "the Mother of them all".
        - text: Transplant each sufferer to the graveyard for a night, and only then cut out the hand.
          about: cure
          leads:
            - text: a sexton's directions
              tags: paper
              at: church
              does: They are sewn into the register, at a year with thirty burials, all marked "by fire".
              paper: If it comes again, DO NOT BURN. We burned the tree, and they were all one wood. Lift them after dark, with a good ball of earth, and keep the roots wet. Set them to the waist among the graves, where the ground is spoken for. By sunrise the roots let go. When the last is clear, cut out the graft. We saved two so. They will beg you to stop. Keep digging.
            - text: the lifting rhyme
              tags: talk
              at: keeper
              does: '"Dig them wide and carry them wet, a night with the dead and they''re ours yet. Last of all the graft you sever. Burn, and they are gone for ever."'
            - text: the hen that walked
              tags: trace
              at: hermit
              does: She buried a rooted hen in the graveyard, and next morning it followed her home, clean-footed. It used to squawk whenever she chopped a tree, and now takes no notice.
      endings:
        - text: Lift them all
          does: Carry every sufferer to the graveyard by night, past $horror, then cut out the hand.
          after: All are cured, and he takes it back to the peat. The crop rots, and the village faces winter with nothing.
          why: [Would rather starve beside a sister than pick her., Has a strong back and cannot stand waiting., Remembers a grandmother saying that people can be moved like currant bushes.]
        - text: Burn the tree
          does: Put a torch to $source. It takes one round.
          after: $Horror burns for good, and so does every sufferer still on the root. Where each one stood, the ground bears honest crops for a generation.
          why: [Has heard that fire cures it and wants it over tonight., Has children who have not eaten any yet., Believes that the afflicted are dead already and only the wood is talking.]
        - text: Plant the willing
          does: Bring $horror a volunteer for each sufferer. He understands an exchange of stock.
          after: The sufferers go free, and the fruit turns wholesome. The old and dying become trees that talk. He expects another every autumn.
          why: [Has a father who is more afraid of the grave than of bark., Cannot face another hungry winter., Has a bad cough and has already chosen a sunny spot.]
      clock:
        - $Victim has a second slice of pie, and at bedtime cannot get a stocking off. A neat stake has been left by the door.
        - The flour runs out, and there is apple in every dish at $inn. $Victim eats knowingly, being hungry.
        - $Horror begins the hard pruning, and takes a finger or an ear at each afflicted house. $Victim gets in the way of the hook.
        - The afflicted flower, and lifting one now takes twice as long. $Victim breathes the pollen. $Hermit wins over six neighbours, who will burn an orchard at dusk unless stopped.
        - Bark closes over the mouths, and the afflicted walk no more. They can be lifted until the first frost, a week off, but need four bearers each. After that they are trees.
      afflicted:
        - Has rooted through the bed and the floor. Lifting means carrying the bed too.
        - Presses baked apples on guests, and hides grated apple in the bread of those who refuse.
        - Feels every footstep near any apple tree, and can say where $horror is now.
        - Is rooted hand in hand with a spouse. They must be carried together, or cut apart.
        - Has wasps nesting under one arm. Whoever jolts them must $<save/dodge> or take $<1d4 damage/poison>.
        - Is at peace for the first time, and will scream for $horror at the sight of a spade.
        - Roots beside the hearth, and is drying out. Needs six buckets fetched before talking.
        - Has roots round the chimney footing. Careless digging brings it down ($<save/dodge> or $<2d6 damage/bludgeoning>).
        - Has been trained flat along a wall, and will fit on a door. One person could drag it.
        - Hides a rooted child in a butter tub, and begs the party to take that one first.
        - Has a taproot down the well. Somebody must go down on a rope to free it.
        - Takes a full minute over each word, and has a true rumour for whoever waits.
      knacks:
        - A scarecrow, planted in the hole, keeps $horror watering it for $<two turns>.
        - $Horror stops to stake any leaning sapling. Has a dozen in pots, to drop along the way.
        - Roots packed in wet moss last all night. Has a shed full.
        - Warm, salted water makes roots draw in, and halves the digging. Has salt for three.
        - $Horror takes anybody who stands still with twigs in both hands for a tree, and only waters them.
        - Goats appal him. One let loose in an orchard keeps him busy for an hour.
        - $Horror will not cross a line of graveyard earth until rain or wind has broken it.
        - Poppy tea keeps a sufferer quiet while being dug. Has four cups.
      church: The harvest apples have sprouted, and roots bind the door and the graveyard gate. Clearing either takes $<a turn>, and the afflicted feel each stroke.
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
        - {text: "$Sick has stood gossiping too long, and is stuck in the way of a laden $cart that cannot stop.", when: sickness}
        - {text: "1d3 swarms of cider wasps rise from a heap of windfalls, and make for anybody carrying a load.", foe: Cider wasps}
        - $One is about to fell an apple tree. Each stroke will open a cut on a neighbour, and the axe is already up.
        - A row of neat holes has been dug and manured beside the way. There is one for each of the party, and the sizes are right.
        - A blackbird sings from a gatepost, to which it is rooted. Anyone may practise lifting on it.
      by-night:
        - $Horror comes up with a bucket, and feels the nearest character's calf. If allowed to, he ties on a twist of straw and passes by.
        - {text: "1d3 rootbound boars, fat on windfalls, tear themselves out of the verge. They go for the smell of turned earth.", foe: Rootbound boar}
        - {text: "$Sick is calling softly from home. The $flock have got in, and are eating the new shoots.", when: sickness}
        - $Hermit goes by with a firepot under her shawl, and asks for somebody to keep watch.
        - A stranger stands in the hedge, barked to the chin. He is a tinker who stole one apple, and nobody knows to water him.
        - A root as thick as a thigh has heaved up the $track. Anyone with a load must $<save/dodge> or drop it. The root has a pulse.
      sayings:
        - '"Nine years without a pip, and now look. You must try one."'
        - '"I won''t sit, thank you. I''ve got to like standing."'
        - '"Lovely drop of rain. I could feel it right down."'
        - '"He''s very gentle. You hardly miss the finger."'
        - '"We''ve moved the table out to Father."'
        - '"You weren''t here for the hungry winter, so you can keep your opinions."'
        - '"Don''t cut them across. Cut them downwards, and don''t look at the pips."'
        - '"She had blossom in her hair, and I said how pretty, and I pulled."'
        - '"One good bonfire, that''s all it wants."'
      rumours:
        - {text: "$Sick has slit every pair of shoes in the house at the heel.", tags: true, when: sickness}
        - {text: "$Well had clean heels on Sunday, and showed them to the whole church.", tags: true, when: health}
        - {text: "There are wet brown footprints round $lair every morning, and all the weeds are pulled.", tags: true}
        - {text: "$Hermit sleeps by $hermitage. Her husband burned to death in a room with no fire in it.", tags: true}
        - {text: "$Witch, at $witch-house, once moved a full-grown pear tree across a county.", tags: true}
        - {text: "All our trees came from one, and nobody has wassailed her for fifty years.", tags: true}
        - {text: "Apple roots turn aside at the graveyard wall. They always have.", tags: true}
        - {text: "$Guilty cut peat for one day last spring, and has never gone back for the spade.", tags: true}
        - {text: "Burn the oldest tree and they will all walk free.", tags: false}
        - {text: "$Well has been poisoning the wells with sap.", tags: false, when: health}
        - {text: "The apples are safe once they are cooked.", tags: false}
        - {text: "Chop the roots off short at the heel and they never come back.", tags: false}
        - {text: "$Hermit called up the brown man, to be rid of her husband.", tags: false}
      hooks:
        - An apple from $village took first prize at $town. The judge now has something growing from his heel, and offers any verdict that the party likes.
        - $One writes for help in moving an aged mother a short distance. The party is to bring spades.
        - A gang of pickers went to $village for a week's work. Their families have clubbed together $<80 gp> to have them fetched home.
        - An abbess wants to know how a barren orchard was made to bear. She offers a winter's grain to any place that the party names.
        - A widow in $village is to be tried for burning her husband. Her brother will give his boat for proof that she did not.
        - A friend of the party stopped at $village for one night. The last letter says that it is a good place to settle, and has a leaf growing from the seal.
      arrival:
        - You smell apples long before you see a roof. Every bough is propped, and still they bend. In the first garden an old man stands quite still in the rain, with his face turned up.
        - Windfalls bob along the $brook in hundreds. On a wall beside the $track stands a row of boots, all in good repair. Each has been burst from inside at the heel.
        - The hedges here have been beautifully laid. At the first gate a dog barks at you, but does not get up. Somebody has put a ring of manure round it.
      wares:
        - {text: "sacking and twine, for one root ball", price: 3 sp}
        - {text: "hand-barrow, on which two can carry a third at a trot", price: $<3 gp>}
      set-piece:
        - text: Pulling the Stump
          game: spaceship-47
          at: host
          does: The taproom hauls against all comers on a rope round an old stump. Throw a black die for each hauler, against four white. If the party wins, four drinkers will serve a night as bearers. Losers must drink the new cider, or give offence.
          pitch: Out-haul the taproom, and it will lend you its backs for a night. Lose, and you drink the cider.
