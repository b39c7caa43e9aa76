dungeon-perils:
  add:
    - text: frost
      called: The Walking Frost
      it: the frost
      arrival:
        - It was a lump of coal, pure white. Something came out of it that night, and went round the fires one by one, and then began on the soup.
        - It was a white coal, too cold to hold for long. By morning a track of rime led from it to the bed of whoever had the most blankets.
      rule: It roams, and feeds on the warmest thing in the room.
      ruling: "It arrives, crackling, on 1 in 6 each $<turn>, and always for a blaze or a resting crowd. It stays three rounds, and takes one thing each round: flames, then hot things, then whoever has worked hardest. Once touched, you are numb and act last, until hugged warm for $<a turn>. The numb are taken only when nobody warmer is left. They freeze where they stand, and lose speech within days."
      ended: The thaw
      after: all the stolen warmth comes back at once, so that every dead lamp in $site lights, and the lowest rooms are knee deep in meltwater for a week
      prize: the white coal
      power: Its holder cannot be burnt, and any fire that it touches goes out. It does not keep off the frost.
      price: the frost goes from house to house in $town, putting out the hearths, and then trying the beds
      rumour:
        - Two went into $site, one in furs and one in a shirt. The one in the shirt came back.
        - Something left a white track from $site to a shepherd's fire, and the flames are still standing there.
      marks:
        - A track of rime, a yard wide, crosses the floor and climbs the wall.
        - A candle flame stands frozen on its wick.
        - Good coats lie where they were thrown off.
        - Ferns of ice all lean towards the nearest living thing.
        - Breath falls tinkling, a pace behind.
        - A ring of burnt matches surrounds a dry patch.
        - Snow lies in one corner, scooped by many hands.
        - A white handprint is spread on the wall, with too many fingers.
        - Steam stands solid above a dropped mug.
        - The stone creaks, as if something cold had just got up from it.
      tells: [a track of rime that goes straight into the wall, ice ferns crowding round one warm crack]
      lesson:
        - text: three candles
          seen: Three candles burn before a sign, LEAVE THREE LIT. A white stain is crackling towards them.
          does: It freezes one flame a round, the biggest first, and passes right by any person to reach it. Then it leaves. Three spare candles lie below.
        - text: dinner tray
          seen: A finger of rime is feeling its way over a dinner tray, where a beetle sits very still.
          does: This is only a stray wisp. It takes the soup, then the toast, then the beetle, in order of warmth. Offer a fingertip, and it turns eagerly, and nips.
      fixtures:
        - text: frozen flames
          tags: heat
          seen: Frozen flames stand up from $thing, like orange glass.
          does: Three can be snapped off. Each gives a candle's light and no warmth, until it is broken; then it burns fiercely for a round, wherever it lands.
        - text: ice hole
          tags: water
          seen: An ice hole has been chipped in $thing, and a dipper left beside it.
          does: A drenching costs $<1 hit point>, and the frost passes that person over for an hour. Their teeth chatter too loudly for stealth.
        - text: fur rug
          tags: seat
          seen: A deep fur rug is spread over $thing, with a track of rime worn all round it.
          does: Whoever rests in it is the warmest person present for an hour. It is worth $<30 gp>, and would make a cruel present.
        - text: hay box
          tags: holds
          seen: A hay box has been wedged in behind $thing.
          does: The frost cannot feel through it. Inside are three bricks, still hot. Each stays so for an hour once out, and can be thrown.
        - text: icicles
          tags: hangs
          seen: Icicles stick out sideways from $thing, and slowly swing round.
          does: They point at the frost. One broken off and hung on a thread gives a minute's warning of it, and melts in a day.
        - text: knitted scarf
          tags: figure
          seen: Someone has put a knitted scarf on $thing, and stuffed it with smouldering tinder.
          does: It is a decoy, and the frost will spend all three rounds on it, once. A child's mitten is tucked in, with a note of thanks.
        - text: frozen words
          tags: writing
          seen: Frozen words hang in the air before $thing, in little clouds.
          does: Somebody was reading aloud. Thawed in the hands, a cloud speaks, and ends in a scream. One can be carried off, and left to melt as a distraction.
        - text: scorched axle
          tags: turns
          seen: A scorched axle on $thing has been wiped clean of grease.
          does: A round of cranking makes it hotter than any person, and the frost takes it first. The cranker is then next, so take turns.
      riders:
        - {tags: light, text: "Any new flame here brings the frost on 3 in 6."}
        - {tags: still, text: "Whoever keeps still here for $<a turn> grows so cold that the frost takes them last."}
        - {tags: hurts, text: "A fresh wound steams, and makes its owner the warmest person until it is bound."}
        - {tags: breaks, text: "The cold has made it brittle, and one blow will do."}
        - {tags: takes, text: "Anything loose is frozen down. Breathing on it frees it, and leaves a warm spot that the frost will take first."}
        - {tags: noise, text: "Any loud noise here brings down enough snow to hide one person from the frost."}
      hazards:
        - text: warm niche
          does: A wind like knives blows here, past one snug niche with a blanket. A wisp of the frost waits above it. $Victim is tucked up there, blue. Whoever shelters is touched each round; walk through the wind, shivering.
        - text: ice slope
          does: A slope of ice invites a good run at it. $Victim reached the top, sweating, and is there still. A wisp of the frost touches anyone who arrives out of breath. Scatter grit, and stroll.
        - text: ice curtain
          does: A curtain of ice bars the way, thin enough to melt. $Victim stands before it with a frozen torch. Flame brings the whole frost, from behind. A sharp tap low down drops the curtain.
      creatures:
        - {tags: vermin, text: "dull with cold, and will creep into any pack or sleeve, and bite only if turned out"}
        - {tags: vermin, text: "following the frost's track, to feed on whatever it has stopped"}
        - {tags: hunter, text: "buried in a drift, and will chase prey only until it is hot, then wait for the frost"}
        - {tags: guard, text: "posted behind three lamps, and will give up the post before the last of them"}
        - {tags: talker, text: "offering visitors a hot drink and a blanket, and taking neither"}
        - {tags: brute, text: "steaming with temper, numb from the last visit, and will be frozen by the next if left alone"}
        - {tags: horror, text: "colder than the walls, passed over by the frost, and always a little way behind it"}
        - hoarding a pot of embers, and will give up anything else first
        - lying in heaped snow to keep cool, and will not stir for less than a blow
        - keeping close to any stranger who seems warmer, and meaning no other harm
        - frozen to the floor, and will remember whoever chips $them loose
        - trying to start a fire, which will bring the frost in three rounds
        - fleeing from the frost, which is one room behind
      wandering:
        - The frost goes by overhead, after something else. A moment later, a small cry stops short.
        - A hare bolts past, steaming, and tries to hide among the party's legs. The frost is a round behind.
        - A hot brick skids out of the dark, kicked by someone who is already running. The frost follows it.
      treasure: a tin of three frozen sunbeams, each of which, snapped, fills a room with summer noon for $<a turn>
      source:
        - text: nest of ice
          seen: Every white track leads to a nest of ice, woven from frozen flames.
          does: Some frost is always feeding here. To end it, lay $prize in the nest, where alone it can burn, and hold fire to it for three rounds. Bring spare flames. It glows, and the frost devours its own heart.
          spot: in the nest
      guardian:
        - text: rime stag
          doing: pacing round the nest, with a red glow deep in its chest
          armour: chain
          attack: antlers of ice
          trick: It stores the stolen warmth. A blunt hit cracks its shell for a round, and makes it the warmest thing in the room. The frost then numbs it like anyone.
          role: brute
          size: large
          nature: construct
          phase: It breathes summer on one foe, who is the warmest thing in the room for three rounds.
          help: The floor glazes under whoever ran last, who must $<save/dodge> or fall.
      spawn:
        - text: stolen breath
          doing: drifting about at the height of a mouth, looking for a way back in
          armour: none
          attack: a cold kiss
          trick: Whoever it hits flushes hot, and is the warmest person until it hits another. A flapped cloak drives it off for a round.
          size: small
          moves: fly
          nature: construct
      leads:
        - text: A coal merchant's bill
          tags: paper
          paper: "To one coal, white, supplied in error. No charge. It will light nowhere but in its own nest, which we hear is in $(heart.mark). There, three torches one after another should do it. Once it is hot, what came out of it will go for it, and that is the end of both. To three torches: sixpence."
          does: It tells how to end the frost.
        - text: toy nest
          tags: trace
          seen: A toy nest of icicles sits in a dry ring, beside three spent tapers.
          does: A crumb of white coal was lit in it. A track of rime runs in, curls round, and swallows its own tail. Scratched nearby is SAME AGAIN, FULL SIZE.
        - text: talk
          tags: talk
          does: '"It nests in $(heart.mark). A spark fell on the coal there once, and the frost turned and bit at it, and shrieked. It cannot help itself. Get that coal properly alight, in the nest, and it will eat itself."'
      habit:
        - goes in shirtsleeves, blue-lipped, and refuses any coat
        - keeps three ends of cord smouldering at arm's length, and is always counting them
        - rubs snow on neck and wrists between sentences
        - drags a pot of embers about on a long string
      habits:
        - stand well apart, and each watches the others for a flush
        - suck icicles, so that their breath will not show
        - take turns to carry the hot bricks, and nobody will walk beside the carrier
      caught:
        - is frozen in the act of blowing on a spark, and can speak one word to a breath
        - is too cold to lift a finger, and whispers through a fringe of icicles
        - is frozen to the wall by the hair and coat, has stopped shivering, and says that it is quite warm now
      held:
        - lies curled under ferns of ice, and breathes once an hour
        - stands blue and stiff, with both hands held out to a frozen flame
      lost: freezes as clear as glass, too deep for any cordial
      remains: a figure of clear ice in a very good coat
      burden: The freed glow like stoves until they reach open air, and the frost comes for them twice as often. Each needs someone to keep packing them with snow.
      worse: the frost comes twice as often, and stays a round longer
      need: is cursed to catch fire every sunset until the new moon, and whoever holds the coal cannot burn
      scheme: put out every hearth in the valley at midwinter, and sell fire back by the spark
      feed: lighting bonfires for it, and dancing until they steam
      harvest: frozen flames
      harvest-use: can be stacked like logs, and will burn a year later without smoke
      ward: a warming pan on a long pole
      upkeep: filled with fresh embers
      stalks: keeps the quarry running until it is hot, and then lies down in the snow to wait
      sound: the panting of the bellows
      fails: the frost finds nothing warmer elsewhere, and comes in among the sleepers
      refuge:
        - text: snow huts
          seen: Low snow huts fill the room, each with a rag stuffed in its entrance.
          does: They hide most of a crowd's warmth. The frost would still come for the rest, if it did not always turn aside to the decoy fire in $there.
      lifeline:
        - text: decoy fire
          fixture: heat
          otherwise: an iron basket
          seen: A decoy fire roars beside $thing, with great bellows, in a ring of white tracks.
          does: While somebody pumps, it revives as fast as it is eaten, and the frost comes here instead of to $there. Whoever pumps is always second warmest.
          trail:
            - Many tracks of rime swerve here, and all make off to the $side.
            - The icicles drip on one face only, towards the $side.
      remedy:
        - text: pepper cordial
          fixture: holds
          otherwise: a split keg
          seen: Red pepper cordial drips from a flask lodged in $thing, and has never frozen.
          does: It burns without being warm. A cupful thaws one person from within, and takes $<a turn> to collect. Fire or brandy only warms the skin, and brings the frost back. It goes flat in an hour.
      barrier:
        - text: stone sledge
          does: At every way in, a sledge of $lumber and rocks plugs the gap, under a lurking wisp of the frost. $Victim heaved, grew hot, and is frozen to it. Pour water under the runners, and a child could slide it.
      lever:
        - text: oil tap
          fixture: holds
          otherwise: a tall drum
          seen: An oil tap sticks out of $thing, and dribbles into a groove.
          does: It feeds the lamps in $there. Shut, it starves them in three rounds. Opened again, it lights nothing by itself.
          trail:
            - A groove in the wall carries a thread of lamp oil, from the $side.
            - A long wick, wet with oil, is stapled along the wall from the $side.
      snare:
        - text: hundred lamps
          seen: A hundred lamps burn on one long wick. Above them the frost hangs as thick as fleece.
          does: They relight each other as it feeds, so people are safe here. If the oil is shut off in $there, it all drops, and freezes everyone at once.
      seal:
        - text: hotbed
          seen: A hotbed of rotting straw lies steaming across the floor, white along one side.
          does: The frost always stops here to feed, and so gets no farther. But the heap is cooling. Fork it over, in $<a turn>, changing diggers before any grows hotter than the straw, and it will last a year.
      engine:
        - text: lantern wheel
          seen: A lantern wheel lights paper balloons from a hopper, and lets them go up a shaft.
          does: A wisp of frost follows each to the roofs of $town. Smashing the wheel fires the whole hopper, and sends them all. Pack the hopper with snow instead, and the wicks drown.
