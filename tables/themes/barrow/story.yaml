# The barrow's names, emblems, tells, rumours, histories, bosses and factions.
name:
  - text: Arvek
    tags: he
  - text: Aveth
    tags: she
  - text: Brannoc
    tags: he
  - text: Brisen
    tags: she
  - text: Cadrun
    tags: he
  - text: Cerra
    tags: she
  - text: Dunmor
    tags: he
  - text: Dervla
    tags: she
  - text: Edrec
    tags: he
  - text: Eithra
    tags: she
  - text: Garvan
    tags: he
  - text: Fenna
    tags: she
  - text: Hethin
    tags: he
  - text: Gwenna
    tags: she
  - text: Iddon
    tags: he
  - text: Halwen
    tags: she
  - text: Karrec
    tags: he
  - text: Issa
    tags: she
  - text: Lugan
    tags: he
  - text: Keyna
    tags: she
  - text: Maddoc
    tags: he
  - text: Lowen
    tags: she
  - text: Nechtan
    tags: he
  - text: Morva
    tags: she
  - text: Orrec
    tags: he
  - text: Nessa
    tags: she
  - text: Peredan
    tags: he
  - text: Orla
    tags: she
  - text: Rhodan
    tags: he
  - text: Perra
    tags: she
  - text: Senach
    tags: he
  - text: Ronwen
    tags: she
  - text: Talorc
    tags: he
  - text: Sulwen
    tags: she
  - text: Urien
    tags: he
  - text: Tegen
    tags: she
  - text: Vorran
    tags: he
  - text: Una
    tags: she
  - text: Wendoc
    tags: he
  - text: Verica
    tags: she
  - text: Corrach
    tags: he
  - text: Wenna
    tags: she
  - text: Tavish
    tags: he
  - text: Ysella
    tags: she
emblem:
  - boar
  - sun wheel
  - spiral
  - swan
  - axe
  - stag
  - crescent
  - adder
  - horse
  - barley ear
  - hound
  - ship
  - hare
  - bee
tell:
  - one upright with no lichen
  - a spiral that winds the wrong way
  - knee marks leading into the wall
  - an ochre handprint, cut in half
  - roots swaying where there is no wind
  - drystone laid without its wedges
  - a greased groove under a slab
  - a bowl of food set before blank rock
  - a carved axe worn bright
  - white barley sprouting in a line
  - a bee crawling out of solid stone
  - a tuft of blue wool caught in a joint
  - a swept arc on the floor
  - a row of carved kings, one facing backwards
approach:
  - A long green hill lies on the moor like a sleeper. At its feet, two stones hold up a third.
  - Pairs of standing stones climb from the river, each pair closer together. The last pair must be passed sideways.
  - Snow never lies on the mound. A path worn waist deep by one people's feet leads to a slot in its side.
  - The wardens' sheep stand silent round a wall of white quartz, all facing the doorway.
  - A causeway of black planks crosses the bog to an island too round to be natural. Bowls of food line the last hundred yards, untouched.
  - The plough has gone round this hill for three thousand years. Under its one thorn tree, a hide curtain moves in and out.
local-name:
  - the Kings' Howe
  - the long barrow
  - the Hill of the Forty
  - the wardens' mound
false-rumour:
  - The kings cannot harm anyone who carries cold iron in their mouth.
  - The first king lies in a coffin of solid gold, on a horse of the same.
  - A night inside is a hundred years outside. Nobody you know will be left.
  - The wardens are all one person, who has never died.
  - Walk nine times round the mound against the sun, and every trap is stilled.
  - The wardens eat travellers. That is why they are never seen at market.
  - Red-haired folk are the kings' kin, and may take what they like.
  - A tunnel runs from the deepest grave to the cellar of the inn.
  - The kings will ride out to save anyone who blows a horn three times.
  - Nothing in the barrow can cross a line of oatmeal.
