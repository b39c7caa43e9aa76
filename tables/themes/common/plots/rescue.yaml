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
      victims: [a bearer hired only yesterday, the family's old groom, a neighbour who came to help, a tracker who promised quick results]
      page:
        - heading: The account so far
          text: Paid
          says: $Father, a corn merchant, has mortgaged his house to find his son $heir, who came to $site on an errand. He pays $fetcher and her bearers by the day, and not an hour past the finding.
        - text: Delivered
          says: Twelve $workers, none of them asked for. The remedy in $cure frees one at a time, and nursing them home is slow. The crew manage three a day.
        - text: Outstanding
          says: Nine more, in $hall. Their families could not hire one bearer between them. In three days they will be past any cure but ending $(peril.it), which $fetcher tried once and dares not again.
        - text: Not in the books
          says: She found $heir on the first day, in $nook. He told her to leave him until last. Neither knows that he has only two days; any healer who sees him will.
        - heading: Bringing them out
          text: On the way
          says: $(peril.burden)
        - text: At the door
          says: $Father looks into every face. For his son he pays $reward, and dismisses the crew. He might be slipped a son in disguise, or be shamed by the young man's own words. Or the party could carry the rest themselves.
      clock-heading: Nine, six, three
      clock:
        - text: This evening
          says: Three more go home, and six are left in $(hall.room). $Father has every bearer questioned, and two of them quit $(cure.room) for good.
        - text: Tomorrow noon
          says: In $(nook.room), $heir can no longer speak for himself. He $(peril.held).
        - text: Tomorrow night
          says: Three are left. $Father moves to $(cure.room), pays the bearers double to put $fetcher out, and keeps the remedy for his son alone.
        - text: The dawn after
          says: $Heir $(peril.lost). The crew are paid off, and nobody comes for the three in $(hall.room).
      handout:
        - text: A second opinion is wanted
          paper: I have paid for four days of searching. I have been brought twelve people, and I wish them well. My son is nineteen, with a green coat and a chipped tooth, and the place is not so very large. Find out why he is so hard to find. $Reward for him living. Kindly bring me nobody else.
          signed: $father
      hooks:
        - $Father thinks that he is being milked, and offers $reward to strangers who will find his son.
        - Nine households have each put something into a pillowcase, from a christening spoon to the deed of a goat. It is for whoever will help to carry.
      rumours:
        - The searchers in $site keep bringing out the wrong people, and always the sickest first.
        - $Fetcher once found a child under forty feet of landslip, in an afternoon.
      wandering:
        - 2 $(plural bearer), bringing out one of the freed. They beg the party to take over, and so save them a journey.
        - $Fetcher, chalking SEARCHED on a wall. She has a covered dinner with her, and a poor explanation.
        - A boy of ten, who has learnt the rule by heart and come to fetch his mother from $(hall.room).
      beats:
        - text: entrance
          scenes:
            - text: father
              does: $(peril.habit). He has his son's winter cloak over one arm. Everyone who is brought out gets a long look, a coin, and no word.
        - text: goal
          scenes:
            - text: husband
              does: $(peril.held). He is married to $fetcher, and went first when they tried for $prize. No remedy helps now. His rope marks a safe line halfway.
        - text: cure
          prefer: early, hub
          use: remedy
          scenes:
            - text: fetcher
              tags: fights
              does: $(peril.habit). Her wrist has nine knots of string on it, and one green. She lies badly. Anyone who has brought out a stranger is told the truth, and lent two bearers.
            - text: bearer
              tags: fights
              does: $(peril.habits). They have children of their own to feed, and will not work unpaid.
        - text: hall
          prefer: large, far cure
          scenes:
            - text: eldest
              does: $(peril.caught). She tells the day's news to eight others, who are past speech. She is next, and keeps giving away her turn.
            - text: chalk numbers
              seen: There are chalk numbers on the floor, from 1 to 22. The first twelve are struck out.
              does: They give the order of rescue. Nine have somebody beside them. Number 22 has only a green button, stuck down with wax.
        - text: nook
          prefer: lower, dead-end, far cure, far entrance
          scenes:
            - text: heir
              does: $(peril.caught). He is badly frightened, and asks how many are left. He will come only when it is none, or when his father has sworn to go on paying.
            - text: canvas screen
              seen: A canvas screen is lashed across one corner, and marked ROOF UNSAFE.
              does: The roof is sound. $Heir is behind it, among small gifts from the families.
              prop: hanging
        - text: desk
          tags: optional
          prefer: upper, far hall
          scenes:
            - text: clerk
              does: $(peril.habit). He checks the bills for $father, and has noticed the extra dinner. His sister is number 21 in $(hall.room). He keeps quiet if she goes next, and otherwise tells tonight.
        - text: corner
          tags: optional
          prefer: lower, far nook, far hall
          scenes:
            - text: stray
              does: $(peril.caught). She came to steal, and is on nobody's list. For a place on it, she tells who is in $(nook.room).
      secrets:
        - text: Where the son is, and why
          leads:
            - text: A letter, to be kept back
              tags: paper
              paper: Father, if you are given this, I cut it too fine. I was in $(nook.mark) all along. Do not blame the woman who is taking this down. You always said to get the small debts in before the large one, as nobody troubles with them after.
              signed: $heir
              does: It points to $(nook.room). Shown it, $father will pay for one more day, whatever happens.
            - text: What the bearers carry
              tags: talk
              in: cure
              does: One dinner goes to $(nook.mark) every day, and the bowl is brought away clean. A bearer tells this to anyone who takes a turn on the poles.
            - text: chalked plan
              tags: trace
              seen: A chalked plan of the search covers one wall.
              does: Every room is ticked once, but for $(nook.mark). That has four ticks, one for each day.

    # A prisoner has changed coats with her escort, and the avenger is standing over the wrong woman.
    - text: rescue of the constable
      plot: rescue
      title: [The Night Coach to $town, Two Women and One Coat, A Prisoner for the $(goal.name), Who Is in the $(landing.name)?]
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
      victims: [the coach's guard, a passenger with a hatbox, one of the mill hands, the postboy]
      page:
        - heading: Three accounts of one night
          text: The driver, in $(cure.room)
          says: '"Mill folk stopped my coach, and we fled in here. I had five aboard. One was a constable, taking a fire-raiser to be pardoned for her evidence. They were both hooded."'
        - text: The woman in the constable's coat, in $(landing.room)
          says: '"Free me first, and get me outside. I shall send help. Do not listen to my prisoner, who will say anything."'
        - text: The widow, in $(goal.room)
          says: '"My two sons were in that mill. I have $prize, and nobody ends $(peril.it) until it has finished with her. I am sorry about the others."'
        - heading: The truth
          text: The coat
          says: The prisoner, $burner, overpowered $constable and changed clothes with her. Then $(peril.it) took them both. The widow, $widow, knows neither face, and is keeping watch on the wrong woman.
        - text: The bargain
          says: Given proof, $widow yields the constable and $prize, if $burner is handed to her. But only $burner can swear that the landlord paid for the fire. Convince the widow of that, and she will escort her to court.
        - text: Whoever is saved
          says: $(peril.burden)
      clock-heading: Before the court rises
      clock:
        - text: At dusk
          says: A mill hand takes pity on the coat, and frees $burner from $(landing.room). She is helped as far as $(cure.room), where $driver may know her voice.
        - text: At midnight
          says: $Widow hears of it, and sends 3 $(plural hand) to hold $(cure.room). Nobody else is to have the remedy.
        - text: Tomorrow noon
          says: In $(goal.room), $constable can no longer answer. She $(peril.held).
        - text: The next dawn
          says: $Constable $(peril.lost). $Burner walks out through $(entrance.room), and is saluted. The case against the landlord is dropped.
      handout:
        - text: Overdue
          paper: The night coach has been found empty, near $site. Aboard were three fares, an officer and one prisoner. The court requires the officer, who may be known by her blue coat. It requires the prisoner by the day after tomorrow, able to speak. $Fee for each. The fares are a matter for the coach company.
          signed: The clerk of the court
      hooks:
        - The court pays $fee each for a constable and her prisoner, and will lose the papers of any one charge against the party.
        - A carter's wife is near her time, and the midwife was on the night coach. He offers his cart, his horse, and the naming of the child.
      rumours:
        - Nobody has been seen at the burnt mill for two days, and the flails are gone from the barn.
        - The landlord had plans drawn for a new mill a month before the old one burned.
      wandering:
        - 2 $(plural hand), taking water round to the passengers. They cannot meet anybody's eye.
        - $Agent, asking politely after a woman in a prison smock.
        - $Widow, on her one round of the day. For $<two turns>, only mill hands are in $(goal.room).
      beats:
        - text: goal
          prize: in a scorched cap, tied to the belt of $widow
          scenes:
            - text: widow
              does: $(peril.habit). She has not changed her dress since the fire. She asks her captive the same thing every hour, which is whether she knew that anyone was inside.
            - text: constable
              does: $(peril.caught). She wears a prison smock, and has given up being believed. She asks whether her prisoner is safe, and whether anybody has a book.
            - text: hand
              does: $(peril.habits). They came only to frighten one woman. They go home by turns to rest, and fewer come back each time.
        - text: heart
          prefer: lower, far entrance
          scenes:
            - text: midwife
              does: $(peril.held). She led two other passengers this way, and they are just behind her, in the same state. Her bag has three doses that each heal $<1d6 hit points/healing>.
        - text: landing
          prefer: early, upper, far goal
          scenes:
            - text: burner
              does: $(peril.caught). Her blue coat has the cuffs turned up. Unmasked, she says that she was told the mill was empty. That is true.
        - text: cure
          prefer: far landing, far goal
          use: remedy
          scenes:
            - text: driver
              does: $(peril.habit). He still has his waybill, and will not leave until all five are ticked off. He explains the remedy, but dares not face the mill folk alone.
        - text: lookout
          tags: optional
          prefer: lower, near goal
          scenes:
            - text: nephew
              does: $(peril.habit). He is the widow's nephew, and her sentry. He saw the fire-raiser once, and she was short. The woman in $(goal.room) is tall. He has not dared to say so.
        - text: parlour
          tags: optional
          prefer: upper, far landing
          scenes:
            - text: agent
              tags: fights
              does: $(peril.habit). He knows the prisoner on sight, and offers $reward to have her left where she is. His pocket book shows what the landlord paid her.
      secrets:
        - text: Which woman is the constable
          leads:
            - text: A gaol receipt
              tags: paper
              paper: Received, one prisoner, five feet tall, in good repair. She has no letters, so I have read this over to her, and she has made her mark. X. I undertake to deliver her alive, whatever she has done.
              signed: $constable
              does: The woman in the coat cannot read it. The woman in the smock can recite it.
            - text: What came through the coach roof
              tags: talk
              in: cure
              does: $Driver heard the constable reading a romance to her prisoner for thirty miles. The prisoner kept asking what the words looked like.
            - text: gnawed cord
              tags: trace
              seen: A gnawed cord is snagged on the wall, with a blue button caught in it.
              does: Two people struggled here. The cord was tied for very small wrists. Beside it are wads of smock, torn up by somebody who needed to stuff a pair of boots.
