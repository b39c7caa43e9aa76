# Two crimes of each shape.
case-crimes:
  - text: stair line
    shape: killing
    title: [A Will Unsigned, The Thirteenth Stair, "No Flowers, by Request"]
    pitch:
      - $Victim never hurried anywhere, until the back stairs.
      - The fall stopped a good watch at $hour.
      - Snow has closed the roads, and the whole house is bearing up wonderfully.
    victim: the estate's owner
    scene: the back stairs
    store: the laundry
    brief: $Victim, who owned this house and enjoyed it less than frightening it, lies dead at the foot of $scene. The fall stopped a good watch at $hour. It would pass for an accident, if $victim had ever been known to hurry. Snow has closed every road. The executor, an elderly canon, asks you to look into it before the plough comes through, in two days.
    method: $Culprit strung a washing line across the stairs, hid below, and rang the little bell that $victim could never bear to leave unanswered. Afterwards $culprit cut the line away.
    found: A servant carrying hot water meets a hand on the bottom step.
    leads:
      - at: scene
        text: $Victim lies head downward, with a thin red line across both shins. Two banisters are chafed at that height, and one has a white thread on it, smelling of $store.
        means: Tripped by a cord.
      - at: store
        text: Yesterday's sheets lie in a heap, for their line has been cut down. A small brass handbell has been pushed in among them. $Teller keeps looking at it.
        means: The cord came from here, and the bell was hidden after.
      - at: teller
        text: That is the bell from the old sickroom. One tinkle, and $victim would run from anywhere. It was all written down, you know, $(there.in).
        means: The bell was the lure.
      - at: paper
        text: Rules of the House
        form: notice
        lines:
          - No candles on the back stairs.
          - Nothing is to be hung there to dry.
          - My late mother's bell is NEVER to be rung. I answered it for thirty years, and find that I cannot stop.
        signed: By order, $victim
        means: Anyone could know of the bell, and that the stairs were dark.
    spare: A boot boy has found a length of washing line in a stove, with a knot at each end, and has heard a dead woman's bell.
    cornered: $Culprit asks for a moment to dress, and tries to leave by the roof.
    ending: The coroner says misadventure. The carriages leave, and somebody in one of them starts to hum.

  - text: parrot taster
    shape: killing
    title: [A Home for Parrots, Something in the Sugar, "After You, Admiral"]
    pitch:
      - Nothing passed $victim's lips until the parrot had tried it.
      - One of them has been poisoned, and the other is in excellent health.
      - Explain it in two days, or every penny goes to parrots.
    victim: the rich godparent
    scene: the dining room
    store: the kitchen
    brief: $Victim, rich godparent to half the county, lies poisoned $(scene.in). Yet $victim touched nothing that a parrot had not tasted first, and the parrot is in excellent health. Supper was always taken alone at $hour, and got no further than one bite. The family begs you to hurry. Under the will, if the death goes two days unexplained, every penny passes to a home for parrots.
    method: $Culprit rolled the candied peel in cayenne, which a parrot cannot feel, then emptied the jug and poisoned the flower vase with flypapers. $Victim, on fire, drank the only water in the room.
    found: A housemaid says good morning twice, and is answered in $victim's voice from the top of the curtains.
    leads:
      - at: scene
        text: $Victim's face is streaked with tears. The parrot is finishing a dish of reddish candied peel, sent up from $store. The water jug is dry. Some chrysanthemums lie flung on the floor, and their vase is empty.
        means: The peel was not poisoned. $Victim drank from the vase.
      - at: store
        text: The cayenne pot, full on Monday, has been scraped clean. Behind the sink, a dozen arsenic flypapers have been soaked white, in a basin with one chrysanthemum petal. $Teller is sniffing at it.
        means: Cayenne was taken, and poison made for the flowers.
      - at: teller
        text: Cayenne? Never for $victim, who once met a peppercorn and drank a finger bowl, with no thought of the parrot. The bird is another matter. Its diet sheet is $(there.in).
        means: Anything hot made $victim drink whatever was nearest.
      - at: paper
        text: Care of the Admiral
        form: notice
        lines:
          - He is to taste every dish and every jug before I do.
          - He may have chillies as a treat. He eats them like cherries, and feels nothing.
          - Keep him off the flowers. He is not to go near the vases.
        signed: $victim
        means: The parrot would pass cayenne, and never tasted the vase.
    spare: A housemaid licked a finger after clearing the peel, and ran for the pump. She also wonders why flies lie dead all round the vase.
    cornered: $Culprit denies it beautifully, until the parrot, who was there, sidles along the chair back and does $culprit's "Oh, do hurry up and drink."
    ending: The parrots get everything. The house is sold, and forty people lose their places.

  - text: dying message
    shape: frame-up
    title: [Diplomatic Immunity, The Writing on the Slate, A Guest of the Nation]
    pitch:
      - An ambassador lies dead by the billiard table, chalk in hand.
      - The scoring slate says $scapegoat.
      - In two days an escort will dig through the snow, and expect to be handed somebody.
    victim: the visiting ambassador
    scene: the billiard room
    store: the dining room
    brief: $Victim, an ambassador resting between treaties, went to practise billiards at $hour, and was struck dead before the second shot. No weapon has been found. The dead hand holds a chalk, and on the scoring slate is written the name of $scapegoat. Your host, a minister, would like to be quite sure. The ambassador's escort will dig through in two days, and will expect to be handed somebody.
    method: $Culprit knotted a billiard ball in a napkin, swung it once, and put the ball back on the table. Then $culprit copied $scapegoat's place card onto the slate, not knowing that $victim could not write our alphabet.
    found: A footman comes to brush the table, and is some way along it before he looks down.
    leads:
      - at: scene
        text: There is one round dent behind $victim's ear. The fingers that hold the chalk are clean. The name is beautifully written, with all its initials. White lint clings to the red ball, and under the table is a napkin ring from $store.
        means: The ball was the weapon, and $victim never used the chalk.
      - at: store
        text: One napkin has been stuffed behind the sideboard, its corners knotted and its middle stretched into a cup. With it is $scapegoat's place card, thumbed with chalk. $Teller is looking for a missing ring.
        means: The napkin was a sling, and the name was copied from the card.
      - at: teller
        text: A napkin was gone by teatime. I sat next to $victim, who never learnt one of our names, and admired the menu upside down. The embassy's note about it is $(there.in).
        means: $Victim knew nobody's name, and could not read.
      - at: paper
        text: From the Embassy, in confidence
        form: letter
        lines:
          - The Ambassador speaks your language perfectly, but has never learnt its alphabet. Kindly do not notice.
          - All weapons are to be locked away during the visit. Billiards may be allowed, as we can see no harm in it.
        signed: The Second Secretary
        means: $Victim could not have written the name, and the weapon was improvised.
    spare: The visitors' book has $victim's only known signature. It runs from right to left, and looks like a row of swans.
    cornered: $Culprit backs round the dinner table, quietly knotting an orange into a napkin, and offers to confess if one other name is left out.
    ending: The escort rides away with $scapegoat between two horses. The treaty is signed, and is thought a great success.

  - text: silent pistol
    shape: frame-up
    title: [Stop Press, The Shot That Nobody Heard, No Smoke Without]
    pitch:
      - Here are a dead newspaper owner, a hole over the heart and a blackened pistol.
      - It even has $scapegoat's name on it.
      - All that is missing is anyone who heard a shot.
    victim: the newspaper proprietor
    scene: the gun room
    store: the hall
    brief: $Victim, who owned three newspapers and was believed by none of their readers, lies $(scene.in) with a hole over the heart. An unsigned note in one pocket fixes a meeting there for $hour. By the body is a pistol, black at the muzzle, engraved with the name of $scapegoat. Nobody heard a shot. Your hostess thinks that odd, and asks you to find out why before the constables get through, in two days.
    method: $Culprit shot $victim with a small crossbow from the hall, and drew out the bolt. Then $culprit took $scapegoat's pistol from the open rack, smoked its muzzle over a candle, and hung the bow up again before breakfast.
    found: The spaniel will not go to its basket, and somebody goes to see why.
    leads:
      - at: scene
        text: The wound is square, with no ball in it and no scorching. The pistol's soot wipes off, and has a drip of wax in it; inside, the barrel is bright. On the floor is a wisp of old red feather, like those on the wall $(store.in).
        means: The pistol was never fired. Something square and feathered made the wound.
      - at: store
        text: Everything on the wall is furred with dust, except a child's crossbow, whose string has been freshly waxed. Of its six red-feathered bolts, one has been washed. $Teller is counting them.
        means: The crossbow was used, and put back.
      - at: teller
        text: There was a gap on that wall at teatime, and now there is none. As for the pistol, $scapegoat had to hand it in, like everyone. The list is $(there.in).
        means: A weapon was borrowed from the wall, and anyone could reach the pistol.
      - at: paper
        text: Firearms Handed In
        form: ledger
        lines:
          - All to stay on the open rack, since the affair of the curate.
          - Two fowling pieces. Locked up, with the powder.
          - One pistol, $scapegoat's. Spring broken; would not fire if begged.
          - The old things on the walls do not count, as they make no noise.
        means: The pistol could not fire, and $scapegoat knew it.
    spare: The boot boy has found a square hole clean through a turnip in the yard, and three more in the door behind it. Somebody was practising yesterday.
    cornered: $Culprit snatches up the pistol and holds the room at bay, until the look on every face brings back which pistol it is.
    ending: $Scapegoat is tried by all three newspapers, and then by a jury that has read them.

  - text: hired vigil
    shape: wrong-victim
    title: [Watch and Pray, The Odour of Sanctity, A Shilling an Hour]
    pitch:
      - Dead on both knees, unmarked, and as rosy as a child.
      - The servants say that $victim is a miracle.
      - The bishop would very much rather it were a murder.
    victim: the bishop's clerk
    target: the bishop
    scene: the chapel
    store: the laundry
    brief: $Victim, a clerk without an enemy or a spare shilling, has been found dead on both knees $(scene.in), unmarked and rosy as a child. The hour-candle alongside went out at $hour, with plenty left to burn. The servants are calling it a miracle. The clerk's employer, Bishop $target, famous for nightly vigils, would rather it were not, and asks you to explain it before the archdeacon's sleigh arrives in two days.
    method: $Culprit slid a pan of burning charcoal into the bishop's closed pew, and stopped the cracks with wet towels. The hooded figure inside should have been $target. But the bishop pays $victim to keep the vigils, and the clerk had dozed off.
    found: A housemaid dusts round the kneeling figure, and only worries when she comes to dust it.
    leads:
      - at: scene
        text: $Victim kneels in a glazed box pew with a mitre on its door, under a hooded purple cloak that is much too long. A round scorch marks the floor. In the crack of the door is a damp towel, with the mark of $store.
        means: The pew was sealed, with something burning in it. From behind, this was the bishop.
      - at: store
        text: The round pan that heats the irons has lost a whole sack of charcoal, and gained a dribble of church wax. Five towels are twisted into wet ropes. $Teller is reading the warning over the window, which says NEVER SHUT.
        means: Charcoal fumes, and towels to keep them in.
      - at: teller
        text: That charcoal pan once put two maids on the floor, pink as hams. Poor $victim, always yawning, and such worn knees for a clerk. There is a little account book of some kind $(there.in).
        means: Charcoal leaves its victims rosy. The clerk knelt a great deal.
      - at: paper
        text: $Victim, Private Earnings
        form: ledger
        lines:
          - Monday. Being the Bishop at prayer, one shilling.
          - Tuesday, the same. Hood well forward. Was admired.
          - Wednesday, the same. That pew is as tight as a jar. Slept.
          - Nobody suspects. Ask for one and six.
        means: Everyone took the figure in the pew for $target.
    spare: The boot boy found $target in bed with a novel at $hour, and was given sixpence to have seen the bishop at prayer.
    says: I was at my devotions, in a wider sense. I cannot think how the poor soul came by my cloak. I have some painful duties in this house, but they must now wait for the roads.
    cornered: $Culprit kneels to $target and begs to confess, very sweetly, while working one hand towards the poker.
    ending: The pew draws pilgrims. $Target carries out every item on the list, and in the spring takes a hot drink from the wrong hand.

  - text: top note
    shape: wrong-victim
    title: [The Lost Chord, A Little Sharp, Death Comes for the Tuner]
    pitch:
      - The piano tuner has been pleasantly quiet since $hour.
      - $Victim came for one afternoon, was snowed in, and is dead at the keyboard.
      - The family's trustee would like the instrument back.
    victim: the piano tuner
    target: the family's trustee
    scene: the music room
    store: the trophy room
    brief: $Victim came for an afternoon to tune the piano, was snowed in, and now sits dead at the keyboard. The tuner charged by the minute, and had just booked a start at $hour. The family's trustee, $target, who holds every purse string and plays every night, wants the instrument back, and asks you to clear the matter up before the plough comes in two days.
    method: $Culprit wedged a poisoned dart beside the piano's highest key, which only $target's nightly showpiece ever reaches. Then somebody came, and $culprit hid behind the curtain. It was the tuner, who always began at the top.
    found: It is remarked at breakfast how pleasantly quiet the tuner has been.
    leads:
      - at: scene
        text: $Victim's right forefinger has a pinprick, ringed with black. The piano is muffled with felt, and only its top string has the tuning key on it. Beside the highest note is a fresh scratch, and a tuft of jungle cotton such as one sees $(store.in).
        means: Something sharp and poisoned stood by the top key.
      - at: store
        text: A quiver of cotton-tufted darts is labelled STILL DEADLY. One has been snapped short, and its point is gone. It was wrapped for snapping in the last page of The Skylark's Farewell. $Teller winces at the title.
        means: A dart's point was taken by somebody studying that piece.
      - at: teller
        text: The Skylark! $Target gives it to us every night, and ends by stabbing the very top note. Nobody else goes near that end. The tuner was not even wanted until today; the note is $(there.in).
        means: Only $target ever struck that key.
      - at: paper
        text: To $target, with respect
        form: letter
        lines:
          - I was to do the piano tomorrow, but your top note is keeping me awake. You hit it so very hard.
          - If you will give up your practice for one night, I shall slip in quietly and start there. No need to tell anyone.
        signed: $victim
        means: The tuner took $target's place, unknown to the house.
    spare: A housemaid, shaking the curtain by the piano, finds an inch of blackened thorn with ivory dust on it. The cat sniffs it and leaves the room.
    says: I missed my practice for the first time in thirty years, and look what comes of it. I cannot attend to business until I have played. Several people here may think themselves lucky, for a day or two.
    cornered: $Culprit holds up a second dart, and invites $target to sit down and play something, anything, all the way through.
    ending: The tuner is put down to a weak heart. $Target does all that was threatened, and at Easter is sent a beautiful new piano by an unknown admirer.

  - text: rising dough
    shape: false-time
    title: ["You Rang?", The Final Account, Left to Prove]
    pitch:
      - The library bell rang at $seeming, and nobody went, since it was $victim.
      - The bank's examiner has now been found, and so has the paper knife.
      - Two days remain before the bank finds a reason to foreclose.
    victim: the bank's examiner
    scene: the library
    store: the kitchen
    brief: $Victim, sent by the bank to go through everybody's affairs, has been stabbed with a paper knife $(scene.in). That room's bell rang once in the servants' passage at $seeming, so it seems that $victim was alive then. Nobody answered, because it was $victim. The dowager asks you to find the culprit before the bank's sleigh comes, in two days, and finds a reason to foreclose.
    method: $Culprit stabbed $victim at $hour, then looped the bell pull round a dictionary, balanced on a crock of dough by the fire. In an hour the dough rose and tipped the book off. The bell rang at $seeming, with $culprit in company.
    found: A footman answers last night's bell, with his excuse ready.
    leads:
      - at: scene
        text: $Victim sits at the desk, four yards from the bell pull, and has bled nowhere else. The pull is kinked at its end, as if it had been tied. Below it lies a dictionary, sticky on one side. A crock from $store stands in the hearth, with its lid off.
        means: $Victim never reached the bell. The book was tied to it, and fell.
      - at: store
        text: There are five crocks of dough on the cold slab, and a ring where a sixth stood. One of the five has a flatiron sunk in it, and pencil marks up its side, like a child's height. $Teller is prodding it.
        means: Somebody took dough, after timing how fast it lifts a weight.
      - at: teller
        text: A crock went at teatime. And one ring? $Victim always rang until somebody came, and then once more. That dough is famously punctual, by the way. The recipe is $(there.in).
        means: It was not $victim who rang.
      - at: paper
        text: Household Bread
        form: notice
        lines:
          - In the cold it will sit all day and do nothing.
          - By a fire it tops the crock in one hour exactly. You may set the clocks by it.
          - Stand NOTHING on the lid. It has thrown off a family Bible.
        means: The bell was set an hour before it rang, at $hour.
    spare: $Victim noted the time against every page checked, eight pages to the hour. The last is marked $hour.
    cornered: $Culprit repeats, louder each time, the names of everyone who was there at $seeming, and then throws the bread board and runs.
    ending: Everybody that matters has an alibi for $seeming. The bank forecloses, and the house becomes a school.

  - text: forced flower
    shape: false-time
    title: [Queen of the Night, A Late Flowering, Nipped in the Bud]
    pitch:
      - Once a year, at $seeming exactly, the magistrate's cactus flowers.
      - $Victim sat up alone to see it, and was strangled with garden twine.
      - The only witness lies wide open in the dead hand.
    victim: the county magistrate
    scene: the orangery
    store: the drawing room
    brief: $Victim, a magistrate who was tender only to plants, sat up alone to see a rare cactus flower, and was strangled with garden twine. It blooms once a year, at $seeming exactly, and a bud that is picked opens no further. The bloom lies wide open in the dead hand, as if torn off in the struggle. The clerk of the court asks you to find who was free at $seeming, before the roads clear in two days.
    method: $Culprit strangled $victim at $hour, picked the tight bud, and steamed it open over a little spirit kettle. With the flower in the dead hand to swear to $seeming, $culprit went off to be seen.
    found: The household troops in to admire the flower.
    leads:
      - at: scene
        text: The flower is limp, brown at the edges, and smells of greens. Its stalk is cleanly cut. $Victim's sketchbook has five frames ruled, and only the first is drawn, showing a tight bud. Three small scorched feet mark the bench, as they do the tea table $(store.in).
        means: The flower was cooked, and $victim saw only the bud.
      - at: store
        text: The little three-legged spirit kettle is back on the wrong shelf, boiled dry. A white petal is stuck in its spout, and there is potting soil on its feet. $Teller is complaining about the tea.
        means: The kettle was used on the flower.
      - at: teller
        text: We had no kettle at teatime, and today it tastes of cactus. $Victim meant to draw that bud every quarter of an hour from $hour, and would not have missed one for a fire. The grower's letter is $(there.in).
        means: One drawing means that $victim died at $hour.
      - at: paper
        text: Tapp and Daughter, Nurserymen
        form: letter
        lines:
          - She will stay shut until $seeming, then open in a minute and scent the whole house.
          - Keep her well away from hot pipes and wash days. We had one fly open a full hour early in a bathroom, with no scent at all.
        signed: E. Tapp
        means: Steam opens the bud early.
    spare: Last year the flower's scent woke the attics at $seeming. Last night a housemaid stayed awake for it specially, and smelt only something like cabbage, an hour too soon.
    cornered: $Culprit picks up the cactus by its pot, and holds it out at face height all the way to the door.
    ending: The inquest hears only about $seeming, and gets nowhere. The cactus, left to a nephew who never waters it, thrives.

  - text: rolled chest
    shape: theft
    title: [Four Strong Men, The Burden of Proof, Goods and Chattels]
    pitch:
      - It took four men to carry in the Crown's chest of proofs.
      - It has gone, and no four people in this house could agree on anything.
      - The boot boy heard thunder at $hour, in a snowstorm.
    victim: the Crown's commissioner
    scene: the strongroom
    store: the billiard room
    brief: $Victim, a Crown commissioner, travels with an iron chest of sworn proofs, and can act against nobody without it. It took four men to carry it into $scene. This morning it is gone, though the snow is unmarked and no four people here could agree on anything. A boot boy, who sleeps underneath, heard brief thunder at $hour. $Victim asks you to find chest and thief before the commission lapses, in two days.
    method: $Culprit levered the chest onto billiard balls, rolled it across the room with one hand, and dressed it in baize and candlesticks. It is still there, as the third plate table. Without its proofs $victim can do nothing.
    found: $Victim goes to put a paper in the chest, and puts it on the floor.
    leads:
      - at: scene
        text: Where the chest stood lie a splinter of ash wood and a smear of blue chalk, as used $(store.in). Neither doorway is so much as scratched. Along the wall, three low tables of silver are draped to the floor in green.
        means: The chest was levered up, and never went through a door.
      - at: store
        text: The stoutest cue is cracked, and has rust on its butt. The box of spare balls is empty, and so is the shelf where the old green cloth was kept. $Teller is making a list.
        means: A lever, rollers and a cover came from here.
      - at: teller
        text: The spare balls were gone by teatime. The children once put them under the piano, and a girl of six sent it through a wall. If you think anything else is missing, the inventory is $(there.in).
        means: On the balls, anyone could move a great weight.
      - at: paper
        text: Inventory of the Strongroom
        form: ledger
        lines:
          - Floor, marble, dead level. The only one in the house.
          - Doorsteps, two, high. Nothing can be wheeled out.
          - Tables for plate, two, with green covers.
          - Candlesticks, twelve, six to a table.
        means: The chest could not leave, and there is one table too many.
    spare: A housemaid leant on one of the plate tables this morning, and it moved smoothly away from her. She has been lying down since.
    says: The key has not left my neck, so nobody has read a word. But without those proofs I am merely a person with opinions. I have only my pocket diary, and you had better see it.
    cornered: $Culprit sets a foot against the third table and sends it rumbling at the accusers, candlesticks and all; $<save/dodge easy> or take $<1d6 damage/bludgeoning>.
    ending: The commission lapses, and $victim is sent to inspect lighthouses. The chest is dusted weekly for sixty years.

  - text: sealed bottle
    shape: theft
    title: [Message in a Bottle, Corked, The Seal Unbroken]
    pitch:
      - Corked, wired and sealed, the bottle has plainly never been opened.
      - Yesterday it held the one paper by which $victim rules this house.
      - The lawyers are coming to see it.
    victim: the absent owner's agent
    scene: the wine store
    store: the kitchen
    brief: $Victim rules this house and everyone in it by one signed paper from its absent owner. Distrusting locks, $victim kept it in a bottle $(scene.in), corked, wired and sealed with a ring that does not come off. The seal is perfect, and the bottle is empty. A stable lad saw a blue flicker at the grating at $hour. $Victim wants paper and thief within two days, when the lawyers come and will ask to see it.
    method: $Culprit burnt a brandy-soaked string round the bottle, dipped it in cold water so that the base cracked off, and stuck that back with isinglass. The paper, without which $victim can order nothing, hangs inside the empty cider cask.
    found: $Victim holds the bottle up to a candle, as every morning, and then shakes it.
    leads:
      - at: scene
        text: Cork, wire and wax are untouched. An inch above its base the bottle is sooty, and slightly tacky. Ash floats in the fire bucket. An end of pudding string, as used $(store.in), hangs from the bung of the empty cider cask.
        means: The bottle was opened at the bottom, and something hangs in the cask.
      - at: store
        text: Two yards of string are gone, with the pudding brandy and the isinglass that mends the china. All the jam is in green pots, oddly like the lower halves of bottles. $Teller is holding one to the light.
        means: The means to cut glass and to glue it came from here.
      - at: teller
        text: Our jam pots are made from bottles, with no tools at all. There is a blue flame, and then a tick, and it is done. Anybody might have read how. It is $(there.in).
        means: The blue flicker was a bottle being cut.
      - at: paper
        text: Hints for the Thrifty
        form: notice
        lines:
          - Never buy jam pots. Tie a string round a bottle, wet it with spirits, light it, and have cold water ready.
          - Isinglass makes a join that even the owner will not see.
          - A dry cask keeps anything from mice. Hang it from the bung.
        means: How to part a bottle, mend it, and hide a paper.
    spare: $Victim bangs the bottle down while making a point, and the bottom drops off. The empty cider cask, if kicked, rustles.
    says: I examined that seal with a glass, and it is mine. Until I have my paper I cannot so much as order an egg, and I had a great deal planned for today. It is all in my diary.
    cornered: $Culprit bolts for the cider cask with a lighted candle, and stands over the bunghole, naming terms.
    ending: The lawyers ask for the paper, and are shown a bottle. $Victim leaves by the carrier's cart, and next autumn's cider tastes of ink.

  - text: hollow hippopotamus
    shape: disappearance
    title: [Chapter Nine, Names Have Been Changed, The Belly of the Beast]
    pitch:
      - Three counties dread the memoirs of $victim.
      - Now there is an open window, a farewell note, and not a mark on the snow.
      - Wherever the author is, it has no fire, and two days will be too long.
    victim: the memoirist
    scene: the trophy room
    store: the gun room
    brief: $Victim, whose memoirs are dreaded in three counties, was seen by a footman to enter $scene at $hour, and has not been seen since. The window is open, and a note in $victim's own hand says "And so I left that house for ever." But the snow outside is unmarked. The publisher, a fellow guest, asks you to find author and culprit. In this cold, nobody will last more than two days without a fire.
    method: $Victim eavesdrops from inside the stuffed hippopotamus. $Culprit drugged the flask kept there, waited for snores, pegged the hatch, and left a page of the memoirs as a farewell. $Victim saw nobody, and is to sleep there until too late to do any harm.
    found: Nobody is writing anything down at breakfast, and people begin to wonder why.
    leads:
      - at: scene
        text: The farewell note is numbered 212, and torn along the top. Frost has whitened every beast in the room but the hippopotamus. On the floor lie a few straws, the cap of $victim's flask, and a medicine cork from $store.
        means: The note is from the memoirs. The flask was drugged, and something keeps the hippopotamus warm.
      - at: store
        text: The drops that put the spaniel to sleep through thunderstorms are gone, the whole winter's supply. A wooden peg has been pulled from the game rack. $Teller is comforting the dog.
        means: A sleeping draught, and a peg to fasten something.
      - at: teller
        text: The dog's drops went yesterday. I will say this. $Victim knew things that I had told only one person, in an empty room, among those animals. And always had straw on one sleeve. There is an old bill $(there.in) that made me think.
        means: $Victim had a hiding place at the scene.
      - at: paper
        text: Rowley and Sons, Taxidermists
        form: ledger
        lines:
          - To stuffing one tiger, solid, nine pounds.
          - To one bear, solid, twelve pounds.
          - To the large item, on a hollow frame to spare your floor, thirty pounds.
          - To a hatch beneath same, for airing, no charge.
        means: The largest beast is hollow, and has a way in.
    spare: A housemaid will not dust $scene any more. She says that the hippopotamus has hiccups.
    cornered: $Culprit will trade $victim's whereabouts for a horse and the sight of the manuscript burning. If that is already known, $culprit asks to be called something else in the book.
    ending: On the third day the hippopotamus is heard to ask for a doctor. $Victim lives, too shaken to act or write again, and never knows whom to thank.

  - text: clock weight
    shape: disappearance
    title: [The Clock Struck Nothing, A Weight on the Mind, Eight Days]
    pitch:
      - Everyone overslept, for the great clock stopped at $hour.
      - An inquiry agent has vanished from a house that nobody can leave.
      - That leaves a hat, a broken pane, and a good many people breathing more easily.
    victim: the private inquiry agent
    scene: the clock room
    store: the library
    brief: $Victim, an inquiry agent who had been finding out about everybody, has vanished from a house that nobody can leave. A hat lies $(scene.in), beside a broken pane, but the snow outside is unmarked. The great clock stopped at $hour. The agent's client, who prefers to remain an aunt, asks you to find $victim and the culprit within two days. That is about as long as anyone could bear this cold.
    method: $Culprit lured $victim into a priest hole behind the clock room's panelling, with a page from the house's history. Then $culprit wound the great weight down across its door, and hid the crank. $Victim saw nobody, and is to stay there until too late to report.
    found: The whole household oversleeps, for the great clock has not struck, and one bed is empty.
    leads:
      - at: scene
        text: The broken pane would not pass a cat. The clock is undamaged, but all its rope is out, and the weight stands on the floor, against the panelling. The crank is missing. In the hat is a bookmark from $store.
        means: The window is a blind. The weight was let down on purpose.
      - at: store
        text: A History of the House has lost a page from the chapter on hunted priests. The next begins "too thick for any cry to be heard." Behind the book is an iron crank. $Teller wonders what it can be for.
        means: There is a soundproof hiding place, and the crank was hidden after.
      - at: teller
        text: That crank is off the clock. It is geared so that a child can work it, up or down. Yesterday $victim was sent a page of some book, and went about tapping walls. The winder's card is $(there.in).
        means: $Victim was baited to look for a secret door.
      - at: paper
        text: To Whoever Winds the Clock
        form: notice
        lines:
          - She goes eight days. Last wound, yesterday morning.
          - NEVER let the weight run right down. It is five hundredweight, and it stands in front of the little door.
          - Do not ask what little door.
        means: The clock cannot have run down by itself, and the weight blocks a door.
    spare: The clock's rope twitches now and then, three times and three times, though nothing is moving it.
    cornered: $Culprit climbs out onto the clock face and stands on the minute hand, which begins, slowly, to point to half past.
    ending: On the third day a clockmaker raises the weight. $Victim is carried out alive, minus two toes and all interest in other people's business.

  - text: founder's ghost
    shape: accident
    title: [The Founder Walks, Whiter Than White, A Slip of the Soap]
    pitch:
      - "\"Not yet, Grandfather!\" came up the linen chute at $hour."
      - $Victim lies in the laundry, with a cake of soap underfoot.
      - Grandfather has been dead for forty years, and the insurers want more than that.
    victim: the head of the family
    scene: the laundry
    store: the chapel
    brief: $Victim, who controlled the family's money and counted its soap every night, lies dead $(scene.in) with a cake of it underfoot. At $hour a maid in the attics heard one gasp come up the linen chute, and the words "Not yet, Grandfather!" Grandfather has been dead for forty years. The family's insurers will pay on an explained death only, and you are asked to explain it before their agent arrives, in two days.
    method: $Culprit hung the Founder's death mask and a surplice on the drying rack, and hauled it up in the dark, to scare $victim into putting off all business. $Victim stepped back and struck the mangle. $Culprit took down the ghost, and planted the soap.
    found: A maid comes to light the copper, and is annoyed to find somebody lying in front of it.
    leads:
      - at: scene
        text: $Victim fell backwards against the mangle, and is still staring upwards. The soap is dry, with its lettering sharp. The drying rack has been hauled to the ceiling with nothing on it but a flake of plaster and a smell of incense, as $(store.in).
        means: Nobody slipped. Something on the rack gave $victim a fright.
      - at: store
        text: The Founder's plaster death mask hangs crooked over his tomb, with a chipped chin and a clothes peg behind one ear. The surplice has peg marks on its shoulders. $Teller does not like to be alone with them.
        means: Mask and surplice were pegged up as a ghost.
      - at: teller
        text: The Founder's mask was off its hook at teatime. A joke, I thought. When $victim only dreamt of the old man, we had a month's peace, with nothing signed. The legend is written out $(there.in).
        means: The aim was to make $victim put things off.
      - at: paper
        text: The Legend of the Founder
        form: notice
        lines:
          - He rises from the floor, all in white, when one of his blood is about to do a mean thing.
          - Whoever sees him must leave off all business until Easter.
          - (Perfectly true. I should take to my bed at once.)
        signed: The last line added by $victim
        means: Anyone could know what the ghost should do, and that $victim believed in it.
    spare: $Victim's own tally has all forty cakes of soap on the shelf, ticked at $hour. So the one on the floor was taken down afterwards.
    cornered: $Culprit says "I only meant it to go up a little way," and keeps on saying it, hauling on a rope that is not there.
    ending: The insurers decline to pay for acts of grandfathers. The house gets a name for ghosts, and one of its guests never sleeps in the dark again.

  - text: strawberry rash
    shape: accident
    title: [The Proof of the Pudding, A Rash Act, Sixpence for Luck]
    pitch:
      - Each night, $victim had the kitchen cleared to be alone with the pudding.
      - It looks like a sad case of choking on the lucky sixpence.
      - But that was found on Sunday, by a child who still has it.
    victim: the holder of the mortgage
    scene: the kitchen
    store: the orangery
    brief: $Victim, who held the mortgage and behaved accordingly, had $scene cleared at $hour every night in order to be alone with the pudding. This morning $victim is dead beside it, with a lucky sixpence in the mouth. It looks like choking, except that the pudding's one sixpence was found on Sunday, by a child who still has it. Your hostess asks you to look into it before the coroner gets through, in two days.
    method: $Culprit mashed hothouse strawberries into the plum sauce, to give $victim spots and a fortnight shut away for measles. This time the throat swelled shut. $Culprit, watching from the larder, floured over the rash and put in the sixpence.
    found: A scullery maid comes down to light the range, and has got it going nicely before she turns round.
    leads:
      - at: scene
        text: The sixpence lies on the tongue, clean and bright. $Victim's lips are swollen, and the pallor comes off on a finger, being flour. Under it are red spots. The plum sauce is full of tiny pips, and a green hull in it must have come from $store.
        means: No choking. Something in the sauce raised a rash, which was then hidden.
      - at: store
        text: The six forced strawberry plants have been stripped, and a fork left pink beside them. Behind the pots is a card, neatly lettered and never used, reading MEASLES, KEEP OUT FOR 14 DAYS. $Teller is mourning the fruit.
        means: Strawberries were taken, and the plan was quarantine.
      - at: teller
        text: The strawberries were there at luncheon. The thief was not $victim, who ate one at a wedding, and was locked in a bedroom for a fortnight by mistake. We all know that story. There is a doctor's letter $(there.in).
        means: Everyone knew that strawberries gave $victim harmless spots.
      - at: paper
        text: Private, and to be shown to nobody
        form: letter
        lines:
          - It was not measles, and I apologise for the fortnight. It was the dessert.
          - You tell it as a funny story, I hear. Pray stop. The first time it is the skin, but the second time it is the throat.
        signed: Dr Amory Finch
        means: A second dose would kill, and the culprit could not have known.
    spare: A bedroom at the far end of the house was made up yesterday, nobody knows by whom, with calamine, barley water and fourteen days' worth of novels.
    cornered: $Culprit says "It was only meant to be spots," sits down on the floor, and asks whether anyone found the novels.
    ending: The coroner warns the public against sixpences. The mortgage passes to a cousin, who is worse.