histories:
  - text: the spoken peace
    title:
      - All Is Well
      - The Good News of $founder
      - What the Kings Were Told
      - The Quiet Borders
    built: $founder, the last bronze ruler, swore to rise with all the dead if ever the realm were in danger. The wardens built the barrow thick, knowing what that army would do.
    fall: The realm fell within the century. The wardens lied about it daily, until one of them, feverish, told the truth.
    rumour: The wardens never pray in the barrow. They only give reports.
    traces:
      - text: painted harvest
        seen: A painted harvest covers the wall, many coats thick.
        hides: The lowest coat shows the same fields burning.
      - text: false tribute
        seen: A heap of false tribute gleams in a corner.
        hides: It is clay and yellow paint, labelled from lands that never were.
        prop: heap
      - text: gag of felt
        seen: A gag of felt hangs on a peg, much chewed.
        hides: Wardens who talked in their sleep wore it. It stops any sound from the wearer.
      - text: war arrow
        seen: A war arrow has been laid on the sill, pointing out.
        hides: It is the summons to muster. Snapping it makes the nearest dead hesitate for a round.
    inscription: I said it. I was so tired, and the old voice asked so kindly how the eastern forts were holding. I said that there are no forts. I said that there is no east. Nothing moved for a long time, and then it asked for its boots. Our savings are in $landmark. Take them, and get the children over the river.
  - text: the willing household
    title:
      - Three Hundred Cups
      - The Household of $founder
      - Those Who Went Gladly
      - The Short Measure
    built: When $founder died, three hundred servants lay down in the new barrow, and each drank a cup of poppy to follow.
    fall: The steward had sold half the poppy. They woke after the door was sealed, and the first wardens sat outside and listened.
    rumour: The wardens leave food for the servants first, and for the kings afterwards.
    traces:
      - text: little cups
        seen: A row of little cups runs along the wall.
        hides: Each has a line inside to mark the dose. The stain stops well below it.
        prop: jars
      - text: scraped hollow
        seen: A scraped hollow goes an arm's length into the rock.
        hides: It was dug with hairpins. It is heading the wrong way.
      - text: servants' ring
        seen: A servants' ring of skeletons sits holding hands.
        hides: There is one gap. Whoever fills it is overlooked by the dead for $<a turn>.
        prop: bones
      - text: lamp rota
        seen: A lamp rota is scratched in a neat hand.
        hides: They shared the light fairly to the end. The children had the last of it.
    inscription: It is the ninth day, and there is less knocking. We could move the stone in an hour. The priest says that they went gladly, and that it must be the rock settling. I can tell my sister's knock. The steward's silver is in $landmark, where I put it after I had dealt with him. My children shall tend this door for ever.
  - text: the seven-year kings
    title:
      - The Seventh Harvest
      - The Long Reign of $founder
      - A King for the Barley
      - The Borrowed Neck
    built: Each king ruled seven years, and was then given to the land. $founder raised the barrow so that they should be thanked properly.
    fall: One king sent a ploughboy in his robes, and lived to be old. The land has taken its arrears from the wardens ever since, one in every seventh year.
    rumour: One of the royal skeletons has a labourer's back.
    traces:
      - text: row of nooses
        seen: A row of nooses hangs in order, each with a wheat ear.
        hides: One ear is black and empty.
        prop: chains
      - text: royal sandal
        seen: A royal sandal lies stuffed with straw.
        hides: It was padded to fit a much smaller foot.
      - text: seven-notch stick
        seen: A seven-notch stick is wedged in the wall.
        hides: Six notches are dark with age. The seventh is wet.
      - text: clay ox
        seen: A clay ox stands in a niche, among fresh flowers.
        hides: The wardens bring one each year. Given to any dead child, it ends all enmity.
        prop: niches
    inscription: They have washed me and given me meat. The king says that it is only a play, and that I must keep the mask on and not speak, and afterwards I shall have an ox. He gave me a present to be going on with. I have hidden it in $landmark for Mother. They are tuning the horns now.
  - text: the tin famine
    title:
      - The Last Bronze
      - The Melting of $founder
      - When the Ships Stopped
      - Swords of Clay
    built: $founder grew great on the tin trade, and built a barrow where every king should lie with a hundred swords.
    fall: The ships stopped coming. The living borrowed the dead's bronze for one battle, left clay copies, and lost it all to men with iron.
    rumour: The dead in the barrow feel every weapon that passes, looking for their own.
    traces:
      - text: clay sword
        seen: A clay sword lies snapped on the floor.
        hides: The grip has been squeezed until fingers sank in.
      - text: coast-watcher's tally
        seen: A coast-watcher's tally is cut in the wall.
        hides: It runs from forty ships a year to one. Then come sixty years of noughts.
      - text: grey arrowhead
        seen: A grey arrowhead is set on a stand, like a monster's tooth.
        hides: It is the first iron they saw. The barrow's dead draw back from it for a round.
        prop: pedestal
      - text: melting hearth
        seen: A melting hearth is ringed with picked-off jewels.
        hides: They are only glass. Half a crown is still stuck in the crucible.
        prop: forge
    inscription: Taken from the fathers, four thousand blades, to be returned by harvest. I went from bier to bier and promised it myself. The strangers have only some grey stuff that rusts, and we shall be home in a month. I have kept back one thing in $landmark, as a pledge. Do not let them wake and find their hands empty.
  - text: the two brothers
    title:
      - The Divided Hill
      - The Sons of $founder
      - Turn and Turn About
      - The Winter King's Share
    built: $founder left the realm to twin sons, to rule by turns, and built one barrow to hold both of their lines.
    fall: The wardens moved the crown from one bier to the other each half year. Then they lost count, and split into two households that killed each other in the dark.
    rumour: Half the wardens would only ever use their left hands.
    traces:
      - text: white line
        seen: A white line is painted across floor, wall and roof.
        hides: The dust on either side has been swept towards the other.
      - text: two-faced head
        seen: A two-faced head of stone has had both noses broken.
        hides: Turned round, it makes the room noticeably warmer or colder.
        prop: idol
      - text: sawn cradle
        seen: A sawn cradle lies in two exact halves.
        hides: Put together, they rock, and the nearest fight pauses for a round.
        prop: cradle
      - text: crawling skeleton
        seen: A crawling skeleton has an arrow in the top of its skull.
        hides: It holds a green branch, which has not withered.
        prop: skeleton
    inscription: Cousin, I have gone through the tallies again, and the mistake was ours. It was your turn. It has been your turn for eleven years. I am coming through the crawl tonight to say so, without a lamp, so that my own people do not see. The peace gift is in $landmark. Please tell your sons not to shoot.
  - text: the stolen hill
    title:
      - The Hill Was Here First
      - The Claim of $founder
      - Under the Kings
      - The Lower Tenants
    built: $founder wanted ancestors, having none of note, and built the royal barrow on top of a conquered people's grave.
    fall: The old bones were thrown out, and each night they came back. They got in among the kings, and now no warden can tell whose dead are whose.
    rumour: Some of the kings have been found with flint in their hands, and nobody put it there.
    traces:
      - text: reused slab
        seen: A reused slab has a king carved over a herd of deer.
        hides: By a low light, the deer are the deeper, and have moved.
        prop: slab
      - text: sorting cloth
        seen: A sorting cloth holds two heaps of bones.
        hides: Whenever nobody is looking, there is one heap.
        prop: bones
      - text: flint blade
        seen: A flint blade has been pushed up through the floor from below.
        hides: It is as sharp as glass. More tips are just showing.
      - text: forged pedigree
        seen: A forged pedigree runs down an upright.
        hides: The first ten ancestors are the names of local hills and streams.
        prop: pillar
    inscription: I have dressed the ninth king for thirty years, and that is not his jaw. It spoke to me today. It was not angry. It asked what we had done with the lime trees. I find that I have the same jaw, and so has my mother. What we took from them is in $landmark. I think that we have been serving the wrong dead.
