# The crypt's traps, each with a warning and a way round.
traps:
  - text: toppling headstone
    tags: wound
    seen: A tall headstone leans from the wall, its lettering temptingly small.
    trigger: leaning close to read it
    effect: the headstone slams flat; $<save/dodge> or take $<$damage/bludgeoning>
    avoid: read from the side, or prop it
  - text: coffin nails
    tags: wound
    seen: Coffin nails bristle from one wall, facing rows of small holes.
    trigger: treading on the flagstone between
    effect: the nails fly across; $<save/dodge hard> or take $<$damage/piercing>
    avoid: crawl, or carry a plank as shield
  - text: quicklime fall
    tags: wound
    seen: White streaks run down from a carved hourglass overhead.
    trigger: brushing a hair-fine cord beneath it
    effect: quicklime pours down; $<save/dodge> or take $<$damage/acid>, repeated if wetted
    avoid: cut the cord with a long blade
  - text: ready grave
    tags: wound
    when: not wet
    seen: One floor slab bears today's date and no name.
    trigger: putting full weight on the slab
    effect: the slab tips into a grave; $<save/dodge> or take $<$damage/bludgeoning>
    avoid: edge round, or chalk another date
  - text: reaper's clock
    tags: wound
    when: room
    seen: A clockwork skeleton holds a mallet beside a badly dented wall.
    trigger: passing it as the ticking stops
    effect: the mallet strikes the hour; $<save/dodge easy> or take $<$damage/bludgeoning>
    avoid: pass while it ticks, or jam it
  - text: grave gun
    tags: wound
    seen: A stone cherub aims its trumpet oddly low.
    trigger: snagging a wire at shin height
    effect: the trumpet fires scrap iron; $<save/dodge hard> or take $<$damage/piercing>
    avoid: step over, or swivel the cherub
  - text: tomb breath
    tags: wound
    seen: Flames burn tall and green near a bulging lead seal.
    trigger: carrying a flame past the seal
    effect: the gas ignites; all nearby $<save/dodge> or take $<$damage/fire>
    avoid: douse lights and feel the way
  - text: mortsafe
    tags: snare
    seen: A wreath hangs beneath iron bars, folded like a dead spider.
    trigger: touching the wreath
    effect: the bars drop as a cage; bending them takes $<two turns>
    avoid: leave the wreath, or hook it away
  - text: winding bands
    tags: snare
    seen: Linen strips hang from the roof, all ending at neck height.
    trigger: brushing any strip
    effect: the linen coils; $<save/dodge> or hang there until cut down
    avoid: crouch, or feed them a dummy
  - text: clutching plot
    tags: snare
    when: not wet
    seen: Fingernails, in sets of five, stick up between the flagstones.
    trigger: walking among them in silence
    effect: hands seize ankles; $<save/force easy> each round to pull free
    avoid: pray aloud, or lay a plank
  - text: upright coffin
    tags: snare
    seen: An open coffin stands in the wall, facing a large spring.
    trigger: stepping between coffin and spring
    effect: the spring kicks; $<save/dodge> or be shut in for $<a turn>
    avoid: shut the lid before passing
  - text: endless elegy
    tags: snare
    seen: A poem runs along the wall; a skeleton stands reading it.
    trigger: reading the first line
    effect: the reader must $<save/resist> or read on, rooted, for $<1d4 turns>
    avoid: look away, or cover the reader's eyes
  - text: safety bells
    tags: alarm
    seen: Strings run from holes in the wall to tiny ceiling pulleys.
    trigger: jostling a string
    effect: every coffin bell nearby rings; check for wandering monsters
    avoid: pin the strings, or duck under
  - text: plaster wailers
    tags: alarm
    seen: Plaster faces line the wall, mouths open, eyeing the party's hats.
    trigger: passing with a covered head
    effect: the faces howl "Shame!" for $<a turn>; check for wandering monsters
    avoid: bare every head, helmets included
  - text: dead usher
    tags: alarm
    seen: A liveried skeleton stands wired upright, one glove held out.
    trigger: passing without giving it anything
    effect: the skeleton bellows each intruder's name; check for wandering monsters
    avoid: hand it a card or coin
