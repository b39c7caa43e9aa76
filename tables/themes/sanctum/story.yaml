# The sanctum's names, rumours, histories, bosses and factions.
name:
  - {text: Averil, tags: she}
  - {text: Anselm, tags: he}
  - {text: Bethoc, tags: she}
  - {text: Brannoch, tags: he}
  - {text: Cressel, tags: she}
  - {text: Cadoc, tags: he}
  - {text: Dorrit, tags: she}
  - {text: Dunnel, tags: he}
  - {text: Edony, tags: she}
  - {text: Emmerich, tags: he}
  - {text: Fenna, tags: she}
  - {text: Folcard, tags: he}
  - {text: Gisla, tags: she}
  - {text: Gervase, tags: he}
  - {text: Hawise, tags: she}
  - {text: Hamelin, tags: he}
  - {text: Idony, tags: she}
  - {text: Ivo, tags: he}
  - {text: Jennet, tags: she}
  - {text: Jocelin, tags: he}
  - {text: Kerensa, tags: she}
  - {text: Kester, tags: he}
  - {text: Lettice, tags: she}
  - {text: Lambert, tags: he}
  - {text: Merrin, tags: she}
  - {text: Maddern, tags: he}
  - {text: Nesta, tags: she}
  - {text: Noll, tags: he}
  - {text: Orla, tags: she}
  - {text: Osbert, tags: he}
  - {text: Perrine, tags: she}
  - {text: Piran, tags: he}
  - {text: Rohese, tags: she}
  - {text: Ranulf, tags: he}
  - {text: Sabeth, tags: she}
  - {text: Sewell, tags: he}
  - {text: Tamsin, tags: she}
  - {text: Tancred, tags: he}
  - {text: Ursel, tags: she}
  - {text: Ulric, tags: he}
  - {text: Verity, tags: she}
  - {text: Wystan, tags: he}
  - {text: Ysolde, tags: she}
  - {text: Yorath, tags: he}
emblem: [open hand, teardrop, blank mask, jug, feather, poppy, closed eye, cradle, slipper, bowl, broken ring, snuffer, starling, willow]
tell:
  - a handrail that runs into the wall
  - slipper tracks that end at blank stone
  - a seam in the felt, sewn from the other side
  - one carved mask with its eyes open
  - a smell of broth where there is no door
  - grey fluff caught in a straight crack
  - a number painted over nothing
  - a spyhole in a carved teardrop
  - wax drips cut off in a clean line
  - a sound of breathing, from inside the wall
  - a painted mourner looking the wrong way
  - a tray and a bowl left facing the stone
  - fingernail marks round one block
  - a luggage label sticking out of the masonry
approach:
  - The road is lined with things that people found they could leave. First come trunks, then hats, and near the door, toys.
  - A white dome stands in a fold of the moor. One lamp burns over its door, by day as well.
  - From the graveyard's back gate, a smooth path with a handrail runs gently downhill. It is the easiest way to go.
  - Huts cluster outside a windowless wall, built by families who are waiting for someone inside to come out.
  - Four flights of steps go down into the hill, with a bench at each landing. The benches all face inwards.
  - Willows hide an eight-sided gatehouse. The starlings on its roof call out people's names, in tears.
local-name:
  - the House of Ease
  - the grey house
  - the Widows' Door
  - the house of four mercies
false-rumour:
  - Any guest may leave by asking. None has ever wanted to.
  - The dead really do come back there, for an hour, if you give enough.
  - The faceless ones are deaf, so you may say what you like.
  - Nothing in the House will harm a person who wears black.
  - Break every jug and all the guests go home cured.
  - The broth is only barley. Eat all you can, for it wards off their spells.
  - They throw the guests' gold in the river, below the weir.
  - Write your name on your palm in ink, and nobody can take it.
  - The old queen is in there, and whoever finds her gets a dukedom.
  - The masks are only masks. One good tug, and there is your sister.
