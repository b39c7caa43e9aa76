# Things to experiment with, table games and room dressings for the drowned temple.
specials:
  - text: listening conch
    tags: oracle
    seen: A listening conch, big as a calf, rests on a plinth.
    does: Put your head in and it murmurs $fact. That ear hears only surf until tomorrow.
    prop: pedestal
  - text: old turbot
    tags: oracle
    seen: An old turbot in a raised tank rolls both eyes upward.
    does: Feed it something it has never tasted, and its spots rearrange to spell out $fact. It has tasted rations.
    prop: vat
  - text: sand altar
    tags: oracle
    seen: A sand altar fills a brimming tray, where a little wave sweeps it smooth.
    does: Write a secret of your own. The wave takes it, and writes back $fact. Your secret washes up in town.
    prop: altar
  - text: gill font
    tags: boon
    seen: A gill font is carved with drowning people, all smiling.
    does: Inhale its water, and take $<1d4 damage/cold>. You can then breathe underwater until you next sleep, but gargle when you speak.
    prop: font
  - text: cleaner shrimps
    tags: boon
    seen: Striped cleaner shrimps wave from a raised marble bath.
    does: "Lie still in it for $<a turn>: they remove poison, rot and all eyebrows, and heal $<1d6 hit points/healing>. Once each."
    prop: trough
  - text: mast of lights
    tags: boon, lit
    seen: A mast of lights crackles with cold blue fire.
    does: Touch metal to it and the fire moves there for a day, lighting $<ten feet> and fizzing just before an ambush.
    prop: lamp
  - text: breath bank
    tags: bargain
    seen: A breath bank displays shelves of labelled, inflated fish bladders.
    does: Blow into an empty one, losing 1 hit point for good. The next time you would drown or choke, you do not.
    prop: shelves
  - text: ebb altar
    tags: bargain
    seen: An ebb altar is carved WHAT GOES OUT COMES IN.
    does: Anything left on it vanishes. Six hours later, something of equal worth from a shipwreck rolls up to the giver's feet.
    prop: altar
  - text: bronze ferryman
    tags: bargain
    seen: A bronze ferryman holds out a palm and an oar.
    does: If one character shakes his hand, they cannot swim for a week. In return, his oar sweeps the whole party to any room already visited.
    prop: statue
  - text: moon crank
    tags: machine
    seen: A moon crank raises a silver ball on a toothed rod.
    does: Crank it up and all loose liquid, flasks included, rises to the ceiling for $<a turn>. Crank it down and everything falls at once.
    prop: winch
  - text: prayer mill
    tags: machine
    seen: A dripping prayer mill turns, mumbling, with one slot empty.
    does: Slot in a written sentence and every drain in the temple repeats it for an hour, in a voice of authority.
    prop: wheel
  - text: storm glass
    tags: machine
    seen: A storm glass has a lever marked FAIR, FOG, SQUALL.
    does: The room gets that weather for $<a turn>. FAIR dries and warms; FOG hides all; SQUALL douses flames and spoils missiles.
    prop: lever
  - text: wave paddle
    tags: machine
    seen: A bronze wave paddle is cocked above a brimming trough.
    does: Aim it and pull the pin. All within $<thirty feet> ahead $<save/force hard> or are swept down, flames doused. Cocking it again takes two people $<a turn>.
    prop: lever
  - text: pearling drum
    tags: machine
    seen: A cranked pearling drum drips nacre, its hatch open.
    does: $<A turn>'s cranking coats anything helmet-sized against rust, acid and water. A coated blade wounds spirits, but chips clean after one fight. Three coats remain.
    prop: machine
  - text: siren bellows
    tags: machine
    seen: Great siren bellows feed a copper mermaid with a swivelling head.
    does: Aim her and pump. The first listener she faces $<saves/resist> or walks to her, unresisting, until hurt. Pump over three rounds and she bursts, for $<$damage/thunder>.
    prop: machine
  - text: lottery oysters
    tags: gamble
    seen: Six lottery oysters lie on a shelf, numbered in gilt.
    does: "Open one and roll 1d6: 1-2, a nipped finger, $<1d4 damage/bludgeoning>; 3-5, lunch; 6, a pearl that dissolves to grant a reroll."
    prop: shells
  - text: ninth wave
    tags: gamble
    seen: A bronze ninth wave curls over a seat, trembling.
    does: "Sit, and the wave drenches you, once each. Roll 1d6: 1-2, one possession washes away; 3-4, a fish lands in your lap; 5-6, all wounds wash away."
    prop: throne
  - text: fishing well
    tags: gamble
    seen: A fishing well has a rod ready, its handle bitten.
    does: "Bait it with a coin and roll 1d6: 1, a wandering monster; 2-4, a boot; 5-6, something you lost as a child."
    prop: well
  - text: caul rack
    tags: gamble
    seen: A caul rack offers six sailors' charms, some second-hand.
    does: Wear one and roll 1d6. 1-2, relive its last owner's drowning, for $<$damage/psychic>; 3-4, seasick, $<-1 to hit> today; 5-6, pass your next failed $<save>.
    prop: rack
  - text: standing water
    tags: wonder
    seen: A column of standing water reaches the ceiling, full of sprats.
    does: It can be swum. A handful keeps any shape it is patted into for a day, and works as that tool once.
    prop: pillar
  - text: herring window
    tags: wonder, lit
    seen: A glowing herring window pictures saints in living fish.
    does: Hum, and the shoal re-forms to show whoever you are thinking of, as they are now. They feel watched.
    prop: mirror
  - text: tiny sea
    tags: wonder
    seen: A tiny sea fills a basin, with real ships on it.
    does: Blow gently, and a becalmed crew cheers. Weeks later, their captain knows your enormous face and offers free passage. Splash, and he has you thrown off the quay.
    prop: font

