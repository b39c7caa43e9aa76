# Where a case's night passes.
case-ground:
  - text: village
    times: [dusk, curfew, moonrise, midnight]
    list: From $target's almanac

case-places:
  - text: the bridge foot
    tags: hub
    shape: cave
    size: medium
    prop: trough
    door: opening
    look: Stub.
    doing: [waiting about]
    spot: under something
  - text: the green
    tags: hub
    shape: cave
    size: large
    prop: well
    door: opening
    look: Stub.
    doing: [waiting about]
    spot: under something
  - text: the churchyard
    tags: hub
    shape: cave
    size: large
    fittings: gravestones
    door: opening
    look: Stub.
    doing: [waiting about]
    spot: under something
  - text: the moot hall
    tags: papers
    off: [the green]
    shape: rectangle
    size: medium
    prop: desk
    fittings: benches
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the taproom
    off: [the bridge foot, the green]
    shape: rectangle
    size: medium
    prop: fire
    fittings: barrels
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the forge
    off: [the bridge foot, the green]
    shape: rectangle
    size: small
    prop: anvil
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the mill
    off: [the bridge foot]
    shape: rectangle
    size: medium
    prop: wheel
    fittings: sacks
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the bakehouse
    off: [the green]
    shape: rectangle
    size: small
    prop: oven
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the church
    off: [the churchyard]
    shape: apse
    size: medium
    prop: altar
    fittings: pews
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the tithe barn
    off: [the green, the churchyard]
    shape: rectangle
    size: large
    prop: cart
    fittings: straw
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the dovecote
    off: [the churchyard, the green]
    shape: rotunda
    size: medium
    prop: ladder
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the cider house
    off: [the green, the bridge foot]
    shape: rectangle
    size: small
    prop: press
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the boathouse
    off: [the bridge foot]
    shape: rectangle
    size: small
    prop: boat
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the holy well
    off: [the churchyard]
    shape: octagon
    size: medium
    prop: well
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the loom shed
    off: [the green, the bridge foot]
    shape: rectangle
    size: small
    prop: loom
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the bone house
    off: [the churchyard]
    shape: rectangle
    size: small
    prop: bier
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
