# The fortress's names, emblems, tells, rumours, histories, bosses and factions.
name:
  - {text: Anselm, tags: he}
  - {text: Adela, tags: she}
  - {text: Bardolf, tags: he}
  - {text: Alys, tags: she}
  - {text: Berrick, tags: he}
  - {text: Brenna, tags: she}
  - {text: Conrath, tags: he}
  - {text: Brunhild, tags: she}
  - {text: Drogo, tags: he}
  - {text: Cathrin, tags: she}
  - {text: Eckhart, tags: he}
  - {text: Dagna, tags: she}
  - {text: Garrod, tags: he}
  - {text: Edda, tags: she}
  - {text: Godric, tags: he}
  - {text: Frideswid, tags: she}
  - {text: Hamon, tags: he}
  - {text: Gerda, tags: she}
  - {text: Hartwin, tags: he}
  - {text: Gisla, tags: she}
  - {text: Ivo, tags: he}
  - {text: Hedwig, tags: she}
  - {text: Jorund, tags: he}
  - {text: Ilsabe, tags: she}
  - {text: Kester, tags: he}
  - {text: Jutta, tags: she}
  - {text: Lothar, tags: he}
  - {text: Katla, tags: she}
  - {text: Maddoc, tags: he}
  - {text: Linnet, tags: she}
  - {text: Odo, tags: he}
  - {text: Maud, tags: she}
  - {text: Radulf, tags: he}
  - {text: Odila, tags: she}
  - {text: Rainer, tags: he}
  - {text: Ragna, tags: she}
  - {text: Stellan, tags: he}
  - {text: Sabeth, tags: she}
  - {text: Torold, tags: he}
  - {text: Sunniva, tags: she}
  - {text: Waldemar, tags: he}
  - {text: Thora, tags: she}
  - {text: Warrin, tags: he}
  - {text: Wilmet, tags: she}

emblem:
  - tower
  - drum
  - gauntlet
  - beacon
  - spur
  - helmet
  - arrowhead
  - bugle
  - mastiff
  - pennant
  - shield
  - horseshoe
  - pigeon
  - halberd

tell:
  - a sentry's worn path ending at the wall
  - an arrow loop with no draught
  - tally marks that jump a gap
  - a torch bracket with no soot above it
  - whitewash cracked in a tall oblong
  - a bay number painted twice
  - a dog's scratches low on one stone
  - gun grease weeping from a joint
  - a strip of red cloth pinched in the masonry
  - a shield bolted, not hung
  - stonework that is painted sailcloth
  - a password chalked on blank stone
  - a drill line running under the wall
  - one course of stone without frost

approach:
  - The army road climbs to the pass, and the fortress that bars it. Sentries line the wall. A crow is pulling straw from one of them.
  - A flag still flies over the fortress, bleached past belonging to anyone. Beneath it a ramp goes down to a half-raised portcullis.
  - The towers have been pulled down, one by one, to patch the wall. In the empty yard, a swept path leads to a stair.
  - The path crosses the garrison's graveyard. The first markers are marble, then slate, then barrel staves. The last hole is dug and empty.
  - A dry ditch rings the fortress, planted with cabbages in perfect ranks. At the end of one row, an iron door stands ajar.
  - The last milestone gives the distance to the capital, and is worn smooth by hands. Beyond it, a black gate opens in the cliff.

local-name:
  - Fort $founder
  - $founder's Watch
  - the old casemates
  - the last fort

false-rumour:
  - Eleven years' pay came all at once, and is lying just inside the gate.
  - Nothing in the fortress will harm anyone who wears a red sash.
  - A paved tunnel runs from the lowest cellar to the enemy's capital.
  - The garrison was nine hundred strong at midsummer. A shepherd counted them on the walls.
  - The watchword has never been changed. It is the king's name.
  - Every trap was made safe when the peace was signed.
  - The powder is all damp, so carry what flame you like.
  - Whoever hauls down the flag owns the fortress, by law.
  - A draught from the garrison's well makes the skin proof against arrows.
  - The dead down there stand down at dawn, and will not stir until dusk.

