# A giant's baby lies under the village, and its nurse is taking all the sleep that it needs from too few.
village-troubles:
  add:
    - text: lullaby
      title: [Forty Winks, Do Not Wake, The Small Hours]
      pitch:
        - Tread softly in $village, where the ground rises, waits and sinks again.
        - The air smells of milk, and the sleepless are getting ready to kill a hag.
        - Whatever else happens in the next $days days, nobody must shout.
      affliction: the wakes
      premise: A giant's baby lies asleep under $village. For centuries $horror has taken a little sleep from everybody in the parish register, and poured it into $source. Then $guilty did away with most of the pages. Now a few pay for all, and they are running dry. They mean to kill her. If they do, or when the sleep gives out in $days days, the baby wakes and rolls over.
      infection: Caught by yawning back at a sufferer ($<save/resist>), which $horror counts as volunteering. The eyelids turn grey, and sleep never comes. A friend who says "Take mine" at bedtime bears it instead for that night. After two nights awake, anybody must $<save/endure> to finish a careful task, until they have slept.
      guilts:
        - text: $Guilty cut out the pages and burned them, on the night before a recruiting serjeant came to copy the names. Six young people are alive at home because of it. The serjeant has promised to call again.
          secret: Finds eggs left on the step by grateful mothers, and will not say why.
          cornered: Accused, is proud of it. Will burn any new register too, unless shown that the serjeant can never read it.
        - text: $Guilty found that a person cut out of the register wakes wonderfully fresh, and sold this as a tonic to every home now unafflicted. When it was plain who paid for it, the price went up.
          secret:
            - {text: "Sleeps beautifully. Has a razor, a crate of bottled pond water, and $<40 gp> in coppers.", when: unafflicted}
            - {text: "Caught a yawn from a complaining neighbour. Has a razor, bottled pond water, and $<40 gp> in coppers.", when: afflicted}
          cornered: Accused, blames $horror, and leads the sleepless to ambush her that very night. Backs down if the customers are shown the pond water.
        - text: $Guilty took the register home to trace a noble ancestor, and left it within reach of a goat. What remained was sewn back into the covers. $Guilty has begun to connect this with the trouble, and feels dreadful.
          secret: Keeps a goat out of sight, and asks neighbours their birthdays.
          cornered: Accused, is deeply relieved. Signs first, and will go round every door apologising, which wins two households.
      figures:
        - text: the Night Nurse
          figure: spider
          look: A grey woman as tall as a gable, in felt slippers, with a ladle and a covered pail.
          want: She wants the baby kept asleep, and has not sat down for nine hundred years.
          play: Whispers, and only in nursery sayings. Nods or shakes her head truthfully. Lets a quiet helper carry the pail.
          doing:
            - scraping the last of a doze from a sleeper, and looking at how little it is
            - tying a stocking round the tongue of a dog
            - kneeling with one palm on the ground, patting slowly
          attack: ladle $<1d8/bludgeoning>
          armour: leather
          morale: 12
          role: guard
          nature: fey
          size: large
          trick: Whoever she hits must $<save/resist> or sleep for $<a turn>, and she tucks them in. If she dies, the baby wakes in an hour, unless somebody takes up the pail for life.
        - text: Dozy $forename
          figure: ivanovik
          tags: he
          look: A round, creased man in a quilt, driven from home for sleeping twenty hours a day.
          want:
            - {text: "He wants to be left to it. His dead wife is in his dreams.", when: unafflicted}
            - {text: "He wants to get back to his dreams, where his dead wife is.", when: afflicted}
          play:
            - {text: "Is blamed for stealing the sleep, and apologises. He was never registered. Signing would cost him her, and shame three households into it.", when: unafflicted}
            - {text: "Is still blamed for stealing the sleep, and apologises. He was never registered. His signing would shame three households into it.", when: afflicted}
          infected: He yawned back, and has not seen her since. He will sign for whoever gives him one night to say goodbye.
          doing:
            - {text: "asleep in a ditch, under a sign that says Thief", when: unafflicted}
            - {text: "lying wide-eyed in a ditch, under a sign that says Thief", when: afflicted}
            - picking flowers for his wife, and laying them on his pillow
            - {text: "being kept awake by two neighbours with a saucepan", when: unafflicted}
            - {text: "turning out his quilt for two neighbours, to show that there is no sleep in it", when: afflicted}
            - {text: "sleepwalking through a dance for two", when: unafflicted}
            - {text: "trying to draw a woman's face, and rubbing it out", when: afflicted}
            - offering his pillow to a crying child, and being told to get away
            - lying with his ear to the ground, breathing in time with something
          attack: wet bolster $<1d4/bludgeoning>
          armour: leather
          morale: 6
          trick: When he yawns, all within $<ten feet> must $<save/resist> or lose a round.
        - text: Doctor $surname
          figure: magda
          tags: she
          look: A brisk surveyor, hung with plumb lines, who has a bowl of water on every wall.
          want: She has proved that the parish breathes, and longs to see what gets up.
          play: Will explain, so dully that nobody has heard the end. Her lecture to a full room would fill the pail and buy a day, once.
          infected: She is so tired that one important word in every answer comes out as its opposite. A night's sleep puts that right.
          doing:
            - timing the rise and fall of a cabbage bed
            - addressing a row of $flock, all fast asleep
            - about to drive a long iron rod into the ground, to see what happens
          attack: measuring pole $<1d4/bludgeoning>
          morale: 7
          trick: Anybody unafflicted who lets her talk for three rounds must $<save/resist> or doze until shaken.
      source:
        - text: Great Ear
          icon: relic
          seen: Children have always been kept out of this thicket, and nobody recalls why. Inside is a pink, whorled hollow as wide as a farmyard, warm and downy. The hole in the middle has a worn step beside it.
          hides: Singing soothes the baby, and a whole night of it buys a day, once. At any other noise above a whisper it stirs, and all here must $<save/dodge> or slide in for $<1d6 damage/bludgeoning>. After three such noises between dawns, the last day has come.
      hoard:
        - The mother left wages under a stone, and the nurse has never had time to spend them. There is $worth, and a spare pair of slippers in which no step is heard.
        - One silver bell from a rattle lies in the ferns, as big as a bucket ($worth). It rings when moved, unless stuffed. By it is a flask of three nights' sleep, each a full rest in $<a turn>.
      witness:
        - Followed $horror one night with a hatchet, and saw her crying with tiredness. Has not liked to tell the others, but will if asked, and that stops any ambush.
        - Dropped a milk churn, and felt the whole field flinch. $Horror came running, and hummed to the grass until it lay still.
      keeper:
        - {text: "Knows the whole of the old lullaby, which at the ear buys two days instead of one. Teaches it to whoever minds the children for an afternoon.", when: unafflicted}
        - {text: "Knew the whole of the old lullaby, which at the ear buys two days instead of one. A night's sleep will bring back the tune.", when: afflicted}
        - Has a blank book fit for a register, and is widely trusted. Once three households have signed, brings in three more.
      profiteer:
        - {text: "Lodges three paupers from $town, and hires them out to say \"Take mine\" at $<2 gp> a night. They are paid in soup, and would desert for wages.", when: unafflicted}
        - {text: "Lodges three paupers from $town to say \"Take mine\". Uses one, and hires out two at $<2 gp> a night. They would desert for wages.", when: afflicted}
        - Is collecting for an iron trap to kill $horror, and keeps half. Talks one household a day out of signing, until the accounts under the mattress are read aloud.
      secrets:
        - text: Everybody in the register used to give a little sleep, until $guilty did away with most of its pages.
          about: cause
          leads:
            - text: the thin register
              tags: trace
              at: church
              does: Most pages are gone. Those left name the first to lie awake, each ticked nightly in grey. An afternoon of showing the last borrower's mark at doors traces it to $guilty.
            - text: how it used to be
              tags: talk
              at: host
              does:
                - text: 'Only to a guest who has scrubbed the pots: "We all used to wake a bit tired, everybody in the book. Then $guilty had it out, and it came back thin, and I''ve felt marvellous. Isn''t that awful?"'
                  when: unafflicted
                - text: 'Only to a guest who has said "Take mine": "We all used to wake a bit tired, that''s all, everybody in the book. Then $guilty had it out. It came back thin. What was I saying?"'
                  when: afflicted
            - text: a table of yawns
              tags: paper
              at: witch
              does: It comes after her preface; a reader must $<save/resist> or try again tomorrow. The same sleep is lost as ever, from fewer heads, ever since $guilty borrowed the register.
        - text: The sleep goes into $source, at the end of the hidden way. The village stands on a baby.
          about: place
          leads:
            - text: drips from the pail
              tags: trace
              at: witness
              does: A line of sleeping beetles, mice and shut daisies starts at this gate. It marks her nightly walk, all the way to the ear.
            - text: the warm place
              tags: talk
              at: hermit
              does:
                - text: 'If woken gently: "Best bed going. A big pink dip in the ferns, where she empties her pail. It''s an ear, you know. I''ll show you, if you take your boots off."'
                  when: unafflicted
                - text: '"I used to sleep so well there. A big pink dip in the ferns, where she empties her pail. It''s an ear, you know. I''ll show you. I''m up anyway."'
                  when: afflicted
            - text: an abandoned survey
              tags: paper
              at: works
              does: It is tucked into the day-book, with a sketch of the hidden way, and has never been paid for.
              form: ledger
              paper: To the proprietors. I cannot advise the new drain. The ground rises and falls four times in the hour. I followed the warmth into a thicket, marked on my sketch, and found a hollow in the ferns. There I shouted for my boy, and the whole hollow went red. Gentlemen, it is an ear. From the proportions I put the age at ten months. I have gone to live at sea.
        - text: If all but two households freely sign a new register, each loses a few minutes a night, and all are cured.
          about: cure
          leads:
            - text: the mother's note
              tags: paper
              at: guilty
              does: It fell out of the register's binding, and unfolds to the size of a sheet. It is in use as one, and can be read on the washing line.
              paper: Dear neighbours, so kind of you. Nurse will call for forty winks from each name in the book, which you will never miss. If the book is spoilt, start another, but ASK people, and you can spare two houses at most. Any big list will do at a pinch. If he must be got up, sing him awake, with warm milk ready, and stand well clear. Back shortly.
              signed: His Mother
            - text: the last verse
              tags: talk
              at: keeper
              does: 'Recites it if asked for old songs: "A wink from you and a wink from me, all in the book and all signed free. Two may shirk, but never three, and we''ll all sleep sound till morning."'
            - text: the children's list
              tags: trace
              at: home
              does: A slate lies on the step. Playing at parishes, six children signed it to share one sleepless night. Grey ticks appeared, and all slept. A real register would need nearly every household.
      endings:
        - text: Fair shares
          does: Get all but two households to sign any book. $Profiteer never will. The afflicted each want a night's sleep first. The rest must be shown the ear, where each makes a noise on 2 in 6. One forced name spoils the book.
          after: A full book leaves all cured, and a little tired for ever. The baby is still growing.
          why: [Has taken a neighbour's turn for one night and has not forgotten it., Thinks that whatever this is should fall on everybody alike., Will gladly do a share provided that the people next door are made to.]
        - text: Bill the town
          does: Give $horror the tax roll of $town. Collector Pounce, soon due at $inn, sleeps on it. A thief must $<save/dodge>, or he wakes, fights, and leaves at dawn. If he catches a yawn, he parts with it after two nights.
          after: Once she has it, all are cured. Thousands pay unasked, and now and then a tired roofer falls.
          why: [Says that $town has had everything else off the village., Has heard that townspeople lie in until seven., Cannot bear to ask the neighbours for anything.]
        - text: Get the baby up
          does: Empty every house (two hours each, divided among the carriers). Bring warm milk to the ear, draw off $horror, and sing for three rounds. Each round, one singer must $<save/resist>. On two failures it wakes screaming, for $<2d6 damage/thunder> to all there.
          after: Either way all are cured, and the village is rubble. The baby crawls off after its mother. The nurse sits down.
          why: [Wants whatever is down there gone before the grandchildren inherit it., Has always hated this house., Has heard something crying under the floor and cannot stand it.]
      clock:
        - $Victim yawns back at somebody, and lies awake all night. Every pan swings gently on its hook. Word comes that a tax collector is on the road.
        - The ground hiccups hourly, and anybody climbing must $<save/dodge> or fall. $Victim catches a yawn. Collector Pounce puts up at $inn until the end, with a roll of four thousand names from $town.
        - The baby works a foot loose, and five pink toes block the door of $inn. They sink again if covered with blankets. $Horror takes all the sleep of $victim to settle it.
        - The sleepless plan a midnight ambush by $lair. $Victim objects, and is yawned at. Showing any of them the ear stops it. Otherwise they lame $horror, and somebody must carry her pail each night, or the last day comes at once.
        - The pail is empty. At the next dawn the baby wakes screaming, and rolls over on the village, killing all who are indoors. Until then, any ending can be finished, or people can be got out.
      afflicted:
        - Has counted the same $flock all month, and has seen which way $horror carries her pail.
        - Goes blank for a moment, usually while handing a visitor something sharp ($<save/dodge> or $<1d4 damage/slashing>).
        - Has put the cat in the cradle and cannot think where the youngest is. She is in the bread crock.
        - Begs each visitor to knock, just once, with this mallet. It does not work.
        - Dreams while awake, and takes one of the party for a dead brother. Will answer him anything, truly.
        - Has taken up the bagpipes to pass the nights. The ground twitches at the high notes.
        - Sits up with a loaded crossbow for $horror, and the tallest visitor must $<save/dodge> or take $<1d6 damage/piercing>.
        - Is secretly bearing a child's share as well, and will collapse unless somebody takes a night.
        - Weeps at any kindness, and yawns at whoever offered it.
        - Agrees to things, forgets within the hour, and cries forgery unless a neighbour saw it done.
        - Has knitted $<sixty feet> of scarf since it began. It will bear a person's weight.
        - Has left a pan on the fire again. The thatch catches $<a turn> after the party arrives.
      knacks:
        - Biting a raw onion stops any yawn. Has a string of them.
        - $Horror drops everything to hush a noise. A thrown spoon draws her off for three rounds.
        - Stamping slowly, like a heartbeat, stills a tremor. It takes four people.
        - $Horror cannot pass an unmade bed or an unwashed face, and spends $<a turn> on each.
        - A cat's sleep will do. One left by the bed pays a person's share for one night, once.
        - $Horror obeys anybody who says firmly, "I'll see to him, Nurse", but only for an hour.
        - Two neighbouring households will sign anything just after dinner. Knows when they dine.
        - Fleece tied over boots and buckles makes even armour silent. Has enough for four.
      church: The sleepless gather here at dusk for company. Whoever addresses them must $<save/resist> or yawn back, but wins one signature. The bell is muffled with a nightshirt.
      foes:
        - text: Collector Pounce
          hd: 2
          attack: brass-bound ruler $<1d6/bludgeoning>
          armour: leather
          morale: 8
          trick: Once a fight he flings his sand-shaker, and one foe must $<save/dodge> or lose a round. He enters any name that he overhears, and bills it for $<10 gp>.
        - text: Stray dream
          hd: 2
          attack: gumming $<1d6/bludgeoning>
          morale: 6
          role: brute
          nature: fey
          size: large
          trick: It is a baby's idea of an animal. It vanishes if everybody hides their faces for a round, then says "Boo".
        - text: Hag-finder
          hd: 1
          attack: boar spear $<1d6/piercing>
          harm: piercing
          armour: leather
          morale: 7
          trick: Beats a gong when hurt. The ground heaves, and all must $<save/dodge> or fall over.
      by-day:
        - {text: "$Sick is trying to unlock a hedge with a spoon, and would be grateful to be led home.", when: sickness}
        - {text: "1d4+1 hag-finders from $town ask the way to $lair. They have been promised $<150 gp> for a hag's head.", foe: Hag-finder}
        - {text: "$Well is rubbing soot on both eyelids, so as not to be asked to take a night. For silence, will talk one neighbour round.", when: health}
        - Four neighbours are carrying $hermit off, quilt and all, to duck him until he gives the sleep back. They drop him if anybody offers to take a night.
        - $One is digging a new well, and has struck flannel. Unless stopped, the next swing pricks the baby, and brings its waking a day nearer.
        - A warm wind smelling of milk lifts the turf, and tips over a laden $cart. For an hour's help, $other will talk one neighbour round.
      by-night:
        - $Horror has caught her apron on a thorn, and cannot put down the pail. Whoever frees her is allowed to follow her to the ear.
        - {text: "1d3 stray dreams come over the wall. They are meant to be cows, and want to put the party in their mouths.", foe: Stray dream}
        - A puddle of spilt sleep lies across the way. Whoever steps in must $<save/resist> or drop for an hour. Bottled, it is one night's rest.
        - {text: "$Sick is weeding by moonlight, and asks somebody to stay and talk. An hour of it earns a true rumour.", when: sickness}
        - $Profiteer is stretching a rope at the height of a very tall ankle. Unless it is cut, $horror spills her pail, and the baby will wake a day sooner.
        - A whimper comes up through the ground, and every door rattles. It builds for three rounds and fells a chimney, unless somebody sings.
      sayings:
        - '"Is it still Tuesday, or is it Tuesday again?"'
        - '"Cover your mouth. I don''t care if you weren''t going to."'
        - '"If one more person tells me to try warm milk."'
        - '"I''m very sorry for them, but I need my eight hours."'
        - '"We''ve always been a quiet village. Gran used to hit us if we weren''t."'
        - '"She took my whole night, and then she straightened my blanket."'
        - '"You never get a frost here. You can''t dig deep, but you never get a frost."'
        - '"I''ve been married thirty years, and I never knew he made that noise."'
        - '"I had something to tell you. It had a handle."'
      rumours:
        - {text: "$Sick has had a candle burning every night for a month.", tags: true, when: sickness}
        - {text: "$Well has never slept better, and is ashamed to open the shutters.", tags: true, when: health}
        - {text: "The tall woman spends her days by $lair, darning one enormous sock.", tags: true}
        - {text: "$Hermit, by $hermitage, has slept in places where nobody else has been.", tags: true}
        - {text: "$Witch, at $witch-house, has it all worked out, if you can stay awake.", tags: true}
        - {text: "The ground shakes worst on nights when somebody has chased the tall woman off.", tags: true}
        - {text: "Say \"Take mine\" for a friend at bedtime, and the friend sleeps.", tags: true}
        - {text: "$Guilty took something square home from church, just before all this.", tags: true}
        - {text: "Kill the hag, and all the sleep will fly home to its owners.", tags: false}
        - {text: "$Well buys sleep from the hag by the pint.", tags: false, when: health}
        - {text: "The hag sells our sleep in $town, to rich people with bad consciences.", tags: false}
        - {text: "A good peal of the church bell would drive the hag out.", tags: false}
        - {text: "There is a dragon under the village, and one deep thrust would settle it.", tags: false}
      hooks:
        - The parish of $village offers $<150 gp> for the death of a hag. The notice is nailed up back to front.
        - $One writes to beg the loan of somebody who can stay awake and add up.
        - The mapmakers of $town find that $village is a little higher at every survey. They offer any chart in the shop for the reason.
        - A carrier from $village drove into the millpond at $town with his eyes open. He asks the party to finish his round, and keep the horse.
        - A character wakes unrested, with a grey tick on one hand. The hand points towards $village, where a namesake is in the register.
        - A girl of seven has walked to $town to buy her mother some sleep. She has 3 cp, and asks the party where it is sold.
      arrival:
        - Straw has been laid along the $track to deaden it. A woman at the first gate watches you come, with grey eyelids and her bonnet on backwards. She begins to yawn, and flaps at you to look away.
        - It is long past midnight, yet a candle burns ahead, and somebody is sweeping a step. Under your feet the ground rises a little, waits, and sinks again.
        - Rings spread across every puddle, though there is no rain. The air is warm, and smells faintly of milk. A very old signboard says only, Hush.
      wares:
        - {text: "yawning veil, good until it is lifted to eat", price: 4 sp}
        - {text: "felt overshoes, a pair", price: $<1 gp>}
