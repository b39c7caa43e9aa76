# The fortress's specials, table-game set pieces and room dressings.
specials:
  - text: report tube
    tags: oracle
    seen: A brass report tube is lettered "State your post".
    does: Say which room you are in, and truly describe another. A tired voice thanks you, and tells $fact. Lie, and it sounds the alarm; check for wandering monsters.
    prop: pipes
  - text: spy's head
    tags: oracle
    seen: A spy's head is kept in a jar of spirits, its lips moving.
    does: Ask gently, and it tells $fact. Threaten it, and it gives only its name. It begs to be turned to face home.
    prop: jars
  - text: casualty list
    tags: oracle
    seen: A casualty list is pinned up, its ink still wet.
    does: It is dated tomorrow. Write your name on it to learn $fact. The price is that the next blow to hit you does its greatest damage.
    prop: lectern
  - text: sentry's post
    tags: boon
    seen: A sentry's post stands empty, a spear leaning ready.
    does: Stand guard here in silence for $<a turn>, and a dead sentry can sleep at last. In thanks, his shout warns you of the next ambush.
    prop: rack
  - text: homecoming lamp
    tags: boon, lit
    seen: A homecoming lamp burns in a niche, beside a mother's letter.
    does: Give it your own oil, and name your home. Until dawn you know the way out, and outrun anything while taking it.
    prop: lamp
  - text: medal case
    tags: boon
    seen: A medal case holds one bronze cross, never awarded.
    does: Pin the cross on a companion, and say truly what brave thing they did. They gain $<1d6 hit points/healing> until dawn. Pinned on oneself, it does nothing.
    prop: pedestal
  - text: recruiting drum
    tags: bargain
    seen: A recruiting drum has one silver shilling on its head.
    does: Take the coin for $<+1 to hit> while in the fortress. Leaving then needs a $<save/resist>, tried once an hour, until someone else accepts it.
    prop: barrels
  - text: quartermaster's hatch
    tags: bargain
    seen: A gloved hand waits, palm up, at a quartermaster's hatch.
    does: The hand issues any common gear to whoever signs for it. For each item not returned by dawn, the signer loses a tooth.
    prop: desk
  - text: exchange cage
    tags: bargain
    seen: An exchange cage has two doors, and a white line across its floor.
    does: Shut in a willing friend, and name a prisoner locked up in the fortress. They change places. It cannot free anyone held by a curse.
    prop: cage
  - text: gate model
    tags: machine
    seen: A gate model has a tiny portcullis and a silver crank.
    does: Name a door or gate that you have seen here, and wind. It opens or shuts, whatever is in the way. The thread snaps on the third use.
    prop: machine
  - text: watch clock
    tags: machine
    seen: A watch clock has three bells, marked Stand To, Mess and Lights Out.
    does: "Strike a bell, and all soldiers, living or dead, obey for $<a turn>: they take up arms, go off to eat, or lie down. Each bell cracks after one use."
    prop: bell
  - text: ration press
    tags: machine
    seen: A ration press has a wide hopper and a biscuit-shaped mould.
    does: Any carcass put in comes out as a day's biscuit. The eater dreams of its death. Eat three in a row, and you think you are that creature until you fast a day.
    prop: press
  - text: ranging table
    tags: machine
    seen: A ranging table has two brass wheels and a red lanyard.
    does: Set the wheels to any room already visited, and pull. A ghostly cannonball deals $<$damage/bludgeoning> to all there. On 1 in 6 it lands here instead. Two shots remain.
    prop: table
  - text: dummy mould
    tags: machine
    when: not wet
    seen: A dummy mould stands open, the shape of a person, beside a bale of straw.
    does: Lie in it for $<a turn>. It makes a straw twin that walks ahead for an hour. You feel whatever is done to it, and take 1 point of harm each time.
    prop: press
  - text: fire siphon
    tags: machine
    seen: A fire siphon on wheels has a pump handle and a cracked hose.
    does: Two people can spray $<twenty feet> for $<$damage/fire>, three times. Unless the hose is bound first, the pumper burns too.
    prop: pump
  - text: lot helmet
    tags: gamble
    seen: A lot helmet holds ten pebbles, under the words "One for the rest".
    does: Draw once each, and roll 1d10. On 2 or more, pass your next save. On 1, take the harm of the next three blows aimed at friends.
    prop: pedestal
  - text: sealed orders
    tags: gamble
    seen: Three sealed orders lie in a rack, marked "In the last resort".
    does: "Open one and roll 1d6; the rest go blank. 1-2, Hold: you cannot flee today. 3-4, Advance: you strike first today. 5-6, Go Home: one curse ends."
    prop: rack
  - text: unburst shell
    tags: gamble
    seen: An unburst shell is lodged in the wall, with coins pushed round it for luck.
    does: Each try frees $<20 gp>, five times at most. Roll 1d6 each time. If it is no more than the number of tries, the shell bursts for $<$damage/fire> to all nearby.
    prop: boulders
  - text: gauntlet lane
    tags: gamble
    seen: A gauntlet lane runs between two rows of hanging belts.
    does: Confess a fault and walk it while the belts lash you. $<Save/endure> to be proof against fear today; fail, and take $<$damage/bludgeoning>. Either way, undead soldiers talk before fighting until dawn.
    prop: chains
  - text: arrow loop
    tags: wonder
    seen: Sunlight falls through an arrow loop, though there is only rock behind it.
    does: It looks on the valley a thousand years ago. Any object pushed through is found on the floor here at once, a thousand years older.
    prop: niches
  - text: truce fire
    tags: wonder, lit
    when: not wet
    seen: A truce fire burns, ringed by the shadows of two armies.
    does: Nobody can strike a blow in its light. The shadows make room, and pass a bottle. A brand taken from it keeps the peace for three rounds.
    prop: fire
  - text: spear grove
    tags: wonder
    seen: A spear grove has taken root in its rack, and is in leaf.
    does: Any wooden weapon left here $<a turn> buds, and never wounds again. It bears one fruit, which heals $<1d6/healing>.
    prop: plants

