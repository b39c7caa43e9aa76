# The drowned temple's traps.
traps:
  - text: swinging anchor
    tags: wound
    seen: A slack hawser hangs beside a long, rusty scrape.
    trigger: pushing past the hawser
    effect: an anchor swings down; $<save/dodge> or take $<$damage/bludgeoning>
    avoid: duck the hawser, or trip it from afar
  - text: urchin shower
    tags: wound
    seen: A prayer ribbon dangles; purple spines are lodged in the cracks.
    trigger: brushing the ribbon
    effect: a net of urchins empties overhead; $<save/dodge> or take $<$damage/piercing>
    avoid: hold a shield over your head
  - text: brine jet
    tags: wound
    seen: A carved whale purses its lips at a deeply pitted wall.
    trigger: passing upright before the whale
    effect: a jet hits like a ram; $<save/dodge> or take $<$damage/bludgeoning>
    avoid: bow low, as pilgrims did
  - text: blessing hand
    tags: wound
    seen: A huge, stained stone hand is raised over a stone cushion.
    trigger: kneeling or treading on the cushion
    effect: the hand slams down; $<save/dodge easy> or take $<$damage/bludgeoning>
    avoid: keep to the wall, or prop the wrist
  - text: cone shell rosary
    tags: wound
    seen: Prayer beads of patterned shell hang across the way, slightly moving.
    trigger: parting the beads by hand
    effect: the living shells sting; $<save/endure> or take $<$damage/poison>
    avoid: lift the beads aside with a pole
  - text: torpedo rail
    tags: wound
    seen: A copper handrail runs out of a humming, slimy jar.
    trigger: touching the rail, or the jar
    effect: an electric ray in the jar gives a shock; $<save/endure> or take $<$damage/lightning>
    avoid: feed the ray, or stone the jar
  - text: scalding font
    tags: wound
    when: room
    seen: A basin marked WASH steams beneath a dangling chain.
    trigger: pulling the basin's chain
    effect: boiling brine bursts from above; $<save/dodge> or take $<$damage/fire>
    avoid: pull the chain with a long cord
  - text: ascension net
    tags: snare
    seen: Cork floats line both walls, joined by something fine.
    trigger: treading between the floats
    effect: $<save/dodge> or be hauled to the ceiling in a net, until cut down
    avoid: cut the cord behind the floats
  - text: paving clam
    when: not wet
    tags: snare
    seen: A wavy seam crosses the floor, with a faint purple edge.
    trigger: stepping on the seam
    effect: a giant clam snaps shut; $<save/dodge> or be held by the leg until friends prise it open, in $<a turn>
    avoid: stride over, or jam in a stone
  - text: barnacle glue
    when: not wet
    tags: snare
    seen: A boot stands upright in a grey patch, laces cut.
    trigger: touching the grey patch
    effect: the victim sticks for $<1d4 turns>, or leaves some clothing behind
    avoid: lay cloth over the patch, or pour vinegar
  - text: baptismal shaft
    when: not wet
    tags: snare
    seen: One flagstone, carved BE MADE NEW, is free of slime.
    trigger: putting weight on the carved stone
    effect: the stone tips; $<save/dodge> or be shut in $<ten feet> of brine until someone tips it again
    avoid: wedge the pivot, or edge round
  - text: pilgrim pot
    tags: snare
    when: room
    seen: Wicker hoops narrow invitingly towards a gleaming cup.
    trigger: crawling in for the cup (mere tin)
    effect: the hoops close like a lobster pot; cutting free takes $<two turns>, and is noisy
    avoid: hook the cup out with a pole
  - text: conch chorus
    tags: alarm
    seen: Conches jut from the wall, each sighing in turn.
    trigger: blocking the draught by walking past
    effect: the conches bray; check for wandering monsters
    avoid: stuff the conches with rag or weed
  - text: glimmer bath
    tags: alarm
    seen: A gutter overhead drips sparks of green.
    trigger: snagging a fishing line at chest height
    effect: glowing plankton drenches everyone; nobody can hide for an hour
    avoid: unhook the line, or go under
  - text: tattling oysters
    tags: alarm
    seen: Oysters crust the ceiling, every one slightly ajar.
    trigger: carrying a light beneath them
    effect: the shells clatter, and the nearest monsters come
    avoid: hood the light and feel the way
