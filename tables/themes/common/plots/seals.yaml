dungeon-plots:
  add:
    # Nobody is wrecking the seal. If it is mended while the suspects are locked up, that will prove them guilty.
    - text: seals and the wreckers
      plot: seals
      title: ["Who Wrecks the $(dam.name)?", Good for a Hundred Years, Three Accused in the $(lockup.name), The Woman Who Saved $town]
      cast:
        - text: maker
          tags: she, boss
          what: the town's saviour
          attack: a surveyor's staff
          harm: bludgeoning
          armour: leather
          morale: 9
          role: leader
          trick: She has measured $(peril.it) to the inch. Each round she may steer one foe into it, unless they $<save/notice>. Told of a mistake in her sums, she loses a round checking.
          phase: She holds out $prize, and swears to take it into $town unless everyone leaves.
          help: One of her trial seals gives way. Whoever is nearest must $<save/dodge>, or be caught by $(peril.it).
        - text: marshal
          tags: he, captain
          called: Marshal $name
          what: head of the volunteers
          attack: a staff of office
          harm: bludgeoning
          morale: 10
          trick: He will give up his own defence to reach the trap. He accepts any surrender, and keeps any promise that he has made.
        - text: volunteer
          tags: band
          called: volunteer
          attack: a fence stake
          harm: bludgeoning
          morale: 7
          role: guard
          trick: Two hold a foe while a third ties. They suspect one another, and any who is plausibly accused is seized by the rest.
        - {text: pedlar, tags: she}
        - {text: oldster, tags: he, job: dam}
        - {text: pupil, tags: he}
        - {text: daughter, tags: she}
      knows: oldster
      victims: [a $volunteer on his first night, a suspect who tried to get away, the baker who brought the rations, a $volunteer who was following another]
      page:
        - heading: What the town believes
          text: The seal
          says: $Maker, a well-digger, built the seal in $dam that keeps $(peril.it) from $town. She swore that it would last a hundred years, and the town has ordered her statue. It has slipped three times. The last slip took the daughter of $marshal, who leads the town's $(plural volunteer).
        - text: The wreckers
          says: Everyone blames sabotage. This morning the marshal shut three suspects in $lockup. From $post he can spring a trap that gives them all to $(peril.it). His $(plural volunteer) let nobody near the seal, even to look.
        - text: The trial
          says: If the seal holds for two nights with the suspects locked up, he will take that as proof and spring the trap.
        - heading: The truth
          text: There are no wreckers
          says: The seal is failing through ordinary wear. $Maker said "wreckers" once in a panic, and is too ashamed to take it back. She stays in $goal, trying to build a better one. One of the suspects, an old $(oldster.job) named $oldster, knows a simple repair.
        - text: The party's task
          says: Hired to find wreckers, they must save both the suspects and the town. Mending the seal in secret condemns the three. Letting it slip clears them, but costs $town a street. The party can get the marshal to inspect it, make $maker confess, free the suspects before mending it, or end $(peril.it).
      clock-heading: Two nights' trial
      clock:
        - text: Tonight
          says: The seal barely holds. The $(plural volunteer) in $(dam.room) take that as proof of guilt. Half of them leave to gloat over the suspects in $(lockup.room).
        - text: Tomorrow
          says: $Oldster makes a false confession to save the other two, but is only asked for more accomplices. Strangers are now arrested on sight and taken to $(lockup.room).
        - text: Tomorrow night
          says: $Maker sends the guard out of $(dam.room) and secretly patches the seal, well enough for half a day. The party could catch her at it.
        - text: The second dawn
          says: The marshal springs the trap on $(lockup.room). At noon the patch fails, and $(peril.worse). $Town loses a street, then starts looking for more wreckers.
      handout:
        - text: To all loyal persons
          paper: THE SEAL IS SOUND. It has nevertheless failed three times. Ask yourself who has been out late. Ask who has not subscribed to the statue. Three are in custody, and $fee is offered for the rest. Report to me in $(post.mark), where you will be lent $(peril.ward). Do not examine the seal. That is how they begin.
          signed: $marshal
      hooks:
        - $Marshal trusts nobody local, and offers $fee to outsiders who can find how the wreckers get at the seal.
        - $Pedlar, a pedlar, has been arrested as a wrecker. The child who is minding her pack offers the party a treasure map from it, if they get her released.
      rumours:
        - The seal in $site slipped once with six people watching it. All six have been told that they were asleep.
        - $Maker has asked the sculptor not to hurry, and has stopped eating.
      wandering:
        - 2 $(plural volunteer), each secretly told to watch the other. They want the party's business, and write it down.
        - A $volunteer laden with spare wards against $(peril.it). Each is $(peril.ward), and every hour must be $(peril.upkeep). He would welcome help.
        - $Maker, on her way to look at the seal from a distance. She asks what people are saying about her.
      beats:
        - text: goal
          scenes:
            - text: maker
              does: $(peril.habit). She did save the town once, and dreads losing its good opinion. She will confess if she may lead the attempt to end $(peril.it).
            - text: volunteer
              does: $(peril.habits). They guard $maker from wreckers. They have fetched parts for eleven trial seals without asking why she needs them.
        - text: dam
          prefer: upper, hub
          use: seal
          scenes:
            - text: volunteer
              tags: fights
              does: $(peril.habits). They stay behind a rope, too far from the seal to see what is wrong. They arrest anyone who crosses without a note from $marshal.
        - text: lockup
          prefer: dead-end, lower, far dam
          use: snare
          scenes:
            - text: oldster
              does: is one of three tethered suspects. He has worked here for forty years, and was arrested for saying that the seal needed attention. He can talk anyone through the repair.
            - text: pedlar
              does: is a pedlar, tethered beside a boy who mocked the statue. She sold $maker spare parts for the seal before it ever slipped. She has not realised that this proves $maker expected it to fail.
        - text: post
          prefer: level lockup, far dam
          use: lever
          scenes:
            - text: marshal
              tags: fights
              does: $(peril.habit). He posted his daughter by the seal, thinking it safe. If there are no wreckers, he has only himself to blame. He will inspect the seal if the party leaves a hostage.
        - text: study
          tags: optional
          prefer: lower, far post
          scenes:
            - text: pupil
              does: $(peril.caught). He is apprentice to $maker, and is said to have fled with the wreckers. In fact he found her mistake, so she sent him here without a ward.
        - text: breach
          tags: optional
          prefer: near dam
          scenes:
            - text: daughter
              does: $(peril.held). She is the marshal's daughter, on guard at the last slip. Her slate reads NO WRECKERS. IT JUST WENT. Her father cannot bear to visit, so has not seen it.
      secrets:
        - text: That there are no wreckers
          leads:
            - text: A page of workings
              tags: paper
              paper: Expected life, 100 years. Checked, 100 years. Checked again, the way the boy says. That cannot be right. That is nine days. They have ordered the marble. It could still be somebody's doing. It would look just the same.
              signed: $maker
              does: It shows that $maker knew the seal would fail. $Marshal knows her writing, and will inspect the seal if he reads it.
            - text: What the guard noticed
              tags: talk
              in: dam
              does: Six $(plural volunteer) were watching when the seal last slipped, and saw nobody near it. $Maker told them that this showed how cunning the wreckers were.
            - text: small model
              tags: trace
              seen: A small model of the seal has been wedged almost out of sight.
              does: It was tested until it failed, just as the real one is failing. $Maker signed and dated its label before the first slip, so she knew all along.

    # The watch has struck, and its youngest member has been hiding that from the town, demands and all.
    - text: seals and the watch
      plot: seals
      title: [All's Well at $town, Twelve on Watch, No Relief for the $(dam.name), An Answer by Friday]
      cast:
        - text: sergeant
          tags: he, boss
          called: Sergeant $name
          what: of the watch
          attack: a quarterstaff
          harm: bludgeoning
          armour: leather
          morale: 10
          role: leader
          trick: Each round he gives one of the watch a free move, or pulls one out of a blow's way. He will not fight anyone who says "I relieve you" and means it.
          phase: He passes $prize to the nearest of the watch, who sets out for $town with it.
          help: The watch shift the $lumber, and one foe must $<save/dodge> or be penned for a round.
        - text: watcher
          tags: band
          called: sentry
          attack: a stave
          harm: bludgeoning
          morale: 8
          role: guard
          trick: They never break the rule of $(peril.it) by accident, and give ground so that foes will. Any who is handed a letter from home drops out to read it.
        - {text: runner, tags: she}
        - {text: veteran, tags: he, job: works}
        - {text: wife, tags: she}
        - {text: alderman, tags: he, called: Alderman $name}
        - {text: carrier, tags: she}
      knows: veteran
      victims: [a $watcher who nodded off, the watch's cook, a $watcher who set out for home, a $watcher whose ward ran down]
      page:
        - heading: What has happened
          text: The watch
          says: Twelve townsfolk were sworn in for three days, to tend the seal in $dam that keeps $(peril.it) from $town. They have served fifteen. The council promised to relieve them, but is in no hurry.
        - text: The mutiny
          says: Five days ago $(peril.it) took the wife of their leader, $sergeant. He withdrew most of the watch to $goal, taking $prize. He wrote to the council that unless relief came by Friday, he would carry it into town and spread $(peril.it) there. Today is Wednesday.
        - text: The cover-up
          says: The council never got his letter. $Runner, the watch's sixteen-year-old messenger, kept it because mutineers hang. She forges a daily report of "All's well", and poses as all the missing $(plural watcher). She cannot mend the seal, which is failing.
        - heading: What the party can do
          text: Mend the seal
          says: Otherwise it slips tonight.
        - text: Win over the sergeant
          says: He thinks that the council has ignored him. Given proof that it never heard, and ten fresh $(plural watcher), he will go to $heart and end $(peril.it).
        - text: Frighten the council
          says: Shown the letter, it sends either relief or a hangman, as the party advises. It will want somebody to blame, most likely $runner.
        - text: Sacrifice the watch
          says: The mutineers are safe only while $veteran, an old $watcher, keeps working in $works. If he stops, $(peril.fails). He is thinking of stopping, to save the town.
      clock-heading: The rest of the week
      clock:
        - text: Wednesday night
          says: The seal in $(dam.room) slips, unless it has been mended, and $(peril.worse).
        - text: Thursday noon
          says: $Runner is too tired to keep up her ward, and $(peril.it) catches her in $(dam.room). No report goes to the council.
        - text: Thursday night
          says: Alarmed at last, the council sends masons to wall up $(entrance.room) by morning. Two of the watch see them begin, and tell the sergeant.
        - text: Friday
          says: $Sergeant takes the wall for the council's answer. He leaves $(goal.room), gets out before the mortar sets, and lays $prize on the council's doorstep. Soon $(peril.price).
      handout:
        - text: The last five reports
          paper: "Saturday: twelve on watch, all's well. Sunday: twelve on watch, all's well. Monday: all's well. Could we have some more blankets. Tuesday: all's very well. Just out of interest how do you mend the seal. Wednesday: twelve on watch. Please tell my mother I was asking after her."
          signed: The sergeant (he has hurt his writing hand)
      hooks:
        - The council offers $fee for a routine inspection of the seal, since no councillor cares to go.
        - The families of the watch have a sack of letters, and are not allowed in. Whoever delivers them will never pay for bread, boots or a bed in $town.
      rumours:
        - Lately the $(plural watcher) at $site are only ever seen one at a time. They are all the same height.
        - A relief for the watch was picked twelve days ago. Most are councillors' sons, and every one has found an excuse.
      wandering:
        - $Runner, posing as another $watcher in a borrowed hat and a charcoal moustache. She challenges the party in her deepest voice.
        - 2 $(plural watcher), sent to ask whether the council has answered. They take the party for the relief, and weep for joy.
      beats:
        - text: entrance
          scenes:
            - text: hats
              seen: Eleven hats are tied to a row of pegs.
              does: All are padded to fit $runner, who wears them in turn. Beside them is her spare ward, $(peril.ward). It keeps $(peril.it) off one person, but every hour must be $(peril.upkeep).
              prop: clothes
        - text: goal
          use: refuge
          prize: in the dispatch bag of $sergeant, already addressed
          scenes:
            - text: sergeant
              does: $(peril.habit). He asks for the council's answer. Told that $runner hid his letter, he offers to hang in her place, provided that his wife in $(heart.room) is saved.
            - text: watcher
              does: $(peril.habits). They will not desert the sergeant, but all have family in $town. Each hopes that somebody else will stop him.
        - text: heart
          prefer: lower, far entrance
          scenes:
            - text: wife
              does: $(peril.held). She is the wife of $sergeant, and passed $prize to him as she was taken. Had the relief come, she would have been home a week earlier.
        - text: dam
          prefer: early, upper
          use: seal
          scenes:
            - text: runner
              does: $(peril.habit). She claims that the other $(plural watcher) have just stepped out. She still carries the sergeant's letter, and gives it up for an oath that nobody will hang.
        - text: works
          prefer: level goal, far dam
          use: lifeline
          scenes:
            - text: veteran
              does: $(peril.habit). He works here all day, and $runner all night. He has grandchildren in $town, but a son among the mutineers. He asks the party whether to stop, and does as they say.
        - text: larder
          tags: optional
          prefer: upper, far dam
          scenes:
            - text: carrier
              does: $(peril.habit). She is the stallholder who brings the rations, and has guessed at the mutiny. Promised the watch's pay, she can raise ten market women as a relief by tomorrow.
        - text: shortcut
          tags: optional
          prefer: lower, far works
          scenes:
            - text: alderman
              does: $(peril.caught). His son was picked for the relief, so he came with $fee to bribe the watch to stay on. He carries the council's stamp, which can make a pardon lawful.
      secrets:
        - text: That the council never had the letter
          leads:
            - text: A spoilt report
              tags: paper
              paper: Sirs, I enclose a letter from the sergeant. Sirs, the sergeant is not himself and does not mean it about Friday. Sirs, what is the punishment if a person only. Sirs, twelve on watch, all's well.
              signed: $runner
              does: All but the last sentence is crossed out. It would convince $sergeant that his letter was never sent.
            - text: What the old man carried
              tags: talk
              in: works
              does: $Veteran handed the sergeant's letter to $runner in $(dam.mark). She read it, and asked what is done to mutineers. He suspects that she never delivered it.
            - text: signatures
              tags: trace
              seen: One wall is covered with chalk signatures, all the same.
              does: They read "$sergeant", and improve towards the bottom. $Runner practised her forgery here, so none is higher than a girl could reach.
