# The village: traits of the suspects, with the evidence for and against each value.
traits:
  - text: Noon
    ask: Ask where they were at noon yesterday; a dozen neighbours confirm it.
    values:
      - text: market
        is: was at market yesterday noon
        is-not: was not at market yesterday noon
        has:
          - At dusk $victim told $holder, "I have one person to meet tonight, who was at market at noon and will tell me the price of everything."
          - $holder found yesterday's noon market token at $scene, trodden into $victim's dropped scarf. $victim never went to market, so it fell from the culprit.
        lacks:
          - $holder found the unsigned note that called $victim to $scene. It ends, in capitals, "I did not go to market today, so expect no present."
          - $victim grumbled to $holder at dusk, "I asked tonight's company to get me salt at the noon market, and the wretch never went."
      - text: hayfield
        is: was in the hayfield yesterday noon
        is-not: was not in the hayfield yesterday noon
        has:
          - $holder found $victim's kerchief at $scene, folded by other hands and full of green hayseed. Only yesterday noon's haymakers were so dusted, and $victim was not one.
          - $victim told $holder at dusk, "The one I'm meeting tonight was pitching hay at noon, and should be too tired to argue. No, I won't say who."
        lacks:
          - $victim searched the hayfield at noon for somebody, to fix last night's meeting, and told $holder afterwards, "I wasted my legs. Not there."
          - $victim told $holder at dusk, "Only one person to face tonight, and that one shirked the noon haymaking, so will be fresh for a quarrel."
      - text: sheep wash
        is: was at the sheep wash yesterday noon
        is-not: missed the sheep wash yesterday noon
        has:
          - $holder found $victim's hat at $scene, with another's fingermarks inside it in red raddle. The stuff was mixed at noon yesterday, for the sheep washers alone.
          - $victim told $holder at dusk, "Tonight's company spent noon in the sheep wash, and will smell of it. Never mind who."
        lacks:
          - Everybody at the noon sheep wash came away with sleeves that shed wet wool. $holder saw where the culprit leaned at $scene, and there is not one wisp.
          - $holder has an unsigned scrap, calling $victim to $scene. The capitals say, "I write this at noon, while those fools are down at the sheep wash."
  - text: Footwear
    ask: Look down. Nobody here owns a second pair.
    values:
      - text: clogs
        is: wears clogs
        is-not: does not wear clogs
        has:
          - $holder, in bed, heard $victim hail somebody far off at $scene. No voice answered, only steps that knocked like two mallets. Nothing but clogs does that.
          - $holder picked up $victim's tobacco box at $scene, stamped flat in the night. A sliver of alder clog sole is caught in the hinge.
        lacks:
          - $holder traced the culprit's blurred prints where they overlap $victim's at $scene. The sole bends at the ball of the foot, as no clog can.
          - $victim told $holder, "I shall have to keep my ears open tonight. If my visitor only wore clogs, I'd get a proper warning."
      - text: hobnails
        is: wears hobnailed boots
        is-not: does not wear hobnailed boots
        has:
          - From across the fields, $holder saw sparks moving up the dark lane to where $victim waited at $scene. Only hobnails strike fire from those stones.
          - $holder kept $victim's kerchief from $scene. Whoever did it stood on the cloth and turned, leaving a ring of little nail holes.
        lacks:
          - The culprit trod on $victim's dropped purse at $scene. $holder shows you the soft leather, muddied by a whole sole, without one nail mark.
          - $holder followed the culprit's track from $scene across a slab of soft chalk. Hobnails would have scored it white, and it is only smudged.
      - text: soft shoes
        is: wears soft leather shoes
        is-not: does not wear soft leather shoes
        has:
          - $holder put a basin over a print at $scene, between two of $victim's and just as fresh. All five toes show through the thin leather.
          - $victim told $holder, "I shall keep my back to something tonight. The one I'm meeting goes about in soft shoes, and you never hear a thing."
        lacks:
          - $holder followed the culprit's trail from $scene straight over a heap of blackthorn cuttings, with never a shortened stride. Soft shoes would have been pierced through.
          - $holder picked up $victim's horn spoon at $scene, ground to splinters under the culprit's heel. Nobody in soft shoes could have done it, or borne to.
  - text: Light
    ask: See what waits by their door; everybody keeps to one kind.
    values:
      - text: lantern
        is: carries a horn lantern at night
        is-not: does not carry a horn lantern
        has:
          - From a field away, $holder saw a light go to meet $victim at $scene. It showed no face, but it swung from a ring, and had a shutter.
          - $holder found a scorched pane of lantern horn at $scene, lying on $victim's dropped glove. $victim went there without a light.
        lacks:
          - From far off, $holder watched the culprit's light go to meet $victim at $scene. The flame leaned with every gust, as a lantern's never does.
          - $holder found $victim's kerchief at $scene, singed where the culprit set a light down beside it. A flame shut in a lantern singes nothing.
      - text: rushlight
        is: carries a rushlight at night
        is-not: does not carry a rushlight
        has:
          - $holder found curls of burnt rush at $scene, and mutton fat dripped on $victim's dropped glove. $victim brought no light, so the culprit did.
          - $holder has an unsigned note, dropped by $victim at $scene. The capitals say, "You may talk until my rushlight burns down, and no longer."
        lacks:
          - From far off, $holder watched the culprit's light stay with $victim at $scene for a full hour, never once renewed. A rushlight lasts twenty minutes.
          - $victim told $holder, "I'll take no light tonight. The one I'm meeting always brings something better than a farthing rush."
      - text: torch
        is: carries a pitch torch at night
        is-not: does not carry a pitch torch
        has:
          - $holder found $victim's belt pouch at $scene, spotted with pitch that fell burning. $victim took no light; somebody stood very close with a torch.
          - $holder passed $victim waiting in the dark at $scene. Looking back from the hill, $holder saw a flame as big as a cabbage arrive, trailing sparks.
        lacks:
          - From a distant window, $holder saw the culprit's light reach $victim at $scene. It was too small to show a face, and nothing like a torch.
          - A pitch torch drips wherever it stands. $holder went over $scene on hands and knees, where the culprit's light had stood, and found no pitch.
  - text: Livestock
    ask: Look behind the cottage, for hives, a pond or a tether.
    values:
      - text: bees
        is: keeps bees
        is-not: does not keep bees
        has:
          - $victim showed $holder a dripping honeycomb, left on the step unseen. "From the hives of the one I'm meeting tonight, who thinks I can be sweetened."
          - $holder has the unsigned note that called $victim to $scene. It is sealed with raw comb, and says, "I have told my bees, and nobody else."
        lacks:
          - $victim told $holder, "The one I'm meeting tonight won't go within a field of a hive. I've half a mind to hum."
          - $victim told $holder, "I asked a pot of honey as the price of tonight's meeting. It seems that I picked somebody without a hive."
      - text: geese
        is: keeps geese
        is-not: does not keep geese
        has:
          - $victim showed $holder a bruised shin, but would name nobody. "I called to fix tonight's meeting, and the gander of the house saw me off."
          - $holder found an unsigned note to $victim at $scene. The capitals say, "After dark, as soon as I have shut my geese in."
        lacks:
          - $victim told $holder, "I went round the back to arrange tonight, and nobody heard me come or go. Thank heaven that one keeps no geese."
          - $victim told $holder, "I wanted a fresh quill from tonight's company, in case we come to terms. No geese, it turns out."
      - text: goats
        is: keeps goats
        is-not: does not keep goats
        has:
          - $victim showed $holder a chewed coat tail. "That's what I get for calling to settle tonight's meeting. People should tether their goats."
          - $holder found an unsigned note to $victim at $scene. The capitals offer "my best nanny goat, and her kid, if you will be reasonable."
        lacks:
          - $victim told $holder, "The one I'm seeing tonight says that goats are the devil's cattle, and would sooner starve than keep one."
          - $holder has an unsigned answer, dropped by $victim at $scene. It says, "You cannot buy me off with a goat. I have none and want none."
  - text: Charm
    ask: Everybody wears one against bad luck, and will gladly explain why.
    values:
      - text: rowan cross
        is: wears a rowan cross
        is-not: does not wear a rowan cross
        has:
          - $holder found a splinter of rowan, bound with red thread, on top of $victim's dropped cap at $scene. $victim laughed at charms, and wore none.
          - $victim told $holder, "When I named tonight for our talk, a certain person clutched that rowan cross until it creaked. I don't like it."
        lacks:
          - The culprit's charm swung against $victim's tin flask at $scene, and dented it. $holder shows you the mark. Two rowan twigs could never have made it.
          - $victim told $holder, "Tonight's company thinks rowan is for fools, and wears something just as silly. I mean to say so."
      - text: hagstone
        is: wears a hagstone
        is-not: does not wear a hagstone
        has:
          - $holder found where the culprit leaned on both arms in the clay at $scene, over $victim's prints. A hanging charm left its shape, a pebble with a hole.
          - $victim told $holder, "I'm meeting one of those people who wear a stone with a hole in it. It matches the head."
        lacks:
          - $victim told $holder, "They say that a hagstone shows up a liar. A pity that neither of us will be wearing one tonight."
          - $victim told $holder, "I offered tonight's visitor a fine hagstone to seal our meeting. Wouldn't touch it. Never wears them, it seems."
      - text: iron nail
        is: wears an iron nail
        is-not: does not wear an iron nail
        has:
          - $holder found a warding sign scratched at $scene, cutting across $victim's handprint. The grooves are square and rusty, made by a horseshoe nail worn as a charm.
          - $holder has the unsigned note that called $victim to $scene. It is sworn "by the iron nail at my neck, for the last time of asking."
        lacks:
          - $victim told $holder, "I passed my lodestone over the charm of the one I'm meeting tonight, for a joke. It never stirred."
          - $victim told $holder, "Tonight's company goes out after dark with no iron round the neck. With luck the fairies will save me the trouble."
  - text: Birthplace
    ask: Ask anybody. Incomers are incomers for life.
    values:
      - text: village
        is: was born in the village
        is-not: was not born in the village
        has:
          - $holder found an unsigned note to $victim at $scene. The capitals say, "I was born in sight of that steeple, and I will die here."
          - $victim told $holder, "The one I'm meeting tonight was born in this village, and thinks that settles every argument. I'll name no names."
        lacks:
          - $victim told $holder, "I went through the village baptisms for tonight's company, from end to end. Not there. I'll tell you more tomorrow."
          - One shout of $victim's reached $holder from $scene last night. "You came to this village on a cart, and you can leave on one!" No answer carried.
      - text: hills
        is: was born in the hills
        is-not: was not born in the hills
        has:
          - The unsigned note that called $victim to $scene numbers its grievances "yan, tan, tethera". $holder, who found it, knows that only the hill-born count so.
          - $victim asked $holder how to say "enough" in hill speech. "I want tonight's visitor to hear it in the tongue of the cradle."
        lacks:
          - $victim told $holder, "I tried a hill greeting on tonight's company, and got a blank stare. Any child born up there knows the answer."
          - $victim told $holder, "Tonight I meet somebody born nowhere near the hills, who thinks the church steps are a mountain."
      - text: fens
        is: was born in the fens
        is-not: was not born in the fens
        has:
          - $holder found three reeds knotted round $victim's dropped cap at $scene. It is a cradle charm against the wronged, and only the fen-born are taught it.
          - $victim told $holder, "I'm meeting a fen-born tonight, just the two of us. I shall finally ask about the webbed toes."
        lacks:
          - $holder has an unsigned note, dropped by $victim at $scene. It says, "I am no fen-born eel catcher, to be treated so."
          - $victim told $holder, "I have a fine joke about fen folk, and tonight's company isn't one, so I can use it."
  - text: Reckoning
    ask: Buy something from them, and watch how they keep count.
    values:
      - text: tally stick
        is: keeps count on a tally stick
        is-not: does not use a tally stick
        has:
          - $holder found fresh hazel chips at $scene, some lying on $victim's dropped comb. Whoever did it stood there notching a tally, a grievance at a time.
          - $victim told $holder, "The one I'm meeting tonight cuts every grudge into a tally stick. I have seen mine, and it is more notch than wood."
        lacks:
          - $holder found $victim's tally at $scene, with the culprit's attempt to alter it. The new notches are on the wrong edge, as no tally keeper would cut them.
          - $victim told $holder, "If tonight's company only kept a tally stick, I could check it. I can't follow that other way at all."
      - text: knotted cord
        is: keeps count on a knotted cord
        is-not: does not use a knotted cord
        has:
          - $holder found a frayed end of counting cord at $scene, lying across $victim's dropped purse. $victim never carried one.
          - $victim told $holder, "Tonight's visitor has a knot in that counting cord for every wrong I've done. It must be getting short."
        lacks:
          - The culprit worked a sum at $scene, in scrapes and strokes that cross $victim's prints. $holder points out that anyone with a counting cord would have used it.
          - $victim told $holder, "I showed the one I'm meeting tonight how to count in knots. Never tried it before, and we needed scissors."
      - text: chalk
        is: keeps count in chalk
        is-not: does not keep count in chalk
        has:
          - $holder found a fresh sum chalked at $scene, and $victim's handprint dragged through it. $victim never carried chalk, so it was the culprit's.
          - $victim showed $holder a slate, left on the step, that fixed last night's meeting. "No name, but I know who does all their reckoning in chalk."
        lacks:
          - Those who reckon in chalk whiten all they touch. $holder has $victim's black purse from $scene, turned out by the culprit, and it has no white on it.
          - $victim told $holder, "Tonight's company won't reckon in chalk. Says that anything a sleeve can rub out is no account at all."
