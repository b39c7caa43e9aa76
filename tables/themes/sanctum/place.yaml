# What the sanctum is for, how a peril gets in, and its mechanisms and hiding places.
place-routines:
  - text: The House of Ease near $town takes in the grieving, and relieves them of goods, name, face and voice, in that order.
    site: the House of Ease
    worker: comforter
    master: almoner
    lumber: guests' trunks
  - text: Those in $town who cannot bear a loss go to the House of Ease. It feeds them and hears them out. Then it takes their goods, their name, their face and their voice.
    site: the House of Ease
    worker: comforter
    master: almoner
    lumber: guests' trunks
  - text: The House of Ease teaches the mourners of $town that grief needs somebody to belong to. So they give up goods, then name, then face, then voice, until nobody is left.
    site: the House of Ease
    worker: comforter
    master: almoner
    lumber: guests' trunks

place-origins:
  - tags: dug
    text: One guest heard her drowned son under the floor of $heart, and dug for him with a spoon. The comforters thought the work did her good. In the third year she broke into a hollow, and lifted something out.
    scene: A narrow pit has been dug in the floor, and is ringed with spoons worn to the handle.
    undone: the guest who dug the pit climbs out of it $<a turn> later, and asks the way home
  - tags: dug
    text: A fever year brought more mourners than beds, so $master had $heart cut deeper. The masons broke into a far older house of the same plan. Its people sat in a ring, facing something small.
    scene: Beyond a breach, skeletons sit in a ring. The skulls have no eye sockets.
    undone: the seated dead lie down at last, and the breach falls in $<a turn> later
  - tags: bought
    text: In thirty years $master had eased nine hundred griefs, and still woke weeping for one. A dealer heard of it. For a cartload of wedding rings, he delivered a parcel to $heart.
    scene: A dealer's wrapping paper lies by a kneeling mat and a much-handled portrait of a child.
    undone: every wedding ring paid to the dealer rolls home to its owner, and the town learns who sold them
  - tags: bought
    text: After ten kind years, nobody in $town needed the House. $Master traded forty faces to a foreign order for something to fill the beds, and unpacked it in $heart.
    scene: New bed frames are stacked around one small, straw-filled box.
    undone: forty strangers come within the month, wearing faces that the town knows
  - tags: left
    text: A pilgrim gave up name, face and voice gladly, but would not unclench one fist. At last $master had it prised open, in $heart. Something dropped out.
    scene: A chair has a wrist strap on one arm. Beside it lie the oil and wedges that opened the pilgrim's fist.
    undone: the pilgrim walks in $<a turn> later, and holds out an open hand
  - tags: left
    text: Every week a child brought a present for her father, who no longer knew her. The comforters piled them unopened in $heart. The last came a year after she died, and $master undid the string.
    scene: Small parcels are heaped to the waist. The one open wrapper is stained with earth.
    undone: all the parcels come untied, and far off the child's father cries out her name
  - tags: lapsed
    text: By the oldest rule, one guest was always left uncured, to weep in $heart. $Master took pity on the last, and cured him. The stone bowl that he wept into dried out, and there was something at the bottom.
    scene: A stone bowl, white with dried tears, stands between two knee-worn dents.
    undone: every grief ever left here goes home, and by nightfall the whole road is crying
  - tags: lapsed
    text: Each night, the names that guests had given up were read aloud to a casket in $heart. The list grew until it took till dawn, and $master began to skip. On the ninth night the lid stood open, and something lay inside.
    scene: A long list of names spills round an open casket. The skipped parts are folded and pinned.
    undone: the skipped names are shouted from the walls for $<a turn>, and their owners come running

