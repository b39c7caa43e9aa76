# The props that a map can show. A table row names one with `prop:`, and a kind of room or a lair with `fittings:`.
#
# size: squares across and deep. most: how many a large room may get.
# stands: how it is placed.
#   wall: one, against a wall (the default) | corner: in heaps | centre: in the middle of the room
#   row: many, lining a wall | head: one, on the room's axis against the far wall
#   ranks: many, free-standing in mirrored ranks either side of an aisle; two squares at most, and a seat faces south
# grand: it is drawn half as large again in a large room. light: how many squares it lights, if it is lit.
# draw: strokes about the prop's middle, in squares, with its back to the north:
#   box x y width height | disc x y radius | ring x y radius | poly x y x y ... | line x y x y ...
#   limb x y x y ... (a thick line) | wash x y x y ... (a fill with no outline)
#   blob x y radius (a ragged disc) | text x y size LETTERS
# A stroke may start with a fill: shade, dark or water. Without one, it is the colour of furniture.
# or-draw: further drawings, one a line. Any may stand in for `draw`, so each must suit every row that names the kind.
alembic:
  grand: yes
  draw: [shade box -.18 .3 .42 .2, disc -.18 0 .26, poly -.26 -.22 -.18 -.44 -.1 -.22, line -.18 -.44 .3 -.34 .18 -.22 .42 -.14 .18 -.04 .3 .04 .3 .16, water disc .3 .27 .14]
  or-draw:
    - [shade box -.16 .34 .46 .12, water disc -.16 .06 .26, poly -.24 -.16 -.2 -.38 -.04 -.42 .36 -.16 .32 -.1 -.06 -.28 -.08 -.16, poly .27 -.04 .37 -.04 .37 .12 .46 .38 .18 .38 .27 .12]
altar:
  size: [2, 1]
  stands: head
  grand: yes
  draw: [box 0 -.05 1.6 .7, shade box 0 -.05 .6 .7, disc -.55 -.05 .09, disc .55 -.05 .09]
  or-draw:
    - [shade box 0 0 1.8 .88, box 0 -.12 1.4 .56, disc 0 -.12 .18, dark disc 0 -.12 .06, dark disc -.5 -.12 .04, dark disc .5 -.12 .04]
    - [poly -.85 -.42 -.55 -.33 .55 -.33 .85 -.42 .75 -.02 .85 .38 .55 .29 -.55 .29 -.85 .38 -.75 -.02, shade poly 0 -.24 .36 -.02 0 .2 -.36 -.02, dark disc 0 -.02 .04]
anvil:
  stands: centre
  draw: [shade disc 0 0 .36, poly -.34 -.15 .15 -.15 .45 0 .15 .15 -.34 .15]
  or-draw:
    - [shade box 0 0 .56 .6, poly -.44 0 -.16 -.14 .4 -.14 .4 .14 -.16 .14, dark box .26 0 .06 .06]
    - [shade box 0 .26 .7 .18, poly -.46 -.24 .4 -.24 .4 -.08 .16 0 .26 .17 -.22 .17 -.1 0 -.26 -.08]
barrels:
  stands: corner
  most: 2
  draw: [disc -.2 -.2 .24, ring -.2 -.2 .15, disc .23 -.08 .2, ring .23 -.08 .12, disc -.08 .26 .2, ring -.08 .26 .12]
  or-draw:
    - [poly -.42 -.36 -.1 -.43 .22 -.36 .22 -.04 -.1 .03 -.42 -.04, line -.28 -.39 -.28 -.01, line .08 -.39 .08 -.01, disc .2 .24 .21, ring .2 .24 .13]
    - [disc -.12 -.12 .33, shade disc -.12 -.12 .24, line -.2 -.34 -.2 .1, line -.04 -.34 -.04 .1, disc .28 .27 .17, ring .28 .27 .09]
    - [poly -.38 -.42 -.06 -.42 0 -.05 -.06 .32 -.38 .32 -.44 -.05, line -.41 -.26 -.03 -.26, line -.41 .16 -.03 .16, dark disc -.22 -.05 .03, disc .24 -.22 .2, ring .24 -.22 .12, disc .24 .2 .2, ring .24 .2 .12]
baskets:
  stands: corner
  most: 2
  draw: [disc -.14 -.14 .3, line .04 -.07 .14 -.03, line -.07 .04 -.03 .14, line -.21 .04 -.25 .14, line -.32 -.07 -.42 -.03, line -.32 -.21 -.42 -.25, line -.21 -.32 -.25 -.42, line -.07 -.32 -.03 -.42, line .04 -.21 .14 -.25, shade disc -.14 -.14 .19, disc .25 .25 .19, shade disc .25 .25 .11, limb .08 .25 .42 .25]
  or-draw:
    - [shade poly .43 .02 .31 .17 .11 .25 -.11 .25 -.31 .17 -.43 .02 -.43 -.14 -.31 -.29 -.11 -.37 .11 -.37 .31 -.29 .43 -.14, disc -.2 -.1 .1, disc .2 -.12 .1, disc .14 .06 .09, disc -.12 .07 .09, box 0 -.06 .09 .72]
bed:
  size: [1, 2]
  draw: [box 0 -.08 .76 1.66, box 0 -.66 .5 .26, shade box 0 .2 .76 1.1]
  or-draw:
    - [box 0 -.08 .76 1.66, poly -.25 -.73 .22 -.79 .25 -.55 -.22 -.49, shade poly -.38 -.38 .05 -.38 .38 .05 .38 .75 -.38 .75, poly .05 -.38 .38 .05 -.05 0]
    - [box 0 -.05 .72 1.6, box 0 -.62 .46 .22, shade box 0 .22 .72 1.06, box 0 -.3 .72 .14, line -.36 .5 .36 .5, dark disc -.36 -.85 .06, dark disc .36 -.85 .06, dark disc -.36 .75 .06, dark disc .36 .75 .06]
bell:
  stands: centre
  grand: yes
  draw: [box 0 0 .92 .14, disc 0 0 .33, ring 0 0 .2, dark disc 0 0 .06]
  or-draw:
    - [poly -.1 -.32 .1 -.32 .22 -.18 .25 .1 .38 .28 -.38 .28 -.25 .1 -.22 -.18, ring 0 -.38 .06, line -.25 .1 .25 .1, dark disc 0 .34 .06]
    - [box -.4 0 .12 .8, box .4 0 .12 .8, shade disc 0 0 .31, disc 0 0 .17, limb -.4 0 .4 0]
benches:
  size: [2, 1]
  stands: row
  most: 4
  draw: [box 0 -.18 1.6 .34, line -.8 -.26 .8 -.26]
  or-draw:
    - [box 0 -.2 1.6 .4, shade box 0 -.37 1.6 .12, box -.78 -.18 .12 .5, box .78 -.18 .12 .5]
    - [dark box -.55 -.2 .1 .46, dark box .55 -.2 .1 .46, box 0 -.2 1.64 .3, line -.6 -.2 -.1 -.2, line .2 -.18 .5 -.18]
bier:
  size: [1, 2]
  stands: centre
  grand: yes
  draw: [limb -.26 -.92 -.26 .92, limb .26 -.92 .26 .92, box 0 0 .74 1.44, shade box 0 .14 .74 .8, box 0 -.5 .4 .2]
  or-draw:
    - [shade box 0 0 .84 1.8, box 0 0 .52 1.44, poly .17 -.46 .07 -.4 -.07 -.4 -.17 -.46 -.17 -.54 -.07 -.6 .07 -.6 .17 -.54, line -.26 -.72 -.42 -.9, line .26 -.72 .42 -.9, line -.26 .72 -.42 .9, line .26 .72 .42 .9, line -.26 -.24 0 -.12 .26 -.24]
blocks:
  stands: corner
  most: 2
  draw: [water box -.2 -.22 .46 .42, water box .25 -.24 .36 .38, water poly -.34 .06 .19 -.03 .26 .34 -.27 .43, line -.32 -.16 -.18 -.32, line -.16 .28 0 .12]
  or-draw:
    - [poly -.4 -.22 -.18 -.42 .4 -.42 .4 .14 .18 .36 -.4 .36, water box -.11 .07 .58 .58, line .18 -.22 .4 -.42, line -.28 .06 -.12 -.1, line -.2 .2 .02 -.02]
boat:
  size: [1, 2]
  stands: centre
  grand: yes
  draw: [poly 0 -.92 .28 -.5 .38 0 .3 .82 -.3 .82 -.38 0 -.28 -.5, shade box 0 -.15 .66 .14, shade box 0 .4 .64 .14]
  or-draw:
    - [poly 0 -.92 .26 -.55 .36 0 .26 .55 0 .92 -.26 .55 -.36 0 -.26 -.55, shade poly 0 -.68 .17 -.45 .25 0 .17 .45 0 .68 -.17 .45 -.25 0 -.17 -.45, box 0 0 .7 .16, limb -.3 .7 .3 -.45, poly .35 -.7 .46 -.65 .33 -.38 .22 -.43]
    - [poly -.24 -.9 .24 -.9 .36 -.5 .36 .5 .24 .9 -.24 .9 -.36 .5 -.36 -.5, shade box 0 0 .5 1.1, box 0 -.15 .5 .14, box 0 .25 .5 .14, ring 0 -.72 .06]
boiler:
  size: [2, 1]
  grand: yes
  light: 4
  draw: [poly -.7 -.38 .5 -.38 .68 -.22 .68 .16 .5 .32 -.7 .32 -.88 .16 -.88 -.22, shade box -.55 -.03 .12 .7, shade box .35 -.03 .12 .7, disc -.1 -.03 .19, dark disc -.1 -.03 .1, limb .68 -.03 .86 -.03 .86 -.45]
  or-draw:
    - [limb 0 -.05 .5 -.05, limb .6 -.05 .6 -.46, disc -.4 0 .44, line -.12 .11 .01 .17, line -.29 .28 -.23 .41, line -.51 .28 -.57 .41, line -.68 .11 -.81 .17, line -.68 -.11 -.81 -.17, line -.51 -.28 -.57 -.41, line -.29 -.28 -.23 -.41, line -.12 -.11 .01 -.17, shade disc -.4 0 .3, dark disc -.4 0 .1, disc .6 0 .26, line .6 0 .72 -.12, dark disc .6 0 .02]
bone-stacks:
  stands: row
  most: 6
  draw: [limb -.38 -.38 .38 -.38, disc -.38 -.38 .05, disc .38 -.38 .05, limb -.38 -.24 .38 -.24, disc -.38 -.24 .05, disc .38 -.24 .05, limb -.38 -.1 .38 -.1, disc -.38 -.1 .05, disc .38 -.1 .05, limb -.38 .04 .38 .04, disc -.38 .04 .05, disc .38 .04 .05, box 0 -.03 .16 .14, disc 0 -.2 .18, dark disc -.07 -.18 .03, dark disc .07 -.18 .03]
  or-draw:
    - [limb -.36 -.4 -.36 .08, disc -.36 -.4 .05, disc -.36 .08 .05, limb -.22 -.4 -.22 .12, disc -.22 -.4 .05, disc -.22 .12 .05, limb -.08 -.4 -.08 .08, disc -.08 -.4 .05, disc -.08 .08 .05, limb .08 -.4 .4 -.34, disc .08 -.4 .05, disc .4 -.34 .05, box .24 .06 .15 .13, disc .24 -.1 .17, dark disc .17 -.08 .03, dark disc .31 -.08 .03]
    - [shade box 0 -.2 .92 .52, box -.22 -.08 .15 .13, disc -.22 -.24 .17, dark disc -.29 -.22 .03, dark disc -.15 -.22 .03, box .22 -.08 .15 .13, disc .22 -.24 .17, dark disc .15 -.22 .03, dark disc .29 -.22 .03]
