# A false voice has named the day of the world's end, and honest believers have added a way to die on it.
village-troubles:
  add:
    - text: doomsday
      title: [The End Is Nigh, No Further Orders, Weather Permitting]
      pitch:
        - At dusk the sky over $village clears its throat.
        - The world will end in $days days, it says, so the barley has been left standing.
        - The faithful are sewing stones into the hems of their children's shrouds.
      affliction: readiness
      premise: Each dusk a Voice from the sky tells $village that the world will burn, now in $days days. It is a villager, speaking through $source. Believers wear shrouds, leave the harvest and sign away their goods. Once, hoarse, the Voice muttered "Water". From this $horror, who are wholly sincere, have reasoned that the saved must wait out the fire at the bottom of the $water. They are sewing stones into the hems.
      infection: It is plain belief. Whoever sings through the nightly vigil in $church must $<save/resist> or catch it, even knowing the trick. The ready are calm, make no plans, and follow the handbell. Proof hardens it. Promising to help someone after the Day ends it. Each afflicted home has three believers and two children.
      guilts:
        - text: The Voice is $guilty, who meant to buy land cheaply through a cousin in $town. The deeds are coming in nicely. The drowning was no part of the plan, but the drowned do not go to law.
          secret:
            - {text: "Sucks horehound drops all day, and has ordered seed for far more land than the household owns.", when: unafflicted}
            - {text: "Sucks horehound drops. Kept one vigil for show, and now believes that the lie was sent from above.", when: afflicted}
          cornered:
            - {text: "Accused, offers the party a third of the land. If refused, tells the village at dusk that the strangers must go under first.", when: unafflicted}
            - {text: "Accused, cheerfully hands over the deeds, since heaven has used a swindler. Goes on speaking each dusk unless locked up.", when: afflicted}
        - text: The Voice is $guilty, who hoped that an estranged sister, Linnet, would come home if time were short. She came, and moved in. They have never been so happy, and she has sewn her children's shrouds with extra stones.
          secret:
            - {text: "Speaks in a whisper, and sits up unpicking the hems of two small shrouds.", when: unafflicted}
            - {text: "Speaks in a whisper. Kept vigil beside Linnet, and now believes that the words were given.", when: afflicted}
          cornered:
            - {text: "Accused, will say anything through the horn, if Linnet never learns. If she does, she makes for the $water that night.", when: unafflicted}
            - {text: "Accused, admits it, and says that it is true anyway. Asked who will teach the children to read, promises, recovers, and will help.", when: afflicted}
        - text: The Voice is $guilty, who wanted to frighten the neighbours into decency after a boy was killed over a boundary ditch. It worked. No blood has been shed since, and the Voice cannot bear to give that up.
          secret:
            - {text: "Gargles with sage, and keeps a list of the neighbours' sins, with most crossed off.", when: unafflicted}
            - {text: "Gargles with sage, and has come to believe that no mere person could have done such good.", when: afflicted}
          cornered: Accused, insists on confessing in public. The believers hail a prophet, and lock the prophet in $church. The horn falls silent.
      figures:
        - text: the Ushers
          figure: spider
          tags: band
          look: Barefoot pilgrims with crooks. Gentle Elder Thole leads them with a handbell. He has buried five children, and expects them back.
          want: They want nobody left behind.
          play: They refuse money and never lie. Shown the horn, they call it holy. They call a denial devilry, but obey any new word that fits their book.
          doing:
            - mending a doubter's roof, although it will not be needed, because it drips on her now
            - debating whether last night's cough was one word or two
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
          infected: He believes that he alone will burn, and a shroud would buy anything that he knows about the party.
          doing:
            - saying good morning to a gatepost, to keep in practice
            - eating a believer's dinner, while its owner stares straight ahead
            - {text: "listing his sins on a slate, and finding only rabbits", when: afflicted}
            - {text: "trying on a believer's abandoned boots, and asking how they look", when: unafflicted}
            - milking an abandoned cow, with nine more waiting
            - {text: "shouting an apology at a cloud", when: afflicted}
            - {text: "shouting at a cloud to come down and say that again", when: unafflicted}
            - {text: "digging a fireproof hole, in which a stray child has already settled", when: afflicted}
            - {text: "cutting the stones out of a child's hem, while her mother looks through him", when: unafflicted}
          attack: sling $<1d4/bludgeoning>
          armour: leather
          morale: 6
          role: skirmisher
          trick: Has snares all about. His first pursuer must $<save/dodge> or hang by one ankle until cut down.
        - text: Prophetess $surname
          figure: magda
          tags: she
          look: Stout and retired, with a pipe. She has ended the world three times, and lost nobody.
          want:
            - {text: "She wants Elder Thole, once her disciple, brought out alive.", when: unafflicted}
            - {text: "She wants Elder Thole, once her disciple, to forgive her before the end.", when: afflicted}
          play:
            - {text: "Judges the Voice an amateur. Dares not face Thole, to whom she first promised his children. For tobacco, she will explain away one saying in his book.", when: unafflicted}
            - {text: "Kept one vigil to study the method, and believes. It was she who first promised Thole his children. Asked to see him through the winter, she promises, and recovers.", when: afflicted}
          doing:
            - {text: "marking last night's prophecy out of ten", when: unafflicted}
            - {text: "weighing a shroud on a steelyard, and swearing", when: unafflicted}
            - {text: "letting out a shroud that she has had by her for thirty years", when: afflicted}
            - beginning a letter to Elder Thole, beside a heap of other beginnings
          attack: walking stick $<1d4/bludgeoning>
          morale: 7
          role: leader
          trick: Once a day she cries "Behold!" and points. Every believer in earshot looks that way for a round.
      source:
        - text: Great Horn
          icon: ruin
          seen: Nobody enters Adder Copse, for fear of the name. In an ivied ruin, lower than the trees, hangs a copper trumpet as long as three men. A stool stands at the small end.
          hides: A squire built it to scold his reapers. Any voice in it sounds the same, and falls from overhead. $Guilty comes each dusk, while thought to be in bed with a sore throat. After two silent dusks, $horror declare that the Day has come.
      hoard:
        - A flagstone rocks under the stool. Beneath is the squire's strongbox, with $worth and a cork jacket that will float a wearer in armour.
        - The horn's mouthpiece, black with tarnish, is chased silver ($worth), and it is dumb without it. On a nail hangs a hand trumpet that carries a whisper $<sixty feet>.
      witness:
        - {text: "Saw the Ushers try a weighted shroud on a calf. It did not come up, and they wept for joy. Can show the spot, and will help there.", when: unafflicted}
        - {text: "Heard the Voice sneeze, and said so. Believers have sat kindly on the doorstep ever since. Will help with anything, if got out unseen.", when: unafflicted}
        - {text: "Held the calf on which the Ushers tried a weighted shroud. Believes, but dreams of its eyes, and would help to hide the children.", when: afflicted}
        - {text: "Heard the Voice sneeze, and worries that it is ill. Would go with anyone who offered to take it some broth.", when: afflicted}
      keeper:
        - A niece who lives here will give birth after the Day. No house could refuse her a promise of help, but she is afraid to ask without an escort.
        - A cousin who lives here was to marry after the Day. No house could refuse a job at the wedding, but she has taken the shroud, and must be won first.
      profiteer:
        - {text: "Sews the shrouds, for livestock. To keep up the trade, laughs at anyone who recovers. Stops if threatened with a vigil.", when: unafflicted}
        - {text: "Lends believers a crown for last treats, against their houses. The drowned cannot repay, so any net or rope left unguarded on the shore will be cut.", when: unafflicted}
        - {text: "Bought the believers' stores for pennies, and then caught the belief. The barn would feed the village all winter, and is to be burnt on the Day.", when: afflicted}
      secrets:
        - text: The Voice is $guilty, and the part about the water was a mistake.
          about: cause
          leads:
            - text: the Ushers' book
              tags: trace
              at: church
              does: It lies in the porch. Its third saying is "Water (a cough)". Half a day with its lists of hearers shows that only $guilty has missed every dusk.
            - text: a turn of phrase
              tags: talk
              at: host
              does:
                - {text: "Told only once the party has brought a believer round. \"It says 'be that as it may'. So does $guilty, who came in croaking for honey the night it asked for water.\"", when: unafflicted}
                - {text: "Confided only after a vigil kept together. \"It says 'be that as it may', just like $guilty. And they were both hoarse the night it said Water. Isn't that an honour?\"", when: afflicted}
            - text: prompt sheet
              tags: paper
              at: guilty
              does:
                - {text: "It is in a locked cupboard, round a pot of honey, in the householder's own writing. The key is left behind only at dusk.", when: unafflicted}
                - {text: "It is an early one, in the householder's own writing, now pinned inside the shroud as scripture. It takes a pickpocket, or an embrace.", when: afflicted}
              form: torn
              paper: HEARKEN. (Always start with Hearken, or they do not write it down.) Fire shall come. (Slower. Deeper.) The lost shall be restored. Do not cough. Do not shout at poachers. Bring a flask, and NEVER ask for water near the mouthpiece again. No use telling them to keep dry. Tried that, and they said I was a devil doing the voice. It has to fit what I said before. What did I say before?
        - text: The Voice comes from $source, in Adder Copse, at the end of the hidden way.
          about: place
          leads:
            - text: where he was damned
              tags: talk
              at: hermit
              does:
                - {text: "\"So I'm in Adder Copse, there's no adders, that's just talk, and it says, clear off! Now you all get it from overhead. I got it out of the ivy.\"", when: unafflicted}
                - {text: "\"I was only setting a snare, in Adder Copse. And it spoke out of the ivy, right by my ear. It came all that way down, just to damn me.\"", when: afflicted}
            - text: startled rooks
              tags: trace
              at: witness
              does: Rooks pass over this house in a fright each dusk. Anyone who watches from the roof sees them burst from Adder Copse just before the Voice begins.
            - text: old toll
              tags: paper
              at: works
              does: The oldest day-book props the store-room door. It charges a long-dead squire for "carriage of one great speaking horn to Adder Copse, and not to be talked of".
        - text: A believer recovers on promising aloud to meet someone's real need after the Day. Being laughed at undoes it.
          about: cure
          leads:
            - text: how Uncle came round
              tags: talk
              at: keeper
              does:
                - {text: "\"We argued with Uncle for weeks. Then the little one asked who'd teach her to skate this winter. He said, I will. And he went and put his trousers on.\"", when: unafflicted}
                - {text: "\"Poor Uncle's fallen away. The little one asked who'd teach her to skate this winter, and he said, I will, and that was his faith gone. We keep her quiet now.\"", when: afflicted}
            - text: advice to a prophet
              tags: paper
              at: witch
              does:
                - {text: "She hands it to anyone who asks about the believers without calling them fools.", when: unafflicted}
                - {text: "She wrote it years ago, and now lights her pipe with the copies. She parts with the last for a twist of tobacco.", when: afflicted}
              form: notice
              paper: "ON GETTING THEM DOWN OFF THE HILL. Never prove anything. They have paid too much to be wrong. Take them one at a time, and ask for help with something that falls afterwards. It must be truly needed, and they must say yes out loud. Then see that nobody laughs. If there are too many, tell them that their prayers have put it off. If all else fails, tell them it has happened."
              signed: One Who Has Been There
            - text: shroud on a beanpole
              tags: trace
              at: home
              does: A grandmother's shroud now scares crows. By her bed is a neighbour's plea to sit up with a birth at midwinter, marked "Said yes". She stopped believing that day.
      endings:
        - text: Put it off
          does: Speak a reprieve through the horn. The Ushers' book says "Fire shall come", "The lost shall be restored" and "Water". Explaining one gives a 2 in 6 chance that Thole accepts, two 4 in 6, and three certainty. Otherwise he cries devilry, and the Day is tonight.
          after: If he accepts, nobody drowns. Belief and the deeds both stand. Somebody must be the Voice every dusk, for ever.
          why:
            - Has never known the neighbours so pleasant, and would like it to last.
            - Thinks that those who have given up everything would die of being wrong.
            - Wishes that the Voice would think again, and has some ideas for what it might say.
        - text: Ask for next year
          does: Bring each afflicted home a real need for after the Day. It promises on 4 in 6, or can be asked again tomorrow. On the Day $horror come to seize the cured. Take Thole's handbell within five rounds, or half are dragged off.
          after: Once free, the village is ashamed, tears up the deeds, and wants the Voice hanged. The Ushers walk in alone, unless dragged back.
          why:
            - Wants the neighbours back in their right minds, whatever it costs.
            - Signed away a field in a weak moment, and wants it back.
            - Has a roof to thatch next spring, and cannot do it alone.
        - text: End it early
          does: Bar the believers in $church at their vigil, fire the crops, and at dawn announce the next world. $Horror rush the door three times. Two can hold it, if either $<saves/force> each time. If it gives, all run for the $water.
          after: If it holds, all live, and deeds and debts died with the old world. There is no harvest, and Thole asks where his children are.
          why:
            - Says that people who have paid for a doomsday will not go home without one.
            - Owes money to nearly everybody in this world.
            - Would rather go hungry than trust the children's lives to talk.
      clock:
        - $Victim goes to the vigil for a laugh, and comes home in a shroud. $Horror call to measure the party, free of charge.
        - The believers turn their $flock loose and put out their ovens, so food costs treble. $Victim, who was hungry anyway, joins the fast and believes.
        - At noon the believers rehearse in the $water, up to the chin. One old man goes under, and drowns unless someone reaches him in three rounds. $Victim comes to jeer, sees their faces, and believes.
        - At dusk $horror go from door to door, taking every child to $church. A house that the party defends is passed over. $Victim goes in to comfort the children, and stays.
        - At midnight the handbell leads the ready from $church, carrying the children. Weighted, they take an hour to reach the $water, where the $track comes nearest, and $<a turn> more to wade out of their depth. They halt while the Voice speaks. Losing the bell delays them $<a turn>, then Thole sings them on.
      afflicted:
        - Confesses old wrongs to all comers, and asks the party to return a stolen ladder.
        - Has signed the house away, and lives in the coffin. Would get up to spite the new owner.
        - Is drinking the wine laid down for a christening. After two cups, admits to being frightened.
        - Is in trouble for dyeing the shroud yellow. Will quit the vigil if the party widens the quarrel.
        - Practises breath-holding in the rain butt. Is found face down, with a round or two to spare.
        - Sews stones into visitors' cloaks, out of love. The wearer sinks until the cloak is shed.
        - Has stopped dressing a bad leg, since it need not last. It needs lancing today.
        - Has freed the bull. Whoever tries to pen it must $<save/dodge> or take $<1d6 damage/bludgeoning>.
        - Still waters one apple seedling in secret, and cannot say why. Nobody else knows how to graft it.
        - Bolts guests into the loft until morning, and sings to them through the hatch. It counts as a vigil.
        - Has told every neighbour some home truths, and now needs the world to end. Wants apologies carried.
        - Is teaching the children to breathe out and sit down. The eldest slips the party a note, saying Help.
      knacks:
        - Cork sewn into a hem feels much like stones to a fasting wearer. Has two sackfuls.
        - Nobody in a shroud is ever questioned. Has three spare, with the hems let out.
        - Any point of doctrine, such as whether hats are saved, keeps the Ushers arguing for an hour.
        - A dumb handbell halts believers for $<a turn>. Its clapper hangs by one pin.
        - Elder Thole cannot refuse a child who asks in the name of one of his own. They were Ann, Wat, Joan, Peter and Little Ann.
        - The believers will enter the $water at one spot, in file. Knows where. A net would hold them for $<two turns>.
        - One slit down the back drops a shroud, stones and all. Owns a sharp pair of shears.
        - No vigil has ever taken hold of anyone who had hot broth at midnight. Makes a good one.
      church: The register has been ruled off, and the graves are opened a spade's depth to give the dead a start. Callers in the dark must $<save/notice> or fall in, and be helped into the vigil.
      foes:
        - text: Elder Thole
          hd: 3
          attack: crook $<1d6/bludgeoning>
          morale: 12
          role: leader
          trick: Never strikes first. Believers follow his handbell. Whoever gets past the Ushers and $<saves/force> wrests it away, and leads them for $<a turn>.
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
        - {text: "1d4+1 early heirs from $town are stripping a roof, while a believer holds the ladder. They claim the party's baggage as fixtures.", foe: Early heir}
        - {text: "$Sick asks the party to witness a deed that gives everything to a stranger, and then to choose the stranger.", when: sickness}
        - Children are playing Doomsday in a ditch. The smallest has been under for some time, and the others are counting.
        - Elder Thole shares his only crust with the party, and asks whom they have lost. He remembers the names, and uses them later.
        - {text: "$Sick drops next year's almanac from under a shroud, and blushes. Any request for help made now is sure of a promise.", when: sickness}
      by-night:
        - A line of shrouded figures crosses the $track, roped together and blindfold, for practice. Whoever takes the front of the rope may lead them anywhere.
        - A rick is on fire. Believers take it for the start, and make for the $water. They turn back if it is out within $<a turn>.
        - A flask of honey and water lies on the $track, with ivy caught in its strap. In an hour a tracker can follow the footprints back to $source.
        - {text: "$Sick sits alone with a full bucket, and asks whether drowning hurts. After a kind answer, a request for help is sure of a promise.", when: sickness}
        - Two Ushers carry a doubter to the vigil, laced to the neck. They ask the party to take the feet.
        - {text: "1d4 hogs, set free to meet their maker, have a believer up $(a tree).", foe: Freed hog}
      sayings:
        - '"Staying long? No. Well, none of us is."'
        - '"It''s a nice plain shroud, but I wish I''d gone for pockets."'
        - '"I don''t believe a word of it. I''ve only stopped weeding in case."'
        - '"It knew about me and the gatepost. How would it know that, if it wasn''t from above?"'
        - '"We thought the Almighty would sound less local."'
        - '"I gave away forty years'' work on Friday. The cow, the loom, Mother''s bed. So it''s true. It is true. You do see that it has to be?"'
        - '"They sat up with my mother when nobody else would. Don''t you call them mad."'
        - '"You''re only under until the fire''s gone over. They say it feels like no time."'
        - '"The baby needs just the one stone. Isn''t that sweet?"'
      rumours:
        - {text: "$Sick has been picking over the bed of the $brook for good heavy stones.", tags: true, when: sickness}
        - {text: "$Well has been seen sowing winter cabbage, as bold as you like.", tags: true, when: health}
        - {text: "$Horror lie by $lair, on the bare ground, and have not taken a penny from anyone.", tags: true}
        - {text: "The Voice spoke to one man by name. He skulks by $hermitage, if you can bear to see him.", tags: true}
        - {text: "$Witch, at $witch-house, has been through three of these.", tags: true}
        - {text: "$Guilty has gone to bed early for weeks, with a sore throat.", tags: true}
        - {text: "A schoolmaster came and proved it was all nonsense. Two more took the shroud that night.", tags: true}
        - {text: "My gran said the old squire could scold his reapers a mile off, and never be seen.", tags: true}
        - {text: "$Well does the Voice, down a chimney.", tags: false, when: health}
        - {text: "Elder Thole throws his voice, and has a boat waiting, full of silver.", tags: false}
        - {text: "The $water is only waist-deep. The worst they will get is a chill.", tags: false}
        - {text: "$Town has burnt already, and the carriers are keeping it quiet.", tags: false}
        - {text: "Show them how the trick is done and they will all go home.", tags: false}
      hooks:
        - {text: "One of the party has been left a cow by $sick, who is still alive. It must be collected at once.", when: sickness}
        - No grain has come from $village, only a note forgiving the buyer. He offers $<100 gp> to have the harvest got in.
        - A notary in $town has sealed a stack of deeds from one parish, and cannot sleep. She will do the party's law for nothing if they go and look.
        - {text: "A woman's small son is boarded with $sick. His winter clothes have been sent back, as he will not need them. She offers her horse for his return.", when: sickness}
        - An almanac maker hears that $village disputes his forecast for next month, and indeed next month. He offers a rare map for a rebuttal.
        - The bishop has received a polite letter of farewell from his flock in $village. He will grant a pardon to whoever finds out where they are going.
      arrival:
        - The barley stands ripe and uncut, with $flock wandering in it. A man in a shroud leans on a gate, eating jam from the pot. He tells you that you are just in time.
        - As the sun sets, a vast voice clears its throat overhead. "Hearken," it says. "Not long now." There is a rustle, as of paper. Somewhere in $village, people begin to sing.
        - White linen hangs on a line, in five sizes. There is a stiff wind off the $wilds, but the washing hangs quite straight, and knocks.
      wares:
        - {text: "shroud, ready weighted, no returns", price: $<1 gp>}
        - {text: "next year's almanac, reduced", price: 1 cp}
