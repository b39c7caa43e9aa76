# A map style of your own: pegcrawl dungeon --style examples/night.yaml
extends: blueprint
colours:
  paper: 14213d
  floor: 14213d
  furniture: 14213d
  text: fca311
