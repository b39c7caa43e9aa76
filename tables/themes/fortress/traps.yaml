# The fortress's traps, each with a warning and a way round.
traps:
  - text: deadman's volley
    tags: wound
    seen: A row of slits faces a wall pocked at chest height.
    trigger: pushing past a cord strung with old washing
    effect: ten crossbows loose together; $<save/dodge hard> or take $<$damage/piercing>
    avoid: crawl, or pull the cord from one side
  - text: hot sand
    tags: wound
    seen: Fine sand trickles from a hole overhead, and it is warm.
    trigger: treading on the sandy flagstone
    effect: scalding sand pours down; $<save/dodge> or take $<$damage/fire>
    avoid: hold a shield overhead, or stride over
  - text: wolf pit
    tags: wound
    when: not wet
    seen: A square of floor is painted canvas, and breathes in the draught.
    trigger: stepping on the canvas
    effect: it tears over stakes; $<save/dodge> or take $<$damage/piercing>
    avoid: follow the worn path round it
  - text: swinging ram
    tags: wound
    seen: Two chains slant up into the dark. The wall opposite is cracked.
    trigger: lifting a knee-high bar out of the way
    effect: a log swings down; $<save/dodge> or take $<$damage/bludgeoning>
    avoid: step over the bar
  - text: baited casualty
    tags: wound
    seen: A figure in a bloody coat is slumped by the wall. Straw shows at the cuff.
    trigger: turning the figure over
    effect: a powder flask bursts; all nearby $<save/dodge> or take $<$damage/fire>
    avoid: leave it, or hook it from afar
  - text: pike hedge
    tags: wound
    seen: Steel glints in a line of holes, below the words "Keep left".
    trigger: passing on the right
    effect: pikes spring out; $<save/dodge easy> or take $<$damage/piercing>
    avoid: keep left, as ordered
  - text: shot rack
    tags: wound
    when: room
    seen: A sloping rack of iron balls is held by one peg, with a medal hung on it.
    trigger: taking the medal
    effect: the shot avalanches; all nearby $<save/dodge> or take $<$damage/bludgeoning>
    avoid: cut the ribbon, or wedge the rack
  - text: double portcullis
    tags: snare
    seen: Two grooves cross the roof, three paces apart.
    trigger: two people standing between the grooves
    effect: both gates drop; lifting one takes $<two turns>
    avoid: cross one at a time
  - text: pitch strip
    tags: snare
    when: not wet
    seen: A black band crosses the floor, with one boot standing in it.
    trigger: stepping on the band
    effect: the pitch grips; $<save/force easy> each round to pull free
    avoid: lay a cloak over it
  - text: prisoner hook
    tags: snare
    seen: A rope runs over a pulley, down to a sandbag on a high shelf.
    trigger: stepping in a loop at the rope's other end
    effect: the sandbag drops; $<save/dodge> or hang by one ankle until cut down
    avoid: trace the rope, and cut it
  - text: painted officer
    tags: snare
    seen: A painted officer glares from the wall, above a worn spot on the floor.
    trigger: passing without a salute
    effect: the passer must $<save/resist> or stand to attention for $<1d4 turns>
    avoid: salute, or cover his eyes
  - text: thorn coil
    tags: snare
    seen: A coil of iron thorns is squeezed into a recess, behind a thin lath.
    trigger: brushing the lath
    effect: the coil springs out; $<save/dodge> or be tangled until cut free, which takes $<a turn>
    avoid: hug the far wall, or tie the coil
  - text: tin line
    tags: alarm
    seen: Mess tins hang in pairs along the wall, each with a pebble in it.
    trigger: catching a wire at ankle height
    effect: the tins clatter from room to room; check for wandering monsters
    avoid: step over, or tip out the pebbles
  - text: challenge mask
    tags: alarm
    seen: An iron mask asks "Who goes there?" Its lips are rubbed bright.
    trigger: passing without an answer
    effect: it bellows "Stand to!" for $<a turn>; check for wandering monsters
    avoid: answer "Friend", or stop its mouth
  - text: trip flare
    tags: alarm
    seen: A paper tube points at a scorched patch of roof.
    trigger: snagging a horsehair line
    effect: a flare screams, and coats the passer in sparks for $<a turn>; check for wandering monsters
    avoid: wet the tube, or duck the line
