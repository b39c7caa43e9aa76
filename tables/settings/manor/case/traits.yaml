# What anyone can see of a suspect, what a witness might notice of it in the dark, and what it leaves behind.
case-traits:
  - text: Scent
    values:
      - text: cloves
        is: smells of cloves
        is-not: does not smell of cloves
        noticed:
          - There was a gust like a baked ham, the sort stuck all over with cloves.
          - I thought of the dentist. Oil of cloves.
        not-noticed:
          - Cloves make me sneeze at ten paces, and I never so much as twitched.
          - Some scent drifted over. I have stuck enough oranges to know that it was not cloves.
        found:
          - Somebody had spat out a clove, well chewed. $Victim could not abide them.
          - The intruder had wiped the door handle with something scented. My hand has smelt of cloves ever since.
        not-found:
          - The intruder had wiped the door with a handkerchief, and left it. Scented, faintly, but I would swear not with cloves.
          - The spaniel howls at cloves. I gave it the rag that the intruder had used, and it only wagged.
      - text: lavender
        is: smells of lavender
        is-not: does not smell of lavender
        noticed:
          - For a moment it was July, and I was passing a lavender hedge.
          - A smell came after, like my grandmother's pillows. She grew lavender by the acre.
        not-noticed:
          - Lavender gives me an instant headache. I got a good breath of that person, and felt perfectly well.
          - I caught a scent, and cannot name it. I can always name lavender.
        found:
          - A little muslin bag had been dropped, full of dried purple flowers. $Victim never wore lavender.
          - The intruder had leaned on the doorpost a good while. At shoulder height it smelt of lavender water.
        not-found:
          - The intruder had stuffed the keyhole with a scrap of handkerchief. It had some scent, but certainly not lavender.
          - The cat rolls on anything with lavender in it. It sniffed where the intruder had leaned, and walked off.
      - text: camphor
        is: smells of camphor
        is-not: does not smell of camphor
        noticed:
          - It was as if an old wardrobe had walked by. Mothballs.
          - My eyes watered, and I thought of having my chest rubbed as a child. Camphor.
        not-noticed:
          - Camphor makes my eyes stream, even from the next room. They stayed dry.
          - I had a whiff of something. Not camphor, which takes me by the throat.
        found:
          - A mothball had rolled against the wall, out of somebody's pocket. $Victim would not have camphor in the room.
          - The intruder had dropped a muffler, with no name in it. It reeked of camphor.
        not-found:
          - The intruder had left a muffler behind, with a live moth in it. That has never been near camphor.
          - Camphor clings for days. I put my nose to the place where the intruder had stood waiting, and there was none.

  - text: Shoes
    values:
      - text: hobnails
        is: wears hobnails
        is-not: does not wear hobnails
        noticed:
          - One heel struck a spark off the threshold. It takes iron nails to do that.
          - The feet gritted and clinked, like a pony trying to be quiet. Nailed boots.
        not-noticed:
          - The feet crossed a bare patch of floor, and nothing clicked. Hobnails would have.
          - Whoever it was stamped, for the cold, and nothing rang. No nails in those soles.
        found:
          - The intruder's way across the floor was freshly pitted with rows of little dents. $Victim owned no nailed boots.
          - I trod on a hobnail, worn bright. The floor was swept at dusk, and it is not $victim's.
        not-found:
          - The intruder had turned sharply on one heel, and left the floor unscratched. Hobnails would have ploughed it.
          - The intruder had trodden on a playing card. It was dirty, but without one dent from a nail.
      - text: slippers
        is: wears slippers
        is-not: does not wear slippers
        noticed:
          - At each step something loose went flap against a heel. Bedroom slippers.
          - Whoever it was walked clean out of a slipper, and hopped back for it.
        not-noticed:
          - Whoever it was stubbed a toe, hard, and never even gasped. You cannot do that in slippers.
          - I glimpsed a foot, shod to well above the ankle. So not a slipper.
        found:
          - A woolly bobble lay just inside, off the toe of a slipper. $Victim's have none.
          - The intruder had left one soft print, quilted and without a heel. Only slippers do that.
        not-found:
          - The intruder had left one clear print, with a deep, square heel. Slippers have no heel at all.
          - The intruder had kicked the door to, and dented it. In slippers that would have broken a toe.
      - text: galoshes
        is: wears galoshes
        is-not: does not wear galoshes
        noticed:
          - Every step squeaked, like a wet finger on a plate. Rubber does that.
          - I saw the feet shine, black and rubbery, like a pair of seals. Galoshes.
        not-noticed:
          - Galoshes squeak abominably on these floors. Those feet never squeaked once.
          - A little light fell on one foot. I could not tell you what it wore, except that it was not shiny rubber.
        found:
          - The intruder had skidded, and left a long black streak of rubber. $Victim despised galoshes.
          - One of the intruder's footmarks had writing in it, backwards. I made out 'Patent Galosh'.
        not-found:
          - Galoshes leave black scuffs all over this house. The intruder had slid a good way, and left none.
          - I found one of the intruder's footmarks. Every galosh has a ribbed sole, and this had not a single rib.

  - text: Walk
    values:
      - text: limp
        is: walks with a limp
        is-not: does not limp
        noticed:
          - The steps went heavy, light, heavy, light. Somebody with a limp.
          - The shape dipped to one side at every other step, like a boat. A limp.
        not-noticed:
          - The steps were as even as a clock. There was no limp in them.
          - I watched the top of the head go along, and it stayed dead level. A limp would have bobbed.
        found:
          - In the intruder's tracks every left foot was pressed hard, and every right barely there. $Victim was never lame.
          - The intruder's tracks went long step, short step, all the way. I tried it, and found myself limping.
        not-found:
          - I measured the intruder's tracks. Left and right were spaced exactly alike, as they never are with a limp.
          - The intruder had crossed some dust, and both feet had pressed equally hard. Nobody lame does that.
      - text: shuffle
        is: walks with a shuffle
        is-not: does not shuffle
        noticed:
          - The feet never left the floor. It was like somebody slowly sanding it.
          - I heard shush, shush, shush, and no footfall at all. That is a shuffle.
        not-noticed:
          - I heard each foot lifted and put down. Whatever else, it was no shuffle.
          - I saw the knees come up at every step. A shuffler's never do.
        found:
          - The intruder had left no separate footmarks in the dust, only two long smears. $Victim never shuffled.
          - The intruder's feet had pushed a little ridge of fluff ahead of them, right across the floor, without once lifting.
        not-found:
          - The intruder's footmarks were each separate, with clean dust between. A shuffle would have joined them up.
          - A hairpin lay right in the intruder's tracks, and had been stepped over. A shuffle would have swept it along.
      - text: long stride
        is: walks with a long stride
        is-not: does not have a long stride
        noticed:
          - Whoever it was covered in three steps what takes me six.
          - The legs opened and shut like a great pair of scissors. Such a stride!
        not-noticed:
          - I counted twelve steps where a long stride would have needed five.
          - They were smallish steps, that much I could tell. Nobody was striding.
        found:
          - I tried to walk in the intruder's footmarks, and had to jump from each to the next. $Victim took small steps.
          - The intruder had crossed the whole dusty patch in two strides. I needed five.
        not-found:
          - I followed the intruder's marks, and never once had to stretch. That was no long stride.
          - A long stride would have cleared the dusty patch inside the door. The intruder had taken several steps over it.

  - text: Cloth
    values:
      - text: tweed
        is: wears tweed
        is-not: does not wear tweed
        noticed:
          - The shape was as thick and shaggy as a doormat. Tweed.
          - A coat passed a chink of light, checked like a draughtboard. Only our tweeds are so loud.
        not-noticed:
          - Tweed makes no sound as it moves, and those clothes did.
          - I glimpsed a coat of one plain colour. All the tweed in this house is checked like a draughtboard.
        found:
          - The latch had caught a tuft of rough wool, flecked like heather. $Victim wore no tweed.
          - The intruder had knelt in the dust, and printed it with herringbone. That is tweed, which $victim never wore.
        not-found:
          - The intruder had squeezed past a splintered doorpost. Tweed would have left half a sheep on it, and there was no wool.
          - A shred of the intruder's sleeve hung on the latch. I could not place it, but it was too fine for tweed.
      - text: silk
        is: wears silk
        is-not: does not wear silk
        noticed:
          - There was a slithering rustle, an expensive one. Only silk makes it.
          - A sleeve caught what light there was, and shone like water. Silk.
        not-noticed:
          - A gleam fell on the sleeve, and it stayed perfectly dull. Silk would have shone.
          - The draught was fierce, and the coat hung stiff in it. Silk would have fluttered.
        found:
          - A long thread hung from the hinge, glossy and fine as a hair. $Victim wore no silk.
          - The door had shut on the intruder's hem, and kept a corner. Pure silk, and not $victim's colour.
        not-found:
          - The intruder had left a shred of cuff on the hinge, thick and dull. No silkworm had a hand in it.
          - A nail had snagged the intruder's coat, and been bent straight. Silk would simply have torn.
      - text: corduroy
        is: wears corduroy
        is-not: does not wear corduroy
        noticed:
          - The legs went whip, whip, whip as they passed each other. Corduroy cannot keep a secret.
          - A sleeve scraped the wall, and buzzed like a washboard. Corduroy.
        not-noticed:
          - Corduroy whistles when it walks. I was listening hard, and this did not.
          - A sleeve scraped the wall. Corduroy would have buzzed, and it did not.
        found:
          - The intruder had put one knee in the dust, and left a patch of fine, straight ribs. $Victim owned no corduroy.
          - A nail had torn a scrap from the intruder's coat, soft and ribbed. Corduroy, which $victim thought common.
        not-found:
          - The intruder had leaned an elbow in the dust. Corduroy would have left ribs, and there were none.
          - I could see where the intruder had sat to wait. Not a ridge in the mark, so not corduroy.

  - text: Light
    values:
      - text: candle
        is: carries a candle
        is-not: does not carry a candle
        noticed:
          - I saw a little flame, low down, on top of a white candle.
          - There was a hiss of pain, and an oath about a dripping candle.
        not-noticed:
          - The house candles are cheap, and stink. There was a glimmer, but no smell of candle.
          - I saw a light for an instant, held low. There was no white stick under it, so it was no candle.
        found:
          - The snuffer off a bedroom candlestick lay in the intruder's tracks. It is not $victim's.
          - The intruder had set down a bedroom candlestick. The dust shows its saucer and handle.
        not-found:
          - Our bedroom candlesticks all shed enamel. There was not a flake in the intruder's tracks.
          - The intruder had dropped half a housemaid's note. It says 'As you never carry a candle, I have left none.'
      - text: lantern
        is: carries a lantern
        is-not: does not carry a lantern
        noticed:
          - A patch of light swung to and fro on the floor, and a wire handle creaked.
          - I heard a tin shutter slide, and a beam of light was cut off. Only a lantern does that.
        not-noticed:
          - There was a flame for a moment, and it cowered in the draught. It had no lantern glass round it.
          - I saw a light blown out with one puff. A lantern has to be opened first.
        found:
          - Something with a square, oily foot had been set down by the intruder's tracks. A lantern, and $victim had none.
          - A little tin shutter lay by the door, off a lantern. $Victim never carried one.
        not-found:
          - The intruder's light had singed cobwebs all the way in. That was a bare flame, and no lantern.
          - Our lanterns all leak oil wherever they go. There was not a drop along the intruder's tracks.
      - text: matches
        is: goes about by matchlight
        is-not: does not go about by matchlight
        noticed:
          - Scratch, flare, darkness. Then again, a few steps on. Matches.
          - A tiny light kept dying, and each time a matchbox rattled.
        not-noticed:
          - A low light burnt for a full minute without failing. No match lasts so long.
          - There was a glow, which went along without a break. Nobody was stopping to strike matches.
        found:
          - I counted fourteen spent matches along the intruder's tracks, each burnt down to the very end.
          - The intruder had struck match after match on the wall, all the way along. $Victim would never have marked a wall.
        not-found:
          - Anyone who goes about by matches leaves a trail of them. I searched the intruder's tracks, and found not one.
          - The intruder's tracks never halt. Anyone with matches must keep stopping to strike one.

  - text: Jingle
    values:
      - text: keys
        is: jingles with keys
        is-not: does not jingle with keys
        noticed:
          - There was an iron clank at hip height, like a gaoler going to bed. A bunch of keys.
          - Something jangled, and I saw a hand clamp down on a great ring of keys.
        not-noticed:
          - Something chinked, but too lightly for keys. I know keys.
          - I heard a small, bright jingle. Keys are iron, and clank.
        found:
          - A small key lay in the intruder's tracks, worn through where it hung on a bunch. It fits nothing of $victim's.
          - The intruder had set something down in the dust. It left a ring, with a fan of toothed shapes. Keys.
        not-found:
          - The intruder had squeezed hip first through a narrow gap. A bunch of keys would have scored the paint, and nothing had.
          - In this damp, every bunch of keys sheds rust as it jingles. There was not a speck along the intruder's tracks.
      - text: coins
        is: jingles with coins
        is-not: does not jingle with coins
        noticed:
          - I heard small change being turned over and over in a pocket.
          - Something dropped, rolled a long way, and spun itself flat. Then a pocketful more of them chinked.
        not-noticed:
          - There was a jingle, but not of money. I can hear money through a wall.
          - Something jingled, hanging free and swinging. It was not coins in a pocket.
        found:
          - Five pennies had dribbled along the intruder's tracks. $Victim never carried change.
          - The intruder had wedged the door with a stack of pennies. $Victim thought small change vulgar.
        not-found:
          - The intruder had turned a screw with a button, and broken it. Anyone with pennies would have used that.
          - The intruder's pocket had torn on the latch, and emptied. Fluff and a comb, and no small change.
      - text: charms
        is: jingles with lucky charms
        is-not: does not jingle with lucky charms
        noticed:
          - There was a tiny silver tinkling from about the wrist. Lucky charms, on a bracelet.
          - An arm went up, and a wristful of lucky charms twinkled and rang.
        not-noticed:
          - Something chinked, down by the hip. Charms are worn at the wrist, and the wrists were quiet.
          - I have heard all the lucky charms in this house, and they tinkle like sleigh bells. This was some other jingle.
        found:
          - A tiny silver horseshoe lay by the door, with its link pulled open. $Victim did not believe in luck.
          - A silver pig, no bigger than a pea, had caught in the latch. It is off a charm bracelet, and not $victim's.
        not-found:
          - The intruder had reached through a cobweb with both arms, and left two neat holes. Dangling charms would have wrecked it.
          - The intruder had leaned both wrists in the dust. A string of charms would have left its mark, and none had.

  - text: Hands
    values:
      - text: kid gloves
        is: wears kid gloves
        is-not: does not wear kid gloves
        noticed:
          - The door handle squeaked in that grip. Only kid gloves make it do that.
          - A hand crossed a gleam of light, and shone like an eel. A kid glove.
        not-noticed:
          - I saw a hand for an instant. Kid gloves shine, and this did not.
          - Kid gloves squeak on our door handles. I heard one turned, with no squeak.
        found:
          - A pearl glove button lay under the latch, on a shred of thin leather. $Victim's gloves have no buttons.
          - The intruder had left a handprint in the dust. Five smooth fingers, each with a stitched seam. Kid gloves.
        not-found:
          - The intruder's hand had slid through some dust. Kid gloves leave the lines of their seams, and there were none.
          - The dye comes off all our kid gloves in this damp. The intruder had gripped white paint, and left no stain.
      - text: mittens
        is: wears mittens
        is-not: does not wear mittens
        noticed:
          - I saw the shadow of a hand. It had a thumb, and then just a sort of paddle.
          - Two woolly paws were having a dreadful time with the door handle. Mittens.
        not-noticed:
          - I heard fingers drumming, each one sharp and separate. You cannot do that in mittens.
          - The shadow of a hand crossed the wall, with all five fingers spread. So no mittens.
        found:
          - The intruder's handprint was in the dust. It had a thumb and no fingers, and it was knitted.
          - Yellow knitting wool was wound in the door handle, from the thumb of a mitten. $Victim's hands never felt the cold.
        not-found:
          - The intruder had left a smudge of a handprint. I could count four separate fingers, so it was no mitten.
          - The intruder had worked a catch no bigger than a pea. I defy anybody to do that in mittens.
      - text: bare
        is: goes bare-handed
        is-not: does not go bare-handed
        noticed:
          - I heard fingernails tapping on the door. Nothing was covering those hands.
          - I heard fingers snap, in vexation. Only bare ones can.
        not-noticed:
          - I saw a hand, and it was covered. With what, I could not say.
          - Whoever it was tugged something higher on each wrist. Those hands were not bare.
        found:
          - The intruder had left a thumb mark on the latch, with every line of the skin. It is not $victim's size.
          - Half a fingernail was stuck in the edge of the door. That hand was bare, and $victim's nails are whole.
        not-found:
          - The intruder had gripped the brass latch hard enough to bend it. Bare skin always marks brass, and there was no mark.
          - I found the blur of the intruder's hand in some dust. No nails, no creases. It had something on.

  - text: Ailment
    values:
      - text: cough
        is: has a cough
        is-not: does not have a cough
        noticed:
          - Somebody was trying not to cough, and losing. It was like a sheep in a cupboard.
          - There came two dry little barks from the chest, smothered in a sleeve.
        not-noticed:
          - The air was thick with dust. Anybody with a cough would have been doubled up, and that person never coughed once.
          - I heard one great sigh, from the bottom of the chest. Nobody with a cough would dare.
        found:
          - A half-sucked cough lozenge was stuck to the doorpost, where the intruder had waited. $Victim's chest was sound.
          - The intruder had dropped a spoon, sticky with linctus. $Victim has not had a cough all winter.
        not-found:
          - Everyone with a cough wears a mustard plaster, and sheds yellow dust. There was none where the intruder had stood.
          - The intruder had dropped a chemist's note, with the name torn off. It says 'Your chest, at least, is perfectly clear.'
      - text: sniffle
        is: has a sniffle
        is-not: does not have a sniffle
        noticed:
          - There was a wet sniff, and then another. I longed to offer a handkerchief.
          - I heard a nose being blown, very slowly, by somebody who hoped that this made it quieter.
        not-noticed:
          - Whoever it was hummed a little, as clear as a flute. No sniffle there.
          - The draught was enough to set any weak nose running, and there was not one sniff.
        found:
          - The intruder had dropped a handkerchief, wringing wet, and then the spare. $Victim had no cold in the nose.
          - Where the intruder had waited lay a pot of ointment, 'For Noses Sore from Blowing'. It is not $victim's.
        not-found:
          - The intruder had dropped a handkerchief, grey from weeks in a pocket, and never once unfolded. No sniffle, then.
          - The intruder had dropped half a doctor's note. It says 'Your nose is the one dry thing in the county.'
      - text: hiccups
        is: has hiccups
        is-not: does not have hiccups
        noticed:
          - All was stealth, and then came a small 'hic'. A little later, another.
          - Every few seconds the whole shape jumped, with a noise like a cork. Hiccups.
        not-noticed:
          - The hiccups in this house come every ten seconds. I listened for a full minute, and heard none.
          - The shoulders stayed perfectly steady for as long as I watched. Hiccups would have jerked them.
        found:
          - The intruder had dropped a list. 'Hold breath. Drink backwards. Get a fright.' Cures for hiccups, and not in $victim's writing.
          - The intruder had trailed a finger along the dusty wall. The line gives a jump at regular intervals. Hiccups.
        not-found:
          - The intruder had trailed a finger through the dust, a long way, without one jog. Try that with hiccups.
          - Waiting, the intruder had stood six pins on end along a ledge. Nobody with hiccups could have managed two.
