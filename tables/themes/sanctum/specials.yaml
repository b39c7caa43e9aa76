# The sanctum's specials, table-game set pieces and room dressings.
specials:
  - text: borrowed head
    tags: oracle
    seen: A borrowed head is built from one guest's face and another's voice.
    does: Uncork its neck and it tells $fact. Then it asks who it is. Give no answer and it screams; check for wandering monsters.
    prop: pedestal
  - text: confiding wall
    tags: oracle
    seen: A confiding wall is greasy where foreheads have leaned.
    does: Tell it something that you have never told, and it whispers $fact. It passes your secret to the next person who leans there.
    prop: handprints
  - text: sleeper's pillow
    tags: oracle
    when: not wet
    seen: A sleeper's pillow lies on a cot, stitched with a number.
    does: Doze on it for $<a turn>, and a dream shows you $fact. You wake missing a stranger's husband, badly, until dawn.
    prop: bed
  - text: sharing bench
    tags: boon
    seen: A sharing bench has two seats and one armrest.
    does: Two who sit and clasp hands may divide their wounds, poisons and curses as they like. It works once for each pair.
    prop: benches
  - text: window lamp
    tags: boon, lit
    seen: A window lamp burns on a sill with no window.
    does: Name someone who is waiting for you. Until you see them again, your name cannot be taken, and you may reroll one failed $<save>.
    prop: lamp
  - text: unfinished knitting
    tags: boon
    seen: Some unfinished knitting hangs from a hook, one small sleeve short.
    does: Spend $<a turn> finishing it. A child's ghost puts it on, and walks ahead until dawn, stopping short of traps.
    prop: baskets
  - text: alms scale
    tags: bargain
    seen: An alms scale is lettered "The first mercy".
    does: Put in all your coin, and it is gone. Until you next own any, you weigh no more than a cat and fall as safely.
    prop: scales
  - text: name press
    tags: bargain
    seen: A name press holds a strip of lead under a mouthpiece.
    does: Speak your name and pull. Every curse, debt and warrant goes into the lead, and every friendship. Melting the strip brings them all back.
    prop: press
  - text: lending peg
    tags: bargain
    seen: A beautiful face hangs on a lending peg, beside an empty peg.
    does: Hang up your own face and wear this one, and strangers trust you on sight. You may swap back, but each night yours is stolen on 1 in 6.
    prop: rack
  - text: tear still
    tags: machine
    seen: A tear still has an eyepiece, a coil and a tiny bottle.
    does: Weep into it for $<a turn>. It makes one drop, and whoever tastes that knows your grief and cannot raise a hand to you that day.
    prop: alembic
  - text: visiting lantern
    tags: machine
    seen: A cranked visiting lantern points at a sheet.
    does: Put in something that a dead person owned, and crank. The sheet shows their last ordinary day. The third showing burns the thing up.
    prop: machine
  - text: voice bellows
    tags: machine
    seen: A pair of voice bellows joins two leather muzzles.
    does: Strap in two creatures and pump, and they exchange voices and languages. Pumped again, it swaps them back. With one muzzle empty, the voice flies loose in the room.
    prop: pump
  - text: rocking engine
    tags: machine
    seen: A rocking engine swings a cradle big enough for an ox.
    does: Lie in it and pick a setting. Hush ends fear; Sleep gives a night's rest in $<a turn>; Never Mind removes the past day, wounds and all.
    prop: cradle
  - text: forgetting loom
    tags: machine
    seen: A forgetting loom is threaded with one grey hair.
    does: Tie on someone's hair and describe an event. They forget it, and it is woven as a picture for anyone to see. Unpicking gives the memory back.
    prop: loom
  - text: number wheel
    tags: machine
    seen: A number wheel is wired to hundreds of tiny bells.
    does: Guests here go by numbers. Dial one, and that guest comes in $<a turn> and does one simple task. On 1 in 6 it is a walking corpse.
    prop: wheel
  - text: unlabelled jugs
    tags: gamble
    seen: Six unlabelled jugs tremble in a crate.
    does: Drink and roll 1d6 for your voice until dawn. 1-2, a sob that ruins stealth; 3-4, a drover's, which beasts obey; 5-6, an almoner's, which the robed obey.
    prop: jars
  - text: bag of names
    tags: gamble
    seen: A bag of names hangs under the words "Unclaimed. Take one."
    does: Everyone takes you for the name's owner while you keep it. Roll 1d6. 1-2, a hunted deserter; 3-4, a father of four; 5-6, an heir, owed $<150 gp>.
    prop: sacks
  - text: cup of exchange
    tags: gamble
    seen: A two-handled cup of exchange is full of black water.
    does: Drink to swap your worst memory for a dead stranger's. $<Save/resist> to gain their skill as a locksmith too; fail, and you dare not enter darkness for a day.
    prop: font
  - text: fifth step
    tags: gamble
    seen: Four worn stairs lead up to a fifth step, which is unworn.
    does: Stand on it, once each, and roll 1d6. 1-2, friends forget you for an hour; 3-5, foes do; 6, the next blow that would kill you misses.
    prop: dais
  - text: ring tree
    tags: wonder
    seen: A ring tree of white wood has grown up through hundreds of wedding rings.
    does: Hang a ring on it, and it puts out one leaf for every day that the marriage was happy. A leaf, chewed, heals $<1d4/healing>, once a day.
    prop: roots
  - text: kept afternoon
    tags: wonder, lit
    seen: A kept afternoon shines inside a bell jar, with a tiny orchard.
    does: Lift the jar, and everyone spends $<three turns> in the orchard, safe, at a family's picnic. The family know that they die at dusk, and beg you to stay.
    prop: pedestal
  - text: waiting shadows
    tags: wonder
    seen: A queue of waiting shadows lines the wall, with nobody to cast them.
    does: They belong to guests who faded away. Stand so that one fits, and it follows you, and can slip under doors to lift latches. It leaves you in $town.
    prop: handprints
