# A gang sells a tonic that does away with sleep and pain, and whoever stops taking it dies.
village-troubles:
  add:
    - text: cordial
      title: [Up with the Lark, The Sleeping Partner, First Bottle Free]
      affliction: the brisks
      premise: For a year $horror have sold Lark, a cordial from a still called $source. Its drinkers work day and night, spend the wages on more, and die if they stop. They will fight to protect the supply. Now the village is nearly bled dry. In $days days the gang will burn the still, march the strong away to be sold as labour, and leave the rest without a drop.
      infection: A dose of Lark, even in ale, banishes sleep and pain for a day. The drinker must $<save/endure> or need another every dawn, at 5 sp. The eyes shine and one foot taps. Whoever goes without shakes by noon, and dies on the second night unless dosed. Only weaning cures it.
      guilts:
        - text: It was $guilty who sold the gang a grandmother's recipe, for a tenth of the takings. $Guilty picks who gets a free bottle next, choosing those with good land, and does not know that the gang is leaving.
          secret: Keeps a parish map, with the drinkers' land already coloured in.
          cornered: Accused, offers $<100 gp> for silence, then sends for the gang. Shown that they mean to leave, sells them out at once.
        - text: It was $guilty who gave the gang the recipe, to get it brewed for a brother whose back was crushed. He has stopped screaming. His daily bottle is paid for by naming neighbours who might like a free one.
          secret: Nurses a bedridden brother, who sings all night. Nobody ever calls to collect for his bottle.
          cornered: Accused, begs for an hour, and uses it to warn the gang. Will change sides if a keg is promised to the brother.
        - text: It was $guilty who gave the gang the recipe, so that the village could work off its arrears and escape eviction. It was meant for one harvest. $Guilty still names new customers, because Aunt Sukey threatens to tell everybody whose idea it was.
          secret: Has two fingers in splints, from trying to resign, and leaves coins on drinkers' sills.
          cornered: Accused, is sick with relief. Will smuggle two people into the still in sacks, if the neighbours are never told.
      figures:
        - text: the Roundsmen
          figure: spider
          tags: band
          look: Well-rested bruisers in clean aprons. Aunt Sukey leads them, a pink, comfortable woman with a mallet in her knitting.
          want: They want every last coin, and a quiet departure.
          play: They deliver at dawn, and punish trouble by missing out a house. None touches Lark, so they sleep from midnight, with one customer on watch.
          doing:
            - counting a widow's spoons into a crate, and giving her one bottle for them
            - feeling the arms of a queue of debtors, and chalking a price on each back
            - eating a slow breakfast in front of a man whom they missed out today
          attack: bung mallet $<1d6/bludgeoning>
          armour: leather
          morale: 7
          role: brute
          trick: Once a fight one shouts "A free week!", and 1d4 afflicted villagers join in next round. These stop if anyone threatens to smash a bottle.
        - text: Dry $forename
          figure: ivanovik
          tags: she
          look: A huge, limping ditcher with an axe. The gang cut her off, and she lived.
          want: She wants to stave in every keg, which would kill every drinker.
          play: Believes that willpower saved her, and that anyone can stop dead. Joins any raid, and runs ahead. Relents if made to sit with someone who is going without.
          infected: She is back on it, and hides her tapping foot. For one bottle she tells the gang the party's plan.
          doing:
            - asleep in the open, while three children watch to see how it is done
            - sharpening her axe, and asking passers-by where they think the still is
            - shouting the pledge through a shutter at someone who is trying to work
            - pouring away a stolen bottle, while its owner claws at the wet ground
            - binding a foot that she broke last spring, and first felt a month ago
            - lying in a ditch where the gang left her, and ready to go again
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
          play: Has watched for months, and counted the funerals, but cannot find the still. Trades what he knows for evidence. Will swear the party in, which makes a raid lawful.
          infected: He tested too many samples. His reports run to ninety pages, and he will arrest anyone who endangers his dose.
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
          seen: A peat stack as big as a barn stands behind three dead $(plural tree). It is warm, and smells of aniseed.
          hides: Inside are a copper still and six kegs, each a day's supply for the village. One would wean everybody. Two drinkers stoke it, and can ring a bell that brings $horror in $<two turns>. A spilt lamp burns the lot.
      hoard:
        - Under the ash pit is a strongbox with $<430 gp> in small coin, every drinker's note of debt, and a case of fine picklocks.
        - A dry keg holds pawned wedding rings ($<450 gp>), each labelled with its owner. Under them is a list of magistrates in $town who take the gang's money.
      witness:
        - Was up with a toothache, and saw the gang snoring. Their watchman can be lured off by any job left half done.
        - Saw a neighbour buried who ran out of money. Has since overheard the gang pricing leg irons and asking about roads.
      keeper:
        - Has a loft full of bogbean, whose tea tastes just like Lark. Will part with it once a niece is got out of the gang's service.
        - Brews a bogbean tea that passes for Lark, and had a shed burnt for it. Will brew more if someone stands guard all night.
      profiteer:
        - Hires out drinkers for night work at half pay, and has cleared $<300 gp>. Offers the party a guide, who reports to the gang.
        - Buys the gang's empties, and has crates of bottles, labels and their green wax. Sells to anyone for $<20 gp>, then sells the buyer's name.
      secrets:
        - text: $Guilty supplied the recipe, and tells $horror whom to hook next.
          about: cause
          leads:
            - text: family receipt book
              tags: trace
              at: guilty
              does: It props up a table leg. One page is torn out, and the index calls it "Gran's Lark Water, for harvest nights, NEVER two days running".
            - text: the officer's watch
              tags: talk
              at: witch
              does: '"Eleven free bottles, and $guilty had called at each house the day before. Then a note goes into an empty. I should like to read one."'
            - text: note in an empty
              tags: paper
              at: host
              does: It rattles in a bottle that was put out in the taproom crate by mistake.
              paper: Dear $guilty, Your gran's recipe is a marvel and we all bless you for it. Usual terms this week. Two more names, please, pet. People with a bad back or a new baby are best. The last one you gave us was too old and hardly lasted a month. Do not come to the door again, it wakes the boys. Wrap up warm.
              signed: Your loving Aunt Sukey
        - text: $Source is inside a false peat stack behind three dead $(plural tree), at the end of the hidden way.
          about: place
          leads:
            - text: sleepless bees
              tags: trace
              at: home
              does: A wild swarm in the eaves works all night, and reeks of aniseed. Followed with a lantern, the bees lead to the spent mash outside the still.
            - text: the warm stack
              tags: talk
              at: witness
              does: '"There''s a peat stack behind the three dead $(plural tree) that the frost never lies on. Nobody cut it. I can show you where the way starts."'
            - text: carriage of lamp oil
              tags: paper
              at: works
              does: The day-book lies open. Each week "lamp oil" goes by $cart to "the stack, three dead $(plural tree)", with directions. The next load is sugar, and needs porters.
        - text: Halve the dose at each of three dawns. The drinker then sleeps for a day, past all waking, and is cured.
          about: cure
          leads:
            - text: how she stopped
              tags: talk
              at: hermit
              does: '"Willpower! One bottle I had left. Half the first dawn, half that the next, half again the third. Then I slept the clock round, and woke free. Pure willpower."'
            - text: the dog's diary
              tags: paper
              at: keeper
              does: It hangs over the basket of a fat, sleeping dog, and is lent to anyone who remarks on him.
              paper: Button has been at the spills again and has run round the house for nine days. Took it away and he nearly died, so gave it back. MONDAY, half his spoon. Howled. TUESDAY, half of that. Bit me, ate through the door. WEDNESDAY, half again, but topped up with bogbean tea, and he never noticed. THURSDAY, could not be woken. Dug grave. FRIDAY, ate two dinners. Will not look at the stuff. Would it do for people?
            - text: scratched bottle
              tags: trace
              at: church
              does: A pedlar who broke the habit left it in the porch. It is scored at a half, a quarter and an eighth, and labelled "Three dawns, one long sleep, delivered."
      endings:
        - text: Bar the church
          does: Steal a keg, lock the drinkers in $church, and hold it through the weaning against $horror without and cravings within.
          after: All wake cured, and feel a year's injuries at once. Some never work again. The beaten gang flees without its takings.
          why: [Wants it done openly with everybody's family there to hold them down., Lost a cousin who tried to give it up alone., Has carried up bedding already and only lacks some fighters.]
        - text: Water the round
          does: Three nights running, swap the next day's keg for a weaker one, made up with bogbean tea. $Horror do the weaning unawares.
          after: All are cured without a blow. The gang slips off with the money and the recipe, and starts on another village.
          why: [Has seen what the gang does to doors and has children behind one., Thinks that no drinker will ever agree and so had better not be asked., Would dearly like to see those people cheated.]
        - text: Take out a licence
          does: Raid the gang and the still in one night, and hand both to $witch.
          after: The gang is jailed, and the party has $<200 gp>. Lawful Lark costs a penny, and few give it up. The village grows rich, and dies young.
          why: [Has seen a parent free of pain for the first time in years., Cannot see how the rent is to be paid by people who sleep., Says that only the price was ever wrong with it.]
      clock:
        - $Victim finds a free bottle on the step, and is up all night lime-washing. Another is left for the party. The price doubles.
        - Credit stops. Drinkers rob any baggage left unguarded. $Victim is hurt defending a purse, and takes Lark for the pain.
        - $Horror lace the ale at $inn, and catch $victim. They offer a week's supply for news of what the party is doing.
        - Lark is now sold only to those who sign a seven-year bond. $Victim tears one up, and is held down and dosed. Leg irons arrive at $works.
        - At dusk the still burns, and the strong march for $town behind the last kegs. The rest have two nights to live. The column can be caught by dawn, and one keg is enough.
      afflicted:
        - Has worked for a week on a broken ankle. Will owe a favour to whoever notices and sets it.
        - Cannot pay for tomorrow's bottle, and will do anything for whoever can, until somebody offers more.
        - Keeps the gang's night watch on Tuesdays, and would look away for three doses.
        - Chats with one hand on the hot kettle. Passes it to a guest likewise ($<1d4 damage/fire>).
        - Dreams while awake. Takes one visitor for Aunt Sukey, and reports on the neighbours.
        - Has dug a cellar under the cellar. Visitors must $<save/dodge> or drop $<ten feet>.
        - Has saved four doses in a boot, and follows with a hatchet anyone who looks at it.
        - Gave today's dose to a sick child. Is shaking badly, and needs another by tomorrow night.
        - Watches the $track all night, and can say who passed and when. Tells the gang too.
        - Takes visitors' gear to pieces to clean it. Putting it together again takes an hour.
        - Stirs Lark into a guest's tea. The gang gives a free week for each new customer.
        - Begs to be tied up and weaned. By noon screams for the gang, and says it was kidnap.
      knacks:
        - The gang's password is whatever Aunt Sukey had for supper. Knows who cooks it.
        - Anyone in a clean apron, carrying a crate, is obeyed by every drinker. Has two aprons.
        - A drinker cannot pass a spilt bag of peas without picking up every one.
        - Aunt Sukey cheats the others of their shares. Has a page of her sums that proves it.
        - Eyebright drops and a tapping foot pass for the brisks. The gang never searches a customer.
        - The gang takes poppy syrup at bedtime. A double measure would keep them down until noon.
        - The day's keg stands unwatched outside $inn for $<a turn> before dawn, while the bottles are fetched.
        - A keg can be tapped under a hoop, leaving no mark. Will lend the gimlet.
      church: The bell is rung every hour for the change of shift, so nobody heeds an alarm. The pews are full of piecework, and the door bar has been pawned.
      foes:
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
        - A mower has laid his shin open, and mows on. Unless someone holds him down and binds it, he drops in $<a turn>.
        - {text: "1d4+1 hijackers from $town stop the party, taking them for the gang's carriers.", foe: Hijacker}
        - {text: "$Sick has dropped today's bottle, and is sucking the mud. Asks the party to plead with $horror for another.", when: sickness}
        - Aunt Sukey is resting on a crate. She offers $<10 gp> a day to anyone who will collect a debt from $one.
        - A funeral goes by at a run. The bearers will say what the dead woman owed, and who refused her, to anyone who keeps up.
        - $Profiteer is listing for the gang which drinkers could walk to $town. Half the names are struck out, and the list may be stolen or bought for $<5 gp>.
      by-night:
        - A dozen people are ditching in the dark, without a word. They pass any stranger a spade, and report one who refuses it.
        - A stoker hurries by with a sack of sugar, which leaks. The trail leads to $source, and lasts until the dew.
        - $Guilty is pushing a scrap of paper into an empty bottle, and swallows it if hailed. It bears two neighbours' names.
        - {text: "$Sick steps out with a billhook, apologises, and asks for exactly the price of one dose.", when: sickness}
        - $Hermit has caught a child who carries for the gang, and is about to smash the crate. It holds six people's doses.
        - {text: "The gang's mastiff has not slept since spring. It comes down the $track, dragging its kennel.", foe: Dosed mastiff}
      sayings:
        - '"Can''t stop. Walk with me. Faster."'
        - '"I''ve never earned so much. I couldn''t lend you a penny, mind."'
        - '"We sold the bed. It was only taking up room."'
        - '"Is that my blood or yours?"'
        - '"I could leave off tomorrow. Old Perrin left off. That''s him, by the yew."'
        - '"You''ve been asleep, haven''t you? What did you dream? Go on, tell it slowly."'
        - '"She''s been very good to us, Aunt Sukey. She came to the funeral."'
        - '"It''s still Monday, to my way of thinking. It has been since last harvest."'
        - '"Whatever you''ve come to put right, don''t you break anything."'
      rumours:
        - {text: "$Sick has pawned the winter's blankets, and is still behind with the gang.", tags: true, when: sickness}
        - {text: "$Well was seen to yawn. That is one house where you can drink the tea.", tags: true, when: health}
        - {text: "$Horror bed down by $lair, and never touch a drop themselves.", tags: true}
        - {text: "$Hermit gave it up and lived. You will find her by $hermitage.", tags: true}
        - {text: "That painter at $witch-house cannot tell a duck from a crow, but he writes a lot of letters.", tags: true}
        - {text: "The grandmother of $guilty made something that smelt just like it.", tags: true}
        - {text: "More sugar goes through $works than the whole county could eat.", tags: true}
        - {text: "Aunt Sukey has been buying road maps and boot grease.", tags: true}
        - {text: "$Well owns the still. Why else would anybody keep off the stuff?", tags: false, when: health}
        - {text: "Three days locked in a shed with cold water will cure anyone.", tags: false}
        - {text: "It comes ready bottled from $town. There is no still.", tags: false}
        - {text: "It cannot get a hold on you if you take it with cheese.", tags: false}
        - {text: "$Witch is the real head of the gang.", tags: false}
      hooks:
        - The weavers of $town are being undersold by a village that delivers a month's work in a week. They offer $<100 gp> to learn how.
        - A lad from $village died in the lock-up at $town, on his second night, begging for a bird. The jailer will free any one prisoner for an explanation.
        - A child has walked to $town to say that nobody at home will come to bed. She offers her knife and her good shoes.
        - A surgeon saw a man from $village stitch his own arm while whistling. She will doctor the party free for life in return for the secret.
        - $One borrowed money from one of the party, and has written three times in one night to ask for more.
        - A quarry owner has been offered twenty labourers from $village who need no beds. He will lend his horses to anyone who will find out the catch.
      arrival:
        - It is long past midnight when you see $village, and every window is lit. Someone is sawing. Someone is hoeing beans by the light of a candle stuck on her hat.
        - A stack of bedsteads stands beside the $track, marked Firewood. A man runs past you with a load of bricks. He wishes you good day, and leaves a red print at every other step.
        - Every fence is new and every ditch is clean. The people are as thin as rakes. Small green bottles stand on the doorsteps, and the wind hoots in them as you pass.
      wares:
        - {text: "Lark, one dose, from under the counter", price: $<2 gp>}
        - {text: "bogbean, a bunch, for a bitter tea", price: 3 cp}
      set-piece:
        - text: Arms for a Keg
          game: spaceship-47
          at: host
          does: Each evening Aunt Sukey stakes a keg on her arm-wrestler, who feels no pain and throws 4 white dice. A challenger throws 2 black dice, or 3 if strong, and 2 more after drinking Lark. Best of three wins. A loser carries for the gang for a day, and is dosed first.
          pitch: Beat Aunt Sukey's arm-wrestler in two throws of three, and take home a keg. He has 4 white dice. A sip of Lark would give you 2 more black.