bones:
  stands: corner
  most: 2
  draw: [line -.38 .1 .15 .36, disc -.38 .1 .05, disc .15 .36 .05, line -.2 .38 .34 .08, disc .34 .08 .05, disc -.2 .38 .05, box 0 -.05 .16 .14, disc 0 -.22 .18, dark disc -.07 -.2 .03, dark disc .07 -.2 .03]
  or-draw:
    - [limb -.36 -.34 .02 -.2, disc -.36 -.34 .05, disc .02 -.2 .05, limb -.36 .3 -.18 -.02, disc -.36 .3 .05, disc -.18 -.02 .05, limb .1 .38 .4 .26, disc .1 .38 .05, disc .4 .26 .05, box .2 .09 .16 .14, disc .2 -.08 .18, dark disc .13 -.06 .03, dark disc .27 -.06 .03]
    - [line -.15 -.4 -.15 .2, line -.38 -.22 -.3 -.32 0 -.32 .08 -.22, line -.4 -.06 -.3 -.16 0 -.16 .1 -.06, line -.36 .1 -.28 0 -.02 0 .06 .1, limb -.36 .36 0 .3, disc -.36 .36 .05, disc 0 .3 .05, box .27 .31 .14 .12, disc .27 .16 .16, dark disc .21 .18 .03, dark disc .33 .18 .03]
    - [limb -.38 .26 .38 .36, disc -.38 .26 .05, disc .38 .36 .05, limb -.3 .4 .36 .16, disc -.3 .4 .05, disc .36 .16 .05, box -.2 -.04 .15 .13, disc -.2 -.2 .17, dark disc -.27 -.18 .03, dark disc -.13 -.18 .03, box .22 -.08 .14 .11, disc .22 -.22 .15, dark disc .16 -.2 .03, dark disc .28 -.2 .03]
bookcases:
  size: [2, 1]
  stands: row
  most: 4
  draw: [box 0 -.25 1.8 .42, shade box -.73 -.27 .14 .3, shade box -.59 -.3 .14 .24, dark box -.45 -.27 .1 .3, shade poly -.37 -.39 -.25 -.43 -.15 -.15 -.27 -.11, line 0 -.46 0 -.04, shade box .18 -.3 .14 .24, dark box .32 -.27 .1 .3, shade box .46 -.27 .14 .3, shade box .6 -.3 .14 .24]
  or-draw:
    - [shade box 0 -.27 1.8 .38, line -.72 -.46 -.72 -.08 -.56 -.08 -.56 -.46 -.4 -.46 -.4 -.08 -.24 -.08 -.24 -.46, box 0 -.27 .16 .38, line .24 -.46 .24 -.08 .4 -.08 .4 -.46 .56 -.46 .56 -.08 .72 -.08 .72 -.46, poly .1 .04 .32 .08 .54 .02 .56 .28 .34 .34 .12 .3, line .32 .08 .34 .34]
boulders:
  stands: corner
  most: 3
  draw: [poly .2 .07 .07 .16 -.11 .18 -.28 .11 -.41 -.01 -.45 -.17 -.4 -.31 -.27 -.4 -.09 -.42 .08 -.35 .21 -.23 .25 -.07, line -.3 -.12 -.22 -.26 -.08 -.29, shade poly .44 .22 .4 .32 .3 .4 .18 .42 .08 .39 .04 .3 .08 .2 .18 .12 .3 .1 .4 .13, poly -.11 .35 -.17 .4 -.27 .4 -.33 .35 -.33 .29 -.27 .24 -.17 .24 -.11 .29]
  or-draw:
    - [blob 0 0 .43, shade poly .36 .04 .26 .27 0 .36 -.2 .3 .12 .18, line -.1 -.38 -.04 -.18 -.14 -.06]
    - [poly 0 -.28 -.03 -.16 -.13 -.06 -.26 -.03 -.38 -.06 -.44 -.16 -.41 -.28 -.31 -.38 -.18 -.41 -.06 -.38, shade poly .3 .07 .19 .04 .09 -.05 .06 -.18 .09 -.29 .18 -.35 .29 -.32 .39 -.23 .42 -.1 .39 .01, poly .19 .34 .08 .41 -.09 .42 -.25 .35 -.33 .25 -.31 .14 -.2 .07 -.03 .06 .13 .13 .21 .23, dark disc .34 .32 .02]
brazier:
  stands: centre
  grand: yes
  light: 5
  draw: [line 0 0 0 -.44, line 0 0 .38 .24, line 0 0 -.38 .24, disc 0 0 .3, dark blob 0 0 .16]
  or-draw:
    - [limb -.36 -.36 .36 .36, limb -.36 .36 .36 -.36, box 0 0 .58 .58, shade box 0 0 .42 .42, dark poly .02 -.16 .1 .04 .05 .13 -.06 .12 -.1 .02 -.03 -.04]
    - [poly 0 -.43 .12 -.3 .3 -.3 .3 -.12 .43 0 .3 .12 .3 .3 .12 .3 0 .43 -.12 .3 -.3 .3 -.3 .12 -.43 0 -.3 -.12 -.3 -.3 -.12 -.3, shade disc 0 0 .25, dark poly .02 -.18 .11 .04 .05 .14 -.07 .13 -.11 .02 -.03 -.04]
bunks:
  size: [1, 2]
  stands: ranks
  most: 6
  draw: [box 0 0 .68 1.66, box 0 -.62 .42 .22, shade box 0 .22 .68 1.22, box .3 .3 .24 .7, line .18 .18 .42 .18, line .18 .42 .42 .42, dark box 0 -.84 .72 .05, dark box 0 .84 .72 .05]
  or-draw:
    - [shade box -.08 -.08 .64 1.6, box .08 .08 .64 1.6, box .08 -.52 .4 .2, shade poly -.24 -.2 .4 -.32 .4 .88 -.24 .88, line -.24 .64 .4 .64]
cage:
  stands: corner
  draw: [box 0 0 .82 .82, line -.25 -.41 -.25 .41, line -.08 -.41 -.08 .41, line .08 -.41 .08 .41, line .25 -.41 .25 .41, line -.41 0 .41 0]
  or-draw:
    - [disc 0 0 .42, line .42 0 -.42 0, line .34 .25 -.34 -.25, line .13 .4 -.13 -.4, line -.13 .4 .13 -.4, line -.34 .25 .34 -.25, ring 0 0 .26, dark disc 0 0 .06]
    - [shade box 0 -.06 .8 .72, line -.24 -.42 -.24 .3, line -.08 -.42 -.08 .3, line .08 -.42 .08 .3, line .24 -.42 .24 .3, box 0 -.38 .86 .1, box 0 .26 .86 .1, dark box 0 .37 .12 .1]
cages:
  stands: row
  most: 4
  draw: [box 0 -.16 .88 .58, line -.29 -.45 -.29 .13, line -.15 -.45 -.15 .13, limb 0 -.44 0 .12, line .15 -.45 .15 .13, line .29 -.45 .29 .13, line -.44 -.16 .44 -.16]
  or-draw:
    - [disc -.2 -.18 .26, line .06 -.18 -.46 -.18, line -.02 0 -.38 -.36, line -.2 .08 -.2 -.44, line -.38 0 -.02 -.36, disc -.2 -.18 .07, disc .24 .08 .21, line .45 .08 .03 .08, line .35 .26 .13 -.1, line .14 .26 .34 -.1, disc .24 .08 .06]
candles:
  light: 2
  draw: [disc -.22 -.2 .11, dark disc -.22 -.2 .02, disc .2 -.24 .09, dark disc .2 -.24 .02, disc 0 .08 .13, dark disc 0 .08 .02, disc .3 .12 .07]
  or-draw:
    - [limb -.3 -.15 .3 -.15, limb 0 -.15 0 .2, disc -.3 -.15 .11, disc 0 -.22 .12, disc .3 -.15 .11, disc 0 .2 .11, dark disc -.3 -.15 .02, dark disc 0 -.22 .02, dark disc .3 -.15 .02, dark disc 0 .2 .02]
    - [shade blob 0 -.06 .38, disc -.14 -.16 .12, dark disc -.14 -.16 .02, disc .16 -.12 .1, dark disc .16 -.12 .02, disc -.02 .12 .1, dark disc -.02 .12 .02]
cart:
  size: [1, 2]
  draw: [dark box -.4 -.2 .08 .5, dark box .4 -.2 .08 .5, line -.2 .4 -.2 .88, line .2 .4 .2 .88, box 0 -.2 .68 1.2, shade box 0 -.2 .48 1]
  or-draw:
    - [dark box -.4 -.55 .08 .36, dark box .4 -.55 .08 .36, dark box -.4 .25 .08 .36, dark box .4 .25 .08 .36, box 0 -.15 .68 1.36, line -.11 -.83 -.11 .53, line .11 -.83 .11 .53, limb 0 .53 0 .88, line -.15 .88 .15 .88]
    - [dark box -.41 -.15 .08 .6, dark box .41 -.15 .08 .6, limb -.24 .4 -.14 .9, limb .24 .4 .14 .9, box 0 -.2 .7 1.3, shade box 0 .3 .7 .2, line -.35 -.6 .35 -.6, line -.35 -.34 .35 -.34, line -.35 -.08 .35 -.08]
cauldron:
  stands: centre
  grand: yes
  draw: [disc -.36 0 .08, disc .36 0 .08, disc 0 0 .35, shade disc 0 0 .26, disc .07 -.06 .05]
  or-draw:
    - [limb 0 0 -.36 .3, limb 0 0 .36 .3, limb 0 0 0 -.45, disc 0 0 .34, shade disc 0 0 .25, limb .02 .04 .36 -.34, disc -.1 .04 .05]
    - [dark poly 0 -.45 .13 -.27 .35 -.28 .29 -.07 .44 .1 .23 .19 .2 .41 0 .3 -.2 .41 -.23 .19 -.44 .1 -.29 -.07 -.35 -.28 -.13 -.27, disc 0 0 .32, water disc 0 0 .23, ring -.06 -.05 .06, ring .09 .07 .04]
chains:
  draw: [ring -.22 -.38 .08, ring -.24 -.24 .07, ring -.2 -.11 .07, ring -.22 .08 .12, ring .22 -.38 .08, ring .25 -.24 .07, ring .22 -.06 .12]
  or-draw:
    - [dark box -.3 -.41 .2 .08, poly -.29 -.13 -.34 -.19 -.36 -.29 -.33 -.36 -.27 -.37 -.22 -.31 -.2 -.21 -.23 -.14, poly .04 .15 -.04 .15 -.12 .09 -.16 .02 -.12 -.03 -.04 -.03 .04 .03 .08 .1, limb -.26 -.16 -.12 0, limb .04 .11 .16 .16, disc .28 .22 .14, ring .28 .22 .07]
    - [dark disc -.38 -.38 .05, dark disc .38 -.38 .05, ring -.34 -.24 .08, ring -.26 -.1 .08, ring -.15 .01 .08, ring 0 .05 .08, ring .15 .01 .08, ring .26 -.1 .08, ring .34 -.24 .08]
