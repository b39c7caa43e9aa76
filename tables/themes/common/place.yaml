# A place in general, for a theme that does not say what its own is like.
place-routines:
  - text: The old works under $town have been kept up for generations, by people who know every step of them.
    site: the old works
    worker: keeper
    master: steward
    lumber: planks

place-origins:
  - tags: dug
    text: Short of space, the keepers broke through the back of $heart, and found something walled up there.
    scene: The back wall is down, and older masonry shows behind it.
    undone: the broken wall starts to groan, and $<a turn> later that one room fills with rubble
  - tags: bought
    text: The works had not paid for years. $Master spent the last of the wages on something that a pedlar swore would mend that, and set it in $heart.
    scene: A packing case lies open, with the bill still nailed to it.
    undone: the pedlar comes within the week, for the second payment
  - tags: left
    text: A traveller paid a year's rent to leave a box in $heart. When the year was up, $master opened it.
    scene: A traveller's box stands open, its seals neatly cut.
    undone: the traveller comes back at last, and wants to know who did it
  - tags: lapsed
    text: One keeper had always been paid to tend something under the floor of $heart. $Master saved the wage.
    scene: A stool stands by a raised flagstone, worn to the shape of one sitter.
    undone: the floor sinks $<a turn> later, and takes with it whatever was left there

room-mechanisms:
  - text: counterweight
    seen: A stone counterweight hangs on a chain that runs into the wall.
    does: Two people hauling it down raise a slab in $there. It stays down only while something heavy holds it.
    far: sliding slab
    far-seen: A sliding slab, hung on a chain, shuts off a recess.
    far-does: It is too heavy to lift. It rises while the counterweight in $there is held down.
    spot: behind the slab
    sign: A greased chain runs along the roof, through iron eyes.

secret-closets:
  - text: walled-up cupboard
    tell: One patch of wall is a shade cleaner than the rest.
    opens: It is only lath and plaster, and a boot will go through it.

town-names: [Withen, Askerby, Coldharbour, Dunmere, Eller Bridge, Fenny Cross, Garrow, Hallin, Ivelet, Kettleby, Latchford,
             Marrick, Nether Stow, Orlop, Pellam, Quarley, Rushey, Saxby Ford, Thorrow, Ulverne, Varley, Wick End, Yarrowby]
