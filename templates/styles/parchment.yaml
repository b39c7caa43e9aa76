# Sepia and colour, for screens.
extends: ink
colours:
  paper: e9d8b0
  ink: 33210f
  floor: fbf3dc
  rock: cdb583
  hatching: 5b4326
  shadow: e3d2a6
  grid: b09a6c
  furniture: e2bd85
  shade: bb915a
  dark: 7a2e1a
  water: b5d5d2
  depth: 75624a
  secret: efd5c4
  text: 6e1f12
  marsh: dcd5a4
  bank: cdc88c
  shallows: c5d3bb
  mere: a8c4bb
texture: yes
