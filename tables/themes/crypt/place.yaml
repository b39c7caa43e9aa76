# The crypt as a place: its routine, the ways that trouble gets in, and its hiding places.
place-routines:
  - text: The vaults of $town take in the dead, and register, wash, wrap, box, mourn and shelve them, in that order.
    site: the vaults
    worker: sexton
    master: warden
    lumber: coffin lids
  - text: Everyone in $town goes to the vaults in the end, to be signed for, washed, wrapped, boxed, wept over and put on a shelf.
    site: the vaults
    worker: sexton
    master: warden
    lumber: coffin lids
  - text: The sextons of $town pass the dead from hand to hand, from porch to ledger, tub, shroud, coffin, chapel and shelf. No customer has ever complained.
    site: the vaults
    worker: sexton
    master: warden
    lumber: coffin lids

place-origins:
  - tags: dug
    text: Short of shelves, the sextons knocked through the back of $heart, into a tomb older than the town. Its tenant had both arms wrapped round something.
    scene: The back wall is down, and beyond it a small, old skeleton sits hugging nothing.
    undone: the older tomb behind the wall starts to shed dust, and caves in $<a turn> later, harming nobody who has stayed out of it
  - tags: dug
    text: An alderman had paid to lie deeper than his brother, so the sextons took up the floor of $heart. They came to nine lead coffins, one inside another, and bet on who would be in the last. There was nobody, only something on a cushion.
    scene: Nine lead coffins stand open beside a shaft, the smallest no longer than a loaf.
    undone: the alderman can be buried in the shaft at last, and his brother's heirs order a deeper one
  - tags: bought
    text: $Town had enjoyed three mild winters and a good doctor, and the vaults were nearly ruined. $Master gave a dealer the hearse horses, and came back to $heart with something that was said to be good for trade.
    scene: A chart of burials slopes down the wall, with next year drawn in, going up.
    undone: the dealer who took the hearse horses brings them back within the week, and wants to undo the sale
  - tags: bought
    text: The best families had taken to being buried at the abbey, which has a saint's elbow. $Master could not afford a saint, but had a shrine built in $heart, and filled it with the last lot at a dead collector's sale.
    scene: A new shrine stands open, its gilding still tacky and the saint's name left blank.
    undone: sixty pilgrims arrive next morning to see the new shrine, and find it empty
  - tags: left
    text: A coffin came by night, with no name, no mourners and the fee paid twice over. It waited in $heart until $master remarked that it was too light, and had the screws out. It held straw, and something in the straw.
    scene: A foreign coffin lies open on trestles, with DO NOT BURY chalked inside the lid.
    undone: a second coffin is delivered that night, with the fee paid three times over
  - tags: left
    text: A widow came every week for forty years to sit in $heart, though nobody of hers lay in the vaults. On her last visit she said "There, I have done my share", and forgot her knitting bag. $Master looked in it for an address, and found something under the wool.
    scene: A knitting bag lies by a folding stool, with forty years of grey scarf coiled beside it.
    undone: the widow who left the knitting bag sleeps soundly at last, and puts the party in her will
  - tags: lapsed
    text: Every evening since the vaults were dug, the youngest sexton has read the burial service to a lead box in $heart. $Master ruled that once is enough for anybody. On the ninth evening the box was found open, with something sitting on the lid.
    scene: A lead box stands open before a prayer book, which is worn through at one page.
    undone: every coffin in the vaults gives one knock, and the sextons go back to reading the burial service every evening
  - tags: lapsed
    text: An old bequest paid for a fresh rowan wreath, every month, on one nameless urn in $heart. $Master changed to wax flowers, which last. The urn split by midsummer, and what rolled out was not ashes.
    scene: An urn lies in two halves, under a wreath of very good wax flowers.
    undone: rowan shoots burst from every joint in the room, and fill it solid within $<three turns>

