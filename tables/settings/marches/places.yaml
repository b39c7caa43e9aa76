# The landmarks and lairs of a region.
campaign-landmarks:
  - text: Halfway House
    tags: anywhere
    icon: hut
    seen: A stone shelter with a peat stack, kept up by whoever used it last.
    does: A safe night for six. Its book shows who has passed this month, and which way.
  - {text: Stub a, tags: anywhere, icon: tower, seen: Stub., does: Stub.}
  - {text: Stub b, tags: anywhere, icon: stones, seen: Stub., does: Stub.}
  - {text: Stub c, tags: anywhere, icon: tree, seen: Stub., does: Stub.}
  - {text: Stub d, tags: anywhere, icon: ruin, seen: Stub., does: Stub.}
  - {text: Stub e, tags: anywhere, icon: mill, seen: Stub., does: Stub.}
  - {text: Stub f, tags: anywhere, icon: church, seen: Stub., does: Stub.}
  - {text: Stub g, tags: anywhere, icon: hut, seen: Stub., does: Stub.}
  - {text: Stub h, tags: anywhere, icon: tower, seen: Stub., does: Stub.}
  - {text: Stub i, tags: anywhere, icon: stones, seen: Stub., does: Stub.}
  - {text: Stub j, tags: anywhere, icon: tree, seen: Stub., does: Stub.}
  - {text: Stub k, tags: anywhere, icon: ruin, seen: Stub., does: Stub.}
  - {text: Stub l, tags: anywhere, icon: mill, seen: Stub., does: Stub.}
  - {text: Stub m, tags: anywhere, icon: church, seen: Stub., does: Stub.}
  - {text: Stub n, tags: anywhere, icon: hut, seen: Stub., does: Stub.}
campaign-lairs:
  - text: Wolf Pits
    tags: anywhere
    seen: Old lime pits, with paths worn between them and wool on every thorn.
    does: 2d4 wolves den here, and are out from dusk to dawn. Under the bones lies a tax gatherer's satchel ($<120 gp>).
    foe: Wolf
  - {text: Den a, tags: anywhere, seen: Stub., does: Stub.}
  - {text: Den b, tags: anywhere, seen: Stub., does: Stub.}
  - {text: Den c, tags: anywhere, seen: Stub., does: Stub.}
  - {text: Den d, tags: anywhere, seen: Stub., does: Stub.}
  - {text: Den e, tags: anywhere, seen: Stub., does: Stub.}
  - {text: Den f, tags: anywhere, seen: Stub., does: Stub.}
  - {text: Den g, tags: anywhere, seen: Stub., does: Stub.}
  - {text: Den h, tags: anywhere, seen: Stub., does: Stub.}
  - {text: Den i, tags: anywhere, seen: Stub., does: Stub.}
  - {text: Den j, tags: anywhere, seen: Stub., does: Stub.}
  - {text: Den k, tags: anywhere, seen: Stub., does: Stub.}
