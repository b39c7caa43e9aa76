# Blighted rye gives fits, a witch-finder has a name for it, and the poor have no other bread.
village-troubles:
  add:
    - text: rye
      title: [Our Daily Bread, A Penny a Peck, Bread and Fire]
      pitch:
        - A girl sits in the freezing $brook, and warns you back in case you catch light.
        - $Keeper cured two children of the same thing, and will be tried for it.
        - The witch-finder has had the stake put up already.
      affliction: limbfire
      premise: There is no witch. Last year sixty sacks of blighted rye were condemned, and hidden instead of burnt. This year's harvest failed, and the sacks turn up at $works, at a penny a peck. Each home turns to them as its oats run out, and gets fits and visions. A witch-finder has come with his men, $horror. In $days days they will try $keeper, who cured two children. The stake stands ready outside $church.
      infection: Whoever eats the rye must $<save/endure> that day or fall ill. The inn's and shop's food is mostly rye, or else costs tenfold. Limbs burn, and walls crawl. When first hurt in a fight, the sufferer loses a round to a fit. Two days on other food end it.
      guilts:
        - text: It was $guilty who was paid to burn the rye, and kept it for a hungry year, knowing what it does. When a neighbour began looking closely at the grain, it took only a whisper to put that neighbour's name in a raving girl's mouth.
          secret:
            - {text: "Has oats hidden in the bolster, and crumbles the day's rye loaf into the privy.", when: unafflicted}
            - {text: "Eats the rye in public, to quiet talk, and counts sacks aloud during the fits.", when: afflicted}
          cornered: Accused, offers a written confession for $<100 gp> and a night's start. If refused, cries witch on one of the party.
        - text: It was $guilty who was paid to burn the rye, and could not, having helped to bury thirty in the last famine. The fits have killed three. By that sum the deliveries must go on, even if an innocent burns.
          secret: Has two tallies cut in the bedpost, of thirty and three. Leaves heaps of pennies at the church.
          cornered: Accused, asks what the children will eat once the law burns the rye. Confesses in court if promised grain from $town.
        - text: It was $guilty who was paid to burn the rye, thought the order a corn-dealers' trick, and later sent for the witch-finder. An only son had the first loaf, and the biggest share of every other, and died. Unless there is a witch, the bread killed him.
          secret: Lays a heaped plate for a dead son, and has given the best firewood for the stake.
          cornered: Accused, eats a fistful of the black grains to prove them harmless. Dies by dawn unless made to vomit; if saved, confesses.
      figures:
        - text: the Searchers
          figure: spider
          tags: band
          look: Well-fed men in grey, under Master Sayle, a gentle, tired witch-finder who remembers every child's name.
          want: They are paid by the burning. Sayle believes in it.
          play: They eat white bread, and have seized all salt against spells. Pressed villagers fill any posts that they cannot. Sayle keeps the law, and hears any evidence.
          doing:
            - measuring a woodpile, and writing its owner a receipt
            - cutting a white loaf, watched by a row of children
            - asking a small boy, very kindly, where his mother goes at night
          attack: iron-shod staff $<1d6/bludgeoning>
          armour: leather
          morale: 8
          trick: Two together can pin a foe, who must $<save/force> or be manacled until the key is got from Sayle. If he is struck down, each of them $<checks morale>.
        - text: Seeing $forename
          figure: ivanovik
          tags: she
          look: A big, raw farmhand in a borrowed white gown. Doors shut as she passes.
          want: She wants never to be hungry again.
          play:
            - {text: "She named the witch in a true fit. Sayle fed her, the fits stopped, and she has shammed ever since. Will recant for a winter's keep ($<20 gp>).", when: unafflicted}
            - {text: "She named the witch in a fit, and half believes it. After two days on other food she knows better, and will recant for a winter's keep ($<20 gp>).", when: afflicted}
          infected: Sayle keeps her on rye, having found that white bread dulls her gift.
          doing:
            - {text: "practising a fit, and stopping to move a stone from under her hip", when: unafflicted}
            - {text: "arched in a fit, while two neighbours listen for their names", when: afflicted}
            - {text: "burying white crusts in a crock, against the day when she is found out", when: unafflicted}
            - {text: "digging for a loaf that she can hear under the ground", when: afflicted}
            - picking up the presents that people leave so as not to be named
            - {text: "shaving soap into slivers that will fit inside her cheek", when: unafflicted}
            - {text: "holding her hands in a puddle, and asking if they are out yet", when: afflicted}
            - saying the prisoner's name over and over, and crying
            - washing a thrown clod out of her hair
          attack: threshing flail $<1d6/bludgeoning>
          morale: 6
          trick: She points and shrieks. Every villager in earshot shuns that person until Sayle has searched and cleared them.
        - text: Doctor $surname
          figure: magda
          tags: he
          look:
            - {text: "Sayle's surgeon, stout and sleepless, who lodges apart and lives on boiled eggs.", when: unafflicted}
            - {text: "Sayle's surgeon, stout and twitching, who lodges apart and talks to empty corners.", when: afflicted}
          want: He wants someone else to say it. He has signed for nine burnings, and guessed the truth after the sixth.
          play: Answers with questions about diet. Will testify if promised an escort out of the county, or if his casebook is read aloud.
          infected: He eats the rye as a penance, and sees the nine wherever he goes.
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
          seen: A windowless hut bears a faded plague mark, which keeps everyone away. The door has new hinges. Dead rats lie round it, curled backwards.
          hides: Forty sacks remain, each one person's load, enough to feed $village until spring. One grain in ten is a long black spur. A naked flame fires the dust, and all inside must $<save/dodge> or take $<2d6 damage/fire>. It burns out in $<a turn>.
      hoard:
        - The plague-sick paid for their food through a stone trough of vinegar. Under its silt lie $worth in old coin, and a nurse's case with two draughts that each restore $<1d6 hit points/healing>.
        - Behind the sacks, a loose hearthstone covers the rings of those who died here ($worth). With them is a physician's beaked mask. No villager will come within arm's length of its wearer.
      witness:
        - Is on the jury. Saw a humped shape go by at midnight, and told Sayle that it was an imp. Votes to acquit if shown a stamped sack.
        - Is foreman of the jury, and wonders who would bewitch rats, having seen some in fits. Votes to acquit if someone armed will stand close by.
      keeper:
        - {text: "Is held at home in leg irons, with one guard, living on turnips. Has been promised the rope instead of the fire for three more names.", when: unafflicted}
        - {text: "Is held at home in leg irons, with one guard. Still washes children's grain with a hidden crock of salt, and won't flee until somebody takes that on.", when: unafflicted}
        - {text: "Is held at home in leg irons, with one guard, and fed on unwashed rye. Will say yes to anything at the trial unless given other food first.", when: afflicted}
        - {text: "Is held at home in leg irons, with one guard. Fell ill when the salt was seized. Won't flee until somebody promises to wash the children's grain.", when: afflicted}
      profiteer:
        - {text: "Sells charms against the fits, and takes payment in fields. Is on the jury, and votes to burn unless paid $<50 gp> or threatened with a search.", when: unafflicted}
        - {text: "Hoards a month's barley, waiting for a better price. Is on the jury. Votes to acquit on learning that the law would burn the rye.", when: unafflicted}
        - {text: "Sells charms against the fits, and wears six, to no effect. Is on the jury, and votes to burn unless cured or paid $<50 gp>.", when: afflicted}
        - {text: "Hoards a month's barley, and is too mean to eat any. Is on the jury, and votes to acquit if promised a buyer.", when: afflicted}
      secrets:
        - text: The fits come from condemned rye, which $guilty was paid to burn and is selling.
          about: cause
          leads:
            - text: sacks inside out
              tags: trace
              at: works
              does: The sacks come by night. Turned out, each is stamped Unfit for Food. Last year's day-book, lent only for a day's food, shows $guilty fetching sixty away for burning.
            - text: what the seer saw
              tags: talk
              at: hermit
              does:
                - {text: 'For a meal, in private. "It stopped when I came off the penny rye. I sleep out, and I see $guilty bring the sacks. I daren''t name who feeds us."', when: unafflicted}
                - {text: 'For a meal, in private. "It''s the bread, the bread''s got horns. I see $guilty carry it in at night, all on fire. Nobody writes that one down."', when: afflicted}
            - text: order of condemnation
              tags: paper
              at: church
              does: It is pinned in last year's register, which Sayle has locked up unread. He lends the key to whoever signs as the prisoner's advocate, and so shares the verdict.
              form: notice
              paper: Sixty sacks of rye, lying at $village, are found to be horned with long black grains. A sow that was tried with it ran mad, and afterwards lost her ears. It is not to be sold, baked, brewed or given to the poor, on pain of hanging. Paid to $guilty, for burning the same, two crowns. I did not stay to see it done, as it was coming on to rain.
              signed: J. Orrell, Clerk of the Market at $town
        - text: The rye is stored in $source, at the end of the hidden way.
          about: place
          leads:
            - text: a green line
              tags: trace
              at: home
              does: The children here have found rye sprouting in a thin line, where a sack leaked. They will show anyone for a meal. It runs to $source.
            - text: the witches' lantern
              tags: talk
              at: witness
              does: '"There''s a light goes out to the old pest house, and comes back slow, and next morning there''s rye. I''ll show you where it turns off. I won''t go in."'
            - text: smith's bill
              tags: paper
              at: guilty
              does: It stops a draught in the window. A smith in $town charges for hanging a door at $source, and gives the way in paces to justify the price.
        - text: The black grains float in strong brine. What sinks is safe, and two days of it cure the fits.
          about: cure
          leads:
            - text: the supposed spell
              tags: talk
              at: keeper
              does: Through the shutter. "Salt the water till an egg floats. Tip in the rye, skim off the black, rinse the rest. Two days, and they sat up. That's all!"
            - text: the doctor's casebook
              tags: paper
              at: witch
              does:
                - {text: "Asked about his hens, he leaves it open at this page, and goes for a long walk.", when: unafflicted}
                - {text: "He reads it aloud to the nine, and hands it to anyone who says that they have heard enough.", when: afflicted}
              form: ledger
              paper: Hen the first, fed on the black grains, which float in strong brine. Dead on Friday. Hen the second, fed on those that sink. Lays daily. Hen the third, fed as the first until she staggered, then as the second. Well in two days. Four sacks of salt would serve a parish. Rye was eaten at Coldby, at Marl and at Stane, where I certified witchcraft. I must try more hens.
            - text: the pickling tub
              tags: trace
              at: host
              does: Rye was spilt in last year's pork brine, and the black grains float. The potboy, who lives on the sunken ones, has stopped having fits.
      endings:
        - text: Win the trial
          does: $Witness, $host and $profiteer are the jury, even if raving or kin. Any not yet swayed acquits on a d6 no higher than the proofs shown (sack, order, casebook, dosed hen, recantation, confession). Sayle's bodkin, unless exposed, cancels one. Without two votes, prisoner and advocate burn.
          after: If it is won, Sayle retires. The law hangs $guilty and burns the rye. A winter's grain from $town costs $<600 gp>.
          why: [Wants it said aloud in church that there was never any witch., Has buried a niece and must know what she died of., Knows that one burning is never the last.]
        - text: Salt and silence
          does: Free $keeper, steal the four sacks of salt from $lair, and wash the rye at $source for two nights. Prisoner and salt have one guard each, who notices on 2 in 6 unless drawn off. Whoever is caught is tried too.
          after: The fits end as the witch leaves, which proves Sayle right. He burns two people in the next parish.
          why: [Has mouths to feed and wants no officer looking into cheap bread., Has never known a court to give back what it took., Has seen neighbours bring firewood and will not trust a trial.]
        - text: Feed the finder
          does: Slip black grains into Sayle's dough at $lair, past one guard. Each day he must $<save/endure> or have a fit. Cry witch then. His men believe it on 3 in 6, or surely if paid their fee ($<50 gp>). Otherwise they seize the accuser.
          after: Convinced, they free the prisoner, burn Sayle unless stopped, and leave. The village, sure now of witchcraft, goes on eating.
          why: [Was searched for marks in front of the neighbours., Lost a sister to Sayle in another parish., Wants to see how gently Sayle would take his own questions.]
      clock:
        - $Victim finishes the last of the oats, buys penny rye, and is found that night beating out flames that are not there.
        - $Victim falls in a fit just after speaking to the party. Sayle has their packs searched, and pays a boy to follow them.
        - Sayle has $keeper ducked in the $water, after which the prisoner must be carried. A volunteer may go under instead ($<1d6 damage/cold>). $Victim, made to hold the rope, is raving by dusk.
        - Sayle orders a holy fast, on rye bread and water. All other food that is not well hidden is seized, the party's too. $Victim keeps the fast, and falls.
        - The trial is at noon in $church. With no defence, $keeper burns outside at dusk, though evidence is heard until the torch is lit. The fits go on, and there is a burning each week until Sayle is stopped.
      afflicted:
        - Sits with both arms in the rain butt. Will tell all the neighbours' business to whoever keeps it filled.
        - Sees wolves' heads on strangers, and keeps a pitchfork by the door ($<1d6 damage/piercing>). Calms if sung to.
        - Has a mother who presses the last loaf on guests, and watches until it is eaten. It is rye.
        - Has three black fingers, and will die within the month unless someone steady takes them off.
        - Has a daughter who climbs the roof at noon, meaning to fly. She can be talked down in $<a turn>.
        - Has an uncle who means to confess to witchcraft tomorrow, naming the party, unless he is kept indoors.
        - Has roped two raving children to their beds. Will do any favour for two days' other food.
        - Cannot lie still, and has not slept all week. Knows when every guard changes.
        - Feels ants under the skin, and smokes them out with burning straw. The thatch will catch tonight unless watched.
        - Sees flames over liars' heads, and is believed. Will see them over anyone, for something to dull the pain.
        - Takes one of the party for a dead cousin, and will run that cousin's errands until cured.
        - Keeps rye ale to dull the burning, and stands every caller a mug. It counts as eating.
      knacks:
        - Has handled Sayle's bodkin, and felt the point slide in. Will show the trick in court.
        - A hen fed on the black grains staggers within the hour. Has one hen left.
        - $Horror leave their dough unguarded at noon, while they eat.
        - The man who guards the salt is terrified of hares, and would run from one. Has a hare.
        - Any householder may demand a day's delay of a trial, once. Will do it if guarded afterwards.
        - Has listed who fell ill and who bought penny rye. The lists match, and would count as a proof.
        - The seer first screamed four other names, which Sayle left out. Can recite them, as a proof.
        - Sayle's men get nothing until the burning. Any one of them will look away for $<10 gp>.
      church: Sick beggars from the road lie in the nave, tied to hurdles. Charity feeds them rye gruel. Two days of other food would make one a living proof.
      foes:
        - text: Witch-finder Sayle
          hd: 3
          attack: walking sword $<1d6/piercing>
          harm: piercing
          armour: leather
          morale: 10
          role: leader
          trick: Carries the key to all the irons, and will hold the trial early if asked. His bodkin draws no blood from a witch. Unknown to him, its point slides into the handle, as anyone who holds it finds.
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
        - {text: "1d4 hogs, fed on sweepings of the rye, burst screaming through a fence. Their trough is full of black grains.", foe: Maddened hog}
        - {text: "$Sick dances on the $track with bleeding feet, begging to be held still. It takes two people $<a turn>.", when: sickness}
        - $Horror have stopped $one, and found a mole on the neck. It goes down as a witch's mark unless someone shows one like it.
        - Cousins of $one are leaving with their bedding on a $cart, and a stamped sack of penny rye. They will swap it for a day's rations.
        - $Profiteer is pacing out land that belongs to $keeper, and offers $<5 gp> to anyone who will hold the string.
      by-night:
        - One of $horror is selling white bread at a back door, for a wedding ring. To keep this from Sayle, he will leave his post once.
        - {text: "$Sick wades into the $water to put out the fire, and will drown in five rounds.", when: sickness}
        - Six neighbours with sacks over their heads are off to hang $keeper and save the wait. Anyone called by name goes home, and when two have gone the rest follow.
        - $Hermit has stolen a white loaf for the prisoner, and dares not face the guard. She begs the party to deliver it.
        - $Witch is opening a new grave to see what is in the stomach. He needs a lantern held, and $horror are due in $<a turn>.
        - {text: "1d4 hogs with blackened ears are rooting at a dropped sack, and defend it. Inside, it is stamped Unfit for Food.", foe: Maddened hog}
      sayings:
        - '"It rained from haytime to harvest. It sprouted in the ear, and then it stank."'
        - '"I don''t say it''s witchcraft. I say I''ve children, and he''s writing down who doesn''t say it."'
        - '"Why is it always the poor houses? What have we got that a witch would want?"'
        - '"Whoever leaves that rye is a saint. We''d be dead without it."'
        - '"The black bits are only scorch, from the drying."'
        - '"I only lent a sieve. That''s all I ever did. You''ll tell him that, if he asks? It was only a sieve."'
        - '"My mother saw the ceiling open, and all gold behind. She was sorry when it shut."'
        - '"He wept when he took the name down. I''ll give him that."'
        - '"There''s a pig to kill, and not a spoon of salt to put it down with."'
      rumours:
        - {text: "$Sick got better on a visit to $town, and fell again within a day of coming home.", tags: true, when: sickness}
        - {text: "$Well has been living on turnips, and has not had a twitch so far.", tags: true, when: health}
        - {text: "$Horror keep all our salt by $lair, and not one of them has had a fit.", tags: true}
        - {text: "The girl who named the witch sleeps by $hermitage. She will talk to anyone with food.", tags: true}
        - {text: "The finder's doctor, at $witch-house, pays well for hens and never eats one.", tags: true}
        - {text: "$Keeper stirred a tub at midnight, and two dying children got up.", tags: true}
        - {text: "$Guilty had a great bonfire last year, and it smelt of nothing but straw.", tags: true}
        - {text: "Sayle lost a trial once, when the neighbours brought proofs. He let the woman go.", tags: true}
        - {text: "$Well has a wax doll for every house in the parish.", tags: false, when: health}
        - {text: "It is in the water. Drink only ale.", tags: false}
        - {text: "The penny rye is sent by the bishop, and has been blessed.", tags: false}
        - {text: "The fits stopped at Coldby on the very day that they burnt the witch.", tags: false}
        - {text: "It passes by touch. Never hold down anyone in a fit.", tags: false}
      hooks:
        - A child from the house of $keeper has walked to $town with a spoon and a doll, to hire someone who will speak at a trial.
        - A judge has signed nine death warrants for one witch-finder, and sleeps badly. She will quash any one charge against the party for a true account of the tenth.
        - A hospital offers free nursing for life to whoever learns why people in $village burn without a fever.
        - A carrier will pay $<50 gp> for an escort to $village. His load is a barrel of pitch and a chain, and he would be glad to be delayed.
        - $One once sheltered one of the party, and now writes, "They have started asking about me. Come and say that I am ordinary."
        - A woman whose mother was burnt at Coldby offers the dead woman's cottage to anyone who will make Master Sayle say that he was wrong.
      arrival:
        - The corn lies black and flat in the fields, uncut. Yet you smell baking. Ahead, a man is screaming, steadily, and a woman at a gate goes on with her knitting.
        - First frost has whitened the $wilds. A girl sits in the $brook up to her neck, with ice in her hair. She asks you politely to keep back, in case you catch light.
        - Every hedge along the way has been stripped of berries, and then of dead wood. You overtake the wood at last, on the backs of six thin people. None of them will say what it is for.
      wares:
        - {text: "penny rye, a peck", price: 1 cp}
        - {text: "oatcake with no rye in it, a day's worth", price: 6 sp}
