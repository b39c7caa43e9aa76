# The barrow's traps, each with a warning and a way round.
traps:
  - text: kneeling blade
    tags: wound
    seen: A slit runs along both walls at chest height, above a carved, bowing man.
    trigger: walking past upright
    effect: a bronze blade sweeps across; $<save/dodge> or take $<$damage/slashing>
    avoid: go by on your knees
  - text: elf-shot
    tags: wound
    seen: Tiny flint arrowheads litter the floor, below a row of carved eyes.
    trigger: carrying a light past the eyes
    effect: the arrowheads leap up; $<save/dodge hard> or take $<$damage/piercing>
    avoid: hood the light, or smear the eyes with clay
  - text: antler pit
    tags: wound
    seen: An ox hide is pegged flat across the way, and sags a little.
    trigger: stepping on the hide
    effect: the hide splits over a pit of antlers; $<save/dodge> or take $<$damage/piercing>
    avoid: keep to the pegs, where the wardens' footprints go
    when: not wet
  - text: oak ram
    tags: wound
    seen: A carved bull's head faces a patch of wall pounded to powder.
    trigger: pushing through a fringe of red cords
    effect: the head swings out on a tree trunk; $<save/dodge> or take $<$damage/bludgeoning>
    avoid: part the cords with a pole, from one side
  - text: yew dust
    tags: wound
    seen: A gold-coloured cup stands on a bladder of stitched hide, among dead mice.
    trigger: lifting the cup
    effect: the bladder puffs out poison; $<save/endure> or take $<$damage/poison>
    avoid: lay a wet cloth over the bladder first
  - text: ember pots
    tags: wound
    seen: Sealed pots hang overhead, and the air above them shivers.
    trigger: snagging a tripwire of sinew
    effect: the pots spill hot coals; $<save/dodge> or take $<$damage/fire>
    avoid: step over the sinew, or hold up a shield
  - text: green-yew spear
    tags: wound
    seen: A bent bough is roped back in a recess, and has lately been waxed.
    trigger: treading on a white sill stone
    effect: the bough drives a spear across; $<save/dodge> or take $<$damage/piercing>
    avoid: never tread on white, or cut the rope from behind
  - text: strangler's torc
    tags: snare
    seen: A twisted collar hangs open at neck height, on a chain.
    trigger: passing within arm's reach
    effect: the collar snaps shut; $<save/dodge> or be held on tiptoe until friends spend $<a turn> unbending it
    avoid: give it a log or a rolled cloak to close on
  - text: closing uprights
    tags: snare
    seen: Two tall stones lean in, with shreds of cloth on their inner faces.
    trigger: passing between them with gold
    effect: the stones nip together; $<save/force> or be held until some gold is dropped
    avoid: throw the gold through first
  - text: turning maze
    tags: snare
    seen: A maze is pecked into a slab across the way, with one path worn bright.
    trigger: stepping across its lines
    effect: the walker must $<save/resist> or pace in circles for $<three turns>, or until carried off
    avoid: follow the bright path, which takes a minute
    when: not wet
  - text: barley chute
    tags: snare
    seen: Black grain trickles from a wicker hatch overhead, held shut by a pole.
    trigger: brushing against the pole
    effect: a ton of grain falls; $<save/dodge> or be buried to the neck until dug out, in $<a turn>
    avoid: edge along the far wall
  - text: retainer's niche
    tags: snare
    seen: An empty niche of human size has a spear ready, and a motto saying "Who serves?"
    trigger: answering aloud, or touching the spear
    effect: the victim must $<save/resist> or stand guard there for an hour, or until formally dismissed
    avoid: pass in silence, or name someone dead
  - text: herald stone
    tags: alarm
    seen: A stone face with a trumpet mouth is lettered "Be announced".
    trigger: passing without giving a name
    effect: it bellows "A nobody comes"; check for wandering monsters
    avoid: give any name, with a father's and a grandfather's
  - text: goose bones
    tags: alarm
    seen: Goose skeletons hang on threads, with their necks stretched out.
    trigger: stirring the air at more than a creep
    effect: the skeletons clatter and scream; check for wandering monsters
    avoid: move very slowly, or scatter grain
  - text: ringing slab
    tags: alarm
    seen: One long slab rests on pebbles, and hums when spoken near.
    trigger: a shod foot on the slab
    effect: it booms through the hill; check for wandering monsters
    avoid: go barefoot, as the wardens do
