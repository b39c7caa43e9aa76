dungeon-plots:
  add:
    - text: hunt for the twelve
      plot: hunt
      title: [Any Four Will Do, Twelve Oars from $town, $Taker Makes His Round, Bait in the $(shelter.name)]
      cast:
        - text: taker
          tags: he, boss
          called: Serjeant $name
          what: the man-taker
          attack: a noose on a pole
          harm: bludgeoning
          armour: leather
          morale: 9
          role: lurker
          trick: Instead of wounding, he can noose an ankle and drag its owner into the next room. He never kills, since he needs rowers.
          phase: He offers to go away with any one of the party, and lets them choose.
          help: A noose that he laid earlier closes. Whoever is last in line must $<save/dodge> or be tethered until it is cut.
        - {text: scribe, tags: she}
        - {text: objector, tags: he, job: works}
        - {text: drover, tags: she}
        - {text: daughter, tags: she}
      knows: objector
      victims: [a runaway with a 2 chalked on his back, a runaway with a 5 chalked on her back, a runaway with a 7 chalked on his back, the serjeant's last assistant]
      page:
        - heading: The warrant
          text: Twelve for the galleys
          says: Twelve pressed people escaped, and hid in $site. $Taker must deliver twelve or take an oar himself. His warrant gives no names. He has eight.
        - text: Alive and fit to row
          says: He $(peril.stalks). Then he ropes the catch, and leaves it. He carries $prize, and will end $(peril.it) when the number is made up. $Town is content to wait.
        - text: Four outstanding
          says: They are in $shelter, where $(peril.it) cannot reach, and he will not face four without it. $Scribe sent for the party so that he would have four others to take.
        - heading: Moving the serjeant
          text: His round
          says: Put a coin on $(goal.room). It moves two rooms in $<a turn>, to $(heart.room), to $(entrance.room), and so home. Whenever somebody breaks the rule, its next move is towards them.
        - text: Next door
          says: The party smells tarred rope. He studies them once, and at the next meeting tries for whoever is last. If hurt, he withdraws to $(goal.room) for an hour.
        - text: His blind side
          says: He would enter $(shelter.room) for one person alone. Somebody in $works could then catch him, and the bait with him. Or $prize could be stolen and used early, once the eight are untied. He also takes substitutes, and does not ask where they came from.
      clock-heading: Making up the number
      clock:
        - text: Tonight
          says: He adds $(works.room) to his round, and begins to wonder what the thing there is for.
        - text: Tomorrow noon
          says: The food is gone. The youngest of the four makes for $(entrance.room), and is caught and roped there. He needs three.
        - text: Tomorrow night
          says: He springs the trap from $(works.room). Everyone in $(shelter.room) is caught, guests included.
        - text: The morning after
          says: He ends $(peril.it) in $(heart.room), and marches twelve people to the coast. $Town gives him breakfast.
      handout:
        - text: A letter in a good hand
          paper: Kind strangers, we are a party of pilgrims, lost in $site, with a child and $reward in offerings that we cannot carry. You will find us in $(shelter.mark). There is no danger to speak of. Come by the widest ways, and spread out to search. Please be at least four, and in good health.
          signed: $scribe
      hooks:
        - A letter, thrown out of $site round a stone, promises $reward for the rescue of some pilgrims.
        - The husband of $drover was to have been pressed, and she went in his place. He offers himself as a servant for seven years to whoever gets her home.
      rumours:
        - A quiet man has bought all the rope in $town, and had it cut into twelve lengths.
        - No pilgrims have passed through $town this year.
      wandering:
        - Wherever his coin was, $taker is now in the next room.
        - A length of tarred rope, tied ready, with a 9 chalked on the wall above it.
        - $Daughter, with a basket, on her way to feed those of the catch who can still eat.
      beats:
        - text: goal
          prize: buttoned inside the coat of $taker, wherever he is
          scenes:
            - text: taker
              tags: fights
              does: is here only when his coin is. He $(peril.habit). He rowed for nine years, and cannot open his hands flat. He offers $fee for help in emptying $(shelter.room).
        - text: heart
          prefer: far goal, lower
          scenes:
            - text: drover
              does: $(peril.held). She is the first of five, all roped to one line and numbered in chalk. Untying them takes $<a turn>, and he notices on his next round.
        - text: shelter
          prefer: far goal, far heart, far entrance
          use: snare
          scenes:
            - text: scribe
              does: $(peril.habit), even here. She and three others have no offerings, and she counts the party before she greets them. She urges them to scout singly. If found out and spared, she volunteers as bait.
        - text: works
          prefer: far shelter, level shelter
          use: lever
          scenes:
            - text: objector
              does: $(peril.caught). He was $(objector.job) here, and hid the runaways out of pity. He is too old to row, so he has been left unroped. He has not told the serjeant what this room does.
        - text: stores
          tags: optional
          prefer: upper, near entrance
          scenes:
            - text: daughter
              does: $(peril.habit). She tars her father's rope, and knows where he is at any hour. She has read the back of the warrant, where she is named as surety. She helps any plan that keeps them both ashore.
        - text: dead
          tags: optional
          prefer: lower, dead-end
          scenes:
            - text: four wreaths
              seen: Four wreaths are tied up in a row.
              does: Four $workers were taken here on the first day. All that is left of each is $(peril.remains). The warrant counts the dead. Put the runaways' coats by these, and $taker would be glad to believe it.
      secrets:
        - text: Why the party was sent for
          leads:
            - text: A spoilt draft
              tags: paper
              paper: Kind strangers, we are merchants. (No. Pilgrims. Put in a child.) He only has to count to twelve, and he does not care who. They will be the sort who go into such places anyway. Nobody will be expecting them home. Stop looking at me like that.
              does: The hand is that of the party's letter.
            - text: An old man's shame
              tags: talk
              in: works
              does: He walked out of $(shelter.mark) when they voted to send the letter. It was three to one, and the one was its writer.
            - text: row of strokes
              tags: trace
              seen: A row of strokes is chalked on the wall, twelve in all, with eight crossed through.
              does: Beside the last four, the runaways' descriptions have been rubbed out. The party's are there instead.

    - text: hunt of the gleaner
      plot: hunt
      title: [Three Rooms Behind, What Followed Them into the $(cure.name), The Gleaner Comes to $town, No Cage in $town]
      cast:
        - text: gleaner
          tags: she, boss
          called: the Gleaner
          attack: a long grey arm
          harm: bludgeoning
          armour: leather
          morale: 10
          role: lurker
          size: large
          moves: climb
          trick: She can reach through a doorway from the next room. Whoever she hits must $<save/force> or be tucked under her arm. She puts them down to protect her cub.
          phase: She backs towards her cub, and repeats the last kind thing that any of the party said.
          help: She reaches along the roof and comes down behind somebody, who must $<save/notice> or be lifted away from the rest.
        - {text: cub, tags: he, called: the cub}
        - text: trapper
          tags: he, captain
          what: the trapper
          attack: a weighted net
          harm: bludgeoning
          morale: 7
          role: skirmisher
          trick: Whoever he hits is netted until a friend spends a round on it. He then leaves them for the Gleaner, and follows to see what she does.
        - {text: wife, tags: she}
        - {text: husband, tags: he, job: cure}
        - {text: lad, tags: he}
      knows: husband
      victims: [the first of the rescuers, a woman who came in after her son, the trapper's partner, a shepherd with a grudge]
      page:
        - heading: Three accounts of the Gleaner
          text: $Trapper, a trapper
          says: '"Nine feet tall, off the high moor, and talks in scraps that she has overheard. I will catch her in $(trap.mark). After that $(peril.it) must never be ended. No other cage would hold her."'
        - text: $Wife, his bait
          says: '"She has had seven, and not eaten one. She leaves them where we will find them, and watches. One is my husband. I want it ended, whatever else that lets loose."'
        - text: Her own
          says: '"Get him out. Somebody get him out." Five days ago her cub fled from $trapper into $goal, and was taken. She catches people to see how their friends will free them. So far nobody has.'
        - heading: How to run her
          text: Keep a list
          says: Write down each room that the party enters. At the third, she appears in the first, and follows the list. She gains a room whenever they spend $<a turn> in one. She drops a room behind when they cross their own trail, or leave something puzzling.
        - text: When she catches up
          says: She $(peril.stalks). One victim is enough. She draws off next door to watch, then follows as before.
        - text: If she sees anyone freed
          says: She carries the rescuer to $(goal.room), unhurt, and points. What is in $cure would free the cub until dawn. Once he is free she goes home, unless $trapper gets to him first.
      clock-heading: One night
      clock:
        - text: Dusk
          says: She blocks the way out of $(entrance.room) with $lumber, since rescuers keep leaving. Clearing it takes $<two turns>.
        - text: Midnight
          says: $Trapper takes fright, and springs the trap from $(works.room) too soon. In $(trap.room), $wife $(peril.caught).
        - text: Dawn
          says: In $(goal.room), the cub $(peril.lost). The Gleaner stops following, and stays by him and $prize.
        - text: The next night
          says: She needs better rescuers. She goes into $town, and in the morning the physician's children are found in $(entrance.room), caught.
      handout:
        - text: Beaters wanted
          paper: Steady persons, to walk ahead of a large animal as far as $(trap.mark). $Fee on capture. No hurry and no heroics. If you hear somebody asking for help, and it is the same words twice, do not answer. Anything SMALL that you come across is my property already.
          signed: $trapper
      hooks:
        - $Trapper offers $fee to anyone who will be followed by the Gleaner, and lead her where he says.
        - Shepherds have left a cheese on the moor for the Gleaner every autumn, and never lost a child in the snow. They offer the secret hill road to whoever brings her home.
      rumours:
        - A menagerie has paid $trapper in advance, and he has spent it. The crate that he ordered is only three feet long.
        - Nobody whom the Gleaner took has a mark on them.
      wandering:
        - From the room behind comes a murmur, in the voice of one of the party. It is something that they said an hour ago.
        - The last thing that the party left behind is here ahead of them, taken apart and neatly arranged.
        - A rescuer who has lost both friends and nerve, and begs to walk in the middle.
      beats:
        - text: goal
          scenes:
            - text: gleaner
              tags: fights
              does: arrives at once if anyone touches the cub; otherwise see the list. She $(peril.habit), having seen it done. She has tried everything on $prize but the right thing.
            - text: cub
              does: $(peril.held). There is a noose on his leg. Berries, a doll and seven hats have been brought to him.
        - text: trap
          prefer: early, large
          use: snare
          scenes:
            - text: wife
              does: $(peril.habit). She has been promised that $(peril.it) will be ended afterwards, and not told that the trap takes the bait too. She has her husband's dinner with her, and asks for it to be delivered.
        - text: works
          prefer: far trap, level trap
          use: lever
          scenes:
            - text: trapper
              tags: fights
              does: $(peril.habit). He springs the trap at three tugs on a string from $(trap.room), whoever is in it. He owes a menagerie $reward or one cub, and would split the sum for help with the crate.
        - text: cure
          prefer: far goal, far trap, lower
          use: remedy
          scenes:
            - text: husband
              does: $(peril.caught). He was $(husband.job) here, and was three steps from the cure when she had him. She visits daily, to look from him to the door and back.
        - text: practice
          tags: optional
          prefer: lower, near goal
          scenes:
            - text: straw figures
              seen: Straw figures are tied up in pairs, one of each pair pulling at the other.
              does: She has modelled every rescue that she has watched. A pair arranged to show a true cure stops her here for an hour. After that she goes and tries it.
        - text: crate
          tags: optional
          prefer: dead-end, far works
          scenes:
            - text: lad
              does: $(peril.habit). He minds the trapper's crate, and it was he who set the noose. He kept the cub's rattle of sheep bones. She will follow that anywhere, even into $(trap.room).
      secrets:
        - text: What the Gleaner wants
          leads:
            - text: A letter from a menagerie
              tags: paper
              paper: Sir, we paid for a young one, delivered. We are not interested to hear that it got away from you, nor that it is perfectly safe in $(goal.mark), nor that the mother has taken it badly. You have until the end of the week.
              does: It points to $(goal.room), and shows who began this.
            - text: What she said to him
              tags: talk
              in: cure
              does: She held her hand flat, about a yard from the floor. Then she said "Get him out", in his own wife's voice.
            - text: handprints
              tags: trace
              seen: Huge grey handprints cross the wall, beside a line of very small ones.
              does: The small ones are older, and trail a rope mark. They lead towards $(goal.room), and none lead away.
