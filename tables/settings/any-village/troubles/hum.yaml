# The quarrels are ending, because a queen bee is making the village one mind.
village-troubles:
  add:
    - text: hum
      title: [Telling the Bees, All of One Mind, Never a Cross Word]
      affliction: the hum
      premise: $Village was the most quarrelsome parish in the county. Its oldest bees, forgotten in $source, believe any news that follows three knocks of the church key. Last spring they were told that the village was theirs. Now $horror is running it as a hive, kindly and well, and whatever one of the afflicted learns, all know. In $days days they will swarm to $town, and leave behind whoever cannot walk.
      infection: Caught from her honey or her sting ($<save/resist>). Sufferers hum, say "we" and never lie, but act freely until the swarm. All share what each sees and hears. Older secrets stay private until spoken. Thick smoke cuts one off for $<a turn>, which is never shared. It lasts while the bees obey her.
      guilts:
        - text: It was $guilty who told them, after buying the whole harvest in advance, so that the neighbours would work like bees. The yield has trebled. $Guilty has since hired out the swarm to a builder in $town, and spent the deposit.
          secret: Hides a builder's contract for the labour of the whole village, with no line for wages.
          cornered: Accused, offers the party $<100 gp> to wait for the swarm. If refused, repeats all that they have said to the nearest bee.
        - text: It was $guilty who told them, after one brother killed another over a yard of ditch. $Guilty has no other family. The survivor is in the hum, forgiven, and sleeps at night. The neighbours had a rope ready, and will remember where they put it.
          secret: Keeps a brother upstairs, who shells peas and hums. The door has three bolts.
          cornered: Accused, asks the party to meet him first. Will lead them to the hive once he is safely out of the parish.
        - text: It was $guilty who told them, while lost and drunk after being shouted down at a parish meeting, and meant it as an insult to the neighbours. Those neighbours now leave cakes on the step. $Guilty has never been liked before, and puts off confessing from day to day.
          secret: Has not touched drink since spring, and has a cupboard full of cakes, none of them cut.
          cornered: Accused, weeps and volunteers for everything. Cannot keep a secret, and lets any plan slip to the afflicted within the hour.
      figures:
        - text: the Queen
          figure: spider
          look: A bee as big as a pony, who pays calls in a knitted shawl.
          want: She wants nobody to be lonely, and needs more room.
          play: Speaks through the nearest of the afflicted, and asks after the party by name. Keeps promises, and fights only for her hive or her wings. Is certain that everyone would choose to stay.
          doing:
            - sitting up with a sick old man, and fanning him with her wings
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
          play: Contradicts everything, so is easily steered. Offers to help, and will trade the party's plan for a welcome unless someone befriends him.
          infected: He is back in on trial, and covers his humming with a cough. Whatever he hears is already known.
          doing:
            - arguing both sides of a boundary case, and losing
            - humming outside a shuttered window, a little flat
            - moving a boundary stone, in the hope that somebody will mind
            - scraping out a stolen honey pot with a paper knife
            - drafting his eleventh appeal to $horror, and in need of a character witness
            - sitting up $(a tree), above two guard bees on whom he has served a writ
          attack: sack of lawsuits $<1d6/bludgeoning>
          morale: 7
          trick: Once a fight he states what one foe is about to do. That foe must $<save/resist> or lose a round denying it.
        - text: Sister $forename
          figure: magda
          tags: she
          look: A broad, deaf bonesetter with a clay pipe, who stitched up this village for thirty years.
          want: She wants the swarm stopped and the hum kept.
          play: Reads lips, and makes the party name whose bones they will risk. In an hour she teaches finger-talk, which the afflicted cannot follow.
          infected: She hears through other people's ears, and has just discovered singing. The hum knows her finger-talk, so she plots only in pipe smoke.
          doing:
            - rolling bandages that nobody has needed since spring
            - blowing pipe smoke over a child, to ask in private whether he is happy
            - sharpening a large pair of shears, under her apron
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
          seen: In a hollow ringed with thorn stands a straw hive as big as a haystack. The ground tickles your feet.
          hides: Four guard bees watch the door, and $horror comes $<a turn> after any alarm. After three knocks of the church key, the hive believes any news of a death, a wedding or a new owner. If the hum has overheard that plan, other news is needed, such as that she has married and moved away.
      hoard:
        - Every weapon and disputed heirloom in the parish is waxed into the back wall ($<430 gp>). Among them is a pair of horn cups. What is whispered into one is heard in the other, up to $<a mile> off.
        - Centuries of white wax lie under the eaves, worth $<450 gp> to any cathedral. One cell holds three spoonfuls of royal jelly. Each heals $<1d8/healing>, and makes all insects obey the eater for an hour.
      witness:
        - Stubbed a toe last month, and heard six houses say "ow". Keeps a chalk list of who flinches, which is correct.
        - Lies awake listening, and knows that the afflicted all sleep at once, from midnight until the first bee flies. Nobody is watching then.
      keeper:
        - Fished the church key from the $brook, and hides it. Will lend it for safe passage away from a cousin who has been gentle only since spring.
        - Hides the church key in a loaf. Will lend it once an afflicted sweetheart is asked, in smoke, whether the wedding is still on. It is not.
      profiteer:
        - Has forty crates of the honey ready to send to $town, and $<250 gp> in advance. Will report any plot to $horror to protect the supply.
        - Lets out a smokehouse at $<1 gp> an hour, for private talk. Listens at the flue, and sells what is said for $<10 gp>, to either side.
      secrets:
        - text: $Guilty knocked on an old hive with the church key, and told the bees that the village was theirs.
          about: cause
          leads:
            - text: wax statue
              tags: trace
              at: guilty
              does: Wax drips through the ceiling. In the loft, grateful bees have modelled $guilty, rapping a hive with a key and handing it a little village.
            - text: three knocks
              tags: talk
              at: witness
              does: '"The night before all this, $guilty went by with the church key. I heard three knocks, far off, and then, ''Bees, the village is yours.''"'
            - text: the bonesetter's book
              tags: paper
              at: witch
              does: She thrusts it at anyone who says that the village was better before.
              paper: Monday. Two noses, one ear (bitten). Tuesday. The same child again. Fell downstairs, they say, in a house with no stairs. Wednesday. Pitchfork. Thursday. $Guilty, thirty stings, and the print of the church key in one palm. Feverish. Keeps saying, I knocked and told the bees they could have us all. Friday. One nose. Saturday. Nobody. Sunday. Nobody. That child came by to show me a frog.
              signed: $Witch
        - text: $Source stands in a hollow ringed with thorn, at the end of the hidden way.
          about: place
          leads:
            - text: the children's dance
              tags: trace
              at: home
              does: Children dance a figure of eight in the yard, called Going to Mother's. Its straight run always points at the hive, with one wiggle for each hundred paces.
            - text: a month of happiness
              tags: talk
              at: hermit
              does: '"Hidden? Nonsense. I carried straw to that hive for a month, in the thorn hollow. It was the best month of my life. Can''t find it? I''ll draw it."'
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
              does: '"Come into the smoke. Three knocks with the church key, Gran said, and bees believe you. Say their queen''s dead, and they let go. Only they mustn''t see it coming."'
            - text: advice to bee-masters
              tags: paper
              at: host
              does: The page has been tied over a honey pot as a lid, and comes with breakfast.
              paper: OF TELLING. Knock thrice upon the eldest hive with the church key, and give your news, be it a death, a wedding or a new master. They will believe it, having no notion of lying. To break a stock that has grown too great, say that its queen is dead, and each goes its own way. But breathe no word of it beforehand. I once mentioned it to my wife near a foxglove.
            - text: hive in mourning
              tags: trace
              at: works
              does: In the store-room is an empty hive in black ribbon, labelled "Knocked thrice with church key. Told queen was dead (she wasn't). All scattered. Apprentice dismissed."
      endings:
        - text: Break the news
          does: Bring the key to the hive, with the plan unheard, and announce the death of $horror.
          after: All are cured, and remember everything that they overheard. The first bone is broken by supper. She wanders the $wilds, and nobody answers her.
          why: [Misses having a thought and keeping it., Used to have an unbearable sister and wants her back., Says that being good does not count if you cannot help it.]
        - text: Put it to the vote
          does: Get her promise to abide by a poll. Ask each sufferer alone, in smoke, while both sides canvass.
          after: She frees those who ask, and leads the rest to empty country. About half go, and most families are cut in two.
          why: [Points out that nobody has asked them., Wants to hear one particular person say it., Has never lost a parish vote and has already begun on the ribbons.]
        - text: Clip her wings
          does: Get shears within reach of $horror, unsuspected, and cut one wing.
          after: She forgives it. There is no swarm, and the hum stays for ever. Nobody here is struck again, and no child born here learns to say "I".
          why: [Used to hear the neighbours through the wall and sleeps well now., Has an old father who could not walk as far as $town., Means to join as soon as one private matter is tidied away.]
      clock:
        - $Victim takes honey for a cough, and by evening has dropped a lawsuit. A hamper is left for the party, with each one's favourite food.
        - The afflicted call at every house to sweep the chimneys and damp the fires. They are looking for the church key. $Victim gives them tea, and tries their cake.
        - Scouts come home from $town, and dance its streets outside $inn. $Victim joins in. From now on, a helpful neighbour follows the party everywhere by day.
        - The afflicted load every $cart, and begin to wax the old and lame into their beds, with a month's honey. $Victim tries to stop it, and is stung, with apologies.
        - At noon they swarm, arm in arm, with $horror overhead. The sealed can be cut out alive. The hive can still be told, or the column turned by smoke, until it reaches $town at dusk next day.
      afflicted:
        - Answers the questions that the party asked at the last house, and corrects what they muttered on the way.
        - Mends visitors' gear overnight, beautifully, and reads every paper in it.
        - Stirs honey into all that guests are served, and says so if asked.
        - Has waxed up the windows, and does the door at dusk. Digging out takes $<a turn>.
        - Hugs anyone who shouts, and neighbours pile on. $<Save/endure> or faint from the heat for $<a turn>.
        - Has every neighbour's skill, and will pick a lock or shoe a horse for anyone who explains why.
        - In smoke, grips the nearest sleeve and begs to be got out. Apologises afterwards for any fuss.
        - In smoke, begs to be left in. Until spring, had not had a visitor for six years.
        - Has gently put an idle uncle outdoors to starve. He will carry secret messages for a meal.
        - Pins a posy on each guest. Guard bees can track the scent until it is washed off.
        - Calls out whatever the others see, like a watchman. Listeners learn where anybody in the village is.
        - Feels every neighbour's pain, and is laid up with three backs. Treating it wins one frank answer from $horror.
      knacks:
        - A pot of smouldering puffball puts any bee to sleep for $<a turn>, even $horror. Has two.
        - Hum, smile and carry something, and guard bees let you by. It fails if you say "I".
        - The afflicted believe whatever they overhear. Has twice sent them all to the wrong field.
        - Beating a pan makes $horror land, and sit still until the beating stops.
        - Bees cannot see red. Has a red blanket that will hide two people from them.
        - Tell two of the afflicted different riddles at once, and the whole hum stalls for a minute.
        - Cold water grounds $horror for an hour, and she cannot sting until dry.
        - A raw onion, eaten first, makes the honey harmless for a day. Has a sackful.
      church: The pews have been rebuilt in sixes, and comb fills the roof. The bell is waxed dumb, since everybody already knows. Whatever is said here is overheard.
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
          trick: It dies on its first hit, and the smell draws one more guard in a minute unless washed off. It will not enter smoke.
      by-day:
        - A dozen people are raising a barn in perfect silence, tossing tools without looking. One holds out a mallet, and they all ask what the party is planning.
        - {text: "1d4+1 guard bees, as big as cats, frisk the party with their feet. They seize tinderboxes, pipes and keys.", foe: Guard bee}
        - {text: "$Sick stops to finish a sentence that somebody else began to the party an hour ago, and offers to carry any message.", when: sickness}
        - A girl of nine is hiding among the $flock. Both her parents hum, and have started to call her "one of the young". She knows every unwatched way in the village.
        - $Horror is out paying calls, and invites the party to tea. She will answer three questions truly, if they will answer three.
        - $Profiteer offers $<5 gp> for an armful of green wood to be fetched quietly, and asks, in a friendly way, what the party has found out.
      by-night:
        - Every afflicted sleeper says the same sentence aloud, house after house. It is the most useful thing that the hum overheard today.
        - {text: "1d6 guard bees hang asleep in a ball from $(a tree) over the $track. A light or a raised voice wakes them.", foe: Guard bee}
        - $Guilty is raking through the $brook, and will not say why. The church key was thrown in here last spring.
        - {text: "$Sick sits over a smoky fire of wet leaves, having a good cry alone. Will talk freely until it burns down.", when: sickness}
        - $Hermit has been following the party in his stockings, with a notebook. He has their last conversation word for word.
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
        - {text: "Tell $sick anything, and you have told half the parish.", tags: true, when: sickness}
        - {text: "$Well threw a boot at a cat yesterday. You can talk safely in that house.", tags: true, when: health}
        - {text: "Somebody very large, in a shawl, is being made comfortable near $lair.", tags: true}
        - {text: "$Hermit was one of them for a month, and they gave him back. He sulks by $hermitage.", tags: true}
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
