# What is met on the way, and the figures of whoever may be fought there or in a lair.
campaign-encounters:
  - {tags: hills, foe: Great eagle, text: "A great eagle labours past, just overhead, with a prize lamb. The shepherd runs behind, offering $<10 gp> for it alive."}
  - {tags: hills, foe: Ogre, text: "An ogre sits in the way, holding his jaw. He wants a tooth drawn or, failing that, someone soft to eat."}
  - {tags: hills, foe: Wolf, text: "1d4+1 wolves trail a lame pony, whose rider will not leave it. Escorting both costs half a day, and earns $<15 gp>."}
  - {tags: hills, foe: Bear, text: "Rain sets in, and the only cave has a bear asleep at the back. Share it in silence, drive the bear out, or lose four hours."}
  - {tags: hills, text: "Three of $faction hold a rope, and a fourth dangles below the path, slipping. They will answer one question for help. Their packs lie unwatched."}
  - {tags: hills, text: "Two of $faction lie on a ridge, noting who passes. They have not seen the party. Their notes, which could be altered, go to $antagonist tonight."}
  - {tags: hills, text: "$Rival is across a gorge, with the wrong end of a broken rope bridge. Work together to mend it, or both lose three hours."}
  - {tags: hills, text: "Cloud comes down. Wait 1d6 hours, or follow a belled goat: the leader must $<save/notice> or step off a ledge, for $<1d6 damage/bludgeoning>."}
  - {tags: hills, text: "A prospector offers half her claim for a week's food. It is worthless, but she has been into every hole in $hills, and talks over meals."}
  - {tags: hills, text: "Four bearers have set down a coffin, too tired to get it over the pass. Two hours' help earns a bed at any hill farm."}
  - {tags: hills, text: "Two herders have hold of one ram, and ask the party to judge. The winner shows a short cut, saving two hours. The loser spreads slander."}
  - {tags: hills, text: "A boy is digging at a fresh rockfall, and a whistle sounds beneath it. Three hours' work frees his mother, a guide who will serve a week unpaid."}
  - {tags: forest, foe: Boar, text: "A boar has a tax gatherer up a tree. He offers $<20 gp> for rescue. Two woodcutters, watching, offer their dinner to leave him there."}
  - {tags: forest, foe: Giant spider, text: "A purse ($<15 gp>) hangs at head height on a thread. Two giant spiders hold the other end. A long pole would cheat them."}
  - {tags: forest, foe: Bear, text: "A bear in a broken collar dances for the party, then waits to be fed. Fed, it follows for a day. Unfed, it takes a pack."}
  - {tags: forest, foe: Goblin, text: "1d6+1 goblins are moving a signpost. Caught at it, they offer the true way for a hat. Refused, they follow and throw things."}
  - {tags: forest, text: "Four of $faction are lost, hungry and too proud to say so. Guide them out and hear their errand, or misdirect them for a day."}
  - {tags: forest, text: "Two of $faction sleep by a dead fire, with sealed orders from $antagonist between them. Whoever lifts them must $<save/dodge> or wake both."}
  - {tags: forest, text: "$Rival hangs by one ankle in a poacher's snare, and offers a lead to be cut down. The poacher, arriving, wants paying for the snare."}
  - {tags: forest, text: "A poacher thrusts a dead deer at the party and runs. Three foresters follow. The fine is $<10 gp>, as is the reward for him."}
  - {tags: forest, text: "A charcoal mound has burst, and fire is creeping into the bracken. Beat it out for an hour, or this way is closed for three days."}
  - {tags: forest, text: "A girl is running away to her aunt, in the wrong direction. Her home is an hour back, and the aunt, who is kinder, three hours on."}
  - {tags: forest, text: "Woodcutters are about to fell an oak, which quietly asks the party to stop them. They want $<10 gp>. It remembers everyone who has passed this year."}
  - {tags: forest, text: "A white hart steps off the path and looks back. Following it costs three hours, and ends at a spring that heals $<1d6 hit points/healing> once."}
  - {tags: marsh, foe: Giant leech, text: "A reed cutter wades up, very pale, and asks if there is something on his back. There are two giant leeches. Salt or flame shifts them."}
  - {tags: marsh, foe: Dead soldier, text: "Three dead soldiers, brown from the peat, ask the way to a battle long over. They march wherever they are pointed, and attack anyone who says it ended."}
  - {tags: marsh, foe: Giant eel, text: "A girl has hooked a giant eel, and it is towing her punt away. She will not let go. Half of it is worth $<15 gp>."}
  - {tags: marsh, foe: Giant spider, text: "Three giant spiders have webbed the only plank bridge. Wading round takes two hours. Burning the web may burn the bridge, on 2 in 6."}
  - {tags: marsh, text: "Four of $faction have a handcart sunk to the axles. Whoever helps sees what is under the sheet. Left alone, they lose a day."}
  - {tags: marsh, text: "One of $faction lies shaking with fever, left by the rest. Nursed for a night, the patient owes the party one warning or one unlocked door."}
  - {tags: marsh, text: "A punt man was paid double to carry $antagonist and forget it. For $<10 gp> he remembers where to. He will also remember the party."}
  - {tags: marsh, text: "A light bobs ahead. It leads, in two hours, to a drowned pedlar with $<25 gp>. Unless he is buried, it betrays the party's camps for a week."}
  - {tags: marsh, text: "The causeway is under water, and a stilt walker has moved the marker poles. He guides for $<3 gp>. Without him, $<save/notice> or lose three hours."}
  - {tags: marsh, text: "A midwife's boat has sprung a leak, and she is needed within the hour. Carry her through the mire, and she tends the party free for good."}
  - {tags: marsh, text: "Smugglers, startled, sink six kegs and claim to be fishing. They offer one ($<10 gp>) for silence. The excise boat, just behind, offers two for the truth."}
  - {tags: marsh, text: "Biting flies swarm. An old man's grease keeps them off, but its stink prevents surprise for a day. Otherwise $<save/endure> or lose tonight's rest."}
  - {tags: lake, foe: Giant eel, text: "A giant eel is tangled in a net, and dragging a fishing boat under. Cutting the net ruins the family. Killing the eel means leaning out."}
  - {tags: lake, foe: Water horse, text: "A horse swims alongside, far from shore, and seems to be tiring. It is a water horse, and takes whoever grasps its mane. Its hooves point backwards."}
  - {tags: lake, foe: Outlaw, text: "Five outlaws in a leaking boat demand $<10 gp>. Two are bailing. Kept talking for $<a turn>, they sink, and beg for rescue."}
  - {tags: lake, foe: Giant leech, text: "A swamped skiff drifts by with a corded chest ($<30 gp>) aboard. 1d4+1 giant leeches lie in the bilge, plain to anyone who looks first."}
  - {tags: lake, text: "Four of $faction are rowing badly in a borrowed boat, and have lost an oar. They will trade news for a tow, and cannot give chase."}
  - {tags: lake, text: "Three of $faction wait at the landing, and have hired every boat. They offer seats, and ask friendly questions all the way. Walking round takes four hours."}
  - {tags: lake, text: "$Rival rows up, and proposes a race, staking a lead against $<20 gp>. The party's rower must $<save/force> or lose. A sail was not forbidden."}
  - {tags: lake, text: "A squall is coming. Run for shore and lose three hours, or hold on: the steerer must $<save/force>, or one pack goes overboard."}
  - {tags: lake, text: "A wedding barge is aground, with the groom aboard and the bride ashore. Ferry him, and be feasted. He quietly offers $<10 gp> to be landed elsewhere."}
  - {tags: lake, text: "Fog settles, and two voices call the way, from opposite sides. One is a ferryman. The other repeats whatever it last heard, and leads on to rocks."}
  - {tags: lake, text: "A pearl diver's partner has not come up. Whoever dives must $<save/endure> or take $<1d4 damage> in freeing him. They pay with a pearl ($<25 gp>)."}
  - {tags: lake, text: "A floating shop sells oil and rope. Its owner pays $<10 gp> to have a parcel taken to $village. It is smuggled, and the shore is watched."}
  - {tags: waste, foe: Cinder hound, text: "Two cinder hounds follow at a distance, eating the ashes of each campfire. Fed a flask of oil, they leave. Otherwise they come for the lanterns."}
  - {tags: waste, foe: Dead soldier, text: "Four dead soldiers and a drum are recruiting. Whoever takes their coin must march with them until dawn. They fight if refused, but excuse anyone who limps."}
  - {tags: waste, foe: Goblin, text: "2d4 goblins have fenced the only water hole, and charge a boot a drink. The next water is four hours off. Each privately takes bribes."}
  - {tags: waste, foe: Scarecrow, text: "A scarecrow drags a plough through the dust, and seizes anyone who crosses its mile-long furrow. Given seed, it stops to sow, and never troubles anyone again."}
  - {tags: waste, text: "Four of $faction have run out of water. They will give up their weapons or their orders for a skin of it, but not both."}
  - {tags: waste, text: "A runaway from $faction begs for a disguise. Three more are $<a turn> behind, and offer $<20 gp>. The runaway knows where $antagonist will sleep tonight."}
  - {tags: waste, text: "A scavenger has a letter that $antagonist half burnt, naming the next place and day. She wants $<15 gp>, or an escort out of $waste."}
  - {tags: waste, text: "A wall of dust is coming. Shelter for 1d6 hours, or push on unseen by any enemy: each must $<save/endure> or take $<1d4 damage>."}
  - {tags: waste, text: "The wind has bared a roof. Three hours' digging reaches a kitchen with $<30 gp> in a crock. The walls slump unless propped, for $<1d6 damage/bludgeoning>."}
  - {tags: waste, text: "A family is looking for the rich farm that they have bought. This is it. Led to $village, they settle, and keep house for the party."}
  - {tags: waste, text: "A saddled mule comes by alone. Its tracks lead back two hours to a surveyor with a broken leg, who pays $<20 gp>. The mule is worth more."}
  - {tags: waste, text: "A penitent drags a millstone, and may not ask for help. Whoever hauls for an hour is blessed: the next blow that would kill them this week misses."}
  - {tags: plain, foe: Scarecrow, text: "A scarecrow is one field nearer at every look. It wants a coat, and will take one by force. Given one, it guards the party's camp tonight."}
  - {tags: plain, foe: Outlaw, text: "Four outlaws are robbing a carrier, and call out that they are bailiffs. Their writ is a laundry list. The carrier pays $<15 gp> for help."}
  - {tags: plain, foe: Wolf, text: "A farmer has a wolf cub in a sack, and 1d4+1 wolves are closing in. He wants guards, for $<5 gp>. The wolves want only their own back."}
  - {tags: plain, foe: Boar, text: "A boar is loose in the barley, and the reapers are on a rick. They offer $<10 gp>, less any crop trampled. It chases anything that flaps."}
  - {tags: plain, text: "Four of $faction are mending a cart wheel, and would be glad of a hand. Whoever helps overhears where they are bound next."}
  - {tags: plain, text: "Two of $faction are winning over some farmhands with bread and promises. Unless someone answers them well, 1d4 of the hands go with them."}
  - {tags: plain, text: "$Rival is at a farm gate, taking the credit and a ham for the party's last deed. Expose the lie, or keep quiet and be owed a favour."}
  - {tags: plain, text: "Sixty cattle are stampeding. Whoever stands and waves must $<save/dodge> or take $<1d6 damage/bludgeoning>. Either way they stop, and the drover pays $<15 gp>."}
  - {tags: plain, text: "A pedlar sells dungeon maps at $<5 gp>. One in three shows the first rooms truly. He will buy a true one, and sell it to anybody."}
  - {tags: plain, text: "Rain is coming, and a widow's hay is still out. Three hours' work earns a barn to hide in, whenever it is needed."}
  - {tags: plain, text: "A constable with a bad foot asks the party to walk his prisoner to $village, for $<10 gp>. She pleads innocence, and offers double to be lost."}
  - {tags: plain, text: "A carter offers a lift that saves two hours, if the party will sit on the load and look fierce. It is stolen, and the owner is ahead."}
