# An abbot is proving a sainthood in advance, and the village is to supply the martyr.
campaign-plans:
  add:
    - text: saint
      title: [A Vacancy for a Martyr, The Odour of Sanctity, Saint to Follow]
      pitch:
        - Somebody in $village is about to do the party a kindness.
        - Next day that face is on a pilgrim's badge, with two dates under it.
        - $Antagonist has two hundred sick to feed, and only a martyr will pay for them.
      premise: The abbey at $town nurses two hundred incurables for nothing, and its money runs out in autumn. A saint would bring pilgrims. $Antagonist has prayed for one for twenty years, and has now made arrangements. The bishop's Examiner comes in sixty days to weigh the proofs, and will happen to witness a martyrdom. The martyr is whichever grown villager first does the party a kindness. Note who that is. The martyr enjoys the attention, and if warned, insists that it is only a play. Each proof that the party spoils is evidence of fraud.
      opening: On the party's second morning, two of $faction call on the first villager who was kind to the party. They ask for childhood stories, take some measurements, and buy an old spoon for $<10 gp>. They leave behind a sample pilgrim's badge. It has that villager's face on it, and two dates. The second is this year.
      antagonist:
        - text: Abbot $name
          tags: he
          look: A thin, cheerful man in a patched habit, who smells of liniment and knows every patient's name.
          want: He wants to keep two hundred beds open. He has done the sum many times, and it always comes to one villager.
          play: Brings honey after the party's first site, and shows them the accounts. He never lies to a direct question, but is good at passing the honey. He would be the martyr himself, if anyone else could run the wards.
          attack: iron-shod crook $<2d6/bludgeoning>
          morale: 9
          trick: Once a fight he forgives an attacker, by name and sincerely. That foe must $<save/resist> or be unable to strike him for three rounds.
      faction:
        - text: the Almoners
          look: Large, gentle lay brothers from the wards, with rolled sleeves and trays of badges.
          want: They want their patients fed. Most think that the martyrdom will be only a pageant.
          play: They go in threes, write down anything that could pass for a miracle, and bandage whoever they have knocked out. They will drop any errand to help the sick, real or shammed.
          attack: weighted alms box $<1d6/bludgeoning>
          morale: 8
          role: guard
          trick: Two together can wrap a foe in a blanket. It must $<save/force> or be held until it gets free or is let go.
      stages:
        - text: $name the Heathen
          tags: [person, he]
          why: A martyr must be killed by a heathen, and he is the last in the province. Anyone else would make it murder.
          seen: A huge, mild old man keeps his god in a niche behind a screen, and is taken here for the sweeper. The abbot has promised to keep its lamp lit after he dies, for one blow of an axe. He will break the bargain if somebody else learns the rite. It takes $<two turns>, and has a dance.
          agents: Three of $faction are unpacking a horned helmet, a bearskin and a card of blasphemies in large letters. They ask the party whether it is too much, and describe the man it is for.
          use: He, or whoever learned the rite, calls on his god, who looks after dropped things. Every foe must $<save/dodge> or drop what it holds, and lose a round. The god answers once a week.
          stake: $Villager was pulled from a river by $need, and has quietly sent him lamp oil ever since. $Villager offers $<100 gp> to have him talked out of whatever he has agreed to.
          won: He settles in $villager's shed, and will tell the Examiner everything. The children learn the dance. Whatever the party drops or loses on a road is at the door next morning.
          lost: He goes with $faction, to be polite. He practises on turnips outside $village, where nobody now speaks to $villager. Nervous wardens search all travellers for idols, an hour each journey.
          ignored: $Faction fetch $need, and parade him roaring along the roads. Travellers will pay $<10 gp> for an escort. The first pilgrims reach $village, to see the martyr while there is time, and take every spare bed.
          village-lead: '"There is an old heathen in $site, $bearing of here. Kindest man I know. He writes that he has found work with the church, and asks how one holds an axe. Go and see him, would you?"'
          road-lead: A tiny shrine here is heaped with odd gloves and keys. Its notice says "Moved $bearing to $site. Last worshipper seeks successor. Will consider any offer."
          site-lead: An abbey letter says "Only one heathen left, at $site, $bearing of here. Sadly pleasant. He will do the killing if we are nice about his god."
        - text: the Weeping Image
          why: The Examiner requires a wonder. This statue takes the face of whoever is most talked about nearby, and weeps.
          seen: A life-size plaster figure stands facing the wall under sacking, and is blamed here for the damp. It has the martyr's face. It takes two to carry, and sobs loudly unless someone keeps comforting it. It breaks if dropped twice. The maker's bill is pasted inside the base.
          agents: One of $faction is stuffing a long crate with straw, while two more wring out their habits. They got a statue halfway here, but it sounded so unhappy that they put it back.
          use: The Image, or its broken head, is shown to a foe and takes that face. The foe must $<save/resist> or weep helplessly for two rounds. It works once a day.
          stake: $Villager's family made the Image for a travelling show, and signed it. Faking wonders costs a hand. $Villager offers $<120 gp> for a chance to own up first.
          won: Set up in $village, it weeps for the owner of a lost pig, and people begin to laugh. $Villager will swear to the trick. Carriers spread the joke, and give the party free rides.
          lost: $Faction follow the sobbing, and have it next day. $Villager must keep it topped up, under threat, and holds a key to its booth. Kneeling crowds add an hour to every road.
          ignored: $Faction set up the Image in $village, and it weeps. Queues add two hours to every journey by road. Prices in the village double, and the neighbours begin to see the abbot's side of it.
          village-lead: '"My family once made a statue that cries. It was only for fairs! We dumped it in $site, $bearing of here, and now monks are asking for it. Our name is on the bottom. I will pay to get it back."'
          road-lead: A showman's cart rots here, crusted with salt. Its board says "She Weeps! Any Face!" Under that is chalked "Could not stand it. Left her at $site, $bearing. Free to anyone."
          site-lead: A carrier's note says "One statue, wet, to collect from $site, $bearing of here. The abbey pays double if nobody sees its face before the funeral."
        - text: Widow $name
          tags: [person, she]
          why: The Examiner requires a cure. She has been cured at eleven shrines, and is the best in the trade.
          seen: A neat woman lies in a side hole, playing a corpse so well that nobody here has checked. She is hiding from a shrine that wants its fee back. Her legs have now really failed, and she is frightened. She must be carried, and sides with whoever offers a bed for life. The abbot has.
          agents: Three of $faction wait here with a litter and a pair of crutches sawn half through. They are practising cries of amazement, and would welcome an opinion.
          use: She, or anyone she has coached, acts a horrible death from plague. Living foes must $<save/resist> or keep $<twenty feet> away for three rounds. It fools nobody twice.
          stake: $Villager gave a year's earnings to a shrine after seeing $need walk, and the sick one at home died anyway. $Villager offers a cow to hear her admit it.
          won: She confesses to $villager, who ends by giving her a bed. She will name all eleven shrines to the Examiner. The beggars on the roads are her pupils, and tell the party who has passed.
          lost: $Faction carry her off, and walk her through $village on wires. $Villager shouts fraud, and is put in the stocks for three days. Litters block every bridge, and want bearers.
          ignored: $Faction fetch $need, and walk her through $village on wires. The truly sick set out in hundreds, and lie along the roads needing water. They fill the barns, and the martyr starts to feel responsible.
          village-lead: '"I saw one woman healed at two different shrines, and I had already paid at the first. She is lying low in $site, $bearing of here. Bring her to me before the monks hire her."'
          road-lead: Eleven pairs of crutches are hidden here, all one size. A card says "Cures undertaken. Lameness, fits, the dropsy. Apply at $site, $bearing. Knock and ignore the corpse."
          site-lead: A prior's letter says "Our miracle has been seen limping at another house. She is at $site, $bearing of here. We offer $<50 gp> for her signed confession."
        - text: the Prophecy
          why: A saint must be foretold. This one is real, and vague, and the abbot has had the martyr's name added.
          seen: A hermit's slate is propped among others, and nobody here can read the hand. It says "One shall go up from $village in glory", and a name in fresh scratches. Broken, it mends by dawn. It can be altered, with $<a turn> of care for each word. Three changes will stay, and will come true in some small way.
          agents: One of $faction sits here, ageing a chisel in vinegar. He went in last week to add a name, and fears that he misspelt it. He will draw the way for anyone who promises to check.
          use: A chip of the slate shows one line of the near future. Its holder may make one foe's blow miss, after it is rolled. Then the chip is blank.
          stake: $Villager is the hermit's heir, and has a fair copy of the Prophecy with no name in it. $Villager offers $<150 gp> to have the family's one true saying put right.
          won: The new wording is all over $village in a day, and the GM makes it come true, cheaply. $Villager will show the Examiner the fair copy. Pilgrims on the roads go home, and sell their gear at half price.
          lost: $Faction carry off the slate, and buy up $villager's copy with the house around it. Preachers on the roads name the party as the foretold wicked, and pilgrims throw things.
          ignored: $Faction find the Prophecy, with witnesses. Preachers cry it on every road, and pelt doubters. Pilgrims pull the martyr's fence and thatch apart for relics, and have started on the hair.
          village-lead: '"Our hermit made one prophecy, and there was no name in it. I have the copy. So why did a monk take a chisel to $site, $bearing of here? Put it right and I will pay."'
          road-lead: Someone has practised antique lettering on a rock here, and it is the martyr's name nine times. A dropped pass admits one mason to $site, $bearing of here.
          site-lead: A mason's bill says "To improving one prophecy at $site, $bearing of here. Note that what is cut on that slate tends to happen. No refunds."
        - text: the Odour of Sanctity
          why: A saint's body must smell of violets and never decay. One cask of the stuff exists, and it has to be taken while alive.
          seen: A cask is bricked into a recess, and those here think the sweetness is drains. It is too rotten to move without new hoops. It burns well, or can be run off in $<two turns>. Whoever breathes it uncovered must $<save/endure> or lie smiling for $<a turn>. The label gives the fatal dose.
          agents: Two of $faction lie here with their hands folded, smelling lovely. A third, with a wet rag on his face, has dropped his barrel hoops and begs for help to drag them into the air.
          use: A rag that was soaked in it is thrown. All within $<ten feet> must $<save/endure> or lie down peacefully for two rounds, or until hurt. The rag is then spent.
          stake: $Villager's aunt sampled the Odour twelve years ago, and is still in the back room, as fresh as paint. $Villager offers $<200 gp> to have it destroyed, so that she can be buried.
          won: The aunt falls to dust, and has a good funeral. $Villager keeps the label for the Examiner. For a week the roads smell of violets, and no beast on them attacks.
          lost: $Faction hoop the cask and roll it out, leaking. Travellers doze in the ditches until shaken, and are robbed. The abbey takes $villager's aunt, as a spare.
          ignored: $Faction bring out the Odour, and send the martyr a daily cordial. The martyr grows fragrant and agreeable, until kept from it for three days. Pilgrims guard $village, and search everyone on the roads who tries to leave.
          village-lead: '"Come and look at my aunt. Twelve years dead, and the bees still visit. She drank from a cask in $site, $bearing of here. Now the abbot wants it, and I want it burnt."'
          road-lead: A dead fox lies here, perfect and smelling of violets. The empty phial beside it is labelled "Sample. Cask at $site, $bearing. Not for the living."
          site-lead: An embalmer's letter says "The cask is at $site, $bearing of here. I must repeat, Father, that the subject has to drink it beforehand. Does the subject know?"
      finale: At noon $antagonist opens a pageant in $village, with twelve of $faction, the Examiner and a thousand pilgrims. The martyr plays the lead. The axe is real, and falls in the tenth round, swung if need be by one of $faction in a horned helmet. The party can convince the Examiner (spoiled proofs must at least equal sound ones), disgrace the martyr with a good public sin, or fake the death and smuggle the saint away. The pilgrims leave within a week of any scandal. Only a saint, or $<3000 gp>, saves the wards.
      endings:
        - {text: If he has every proof, does: "Unless it is stopped, the martyr dies and is sainted by evening. The wards are saved, and $village is pulled down for inns. Then real cures begin, and the abbot never sleeps well again."}
        - {text: If he has some, does: "For each proof that he lacks, two of his people ask questions and stand aside. A death makes the martyr only Blessed, which pays for half the beds. He starts to look at the next village."}
        - {text: If he has none, does: "He sends the martyr home, puts on the costume, and asks one of the party to hold the axe. The Examiner, who has seen the wards, would get the bishop to endow them if anyone spoke up."}