histories:
  - text: lost fleet
    title:
      - The Night of Forty Boats
      - $founder's Mercy
      - Nobody of That Name
      - The Late Homecoming
    built: When the whole fishing fleet was lost, $founder built this house for the widows, and found a way to stop their pain.
    fall: Seven years later the fleet came home from captivity. The men broke in, could not tell which wife was whose, and would not leave.
    rumour: Old sailors went into the grey house once, with axes, and were heard singing there for years.
    traces:
      - text: boat hook
        seen: A boat hook is driven deep into the wall.
        hides: A scarf is tied to it, with a label, "If this is yours, stand here".
      - text: knitted jerseys
        seen: Knitted jerseys are nailed up in a row, each a different pattern.
        hides: The men hoped that fingers would remember. One has been freshly darned.
        prop: clothes
      - text: chalked dance
        seen: The steps of a chalked dance wind along the wall.
        hides: Dance it, and any faceless thing present joins in for three rounds.
      - text: foreign fetter
        seen: A foreign fetter hangs on a nail, filed through.
        hides: Scratched inside are seven years of days, and "She will be waiting".
    inscription: I have chosen one who is about the right height. I bring her soup and tell her about the boat. It may be that she is Tam's wife, and he has mine. We have agreed not to wonder. What I saved for our old age is in $landmark. I shall not be needing it.
  - text: king's convenience
    title:
      - By Royal Condolence
      - The Heir in Grey
      - $founder's Charter
      - Three Hundred Claimants
    built: $founder opened a refuge for mourners, and accepted a royal endowment. The crown then began sending people whom it had bereaved on purpose.
    fall: One was the true heir. Rebels came to fetch her, found three hundred identical guests, and fought to the last man over which to crown.
    rumour: Closed carriages used to come to the House from the palace, always the day after an execution.
    traces:
      - text: royal warrant
        seen: A royal warrant is pasted to the wall.
        hides: It regrets a husband's death, and is dated a week before his arrest.
      - text: paper crowns
        seen: Paper crowns hang from a row of pegs.
        hides: All but one are crumpled. That one was worn as if by habit, and is still straight.
      - text: rebel banner
        seen: A rebel banner has been cut up for bandages.
        hides: Pieced together, it shows a birthmark shaped like a wren, on a left wrist.
        prop: hanging
      - text: barred carriage door
        seen: A barred carriage door leans here, its crest planed off.
        hides: A diamond has scratched on the pane, "I am not grieving. I am angry."
    inscription: Tomorrow they take my name, so I shall be brief. I did not consent. I have told the girl in the next bed to say that she is me, and she has told the next. The jewels that prove it are in $landmark. Give them to whichever of us seems to need them.
  - text: one cure
    title:
      - The Physician's Daughter
      - What $founder Kept
      - A Likeness in Parts
      - Nearly Her
    built: $founder lost a daughter, and founded the House to comfort others. Every guest was chosen for some small resemblance to her.
    fall: From their faces and voices $founder pieced her together. She opened her eyes, grieved for two hundred people at once, and the staff fled the sound.
    rumour: At one time the House turned away anyone who did not have grey eyes.
    traces:
      - text: girl's portrait
        seen: A girl's portrait is ruled into numbered squares.
        hides: All are ticked but one, the left corner of the smile.
        prop: paintings
      - text: callipers
        seen: A pair of callipers hangs by a chart of chins.
        hides: One is ringed, with "So close. Has a living husband. Enquire about his health."
      - text: birthday presents
        seen: Nineteen birthday presents stand on a ledge, still wrapped.
        hides: They grow up year by year. The last is a hand mirror, and it is broken.
      - text: cracked plaster
        seen: Cracked plaster spreads in rings from one spot.
        hides: An ear laid there catches the end of a cry. $<Save/resist> or weep for a round.
    inscription: She sat up today. She has the laugh exactly; I had it from a carter's wife. But she asked for her babies, and her brother, and her old blind dog, and she never had any of those. She did not ask for me. Her dowry is in $landmark. Somebody take it away.
  - text: tapping revolt
    title:
      - The Night of Spoons
      - The Silent Rising
      - $founder's Last Guest
      - What the Pipes Said
    built: $founder taught that the voiceless were at peace, and built the House so that nobody could tell otherwise.
    fall: The guests learned to tap on the pipes. One night they rose, put every comforter through all four mercies, and then could not tell them from themselves.
    rumour: If you knock on a pipe in the House, knock politely. They have long memories.
    traces:
      - text: scratched alphabet
        seen: A scratched alphabet of dots runs under the handrail.
        hides: The first word that it teaches is "you". The second is "too".
      - text: flattened spoons
        seen: Flattened spoons are wedged behind a pipe.
        hides: Three taps and two means "friend". The faceless wait a round on hearing it.
        prop: pipes
      - text: torn apron
        seen: A comforter's torn apron is knotted to a ring in the wall.
        hides: Its pocket holds a note, "I am staff, please, I am staff", with no name signed.
      - text: trial tally
        seen: A trial tally shows ninety strokes against one.
        hides: The one has been gone over many times, by someone who still thinks so.
    inscription: Set down by touch, so forgive the hand. We have done it, and I feel no better. There are thirty more of us at supper and I pass them the bread like anyone else. We have put what they took from us in $landmark, until we can find out whose it is.
  - text: carrier of griefs
    title:
      - The One Who Carried It
      - $founder's Burden
      - A Little More
      - The Day It All Came Back
    built: $founder could truly take another's sorrow, by a touch, and bore it in person. The House grew up around the queue.
    fall: After forty years $founder died, and every grief went home in a night. The cured came back in a mob, begging, and the disciples improvised with wax and knives.
    rumour: Everyone's grandmother remembers one night when the whole county woke up screaming.
    traces:
      - text: queue rail
        seen: A queue rail is worn thin by hands.
        hides: Marks give the wait from here. This one says "Two winters".
      - text: iron crutches
        seen: Pairs of iron crutches hang in order, each stouter than the last.
        hides: The stoutest are bent double. Their owner weighed no more than a child.
        prop: rack
      - text: thank offerings
        seen: Tin thank offerings cover the wall, shaped like hearts.
        hides: Every one has been stabbed through, on the same night, from the front.
      - text: sunken footprints
        seen: Small sunken footprints cross a block of solid stone.
        hides: Stand in them and feel a thousandth of it. Nothing else can frighten you today.
    inscription: They think that I make it go away, and I have not the heart to tell them I am only holding it. I am very tired. I asked the young ones to learn to sit with people instead, but they want something quicker. The gifts are in $landmark. I never opened them.
  - text: empty town
    title:
      - The Parish That Went In
      - One After Another
      - The Last Guest of $founder
      - Grief Upon Grief
    built: $founder built a small retreat for one village's mourners. But each who went in left somebody outside to grieve, and it had to be enlarged.
    fall: In twelve years the whole valley had entered. The last comforter eased the last guest, sat down in the chair, and worked the funnel alone.
    rumour: There is a village up the valley with every door open and not one grave.
    traces:
      - text: family tree
        seen: A family tree is painted here, with arrows in place of branches.
        hides: It shows who followed whom inside. It starts with one stillbirth.
      - text: inn sign
        seen: An inn sign leans against the wall, ticketed like any other goods.
        hides: On the back is chalked "Nobody left to serve. Gone to join them."
      - text: masons' marks
        seen: The masons' marks change here, and then stop.
        hides: The later courses were laid by people who could not see. They are perfect.
      - text: school register
        seen: A school register hangs on a nail.
        hides: The ticks thin out, week by week. One child came alone for a month.
    inscription: Nobody came to the door today, or this year. I walked up to the village to ask if anyone was sad, and there were swallows in the bakehouse. So we have succeeded. The parish plate is in $landmark. I find that I miss them all, and I know just what to do about that.
