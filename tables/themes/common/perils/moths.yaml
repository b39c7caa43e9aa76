dungeon-perils:
  add:
    - text: moths
      called: The Moth Cloud
      it: the moth cloud
      arrival:
        - It was a chrysalis of smoky glass. A cloud of moths poured out of it, and they have smothered everyone who carried a light since.
        - It was a glass chrysalis, and looked empty. By evening it had hatched a roomful of white moths, whose dust numbed anyone who held a lamp.
      rule: The moth cloud fills one room, starting in $heart. Each $<turn> it moves one room towards any open light that the party carries, or else homeward.
      ruling: Doors cannot stop it. It is heard a room away. It ignores fixed lights and covered ones. Working by a covered light means half speed and $<-2 to hit>. Sleep unlit.
      stages: "On meeting it, anyone showing light gains a stage, and must $<save/dodge> or gain another. The cloud then rests for an hour. 1, shining with dust: counts as a light. 2, numb: cannot move, but can talk. 3, smothered: helpless."
      escape: A light thrown down in time is lost, but spares its bearer. A full waterskin, or any pool, washes off every stage in $<a turn>.
      ended: Calling the moths home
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
          seen: A glow-worm crawls up the wall under a few white moths, dragging its hind legs.
          does: The moths leave the worm for anyone carrying a light. Their dust makes that person's hand shine and go numb, until washed. They lose interest if the light is covered or thrown down.
        - text: candle box
          seen: A candle box on the wall is marked TAKE ONE. Under that, in letters that glow, is DO NOT.
          does: Three stray moths fly out of the box at anyone carrying a light, and follow it from hand to hand. Their dust shines, and numbs a fingertip until washed off.
      fixtures:
        - text: shining dust
          tags: seat
          seen: Somebody has rested on $thing, and left a smear of shining dust.
          does: This is fresh moth dust, and whoever touches it shines until washed. Scraped up with a blade, it makes two handfuls to throw at somebody else.
        - text: jar lamp
          tags: hangs
          seen: An unlit jar lamp hangs from $thing, on a long spring.
          does: The lamp is a decoy, with oil for one use. Lit, it bobs as if carried. The moth cloud makes for this room instead of any other light, and stays for $<three turns>.
        - text: pinned moth
          tags: sharp
          seen: A pinned moth, as wide as a hat, flutters on $thing.
          does: The moth always strains towards the moth cloud, and harder as that comes near. It will live for a day on a leash of thread.
        - text: shining cat
          tags: holds
          seen: A shining cat has made its bed on $thing.
          does: The cat is covered in moth dust. It follows whoever strokes it, and draws the moth cloud like an open light until washed.
        - text: white cloak
          tags: figure
          seen: A white cloak hangs from $thing, and stirs without a draught.
          does: The cloak is made of sleeping moths. Whoever brings an open light within $<ten feet> scatters them, and shines until washed. In the dark it can be lifted whole and thrown over a foe, who shines instead.
        - text: coat of soot
          tags: shines
          seen: Somebody has given $thing a coat of soot.
          does: Wiped clean, the surface reflects any light. In this room the moth cloud then attacks the reflection for $<a turn>, and leaves people alone.
        - text: glowing film
          tags: water
          seen: A glowing film floats on $thing, where people have washed off moth dust.
          does: Skimmed into a bottle, the film lights $<ten feet> for a day. The moth cloud ignores it, and its bearer moves and fights as usual.
        - text: wax letters
          tags: writing
          seen: Raised wax letters have been dripped beside $thing, to be read by touch.
          does: The letters say IF THE MOTHS COME, THROW DOWN YOUR LIGHT. THEN WASH. A full waterskin hangs next to them.
        - text: scorched wings
          tags: heat
          seen: Scorched wings cling thickly to $thing.
          does: Stirred, the wings flare up and whirl about, once. For $<three turns> the moth cloud moves towards this room, instead of any other light.
      riders:
        - {tags: light, text: "Whoever gets a light from $thing draws stray moths, and must $<save/dodge> or shine until washed."}
        - {tags: still, text: "If anyone lingers by $thing with a light showing, move the moth cloud one room nearer."}
        - {tags: noise, text: "Any loud noise made here startles some stray moths. They fly off towards the moth cloud, which shows where it is."}
        - {tags: hurts, text: "A wound from $thing gets moth dust in it, and counts as an open light until bandaged."}
      hazards:
        - text: low tangle
          does: Wires cross the dark at shin height, and stray moths line the walls. Whoever shows a light must $<save/dodge> or be left shining and numb. One wire has a burnt match and a glowing handprint beside it. A stick, swept ahead in the dark, finds every wire.
        - text: friendly lantern
          does: What looks like a lantern ahead is $victim, numb and shining, with one hand held out. Whoever takes that hand shines until washed, and the moth cloud moves two rooms nearer. Gloves keep the dust off.
        - text: white stepping stones
          does: Pale patches in the mud look like stones, but are resting moths. Whoever treads on one must $<save/dodge> or be left shining and numb. $Victim lies on the third, aglow. The mud is only ankle deep.
      creatures:
        - {tags: vermin, text: "gorged on moths and glowing, and will try to hide under the nearest cloak"}
        - {tags: vermin, text: "feasting on fallen moths, and will follow any light in hope of more"}
        - {tags: hunter, text: "hunting for people whom the moths have numbed, and will strike as soon as a light goes out"}
        - {tags: guard, text: "keeping watch in the dark, and will go first for anyone who shows a light"}
        - {tags: talker, text: "itching with moth dust in places out of reach, and will tell $fact in return for a scrub"}
        - {tags: brute, text: "terrified of the moths, and will attack anyone who carries an open light"}
        - {tags: horror, text: "surrounded by stray moths, which will fly off after any light that is thrown down"}
        - keeping to the darkest corner, and will attack anyone who brings a light near
        - going round and round the walls in the dark, lost, and will follow anybody
        - half numb with moth dust, and cannot give chase
        - long used to the dark, and will be dazzled for a round by any flame
      wandering:
        - A few moths arrive, and circle the party. Wherever the moth cloud was, it is now one room away.
        - A rat runs by, shining with moth dust. The moth cloud passes through after it a minute later, and attacks if anyone shows a light.
        - Somebody far off lights a lamp, and screams. The moth cloud moves away from the party for $<three turns>.
      treasure: a black candle that burns for an hour, and gives a light that only its bearer can see
      source:
        - text: silk bower
          prop: nest
          seen: A silk bower, as tall as a person, stands split down the back.
          does: Hold up $prize in the dark inside the bower, for three rounds in all. The cloud pours into it, and the glass melts. After each round, the holder must $<save/dodge> or shine. Whoever shines, or carries a light, must hand it on. Light outside the bower does no harm. If everyone shines, they can go and wash, and carry on the count.
          spot: hanging in the silk bower
      guardian:
        - text: linkman
          doing: stalking about on stilts of silk, hung all over with unlit lanterns
          armour: leather
          attack: a lantern pole
          trick: Whoever it hits has a lit lantern hooked on their back, which takes a round to shed. If a hit hooks one on it in return, it loses its next round to the moths.
          role: brute
          size: large
          nature: fey
          phase: Its coat opens into wings, with two glowing eyes on them. It flies, and counts as a light until it is beaten.
          help: Silk tears overhead, and one intruder must $<save/dodge> or shine until washed.
      spawn:
        - text: wick grub
          doing: inching towards anything warm
          armour: none
          attack: a clinging bite
          harm: piercing
          trick: It hangs on to whoever it hits, and lights up, so they count as carrying a light. Pulling it off takes a round.
          size: small
          nature: beast
      leads:
        - text: A card pricked with a pin
          tags: paper
          form: torn
          paper: Read this with your finger. The moths only want to go back into the glass chrysalis, but it glows so faintly that any lamp hides it. Stand in the silk bower, in $(heart.mark), and hold it up in the dark. Bring friends. When you start to shine, pass it on. I was alone.
          does: It tells how to end the moth cloud.
        - text: scrap of silk
          tags: trace
          seen: A scrap of silk hangs on the wall like a tiny tent, with a sliver of smoky glass inside.
          does: "Cover every light, and the sliver glows faintly. Stray moths fly into it and vanish. They stop if a light shows, or if it leaves the silk. This shows how to end the cloud: hold the whole chrysalis in the dark, inside the silk bower in $(heart.mark)."
        - text: talk
          tags: talk
          does: '"I saw the glass chrysalis hanging in the silk bower, in $(heart.mark). My candle died, and in the dark the moths poured back into it. A third had gone when their dust made me shine, and they stopped."'
      habit:
        - works by one ember, so as not to draw the moths
        - keeps checking both sleeves for shining dust, which would draw the moths
        - feels along the walls, rather than carry a light that moths would follow
        - keeps a lantern shuttered to a pinhole, for fear of the moths
      habits:
        - carry no lights, for fear of the moths, and know one another by the cough
        - keep their lantern in a bag, so as not to draw the moths
        - keep searching one another for shining dust, which would draw the moths
      caught:
        - lies limp and shining, and begs everyone to put out their lights
        - is numb from the neck down, and keeps blowing moths off both lips
        - is slumped under a shawl of moths, bright enough to read by
      held:
        - is covered in slowly fanning wings, and glows through them like a paper lantern
        - lies white and shining, with a moth at rest on each open eye
      lost: begins to shine from the inside, past any remedy
      remains: a husk as thin as a lampshade, with a light still in it
      burden: The freed cannot bear darkness until they have seen the sky. Each will snatch or strike a light, unless somebody holds their hand.
      worse: the moth cloud quickens, and moves two rooms at a time
      need: must lie a fortnight in utter darkness or go blind, is wild with terror of it, and could see there with the chrysalis
      scheme: lead an army over the marshes by night, without one torch to warn the other side
      feed: walking in procession, with a candle in each hand
      harvest: moth dust
      harvest-use: lets a surgeon cut without pain, and gives light to do it by
      ward: a decoy jar of glow-worms on a long cane
      upkeep: shaken awake
      stalks: dabs the quarry between the shoulders with shining dust, and follows at leisure
      sound: the slow tolling
      fails: the bats leave, and moths smother everyone
      refuge:
        - text: bats
          prop: bunks
          seen: Hundreds of bats flicker over rows of faintly glowing bunks.
          does: After a week here, people shine in their sleep, so putting out the lights is not enough. The bats eat every moth that comes into this room. They stay only while somebody keeps them from their roost in $there.
      lifeline:
        - text: empty roost
          prop: bell
          fixture: rings
          otherwise: a hanging pan
          seen: Bat droppings streak $thing, under an empty roost.
          does: While somebody sounds a note here every minute, the bats keep away, and eat the moths in $there. After $<a turn> of quiet, they come home. Anyone can take over.
          trail:
            - One dull note sounds from the $side, and a minute later another.
            - A bat flits off to the $side. A note sounds there, and it comes straight back.
      remedy:
        - text: lampblack
          prop: lamp
          fixture: heat
          otherwise: an old lamp niche
          seen: Years of lampblack hang like velvet about $thing.
          does: A hatful, rubbed in, frees one captive of the moths, even after the dust has sunk too deep to wash off. Gathering a hatful takes an hour, and there is room for only one to scrape. Fresh soot is too thin to work.
      barrier:
        - text: blind maze
          does: Each way in is a maze of stacked $lumber, thick with roosting moths. They put out any light, and its bearer must $<save/dodge> or be left numb, as $victim was. Groping blindly leads back to the start. The way through is to go unlit, feeling along a row of notches at shoulder height. The first is in plain view, polished by fingers.
      lever:
        - text: glow-worm lamp
          prop: lamp
          fixture: shines
          otherwise: an iron bracket
          seen: A glow-worm lamp is fixed beside $thing, and a lens sends its beam out of the room.
          does: The beam lights the false moon in $there. Cover the lens, and the moths that roost on that moon fall on everyone in its room. Uncovering it calls them back, but frees nobody.
          trail:
            - High up, a thread of light comes through a drilled hole to the $side, and turns at a chip of mirror.
            - Dust twinkles in a hair-thin beam overhead, from a pinhole to the $side.
      snare:
        - text: false moon
          seen: A false moon is painted on the wall, lit by a thin beam and inches deep in moths.
          does: While the moon is lit, it draws every moth in this room, and people are safe. If its lamp is covered in $there, the moths drop on everyone here. Each must $<save/dodge> or be numb (stage 2). Success leaves them shining (stage 1). The beam runs overhead, where nobody can break it by chance.
      seal:
        - text: tarred curtain
          seen: A tarred curtain is nailed over a cleft, and is pricked all over with tiny holes.
          does: The curtain holds back the bulk of the moths, but grubs are eating through it. One person must carry a light behind it for $<a turn>, drawing the cloud, while another tars the holes from a pot here.
      engine:
        - text: balloon rack
          prop: machine
          seen: A clockwork rack combs dust from trays of moths, and sends paper balloons up a shaft.
          does: "This is the machine. Its combs brush moth dust into jars, and its balloons carry the eggs towards $town. Struck or jammed, it lets two hundred balloons go at once, and runs on. Letting down its spring takes $<a turn>, by an open light held close. That stops the machine: no more dust, and no more spread."
