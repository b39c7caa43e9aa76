village-kin:
  - They lend nothing, and turn out with billhooks for any cousin.
village-ties:
  - {text: $one saved $other from drowning and sent a bill., tags: feud}
  - {text: "$one hangs out a lamp each dusk; if it fails, $other comes with an axe.", tags: bond}
village-sayings:
  - '"You''ll be wanting $town. Everybody who comes here is wanting $town."'
village-wares:
  - {text: "lamp oil, a flask", price: $<2 gp>}
village-foes:
  - text: Stray dog
    hd: 1
    attack: bite $<1d6/piercing>
    harm: piercing
    morale: 6
    nature: beast
    size: small
    trick: Goes for whoever carries food, and follows anyone who feeds it.
