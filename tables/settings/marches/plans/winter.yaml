# A physician is keeping the spring asleep, because his daughter will die in the thaw.
campaign-plans:
  add:
    - text: winter
      title: [The Late Spring, Let Her Lie Till Morning, A Frost in Seed Time]
      pitch:
        - Snow falls in sowing week, and a dying carter sits up and asks for soup.
        - Nobody in $village will die of sickness until spring comes.
        - $Antagonist has a sick daughter, and is seeing to it that it never does.
      premise: The spring sleeps under $hills, and must be woken every year. While it sleeps, nobody here dies of sickness. $Antagonist found that out at his daughter's bedside, when she had a week left. Now he is seeking out whatever could wake it, to put each under ice. In sixty days he will dose the spring itself, and $village will never sow again. His daughter thinks that it is only a long winter.
      opening: It is the week for sowing, whatever season the other books give. On the party's first night the buds close up again, and snow falls. A carter who was not to last till dawn sits up and asks for soup. Two of $faction go from door to door with firewood, asking people not to sing.
      antagonist:
        - text: Doctor $name
          tags: he
          look: A stooped, gentle physician in three coats, who has lost two fingers to frost and never lights a fire.
          want: He wants time to find a cure. He always thinks that one more month will do it.
          play: Comes by sledge after the party's first site, and treats their wounds for nothing. His daughter, who is fourteen, rides with him, and he begs them not to tell her. If they do, she protests, and he keeps her asleep from then on. He asks once for whatever they have won, then sends thieves.
          attack: frosted lancet $<2d6/cold>
          harm: cold
          armour: leather
          morale: 10
          trick: Once a fight he breaks a flask of poppy. All within $<ten feet> of it must $<save/resist> or sleep until shaken.
      faction:
        - text: the Hushers
          look: Ordinary people in felt overshoes and mufflers, with rags tied round anything that might clink.
          want: Each has someone at home who will die in the thaw.
          play: They travel in fours, whisper, and would sooner steal than kill. Each will stand aside for anyone who visits that sickbed and brings back word that it is time.
          attack: padded cudgel $<1d6/bludgeoning>
          armour: leather
          morale: 9
          role: lurker
          trick: One throws a frozen blanket. Its target must $<save/dodge> or be blind and silent until it spends a round getting free.
      stages:
        - text: the First Cuckoo
          why: The spring stirs when it hears this bird. Under ice, it will never call.
          seen: A grey bird winters in a cleft high in the wall, so cold and still that those here take it for a stone. It must be carried out next to someone's skin. Once warm it calls loudly in every room, unless kept fed or hooded.
          agents: Four of $faction are creeping along with a ladder and a box of snow, feeling in every crack. They hold up a slate that says "Please go quietly", and will write answers to questions.
          use: At its call, every creature that has a nest or den thinks that it is being robbed. Each $<checks morale>, and on a failure runs home for $<a turn>. It works once a day.
          stake: $Villager has forty ewes that cannot lamb until the First Cuckoo calls, and hay for very few more weeks. $Villager offers a fleece coat each, and $<40 gp>.
          won: It calls from a roof in the village, and the lambs come. The roads thaw for a few hours each noon, and $faction lie by them with nets.
          lost: It flies out into the nets of $faction. $Villager kills half the flock, and the village eats mutton. Foxes and crows follow travellers, and rob any unwatched pack.
          ignored: $Faction bring out the First Cuckoo in a box of snow. Birds drop from the village's eaves, and the hens stop laying. Drifts add an hour to each journey.
          village-lead: '"My ewes will not lamb until they hear the cuckoo. It does not fly south, whatever they tell you. It winters at $site, $bearing of here, in $tract. Go and warm it up."'
          road-lead: One thorn bush is in leaf, with a barred grey feather caught in it. A fowler's tag on the branch says "Roosts here each autumn, then $bearing to $site."
          site-lead: A fowler's notebook says "Found the cuckoo asleep at $site, $bearing of here. Put it back. It would be more than my life is worth."
        - text: $name of the May
          tags: [person, she]
          why: She was last year's May Queen. The spring looks for her garland on a new head before it will get up.
          seen: A farm girl in a living garland has made a den behind the rubbish. Its scent makes those here forget her. She is hiding on purpose, for her father will die in the thaw. She will come out for a true message from him, or a promise that she may choose the day.
          agents: One of $faction is leaving a pie and clean stockings on a ledge. He is the girl's uncle, and has not told the others how near she is. He carries her father's letter, which says "Come home", and cannot bring himself to deliver it.
          use: She throws a flower from the garland, and briars fill $<ten feet> of floor. Foes there must $<save/force> or be held for two rounds. It works once a day.
          stake: $Villager is nursing the father of $need. He is in pain, and tired, and wants to see her before he goes. $Villager offers the sick man's savings, $<60 gp>.
          won: She crowns a child of the village, and her father dies that night with the window open. The green thaws. Grass marks every road, so that nobody is lost in snow.
          lost: She runs to $faction, and guides them on the roads. Her father cries out all night, and the village asks the party to sit with him.
          ignored: $Faction lead out $need, who drinks the poppy willingly. The village's fruit trees split with frost. Wolves come down to the roads, and follow any party that has no fire.
          village-lead: '"I have the May Queen''s father in my back room, and he cannot die and cannot mend. She has run off to $site, $bearing of here, in $tract. Tell her that he is ready."'
          road-lead: Primroses grow through the snow in the shape of footprints, going $bearing. A note under a stone says "Gone to $site. Do not fetch me. Keep Father cold."
          site-lead: A report by $faction says "Smell of hawthorn at $site, $bearing of here. The May Queen must be inside. We keep forgetting what we went in for."
        - text: the Frost Nail
          why: Whatever ground it is driven into stays frozen. He means to pin the spring's blanket with it.
          seen: A spike of black ice, as long as an arm, is stuck in a corner where those here keep things cool. It burns bare skin for $<1d4 damage/cold>. No blow marks it. It melts in $<three turns> in a fire, shrieking, or quietly under a bag of salt.
          agents: Smith's tongs lie here, shattered by cold, with a glove frozen to them. Their owner sits near by, and will tell all that he knows to anyone who saves his hand.
          use: Its meltwater, or a drip from it, fills one flask. Thrown, that ices $<twenty feet> of floor for $<a turn>, and whoever crosses must $<save/dodge> or fall.
          stake: $Villager's grandfather sold the Frost Nail out of his ice house, and left word of how to unmake it. $Villager gives a bag of salt now, and $<80 gp> after.
          won: The village's ground softens enough to dig up the turnips. The ice goes out of the fords, and $faction must leave their sledges and walk.
          lost: $Faction get it out, but drop it in the village's well, which freezes solid. The roads they used are sheet ice, and need nailed boots.
          ignored: $Faction draw out the Frost Nail. $Lake freezes to the bottom, and can be walked. The village melts snow to drink, and a night on the road with no fire deals $<1d6 damage/cold>.
          village-lead: '"We had a nail that kept our ice house cold all summer. Grandfather sold it to $site, $bearing of here, in $tract. That doctor has been asking. Take this salt, and get there first."'
          road-lead: A line of frost as straight as a rule crosses the ground, pointing $bearing. A marker left on it by $faction says "Nail at $site. Bring tongs."
          site-lead: A cook's receipt says "One cold nail, for the larder at $site, $bearing of here. Not to be driven deep. Keep away from salt."
        - text: Ploughman $name
          tags: [person, he]
          why: He has cut the first furrow for fifty years, and the spring takes that for a knock at its door.
          seen: An old man and a white ox sleep under a drift of dust, which those here take for a heap of sacks. The smell of fresh earth wakes them. He is sick of the work, and wants an apprentice sworn. He will not leave without the ox, which hates stairs.
          agents: Three of $faction are measuring the passage and arguing about an ox. They have a sack of drugged oats, and nobody is watching it.
          use: At his whistle the ox charges, once a fight. One foe must $<save/dodge> or take $<2d6 damage/bludgeoning> and be knocked down.
          stake: $Villager keeps the village's seed corn, and hungry neighbours have begun to ask for it. $Villager offers $<100 gp> for $need, so that it can be sown before it is eaten.
          won: He cuts one steaming furrow, and the village sows a field. The ox drags the roads clear of snow, and will draw the party's baggage.
          lost: The ox follows the oats, and he follows the ox. The village eats half its seed corn. Hungry people wait on the roads, and will guide or rob for a loaf.
          ignored: $Faction haul out $need and his ox, still asleep. The village eats its seed corn, and food costs treble. The carriers stop coming, and their carts stand in the drifts for the taking.
          village-lead: '"Nobody sows until $need has cut the first furrow. He sleeps out the winter at $site, $bearing of here, in $tract, and has not come back. I cannot guard this seed for ever."'
          road-lead: A plough stands here with no snow on it. Its handle is chalked "Wintering at $site, $bearing of here. If late, wake me with a clod."
          site-lead: A hay merchant's bill says "Fodder for one white ox, left each autumn at $site, $bearing of here. The old man says that this is his last year."
        - text: the Sun Ember
          why: It is a coal kept from last midsummer. The spring warms its feet at it before rising.
          seen: A coal glows in a clay pot, in a niche behind a loose stone. Those here like the warm wall, and have never asked why. If it cools they will all come to look, so a lamp or hot brick must be left in its place. The Ember needs a twig every hour.
          agents: Two of $faction sit with a lidded pail of snow, waiting for someone braver to bring the Ember out. They know only that it is a coal in a pot, and would be fooled by any other.
          use: Blown on, it gives noon daylight for three rounds. Foes used to the dark must $<save/endure> or be blind until it fades. It works once a day.
          stake: $Villager hid the Sun Ember last midsummer, as the family always has, and is too frostbitten to fetch it. $Villager offers a gold sun brooch ($<150 gp>).
          won: Every hearth in the village is lit from it, and burns a week on one log. A lantern lit from it keeps the party from all cold on the roads.
          lost: It goes into $faction' pail. The village's fires burn low, and people crowd into three houses. Dusk comes two hours early, and shortens each day's march.
          ignored: $Faction smother the Sun Ember. The sun barely clears the hills, and a day's march is four hours. The village burns its furniture, and then begins on its barns.
          village-lead: '"I put the midsummer coal to bed at $site, $bearing of here, in $tract, before things went bad there. Look at my feet. Someone else must fetch it, and take a lamp to leave behind."'
          road-lead: A ring of bare warm earth shows where a pot was once set down. More rings lead $bearing. A stone in the first is carved "The Ember rests here on its way to $site."
          site-lead: A tramp's directions say "Best winter bed is at $site, $bearing of here. One wall is always warm, and smells of hay."
      finale: At dawn $antagonist enters a cave in $hills, with his sleeping daughter and twelve of $faction. The spring lies there, a green giant under snow, and the dose takes six rounds to pour. The party can wake it with three rounds of din, or one if they bring anything that they won. They can get past her four guards and rouse the girl. Told the truth in front of his people, she refuses, and he cannot go on. Or they can swear to take her to the high snows, where he may work on, and face $faction' grief. Once the spring is up, all the cold's harms thaw in a week.
      endings:
        - {text: If he has all that he sought, does: "Unless he is stopped, the spring sleeps until someone digs it out. Nobody dies of sickness and nothing grows. In a month $village takes to the road, and asks the party to lead."}
        - {text: If he has some, does: "For each that he lacks, two of his people have gone home. If he pours, the spring wakes at midsummer, and the village must buy or beg a year's grain."}
        - {text: If he has none, does: "He comes with only the girl, and the cave is already dripping. She has a week, and wants to see lambs. A flower from the giant's hair gives her an even chance, if someone dares to pick it."}
