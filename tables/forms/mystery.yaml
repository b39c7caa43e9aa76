# What a mystery needs of a setting's tables.

gives: [victim, scene, culprit, holder, one, other, witness]

parts:
  value:
    least: 3
    needs: [is, is-not, has, lacks]
    distinct: [text]

tables:
  name: {about: Ten suspects and a victim., least: 11, distinct: [text]}
  roles: {about: "What each suspect is, wants and hides.", least: 10, needs: [place, look, want, secret], distinct: [text]}
  manner: {about: How to act a suspect.}
  traits: {about: What players can find out about anybody., least: 6, needs: [ask, values], parts: {values: value}, distinct: [text]}
  crimes:
    about: What happened.
    needs: [title, victim, scene, brief, method, before, after, found, ending, cornered]
  ties:
    about: Between two suspects.
    needs: [story]
    tags: &kinds [warm, bitter, blackmail, debt, affair, kinship, old-crime]
  motives: {about: How a tie led to the crime., tags: *kinds}
  price: {about: What it takes to get a clue.}
  resource: {about: What a helpful suspect can offer.}
  threats: {about: What a hostile suspect does., tags: [minor, serious, grave]}
  complication: {about: What makes a suspect harder to deal with.}
  lies: {about: False claims., needs: [reason, exposed]}
  hour: {about: "The steps of the clock, in order.", least: 2}
