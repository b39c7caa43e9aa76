dungeon-perils:
  add:
    - text: reckoning
      called: The Brass Reckoning
      it: the reckoning
      arrival:
        - It was a brass weight, stamped NOTHING FOR NOTHING. From then on, whatever was taken had to be paid for. One of the $workers borrowed a spoon that evening, and by bedtime was a chair.
        - It was a grocer's brass weight. It began to charge for whatever anyone picked up, and to turn debtors into furniture. The first was a thieving dog, now a footstool.
      rule: The reckoning turns debtors into furniture. Whoever picks up or accepts anything not the party's own must leave a payment.
      ruling: A payment is one whole line of equipment, crossed off the character sheet; money is refused. All the loot of one room is one taking. Opening and reading are free. A night's sleep costs one payment each.
      stages: "Until they pay or return the thing, a debtor must $<save/resist> or gain a stage, once each $<turn> or fight. One: a wooden arm (useless). Two: wooden legs (cannot walk). Three: furniture to the neck (helpless, but can talk)."
      escape: Friends clear every stage in $<a turn>, by settling the debt and adding one more payment.
      ended: When the account is closed
      after: all that was ever left in payment is free for the taking, and half of $town comes with barrows to quarrel over it
      prize: the brass weight
      power: "Once a day its holder can buy, from anyone willing, what cannot be sold: a year of life, a skill, a sound leg. The bargain is for good."
      price: $town is called to account for every borrowed spade and windfall apple, and its houses fill with new furniture
      rumour:
        - A thief came out of $site with a silver cup, and a wooden hand that will not let go of it.
        - Those who know $site best go in with a sack of old pots and socks, and will not accept so much as a drink.
      marks:
        - Left belts and combs lie about, each in a clean patch of dust.
        - A boot hangs on a hook that was meant for a lantern.
        - Every loose thing has a tiny price scratched on it.
        - Something clicks like a counting bead whenever a hand goes out.
        - One stone of the wall has been replaced with a loaf.
        - Pockets feel as if they have just been counted.
        - A good hat lies in the dusty print of a coil of rope.
        - A row of pegs ends in a thumb, turned to wood.
        - The air smells of brass and brown paper.
        - A wooden mouse crouches beside a stolen rind.
      tells: [a comb left where a wedge was taken from the wall, one stone with a price scratched on it and none on the rest]
      lesson:
        - text: dish of acorns
          seen: On a ledge, a dish of acorns is ringed by tiny wooden mice. A live one is rolling a bead towards it.
          does: The live mouse leaves its bead, takes an acorn, and goes safely. Whoever takes an acorn without leaving something has a wooden fingertip until they put it back.
        - text: jackdaw
          seen: A jackdaw with one wooden foot perches on a shelf of tin spoons, holding one.
          does: The jackdaw drops the spoon back, and its foot is flesh. It takes the spoon, and the foot is wood again. If anyone leaves a possession on the shelf, the bird flies off with its spoon, cured.
      fixtures:
        - text: footstool
          tags: seat
          seen: A furry footstool stands beside $thing, purring.
          does: The footstool was a cat that stole a cushion. Held against any object, it hisses if that was once alive. Carrying it off is a taking.
        - text: left goods
          tags: holds
          seen: Left goods are piled on $thing, each with a ticket marked PAID.
          does: Looters paid here with a rope, a crowbar and a shield. Each can be had for one payment.
        - text: honesty cup
          tags: water
          seen: An honesty cup is chained near $thing, under the words WATER FOR WATER.
          does: Drinking here is a taking. A splash from one's own flask, poured in the cup, is payment enough.
        - text: spare handle
          tags: turns
          seen: A spare handle sticks out of $thing, and wears a ring.
          does: The handle is all that is left of a thief who stole the old one. The ring is worth $<20 gp>, or twice that to the thief's mother in $town.
        - text: pair of scales
          tags: hangs
          seen: A pair of scales has been hung from $thing.
          does: Put a payment in one pan and name any object in $site, and the other pan swings towards it. The scales work only here.
        - text: open palm
          tags: figure
          seen: An open palm of clay has been stuck on $thing, and lettered CREDIT GIVEN.
          does: A payment laid in the palm vanishes, and covers the giver's next three takings. It works once for each person.
        - text: list of debts
          tags: writing
          seen: A list of debts has spread across $thing, in small brown figures.
          does: The list shows all that the reader ever borrowed and kept. For one payment, it goes on to tell $fact.
        - text: wooden hand
          tags: sharp
          seen: A wooden hand, in a glove, is caught on $thing.
          does: A thief cut it off sooner than pay for a knife. Tied to a rope, the hand serves as a grapnel, and grips until it is tickled.
        - text: price card
          tags: heat
          seen: A scorched price card hangs by $thing, and says A LIGHT, ONE TWIG.
          does: Taking a light here is a taking, but any scrap of fuel pays for it. A torch so lit burns twice as long.
      riders:
        - {tags: takes, text: "Somebody has hung a ticket marked PAID on $thing, so the first taking in this room is free."}
        - {tags: breaks, text: "Whoever breaks $thing owes the reckoning one payment for the damage."}
        - {tags: hurts, text: "Whoever is hurt by $thing has paid in blood, and their next taking is free."}
        - {tags: still, text: "Whoever spends $<a turn> at $thing finds a bill for the time in one pocket, and owes one payment."}
      hazards:
        - text: toppling jug
          does: A lovely jug topples from a ledge as anyone passes. It has a price tag, and puts itself back each time. The first to pass catches it by instinct, which is a taking, unless their hands are full or in their pockets.
        - text: free stilts
          does: Broken glass covers the way, beside a stack of stilts marked TAKE A PAIR. $Victim did not pay for them, and leans in the stack, long and wooden. A pair is one taking. Walking on the glass does $<1d4 damage/piercing>. Sweeping a path takes $<a turn>.
        - text: pit prop
          does: A loose timber almost blocks the way. Lifting it aside is a taking, and it slides back after each person. $Victim would not pay, and is now a doorpost. Anyone can squeeze by without touching it, pushing their pack ahead.
      creatures:
        - {tags: vermin, text: "short of things to pay with, and will drag off any gear that is put down"}
        - {tags: vermin, text: "starving in sight of food, with nothing left to pay, and will follow whoever pays for it"}
        - {tags: hunter, text: "lurking near a purse of $<10 gp> on a ledge, and will pounce on whoever stops to pay for it"}
        - {tags: guard, text: "watching what each visitor carries in, and will let nobody leave with more"}
        - {tags: talker, text: "part wood already, over a stolen meal, and will tell $fact to whoever makes two payments to clear the debt"}
        - {tags: talker, text: "urging all comers to take an apple from a shelf, in order to put them in debt and rob them"}
        - {tags: brute, text: "part wood and furious about it, and will still snatch anything held out, gaining a stage each time"}
        - {tags: horror, text: "waiting by some bones, left as payment for one intruder, and will try to carry that person off"}
        - guarding a pile of left boots and belts, and will give way to anyone who adds to it
        - circling a ham on a hook, afraid to take it, and will attack whoever does
        - keeping watch by a stool that used to be a companion, and will attack whoever sits on it
        - partly turned to wood, and creaking too loudly to surprise anyone
      wandering:
        - A looter with a wooden arm and nothing left to pay with, begging for two pieces of kit to clear his debt.
        - Stocktaking. Every pack unbuckles, lays out its contents in rows, and takes $<a turn> to repack. Nothing is missing.
        - Two gold coins roll along a ledge, and lie down by somebody's hand. Picking them up is a taking.
      treasure: a book of three blank receipts, each of which makes an owner sure, for a day, that one thing was fairly sold
      source:
        - text: scale pan
          prop: scales
          seen: A scale pan hangs in the air, on chains that are fixed to nothing.
          does: "Lay $prize here as a gift. The reckoning cannot bear owing, and makes everyone three offers, one a round: $<50 gp>, then $<200 gp>, then ten more years of life. Players answer in secret. If all refuse all three, the weight cracks, ending it. Whoever accepts is paid, once only, and gains two stages. The offers then start again."
          spot: on a ledge beside the pan
      guardian:
        - text: rag bailiff
          doing: sorting left boots and belts into its own body, and pricing each visitor
          armour: leather
          attack: a weighing hook
          harm: piercing
          trick: On a hit it also snatches one item, and pays with a rag from its bag. A hit aimed at the bag cuts it away. After that, it loses a round whenever it takes anything, and it catches whatever is tossed to it.
          role: brute
          size: large
          nature: construct
          phase: It calls in its loans. The last thing that each foe paid for flies into its body, until it is beaten.
          help: One foe must $<save/force> or see their weapon leap to a hook on the wall, marked SOLD. Taking it down costs a payment.
      spawn:
        - text: creeping purse
          doing: nudging at people's hands, and gaping to show a coin
          armour: none
          attack: a snapping clasp
          harm: piercing
          trick: Whoever it hits finds a coin stuck in their fist, and must spend a round shaking it off, or owe one payment. Fed any possession, it shuts for an hour.
          size: small
          nature: construct
      leads:
        - text: A pawnbroker's advice
          tags: paper
          paper: "My dear, the reckoning is like me, and cannot live with owing. Put the brass weight in the scale pan in $(heart.mark), as a present. It will try to pay you back, handsomely. If every one of you says No, thank you, three times over, it is finished. Go with people you trust. I never met any."
          signed: Your loving aunt
          does: It tells how to end the reckoning.
        - text: toy scale
          tags: trace
          seen: A toy scale hangs from a nail. A mouse has left a seed in it, and is ignoring the crumbs that it offers back.
          does: Give the scale anything, and it offers a crumb, a penny and a bead in return. Refuse all three, and it snaps. The same would end the reckoning, if done with the brass weight and the scale pan in $(heart.mark).
        - text: talk
          tags: talk
          does: '"I saw the brass weight roll into the scale pan in $(heart.mark). The pan took it for a gift from me, and offered me things. Each time I refused, the weight cracked. At the third offer I wavered, and it was whole again."'
      habit:
        - lays down a spoon or a sock for everything picked up, so as never to owe
        - keeps both thumbs tied to a belt, for fear of picking something up
        - drags a sack of household goods from home, to pay the reckoning with
        - has paid the reckoning a hat, a belt and one boot so far
      habits:
        - accept nothing without handing something back, so as not to owe
        - have paid their belts to the reckoning, and are tied up with string
        - step round anything dropped, since picking it up must be paid for
      caught:
        - has become a lamp stand, wooden to the neck, with a candle in each fist
        - is fixed on all fours as a bench, and is oak as far as the shoulders
        - has become a ladder, and talks from between the top two rungs
      held:
        - has become a tall clock, with a face that is still a face, and a heartbeat for a tick
        - is a high-backed chair now, warm to the touch, with arms that tighten when a friend speaks
      lost: goes cold, and is furniture right through, past any remedy
      remains: a well-made coat stand, still wearing the coat
      burden: The freed own nothing, and clutch at whatever they pass until they reach open air. Each needs someone to hold both hands, or to walk behind and pay.
      worse: prices double, and every taking needs two payments
      need: has a month to live, but with the weight could buy more life from willing friends, a few months at each day's bargain
      scheme: buy up the youth of the poor, a year at a time, and sell it at court
      feed: pressing gifts on those who have nothing to give back
      harvest: debtor's brass
      harvest-use: makes coins that find their way home after they are spent
      ward: a tally stick that takes on its bearer's debts as notches
      upkeep: whittled smooth again
      stalks: leaves food and a knife in the quarry's path, once it has nothing left to pay with
      sound: the ringing of a shop bell
      fails: every unpaid night falls due at once, and everyone turns to furniture
      refuge:
        - text: split tally
          prop: bunks
          seen: Half of a split tally hangs over rows of bunks. Notches open in it, and heal.
          does: At one payment a night, people who live here would soon own nothing. In this room nobody pays to sleep, or to take anything. All of it goes on one account, which is worked off at the tally's other half, in $there.
      lifeline:
        - text: half tally
          fixture: turns
          otherwise: a hand mill
          seen: A half tally and a shop bell are tied to $thing.
          does: The reckoning takes work here as payment. While somebody keeps turning $thing, the bell rings once a minute, and the people in $there owe nothing. Anyone can take over.
          trail:
            - Tally notches are cut along the wall. They are fresher to the $side.
            - A small bell rings once a minute, somewhere to the $side.
      remedy:
        - text: poor box
          prop: pedestal
          seen: A poor box is bolted to a pedestal. It is the only thing here with no price on it.
          does: One penny from the box, laid on a captive, clears a debt grown too old for friends to pay. The pennies are free to take, and no other coin works. The box lets out one penny an hour, and none until the last is used.
      barrier:
        - text: priced wall
          does: Each way in is walled up with $lumber, all price-tagged. Each piece moved or broken costs one payment, and is back in place at once. $Victim ran out of payments, and is now in the third row. One patch, the shape of a door, is hung with spoons and ribbons that have no tags. These were gifts. Add a possession, taking nothing, and the wall repays it by opening for $<a turn>.
      lever:
        - text: pledge chain
          prop: winch
          fixture: turns
          otherwise: a capstan
          seen: A pledge chain, hung with pawn tickets, is made fast to $thing.
          does: Hauling the chain hoists the anvil in $there off its dish, and everyone in that room starts turning to furniture. Letting go lowers the anvil, but frees nobody.
          trail:
            - A slack chain, hung with pawn tickets, runs in from the $side.
            - Tickets flutter on a chain along the wall. Their numbers count down to the $side.
      snare:
        - text: anvil
          seen: An anvil marked ON DEPOSIT rests in a great iron dish, with a chain through its eye.
          does: While the anvil lies there, nobody pays for anything in this room. If it is hoisted from $there, every old debt falls due. Everyone here must $<save/resist> or have wooden legs (stage two). Success leaves them a wooden arm (stage one).
      seal:
        - text: wooden traders
          prop: machine
          seen: Two wooden traders, driven by clockwork, pass one penny to and fro.
          does: Counting these sales keeps the worst of the reckoning busy here. The penny has worn as thin as a leaf. Swap in another between passes ($<save/dodge>, or gain a stage and try again), and it will last a year.
      engine:
        - text: parcel hoist
          prop: machine
          seen: A parcel hoist wraps trinkets, labels them A GIFT, and sends them up a shaft.
          does: This is the machine. Whoever in $town picks up a parcel falls into debt, and each debt drops into a bin here as a slug of debtor's brass. Removing or breaking a part costs one payment, and the part grows back. To stop it, give it an extra part, by dropping any metal tool into the gears. It then makes nothing, and the reckoning spreads no farther.
