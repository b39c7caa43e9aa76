# What is met on the way, and the figures of whoever may be fought there or in a lair.
campaign-encounters:
  - {tags: plain, text: "Four of $faction are mending a cart wheel, and would be glad of a hand. Whoever helps overhears where they are bound next."}
  - {tags: hills, text: Stub.}
  - {tags: forest, text: Stub.}
  - {tags: marsh, text: Stub.}
  - {tags: lake, text: Stub.}
  - {tags: waste, text: Stub.}
campaign-foes:
  - text: Wolf
    hd: 2
    attack: bite $<1d6/piercing>
    harm: piercing
    morale: 7
    trick: Goes for whoever is last in line, and lets go if shown fire.
