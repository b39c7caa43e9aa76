# The drowned temple's monsters, ending with the five factions' members.
monsters:
  - text: tithe crab
    tags: vermin
    hd: 1
    armour: chain
    attack: pincers
    morale: 6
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
    trick: Loaf-sized; it goes for the wounded, and curls up for a round when hit.
    sign: a patter of far too many feet
    doing:
      - hollowing out a dead seal, which seems to breathe
      - stuck upside down, legs rowing the air
      - following a dribble of lamp oil, blind to all else
      - moulting, soft and helpless for one more turn
  - text: sanctuary gull
    tags: vermin
    hd: 1
    armour: none
    attack: beak
    morale: 7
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
    trick: It strikes at splashes, bites and spins; the victim $<saves/force> or is dragged under.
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
    trick: It clings to walls and mimics painted saints, surprising on 4 in 6; the halo pulses.
    sign: a smear of wet sepia
    doing:
      - posing among painted martyrs, with too many fingers
      - rippling with colours; watchers $<save/resist easy> or step closer
      - copying the party's faces, one after another
      - asleep, $their dreams of this place playing across $their skin
  - text: leaping lamprey
    tags: hunter
    hd: 1
    armour: none
    attack: sucker mouth
    morale: 8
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
    trick: It attacks only the shod, the hatted and the loud, until they mend their ways.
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
    trick: It drifts in air; the stung $<save/endure> or sleep. A flapped cloak drives it $<ten feet>.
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
    trick: Its touch fills the lungs ($<save/endure> or lose a round); it halts when asked about home.
    sign: a hymn, sung through water
    doing:
      - kneeling for a blessing, water running from $their lips
      - asking whether it is much farther
      - calling a child's name, and listening
      - looking for someone to carry a letter inland
  - text: selkie
    tags: talker
    hd: 2
    armour: leather
    attack: flint knife
    morale: 6
    trick: It slips between seal and human shape in a round, and obeys whoever holds its skin.
    sign: barking laughter and a smell of herring
    doing:
      - mending torn sealskin, and short of thread
      - lighting candles for a human in-law
      - selling directions, at one fish a turning
      - trying on vestments and doing the voices
  - text: bell hermit
    tags: brute
    when: not small
    hd: 5
    armour: plate
    attack: great claw
    morale: 8
    trick: This huge crab lives in a temple bell; a blunt blow deafens it for a round.
    sign: a scrape, then a muffled bong
    doing:
      - cracking a suit of armour for the meat
      - changing bells, $their soft parts briefly bare
      - lying still as fallen bronze, one eyestalk showing
      - wedged fast by the rim, and open to help
  - text: sacred walrus
    plural: sacred walruses
    tags: brute
    when: not small
    hd: 3
    armour: leather
    attack: gilded tusks
    morale: 9
    trick: Raised on offerings, it charges anyone empty-handed, and needs a round to turn.
    sign: a belch of clams
    doing:
      - snoring under a rotted garland
      - waiting, mouth open, to be worshipped
      - scratching an itch with a stolen crozier
      - moaning over a bad tusk
  - text: undertow
    tags: horror
    hd: 4
    armour: none
    attack: dragging grip
    morale: 11
    trick: This stray wave drags victims $<ten feet> a round; only mops, cloaks and sponges wound it.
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
    trick: It soaks up any spell cast at it, and releases it at whoever next strikes it.
    sign: slow, sodden squelching
    doing:
      - pleading for help in the voice of $their last victim
      - wringing $their hands, which pour
      - holding out $their arms to forgive somebody
      - budding a small, familiar face from one shoulder
  - text: barefoot zealot
    tags: member
    hd: 1
    armour: none
    attack: knotted rope
    morale: 10
    trick: Never slips or slows in water, and must stop to kneel whenever a bell rings.
    sign: bare footprints and hoarse singing
  - text: wrecker
    tags: member
    hd: 1
    armour: leather
    attack: boathook
    morale: 7
    trick: Hangs a lantern where nobody is, then strikes from behind, surprising on 4 in 6.
    sign: a whiff of tar and shuttered lanterns
  - text: pearl diver
    tags: member
    hd: 1
    armour: none
    attack: shell knife
    morale: 8
    trick: Holds a breath for five minutes, and drags foes under to outlast them.
    sign: long, whistling breaths
  - text: salt bailiff
    tags: member
    hd: 2
    armour: chain
    attack: weighted tipstaff
    morale: 8
    trick: Seizes a weapon instead of wounding, and always leaves a receipt.
    sign: hot sealing wax and official coughing
  - text: mudskipper friar
    tags: member
    hd: 2
    armour: leather
    attack: driftwood crook
    morale: 7
    trick: Leaps $<twenty feet> and climbs wet walls, but must be doused every $<turn> or wilt.
    sign: wet slaps and earnest bad chanting
