# Where a case's night passes.
case-ground:
  - text: ship
    times: [four bells, six bells, eight bells, the moonset]
    list: $target's memoranda

case-places:
  - text: the forecastle
    tags: hub
    shape: rectangle
    size: medium
    prop: winch
    look: Stub.
    doing: [waiting about]
    spot: under something
  - text: the main deck
    tags: hub
    shape: rectangle
    size: large
    prop: grate
    look: Stub.
    doing: [waiting about]
    spot: under something
  - text: the steerage
    tags: hub
    shape: rectangle
    size: large
    fittings: hammocks
    look: Stub.
    doing: [waiting about]
    spot: under something
  - text: the great cabin
    tags: hub
    shape: rectangle
    size: large
    prop: table
    look: Stub.
    doing: [waiting about]
    spot: under something
  - text: the chart room
    tags: papers
    off: [the steerage, the great cabin]
    shape: rectangle
    size: small
    prop: desk
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the galley
    off: [the forecastle, the main deck]
    shape: rectangle
    size: small
    prop: stove
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the sick bay
    off: [the forecastle, the main deck]
    shape: rectangle
    size: small
    prop: bed
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the sail room
    off: [the forecastle, the main deck]
    shape: rectangle
    size: small
    fittings: sacks
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the cable tier
    off: [the forecastle]
    shape: rectangle
    size: small
    prop: chains
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the magazine
    off: [the main deck, the steerage]
    shape: rectangle
    size: small
    fittings: barrels
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the pantry
    off: [the steerage, the great cabin]
    shape: rectangle
    size: small
    fittings: shelves
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the brig
    off: [the main deck, the steerage]
    shape: rectangle
    size: small
    prop: cage
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the pump well
    off: [the main deck]
    shape: rectangle
    size: small
    prop: pump
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the after hold
    off: [the steerage]
    shape: rectangle
    size: small
    fittings: crates
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the stern gallery
    off: [the great cabin]
    shape: rectangle
    size: small
    prop: lamp
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
  - text: the spirit room
    off: [the steerage, the great cabin]
    shape: rectangle
    size: small
    fittings: barrels
    look: Stub.
    doing: [waiting about]
    spot: under something
    errands:
      - {text: Stub., gist: stubbing, confession: I stubbed., trace: A stub lies here., heard: a stubbing}
