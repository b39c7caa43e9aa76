# The fen's households, one for each card, and its four families.
# These serve a pack that changes them or builds on them, and rerolls of a village made from them. Troubles do not.
households:
  - text: Wat Turvey
    card: AS
    trade: punt tarrer
    manner: keeps his back to a wall, and away from water
    want: the return of a punt that left upstream with nobody aboard
    secret: Has scraped the Caddis's glue off a dozen hulls. Hot vinegar loosens it in a round.
    infected: Lends boats unasked. The bungs have gone to the Caddis, and the tallow plugs last $<one turn>.
  - text: Edda Turvey
    card: 2S
    trade: peat cutter
    manner: blunt and bone-tired; works on while you talk
    want: strong backs to get the winter's turf in before the rain
    secret: Cut into a shed skin as long as a ladder. The tail end has no armour at all.
    infected: Her hearth is bare. She stacks free turves against guests' doors at night, and lights them for warmth.
  - text: Hob Turvey
    card: 3S
    trade: mole catcher
    manner: whispers, with one ear turned to the ground
    want: to learn why every mole in the parish is leaving
    secret: Can hear the Caddis under any floor, and heard it under the Sunday school. Has told nobody.
    infected: Wears one boot. Hides presents in visitors' bedrolls, chiefly traps, all set ($<1d4 damage/piercing>).
  - text: Winifred Turvey
    card: 4S
    trade: ditcher
    manner: leans on things until they give way
    want: whatever blocks her ditch hauled out, by someone else
    secret: Every ditch she clears now runs towards one split willow. Follow any to reach the Pauper's Dish.
    infected: Digs all night for no wage. The channel will bring the Caddis to wherever the party sleeps.
  - text: Noll Turvey
    card: 5S
    trade: stilt walker
    manner: watches the water, and loses the thread
    want: his brother's body back from the mere; he offers $<20 gp>
    secret: Saw his brother step onto a jetty that sank. The Caddis always feigns one on the deepest side.
    infected: Wades chin-deep, stiltless. Offers rides on his shoulders, and delivers his passenger to the Caddis.
  - text: Tibby Turvey
    card: 6S
    trade: brick maker
    manner: raps on walls and looks disappointed
    want: one customer for a house that cannot be carried off
    secret: Left the Caddis four hundredweight of bricks as an experiment. It could not move until morning.
    infected: Her chimney dwindles daily from the bottom. A slammed door brings it down ($<save/dodge> or $<2d6 damage/bludgeoning>).
  - text: Garrod Turvey
    card: 7S
    trade: gravedigger
    manner: looks people up and down, then names a length
    want: a way to make the buried stay below the waterline
    secret: The coffin lids are going. He has been replacing them with wicker and saying nothing.
    infected: Has dug each visitor a free grave, beautifully squared, and laid reeds over them to keep the surprise.
  - text: Maud Turvey
    card: 8S
    trade: bog iron raker
    manner: speaks seldom, and means all of it
    want: her first sword tried in a real fight, and the pieces returned
    secret: Has raked up eleven keys, all glued in a row. One opens the church chest.
    infected: Rusty to the elbows. Sharpens guests' weapons as a kindness; each snaps at its first hit.
  - text: Perkin Turvey
    card: 9S
    trade: causeway mender
    manner: walks backwards, admiring his work
    want: forty planks, and a guard for them overnight
    secret: Laid a sunken plank path so Beadle Crake could carry off the Pauper's Dish. Remembers every turn.
    infected: Carries planks the wrong way, whistling. The path the party came by is now painted sacking.
  - text: Bridget Turvey
    card: 10S
    trade: turf burner
    manner: coughs before any unwelcome truth
    want: one night's sleep while somebody else watches the kiln
    secret: Knows that the Caddis will not cross hot ash. Rings her bed with it nightly.
    infected: Hands out live embers with blistered fingers. She will drop one in any open pack.
  - text: Rafe Turvey
    card: JS
    trade: sluice keeper
    manner: breaks off to check the water level
    want: a new windlass handle before the next high water
    secret: Can drain any pool for an hour. Stranded, the Caddis moves at a crawl.
    infected: Is giving away the sluice pins. In two days every floor will be $<a yard> under.
  - text: Gunnild Turvey
    card: QS
    trade: bank warden
    manner: gives orders as though through a gale
    want: six volunteers for a night watch; she will define volunteer
    secret: Dropped her sword before the Caddis and escaped while it glued the thing on. Reports a victory.
    infected: Patrols in a flour sack. Confiscates weapons for the needy, with a warrant and a very good arm.
  - text: Osric Turvey
    card: KS
    trade: dyke reeve
    manner: answers every question with a by-law
    want: the thefts stopped, or at least made to follow the by-laws
    secret: Put his seal to the order to sink the Pauper's Dish. The order is in his hat.
    infected: Wears a chain of office made of string. Sentences the ungrateful to a night in the waterside stocks.
  - text: Mumps Turvey
    card: black-joker
    trade: bog oak carver
    manner: carves the same drowned face, without looking down
    want: a sitter who can keep still for two days
    secret: Is carving a splendid hollow trunk, to tempt the Caddis out of its case. It needs gilding.
    infected: Has whittled the house's stilts into keepsakes. It tips into the mire if four people stand inside.
  - text: Joan Gotobed
    card: AH
    trade: ferry rower
    manner: tells long stories that end at the far bank
    want: news of a passenger who stepped off in midstream, smiling
    secret: Rowed Beadle Crake out with something round under a sheet. Could find the split willow again.
    infected: Refuses fares, weeping. In midstream she gives the oars to the water, then starts on the baggage.
  - text: Dickon Gotobed
    card: 2H
    trade: brewer
    manner: jovial until dusk, then bars every shutter
    want: six barrels of sweet water; his ale has started to crunch
    secret: Lost a keg to the Caddis, which drank it and lay helpless for an hour. He has another.
    infected: Every round is on the house. The ale is thickened with glue; $<save/endure> or be speechless until dawn.
  - text: Lettice Gotobed
    card: 3H
    trade: goose herd
    manner: counts her children and her geese, over and over
    want: her lead gander back, with or without an apology
    secret: Her geese scream a full $<turn> before the Caddis surfaces. She lets people blame foxes.
    infected: Her geese are plucked bare. She presents one to each visitor, and it screams whenever they hide.
  - text: Barnaby Gotobed
    card: 4H
    trade: baker
    manner: dusts off whoever he is talking to
    want: his oven door back in time for the harvest loaves
    secret: Bakes a farthing into each loaf for Mother Farthing, so that her customers can always pay.
    infected: Leaves warm buns on gateposts, unsigned. Eating one counts as taking a gift.
  - text: Cecily Gotobed
    card: 5H
    trade: midwife
    manner: tells everyone that they are doing very well
    want: an escort for her night calls along the bank
    secret: Caught openhand once. Stole her own scissors back from the Caddis's case, and woke cured.
    infected: Relapsed, and hides it. She swaddles sleeping guests in wet sheets and leaves them at the water's edge.
  - text: Ambrose Gotobed
    card: 6H
    trade: beekeeper
    manner: moves very slowly and hates a raised voice
    want: his swarm coaxed down from the church roof
    secret: Waxed gloves do not stick to the Caddis's case. He has three pairs and a stolen candlestick.
    infected: Swollen with stings, his veil gone. Throws visitors a full hive, underarm, with his compliments.
  - text: Peg Gotobed
    card: 7H
    trade: laundress
    manner: reads your history aloud from your stains
    want: her washing line back, and the nine shirts on it
    secret: Knows from the grit in their cuffs exactly who has openhand. Sells names at $<5 gp> each.
    infected: Pegs washing out underwater. Takes guests' clothes and armour for a free scrub; the Caddis wears them tomorrow.
  - text: Jankin Gotobed
    card: 8H
    trade: fiddler
    manner: hums your last sentence back as a tune
    want: the lost last verse of the old alms carol
    secret: His carol says that feeding a beggar from the Pauper's Dish, at church, frees everyone. It is right.
    infected: Bows a fiddle with no strings. Listeners hear it anyway, and must $<save/resist> or hand something over.
  - text: Emmot Gotobed
    card: 9H
    trade: quilter
    manner: fingers your cloak and guesses the yardage
    want: her dead son's quilt back from whatever took it off the line
    secret: Her quilt maps the fen, with a knot for each theft. The knots circle the Caddis's lair.
    infected: Has unpicked her own sleeves. Her gift quilts are pasted inside and set hard around a sleeper.
  - text: Godwin Gotobed
    card: 10H
    trade: cheesemaker
    manner: grey with sleeplessness; cannot meet your eye
    want: his dairymaid found; her pail stands at the water's edge
    secret: Hides $<140 gp> in a cheese. Heard a cry from the water one night, and stayed indoors.
    infected: Starving, yet presses his mouldiest cheese on guests; $<save/endure easy> or spend a day doubled up.
  - text: Piers Gotobed
    card: JH
    trade: bell captain
    manner: shouts, and believes that he is murmuring
    want: the tenor bell found; he hears it moving about at night
    secret: Knows the note of every pan on the Caddis, and can tell its distance to the yard.
    infected: Rope burns on both palms. Rings a handbell on sighting strangers, calling every infected neighbour with presents.
  - text: Rosamund Gotobed
    card: QH
    trade: innkeeper
    manner: calls everyone duck and forgets no debt
    want: one good report of her beds carried to the city
    secret: Once sat in the Pauper's Dish for a dare. The presents built her inn; they stopped abruptly.
    infected: Has burnt the slate. Gives guests her best room, whose floor is now a rug over deep water.
  - text: Anselm Gotobed
    card: KH
    trade: churchwarden
    manner: sighs before spending anything, even a word
    want: the church inventory to add up, by fair means or others
    secret: Told the diocese that the Pauper's Dish is away being polished. Has forged three years of receipts.
    infected: Roof lead under his nails. Offers sanctuary in the vestry, locks it, and gives away the key.
  - text: Fan Gotobed
    card: red-joker
    trade: mummer
    manner: changes voice and hat in mid-sentence
    want: three more players for a pageant; one must be the ditch
    secret: Her costume of pots and shutters fools the Caddis, which lets the wearer walk alongside.
    infected: Has given away her own name and borrows a visitor's, promising their belongings to all comers.
  - text: Simkin Sharman
    card: AD
    trade: boat chandler
    manner: coils any loose string, including yours
    want: his anchor back, with its $<sixty feet> of good chain
    secret: His anchor is stuck to the Caddis, chain trailing. Anyone could shackle it to a tree.
    infected: His shelves hold only labels. His free rope is rushes and spit, and parts under a climber.
  - text: Isolt Sharman
    card: 2D
    trade: pedlar
    manner: whispers, and never puts down her pack
    want: safe passage out, and no questions about her stock
    secret: Prises trinkets off the sleeping Caddis at noon and sells them back to their owners.
    infected: Her pack is nearly flat. She picks pockets in reverse, and finding the trinket counts as accepting it.
  - text: Crispin Sharman
    card: 3D
    trade: cobbler
    manner: checks your palms before he lets you in
    want: his small daughter taken to her aunt's, on dry land
    secret: Beadle Crake's old boots, in for mending, have a map to the Pauper's Dish under the insole.
    infected: Barefoot and blue. Resoles visitors' boots overnight with church lead; the wearer sinks like a plumb.
  - text: Avice Sharman
    card: 4D
    trade: salt seller
    manner: brisk and hard, with bitten nails
    want: an escort to the salt pans, where her carter vanished
    secret: Sells salt as proof against the Caddis. Has watched it lick the stuff off her own doorstep.
    infected: Lips cracked white. Has salted every rain butt but hers, and gives that water free, refusing payment.
  - text: Lambert Sharman
    card: 5D
    trade: pawnbroker
    manner: values things aloud, including friends
    want: a locket returned to a customer who walked into the mere
    secret: Lent Beadle Crake $<30 gp> on the Pauper's Dish, and holds a ticket making him its owner.
    infected: Returns pledges to the wrong people. Whatever he hands the party, its owner comes for with a billhook.
  - text: Thomasin Sharman
    card: 6D
    trade: candle maker
    manner: pinches out any flame not strictly needed
    want: a gallon of lamp oil, and no questions about the marsh lights
    secret: The marsh lights are her lanterns, stuck to the Caddis. She refills them so as to track it.
    infected: Sits in the dark. Her gift candles burn green, and the Caddis comes to one within $<a turn>.
  - text: Fulk Sharman
    card: 7D
    trade: smuggler
    manner: denies things that nobody has mentioned
    want: six kegs moved tonight by people with honest faces
    secret: His brandy is glued along the Caddis's back. One fire arrow would do $<3d6 damage/fire>.
    infected: Tells the truth, freely. Loads visitors' boats with contraband, then gives the excise their description.
  - text: Sabina Sharman
    card: 8D
    trade: letter writer
    manner: corrects your grammar under her breath
    want: a sealed letter delivered to Mother Farthing, and the reply survived
    secret: Copied the words on the Pauper's Dish before it sank. They read, "Who sits here shall not want."
    infected: Writes with a finger, her pens gone. Forges deeds giving the party's goods to the Caddis.
  - text: Odo Sharman
    card: 9D
    trade: tinker
    manner: takes small things apart while listening
    want: his anvil back, or at least to know how it left
    secret: Once mended the Pauper's Dish, badly. One blow on his solder would split it.
    infected: His cart has stopped rattling. Rivets a free iron bangle on any offered wrist; the chain leads underwater.
  - text: Clemence Sharman
    card: 10D
    trade: apothecary
    manner: diagnoses strangers from across the room
    want: a cupful of the Caddis's glue, still wet
    secret: Her ague drops are Mother Farthing's, relabelled at triple the price. The witch has started counting bottles.
    infected: Her jars stand open. Tips free poppy syrup into every cup; $<save/endure hard> or sleep 1d6 hours.
  - text: Everard Sharman
    card: JD
    trade: toll farmer
    manner: bites every coin, and sometimes the receipt
    want: the arrears collected from Beadle Crake, for a tenth share
    secret: Has charged the Caddis toll in his ledger for years, and so knows its route by the hour.
    infected: His gate is gone. Pays travellers to pass, in gritty coin, and looses mastiffs on any who refuse.
  - text: Philippa Sharman
    card: QD
    trade: eel factor
    manner: calm, courteous, and prices every risk to others
    want: the Caddis alive; a menagerie has offered her $<800 gp>
    secret: Means to sit in the Pauper's Dish herself. Has already built a warehouse for the presents.
    infected: Pale bands where her rings were. Hires the party at absurd wages; the excess is a gift.
  - text: Aldous Sharman
    card: KD
    trade: landlord
    manner: stands wherever the floor is highest
    want: to learn where three of his tenants have gone, leaving their doors open
    secret: Proposed sinking the Pauper's Dish after it made him forgive a year's rent. Would do it again.
    infected: Lives in his own porch. Deeds visitors a farm, with $<500 gp> of debt and bailiffs due tomorrow.
  - text: Zeb Sharman
    card: advertisement
    trade: insurance agent
    manner: shakes hands and does not let go
    want: sworn statements that the village's losses are all down to damp
    secret: Owes $<2,000 gp> in claims if the Caddis is proved to exist. Rakes over its tracks each dawn.
    infected: Pays every claim on the spot. To give visitors their turn, he arranges accidents for them.
  - text: Kit Fleam
    card: AC
    trade: punt builder
    manner: sights along things with one eye shut
    want: a crew to try a fast hull that may not turn
    secret: Has built a punt with a false keel of millstones, as a present for the Caddis.
    infected: His tool rack is bare. Launches sleeping guests in a new punt, with a ribbon, without a pole.
  - text: Merrial Fleam
    card: 2C
    trade: eel trapper
    manner: wriggles out of every direct question
    want: to catch whoever steals her traps and leaves the eels
    secret: Finds thumb-long grubs cased in gold dust. Set down, they always crawl towards the Pauper's Dish.
    infected: Her sleeves drip and move. Embraces visitors and leaves a biting eel down each neck ($<1 damage/piercing>).
  - text: Col Fleam
    card: 3C
    trade: reed cutter
    manner: stops dead at every splash
    want: company in the far beds, where something keeps pace with him
    secret: Poked a reed up the Caddis's tail for a bet. It shot out, bare as a sausage.
    infected: Has cut every hiding place flat, as a favour. Follows the party, announcing what they might need.
  - text: Ursula Fleam
    card: 4C
    trade: leech gatherer
    manner: pale, cheerful, and sits down without warning
    want: someone to hold her rope while she wades
    secret: Her leeches refuse anyone with openhand. Mother Farthing pays her to keep the test quiet.
    infected: Has set her leeches free in the guest bed. Sleepers wake $<1d6 hit points/piercing> the poorer.
  - text: Ned Fleam
    card: 5C
    trade: wildfowler
    manner: freezes whenever anything flies over
    want: his great crossbow back before anyone learns that it was loaded
    secret: His crossbow is on the Caddis's back, cocked and pointing at its head. The trigger cord trails.
    infected: Has given away his dog. Lies in the reeds, presenting passers-by with his arrows ($<1d6 damage/piercing>).
  - text: Wilmot Fleam
    card: 6C
    trade: thatcher
    manner: prefers to converse from a ladder
    want: his old mother talked down from the roof, where she now sleeps
    secret: From the rooftops he has watched the Caddis weave a lid. He knows how many days remain.
    infected: Rain falls in his kitchen. Drops free bundles on passers-by from the ridge; $<save/dodge> or be flattened.
  - text: Griselda Fleam
    card: 7C
    trade: basket weaver
    manner: rubs her bare ring finger, and cries easily
    want: willow rods from the split tree that she dares not revisit
    secret: Saw the Pauper's Dish under a split willow, and left her wedding ring in it. Cannot say why.
    infected: Fingers raw, she weaves hampers to visitors' measurements, and begs them to try one. The lid locks.
  - text: Tam Fleam
    card: 8C
    trade: frog catcher
    manner: crouches, stares, then pounces on a word
    want: to be taken on as an adventurer; he has a sack
    secret: Kept the Caddis in a jar when it was small. It still comes to his whistle.
    infected: Has given the party himself, for life. Helps by giving their rations and rope to the water.
  - text: Bettris Fleam
    card: 9C
    trade: net mender
    manner: finds the hole in any plan
    want: enough cord for a net $<forty feet> across
    secret: Netted the Caddis once, and heard room after empty room echo inside the case. They are bed-sized.
    infected: Her nets hang over the paths as free hammocks. $<Save/dodge> or be hoisted until the Caddis calls.
  - text: Hamo Fleam
    card: 10C
    trade: pike fisher
    manner: exaggerates by exactly half
    want: a witness when he lands the pike that took his thumb
    secret: Leaves fish for Beadle Crake, who talks in his sleep about a willow. Has written it all down.
    infected: Throws back every catch, with a coin. Casts gifts at visitors with the hook still in ($<1d4 damage/piercing>).
  - text: Jocelyn Fleam
    card: JC
    trade: swan marker
    manner: smooth, then turns nasty without notice
    want: this year's cygnets counted by someone with spare fingers
    secret: Nicked the royal swan mark on the Caddis in the dark. Harming it is now technically treason.
    infected: His livery is on a scarecrow. Bestows royal swans on visitors; possession is a hanging matter.
  - text: Etheldred Fleam
    card: QC
    trade: decoy mistress
    manner: never looks straight at what she wants
    want: a bait that the Caddis cannot pass, and hands to haul
    secret: Her longest decoy pipe narrows enough to strip the Caddis of its case. She has measured.
    infected: Lays a trail of her own silver spoons. It leads down a netted channel, and the gate drops.
  - text: Leofric Fleam
    card: KC
    trade: marsh pilot
    manner: prods the ground before each step, even indoors
    want: to hand on the safe paths before he forgets them
    secret: Is nearly blind, and steers by smell. The Pauper's Dish smells of new bread, $<a mile> off.
    infected: His staff is gone. Guides anyone anywhere for nothing, and every route ends at the Caddis.
  - text: Quill Fleam
    card: rules
    trade: eel court clerk
    manner: numbers his remarks, and refers back to them
    want: a summons served on the Caddis, in person
    secret: Found in the rolls that any payment, even a button, turns a gift into a harmless sale.
    infected: Hands out pages of the law. Declares the party paupers, whom every household must load with gifts.

families:
  - text: Turvey
    suit: S
    note: Turveys dig the peat and mend the banks, and consider the land their own invention.
  - text: Gotobed
    suit: H
    note: Gotobeds brew, bake and ring the bells; a secret told to one reaches all by supper.
  - text: Sharman
    suit: D
    note: Sharmans buy and sell, and send one another bills for wedding breakfasts.
  - text: Fleam
    suit: C
    note: Fleams live by fish and fowl, and distrust any floor that keeps still.
