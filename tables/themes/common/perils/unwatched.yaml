dungeon-perils:
  add:
    - text: unwatched
      called: The White Sheeting
      it: the sheeting
      arrival:
        - It was a bobbin of white thread, which sewed by itself. By morning it had put dust sheets over all that nobody was looking at, and sewn some of the $workers inside them.
        - It was a bobbin of white thread. Whatever was left unwatched was found sewn up in a dust sheet, and soon so were people.
      rule: The sheeting drops dust sheets over anyone whom nobody is watching.
      ruling: "It takes the last in line (two abreast watch each other) or, in a fight or darkness, one at random. Given light, a mirror or an eye drawn on the palm guards its holder, even fighting, but fills that hand. One sentry watches four."
      stages: "Once each $<turn> or fight, that person must $<save/dodge> or gain a stage (two, among many sheets). 1, sheeted: blind. 2, tied: also cannot move, but can talk. 3, sewn in: helpless."
      escape: Pulling off a sheet takes a round. A friend can cut anyone loose, at any stage, in $<a turn>. That needs both hands, so somebody must watch the friend.
      ended: Putting the bobbin away
      after: every sheet slides to the floor, and whatever was ever lost or hidden in $site lies in plain view
      prize: the white bobbin
      power: A cloth hemmed with its thread hides one sleeper or object from all notice, even death's, until lifted. Only one such cloth works at a time.
      price: the sheeting starts in $town, with those who live alone
      rumour:
        - Five went into $site in single file. The one in front never heard a thing, and came out alone.
        - The only one to come and go safely in $site carried a baby, and the baby stared the whole way.
      zones:
        - text: "Few sheets: a failed save gives one stage"
          marks:
            - A dust sheet lies folded in the corner that was empty a moment ago.
            - White threads cling to the back of every coat.
            - A dust sheet hangs on each wall, tacked down with white thread.
            - The air smells of starch and lavender.
            - A tiny sheet covers a dead fly.
        - text: "Many sheets: a failed save gives two stages"
          marks:
            - Linen rustles on whichever side nobody is facing.
            - Sheeted shapes line the walls, some of them sitting.
            - Each footprint is covered with a napkin as soon as it is left.
            - A needle can be heard going through cloth, close behind.
            - At every blink, the hangings are a little nearer.
      tells: [a corner of white linen caught in a blank wall, a painted eye that stares hard at bare stone]
      lesson:
        - text: kittens
          seen: On a ledge, a cat stares at two kittens. A third, behind her, is under a tiny white sheet.
          does: Distract the cat, and the other kittens are covered too, the moment that nobody is looking. The sheets lift off easily. No one ever sees one fall.
        - text: two apples
          seen: Two apples sit on a ledge. One faces a painted eye; the other is under a napkin.
          does: Turn the painted eye round and look away, and the bare apple is covered too. Look away again, and both napkins are tied down with tape.
      fixtures:
        - text: sheeted sitter
          tags: seat
          seen: A sheeted sitter leans on $thing, very upright.
          does: The sitter is a bundle of coats, left as a decoy. Stood beside an unwatched sleeper, it is sheeted in their place for one night, and then falls apart.
        - text: hand mirror
          tags: hangs
          seen: A hand mirror dangles from $thing, turning on its string.
          does: The mirror has a bent wire handle. Fixed to a hat, it watches the wearer and leaves both hands free, but breaks the first time that they are hit.
        - text: shreds of linen
          tags: sharp
          seen: Shreds of linen are snagged all over $thing.
          does: Sheets tear as they fall here, so one person standing close by is safe unwatched. The shreds would make twenty bandages.
        - text: neat parcel
          tags: holds
          seen: A neat parcel, sewn up in linen, has been left on $thing.
          does: The parcel holds six candles. Unpicking it takes both hands and $<a turn>, so somebody must watch whoever does it.
        - text: bare patch
          tags: figure
          seen: Linen drapes the walls, but for one bare patch opposite $thing.
          does: The patch is where a lifeless gaze falls. Anyone in front of it counts as watched, even in a fight, while there is light.
        - text: stitched notice
          tags: writing
          seen: A stitched notice is pinned up beside $thing.
          does: The notice says DRAW AN EYE ON YOUR PALM. DO NOT USE THAT HAND FOR ANYTH. A needle hangs from the last letter.
      riders:
        - {tags: still, text: "Whoever lingers by $thing forgets their mirror or palm, and is unwatched unless a friend looks on."}
        - {tags: noise, text: "Any loud noise made here turns every eye, even drawn ones. Whoever stands farthest off is unwatched, and must save against the sheeting."}
        - {tags: breaks, text: "Breaking $thing raises a cloud of lint that hides the breaker, who must save against the sheeting."}
        - {tags: hurts, text: "A wound from $thing is found neatly stitched in white thread, once nobody is looking at it."}
      hazards:
        - text: peep show
          does: Peepholes in the wall show a tiny, lovely ballroom. Whoever peeps with no friend watching must $<save/dodge> or be sheeted and tied. $Victim is sewn in beside one hole. Taking turns is safe.
        - text: washing lines
          does: Wet sheets hang across the way in rows, and hide each walker from every eye. The first to push through must $<save/dodge> or be sheeted and tied. $Victim is sewn into the fifth. Cutting the lines makes it safe.
        - text: low lintel
          does: A draught under a low lintel blows out bare flames. A sheet lies beneath it, tied round a tinderbox. The first to stop in the dark must $<save/dodge> or be sheeted and tied. Shield the flame, or keep walking.
      creatures:
        - {tags: vermin, text: "wriggling out from under one small sheet after another, and will crowd round anyone who looks at $them"}
        - {tags: vermin, text: "keeping in front of an eye painted on the wall, and will attack whoever blocks its view"}
        - {tags: hunter, text: "hiding among loose sheets, and will go for the last in line"}
        - {tags: guard, text: "posted in view of a mirror on the wall, and will never go out of its sight"}
        - {tags: talker, text: "desperate to be looked at, and will tell $fact to whoever watches $them for $<a turn>"}
        - {tags: brute, text: "blundering about under torn sheets, and will be tied down if everybody looks away for a round"}
        - {tags: horror, text: "hidden behind a hanging sheet, which drops if looked at for three rounds"}
        - keeping in view of a toad on a ledge, so as to be watched, and will attack whoever moves it
        - trailing torn sheets and tapes, and will follow the party just to stay in sight
        - tangled in tapes, and will leave in peace if cut loose
      wandering:
        - A mouse runs past under a sheet the size of a handkerchief.
        - Every flame sinks to a spark for a moment. One character, at random, must save against the sheeting.
        - There is one more sheeted shape in the room than there was. Under the sheet is one character's pack.
      treasure: a folded dust sheet that makes one person under it pass for furniture until they move, and wears out after three uses
      source:
        - text: pincushion
          prop: pedestal
          seen: A pincushion stands in a ring of three glowing embroidered eyes, all staring at it.
          does: Set $prize on the cushion and cover the three eyes, which takes a round. Then all must keep their eyes shut for three rounds, while the bobbin sews itself up and vanishes. A round in which a character looks does not count, but nothing is lost. Foes, captives and mirrors do not count as looking. Each round, one character must $<save/dodge> or gain one stage. It works even if all are tied.
          spot: on the pincushion
      guardian:
        - text: walking shroud
          doing: standing among the sheeted shapes, and nearer whenever nobody is looking
          armour: leather
          attack: a wet, twisted hem
          trick: It attacks the unwatched first. Whoever it hits is sheeted, and blind until they spend a round pulling the sheet off.
          role: brute
          size: large
          nature: construct
          phase: It spreads across the room like a curtain. Until it is beaten, those on one side cannot see those on the other.
          help: A napkin drops over one light, mirror or drawn eye, unless the holder can $<save/dodge>. Removing it takes a round.
      spawn:
        - text: creeping pillowcase
          doing: inching along the floor, and lying flat when looked at
          armour: none
          attack: forgotten pins
          harm: piercing
          trick: Whoever it hits is hooded, and blind until they spend a round pulling it off. It burns at a touch of flame.
          nature: construct
      leads:
        - text: A workbox label
          tags: paper
          form: notice
          paper: THIS WHITE BOBBIN COVERS UP WHATEVER IS NOT WATCHED. It sews three eyes round its pincushion, to watch over itself. Never set it there, cover those eyes and shut your own. If nobody peeps it will sew ITSELF up, and all its work will come undone.
          does: It tells how to end the sheeting.
        - text: stray needle
          tags: trace
          seen: A stray needle is sewing on a ledge, beside a rag with three tiny eyes stitched on it.
          does: Cover the stitched eyes and look away, and the needle sews itself into a bag and is gone. It stops whenever anyone peeps. The same would end the sheeting, if done to the bobbin on its pincushion in $(heart.mark).
        - text: talk
          tags: talk
          does: '"I saw the white bobbin on its pincushion in $(heart.mark). A sheet fell over the three sewn eyes there, and I shut my own in fright. When I peeped, the bobbin had half sewn itself up, and the sheets were slipping off. It stopped when I looked."'
      habit:
        - holds up a hand mirror, so as never to be unwatched
        - keeps one palm raised, so as to be watched by the eye drawn on it
        - carries a staring hen, so as never to be unwatched
        - holds a small portrait, whose gaze keeps off the sheets
      habits:
        - go in pairs, staring at each other to keep off the sheets
        - each hold up a palm with an eye drawn on it, to keep off the sheets
        - stand in a ring, so that nobody is ever unwatched
      caught:
        - is tied down under a torn dust sheet, and would be sewn in but for the stare of one spider
        - is tied in strips of sheet, and would be sewn in but for a reflection in a dropped spoon
        - is sheeted and tied fast, and would be sewn in but for the stare of a dropped doll
      held:
        - is sewn into a sheet, which moves a little with each breath
        - is a long white bundle, warm to the touch, with another sheet under every one that is cut
      lost: fades to a mere shape in the linen, past any remedy
      remains: a dust sheet in the shape of a person, with nothing under it
      burden: The freed are hard to notice until they reach open air. Drawn eyes and mirrors miss them, so each needs a living watcher all the way.
      worse: the sheeting thickens, and every room counts as having many sheets
      need: will die before the medicine comes in a fortnight, but even death overlooks a sleeper whom the bobbin has hidden
      scheme: hide a sleeping prince where nobody will ever notice him, and rule while the search goes on
      feed: standing in a ring with their faces to the wall
      harvest: hiding linen
      harvest-use: makes thieves and tax collectors overlook whatever it covers
      ward: a watchful shoulder doll with glowing eyes
      upkeep: shaken until its eyes click open
      stalks: puts out the quarry's light, and then simply looks the other way
      sound: the counting in the wall
      fails: the eyes on the roof go out, and everyone is sewn into sheets
      refuge:
        - text: hundred eyes
          prop: bunks
          seen: A hundred eyes, all the same and all bloodshot, blink on the roof above rows of beds.
          does: Nobody can hold up a mirror for weeks, and sentries nod off. Here everyone counts as watched, awake or asleep, with both hands free. The eyes are all images of one person's, and last only while that person looks down a spy tube in $there.
      lifeline:
        - text: spy tube
          fixture: seat
          otherwise: a tall stool
          seen: A spy tube comes out of the wall beside $thing, with a lamp and a little mirror.
          does: Whoever looks into the tube watches everyone in $there, which keeps the sheeting off them. The little mirror watches the watcher, who counts aloud to stay awake. Anyone can take over.
          trail:
            - A tired voice is counting inside a brass tube, louder to the $side.
            - A brass tube runs in from the $side. At a cracked joint, an eye blinks.
      remedy:
        - text: pot of eyebright
          prop: cauldron
          fixture: heat
          otherwise: a small stove
          seen: A pot of eyebright simmers by $thing, with one tin cup.
          does: Whoever bathes their eyes in a cupful can see the thread that unravels one captive, even after the sheets have grown too many to cut. The pot brews one cupful an hour, which is useless after another hour.
      barrier:
        - text: dark passage
          does: Each way in is a winding passage of stacked $lumber, hung with wet rags that put out any light. Whoever enters must $<save/dodge> or be tied in a sheet, as $victim was. Success means backing out in time. A cat sits at the mouth, staring from its empty dish to each visitor. It sees in the dark. It follows whoever feeds it, and watches them through.
      lever:
        - text: puppet string
          prop: lever
          fixture: hangs
          otherwise: an iron hook
          seen: A red puppet string is looped over $thing, and runs off through the wall.
          does: One pull starts the toy theatre in $there. Everyone in that room looks at it, goes unwatched, and is caught by the sheeting. The show resets after a minute. Cut, the string does nothing.
          trail:
            - A red string runs through rings along the roof, from the $side.
            - A tiny wooden hand is tied to a red string, and points to the $side.
      snare:
        - text: toy theatre
          seen: Carved heads gaze down from every wall, above a toy theatre with its curtain shut.
          does: The carved heads keep everyone here watched, and safe. If the show is started from $there, every eye turns to it, carved, drawn or living. Everyone here must $<save/dodge> or be tied (stage 2). Success leaves them sheeted (stage 1).
      seal:
        - text: painted giant
          seen: A painted giant glares from the wall, its eyes shining, at a heap of linen as high as the roof.
          does: Its gaze holds back the worst of the sheeting, but a drip is washing its eyes away. Plug the drip and repaint them from the pot here, one at a time so that one always watches. That takes $<a turn>, and lasts a year.
      engine:
        - text: boxed mangle
          prop: press
          seen: A boxed mangle thumps away behind its boards, and feeds sheet after sheet up a shaft.
          does: This is the machine. It catches sheets as they fall in its dark box, presses the best into hiding linen, and sends the rest off towards $town. Damage is sewn up as soon as backs are turned. It cannot run while watched, so shut a drawn eye and a lamp inside the box. While the lamp burns, there is no more linen, and no more spread.
