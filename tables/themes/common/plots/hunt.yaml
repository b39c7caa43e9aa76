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
      victims: [a beggar too old to row, a tinker too lame to row, a pedlar too sickly to row, a tramp whom the serjeant has chalked UNFIT]
      page:
        - heading: The warrant
          text: Twelve for the galleys
          says: Twelve people, seized as rowers, escaped into $site. $Taker must deliver twelve or row himself, and anyone fit will do. He drove eight into $heart, where $(peril.it) has held them for days. He carries $prize, and will end $(peril.it) once he has twelve.
        - text: Four to go
          says: The other four are in $shelter, and he dares not fight them together. $Scribe, their leader, has lured the party here to be taken instead, with a false letter about rich pilgrims.
        - heading: Running the serjeant
          text: His round
          says: He starts in $(goal.room), and moves two rooms in $<a turn>. He has two routes, and walks each out and back. One is $(goal.route). The other is $(heart.route).
        - text: On meeting
          says: The first time, he only watches. After that his quarry is whoever is last in line. He $(peril.stalks). If hurt, he withdraws to $(goal.room) for an hour.
        - heading: Ways out
          text: Trap him
          says: $Objector, in $works, knows how to spring a trap on $(shelter.room). Once the room is empty, the serjeant will follow one person in. That bait must $<save/resist> to seem helpless, or he backs off and makes for $(works.room). The trap catches both, but friends can free the bait.
        - text: Fight or rob him
          says: Take $prize, cut the eight out of his nooses, and end $(peril.it). All twelve go free, and he must row.
        - text: His daughter
          says: $Daughter, in $(stores.room), must row too if he fails.
        - text: Fake the deaths
          says: Give him the four bodies from $(dead.room), with the runaways' coats. His masters will believe that all twelve died, and nobody rows. He agrees once he is beaten or trapped.
        - text: Sell the four
          says: He pays $fee for luring them out singly. All twelve row.
      clock-heading: Making up the number, from the morning when the party arrives
      clock:
        - text: Tonight
          says: The serjeant visits $(works.room), and works out the trap. He can no longer be lured into $(shelter.room).
        - text: Tomorrow noon
          says: The runaways' food is gone. The youngest makes for $(entrance.room), and is caught there. The serjeant now needs three.
        - text: Tomorrow night
          says: The serjeant springs the trap from $(works.room). Everyone in $(shelter.room) is caught, guests included.
        - text: The morning after
          says: With hired hands from $town, he ends $(peril.it) in $(heart.room). He marches the twelve fittest captives to the coast.
      handout:
        - text: A letter in a good hand
          paper: Kind strangers, we are a party of pilgrims, lost in $site, with a child and $reward in offerings that we cannot carry. You will find us in $(shelter.mark). There is no danger to speak of. Come by the widest ways, and spread out to search. Please be at least four, and in good health.
          signed: $scribe
      hooks:
        - A letter, smuggled out of $site, promises $reward for the rescue of some pilgrims.
        - A farmer's wife, $drover, let herself be seized for the galleys in his place, then escaped into $site. The farmer offers seven years' service to whoever gets her home.
      rumours:
        - A quiet man has bought all the rope in $town, and had it cut into twelve lengths.
        - No pilgrims have passed through $town this year.
      wandering:
        - The smell of tarred rope. $Taker has left his round, and is in the room that the party last left.
        - A noose of tarred rope lies ready, with a 9 chalked above it. Whoever steps in it unawares is tethered until it is cut.
        - $Daughter, the serjeant's daughter, taking a blanket to the captives in $(heart.room). She begs the party to go home.
      beats:
        - text: goal
          prize: buttoned inside the coat of $taker, wherever he is
          scenes:
            - text: taker
              tags: fights
              does: camps here, and is present only when his round brings him. He $(peril.habit). He rowed for nine years, and will do anything not to go back. He asks politely after everyone's health.
        - text: heart
          prefer: far goal, lower
          scenes:
            - text: drover
              does: is a farmer's wife, one of the eight runaways here. Like the rest, she $(peril.held). Only ending $(peril.it) frees them. The serjeant has put a noose on each, to hold them afterwards. Cutting all eight takes $<a turn>.
        - text: shelter
          prefer: aside, far goal, far heart, far entrance
          use: snare
          scenes:
            - text: scribe
              does: and three other runaways pose as pilgrims, with their prison coats inside out. She says that the child has wandered off with the gold, and urges the party to search singly. If found out and spared, she volunteers as bait.
        - text: works
          prefer: aside, far shelter, level shelter
          use: lever
          scenes:
            - text: objector
              does: was $(objector.job) here, hid the runaways, and is too old to row. He $(peril.caught). He was caught yesterday, so only the ending frees him. He explains the trap in $(shelter.room) to anyone but the serjeant.
        - text: dead
          tags: optional
          prefer: aside, lower, far shelter
          scenes:
            - text: four wreaths
              seen: Four wreaths lie in a row, each at the foot of a body.
              does: The dead are $workers, whom $(peril.it) took weeks ago. Each is now $(peril.remains). Nobody could recognise them, so with prison coats they would pass for runaways.
        - text: stores
          tags: optional
          prefer: upper, near entrance
          scenes:
            - text: daughter
              does: is the serjeant's daughter. She keeps his stores, and always knows where he is. She $(peril.habit). She knows that the warrant excuses him if the runaways are dead. If she asks him, he will fake their deaths without being beaten first.
      secrets:
        - text: Why the party was sent for
          leads:
            - text: A spoilt draft
              tags: paper
              in: shelter
              spot: poking out of the bundle that $scribe uses as a desk
              paper: Kind strangers, we are merchants. (No. Pilgrims. Put in a child.) He only has to count to twelve, and he does not care who. They will be the sort who go into such places anyway. Nobody will be expecting them home. Stop looking at me like that.
              does: The writing matches the party's letter. Shown it, $scribe confesses.
            - text: An old man's shame
              tags: talk
              in: works
              does: $Objector says that there are no pilgrims. The runaways sent the letter so that the serjeant would take the party instead. He walked out on them in protest, and was caught.
            - text: row of strokes
              tags: trace
              seen: A row of strokes is chalked on the wall, twelve in all, with eight crossed through.
              does: The tally is the serjeant's. A search finds an answer, very small, in the writing of the party's letter. It reads WAIT. WE HAVE SENT FOR FOUR STRANGERS.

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
          trick: Whoever he hits is netted until a friend spends a round cutting them out. He carries three nets.
        - {text: wife, tags: she}
        - {text: husband, tags: he, job: cure}
        - {text: lad, tags: he}
      knows: husband
      victims: [a beater hired by the trapper, a poacher from over the moor, a tramp who came in to sleep, a travelling showman]
      page:
        - heading: $Gleaner and her cub
          text: A mother
          says: $Gleaner is a shy giantess who speaks in overheard scraps. Five days ago her cub fled from a trapper into $goal, where $(peril.it) took him. She learns by watching, so she has got three people caught too, hoping to see a rescue. They are still in $cure.
        - text: A trapper
          says: $Trapper has already sold $cub. He waits in $works to spring a trap on $trap. His bait is $wife, whose husband is one of the three.
        - heading: Two rooms behind
          text: Keep a list
          says: Note each room that the party enters. She follows, two rooms behind. She gains a room for each $<turn> that they linger, and loses one if they leave something to puzzle her.
        - text: When she catches up
          says: She $(peril.stalks). Then she watches. Once she has seen the party free anyone, she trusts them and leads them to her cub. Until then, she fights whoever enters $(goal.room).
        - heading: Who goes home
          text: If they free $cub
          says: Carry the remedy from $(cure.room) before dawn, or end $(peril.it). Either way, $cub bolts for $(entrance.room), where $trapper has gone with his net. Once the party catches up, it has three rounds to beat him, or to buy him off for $fee. If he escapes with $cub, she steals a child from $town every night.
        - text: If they trap her
          says: Lead her through $(trap.room). $Trapper pays $fee, and a further $reward for $cub. $Wife is caught too. He fights anyone who would end $(peril.it), since no other cage would hold the mother.
        - text: The straw dolls
          says: In $(practice.room) are dolls that can teach $gleaner to free $cub herself.
        - text: The toy
          says: $Lad, the trapper's boy in $(crate.room), has a toy that wins her trust at once.
      clock-heading: One night, beginning as the party enters
      clock:
        - text: Dusk, an hour later
          says: $Gleaner blocks the way out of $(entrance.room) with $lumber, to stop rescuers leaving. Clearing it takes $<two turns>.
        - text: Midnight
          says: $Trapper takes fright in $(works.room), and springs the trap too soon. It catches $wife, and anyone with her in $(trap.room).
        - text: Dawn
          says: $Cub $(peril.lost). Only ending $(peril.it) can free him now. $Gleaner returns to $(goal.room) to guard him.
        - text: The next night
          says: Wanting a cleverer rescuer, she steals the physician's children from $town. In the morning they are found in $(entrance.room), caught by $(peril.it).
      handout:
        - text: Beaters wanted
          paper: Steady persons, to walk ahead of a large animal as far as $(trap.mark). $Fee on capture. No hurry and no heroics. If you hear somebody asking for help, and it is the same words twice, do not answer. Anything SMALL that you come across is my property already.
          signed: $trapper
      hooks:
        - $Trapper, a trapper, offers $fee to anyone who will let $gleaner follow them into his trap.
        - Shepherds have left a cheese on the moor for $gleaner every autumn, and never lost a child in the snow. They offer the secret hill road to whoever brings her home.
      rumours:
        - A menagerie has paid $trapper in advance, and he has spent it. The crate that he ordered is only three feet long.
        - $Gleaner has never killed anyone. The three whom she took are still alive.
      wandering:
        - $Gleaner murmurs from the room behind, in the voice of one of the party. She repeats the last order that anybody gave.
        - A lost boot, which $gleaner has unpicked to see how it was made. Anything as fiddly, left in her path, would puzzle her too.
        - A beater who has deserted $trapper begs to walk in the middle of the party. He says that the trap in $(trap.room) will catch the bait as well.
      beats:
        - text: goal
          scenes:
            - text: gleaner
              tags: fights
              does: arrives a round after the party, wherever she was. She copies people, so she $(peril.habit). If she trusts the party, she points at $cub and says "Get him out". If not, she fights to drive them away.
            - text: cub
              does: is $gleaner's son, three feet tall. He $(peril.held). The trapper's snare is still on his leg. His mother has heaped berries beside him.
        - text: trap
          prefer: early, large
          use: snare
          scenes:
            - text: wife
              does: is the trapper's bait, and holds a long string to tug when $gleaner comes. $Trapper has promised to find her husband, $husband, afterwards. She does not know that the trap will catch her too.
        - text: works
          prefer: far trap, level trap, aside
          use: lever
          scenes:
            - text: trapper
              tags: fights
              does: watches the end of a string that comes from $(trap.room). When it twitches he springs the trap, whoever is there. He $(peril.habit). His story is that $gleaner eats people. He says nothing of $cub until she is caught.
        - text: cure
          prefer: far goal, far trap, lower, aside
          use: remedy
          scenes:
            - text: husband
              does: was $(husband.job) here, and is married to $wife. He $(peril.caught). He and the two carters beside him were caught days ago, so they need the remedy in this room. He can explain how to use it.
        - text: practice
          tags: optional
          prefer: lower, near goal
          scenes:
            - text: straw dolls
              seen: Straw dolls are tied up in pairs, one of each pair pulling at the other.
              does: $Gleaner made them, to puzzle out a rescue. If a pair is posed to show the remedy in $(cure.room), she studies it for an hour. Then she fetches the remedy, and frees $cub herself.
        - text: crate
          tags: optional
          prefer: aside, far works
          scenes:
            - text: lad
              does: is the trapper's boy, and is boring air holes in a small crate. He is ashamed, and gives $cub's toy, a string of sheep bones, to anyone kind. $Gleaner trusts whoever returns it to her.
      secrets:
        - text: What $gleaner wants
          leads:
            - text: A letter from a menagerie
              tags: paper
              in: works
              spot: sticking out of the trapper's game bag
              paper: Sir, we paid for a young one, delivered. We are not interested to hear that it got away from you, nor that it is perfectly safe in $(goal.mark), nor that the mother has taken it badly. You have until the end of the week.
              does: The letter shows that $trapper was hunting $gleaner's cub, who is now in $(goal.room).
            - text: What the giantess said
              tags: talk
              in: cure
              does: $Gleaner held one hand at a child's height, and said "Get him out" to $husband. He thinks that she has a young one caught here, and wants to be shown how to free him.
            - text: handprints
              tags: trace
              seen: Huge handprints cross the wall, beside a line of very small ones.
              does: $Cub left the small ones as he looked for somewhere to hide. His mother has since laid her hand beside every one. Any tracker can tell that she is grieving for a child.
