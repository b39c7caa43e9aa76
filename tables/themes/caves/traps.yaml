# Traps and natural hazards of the caves.
traps:
  - text: hanging spike
    tags: wound
    seen: One stalactite is dry, and has a string round it.
    trigger: snagging the string's lower end
    effect: the stalactite drops point first; $<save/dodge> or take $<$damage/piercing>
    avoid: pull the string from a distance
  - text: false floor
    tags: wound
    when: not wet
    seen: A stretch of white crust rings like a plate.
    trigger: two people on the crust together
    effect: the crust breaks over stone blades; $<save/dodge> or take $<$damage/slashing>
    avoid: cross singly, or on a plank
  - text: flood pulse
    tags: wound
    seen: Fresh foam rims a hole at chest height.
    trigger: lingering after the hole gurgles
    effect: a ram of water bursts out; $<save/dodge hard> or take $<$damage/bludgeoning>
    avoid: count the gurgles; pass just after one
  - text: runaway cheese
    tags: wound
    seen: A greasy groove slopes down from a high ledge.
    trigger: knocking a chock out of the groove
    effect: an eighty-pound cheese hurtles down; $<save/dodge> or take $<$damage/bludgeoning>
    avoid: step over the chock
  - text: foul air
    tags: wound
    when: room, not wet
    seen: Dead crickets lie along a level line round the walls.
    trigger: stooping or resting here
    effect: bad air fills the lungs; $<save/endure> or take $<$damage/poison>
    avoid: stay upright, and carry anyone short
  - text: spear thrower
    tags: wound
    seen: A painted hunter's spear has a real flint point.
    trigger: casting a shadow on the painted deer
    effect: the hunter throws the spear; $<save/dodge> or take $<$damage/piercing>
    avoid: carry lights on the deer's side
  - text: perched boulder
    tags: wound
    seen: A boulder rests on a pebble, beside a polished handhold.
    trigger: pulling on the handhold
    effect: the boulder rolls; $<save/dodge easy> or take $<$damage/bludgeoning>
    avoid: keep hands off, or wedge it first
  - text: tightening squeeze
    tags: snare
    seen: Buttons and buckles are caught between two smooth bulges.
    trigger: pushing between the bulges
    effect: the rock tightens; $<save/force hard> or stick until greased or stripped of armour
    avoid: climb over, where the gap is wider
  - text: quick clay
    tags: snare
    when: not wet
    seen: A hat sits on a very smooth patch of mud.
    trigger: stepping within reach of the hat
    effect: the victim sinks chest deep; two helpers need $<a turn> to pull
    avoid: probe ahead and skirt the edge
  - text: tub net
    tags: snare
    seen: A keg hangs high overhead, just asking to be fetched.
    trigger: stepping on a net beneath the keg
    effect: the keg drops; $<save/dodge> or be hoisted $<ten feet> in the net until cut down
    avoid: cut the keg's rope first
  - text: setting spray
    tags: snare
    seen: A stone bat hangs in a veil of white drizzle.
    trigger: walking through the drizzle
    effect: clothes set hard; $<save/force> or be rigid until chipped free
    avoid: hold a shield or cloak overhead
  - text: fishing threads
    tags: snare
    seen: Beaded threads dangle, one of them holding a glove.
    trigger: brushing a thread
    effect: the thread sticks; $<save/force> or be reeled up $<a yard> a round until it is cut
    avoid: crawl under, or burn them away
  - text: chime straws
    tags: alarm
    seen: Thin stalactites hang on loops of horsehair.
    trigger: walking upright through the stalactites
    effect: the stones peal; make a wandering check at once
    avoid: duck, or gather them in a cloak
  - text: cricket cage
    tags: alarm
    seen: A cricket sings steadily in a tiny wicker cage.
    trigger: bringing light near the cage
    effect: the cricket falls silent; the nearest inhabitants lay an ambush
    avoid: hood the lights, or keep chirping
  - text: speaking hole
    tags: alarm
    seen: A funnel-shaped hole is stained by pipe smoke.
    trigger: talking or clanking near the hole
    effect: every word is carried to the nearest inhabitants, who cannot be surprised for an hour
    avoid: plug the hole, or feed it lies
