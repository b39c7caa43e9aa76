# The mine's traps and working hazards.
traps:
  - text: loose fossil
    tags: wound
    seen: A smooth, round stone shows in the roof, ringed with chalk.
    trigger: walking heavily beneath it
    effect: the stone, a fossil tree stump, drops out; $<save/dodge> or take $<$damage/bludgeoning>
    avoid: tiptoe, or poke it down with a pole
  - text: firedamp pocket
    tags: wound
    seen: Flames stretch tall and blue near a hollow in the roof.
    trigger: carrying a flame above waist height
    effect: the gas flashes; all nearby $<save/dodge> or take $<$damage/fire>
    avoid: keep lights low, or fan it clear
  - text: misfired charge
    tags: wound
    seen: A grey thread dangles from a clay-plugged hole.
    trigger: brushing the thread
    effect: an old blasting charge goes off; $<save/dodge hard> or take $<$damage/thunder>
    avoid: soak the hole, or keep wide
  - text: runaway tub
    tags: wound
    seen: A greased rail slopes from a sacking-covered recess.
    trigger: kicking a chock beside the rail
    effect: a loaded tub bursts out; $<save/dodge easy> or take $<$damage/bludgeoning>
    avoid: step over, or wedge the rail first
  - text: strained cable
    tags: wound
    seen: A wire rope hums along the wall, shedding whiskers.
    trigger: using it as a handrail
    effect: the rope parts and lashes; $<save/dodge> or take $<$damage/slashing>
    avoid: hands off, or cut it from cover
  - text: vitriol drip
    tags: wound
    seen: A boot, full of holes, stands under a blue stalactite.
    trigger: knocking the stalactite or stooping beneath
    effect: acid sluices down; $<save/dodge> or take $<$damage/acid>
    avoid: hold a plank or shield overhead
  - text: false nugget
    tags: wound
    seen: A yellow lump gleams at the heart of radiating cracks.
    trigger: prising it out
    effect: the stressed rock bursts; all nearby $<save/dodge hard> or take $<$damage/piercing>
    avoid: leave it, or pull with a long cord
  - text: rotten platform
    tags: snare
    when: not wet
    seen: Planks underfoot ring hollow and have no nail heads left.
    trigger: two people on the planks at once
    effect: the planks drop both into a greasy ore bin, $<twelve feet> deep, until a rope is let down
    avoid: cross singly, along the edge
  - text: hoist loop
    tags: snare
    seen: A full bucket hangs overhead, its rope trailing to the ground.
    trigger: treading in the rope's loop
    effect: the bucket drops; $<save/dodge> or hang by one ankle until freed
    avoid: trip it with a pole
  - text: slurry pocket
    tags: snare
    when: not wet
    seen: A hat rests on a patch of very smooth grey mud.
    trigger: stepping towards the hat
    effect: the mud gives; $<save/force> or sink to the waist until dug out, which takes $<a turn>
    avoid: probe ahead, or lay a plank
  - text: thief magnet
    tags: snare
    seen: Nails and spoons cling to a black slab in the wall.
    trigger: passing within $<a yard>, wearing iron
    effect: the slab pulls; $<save/force hard> or stick fast until the iron is shed
    avoid: hug the far wall, or drag iron past
  - text: bad-air hollow
    tags: snare
    when: not wet
    seen: Dead moths lie thick in a shallow dip.
    trigger: stooping or lingering in the dip
    effect: lights die; $<save/endure> or sleep until dragged clear
    avoid: cross upright, holding your breath
  - text: knocker line
    tags: alarm
    seen: A greasy wire runs overhead through rusty staples.
    trigger: catching the wire with helmet or spear
    effect: a distant hammer beats nine; check for wanderers
    avoid: duck, and carry long things low
  - text: shift hooter
    tags: alarm
    seen: A brass horn juts out above an iron tread plate.
    trigger: stepping on the plate
    effect: the horn howls for a minute; every neighbour comes to look
    avoid: stuff the horn, or stride over
  - text: lunch tins
    tags: alarm
    seen: Lunch tins hang in a row, threaded on one bootlace.
    trigger: taking one, or shouldering through
    effect: the tins clatter down; check for wanderers
    avoid: hold the lace taut and duck under
