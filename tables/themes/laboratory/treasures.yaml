# Valuables and useful supplies.
treasures:
  - text: a nest of silver measuring spoons
    tags: modest
  - text: a pair of gold-rimmed spectacles, one lens smoked
    tags: modest
  - text: an agate pestle and mortar
    tags: modest
  - text: a bright bar of frozen quicksilver
    tags: modest
  - text: a prize medal with three names scratched out
    tags: modest
  - text: a case of ivory-handled drawing instruments
    tags: modest
  - text: a cake of pure ultramarine
    tags: modest
  - text: a professor's silver false nose
    tags: modest
  - text: an ermine hood, only slightly singed
    tags: modest
  - text: a platinum crucible, never used
    tags: rich
  - text: an ingot caught halfway between lead and gold
    tags: rich
  - text: a jewelled clockwork wren that sings prime numbers
    tags: rich
  - text: a pocket orrery with pearls for moons
    tags: rich
  - text: a set of lenses ground from emerald
    tags: rich
  - text: a first edition, annotated by the author's enemy
    tags: rich
  - text: a bezoar stone, bound with gold wire
    tags: rich
  - text: the college's silver-gilt ceremonial mace
    tags: bulky
    note: $<Seven feet> long; automata form a procession behind it.
  - text: a celestial globe of lapis and brass
    tags: bulky
    note: Takes two to carry, and rolls off whenever set down.
  - text: a rock-crystal alembic as tall as a child
    tags: bulky
    note: Needs both arms; any fall shatters it.
  - text: a stick of proving chalk
    tags: magic
    note: Squeaks and will not write a falsehood; ten sentences remain.
  - text: a flask of concentrated downhill
    tags: magic
    note: Poured out, it makes any floor steep for $<a turn>.
  - text: a pair of salamander-wool mittens
    tags: magic
    note: The hands can hold fire, acid or lightning for a round.
  - text: a chip of the philosopher's pumice
    tags: magic
    note: Rubbed on metal, turns a fist-sized patch to cork; five uses.
  - text: a clockwork brass bee
    tags: magic
    note: Once a day it scouts a neighbouring room, and flies one loop for each creature there.
  - text: a gold monocle of discernment
    tags: cursed
    note: The wearer knows the price of anything, but must point out its faults aloud. It comes off when they pay a sincere compliment.
  - text: a self-inking pen with a ruby nib
    tags: cursed
    note: Each night it posts the owner's secrets to a rival, until the owner publishes them first.
gear:
  - smoked goggles and a leather apron
  - three flasks of acid in a padded case
  - a yard-long pair of crucible tongs
  - a jar of phosphor, giving six hours' light
  - a lodestone on $<twenty feet> of cord
  - burn salve, two doses, and a spare eyebrow
  - a pot of glue and its solvent
  - smelling salts that would wake a statue
