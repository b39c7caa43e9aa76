dungeon-perils:
  add:
    - text: gilt
      called: The Creeping Gilt
      it: the gilt
      arrival:
        - It was a golden pear, with a dimple that seemed made for a thumb. The $workers passed it round, and for one evening thought that they were rich.
        - It was a golden pear, as warm as a cheek. Whoever first picked it up cried out, and the rest made the mistake of taking that person's hand.
      rule: Bare skin gilds what it touches here, and is gilded in return. One touch stiffens a limb, two leave only the face free, and three make a statue.
      ruling: Your own gear is safe. So are gloves, but locks, traps and wounds need bare fingers. Grease or soot covers skin for an hour. Sleepers sprawl, unless each has a watcher. A first touch scours off in $<a turn>, or passes to anyone whose bare skin you grasp.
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
          does: A bare fingertip leaves another, and comes away gold and numb. So near the open air, it soon flakes off. A covered finger leaves nothing.
        - text: gold frog
          seen: A gold frog squats on a gold stone. A furry caterpillar is walking over both.
          does: The frog's heart beats. Whoever touches it bare-handed gets a gold fingertip, which rubs off on a sleeve, this once. The caterpillar's fur keeps it safe.
      fixtures:
        - text: gold outline
          tags: seat
          seen: The gold outline of a sleeper's arm and cheek marks $thing.
          does: The sleeper was dragged off, and left a nightshirt with its sleeves sewn shut. Whoever wears it can sleep unwatched, but cannot hold a weapon.
        - text: odd gloves
          tags: hangs
          seen: Odd gloves have been pegged out on $thing.
          does: There are five. The finest, of kid, is thin enough for one lock or trap before it splits. The warmest has a hole that shows only against a light.
        - text: gold threads
          tags: sharp
          seen: Gold threads and shreds of sleeve are snagged on $thing.
          does: Anyone who brushes by must $<save/dodge> or be left with a bare arm, until it is stitched. Foes can be backed into it.
        - text: gold skin
          tags: water
          seen: A gold skin has formed on $thing, round the print of two lips.
          does: Drinking through a straw is safe. Lifted with sticks, the skin is leaf worth $<20 gp>, and counts as a touch to any face it is blown into.
        - text: tiny catch
          tags: holds
          seen: A tiny catch on $thing is bright with fingerprints.
          does: No glove can work it, but a hairpin can. Inside is a pot of goose grease, enough to cover two people.
        - text: gold kiss
          tags: figure
          seen: A gold kiss shines on $thing.
          does: Somebody did that every day for luck, and forgot. A gold trail leads a few steps, to a dropped veil that will cover one face.
        - text: gold streak
          tags: writing
          seen: A gold streak runs across $thing, where a finger followed the words.
          does: The words under the gold can be read by a slanting light. Scratched at the end is I GAVE IT TO MY FRIEND BY SHAKING HANDS. I DID NOT KNOW. THE SECOND TIME I KNEW.
        - text: golden likeness
          tags: shines
          seen: A golden likeness of each onlooker shows in $thing, with a smut on its nose.
          does: Whoever looks must $<save/resist> or pull off a glove to wipe the reflection. A friend's word stops the hand.
      riders:
        - {tags: still, text: "Whoever lingers over it must $<save/notice>, or rest a bare cheek or wrist on something."}
        - {tags: noise, text: "Gold leaf shivers off the walls. Cover the face for a round, or be touched."}
        - {tags: breaks, text: "Bright splinters fly; $<save/dodge> or have a glove slit."}
        - {tags: hurts, text: "It tears the clothing too, and leaves skin bare until that is mended."}
        - {tags: light, text: "The light shows gold fingerprints wherever others have searched this room."}
        - {tags: takes, text: "It slips from gloves, and whoever drops it must $<save/resist> or trap it against a bare throat."}
      hazards:
        - text: slick rail
          does: The way tilts sideways, with a rail too slick for gloves. $Victim took one off, and is now part of it. The gloved must $<save/dodge> or fall on their faces, which is a touch. Crawling is safe.
        - text: outstretched hand
          does: $Victim stands gilded in the way, with a hand held out and a ring worth $<25 gp>. Only bare fingers can twist it off, and that is a touch. Grease slips it free.
        - text: bead curtain
          does: Fine gold chains hang across the way, and part at a breath. $Victim walked through, and stands just beyond with a striped face. The chains find any bare cheek. Go backwards, hooded, or tie them aside.
      creatures:
        - {tags: vermin, text: "speckled with gold, and trying to get inside somebody's warm, safe clothes"}
        - {tags: vermin, text: "nesting in a heap of gloves, and will go for the party's to add to it"}
        - {tags: hunter, text: "dragging a rag about to stand on, and will tear the clothes off prey before anything else"}
        - {tags: hunter, text: "starving among gilded kills, and will follow anyone who offers food on a stick"}
        - {tags: guard, text: "muffled in sacking, and will order visitors to bare their hands and show that they are clean"}
        - {tags: talker, text: "hiding a gilded patch, and will be very friendly until close enough to pass it on"}
        - {tags: brute, text: "stiff with gold down one side, and can only turn to the left"}
        - {tags: horror, text: "gold all over and still moving, and will reach, quite gently, for the nearest face"}
        - rolling in soot, and will be hard to see in the dark
        - marooned on a scrap of carpet, and will not leave it for anything
        - posing as gilded ornaments do, under a coat of yellow paint
        - scraping at a gold patch, and will welcome anyone who brings sand
        - wrapped in stolen bandages, with one loose end trailing
        - guarding a hoard of gilded rubbish, and will trade the lot for something to eat
      wandering:
        - A flurry of gold leaf blows through. Whoever does not cover their face is touched.
        - A stitch goes in somebody's glove. They notice only if they $<save/notice>, or if anyone thinks to check.
        - A gold ball rolls by. It is a hedgehog, which put its nose to something.
      treasure: a gold thimble that makes one finger as good as bare for fine work, and safe from any poison, curse or gilding that comes by touch
      source:
        - text: golden bough
          seen: A golden bough grows from the floor, with one empty stalk.
          does: To end it, hold $prize to the stalk and rub it with bare hands, once a round. Each rub is a touch, so take turns. The fourth wears through, and it is only a rotten pear.
          spot: under the bough
      guardian:
        - text: six-handed idol
          doing: holding its soft, bare palms carefully clear of everything
          armour: chain
          attack: plucking fingers
          trick: Its first hit on anyone strips off a glove or hood; later ones are touches. It must catch whatever is tossed to it. Each catch gilds a hand, and it loses an attack for every two.
          role: brute
          size: large
          nature: construct
          phase: It sheds its gold in one sheet, and is bare all over. Shoved against a wall, it loses its next round.
          help: Gold leaf whirls up round one person, who must spend the round covering their face or be touched.
      spawn:
        - text: gilt gauntlet
          doing: walking about on $their fingertips, with nobody inside
          armour: leather
          attack: a pinching grip
          trick: In place of harm, a hit may undo a cuff or bootlace, baring the skin until a round is spent on it. Offered a gloved handshake, it cannot let go.
          size: small
          nature: construct
      leads:
        - text: A pawnbroker's refusal
          tags: paper
          paper: Madam, I return your pear, with the tongs. It is not solid. Like all gilt it will not stand handling. Four good rubs with the bare hand, on its own stalk, would take the shine off it and off everything it has spoilt. I have only two hands, and am fond of both. You might try among your friends.
          does: It tells how to end the gilt.
        - text: gold leaf
          tags: trace
          seen: A gold leaf lies beside a twig, worn green in the middle by thumbs.
          does: The floor round it is plain. Scratched there is IT WEARS OFF. TOOK FOUR OF US, ONE RUB EACH. NOW THE PEAR, ON ITS STALK.
        - text: talk
          tags: talk
          does: '"I rubbed that pear with my bare thumb, against its stalk in $(heart.mark). It showed brown, and the whole room dulled. I dared not go on. Four rubs would do it, if there were friends to share them."'
      habit:
        - wears stockings on both hands, and checks the seams constantly
        - keeps both hands in the armpits, and points with an elbow
        - is greased to the eyes, and picks things up with sugar tongs
        - holds both hands up and away from everything, like a surgeon
      habits:
        - are bandaged to the eyes, and know one another by their hats
        - inspect one another's gloves every few minutes
        - stand well apart, and pass things on the ends of sticks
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
      worse: the gilt begins to eat through gloves, and a pair lasts only an hour
      need: is terribly burnt, and can live through the next fortnight only in the skin of gold that the pear lays fresh each day
      scheme: pay an army in gilded lead, and own the country before it tarnishes
      feed: walking barefoot in procession, and laying their hands on the walls
      harvest: living gold leaf
      harvest-use: spreads itself over anything, and passes for solid
      ward: a pot of goose grease
      upkeep: warmed and smeared on afresh
      stalks: snips at the quarry's clothes, a seam at a time, and then trips it
      sound: the wheezing in the walls
      fails: the soot stops falling and rubs off, and one by one they are all gilded
      refuge:
        - text: soot
          seen: Soot sifts from a crack, and lies on everything like black velvet.
          does: No skin here is bare, so a crowd can eat, sleep and even hold hands. It is blown through the rock from $there.
      lifeline:
        - text: bellows
          fixture: heat
          otherwise: a pan of smouldering pitch
          seen: Patched bellows drive black smoke from $thing into a crack.
          does: While somebody pumps them, and feeds in tarred rag, soot falls in $there. Anyone can take over.
          trail:
            - A crack in the wall wheezes, and puffs soot. It is warmer to the $side.
            - Black footprints come from the $side, where something is wheezing.
      remedy:
        - text: touchstone
          fixture: water
          otherwise: a basin cut in the floor
          seen: A black touchstone, as heavy as a child, lies by $thing.
          does: Rubbed over one person for $<a turn>, it draws off all the gold, and must then be washed here. After a second touch, sand or a knife would take the skin too.
      barrier:
        - text: hooked squeeze
          does: At every way in, a squeeze between $lumber is lined with fish hooks, which strip off gloves and sleeves. It is three yards long, and each yard is then a touch. $Victim is gilded halfway. Anyone stripped and greased slips through.
      lever:
        - text: shutter wire
          fixture: hangs
          otherwise: an iron ring
          seen: A shutter wire is made fast to $thing.
          does: Pulled, it opens a vent behind the gauze in $there, and lets in a gale. Let go, the vent drops shut.
          trail:
            - A wire runs along the wall from the $side, bright where hands have tried it.
            - A wire from the $side trembles in its staples, and sheds gold dust.
      snare:
        - text: wall of gauze
          seen: A wall of gauze bulges with loose gold leaf.
          does: It draws off all the gilt, so bare skin is safe here. If the vent behind is opened from $there, the leaf blows into every collar and cuff, and gilds everyone at once.
      seal:
        - text: band of raw stone
          seen: A band of raw stone rings the room. Gold handprints reach almost across it.
          does: The gilt cannot cross what has never been touched, but people will lean. Chisel off all eleven prints, which takes two gloved people an hour, and rope it off.
      engine:
        - text: coining press
          seen: A coining press stamps gilt pennies, and rolls them down a chute.
          does: They come out by the road to $town. Smashed, it sprays them over everyone, a touch apiece. Its stop is down a hole that only a bare finger fits.
