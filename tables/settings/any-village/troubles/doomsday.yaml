# A false voice has named the day of the world's end, and honest believers have added a way to die on it.
village-troubles:
  add:
    - text: doomsday
      title: [The End Is Nigh, No Further Orders, Weather Permitting]
      affliction: readiness
      premise: Each dusk a Voice from the sky tells $village that the world will burn, now in $days days. It is a villager, speaking through $source. Believers wear shrouds, leave the harvest and sign away their goods. Once, hoarse, the Voice muttered "Water". From this $horror, who are wholly sincere, have reasoned that the saved must wait out the fire at the bottom of the $water. They are sewing stones into the hems.
      infection: It is plain belief. Whoever fasts and sings through a night's vigil must $<save/resist> or catch it, even knowing the trick. The ready are calm and kind, make no plans, and follow the handbell on the Day. Proof hardens it, and a missed Day is merely moved. A promise for afterwards ends it.
      guilts:
        - text: The Voice is $guilty, who meant to buy land cheaply through a cousin in $town. Eleven deeds are signed. $Guilty never intended any drowning, but has noticed that the drowned do not go to law.
          secret: Sucks horehound drops all day, and has ordered seed for far more land than the household owns.
          cornered: Accused, offers the party three of the deeds. If refused, tells the village at dusk that the strangers must go under first.
        - text: The Voice is $guilty, who hoped that a sister, long estranged, would come home if time were short. She came. They have never been so happy, and she has sewn her children's shrouds with extra stones.
          secret: Speaks in a whisper, and sits up unpicking the hems of three small shrouds.
          cornered: Accused, will say anything through the horn, provided that the sister never learns. If she does, she makes for the $water that night.
        - text: The Voice is $guilty, who wanted to frighten the neighbours into decency after a boy was killed over a boundary ditch. It worked. Nobody has struck a blow in anger since, and $guilty cannot bear to give that up.
          secret: Gargles with sage, and keeps a list of the neighbours' sins, with most crossed off.
          cornered: Accused, insists on confessing before everybody. The believers hail a prophet, and lock the prophet up to lead them in.
      figures:
        - text: the Ushers
          figure: spider
          tags: band
          look: Barefoot pilgrims with crooks. Gentle Elder Thole leads them with a handbell. He has buried five children, and expects them back.
          want: They want nobody left behind.
          play: They refuse money and never lie. Shown the horn, they call it holy. They call a denial devilry, but obey any new word that agrees with their book.
          doing:
            - mending a doubter's roof, although it will not be needed, because it drips on her now
            - debating whether the cough on the ninth evening was one word or two
            - weighing the children, and writing down how many stones each will need
          attack: crook $<1d6/bludgeoning>
          morale: 11
          role: guard
          trick: They fight to capture. Whoever is hit by two in a round must $<save/force> or be laced into a shroud until cut free. All kneel while the Voice speaks.
        - text: Unsaved $forename
          figure: ivanovik
          tags: he
          look: A small, sociable poacher. The Voice once told him by name to clear off, and he has been shunned since.
          want: He wants the Voice to take it back, publicly.
          play: Talks without stopping. Believers must pretend not to see him, so he can walk in anywhere and carry anything out.
          infected: He believes that he alone will burn, and would betray the party to $horror for a shroud.
          doing:
            - saying good morning to a gatepost, to keep in practice
            - eating a believer's dinner, while its owner stares straight ahead
            - listing his sins on a slate, and finding only rabbits
            - milking an abandoned cow, with nine more waiting
            - shouting an apology at a cloud
            - digging a fireproof hole, in which a stray child has already settled
          attack: sling $<1d4/bludgeoning>
          armour: leather
          morale: 6
          role: skirmisher
          trick: Has snares all about. His first pursuer must $<save/dodge> or hang by one ankle until cut down.
        - text: Widow $surname
          figure: magda
          tags: she
          look: A stout retired prophet with a pipe. She has ended the world three times, and lost nobody.
          want: She wants Elder Thole, once her disciple, brought out alive.
          play: Judges the Voice an amateur. Will coach anyone in prophecy, but dares not face Thole, to whom she first promised his children.
          infected: She fears that this one is right. She still advises, but tells Thole of any plan the night before.
          doing:
            - marking last night's prophecy out of ten
            - sounding the $water with a knotted line, and swearing
            - beginning a letter to Elder Thole, beside a heap of other beginnings
          attack: walking stick $<1d4/bludgeoning>
          morale: 7
          role: leader
          trick: Once a day she cries "Behold!" and points. Every believer in earshot looks that way for a round.
      source:
        - text: Great Horn
          icon: ruin
          seen: In a roofless tower, smothered in ivy, hangs a green copper trumpet as long as three men. A stool stands at the small end.
          hides: It was built to call lost travellers off the $wilds, and forgotten. Echoes make it seem to speak from overhead. $Guilty comes at dusk, and anyone would sound the same. After two silent dusks, $horror declare that the Day has come.
      hoard:
        - Under the stool is the old hornkeeper's box, with $<420 gp> left by grateful travellers, and a cork jacket that will float a wearer in armour.
        - The horn's mouthpiece is chased silver ($<450 gp>), and it is dumb without it. On a nail hangs a hand trumpet that carries a whisper $<sixty feet>.
      witness:
        - Saw the Ushers try a weighted shroud on a calf. It did not come up, and they wept for joy.
        - Heard the Voice sneeze, and said so. Has had an Usher sitting kindly on the doorstep ever since, and talks only by the back window.
      keeper:
        - Has a niece due to give birth after the Day, who needs something from every house. She must first be got away from the vigil.
        - Has a cousin's wedding fixed for after the Day, with a job in it for everybody. The bride has taken the shroud, and must be won first.
      profiteer:
        - Sells shrouds, and takes payment in livestock. Has $<300 gp> of beasts penned, and denounces to the Ushers anyone who mentions next year.
        - Lends believers a crown for last treats, against their houses, due the morning after. The drowned cannot repay, so any rescue will find its ropes cut.
      secrets:
        - text: The Voice is $guilty, and the part about the water was a mistake.
          about: cause
          leads:
            - text: the Ushers' book
              tags: trace
              at: church
              does: It lies open in the porch, with every cough recorded, and "Water, oh, my throat". The roll of hearers shows $guilty absent every dusk.
            - text: a turn of phrase
              tags: talk
              at: host
              does: '"It says ''be that as it may''. I only know one other who does, and that''s $guilty. In here for honey the very night it asked for water."'
            - text: prompt sheet
              tags: paper
              at: guilty
              does: It is wrapped round a pot of honey on the dresser, in the householder's own writing.
              paper: HEARKEN. (Always start with Hearken, or they do not write it down.) The world shall end in fire. (Slower. Deeper.) Put your affairs in order. Do not cough. Do not shout at poachers. Bring a flask, and NEVER ask for water near the mouthpiece again. No use telling them to keep dry. Tried that, and they said I was a devil doing the voice. It has to fit what I said before. What did I say before?
        - text: The Voice comes from $source, in an ivied tower at the end of the hidden way.
          about: place
          leads:
            - text: where he was damned
              tags: talk
              at: hermit
              does: '"I was setting snares under that big ivy stump, the one with a window. And it says, clear off! Everyone else hears it overhead. I got it from the side."'
            - text: startled rooks
              tags: trace
              at: witness
              does: From this roof at dusk, anyone can see rooks burst from one far clump of ivy just before each word is heard.
            - text: old toll
              tags: paper
              at: works
              does: The first page of the oldest day-book charges a penny a load "for upkeep of the calling horn", and gives the way to its tower.
        - text: A believer recovers on promising aloud to meet someone's real need after the Day. Being laughed at undoes it.
          about: cure
          leads:
            - text: how Uncle came round
              tags: talk
              at: keeper
              does: '"We argued with Uncle for weeks. Then the little one asked who''d teach her to skate this winter. He said, I will. And he went and put his trousers on."'
            - text: advice to a prophet
              tags: paper
              at: witch
              does: She hands it to anyone who asks about the believers without calling them fools.
              paper: "ON GETTING THEM DOWN OFF THE HILL. Never prove anything. They have paid too much to be wrong. Take them one at a time, and ask for help with something that falls afterwards. It must be truly needed, and they must say yes out loud. Then see that nobody laughs. If there are too many, tell them that their prayers have put it off. If all else fails, tell them it has happened."
              signed: One Who Has Been There
            - text: shroud on a beanpole
              tags: trace
              at: home
              does: A grandmother's shroud now scares crows. By her bed is a neighbour's plea to sit up with a birth at midwinter, marked "Said yes". She stopped believing that day.
      endings:
        - text: Put it off
          does: Announce a reprieve through the horn. It must fit the book, explain the water, and answer Thole about his children.
          after: Nobody drowns, and the harvest is saved. Belief and the deeds both stand. Somebody must be the Voice every dusk, for ever.
          why: [Has never known the neighbours so pleasant and would like it to last., Thinks that a mother who has given up everything would die of the truth., Has some ideas for what the Voice might say next.]
        - text: Ask for next year
          does: Win a promise from every afflicted home, then hold the shore when $horror come to fetch them.
          after: The village wakes ashamed, tears up the deeds, and wants the Voice hanged. The Ushers walk in alone, unless dragged back.
          why: [Wants a family back in its right mind whatever it costs., Signed away a field in a weak moment and wants it back., Has had enough of being lied to for a good cause.]
        - text: End it early
          does: Shut the believers in $church, fire the fields, ring the bell, and at dawn announce the next world.
          after: All live, and all deeds and debts died with the old world. There is no bread for winter, and Thole asks where his children are.
          why: [Says that people who have paid for a doomsday will not go home without one., Owes money to nearly everybody in this world., Would rather go hungry than trust the children's lives to talk.]
      clock:
        - $Victim goes to the vigil for a laugh, and comes home in a shroud. $Horror call to measure the party, free of charge.
        - The $flock are turned loose and the ovens put out, so food costs treble. $Victim, who was hungry anyway, joins the fast and believes.
        - At a rehearsal everybody wades in to the chin, and an old man does not come back. He is envied. $Victim, his friend, needs it to be true.
        - $Horror gather all the children into $church, doubters' too, and post guards on the ways out. $Victim goes in after a child, and stays.
        - At midnight the handbell rings, and the ready walk into the $water, carrying the children and any bound doubters. The shallows take $<a turn> to cross. They halt while the handbell is silent or the Voice speaks.
      afflicted:
        - Confesses old wrongs to all comers, and asks the party to return a stolen ladder.
        - Has signed the house away, and lives in the coffin. Would get up to spite the new owner.
        - Is drinking the wine laid down for a christening. After two cups, admits to being frightened.
        - Is in trouble for dyeing the shroud yellow. Will quit the vigil if the party widens the quarrel.
        - Practises breath-holding in the rain butt. Is found face down, with a round or two to spare.
        - Sews stones into visitors' cloaks, out of love. The wearer sinks until the cloak is shed.
        - Has stopped dressing a bad leg, since it need not last. It needs lancing today.
        - Has freed the bees and the bull. Callers must $<save/dodge> at the gate or take $<1d6 damage/bludgeoning>.
        - Still waters one apple seedling in secret, and cannot say why. Nobody else knows how to graft it.
        - Bolts guests into the loft until morning, and sings to them through the hatch. It counts as a vigil.
        - Has told every neighbour some home truths, and now needs the world to end. Wants apologies carried.
        - Is teaching the children to breathe out and sit down. The eldest slips the party a note, saying Help.
      knacks:
        - Cork sewn into a hem feels much like stones to a fasting wearer. Has two sackfuls.
        - Nobody in a shroud is ever questioned. Has three spare, with the hems let out.
        - Any point of doctrine, such as whether hats are saved, keeps the Ushers arguing for an hour.
        - The believers step only when the handbell rings. Its clapper hangs by one pin.
        - Elder Thole cannot refuse a child who asks by one of his own children's names. Knows all five.
        - There is only one firm way into the $water. A net across it would hold a crowd.
        - One slit down the back drops a shroud, stones and all. Has sharpened a pair of shears.
        - A bowl of hot broth at midnight keeps a vigil from taking hold. Will bring one round.
      church: The vigil is kept here every night. The register has been ruled off, and the graves are opened a spade's depth to give the dead a start. Callers in the dark must $<save/notice> or fall in, and rouse the Ushers.
      foes:
        - text: Early heir
          hd: 1
          attack: crowbar $<1d6/bludgeoning>
          armour: leather
          morale: 6
          trick: Has come from $town with a deed bought at third hand, and waves it before striking. Runs after it if it is snatched.
        - text: Freed hog
          hd: 1
          attack: tusks $<1d6/slashing>
          harm: slashing
          morale: 7
          nature: beast
          trick: Charges whoever carries food, who must $<save/dodge> or be knocked flat. Follows anyone with a bucket.
      by-day:
        - $One is getting in a whole field alone, while the owners picnic in their shrouds. An hour's help earns a true rumour.
        - {text: "1d4+1 early heirs are taking the roof off a house, while its old owner holds the ladder. They claim the party's baggage as fixtures.", foe: Early heir}
        - {text: "$Sick asks the party to witness a deed that gives everything to a stranger, and then to choose the stranger.", when: sickness}
        - Children are playing Doomsday in a ditch. The smallest has been under for some time, and the others are counting.
        - Elder Thole shares his only crust with the party, and asks whom they have lost. He remembers the names, and uses them later.
        - $Profiteer is hiding a new calendar under a coat, and will pay $<5 gp> to have it forgotten.
      by-night:
        - A line of shrouded figures crosses the $track, roped together and blindfold, for practice. Whoever takes the front of the rope may lead them anywhere.
        - A rick is on fire. Believers take it for the start, and make for the $water. They turn back if it is out within $<a turn>.
        - $Guilty is hurrying home with ivy on one shoulder, and can only croak. The footprints lead back to $source.
        - {text: "$Sick stands knee-deep in the $brook, and asks whether drowning hurts. A kind answer and a request might work now.", when: sickness}
        - Two Ushers carry a doubter to the vigil, laced to the neck. They ask the party to take the feet.
        - {text: "1d4 hogs, set free to meet their maker, have a believer up $(a tree).", foe: Freed hog}
      sayings:
        - '"Staying long? No. Well, none of us is."'
        - '"It''s a nice plain shroud, but I wish I''d gone for pockets."'
        - '"I don''t believe a word of it. I''ve only stopped weeding in case."'
        - '"It knew about me and the gatepost. How would it know that, if it wasn''t from above?"'
        - '"We thought the Almighty would sound less local."'
        - '"I gave away forty years'' work on Friday. So it''s true. You see that it has to be."'
        - '"They sat up with my mother when nobody else would. Don''t you call them mad."'
        - '"You''re only under until the fire''s gone over. They say it feels like no time."'
        - '"The baby needs just the one stone. Isn''t that sweet?"'
      rumours:
        - {text: "$Sick has been picking over the bed of the $brook for good heavy stones.", tags: true, when: sickness}
        - {text: "$Well has been seen sowing winter cabbage, as bold as you like.", tags: true, when: health}
        - {text: "$Horror lie by $lair, on the bare ground, and have not taken a penny from anyone.", tags: true}
        - {text: "The Voice spoke to one man by name. He skulks by $hermitage, if you can bear to see him.", tags: true}
        - {text: "$Witch, at $witch-house, has been through three of these.", tags: true}
        - {text: "The Voice had a cold in the same week as $guilty.", tags: true}
        - {text: "A schoolmaster came and proved it was all nonsense. Six more took the shroud that night.", tags: true}
        - {text: "In the old days, people lost on the $wilds were called home by a voice in the air.", tags: true}
        - {text: "$Well does the Voice, down a chimney.", tags: false, when: health}
        - {text: "Elder Thole throws his voice, and has a boat waiting, full of silver.", tags: false}
        - {text: "The $water is only waist-deep. The worst they will get is a chill.", tags: false}
        - {text: "$Town has burnt already, and the carriers are keeping it quiet.", tags: false}
        - {text: "Show them how the trick is done and they will all go home.", tags: false}
      hooks:
        - One of the party has been left a cow by $one, who is alive and well. It must be collected this week.
        - No grain has come from $village, only a note forgiving the buyer. He offers $<100 gp> to have the harvest got in.
        - A notary in $town has sealed eleven deeds of gift from one parish, and cannot sleep. She will do the party's law for nothing if they go and look.
        - A woman's small son is staying with kin in $village. They have sent back his winter clothes, as he will not need them. She offers her horse.
        - An almanac maker hears that $village disputes his forecast for next month, and indeed next month. He offers a rare map for a rebuttal.
        - The bishop has received a polite letter of farewell from a whole parish. He will grant a pardon to whoever finds out where they are going.
      arrival:
        - The barley stands ripe and uncut, with $flock wandering in it. A man in a shroud leans on a gate, eating jam from the pot. He tells you that you are just in time.
        - As the sun sets, a vast voice clears its throat overhead. "Hearken," it says. "Not long now." There is a rustle, as of paper. All over $village, people begin to sing.
        - White linen hangs on every line in $village, in all sizes. There is a stiff wind off the $wilds, but the washing hangs quite straight, and knocks.
      wares:
        - {text: "shroud, ready weighted, no returns", price: $<1 gp>}
        - {text: "next year's almanac, reduced", price: 1 cp}