bosses:
  - text: mother of the house
    called: Mother $(name tagged she)
    look: a small, warm old woman, whose shadow is a crowd
    plan: $boss is tired of waiting for people to be bereaved, and means to spare the town all loss by removing its love beforehand.
    doom: In five nights her broth goes into the town's wells, and by morning no parent knows their child.
    doing:
      - tasting from a ladle, and adding a lock of hair
      - holding a prisoner's hand, and really listening
    token: a boy's wooden whistle
    weakness: It was her son's. While it is blown she remembers him, and can neither cast nor command.
    lesson: I was her first helper, and I held the basin when she eased herself. She had a boy who went through the ice. She gave up everything of his but could not burn the whistle, and bade me hide it where she would never hear it. It is in $landmark. Forgive me, he was a dear child.
    rumour: The old woman at the House once had a shepherd beaten for whistling.
    hook: Grey sisters have been measuring our wells. They gave the children at Cold Farm a taste from a can, and now those children are polite to their mother and ask when they may go. She has not stopped screaming. The cans come from $place. We have collected $reward, while we still care.
    patron: the town midwife
    errand: $patron offers $reward to stop whatever is making children forget their parents.
    lair: Mother's Kitchen
    fittings: barrels
    sense:
      - It smells like the best day of your childhood.
      - The warmth makes armour feel foolish.
      - Someone is humming, just as it used to be hummed.
    features:
      - text: great pot
        tags: heat, water
        seen: A great pot simmers, wide as a pond.
        hides: One true tear spoils the batch. $boss will leave any fight to put the lid on.
        cache: under the pot's trivet
        prop: cauldron
      - text: well cans
        tags: holds
        seen: Stacked well cans are labelled by street.
        hides: Anyone splashed must $<save/resist> or forget whose side they are on for a round.
        cache: in the can for the high street
        prop: barrels
      - text: nursing chair
        tags: seat
        seen: A nursing chair rocks by the fire.
        hides: If a wounded person sits in it, she must spend a round tending them.
        cache: under the chair's cushion
        prop: chair
    armour: leather
    attack: gentle hand
    morale: 11
    trick: Whoever she touches must $<save/resist> or forget one companion for $<a turn>. She will not strike anyone who calls her Mother.
    role: caster
    size: medium
    moves: walk
    nature: humanoid
    harm: psychic
    phase: Her shadow comes apart into the people she has eased. They take the next three blows meant for $boss, and do not want to.
    help: Steam rolls from the pot. One intruder must $<save/endure> or sit down, comforted, until the next round.
  - text: wearer of faces
    called: Brother $(name tagged he)
    look: a long, stooped figure, feathered all over with living faces
    plan: $boss has no self left, and is learning the town's dead by heart, so as to go home to every house at once.
    doom: On the feast of the dead, six nights off, he knocks at sixty doors. All who open follow him back.
    doing:
      - saying "It is only me" in voice after voice
      - sewing a schoolgirl's face into a gap on one shoulder
    token: a plain, pockmarked face
    weakness: It is his own. Shown it, he sheds the others and their protection, and is one frightened man.
    lesson: I dressed him for the visits. He was the best we had, because there was so little of him. He would play anyone, but he wept and hid if I brought out the one he came in with. He thought nobody could miss that. His mother wrote every week. I have kept it moist, in $landmark.
    rumour: The dead who call at windows all have the same stoop.
    hook: My husband came to the window on Monday. I buried him in March. He knew our dog's name and he asked me to come for a walk, and I had the bolt half drawn when I saw the miller's baby looking out from under his collar. He went off towards $place. I offer $reward. Next time I shall open it.
    patron: a cooper's widow
    errand: $patron offers $reward to stop the thing that calls at night with her husband's face.
    lair: Tiring Room
    fittings: clothes
    sense:
      - Every one of the party hears a welcome from someone dead.
      - Greasepaint lies over a smell of earth.
      - Eyelashes brush the air like moths.
    features:
      - text: practice door
        tags: noise
        seen: A practice door stands in a frame, worn by knocking.
        hides: Knock on it, and $boss must spend a round answering "Who is there?" He does not know.
        cache: under the door's step
      - text: ring of mirrors
        tags: shines, breaks
        seen: A ring of mirrors shows a different person in each.
        hides: Each one broken frees a face, and costs $boss $<1d4 hit points/psychic>.
        cache: behind a mirror
        prop: mirror
      - text: mother's letters
        tags: writing
        seen: A mother's letters prop up a table leg, unopened.
        hides: Reading one aloud makes him attack only the reader, at $<-2>, for a round.
        cache: among the letters
        prop: table
    armour: chain
    attack: beloved hands
    morale: 9
    trick: Each round he shows one foe their dead; they $<save/resist> or cannot strike him that round. Fighting with shut eyes avoids it.
    role: lurker
    size: large
    moves: climb
    nature: aberration
    harm: slashing
    phase: $boss puts on the faces of the party, and closes with them. Any blow that misses him strikes the friend whom he resembles.
    help: A mirror calls one intruder by a childhood name. They must $<save/resist> or turn their back until the next round.
  - text: keeper of voices
    called: Precentor $(name tagged she)
    look: a gaunt woman hung with jugs, her throat swollen like a frog's
    plan: $boss has heard that the gods answer a loud enough prayer, and is gathering voices to demand all the dead back.
    doom: In four nights she draws every voice in town for one shout. It will bring down the hill, and nothing will answer.
    doing:
      - pouring two voices together, and listening to the blend
      - staring upwards, and rehearsing one word
    token: a thimble-sized jug
    weakness: It holds her dead sister's voice, saying "Enough". Uncorked, it makes every stolen voice leave her.
    lesson: The two of them came in together, after the fire. The younger gave up her voice and died that winter. The Precentor has drunk every jug but that one. She says she is saving it, but I think she knows what it says. I have put it in $landmark, before she can smash it.
    rumour: There is one little jug that the Precentor crosses the room to avoid.
    hook: It began with the larks. Then the town crier opened his mouth and a thread came out and went away over the fields, towards $place. Now it is eleven of us, and a baby who cries all night without a sound, so that her mother dare not sleep. I write this because I must. We offer $reward.
    patron: the silenced town crier
    errand: $patron offers $reward, in writing, to get back the town's voices.
    lair: Throat of the House
    fittings: urns
    sense:
      - The air is tight, like a held breath.
      - Dust dances in patterns on every ledge.
      - Words are tugged from the lips half made.
    features:
      - text: great horn
        tags: rings, noise
        seen: A great horn of beaten bronze points at the roof.
        hides: Stuffed with cloaks, it turns her next shout back on her.
        cache: in the horn's bend
        prop: pipes
      - text: mixing vat
        tags: holds, breaks
        seen: A lidded mixing vat roars faintly, like a distant fair.
        hides: Opened, it deafens everyone for two rounds, and $boss cannot cast.
        cache: under the vat
        prop: vat
      - text: petition
        tags: writing
        seen: A petition to the gods is written round the walls.
        hides: It lists every death in the county, and asks why. She spares anyone who adds to it, for a round.
        cache: behind the petition's first line
    armour: leather
    attack: hundredfold shout
    morale: 10
    trick: Anyone who speaks near her must $<save/resist> or lose their voice to her for $<a turn>. She cannot hear what is behind her.
    role: caster
    size: medium
    moves: walk
    nature: humanoid
    harm: thunder
    phase: $boss smashes her own jugs. The voices whirl round her, begging, and missiles cannot pass until someone calls them home.
    help: The horn sounds one low note. One intruder must $<save/force> or be thrown down.
  - text: gathered sorrow
    called: Poor $name
    look: a child's shape in black water, too heavy for the floor
    plan: $boss is all the grief ever drawn off here. It has taken a name from the vault, and wants to go home to everybody.
    doom: In three nights it reaches town, and each person there feels nine hundred deaths. Few will get up again.
    doing:
      - trying on surrendered shoes, and bursting them
      - asking an empty robe to pick it up
    token: a patchwork mourning shawl
    weakness: Wrapped in it and held, it is only as strong as a child, for as long as the holder can bear to stay.
    lesson: I minded the cistern. We were told never to speak to it, but it cried so. It does not want to hurt anyone. It only wants to be had by someone. I sewed a shawl from a scrap of every guest's black, and once it let me hold it for a whole minute. The shawl is in $landmark. I could not do it twice.
    rumour: The thing under the House goes quiet if it hears a lullaby.
    hook: The brook that runs from $place has turned salt. The cattle that drank it stand with their heads against the wall. My brother fell in, and he has lain ever since calling for people we never heard of. Last night there were small wet footprints as far as the second milestone. We offer $reward.
    patron: a dairy farmer
    errand: $patron offers $reward to stop whatever is turning the brook to tears.
    lair: Place of Keeping
    fittings: urns
    sense:
      - The chest aches, as after long crying.
      - Everything leans a little towards the middle.
      - Salt furs the walls like frost.
    features:
      - text: burst tank
        tags: holds, water
        seen: A burst tank of lead has small handprints inside.
        hides: $boss dreads it, and will not come within $<ten feet> unless it is hurt.
        cache: under the tank
        prop: vat
      - text: row of cups
        tags: water, takes
        seen: A row of cups stands ready, as if for guests.
        hides: Each person who drinks a cup of it takes one grief for life, and costs $boss $<1d8 hit points/psychic>.
        cache: under the last cup
        prop: table
      - text: salt dolls
        tags: figure, breaks
        seen: Hundreds of salt dolls lie tucked up in rags.
        hides: They are the dead that it mourns. It stops for a round to mend any that is broken.
        cache: beneath the dolls
        prop: cradle
    armour: plate
    attack: clinging arms
    morale: 12
    trick: Whoever it hits must $<save/resist> or lie weeping until a friend spends a round beside them. It goes to anyone who kneels.
    role: brute
    size: small
    moves: swim
    nature: elemental
    harm: psychic
    phase: $boss loses its shape and floods the room knee deep. It can strike anyone who is standing in it, until somebody sings.
    help: The floor tilts towards it. One intruder must $<save/dodge> or slide into its reach.
  - text: collector of names
    called: Registrar $(name tagged he)
    look: a neat clerk in a coat of lead scrolls, centuries old
    plan: $boss hands Death someone else's name each time it calls. His stock is nearly spent, and he has sent for the parish register.
    doom: In seven nights he finishes copying it, and the town begins to die in his place, in alphabetical order.
    doing:
      - laying a name on a tray by the door, with a glass of wine
      - copying out the christenings, in a beautiful hand
    token: a worn lead name slip
    weakness: It bears his true name. Read aloud, it lets every wound reach him, and something starts up the passage.
    lesson: I wondered why the eased die so suddenly, and always on quarter day. Then I saw him put out the tray. The name he goes by is a ploughboy's. His own was the first ever rolled here, and lead will not burn, so he has hidden it in $landmark. Tonight I saw mine on his desk.
    rumour: A tall caller comes to the House four times a year, and always leaves looking doubtful.
    hook: The parish register has been stolen. Since then Abel Abbot has dropped dead at the plough, and his sister Ada at his funeral, both in perfect health. The sexton saw a tall stranger look at each of them, then at a slip of lead, and shake his head. The thief ran to $place. I offer $reward. My daughter is called Agnes.
    patron: the parish clerk
    errand: $patron offers $reward for the stolen register, before any more of the people in it die.
    lair: Office of Substitutions
    fittings: bookcases
    sense:
      - A clock ticks, but always the same tick.
      - Lead dust sweetens the tongue.
      - Someone patient seems to be waiting just outside.
    features:
      - text: parish register
        tags: writing, takes
        seen: The parish register lies open under a ruler.
        hides: Write his present name at the top, and $boss drops everything to scrape it out.
        cache: inside the desk
        prop: desk
      - text: caller's tray
        tags: shines
        seen: A caller's tray holds one lead slip and a glass of wine.
        hides: Taking the slip saves a life in town. He must spend a round putting out another.
        cache: under the tray
        prop: table
      - text: melting pot
        tags: heat
        seen: A melting pot glows beside a rack of names.
        hides: Each handful melted goes home to its owners, and $boss loses his next escape from a wound.
        cache: behind the rack
        prop: forge
    armour: plate
    attack: lead ruler
    morale: 8
    trick: Once a round he tears off a name, and its owner far away takes his wound. Pinning either arm prevents it.
    role: guard
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    phase: $boss starts writing down the party. Anyone whose name he has heard takes his next wound, unless the slip is snatched.
    help: A drawer shoots out and calls a name. One intruder must $<save/resist> or answer to it, and lose their next action.
