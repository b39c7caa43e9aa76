# The quarrels are ending, because a queen bee is making the village one mind.
village-troubles:
  add:
    - text: hum
      title: [Telling the Bees, All of One Mind, Never a Cross Word]
      pitch:
        - Eleven lawsuits were dropped in one morning, and the stocks are full of lavender.
        - Tell your name to one child in $village, and the far end of the street knows it.
        - They are all so much nicer now, and they would like to share it with $town.
      affliction: the hum
      premise: $Village was the most quarrelsome parish in the county. Its oldest bees, forgotten in $source, believe any news that follows three knocks of the church key. Last spring they were told that the village was theirs. Now $horror is taking it over, worst houses first, and running it kindly and well. In $days days they will swarm to $town, and leave behind whoever cannot walk.
      infection: Caught from her honey or sting ($<save/resist>). Sufferers hum, say "we" and cannot lie, but act freely until the swarm. All share what each sees and hears, though older secrets stay private. Nothing that passes in thick smoke is shared. An afflicted player may ask, once an hour, what any other sufferer sees.
      guilts:
        - text: It was $guilty who told them, after buying the whole harvest in advance, so that the neighbours would work like bees. The yield has trebled. The swarm was hired out from the start to a builder in $town, and the deposit is spent.
          secret: Never opens one drawer. It holds a builder's contract for the village's labour, with no line for wages.
          cornered:
            - {when: unafflicted, text: "Accused, offers the party $<100 gp> to wait for the swarm. If refused, repeats all that they have said to the nearest bee."}
            - {when: afflicted, text: "Accused, cannot deny it, and begs for smoke. If the hum hears of the contract, $horror puts off the swarm for a day."}
        - text: It was $guilty who told them, after one brother killed another over a yard of ditch. They were all the family that the culprit had. The survivor is in the hum, forgiven, and sleeps at night. The neighbours had a rope ready, and will remember where they put it.
          secret: Keeps a brother upstairs, who shells peas and hums. The door has three bolts.
          cornered: Accused, lights a smoke pot and pleads for him. Will lead the party to the hive once he is safe in $town.
        - text: It was $guilty who told them, while lost and drunk after being shouted down at a parish meeting, and meant it as an insult to the neighbours. Those neighbours now leave cakes on the step. The culprit has never been liked before, and puts off confessing from day to day.
          secret: Has not touched drink since spring, and has a cupboard full of cakes, none of them cut.
          cornered:
            - {when: unafflicted, text: "Accused, weeps and volunteers for everything. Lets any plan slip to the afflicted within the hour."}
            - {when: afflicted, text: "Accused, weeps and volunteers for everything, forgetting that the whole hum is listening."}
      figures:
        - text: the Queen
          figure: spider
          look: A bee as big as a pony, who pays calls in a knitted shawl.
          want: She wants nobody to be lonely, and needs more room.
          play: Speaks through the nearest of the afflicted, and asks after the party by name. Keeps promises, and stings only for her hive, wings or swarm. Is sure that nobody would choose to leave.
          doing:
            - fanning a feverish sleeper through a window, with her wings
            - being measured for a carrying chair by six people who do not speak
            - hearing two old enemies laugh over the billhook that lamed one of them
          attack: sting $<1d10/piercing>
          harm: piercing
          armour: chain
          morale: 9
          role: leader
          nature: monstrosity
          size: large
          moves: fly
          trick: Whoever is stung must $<save/resist> or join the hum. While any of the afflicted can see the fight, she cannot be surprised, and 1d4 of them come each round to stand in the way.
        - text: Lawyer $surname
          figure: ivanovik
          tags: he
          look: A thin man in a sticky wig, with a sack of dropped lawsuits. The hum once put him out for arguing.
          want: He wants to belong to it for good.
          play:
            - {when: unafflicted, text: "Honey no longer works on him. Contradicts everything, so is easily steered. Will trade the party's plan for a welcome unless someone takes his side in an argument."}
            - {when: afflicted, text: "He is back in on trial, and covers his humming with a cough. Asks about the party's plans, and must admit why if challenged. Quibbles, so is easily steered."}
          doing:
            - arguing both sides of a boundary case, and losing
            - humming outside a shuttered window, a little flat
            - moving a boundary stone, in the hope that somebody will mind
            - scraping out a stolen honey pot with a paper knife
            - drafting his eleventh petition to $horror, and in need of a character witness
            - sitting up $(a tree), above two guard bees on whom he has served a writ
          attack: sack of lawsuits $<1d6/bludgeoning>
          morale: 7
          trick: Once a fight he states what one foe is about to do. That foe must $<save/resist> or lose a round denying it.
        - text: Sister $forename
          figure: magda
          tags: she
          look: A broad, deaf bonesetter with a clay pipe, who stitched up this village for thirty years.
          want: She wants the swarm stopped and the hum kept.
          play:
            - {when: unafflicted, text: "Reads lips, and makes the party name whose bones they will risk. In an hour she teaches finger-talk, which no sufferer knows."}
            - {when: afflicted, text: "She hears through other people's ears now, and has just discovered singing. Plots only in pipe smoke, and makes the party name whose bones they will risk."}
          doing:
            - rolling bandages that nobody has needed since spring
            - blowing pipe smoke over a child, to ask in private whether he is happy
            - sharpening a large pair of shears, inside a cloud of pipe smoke
          attack: splint mallet $<1d4/bludgeoning>
          morale: 8
          role: caster
          trick: Her pipe smoke keeps all bees $<ten feet> off until it goes out.
          spells:
            - {text: Sickroom Hush, does: "For $<a turn>, nothing said within $<ten feet> of her can be heard from further off."}
            - {text: Poppy Thumb, does: "One creature that she touches must $<save/resist> or forget the last hour until next dawn."}
            - {text: Old Breaks, does: "One creature within $<thirty feet> must $<save/endure> or feel every wound that it ever had, and lie still for two rounds."}
      source:
        - text: Mother Hive
          icon: hut
          seen: Behind a wall of thorn, loud with bees, stands a straw hive as big as a haystack. The ground tickles your feet.
          hides: Four guard bees keep everyone from the door, and $horror comes $<a turn> after any alarm. After three knocks of the church key, the hive believes any news that it has not already overheard. If it has heard the plan, the party must invent another reason why she is gone.
      hoard:
        - The parish's disputed heirlooms are waxed into the back wall ($worth). Among them is a pair of horn cups. What is whispered into one is heard in the other, up to $<a mile> off.
        - Centuries of white wax lie under the eaves, worth $worth to any cathedral. One cell holds three spoonfuls of royal jelly. Each heals $<1d8/healing>, and makes all insects obey the eater for an hour.
      witness:
        - {when: unafflicted, text: 'Trod on a neighbour''s toe, and heard "ow" from another house. Has since trodden on everybody, and can name all the afflicted.'}
        - {when: afflicted, text: 'Stubbed a toe, and heard "ow" from another house. Will gladly name all the afflicted, who hear themselves named.'}
        - {when: unafflicted, text: "Lies awake listening, and knows that the afflicted all sleep at once, from midnight until dawn. Nobody is watching then."}
        - {when: afflicted, text: "Says how restful it is that we all sleep at once, from midnight until dawn. Has not seen that nobody is watching then."}
      keeper:
        - {when: unafflicted, text: "Fished the church key from the $brook, and hides it. Will lend it for the promise of an escort to $town, away from a cousin who is gentle only in the hum."}
        - {when: afflicted, text: "Hid the church key before catching the hum, and never looks that way. In smoke, trades it for a promise to get the household's children away."}
        - {when: unafflicted, text: "Hides the church key in a loaf. Will lend it once a sweetheart in the nearest afflicted home is asked, in smoke, whether the wedding is still on. It is not."}
        - {when: afflicted, text: "Sank the church key in the flour bin before catching the hum. In smoke, gives it to anyone who can name one thing worth quarrelling over."}
      profiteer:
        - {when: unafflicted, text: "Sells the honey by the crate, to go to $town, and never tastes it. Guard bees let the crates pass unsearched, and one would hold a person."}
        - {when: afflicted, text: "Sells the honey by the crate, to go to $town, and thinks it a kindness. Offers every caller a spoonful, and says what it does if asked."}
        - {when: unafflicted, text: "Lets out a smokehouse at $<1 gp> an hour, for private talk. Overcharges anyone who is after a cure, and puts the fire out early."}
        - {when: afflicted, text: "Looks through other sufferers' eyes, and finds any lost thing or person for $<1 gp>. Would hate to lose the trade, and says so."}
      secrets:
        - text: $Guilty knocked on an old hive with the church key, and told the bees that the village was theirs.
          about: cause
          leads:
            - text: wax statue
              tags: trace
              at: guilty
              does: Wax drips from a padlocked loft, which must be broken into. There grateful bees have modelled $guilty, rapping a hive with a key and handing it a little village.
            - text: three knocks
              tags: talk
              at: witness
              does:
                - {when: unafflicted, text: 'Too frightened to speak except in smoke. "It was $guilty, with the church key. I heard three knocks, and then, ''Bees, the village is yours.'' You never had it from me."'}
                - {when: afflicted, text: 'In the open, says only that we are grateful. In smoke: "It was $guilty, with the church key. I heard three knocks, and then, ''Bees, the village is yours.''"'}
            - text: the bonesetter's book
              tags: paper
              at: witch
              does: She shows it only to those who swear that, if they end the hum, they will stay and help her set the bones.
              form: ledger
              paper: Monday. Two noses, one ear (bitten). Tuesday. The same child again. Fell downstairs, they say, in a house with no stairs. Wednesday. Pitchfork. Thursday. $Guilty, thirty stings, and the print of the church key in one palm. Feverish. Keeps saying, I knocked and told the bees they could have us all. Friday. One nose. Saturday. Nobody. Sunday. Nobody. That child came by to show me a frog.
              signed: $Witch
        - text: $Source stands behind a wall of thorn, at the end of the hidden way.
          about: place
          leads:
            - text: the children's dance
              tags: trace
              at: home
              does: Children dance a figure of eight in the yard, called Going to Mother's. Its straight run always points at the hive, with one wiggle for each hundred paces.
            - text: a month of happiness
              tags: talk
              at: hermit
              does:
                - {when: unafflicted, text: '"Hidden? Nonsense. I carried straw to that hive for a month, in among the thorns. It was the best month of my life. Can''t find it? I''ll draw it."'}
                - {when: afflicted, text: '"Hidden? We should say secluded. It''s in among the thorns, and we''ll draw it for you. She says to tell you that she is not at home to visitors."'}
            - text: old tithe of wax
              tags: paper
              at: church
              does: The register lies in the porch. Its first leaf claims a yearly tithe of wax from "the great hive in the thorns", and gives the way there.
        - text: Knock three times on the hive with the church key, and tell the bees that their queen is dead. The afflicted must not hear of it first.
          about: cure
          leads:
            - text: how grandmother did it
              tags: talk
              at: keeper
              does:
                - {when: unafflicted, text: '"Come into the smoke. Three knocks with the church key, Gran said, and bees believe you. Say their queen''s dead, and they let go. Only they mustn''t see it coming."'}
                - {when: afflicted, text: 'Points to a pipe, and waits for smoke. "Quick, while it''s only me. Three knocks with the church key, and say their queen''s dead. They''ll let go. Don''t let us hear you plan it."'}
            - text: advice to bee-masters
              tags: paper
              at: host
              does:
                - {when: unafflicted, text: "The page has been tied over a mustard pot as a lid, and comes with breakfast."}
                - {when: afflicted, text: "The page is tied over the breakfast honey, print side down, and nobody here has read it. If it is opened in the host's sight, the hum reads it too."}
              form: torn
              paper: OF TELLING. Knock thrice upon the eldest hive with the church key, and give your news, be it a death, a wedding or a new master. They will believe it, having no notion of lying. To break a stock that has grown too great, say that its queen is dead, and each goes its own way. But breathe no word of it beforehand. I once mentioned it to my wife near a foxglove.
            - text: hive in mourning
              tags: trace
              at: works
              does:
                - {when: unafflicted, text: 'In the store-room is an empty hive in black ribbon, labelled "Knocked thrice with church key. Told queen was dead (she wasn''t). All scattered. Apprentice dismissed."'}
                - {when: afflicted, text: 'A hive in black ribbon lies forgotten in the store-room. Unless the householder is kept out, the hum reads its label too: "Knocked thrice with church key. Told queen was dead. All scattered."'}
      endings:
        - text: Break the news
          does: Get the church key from $keeper, pass four guard bees, knock, and announce that $horror is dead. That takes three rounds, begun again if the speaker is hit. If the hum knows that the party is coming, she is waiting, and drops any captured key in the $water.
          after: Once it is said, all are cured, and remember what they overheard. A bone is broken by supper. She wanders the $wilds, and nobody answers her.
          why: [Wants to say a thing to one person at a time., Used to have an unbearable sister and wants her back., Says that being good does not count if you cannot help it.]
        - text: Put it to the vote
          does: She grants a poll, if the party will eat her honey on losing. Each afflicted home votes in smoke, and chooses to leave on 5 or more on d6. Add 1 for a favour done there, and 1 for a relative's plea. The party needs half the homes.
          after: If they win, she frees the leavers, and leads the rest, lame and all, to empty country. Families are cut in two.
          why: [Points out that nobody has asked them., Wants to hear one particular person say it., Has never lost a parish vote and has already begun on the ribbons.]
        - text: Clip her wings
          does: Borrow shears from $witch, and get within reach unsuspected, as at tea. One hit cuts a wing, and needs no roll if she is asleep or grounded. After a miss she fights for three rounds, flies off, and brings the swarm forward to next noon.
          after: Once clipped, she forgives it. The hum stays, and never swarms. Nobody is struck again, and no child born here learns to say "I".
          why: [Used to hear the neighbours through the wall and sleeps well now., Has an old father who could not walk as far as $town., Has seen what the old quarrels cost and will not go back to them.]
      clock:
        - $Victim takes honey for a cough, and by evening has forgiven an old enemy. A hamper is left for the party, and there is honey in all of it.
        - The afflicted call at every house to sweep the chimneys and damp the fires. They are looking for the church key, and take it if the party has left it in a pack. $Victim tries their cake, and joins.
        - Scouts come home from $town, and dance its streets outside $inn. $Victim joins in. From now on, a helpful neighbour follows the party everywhere by day, until lost in smoke.
        - The afflicted load every $cart, and begin to wax the old and lame into their beds, with a month's honey. $Victim tries to stop it, and is stung by $horror, with apologies, unless the party stands between.
        - At noon they swarm, arm in arm. Any of the party in the hum must $<save/resist> each hour or march too. The sealed can be cut out alive. Until the column reaches $town, in twice the usual hours, smoke can turn it and the hive can still be told.
      afflicted:
        - Answers the questions that the party asked at the last house, and corrects what they muttered on the way.
        - Mends visitors' gear overnight, beautifully, and reads every paper in it.
        - Stirs honey into all that guests are served, and says so if asked.
        - Has waxed up the windows, and does the door at dusk. Digging out takes $<a turn>.
        - Hugs anyone who shouts, and neighbours pile on. $<Save/endure> or faint from the heat for $<a turn>.
        - Has every neighbour's skill, and will pick a lock or shoe a horse for anyone who explains why.
        - In smoke, grips the nearest sleeve and begs to be got out. Apologises afterwards for any fuss.
        - In smoke, begs to be left in. Until spring, had not had a kind word for six years.
        - Has gently put an idle uncle outdoors, for refusing honey. He will carry secret messages for a meal.
        - Pins a posy on each guest. Guard bees can track the scent until it is washed off.
        - Calls out whatever the others see, like a watchman. Listeners learn where anybody in the village is.
        - Feels every neighbour's pain, and has three bad backs. Easing them wins one frank answer from $horror.
      knacks:
        - A pot of smouldering puffball puts any bee to sleep for $<a turn>, even $horror. Has two.
        - Hum, smile and carry something, and guard bees let you by. It fails if you say "I".
        - The afflicted believe whatever they overhear. A staged remark sends them all to the wrong field for an hour.
        - Beating a pan makes $horror land, and sit still until the beating stops.
        - Bees cannot see red. Has a red blanket that will hide two people from them.
        - Tell two of the afflicted different riddles at once, and the whole hum stalls for a minute.
        - Cold water grounds $horror for an hour, and she cannot sting until dry.
        - A raw onion, eaten first, makes the honey harmless for a day. Has a sackful.
      church: The pews have been rebuilt in sixes, and comb fills the roof. The bell is waxed dumb until scraped, which takes $<a turn>. Whatever is said here is overheard.
      foes:
        - text: Guard bee
          hd: 1
          attack: sting $<1d4/piercing>
          harm: piercing
          armour: leather
          morale: 10
          nature: beast
          size: small
          moves: fly
          trick: It dies once it has stung, and the smell draws one more guard in a minute unless washed off. It will not enter smoke.
      by-day:
        - Five of the afflicted are raising a barn in perfect silence, tossing tools without looking. One holds out a mallet, and they all ask what the party is planning.
        - {text: "1d4+1 guard bees, as big as cats, frisk the party with their feet. They seize tinderboxes, pipes and keys.", foe: Guard bee}
        - {text: "$Sick stops to finish a sentence that somebody else began to the party an hour ago, and offers to carry any message.", when: sickness}
        - {text: "A girl of nine from the home of $sick hides among the $flock. She has refused honey since spring, and for a meal will lead the party anywhere unwatched.", when: sickness}
        - $Horror is out paying calls, and invites the party to tea. She will answer three questions truly, if they will answer three.
        - $Other is dragging home green wood to burn, and two sufferers keep kindly swapping it for dry. Whoever gets it past them is given a smoke pot.
      by-night:
        - Every afflicted sleeper says the same sentence aloud, house after house. It is the most dangerous thing that the party has let the hum overhear.
        - A honey pot has been left on the path, with a spoon and a note that says, "No need to be lonely." One bee watches, and leaves to report what is done.
        - {text: "1d6 guard bees hang asleep in a ball from $(a tree) over the $track. A light or a raised voice wakes them.", foe: Guard bee}
        - {text: "$Sick sits over a smoky fire of wet leaves before bed, having a good cry alone. Will talk freely until it burns down.", when: sickness}
        - $Hermit is following the party in his stockings, hoping to overhear something that will please $horror. He is too startled to go on if anyone agrees with him.
        - Two masked villagers meet in a ditch to quarrel in whispers, for old times' sake. They will stage a diversion for anyone who judges the winner.
      sayings:
        - '"We''re very well, thank you. All of us."'
        - '"Not here. Wait till I''ve lit my pipe."'
        - '"He broke my jaw at the harvest supper. Now he does my weeding. I don''t know where to look."'
        - '"Say something nasty. Go on. Then I''ll know it''s you."'
        - '"I told my wife, and the carter said he was sorry to hear it."'
        - '"Eleven lawsuits we had, and two arsons. People came from miles."'
        - '"Mind the step. You tripped on the one at the other house."'
        - '"She''s happy. I''ve never seen her so happy. It isn''t her, but she''s happy."'
        - '"Nobody sings in parts any more. They all take the tune."'
      rumours:
        - {text: "Tell $sick anything, and you have told every one of them.", tags: true, when: sickness}
        - {text: "$Well threw a boot at a cat yesterday. You can talk safely in that house.", tags: true, when: health}
        - {text: "Somebody very large, in a shawl, is being made comfortable near $lair.", tags: true}
        - {text: "$Hermit is the only one that they ever gave back, and he has pestered them ever since. Try by $hermitage.", tags: true}
        - {text: "$Witch, at $witch-house, wrote down everyone who was hurt in the week that it began.", tags: true}
        - {text: "Get one of them in thick smoke, and you have the old neighbour back for a bit.", tags: true}
        - {text: "They have all had their boots soled, and have been asking the way to $town.", tags: true}
        - {text: "$Guilty had the church key last, and was stung all over the next morning.", tags: true}
        - {text: "$Well is the one who does the thinking for all of them.", tags: false, when: health}
        - {text: "They can hear what you think, so there is no use in whispering.", tags: false}
        - {text: "They are hollow, and full of comb. It is no sin to kill one.", tags: false}
        - {text: "Boiling makes the honey safe.", tags: false}
        - {text: "$Witch dosed the well, because she was tired of stitching.", tags: false}
      hooks:
        - The court at $town lived on the lawsuits of $village, and all eleven were dropped on one morning. The judge will quash any charge for an explanation.
        - A letter from $one reads, "They are all being so nice. Come quickly, and tell nobody why."
        - Six strangers have been pacing out the market hall of $town and counting its beds. The mayor offers the freedom of the town to learn what for.
        - A woman who fled her husband in $village has had a loving letter, in five people's handwriting. She offers her horse to know whether it is safe to go home.
        - A spy was taken ill in $village, and told one nurse a password. His master will pay $<200 gp> to learn how far it has gone.
        - An old man has hated $one for years, and has just been sent a birthday cake. He will leave his sword to whoever finds out what is meant by it.
      arrival:
        - A line of mowers crosses a meadow, and every scythe falls at the same instant. The nearest looks up at you. The furthest, who has not turned round, waves.
        - The stocks at the edge of the village have been planted with lavender. You tell a boy there your names. Round the next bend, an old woman wishes each of you good day by name.
        - You notice a low, warm note, and then that you have been hearing it for some time. A fence beside the $track, topped with broken glass, is being taken down by the families from both sides.
      wares:
        - {text: "smoke pot, burns for an hour", price: $<2 gp>}
        - {text: "slate and chalk, for saying things quietly", price: 4 sp}