room-mechanisms:
  - text: coffin cradle
    seen: An iron coffin cradle hangs on four chains, with LIE STILL cast in its headboard.
    does: It sinks under the weight of a body, and opens a vault in $there. The least fidget trips it back up. A sleeper, a corpse or a sack of stones will do.
    far: vault shutter
    far-seen: An iron vault shutter is lettered OPENS FOR THE DEPARTED ONLY.
    far-does: It has no handle. It stands open while something lies quite still in the coffin cradle in $there.
    spot: behind the shutter
    sign: Four chains run side by side along the roof, trembling a little.
    prop: bier
    far-prop: grate
  - text: knell rope
    seen: A black knell rope hangs by a card, which says ONE STROKE FOR EACH YEAR.
    does: Toll the age of the boy whose tomb is in $there, which is twelve, and its lid slides back. Any other number resets it; check for wandering monsters.
    far: bellringer's tomb
    far-seen: A boy bellringer's tomb says "Seven years a child, five a ringer. Ring me out."
    far-does: A ratchet holds the lid. It opens for twelve strokes, no more, on the knell rope in $there.
    spot: in the boy's tomb
    sign: A black bell rope runs overhead, from pulley to pulley.
    prop: bell
    far-prop: tomb
  - text: tear basin
    seen: A marble widow holds out a tear basin, with a hole in the bottom and a crust of salt.
    does: A cupful of tears or any brine trips a catch in $there, and a second widow lowers her hands for $<three turns>. Fresh water does nothing.
    far: dry-eyed widow
    far-seen: A dry-eyed widow in marble hides something behind her hands, above the words "My sister weeps for both".
    far-does: Her arms are hinged, but will not be forced. They drop for $<three turns> when salt water is poured into the tear basin in $there.
    spot: behind the widow's hands
    sign: A thin lead pipe follows the wall, with salt at every joint.
    prop: statue
    far-prop: statue
  - text: little procession
    seen: A little procession of brass figures stands on pegs, in the order heir, coffin, dog, priest, widow.
    does: The figures lift off. Set in the order priest, coffin, widow, dog, heir, they march into the wall, and $<a turn> later unlock a panel in $there.
    far: funeral frieze
    far-seen: A funeral frieze shows a priest, a coffin, a widow, a dog and, a long way behind, the heir.
    far-does: It is a door, with a slot at one end. It opens when the little procession in $there is set in the same order.
    spot: behind the frieze
    sign: A brass track, two fingers wide, runs along a ledge.
    prop: pedestal
  - text: sleeping abbot
    seen: A bronze sleeping abbot lies with his eyes wide open, the lids worn bright.
    does: The lids close under a coin each, and a grille opens in $there. After $<a turn> he swallows the coins and wakes. A finger is too heavy, and springs them open.
    far: ferry grille
    far-seen: A ferry grille, wrought with a boatman, says TWOPENCE, PAYABLE BY THE SLEEPER.
    far-does: It has no slot. It opens for $<a turn> when a coin is laid on each eye of the sleeping abbot in $there.
    spot: behind the grille
    sign: A sloping brass tube crosses the wall, and now and then a coin rolls down it.
    prop: tomb
    far-prop: grate
  - text: great hourglass
    seen: A great hourglass hangs on a pivot, held by a carved skeleton, above the words "While there is time".
    does: Turned, it opens a tomb in $there until the sand runs out, in one minute. Stopped on its side, it holds the tomb open for as long as it is wedged.
    far: hasty tomb
    far-seen: A hasty tomb, lettered "Gone in a minute", has half a crowbar caught under its lid.
    far-does: It opens while there is sand in the top of the great hourglass in $there. Anyone reaching in as it shuts must $<save/dodge> or take $<$damage/bludgeoning>.
    spot: under the tomb's lid
    sign: An iron rod runs along the wall, through brackets shaped like finger bones.
    prop: statue
    far-prop: tomb

secret-closets:
  - text: sham tomb
    tell: A wall tomb commemorates Ann Other, who was born and died on the thirtieth of February.
    opens: The date is a row of buttons. Press the nought, and the whole front swings out.
  - text: sextons' snug
    tell: A carved skull has pipe smoke stains round its nostrils.
    opens: Hook two fingers in the eye sockets and pull. The hinges are beautifully oiled.
  - text: body snatchers' hatch
    tell: One memorial tablet has been put back upside down.
    opens: It turns on a pin. Set right way up, it comes away in the hands.
  - text: second-thoughts cell
    tell: A bell wire comes out of the mortar, beside three small air holes.
    opens: It was built for the buried alive, so the latch is inside. A tug on the wire lifts it.
  - text: niche behind a niche
    tell: One burial niche is too shallow for its skeleton, who lies with knees drawn up.
    opens: Straighten the legs, and the feet push the end slab open.
  - text: executors' cupboard
    tell: A carved mourner has one hand over its eyes, and the other held out behind its back.
    opens: Put a coin in the hidden hand, and the mourner steps aside on a rail.

spot:
  - {tags: small, text: behind a loose nameplate}
  - {tags: small, text: in an urn with no name on it}
  - {tags: small, text: inside a skull on a ledge}
  - {tags: small, text: in a carved mourner's sleeve}
  - {tags: small, text: wired to the back of a wreath}
  - {tags: small, text: "in a niche, knotted in crape"}
  - {tags: small, text: in the soot hole above a sconce}
  - {tags: small, text: behind a cherub's wings}
  - {tags: small, text: behind a tablet with one screw}
  - {tags: small, text: in a vase of dead lilies}
  - {tags: small, text: in a bearer's glove on a nail}
  - {tags: small, text: sunk in a mound of candle wax}
  - {tags: small, text: in a coffin maker's sample casket}
  - {tags: small, text: behind a carved hourglass}
  - {tags: small, text: in a sexton's tool bag}
  - {tags: small, text: in a cold censer on a hook}
  - {tags: small, text: behind a stone figure at prayer}
  - {tags: small, text: in a mourning hat on a peg}
  - {tags: small, text: behind a row of prayer books}
  - {tags: small, text: behind a row of jawbones}
  - {tags: large, text: in a niche marked RESERVED}
  - {tags: large, text: behind a stack of coffin lids}
  - {tags: large, text: under a moth-eaten pall}
  - {tags: large, text: in a coffin stood on end}
  - {tags: large, text: behind a leaning headstone}
  - {tags: large, text: "sewn into a shroud, and labelled as an uncle"}
  - {tags: large, text: under a heap of old wreaths}
  - {tags: large, text: behind a wall of stacked thighbones}
  - {tags: wall, text: between two epitaphs}
  - {tags: wall, text: on a blank memorial tablet}
  - {tags: wall, text: behind a swag of crape}
  - {tags: wall, text: in the soot above a sconce}
  - {tags: wall, text: under a carved skull's chin}
  - {tags: wall, text: along the lip of a niche}