campaign-foes:
  - text: Wolf
    hd: 2
    attack: bite $<1d6/piercing>
    harm: piercing
    morale: 7
    trick: Goes for whoever is last in line, and lets go if shown fire.
  - text: Boar
    hd: 3
    attack: tusks $<1d8/slashing>
    harm: slashing
    morale: 9
    role: brute
    trick: Charges in a straight line. Its target must $<save/dodge> or be knocked down, and spend a round getting up.
  - text: Bear
    hd: 4
    attack: claws $<1d10/slashing>
    harm: slashing
    morale: 7
    role: brute
    size: large
    trick: Hugs whoever it hits, who must $<save/force> or be held. It drops anyone for thrown food.
  - text: Great eagle
    hd: 2
    attack: talons $<1d6/slashing>
    harm: slashing
    morale: 7
    size: large
    moves: fly
    trick: Its target must $<save/force> or lose one held thing, which goes to the nest. It will not fly under cover.
  - text: Giant spider
    hd: 2
    attack: fangs $<1d6/poison>
    harm: poison
    morale: 7
    role: lurker
    moves: climb
    trick: Once a fight it casts a web. Its target must $<save/dodge> or be stuck until a friend spends a round cutting.
  - text: Giant leech
    hd: 1
    attack: bite $<1d4/piercing>
    harm: piercing
    morale: 10
    role: lurker
    size: small
    moves: swim
    trick: After a hit it clings, and drains $<1 hit point> a round until it is killed, salted or scorched.
  - text: Giant eel
    hd: 3
    attack: bite $<1d8/piercing>
    harm: piercing
    morale: 8
    role: lurker
    size: large
    moves: swim
    trick: Whoever it bites must $<save/force> or be pulled into the water. It lets go when wounded.
  - text: Outlaw
    hd: 1
    attack: spear or bow $<1d6/piercing>
    harm: piercing
    armour: leather
    morale: 6
    nature: humanoid
    trick: Shoots once from cover, then names a price. Takes purses, and leaves the beaten alive.
  - text: Goblin
    hd: 1
    attack: hooked stick $<1d4/piercing>
    harm: piercing
    morale: 6
    nature: humanoid
    size: small
    trick: In place of a blow it snatches something from a belt, unless the owner $<saves/dodge>. It drops the thing if hit.
  - text: Ogre
    hd: 4
    attack: gatepost $<1d10/bludgeoning>
    armour: leather
    morale: 9
    role: brute
    nature: giant
    size: large
    trick: Cannot think and fight at once. Asked a riddle or offered a bet, he stops for a round, once a fight.
  - text: Dead soldier
    hd: 1
    attack: rusty pike $<1d6/piercing>
    harm: piercing
    armour: leather
    morale: 12
    role: guard
    nature: undead
    trick: Obeys a parade-ground order for one round. The same voice never works twice.
  - text: Scarecrow
    hd: 2
    attack: scythe $<1d6/slashing>
    harm: slashing
    morale: 12
    role: guard
    nature: construct
    trick: Arrows do it no harm, and fire does double. Unless burnt, it has stuffed itself again by morning.
  - text: Cinder hound
    hd: 2
    attack: hot bite $<1d6/fire>
    harm: fire
    morale: 8
    nature: elemental
    trick: Fire does it no harm. A bucket of water does it $<1d6 damage/cold>, and sends it off for $<a turn>.
  - text: Water horse
    hd: 3
    attack: hooves $<1d8/bludgeoning>
    morale: 8
    role: lurker
    nature: fey
    size: large
    moves: swim
    trick: Whoever touches it must $<save/force> or stick fast, and it dives two rounds later. A touch of iron frees them.
