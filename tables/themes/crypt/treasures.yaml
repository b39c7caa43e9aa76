# The crypt's treasures and useful gear.
treasures:
  - text: a jet brooch plaited with grey hair
    tags: modest
  - text: a set of six silver coffin handles
    tags: modest
  - text: a set of gold teeth, graded by size
    tags: modest
  - text: a mourning ring engraved "Told you I was ill"
    tags: modest
  - text: a crystal tear bottle, optimistically large
    tags: modest
  - text: a dozen silver funeral spoons, tied in crape
    tags: modest
  - text: a mute's ebony staff with a pewter knob
    tags: modest
  - text: a pair of gilt eyelid weights, engraved "Shh"
    tags: modest
  - text: a hearse horse's headdress of black ostrich plumes
    tags: modest
  - text: a beaten gold mask with one eyebrow raised
    tags: rich
  - text: a rock-crystal reliquary holding a milk tooth
    tags: rich
  - text: a dowager's rope of black pearls
    tags: rich
  - text: a skull-shaped watch with ruby eyes
    tags: rich
  - text: a book of hours on black vellum
    tags: rich
  - text: a funeral coronet of gold myrtle leaves
    tags: rich
  - text: an enamelled heart casket, vacant
    tags: rich
  - text: an alabaster mourner, half life-size
    tags: bulky
    note: It takes two to carry, and drips tears down their necks.
  - text: a cloth-of-gold pall
    tags: bulky
    note: Heavy as a calf, and worth half if creased or stained.
  - text: a silver coffin, made for a wolfhound
    tags: bulky
    note: It needs two bearers, and howls softly when tilted.
  - text: a coroner's silver probe
    tags: magic
    note: Touched to a corpse, it replays the last sound heard.
  - text: a pair of pallbearer's grey gloves
    tags: magic
    note: The wearer can carry any one body as if weightless.
  - text: a coffin screw of black iron
    tags: magic
    note: Driven into a footprint, it holds the walker for three rounds.
  - text: a widow's smoke-grey veil
    tags: magic
    note: The dead cannot see its wearer until the wearer speaks.
  - text: a gravedigger's ash-handled trowel
    tags: magic
    note: Once a day, it opens a grave-sized hole in anything.
  - text: a sapphire ring, still on its finger
    tags: cursed
    note: Each night, more of the owner arrives to claim it, until the finger is buried.
  - text: a blank gold coffin plate
    tags: cursed
    note: It engraves its carrier's name, a letter daily; then healing fails, until it is nailed to a coffin.
gear:
  - a crowbar with a felt-wrapped end
  - six beeswax tapers in a tin
  - $<thirty feet> of coffin-lowering webbing
  - a bottle of smelling salts
  - a mallet and four rowan stakes
  - two flasks of holy water, labelled as gin
  - a shuttered lantern, half full
  - a tin of funeral biscuits, three days' worth
