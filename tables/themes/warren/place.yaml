# The warren as a working place: its routine, what may get into it, and where things are hidden.
place-routines:
  - text: Burrowers are thieving folk, about waist high, who live under the hill. They take what $town leaves out at night, and cart it in, share it, cook it and sleep on the rest.
    site: the burrows
    worker: burrower
    master: hill reeve
    lumber: field gates
  - text: Whatever goes missing in $town has gone to the burrowers, waist-high thieves who live under the hill. They wipe it, share it out, put it to the wrong use and store it for winter.
    site: the burrows
    worker: burrower
    master: hill reeve
    lumber: field gates
  - text: The burrowers, waist-high thieves who dig their homes, have lived off $town for three hundred years. Swag comes in by cockcrow, is divided by noon, and is supper or furniture by dark.
    site: the burrows
    worker: burrower
    master: hill reeve
    lumber: field gates

place-origins:
  - tags: dug
    text: The burrowers stole a grandfather clock, and lowered the floor of $heart to stand it up. They came through the roof of a chieftain's grave, and from habit took what he was holding.
    scene: A ladder of rake handles goes down to a long skeleton, its fingers bent back one by one.
    undone: the dead chieftain climbs out of his grave $<a turn> later, counts his belongings, and goes back to bed
  - tags: dug
    text: A dropped sixpence rolled down a crack in $heart, and forty burrowers dug after it for a week. They broke into a far older burrow, with every door barred from within, and one thing left on the table.
    scene: A ragged hole shows a tiny black parlour, its chairs all pushed back. A sixpence lies on the mat.
    undone: the older burrow falls in $<a turn> later, and all the crockery in the hill comes off its shelves
  - tags: bought
    text: Every farm round $town had got a dog, and takings were down. $Master did what no burrower had ever done, and paid for something, to change their luck. It was smuggled into $heart after dark, to avoid a scandal.
    scene: A tinker's receipt has been torn very small, and pushed not quite far enough into the wall.
    undone: the burrowers learn within the week that their reeve paid for something, and elect another
  - tags: bought
    text: The next hill had stolen a whole bandstand, and would talk of nothing else. $Master gave a tinker nine cows for something that would make the neighbours sit up, and had it unveiled in $heart.
    scene: Bunting hangs over a milking stool set out as a plinth. A card says PLEASE DO NOT STEAL.
    undone: the nine cows walk home by morning, with the tinker tied across the last
  - tags: left
    text: A stranger left a bag on the stile three nights running, and coughed loudly before walking off. It was an insult, but in the end somebody stole it. The knots were picked in $heart, and there was just one thing inside.
    scene: A carpet bag gapes among cut cords. Its label reads VALUABLE, UNGUARDED.
    undone: the stranger who left the bag is found on the stile at dawn, weeping with relief
  - tags: left
    text: The burrowers swapped a log for what lay in a cradle at a lonely farm, and the parents, who were awake, held the door for them. The shawl was unpinned in $heart. It had been wrapped round something that was no baby.
    scene: A christening shawl lies open, with thirty iron pins beside it.
    undone: the couple from the lonely farm call next day, to ask if they may keep the log
  - tags: lapsed
    text: The first bite of everything stolen had always been posted down a hole in $heart. $Master worked out what that came to in a year, and had the hole corked. On the ninth morning the cork was out, and something lay beside it.
    scene: A chewed cork lies by a hole whose rim is glossy with three centuries of gravy.
    undone: the uncorked hole takes what it is owed, and every scrap of food in the room is gone $<a turn> later
  - tags: lapsed
    text: One old tea caddy had to be stolen afresh every night, so that it never had time to feel at home. The young burrowers thought this silly, and $master let them off. It stood a whole month in $heart, and then the lid rose on what was inside.
    scene: A tea caddy stands open, its corners worn round by handling. It has put down small roots.
    undone: the tea caddy shuts, and turns up in somebody's pack each dawn until it is stolen from them

