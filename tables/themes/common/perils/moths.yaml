dungeon-perils:
  add:
    - text: moths
      called: The Lamp Moths
      it: the moth cloud
      arrival:
        - It was a chrysalis of smoky glass. Somebody brought a candle close, to see what was inside, and more came out than could have fitted.
        - It was a glass chrysalis, split down the back, and it seemed to be empty. That evening there was one white moth at every lamp. Then there were ten.
      rule: One cloud of moths fills one room. Each $<turn> it moves a room towards the brightest light, and mobs whoever carries that.
      ruling: It starts in $heart. Embers and shuttered lanterns, which show $<five feet>, do not count. The mobbed must $<save/dodge> each round or be dusted. One dusting shines like a candle, until covered or washed off. A second numbs the limbs; a third, the tongue. A light set down holds the cloud for $<a turn>, and is smothered.
      ended: If the lamps are lit again
      after: all the light that the moths drank is given back, and there is no night in $site or $town for three days
      prize: the glass chrysalis
      power: Whoever holds it sees in the dark, in shades of silver, as far as $<sixty feet>.
      price: the moths follow it to $town, where there is a candle at every bedside
      rumour:
        - A search party went into $site with six lanterns. The one who came back had dropped hers.
        - Somebody who fled from $site sleeps under three blankets, and you can still read by him.
      marks:
        - Shed wings lie ankle deep, and whisper.
        - A handprint glows faintly on the wall.
        - A torch lies where it was flung, furred with dead moths.
        - A guide string runs round the walls at hip height.
        - One white moth opens and shuts, opens and shuts.
        - Shining footprints run in a circle, and grow brighter.
        - Everything pale has been rubbed with soot.
        - Rows of tiny eggs glimmer in the cracks, like stitches.
        - The air is floury, and makes the lips tingle.
        - A smear at shin height shows where people keep hitting the same corner.
      tells: [moths queuing at a crack in the wall, glowing fingermarks on one stone]
      lesson:
        - text: glow-worm
          seen: A glow-worm crawls along under a few white moths, and drags its hind legs.
          does: They leave it for any brighter light. The hand that carries that is dusted, and shines and tingles until washed. Set the light down, and they forget the hand.
        - text: candle box
          seen: A candle box is marked TAKE ONE. Under that, in letters that glow, is DO NOT.
          does: Three stray moths mob whoever carries a light here, and follow it from hand to hand. Their dust shines, and numbs a fingertip until washed off.
      fixtures:
        - text: shining outline
          tags: seat
          seen: The shining outline of a sleeper is printed on $thing.
          does: The dust is still fresh, and whoever sits there is dusted. Scraped up, it makes two handfuls to throw at somebody else.
        - text: jar lamp
          tags: hangs
          seen: A jar lamp hangs from $thing, with a long string to its cover.
          does: It is a decoy, and has oil for one use. A tug from $<thirty feet> away bares it. The moths need $<three turns> to smother it.
        - text: pinned moth
          tags: sharp
          seen: A pinned moth, as wide as a hat, flutters on $thing.
          does: It always strains towards the cloud, and harder as that comes near. It will live for a day on a leash of thread.
        - text: line of light
          tags: holds
          seen: A line of light leaks out of $thing.
          does: Inside is a dusted cat, which somebody hid for its own good. It shines like a torch until washed, and follows whoever lets it out.
        - text: white cloak
          tags: figure
          seen: A white cloak is draped over $thing, and stirs without a draught.
          does: It is sleeping moths. In the dark it can be lifted whole, and thrown. A light within $<ten feet> wakes it, and the bearer is dusted. Either way, it scatters.
        - text: coat of soot
          tags: shines
          seen: Somebody has given $thing a coat of soot.
          does: Wiped clean, the surface doubles any light. The cloud goes for the reflection, and batters at it for $<a turn> before it learns.
        - text: glowing film
          tags: water
          seen: A glowing film floats on $thing, where many people have washed.
          does: Skimmed into a bottle, it gives a day's light, too weak for moths. It shows $<ten feet>. Drunk, it numbs the tongue for an hour.
        - text: blobs of wax
          tags: writing
          seen: Blobs of wax have been dripped in rows below $thing.
          does: They are a map for the fingers. It shows the ways out of this room and the next, with a pin wherever there is danger.
        - text: scorched wings
          tags: heat
          seen: Scorched wings are heaped round $thing.
          does: Stirred, they flare up for a round, brighter than any lamp. The cloud turns this way for $<three turns>, whatever else is lit.
      riders:
        - {tags: light, text: "The cloud turns this way at once, unless something brighter is burning."}
        - {tags: light, text: "Stray moths find the light first, and whoever made it must $<save/dodge> or be dusted."}
        - {tags: still, text: "Meanwhile, move the cloud one room."}
        - {tags: noise, text: "Roosting moths start up at the sound, and fly off the way that the cloud lies."}
        - {tags: breaks, text: "Old dust flies up, and everyone within $<ten feet> shines until washed."}
        - {tags: hurts, text: "There is dust in the wound, which does not hurt, and glows until it is bandaged."}
        - {tags: takes, text: "Eggs are stuck underneath, and glow like a candle in an hour unless scraped off."}
      hazards:
        - text: low tangle
          does: Wires cross the dark at shin height, and beg for a light. Moths line the walls, and dust any bearer twice. $Victim lies glowing beside a match. A stick, swept ahead, finds every wire.
        - text: friendly lantern
          does: A steady light ahead looks like a lantern held out in welcome. It is $victim, numb and shining. Whoever takes the outstretched hand is dusted, and the cloud moves two rooms nearer. Gloves are proof against it.
        - text: white stepping stones
          does: Pale patches look like clean footing in the mud. They are moths, and burst up to dust the treader twice. $Victim lies on the third, aglow. The mud is only ankle deep.
      creatures:
        - {tags: vermin, text: "gorged on moths and glowing, and will run to hide under the nearest cloak"}
        - {tags: vermin, text: "feasting on fallen moths, and will follow any light in hope of more"}
        - {tags: hunter, text: "trailing the cloud to pick up what it drops, and will strike as soon as a light goes out"}
        - {tags: guard, text: "keeping watch in the dark, and will order strangers to light a lamp and hold it up"}
        - {tags: talker, text: "dusted and hiding under a sack, and will tell where the cloud is in return for a wash"}
        - {tags: brute, text: "shining with dust and furious about it, and will smash any other light, though that is all that keeps the moths off"}
        - {tags: horror, text: "wearing a coat of live moths, which is all that can be seen of $them, and which a brighter light would strip"}
        - rolling in soot, and will attack anyone who shows a light
        - going round and round the walls in the dark, lost, and will follow anybody
        - huddled over one ember, and will share it with those who come unlit
        - half numb and faintly aglow, and cannot give chase
        - pushing a lit candle end towards the newcomers, and backing away
        - creeping out of a heap of shed wings, dazzled for a round by any flame
      wandering:
        - A few moths arrive, and circle the party's brightest thing. Wherever the cloud was, it is now one room away.
        - A dusted rat runs by like a dropped coal. The cloud comes through after it in three rounds.
        - Somebody far off lights a lamp, and calls out in relief. The cloud goes that way for $<three turns>.
      treasure: a black candle that burns for an hour, and gives a light that only its bearer can see
      source:
        - text: silk bower
          seen: A silk bower, as tall as a person, stands split down the back.
          does: To end it, hide every other light here, and stand inside holding up $prize. Its glimmer is then the brightest. The moths pour home into it for three rounds, dusting nobody, and it melts.
          spot: hanging in the silk bower
      guardian:
        - text: linkman
          doing: stalking about on stilts of silk, and bowing as it offers its lantern
          armour: leather
          attack: a lantern pole
          trick: Whoever it hits has a lantern hooked on their back, and needs a round to shed it. Hook one on the linkman, and the moths mob it instead.
          role: brute
          size: large
          nature: fey
          phase: Its coat opens into wings, with two glowing eyes on them. It flies, and is now a light itself.
          help: Silk tears overhead, and one intruder must $<save/dodge> or be dusted.
      spawn:
        - text: wick grub
          doing: inching towards anything warm, with their tails unlit
          armour: none
          attack: a clinging bite
          trick: It hangs on to whoever it hits, and lights up like a torch. Pulled off, it shines for three rounds more, and sticks where it is thrown.
          size: small
          nature: beast
      leads:
        - text: A card pricked with a pin
          tags: paper
          paper: Read this with your finger. The chrysalis shines, in the hand. You will not have seen it, for it is the faintest light there is. They are only looking for the way home, and we keep showing them lamps. Stand in the silk, hold it up, and let there be nothing brighter.
          does: It tells how to end the moth cloud.
        - text: soot drawing
          tags: trace
          seen: A soot drawing covers one wall, with specks of glowing dust in it.
          does: By lamplight it is a smear. In the dark, it shows a figure in a split cocoon, holding up a chrysalis. Every lamp is crossed out, and the moths stream in.
        - text: talk
          tags: talk
          does: '"I stood in the silk, in $(heart.mark), with the chrysalis in my hand, and my candle died. The thing glimmered, and they began going back into it. Then I lost my nerve, and struck a light."'
      habit:
        - works by one ember, cupped in a shell
        - is blacked with soot, and checks each sleeve for specks
        - keeps one hand on the wall, and counts every step
        - reads through a pinhole in a lantern, one word at a time
      habits:
        - show no light but a slow match, and know one another by the cough
        - go about on one string, with their lantern in a bag
        - turn round for one another every few minutes, to be searched for specks
      caught:
        - lies limp and shining, and asks everyone to put out that light
        - is numb from the neck down, and keeps blowing moths off both lips
        - is slumped under a shawl of moths, bright enough to read by
      held:
        - is covered in slowly fanning wings, and glows through them like a paper lantern
        - lies white and shining, with a moth at rest on each open eye
      lost: begins to shine from the inside, where no blacking can reach
      remains: a husk as thin as a lampshade, with a light still in it
      burden: The freed cannot bear darkness until they have seen the sky. Each will snatch or strike a light, unless somebody keeps talking to them.
      worse: another cloud hatches, and hunts by itself
      need: must lie a fortnight in utter darkness or go blind, is wild with terror of it, and could see there with the chrysalis
      scheme: lead an army over the marshes by night, without one torch to warn the other side
      feed: walking in procession, with a candle in each hand
      harvest: moth dust
      harvest-use: lets a surgeon cut without pain, and gives light to do it by
      ward: a jar of glow-worms on a long cane
      upkeep: shaken awake
      stalks: dabs the quarry between the shoulders with shining dust, and follows at leisure
      sound: the slow tolling
      fails: the bats go home, and the moths settle on the sleepers
      refuge:
        - text: bats
          seen: Hundreds of bats flicker over rows of faintly glowing bedding.
          does: So many sleepers have dust enough on them to draw the cloud, but the bats eat whatever comes. They stay only while they are kept from their roost in $there.
      lifeline:
        - text: empty roost
          fixture: rings
          otherwise: a hanging pan
          seen: Droppings lie thick round $thing, under an empty roost.
          does: While somebody tolls a note here every minute, the bats keep away, and hunt in $there. After $<a turn> of quiet, they come home. It needs no skill.
          trail:
            - One dull note sounds from the $side, and a minute later another.
            - A bat flits off to the $side. A note sounds there, and it comes straight back.
      remedy:
        - text: lampblack
          fixture: heat
          otherwise: an old lamp niche
          seen: Years of lampblack hang like velvet about $thing.
          does: A hatful, rubbed in, kills the shine and frees one person. Water is no use to the numb, and making so much soot means a night beside a flame. Gathering a hatful takes $<a turn>.
      barrier:
        - text: blind maze
          does: At every way in is a maze of $lumber, spiked and full of roosting moths. Gropers take $<$damage/piercing>, and come out where they began. $Victim took a torch, and still shines. Notches at ankle height mark the path.
      lever:
        - text: shaving mirror
          fixture: shines
          otherwise: a crack of daylight
          seen: A shaving mirror is wedged to catch a gleam from $thing, and send it on.
          does: The gleam lights the false moon in $there. A hand or a hat cuts it off, until taken away.
          trail:
            - A thread of light comes from the $side, and turns at a chip of mirror.
            - Dust twinkles in a hair-thin beam from the $side.
      snare:
        - text: false moon
          seen: A false moon is painted on the wall, lit by a thin beam and inches deep in moths.
          does: While it shines, moths here want no other light. If the beam is cut in $there, they all take wing, and everyone here is dusted twice.
      seal:
        - text: tarred curtain
          seen: A tarred curtain is nailed over a cleft, and is pricked all over with stars.
          does: It hides the daylight, which would draw the cloud outside. Grubs are eating holes in it. One person must hold a light behind it for $<a turn>, while another finds and tars them.
      engine:
        - text: lantern rack
          seen: A clockwork lantern rack lights paper balloons, one by one, and lets them up a shaft.
          does: Each drifts towards $town, crusted with eggs. Struck or jammed, the rack lets all two hundred go at once. Damp the paper, and they are too heavy to rise.
