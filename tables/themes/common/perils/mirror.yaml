dungeon-perils:
  add:
    - text: mirror
      called: The Silvering
      it: the silvering
      arrival:
        - It was a plain pocket mirror. Everything near it turned bright as silver, and the $workers were dragged into the walls by their own reflections.
        - It was a pocket mirror, very cold to the touch. A silver sheen spread from it over $site, and began to swallow those who saw their faces there.
      rule: The silvering turns walls into mirrors. Whoever meets their own eye is drawn in.
      ruling: Roll the room's chance for each character, once per fight or search. A veil prevents the roll, but gives $<-2 to hit> and doubles searching time. Looking straight into a mirror always counts, even veiled. Sleepers need blindfolds.
      stages: "On meeting your eye, $<save/resist> or worsen one stage, at most once per fight or $<turn>. Swapped left for right: act last, and cannot read. Half in: cannot move, but can talk and use one hand. Inside: helpless."
      escape: A friend can clear every stage in $<a turn>, by dragging the victim away from the reflection. Unless veiled, the friend meets their own eye.
      ended: When the mirrors go dull
      after: nothing in $site ever shows a reflection again, and the freed are left-handed for life
      prize: the pocket mirror
      power: Once a day, breathed on, it lets out its holder's double. That is mute and obedient, and lasts for an hour or until it is struck.
      price: the windows and water butts of $town begin to look back, and some who come down to breakfast are very thin from the side
      rumour:
        - A woman came home from $site with her ring on the other hand, and her dog will not go near her.
        - Whoever supplies $site has had an order for forty pounds of lampblack, and none for soap.
      zones:
        - text: "Tarnished: meet your eye on 1 in 6"
          marks:
            - Every nail head has been dabbed with soot.
            - A grey sheen lies on the walls, like a snail's track.
            - A spoon has been hammered until it is dull.
            - Something moves in each buckle, a moment late.
            - Somebody has smeared ash along the wall at eye level.
        - text: "Bright: meet your eye on 3 in 6"
          marks:
            - Beads of quicksilver creep up the walls.
            - Rust and grime flake off metal as you watch.
            - One light shows as twenty, all down the walls.
            - Footprints come out of a bright patch, and none go in.
            - Palms have smeared a patch of silver, from the inside.
      tells: [a handle that shows only in a reflection, a thread of quicksilver draining under the wall]
      lesson:
        - text: robin
          seen: A robin is sunk to the wings in a shining tin tray on the wall, staring at its reflection.
          does: The robin can be pulled out. Whoever peers into the tray sees their own face hurry up and grab at them, but the tray is too small to take a person.
        - text: shaving glass
          seen: A shaving glass hangs face to the wall, beside a black veil.
          does: Whoever looks in the glass feels a tug, and has left and right swapped for a minute. It is too cracked to do worse. The veil is embroidered NEVER MEET YOUR OWN EYE.
      fixtures:
        - text: sacking
          tags: shines
          seen: Sacking has been draped over $thing, and something pushes at it from beneath.
          does: One tug on a long cord drops the sacking. The two creatures nearest then meet their own eyes, friend or foe.
        - text: floating chaff
          tags: water
          seen: Floating chaff has been scattered on the water in $thing.
          does: Whoever parts the chaff meets their own eye, and sees a silver key in the reflection. They can reach in and take it. It opens any one lock, then melts.
        - text: barber's cloth
          tags: seat
          seen: A barber's cloth lies on $thing, still tucked round the shape of a sitter.
          does: A hand glass lies face up under the cloth. Whoever lifts the cloth meets their own eye; feeling beneath is safe. A foe who is shown the glass meets theirs, and it then cracks.
        - text: backward writing
          tags: writing
          seen: Backward writing runs along the wall by $thing, in a thin silver hand.
          does: A captive wrote this from inside the mirrors. It tells $fact. Anyone who is swapped reads it at a glance; others need $<a turn>.
        - text: silver face
          tags: figure
          seen: A silver face has formed in the wall behind $thing, with the eyes shut.
          does: The face copies whoever came in first. Unless covered, it opens its eyes after three rounds, and that person meets their own eye.
        - text: bright strip
          tags: sharp
          seen: A bright strip of silver is peeling from $thing.
          does: The strip is too narrow to show a whole eye. Pulled off, it serves as a safe mirror for looking round corners.
        - text: twirling spoons
          tags: hangs
          seen: Twirling spoons have been strung from $thing.
          does: The spoons show faces upside down. Whoever looks into one is not drawn in, but falls gently to the roof. They can walk there for $<a turn>, and then drift down.
        - text: silver latch
          tags: holds
          seen: A silver latch shows in the wall, on a reflection of $thing.
          does: The latch opens a reflected compartment, which holds a dagger and $<30 gp>, all stamped backwards. They vanish in daylight.
      riders:
        - {tags: light, text: "Whoever makes a light at $thing wakes a dozen gleams, and meets their own eye unless veiled."}
        - {tags: hurts, text: "Whoever is hurt by $thing meets their own eye in the spilt blood, unless veiled."}
        - {tags: still, text: "Whoever lingers at $thing meets their own eye in a spreading patch of silver, unless a friend is keeping watch."}
        - {tags: noise, text: "Any loud noise made here blurs every mirror in this room, and makes it safe for $<a turn>."}
      hazards:
        - text: sunken crown
          does: A crown glints at the bottom of a black puddle. Whoever looks for it meets their own eye. $Victim knelt to see, and only the boots show. Stirring the puddle makes it safe, and shows that there is no crown.
        - text: oncoming stranger
          does: Someone with a light seems to be coming the other way. It is a reflection in a slanting slab, and whoever challenges it meets their own eye. Those who look down can sidle past.
        - text: spyhole
          does: A screen across the way has a spyhole, marked LOOK BEFORE ENTERING. A mirror is behind the hole, and whoever looks meets their own eye. $Victim is in up to the neck. The screen folds at a push.
      creatures:
        - {tags: vermin, text: "maddened by reflections, and will go first for whatever shines"}
        - {tags: vermin, text: "drawn to anything dull, and will crowd harmlessly round whoever is filthiest"}
        - {tags: hunter, text: "waiting beside the brightest patch of wall, to attack prey that shuts its eyes to pass"}
        - {tags: guard, text: "watching for escaped reflections, which are flat, and will let by anyone who turns sideways and is still there"}
        - {tags: talker, text: "afraid of being only a reflection, and will tell $fact to anyone who argues otherwise"}
        - {tags: brute, text: "swapped left for right, and so last to act, but sure to charge anyone who stares"}
        - {tags: horror, text: "without any reflection, and keeping close to a bright patch of wall, where few dare look"}
        - refusing to look at anything, and finding intruders by sound alone
        - terrified of any gleam, and will back away from polished metal
        - keeping vigil by a mirror that has swallowed a companion, and will let nobody near it
        - backing about the room so as to face no mirror, and easily surprised
        - swapped left for right, hopelessly lost, and will follow anyone who seems to know the way
        - being stalked along the wall by $their own likeness, and will befriend whoever covers it up
      wandering:
        - A flat copy of one of the party walks by at a distance, turns sideways, and is gone.
        - A sheet of quicksilver slides across the roof, tinkling. The first to look up meets their own eye.
        - The walls shed their dirt with a small sigh. Roll this room's chance for everyone who is not veiled.
      treasure: a phial of quicksilver, enough for three puddles, each of which shows for a minute what lies on the other side of a wall
      source:
        - text: silver oval
          prop: mirror
          seen: A silver oval, taller than a person, stands in the wall. Everyone's reflection in it moves by itself.
          does: If $prize touches its own reflection here, both mirrors vanish and the silvering ends. But the reflection dodges. A bearer with shut eyes can try every round, and catches it on 2 in 6, plus 1 for each friend who watches and calls directions. After every miss, each watcher meets their own eye, and saves afresh. A veil is no help. Those half in can still call.
          spot: face down before the oval
      guardian:
        - text: patchwork double
          doing: trying on one stolen face after another
          armour: leather
          attack: an edge like broken glass
          harm: slashing
          trick: It copies the face of whoever it last hit. If that person strikes back unveiled, they meet their own eye. Shown a mirror, it loses the face and its next attack.
          role: skirmisher
          nature: construct
          phase: It cracks across, and wears the faces of the last two people that it hit.
          help: The wall flashes silver before one foe, who meets their own eye unless veiled.
      spawn:
        - text: flat twin
          doing: practising smiles, and vanishing whenever they turn sideways
          armour: none
          attack: a thin hand
          trick: Edge on, it cannot be seen or shot, and it can slide through any crack. A handful of soot shows it up for good.
          nature: construct
      leads:
        - text: A note, scratched backwards
          tags: paper
          form: slab
          spot: on a roof slate, left where it would be seen
          paper: I am swapped, so you will have had to puzzle this out. Press the pocket mirror against its own reflection, in the tall oval in $(heart.mark). Each will swallow the other, and everyone will come out. The reflection dodges. Shut your eyes, and have friends call out where it is. Do not peep.
          does: It tells how to end the silvering.
        - text: dull patch
          tags: trace
          seen: A dull patch, the only one here, has a splinter of looking glass sunk halfway into it. Finger marks chase all round it.
          does: Somebody chased the splinter's reflection over the wall, and caught it. Pushed home, the splinter vanishes, and another yard of silver goes dull. This shows what the pocket mirror would do, pressed to its own reflection where the silvering began.
        - text: talk
          tags: talk
          does: '"I saw the pocket mirror topple against the oval in $(heart.mark). Its reflection ducked. It was frightened! They touched by one corner, just as I blinked, and every wall was dull for a breath."'
      habit:
        - wears a sooty veil, so as to see no reflections
        - drinks with shut eyes, for fear of the reflection in the cup
        - keeps rubbing ash over buttons and buckles, so that they cannot reflect
        - peers through a gap in two fingers, ready to shut out any reflection
      habits:
        - keep their eyes on one another's boots, to avoid the mirrors
        - have blacked every scrap of metal, so that it shows no reflection
        - wear their hoods down to the nose, so as to see no mirrors
      caught:
        - is sunk to the waist in a silver patch of wall, with both ankles gripped from inside
        - is in a bright patch of wall up to one ear, and talks out of the side that is left
        - has both arms deep in a bolted mirror, and is slowly losing a tug of war
      held:
        - floats behind a silver patch of wall, like a swimmer under ice, mouthing something
        - stands behind the glass of a great bolted mirror, and knocks without a sound
      lost: turns from the glass and walks off into the reflected room, too far for any cutting out
      remains: a tarnished patch of silver, with a handprint on the inside
      burden: The freed have left and right crossed until they reach open air, and long to see whether their faces are their own. Each must be blindfolded and led.
      worse: the chance of meeting one's own eye rises by 1 in 6 in every room
      need: is promised to something that will come to collect within the fortnight, and the mirror could give it a double instead
      scheme: be seen at prayers by the whole town, on the night of every murder
      feed: polishing the walls, and gazing into them by turns
      harvest: living silver
      harvest-use: makes mirrors that show a face ten years younger
      ward: a smoked visor that hides reflections without hindering its wearer
      upkeep: blacked again over a flame
      stalks: lays bright things along the way ahead, and then makes a noise behind each
      sound: the hiss of hot stones
      fails: the steam clears, and they all see themselves in one another's eyes
      refuge:
        - text: steam
          prop: bed
          seen: Warm steam fills the room, and people and bunks are only shapes in it.
          does: The steam mists every mirror, so people can live here unveiled. It drifts in from $there, where somebody must keep making it. Anywhere else, they must sleep blindfolded.
      lifeline:
        - text: hot stones
          fixture: water
          otherwise: a rain barrel
          seen: Hot stones are heaped on a brazier beside $thing, with a ladle.
          does: A ladle of water on the stones every minute makes the steam that protects $there. More at once would put out the fire. Anyone can take over.
          trail:
            - A rope of warm mist winds along the wall, from the $side.
            - Everything is beaded with damp, and more thickly to the $side.
      remedy:
        - text: glazier's diamond
          prop: slab
          seen: A glazier's diamond lies on a great fixed whetstone, among person-shaped panes.
          does: Drawn round a captive's outline, the diamond frees them, even one held too long for pulling out. No other tool marks the silver. After each use it must be honed here for an hour.
      barrier:
        - text: mirror door
          does: Each way in is walled with $lumber, but for a door of polished steel. Its latch is a puzzle of sliding pins, which cannot be worked by feel or through a veil. Whoever looks meets their own eye, and gets no farther. $Victim is half inside the door. Breathing on the steel mists it for long enough to work the latch safely. The clue is a patch of lip marks, just above the latch.
      lever:
        - text: shutter rod
          prop: lever
          fixture: turns
          otherwise: an iron bracket
          seen: A shutter rod juts from the wall beside $thing. One side is painted black, and the other silver.
          does: A half twist of the rod turns the slats in $there into mirrors, which catch everyone there. Twisting it back makes that room safe again, but frees nobody.
          trail:
            - A long rod, black above and silver below, comes through from the $side.
            - Greased staples carry a thin rod along the wall, from the $side.
      snare:
        - text: black slats
          seen: Black slats cover two facing walls, with a glitter in the cracks.
          does: Nothing reflects here while the slats are shut. Turned from $there, they become mirrors, and everyone here is dragged half in, but can talk. A player's character may $<save/resist> to be only swapped.
      seal:
        - text: band of pitch
          seen: A band of pitch runs up the walls and across the roof. Silver is heaped along one edge.
          does: Dull pitch holds back the worst of the silvering, but passers-by are rubbing this glossy. Two people can scour it with grit in $<a turn>, each meeting their own eye once unless veiled. It will then hold for a year.
      engine:
        - text: wheel of lenses
          prop: wheel
          seen: A wheel of lenses turns by itself, and throws a silver beam up a shaft.
          does: This is the machine. Its lenses throw a beam that carries the silvering to the windows of $town. A smashed lens only throws more beams. Smearing every lens with tallow takes $<a turn>, by feel. The beam bakes that on for good, and stops the machine.
