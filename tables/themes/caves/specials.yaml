# Things to experiment with, table games and room dressings for the caves.
specials:
  - text: counting drip
    tags: oracle
    seen: A counting drip falls on a drum, in bursts like speech.
    does: Listen for $<a turn> without a word, and learn $fact. Any talk restarts it. It has nothing else to say.
    prop: pool
  - text: walled-up sage
    tags: oracle
    seen: A walled-up sage pokes an ear trumpet through a slot.
    does: Give real news of the outside world, and a cracked voice tells $fact. Gossip is preferred.
    prop: niches
  - text: shadow stone
    tags: oracle
    seen: A lumpy shadow stone stands before a whitened wall.
    does: Walk a torch round it. The shadows show $fact, and the torch burns to a stub.
    prop: boulders
  - text: eyeless spring
    tags: boon
    seen: An eyeless spring wells up under a carving of shut lids.
    does: "Wash your eyes: for an hour you are blind, but sense everything moving within $<sixty feet>, even through rock. Once each."
    prop: fountain
  - text: antlered dancer
    tags: boon
    seen: An antlered dancer of clay stands on one leg.
    does: Copy the pose for a full minute. Until dawn you leap like a stag, $<twenty feet>, and dogs take an interest.
    prop: idol
  - text: stranger's shelf
    tags: boon
    seen: A stranger's shelf offers bread, a blanket and a candle.
    does: The bread heals $<1d6/healing>. Leave something useful in return, and your last light will not fail until you are outside.
    prop: shelves
  - text: honesty keg
    tags: bargain
    seen: An honesty keg has a coin slot and a tap.
    does: Pay $<5 gp> for a tot that banishes fear for an hour. Drink without paying, and hiccup loudly until you settle up.
    prop: barrels
  - text: ageing niche
    tags: bargain
    seen: An ageing niche holds a cheese, crumbling as you watch.
    does: "Whatever is put in ages fifty years in a round: wine, locks, eggs. Whoever reaches in ages one year each time."
    prop: niches
  - text: hungry painting
    tags: bargain
    seen: A hungry painting shows thin hunters round an empty fire.
    does: Press three rations to the rock and they become paint. A painted hunter follows along the walls, and spears your next foe for $<$damage/piercing>.
    prop: paintings
  - text: cheese ropeway
    tags: machine
    seen: A cheese ropeway runs overhead, with a basket and a crank.
    does: Crank, and the basket carries one person across, clear of the floor. Crank backwards, and it fetches somebody's lunch from a crack.
    prop: winch
  - text: thunder engine
    tags: machine
    seen: A thunder engine has three levers, marked WIND, STORM and DRAGON.
    does: WIND blows out all flames. STORM soaks everyone. DRAGON roars, and nearby monsters $<check morale>. Each takes $<a turn> to rewind.
    prop: machine
  - text: ebbing well
    tags: machine
    seen: An ebbing well fills and empties, beside a chained plug.
    does: "Plug it when empty: three rounds later the plug blows out, and a geyser lifts anything on top to the roof, for $<$damage/bludgeoning>."
    prop: well
    when: not wet
  - text: water bellows
    tags: machine
    seen: A water bellows stands beside a sluice and a coiled hose.
    does: Raise the sluice and the hundred-foot hose blows fresh air for an hour, clearing fumes or supplying one diver. Kinked, it bursts for $<$damage/bludgeoning>.
    prop: pump
  - text: bucket timer
    tags: machine
    seen: A bucket timer links a drip, a cord and a gong.
    does: Set it for any delay up to an hour. The bucket then drops, yanking whatever the cord is tied to, and the gong draws wanderers here.
    prop: machine
  - text: waxing crane
    tags: machine
    seen: A waxing crane overhangs a raised vat of warm red wax.
    does: Wind a pack or person through, and they float and stay dry for a day. Four coats remain. Any flame deals the waxed $<$damage/fire>.
    prop: vat
  - text: unlabelled truckles
    tags: gamble
    seen: Six unlabelled truckles of cheese sit under a sign, AT OWN RISK.
    does: "Eat one and roll 1d6: 1-2, retch for $<a turn>; 3-4, glow blue until dawn; 5-6, gain 1d6 hit points for the day."
    prop: cheeses
  - text: wishing hole
    tags: gamble
    seen: A wishing hole in a column is polished by sleeves.
    does: "Reach in holding something valuable, and roll 1d6: 1-2, it is taken; 3-4, your hand is shaken; 5-6, you now hold two. Once each."
    prop: pillar
  - text: knapping stone
    tags: gamble
    seen: A knapping stone is heaped with humming flints.
    does: "Strike one and roll 1d6: 1-3, it bursts for $<1d4 damage/piercing>; 4-6, it makes a blade that wounds anything, for one fight."
    prop: boulders
  - text: hunter's paint
    tags: gamble
    seen: Hunter's paint fills a hollow beneath a drawn ring of spears.
    does: Daub your face and roll 1d6. On 1-2, the spears fly, for $<$damage/piercing>; 3-4, beasts shun you today; 5-6, your next three throws hit. Once each.
    prop: paintings
  - text: rising drips
    tags: wonder
    seen: Rising drips leave a basin and splash on the roof.
    does: Drink, and fall gently upward; you walk the roof for $<a turn>. A hiccup gives one round's warning.
    prop: font
  - text: buried summer
    tags: wonder, lit
    seen: A buried summer shines inside a boulder of clear spar.
    does: "Look in: mammoths graze where the town now stands. Wave, and a child pushes a warm bilberry through, which heals $<1d4/healing>. Once each."
    prop: crystals
  - text: sleeping flank
    tags: wonder
    seen: A sleeping flank of mossy rock slowly rises and falls.
    does: Scratch it, and the rock purrs for $<a turn>, covering all noise here. Stab it, and stalactites fall; all here $<save/dodge> or take $<$damage/piercing>.
    prop: boulders

