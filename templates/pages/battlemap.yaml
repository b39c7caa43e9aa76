# The players' map at one inch a square, tiled over sheets.
extends: standard
dungeon:
  player: [[battlemap]]
cube:
  player: [[battlemap]]
village:
  player: [[battlemap]]
