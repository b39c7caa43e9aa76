# The drowned temple's traps.
traps:
  - text: swinging anchor
    tags: wound
    seen: A curved scrape runs along the wall, bright with fresh rust.
    trigger: pushing past a slack hawser
    effect: an anchor swings down; save or take $damage
    avoid: duck the hawser, or trip it from afar
  - text: urchin shower
    tags: wound
    seen: Purple spines are lodged in the cracks, points upward.
    trigger: brushing a dangling prayer ribbon
    effect: a net of urchins empties overhead; save or take $damage
    avoid: hold a shield over your head
  - text: brine jet
    tags: wound
    seen: A carved whale purses its lips at a deeply pitted wall.
    trigger: passing upright before the whale
    effect: a jet hits like a ram; save or take $damage
    avoid: bow low, as pilgrims did
  - text: blessing hand
    tags: wound
    seen: A huge stone hand is raised overhead, its palm stained.
    trigger: kneeling or treading on the stone cushion
    effect: the blessing descends; save or take $damage
    avoid: keep to the wall, or prop the wrist
  - text: cone shell rosary
    tags: wound
    seen: Prayer beads of patterned shell hang across the way, slightly moving.
    trigger: parting the beads by hand
    effect: the living shells sting; save or take $damage
    avoid: lift them aside with a pole
  - text: torpedo rail
    tags: wound
    seen: A copper handrail runs out of a humming, slimy jar.
    trigger: touching the rail, or the jar
    effect: the ray inside discharges; save or take $damage
    avoid: feed the ray, or stone the jar
  - text: scalding font
    tags: wound
    when: room
    seen: A basin marked WASH steams beneath a crust of white.
    trigger: pulling the basin's chain
    effect: boiling brine bursts from above; save or take $damage
    avoid: pull it from afar with a cord
  - text: ascension net
    tags: snare
    seen: Cork floats line both walls, joined by something fine.
    trigger: treading between the floats
    effect: save or be hauled to the ceiling in a net
    avoid: cut the cord behind the floats
  - text: paving clam
    tags: snare
    seen: A wavy seam crosses the floor, with a faint purple edge.
    trigger: stepping on the seam
    effect: it clamps a leg until prised open by three people
    avoid: stride over, or feed it a stone
  - text: barnacle glue
    tags: snare
    seen: A boot stands upright in a grey patch, laces cut.
    trigger: touching the grey patch
    effect: stuck fast for 1d4 turns, or leave the clothing behind
    avoid: lay cloth over it, or pour vinegar
  - text: baptismal shaft
    tags: snare
    seen: One flagstone, carved BE MADE NEW, is free of slime.
    trigger: putting weight on the carved stone
    effect: save or drop into ten feet of brine; the lid closes
    avoid: wedge the pivot, or edge round
  - text: pilgrim pot
    tags: snare
    when: room
    seen: Wicker hoops narrow invitingly towards a gleaming cup.
    trigger: reaching the tin cup
    effect: sprung withies bar retreat; cutting free takes two noisy turns
    avoid: hook the cup out with a pole
  - text: conch chorus
    tags: alarm
    seen: Conches jut from the wall, each sighing in turn.
    trigger: blocking the draught by walking past
    effect: they bray a fanfare; check for wandering monsters
    avoid: stuff them with rag or weed
  - text: glimmer bath
    tags: alarm
    seen: A gutter overhead drips sparks of green.
    trigger: snagging a fishing line at chest height
    effect: glowing plankton drenches all; no hiding or surprise for an hour
    avoid: unhook the line, or go under
  - text: tattling oysters
    tags: alarm
    seen: Oysters crust the ceiling, every one slightly ajar.
    trigger: carrying a light beneath them
    effect: they clatter like applause; the nearest monsters come
    avoid: hood the light and feel the way