chair:
  draw: [box 0 -.04 .5 .5, shade box 0 -.33 .6 .14, line -.08 -.26 -.08 .21, line .08 -.26 .08 .21]
  or-draw:
    - [shade poly -.33 .18 -.33 -.24 -.18 -.4 .18 -.4 .33 -.24 .33 .18, box 0 0 .4 .48, dark disc 0 0 .02]
cheeses:
  size: [2, 1]
  stands: row
  most: 3
  draw: [shade box 0 -.22 1.8 .34, disc -.58 -.2 .24, ring -.58 -.2 .14, disc 0 -.2 .24, ring 0 -.2 .14, poly .58 -.2 .76 -.04 .82 -.2 .75 -.37 .58 -.44 .41 -.37 .34 -.2 .41 -.03 .54 .04]
  or-draw:
    - [box 0 -.22 1.8 .46, shade disc -.62 -.22 .17, shade disc -.22 -.22 .17, shade disc .18 -.22 .17, line .18 -.39 .18 -.22 .33 -.14, shade poly .46 -.12 .72 -.36 .8 -.14]
chest:
  draw: [box 0 -.14 .76 .5, line -.22 -.39 -.22 .11, line .22 -.39 .22 .11, dark box 0 .11 .1 .08]
  or-draw:
    - [shade box 0 -.12 .8 .54, box -.27 -.12 .12 .54, box .27 -.12 .12 .54, line -.21 -.21 .21 -.21, line -.21 -.03 .21 -.03, disc 0 .17 .06]
    - [ring -.37 -.12 .08, ring .37 -.12 .08, box 0 -.12 .7 .54, shade poly 0 -.3 .22 -.12 0 .06 -.22 -.12, dark box 0 .16 .12 .08]
circle:
  size: [2, 2]
  stands: centre
  grand: yes
  draw: [ring 0 0 .88, ring 0 0 .72, line 0 -.72 .62 .36 -.62 .36 0 -.72, ring 0 0 .2]
  or-draw:
    - [ring 0 0 .88, ring 0 0 .72, line 0 -.72 .72 0 0 .72 -.72 0 0 -.72, line -.51 -.51 .51 -.51 .51 .51 -.51 .51 -.51 -.51, ring 0 0 .22]
    - [ring 0 0 .88, ring 0 0 .68, line .63 .26 .81 .34, line .26 .63 .34 .81, line -.26 .63 -.34 .81, line -.63 .26 -.81 .34, line -.63 -.26 -.81 -.34, line -.26 -.63 -.34 -.81, line .26 -.63 .34 -.81, line .63 -.26 .81 -.34, shade poly 0 -.52 .11 -.11 .52 0 .11 .11 0 .52 -.11 .11 -.52 0 -.11 -.11]
clothes:
  size: [2, 1]
  stands: row
  most: 2
  draw: [limb -.9 -.38 .9 -.38, shade poly -.66 -.42 -.46 -.42 -.3 -.18 -.43 -.18 -.37 .2 -.75 .2 -.69 -.18 -.82 -.18, poly -.1 -.42 .1 -.42 .26 -.18 .13 -.18 .19 .2 -.19 .2 -.13 -.18 -.26 -.18, shade poly .46 -.42 .66 -.42 .82 -.18 .69 -.18 .75 .2 .37 .2 .43 -.18 .3 -.18]
  or-draw:
    - [shade poly -.61 .15 -.68 -.01 -.7 -.25 -.66 -.42 -.59 -.43 -.52 -.27 -.5 -.03 -.54 .14, poly -.36 .12 -.4 -.04 -.38 -.26 -.31 -.41 -.24 -.4 -.2 -.24 -.22 -.02 -.29 .13, shade poly -.04 .15 -.09 -.02 -.09 -.26 -.04 -.43 .04 -.43 .09 -.26 .09 -.02 .04 .15, poly .31 .11 .23 -.02 .19 -.23 .22 -.38 .29 -.39 .37 -.26 .41 -.05 .38 .1, shade poly .54 .14 .5 -.03 .52 -.27 .59 -.43 .66 -.42 .7 -.25 .68 -.01 .61 .15, limb -.88 -.14 .88 -.14]
coffin:
  size: [1, 2]
  draw: [poly -.2 -.85 .2 -.85 .38 -.42 .2 .8 -.2 .8 -.38 -.42, line 0 -.6 0 .05, line -.15 -.4 .15 -.4]
  or-draw:
    - [poly -.2 -.85 .2 -.85 .38 -.42 .2 .8 -.2 .8 -.38 -.42, line 0 -.85 0 .8, shade box 0 -.3 .74 .13, shade box 0 .38 .56 .13]
    - [poly -.2 -.85 .2 -.85 .38 -.42 .2 .8 -.2 .8 -.38 -.42, shade poly -.12 -.72 .12 -.72 .25 -.41 .11 .68 -.11 .68 -.25 -.41, box 0 -.3 .18 .24]
coffins:
  size: [1, 2]
  stands: ranks
  most: 4
  draw: [poly -.17 -.8 .17 -.8 .33 -.4 .17 .78 -.17 .78 -.33 -.4, shade poly 0 -.58 .13 -.36 0 0 -.13 -.36]
  or-draw:
    - [shade box 0 -.35 .88 .12, shade box 0 .42 .88 .12, poly -.17 -.8 .17 -.8 .33 -.4 .17 .78 -.17 .78 -.33 -.4, line -.06 -.8 -.06 .78, line .06 -.8 .06 .78]
coral:
  stands: corner
  most: 3
  draw: [limb 0 .42 0 .1 -.2 -.1 -.22 -.38, limb 0 .1 .16 -.12 .12 -.42, limb 0 .26 .3 .1 .4 -.14, limb -.2 -.1 -.4 -.16, limb 0 .3 -.32 .18, line .16 -.12 .3 -.3, line -.21 -.2 -.06 -.32]
  or-draw:
    - [shade poly -.14 -.46 -.07 -.3 .09 -.37 .02 -.21 .18 -.14 .02 -.07 .09 .09 -.07 .02 -.14 .18 -.21 .02 -.37 .09 -.3 -.07 -.46 -.14 -.3 -.21 -.37 -.37 -.21 -.3, disc -.14 -.14 .08, poly .24 .03 .29 .14 .42 .14 .35 .24 .42 .34 .29 .34 .24 .45 .19 .34 .06 .35 .13 .24 .06 .13 .18 .14, dark disc .24 .24 .02, disc -.22 .32 .07]
cradle:
  draw: [limb -.36 -.24 .36 -.24, limb -.36 .24 .36 .24, box 0 0 .48 .84, box 0 -.24 .26 .16, shade box 0 .16 .48 .52]
  or-draw:
    - [poly -.08 .43 -.21 .31 -.29 .11 -.29 -.11 -.21 -.31 -.08 -.43 .08 -.43 .21 -.31 .29 -.11 .29 .11 .21 .31 .08 .43, shade poly -.28 -.08 -.2 -.34 0 -.44 .2 -.34 .28 -.08, line 0 -.44 -.1 -.08, line 0 -.44 .1 -.08, line -.26 .14 .26 .1]
crates:
  stands: corner
  most: 2
  draw: [box -.17 -.17 .52 .52, line -.43 -.43 .09 .09, line -.43 .09 .09 -.43, box .24 .24 .38 .38, line .05 .05 .43 .43, line .05 .43 .43 .05]
  or-draw:
    - [box -.06 -.1 .74 .66, line -.43 -.21 .31 -.21, line -.43 .01 .31 .01, shade poly .03 -.1 .42 .03 .29 .42 -.1 .29, line .03 -.1 .29 .42]
    - [box -.22 -.22 .42 .42, line -.43 -.43 -.01 -.01, shade box .23 -.24 .38 .38, line .04 -.05 .42 -.43, poly -.38 .11 .17 .03 .22 .37 -.33 .45, line -.35 .28 .19 .2]
    - [box 0 -.04 .76 .76, shade box 0 -.04 .54 .54, poly -.27 .13 .17 -.31 .27 -.31 .27 -.21 -.17 .23 -.27 .23]
crystals:
  stands: corner
  most: 2
  draw: [poly -.05 .3 -.42 -.02 -.42 -.24 -.2 -.18, poly .05 .3 .2 -.12 .42 -.2 .42 .04, poly 0 .36 -.15 -.22 0 -.45 .15 -.22, line 0 .36 0 -.45]
  or-draw:
    - [poly 0 0 -.16 -.2 -.08 -.46 .1 -.24, shade poly 0 0 .18 -.2 .44 -.18 .28 .04, poly 0 0 .24 .12 .28 .4 .04 .26, shade poly 0 0 -.06 .24 -.32 .36 -.26 .1, poly 0 0 -.26 .04 -.45 -.14 -.2 -.16]
    - [shade poly -.4 .3 -.42 -.05 -.3 -.2 -.16 -.06 -.14 .3, poly -.14 .36 -.1 -.24 .06 -.45 .18 -.22 .12 .36, line .06 -.45 0 .36, poly .12 .34 .24 .02 .42 -.06 .43 .12 .32 .36]
dais:
  size: [2, 2]
  stands: centre
  grand: yes
  draw: [box 0 0 1.8 1.8, box 0 0 1.45 1.45, box 0 0 1.1 1.1]
  or-draw:
    - [disc 0 0 .9, disc 0 0 .72, disc 0 0 .54]
    - [poly .36 -.87 .87 -.36 .87 .36 .36 .87 -.36 .87 -.87 .36 -.87 -.36 -.36 -.87, poly .28 -.68 .68 -.28 .68 .28 .28 .68 -.28 .68 -.68 .28 -.68 -.28 -.28 -.68, shade box 0 0 .7 .7]
desk:
  size: [2, 1]
  draw: [disc 0 .26 .17, box 0 -.16 1.4 .56, shade box -.14 -.16 .28 .32, shade box .14 -.16 .28 .32, dark disc .5 -.26 .04]
  or-draw:
    - [box 0 .26 .36 .3, shade box 0 .41 .44 .08, box 0 -.17 1.5 .54, shade poly -.54 -.3 -.25 -.37 -.16 -.04 -.45 .03, dark disc .25 -.2 .05, line .25 -.2 .45 -.34, disc .56 -.1 .07]
    - [disc .1 .28 .16, box 0 -.15 1.5 .58, shade box 0 -.36 1.5 .16, line -.38 -.44 -.38 -.28, line 0 -.44 0 -.28, line .38 -.44 .38 -.28, poly -.11 -.2 .24 -.15 .21 .06 -.14 .01]
