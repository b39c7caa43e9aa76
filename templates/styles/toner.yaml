# Lines only, to spare the printer.
extends: ink
colours:
  rock: none
  hatching: none
  shadow: none
  shade: ffffff
  dark: ffffff
  water: ffffff
  depth: ffffff
  secret: ffffff
  marsh: ffffff
  bank: ffffff
  mere: ffffff
  shallows: ffffff
  ripple: "666666"
  reed: "666666"
  leaf: ffffff
  timber: ffffff
  bark: "000000"
  wall: ffffff
  thatch: ffffff
  slate: ffffff
  moss: ffffff
  infected: ffffff
  red: "000000"
wall: 0.08
pebbles: no
