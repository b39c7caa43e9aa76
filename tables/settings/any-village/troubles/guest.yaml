# One creature comes to supper at every house as that house's dead, and the living starve to feed it.
village-troubles:
  add:
    - text: guest
      title: [The Extra Place, Home for Supper, Leave the Door Unbarred]
      pitch:
        - The dead of $village are coming home to supper, and they have an appetite.
        - Their families have never been so happy, or so thin.
        - In $days days it will be their turn to visit.
      affliction: glad hunger
      premise: $Horror eats wherever a place is laid for it, in the shape of whoever is missed there. Long ago it had one supper after each funeral, outdoors at $source. Six weeks ago $guilty asked it indoors. Now it calls nightly at each afflicted house, and the families starve gladly to feed it. In $days days they will follow it home to die. Ask each player whom their character has lost.
      infection: Caught by answering its call, or eating beside it ($<save/resist> either way). The sufferer is happy, saves every meal for it, heals nothing by rest, and will fight to protect it. Anyone who can be brought to tell it, face to face, how the real one died is cured.
      guilts:
        - text: $Guilty asked it in for love of a drowned son, and had nine happy nights. Then his little sister's ribs began to show. To draw it off, $guilty went round the bereaved, teaching them how to call it.
          secret:
            - {text: "Has shut it out. Feeds a small daughter five times a day, and weighs her.", when: unafflicted}
            - {text: "Cannot face the boy now, so it comes as another. Weighs a small daughter every morning.", when: afflicted}
          cornered:
            - {text: "Accused, will help with any plan. But if it begs in the boy's voice, unbars the door and lets it go.", when: unafflicted}
            - {text: "Accused, begs the party to take the daughter somewhere safe. Once she is gone, will tell it how the boy drowned.", when: afflicted}
        - text: $Guilty asked it in as a dead uncle, to learn where his money lay. It knew nothing, but it will say anything for food. $Guilty taught the neighbours to call it, and now their dead advise them to change their wills.
          secret:
            - {text: "Is the heir in every new will, and keeps them in order, thinnest signer first.", when: unafflicted}
            - {text: "Is the heir in every new will, but has since been caught by a real grief.", when: afflicted}
          cornered: Accused, runs out crying that the strangers have come to kill the dead. In $<a turn> 1d6 afflicted answer.
        - text: $Guilty pulled a grieving neighbour out of the $water, and asked it in to give her a reason to live. It worked. $Guilty has since led it to other mourners, and holds that a short glad life beats a long wretched one.
          secret: Keeps a list of who has wept at which grave. The party will be added.
          cornered: Accused, takes the party to watch one supper through a window. Gives way only when shown a starving child.
      figures:
        - text: the Guest
          figure: spider
          look: Whoever is missed, with wet bare feet. Between houses it is long, grey and faceless.
          want: It wants feeding, and hides by day.
          play: From dusk it sups for $<two turns> at each afflicted house, always the nearest next. It agrees with any memory, true or false. It cannot enter unasked, rise before its host, or harm whoever has fed it since dusk.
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
          trick: Whoever would strike it sees someone dear, and must $<save/resist> or lose the round. Its scream brings 1d6 afflicted in three rounds. Before the afflicted of two houses it can hold no face, and can do neither.
        - text: $forename Come-Lately
          figure: ivanovik
          tags: he
          look: A soldier, wrongly reported dead. His mother, who lodged with $witness, barred him out and starved feeding his likeness.
          want:
            - {text: "He wants her to know him once, and is tempted to settle for the creature.", when: unafflicted}
            - {text: "He wants never to lose her again.", when: afflicted}
          play: The village calls him an impostor. He guides or guards for anyone who believes him.
          infected: It visits him as her, and he cannot help telling it any plan that he has heard.
          doing:
            - showing a boyhood scar to an old playmate, who will not look
            - whittling his own name off a wooden grave marker
            - sharing his biscuit with an old dog, which knew him at once
            - washing a cut where a cousin's stone hit him
            - laying two places on a tree stump, and taking one away again
            - watching a family's window, with his sword across his knees
          attack: short sword $<1d6/piercing>
          harm: piercing
          armour: leather
          morale: 9
          trick: Can hold a doorway alone against any number of villagers for $<a turn>, and kill none of them.
        - text: Gammer $surname
          figure: magda
          tags: she
          look: The layer-out of the dead, broad and tired, with a lantern and a sandglass.
          want:
            - {text: "She wants it sent to $town, where no house would have enough of it to die.", when: unafflicted}
            - {text: "She wants the children fed, and her own supper left alone.", when: afflicted}
          play:
            - {text: "Walks ahead of it all night, keeping the households apart. Tells its round and its manners to anyone who helps with the lantern.", when: unafflicted}
            - {text: "Walks ahead of it all night, and then has it in as her husband. Trades its round for food, but screams a warning of any trap that she sees.", when: afflicted}
          doing:
            - timing her sandglass against a pot of eggs, and yawning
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
          seen: Thorns have closed over the old funeral path, which is thought unlucky. Inside is a stone table with two seats. On it is a black wooden bowl, licked thin.
          hides: Wherever the bowl is laid at dusk, $horror must sup first, even if it fears a trap. If the bowl is broken, no manners bind it, and it can only be fought.
      hoard:
        - Under the table are the keepsakes pressed on it at parting, $worth in rings and lockets. Among them is a horn spoon, one sup from which feeds one person each day.
        - Centuries of mourners have pushed coins into the turf, and an hour's digging gives $worth. An iron latch hangs on a thorn. Any door to which it is nailed holds against four people.
      witness:
        - {text: "Watched from a roof as it left one door a girl and reached the next an old man. Will take the party up there tonight.", when: unafflicted}
        - {text: "Looked in at two windows on one night, and saw the same gravy stain on two different dead. Will say so in public, if guarded.", when: unafflicted}
        - {text: "Ran after it with a shawl, and saw its face slide off. Wants to be told that it was the moonlight. Told the truth kindly, will say farewell.", when: afflicted}
        - {text: "Spilt gravy on it, then saw the same stain on a neighbour's dead. Would let the party hide in the pantry at supper, to settle the matter.", when: afflicted}
      keeper:
        - {text: "Has a stone outhouse whose door admits one attacker at a time. Lends it to whoever brings a starving niece out of the house of $sick.", when: "unafflicted, sickness"}
        - {text: "Buried a twin, and has never forgiven that twin. Could sit unmoved through any pleading, but will not until somebody has heard the whole quarrel out.", when: unafflicted}
        - {text: "Has a stone outhouse whose door admits one attacker at a time. Lends it gladly, if told that it is for a feast in honour of the dead.", when: afflicted}
      profiteer:
        - {text: "Bought up the flour, and sells it to the afflicted at ten times the price. Holds their door keys in pledge, and lends any one for $<5 gp>.", when: unafflicted}
        - {text: "Lets a shed to rich mourners from $town, who sup with it there. The party may hire the shed for $<10 gp>, and nobody will think it odd.", when: unafflicted}
        - {text: "Sells flour to the other afflicted at ten times the price, and spends it all on supper. Holds their door keys in pledge, and would swap them for a ham.", when: afflicted}
      secrets:
        - text: All the dead are one creature, which $guilty first asked indoors.
          about: cause
          leads:
            - text: the oldest footprint
              tags: trace
              at: guilty
              does: The same wet footprint marks each doorstep that it has ever crossed. The one here is hidden under a full water butt, and is the only one old enough for moss.
            - text: the soldier's story
              tags: talk
              at: hermit
              does:
                - {text: "Told once the party gets any villager to admit knowing him. \"It had my face, and I'm alive, so it's nobody's dead. Mother said through the door who fetched it. It was $guilty.\"", when: unafflicted}
                - {text: "Told in return for food for his mother's plate. \"I know what it is. It wore my face once. I don't care. It's $guilty I have to thank, who first had it in.\"", when: afflicted}
            - text: scorched order of suppers
              tags: paper
              at: witch
              does: It is pasted inside her lantern door. Only someone who carries the lantern for a whole night's round gets to trim the wick.
              form: burnt
              paper: Start at dusk from where it lies up. Always the nearest house next. One glass to a house, then knock, so that they stand and let it go. Never let two families meet, for there is only the one of it. $Guilty fetched it in, and is not to be let near any more mourners. Feed the children at noon, when it cannot see. I washed every one of those dead. It has the hands wrong.
              signed: $Witch
        - text: Its bowl, to which it must come, is on $source at the end of the hidden way.
          about: place
          leads:
            - text: a child's thread
              tags: trace
              at: home
              does: A child here tied red wool to its hem for a dare, and shows the empty spindle. Wisps mark the hidden way, as far as a stone table and a bowl.
            - text: after the last house
              tags: talk
              at: witness
              does:
                - {text: "\"I followed it once, near dawn. It went to a stone table in the thorns, and it licked and licked an empty bowl. I'll show you where. I'm not going in.\"", when: unafflicted}
                - {text: "\"I walked ours home once. There's only a stone table out in the thorns, and an empty bowl, poor lamb. I'll show you, if you'll take something to put in it.\"", when: afflicted}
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
              does:
                - {text: "\"My gran had a way with such callers. Set out his own bowl and stay sitting. He can't rise before you. Once the sun finds him, he's gone for good.\"", when: unafflicted}
                - {text: "\"They can't get down until you do, you know. Gran said if one's still at table at sunrise, it's gone for good. So I'm ever so careful not to nod off.\"", when: afflicted}
            - text: page of manners
              tags: paper
              at: keeper
              does:
                - {text: "It is the last leaf of a family recipe book, and is shown to anyone who asks about old funerals.", when: unafflicted}
                - {text: "It has been torn from a family recipe book and thrown on the kindling, where any caller may see it.", when: afflicted}
              form: torn
              paper: If the funeral guest gets indoors again, do as we did. It must come to its own bowl. It cannot get down until its host does. Sit until the sun is on the cloth, and it has outstayed its welcome for a hundred years. It will ask very sweetly for leave to go. It asked me in my husband's voice, and I stood up. My sister sat the next night, but by then we had lost the baby.
            - text: clawed bench
              tags: trace
              at: works
              does: The store-room bench is clawed through. A passing carrier asked it in there, and dozed at table. It could not rise until he did, and shrieked as the window paled.
      endings:
        - text: Outsit it
          does: Lay its bowl indoors at dusk, and sit until sunrise. Three times it pleads, and the sitter must $<save/resist> or rise, unless two friends hold on. Each time, 1d6 afflicted come to drag the sitter up. If it escapes, it gorges, and one villager starves.
          after: If the sun finds it, all are cured, with no goodbyes. The village never forgives the party.
          why:
            - Has seen the children's wrists, and can bear to be hated.
            - Sat by a real deathbed, and will not have that face worn by a stranger.
            - Has counted the sacks left in the village, and wants it over in one night.
        - text: Give it one mourner
          does: Join a supper, and get it to agree to a false memory. On 4 in 6 that house says farewell; otherwise it throws the party out until tomorrow. When half the afflicted houses have said it, it will settle for $hermit, who goes to $source if asked.
          after: All recover, and grieve in peace. He is happy, and dead by spring. It stays by his bones.
          why:
            - Says that the soldier has nobody left, and that it would be a kindness.
            - Could let the dead go, given one last evening and fair warning.
            - Has done the sum, and would spend one life to save the rest.
        - text: Send it to town
          does: Carry its bowl to $town, and lay a place there. It knows at once, and sends 2d6 afflicted to bar the road. A bearer who pushes through must $<save/dodge> or drop the bowl, which breaks at the second fall.
          after: If the bowl arrives, the village mends. A thousand houses each see their dead twice a year, and none starves until the rich begin buying turns.
          why:
            - Thinks that twice a year would be a blessing, and would walk to town for it.
            - Cannot stand to see it hurt, whatever it is.
            - Says that townsfolk have full larders, and can take their turn.
      clock:
        - $Victim hears a knock, and a voice that has been gone for years, and opens the door. That night it tries the party's window.
        - The afflicted grind their seed corn and kill their $flock. Food costs triple. $Victim goes round to protest, and stays to supper.
        - At dusk two afflicted households come to blows over whose dead are being kept waiting. Unless the party parts them, the afflicted go armed from now on. $Victim, walking home afterwards, is called by name and answers.
        - The oldest person in the afflicted house nearest $church starves, unless fed by force today, and is back at table that night. $Victim calls there with broth, and hears a lost voice too. The afflicted are now too weak to run.
        - It tells each house that it is their turn to visit. At dusk the afflicted walk to $source in their best clothes, and lie down in the dark. The cold kills them by dawn, unless they are carried off or fires are lit. It can still be outsat there, with all of them at the sitter's back.
      afflicted:
        - Has a drowned brother back. Begs visitors to stay and meet him, and bolts the door until they have eaten.
        - Has a small child back, and guards the empty cot with a hatchet ($<1d6 damage/slashing> to whoever lifts the blanket).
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
        - A real keepsake of the dead, laid by its plate, makes a mourner's farewell certain. Knows what each house has kept.
        - It cannot leave a full plate. Hot porridge delays its whole round by $<two turns>.
        - Seen in a spoon, it has no face. Will lend a polished ladle.
        - Anyone humming a psalm cannot hear it call, but can do nothing else. Will teach a long one.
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
        - {text: "Two thin children from the house of $sick are eating grass. For a meal they will leave the back door unbarred at supper.", when: sickness}
        - {text: "2d4 dogs, all ribs and still in their collars, close in on whoever carries the food.", foe: Starved dog}
        - {text: "$Sick has fallen under a small sack of meal, and is singing. Whoever carries it home is asked to supper.", when: sickness}
        - A pedlar asks the way to $village. She has heard that she may see her boy there, and could still be turned back.
        - $One and $other are fighting over one hen, and each has a knife. Whoever settles it is owed a favour.
        - A carrier is bringing in flour by $cart, and offers $<5 gp> for an escort. 1d6 afflicted mean to have a sack each.
      by-night:
        - Someone whom one of the party has lost stands just beyond the lantern, and asks whether there is anything to eat.
        - $Horror crosses the $track between houses, half a girl and half an old man. It is late, and will answer one question to be let by.
        - {text: "A boy from the house of $sick is stalking $horror with an axe, because it gets his supper. Unless stopped, he strikes at the next gate, and is killed.", when: sickness}
        - {text: "$Sick waits at the gate with a lamp and a billhook. Supper is late, and the party is blamed.", when: sickness}
        - $Witch has turned her ankle. Unless someone takes her lantern ahead, two households will meet over the creature within $<a turn>.
        - {text: "1d6 dogs have a barefoot child at bay against a wall. The child is $horror, and asks to be carried indoors.", foe: Starved dog}
      sayings:
        - '"I know what I buried. I know who''s coming to supper, too."'
        - '"I''ve eaten, thank you. I had something yesterday."'
        - '"They''re laughing next door. Six years, and I''d forgotten she could."'
        - '"Ours comes later than he did. He has so far to walk, you see, and no shoes, and I''ve told him and told him."'
        - '"If you hear your name after dark, bite your sleeve."'
        - '"I''ve put a new hole in this belt every Sunday."'
        - '"She never would touch turnip before. Now she has the lot, and mine, and it does me good to watch her."'
        - '"Who did you lose? You can tell me. Everybody has someone."'
        - '"Mine hasn''t come. I''m glad, of course. But why hasn''t he come?"'
      rumours:
        - {text: "$Sick buys food for six, and is thinner every day.", tags: true, when: sickness}
        - {text: "$Well sleeps with a pillow over both ears, and answers no call after dark.", tags: true, when: health}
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
        - {text: "A girl of seven has walked to $town from the house of $sick, to ask for bread. There is no room for her at table since the company came.", when: sickness}
        - A corn merchant has sent $village a year's flour in six weeks, and hears that it is starving. She offers $<100 gp> to learn why.
        - {text: "A judge's sister, in mourning, went to stay one night with $sick, and will not come home. He will quash any one charge for her return.", when: sickness}
        - The bishop has been asked to strike a page of burials from a register, as mistakes. He offers the run of his library for a true report.
      arrival:
        - You come in at dusk, and every chimney is smoking. A woman at a gate wishes you a lovely evening. Her wedding ring is tied on with thread, and she is looking past you, up the road.
        - You pass a garden dug bare, and a hen house standing open. Through the window you see a family laying the table, and laughing. Only one plate has food on it, and that chair is empty.
        - A line of small wet footprints leads you along the $track. They go in at one gate and come out again. By the next gate they are a grown man's stride apart.
      wares:
        - {text: "beeswax for the ears, giving a second try against its voice", price: $<1 gp>}
        - {text: "door bar, which holds a crowd for three rounds", price: 5 sp}