histories:
  - text: shut gate
    title:
      - Whoever Is Outside
      - The Gate of $founder
      - Six Paces Short
      - The Night of the Rearguard
    built: Marshal $founder built the fortress to cover an army's retreat, and swore that its gate would stay open until the last soldier was in.
    fall: The gate was dropped with three hundred still outside. They stood against the bars all night, calling to friends by name. The enemy never came. The frost did.
    rumour: On the first night of frost, every gate in the fortress rattles until dawn.
    traces:
      - text: bent bars
        seen: A row of bent bars is stacked against the wall.
        hides: Fingers have dented the iron. Laid in a doorway, one holds the way open against any force for $<a turn>.
        prop: timber
      - text: knotted blankets
        seen: A heap of knotted blankets has been cut short.
        hides: Someone let them down from the wall. An officer's knife is still caught in the weave.
        prop: heap
      - text: frost handprint
        seen: A frost handprint glitters on the stone.
        hides: Lay a hand on it and say "Come in". No cold harms you until dawn.
        prop: handprints
      - text: corrected roll
        seen: A corrected roll is nailed up, with three hundred names marked "Deserted".
        hides: Strike the word out, and the next of the dead to be met stands aside.
    inscription: I gave the order. I saw torches on the road behind them, and took them for the enemy. They were farmers, bringing our wounded. What we gathered at the gate in the morning is in $landmark. I could not send it home without saying how I came by it.
  - text: paper regiment
    title:
      - Present and Correct
      - The Paper Regiment
      - $founder's Nine Hundred
      - Dead Men's Pay
    built: Colonel $founder raised the fortress for nine hundred, enlisted ninety, and drew pay for the rest under invented names.
    fall: The invented soldiers were given beds, faults and sweethearts, to satisfy the auditors. One morning they answered the roll. There were not enough places for both kinds.
    rumour: Some soldiers from the fortress have no childhoods, and grow angry if asked.
    traces:
      - text: service record
        seen: A service record is pinned up, in a beautiful hand.
        hides: Its subject has one hobby and one scar. He has added, in pencil, "Is this all?"
      - text: paper tunic
        seen: A paper tunic hangs on a peg, warm.
        hides: It is made of pay slips. Its wearer is taken for garrison until it gets wet.
        prop: clothes
      - text: inky bootprint
        seen: An inky bootprint starts halfway up the wall.
        hides: It smears like a wet signature. The trail leads towards the nearest guard.
      - text: scraped nameplate
        seen: A scraped nameplate has a new name over the old.
        hides: Say the old one aloud, and a faint voice says "Thank you. I was real."
    inscription: Private account. I made up Corporal Ash on a wet Tuesday, and gave him a limp. Today he asked me why. The surplus is in $landmark, and I would give it all to hear an even step outside my door. I have looked for my own name on the roll. It is in my handwriting.
  - text: hidden peace
    title:
      - The War That Was Over
      - No News from the Capital
      - The Silence of $founder
      - Until Further Orders
    built: $founder, a ploughman's child, built the fortress in a desperate war, and rose to command it. In peacetime such a person would be nobody.
    fall: When news of the peace came, the commander burnt it. The garrison raided over the border for nineteen more years. Then a prisoner showed them a coin with both kings' heads on it.
    rumour: The fortress went on fighting long after the war, and somebody there knew.
    traces:
      - text: scorched proclamation
        seen: A scorched proclamation has been pieced together on a board.
        hides: Only "rejoice" and the date can be read. Any soldier shown it loses a round.
      - text: herald's tabard
        seen: A herald's tabard is stuffed into a crack.
        hides: Four more are behind it, each of a later fashion.
        prop: clothes
      - text: raid tally
        seen: A raid tally lists barns, mills and a school.
        hides: Someone has gone back and written "Peacetime" beside each one.
      - text: two-headed coin
        seen: A two-headed coin is nailed to the wall.
        hides: It has been struck with a fist until the stone cracked. Over the border, it buys a night's shelter.
    inscription: Another herald today. I met him on the road, alone, as I did the others. The gifts that they brought are in $landmark. The troops are thin but in good heart, and they look at me as if I were the morning. One more summer. Then I will tell them.
  - text: foundation watch
    title:
      - The First Sentry
      - What Holds the Wall
      - $founder's Mortar
      - One for Each Tower
    built: The engineer $founder raised the fortress on ground that would bear nothing. It stood only when a volunteer was sealed beneath each tower, to be relieved in a year.
    fall: The engineer died, and the plan of the cells was lost. Nobody was relieved. After a century the volunteers began to put down their loads, one at a time.
    rumour: When a tower falls at the fortress, people hear a long sigh first.
    traces:
      - text: feeding slot
        seen: A feeding slot is set low in the masonry.
        hides: Push in bread. A voice asks whether the year is up, and tells what has lately passed by.
      - text: shoulder-shaped bulge
        seen: A shoulder-shaped bulge swells from the wall.
        hides: It trembles. Lean there for $<a turn> to take the weight, and no stone will fall on you today.
      - text: volunteer's bond
        seen: A volunteer's bond is framed, and signed with a cross.
        hides: It promises a cow and two acres. It is still good in law.
      - text: searcher's borehole
        seen: A searcher's borehole is one of dozens here.
        hides: Each is dated and marked "Not here". The dates cover forty years, in one hand.
    inscription: I am the only one who knows where they all are, and I have a slight fever. Tomorrow I will draw a fair copy. Their bounties are safe in $landmark until they come out. The girl under the north tower was singing today. Only nine weeks to go, I told her.
  - text: wrong way
    title:
      - The Loopholes Face Inward
      - The Other Border
      - What $founder Fenced
      - Both Sides of the Wall
    built: Two warring realms paid $founder to build one fortress, and secretly manned it together. The border that it guards is the one underfoot.
    fall: A new king found enemy names on the payroll, and hanged them as spies. That left half the posts empty. The lowest level was lost in a night, and paved over.
    rumour: The fortress has its thickest armour on the floors.
    traces:
      - text: downward loophole
        seen: A downward loophole is cut slantwise at the foot of the wall.
        hides: Warm air comes up it. Drop a stone, and it is handed back.
      - text: bilingual order
        seen: A bilingual order is cut in the stone, one half chiselled off.
        hides: What remains says "If it wears a friend's face, ask in the other language."
      - text: joined badges
        seen: A pair of joined badges is nailed up, one from each army.
        hides: Worn together, they tingle when anything burrows within $<sixty feet>.
      - text: iron floor plate
        seen: An iron floor plate is riveted over older paving.
        hides: It has been dented from below, in the rhythm of a polite knock.
        prop: grate
    inscription: To whoever commands after me. They were not spies. They had the left of every post, and we had the right, for two hundred years. Their share of the pay is in $landmark. Take it over the border, kneel, and ask them to come back. Do it before the floor gets warm.
  - text: useless mouths
    title:
      - The Useless Mouths
      - Forty Days' Bread
      - The Arithmetic of $founder
      - Between the Walls
    built: $founder built the fortress with vaults for the whole valley to shelter in, and taxed the valley thirty years to fill its granaries.
    fall: When war came, the commander counted the bread, and put out everyone who could not fight. The enemy would not let them pass. The war ended with the granaries still half full.
    rumour: No family in the valley will eat bread that was baked in the fortress.
    traces:
      - text: chalked sum
        seen: A chalked sum divides loaves by mouths.
        hides: There is a slip in the third line. Correct it, and weeping is heard for a round.
      - text: height bar
        seen: A height bar is fixed to the wall, level with a soldier's belt.
        hides: Those who passed under it were put out. The floor below is scuffed by tiptoes.
      - text: lowering basket
        seen: A lowering basket is hidden behind a stone, with a very long string.
        hides: Some sentry disobeyed. Food put in it vanishes, and the giver's next save succeeds, once.
        prop: baskets
      - text: grey grain
        seen: A drift of grey grain leaks from a crack.
        hides: No rat has touched it. Whoever eats it is hungry until they feed a stranger.
        prop: heap
    inscription: Day sixty. They have stopped asking, which is easier. They left their valuables with us for safe keeping, and I gave receipts; all is in $landmark. I have checked my figures again, to settle my mind. I shall check them once more. I think that I have carried a one.

