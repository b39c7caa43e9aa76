# Treasures and useful supplies found in the caves.
treasures:
  - text: a thumb-sized horse of mammoth ivory
    tags: modest
  - text: a silver cheese scoop, worn thin
    tags: modest
  - text: $<six yards> of smuggled lace
    tags: modest
  - text: a necklace of bear teeth and jet
    tags: modest
  - text: a string of wedding rings, each labelled
    tags: modest
  - text: a brick of tea stamped with a foreign crown
    tags: modest
  - text: a hermit's begging bowl, quietly lined with silver
    tags: modest
  - text: a brass cave lamp with a crystal lens
    tags: modest
  - text: a lump of coins fused by dripstone
    tags: modest
  - text: an amber bear, rubbed smooth at the nose
    tags: rich
  - text: a gold medal for Best Blue, with chain
    tags: rich
  - text: a goblet turned from banded purple fluorspar
    tags: rich
  - text: a hollow crutch packed with saffron
    tags: rich
  - text: a bridal crown shared by a whole village
    tags: rich
  - text: an exciseman's gold watch, engraved by grateful smugglers
    tags: rich
  - text: an ivory spear thrower carved with a leaping ibex
    tags: rich
  - text: a prize cheese, forty years in the wax
    tags: bulky
    note: Rolls well, especially downhill; anything with a nose follows it.
  - text: a mammoth tusk engraved with a river map
    tags: bulky
    note: Needs two bearers, and $<a turn>'s manoeuvring at every bend.
  - text: a cask of comet-year brandy
    tags: bulky
    note: Takes two to carry, and loses a tenth at every rest.
  - text: a stick of greasy red ochre
    tags: magic
    note: A tool drawn with it on rock can be lifted off and used. Three uses.
  - text: a belt of olm skin
    tags: magic
    note: Once a day, the wearer slips through any gap a hand wide.
  - text: a bat's skull on a thong
    tags: magic
    note: Click your tongue to see $<thirty feet> without light, for a round.
  - text: a ball of grey homespun wool
    tags: magic
    note: Dropped, it rolls towards wherever its owner last slept safely.
  - text: a stalactite tip in a silver mount
    tags: magic
    note: Drips a pint an hour, and faster when danger is overhead.
  - text: a cave pearl as big as a plum
    tags: cursed
    note: Its owner wakes crusted in stone, and takes an hour to chip out, until the pearl is dissolved in vinegar.
  - text: an opal carved as an eyeless fish
    tags: cursed
    note: Its owner sees $<ten feet> less each day, until the opal is left in deep water.

gear:
  - $<sixty feet> of knotted rope, stiff with clay
  - a felt helmet with six candles
  - a waterproof tinderbox
  - a rolled ladder of wire and ash rungs
  - a crock of goose grease, for squeezes
  - a hard cheese, good for five days' meals
  - a shuttered lantern and two flasks of oil
  - two goatskin floats and a ball of twine