set-pieces:
  - game: ship-captain-crew
    text: dead corporal
    seen: A dead corporal shakes dice in a mug, playing for who takes the night watch.
    does: "He dices with one character. Win, and he hands over $stake of back pay. Lose, and you must stand his watch: you cannot sleep tonight."
    prop: table
  - game: spaceship-47
    text: straining gate
    seen: A straining gate stands alone in its frame, and something pushes from the other side.
    does: "One character may hold it shut against a ghost army, which rolls 3 white dice. Win, and $stake drops from the bar's socket. Lose, and be trampled: you act last today."
    prop: grate
  - game: six-seconds
    text: firing-party ghosts
    seen: Two firing-party ghosts wait with crossbows, beside an empty post.
    does: The 2 ghosts cannot rest until an armed foe faces them. One character may duel both. Win, and they tell $fact. Lose, and wake in an hour, tied to the post.
    prop: pillar
  - game: broadside
    text: model gunboats
    seen: Two model gunboats face each other on a painted river, crewed by specks.
    does: One character commands a boat (hull 4); the GM has the other (hull 3). Win, and $stake spills from the wreck. Lose, and tiny screams stop you listening at doors until dawn.
    prop: table

dressings:
  - text: burst breastwork
    tags: rubble
    seen: A burst breastwork has spilled its sandbags.
    hides: Crossing takes a round. $<A turn>'s work rebuilds cover for three.
    prop: sacks
  - text: catapult stone
    tags: rubble
    seen: A catapult stone sits in a crater, under the hole that it made.
    hides: It gives cover to two. Three people can roll it across a doorway.
    prop: boulders
  - text: fallen portcullis
    tags: rubble
    seen: A fallen portcullis lies buckled on a heap of its own arch.
    hides: Runners $<save/dodge> or trap a foot for a round. A child could crawl beneath it.
    prop: rubble
  - text: broken ladders
    tags: rubble
    seen: A tangle of broken ladders has been dragged in and left.
    hides: It halves movement. $<A turn> of lashing makes one sound ladder.
    prop: ladder
  - text: wrecked mantlet
    tags: rubble
    seen: A wrecked mantlet lies on its side, furred with old arrows.
    hides: It stops all missiles. Pushed along, it shrieks on its one wheel.
    prop: timber
  - text: bedstead barricade
    tags: rubble
    seen: A bedstead barricade has been broken through from the inner side.
    hides: One person can pass at a time. Whoever holds the gap strikes at $<+1>.
    prop: timber
  - text: spilt sling shot
    tags: slick
    when: not wet
    seen: Spilt sling shot covers the floor like grey peas.
    hides: Anyone who runs must $<save/dodge> or fall. Each pellet is cast with the word "Catch".
  - text: armour oil
    tags: slick
    when: not wet
    seen: A slick of armour oil spreads from a split cask.
    hides: A missed blow means $<save/dodge> or fall. Lit, it burns for three rounds.
    prop: barrels
  - text: soft soap
    tags: slick
    seen: Soft soap has been smeared on every foothold, on purpose.
    hides: Chargers $<save/dodge> or fall. The defenders left a clean strip along the left wall.
  - text: watch brazier
    tags: lit
    seen: A watch brazier glows, ringed by gloves hung up to dry.
    hides: It lights the room. Kicked over, it deals one target $<$damage/fire>, and goes out.
    prop: brazier
  - text: signal flare
    tags: lit
    seen: A signal flare has stuck in the roof, and will not burn out.
    hides: It lights the room red. Prised loose, it serves as a torch for $<three turns>.
    prop: lamp
  - text: shuttered lantern
    tags: lit
    seen: A shuttered lantern blinks the same signal over and over.
    hides: It lights the room every other round. The signal is "Do not come".
    prop: lamp
  - text: helmet candles
    tags: lit
    seen: Forty helmet candles stand in a row, some still alight.
    hides: They light $<twenty feet>. One goes out whenever anybody in the fortress dies.
    prop: candles
  - text: storm fire
    tags: lit
    seen: Blue storm fire stands on the tips of racked spears.
    hides: It lights $<ten feet>. It leaps to any drawn blade, which then cannot be hidden for $<a turn>.
    prop: rack
  - text: daylight shaft
    tags: lit
    seen: A daylight shaft lets down one grey beam.
    hides: It lights the middle of the room, and blinds those in it to the edges. A polished shield can aim it.
  - text: powder smoke
    tags: murk
    seen: Powder smoke hangs here from some old volley.
    hides: Sight ends at $<ten feet>. A shouted "Cease fire" clears it for $<a turn>.
  - text: arrow curtains
    tags: murk
    seen: Arrow curtains of wet hide hang in rows.
    hides: Sight and missiles stop at $<five feet>. Feet show underneath.
    prop: hanging
  - text: mortar dust
    tags: murk
    seen: Mortar dust sifts down with each far-off thud.
    hides: Missiles are at $<-4>. Anything unseen is outlined in white within a round.
  - text: slack chain
    tags: din
    seen: A slack chain thrashes in its shaft.
    hides: Its din covers all lesser noise. A spear through a link stops it for $<a turn>, and then snaps.
    prop: chains
  - text: cracked embrasure
    tags: din
    seen: Border wind howls through a cracked embrasure.
    hides: Speech carries $<five feet>. Stuffed with a cloak, it stops, and the neighbours notice.
  - text: tramp of a column
    tags: din
    seen: The tramp of a column passes overhead, and never ends.
    hides: Footsteps here cannot be heard. A shout of "Halt" stops it for three rounds.
  - text: dead courier
    tags: remains
    when: not wet
    seen: A dead courier sits against the wall, satchel still buckled.
    hides: The satchel holds a promise of help, dated years ago. The boots and water bottle are good.
    prop: skeleton
  - text: dead enemies
    tags: remains
    when: not wet
    seen: Two dead enemies lie under one blanket.
    hides: They wear opposing uniforms, and each has bandaged the other. They have a tinderbox, a knife and one biscuit, broken in two.
    prop: skeleton
  - text: dead climber
    tags: remains
    seen: A dead climber hangs from a grapnel in the roof.
    hides: She was breaking in to find a brother; his picture is in her cap. The $<fifty feet> of rope is sound.
    prop: bones
  - text: dead looter
    tags: remains
    seen: A dead looter is pinned upright by a single bolt.
    hides: The bolt came from a trap, now spent. His sack holds a crowbar and forty spoons.
    prop: bones
  - text: white poppies
    tags: growth
    seen: White poppies crowd from the cracks, wherever blood once fell.
    hides: Chewing a seed head stops pain for an hour, at $<-1> to hit.
    prop: plants
  - text: sprouting sandbags
    tags: growth
    when: not wet
    seen: Sprouting sandbags wear a beard of pale barley.
    hides: The barley yields two meals. Anything that has passed today has left a bent trail in it.
    prop: sacks
  - text: thorn hedge
    tags: growth
    seen: A thorn hedge, planted against climbers, has come in through the wall.
    hides: Pushing through deals $<1d4 damage/piercing>. Cut lengths bar a doorway to beasts.
    prop: roots
  - text: black frost
    tags: chill
    seen: Black frost furs every piece of iron.
    hides: Each $<turn> here, those in metal armour $<save/endure> or act last until warmed.
  - text: shot furnace
    tags: chill
    when: not wet
    seen: A shot furnace still glows, its iron balls cherry red.
    hides: Each $<turn> here, $<save/endure easy> or act last until you drink. With tongs, a ball burns through any door.
    prop: oven
  - text: driven snow
    tags: chill
    seen: Driven snow blows in from a slit too thin to see.
    hides: Each $<turn> here, $<save/endure easy> or be too numb for bowstrings until warmed. Flames gutter out on 1 in 6.
  - text: cracked vault
    tags: frail
    seen: A cracked vault is held up by bundled pikes.
    hides: Take one, or miss a blow beside them, and it falls for $<$damage/bludgeoning>.
    prop: pit-props
  - text: rotten hoarding
    tags: frail
    seen: A rotten hoarding juts overhead, loaded with throwing stones.
    hides: Any missile brings it down on those beneath, for $<$damage/bludgeoning>.
    prop: timber
  - text: undermined wall
    tags: frail
    seen: An undermined wall leans in, over a smell of burnt timber.
    hides: A hard shove topples it for $<$damage/bludgeoning>. It groans for a round first.
    prop: rubble
  - text: marching step
    tags: uncanny
    seen: Everyone here falls into marching step, and cannot break it.
    hides: All move at the pace of the slowest, foes too, until they leave the room.
  - text: border line
    tags: uncanny
    seen: The border line runs through this room, thin and red.
    hides: People on opposite sides cannot understand each other until one crosses.
  - text: extra shadows
    tags: uncanny
    seen: Extra shadows stand in ranks behind each visitor.
    hides: While here, the party looks fifty strong. Foes $<check morale> on entering.
  - text: hour before dawn
    tags: uncanny
    seen: It is always the hour before dawn here, grey and sick with waiting.
    hides: Torches do not burn down, and spells do not run out, until carried from the room. Nobody can rest.
