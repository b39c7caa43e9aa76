# The pictures of a campaign's region, seen from the side, in the strokes of scenery.yaml.
village: {draw: [wall box .3 -.1 .3 .6, slate poly .1 -.4 .3 -.82 .5 -.4, wall box -.4 .1 .5 .34, thatch poly -.72 -.05 -.6 -.32 -.2 -.32 -.08 -.05, wall box .5 .3 .44 .3, thatch poly .22 .17 .32 -.08 .68 -.08 .78 .17, wall box -.06 .38 .54 .34, red poly -.4 .23 -.27 -.04 .15 -.04 .28 .23, bark box -.06 .45 .12 .2, bark box -.46 .16 .1 .18]}
site: {draw: [slate poly -.6 .46 -.5 -.1 -.26 -.46 .2 -.52 .5 -.14 .6 .46, wall poly -.36 .46 -.36 -.06 -.2 -.28 .2 -.28 .36 -.06 .36 .46, ink poly -.2 .46 -.2 0 -.1 -.13 .1 -.13 .2 0 .2 .46, wall box 0 .48 .8 .1]}
lair: {draw: [red limb -.42 .42 .42 .06, red limb .42 .42 -.42 .06, floor poly -.3 0 -.32 -.24 -.16 -.44 .16 -.44 .32 -.24 .3 0 .16 .08 .16 .24 -.16 .24 -.16 .08, ink disc -.13 -.14 .06, ink disc .13 -.14 .06, line -.05 .12 -.05 .24, line .05 .12 .05 .24]}
church: {draw: [leaf poly -.72 .52 -.6 .3 .6 .3 .72 .52, wall box .18 .1 .86 .56, slate poly -.2 -.16 -.2 -.46 .5 -.46 .68 -.16, wall box -.4 0 .42 .76, slate poly -.66 -.38 -.4 -.82 -.14 -.38, line -.4 -.82 -.4 -1.02, line -.48 -.94 -.32 -.94, bark poly -.49 .38 -.49 .16 -.4 .06 -.31 .16 -.31 .38, bark poly .02 .2 .02 .02 .08 -.04 .14 .02 .14 .2, bark poly .32 .2 .32 .02 .38 -.04 .44 .02 .44 .2, bark disc -.4 -.2 .05]}
hut: {draw: [timber poly -.44 .3 -.44 -.3 .44 -.14 .44 .3, line -.22 -.26 -.22 .3, line .24 -.18 .24 .3, bark box 0 .1 .2 .4, slate poly -.58 -.46 .58 -.24 .58 -.1 -.58 -.3]}
tower: {draw: [wall poly -.34 .5 -.26 -.5 .26 -.5 .34 .5, slate poly -.4 -.5 0 -.94 .4 -.5, bark box 0 .32 .2 .36, bark box 0 -.24 .1 .18, line -.3 .04 -.1 .04, line .12 -.06 .29 -.06]}
mill: {draw: [timber poly -.36 .5 -.2 -.3 .2 -.3 .36 .5, slate poly -.26 -.3 0 -.54 .26 -.3, bark box 0 .34 .18 .32, wall poly 0 -.34 -.56 -.76 -.42 -.92, wall poly 0 -.34 .44 -.9 .6 -.74, wall poly 0 -.34 .56 .08 .42 .22, wall poly 0 -.34 -.44 .2 -.6 .06]}
stones: {draw: [slate poly -.62 .34 -.58 -.22 -.38 -.3 -.3 .34, slate poly .3 .3 .36 -.34 .56 -.26 .62 .3, wall poly -.16 .2 -.14 -.56 .1 -.66 .18 .2, slate blob -.06 .36 .16]}
tree: {draw: [bark poly -.16 .5 -.07 -.1 .07 -.1 .16 .5, leaf poly -.66 .2 -.6 -.4 -.3 -.8 .1 -.9 .46 -.66 .66 -.2 .64 .22 .48 -.06 .36 .14 .2 -.14 -.16 -.12 -.34 .16 -.48 -.08, line -.3 -.54 -.4 -.2, line .3 -.5 .38 -.2, line 0 -.66 0 -.34]}
ruin: {draw: [bark limb -.42 .2 -.46 .5, bark limb .4 .3 .48 .5, timber poly -.56 .14 .54 .28 .54 .38 -.56 .24, slate poly -.42 .14 -.42 -.34 -.22 -.2 -.1 -.3 .04 -.02 .2 -.08 .38 .24, bark limb -.5 -.28 -.04 -.76 .22 -.52, bark line -.2 -.58 -.14 -.28, bark box -.2 .04 .16 .26]}
peak-1: {draw: [wall poly -.85 .45 -.4 -.2 -.25 -.14 0 -.7 .3 -.2 .45 -.12 .85 .45, thatch wash 0 -.68 .29 -.19 .44 -.11 .82 .43 .16 .43 .24 .14 .04 -.08 .1 -.3, line 0 -.7 .1 -.3 .04 -.08 .24 .14]}
peak-2: {draw: [wall poly -.8 .45 -.42 -.14 -.12 -.6 .14 -.24 .3 -.36 .8 .45, thatch wash -.12 -.58 .13 -.23 .3 -.34 .77 .43 .04 .43 -.08 .14 .02 -.04 -.1 -.26, line -.12 -.6 -.1 -.26 .02 -.04 -.08 .14]}
hill: {draw: [wall wash -.55 .2 -.32 -.08 -.08 -.2 .16 -.16 .38 0 .56 .2, bark limb -.55 .2 -.32 -.08 -.08 -.2 .16 -.16 .38 0 .56 .2, bark line .14 -.04 .2 .1, bark line .28 .06 .33 .17]}
wood-1: {draw: [bark limb 0 .1 0 .32, leaf blob 0 -.08 .29, reed line .04 .08 .15 .02 .19 -.08]}
wood-2: {draw: [bark limb 0 .1 0 .3, moss blob 0 -.06 .25]}
fir: {draw: [bark limb 0 .1 0 .32, moss poly 0 -.44 .13 -.14 .07 -.14 .22 .18 -.22 .18 -.07 -.14 -.13 -.14]}
snag-1: {draw: [bark limb 0 .4 .03 0 -.06 -.3, bark line -.06 -.3 -.02 -.6, bark line .03 0 .26 -.22 .3 -.46, bark line .26 -.22 .42 -.26, bark line -.03 -.18 -.28 -.32 -.34 -.5, bark line -.16 .44 0 .34 .18 .44]}
snag-2: {draw: [bark limb 0 .4 -.04 .05 .1 -.22, bark line .1 -.22 .06 -.52, bark line .1 -.22 .34 -.38, bark line -.04 .05 -.26 -.14 -.24 -.38, bark line -.26 -.14 -.42 -.16, bark line -.16 .44 0 .34 .16 .44]}
column: {draw: [wall poly -.08 .2 -.08 -.22 .02 -.14 .08 -.2 .08 .2, wall box 0 .22 .26 .07, wall box .24 .2 .16 .1]}
cracks: {draw: [bark line -.2 .02 -.06 -.03 .04 .04 .2 -.02, bark line .04 .04 .06 .12]}
pool: {draw: [mere wash -.36 0 -.2 -.1 .1 -.12 .36 -.02 .22 .1 -.16 .1]}
road: {draw: [timber box 0 0 .9 .16]}
