# A surveyor is hiding the region from a war, by taking it off every map and out of every memory.
campaign-plans:
  add:
    - text: erasure
      title: [The Closing of the Survey, No Road In, A Blank on the Map]
      pitch:
        - After twenty years on the same round, the carrier had to ask the way to $village.
        - $Antagonist is taking it off the map, road by road, before an army comes.
        - Call your children home, for nobody will get in or out again.
      premise: An army will march this way in two months, and eat or burn all that it finds. $Antagonist made its maps until he saw what they were for. Now he is pegging a line round these thirty miles. When it closes, the world will forget them, and nobody will come in or go out again. But a road stays open for each thing or person that still ties $village to the outside. He means to blank the things, and give the people a drink that makes them forget.
      opening: On the party's first morning the carrier from $town, just outside the line, arrives a day late. After twenty years on this round he had to ask the way. Two of $faction are whitewashing the signpost. They offer $<5 gp> for any map, and advise everyone to call their children home.
      antagonist:
        - text: $name the Surveyor
          tags: he
          look: A stooped, sunburnt man in an army coat with the badges cut off, who counts his paces as he talks.
          want: Eleven villages were burnt by people who found them on his maps. He wants to save the twelfth, and has not asked it.
          play: Calls on the party after their first site, and shows them the army's orders, which are real. He answers any question truly, and offers them safe passage out. If he dies, his people work on from his notes.
          attack: iron-shod staff $<2d6/bludgeoning>
          armour: leather
          morale: 10
          trick: Once a fight he strikes a name from his notebook. That foe must $<save/resist>, or for three rounds no friend remembers, helps or heals them.
      faction:
        - text: the Limewashers
          look: People from the burnt villages, splashed with whitewash, who carry pegs and a measuring chain.
          want: They want to sleep in a place that no soldier can find.
          play: They work in fours, and would rather misdirect than fight. They know what nobody has told $village, that there is no salt inside the line and no physician. Anyone who asks about that starts a quarrel.
          attack: measuring chain $<1d6/bludgeoning>
          armour: leather
          morale: 8
          role: guard
          trick: Once a fight one flings whitewash. The target must $<save/dodge>, or be blind until a round is spent wiping it off.
      stages:
        - text: the Milestone
          why: While it can be read, carters will find the high road.
          seen: It lies face down in the floor, and everything here takes it for a flagstone. Its tip points to $village however it is laid. Prising it up takes $<a turn>, breaks off a corner and bares a purse ($<30 gp>). Four can carry it, at half speed. Set up beside any road, it roots and cannot be blanked.
          agents: Four of $faction are building a sledge, and have made it too wide for the way in. They offer $<20 gp> for help with a heavy stone, and will lend rollers.
          use: Its broken corner, thrown down, gives directions. Each foe within $<twenty feet> must $<save/resist> or spend two rounds walking towards $village. A wound ends this. It works once a day.
          stake: $Villager's grandfather sold the Milestone for paving. Now $villager's daughter, in service in $town, has twice set out for home and missed it. There is a mule for whoever sets the stone up again.
          won: The daughter comes home, behind a cart of salt. The roads fill with people fleeing the war, who trade news for bread.
          lost: $Faction follow the drag marks, and chisel the stone smooth. The daughter's letters stop. Without a guide from the village, every journey takes an hour longer.
          ignored: $Faction chisel the Milestone smooth. The carrier stops coming, and the village's prices double. Every signpost goes blank, and without a guide each journey takes an hour longer.
          village-lead: '"My girl cannot find her way home, and she was born in this room. It is for want of our milestone. Grandfather sold it to pave $site, $bearing of here, in $tract. Set it up again and the mule is yours."'
          road-lead: A square socket gapes in the ground, freshly measured with string. A mason has cut on its rim "Stone gone to $site, $bearing. Finder's fee for its return."
          site-lead: A paviour's bill says "One milestone, laid face down at $site, $bearing of here. Will not lie straight. Purse dropped under it, and could not lift it again."
        - text: Assessor $name
          tags: person, she
          why: She knows what every hearth owes, and the Crown never forgets a debt.
          seen: She sits at a folding desk in a recess. She once served a tax demand here, and everything has pretended since not to see her. She has hidden nine years sooner than ruin $village with its arrears. Find her a lawful excuse, such as a bad harvest, or pay $<200 gp>, and she will send in her return. Then the Crown remembers.
          agents: Two of $faction are warming a flask of something white. They ask the party to take it in to a lady, as a cordial. A sip wipes out the last hour, and the flask a working life.
          use: She gives the party a sealed summons. Read aloud, it makes one foe $<save/resist> or hide for three rounds, whether or not it understands. It works once.
          stake: $Villager lodged $need, and begged her to lose the tax roll. She lost herself with it. $Villager is ashamed, and offers a winter's firewood and a silver cup ($<40 gp>) to see her again.
          won: The village gets a tax bill, and a writ that forbids soldiers to plunder a paying parish. Two Crown riders patrol the roads, and will carry the party's letters.
          lost: She bolts, and takes a drink from the first kind stranger. $Villager finds her wandering, and must feed her. The Crown's riders quit the roads, and robbers ask $<5 gp> a head.
          ignored: $Faction give $need the white drink. The Crown forgets the parish, and every deed and will in the village goes blank. Neighbours move fences. Robbers ask $<5 gp> a head on the roads.
          village-lead: '"I asked the tax woman to forget us, and she was kind enough to try. She went to $site, $bearing of here, in $tract, and I still send candles. Fetch her back. I would sooner be taxed than lost."'
          road-lead: A tax notice is nailed up here, in fresh ink, on a form nine years old. It values the place at nothing, and ends "Appeals and rewards at $site, $bearing."
          site-lead: A demand for hearth tax, never opened, says "Pay in person to $need, at $site, $bearing of here. A parish that has paid may not be plundered."
        - text: the Drovers' Map
          why: Every drover learned the green lanes from it, and will know them while it or a copy lasts.
          seen: It is painted on a slab of plaster, behind so much soot that nothing here has noticed. Without a frame it crumbles if moved. Cleaning and copying it takes $<three turns> in good light, shared among any number of hands. A copy posted in $town is past his reach.
          agents: A padded frame the size of a door leans here, with a plaster saw. A note says "Do not LOOK at it, or you will have to drink too." There is paper and charcoal in the packing.
          use: On a copy, this room appears in the margin. Whoever studies it for a round finds a way behind the foe, and the party has $<+2 to hit> for the next two rounds.
          stake: $Villager's savings are in forty bullocks, on the road with a brother who cannot remember the lanes home. $Villager will give two of the beasts for a true copy of the map.
          won: The bullocks arrive, and the village has beef. The drovers show the party the green lanes, which take a quarter off any journey.
          lost: The plaster falls in pieces. The bullocks are sold to the army, and $villager begs from door to door. The trails grow over, and take half as long again unless cleared.
          ignored: $Faction saw out the Drovers' Map and whitewash it. The village's herds stray and cannot be called home. The trails close up behind whoever walks them, and take half as long again unless blazed.
          village-lead: '"My brother is out there with forty bullocks, going in circles. The old drovers painted all the lanes on a wall at $site, $bearing of here, in $tract. Copy it for me, and two of the beasts are yours."'
          road-lead: A drover's dog waits here, with a tag on its collar. The tag says "If we are lost, see the wall at $site." Fed, the dog leads off $bearing.
          site-lead: A drover's will says "To my son, the short cuts, which are worth more than the herd. Copy them from the wall at $site, $bearing of here."
        - text: Ensign $name
          tags: person, he
          why: He is the army's scout, and he has the way in by heart.
          seen: A lad of seventeen lies behind loose stones with a broken ankle, under a scout's cloak that hides him from whatever lives here. He must be carried to $town, past $faction. He does not want to go, for he must then betray $village or lie to his general. He would lie, if given a good story.
          agents: Four of $faction have found a soldier's boot. Three want to give its owner the white drink. The fourth knows the regiment, has a knife, and asks to come with the party.
          use: He lends his cloak. One who wears it and keeps still is overlooked until they strike, and that blow has $<+4 to hit>. It works once a day.
          stake: $Villager nursed $need through a fever, and only then found the uniform. $Villager wants him safe with his mother in $town, and offers his horse, which is hidden behind the house.
          won: He tells the party's story, and half the army takes another road. The village digs up its seed corn. His password gets the party by any patrol.
          lost: He is caught and given the white drink, and his troop comes looking. They take the village's horses, and ride round the roads in circles, searching everyone.
          ignored: $Faction give $need the white drink. Letters come back to the village, marked "Sender unknown" by people's own children. Six of his troop ride the roads, unable to get out, and rob for food.
          village-lead: '"I nursed a boy, and he proved to be their scout. He ran off to $site, $bearing of here, in $tract, so as not to have to report us. Get him to his mother, and you may keep his horse."'
          road-lead: A scout's satchel is hidden here, with nine beginnings of a report. The last says "I cannot. Gone $bearing to $site. My pay to whoever helps me."
          site-lead: An army order says "$Need is overdue from $site, $bearing of here. Whoever brings him in alive shall have $<100 gp>."
        - text: the Fair Charter
          why: It commands the world to come to $village every autumn, for ever.
          seen: A lead tube is mortared in among the stones, and passes here for a drain. Chipping it out takes $<a turn>, or one loud round. The charter inside is simple to forge, but for its green seal, which a hot knife will lift. $Faction will hunt it until they have burnt something that looks right.
          agents: A clerk of $faction waits here with a brazier, and offers $<150 gp> for the charter. He has broken his spectacles, and will know it only by the feel of the seal.
          use: Read aloud, it declares the peace of the fair. For two rounds anyone, on either side, must $<save/resist> to strike a blow. It works once a day.
          stake: $Villager's family holds the right to the fair's tolls, and hid the charter in the last war. $Villager offers half of this year's takings, and has old parchment to spare for a copy.
          won: Pedlars pitch early in the village, and sell anything that a town would. $Faction think the charter burnt, and stop searching packs on the roads.
          lost: $Faction find the true charter, and burn it on the green. $Villager breaks up the stalls for firewood. Every pack on the roads is searched for paper.
          ignored: $Faction burn the Fair Charter. The village's name fades from its gravestones, and its people must stop and think to say it. Every road out now leads back in, unless it is walked blindfold.
          village-lead: '"We hid the charter of our fair in a lead pipe at $site, $bearing of here, in $tract. Those whitewashers mean to burn it. Let them burn a copy, and I will halve the tolls with you."'
          road-lead: A pedlar's cart stands here, loaded for a fair whose name has faded from the bills. One still reads "By charter, lodged at $site, $bearing. Reward for its showing."
          site-lead: A plumber's note says "One lead pipe, set at $site, $bearing of here. Carries no water. Paid in gold not to ask."
      finale: At dawn, with the army's smoke in sight, $antagonist and twelve of $faction chain the last mile to $village. He needs five rounds to drive the last peg on the green. The party can take the peg by force; or call a vote, which he will obey (the village is split, and each household that they have helped brings five votes); or get him to draw a false map, and lead the army astray with it. If the line is not closed, all that was forgotten comes back.
      endings:
        - {text: If he has cut every tie, does: "Once the peg is in, the army marches past a blank, and nobody leaves again. The salt lasts a year. Drawing the peg opens the line, but only he remembers where on the green it is."}
        - {text: If he has cut some, does: "For each tie that holds, two of his people have left, and one road stays open even if the peg goes in. Thirty foragers come down each within the week, unless it is barred or they are bought off. He offers to plan the defence."}
        - {text: If he has cut none, does: "He comes alone, and his peg hides one barn. Unless it is misled, the army comes in three days. He gives the party its order of march, and asks what should go in the barn."}