set-pieces:
  - text: drowned purser
    game: ship-captain-crew
    seen: A drowned purser rattles whale-tooth dice on a hatch cover.
    does: He needs a crew, and plays one character at dice. If he loses, he pays $stake. If he wins, they row for him each new moon for a year.
    prop: table
  - text: stone wrestler
    game: spaceship-47
    seen: A stone wrestler with wave-curled hair crouches, palms out.
    does: It wrestles one character, rolling 3 white dice. If it loses, it whispers $fact. If it wins, the character coughs up brine for $<$damage/necrotic>.
    prop: statue
  - text: pistol shrimps
    game: six-seconds
    seen: Two hound-sized pistol shrimps guard an alms chest from a tub, claws cocked.
    does: The two duel one character, firing bubbles from their claws. Win, and take $stake from the chest. Lose, and wake $<a turn> later, without boots.
    prop: chest
  - text: votive galleys
    game: broadside
    seen: Two votive galleys, crewed by prawns, refight a famous deliverance in a brimming trough.
    does: The party commands one galley (hull 3), and the GM the other (hull 4). Win, and the prawns pay $stake. Lose, and your next boat springs a leak.
    prop: trough

dressings:
  - text: fallen angel
    tags: rubble
    seen: A fallen angel with fins lies in several large pieces.
    hides: Crossing takes a round longer. The tail gives cover to two.
    prop: rubble
  - text: storm wrack
    tags: rubble
    seen: A bank of storm wrack mixes spars, shingle and candlesticks.
    hides: Half speed across it; half cover behind. Digging yields a club each round.
    prop: rubble
  - text: stove-in lifeboat
    tags: rubble
    when: large
    seen: A stove-in lifeboat lies keel up among its oars.
    hides: Climbing over takes a round. Three can shelter beneath, and shuffle it along.
    prop: boat
  - text: column drums
    tags: rubble
    seen: Barnacled column drums lie scattered like cheeses.
    hides: They halve speed and give cover. Two people can roll one at foes, for $<$damage/bludgeoning>.
    prop: rubble
  - text: shell midden
    tags: rubble
    seen: A chest-high shell midden records centuries of fast days.
    hides: It gives cover. Crossing is at half speed, and crunches too loudly for surprise.
    prop: shells
  - text: crashed chandelier
    tags: rubble
    seen: A crashed chandelier of narwhal tusks sprawls in its chains.
    hides: Pick through at half speed. Anyone shoved into it $<saves/dodge> or takes $<$damage/piercing>.
    prop: chains
  - text: sea lettuce
    tags: slick
    when: wet
    seen: Bright green sea lettuce coats the footing.
    hides: Anyone running or missing a blow $<saves/dodge easy> or falls. Bare feet grip.
  - text: hagfish slime
    tags: slick
    seen: Ropes of hagfish slime spread from a cracked jar.
    hides: $<Save/dodge> or skid $<ten feet>. Until washed, a smeared person cannot be grappled, or hold anything.
    prop: urns
  - text: stranded jellies
    tags: slick
    when: not wet
    seen: Stranded jellies lie edge to edge underfoot, like glass cobbles.
    hides: Runners $<save/dodge> or fall, and are stung too numb to grip for a round.
  - text: jellyfish lamp
    tags: lit
    seen: A jellyfish lamp pulses blue on a tall stand.
    hides: It lights $<twenty feet>, and goes out when shouted at. Fed crumbs, it can be carried.
    prop: lamp
  - text: driftwood beacon
    tags: lit
    seen: A driftwood beacon burns lilac in a raised iron basket.
    hides: It lights the room, so nobody can hide near it. Unfed, it burns out in an hour.
    prop: brazier
  - text: sea sparkle
    tags: lit
    seen: Sea sparkle glimmers in a tall font, flaring when stirred.
    hides: It lights $<twenty feet>. Anyone splashed glows for an hour and cannot hide, even invisibly.
    prop: font
  - text: model lighthouse
    tags: lit
    seen: A head-high model lighthouse sweeps its beam round and round.
    hides: It lights each half of the room on alternate rounds. Attacks on anyone in the dark half are at $<-4>.
    prop: lamp
  - text: candlefish
    tags: lit
    seen: Dried candlefish burn upright along a ledge, spitting.
    hides: They light the room. Each of the twelve is a torch or a meal.
    prop: candles
  - text: netted moonlight
    tags: lit
    seen: A hanging bag of netted moonlight drips silver.
    hides: It lights $<thirty feet> and shows shapechangers truly. Cut down, it drains in an hour.
    prop: hanging
  - text: sea fret
    tags: murk
    seen: A sea fret hangs here, smelling of open water.
    hides: Within it, sight ends at $<ten feet>, and voices seem to come from the opposite side.
  - text: damp incense
    tags: murk
    seen: A hanging thurible pours out damp incense by the yard.
    hides: Sight ends at $<five feet>. Capping it clears the air in $<a turn>.
    prop: chains
  - text: coral spawn
    tags: murk
    seen: Pink coral spawn drifts through the air like a blizzard.
    hides: Sight ends at $<ten feet>. Unwashed armour crusts overnight, halving speed until chipped clean.
  - text: blowhole
    tags: din
    when: wet
    seen: A blowhole in the wall booms with every wave.
    hides: It drowns speech and footsteps for one round in three, regularly.
  - text: shell chimes
    tags: din
    seen: Curtains of shell chimes clash in a salt draught.
    hides: They drown all quiet sounds. Stilling them draws notice; check for wandering monsters.
    prop: hanging
  - text: kittiwake colony
    tags: din
    seen: A kittiwake colony screams from every ledge.
    hides: Speech and spoken spells fail on 3 in 6. Thrown food buys one quiet round.
    prop: nest
  - text: armoured corpse
    tags: remains
    seen: An armoured corpse lies sprawled, with one buckle undone.
    hides: He drowned with eleven buckles still to undo. The dagger that could have cut the straps is sound.
    prop: skeleton
  - text: dead looter
    tags: remains
    when: not wet
    seen: A dead looter slumps here, wrapped in an altar cloth.
    hides: Sucker marks cover his head and shoulders. His notebook ends, "Floor entirely safe." Whatever was on the ceiling has gone.
    prop: skeleton
  - text: barrel diver
    tags: remains
    seen: A dead barrel diver slumps against the wall, a keg still on his head.
    hides: The keg was his helmet, and his own foot is on its air hose. The hose is sound, and $<fifty feet> long.
    prop: skeleton
  - text: swollen gourmet
    tags: remains
    seen: A swollen gourmet sits dead on a ledge, fork in hand.
    hides: Half a pufferfish is left on his plate. Whatever eats it $<saves/endure hard> or is paralysed for $<a turn>.
    prop: skeleton
  - text: goose barnacles
    tags: growth
    seen: Long-necked goose barnacles crane from the wall.
    hides: They hiss at anyone sneaking. Pulled, they make two meals, tasting of goose.
  - text: fire coral
    tags: growth
    seen: Mustard-yellow fire coral branches from a carved halo.
    hides: Anyone shoved against it takes $<1d4 damage/poison> and drops what they hold.
    prop: coral
  - text: mussel beards
    tags: growth
    seen: Golden mussel beards trail from the wall, yards long.
    hides: $<A turn>'s plaiting makes $<twenty feet> of rope that glues itself to wet stone.
  - text: brine icicle
    tags: chill
    seen: A brine icicle reaches down, smoking with cold.
    hides: Each $<turn> here, anyone in wet clothes takes $<1 damage/cold>. It freezes dipped things solid.
    prop: stalagmites
  - text: hot vent
    tags: chill
    seen: A hot vent fringed with red worms shimmers the air.
    hides: After $<a turn>, anyone in armour $<saves/endure> or attacks at $<-2> until rested.
    prop: grate
  - text: berg fragment
    tags: chill
    seen: A berg fragment stands dripping, a seal frozen inside.
    hides: Each $<turn> here, $<save/endure easy> or shiver, at -1 until warmed. Thawed, the seal follows you as far as the sea.
    prop: blocks
  - text: wormed prop
    tags: frail
    seen: A wormed prop, once a mast, holds up sagging vaulting.
    hides: One good blow drops masonry within $<ten feet>, for $<$damage/bludgeoning>.
    prop: pit-props
  - text: bulging mosaic
    tags: frail
    seen: A bulging mosaic weeps from between its tiles.
    hides: Any blow bursts it; trapped brine knocks down everyone within $<fifteen feet>.
  - text: salt caryatid
    tags: frail
    when: not wet
    seen: A salt caryatid, worn wasp-waisted, holds up a stone beam.
    hides: A blow or a bucketful drops the beam on all within $<ten feet>, for $<$damage/bludgeoning>.
    prop: statue
  - text: swimming sardines
    tags: uncanny
    seen: A shoal of swimming sardines wheels through the open air.
    hides: The air here can be swum, slowly. Arrows drop after $<ten feet>.
  - text: remembered tide
    tags: uncanny
    seen: Hair and hems float upward in a remembered tide.
    hides: Nobody falls faster than a sinking coin. Speech rises in bubbles, heard when popped.
  - text: ship's roll
    tags: uncanny
    seen: The solid rock heaves with a slow ship's roll.
    hides: Each round, everything loose slides $<five feet>, then back. Landsmen shoot at $<-2>.
  - text: deep-sea pressure
    tags: uncanny
    seen: A deep-sea pressure pops ears and drives corks inward.
    hides: Sealed flasks crack after $<a turn>. Anyone leaving at a run $<saves/endure> or takes $<$damage/bludgeoning>.
