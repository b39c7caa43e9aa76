# The crypt's specials, table-game set pieces and room dressings.
specials:
  - text: libation pipe
    tags: oracle
    seen: A wine-stained libation pipe sticks out of a tomb.
    does: Pour in wine and a slurred voice reveals $fact. A second drink makes it scream to be let out; check for wandering monsters.
    prop: tomb
  - text: blank tablet
    tags: oracle
    seen: A blank tablet stands with paper and rubbing wax beside it.
    does: The stone is smooth, but a rubbing shows $fact. A second rubbing gives the taker's own epitaph, dated this year.
    prop: slab
  - text: rapping table
    tags: oracle
    when: not wet
    seen: A three-legged rapping table taps one foot impatiently.
    does: If three people join hands on it for $<a turn>, it knocks out $fact. Break the ring early and it kicks for $<1d4 damage/bludgeoning>.
    prop: table
  - text: rehearsal bier
    tags: boon
    seen: A rehearsal bier is lettered "Try before you die".
    does: Lie on it while a friend gives a sincere eulogy. The next killing blow leaves 1 hit point instead. It works for one person only.
    prop: bier
  - text: ancestor lamp
    tags: boon, lit
    seen: A red ancestor lamp burns beside a dish of unlit wicks.
    does: Light a wick and name a dead relative. They attend until dawn, a cold presence at the shoulder, and turn one blow aside.
    prop: lamp
  - text: neglected grave
    tags: boon
    when: not wet
    seen: A neglected grave is lost under grime and dead stalks.
    does: Spend $<a turn> tidying it and leave any gift. Its tenant keeps watch over the party's next sleep, and wakes them in time.
    prop: tomb
  - text: corpse broker
    tags: bargain
    seen: A bronze corpse broker sits at a desk, pen offered.
    does: Sign away your body for $<100 gp>, paid now. Until you repay it, two patient skeletons follow with a stretcher, spoiling all surprise.
    prop: desk
  - text: lending tomb
    tags: bargain
    seen: A hand sticks out of a lending tomb, holding a sword.
    does: Swap something dear for the sword, which wounds ghosts and hits at $<+1>. Return it by dawn, or the dead lender fetches it, and keeps your pledge.
    prop: tomb
  - text: grief jar
    tags: bargain
    seen: A huge grief jar is lettered "Leave them with me".
    does: Whisper in every memory of someone you have lost, and heal fully. Reach in instead to gain a stranger's sorrow and their native language.
    prop: urns
  - text: bone sorter
    tags: machine
    seen: A cranked bone sorter has one hopper and many chutes.
    does: Feed in bones and crank. It builds a skeleton that obeys one three-word order, until dawn. On 1 in 6 it does the opposite.
    prop: machine
  - text: mourning engine
    tags: machine
    seen: A mourning engine holds handkerchiefs in twelve brass hands.
    does: Its dial has three settings. Regret keeps nearby dead peaceable for $<a turn>; Sorrow puts them to sleep for as long; Anguish draws them here.
    prop: machine
  - text: coffin press
    tags: machine
    seen: A screw-driven coffin press stands open, sheet lead ready.
    does: It seals anything in airtight lead, stifling curses, smells and ghosts. Three sheets remain. Lean in, and it slams for $<$damage/bludgeoning>.
    prop: press
  - text: embalming pump
    tags: machine
    seen: An embalming pump stands primed, with one needle and two taps.
    does: Insert the needle. The brine tap cures poison or disease, but deals $<$damage/poison>. The camphor tap makes the mindless dead ignore you for an hour. Three doses remain.
    prop: pump
  - text: epitaph cutter
    tags: machine
    seen: A cranked epitaph cutter holds its chisel over a slate.
    does: Describe one of the walking dead, and crank. Shown the finished slate, it must $<save/resist hard> or lie still for a day. Two slates remain.
    prop: machine
  - text: clockwork sexton
    tags: machine
    seen: A clockwork sexton holds an open sack, key in its neck.
    does: Wound, it follows for $<three turns> and bags anyone who falls or lies down, friend or foe. Cutting free takes three rounds.
    prop: statue
  - text: tontine urn
    tags: gamble
    seen: A tontine urn bears forty names, all but one struck out.
    does: It pays whoever on its list lives longest. Sign, and roll 1d6. On 4 or more your rival dies, and you get $<150 gp>. Otherwise age ten years.
    prop: urns
  - text: three caskets
    tags: gamble
    seen: On a table stand three caskets of elm, tin and glass.
    does: Only one opens, puffing ash at the opener. Roll 1d6. 1-2, a cough ruins stealth today; 3-4, pick locks like a master today; 5-6, $<+2 to hit> today.
    prop: table
  - text: dance of death
    tags: gamble
    when: not wet
    seen: A mosaic dance of death has one gap in its ring.
    does: Step in and be whirled round. $<Save/dodge> to keep up and always act first today; fail and a mosaic skeleton keeps your boots.
    prop: circle
  - text: wheel of bequests
    tags: gamble
    seen: A wheel of bequests is painted with six dead aunts.
    does: Spin once each and roll 1d6. 1-2, debts take half your coin; 3-4, gout halves your speed today; 5-6, a silver dagger drops out.
    prop: wheel
  - text: skull hive
    tags: wonder
    seen: Pale bees stream in and out of a skull hive.
    does: Name someone dead, and the bees carry one message to them, returning in $<a turn> with a five-word reply.
    prop: nest
  - text: paper mansion
    tags: wonder, lit
    when: not wet
    seen: A waist-high paper mansion stands on a plinth, windows aglow.
    does: Tiny ghosts live here in luxury. Burn a drawing of anything, and it appears inside. They applaud, and push out $<5 gp> for each of the first three gifts.
    prop: pedestal
  - text: last breaths
    tags: wonder
    seen: Shelves of glass bubbles are labelled as last breaths.
    does: Break one to hear someone's dying words. Inhaled, each gives a minute's air. A dozen can be carried, carefully.
    prop: jars