desks:
  stands: ranks
  most: 6
  draw: [disc 0 -.24 .14, box 0 .14 .76 .44, shade poly -.09 .05 .18 .01 .21 .23 -.06 .27, dark disc -.26 .24 .02]
  or-draw:
    - [shade box 0 -.28 .56 .16, box 0 .14 .76 .46, line -.38 .26 .38 .26, line .1 .04 -.16 .12]
fire:
  stands: centre
  grand: yes
  light: 5
  draw: [shade disc 0 0 .3, blob .34 0 .1, blob .17 .3 .1, blob -.17 .3 .1, blob -.34 0 .1, blob -.17 -.3 .1, blob .17 -.3 .1, dark poly 0 -.17 .1 .02 .06 .12 -.06 .12 -.1 .02]
  or-draw:
    - [shade blob 0 0 .36, poly -.31 -.3 .39 .19 .31 .3 -.39 -.19, poly -.37 .23 .29 -.33 .37 -.23 -.29 .33, dark poly 0 -.23 .05 -.1 .2 -.12 .11 0 .2 .11 .05 .1 0 .23 -.05 .1 -.2 .12 -.11 0 -.2 -.12 -.06 -.1]
    - [shade blob 0 0 .43, poly .02 -.36 .12 -.12 .22 -.2 .27 .08 .14 .28 -.14 .28 -.27 .06 -.18 -.14 -.1 -.06, dark poly 0 -.04 .09 .14 0 .22 -.09 .14]
font:
  draw: [poly .17 -.41 .41 -.17 .41 .17 .17 .41 -.17 .41 -.41 .17 -.41 -.17 -.17 -.41, water disc 0 0 .28, ring 0 0 .11]
  or-draw:
    - [poly -.42 -.44 .42 -.44 .42 -.05 .28 .22 0 .32 -.28 .22 -.42 -.05, water poly -.3 -.3 .3 -.3 .3 -.07 .2 .13 0 .2 -.2 .13 -.3 -.07, dark box 0 -.3 .1 .24, ring 0 -.02 .07]
forge:
  size: [2, 1]
  grand: yes
  light: 4
  draw: [box -.2 -.05 1.2 .8, dark blob -.2 -.02 .24, shade poly .4 -.05 .88 -.3 .88 .2]
  or-draw:
    - [box -.2 -.05 1.3 .8, shade box -.2 .02 .9 .5, dark blob -.32 .02 .14, dark blob -.04 .06 .11, disc .68 -.18 .22, water disc .68 -.18 .14, line .56 .12 .8 .42, line .74 .12 .6 .42]
    - [shade poly -.38 -.06 -.8 -.3 -.8 .18, limb -.8 -.06 -.94 -.06, poly -.4 -.44 .8 -.44 .8 .1 .5 .4 -.1 .4 -.4 .1, ring .2 -.04 .32, dark poly .2 -.26 .26 -.14 .39 -.15 .32 -.04 .39 .07 .26 .06 .2 .18 .14 .06 .01 .07 .08 -.04 .01 -.15 .14 -.14]
fountain:
  size: [2, 2]
  stands: centre
  grand: yes
  draw: [disc 0 0 .86, water disc 0 0 .7, ring 0 0 .42, disc 0 0 .2, dark disc 0 0 .05]
  or-draw:
    - [poly .35 -.85 .85 -.35 .85 .35 .35 .85 -.35 .85 -.85 .35 -.85 -.35 -.35 -.85, water poly .28 -.68 .68 -.28 .68 .28 .28 .68 -.28 .68 -.68 .28 -.68 -.28 -.28 -.68, line .28 .11 .48 .2, line .11 .28 .2 .48, line -.11 .28 -.2 .48, line -.28 .11 -.48 .2, line -.28 -.11 -.48 -.2, line -.11 -.28 -.2 -.48, line .11 -.28 .2 -.48, line .28 -.11 .48 -.2, disc 0 0 .2, dark disc 0 0 .02]
    - [box 0 0 1.6 1.6, water disc 0 0 .68, ring 0 0 .46, poly 0 -.3 .08 -.08 .3 0 .08 .08 0 .3 -.08 .08 -.3 0 -.08 -.08, dark disc -.64 -.64 .05, dark disc .64 -.64 .05, dark disc -.64 .64 .05, dark disc .64 .64 .05]
fungus:
  stands: corner
  most: 3
  draw: [shade disc -.15 -.15 .26, disc -.22 -.2 .05, disc -.06 -.08 .04, shade disc .25 .05 .16, disc .25 .03 .04, shade disc -.05 .29 .12]
  or-draw:
    - [disc -.1 -.1 .32, line .22 -.1 -.42 -.1, line .13 .13 -.33 -.33, line -.1 .22 -.1 -.42, line -.33 .13 .13 -.33, shade disc -.1 -.1 .13, shade disc .3 .2 .14, shade disc 0 .35 .09]
    - [box -.16 .06 .14 .42, shade poly -.45 -.1 -.36 -.32 -.16 -.41 .04 -.32 .13 -.1, disc -.2 -.26 .05, box .24 .28 .1 .26, shade poly .04 .18 .11 .02 .24 -.03 .37 .02 .44 .18]
    - [shade disc -.26 -.24 .17, dark disc -.26 -.24 .02, shade disc .16 -.26 .13, disc .27 .1 .17, dark disc .27 .1 .02, shade disc -.2 .22 .2, disc -.24 .18 .05, disc -.02 -.04 .07]
grate:
  stands: centre
  grand: yes
  draw: [shade box 0 0 .7 .7, line -.18 -.35 -.18 .35, line 0 -.35 0 .35, line .18 -.35 .18 .35, line -.35 -.18 .35 -.18, line -.35 0 .35 0, line -.35 .18 .35 .18]
  or-draw:
    - [disc 0 0 .42, shade disc 0 0 .33, limb -.16 -.27 -.16 .27, limb 0 -.31 0 .31, limb .16 -.27 .16 .27]
    - [box 0 0 .84 .66, dark box -.25 0 .07 .42, dark box -.08 0 .07 .42, dark box .09 0 .07 .42, dark box .26 0 .07 .42]
gravestones:
  stands: ranks
  most: 6
  draw: [poly -.25 .3 -.25 -.2 -.18 -.34 0 -.41 .18 -.34 .25 -.2 .25 .3, shade box 0 .32 .68 .14, line -.13 -.16 .13 -.16, line -.13 -.02 .13 -.02, line -.08 .12 .08 .12]
  or-draw:
    - [shade box 0 .3 .56 .18, poly -.08 -.42 .08 -.42 .08 -.24 .26 -.24 .26 -.08 .08 -.08 .08 .28 -.08 .28 -.08 -.08 -.26 -.08 -.26 -.24 -.08 -.24]
    - [poly -.28 .3 -.22 -.24 .06 -.42 .3 -.18 .22 .34, line .04 -.22 .01 .14, line -.1 -.1 .16 -.07, limb -.38 .32 .34 .36]
hammocks:
  size: [1, 2]
  stands: ranks
  most: 4
  draw: [line -.26 -.5 0 -.88 .26 -.5, line -.26 .5 0 .88 .26 .5, shade poly -.26 -.5 .26 -.5 .34 0 .26 .5 -.26 .5 -.34 0, line -.08 -.36 -.12 0 -.08 .36, dark disc 0 -.88 .05, dark disc 0 .88 .05]
  or-draw:
    - [poly 0 -.85 .26 -.35 .32 0 .26 .35 0 .85 -.26 .35 -.32 0 -.26 -.35, line -.26 -.35 .32 0 -.26 .35 .26 .35 -.32 0 .26 -.35 -.26 -.35, dark disc 0 -.87 .05, dark disc 0 .87 .05]
handprints:
  size: [2, 1]
  stands: row
  most: 3
  draw: [limb -.76 -.12 -.56 0 -.67 -.3, limb -.55 -.34 -.56 0 -.44 -.3, limb -.56 0 -.36 -.2, shade disc -.56 -.02 .12, limb -.2 -.2 0 -.08 -.11 -.38, limb .01 -.42 0 -.08 .12 -.38, limb 0 -.08 .2 -.28, disc 0 -.1 .12, limb .36 -.1 .56 .02 .45 -.28, limb .57 -.32 .56 .02 .68 -.28, limb .56 .02 .76 -.18, shade disc .56 0 .12]
  or-draw:
    - [limb -.6 -.2 -.4 -.08 -.51 -.38, limb -.39 -.42 -.4 -.08 -.28 -.38, limb -.4 -.08 -.2 -.28, disc -.4 -.1 .12, limb .1 -.06 .3 .06 .19 -.24, limb .31 -.28 .3 .06 .42 -.24, limb .3 .06 .5 -.14, shade disc .3 .04 .12, dark disc -.76 -.3 .02, dark disc -.76 -.1 .02, dark disc .68 -.34 .02, dark disc .74 -.14 .02]
hanging:
  size: [2, 1]
  draw: [line -.9 -.4 .9 -.4, shade poly -.8 -.4 -.8 -.2 -.6 -.3 -.4 -.16 -.2 -.3 0 -.16 .2 -.3 .4 -.16 .6 -.3 .8 -.2 .8 -.4]
  or-draw:
    - [shade poly -.85 -.42 -.05 -.42 -.3 -.26 -.6 -.18 -.68 .05 -.85 .05, shade poly .85 -.42 .05 -.42 .3 -.26 .6 -.18 .68 .05 .85 .05, limb -.92 -.42 .92 -.42]
    - [shade poly -.75 -.4 -.3 -.4 -.3 .05 -.52 -.08 -.75 .05, poly -.22 -.4 .22 -.4 .22 0 0 .16 -.22 0, shade poly .3 -.4 .75 -.4 .75 .05 .52 -.08 .3 .05, limb -.9 -.4 .9 -.4]
heap:
  stands: corner
  most: 2
  draw: [shade blob 0 -.02 .42, line .14 .05 .29 .12, line .04 .14 .07 .29, line -.1 .11 -.2 .23, line -.16 -.02 -.32 -.02, line -.1 -.15 -.2 -.27, line .04 -.18 .07 -.33, line .14 -.09 .29 -.16, dark disc .38 .38 .02, dark disc -.36 .4 .02]
  or-draw:
    - [shade poly -.45 .26 -.3 -.06 -.06 -.36 .12 -.3 .3 0 .45 .26 .1 .34, blob -.14 .12 .09, blob .14 .06 .08, dark disc -.02 -.14 .02, dark disc .26 .2 .02, dark disc -.3 .4 .02]
idol:
  stands: head
  grand: yes
  draw: [shade disc 0 0 .44, limb -.36 -.22 -.26 0 .26 0 .36 -.22, poly -.16 -.06 .16 -.06 .1 .14 .24 .32 -.24 .32 -.1 .14, disc 0 -.2 .14, dark poly -.04 -.2 0 -.24 .04 -.2 0 -.16]
  or-draw:
    - [shade box 0 0 .88 .88, poly -.34 .34 -.16 .16 -.26 -.06 .26 -.06 .16 .16 .34 .34, disc 0 -.2 .16, dark disc -.06 -.2 .02, dark disc .06 -.2 .02, line -.14 .08 0 .18 .14 .08]
