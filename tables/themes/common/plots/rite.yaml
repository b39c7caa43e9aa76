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
          phase: He slips $prize to a $veteran, then pretends to be guarding it still.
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
      victims: [the town's baker, a $volunteer in a borrowed coat, one of the Marshal's $(plural veteran), a girl who lied about her age]
      page:
        - heading: The drawing of lots
          text: Why would anyone feed it?
          says: The Hungry Company, an army of looters, is three days off. $Marshal has persuaded $town to grow $(peril.it) across the road, as a wall. He promises to warn the Company off, then end it and free everyone.
        - text: Who goes?
          says: Each dusk, $(plural volunteer) draw beans in $muster. The six who draw black go to $heart. They feed it by $(peril.feed). It has taken eighteen so far.
        - text: What is he hiding?
          says: The Company burned his home, so he means it to march in unwarned. Ending $(peril.it) would then free his enemies too, so he never will. He and his $(plural veteran) guard $prize in $goal.
        - text: What can the party do?
          says: Expose him, and save the town another way. $Midwife, the midwife, runs the draw, and would stop it if shown proof and a better plan. $Scout, a Company scout, is hiding in $covert.
        - heading: What victory costs
          text: Get the scout out
          says: She warns the Company, which turns aside to sack a village instead. If she knows that the danger is over, she must be persuaded to lie.
        - text: End it, and bargain
          says: The $(plural volunteer) come home. The Company will spare the town for half its grain, or if beaten in single combat.
        - text: Stand by the Marshal
          says: He pays $reward. The Company dies, along with the families in its wagons and thirty-six $(plural volunteer).
      clock-heading: Until the Company comes
      clock:
        - text: Tonight
          says: Six more go from $(muster.room) to $(heart.room). Then $(peril.worse).
        - text: Tomorrow
          says: The $(plural veteran) find $scout in $(covert.room), and send her to $(heart.room) as one of the six. She leaves her badge wedged in the wall.
        - text: The last dusk
          says: $Midwife draws black herself. In $(goal.room), $marshal hides $prize inside one of two hundred clay bricks. Breaking them all takes one person ten hours.
        - text: The morning after
          says: The Company marches into $(peril.it), and is taken. The $(plural veteran) block $(entrance.room) with $lumber, so that nobody can end it.
      handout:
        - text: By order of the council
          paper: Every household is asked for one grown person, at $(muster.mark), before dusk. Strangers may stand in, at $fee a draw. A white bean goes home. A black bean serves until the Company has read our warnings and gone round, and will then be FETCHED BACK UNHARMED. Neighbours will see to your animals. There is no need to say goodbye.
          signed: $marshal
      hooks:
        - A miller with five children has been called to the draw. He offers $fee to anyone who will go in his place.
        - A carter's daughter drew a black bean. He has since driven the Company's road, and saw none of the promised warnings. He offers a year's free carriage to whoever finds out why.
      rumours:
        - The Marshal asked no pay for defending $town. His own town was burnt by the Hungry Company.
        - The Hungry Company has more wagons than soldiers, and children's washing hangs from most of them.
      wandering:
        - 2 $(plural veteran), asking everyone to show a bean from the draw. Whoever has none is taken to $(muster.room).
        - A $volunteer with a black bean, who has gone the wrong way on purpose and is ashamed.
        - A boy with eighteen dinners, which the families of the taken still send.
      beats:
        - text: goal
          prize: in the breast pocket of $marshal
          scenes:
            - text: marshal
              tags: fights
              does: $(peril.habit). A scorched wooden spoon is all that he has left of his home. Accused, he admits everything, lists eleven sacked towns, and asks which the party would choose for the twelfth.
            - text: veteran
              tags: fights
              does: are making clay bricks, as a hiding place for $prize. They $(peril.habits). Each lost a family to the Company. None knows that the $(plural volunteer) are to die.
        - text: muster
          prefer: early, large, upper, far goal
          scenes:
            - text: midwife
              does: $(peril.habit). She is the midwife, and delivered most of those who draw from her bag. Strangers who draw are trusted by everyone here. A bean is black on 1 in 6.
            - text: volunteer
              does: are waiting for tonight's draw. They $(peril.habits). Whoever draws white gets $(peril.ward), for the walk home. This protects one person, but every hour must be $(peril.upkeep).
        - text: heart
          prefer: far muster, far goal, late
          scenes:
            - text: son
              does: $(peril.held). He is $midwife's son. The other seventeen $(plural volunteer) are here too, each with a label for sending home. Whatever guards this room ignores those who come unarmed at dusk, as $(plural volunteer) do.
        - text: covert
          prefer: lower, dead-end, far muster, far goal
          scenes:
            - text: scout
              does: $(peril.habit). She is the Company's scout, and cannot pass the $(plural veteran) without a disguise. Her two children ride in the leading wagon. For help she offers her badge, which gets anyone a hearing with her captain.
        - text: questioner
          tags: optional
          prefer: lower, near heart
          scenes:
            - text: doubter
              does: $(peril.caught). He is a $volunteer who asked when the warnings would go up. That night, $(plural veteran) forced a black bean on him and brought him here. He will tell this to anyone.
        - text: search
          around: covert
          scenes:
            - text: veteran
              tags: fights
              does:
                - are searching for the Company's scout, and have not yet tried $(covert.room). They $(peril.habits). They offer $pittance for her.
                - are hunting the Company's scout, and chalk a cross wherever they have searched. They $(peril.habits). A false cross outside $(covert.room) would delay them a day.
        - text: workshop
          tags: optional
          prefer: far goal, far muster
          scenes:
            - text: wright
              does: $(peril.habit). She is a sign painter. The Marshal has ordered FAIR TODAY, ALL WELCOME, to lure the Company on. Given a night, she could paint $town with plague marks that would scare it off.
      secrets:
        - text: That the wall is a trap
          leads:
            - text: The Marshal's sums
              tags: paper
              paper: "Company: 300, and families. If warned, they go round and burn somebody else. If not, it has them all in a day. Our $(plural volunteer): 36. Cannot free ours without freeing theirs. Have worked it five ways. Wait six weeks, until all are dead, then tell the town. Keep this from the midwife."
              does: It proves that he will never free the $(plural volunteer). $Midwife knows his writing, and would stop the draw for a night.
            - text: What the scout saw
              tags: talk
              in: covert
              does: '"No, there is no warning. I rode that road myself. The Marshal''s men were filling in the ruts, to make it easy for our wagons. Who mends a road for an enemy?"'
            - text: warning boards
              tags: trace
              seen: A dozen warning boards are lashed together, faces to the wall.
              does: Each reads TURN BACK, DEATH ON THE ROAD. A docket signed by $marshal says "All put up", but the stakes have never been in the ground. He has lied about warning the Company.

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
          trick: Once a round she asks a foe whom they have lost. Whoever answers loses their attack; whoever will not is set upon by all the $(plural mourner).
          phase: She tells the $(plural mourner) the truth. Half give up, and the rest go for the prophet.
          help: A $mourner clings to a foe, who must $<save/force> or be dragged into setting off $(peril.it).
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
      victims: [a $mourner with a child's shoe, a widower in his wedding coat, the prophet's money-taker, a sister who came to fetch a $mourner home]
      page:
        - heading: Three verses, and the facts
          text: When it is full, it will give back the dead
          says: $Prophet, a swindler, invented this to sell wards until he could steal $prize. With that he could $(peril.scheme). He hired $actor, an actor, to play a drowned man come home. Forty $(plural mourner) believed it, and feed $(peril.it) by $(peril.feed). They have given it nine of their number.
        - text: The dearest gift is the soonest answered
          says: $Mother, their leader, gave her living son to get back her dead daughter. Then she discovered the fraud. She thinks him past saving, and cannot bear to tell the others. In $goal, she means to sacrifice them all, then herself. The party has three nights to stop her.
        - text: Honour the teacher
          says: The $(plural mourner) keep $prophet in $cell. $Mother has told them that he longs to be given.
        - heading: Breaking it up
          text: With the truth
          says: If the fraud is exposed, the $(plural mourner) turn on $prophet, and $mother starts her last service at once. She will stop, and help, only if shown that the taken can be saved. One of them, $gift, can still be freed in $cure.
        - text: With a better lie
          says: The $(plural mourner) obey any verse that $prophet writes and $actor vouches for. Let the players compose one that ends $(peril.it). The swindler would lose $prize, so he must be tricked, frightened or shamed into it.
        - text: Afterwards
          says: The $(plural mourner) ask the party who should be punished.
      clock-heading: The order of service
      clock:
        - text: Tonight, the Asking
          says: A tenth $mourner is given to $(peril.it) in $(goal.room). Then $(peril.worse).
        - text: At dawn, the Putting Away
          says: In $(cure.room), $gift $(peril.lost). $Mother has that room blocked with $lumber, an hour's work to clear.
        - text: Tomorrow night, the Honouring
          says: $Prophet is led from $(cell.room) to $(goal.room), and given. Any new verse must now be forged.
        - text: The last night
          says: Every $mourner is given in $(goal.room), and $mother last. $Actor, left alone, carries $prize out to look for help. Then $(peril.price).
      handout:
        - text: A new leaf of the Book
          paper: Sorrow no more, people of $town. All that was taken shall be given back. Very soon I go before you, for my friends insist. Even strangers are welcome in $(porch.mark), and strong ones most of all. Many read, but few understand. Each of my sayings has a beginning, and the wise look there.
          signed: $prophet
      hooks:
        - The printer of $town has noticed that the sentences of the prophet's new leaflet begin S, A, V, E, M, E. He owes her $fee, which the party may keep if they bring him out.
        - A farmer's wife has joined the $(plural mourner) in $site, to get their dead baby back. Her husband, left with three living children, offers a home on his land to whoever fetches her.
      rumours:
        - A man who drowned twenty years ago has come back to $town. He is shorter than people remember.
        - Before he began to preach, the prophet spent two days copying gravestones.
      wandering:
        - 2 $(plural mourner), carrying clean clothes for a dead friend's return. They ask kindly whom the party have lost.
        - $Actor, learning the drowned man's family tree from a list. Surprised, he answers in the wrong accent.
        - $Mother, on her way to stare at $prophet in silence, as she does every day.
      beats:
        - text: goal
          scenes:
            - text: mother
              tags: fights
              does: $(peril.habit). She is gentle with everyone, but lets nobody near $prize. Told that ending $(peril.it) would free her son, she says that she has been promised things before. She wants proof.
            - text: boy
              does: $(peril.held). He is $mother's son, aged fifteen, and was the first given. Seven others are here with him. Only ending $(peril.it) will free them now.
            - text: mourner
              tags: fights
              does: are waiting gladly for their turn to be given. They $(peril.habits).
        - text: porch
          prefer: early, upper, large
          scenes:
            - text: actor
              does: $(peril.habit). He is the actor, on show as the drowned man, and is sick with shame. He will help, provided that nobody tells the dead man's mother, who has taken him for her son.
            - text: mourner
              does: welcome anyone who is grieving. They $(peril.habits). For $pittance they sell $(peril.ward). It does keep $(peril.it) off one person, but every hour must be $(peril.upkeep).
        - text: cell
          prefer: dead-end, far porch, far goal
          scenes:
            - text: prophet
              does: $(peril.habit). He is a prisoner in garlands, and slips "help me" into every blessing. He promises $reward for his rescue, but will try to steal $prize on the way out.
            - text: mourner
              does: attend the prophet lovingly, and never let him leave. They $(peril.habits). They would withdraw for $<a turn> to let a stranger confess to him.
        - text: cure
          prefer: lower, far porch, far goal
          use: remedy
          scenes:
            - text: gift
              does: $(peril.held). She is a widow, the ninth to be given, and $mother saw it done. Freed, she asks whether her husband is back yet. She will come with the party only if told the truth.
        - text: parlour
          tags: optional
          prefer: lower, far porch
          scenes:
            - text: widow
              does: $(peril.habit). She is the drowned man's mother. She always knew that $actor was a fraud, but liked the company. Told what the lie has cost, she will denounce it before everyone.
        - text: hoard
          tags: optional
          prefer: dead-end, near cell
          scenes:
            - text: pedlar's pack
              seen: A pedlar's pack is strapped up behind some $lumber.
              does: It holds the prophet's pen, seal and blank leaves, enough to forge a verse. It also holds forty keepsakes that he took in payment, worth $fee. Any $mourner would do a favour to get theirs back.
      secrets:
        - text: That $mother no longer believes
          leads:
            - text: The prophet's notes
              tags: paper
              paper: "The washerwoman. Daughter, six, last winter, of a cough. Liked ducks; mention ducks. Will pay anything. Has a son as well. (Underneath, in another hand:) Had."
              does: They show how he studied $mother in order to cheat her. The last word is in her writing, so she knows.
            - text: The actor's fright
              tags: talk
              in: porch
              does: '"Our leader knows. Three days ago she straightened my collar, and asked what I was being paid. Then she led the service as usual. She has not looked at me since."'
            - text: small dress
              tags: trace
              seen: A small dress, newly made, has been stuffed into a crack.
              does: Any $mourner knows that $mother sewed it for her daughter's return. Pinned inside is her copy of the prophet's verses, with every line struck out. She has stopped believing.
        - text: That the taken can be freed
          leads:
            - text: A note for the next shift
              tags: paper
              paper: If it gets one of you, do not give up. What you need is in $(cure.mark). We got two back that way, and they are at home eating like horses. The one we left a week, we could not. I told the preacher all this, and he thanked me.
              does: One of the $workers wrote it. It shows that there is a remedy in $(cure.room), and that $prophet knew.
            - text: The prophet's last card
              tags: talk
              in: cell
              does: '"There is a cure, in $(cure.mark). I kept it quiet so that my wards would sell. I have told their leader since, but she no longer believes a word I say."'
            - text: painted commandment
              tags: trace
              seen: A painted commandment reads TAKE NOTHING BACK THAT WAS GIVEN.
              does: The paint hides an older message in chalk, which can still be read. It says THIS WAY TO GET THEM OUT, beside a drawing of $(cure.mark).
