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
      victims: [the first crew's lockpick, the first crew's mapmaker, a $porter who went ahead for a bet, a thief who hoped to beat everybody]
      page:
        - heading: The rival company
          text: The race
          says: $Chief, a treasure hunter, says that she will fetch $prize from $goal and sell it. Her company is already in $camp. The party must beat her to it, for if it leaves $site, $(peril.price).
        - text: Their pace
          says: The company has two wards, each $(peril.ward). A ward keeps $(peril.it) off one person, but every hour must be $(peril.upkeep). Each spoilt ward, blocked way or desertion delays the timetable by an hour.
        - heading: The captain's three promises
          text: To $factor, her backer
          says: He expects $prize for his employer, who could then $(peril.scheme). Shown proof of another promise, he offers the party $reward to fetch it.
        - text: To $tender, who tends the wards
          says: She expects it for her little brother. He $(peril.need). Shown proof, $tender steals both wards and goes on alone.
        - text: To the $(plural porter)
          says: They expect shares of the sale. Shown proof, they expel the captain and follow $factor.
        - text: The truth
          says: Last week $(peril.it) took the captain's first crew. She means to end it and free them, which will destroy $prize. She lied because nobody would fund a rescue. She could be the party's ally.
      clock-heading: The company's timetable
      clock:
        - text: First hour
          says: The company reaches $(halt.room), where $scout, their guide, is caught. They learn the route and leave him, turning his chalk arrows to mislead the party.
        - text: Second hour
          says: They reach $(cache.room), and take the spare ward that the captain left there. Two $(plural porter) stay behind to bar the way.
        - text: Third hour
          says: They enter $(goal.room). The other $(plural porter) draw off what guards it, and are caught. $Chief has $prize.
        - text: Fourth hour
          says: The captain starts to end $(peril.it), but her partners stop her. $Factor carries $prize out through $(entrance.room), with $tender on his heels.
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
        - 2 $(plural porter), left behind to mislead the party. The short cut that they offer is the longest way round.
        - $Tender, away from the company for a moment, rehearsing how she will thank the captain.
        - A fresh chalk note, left by the company, gives the hour at which they last halted.
      beats:
        - text: goal
          scenes:
            - text: three packs
              seen: Three packs lie in a row, each with a week-old loaf in it.
              does: Their owners, the captain's first crew, are here. Each $(peril.held). $Chief escaped without them, and cannot look at them.
        - text: camp
          prefer: upper, far entrance, before goal
          scenes:
            - text: chief
              tags: fights
              does: $(peril.habit). She is curt with strangers, and never lets her partners talk alone. The whole company leaves here by the timetable.
            - text: factor
              does: is the captain's backer. He $(peril.habit). The contract in his hat makes $prize his alone.
            - text: tender
              does: tends the wards. She $(peril.habit). Her brother's mitten is pinned to her coat, and she tells anyone that $prize will save him.
            - text: porter
              tags: fights
              does: carry the company's stores. They $(peril.habits).
        - text: halt
          prefer: far camp, before goal, hub
          scenes:
            - text: scout
              does: was $(scout.job) here, and is now the captain's guide. He $(peril.caught). He tells the way to $(goal.room) to whoever comes first, and misleads anyone later.
        - text: cache
          prefer: lower, near goal, far halt
          scenes:
            - text: wrapped bundle
              seen: A wrapped bundle is tied up here, marked with last week's date.
              does: It holds the makings of a spare ward, for whoever comes first. $Chief left it as she fled, and wrote on the wrapping HOLD ON, ALL OF YOU. I WILL BRING HELP.
        - text: ambush
          tags: optional
          prefer: lower, near goal, dead-end
          scenes:
            - text: collector
              tags: fights
              does: is a debt collector, paid by $factor to kill the captain once she has $prize. He $(peril.habit). He has never seen her, and mistakes the first woman he meets for her.
        - text: shortcut
          only: secret
          prefer: before goal
          scenes:
            - text: chalk ring
              seen: A chalk ring has been drawn on the wall, and initialled.
              does: It marks this room's secret way, which $chief found last week. If it is rubbed out before the second hour, the company loses an hour hunting for it.
      secrets:
        - text: That $prize is promised three times
          leads:
            - text: A sheet of drafts
              tags: paper
              paper: "To the gentleman: yours outright, on delivery. To the girl: yours, and may he be the better for it. To the lads: sold, and equal shares. KEEP THEM APART AT MEALS."
              signed: $chief
              does: It proves to $factor, $tender or the $(plural porter) that the captain has promised $prize to all three.
            - text: The $(plural porter)' plans
              tags: talk
              in: camp
              does: They boast of what they will buy when $prize is sold. The captain has told them not to mention the sale to $factor or $tender.
            - text: three tally sticks
              tags: trace
              seen: Three tally sticks, each split lengthwise, have been dropped here.
              does: Each is marked SOLE CLAIM, with the captain's initials. $Factor, $tender and the $(plural porter) hold the matching halves, so the sticks prove all three promises.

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
          trick: She has studied every way of falling to $(peril.it). Whoever she hits must $<save/resist> or be tricked into suffering its first effect.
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
          trick: She fights to get past. She changes places with whoever she hits, and takes one of their wax tokens.
        - {text: timer, tags: he}
        - text: orderly
          tags: band
          attack: a forked pole
          harm: bludgeoning
          morale: 7
          role: guard
          trick: Two of them can pin one person to a wall. They dare not strike whoever has a ward, for fear of spoiling it.
      knows: starter
      victims: [one of last week's entrants, last week's favourite, an $orderly sent to set out the course, a boy who crept in to watch]
      page:
        - heading: The race, as announced
          text: The course
          says: $Doctor, a scholar, has entered the party in a race. Each team must collect a wax token in $post and another in $heart, then bring both to her in $goal. The winners may choose $reward or $prize.
        - text: The wards
          says: Each team is lent one ward, $(peril.ward). It should keep $(peril.it) off its bearer, but every hour must be $(peril.upkeep).
        - text: The rivals
          says: $Eldest, a farmer, and her two brothers are already in $pause. Their mother $(peril.need). They race hard, so whoever bears their ward takes no other care.
        - heading: The truth
          text: An experiment
          says: The doctor will pay the money, but never give up $prize. With it she could $(peril.scheme). To live beside it she needs a sound ward, so she tests designs on racers. Last week's two failed.
        - text: This week's wards
          says: They look alike, but are differently made. The party's works. The rivals' fails without warning. The doctor does not yet know which is sound.
        - text: Allies
          says: $Eldest joins anyone who warns her in time. Once a brother is caught she is torn, since ending $(peril.it) would free him but destroy $prize. $Starter, the starter, helps to end it if he learns that his son lies in $(heart.room).
      clock-heading: The rivals' progress
      clock:
        - text: After half an hour
          says: The rivals reach $(post.room), and hide the party's token. The younger brother is caught there, despite the ward. The others blame him, take the ward and go on.
        - text: After an hour and a half
          says: They reach $(heart.room). The elder brother, now bearing the ward, is caught as he fetches the token. $Eldest realises that the ward is faulty.
        - text: After two hours
          says: $Eldest reaches $(goal.room), where the doctor promises her $prize in exchange for the party's ward. She and two $(plural orderly) come for it, as the next wandering encounter.
        - text: Nightfall
          says: $Doctor knows which ward works, and leaves by $(entrance.room) with $prize. Soon $(peril.price).
      handout:
        - text: A trial of nerve
          paper: TWO TEAMS ONLY. From the door of $site, by way of $(post.mark) and $(heart.mark), to $(goal.mark). To the winners, $reward or the curiosity itself. PERFECT SAFETY, by a device lent free of charge. Entrants will kindly state their age, weight and next of kin. Those with none preferred.
          signed: $doctor
      hooks:
        - $Doctor needs a second team by noon, and offers $reward to the winners.
        - A widow's three children have entered a race in $site for her sake. She offers her orchard to anyone who brings them all home, first or last.
      rumours:
        - There was a race last week too. Nobody has seen the winners since, or the losers.
        - The doctor has ordered six protective charms in $town, each from a different maker.
      wandering:
        - 2 $(plural orderly) with a measuring tape and a bundle of labels. They ask how everyone is feeling.
        - One of the rivals, seen through a doorway, gives a friendly wave and a true warning of the next hazard.
      beats:
        - text: entrance
          scenes:
            - text: starter
              does: was $(starter.job) here, and now starts the race and hands out the wards. He $(peril.habit). The doctor has told him that his son won last week and left for the city.
        - text: goal
          prize: in a padded case at the belt of $doctor
          scenes:
            - text: doctor
              tags: fights
              does: waits with the prize money. She $(peril.habit). She asks arrivals for their ward before anything else, then questions them about their health.
            - text: orderly
              tags: fights
              does: guard the finishing line. They $(peril.habits). The doctor has promised each a ward.
        - text: heart
          prefer: lower, far goal
          scenes:
            - text: son
              does: is the starter's son, who raced last week. He $(peril.held). A label nearby reads WARD TWO FAILED AFTER FIFTY MINUTES. The two wax tokens hang just beyond him.
        - text: pause
          prefer: early, before heart
          scenes:
            - text: eldest
              tags: fights
              does: and her two brothers, the rival team, are arguing over who bears the ward. They $(peril.habits). She offers a pact that neither team will hinder the other. They leave in $<a turn>.
        - text: post
          prefer: far pause, far heart, upper
          scenes:
            - text: striped post
              seen: A striped post has pegs for two wax tokens.
              does: Once the rivals have passed, the party's token is hidden under it, and the younger brother is here. He $(peril.caught). He swears that he tended the ward properly.
        - text: hide
          tags: optional
          prefer: near post, dead-end
          scenes:
            - text: timer
              does: is the doctor's timekeeper, who notes when each racer is caught. He $(peril.habit). He is sick with guilt. Asked outright, he explains the experiment, and will tell the $(plural orderly) too.
        - text: bench
          tags: optional
          prefer: lower, far goal
          scenes:
            - text: travelling workbench
              seen: Two unfinished wards lie on a travelling workbench.
              does: These are next week's, numbers five and six. With the party's ward to copy, anyone can finish one in $<three turns>, to work or to fail as they choose. The doctor cannot tell a fake by looking.
      secrets:
        - text: That the race is an experiment
          leads:
            - text: A page of results
              tags: paper
              paper: "Ward one: failed in a quarter of an hour. Ward two: failed in $(heart.mark). Subjects left in place. Three and four next week. Paid volunteers are too cautious; a race is the very thing."
              signed: $doctor
              does: It proves that the race is a test of wards, and would convince $eldest, $starter or a magistrate.
            - text: The starter's orders
              tags: talk
              in: entrance
              does: The wards are numbered three and four, and he must record which team has which. He wonders why, if they are the same, and what became of one and two.
            - text: luggage label
              tags: trace
              seen: A luggage label is tied to a torn sleeve.
              does: It reads WARD ONE FAILED, with last week's date. The party's ward has a tag marked FOUR in the same writing, so they too are being used to test one.
