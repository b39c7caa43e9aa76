# A drowned parish is to be rung up out of the lake, and the water must go somewhere.
campaign-plans:
  add:
    - text: bell
      title: [The Drowned Peal, A Bell for the Deep, What the Lake Was Given]
      pitch:
        - Every well in $village is brim full, and a prayer book has floated up in one.
        - $Antagonist has dredged a bell out of $lake, and means to ring it.
        - The old people can guess what is coming, and will not say how.
      premise: Forty years ago $village saved its fields by breaking a dam, and drowned the next parish under $lake. One child got out. Now $antagonist has dredged up that parish's bell, and seeks what it needs to speak. Rung by the shore, it will raise the drowned, living, with their houses. The water will go back where it was first headed, over $village. The old people guess what is coming, and will not say why.
      opening: On the party's first night, every well in $village rises to the brim, and a prayer book floats up in one. Next morning two of $faction come round with a cart, politely offering to buy any house at half its worth, and advising the sellers to move uphill.
      antagonist:
        - text: $name the Founder
          tags: she
          look: A broad, scarred bell founder of fifty, deaf in one ear, whose boots are always wet.
          want: She wants her mother back, and thinks the price just.
          play: Meets the party openly after their first site, and tells them the truth. She will delay a week for anyone who gets an elder to confess, and will not harm a child. She bids $<200 gp> for anything that the party wins, then tries once to steal it.
          attack: founder's maul $<2d6/bludgeoning>
          armour: chain
          morale: 11
          trick: Once a fight she strikes her handbell. All within $<thirty feet> must $<save/endure> or spend a round coughing up lake water.
      faction:
        - text: the Ringers
          look: Orphans and cousins of the drowned parish, in oilskins, with rope burns on their hands.
          want: They want to go home, though most have never seen it.
          play: They travel in fours, pay for what they take, and warn before they strike. Each carries the name of one of the drowned, and will parley with anyone who has news of that person.
          attack: weighted rope $<1d6/bludgeoning>
          armour: leather
          morale: 9
          role: guard
          trick: Two who hit the same foe have roped it, and it must $<save/force> or be hauled down.
      stages:
        - text: the Clapper
          why: Without its own tongue the bell can call only the cattle.
          seen: An iron club as long as a leg has been wedged into a crack, where looters left it. It drips, and swings towards $lake if hung up. Nobody here wants wet scrap. It takes $<a turn> to work loose and two to carry, and tolls at every knock unless wrapped.
          agents: Four packs lie here, neatly stacked. Their owners went in yesterday, lost one, and have gone for more rope. A list in one pack gives all that $antagonist needs, and the day when each will be fetched.
          use: Struck on the floor, it tolls, and whatever lives here must $<save/endure> or stand deafened for two rounds. It works once a day.
          stake: $Villager's father took the Clapper from the shore and sold it, and died raving of it. $Villager will give a year's lodging to see it back above ground.
          won: The village's cellars dry out, and it stands the party its keep. $Faction watch the roads, and ask to buy.
          lost: $Faction follow the party's trail in, and have it next day. $Villager sells up, and the fords run a foot deeper.
          ignored: $Faction bring out the Clapper. Drowned cattle walk up out of $lake and block the roads until someone herds them off. The village's cellars flood.
          village-lead: '"My father sold a lump of iron to some people bound for $site, $bearing of here, in $tract. It wept all the time that he had it. Now strangers are asking where it went."'
          road-lead: A wet groove, which never dries, runs past here and away $bearing. A milestone beside it is chalked "Clapper, to $site".
          site-lead: A looter's tally, stuffed in a boot, says "Iron tongue, no buyers, left at $site, $bearing of here."
        - text: Old $name
          tags: [person, he]
          why: He pulled the first stone from the dam. The drowned will not wake fully until he calls them.
          seen: He has walled himself into a recess as a penance, and lives on drips and scraps. Those here take his muttering for a draught. He means to give himself to $antagonist. He will go home instead if persuaded that one person there still wants him.
          agents: Four of $faction are arguing in whispers over a noose. Three want to bring the old man out alive, as ordered. The fourth will slip off to find him first, unless talked round.
          use: He was a quarryman, and sees where the roof is weak. One blow there drops it on up to three foes, who must $<save/dodge> or take $<2d6 damage/bludgeoning>. It works once.
          stake: $Villager was given a house by $need, and has kept his chair by the fire. A mule and cart go to whoever brings him back to it.
          won: He confesses on the green, and names the elders who helped him. Shutters close against the party. $Faction on the road now share their fires.
          lost: He walks out by night and gives himself up. The elders blame the party, and prices in the village double for a week. $Faction search every cart for the other guilty.
          ignored: $Faction lead out $need, and he tells them every name. Wet handprints appear on the elders' doors. The fords run chest deep, and need a rope.
          village-lead: '"$Need gave me his house and went off to $site, $bearing of here, in $tract. He said that he had done a thing with a crowbar. Tell him that I have kept his chair."'
          road-lead: A crowbar is set upright like a grave marker. A slate tied to it says "I did it with this. Whoever has the right will find me at $site, $bearing of here."
          site-lead: A pedlar's order book says "Oatmeal for the walled-up man at $site, $bearing of here. Always asks how high $lake is."
        - text: the Parish Roll
          why: Only those whose names are read will rise. With no roll she must trust to memory, and many will be left.
          seen: Three hundred names are cut in a slate, laid here as paving and walked on unread. It takes four to lift. A rubbing takes $<three turns>, and the slate can then be chiselled blank. The last line says that each name raises the flood by a finger's breadth.
          agents: The youngest of $faction sits alone with wax and paper, taking rubbings of every flagstone. She is looking for her grandfather's name, and will trade her lamp and rope for help.
          use: Read aloud from slate or rubbing, the names draw water from the floor. For three rounds foes who charge must $<save/dodge> or fall. It works once a day.
          stake: $Villager has inherited half a wedding token from the drowned parish, and suspects that there was family there. $Villager will pay $<60 gp> for a copy of its names.
          won: Half the village finds cousins among the names, and five households offer to dig. On the roads, any of $faction will trade a secret for a sight of the list.
          lost: $Faction lever it up, and crack it across. They stop travellers to demand the missing names, and $villager leaves the village to join them.
          ignored: $Faction cart off the Parish Roll, and read it through. Voices answer from the village's wells, and nobody will draw water. Low roads flood, adding an hour to each journey.
          village-lead: '"I was left half a wedding token, and I want to know who had the other half. The old parish cut its names on a slate. It was sold for paving to $site, $bearing of here, in $tract."'
          road-lead: A broken corner of slate lies in an old rut, with three names on it that whisper when wet. The carter's mark says "For $site", which lies $bearing.
          site-lead: A mason's bill says "One church slate, lettered, always damp. Laid as floor at $site, $bearing of here. No refund."
        - text: Little $name
          tags: [person, she]
          why: She is the sister of $antagonist, neither drowned nor saved. The dead will follow her to the shore.
          seen: A girl of seven sleeps under the water in a stone trough. Those here take her for a carving. She wakes at her name, which is stitched on her smock, and asks for her mother. She must be kept wet all the way out, or she faints until soaked.
          agents: Two of $faction are caulking a barrel and lining it with a quilt. They have brought a rag doll, and will lend it to anyone who swears to be gentle.
          use: When she cries, every flame within $<thirty feet> goes out but those that she is asked to spare. Foes must $<save/resist> or lose a round to grief. It works once a day.
          stake: $Villager's mother netted a sleeping child from $lake, and sold her to a showman. $Villager still has the $<80 gp>, and will give it to whoever brings her back.
          won: She lives in the village's horse trough, and asks each elder why. $Antagonist comes unarmed to visit, and grants a week's truce on the roads.
          lost: She follows a stream to $faction, and says that the party frightened her. They no longer warn before an ambush. In the village, children sleepwalk to the wells unless watched.
          ignored: $Faction carry out $need in a barrel. Drowned children stand along the roads at dusk, and lead travellers towards $lake. The village's street is ankle deep.
          village-lead: '"My mother sold a child who slept under water. The showman took her to $site, $bearing of here, in $tract, and came back without her. I cannot spend that money. Fetch her back."'
          road-lead: A showman's wagon rots here, painted "The Girl Who Sleeps Under Water". Its last bill says "Next at $site". Small wet footprints point $bearing.
          site-lead: A showman's letter says "I have left the water child at $site, $bearing of here. She has not grown an inch, and I cannot bear to look at her."
        - text: the Mould
          why: The bell is cracked. Recast in its first mould, it will be heard at the very bottom of $lake.
          seen: A dome of baked clay, taller than a man, is built into the wall and taken for an old oven. It cannot leave without a dozen haulers. Hammers break it in three very loud rounds. Soaked with ten buckets, it slumps quietly in an hour.
          agents: Log rollers and greased planks are laid ready, and the doorways are chalked with their widths. One of $faction guards them, and takes the party for the hired haulers.
          use: Any shard of it holds one stroke of the bell. Smashed, it deals $<2d6 damage/thunder> to all within $<ten feet>. Three shards are sound enough.
          stake: $Villager sold $faction ten loads of charcoal before learning what it was for, and is shunned. $Villager will give the whole $<150 gp> to see the Mould broken.
          won: The neighbours speak to $villager again, and lend their spades. $Faction' haulers are paid off, and can be hired on any road.
          lost: $Faction drag it out chipped, and cast a sour bell. Its trials keep the village from sleep, and horses on the road bolt at dusk unless hooded.
          ignored: $Faction haul out the Mould and recast the bell. A steeple rises from $lake. The bridges go, so that each journey takes two hours more, and the village sleeps in its lofts.
          village-lead: '"I sold them the charcoal. I did not know. They want a great clay mould from $site, $bearing of here, in $tract. Break it, and you can have every coin that they paid me."'
          road-lead: Trees have been felled here and trimmed into rollers. A work order nailed to a stump says "Clear a way $bearing to $site, wide enough for the Mould."
          site-lead: A page from a founder's daybook says "The parish mould is too good to break. Bricked it up at $site, $bearing of here. Keep it dry."
      finale: At dusk $antagonist hangs the bell by $lake, with twelve of $faction, and rings for six rounds. The party can cut the rope, which four of them guard. It can bring three elders to confess, and she will raise only her mother. Or it can win the village to a week's digging, and send the flood down a channel to $waste. Once it is over, the wells and fords go down in a week.
      endings:
        - {text: If she has all that she sought, does: "Unless she is stopped, the parish rises whole. With no channel, $village is under $<twenty feet> of water by dawn, with whoever would not leave."}
        - {text: If she has some, does: "For each that she lacks, two of her people have left her. If she rings, the drowned rise only half awake, and the flood takes the lower houses."}
        - {text: If she has none, does: "She comes alone, and rings a handbell. One old woman walks out of the water. What the village does then is up to the party."}
