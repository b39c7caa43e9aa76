dungeon-perils:
  add:
    - text: frost
      called: The Walking Frost
      it: the frost
      arrival:
        - It was a lump of white coal. That night a frost crept out of it, ate the candle flames one by one, and began freezing the $workers.
        - It was a lump of white coal, too cold to hold for long. By morning a living frost had crawled from it, and frozen whoever had the most blankets.
      rule: The frost is a roaming patch of cold that eats warmth.
      ruling: "It finds the party on 1 in 6 each $<turn>. For three rounds it puts out one flame a round, and nothing will relight. If the flames run out sooner, it touches one person and leaves. It prefers anyone hot: running or fighting makes you so for $<a turn>. Each flame needs a hand. It ignores sleepers packed in snow."
      stages: "Whoever is touched goes numb (half speed for an hour), and must $<save/endure> or go stiff (cannot move, but can talk). Anyone touched while stiff is frozen: helpless."
      escape: A friend's embrace clears every stage in $<a turn>, but leaves the friend numb.
      ended: The thaw
      after: all the stolen warmth comes back at once, so that every dead lamp in $site lights, and the lowest rooms are knee deep in meltwater for a week
      prize: the white coal
      power: Its holder cannot be burnt, and any fire that it touches goes out. It does not keep off the frost.
      price: the frost goes from house to house in $town, putting out the hearths, and then trying the beds
      rumour:
        - Two went into $site, one in furs and one in a shirt. The one in the shirt came back.
        - Something left a white track from $site to a shepherd's fire, and the flames are still standing there.
      marks:
        - A track of rime, a yard wide, climbs the wall and crosses the roof.
        - A candle flame stands frozen on its wick.
        - Good coats hang where they were thrown off.
        - Ferns of ice all lean towards the nearest living thing.
        - Breath falls tinkling, a pace behind.
        - Burnt matches are heaped on a ledge.
        - Snow lies on a ledge, scooped by many hands.
        - A white handprint is spread on the wall, with too many fingers.
        - Steam stands solid above a dropped mug.
        - The stone creaks, as if something cold had just got up from it.
      tells: [a track of rime that goes straight into the wall, ice ferns crowding round one warm crack]
      lesson:
        - text: three candles
          seen: Three candles stand unlit in a niche, under a sign that says FEED IT FLAMES.
          does: Once they are lit, a white stain crackles along the wall. This is the frost. It puts out one candle each round, and then leaves without touching anyone. The candles can be taken.
        - text: dinner tray
          seen: A finger of rime is feeling its way over a dinner tray on a ledge, towards a candle and two beetles.
          does: The rime is a wisp of the frost, too small to hurt a person. It puts out the candle, then freezes the beetle that runs, then the one that sits still. A warm hand revives them.
      fixtures:
        - text: frozen flames
          tags: heat
          seen: Three frozen flames stand beside $thing, like orange glass.
          does: They can be snapped off. Each gives a candle's light but no heat, so the frost ignores it, and it does not count as a flame.
        - text: ice hole
          tags: water
          seen: An ice hole has been chipped in a skin of ice on $thing.
          does: A drenching costs $<1 hit point>, and the frost ignores that person for an hour. Their teeth chatter too loudly for stealth.
        - text: fur rug
          tags: seat
          seen: A deep fur rug is spread over $thing, and edged with rime.
          does: Whoever sits on the rug or wears it is hot for an hour, so the frost prefers them. It is worth $<30 gp>, and safe to carry rolled up.
        - text: hay box
          tags: holds
          seen: A hay box has been wedged in behind $thing.
          does: The hay hides three hot bricks from the frost. Once out, each counts as a flame for an hour, and can be thrown.
        - text: icicles
          tags: hangs
          seen: Icicles stick out sideways from $thing, and slowly swing round.
          does: The icicles point at the frost. One broken off and hung on a thread gives a round's warning of its coming, and melts in a day.
        - text: knitted scarf
          tags: figure
          seen: A knitted scarf, stuffed with smouldering tinder, has been left on $thing.
          does: The scarf is a decoy, and can be carried off. The frost will spend the whole of one visit on it, and touch nothing else.
        - text: frozen words
          tags: writing
          seen: Frozen words hang in the air before $thing, in three little clouds.
          does: Each cloud is the breath of somebody who was reading aloud. Put down anywhere else, it thaws in a minute, and screams "It's behind me!"
        - text: scorched axle
          tags: turns
          seen: A scorched axle, with a crank, has been rigged up beside $thing.
          does: While somebody cranks, the axle counts as a flame that the frost cannot put out. The cranker is hot for $<a turn> afterwards.
      riders:
        - {tags: light, text: "Making a light at $thing brings the frost at once, on 3 in 6."}
        - {tags: still, text: "Whoever keeps still at $thing for $<a turn> grows so cold that the frost ignores them on its next visit."}
        - {tags: hurts, text: "Any wound from $thing steams, so that the wounded person counts as hot until it is bound."}
        - {tags: noise, text: "Any loud noise made here shakes down enough snow to hide one person from the frost."}
      hazards:
        - text: warm niche
          does: A bitter wind blows here, past one snug niche with a blanket. A wisp of the frost hides in it, and touches whoever shelters. $Victim is tucked up there, frozen. The wind is harmless.
        - text: ice slope
          does: A slope of ice invites a good run at it. A wisp of the frost at the top touches the first runner. Whoever scatters grit and walks up is left alone.
        - text: ice curtain
          does: A curtain of ice bars the way, thin enough to melt. Putting a flame to it brings the frost at once. $Victim stands before it, frozen, holding a dead torch. A sharp tap low down drops the curtain.
      creatures:
        - {tags: vermin, text: "dull with cold, and will crowd against anyone warm, attacking only if driven off"}
        - {tags: vermin, text: "following the frost's track, to feed on whatever it has frozen"}
        - {tags: hunter, text: "white with rime and hard to see, and will chase prey only until it is hot, then wait for the frost"}
        - {tags: guard, text: "on guard beside three lamps, and will withdraw if all three are put out"}
        - {tags: talker, text: "afraid of the frost, and will tell $fact if a flame is left burning here"}
        - {tags: brute, text: "numb from the frost and steaming with temper, and will charge at half speed"}
        - {tags: horror, text: "too cold for the frost to notice, and will go for whoever carries a flame"}
        - huddled by a ledge where embers glow, and will fight only to keep that place
        - keeping cold and still to hide from the frost, and will not stir for less than a blow
        - keeping close to any stranger in the hope that the frost will pick them, and meaning no other harm
        - frozen to the wall, and will not harm whoever chips $them loose
        - steaming from a long chase, which will bring the frost in three rounds
        - fleeing from the frost, which arrives in two rounds
      wandering:
        - The frost goes by overhead, after something else. A moment later, a small cry stops short.
        - A hare bolts past, steaming, and tries to hide among the party's legs. The frost is a round behind.
        - A hot brick skids out of the dark, kicked by someone who is already running. The frost follows it.
      treasure: a tin of three frozen sunbeams, each of which, snapped, fills a room with summer noon for $<a turn>
      source:
        - text: nest of ice
          prop: nest
          seen: Every white track leads to a nest of ice, woven from frozen flames.
          does: Only body heat will light $prize, and only in the nest. Someone must lie there clasping it for five rounds in all. Friends may take turns, and rounds are never lost, even if all retreat. Each round the frost puts out one flame or, if none is left, touches the clasper. Frozen flames do not count, and a frozen clasper gives no heat. When the coal lights, the frost eats it and dies, with all its wisps.
          spot: in the nest
      guardian:
        - text: rime stag
          doing: pacing round the nest, with a red glow deep in its chest
          armour: chain
          attack: antlers of ice
          harm: piercing
          trick: It stores the stolen warmth. A hit with a blunt weapon cracks its shell, and for the next round the frost feeds on it, in place of any flame or person.
          role: brute
          size: large
          nature: construct
          phase: It breathes summer on one foe, whom the frost touches next, even if flames are burning.
          help: The floor glazes under whoever ran last, who must $<save/dodge> or fall.
      spawn:
        - text: stolen breath
          doing: drifting about at the height of a mouth, looking for a way back in
          armour: none
          attack: a cold kiss
          harm: cold
          trick: Whoever it hits flushes, and is hot for an hour. A flapped cloak drives it off for a round.
          size: small
          moves: fly
          nature: construct
      leads:
        - text: A scorched note in a shivering hand
          tags: paper
          form: burnt
          spot: at the edge of a dead fire
          paper: I nearly had it. Lie in the nest in $(heart.mark), and hug the white coal until it lights. No flame will do it, only body heat. The frost will then eat it, and die. But it eats a torch at every breath while you wait, and then starts on you. Bring five, and a friend to take a turn. I brought two.
          does: It tells how to end the frost.
        - text: wren's nest
          tags: trace
          seen: A wren's nest in the wall holds a crumb of white cinder. A track of rime leads up to it, and ends in drips.
          does: The wren sat on a crumb of the white coal until it lit. A wisp of the frost ate the crumb, and melted. This shows that body heat, in a nest, lights the coal, and that lit coal kills the frost. The wren is well, and comes back to show how she sat.
        - text: talk
          tags: talk
          does: '"I tripped into the frost''s nest in $(heart.mark), on top of the white coal. I saw it start to glow from the warmth of my body. The frost took one bite of the glow, and shrieked, and shrank. I ran."'
      habit:
        - goes in shirtsleeves, blue-lipped, so as not to tempt the frost
        - keeps three candle ends burning, for the frost to eat first
        - rubs snow on neck and wrists, to keep from growing hot enough for the frost
        - swings a pot of embers on a string, as a decoy for the frost
      habits:
        - never run, since the frost goes first for whoever is hot
        - suck icicles, so that the frost will not notice their breath
        - each carry a lit taper, for the frost to eat first
      caught:
        - is frozen in the act of blowing on a spark, and can speak one word to a breath
        - is too cold to lift a finger, and whispers through a fringe of icicles
        - is frozen to the wall by the hair and coat, has stopped shivering, and says that it is quite warm now
      held:
        - lies curled under ferns of ice, and breathes once an hour
        - stands blue and stiff, with both hands held out to a frozen flame
      lost: freezes as clear as glass, too deep for any cordial
      remains: a figure of clear ice in a very good coat
      burden: The freed are hot until they reach open air, and the frost comes on 2 in 6 while they are with the party. Packing one with snow stops that for $<three turns>.
      worse: the frost puts out four flames at each visit, instead of three
      need: is cursed to catch fire every sunset until the new moon, and whoever holds the coal cannot burn
      scheme: put out every hearth in the valley at midwinter, and sell fire back by the spark
      feed: lighting bonfires for it, and dancing until they steam
      harvest: frozen flames
      harvest-use: shine for a year, without heat or smoke
      ward: a long-handled warming pan that decoys the frost
      upkeep: filled with fresh embers
      stalks: keeps the quarry running until it is hot, and then lies down in the snow to wait
      sound: the panting of the bellows
      fails: the frost finds nothing warmer elsewhere, and comes in among the sleepers
      refuge:
        - text: snow huts
          prop: heap
          seen: Low snow huts stand on a shelf of ice, each with a rag stuffed in its entrance.
          does: People can cook and sleep warm in the huts, because the frost always turns aside to the decoy fire in $there. If that fire dies, it comes here. Candles and snow beds do for a few nights, but the candles run out, and the cold kills.
      lifeline:
        - text: decoy fire
          fixture: heat
          otherwise: an iron basket
          seen: A decoy fire roars beside $thing, with great bellows, in a ring of white tracks.
          does: While somebody pumps the bellows, the frost feeds on this fire without putting it out, and leaves both the pumper and $there alone. Anyone can take over.
          trail:
            - Many tracks of rime swerve here, and all make off to the $side.
            - The icicles drip on one face only, towards the $side.
      remedy:
        - text: pepper cordial
          prop: barrels
          fixture: holds
          otherwise: a split crate
          seen: Red pepper cordial drips from a keg frozen to the wall behind $thing, and has never frozen.
          does: A cupful thaws one person from within, even one frozen too long for an embrace. Fire and brandy warm only the skin. A cup takes an hour to fill, and goes flat in another.
      barrier:
        - text: frozen door
          does: Each way in is walled with $lumber, frozen hard as rock, but for a sliding door of thick ice. Force or fire only draws a wisp of the frost, which touches whoever tries. $Victim is frozen to the door. Water poured into its top groove lets a child slide it. The clue is a jug on a hook, and a beard of icicles under that groove.
      lever:
        - text: oil tap
          prop: barrels
          fixture: holds
          otherwise: a tall drum
          seen: An oil tap sticks out of the wall behind $thing, and dribbles into a pipe.
          does: The tap feeds the lamps in $there. Three rounds after it is shut they go out, and everyone there goes stiff with cold. Opening it again does not relight them.
          trail:
            - A groove in the wall carries a thread of lamp oil, from the $side.
            - A long wick, wet with oil, is stapled along the wall from the $side.
      snare:
        - text: hundred lamps
          seen: A hundred lamps burn on one long wick. Above them, wisps of frost hang as thick as fleece.
          does: The lamps relight each other as fast as they are eaten, so people here are safe. If the oil is shut off in $there, the wisps drop. Everyone here goes stiff, but can talk. A player's character may $<save/endure> to be only numb.
      seal:
        - text: hotbed
          prop: heap
          seen: A hotbed of rotting straw steams in a long raised trough, white along one side.
          does: The frost feeds on the warm straw, which holds back the worst of it. But the heap is cooling. Forked over, it will last a year. That takes $<a turn>, and the frost comes once meanwhile.
      engine:
        - text: lantern wheel
          prop: wheel
          seen: A lantern wheel lights paper balloons from a hopper, and lets them go up a shaft.
          does: This is the machine. Wisps of the frost freeze its wicks, and a comb snaps off the frozen flames into a crate. Other wisps follow the balloons to $town. A blow only jolts out more balloons. Packing the hopper with snow takes $<a turn>, and cracks the hot burner past mending. The machine then makes and sends nothing more.
