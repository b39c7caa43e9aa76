# A map style. To make your own, write a file with `extends: ink` and only what differs, and pass it to --style.
# Colours are six hex digits, or `none`. Widths are in squares.
colours:
  paper: ffffff
  ink: "000000"
  floor: ffffff
  rock: dcdcdc
  hatching: 4a4a4a
  shadow: d4d4d4
  grid: 8c8c8c
  furniture: ffffff
  shade: d4d4d4
  dark: "303030"
  water: e2e2e2
  depth: 8a8a8a
  secret: ececec
  text: "000000"
  # The village, and the pegs and cards of the other pictures.
  marsh: dbe3c3
  bank: c6d3a6
  mere: a9cbd0
  shallows: c4dcd6
  ripple: 6f9fa8
  reed: 66803f
  leaf: 8fa963
  timber: c9ab7c
  bark: 4d3f30
  wall: f3e9d2
  thatch: a88d5c
  slate: 7e8c96
  moss: 7f9460
  infected: ffb627
  red: b3261e
wall: 0.1
stroke: 0.035
hatch: 0.025
pebbles: yes
grid-lines: dotted  # or solid
texture: no  # stains and fibres in the paper
