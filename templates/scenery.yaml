# The village's pictures, seen from above, in the strokes of props.yaml, each about its middle. Two more strokes: `limb`
# is a thick line, and `wash` a shape with no outline. A stroke may start with any colour of the style. A building's door
# is at the bottom, and it stays within 0.75 of its middle. In the upland, thatch and timber are drawn as slate.
home-1: {draw: [thatch box 0 0 1.0 .56, timber poly -.5 .28 -.265 0 .265 0 .5 .28, line -.5 -.28 -.265 0, line .5 -.28 .265 0, bark box .14 0 .1 .1]}
home-2: {draw: [thatch box .3 .14 .38 .56, timber box .205 .14 .19 .56, thatch box 0 -.04 .98 .5, timber box 0 .085 .98 .25, bark box -.34 -.04 .1 .1]}
home-3: {draw: [thatch box -.12 0 .76 .56, timber box -.12 .14 .76 .28, timber box .42 .04 .32 .4, bark box .14 0 .1 .1]}
home-4: {draw: [thatch box 0 .24 .3 .3, timber box -.075 .24 .15 .3, thatch box 0 -.04 .92 .52, timber poly -.46 .22 -.242 -.04 .242 -.04 .46 .22, line -.46 -.3 -.242 -.04, line .46 -.3 .242 -.04, bark box -.12 -.04 .1 .1]}
home-5: {draw: [thatch box .2 -.06 .66 .42, timber box .2 .045 .66 .21, thatch box -.26 .04 .48 .7, timber box -.38 .04 .24 .7, bark box -.26 -.14 .1 .1]}
inn: {draw: [thatch box -.44 .16 .36 .58, timber box -.53 .16 .18 .58, thatch box .44 .16 .36 .58, timber box .35 .16 .18 .58, thatch box 0 -.1 1.24 .48, timber poly -.62 .14 -.418 -.1 .418 -.1 .62 .14, line -.62 -.34 -.418 -.1, line .62 -.34 .418 -.1, bark box -.24 -.1 .1 .1, bark box .24 -.1 .1 .1]}
church: {draw: [slate disc .5 0 .19, slate box .04 .24 .26 .3, slate box .08 0 .84 .5, shade box .08 .125 .84 .25, wall box -.46 0 .46 .46, limb -.46 -.15 -.46 .15, limb -.58 -.04 -.34 -.04]}
boat-house: {draw: [timber box .44 -.4 .16 .7, line .36 -.6 .52 -.6, line .36 -.4 .52 -.4, wall poly .62 -.74 .74 -.74 .77 -.5 .74 -.24 .62 -.24 .59 -.5, thatch box 0 -.06 .68 .96, timber box -.17 -.06 .34 .96]}
watermill: {draw: [bark box 0 -.5 .62 .2, wall line -.2 -.58 -.2 -.42, wall line -.07 -.58 -.07 -.42, wall line .07 -.58 .07 -.42, wall line .2 -.58 .2 -.42, slate box .3 .2 .36 .5, slate box 0 -.08 1 .62, shade box 0 .075 1 .31]}
mine: {draw: [shade blob .42 .14 .26, line -.14 -.3 -.14 .5, line 0 -.3 0 .5, line -.2 0 .06 0, line -.2 .18 .06 .18, line -.2 .36 .06 .36, ink poly -.32 -.2 -.3 -.42 -.07 -.52 .16 -.42 .18 -.2, timber box -.07 -.2 .62 .1, slate box -.46 .16 .32 .46]}
gate: {draw: [bark limb -.5 .56 .5 .56, wall box -.5 .56 .16 .16, wall box .5 .56 .16 .16, slate box .16 -.04 .7 .5, shade box .16 .085 .7 .25, wall disc -.3 -.04 .3, ring -.3 -.04 .19]}
relic: {draw: [wall disc 0 0 .46, red poly 0 -.38 .1 -.1 .38 0 .1 .1 0 .38 -.1 .1 -.38 0 -.1 -.1]}
hut: {draw: [thatch box 0 0 .74 .54, timber box 0 .135 .74 .27, timber box .5 .08 .2 .3]}
tower: {draw: [wall disc 0 0 .44, slate disc 0 0 .3, line -.21 -.21 .21 .21, line -.21 .21 .21 -.21, line 0 -.44 0 -.3, line 0 .44 0 .3, line -.44 0 -.3 0, line .44 0 .3 0]}
mill: {draw: [thatch disc 0 0 .3, wall poly 0 0 -.54 -.38 -.38 -.54, wall poly 0 0 .38 -.54 .54 -.38, wall poly 0 0 .54 .38 .38 .54, wall poly 0 0 -.38 .54 -.54 .38, bark disc 0 0 .06]}
stones: {draw: [slate blob 0 -.44 .12, slate blob .35 -.27 .12, slate blob .43 .1 .12, slate blob .2 .4 .12, slate blob -.2 .4 .12, slate blob -.43 .1 .12, slate blob -.35 -.27 .12, shade box 0 0 .24 .14]}
tree: {draw: [leaf blob 0 0 .56, moss blob -.2 -.1 .2, moss blob .2 -.14 .18, moss blob .04 .22 .2]}
wreck: {draw: [timber poly -.66 0 -.4 -.24 .5 -.22 .6 0 .5 .22 -.4 .24, bark poly -.2 -.12 .36 -.1 .3 .12 -.1 .06, line -.36 -.24 -.36 .24, line 0 -.23 0 .23, line .22 -.22 .22 .22, bark limb -.2 0 .2 -.5]}
ruin: {draw: [wall poly -.48 .28 -.48 -.28 .2 -.28 .2 -.17 -.37 -.17 -.37 .17 -.14 .17 -.14 .28, wall poly .48 -.14 .48 .28 .12 .28 .12 .17 .37 .17 .37 -.14, bark limb -.26 -.24 .1 .2, bark line 0 -.26 .3 .1, slate blob .36 -.28 .08]}
well: {draw: [wall disc 0 0 .34, mere disc 0 0 .2, bark limb -.42 0 .42 0]}
shed: {draw: [thatch box 0 0 .4 .28, line -.2 0 .2 0]}
garden: {draw: [timber wash -.24 -.16 .24 -.16 .24 .16 -.24 .16, reed limb -.18 -.1 .18 -.1, reed limb -.18 0 .18 0, reed limb -.18 .1 .18 .1]}
nets: {draw: [bark line -.22 -.1 .22 -.1, bark line -.22 .1 .22 .1, bark line -.2 -.1 -.1 .1, bark line -.1 -.1 .0 .1, bark line 0 -.1 .1 .1, bark line .1 -.1 .2 .1]}
pen: {draw: [ring 0 0 .18, floor disc -.04 0 .05]}
stack: {draw: [timber disc -.09 0 .13, timber disc .14 .02 .1]}
graves: {draw: [slate box -.16 -.02 .07 .12, slate box 0 .04 .07 .12, slate box .16 -.02 .07 .12]}
mooring: {draw: [timber box -.2 -.04 .12 .46, wall poly -.04 -.22 .1 -.22 .13 .06 .1 .34 -.04 .34 -.07 .06]}
plank: {draw: [bark line -.12 0 .12 0]}
bridge: {draw: [wall box 0 0 .36 .62, limb -.26 -.38 -.18 -.26 -.18 .26 -.26 .38, limb .26 -.38 .18 -.26 .18 .26 .26 .38]}
tree-1: {draw: [leaf blob 0 0 .32, reed line .02 .16 .14 .1 .18 -.02]}
tree-2: {draw: [moss blob .12 .08 .22, leaf blob -.08 -.06 .3]}
tree-3: {draw: [leaf blob 0 0 .24, reed line 0 .12 .11 .04]}
scrub: {draw: [moss blob -.08 0 .12, moss blob .1 .04 .1]}
heather: {draw: [reed line -.12 .04 -.16 -.06, reed line 0 .04 0 -.1, reed line .12 .04 .16 -.06]}
rocks: {draw: [shade blob -.06 0 .13, shade blob .14 .07 .08]}
crag-1: {draw: [shade poly -.34 .2 -.22 -.16 -.02 -.3 .2 -.14 .34 .2, slate poly -.02 -.3 .2 -.14 .34 .2 .06 .2 .08 -.04]}
crag-2: {draw: [shade poly -.32 .18 -.26 -.08 -.1 -.14 .06 -.28 .26 -.06 .3 .18, slate poly .06 -.28 .26 -.06 .3 .18 .1 .18]}
sheep: {draw: [floor poly -.1 0 -.06 -.06 .05 -.06 .09 0 .05 .06 -.06 .06, ink disc .11 -.01 .02]}
black-joker: {draw: [ink poly -.13 .15 -.19 -.08 -.07 0 0 -.17 .07 0 .19 -.08 .13 .15]}
red-joker: {draw: [floor poly -.13 .15 -.19 -.08 -.07 0 0 -.17 .07 0 .19 -.08 .13 .15, red disc 0 .07 .035]}
reeds-1: {draw: [reed line 0 .1 0 -.26, reed line -.05 .1 -.16 -.16, reed line .05 .1 .18 -.14, bark limb 0 -.24 0 -.34]}
reeds-2: {draw: [reed line -.14 .06 -.2 -.1, reed line -.05 .06 -.07 -.18, reed line .05 .06 .09 -.16, reed line .14 .06 .22 -.06]}
reeds-3: {draw: [reed line -.26 .06 .26 .06, reed line -.1 .06 -.14 -.08, reed line 0 .06 0 -.12, reed line .1 .06 .14 -.08]}
ripples: {draw: [ripple line -.26 0 -.14 -.04 0 0 .14 -.04 .26 0, ripple line -.06 .13 .06 .1 .18 .13]}
lilies: {draw: [leaf wash -.2 -.06 -.1 -.1 0 -.06 -.1 -.02 0 .02 -.1 .06 -.2 .02, leaf wash .06 .1 .16 .06 .26 .1 .26 .16 .16 .19 .06 .16]}
infected: {name: Infected, draw: [infected poly 0 -.3 .08 -.17 .21 -.21 .18 -.07 .3 0 .18 .07 .21 .21 .08 .17 0 .3 -.08 .17 -.21 .21 -.18 .07 -.3 0 -.18 -.07 -.21 -.21 -.08 -.17, text 0 0 .3 !]}
boardwalk: {name: Boardwalk, draw: [timber box 0 0 .9 .24, line -.22 -.12 -.22 .12, line 0 -.12 0 .12, line .22 -.12 .22 .12]}
wall: {name: Wall, draw: [bark limb -.4 0 .4 0]}
slope: {name: Slope, draw: [bark line -.3 -.14 -.32 .16, bark line -.15 -.16 -.16 .02, bark line 0 -.17 0 .16, bark line .15 -.16 .16 .02, bark line .3 -.14 .32 .16]}
hidden-path: {name: Hidden way, draw: [red disc -.3 0 .05, red disc 0 0 .05, red disc .3 0 .05]}