bosses:
  - text: dead recruiter
    called: Sergeant $(name tagged he)
    look: a smiling corpse in fresh ribbons, with a drum full of shillings
    plan: $boss was told not to come back until the garrison was up to strength, and is enlisting the valley in its sleep.
    doom: In six nights the roll is full. Everyone in $town over ten years old marches in, and the gate shuts.
    doing:
      - chalking a height on the wall, and lowering it
      - polishing shillings, one for each bed in town
    token: a misfiled discharge paper
    weakness: Read aloud to him, it ends his service. He loses his armour, and nobody need obey him.
    lesson: He took me at the harvest fair, and my brother after. He is not cruel. He only wants to go home, and thinks that he may when the roll is full. But his discharge came forty years ago, and was misfiled. I have seen it, in $landmark. I cannot read, or I would have done it myself.
    rumour: The sergeant asks every stranger whether there is any post for him.
    hook: Our children are finding shillings in their beds. Whoever touches one gets up the next night and walks to $place, in step, with their eyes shut. We have tied them down, and they march lying there. Eleven are gone. I offer $reward to whoever stops the drum. Mine is the one with the red mittens.
    patron: the town miller
    errand: $patron offers $reward to bring back the children who march away in their sleep.
    lair: Hall of attestation
    fittings: bunks
    sense:
      - A drumbeat tugs at the knees.
      - New ribbon and old earth scent the air.
      - Small boots stand in a long row.
    features:
      - text: great roll
        seen: A great roll hangs from the roof, nearly full.
        hides: Tearing off a name frees that recruit. $boss spends his next round writing it in again.
        cache: behind the roll
        prop: hanging
      - text: sleeping recruits
        seen: Ranks of sleeping recruits mark time in their nightshirts.
        hides: They shield $boss from missiles. A call to breakfast wakes 1d6 of them.
        cache: under a recruit's folded clothes
        prop: statues
      - text: shilling barrel
        seen: A shilling barrel stands open and shining.
        hides: Touch the coins bare-handed, and $<save/resist> or march on the spot for a round. Spilled, they must be picked up by $boss.
        cache: under the shillings
        prop: barrels
    armour: chain
    attack: ribboned halberd
    morale: 10
    trick: Each round he tosses a shilling. One foe must $<save/dodge> to let it fall, or obey him for a round.
    role: leader
    size: medium
    moves: walk
    nature: undead
    harm: slashing
    phase: $boss stops smiling and beats the charge. He attacks twice a round until the fight ends, but the recruits begin to wake.
    help: The drum rolls by itself. One intruder must $<save/resist> or march $<ten feet> where $boss points.
  - text: beacon wraith
    called: Signaller $(name tagged she)
    look: a woman of cinders, shading her eyes with a burnt hand
    plan: $boss slept through the one signal that mattered. She means to light a beacon that nobody can miss, and is laying powder under the whole hill.
    doom: In five nights the hill burns. Both realms take it for war, and $town lies between them.
    doing:
      - laying a powder trail, grain by grain
      - staring towards the next fort, not daring to blink
    token: the next fort's answering lamp
    weakness: Flashed three times, it means "Seen and understood". She closes her eyes, and her fire is out for as long as it is held up.
    lesson: She was nineteen, and had stood three watches running. The next fort burned while she slept. I went there afterwards and found their lamp, and I have put it in $landmark. Three flashes is all that she wants. I tried, but I could not hold it steady with her looking at me.
    rumour: The burning woman stops dead at any flashing light, and counts.
    hook: Every night a figure of sparks walks the ridge and sets fire to something taller. First it was a rick, then the gallows, then our steeple. She stands by each and looks east, and then goes back into $place. Now our lamp oil is being stolen. I offer $reward to whoever puts her out.
    patron: the captain of the fire watch
    errand: $patron offers $reward to stop the burning figure who makes beacons of the town's roofs.
    lair: Heart of the beacon
    fittings: barrels
    sense:
      - The heat dries the eyes.
      - Sparks climb in threes.
      - Everything that will burn has been brought here.
    features:
      - text: great pyre
        seen: A great pyre of doors and bunks climbs into a shaft.
        hides: Pulling one bed leg topples it, for $<2d6 damage/bludgeoning> to all beneath.
        cache: in the foot of the pyre
        prop: timber
      - text: powder trails
        seen: Six powder trails run out like spokes.
        hides: $boss will not cross one before the night. Kicked into a ring, they pen her for two rounds.
        cache: where the trails meet
        prop: circle
      - text: signaller's cot
        seen: A signaller's cot stands unburnt, its blanket turned down.
        hides: She cannot look at it. Anyone lying there is unseen by her until they rise.
        cache: under the cot's pillow
        prop: bed
    armour: leather
    attack: burning brand
    morale: 10
    trick: Whoever meets her stare must $<save/resist> or be dazzled for a round. A bucket of water costs her an attack.
    role: skirmisher
    size: medium
    moves: fly
    nature: undead
    harm: fire
    phase: $boss cries "They must see!" and makes for the pyre. Unless hindered she lights it in three rounds, and all here take $<1d6 damage/fire> a round until they leave.
    help: A powder trail flashes. One intruder must $<save/dodge> or spend a round beating out their clothes.
  - text: living fortress
    called: Castellan $(name tagged he)
    look: an old man grown into the wall, with chains for sinews
    plan: $boss swore never to yield one stone, and has become the stone. He is extending the walls to keep everybody safe, with no gates.
    doom: In eight days the new wall closes round $town. Then he begins on the roof.
    doing:
      - counting his doors, by shutting them
      - growing a new course of stone, and groaning
    token: the surrender keys on their cushion
    weakness: Whoever formally offers them back, saying "You held", loosens him from the wall. He is then unarmoured and works no doors.
    lesson: Father has not slept since the pay stopped. First he would not leave the room, then the chair. He thinks that if he lets go for a moment it will all have been for nothing. Someone must bring him the keys and tell him that he held. They are in $landmark. He no longer knows my voice.
    rumour: The walls of the fortress are warm, and they flinch at the word "surrender".
    hook: A wall is coming down the valley from $place. Nobody is building it. It gains a field a night, and it has no gate. Yesterday it went round the Harker farm, and we can still hear them. They say that it keeps telling them they are safe. The parish offers $reward to have it stopped.
    patron: the parish reeve
    errand: $patron offers $reward to halt the wall that is growing round the valley's farms.
    lair: Seat of command
    fittings: chains
    sense:
      - The walls swell and sink, very slowly.
      - Mortar drips like sweat.
      - Every door in the fortress can be heard from here.
    features:
      - text: command chair
        seen: A command chair has fused with the masonry.
        hides: Whoever climbs its back is out of reach of $boss, and can see through all his arrow loops.
        cache: under the chair's footstool
        prop: throne
      - text: sinew chains
        seen: Four sinew chains run from the chair into the roof.
        hides: Each takes a round to unhook, and costs $boss $<1d6 hit points/slashing>.
        cache: inside a chain's pulley
        prop: chains
      - text: family table
        seen: A family table is walled round, with supper still laid.
        hides: $boss will drop no stone within $<ten feet> of it.
        cache: in the table's drawer
        prop: table
    armour: plate
    attack: fist of masonry
    morale: 12
    trick: Each round he drops a portcullis between two foes. The last one lifts as the next falls.
    role: guard
    size: large
    moves: walk
    nature: construct
    harm: bludgeoning
    phase: $boss tears free to hold the door in person. The roof sheds stones until he falls; each round, anyone not beside him must $<save/dodge easy> or take $<1d4 damage/bludgeoning>.
    help: The floor rises into a parapet before one intruder, who must $<save/dodge> or lose a round climbing it.
  - text: famine clerk
    called: Quartermaster $(name tagged she)
    look: a stooped, spotless woman, thin enough to pass between bars
    plan: $boss brought the garrison through a famine by arithmetic, and cannot stop. She is drawing the goodness out of all the valley's food, to store against need.
    doom: In seven days the harvest is entered in her book. After that, nothing grown near $town will feed anyone.
    doing:
      - weighing a crumb, and entering it
      - moving a name from one column to the other
    token: an uneaten ration
    weakness: It is her own. Offered it, she must sit and eat. For three rounds she does nothing else, and afterwards she is solid flesh.
    lesson: We thought that she was hoarding, and we said so to her face. After she died we found that she had left herself off the list from the first day. Her share is still in $landmark, wrapped, with her name on it. Somebody should take it to her. None of us could bear to.
    rumour: The thin woman has never been seen to eat, and cannot watch others do it.
    hook: We eat and eat, and we are starving. The bread weighs what it should, but there is nothing in it. Each loaf has a small blue stamp underneath, the same as on the crates at $place. The babies have stopped crying. I have $reward, and you may as well have it, since it will buy nothing that helps.
    patron: the town physician
    errand: $patron offers $reward to learn why the town's food has stopped feeding anyone.
    lair: Great reserve
    fittings: sacks
    sense:
      - The smell of new bread is almost unbearable.
      - Belts feel looser with each breath.
      - A pen scratches without pause.
    features:
      - text: stamped sacks
        seen: Towers of stamped sacks glow faintly with stolen goodness.
        hides: Slitting one heals everyone near by $<1d4/healing>, once. $boss stops for a round to sew it up.
        cache: in the lowest sack
        prop: sacks
      - text: ration book
        seen: A ration book lists the valley in two columns.
        hides: Anyone moved to the column headed "Essential" is safe from her touch until she amends it.
        cache: under the ration book
        prop: lectern
      - text: beam scale
        seen: A beam scale hangs from the roof, big enough for cattle.
        hides: A person jumping on one pan flings whatever is in the other to the top of the stacks.
        cache: under the scale's weights
        prop: scales
    armour: none
    attack: withering touch
    morale: 9
    trick: She is too thin for missiles to hit. Whoever she touches is faint, at $<-2> to hit, until they eat.
    role: lurker
    size: medium
    moves: walk
    nature: undead
    harm: necrotic
    phase: $boss declares half rations. Until she falls, all healing in the room is halved, and she gains the other half.
    help: One intruder's pack is requisitioned. They must $<save/dodge>, or it flies to the top of a stack.
  - text: imagined enemy
    called: Warlord $(name tagged he)
    look: a tusked giant in black mail, exactly as on the recruiting posters
    plan: The garrison dreaded an enemy for sixty years, and none came. Their dread has made $boss, who is mustering to do everything that was ever said of him.
    doom: At the dark of the moon, nine nights off, he sacks $town. The real neighbours will be blamed.
    doing:
      - studying a poster, to learn what he does next
      - trying to remember the country that he comes from
    token: a true portrait of an enemy soldier
    weakness: "Shown it, he dwindles to match: a cold boy of seventeen, unarmoured, for as long as he can see it."
    lesson: I have been over the border, and there is nobody like him there. They have posters too, of us. He grows whenever a recruit tells a story about him. I drew one of their sentries from life, a lad with a head cold, and the brute could not look at it. The officers hid it in $landmark, as bad for morale.
    rumour: The warlord speaks no word of the foreign tongue, and looks different to each who has feared him.
    hook: The enemy has come at last, and he is just as our grandmothers said. He has burnt two farms, in the very way that the song tells. But he comes from $place, on our own side, and the people over the border have written to ask if we need help. I offer $reward for the truth, before the young men march.
    patron: the border magistrate
    errand: $patron offers $reward to unmask the raider who is dragging two realms towards war.
    lair: Enemy camp
    fittings: hanging
    sense:
      - The shadows are all the wrong size.
      - It smells of smoke, as imagined by a child.
      - Every fear feels like good sense.
    features:
      - text: old posters
        seen: Layers of old posters cover the walls, each with a worse face.
        hides: Each one torn down takes away a horn or a claw, and $<1d4 hit points/psychic>. There are five within reach.
        cache: behind the oldest poster
        prop: paintings
      - text: throne of skulls
        seen: A throne of skulls looms, just as in the song.
        hides: The skulls are turnips. Whoever says so is proof against his terror for this fight.
        cache: inside a turnip
        prop: throne
      - text: black tent
        seen: A black tent stands with its flap shut.
        hides: There is nothing inside, not even floor. Nobody ever imagined him at rest. He cannot follow anyone in.
        cache: under the tent's hem
        prop: hanging
    armour: plate
    attack: saw-edged scimitar
    morale: 10
    trick: Any power that a foe fears aloud, he has until the fight ends. On first seeing him, $<save/resist> or cower for a round.
    role: brute
    size: large
    moves: walk
    nature: aberration
    harm: slashing
    phase: $boss begs to be told what he wants. Given an answer, he pursues it for two rounds. Given none, he attacks everyone in reach.
    help: A horde's shadow sweeps the wall. One intruder must $<save/resist> or spend their next attack on it.

