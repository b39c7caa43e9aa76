dungeon-perils:
  add:
    - text: amber
      called: The Patient Amber
      it: the amber
      arrival:
        - That thing was a snail made of amber, and it will not be overtaken. Somebody ran past it, late for dinner, and the air set solid round them. It has done the same to everyone in a hurry since.
        - It proved to be a snail made of amber, and it put out its horns. Someone ran to tell the others, and the air hardened round them in mid-stride. So it did round all who ran to help.
      rule: The amber forms out of the air round whatever hurries.
      ruling: Running, jumping, sliding and snatching count. So do attacks and spells, unless left until last in the round. Walking is safe. Missiles that miss hang in the air, and will bear weight. Sleepers need a watcher to wake them gently.
      stages: "Whoever hurries must $<save/resist> or be stuck: unable to walk, but able to talk and fight. Hurrying or struggling while stuck means saving again, or being encased: helpless, but breathing."
      escape: The stuck come free by doing nothing for as long as the room says. A friend can melt anyone free in a round, using up a torch, or rub them free in $<a turn>.
      ended: Melting the amber
      after: everything that the amber stopped goes on at full speed, including any hanging arrows
      prize: the amber snail
      power: Nothing can hurry its holder, who cannot be shoved or panicked, and falls no faster than a leaf.
      price: the amber comes to $town, and takes the children first, because they run everywhere
      rumour:
        - A swift hangs in the air outside $site, in a yellow lump, with nothing holding it up.
        - The one who brought the alarm from $site walked every step, weeping, and begged the watch not to run.
      zones:
        - text: "Pale amber: lets the stuck go in a round"
          marks:
            - The air smells of pine.
            - A quick turn of the head tugs at the hair.
            - Every light has a yellow ring round it.
            - A sneeze hangs at head height, in a spray of beads.
            - Flies go about on foot.
            - Sticky threads trail from a swung arm, and melt.
        - text: "Dark amber: lets the stuck go in $<a turn>"
          marks:
            - The air is the colour of strong tea.
            - Echoes come back late, and deeper.
            - A flung hat hangs in the air, thickly glazed.
            - Each breath has to be sipped.
            - A long brown streak in the air shows where something bolted.
            - Flames lean over slowly, like weed in a pond.
      tells: [a ridge of amber where something was slammed, a snail track that goes into the wall]
      lesson:
        - text: hare
          seen: A hare hangs in mid-leap in a lump of amber. A toad is strolling past beneath it.
          does: The hare is alive, and a flame melts it free. If startled, the toad hops and sticks in the air too. It goes limp, sinks to the floor, and walks on.
        - text: stair of pebbles
          seen: A stair of pebbles stands on nothing, each in a yellow blob.
          does: A pebble thrown hard sticks in the air and adds a step; one rolled gently does not. A hand waved quickly is gloved in amber until it relaxes.
      fixtures:
        - text: hollow cast
          tags: seat
          seen: A hollow cast in amber, of someone springing up, is stuck to $thing.
          does: Prised off, the cast makes a life-sized decoy, or a shield that shatters at the first hit.
        - text: amber arc
          tags: hangs
          seen: An amber arc holds $thing at the top of a wild swing.
          does: A flame melts the arc in a round, and the swing goes on. Whoever is in the way takes $<$damage/bludgeoning>, or jumps clear and must $<save/resist> or be stuck.
        - text: yellow threads
          tags: turns
          seen: Yellow threads are wound round $thing, where somebody worked too fast.
          does: The threads unwind in $<a turn> as $<fifty feet> of cord. The cord is limp when handled gently, and rigid for a round when jerked.
        - text: splash
          tags: water
          seen: A great splash, set in amber, stands over $thing.
          does: The purse that made the splash is still inside, with $<15 gp>. Fingers pressed in slowly can reach it. Whoever grabs must $<save/resist> or be stuck.
        - text: sparks
          tags: heat
          seen: Sparks hang over $thing in beads of amber, still alight.
          does: Six can be picked like currants. Each gives a candle's light until it is cracked, and then starts a fire.
        - text: dart
          tags: holds
          seen: A dart hangs in a streak of amber, just in front of $thing.
          does: The dart was shot by an old trap, now spent. It can be drawn out slowly. The next creature that it pricks must $<save/endure> or sleep for an hour.
        - text: amber rings
          tags: rings
          seen: Three thin amber rings stand out from $thing, where a loud note set in the air.
          does: The rings lift off, and each lets out the note when broken. Anyone near who was not warned must $<save/resist>, or jump and be stuck.
        - text: scrawl
          tags: writing
          seen: A scrawl runs across $thing, and ends at a pen stuck in the air.
          does: The scrawl says NO TIME TO EXPLAIN, WHATEVER YOU DO, DO NOT. Underneath, slowly and neatly, the same hand has added HURRY.
      riders:
        - {tags: noise, text: "At any sudden noise from $thing, whoever was not warned must $<save/resist>, or jump and be stuck in amber."}
        - {tags: breaks, text: "If anyone breaks $thing, the flying pieces stick in the air, and can be climbed."}
        - {tags: hurts, text: "Whoever is hurt by $thing must $<save/resist>, or flinch and be stuck in amber."}
        - {tags: takes, text: "Whoever snatches anything from $thing, rather than lifting it slowly, must $<save/resist> or be stuck in amber."}
      hazards:
        - text: sinking grille
          does: A grille is sinking across the way, with just time to dash under. Dashers must $<save/resist>, or be stuck beneath it and take $<$damage/bludgeoning>. $Victim is encased in mid-dive. The grille rises by itself in $<a turn>.
        - text: following steps
          does: Footsteps start up behind the party, and gain. Walkers must $<save/resist>, or bolt and be stuck. $Victim bolted, and is encased looking back. The steps are an echo, and never follow anyone in stockinged feet.
        - text: tipping jar
          does: A fine jar, worth $<20 gp>, tips on its ledge as anyone passes. Whoever goes to catch it must $<save/resist> or be stuck. $Victim lunged, and is encased at full stretch. Left alone, the jar rocks back.
      creatures:
        - {tags: vermin, text: "creeping towards the party's food an inch at a time, and will dart and be stuck if a crumb is tossed"}
        - {tags: vermin, text: "stuck in amber at knee height, and will nip anyone who brushes past"}
        - {tags: hunter, text: "lying in wait to startle someone into a run, and will attack only the stuck"}
        - {tags: hunter, text: "following the party at exactly a walk, and will attack when it stops to rest"}
        - {tags: guard, text: "pacing very slowly, and will give intruders a count of three to get out, hoping that they run"}
        - {tags: talker, text: "leaving a long gap after every word, and if never interrupted will tell $fact"}
        - {tags: brute, text: "stuck halfway through a charge, and will stay so for as long as anyone keeps $them furious"}
        - {tags: horror, text: "coming on at half a walking pace, and will not stop for anything"}
        - stuck in mid-pounce, slowly sinking free, and will be loose in two rounds
        - lurking behind a hedge of hanging arrows, which gives $them cover
        - climbing a stair of thrown stones towards a loaf stuck in the air, and will fight for it
        - fleeing in terror at a stroll, and will fight only if the way is blocked
        - stuck fast and struggling, and will be friendly to whoever can calm $them
        - sick of going slowly, and will charge at the first provocation, and probably be stuck
      wandering:
        - An old scream drifts up in a yellow bubble, and bursts. Anyone who has not stopped their ears must $<save/resist>, or jump and be stuck.
        - A crossbow bolt, loosed days ago, noses through at the pace of a snail. It can be turned to point anywhere.
        - A voice calls "Quick, this way!" It is an old shout, just melted out of the amber, and nobody is there.
      treasure: a string of three amber beads, each of which can be crushed to stop one missile, or one falling friend, in the air for $<a turn>
      source:
        - text: spiral track
          prop: circle
          seen: A spiral track shines on the floor, under a cloud of stones stuck in the air.
          does: Set on the track, $prize crawls to the centre in four rounds, and melts with all the amber. Each round one stone drops towards it. Someone must lean over the snail and take $<1d4 damage/bludgeoning> (never fatal), or snatch the stone and $<save/resist> or be stuck. If the snail is struck or pushed, it starts again.
          spot: on its back beside the track
      guardian:
        - text: amber hound
          doing: pacing round the track, trembling with the effort of not running, and attacks whoever steps near it
          armour: chain
          attack: slowly closing jaws
          trick: It bites last in the round. Whoever it bites must $<save/resist>, or jerk away and be stuck. It chases anything rolled past it, and is then stuck for a round. No lure works twice.
          role: brute
          size: large
          nature: construct
          phase: It bays, once. All who hear must $<save/resist>, or bolt and be stuck.
          help: A hanging arrow melts loose behind someone, who must take $<$damage/piercing>, or duck and $<save/resist> against the amber.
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
          paper: Amber snail, the colour of tea, how shall we set the stuck ones free? Put her down on her spiral track. Keep the stones from off her back. Never push her, let her roam. The amber melts when the snail gets home.
          does: It tells how to end the amber.
        - text: chalk spiral
          tags: trace
          seen: A chalk spiral has a garden snail asleep at its centre, in a patch of clear air.
          does: No amber forms within a yard of it. Beside it is chalked A SNAIL THAT FINISHES A SPIRAL MELTS THE AMBER. NOW TO PUT THE AMBER SNAIL ON ITS OWN TRACK. SHELTER IT, BUT NEVER PUSH IT.
        - text: talk
          tags: talk
          does: '"The amber snail was crawling round a spiral in $(heart.mark). The nearer it got to the middle, the more the amber melted, until a falling stone knocked it off. Put it back, shelter it, and let it finish by itself."'
      habit:
        - takes one whole breath to every step, so as never to hurry
        - has tied both ankles together with cord, so as not to break into a run
        - carries a brimming cup everywhere, as a reminder to go slowly
        - moves like someone wading, so that the amber will not form
      habits:
        - go about at a funeral pace, so that the amber will not form
        - have hobbled themselves with their belts, so as not to run
        - give warning before they speak, so that nobody jumps and is stuck
      caught:
        - is set to the neck in hard amber, in mid-stride, but can talk
        - hangs in amber at the top of a leap, with only the head free, and speaks very calmly
        - is set in amber from the collar down, with one arm flung out, but can talk
      held:
        - is encased in a great drop of amber, running, with hair streaming out behind
        - is encased in amber in the act of turning round, and takes a day to blink
      lost: darkens along with the amber, which is now too hard for any remedy
      remains: a brown lump, with a running shape inside when a light is put behind it
      burden: The freed are still in the hurry that caught them. Until they reach open air, each bolts unless led by the hand.
      worse: the pale amber darkens, and every room takes $<a turn> to let the stuck go
      need: is cursed to dance for a fortnight, will not live through it, and can rest only with the snail in hand
      scheme: stop a cavalry charge dead, and sell the battle to whichever side bids more
      feed: running races until they stick
      harvest: soft amber
      harvest-use: makes a coat that bends like wool, and turns arrows
      ward: a soft resin collar that lets its wearer hurry safely
      upkeep: kneaded soft again
      stalks: walks a little closer behind the quarry at every glance, until the quarry runs and is stuck
      sound: the slow throb in the floor
      fails: the calming beat stops, the sleepers wake in a panic, and the amber takes them all
      refuge:
        - text: ring of pallets
          prop: bed
          seen: A ring of pallets surrounds a copper stake, which throbs like a slow heart.
          does: The throb calms everyone here, so nobody hurries, and all can sleep without a watcher. It comes through the ground from $there, where somebody must keep the beat.
      lifeline:
        - text: copper stake
          fixture: rings
          otherwise: a cracked gong
          seen: A copper stake in the floor is wired to $thing.
          does: Somebody must sound $thing once to each long breath. The stake carries the beat to $there, and keeps everyone there too calm to hurry. Anyone can take over.
          trail:
            - Grit hops on the floor to a slow beat, highest to the $side.
            - A slow throb comes up through the boots, from the $side.
      remedy:
        - text: white snails
          prop: urns
          fixture: holds
          otherwise: a broken crock
          seen: Small white snails have gathered in $thing.
          does: After a few hours, amber sets too hard for flames or tools. These snails can graze one such captive free in $<three turns>. They must then be brought back here to rest for as long.
      barrier:
        - text: greased chute
          does: Each way in is walled with $lumber, set in amber, but for a steep greased chute over the top. Whoever enters it slides, even on a rope, and is stuck, or encased on failing to $<save/resist>. Once freed, they stick again unless hauled back. Only one fits at a time, and $victim still hangs there. Nobody has thought of throwing stones down it, which hang in the air and make a safe ladder.
      lever:
        - text: brake chain
          prop: chains
          fixture: turns
          otherwise: an iron post
          seen: A taut brake chain is hooked to $thing.
          does: The chain slows the turning floor in $there. Slip the hook, and that floor whirls, so that the amber takes everyone on it. Hauling the chain in again takes $<a turn>.
          trail:
            - A chain runs along the foot of the wall from the $side, tight enough to hum.
            - A chain from the $side creeps through a staple, one link at a time.
      snare:
        - text: turning floor
          seen: A turning floor of planks creeps round a pivot, winding the amber out of the air.
          does: Hurrying is safe here while the floor turns slowly. If its brake is slipped in $there, it whirls. Everyone here is then encased, or only stuck if they $<save/resist>.
      seal:
        - text: maze of grooves
          prop: circle
          seen: A maze of grooves covers the floor. A thread of amber is creeping along it, a yard from the end.
          does: The amber cannot spread past this room until it has followed the whole maze, and it has nearly done so. Three hours of slow chiselling adds enough bends to hold it for a year.
      engine:
        - text: flywheel
          prop: wheel
          seen: A flywheel spins in a blur, flinging amber into a gutter.
          does: This is the machine, and its gutter carries the amber to $town. Whoever jams or strikes it must $<save/resist> or be stuck, and it spins on. Leaning gently on the rim for $<a turn> stops the machine. That halts the spread, but does not end the amber here.
