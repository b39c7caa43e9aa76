# The sanctum's traps, each with a warning and a way round.
traps:
  - text: wax spout
    tags: wound
    seen: Grey drips hang from a carved mouth overhead, which seems about to speak.
    trigger: looking up while beneath it
    effect: hot wax pours out; $<save/dodge> or take $<$damage/fire> and be blind for a round
    avoid: pass with head bowed, as guests do
  - text: backward barbs
    tags: wound
    seen: The felt on the walls is combed one way, and glints in the other.
    trigger: turning back between the walls
    effect: needles rise from the nap; $<save/dodge> or take $<$damage/piercing>
    avoid: walk out backwards, or hold up a blanket
  - text: burden slab
    tags: wound
    when: not wet
    seen: A slab is lettered "Bring nothing". Its edges are chipped.
    trigger: crossing with more than a robe's weight of gear
    effect: the slab tips into a bin of old luggage; $<save/dodge> or take $<$damage/bludgeoning>
    avoid: throw packs across first
  - text: bowing beam
    tags: wound
    seen: A padded beam is drawn back at head height, beside the words "Be humble".
    trigger: walking past upright
    effect: the beam swings; $<save/dodge easy> or take $<$damage/bludgeoning>
    avoid: go on your knees
  - text: bottled scream
    tags: wound
    seen: A jug bound in wire stands on a ledge, its cork tied to a thread.
    trigger: breaking the thread, at shin height
    effect: a mother's scream gets out; all near $<save/endure> or take $<$damage/thunder>
    avoid: step over, or hold the cork in
  - text: keepsake bait
    tags: wound
    seen: A child's shoe lies on a ledge, under a long slot.
    trigger: picking up the shoe
    effect: a blade drops to teach detachment; $<save/dodge hard> or take $<$damage/slashing>
    avoid: hook it off with a pole, or leave it
  - text: lye mist
    tags: wound
    seen: The carvings along one stretch have all lost their faces.
    trigger: pulling on the handrail there
    effect: lye sprays at head height; $<save/dodge> or take $<$damage/acid>
    avoid: wear a mask, or keep off the rail
  - text: open arms
    tags: snare
    seen: A padded statue leans from the wall, its arms wide and hinged.
    trigger: passing within its reach
    effect: it hugs; $<save/dodge> or be held for $<three turns>, or until friends lever it open
    avoid: give it a bundle to hold
  - text: swaddling net
    tags: snare
    seen: Broad grey bands are looped overhead, round a spindle.
    trigger: running beneath them
    effect: they drop and wind; $<save/dodge> or hang swaddled until cut down
    avoid: walk slowly
  - text: asking door
    tags: snare
    seen: A brass ear in an arch is lettered "Who is there?"
    trigger: answering with your name
    effect: the ear takes the name; $<save/resist> or be unable to heed friends or cast spells for $<three turns>
    avoid: say "Nobody", or give a number
  - text: resting place
    tags: snare
    seen: A soft seat is let into the wall. Dead moths lie all round it.
    trigger: sitting, or leaning on the cushion
    effect: poppy dust puffs out; $<save/endure> or sleep for an hour, unless doused
    avoid: hold your breath, or wet the cushion
  - text: lodestone arch
    tags: snare
    seen: A black arch is furred with pins, keys and spectacles.
    trigger: carrying iron through it
    effect: the iron is seized; $<save/force> or be pinned until you unbuckle it
    avoid: slide iron along the floor, in the middle
  - text: tattling faces
    tags: alarm
    seen: Two sleeping faces are nailed up, one on either side.
    trigger: bringing a light between them
    effect: they wake and cry "Someone is leaving"; check for wandering monsters
    avoid: shade the light, or cover their eyes
  - text: singing boards
    tags: alarm
    when: not wet
    seen: A stretch of thin boards has a basket of felt slippers at each end.
    trigger: crossing in shoes
    effect: the boards sob aloud; check for wandering monsters
    avoid: wear the slippers
  - text: mourner's bell
    tags: alarm
    seen: A tiny bell hangs by a hair, beside a painting of an empty chair.
    trigger: sighing or speaking near it
    effect: bells ring on from room to room; the next creatures met are ready, with blankets
    avoid: pinch the clapper, or pass in silence