bosses:
  - text: woken king
    called: King $(name tagged he)
    look: a tall, smoke-dried man in green armour, with shell eyes
    lair: Hall of the hosting
    fittings: statues
    armour: plate
    attack: leaf-bladed sword
    morale: 11
    role: leader
    size: medium
    moves: walk
    nature: undead
    harm: slashing
    plan: $boss has learnt that strangers hold his land. He is mustering the dead to free his people from their own descendants.
    doom: At the full moon, five nights off, the host marches, and kills everyone who cannot answer in the old tongue.
    doing:
      - moving pebbles over a map of forests long felled
      - asking each dead captain for news of a daughter
    token: the princess's clay rattle
    weakness: Shown it in a living hand, he knows the bearer for kin; he loses his armour, and cannot strike first.
    lesson: He thinks that we murdered his people. I could not make him see that we are his people. He had one child who outlived him, and her toy has come down in my family from hand to hand. If he saw it he would understand. I dropped it in $landmark when I ran.
    rumour: A voice on the hill asks shepherds a question, and kills them for not knowing the language.
    hook: A burnt arrow was left on every doorstep on Monday. The schoolmaster says that it means we have until the full moon to leave. Leave for where? We have always lived here. The old forts on the ridge have fires in them at night. We offer $reward to anyone who will go into $place and speak for us, or fight.
    patron: the parish reeve
    errand: $patron offers $reward to stop the dead army that has ordered the town to leave.
    sense:
      - Hundreds stand here, and none breathes.
      - It smells of waxed leather and cold ash.
      - A slow drum shakes grit from the roof.
    features:
      - text: muster cairn
        seen: A muster cairn has one stone for each warrior.
        hides: Each stone thrown out of the room drops one of the host. A sackful costs $boss a round.
        cache: under the cairn
        prop: heap
      - text: war horn
        seen: A war horn as long as a boat rests on trestles.
        hides: Two short notes are the retreat. The dead obey for a round, once.
        cache: in the horn
        prop: pipes
      - text: sand map
        seen: A sand map shows the valley as it was.
        hides: Draw in the town and name its children, and $boss stops for a round to listen.
        cache: under the sand
        prop: table
    trick: Each round he names one foe an invader, and all his followers strike that one. He will not hit anyone unarmed.
    phase: $boss tears out his shell eyes so as not to pity anyone. He strikes twice a round, at whoever last made a sound.
    help: Spears thrust from the ranks along the wall. One intruder must $<save/dodge> or take $<$damage/piercing>.
  - text: last high warden
    called: Warden $(name tagged she)
    look: a small, stooped woman, red with ochre, hung with two hundred keys of bone
    lair: Room of the rota
    fittings: bunks
    armour: leather
    attack: ash staff
    morale: 10
    role: caster
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
    plan: $boss has outlived all her kin, and the duties must be done. She is calling the town's children in their sleep, to be bound to the barrow for ninety generations.
    doom: In four nights she paints their faces, and they forget that they ever had other homes.
    doing:
      - teaching a sleepwalking boy to fold a cloak
      - doing six people's work, at a shuffling run
    token: the wardens' oath stone
    weakness: Read aloud, it shows that the term of service ended long ago; she loses her spells, and must sit for a round.
    lesson: We were never meant to stay for ever. I found the stone that our first mother swore on, and it says nine generations. Somebody taught us ninety, and then for ever. I showed my aunt, and she went white, and asked what it had all been for, then. She put the stone in $landmark and me in here.
    rumour: Children in the town have begun to walk with a stoop, and to sweep in their sleep.
    hook: Eleven children have got out of bed and walked up the hill. We tied my youngest down, and she lay there laying an invisible table until her fingers bled. She called me "visitor". The tracks all go into $place, barefoot, in step. We have got together $reward. Bring them back while they know us.
    patron: the miller's widow
    errand: $patron offers $reward for the return of eleven children who walked into the barrow asleep.
    sense:
      - Small brooms whisper in the dark.
      - It smells of ochre and bread and milk.
      - Everything is heartbreakingly clean.
    features:
      - text: great rota
        seen: A great rota has new pegs, tied with locks of hair.
        hides: Pull a peg, and that child wakes. $boss must spend a round on the task left undone.
        cache: behind the rota
        prop: wheel
      - text: binding bowl
        seen: A binding bowl of red paint stands ready.
        hides: Spilling it delays the rite by a week. A daubed intruder must $<save/resist> or obey her for a round.
        cache: under the bowl
        prop: font
      - text: folded aprons
        seen: Thirty folded aprons lie in a row, each with a name.
        hides: Ask about any one, and $boss stops for a round to tell of them.
        cache: under the aprons
        prop: clothes
    trick: She sets one foe a chore each round; $<save/resist> or spend the next round at it. She will not risk a child.
    phase: $boss calls on every warden before her. Their hands come out of her sleeves, and she strikes three times a round, but can no longer move.
    help: The lamps are put out by small, obedient hands. It is dark until the next round.
  - text: barley queen
    called: Queen $(name tagged she)
    look: a woman of black leather and white roots, with grain sprouting from her wounds
    lair: Threshing floor
    fittings: plants
    armour: chain
    attack: bronze sickle
    morale: 10
    role: brute
    size: medium
    moves: walk
    nature: undead
    harm: slashing
    plan: $boss was killed to make the fields bear, and they have borne for three thousand years. Nobody has thanked her in centuries. She is taking it all back.
    doom: In six nights every seed, loaf and beast in the valley turns to peat.
    doing:
      - winding in a root, with a whole field's green on it
      - counting harvests on a knotted noose
    token: the queen's last sheaf
    weakness: Put in her arms, it shows her what she bought; her roots let go, and she neither heals nor grips.
    lesson: She never saw it, you know. They killed her in the spring. She does not know whether the children ate. They did, and they saved the last sheaf to show her, and then nobody dared. It is still in $landmark, as yellow as the day it was cut. Somebody should have dared.
    rumour: The corn round the barrow is growing downwards.
    hook: The wheat went back into the ground on Sunday. We watched it go. Now the apples are shrinking to blossom, and the bread in the crock is wet and black. Every root we dig up is stretched tight, and points at $place. There are nine hundred of us, and food for a week. I offer $reward, while money is any use.
    patron: the keeper of the tithe barn
    errand: $patron offers $reward to learn what is pulling the crops into the ground, and to stop it.
    sense:
      - The air is thick with the smell of August.
      - Roots creak like rigging.
      - Chaff sticks in the throat.
    features:
      - text: root knot
        seen: A great root knot gathers from every wall.
        hides: Each of three cuts frees a farm, and costs $boss $<1d6 hit points/slashing>.
        cache: in the knot
        prop: roots
      - text: drift of harvests
        seen: A drift of harvests is heaped to the roof.
        hides: Whoever eats a handful and thanks her is spared her next blow.
        cache: under the grain
        prop: heap
      - text: killing tools
        seen: "Three killing tools lie on a stone: cord, club and knife."
        hides: $boss will not come within $<five feet> of anyone holding one, for a round each.
        cache: under the stone
        prop: altar
    trick: Her hit roots a victim until they $<save/force>. She heals $<1d4/healing> each round that anyone is rooted.
    phase: $boss ripens. She bursts into ear, and her sickle reaps everyone within reach, but fire now deals her double.
    help: White shoots spear up under one intruder, who must $<save/dodge> or take $<$damage/piercing>.
  - text: ring wyrm
    called: $(name tagged he) the Giver
    look: a long, blind serpent, ribbed with gold rings, with a king's beard
    lair: Ring bed
    fittings: heap
    armour: plate
    attack: crushing coils
    morale: 9
    role: brute
    size: large
    moves: walk
    nature: dragon
    harm: bludgeoning
    plan: $boss was a king who could not bear to give, and lay on his gold until he changed. He is calling home every grain that was ever taken from the hill, with whoever wears it.
    doom: In five nights the pull grows irresistible, and every wedding ring in the valley comes to him through earth and stone.
    doing:
      - tasting a ring, and naming all who have worn it
      - beginning a speech of reward, and failing to finish
    token: the shield-bearer's ring
    weakness: If it is held up and claimed as a gift, he must give it; he sheds his gold, and has no armour.
    lesson: I held the ford for him, and he said before everyone that the ring was mine. Then he looked at it. He said tomorrow. That night the first scale came. He cannot keep it near him and he cannot let it go, so it lies in $landmark. Ask him for it. I was too proud to ask twice.
    rumour: Hang a gold ring on a thread anywhere in the valley, and it leans towards the barrow.
    hook: It began with coins creeping across tables. Now the married folk all walk with one arm held out, and the rings will not come off. Old Marrable was dragged from his bed and across two fields. We found him against the side of $place, in to the shoulder. I offer $reward, in silver.
    patron: the town goldsmith
    errand: $patron offers $reward to end the pull that is dragging gold, and its wearers, to the barrow.
    sense:
      - Every coin strains at the purse.
      - It is hot, and smells of snake.
      - Metal slides on metal, without pause.
    features:
      - text: gold drift
        seen: A gold drift is moulded to a huge body.
        hides: It is gilt bronze, worn thin. $boss must chase any piece thrown, for a round.
        cache: deep in the drift
        prop: heap
      - text: gift seat
        seen: A gift seat stands unused, under thick dust.
        hides: Whoever sits and gives away something dear makes $boss writhe for $<1d8 damage/psychic>, once each.
        cache: under the seat
        prop: throne
      - text: waiting retainers
        seen: A line of waiting retainers kneels with bony hands out.
        hides: Each one given a ring rises, and holds $boss for a round.
        cache: beneath their knees
        prop: statues
    trick: He finds foes only by their gold, and cannot sense anyone who carries none until they strike.
    phase: $boss swallows his bed. He moves at half speed, and spits molten gold at one foe each round for $<$damage/fire>.
    help: All gold leaps towards him. One intruder carrying any must $<save/force> or be dragged $<ten feet>.
  - text: barrow builder
    called: Mason $(name tagged he)
    look: a broad, grey figure, crushed flat on one side, trailing a plumb line
    lair: Unfinished chamber
    fittings: blocks
    armour: plate
    attack: stone maul
    morale: 11
    role: guard
    size: large
    moves: burrow
    nature: undead
    harm: bludgeoning
    plan: $boss was walled in to keep the barrow's secrets, with one stone left to lay. He cannot stop until it is finished, so he keeps enlarging the plan. The new kerb goes round the town.
    doom: In seven nights the ring is closed, and the earth begins to rise over the roofs.
    doing:
      - checking an upright with his one good eye
      - scratching streets on a slate, and marking them as cells
    token: the barrow's last stone
    weakness: Set in any wall before him, it finishes the work; he can no longer pass through rock, and his maul is too heavy to lift.
    lesson: My master asked only to lay the last stone himself. It is no bigger than a loaf, and he carved his mark on it. They dropped the slab on him while he was reaching for it. I picked it up, and I was afraid, and hid it in $landmark. I can hear him in there, starting again.
    rumour: There are more standing stones round the town than there were last year.
    hook: A stone came up in the night across the north road, twelve feet high and beautifully dressed. There are sixty now, in a curve. The surveyor says that the circle will be perfect, and that we are in the middle. Soil has started to fall from a clear sky. The drag marks lead to $place. The council offers $reward.
    patron: the county surveyor
    errand: $patron offers $reward to stop the ring of stones that is closing round the town.
    sense:
      - Stone dust hangs in level layers.
      - Every edge is perfectly true.
      - A mallet taps somewhere inside the rock.
    features:
      - text: town model
        seen: A town model sits under a half-built dome.
        hides: Each pebble taken from its ring fells a real stone, and delays him a day.
        cache: under the model
        prop: table
      - text: slung capstone
        seen: A slung capstone hangs from sheer legs.
        hides: Cut loose, it deals $<3d6 damage/bludgeoning>. $boss will not willingly walk under it again.
        cache: on top of the stone
        prop: winch
      - text: loaf-sized gap
        seen: A loaf-sized gap shows in an otherwise perfect wall.
        hides: $boss cannot look at it. Whoever stands before it is attacked at $<-2>.
        cache: at the back of the gap
        prop: niches
    trick: He walks through stone as through a curtain. He must stop for a round to straighten anything knocked crooked.
    phase: $boss starts to build round the party. Each round a slab rises and shuts one way out, until he falls.
    help: The floor tilts a few degrees. One intruder must $<save/dodge> or fall.
