dungeon-perils:
  add:
    - text: unwatched
      called: The Dust Sheets
      it: the sheeting
      arrival:
        - It was a bobbin of white thread, which never ran out. Next morning there were dust sheets over everything in the back rooms, and over the quietest of the $workers.
        - It was a bobbin of white thread, from a house where everyone had died. Things that nobody had looked at lately began to be found neatly covered up.
      rule: Whatever nobody is looking at is covered with a dust sheet, then tied down, then sewn in.
      ruling: Rooms give the time for each stage. Any eye counts, given light, even a pet's, a mirror's or a painted one held up. Mind the last in line. Sheets pull off in a round. The tied may $<save/force> once, or else await rescue. Sleepers need a living watcher each, so crowds cannot rest.
      ended: When the covers come off
      after: every sheet slides to the floor, and whatever was ever lost or hidden in $site lies in plain view
      prize: the white bobbin
      power: A cloth hemmed with its thread hides one sleeper or object from all notice, even death's, until lifted. Only one such cloth works at a time.
      price: the sheeting starts in $town, with those who live alone
      rumour:
        - Five went into $site in single file. The one in front never heard a thing, and came out alone.
        - The only one to come and go safely in $site carried a baby, and the baby stared the whole way.
      zones:
        - text: "Few sheets: each stage takes $<a turn> unwatched"
          marks:
            - A dust sheet lies folded in the corner that was empty a moment ago.
            - White threads cling to the back of every coat.
            - Eyes are chalked on the walls, and all have been stitched over.
            - The air smells of starch and lavender.
            - A tiny sheet covers a dead fly.
        - text: "Many sheets: each stage takes a round unwatched"
          marks:
            - Linen rustles on whichever side nobody is facing.
            - Sheeted shapes line the walls, some of them sitting.
            - Each footprint is covered with a napkin as soon as it is left.
            - A needle can be heard going through cloth, close behind.
            - At every blink, the hangings are a little nearer.
      tells: [a corner of white linen caught in a blank wall, a painted eye that stares hard at bare stone]
      lesson:
        - text: kittens
          seen: A cat stares at two kittens. A third, behind her, is under a tiny white sheet.
          does: Distract her, and the others are covered too, the moment that nobody is looking. The sheets lift off easily. No one ever sees one fall.
        - text: two apples
          seen: Two apples sit on a ledge. One faces a painted eye; the other is under a napkin.
          does: Turn the eye round and look away, and the first is covered too. Look away again, and both napkins are tied down with tape.
      fixtures:
        - text: sheeted sitter
          tags: seat
          seen: A sheeted sitter leans on $thing, very upright.
          does: It is only a bundle of coats, left as a decoy. Stood beside a lone sleeper, it takes the sheets instead for one night, and then falls apart.
        - text: hand mirror
          tags: hangs
          seen: A hand mirror dangles from $thing, turning on its string.
          does: It watches whoever stands here, but only half the time, so each stage takes twice as long. Untied, it serves one person who has a hand free.
        - text: shreds of linen
          tags: sharp
          seen: Shreds of linen are heaped under $thing.
          does: Sheets tear as they fall here, so one person can shelter unwatched, if very uncomfortably. The heap would make twenty bandages.
        - text: neat parcel
          tags: holds
          seen: A neat parcel, sewn up in linen, lies by $thing.
          does: It holds six candles, and takes $<a turn> to unpick. Any friend who watches the parcel is not watching the person at work on it.
        - text: clear strip
          tags: figure
          seen: A clear strip of floor runs out from $thing, between drifts of linen.
          does: That is where its gaze falls. Anyone awake on the strip is safe while there is light. A hat over its eyes ends that, until taken off.
        - text: stitched notice
          tags: writing
          seen: A stitched notice is pinned up beside $thing.
          does: It says ONE READS, ONE WATCHES THE READER. Below is AND WHO WATCHES, and a needle left hanging on its thread.
      riders:
        - {tags: still, text: Somebody had better be watching whoever does it.}
        - {tags: still, text: "A sheet lies ready there, turned down at one corner."}
        - {tags: noise, text: "Everyone looks towards the noise, so all but its maker go unwatched for a round."}
        - {tags: breaks, text: "Dust fills the air, and for a round nobody can see anybody."}
        - {tags: hurts, text: "Left unwatched, the wound is found neatly stitched."}
        - {tags: takes, text: "Stowed out of sight, it gets sewn into a bag, which takes a round to cut open."}
      hazards:
        - text: peep show
          does: Peepholes in the wall show a tiny, lovely ballroom. $Victim looked, and is sewn in beside one. If everybody peeps, nobody is watched, and all are tied down. Take turns.
        - text: washing lines
          does: Wet sheets hang across the way in rows, and hide each walker from the next. $Victim is sewn into the fifth. Whoever pushes through must $<save/dodge> or be tied down. Cut the lines, or crawl beneath together.
        - text: low lintel
          does: A draught under a low lintel blows out bare flames. $Victim knelt in the dark to strike a light, and is sewn in. Lingerers must $<save/dodge> or be tied down. Shield the flame, or keep walking.
      creatures:
        - {tags: vermin, text: "scurrying out from under one small sheet after another, and will crowd round anyone who looks at $them"}
        - {tags: vermin, text: "nesting in front of a painted eye, and will attack whoever blocks its view"}
        - {tags: hunter, text: "lying under a loose sheet among the furniture, waiting for the last in line"}
        - {tags: guard, text: "posted before a mirror, and will challenge intruders but never step out of its view"}
        - {tags: talker, text: "desperate to be looked at, and will go on telling secrets for as long as anyone does"}
        - {tags: brute, text: "blundering about under a dozen sheets, and will be tied down if everybody looks away for a round"}
        - {tags: horror, text: "loosely sewn into a great bundle, which comes undone if looked at for three rounds"}
        - keeping a caged finch for a watcher, and will give up anything else to save it
        - trailing torn sheets and tapes, and will follow the party just to stay in sight
        - staring at a scrap of food so as not to lose it, and will not look up for anything short of a blow
      wandering:
        - A mouse runs past under a sheet the size of a handkerchief.
        - Every flame sinks to a spark. For one round, nobody can be seen.
        - There is one more sheeted shape in the room than there was. It is somebody's pack.
      treasure: a folded dust sheet that makes one person under it pass for furniture until they move, and wears out after three uses
      source:
        - text: pincushion
          seen: A pincushion stands in a ring of three embroidered eyes, all staring at it.
          does: To end it, set $prize on the cushion and cover the eyes, a round each. Then nobody must look at it for a round. The bobbin is sheeted in its turn, and is gone.
          spot: on the pincushion
      guardian:
        - text: walking shroud
          doing: standing among the sheeted shapes, and nearer whenever nobody is looking
          armour: leather
          attack: a wet, twisted hem
          trick: It goes for whoever is least watched, and strikes twice if nobody is looking at them. Whoever it hits is hidden under a sheet until a round is spent pulling it off.
          role: brute
          size: large
          nature: construct
          phase: It spreads across the room like a curtain. Until it is beaten, those on one side cannot see those on the other.
          help: A napkin drops over one light, mirror or painted eye, unless the holder can $<save/dodge>. Removing it takes a round.
      spawn:
        - text: creeping pillowcase
          doing: inching along the floor, and lying flat when looked at
          armour: none
          attack: forgotten pins
          trick: Whoever it hits is hooded, and watches nobody until they spend a round pulling it off. It burns at a touch of flame.
          nature: construct
      leads:
        - text: A workbox label
          tags: paper
          paper: PUTS AWAY ANYTHING NOT IN USE. It will sew three eyes round its cushion, for its own safety. Never cover these and look away while the bobbin is on the cushion, or it will put ITSELF away, and all its work will come undone.
          does: It tells how to end the sheeting.
        - text: chalk drawing
          tags: trace
          seen: A chalk drawing shows a bobbin on a cushion, and three eyes crossed out.
          does: People stand round it, looking only at each other. In a second drawing the cushion is bare, and they are throwing off sheets. Under it is NOBODY PEEP.
        - text: talk
          tags: talk
          does: '"It began in $(heart.mark). Why would a bobbin sew eyes round its own cushion? It is as frightened as we are. Sit it there, cover those eyes and look away, and that would be the end."'
      habit:
        - holds up a hand mirror, and glances into it between words
        - has an eye painted on one palm, and keeps it turned inward
        - carries a hen under one arm, and jogs it whenever it looks away
        - has a small portrait on a stick, and stays in front of it
      habits:
        - go about in pairs, and talk to strangers without looking away from each other
        - have eyes painted on their backs and chests, to watch one another
        - keep in a ring, and say "Seen" to one another every few breaths
      caught:
        - is tied down under a torn dust sheet, and owes the last few hours to the stare of one spider
        - is bound in strips of sheet, and dares not look away from a reflection in a dropped spoon
        - is sheeted to the waist and tied fast with tapes, facing a doll whose stare is all that stops it
      held:
        - is sewn into a sheet, which moves a little with each breath
        - is a long white bundle, warm to the touch, with another sheet under every one that is cut
      lost: fades to a mere shape in the linen, past all unpicking
      remains: a dust sheet in the shape of a person, with nothing under it
      burden: The freed are hard to notice until they reach open air. Painted eyes and mirrors miss them, so each needs a living watcher all the way.
      worse: the sheets come twice as fast everywhere
      need: will die before the medicine comes in a fortnight, but even death overlooks a sleeper whom the bobbin has hidden
      scheme: hide a sleeping prince where nobody will ever notice him, and rule while the search goes on
      feed: standing in a ring with their faces to the wall
      harvest: hiding linen
      harvest-use: makes thieves and tax collectors overlook whatever it covers
      ward: a little doll with luminous eyes
      upkeep: shaken until its eyes click open
      stalks: puts out the quarry's light, and then simply looks the other way
      sound: the counting in the wall
      fails: the eyes on the roof go out, and the sleepers are sewn in
      refuge:
        - text: hundred eyes
          seen: A hundred eyes, all the same and all bloodshot, blink on the roof above rows of beds.
          does: They are one watcher's eye, thrown through a cut glass at the end of a spy tube from $there. It is enough for every sleeper.
      lifeline:
        - text: spy tube
          fixture: seat
          otherwise: a tall stool
          seen: A spy tube comes out of the wall beside $thing, with a lamp and a little mirror.
          does: Whoever looks into it watches every sleeper in $there, and counts them aloud to stay awake. Anyone can take over.
          trail:
            - A tired voice is counting inside a brass tube, louder to the $side.
            - A brass tube runs in from the $side. At a cracked joint, an eye blinks.
      remedy:
        - text: pot of eyebright
          fixture: heat
          otherwise: a small stove
          seen: A pot of eyebright simmers by $thing, with one tin cup.
          does: Eyes bathed in a cupful can see the one thread that unravels a captive's sheets. Knives only find more linen. A cupful frees one person, and is useless once cold, in an hour.
      barrier:
        - text: blind crawl
          does: At every way in, a crawl under $lumber is hung with wet rags that put out lights. Crawlers are tied down in the dark. $Victim lies halfway. Hook the rags out with a pole, or take a cat.
      lever:
        - text: puppet string
          fixture: hangs
          otherwise: an iron hook
          seen: A red puppet string is looped over $thing, and runs off through the wall.
          does: One pull starts the toy theatre in $there. It plays for three rounds, and then its curtain shuts. Cut, the string does nothing.
          trail:
            - A red string runs through rings along the roof, from the $side.
            - A tiny wooden hand is tied to a red string, and points to the $side.
      snare:
        - text: toy theatre
          seen: Carved heads gaze down from every wall, above a toy theatre with its curtain shut.
          does: The carved heads keep everyone here watched, and safe. If the show is started from $there, every eye turns to it, carved or living, and all are tied down at once.
      seal:
        - text: painted giant
          seen: A painted giant glares from the wall, its eyes shining, at a heap of linen as high as the roof.
          does: The sheeting cannot pass its gaze, but a drip is washing the eyes away. Plug the drip and repaint them, one at a time, from the pot below. That takes $<a turn>, and lasts a year.
      engine:
        - text: boxed mangle
          seen: A boxed mangle thumps away out of sight, and feeds sheet after sheet up a shaft.
          does: The sheets come down on $town by night. Whatever is smashed is sewn together as soon as backs are turned. It cannot run while watched, so shut a painted eye and a light inside the box.
