dungeon-plots:
  add:
    - text: rite of the black beans
      plot: rite
      title: [A Wall for $town, Six More for the $(heart.name), The Black Bean, "$Town Expects"]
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
          trick: He has studied $(peril.it). Whoever he hits must $<save/resist> or be tricked into setting it off. He will not strike anyone who holds out a black bean.
          phase: He passes $prize to a veteran, unseen, and goes on guarding his empty pocket.
          help: A stack of wet bricks slumps across one way out, and takes a round to climb.
        - {text: midwife, tags: she}
        - {text: son, tags: he}
        - {text: scout, tags: she}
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
          trick: Two who hit the same foe pin that foe between their staves. They forget all orders at the sight of the Company's badge.
      knows: midwife
      victims: [the town's baker, a volunteer in a borrowed coat, one of the Marshal's veterans, a girl who lied about her age]
      page:
        - heading: The drawing of lots
          text: Why would anyone feed it?
          says: The Hungry Company is three days off, and sacks every town that it meets. $Town has voted to grow $(peril.it) out of $site and across the road.
        - text: Who goes?
          says: Each dusk, volunteers draw beans in $muster. Six draw black, go to $heart, and feed it by $(peril.feed). It holds eighteen so far. They were promised that the Company would be warned off, and $(peril.it) then ended.
        - text: Will it be?
          says: No. The Company burned $marshal's own town, and he wants it to walk in unwarned. An ending would then free his enemies too, so there will be none. He and his veterans keep $prize in $goal.
        - text: Who could stop him?
          says: Nobody draws unless $midwife holds the bag. She would want proof, and another way to save the town. $Scout, the Company's scout, is hiding in $covert.
        - heading: What victory costs
          text: Get the scout out
          says: Her captain believes her, and turns towards a village that has had no warning. If she sees $(peril.it) ended, she must be persuaded to lie.
        - text: End it, and treat
          says: The eighteen come home. The Company will pass by for half the town's grain, or stand on a fight between champions.
        - text: Stand by the Marshal
          says: He pays $reward, and the Company sacks no more towns. Thirty-six volunteers die, and so does everyone in the Company's wagons.
      clock-heading: Until the Company comes
      clock:
        - text: Tonight
          says: Six more go from $(muster.room) to $(heart.room). Then $(peril.worse).
        - text: Tomorrow
          says: The veterans find $scout in $(covert.room), and make her one of the six. Her badge is left wedged in the wall.
        - text: The last dusk
          says: $Midwife draws black herself. In $(goal.room), $marshal hides $prize in one of two hundred bricks. Finding it takes one person ten hours.
        - text: The morning after
          says: It reaches the road, and takes the Company. The veterans heap $lumber across $(entrance.room), and tell $town to be patient.
      handout:
        - text: By order of the council
          paper: Every household is asked for one grown person, at $(muster.mark), before dusk. Strangers may stand in, at $fee a draw. A white bean goes home. A black bean serves until the Company has read our warnings and gone round, and will then be FETCHED BACK UNHARMED. Neighbours will see to your animals. There is no need to say goodbye.
          signed: $marshal
      hooks:
        - A miller has put his name down for the draw, and has five children. He offers $fee to anyone who will go in his place.
        - A carter has just come down the road, and saw none of the warnings that $town has paid for. His daughter drew black. He will carry the party anywhere for a year, if they find out why.
      rumours:
        - The Marshal asked no pay for defending $town. He asked only which road the Company was on.
        - The Hungry Company has more wagons than soldiers, and washing hangs from most of them.
      wandering:
        - 2 $(plural veteran), asking everyone to show a bean. Whoever has none is taken to $(muster.room).
        - A volunteer with a black bean, who has gone the wrong way on purpose and is ashamed.
        - A boy with a basket of eighteen dinners, which their families still send.
      beats:
        - text: goal
          prize: buttoned into the breast pocket of $marshal
          scenes:
            - text: marshal
              tags: fights
              does: $(peril.habit). He has kept the door latch of his burnt house. Accused, he denies nothing, counts off eleven sacked towns, and asks which the party would choose for the twelfth.
            - text: veteran
              tags: fights
              does: are moulding clay bricks, all alike. They $(peril.habits). Each lost a family to the Company. None has been told that the volunteers are to die.
        - text: muster
          prefer: early, large, upper, far goal
          scenes:
            - text: midwife
              does: $(peril.habit). She delivered most of those who draw from her bag. Strangers may draw too, and are then trusted; a bean is black on 1 in 6.
            - text: volunteer
              does: are making their wills. They $(peril.habits). Whoever draws white is given $(peril.ward). This protects one person, but every hour must be $(peril.upkeep).
        - text: heart
          prefer: far muster, far goal, late
          scenes:
            - text: son
              does: $(peril.held). He is $midwife's son. Seventeen others are here, each labelled for sending home. No creature here attacks six who come unarmed at dusk.
        - text: covert
          prefer: lower, dead-end, far muster, far goal
          scenes:
            - text: scout
              does: $(peril.habit). She is lame, and needs an arm and a disguise. Her two children ride in the leading wagon. She offers her badge, which gets anyone a hearing with the Company's captain.
        - text: questioner
          tags: optional
          prefer: lower, near heart
          scenes:
            - text: doubter
              does: $(peril.caught). He asked when the warnings would go up. That night a veteran pressed a black bean into his hand. Four others asked before him.
        - text: search
          around: covert
          scenes:
            - text: veteran
              tags: fights
              does:
                - are searching for a lame spy, and have not yet tried $(covert.room). They $(peril.habits). They offer $pittance for her.
                - have chalked a cross on each place that they have searched. A cross on the way to $(covert.room) would buy a day. They $(peril.habits).
        - text: workshop
          tags: optional
          prefer: far goal, far muster
          scenes:
            - text: wright
              does: $(peril.habit). She is painting FAIR TODAY, ALL WELCOME on a road sign, for the Marshal. Given a night, she could paint a false plague on all $town instead.
      secrets:
        - text: That the wall is a trap
          leads:
            - text: The Marshal's sums
              tags: paper
              paper: "Company: 300, and followers. Warned, they go round and do it to somebody else. Unwarned, all in by noon. Ours: 36. Cannot let ours out without letting theirs out. Have worked it five ways. Allow six weeks, then tell the families. Keep this from the woman with the bag."
              does: $Midwife knows the writing, and would stop the draw for a night.
            - text: What the scout saw
              tags: talk
              in: covert
              does: '"No, there is no warning. I rode that road myself. His men were filling in the ruts, to make it easy for wagons. Who mends a road for an enemy?"'
            - text: warning boards
              tags: trace
              seen: A dozen warning boards are lashed together, faces to the wall.
              does: Each reads TURN BACK, DEATH ON THE ROAD. Their stakes have never been in the ground. The lashing is a soldier's, and a docket says "All put up. $Marshal."

    - text: rite of the giving back
      plot: rite
      title: [The Book of Giving Back, A Prophet in the $(cell.name), All the Dead of $town, Last Night at the $(goal.name)]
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
          trick: Once a round she asks a foe whom they have lost. Whoever answers loses their attack; whoever will not is set upon by all the mourners.
          phase: She tells the mourners the truth. Half give up, and the rest go for the prophet.
          help: A mourner gives up a ward and clings to a foe, who must $<save/force> or be caught too.
        - {text: prophet, tags: he, called: Brother $name}
        - {text: actor, tags: he}
        - {text: widow, tags: she}
        - {text: boy, tags: he}
        - {text: gift, tags: she}
        - text: mourner
          tags: band
          called: mourner
          attack: clinging hands
          harm: bludgeoning
          armour: none
          morale: 9
          trick: They hold on to whoever they hit, and two can lead a prisoner away. Each drops everything to save a keepsake of their dead.
      knows: prophet
      victims: [a mourner with a child's shoe, a widower in his wedding coat, the prophet's money-taker, a sister who came to fetch a mourner home]
      page:
        - heading: Three verses, and the facts
          text: When it is full, it will give back the dead
          says: $Prophet made that up. He meant to sell wards for a week, then steal $prize. With that he could $(peril.scheme). He hired $actor to be a drowned man, come home. Forty mourners believed it, and began feeding $(peril.it) by $(peril.feed). It has taken nine.
        - text: The dearest gift is the soonest answered
          says: $Mother gave her living son for her dead daughter. Then she found the prophet's notes. She thinks the boy past saving, and cannot tell the others what they have done. In $goal, she means to give it all of them, and herself last.
        - text: Honour the teacher
          says: They keep him in $cell. She has told them that he longs to be given.
        - heading: Breaking it up
          text: With the truth
          says: Expose the fraud, and the mourners turn on $prophet, while $mother brings the last night forward. Only hope will stop her. Bring her one of the nine, freed in $cure, and she helps to end it.
        - text: With a better lie
          says: The mourners obey any verse that $prophet writes and $actor vouches for, even one that ends $(peril.it). Let the players compose it. But that uses up $prize, so he must be cheated, frightened or shamed.
        - text: Afterwards
          says: The dead stay dead. The mourners ask the party who should answer for it.
      clock-heading: The order of service
      clock:
        - text: Tonight, the Asking
          says: A tenth mourner is given in $(goal.room). Then $(peril.worse).
        - text: At dawn, the Putting Away
          says: In $(cure.room), $gift $(peril.lost). $Mother has the place filled with $lumber, an hour's work to clear.
        - text: Tomorrow night, the Honouring
          says: $Prophet is led from $(cell.room) and given. There will be no more verses, unless they are forged.
        - text: The last night
          says: $(porch.room) empties, and all are given, $mother last. $Actor takes $prize out to ask somebody what to do, and $(peril.price).
      handout:
        - text: A new leaf of the Book
          paper: Sorrow no more, people of $town. All that was taken shall be given back. Very soon I go before you, for my friends insist. Even strangers are welcome in $(porch.mark), and strong ones most of all. Many read, but few understand. Each of my sayings has a beginning, and the wise look there.
          signed: $prophet
      hooks:
        - The printer of $town has noticed that the sentences of the prophet's new leaf begin S, A, V, E, M, E. He owes her $fee, and it is the party's if they bring him out.
        - A farmer's wife has gone to $site to get their baby back, and left him with the three who lived. He offers a home on his land to whoever fetches her.
      rumours:
        - A man who drowned twenty years ago has come back to $town. He is shorter than people remember.
        - Before he began to preach, the prophet spent two days copying gravestones.
      wandering:
        - 2 $(plural mourner), carrying clothes for somebody dead. They ask kindly whom the party have come for.
        - $Actor, going over the drowned man's cousins on his fingers. Surprised, he answers in the wrong accent.
        - $Mother, on her way to look at $prophet. She does this often, and says nothing to him.
      beats:
        - text: goal
          scenes:
            - text: mother
              tags: fights
              does: $(peril.habit). She is gentle with everyone, and lets nobody near $prize. Told that an ending would free her son, she says that she has been promised things before.
            - text: boy
              does: $(peril.held). He is fifteen, and was the first given. Only ending $(peril.it) will free him now.
            - text: mourner
              tags: fights
              does: wait their turn to be given, and are happy. Between services they $(peril.habits).
        - text: porch
          prefer: early, upper, large
          scenes:
            - text: actor
              does: $(peril.habit). He is on show as the drowned man, and is sick with shame. He will help if the widow who calls him her son is never told.
            - text: mourner
              does: welcome anyone who is grieving. They $(peril.habits). For $pittance they sell $(peril.ward). It does keep $(peril.it) off one person, but every hour must be $(peril.upkeep).
        - text: cell
          prefer: dead-end, far porch, far goal
          scenes:
            - text: prophet
              does: $(peril.habit). He wears three garlands, and blesses visitors while mouthing "please". He promises $reward for his life, and will try for $prize on the way out.
            - text: mourner
              does: attend him lovingly, and are between him and every way out. They $(peril.habits). They would withdraw for $<a turn> to let a stranger confess.
        - text: cure
          prefer: lower, far porch, far goal
          use: remedy
          scenes:
            - text: gift
              does: $(peril.held). She was the ninth, given here before the eyes of $mother. Freed, she asks whether her husband is back yet. She will come only if somebody answers honestly.
        - text: parlour
          tags: optional
          prefer: lower, far porch
          scenes:
            - text: widow
              does: $(peril.habit). She is the drowned man's mother, and knew from the first that $actor was not he. She liked the company. Told what it has cost, she will say so before everyone.
        - text: hoard
          tags: optional
          prefer: dead-end, near cell
          scenes:
            - text: pedlar's pack
              seen: A pedlar's pack is strapped up behind some $lumber.
              does: It holds the prophet's ink, seal and blank leaves, enough to forge a verse. It also holds forty wedding rings and keepsakes, worth $fee. Each mourner would trade a favour for one.
      secrets:
        - text: That $mother no longer believes
          leads:
            - text: The prophet's notes
              tags: paper
              paper: "The washerwoman. Daughter, six, last winter, of a cough. Liked ducks; mention ducks. Will pay anything. Has a son as well. (Underneath, in another hand:) Had."
              does: The last word was written by $mother.
            - text: The actor's fright
              tags: talk
              in: porch
              does: '"Three days ago she straightened my collar, and asked what I was being paid. Then she went and led the service as usual. She has not looked at me since."'
            - text: small dress
              tags: trace
              seen: A small dress, newly made, has been stuffed into a crack.
              does: Any mourner knows that $mother sewed it for her daughter's return. Pinned inside is the Book of Giving Back, with every line struck out.
        - text: That the taken can be freed
          leads:
            - text: A note for the next shift
              tags: paper
              paper: If it gets one of you, do not give up. What you need is in $(cure.mark). We got two back that way, and they are at home eating like horses. The one we left a week, we could not. I told the preacher all this, and he thanked me.
              does: One of the $workers wrote it. It points to $(cure.room).
            - text: The prophet's last card
              tags: talk
              in: cell
              does: '"There is a cure, in $(cure.mark). I kept it quiet for the sake of the wards. I have told her since, on my oath. You can guess what my oath is worth."'
            - text: painted commandment
              tags: trace
              seen: A painted commandment reads TAKE NOTHING BACK THAT WAS GIVEN.
              does: It covers older chalk, which can still be made out. THIS WAY TO GET THEM OUT, with a drawing of $(cure.mark).
