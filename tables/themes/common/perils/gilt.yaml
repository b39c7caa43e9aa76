dungeon-perils:
  add:
    - text: gilt
      called: The Creeping Gilt
      it: the gilt
      arrival:
        - "Nobody feared it: a golden pear, with a dimple made for a thumb. The $workers passed it round, and thought that they were rich. By morning the gold had spread to the walls, and to every bare hand that touched them."
        - It was a golden pear, as warm as a cheek. Whoever first picked it up began turning to gold, and so did all who tried to help. Now the gold spreads from anything here to bare skin.
      rule: The gilt turns people to gold. It spreads to bare skin from anything touched here, except a person's own gear.
      ruling: Gloves or rags protect the hands, but give $<-2 to hit>. Picking locks, disarming traps and binding wounds need bare fingers, and are one touch each. Sleepers sprawl, and need a watcher.
      stages: "At each touch, $<save/endure> or gain a stage. One: stiff (half speed). Two: gold to the waist (cannot walk). Three: gold to the neck (helpless, but can talk)."
      escape: A friend can take over one stage in a round, by pressing bare palm to palm. Anyone at stage one can be scoured clean with grit in $<a turn>, taking $<1d4 damage> (never fatal).
      ended: When it wears off
      after: all that it gilded is plain again, including what has been sold in $town, and the buyers want their money back
      prize: the golden pear
      power: Held in a cloth and stroked over a wound, a leak or a lump of lead, it lays a skin of gold that lasts a day.
      price: the gilt breaks out in $town, on latches and pump handles, and then on mothers and babies
      rumour:
        - Someone sold a gold spoon from $site, and would not take off his mittens to count the money.
        - Since the trouble in $site, there is not a glove to be bought in $town, nor a pound of lard.
      marks:
        - Gold handprints climb one wall, and stop.
        - Flakes of gold leaf turn in the air.
        - Bare footprints cross the floor in gold, each step shorter.
        - A glove lies here, worn through at one fingertip.
        - Everything is bright up to the height of a reach.
        - The palms itch.
        - A gold crust lies on the floor, with one bite gone.
        - Lamplight comes back yellow from every side.
        - A gold smear shows where somebody leaned a tired forehead.
        - A heap of scouring sand glitters, and is a little pink.
        - A worm lies on the floor, like a bent gold wire.
        - Every surface looks as if it would be lovely to stroke.
      tells: [gold fingerprints along a hairline crack, one gold palm print on a blank wall]
      lesson:
        - text: mitten
          seen: A holed mitten hangs on a post, above one gold fingerprint.
          does: A bare fingertip put to the post comes away gold and numb. So near the open air, the gold soon flakes off. A covered finger is unharmed.
        - text: gold frog
          seen: A gold frog squats on a gold stone. A furry caterpillar is walking over both.
          does: The frog's heart still beats. Whoever touches it bare-handed gets a gold fingertip, which rubs off on a sleeve, this once. The caterpillar is safe because its fur covers its skin.
      fixtures:
        - text: gold outline
          tags: seat
          seen: The gold outline of a sleeper's arm and cheek marks $thing. A nightshirt lies alongside.
          does: The sleeper forgot to put on the nightshirt, which has a hood and sewn-up sleeves. Whoever wears it can sleep with no watcher, but cannot hold a weapon.
        - text: odd gloves
          tags: hangs
          seen: Five odd gloves have been pegged out on $thing.
          does: The finest glove, of kid, is thin enough to work one lock or trap safely before it splits. The warmest has a hole that shows only against a light, and gives no protection.
        - text: gold threads
          tags: sharp
          seen: Gold threads and shreds of sleeve are snagged on $thing.
          does: Anyone who brushes past $thing, or is pushed that way, must $<save/dodge> or tear a sleeve, which is a touch.
        - text: gold skin
          tags: water
          seen: A gold skin has formed on $thing, round the print of two lips.
          does: Drinking here is a touch, except through a straw. Lifted with sticks, the skin is gold leaf worth $<20 gp>. Blown into a foe's face, it is a touch.
        - text: tiny drawer
          tags: holds
          seen: A tiny drawer in $thing has a catch bright with fingerprints.
          does: The catch needs a bare finger, which is a touch, or a pin. Inside is enough goose grease to keep the gilt off two people's bare skin for an hour.
        - text: gold kiss
          tags: figure
          seen: A gold kiss shines on $thing, above a dropped veil.
          does: Somebody kissed this spot every day for luck, and did so once too often. Copying them is a touch. The veil keeps gold leaf off one face.
        - text: gold streak
          tags: writing
          seen: A gold streak runs across $thing, where a finger followed the words.
          does: Scratched at the end of the streak is I PASSED THE GOLD TO MY FRIEND BY SHAKING HANDS. I DID NOT KNOW. THE SECOND TIME I KNEW.
        - text: golden likeness
          tags: shines
          seen: A golden likeness of each onlooker shows in $thing, with a smut on its nose.
          does: Whoever looks must $<save/resist> or pull off a glove to wipe the reflection, which is a touch. A friend's word stops the hand.
      riders:
        - {tags: still, text: "Whoever spends $<a turn> at $thing must $<save/notice> or lean on a bare wrist, which is a touch of the gilt."}
        - {tags: noise, text: "A loud noise from $thing shakes down gold leaf, which is a touch of the gilt for any uncovered face here."}
        - {tags: breaks, text: "Whoever breaks $thing must $<save/dodge> or slit a glove, which is a touch of the gilt."}
        - {tags: hurts, text: "Any wound from $thing goes through to bare skin, and is a touch of the gilt."}
        - {tags: takes, text: "Whoever takes anything from $thing in gloves must $<save/dodge> or fumble it against a bare wrist, which is a touch of the gilt."}
      hazards:
        - text: slick rail
          does: The way tilts sideways, with a rail too slick for gloves. $Victim took one off, and is now gilded to the rail. The gloved must $<save/dodge> or fall on their faces, which is a touch. Crawling is safe.
        - text: outstretched hand
          does: $Victim stands gilded in the way, with a hand held out and a ring worth $<25 gp>. Gloves cannot grip the ring. Bare fingers can twist it off, but that is a touch. Oil or grease slips it free.
        - text: bead curtain
          does: Fine gold chains hang across the way. $Victim walked through, and stands gilded just beyond. The chains brush the face of anyone who passes, which is a touch. Go backwards in a hood, or tie them aside.
      creatures:
        - {tags: vermin, text: "speckled with gold, and will try to get inside somebody's clothes, which is a touch"}
        - {tags: vermin, text: "nesting in a heap of gloves, and will go for the party's to add to it"}
        - {tags: hunter, text: "waiting on a heap of rags, and will tear the gloves off prey so that the gilt slows it"}
        - {tags: hunter, text: "starving among gilded kills, and will follow anyone who offers food on a stick"}
        - {tags: guard, text: "muffled in sacking, and will order visitors to bare their hands and show that they are free of gold"}
        - {tags: talker, text: "hiding a gilded patch, and will offer a friendly bare handshake in order to pass it on"}
        - {tags: brute, text: "stiff with gold down one side, and can move at only half speed"}
        - {tags: horror, text: "gold all over and still moving, and will reach gently for the nearest face, which is a touch"}
        - rolling in soot to keep off the gilt, and will be hard to see in the dark
        - marooned on a scrap of carpet, for fear of the gilt, and will not leave it
        - keeping still under a coat of yellow paint, to pass for gilded and take visitors by surprise
        - scraping at a gold patch, and will let by anyone who helps to scour it off
        - wrapped in bandages against the gilt, and will flee if the trailing end is pulled
        - guarding a heap of gilded rubbish worth $<15 gp>, and will trade the lot for something to eat
      wandering:
        - A flurry of gold leaf blows through. It is a touch for anyone who does not cover their face at once.
        - A stitch goes in somebody's glove. They must $<save/notice>, or the next thing that they handle is a touch.
        - A gold ball rolls by. It is a hedgehog, which put its nose to something.
      treasure: a gold thimble that makes one finger as good as bare for fine work, and safe from any poison, curse or gilding that comes by touch
      source:
        - text: golden bough
          prop: roots
          seen: A golden bough grows from the floor, with one empty stalk.
          does: Hung on the stalk, $prize can be rubbed bare-handed, by one person a round. Each rub costs that person a stage, and scores 1d6. At a total of 15 the gold wears through, leaving a rotten pear, and the gilt ends. Foes attack whoever is rubbing. If a round is missed, the total starts again.
          spot: under the bough
      guardian:
        - text: six-handed idol
          doing: holding its soft, bare palms carefully clear of everything
          armour: chain
          attack: plucking fingers
          trick: Its first hit on anyone also strips off a glove or hood, and later hits are also touches. It must catch whatever is tossed to it, which gilds the hand. After three catches it attacks only every other round.
          role: brute
          size: large
          nature: construct
          phase: It sheds its gold in one sheet, and is bare all over. Shoved against a wall, it loses its next round.
          help: Gold leaf whirls up round one person, who must spend the round covering their face or suffer a touch.
      spawn:
        - text: gilt gauntlet
          doing: walking about on $their fingertips, with nobody inside
          armour: leather
          attack: a pinching grip
          trick: In place of harm, a hit may creep under a cuff, which is a touch. Offered a gloved handshake, it grips and does nothing else.
          size: small
          nature: construct
      leads:
        - text: A goldsmith's opinion
          tags: paper
          paper: Madam, from your account the pear is not solid, and like all gilt it will not stand handling. Hang it on its own stalk, in $(heart.mark), and rub it with the bare hand, without a pause. Four or five rubs should take the gold off it, and off everything it has spoilt. Each will gild whoever gives it. I am fond of my hands. You might try among your friends.
          does: It tells how to end the gilt.
        - text: gold leaf
          tags: trace
          seen: A gold leaf lies on the floor, worn green in the middle by thumbs.
          does: Scratched beside the leaf is THE GOLD RUBS OFF. HANG THE PEAR ON ITS BOUGH AND RUB IT BARE-HANDED, AND ALL THIS ENDS. IT GILDS YOU, SO TAKE TURNS. DO NOT PAUSE.
        - text: talk
          tags: talk
          does: '"I hung the golden pear on its stalk in $(heart.mark), and rubbed it with my bare thumb. The gold thinned, on it and everywhere. But it gilded me too, so I stopped, and it grew back. Four or five rubs would end the gilt, with friends to share them."'
      habit:
        - wears stockings on both hands against the gilt, and keeps checking the seams
        - points with an elbow, so as to touch nothing with a hand
        - picks things up with sugar tongs, so as not to touch them
        - holds both hands up like a surgeon, for fear of touching anything
      habits:
        - are bandaged to the eyes against the gilt, and know one another by their hats
        - inspect one another's gloves for holes that would let in the gilt
        - pass things on the ends of sticks, so as not to touch them
      caught:
        - is gold from the collar down, with one palm flat against the wall
        - is gilded stiff but for the face, and begs everyone not to wipe away the tears
        - kneels, gold to the jaw, with a bare hand still closed on a dropped coin
      held:
        - is a gold statue with one glove off, and is warm
        - is gilded from head to foot, and a feather at the lips just stirs
      lost: is gold too deep for any remedy, and rings when tapped
      remains: a hollow gold figure, in which something slides when it is tilted
      burden: The freed are so tender that they tear off any glove or shoe. Until they reach open air, each must be carried in a blanket.
      worse: the gilt eats through gloves, and hands must be wrapped in fresh rags every hour
      need: is terribly burnt, and can live through the next fortnight only in the skin of gold that the pear lays fresh each day
      scheme: pay an army in gilded lead, and own the country before it tarnishes
      feed: walking barefoot in procession, and laying their hands on the walls
      harvest: living gold leaf
      harvest-use: spreads itself over anything, and passes for solid
      ward: a coat of goose grease that shields bare skin
      upkeep: warmed and smeared on afresh
      stalks: snips at the quarry's clothes, a seam at a time, and then trips it
      sound: a wheezing in the walls
      fails: the soot stops falling and rubs off, and one by one they are all gilded
      refuge:
        - text: soot
          prop: bed
          seen: Soot sifts from a crack, and lies on everything like black velvet.
          does: The soot coats all skin, so people here can eat, sleep and hold hands safely. It soon rubs off, but more is blown through the rock from $there.
      lifeline:
        - text: bellows
          fixture: heat
          otherwise: a pan of smouldering pitch
          seen: Patched bellows drive black smoke from $thing into a crack.
          does: While somebody pumps the bellows, soot falls in $there, and keeps the gilt off the people in that room. Anyone can take over.
          trail:
            - A crack in the wall wheezes, and puffs soot. It is warmer to the $side.
            - Black footprints come from the $side, where something is wheezing.
      remedy:
        - text: touchstone
          prop: trough
          fixture: water
          otherwise: a stone trough
          seen: A black touchstone, as heavy as a child, lies by $thing.
          does: Rubbed over one captive for $<a turn>, the stone draws off gold that has set too hard for a friend to take over or scour. It must be washed here before each use.
      barrier:
        - text: hooked squeeze
          does: Stacked $lumber block every way in, but for one long squeeze. Fish hooks cover the stack, and rip off gloves and clothes. Squeezing through or unstacking is ten touches. $Victim is gilded halfway. Everyone has tried more clothes, but the way through is to go naked and coated in lamp oil, dragging one's gear behind.
      lever:
        - text: shutter wire
          prop: lever
          fixture: hangs
          otherwise: an iron lever
          seen: A shutter wire is made fast to $thing.
          does: Pulling the wire opens a vent in $there, which blows gold leaf over everyone in that room and gilds them. Letting go shuts the vent, but frees nobody.
          trail:
            - A wire runs along the wall from the $side, bright where hands have tried it.
            - A wire from the $side trembles in its staples, and sheds gold dust.
      snare:
        - text: wall of gauze
          seen: A wall of gauze bulges with loose gold leaf.
          does: The gauze draws off the gilt, so bare skin is safe here. If the vent behind it is opened from $there, the leaf blows into every collar. Everyone here must $<save/endure> or gain three stages; success gives two.
      seal:
        - text: band of raw stone
          prop: circle
          seen: A band of raw stone rings the room. Gold handprints reach almost across it.
          does: The gilt cannot cross stone that nobody has touched, but people keep leaning on the band. Chisel off all eleven handprints, which takes two gloved people an hour, and rope it off. It will then hold for a year.
      engine:
        - text: coining press
          prop: press
          seen: A coining press stamps gilt pennies, and rolls them down a chute.
          does: This is the machine. Its pennies carry the gilt to $town. A blow only sprays them about, a touch for everyone here. To stop it, release the catch in a hole that only a bare finger fits, which is two touches. It then makes nothing, and the gilt spreads no farther.
