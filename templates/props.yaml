# The props that a map can show. A table row names one with `prop:`.
#
# size: squares across and deep. stands: wall, centre, corner or row. most: how many a large room may get.
# grand: it is drawn half as large again in a large room.
# draw: strokes about the prop's middle, in squares, with its back to the north:
#   box x y width height | disc x y radius | ring x y radius | poly x y x y ... | line x y x y ...
#   blob x y radius (a ragged disc) | text x y size LETTERS
# A stroke may start with a fill: shade, dark or water. Without one, it is the colour of furniture.
altar: {grand: yes, size: [2, 1], draw: [box 0 -.05 1.6 .7, shade box 0 -.05 .6 .7, disc -.55 -.05 .09, disc .55 -.05 .09]}
anvil: {stands: centre, draw: [shade disc 0 0 .36, poly -.34 -.15 .15 -.15 .45 0 .15 .15 -.34 .15]}
barrels: {stands: corner, most: 2, draw: [disc -.2 -.2 .24, ring -.2 -.2 .15, disc .23 -.08 .2, ring .23 -.08 .12, disc -.08 .26 .2, ring -.08 .26 .12]}
bed: {size: [1, 2], draw: [box 0 -.08 .76 1.66, box 0 -.66 .5 .26, shade box 0 .2 .76 1.1]}
bell: {grand: yes, stands: centre, draw: [box 0 0 .92 .14, disc 0 0 .33, ring 0 0 .2, dark disc 0 0 .06]}
benches: {size: [2, 1], stands: row, most: 4, draw: [box 0 -.18 1.6 .34, line -.8 -.26 .8 -.26]}
boat: {grand: yes, size: [1, 2], stands: centre, draw: [poly 0 -.92 .28 -.5 .38 0 .3 .82 -.3 .82 -.38 0 -.28 -.5, shade box 0 -.15 .66 .14, shade box 0 .4 .64 .14]}
bones: {stands: corner, most: 2, draw: [line -.38 .1 .15 .36, disc -.38 .1 .05, disc .15 .36 .05, line -.2 .38 .34 .08, disc .34 .08 .05, disc -.2 .38 .05, box 0 -.05 .16 .14, disc 0 -.22 .18, dark disc -.07 -.2 .03, dark disc .07 -.2 .03]}
brazier: {grand: yes, stands: centre, light: 5, draw: [line 0 0 0 -.44, line 0 0 .38 .24, line 0 0 -.38 .24, disc 0 0 .3, dark blob 0 0 .16]}
cage: {stands: corner, draw: [box 0 0 .82 .82, line -.25 -.41 -.25 .41, line -.08 -.41 -.08 .41, line .08 -.41 .08 .41, line .25 -.41 .25 .41, line -.41 0 .41 0]}
candles: {light: 2, draw: [disc -.22 -.2 .11, dark disc -.22 -.2 .02, disc .2 -.24 .09, dark disc .2 -.24 .02, disc 0 .08 .13, dark disc 0 .08 .02, disc .3 .12 .07]}
cart: {size: [1, 2], draw: [dark box -.4 -.2 .08 .5, dark box .4 -.2 .08 .5, line -.2 .4 -.2 .88, line .2 .4 .2 .88, box 0 -.2 .68 1.2, shade box 0 -.2 .48 1]}
cauldron: {grand: yes, stands: centre, draw: [disc -.36 0 .08, disc .36 0 .08, disc 0 0 .35, shade disc 0 0 .26, disc .07 -.06 .05]}
chains: {draw: [ring -.22 -.38 .08, ring -.24 -.24 .07, ring -.2 -.11 .07, ring -.22 .08 .12, ring .22 -.38 .08, ring .25 -.24 .07, ring .22 -.06 .12]}
chest: {draw: [box 0 -.14 .76 .5, line -.22 -.39 -.22 .11, line .22 -.39 .22 .11, dark box 0 .11 .1 .08]}
circle: {grand: yes, size: [2, 2], stands: centre, draw: [ring 0 0 .88, ring 0 0 .72, line 0 -.72 .62 .36 -.62 .36 0 -.72, ring 0 0 .2]}
coffin: {size: [1, 2], draw: [poly -.2 -.85 .2 -.85 .38 -.42 .2 .8 -.2 .8 -.38 -.42, line 0 -.6 0 .05, line -.15 -.4 .15 -.4]}
crates: {stands: corner, most: 2, draw: [box -.17 -.17 .52 .52, line -.43 -.43 .09 .09, line -.43 .09 .09 -.43, box .24 .24 .38 .38, line .05 .05 .43 .43, line .05 .43 .43 .05]}
crystals: {stands: corner, most: 2, draw: [poly -.05 .3 -.42 -.02 -.42 -.24 -.2 -.18, poly .05 .3 .2 -.12 .42 -.2 .42 .04, poly 0 .36 -.15 -.22 0 -.45 .15 -.22, line 0 .36 0 -.45]}
dais: {grand: yes, size: [2, 2], stands: centre, draw: [box 0 0 1.8 1.8, box 0 0 1.45 1.45, box 0 0 1.1 1.1]}
desk: {size: [2, 1], draw: [disc 0 .26 .17, box 0 -.16 1.4 .56, shade box -.14 -.16 .28 .32, shade box .14 -.16 .28 .32, dark disc .5 -.26 .04]}
fire: {grand: yes, stands: centre, light: 5, draw: [shade disc 0 0 .3, blob .34 0 .1, blob .17 .3 .1, blob -.17 .3 .1, blob -.34 0 .1, blob -.17 -.3 .1, blob .17 -.3 .1, dark poly 0 -.17 .1 .02 .06 .12 -.06 .12 -.1 .02]}
forge: {grand: yes, size: [2, 1], light: 4, draw: [box -.2 -.05 1.2 .8, dark blob -.2 -.02 .24, shade poly .4 -.05 .88 -.3 .88 .2]}
fountain: {grand: yes, size: [2, 2], stands: centre, draw: [disc 0 0 .86, water disc 0 0 .7, ring 0 0 .42, disc 0 0 .2, dark disc 0 0 .05]}
fungus: {stands: corner, most: 3, draw: [shade disc -.15 -.15 .26, disc -.22 -.2 .05, disc -.06 -.08 .04, shade disc .25 .05 .16, disc .25 .03 .04, shade disc -.05 .29 .12]}
grate: {grand: yes, stands: centre, draw: [shade box 0 0 .7 .7, line -.18 -.35 -.18 .35, line 0 -.35 0 .35, line .18 -.35 .18 .35, line -.35 -.18 .35 -.18, line -.35 0 .35 0, line -.35 .18 .35 .18]}
hanging: {size: [2, 1], draw: [line -.9 -.4 .9 -.4, shade poly -.8 -.4 -.8 -.2 -.6 -.3 -.4 -.16 -.2 -.3 0 -.16 .2 -.3 .4 -.16 .6 -.3 .8 -.2 .8 -.4]}
lever: {draw: [box 0 -.3 .5 .26, line 0 -.3 .2 .16, dark disc .2 .16 .08]}
machine: {grand: yes, size: [2, 1], draw: [shade box 0 -.03 1.7 .82, line -.76 -.03 0 -.03, line -.38 -.41 -.38 .35, line -.65 -.3 -.11 .24, line -.65 .24 -.11 -.3, disc -.38 -.03 .27, dark disc -.38 -.03 .06, disc .2 .08 .18, dark disc .2 .08 .04, box .62 -.03 .22 .56]}
mirror: {draw: [water box 0 -.33 .74 .16, disc -.37 -.33 .07, disc .37 -.33 .07, line -.15 -.12 -.25 .08, line .05 -.12 -.08 .16]}
nest: {grand: yes, stands: corner, draw: [blob 0 0 .42, shade blob 0 0 .27, disc -.07 -.03 .08, disc .09 .05 .08, line -.45 -.2 -.22 -.42, line .45 .15 .25 .43]}
niches: {stands: row, most: 5, draw: [box 0 -.27 .86 .38, dark box -.21 -.29 .24 .16, dark box .21 -.29 .24 .16]}
pillar: {grand: yes, stands: centre, draw: [box 0 0 .72 .72, shade disc 0 0 .28]}
pit: {grand: yes, stands: centre, draw: [shade box 0 0 .84 .84, line -.42 -.42 .42 .42, line -.42 .42 .42 -.42, dark box 0 0 .44 .44]}
pool: {grand: yes, size: [2, 2], stands: centre, draw: [water blob 0 0 .84, line -.4 -.15 -.25 -.22 -.1 -.15 .05 -.22, line -.05 .22 .1 .15 .25 .22 .4 .15]}
rack: {size: [2, 1], draw: [box 0 -.32 1.6 .14, line -.55 -.44 -.55 .1, line -.2 -.44 -.2 .2, line .15 -.44 .15 .05, line .5 -.44 .5 .18, poly -.2 .3 -.27 .14 -.13 .14]}
rails: {size: [3, 1], stands: centre, draw: [shade box -1.2 0 .14 .8, shade box -.6 0 .14 .8, shade box 0 0 .14 .8, shade box .6 0 .14 .8, shade box 1.2 0 .14 .8, line -1.42 -.24 1.42 -.24, line -1.42 .24 1.42 .24]}
roots: {most: 3, stands: corner, draw: [line -.25 -.46 -.3 -.15 -.15 .05 -.25 .35, line -.3 -.15 -.44 .05, line .05 -.46 .12 -.2 .02 .1 .15 .42, line .12 -.2 .35 -.05 .4 .22, line .3 -.46 .42 -.28]}
rubble: {stands: corner, most: 3, draw: [blob -.17 -.15 .25, shade blob .24 .02 .17, blob -.08 .28 .13, blob .22 -.32 .08, blob .26 .35 .07]}
sacks: {stands: corner, most: 2, draw: [blob -.18 -.15 .26, line -.25 -.18 -.1 -.12, shade blob .18 .17 .26, line .12 .12 .25 .2, line .12 .22 .24 .1]}
shelves: {size: [2, 1], stands: row, most: 3, draw: [box 0 -.26 1.8 .4, line -.3 -.46 -.3 -.06, line .3 -.46 .3 -.06, shade box -.62 -.27 .3 .2, disc -.1 -.26 .07, disc .1 -.26 .07, shade box .6 -.27 .26 .2]}
slab: {grand: yes, size: [2, 1], stands: centre, draw: [box 0 0 1.66 .78, shade box 0 0 1.38 .5]}
stalagmites: {stands: corner, most: 4, draw: [blob -.14 -.14 .28, ring -.14 -.14 .14, dark disc -.14 -.14 .03, blob .25 .2 .18, dark disc .25 .2 .03, blob -.18 .32 .1]}
statue: {grand: yes, draw: &statue [disc 0 0 .38, dark poly 0 -.3 .07 -.09 .29 -.09 .11 .04 .18 .24 0 .12 -.18 .24 -.11 .04 -.29 -.09 -.07 -.09]}
statues: {stands: row, most: 4, draw: *statue}
table: {grand: yes, size: [2, 1], stands: centre, draw: [disc -.4 -.32 .12, disc .4 .32 .12, box 0 0 1.6 .56, line -.8 -.09 .8 -.09, line -.8 .09 .8 .09]}
throne: {grand: yes, draw: [shade box 0 -.02 .56 .6, box 0 -.34 .8 .18, box -.33 0 .14 .56, box .33 0 .14 .56]}
tomb: {grand: yes, size: [1, 2], stands: centre, draw: &tomb [box 0 0 .82 1.72, shade box 0 0 .6 1.5, disc 0 -.48 .13, poly -.19 -.3 .19 -.3 .1 .6 -.1 .6]}
tombs: {size: [1, 2], stands: row, most: 4, draw: *tomb}
trap: {stands: centre, draw: [poly 0 -.42 .44 .36 -.44 .36, text 0 .1 .48 T]}
urns: {most: 3, stands: row, draw: [disc -.22 -.2 .2, dark disc -.22 -.2 .07, disc .22 -.22 .17, dark disc .22 -.22 .06, disc .03 .14 .15, dark disc .03 .14 .05]}
vat: {stands: corner, most: 2, draw: [disc 0 0 .44, water disc 0 0 .34, ring -.1 -.08 .06, ring .12 .1 .04]}
webs: {stands: corner, most: 2, draw: [line 0 -.46 -.45 -.1, line 0 -.46 -.2 .35, line 0 -.46 .2 .35, line 0 -.46 .45 -.1, line -.22 -.28 -.09 -.1 .09 -.1 .22 -.28, line -.4 -.14 -.16 .2 .16 .2 .4 -.14]}
well: {grand: yes, stands: centre, draw: [disc 0 0 .44, dark disc 0 0 .28, box 0 0 .94 .1]}
winch: {draw: [box 0 -.1 .86 .1, shade box 0 -.1 .46 .4, line -.1 -.3 -.1 .1, line .1 -.3 .1 .1, line .43 -.1 .43 .2, line 0 .1 0 .42]}
