dungeon-plots:
  add:
    # Nobody is wrecking the seal. If it is mended while the suspects are locked up, that will prove them guilty.
    - text: seals and the wreckers
      plot: seals
      title: [Who Wrecks the $(dam.name)?, Good for a Hundred Years, Three Accused in the $(lockup.name), The Woman Who Saved $town]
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
      victims: [a volunteer on his first night, a suspect who tried to get away, the baker who brought the rations, a volunteer who was following another]
      page:
        - heading: The case for the town
          text: It is agreed
          says: That $maker, a well-digger, contrived the seal in $dam, which keeps $(peril.it) from $town. That she swore it would last a hundred years, and a statue has been ordered. That it has slipped three times, and the last slip took the daughter of $marshal.
        - text: It is alleged
          says: That there must be wreckers. Three suspects were shut in $lockup this morning. $Marshal waits in $post, from where he can give them all to $(peril.it). Nobody may go near the seal, even to look.
        - text: It is proposed
          says: That if the seal now holds for two nights, they are guilty.
        - heading: The case for the defence
          text: Nobody has touched it
          says: It is failing by itself, and is not hard to mend. $Maker said "wreckers" once, in a panic, and cannot now admit the fault. She keeps to $goal, trying to build a better one.
        - text: The difficulty
          says: Mend it secretly, and the three are condemned. Let it slip, and they are cleared at the cost of a street. The party might get the marshal to look for himself, wring a confession from the maker, empty the lock-up first, or end $(peril.it).
      clock-heading: Two nights' trial
      clock:
        - text: Tonight
          says: The seal barely holds. The volunteers in $(dam.room) take that for evidence, and half of them go to jeer at $(lockup.room).
        - text: Tomorrow
          says: $Oldster confesses, to save the other two. He is asked for his accomplices, and strangers are now arrested on sight and taken to $(lockup.room).
        - text: Tomorrow night
          says: $Maker sends the guard out of $(dam.room), and patches the seal just enough to last until morning. She could be caught at it.
        - text: The second dawn
          says: The trap is sprung on $(lockup.room). At noon the patch fails, and $(peril.worse). The first street of $town is lost, and the search for wreckers begins again.
      handout:
        - text: To all loyal persons
          paper: THE SEAL IS SOUND. It has nevertheless failed three times. Ask yourself who has been out late. Ask who has not subscribed to the statue. Three are in custody, and $fee is offered for the rest. Report to me in $(post.mark), where you will be lent $(peril.ward). Do not examine the seal. That is how they begin.
          signed: $marshal
      hooks:
        - $Marshal trusts nobody local, and offers $fee to outsiders who can find how the wreckers get at the seal.
        - A child has been minding the pack of $pedlar since the arrest, and is afraid to go home. The pack has a map in it, which is the party's if she comes back.
      rumours:
        - The seal in $site slipped once with six people watching it. All six have been told that they were asleep.
        - $Maker has asked the sculptor not to hurry, and has stopped eating.
      wandering:
        - 2 $(plural volunteer), each secretly told to watch the other. They want the party's business, and write it down.
        - A volunteer with a basket of wards. Each is $(peril.ward), and every hour must be $(peril.upkeep). He is behind, and would welcome help.
        - $Maker, on her way to look at the seal from a distance. She asks what people are saying about her.
      beats:
        - text: goal
          scenes:
            - text: maker
              does: $(peril.habit). She wears the town's ribbon, and did save them all, once. She will confess if she may lead the attempt to end $(peril.it).
            - text: volunteer
              does: $(peril.habits). They guard her from wreckers, and fetch parts for eleven trial seals without asking why.
        - text: dam
          prefer: upper, hub
          use: seal
          scenes:
            - text: volunteer
              tags: fights
              does: $(peril.habits). They keep behind a rope, too far off to see what is wrong. Whoever crosses it without a note from the marshal is a wrecker.
        - text: lockup
          prefer: dead-end, lower, far dam
          use: snare
          scenes:
            - text: oldster
              does: $(peril.habit). He has worked here forty years, and was arrested for saying that the seal wanted looking at. He can talk anyone through the mending.
            - text: pedlar
              does: is tethered beside him, with a boy who laughed at the statue. They $(peril.habits). She sold $maker spare parts before the first slip, and has not thought why.
        - text: post
          prefer: level lockup, far dam
          use: lever
          scenes:
            - text: marshal
              tags: fights
              does: $(peril.habit). He posted his daughter by the seal, because it was safe. Without wreckers, that is his fault. He will go and look if given a hostage.
        - text: study
          tags: optional
          prefer: lower, far post
          scenes:
            - text: pupil
              does: $(peril.caught). Supposedly he fled with the wreckers' gold. In fact he showed $maker the fault, and she sent him here to check, without a ward.
        - text: breach
          tags: optional
          prefer: near dam
          scenes:
            - text: daughter
              does: $(peril.held). She was on guard at the last slip. Her slate says NOBODY CAME. IT JUST WENT. Her father cannot bear to visit.
      secrets:
        - text: That there are no wreckers
          leads:
            - text: A page of workings
              tags: paper
              paper: Expected life, 100 years. Checked, 100 years. Checked again, the way the boy says. That cannot be right. That is nine days. They have ordered the marble. It could still be somebody's doing. It would look just the same.
              signed: $maker
              does: $Marshal knows the writing. It is enough to make him go and look.
            - text: What the guard noticed
              tags: talk
              in: dam
              does: After the second slip, they floured the floor round the seal. After the third, it had not a mark on it. $Maker said that this showed how cunning the wreckers were.
            - text: small model
              tags: trace
              seen: A small model of the seal is wedged out of sight, in a sealed jar.
              does: It has failed in just the way that the real one is failing, and the wax is unbroken. The label is signed by $maker, and dated before the first slip.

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
      victims: [a sentry who nodded off, the watch's cook, a sentry who set out for home, a sentry whose ward ran down]
      page:
        - heading: Three things keep $town safe
          text: The seal
          says: It is in $dam, it holds back $(peril.it), and nobody who knows how has tended it for five days. It is the easiest of the three to mend.
        - text: The watch
          says: Twelve were sworn in for three days, and have done fifteen. When $(peril.it) took his wife, $sergeant led most of the rest to $goal, with $prize. He wrote to the council. They were to send relief by Friday, or he would bring the thing to their doorsteps. It is Wednesday.
        - text: The town's word
          says: The council did promise relief, but sees no hurry. Every day it gets a note that says "Twelve on watch, all's well". $Runner, aged sixteen, writes them. She kept back the sergeant's letter, because mutineers hang.
        - heading: What would mend them
          text: For the sergeant
          says: Proof that he was never refused, and ten fresh faces. With those he would make for $heart and end it.
        - text: For the council
          says: A fright. Shown the letter, it sends either relief or a hangman, as the party advises. It will want somebody to blame, and the girl is handiest.
        - text: Failing that
          says: The watch can rest only while $veteran works on in $works. If he stops, $(peril.fails). He knows that, and has been thinking about it.
      clock-heading: The rest of the week
      clock:
        - text: Wednesday night
          says: The seal in $(dam.room) slips, unless it has been mended, and $(peril.worse).
        - text: Thursday noon
          says: $Runner can keep up her ward no longer. She is found in $(dam.room), where she $(peril.caught). No note goes to the council.
        - text: Thursday night
          says: Alarmed at last, the council sends masons to wall up $(entrance.room). They will be done by morning. 2 $(plural watcher) see them begin.
        - text: Friday
          says: $Sergeant takes that for his answer. He leaves $(goal.room), forces the wet wall, and posts $prize through the council's door. Soon $(peril.price).
      handout:
        - text: The last five reports
          paper: "Saturday: twelve on watch, all's well. Sunday: twelve on watch, all's well. Monday: all's well. Could we have some more blankets. Tuesday: all's very well. Just out of interest how do you mend the seal. Wednesday: twelve on watch. Please tell my mother I was asking after her."
          signed: The sergeant (he has hurt his writing hand)
      hooks:
        - The council offers $fee for a routine inspection of the seal. Nobody on it cares to go.
        - The families of the watch have a sack of letters, and are not allowed in. Whoever delivers them will never pay for bread, boots or a bed in $town.
      rumours:
        - The sentries at $site have been seen one at a time lately, and they are all the same height.
        - The relief was picked twelve days ago. Every one of them has since found a reason, and most are councillors' sons.
      wandering:
        - $Runner, in a borrowed hat and a charcoal moustache, being somebody else. She challenges the party gruffly.
        - 2 $(plural watcher), sent to ask whether there is an answer yet. They take the party for the relief, and begin to weep.
      beats:
        - text: entrance
          scenes:
            - text: hats
              seen: Eleven hats are tied to twelve pegs.
              does: All are padded to fit one small head. Under each is $(peril.ward). That keeps $(peril.it) off one person, but every hour must be $(peril.upkeep).
              prop: clothes
        - text: goal
          use: refuge
          prize: in the dispatch bag of $sergeant, already addressed
          scenes:
            - text: sergeant
              does: $(peril.habit). Freshly shaved, he asks for the council's answer. Told what the girl did, he offers to hang for her, if somebody will fetch his wife.
            - text: watcher
              does: $(peril.habits). They all have family in $town, and each hopes that another will stop him.
        - text: heart
          prefer: lower, far entrance
          scenes:
            - text: wife
              does: $(peril.held). She is married to $sergeant, and it was she who got $prize out to him. Her place on the watch should have ended a week before.
        - text: dam
          prefer: early, upper
          use: seal
          scenes:
            - text: runner
              does: $(peril.habit). She says that the others have just stepped out. The letter is in her boot, and she yields it for an oath that nobody will hang.
        - text: works
          prefer: level goal, far dam
          use: lifeline
          scenes:
            - text: veteran
              does: $(peril.habit). He has grandchildren in $town, and a son in $(goal.room). The girl takes over at night. He asks the party whether he should stop, and will do as they say.
        - text: larder
          tags: optional
          prefer: upper, far dam
          scenes:
            - text: carrier
              does: $(peril.habit). She brings rations for twelve, and has guessed. She could raise ten market women by tomorrow, if somebody would mind her stall and promise them the watch's pay.
        - text: shortcut
          tags: optional
          prefer: lower, far works
          scenes:
            - text: alderman
              does: $(peril.caught). His son heads the relief, so he came to pay the watch $fee to stay. He has the council's stamp, good for any pardon.
      secrets:
        - text: That the council never had the letter
          leads:
            - text: A spoilt report
              tags: paper
              paper: Sirs, I enclose a letter from the sergeant. Sirs, the sergeant is not himself and does not mean it about Friday. Sirs, what is the punishment if a person only. Sirs, twelve on watch, all's well.
              signed: $runner
              does: All but the last line is crossed out. It would convince $sergeant.
            - text: What the old man carried
              tags: talk
              in: works
              does: $Veteran gave the letter to the girl in $(dam.mark). She read it, and asked him how mutiny is spelt. She has walked with a limp ever since.
            - text: signatures
              tags: trace
              seen: One wall is covered with chalk signatures, all the same.
              does: They are all "$sergeant", and improve towards the bottom. None is higher than a girl could reach.
