# The last dragon-slayer is hatching a dragon, so as to be needed again.
campaign-plans:
  add:
    - text: wyrm
      title: [The Last Egg, A Dragon for the Old Company, What the Slayer Kept Warm]
      pitch:
        - Dragon slayers are paid only while there are dragons.
        - $Antagonist killed the last, and is keeping something warm in a bread oven.
        - Her people are going round $village with fire buckets.
      premise: Thirty years ago $antagonist killed the last dragon. The Crown pays slayers only while a dragon lives, and her maimed company has begged ever since. But she kept an egg. Left alone it would hatch a harmless thing, for a dragon is made by what is set round its shell. She is gathering what will make it terrible. She will loose it on $village, kill it before a herald, and shame the Crown into thirty years' pay. She is seventy, and will lose. Nothing can break the egg until the last day, when it hatches whoever holds it.
      opening: On the party's first morning, an old woman's cart stops in $village, with a bread oven roaring on the back. She buys all the charcoal, and pays with a medal. Two of $faction go from door to door, handing out fire buckets. That night the hens lay their eggs hard-boiled.
      antagonist:
        - text: Dame $name
          tags: she
          look: A tall, burnt old woman in armour that has been pawned and redeemed a piece at a time. She hides her right hand, which shakes.
          want: She wants her people fed and thanked. She does not admit that she wants one more fight.
          play: Asks the party to supper after their first site, beside the oven, and offers to train them. Asked about the egg, she will not lie. She moves camp nightly. If she dies, her people go on without a slayer.
          attack: dragon spear $<2d6/piercing>
          armour: plate
          morale: 11
          trick: Once a fight she grounds her spear. The next foe to close with her must $<save/dodge> or take $<2d6 damage/piercing> before striking.
      faction:
        - text: the Beaters
          look: Her old company and their grandchildren, in scorched leather, with hooks and crutches among them.
          want: They want thirty years' pay, and not to die in a ditch.
          play: They go in fours, too slowly to chase anyone, and lay good ambushes. They will talk to whoever feeds them. All have seen her hand shake, and none dares to tell her.
          attack: fire hook $<1d6/piercing>
          armour: leather
          morale: 9
          role: guard
          trick: Once a fight two throw a wet hide over a foe, who must $<save/dodge> or spend a round getting out.
      stages:
        - text: the Mother's Ember
          why: It gives the dragon fire, every third round. Those in front of it must $<save/dodge> or take $<3d6 damage/fire>.
          seen: The old dragon's last breath glows in an iron pot, bricked up behind a warm patch that everything here is used to. Opening the wall takes $<a turn>. The pot burns through any wrapping in an hour. Water only makes it scream. It dies, leaving a cinder, if smothered in salt or milk.
          agents: Four of $faction are getting their breath, with long tongs and a stone box. They have left their salt pork outside, and beg the party to do the same. They will not say why.
          use: The cinder still hates to be crowded. Thrown, it bursts, and all within $<ten feet> must $<save/dodge> or take $<2d6 damage/fire>. It works once.
          stake: $Villager's mother walled up the Mother's Ember, and never had the use of her hands again. $Villager knows that salt will kill it, and gives a sack, with a fireproof apron to follow.
          won: It rains on the village for the first time in weeks, and every house owes the party a dinner. $Faction burn charcoal along the roads, and their smoke shows where $antagonist camps.
          lost: The ember rolls free, and $faction follow the smoke to it. Its sparks take $villager's roof. Grass fires close one road each day until it rains.
          ignored: $Faction lay the Mother's Ember by the egg. Every hearth in the village leans towards it, and a thatch catches. The verges smoulder, and no beast will take the roads unless it is led.
          village-lead: '"My mother carried that dragon''s last breath to $site, $bearing of here, in $tract, and bricked it up. Now old soldiers are buying tongs. Take this salt and put it out, and you shall have her apron. It does not burn."'
          road-lead: A line of round scorches, where a pot was set down to rest, leads away $bearing. By one is scratched "To $site. Whoever can put it out may have all I own."
          site-lead: A bricklayer's bill says "To walling up one hot pot at $site, $bearing of here. Told to leave it be, though a pinch of it would burn down a gate."
        - text: $name the Maiden
          tags: person, he
          why: One sight of its lawful prey gives the dragon a taste for people, and a second bite each round.
          seen: A stout man of fifty sits behind a hatch in the wall, in a garland. The lot fell on him the week that the dragon died. Nothing here will touch a dragon's portion, and offerings have kept him well. He likes being important, and hopes to be sent for. He is free once he says that he resigns, and means it.
          agents: Two of $faction are letting out a white gown, and quarrelling over the waist. They swear that he will be rescued in time. Pressed, one admits that three of the last five were not.
          use: He gives up his garland. Whoever wears it is a dragon's portion, and a foe must $<save/resist> to attack them. It ends when the wearer strikes, and works once a day.
          stake: $Villager's family rigged the lot that chose $need, to spare their own. $Villager has sent him a pie every week since, and offers him a home, and the party a heifer.
          won: He comes home, and the village burns its jar of lots. He knows every pilgrim who fed him, and his name gets the party a bed on any road.
          lost: He takes offence, and walks out to $faction by himself. $Villager confesses, and is shunned until he is home. Sightseers clog the roads, and pay for guides.
          ignored: $Faction carry $need to the egg, which starts to knock. The village's children sleepwalk towards it unless tied. Wolves and deer flee along the roads together, so roll twice for each journey.
          village-lead: '"It should have been one of us, and we marked the pebble. He has sat thirty years at $site, $bearing of here, in $tract, waiting to be eaten. Talk him home, and I will give you a heifer."'
          road-lead: A wayside box holds pies and woollen socks, with a silver penny for the bearer. Its lid says "For the Maiden, at $site, $bearing. He does not care for turnip."
          site-lead: A letter in a round hand says "I am still at $site, $bearing of here, and quite ready. The offerings are piling up. Is there any news of the dragon?"
        - text: the Bed Gold
          why: Hatched on its mother's gold, the dragon has scales that halve all harm from weapons.
          seen: Coins worth $<600 gp>, each dented by a scale, lie under a loose slab. Whatever lives here has been burnt by them once. They scorch the hand unless picked up for someone else. They stay a hoard until given away, for nothing, to twenty people. One coin stays cold, and may be kept.
          agents: One of $faction sits here with a blistered palm and a pile of empty sacks. She only thought of a new coat, she says. She asks whether any of the party is unselfish.
          use: The cold coin, rolled across the floor, looks like a fortune or a feast. Each foe must $<save/resist> or spend a round scrambling for it. It works once a day.
          stake: The old dragon took $villager's family savings, with those of half the parish. $Villager has the list of who lost what, and will see that the givers never pay for board again.
          won: The village buys slates for its roofs, and boards the party free. Any of $faction who were given a share desert, and warn the party of ambushes on the roads.
          lost: The gold burns through the party's bags, and $faction glean it. The village believes that the party kept it, and gives no credit. Thieves on the roads believe so too.
          ignored: $Faction tip the Bed Gold under the egg. Every coin in the village is too hot to hold, and trade is by barter. Streams by the roads run dry, and travellers must carry water.
          village-lead: '"That beast slept on our savings, and they were never sent back. They are under a slab at $site, $bearing of here, in $tract. Share them out by this list, and you will never pay for a meal here."'
          road-lead: A dented gold coin lies in a ring of burnt grass, with a dropped glove. A note in the glove says "Hundreds more at $site, $bearing. Cannot hold them."
          site-lead: A thief's letter says "The dragon's bed is at $site, $bearing of here. The only coin that I could lift was the one I meant for my sister."
        - text: $name the Rhymer
          tags: person, she
          why: The dragon grows to the size that is sung, and all beside it must then $<save/force> or be felled by its tail.
          seen: She lodges in a gap behind the wall, where her humming is taken for the wind. She made the ballad of the last dragon, and fled from being asked for it. The true beast was old, ill and far smaller. She is blind now, and sings when frightened. Led to $village, she would take it all back, if promised a kind audience.
          agents: Four of $faction are singing the ballad to draw her out, and have a carrying chair ready. In every verse the dragon is longer. They stop anyone who passes, to ask for the ninth.
          use: She teaches a belittling verse. While it is sung, one foe must $<save/resist> or shrink by half and deal half harm, for three rounds at most. It works once a day.
          stake: $Villager is $need's only kin, and was raised on her earnings. $Villager wants her home for her last years, and offers the silver harp that she won ($<120 gp>).
          won: She sings the true ballad, and the village laughs and sleeps. It spreads along the roads, and any of $faction who hear it must $<check morale>.
          lost: $Faction hear her singing, and carry her off. The village learns new verses, and three families pack. Their carts block the roads, and need an escort.
          ignored: $Faction bring $need to sing to the egg, which outgrows its oven. Its heartbeat shakes down chimneys in the village. Its wagon breaks the bridges, and every journey takes two hours longer.
          village-lead: '"She made that ballad, and I was fed on it. Now she hides from it at $site, $bearing of here, in $tract, and her eyes have gone. Lead her home, and you may have her silver harp."'
          road-lead: A ballad sheet is pasted up here, with "a mile long" altered to "as long as a barn". Under it is "Corrected by the author, $site, $bearing. Guide wanted. Will pay."
          site-lead: A printer's letter says "We offer $<100 gp> for a sequel, and as much to whoever finds $need. Try $site, $bearing of here."
        - text: the Left Wing
          why: Wrapped round the egg, it gives the dragon flight, and it need land only to bite.
          seen: It is stretched overhead, so black with dirt that everything here takes it for the roof. Unpegging it takes a climber $<two turns>. Furled, it is $<twenty feet> long, needs three bearers and flaps at any draught. It will not burn or cut, but a week in the village's lime pit makes it plain leather.
          agents: $Faction have left a ladder here, and a pole as long as a mast, stuck fast across the way. Chalk on the wall works out each corner ahead, and marks one trap truly.
          use: A loose web of it makes a fan. One sweep puts out small flames, and foes within $<ten feet> must $<save/force> or be blown flat. It works once a day.
          stake: $Villager's father was given the Left Wing to tan, and sold it raw as an awning. $Villager still has the lime pit, and will make the party a cloak each that no rain gets through.
          won: The offcuts roof the village's barn against fire. $Faction take up the nets that they had strung over the roads, and sell the rope cheaply.
          lost: The wing gets loose and flaps away to the egg. It strips $villager's roof in passing. Fallen trees lie across the roads until a day is spent on clearing them.
          ignored: $Faction wrap the egg in the Left Wing. A hot gale lays the village's corn flat, and the well fails. Blown ash hides the roads, and those who travel unroped lose half a day.
          village-lead: '"Father was paid to tan that wing, and he sold it raw to roof a room at $site, $bearing of here, in $tract. It still twitches, they say. Bring it to my lime pit, and there is a cloak in it for each of you."'
          road-lead: A scrap of black leather is nailed up here, and strains $bearing against the wind. Its label says "Sample. Blunts any knife. The rest is at $site."
          site-lead: A tentmaker's note says "The awning at $site, $bearing of here, has been flapping again, indoors. Real dragon. Free to anyone who can shift it."
      finale: At noon $antagonist cracks the egg on the green of $village, with twelve of $faction and a herald. The dragon has her figures, with a bite in place of the spear, and each gift that she gathered. Unhelped, she falls in three rounds. The party can kill it; or tame it with its first meal, which she allows if her people tell her that she will lose; or stage a sham fight that fools the herald, and cart it off alive. All the harm that the egg was doing ends as it hatches.
      endings:
        - {text: If it has every gift, does: "Unless it is stopped, it kills her, burns $village by dusk and dens in $hills. The Crown restores the company's pay, and offers the party her post."}
        - {text: If it has some, does: "For each gift that it lacks, two of her people stand with the party. Unless stopped, it maims her and goes off to $waste, taking a cow a week. She begs to teach them how to finish it."}
        - {text: If it has none, does: "It is the size of a goose, and takes her for its mother. She cannot strike. But it is a living dragon, and may last three hundred years. If the party points this out, the herald must put her company back on pay."}
