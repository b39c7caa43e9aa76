# The warren's beasts and bogeys, and the members of its factions.
monsters:
  - text: pantry rat
    tags: vermin
    hd: 1
    armour: none
    attack: bite
    morale: 5
    trick: Goes for packs, not throats; each hit also steals a day's food.
    sign: a trail of crumbs and gnawed string
    doing:
      - rolling an egg along with enormous care
      - licking the label off a jam pot
      - dragging a sausage four times $their length
      - lying bloated and hoping not to be noticed
  - text: giant earwig
    tags: vermin
    hd: 1
    armour: leather
    attack: pincers
    morale: 6
    trick: On a hit it whispers in the ear; $<save/resist> or refuse all help next round.
    sign: dry rustling, very like gossip
    doing:
      - pouring out of a dead man's hood
      - whispering in a sleeping rabbit's ear
      - creeping along the roof, pincers open
      - repeating scraps of the party's last conversation
  - text: cider wasp
    tags: vermin
    hd: 1
    armour: none
    attack: sting
    morale: 8
    trick: Always drunk; its sting makes the victim tipsy too, at $<-1 to hit> for $<a turn>.
    sign: a slurred buzzing
    doing:
      - flying repeatedly into the same bit of wall
      - sleeping it off in half an apple
      - picking a fight with $their own shadow
      - chewing a wanted poster into nest paper
  - text: waltzing stoat
    tags: hunter
    hd: 2
    armour: leather
    attack: neck bite
    morale: 8
    trick: Dances first; anyone watching $<saves/resist easy> or stands gaping while it edges closer.
    sign: musk, and paw prints in threes
    doing:
      - dancing in silence, a little nearer with each turn
      - turning slow somersaults towards a spellbound rabbit
      - licking blood from $their white winter fur
      - bowing to the party and waiting for a partner
  - text: nightgown wolf
    plural: nightgown wolves
    tags: hunter
    hd: 3
    armour: leather
    attack: big teeth
    morale: 8
    trick: Must stop to answer any personal remark, losing its attack; no remark works twice.
    sign: an old lady's cough, much too deep
    doing:
      - calling for help in an old woman's voice
      - worrying a shawl with something still in it
      - sitting very upright in the shadows, asking you to come closer
      - pretending to knit, and asking for help with the wool
  - text: sack man
    plural: sack men
    tags: hunter
    hd: 4
    armour: leather
    attack: sack and cudgel
    morale: 9
    trick: Bags a victim on a natural 18 or more, but cannot touch anyone feigning sleep.
    sign: hessian dragging over earth
    doing:
      - sewing shut a sack that is still moving
      - checking a list of children who stay up late
      - counting small shoes into pairs
      - offering barley sugar at arm's length
  - text: hedgehog pikeman
    plural: hedgehog pikemen
    tags: guard
    hd: 2
    armour: chain
    attack: hay fork
    morale: 9
    trick: Curls up when hurt, gaining plate armour; can then be rolled at things.
    sign: snuffling in strict marching time
    doing:
      - drilling with windfalls stuck to $their spines
      - demanding a password, and mouthing it helpfully
      - hunting fleas with a toasting fork
      - nodding off over a saucer of stolen milk
  - text: walking gatepost
    tags: guard
    hd: 3
    armour: chain
    attack: swinging bar
    morale: 12
    trick: Never pursues anyone who has shut a gate, lid or box in its sight.
    sign: a hinge squeaking at walking pace
    doing:
      - barring the way, with hair caught in $their hinges
      - pounding something flat, slowly and without anger
      - counting all who pass, and closing on every third
      - creaking piteously for oil
  - text: toad wife
    plural: toad wives
    tags: talker
    hd: 2
    armour: none
    attack: ladle
    morale: 6
    trick: Rewards courtesy with a true answer; the rude spit frogs when speaking, for a day.
    sign: damp slipper prints and tuneless humming
    doing:
      - struggling with a bundle of sticks, as a test
      - reading tea leaves and looking at the party with pity
      - bottling warts for market
      - looking for a godparent for four hundred tadpoles
  - text: magpie pedlar
    tags: talker
    hd: 1
    armour: none
    attack: beak
    morale: 5
    trick: Buys anything shiny and tells the truth only to those who salute it first.
    sign: a rattling laugh and dropped sequins
    doing:
      - trying on rings, several to a toe
      - crying "Secrets, never been told!" over a tray
      - haggling with $their reflection in a pan lid
      - filing the initials off a spoon
  - text: bailiff badger
    tags: brute
    hd: 3
    armour: leather
    attack: digging claws
    morale: 10
    trick: Seizes one possession on each hit; any official-looking paper halts it for a round.
    sign: heavy grumbling and striped hairs
    doing:
      - chalking a lot number on everything in reach
      - spelling out a warrant, upside down
      - eating worms from a lunch tin, off duty
      - looking for someone of roughly the party's description
  - text: prize sow
    tags: brute
    when: not small
    hd: 5
    armour: leather
    attack: tusks and bulk
    morale: 9
    trick: Charges for double damage, but freezes in a show pose if applauded.
    sign: grunts, and a trampled rosette
    doing:
      - rooting up the floor in long furrows
      - dragging a broken chain, and snuffing for blood
      - crunching a swineherd's boot, with the foot in it
      - sleeping across the way, with one ear raised
  - text: peg-tooth nanny
    plural: peg-tooth nannies
    tags: horror
    when: wet
    hd: 3
    armour: leather
    attack: long green arms
    morale: 9
    trick: Tucks victims in under the water; lets go of anyone who says their prayers.
    sign: a lullaby sung through bubbles
    doing:
      - combing duckweed out of $their hair
      - floating just under the surface, smiling
      - setting a toy boat adrift as bait
      - wringing out a row of small pinafores
  - text: empty smock
    tags: horror
    hd: 2
    armour: none
    attack: wringing sleeves
    morale: 11
    trick: Pulls itself over a victim and walks off with them; a clothes peg paralyses it.
    sign: wet linen flapping without wind
    doing:
      - hanging in the air, dripping, turning to follow the party
      - feeling along the wall with damp cuffs
      - measuring $their sleeves against the tallest visitor
      - going through the motions of scything
  - text: threshing horse
    tags: horror
    when: not small
    hd: 6
    armour: chain
    attack: flail legs
    morale: 11
    trick: A horse skull on farm tools; it must stop and count any grain thrown down.
    sign: hoofbeats, and a clatter of flails
    doing:
      - trotting in circles round a mill long gone
      - standing quite still, with wet flails
      - snapping $their jaws in time to a harvest song
      - threshing a suit of armour that has stopped crying out
  - text: hob burglar
    tags: member
    hd: 1
    armour: leather
    attack: poker
    morale: 7
    trick: Cannot abide mess; spends a round tidying anything spilt in front of it.
    sign: small sooty footprints, partly swept up
  - text: rebel goose
    plural: rebel geese
    tags: member
    hd: 1
    armour: none
    attack: beak and wing
    morale: 11
    trick: Never surprised; its honk calls for a wandering check in the first round.
    sign: honking, in the form of a debate
  - text: changeling
    tags: member
    hd: 1
    armour: none
    attack: sharpened hoop stick
    morale: 7
    trick: Takes the face of whoever it last hit; friends strike the wrong one on a 1.
    sign: a skipping rhyme in elderly voices
  - text: mole surveyor
    tags: member
    hd: 2
    armour: leather
    attack: spade hands
    morale: 8
    trick: Fights as well without light, and sinks into the earth to come up behind you.
    sign: fresh molehills in a ruled line
  - text: runaway scarecrow
    tags: member
    hd: 2
    armour: none
    attack: rake
    morale: 9
    trick: Takes half damage from blunt weapons and arrows, but $<checks morale> at any brandished flame.
    sign: dropped straw and one-legged hopping
