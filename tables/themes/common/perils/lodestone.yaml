dungeon-perils:
  add:
    - text: lodestone
      called: The False North
      it: the pull
      arrival:
        - It was a black stone with a beard of pins. Every key in $site swung out on its hook to point at it, and then so did the arm that held the keys.
        - It was a black stone, heavier than it looked. The nails began to creep out of the furniture, and set off towards it in single file.
      rule: All iron strains towards $heart. Whoever carries too much is made a compass needle.
      ruling: Each room gives its limit. Anyone over it must $<save/force> on entering, on gaining iron, and every $<turn>. One failure halves speed, until $<a turn> after the iron is dropped. A second leaves them rigid and pointing; a third locks the jaw. Iron stuck in a wound counts; iron dragged on a rope does not. Wood, stone and bronze are safe.
      ended: When north is north again
      after: all the iron that it touched falls to rust within a week, including whatever the party brought in
      prize: the lodestone
      power: Aimed and beckoned with, it slowly draws any one piece of iron within $<thirty feet>, however deep that is lodged.
      price: the pull moves to $town, where every roof is held up by nails
      rumour:
        - Every weathercock for three miles points at $site, whatever the wind.
        - Somebody walked out of $site barefoot, holding up his breeches. He had left even his buckle behind.
      zones:
        - text: "Faint pull: limit, one sword's weight"
          marks:
            - Buckles tug gently, like a child at a sleeve.
            - A pin is crossing the floor, an inch at a time.
            - Rust stains run sideways along the wall.
            - A helmet has been left behind, tethered like a goat.
        - text: "Strong pull: limit, one knife's weight"
          marks:
            - Black sand stands up in combed ridges.
            - A key stands straight out on its string, humming.
            - Long scratches, all parallel, score the floor.
            - Everyone finds that they are facing the same way.
        - text: "Full pull: limit, not one nail"
          marks:
            - The mouth tastes of blood, all on one side.
            - Nail holes gape in everything, and every one is empty.
            - Black whiskers bristle from the walls, and turn to follow a needle.
            - The pulse drags, as if the blood were going uphill.
      tells: [black sand clinging in the shape of two hinges, a row of pins queuing at a blank wall]
      lesson:
        - text: jackdaw
          seen: A jackdaw leans stiffly on one leg, pointing inward, with a big iron key in its beak.
          does: Turn it, and it swings back. Take the key, and in $<a turn> it shakes itself and flies. The key tugs the same way.
        - text: boot scraper
          seen: An iron boot scraper has ploughed a yard inward. Beside it, a bronze one has not stirred.
          does: Whoever lifts the iron one stiffens, and swings round to point the way that it was going. That passes as soon as it is put down.
      fixtures:
        - text: tacks
          tags: seat
          seen: Tacks have crept from all over the room, and gathered on $thing.
          does: Whoever sits gets up with a knife's weight in their clothes, and needs $<a turn> to pick them out. Swept into a bag, they can be thrown.
        - text: level chain
          tags: hangs
          seen: A level chain stands out from $thing, with a flatiron straining at the end.
          does: Unhooked, the iron flies across the room, and does $<$damage/bludgeoning> to the first thing in line. Two people can haul it back.
        - text: black fur
          tags: sharp
          seen: Black fur has grown over $thing, all of it iron filings.
          does: Wiped off with a greasy rag, it makes three pats that stick where thrown. Each weighs as much as a sword, and takes a round to scrape off.
        - text: knocking
          tags: holds
          seen: A steady knocking comes from inside $thing.
          does: A hammer head wants to get out. Whoever opens up must $<save/dodge> or take $<$damage/bludgeoning>, unless standing to one side.
        - text: suit of mail
          tags: figure
          seen: A suit of mail clings to $thing, with both sleeves pointing.
          does: Its owner wriggled out in time. It is sound, and can be towed on a rope. Dropped over anyone, it puts them over every limit.
        - text: floating cork
          tags: water
          seen: A floating cork, stuck with a needle, butts at one side of $thing.
          does: Carried in a cup, it points to where the pull began. It dips sharply just before a room with a lower limit.
        - text: slack ring
          tags: heat
          seen: Nails lie anyhow in a slack ring round $thing.
          does: Hot iron feels no pull. A blade heated in a fire here counts as nothing for $<three turns>, and needs a wrapped hand.
        - text: list of deposits
          tags: writing
          seen: A list of deposits is chalked beside $thing, over a row of tethered knives.
          does: Each owner left iron and borrowed flint, and none has come back. Two flint axes and a bone-tipped spear remain.
      riders:
        - {tags: still, text: "Meanwhile, a knife's weight of pins creeps into the boots, and stays until shaken out."}
        - {tags: noise, text: "The note shivers through all the iron here, which feels no pull for $<a turn>."}
        - {tags: breaks, text: "Old nails fly out of the wreck, and anyone in line must $<save/dodge> or take $<1d4 damage/piercing>."}
        - {tags: hurts, text: "A splinter of iron stays in the wound, until dug out."}
        - {tags: takes, text: "A knife's weight of black sand comes too, unless it is wiped off."}
        - {tags: light, text: "The light shows fine lines of rust in the air, all curving towards the source of the pull."}
      hazards:
        - text: handrail
          does: The floor is greasy, and a loose iron handrail offers help. It comes away in the hand, and whoever grabs it is rigid at once. $Victim still holds the other half. Crawling is safe.
        - text: fine sword
          does: A gilded sword quivers in the wall. It is iron beneath, and plugs a hole full of nails. Whoever draws it takes $<$damage/piercing>, and is over every limit until picked clean. $Victim tried, and points. Walk by.
        - text: black beach
          does: Smooth black sand makes easy walking beside a strip of rubble. It is iron, and climbs the legs. Walkers must $<save/force> or go rigid, like $victim, halfway along. The rubble is safe.
      creatures:
        - {tags: vermin, text: "furred with filings, and will rub them off on anyone warm, a knife's weight at a time"}
        - {tags: vermin, text: "riding across the floor on a creeping shovel, and will defend it"}
        - {tags: hunter, text: "lurking by a heap of cast-off weapons, to see who comes on unarmed"}
        - {tags: guard, text: "handing every visitor an iron pass, as heavy as a sword, which must be carried at all times"}
        - {tags: talker, text: "leaning badly, and will not admit to the iron keepsake that is the cause"}
        - {tags: brute, text: "straining against an old spearhead lodged in $them, and will be gentle with whoever draws it"}
        - {tags: horror, text: "rigid and pointing, in a tangle of chain that anyone might think worth unwinding"}
        - sheltering from flying nails behind a plank, and will not willingly share it
        - able to face only one way for the next hour, and easily passed from behind
        - waiting beside a tethered axe head, and will loose it at whoever steps into line
        - dragging a swallowed nail about, sore and short of temper
        - sorting through what others have had to drop, and will swap wood for anything shiny
        - slowly sliding across the room, asleep on a sheet of iron
      wandering:
        - A rattle grows louder for a round. Then a flight of nails comes through, and anyone upright must $<save/dodge> or take $<1d4 damage/piercing>.
        - An empty suit of armour scrapes by on its face, with one arm out ahead.
        - The pull draws breath. Every buckle lifts, and a round later this room's limit is one step lower, for $<a turn>.
      treasure: a knife of black glass, as strong as steel, which cuts through iron three times before it breaks
      source:
        - text: iron thistle
          seen: Blades and keys bristle in a great iron thistle, with an anvil stuck to its side.
          does: To end it, wedge $prize among the spikes. Rope the anvil, haul it back for three rounds, and let go. The pull itself swings the hammer, and the stone is dust.
          spot: in the crown of the thistle
      guardian:
        - text: clay farrier
          doing: picking over the iron with wooden tongs, and looking at everyone's feet
          armour: chain
          attack: a stone mallet
          trick: Whoever it hits is clamped in an iron shoe, which takes a round to prise off. Iron sticks in its wet clay, and takes it like anyone else.
          role: brute
          size: large
          nature: construct
          phase: It drops the tongs, and flings shoes from its bare hands, up to $<thirty feet>. It moves at half speed from then on.
          help: A pot lid skims in from outside, and one intruder must $<save/dodge> or be knocked down.
      spawn:
        - text: pin urchin
          doing: rolling along the lines of the pull, with all their pins on end
          armour: leather
          attack: rusty pins
          trick: Its hit leaves pins, which take a round to pluck out. It cannot pass an iron thing thrown near it, and sticks there for $<a turn>.
          size: small
          nature: construct
      leads:
        - text: A wager
          tags: paper
          paper: I bet my supper that the black stone can be broken. No arm can do it, granted, for no arm can lift a hammer there. But wedge it in the heap, draw back the anvil on a rope, and let go. Loser to hold the rope. Witnessed, and not yet settled.
          does: It tells how to end the pull.
        - text: cracked pebble
          tags: trace
          seen: A cracked pebble is wedged in the wall, with a flatiron on a string jammed against it.
          does: Somebody drew the iron back, and let the pull swing it. A sum is scratched alongside. PEBBLE, FLATIRON. LODESTONE, ANVIL, AT THE HEAP.
        - text: talk
          tags: talk
          does: '"I saw the anvil arrive in $(heart.mark). It missed the stone by an inch, and for one breath my keys hung straight. Wedge the stone in that heap, haul the anvil back, and aim better."'
      habit:
        - has cut off every buckle, and is held together with string
        - tows a bundle of ironware on a rope, like an unwilling dog
        - stops every few minutes to shake pins out of both boots
        - turns a full circle now and then, to be sure that it can still be done
      habits:
        - have changed their steel for flint and horn, and are ashamed of it
        - keep their ironware tethered in a row, out of reach
        - comb one another for filings, like apes
      caught:
        - leans stiff as a plank on tiptoe, with one arm pointing and a key shut in the fist
        - would not take off an iron ring, and now stands rigid, swinging slowly after it
        - is stiff from neck to heel, furred with iron filings, and swings back whenever turned
      held:
        - stands tilted like the hand of a sundial, jaw locked, and quivers when iron goes by
        - lies rigid and pointing, balanced on one hip, with black sand combed over the face
      lost: rings when tapped, and is iron too far in for anything to draw out
      remains: a long figure of rust, still pointing
      burden: The freed draw iron until they reach open air. Pins and blades creep after them, and somebody must pick each one clean in every room.
      worse: the limit on iron drops one step everywhere
      need: has an arrowhead lodged too deep for any knife, and the lodestone would coax it out in a fortnight
      scheme: turn the compass of any ship in the strait, and own the rocks where they all come ashore
      feed: rolling in ploughshares and anchors, and letting go
      harvest: homing needles
      harvest-use: will always point a traveller back to $town
      ward: a live coal in a copper locket
      upkeep: given fresh charcoal
      stalks: slips nails into the quarry's pack, one at a time, and waits for it to start leaning
      sound: the groaning of hot rock
      fails: the seam cools, and the sleepers stiffen in rows, all pointing one way
      refuge:
        - text: black seam
          seen: A warm black seam rings the room. Inside it, a ladle hangs straight down.
          does: A sleeping crowd has iron enough in its blood to be taken. The pull cannot cross this ore while it is hot, and it is heated in $there.
      lifeline:
        - text: outcrop
          fixture: heat
          otherwise: a hearth of loose stones
          seen: Fuel is heaped round $thing, where an outcrop of black ore glows and groans.
          does: While somebody feeds and fans the fire, the seam stays hot as far as $there. Left alone, it cools in $<a turn>. There is fuel for weeks, and only a wooden shovel.
          trail:
            - A black seam in the wall ticks and groans, and is warmer to the $side.
            - Beetles bask along a streak of ore, thickest towards the $side.
      remedy:
        - text: soft iron
          fixture: holds
          otherwise: a stone trough
          seen: Bars of soft iron, never forged, lie packed in straw in $thing.
          does: Stroked from head to heel, one draws the stiffness out of one person, and is spent. Forged iron only adds to it. Each counts as two swords for whoever carries it.
      barrier:
        - text: treacle curtain
          does: Every way in is a tunnel of $lumber, hung with rags soaked in treacle and filings. Whoever pushes through goes rigid, as $victim has. It is safe in a sack, if that is shed every few steps for another.
      lever:
        - text: oak peg
          fixture: turns
          otherwise: a stone post
          seen: A hawser is wound round $thing, and locked with an oak peg.
          does: It holds up the chain canopy in $there. One kick knocks out the peg. Winding it up again takes two people $<a turn>.
          trail:
            - A creaking hawser runs through wooden eyes, from the $side.
            - A hawser comes from the $side, with a wooden tag that says LIVES DEPEND.
      snare:
        - text: chain canopy
          seen: A chain canopy is slung over the whole room, like a tent.
          does: It takes the pull on itself, so there is no limit beneath it. If its hawser is loosed in $there, everyone here is wearing it, and is rigid at once.
      seal:
        - text: iron stakes
          seen: A row of iron stakes bows like barley. Beyond them, dropped nails lie still.
          does: They soak up the pull, until they bend to the floor; three have. Each must be twisted round to lean the other way, using ropes and no hands. That takes an hour, and lasts a year.
      engine:
        - text: stroking wheel
          seen: A wooden stroking wheel rubs nails along a black rock, and drops them down a chute.
          does: Each carries the pull, and they are going to the builders of $town. A blow bursts the hopper, and coats everyone here in nails. Cross its belt, and it strokes backwards, undoing them all.