room-mechanisms:
  - text: bell pulls
    seen: Three bell pulls, from a manor house, are labelled COOK, MAID and MASTER.
    does: Each rings in $there. Pulled in the order that a house gets up (maid, cook, master), they open the hatch there. Any other order calls for a wandering check.
    far: serving hatch
    far-seen: A serving hatch is shut, under three little bells on springs.
    far-does: Its sampler reads "One to light the fire, one to fry the ham, one to lie abed." It opens when the bell pulls in $there are rung in that order.
    spot: behind the serving hatch
    sign: Three bell wires run along the roof, through curtain rings.
    prop: bell
  - text: guess-the-weight scale
    seen: A guess-the-weight scale from a fair has its dial painted HAT, GOOSE, CHILD, PIG, PARSON.
    does: Loaded until the needle rests on PIG, about one adult with a full pack, it unlatches the meat safe in $there. A pound or two either way matters, and the latch drops when the load comes off.
    far: meat safe
    far-seen: A meat safe is sunk in the wall, with a pig painted where the keyhole should be.
    far-does: A plough chain holds it from behind. It opens while the scale in $there points to PIG.
    spot: in the meat safe
    sign: A plough chain runs taut along the wall, over cotton reels.
    prop: scales
    far-prop: chest
  - text: root end
    seen: A pale root end pokes from the wall, with five toes. A goose feather hangs beside it.
    does: Tickled, it squirms, and the wooden fist in $there goes limp until the tickling stops. Hurt, it clenches the fist for an hour.
    far: wooden fist
    far-seen: A root ends in a wooden fist as big as a churn, shut tight on something.
    far-does: Prising only tightens it. It falls open while the root end in $there is tickled.
    spot: in the wooden fist
    sign: One long root runs overhead, with a knee in it. It flinches from a light touch.
    prop: roots
    far-prop: roots
  - text: cuckoo clock
    seen: A cuckoo clock hangs stopped, with a string tied to the bird.
    does: Set the hands to four and the bird comes out, hauling up the lid of the tea chest in $there. It stays up for four cuckoos, or until the bird is let go, if somebody grabs it.
    far: tea chest
    far-seen: An iron tea chest is wedged in the wall, lettered NOT BEFORE TEATIME.
    far-does: A string runs from its lid, and a ring is drawn round a figure 4. It opens while the cuckoo in $there is out for that hour.
    spot: in the tea chest
    sign: A string runs overhead through a row of teacup handles.
    prop: machine
    far-prop: chest
  - text: ferret pipe
    seen: A ferret pipe opens at shoulder height, beside a hutch with a bored ferret in it.
    does: The ferret will not go in for nothing. If food is held to the far end, in $there, it runs through and shoulders up the latch of the bread bin, which stays open until shut.
    far: bread bin
    far-seen: A bread bin is mortared into the wall, latched from within. Its one air hole is greasy with bacon.
    far-does: The hole is the end of a pipe. Hold food to it, and the ferret from $there, if loosed, comes and lifts the latch.
    spot: in the bread bin
    sign: A line of clay drainpipes runs along the wall, smelling of ferret.
    prop: pipes
  - text: tailor's dummy
    seen: A tailor's dummy is bolted down, in a coat sewn with bells. A watch chain runs from its pocket into the wall.
    does: Drawing the watch out in silence pulls the bolt of the corner cupboard in $there, until it is put back. One jingle locks the chain for $<a turn>. The bells can be stuffed with wax or wool.
    far: corner cupboard
    far-seen: A corner cupboard has no handle, and is lettered QUALIFIED PERSONS ONLY.
    far-does: A watch chain is fixed to its bolt, behind iron. It opens when the pocket of the tailor's dummy in $there is picked.
    spot: in the corner cupboard
    sign: Dozens of watch chains, linked end to end, run along the roof.
    prop: statue
    far-prop: shelves

secret-closets:
  - text: buried wardrobe
    tell: A walnut corner sticks out of the earth, smelling of mothballs.
    opens: Scrape off an inch of clay, and there are two doors and a tasselled key.
  - text: stolen privy
    tell: A small heart-shaped hole in the wall lets out a draught.
    opens: Put a finger through the heart and lift the latch. Knocking gets the answer "Somebody in here", from nobody.
  - text: sunken sedan chair
    tell: Two gilded poles jut from the wall, with socks drying on them.
    opens: Two people lifting the poles together raise a slab of turf from the door.
  - text: quilted bolt-hole
    tell: Every root in one patch of wall has been tied on with thread.
    opens: The patch is a mud-plastered quilt, and unbuttons down the left side.
  - text: second pantry
    tell: A line of crumbs is stuck along the wall, at the height of a small mouth.
    opens: Lean on the wall with a full belly's weight, low down, and a tabletop swings on its middle.
  - text: sulking hole
    tell: A ring of cracks in the wall shows where something round is often slammed.
    opens: It is a barrel lid, wedged from behind. It yields to a crowbar, or to an apology.

spot:
  - {tags: small, text: in a sock nailed to the wall}
  - {tags: small, text: in a teapot sunk in the wall}
  - {tags: small, text: up a mousehole with a doorknocker}
  - {tags: small, text: tied to a root overhead}
  - {tags: small, text: in a hollowed turnip on a ledge}
  - {tags: small, text: in the toe of a hanging clog}
  - {tags: small, text: behind a jam-pot lid pressed into the clay}
  - {tags: small, text: "in a wren's nest, under the china eggs"}
  - {tags: small, text: in a mitten stuffed down a crack}
  - {tags: small, text: baked into a very old loaf}
  - {tags: small, text: in a mustard tin marked NOT HERE}
  - {tags: small, text: behind a horseshoe hung the wrong way up}
  - {tags: small, text: in a string of onions}
  - {tags: small, text: under a tea cosy on a ledge}
  - {tags: small, text: in a ball of stolen wool}
  - {tags: small, text: in a cow's horn driven into the wall}
  - {tags: small, text: up the skirt of a corn dolly}
  - {tags: small, text: in a watering can hung from a root}
  - {tags: small, text: behind a flint with a thumbprint on it}
  - {tags: small, text: in a nightcap slung from the roof}
  - {tags: large, text: under an upturned wheelbarrow}
  - {tags: large, text: behind a stable door that leads nowhere}
  - {tags: large, text: in a hammock of rick cloth overhead}
  - {tags: large, text: in a rain butt let into the wall}
  - {tags: large, text: behind a curtain of living roots}
  - {tags: large, text: in a side burrow stopped with a mattress}
  - {tags: large, text: behind a stolen inn sign}
  - {tags: large, text: "dressed in a smock and hat, and stood in a corner"}
  - {tags: wall, text: at the eye level of someone very short}
  - {tags: wall, text: behind a fringe of root hairs}
  - {tags: wall, text: on a roof slate pressed into the clay}
  - {tags: wall, text: under a flap of stolen wallpaper}
  - {tags: wall, text: on the back of a hanging tea tray}
  - {tags: wall, text: between two sooty handprints}
