# Names for people, terrain and dungeons.
campaign-names:
  - {text: Aldric, tags: he}
  - {text: Berrin, tags: he}
  - {text: Corvane, tags: he}
  - {text: Dorran, tags: he}
  - {text: Eskel, tags: he}
  - {text: Farrow, tags: he}
  - {text: Gaudry, tags: he}
  - {text: Hesper, tags: she}
  - {text: Ilsabet, tags: she}
  - {text: Jessamy, tags: she}
  - {text: Kerrin, tags: she}
  - {text: Lisle, tags: she}
  - {text: Maren, tags: she}
  - {text: Nerys, tags: she}
campaign-tracts:
  - {text: the Grey Harrows, tags: hills}
  - {text: Hollin Wood, tags: forest}
  - {text: the Sallows, tags: marsh}
  - {text: Blindwater, tags: lake}
  - {text: the Burnt Hundred, tags: waste}
campaign-sites:
  - {text: Gallow Deep, tags: mine}
  - {text: Old Tolvan, tags: mine}
  - {text: Crake Hole, tags: mine}
  - {text: Harrowgate, tags: mine}
  - {text: Nether Stair, tags: mine}
