dungeon-perils:
  add:
    - text: amber
      called: The Patient Amber
      it: the amber
      arrival:
        - It was a snail made of amber, which cannot bear to be overtaken. Somebody ran past it, late for dinner, and the air set solid round them. It has done the same to everyone in a hurry since.
        - It was a live snail, made of amber. Someone ran to tell the others, and the air hardened round them in mid-stride. It caught all who ran to help, too.
      rule: The amber forms out of the air round whatever hurries.
      ruling: Running, jumping and snatching count. So do attacks and spells, unless you let every foe act first. Creatures here strike without hurrying. Missiles that miss hang in the air, and will bear weight. Sleepers need a watcher to wake them gently.
      stages: "Whoever hurries must $<save/resist> or be stuck: unable to walk, but able to talk and fight. One save covers a whole fight or $<turn>. Whoever hurries or struggles while stuck is encased: helpless, but breathing."
      escape: The stuck come free by waiting as long as the room says. A friend can melt anyone free in a round, using up a torch, or rub them free in $<a turn>.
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
          seen: A hare hangs in mid-leap in a lump of amber. A toad is strolling past along a ledge.
          does: The hare is alive, and a flame melts it free. If startled, the toad hops and sticks in the air too. It goes limp, sinks back, and walks on.
        - text: stair of pebbles
          seen: A stair of pebbles stands on nothing, each in a yellow blob.
          does: A pebble thrown hard sticks in the air and adds a step; one rolled gently does not. A hand waved quickly is gloved in amber until it relaxes.
      fixtures:
        - text: hollow cast
          tags: seat
          seen: A hollow cast in amber, of someone springing up, is stuck to $thing.
          does: Prised off, the cast makes a life-sized decoy, or a shield that shatters at the first hit.
        - text: thrown hammer
          tags: hangs
          seen: A thrown hammer hangs in a streak of amber, a foot short of $thing.
          does: The hammer can be turned slowly to point anywhere. A flame then melts it loose, and it flies on. The first creature in line takes $<$damage/bludgeoning>.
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
          does: The rings lift off, and each lets out the note when broken. The nearest creature that was not warned must $<save/resist>, or jump and be stuck.
        - text: scrawl
          tags: writing
          seen: A scrawl runs along the wall by $thing, and ends at a pen stuck in the air.
          does: The scrawl says NO TIME TO EXPLAIN, WHATEVER YOU DO, DO NOT. Underneath, slowly and neatly, the same hand has added HURRY.
      riders:
        - {tags: noise, text: "At any sudden noise here, the nearest person who was not warned must $<save/resist>, or jump and be stuck in amber."}
        - {tags: breaks, text: "If anyone breaks $thing, the flying pieces stick in the air, and can be climbed."}
        - {tags: hurts, text: "Whoever is hurt by $thing must $<save/resist>, or flinch and be stuck in amber."}
        - {tags: still, text: "Whoever spends $<a turn> at $thing grows so calm that they pass their next save against the amber."}
      hazards:
        - text: sinking grille
          does: A grille is sinking across the way, with just time to dash under. Dashers must $<save/resist>, or be stuck beneath it and take $<$damage/bludgeoning>. $Victim is encased in mid-dive. The grille rises by itself in $<a turn>.
        - text: following steps
          does: Footsteps start up behind the party, and gain. The last in line must $<save/resist>, or bolt and be stuck. $Victim bolted, and is encased looking back. The steps are an echo, and never follow anyone in stockinged feet.
        - text: tipping jar
          does: A fine jar, worth $<20 gp>, tips on its ledge as anyone passes. Whoever goes to catch it must $<save/resist> or be stuck. Left alone, the jar rocks back.
      creatures:
        - {tags: vermin, text: "creeping towards the party's food an inch at a time, and will dart and be stuck if a crumb is tossed"}
        - {tags: vermin, text: "sticky with old amber, and can move at only half speed"}
        - {tags: hunter, text: "waiting to startle someone into a run, and will attack only the stuck"}
        - {tags: hunter, text: "closing in at exactly a walk, in the hope that somebody will run"}
        - {tags: guard, text: "patrolling very slowly, and will herd intruders back without ever giving chase"}
        - {tags: talker, text: "leaving a long gap after every word, and if never interrupted will tell $fact"}
        - {tags: brute, text: "stuck halfway through a charge, and will stay so for as long as anyone keeps $them furious"}
        - {tags: horror, text: "coming on at half a walking pace, and will not stop for anything"}
        - stuck in mid-rush, slowly sinking free, and will be loose in two rounds
        - lurking behind a hedge of hanging arrows, which gives $them cover
        - edging towards some scraps that are stuck in the air, and will fight only for those
        - fleeing in terror at a stroll, and will fight only if the way is blocked
        - kept stuck by $their own struggling, and will be friendly to whoever can calm $them
        - sick of going slowly, and if provoked will charge, and be stuck
      wandering:
        - An old scream drifts up in a yellow bubble, and bursts. The nearest person, unless their ears are stopped, must $<save/resist>, or jump and be stuck.
        - A crossbow bolt, loosed days ago, noses through at the pace of a snail. It can be turned to point anywhere.
        - A voice calls "Quick, this way!" It is an old shout, just melted out of the amber, and nobody is there.
      treasure: a string of three amber beads, each of which can be crushed to stop one missile, or one falling friend, in the air for $<a turn>
      source:
        - text: spiral track
          prop: circle
          seen: A spiral track shines on a broad, flat rock, under a cloud of stones stuck in the air.
          does: Set on the track, $prize crawls to the centre in four rounds, and melts with all the amber. Each round a stone drops at it, and someone must spend the round stopping that. Leaning over the snail costs $<1d4 damage/bludgeoning>. Snatching the stone always works, but is hurrying, and needs a fresh save each time. If the snail is struck or pushed, it starts again.
          spot: on its back beside the track
      guardian:
        - text: amber hound
          doing: pacing round the track, trembling with the effort of not running, and attacks whoever steps near it
          armour: chain
          attack: slowly closing jaws
          harm: piercing
          trick: It bites last in the round. Whoever it bites must $<save/resist>, or jerk away and be stuck. It chases anything rolled past it, and is then stuck for a round. No lure works twice.
          role: brute
          size: large
          nature: construct
          phase: It bays, once. Whoever is nearest must $<save/resist>, or bolt and be stuck.
          help: A hanging arrow melts loose behind someone, who must take $<$damage/piercing>, or duck and $<save/resist> against the amber.
      spawn:
        - text: glazed gadfly
          doing: walking along the wall with folded wings, towards the nearest neck
          armour: none
          attack: a hot sting
          harm: piercing
          trick: Whoever it stings must $<save/resist> or slap at it, and be stuck. A flapped cloak makes it take wing, and it sticks for a round.
          size: small
      leads:
        - text: A rhyme, carved very slowly
          tags: paper
          form: slab
          spot: cut into the wall, a letter at a time
          paper: Amber snail, the colour of tea, how shall we set the stuck ones free? Put her down on her spiral track. Keep the stones from off her back. Never push her, let her roam. The amber melts when the snail gets home. (I made this up to keep from running. The track is in $(heart.mark). I have tried twice, and both times I lost patience and pushed.)
          does: It tells how to end the amber.
        - text: chalk spiral
          tags: trace
          seen: A chalk spiral on the wall has a garden snail asleep at its centre. All round it, the amber has melted and run.
          does: Put back at the start, the snail crawls in again, and more amber melts as it arrives. If it is pushed or tapped, it goes back to the start. This shows what the amber snail would do, on a spiral of its own.
        - text: talk
          tags: talk
          does: '"I saw the amber snail crawl round a spiral in $(heart.mark). The nearer it got to the middle, the more the amber melted. It had an inch to go when a falling stone knocked it off, and everything set again."'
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
        - text: ring of bunks
          prop: bed
          seen: A ring of bunks surrounds a copper stake, which throbs like a slow heart.
          does: The throb calms everyone here, so nobody hurries. It comes through the ground from $there, where somebody must keep the beat. Going slowly does for a few days, but then nerves fray, and people start awake from nightmares faster than any watcher can stop them.
      lifeline:
        - text: copper stake
          fixture: rings
          otherwise: a cracked gong
          seen: A copper stake has been driven in beside $thing.
          does: Somebody must sound $thing once to each long breath. The stake carries the beat to $there, and keeps everyone there too calm to hurry. Anyone can take over.
          trail:
            - Grit shivers off the wall to a slow beat, most of all to the $side.
            - A slow throb comes up through the boots, from the $side.
      remedy:
        - text: white snails
          prop: urns
          fixture: holds
          otherwise: a broken crock
          seen: Small white snails have gathered on $thing.
          does: After a few hours, amber sets too hard for flames or tools. These snails can graze one such captive free in $<three turns>. They must then be brought back here to rest for an hour.
      barrier:
        - text: spring door
          does: Each way in is walled with $lumber, set in amber, but for a door on a huge spring. Pushed, it gives an inch, then flies open and yanks the pusher forward. Amber at once plugs the doorway for $<a turn>, and the pusher must $<save/resist> or be stuck. $Victim is encased beside the door. A sandbag hung on the latch makes the door open slowly. The clue is the bag on a peg, and the latch rubbed bright by its cord.
      lever:
        - text: brake chain
          prop: chains
          fixture: turns
          otherwise: an iron post
          seen: A taut brake chain is hooked to the wall beside $thing.
          does: The chain slows the paddles in $there. Slip the hook, and they whirl, so that the amber takes everyone in that room. Hauling the chain in again takes $<a turn>, and frees nobody.
          trail:
            - A chain runs along the wall from the $side, tight enough to hum.
            - A chain from the $side creeps through a staple, one link at a time.
      snare:
        - text: paddles
          seen: Wooden paddles creep round under the roof, driven by a weight, and gather amber like honey on a spoon.
          does: They were rigged so that people could hurry safely here. If their brake is slipped in $there, they whirl, and fling the amber back. Everyone here is set to the neck, able to talk, until a friend frees them. A player's character may $<save/resist> to be only stuck.
      seal:
        - text: maze of grooves
          prop: circle
          seen: A maze of grooves covers one wall. A thread of amber is creeping along it, a yard from the end.
          does: The maze holds back the bulk of the amber, until the thread reaches its end. Three hours of slow chiselling adds enough bends to hold it for a year.
      engine:
        - text: flywheel
          prop: wheel
          seen: A flywheel spins in a blur, flinging amber into a gutter.
          does: This is the machine. A blade scrapes soft amber off its rim into tubs, and the gutter carries the rest to $town. Whoever jams or strikes it must $<save/resist> or be stuck, and it spins on. Leaning gently on the rim for $<a turn> stops it, and the axle sets solid. That halts the spread, but does not end the amber here.
