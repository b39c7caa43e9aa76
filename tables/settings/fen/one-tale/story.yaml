# The fen's horror, hermit and witch, the truth behind them, and what people say about it.
# These serve a pack that changes them or builds on them, and rerolls of a village made from them. Troubles do not.
figures:
  - text: the Caddis
    figure: spider
    look: A pale grub in a barge-long case of doors, kettles and cradles. Six legs feel ahead.
    want: It wants to finish its case, seal the villagers inside as food, and hatch.
    play: Lurks under floors or water. $<Armour as plate>, but $<armour as leather> uncased; $<morale 9>. The bitten $<save/force> or stick fast (vinegar frees). Spends a round attaching any gift; heavy ones pin it. Prodded from behind, it bolts from its case.
  - text: Beadle Crake
    figure: ivanovik
    look: A long, stooped man in a parish coat gone green, with a brass-knobbed staff.
    want: He wants the Pauper's Dish back in church before the bishop learns that he sank it.
    play: Sleeps out of doors, and speaks only to move people along. Knows the way to the Dish, and lies about it badly. Confesses all to the first person who thanks him for anything.
    infected: Has begun giving himself away, hair first, then teeth. Offers to guide the party, and leads them to the Caddis.
  - text: Mother Farthing
    figure: magda
    look: Small and dry, in a shawl sewn with coins. Wears scales where others wear a rosary.
    want: She wants the Pauper's Dish smashed, since nobody should get anything for nothing.
    play: Never cheats. Sells how to avoid openhand for $<1 gp>, its cure for 20, the Caddis's weakness for 50. Her spells bind, weigh and fetch. Will not mention that returning the Dish to church also works.
    infected: Now she cannot name a price. Her unasked spells and advice are gifts; she weeps for someone to pay.

activities:
  - number: 1
    text: ordering a heron to move along, for the third and last time
  - number: 2
    text: scrubbing his hands with sand, as he has since dawn
  - number: 3
    text: cutting into a post the names of paupers who starved after the Dish went
  - number: 4
    text: painting Nothing This Way on a signpost, with an arrow
  - number: 5
    text: hammering a pewter pot flat, in the hope that it will pass for a dish
  - number: 6
    text: stuck by the coat-tails to a puddle of glue, and pretending to rest
  - number: 7
    text: setting out a bowl of soup and calling for paupers in a rusty voice

witch-activities:
  - weighing a jar of fog against two pennies
  - writing out a bill to the Caddis, now in its ninth page
  - lifting a parcel off the step with tongs
  - boiling glue in vinegar and timing it by her pulse
  - stitching her own pockets shut, with small, hard stitches
  - scraping grit from a dead man's palms into a jar
  - trying sledgehammers on a tin plate and noting the results

horror-activities:
  - turning a child's shoe over and over, looking for the place where it fits
  - easing a door off its hinges without waking the dog
  - lying still as a jetty, with a punt tied up to it
  - measuring a sleeper through an open window, with its forelegs
  - holding out one leg, cupped, like a beggar
  - plaiting a round lid from bed slats, and trying it for size
  - lying in the shallows while something inside its case knocks, slowly, and stops

scores:
  - upto: 35
    text: The case lacks only its lid. Tomorrow at midnight the infected walk in and the Caddis seals it. Any ordinary thing sought in the village has a $score% chance of still being there.
  - upto: 45
    text: The Caddis seals its case in 2 days, with whoever it can get. Doors are going. Any ordinary thing sought in the village has a $score% chance of still being there.
  - upto: 55
    text: The Caddis seals its case in 4 days. Each dawn roll d100; over $score, one more home has taken a present and is infected.
  - upto: 65
    text: The Caddis seals its case in 6 days. Each night roll d100; over $score, it comes for the shiniest thing that the party owns.
  - upto: 90
    text: The Caddis needs 10 more days, and must steal most of what it gets. People blame outsiders. Each morning roll d100; over $score, the party is accused of the night's theft.

premise:
  - The Pauper's Dish makes the village generous to whoever last sat in it. Three years ago, sick of giving, the families paid Beadle Crake to sink it. A caddis grub crawled in. Fattened on charity and theft, the Caddis is building a case from everything they own, and will stock it with villagers before it hatches. Kill it, or sit in the Dish, smash it or return it to church.

infection:
  - Openhand comes from the Caddis's bite, or taking an infected person's gift without paying ($<save/resist> at dusk). Palms turn gritty; victims give away goods, then house, then self, mostly to the Caddis. Cure one by stealing their property back from its case; all, by its death or through the Dish.

arrival:
  - The causeway ends at a pair of gateposts with no gate. Beyond, smoke lies flat over reed roofs. Somewhere out on the water, a great many pans clank once and stop.
  - Rain dimples the dyke. A chair floats past you, upright, with a cushion on it. It is some time before you notice that it is going against the current.
  - You smell peat smoke and eels an hour before you see a roof. The signpost has lost its arms, and the first house has no door. The table inside is laid.
  - Fog lifts from houses on stilts, each with its ladder drawn up. On the landing stage sits a small parcel, tied with rushes. The label says, For whoever is next.
  - The land is so flat that the church has been in sight since breakfast. At dusk you reach the first fence. Every nail has been drawn, and the rails laid tidily beside it.
  - Frogs roar on both sides of the plank road. Then, on your left, they fall silent in a patch about the length of a barge. The patch keeps pace with you.

