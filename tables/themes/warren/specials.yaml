# Things to experiment with, table games and room dressings for the warren.
specials:
  - text: prize marrow
    tags: oracle
    seen: A prize marrow on a cushion has grown a human ear.
    does: Whisper a secret that shames you. Letters swell on the rind, telling $fact. Your secret appears on every marrow in the parish, until the first frost.
    when: not wet
    prop: plants
  - text: learned hen
    tags: oracle
    seen: A learned hen sits caged above a tray of letter tiles.
    does: For a handful of food she pecks out $fact. For her freedom she also corrects your map.
    prop: cage
  - text: porridge pot
    tags: oracle
    seen: A porridge pot plops away with no fire under it.
    does: Stir it and eat a whole bowl, salted. The bubbles mutter $fact. A second helping sets hard, halving your speed for an hour.
    prop: cauldron
  - text: split ash
    tags: boon
    seen: A split ash grows from floor to roof, bound with rags.
    does: Squeeze through the cleft to leave one disease, poison or curse in the wood. Whoever squeezes through next collects it.
    prop: roots
  - text: little beds
    tags: boon
    seen: Three little beds stand in a row, hard, soft and middling.
    does: $<A turn> in the middling one equals a night's sleep, once each. The other two give only a stiff neck.
    prop: bed
    when: not wet
  - text: dew basin
    tags: boon
    seen: A dew basin brims under a dripping hawthorn twig.
    does: Wet one eye and it sees through disguises and illusions until dawn. Wet both and you see everyone's fleas for as long, at $<-1 to hit>.
    prop: font
  - text: honesty stall
    tags: bargain
    seen: An honesty stall offers corked eggshells, priced "One birthday".
    does: Each of three eggs heals $<1d8 hp/healing>. Buyers lose the memory of a birthday. Thieves lay an egg every morning, with difficulty, until they pay.
    prop: table
  - text: tooth pillow
    tags: bargain
    seen: A tooth pillow lies on a stump, beside pliers.
    does: Leave a tooth of your own underneath and look away. It becomes a key that opens any one lock. Pulling the tooth deals $<1 damage/piercing>.
    prop: pedestal
  - text: measuring post
    tags: bargain
    seen: A measuring post is lettered INCHES BOUGHT.
    does: Stand against it and name a number, up to twelve. You shrink that many inches for good, and gain one reroll for each.
    prop: pillar
  - text: winnowing engine
    tags: machine
    seen: A winnowing engine has a hopper big enough to climb into.
    does: Crank it and it parts any mixture, such as poison from wine or true coin from false. People come out beside their fleas and belongings.
    prop: machine
  - text: salt quern
    tags: machine
    seen: A salt quern is labelled SAY WHEN.
    does: Name a cheap foodstuff and turn it once. Out it pours, a barrel a round, until someone says "when".
    prop: machine
  - text: season wheel
    tags: machine
    seen: A season wheel from a wagon is painted in four colours.
    does: Turn it to change the season here for an hour. Spring sprouts all wood, summer dries everything, autumn fruits the roof, winter freezes any water solid.
    prop: wheel
  - text: seed drill
    tags: machine
    seen: A seed drill on a swivel is loaded with haws.
    does: Aim and crank it. $<Ten feet> of thorn hedge springs up wherever they land. Forcing through deals $<$damage/piercing>. Three loads remain, and sprout only here.
    prop: machine
  - text: rope jack
    tags: machine
    seen: A rope jack has three hooks and a well-worn crank.
    does: Hook on anything, even smoke or lamplight, and crank for $<a turn>. It makes $<fifty feet> of rope with that stuff's nature, lasting until dawn.
    prop: winch
  - text: burrowing auger
    tags: machine
    seen: A burrowing auger on a wheeled frame has two saddles.
    does: Two riders pedalling bore a crawlway through any wall, $<five feet> each $<turn>. Check for wanderers each $<turn>. The bit snaps after $<twenty feet>.
    prop: machine
  - text: bran tub
    tags: gamble
    seen: A bran tub is marked ONE DIP EACH.
    does: Reach in and roll 1d6. On 1-2, a ferret, for $<1d4 damage/piercing>; 3-4, something from a friend's pack; 5-6, a toffee healing $<1d6 hp/healing>.
    prop: barrels
  - text: two-faced toadstool
    tags: gamble
    seen: A two-faced toadstool is nibbled on both sides.
    does: Eat and roll 1d6. On 1-3, donkey's ears and a bray for a day; on 4-6, a hare's legs and double speed for as long.
    prop: fungus
    when: not wet
  - text: poke
    tags: gamble
    seen: A tied poke wriggles on a hook, priced at one coin.
    does: Pay, open it and roll 1d6. On 1-3, a wildcat, for $<$damage/slashing>; on 4-6, a loyal piglet that squeals near traps.
    prop: sacks
  - text: speckled clutch
    tags: gamble
    seen: A speckled clutch of four eggs warms in a hanging hat.
    does: Crack one and roll 1d6. On 1-2, hornets, for $<$damage/poison>; 3-4, a day's food; 5-6, a wren that scouts ahead once and reports truly.
    prop: nest
  - text: moon
    tags: wonder, lit
    seen: A reflection of the moon lies trapped in a rain butt.
    does: Burrowers raked it out of a pond. A ladleful of the water shines like a lantern for a week. Three ladlefuls use it up.
    prop: barrels
  - text: model farm
    tags: wonder
    seen: A model farm covers a table, with real smoke and weather.
    does: Whatever is done to it happens to a real farm, $<three miles> off. A breath is a gale there, and a crumb feeds the family for a month.
    prop: table
  - text: stolen afternoon
    tags: wonder, lit
    seen: A stolen afternoon glows in a row of preserving jars.
    does: Open a jar for $<a turn> of June sunshine, larks included. Night creatures flee it. Three jars remain.
    prop: jars

