dungeon-plots:
  add:
    - text: race of the three promises
      plot: race
      title: [Thrice Promised, First to the $(goal.name), $Chief Has a Head Start, Four Hours Under $town]
      cast:
        - text: chief
          tags: she, captain
          called: Captain $name
          what: the rival
          attack: a knotted rope
          harm: bludgeoning
          morale: 10
          role: skirmisher
          trick: Whoever she hits is tied to the nearest person or fixture, and needs a round to get loose. She spends that round leaving.
        - {text: factor, tags: he}
        - {text: tender, tags: she}
        - {text: scout, tags: he, job: halt}
        - text: collector
          tags: he, captain
          what: the debt collector
          attack: a sandbag
          harm: bludgeoning
          morale: 8
          role: lurker
          trick: He strikes only at whoever has $prize, or stands nearest to it. On a hit he takes it instead of doing harm.
        - text: porter
          tags: band
          attack: a carrying pole
          harm: bludgeoning
          morale: 6
          role: guard
          trick: Two of them can bar a doorway with crossed poles. They stop fighting to listen to any better offer.
      knows: scout
      victims: [the first crew's lockpick, the first crew's mapmaker, a porter who went ahead for a bet, a thief who hoped to beat everybody]
      page:
        - heading: The other company
          text: Their start
          says: $Chief has told all $town that she will fetch $prize from $goal and sell it. If it comes out, $(peril.price). When the party arrives, her company is in $camp.
        - text: Their pace
          says: They own two wards. $(Peril.ward) keeps $(peril.it) off one person, but every hour must be $(peril.upkeep). So they halt hourly, and take the shortest way between halts. Each spoilt ward, blocked way or desertion puts their timetable back an hour.
        - heading: She has promised it three times
          text: To $factor
          says: He paid for everything. With it his employer could $(peril.scheme). Shown proof of another promise, he offers the party $reward to get there first.
        - text: To $tender
          says: She keeps up the wards. Her little brother $(peril.need). If she learns the truth, she steals both and goes on alone.
        - text: To the porters
          says: They expect equal shares of the sale. Undeceived, they put the captain out, and $factor leads.
        - text: She will keep none of them
          says: Last week she brought another crew here, and came out alone. She means to end $(peril.it) and free them, and nobody would pay for that. Every quarrel that the party starts weakens the one rival who might take their side.
      clock-heading: The company's timetable
      clock:
        - text: First hour
          says: They reach $(halt.room), question $scout, and leave him there. They turn his chalk arrows to point the wrong way.
        - text: Second hour
          says: They reach $(cache.room) and take the spare ward. Two porters stay behind to bar the way.
        - text: Third hour
          says: They enter $(goal.room). The other porters draw off what guards it, and are caught. $Chief has $prize.
        - text: Fourth hour
          says: She starts to end $(peril.it), and her partners drag her off. $Factor carries $prize out through $(entrance.room), with $tender a few steps behind him.
      handout:
        - text: To whom it may concern
          paper: I hear that the town is hiring people to get in ahead of me. Save your boots. I have two wards, a paid guide and an early start, and I shall have had breakfast in $(camp.mark) before you find the door. If you get into difficulties, I shall not be stopping. Ask anyone.
          signed: $chief
      hooks:
        - The aldermen of $town offer $fee to anyone who reaches $prize before $chief, and sees that it never comes out.
        - A bargeman's son went off with $chief last week. She says that he was paid and went to sea. His father offers free passage anywhere for the truth.
      rumours:
        - $Chief has sold her house, her horse and her good boots, and still had to find a backer.
        - No two of the company give the same account of what they will be paid.
      wandering:
        - 2 $(plural porter), dropped off to mislead the party. They offer, too readily, to show a short cut.
        - $Tender, away from the company for a moment, rehearsing how she will thank the captain.
        - A fresh chalk note of the hour, which tells how far ahead or behind the company is.
      beats:
        - text: goal
          scenes:
            - text: three packs
              seen: Three packs are roped in a line, and the rope's fourth loop has been cut.
              does: The first crew are here. Each $(peril.held). $Chief cut herself loose, and cannot look at them.
        - text: camp
          prefer: upper, far entrance, before goal
          scenes:
            - text: chief
              tags: fights
              does: $(peril.habit), ward or no ward. She is rude, and never lets her partners talk alone.
            - text: factor
              does: $(peril.habit). His contract is in his hat.
            - text: tender
              does: $(peril.habit). She has a child's mitten pinned to her coat, and tells anyone why.
            - text: porter
              tags: fights
              does: $(peril.habits). All of these move on by the timetable.
        - text: halt
          prefer: far camp, before goal, hub
          scenes:
            - text: scout
              does: $(peril.caught). He was $(scout.job) here, and was sent ahead to chalk the way. He tells the route to whoever comes first. Freed, he guides them, and tells the others nothing.
        - text: cache
          prefer: lower, near goal, far halt
          scenes:
            - text: wrapped bundle
              seen: A wrapped bundle is tied up here, marked with last week's date.
              does: "It holds a spare ward for whoever comes first: $(peril.ward). Inside the wrapping is written HOLD ON, ALL OF YOU. I WILL BRING HELP. The writing is the captain's."
        - text: ambush
          tags: optional
          prefer: lower, near goal, dead-end
          scenes:
            - text: collector
              tags: fights
              does: $(peril.habit). $Factor sent him in yesterday, to see that the captain is left behind once she has served. He has never seen her, and takes the first woman he meets for her.
        - text: shortcut
          only: secret
          prefer: before goal
          scenes:
            - text: chalk ring
              seen: A chalk ring has a captain's flourish beside it.
              does: It marks this room's secret way, which $chief found last week. If it is rubbed out before the second hour, the company loses an hour hunting for it.
      secrets:
        - text: That $prize is promised three times
          leads:
            - text: A sheet of drafts
              tags: paper
              paper: "To the gentleman: yours outright, on delivery. To the girl: yours, and may he be the better for it. To the lads: sold, and equal shares. KEEP THEM APART AT MEALS."
              signed: $chief
              does: It is proof enough for any of the three.
            - text: The porters' plans
              tags: talk
              in: camp
              does: They tell anyone what they will buy with their shares. The captain has asked them not to mention it to the other two, who are getting less.
            - text: three wax seals
              tags: trace
              seen: Three wax seals have been tried out on the wall.
              does: Each reads SOLE CLAIM. $Factor and $tender each carry a paper with one, and think it the only one.

    - text: race of the two wards
      plot: race
      title: [A Fair Start, The $town Stakes, Last Post the $(goal.name), $Doctor Keeps the Time]
      cast:
        - text: doctor
          tags: she, boss
          called: Doctor $name
          what: the promoter
          attack: an ebony cane
          harm: bludgeoning
          armour: leather
          morale: 8
          role: leader
          trick: She has timed every way of falling to $(peril.it). Whoever she hits must $<save/resist> or be tricked into breaking its rule.
          phase: She snatches at the nearest ward, and offers $prize to whoever will hold the others off.
          help: A tripwire from her experiments tightens. Whoever is nearest to her must $<save/dodge> or lose their next move.
        - {text: starter, tags: he, job: entrance}
        - {text: son, tags: he}
        - text: eldest
          tags: she, captain
          what: the rival
          attack: a threshing flail
          harm: bludgeoning
          morale: 9
          role: skirmisher
          trick: She fights to get past. Whoever she hits changes places with her, and is short of one wax token.
        - {text: timer, tags: he}
        - text: orderly
          tags: band
          attack: a forked pole
          harm: bludgeoning
          morale: 7
          role: guard
          trick: Two of them can pin one person to a wall. They dare not strike whoever wears a ward, for fear of spoiling it.
      knows: starter
      victims: [one of last week's entrants, last week's favourite, an orderly sent to set out the course, a boy who crept in to watch]
      page:
        - heading: The race, as announced
          text: The course
          says: Collect a wax token in $post and another in $heart. Bring both to $doctor in $goal. The first team home may have $reward or $prize.
        - text: The equipment
          says: Each team is lent one ward, $(peril.ward). It is said to keep $(peril.it) off the wearer, and every hour must be $(peril.upkeep).
        - text: The field
          says: The party, against $eldest and her two brothers, who drew the earlier start and are in $pause. Their mother $(peril.need). They gain ground by sending the wearer ahead, with no other care.
        - heading: The race, from the doctor's notebook
          text: Object
          says: With $prize she could $(peril.scheme). But she would have to live beside it for years, and needs a ward that she can trust.
        - text: Method
          says: The two wards look alike, and are differently made. The party's works. The other does nothing. She does not know which is which, and last week both failed.
        - text: Afterwards
          says: She will pay the money, if the winners hand in their ward and ask nothing. She will never part with $prize.
        - text: Sources of error
          says: Teams might compare wards, or stop to help each other. $Eldest would join anyone who saved a brother, but must still have $prize whole. $Starter, if he found his son, would stop at nothing to see $(peril.it) ended.
      clock-heading: Where the others have got to
      clock:
        - text: After $<three turns>
          says: They reach $(post.room), and hide the spare token. The younger brother, wearing the ward, is caught there. The others blame his carelessness, and go on.
        - text: After $<eight turns>
          says: They reach $(heart.room). The elder brother wears the ward, and is caught passing out the token. $Eldest understands.
        - text: After $<twelve turns>
          says: She reaches $(goal.room), and is told that she may have $prize in exchange for the party's ward. She and two $(plural orderly) come for it, in place of the next wanderers.
        - text: Nightfall
          says: $Doctor knows which pattern works. She leaves by $(entrance.room) with $prize, and soon $(peril.price).
      handout:
        - text: A trial of nerve
          paper: TWO TEAMS ONLY. From the door of $site, by way of $(post.mark) and $(heart.mark), to $(goal.mark). To the winners, $reward or the curiosity itself. PERFECT SAFETY, by a device lent free of charge. Entrants will kindly state their age, weight and next of kin. Those with none preferred.
          signed: $doctor
      hooks:
        - $Doctor needs a second team by noon, and offers $reward to the winners.
        - A blind woman's three children have entered a race for her sake. She offers her orchard to anyone who brings them all home, first or last.
      rumours:
        - There was a race last week too. Nobody has seen the winners since, or the losers.
        - The doctor has had six of the same thing made in $town, by six different hands.
      wandering:
        - 2 $(plural orderly) with a measuring tape and a bundle of labels. They ask how everyone is feeling.
        - One of the rivals, seen through a doorway, gives a friendly wave and a true warning of the next hazard.
      beats:
        - text: entrance
          scenes:
            - text: starter
              does: $(peril.habit). He was $(starter.job) here, and now hands out the wards. His son won last week, the doctor says, and went straight off to the city. He expects a letter daily.
        - text: goal
          prize: in a padded case at the belt of $doctor
          scenes:
            - text: doctor
              tags: fights
              does: $(peril.habit), and is grey with the strain. She greets arrivals by taking their pulse. She has the winnings with her, and asks for the ward first.
            - text: orderly
              tags: fights
              does: hold the finishing tape. They $(peril.habits). Each has been promised a ward.
        - text: heart
          prefer: lower, far goal
          scenes:
            - text: son
              does: $(peril.held). He has his father's ears, and a ward like the party's. His label reads PATTERN TWO, FIFTY MINUTES. Two wax tokens hang just beyond him.
        - text: pause
          prefer: early, before heart
          scenes:
            - text: eldest
              tags: fights
              does: and her brothers are drawing straws for the ward. Without it, they $(peril.habits). She offers half a pie, and a pact that neither team will hinder the other. They leave in $<a turn>.
        - text: post
          prefer: far pause, far heart, upper
          scenes:
            - text: striped post
              seen: A striped post has pegs for two wax tokens.
              does: If the rivals have been here, the spare is inside the younger brother's shirt. He $(peril.caught), and swears that he kept the ward up properly.
        - text: hide
          tags: optional
          prefer: near post, dead-end
          scenes:
            - text: timer
              does: $(peril.habit). He notes when each entrant is taken, and is forbidden to help. He has stopped eating. Asked outright, he tells all, and will say it again to the orderlies.
        - text: bench
          tags: optional
          prefer: lower, far goal
          scenes:
            - text: travelling workbench
              seen: Two unfinished wards are clamped to a travelling workbench.
              does: They are patterns five and six. Anyone with the party's ward to copy can finish one in $<three turns>, to work or to fail. The doctor could not tell which.
      secrets:
        - text: That the race is an experiment
          leads:
            - text: A page of results
              tags: paper
              paper: "Pattern one: failed in a quarter of an hour. Pattern two: failed in $(heart.mark). Subjects left in place. Three and four next week. Paid volunteers are too cautious; a race is the very thing."
              signed: $doctor
              does: It would convince $eldest, $starter or a magistrate.
            - text: The starter's orders
              tags: talk
              in: entrance
              does: The wards are numbered three and four, and he must write down who has which. He has wondered why it matters, if they are both the same.
            - text: luggage label
              tags: trace
              seen: A luggage label is tied to a torn sleeve.
              does: It reads PATTERN ONE, UNSATISFACTORY, with last week's date. The party's ward has a small 4 on it, in the same hand.
