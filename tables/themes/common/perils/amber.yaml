dungeon-perils:
  add:
    - text: amber
      called: The Patient Amber
      it: the amber
      arrival:
        - It was a snail made of amber, and it does not care to be overtaken. The first to find that out was late for dinner, and still is.
        - It was a snail made of amber, and it put out its horns. Someone ran to tell the others, and has not arrived.
      rule: The air sets round whatever hurries. Haste sticks you fast by the legs. More haste, or a struggle, sets you to the neck, and then over the head.
      ruling: Running, leaping, snatching and starting out of sleep all count. So do blows, unless held until the end of the round. Missiles that miss hang in the air, and will bear weight. Stuck legs come free if you go limp; each room says how long that takes.
      ended: When it melts
      after: everything that it stopped goes on at full speed, so stand clear of the arrows
      prize: the amber snail
      power: Nothing can hurry its holder, who cannot be shoved or panicked, and falls no faster than a leaf.
      price: the amber comes to $town, and takes the children first, because they run everywhere
      rumour:
        - A swift hangs in the air outside $site, in a yellow lump, with nothing holding it up.
        - The one who brought the alarm from $site walked every step, weeping, and begged the watch not to run.
      zones:
        - text: "Pale amber: lets go in a round"
          marks:
            - The air smells of pine.
            - A quick turn of the head tugs at the hair.
            - Every light has a yellow ring round it.
            - A sneeze hangs at head height, in a spray of beads.
            - Flies go about on foot.
            - Sticky threads trail from a swung arm, and melt.
        - text: "Dark amber: lets go in $<a turn>"
          marks:
            - The air is the colour of strong tea.
            - Echoes come back late, and deeper.
            - A flung hat hangs in the air, thickly glazed.
            - Each breath has to be sipped.
            - A long brown streak shows where something bolted.
            - Flames lean over slowly, like weed in a pond.
      tells: [a ruff of amber where something was slammed, a snail track that goes into the wall]
      lesson:
        - text: hare
          seen: A hare hangs in mid-leap in a lump of amber. A toad is strolling past beneath it.
          does: Startle the toad, and it hops and sticks in the air. It goes limp, sinks to the floor, and walks on.
        - text: stair of pebbles
          seen: A stair of pebbles stands on nothing, each in a yellow blob.
          does: A pebble thrown hard adds a step; one rolled gently does not. Wave a hand quickly, and it is gloved in amber until it relaxes.
      fixtures:
        - text: hollow cast
          tags: seat
          seen: A hollow cast of someone springing up is stuck to $thing.
          does: Whoever sits must get up by inches. Prised off, the cast makes a good decoy, or a shield that shatters at the first hit.
        - text: amber arc
          tags: hangs
          seen: An amber arc holds $thing at the top of a wild swing.
          does: A flame frees it in a round, to swing once. Whoever is in the way takes $<$damage/bludgeoning>, or dodges and is stuck.
        - text: glazed blur
          tags: turns
          seen: A glazed blur surrounds $thing, where somebody worked too fast.
          does: Eased backwards for $<a turn>, the glaze unwinds as $<fifty feet> of yellow cord. It is limp when handled gently, and rigid for a round when jerked.
        - text: splash
          tags: water
          seen: A great splash stands over $thing, like a glass crown.
          does: What made it is still inside, a purse of $<15 gp>. Fingers pressed in slowly can reach it. A grab is stuck to the shoulder.
        - text: sparks
          tags: heat
          seen: Sparks hang over $thing in beads, still alight.
          does: Six can be picked like currants. Each gives a candle's light until it is cracked, and then starts a fire.
        - text: yellow tongue
          tags: holds
          seen: A yellow tongue sticks out of $thing, with a dart in its tip.
          does: The trap was too quick for its own good. The dart can be drawn out slowly, and still has a dose of sleeping poison, good for an hour.
        - text: amber peal
          tags: rings
          seen: An amber peal stands out from $thing, in rings as thin as onion skin.
          does: Three rings lift off. Each sounds the alarm when broken, and anyone not expecting it must $<save/resist> or jump, and be stuck.
        - text: scrawl
          tags: writing
          seen: A scrawl runs across $thing, and ends at a pen stuck in the air.
          does: It says NO TIME TO EXPLAIN, WHATEVER YOU DO, DO NOT. Underneath, very neatly, the same hand has added RUN.
      riders:
        - {tags: still, text: "Anyone who lingers here is soon clean of any clinging amber."}
        - {tags: noise, text: "Anyone here who was not warned must $<save/resist> or jump, and be stuck."}
        - {tags: breaks, text: "The pieces set in the air as they fly, and can be climbed."}
        - {tags: hurts, text: "Flinching is haste: $<save/resist> or be stuck."}
        - {tags: light, text: "The warmth softens the amber, and frees any stuck legs close by."}
        - {tags: takes, text: "It looks about to slip out of reach, and whoever grabs is stuck."}
      hazards:
        - text: sinking grille
          does: A grille is sinking across the way, with just time to dash under. $Victim dashed, and is set in mid-dive. Dashers are stuck beneath it, for $<$damage/bludgeoning>. It rises by itself in $<a turn>.
        - text: following steps
          does: Footsteps start up behind, and gain. $Victim bolted, and is set looking back. Walkers must $<save/resist> or bolt too, and be stuck. It is an echo, and never follows anyone in stockinged feet.
        - text: tipping jar
          does: A fine jar, worth $<20 gp>, tips on its ledge as anyone passes. $Victim lunged, and is set at full stretch. Whoever goes to catch it is stuck. Left alone, it rocks back.
      creatures:
        - {tags: vermin, text: "creeping towards the party's food an inch at a time, and will dart and stick if a crumb is tossed"}
        - {tags: vermin, text: "stuck at knee height, going limp, dropping free and darting off to stick again"}
        - {tags: hunter, text: "lying in wait to startle someone into a run, and will then come up at leisure"}
        - {tags: hunter, text: "following the party at exactly a walk, and will keep it up until somebody tires"}
        - {tags: guard, text: "keeping $their post at a funeral pace, and will give intruders a count of three to get out"}
        - {tags: talker, text: "leaving a long gap after every word, and will tell a great deal to anyone who never interrupts"}
        - {tags: brute, text: "stuck halfway through a charge, and will stay so for as long as anyone keeps $them furious"}
        - {tags: horror, text: "coming on very slowly, as if there were all the time in the world, and will not stop for anything"}
        - stuck in mid-pounce, slowly sinking free, and will be loose in three rounds
        - lurking behind a hedge of hanging arrows, which gives $them cover
        - climbing a stair of thrown stones towards a flung loaf, and will defend it
        - edging away from something in the next room, in terror, at a stroll
        - stuck fast and struggling, and will be grateful to whoever can calm $them
        - worn out with going slowly, and will charge at the first provocation
      wandering:
        - An old scream comes down the way in a yellow bubble, and bursts. All must $<save/resist> or jump, and be stuck.
        - A crossbow bolt, loosed days ago, noses through at the pace of a snail. It can be turned to point anywhere.
        - Someone behind calls "Quick, this way!" It is an echo, just melted out.
      treasure: a string of three amber beads, each of which can be crushed to stop one missile, or one falling friend, in the air for $<a turn>
      source:
        - text: spiral track
          seen: A spiral track shines on the floor, and stops just short of its own centre.
          does: To end it, put $prize on the track and let it finish. That takes four rounds; if nudged or urged, it starts again. At the centre it melts, and so does all the amber.
          spot: on its back beside the track
      guardian:
        - text: amber hound
          doing: pacing round the room, trembling with the effort of not running
          armour: chain
          attack: slowly closing jaws
          trick: It bites last in the round. Whoever it bites must $<save/resist> or jerk away, and be stuck. It cannot help chasing anything rolled past it, and then sticks for a round. No lure works twice.
          role: brute
          size: large
          nature: construct
          phase: It bays, once. All who hear must $<save/resist> or bolt, and be stuck.
          help: A hanging arrow melts loose behind someone, who may take $<$damage/piercing>, or duck and be stuck.
      spawn:
        - text: glazed gadfly
          doing: walking across the floor with folded wings, towards the nearest ankles
          armour: none
          attack: a hot sting
          trick: Whoever it stings must $<save/resist> or slap at it, and be stuck. A flapped cloak makes it take wing, and it sticks for a round.
          size: small
      leads:
        - text: A rhyme for slow children
          tags: paper
          paper: Snail, snail, the colour of tea, nobody goes till you go free. Set her down on her winding track. Never a push and never a smack. Never say hurry, and never say come. All run again when the snail gets home.
          does: It tells how to end the amber.
        - text: chalk spiral
          tags: trace
          seen: A chalk spiral has a garden snail asleep at its centre, in a patch of clear air.
          does: Nothing sticks within a yard of it. Beside it is chalked IT WORKS. NOW THE AMBER ONE, ON ITS OWN TRACK. DO NOT HELP IT.
        - text: talk
          tags: talk
          does: '"That snail was going somewhere, round and round on the floor of $(heart.mark). The nearer it got to the middle, the thinner the air was. Then some fool gave it a push. Put it back, and let it finish."'
      habit:
        - takes one whole breath to every step
        - has tied both ankles together with a foot of cord
        - carries a brimming cup everywhere, and has not spilt it yet
        - moves like someone wading, and is slowest when most afraid
      habits:
        - go about at the pace of a funeral
        - wear hobbles made from their own belts
        - give warning before they speak, so that nobody jumps
      caught:
        - is set to the neck in amber, in mid-stride, with both feet off the floor
        - hangs in amber at the top of a leap, with only the head free, and speaks very calmly
        - is set in amber from the collar down, with one arm flung out towards the way home
      held:
        - hangs in a great drop of amber, running, with hair streaming out behind
        - is shut in amber in the act of turning round, and has been blinking since yesterday
      lost: goes dark with the amber, which is now too hard for any remedy
      remains: a brown lump, with a running shape inside when a light is put behind it
      burden: The freed are still in the hurry that caught them. Until they reach open air, each bolts unless led by the hand.
      worse: the amber darkens everywhere, and takes twice as long to let go
      need: is cursed to dance for a fortnight, will not live through it, and can rest only with the snail in hand
      scheme: stop a cavalry charge dead, and sell the battle to whichever side bids more
      feed: holding foot races in the dark, and whipping tops
      harvest: soft amber
      harvest-use: makes a coat that bends like wool, and turns arrows
      ward: a collar of warm resin cakes
      upkeep: kneaded soft again
      stalks: walks behind the quarry, a little nearer each time it looks round, until it runs
      sound: the slow throb in the floor
      fails: the throb stops, one person starts up, and the amber takes them all in a single scramble
      refuge:
        - text: ring of pallets
          seen: A ring of pallets surrounds a copper stake, which throbs like a slow heart.
          does: Every pulse here keeps time with it, so nobody panics or wakes with a start. The beat comes through the ground from $there.
      lifeline:
        - text: copper stake
          fixture: rings
          otherwise: a cracked gong
          seen: A copper stake in the floor is wired to $thing.
          does: Sounded once to each long breath, it sends a beat through the ground that calms everyone in $there. Anyone can take over. The hard part is not speeding up.
          trail:
            - Grit hops on the floor to a slow beat, highest to the $side.
            - A slow throb comes up through the boots, from the $side.
      remedy:
        - text: white snails
          fixture: holds
          otherwise: a broken crock
          seen: Small white snails have gathered in $thing.
          does: Set on a captive, they graze off the amber in $<three turns>, then must be brought back to rest for as long. Any tool quick enough to cut it only makes more.
      barrier:
        - text: greased ramp
          does: At every way in, $lumber make a hump with a greased ramp beyond. Whoever steps on it slides, and is stuck before reaching the bottom. $Victim is set halfway. Being lowered on a rope is safe.
      lever:
        - text: brake chain
          fixture: turns
          otherwise: an iron post
          seen: A taut brake chain is hooked to $thing.
          does: It holds back the round floor in $there. One thumb can slip the hook. Hauling it in again takes $<a turn>.
          trail:
            - A chain runs along the foot of the wall from the $side, tight enough to hum.
            - A chain from the $side creeps through a staple, one link at a time.
      snare:
        - text: round floor
          seen: A round floor of planks creeps about a pivot, winding the amber out of the air like wool.
          does: Haste is safe here. But if the brake is slipped in $there, the floor whirls, and everyone on it is set at once.
      seal:
        - text: maze of grooves
          seen: A maze of grooves covers the floor. A thread of amber is creeping along it, a yard from the end.
          does: The amber never takes a short cut, so it must finish the maze to get by. Three hours' unhurried chiselling adds bends enough for a year.
      engine:
        - text: flywheel
          seen: A flywheel spins in a blur, flinging amber into a gutter.
          does: The gutter drains towards $town. Whatever jams the wheel is whirled round and set, with its owner. Lean on the rim, a little harder each round, and it stops in ten.
