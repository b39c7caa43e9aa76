# The fen's sites other than households, and the table games that can be added at a home.
# These serve a pack that changes them or builds on them, and rerolls of a village made from them. Troubles do not.
kickers:
  - text: Drainage Mill
    kicker: red
    roll: 7
    seen: Three sails turn, and the stump of a fourth. The scoop wheel brings up a spoon.
    hides: Rehang the sail (half a day) and the mill drains the marsh overnight, baring the path to the Pauper's Dish. The wheel pit holds $<60 gp> in cutlery.
    icon: mill
  - text: Grain Barge
    kicker: red
    roll: 8
    seen: A barge lies on the mud, planked on one side only. Barley sprouts from the hold.
    hides: The Caddis returns for one plank each midnight, and spends $<a turn> fitting it, head down. The cabin hides a cask of vinegar, which dissolves its glue.
    icon: wreck
  - text: Old Almshouse
    kicker: red
    roll: 9
    seen: Six little doorways in a row. Smoke leaks from the last, and a smell of boiled nettles.
    hides: Gaffer Lown, the last pauper, has gone hungry since the Dish was sunk. Feeding him from it at the church would end everything. He wants an apology first.
    icon: ruin
  - text: Beacon Tower
    kicker: red
    roll: 10
    seen: A brick tower leans over its reflection. The lowest $<ten feet> of the stair are missing.
    hides: From the top, drag marks show in the reeds, all joining the Caddis's lair to one split willow. The brass reflector ($<150 gp>) is bait that it cannot resist.
    icon: tower
  - text: Rag Alder
    kicker: red
    roll: 11
    seen: An alder hung with ribbons and baby shoes. Every branch below head height is picked clean.
    hides: 2d6 cat-sized grubs in cases of thimbles drop on anything shiny ($<1 hit die>, $<armour as chain>, nip $<1d4/piercing>, $<morale 6>). Survivors crawl straight for the Dish.
    icon: tree
  - text: Seven Gossips
    kicker: red
    roll: 12
    seen: Seven stones lean their heads together. Each has a hollow, worn smooth, at ear height.
    hides: Tell a stone a true secret and it trades you one from any household. Yours is all round the village by morning.
    icon: stones
  - text: Smokehouse
    kicker: black
    roll: 7
    seen: A tarred shed, warm to the touch, with eels hanging in rows like wet stockings.
    hides: Anyone smoked here for an hour goes unnoticed by the Caddis for a day, unless they touch it. Under the ash lies a crock of $<85 gp>.
    icon: hut
  - text: Excise Post
    kicker: black
    roll: 8
    seen: A watchtower on legs, its ladder drawn up. A basket comes down on a string.
    hides: Officer Dabb has hidden aloft for a month, logging the Caddis's movements. He swaps the log for food, and will have the village burnt if he gets home.
    icon: tower
  - text: Sunken Priory
    kicker: black
    roll: 9
    seen: Arches wade out into the mere. Painted figures queue along one wall, up to their waists.
    hides: Underwater, the painting ends with a beggar eating from the Dish in the church porch, and everyone's hands closing. A $<4 hit dice> pike guards a chalice ($<200 gp>).
    icon: ruin
  - text: Woad Mill
    kicker: black
    roll: 10
    seen: Blue walls, blue puddles, a blue goat. The stink arrives well before the door does.
    hides: Woad stains openhand palms scarlet; enough remains for twelve tests. The loose millstone, offered to the Caddis as a gift, would pin it where it lies.
    icon: mill
  - text: Showman's Boat
    kicker: black
    roll: 11
    seen: A gilded houseboat, aground. Its banner promises the Smallest Palace in the World.
    hides: The palace is a mirrored tube, built for a performing serpent. The Caddis would leave its case to try it. The serpent ($<3 hit dice>) is still inside.
    icon: wreck
  - text: Fallen Chimney
    kicker: black
    roll: 12
    seen: A tube of rubble and crockery, wide enough to crawl through, lies where no house ever stood.
    hides: An outgrown case. Crawling through shows that the tail is always left open. Its walls hold 3d6 heirlooms. Returning one cures nobody, but buys a household's friendship.
    icon: stones

places:
  - text: St Audrey's
    site: church
    seen: A flint church crowns a $<four-foot> hill. In the porch stands an empty plinth, cartwheel-wide.
    hides: The plinth reads, "Feed one here and all are quit." The locked chest holds the vestry's vote to sink the Pauper's Dish, with all four families' marks.
    infected: Pews, doors and lectern are gone. At evensong the plate goes round full, and everybody must take something.
  - text: Boat House
    site: boat-house
    seen: Punts nose together under a reed roof, each chained to the next. Hire is $<1 gp> a day.
    hides: The oldest punt carried the Pauper's Dish and has a round dent to show for it. Left to drift with a coin aboard, it goes there again.
  - text: Pauper's Dish
    site: time-cube
    seen: Under a split willow, knee-deep, lies a pewter dish as wide as a cartwheel. It smells of bread.
    hides: The infected give most to whoever last sat in it. Sit, and they besiege you with presents; the Caddis arrives in $<a turn>. Feed a penniless person from it in the church porch to cure everyone and shrink the Caddis. Smashing it ($<20 damage/bludgeoning>) cures too, but the Caddis then takes by force. Carrying it takes four people.
  - text: Empty House
    site: derelict
    seen:
      - Four posts and a doorstep. Somebody has swept the doorstep.
      - A cottage with no door, shutters or hinges. A note on the wall says, "Help yourself."
      - Thatch lies on the ground in the shape of a roof; the rafters have been drawn out.
      - A hut kneels in the water on two stilts. A heron occupies the bedroom.
      - Pale shapes on smoky walls show where each pan hung. A cat waits by the hearth.
      - Every stick of furniture stands on the bank in order of size, neatly labelled.
    hides:
      - A slate lists things given away, from "Spare jug" down to "Bed". The last line is "Me", with a date next week.
      - A buried crock holds $<45 gp> and a note, "Hide this from myself." The coins count as a gift unless something is left in exchange.
      - The owner crouches in the reeds behind, wearing a sack. Stealing back a kettle from the Caddis cured him; he will show how, for trousers.
      - A slick of wet glue crosses the plot. $<Save/force> or stick until dusk, when the Caddis comes to see what it has been left.
      - A bill from Mother Farthing lies under a stone, for advice. The advice is on the back. It says, "Always pay."
      - Three looters lie up nearby with a boatload of presents. They came to rob the place, and have begun pressing things on each other.

set-pieces:
  - text: Loser Takes All
    game: ship-captain-crew
    does: $one dices for a heap of unclaimed presents, worth $<50 gp>. After three rounds the lowest total must take it home unpaid for, and $<save/resist> against openhand.
  - text: Polite Refusal
    weight: 0
    game: spaceship-47
    does: $one serves eel pie. Slip payment under the plate, against 3 white dice, to learn the household's secret. Fail, and eat it unpaid (risking openhand, if the home is infected) or leave.
  - text: The Collectors
    game: six-seconds
    does: Three foes with masks and fowling bows have come for $one's front door, to buy off the Caddis. Beaten, they tell where they were to deliver it.
  - text: Spoon Fishing
    game: fishing
    does: A pike under $one's landing has swallowed a spoon off the Caddis's case. Whoever lands it gains a lure that the Caddis will follow anywhere, once.
  - text: Moonlight Flit
    game: broadside
    does: $one's furniture is leaving on a looters' barge (hull 4). Give chase in a turf barge (hull 3). Win for a guide and $<40 gp>; sink, and the Caddis comes.
