# Security devices and neglected apparatus.
traps:
  - text: acid sprinkler
    tags: wound
    seen: A green-crusted nozzle overhead is plugged with wax.
    trigger: carrying a flame beneath the nozzle
    effect: acid rains down; $<save/dodge> or take $<$damage/acid>
    avoid: douse the flame, or keep well wide
  - text: spark gap
    tags: wound
    seen: Two copper knobs face each other from opposite walls.
    trigger: carrying metal between the knobs
    effect: lightning jumps across; $<save/dodge hard> or take $<$damage/lightning>
    avoid: crawl beneath, or chain the knobs together
  - text: burning lens
    tags: wound
    seen: A thread of red light crosses at waist height.
    trigger: breaking the thread of light
    effect: a lens overhead blazes; $<save/dodge> or take $<$damage/radiant>
    avoid: duck, or deflect it with a mirror
  - text: steam main
    tags: wound
    seen: A bandaged pipe bulges at head height, trailing a tag.
    trigger: brushing the tag
    effect: the joint bursts; $<save/dodge> or take $<$damage/fire> from steam
    avoid: close the stopcock, or keep low
  - text: touchy crystals
    tags: wound
    when: not wet
    seen: Purple crust rings a dropped jar, beside half a mouse.
    trigger: treading or shouting close by
    effect: the crust detonates; $<save/dodge> or take $<$damage/thunder>
    avoid: soak the crust in oil, then tiptoe
  - text: gravity lesson
    tags: wound
    seen: Boot scuffs and a flattened hat mark the ceiling.
    trigger: passing under the hat
    effect: gravity reverses briefly; $<save/dodge> or take $<$damage/bludgeoning>
    avoid: hug the wall, or go roped
  - text: inoculator
    tags: wound
    when: room
    seen: A jointed arm holds out a boiled sweet.
    trigger: reaching for the sweet
    effect: a second arm stabs a needle in; $<save/dodge> or take $<$damage/poison>
    avoid: reach with a stuffed sleeve
  - text: bell jar
    tags: snare
    when: room, not wet
    seen: A round groove in the floor surrounds a gold coin.
    trigger: lifting the coin
    effect: a glass dome drops, holding ten rounds of air; two people outside can tip it
    avoid: hook the coin, or prop the dome
  - text: setting foam
    tags: snare
    seen: Yellow crust clings around two nozzles and one empty boot.
    trigger: stepping between the nozzles
    effect: foam sets hard; $<save/force> or be stuck for $<a turn>
    avoid: plug either nozzle; vinegar melts the foam
  - text: wall magnet
    tags: snare
    seen: Nails, spoons and a helmet hang on the wall without hooks.
    trigger: passing within $<five feet> wearing iron
    effect: the wearer $<saves/force hard> or is pinned until the iron is shed
    avoid: throw the switch behind the helmet
  - text: lifting gas
    tags: snare
    seen: Pebbles bob against the ceiling above a hissing tap.
    trigger: breathing near the tap
    effect: the victim $<saves/resist> or floats helplessly for $<two turns>
    avoid: hold your breath, or carry ballast
  - text: measuring frame
    tags: snare
    seen: A graduated brass frame arches over the way ahead.
    trigger: walking upright through the frame
    effect: callipers clamp the victim's skull, holding on for $<a turn>
    avoid: stoop under the minimum height mark
  - text: litmus mist
    tags: alarm
    seen: A pierced brass ball hangs overhead, dripping pink.
    trigger: passing the ball without a gown
    effect: intruders are dyed pink for a week, and a whistle fetches the nearest monsters
    avoid: wear black, or bag the ball
  - text: eureka horn
    tags: alarm
    seen: A brimming basin stands in the way, a float on top.
    trigger: jogging the basin, or spilling a drop
    effect: a horn bellows "Eureka"; check for wandering monsters
    avoid: tie the float, then squeeze past
  - text: roll call
    tags: alarm
    seen: A wax head on a bracket studies a register.
    trigger: passing without answering to a name
    effect: the head shrieks "Truant" until smashed; check for wandering monsters
    avoid: answer "Present" to any name it calls
