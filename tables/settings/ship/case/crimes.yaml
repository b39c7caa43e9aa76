# Two crimes of each shape, each with a scene of its own.
case-crimes:
  - text: bad air
    shape: killing
    title: [Drowned in Three Inches, The Lantern Went Out, A Sound Ship]
    pitch:
      - This morning the pumps brought up a hat.
      - $Victim is at the bottom of the well, with a dry face and no wound.
      - The crew say that it is a curse, and the captain would like a better reason.
    victim: the underwriters' surveyor
    scene: the pump well
    store: the spirit room
    brief: $Victim, who surveyed ships for the underwriters and people for pleasure, lies dead at the bottom of $scene. The face is dry, and there is no wound. $Victim went down every night at $hour to measure the water, and last night's figure is half written. The crew say that the ship is cursed. The captain asks you for a better reason before the pilot boards, in two days.
    method: $Culprit tipped a sack of chalk down the well, poured vinegar after it, and waited in the dark. The fumes lay at the bottom, heavy and unseen. $Victim climbed down into them as usual, and $culprit shut the lid. The first pumping cleared the air.
    found: The morning watch work the pumps, which bring up a hat.
    leads:
      - at: scene
        text: $Victim's lantern is out, though full of oil. Beetles lie dead on the five lowest rungs, and run about on the sixth. The water is milky, and in it floats a bung from $store.
        means: Something filled the well to the fifth rung, and killed flames too.
      - at: store
        text: No drink is missing, for once. A keg of vinegar has gone, and so has the sack of chalk for marking the casks. $Teller is staring at a pitted white patch on the floor.
        means: Vinegar and chalk were taken together.
      - at: teller
        text: I spilt one on the other last week, and it seethed like a pot. I bent to look, and my candle died, and I came over faint. There is some warning about that $(there.in).
        means: Mixed, they give off a choking air.
      - at: paper
        text: Concerning Foul Air
        form: notice
        lines:
          - It cannot be seen. It sinks, and lies in any pit like water in a cup.
          - Lower a candle first. Where a flame cannot live, no more can you.
          - I alone go down the well, nightly at $hour, and need no candle to tell me my business.
        signed: $Victim, Surveyor
        means: Such air would lie in the well, and anyone could know who went down.
    spare: The pumps have choked on a chalk sack, which reeks of vinegar. The hand who bent to clear it had to be carried up.
    cornered: $Culprit drops down the well with an auger, and offers to sink the ship unless given a boat.
    ending: The log says "visitation of God". The ship is insured again, on the surveyor's last report.

  - text: swinging cot
    shape: killing
    title: [Out of Reach, Dead Before the Trial, The Safest Berth Aboard]
    pitch:
      - For safety, the Crown's chief witness slept in a cage, with the only key.
      - It is still locked, and $victim lies stabbed five feet out of reach.
      - A cutter is coming, and somebody will be hanged.
    victim: the Crown's chief witness
    scene: the brig
    store: the sail room
    brief: $Victim was going home to give evidence against almost everybody, and slept by choice in the cage $(scene.in), with the only key. This morning the cage is still locked. $Victim lies stabbed in a cot five feet beyond the longest arm, over a watch that the blade stopped at $hour. The escorting officer begs your help. A cutter meets the ship in two days, and somebody will be hanged.
    method: $Culprit put a hooked pole through the bars, caught the hanging cot, and drew it over as gently as a roll of the ship. $Victim slept on. $Culprit struck once, close to, and let the cot swing back.
    found: A bowl of porridge is pushed through the bars, and is not complained of.
    leads:
      - at: scene
        text: A short spike from $store was driven home by hand, for its grip bears a bloody smear. The cot hangs from two long ropes, and its near hem is torn. Blood has dripped in a straight line from the bars to the cot.
        means: Stabbed at the bars, and moved while bleeding.
      - at: store
        text: One spike is missing from the rack. The long pole for pulling down bundles is back in the wrong corner, with a shred of striped ticking on its hook, but no blood. $Teller has just tripped over it.
        means: The pole hooked the cot, and was not the weapon.
      - at: teller
        text: The only striped bedding aboard is in that cage. And $victim never left it once asleep, not even in the gale, with all that banging. There was a complaint about it $(there.in).
        means: The victim did not walk to the bars, and would not wake at being moved.
      - at: paper
        text: To the Captain
        form: letter
        lines:
          - Thank you for lengthening my ropes. I now sleep like a child, and take every motion for the sea.
          - I am told that in the gale I struck the bars all night. Kindly have them padded.
        signed: $Victim
        means: The cot can swing as far as the bars.
    spare: Two bars of the cage have fresh lint on them, at the height of the cot. A push sends it there with room to spare.
    cornered: $Culprit snatches the key from the table, locks the cage from inside, and wishes to discuss terms.
    ending: The cutter's commander hangs the sentry, who was asleep. The trial ashore is over in a morning.

  - text: borrowed knife
    shape: frame-up
    title: [A Clean Shirt, The Judge Stops Snoring, Twice Killed]
    pitch:
      - You could hear the judge snore from the masthead, until $hour.
      - The knife has $scapegoat's name burnt into the handle.
      - The captain finds that a little too obliging.
    victim: an Admiralty judge
    scene: the galley
    store: the pump well
    brief: $Victim, a judge who felt the cold and nothing else, slept in a chair by the stove $(scene.in). The snoring, which carried to the masthead, stopped at $hour. This morning there is a knife in the judge's chest, with $scapegoat's name burnt into the handle. The captain finds that a little too obliging, and asks you to look further. Otherwise $scapegoat goes ashore in irons, in two days.
    method: $Culprit smothered the sleeping judge with the chair's own cushion. Some while after, $culprit pushed in $scapegoat's knife, taken that afternoon from the pile left for grinding.
    found: Somebody reaches round the judge for the kettle, apologises, and looks again.
    leads:
      - at: scene
        text: The shirt round the knife is perfectly clean. The eyes are speckled red, and a curl of goose down sticks to the lip. A scrap of string on the handle is like those used at the grindstone $(store.in).
        means: The wound never bled. Something feathered covered the face.
      - at: store
        text: Eleven knives wait by the grindstone, where anyone might pass, each with its owner's ticket. A twelfth ticket, $scapegoat's, has been cut from its string. $Teller was turning the stone yesterday.
        means: Anyone could have taken the knife.
      - at: teller
        text: $Scapegoat gave me that knife at noon, and it was gone by three. $Scapegoat ate supper with a spoon. And who put the judge's cushion back wet side down, and bitten? Read the old cases $(there.in).
        means: The scapegoat had no knife. The cushion was used.
      - at: paper
        text: Notes from the Bench
        form: diary
        lines:
          - The Crown against Mudd. Wound dry, so made after death.
          - Eyes speckled, so want of breath.
          - Hanged Mudd, and the knife's owner to be safe.
          - Told this at dinner again. Well received.
        means: Smothered first and stabbed later, as the whole table had been taught.
    spare: The judge's cushion has burst at one seam, and has a full set of tooth marks on its underside.
    cornered: $Culprit kicks open the stove, scoops up a shovel of coals, and asks how far it is to swim.
    ending: $Scapegoat is tried by a friend of the judge's. It takes eleven minutes.

  - text: cheese
    shape: frame-up
    title: [No Mercy This Time, The Pig Declines Breakfast, Hard Rations]
    pitch:
      - Who broke $victim's skull among the hens, and with what?
      - A note in the dead fist says "Tonight I finish you", and the writing is no forgery.
      - There are two days to port, and the pig is off its food.
    victim: the owners' agent
    scene: the livestock pen
    store: the pantry
    brief: $Victim, the owners' agent, counted the hens every night at $hour, trusting nobody. This morning the agent lies $(scene.in) with a broken skull, and no weapon is to be found. In one fist is a note, truly in $scapegoat's writing. It says "Tonight I finish you. No mercy this time." The captain dislikes hanging anyone on eight words, and gives you the two days to port.
    method: $Culprit swung a Dutch cheese in its net, four years old and as hard as shot, and then gave it to the pig. The note was one of $scapegoat's challenges at draughts, with its top cut off.
    found: The pig does not come to breakfast, and somebody climbs in to ask why.
    leads:
      - at: scene
        text: The wound is round and smooth, with flakes of red wax in it. The pig lies bloated and happy on a chewed net, of the kind that hangs $(store.in). The note's top edge has been cut with scissors.
        means: The pig ate the weapon. The note was once longer.
      - at: store
        text: Five round red cheeses hang in nets, beside a sixth hook. One, tapped, rings. Under them is a draughts board, with a spike of old notes and a snipped strip reading "Draughts, to $teller".
        means: A cheese is missing, and the note's heading was left here.
      - at: teller
        text: That note was to me! $Scapegoat sends one before every game, and always loses. I keep them on the spike, where anyone can see. Mind those cheeses, by the way. There's a notice $(there.in).
        means: The threat was about draughts, and anyone could have taken it.
      - at: paper
        text: Condemned Stores
        form: notice
        lines:
          - The Dutch cheeses have now broken two knives and a foot.
          - They are not to be used for bowls, nor swung about by their nets.
          - Only the pig can get through one, and it takes her all night.
        signed: $Victim, for the Owners
        means: A cheese could kill, and be gone by morning.
    spare: The pig is unwell, and has brought up a quantity of red wax with a few human hairs in it.
    cornered: $Culprit opens every coop and gate, and makes for the boats behind a wave of livestock.
    ending: $Scapegoat is handed over at the quay. The pig is served at the farewell dinner, and thought rather cheesy.

  - text: parrot
    shape: wrong-victim
    title: [A Blow from the Sea, The Governor's Voice, Pretty Polly]
    pitch:
      - A blow came out of the dark, from the side where there is only sea.
      - It left sand in the wound, a mile above the nearest sand.
      - $Victim had not an enemy in the world, or even an opinion.
    victim: the governor's secretary
    target: a governor going home
    scene: the stern gallery
    store: the cable tier
    brief: $Victim, a secretary without an enemy or an opinion, lies dead $(scene.in). The helmsman heard a soft thud at $hour, in pitch darkness. The blow fell on the forehead of someone facing the open sea, and left sand in the wound, a mile above the nearest sand. The secretary's employer, Governor $target, is put out, and requires an answer from you before port, in two days.
    method: $Culprit waited at the dark end of the gallery, and swung the sounding lead out over the sea and round, aiming at $target's voice. But $target had a cold, and $victim had been sent to air the parrot, which has the voice exactly.
    found: The governor's voice is heard giving orders from the top of the mast, and somebody goes to find the secretary.
    says: I am perfectly well, apart from this cold, which kept me from my usual airing. It is most inconvenient. I have people to deal with when we land, and nobody to blot.
    leads:
      - at: scene
        text: The wound holds tallow, sand and bits of shell. A wet line has chafed the corner post, and left mud like that $(store.in). On $victim's shoulder are claw marks and a green feather.
        means: Something was swung round on a line. A bird was on the victim's shoulder.
      - at: store
        text: The sounding lead is off its hook, with all its line. Its fellow has a hollow foot, stuffed with tallow to bring up samples of the seabed. $Teller is here, trying to coax something down from a beam.
        means: The weapon was the lead, sandy from its last cast.
      - at: teller
        text: It's the governor's parrot. It does $target to the life. I have stood to attention for it twice. $Victim hardly spoke at all, poor soul, only wrote things down. The diary is $(there.in).
        means: In the dark, the bird would pass for the target.
      - at: paper
        text: A Secretary's Diary
        form: diary
        lines:
          - Monday. Governor on the gallery at $hour as always, addressing the sea.
          - Tuesday. The same. Nobody else is allowed there.
          - Wednesday. Governor has a cold, which is to be kept secret. I am to air the bird.
        signed: $Victim
        means: The target was expected there, and was meant.
    spare: The parrot has a new piece. It says "I shall deal with you ashore", then makes a whirring noise and a thud.
    cornered: $Culprit seizes a line with a weight on it and clears a circle of deck, edging towards $target. The parrot calls for order.
    ending: The log blames a flying fish. $Target lands, engages another secretary, and is careful of nothing.

  - text: shining smock
    shape: wrong-victim
    title: [A Stab in the Dark, No Naked Lights, The Wrong Peg]
    pitch:
      - No light is ever allowed in the powder magazine.
      - Yet at $hour one thrust found the heart of a curate whom everybody liked.
      - The crew blame a devil, and the bishop wants something more orthodox.
    victim: a young curate
    target: a bishop on a tour of inspection
    scene: the magazine
    store: the livestock pen
    brief: $Victim, a curate whom everybody liked, lies stabbed $(scene.in), where no light is ever allowed. The curate went in at $hour, as the bell struck. It is as black there as the inside of a boot, yet a single blow found the heart from behind. The crew talk of a devil that sees in the dark. Bishop $target asks you to produce something more orthodox before port, in two days.
    method: By day, $culprit rubbed rotten herring on the back of $target's felt smock, where it would shine in the dark. That night $culprit struck at the glow. But $target had dined too well to pray, and $victim had borrowed the smock.
    found: A hand feeling for a powder keg finds that it has a nose.
    says: I generally go there myself, for the quiet. Last night I was detained by a pudding. I cannot think who would hurt the child. It is I who have the unpleasant duties ashore.
    leads:
      - at: scene
        text: $Victim wears a felt smock, far too large, from a peg marked with a mitre. The copper spike went through the very middle of a smeared cross, which stinks like the swill $(store.in).
        means: The smock was marked beforehand, and is the bishop's.
      - at: store
        text: A tub of rotten herring is kept here for the pig. Somebody has been at it with a paintbrush, and left the brush. $Teller refuses to come near it after sunset.
        means: The mark was painted on with herring.
      - at: teller
        text: It shines! Bad fish does, all green, though you'd see nothing by day. I thought that the pig had been called to glory. As for who wears what, the rules are $(there.in).
        means: The mark could be seen only in the dark.
      - at: paper
        text: Rules of the Magazine
        form: notice
        lines:
          - No lamp, on any excuse.
          - All who enter will wear felt. The large smock is the Bishop's, and nobody else is to touch it.
          - The room is reserved nightly at $hour, for the Bishop's prayers.
        signed: The Captain
        means: Whoever marked that smock expected the target to be in it.
    spare: With the doors shut, a green cross slowly appears on the back of the dead curate's smock. The name in its collar is $target.
    cornered: $Culprit runs for the powder with a tinderbox, and asks the bishop, through the curtain, to reconsider.
    ending: The ship is exorcised, at the owners' expense. $Target goes ashore with a full diary and a failing sense of smell.

  - text: running peas
    shape: false-time
    title: [Dead Weight, Stand from Under, A Peck of Trouble]
    pitch:
      - Half the ship heard the crate fall at $seeming, and turned over.
      - Under it is $victim, who bought pearls and secrets at the same rate.
      - Bring an unexplained corpse into port, and nobody goes ashore.
    victim: a pearl buyer
    scene: the after hold
    store: the galley
    brief: $Victim, who bought pearls and secrets at much the same rate, lies $(scene.in) under a fallen crate. Half the ship heard the crash at $seeming, but cargo often shifts, and nobody went to look. The crate's rope had been untied. The captain asks you to find out who did it. Port is two days off, and its harbour master impounds any ship with an unexplained corpse.
    method: $Culprit killed $victim with a mallet at $hour, under a slung crate. $Culprit untied its rope, pinned the end beneath a sack of dried peas, and slit the sack. An hour later it was light enough to let go, and $culprit was in company.
    found: A hand going below skates the length of the hold, and is stopped by something soft.
    leads:
      - at: scene
        text: Dried peas cover the floor, but there is not one under the body. The crate lies across the legs, and the wound is on the head. On a ledge, by the rope's turn round a post, hangs a slit sack from $store.
        means: The victim was down before the peas ran, and the crate did not kill.
      - at: store
        text: A full sack of peas has gone, and so has the mallet for the beef. Another sack has a neat slit, sewn up again, and the half-hour glass stands beside it with two strokes chalked under it. $Teller is sweeping.
        means: Somebody timed a leaking sack at an hour.
      - at: teller
        text: Sound carries from that hold. Soon after $hour I thought that it was raining in there. Tick, tick, tick, on and on. It only stopped with the crash. That crate was always a worry. See the note $(there.in).
        means: The peas began to run an hour before the crash.
      - at: paper
        text: Slung Cargo
        form: notice
        lines:
          - The big crate's rope takes two turns round the post, and must then be TIED.
          - It is not enough to stand a sack on the end.
          - That holds while the sack is full, as Jenkins would tell you if he were able.
        signed: The Captain
        means: An emptying sack would drop the crate with nobody there.
    spare: The legs under the crate are broken but not bruised. $Victim had been dead about an hour when it fell.
    cornered: $Culprit flings down a pocketful of peas, and swarms up the rigging while everybody is falling over.
    ending: The ship lies impounded through the fever season. One of those aboard bears it with great patience.

  - text: other tack
    shape: false-time
    title: [The Other Tack, Which Way the Wine Ran, A Watch Below]
    pitch:
      - Brandy was never safe from $victim, who could smell it through oak.
      - Now head, jug and watch lie broken together, and the watch says $seeming.
      - Name somebody, or the revenue men will take the ship apart.
    victim: a commissioner of customs
    scene: the spirit room
    store: the sick bay
    brief: $Victim, a commissioner of customs who could smell brandy through oak, lies dead $(scene.in) with a broken head. A jug of port is smashed alongside. So is the commissioner's famous watch, which never lost a second, and it says $seeming. The captain asks you to name somebody before the revenue cutter comes out, in two days, and its officers take the ship apart.
    method: $Culprit struck $victim with a pestle at $hour, moved the watch on an hour with forceps, broke it, and went to find company. But the ship leaned the other way before that hour was up, and the spilt wine recorded it.
    found: A hand sent for the morning's rum comes back without it, which has never happened before.
    leads:
      - at: scene
        text: The spilt wine ran to the left wall, then turned and ran to the right. The watch is smashed, though its pocket is padded, and its hour hand is scratched. A wisp of lint from $store is caught in the hinge.
        means: The wine was spilt before the ship changed her lean. The watch was handled.
      - at: store
        text: The brass pestle has been washed, for the first time in its life. The finest forceps have a flake of blue steel in their jaws, and a crumb of watch glass. $Teller is here, nursing a bruise.
        means: The weapon, and the tool that moved the watch's hand.
      - at: teller
        text: I fell over when the ship turned, a good half hour before $seeming. Everything that had been rolling left went right, and has stayed there. You can check it $(there.in).
        means: Nothing spilt at the seeming hour could have run left.
      - at: paper
        text: From the Deck Log
        form: diary
        lines:
          - All evening. Ship leaning to port (the left, for passengers).
          - $Hour. The same.
          - Half an hour later. Went about. Leaning to starboard.
          - $Seeming, and until dawn. No change.
        means: The jug broke before the turn, so an hour earlier than the watch says.
    spare: $Victim wound the watch at noon exactly. Shaken into life and left to run down, it has an hour more in its spring than it should.
    cornered: $Culprit staves in the rum, stands in the flood with a lantern, and invites everyone to come closer.
    ending: The revenue officers take the ship apart, and find everything except the murderer.

  - text: lodestone
    shape: theft
    title: [Lost in the Post, Two Points Off Course, The Consul's Seal]
    pitch:
      - To keep the seal of office safe, the consul posted it.
      - The box is iron, the lock is whole, the key is ashore, and the seal is gone.
      - Until it is found, $victim cannot ruin anybody.
    victim: a consul
    scene: the mail room
    store: the sail room
    brief: $Victim, a consul, can ruin nobody without the seal of office, and for safety dropped it into the iron posting box $(scene.in). The only key is ashore. This morning the box is locked and whole, and a look through the slot shows the seal gone. Its little bell was heard at $hour. The consul asks you to get it back. The papers must be sealed before landing, in two days, or lapse.
    method: $Culprit let a lodestone down through the slot on twine, and drew up the steel seal. Fearing a search, $culprit stuck stone and seal to the underside of the box, where they still are. Unsealed, none of $victim's papers has any force.
    found: The consul comes to wish the seal good morning, and is heard all over the ship.
    says: It is no bigger than my thumb, with a bell on it. Gold? Certainly not, gold wears. Without it, everything that I have written is merely my opinion.
    leads:
      - at: scene
        text: No hand could pass the slot, and its lip is rubbed by waxed twine from $store. Inside, nothing sticky has touched the letters, but their pins are all dragged askew. The box stands on short legs, and tinkles when the ship rolls.
        means: Fished out by something that pulls pins. It is still near the box.
      - at: store
        text: Dropped needles glint all over the floor. A nail labelled PUT IT BACK has nothing on it, and a yard of twine has been cut from the ball. $Teller is hopping on one foot.
        means: Whatever gathers the needles has been taken.
      - at: teller
        text: There's a flat black stone that we drag about for the needles. It will hang on to anything iron, upside down, all year. And now the helmsman is grumbling. It's written up $(there.in).
        means: A lodestone is missing, and could be stuck under something.
      - at: paper
        text: Helmsman's Slate
        form: diary
        lines:
          - $Hour. Compass swung about like a dog at a fair.
          - Later. Has settled, but points at the floor, where the mail room is.
          - Dawn. Still does. Asked the consul if that steel seal could do it. Was told to steer.
        means: The seal is steel, and a magnet is still at the scene.
    spare: A dropped key slides across the floor of the mail room, uphill, and vanishes under the posting box with a click.
    cornered: $Culprit dives under the box, comes up with the seal, and holds it out of a porthole by its bell.
    ending: The consul's papers lapse. The ship, steering by that compass, arrives in the wrong country.

  - text: hoisted chest
    shape: theft
    title: [Four to Lift It, Nobody Looks Up, The Seventh Sail]
    pitch:
      - Everybody's sins were in one iron chest, with an alarm bell inside.
      - At $hour it went ting.
      - Nothing was dragged, nothing splashed, and the auditor has nowhere to sit.
    victim: the company's auditor
    scene: the sail room
    store: the magazine
    brief: $Victim, the company's auditor, keeps the proofs of everybody's sins in an iron chest that takes four to lift. It stood $(scene.in), with an alarm bell inside. The bell gave one small ting at $hour, and this morning the chest is gone. Nothing was dragged, and nothing splashed. The auditor asks you to find it. The directors sit on the day of landing, two days off, and will hear nothing without proof.
    method: $Culprit hooked a gun tackle to the beam, wrapped the chest in canvas, and hauled it straight up with no great effort. It hangs there now among the spare sails. Without it $victim can prove nothing against anyone.
    found: The auditor sits down on the chest to think, as every morning, and it is not there.
    says: It must have been a gang. Four at least, in stockings. I have my own notes, of course, but a note is only an accusation. The chest was proof.
    leads:
      - at: scene
        text: A clean oblong shows where the chest stood, with no scrape leading from it. In its very middle is a drop of black grease, smelling of $store. Seven bundles of canvas sway overhead, one more slowly than the rest.
        means: The chest never moved sideways. One bundle is heavy.
      - at: store
        text: The spare tackles for the guns hang in a row, all rope and pulleys and black grease. The largest is missing. The trolley for moving heavy things is still here, under cobwebs and $teller's washing.
        means: The thief took something for lifting, and nothing for carrying.
      - at: teller
        text: A gang? With that tackle a child could lift a cow. It would need a good beam, and the cow would only go the one way. They list everything, you know, $(there.in).
        means: One person could do it, but only upward.
      - at: paper
        text: Sail Room Inventory
        form: ledger
        lines:
          - Spare sails, slung from the beams, six
          - Canvas cover, loose, one
          - Ring bolt in main beam, good for a ton, one
          - Auditor's chest, under the same, in the way
        means: There should be only six bundles.
    spare: Whenever the ship pitches, something in the sail room goes ting. It comes from above.
    cornered: $Culprit strolls to a rope's end, lays a knife on it, and points out who is standing under the chest.
    ending: The directors dismiss the auditor. Next voyage, in a gale, somebody calls for the seventh sail.

  - text: painted wall
    shape: disappearance
    title: [One Short at Muster, Very Like a Wall, The Owner Is Not at Home]
    pitch:
      - $Victim went to count the biscuit at $hour, and has not come back.
      - The ship has been searched twice, and nothing went over the side.
      - Breakfasts are larger, but the owner has no water.
    victim: the ship's owner
    scene: the bread room
    store: the after hold
    brief: $Victim, who owns the ship, went into $scene at $hour to count the biscuit, as on every night, and has not been seen since. The watch swear that nothing went over the side. The ship has been searched twice, and that room is plainly empty. The captain asks you to do better. The owner has business that must be signed on landing, in two days, and was not carrying any water.
    method: $Culprit offered $victim a free glass, with laudanum in it, laid the sleeper along the far wall, and stood a piece of stage scenery in front. $Victim is behind it still, alive, and is meant to sleep until the time for signing has passed.
    found: Nobody objects to the size of breakfast, and people begin to be uneasy.
    leads:
      - at: scene
        text: A glass smelling of poppies has rolled among the bags. The room is three strides deep. The far wall is the only one with no weevils on it, and at its foot is packing straw from $store.
        means: The victim was drugged. The far wall is new.
      - at: store
        text: A long, flat crate belonging to a touring theatre has been prised open. It holds a forest, a palace and a gap. $Teller is trying on a crown.
        means: A piece of scenery is missing, light enough for anyone.
      - at: teller
        text: I saw them do The Mutineer's Bride. You'd have sworn that it was real planks, and it folded like a screen. Odd, but our own timbers have begun to snore. There's a plan of the ship $(there.in).
        means: The missing piece looks like a ship's wall, and somebody is asleep.
      - at: paper
        text: Builder's Measurements
        form: ledger
        lines:
          - Pantry, three strides deep
          - Bread room, four strides deep
          - Cupboards in the bread room, none
          - Refreshments for the owner, who has never refused anything free, nine bottles
        means: The room is a stride too short. A free drink was the bait.
    spare: A knot in the far wall of the bread room has a shadow that falls the wrong way. The wall gives a little, in time with somebody's breathing.
    cornered: $Culprit leaps straight through the painted wall, hauls up the sleeping owner, and bargains from behind that shield.
    ending: The day for signing passes. Dockers find the owner behind the scenery, barely alive, and are charged for the damage.

  - text: fever cot
    shape: disappearance
    title: [The Yellow Flag, Poor Hobb, A Pair of Shoes]
    pitch:
      - Two good shoes stand side by side under an open port.
      - Would a banker like $victim have left them behind?
      - The only witness is too ill to speak, and too catching to approach.
    victim: a banker
    scene: the sick bay
    store: the mail room
    brief: $Victim, a banker with a finger in every life aboard, went to $scene at $hour for the usual tonic. This morning there are only two shoes, side by side under an open port. The sole witness is a fever patient, too ill to speak and too catching to approach. The captain doubts that a banker would leave good shoes, and asks you to enquire. The bank's papers fall due on landing, in two days.
    method: $Culprit put poppy syrup in the tonic, then bandaged the sleeping $victim, added spots in red ink, and hung up the fever flag. $Victim is the patient behind the screen, alive, and bound for forty days in quarantine while the papers lapse.
    found: A hand brings the banker's hot water, sees the shoes, and tries them on before raising the alarm.
    leads:
      - at: scene
        text: The port is a foot wide, and the tonic glass smells of poppies. Behind a screen chalked HOBB, FEVER, KEEP OFF lies a bandaged shape, with one soft, spotted hand showing. On the floor is a cork from $store, stained red.
        means: Nobody left by the port. The patient has never hauled a rope.
      - at: store
        text: The red ink is missing. On a spoilt envelope somebody has practised making dots, first with a pen and then, more happily, with a cork. $Teller wants the ink back.
        means: The spots are ink.
      - at: teller
        text: Poor Hobb. I can't say that I ever met him. Nobody has, now that I ask, and that cot was empty at supper. He must be in the muster book, $(there.in).
        means: The patient appeared on the night when the victim vanished.
      - at: paper
        text: Muster Book, Last Page
        form: ledger
        lines:
          - Sick, as of last evening, none
          - Hobb, seaman, does not exist. Kept on the books so that his pay may go to widows.
          - Any fever case to be landed at the pest house for forty days, with no letters
        means: There is no Hobb, and whoever is in that cot will be kept from business.
    spare: A drip from the deck has fallen on the fever patient, and three spots have run. The patient murmurs, "Four per cent."
    cornered: $Culprit rips open a sleeve to show an arm covered in red spots, and walks towards the boats, coughing at people.
    ending: Hobb is carried to the pest house, and claims for forty days to be a banker. It is put down to the fever.

  - text: drowned man
    shape: accident
    title: [Tom Varley Comes Aboard, The Admiral Goes Astern, Dead Drunk]
    pitch:
      - In fifty years, the admiral never took a backward step.
      - So why is the wound on the back of the head?
      - $Victim reeks of rum, and the newspapers are coming out with the pilot.
    victim: a retired admiral
    scene: the cable tier
    store: the bread room
    brief: $Victim, a retired admiral who still inspected the anchor cable every night at $hour, lies dead $(scene.in), reeking of rum and holding the bottle. It looks like a drunken fall. But the admiral never took a backward step in fifty years, and the wound is on the back of the head. The captain asks you for the truth, before the newspapers come out with the pilot in two days.
    method: $Culprit rose from the coils in flour and seaweed, as a sailor whom $victim once left to drown, meaning only to order the admiral's plans dropped. $Victim backed away, and fell against the spare anchor. $Culprit poured rum over the body.
    found: A hand follows a smell of rum, hopefully, to its source.
    leads:
      - at: scene
        text: Heel marks go backwards through the mud, from the coils to the spare anchor. The rum is on the coat, and none in the mouth. Inside the coils are wet seaweed, and a dusting of flour from $store.
        means: The victim backed away, sober, from something in the coils.
      - at: store
        text: The flour bin has the print of a whole face in it, too smeared to know. Behind it is an old sailor's hat, soaked on purpose, with the name VARLEY newly inked on the band. $Teller will not touch it.
        means: Somebody dressed up, white and wet, as one Varley.
      - at: teller
        text: Tom Varley went overboard thirty years ago, and the admiral wouldn't turn the ship. Everyone knows. $Victim hasn't touched a drop since, and scribbles at night. Look $(there.in).
        means: Varley is a drowned man, and the victim did not drink.
      - at: paper
        text: The Admiral's Private Log
        form: diary
        lines:
          - Wind fair. Dreamt of V. again, all white, with weed on him.
          - Said at dinner that if ever he came, I should do whatever he told me. Laughed it off.
          - We pass the very place on Wednesday night.
        means: A ghost could have given orders. It was meant to frighten, not to kill.
    spare: A floury scrap of paper holds a speech. It begins "Wooo", and ends "burn your list, and you shall live to be ninety."
    cornered: $Culprit says, "I only said boo," and then backs away along the bowsprit, one step for each of yours.
    ending: The newspapers say that the admiral died drunk. Somebody aboard takes to sleeping with a light.

  - text: foot warmer
    shape: accident
    title: [Every Comfort, A Pickled Egg, Killed with Kindness]
    pitch:
      - Seldom has $victim looked so pink and well.
      - The prosecutor is dead in the pantry, with a pickled egg in the mouth.
      - Before the coroner boards, the captain would like to be sure of the egg.
    victim: a Crown prosecutor
    scene: the pantry
    store: the brig
    brief: $Victim, a prosecutor, raided $scene every night at $hour, and sits there now, dead, with a pickled egg in the mouth. It looks like choking, though nobody ever saw the prosecutor so pink and well. A fast boat was to call at dawn for certain papers, and has gone without them. The captain asks you to make sure of the egg before the coroner boards, in two days.
    method: $Culprit shut $victim in the tin-lined cheese locker, to miss the dawn boat, and had kindly put in a blanket and a charcoal foot warmer. The fumes killed within the hour. Alarmed by the quiet, $culprit pulled the body out and added the egg.
    found: Somebody asks the prosecutor to pass the marmalade, twice.
    leads:
      - at: scene
        text: The egg is unbitten, and lies in front of the teeth. $Victim is cherry pink, with bruised knuckles. The big tin-lined locker is empty but for a round scorch, a novel and a blanket stamped for $store.
        means: No choking. The victim was shut in the locker, with comforts.
      - at: store
        text: A blanket and a padlock have gone. The sentry's iron foot warmer is back in the wrong place, full of fresh charcoal ash, with a smear of tin melted on its base. $Teller is complaining of cold feet.
        means: The warmer burned in a locked place lined with tin.
      - at: teller
        text: That locker is so tight that a mite can't get in, nor a shout get out. But who leaves you a book, if they mean you harm? Somebody should have read the label. It's $(there.in).
        means: The locker is airtight, and the victim was meant to live.
      - at: paper
        text: The Snug Patent Foot Warmer
        form: notice
        lines:
          - Burns all night without smoke or smell!
          - Never to be used in a closed space.
          - Should the user grow drowsy and unusually pink, open a window and inform the family.
          - This label is easily detached.
        means: Charcoal fumes killed, and the culprit never saw the warning.
    spare: A note in block letters has slipped behind the locker's lining. It says "SORRY. WILL LET YOU OUT WHEN THE BOAT HAS GONE. KEEP WARM."
    cornered: $Culprit cries, "I put in a blanket!" and then climbs into the locker and holds the door shut. There is air for a few minutes.
    ending: The coroner blames the egg. Somebody sends a very large wreath, without a card.