set-pieces:
  - text: faceless sailor
    game: ship-captain-crew
    seen: A faceless sailor shakes a dice cup, the last habit left to him.
    does: He plays one character at dice. If he loses, he pays $stake. If he wins, he takes that character's name until they next see daylight.
    prop: table
  - text: clenched hand
    game: spaceship-47
    seen: A clenched hand of bronze juts from the wall, lettered "Let go".
    does: One character may try to force it open, against 3 white dice. Win, and take the $stake inside. Lose, and your own hand will not close until dawn.
    prop: statue
  - text: wax doubles
    game: six-seconds
    seen: Two wax doubles stand with crossbows, their faces slowly becoming yours.
    does: The two challenge one character to a shooting duel. Beaten, they melt, and tell $fact. A character who loses wakes $<a turn> later, robed and without weapons.
    prop: statues
  - text: model fishing boats
    game: broadside
    seen: Two model fishing boats sit on a painted sea, where a widow replayed her husband's last voyage.
    does: The party sails the husband's boat (hull 4), and the GM the raider (hull 3). Win, and a drawer opens on $stake. Lose, and cough brine for $<a turn>.
    prop: boat
dressings:
  - text: burst trunks
    tags: rubble
    seen: Burst trunks lie where a stack has toppled.
    hides: Crossing takes a round. Any ordinary household thing can be found in $<a turn>.
    prop: crates
  - text: broken jugs
    tags: rubble
    seen: Broken jugs lie shin deep.
    hides: Half speed. Each step lets out a syllable, so nobody crosses unheard.
    prop: rubble
  - text: fallen colossus
    tags: rubble
    seen: A fallen colossus lies in pieces, its blank head uppermost.
    hides: It gives cover to four. The head rolls, if two push, for $<$damage/bludgeoning>.
    prop: boulders
  - text: tangled bedsteads
    tags: rubble
    seen: Tangled bedsteads are piled across the floor, straps dangling.
    hides: Climbing over takes a round. Someone small can crawl beneath unseen.
    prop: bunks
  - text: chiselled plaques
    tags: rubble
    seen: Chiselled plaques are tipped in a sliding heap.
    hides: Runners $<save/dodge> or fall. One in a hundred still has its name.
    prop: rubble
  - text: empty cradles
    tags: rubble
    seen: Empty cradles are heaped to shoulder height.
    hides: They give cover. Touch one and all start rocking, for $<a turn>.
    prop: cradle
  - text: spilt wax
    tags: slick
    when: not wet
    seen: A sheet of spilt wax has set underfoot, with an ear in it.
    hides: Anyone running must $<save/dodge> or fall. A flame makes it sticky instead.
  - text: cold broth
    tags: slick
    when: not wet
    seen: Cold broth has spread from an overturned pail.
    hides: Chargers $<save/dodge> or fall, and feel no wish to rise for a round.
  - text: smoothing grease
    tags: slick
    seen: White smoothing grease coats every foothold.
    hides: A missed blow means $<save/dodge> or fall. Smeared on, it slips any grip once.
  - text: night lights
    tags: lit
    seen: Rows of night lights burn in numbered saucers.
    hides: They light the room. Each stands for one guest, and goes out when that guest dies. One is guttering.
    prop: candles
  - text: false dawn
    tags: lit
    seen: A false dawn glows behind a pane of horn.
    hides: It lights the room, and never gets further. Sleepers here do not wake unless shaken.
    prop: lamp
  - text: burning letters
    tags: lit
    seen: A brazier of burning letters never sinks.
    hides: It lights $<thirty feet>. The smoke reads them out, softly.
    prop: brazier
  - text: lantern face
    tags: lit
    seen: A lantern face is stretched over a flame, eyes shut.
    hides: It lights $<twenty feet> and can be carried. The eyes open when something is behind you.
    prop: lamp
  - text: wax guest
    tags: lit
    seen: A kneeling wax guest burns from a wick in its crown.
    hides: It lights the room for six more hours. Snuffed, it sighs with thanks.
    prop: statue
  - text: searcher's lantern
    tags: lit
    seen: A searcher's lantern hangs burning, tagged "For Annis, to see her way".
    hides: It lights $<thirty feet>, and the flame leans towards the way out.
    prop: lamp
  - text: poppy smoke
    tags: murk
    seen: Poppy smoke rolls from a pierced globe.
    hides: Sight ends at $<ten feet>. After $<a turn>, $<save/endure> or doze until shaken.
    prop: brazier
  - text: grey veils
    tags: murk
    seen: Grey veils hang in ranks from the roof.
    hides: Sight ends at $<five feet>. Friends seen through one look like strangers.
    prop: hanging
  - text: drifting lint
    tags: murk
    seen: Drifting lint fills the air like snow.
    hides: Missiles are at $<-4>. A naked flame clears it, dealing everyone $<$damage/fire>.
  - text: leaking wail
    tags: din
    seen: A leaking wail comes from a jug lodged out of reach.
    hides: It covers all other sound. Broken, it stops, and the whole level notices.
    prop: jars
  - text: consoling tubes
    tags: din
    seen: Consoling tubes in the walls all say "Let it go", out of step.
    hides: Speech must be shouted. Plugging them takes $<a turn>.
    prop: pipes
  - text: surrendered clocks
    tags: din
    seen: Surrendered clocks strike without pause, each at the hour of a death.
    hides: They drown footsteps. One is silent, and strikes when someone here is about to die.
    prop: shelves
  - text: starved runaway
    tags: remains
    when: not wet
    seen: A starved runaway sits with a sack of faces, none of which fitted.
    hides: He was hunting for his own face. The one at the bottom of the sack, still untried, fits him.
    prop: skeleton
  - text: dead rescuer
    tags: remains
    when: not wet
    seen: A dead rescuer lies with a second cloak over one arm.
    hides: He has rope and a lantern. The wound is in his back, made with a spoon.
    prop: skeleton
  - text: two robed bodies
    tags: remains
    seen: Two robed bodies lean together, wrists tied with a hair ribbon.
    hides: Each has the other's name pricked on an arm. Their families in $town would give $<20 gp> to know.
    prop: bones
  - text: crushed comforter
    tags: remains
    seen: A crushed comforter lies under a fallen grille, one arm through it.
    hides: The corpse's apron holds three sleeping draughts, and a note, "I told them that it would stop hurting. I knew better."
    prop: bones
  - text: forget-me-nots
    tags: growth
    seen: Forget-me-nots push from every joint in the stone, though scraped back daily.
    hides: A posy keeps one memory safe from any magic, until it wilts at dawn.
    prop: plants
  - text: ear fungus
    tags: growth
    seen: Pale ear fungus crowds the wall where guests used to whisper.
    hides: Squeezed, each ear repeats a guest's whisper, such as "I was glad when he died". All turn towards anything moving nearby.
    prop: fungus
  - text: shorn hair
    tags: growth
    when: not wet
    seen: Shorn hair has taken root, and grows knee high.
    hides: It clings to the legs of anyone leaving, and halves their speed. Combed, it lets go.
    prop: straw
  - text: deathbed cold
    tags: chill
    seen: A deathbed cold lies over one side of the room.
    hides: Each $<turn> here, $<save/endure easy> or act last until warmed. Two who huddle are safe.
  - text: wax flues
    tags: chill
    seen: Wax flues in the wall give off a feverish heat.
    hides: Each $<turn> in armour deals $<1 damage/fire>. Masks and borrowed faces slide off.
    prop: pipes
  - text: frozen tears
    tags: chill
    seen: Frozen tears hang from the roof in long strings.
    hides: Each $<turn> here deals $<1 damage/cold>. One thawed on the tongue tells whom it was for.
    prop: crystals
  - text: leaning shelves
    tags: frail
    seen: Leaning shelves of jugs are held up by one crutch.
    hides: A blow brings them down for $<$damage/bludgeoning>, and ninety people cry out.
    prop: shelves
  - text: plaster vault
    tags: frail
    seen: A plaster vault of moulded hands sags overhead.
    hides: A shout drops it on everyone, for $<$damage/bludgeoning>.
  - text: hoisted harpsichord
    tags: frail
    seen: A hoisted harpsichord hangs from a fraying rope, still ticketed.
    hides: One cut drops it for $<$damage/bludgeoning>, with a chord heard three rooms away.
    prop: chains
  - text: blurred features
    tags: uncanny
    seen: Everyone here has blurred features, like a thumbed drawing.
    hides: Nobody can tell friend from foe except by voice. It clears outside.
  - text: missing word
    tags: uncanny
    seen: There is a missing word here, and it is "I".
    hides: Nobody here can say "I". Spells cast on oneself fall on everyone in the room.
  - text: loosened belongings
    tags: uncanny
    seen: Loosened belongings drift up out of pockets.
    hides: Anything not held rises to the roof in three rounds. It falls when its owner leaves.
  - text: shared pulse
    tags: uncanny
    seen: A shared pulse beats in every chest here.
    hides: All harm and healing is split evenly among those present, foes included.
