# Blighted rye gives fits, a witch-finder has a name for it, and there is no other bread.
village-troubles:
  add:
    - text: rye
      title: [Our Daily Bread, A Penny a Peck, Bread and Fire]
      affliction: limbfire
      premise: There is no witch. Last year sixty sacks of blighted rye were condemned, and hidden instead of burnt. This year's harvest failed, and the sacks now turn up at $works, at a penny a peck. They bring fits and visions, and there is no other bread. A witch-finder has come with his men, $horror. In $days days they will try $keeper, who cured two children, and the stake is already cut.
      infection: Each day that anyone eats the penny rye, as bread, gruel or ale, they must $<save/endure> or fall ill. The limbs burn, and the walls crawl. When first hurt in a fight, the sufferer spends a round in a fit. Two days on other food end it. A month of it costs fingers.
      guilts:
        - text: It was $guilty who was paid to burn the rye, and kept it for a hungry year. $Guilty knows what it does, and when a neighbour began looking closely at the grain, whispered that neighbour's name to a raving girl.
          secret: Has oats hidden in the bolster, and crumbles the day's rye loaf into the privy.
          cornered: Accused, offers to swear the prisoner innocent for $<100 gp> and a night's start. If refused, cries witch on one of the party.
        - text: It was $guilty who was paid to burn the rye, and could not, having dug thirty graves in the last famine. The fits have killed three. $Guilty has worked the sum many times, and will go on delivering even if an innocent burns.
          secret: Has two tallies cut in the bedpost, of thirty and three. Leaves the pennies in the poor box.
          cornered: Accused, asks what else the children should eat. Will confess in court once shown a way to feed the village until spring.
        - text: It was $guilty who was paid to burn the rye, and thought the order a corn-dealers' trick. An only son had the first loaf, and the biggest share of every other, and died. $Guilty sent for the witch-finder, and cannot bear to be wrong.
          secret: Lays a heaped plate for a dead son, and has given the best firewood for the stake.
          cornered: Accused, eats a fistful of the black grains to prove them harmless. Dies by dawn unless made to vomit; if saved, confesses.
      figures:
        - text: the Searchers
          figure: spider
          tags: band
          look: Well-fed men in grey, under Master Sayle, a gentle, tired witch-finder who remembers every child's name.
          want: They are paid by the burning. Sayle believes in it.
          play: They eat their own white bread, and have seized the village's salt to ring their beds against spells. Sayle keeps to the law, and lets anyone bring evidence.
          doing:
            - measuring a woodpile, and writing its owner a receipt
            - cutting a white loaf, watched by a row of children
            - asking a small boy, very kindly, where his mother goes at night
          attack: iron-shod staff $<1d6/bludgeoning>
          armour: leather
          morale: 8
          trick: Two together can pin a foe, who must $<save/force> or be manacled until the key is got from Sayle. If he falls, or has a fit, each of them $<checks morale>.
        - text: Seeing $forename
          figure: ivanovik
          tags: she
          look: A big, raw farmhand in a borrowed white gown. Doors shut as she passes.
          want: She wants never to be hungry again.
          play: She named the witch in a true fit. Sayle fed her, the fits stopped, and she has shammed ever since. Will recant for anyone who promises her a winter's keep.
          infected: She has gone back to the rye to make her fits honest. Her word counts as no proof until she is cured.
          doing:
            - practising a fit, and stopping to move a stone from under her hip
            - burying white crusts in a crock, against the day when she is found out
            - picking up the presents that people leave so as not to be named
            - shaving soap into slivers that will fit inside her cheek
            - rehearsing a list of names, and sticking at the fourth
            - washing a thrown clod out of her hair
          attack: threshing flail $<1d6/bludgeoning>
          morale: 6
          trick: She points and shrieks. Every villager in earshot shuns that person until Sayle has searched and cleared them.
        - text: Doctor $surname
          figure: magda
          tags: he
          look: Sayle's surgeon, stout and sleepless, who lodges apart and lives on boiled eggs.
          want: He wants someone else to say it. He has signed for nine burnings, and guessed the truth after the sixth.
          play: Answers only with questions about diet. Will testify if shown a way out of the country, or if his casebook is read aloud.
          infected: He has tried the rye on himself, and sees the nine wherever he goes. He will confess to anyone who answers for them.
          doing:
            - feeding two caged hens from two different bags
            - asking a mourner what the dead man had for breakfast
            - cleaning a bone saw that is already clean
          attack: lancet $<1d4/piercing>
          harm: piercing
          morale: 5
          role: skirmisher
          trick: Carries three doses of poppy. Whoever swallows one must $<save/endure> or sleep for an hour, and can pass for dead.
      source:
        - text: Pest House
          icon: hut
          seen: A windowless hut stands in a thicket, with a faded plague mark on its new-hinged door. Dead rats lie round it, curled backwards.
          hides: Forty sacks remain, enough to feed $village until spring. One grain in ten is a long black spur. A $cart takes eight sacks. A naked flame fires the dust ($<save/dodge> or $<2d6 damage/fire>), and all burns in $<a turn>.
      hoard:
        - The plague-sick paid for their food through a stone trough of vinegar. Under its silt lie $<380 gp> in old coin, and a nurse's case with two draughts that each restore $<1d6 hit points/healing>.
        - Behind the sacks, a loose hearthstone covers the rings of those who died here ($<420 gp>). With them is a physician's beaked mask. Nobody will come within arm's length of its wearer.
      witness:
        - Saw a humped shape go by at midnight, and swore to Sayle that it was an imp. Now thinks that the hump was a sack, but fears perjury.
        - Is foreman of the jury, and has seen rats in fits. Would like to ask in court who bewitches rats, if someone armed will stand close by.
      keeper:
        - Goes about in leg irons until the trial, with a guard never far off. Has been promised the rope instead of the fire for three more names.
        - Is hobbled and watched until the trial. Still washes grain for sick children with a last crock of salt, and won't flee until somebody takes that on.
      profiteer:
        - Sells charms against the fits, and takes payment in fields. Holds $<300 gp> in deeds. Will swear to having seen any meddler talking to a hare.
        - Has barley to feed everyone for a month, and is waiting for a better price. Will help to discredit the rye, and then try to burn it.
      secrets:
        - text: The fits come from condemned rye, which $guilty was paid to burn and is selling.
          about: cause
          leads:
            - text: sacks inside out
              tags: trace
              at: works
              does: The penny sacks are left by night. Turned out, each is stamped Unfit for Food. Last year's day-book shows $guilty fetching sixty such away for burning.
            - text: what the seer saw
              tags: talk
              at: hermit
              does: Over a meal, alone. "It stopped when I came off the penny rye. I sleep out, and I see $guilty bring the sacks. I daren't name who feeds us."
            - text: order of condemnation
              tags: paper
              at: church
              does: It is pinned in the register, a page before the new burials. The penny rye has just such black grains.
              paper: Sixty sacks of rye, lying at $village, are found to be horned with long black grains. A sow that was tried with it ran mad, and afterwards lost her ears. It is not to be sold, baked, brewed or given to the poor, on pain of hanging. Paid to $guilty, for burning the same, two crowns. I did not stay to see it done, as it was coming on to rain.
              signed: J. Orrell, Clerk of the Market at $town
        - text: The rye is stored in $source, at the end of the hidden way.
          about: place
          leads:
            - text: a green line
              tags: trace
              at: home
              does: The children have found rye sprouting in a thin line across the $wilds, where a sack leaked. They will show anyone for a meal. It runs to $source.
            - text: the witches' lantern
              tags: talk
              at: witness
              does: '"A light goes out to the old pest house, quick, and comes back slow. Next morning there''s always rye for sale. I can show you where it turns off."'
            - text: smith's bill
              tags: paper
              at: guilty
              does: It stops a draught in the window. It charges for new hinges and rat-proof boards, carried to $source, and gives the way in paces to justify the price.
        - text: The black grains float in strong brine. What sinks is safe, and two days of it cure the fits.
          about: cure
          leads:
            - text: the supposed spell
              tags: talk
              at: keeper
              does: '"Salt the water till an egg floats. Tip in the rye, skim off the black, rinse the rest. Two days, and they sat up. Sayle calls that my confession."'
            - text: the doctor's casebook
              tags: paper
              at: witch
              does: He leaves it open on this page, and goes for a long walk.
              paper: Hen the first, fed on the black grains, which float in strong brine. Dead on Friday. Hen the second, fed on those that sink. Lays daily. Hen the third, fed as the first until she staggered, then as the second. Well in two days. Four sacks of salt would serve a parish. Rye was eaten at Coldby, at Marl and at Stane, where I certified witchcraft. I must try more hens.
            - text: the pickling tub
              tags: trace
              at: host
              does: Rye was spilt in last year's pork brine, and the black grains float. The potboy, who eats the sunken ones on the sly, has stopped having fits.
      endings:
        - text: Win the trial
          does: Show the jury three proofs, such as the sacks, the casebook, a dosed hen or a recantation.
          after: $Keeper goes free, and Sayle retires. The law burns the rye and hangs $guilty. Bread until spring will cost $<600 gp>.
          why: [Wants it said aloud in church that there was never any witch., Has buried a niece and must know what she died of., Knows that one burning is never the last.]
        - text: Salt and silence
          does: Spirit $keeper away, steal back the salt, and wash the rye in secret.
          after: Everyone eats. The fits end as the witch leaves, which proves Sayle right. He burns two people in the next parish.
          why: [Has five to feed and wants no officer looking into the only bread., Has never known a court to give back what it took., Knows the jurors and would trust none of them near a torch.]
        - text: Feed the finder
          does: Get the rye into Sayle's bread, and cry witch when he falls.
          after: His men burn him, unless stopped, and leave for good. $Keeper is freed. The village, sure now of witchcraft, goes on eating.
          why: [Was searched for marks before the whole street., Lost a sister to Sayle in another parish., Says that the fits grew worse when Sayle came and that he should try his own medicine.]
      clock:
        - $Victim finishes the last of the oats, buys penny rye, and is found that night beating out flames that are not there.
        - $Victim falls in a fit just after speaking to the party. From now on one of $horror follows them, and their packs are searched for herbs.
        - Sayle has $keeper ducked in the $water, and the prisoner can no longer walk unaided. $Victim, who held the rope, is raving by dusk.
        - Sayle orders a holy fast, on rye bread and water. All other food is seized, the party's too. $Victim keeps it faithfully, and falls.
        - The trial is at noon in $church, and $keeper burns at dusk. Evidence is heard until the torch is lit. The fits go on, so Sayle asks for another name, and there is a burning each week until he is stopped.
      afflicted:
        - Sits with both arms in the rain butt. Will tell all the neighbours' business to whoever keeps it filled.
        - Sees wolves' heads on strangers, and keeps a pitchfork by the door ($<1d6 damage/piercing>). Calms if sung to.
        - Presses the household's last loaf on guests, and watches until it is eaten. It is rye.
        - Has three black fingers. Will die of them unless someone steady takes them off.
        - Climbs on the roof at noon, sure of being able to fly. Can be talked down in $<a turn>.
        - Believes the visions, and means to confess to witchcraft tomorrow, naming the party as friends.
        - Has roped the children to their beds, and gives them all the bread to build them up.
        - Cannot stop walking, and has not slept all week. Knows when every guard changes.
        - Feels ants under the skin, and smokes them out with burning straw. The thatch will catch tonight unless watched.
        - Sees flames over liars' heads, and the jury believes it. Will favour whoever brings something for the pain.
        - Takes one of the party for a dead brother, and will do whatever he asks until cured.
        - Brews from the penny rye to dull the burning, and stands every caller a mug.
      knacks:
        - Sayle's bodkin slides back into its handle, so that no witch bleeds. His men rigged it, and he doesn't know.
        - A hen fed on the black grains staggers within the hour. Has one hen left.
        - $Horror put their dough out to be baked, and nobody watches it rise.
        - The seized salt is swept into four sacks each morning, and left with one guard.
        - Any householder may demand a day's delay of a trial, once. Will do it if guarded afterwards.
        - Has listed who fell ill and who bought penny rye. The lists match, and would count as a proof.
        - The seer's froth smells of soap, and she never falls on anything hard.
        - Sayle's men get nothing until the burning. Any one of them will look away for $<10 gp>.
      church: The worst cases lie in rows in the nave, tied to hurdles. Charity feeds them twice a day on rye gruel.
      foes:
        - text: Maddened hog
          hd: 1
          attack: bite $<1d6/piercing>
          harm: piercing
          armour: none
          morale: 10
          role: brute
          nature: beast
          trick: Charges in a straight line. If it misses, it falls in a fit for a round.
      by-day:
        - Children are dragging brushwood to the stake at a penny a bundle. For twopence they would gladly wet it first.
        - {text: "1d4 hogs, fed on bakehouse sweepings, burst screaming through a fence. Their trough is full of black grains.", foe: Maddened hog}
        - {text: "$Sick dances on the $track with bleeding feet, begging to be held still. It takes two people $<a turn>.", when: sickness}
        - $Horror have stopped $one, and found a mole on the neck. It goes down as a witch's mark unless someone shows one like it.
        - A family is leaving with its bedding on a $cart, and a sack of penny rye for the road. They will swap it for a day's rations.
        - $Profiteer is pacing out land that belongs to $keeper, and offers $<5 gp> to anyone who will hold the string.
      by-night:
        - $Guilty is resting by the way, with chaff in the collar and one shoulder rubbed raw, and claims to be out setting snares.
        - {text: "$Sick wades into the $water to put out the fire, and will drown in five rounds.", when: sickness}
        - Neighbours with sacks over their heads are off to hang $keeper and save the wait. Anyone called by name goes home.
        - $Hermit is leaving half a white loaf on a stone, for the prisoner. She begs the party to carry it the rest of the way.
        - $Witch is opening a new grave to see what is in the stomach. He needs a lantern held, and $horror are due in $<a turn>.
        - {text: "1d4 hogs with blackened ears are rooting at a dropped sack, and defend it. Inside, it is stamped Unfit for Food.", foe: Maddened hog}
      sayings:
        - '"It rained from haytime to harvest. It sprouted in the ear, and then it stank."'
        - '"I don''t say it''s witchcraft. I say I''ve children, and he''s writing down who doesn''t say it."'
        - '"Why is it always the poor houses? What have we got that a witch would want?"'
        - '"Whoever leaves that rye is a saint. We''d be dead without it."'
        - '"The black bits are only scorch, from the drying."'
        - '"Don''t look too well. It gets noticed."'
        - '"My mother saw the ceiling open, and all gold behind. She was sorry when it shut."'
        - '"He wept when he took the name down. I''ll give him that."'
        - '"There''s a pig to kill, and not a spoon of salt to put it down with."'
      rumours:
        - {text: "$Sick got better on a visit to $town, and fell again within a day of coming home.", tags: true, when: sickness}
        - {text: "$Well has been living on turnips, and has not had a twitch so far.", tags: true, when: health}
        - {text: "$Horror keep all our salt by $lair, and not one of them has had a fit.", tags: true}
        - {text: "The girl who named the witch sleeps by $hermitage. She has put on flesh.", tags: true}
        - {text: "The finder's doctor, at $witch-house, pays well for hens and never eats one.", tags: true}
        - {text: "$Keeper stirred a tub at midnight, and two dying children got up.", tags: true}
        - {text: "$Guilty had a great bonfire last year, and it smelt of nothing but straw.", tags: true}
        - {text: "Sayle let a woman go once, when her neighbours brought him three proofs.", tags: true}
        - {text: "$Well has a wax doll for every house in the parish.", tags: false, when: health}
        - {text: "It is in the water. Drink only ale.", tags: false}
        - {text: "The penny rye is sent by the bishop, and has been blessed.", tags: false}
        - {text: "The fits stopped at Coldby on the very day that they burnt the witch.", tags: false}
        - {text: "It passes by touch. Never hold down anyone in a fit.", tags: false}
      hooks:
        - A child has walked to $town with a spoon and a doll, to hire someone who will speak for $keeper at a trial.
        - A judge has signed nine death warrants for one witch-finder, and sleeps badly. She will quash any one charge against the party for a true account of the tenth.
        - A hospital offers free nursing for life to whoever learns why people in $village burn without a fever.
        - A carrier will pay $<50 gp> for an escort to $village. His load is a barrel of pitch and a chain, and he would be glad to be delayed.
        - $One once sheltered one of the party, and now writes, "They have started asking about me. Come and say that I am ordinary."
        - A woman whose mother was burnt at Coldby offers the dead woman's cottage to anyone who will make Master Sayle say that he was wrong.
      arrival:
        - The corn lies black and flat in the fields, uncut. Yet you can smell baking. Somewhere ahead a man is screaming, steadily, and a woman at a gate goes on with her knitting.
        - First frost has whitened the $wilds. A girl sits in the $brook up to her neck, with ice in her hair. She asks you politely to keep back, in case you catch light.
        - Every hedge along the way has been stripped of berries, and then of dead wood. You overtake the wood at last, on the backs of six thin people. None of them will say what it is for.
      wares:
        - {text: "penny rye, a peck", price: 1 cp}
        - {text: "oatcake, a day's worth, from under the counter", price: $<2 gp>}
