# A true heir is proving his title to the whole region, and will clear it for sheep.
campaign-plans:
  add:
    - text: claim
      title: [Notice to Quit, The Year of the Sheep, While a Hearth Burns]
      pitch:
        - Thirty years without rent have ended with a number painted on every door.
        - $Antagonist has a true claim to $village, and would prefer sheep.
        - The judge comes in sixty days, and the defence fund is in a hat.
      premise: The last lord was murdered thirty years ago, and $village has paid no rent since. His baby son was hidden among the poor, and saw his foster family starve on this soil. Now $antagonist is back, with borrowed money and a true claim. He is gathering proofs and witnesses for a judge who comes in sixty days. If he wins, he will ship everyone to the coast, pull down the roofs and bring in sheep.
      opening: On the party's first morning, two of $faction measure the green and paint a number on every door. They nail up a notice of the hearing, with a list of proofs to be brought. The village has no lawyer. It has a hat with $<20 gp> in it, and passes that to the party.
      antagonist:
        - text: $name the Heir
          tags: he
          look: A thin, courteous man of thirty in a plain coat, who finishes every crumb on his plate.
          want: He wants nobody to starve here again, and is sure that the land will never feed them.
          play: Asks the party to dinner after their first site, and shows them the burial lists. He offers $<200 gp> for each proof or witness that they hold, then sends bailiffs once. He never tells an outright lie, and keeps any bargain that he signs.
          attack: his father's sword $<1d10/slashing>
          harm: slashing
          armour: leather
          morale: 9
          trick: Once a fight he offers pardon and a year's pay. Each hireling $<checks morale>, and on a failure stands aside until it is over.
      faction:
        - text: the Chainmen
          look: Surveyors and bailiffs in grey capes, with measuring chains and pots of red paint.
          want: They want the cottages that he has promised them. Most were cleared off other land themselves.
          play: They go in fours, read out a writ before any violence, and take prisoners. A paper with a seal on it stops them for a day while they send for advice.
          attack: iron-shod staff $<1d6/bludgeoning>
          armour: leather
          morale: 8
          role: guard
          trick: Two run a chain between them. Whoever is in its way must $<save/dodge> or be tangled for a round.
      stages:
        - text: Nurse $name
          tags: [person, she]
          why: She carried him from the murder, and can swear to who he is. She also heard his father free the tenants of rent.
          seen: She hides in a closet behind a false wall, and steals out to mend and sweep. Those here think that the place has a kindly ghost. She will leave only if convinced that she will be safe from the murderers, who are long dead. She loves the boy, and will not speak against him until told what he plans.
          agents: Four of $faction wait beside an empty carrying chair, and sing a lullaby down the passage. They will pay $<10 gp> to anyone who sings it farther in.
          use: She orders the nearest foe to put that down at once. It must $<save/resist> or drop what it holds and lose a round. It works once a fight.
          stake: $Villager's family has left food outside $site each month for thirty years, for $need. The last basket was not touched. $Villager offers free board for bringing her home.
          won: She takes the best chair in the village, and nurses the party's hurts for nothing. On the roads $faction have orders not to touch anyone who wears her knitting.
          lost: She bolts, straight into $faction, and swears to his birth and no more. $Villager is fined a cow for hiding her. The party's likeness is posted on the roads.
          ignored: $Faction carry out $need, who knows him at once. The village must now pay him a tenth of its meal. Gates go up on the roads, with a toll of $<1 gp> a head.
          village-lead: '"We have fed the old lord''s nurse for thirty years, at $site, $bearing of here, in $tract. She has stopped taking the basket. She knows things that a judge should hear."'
          road-lead: A bill offers $<50 gp> for news of $need, once of the old lord's house. An informer has scrawled on it "Follow the baskets $bearing, to $site."
          site-lead: A hired killer's old note says "The nurse got the child away, and has gone to ground at $site, $bearing of here. Not worth going in after."
        - text: the Charter
          why: Its face grants his family all the land. Its back says that no house may be cleared while its hearth burns. He means to frame it, face out.
          seen: A whole oxhide, written on both sides, is nailed over a hole and tarred at the edges. Those here know it only as a patch. Pulled down, it loses the words on the back unless eased off over $<three turns>. A copy takes as long, and is good in law with two witnesses.
          agents: A clerk of $faction sits on a new oak frame with a solid back, nursing his ankle. His escort has left him. Helped outside, he wonders aloud why the back must be solid.
          use: The hide is as hard as a door. Held up by two people, it stops all missiles for those behind it, until a foe gets close enough to pull it down.
          stake: $Villager's family has never let its fire go out, because of something in the Charter. $Villager will give $<50 gp> and a good dog for the exact words.
          won: Every house in the village banks its fire and sets a watch. Carters on the roads carry the party free, in return for a copy of the clause.
          lost: $Faction get it, and the back is never read. They douse $villager's fire, to see who will object. Anyone cutting fuel by the roads is fined $<5 gp>.
          ignored: $Faction bring out the Charter and frame it. The village's common is fenced, and its cows stand in the street. The trails are hurdled off, and anyone caught on one is held for a day.
          village-lead: '"Never let the fire out, my gran said, it is in the Charter. The old steward ran off with that to $site, $bearing of here, in $tract. I would pay to know the words."'
          road-lead: A steward's empty document case is jammed under a stone. Inside the lid is written "The Charter has gone $bearing, to $site. Read both sides."
          site-lead: A thief's list says "One oxhide, all over writing, with a royal seal. Nobody would buy. Stopped a draught with it at $site, $bearing of here."
        - text: Cousin $name
          tags: [person, he]
          why: He comes of the elder line. Until he signs his right away, the title is in doubt.
          seen: A stout man in a ruined silk coat is living in an empty chest, to escape his creditors. Those here think him somebody else's servant. He will sign anything for anyone who brings him dinner. He dreads being a lord, and must be got past the bailiffs outside.
          agents: Two of $faction have laid a table with a cold goose, a pen and a deed, and are fanning the smell inwards. They search everyone who leaves, but not sacks of laundry or the dead.
          use: He can beg in any tongue. Foes who can talk must $<save/resist> or hear him out for two rounds, or until struck. It works once on each.
          stake: $Villager stood surety for $need, and will lose house and bed unless he appears at the hearing. $Villager offers a quarter of the debt, $<75 gp>.
          won: He lodges in the village, eats for three, and will lease it to itself if he wins. His creditors follow the party on the roads, and carry news for a coin.
          lost: He signs for a goose. Bailiffs empty $villager's house into the street. $Faction on the roads now have a writ for the party, which $<30 gp> will settle.
          ignored: $Faction coax out $need, and he signs. Every house in the village gets notice to quit, and two families go. The first thousand sheep choke the roads, adding an hour to each journey.
          village-lead: '"I put my name to a loan for $need, and he has run to $site, $bearing of here, in $tract. He has a better claim than the Heir. Bring him back before he sells it for a pie."'
          road-lead: A silk waistcoat hangs on a thorn, stuffed with tailors' bills for $need. On one he has written "Nobody would follow me to $site." A line of dropped buttons leads $bearing.
          site-lead: A begging letter says "Dear friend, I am at $site, $bearing of here, and am by rights lord of all this country. Could you spare a cheese?"
        - text: the Ram Stone
          why: His land runs as far as this stone, wherever the judge finds it standing. He will set it up beyond $village.
          seen: A waist-high pillar carved with a ram props up a sagging corner of the roof. Those here see only a prop. Something must be wedged in its place, or all near it $<save/dodge> or take $<2d6 damage/bludgeoning>. It takes four to carry, but it rolls.
          agents: A line of red pegs runs in from the entrance and stops at a dropped chain. The surveyor's map lies by it, showing the next two rooms correctly.
          use: Rolled from the doorway, it goes straight across the room. All in its way must $<save/dodge> or take $<2d6 damage/bludgeoning>. It stays where it stops until the fight is over.
          stake: $Villager was bumped on the Ram Stone's empty socket as a child, to learn the bounds, and can swear that the village lay outside them. $Villager will lend an ox and sledge, and give $<100 gp> to see it back.
          won: The village sets it in its old socket with a feast, and scrubs the numbers off its doors. $Faction must survey afresh, and leave the roads for a week.
          lost: $Faction dig it from the rubble, and plant it on the village green. $Villager is put in the stocks for objecting. Travellers on the roads must show a pass, price $<5 gp>.
          ignored: $Faction set up the Ram Stone where it suits them. The village's outlying houses are unroofed. Their people camp along the roads, and beg the party for food or an escort.
          village-lead: '"I know where the lord''s stone stood, and we were outside it. Builders carted it off to $site, $bearing of here, in $tract. Put it back before those people put it somewhere else."'
          road-lead: An old sledge lies broken here, with a stone ram's horn caught in its ropes. It is branded "Works at $site", and was heading $bearing.
          site-lead: A builder's account says "One pillar with a ram on it, found standing in a field, no charge. Used at $site, $bearing of here. Do not shift it."
        - text: the Tallies
          why: They record every loan of seed corn that the village never repaid. With them he can seize its goods, whoever owns the land.
          seen: Six hundred notched sticks are stacked behind a board, where those here take them for kindling. They burn fast, with a smoke that brings everyone. $<Two turns> of sorting finds a bundle tied in red, which shows what the old lord owed the village.
          agents: Three of $faction are counting empty sacks. One was born in $village, and asks quietly whether a stick with her father's mark could go missing. She will leave a door unwatched for it.
          use: A fistful of the greasy old sticks, lit and thrown, fills the room with smoke for three rounds. Nobody can shoot, and beasts keep away until it clears.
          stake: $Villager holds the village's halves of the Tallies, and has added them up. $Villager has told nobody the sum, and offers a silver cup ($<150 gp>) to see the other halves burnt.
          won: The village burns its own halves, and digs up its hidden savings to fee a lawyer. Pedlars come back to the roads, and give the party credit.
          lost: $Faction save half from the mess, and take the village's ploughs. Carts of seized goods go along the roads with four guards each.
          ignored: $Faction bring out the Tallies, and seize the village's beasts and seed corn. Nothing is for sale there. Debtors are marched along the roads to $town, six to a chain.
          village-lead: '"Every stick in this box has a twin, and together they would ruin us. The old lord''s were carried off to $site, $bearing of here, in $tract. They are very dry. Take a tinderbox."'
          road-lead: A split hazel stick lies here, notched for nine sacks and marked with the name of $village. More have spilled along the way $bearing. One has a label, "To $site".
          site-lead: A clerk's letter says "The seed tallies are safe at $site, $bearing of here. Pray that nobody finds the red bundle, for it runs the other way."
      finale: The judge sits on the green at noon, and $antagonist comes with twelve of $faction. Each proof or witness cuts both ways, and counts one for the side that won it. The party can outcount him, and scores one more if any of $faction speaks for the village. A tie is his. They can demand trial by combat, and he fights for himself. Or they can show him a winter's grain in store ($<600 gp>), and he will sign a lease. Any of these ends his tolls and writs, and returns what he seized.
      endings:
        - {text: If he has every proof, does: "Unless he loses the combat or signs a lease, the roofs come off in three days. The village walks to the coast, and asks the party to guard it on the way."}
        - {text: If he has some, does: "If he wins, he takes the pastures and half the houses, and the party is asked to choose which. If he loses, he keeps one farm, and needs a steward."}
        - {text: If he has none, does: "The village gets its land, and his lenders send men to seize him. He leaves the party his plans for a granary, and asks for a night's start."}
