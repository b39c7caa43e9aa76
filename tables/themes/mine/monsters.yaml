# The mine's monsters and faction members.
monsters:
  - text: tallow rat
    tags: vermin
    hd: 1
    armour: none
    attack: bite
    morale: 5
    trick: Goes for candles and torches first; flees a round before any collapse or gas.
    sign: candle ends gnawed to the wick
    doing:
      - dragging off a candle, still lit
      - licking grease from a lost boot
      - sniffing at the roof and backing away
      - carrying $their young somewhere higher, in a hurry
  - text: rivet beetle
    tags: vermin
    hd: 1
    armour: chain
    attack: shearing jaws
    morale: 7
    trick: Eats fastenings; on a hit, one buckle, hinge or axe head comes loose.
    sign: neat piles of nailless planks
    doing:
      - taking a bucket apart, hoop by hoop
      - rolling a ball of stolen nails
      - following the smell of your buckles
      - eating the nails from a dead man's boots
  - text: fuse worm
    tags: vermin
    hd: 1
    armour: none
    attack: sparking bite
    morale: 8
    trick: Fed on powder; a round after it dies it bursts for $<1d6 damage/fire>, unless wetted.
    sign: a fizzing, and looping scorch marks
    doing:
      - gorging on a split cartridge
      - inching towards the warmth of your lantern
      - lying very straight and passing for fuse
      - burrowing into a dead blaster's pockets, smouldering
  - text: gob hound
    tags: hunter
    hd: 2
    armour: leather
    attack: bite
    morale: 7
    trick: Blind; it hunts by coughs and heavy breathing, and loses anyone who holds their breath.
    sign: a dry cough, imitated badly
    doing:
      - coughing, then listening for a reply
      - dragging a body away by the collar
      - sleeping with both ears upright
      - tugging at a company collar grown too tight
  - text: false lamp
    tags: hunter
    hd: 3
    armour: leather
    attack: hooked forelegs
    morale: 7
    trick: Its lure looks like a friend's lamp; the body is on the roof, $<ten feet> nearer.
    sign: a bobbing light with no footsteps
    doing:
      - swinging $their light in the signal for all clear
      - practising the words "over here, lads"
      - dimming and brightening in $their sleep
      - dangling a light above a heap of empty boots
  - text: chokedamp
    tags: hunter
    hd: 2
    armour: none
    attack: smothering
    morale: 10
    trick: A knee-high gas that trips, then smothers; blades do half damage, a flapped cloak does $<1d6/bludgeoning>.
    sign: flames guttering near the ground
    doing:
      - pooling around a dropped canary cage
      - putting out a trail of candles, one by one
      - rising and falling like a sleeper's chest
      - creeping along the floor towards the lowest flame
  - text: clockwork checker
    tags: guard
    hd: 2
    armour: plate
    attack: ticket punch
    morale: 12
    trick: Attacks only those carrying metal without a docket; it cannot read, but likes a stamp.
    sign: ticking, and a trail of punched paper
    doing:
      - holding out a hand for your docket
      - searching a dead rat for stolen ore
      - running down, and pointing at $their key
      - punching neat holes in a corpse that has no docket
  - text: walking prop
    tags: guard
    hd: 3
    armour: leather
    attack: timber butt
    morale: 11
    trick: Shout that the roof is going and it must stop to hold it up.
    sign: a wooden knocking, evenly spaced
    doing:
      - bracing the roof and longing to be relieved
      - pacing out a boundary, end over end
      - creaking a warning at anyone with an axe
      - scraping at a patch of rot
  - text: ghost canary
    plural: ghost canaries
    tags: talker
    hd: 1
    armour: none
    attack: icy peck
    morale: 6
    trick: Repeats miners' last words, often useful; those it pecks must $<save/endure easy> or gasp for a round.
    sign: birdsong that keeps breaking off
    doing:
      - repeating a man's last prayer, in his voice
      - gasping, falling dead, and beginning again
      - reciting the places where the air is bad
      - looking for a shoulder to ride on
  - text: ore nymph
    tags: talker
    hd: 3
    armour: chain
    attack: flint nails
    morale: 8
    trick: Swims through rock; trades directions for any worked metal, which it returns to the vein.
    sign: a wet gleam moving through the rock
    doing:
      - pressing coins back into the wall
      - bleeding quicksilver from a drill wound, and wanting it plugged
      - asking after a sister who was taken to the smelter
      - leaning out of the rock to stare at your armour
  - text: slag ogre
    tags: brute
    when: not small
    hd: 5
    armour: chain
    attack: clinker fists
    morale: 9
    trick: Glows at the joints; a bucket of water stiffens it for two rounds.
    sign: hot iron smell and glassy droppings
    doing:
      - chewing ore and spitting out the metal
      - patching a cracked knee with a melted shovel
      - cooling, with loud ticks, into a nap
      - pulling a miner's bones out of $their own cooling slag
  - text: tramway boar
    tags: brute
    hd: 3
    armour: leather
    attack: iron-shod tusks
    morale: 9
    trick: Bred to haul; it charges only in straight lines and halts at a double whistle.
    sign: grunts and a dragging coupling chain
    doing:
      - towing the last plank of a tub
      - rooting at a rockfall, where something is buried
      - scratching at a harness sore
      - waiting, head down, to be loaded
  - text: pressed man
    plural: pressed men
    tags: horror
    hd: 2
    armour: leather
    attack: flat hands
    morale: 11
    trick: Rolled thin by a roof fall; slides through any crack, and is invisible edge on.
    sign: a sound like wet paper sliding
    doing:
      - peeling slowly off the wall
      - sliding out of a crack, fingers first
      - lying flat underfoot, eyes open, waiting
      - feeling along the roof for cracks
  - text: lode tendril
    tags: horror
    hd: 4
    armour: plate
    attack: metal lash
    morale: 12
    trick: Each hit turns a finger or toe to ore; it recoils from the ring of picks.
    sign: a slow pulse in the rock
    doing:
      - tasting a dropped coin
      - growing through a skeleton and trying the arms
      - shaping a nugget and laying it out as bait
      - groping after the warmth of your footprints
  - text: cage rider
    tags: horror
    hd: 6
    armour: none
    attack: falling grip
    morale: 10
    trick: Still falling; whoever it grips takes falling damage, unless roped to someone else.
    sign: a scream that never gets nearer
    doing:
      - hanging in mid-air, clothes streaming upward
      - clutching a frayed end of winding rope
      - asking how far it is to the bottom
      - reaching for the nearest hand, and pleading
  - text: dead hewer
    tags: member
    hd: 2
    armour: none
    attack: pick
    morale: 10
    trick: Will not strike anyone who is doing honest work, and stops for meal breaks.
    sign: picks in time, and no breathing
  - text: bailiff
    tags: member
    hd: 1
    armour: chain
    attack: tipstaff
    morale: 7
    trick: Seizes instead of wounding; on a hit, takes one item and issues a receipt.
    sign: a smell of paste, and someone counting
  - text: pit widow
    tags: member
    hd: 1
    armour: leather
    attack: spalling hammer
    morale: 10
    trick: Roped to the next; cannot be dragged off or knocked down while a companion stands.
    sign: names called, with pauses for answers
  - text: claim jumper
    tags: member
    hd: 1
    armour: leather
    attack: sharpened shovel
    morale: 6
    trick: Carries one squib ($<1d6 damage/fire>) whose fuse lasts 1d4 rounds; it can be thrown back.
    sign: raised voices arguing about shares
  - text: knocker
    tags: member
    hd: 1
    armour: leather
    attack: tiny pick
    morale: 8
    trick: Steps into solid rock instead of moving; whistling forces it out, furious.
    sign: three taps, low in the wall