set-pieces:
  - text: dead pilot
    game: ship-captain-crew
    seen: A dead pilot, once a sailor, sits rattling dice on a table.
    does: He dices with one character, best of three rounds, and stakes $stake. If he wins, the loser must carry his sea chest until they next see daylight.
    prop: table
  - text: stone wrestler
    game: spaceship-47
    seen: A stone wrestler on a tomb offers an arm, elbow planted.
    does: One character may arm-wrestle him; he throws 3 white dice. Beat him, and he gives up his purse of $stake. Lose, and that arm is useless today.
    prop: tomb
  - text: buried duellists
    game: six-seconds
    seen: Two buried duellists sit up in their coffins, crossbows cocked.
    does: They challenge one character to a shoot-out, alone against 2 foes. If beaten, they tell $fact. A loser wakes unhurt in a coffin, weaponless.
    prop: coffin
  - text: racing hearses
    game: broadside
    seen: Two miniature racing hearses circle a tomb, with grave guns along their sides. One has no driver.
    does: The party may steer the empty hearse (hull 4) and trade shots with a ghostly coachman's (hull 3). He stakes $stake against all the coin that they carry.
    prop: cart
dressings:
  - text: burst shelving
    tags: rubble
    seen: Coffin ends and burst shelving lie in a long heap.
    hides: Crossing takes a round, and fingers pluck at ankles. It gives cover to anyone crouching.
    prop: rubble
  - text: fallen monument
    tags: rubble
    seen: A fallen monument lies in pieces, wings and all.
    hides: The pieces halve movement. One wing makes a shield, for someone very strong.
    prop: rubble
  - text: toppled railings
    tags: rubble
    seen: Toppled railings lie tangled with the masonry they fenced.
    hides: Cross at half speed, or $<save/dodge easy> against $<$damage/piercing>. Loose rails serve as spears.
    prop: rubble
  - text: heaped sarcophagi
    tags: rubble
    seen: Heaped sarcophagi lie cracked, lidless and mostly on their sides.
    hides: Clambering over takes a round. Each hides one person completely, until they sneeze.
    prop: tombs
  - text: charnel drift
    tags: rubble
    seen: A waist-high charnel drift has slumped out of the wall.
    hides: Wading through halves speed and rattles. Anyone who burrows in surprises on 4 in 6.
    prop: bones
  - text: collapsed spire
    tags: rubble
    seen: A tomb's collapsed spire lies full length, bristling with gargoyles.
    hides: Climbing it takes a round. Whoever holds the top strikes at $<+1>.
    prop: rubble
  - text: grave wax
    tags: slick
    when: not wet
    seen: A skin of grave wax gleams on everything underfoot.
    hides: Anyone running must $<save/dodge> or fall. Scraped up, it burns like tallow.
  - text: mourning beads
    tags: slick
    when: not wet
    seen: Thousands of spilt mourning beads roll underfoot.
    hides: A missed blow means $<save/dodge> or fall. A pouchful will do the same elsewhere.
  - text: coffin liquor
    tags: slick
    seen: Coffin liquor has left a brown film on every foothold.
    hides: Chargers $<save/dodge> or fall. The fallen reek, and scavengers follow them until they wash.
  - text: perpetual lamp
    tags: lit
    seen: A perpetual lamp burns on an iron stand.
    hides: It lights $<thirty feet>. Carried off, it lasts while someone keeps praying aloud.
    prop: lamp
  - text: year candles
    tags: lit
    seen: Fat year candles burn along a ledge.
    hides: Nobody can hide here. Snuff one and check for wandering monsters.
    prop: candles
  - text: turnip lanterns
    tags: lit
    seen: Carved turnip lanterns grin from hooks, freshly lit.
    hides: Each lights $<ten feet> for an hour. Ghosts must $<save/resist> to approach one.
    prop: candles
  - text: shining relic
    tags: lit
    seen: A shining relic, somebody's shin, hangs in a wire cage.
    hides: It lights the room. Any lie puts it out for $<a turn>.
    prop: cage
  - text: cresset of pitch
    tags: lit
    seen: A cresset of pitch flares in a tall skeleton's grip.
    hides: It lights the room. Toppled, it splashes one target for $<$damage/fire>, then darkness.
    prop: brazier
  - text: glow-worm wreath
    tags: lit
    seen: A glow-worm wreath hangs overhead, spelling MOTHER in green.
    hides: Lights $<ten feet>, and can be worn. It dims when the dead approach.
    prop: hanging
  - text: swinging censer
    tags: murk
    seen: A swinging censer pours out myrrh smoke.
    hides: Sight ends at $<ten feet>. Stopped, it takes $<a turn> to clear.
    prop: chains
  - text: hanging ash
    tags: murk
    seen: A cloud of hanging ash refuses to settle.
    hides: Missiles are at $<-4>, but anything moving leaves a tunnel for a round.
  - text: crape streamers
    tags: murk
    seen: Hundreds of black crape streamers hang down to waist height.
    hides: Sight ends at $<five feet>, except when crouching. Fire clears them, dealing everyone $<$damage/fire>.
    prop: hanging
  - text: tolling bell
    tags: din
    seen: A tolling bell swings with nobody on the rope.
    hides: It covers all lesser noise. Stopping it tells the whole crypt that someone has come.
    prop: bell
  - text: chattering teeth
    tags: din
    seen: Jawbones line a ledge, their chattering teeth never still.
    hides: Nothing is heard over them. Wrapped in something warm, they stop.
    prop: bone-stacks
  - text: death rattle
    tags: din
    seen: A death rattle pours from a stone mouth, never finishing.
    hides: It drowns speech and footsteps. A drink quiets it for $<a turn>.
    prop: statue
  - text: pinned robber
    tags: remains
    when: not wet
    seen: A pinned robber lies with one arm under a slab.
    hides: His crowbar is still good. His bag holds the four wedges that would have saved him.
    prop: skeleton
  - text: frightened scholar
    tags: remains
    when: not wet
    seen: A frightened scholar sits long dead, coat snagged behind.
    hides: His last note reads "Something has me." His coat is only caught on a nail. His lantern is full.
    prop: skeleton
  - text: ring thief
    tags: remains
    seen: A ring thief hangs from a tomb, wrist gripped tight.
    hides: The dead hand that holds him lets go for an apology. His belt carries lockpicks and a file.
    prop: tomb
  - text: staked hunter
    tags: remains
    seen: A staked hunter is pinned upright, in excellent vampire disguise.
    hides: His friends staked him by mistake. Worn, the disguise fools the dead for a round.
    prop: bones
  - text: skull moss
    tags: growth
    seen: Green skull moss cushions every ledge.
    hides: Packed in a wound it heals $<1d4/healing>, with an hour of someone else's memories.
    prop: fungus
  - text: coffin caps
    tags: growth
    when: not wet
    seen: Grey coffin caps sprout in the outline of a body.
    hides: Eating one stops the pulse for an hour, harmlessly. Eat two and $<save/endure> or die.
    prop: fungus
  - text: graveyard ivy
    tags: growth
    seen: Graveyard ivy climbs the wall, each leaf veined with initials.
    hides: It bears a climber, but binds anyone who keeps still for $<a turn>.
    prop: plants
  - text: cold spot
    tags: chill
    seen: Frost hangs glittering in a cold spot.
    hides: Each $<turn> in the room, $<save/endure easy> or be too numb for locks and bowstrings.
  - text: flue bricks
    tags: chill
    seen: A patch of flue bricks shimmers with pyre heat.
    hides: Each $<turn> here in metal armour deals $<1 damage/fire>. Candles droop; rations cook.
  - text: corpse ice
    tags: chill
    seen: Blocks of corpse ice are racked high, breathing out fog.
    hides: Each $<turn> here, $<save/endure> or act last until warmed. A chip halts poison an hour.
    prop: blocks
  - text: stacked coffins
    tags: frail
    seen: Rotten stacked coffins lean out, eight high.
    hides: Any blow brings them down for $<$damage/bludgeoning>, occupants included.
    prop: coffins
  - text: bone vaulting
    tags: frail
    seen: Decorative bone vaulting sags overhead on rusted wire.
    hides: A shout drops it on everyone for $<$damage/bludgeoning>.
  - text: cracked urn
    tags: frail
    seen: A barrel-sized cracked urn teeters on a thin column.
    hides: A nudge drops it. All within $<ten feet> $<save/endure> or are ash-blind for three rounds.
    prop: urns
  - text: late shadows
    tags: uncanny
    seen: Everyone here casts late shadows, which lie down, arms folded.
    hides: While the shadows rest, their owners need no air and feel no pain.
  - text: funeral pace
    tags: uncanny
    seen: Dropped things sink at a funeral pace.
    hides: Falls are harmless, arrows can be sidestepped, and nobody can run.
  - text: reopened wounds
    tags: uncanny
    seen: Old scars here become reopened wounds, dry and painless.
    hides: No healing works in this room, but nobody dies until carried out.
  - text: borrowed voices
    tags: uncanny
    seen: Everyone here speaks in borrowed voices, all of them elderly.
    hides: Spells cast here misfire on 2 in 6. The dead take any speaker for a relative. Voices return on leaving.
