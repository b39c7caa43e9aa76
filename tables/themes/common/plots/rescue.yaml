dungeon-plots:
  add:
    # The searchers found the rich man's son on the first day, and are spending his father's money on everyone else.
    - text: rescue of the heir
      plot: rescue
      title: [Last Out of the $(nook.name), Nine Still Below, Paid by the Day, The Dearest Son in $town]
      pitch:
        - Four days of searching have brought twelve people out of $site.
        - Not one is the son whom $father is paying for.
        - Nine more are waiting, and the money stops when he is found.
      cast:
        - {text: father, tags: "he, captain", what: the corn merchant, attack: a blackthorn stick, armour: none, morale: 10, trick: "Each round he offers a month's pay to one $bearer or hireling, who $<checks morale> and joins him on a failure."}
        - text: fetcher
          tags: she, captain
          what: the searcher
          attack: a weighted rope
          armour: none
          harm: bludgeoning
          morale: 9
          trick: Whoever she hits is roped to her, and must $<save/force> or go where she goes. She will break off any fight to help someone whom $(peril.it) is taking.
        - text: bearer
          tags: band
          called: bearer
          attack: a stretcher pole
          armour: none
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
      victims: [a looter from another town, a tramp who came in for shelter, a foreign tracker who promised quick results, a pedlar who lost the road]
      whose: $Master left these wages behind, and $husband was taken while fetching them. They would pay the crew, and helpers for every captive. The $workers let the party keep the rest.
      page:
        - heading: The account so far
          text: The search
          says: $Father, a corn merchant, is paying $fetcher and her $(plural bearer) to find his son, $heir. In four days they have brought out twelve trapped $workers, but no son. He waits in $(entrance.room), and offers the party $reward.
        - text: Still inside
          says: Nine penniless $workers, in $hall. The remedy in $(cure.room) frees them, but each must then be nursed home to $town, so the crew manages three a day. $(peril.burden)
        - text: The secret
          says: $Fetcher found $heir at once, in $nook, with $prize in his pocket. He asked to be left until last, so that his father would keep paying. Neither knows that in two days he will be past the remedy.
        - heading: What the party can do
          text: Keep the search going
          says: The party can bring out another three a day, which is just in time. Or it can smuggle $heir out; his father spots a disguise on 2 in 6.
        - text: Win the father over
          says: "He pays on after any two of these: reading his son's letter, hearing him plead, seeing the nine. If threatened, he fights."
        - text: Find other money
          says: $Master, the $office, fled, leaving $hoard in $goal.
        - text: End $(peril.it)
          says: That frees everyone, even $fetcher's husband in $(goal.room). Each captive without a helper dies on the way out, on 3 in 6. Hiring helpers takes half a day, and $fee.
        - text: A danger
          says: $Clerk, the merchant's clerk in $(desk.room), has guessed the secret.
        - text: If the party is caught
          says: The crew frees them an hour later, for a day's help.
        - text: Afterwards
          says: Handed his son early, $father pays and abandons the nine, and $heir never forgives him. If all come out, he pays and takes the credit. If $heir is lost, he has $fetcher gaoled.
      clock-heading: Nine, six, three (the party arrives in the morning)
      clock:
        - text: This evening
          says: Three more $workers go home, and six are left in $(hall.room). $Father questions the $(plural bearer) in $(cure.room), learns nothing, and goes back to $(entrance.room).
        - text: Tomorrow noon
          says: In $(nook.room), $heir loses the power of speech. He can no longer plead with his father.
        - text: Tomorrow night
          says: Three $workers are left. $Father moves to $(cure.room), bribes the $(plural bearer) to throw $fetcher out, and keeps the remedy for his son alone.
        - text: The dawn after
          says: $Heir $(peril.lost). Only ending $(peril.it) can save him now. The crew are paid off, and nobody comes for the three in $(hall.room).
      handout:
        - text: A second opinion is wanted
          form: notice
          paper: I have paid for four days of searching. I have been brought twelve people, and I wish them well. My son is nineteen, with a green coat and a chipped tooth, and the place is not so very large. Find out why he is so hard to find. $Reward for him living. Kindly bring me nobody else.
          signed: $father
      hooks:
        - $Father, a corn merchant, thinks that his searchers are cheating him. He offers $reward to strangers who will find his son.
        - Nine households have each put something into a pillowcase, from a christening spoon to the deed of a goat. It is for whoever brings their people out of $site.
      rumours:
        - The searchers in $site were hired to find one rich man's son, and keep bringing out the poor.
        - $Fetcher once found a child under forty feet of landslip, in an afternoon.
      wandering:
        - 2 $(plural bearer), on their way to $(hall.room). They beg the party to come and help.
        - $Fetcher, chalking SEARCHED on a wall. She is taking a dinner along $(nook.route), and cannot explain it.
        - A boy of ten, who has slipped in to fetch his mother from $(hall.room).
      beats:
        - text: entrance
          scenes:
            - text: father
              does: is the corn merchant, and has brought his son's winter cloak. He has mortgaged his house to pay for the search, and dares not leave the way out, in case he misses the boy. Refused, he tries to bribe the $(plural bearer) instead.
        - text: goal
          scenes:
            - text: husband
              does: $(peril.held). He is $fetcher's husband, and was taken two days ago. The remedy would free him, but the crew dare not face $boss again. $Fetcher will, if the party goes with her.
        - text: cure
          prefer: early, hub
          use: remedy
          scenes:
            - text: fetcher
              tags: fights
              does: leads the search, and lies badly. She tells the truth about $heir to anyone who has brought out one of the nine. She warns against ending $(peril.it) until every captive has a helper. Refused help, she sends the party to search the wrong rooms.
            - text: bearer
              tags: fights
              does: $(peril.habits). They are $fetcher's crew. They have children of their own to feed, and will not work unpaid.
        - text: hall
          prefer: large, near cure, level cure
          scenes:
            - text: eldest
              does: $(peril.caught). She is the $(eldest.job), and talks to the other eight captives, who are past speech. All nine need the remedy from $(cure.room). She keeps giving away her turn.
            - text: chalk numbers
              seen: There are chalk numbers on the floor, from 1 to 22. The first twelve are struck out.
              does: The numbers give the order of rescue, and the nine here are 13 to 21. On number 22 lies a green button from $heir's coat, so the crew must have found him.
        - text: nook
          prefer: aside, lower, dead-end, far cure, far entrance, far hall
          prize: in the pocket of $heir's green coat
          scenes:
            - text: heir
              does: $(peril.caught). He is the merchant's son, and was the first taken. Any healer can see that he is sinking. He refuses the remedy, and begs that nobody use $prize, until the nine are out or sure of helpers.
            - text: canvas screen
              seen: A canvas screen stands against one wall, and is marked ROOF UNSAFE.
              does: The roof is sound. $Fetcher put up the screen to hide $heir.
              prop: hanging
        - text: watch
          around: nook
          scenes:
            - text: bearer
              tags: fights
              does:
                - turn everyone back from $(nook.room), saying that its roof is unsafe. They step aside only on $fetcher's word, or for $pittance each.
                - are pretending to search this room, for the fourth day running. They block the way to $(nook.room), unless $fetcher has vouched for the party.
        - text: desk
          tags: optional
          prefer: near entrance, upper, far nook
          scenes:
            - text: clerk
              does: is $father's clerk, and is puzzling over an extra dinner on the bills. He has guessed that the son is found. His sister is last in line in $(hall.room). Unless she is freed today, he tells his master, who stops the crew's pay.
        - text: corner
          tags: optional
          prefer: aside, lower, far nook, far hall
          scenes:
            - text: stray
              does: $(peril.caught). She slipped in today to rob the captives. The party is in time to free her without the remedy. Only then does she say that she saw $fetcher take a dinner into $(nook.mark).
      secrets:
        - text: Where the son is, and why
          leads:
            - text: A letter, to be kept back
              tags: paper
              in: cure
              paper: Father, if you are given this, I cut it too fine. I was in $(nook.mark) all along. Do not blame the woman who is taking this down. I told her to bring out the others first. You would have stopped paying once you had me, and they have nobody else.
              signed: $heir
              spot: in $fetcher's map case, which she opens only for someone who has brought out three of the nine
              does: $Heir dictated this to $fetcher. The letter shows that he is in $(nook.room) by choice, and helps to win his father over.
            - text: What $eldest overheard
              tags: talk
              in: hall
              does: The $(plural bearer) take a dinner to $(nook.mark) every day, "for his lordship". $Eldest tells this to anyone who swears not to abandon the nine.
            - text: chalked plan
              tags: trace
              near: cure
              seen: A chalked plan of the search covers one wall.
              does: The plan has one tick for each visit to a room. No room has more than one, except $(hall.mark) and $(nook.mark). $Fetcher has been to both every day.

    # A prisoner has changed coats with her escort, and the avenger is standing over the wrong woman.
    - text: rescue of the constable
      plot: rescue
      not-with: [ink]  # It writes its captives' secrets on their skin.
      title: [The Night Coach to $town, Two Women and One Coat, A Prisoner for the $(goal.name), "Who Is in the $(landing.name)?"]
      pitch:
        - On the road to $town, the night coach stands empty.
        - Somewhere in $site are a constable, a fire-raiser and one blue coat.
        - The court wants the prisoner alive, and a mother with two graves to tend does not.
      cast:
        - text: widow
          tags: she, boss
          what: the miller's widow
          attack: a threshing flail
          harm: bludgeoning
          armour: none
          morale: 11
          role: leader
          trick: In place of a blow she shoves a foe, who must $<save/dodge> or suffer the first stage of $(peril.it). She stops to listen to anyone who speaks of her sons.
          phase: She gives up guarding herself, and takes hold of one foe, so that $(peril.it) may have them both.
          help: Her people close the ways out with $lumber. Clearing one takes a round.
        - text: hand
          tags: band
          called: mill hand
          attack: a wooden shovel
          armour: none
          harm: bludgeoning
          morale: 7
          trick: Two together can get a flour sack over a foe, who is blind until a round is spent on it. They will not strike anyone who is helping a captive.
        - {text: burner, tags: she}
        - {text: constable, tags: she, called: Constable $name}
        - {text: driver, tags: he}
        - {text: midwife, tags: she}
        - {text: agent, tags: "he, captain", what: the landlord's agent, attack: a swordstick, armour: none, morale: 7, trick: "He keeps a captive between himself and harm. A blow that misses him hits them, unless the striker spends a round on getting clear."}
        - {text: nephew, tags: he}
        - {text: usher, tags: he}
      knows: driver
      victims: [a tinker who came in out of the rain, a stranger who came to rob the coach, a poacher from over the hill, a drover looking for a stray]
      whose: This is the landlord's insurance money for the mill, which the $(plural hand) took from the coach. $Widow will not let anyone spend it.
      page:
        - heading: The night coach
          text: Two nights ago
          says: $Constable was taking $burner to court. The prisoner had burned a mill, on its landlord's orders, and two men died. The mill folk stopped the coach. Everyone aboard fled into $site, deserted since $master, the $office, ran from $(peril.it). The court offers $fee for each woman.
        - text: The wrong woman
          says: $Burner stole the constable's uniform. Then $(peril.it) took them both. The prisoner, short and unable to write, is in $landing. The constable is in $goal, in prison dress.
        - heading: What each will say
          text: $widow, the dead men's mother
          says: '"I have $prize. Nobody ends $(peril.it) until it has killed this woman."'
        - text: $burner, in uniform
          says: '"Free me first. My prisoner will say anything."'
        - text: $driver, the coachman
          says: '"I never saw their faces." He has a remedy in $(cure.room). Three more passengers are caught in $(heart.room).'
        - text: $agent, the landlord's agent, in $(parlour.room)
          says: '"$Reward if the prisoner never reaches court."'
        - heading: Getting them out
          text: By proof
          says: "$Widow needs two of these: the gaol receipt, a witness, a confession, or a spelling test with both women before her. She then offers the constable and $prize for $burner. Refused, she fights, unless she learns that $burner's evidence would hang the landlord."
        - text: By force
          says: If $(peril.it) is ended while $burner is unguarded, she escapes.
        - text: The walk back
          says: $(peril.burden)
        - text: If the party is caught
          says: Two $(plural hand) free them an hour later, and beg them to talk $widow round.
        - text: Afterwards
          says: If $burner reaches court, the landlord hangs, and the $hoard in $(goal.room) rebuilds the mill. If she escapes or dies, he claims that gold. If the constable dies, $widow hangs.
      clock-heading: Before the court rises (the party arrives at noon)
      clock:
        - text: At dusk
          says: $Widow sends 2 $(plural hand) to $(cure.room), to keep strangers from the remedy.
        - text: At midnight
          says: A $hand, fooled by the uniform, takes the remedy to $(landing.room) and frees $burner. She stays in $(cure.room) to recover.
        - text: Tomorrow noon
          says: $Burner escapes through $(entrance.room). In $(goal.room), $constable loses the power of speech, and can no longer prove who she is.
        - text: The next dawn
          says: $Constable $(peril.lost). The court rises, and the landlord is never charged.
      handout:
        - text: Overdue
          form: notice
          paper: The night coach has been found empty, near $site. Aboard were three fares, an officer and one prisoner. The court requires the officer, who may be known by her blue coat and hat. It requires the prisoner by the day after tomorrow, able to speak. $Fee for each. The fares are a matter for the coach company.
          signed: $usher, clerk of the court
      hooks:
        - The court pays $fee each for a constable and her prisoner, and will lose the papers of any one charge against the party.
        - A carter's wife is near her time, and the midwife was on the night coach. He offers his cart, his horse, and the naming of the child.
      rumours:
        - Nobody has been seen at the burnt mill for two days, and the flails are gone from the barn.
        - The landlord had plans drawn for a new mill a month before the old one burned.
      wandering:
        - 2 $(plural hand), going to look in on the passengers in $(heart.room), and ashamed of their part in it.
        - $Agent, the landlord's agent, out from $(parlour.room) and asking politely where the prisoner is.
        - $Widow, on her daily walk to the way out, by $(goal.route). She has $prize with her. For $<two turns>, only $(plural hand) guard the captive in $(goal.room).
      beats:
        - text: entrance
          scenes:
            - text: usher
              does: is the clerk of the court, and has never met either woman. His orders stop here, and so does he. He pays on delivery, and can write pardons. With him is the carter, who wants the midwife. Refused, both wait for somebody braver.
        - text: goal
          prize: in a scorched cap, tied to $widow's belt
          scenes:
            - text: widow
              does: is the miller's widow, and lost both sons in the fire. She has never seen the real prisoner. Every hour she asks her captive, "Did you know that they were inside?"
            - text: constable
              does: $(peril.caught). She is tall, and wears a prison cap that is too small. Nobody believes that she is the constable. She needs the remedy from $(cure.room), but asks first whether her prisoner is safe.
            - text: hand
              does: $(peril.habits). They came only to frighten one woman. They will not fight for $widow once they have seen any proof that she has the wrong one.
        - text: heart
          prefer: aside, lower, far entrance, far goal
          scenes:
            - text: midwife
              does: $(peril.held). She is a midwife from the coach. Two more passengers are near her, in the same state, and the remedy would free each. Her dropped bag holds three doses that each heal $<1d6 hit points/healing>.
        - text: landing
          prefer: aside, early, upper, far goal
          scenes:
            - text: burner
              does: $(peril.caught). She is short, and her blue constable's hat is too big. She needs the remedy. She confesses only when found out and shown a pardon from $usher. The landlord paid her to burn the mill, and told her that it was empty.
        - text: cure
          prefer: level landing, far landing, far goal
          use: remedy
          scenes:
            - text: driver
              does: $(peril.habit). He drove the coach, and will not leave without all five passengers. He explains the remedy, but dares not use it for fear of the mill folk. Refused help, he only waits.
        - text: lookout
          tags: optional
          prefer: near goal, level goal, before goal
          scenes:
            - text: nephew
              does: is the widow's nephew, and is keeping watch. He saw the fire-raiser run from the mill, and she was short. The captive in $(goal.room) is tall. It was he who stopped the coach, so he will be a witness only with a pardon from $usher.
        - text: pickets
          around: goal
          scenes:
            - text: hand
              tags: fights
              does:
                - guard the way to $(goal.room). Visitors may go in to talk, but must leave any remedy here.
                - guard the way to $(goal.room), and search everyone for the remedy. They have kept away from the woman in uniform, for fear of the law.
        - text: parlour
          tags: optional
          prefer: upper, far landing
          scenes:
            - text: agent
              tags: fights
              does: is the landlord's agent. He knows the prisoner on sight, but wants others to kill her. If his $reward is refused, he waits in $(entrance.room) to do it himself. His pocket book, which he fights to keep, proves to $widow that the landlord paid for the fire.
      secrets:
        - text: Which woman is the constable
          leads:
            - text: A gaol receipt
              tags: paper
              in: heart
              form: ledger
              paper: Received, one prisoner, five feet tall, in good repair. She has no letters, so I have read this over to her, and she has made her mark. X. I undertake to deliver her alive, whatever she has done.
              signed: $constable
              spot: in the constable's satchel, beside $midwife, where it cannot be reached without rousing this room's guardian
              does: The real prisoner is short and cannot read, like the woman in $(landing.room). The woman in $(goal.room) wrote this, and can recite it.
            - text: What the coachman was told
              tags: talk
              in: cure
              does: The gaoler told $driver that the prisoner cannot read or write. The constable signed a receipt for her, and the midwife ran off with the satchel that holds it. $Driver tells this once any passenger is freed.
            - text: gnawed cord
              tags: trace
              near: landing
              seen: A gnawed cord is snagged on the wall, with a blue button caught in it.
              does: The cord was tied for very small wrists. Beside it are the cuffs of a blue coat, torn off to fit a shorter wearer. The prisoner got loose here, but this is no proof for $widow.