hooks:
  - $one offers $<100 gp> for the return of a front door, last seen swimming.
  - The bishop will visit $village next month to see its famous alms dish, and wants the road made safe and the dish confirmed.
  - A tax collector came back from $village without the taxes, his horse or his shirt, smiling. The treasury would like to know why.
  - One of you inherits a clock, lately stolen from $one. It can be heard striking, nightly, in different parts of the marsh.
  - A dealer bought forty spoons stuck together in a perfect curve. She will pay $<300 gp> for the rest of the object.
  - A letter from $one says only, Come at once, and pay for everything.
  - A dying beggar asks to be carried to $village, where he once ate like a lord. He has a treasure map to leave.
  - A naturalist offers $<200 gp> for a live specimen of whatever shed the leg now filling his hallway.
  - The thieves' guild sent two burglars to $village. They have posted back their tools, as presents. Find out what went wrong.
  - Your boat was moored at $village overnight. You still have the rope, and $one saw which way the rest went.

ties:
  - text: $one blames $other for a missing ladder, and has taken a gate as hostage.
    tags: feud
  - text: $one gave $other a wedding present, and later saw it go by on the Caddis.
    tags: feud
  - text: $one and $other claim the same island, which floats between their moorings.
    tags: feud
  - text: $one voted to sink the Pauper's Dish; $other mentions this whenever anything goes missing.
    tags: feud
  - text: $one saved $other from drowning and sent a bill.
    tags: feud
  - text: $one leaves shiny things by $other's wall at night, to draw the Caddis that way.
    tags: feud
  - text: $one and $other speak only through Mother Farthing, who charges by the insult.
    tags: feud
  - text: $one once called $other a pauper, in church, during a quiet bit.
    tags: feud
  - text: $one dams the ditch each evening; $other undams it each dawn. Neither has slept properly since spring.
    tags: feud
  - text: $one tells every visitor that $other has openhand, and has been saying so for years.
    tags: feud
  - text: $one heard screaming from $other's landing one night, and barred the door.
    tags: feud
  - text: $one turned $other's old father away in the snow, the winter after the Dish was sunk.
    tags: feud
  - text: $one and $other have passed the same penny back and forth for years, to keep things square.
    tags: bond
  - text: $one hangs out a lamp each dusk; if it fails, $other comes with an axe.
    tags: bond
  - text: $one and $other drag the mere each Sunday for a friend who walked into it.
    tags: bond
  - text: $one is teaching $other to read, from gravestones.
    tags: bond
  - text: $one and $other have hidden their valuables together, and each knows half the directions.
    tags: bond
  - text: $one pulled $other off the Caddis's case. The coat is still there.
    tags: bond
  - text: $one and $other have swapped all their furniture, so that neither has anything to give away.
    tags: bond
  - text: $one and $other take turns leaving supper for Beadle Crake.
    tags: bond
  - text: $one has sworn not to let $other walk into the water, whatever $other says.
    tags: bond
  - text: $one and $other are building a boat in secret, with room for two more.
    tags: bond
  - text: $one quietly pays $other's debts to Mother Farthing, who charges extra for the quiet.
    tags: bond
  - text: $one and $other survived the great flood on one table, and dine at it yearly.
    tags: bond

rumours:
  - text: $sick has been giving away things that nobody can spare. Take nothing from that house.
    tags: true
    when: sickness
  - text: Shake hands with $sick and you will be picking grit from your palm all day.
    tags: true
    when: sickness
  - text: $sick goes down to the water at night with full arms, and comes back with empty ones.
    tags: true
    when: sickness
  - text: You can safely take supper from $well, if any is offered.
    tags: true
    when: health
  - text: $well haggled an hour over one egg yesterday. Nothing wrong in that house.
    tags: true
    when: health
  - text: Follow the clanking at dawn and it leads you towards $lair.
    tags: true
  - text: The old beadle sleeps rough by $hermitage now. Ask him what he did with the alms dish.
    tags: true
  - text: Mother Farthing, at $witch-house, knows the cure. Take your purse.
    tags: true
  - text: Pay for a present, even with a button, and it cannot hurt you.
    tags: true
  - text: The thing in the water cannot refuse a gift, however heavy.
    tags: true
  - text: Steal back what you lost to the Caddis and you get your wits back with it.
    tags: true
  - text: There is a split willow out in the marsh where it always smells of new bread.
    tags: true
  - text: The creature's armour is open at the tail. One good prod and it would bolt out naked.
    tags: true
  - text: We had no monster while the alms dish stood in the church porch. We had no savings either.
    tags: true
  - text: $well has the giving sickness, and hides it by being mean.
    tags: false
    when: health
  - text: $well whistles up the Caddis and takes half of all it steals.
    tags: false
    when: health
  - text: $sick has simply got religion. Those presents are perfectly safe.
    tags: false
    when: sickness
  - text: $sick is only shamming, to get out of paying tithe.
    tags: false
    when: sickness
  - text: The one place the Caddis never goes near is $lair.
    tags: false
  - text: The Pauper's Dish is buried at $hermitage, under Beadle Crake's bed.
    tags: false
  - text: Mother Farthing hatched the Caddis in a pickle jar, and it does as she says.
    tags: false
  - text: A line of salt across the doorway keeps the creature out.
    tags: false
  - text: Give it everything you own and it will leave you in peace.
    tags: false
  - text: The alms dish was solid gold, and the bishop had it melted down.
    tags: false
  - text: Openhand is carried by the fog. Breathe through a sock.
    tags: false
  - text: It is only a drowned tinker, looking for his cart.
    tags: false
