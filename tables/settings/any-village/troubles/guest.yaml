# One creature comes to supper at every house as that house's dead, and the living starve to feed it.
village-troubles:
  add:
    - text: guest
      title: [The Extra Place, Home for Supper, Leave the Door Unbarred]
      affliction: glad hunger
      premise: $Horror eats wherever a place is laid for it, in the shape of whoever is missed there. Long ago it had one supper after each funeral, outdoors at $source. Six weeks ago $guilty asked it indoors. Now it calls nightly at each afflicted house in turn, and the families starve gladly to feed it. In $days days they will follow it home to die. Ask each player whom their character has lost.
      infection: Caught by answering its call, or eating beside it ($<save/resist>). The sufferer is happy, lays an extra place, and will fight for whoever fills it. Food does no good, and rest heals nothing. Anyone who can be brought to tell it, face to face, how the real one died is cured.
      guilts:
        - text: $Guilty asked it in for love of a drowned son, and had nine happy nights. Then his little sister's ribs began to show. To draw it off, $guilty went round the bereaved, teaching them how to call it.
          secret: Feeds a small daughter five times a day, behind a locked door, and weighs her.
          cornered: Accused, will help in any way but one. If it begs in the boy's voice, unbars the door to let it go.
        - text: $Guilty asked it in as a dead uncle, to learn where his money lay. It knew nothing, but it will say anything for food. $Guilty taught the neighbours to call it, and now their dead advise them to change their wills.
          secret: Is the heir in five new wills, and keeps them in order, thinnest signer first.
          cornered: Accused, runs to the nearest afflicted house, crying that the strangers have come to kill the dead.
        - text: $Guilty pulled a widow out of the $water, and swore to find her a reason to live. It worked. $Guilty has since taken the cure to every house that grieved, and holds that a short glad life beats a long wretched one.
          secret: Keeps a list of who has wept at which grave. The party will be added.
          cornered: Accused, takes the party to watch one supper through a window. Gives way only when shown a starving child.
      figures:
        - text: the Guest
          figure: spider
          look: Whoever is missed, with wet bare feet. Between houses it is long, grey and faceless.
          want: It wants to be fed and made much of.
          play: It sups for $<two turns> at each house, and hides by day. It knows only what mourners remember. It cannot enter unasked, rise before its host, or harm whoever has fed it since dusk.
          doing:
            - practising a child's cough, over and over, until it is right
            - standing with its face to a tree, growing shorter for the next house
            - lying folded under a heap of sacks, murmuring in several voices
          attack: cold embrace $<1d10/necrotic>
          harm: necrotic
          armour: leather
          morale: 8
          role: lurker
          nature: fey
          trick: Whoever would strike it sees someone dear, and must $<save/resist> or lose the round. Its scream brings 1d6 afflicted in three rounds. Before mourners of two houses it can hold no face, and can do neither.
        - text: $forename Come-Lately
          figure: ivanovik
          tags: he
          look: A soldier, wrongly reported dead. His mother barred him out, and starved feeding his likeness.
          want: He wants her to know him once, and would settle for the creature.
          play: The village calls him an impostor. He guides or guards for anyone who says that they believe him.
          infected: It comes to him as her, and calls him by name. He tells it every plan that he hears.
          doing:
            - showing a boyhood scar to an old playmate, who will not look
            - chiselling his own name off a memorial board
            - sharing his biscuit with an old dog, which knew him at once
            - washing a cut where a cousin's stone hit him
            - laying two places on a tree stump, and taking one away again
            - watching a family's window, with his sword across his knees
          attack: short sword $<1d6/piercing>
          harm: piercing
          armour: leather
          morale: 9
          trick: Can hold a doorway alone against any number of villagers for $<a turn>, and kill none of them.
        - text: Widow $surname
          figure: magda
          tags: she
          look: The layer-out of the dead, broad and tired, with a lantern and a sandglass.
          want: She wants it sent to $town, where no house would have enough of it to die.
          play: Walks ahead of it all night, keeping the households apart. Tells its hours and its manners to anyone who takes a turn with the lantern.
          infected: She keeps the last hour for her own husband, and gives the party false times.
          doing:
            - tapping on a shutter to say that time is up
            - cutting shrouds for people still alive, and cutting them narrow
            - spooning broth into a child who is trying to save it for Father
          attack: shears $<1d4/piercing>
          harm: piercing
          morale: 7
          role: caster
          trick: Names the day on which she washed a villager's dead. That villager stops fighting for a round.
          spells:
            - {text: Bind the Jaw, does: "One creature within $<thirty feet> must $<save/resist> or be unable to speak or scream for $<a turn>."}
            - {text: Pennies for the Eyes, does: "One person whom she touches sees every creature in its own shape until dawn."}
            - {text: Wake, does: "Up to six people at one table need no sleep until sunrise."}
      source:
        - text: Parting Table
          icon: stones
          seen: In a ring of thorns stands a stone table with one seat. On it is a black wooden bowl, licked thin.
          hides: Wherever the bowl is laid at dusk, $horror must sup first, even if it fears a trap. It follows whoever carries the bowl, pleading. If the bowl is broken, no manners bind it.
      hoard:
        - Under the table are the keepsakes pressed on it at parting, $<430 gp> in rings and lockets. Among them is a horn spoon, one sup from which feeds a person for a day.
        - Centuries of mourners have pushed coins into the turf, and an hour's digging gives $<450 gp>. An iron latch hangs on a thorn. Any door to which it is nailed holds against six people.
      witness:
        - Watched from a roof as it left one door a girl and reached the next an old man. Can give the order of its round.
        - Looked in at two windows on one night, and saw the same gravy stain on a dead bride and a dead grandfather. Will say so in public.
      keeper:
        - Has a stone outhouse with one door and an east window. Lends it for a night to whoever first brings a starving niece out of an afflicted house.
        - Buried a twin, and has never forgiven that twin. Could sit unmoved as host all night, but will not until somebody has heard the whole quarrel out.
      profiteer:
        - Bought up the village's flour, and sells it at ten times the price. Has $<300 gp> in pledges, and will tell the afflicted where any trap is laid.
        - Brings rich mourners from $town to sup in a shed, at $<50 gp> each. Pays two porters to see that nobody delays the creature.
      secrets:
        - text: All the dead are one creature, which $guilty first asked indoors.
          about: cause
          leads:
            - text: the oldest footprint
              tags: trace
              at: guilty
              does: Every afflicted doorstep bears the same wet footprint, which never dries. There is one under the mat here, and it alone is old enough to have grown moss.
            - text: the soldier's story
              tags: talk
              at: hermit
              does: '"It had my face, and I''m alive, so it''s nobody''s dead. Mother told me through the door who fetched it and taught her to call it. It was $guilty."'
            - text: order of suppers
              tags: paper
              at: witch
              does: It is pasted inside her lantern door, where anyone who trims the wick can read it.
              paper: One glass to a house, nearest first. Knock when the sand is out. Leave it time in the dark to change. Never let two families meet, for there is only the one of it. $Guilty fetched it in, and is not to be let near any more mourners. The children are to be fed at noon, when it cannot see. I washed every one of them. It has the hands wrong.
              signed: $Witch
        - text: Its bowl is on $source, in a ring of thorns at the end of the hidden way.
          about: place
          leads:
            - text: a child's thread
              tags: trace
              at: home
              does: A child tied red wool to a dead aunt's hem, and shows the empty spindle. Wisps of it mark the hidden way, as far as a stone table.
            - text: after the last house
              tags: talk
              at: witness
              does: '"I followed it once, before dawn. It goes to a stone table in the thorns, and licks an empty bowl. I''ll show you where it turns off."'
            - text: bearers' fees
              tags: paper
              at: church
              does: The register's oldest pages allow a penny for carrying each coffin "round by the Table, to fill the bowl". A sketch shows new bearers the way.
        - text: It cannot rise before its host. Kept at table until sunrise, it is shut out of every house for a hundred years.
          about: cure
          leads:
            - text: the house rule
              tags: talk
              at: host
              does: '"My gran had a way with such callers. Set out his own bowl and stay sitting. He can''t rise before you. Once the sun finds him, he''s gone for good."'
            - text: page of manners
              tags: paper
              at: keeper
              does: It is the last leaf of a family recipe book, and is shown to anyone who asks about old funerals.
              paper: If the funeral guest gets indoors again, do as we did. It must come to its own bowl. It cannot get down until its host does. Sit until the sun is on the cloth, and it has outstayed its welcome for a hundred years. It will ask very sweetly for leave to go. It asked me in my husband's voice, and I stood up. My sister sat the next night, but by then we had lost the baby.
            - text: clawed bench
              tags: trace
              at: works
              does: A hired man dozed off at supper with it here, and it could not rise until he did, near dawn. It clawed through the bench, shrinking from the east window.
      endings:
        - text: Outsit it
          does: Lay its bowl, and hold the door against the afflicted until sunrise. It pleads three times, and the host must $<save/resist> or rise, unless held down.
          after: All are cured, with no goodbyes. The village lives, and never forgives the party.
          why:
            - Has seen the children's wrists, and can bear to be hated.
            - Sat by a real deathbed, and will not have that face worn by a stranger.
            - Has counted the sacks left in the village, and wants it over in one night.
        - text: Give it one mourner
          does: Persuade each house to say farewell, then bring $hermit to $source to keep it company.
          after: The village recovers, and grieves in peace. He is happy there, and dead by spring. It stays by his bones.
          why:
            - Says that the soldier has nobody left, and that it would be a kindness.
            - Could let the dead go, given one last evening and fair warning.
            - Has done the sum, and one life is fewer than forty.
        - text: Send it to town
          does: Get its bowl past the afflicted to $town, and lay a place there.
          after: The village mends. A thousand houses each see their dead twice a year, and none starves until the rich begin buying turns.
          why:
            - Thinks that twice a year would be a blessing, and would walk to town for it.
            - Cannot stand to see it hurt, whatever it is.
            - Says that townsfolk have full larders, and can take their turn.
      clock:
        - $Victim hears a knock, and a voice that has been gone for years, and opens the door. That night it tries the party's window.
        - The afflicted grind their seed corn and kill their $flock. Food costs triple. $Victim goes round to protest, and stays to supper.
        - Supper is late, and two households come to blows over whose dead are being kept waiting. $Victim parts them, and is called by name from the dark. The afflicted now go armed.
        - An old man starves, and is back at his own table that night. $Victim, who helped to bury him, wishes him good evening. The afflicted are too weak to run.
        - It tells each house that it is their turn to visit. At dusk they walk to $source in their best clothes, and lie down. The cold kills them by dawn, unless they are carried off. It can still be outsat there, from the one seat.
      afflicted:
        - Has a drowned brother back. Begs visitors to stay and meet him, and bolts the door until they have eaten.
        - Has a baby back, and sits by the cradle with a hatchet ($<1d6 damage/slashing> to whoever lifts the blanket).
        - Has Mother back. Steals visitors' rations for her, and leaves a good coat in payment.
        - Has a sweetheart back, and wants a witness for the wedding at tonight's supper.
        - Has Father back, and is still afraid of him. Would tell him how he died, with someone standing by.
        - Has a daughter back. Her living brother gets the scrapings, and asks the party to take him away.
        - Has a sister back. Faints while talking, and must be carried home before dusk, or screams for the neighbours.
        - Has Grandfather back. Will butcher the party's mount or dog for him, if it is left unwatched.
        - Has twins back, on alternate nights. Asks the party to find out why they never come together.
        - Has a son back. Has dug a pit at the gate against doubters ($<save/notice> or $<1d6 damage/bludgeoning>).
        - Has an old friend back, and repeats at supper everything that the party has said.
        - Has a nurse back, and knows that it is false. Gives a true rumour for a promise not to interfere.
      knacks:
        - Throw it a crust after dusk, and it cannot harm you until dawn.
        - It must stand silent through any grace. Knows one that lasts $<a turn>.
        - It agrees to any false memory. Catching it out makes a mourner listen for a minute.
        - It cannot leave a full plate. Hot porridge delays its whole round by $<two turns>.
        - Seen in a spoon, it has no face. Will lend a polished ladle.
        - Wax in the ears shuts out its call. Has enough for six.
        - The afflicted let in anyone who brings a dish, and never look under the cloth.
        - Think hard of someone lame, and it must limp for as long as you keep it up.
      church: The headstones have been laid face down, and the recent burials struck from the register. Anyone who tolls the bell is dragged off the rope.
      foes:
        - text: Starved dog
          hd: 1
          attack: bite $<1d6/piercing>
          harm: piercing
          morale: 6
          nature: beast
          size: small
          trick: Was turned out for growling at the dead. Once fed, it follows, and howls when the creature is near.
      by-day:
        - Two thin children are eating grass by the $track. For a meal they tell at what hour Mother comes, and how she has changed.
        - {text: "2d4 dogs, all ribs and still in their collars, close in on whoever carries the food.", foe: Starved dog}
        - {text: "$Sick has fallen under a small sack of meal, and is singing. Whoever carries it home is asked to supper.", when: sickness}
        - A pedlar asks the way to $village. She has heard that she may see her boy there, and could still be turned back.
        - $One and $other are fighting over one hen, and each has a knife. Whoever settles it is owed a favour.
        - $Profiteer is bringing in flour by $cart, and offers $<5 gp> for an escort past the hungry.
      by-night:
        - Someone whom one of the party has lost stands just beyond the lantern, and asks whether there is anything to eat.
        - $Horror crosses the $track between houses, half a girl and half an old man. It is late, and will answer one question to be let by.
        - $Guilty is standing outside a neighbour's lit window, counting those at table, and hurries off if hailed.
        - {text: "$Sick waits at the gate with a lamp and a billhook. Supper is late, and the party is blamed.", when: sickness}
        - $Witch has turned her ankle. Unless someone takes her lantern ahead, two households will meet over the creature within $<a turn>.
        - {text: "1d6 dogs have a barefoot child at bay against a wall. The child is $horror, and asks to be carried indoors.", foe: Starved dog}
      sayings:
        - '"I know what I buried. I know who''s coming to supper, too."'
        - '"I''ve eaten, thank you. I had something yesterday."'
        - '"They''re laughing next door. Six years, and I''d forgotten she could."'
        - '"Ours comes at ten. It used to be eight, but he has so far to walk."'
        - '"If you hear your name after dark, bite your sleeve."'
        - '"I''ve put a new hole in this belt every Sunday."'
        - '"She never would touch turnip before. Now she has the lot."'
        - '"Who did you lose? You can tell me. Everybody has someone."'
        - '"Mine hasn''t come. I''m glad, of course. But why hasn''t he come?"'
      rumours:
        - {text: "$Sick buys food for six, and is thinner every day.", tags: true, when: sickness}
        - {text: "$Well sleeps with a pillow over both ears, and opens to nobody.", tags: true, when: health}
        - {text: "No two houses ever have their company at the same hour.", tags: true}
        - {text: "The soldier by $hermitage really is who he says. The dog knew him.", tags: true}
        - {text: "$Witch, at $witch-house, can tell you to the minute when anyone's dead will knock.", tags: true}
        - {text: "Something long lies up by day at $lair, and talks in its sleep.", tags: true}
        - {text: "The dead have lovely manners. They never get down from table before you do.", tags: true}
        - {text: "$Guilty called at every house in mourning last month, and stayed a good while.", tags: true}
        - {text: "$Well has had the dead back too, and keeps them chained under the floor.", tags: false, when: health}
        - {text: "$Witch kept a lock of hair from each corpse, and that is how she raises them.", tags: false}
        - {text: "Feed them for a hundred nights and they can stay for good.", tags: false}
        - {text: "The graves are all empty. Dig one up and see.", tags: false}
        - {text: "The dead have an old black bowl somewhere. Break it and they will rest.", tags: false}
      hooks:
        - A letter from $one says that someone whom one of the party has buried was at the gate, asking after them.
        - A soldier writes from $village for anyone who will swear that he is alive. He once saved a friend of the party.
        - A girl of seven has walked to $town to ask for bread. She says that there is no room at table since her brother came back from the churchyard.
        - A corn merchant has sent $village a year's flour in six weeks, and hears that it is starving. She offers $<100 gp> to learn why.
        - A judge's wife went to $village for one night, in mourning, and will not come home. He will quash any one charge for her return.
        - The bishop has been asked to strike eleven burials from a register, as mistakes. He offers the run of his library for a true report.
      arrival:
        - You come in at dusk, and every chimney is smoking. A woman at a gate wishes you a lovely evening. Her wedding ring is tied on with thread, and she is looking past you, up the road.
        - The gardens have been dug bare, and the hen houses stand open. Through a window you see a family laughing round a table. There is one plate with food on it, and one empty chair.
        - A line of small wet footprints leads you along the $track. They go in at one gate and come out again. By the next gate they are a grown man's stride apart.
      wares:
        - {text: "beeswax, for the ears", price: 2 sp}
        - {text: "a loaf, from under the counter", price: $<1 gp>}
      set-piece:
        - text: First Sitting
          game: ship-captain-crew
          at: host
          does: Each noon the afflicted dice here for a second visit. A stranger may play by staking a day's food. The best total after three rounds names the house that it calls at last, just before dawn.
          pitch: The best total after three rounds chooses where the dead sup last tonight.