jars:
  size: [2, 1]
  stands: row
  most: 3
  draw: [box 0 -.25 1.8 .42, water disc -.64 -.25 .14, dark disc -.64 -.25 .02, shade disc -.3 -.25 .11, water disc .02 -.25 .14, dark disc .02 -.25 .02, shade disc .34 -.25 .11, water disc .65 -.25 .14, dark disc .65 -.25 .02]
  or-draw:
    - [box 0 -.02 1.8 .12, water poly -.67 -.44 -.57 -.44 -.57 -.3 -.45 -.08 -.79 -.08 -.67 -.3, shade box -.2 -.22 .24 .28, dark box -.2 -.39 .16 .05, poly .15 -.44 .25 -.44 .25 -.3 .37 -.08 .03 -.08 .15 -.3, water disc .62 -.2 .13, box .62 -.38 .08 .12]
ladder:
  size: [1, 2]
  draw: [limb -.22 -.92 -.22 .7, limb .22 -.92 .22 .7, line -.22 -.72 .22 -.72, line -.22 -.42 .22 -.42, line -.22 -.12 .22 -.12, line -.22 .18 .22 .18, line -.22 .48 .22 .48]
  or-draw:
    - [box 0 -.7 .5 .09, box 0 -.38 .58 .09, box 0 -.06 .66 .09, box 0 .26 .74 .09, shade poly -.21 -.93 -.12 -.92 -.25 .53 -.34 .52, shade poly .12 -.92 .21 -.93 .34 .52 .25 .53]
lamp:
  light: 5
  draw: [line .28 .11 .41 .17, line .11 .28 .17 .41, line -.11 .28 -.17 .41, line -.28 .11 -.41 .17, line -.28 -.11 -.41 -.17, line -.11 -.28 -.17 -.41, line .11 -.28 .17 -.41, line .28 -.11 .41 -.17, disc 0 0 .21, dark disc 0 0 .07]
  or-draw:
    - [line .29 .16 .39 .22, line 0 .33 0 .45, line -.29 .16 -.39 .22, line -.29 -.16 -.39 -.22, line 0 -.33 0 -.45, line .29 -.17 .39 -.23, shade poly 0 -.27 .27 0 0 .27 -.27 0, disc 0 0 .11, dark disc 0 0 .02]
lectern:
  draw: [shade box 0 -.06 .72 .56, poly 0 -.2 -.28 -.26 -.28 .08 0 .14 .28 .08 .28 -.26, line 0 -.2 0 .32, line -.2 -.1 -.08 -.08, line .08 -.08 .2 -.1]
  or-draw:
    - [limb 0 0 0 .34, limb -.2 .38 .2 .38, shade poly -.4 -.38 .4 -.38 .32 .12 -.32 .12, box -.13 -.14 .26 .32, box .13 -.14 .26 .32]
lever:
  draw: [box 0 -.3 .5 .26, line 0 -.3 .2 .16, dark disc .2 .16 .08]
  or-draw:
    - [shade box 0 -.16 .44 .56, dark box 0 -.16 .06 .38, limb 0 -.1 -.2 .26, disc -.22 .29 .1]
    - [shade poly -.34 -.44 .34 -.44 .26 -.2 0 -.1 -.26 -.2, limb 0 -.32 .24 .18, poly .1 .24 .37 .11 .42 .2 .15 .33, disc 0 -.32 .07]
loom:
  size: [2, 1]
  draw: [shade box -.36 -.02 .6 .56, line -.06 -.2 .7 -.2, line -.06 -.08 .7 -.08, line -.06 .04 .7 .04, line -.06 .16 .7 .16, box -.72 -.02 .14 .82, box .72 -.02 .14 .82, limb .2 -.38 .2 .34]
  or-draw:
    - [line -.5 -.36 -.5 .2 -.3 .2 -.3 -.36 -.1 -.36 -.1 .2 .1 .2 .1 -.36 .3 -.36 .3 .2 .5 .2 .5 -.36, shade box 0 .16 1.2 .24, box 0 -.38 1.6 .12, box -.7 -.04 .12 .8, box .7 -.04 .12 .8]
machine:
  size: [2, 1]
  grand: yes
  draw: [shade box 0 -.03 1.7 .82, line -.76 -.03 0 -.03, line -.38 -.41 -.38 .35, line -.65 -.3 -.11 .24, line -.65 .24 -.11 -.3, disc -.38 -.03 .27, dark disc -.38 -.03 .06, disc .2 .08 .18, dark disc .2 .08 .04, box .62 -.03 .22 .56]
  or-draw:
    - [shade box 0 -.05 1.7 .6, limb -.02 -.03 -.82 -.03, limb -.14 .25 -.7 -.31, limb -.42 .37 -.42 -.43, limb -.7 .25 -.14 -.31, disc -.42 -.03 .32, dark disc -.42 -.03 .07, limb .44 .05 -.04 .05, limb .32 .26 .08 -.16, limb .08 .26 .32 -.16, disc .2 .05 .2, dark disc .2 .05 .04, box .68 -.05 .2 .76]
    - [shade box 0 -.03 1.76 .8, box -.46 -.03 .64 .46, line -.62 -.26 -.62 .2, line -.3 -.26 -.3 .2, disc .46 -.03 .34, line .8 -.03 .12 -.03, line .63 .26 .29 -.32, line .29 .26 .63 -.32, limb -.14 -.03 .36 -.18, dark disc .46 -.03 .05]
mirror:
  draw: [water box 0 -.33 .74 .16, disc -.37 -.33 .07, disc .37 -.33 .07, line -.15 -.12 -.25 .08, line .05 -.12 -.08 .16]
  or-draw:
    - [limb -.34 -.12 -.34 .34, limb .34 -.12 .34 .34, poly -.08 .35 -.21 .24 -.29 .06 -.29 -.14 -.21 -.32 -.08 -.43 .08 -.43 .21 -.32 .29 -.14 .29 .06 .21 .24 .08 .35, water poly -.06 .25 -.16 .14 -.2 -.04 -.16 -.22 -.06 -.33 .06 -.33 .16 -.22 .2 -.04 .16 .14 .06 .25, line -.08 0 .07 -.16, line -.04 .12 .08 -.01]
    - [box 0 -.14 .66 .6, water box 0 -.14 .48 .42, line -.14 -.1 .02 -.27, line -.04 -.02 .14 -.2]
nest:
  stands: corner
  grand: yes
  draw: [blob 0 0 .42, shade blob 0 0 .27, disc -.07 -.03 .08, disc .09 .05 .08, line -.45 -.2 -.22 -.42, line .45 .15 .25 .43]
  or-draw:
    - [poly 0 -.46 .12 -.32 .3 -.35 .29 -.17 .45 -.08 .33 .06 .4 .23 .22 .26 .16 .43 0 .34 -.16 .43 -.22 .26 -.4 .23 -.33 .06 -.45 -.08 -.29 -.17 -.3 -.35 -.12 -.32, shade disc 0 0 .25, poly -.06 .09 -.12 .05 -.16 -.04 -.14 -.11 -.08 -.13 -.02 -.09 .02 0 0 .07, poly .04 .14 .02 .07 .05 -.01 .11 -.06 .16 -.04 .18 .03 .15 .11 .09 .16]
    - [shade blob 0 0 .4, blob 0 0 .22, line -.46 -.1 -.05 -.42, line -.1 -.38 .42 -.24, line .32 -.36 .38 .26, line .44 .16 -.06 .44, line .06 .38 -.42 .2, line -.3 .38 -.38 -.22]
nets:
  size: [2, 1]
  draw: [line -.85 -.4 -.66 .08 -.3 .28 .3 .28 .66 .08 .85 -.4 -.85 -.4, line -.66 .08 -.2 -.4 .45 .2, line .66 .08 .2 -.4 -.45 .2, line -.75 -.18 -.52 -.4 .12 .28 .8 -.38, line .75 -.18 .52 -.4 -.12 .28 -.8 -.38, disc -.66 .08 .07, disc 0 .3 .07, disc .66 .08 .07]
  or-draw:
    - [poly -.8 -.36 .8 -.36 .7 .14 .2 .26 -.3 .12 -.74 .24, line -.78 -.18 .76 -.18, line -.76 0 .73 0, line -.5 -.36 -.5 .17, line -.25 -.36 -.25 .13, line 0 -.36 0 .2, line .25 -.36 .25 .24, line .5 -.36 .5 .18, dark disc -.82 -.36 .07, dark disc .82 -.36 .07]
niches:
  stands: row
  most: 5
  draw: [box 0 -.27 .86 .38, dark box -.21 -.29 .24 .16, dark box .21 -.29 .24 .16]
  or-draw:
    - [box 0 -.25 .9 .42, shade poly -.3 -.04 -.3 -.24 -.16 -.38 .16 -.38 .3 -.24 .3 -.04, disc 0 -.19 .09]
    - [box 0 -.27 .9 .38, dark disc -.27 -.27 .07, dark disc 0 -.27 .07, dark disc .27 -.27 .07]
ore-tub:
  stands: centre
  draw: [line -.3 -.48 -.3 .48, line .3 -.48 .3 .48, dark box 0 -.2 .7 .14, dark box 0 .2 .7 .14, box 0 0 .52 .76, shade box 0 0 .34 .58]
  or-draw:
    - [dark box 0 -.2 .76 .16, dark box 0 .2 .76 .16, box 0 0 .58 .8, shade blob -.06 -.17 .15, shade blob .09 .03 .13, shade blob -.07 .2 .13, ring 0 .44 .05]
organ:
  size: [2, 1]
  stands: head
  grand: yes
  draw: [shade box 0 -.2 1.8 .5, disc -.7 -.22 .11, disc -.4 -.22 .15, disc 0 -.22 .21, disc .4 -.22 .15, disc .7 -.22 .11, dark disc 0 -.22 .08, dark disc -.4 -.22 .02, dark disc .4 -.22 .02, box 0 .17 1 .24, limb -.3 .07 -.3 .17, limb -.1 .07 -.1 .17, limb .1 .07 .1 .17, limb .3 .07 .3 .17]
  or-draw:
    - [box -.6 -.02 .2 .36, box -.4 -.08 .2 .48, box -.2 -.12 .2 .56, box 0 -.15 .2 .62, box .2 -.12 .2 .56, box .4 -.08 .2 .48, box .6 -.02 .2 .36, shade box 0 .26 1.6 .24, dark disc -.4 0 .02, dark disc -.2 0 .02, dark disc 0 0 .02, dark disc .2 0 .02, dark disc .4 0 .02]
orrery:
  size: [2, 2]
  stands: centre
  grand: yes
  draw: [ring 0 0 .82, ring 0 0 .56, ring 0 0 .32, limb 0 0 .58 -.58, limb 0 0 -.54 -.14, limb 0 0 .12 .3, shade disc 0 0 .16, disc .58 -.58 .14, shade disc -.54 -.14 .11, disc .12 .3 .08]
  or-draw:
    - [disc 0 0 .84, line .65 .27 .78 .32, line .27 .65 .32 .78, line -.27 .65 -.32 .78, line -.65 .27 -.78 .32, line -.65 -.27 -.78 -.32, line -.27 -.65 -.32 -.78, line .27 -.65 .32 -.78, line .65 -.27 .78 -.32, ring 0 0 .7, limb -.36 .36 .44 -.2, poly 0 -.3 .09 -.16 .26 -.15 .18 0 .26 .15 .09 .16 0 .3 -.09 .16 -.26 .15 -.18 0 -.26 -.15 -.09 -.16, shade disc -.36 .36 .13, shade disc .44 -.2 .1, dark disc -.2 -.46 .06]
