# Two crimes of each shape.
case-crimes:
  - text: bad air
    shape: killing
    title: [One Part in Ten, The Breath of the Vat, Remember Old Wat]
    pitch:
      - $Victim once took a tenth of a wedding cake.
      - Now the tithe collector lies under the cider vat, unmarked, with both doors open.
      - The parish says that God did it, but the parson would like to ask around.
    victim: the tithe collector
    scene: the cider house
    store: the bakehouse
    brief: $Victim, the tithe collector, who once took a tenth of a wedding cake, lies dead $(scene.in) without a mark. Both doors stood open. The watchman saw $victim's lantern go in at $hour. The parish says that God did it, and not before time. The parson is less sure, and asks you to find out before the bishop's bailiffs come, in two days.
    method: By day $culprit tipped barm into the great vat, and stopped the floor vents with dough. The fumes pooled on the sunken floor. $Culprit spoke of an untithed cask under the vat, and waited on the top step while $victim knelt to look.
    found: A child sent for vinegar sees two feet sticking out from under the vat.
    leads:
      - at: scene
        text: $Victim lies on the sunken floor, head under the vat, which has frothed over. The lantern is full, but out. Three mice lie dead nearby. Pale smears round the floor vents smell of $store.
        means: Stifled by something low down, while the vents were stopped.
      - at: store
        text: The crock of barm that raises the parish's bread has been scraped clean. In the ash pit lie four lumps of raw dough, each printed with a grating. $Teller is asking who had them.
        means: Barm set the vat working, and dough stopped the vents.
      - at: teller
        text: The barm went at noon, enough to set a lake working. And $victim would crawl under anything, if told of an untithed cask. Never would read a warning. There is one $(there.in).
        means: The vat was started on purpose, and a cask was the lure.
      - at: paper
        text: Of the Great Vat
        form: notice
        lines:
          - The sweet brew for the hay feast is to have NO BARM until Friday.
          - While it works, keep the floor vents clear and your head high.
          - If your light goes out, do not stoop to see why. Remember Old Wat.
        signed: By order of the court
        means: A working vat kills whoever stoops, and anyone could know it.
    spare: A little dog will go no lower than the second step of $scene. Its owner, who is taller, notices only a smell of new bread.
    cornered: $Culprit runs down the steps of $scene, throws the lid off the vat, and dares anyone to come down and make the arrest.
    ending: The parson preaches on the wages of greed. The new collector takes one part in nine.
  - text: bee in the ale
    shape: killing
    title: [Small Beer, The Last Round, A Brew with a Bite]
    pitch:
      - Poison, says everyone, for the ale taster is dead over the tankard.
      - Then why does the potboy, who finished the jug, feel splendid?
      - Clear up the death of $victim in two days, or every barrel is staved.
    victim: the ale taster
    scene: the taproom
    store: the bee garden
    brief: $Victim, the ale taster, who heard everything in every kitchen, sits dead $(scene.in), swollen in the throat. The room had been cleared for the tasting, and the last note is marked $hour. Everyone cries poison, yet the potboy finished the jug and feels splendid. The brewers beg your help. In two days the justice will have every barrel staved.
    method: $Culprit knew that one sting could kill $victim, and trapped a few bees in a honeyed pot. In the dark $culprit shook them into the lidded tankard, and asked for an opinion. $Victim took it in one gulp, as always, and could not even call out.
    found: The potboy comes to clear, and has drunk what was left before noticing.
    leads:
      - at: scene
        text: $Victim's tongue is hugely swollen around one tiny black splinter. The jug is clean, but the lidded tankard is sticky inside. Under the table is a scrap of muslin, smelling of thyme, like $store.
        means: Stung in the mouth, by something in the tankard.
      - at: store
        text: A little pot is hidden by the end hive, smeared inside with honey. A string round its neck still holds a rag of muslin, pricked with air holes. $Teller nearly trod on it.
        means: Bees were trapped here, and carried off alive.
      - at: teller
        text: $Victim would go a mile round sooner than pass those hives. Hence the lid on the tankard. And always one gulp, eyes shut, to judge fairly. The leech wrote about it. Look $(there.in).
        means: The victim feared bees, and drank without looking.
      - at: paper
        text: To $victim, with my bill
        form: letter
        lines:
          - Last summer it was only your thumb, and you swelled to the shoulder. The next will be worse, and anywhere near the throat will be the last.
          - Keep your drink covered. And do stop showing this letter to everybody.
        signed: Brother Odo, leech
        means: One sting would kill, and the whole parish knew.
    spare: The potboy now recalls that he spat out something furry, and that the tankard was humming.
    cornered: $Culprit snatches up a full hive, holds it overhead, and asks everybody to stand well back from the road.
    ending: Every barrel is emptied into the street. The hay is got in on water, in silence.
  - text: jackdaw
    shape: frame-up
    title: [A Little Bird Told Me, The Only Witness, Put It Down]
    pitch:
      - "\"No, $scapegoat! Put it down!\""
      - So screams the jackdaw beside the body in the forge, over and over.
      - The parish has never had a better witness, and the justice hangs briskly.
    victim: the bishop's summoner
    scene: the forge
    store: the taproom
    brief: '$Victim, the bishop''s summoner, lies dead $(scene.in), felled with a hammer. A marked candle, knocked out in the fall, shows $hour. Beside the body, in its cage, the jackdaw that went everywhere with $victim screams, "No, $scapegoat! Put it down!" The parish has never had a better witness. The parson asks you to make sure, for the justice comes in two days, and hangs briskly.'
    method: By day $culprit stole the taproom's jackdaw, which has been scolding $scapegoat for years. $Culprit struck $victim from behind, and put the talker in the cage. Before dawn, $victim's own silent bird was left on the taproom perch.
    found: The first mower with a blunt scythe hears screaming, and takes off his hat to a bird.
    leads:
      - at: scene
        text: $Victim was struck from behind, and can have seen nobody. The cage is strewn with white feathers, but the bird in it has none. Between screams it makes the noise of a tap, as heard $(store.in).
        means: These are no last words, and this is not the cage's own bird.
      - at: store
        text: The house jackdaw's perch was empty yesterday afternoon, says the potboy. Now it holds a bird with one white wing, which says nothing and will not touch its ale. $Teller has been bitten.
        means: The victim's bird is here. The two were exchanged.
      - at: teller
        text: Ours never bit. Black all over, and such a talker, though it takes a year to learn a thing. $Victim's never said a word. You should read the house forfeits, $(there.in).
        means: No bird learns a cry in one night, and the talker is the taproom's.
      - at: paper
        text: Forfeits of the Taproom
        form: ledger
        lines:
          - Candlemas. $Scapegoat, for picking up another's pot, 1d.
          - Easter. $Scapegoat, the same, though shouted at, 1d.
          - Whitsun. $Scapegoat, the same, 2d.
          - We need not shout any more. The bird does it.
        means: The cry is an old one, and about ale.
    spare: Brought before the parson to repeat its evidence, the jackdaw does so, and adds, "That's not your pint."
    cornered: $Culprit lunges for the cage, to wring the witness's neck. It gets loose, and follows $culprit down the street, shrieking the wrong name.
    ending: The jackdaw is sworn, and gives its evidence well. $Scapegoat is taken away in a cart.
  - text: death's part
    shape: frame-up
    title: [Enter Death, A Speaking Part, Proud Worm]
    pitch:
      - There is one too many in the bone house, and it is the squire's steward.
      - "\"Proud worm, I come for you tonight,\" says the note in the dead hand."
      - $Scapegoat wrote it, and would sooner hang than say why.
    victim: the squire's steward
    scene: the bone house
    store: the tithe barn
    brief: '$Victim, the squire''s steward, lies $(scene.in), killed with a spade. The steward''s dog, tied outside, began to howl as the watchman called $hour. In the dead hand is a note: "Proud worm, I come for you tonight. Among the bones, and bring no light." The writing is $scapegoat''s, who is under some oath and will not explain. The squire''s wife wants your opinion before the hanging, in two days.'
    method: $Scapegoat is to play Death in the parish play, and had copied out the part. By day $culprit cut two lines from it. $Culprit asked $victim for a quiet word, used the spade, and closed the dead fingers on the strip.
    found: Somebody goes to fetch the milk from the cool, and counts one too many.
    leads:
      - at: scene
        text: The note has never been folded, and was cut with shears. Tails of other letters show along its top. On the back is red paint, and chaff from $store. $Victim, told to bring no light, brought a lantern.
        means: The note was cut from something longer, and the victim never read it.
      - at: store
        text: Behind the hay stands a pageant wagon, with a red Hell's mouth. In a basket are rolls of verse, each in different writing. The one tied to a wooden scythe has a strip missing. $Teller looks uneasy.
        means: The strip came from a player's part, which anyone could reach.
      - at: teller
        text: We swore on the saint's bones not to tell who plays whom. But $scapegoat has been going about for weeks calling the sheep proud worms. The orders are $(there.in).
        means: The scapegoat was learning those words long ago.
      - at: paper
        text: Orders for the Hay Feast Play
        form: notice
        lines:
          - Players shall copy out their own parts, and leave them in the wagon.
          - Death comes on when the Rich Man says, "My barns are full, my heart is light."
          - Death is to answer in rhyme, and not to wave to friends.
        signed: The Guild of Saint Osyth
        means: The note is Death's speech, in the player's own writing.
    spare: A small girl who is to be an imp can say the whole note by heart, and the six lines after it.
    cornered: $Culprit puts on a devil's mask from the play, and runs into a rehearsal, where there are seven more.
    ending: $Scapegoat hangs. The play goes on with a new Death, who is generally thought less good.
  - text: swinging weight
    shape: wrong-victim
    title: [Penance by Proxy, A Blow from Heaven, Twopence a Night]
    pitch:
      - Something heavy struck a praying pilgrim, in the middle of an empty church.
      - There is no weapon, and nothing has fallen from the roof.
      - Nobody here knew $victim, so why is the justice trembling?
    victim: a penniless pilgrim
    target: the justice of the peace
    scene: the church
    store: the mill
    brief: $Victim, a penniless pilgrim who knew nobody here, lies dead in the middle of $scene, in a penitent's hooded sheet. Something heavy struck from behind, yet there is no weapon, and nothing has fallen from the roof. The anchoress in the wall heard the prayers stop at $hour. $Target, the justice, is oddly shaken, and asks you to explain it before the archdeacon closes the church, in two days.
    method: $Culprit hung a mill weight on the long lamp chain, drew it back to the gallery, and let it swing at the hooded figure on $target's kneeler. Then $culprit hooked the lamp on again. But $target had hired $victim to do that night's penance.
    found: The first ringer wishes the penitent good morning, and gets no answer.
    leads:
      - at: scene
        text: $Victim has pitched forward off a fine kneeler, twopence in one fist. Just above hangs the lamp, on a long chain from the roof. It has been hooked on crooked. The hook is floury, like everything $(store.in).
        means: Something else hung on the chain. The victim had been paid.
      - at: store
        text: The one-stone weight, missed yesterday, is back on the wrong shelf. Its ring is black with lamp soot, and white linen threads are stuck to its side. $Teller will not touch it.
        means: This hung in the lamp's place, and struck the sheet.
      - at: teller
        text: That is soot from the church lamp. We draw it back to the gallery for filling. It got away from us last week, and took the hood clean off $target. Why the hood? It is written up $(there.in).
        means: The chain swings from the gallery to the target's place.
      - at: paper
        text: Penance Laid on $target
        form: notice
        lines:
          - For swearing at the bishop, forty nights in sheet and hood.
          - To kneel alone, on the same spot, beneath the lamp. The lamp to be put out, and left on its chain.
          - The penance is NOT to be hired out.
        signed: The Archdeacon
        means: Everyone expected the target there, hooded and in the dark.
    says: Thirty-one nights I have knelt, and my knees are not what they were. I may have given the poor soul twopence. It was alms. I have a great deal of business today, if you have done.
    spare: The anchoress adds that she heard a long creak and a rush of air, and that the penitent's Latin had been much better than usual.
    cornered: $Culprit bolts for the church, grips the door ring and claims sanctuary, $<ten feet> from the stain.
    ending: The pilgrim is buried without a name on the cross. $Target has eight nights of penance left, and somebody is counting them.
  - text: shining cloak
    shape: wrong-victim
    title: [A Light to Die By, The Borrowed Cloak, Cold Fire]
    pitch:
      - It is as black as a boot in the tithe barn, and one thrust was enough.
      - How did anyone aim, and why at $victim, whom everybody liked?
      - The mowers leave in two days, hay or no hay.
    victim: a hired mower
    target: the abbey's bailiff
    scene: the tithe barn
    store: the boathouse
    brief: $Victim, a hired mower whom everybody liked, lies dead $(scene.in), struck once from behind with a hay fork. The other mowers saw their friend go in to sleep at $hour. No flame is allowed there, and it is as black as a boot, so how did anyone aim? $Target, the abbey's bailiff, asks you to find out. The mowers leave in two days, hay or no hay.
    method: By day $culprit rubbed rotten wood, which shines in the dark, on the back of $target's cloak. $Culprit waited for the bailiff's nightly round, and struck at the glow. But $target had lent the cloak to $victim for a blanket.
    found: The mowers come to tip a sluggard out of the hay, and stop laughing.
    leads:
      - at: scene
        text: $Victim wears rags, under an excellent cloak with the abbey's badge. The fork went through the middle of a smear between the shoulders. It is damp, crumbled wood, with a river smell, like $store.
        means: The cloak was another's, and had been marked.
      - at: store
        text: A rotten post has been freshly scraped, and a greasy rag dropped beside it. Deep in the scrape, where daylight does not reach, is a faint green gleam. $Teller makes a sign against evil.
        means: The wood shines in the dark, and some was taken.
      - at: teller
        text: Fairy wood, we called it. Nothing to see by day. And it is odd, for at dusk I thought that $target had a glow-worm between the shoulders. That cloak hung on a gate all afternoon. Look $(there.in).
        means: The mark was put on the target, before the cloak changed hands.
      - at: paper
        text: $Target's Daybook
        form: diary
        lines:
          - Monday. Went round the barn last thing, without a light, as always.
          - Tuesday. The same. All the parish knows my habits, and so nothing is stolen.
          - Wednesday. Too hot for a cloak, and the children keep pointing at my back. Lent it to a mower. Shall miss my round for once.
        means: The target was expected in the barn, in that cloak.
    says: I do one kind thing in eleven years, and look what comes of it. I shall want the cloak back. No, I have no enemies. I have only people who are behindhand.
    spare: Carried into a dark corner, the dead mower's cloak shows a green cross as broad as a plate.
    cornered: $Culprit kicks over the light and runs into the dark, and can be followed by one faintly shining cuff.
    ending: The mowers shoulder their scythes and go. The hay rots, and $target buys a new cloak, which somebody admires.
  - text: salt in the sluice
    shape: false-time
    title: [A Pinch of Salt, The Wheel Turns, Ground Slow]
    pitch:
      - At $seeming the mill wheel started up, with a dead surveyor against the cog.
      - A remarkable number of people can say where they were.
      - Give the squire one name, or he blames them all and fences the common.
    victim: the land surveyor
    scene: the mill
    store: the dovecote
    brief: $Victim, who was surveying the common for the squire, lies dead $(scene.in), against the great cog. The wheel started up at $seeming, as the watchman called it. It cannot start unless a hand lets go the lever, so the parish is sure of the hour, and very many people have an answer ready. The squire gives you two days. After that he will blame them all, and fence the common.
    method: At $hour $culprit killed $victim with a mallet, and laid the body by the cog. $Culprit slipped the catch, and propped the sluice lever on a block of salt in the spray. It melted in an hour, and the wheel started while $culprit was in company.
    found: Somebody comes at last to ask why the mill is grinding nothing.
    leads:
      - at: scene
        text: $Victim's head wound had dried before the cog smeared it. The weighted sluice lever has dropped onto a ledge wet with spray. The ledge has a white crust, in which is stuck a feather from $store.
        means: The victim died well before the wheel turned. Something held the lever up.
      - at: store
        text: The birds are pecking at a bare, square patch on their shelf, where a few white grains remain. Whatever stood there was the size of a loaf. $Teller tastes a grain, and pulls a face.
        means: A block of salt was taken.
      - at: teller
        text: Their salt block went yesterday. Hard as a brick, you could prop a cart on it. And today the sheep are all licking the bank below the mill. We lost one before, you know. Look $(there.in).
        means: The salt would bear a weight, and ended in the mill race.
      - at: paper
        text: Charges of the Dovecote
        form: ledger
        lines:
          - One block of salt, 3d.
          - The boy set it down by the mill sluice, in the spray, while he heard Mass. In one hour it was clean gone.
          - Another block, 3d.
          - Telling the whole parish what I think of the boy, no charge.
        means: The block lasts an hour there, so the deed was at $hour.
    spare: The cat keeps licking the ledge under the sluice lever. Its catch is off, and a wet, white lump the size of a pea is lodged in the hinge.
    cornered: $Culprit shouts that it was done for the common, calls on the neighbours to riot, and uses the pause to jump into the mill race.
    ending: The common is fenced by autumn, and the village pays rent for its own grass.
  - text: goat and bell
    shape: false-time
    title: ["Who Rang the Bell?", Rags on the Thorn, The End of the Tether]
    pitch:
      - The pardoner sold forgiveness, and remembered what for.
      - Prayers at the holy well ended as usual last night, with the bell at $seeming.
      - This morning the first bucket found $victim.
    victim: the pardoner
    scene: the holy well
    store: the dairy
    brief: $Victim, the pardoner, who sold forgiveness and remembered what for, has been found drowned $(scene.in), with a bruised neck. $Victim prayed there alone each night, and rang the bell on finishing. Last night it rang at $seeming, so the parish reckons that the pardoner was alive until then. The prioress, who owns the well, wants a name before the pilgrims come, in two days.
    method: At $hour $culprit held $victim under the water. $Culprit tied beans to the bell rope, and tethered the dairy's goat just out of reach, with a rope of hay. The goat ate its tether in an hour, and rang the bell while $culprit was in company.
    found: The first bucket of the day is dropped, and somebody runs for a hurdle.
    leads:
      - at: scene
        text: $Victim's thumb is still on the first bead of a long string. The end of the bell rope is chewed, and has a bean stalk knotted in it. A stub of hay rope hangs from the thorn. White hairs on it smell of $store.
        means: The victim had barely begun. An animal was tethered here, and pulled the rope.
      - at: store
        text: The white goat, missing since yesterday afternoon, has come home by herself. She wears the last of a hay rope, and has bean leaves in her beard and a holy rag on one horn. $Teller is scolding her.
        means: The goat was at the well, and ate herself free.
      - at: teller
        text: She would pull down a steeple for a bean. And did you hear that bell? $Victim always gave three neat strokes, after an hour's praying. That was more of a worrying. Her record is $(there.in).
        means: The victim did not ring, and beans were the bait.
      - at: paper
        text: Concerning the Goat
        form: notice
        lines:
          - She is NOT to be tied with hay rope. She eats through it in one hour, as surely as a candle.
          - She then goes to the nearest beans, and tugs until they come down.
          - She then goes home and looks innocent.
        signed: By order of the court, for the third time
        means: The tether lasts an hour, so the deed was at $hour.
    spare: A child saw the Devil leave $scene just after the bell. He was white, about so high, and chewing.
    cornered: $Culprit produces a pardon for one murder, bought from $victim last week, and backs towards the gate while the parson reads it.
    ending: The well is shut, and the pilgrims go elsewhere. For years the goat follows one villager about, hoping for beans.
  - text: drunken geese
    shape: theft
    title: [The Geese That Did Not Cackle, Under Seal, Hard Cheese]
    pitch:
      - Nine geese guarded the king's seal, and they scream at their own mother.
      - It went without a sound.
      - Every house has been searched, and $victim has two days left in office.
    victim: the king's commissioner
    scene: the dairy
    store: the cider house
    brief: $Victim, the king's commissioner, can do nothing without the seal, and so left it $(scene.in), guarded by nine geese who scream at their own mother. It is gone, and they never made a sound. The watchman heard them grumbling as usual until $hour. Every house has been searched. $Victim asks you to find seal and thief within two days, when the commission runs out.
    method: $Culprit tossed in barley soaked in strong cider, and waited for the geese to fall over. $Culprit pushed the seal deep into a new cheese, and put it back in the press, where it is now. Without it, no order of $victim's is worth the wax.
    found: $Victim comes for the seal, and is not bitten, and knows at once that something is wrong.
    leads:
      - at: scene
        text: The geese sit with their eyes shut, and flinch at any noise. One has been sick. A few swollen grains on the floor smell of $store. Of three new cheeses in the press, one has its cloth tied differently.
        means: The geese were fed something, and a cheese has been opened.
      - at: store
        text: A pail behind the oldest cask holds a little barley, steeped in cider. A mouse lies beside it, snoring. The rag on the handle has been used to wipe somebody's arm, and is full of curds. $Teller sniffs it.
        means: The grain was steeped here, and the thief had an arm in the curds.
      - at: teller
        text: That is the cask we call Old Silence. The geese got at its dregs once, and we had two plucked before they woke. And who has been tightening the cheese press? The weights are $(there.in).
        means: Cider fells geese, and somebody has been at the press.
      - at: paper
        text: The Dairy Tally
        form: ledger
        lines:
          - Last evening. Three cheeses put to press, six pounds each.
          - This morning. Two of six pounds, one of seven. A miracle?
          - Not to be cut until Christmas.
          - Geese off their feed, and walking sideways.
        means: The seal is in the heavy cheese.
    says: Geese saved Rome. I have often said so, and I said so to the whole parish. It is brass, and weighs a pound. Until I have it, nothing that I meant to do today can be done.
    spare: One new cheese, turned out of its cloth, bears on its underside a faint likeness of the king.
    cornered: $Culprit seizes the cheese, bowls it down the hill towards the river, and runs the other way.
    ending: $Victim rides off in disgrace. At Christmas the parson breaks a tooth on the royal arms.
  - text: sunken punt
    shape: theft
    title: [Four to Lift It, Still Waters, The Other Punt]
    pitch:
      - Four porters put the abbey's iron chest in a punt, behind a locked river gate.
      - The gate is still locked, and the punt is empty.
      - All that is known is that at $hour the swans came out, offended.
    victim: the abbey's lawyer
    scene: the boathouse
    store: the forge
    brief: $Victim, the abbey's lawyer, keeps every proof in an iron chest that takes four to lift. Yesterday it was set in a punt $(scene.in), ready for the court. This morning the punt is empty, and the river gate still locked. The swans came out at $hour, offended, and the watchman noted it. $Victim asks for your help. The court rises in two days, and will hear nothing without proofs.
    method: $Culprit never lifted the chest, but bored holes in the punt and let both sink quietly. Then $culprit slid the spare punt off its rollers into the same berth. The proofs, without which $victim has no case, are at the bottom of the dock.
    found: Four porters spit on their hands, go in, and come out again.
    leads:
      - at: scene
        text: No plank is scratched. The punt is dry, with a cobweb right across the place where the chest stood. A second rope runs from its ring straight down, taut. Curls of wood float by a sooty rag from $store.
        means: This punt never held the chest, and something is moored below.
      - at: store
        text: The long auger, missed yesterday, is back on its nail and beginning to rust. Its twist is packed with wet wood, tarred on one side and painted green on the other. $Teller is tutting over it.
        means: Holes were bored through a boat.
      - at: teller
        text: Nothing here is green but the punts. Punts, I said. There is the one in the water, and the one up on rollers that a child could launch. Is there not? It is all listed $(there.in).
        means: There were two punts, and now there is one.
      - at: paper
        text: Goods of the Parish Boathouse
        form: ledger
        lines:
          - Punt, green, tarred below, afloat.
          - Punt, the same, on rollers, not used since Easter.
          - Dock, dug out to twice a mower's height. What goes in stays in.
          - Boathook. See dock.
        means: A twin was to hand, and the dock would hide the first.
    says: It is proof against fire, axe and water, and I have the only key. I should have used what is in it this very morning. Find me four strong rogues, for no one person could have stirred it.
    spare: A boy fishing in the dock keeps catching his hook on something flat. He has brought up a flake of green paint.
    cornered: $Culprit leaps into the spare punt and poles off hard, having forgotten that the river gate is locked.
    ending: The court rises with nothing proved, and the abbey doubles the rents to pay for it. In a dry summer, years on, a corner shows.
  - text: seventh woolsack
    shape: disappearance
    title: [Three Bags Full, Taken by the Fairies, A Pair of Empty Shoes]
    pitch:
      - All that is left of $victim is a pair of shoes, in a ring of toadstools.
      - The parish is content to blame the fairies.
      - In two days the wool goes out, with no king's officer to search it.
    victim: the king's wool searcher
    scene: the loom shed
    store: the holy well
    brief: $Victim, the king's wool searcher, who finds out more than bad wool, has vanished from $scene. The watchman saw the light there go out at $hour. Nothing is left but a pair of shoes, side by side, in a ring of toadstools. The parish is content to blame the fairies. $Victim's clerk is not, and begs your help. The searcher's warrant ends in two days, when the wool is carted away.
    method: $Culprit left a jug dosed with the pilgrims' sleeping draught. $Victim drank, climbed barefoot into a hanging woolsack to search it, and dozed off. $Culprit sewed it shut and laid out the toadstools. $Victim hangs there still, having seen nobody, and is meant to sleep until the warrant ends.
    found: The clerk brings breakfast, and stands for some time looking at the shoes.
    leads:
      - at: scene
        text: The toadstools were picked elsewhere. The shoes stand by a stepladder, under seven hanging woolsacks, all sewn shut. One turns slowly. Behind a jug with bitter dregs lies a tiny flask, of the kind sold $(store.in).
        means: The victim drank something, and went up the steps.
      - at: store
        text: The cupboard for sick pilgrims is ajar. There is a gap in a row of tiny flasks, marked "Dwale. A spoon for a night." Toadstools have been pulled from the wall beneath. $Teller is counting the flasks.
        means: A sleeping draught came from here, and so did the fairy ring.
      - at: teller
        text: A whole flask is three days' sleep. As for the shoes, $victim always takes them off to get into a sack and feel for stones. Thirsty work. The count of sacks is $(there.in).
        means: The victim climbed into a sack willingly.
      - at: paper
        text: The Wool Count, Last Evening
        form: ledger
        lines:
          - Six sacks searched, filled and sewn.
          - The seventh hangs open, half empty. $Victim will go into it tonight.
          - It is not to be sewn until there is wool to fill it.
          - A jug left for the searcher, by a well-wisher. The first ever.
        means: The seventh sack should be open, and is not full of wool.
    spare: The cat has taken to sleeping on one woolsack, which is warm, and rises and falls.
    cornered: $Culprit climbs the stepladder with the shears, lays them to the rope of a woolsack, and asks for an hour's start.
    ending: $Victim wakes in Flanders, graded second quality. The parish puts out cream for the fairies, with real gratitude.
  - text: old oven
    shape: disappearance
    title: [The Groaning Chimney, Whitewash, Left to Prove]
    pitch:
      - Since the auditor vanished, the bakehouse chimney has taken to groaning.
      - There is a stink of brimstone, and talk of the Devil coming for his own.
      - The squire's wife doubts that he would want $victim.
    victim: the manor's auditor
    scene: the bakehouse
    store: the church
    brief: $Victim, the manor's auditor, went into $scene at $hour, as the watchman was calling it, and has not been seen since. The place is empty and stinks of brimstone, and now the chimney groans. The parish says that the Devil has come for his own. The squire's wife doubts that he would want to, and asks you to look. The audit must be closed in two days, or not at all.
    method: An unsigned note told $victim of silver in the disused great oven. When $victim crawled in, $culprit pinned its iron door, limewashed it to match the wall, and burnt some brimstone. $Victim saw no face, and is there still, with a loaf and a jug, until the audit has lapsed.
    found: The first woman with a dish to bake hears the chimney say something, and drops it.
    leads:
      - at: scene
        text: The brimstone was burnt in a saucer. $Victim's hat and gown lie neatly folded by the end wall, which is spotless behind its kindling. A white drip on the floor is still soft, like those $(store.in).
        means: The victim stripped to crawl somewhere, and the wall is newly painted.
      - at: store
        text: The porch is being limewashed. A pail that went missing yesterday is back, empty. Its brush is clogged with flour and flakes of rust, and has been used on something with rivets. $Teller is aggrieved.
        means: An iron door in the bakehouse was painted over.
      - at: teller
        text: My lime, gone! And $victim asked me yesterday, very sly, whether it was true about silver in the old oven. Somebody had sent a note. I said, which end? You can read about it $(there.in).
        means: The victim was lured to a second oven.
      - at: paper
        text: Of the Great Oven
        form: notice
        lines:
          - The great oven in the end wall, which would hold an ox, is given up. It shares a chimney with the new.
          - Its iron door pins from outside, and no shout can be made out through it.
          - Children are to stop putting one another in.
        signed: By order, in the year of the flood
        means: A hidden chamber, whose only voice is the chimney.
    spare: A child with an ear to the chimney reports that the Devil is asking for a different sort of loaf, and taking names.
    cornered: $Culprit flings a peck of flour in the nearest faces, and runs, leaving a white trail that a baby could follow.
    ending: The audit lapses. On the third day somebody draws the pin, and $victim crawls out, grey with ash, and doubles every fine.
  - text: skull on a rake
    shape: accident
    title: [Telling the Bees, The Third Warning, "Death, Where Is Thy Sting?"]
    pitch:
      - The parson's bees stand accused of killing the rent gatherer.
      - $Victim is covered in stings, and by law the hives must burn.
      - They are of previous good character, and have two days to find an advocate.
    victim: the squire's rent gatherer
    scene: the bee garden
    store: the bone house
    brief: $Victim, the squire's rent gatherer, lies dead $(scene.in) beside a toppled hive, covered in stings. The nightingale there broke off at $hour, and the parson, who was listening, noted it. He would gladly call it mischance, but his bees have never hurt anyone, and the law says that they must be burnt. He begs you to clear them before the coroner comes, in two days.
    method: $Culprit meant only to scare $victim out of the parish, and raised a candlelit skull over the hedge on a rake. $Victim stepped back, and fell against a stone bench. Finding no breath, $culprit tipped a hive over the body to take the blame.
    found: The parson comes to wish his bees good morning, and finds them beside themselves.
    leads:
      - at: scene
        text: Not one sting has swollen. Heel marks run backwards from the hedge to a stone bench, and there is blood under $victim's hair. The hedge top is spotted with wax. In it hangs a brown tooth, as old as any $(store.in).
        means: The victim backed away from something and fell, and was stung after death.
      - at: store
        text: One skull has been put back upside down. It lacks a tooth, and is sooty inside, with a stub of candle. A hay rake behind the door has a sheet tied round its neck. $Teller does not care for it.
        means: A ghost was made here.
      - at: teller
        text: A dead body does not swell, I know that much. And $victim feared no bee, only omens. One good fright, and we should have seen dust on the road. It was a joke with us all. Look $(there.in).
        means: The bees came afterwards, and a fright was meant to drive the victim off.
      - at: paper
        text: $Victim's Book of Omens
        form: diary
        lines:
          - The wise woman says that I shall have three warnings. At the third I must leave the parish that same night, all business undone.
          - First, an owl. Second, a hare. Have told everyone.
          - The third is to be a face without flesh.
          - Shall calm myself among the bees, as every night.
        means: Anyone knew what would frighten the victim away, and where.
    spare: A child at a window saw a very tall, thin person with a shining face look over the hedge, and then heard it whisper, "Oh, no. Oh, get up."
    cornered: $Culprit says, "It was only a candle," several times, and then walks in among the hives and begins to push them over.
    ending: The bees are tried, found guilty and burnt. There is no honey in the parish for years, and one person never asks for any.
  - text: turning ladder
    shape: accident
    title: [The Third Rung, A Long Step Down, Among the Pigeons]
    pitch:
      - One broken rung, and $victim dead at the foot of the ladder.
      - But the rung is only the third from the ground.
      - The woman who lays out the dead never saw so much broken by so little.
    victim: the archdeacon's clerk
    scene: the dovecote
    store: the loom shed
    brief: $Victim, the archdeacon's clerk, lies dead at the foot of the ladder $(scene.in), beside a broken rung. The doves all flew out as the watchman called $hour. It seems plain enough. But the rung is only the third from the ground, and the woman who lays out the dead says that she never saw so much broken by so little. She asks you to look, before the burial in two days.
    method: $Culprit meant only to strand $victim on the top ledge until the court was over, and so swung the turning ladder away and tied it. $Victim stepped down backwards onto nothing. $Culprit swung the ladder home, and broke a rung to explain the fall.
    found: A boy comes for squabs, and finds every bird on the roof, refusing to go in.
    leads:
      - at: scene
        text: The rung is sound wood, stamped through, and lies on top of $victim's sleeve. $Victim's cap is on the highest ledge. The ladder's foot has swept a half circle in the dung, to a hook bearing yellow fluff from $store.
        means: The fall was from the top, the ladder was moved, and the rung was broken after.
      - at: store
        text: A hank of strong yellow yarn has been stuffed back in its basket, foul with pigeon dung. It is cut, but still holds two knots, one of them the size of a ladder's rail. $Teller is trying to save it.
        means: The ladder was tied up with this.
      - at: teller
        text: That ladder goes round at the push of a finger. We did it to my cousin once, and he was up there until dinner next day, and nobody heard a thing. But he looked before he stepped. There is a little book $(there.in).
        means: Swinging the ladder away is an old trick for stranding someone.
      - at: paper
        text: $Victim's Rule of Life
        form: diary
        lines:
          - Each night, climb to the top ledge of the dovecote, to see if the archdeacon's bird has come.
          - Take no light. It upsets them.
          - Come down backwards, eyes shut, trusting in Providence. The ladder is always where I left it.
          - Tomorrow, be early at court. Nothing can go forward without me.
        means: The victim would step off without looking, and a delay was all that was needed.
    spare: On the top ledge, out of sight from below, somebody had put a blanket, a pie and a jug, enough for a day.
    cornered: $Culprit climbs to the top ledge of $scene, kicks the ladder round, and says that there was a pie, and that nobody was meant to be hurt.
    ending: The coroner fines the ladder a shilling. Somebody in the parish can never again eat pigeon.
