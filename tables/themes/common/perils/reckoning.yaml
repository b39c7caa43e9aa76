dungeon-perils:
  add:
    - text: reckoning
      called: The Fair Exchange
      it: the reckoning
      arrival:
        - It was a brass weight, stamped NOTHING FOR NOTHING. One of the $workers borrowed a spoon that evening, and by bedtime had a pewter thumb.
        - It was a brass weight, such as grocers use. Soon afterwards a thieving dog went missing, and a stolen boot was back in its place, with a wet nose.
      rule: Take a thing, and you must leave something of your own as heavy, or be left in its place.
      ruling: Lifting, catching, eating and accepting gifts count, unless it is already yours. A round later the debtor's hand turns to the same stuff, and is useless until they put the thing back or pay double. Owing for two things drags them to the second gap and fixes them there, past paying. Speech goes within days. Air is free, except to a resting crowd.
      ended: When the account is closed
      after: all that was ever left in payment is free for the taking, and half of $town comes with barrows to quarrel over it
      prize: the brass weight
      power: "Once a day its holder can buy, from anyone willing, what cannot be sold: a year of life, a skill, a sound leg. The bargain is for good."
      price: $town is called to account for every borrowed spade and windfall apple, and its houses fill with new furniture
      rumour:
        - A thief came out of $site with a silver cup, and a silver hand that will not let go of it.
        - Those who know $site best go in with their pockets full of stones, and will not shake hands on a gift.
      marks:
        - Buttons lie here and there, each in a clean patch of dust.
        - A boot hangs on a hook that was meant for a lantern.
        - Every loose thing has a tiny number scratched on it.
        - Something clicks like a counting bead whenever a hand goes out.
        - One stone of the wall has been replaced with a loaf.
        - Pockets feel as if they have just been counted.
        - A plait of hair lies coiled in the print of a rope.
        - A row of pegs ends in a thumb, turned to wood.
        - The air smells of brass and brown paper.
        - A mouse made of cheese crouches beside a nibbled rind.
      tells: [a button left where a wedge was taken from the wall, one stone with a price scratched on it and none on the rest]
      lesson:
        - text: dish of acorns
          seen: A dish of acorns is ringed by tiny wooden mice. A live one is rolling a bead towards it.
          does: It leaves the bead, takes an acorn, and goes safely. Take one without paying, and a fingertip turns to oak until it is put back.
        - text: jackdaw
          seen: A jackdaw with one tin foot stands over a heap of tin spoons, holding one.
          does: It drops the spoon back, and the foot is flesh. It tries again. Give it a buckle to leave, and it flies off with its spoon, cured.
      fixtures:
        - text: footstool
          tags: seat
          seen: A footstool beside $thing wears two small, darned socks.
          does: It is a cat that stole a cushion, and it purrs. Put its paws to anything here, and it hisses if that was once alive.
        - text: left goods
          tags: holds
          seen: Left goods are heaped round $thing, each with a ticket.
          does: "Three looters paid here with all they had: a rope, a crowbar and a shield. The tickets say what each took, and which way they went."
        - text: honesty cup
          tags: water
          seen: An honesty cup is chained near $thing, above a puddle in the shape of a hand.
          does: Drinkers must pour in as much as they take. An unpaid hand turns to water, and can reach through a keyhole until the debt is settled.
        - text: spare handle
          tags: turns
          seen: A spare handle sticks out of $thing, and wears a ring.
          does: Somebody stole the old one, long enough ago to be past help. The ring is worth $<20 gp>. Kin in $town would give more for the news.
        - text: pair of scales
          tags: hangs
          seen: A pair of scales has been hung from $thing.
          does: Name anything in $site, and one pan sinks by its weight, and swings towards it. They work only here.
        - text: open palm
          tags: figure
          seen: An open palm has been modelled in clay, and stuck on $thing.
          does: Whatever is laid in it vanishes, and stands to the giver's credit. Their next taking of that weight or less is already paid for.
        - text: list of debts
          tags: writing
          seen: A list of debts has spread across $thing, in small brown figures.
          does: It shows all that the reader ever borrowed and kept. Read on, and it shows the last thing taken in $site, and by whom.
        - text: iron fingers
          tags: sharp
          seen: Five iron fingers lie under $thing, in a glove.
          does: A thief owed for a knife, and left the hand sooner than pay. It serves as a grapnel, and grips by itself until it is tickled.
        - text: charcoal hand
          tags: heat
          seen: The print of a charcoal hand is smeared beside $thing.
          does: Taking a light is a taking. A twig pays for it. Otherwise the hand burns, painlessly, as a torch, until the debt is settled.
      riders:
        - {tags: takes, text: "Whatever is carried off must be paid for, weight for weight."}
        - {tags: takes, text: "A bag of pebbles lies ready beside it, left by someone who lost heart."}
        - {tags: takes, text: "Part of it is warm, and has a pulse: somebody has helped themselves before."}
        - {tags: breaks, text: "Breaking is free, but each piece picked up is a separate taking."}
        - {tags: hurts, text: "Spilt blood counts as payment, and buys one small thing from this room."}
        - {tags: still, text: "Whoever lingers here finds a bill in one pocket, for the time. A pin settles it."}
        - {tags: noise, text: "At any loud noise, whatever in this room was once alive rattles in answer."}
      hazards:
        - text: toppling jug
          does: A lovely jug topples from a ledge as anyone passes. $Victim caught the last, and sits up there, glazed. Passers must $<save/resist> or catch it, and owe. Hands in pockets are safe; let it smash.
        - text: free stilts
          does: Broken glass covers the way, beside a stack of stilts marked TAKE A PAIR. That is two debts. $Victim leans in the stack, long and wooden. Pay first, or sweep a path with a boot, in $<a turn>.
        - text: pit prop
          does: A loose prop almost blocks the way, and begs to be lifted aside. $Victim moved two, and now holds up the lintel. Lifters owe for a whole beam. Anyone can squeeze by without a pack.
      creatures:
        - {tags: vermin, text: "dragging scraps of rubbish about as money, and will swap one for anything left unwatched"}
        - {tags: vermin, text: "starving beside a heap of food, with nothing left to pay, and will follow whoever settles the bill"}
        - {tags: hunter, text: "lurking near two bright coins, laid out as bait, and waiting for someone to pick up both"}
        - {tags: guard, text: "weighing whatever comes in, and will let nobody leave heavier"}
        - {tags: talker, text: "part wood already, over a stolen bowl, and will tell anything to whoever finds where it has rolled"}
        - {tags: talker, text: "pressing little presents on all comers, with great warmth, and watching closely"}
        - {tags: brute, text: "one debt down and furious about it, and will still snatch anything that is held out"}
        - {tags: horror, text: "paying in advance: laying a heap of stones before one intruder, until it is of just that person's weight"}
        - guarding a hoard of worthless pebbles, and will give way to anyone who adds to it
        - down to $their last possession, and will fight harder for that than for life
        - circling a dropped purse, wanting it badly, and hoping that someone else will go first
        - keeping watch by a stool that used to be a companion, and will attack whoever sits on it
        - shoving a prize along the floor so as not to lift it, and blocking the way
        - partly turned to brass, and clanking too loudly to surprise anyone
      wandering:
        - A looter slides past on both heels, dragged backwards by nothing, and begging someone to take a candlestick.
        - Stocktaking. Every pack unbuckles, lays out its contents in rows, and takes $<a turn> to repack. Nothing is missing.
        - Two gold coins roll up, circle, and lie down at somebody's feet.
      treasure: a book of three blank receipts, each of which makes an owner sure, for a day, that one thing was fairly sold
      source:
        - text: scale pan
          seen: A scale pan hangs in the air, on chains that are fixed to nothing.
          does: "To end it, leave $prize there as a gift, and refuse three offers, one a round: gold, something long lost, a captive. It cannot bear to owe, and both crack. Anything accepted must be returned before trying again."
          spot: on the floor beneath the pan
      guardian:
        - text: rag bailiff
          doing: sorting left boots and buttons into its own body, and pricing each visitor
          armour: leather
          attack: a steelyard
          trick: On a hit it snatches something, and pays from a bag at its belt. It catches whatever is tossed to it. With the bag cut away, it falls into debt like anyone.
          role: brute
          size: large
          nature: construct
          phase: It calls in its loans. The last thing that each foe paid for flies back into its body.
          help: Someone's weapon leaps to the floor and is sold. It must be paid for when it is picked up.
      spawn:
        - text: creeping purse
          doing: nudging at people's hands, and gaping to show a coin
          armour: none
          attack: a snapping clasp
          trick: Whoever it hits finds a coin in their fist, and must spend a round shaking it off, or owe. Fed a stone, it shuts for an hour.
          size: small
          nature: construct
      leads:
        - text: A pawnbroker's advice
          tags: paper
          paper: "My dear, three rules. Weigh everything. Trust no one. Never accept a present, for then you owe, and the trade cannot live with owing. If some fool put our old weight in its pan, in $(heart.mark), and said No, thank you three times, we should be finished."
          signed: Your loving aunt
          does: It tells how to end the reckoning.
        - text: posy
          tags: trace
          seen: A posy lies in a cracked saucer, with three untouched heaps of coin dust round it.
          does: "Things may be lifted freely within a pace of it. Chalked alongside: GAVE IT. SAID NO THREE TIMES. IT SPLIT. TRY THE WEIGHT, IN THE BIG PAN."
        - text: talk
          tags: talk
          does: '"There is a pan in $(heart.mark). I left a crust there and wanted nothing, and it went frantic, offering things. I gave in at the third. Give it its own weight, and hold out, and I think it would break."'
      habit:
        - lays down a button before touching anything, and has few left
        - goes about with both thumbs tied to a belt, for fear of picking something up
        - carries a bag of pebbles from home, and weighs one against every mouthful
        - has been paying in locks of hair, and is cropped on one side
      habits:
        - pass nothing from hand to hand without a pebble going the other way
        - have paid away their buckles, and are tied together with string
        - step round whatever is dropped, and look hard at whoever dropped it
      caught:
        - stands in for a stolen candlestick, pewter to the chest, with a candle in each fist
        - is fixed on all fours where a bench used to be, and is oak as far as the shoulders
        - has taken the place of a borrowed ladder, and talks from between the top two rungs
      held:
        - has become a tall clock, with a face that is still a face, and a heartbeat for a tick
        - is a high-backed chair now, warm to the touch, with arms that tighten when a friend speaks
      lost: goes cold, and is furniture right through, past any alms
      remains: a well-made coat stand, still wearing the coat
      burden: The freed own nothing, and clutch at whatever they pass until they reach open air. Each needs someone to hold both hands, or to walk behind and pay.
      worse: prices double, and whatever is taken costs twice its weight
      need: has a month of life left, and with the weight could buy more from the willing, a year each day
      scheme: buy up the youth of the poor, a year at a time, and sell it at court
      feed: pressing gifts on those who have nothing to give back
      harvest: debtor's brass
      harvest-use: makes coins that find their way home after they are spent
      ward: a leaking bag of river sand
      upkeep: filled again from one's own store
      stalks: leaves food and a knife in the quarry's path, once it has nothing left to pay with
      sound: the ringing of a shop bell
      fails: the credit runs out, and every breath is a debt
      refuge:
        - text: split tally
          seen: Half of a split tally hangs over rows of bedding. Notches open in it, and heal.
          does: All that is eaten and breathed here goes on this one account. It is paid off at the other half, in $there.
      lifeline:
        - text: half tally
          fixture: holds
          otherwise: an alms chest
          seen: A half tally and a shop bell are tied to $thing, among sacks of river sand.
          does: Each spoonful poured in vanishes, rings the bell, and pays for a minute's living in $there. It takes nothing in advance. Whoever holds the spoon owns the sand.
          trail:
            - Barrow ruts, edged with river sand, lead off to the $side.
            - A small bell rings once a minute, somewhere to the $side.
      remedy:
        - text: poor box
          seen: A poor box is bolted to the floor. It is the only thing here with no price on it.
          does: One of its pennies, free to take, clears one person's debt. Friends' money fails, since they want something back. A knife works one out of the slot in $<a turn>. No more will come until that is spent.
      barrier:
        - text: owned wall
          does: At every way in is a wall of $lumber, which its builders have paid for. Each piece lifted off is a debt. $Victim is now the third row. A full pack, traded piece by piece, buys one crawlway.
      lever:
        - text: pledge chain
          fixture: turns
          otherwise: a capstan
          seen: A pledge chain, hung with pawn tickets, is made fast to $thing.
          does: Three pulls hoist the anvil in $there off its pan. Letting go lowers it again, but frees nobody.
          trail:
            - A slack chain, hung with pawn tickets, runs in from the $side.
            - Tickets flutter on a chain along the wall. Their numbers count down to the $side.
      snare:
        - text: anvil
          seen: An anvil marked ON DEPOSIT rests in a great scale pan, with a chain through its eye.
          does: While it lies there, anything here may be used freely. Hoisted from $there, the deposit is gone, and everyone here is fixed in place for all that was ever used.
      seal:
        - text: wooden traders
          seen: Two wooden traders, on a clockwork, pass one penny to and fro.
          does: The reckoning stops to count each sale, and gets no farther. The penny has worn as thin as a leaf. Swap in another between passes ($<save/dodge>, or owe and try again), and it will last a year.
      engine:
        - text: parcel hoist
          seen: A parcel hoist wraps trinkets, labels them A GIFT, and sends them up a shaft.
          does: They turn up on doorsteps in $town. Whoever tears out a part becomes that part, and it runs on. Give it one instead. Any extra cog, or a spur, strips its gears.
