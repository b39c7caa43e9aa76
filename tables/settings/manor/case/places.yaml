# Where a case's night passes.
case-ground:
  - text: house
    times: [nine, ten, eleven, midnight]
    list: From $target's pocket diary

case-places:
  - text: the hall
    tags: hub
    shape: rectangle
    size: large
    prop: statue
    look: Stub.
    doing: [waiting about]
    spot: under something
  - text: the long gallery
    tags: hub
    shape: rectangle
    size: large
    fittings: paintings
    look: Stub.
    doing: [waiting about]
    spot: under something
  - text: the drawing room
    tags: hub
    shape: rectangle
    size: large
    prop: fire
    fittings: benches
    look: Stub.
    doing: [waiting about]
    spot: under something
  - text: the study
    tags: papers
    off: [the long gallery]
    shape: rectangle
    size: small
    prop: desk
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the library
    off: [the long gallery, the drawing room]
    shape: rectangle
    size: medium
    prop: desk
    fittings: bookcases
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the dining room
    off: [the hall, the long gallery]
    shape: rectangle
    size: large
    prop: table
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the kitchen
    off: [the hall]
    shape: rectangle
    size: medium
    prop: stove
    fittings: shelves
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the orangery
    off: [the drawing room]
    shape: apse
    size: medium
    prop: fountain
    fittings: plants
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the gun room
    off: [the hall, the long gallery]
    shape: rectangle
    size: small
    prop: rack
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the music room
    off: [the drawing room]
    shape: octagon
    size: medium
    prop: organ
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the chapel
    off: [the long gallery, the drawing room]
    shape: apse
    size: medium
    prop: altar
    fittings: pews
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the wine store
    off: [the hall]
    shape: rectangle
    size: small
    fittings: barrels
    look: Bins climb to the vault, and a slate keeps count of the bottles in a hopeful hand.
    doing: [choosing something for tomorrow, fetching up the last of the Madeira, looking for the cat]
    spot: [rolled up in an empty bottle, behind the slate]
    errands:
      - text: Has been selling the old port, and was refilling its bottles with elderberry.
        gist: refilling the port with elderberry
        confession: I have been selling the old port. I was filling the bottles with elderberry, and nobody has complained yet.
        trace: A tin funnel lies behind the port bin, purple and still wet. It smells of hedges.
        heard: a long glugging, and corks being thumped home
  - text: the billiard room
    off: [the long gallery]
    shape: rectangle
    size: medium
    prop: table
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the back stairs
    off: [the hall, the long gallery]
    shape: rectangle
    size: small
    prop: ladder
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the strongroom
    off: [the long gallery, the drawing room]
    shape: rectangle
    size: small
    prop: chest
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the laundry
    off: [the hall]
    shape: rectangle
    size: small
    prop: vat
    fittings: clothes
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