set-pieces:
  - text: calcified smuggler
    game: ship-captain-crew
    seen: A calcified smuggler has one arm free, and rattles dice.
    does: He dices with one character, best of three rounds, and stakes $stake. A loser must pay as much, or spend an hour chipping his other arm free.
    prop: statue
  - text: painted wrestler
    game: spaceship-47
    seen: A painted wrestler holds one hand out from the rock.
    does: One character may arm-wrestle him; he throws 3 white dice. If beaten, he draws a picture showing $fact. A loser's arm is flat paint until dawn.
    prop: paintings
  - text: excise ghosts
    game: six-seconds
    seen: Two excise ghosts crouch behind kegs, crossbows levelled.
    does: They challenge one character to a shoot-out, alone against 2 foes. They stake $stake in seized coin against every liquid that the party carries.
    prop: barrels
  - text: curd tubs
    game: broadside
    seen: Two curd tubs float in a brine pool, rigged with cheesecloth. Newts crew one, and have run up a black flag.
    does: The pirate newts (hull 3) challenge the party to crew the other tub (hull 4), firing pebbles. Sink them to win $stake. Losers surface with their torches soaked.
    prop: pool

dressings:
  - text: snapped stalactites
    tags: rubble
    seen: Snapped stalactites lie heaped like firewood.
    hides: Crossing is at half speed. Anyone lying among them has cover.
    prop: rubble
    when: not wet
  - text: flood wrack
    tags: rubble
    seen: Flood wrack is jammed in a bank of cobbles.
    hides: It gives cover from missiles, and takes a round to scramble over.
    prop: rubble
  - text: roof slabs
    tags: rubble
    seen: Fallen roof slabs lean together in a long ridge.
    hides: Climbing over takes two rounds. Anyone without a pack slips between, under full cover.
    prop: rubble
  - text: fretted limestone
    tags: rubble
    seen: Fretted limestone stands in waist-high blades.
    hides: Half speed through it, with cover. Anyone knocked down there takes $<$damage/slashing>.
    prop: stalagmites
  - text: scree fan
    tags: rubble
    seen: A scree fan spills from a crack in the roof.
    hides: Half speed uphill. Kicked from the top, it slides; those below $<save/dodge> or fall.
    prop: heap
  - text: stove-in casks
    tags: rubble
    seen: Stove-in casks are heaped in a snarl of rusty hoops.
    hides: They give cover. Anyone hurrying across must $<save/dodge easy> or have a foot caught for a round.
    prop: barrels
  - text: glazed flowstone
    tags: slick
    seen: Glazed flowstone spreads underfoot like spilt icing.
    hides: Runners and chargers $<save/dodge> or fall. Bare feet grip well.
    when: not wet
  - text: burst butter keg
    tags: slick
    seen: A burst butter keg has greased everything near it.
    hides: Anyone who misses a blow nearby $<saves/dodge> or falls flat.
    prop: barrels
    when: not wet
  - text: slimed cobbles
    tags: slick
    seen: Slimed cobbles turn and slide underfoot.
    hides: Fighters $<save/dodge easy> each round or fall, unless one hand holds a wall or staff.
    prop: boulders
  - text: foxfire driftwood
    tags: lit
    seen: Foxfire driftwood glows green in a tangle.
    hides: A broken piece gives a candle's light for a day, if kept damp.
    prop: roots
  - text: seep flame
    tags: lit
    seen: A seep flame wavers on a knob of rock.
    hides: Blown out, it leaks gas; $<a turn> later, any flame here deals everyone $<$damage/fire>.
    prop: fire
  - text: shining fluorspar
    tags: lit
    seen: Shining fluorspar veins one wall with violet light.
    hides: Three chips come loose. Each flashes when thrown; onlookers $<save/endure> or are blinded a round.
    prop: crystals
  - text: luminous shrimps
    tags: lit
    seen: Luminous shrimps fill a high basin with blue light.
    hides: They dim a round before anything large arrives. Bottled, they work for a day.
    prop: font
  - text: pitch cresset
    tags: lit
    seen: A pitch cresset blazes on a chain from the roof.
    hides: Swung hard, it spills and goes out; one foe $<saves/dodge> or takes $<$damage/fire>.
    prop: brazier
  - text: vigil candle
    tags: lit
    seen: A vigil candle burns in a niche, its flame leaning.
    hides: It always leans along the shortest way outside. Carried off, it lasts $<six turns>.
    prop: candles
  - text: cave fog
    tags: murk
    seen: Cave fog thickens with every breath.
    hides: Sight is $<ten feet>. Anything hiding is given away by the plume of its breath.
  - text: hatching midges
    tags: murk
    seen: Hatching midges fill the air like smoke.
    hides: Sight is $<fifteen feet>. They follow the brightest light, even if thrown.
  - text: sulphur steam
    tags: murk
    seen: Sulphur steam rolls from a vent in the wall.
    hides: Sight is $<five feet>. For an hour afterwards, nothing can track you by scent.
  - text: blowhole
    tags: din
    seen: A blowhole hoots like an enormous jug.
    hides: Speech and footsteps are lost. Plugging it with a cloak brings sudden, noticeable quiet.
  - text: buried torrent
    tags: din
    seen: A buried torrent rolls boulders behind the wall.
    hides: Listening is useless, and blind creatures attack at $<-4>.
  - text: swiftlets
    tags: din
    seen: Nesting swiftlets click and scream all over the roof.
    hides: Shouts go unheard. They settle when left alone, and erupt at each new arrival.
    prop: nest
  - text: wedged skeleton
    tags: remains
    seen: A wedged skeleton juts from a crack, pack still on.
    hides: It would have got through without the pack, which holds rope and six spikes.
    prop: skeleton
  - text: dead guide
    tags: remains
    seen: A dead guide sits with nine dry torches.
    hides: He died in the dark because his tinderbox got wet. The torches are all good.
    prop: skeleton
    when: not wet
  - text: fallen climber
    tags: remains
    seen: A fallen climber lies across a boulder, tangled in rope.
    hides: The rope frayed on a sharp edge. $<Forty feet> of it are sound; the rest will snap under any weight.
    prop: skeleton
  - text: drowned diver
    tags: remains
    seen: A drowned diver is lodged high under the roof.
    hides: The diver carries a knife, and two bladders that hold ten breaths of air each.
    prop: bones
  - text: acid danglers
    tags: growth
    seen: Acid danglers, long strings of slime, hang from the roof.
    hides: Their drip eats rope in a round, and a lock in an hour.
  - text: tinder brackets
    tags: growth
    seen: Tinder brackets, a dry fungus, sprout from a washed-in log.
    hides: A lit one smoulders all day in a pocket, and survives a ducking.
    prop: fungus
  - text: pale liverwort
    tags: growth
    seen: Pale liverwort scales the wall, smelling of pepper.
    hides: Chewed, it grants a second save against poison. There are three mouthfuls.
    prop: plants
  - text: meltwater shower
    tags: chill
    seen: A meltwater shower falls from all over the roof.
    hides: After $<a turn> here, numb fingers give $<-1 to hit> until warmed.
  - text: frost crack
    tags: chill
    seen: A frost crack breathes out, furring the rock with rime.
    hides: Resting here heals nothing. Waterskins freeze solid in $<a turn>.
    when: not wet
  - text: hot rock
    tags: chill
    seen: Hot rock ticks and shimmers along one wall.
    hides: Each $<turn> here, drink a pint or fight at $<-1> until you do. Wet torches dry against it.
  - text: hanging flake
    tags: frail
    seen: A hanging flake of rock, big as a barn wall, creaks overhead.
    hides: Any missile brings it down; those beneath $<save/dodge hard> or take $<$damage/bludgeoning>.
  - text: waisted column
    tags: frail
    seen: A waisted column has worn as thin as a wrist.
    hides: One good blow fells it where the striker chooses. Anyone there must $<save/dodge> or take $<$damage/bludgeoning>.
    prop: pillar
  - text: calcite lip
    tags: frail
    seen: A calcite lip, eggshell thin, holds back a pool overhead.
    hides: One blow breaks it. All beneath $<save/force> or fall, and their flames go out.
  - text: early echo
    tags: uncanny
    seen: An early echo repeats things just before they are said.
    hides: Nobody is surprised here, and every spell is announced a round ahead.
  - text: lingering shadows
    tags: uncanny
    seen: Lingering shadows stay on the rock after their owners move.
    hides: They last a day, and show who passed and what they carried.
  - text: yielding rock
    tags: uncanny
    seen: Yielding rock ripples along one wall like a pond.
    hides: Anyone holding their breath can hide inside. Breathing there expels them, for $<$damage/bludgeoning>.
  - text: heavy light
    tags: uncanny
    seen: Heavy light drips like honey from any flame brought here.
    hides: Lamps reach only $<five feet> here, and their bearers leave glowing trails for an hour.
