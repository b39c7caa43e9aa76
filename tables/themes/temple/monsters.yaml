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
    trick: Loaf-sized; it curls into a ball when hit, and can then be kicked or thrown.
    sign: a patter of far too many feet
    doing:
      - eating a hassock from the inside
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
      - tugging at a string of dried sausages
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
    trick: It bites, then spins; the victim saves or goes under. It strikes at splashes first.
    sign: a long ripple against the current
    doing:
      - nosing after a floating sandal
      - lying in loops, jaws working, newly fed
      - trying to scrape off a jewelled collar, paste and too tight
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
      - impersonating a martyr, with too many fingers
      - rippling with colours to entrance a shrimp
      - copying the party's faces, one after another
      - asleep, $their dreams of this place playing across $their skin
  - text: leaping lamprey
    tags: hunter
    hd: 1
    armour: none
    attack: sucker mouth
    morale: 8
    trick: It flips along on land, fastens on and drains each round; salt detaches it.
    sign: round, wet kiss marks on stone
    doing:
      - sucking hopefully at a marble foot
      - rearing to taste the air for anyone wounded
      - hanging from the ceiling like bell rope
      - draining a wineskin, and growing unsteady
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
      - standing under a parasol, flinching at drips
      - patching $their knees from a salt cellar
      - barring the way until someone names a fish
      - presenting arms to a passing snail
  - text: censer jelly
    plural: censer jellies
    tags: guard
    hd: 1
    armour: none
    attack: stinging threads
    morale: 12
    trick: It drifts in air, trailing drowsy incense; a flapped cloak drives it ten feet.
    sign: sweet smoke with a fishy finish
    doing:
      - swinging to and fro in a strict, countable rhythm
      - drifting towards the warmest flame
      - fumigating a dead haddock with full honours
      - sinking slowly, nearly out of incense
  - text: drowned pilgrim
    tags: talker
    hd: 2
    armour: none
    attack: staff
    morale: 9
    trick: Its touch fills a mouth with seawater; it stops fighting to answer questions about home.
    sign: a walking hymn, gargled
    doing:
      - queueing for a blessing, and sharp with anyone pushing in
      - asking whether it is much farther
      - wringing out $their clothes, which never helps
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
      - mending $their sealskin, and short of thread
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
      - measuring everything in reach for a larger home
      - changing bells, $their soft parts briefly bare
      - tolling the hour with $their back legs, wrongly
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
    trick: This stray wave drags victims ten feet a round; only mops, cloaks and sponges wound it.
    sign: shingle rattling backwards
    doing:
      - rolling an empty helmet up and down
      - drawing back, and back, and back
      - wearing the shape of the last swimmer taken
      - reaching for a toy boat, quite gently
  - text: sponge priest
    tags: horror
    hd: 3
    armour: none
    attack: smothering embrace
    morale: 10
    trick: It soaks up any spell cast at it, and releases it when squeezed or struck.
    sign: slow, sodden squelching
    doing:
      - mouthing a sermon absorbed from someone else
      - wringing $their hands, which pour
      - holding out $their arms to forgive somebody
      - budding a small curate from one shoulder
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
    trick: Hangs a lantern where nobody is, then hooks ankles from the other side.
    sign: a whiff of tar and shuttered lanterns
  - text: pearl diver
    tags: member
    hd: 1
    armour: none
    attack: shell knife
    morale: 8
    trick: Holds a breath for five minutes, and grapples in order to prove it.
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
    trick: Leaps twenty feet and climbs wet walls, but must be doused every turn or wilt.
    sign: wet slaps and earnest bad chanting