room-mechanisms:
  - text: wooden widow
    seen: A wooden widow sits bolted to the wall, jointed arms held out. Her shoulder is worn pale.
    does: Embraced, she holds on, and a panel opens in $there. She lets go after $<a turn>, and it shuts. A bolster fools her, if it is warm.
    far: carved husband
    far-seen: A carved husband fills a panel, his arms crossed over its latch.
    far-does: His arms open, and the panel with them, while the wooden widow in $there has somebody warm to hold.
    spot: behind the carved husband
    sign: Two wires run side by side overhead, tied at intervals with black ribbon.
    prop: statue
    far-prop: statue
  - text: hanging seat
    seen: A hanging seat works a pointer on the wall. A plate reads "Rise lighter".
    does: It locks at the sitter's weight. Shedding a pack's worth while seated lifts a grille in $there. Picking any of it up again drops the grille.
    far: feather grille
    far-seen: A feather grille of iron quills closes a recess.
    far-does: It is stamped "When another is lightened". It lifts when someone sheds a load in the hanging seat in $there.
    spot: behind the feather grille
    sign: A steel rod runs along the wall, stamped with feathers.
    prop: scales
    far-prop: grate
  - text: four pegs
    seen: Four pegs stick out of a painted mourner, at purse, name tag, brow and throat.
    does: Pulled in the order purse, tag, brow, throat, they unbolt a door in $there. A wrong peg rings a bell; check for wandering monsters.
    far: painted door
    far-seen: A little painted door shows an empty robe, standing upright.
    far-does: It has four bolts and no handle. Each is drawn by one of the four pegs in $there.
    spot: behind the painted door
    sign: Four cords run overhead, past the words "Have not, be called not, seem not, say not".
    prop: lever
  - text: hollow face
    seen: A hollow face is sunk in the wall at head height, with glass behind the eyes.
    does: Press your own face in, and mirrors show a dial in $there. You also see the three marks that open it, but forget them on pulling away. Say them aloud.
    far: blank dial
    far-seen: A blank dial is set in an iron hatch. A tiny mirror is aimed at it.
    far-does: Its marks show only through the hollow face in $there. Turned to the right three, it opens the hatch.
    spot: behind the iron hatch
    sign: Tiny mirrors are set high in the corners, each angled at the next.
    prop: mirror
  - text: copper ear
    seen: A copper ear juts from the wall, lettered "Tell us who".
    does: Speak the name of someone you have lost, and a mouth in $there opens to repeat it for $<three turns>. Each name works once.
    far: copper mouth
    far-seen: A copper mouth as wide as an oven is shut tight. It is lettered "I say what I am told".
    far-does: It opens only to repeat a name given to the copper ear in $there. Reach in between syllables.
    spot: on the copper tongue
    sign: A copper tube follows the wall, murmuring faintly.
    prop: pipes
    far-prop: idol
  - text: tear cup
    seen: A glass tear cup hangs from a lever. Its rim is shaped to fit under an eye.
    does: Salt water in it dissolves a plug, and a stone eyelid lifts in $there. Fresh water only runs away. Tears, sweat or brine will serve.
    far: stone eyelid
    far-seen: A stone eyelid as wide as a door is closed in the wall.
    far-does: No blade gets under it. It opens for a day when salt water fills the tear cup in $there.
    spot: under the stone eyelid
    sign: A thin glass pipe runs along the wall, beaded with drops.
    prop: font

secret-closets:
  - text: listener's booth
    tell: One carved flower has a hole at its heart, and smells of cloves.
    opens: A finger in the hole lifts a latch. Inside are a stool and years of notes.
  - text: backslider's shrine
    tell: Candle wax has run out from under a blank wall.
    opens: The lowest panel slides aside. Someone has been keeping a birthday in here.
  - text: almoner's reserve
    tell: In a frieze of open hands, one is a fist.
    opens: The fingers unbend one at a time, and the last draws a bolt.
  - text: apparition's closet
    tell: A scrap of bridal lace is caught in the masonry.
    opens: The wall turns on a greased pivot, if leaned on backwards. Actors playing the dead made their entrances from here.
  - text: hidden child's den
    tell: Chalk horses trot along the foot of the wall, and the last is cut in half.
    opens: Behind it a painted cloth covers a crawl hole. A guest hid her son here for two years.
  - text: felted cell
    tell: One stretch of wall gives back no echo.
    opens: It is grey felt, a foot thick, and laced down one side. Cut the laces.

spot:
  - {tags: small, text: in a felt slipper on a ledge}
  - {tags: small, text: behind a wax mask on a nail}
  - {tags: small, text: sewn into a hanging grey hood}
  - {tags: small, text: in a stoppered clay jug}
  - {tags: small, text: under an upturned broth bowl}
  - {tags: small, text: knotted in a stiff handkerchief}
  - {tags: small, text: behind a tin number plate}
  - {tags: small, text: in a carved pair of open hands}
  - {tags: small, text: sunk in a lump of grey wax}
  - {tags: small, text: behind a picture turned to the wall}
  - {tags: small, text: in the mouth of a listening tube}
  - {tags: small, text: in a child's mitten pushed into a crack}
  - {tags: small, text: inside a hollowed book of consolations}
  - {tags: small, text: behind a strip of felt padding}
  - {tags: small, text: in an alms box with a broken hasp}
  - {tags: small, text: wound into a ball of grey wool}
  - {tags: small, text: under the wick pan of a night light}
  - {tags: small, text: in a hollow length of handrail}
  - {tags: small, text: rolled in a face bandage}
  - {tags: small, text: in a parcel that was never posted}
  - {tags: large, text: in a guest's corded trunk}
  - {tags: large, text: under a heap of surrendered coats}
  - {tags: large, text: behind a grey felt curtain}
  - {tags: large, text: inside a rolled sleeping mat}
  - {tags: large, text: in a hamper of undyed robes}
  - {tags: large, text: behind a folding screen}
  - {tags: large, text: under a blanket in a wheeled chair}
  - {tags: large, text: behind a stack of empty picture frames}
  - {tags: wall, text: at the height of someone kneeling}
  - {tags: wall, text: under a coat of grey limewash}
  - {tags: wall, text: where a mirror once hung}
  - {tags: wall, text: behind a flap of felt}
  - {tags: wall, text: just beneath the handrail}
  - {tags: wall, text: among rows of scratched-out names}
