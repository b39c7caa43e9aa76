# The land is to marry something under the hills. The matchmaker is clearing impediments, and the party is gathering objections.
campaign-plans:
  add:
    - text: wedding
      title: [Any Just Impediment, The Groom Under the Hill, Banns for the Barley]
      pitch:
        - The broom handles are in blossom, and the banns have been read.
        - The bride is the land round $village; the groom lives under $hills.
        - She will be moving in with him, and bringing everything that stands on her.
      premise: The land round $village is worn out, and each harvest is thinner. The village used to court her with cakes and songs, and now only takes. $Antagonist has found her a better match in the Old Lodger, who has lain under $hills since before the grass. Married, she will never be barren again. But a bride moves to her husband's house, and she will go underground with everything that stands on her. The rite allows objections. Each thing or person that the party reaches first gives them one.
      opening: On the party's first morning, every dead stick in $village is in blossom, down to the broom handles. One of $faction reads the banns from a wall, and hands each house an invitation cut on slate. It names a day two months off, and says that guests need not travel.
      antagonist:
        - text: Aunt $name
          tags: she
          look: A round, brisk matchmaker in a green hat, with earth in her pockets. She listens to it.
          want: She buried two children in a famine, and wants no more. People can get used to the dark, she says, if they are fed.
          play: Calls after the party's first site, tells all, and asks which of them is single. She cannot refuse to carry a proposal. She will delay a week, once, for a serious rival suitor.
          attack: long hatpin $<2d6/piercing>
          harm: piercing
          morale: 10
          trick: Once a fight she ties a knot in red wool. Two foes must each $<save/resist> or be joined at the wrist for three rounds.
      faction:
        - text: the Groomsmen
          look: Ruined farmers in their good coats, with a flower in the buttonhole and clay in the creases.
          want: They have been promised their farms back, below, with three crops a year.
          play: They go in fours with a fiddle, and offer a drink before a fight. They may not refuse a toast or a dance, nor strike anyone who has brought a present.
          attack: ribboned flail $<1d6/bludgeoning>
          armour: leather
          morale: 8
          role: guard
          trick: Once a fight they stamp together. One foe on the ground must $<save/dodge> or sink to the knees, and spend a round climbing out.
      stages:
        - text: Gaffer $name
          tags: [person, he]
          why: He married the land at a harvest supper sixty years ago, for a joke, and she took it seriously. She is not free until he releases her.
          seen: An old man sits on a high ledge with his feet drawn up, and is thought harmless here. He ran from his wife, and wherever he touches the ground it sprouts and holds him for a round. He must be carried or put on stilts. He would gladly release her, unless told that she still spells his name in barley.
          agents: Four of $faction are lashing a chair to two poles. They have a deed of release, a pen and a bottle, and ask whether the party has seen a man who will not stand on the floor.
          use: He, or one of his boots, is set on the ground. Barley bursts up for $<twenty feet> around, and foes in it must $<save/force> or be held for two rounds. It works once a day.
          stake: $Villager farms the strip that $need left, where the barley still comes up in the shape of his name. $Villager offers $<100 gp> and a ham to have him brought home.
          won: He steps down on $villager's strip, and it bears overnight. He will object that she is married already. Fruit ripens along the roads, and the party needs no rations there.
          lost: $Faction get his mark next day, and keep him drunk. The land grieves. $Villager's strip goes to thistles, and rain on the roads adds two hours to every journey for a week.
          ignored: $Faction chair out $need, and he signs. The land begins to loosen. Every doorstep in $village sinks by a hand, and the roads sag into wet lanes that add an hour to each journey.
          village-lead: '"My barley spells a man''s name every year. He married the land for a lark, and ran off to $site, $bearing of here. If she has a husband living, she cannot take another, can she? Fetch him."'
          road-lead: A line of footprints crosses here, each a tuft of ripe barley, heading $bearing. A worn-out stilt beside them is carved "If she asks, I am not at $site."
          site-lead: A lawyer's opinion says "The first marriage stands while the husband refuses to end it. He is at $site, $bearing of here. Get to him before anyone else does."
        - text: the Groom's Likeness
          why: The bride has never seen the groom. One true picture exists, and the matchmaker means to have it improved.
          seen: A painted slab faces the wall, and everyone here knows better than to look. It is mostly mouth, with other lands inside. Whoever sees it must $<save/resist> or stand staring for $<a turn>. It takes eight to lift. It can be safely copied in $<two turns>, by mirror or by rubbing.
          agents: Four of $faction, blindfolded, are leading in a portrait painter, with a pot of pink. She has been paid to add a kind smile, and whispers that she would like to be rescued.
          use: The copy is held up. Foes that can see must $<save/resist> or back away for two rounds, and so must any friend who was not warned. It works once a day.
          stake: $Villager's cousin went down a shaft in $hills, painted what was there, and has faced a corner ever since. $Villager offers $<120 gp> for a copy, so that the cousin will be believed.
          won: Laid face down on a field, the copy makes the ground shudder. It is an objection, and the cousin speaks again. The land now favours the party, and their roads run downhill, saving an hour each way.
          lost: $Faction follow the party in, and paint it handsome. The land is smitten. Roses choke $villager's door each morning, and briars on the roads add an hour to every journey.
          ignored: $Faction drag out the Likeness and paint it handsome. The land leans towards $hills. Plates slide off tables in $village, and any journey away from the hills takes half as long again.
          village-lead: '"My cousin saw what lives under the hills, and painted it, and left the thing in $site, $bearing of here. I think the bride should see it. Copy it for me, and take a mirror."'
          road-lead: A painter's box lies here, with the black and the red used up. Inside the lid is "True likeness at $site, $bearing. Somebody show her. Do not look."
          site-lead: A note in green ink says "The only picture of our gentleman is at $site, $bearing of here. It is very like him. The bride must on no account see it."
        - text: Maid $name
          tags: [person, she]
          why: The land has no voice, and someone must say her vows. Only this woman can hear her, and she might say yes or no.
          seen: A young woman lies in a crevice with her ear to the ground, so mossy that nobody here has noticed her. She is angry with $village, and means to say yes. The land complains of a fouled spring, a felled grove and choked ditches. She comes with whoever swears to mend two.
          agents: Four of $faction are airing a dress of cobweb and barley, and cannot work out the hooks. They will trade all they know of its wearer for help. None has asked what the bride thinks.
          use: She, or a pebble that she has whispered to, asks a favour of the floor. It tips, and up to three foes must $<save/dodge> or fall and lose a round. It works once a day.
          stake: $Villager laughed loudest when $need said that the fields were crying, and she left that night. $Villager offers $<150 gp> to have an apology delivered.
          won: She will object that the bride has doubts, once the village has spent three days on the mending that was sworn. Its water runs sweet. She tells the party what waits on any road before they set out.
          lost: She goes with $faction, and takes the village's water with her, so that it must be carted in. The land tells her where the party walks, and $faction wait on every road.
          ignored: $Faction dress $need, and she accepts for the land. The bride starts packing. Wells and gateposts vanish from $village overnight, and the roads lose their bridges, so every stream must be waded.
          village-lead: '"There was a girl here who said she could hear the fields. I made a song about it, and she ran off to $site, $bearing of here. Tell her I am sorry. Ask her what they are saying now."'
          road-lead: The turf here holds the print of someone who lay listening. Pebbles beside it spell "SHE IS SO TIRED. ASK ME AT $(capitals site)", and an arrow points $bearing.
          site-lead: A dressmaker's note says "Fitting at $site, $bearing of here. The girl speaks for the bride, and could still refuse. Let nobody from the village be kind to her."
        - text: the Bride Price
          why: The groom must pay in the first seed that ever grew here. If he pays in anything else, the match is an insult.
          seen: A sack of black wheat hangs in a cleft, from one arm of a stone balance. A huge blind mole sleeps on the other, and those here take care not to wake it. Any change of weight does. Swapped for as much gravel or chaff, the sack comes free. Woken, the mole bites once for $<2d6 damage/piercing> and digs off with it.
          agents: Four of $faction are weighing one another against a sack of sand. They mean only to collect a gift, but the last man to try was bitten. They let slip that it weighs the same as their fiddler.
          use: A handful of the wheat is thrown. It springs up as a hedge $<ten feet> long, which takes three rounds to hack through and withers in $<a turn>. One handful can be spared.
          stake: $Villager has eaten the seed corn, and must give up the holding by winter. For one bowl of the black wheat, $villager will feed and lodge the party for life.
          won: The groom sends the land a sack of rubbish, and that is an objection. $Villager's plot ripens in a week, and feeds the village. $Faction on the roads are too ashamed to fight for a week.
          lost: The wheat reaches $faction, who sow it. $Villager joins them, and tells what the party plans. Black wheat stands head high on the roads, and hides ambushes.
          ignored: $Faction sow the Bride Price. Black wheat covers the roads, and travellers without a guide lose half a day. It comes up through the floors of $village, and whoever eats it shuns daylight for a week.
          village-lead: '"We have eaten our seed corn. There is a sack in $site, $bearing of here, that would grow on a doorstep. It is meant for the bride. Leave something in its place, and bring me a bowlful."'
          road-lead: Molehills as tall as a man run $bearing from here. On one is an ear of black wheat, and a label, "For the bride. Keep at $site until called for."
          site-lead: A marriage contract says "Price, one sack of the first wheat, lodged at $site, $bearing of here. Void if the goods are not as described."
        - text: the Ring
          why: What is wed with this ring cannot be parted. He has used it before, and a broken piece would prove it.
          seen: A stone hoop as wide as a millwheel is set in the wall, and passes here for an old arch. Names of lost countries are cut inside it. Fire and then cold water will crack it, or $<three turns> of loud hammering. Whoever reaches through is held by the arm until pulled free by two others.
          agents: Rollers and a tub of goose grease lie here. One of $faction has been left to chisel a new name on a practice stone. He has been told to grind off the old ones, and is starting to wonder about them.
          use: A shard of it is touched to a foe, who must $<save/force> or be stuck to the floor for three rounds. The shard then crumbles.
          stake: $Villager's people came from a valley that is on no map now, and still keep its front door key. $Villager offers $<200 gp> to learn whether its name is in the Ring.
          won: The valley's name is there, and $villager will object that the groom has wives living. Every house in $village smashes its invitation. Pale people climb out along the roads, and guide the party for the price of a hat.
          lost: $Faction roll out the Ring, and grind it clean. $Villager starts leading families away, and a third of the houses are shut. Its rut cuts the roads, and carts cannot cross without planks.
          ignored: $Faction roll the Ring round $village, and the ground inside its track drops by $<ten feet>. The sun there sets at three. Every road now ends at a ladder, and beasts must be hoisted.
          village-lead: '"My people had a valley once. There was a wedding, and in the morning there was no valley. The ring is in $site, $bearing of here. See if our name is in it, and then break it."'
          road-lead: An old paved road dives straight into the ground here. Its last milestone says "We were married too. The Ring is at $site, $bearing. Break it."
          site-lead: A mason's estimate says "To grinding six former brides off one ring, at $site, $bearing of here. Keep it from fire and cold water. Silence extra."
      finale: At moonrise $antagonist holds the wedding at the foot of $hills, with twelve of $faction and the groom's hand, as big as a barn, reaching from the turf. The vows take ten rounds. The party can make two objections stand (each does on 3 in 6, or 5 in 6 if well argued), bring the village to propose instead (a week of courting, and one field in three left fallow for ever), or spin out the toasts and dances until dawn, when the groom must go in. If the match fails, the land is as she was within a week.
      endings:
        - {text: If no objection can be made, does: "Unless the match is stopped, $village and its fields sink by dawn, with whoever stayed. Nobody there is ever hungry again, or sees the sun. A stair is left, for visitors."}
        - {text: If the party has only some, does: "For each objection, two of $faction take off their flowers. If only one stands, it cuts the marriage to half of each year, so that the village winters underground. Two end it, and the harvests stay thin."}
        - {text: If the party has them all, does: "The land refuses him herself, and the hills sulk for a year. The matchmaker sits down with her shoes off, and asks what the party means to do about the famine. She would help."}
