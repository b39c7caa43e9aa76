dungeon-perils:
  add:
    - text: briar
      called: The Red Briar
      it: the briar
      arrival:
        - It was a thorn needle, with an eye like any other. It slipped from somebody's fingers and scratched the floor, and the floor bled.
        - It was a long thorn, pierced to make a needle. Somebody stuck it in the floor for safe keeping, and by morning the place was red, and in leaf.
      rule: Where blood falls, a briar springs up and climbs to the wound. One cane tethers, two bind, and three stop the mouth.
      ruling: Edges, points and teeth draw blood; clubs and fists do not. Roll the room's chance for each fresh wound, and again every $<turn> until it is bandaged, which takes a round. A single cane lets go once its wound is bandaged. Two hold the wounds open. Hacking at them scratches both captive and rescuer.
      ended: What ending it costs
      after: its far roots die too, which have quietly stanched every wound and childbed in $town; three hard births are due there this month, and the families will beg for delay
      prize: the thorn needle
      power: Whatever living thing it sews back in place will take and heal, given a stitch a day.
      price: the briar breaks ground in $town, at the butcher's first, and then wherever a child skins a knee
      rumour:
        - Roses are blooming over $site, out of season, and they are warm.
        - Nobody in $town has bled for long since the trouble began. Even the pigs take some killing.
      zones:
        - text: "In bud: sprouts on 2 in 6"
          marks:
            - Red shoots stand in every crack, no longer than eyelashes.
            - A dotted line of seedlings shows where somebody walked, dripping.
            - Every sharp corner has been padded with rag.
            - There is a smell of roses, with a butcher's shop behind it.
        - text: "In flower: sprouts on 5 in 6"
          marks:
            - Roses turn on their stems to follow an old scab.
            - Canes as thick as wrists cross the walls, each with a pulse.
            - Petals lie deep underfoot, and are as warm as skin.
            - A dropped knife has been lifted shoulder high, and licked clean.
      tells: [a briar cane that goes into the wall and does not come out, a petal pinched between two stones]
      lesson:
        - text: hare
          seen: A hare with a torn ear is tethered by one thin briar, which grows from a spot of blood.
          does: Bind the ear, and the briar lets go. A drop of anyone's blood here raises a shoot, which feels about for its owner until the cut is covered.
        - text: shaving kit
          seen: A shaving kit lies spilt. Three little briars grow from three red spots, and lean after somebody who has gone.
          does: Each is tipped with a scrap of plaster. A fresh drop raises a fourth, which reaches for the cut, and droops when that is bandaged.
      fixtures:
        - text: cushion of petals
          tags: seat
          seen: A cushion of petals has gathered on $thing.
          does: There are thorns beneath, and whoever flops down is scratched. Gathered gently, the petals make three dressings that go on in no time.
        - text: rose hips
          tags: hangs
          seen: A cane has climbed $thing, and droops with five fat rose hips.
          does: Each heals $<1d4/healing>, and gives the eater one memory of whoever fed it. A second in one day brings on a nosebleed.
        - text: corks
          tags: sharp
          seen: Corks and rags have been tied all over $thing, and one has slipped.
          does: A single tug bares the lot. Whoever is then shoved that way takes $<1d4 damage/piercing>, and bleeds in two places.
        - text: green tendrils
          tags: holds
          seen: Green tendrils are prying at $thing.
          does: A bloody shirt is hidden inside. The briar here will chase it in place of any one wound, and then tears it to shreds.
        - text: wreath
          tags: figure
          seen: A wreath of living briar has wound itself round $thing.
          does: Somebody smeared blood there and bandaged the real wound, and it was fooled. That works here once more, for anyone who thinks of it.
        - text: pink stain
          tags: water
          seen: A pink stain hangs in $thing, and nothing grows from it.
          does: Blood that falls in water raises no briar. Someone wounded is safe while dripping into it, or into a full bowl carried along.
        - text: searing iron
          tags: heat
          seen: A searing iron lies ready by $thing, with a strap to bite on.
          does: Heated, it closes all of one person's wounds, for $<1d4 damage/fire>. That frees even someone bound by two canes, if it arrives hot. It bends after one use.
        - text: flowering letters
          tags: writing
          seen: Flowering letters straggle along below $thing.
          does: They were written with a cut finger, and have sprouted. They say USE THE FLAT OF THE BL, and end in a bush.
      riders:
        - {tags: hurts, text: "If that draws blood, the briar sprouts without a roll."}
        - {tags: hurts, text: "A rose bush, about the height of a person, grows just where one would stand."}
        - {tags: breaks, text: "Splinters fly, and whoever is nearest must $<save/dodge> or bleed."}
        - {tags: still, text: "Meanwhile a tendril creeps up, and unpicks one bandage."}
        - {tags: takes, text: "A thorny runner is twined underneath, and scratches any bare hand."}
        - {tags: light, text: "The briar shrinks from the light, and does not sprout here for $<a turn>."}
        - {tags: noise, text: "Petals fall at the sound, and show every thorn in the room."}
      hazards:
        - text: bramble arch
          does: Thorns arch across the way, and seem to ask for a sword. They whip back, and the cutter bleeds in two places. $Victim hangs among them, in flower. A pole lifts the whole arch aside.
        - text: petal carpet
          does: Soft petals cover the floor, and under them are thorns that go through a boot. Walkers must $<save/dodge> or bleed. $Victim fell, and is a hedge. Sweep ahead, or tie on boards.
        - text: white rose
          does: One white rose, plainly worth a fortune, nods within reach. Its petals are razors, and the picker bleeds in two places. $Victim is bound beneath, with one arm up. Snipped with tongs, it fetches $<50 gp>.
      creatures:
        - {tags: vermin, text: "living safe among the thorns, and will dart out to draw one drop of blood and dart back"}
        - {tags: vermin, text: "drunk on fallen rose hips, and harmless unless trodden on"}
        - {tags: hunter, text: "content to wound once and withdraw, and will come back in an hour for whatever is tethered"}
        - {tags: guard, text: "inspecting all comers for cuts, and will turn back anyone who wears a bandage"}
        - {tags: talker, text: "tethered by one cane, and will trade all the news for a bandage and a steady hand"}
        - {tags: brute, text: "trailing a torn-up thicket, which scratches anyone who fights $them at close quarters"}
        - {tags: horror, text: "bloodless, and strolling through the thorns in full flower, picking the longest to use"}
        - padded all over with moss and rags, and will flee from the sight of a blade
        - keeping to the very middle of the floor, and will shove anyone who crowds $them
        - tending a rose bush that was a companion, and will fight anyone who goes to cut it
        - nursing a scab that has nearly come off, and dreading any scuffle
        - stealing bandages for a hoard, and will try for any that are being worn
        - bristling with strapped-on thorns, and hoping that this will be enough
      wandering:
        - A line of seedlings springs up along the floor, following something wounded that has just gone by.
        - The scent of roses thickens. Everyone must $<save/endure> or have a nosebleed, until it is pinched for a round.
        - A cloud of gnats arrives. Any that is slapped leaves a smear of blood, and counts as a wound.
      treasure: a pressed rose in a prayer book, which takes the next wound meant for its wearer, and falls to bits
      source:
        - text: gash
          seen: All the briar grows from one gash in the floor, which is bleeding.
          does: To end it, close this first wound with $prize and a hair. It takes three stitches, one a round, and any blood shed here bursts the last. The needle stays in, and heals over.
          spot: stuck in the lip of the gash
      guardian:
        - text: briar hart
          doing: pacing round the gash, with roses opening on its antlers
          armour: leather
          attack: thorny antlers
          trick: It goes for anyone in a bandage, and a hit tears that off. It bleeds like any beast, and the briar takes it as gladly.
          role: brute
          size: large
          nature: fey
          phase: It tears free of any canes, and leaves its antlers in them. After that it tramples, and draws no blood.
          help: A cane lashes out, and one intruder must $<save/dodge> or be scratched.
      spawn:
        - text: butcher bird
          doing: hanging scraps of bandage on the thorns, and watching for bare skin
          armour: none
          attack: a hooked beak
          trick: It will leave any fight to chase a red rag. Cut in the air, it is snatched down by its own briar.
          size: small
          moves: fly
          nature: beast
      leads:
        - text: A sampler
          tags: paper
          paper: Bind the finger, bind the knee, and the briar lets you be. Who will bind the poor cold floor, that was hurt the day before? Thorn for needle, hair for thread, three small stitches, no blood shed.
          does: It tells how to end the briar.
        - text: darned crack
          tags: trace
          seen: A darned crack crosses the floor, and the briar along it is dead.
          does: It was sewn shut with a hair, in three stitches. A label is tied on. HOLDS ON A SCRATCH. THE BIG ONE WILL WANT THE THORN THAT MADE IT.
        - text: talk
          tags: talk
          does: '"It lets go when a wound is closed, and nobody has closed the first one. That is in the floor of $(heart.mark). Sew it up with the thorn that made it, and spill nothing while you do."'
      habit:
        - wears two pairs of gloves, and looks them over constantly
        - has a bandage ready unrolled, with one end between the teeth
        - has given up knives at meals, and tears everything
        - keeps greasing a cracked lip, and dares not smile
      habits:
        - have stuck a cork on every pin and point that they own
        - go padded in sacking, and give every corner a wide berth
        - look one another over for scratches, on the hour
      caught:
        - is laced upright in briar, and talks without moving more than the lips
        - cut one thumb and then the other, and is held by both in a thicket
        - kneels in a cage of thorns, with buds just opening at the shoulders
      held:
        - is a rose bush with a face deep inside it, and a cane across the mouth
        - lies under a mound of briar, whose flowers blush and pale with each heartbeat
      lost: runs with sap in place of blood, and there is no wound left to close
      remains: a rose bush in the shape of a person, with a pair of boots at the root
      burden: The freed are pricked all over, and thinly scabbed. Until they reach open air, any run, climb or fall sets them bleeding, so they must be led gently or carried.
      worse: the briar sprouts from every drop, with no roll
      need: lost a hand at harvest, which is being kept in honey, and a fortnight's stitching with the thorn needle would put it back
      scheme: graft a lost heir's birthmark on to a beggar, and claim a dukedom through him
      feed: pricking their thumbs, and walking backwards like sowers
      harvest: red attar
      harvest-use: gives an old face the blush of twenty for one evening
      ward: a cut rose in the buttonhole
      upkeep: fed one drop from a fingertip
      stalks: gives the quarry one small cut, and follows the line of seedlings
      sound: the gulping in the roots
      fails: the arbour wakes hungry, and closes on the sleepers
      refuge:
        - text: arbour
          seen: Beds are made up inside an arbour of drowsy roses, with every thorn lying flat.
          does: In any crowd, somebody scratches a bite or chews a lip in the night. This one bush takes no notice, so long as its root is fed in $there.
      lifeline:
        - text: taproot
          fixture: sharp
          otherwise: a pin on a string
          seen: A pale taproot rears up beside $thing, and gapes like a nestling.
          does: One drop from a fingertip, every few minutes, keeps the arbour in $there asleep. None may touch the floor. A day of it costs $<1d4 damage>, and anyone's blood will do.
          trail:
            - A root runs along the floor, and swallows. Each gulp comes from the $side.
            - A small bulge travels down a pale root, from the $side.
      remedy:
        - text: bog moss
          fixture: water
          otherwise: a seep in the wall
          seen: Bog moss grows round $thing, and the briar leaves it alone.
          does: A wet handful creeps in under the thorns and stops every wound, which frees one person. Cloth only snags. It dies in an hour, and grows back by one handful in that time.
      barrier:
        - text: leech walk
          does: Every way in is a tunnel of wet $lumber, dripping with leeches. Three fasten on each comer, and leave bleeding bites if pulled off. $Victim pulled them off, and is a thicket. Left for an hour, they drop off cleanly. Few have the nerve.
      lever:
        - text: slip knot
          fixture: seat
          otherwise: a stout peg
          seen: A quivering cord is tied off round $thing with a slip knot.
          does: It holds back the bent canes in $there. One pull lets them go. Three people can haul them back in $<a turn>.
          trail:
            - A cord as tight as a bowstring comes from the $side, with petals trembling on it.
            - A taut cord runs in from the $side, hung with red rags as a warning.
      snare:
        - text: bent canes
          seen: Great bent canes are tied back along every wall, like drawn bows.
          does: While they are held, the floor is clear and nothing sprouts. If the cord is slipped in $there, they lash the whole room, and everyone here is cut and bound at once.
      seal:
        - text: lime trench
          seen: The briar stands like a wall along a white lime trench. One green runner is halfway over.
          does: Quicklime burns up blood before it can sprout, but this has gone damp. Dig it out and refill it from the sacks here, which takes an hour. It splits bare hands, and they bleed.
      engine:
        - text: dripping cart
          seen: A dripping cart runs to and fro on a winch, down a culvert, and a hedge follows it.
          does: Each trip lays blood a little nearer to $town. Smashed, its tank floods the culvert, and the briar is there by night. Top it up with water instead, until it drips clear.
