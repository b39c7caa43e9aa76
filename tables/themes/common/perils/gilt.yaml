dungeon-perils:
  add:
    - text: gilt
      called: The Creeping Gilt
      it: the gilt
      arrival:
        - "It was a golden pear, with a dimple made for a thumb. The $workers passed it round, and thought that they were rich. By morning the gold had spread to the walls, and to every bare hand that touched them."
        - It was a golden pear, warm as a cheek. Whoever first picked it up began turning to gold, and so did all who tried to help. Now the gold spreads from anything here to bare skin.
      rule: The gilt turns people to gold. It spreads to bare skin from anything touched here, except a person's own gear.
      ruling: Gloves or rags protect the hands, but give $<-2 to hit>. Locks and traps need bare fingers. In each fight, the first bare-handed character to be hit touches something. Sleepers sprawl, and need a watcher.
      stages: "At a touch, $<save/endure> or gain a stage (two, in a fight). Roll at most once each $<turn> or fight. One: stiff (half speed). Two: gold to the waist (cannot walk). Three: gold to the neck (helpless, but can talk)."
      escape: A friend can take over one stage in a round, by pressing bare palm to palm. Stage one scours off with grit in $<a turn>.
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
          seen: A gold frog squats on a gold ledge. A furry caterpillar is walking over both.
          does: The frog's heart still beats. Whoever touches it bare-handed gets a gold fingertip, which rubs off on a sleeve, this once. The caterpillar is safe because its fur covers its skin.
      fixtures:
        - text: nightshirt
          tags: seat
          seen: A nightshirt has been left on $thing, beside the gold print of a cheek.
          does: A sleeper forgot to put on the nightshirt, which has a hood and sewn-up sleeves. Whoever wears it can sleep with no watcher. The gilt cracks it after two nights.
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
        - text: tiny tin
          tags: holds
          seen: A tiny tin has been left on $thing. Its catch is bright with fingerprints.
          does: The catch needs a bare finger, which is a touch, or a pin. Inside is enough goose grease to keep the gilt off two people's bare skin for an hour.
        - text: gold kiss
          tags: figure
          seen: A gold kiss shines on $thing, beside a snagged veil.
          does: Somebody kissed this spot every day for luck, and did so once too often. Copying them is a touch. The veil keeps gold leaf off one face.
        - text: gold streak
          tags: writing
          seen: A gold streak runs across $thing, where a finger followed the words.
          does: Scratched at the end of the streak is I PASSED THE GOLD TO MY FRIEND BY SHAKING HANDS. THE FIRST TIME, I DID NOT KNOW.
        - text: golden likeness
          tags: shines
          seen: A golden likeness of each onlooker shows in $thing, with a smut on its nose.
          does: Whoever looks must $<save/resist> or pull off a glove to wipe the reflection, which is a touch. A friend's word stops the hand.
      riders:
        - {tags: still, text: "Whoever spends $<a turn> at $thing leans on a bare wrist, which is a touch of the gilt, unless their cuffs are tied."}
        - {tags: noise, text: "Any loud noise made here shakes down gold leaf. It is a touch of the gilt for the nearest person whose face is uncovered."}
        - {tags: breaks, text: "Whoever breaks $thing slits a glove, and has a bare hand until it is mended or wrapped."}
        - {tags: hurts, text: "Any wound from $thing goes through to bare skin, and is a touch of the gilt."}
      hazards:
        - text: slick rail
          does: The way tilts sideways, with a rail too slick for gloves. $Victim took one off, and is now gilded to the rail. Whoever walks it in gloves falls on their face, which is a touch. Crawling is safe.
        - text: outstretched hand
          does: $Victim stands gilded in the way, with a hand held out and a ring worth $<25 gp>. Gloves cannot grip the ring. Bare fingers can twist it off, but that is a touch. Oil or grease slips it free.
        - text: bead curtain
          does: Fine gold chains hang across the way, with a gilded moth caught among them. They brush the face of anyone who passes, which is a touch. Go backwards in a hood, or tie them aside.
      creatures:
        - {tags: vermin, text: "speckled with gold, and will try to get inside somebody's clothes, which is a touch"}
        - {tags: vermin, text: "nesting in stolen gloves, and will go for the party's"}
        - {tags: hunter, text: "lying in wait, and will tear the gloves off prey so that the gilt slows it"}
        - {tags: hunter, text: "starving, since every kill turns to gold, and will follow anyone who offers food on a stick"}
        - {tags: guard, text: "watching for signs of the gilt, and will go first for anyone who has gold on them"}
        - {tags: talker, text: "hiding a gilded patch, and will ask to be helped along by a bare hand, in order to pass it on"}
        - {tags: brute, text: "stiff with gold down one side, and can move at only half speed"}
        - {tags: horror, text: "trailing flakes of gold leaf, and will go for the nearest bare face, which is a touch"}
        - keeping well away from the walls, for fear of the gilt, and will not follow anyone through a narrow way
        - keeping so still as to pass for gilded, in order to take visitors by surprise
        - chafing at a gold patch, and will let by anyone who helps to scour it off
        - guarding some gilded rubbish worth $<15 gp>, and will give it up for something to eat
      wandering:
        - A flurry of gold leaf blows through. It is a touch for the first in line, unless they cover their face at once.
        - A stitch goes in somebody's glove. They must $<save/notice>, or the next thing that they handle is a touch.
        - A gold ball rolls by. It is a hedgehog, which put its nose to something.
      treasure: a gold thimble that makes one finger as good as bare for fine work, and safe from any poison, curse or gilding that comes by touch
      source:
        - text: golden bough
          prop: roots
          seen: A golden bough grows from the floor, with one empty stalk.
          does: Hang $prize on the stalk, and rub it bare-handed. Two people can rub each round. Each rub scores 1d6 and gives that person a stage, with no save. Any covering spoils the rub. At a total of 12 the gold wears through, leaving a rotten pear, and the gilt ends. If a round passes with no rub, the gold grows back, and the party can start again.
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
          paper: Madam, from your account the pear is not solid, and like all gilt it will not stand handling. Hang it on its own stalk, in $(heart.mark), and rub it with the bare hand, without a pause. About four rubs should take the gold off it, and off everything it has spoilt. Each will gild whoever gives it. I am fond of my hands. You might try among your friends.
          does: It tells how to end the gilt.
        - text: gold twig
          tags: trace
          seen: A gold twig grows from the wall, with one tiny fruit that a thumb has worn half green.
          does: Rubbed bare-handed, the fruit turns green, and so does the twig. The rubber's thumb is gold for an hour. A pause lets the gold grow back, and gloves do nothing. The same would end the gilt, if done to the pear on its bough in $(heart.mark).
        - text: talk
          tags: talk
          does: '"I saw the golden pear on its stalk in $(heart.mark), and my bare arm rubbed it as I squeezed by. The gold thinned, on it and everywhere, but my arm began to gild. When I pulled away, it all grew back."'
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
          does: The gilt cracks any glove or rag in a few days, and people who live here have few to spare. The soot coats all skin, so they can eat and sleep safely in this room. It soon rubs off, but more is blown through the rock from $there.
      lifeline:
        - text: bellows
          fixture: heat
          otherwise: a pan of smouldering pitch
          seen: Patched bellows drive black smoke from $thing into a crack.
          does: While somebody pumps the bellows, soot falls in $there, and keeps the gilt off the people in that room. Anyone can take over.
          trail:
            - A crack in the wall wheezes, and puffs soot. It is warmer to the $side.
            - Black handprints come from the $side, where something is wheezing.
      remedy:
        - text: touchstone
          prop: trough
          fixture: water
          otherwise: a stone trough
          seen: A black touchstone, as heavy as a child, hangs in a sling by $thing.
          does: Rubbed over one captive, the stone draws off gold that has set too hard for a friend to take over or scour. It must then soak here for an hour before it works again.
      barrier:
        - text: gap of burrs
          does: Each way in is a narrow gap between stacked $lumber, lined with burrs that drag off gloves and clothes. Whoever pushes in must $<save/endure> or gain two stages, as $victim did. Success means backing out. An oil jar hangs outside, and oily handprints lead in, with no gold on them. Anyone stripped and oiled slips through safely. From inside, the gap can be widened for loads.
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
          does: The gauze draws off the gilt, so bare skin is safe here. If the vent behind it is opened from $there, the leaf blows into every collar. Everyone here must $<save/endure> or be gold to the waist (stage two). Success leaves them stiff (stage one).
      seal:
        - text: band of raw stone
          prop: circle
          seen: A band of raw stone rings the walls. Gold handprints reach almost across it.
          does: Untouched stone holds back the worst of the gilt, but people keep leaning on the band. Chisel off all eleven handprints, which takes two gloved people an hour, and rope it off. It will then hold for a year.
      engine:
        - text: coining press
          prop: press
          seen: A coining press stamps gilt pennies, and rolls them down a chute.
          does: This is the machine. Each stroke squeezes a sheet of living gold leaf from a penny, into a tray. The pennies carry the gilt to $town. A blow only sprays them about, a touch for the striker. To stop it, release the catch in a hole that only a bare finger fits, which is a touch. It then makes nothing, and the gilt spreads no farther.