factions:
  - text: the Next of Kin
    member: seeking kinsman
    leader: Goodwife $(name tagged she)
    leader-attack: barn flail
    leader-trick: She calls her son's name each round. Every robed creature must $<save/resist> or stop to listen.
    manner: hoarse, sleepless, and looking past you at every hood
    who: farm people, come to take their own home by force
    prize: the book of numbers
    want: $prize, which says who each guest used to be
    offer: food, rope, and strong backs to carry out the hurt
    mark: names chalked with "We are here"
    rumour: Some families went in after their own, with hay forks. They took spare coats.
    note: Hurt nobody in grey, whatever they do to you. It could be ours. I hear that $prize is in $landmark, and with that we need not guess. Tell $rival nothing. If I ask for broth, tie me up and carry me out.
    doing:
      - comparing a guest's hands with an old glove
      - singing a family's harvest song down a passage
      - arguing over one guest, whom two of them claim
      - sharpening forks, and speaking low of $boss
      - agreeing not to tell $leader what they have found
      - barring a door against $rival
  - text: the Gentle Hands
    member: lay comforter
    leader: Sister $(name tagged she)
    leader-attack: weighted prayer cord
    leader-trick: She guesses one foe's loss aloud. They must $<save/resist> or spend a round telling her about it.
    manner: tender, unhurried, and certain that you are in pain
    who: the believing staff, who were each saved here and mean to carry on
    prize: the first ladle
    want: $prize, without which no new guest can be received
    offer: beds, dressings for wounds, and robes that pass the guards
    mark: folded blankets and bowls of broth
    rumour: Say what you like, the grey sisters sat up with my aunt when nobody else would.
    note: Dear ones, remember what you were when you came, and who opened the door. There are people outside tonight with nowhere to take it. Bring $prize from $landmark. Be patient with $rival. They are only hurting, and three drops will do.
    doing:
      - spooning broth into someone tied to a chair
      - making up beds for $rival
      - praying that $boss may be eased
      - confessing small fondnesses to $leader
      - washing the feet of a dead intruder
      - holding one of their number, who has started to remember
  - text: the Woken
    member: waking guest
    leader: Once-$name
    leader-attack: chain of tin numbers
    leader-trick: One stamp on the floor, and every follower moves at once, out of turn. It fails on anything soft.
    manner: faceless, quick with a slate, and shaking with rage
    who: guests whose broth has worn off, and who want themselves back
    prize: the key to the face presses
    want: $prize, before the faces dry out
    offer: warnings tapped along the pipes, and guides who need no light
    mark: eyes drawn in soot
    rumour: Something in the House taps on the drains at night. The schoolmaster says it is spelling.
    note: Pass this hand to hand. Do not eat. It will hurt more each day and that is you coming back. One of us has felt $prize in $landmark. Walk slowly when $rival are near, and let your arms hang. They cannot tell.
    doing:
      - feeling one another's hands for a family likeness
      - passing round a single face, a minute each
      - tapping out the movements of $boss
      - standing in a row, pretending for $rival
      - learning the alphabet again from $leader
      - rocking, having just remembered why they came
  - text: the Likeness Trade
    member: face runner
    leader: Factor $name
    leader-attack: sword cane
    leader-trick: When first hurt, the factor swaps faces with a follower, and it was the follower who was hit. The rings give it away.
    manner: beautiful, in a face that does not quite meet the ears
    who: dealers in faces and names, clearing out the stock
    prize: the list of buyers
    want: $prize, which would keep them in blackmail for life
    offer: a new face each, and names with no warrants on them
    mark: price tickets and damp muslin
    rumour: A girl who went into the House was seen at court last spring, and did not know her own father.
    note: Young ones first, and keep them wet. Leave anything that has cried itself out of shape. What matters is $prize, which is in $landmark. If $rival ask, you are looking for your mother. Do not talk to the stock. We lost a good man that way.
    doing:
      - grading faces into three baskets
      - trying on a likeness of one of $rival
      - working out what $boss would pay for the party
      - stuffing a crate with wool, to stop the sound
      - hiding one face from $leader, having known her
      - rehearsing new names by candlelight
  - text: the Unconsoled
    member: sworn mourner
    leader: Remembrancer $name
    leader-attack: headstone on a chain
    leader-trick: Each round the Remembrancer names one of the dead, and a fallen follower stands for one more blow.
    manner: ash-streaked, courteous, and unable to forgive a smile
    who: zealots of grief, who hold that forgetting kills the dead twice
    prize: the cistern key
    want: $prize, to give every guest their sorrow back, willing or not
    offer: an oath that wards off one charm each, and fighters who never run
    mark: names of the dead, written in ash
    rumour: There are people in black camped by the House who have not let a wound close in twenty years.
    note: Say your names at waking and at the lamp. Brother Wen forgot his wife's birthday and has been sent away. We know that $prize lies in $landmark. The guests will beg us not to, and so will $rival. The dead cannot beg, so we must be deaf for them.
    doing:
      - reciting the dead, and starting again at a stumble
      - telling a faceless guest exactly how her child died
      - cutting a headstone for $boss
      - mourning $rival in advance
      - being examined by $leader for signs of healing
      - laying places at supper for twice their number
