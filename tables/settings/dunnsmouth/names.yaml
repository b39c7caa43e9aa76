# Only the names that the set-up method uses. An owner of the book can add `households` and `kickers` in a pack.
village-name: [Dunnsmouth]

figures:
  - {text: the spider, figure: spider}
  - {text: Uncle Ivanovik, figure: ivanovik}
  - {text: Magda, figure: magda}

places:
  - {text: Church, site: church}
  - {text: Boat house, site: boat-house}
  - {text: Time Cube, site: time-cube}
  - {text: Derelict, site: derelict}
