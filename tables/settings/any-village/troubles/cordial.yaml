# A gang sells a tonic that does away with sleep and pain, and whoever stops taking it dies.
village-troubles:
  add:
    - text: cordial
      title: [Up with the Lark, The Sleeping Partner, First Bottle Free]
      pitch:
        - Nobody has ever worked like the people of $village, who hoe by candlelight.
        - They have sold their beds to buy small green bottles, and will die without them.
        - In $days days the supply stops.
      affliction: the brisks
      premise: For a year $horror have sold Lark, a cordial from a still called $source. Each afflicted home has two drinkers. They work day and night, spend the wages on more, and die if they stop. They will fight to protect the supply. Now they are nearly bled dry. In $days days the gang will burn the still, march the strong away to be sold as labour, and leave the rest without a drop.
      infection: A dose of Lark, even in ale, banishes sleep and pain for a day. The drinker must $<save/endure> or need another every dawn, at 5 sp. The eyes shine and one foot taps. Whoever goes without shakes by noon, and dies on the second night unless dosed. Only weaning cures it.
      guilts:
        - text: It was $guilty who sold the gang a grandmother's recipe, for a tenth of the takings, and who picks out neighbours with good land for the next free bottle. The gang has not told its partner that it is leaving.
          secret:
            - {text: "Keeps a parish map, with the drinkers' land already coloured in.", when: unafflicted}
            - {text: "Tried it once, and now sits up all night colouring the other drinkers' land on a map.", when: afflicted}
          cornered: Accused, offers $<100 gp> for silence, then sends for the gang. Shown that they mean to leave, leads the way to the still.
        - text: It was $guilty who gave the gang a grandmother's recipe, to get it brewed for a brother whose back was crushed. He has stopped screaming. His daily bottle is paid for by naming neighbours who might like a free one.
          secret: Nurses a bedridden brother, who drinks Lark and sings all night. Nobody ever collects for his bottle.
          cornered: Accused, begs for an hour, and uses it to warn the gang. Will change sides if a keg is promised to the brother.
        - text: It was $guilty who gave the gang a grandmother's recipe, so that the village could work off its rent and escape eviction. It was meant for one harvest. Now Aunt Sukey demands the names of likely customers, or she will tell everybody whose idea it was.
          secret:
            - {text: "Has two fingers in splints, from trying to resign, and leaves coins on drinkers' sills.", when: unafflicted}
            - {text: "Has two fingers broken, from trying to resign, and cannot feel them. Leaves coins on other drinkers' sills.", when: afflicted}
          cornered: Accused, is sick with relief. Will smuggle two people to the still in sugar sacks, if the neighbours are never told.
      figures:
        - text: the Roundsmen
          figure: spider
          tags: band
          look: Well-rested bruisers in clean aprons. Aunt Sukey leads them, a pink, comfortable woman with a mallet in her knitting.
          want: They want every last coin.
          play: They fetch a keg from the still each dusk, sleep round it with one customer on watch, and deliver at dawn. They punish trouble by missing out a house. None touches Lark.
          doing:
            - counting an old woman's spoons into a crate, and giving her one bottle for them
            - feeling the arms of a queue of debtors, and chalking a price on each back
            - eating a slow breakfast in front of a man whom they missed out today
          attack: bung mallet $<1d6/bludgeoning>
          armour: leather
          morale: 7
          role: brute
          trick: Once a fight one shouts "A free week!", and 1d4 afflicted villagers join in next round. These stop if anyone threatens to smash a bottle. Anyone trailing the gang to the still is seen on 4 in 6, and led astray.
        - text: Dry $forename
          figure: ivanovik
          tags: she
          look: A huge ditcher with an axe. The gang once cut her off, and she lived.
          want:
            - {text: "She wants to stave in every keg, which would kill every drinker.", when: unafflicted}
            - {text: "She wants to be free of it again, and has lost her nerve.", when: afflicted}
          play:
            - {text: "Believes that willpower saved her, and that anyone can stop dead. Joins any raid, and runs ahead. Relents if made to sit with someone who is going without.", when: unafflicted}
            - {text: "Joins any raid if promised a dose from it. Will be the first to try a weaning, if someone sits with her, and the other drinkers will follow.", when: afflicted}
          infected: Last month they held her down and hooked her afresh.
          doing:
            - {text: "asleep in the open, while three children watch to see how it is done", when: unafflicted}
            - {text: "lying with her eyes shut, trying to sleep", when: afflicted}
            - {text: "sharpening her axe, and asking passers-by where they think the still is", when: unafflicted}
            - {text: "splitting logs for the gang, at a bottle a load", when: afflicted}
            - {text: "shouting the pledge through a shutter at someone who is trying to work", when: unafflicted}
            - {text: "scraping her own name off a copy of the pledge", when: afflicted}
            - {text: "pouring away a stolen bottle, while its owner claws at the wet ground", when: unafflicted}
            - {text: "licking out her empties", when: afflicted}
            - {text: "binding a foot that she broke last spring, and first felt a month ago", when: unafflicted}
            - {text: "ditching on a broken foot", when: afflicted}
            - climbing out of a ditch where the gang left her
          attack: felling axe $<1d8/slashing>
          harm: slashing
          morale: 10
          role: brute
          trick: Breaks any door or keg in one round, and will turn her back on a foe to do it.
        - text: Mister $surname
          figure: magda
          tags: he
          look: A neat man who claims to paint birds. He is an officer of the Excise.
          want: He wants the still taken whole, and paying duty.
          play: The gang knows his face, so he has never got near the still. Trades what he knows for evidence. Will swear the party in, which makes a raid lawful.
          infected: He tested too many samples. His reports run to ninety pages, and he will arrest anyone who would wreck the still.
          doing:
            - painting a bad heron, with his spyglass trained on somebody's back door
            - setting light to a spoonful of Lark, and noting the colour
            - going through a midden, and counting the corks
          attack: swordstick $<1d6/piercing>
          harm: piercing
          morale: 7
          role: skirmisher
          trick: Handcuffs himself to one foe, who must $<save/dodge> or stay there until the key is found in his boot.
      source:
        - text: Lark's Nest
          icon: hut
          seen: A peat stack as big as a barn stands among thorns and three dead $(plural tree). It is warm, and smells of aniseed. A board warns of mantraps, falsely.
          hides: Inside are a copper still and six kegs. Each is a day's supply for all the drinkers, enough to wean them, and a load for one person. Two drinkers from $town stoke it, and need a round to reach a bell that fetches $horror. A spilt lamp burns the lot.
      hoard:
        - Under the ash pit is a strongbox with $worth in small coin, every drinker's note of debt, and a case of fine picklocks.
        - A dry keg holds pawned rings and spoons ($worth), each labelled with its owner. Under them is a list of magistrates in $town who take the gang's money.
      witness:
        - {text: "Was up with a toothache, and saw the gang snoring. Their watchman can be lured off for $<a turn> by any job left half done.", when: unafflicted}
        - {text: "Has stood the gang's night watch, and knows that any drinker on it can be lured off for $<a turn> by a job left half done.", when: afflicted}
        - Saw a neighbour buried who ran out of money. Has since overheard the gang pricing leg irons, and will say so publicly if guarded.
      keeper:
        - {text: "Has a loft full of bogbean, whose tea tastes just like Lark. Will part with it once a niece's debt to the gang ($<15 gp>) is paid or stolen.", when: unafflicted}
        - {text: "Brews a bogbean tea that passes for Lark, and had a shed burnt for it. Will brew more if someone stands guard all night.", when: unafflicted}
        - {text: "Has a loft full of bogbean, whose tea tastes just like Lark, but dares not cut down alone. Gives it to whoever promises to sit up and help.", when: afflicted}
        - {text: "Brewed a bogbean tea that passes for Lark, and was dosed by force for it. Will brew more if sure of three days' bottles.", when: afflicted}
      profiteer:
        - Hires out drinkers for night work, and keeps half their pay. For $<10 gp>, will send the gang's watchman on an hour's errand.
        - Buys the gang's empties, and has a keg with their brand on it, for $<20 gp>. Swapping kegs is so quick that the watchman never sees.
      secrets:
        - text: $Guilty supplied the recipe, and tells $horror whom to hook next.
          about: cause
          leads:
            - text: family receipt book
              tags: trace
              at: guilty
              does: It is under the bed, and takes $<a turn> alone in the house to find. A torn-out page is indexed as "Gran's Lark Water, NEVER two days running".
            - text: the officer's watch
              tags: talk
              at: witch
              does:
                - {text: 'For a sealed bottle, as evidence. "Before each free bottle, $guilty calls at the house. Afterwards a note goes to the gang. I have the dates."', when: unafflicted}
                - {text: 'For two doses, very fast. "Page sixty, here, no, here, before every free bottle $guilty calls at the house, then a note to the gang, every time, mine too."', when: afflicted}
            - text: note in an empty
              tags: paper
              at: host
              does: It rattles in the gang's locked crate of empties, in the taproom. Getting it takes a picked lock and a diversion, since every drinker present would tell.
              paper: Dear $guilty, Your gran's recipe is a marvel and we all bless you for it. Usual terms this week. Two more names, please, pet. People with a bad back or a new baby are best. The last one you gave us was too old and hardly lasted a month. Do not come to the door again, it wakes the boys. Wrap up warm.
              signed: Your loving Aunt Sukey
        - text: $Source is inside a false peat stack, at the end of the hidden way.
          about: place
          leads:
            - text: sleepless bees
              tags: trace
              at: home
              does: A wild swarm in the eaves works all night, and reeks of aniseed. Followed with a lantern, the bees lead to the spent mash outside the still.
            - text: the warm stack
              tags: talk
              at: witness
              does: '"There''s a peat stack in the thorns that the frost never lies on. Well, who cut it? Nobody cut it. I''ll show you the way in, but not by daylight."'
            - text: a porter's chit
              tags: paper
              at: works
              does: Wasps crawl on a sack marked Lime, in the store-room. Inside are sugar and a chit, which tells a new porter the way to "the stack", on foot.
        - text: Halve the dose at each of three dawns. The drinker then sleeps for a day, past all waking, and is cured.
          about: cure
          leads:
            - text: how she stopped
              tags: talk
              at: hermit
              does:
                - {text: '"Willpower! One bottle I had left. Half the first dawn, half that the next, half again the third. Then I slept a day through, and woke free. Pure willpower."', when: unafflicted}
                - {text: '"I did it once. One bottle left, so I took half, then a quarter, then an eighth, three dawns. Slept a day, and woke free. I can''t, not again."', when: afflicted}
            - text: the dog's diary
              tags: paper
              at: keeper
              does: It hangs over the basket of a fat, sleeping dog, and is lent to anyone who remarks on him.
              form: ledger
              paper: Button has been at the spills again and has run round the house for nine days. Took it away and he nearly died, so gave it back. MONDAY, half his spoon. Howled. TUESDAY, half of that. Bit me, ate through the door. WEDNESDAY, half again, but topped up with bogbean tea, and he never noticed. THURSDAY, could not be woken. Dug grave. FRIDAY, ate two dinners. Will not look at the stuff. Would it do for people?
            - text: scratched bottle
              tags: trace
              at: church
              does: A pedlar who broke the habit left it in the porch. It is scored at a half, a quarter and an eighth, and labelled "Three dawns, one long sleep, delivered."
      endings:
        - text: Bar the church
          does: Board up any gaps in $church. Steal the round's keg at dawn, and the drinkers, unable to wait for another, follow it in. Hold out three dawns and a day. Each night, on 2 in 6, the gang breaks in and fights. Each noon one defender must $<save/force> or 1d4 drinkers bolt, drink, and must start again.
          after: The cured feel a year's injuries at once, and some never work again. The gang flees without its takings.
          why: [Wants it done openly with kin to hold them down., Lost a cousin who tried to give it up alone., Has planks ready and only lacks fighters.]
        - text: Water the round
          does: Three nights running, weaken the keg at $lair with bogbean tea, finishing by the last day's dawn. Each time, whoever does it must $<save/dodge> or be seen by the watchman. The gang then wakes and fetches a fresh keg, and the count restarts.
          after: After the third, all are cured. The gang slips off with the money and the recipe, to another village.
          why: [Has seen what the gang does to doors and has children behind one., Thinks that no drinker will ever agree and so had better not be asked., Would dearly like to see those people cheated.]
        - text: Take out a licence
          does: Be sworn in by $witch. In one night, seize the stokers before they ring, then Aunt Sukey at $lair. Her watchman wakes her on 3 in 6. Taken, she surrenders the gang. If she escapes she burns the still, and any kegs left there.
          after: Success earns $<200 gp>. Lawful Lark costs a penny, and few give it up. The village grows rich, and dies young.
          why: [Has seen a parent free of pain for the first time in years., Cannot see how the rent is to be paid by people who sleep., Says that only the price was ever wrong with it.]
      clock:
        - $Victim finds a free bottle on the step, and is up all night lime-washing. Another is left for the party. The price doubles.
        - Credit stops. Drinkers rob any baggage left unguarded. $Victim is hurt defending a purse, and takes Lark for the pain.
        - $Horror lace the ale at $inn, and catch $victim. Any of the party who drinks there tonight is dosed too, unless warned by the smell of aniseed.
        - Lark is now sold only to those who sign a seven-year bond. $Victim speaks against it, and is dosed by force unless the party sees off two of the gang. Leg irons arrive at $works.
        - At dusk the still burns, and the stronger drinkers shuffle off in irons behind the last kegs. They reach $town at dawn. The rest will die without Lark, and one keg brought back is enough to wean them.
      afflicted:
        - Has worked for a week on a broken ankle. Will owe a favour to whoever notices and sets it.
        - Cannot pay for tomorrow's bottle, and will do anything for whoever can, until somebody offers more.
        - Has the gang's night watch tomorrow, and would look away for three doses.
        - Chats with one hand on the hot kettle. Passes it to a guest likewise ($<1d4 damage/fire>).
        - Dreams while awake. Takes one visitor for Aunt Sukey, and obeys small orders until contradicted.
        - Has dug a cellar under the cellar. Visitors must $<save/dodge> or drop $<ten feet>.
        - Has saved four doses in a boot, and follows with a hatchet anyone who looks at it.
        - Gave today's dose to the home's other drinker. Is shaking badly, and needs one by tomorrow night.
        - Watches the $track all night, and tells who passed and when to anyone with a dose to spare.
        - Takes visitors' gear to pieces to clean it. Putting it together again takes an hour.
        - Has a cousin staying who stirs Lark into guests' tea, to earn a free week. It smells of aniseed.
        - Begs to be tied up and weaned. By noon screams for the gang, and says it was kidnap.
      knacks:
        - The stokers admit anyone who can name Aunt Sukey's supper. Can find that out each evening.
        - Anyone in a clean apron, carrying a crate, is obeyed by every drinker. Has two aprons.
        - A drinker cannot pass a spilt bag of peas without picking up every one.
        - Aunt Sukey cheats the others. Has a page of her sums, which would make half of them walk out.
        - Eyebright drops and a tapping foot pass for the brisks. The gang never searches a customer.
        - The gang takes poppy syrup at bedtime. A double measure would keep them down until noon.
        - The gang's watchman leaves the keg for $<a turn> before dawn, to rinse the bottles.
        - A keg can be tapped under a hoop, leaving no mark. Will lend the gimlet.
      church: The bell is rung hourly for the change of shift, so nobody heeds an alarm. The door bar has been pawned, and the gang can walk in until another is cut.
      foes:
        - text: Aunt Sukey
          hd: 3
          attack: mallet $<1d6/bludgeoning>
          morale: 8
          role: leader
          trick: Once a fight she flings Lark in a face. The target must $<save/dodge> or swallow a dose. She runs when half the gang is down, and gives up any siege after two beatings.
        - text: Hijacker
          hd: 1
          attack: cosh $<1d6/bludgeoning>
          armour: leather
          morale: 6
          trick: Belongs to a rival gang from $town. Grabs any Lark and runs, and will hire on for a raid in return for the recipe.
        - text: Dosed mastiff
          hd: 2
          attack: bite $<1d6/piercing>
          harm: piercing
          morale: 12
          nature: beast
          trick: Feels nothing, and fights for one round after it should have dropped. Leaves anyone to lick up spilt Lark.
      by-day:
        - {text: "The hired man of $sick has laid his shin open, and mows on. Unless someone holds him down and binds it, he drops in $<a turn>.", when: sickness}
        - {text: "1d4+1 hijackers from $town stop the party, taking them for the gang's carriers.", foe: Hijacker}
        - {text: "$Sick has dropped today's bottle, and is sucking the mud. Asks the party to plead with $horror for another.", when: sickness}
        - {text: "Aunt Sukey is resting on a crate. She offers $<10 gp> to anyone who will collect a debt from $sick, and the night watch to whoever does it well.", when: sickness}
        - A tinker's funeral goes by at a run. The bearers will say what she owed, and who refused her a bottle, to anyone who keeps up.
        - One of $horror drops a list of the drinkers, headed "Fit to walk". Half the names are struck out. Any drinker who reads it will help the party once.
      by-night:
        - Four drinkers are ditching in the dark, without a word. They pass any stranger a spade, and tell one true rumour for an hour's work.
        - A stoker hurries by with a sack of sugar, which leaks. The trail leads to $source, and lasts until the dew.
        - Two of $horror are trying leg irons on a gatepost, and grumbling about the walk to $town. A listener who keeps still learns the day.
        - {text: "$Sick steps out with a billhook, apologises, and asks for exactly the price of one dose.", when: sickness}
        - $Hermit is wrenching a crate from the gang's errand boy. It holds four doses, and will smash in three rounds unless someone steps in.
        - {text: "The gang's mastiff has not slept since spring. It comes down the $track, dragging its kennel.", foe: Dosed mastiff}
      sayings:
        - '"If you want a word with one of them, you''ll have to trot alongside."'
        - '"There''s never been so much earned here. You couldn''t borrow a penny, mind."'
        - '"My cousin''s sold the bed. Says it was only taking up room."'
        - '"Is that your blood? Only you have to ask, these days."'
        - '"Anyone can leave off. Old Perrin left off. That''s him, by the yew."'
        - '"What if they''re late one morning? What if it snows? Has anybody thought what happens if it snows?"'
        - '"She''s been very good to us, Aunt Sukey. She came to the funeral."'
        - '"It''s the hammering I mind, all night, and then the sawing, and then they take it down and do it again, and there was nothing wrong with it."'
        - '"Whatever you''ve come to put right, don''t you break anything."'
      rumours:
        - {text: "$Sick has pawned the winter's blankets, and is still behind with the gang.", tags: true, when: sickness}
        - {text: "$Well was seen to yawn. That is one house where you can drink the tea.", tags: true, when: health}
        - {text: "$Horror bed down by $lair, and never touch a drop themselves.", tags: true}
        - {text: "$Hermit once gave it up and lived. You will find her by $hermitage.", tags: true}
        - {text: "That painter at $witch-house cannot tell a duck from a crow, but he writes a lot of letters.", tags: true}
        - {text: "The grandmother of $guilty made something that smelt just like it.", tags: true}
        - {text: "A lot of lime comes through $works lately, and the wasps are very fond of it.", tags: true}
        - {text: "Aunt Sukey has been buying road maps and boot grease.", tags: true}
        - {text: "$Well owns the still. Why else would anybody keep off the stuff?", tags: false, when: health}
        - {text: "Three days locked in a shed with cold water will cure anyone.", tags: false}
        - {text: "It comes ready bottled from $town. There is no still.", tags: false}
        - {text: "It cannot get a hold on you if you take it with cheese.", tags: false}
        - {text: "$Witch is the real head of the gang.", tags: false}
      hooks:
        - The weavers of $town are being undersold by a village that delivers a month's work in a week. They offer $<100 gp> to learn how.
        - A lad from $village died in the lock-up at $town, on his second night, begging for a bird. The jailer will free any one prisoner for an explanation.
        - {text: "The youngest child of $sick has walked to $town to say that the grown-ups will not come to bed. She offers her knife and her good shoes.", when: sickness}
        - A surgeon saw a man from $village stitch his own arm while whistling. She will doctor the party free for life in return for the secret.
        - {text: "$Sick borrowed money from one of the party, and has written three times in one night to ask for more.", when: sickness}
        - A quarry owner has been offered labourers from $village who need no beds. He will lend his horses to anyone who will find out the catch.
      arrival:
        - It is long past midnight when you see $village, and lamps are still burning. Someone is sawing. Someone is hoeing beans by the light of a candle stuck on her hat.
        - A stack of bedsteads stands beside the $track, marked Firewood. A man runs past you with a load of bricks. He wishes you good day, and leaves a red print at every other step.
        - Every fence is new and every ditch is clean. The people at work on them are as thin as rakes. Small green bottles stand on some doorsteps, and the wind hoots in them as you pass.
      wares:
        - {text: "Lark, one dose (there are three, under the counter)", price: $<2 gp>}
        - {text: "soft rope, for tying a friend to a bed", price: 3 sp}
