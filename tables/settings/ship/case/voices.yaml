# How a statement opens.
case-voices:
  - I have nothing to hide, and have made a list of it.
  - {text: "One does not speak ill of the dead, so I shall be brief.", when: dead}
