# The signs on a dungeon map, in the strokes of props.yaml. Each fills one square and faces north, out of its room.
# `name` is what the legend calls it.
door: {name: Door, draw: [ink box -.42 0 .16 .26, ink box .42 0 .16 .26, floor box 0 0 .68 .3]}
arch: {name: Arch, draw: [ink box -.4 0 .2 .26, ink box .4 0 .2 .26]}
arcade: {name: "", draw: [ink box -1.4 0 .2 .3, ink box 1.4 0 .2 .3, ink disc -.5 0 .1, ink disc .5 0 .1]}
portcullis: {name: Portcullis, draw: [ink box -.45 0 .1 .26, ink box .45 0 .1 .26, ink disc -.24 0 .05, ink disc 0 0 .05, ink disc .24 0 .05]}
locked: {name: Locked door, draw: [ink box -.42 0 .16 .26, ink box .42 0 .16 .26, floor box 0 0 .68 .3, line 0 -.32 0 .32, ink disc 0 0 .1]}
secret: {name: Secret door, draw: [ink box 0 0 1 .08, floor disc 0 0 .33, text 0 0 .56 S]}
trap: {name: Trap, draw: [floor poly 0 -.42 .44 .36 -.44 .36, text 0 .1 .48 T]}
mechanism: {name: Mechanism, draw: [floor poly 0 -.46 .46 0 0 .46 -.46 0, text 0 0 .44 M]}
closet: {name: Secret closet, draw: [floor box 0 0 .7 .7, text 0 0 .52 S]}
down: {name: Stairs down, draw: [line -.5 .4 .5 .4, line -.44 .15 .44 .15, line -.38 -.1 .38 -.1, line -.32 -.35 .32 -.35, line -.26 -.6 .26 -.6, line -.2 -.85 .2 -.85, line -.13 -1.1 .13 -1.1, line -.06 -1.32 .06 -1.32]}
up: {name: Stairs up, draw: [line -.08 .4 .08 .4, line -.15 .15 .15 .15, line -.22 -.1 .22 -.1, line -.29 -.35 .29 -.35, line -.36 -.6 .36 -.6, line -.43 -.85 .43 -.85, line -.5 -1.1 .5 -1.1, line -.5 -1.32 .5 -1.32]}
chute: {name: Chute down, draw: [dark disc 0 -1 .32, line -.28 .2 0 -.05 .28 .2, line -.28 -.15 0 -.4 .28 -.15]}
landing: {name: Foot of chute, draw: [ring 0 -1 .32, line -.22 -1.22 .22 -.78, line -.22 -.78 .22 -1.22, line -.28 -.05 0 .2 .28 -.05, line -.28 -.4 0 -.15 .28 -.4]}
shaft: {name: Hidden shaft, draw: [shade box 0 -1 .74 .74, line -.17 -1.37 -.17 -.63, line .17 -1.37 .17 -.63, line -.17 -1.2 .17 -1.2, line -.17 -1 .17 -1, line -.17 -.8 .17 -.8]}
rubble: {name: Rubble, draw: [shade blob -.2 -1.22 .28, blob .22 -1.2 .28, blob 0 -.88 .25, shade blob .3 -.72 .15, blob -.3 -.72 .16, blob -.05 -.5 .09]}
entrance: {name: Way in, draw: [ink poly 0 .4 .38 -.1 .13 -.1 .13 -.45 -.13 -.45 -.13 -.1 -.38 -.1]}
steps: {name: "", draw: [line -.5 -.4 .5 -.4, line -.5 -.15 .5 -.15, line -.5 .1 .5 .1, line -.5 .35 .5 .35]}
column: {name: Pillar, draw: [floor box 0 0 .62 .62, dark disc 0 0 .23]}
ripple: {name: Water, draw: [line -.3 0 -.2 -.07 -.1 -.07 0 0 .1 .05 .2 .05 .3 -.02]}
chasm: {name: Chasm, draw: [depth poly -.5 0 -.2 -.26 .1 -.18 .3 -.28 .5 .02 .2 .24 -.05 .16 -.25 .26]}
ledge: {name: Ledge, draw: [limb -.5 -.1 -.15 -.18 .2 -.08 .5 -.16, line -.4 -.1 -.4 .2, line -.2 -.15 -.2 .02, line 0 -.12 0 .18, line .2 -.08 .2 .08, line .4 -.12 .4 .18]}
under: {name: Passes under, draw: [line -.5 -.5 -.5 .5, line .5 -.5 .5 .5, line -.3 -.5 -.15 -.5, line .15 -.5 .3 -.5, line -.3 .5 -.15 .5, line .15 .5 .3 .5]}
north: {name: "", draw: [ring 0 0 .48, floor poly 0 -.8 .24 .4 0 .2, ink poly 0 -.8 -.24 .4 0 .2, text .62 -.62 .56 N]}
pebble-1: {name: "", draw: [floor blob 0 0 .08]}
pebble-2: {name: "", draw: [floor blob -.08 0 .1, floor blob .13 .09 .05]}
post: {name: "", draw: [dark box 0 0 .2 .2]}
niche-1: {name: "", draw: [line -.5 .5 .5 .5, disc 0 -.04 .2, dark disc 0 -.04 .07]}
niche-2: {name: "", draw: [line -.5 .5 .5 .5, shade box 0 -.04 .6 .36]}
niche-3: {name: "", draw: [line -.5 .5 .5 .5]}
stone-1: {name: "", draw: [floor poly -.26 -.08 -.08 -.26 .2 -.2 .28 .06 .08 .25 -.2 .18]}
stone-2: {name: "", draw: [floor poly -.28 .02 -.14 -.2 .22 -.16 .26 .14 -.06 .2, line -.02 -.18 .06 0]}
flag: {name: "", draw: [line -.3 -.05 -.3 -.26 -.02 -.26, line .08 .22 .3 .22 .3 .04]}
chips: {name: "", draw: [floor blob -.14 -.08 .06, dark disc .1 -.14 .012, dark disc .02 .1 .012, floor blob .16 .1 .045]}
crack-2: {name: "", draw: [line -.32 .12 -.14 .02 -.02 .08 .12 -.06 .32 -.1, line .12 -.06 .14 -.24]}
crack-3: {name: "", draw: [line -.1 -.3 -.02 -.1 -.1 .04 .04 .28, line -.02 -.1 .18 -.06]}
crack-1: {name: "", draw: [line -.22 -.1 -.06 -.04 .02 .1 .2 .14, line -.06 -.04 .06 -.14]}