factions:
  - text: the Youngest Watch
    member: warden's orphan
    leader: Eldest $name
    manner: thirteen years old, hoarse, and formal as a judge
    who: wardens' children, keeping up the rites with nobody left to ask
    prize: the duty cord
    mark: small red handprints
    want: $prize, whose knots list every rite, so that they can learn which one they missed
    offer: a guide through the crawls, and the right words to say to the dead
    rumour: Someone still puts out the barrow's milk pails, but cannot reach the hook.
    note: Everyone is to wash. Nobody is to cry where the little ones can hear. I think that $prize is in $landmark, and when we have it we shall know what we did wrong. Do not take food from $rival. It was not anybody's fault.
    doing:
      - carrying a king's dish between four of them
      - standing on each other's shoulders to fill a lamp
      - whispering about whether $boss used to be kind
      - setting a snare for $rival
      - begging $leader for a story about outside
      - sleeping in a heap, with one on watch
    leader-attack: an overlong warden's staff
    leader-trick: Once a fight, a word of the rite makes every dead thing in earshot turn on one foe for a round.
  - text: the Spade Company
    member: hill-breaker
    leader: Ganger $name
    manner: grey-faced, blunt, and ashamed of the work
    who: evicted farmers, digging for gold to buy back their land
    prize: the landlord's bond
    mark: numbered pegs and string
    want: $prize, which their agent carried in, and which holds their families as surety
    offer: props, picks, and a tunnel dug to any next room
    rumour: The men from the cleared farms have gone up the hill with shovels, and their wives are being watched.
    note: We take what clears the debt and not a bead more. Put the bones back as you found them. The agent had $prize on him when he ran, and got as far as $landmark. If $rival find it first, we are digging for nothing. Props every yard.
    doing:
      - shoring a roof with a coffin lid
      - weighing scraps of gold against a written sum
      - begging a skeleton's pardon
      - arguing over whether to run from $boss
      - digging round $rival
      - holding a light while $leader writes to a widow
    leader-attack: a long iron pinch bar
    leader-trick: Once a fight, kicks out a prop; all within $<ten feet> must $<save/dodge> or be pinned for a round.
  - text: the Unwilling
    member: grave bride
    leader: Princess $(name tagged she)
    manner: very quiet, and finished with being patient
    who: foreign wives, buried alive with their kings, who want to go home
    prize: the bride-price tally
    mark: wedding braids, cut off and nailed up
    want: $prize, since they are bound to the barrow until it is broken
    offer: the kings' secrets, and a veil under which the living pass for dead
    rumour: On still nights, women are heard in the hill, singing in six different languages.
    note: Sisters, I have it from a servant that $prize is kept in $landmark. Forty cows for me, and thirty for most of you. When it is snapped we shall walk to the coast together. Be civil to $rival, and tell them nothing. Practise your own names.
    doing:
      - teaching one another the way to six different harbours
      - piling their jewels by the door, to be left behind
      - sewing shoes for a long walk
      - listening for the step of $boss
      - asking $rival what the sea is called now
      - combing earth from the hair of $leader
    leader-attack: a strangling cord of her own hair
    leader-trick: Her stare shuts one foe in the dark of the grave; $<save/resist> or be blind for a round.
  - text: the True Blood
    member: king's claimant
    leader: Pretender $name
    manner: gracious, sleepless, and certain
    who: ruined gentry, each hoping to be known by the dead as heir
    prize: the crowning torc
    mark: crowns drawn in charcoal
    want: $prize, which is said to close only on the neck of the rightful line
    offer: swords at your side, and a written pardon for anything taken
    rumour: Some gentlefolk sold all that they had, bought bronze swords, and walked into the hill.
    note: Cousins, the ninth king moved his hand as I passed. You all saw it. It remains only to fetch $prize from $landmark. Three of us have been refused so far, and we honour them. Let $rival go first through doorways.
    doing:
      - dividing up the county on a shield
      - burying a cousin whom the kings did not know
      - patching a velvet coat
      - composing a greeting to $boss
      - demanding homage from $rival
      - watching $leader for signs of weakness
    leader-attack: an ancestral bronze axe
    leader-trick: Once a fight, commands a follower to take a blow instead, and is obeyed.
  - text: the First People
    member: flint elder
    leader: Grandmother $(name tagged she)
    manner: slow, unblinking, and speaking mostly with her hands
    who: the dead who had the hill before the kings, and have come up for it
    prize: the mother's skull
    mark: deer drawn in soot
    want: $prize, which the first king made into a cup, and without which they cannot sleep
    offer: a way through one wall, and flint blades that wound any spirit
    rumour: The moles on the barrow have been turning up arrowheads, newly made.
    note: This is drawn, not written. A woman with no head lies under a hill. A cup, which is $prize, sits in a place that can only be $landmark. Many small figures walk towards it. Others, plainly $rival, are shown leaving, unharmed, by the door.
    doing:
      - carrying bronze out of the room, at arm's length
      - passing round a handful of hazelnuts, long dead
      - showing a child's bones where the lime trees stood
      - drawing $boss with a spear through the middle
      - watching $rival from inside the wall
      - sitting in a ring while $leader remembers
    leader-attack: a polished jade axe
    leader-trick: Once a fight, calls the hill by its first name; all metal is too heavy to lift for a round.
