# What a mystery needs of a setting's tables. With `case-crimes` it has a night on a floor plan, and needs all the tables
# whose names start so. Without, it is only a puzzle of traits, told by `traits`, `crimes`, `motives`, `price` and `lies`.

situations:
  - [dead, alive]  # the victim

gives: [victim, scene, culprit, holder, one, other, witness]

parts:
  value:
    least: 3
    needs: [is, is-not, has, lacks]
    distinct: [text]
  errand: {needs: [gist, confession, trace, heard]}
  mark: {least: 3, needs: [is, is-not, noticed, not-noticed, found, not-found], distinct: [text]}
  paper: {needs: [form, lines], may: {signed: ""}, choices: {form: [letter, ledger, notice, diary]}}
  lead:
    least: 4
    needs: [at, means]
    may: {form: letter, lines: "", signed: ""}
    choices: {at: [scene, store, paper, teller], form: [letter, ledger, notice, diary]}
    distinct: [at]

tables:
  name: {about: Ten suspects and a victim., least: 11, distinct: [text], hand: 0.17}
  roles: {about: "What each suspect is, wants and hides.", least: 10, needs: [place, look, want, secret], distinct: [text], hand: 0.34}
  manner: {about: How to act a suspect., hand: 0.2}
  traits: {about: What players can find out about anybody., least: 0, needs: [ask, values], parts: {values: value}, distinct: [text]}
  crimes:
    about: What happened.
    least: 0
    needs: [title, victim, scene, brief, method, before, after, found, ending, cornered]
  ties:
    about: Between two suspects.
    needs: [story]
    hand: 0.2
    tags: &kinds [warm, bitter, blackmail, debt, affair, kinship, old-crime]
  motives: {about: How a tie led to the crime., least: 0, tags: *kinds}
  price: {about: What it takes to get a clue., least: 0}
  resource: {about: What a helpful suspect can offer., hand: 0.2}
  threats: {about: What a hostile suspect does., tags: [minor, serious, grave], hand: 0.17}
  complication: {about: What makes a suspect harder to deal with., hand: 0.17}
  lies: {about: False claims., least: 0, needs: [reason, exposed]}
  hour: {about: "The steps of the clock, in order.", least: 2}

  case-ground:
    about: What lies round the floor plan, the four times of the night, and the heading of the victim's list. One row.
    least: 0
    needs: [times, list]
    choices: {text: [house, ship, village]}
    gives: [target]
  case-places:
    about: "Tag three or four `hub`: they lie in a line, in this order. Tag one `papers`: the victim's are there."
    least: 0
    needs: [look, doing, spot]
    may: {in: in, "off": "", shape: rectangle, size: small, door: door, prop: "", fittings: ""}
    parts: {errands: errand}
    choices: {shape: [rectangle, hall, rotunda, octagon, apse, ell, cave], size: [small, medium, large], door: [door, arch, opening]}
    tags: [hub, papers]
    distinct: [text]
    gives: &night [target, scapegoat, first, teller, store, side, papers, here, there, hour, seeming]
  case-crimes:
    about: What happened. The manual's page on writing mysteries has more.
    least: 0
    needs: [shape, title, victim, scene, store, brief, method, found, leads, spare, cornered, ending]
    may: {target: "", says: "", pitch: ""}
    parts: {leads: lead}
    choices: {shape: [killing, frame-up, wrong-victim, false-time, theft, disappearance, accident]}
    names: {scene: case-places, store: case-places}
    distinct: [text]
    gives: *night
  case-motives:
    about: Why $one, who is tied to $other, would act against $target. Tag each with a kind of tie.
    least: 0
    needs: [entry, told, paper, spare]
    parts: {paper: paper}
    tags: *kinds
    gives: *night
    hand: 0.2
  case-traits:
    about: What anyone can see of a suspect, and a witness might notice in the dark.
    least: 0
    needs: [values]
    parts: {values: mark}
    distinct: [text]
    gives: *night
    hand: 0.6
  case-voices: {about: How a statement opens., least: 0, gives: *night, hand: 0.2}
  case-phrases:
    about: The joints of the cards and of the GM's pages, by their tags.
    least: 0
    gives: [target, scapegoat, first, teller, store, side, papers, here, there, hour, doing, company, sound, claimed, gist]
