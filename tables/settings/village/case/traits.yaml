# What anyone can see of a suspect, what a witness might notice of it in the dark, and what it leaves behind.
case-traits:
  - text: Scent
    values:
      - text: garlic
        is: smells of garlic
        is-not: does not smell of garlic
        noticed:
          - The air that reached me had been eating garlic.
          - I caught a breath that would have cleared the parish of vampires. Garlic.
        not-noticed:
          - I can tell garlic at twenty paces. I was downwind at five, and there was none.
          - I got a good whiff of the person. I cannot name it, but I grow garlic, and it was not that.
        found:
          - The intruder had dropped a kerchief, reeking of garlic. $Victim could never abide the stuff.
          - There was a garlic skin pressed into one of the intruder's tracks, still juicy.
        not-found:
          - "The intruder had dropped a neckcloth. I sniffed it all over: whatever that smell is, it is not garlic."
          - I found the intruder's sweatband, and tried it on a cat that flees from garlic. She went to sleep on it.
      - text: pig
        is: smells of pig
        is-not: does not smell of pig
        noticed:
          - By the smell I thought that a pig had got loose, until it went by on two legs.
          - A smell came over of pig, and no young pig either.
        not-noticed:
          - I was reared among pigs, and can smell one through a wall. I was downwind, and there was none.
          - Some smell came with the figure, but not pig. Pig stays with you through breakfast.
        found:
          - The place stank of pig where the intruder had stood. No pig goes there, and $victim never touched one.
          - "The intruder had dropped a mitten. I carried it out at arm's length: pure pig."
        not-found:
          - I gave the parson's dog the intruder's kerchief. He howls at the least whiff of pig. He only yawned.
          - The intruder left a wristband, well worn. It has a smell, but I keep pigs, and that is not it.
      - text: mint
        is: smells of mint
        is-not: does not smell of mint
        noticed:
          - There was a cool, green smell, and I found myself wanting lamb. Mint.
          - A waft of mint came with it, as if somebody had sat in the herb bed.
        not-noticed:
          - The draught brought me the person's smell, and there was nothing cool or green in it. Not mint.
          - I smelt the person clearly, and would swear on any bone you like that it was not mint.
        found:
          - A sprig of mint lay in the intruder's tracks, limp from being worn. $Victim never wore any.
          - Where the intruder had leaned, it smelt of mint. I checked $victim's things, and they do not.
        not-found:
          - The intruder had dropped a neckband. I dry mint every summer, and there is not a breath of it there.
          - I found the intruder's kerchief and put my nose in it. I regret that, but it was not mint.
  - text: Footwear
    values:
      - text: clogs
        is: wears clogs
        is-not: does not wear clogs
        noticed:
          - The steps knocked like two mallets. That is clogs.
          - I heard clogs trying to go on tiptoe. It cannot be done.
        not-noticed:
          - The figure rose on tiptoe, and I saw the foot bend. A clog does not bend.
          - The steps crossed something hollow, with no knock of wood. Clogs would have drummed.
        found:
          - The carved toe of a clog had split off in the intruder's tracks. $Victim never wore them.
          - The intruder's prints were stiff as little boats, beside $victim's. Only clogs do that.
        not-found:
          - The intruder's prints are blurred, but they bend at the ball of the foot. No clog can.
          - The intruder had crouched, and the marks show the feet doubled under. You cannot do that in clogs.
      - text: hobnails
        is: wears hobnailed boots
        is-not: does not wear hobnailed boots
        noticed:
          - A heel caught a stone and struck a spark. Hobnails.
          - Each step had a gritty little scrape of iron in it, as nailed boots do.
        not-noticed:
          - The feet went over stone with no scrape of iron at all. Not hobnails.
          - I heard a foot skid on flint. Hobnails would have screeched and sparked, and it did neither.
        found:
          - The intruder's prints were dotted all over, like a pie crust. Hobnails, and $victim's are smooth.
          - I picked a hobnail out of the intruder's tracks, still bright from wear. $Victim has none.
        not-found:
          - The intruder trod full on a dock leaf. It is bruised flat, without one nail hole.
          - One of the intruder's prints crosses a bit of soft chalk. Hobnails would have scored it, and it is only smudged.
      - text: bare feet
        is: goes barefoot
        is-not: does not go barefoot
        noticed:
          - The steps went slap, slap, like fish on a slab. Bare feet.
          - The figure stubbed something, and hopped about holding a set of naked toes.
        not-noticed:
          - The figure kicked a stone hard, and never flinched. Not barefoot, then.
          - I heard a sole come down, and it was harder than any skin. That person was shod.
        found:
          - One of the intruder's prints has five bare toes, and it is not $victim's size.
          - The intruder had trodden on a thorn, and left a bare heel's print with a red dot in it.
        not-found:
          - The intruder's tracks go straight over broken crock, without a swerve or a drop of blood. Not barefoot.
          - The intruder's prints are scuffed, but they have a hard edge and no toes. Something was on those feet.
  - text: Light
    values:
      - text: lantern
        is: carries a lantern
        is-not: does not carry a lantern
        noticed:
          - A light swung low down, squeaking on its ring. A lantern.
          - There was a glow, and then a little shutter clicked on it. Only a lantern has one.
        not-noticed:
          - The light was held away from the face, and its flame leaned in the draught. No lantern's does.
          - I glimpsed a naked flame, with a hand hiding most of it. It was in no lantern.
        found:
          - A scorched pane of lantern horn lay in the intruder's tracks. $Victim has lost no such thing.
          - The intruder had set down a light, and it left a neat ring with air holes. A lantern, and not $victim's.
        not-found:
          - The intruder's light singed cobwebs all the way in. A flame shut in a lantern singes nothing.
          - Every lantern in the parish dribbles oil. There is not a drop in the intruder's tracks.
      - text: rushlight
        is: carries a rushlight
        is-not: does not carry a rushlight
        noticed:
          - There was a thin little flame on a stalk, held low. A rushlight.
          - I saw a feeble glimmer, at the tip of something long and bent. A rushlight.
        not-noticed:
          - The light was swung about briskly, and never faltered. A rushlight goes out if you look at it.
          - I saw the light at knee height, and it was far too strong for a rush.
        found:
          - Curls of burnt rush lay all along the intruder's tracks, and nowhere along $victim's.
          - The intruder had dropped a spare rushlight, peeled and greased. $Victim never used them.
        not-found:
          - A rushlight drops ash every few steps. I followed the intruder's tracks on my knees, and found none.
          - The intruder's tracks go off at a run, and never stop to relight. A rushlight would have gone out.
      - text: torch
        is: carries a torch
        is-not: does not carry a torch
        noticed:
          - There was a flame as big as a cabbage, with an arm up in front of the face. A torch.
          - I heard pitch spitting, and saw sparks trail away. That is a torch.
        not-noticed:
          - There was a light, but so small that a sleeve could hide it. You cannot do that with a torch.
          - The light made no roar and threw no sparks. Whatever it was, it was not a torch.
        found:
          - Drops of burnt pitch follow the intruder's tracks. $Victim never carried a torch.
          - A torch had been knocked against something to trim it, right by the intruder's prints. The burnt crumbs were fresh.
        not-found:
          - A torch drips pitch wherever it goes. I went over the intruder's whole trail, and there is not a spot.
          - The intruder's tracks pass under a low cobweb, and it is not even shrivelled. No torch went that way.
  - text: Gait
    values:
      - text: limp
        is: walks with a limp
        is-not: does not walk with a limp
        noticed:
          - The steps went long, short, long, short. Somebody with a limp.
          - The figure dipped to one side at every other step, like a cart with a bad wheel.
        not-noticed:
          - The steps were as even as a flail. Neither leg was lame.
          - I watched the head go along, and it never dipped to either side. No limp.
        found:
          - The intruder's tracks are deep on the left and faint on the right. A limp, which $victim never had.
          - In the intruder's trail, every second step is half the length. That is a lame leg.
        not-found:
          - I measured the intruder's tracks with a straw. Left and right match exactly, so there is no limp.
          - The intruder's left foot pressed just as deep as the right. Nobody lame walks so.
      - text: stride
        is: walks with a long stride
        is-not: does not walk with a long stride
        noticed:
          - The steps came so far apart that I kept thinking they had stopped. What a stride!
          - The figure covered the ground like somebody pacing out a field, in great long strides.
        not-noticed:
          - I counted a great many steps for very little ground. That is no long stride.
          - The figure's feet never got far from each other. Nobody could call it striding.
        found:
          - I had to jump to get from one of the intruder's prints to the next. $Victim never had such a stride.
          - The intruder crossed the place in four strides. It took me seven, and $victim's tracks take eight.
        not-found:
          - The intruder's marks lie close together. I could tread in them without stretching, so that was no long stride.
          - There is a puddle that any strider would have cleared. The intruder's tracks go into it twice.
      - text: shuffle
        is: walks with a shuffle
        is-not: does not walk with a shuffle
        noticed:
          - The feet never left the ground. It was a shuffle, like somebody sweeping.
          - I heard both feet shuffling along, shh, shh, all the way.
        not-noticed:
          - Each foot came up clean and went down clean. There was no shuffling.
          - I could count the steps, with a silence between each. A shuffle has no silences.
        found:
          - The intruder left two long smears side by side, where $victim left steps. A shuffler.
          - The intruder's feet had pushed up little heaps of dust all the way, never lifting. That is a shuffle.
        not-found:
          - Dead leaves lie between the intruder's prints, not one disturbed. A shuffler would have swept them along.
          - The intruder's marks are each quite separate, with clean dust between. Nobody shuffled there.
  - text: Hat
    values:
      - text: straw hat
        is: wears a straw hat
        is-not: does not wear a straw hat
        noticed:
          - The head had a brim like a cartwheel, and it rustled. A straw hat.
          - The figure wore a wide hat, as pale as a corn stook. Straw.
        not-noticed:
          - I had the outline of the head for a moment, and there was no wide brim. Not a straw hat.
          - The head brushed against something. A straw hat would have crackled, and nothing did.
        found:
          - A piece of straw brim, with its ribbon, was snagged above the intruder's tracks. $Victim owns no straw hat.
          - The intruder had put a hat down in the dust. It left a wide ring, patterned like a basket. Straw.
        not-found:
          - The intruder's head had rubbed on something splintery. A straw hat would have left bits, and nothing had.
          - The intruder put a head through a narrow gap, and both its cobwebs are whole. A straw brim would never fit.
      - text: hood
        is: wears a hood
        is-not: does not wear a hood
        noticed:
          - Head and shoulders were all one shape, with a tail hanging behind. A hood.
          - The figure had to turn right round to look back, as you do in a hood.
        not-noticed:
          - I saw a clear gap of neck between head and shoulders. It was no hood.
          - The figure lost a hat of some kind, and chased it. No hood, then.
        found:
          - The long tail of a hood had caught and torn off, over the intruder's tracks. It is not $victim's.
          - The intruder lost a toggle, the kind that closes a hood under the chin. $Victim has none.
        not-found:
          - The intruder's headgear had dropped off and rolled, by the mark in the dust. Hoods do not roll.
          - The intruder had listened against something dusty, and left the print of a whole bare ear. No hood, then.
      - text: feathered cap
        is: wears a feathered cap
        is-not: does not wear a feathered cap
        noticed:
          - Something tall and thin nodded above the head. A feather, in a cap.
          - I took it for a pheasant, until I saw that the feather had a cap and a person under it.
        not-noticed:
          - I saw the top of the head quite sharply, and nothing stuck up from it. No feather.
          - The figure nodded, and nothing waved above it. A feathered cap would have.
        found:
          - A cap's blue plume lay in the intruder's tracks, still in its clip. $Victim never wore one.
          - Above the intruder's tracks, something had drawn a fine line in the dust, higher than any head. A cap's feather.
        not-found:
          - The intruder's headgear had fallen in the dust, crown down. The mark is smudged, but shows no plume. Not a feathered cap.
          - A cobweb hangs just above where the intruder's head rubbed. A feathered cap would have brought it down.
  - text: Coat
    values:
      - text: sheepskin
        is: wears a sheepskin coat
        is-not: does not wear a sheepskin coat
        noticed:
          - The outline was woolly all round, like a ewe on its hind legs. Sheepskin.
          - A gleam fell on one shoulder, and it was all curls of fleece.
        not-noticed:
          - The shoulders had a flat, plain edge, with nothing woolly about them. Not sheepskin.
          - The coat hung thin and close. A sheepskin would have made twice the bulk.
        found:
          - A scrap of sheepskin, with a buttonhole, was caught where the intruder squeezed by. $Victim owns none.
          - The intruder had torn off a cuff, hide outside and fleece within. Sheepskin, and not $victim's.
        not-found:
          - The intruder had shoved past a bunch of teasels. They would have combed a sheepskin bald, and hold no wool.
          - The intruder's elbow left a flat mark in the dust. Fleece would have left curls.
      - text: sacking
        is: wears a coat of sacking
        is-not: does not wear a coat of sacking
        noticed:
          - I saw a miller's mark across the shoulders. That coat was made of sacking.
          - The coat's hem hung in tatters, like an old meal bag. Sacking.
        not-noticed:
          - The coat's hem showed whole against a light. Sacking always hangs in tatters.
          - The coat flapped once, heavily, like a hide. Sacking has no such weight.
        found:
          - A pocket had torn off the intruder's coat. Sacking, which $victim would never wear.
          - The intruder's sleeve left a coarse criss-cross in the dust, cuff and all. Sacking.
        not-found:
          - The intruder's coat had pressed into a patch of clay, and left no weave at all. Not sacking.
          - A nail took a speck from the intruder's coat. It is skin of some sort, woolly or not. Certainly no sacking.
      - text: leather
        is: wears a leather coat
        is-not: does not wear a leather coat
        noticed:
          - The coat creaked at every move, like a saddle. Leather.
          - A gleam slid over the back, as it does on greased leather.
        not-noticed:
          - The figure bent double, and the coat never creaked. Leather always does.
          - A gleam fell on the coat, and it was rough and dull. Nothing like smooth leather.
        found:
          - A nail had peeled a shiny strip from the intruder's sleeve. Leather, and it matches nothing of $victim's.
          - The intruder's coat had lost a collar, of smooth leather right through. It is not $victim's.
        not-found:
          - The intruder's sleeve had pressed into some clay, and left it rough. Leather would have smoothed it.
          - There were burrs where the intruder pushed through, and every one has been carried off. They do not stick to leather.
  - text: Belt
    values:
      - text: keys
        is: wears keys at the belt
        is-not: does not wear keys at the belt
        noticed:
          - There was a clash at each step, like a gaoler's. A bunch of keys.
          - A hand clapped down on something at the hip, too late. I know keys when I hear them.
        not-noticed:
          - Something sounded at the belt, but sweetly. Keys make an ugly clash, and this was not keys.
          - The figure broke into a trot. Keys would have clanked, and nothing did.
        found:
          - A little key lay in the intruder's tracks, its loop worn through by a ring of others. It is not $victim's.
          - Where the intruder sat, the dust has the print of three keys, fanned out from the hip.
        not-found:
          - Something on the intruder's belt had rubbed along at hip height, smooth and round. Keys scratch like a cat.
          - The intruder's belt trinket dented some clay. The mark is all curves, with no teeth or shanks. Not keys.
      - text: beads
        is: wears prayer beads at the belt
        is-not: does not wear prayer beads at the belt
        noticed:
          - I heard a small wooden clicking, in tens. Somebody was telling prayer beads.
          - A loop of beads swung at the hip, rattling like dry peas.
        not-noticed:
          - Something at the belt made a sound of metal. Prayer beads here are all wood.
          - Whatever hung at the hip gave a glint. Wooden beads never do.
        found:
          - Two prayer beads had rolled into the intruder's tracks. They match nothing of $victim's.
          - Where the intruder knelt, the dust shows a loop of little dents. Beads, hanging from a belt.
        not-found:
          - Something on the intruder's belt had struck a stone, and left a bright streak of metal. Not wooden beads.
          - The thing on the intruder's belt had chipped a crock in passing. Prayer beads have not the weight.
      - text: bell
        is: wears a little bell at the belt
        is-not: does not wear a little bell at the belt
        noticed:
          - There was one clear ting, and then a fist closed on it. A little bell.
          - I thought it was a strayed lamb, but that bell was at the height of a belt.
        not-noticed:
          - Several things knocked together at the belt, with no note in them. It was not a bell.
          - The figure stumbled, and something at the hip rattled. A bell would have rung out.
        found:
          - A tiny clapper lay in the intruder's tracks, out of the sort of bell that is worn on a belt.
          - Where the intruder sat, the dust shows a small round rim with a clapper's dot. $Victim never wore a bell.
        not-found:
          - Where the intruder sat, the belt left marks of many small things in a cluster. A bell hangs alone.
          - Whatever hung from the intruder's belt had trailed in the dust, leaving several lines. A bell would leave one.
  - text: Nibbles
    values:
      - text: nuts
        is: is always nibbling nuts
        is-not: does not nibble nuts
        noticed:
          - I heard a crack, and then bits of shell falling. Somebody was eating nuts.
          - There was a noise like a very large squirrel, busy with a hazelnut.
        not-noticed:
          - The person was eating something soft. There was never a crack, so it was not nuts.
          - I heard slurping. Nobody slurps a nut.
        found:
          - Fresh nutshells lie all along the intruder's tracks. $Victim never touched nuts.
          - The intruder had waited in one spot, and left a little heap of hazel shells there.
        not-found:
          - The intruder had dropped a food pouch, empty and damp with juice. Nuts are dry.
          - The intruder had dropped half a mouthful, soft and juicy. No nut is.
      - text: cherries
        is: is always nibbling cherries
        is-not: does not nibble cherries
        noticed:
          - Somebody spat, and a little stone went ping off something. Cherries.
          - Somebody was eating, and swore aloud at a sour cherry.
        not-noticed:
          - The person was eating, and it crunched. Cherries do not.
          - I heard steady munching, and never one stone spat out. It cannot have been cherries.
        found:
          - Cherry stones, still wet, follow the intruder's tracks. $Victim never ate cherries.
          - The intruder left red fingermarks. I feared the worst, but I tasted one, and it was cherry.
        not-found:
          - The intruder had wiped a mouth on a kerchief, after eating. Cherries would have stained it red, and it is not.
          - The intruder dropped a food pouch, well used and empty. There is not one cherry stain inside.
      - text: peas
        is: is always nibbling raw peas
        is-not: does not nibble raw peas
        noticed:
          - I heard pod after pod go pop. Somebody was eating peas.
          - The figure kept tipping something into its mouth, and tossing away the pod. Peas.
        not-noticed:
          - The person was eating, and spat out something hard. There is nothing hard in a pea.
          - After each mouthful something rattled down, shell or stone. Not peas, anyhow.
        found:
          - Empty pea pods lie along the intruder's tracks, still crisp. $Victim never touched raw peas.
          - A split pod was trodden into one of the intruder's prints, with a last pea in it.
        not-found:
          - The intruder had spat out a bit of shell or fruit stone, still wet. That came from no pea.
          - The intruder dropped an empty food pouch. Peas turn a pouch green inside, and this has no green at all.
