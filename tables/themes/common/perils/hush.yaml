dungeon-perils:
  add:
    - text: hush
      called: The Woollen Hush
      it: the hush
      arrival:
        - It was a child's humming top, wound with grey yarn. Somebody laughed at the sight of it, and the laugh came out as wool.
        - It was a humming top, wound with grey yarn. Somebody dropped a cup beside it. There was no crash, and the pieces were wearing fleece.
      rule: Any noise above a murmur is cut short, and coils round its maker as grey wool. One coil halves speed, three bind, and five gag.
      ruling: Shouts, forced doors and weapons not wrapped in rag all count, once a round. Whispered spells do not. Anyone not yet bound can unwind a coil in $<a turn>. It makes a ball, which bursts if thrown, and coils whatever it hits. Cut wool lets out its noise, and doubles.
      ended: When the silence breaks
      after: every cry that it smothered is let out at once, and people in $town know the voices
      prize: the humming top
      power: Whoever grips it makes no sound and hears none, and nor does anyone they touch. That ends when the hand opens.
      price: the hush comes down on $town, and begins with the cradles
      rumour:
        - A carter called hello at the door of $site, and was a quarter of an hour getting it off.
        - Grey fluff blows out of $site. Pull a bit apart, close to your ear, and it says "help".
      zones:
        - text: "Thin hush: one coil a noise"
          marks:
            - Footsteps have no echo.
            - Grey fluff rolls along the foot of the wall.
            - NO TALKING is chalked up, and TALKING is changed to COUGHING.
            - A pair of hobnailed boots has been left behind, side by side.
        - text: "Deep hush: two coils a noise"
          marks:
            - The floor is felted, and gives like a mattress.
            - Everyone can hear their own eyelids.
            - Hanks of wool hang down, each as long as a scream.
            - A trail of tufts shows where somebody ran, calling.
      tells: [a tuft of wool where a hinge once squeaked, a grey thread that runs into solid wall]
      lesson:
        - text: cricket
          seen: A cricket sits in a ball of grey fluff, while a bee drones past it untouched.
          does: Each chirp adds a strand. Unwound gently, the fluff chirps very small. Snapped, it chirps aloud, and there is twice as much.
        - text: handbell
          seen: A handbell, fat with grey wool, stands by a card that says PLEASE RING.
          does: Shaken, it gives half a note, and the rest winds round the ringer's wrist. Unwound and thrown, the wool clangs, and wraps what it hits.
      fixtures:
        - text: quilt
          tags: seat
          seen: A thick grey quilt lies over $thing.
          does: It is one night's snoring, and the snorer got away. It muffles any one noise made under it, and then falls apart.
        - text: skeins
          tags: hangs
          seen: Three skeins have been hung from $thing, each with a label.
          does: They are A Sneeze, My Name and What I Saw. Each can be thrown as a ball. Teased open, the last murmurs what waits in the next room.
        - text: snagged wool
          tags: sharp
          seen: Snagged wool trails from $thing, pulled tight.
          does: It holds a scream, and parts if anything here is jogged. The scream then coils whoever is nearest. Lifted off with care, it makes two balls.
        - text: grey bolster
          tags: holds
          seen: A grey bolster has been crammed into $thing.
          does: It is a whole quarrel, tidied away. Dragged out roughly, it bursts, and coils everyone within $<ten feet>. Rolled at an enemy, it does the same.
        - text: long beard
          tags: figure
          seen: A long beard of wool hangs from $thing.
          does: Somebody knelt here and begged aloud. Run through the fingers, it murmurs the prayer, and where the offering was hidden. That is $<20 gp>, behind a loose stone.
        - text: grey scum
          tags: water
          seen: A grey scum has gathered on $thing, and bubbles rise through it.
          does: A noise made under water comes up as harmless fluff. People have been coming here to put their heads in and scream.
        - text: cocoon
          tags: rings
          seen: A cocoon of wool has swallowed $thing.
          does: One great note is inside. Slit, it gives three coils to everyone in the room. A blade on a string would do that from outside.
        - text: chalked talk
          tags: writing
          seen: Chalked talk, in two hands, runs all round $thing.
          does: It begins with rations, and becomes a proposal. The answer is not written, but a small ball of wool lies beneath. It says yes.
      riders:
        - {tags: noise, text: "That is far above a murmur, and the wool goes to whoever caused it."}
        - {tags: noise, text: "A ring of fluff on the floor shows where the last to try it stood."}
        - {tags: breaks, text: "The crash comes out as wool, and coils everyone within $<ten feet>."}
        - {tags: hurts, text: Whoever is hurt must $<save/endure> or cry out.}
        - {tags: still, text: "In the quiet, the wool underfoot can be heard murmuring what was last shouted here."}
        - {tags: takes, text: "Unless it is wrapped first, something clatters on the way."}
        - {tags: light, text: "Stray fluff singes, and lets out a few words in a stranger's voice."}
      hazards:
        - text: waving bundle
          does: $Victim lies bound at the far end, nodding urgently at a tripwire too fine to see. Whoever calls out is coiled. Whoever trips brings down a tray of pans, for three coils. Follow the eyes, and step over.
        - text: soft carpet
          does: Deep fleece invites a silent stroll. It hides dry nutshells, and each walker must $<save/dodge> or take three coils. $Victim is a mound halfway. Shuffling, with feet never lifted, is safe.
        - text: wool curtain
          does: A curtain of old screams blocks the way, and one slash would part it. $Victim slashed, and hangs inside. Cutters take three coils. Its hem can be lifted, and crawled under.
      creatures:
        - {tags: vermin, text: "nesting in the wool, and will tear it open round anyone who comes near, noise and all"}
        - {tags: vermin, text: "getting into clothes and tickling; whoever is reached must $<save/endure> or yelp"}
        - {tags: hunter, text: "lying in wait to startle somebody into a scream, and will attack only the coiled"}
        - {tags: guard, text: "unable to raise the alarm, and will try to make intruders do it instead"}
        - {tags: talker, text: "bursting with news, and will tell it all for a slate and chalk, having no gift for whispering"}
        - {tags: brute, text: "two coils deep and holding in a roar, which one good insult would let out"}
        - {tags: horror, text: "making no sound at all, as ever, and will come up close behind whoever is last"}
        - dragging a long tail of wool, and will be friendly to anyone who unwinds it
        - hoarding six balls of wool, and will throw one before any fight
        - edging round a fallen tin tray, and will give up anything sooner than have it kicked
        - drowsing in a drift of fleece, and cannot hear anyone coming
        - pulling a tuft apart strand by strand, to hear one voice again
        - bound fast in $their own uproar, and will work loose in $<three turns>, remembering who passed by
      wandering:
        - A ball of wool rolls up, as big as a sheep. It is somebody's call for help, and its thread leads back to the place.
        - Dust sifts down. Everyone must $<save/endure> or sneeze, unless a friend pinches their nose.
        - A rat gnaws through an old hank. A stranger's voice shouts "Behind you!", and the rat is a ball of fluff.
      treasure: a pair of mittens knitted from a lullaby, either of which, unravelled, puts one listener to sleep for $<a turn>
      source:
        - text: bare circle
          seen: All the wool narrows to one thread, which ends in a bare circle of floor.
          does: To end it, tie the thread to $prize, and spin it here. It howls, and so winds the whole hush on to itself. Keep it upright for three rounds, and it bursts.
          spot: lying in the bare circle
      guardian:
        - text: felt nurse
          doing: going round with one finger raised, tucking in whatever stirs
          armour: leather
          attack: a long darning needle
          trick: Whoever it hits must $<save/endure> or cry out. It never makes a sound, but a bell hooked in its felt would coil it at every step.
          role: brute
          size: large
          nature: construct
          phase: Its seams split, and old screams leak out. Each round, it and everyone beside it take a coil.
          help: A hank drops and bursts over one intruder, who must $<save/dodge> or take a coil.
      spawn:
        - text: yarn cat
          doing: winding between ankles, and nudging breakable things towards edges
          armour: none
          attack: hooked claws
          trick: It is one long yowl, tangled up. Killed with an edge, it gives the killer a coil; pulled by the tail, it unravels in a round.
          size: small
          nature: construct
      leads:
        - text: A slate, in two hands
          tags: paper
          paper: Why does the top get no wool? / BECAUSE IT HAS NEVER BEEN SPUN. / And if it were? / IT WOULD HOWL, AND GET THE LOT. TIE IT TO THE END OF THE THREAD FIRST, IN THE BARE CIRCLE. / You do it. / I HAVE A COUGH COMING.
          does: It tells how to end the hush.
        - text: toy whirler
          tags: trace
          seen: A toy whirler lies buried in yarn, and the floor is bare for a yard around.
          does: It was tied to a loose end and spun, and its own noise reeled in the wool. Chalked beside it is NEEDS THE TOP, AND THE FIRST THREAD.
        - text: talk
          tags: talk
          does: '"Closer. It is all one thread, and the end lies in $(heart.mark). Wool goes to whatever made the noise, yes? Then tie on the top, spin it, and let nothing knock it over."'
      habit:
        - speaks in a murmur, from behind one hand
        - has rags tied round both boots and every buckle
        - bites on a strap between sentences, in case of surprises
        - keeps a finger under the nose, in dread of a sneeze
      habits:
        - have wrapped their gear in rags, and quarrel in dumb show
        - go in stockinged feet, with their boots round their necks
        - put their foreheads together to talk
      caught:
        - is wound in grey wool from ankle to shoulder, and is taking great care to whisper
        - called three times for help, and lies bound in all three
        - is trussed in one long fit of coughing, and can feel another coming
      held:
        - is a grey cocoon, which swells and sinks with each breath
        - is wound in wool to the eyes, by a scream that is still in it
      lost: is felted through, and no comb can tell wool from skin
      remains: a soft grey bundle, which murmurs its last words when pressed
      burden: The freed have days of sobbing stored up. Until they reach open air, each needs a shoulder to muffle it, or takes a coil in every room.
      worse: every noise brings one more coil than before
      need: is being called to the river by a drowned voice, which will not tire for a fortnight, and whoever grips the top hears nothing
      scheme: lay a friendly hand on the one witness at a murder trial, and own the murderer for life
      feed: screaming in turn, and unwinding one another for the next
      harvest: hush wool
      harvest-use: knits into slippers that no watchdog can hear
      ward: a little distaff worn at the collar
      upkeep: picked clean
      stalks: lets the quarry hear friends going by, just too far off for a whisper
      sound: the snoring in the walls
      fails: the echo chokes, and the sleepers are bound in their own snores
      refuge:
        - text: whispering wall
          seen: Bedrolls lie along a curved whispering wall, and there is no wool on any of them.
          does: It throws every sound made beside it to $there, and the wool falls there instead. Nowhere else can so many snore, cough and cry out in their sleep.
      lifeline:
        - text: echo
          fixture: figure
          otherwise: a carved stone face
          seen: An echo of other people's coughs comes out of $thing, and turns to wool.
          does: The sounds are made in $there. Somebody must keep plucking the wool away, or it chokes the echo in $<a turn>. Anyone with fingers will do.
          trail:
            - A faint snore travels along the wall, with nobody in it, towards the $side.
            - Half a lullaby slides past at ear height, going to the $side.
      remedy:
        - text: teasels
          fixture: holds
          otherwise: a wicker hamper
          seen: Dry teasels poke out of $thing.
          does: One combs a person free in $<a turn>, letting the noise out at a murmur, and is then clogged. Blades and common combs snap the wool, and double it. They rattle, if anyone carries two.
      barrier:
        - text: spoon thicket
          does: At every way in, a zigzag of $lumber is hung with spoons. Pushing through earns five coils, as $victim found. Pelted with grit for an hour, the spoons muffle themselves, unless someone inside picks them clean.
      lever:
        - text: sandbag
          fixture: hangs
          otherwise: a wall hook
          seen: A sandbag has been slung beside $thing, and keeps a greased cable taut.
          does: The cable clamps the boards in $there. Lift the bag, and they spring loose; let it hang, and they close again.
          trail:
            - A greased cable, bandaged at every bend, comes from the $side.
            - A taut cable runs in from the $side, tagged DO NOT PLUCK.
      snare:
        - text: sprung floor
          seen: A sprung floor of padded boards has been laid here, and clamped tight with a cable.
          does: It deadens any footfall or dropped thing. If the cable is slackened from $there, every board shrieks under whoever is on it, and all are bound at once.
      seal:
        - text: moss bed
          seen: Wool is heaped along one side of a moss bed. A drip taps on one bare stone in the middle.
          does: The hush spreads only by noise, and the moss made none. Now each drip draws it a hair farther. Climb up in silence, and hang a string for the drip to run down.
      engine:
        - text: knitting frame
          seen: A knitting frame works on padded treadles, and feeds an endless grey scarf into a drain.
          does: The scarf is carrying the hush to $town. Any blow on the frame is a din that binds the striker. Slip one stitch off its hook, and the whole length ladders and falls apart.