oven:
  grand: yes
  light: 4
  draw: [disc 0 -.03 .43, line .24 .07 .4 .13, line .1 .21 .16 .37, line -.1 .21 -.16 .37, line -.24 .07 -.4 .13, line -.24 -.13 -.4 -.19, line -.1 -.27 -.16 -.43, line .1 -.27 .16 -.43, line .24 -.13 .4 -.19, shade disc 0 -.03 .26, box 0 .3 .46 .26, dark box 0 .34 .26 .16]
  or-draw:
    - [box 0 -.06 .88 .78, line -.44 -.2 .44 -.2, line -.16 -.45 -.16 -.2, line .16 -.45 .16 -.2, dark poly -.22 .33 -.22 .08 -.1 -.04 .1 -.04 .22 .08 .22 .33, shade box 0 .38 .6 .12]
paintings:
  size: [2, 1]
  stands: row
  most: 2
  draw: [shade poly -.78 -.28 -.55 -.3 -.35 -.4 .1 -.32 .16 -.12 .12 .14 .02 -.08 -.32 -.06 -.42 .14 -.48 -.1 -.72 -.12, line -.62 -.3 -.72 -.44, limb .6 -.24 .6 -.04, line .48 .14 .6 -.04 .72 .14, line .3 -.3 .8 -.14, dark disc .6 -.35 .05]
  or-draw:
    - [shade poly -.2 -.3 -.04 -.3 .1 -.16 .6 -.18 .7 -.04 .72 .26 .56 .04 .16 .04 .04 .26 .02 -.04 -.08 -.18, line -.04 -.3 -.02 -.46, line -.04 -.3 .14 -.4 .28 -.38, line .14 -.4 .14 -.47, line -.8 .06 -.3 -.1, line -.42 -.14 -.3 -.1 -.38 0, dark disc -.76 -.3 .02, dark disc -.6 -.34 .02, dark disc -.44 -.34 .02]
pedestal:
  stands: centre
  draw: [box 0 0 .7 .7, box 0 0 .48 .48, dark poly 0 -.13 .13 0 0 .13 -.13 0]
  or-draw:
    - [shade poly 0 -.4 .35 -.2 .35 .2 0 .4 -.35 .2 -.35 -.2, disc 0 0 .22, dark disc 0 0 .07]
pews:
  size: [2, 1]
  stands: ranks
  most: 6
  draw: [box 0 .02 1.6 .38, shade box 0 -.2 1.6 .12, box -.8 -.02 .12 .54, box .8 -.02 .12 .54]
  or-draw:
    - [box 0 -.06 1.66 .36, limb -.83 -.26 .83 -.26, line -.28 -.24 -.28 .12, line .28 -.24 .28 .12, shade box 0 .3 1.4 .12]
pillar:
  stands: centre
  grand: yes
  draw: [box 0 0 .72 .72, shade disc 0 0 .28]
  or-draw:
    - [poly 0 -.42 .11 -.33 .25 -.34 .28 -.21 .4 -.13 .35 0 .4 .13 .28 .21 .25 .34 .11 .33 0 .42 -.11 .33 -.25 .34 -.28 .21 -.4 .13 -.35 0 -.4 -.13 -.28 -.21 -.25 -.34 -.11 -.33, shade disc 0 0 .24]
    - [disc 0 0 .42, shade poly .12 -.29 .29 -.12 .29 .12 .12 .29 -.12 .29 -.29 .12 -.29 -.12 -.12 -.29, line -.1 -.28 0 -.08 -.06 .04 .04 .14]
pipes:
  size: [2, 1]
  stands: row
  most: 2
  draw: [shade box 0 -.32 1.9 .18, box -.6 -.32 .1 .28, box .6 -.32 .1 .28, shade box 0 -.14 .16 .2, disc 0 .1 .2, line .2 .1 -.2 .1, line 0 .3 0 -.1, dark disc 0 .1 .02]
  or-draw:
    - [shade box 0 -.38 1.9 .13, poly -.95 -.22 -.3 -.22 -.3 0 .3 0 .3 -.22 .95 -.22 .95 -.08 .44 -.08 .44 .14 -.44 .14 -.44 -.08 -.95 -.08, dark box -.7 -.26 .06 .4, dark box .7 -.26 .06 .4, disc 0 .07 .14, line 0 .07 .07 0]
pit:
  stands: centre
  grand: yes
  draw: [shade box 0 0 .84 .84, line -.42 -.42 .42 .42, line -.42 .42 .42 -.42, dark box 0 0 .44 .44]
  or-draw:
    - [shade blob 0 0 .44, line .18 .08 .35 .15, line .08 .18 .15 .35, line -.08 .18 -.15 .35, line -.18 .08 -.35 .15, line -.18 -.08 -.35 -.15, line -.08 -.18 -.15 -.35, line .08 -.18 .15 -.35, line .18 -.08 .35 -.15, dark blob 0 0 .22]
    - [shade poly -.4 -.36 .05 -.43 .42 -.36 .38 .4 -.1 .36 -.42 .42, line -.4 -.36 .38 .4, line .42 -.36 -.42 .42, dark poly -.2 -.18 .2 -.22 .18 .2 -.22 .18]
pit-props:
  stands: row
  most: 6
  draw: [shade box 0 -.3 .92 .16, disc 0 -.2 .22, ring 0 -.2 .11, dark disc 0 -.2 .02]
  or-draw:
    - [limb -.4 -.44 0 -.1 .4 -.44, box 0 -.16 .38 .38, line -.19 -.35 .19 .03, line -.19 .03 .19 -.35]
plants:
  stands: corner
  most: 3
  draw: [poly 0 0 .17 -.07 .31 -.05 .44 .08 .27 .15 .14 .13, shade poly 0 0 .14 .12 .17 .25 .11 .43 -.02 .3 -.06 .17, poly 0 0 -.09 .17 -.2 .23 -.39 .22 -.3 .06 -.19 -.01, shade poly 0 0 -.18 -.02 -.28 -.11 -.34 -.28 -.15 -.26 -.05 -.18, poly 0 0 -.04 -.18 .01 -.31 .15 -.42 .19 -.24 .15 -.11, dark disc 0 0 .02]
  or-draw:
    - [line -.05 .44 0 .1 -.04 -.16, shade poly -.04 -.14 -.13 -.26 -.12 -.36 -.01 -.46 .08 -.34 .07 -.24, poly 0 .06 .06 -.11 .17 -.18 .34 -.18 .28 -.01 .18 .06, poly 0 .06 -.18 .07 -.3 0 -.38 -.16 -.2 -.17 -.08 -.1, shade poly -.03 .3 .11 .19 .23 .18 .39 .26 .25 .38 .13 .39, shade poly -.03 .3 -.17 .39 -.28 .38 -.41 .27 -.27 .18 -.15 .19]
pool:
  size: [2, 2]
  stands: centre
  grand: yes
  draw: [water blob 0 0 .84, line -.4 -.15 -.25 -.22 -.1 -.15 .05 -.22, line -.05 .22 .1 .15 .25 .22 .4 .15]
  or-draw:
    - [water poly -.88 -.1 -.7 -.55 -.25 -.75 .15 -.58 .55 -.68 .86 -.3 .78 .25 .45 .68 0 .8 -.3 .5 -.72 .36, ring .15 .05 .32, ring .15 .05 .14, blob -.62 .5 .16, blob -.38 .68 .1]
    - [blob 0 0 .9, water blob .02 .02 .72, line -.42 -.2 -.1 -.2, line .05 0 .45 0, line -.3 .24 .1 .24]
press:
  grand: yes
  draw: [box 0 0 .66 .66, shade box 0 0 .92 .2, limb -.34 .4 .34 -.4, disc 0 0 .15, dark disc 0 0 .02]
  or-draw:
    - [shade box 0 .12 .5 .64, box 0 -.16 .72 .17, box 0 .03 .72 .17, dark box -.38 -.07 .06 .48, dark box .38 -.07 .06 .48, line .38 -.3 .46 -.3 .46 -.44]
pump:
  draw: [box 0 .14 .56 .54, water box 0 .14 .38 .36, limb 0 -.26 .42 -.4, box 0 -.06 .1 .26, shade disc 0 -.26 .18, dark disc 0 -.26 .02]
  or-draw:
    - [water disc -.2 .24 .2, shade box .14 -.02 .26 .62, box .14 .33 .44 .12, limb .02 -.14 -.2 -.14 -.2 -.02, limb .1 -.4 .34 -.36 .44 0, disc .14 -.38 .07]
rack:
  size: [2, 1]
  draw: [box 0 -.32 1.6 .14, line -.55 -.44 -.55 .1, line -.2 -.44 -.2 .2, line .15 -.44 .15 .05, line .5 -.44 .5 .18, poly -.2 .3 -.27 .14 -.13 .14]
  or-draw:
    - [box 0 -.36 1.7 .1, box 0 -.02 1.7 .1, box -.8 -.19 .1 .5, box .8 -.19 .1 .5, limb -.48 -.44 -.48 .1, limb -.16 -.44 -.16 .14, limb .16 -.44 .2 .1, limb .48 -.44 .48 .14]
    - [box 0 -.36 1.7 .14, line -.55 -.3 -.55 -.1, shade poly -.59 .19 -.64 .09 -.64 -.05 -.59 -.15 -.51 -.15 -.46 -.05 -.46 .09 -.51 .19, line -.18 -.3 -.18 .2, line .16 -.3 .16 -.16, disc .16 -.04 .12, line .55 -.3 .55 -.1, shade box .55 .04 .18 .3]
rails:
  size: [3, 1]
  stands: centre
  draw: [shade box -1.2 0 .14 .8, shade box -.6 0 .14 .8, shade box 0 0 .14 .8, shade box .6 0 .14 .8, shade box 1.2 0 .14 .8, line -1.42 -.24 1.42 -.24, line -1.42 .24 1.42 .24]
  or-draw:
    - [shade poly -1.19 -.41 -1.03 -.39 -1.11 .41 -1.27 .39, shade poly -.68 -.38 -.53 -.41 -.42 .38 -.57 .41, shade poly .05 -.4 .21 -.39 .15 .4 -.01 .39, shade poly .59 -.39 .74 -.41 .81 .39 .66 .41, limb -1.42 -.24 1.25 -.24, limb -1.42 .24 1.25 .24, box 1.28 0 .2 .84]
    - [box -1.1 0 .2 .8, box -.37 0 .2 .8, box .37 0 .2 .8, box 1.1 0 .2 .8, limb -1.42 -.22 1.42 -.22, limb -1.42 .22 1.42 .22]