set-pieces:
  - text: ferret in mittens
    when: not wet
    game: ship-captain-crew
    seen: A ferret in mittens rattles turnip dice over an upturned pail.
    does: It dices with one character, best of three rounds, and stakes $stake against their boots.
    prop: table
  - text: wrestling stump
    game: spaceship-47
    seen: A wrestling stump spits on its roots and beckons.
    does: One character may wrestle it; it throws 3 white dice. If beaten, it tells $fact. A loser is planted waist-deep for $<a turn>.
    prop: roots
  - text: hare duellists
    game: six-seconds
    seen: Two hare duellists with catapults are looking for an insult.
    does: They challenge one character to a shoot-out, alone against 2 foes, and stake $stake. A loser wakes unhurt, but shaved and weaponless.
  - text: war barrows
    when: not wet
    game: broadside
    seen: Two war barrows are rigged as ships, with turnip slings. The shrews in one have stolen a book about admirals.
    does: The shrews challenge the party to crew the other barrow (hull 4) against theirs (hull 3), and stake $stake. Losers must push the winners about for an hour.
    prop: cart

dressings:
  - text: mangolds
    tags: rubble
    seen: A slide of mangolds has buried half the floor.
    hides: Crossing is at half speed. They give cover, and endless things to throw.
    prop: heap
  - text: drystone wall
    tags: rubble
    seen: A stolen drystone wall lies about, every stone numbered.
    hides: It slows runners. $<A turn>'s stacking makes chest-high cover.
    prop: rubble
    when: not wet
  - text: field gates
    tags: rubble
    seen: Stolen field gates lean together in a chest-high tangle.
    hides: Climbing over takes a round. Anyone child-sized slips through the bars at full speed.
    prop: timber
  - text: spoil bank
    tags: rubble
    seen: A spoil bank of clay and flints slopes steeply up.
    hides: Half speed uphill. Whoever holds the top has cover, and $<+1 to hit>.
    prop: heap
  - text: rusty ploughs
    tags: rubble
    seen: Rusty ploughs are jammed together, blades outward.
    hides: They give cover. Anyone crossing at over half speed $<saves/dodge> or takes $<$damage/slashing>.
    prop: rubble
  - text: cottage thatch
    tags: rubble
    seen: A whole roof of cottage thatch lies in dry drifts.
    hides: Half speed; it hides anyone lying still. Set alight, it deals $<$damage/fire> to those within.
    prop: straw
    when: not wet
  - text: slug trails
    tags: slick
    seen: Fat slug trails glaze everything up to the knee.
    hides: Anyone running $<saves/dodge> or falls. Salt or ash clears a path.
    when: not wet
  - text: dried peas
    tags: slick
    seen: A burst sack has spilt dried peas everywhere.
    hides: Anyone who misses an attack $<saves/dodge> or lands on their back.
    prop: sacks
    when: not wet
  - text: puddled clay
    tags: slick
    seen: Puddled clay lies underfoot, polished by sliding bellies.
    hides: Runners $<save/dodge easy> or fall. A deliberate dive carries anyone $<twenty feet>, under any blows.
  - text: carriage lamp
    tags: lit
    seen: A carriage lamp burns on a hook, crest and all.
    hides: It lights $<thirty feet>. Taken down, it cries "Make way!" at corners.
    prop: lamp
  - text: foxfire
    tags: lit
    seen: Green foxfire glows on a rotten cartwheel.
    hides: It gives dim light, and rubs off. Anyone smeared cannot hide for an hour.
    prop: fungus
  - text: lambing lantern
    tags: lit
    seen: A lambing lantern burns on a crook wedged upright.
    hides: No beast attacks first in its light. Carried off, it lasts $<three turns>.
    prop: lamp
  - text: burning stubble
    tags: lit
    seen: A strip of burning stubble crackles, stolen furrows and all.
    hides: Crossing it deals $<$damage/fire>, and beasts will not try. A wet cloak beats a gap.
    prop: fire
    when: not wet
  - text: tallow dips
    tags: lit
    seen: Tallow dips burn by dozens under a hinged dustpan.
    hides: One tug on its cord snuffs them all. Six are worth taking, an hour each.
    prop: candles
  - text: potted sunflowers
    tags: lit
    seen: Potted sunflowers on a shelf give back last summer's light.
    hides: They turn to follow whatever moves, however well hidden or invisible.
    prop: plants
  - text: thistledown
    tags: murk
    seen: Drifting thistledown fills the air like snow.
    hides: Sight ends at $<ten feet>. A flame clears it, singeing everyone for $<1 damage/fire>.
  - text: morning mist
    tags: murk
    seen: A captured morning mist leaks from a badly corked keg.
    hides: Sight ends at $<five feet>. Recorked, the keg holds enough for one more use.
    prop: barrels
  - text: falling soot
    tags: murk
    seen: Falling soot sifts from a chimney pot in the roof.
    hides: Sight ends at $<ten feet>. Anyone hiding $<saves/endure easy> each round or sneezes.
  - text: bird scarer
    tags: din
    seen: A bird scarer clacks round and round, driven by nothing.
    hides: It drowns speech and footsteps. If it is stopped, check for wandering monsters.
    prop: machine
  - text: crickets
    tags: din
    seen: Hundreds of crickets shrill in tiny rush cages.
    hides: They cover any noise short of a scream, but hush when something approaches.
    prop: cages
  - text: rookery
    tags: din
    seen: A stolen rookery caws from branches jammed under the roof.
    hides: Nothing else is heard. The rooks mob anyone showing bright metal ($<-2 to hit>).
    prop: nest
  - text: dead ratcatcher
    tags: remains
    seen: A dead ratcatcher sits propped up, pockets turned out.
    hides: His notebook ends, "They offered terms. Ha! Shall refuse." His $<ten-foot> pole is sound.
    prop: skeleton
    when: not wet
  - text: skeleton in ribbons
    tags: remains
    seen: A skeleton in ribbons wears shoes danced through.
    hides: Wax earplugs lie in its hand, unused. They are proof against any music.
    prop: skeleton
    when: not wet
  - text: snared pedlar
    tags: remains
    seen: A snared pedlar hangs by one wrist, long dead.
    hides: His fist still holds the bait, one penny. The wire round his wrist makes a good snare.
    prop: bones
  - text: withered guest
    tags: remains
    seen: A withered guest sits on a ledge, holding bitten cake.
    hides: The cake smells of poppies. Three slices remain; eaters $<save/endure hard> or sleep for a day.
    prop: skeleton
  - text: nettles
    tags: growth
    seen: Blanched nettles stand shoulder high.
    hides: Pushing through gives $<-1 to hit> for $<a turn>. Grasped firmly, they are harmless.
    when: not wet
    prop: plants
  - text: pumpkin vine
    tags: growth
    seen: A pumpkin vine creeps along the wall, visibly.
    hides: It ties down anything left still for $<a turn>. Its pumpkins make six meals.
    prop: plants
  - text: goosegrass
    tags: growth
    seen: Goosegrass hangs from the roof in clinging ropes.
    hides: Anyone pushing through $<saves/notice> or leaves a belt item stuck in it, unnoticed.
    prop: roots
  - text: hard frost
    tags: chill
    seen: Last year's hard frost is stacked here in crates.
    hides: Each $<turn> here, $<save/endure> or drop what you hold. A slab keeps for a day.
    prop: crates
    when: not wet
  - text: muck heap
    tags: chill
    seen: A muck heap steams like a pudding.
    hides: After $<a turn> in its heat, the armoured fight at $<-1> until they drink.
    prop: heap
    when: not wet
  - text: bitter wind
    tags: chill
    seen: A bitter wind blows from a split sack hung overhead.
    hides: Torches blow out. After $<a turn>, the cloakless shoot at $<-2> until warmed.
    prop: sacks
  - text: hop pole
    tags: frail
    seen: A hop pole, bent like a bow, props the roof.
    hides: Any blow snaps it. All within $<ten feet> $<save/dodge> or take $<$damage/bludgeoning>.
    prop: pit-props
  - text: stolen crockery
    tags: frail
    seen: A tower of stolen crockery sways on a plank.
    hides: Any missed attack topples it, calling for a wandering check.
    prop: shelves
  - text: apple loft
    tags: frail
    seen: A laden apple loft sags overhead on one wormy peg.
    hides: Pull the peg, and all beneath $<save/dodge> or are pinned for 1d4 rounds.
  - text: feathers
    tags: uncanny
    seen: Loose feathers fall like stones here, and stones like feathers.
    hides: Heavy missiles drift harmlessly. A thrown pillow deals $<$damage/bludgeoning>.
  - text: shadows
    tags: uncanny
    seen: Everyone's shadows wear long ears and a tail.
    hides: The shadows move a round before their owners, so nobody here can be surprised.
  - text: drooping horseshoes
    tags: uncanny
    seen: Drooping horseshoes hang from their nails like warm dough.
    hides: Iron softens while here. Blades deal half damage, and fetters pull apart by hand.
  - text: white breath
    tags: uncanny
    seen: White breath follows every word, though the air is warm.
    hides: It turns black on any lie, whoever tells it.
