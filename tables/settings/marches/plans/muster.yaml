# An army that died unpaid is called up, company by company. What wakes a company can also settle with it.
campaign-plans:
  add:
    - text: muster
      title: [Arrears, The Long Muster, Thirty Years Owing]
      pitch:
        - Nine hundred soldiers died holding $waste, and were never paid.
        - $Antagonist is calling them up to go and ask why.
        - They will stop a night in $village, and no food will be needed.
      premise: Thirty years ago nine hundred soldiers died holding $waste. The Treasury wrote them down as deserters, and so owed their widows nothing. $Antagonist protested, and was discharged. Now she is calling them up to march on the capital. Each company waits for one thing or person, and will rise for her or stand down for the party. Their road runs through $village. There they will fill the gaps in their ranks, by killing. She tells herself that she can forbid it, and she is wrong.
      opening: On the party's first morning, every door in $village bears a chalked number. Two of $faction explain that it is how many soldiers each house will lodge, sixty days from now. No food will be needed. They also ask the height of everyone over fifteen.
      antagonist:
        - text: General $name
          tags: she
          look: A small, upright woman of seventy, in a coat with the badges cut off. She carries forty petitions, all returned unopened.
          want: She wants her soldiers paid and their names cleared, and has tried every other way.
          play: Asks the party to share her soup after their first site, and offers them commissions. She keeps any truce, and takes any fair challenge. She will delay a week, once, if the village writes to the Treasury for her.
          attack: plain sword $<2d6/slashing>
          harm: slashing
          armour: chain
          morale: 11
          trick: Once a fight she calls "Stand fast!" All foes within $<thirty feet> must $<save/resist> or stand at attention for a round.
      faction:
        - text: the Claimants
          look: The army's widows and grown children, in its cut-down coats, each wearing a refused claim in a tin case.
          want: They want the back pay, and to stop being called deserters' brats.
          play: They go in fives, post sentries, and leave receipts for what they take. They bind prisoners and feed them. Few can read, and any will talk to someone who reads out the claim.
          attack: old pike $<1d6/piercing>
          harm: piercing
          armour: leather
          morale: 8
          role: guard
          trick: While three stand abreast, whoever charges them must $<save/dodge> or be held off for that round.
      stages:
        - text: Drummer $name
          tags: [person, he]
          why: The pike company lay down to his drum, and will stir for no other. He can beat the advance or the dismissal.
          seen: A boy of twelve stands behind a loose slab, so dusty that he has always been taken for a carving. He was told to wait until relieved, and has not aged. He leaves for anyone who plays the officer well, or gently tells him the year. He wants to rejoin his friends.
          agents: Five of $faction are arguing over a boy's new boots and a cake. They mean to coax a drummer out, but none dares tell him that his mother is dead. They will hang back a day for whoever promises to.
          use: If he is asked and not ordered, he beats the charge. For three rounds the party has $<+2 to hit>, and everything nearby hears. He will do it once.
          stake: $Villager's family sent its youngest to the war as a drummer, and still lays his place. $Villager offers $<100 gp> and a mule for him, or for the truth.
          won: He beats the dismissal, and the pikes lie still. He lodges with $villager, and starts to grow. Old soldiers on the roads give the party lifts and news.
          lost: $Faction coax him out next day, and the pikes rise. $Villager leaves to cook for him. Dead sentries hold each crossroads by night, and want a password that all of $faction know.
          ignored: $Faction bring out $need, and the pikes rise. They drill on the roads from dusk, so night journeys take twice as long. In $village, people wake to find themselves standing in line.
          village-lead: '"Our family lost a boy in the war, a drummer. Now a pedlar says there is drumming in $site, $bearing of here. It drops the fourth beat. They say he always did. Will you look?"'
          road-lead: Grit dances on a flat stone here, in march time. A child has scratched on it "Sent $bearing to $site to wait. Somebody please fetch me. Drummer."
          site-lead: A faded order says "Drummer posted at $site, $bearing of here, out of harm's way. Ten crowns to whoever fetches him after the battle." It is not marked paid.
        - text: the Pay Chest
          why: The hired crossbows follow whoever holds their wages. Paid in full at $waste, they will go home.
          seen: An iron chest is sunk in the floor and painted as stone, and everyone here walks over it. It takes $<a turn> to raise and four to carry. It holds $<600 gp>, each coin stamped with a name. Whoever pockets one is followed by its dead owner, and cannot rest until it is put back.
          agents: A handcart stands here with new axles and a ramp. One of $faction with a crushed foot minds it. For a splint, she tells the party to tap the floors, and to keep none of the money.
          use: One coin is left over, whose owner has no heirs. Thrown down, it brings a dead crossbowman, who shoots the party's foes for $<1d8 damage/piercing> a round. After three rounds he takes it and goes.
          stake: $Villager's family carted the Pay Chest, hid it in a fright, and has been called thieves ever since. $Villager will give a horse and cart to have it counted in public.
          won: The count is right, and neighbours speak to $villager again. Once paid, the crossbows walk home by night, and nothing troubles whoever camps by a road for a week.
          lost: $Faction dig it up, and the crossbows rise. Someone breaks $villager's shutters. Pickets at the bridges demand $<5 gp> a head, or shoot.
          ignored: $Faction cart off the Pay Chest, and the crossbows rise. Their foragers strip every wagon on the roads, and leave the food to rot. Bread in $village doubles in price.
          village-lead: '"They say my family stole the army''s wages. Look at this house! The chest is under a floor in $site, $bearing of here. Fetch it and count it in front of them all."'
          road-lead: An army wagon lies here with a broken axle. Cut inside its tailboard is "Pay gone on by hand, $bearing to $site. Not stolen. Tell them."
          site-lead: An auditor's note says "One army pay chest, traced to $site, $bearing of here. Do not recover. If it is found, we shall have to pay it out."
        - text: the Muster Roll
          why: The levy will answer only when its names are read from the Roll. It is also the one proof of who is owed.
          seen: A long parchment is stuffed in a crack against the draught, and nobody here has looked at it. Names mutter on it. Burning it frees the levy, but ruins the widows' claims. A harmless copy takes two writers $<three turns>, and a name read aloud brings its owner, asking for orders, until dismissed.
          agents: A clerk of $faction has set up a desk here, and asks each comer's name and trade. Whoever answers truly has enlisted, and gets a coin and a password. He will strike a name off for a good excuse.
          use: A scorched corner still bears a sergeant's name. Read it out, and he rises to hold one doorway for three rounds. Then the scrap crumbles.
          stake: A captain padded the Roll with invented names, and one happens to be $villager's. $Villager has begun to march while asleep, and offers $<150 gp> to see it burnt.
          won: The levy lies still, and $villager sleeps. If there is a copy, widows come to $village to see it, and $faction let the party pass on any road.
          lost: $Faction read out the Roll, and the levy rises. $Villager marches off with it, alive, and can be dragged home. Its stragglers trail travellers, so that nobody can hide on a road.
          ignored: $Faction read out the Roll, and the levy rises. It camps across the roads, adding two hours to every journey. $Villager marches off to join it, alive, and must be tied to be kept at home.
          village-lead: '"I woke a mile down the road again, shouting Present. I was never a soldier! My name is on some list in $site, $bearing of here. Burn it, and I will pay."'
          road-lead: A recruiting bill is nailed up here, and its ink is still wet. It says "Errors in the Roll must be corrected in person at $site." A printed hand points $bearing.
          site-lead: A captain's letter says "Forty of my men never existed, and I have drawn their pay. I left the Roll at $site, $bearing of here. Burn it before someone reads it out."
        - text: Secretary $name
          tags: [person, she]
          why: She wrote the word "deserters". The horse troop has sworn to ride when she is handed over, or to rest when she takes it back.
          seen: An old woman lives behind a false wall, and pays the master here to forget her. She will unsay her lie at $waste, if promised that she will live. She walks at half pace, and will not leave without six boxes of papers. One holds the Treasurer's order.
          agents: Five of $faction are trying a straw woman, for practice. They have a rope, but nobody will speak for the defence. Whoever does it well wins their promise to hear the real one out.
          use: She, or anyone with her seal, reads out a Treasury warrant. Every foe that understands speech $<checks morale>, and those that fail hang back for two rounds. It works once.
          stake: $Villager has had money every midwinter from an unknown friend, who is $need. The last packet held a plea for help. $Villager offers all of this year's $<200 gp>.
          won: She takes back the word, and the horse troop rests. She hides in $villager's loft, writing appeals. Riderless army horses wait by the roads, and carry the party at double pace for a week.
          lost: $Faction dig her out and cage her for the march, and the horse troop rises. It searches $village nightly for her papers, and rides down anyone who runs on a road.
          ignored: $Faction cage $need, and the horse troop rises. It stops every messenger on the roads, so no help will come. In $village it takes the horses, and next night they are in its ranks, dead.
          village-lead: '"Someone sends us money every midwinter, and signs it Sorry. This time it says They have found me. The carrier had it from $site, $bearing of here. I owe that person a roof."'
          road-lead: Hoofprints circle a dropped Treasury pen case here, fresh every morning. In it is a receipt for thirty years' lodging at $site, which lies $bearing.
          site-lead: A Treasury letter says "The Secretary is alive at $site, $bearing of here, and has kept her papers. We will pay $<100 gp> for them, unread."
        - text: the Colours
          why: The guard will follow its flag anywhere, even into a grave, if someone will bury it with honours.
          seen: A dead ensign sits behind rubble, gripping a flag. He cuts at any hand that pulls it, for $<2d6 damage/slashing>, so those here leave him be. He has no eyes, and will give it up if slipped other cloth of that weight, with a fringe and three holes.
          agents: Three of $faction sit here with bandaged hands, sewing a fringe to a tablecloth. They have forgotten how many holes the real flag has. Their thread and shears lie within reach.
          use: The staff, with or without its flag, is planted on the floor. For three rounds nobody within $<ten feet> of it can be frightened or forced back. It works once a day.
          stake: $Villager's grandmother sewed the Colours, and the family has the pattern, with fringe to spare. $Villager offers a dead officer's armour to see them decently buried.
          won: The village buries the Colours, and carves the guard's names over them. The guard stands down, but first mends the roads, taking an hour off every journey.
          lost: $Faction get the flag with a tablecloth, and the guard rises. It takes over $villager's house, and closes the roads to anyone armed who has no pass from $antagonist.
          ignored: $Faction raise the Colours, and the guard rises. It fells trees across the roads, and no cart can leave. Beside $village it digs sixty neat graves, each to measure.
          village-lead: '"My grandmother sewed the army''s flag, and now her needles all point $bearing, to $site. She never meant it to lead dead men. Take this fringe, and bring the thing home."'
          road-lead: A red thread is snagged here, and strains $bearing against the wind. Tied to it is a tag, "Colours safe at $site. Will hold until told. Bring help."
          site-lead: A looter's note says "Flag with gold fringe at $site, $bearing of here. Cost me two fingers. The fellow holding it goes by touch."
      finale: At dusk $antagonist marches from $waste into $village with fifteen of $faction and every risen company. She halts ten rounds to call the roll, and then the dead take recruits. The party can beat her in single combat and take command, have the village swear to the army's honour and pledge the arrears ($<2000 gp>), or change the waymarks, a week's work, and lead the column into $marsh. When the army stands down or has gone, so have its troubles.
      endings:
        - {text: If every company has risen, does: "Unless she is stopped, the army kills and enlists every adult still in $village. The Treasury pays in nine days. She brings the money back herself, and finds only children to give it to."}
        - {text: If some have risen, does: "For each company at rest, three of her people go home, and a tenth of the arrears is forgiven. Unchecked, the rest take one recruit from each house, and break on the capital's walls."}
        - {text: If none has risen, does: "She comes alone, with one more petition, and asks who will walk with her. If the party goes, and tells what it has seen, this one is opened."}
