village-forenames:
  - {text: Wat, tags: he}
  - {text: Hob, tags: he}
  - {text: Edda, tags: she}
  - {text: Maud, tags: she}
