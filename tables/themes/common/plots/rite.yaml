dungeon-plots:
  add:
    - text: rite of the black beans
      plot: rite
      title: [A Wall for $town, Six More for the $(heart.name), The Black Bean, "$Town Expects"]
      pitch:
        - A white bean goes home; a black bean goes to feed $(peril.it).
        - $Town has no other wall, and three hundred looters are three days off.
        - $Marshal promises that everyone will be fetched back.
      cast:
        - text: marshal
          tags: he, boss
          called: Marshal $name
          what: the town's defender
          attack: a charred staff
          harm: bludgeoning
          armour: leather
          morale: 11
          role: leader
          trick: He has studied $(peril.it). Whoever he hits must $<save/resist>, or suffer as if they had set it off once. He will not strike anyone who holds out a black bean.
          phase: He slips $prize to a $veteran, then pretends to be guarding it still.
          help: A stack of wet bricks slumps across one way out, and takes a round to climb.
        - {text: midwife, tags: she}
        - {text: son, tags: he}
        - text: raider
          tags: she, captain
          called: Captain $name
          what: leader of the Hungry Company
          attack: a butcher's cleaver
          harm: slashing
          morale: 9
          role: skirmisher
          trick: Her first hit on each foe disarms instead of wounding. In single combat she yields at half her hit points.
        - {text: doubter, tags: he}
        - {text: wright, tags: she}
        - text: volunteer
          tags: band
          called: volunteer
          attack: a flail
          harm: bludgeoning
          armour: none
          morale: 7
          trick: They are neighbours. When one falls, two more leave the fight to look after that one.
        - text: veteran
          tags: band
          called: veteran
          attack: a quarterstaff
          harm: bludgeoning
          morale: 10
          role: guard
          trick: Two who hit the same foe pin that foe between their staves. They leave any post to chase someone who wears the Company's badge.
      knows: midwife
      whose: The coin is $town's defence fund. $Marshal has not spent a penny on himself.
      victims: [a pedlar who came in out of the rain, a deserter from the Company, a tramp hired to carry dinners, a sightseer from another town]
      page:
        - heading: The drawing of lots
          text: Why would anyone feed it?
          says: The Hungry Company, three hundred looters with their families, is three days off. $Marshal has persuaded $town to grow $(peril.it) across the road. He promises to warn the Company off, then end it and free everyone.
        - text: Who goes?
          says: Each dusk, thirty-six $(plural volunteer) draw beans in $muster. The six who draw black go to $heart, and feed it by $(peril.feed). It has taken eighteen.
        - text: What is he hiding?
          says: The Company burned his home, so he has posted no warnings. Not knowing its rule, they will all set it off. Ending it would free them too, so he never will. He and his $(plural veteran) guard $prize in $goal.
        - text: How is he beaten?
          says: $Midwife, who runs the draw, trusts him. Given proof of his lie (see Leads) and a plan for the town, she comes to denounce him. His $(plural veteran) then desert.
        - heading: Plans for the town
          text: Bargain
          says: $Raider, the Company's leader, came to spy and is hiding in $covert. She spares $town for the $hoard in $(goal.room), or if beaten in single combat.
        - text: Smuggle her out
          says: Convince her that $(peril.it) is here to stay, and get her past the sentries in $(entrance.room). She sacks a village instead.
        - text: Fake a plague
          says: $Wright, in $workshop, can paint plague marks on every door overnight. The Company turns back, but so do traders, for a year.
        - text: If the party is caught
          says: Within an hour, $(plural volunteer) come and free it. In return, everyone must draw a bean.
        - text: Afterwards
          says: If $(peril.it) is ended with no plan, its captives come home and $town is sacked. With a plan, they come home safe. If the Marshal wins, the whole Company dies, and so do thirty-six $(plural volunteer).
      clock-heading: Three dusks, from the party's arrival
      clock:
        - text: The first dusk
          says: Six more go from $(muster.room) to $(heart.room), as they will each dusk. Then $(peril.worse).
        - text: The second dusk
          says: The $(plural veteran) find $raider in $(covert.room), and send her to $(heart.room) as one of the six. Until she is freed, nobody can bargain for the Company.
        - text: The third dusk
          says: $Midwife draws black herself. In $(goal.room), $marshal hides $prize inside one of two hundred clay bricks. Breaking them all takes one person ten hours.
        - text: The morning after
          says: The Company marches into $(peril.it), and is taken. The $(plural veteran) block $(entrance.room) with $lumber, so that nobody can end it.
      handout:
        - text: By order of the council
          form: notice
          paper: Each household, in its turn, will send one grown person to $(muster.mark) before dusk. A stranger may be hired to stand in. A white bean goes home. A black bean serves until the Company has read our warnings and gone round, and will then be FETCHED BACK UNHARMED. Neighbours will see to your animals. There is no need to say goodbye.
          signed: $marshal
      hooks:
        - A miller with five children is waiting for the draw in $(muster.title). He offers $fee to anyone who will go in his place.
        - A carter's daughter drew a black bean. He has since driven the Company's road, and saw none of the promised warnings. He offers a year's free carriage to whoever finds out why.
      rumours:
        - The Marshal asked no pay for defending $town. His own town was burnt by the Hungry Company.
        - The Hungry Company has more wagons than soldiers, and children's washing hangs from most of them.
      wandering:
        - 2 $(plural veteran), asking everyone to show a bean from the draw. Whoever has none is taken to $(muster.room).
        - A carter, looking for his daughter, who drew black. He has seen no warnings on the road, but $midwife thinks that grief has turned his wits.
        - A boy with eighteen dinners, which the families of the taken still send to $(heart.room).
      beats:
        - text: entrance
          scenes:
            - text: veteran
              does: are on sentry duty, and send newcomers to $(muster.room). They look under the hood of everyone who leaves, unless shown a white bean from the draw.
        - text: goal
          prize: in the breast pocket of $marshal
          scenes:
            - text: marshal
              tags: fights
              does: wears a scorched spoon, all that is left of his home. He offers $reward for $raider. Accused, he lists eleven sacked towns, and asks which the party would choose for the twelfth. Whoever defies him is marched to $(heart.room).
            - text: veteran
              tags: fights
              does: are making clay bricks, as a hiding place for $prize. All lost families to the Company. None knows that the $(plural volunteer) are to die.
        - text: muster
          prefer: early, large, upper, far goal
          scenes:
            - text: midwife
              does: is counting thirty white beans and six black into a bag. She is the midwife, and delivered most of those who draw. She talks only to strangers who promise to draw too (black on 1 in 6). Whoever draws black is escorted to $(heart.room).
            - text: volunteer
              does: have come early; the rest arrive at dusk. They will lend their only ward, $(peril.ward), for a day. It keeps $(peril.it) off one person, but every hour must be $(peril.upkeep).
        - text: heart
          prefer: far goal, near muster, level muster, aside
          scenes:
            - text: son
              does: $(peril.held). He is $midwife's son. The other seventeen are here too, among them $master, who went first out of shame. Only ending $(peril.it) will free them. Nothing here attacks those who come unarmed at dusk, as $(plural volunteer) do.
        - text: covert
          prefer: aside, lower, dead-end, far muster, far goal
          scenes:
            - text: raider
              does: $(peril.habit). She leads the Company, and hides because the $(plural veteran) know her face. Her two children ride in the leading wagon. She haggles, but keeps her word, and gives helpers the Company's badge. Refused, she tries to take a hostage.
        - text: workshop
          tags: optional
          prefer: far goal, near muster, level muster
          scenes:
            - text: wright
              does: is a sign painter, and is lettering FAIR TODAY, ALL WELCOME for the Marshal. She has not guessed that it is bait for the Company. She will paint plague marks instead only if $midwife asks her to.
        - text: search
          around: covert
          scenes:
            - text: veteran
              tags: fights
              does:
                - are searching for $raider, and have not yet tried $(covert.room). They $(peril.habits). They offer $pittance for her.
                - are hunting $raider, and chalk a cross wherever they have searched. They $(peril.habits). A false cross outside $(covert.room) would delay them a day.
        - text: questioner
          tags: optional
          prefer: aside, dead-end, far muster, near goal
          scenes:
            - text: doubter
              does: $(peril.caught). He is a carpenter, who asked why his warning boards were not up. Last night the $(plural veteran) let $(peril.it) catch him, and only ending it will free him. His word is proof, if $midwife is brought here to hear it.
            - text: veteran
              tags: fights
              does: guard the carpenter, and have orders to let nobody from $town near him. They have been told that he is a spy.
      secrets:
        - text: That the wall is a trap
          leads:
            - text: The Marshal's sums
              tags: paper
              in: heart
              spot: in the Marshal's coat, which he lost when he was chased out of this room
              form: ledger
              paper: "Company: 300, and families. If warned, they go round and burn somebody else. If not, it has them all in a day. Our $(plural volunteer): 36. Cannot free ours without freeing theirs. Have worked it five ways. Wait six weeks, until all are dead, then tell the town. Keep this from the midwife."
              does: It is proof, since $midwife knows his writing. Whoever touches the coat is attacked by every creature here, even at dusk.
            - text: What the captain saw
              tags: talk
              in: covert
              does: '"No, there is no warning. I rode that road myself. The Marshal''s men were filling in the ruts, to make it easy for our wagons. Who mends a road for an enemy?" This is proof only if she is brought to $(muster.room) to say it.'
            - text: warning boards
              tags: trace
              near: goal
              seen: A dozen warning boards have been hidden here, under sacking.
              does: They read TURN BACK, DEATH ON THE ROAD. They prove nothing, for $marshal would call them spares. Chalked on one is "Jobs. Lose these. Get his coat back from $(heart.mark), and DO NOT read what is in it."

    - text: rite of the giving back
      plot: rite
      title: [The Book of Giving Back, A Prophet in the $(cell.name), All the Dead of $town, Last Night at the $(goal.name)]
      pitch:
        - Give your dearest to $(peril.it), says the prophet, and your dead will come home.
        - Forty mourners from $town believe him, and have given nine so far.
        - The sentences of his new leaflet begin S, A, V, E, M, E.
      cast:
        - text: mother
          tags: she, boss
          called: Mother $name
          what: leader of the mourners
          attack: a washing bat
          harm: bludgeoning
          armour: none
          morale: 12
          role: leader
          trick: Once a round she asks a foe whom they have lost. Whoever answers loses their attack; whoever will not is set upon by all the $(plural mourner).
          phase: She tells the $(plural mourner) the truth. Half give up, and the rest go for the prophet.
          help: A $mourner clings to a foe, who must $<save/force> or suffer as if they had set off $(peril.it) once.
        - {text: prophet, tags: he, called: Brother $name}
        - {text: actor, tags: he}
        - {text: widow, tags: she}
        - {text: boy, tags: he}
        - {text: gift, tags: she}
        - {text: printer, tags: she}
        - text: mourner
          tags: band
          called: mourner
          attack: clinging hands
          harm: bludgeoning
          armour: none
          morale: 9
          trick: They hold on to whoever they hit, and two can lead a prisoner away. Each drops everything to save a keepsake of their dead.
      knows: prophet
      whose: The coin is the life savings of the $(plural mourner), which they gave to $prophet. $Mother took it back when she locked him up.
      victims: [a pilgrim from far away, a pedlar of mourning ribbons, a thief who came for the offerings, a tramp who came for the free soup]
      page:
        - heading: What is preached, and what is true
          text: Feed $(peril.it), and the dead will return
          says: They will not. $Prophet, a swindler, invented this, and hired $actor, in $porch, to play a drowned man come home. Forty $(plural mourner) believed it, and feed $(peril.it) by $(peril.feed). They have given it nine of their number. Many stay at home until the last night.
        - text: Give what is dearest
          says: $Mother, their leader, gave her living son to get back her dead daughter. Then she discovered the fraud, and shut $prophet in $cell. She thinks her son past saving, and cannot bear to tell the others. In three nights she will give them all, then herself, in $goal.
        - heading: Breaking it up
          text: With hope
          says: Free $gift, one of the nine, from under the eyes of the $(plural mourner) in $cure. Seeing her, $mother confesses, and hands over $prize.
        - text: With a better lie
          says: Let the players compose a verse that orders $(peril.it) ended. The $(plural mourner) obey if the prophet signs it and $actor vouches for it. Each wants to be got out alive. $Mother then fights alone.
        - text: With the bare truth
          says: If $actor confesses in public, the $(plural mourner) leave to hang the prophet, which takes $<a turn>. $Mother, left alone, fights to the death.
        - text: If the party is caught
          says: $Actor frees it an hour later, and begs to be taken away.
        - text: Afterwards
          says: Given hope, the $(plural mourner) go home to grieve, and pay the party $reward. Lied to, they wait for their dead for ever. Told the truth, they hunt $actor too. Beaten by force, they hang the prophet, and no house in $town will serve the party.
      clock-heading: The order of service, from the day that the party arrives
      clock:
        - text: The first night, the Asking
          says: A tenth $mourner is given to $(peril.it) in $(goal.room). Then $(peril.worse). Freeing that $mourner would convince $mother that there is hope.
        - text: Next dawn, the Putting Away
          says: In $(cure.room), $gift $(peril.lost). $Mother has that room blocked with $lumber, an hour's work to clear.
        - text: The second night, the Honouring
          says: $Prophet is led from $(cell.room) to $(goal.room), and given. Until he is freed, he can sign nothing.
        - text: The last night
          says: Every $mourner is given in $(goal.room), and $mother last. $Actor, left alone, carries $prize out to look for help. Then $(peril.price).
      handout:
        - text: A new leaf of the Book
          form: notice
          paper: Sorrow no more, people of $town. All that was taken shall be given back. Very soon I go before you, for my friends insist. Even strangers are welcome in $(porch.mark), and strong ones most of all. Many read, but few understand. Each of my sayings has a beginning, and the wise look there.
          signed: $prophet
      hooks:
        - The sentences of the prophet's new leaflet begin S, A, V, E, M, E. His printer has noticed, and waits in $(porch.title). She offers $fee to have him brought out, since he owes her twice that.
        - A farmer's wife has joined the $(plural mourner) in $site, to get their dead baby back. Her husband, left with three living children, offers a home on his land to whoever fetches her.
      rumours:
        - A man who drowned twenty years ago has come back to $town. He is shorter than people remember.
        - Before he began to preach, the prophet spent two days copying gravestones.
      wandering:
        - 2 $(plural mourner), carrying clean clothes for the dead. One is a farmer's wife, with a baby's gown. They ask kindly whom the party have lost.
        - $Actor, the actor, learning the drowned man's family tree from a list. Surprised, he answers in the wrong accent.
        - $Mother, on her way to stare at $prophet in silence, as she does every day.
      beats:
        - text: goal
          scenes:
            - text: mother
              tags: fights
              does: is a washerwoman, and is folding clothes for the dead. She is gentle, but has anyone who reaches for $prize seized. She trusts no promise, and must see one of the given freed. Told that the party knows her secret, she buys silence with one night's delay.
            - text: boy
              does: $(peril.held). He is $mother's son, aged fifteen. He and seven others here were given ten days ago, which is too long for the remedy. Only ending $(peril.it) will free them.
            - text: mourner
              tags: fights
              does: are waiting gladly for their turn to be given. They $(peril.habits).
        - text: porch
          prefer: early, upper, large
          scenes:
            - text: actor
              does: is an actor, on show as the drowned man. He is sick with shame, but dare not run, since all $town knows his face. He will vouch for a verse, or confess, only once the party has agreed to escort him to another town.
            - text: mourner
              does: welcome the grieving. For $pittance they sell the prophet's last charm, $(peril.ward). For a day it keeps $(peril.it) off one person, but every hour must be $(peril.upkeep).
            - text: printer
              does: is the prophet's printer, and has brought her bill. She has been told daily that he is at prayer, in $(cell.room). If the party will not fetch him, she stays, and is given with the rest.
        - text: cell
          prefer: aside, dead-end, far porch, far goal
          scenes:
            - text: prophet
              does: $(peril.habit). He is a prisoner in garlands. He promises $reward for his rescue, out of the savings in $(goal.room). Refused, he sets his guards on the party. Once loose, he tries to steal $prize, with which he could $(peril.scheme).
            - text: mourner
              does: never let the prophet leave, for $mother says that he longs to be given. They would withdraw for $<a turn> to let a stranger confess to him.
        - text: cure
          prefer: lower, aside, far porch, far goal
          use: remedy
          scenes:
            - text: gift
              does: $(peril.held). She is a widow, the ninth to be given. That was three days ago, so she needs the remedy. Freed, she asks whether her husband is back yet. She will come with the party only if told the truth.
            - text: mourner
              tags: fights
              does: watch over $gift, and fight anyone who tries to free her, believing that her husband would then stay dead. Only an order signed by the prophet would send them away.
        - text: vigil
          around: cell
          scenes:
            - text: mourner
              does:
                - wait here for a glimpse of the prophet in $(cell.room). If he is led past undisguised, they cling to him and send for $mother.
                - queue here with questions for the prophet in $(cell.room). They would know him in any disguise but a mourning veil, and would not let him by.
        - text: parlour
          tags: optional
          prefer: aside, near porch, level porch
          scenes:
            - text: widow
              does: is the drowned man's mother, and is darning a sock for $actor. She always knew that he was a fraud, but liked the company. If he swears to stay on as her son, she will expose the lie so gently that nobody is hanged.
        - text: stash
          tags: optional
          prefer: aside, near cell, level cell
          scenes:
            - text: pedlar's pack
              seen: A pedlar's pack is strapped up behind some $lumber.
              does: It is the prophet's. It holds samples of his signature, which take an hour to learn to forge, and forty keepsakes that he took in payment. A $mourner who sees one will think the party grave robbers, unless it is handed back at once.
      secrets:
        - text: That $mother no longer believes
          leads:
            - text: The prophet's notes
              tags: paper
              in: cell
              spot: in the prophet's prayer book, where $mother left them for him to find
              form: torn
              paper: "The washerwoman. Daughter, six, last winter, of a cough. Liked ducks; mention ducks. Will pay anything. Has a son as well. (Underneath, in another hand:) Had."
              does: They show how he studied $mother in order to cheat her. The last word is in her writing, so she knows.
            - text: The actor's fright
              tags: talk
              in: porch
              does: '"Our leader knows. Two days ago she straightened my collar, and asked what I was being paid. Then she led the service as usual. She has not looked at me since."'
            - text: small dress
              tags: trace
              near: goal
              seen: A small dress, newly made, has been flung into a corner.
              does: Any $mourner knows that $mother sewed it for her daughter's return. Pinned inside is her copy of the prophet's verses, with every line struck out. She has stopped believing.
        - text: That the taken can be freed
          leads:
            - text: A slate for the next shift
              tags: paper
              near: cell
              spot: on a nail, where $master left it for the $workers before fleeing the country
              form: slab
              paper: If it gets one of you, do not give up. What you need is in $(cure.mark). We got two back that way, and they are at home eating like horses. The one we left a week, we could not. I told the preacher all this, and he thanked me.
              does: It shows that there is a remedy in $(cure.room), and that $prophet knew.
            - text: The prophet's last card
              tags: talk
              in: cell
              does: '"There is a cure, in $(cure.mark). I kept it quiet so that my charms would sell. I have told their leader since, but she no longer believes a word I say."'
            - text: painted commandment
              tags: trace
              near: porch
              seen: A painted commandment reads TAKE NOTHING BACK THAT WAS GIVEN.
              does: The paint hides an older message in chalk, which can still be read. The chalk says WHAT GETS THEM OUT IS HERE, over a drawing of $(cure.mark).