ribcage:
  size: [2, 1]
  stands: centre
  grand: yes
  draw: [limb -.5 0 .5 0, line .5 0 .72 .06 .92 -.08, line -.15 -.36 -.28 -.18 -.28 .18 -.15 .36, line .08 -.4 -.06 -.2 -.06 .2 .08 .4, line .28 -.34 .16 -.17 .16 .17 .28 .34, line .46 -.22 .38 -.11 .38 .11 .46 .22, poly -.94 -.06 -.62 -.22 -.44 -.12 -.44 .12 -.62 .22 -.94 .06, dark disc -.62 -.09 .03, dark disc -.62 .09 .03]
  or-draw:
    - [limb -.45 -.24 0 -.32 .5 -.22, line .5 -.22 .76 -.04 .88 .26, line -.26 -.27 -.34 0 -.22 .26, line -.06 -.31 -.14 0 -.02 .32, line .14 -.29 .08 0 .18 .26, line .34 -.25 .3 -.02 .38 .14, poly -.42 -.34 -.7 -.34 -.94 -.04 -.68 -.1 -.8 .12 -.44 -.06, dark disc -.6 -.22 .04]
roots:
  stands: corner
  most: 3
  draw: [line -.25 -.46 -.3 -.15 -.15 .05 -.25 .35, line -.3 -.15 -.44 .05, line .05 -.46 .12 -.2 .02 .1 .15 .42, line .12 -.2 .35 -.05 .4 .22, line .3 -.46 .42 -.28]
  or-draw:
    - [shade poly -.25 -.46 .22 -.46 .2 -.2 .44 .1 .1 -.1 .06 .16 .14 .44 -.08 .16 -.1 -.1 -.42 .2 -.24 -.2, line .06 .16 .3 .28, line -.28 .06 -.24 .36]
    - [limb -.38 -.44 -.2 -.2 -.22 .05, line -.22 .05 -.38 .22 -.32 .42, line -.22 .05 -.02 .2 0 .42, limb .1 -.44 .2 -.2, line .2 -.2 .42 -.08, line .2 -.2 .12 0 .3 .2 .26 .36, line -.2 -.2 0 -.14]
rubble:
  stands: corner
  most: 3
  draw: [blob -.17 -.15 .25, shade blob .24 .02 .17, blob -.08 .28 .13, blob .22 -.32 .08, blob .26 .35 .07]
  or-draw:
    - [poly -.35 -.42 .13 -.29 .05 .02 -.43 -.11, shade poly -.02 .12 .29 -.06 .42 .16 .11 .34, poly -.4 .12 -.18 .1 -.14 .32 -.34 .36, blob .32 -.26 .1, dark disc 0 .4 .02, dark disc .4 .38 .02]
    - [shade poly -.44 -.4 0 -.44 .08 -.14 -.2 .06 -.42 -.08, poly -.05 -.1 .2 -.26 .4 -.02 .18 .18, blob -.22 .26 .14, blob .12 .35 .08, blob .34 -.36 .07, dark disc .36 .28 .02]
    - [blob -.26 -.26 .17, blob .08 -.3 .14, shade blob -.04 -.02 .19, blob .31 .02 .12, blob -.3 .16 .11, blob .1 .3 .12, dark disc -.14 .38 .02, dark disc .36 -.3 .02]
sacks:
  stands: corner
  most: 2
  draw: [blob -.18 -.15 .26, line -.25 -.18 -.1 -.12, shade blob .18 .17 .26, line .12 .12 .25 .2, line .12 .22 .24 .1]
  or-draw:
    - [poly -.2 -.26 -.28 -.42 -.06 -.42 -.12 -.26 .06 -.1 .08 .16 -.16 .24 -.42 .16 -.4 -.1, limb -.22 -.26 -.1 -.26, shade poly .22 0 .16 -.14 .36 -.12 .3 0 .44 .16 .42 .38 .2 .42 .04 .34 .06 .14]
    - [shade poly -.42 -.42 -.05 -.45 .3 -.42 .34 -.26 .3 -.1 -.42 -.1 -.45 -.26, poly .34 -.26 .45 -.36 .45 -.16, blob -.1 .16 .29, shade blob -.1 .16 .15, dark disc .28 .3 .02, dark disc .36 .16 .02]
scales:
  grand: yes
  draw: [limb 0 -.34 0 .32, shade box 0 .36 .4 .1, limb -.3 -.24 .3 -.3, line -.44 .08 -.3 -.24 -.16 .08, line .16 .02 .3 -.3 .44 .02, poly -.46 .08 -.14 .08 -.22 .18 -.38 .18, poly .14 .02 .46 .02 .38 .12 .22 .12]
  or-draw:
    - [shade box 0 0 .2 .6, disc -.27 0 .2, ring -.27 0 .12, disc .27 0 .2, ring .27 0 .12, limb -.27 0 .27 0, dark disc 0 0 .06]
shells:
  stands: corner
  most: 2
  draw: [poly -.08 .2 -.42 -.08 -.36 -.28 -.18 -.4 .04 -.4 .22 -.28 .26 -.08, line -.36 -.28 -.08 .2 -.18 -.4, line .04 -.4 -.08 .2 .22 -.28, shade box -.08 .22 .24 .1, shade poly .43 .24 .4 .33 .31 .4 .22 .42 .17 .36 .2 .27 .29 .2 .38 .18]
  or-draw:
    - [disc 0 0 .38, line .02 0 -.04 .06 -.1 -.02 -.02 -.12 .12 -.08 .16 .08 .02 .21 -.17 .16 -.26 -.04 -.16 -.24 .08 -.3 .3 -.22, shade poly .16 .08 .38 0 .44 .3 .24 .36]
shelves:
  size: [2, 1]
  stands: row
  most: 3
  draw: [box 0 -.26 1.8 .4, line -.3 -.46 -.3 -.06, line .3 -.46 .3 -.06, shade box -.62 -.27 .3 .2, disc -.1 -.26 .07, disc .1 -.26 .07, shade box .6 -.27 .26 .2]
  or-draw:
    - [box 0 -.26 1.8 .4, shade box -.6 -.26 .34 .22, shade poly -.26 -.39 -.07 -.32 -.14 -.13 -.33 -.2, disc .16 -.26 .11, shade disc .44 -.26 .08, disc .68 -.26 .08]
    - [shade box 0 -.26 1.8 .4, limb -.88 -.46 -.88 -.04, limb 0 -.46 0 -.04, limb .88 -.46 .88 -.04, disc -.62 -.26 .11, disc -.3 -.26 .11, box .44 -.26 .48 .2]
skeleton:
  size: [2, 1]
  draw: [line -.45 0 .15 0, line -.26 -.16 -.32 -.08 -.32 .08 -.26 .16, line -.12 -.17 -.18 -.09 -.18 .09 -.12 .17, line .01 -.13 -.04 -.07 -.04 .07 .01 .13, line -.38 -.16 -.16 -.32 .1 -.36, line -.38 .16 -.1 .3 .14 .26, limb .18 -.06 .5 -.16 .82 -.12, limb .18 .06 .48 .2 .8 .14, box .16 0 .12 .24, box -.62 .15 .16 .14, disc -.62 -.02 .18, dark disc -.69 0 .03, dark disc -.55 0 .03]
  or-draw:
    - [line -.4 -.12 -.1 -.16 .14 -.08, line -.32 -.3 -.34 .06, line -.2 -.32 -.2 .04, line -.08 -.3 -.08 0, line -.4 0 -.3 .28 -.6 .36, limb .18 -.08 .36 .24 .68 .2, limb .18 -.1 .52 -.08 .82 -.24, disc .16 -.08 .09, box -.62 -.01 .16 .14, disc -.62 -.18 .18, dark disc -.69 -.16 .03, dark disc -.55 -.16 .03]
slab:
  size: [2, 1]
  stands: centre
  grand: yes
  draw: [box 0 0 1.66 .78, shade box 0 0 1.38 .5]
  or-draw:
    - [poly -.82 -.26 -.6 -.4 .66 -.36 .84 -.12 .76 .34 -.1 .4 -.78 .3, shade poly -.62 -.2 .56 -.22 .62 .18 -.58 .18, line .2 -.38 .12 -.1 .24 .04]
    - [shade box -.52 0 .26 .88, shade box .52 0 .26 .88, box 0 0 1.7 .64, line -.3 .32 -.22 .12 -.3 0]
stalagmites:
  stands: corner
  most: 4
  draw: [blob -.14 -.14 .28, ring -.14 -.14 .14, dark disc -.14 -.14 .03, blob .25 .2 .18, dark disc .25 .2 .03, blob -.18 .32 .1]
  or-draw:
    - [poly -.44 .3 -.26 -.2 -.08 .3, poly .12 .28 .3 -.12 .45 .28, poly -.2 .4 0 -.45 .22 .4, shade poly 0 -.45 .22 .4 .06 .4]
    - [blob .08 .06 .37, shade blob .08 .06 .22, dark disc .08 .06 .04, blob -.32 -.3 .14, dark disc -.32 -.3 .02, blob .34 -.36 .08]
    - [blob -.24 -.2 .21, shade disc -.24 -.2 .08, blob .23 -.16 .17, shade disc .23 -.16 .06, blob -.02 .24 .21, shade disc -.02 .24 .08, dark disc .34 .28 .02]
statue:
  grand: yes
  draw: &statue [disc 0 0 .38, dark poly 0 -.3 .07 -.09 .29 -.09 .11 .04 .18 .24 0 .12 -.18 .24 -.11 .04 -.29 -.09 -.07 -.09]
  or-draw: &other-statues
    - [box 0 0 .76 .76, dark poly 0 -.28 .07 -.08 .29 -.07 .11 .06 .18 .26 0 .14 -.18 .26 -.11 .06 -.29 -.07 -.07 -.08]
    - [shade disc 0 0 .42, poly -.14 -.1 .14 -.1 .2 .32 -.2 .32, poly -.3 .1 -.2 -.14 .2 -.14 .3 .1 0 .02, disc 0 -.22 .11]
statues:
  stands: row
  most: 4
  draw: *statue
  or-draw: *other-statues
stove:
  light: 4
  draw: [box 0 -.06 .76 .6, disc -.17 0 .13, shade disc .17 0 .13, dark disc 0 -.32 .11, limb -.2 .3 .2 .3]
  or-draw:
    - [limb 0 0 -.3 .34, limb 0 0 .3 .34, shade box 0 -.32 .18 .28, disc 0 .04 .3, ring 0 .04 .18, dark box 0 .04 .12 .04]
straw:
  stands: corner
  most: 2
  draw: [shade wash -.4 -.1 -.1 -.36 .3 -.3 .42 .1 .1 .36 -.3 .28, line -.44 -.06 -.02 -.4, line -.32 -.3 .2 -.2, line .08 -.4 .44 -.1, line -.38 .1 .1 -.08, line -.18 -.12 .02 .24, line .12 .06 .34 -.16, line -.36 .32 .2 .14, line .06 .4 .44 .12, line -.42 .18 -.16 .42]
  or-draw:
    - [poly -.3 -.38 -.1 -.44 .1 -.44 .3 -.38 .1 0 .28 .4 -.28 .4 -.1 0, line -.1 -.44 0 0 -.1 .4, line .1 -.44 0 0 .1 .4, shade box 0 0 .28 .1, line .32 .1 .44 .34]
