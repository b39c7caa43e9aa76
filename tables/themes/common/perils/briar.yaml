dungeon-perils:
  add:
    - text: briar
      called: The Red Briar
      it: the briar
      arrival:
        - It was a needle made from one long thorn. It scratched a rock, and the rock bled. Briars have grown from every drop of blood spilt here since.
        - It was a needle made from a thorn. Somebody stuck it in a rock for safe keeping, and the rock bled. By morning, briars were seizing anyone with so much as a shaving cut.
      rule: The briar sprouts from spilt blood, and climbs whoever is bleeding, friend or foe.
      ruling: Wounds from edges, points and teeth bleed until bandaged, which takes a round and any rag. Blunt blows draw no blood. Sleepers scratch, so they need a watcher.
      stages: "Anyone still bleeding a round after the cut must $<save/dodge> or be tethered: unable to walk, but able to talk, fight and bandage. Save again each $<turn> while bleeding. The tethered are overgrown when the room says: helpless, but alive."
      escape: The briar lets go once its captive is bandaged. Whoever bandages an overgrown friend is scratched, and starts bleeding too. Hacking is useless, as the briar regrows at once.
      ended: Killing the briar
      after: every rose in $site drops at once, and the captives' cuts close, leaving scars shaped like leaves
      prize: the thorn needle
      power: Any severed part that it sews back on will take and heal, given a stitch a day.
      price: the briar breaks ground in $town, first at the butcher's, and then wherever a child skins a knee
      rumour:
        - Roses are blooming over $site, out of season, and they are warm.
        - Nobody in $town has bled for long since the trouble began. Even the pigs take some killing.
      zones:
        - text: "Briar in bud: overgrows the tethered in $<a turn>"
          marks:
            - Red shoots stand in every crack, no longer than eyelashes.
            - A dotted line of seedlings shows where somebody walked, dripping.
            - Every sharp corner has been padded with rag.
            - There is a smell of roses and raw meat.
        - text: "Briar in flower: overgrows the tethered in three rounds"
          marks:
            - Roses turn on their stems to follow anyone who passes.
            - Canes as thick as wrists cross the walls, each with a pulse.
            - Petals drift down, and are as warm as skin.
            - A briar has lifted a dropped knife, and licked it clean.
      tells: [a briar cane that goes into the wall and does not come out, a petal pinched between two stones]
      lesson:
        - text: hare
          seen: A hare, its ear just torn, is held on a ledge by one thin briar, which grows from a spot of blood.
          does: Bandage the hare's ear, and the briar lets go. A drop of anyone's blood here raises a harmless shoot, which gropes for its owner until the cut is covered.
        - text: shaving kit
          seen: A shaving kit lies spilt on a ledge. Three little briars grow from three spots of blood beside it.
          does: The razor is still sharp. A fresh drop of blood raises a fourth little briar, which reaches for the cut, and droops when that is bandaged.
      fixtures:
        - text: cushion of petals
          tags: seat
          seen: A cushion of petals has gathered on $thing.
          does: Thorns lie beneath, and whoever sits without looking starts bleeding. Gathered gently, the petals make three dressings that go on without costing a round.
        - text: rose hips
          tags: hangs
          seen: A briar has climbed $thing, and droops with five fat rose hips.
          does: Each hip heals $<1d4 hit points/healing>. A second in one day brings on a nosebleed, which counts as bleeding until pinched for a round.
        - text: corks
          tags: sharp
          seen: Corks and rags have been tied all over $thing, on one string.
          does: One tug on the string pulls them all off. Whoever is then shoved against $thing takes $<1d4 damage/piercing>, and starts bleeding.
        - text: green tendrils
          tags: holds
          seen: Green tendrils are prying at $thing.
          does: The tendrils want a bloody shirt that is hidden there. Tossed beside a captive of the last few hours, the shirt draws the briar off them, and is torn to shreds.
        - text: wreath
          tags: figure
          seen: A wreath of living briar has wound itself round $thing.
          does: Somebody fooled the briar by smearing blood on $thing. Anyone who does the same need not save against the briar while in this room.
        - text: pale petals
          tags: water
          seen: Pale petals float in $thing, bleached of all their red.
          does: The water here closes cuts. A splash stops one person's bleeding as a bandage would, and can be thrown over an overgrown friend without risk. A skinful keeps for a day, and holds three splashes.
        - text: searing iron
          tags: heat
          seen: A searing iron lies ready by $thing, with a strap to bite on.
          does: Heated, the iron stops one person's bleeding as a bandage would, at a cost of $<1 hit point>. It is long enough to reach an overgrown friend without risk, and stays hot for $<a turn>.
        - text: flowering letters
          tags: writing
          seen: Flowering letters straggle along the wall by $thing.
          does: The letters were written with a cut finger, and have sprouted. They say DO NOT HACK AT IT, JUST BANDAGE THE, and end in a bush.
      riders:
        - {tags: hurts, text: "Whoever is hurt by $thing also starts bleeding, which wakes the briar."}
        - {tags: breaks, text: "Whoever breaks $thing without gloves is cut, and starts bleeding."}
        - {tags: still, text: "If anyone bandaged lingers at $thing, a tendril unpicks the bandage unless they $<save/notice>."}
        - {tags: light, text: "Making a light at $thing closes every rose here, and the briar in this room sleeps for $<a turn>."}
      hazards:
        - text: bramble arch
          does: Thorns arch low across the way. Whoever cuts them or pushes through is lashed, and starts bleeding. $Victim hangs among them, overgrown. A pole lifts the whole arch aside.
        - text: drift of petals
          does: Soft petals cover the floor, and hide thorns that go through a boot. The first walker starts bleeding. Sweeping a path is safe.
        - text: white rose
          does: One perfect white rose nods within reach. Its petals are razors, and whoever picks it by hand starts bleeding. $Victim stands overgrown beneath, with one arm up. Picked with tongs, it fetches $<50 gp>.
      creatures:
        - {tags: vermin, text: "living safe among the thorns, and will dart out to draw one drop of blood and dart back"}
        - {tags: vermin, text: "drunk on fallen rose hips, and harmless unless disturbed"}
        - {tags: hunter, text: "content to wound once and withdraw, and will come back in an hour for whatever is tethered"}
        - {tags: guard, text: "inspecting all comers for cuts, and will turn back anyone who wears a bandage"}
        - {tags: talker, text: "scratched and tethered, and if freed will tell $fact"}
        - {tags: brute, text: "trailing torn-up briars; the first person to strike $them hand to hand starts bleeding"}
        - {tags: horror, text: "passing unharmed through the thorns, and will try to drive intruders into them"}
        - scarred all over by the briar, and will flee from the sight of a blade
        - keeping away from the walls for fear of thorns, and will shove anyone who comes close
        - watching over a companion who is overgrown with briar, and will attack anyone who comes near with a blade
        - nursing scabs that have nearly come off, and will give way sooner than fight
        - afraid of the smell of blood, and will keep well away from anyone who is cut or bandaged
        - tangled in dead thorns, so that whoever grabs $them starts bleeding
      wandering:
        - A line of seedlings springs up along the wall, following something wounded that has just gone by.
        - The scent of roses thickens. The first in line has a nosebleed, which counts as bleeding until pinched for a round.
        - A cloud of gnats settles on the party, and leaves in a round. Whoever slaps one is smeared with blood, which counts as bleeding until it is wiped off.
      treasure: a pressed rose in a prayer book, which takes the next wound meant for its bearer, and falls to bits
      source:
        - text: gash
          prop: roots
          seen: All the briar grows from one gash in a great rock, which is bleeding.
          does: Three stitches with $prize close the gash and kill the briar. Each takes a round, and anyone's hair as thread. The hair's owner loses $<1 hit point>, and starts bleeding. Unless a friend holds back the thorns, and bleeds for it, the sewer must $<save/dodge> or waste the round. The tethered can still sew, and stitches stay in if the party retreats.
          spot: stuck in the lip of the gash
      guardian:
        - text: briar hart
          doing: pacing round the gash with roses on its antlers, and charges anyone who comes near it
          armour: leather
          attack: thorny antlers
          harm: piercing
          trick: It goes for anyone in a bandage, and a hit tears that off. It bleeds like any beast, and must then save against the briar too.
          role: brute
          size: large
          nature: fey
          phase: It tears free of any briar, and loses its antlers. After that it tramples, and draws no blood.
          help: A thorn lashes out, and one intruder must $<save/dodge> or start bleeding.
      spawn:
        - text: butcher bird
          doing: hanging scraps of bandage on the thorns, and watching for bare skin
          armour: none
          attack: a hooked beak
          harm: piercing
          trick: It will leave any fight to chase a red rag. Cut in the air, it is snatched down by its own briar.
          size: small
          moves: fly
          nature: beast
      leads:
        - text: A sampler, newly stitched
          tags: paper
          form: notice
          spot: hung up on a nail
          paper: Bind the finger, bind the knee, and the briar lets you be. Sew the gash that's in the stone, and down comes all that it has grown. Thorn for needle, hair for thread. Whose the hair is, shall be bled. (The stone is in $(heart.mark). I would go myself, but I faint at blood.)
          does: It tells how to end the briar, and who pays.
        - text: darned crack
          tags: trace
          seen: A darned crack crosses the wall, sewn up with one long hair. The briar that grew from it is dead, and a bloody rag hangs nearby.
          does: The stitch holes are the shape of a thorn. Whoever tugs the hair feels a prick in their own skin. This shows that sewing up the place where briar grows, with the thorn needle and hair, kills it, and cuts whoever gave the hair.
        - text: talk
          tags: talk
          does: '"I saw the thorn needle fall across the gash in the rock, in $(heart.mark). A hair was caught in its eye, and it pulled one stitch tight. A third of the roses dropped. Then the stitch slipped, and they all grew back."'
      habit:
        - wears two pairs of gloves, for fear of a scratch
        - keeps a bandage ready unrolled, in case of a cut
        - eats without a knife, so as not to risk a cut
        - keeps greasing a cracked lip, so that it will not bleed
      habits:
        - have corked every pin that they own, for fear of drawing blood
        - go padded in sacking, so as not to be scratched
        - check one another for cuts every hour, before the briar can find any
      caught:
        - is laced upright in briar, and can move nothing but the lips
        - cut a thumb, and is now held by both arms in a thicket, but can talk
        - kneels in a tight cage of thorns, and can talk but not move
      held:
        - is buried deep in a rose bush, alive, with a briar across the mouth
        - lies under a mound of briar, whose flowers blush and pale with each heartbeat
      lost: begins to run with sap in place of blood, and is past any remedy
      remains: a rose bush in the shape of a person, with a pair of boots at the root
      burden: The freed are covered in thin scabs. Until they reach open air, any run, climb or fall sets them bleeding, so they must be led gently or carried.
      worse: the briar comes into flower everywhere, and overgrows the tethered in three rounds
      need: lost a hand at harvest, which is being kept in honey, and a fortnight's stitching with the thorn needle would put it back
      scheme: graft a lost heir's birthmark on to a beggar, and claim a dukedom through him
      feed: pricking their thumbs, and sprinkling the walls with blood
      harvest: red rose oil
      harvest-use: makes an old face look twenty for one evening
      ward: a buttonhole rose that drinks its wearer's blood before it can sprout
      upkeep: fed one drop from a fingertip
      stalks: gives the quarry one small cut, and follows the line of seedlings
      sound: the gulping in the roots
      fails: the roses wake hungry, and overgrow the sleepers
      refuge:
        - text: arbour
          prop: bed
          seen: Bunks are slung inside an arbour of drowsy roses, with every thorn lying flat.
          does: Blood raises no briar in this room, while somebody feeds the arbour's root in $there. Bandages do for a visit, but after a few days the pollen gives people nosebleeds in their sleep.
      lifeline:
        - text: taproot
          prop: roots
          fixture: sharp
          otherwise: a pin on a string
          seen: A pale taproot rears up beside $thing, and gapes like a nestling.
          does: Fed a drop of blood from a fingertip every few minutes, the root keeps the briar in $there asleep. Anyone can take over. A day of feeding it costs $<1d4 damage>.
          trail:
            - A root runs along the wall, and swallows. Each gulp comes from the $side.
            - A small bulge travels down a pale root, from the $side.
      remedy:
        - text: bog moss
          prop: plants
          fixture: water
          otherwise: a seep in the wall
          seen: Bog moss grows round $thing, and the briar leaves it alone.
          does: After a few hours the briar roots in a captive's wounds, where no bandage can reach. A handful of this moss creeps in and closes them, which frees one person. Picked moss dies in an hour, and one handful grows back in that time.
      barrier:
        - text: thorn gate
          does: Each way in is walled with $lumber, but for a gate that the briar has tied shut. Whoever pulls or hacks at it starts bleeding, and the briar only thickens. $Victim hangs in it, overgrown. To pass, smear a drop of blood on a spike, a few steps to one side. The whole briar leans over to drink, and frees the gate for a minute. The clue is the brown spike, and the way that every rose faces it.
      lever:
        - text: slip knot
          fixture: seat
          otherwise: a stout peg
          seen: A quivering cord is tied off beside $thing with a slip knot.
          does: The cord holds back the bent briar canes in $there. One pull lets them lash everyone in that room. Three people can haul them back in $<a turn>.
          trail:
            - A cord as tight as a bowstring comes from the $side, with petals trembling on it.
            - A taut cord runs in from the $side, hung with red rags as a warning.
      snare:
        - text: bent canes
          seen: Great bent canes of briar are tied back along every wall, like drawn bows.
          does: While the canes are held, no briar sprouts here. If their cord is slipped in $there, they lash the whole room. Everyone here is cut and tethered by both arms, able to talk, until a friend bandages them. They are not overgrown. A player's character may $<save/dodge> to be only bleeding.
      seal:
        - text: lime trough
          prop: trough
          seen: The briar stands like a wall behind a raised trough of lime. One green runner is halfway over.
          does: The quicklime holds back the worst of the briar, but is nearly spent. Refilling the trough from sacks on a shelf here takes an hour. The lime splits bare hands, so anyone who works without gloves starts bleeding.
      engine:
        - text: dripping cart
          prop: winch
          seen: A winch runs a dripping cart up and down a culvert, and a hedge follows it.
          does: This is the machine. Each trip lays a trail of blood that leads the briar nearer to $town. Blades on the cart crop the roses, and a press squeezes out red rose oil. Smashing it spills the whole tank, and the briar is there by night. Filling the tank with water overloads the cart, and strips the winch for good. That halts the spread, but does not end the briar here.
