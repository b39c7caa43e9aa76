# A drowned parish is to be rung up out of the lake, and the water must go somewhere.
campaign-plans:
  add:
    - text: bell
      title: [The Drowned Peal, A Bell for the Deep, What the Lake Was Given]
      premise: Forty years ago $village saved its fields by breaking a dam, and drowned the next parish under $lake. One child got out. Now $antagonist is rebuilding that parish's bell, whose pieces were looted and scattered. Rung by the shore, it will raise the drowned, living, with their houses. The water will go back where it was first headed, over $village. The old people guess what is coming, and will not say why.
      opening: On the party's first night, every well in $village rises to the brim, and a prayer book floats up in one. Next morning two of $faction come round with a cart, politely offering to buy any house at half its worth, and advising the sellers to move uphill.
      antagonist:
        - text: $name the Founder
          tags: she
          look: A broad, scarred bell founder of fifty, deaf in one ear, whose boots are always wet.
          want: She wants her mother back, and thinks the price just.
          play: Meets the party openly after their first site, and tells them the truth. She will delay a week for anyone who gets an elder to confess, and will not harm a child.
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
          seen: An iron club as long as a leg has been wedged into a crack, where looters left it. It drips, and swings towards $lake if hung up. It takes $<a turn> to work loose.
          agents: Four packs lie here, neatly stacked. Their owners went in yesterday, lost one, and have gone for more rope. A tally in one pack lists the bell's pieces.
          use: Struck on the floor, it tolls, and whatever lives here must $<save/endure> or stand deafened for two rounds. It works once a day.
          stake: $Villager's father took the Clapper from the shore and sold it, and died raving of it. $Villager will give a year's lodging to see it back above ground.
          won: The wells sink to their old mark, and the village stands the party its keep. Ringers watch the roads, and ask to buy.
          lost: The Ringers follow the party's trail in, and have it next day. $Villager sells up, and the fords run a foot deeper.
          ignored: $Faction bring out the Clapper. Drowned cattle walk up out of $lake and block the roads, lowing. The village's cellars flood.
          village-lead: '"My father sold a lump of iron to some people bound for $site, $bearing of here, in $tract. It wept all the time that he had it. Now strangers are asking where it went."'
          road-lead: A wet groove, which never dries, runs past here and away $bearing. A milestone beside it is chalked "Clapper, to $site".
          site-lead: A looter's tally, stuffed in a boot, says "Iron tongue, no buyers, left at $site, $bearing of here."
        - text: the Stuba
          why: Without its own tongue the bell can call only the cattle.
          seen: An iron club as long as a leg has been wedged into a crack, where looters left it. It drips, and swings towards $lake if hung up. It takes $<a turn> to work loose.
          agents: Four packs lie here, neatly stacked. Their owners went in yesterday, lost one, and have gone for more rope. A tally in one pack lists the bell's pieces.
          use: Struck on the floor, it tolls, and whatever lives here must $<save/endure> or stand deafened for two rounds. It works once a day.
          stake: $Villager's father took the Clapper from the shore and sold it, and died raving of it. $Villager will give a year's lodging to see it back above ground.
          won: The wells sink to their old mark, and the village stands the party its keep. Ringers watch the roads, and ask to buy.
          lost: The Ringers follow the party's trail in, and have it next day. $Villager sells up, and the fords run a foot deeper.
          ignored: $Faction bring out the Clapper. Drowned cattle walk up out of $lake and block the roads, lowing. The village's cellars flood.
          village-lead: '"My father sold a lump of iron to some people bound for $site, $bearing of here, in $tract. It wept all the time that he had it. Now strangers are asking where it went."'
          road-lead: A wet groove, which never dries, runs past here and away $bearing. A milestone beside it is chalked "Clapper, to $site".
          site-lead: A looter's tally, stuffed in a boot, says "Iron tongue, no buyers, left at $site, $bearing of here."
        - text: the Stubb
          why: Without its own tongue the bell can call only the cattle.
          seen: An iron club as long as a leg has been wedged into a crack, where looters left it. It drips, and swings towards $lake if hung up. It takes $<a turn> to work loose.
          agents: Four packs lie here, neatly stacked. Their owners went in yesterday, lost one, and have gone for more rope. A tally in one pack lists the bell's pieces.
          use: Struck on the floor, it tolls, and whatever lives here must $<save/endure> or stand deafened for two rounds. It works once a day.
          stake: $Villager's father took the Clapper from the shore and sold it, and died raving of it. $Villager will give a year's lodging to see it back above ground.
          won: The wells sink to their old mark, and the village stands the party its keep. Ringers watch the roads, and ask to buy.
          lost: The Ringers follow the party's trail in, and have it next day. $Villager sells up, and the fords run a foot deeper.
          ignored: $Faction bring out the Clapper. Drowned cattle walk up out of $lake and block the roads, lowing. The village's cellars flood.
          village-lead: '"My father sold a lump of iron to some people bound for $site, $bearing of here, in $tract. It wept all the time that he had it. Now strangers are asking where it went."'
          road-lead: A wet groove, which never dries, runs past here and away $bearing. A milestone beside it is chalked "Clapper, to $site".
          site-lead: A looter's tally, stuffed in a boot, says "Iron tongue, no buyers, left at $site, $bearing of here."
        - text: the Stubc
          why: Without its own tongue the bell can call only the cattle.
          seen: An iron club as long as a leg has been wedged into a crack, where looters left it. It drips, and swings towards $lake if hung up. It takes $<a turn> to work loose.
          agents: Four packs lie here, neatly stacked. Their owners went in yesterday, lost one, and have gone for more rope. A tally in one pack lists the bell's pieces.
          use: Struck on the floor, it tolls, and whatever lives here must $<save/endure> or stand deafened for two rounds. It works once a day.
          stake: $Villager's father took the Clapper from the shore and sold it, and died raving of it. $Villager will give a year's lodging to see it back above ground.
          won: The wells sink to their old mark, and the village stands the party its keep. Ringers watch the roads, and ask to buy.
          lost: The Ringers follow the party's trail in, and have it next day. $Villager sells up, and the fords run a foot deeper.
          ignored: $Faction bring out the Clapper. Drowned cattle walk up out of $lake and block the roads, lowing. The village's cellars flood.
          village-lead: '"My father sold a lump of iron to some people bound for $site, $bearing of here, in $tract. It wept all the time that he had it. Now strangers are asking where it went."'
          road-lead: A wet groove, which never dries, runs past here and away $bearing. A milestone beside it is chalked "Clapper, to $site".
          site-lead: A looter's tally, stuffed in a boot, says "Iron tongue, no buyers, left at $site, $bearing of here."
        - text: the Stubd
          why: Without its own tongue the bell can call only the cattle.
          seen: An iron club as long as a leg has been wedged into a crack, where looters left it. It drips, and swings towards $lake if hung up. It takes $<a turn> to work loose.
          agents: Four packs lie here, neatly stacked. Their owners went in yesterday, lost one, and have gone for more rope. A tally in one pack lists the bell's pieces.
          use: Struck on the floor, it tolls, and whatever lives here must $<save/endure> or stand deafened for two rounds. It works once a day.
          stake: $Villager's father took the Clapper from the shore and sold it, and died raving of it. $Villager will give a year's lodging to see it back above ground.
          won: The wells sink to their old mark, and the village stands the party its keep. Ringers watch the roads, and ask to buy.
          lost: The Ringers follow the party's trail in, and have it next day. $Villager sells up, and the fords run a foot deeper.
          ignored: $Faction bring out the Clapper. Drowned cattle walk up out of $lake and block the roads, lowing. The village's cellars flood.
          village-lead: '"My father sold a lump of iron to some people bound for $site, $bearing of here, in $tract. It wept all the time that he had it. Now strangers are asking where it went."'
          road-lead: A wet groove, which never dries, runs past here and away $bearing. A milestone beside it is chalked "Clapper, to $site".
          site-lead: A looter's tally, stuffed in a boot, says "Iron tongue, no buyers, left at $site, $bearing of here."
      finale: At dusk $antagonist hangs the bell by $lake, with twelve of $faction, and rings for three rounds. Whatever pieces she lacks, she has made do for. The party can cut the rope, bring the elders to confess, or dig a channel to $waste, which takes the village a week.
      endings:
        - {text: If she has every piece, does: "The parish rises whole. Unless the channel is dug, $village is under $<twenty feet> of water by dawn, with whoever would not leave."}
        - {text: If she has some, does: "For each piece that she lacks, two of her people have left her. The drowned rise, but only half awake, and the flood takes the lower houses."}
        - {text: If she has none, does: "She comes alone, and rings a handbell. One old woman walks out of the water. What the village does then is up to the party."}
