# Householders whom any village may have.
village-people:
  - text: midwife
    manner: washes both hands before any opinion
    home: A lamp burns over the door all day.
    want: an escort for a night call that is due any time
    secret: Is let in at every door at any hour, and will take along one assistant, unquestioned.
  - text: beekeeper
    manner: moves as if carrying a full bowl
    home: Straw skeps stand in niches along the south wall.
    want: a swarm fetched down from the church roof
    secret: Brews mead that fells a grown man in two cups ($<save/endure> or sleep till dawn). Has three bottles.
