dungeon-perils:
  add:
    - text: ink
      called: The Listening Ink
      it: the ink
      arrival:
        - It was a horn inkwell, always full. A letter to the dead, left near it, is answered in their own hand. People came from $town to try, and could not help saying the names aloud.
        - It was a horn inkwell, and it has never run dry. A widow left a note beside it, and her husband wrote back. Soon all $town was writing to its dead, and the ink had begun to listen.
      rule: "Speak a person's name, and the ink writes somebody down: its owner, if they heed it, or else the speaker."
      ruling: Nicknames and writing are safe. Whoever hears their name may $<save/resist> to pay no heed. The first time, a secret of theirs appears on their skin, and stays until a friend reads it aloud. A second meanwhile pastes them to the wall, paper to the neck. A third takes the face. Sleepers murmur names, so crowds cannot rest.
      ended: What ending it costs
      after: the dead of $town never write again, and all their letters go blank. Orphans are being brought up by those letters. The dead know, and most of them beg for one more year
      prize: the horn inkwell
      power: Once a day, a question written with it is answered at once, in one true line, by whichever of the dead is asked.
      price: the ink gets into the wells of $town, where every mother calls her children in at dusk
      rumour:
        - A girl in $town has a letter from $site every week. It is from her mother, who is dead, and is teaching her to bake.
        - Nobody who has been in $site will tell you their name. One of them never takes off his gloves.
      marks:
        - A nib scratches somewhere, and stops when the talking stops.
        - Black drops gather overhead, above whoever spoke last.
        - A name has been chiselled off the wall, and TALL ONE chalked there.
        - Letters to the dead are tucked into every crack.
        - The cracks in the floor run in loops, like handwriting.
        - Tongues taste of oak gall, and are faintly blue.
        - Faint lines are ruled across the walls, ready.
        - A gag lies on the floor, bitten through.
        - Wet words shine on the wall, asking whether the roof was ever mended.
        - Scraps of paper stir underfoot, and one has an eyelash.
      tells: [a line of handwriting that runs into the wall in mid-word, the corner of a letter sticking out of solid stone]
      lesson:
        - text: rag doll
          seen: A rag doll sits on a peg, labelled I AM TANSY. Beside it hangs a paper one, black with writing.
          does: Say the name, and its head turns, and I WAS LEFT ON PURPOSE runs across its face. Read that aloud, and it fades. Name it twice, and it is paper.
        - text: portrait
          seen: A portrait has a rag tied over its name plate, and a child's letter tucked in the frame.
          does: The letter has been answered, lovingly, in wet ink. The plate says MAUD ORRIN. Say so, and the sitter looks round, and script covers her until someone reads it out.
      fixtures:
        - text: wet postscript
          tags: writing
          seen: A wet postscript is adding itself to $thing.
          does: One of the dead $workers is writing, and answers three written questions about $site. Then comes a question in return. Do you mean to end the ink?
        - text: bundle of letters
          tags: holds
          seen: A bundle of letters has been hidden in $thing.
          does: A dead father is teaching his son to read, and has got as far as M. The next is due to be collected. Whoever delivers it has friends in $town.
        - text: black film
          tags: water
          seen: A black film has spread over $thing, and forms letters.
          does: It spells the true name of whoever touched it last, and keeps that until another does. Just now it shows that of the nearest enemy.
        - text: paper sleeper
          tags: seat
          seen: A paper sleeper lies across $thing, yellow and closely written.
          does: This one talked in a dream, and is long dead. It is a whole life, and takes an hour to read. The last page tells where $<40 gp> is buried in $town.
        - text: name tag
          tags: figure
          seen: A name tag has been hung on $thing, among a litter of paper shavings.
          does: It is a scapegoat. Write your name on the tag, and the next time that you would be written down, this is instead. There is room for one name.
        - text: quills
          tags: sharp
          seen: Black quills have sprouted from $thing, and turn to follow a voice.
          does: One can be thrown as a dart. Whoever it wounds has their name written round the wound, for all to see, until it heals.
        - text: luggage labels
          tags: hangs
          seen: Luggage labels dangle from $thing, dozens of them.
          does: People left their names here for safety. Whoever ties one on forgets their own, and cannot heed it, until they come back and untie it.
        - text: black clapper
          tags: rings
          seen: A black clapper of dried ink has grown on $thing.
          does: Struck, it calls the striker's name, clearly, once. Held against someone else and struck, it calls theirs. It cracks after three strokes.
      riders:
        - {tags: hurts, text: "Anyone hurt here must $<save/resist> or cry out a friend's name. Biting on something prevents it."}
        - {tags: noise, text: "While any loud noise lasts here, the ink cannot hear, and names are safe."}
        - {tags: still, text: "Whoever lingers finds a line on one cuff, from someone they have lost: are you keeping well?"}
        - {tags: takes, text: "An owner's name is inked underneath, smudged just enough to make a reader sound it out."}
        - {tags: breaks, text: "It bleeds ink when broken, which spells out the breaker's name on the floor until it is scuffed."}
        - {tags: light, text: "A flame here brings up brown writing on the wall: the names of the last three who passed."}
      hazards:
        - text: porter's hatch
          does: A hatch in a gate asks, politely, "Who is there?" $Victim answered, was asked to repeat it, and is pasted alongside. Whoever gives a real name is written down. "Nobody" opens the gate, and so does a push.
        - text: black fog
          does: A mist of ink blinds and separates all who enter. $Victim called for two friends, and hangs halfway along. Each walker must $<save/resist> or call out a name, unless all hold one rope, or hum.
        - text: memorial arch
          does: An arch lists the dead, under SPEAK OF US AND PASS. $Victim began on the list, and is pasted below it. Each name writes down its speaker. Say anything kind of them, naming none, and its bar lifts.
      creatures:
        - {tags: vermin, text: "nameless and thriving, on a diet of paper that it is better not to read"}
        - {tags: vermin, text: "dripping with ink, and leaving tracks that spell out whatever was last said here"}
        - {tags: hunter, text: "waiting to drag off one of the party, so that the rest will call after them"}
        - {tags: guard, text: "demanding every visitor's name, and will be content with a false one"}
        - {tags: talker, text: "covered with a shameful secret, and needing a friend to read it aloud, but having none"}
        - {tags: talker, text: "waiting for a letter from someone dead, and will hinder anyone who talks of ending the ink"}
        - {tags: brute, text: "wearing an old name on a collar, and sure to heed it"}
        - {tags: horror, text: "listening from the dark, and will whisper back any name that has been spoken in $site"}
        - half paper already, and in terror of flame and damp
        - keeping up a steady din, so as to hear no names, and easily crept up on
        - guarding a sheet on the wall that used to be a companion
        - written all over with the way to $their hoard, and trying to keep out of the light
        - trailing the party at a distance, in the hope of overhearing something
        - nesting in heaps of letters, one of which is addressed to a member of the party
      wandering:
        - A letter slides along the floor, to one of the party, from someone they have buried. It asks them not to end the ink.
        - A child from $town, gagged for safety, is taking a drawing to show a dead parent.
        - Far off, someone calls a name, again and again. The third call ends in a rustle.
      treasure: a stick of black sealing wax, enough for three letters, each of which reaches the person named on it by morning, wherever they are
      source:
        - text: great page
          seen: A great page covers the floor. Hundreds of different hands are writing on it, and most are writing PLEASE.
          does: To end it, upend $prize over the page. It empties in three rounds, and shows the ink's own name, ANON. Say that. It heeds, writes itself down, and dries to dust, well and all.
          spot: in the middle of the page
      guardian:
        - text: paper registrar
          doing: waiting with pen raised, and asking who is calling
          armour: leather
          attack: a pen as long as a spear
          trick: Instead of attacking, it may call any name that it has overheard. Its own, Vellum, is written on its back, and the rule binds it too.
          role: guard
          size: large
          nature: construct
          phase: It unfolds to twice its height, and pleads in the words of someone whom a foe has lost.
          help: The floor writes one foe's name in letters a yard high, for the registrar to read.
      spawn:
        - text: crawling blot
          doing: sidling up to listen, and spreading into the shapes of ears
          armour: none
          attack: a stinging splash
          trick: Whoever it hits is blinded for a round. A handful of sand or flour dries it where it lies.
          size: small
          nature: construct
      leads:
        - text: A letter from a dead wife
          tags: paper
          paper: "My love, the others do not want you told. It has a name of its own, at the bottom of the inkwell. Pour it all out on the page in $(heart.mark), and say what you see. I shall not be able to write again. I have loved these letters. But it is eating the living, and you have stopped going out."
          signed: You know who
          does: It tells how to end the ink.
        - text: upturned thimble
          tags: trace
          seen: An upturned thimble stands on a scrap of paper, in a ring of black dust.
          does: "A pencilled note: DRAINED A DROP, SAW LETTERS AT THE BOTTOM, SAID THEM. IT DIED. WOULD WORK WITH THE WELL, OVER THE GREAT PAGE. BUT MY BOY IS IN THERE."
        - text: talk
          tags: talk
          does: '"Everything has a name. I saw the inkwell tipped once, over the page in $(heart.mark), and there were letters at the bottom. Empty it there, and call it by them. Only write to your own people first. You will not get another chance."'
      habit:
        - holds a pebble under the tongue, to slow down every word
        - calls everyone "neighbour", and flinches at introductions
        - wears a gag, and lowers it only after thinking a sentence through
        - keeps wool in both ears, and hums whenever anyone might be about to call
      habits:
        - go by numbers, which are chalked on their backs
        - whistle for one another, each with a different two notes
        - call each other Boots, Nose and Other Nose
      caught:
        - is pasted to the wall like a notice, paper from the neck down
        - has turned to paper below the collar, is stuck fast, and begs people not to read
        - is flat against the wall and closely written, all but the head and one fluttering hand
      held:
        - is one tall sheet of writing on the wall, with a pen-drawn face that blinks
        - is pasted up as a life story, whose last line keeps changing to HELP
      lost: dries into the past tense, where no new name can reach
      remains: a yellow sheet as tall as a person, ending in a full stop
      burden: The freed are bursting with the names of those they love, until they reach open air. Each needs someone alongside, to keep the talk on other things.
      worse: the ink learns nicknames, and any that has been used for a day counts as a name
      need: is dying of a poison whose cure died with its maker, and the inkwell could fetch the recipe, a line a day
      scheme: ask the dead for every secret that they took to the grave, and send the bills to their heirs
      feed: chanting the names of the dead, one each, until they can chant no more
      harvest: mourner's ink
      harvest-use: brings one answer from the dead for every bottle
      ward: a bib of blotting paper
      upkeep: changed for a dry one
      stalks: cries out like a friend in pain, and waits for the quarry to call back by name
      sound: the thump of the blotter
      fails: the names dry unblotted, and the sleepers turn to paper
      refuge:
        - text: ruled lines
          seen: Ruled lines run from every bed to one crack in the wall, and wet words slide along them.
          does: Ink follows a line. Every name murmured here is led away to $there, and harms nobody if it is blotted before it dries.
      lifeline:
        - text: rocking blotter
          fixture: writing
          otherwise: a sloping desk
          seen: A ruled line ends at $thing, where a rocking blotter lies among black rags.
          does: Names arrive along it from $there, and dry in a minute. While somebody blots each one, nobody there is written down. It takes no skill, only staying awake.
          trail:
            - A wet word slides along a ruled line on the wall, towards the $side.
            - Black rags, each printed with a backward name, lie thicker to the $side.
      remedy:
        - text: naming oil
          fixture: holds
          otherwise: a small stone font
          seen: A shell of naming oil, such as is used on babies, rests on $thing.
          does: Anointed and given a new name, for life, one captive is no longer the person written, and steps free. Water or common oil only makes pulp. The shell refills here in $<a turn>.
      barrier:
        - text: starling cages
          does: At every way in, a crawl through $lumber is hung with starlings, which gabble every common name. The ink ignores birds, but crawlers hear their own twice. $Victim papers the far end. Stop your ears, or scatter seed.
      lever:
        - text: cork line
          fixture: turns
          otherwise: an iron cleat
          seen: A cork line is wound on $thing, under a sign that says NEVER.
          does: One long pull draws all the corks in $there. They must be put back by hand.
          trail:
            - A waxed cord, threaded with spare corks, comes from the $side.
            - A cord along the wall buzzes like a far-off crowd. It is pulled from the $side.
      snare:
        - text: muttering jars
          seen: Muttering jars are racked to the roof, with all their corks on one cord.
          does: They suck in every name spoken here, so talk is safe. Uncorked from $there, they shout thousands, and everyone here is pasted to the wall at once.
      seal:
        - text: long scroll
          seen: A long scroll winds between two rollers, with the ink toiling along it.
          does: It bears one royal name, and the ink will go no farther until it has copied it all. A yard is left. Paste on more, and invent titles for $<a turn> without repeating one, and it will last a year.
      engine:
        - text: printing press
          seen: A printing press works by itself, and a draught whisks each sheet up a shaft.
          does: They fall on $town, and ask HAVE YOU SEEN a list of people. Finders read them aloud. Smashed, it scatters type that prints by itself. Pick out the capitals between strokes, and nothing is a name.
