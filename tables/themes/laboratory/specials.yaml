# Things to experiment with, table games, and dressings that change how a room plays.
specials:
  - text: reviewing engine
    tags: oracle
    seen: A reviewing engine waits with a red pen in each claw.
    does: Feed it a written guess about this place. It shreds the style, insults the author and, once, reveals $fact by way of correction.
    prop: machine
  - text: bottled dean
    tags: oracle
    seen: A bottled dean dozes in amber fluid, bubbles rising.
    does: Top up the jar with wine and the dean confides $fact. A second helping brings only the college song, very loudly.
    prop: vat
  - text: thinking mould
    tags: oracle
    seen: Thinking mould has spelt "Hello" across a dish of jelly.
    does: Give it a ration and wait $<a turn>. It grows into words telling $fact, then asks to be taken outside.
    prop: table
  - text: tempering bath
    tags: boon
    seen: A tempering bath of blue oil smokes beside long tongs.
    does: A dipped weapon ignores automata's armour for a day. There is oil for two. A dipped hand rings like steel and is numb for as long.
    prop: trough
  - text: vital airs
    tags: boon
    seen: Three taps pipe vital airs to a leather mask.
    does: One breath each. Red heals $<1d6/healing>; white spares the need to breathe for an hour; green makes the body weightless for three rounds.
    prop: pipes
  - text: graduation podium
    tags: boon
    seen: A mechanical arm holds a cap above a graduation podium.
    does: Kneel and state one thing learnt the hard way today. The cap taps down, granting one reroll of a save. Repeated lessons earn a slap.
    prop: dais
  - text: equivalence scales
    tags: bargain
    seen: Equivalence scales hold out one empty pan and one closed fist.
    does: Put a possession in the pan and name any common tool no heavier. The fist opens and hands over the tool. The possession is gone for good.
    prop: scales
  - text: memory still
    tags: bargain
    seen: A memory still ends in a padded copper cap.
    does: "Wear the cap and give up a language or a happy year, for good. In return, gain one dead scholar's skill: lockpicking, surgery or ciphers."
    prop: alembic
  - text: grants committee
    tags: bargain
    seen: A grants committee of three waxworks sits behind a coin chute.
    does: Propose an experiment and $<50 gp> drops out. Report results within a day, or a clockwork proctor comes to collect double.
    prop: statues
  - text: exchanging booths
    tags: machine
    seen: Two glass exchanging booths share one lever and a scorched cable.
    does: Pull the lever, and two people in the booths swap bodies for an hour. Two objects swap what they are made of, for good. The cable survives three pulls.
    prop: lever
  - text: scaling press
    tags: machine
    seen: A scaling press has a dial running from Mouse to Ox.
    does: It resizes anything put in it for a day, weight unchanged. A living thing must $<save/endure>, or its head stays the old size for $<a turn>.
    prop: press
  - text: separating drum
    tags: machine
    seen: A separating drum with a crank stands over three spouts.
    does: Spin anything inside to part it into ingredients, whether poison from wine, curse from ring or cake into eggs. Each use screams; check for wandering monsters.
    prop: winch
  - text: plating tank
    tags: machine
    seen: A plating tank has a cranked cradle and a silver bar.
    does: Lower a weapon for $<a turn> and it counts as silver for three fights. The bar coats two. A hand in the tank takes $<$damage/lightning>.
    prop: trough
  - text: arresting clock
    tags: machine
    seen: An arresting clock aims a brass cone at a hanging seat.
    does: Wind it to halt the sitter for up to $<six turns>, poison, bleeding and spells included. Meanwhile nothing can harm or move them.
    prop: machine
  - text: sounding engine
    tags: machine
    seen: A sounding engine poises a hammer beside a needle and paper.
    does: Trip the hammer and the needle draws every hollow within $<sixty feet>, hidden ones included. Three sheets remain. Each blow calls for a wandering check.
    prop: machine
  - text: unlabelled draughts
    tags: gamble
    seen: Six unlabelled draughts stand on a tray marked Volunteers Welcome.
    does: Drink and roll 1d6. On 1-2, take $<$damage/poison>; 3-4, glow for a day; 5-6, gain 1d4 hit points for good. One each.
    prop: table
  - text: transmuting pot
    tags: gamble
    seen: A transmuting pot bubbles beside heaps of lead coins.
    does: Stir in up to 100 coins and roll 1d6. On 4-6 they double; on 2-3 they become lead; on 1, wasps. It cracks after three tries.
    prop: cauldron
    when: not wet
  - text: undecided box
    tags: gamble
    seen: An undecided box purrs and is silent, both at once.
    does: Open it and toss a coin. Heads, a loyal cat that sees invisible things. Tails, its ghost, which knocks things over whenever the opener hides. Either leaves after a week.
    prop: chest
  - text: grafting cabinet
    tags: gamble
    seen: A grafting cabinet has a padded armhole and smells of ether.
    does: Insert an arm and roll 1d6. On 1-2, take $<$damage/slashing>; 3-4, gain wire-cutting pincers; 5-6, $<ten feet> of reach. Grafts drop off after a day.
    prop: machine
  - text: tabletop weather
    tags: wonder
    seen: Tabletop weather rains on hills the size of loaves.
    does: The model shows the country overhead. Blow, fan or warm the clouds and the real weather follows tomorrow. A dropped crumb would flatten a real barn.
    prop: table
  - text: sixth solid
    tags: wonder
    seen: A crystal labelled The Sixth Solid revolves above a plinth.
    does: Counting its faces takes $<a turn> and never gives the same total. Whoever tries can see round one corner for the next hour.
    prop: pedestal
  - text: unburning fire
    tags: wonder, lit
    seen: An unburning fire draws smoke down out of the air.
    does: Ashes laid in it become what they were, letters and torches alike. A hand held in it loses one scar for good, and the memory of earning it.
    prop: fire
    when: not wet
