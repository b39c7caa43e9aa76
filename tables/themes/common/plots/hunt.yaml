dungeon-plots:
  add:
    - text: hunt for the twelve
      plot: hunt
      title: [Any Four Will Do, Twelve Oars from $town, $Taker Makes His Round, Bait in the $(shelter.name)]
      pitch:
        - $Taker owes the galleys twelve rowers, and has eight.
        - He walks up and down in $site with a rope, counting.
        - Somebody has to be last in line.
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
      whose: The coin is what richer folk paid the serjeant to pass them by. It cannot buy off his own warrant, so he is saving it for his daughter.
      page:
        - heading: The warrant
          text: Twelve for the galleys
          says: Twelve people, seized as rowers, escaped into $site. $Taker must deliver twelve or row himself, and anyone fit will do. He drove eight into $heart, where $(peril.it) holds them for him. He carries $prize, and will end $(peril.it) once he has twelve.
        - text: Four to go
          says: The other four keep together in $shelter. He needs rowers unhurt, so he takes people only singly. $Scribe, their leader, has lured the party here to be taken instead.
        - heading: Running the serjeant
          text: His round
          says: He starts in $(goal.room), and moves two rooms in $<a turn>. He goes to the entrance ($(goal.route), in reverse), then to the runaways' door ($(shelter.route)). He looks in, and returns the same way.
        - text: On meeting
          says: The first time, he only watches. After that his quarry is whoever is last in line. He $(peril.stalks). If hurt, he withdraws to $(goal.room) for an hour.
        - text: If he catches anyone
          says: He ropes them in $(goal.room), and will swap each for a runaway. He collects anyone left in the trap on his next round.
        - heading: Ways out
          text: Trap him
          says: From $works, a friend can spring a trap on $(shelter.room). The serjeant goes in if he sees one person there alone. That bait must $<save/resist> to seem helpless, or he makes for $(works.room) instead. The trap catches both, but friends can free the bait.
        - text: Fake the deaths
          says: Put the runaways' coats on the four dead in $(dead.room). Once beaten or trapped, he shows them to his masters, and swears that the other eight died too. He then frees the eight, and nobody rows.
        - text: His daughter
          says: $Daughter, in $(stores.room), can talk him round.
        - text: Afterwards
          says: If the party takes $prize and ends $(peril.it), all twelve go free, and he and his daughter row. If it lures the four out singly, he pays $fee, and all twelve row.
      clock-heading: Making up the number, from the morning when the party arrives
      clock:
        - text: Tonight
          says: The serjeant visits $(works.room), and works out the trap. He can no longer be lured into $(shelter.room).
        - text: Tomorrow noon
          says: The runaways' food is gone. The youngest makes for $(entrance.room), and is caught there. The serjeant now needs three.
        - text: Tomorrow night
          says: The serjeant springs the trap from $(works.room). Everyone in $(shelter.room) is caught, guests included.
        - text: The morning after
          says: He makes up the number from travellers on the road, and ends $(peril.it) in $(heart.room). The march to the coast takes three days, so a rescue is still possible.
      handout:
        - text: A letter in a good hand
          paper: Kind strangers, we are a party of pilgrims, lost in $site, with a grandmother and $reward in offerings that we cannot carry. You will find us in $(shelter.mark). There is no danger to speak of. Come by the widest ways, and spread out to search. Please be at least four, and in good health.
          signed: $scribe
      hooks:
        - A letter, smuggled out of $site, promises $reward for the rescue of some pilgrims.
        - A farmer was to be seized for the galleys, but his wife, $drover, went in his place. She has escaped into $site. He offers seven years' service to whoever gets her home.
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
              does: is a farmer's wife, one of eight runaways here. Like the rest, she $(peril.held). Only ending $(peril.it) frees them. The serjeant has noosed each, to hold them afterwards. Cutting them takes $<a turn>, and is best done first.
        - text: shelter
          prefer: aside, upper, far goal, far entrance
          use: snare
          scenes:
            - text: scribe
              does: and three other runaways pose as pilgrims, their prison coats inside out. She says that Grandmother has wandered off with the gold, and urges the party to search singly. If refused, she sends one out for water. Found out and spared, she volunteers as bait.
        - text: works
          prefer: aside, near shelter, level shelter
          use: lever
          scenes:
            - text: objector
              does: was $(objector.job) here, hid the runaways, and is too old to row. He $(peril.caught). After a day like this, only the ending frees him. He explains the trap in $(shelter.room) to anyone who swears to give up no runaway.
        - text: doorstep
          around: shelter
          scenes:
            - text: tarred rope
              seen: A tarred rope runs along the foot of the wall.
              does:
                - It ends in one of the serjeant's nooses, laid across the way to $(shelter.room). Anyone who passes alone must $<save/notice> or be tethered. Cutting free takes $<a turn> without a friend.
                - The serjeant has laid a noose on the way to $(shelter.room), with a loaf as bait. Whoever takes the loaf is tethered. Cutting free takes $<a turn> without a friend.
        - text: dead
          tags: optional
          prefer: aside, lower, far shelter
          scenes:
            - text: four wreaths
              seen: Four wreaths lie in a row, each at the foot of a body.
              does: The dead are $master and three $workers, the first whom $(peril.it) took. $Objector laid the wreaths. Each is now $(peril.remains). Nobody could tell who they were or when they died, so they would pass for runaways.
        - text: stores
          tags: optional
          prefer: upper, near entrance
          scenes:
            - text: daughter
              does: is the serjeant's daughter, keeps his stores, and must row too if he fails. She $(peril.habit). The warrant excuses him if the runaways are dead, but she has no bodies to show. Given four, and the runaways' coats, she persuades him without a fight.
      secrets:
        - text: Why the party was sent for
          leads:
            - text: A spoilt draft
              tags: paper
              in: shelter
              spot: poking out of the bundle that $scribe never lets out of her reach
              form: torn
              paper: Kind strangers, we are merchants. (No. Pilgrims. Put in a grandmother.) He only has to count to twelve, and he does not care who. They will be the sort who go into such places anyway. Nobody will be expecting them home. Stop looking at me like that.
              does: The writing matches the party's letter. Shown it, $scribe confesses.
            - text: An old man's shame
              tags: talk
              in: works
              does: $Objector says that there are no pilgrims. The runaways sent the letter so that the serjeant would take the party instead. He walked out on them in protest, and was caught.
            - text: row of strokes
              tags: trace
              near: shelter
              seen: A row of strokes is chalked on the wall, twelve in all, with eight crossed through.
              does: The tally is the serjeant's. A search finds an answer, very small, in the writing of the party's letter. It reads WAIT. WE HAVE SENT FOR FOUR STRANGERS.

    - text: hunt of the gleaner
      plot: hunt
      title: [Two Rooms Behind, What Followed Them into the $(cure.name), $Gleaner Comes to $town, No Cage in $town]
      pitch:
        - Something very tall has got into $site, and it fits through any gap.
        - It calls for help in other people's words.
        - $Trapper will pay $fee to anyone who lets it follow them.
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
      whose: $Gleaner has picked the coin off the roads all her life, and brought it here because she has seen people pay for help. She gives it to whoever gets her cub safely out.
      page:
        - heading: $Gleaner and her cub
          text: A mother
          says: $Gleaner is a shy giantess who fits through any gap, and speaks in overheard scraps. Five days ago her cub fled from a trapper into $goal, where $(peril.it) took him. She learns by watching, so she has got three people caught in $cure, hoping to see a rescue.
        - text: A trapper
          says: $Trapper has already sold $cub, but dares not go in after him. He waits in $works to spring a trap on $trap. His bait is $wife, whose husband is one of the three.
        - heading: Two rooms behind
          text: Keep a list
          says: Note each room that the party enters. She follows, two rooms behind. She gains a room for each $<turn> that they linger, and loses one if they leave something to puzzle her.
        - text: When she catches up
          says: She $(peril.stalks). Then she watches. Once she has seen the party free anyone, she trusts them and leads them to her cub. Until then, she fights whoever enters $(goal.room).
        - text: If the party is caught
          says: She tows a beaten party to $(cure.room), and watches what it does. The trapper comes to his trap within $<a turn>, and frees those who will serve as bait, unpaid.
        - heading: Who goes home
          text: Free $cub
          says: Bring the remedy from $(cure.room) before dawn, or end $(peril.it). $Cub then outruns his mother to $(entrance.room), where $trapper spots and nets him. The party has three rounds to beat the trapper or pay him $reward, or he escapes with $cub.
        - text: Trap her
          says: Lead her through $(trap.room). It is sprung as she enters, behind the party, and she gets no save. $Wife is caught too. From his money belt, $trapper pays $fee, and $reward more for $cub. He fights anyone who would end $(peril.it), her only cage.
        - text: The straw dolls
          says: Those in $(practice.room) can teach her the remedy.
        - text: The toy
          says: $Lad, in $(crate.room), has one that wins her trust.
        - text: Afterwards
          says: With her cub, she goes home to the moor. Trapped, she dies within weeks. Left free without him, she steals a child from $town every night.
      clock-heading: One night, beginning as the party enters
      clock:
        - text: Dusk, an hour later
          says: $Gleaner blocks the way out of $(entrance.room) with $lumber, to stop rescuers leaving, then follows as before. Clearing it takes $<two turns>.
        - text: Midnight
          says: $Trapper takes fright in $(works.room), and springs the trap too soon. It catches $wife, and anyone with her in $(trap.room).
        - text: Dawn
          says: $Cub $(peril.lost). Only ending $(peril.it) can free him now. $Gleaner stops following, and guards him in $(goal.room).
        - text: The next night
          says: Wanting a cleverer rescuer, she steals the physician's children from $town. In the morning they are found in $(entrance.room), caught by $(peril.it).
      handout:
        - text: Beaters wanted
          form: notice
          paper: Steady persons, to walk ahead of a large animal as far as $(trap.mark). $Fee on capture. No hurry and no heroics. If you hear somebody asking for help, and it is the same words twice, do not answer. Anything SMALL that you come across is my property already.
          signed: $trapper
      hooks:
        - $Trapper, a trapper, offers $fee to anyone who will let $gleaner follow them into his trap.
        - Shepherds have left a cheese on the moor for $gleaner every autumn, and never lost a child in the snow. They offer the secret hill road to whoever brings her home.
      rumours:
        - A menagerie has paid $trapper in advance. The crate that he ordered is only three feet long.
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
              does: stops hanging back, and arrives a round after the party. She copies people, so she $(peril.habit). If she trusts the party, she points at $cub and says "Get him out". If not, she fights to drive them away.
            - text: cub
              does: is $gleaner's son, three feet tall. He $(peril.held). The trapper's snare is still on his leg. His mother has heaped berries beside him.
        - text: trap
          prefer: early, large
          use: snare
          scenes:
            - text: wife
              does: is the trapper's bait, and holds a string to tug when $gleaner comes. $Trapper has promised to find her husband, $husband, afterwards. Told that the trap will catch her too, she drops the string and joins the party.
        - text: works
          prefer: near trap, level trap, aside
          use: lever
          scenes:
            - text: trapper
              tags: fights
              does: watches a string that comes from $(trap.room), and springs the trap when it twitches. He $(peril.habit). He says that $gleaner eats people, and nothing of $cub. If refused, he wishes the party luck, and waits for it to free $cub for him.
        - text: cure
          prefer: near goal, level goal, far trap
          use: remedy
          scenes:
            - text: husband
              does: was $(husband.job) here, and is married to $wife. He $(peril.caught). $Master and a carter are caught beside him, too frightened to talk. After three days they need the remedy in this room, which none of them can reach. He explains how to use it.
        - text: practice
          tags: optional
          prefer: level goal, near cure
          scenes:
            - text: straw dolls
              seen: Straw dolls are tied up in pairs, one of each pair pulling at the other.
              does: $Gleaner made them, to puzzle out a rescue, and is heard saying "Show me". If anyone acts out the remedy from $(cure.room), she practises for an hour. Then she fetches the remedy, and frees $cub herself.
        - text: crate
          tags: optional
          prefer: aside, level works
          scenes:
            - text: lad
              does: is the trapper's boy, and is boring air holes in a small crate. He has $cub's toy, a string of sheep bones. Losing it means a beating, so he parts with it only if the party takes him on. $Gleaner trusts whoever returns it.
      secrets:
        - text: What $gleaner wants
          leads:
            - text: A letter from a menagerie
              tags: paper
              in: works
              spot: singed from lighting a pipe, and sticking out of the game bag that the trapper never takes off
              form: burnt
              paper: Sir, we paid for a young one, delivered. We are not interested to hear that it got away from you, nor that it is perfectly safe in $(goal.mark), nor that the mother has taken it badly. You have until the end of the week.
              does: The letter shows that $trapper was hunting $gleaner's cub, who is now in $(goal.room).
            - text: What the giantess said
              tags: talk
              in: cure
              does: $Gleaner held one hand at a child's height, and said "Get him out" to $husband. He thinks that she has a young one caught here, and wants to be shown how to free him.
            - text: handprints
              tags: trace
              near: goal
              seen: Huge handprints cross the wall, beside a line of very small ones.
              does: $Cub left the small ones as he looked for somewhere to hide. His mother has since laid her hand beside every one. Any tracker can tell that she is grieving for a child.
