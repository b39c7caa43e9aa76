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
          phase: He offers to leave the rest alone if the party hands over any one of its number.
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
          says: Twelve people, seized to row the galleys, escaped into $site. $Taker, their guard, must deliver twelve or row himself. His warrant gives no names, so anyone will do.
        - text: Eight caught
          says: He lets $(peril.it) catch them for him. He $(peril.stalks). Then he rigs a noose, to close when the captive is freed. He carries $prize, and will end $(peril.it) once he has twelve.
        - text: Four to go
          says: The last four runaways shelter in $shelter, where $(peril.it) cannot reach. He dares not fight them all. $Scribe, their leader, has lured the party here with a false letter, to be taken in their place. The party came to rescue pilgrims, and is now the quarry.
        - heading: Running the serjeant
          text: His round
          says: Mark him with a coin on the map. He goes from $(goal.room) to $(heart.room), to $(entrance.room) and back, at two rooms in $<a turn>. Whenever $(peril.it) strikes anyone, he turns towards them.
        - text: When he is near
          says: The party smells tarred rope. He only watches the first time, then tries for whoever is last in line. If hurt, he withdraws to $(goal.room) for an hour.
        - text: Beating him
          says: The shelter is also a trap, sprung from $works. He would follow one person in, if the room were otherwise empty, but the trap catches that person too. Or the party can cut his nooses, steal $prize and end $(peril.it) themselves.
      clock-heading: Making up the number
      clock:
        - text: Tonight
          says: The serjeant adds $(works.room) to his round, and begins to study the mechanism there.
        - text: Tomorrow noon
          says: The runaways' food is gone. The youngest makes for $(entrance.room), and is caught there. The serjeant now needs three.
        - text: Tomorrow night
          says: He springs the trap from $(works.room). Everyone in $(shelter.room) is caught, guests included.
        - text: The morning after
          says: With hired hands from $town, he ends $(peril.it) in $(heart.room). He marches the twelve fittest captives to the coast.
      handout:
        - text: A letter in a good hand
          paper: Kind strangers, we are a party of pilgrims, lost in $site, with a child and $reward in offerings that we cannot carry. You will find us in $(shelter.mark). There is no danger to speak of. Come by the widest ways, and spread out to search. Please be at least four, and in good health.
          signed: $scribe
      hooks:
        - A letter, smuggled out of $site, promises $reward for the rescue of some pilgrims.
        - $Drover, a drover, let herself be seized for the galleys in her husband's place, then escaped into $site. He offers seven years' service to whoever gets her home.
      rumours:
        - A quiet man has bought all the rope in $town, and had it cut into twelve lengths.
        - No pilgrims have passed through $town this year.
      wandering:
        - The smell of tarred rope. Wherever he was, $taker is now in the next room.
        - A noose of tarred rope, laid ready for the serjeant's next captive, with a 9 chalked above it.
        - $Daughter, the serjeant's daughter, taking a basket of food to those captives who can still eat.
      beats:
        - text: goal
          prize: buttoned inside the coat of $taker, wherever he is
          scenes:
            - text: taker
              tags: fights
              does: is here only when his round brings him. He $(peril.habit). He rowed for nine years, and will do anything not to go back. He offers $fee for luring the runaways out of $(shelter.room).
        - text: heart
          prefer: far goal, lower
          scenes:
            - text: drover
              does: is one of five runaways caught here. She $(peril.held). Cutting the five nooses takes $<a turn>. The serjeant notices on his next round.
        - text: shelter
          prefer: far goal, far heart, far entrance
          use: snare
          scenes:
            - text: scribe
              does: leads the four runaways, who pose as pilgrims but have no child or offerings. She $(peril.habit). She urges the party to scout singly. If found out and spared, she volunteers as bait.
        - text: works
          prefer: far shelter, level shelter
          use: lever
          scenes:
            - text: objector
              does: was $(objector.job) here, and hid the runaways. He $(peril.caught). He is too old to row. He has not told the serjeant that $(shelter.room) is a trap.
        - text: stores
          tags: optional
          prefer: upper, near entrance
          scenes:
            - text: daughter
              does: is the serjeant's daughter, and always knows where he is. She $(peril.habit). If he fails, the warrant sends her to the galleys too. She helps any plan that saves them both.
        - text: dead
          tags: optional
          prefer: lower, dead-end
          scenes:
            - text: four wreaths
              seen: Four wreaths lie in a row.
              does: Four $workers died here weeks ago. Each is now $(peril.remains). Dead runaways count towards the twelve, so $taker will gladly accept these if the runaways' coats are found here.
      secrets:
        - text: Why the party was sent for
          leads:
            - text: A spoilt draft
              tags: paper
              paper: Kind strangers, we are merchants. (No. Pilgrims. Put in a child.) He only has to count to twelve, and he does not care who. They will be the sort who go into such places anyway. Nobody will be expecting them home. Stop looking at me like that.
              does: It is in the same writing as the party's letter, and shows that they were lured here to be taken.
            - text: An old man's shame
              tags: talk
              in: works
              does: There are no pilgrims. The runaways sent the letter so that the serjeant would take the party instead. The old man walked out of $(shelter.mark) in protest, and was caught.
            - text: row of strokes
              tags: trace
              seen: A row of strokes is chalked on the wall, twelve in all, with eight crossed through.
              does: It is the serjeant's tally. Under it, in the writing of the party's letter, is WAIT. WE HAVE SENT FOR FOUR STRANGERS. TAKE THEM INSTEAD.

    - text: hunt of the gleaner
      plot: hunt
      title: [Two Rooms Behind, What Followed Them into the $(cure.name), $Gleaner Comes to $town, No Cage in $town]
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
          trick: She can reach through a doorway from the next room. Whoever she hits must $<save/force> or be held, and towed along behind her. She lets go to protect her cub.
          phase: She backs towards her cub, and repeats the last kind thing that any of the party said.
          help: One long arm creeps round behind somebody, who must $<save/notice> or be pulled away from the rest.
        - {text: cub, tags: he, called: the cub}
        - text: trapper
          tags: he, captain
          what: the trapper
          attack: a weighted net
          harm: bludgeoning
          morale: 7
          role: skirmisher
          trick: Whoever he hits is netted until a friend spends a round on it. He then leaves them for $gleaner, and follows to see what she does.
        - {text: wife, tags: she}
        - {text: husband, tags: he, job: cure}
        - {text: lad, tags: he}
      knows: husband
      victims: [the first of the rescuers, a woman who came in after her son, the trapper's partner, a shepherd with a grudge]
      page:
        - heading: $Gleaner and her cub
          text: The Gleaner
          says: She is a shy giantess of the moor, whose kind wear cast-off clothes and speak in overheard scraps. Five days ago her cub fled from a trapper into $goal, where $(peril.it) took him. She learns only by watching, so she has led seven people into $(peril.it) to see how their friends free them. Nobody has managed it.
        - text: $Trapper, the trapper
          says: He has already sold $cub to a menagerie. He hires the party to lure the mother into his trap in $trap. He will never let $(peril.it) be ended, since no other cage would hold her.
        - text: $Wife, his bait
          says: Her husband is one of the seven. She wants $(peril.it) ended, whatever that lets loose.
        - heading: Running $gleaner
          text: Keep a list
          says: List each room that the party enters. She follows the same route, two rooms behind. She gains a room whenever they spend $<a turn> in one. She loses one when they cross their own trail, or leave something to puzzle her.
        - text: When she catches up
          says: She $(peril.stalks). Once one person is caught, she watches from the next room, then follows as before.
        - text: If she sees anyone freed
          says: She leads the rescuer to her cub, and points. The remedy in $cure will work on him if used before dawn. Once he is free she takes him home, unless $trapper seizes him first.
      clock-heading: One night
      clock:
        - text: Dusk
          says: $Gleaner blocks the way out of $(entrance.room) with $lumber, to stop rescuers leaving. Clearing it takes $<two turns>.
        - text: Midnight
          says: $Trapper takes fright in $(works.room), and springs the trap too soon. It catches $wife, and anyone with her in $(trap.room).
        - text: Dawn
          says: $Cub $(peril.lost). Only ending $(peril.it) can free him now. $Gleaner returns to $(goal.room) to guard him.
        - text: The next night
          says: Wanting cleverer rescuers, she steals the physician's children from $town. In the morning they are found in $(entrance.room), caught by $(peril.it).
      handout:
        - text: Beaters wanted
          paper: Steady persons, to walk ahead of a large animal as far as $(trap.mark). $Fee on capture. No hurry and no heroics. If you hear somebody asking for help, and it is the same words twice, do not answer. Anything SMALL that you come across is my property already.
          signed: $trapper
      hooks:
        - $Trapper, a trapper, offers $fee to anyone who will let $gleaner follow them into his trap.
        - Shepherds have left a cheese on the moor for $gleaner every autumn, and never lost a child in the snow. They offer the secret hill road to whoever brings her home.
      rumours:
        - A menagerie has paid $trapper in advance, and he has spent it. The crate that he ordered is only three feet long.
        - $Gleaner has never killed anyone. All seven whom she took are still alive.
      wandering:
        - $Gleaner murmurs from the room behind, in the voice of one of the party. It is something that they said an hour ago.
        - A lost boot, which $gleaner has unpicked to see how it was made. The pieces are laid out in rows.
        - A would-be rescuer from $town, who has lost two friends to $gleaner, begs to walk in the middle of the party.
      beats:
        - text: goal
          scenes:
            - text: gleaner
              tags: fights
              does: is following the party, but comes straight here if anyone touches her cub. She copies what she has seen people do, so she $(peril.habit). She does not know that $prize could free him.
            - text: cub
              does: $(peril.held). He fled here with the trapper's iron snare on his leg. His mother has heaped berries and toys nearby.
        - text: trap
          prefer: early, large
          use: snare
          scenes:
            - text: wife
              does: is the trapper's bait. She $(peril.habit). She believes that he will end $(peril.it) afterwards, and does not know that the trap will catch her too. Her husband is in $(cure.room).
        - text: works
          prefer: far trap, level trap
          use: lever
          scenes:
            - text: trapper
              tags: fights
              does: is the trapper. He $(peril.habit). When his bait tugs a string in $(trap.room), he springs the trap, whoever is there. He offers to split $reward for help in crating $cub.
        - text: cure
          prefer: far goal, far trap, lower
          use: remedy
          scenes:
            - text: husband
              does: was $(husband.job) here, and is married to $wife. He $(peril.caught). He knows how to use the remedy in this room, but cannot reach it.
        - text: practice
          tags: optional
          prefer: lower, near goal
          scenes:
            - text: straw figures
              seen: Straw figures are tied up in pairs, one of each pair pulling at the other.
              does: $Gleaner made them, to study the failed rescues that she has watched. A pair arranged to show the true remedy keeps her here for an hour. Then she goes to try it on her cub.
        - text: crate
          tags: optional
          prefer: dead-end, far works
          scenes:
            - text: lad
              does: is the trapper's boy, and minds a cub-sized crate. He $(peril.habit). He has kept $cub's toy, a string of sheep bones. $Gleaner will follow it anywhere, even into the trap.
      secrets:
        - text: What $gleaner wants
          leads:
            - text: A letter from a menagerie
              tags: paper
              paper: Sir, we paid for a young one, delivered. We are not interested to hear that it got away from you, nor that it is perfectly safe in $(goal.mark), nor that the mother has taken it badly. You have until the end of the week.
              does: It shows that $trapper was hunting $gleaner's cub, which is now in $(goal.room).
            - text: What she said to him
              tags: talk
              in: cure
              does: $Gleaner held one hand at a child's height, and said "Get him out" in a voice copied from $wife. He thinks that she has a young one caught here.
            - text: handprints
              tags: trace
              seen: Huge handprints cross the wall, beside a line of very small ones.
              does: The small ones are a cub's, and lead towards $(goal.room). None come back. The huge ones are his mother's, and go to and fro many times.