set-pieces:
  - text: probability engine
    game: ship-captain-crew
    seen: A probability engine rattles five dice, seeking more data.
    does: It dices with one character, smugly announcing the odds. Win, and it pays $stake. Lose, and your next save today fails.
    prop: machine
  - text: brass examiner
    game: spaceship-47
    seen: A brass examiner points at a stool and says, "Begin."
    does: One character sits and argues any claim against it; it rolls three white dice. Win, and it tells $fact. Lose, and wear a riveted dunce's cap until tomorrow.
    prop: desk
  - text: duelling dons
    game: six-seconds
    seen: Two stuffed duelling dons level spark pistols, awaiting a third opinion.
    does: One character may take a spare pistol and duel both dons at once. Win, and take their purse of $stake. Lose, and lie stunned for $<a turn>, stamped Refuted.
    prop: statues
  - text: model ironclads
    game: broadside
    seen: Two model ironclads steam about a tank of quicksilver, testing rival theories of armour.
    does: One character commands a ship (hull 4); a homunculus admiral has the other (hull 4). Win, and he pays $stake. Lose, and spend an hour aboard, shrunk, bailing.
    prop: vat
dressings:
  - text: toppled apparatus
    tags: rubble
    seen: Toppled apparatus lies in a thicket of bent copper.
    hides: Half speed through it, with cover from missiles. Hurrying makes a great clatter.
    prop: rubble
  - text: rejected papers
    tags: rubble
    seen: Bales of rejected papers have slumped across the floor.
    hides: Climbing over takes a round. They stop arrows, as they stopped careers.
    prop: crates
    when: not wet
  - text: fallen ductwork
    tags: rubble
    seen: Fallen ductwork lies in dented lengths, waist high.
    hides: Climbing over takes a round. One person can crawl along inside, safe from missiles.
    prop: pipes
  - text: scrapped automata
    tags: rubble
    seen: Scrapped automata are piled in a bank of limbs.
    hides: They give cover. Climbers $<save/dodge>, or a hand grips them for 1d4 rounds.
    prop: rubble
  - text: boiler plates
    tags: rubble
    seen: Torn boiler plates stand where an explosion drove them.
    hides: Nobody can charge between them. Two people can carry one as moving cover.
    prop: rubble
  - text: alum crust
    tags: rubble
    seen: An alum crust has grown chest high from split drums.
    hides: Half speed through it, with cover. A handful stops any wound bleeding.
    prop: crystals
    when: not wet
  - text: frictionless patch
    tags: slick
    seen: A frictionless patch gleams, labelled Assume This.
    hides: Whatever enters slides straight on until it hits something.
    prop: circle
    when: not wet
  - text: spilt bearings
    tags: slick
    seen: Spilt bearings spread from a burst keg.
    hides: Anyone running or fighting among them $<saves/dodge easy> or falls.
    prop: barrels
    when: not wet
  - text: culture jelly
    tags: slick
    seen: Culture jelly has slid from a vat and set underfoot.
    hides: Anyone struck here $<saves/dodge> or falls. Whoever has fallen is too slippery to grab, or to climb, for $<a turn>.
    prop: vat
  - text: phosphor globe
    tags: lit
    seen: A phosphor globe shines cold green on a stand.
    hides: It lights the room. Unscrewed, it lasts an hour; broken, it marks everyone nearby for as long.
    prop: lamp
  - text: bottled noon
    tags: lit
    seen: A rack of bottled noon blazes with dated sunlight.
    hides: Nobody can hide here. An uncorked bottle dazzles onlookers for a round, then goes dark.
    prop: jars
  - text: limelight
    tags: lit
    seen: A limelight hisses on a swivel, throwing one white beam.
    hides: Aiming it takes a round. While in the beam, its target cannot hide, and attacks at $<-2>.
    prop: lamp
  - text: salt flame
    tags: lit
    seen: A salt flame on a bracket turns everything flat yellow.
    hides: Colours cannot be told apart here. Erased or invisible writing shows black.
    prop: candles
  - text: violet tubes
    tags: lit
    seen: Violet tubes glow along a rack, brightening near metal.
    hides: They flare at armour within $<thirty feet>, so its wearers never surprise anyone here.
    prop: rack
  - text: boiling retort
    tags: murk
    seen: A boiling retort pours out mauve fog.
    hides: Sight ends at $<five feet>. Stoppered, it bursts $<a turn> later ($<$damage/fire> nearby).
    prop: alembic
  - text: ink cloud
    tags: murk
    seen: An ink cloud billows from a cracked atomiser.
    hides: Missiles miss beyond $<ten feet>. Whoever passes through leaves black prints for $<a turn>.
    prop: machine
  - text: white fumes
    tags: murk
    seen: White fumes roll where two open bottles share a shelf.
    hides: Sight ends at $<five feet>. Move the bottles apart, and the fumes stop. Put together anywhere, they fume for $<a turn>.
    prop: jars
  - text: stamping mill
    tags: din
    seen: A stamping mill pounds an empty mortar.
    hides: Speech and footsteps are drowned. Stopping it alerts everything nearby.
    prop: machine
  - text: lecture drum
    tags: din
    seen: A lecture drum bellows one sentence about newts, repeatedly.
    hides: It covers all other noise. After $<a turn>, listeners $<save/resist easy> or doze until shaken.
    prop: winch
  - text: safety valve
    tags: din
    seen: A safety valve shrieks on a shuddering tank.
    hides: Speech is useless. Held shut for three rounds, it bursts, dealing $<$damage/fire> to all nearby.
    prop: boiler
  - text: gilded burglar
    tags: remains
    seen: A gilded burglar stands with a flask at the lips.
    hides: Drinking the flask turned him to gilded lead. One dose remains; rubbed on the skin instead, it gives $<armour as chain> today.
    prop: statue
  - text: tidy skeleton
    tags: remains
    seen: A tidy skeleton in adventurer's boots has every bone numbered.
    hides: A diary in one boot ends, "They keep measuring my head. I am sure it is only for a hat."
    prop: skeleton
    when: not wet
  - text: masked prospector
    tags: remains
    seen: A masked prospector hangs dead from a bracket, fingernails blue.
    hides: The filter in his gas mask is spent. A spare in his pocket makes the mask proof against fumes for $<three turns>.
    prop: bones
  - text: scorched looter
    tags: remains
    seen: A scorched looter still grips two copper terminals.
    hides: Touching the body deals $<$damage/lightning>. The rubber gloves in its belt stop any shock.
    prop: skeleton
    when: not wet
  - text: escaped culture
    tags: growth
    seen: An escaped culture furs one wall in blue.
    hides: Pressed on a wound, it heals $<1d4/healing>, once each. The patient smells of cheese for a day.
    prop: fungus
  - text: copper vine
    tags: growth
    seen: A copper vine branches from a cracked jar, audibly growing.
    hides: It yields $<fifty feet> of wire, and roots in armour left touching it.
    prop: plants
  - text: tank sponge
    tags: growth
    seen: Grey tank sponge bulges from a high cistern, slowly pulsing.
    hides: A cut piece soaks up one flask of acid or poison, until squeezed.
    prop: fungus
  - text: heat sink
    tags: chill
    seen: A frosted iron heat sink drinks the warmth from everything.
    hides: Flames shrink to beads. Each $<turn> here, $<save/endure> or take $<1 damage/cold>.
    prop: pillar
    when: not wet
  - text: runaway reaction
    tags: chill
    seen: A runaway reaction shimmers in a sealed pot.
    hides: The room is oven hot. Wax melts, and anyone in metal armour takes $<1 damage/fire> each $<turn>.
    prop: cauldron
  - text: freezing brine
    tags: chill
    seen: Freezing brine sprays from a split pipe overhead.
    hides: Anyone crossing without a shield held up is numbed, and acts last until warmed.
  - text: stacked glassware
    tags: frail
    seen: Stacked glassware towers overhead, chiming at each step.
    hides: Any missed blow brings it down; all nearby $<save/dodge> or take $<$damage/slashing>.
    prop: jars
  - text: corroded prop
    tags: frail
    seen: A corroded prop holds up a sagging lead tank.
    hides: One good kick drops the tank on a $<ten-foot> square ($<$damage/bludgeoning>).
    prop: pit-props
  - text: acid carboy
    tags: frail
    seen: An acid carboy hangs overhead in a rotted sling.
    hides: Any missile drops it. Those beneath $<save/dodge> or take $<$damage/acid>, and their ropes perish.
  - text: late sound
    tags: uncanny
    seen: Late sound spreads from a huge, blurred tuning fork.
    hides: Every noise arrives a round after its cause, spells and warnings included.
    prop: machine
  - text: suspended explosion
    tags: uncanny, lit
    seen: A suspended explosion hangs in mid-air, like a chrysanthemum.
    hides: It is solid enough to climb. Touched with flame, it resumes ($<$damage/fire>).
    prop: fire
  - text: sideways gravity
    tags: uncanny
    seen: Sideways gravity holds a rack of plumb lines level.
    hides: Anything dropped falls to one wall and stays. Missiles miss beyond $<ten feet>.
    prop: rack
  - text: doubled recoil
    tags: uncanny
    seen: Doubled recoil keeps two hanging weights knocking, never slowing.
    hides: Every blow that lands here hurls both fighters $<ten feet> backwards.
    prop: machine
