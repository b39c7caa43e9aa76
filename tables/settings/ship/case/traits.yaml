# What anyone can see of a suspect, what a witness might notice of it in the dark, and what it leaves behind.
case-traits:
  - text: Scent
    values:
      - text: camphor
        is: smells of camphor
        is-not: does not smell of camphor
        noticed:
          - There was a whiff of mothballs, like a winter trunk being opened.
          - The air cleared my nose wonderfully. Camphor.
        not-noticed:
          - Camphor makes my eyes stream at ten paces. I was downwind, and they stayed dry.
          - I caught some scent, too faint to name. Not camphor; I was raised in mothballs.
        found:
          - A crumb of camphor had been trodden in at the doorway. $Victim never used it.
          - The intruder had dropped a rag, and it reeked of mothballs. Nothing of $victim's does.
        not-found:
          - The intruder had dropped a rag, faintly scented. A moth was eating it happily, so not with camphor.
          - "The latch was wiped with a handkerchief, not $victim's. I sniffed it hard: some scent, but no camphor."
      - text: cinnamon
        is: smells of cinnamon
        is-not: does not smell of cinnamon
        noticed:
          - For a moment I thought of hot buns. It was cinnamon.
          - Cinnamon came down the draught, and we have none in the cargo.
        not-noticed:
          - Cinnamon sets me sneezing, always. The draught blew straight to me, and I never twitched.
          - There was a scent of some kind. I was born over a bakery, and it was not cinnamon.
        found:
          - A curl of cinnamon bark lay just inside, where it was swept at dusk. $Victim could not abide it.
          - Where the intruder had leaned, the planks smelt like a spiced bun. Cinnamon.
        not-found:
          - The intruder had left a mitten. The ship's ants go mad for cinnamon, and they walked straight past it.
          - I found a scented neckcloth, not $victim's. I have shipped cinnamon, and whatever that was, it was not cinnamon.
      - text: bay rum
        is: smells of bay rum
        is-not: does not smell of bay rum
        noticed:
          - It was as if a barber's shop had gone by. Bay rum.
          - I smelt rum, and grew hopeful, but it was only bay rum.
        not-noticed:
          - Bay rum turns my stomach, since a certain barber. I got a good noseful, and felt perfectly well.
          - Some scent reached me. My father bathed in bay rum, and it was not that.
        found:
          - "The intruder's head had left a smear on a beam. It smelt of the barber's: bay rum."
          - The intruder had dropped a comb, smelling of bay rum. $Victim never wore it.
        not-found:
          - The intruder had mopped a brow and dropped the cloth. Scented, but I would swear not with bay rum.
          - I found a stranger's cuff, torn off. Bay rum clings through three washes, and there was none on it.
  - text: Footwear
    values:
      - text: sea boots
        is: wears sea boots
        is-not: does not wear sea boots
        noticed:
          - I heard the tops of a pair of sea boots, slapping at each step.
          - The figure stepped over the sill, and I saw a leg, booted to the thigh.
        not-noticed:
          - I saw the figure's ankles against the light. Actual ankles, so no sea boots.
          - Sea boots slap about the knees, and I listened for that. There was no slap.
        found:
          - There was a fresh print of a sea boot in the pitch, nailed heel and all. Not $victim's size.
          - The intruder had knelt, and left the mark of a sea boot's turned-down top.
        not-found:
          - The intruder had barked a shin on the sill, and left some stocking. Sea boots would have saved it.
          - Half a wet footmark, too smeared to name, and not $victim's. Sea boots have a nailed heel, and it had none.
      - text: clogs
        is: wears clogs
        is-not: does not wear clogs
        noticed:
          - The figure's feet went clack on the planks, wood on wood.
          - I thought of a small, guilty horse. Clogs.
        not-noticed:
          - Nobody can keep clogs from clacking on a deck. Those feet never clacked.
          - I saw the figure's foot bend as it stepped. Clogs do not bend.
        found:
          - "The intruder had kicked the sill, and left a chip of painted willow: the toe of a clog."
          - The new varnish was dented all along by wooden soles. $Victim never wore clogs.
        not-found:
          - The intruder had crossed soft new varnish. Clogs would have dented it, and it was only smudged.
          - One blurred footmark, not $victim's, bent right over the edge of the sill. No clog bends like that.
      - text: rope soles
        is: wears rope soles
        is-not: does not wear rope soles
        noticed:
          - The figure's feet made a dry scratching, like a doormat out walking. Rope soles.
          - The figure's foot rasped on the sill like a scrubbing brush. Rope soles.
        not-noticed:
          - Rope soles scratch like a doormat. I know the sound, and those feet did not make it.
          - The figure skidded on the wet planks, and swore. Rope soles never skid.
        found:
          - A footmark had dried in salt, patterned like a plait. Rope soles, which $victim never wore.
          - A nail in the sill had pulled the heel off the intruder's rope sole.
        not-found:
          - The intruder had trodden in soft pitch. It would have pulled whiskers from a rope sole, and there were none.
          - A long skid mark, and not $victim's. Rope soles do not skid; it is their only virtue.
  - text: Gait
    values:
      - text: limp
        is: walks with a limp
        is-not: does not limp
        noticed:
          - The steps went heavy, light, heavy, light. A limp.
          - The shape dipped at every second step, and it was not the ship doing it. A limp.
        not-noticed:
          - I could have beaten time to those steps. Left and right were just alike, with no limp.
          - The figure's head stayed level as it went. Anyone with a limp bobs.
        found:
          - "The intruder's tracks had dried in salt: one foot firm, the other barely put down. A limp."
          - Of the tracks that were not $victim's, every left was heavy and every right was faint. Somebody limps.
        not-found:
          - I found just two of the intruder's footmarks, a left and a right, pressed exactly alike. No limp there.
          - The intruder had stood about on soft pitch, as heavily on one foot as the other. No lame leg does that.
      - text: shuffle
        is: walks with a shuffle
        is-not: does not shuffle
        noticed:
          - The feet never left the deck. Shush, shush, like somebody sanding it.
          - I heard a shuffle, and thought, pick your feet up. I nearly said it.
        not-noticed:
          - Each step came down separately, with silence between. It was no shuffle.
          - I saw each knee come up in turn. Whoever it was did not shuffle.
        found:
          - The intruder had left two long smears through the salt, like a sledge. Somebody shuffles.
          - The mat was rucked clean across the floor by feet that never lift. $Victim did not shuffle.
        not-found:
          - A playing card lay right across the intruder's path, undisturbed. A shuffle would have swept it along.
          - The intruder's one clear footmark had sharp edges, put down and picked up. No shuffle.
      - text: stride
        is: walks with a long stride
        is-not: does not walk with a long stride
        noticed:
          - The figure crossed in three steps what takes me six. Such a stride!
          - The footfalls came so far apart that I thought each was the last. A long stride.
        not-noticed:
          - I counted the figure's steps over a space that I know. Too many for a long stride.
          - I could not say how it walked, except that the steps were short. No stride to it.
        found:
          - The intruder's wet marks were so far apart that I had to jump between them. $Victim had no such stride.
          - Only three footmarks crossed the whole place, and none was $victim's. That is a long stride.
        not-found:
          - The intruder's marks were badly smeared, but close together. Nobody with a long stride made them.
          - The intruder had trodden on every plank, going in. A long stride would have missed two in three.
  - text: Chews
    values:
      - text: nuts
        is: chews nuts
        is-not: does not chew nuts
        noticed:
          - I heard a small crack, and then bits of shell pattering down.
          - Whoever it was stopped to crack a nut. At such a time!
        not-noticed:
          - The figure's jaw was working, but nothing cracked or crunched. Not nuts, then.
          - I heard chewing, of something soft. Nobody can eat nuts that quietly.
        found:
          - There were nutshells where somebody had stood waiting. $Victim had not the teeth for them.
          - I knelt on half a walnut shell. The place was swept at dusk, and $victim never ate nuts.
        not-found:
          - "The intruder's pocket had torn off on a nail. I turned it out: not one speck of nutshell."
          - Somebody had stood waiting a good while. A nut eater would have left nutshells, and nobody had swept.
      - text: toffee
        is: chews toffee
        is-not: does not chew toffee
        noticed:
          - I heard a toffee paper crackle, on and on, as in church.
          - Somebody cursed a toffee, through teeth that were stuck together.
        not-noticed:
          - The figure chewed with its mouth wide open, smack, smack. Toffee does not allow that.
          - I heard somebody take a fresh mouthful of something. No paper rustled, and all our toffee is wrapped.
        found:
          - A toffee paper had been folded small and poked in a seam. $Victim never touched sweets.
          - The intruder's thumb had left a mark on the latch, brown and sticky. I tasted it. Toffee.
        not-found:
          - Toffee eaters leave everything sticky. I felt all that the intruder must have handled, and nothing stuck.
          - I found the intruder's pocket lining, torn out. It was not sticky, and no toffee pocket can say that.
      - text: tobacco
        is: chews tobacco
        is-not: does not chew tobacco
        noticed:
          - I heard a long squirt, and a splat. Somebody chews tobacco.
          - The figure turned its head and spat, the long way, as tobacco chewers do.
        not-noticed:
          - The figure chewed, gulped loudly, and took more. Nobody swallows tobacco.
          - I listened to that chewing for some time, and nobody spat. So not tobacco.
        found:
          - A chewed plug of tobacco was stuck behind the door, still damp. $Victim never took it.
          - There was a fresh splash of tobacco juice in one corner. $Victim would sooner have burst than spat.
        not-found:
          - The intruder had lingered, yet there was no tobacco juice anywhere. A tobacco chewer must spit somewhere.
          - The intruder had dropped a well-chewed toothpick. Tobacco would have stained it, and it was clean.
  - text: Coat
    values:
      - text: oilskin
        is: wears an oilskin coat
        is-not: does not wear an oilskin coat
        noticed:
          - The figure's coat crackled as it moved, as only oilskin does.
          - A gleam slid down the figure's back, like a wet seal. Oilskin.
        not-noticed:
          - The light touched the figure's coat, and there was no shine at all. Not oilskin.
          - Oilskin crackles if you so much as breathe. That coat never crackled.
        found:
          - A nail by the way in had taken a shred of yellow oilskin. $Victim owned none.
          - The intruder's shoulder had left a smear of linseed on the paint. That comes off oilskins.
        not-found:
          - The intruder had leaned on the whitewash. Oilskin leaves a yellow patch, and there was none.
          - A damp patch showed where the intruder's coat had lain, soaked through. Oilskin does not soak.
      - text: wool
        is: wears a wool coat
        is-not: does not wear a wool coat
        noticed:
          - The figure's outline was shaggy at the edges, like a sheep's. A wool coat.
          - The figure's coat hung thick and soft, and made no sound. Wool.
        not-noticed:
          - I had the coat's outline against a gleam, with nothing shaggy about it. Not wool.
          - Wool makes no sound at all, and that coat made some as it moved.
        found:
          - A splinter at shoulder height held a tuft of blue wool. It matches nothing of $victim's.
          - A button had come off the intruder's coat, with a scrap of thick wool behind it.
        not-found:
          - The intruder's coat had lost a button, with a scrap behind it. Whatever that is, it is not wool.
          - "The intruder's sleeve had brushed wet paint. Wool always leaves hairs, and I looked: not one."
      - text: corduroy
        is: wears a corduroy coat
        is-not: does not wear a corduroy coat
        noticed:
          - The figure's sleeves went whiff, whiff against its sides. Corduroy.
          - The figure's coat scraped the wall, and buzzed like a washboard. Corduroy.
        not-noticed:
          - Corduroy whistles when the arms swing. Those arms swung, and there was no whistle.
          - The figure's coat scraped the wall. Corduroy would have buzzed, and it did not.
        found:
          - The intruder's elbow had printed rows of fine ribs in the salt. Corduroy.
          - A shred of brown corduroy hung from the hinge. $Victim would not have been seen in it.
        not-found:
          - The intruder had put an elbow in soft putty. Corduroy would have left ribs, and there were none.
          - A coat had been pressed against new paint, too tall for $victim. No stripes in the mark, so no corduroy.
  - text: Light
    values:
      - text: candle
        is: carries a candle
        is-not: does not carry a candle
        noticed:
          - I saw a hand cupped round a flame, and the white stump of a candle.
          - I heard a hiss, and an oath about a dripping candle.
        not-noticed:
          - The figure showed a light for a moment. I was apprenticed to a chandler, and that was no candle.
          - The figure's light went out, and I waited for the stink of a snuffed candle. None came.
        found:
          - The snuffer off a candlestick lay in the intruder's tracks. $Victim never carried one.
          - A spare candle had rolled from the intruder's pocket, never lit.
        not-found:
          - The intruder had dropped half a purser's chit. It says 'Candles drawn this voyage, none.'
          - Every candlestick aboard sheds enamel. There was not a flake in the intruder's tracks.
      - text: lantern
        is: carries a lantern
        is-not: does not carry a lantern
        noticed:
          - A tin shutter squeaked, and a slot of light swung to and fro. A lantern.
          - The figure's light hung from a ring, down by the knee, and swayed with the ship.
        not-noticed:
          - I glimpsed a naked flame, with no glass round it. It was no lantern.
          - The figure's light blew out in the draught. A lantern would not have.
        found:
          - A ring of oil showed where the intruder had left a lantern outside. It fits nothing of $victim's.
          - I found a lantern's tin shutter in the intruder's tracks. Nothing of $victim's is broken.
        not-found:
          - The intruder had singed a cobweb outside the door. A flame shut in a lantern cannot.
          - Every lantern aboard leaks oil. There was not a drop in the intruder's tracks.
      - text: matches
        is: carries matches for a light
        is-not: does not use matches for a light
        noticed:
          - A scratch, a flare, darkness. Then the same again. Matches.
          - I heard a little box rattle, and then a match struck.
        not-noticed:
          - The figure's light lasted a full minute without a break. No match burns so long.
          - The figure had some glimmer with it, but I never heard a scratch or saw a flare. Not matches.
        found:
          - Five spent matches lay in a row, up to the door. $Victim never carried any.
          - The intruder had struck matches on the doorpost, and left a fan of scratches.
        not-found:
          - Nobody had swept, yet the intruder had left not one spent match.
          - The intruder's tracks never halt. Anyone with matches must keep stopping to strike one.
  - text: Jingle
    values:
      - text: keys
        is: jingles with keys
        is-not: does not carry keys
        noticed:
          - The figure clanked softly, like a gaoler. A bunch of keys.
          - I heard keys swing on their ring, and a hand close over them.
        not-noticed:
          - Something jingled, but too sweetly for iron. It was not keys.
          - The figure jingled a little. I was a turnkey once, and those were not keys.
        found:
          - A small key lay by the sill, off somebody's bunch. It fits nothing of $victim's.
          - The intruder had squeezed by the doorpost, and a bunch of keys had left its teeth in the paint.
        not-found:
          - The intruder had squeezed hip first past new paint. A bunch of keys would have scored it, and nothing had.
          - The intruder had sat on a soft pine ledge, by the marks. A bunch of keys would have dented it. No dent.
      - text: coins
        is: jingles with coins
        is-not: does not carry coins
        noticed:
          - I heard small change being stirred in a pocket.
          - Something dropped, rolled a long way, and spun flat. It was gathered up, with more coins.
        not-noticed:
          - The figure jingled, but I can hear money through a wall, and that was not money.
          - The jingle was of things hanging and swinging, not loose in a pocket. Not coins.
        found:
          - Three pennies had rolled into a seam since it was swabbed. $Victim never carried small change.
          - The intruder had stooped, and shed coins. They were still there, so I was certainly the first to look.
        not-found:
          - "The intruder had gone sprawling, by the marks. Loose coins would have flown everywhere. I looked hard, believe me: none."
          - The intruder's purse had dropped there. It held a button, and had plainly not known a coin for years.
      - text: bangles
        is: jingles with bangles
        is-not: does not wear bangles
        noticed:
          - The figure raised an arm, and I heard bangles slide down to the elbow.
          - There was a glint of thin hoops at one wrist, all chiming together.
        not-noticed:
          - The figure flung up both arms, and nothing chimed. No bangles.
          - Something jingled, but not when the arms moved. So it was not bangles.
        found:
          - Half a thin brass bangle lay under the latch. It would never have gone on $victim's wrist.
          - The intruder had leaned a forearm on soft putty, and printed a row of bangles.
        not-found:
          - The intruder had leaned both wrists on a salty ledge. The marks were smooth, with no bangles.
          - The intruder had reached through a gap to the latch. I tried it in borrowed bangles, and stuck.
  - text: Hat
    values:
      - text: straw hat
        is: wears a straw hat
        is-not: does not wear a straw hat
        noticed:
          - The figure wore a wide, pale hat, which rustled. Straw.
          - The figure's head met a beam, with a crunch like a trodden basket. A straw hat.
        not-noticed:
          - A straw hat shows pale in any gloom, and that head was dark.
          - The figure's head brushed a beam. A straw hat would have crunched, and nothing did.
        found:
          - A low beam had shaved a wisp of plaited straw from somebody's hat. $Victim never wore one.
          - A piece of straw brim lay under the lintel, where the intruder forgot to duck.
        not-found:
          - The intruder's headgear had scraped a splintered beam. A straw hat would have left bits in it, and nothing had.
          - The intruder's headgear had brushed wet tar overhead. The mark was smooth, with no plait. Not a straw hat.
      - text: cocked hat
        is: wears a cocked hat
        is-not: does not wear a cocked hat
        noticed:
          - The figure's head had three corners. I hope that it was a cocked hat.
          - I saw the points of a cocked hat go by, like a small boat.
        not-noticed:
          - The figure's head was round in outline, with no corners. Not a cocked hat.
          - I saw the figure's head against a gleam. A cocked hat has points, and this had none.
        found:
          - The intruder's own hat had lain on a salty ledge, and left a triangle. $Victim's is not cocked.
          - A black cockade lay under the lintel, knocked off a cocked hat. $Victim never owned one.
        not-found:
          - The intruder's own headgear had lain on a salty ledge. The mark had no corners, so it was no cocked hat.
          - The intruder's head had pressed into a cobweb, and left a round hollow. A cocked hat would leave points.
      - text: headscarf
        is: wears a headscarf
        is-not: does not wear a headscarf
        noticed:
          - The figure's head was smooth and tight, with two knotted ends behind, like rabbit's ears. A headscarf.
          - The figure stopped, and put up both hands to retie a scarf round its head.
        not-noticed:
          - The figure lost a hat of some kind, and I heard it land. No headscarf, then.
          - The figure wore some sort of hat, with a brim. No headscarf.
        found:
          - A hook overhead had caught the knotted end of a spotted headscarf. It is not $victim's.
          - The intruder had bumped a beam, and left red cotton and a hair on it. That is a headscarf.
        not-found:
          - A brim had scraped the paint on both sides of a narrow place. Not $victim's, and a headscarf has no brim.
          - The intruder's headgear had been knocked off, and rolled through the wet. A headscarf does not roll.