table:
  size: [2, 1]
  stands: centre
  grand: yes
  draw: [disc -.4 -.32 .12, disc .4 .32 .12, box 0 0 1.6 .56, line -.8 -.09 .8 -.09, line -.8 .09 .8 .09]
  or-draw:
    - [box 0 0 1.66 .7, shade disc -.52 -.1 .13, shade disc .52 .1 .13, poly .25 .05 .15 .12 0 .15 -.15 .12 -.25 .05 -.25 -.05 -.15 -.12 0 -.15 .15 -.12 .25 -.05, dark disc -.3 .2 .04, dark disc .32 -.2 .04]
    - [shade box 0 -.36 1.3 .14, shade box 0 .36 1.3 .14, box 0 0 1.7 .46, line -.7 -.23 -.7 .23, line .7 -.23 .7 .23, line -.7 0 .7 0]
    - [shade box -.74 0 .3 .36, shade box .74 0 .3 .36, poly -.44 -.36 .44 -.36 .68 -.16 .68 .16 .44 .36 -.44 .36 -.68 .16 -.68 -.16, disc .18 0 .1, poly -.29 -.14 -.04 -.05 -.11 .14 -.36 .05]
throne:
  grand: yes
  draw: [shade box 0 -.02 .56 .6, box 0 -.34 .8 .18, box -.33 0 .14 .56, box .33 0 .14 .56]
  or-draw:
    - [box 0 0 .9 .9, shade box 0 .02 .44 .5, poly -.34 -.18 -.36 -.4 -.16 -.3 0 -.46 .16 -.3 .36 -.4 .34 -.18, dark box -.27 .06 .06 .42, dark box .27 .06 .06 .42]
    - [poly -.42 .24 -.42 -.18 -.24 -.42 .24 -.42 .42 -.18 .42 .24, shade poly -.25 .34 -.25 -.12 -.14 -.24 .14 -.24 .25 -.12 .25 .34, disc -.34 .26 .1, disc .34 .26 .1, dark disc 0 -.38 .06]
timber:
  size: [2, 1]
  stands: row
  most: 2
  draw: [box -.04 -.34 1.66 .2, shade box .06 -.14 1.66 .2, box -.08 .06 1.5 .2, disc .79 -.34 .1, disc .67 .06 .1, disc -.77 -.14 .1, line -.5 -.34 0 -.34, line -.2 .06 .3 .06]
  or-draw:
    - [shade box -.5 -.12 .14 .68, shade box .5 -.12 .14 .68, box 0 -.3 1.8 .18, box .06 -.1 1.56 .18, poly -.88 .08 .76 -.18 .78 0 -.86 .26]
tomb:
  size: [1, 2]
  stands: centre
  grand: yes
  draw: &tomb [box 0 0 .82 1.72, shade box 0 0 .6 1.5, disc 0 -.48 .13, poly -.19 -.3 .19 -.3 .1 .6 -.1 .6]
  or-draw: &other-tombs
    - [box 0 0 .82 1.72, shade poly -.07 -.68 .07 -.68 .07 -.4 .27 -.4 .27 -.26 .07 -.26 .07 .66 -.07 .66 -.07 -.26 -.27 -.26 -.27 -.4 -.07 -.4]
    - [box 0 0 .8 1.7, dark box 0 0 .54 1.44, shade poly -.12 -.77 .49 -.67 .24 .89 -.37 .79, line .13 -.4 0 .5, line -.06 -.22 .26 -.16]
    - [box 0 0 .82 1.72, shade poly .41 -.86 .41 .86 0 .55 0 -.55, line -.41 -.86 0 -.55, line -.41 .86 0 .55]
tombs:
  size: [1, 2]
  stands: ranks
  most: 6
  draw: *tomb
  or-draw: *other-tombs
tools:
  draw: [limb -.24 -.3 -.24 .42, poly -.47 -.2 -.36 -.36 -.24 -.4 -.12 -.36 -.01 -.2 -.24 -.29, limb .22 -.4 .22 .1, line .12 -.42 .32 -.42, shade poly .08 .08 .36 .08 .36 .3 .22 .44 .08 .3]
  or-draw:
    - [limb -.34 .38 .24 -.24, shade poly .16 -.44 .44 -.18 .32 -.04 .04 -.3, limb .36 .38 -.24 -.24, poly -.44 0 -.38 -.22 -.28 -.32 -.16 -.4 .04 -.42 -.22 -.22]
# The GM's own marks, which the players' map leaves out.
closet:
  draw: [box 0 0 .7 .7, text 0 0 .52 S]
mechanism:
  stands: centre
  draw: [poly 0 -.46 .46 0 0 .46 -.46 0, text 0 0 .44 M]
trap:
  stands: centre
  draw: [poly 0 -.42 .44 .36 -.44 .36, text 0 .1 .48 T]
trough:
  size: [2, 1]
  draw: [box 0 -.14 1.66 .6, water box 0 -.14 1.44 .38, line -.4 -.12 -.26 -.18 -.12 -.12 .02 -.18]
  or-draw:
    - [dark box -.5 -.12 .1 .68, dark box .5 -.12 .1 .68, poly -.86 -.26 -.72 -.38 .72 -.38 .86 -.26 .86 .02 .72 .14 -.72 .14 -.86 .02, shade box 0 -.12 1.44 .3, line 0 -.27 0 .03]
urns:
  stands: row
  most: 3
  draw: [disc -.22 -.2 .2, dark disc -.22 -.2 .07, disc .22 -.22 .17, dark disc .22 -.22 .06, disc .03 .14 .15, dark disc .03 .14 .05]
  or-draw:
    - [ring -.3 -.12 .1, ring .3 -.12 .1, disc 0 -.12 .29, shade disc 0 -.12 .17, dark disc 0 -.12 .08]
    - [poly -.32 -.42 -.08 -.42 -.13 -.3 0 -.14 -.1 .16 -.3 .16 -.4 -.14 -.27 -.3, line -.4 -.14 0 -.14, shade poly .14 -.26 .34 -.26 .3 -.16 .42 0 .32 .24 .16 .24 .06 0 .18 -.16]
vat:
  stands: corner
  most: 2
  draw: [disc 0 0 .44, water disc 0 0 .34, ring -.1 -.08 .06, ring .12 .1 .04]
  or-draw:
    - [disc 0 0 .44, line .3 .13 .41 .17, line .13 .3 .17 .41, line -.13 .3 -.17 .41, line -.3 .13 -.41 .17, line -.3 -.13 -.41 -.17, line -.13 -.3 -.17 -.41, line .13 -.3 .17 -.41, line .3 -.13 .41 -.17, water disc 0 0 .33, limb -.04 .06 .36 -.4]
    - [box 0 0 .86 .8, water box 0 0 .66 .6, line -.22 -.08 -.1 -.14 .02 -.08 .14 -.14, line -.12 .14 0 .08 .12 .14 .24 .08]
vats:
  stands: ranks
  most: 4
  draw: [disc 0 0 .4, water disc 0 0 .3, line -.16 .02 -.06 -.05 .05 .02 .16 -.05]
  or-draw:
    - [disc 0 0 .4, shade disc 0 0 .3, ring .08 .12 .06, poly -.44 -.08 .41 -.26 .44 -.12 -.41 .06]
webs:
  stands: corner
  most: 2
  draw: [line 0 -.46 -.45 -.1, line 0 -.46 -.2 .35, line 0 -.46 .2 .35, line 0 -.46 .45 -.1, line -.22 -.28 -.09 -.1 .09 -.1 .22 -.28, line -.4 -.14 -.16 .2 .16 .2 .4 -.14]
  or-draw:
    - [line .46 0 -.46 0, line .33 .33 -.33 -.33, line 0 .46 0 -.46, line -.33 .33 .33 -.33, line .34 0 .22 .22 0 .34 -.22 .22 -.34 0 -.22 -.22 0 -.34 .22 -.22 .34 0, line .18 0 .12 .12 0 .18 -.12 .12 -.18 0 -.12 -.12 0 -.18 .12 -.12 .18 0]
    - [line .45 -.42 -.45 -.45 -.42 .45, line -.45 -.45 .36 -.02, line -.45 -.45 -.02 .36, line .3 -.43 .16 -.28 .2 -.1 0 0 -.1 .2 -.28 .16 -.43 .3, line -.05 -.44 -.1 -.26 -.26 -.1 -.44 -.05]
well:
  stands: centre
  grand: yes
  draw: [disc 0 0 .44, dark disc 0 0 .28, box 0 0 .94 .1]
  or-draw:
    - [disc 0 0 .45, line .26 .1 .42 .15, line .14 .24 .23 .39, line -.05 .28 -.08 .44, line -.21 .18 -.34 .29, line -.28 0 -.45 0, line -.21 -.18 -.34 -.29, line -.05 -.28 -.08 -.44, line .14 -.24 .22 -.39, line .26 -.1 .42 -.15, water disc 0 0 .28, dark disc 0 0 .15]
    - [box 0 0 .78 .78, dark disc 0 0 .26, box 0 0 .92 .09, shade box 0 0 .26 .18, line .45 0 .45 .22]
wheel:
  grand: yes
  draw: [shade box 0 0 .94 .18, disc 0 0 .4, ring 0 0 .3, line .3 0 -.3 0, line .21 .21 -.21 -.21, line 0 .3 0 -.3, line -.21 .21 .21 -.21, dark disc 0 0 .07]
  or-draw:
    - [limb .44 0 -.44 0, limb .31 .31 -.31 -.31, limb 0 .44 0 -.44, limb -.31 .31 .31 -.31, disc 0 0 .35, shade disc 0 0 .25, limb .25 0 -.25 0, limb 0 .25 0 -.25, disc 0 0 .08]
winch:
  draw: [box 0 -.1 .86 .1, shade box 0 -.1 .46 .4, line -.1 -.3 -.1 .1, line .1 -.3 .1 .1, line .43 -.1 .43 .2, line 0 .1 0 .42]
  or-draw:
    - [limb .46 0 -.46 0, limb .23 .4 -.23 -.4, limb -.23 .4 .23 -.4, disc 0 0 .26, shade disc 0 0 .16, dark disc 0 0 .02]
    - [box -.3 -.08 .12 .68, box .3 -.08 .12 .68, shade box 0 -.08 .48 .34, line -.14 -.25 -.08 .09, line .04 -.25 .1 .09, limb .36 -.08 .45 -.08 .45 .12, line -.08 .09 -.08 .3, ring -.08 .37 .07]
workbench:
  size: [2, 1]
  stands: row
  most: 2
  draw: [box 0 -.16 1.7 .58, line -.85 -.32 .85 -.32, dark box -.55 .18 .26 .08, line -.55 .2 -.55 .36, limb -.3 -.04 .04 -.14, dark poly 0 -.23 .07 -.25 .12 -.07 .05 -.05, shade poly .34 -.22 .69 -.16 .66 .02 .31 -.04]
  or-draw:
    - [shade disc .2 .28 .15, box 0 -.16 1.7 .58, shade box -.55 -.18 .34 .3, disc -.12 -.24 .09, line .12 -.3 .42 -.02, line .12 -.04 .42 -.28, disc .64 -.16 .1, dark disc .64 -.16 .02]