factions:
  - text: the Last Company
    member: old soldier
    leader: Corporal $name
    manner: grey, courteous, and counting heads every few minutes
    who: what is left of the garrison, holding a few rooms because nobody has said to stop
    prize: the company seal
    want: $prize, without which none of them can be lawfully discharged
    offer: the watchwords, a guarded place to sleep, and half of what little they have
    mark: whitewashed kerbs and fresh bay numbers
    rumour: Someone in the fortress still sounds the evening call, a little shorter each night.
    note: Orders for the day. Rations as yesterday, less a third. Two fit men to recover $prize from $landmark. Do not engage $rival unless they touch the wounded. Buttons will be polished. It is Hob's birthday, and he is to have the chair.
    doing:
      - sharing one pipe, by the clock
      - changing the guard, with the same soldiers
      - mending a boot for $leader
      - drawing up a last stand against $boss
      - leaving water out for $rival, as the rules of war require
      - teaching each other's letters home by heart
    leader-attack: sergeant's half-pike
    leader-trick: Once a fight, calls "Close up". Every ally moves $<ten feet> and shakes off fear.
  - text: the Unlisted
    member: deserter
    leader: Ringleader $name
    manner: whispering, and always nearest the door
    who: soldiers who ran, found the passes shut, and crept back to live in the walls
    prize: the provost's black book
    want: $prize, the only record of their names and faces
    offer: crawlways past any one guard, and a warning knock when danger moves
    mark: cut-off badges pushed into cracks
    rumour: Food left at the fortress drain is gone by morning, and firewood is left in its place.
    note: No names. The thing we want, $prize, is in $landmark. Burn it and we were never here, and can go home as strangers. Keep clear of $rival. If you are taken, you were alone. If you hear the roll called, bite your sleeve. Do not answer.
    doing:
      - dyeing a tunic brown with rust
      - rehearsing false names with $leader
      - listening at a crack for $boss
      - drawing lots for who robs $rival
      - standing to attention at a noise, then ashamed
      - arguing over who ran first
    leader-attack: weighted sandbag
    leader-trick: When first hit, drops the light and is gone, to strike from behind two rounds later.
  - text: the Far Watch
    member: border scout
    leader: Captain $name
    manner: formal, soft-spoken, and using phrases from an old grammar
    who: the enemy's own forgotten garrison, come over to learn why the lamps went out
    prize: the foreign half of the treaty
    want: $prize, to prove that their crossing is no act of war
    offer: a surgeon, good bread, and sixty years of notes on the fortress
    mark: knots of blue wool at eye level
    rumour: Foreign soldiers crossed the border last week, carrying stretchers and soup.
    note: We have watched these people all our lives, and I will not have them robbed. Find $prize, said to be in $landmark. Until then we are an invasion, so tread softly. Avoid $rival. If you meet the tall one who used to wave, say that we waved back.
    doing:
      - matching the dead to nicknames in a notebook
      - touching a wall that $leader has only seen through a glass
      - burying a stranger with full honours
      - sketching the tracks of $boss
      - practising "We come as friends" for $rival
      - leaving coins for whatever has been used
    leader-attack: curved sabre
    leader-trick: Names a target each round. Every ally's arrow ignores that one's cover until the next.
  - text: the Crows' Tithe
    member: field gleaner
    leader: Picker $name
    manner: gentle with the dead, and blunt with the living
    who: families who follow wars to strip the fallen, and have had a lean sixty years
    prize: the marshal's salvage warrant
    want: $prize, which makes their trade lawful and their children safe from the rope
    offer: any common arms at half price, and a true account of how any corpse died
    mark: neat pairs of empty boots
    rumour: Carts with muffled wheels went up to the fortress before anyone knew that there was trouble.
    note: Remember the rules. Close the eyes first. Leave the letters and one button. Nobody is to be hurried, however near they are. Gran saw $prize in $landmark, so send the small ones. If $rival fight, stay back and bring the big sacks.
    doing:
      - sorting buckles by size
      - closing a dead man's eyes before taking his belt
      - waiting beside someone who is not dead yet
      - following $rival at a patient distance
      - carrying the best boots to $leader
      - teaching a child to hide from $boss
    leader-attack: long boathook
    leader-trick: Feigns death when first wounded, then hooks the nearest ankle; $<save/dodge> or fall.
  - text: the Waiting List
    member: soldier's widow
    leader: Petitioner $(name tagged she)
    manner: dry-eyed, hoarse, and past being afraid of anything
    who: wives and mothers of the garrison, refused a pension until they can prove a death
    prize: the true burial register
    want: $prize, which would tell each of them whether to stop waiting
    offer: nursing, hot food, and the name and weak spot of any soldier, living or dead
    mark: small portraits pinned to the walls
    rumour: The soldiers' wives went up to the fortress with lanterns, and have not come down.
    note: The office says that they are all alive, since they are all on the roll. We know what we know. I am told that $prize is in $landmark. Go in threes. Ask $rival once, politely. If you meet your own and he is walking, do not go to him. Call for the rest of us.
    doing:
      - holding a lantern to each dead face in turn
      - knitting for someone who may not need it
      - showing a portrait to anyone from $rival
      - adding a name to the petition for $leader
      - sharpening shears, and speaking of $boss
      - sitting with one who has just found out
    leader-attack: tailor's shears
    leader-trick: Asks one foe who is waiting for them at home. They must $<save/resist> or make no attack for a round.
