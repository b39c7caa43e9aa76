dungeon-perils:
  add:
    - text: hush
      called: The Woollen Hush
      it: the hush
      arrival:
        - It was a child's humming top, bound with grey yarn. Somebody laughed at it, and the laugh came out as wool. Every loud noise here has done the same since.
        - It was a humming top, wrapped in grey yarn. A cup was dropped beside it, and made wool instead of a crash. Soon people were being tied up by their own shouts for help.
      rule: The hush turns noise into grey wool, which coils round whoever made it.
      ruling: Speaking above a murmur, running, forcing doors and attacking count. Whispered spells do not, nor attacks with rag-wrapped weapons ($<-2 to hit>). Sleepers need a watcher to stop their snores.
      stages: "Once per fight or $<turn>, whoever makes a noise must $<save/dodge> or take a coil (two, if fighting in metal armour). One coil: half speed. Two: cannot walk, but can whisper and use one hand. Three: helpless and gagged, but breathing."
      escape: A friend can unwind all of one person's coils in $<a turn>. Cutting a coil off takes a round, but lets out its noise, so the coil passes to the cutter.
      ended: Winding in the hush
      after: every cry that the hush smothered is let out at once, and people in $town know the voices
      prize: the humming top
      power: Whoever grips it makes no sound and hears none, and the same goes for anyone they touch. That ends when the hand opens.
      price: the hush comes down on $town, and takes the crying babies first
      rumour:
        - A carter shouted hello at the door of $site. The shout turned to wool, and tied his legs together.
        - Grey fluff blows out of $site. Pull a bit apart, close to your ear, and it says "help".
      zones:
        - text: "Thin hush: +2 to saves against coils"
          marks:
            - Footsteps have no echo.
            - Grey fluff drifts along the wall.
            - NO TALKING is chalked up, and under it, OR COUGHING.
            - A pair of hobnailed boots has been hung up by the laces.
        - text: "Deep hush: -2 to saves against coils"
          marks:
            - Grey wool pads the walls, as thick as a mattress.
            - It is quiet enough to hear an eyelid blink.
            - Long hanks of grey wool hang overhead.
            - A trail of tufts shows where somebody ran, calling.
      tells: [a tuft of wool where a hinge once squeaked, a grey thread that runs into solid wall]
      lesson:
        - text: cricket
          seen: A cricket clings to the wall in a ball of grey fluff. A silent moth beside it is untouched.
          does: Each chirp adds a strand of wool. Unwound gently, a strand comes away in silence. Snapped, it chirps aloud, and wraps the finger that broke it.
        - text: handbell
          seen: A handbell, fat with grey wool, hangs by a card that says PLEASE RING.
          does: Shaken, it gives half a note, and the rest winds round the ringer's wrist as a harmless strand of wool. A louder noise makes a thicker strand.
      fixtures:
        - text: quilt
          tags: seat
          seen: A thick grey quilt lies over $thing.
          does: The quilt is the wool from one night's snoring. It can be carried off to muffle any one noise, such as a forced door, and then falls apart.
        - text: skeins
          tags: hangs
          seen: Three skeins are tied to $thing, labelled A Sneeze, An Oath and What I Saw.
          does: Any skein can be thrown, and gives a coil to whoever it hits. Teased open instead, the third will tell $fact.
        - text: snagged wool
          tags: sharp
          seen: Snagged wool trails from $thing, pulled tight.
          does: The wool holds a scream, and snaps if anyone touches $thing. That person must $<save/dodge> or take a coil. The wool can be lifted off safely first.
        - text: grey bolster
          tags: holds
          seen: A grey bolster has been crammed in behind $thing.
          does: The bolster is the wool from a whole quarrel. It bursts if tugged or thrown, and the two creatures nearest to it must $<save/dodge> or take a coil. Eased out, it can be carried.
        - text: long beard
          tags: figure
          seen: A long beard of wool hangs from $thing.
          does: The beard is a prayer that somebody cried aloud. Run through the fingers, it murmurs "Let me out, and keep what is under the loose stone." A stone in the wall nearby hides $<20 gp>.
        - text: grey scum
          tags: water
          seen: A grey scum of fluff floats in $thing.
          does: A noise made under water comes up as harmless fluff. Anyone who dips their face here can shout or sneeze safely.
        - text: cocoon
          tags: rings
          seen: A cocoon of wool has grown round $thing.
          does: The cocoon holds one very loud noise. If it is cut, whoever is nearest must $<save/dodge> or take two coils. It can be eased off whole in $<a turn>, and thrown at a foe.
        - text: chalked talk
          tags: writing
          seen: Chalked talk, in two hands, covers the wall by $thing.
          does: Two people who dared not speak begin by discussing rations, and end with WILL YOU MARRY ME? A scrap of wool is caught below. Pulled apart, it whispers "Yes!"
      riders:
        - {tags: noise, text: "Whoever makes a noise here must $<save/dodge> or take a coil of wool."}
        - {tags: breaks, text: "Breaking $thing is loud: whoever does it must $<save/dodge> or take a coil of wool."}
        - {tags: hurts, text: "Whoever is hurt by $thing must $<save/endure>, or cry out and take a coil of wool."}
        - {tags: still, text: "Whoever spends $<a turn> in silence at $thing finds that one coil, if they have any, has slipped off."}
      hazards:
        - text: pan tripwire
          does: $Victim lies gagged in wool, staring hard at a fine tripwire. Whoever trips brings down a tray of pans, and must $<save/dodge> or take two coils. Anyone who follows the stare sees the wire, and can step over.
        - text: deep fleece
          does: Soft fleece covers the floor, and hides dry nutshells. The first walker must $<save/dodge> or take two coils. Shuffling, with feet never lifted, is safe.
        - text: wool curtain
          does: A curtain of wool, made of old screams, blocks the way. Whoever cuts or tears it must $<save/dodge> or take two coils. $Victim slashed it, and hangs inside. The hem can be lifted, and crawled under.
      creatures:
        - {tags: vermin, text: "hidden in drifts of wool; the first person to blunder in must $<save/dodge> or take a coil for the commotion"}
        - {tags: vermin, text: "brushing against passers in the dark; the first must $<save/endure>, or yelp and take a coil"}
        - {tags: hunter, text: "waiting to startle somebody into a scream, and will attack only those who have a coil"}
        - {tags: guard, text: "unable to raise the alarm, and will jostle intruders so that their gear clatters"}
        - {tags: talker, text: "afraid of being overheard by the hush, and will tell $fact only to someone who comes close enough for a whisper"}
        - {tags: brute, text: "slowed by wool and holding in a roar; any teasing lets it out, and the new wool holds $them fast"}
        - {tags: horror, text: "making no sound at all, and will come up close behind whoever is last"}
        - trailing long strands of wool, and will be friendly to anyone who unwinds $them
        - so padded with old wool that the first blow to land on $them does no harm
        - terrified of noise, and will back off from anyone who threatens to bang two things together
        - drowsing in drifts of fleece, and cannot hear anyone coming
        - listening to the voices in some torn wool, and will let by anyone who tears open more
        - bound fast in the wool of $their own uproar, but will work loose in $<three turns> and attack anyone who passed without helping
      wandering:
        - A ball of wool rolls up, as big as a sheep. Pulled apart, it whispers "Help, I can't move", over and over.
        - Dust sifts down. Unless noses are pinched, the first in line must $<save/endure>, or sneeze and take a coil.
        - A rat gnaws through an old hank of wool, which lets out a stranger's shout of "Behind you!" Nothing is there.
      treasure: a pair of mittens knitted from a lullaby, either of which, unravelled, puts one listener to sleep for $<a turn>
      source:
        - text: round slab
          prop: circle
          seen: All the wool narrows to one thread, which ends on a bare round slab.
          does: Tied to the thread and spun on the slab, $prize howls, and reels in the hush. Someone must keep it going with a belt for four rounds in all, and then it bursts. Each round the whipper must $<save/dodge> or take a coil. At two coils a friend must take over. If the top falls, it can be spun again, and no rounds are lost.
          spot: lying on the round slab
      guardian:
        - text: felt shusher
          doing: going round with one finger to its lips, and attacks whoever makes a sound or touches the thread
          armour: leather
          attack: a long darning needle
          harm: piercing
          trick: Whoever it hits must $<save/endure>, or cry out and take a coil. It is silent, but anything that rattles, hooked in its felt, gives it a coil each round that it moves.
          role: brute
          size: large
          nature: construct
          phase: Its seams split, and old screams leak out. The next person to hit it must $<save/dodge> or take a coil.
          help: A hank of wool drops on one intruder, who must $<save/dodge> or take a coil.
      spawn:
        - text: yarn cat
          doing: winding between ankles, and nudging breakable things towards edges
          armour: none
          attack: hooked claws
          harm: slashing
          trick: Killed with a blade, it lets out a yowl, and the killer must $<save/dodge> or take a coil. Pulled by the tail, it unravels quietly in a round.
          size: small
          nature: construct
      leads:
        - text: A slate, in two hands
          tags: paper
          form: slab
          spot: propped against the wall
          paper: How do we get rid of the wool? / IT IS ALL ONE THREAD. THE END IS ON A ROUND SLAB. TIE THE HUMMING TOP TO IT AND SPIN IT THERE. / And then? / IT REELS IN THE LOT, IF WE KEEP WHIPPING IT. IT HOWLS, SO WE SHALL HAVE TO TAKE TURNS. / You first. / I HAVE A COUGH COMING.
          does: It tells how to end the hush.
        - text: wooden spindle
          tags: trace
          seen: A wooden spindle hangs from one grey thread, fat with wool. The wall is bare for a yard around.
          does: Spun, the spindle reels in more wool, until it is full. This shows that the wool is all one thread, and that spinning gathers it. To take it all, something that spins better must be tied to the very end. The thread leads to $(heart.room).
        - text: talk
          tags: talk
          does: '"I saw the humming top roll onto the slab in $(heart.mark), tangled in the end of the wool. It spun, and howled, and reeled in wool from every room! But with nobody to whip it, it soon fell over."'
      habit:
        - murmurs from behind one hand, so as not to make wool
        - has tied rags round both boots, to keep them quiet
        - bites on a strap between sentences, so as not to cry out
        - keeps a finger under the nose, since a sneeze would turn to wool
      habits:
        - have wrapped their gear in rags, so that nothing clinks
        - go in stockinged feet, so as to make no noise
        - put their heads together to talk, so that a murmur will do
      caught:
        - is wound in matted wool from ankle to shoulder, and takes great care to whisper
        - shouted for help, and lies bound in the wool that it made, able only to whisper
        - was tied up in wool by a fit of coughing, and can whisper, but feels another coming
      held:
        - is wrapped from head to foot in grey wool, which swells and sinks with each breath
        - screamed, and is wound in wool to the eyes
      lost: turns to felt right through, and can no longer be combed free
      remains: a soft grey bundle, which murmurs its last words when pressed
      burden: The freed cannot stop sobbing until they reach open air. Each needs a friend's shoulder to muffle it, or must $<save/dodge> each $<turn> or take a coil.
      worse: the thin hush thickens, and no longer gives +2 to saves
      need: is being lured to the river by a ghost's voice, which will call for a fortnight more, and whoever grips the top cannot hear it
      scheme: strike the only witness at a murder trial dumb with a touch, and blackmail the murderer for life
      feed: screaming in turn, to make more wool
      harvest: hush wool
      harvest-use: knits into slippers that no watchdog can hear
      ward: a little spindle on a collar that catches its wearer's coils
      upkeep: picked clean of wool
      stalks: startles the quarry into crying out, and lets the wool do the tying
      sound: the snoring in the walls
      fails: the wall stops carrying noise away, and the sleepers are tied up by their own snores
      refuge:
        - text: curved wall
          prop: bed
          seen: Bunks are built along a curved wall, and there is no wool on any of them.
          does: The wall carries every sound made here to $there, where it turns to wool instead. People can talk aloud and sleep freely, while somebody there clears the wool away. Anywhere else, one snore can tie up a sleeper.
      lifeline:
        - text: echo
          fixture: figure
          otherwise: a carved stone face
          seen: An echo of distant coughs comes from behind $thing, and turns to wool.
          does: The sounds are carried here from $there, which keeps that room safe. Somebody must keep plucking the wool away, or it blocks the echo in $<a turn>. Anyone can take over.
          trail:
            - The echo of a snore travels along the wall, towards the $side.
            - The echo of a lullaby slides past at ear height, going to the $side.
      remedy:
        - text: teasels
          prop: plants
          fixture: holds
          otherwise: a wicker hamper
          seen: Teasels, like prickly combs, grow from the wall behind $thing.
          does: After a few hours, coils mat too tightly for fingers, blades or common combs. One teasel is ripe, and combs one such captive free in $<a turn>. Picking it clean for the next takes an hour.
      barrier:
        - text: spoon gate
          does: Each way in is walled with $lumber, but for a gate hung with hundreds of spoons. Their din turns to wool, which binds the gate shut. Whoever shook it takes a coil, and must $<save/dodge> or take a second. $Victim hangs there, wrapped up. Packing the spoons with loose wool takes $<a turn>, and the gate then opens quietly. The clue is one row, still packed, which does not chime in the draught.
      lever:
        - text: sandbag
          prop: lever
          fixture: hangs
          otherwise: a wall hook
          seen: A sandbag has been slung beside $thing, and keeps a greased cable taut.
          does: The cable holds up the felt screens in $there. Lift the bag, and they crash down, wrapping everyone there in wool. Standing them up again takes $<a turn>, and frees nobody.
          trail:
            - A greased cable, padded at every bend, comes from the $side.
            - A taut cable runs in from the $side, tagged DO NOT PLUCK.
      snare:
        - text: felt screens
          seen: Tall felt screens lean out from every wall, held up by one cable.
          does: The screens soak up noise, so it makes no wool here. If the cable is slackened from $there, they fall with a crash. Everyone here takes two coils, but can whisper. A player's character may $<save/dodge> to take only one.
      seal:
        - text: band of moss
          prop: plants
          seen: Wool is heaped against a band of moss that rings the room. A drip taps on one bare stone in it.
          does: The silent moss holds back the worst of the hush, but the noise of each drip draws more across. Hanging a string for the water to run down mends that. The climber must $<save/dodge>, or slip noisily and take a coil.
      engine:
        - text: knitting frame
          prop: loom
          seen: A knitting frame works by itself, and feeds an endless grey scarf into a drain.
          does: This is the machine. It knits its own clatter into hush wool, and drops spare hanks into a basket. The scarf carries the hush to $town. A blow does it no harm, and the striker must $<save/dodge> or take two coils. Slipping the end stitch off its hook unravels the scarf, and snarls the frame for good. That halts the spread, but does not end the hush here.
