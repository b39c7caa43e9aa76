# The drowned temple's monsters, ending with the five factions' members.
monsters:
  - text: tithe crab
    tags: vermin
    hd: 1
    armour: chain
    attack: pincers
    morale: 6
    role: skirmisher
    size: tiny
    moves: walk
    nature: beast
    harm: slashing
    trick: On a hit it takes a tenth of your coins and runs; it ignores the penniless.
    sign: a sideways scuttle and a chink
    doing:
      - dragging a collection plate along, backwards
      - holding up one claw for a donation
      - testing a brass button, with growing suspicion
      - building a small, accurate altar out of coppers
  - text: sea louse
    plural: sea lice
    tags: vermin
    hd: 1
    armour: leather
    attack: rasping jaws
    morale: 5
    role: swarm
    size: tiny
    moves: walk
    nature: beast
    harm: slashing
    trick: It is the size of a loaf. It goes for the wounded, and curls up for a round when hit.
    sign: a patter of far too many feet
    doing:
      - hollowing out a dead seal, which seems to breathe
      - stuck upside down, legs rowing the air
      - following a dribble of lamp oil, blind to all else
      - moulting, and helpless for $<a turn>
  - text: sanctuary gull
    tags: vermin
    hd: 1
    armour: none
    attack: beak
    morale: 7
    role: skirmisher
    size: tiny
    moves: fly
    nature: beast
    harm: piercing
    trick: It snatches whatever is in a hand, and its screams bring a wandering monster check.
    sign: a squawk that sounds like "Amen"
    doing:
      - picking at a drowned sailor, and screaming at rivals
      - screaming the responses to a litany, and awaiting the next line
      - eyeing the party's packs with professional interest
      - thrashing in a tangle of prayer beads
  - text: conger
    tags: hunter
    when: wet
    hd: 3
    armour: leather
    attack: locking bite
    morale: 8
    role: lurker
    size: medium
    moves: swim
    nature: beast
    harm: piercing
    trick: It strikes at splashes. Whoever it bites $<saves/force> or is held underwater, unable to breathe or attack, until the conger is hurt.
    sign: a long ripple against the current
    doing:
      - nosing after a floating sandal
      - lying in loops, jaws working, newly fed
      - worrying at a drowned body, which wears a good sword
      - circling wherever the last drip fell
  - text: fresco cuttle
    tags: hunter
    hd: 2
    armour: none
    attack: barbed arms
    morale: 7
    role: lurker
    size: medium
    moves: climb
    nature: monstrosity
    harm: piercing
    trick: It clings to walls and mimics a painted saint, surprising on 4 in 6. Its pulsing halo gives it away to anyone who looks.
    sign: a smear of wet sepia
    doing:
      - posing among painted martyrs, with too many fingers
      - rippling with colours, so that watchers $<save/resist easy> or step closer
      - copying the party's faces, one after another
      - asleep, $their dreams of this place playing across $their skin
  - text: leaping lamprey
    tags: hunter
    hd: 1
    armour: none
    attack: sucker mouth
    morale: 8
    role: skirmisher
    size: small
    moves: swim
    nature: beast
    harm: piercing
    trick: It flips along on land, fastens on and drains $<1d4/piercing> each round; salt detaches it.
    sign: round, bloody sucker marks on stone
    doing:
      - feeding on a pilgrim who is not quite dead
      - rearing to taste the air for anyone wounded
      - hanging from the ceiling like bell rope
      - gorged and sluggish, leaking someone's blood
  - text: barnacled verger
    tags: guard
    hd: 2
    armour: chain
    attack: iron-shod staff
    morale: 10
    role: guard
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    trick: It attacks only those who wear shoes or hats, or are loud. It stops as soon as they mend their ways.
    sign: a staff tapping, and a gritty shush
    doing:
      - pointing sternly at the party's footwear
      - trying to sweep the sea out with a bald broom
      - collecting tickets, and accepting anything flat
      - waiting to lead a procession, any procession
  - text: salt sentinel
    tags: guard
    hd: 3
    armour: plate
    attack: crystal halberd
    morale: 12
    role: guard
    size: medium
    moves: walk
    nature: construct
    harm: slashing
    trick: It shuns wading; each bucket of water thrown over it worsens its armour one step.
    sign: a squeak like trodden snow
    doing:
      - standing rigid, scarred by every drip that has fallen
      - packing $their cracks with salt scraped from a corpse
      - barring the way to anyone who brings no offering
      - turning $their blind face towards each sound
  - text: censer jelly
    plural: censer jellies
    tags: guard
    hd: 1
    armour: none
    attack: stinging threads
    morale: 12
    role: guard
    size: small
    moves: fly
    nature: monstrosity
    harm: poison
    trick: It drifts in air; the stung $<save/endure> or sleep for $<a turn>. A flapped cloak drives it $<ten feet>.
    sign: sweet smoke that numbs the lips
    doing:
      - swinging to and fro in a strict, countable rhythm
      - drifting towards the warmest flame
      - lowering $their threads over a sleeping looter
      - sinking slowly, nearly out of incense
  - text: drowned pilgrim
    tags: talker
    hd: 2
    armour: none
    attack: staff
    morale: 9
    role: guard
    size: medium
    moves: walk
    nature: undead
    harm: bludgeoning
    trick: Whoever it hits $<saves/endure> or loses a round coughing up water. It stops fighting if asked about home.
    sign: a hymn, sung through water
    doing:
      - kneeling for a blessing, water running from $their lips
      - asking whether it is much farther
      - calling for a child named Wren, and listening
      - offering to tell $fact to anyone who will take word to $their family
  - text: selkie
    tags: talker
    hd: 2
    armour: leather
    attack: flint knife
    morale: 6
    role: skirmisher
    size: medium
    moves: swim
    nature: fey
    harm: slashing
    trick: It slips between seal and human shape in a round, and obeys whoever holds its skin.
    sign: barking laughter and a smell of herring
    doing:
      - mending torn sealskin, and short of thread
      - lighting candles for a human in-law
      - offering to tell $fact, for one fish
      - trying on vestments and doing the voices
  - text: bell hermit
    tags: brute
    when: not small
    hd: 5
    armour: plate
    attack: great claw
    morale: 8
    role: brute
    size: huge
    moves: walk
    nature: monstrosity
    harm: bludgeoning
    trick: This huge crab lives in a temple bell; a blunt blow deafens it for a round.
    sign: a scrape, then a muffled bong
    doing:
      - cracking a suit of armour for the meat
      - changing bells, $their soft parts briefly bare
      - lying still as fallen bronze, one eyestalk showing
      - wedged fast by the rim of $their bell, and grateful for a push
  - text: sacred walrus
    plural: sacred walruses
    tags: brute
    when: not small
    hd: 3
    armour: leather
    attack: gilded tusks
    morale: 9
    role: brute
    size: large
    moves: swim
    nature: beast
    harm: piercing
    trick: Raised on offerings, it charges anyone empty-handed, and needs a round to turn.
    sign: a belch of clams
    doing:
      - snoring under a rotted garland
      - waiting, mouth open, to be worshipped
      - scratching an itch with a stolen crozier
      - moaning over a bad tusk
  - text: undertow
    when: wet
    tags: horror
    hd: 4
    armour: none
    attack: dragging grip
    morale: 11
    role: lurker
    size: large
    moves: swim
    nature: elemental
    harm: bludgeoning
    trick: This stray wave drags victims $<ten feet> a round until they $<save/force>; only mops, cloaks and sponges wound it.
    sign: shingle rattling backwards
    doing:
      - rolling a drowned man over and over
      - drawing back, and back, and back
      - wearing the shape of the last swimmer taken
      - reaching for a toy boat, quite gently
  - text: sponge priest
    tags: horror
    hd: 3
    armour: none
    attack: smothering embrace
    morale: 10
    role: guard
    size: medium
    moves: walk
    nature: aberration
    harm: bludgeoning
    trick: A spell cast at it is soaked up, with no effect. The spell goes off at whoever next strikes it.
    sign: slow, sodden squelching
    doing:
      - pleading for help in the voice of $their last victim
      - wringing $their hands, which pour
      - holding out $their arms to forgive somebody
      - budding a small, familiar face from one shoulder
  - text: petrel squall
    tags: vermin
    hd: 5
    armour: none
    attack: a hundred beaks
    morale: 7
    role: swarm
    size: large
    moves: fly
    nature: beast
    harm: piercing
    trick: It wraps one foe in a gale; they cannot shoot, hear or be heard until it is hit. Poured oil calms it for three rounds.
    sign: small black feathers, whirling in still air
    doing:
      - wheeling round a helmet, and keeping it aloft
      - pattering up the wall as though it were a wave
      - raining hard on one miserable pilgrim
      - settling to roost, as $their thunder dies to a mutter
  - text: gate limpet
    tags: guard
    hd: 5
    armour: plate
    attack: rasping tongue
    morale: 10
    role: guard
    size: large
    moves: climb
    nature: monstrosity
    harm: slashing
    trick: It seals a doorway behind the first person through, for $<a turn>. Its far side is unarmoured, and a torch there shifts it at once.
    sign: a door-sized oval, scoured clean
    doing:
      - grazing the names off a memorial
      - inching along the wall towards the way out
      - clamped over a niche, where a trapped pilgrim is knocking
      - lifting $their rim to let a procession of shrimps pass
  - text: brittlestar carpet
    tags: vermin
    hd: 6
    armour: leather
    attack: bristling arms
    morale: 8
    role: swarm
    size: large
    moves: walk
    nature: beast
    harm: piercing
    trick: Anyone on it must $<save/dodge> each round or be carried $<twenty feet> from their friends. It crawls towards singing, passengers and all.
    sign: thin, snapped-off arms, still waving
    doing:
      - bearing a sleeping deacon along in state
      - lying flat in the pattern of a prayer rug
      - passing a candlestick from arm to arm
      - unrolling towards the party's feet, in welcome
  - text: lobster beadle
    tags: guard
    hd: 6
    armour: plate
    attack: crushing claw
    morale: 9
    role: leader
    size: medium
    moves: walk
    nature: monstrosity
    harm: bludgeoning
    leads: gate limpet
    tactic: they seal the door behind whoever is ordered out, then close on those left inside
    trick: Each round it orders one foe out; they $<save/resist> or leave the room for two rounds. It may not expel anyone holding a lit candle.
    sign: a handbell, rung by something with no wrist
    doing:
      - marching a protesting ghost out by the collar
      - counting the congregation, and finding too many
      - buttoning a scarlet coat over a soft new shell
      - nailing up a list of banned persons, with the party on it
  - text: wind pedlar
    tags: talker
    hd: 6
    armour: leather
    attack: knotted gale
    morale: 7
    role: caster
    size: medium
    moves: walk
    nature: fey
    harm: thunder
    trick: Each round it unties a wind; one foe $<saves/force> or is blown $<thirty feet>. Anyone roped to a friend stays put.
    sign: string ends, and a draught from two directions
    doing:
      - tying a struggling breeze into a length of cord
      - offering a fair wind home, for someone's last breath
      - picking at a knot that howls
      - offering to tell $fact, for a lungful of breath
  - text: phantom trawlerman
    plural: phantom trawlermen
    tags: hunter
    hd: 7
    armour: leather
    attack: gaff
    morale: 8
    role: skirmisher
    size: large
    moves: fly
    nature: undead
    harm: piercing
    trick: It rows overhead. One foe a round $<saves/dodge> or hangs in its net until cut down. It throws back anyone who claims to be undersized.
    sign: oars creaking, somewhere near the ceiling
    doing:
      - rowing through the air, with a bishop in the net
      - lowering a hook baited with a hot pie
      - measuring a squirming pilgrim against a notched oar
      - bailing fog out of $their boat
  - text: reef mason
    tags: guard
    hd: 7
    armour: chain
    attack: coral mallet
    morale: 10
    role: guard
    size: medium
    moves: walk
    nature: construct
    harm: bludgeoning
    trick: Each round it grows a $<ten-foot> coral wall between two foes. One blow breaks a fresh wall; a round later, breaking it takes $<a turn>.
    sign: a pink wall, across an old trail of footprints
    doing:
      - walling in a hermit, who has changed his mind
      - coaxing an arch to grow, one polyp at a time
      - trying a plumb line against $their own crooked legs
      - measuring the party for niches
  - text: widowed figurehead
    tags: horror
    hd: 7
    armour: chain
    attack: oaken embrace
    morale: 11
    role: brute
    size: large
    moves: walk
    nature: construct
    harm: bludgeoning
    trick: A live castaway is lashed to its front, and dies when it has taken three hits. Two rounds' cutting frees him; it then stands grieving for two more.
    sign: flakes of paint, and a hoarse cry for help
    doing:
      - spooning seawater into a captive, lovingly
      - leaning into a wind that dropped a century ago
      - dressing a bound sailor in a dead captain's coat
      - looking the party over for someone more like the captain
  - text: nautilus abbess
    plural: nautilus abbesses
    tags: talker
    hd: 8
    armour: plate
    attack: ninety fingers
    morale: 9
    role: leader
    size: large
    moves: fly
    nature: aberration
    harm: slashing
    leads: reef mason
    tactic: they wall each foe off from the rest, and offer freedom to the first who surrenders
    trick: Whoever it hits $<saves/force> or is cloistered in its shell for three rounds. A vow of silence frees them, but mutes them for $<a turn>.
    sign: plainsong, winding inwards
    doing:
      - drifting at head height, telling nine rosaries at once
      - passing supper to a novice deep inside $their shell
      - drawing plans for a convent with no doors
      - asking which of the party has a vocation
  - text: anchor penitent
    tags: brute
    hd: 8
    armour: leather
    attack: swung anchor
    morale: 10
    role: brute
    size: large
    moves: walk
    nature: giant
    harm: bludgeoning
    trick: Whoever it hits $<saves/force> or wears its chain, rooted for three rounds. Once forgiven aloud by someone it has hurt, it weeps for two rounds.
    sign: a long furrow, and enormous sighs
    doing:
      - reciting the names of ships, and flinching at each
      - adding a link to $their chain
      - begging passers-by to hold the anchor, just for a moment
      - trying to fit a tiny, broken mast back together
  - text: drowned moon
    tags: horror
    hd: 9
    armour: none
    attack: cold light
    morale: 10
    role: caster
    size: medium
    moves: fly
    nature: celestial
    harm: radiant
    trick: It is a stray reflection, and takes half damage from weapons. While reflected in a mirror or bowl of water, it takes full damage and cannot move.
    sign: moonlight, with no window to come from
    doing:
      - waning to a sliver, and slipping through a crack
      - drawing a slow tide of pebbles along behind $them
      - asking the way back to the sky
      - shining full on a sleeper, whose hair is turning white
  - text: mosaic shark
    tags: hunter
    hd: 9
    armour: plate
    attack: tiled jaws
    morale: 9
    role: lurker
    size: large
    moves: burrow
    nature: construct
    harm: slashing
    trick: It swims inside stone, and can be struck only in a round when it bites. It cannot find anyone standing on wood or cloth.
    sign: a wake of loose blue tiles
    doing:
      - circling in the wall, one fin standing proud
      - chasing a mosaic fisherman across the ceiling
      - nosing through rubble for a tooth of the right colour
      - coughing up a sandal, in very small squares
  - text: press-gang commodore
    tags: talker
    hd: 10
    armour: chain
    attack: rusted sabre
    morale: 10
    role: leader
    size: medium
    moves: walk
    nature: undead
    harm: slashing
    leads: phantom trawlerman
    tactic: they hoist the strongest foe out of reach, and hold off the rest while that one is enlisted
    trick: Each round one foe finds its shilling in their fist, and $<saves/resist> or serves it for three rounds. Any hit knocks the coin loose.
    sign: a bosun's whistle, and a wet shilling on a ledge
    doing:
      - reading the articles of war to a row of whelks
      - calling the muster, and getting five too few answers
      - dropping a shilling into each of several tankards
      - offering to swap an able skeleton for anyone with lungs
  - text: hagfish confessor
    tags: talker
    hd: 11
    armour: leather
    attack: strangling knot
    morale: 9
    role: caster
    size: large
    moves: swim
    nature: aberration
    harm: bludgeoning
    trick: Each round one foe must confess a new wrong aloud or take $<$damage/psychic>. Once all have confessed, it cannot harm them for a day.
    sign: ropes of slime, whispering other people's sins
    doing:
      - tied in knots over a difficult case
      - sliding out of a pilgrim, who looks years younger
      - offering to tell $fact, in return for a confession
      - murmuring "And what else?" to a skeleton
  - text: whalefall
    tags: brute
    when: not small
    hd: 13
    armour: chain
    attack: jawbones
    morale: 11
    role: brute
    size: huge
    moves: fly
    nature: undead
    harm: bludgeoning
    trick: This whale's skeleton swims in air. The bitten $<save/dodge> or are caged in its ribs until it dies, or smoke at the blowhole makes it sneeze.
    sign: a song so low that teeth ache
    doing:
      - cruising under the roof, with a ribcage full of pilgrims
      - straining the air for candle flames
      - rubbing an old harpoon against the wall, and groaning
      - calling, and waiting a long time for an answer
  - text: barefoot zealot
    tags: member
    hd: 1
    armour: none
    attack: knotted rope
    morale: 10
    role: skirmisher
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
    trick: Never slips or slows in water, and must stop to kneel whenever a bell rings.
    sign: bare footprints and hoarse singing
  - text: wrecker
    tags: member
    hd: 1
    armour: leather
    attack: boathook
    morale: 7
    role: lurker
    size: medium
    moves: walk
    nature: humanoid
    harm: piercing
    trick: Hangs a lantern where nobody is, then strikes from behind, surprising on 4 in 6.
    sign: a whiff of tar and shuttered lanterns
  - text: pearl diver
    tags: member
    hd: 1
    armour: none
    attack: shell knife
    morale: 8
    role: skirmisher
    size: medium
    moves: swim
    nature: humanoid
    harm: slashing
    trick: Holds a breath for five minutes, and clings to a foe, who $<saves/force> each round to break free. In water, drags them under.
    sign: long, whistling breaths
  - text: salt bailiff
    tags: member
    hd: 2
    armour: chain
    attack: weighted tipstaff
    morale: 8
    role: guard
    size: medium
    moves: walk
    nature: humanoid
    harm: bludgeoning
    trick: Seizes a weapon instead of wounding, and always leaves a receipt.
    sign: hot sealing wax and official coughing
  - text: mudskipper friar
    tags: member
    hd: 2
    armour: leather
    attack: driftwood crook
    morale: 7
    role: skirmisher
    size: medium
    moves: climb
    nature: humanoid
    harm: bludgeoning
    trick: Leaps $<twenty feet> and climbs wet walls, but must be doused every $<turn> or wilt.
    sign: wet slaps and earnest bad chanting
