dungeon-plots:
  add:
    - text: race of the three promises
      plot: race
      title: [Thrice Promised, First to the $(goal.name), $Chief Has a Head Start, Two Hours Under $town]
      pitch:
        - $Chief has a backer, a guide and a head start.
        - Against her are a mother from $town and whoever can leave at once.
        - A child needs $prize, and in two hours it will be gone.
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
        - {text: mother, tags: she}
        - {text: master, tags: he}
        - {text: scout, tags: he, job: halt}
        - text: collector
          tags: he, captain
          what: the debt collector
          attack: a sandbag
          harm: bludgeoning
          armour: none
          morale: 8
          role: lurker
          trick: When he hits whoever has $prize, he takes it instead of doing harm. He then makes for $(entrance.room).
        - text: porter
          tags: band
          attack: a carrying pole
          harm: bludgeoning
          armour: none
          morale: 6
          role: guard
          trick: Two of them can bar a doorway with crossed poles. They stop fighting for a round to hear any news about their pay.
      knows: scout
      victims: [a tramp who came in out of the rain, a hired guide from over the hills, a passing souvenir hunter, a thief who hoped to beat everybody]
      whose: The first crew had just found this when they were caught, and the captain knows nothing of it. If saved, they give the party half.
      page:
        - heading: A race for $prize
          text: The job
          says: A boy in $town $(peril.need). His mother, $mother, waits in $(entrance.room), and offers $fee for $prize from $goal. He needs it for a fortnight. She will bring him in, for if it leaves $site, $(peril.price).
        - text: The rival
          says: $Chief, a treasure hunter, is already in $camp. She has secretly promised $prize three times over. $Factor, her backer, expects to own it. $Tender, the boy's sister, expects it for him. The $(plural porter), who count as one partner, expect shares of its sale.
        - text: The truth
          says: The captain means to end $(peril.it), which destroys $prize. Nothing else can free her first crew of three, caught weeks ago in $(goal.room). They will die in five days. Nobody would fund a rescue, so she lied.
        - text: The thief
          says: $Collector, hired by $factor, waits in $(ambush.room) to rob the winner.
        - heading: How it can end
          text: The showdown
          says: This comes when the two sides meet, and either has $prize. If the party wins the race, the company blocks the way out. Each partner deserts if shown the captain's note, or told by her guide (see Leads). When two have gone, she confesses and bargains. Otherwise she and any loyal $(plural porter) fight. A beaten party is left tied, until $tender slips back to free it.
        - text: The ward
          says: $Master, in $cache, has the only ward. Passed among the crew, it would keep all three alive for the fortnight. $Tender could tell anyone that, but has never heard of the crew.
        - text: Afterwards
          says: Ending $(peril.it) now saves the crew, but not the boy. Waiting the fortnight saves the boy, and the crew only if they have the ward. Selling $prize to $factor earns $reward, and saves nobody.
      clock-heading: The company's timetable, from when the party enters
      clock:
        - text: After half an hour
          says: The company has moved from $(camp.room) to $(halt.room). The captain will not stop to free $scout, her guide. Each blocked way, fight or desertion delays the later stages by half an hour.
        - text: After an hour
          says: The company turns aside to $(cache.room). The captain takes the ward from $master by force, for her own use.
        - text: After an hour and a half
          says: The company reaches $(goal.room). The $(plural porter) hold off the creatures there, and $chief takes $prize.
        - text: After two hours
          says: The captain starts to end $(peril.it), but her partners overpower her. $Factor carries $prize out through $(entrance.room). Neither the boy nor the crew is saved.
      handout:
        - text: To whom it may concern
          form: notice
          paper: I hear that somebody is hiring people to get in ahead of me. Save your boots. I have a backer, a paid guide and an early start, and I shall have had breakfast in $(camp.mark) before you find the door. If you get into difficulties, I shall not be stopping. Ask anyone.
          signed: $chief
      hooks:
        - $Chief has promised $prize to cure a boy in $town, but his mother has heard that it is to be sold. She offers $fee to anyone who gets it first.
        - A bargeman's son went into $site weeks ago, in the first crew of $chief. She says that he has gone to sea. His father offers free passage anywhere for the truth.
      rumours:
        - $Chief has sold her house, her horse and her good boots, and still had to find a backer.
        - No two of the company give the same account of what they will be paid.
      wandering:
        - 2 $(plural porter), sent to mislead the party. The short cut that they offer leads back to $(entrance.room).
        - $Tender, away from the company for a moment, rehearsing how she will thank the captain for saving her brother.
        - A fresh chalk note from $factor reads KEEP UP, and names the next place on the company's timetable.
      beats:
        - text: entrance
          scenes:
            - text: mother
              does: is the sick boy's mother, and dares not risk being caught while he needs her. She has heard that $prize is to be sold, but her daughter will not believe it. If refused, she offers her wedding ring too, then follows the party.
        - text: goal
          scenes:
            - text: three packs
              seen: Three packs lie in a row, each beside its owner.
              does: The owners are two sisters and a bargeman's son, the first crew of $chief. Each $(peril.held). They have five days to live. Every pack is stencilled with the captain's name.
        - text: halt
          prefer: before goal, far entrance, late
          scenes:
            - text: scout
              does: is the captain's guide, and was once $(scout.job) here. He $(peril.caught). She sent him ahead at breakfast, so it is not too late to free him. He then shows the way to $(goal.room), by $(goal.route).
        - text: camp
          prefer: before halt, before goal, upper, far entrance
          scenes:
            - text: chief
              tags: fights
              does: leads the rival company, and is hurrying it through breakfast. She is curt with strangers, and never lets her partners talk alone. Everyone here leaves by the timetable.
            - text: factor
              does: is the captain's backer, and is adding up her expenses. His employer wants $prize, and could then $(peril.scheme).
            - text: tender
              does: is the sick boy's sister, and the company's nurse. She wears his mitten pinned to her coat, and will hear nothing against the captain without proof. If she learns of the first crew, she explains how a ward could keep them alive.
            - text: porter
              tags: fights
              does: are strapping up the stores, and planning how to spend their shares. They $(peril.habits).
        - text: cache
          prefer: level goal, near goal, aside
          scenes:
            - text: master
              does: has hidden here for weeks, ashamed to face $town. His ward is $(peril.ward). It keeps $(peril.it) off him, but every hour must be $(peril.upkeep). He gives it up only once he has been escorted to $(entrance.room), or if he is robbed.
        - text: ambush
          tags: optional
          prefer: near goal, before goal
          scenes:
            - text: collector
              tags: fights
              does: is a debt collector, hired by $factor, but claims to be lost. He $(peril.habit). Once anybody has $prize, he comes to snatch it, as the next wandering encounter. He would sell it back for $fee.
        - text: bivouac
          tags: optional
          prefer: near camp, aside
          scenes:
            - text: four bedrolls
              seen: Four bedrolls lie here, and three of them are mouldy.
              does: The first crew camped here, and $chief still uses the fourth bedroll. Under it are nine letters, all refusing to lend her money "for a rescue". On the last she has written HOLD ON, ALL THREE.
      secrets:
        - text: That $prize is promised three times
          leads:
            - text: The captain's reminder
              tags: paper
              in: camp
              spot: in the captain's spare coat, carried by a $porter who cannot read, and who lets it be searched for $pittance
              form: ledger
              paper: "To the gentleman: yours outright, on delivery. To the girl: yours, and may he be the better for it. To the lads: sold, and equal shares. KEEP THEM APART AT MEALS."
              signed: $chief
              does: The note is proof of the three promises, and convinces any partner who reads it.
            - text: What the guide witnessed
              tags: talk
              in: halt
              does: $Scout saw the captain promise $prize to $factor, to $tender and to the $(plural porter), all in one evening. His word is proof to any partner, but he gives it only if he is freed and paid the $pittance that she owes him.
            - text: tally sticks
              tags: trace
              near: camp
              seen: Three split tally sticks lie on the floor, tied together.
              does: $Chief dropped them last night. Two are marked SOLE CLAIM, and one EQUAL SHARES. They do not say of what, so they prove nothing. Each is also marked WITNESSED, with the name of her guide, $scout.

    - text: race of the two wards
      plot: race
      title: [A Fair Start, The $town Stakes, First to the $(goal.name), $Doctor Keeps the Time]
      pitch:
        - Entries close at noon for a race through $(peril.it), with $reward to the winners.
        - $Doctor lends the equipment, and guarantees perfect safety.
        - Kindly state next of kin.
      cast:
        - text: doctor
          tags: she, boss
          called: Doctor $name
          what: the promoter
          attack: a pair of brass callipers
          harm: piercing
          armour: none
          morale: 8
          role: leader
          trick: Whoever she hits must $<save/dodge> or stumble into $(peril.it), and suffer its first stage. The bearer of the party's ward is safe from this.
          phase: She snatches at the nearest ward, and offers $prize to whoever will hold the others off.
          help: A tripwire from her experiments tightens. Whoever is nearest to her must $<save/dodge> or lose their next move.
        - {text: starter, tags: he, job: entrance}
        - {text: son, tags: he}
        - text: eldest
          tags: she, captain
          what: the rival
          attack: a threshing flail
          harm: bludgeoning
          armour: none
          morale: 9
          role: skirmisher
          trick: She fights to get past. She changes places with whoever she hits, and takes their ward or one wax token.
        - {text: timer, tags: he}
        - text: orderly
          tags: band
          attack: a forked pole
          harm: bludgeoning
          armour: none
          morale: 7
          role: guard
          trick: Two of them can pin one person to a wall. They dare not strike whoever has a ward, for fear of spoiling it.
      knows: starter
      victims: [a vagrant who raced last week, a discharged soldier who raced last week, a labourer hired to set out the course, a travelling bookmaker]
      whose: The coin is the doctor's research grant, and the winners' $reward comes out of it. If she falls, $starter asks for half, for those on whom she tested her wards.
      page:
        - heading: The race, as announced
          text: The course
          says: $Doctor, a scholar, is holding a race. Each team fetches one wax token from $post and one from $heart, and brings both to her in $goal. The winners choose $reward or $prize.
        - text: The wards
          says: $Starter, the starter, lends each team one ward, $(peril.ward). It should keep $(peril.it) off its bearer, but every hour must be $(peril.upkeep).
        - text: The other team
          says: $Eldest, a farmer, and her two brothers are already in $pause. They want $prize for their mother, who $(peril.need).
        - heading: The race, in fact
          text: An experiment
          says: The doctor bought $prize from $master, who has since fled. The doctor will never give it up, since with it she could $(peril.scheme). First she needs a sound ward, so she tests them on racers. The party's works, and the farmers' does not. Last week's both failed, and the starter's son is still in $(heart.room).
        - text: If the party is caught
          says: Her $(plural orderly) come in $<three turns>, and free anyone who will race again with an untried ward.
        - heading: At the finish
          text: Accuse her
          says: Her $(plural orderly) desert if two witnesses accuse her to her face, and she then surrenders $prize. Otherwise they fight. $Starter will be a witness if shown her results (see Leads). So will $eldest, who also agrees if the party frees a brother.
        - text: A third witness
          says: $Timer, her timekeeper in $(hide.room), has his price.
        - text: Cheat her
          says: Hand in a dud from $(bench.room). She trusts it, and is caught within $<a turn>.
        - text: Afterwards
          says: If the party takes the money, she leaves with the proven ward and $prize, and $(peril.price). If she falls, $starter wants $(peril.it) ended at once, for his son. $Eldest will fight to keep $prize for a fortnight, and nurse her mother in $(pause.room). The captives can live that long, and he agrees if somebody guards the boy.
      clock-heading: Times, from when the party is given its ward
      clock:
        - text: Half an hour
          says: The farmers reach $(post.room), and hide the party's token. The younger brother trusts their ward, and is caught. The others take it and race on, meaning to come back for him.
        - text: One hour
          says: The elder brother, now bearing the ward, is caught in $(heart.room). $Eldest gets her second token, and realises that the ward is useless.
        - text: An hour and a half
          says: $Eldest finishes in $(goal.room). The doctor now says that she must bring the party's ward too. $Eldest comes for it with two $(plural orderly), as the next wandering encounter.
        - text: Six hours
          says: Only ending $(peril.it) can free the brothers now. $Doctor copies the design that worked, and leaves by $(entrance.room) with $prize.
      handout:
        - text: A trial of nerve
          form: notice
          paper: TWO TEAMS ONLY. From the door of $site, by way of $(post.mark) and $(heart.mark), to $(goal.mark). To the winners, $reward or the curiosity itself. PERFECT SAFETY, by a device lent free of charge. Entrants will kindly state their age, weight and next of kin. Those with none preferred.
          signed: $doctor
      hooks:
        - $Doctor needs a second team by noon. The winners get $reward, and the losers nothing.
        - A widow's three grown children have entered a race in $site for her sake. She offers her orchard to anyone who brings them all home, first or last.
      rumours:
        - There was a race last week too. Nobody has seen the winners since, or the losers.
        - $Doctor has ordered six protective charms in $town, each from a different maker.
      wandering:
        - 2 $(plural orderly) with a measuring tape and a bundle of labels. They ask how everyone is feeling, and write it down.
        - $Eldest, doubling back from a wrong turning. She says which tokens she has, and asks whether the party's ward seems to do anything.
      beats:
        - text: entrance
          scenes:
            - text: starter
              does: was $(starter.job) here, and now starts the race and hands out the wards. He $(peril.habit). He lends none to those who will not race. The doctor has told him that his son won last week and left for the city, so he has never searched.
        - text: goal
          prize: in a padded case at the belt of $doctor
          scenes:
            - text: doctor
              tags: fights
              does: waits at the finish with a notebook. She asks arrivals for their ward before anything else, then about their health. If refused, she has the $(plural orderly) take it.
            - text: orderly
              tags: fights
              does: hold the finishing tape. The doctor has told them that last week's racers were caught through their own carelessness.
        - text: heart
          prefer: lower, far goal
          scenes:
            - text: son
              does: is the starter's son, and has his father's face. He $(peril.held). He was caught last week, so only ending $(peril.it) will free him. Two wax tokens, one for each team, hang just beyond him.
        - text: post
          prefer: upper, far entrance, far heart, far goal
          scenes:
            - text: striped post
              seen: A striped post has pegs for two wax tokens.
              does: Each team takes one token. After the first half hour both pegs are bare, the party's token is under the post, and the younger brother is here. He $(peril.caught). If freed, he says where it is.
        - text: pause
          prefer: before post, near post, early
          scenes:
            - text: eldest
              tags: fights
              does: and her two brothers are arguing over who bears their ward. She offers a pact that neither team will hinder the other, and will break it for her mother's sake. They leave $<two turns> into the race.
        - text: hide
          tags: optional
          prefer: beside post, near post, aside
          scenes:
            - text: timer
              does: is the doctor's timekeeper, and notes when each racer is caught. He $(peril.habit). He is sick with guilt, but owes her $fee and fears prison. Given that sum, or his notes burnt and an oath of silence, he will be a witness.
        - text: bench
          tags: optional
          prefer: level goal, near goal, aside
          scenes:
            - text: travelling workbench
              seen: Two wards lie on a travelling workbench.
              does: Both are duds, tagged FIVE and SIX for next week's race. With the party's tag moved on to it, either would fool the doctor. She checks nothing else, unless she is shown two wards at once.
            - text: orderly
              tags: fights
              does: guard the workbench, and say that this room is off the course. They all hurry away with their labels if told that a racer has just been caught.
      secrets:
        - text: That the race is an experiment
          leads:
            - text: The doctor's results
              tags: paper
              in: heart
              spot: in a locked case marked NOT FOR COMPETITORS, chained beside the starter's son
              form: ledger
              paper: "Ward one: failed in a quarter of an hour. Ward two: failed here, on the starter's boy. Subjects left in place. Three and four next week. Paid volunteers are too cautious; a race is the very thing."
              signed: $doctor
              does: Forcing the case takes $<a turn>. The page proves that the race is a test of wards. $Starter or $eldest, shown it, will accuse the doctor.
            - text: The starter's orders
              tags: talk
              in: entrance
              does: The farmers' ward is tagged THREE, and the party's FOUR. If asked, $starter says that he must record which team has which. He wonders why, if they are the same.
            - text: luggage label
              tags: trace
              near: post
              seen: A luggage label is tied to a torn sleeve.
              does: The label reads NUMBER ONE, FILE WITH THE RESULTS IN THE LOCKED CASE, and has last week's date. The tag on the party's ward is in the same writing. That is suspicious, but convinces nobody.
