dungeon-perils:
  add:
    - text: moths
      called: The Moth Cloud
      it: the moth cloud
      arrival:
        - It proved to be a chrysalis of smoky glass. When a candle was brought close, a cloud of moths poured out, and has smothered everyone who carried a light since.
        - That thing was a glass chrysalis, which looked empty. By evening it had hatched a roomful of white moths, and their dust numbed anyone who held a lamp.
      rule: The moth cloud fills one room, starting in $heart. Each $<turn> it moves one room towards the nearest carried light, or else homeward (if tied, lowest room number).
      ruling: Doors cannot stop it. Other rooms hold only stray moths. It ignores fixed lights and shuttered lanterns; working by a shuttered lantern means half speed and $<-2 to hit>. Sleep unlit.
      stages: "Each round in the cloud, anyone showing light must $<save/dodge> or gain a stage. 1, shining with dust: counts as a carried light. 2, numb: also cannot move, but can talk. 3, smothered: helpless."
      escape: A light thrown down is lost, but keeps the cloud busy for $<three turns>. A full waterskin washes off every stage, in $<a turn>.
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
          seen: A glow-worm crawls along under a few white moths, dragging its hind legs.
          does: The moths leave the worm for anyone carrying a light. Their dust makes that person's hand shine and go numb, until washed. They lose interest if the light is shuttered or thrown down.
        - text: candle box
          seen: A candle box is marked TAKE ONE. Under that, in letters that glow, is DO NOT.
          does: Three stray moths fly out of the box at anyone carrying a light, and follow it from hand to hand. Their dust shines, and numbs a fingertip until washed off.
      fixtures:
        - text: shining outline
          tags: seat
          seen: The shining outline of a sleeper is printed on $thing.
          does: The outline is fresh moth dust, and whoever touches it shines until washed. Scraped up with a blade, it makes two handfuls to throw at somebody else.
        - text: jar lamp
          tags: hangs
          seen: An unlit jar lamp hangs from $thing, on a long spring.
          does: The lamp is a decoy, with oil for one use. Lit, it bobs as if carried. The moth cloud makes for this room instead of any other light, and stays for $<three turns>.
        - text: pinned moth
          tags: sharp
          seen: A pinned moth, as wide as a hat, flutters on $thing.
          does: The moth always strains towards the moth cloud, and harder as that comes near. It will live for a day on a leash of thread.
        - text: line of light
          tags: holds
          seen: A line of light leaks out of $thing.
          does: Inside is a cat, shining with moth dust. It follows whoever lets it out, and counts as a carried light until washed.
        - text: white cloak
          tags: figure
          seen: A white cloak is draped over $thing, and stirs without a draught.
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
          seen: Raised wax letters have been dripped below $thing, to be read by touch.
          does: The letters say IF THE MOTHS COME, THROW DOWN YOUR LIGHT. THEN WASH. A full waterskin has been left beneath.
        - text: scorched wings
          tags: heat
          seen: Scorched wings are heaped round $thing.
          does: Stirred, the wings flare up and whirl about, once. For $<three turns> the moth cloud moves towards this room, instead of any other light.
      riders:
        - {tags: light, text: "Whoever gets a light from $thing draws stray moths, and must $<save/dodge> or shine until washed."}
        - {tags: still, text: "If anyone lingers by $thing with a light showing, move the moth cloud one room nearer."}
        - {tags: noise, text: "A loud noise from $thing startles some stray moths, which fly off towards the moth cloud."}
        - {tags: breaks, text: "Whoever breaks any part of $thing raises old moth dust, and must $<save/dodge> or shine until washed."}
        - {tags: hurts, text: "A wound from $thing gets moth dust in it, and counts as a carried light until bandaged."}
        - {tags: takes, text: "Whoever carries off any part of $thing must scrape the moth eggs off it, or in an hour it counts as a carried light."}
      hazards:
        - text: low tangle
          does: Wires cross the dark at shin height, and stray moths line the walls. Whoever shows a light must $<save/dodge> or be left shining and numb. $Victim lies glowing beside a match. A stick, swept ahead, finds every wire.
        - text: friendly lantern
          does: What looks like a lantern ahead is $victim, numb and shining, with one hand held out. Whoever takes that hand shines until washed, and the moth cloud moves two rooms nearer. Gloves keep the dust off.
        - text: white stepping stones
          does: Pale patches in the mud look like stones, but are resting moths. Whoever treads on one must $<save/dodge> or be left shining and numb. $Victim lies on the third, aglow. The mud is only ankle deep.
      creatures:
        - {tags: vermin, text: "gorged on moths and glowing, and will run to hide under the nearest cloak"}
        - {tags: vermin, text: "feasting on fallen moths, and will follow any light in hope of more"}
        - {tags: hunter, text: "hunting for people whom the moths have numbed, and will strike as soon as a light goes out"}
        - {tags: guard, text: "keeping watch in the dark, and will order strangers to light a lamp and hold it up"}
        - {tags: talker, text: "shining with moth dust under a sack, and will tell $fact in return for a wash"}
        - {tags: brute, text: "terrified of the moths, and will attack anyone who carries an open light"}
        - {tags: horror, text: "wearing a coat of live moths, which will fly off after any light that is thrown down"}
        - rolling in soot, and will attack anyone who shows a light
        - going round and round the walls in the dark, lost, and will follow anybody
        - huddled over one ember, and will share it with those who come unlit
        - half numb and faintly aglow, and cannot give chase
        - nudging a lit candle end towards the newcomers, in the hope that they will carry it off and draw the moths
        - creeping out of a heap of shed wings, dazzled for a round by any flame
      wandering:
        - A few moths arrive, and circle the party. Wherever the moth cloud was, it is now one room away.
        - A rat runs by, shining with moth dust. The moth cloud passes through after it a minute later, and stops if anyone shows a light.
        - Somebody far off lights a lamp, and screams. The moth cloud moves away from the party for $<three turns>.
      treasure: a black candle that burns for an hour, and gives a light that only its bearer can see
      source:
        - text: silk bower
          prop: nest
          seen: A silk bower, as tall as a person, stands split down the back.
          does: Hold up $prize inside the bower, in total darkness. The cloud arrives, and takes four rounds to pour in; then the glass melts. Each round the holder must $<save/dodge> or shine, and a friend must cloak them while another takes over. Any light left showing for a round restarts the count. Fighting in the dark is at $<-4 to hit>.
          spot: hanging in the silk bower
      guardian:
        - text: linkman
          doing: stalking about on stilts of silk, and bowing as it offers an unlit lantern
          armour: leather
          attack: a lantern pole
          trick: Whoever it hits has a lit lantern hooked on their back, which takes a round to shed. If a hit hooks one on it in return, the moth cloud attacks it instead.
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
          trick: It hangs on to whoever it hits, and lights up, so they count as carrying a light. Pulling it off takes a round.
          size: small
          nature: beast
      leads:
        - text: A card pricked with a pin
          tags: paper
          paper: Read this with your finger. The moths only want to go back into the glass chrysalis, but it glows so faintly that any lamp hides it. Stand in the silk bower, in $(heart.mark), and hold it up in the dark. Bring friends, and cloaks. When you start to shine, cover up and pass it on.
          does: It tells how to end the moth cloud.
        - text: soot drawing
          tags: trace
          seen: A soot drawing covers one wall, with specks of glowing dust in it.
          does: A figure stands in a tall cocoon, holding up a chrysalis, and moths stream into the chrysalis. Others queue to take a turn. Below is PUT OUT EVERY LIGHT AND THEY GO BACK IN FOR GOOD.
        - text: talk
          tags: talk
          does: '"I was holding the glass chrysalis in the silk bower, in $(heart.mark), when my candle died. The moths began pouring back into it. Then their dust made me shine, and they stopped. With friends to take turns, I could have ended it."'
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
          seen: Hundreds of bats flicker over rows of faintly glowing bedding.
          does: The bats eat every moth that comes in, so lights are safe here, though everyone's bedding is full of shining dust. They stay only while somebody keeps them from their roost in $there.
      lifeline:
        - text: empty roost
          prop: bell
          fixture: rings
          otherwise: a hanging pan
          seen: Bat droppings lie thick round $thing, under an empty roost.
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
          does: A hatful, rubbed in, frees one captive of the moths, even after the dust has sunk too deep to wash off. Gathering a hatful takes $<a turn>. Fresh soot is too thin to work.
      barrier:
        - text: blind maze
          does: Whoever comes in meets a maze of stacked $lumber, full of nails and roosting moths. The moths numb anyone who shows a light. $Victim tried a torch, and lies there still. Anyone groping takes $<$damage/piercing>, and comes out where they began. Notches at ankle height mark the path, but no attacker has thought to feel so low.
      lever:
        - text: glow-worm lamp
          prop: lamp
          fixture: shines
          otherwise: an iron bracket
          seen: A glow-worm lamp is fixed beside $thing, and a lens sends its beam out of the room.
          does: The beam lights the false moon in $there. Cover the lens, and the moths that roost on that moon fall on everyone in its room. Uncovering it calls them back, but frees nobody.
          trail:
            - A thread of light comes through a drilled hole to the $side, and turns at a chip of mirror.
            - Dust twinkles in a hair-thin beam, from a pinhole to the $side.
      snare:
        - text: false moon
          seen: A false moon is painted on the wall, lit by a thin beam and inches deep in moths.
          does: These moths are strays, not the cloud. While the moon is lit, no moth in this room troubles anyone. If the beam is cut in $there, they take wing. Everyone here is left numb, and must $<save/dodge> or be smothered.
      seal:
        - text: tarred curtain
          seen: A tarred curtain is nailed over a cleft, and is pricked all over with tiny holes.
          does: The curtain hides the moving lights of $town, which would draw the moth cloud out. Grubs are eating through it. One person must carry a light behind it for $<a turn>, drawing the cloud, while another tars the holes from a pot here.
      engine:
        - text: balloon rack
          prop: machine
          seen: A clockwork rack combs dust from trays of moths, and sends paper balloons up a shaft.
          does: "This is the machine. It gathers moth dust, and floats the eggs off towards $town. Struck or jammed, it lets two hundred balloons go at once, and runs on. Letting down its spring takes $<a turn>, by an open light held close. That stops the machine: no more dust, and no more spread."
