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
          - $holder, passing $scene last night, heard the culprit ask in a whisper what barley had fetched. Everybody at the noon market heard it cried three times.
          - $victim grumbled to $holder at dusk, "I asked tonight's company to get me salt at the noon market, and the wretch never went."
      - text: hayfield
        is: was in the hayfield yesterday noon
        is-not: was not in the hayfield yesterday noon
        has:
          - $holder heard a whisper at $scene last night, telling $victim, "I was pitching hay at noon, and I am too tired to be argued with."
          - $victim showed $holder a lark's nest at dusk. "A peace offering from the one I'm meeting tonight, who lifted it from under the scythes at noon."
        lacks:
          - $holder heard $victim at $scene last night, telling the culprit all about the adder in the hayfield. Nobody who was there at noon would need telling.
          - $victim told $holder at dusk, "Only one person to face tonight, and that one shirked the noon haymaking, so will be fresh for a quarrel."
      - text: sheep wash
        is: was at the sheep wash yesterday noon
        is-not: missed the sheep wash yesterday noon
        has:
          - $holder found $victim's hat at $scene, with another's fingermarks inside it in red raddle. The stuff was mixed at noon yesterday, for the sheep washers alone.
          - $victim laughed to $holder at dusk, "The one I'm seeing tonight was knocked flat by a ewe at the noon washing, and thinks nobody noticed."
        lacks:
          - Everybody at the noon sheep wash came away with sleeves that shed wet wool. $holder saw where the culprit leaned at $scene, and there is not one wisp.
          - $holder overheard $victim at $scene last night, saying, "You should have come to the sheep wash at noon. They were a pair of hands short."
  - text: Footwear
    ask: Look down. Nobody here owns a second pair.
    values:
      - text: clogs
        is: wears clogs
        is-not: does not wear clogs
        has:
          - $holder lay awake and heard $victim call, "So you came," from $scene. The steps that answered knocked like two mallets. Only clogs do that.
          - $holder picked up $victim's tobacco box at $scene, stamped flat in the night. A sliver of alder clog sole is caught in the hinge.
        lacks:
          - $holder traced the culprit's prints where they overlap $victim's at $scene. The sole bends at the ball of the foot, as no clog can.
          - $victim told $holder, "I shall have to keep my ears open tonight. If my visitor only wore clogs, I'd get a proper warning."
      - text: hobnails
        is: wears hobnailed boots
        is-not: does not wear hobnailed boots
        has:
          - $holder saw a figure hurry up to $victim at $scene last night. Its heels struck sparks from the stones of the lane.
          - $holder kept $victim's kerchief from $scene. Whoever did it stood on the cloth and turned, leaving a ring of little nail holes.
        lacks:
          - The culprit trod on $victim's dropped purse at $scene. $holder shows you the soft leather, muddied by a whole sole, without one nail mark.
          - $holder followed the culprit's track from $scene across a slab of soft chalk. Hobnails would have scored it white, and it is only smudged.
      - text: soft shoes
        is: wears soft leather shoes
        is-not: does not wear soft leather shoes
        has:
          - $holder put a basin over a print at $scene, between two of $victim's and just as fresh. All five toes show through the thin leather.
          - $holder heard $victim snap at $scene last night, "Must you creep up on people in those soft shoes?" Then the voices dropped.
        lacks:
          - $holder followed the culprit's trail from $scene straight over a heap of blackthorn cuttings, with never a shortened stride. Soft shoes would have been pierced through.
          - $holder heard the culprit stride up to $victim at $scene last night, each step ringing hard on the lane. No soft shoe makes such a noise.
  - text: Light
    ask: See what waits by their door; everybody keeps to one kind.
    values:
      - text: lantern
        is: carries a horn lantern at night
        is-not: does not carry a horn lantern
        has:
          - $holder saw $victim, who had no light, joined at $scene last night by a steady amber glow. It swung from a ring, and had a shutter.
          - $holder found a scorched pane of lantern horn at $scene, wrapped in $victim's torn sleeve. $victim owned no lantern, and went without a light.
        lacks:
          - From far off, $holder watched the culprit's light go to meet $victim at $scene. The flame leaned with every gust, as a lantern's never does.
          - $holder heard $victim at $scene last night, saying, "Mind that naked flame near my coat. Why can't you buy a lantern?"
      - text: rushlight
        is: carries a rushlight at night
        is-not: does not carry a rushlight
        has:
          - $holder found curls of burnt rush at $scene, and mutton fat dripped on $victim's dropped glove. $victim brought no light, so the culprit did.
          - $holder heard $victim at $scene last night, saying, "You have until that rush of yours burns down." The answer was a whisper.
        lacks:
          - $holder saw the light that met $victim at $scene come all the way through last night's shower, unshielded by any hand. A rushlight would have drowned.
          - $victim told $holder, "I'll take no light tonight. The one I'm meeting always brings something better than a farthing rush."
      - text: torch
        is: carries a pitch torch at night
        is-not: does not carry a pitch torch
        has:
          - $holder found $victim's belt pouch at $scene, spotted with pitch that fell burning. $victim took no light; somebody stood very close with a torch.
          - $holder saw $victim wait in the dark at $scene last night, until a flame as big as a cabbage came along, trailing sparks.
        lacks:
          - $holder saw the culprit's light come up to $victim at $scene. It was a small one, no taller than a thumb, and nothing like a torch.
          - $victim, whom pitch smoke always set coughing, stood close by the culprit's light at $scene. $holder heard the long murmur of it, and never a cough.
  - text: Livestock
    ask: Look behind the cottage, for hives, a pond or a tether.
    values:
      - text: bees
        is: keeps bees
        is-not: does not keep bees
        has:
          - $victim showed $holder a dripping honeycomb yesterday evening. "The one I'm meeting tonight keeps hives, and thinks I can be sweetened."
          - $holder heard $victim at $scene last night, saying, "Go home and tell it to your bees. They have to listen to you."
        lacks:
          - $victim told $holder, "The one I'm meeting tonight won't go within a field of a hive. I've half a mind to hum."
          - $holder heard the culprit whisper to $victim at $scene, "I have to buy my honey like anybody else. I'm not made of money."
      - text: geese
        is: keeps geese
        is-not: does not keep geese
        has:
          - $victim showed $holder a bruised shin. "I called to fix tonight's meeting, and the creature's own gander saw me off the premises."
          - $holder heard a whisper at $scene last night, telling $victim, "Be quick. If I'm not back to shut my geese in, the fox will."
        lacks:
          - $victim told $holder, "I went round the back to arrange tonight, and nobody heard me come or go. Thank heaven that one keeps no geese."
          - $holder heard $victim at $scene last night, telling the culprit, "If you'd ever kept geese, you would know when a hiss is a warning."
      - text: goats
        is: keeps goats
        is-not: does not keep goats
        has:
          - $victim showed $holder a chewed coat tail. "That's what I get for calling to settle tonight's meeting. People should tether their goats."
          - $holder found half a goat's cheese at $scene, in $victim's napkin. $victim had said that tonight's visitor would bring one, from the visitor's own nannies.
        lacks:
          - $victim told $holder, "The one I'm seeing tonight has roses all round the back yard, right down to the ground." No goat keeper has.
          - $holder heard $victim offer the culprit a goat at $scene, to end the matter. The whisper came back, "I've none, and I want none."
  - text: Charm
    ask: Everybody wears one against bad luck, and will gladly explain why.
    values:
      - text: rowan cross
        is: wears a rowan cross
        is-not: does not wear a rowan cross
        has:
          - $holder found a splinter of rowan, bound with red thread, snagged on a button torn from $victim at $scene. $victim laughed at charms, and wore none.
          - $holder heard $victim at $scene last night, saying, "Stop twisting that rowan cross. Two twigs won't get you out of this."
        lacks:
          - $holder heard the culprit swear to $victim on a charm at $scene, then drop it. It fell with a hard clink, as no twig could.
          - $victim told $holder, "Tonight's company thinks rowan is for fools, and wears something just as silly. I mean to say so."
      - text: hagstone
        is: wears a hagstone
        is-not: does not wear a hagstone
        has:
          - $holder saw two shapes at $scene last night. One was $victim. The other lifted a pebble on a neck string, and peered through the hole.
          - $victim told $holder, "I'm meeting one of those people who wear a stone with a hole in it. It matches the head."
        lacks:
          - $holder heard $victim tell the culprit at $scene, "They say a hagstone shows up a liar. A pity that neither of us wears one."
          - $victim told $holder, "I offered tonight's visitor a fine hagstone to seal our meeting. Wouldn't touch it. Never wears them, it seems."
      - text: iron nail
        is: wears an iron nail
        is-not: does not wear an iron nail
        has:
          - $holder found a warding sign scratched at $scene, cutting across $victim's handprint. The grooves are square and rusty, made by a horseshoe nail worn as a charm.
          - $holder heard the culprit whisper to $victim at $scene, "By this iron at my neck, I am asking you for the last time."
        lacks:
          - $victim told $holder, "I passed my lodestone over the charm of the one I'm meeting tonight, for a joke. It never stirred."
          - $holder heard $victim tease the culprit at $scene, "Out at this hour with no iron round your neck? The fairies will have you."
  - text: Birthplace
    ask: Ask anybody. Incomers are incomers for life.
    values:
      - text: village
        is: was born in the village
        is-not: was not born in the village
        has:
          - $holder heard the culprit whisper to $victim at $scene, "I was born in sight of that steeple, and you will not drive me out."
          - $victim searched the parish baptisms this week, and told $holder, "There's the one I'm meeting, born here and bawling at the font. No change since."
        lacks:
          - $victim searched the list of village births for the one person due at $scene last night, and told $holder that the name is not there.
          - $holder heard $victim at $scene last night, telling the culprit, "You came here on a cart, and you can leave on one."
      - text: hills
        is: was born in the hills
        is-not: was not born in the hills
        has:
          - $holder heard the culprit, whispering, give $victim a count of five at $scene. It began "yan, tan", as only the hill-born count.
          - $victim asked $holder how to say "enough" in hill speech. "I want tonight's visitor to hear it in the tongue of the cradle."
        lacks:
          - $holder heard $victim try an old hill greeting on the culprit at $scene, and then have to explain it. Any hill child knows the answer.
          - $victim told $holder, "Tonight I meet somebody born nowhere near the hills, who thinks the church steps are a mountain."
      - text: fens
        is: was born in the fens
        is-not: was not born in the fens
        has:
          - $holder heard the culprit whisper a curse on $victim at $scene, then spit three times. Only the fen-born take back a curse that way.
          - $victim told $holder, "I'm meeting a fen-born tonight, just the two of us. I shall finally ask about the webbed toes."
        lacks:
          - $holder heard the culprit whisper to $victim at $scene, "Do you take me for some fen-born eel catcher? I thank heaven I am not."
          - $victim told $holder, "I have a fine joke about fen folk, and tonight's company isn't one, so I can use it."
  - text: Reckoning
    ask: Buy something from them, and watch how they keep count.
    values:
      - text: tally stick
        is: keeps count on a tally stick
        is-not: does not use a tally stick
        has:
          - $holder found fresh hazel chips at $scene, some lying on $victim's dropped comb. Whoever did it stood there notching a tally, a grievance at a time.
          - $holder heard $victim at $scene last night, saying, "Put your tally stick away. Not everything comes out in notches."
        lacks:
          - $holder heard $victim at $scene last night, saying, "Go on, notch it on your tally." The whisper came back, "I don't count on firewood."
          - $holder heard $victim at $scene last night, saying, "If you kept a tally stick, I could check it. I can't follow that at all."
      - text: knotted cord
        is: keeps count on a knotted cord
        is-not: does not use a knotted cord
        has:
          - $holder found a frayed end of counting cord at $scene, tangled in $victim's shoe buckle. $victim did all sums by head, and never carried one.
          - $victim told $holder, "Tonight's visitor has a knot in that counting cord for every wrong I've done. It must be getting short."
        lacks:
          - $holder heard the culprit reckoning at $scene while $victim waited. Each number came with a scrape, and a knotted cord makes no sound.
          - $victim told $holder, "I showed the one I'm meeting tonight how to count in knots. Never tried it before, and we needed scissors."
      - text: chalk
        is: keeps count in chalk
        is-not: does not keep count in chalk
        has:
          - $holder found a sum chalked at $scene, and $victim's handprint dragged through it. $victim did all sums by head, so the chalk was the culprit's.
          - $holder heard chalk squeak at $scene last night, and $victim say, "Add it up as often as you like. My answer is the same."
        lacks:
          - Those who reckon in chalk whiten all they touch. $holder has $victim's black neckcloth from $scene, crumpled by the culprit's fist, and there is no white on it.
          - $victim told $holder, "Tonight's company won't reckon in chalk. Says that anything a sleeve can rub out is no account at all."
