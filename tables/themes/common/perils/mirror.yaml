dungeon-perils:
  add:
    - text: mirror
      called: The Other Side of the Glass
      it: the silvering
      arrival:
        - It was a pocket mirror, with no maker's mark. Everything near it took a polish, and the $workers began turning up with their hair parted on the wrong side.
        - It was a pocket mirror, cold as a key. The first to look in it blinked, and noticed that the face did not.
      rule: Meet your own eye in anything that shines, and your reflection starts to change places with you.
      ruling: Glass, still water and polished metal count, unless dulled. So do eyes, in a resting crowd. Anyone surprised may $<save/resist> to look away. One meeting swaps left and right, so you strike last and cannot read, until that surface is broken or fouled. A second drags you half in, where breaking it would kill. A third takes the rest.
      ended: If it is put out
      after: nothing in $site ever shows a reflection again, and the freed are left-handed for life
      prize: the pocket mirror
      power: Once a day, breathed on, it lets out its holder's double. That is mute and obedient, and lasts for an hour or until it is struck.
      price: the windows and water butts of $town begin to look back, and some who come down to breakfast are very thin from the side
      rumour:
        - A woman came home from $site with her ring on the other hand, and her dog will not go near her.
        - Whoever supplies $site has had an order for forty pounds of lampblack, and none for soap.
      zones:
        - text: "Tarnished: reflections catch within $<five feet>"
          marks:
            - Every nail head has been dabbed with soot.
            - A grey sheen lies on the walls, like a snail's track.
            - A spoon has been hammered until it is dull.
            - Something moves in each buckle, a moment late.
            - Somebody has shovelled ash over a spill.
        - text: "Bright: reflections catch within $<thirty feet>"
          marks:
            - Beads of quicksilver creep up the walls.
            - Rust and grime flake off metal as you watch.
            - One light shows as twenty, all down the walls.
            - Footprints come out of a bright patch, and none go in.
            - Palms have smeared a patch of silver, from the inside.
      tells: [a handle that shows only in a reflection, a thread of quicksilver draining under the wall]
      lesson:
        - text: robin
          seen: A robin is sunk to the wings in a tin tray. Another, flat as a leaf, is halfway out.
          does: The tray has room for nothing bigger. Whoever peers in sees their own face hurry up, and press hopefully against the tin.
        - text: shaving glass
          seen: A shaving glass hangs face to the wall, beside a cloth and a pot of soot.
          does: Look, and your face winks; the writing on the pot turns backwards. Smear the glass, and it reads SOOT FIRST again. This one is too cracked to do worse.
      fixtures:
        - text: sacking
          tags: shines
          seen: Sacking has been tied over $thing, and something pushes at it from behind.
          does: Uncovered, it catches from anywhere in the room. One tug on the cord does that, and can be given from cover.
        - text: floating chaff
          tags: water
          seen: Floating chaff has been scattered over every wet part of $thing.
          does: Parted, it shows a key lying in the reflected room. Someone with shut eyes can reach in for it, if a friend directs. It opens one lock, turned backwards, and melts.
        - text: barber's cloth
          tags: seat
          seen: A barber's cloth lies on $thing, still tucked round the shape of a sitter.
          does: A hand glass is face up in its folds, and catches whoever bends to search. Found by feel, it is a fine thing to show an enemy.
        - text: backward writing
          tags: writing
          seen: Backward writing runs across $thing, in a thin silver hand.
          does: It is easy only for someone who has been swapped. A captive wrote it, and it tells truly what waits in the next room.
        - text: silver face
          tags: figure
          seen: A silver face has formed on $thing, with the eyes shut.
          does: It is that of whoever came in first. Soot keeps it asleep. Otherwise it opens its eyes in three rounds, and that is a meeting.
        - text: bright edge
          tags: sharp
          seen: One bright edge on $thing has polished itself, and is too narrow to show an eye.
          does: A strip comes away, and serves to look round corners safely. It also shows who is a double, for those have no reflection.
        - text: twirling spoons
          tags: hangs
          seen: Twirling spoons have been strung from $thing.
          does: They show faces upside down. Whoever meets one falls to the roof, gently, and can walk there for $<a turn>, or until the spoon is bent.
        - text: second latch
          tags: holds
          seen: A second latch, made of silver, has appeared on the wrong side of $thing.
          does: It opens on the reflected inside, which has a dagger and $<30 gp>, all stamped backwards. They last until they meet daylight.
      riders:
        - {tags: light, text: "Any new flame here wakes a dozen gleams. Whoever lit it must $<save/resist> or meet one."}
        - {tags: breaks, text: "Broken edges come up bright as mirrors, until dust is kicked over them."}
        - {tags: hurts, text: "Spilt blood lies still and shines, unless it is scuffed at once."}
        - {tags: still, text: "A patch of wall nearby clears to silver while anyone lingers. A friend would see it in time."}
        - {tags: takes, text: "Whatever is lifted leaves a patch of bright silver, just where the lifter is looking."}
        - {tags: noise, text: "Any loud noise here shivers every reflection in the room, and none can catch for three rounds."}
      hazards:
        - text: dropped crown
          does: A crown glints at the bottom of a black puddle. $Victim knelt to see, and only the boots show. Whoever looks for it meets their own eye. Stir the puddle first. The crown is only a reflection.
        - text: oncoming stranger
          does: Someone with a light is coming the other way, and will not step aside. It is a silvered slab, set aslant. $Victim stared it down, and is inside. Challengers meet their own eye; watch the feet, and sidle past.
        - text: spyhole
          does: A screen across the way has a spyhole, marked LOOK BEFORE ENTERING. It is backed with glass. $Victim looked twice, and is in up to the neck. Lookers meet their own eye. The screen folds at a push.
      creatures:
        - {tags: vermin, text: "attacking $their own reflection in a tin plate, and will turn on anything else that shines"}
        - {tags: vermin, text: "rolling in soot, and will swarm over bright armour until it is safely filthy"}
        - {tags: hunter, text: "waiting behind a propped sheet of tin, for prey that has to come on with its eyes shut"}
        - {tags: guard, text: "under orders to stop doubles, and will pass only those who show $them a side view"}
        - {tags: talker, text: "unsure which side of the glass this is, and will help anyone who offers a good proof"}
        - {tags: brute, text: "swapped once already, blundering left for right, and sure to charge anything that stares back"}
        - {tags: horror, text: "without any reflection, and keeping close to a bright patch of wall, where few dare look"}
        - going about under sacking, and finding intruders by sound alone
        - scratching at every gleam in the room, and will start on the party's gear
        - keeping vigil by a bright patch that has a companion in it, and will let nobody foul it
        - backing about the room so as to face nothing, and easily surprised
        - swapped left for right, hopelessly lost, and will follow anyone who seems to know the way
        - being copied, move for move, by something flat on the wall, and desperate to be rid of it
      wandering:
        - One of the party walks by at a distance, turns sideways, and is gone.
        - A sheet of quicksilver slides across the floor, under everyone's feet. For three rounds it is unwise to look down.
        - Every blade and buckle sheds its dirt with a small sigh, and must be dulled again.
      treasure: a phial of quicksilver, enough for three puddles, each of which shows for a minute what lies on the other side of a wall
      source:
        - text: silver oval
          seen: A silver oval, taller than a person, stands in the wall. It shows the room crowded.
          does: To end it, press $prize flat to the oval, glass to glass, for three rounds, without looking. It meets its own reflection, each drags the other in, and both are gone.
          spot: face down before the oval
      guardian:
        - text: patchwork double
          doing: trying on one stolen face after another
          armour: leather
          attack: an edge like broken glass
          trick: It takes the face of whoever it hits. If they strike back with open eyes, that is a meeting. Shown any mirror, it meets its own eye like anyone, and loses the face.
          role: skirmisher
          nature: construct
          phase: It cracks across, and wears two faces at once.
          help: The floor clears to silver under one foe, who must $<save/resist> or look down.
      spawn:
        - text: flat twin
          doing: practising smiles, and vanishing whenever they turn sideways
          armour: none
          attack: a thin hand
          trick: Edge on, it cannot be seen or shot, and it can slide through any crack. A handful of soot shows it up for good.
          nature: construct
      leads:
        - text: A skipping rhyme
          tags: paper
          paper: "Look once, lose your right. Look twice, held tight. Little glass, big glass, which is the twin? Kiss them together and both fall in. Shut your eyes and count to three. Out comes everyone, and out comes ME."
          does: It tells how to end the silvering.
        - text: two tin plates
          tags: trace
          seen: Two tin plates lie face to face, in the only patch of floor with no gleam on it.
          does: Prised apart, both are dead grey, and crumble. A sooty drawing beside them shows a blindfolded figure pressing a little mirror to a tall oval.
        - text: talk
          tags: talk
          does: '"It all comes from the oval in $(heart.mark). I once saw the little mirror turned to face it, and the whole wall leaned away. It is as frightened of itself as we are. Put the two together, and keep your eyes shut."'
      habit:
        - wears a sooty veil, and never lifts it
        - stirs every drink with a finger, and swallows it with shut eyes
        - rubs ash over buttons and buckles, again and again
        - looks at everything sidelong, through a gap in two fingers
      habits:
        - talk to one another's boots
        - have blacked every scrap of metal, and inspect each other for gleams
        - wear their hoods down to the nose, and know each other by the chin
      caught:
        - is sunk to the waist in a silver patch of floor, with both ankles gripped from below
        - is in a bright patch of wall up to one ear, and talks out of the side that is left
        - has both arms deep in a bolted mirror, and is slowly losing a tug of war
      held:
        - lies under a silver patch of floor, like a swimmer under ice, mouthing something
        - stands behind the glass of a great bolted mirror, and knocks without a sound
      lost: turns from the glass and walks off into the reflected room, too far for any cutting out
      remains: a tarnished patch of silver, with a handprint on the inside
      burden: The freed have left and right crossed until they reach open air, and long to see whether their faces are their own. Each must be blindfolded and led.
      worse: every reflection catches from twice as far
      need: is promised to something that will come to collect within the fortnight, and the mirror could give it a double instead
      scheme: be seen at prayers by the whole town, on the night of every murder
      feed: polishing the walls, and gazing into them by turns
      harvest: living silver
      harvest-use: makes mirrors that show a face ten years younger
      ward: a visor of smoked horn
      upkeep: blacked again over a flame
      stalks: lays bright things along the way ahead, and then makes a noise behind each
      sound: the hiss of hot stones
      fails: the steam clears, and they all see themselves in one another's eyes
      refuge:
        - text: steam
          seen: Warm steam fills the room, and people are only shapes in it.
          does: It mists every surface, and hides eye from eye, so that a crowd can rest. It drifts here on the draught from $there.
      lifeline:
        - text: hot stones
          fixture: water
          otherwise: a rain barrel
          seen: Hot stones are heaped on a brazier beside $thing, with a ladle.
          does: A ladleful every minute keeps up the steam, which the draught takes to $there. More at once would put out the fire. Anyone can do it.
          trail:
            - A rope of warm mist winds along the wall, from the $side.
            - Everything is beaded with damp, and more thickly to the $side.
      remedy:
        - text: glazier's diamond
          seen: A glazier's diamond lies on a great fixed whetstone, among person-shaped panes.
          does: Drawn round a captive's outline, by feel, it lets them be lifted out. Any other tool shatters them with the surface. After each use it must be honed here for $<a turn>.
      barrier:
        - text: hall of pans
          does: At every way in, a zigzag of $lumber is hung with scoured pans and strewn with spikes. Look, and meet yourself; grope, and take $<$damage/piercing>. $Victim is half inside a pan. A smoking torch, waved ahead, dulls them.
      lever:
        - text: shutter rod
          fixture: turns
          otherwise: an iron bracket
          seen: A shutter rod is coupled to $thing. One side is painted black, and the other silver.
          does: A half twist turns the slats in $there to their bright side. Twisting it back dulls them again, but frees nobody.
          trail:
            - A long rod, black above and silver below, comes through from the $side.
            - Greased staples carry a thin rod along the wall, from the $side.
      snare:
        - text: black slats
          seen: Black slats cover two facing walls, with a glitter in the cracks.
          does: Nothing reflects here while they are shut. Turned from $there, they are two mirrors, and everyone here meets a hundred selves, and is dragged half in.
      seal:
        - text: band of pitch
          seen: A band of pitch rings the floor, walls and roof. Silver is heaped along one edge.
          does: The silvering cannot cross what gives nothing back. But feet have worn the pitch glossy. Scouring it with grit takes two people $<a turn>, with their eyes shut, and it will hold for a year.
      engine:
        - text: wheel of lenses
          seen: A wheel of lenses turns by itself, and throws a silver beam up a shaft.
          does: The beam is polishing the ponds and windows of $town. Smash it, and every splinter throws a beam of its own. Smear the lenses with tallow as they pass, by feel, and it goes dark.
