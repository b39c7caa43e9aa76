dungeon-plots:
  add:
    # Nobody is wrecking the seal. If it is mended while the suspects are locked up, that will prove them guilty.
    - text: seals and the wreckers
      plot: seals
      title: ["Who Wrecks the $(dam.name)?", Good for a Hundred Years, Three Accused in the $(lockup.name), The Woman Who Saved $town]
      pitch:
        - Built to guard $town for a century, the seal has already slipped three times.
        - $Marshal has tied up a suspect for each.
        - If it holds for two nights without them, they hang.
      cast:
        - text: maker
          tags: she, boss
          what: the town's saviour
          attack: a surveyor's staff
          harm: bludgeoning
          armour: none
          morale: 9
          role: leader
          trick: Instead of attacking, she can steer one foe into $(peril.it). They must $<save/notice> or suffer its first stage. Told of a mistake in her sums, she loses a round checking.
          phase: She holds out $prize, and swears to take it into $town unless everyone leaves.
          help: One of her model seals gives way. Whoever is nearest must $<save/dodge>, or suffer the first stage of $(peril.it).
        - text: marshal
          tags: he, captain
          called: Marshal $name
          what: head of the $(plural volunteer)
          attack: a staff of office
          harm: bludgeoning
          morale: 10
          trick: If he is losing, he spends a round springing the trap on $(lockup.room), unless somebody blocks his way. He accepts any surrender.
        - text: volunteer
          tags: band
          called: volunteer
          attack: a fence stake
          harm: bludgeoning
          armour: none
          morale: 7
          role: guard
          trick: Two hold a foe while a third ties. They suspect one another, and any who is plausibly accused is seized by the rest.
        - {text: pedlar, tags: she}
        - {text: oldster, tags: he, job: dam}
        - {text: pupil, tags: he}
        - {text: daughter, tags: she}
      knows: oldster
      victims: [a labourer hired to build the seal, a tramp who came in to sleep, a sightseer from the next county, a travelling carter]
      whose: The coin is the town's subscription for the statue of $maker. She cannot bear to look at it, and gives it to whoever saves $town and lets her take the credit.
      page:
        - heading: What the town believes
          text: Sabotage
          says: $Maker, a well-digger, built the seal in $dam that keeps $(peril.it) too weak to reach $town. She promised a hundred years, but it has slipped three times. The last slip took the daughter of $marshal. His $(plural volunteer) now let nobody near it.
        - text: The trial
          says: His first suspect, $master, has fled. This morning the marshal tied three others in $lockup. If the seal now holds for two nights, they must be guilty. He will then hang them. To stop a rescue, he springs a trap from $post.
        - heading: What is so
          text: There are no wreckers
          says: The seal is wearing out. $Maker said "wreckers" in a panic, and is ashamed to take it back. She is in $goal, trying to design a better one. One suspect, old $oldster, knows a simple repair.
        - heading: Saving the three, and the town
          text: Convince the marshal
          says: He needs a confession from $maker, or two proofs. One is her page of workings, and another is the pedlar's order (see Leads). Anyone who argues with less is arrested, or must fight him.
        - text: The apprentice
          says: $Pupil, in $(study.room), can give another proof.
        - text: The slate
          says: The marshal's daughter, in $(breach.room), has another.
        - text: End $(peril.it)
          says: That is done in $(goal.room), where $maker and her guards fight unless she is promised the credit.
        - text: Name a wrecker
          says: He pays $fee, once, and the accused joins the three.
        - text: If the party is arrested
          says: It joins the three. $Maker comes that night, and frees anyone who will fetch and carry for her without asking why.
        - text: Afterwards
          says: Convinced, the marshal frees the three, has the seal mended, and resigns. Otherwise he hangs them, even if $(peril.it) is ended. Mending the seal in secret condemns them. Breaking it clears them, but costs $town a street. If they are cut loose, he arrests three more.
      clock-heading: Two nights' trial, from the day the party arrives
      clock:
        - text: Tonight
          says: The seal barely holds. The $(plural volunteer) in $(dam.room) take that as a sign of guilt. Half of them leave to watch the suspects in $(lockup.room).
        - text: Tomorrow
          says: $Oldster makes a false confession to save the other two, but is only asked for more accomplices. Strangers are now arrested on sight, and taken to $(lockup.room).
        - text: Tomorrow night
          says: $Maker sends the guard out of $(dam.room) and secretly patches the seal, well enough for half a day. If the party catches her at it, she confesses.
        - text: The second dawn
          says: The marshal hangs the three in $(lockup.room). At noon the patch fails, and $(peril.worse). $Town loses a street. $Maker frees any of the party under arrest, and begs for help.
      handout:
        - text: To all loyal persons
          form: notice
          paper: THE SEAL IS SOUND. It has nevertheless failed three times. Ask yourself who has been out late. Ask who has not subscribed to the statue of its maker. Three are in custody, and $fee is offered for their ringleader. Report to me in $(post.mark). Do not examine the seal. That is how they begin.
          signed: $marshal
      hooks:
        - $Marshal trusts nobody local. He offers $fee to outsiders who can name the ringleader of the wreckers.
        - $Pedlar, a pedlar, has been arrested as a wrecker. Her small son offers her mule and its whole load to anyone who gets her released.
      rumours:
        - The seal in $site slipped once with six people watching it. All six have been told that they were asleep.
        - $Town has ordered a statue of $maker. She has asked the sculptor not to hurry.
      wandering:
        - 2 $(plural volunteer), each secretly told to watch the other. They ask the party's business, and write it down.
        - A $volunteer with the only spare ward, lent to whoever informs on somebody. It is $(peril.ward). It keeps $(peril.it) off one person, but every hour must be $(peril.upkeep).
        - $Maker, on her way to look at the seal from a distance. She asks what people are saying about her.
      beats:
        - text: goal
          scenes:
            - text: maker
              does: is testing her twelfth model of a new seal. She $(peril.habit). She dreads losing the town's good opinion, and does not know how to end $(peril.it). She confesses to anyone who tells her how and promises her the credit.
            - text: volunteer
              does: guard $maker from wreckers, and attack anyone whom she calls one. They have never asked why a sound seal needs replacing.
        - text: post
          prefer: early, upper, aside
          use: lever
          scenes:
            - text: marshal
              tags: fights
              does: is going through a list of everyone in $town, marking names. He put his own daughter on watch, thinking it safe. If there are no wreckers, he has only himself to blame. Strangers who refuse his job go on the list.
        - text: lockup
          prefer: aside, near post, level post, far entrance
          use: snare
          scenes:
            - text: oldster
              does: was $(oldster.job) here for forty years, and was arrested for saying that the seal needed attention. He can talk anyone through the repair in $(dam.room).
            - text: pedlar
              does: is a pedlar, arrested for being a stranger. She is comforting the third suspect, a boy who laughed at $maker. All three are roped to the wall, and one round with a knife would free them.
        - text: dam
          prefer: upper, before goal, far lockup
          use: seal
          scenes:
            - text: volunteer
              tags: fights
              does: guard a rope strung round the seal, with their backs to it as ordered. They $(peril.habits). They let people through the room, but arrest anyone who crosses the rope without $marshal.
        - text: gaolers
          around: lockup
          scenes:
            - text: volunteer
              tags: fights
              does:
                - stop those they see making for $(lockup.room). They pass anyone who claims to have come for a confession, and expect one afterwards.
                - count the suspects' visitors as they go to $(lockup.room) and back. If the numbers differ, one goes for $marshal.
        - text: study
          tags: optional
          prefer: aside, near goal, far post
          scenes:
            - text: pupil
              does: is apprentice to $maker. He $(peril.caught). He found her mistake, so yesterday she sent him here on an errand. Only the ending frees him. His story is one proof, but he dictates it only to those who swear that she will not hang.
        - text: breach
          tags: optional
          prefer: near dam, aside
          scenes:
            - text: daughter
              does: is the marshal's daughter. She $(peril.held). Only the ending frees her, and her father cannot bear to visit. Her slate reads NO WRECKERS. IT JUST WENT. It is one proof, but whoever takes it must $<save/dodge> or suffer the first stage of $(peril.it).
      secrets:
        - text: That there are no wreckers
          leads:
            - text: A scorched page of workings
              tags: paper
              in: goal
              spot: under $maker's drawings, which her guards let nobody touch
              form: burnt
              paper: Expected life, 100 years. Checked, 100 years. Checked again, the way the boy says. That cannot be right. That is nine days. They have ordered the marble. It could still be somebody's doing. It would look just the same.
              signed: $maker
              does: The page shows that $maker knew the seal would fail. It is one proof for $marshal.
            - text: What the pedlar sold
              tags: talk
              in: lockup
              does: $Pedlar sold $maker tools "for when the seal goes", the day before it first slipped. The signed order is one proof, but it could hang her as an accomplice. She gives it up only if one of the party takes her place in the ropes.
            - text: small model
              tags: trace
              near: dam
              seen: A small model of the seal has been pushed into a corner, under a sack.
              does: It has worn out with no sign of tampering. Its label reads WHY? SEE MY WORKINGS. ASK PEDLAR FOR TOOLS. $Maker hid it here. It is unsigned, so $marshal calls it a wrecker's toy.

    # The watch has struck, and its youngest member has been hiding that from the town, demands and all.
    - text: seals and the watch
      plot: seals
      title: [All's Well at $town, Twelve on Watch, No Relief for the $(dam.name), An Answer by Friday]
      pitch:
        - They were sworn in to hold back $(peril.it) for three days, and have done fifteen.
        - Every report that reaches $town says that all is well.
        - Yesterday's asked, just out of interest, how you mend the seal.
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
          trick: Each round he gives one of the watch a free move, or pulls one out of a blow's way. He stops to listen for a round if anyone says "I relieve you".
          phase: He passes $prize to the nearest of the watch, who sets out for $town with it.
          help: The watch shift the $lumber, and one foe must $<save/dodge> or be penned for a round.
        - text: watcher
          tags: band
          called: sentry
          attack: a stave
          harm: bludgeoning
          armour: none
          morale: 8
          role: guard
          trick: They know $(peril.it) well, and never set it off by accident. Any who is handed a letter from home drops out of the fight to read it.
        - {text: runner, tags: she}
        - {text: veteran, tags: he, job: works}
        - {text: wife, tags: she}
        - {text: alderman, tags: he, called: Alderman $name}
        - {text: carrier, tags: she}
      knows: veteran
      victims: [a looter from the next county, a tramp who came in to sleep, a travelling tinker, a carter who took a wrong turning]
      whose: $Master left the coin to pay for the watch, and then fled the county. The sergeant has not touched it. He gives half to whoever gets all twelve home unhanged.
      page:
        - heading: Fifteen days on watch
          text: No relief
          says: Twelve townsfolk were sworn in for three days, to tend the seal in $dam that keeps $(peril.it) too weak to reach $town. They have served fifteen.
        - text: The mutiny
          says: Five days ago $(peril.it) took the wife of their leader, $sergeant, in $heart. He withdrew to $goal with $prize and most of the watch. He wrote to the council that unless relief came by Friday, he would spread $(peril.it) to the town. Today is Wednesday.
        - text: The cover-up
          says: $Runner, the watch's young messenger, kept the letter, because mutineers hang. She reports "All's well", and poses as the missing $(plural watcher). The seal slips tonight unless the party mends it, for she does not know how.
        - heading: Before Friday
          text: Talk him down
          says: The sergeant gives up $prize once he has all of three things. First, a relief, or proof that the council never had his letter (see Leads). Second, a pardon, or the letter burnt. Third, a promise to end $(peril.it), which the watch dare not try a second time. If he catches the party in a lie, he attacks.
        - text: Use force
          says: Fight him, or ask old $veteran to stop the work in $works that keeps the mutineers safe. If he stops, $(peril.fails). A beaten party is disarmed, and sent to the council with a new letter.
        - text: Go to the council
          says: It takes half a day. Shown a letter, the council sends a relief, and pardons everyone but $runner.
        - text: The alderman
          says: $Alderman, caught in $(shortcut.room), can pardon all twelve.
        - text: The stallholder
          says: $Carrier, in $(larder.room), can raise a relief.
        - text: Afterwards
          says: Talked down, the sergeant helps to end $(peril.it), and takes his wife home. Force makes the mutiny public, so he and $runner hang. A report that all is well earns the council's $fee, and Friday comes.
      clock-heading: The rest of the week
      clock:
        - text: Wednesday night
          says: The seal in $(dam.room) slips, unless it has been mended, and $(peril.worse).
        - text: Thursday noon
          says: $Runner is too tired to keep up her ward, and $(peril.it) catches her in $(dam.room). No report goes to the council.
        - text: Thursday night
          says: Alarmed at last, the council sends masons to wall up $(entrance.room) by morning. Two of the watch see them begin, and tell the sergeant.
        - text: Friday
          says: Unless relieved, $sergeant takes the wall for the council's answer. He leaves $(goal.room), gets out before the mortar sets, and lays $prize on the council's doorstep. Soon $(peril.price).
      handout:
        - text: The last five reports
          form: ledger
          paper: "Saturday: twelve on watch, all's well. Sunday: twelve on watch, all's well. Monday: all's well. Could we have some more blankets. Tuesday: all's very well. Just out of interest how do you mend the seal. Wednesday: twelve on watch. Please tell my mother I was asking after her."
          signed: The sergeant (he has hurt his writing hand)
      hooks:
        - The council offers $fee for a routine report on the seal, since no councillor cares to go.
        - The families of the watch have a sack of letters, and are not allowed in. Whoever delivers them will never pay for bread, boots or a bed in $town.
      rumours:
        - Lately the $(plural watcher) at $site are only ever seen one at a time. They are all the same height.
        - A relief for the watch was picked twelve days ago. Most are councillors' sons, and every one has found an excuse.
      wandering:
        - $Runner, posing as another $watcher in a borrowed hat and a charcoal moustache. She challenges the party in her deepest voice.
        - 2 $(plural watcher) on patrol from $(goal.room). They take the party for the relief, and are overjoyed. Told otherwise, they blurt out the sergeant's threat.
        - The council's clerk, sent after the party and too frightened to look at anything. He has written their report already, and pays $fee if they sign that all is well. If refused, he goes home to recommend masons.
      beats:
        - text: entrance
          scenes:
            - text: hats
              seen: Eleven hats are tied to a row of pegs.
              does: Every hat is padded to fit one small head. $Runner wears them in turn, to be seen from outside.
              prop: clothes
        - text: goal
          use: refuge
          prize: in the dispatch bag of $sergeant, already addressed to the council
          scenes:
            - text: sergeant
              does: is polishing his boots for Friday, and asks for the council's answer. He believes that he will hang whatever happens, and that $prize is all he has to bargain with. Told the truth, he does not blame $runner.
            - text: watcher
              does: are worn out, and $(peril.habits). They will fight for the sergeant, but all have family in $town. Each hopes that somebody else will stop him. The rest of the twelve are on patrol.
        - text: heart
          prefer: level goal, near goal, far entrance
          scenes:
            - text: wife
              does: is the wife of $sergeant, and one of the watch. She $(peril.held). She passed $prize to him as she was taken, five days ago, and only the ending frees her. He has left a flower here for each day.
        - text: dam
          prefer: early, upper
          use: seal
          scenes:
            - text: runner
              does: is sixteen, guards the seal alone, and claims that the others have just stepped out. She has the only ward, $(peril.ward), which every hour must be $(peril.upkeep). She lends it to whoever is mending the seal. If threatened, she flees to $(works.room).
        - text: works
          prefer: near goal, level goal, far dam
          use: lifeline
          scenes:
            - text: veteran
              does: is the oldest $watcher, and works here to keep the mutineers safe. One of them takes over at night. He has grandchildren in $town, but a son in $(goal.room). He asks the party whether to stop, and does as they say.
        - text: larder
          tags: optional
          prefer: upper, near dam, aside
          scenes:
            - text: carrier
              does: is a stallholder, unpacking the watch's rations. She has guessed at the mutiny, and told nobody. Promised $pittance, she brings ten market women by tomorrow. They count as a relief, which is one of the sergeant's three terms.
            - text: A spoilt report
              spot: wrapped round an empty jar that $runner has sent back
              form: torn
              paper: Sirs, I enclose a letter from the sergeant. Sirs, the sergeant is not himself and does not mean it about Friday. Sirs, what is the punishment if a person only. Sirs, twelve on watch, all's well.
              signed: $runner
              does: All but the last sentence is crossed out. $Carrier learnt of the mutiny from it.
        - text: shortcut
          tags: optional
          prefer: aside, upper, far dam
          scenes:
            - text: alderman
              does: came secretly to beg the watch to stay on, since his son is in the relief. He $(peril.caught). He is newly caught, so can still be freed. He pardons all twelve only if one of the party signs on in his son's place.
      secrets:
        - text: That the council never had the letter
          leads:
            - text: The sergeant's letter
              tags: paper
              in: dam
              spot: inside $runner's jacket, with one corner showing
              paper: Sirs, you said three days. My wife was taken this morning, on the tenth. Send the relief by next Friday, or I shall bring the cause of it to your door, and you may watch it yourselves. The others act on my orders.
              signed: $sergeant
              does: She gives it up only once the seal is mended, and for an oath that nobody will hang. Shown it, $sergeant accepts that the council never had it. It is also the only evidence of the mutiny.
            - text: What the old man carried
              tags: talk
              in: works
              does: $Veteran handed the sergeant's letter to $runner. She read it, asked what is done to mutineers, and put it in her jacket. The sergeant takes that as proof, if somebody works here while $veteran goes to tell him.
            - text: signatures
              tags: trace
              near: dam
              seen: One wall is covered with chalk signatures, all of the same name.
              does: Each reads "$sergeant", under the words ALL'S WELL. $Runner practised forging his reports here. Lower down she has written TELL THEM TOMORROW, with five dates crossed out. It is no proof, but points to her.
