dungeon-plots:
  add:
    # The searchers found the rich man's son on the first day, and are spending his father's money on everyone else.
    - text: rescue of the heir
      plot: rescue
      title: [Last Out of the $(nook.name), Nine Still Below, Paid by the Day, The Dearest Son in $town]
      cast:
        - {text: father, tags: "he, captain", what: the corn merchant, attack: a blackthorn stick, armour: none, morale: 10, trick: "Each round he offers a month's pay to one hireling, on either side, who $<checks morale> or joins him."}
        - text: fetcher
          tags: she, captain
          what: the searcher
          attack: a weighted rope
          harm: bludgeoning
          morale: 9
          trick: Whoever she hits is roped to her, and must $<save/force> or go where she goes. She will break off any fight to help someone whom $(peril.it) is taking.
        - text: bearer
          tags: band
          called: bearer
          attack: a stretcher pole
          harm: bludgeoning
          morale: 6
          role: guard
          trick: Any two can pin a foe between their poles and carry them from the room. They stop when their pay does.
        - {text: heir, tags: he}
        - {text: eldest, tags: she, job: hall}
        - {text: husband, tags: he}
        - {text: clerk, tags: he}
        - {text: stray, tags: she}
      knows: fetcher
      victims: [a $bearer hired only yesterday, the family's old groom, a neighbour who came to help, a tracker who promised quick results]
      page:
        - heading: The account so far
          text: The search
          says: $Heir went missing in $site four days ago. His father, $father, a corn merchant, has mortgaged his house to hire $fetcher, a searcher, and her $(plural bearer). Their pay stops when the son is found. Suspecting a swindle, the father now turns to the party.
        - text: Brought out
          says: Twelve trapped $workers, at the merchant's expense. The remedy in $cure frees one person at a time, and the crew can get three home a day.
        - text: Still below
          says: Nine more, in $hall. Their families cannot afford $(plural bearer). In three days they will be past the remedy. Ending $(peril.it) would free everyone, but it took $fetcher's husband when she tried.
        - text: The secret
          says: $Fetcher found $heir on the first day, in $nook. He told her to leave him until last, so that his father would keep paying. He will be past the remedy in two days. Neither knows that, but any healer would see it.
        - heading: Bringing them out
          text: On the way
          says: $(peril.burden)
        - text: At the door
          says: $Father waits in $(entrance.room). Once he has his son, he pays $reward and dismisses the crew. To save the nine, the party could smuggle the son past him, shame him into paying on, or do the work themselves.
      clock-heading: Nine, six, three
      clock:
        - text: This evening
          says: Three more go home, and six are left in $(hall.room). $Father questions the $(plural bearer) in $(cure.room), and two of them quit.
        - text: Tomorrow noon
          says: In $(nook.room), $heir loses the power of speech. He can no longer explain himself, or plead with his father.
        - text: Tomorrow night
          says: Three are left. $Father moves to $(cure.room), bribes the $(plural bearer) to throw $fetcher out, and keeps the remedy for his son alone.
        - text: The dawn after
          says: $Heir $(peril.lost). The crew are paid off, and nobody comes for the three in $(hall.room).
      handout:
        - text: A second opinion is wanted
          paper: I have paid for four days of searching. I have been brought twelve people, and I wish them well. My son is nineteen, with a green coat and a chipped tooth, and the place is not so very large. Find out why he is so hard to find. $Reward for him living. Kindly bring me nobody else.
          signed: $father
      hooks:
        - $Father, a corn merchant, thinks that his searchers are cheating him. He offers $reward to strangers who will find his son.
        - Nine households have each put something into a pillowcase, from a christening spoon to the deed of a goat. It is for whoever brings their people out of $site.
      rumours:
        - The searchers in $site were hired to find one rich man's son, and keep bringing out the poor.
        - $Fetcher once found a child under forty feet of landslip, in an afternoon.
      wandering:
        - 2 $(plural bearer), bringing out one of the freed. They beg the party to take over, and so save them a journey.
        - $Fetcher, chalking SEARCHED on a wall. She is taking a dinner to $(nook.room), and cannot explain it.
        - A boy of ten, who has learnt the rule by heart and come to fetch his mother from $(hall.room).
      beats:
        - text: entrance
          scenes:
            - text: father
              does: $(peril.habit). He has brought his son's winter cloak. He checks everyone who is brought out, but would be fooled by a good disguise.
        - text: goal
          scenes:
            - text: husband
              does: $(peril.held). He is $fetcher's husband, and was taken when they tried to end $(peril.it). He is past the remedy. She will try again if the party go with her.
        - text: cure
          prefer: early, hub
          use: remedy
          scenes:
            - text: fetcher
              tags: fights
              does: $(peril.habit). She lies badly. She tells the truth about $heir to anyone who has brought out one of the nine, and lends them two $(plural bearer).
            - text: bearer
              tags: fights
              does: $(peril.habits). They have children of their own to feed, and will not work unpaid.
        - text: hall
          prefer: large, far cure
          scenes:
            - text: eldest
              does: $(peril.caught). She tells the day's news to the other eight, who are past speech. She is due to be freed next, but keeps giving away her turn.
            - text: chalk numbers
              seen: There are chalk numbers on the floor, from 1 to 22. The first twelve are struck out.
              does: They give the order of rescue. The nine here are 13 to 21. Number 22 is marked only by a green button, from $heir's coat.
        - text: nook
          prefer: lower, dead-end, far cure, far entrance
          scenes:
            - text: heir
              does: $(peril.caught). Though badly frightened, he refuses rescue until the nine are out or sure of help. His father's oath to go on paying would satisfy him.
            - text: canvas screen
              seen: A canvas screen hides one corner from top to bottom, and is marked ROOF UNSAFE.
              does: The roof is sound. $Fetcher put up the screen to hide $heir.
              prop: hanging
        - text: desk
          tags: optional
          prefer: upper, far hall
          scenes:
            - text: clerk
              does: $(peril.habit). He is $father's clerk, and has noticed an extra dinner on the bills. His sister is last in line in $(hall.room). Unless she is freed next, he tells his master tonight.
        - text: corner
          tags: optional
          prefer: lower, far nook, far hall
          scenes:
            - text: stray
              does: $(peril.caught). She came to steal, and the searchers do not know that she is here. For a promise of rescue, she says that she saw them hide a young man in $(nook.room).
      secrets:
        - text: Where the son is, and why
          leads:
            - text: A letter, to be kept back
              tags: paper
              paper: Father, if you are given this, I cut it too fine. I was in $(nook.mark) all along. Do not blame the woman who is taking this down. I told her to bring out the others first. You would have stopped paying once you had me, and they have nobody else.
              signed: $heir
              does: It shows that $heir is in $(nook.room) by choice. If $father reads it, he pays the crew for a day after his son is out.
            - text: What the $(plural bearer) carry
              tags: talk
              in: cure
              does: One dinner goes to $(nook.mark) every day, though nobody is supposed to be there. A $bearer tells this to anyone who helps with the work.
            - text: chalked plan
              tags: trace
              seen: A chalked plan of the search covers one wall.
              does: Every room is ticked once, but for $(nook.mark). That has four ticks, because $fetcher has visited $heir there every day.

    # A prisoner has changed coats with her escort, and the avenger is standing over the wrong woman.
    - text: rescue of the constable
      plot: rescue
      not-with: [ink]  # It writes its captives' secrets on their skin.
      title: [The Night Coach to $town, Two Women and One Coat, A Prisoner for the $(goal.name), "Who Is in the $(landing.name)?"]
      cast:
        - text: widow
          tags: she, boss
          what: the miller's widow
          attack: a threshing flail
          harm: bludgeoning
          armour: leather
          morale: 11
          role: leader
          trick: In place of a blow she may crowd a foe into breaking the rule of $(peril.it), unless they $<save/dodge>. She stops to listen to anyone who speaks of her sons.
          phase: She gives up guarding herself, and takes hold of one foe, so that $(peril.it) may have them both.
          help: Her people close the ways out with $lumber. Clearing one takes a round.
        - text: hand
          tags: band
          called: mill hand
          attack: a wooden shovel
          harm: bludgeoning
          morale: 7
          trick: Two together can get a flour sack over a foe, who is blind until a round is spent on it. They will not strike anyone who is helping a captive.
        - {text: burner, tags: she}
        - {text: constable, tags: she, called: Constable $name}
        - {text: driver, tags: he}
        - {text: midwife, tags: she}
        - {text: agent, tags: "he, captain", what: the landlord's agent, attack: a loaded cane, morale: 7, trick: "He keeps a captive between himself and harm. A blow that misses him hits them, unless the striker spends a round on getting clear."}
        - {text: nephew, tags: he}
      knows: driver
      victims: [the coach's guard, a passenger with a hatbox, one of the $(plural hand), the postboy]
      page:
        - heading: The night coach
          text: What happened
          says: $Burner burned down a mill, and two men died. $Constable was taking her to court, to give evidence in return for a pardon. The mill folk stopped their coach, and everyone aboard fled into $site. The party is hired to bring both women out.
        - text: The wrong woman
          says: Inside, $burner overpowered the constable and changed clothes with her. Then $(peril.it) took them both. The prisoner is in $landing, in uniform. The constable is in $goal, in prison dress, watched by the dead men's mother.
        - heading: What each will say
          text: $widow, the miller's widow
          says: '"My sons were in that mill. I have $prize, and nobody ends $(peril.it) until it has killed this woman." She has never seen the real prisoner''s face.'
        - text: $burner, posing as the constable
          says: '"Free me first, and I shall send help. My prisoner will say anything."'
        - text: $driver, the coachman
          says: '"Both women were hooded, so I cannot tell you which is which." He has found a remedy in $cure.'
        - heading: Getting them out
          text: The bargain
          says: Shown her mistake, $widow gives up the constable and $prize in exchange for $burner. But only $burner can swear that the mill's landlord paid for the fire. Once convinced of that, the widow lets $burner go to court.
        - text: On the way
          says: $(peril.burden)
      clock-heading: Before the court rises
      clock:
        - text: At dusk
          says: A $hand, fooled by the uniform, frees $burner from $(landing.room). He helps her as far as $(cure.room), where $driver may know her voice.
        - text: At midnight
          says: $Widow hears of the rescue. She sends 3 $(plural hand) to $(cure.room), to keep everyone else from the remedy.
        - text: Tomorrow noon
          says: In $(goal.room), $constable loses the power of speech, and can no longer prove who she is.
        - text: The next dawn
          says: $Constable $(peril.lost). $Burner escapes through $(entrance.room), still in uniform. Without her, the case against the landlord is dropped.
      handout:
        - text: Overdue
          paper: The night coach has been found empty, near $site. Aboard were three fares, an officer and one prisoner. The court requires the officer, who may be known by her blue coat and hat. It requires the prisoner by the day after tomorrow, able to speak. $Fee for each. The fares are a matter for the coach company.
          signed: The clerk of the court
      hooks:
        - The court pays $fee each for a constable and her prisoner, and will lose the papers of any one charge against the party.
        - A carter's wife is near her time, and the midwife was on the night coach. He offers his cart, his horse, and the naming of the child.
      rumours:
        - Nobody has been seen at the burnt mill for two days, and the flails are gone from the barn.
        - The landlord had plans drawn for a new mill a month before the old one burned.
      wandering:
        - 2 $(plural hand), going to look in on the passengers in $(heart.room), and ashamed of their part in it.
        - $Agent, the landlord's agent, asking politely where the prisoner is.
        - $Widow, on her one round of the day. For $<two turns>, only $(plural hand) are in $(goal.room).
      beats:
        - text: goal
          prize: in a scorched cap, tied to $widow's belt
          scenes:
            - text: widow
              does: $(peril.habit). She still smells of smoke. Every hour she asks her captive, "Did you know that they were inside?"
            - text: constable
              does: $(peril.caught). She is tall, and wears a prison cap that is too small. She has given up saying that she is the constable, but asks whether her prisoner is safe.
            - text: hand
              does: $(peril.habits). They came only to frighten one woman. They go home by turns to rest, and fewer come back each time.
        - text: heart
          prefer: lower, far entrance
          scenes:
            - text: midwife
              does: $(peril.held). She is a midwife from the coach. The other two fares are near her, in the same state. Her dropped bag holds three doses that each heal $<1d6 hit points/healing>.
        - text: landing
          prefer: early, upper, far goal
          scenes:
            - text: burner
              does: $(peril.caught). She is short, and the constable's blue hat comes down over her ears. If found out, she says truthfully that the landlord told her the mill was empty.
        - text: cure
          prefer: far landing, far goal
          use: remedy
          scenes:
            - text: driver
              does: $(peril.habit). He drove the coach, and will not leave without all five passengers. He explains the remedy, but dares not use it while the mill folk are about.
        - text: lookout
          tags: optional
          prefer: lower, near goal
          scenes:
            - text: nephew
              does: $(peril.habit). He is the widow's nephew and sentry. He once saw the fire-raiser, who was short. The captive in $(goal.room) is tall, but he has not dared to say so.
        - text: parlour
          tags: optional
          prefer: upper, far landing
          scenes:
            - text: agent
              tags: fights
              does: $(peril.habit). He is the landlord's agent, and knows the prisoner on sight. He offers $reward if she never reaches court. His pocket book proves that the landlord paid for the fire.
      secrets:
        - text: Which woman is the constable
          leads:
            - text: A gaol receipt
              tags: paper
              paper: Received, one prisoner, five feet tall, in good repair. She has no letters, so I have read this over to her, and she has made her mark. X. I undertake to deliver her alive, whatever she has done.
              signed: $constable
              does: The real prisoner is short and cannot read, like the woman in $(landing.room). The woman in $(goal.room) wrote this, and can recite it.
            - text: What the coachman overheard
              tags: talk
              in: cure
              does: The constable read a romance aloud for thirty miles, because her prisoner cannot read. So only the real constable can spell a word when asked.
            - text: gnawed cord
              tags: trace
              seen: A gnawed cord is snagged on the wall, with a blue button caught in it.
              does: The prisoner got loose here, and changed clothes with her escort. The cord was tied for very small wrists. Beside it are rags left over from stuffing boots that were too big.
