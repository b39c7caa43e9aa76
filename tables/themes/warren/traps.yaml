# The warren's traps, mostly made from farm tools.
traps:
  - text: rake bed
    when: not wet
    tags: wound
    seen: Rows of iron teeth poke up underfoot, tangled with straw.
    trigger: treading on the iron teeth
    effect: six spiked handles fly up; $<save/dodge> or take $<$damage/piercing>
    avoid: shuffle without lifting your feet
  - text: bent sapling
    tags: wound
    seen: A hazel rod arches overhead, quivering slightly.
    trigger: brushing a horsehair at shin height
    effect: the rod whips a sickle down; $<save/dodge> or take $<$damage/slashing>
    avoid: cut the hair from a distance
  - text: hanging grindstone
    tags: wound
    seen: Frayed bell ropes dangle from the roof like a curtain.
    trigger: pushing through the ropes
    effect: a grindstone falls from the roof; $<save/dodge> or take $<$damage/bludgeoning>
    avoid: crawl, or poke them with a pole
  - text: wasp crock
    tags: wound
    seen: A jam pot on a ledge hums to itself.
    trigger: snagging the string tied to the pot
    effect: the pot smashes and wasps boil out; $<save/endure> or take $<$damage/poison>
    avoid: smoke the pot, or step over the string
  - text: farmer's mantrap
    when: not wet
    tags: wound
    seen: A slice of plum cake sits on a heap of leaves.
    trigger: reaching for the cake
    effect: iron jaws snap shut; $<save/dodge hard> or take $<$damage/piercing>
    avoid: spring it with a stick; the cake survives
  - text: kicking boot
    tags: wound
    seen: The wall bears a row of dents at trouser height.
    trigger: treading on a hidden treadle
    effect: a hobnailed boot swings down; $<save/dodge easy> or take $<$damage/bludgeoning>
    avoid: keep close to the undented wall
  - text: harrow fall
    tags: wound
    when: room
    seen: Rust spots dot the roof in a neat grid.
    trigger: lifting a purse tied to a peg
    effect: a harrow crashes down; $<save/dodge> or take $<$damage/piercing>
    avoid: prop the roof, or cut the purse free
  - text: poacher's noose
    tags: snare
    seen: A hoop of brass wire gleams among trailing roots.
    trigger: pushing through the roots
    effect: the noose jerks upward; $<save/dodge> or hang by one ankle until cut down
    avoid: hook the hoop aside with a staff
  - text: birdlime
    tags: snare
    seen: Feathers and one small mitten cling to a low beam.
    trigger: touching the beam while ducking under
    effect: the lime grips; $<save/force> or stick for $<a turn>, unless oiled
    avoid: crawl beneath, or grease your hands
  - text: stray sod
    when: not wet
    tags: snare
    seen: A bank of bright green turf lies across the way.
    trigger: setting foot on the turf
    effect: all ways look alike; $<save/notice> or walk in circles $<three turns>
    avoid: wear your coat inside out
  - text: propped basket
    tags: snare
    when: room
    seen: A huge hamper leans on a stick, over a pie.
    trigger: touching the pie
    effect: the hamper drops and roots; $<save/dodge> or be caged $<a turn>
    avoid: hold the stick while another takes the pie
  - text: grasping bramble
    tags: snare
    seen: Ripe blackberries hang here, beside scraps of several coats.
    trigger: picking a berry, or pushing past
    effect: the canes wrap tight; $<save/force> or be held until cut free
    avoid: ask first, and leave a drop of water
  - text: pan string
    tags: alarm
    seen: Pot lids peep from a ledge, threaded on twine.
    trigger: catching the twine at head height
    effect: pans crash down; roll for wandering monsters
    avoid: stoop, or hold the lids while cutting
  - text: tattling daisies
    tags: alarm
    seen: Daisies grow from the wall, all turning to face you.
    trigger: carrying a light past the daisies
    effect: the daisies shriek; nothing in the neighbouring rooms can be surprised for an hour
    avoid: shade the light and they close
  - text: telltale harp
    tags: alarm
    seen: A tiny harp hangs on a nail, snoring in tune.
    trigger: touching the harp, or talking nearby
    effect: the harp screams "Thief!"; roll for wandering monsters
    avoid: tiptoe by, or damp its strings
