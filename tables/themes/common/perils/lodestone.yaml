dungeon-perils:
  add:
    - text: lodestone
      called: The Pull of the Lodestone
      it: the pull
      arrival:
        - It was a black lodestone, bristling with pins. Every key in $site swung out to point at it, and then whoever carried iron went rigid and pointed too.
        - It was a lodestone, and it drew the nails out of the furniture. The $workers stiffened where they stood, tools in hand.
      rule: The pull draws iron towards $heart, and stiffens whoever carries more than the room's limit.
      ruling: Each iron weapon, shield or tool is one piece; metal armour is three. Ignore smaller things. Iron towed on a rope does not count, but halves speed, and takes a round to ready. Wooden and stone weapons have $<-1 to hit>. Sleepers need a watcher to brush off filings.
      stages: "On going over the limit, and each $<turn> after, $<save/force> or worsen one stage. Leaning: half speed. Rigid: cannot move, but can talk. Locked: helpless."
      escape: A friend clears every stage by stripping off the iron and rubbing the limbs for $<a turn>. One piece, chosen by dice, crumbles to rust.
      ended: When the stone is broken
      after: the nails and hinges of $site fall to rust within a week, and every weathercock in $town turns with the wind again
      prize: the lodestone
      power: Aimed and beckoned with, it slowly draws any one piece of iron within $<thirty feet>, however deep that is lodged. Carrying it from room to room does not shift the pull.
      price: the pull moves to $town, where every roof is held up by nails
      rumour:
        - Every weathercock for three miles points at $site, whatever the wind.
        - Somebody walked out of $site barefoot, holding up his breeches. He had left even his buckle behind.
      zones:
        - text: "Faint pull: limit 4 pieces of iron"
          marks:
            - Buckles tug gently, like a child at a sleeve.
            - A pin is crossing the wall, an inch at a time.
            - Rust stains run sideways along the wall.
            - A helmet has been left behind, tethered like a goat.
        - text: "Strong pull: limit 2 pieces of iron"
          marks:
            - Black sand stands up in combed ridges.
            - A bent nail stands straight out on a string, humming.
            - Long scratches, all parallel, score the walls.
            - Everyone finds that they are facing the same way.
        - text: "Full pull: limit 0 pieces of iron"
          marks:
            - The mouth tastes of blood, all on one side.
            - Nail holes gape in everything, and every one is empty.
            - Black whiskers of iron dust bristle from the walls.
            - The pulse drags, as if the blood were going uphill.
      tells: [black sand clinging in the shape of two hinges, a row of pins queuing at a blank wall]
      lesson:
        - text: jackdaw
          seen: A jackdaw leans stiffly on a ledge, pointing inward, with a big iron nail in its beak.
          does: If turned, the jackdaw swings back like a compass needle. If the nail is taken and the bird rubbed, it shakes itself and flies off. The nail tugs the same way.
        - text: boot scraper
          seen: An iron boot scraper has ploughed a yard along a ledge. Beside it, a bronze one has not stirred.
          does: Whoever lifts the iron scraper stiffens, and swings round like a compass needle. That passes as soon as it is dropped. Dragging it by a rope is harmless.
      fixtures:
        - text: tacks
          tags: seat
          seen: Tacks have crept from all over the room, and gathered on $thing.
          does: The tacks cling to whoever sits, and count as one piece of iron until picked off, which takes $<a turn>. They can be swept up and thrown over a foe.
        - text: level chain
          tags: hangs
          seen: A level chain stands out from a hook beside $thing, with a flatiron straining at the end.
          does: If the chain is unhooked, the flatiron flies across the room. The first creature in line must $<save/dodge> or take $<$damage/bludgeoning>. Two people can haul it back.
        - text: black fur
          tags: sharp
          seen: Black fur has grown over $thing, all of it iron filings.
          does: Wiped off with a greasy rag, the filings make three pats that stick where thrown. Each counts as two pieces of iron, and takes a round to scrape off.
        - text: knocking
          tags: holds
          seen: A steady knocking comes from a tin box, wedged behind $thing.
          does: A hammer head is straining to get out of the box. Whoever lifts the lid must $<save/dodge> or take $<$damage/bludgeoning>, unless standing to one side.
        - text: suit of mail
          tags: figure
          seen: A suit of mail has snagged on the wall behind $thing, with both sleeves pointing.
          does: The mail is sound, and can be towed away on a rope. Dropped over a foe, it adds three pieces of iron to their load.
        - text: floating cork
          tags: water
          seen: A floating cork, stuck with a needle, strains to one side in $thing.
          does: Carried in a cup, the needle points to $(heart.room). It dips sharply at the way into any room with a lower limit.
        - text: slack ring
          tags: heat
          seen: A slack ring of chain hangs near $thing, and points nowhere.
          does: The chain is warm, and warm iron feels no pull. A weapon heated in a fire here does not count as iron for $<three turns>.
        - text: list of deposits
          tags: writing
          seen: A list of deposits is chalked beside $thing, over a row of tethered knives.
          does: The list is headed LEAVE IRON, BORROW FLINT. Two flint axes and a spear remain, so well made that they have no penalty to hit.
      riders:
        - {tags: still, text: "Whoever lingers at $thing gathers a bootful of creeping pins, which count as one piece of iron until shaken out."}
        - {tags: noise, text: "Any loud noise made here sets all iron here humming, so that this room has no limit for $<a turn>."}
        - {tags: hurts, text: "Whoever is hurt by $thing gets filings in the wound, which count as one piece of iron until washed out."}
        - {tags: light, text: "A light made at $thing shows fine lines of rust in the air, all curving towards $(heart.room)."}
      hazards:
        - text: handrail
          does: The floor is greasy, and an iron handrail offers help. It comes away in the hand, and whoever grabs it must $<save/force> or be rigid at once. $Victim stands rigid, holding another length. Crawling is safe.
        - text: fine sword
          does: A gilded sword quivers in the wall, plugging a hole that rattles with nails. Whoever draws it must $<save/dodge> or take $<$damage/piercing> as they fly out. Drawing it from one side, with a cord, is safe.
        - text: black beach
          does: Smooth black sand makes easy walking beside a strip of rubble. The sand is iron, and climbs the legs. Walkers must $<save/force> or go rigid halfway along, as $victim has. The rubble is safe.
      creatures:
        - {tags: vermin, text: "furred with filings, and will rub off one piece of iron on each person touched"}
        - {tags: vermin, text: "too stiff with filings to turn quickly, and easily passed from behind"}
        - {tags: hunter, text: "waiting for the pull to do the work, and will attack only a party in which someone is leaning or rigid"}
        - {tags: guard, text: "barring the way, and will go first for whoever carries the most iron"}
        - {tags: talker, text: "stiff with filings, and will tell $fact to whoever brushes $them clean"}
        - {tags: brute, text: "maddened by iron splinters that the pull keeps tugging, and will be gentle with whoever draws them out"}
        - {tags: horror, text: "rigid in a tangle of silvered chains worth $<30 gp>, and will attack if those are unwound"}
        - still smarting from a shower of nails, and will shy away from any rattle of iron
        - able to face only one way for the next hour, and easily passed from behind
        - tugged about by swallowed nails, sore and short of temper
        - leaning under a coat of filings, and can move at only half speed
        - afraid of iron, and will not come near anyone who holds some out
      wandering:
        - A rattle grows louder for a round. Then a flight of nails comes through, and the last in line, unless crouching, must $<save/dodge> or take $<1d4 damage/piercing>.
        - An empty suit of armour scrapes by on its face, with one arm out ahead.
        - Every buckle lifts. A round later the pull surges, and whoever still carries the most iron must $<save/force> or be knocked down.
      treasure: a knife of black glass, as strong as steel, which cuts through iron three times before it breaks
      source:
        - text: heap of blades
          prop: anvil
          seen: A great heap of blades bristles against one wall, with an anvil stuck to its side.
          does: Wedge $prize in the heap, and rope the anvil. Two people haul it back for up to three rounds, then let it fly. It smashes the stone and ends the pull on 2 in 6 for each round of hauling, so three rounds are certain. A hauler who is hit must $<save/force> or let go early. After a miss, they can haul again.
          spot: on top of the heap of blades
      guardian:
        - text: clay farrier
          doing: picking over the iron with wooden tongs, and looking at everyone's feet
          armour: chain
          attack: a stone mallet
          trick: Whoever it hits is clamped in a horseshoe, which is one piece of iron, and takes a round to prise off. Iron tossed at it always sticks in its wet clay, and three pieces leave it rigid.
          role: brute
          size: large
          nature: construct
          phase: It drops the tongs, and flings horseshoes, up to $<thirty feet>. It moves at half speed from then on.
          help: A pot lid skims in from outside, and one intruder must $<save/dodge> or be knocked down.
      spawn:
        - text: pin urchin
          doing: rolling along the lines of the pull, with every pin on end
          armour: leather
          attack: rusty pins
          harm: piercing
          trick: Its hit leaves pins, which count as one piece of iron, and take a round to pluck out. It sticks for $<a turn> to any iron thrown near it.
          size: small
          nature: construct
      leads:
        - text: A wager, scratched on a shovel
          tags: paper
          form: slab
          spot: held flat against the wall by the pull
          paper: I bet my supper that the lodestone can be broken, and the pull ended. No arm can do it, granted. But wedge it in the heap of blades in $(heart.mark), have two people draw back the anvil on a rope, and let go. The farther back, the surer. Not yet settled, as nobody will go in there with me.
          does: It tells how to end the pull.
        - text: cracked pebble
          tags: trace
          seen: A cracked pebble, black and glossy, is wedged in the wall. A flatiron on a string is jammed against it, and nearby nails hang slack.
          does: The pebble was a chip of the lodestone. Somebody drew the flatiron back, and let the pull swing it. This shows that flying iron can break the stone, and that broken stone does not pull. The whole stone would need something as big as an anvil.
        - text: talk
          tags: talk
          does: '"I saw an anvil fly across $(heart.mark), into the heap of blades. The lodestone was stuck in that heap, and the anvil just grazed it. For one breath, the pull stopped. A square hit would have stopped it for good."'
      habit:
        - has cut off every iron buckle for fear of the pull, and is held together with string
        - tows a bundle of ironware on a rope, since carrying it would be dangerous
        - keeps shaking pins out of both boots, before the pull can get a grip
        - turns a full circle now and then, to check that the pull has not taken hold
      habits:
        - have changed their steel for flint and horn, which the pull cannot grip
        - keep their ironware tethered in a row, so as not to be stiffened by it
        - comb one another for iron filings, to keep the pull off
      caught:
        - leans stiff as a plank on tiptoe, black with iron filings, with one arm pointing
        - is rigid under a crust of flying nails, and swings slowly like a weathercock
        - is stiff from neck to heel, furred with iron filings, and swings back whenever turned
      held:
        - stands tilted like the hand of a sundial, jaw locked, and quivers when iron goes by
        - leans rigid and pointing, with black sand combed over the face
      lost: rings when tapped, and is iron too far in for anything to draw out
      remains: a long figure of rust, still pointing
      burden: The freed attract pins and filings until they reach open air. Each gains one piece of iron every $<turn>, and a friend needs a round to pick it off.
      worse: every room's limit on iron drops by one piece, if it can
      need: has an arrowhead lodged too deep for any knife, and the lodestone would coax it out in a fortnight
      scheme: turn the compass of any ship in the strait, and own the rocks where they all come ashore
      feed: rolling in ploughshares and anchors, and letting go
      harvest: homing needles
      harvest-use: will always point a traveller back to $town
      ward: a hot copper locket that hides its wearer's iron from the pull
      upkeep: given fresh charcoal
      stalks: tows a sack of horseshoes on a rope, and slips one into the quarry's pack at each halt. Each is a piece of iron, and the quarry may $<save/notice> to feel it go in
      sound: the groaning of hot rock
      fails: the seam cools, and the sleepers stiffen in rows, all pointing one way
      refuge:
        - text: black seam
          prop: circle
          seen: A warm black seam rings the walls. Inside it, an iron ladle hangs straight down.
          does: The pull cannot cross this ore while it is hot, so there is no limit on iron here. Somebody must keep heating the seam in $there. Going without iron is not enough for those who live here, because they have breathed in so much iron dust.
      lifeline:
        - text: outcrop
          fixture: heat
          otherwise: a hearth of loose stones
          seen: An outcrop of black ore glows and groans over a fire, beside $thing.
          does: While somebody feeds and fans the fire, the seam stays hot as far as $there. Left alone, it cools in $<a turn>. There is fuel for weeks, and only a wooden shovel.
          trail:
            - A black seam in the wall ticks and groans, and is warmer to the $side.
            - Beetles bask along a streak of ore, thickest towards the $side.
      remedy:
        - text: soft iron
          prop: trough
          fixture: holds
          otherwise: a stone trough
          seen: A bar of soft iron, never forged, hangs in a stone niche beside $thing.
          does: Stroked from head to heel, the bar frees one person, even one stiff too long for rubbing. It must then hang in this niche for an hour before it will work again. Forged iron will not do. The bar counts as two pieces of iron.
      barrier:
        - text: treacle curtains
          does: Each way in is walled with $lumber, but for a doorway hung with six leather curtains. They are sticky with treacle and iron filings. Whoever pushes or cuts at them gets no farther, and must $<save/force> or go rigid. $Victim is stuck to the first. Nothing sticks to grease, so anyone smeared with lard slips through. The clue is a greasy handprint on one curtain, quite free of filings.
      lever:
        - text: oak peg
          prop: winch
          fixture: turns
          otherwise: a stone post
          seen: A hawser is wound on a drum beside $thing, and locked with an oak peg.
          does: One kick knocks out the peg, and drops the chain canopy on everyone in $there. Winding it up again takes two people $<a turn>, and frees nobody.
          trail:
            - A creaking hawser runs through wooden eyes, from the $side.
            - A hawser comes from the $side, with a wooden tag that says DO NOT CUT.
      snare:
        - text: chain canopy
          seen: A chain canopy is slung over the whole room, like a tent.
          does: The canopy takes the pull on itself, so there is no limit on iron here. If its hawser is loosed in $there, it drops, and everyone here goes rigid. A player's character may $<save/dodge> to be only leaning.
      seal:
        - text: iron stakes
          seen: A row of iron stakes bows like barley. Beyond them, dropped nails lie still.
          does: The stakes soak up the worst of the pull. Each fails on bending to the floor, and three have. Hauling them upright with ropes takes an hour, and lasts a year. Whoever handles one must $<save/force> or go rigid.
      engine:
        - text: stroking wheel
          prop: wheel
          seen: A wooden stroking wheel rubs needles along a black rock, and blows the dust down a chute.
          does: This is the machine. The rubbed needles drop into a tray as homing needles, and the dust carries the pull to $town. A blow only sprays the striker with needles, which count as three pieces of iron. Refitting its belt crosswise takes $<a turn>. It then runs backwards, which spoils the rock, and it makes and sends nothing more.
