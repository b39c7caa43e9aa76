dungeon-perils:
  add:
    - text: ink
      called: The Listening Ink
      it: the ink
      arrival:
        - It was a horn inkwell, still wet inside. Letters to the dead, left near it, were answered in their own hand. People came from $town to try it, said the names aloud, and began turning to paper.
        - It was a horn inkwell. A widow left a note beside it, and her husband wrote back. Soon all $town was writing to its dead. But the ink began to listen for names, and to turn the living into paper.
      rule: The ink listens for real names. It writes on whoever speaks one, and on its owner, if in earshot.
      ruling: Players' slips count; nicknames and writing do not. In each fight, the first character wounded cries a friend's name, unless gagged. The gagged cannot talk or cast spells. Sleepers need gags.
      stages: "Both must $<save/resist> or gain a stage (two, in a fight). Roll at most once each $<turn> or fight. One: covered in writing ($<-2 to hit>). Two: paper legs (cannot walk). Three: pasted to a wall (helpless, but can talk)."
      escape: A friend clears every stage by reading the writing aloud for $<a turn>. It confesses a lie, theft or love, which the victim's player invents.
      ended: What ending it costs
      after: the dead of $town never write again, and all their letters go blank. Some of them are bringing up their orphans by letter, and beg for one more year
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
          does: If anyone says "Tansy", I WAS LEFT ON PURPOSE runs across the doll's face, and across the speaker's hand. Reading that aloud wipes both clean. So near the open air, it does no harm.
        - text: portrait
          seen: A portrait has a rag tied over its name plate, and a child's letter tucked in the frame.
          does: The plate says MAUD ORRIN. If anyone says so, I NEVER LIKED MY SISTER runs across the painted face, and across the speaker's hand. Reading that aloud wipes both clean, with no harm done this once.
      fixtures:
        - text: wet postscript
          tags: writing
          seen: A wet postscript is adding itself to $thing.
          does: One of the dead $workers is writing. Asked anything in writing, the writer will tell $fact, and then asks, "Do you mean to end the ink?"
        - text: bundle of letters
          tags: holds
          seen: A bundle of letters has been left on $thing.
          does: A dead father is teaching his son the alphabet by post, and has got as far as M. The boy's mother, in $town, gives a week's lodging to whoever delivers the bundle.
        - text: black film
          tags: water
          seen: A black film has spread over $thing, and forms letters.
          does: The film spells the real name of whoever touched it last. Just now it reads EDDA MARL. Whoever reads that aloud has spoken a name.
        - text: paper sleeper
          tags: seat
          seen: A paper sleeper is slumped against $thing, yellow and closely written.
          does: The sleeper said a name in a dream, and is long dead. The writing is a life story, and takes an hour to read. It ends by saying that $<40 gp> is buried under the pump in $town.
        - text: name tag
          tags: figure
          seen: A blank name tag has been hung on $thing, and marked WRITE YOURS HERE.
          does: Whoever signs the tag ignores their next stage of the ink, and the tag turns black instead. There is room for one name.
        - text: quills
          tags: sharp
          seen: Three black quills have sprouted from $thing, and turn to follow a voice.
          does: A quill can be plucked and thrown, once, as a dart. Whoever it hits must $<save/resist> or gain a stage of the ink.
        - text: luggage labels
          tags: hangs
          seen: Dozens of luggage labels dangle from $thing, each with a name on it.
          does: People left their names here for safety. Whoever signs a spare label forgets their own name, and is unharmed by hearing it, until they come back and untie the label.
        - text: black clapper
          tags: rings
          seen: A black clapper of dried ink has grown on $thing.
          does: The clapper snaps off. Whoever is tapped with it hears it call their real name, and must save against the ink. It cracks after three taps.
      riders:
        - {tags: hurts, text: "Whoever is hurt by $thing cries a friend's name, unless gagged."}
        - {tags: noise, text: "While any loud noise lasts, the ink cannot hear, and names are safe in this room."}
        - {tags: still, text: "Whoever spends $<a turn> at $thing finds a line on one cuff, from a dead relative: ARE YOU KEEPING WELL?"}
        - {tags: breaks, text: "Breaking $thing spatters ink, which spells out the breaker's real name on the wall for any foe to read."}
      hazards:
        - text: porter's hatch
          does: A hatch in a gate asks, politely, "Who is there?" Scraps of paper are stuck all round it. Whoever gives a real name must save against the ink. The gate opens to any nickname, or to a push.
        - text: black fog
          does: A mist of ink blinds and separates all who enter. $Victim kept calling for friends, and is pasted up halfway along. The last walker calls out a friend's name, unless gagged or holding a shared rope.
        - text: memorial arch
          does: A barred arch lists the dead, under SPEAK OF US AND PASS. $Victim began reading out the list, and is pasted below it. Whoever reads a name aloud must save against the ink. Say anything kind of them, naming none, and the bar lifts.
      creatures:
        - {tags: vermin, text: "feeding on old letters, and will go for any map or book that the party shows"}
        - {tags: vermin, text: "dripping with ink, and leaving smears on the wall that spell out whatever was last said here"}
        - {tags: hunter, text: "waiting to drag off one of the party, so that the rest will call out that person's name"}
        - {tags: guard, text: "listening for names, and will go first for anyone whose real name is spoken"}
        - {tags: talker, text: "freshly inked with I RAN AND LEFT THEM, and will tell $fact to whoever reads that aloud without laughing"}
        - {tags: talker, text: "waiting for a letter from someone dead, and will hinder anyone who talks of ending the ink"}
        - {tags: brute, text: "half blinded by ink, and will charge at whoever speaks first"}
        - {tags: horror, text: "listening from the dark, and will follow whoever last spoke a real name"}
        - half paper already, and will flee from any flame
        - keeping up a steady din so as to hear no names, and can always be surprised
        - guarding a paper figure on the wall, once a companion, and will attack whoever touches it
        - written all over with words that tell $fact, and keeping out of the light
        - lingering by a rack of letters, one of which is to a party member from a dead aunt, asking for a visit to her grave
      wandering:
        - A letter slides along the wall, to one of the party, from someone they have buried. It asks them not to end the ink.
        - A child from $town, gagged for safety, is taking a drawing to show a dead parent.
        - Far off, someone calls "Hanno!" again and again. The third call ends in a rustle of paper.
      treasure: a stick of black sealing wax, enough for three letters, each of which reaches the person named on it by morning, wherever they are
      source:
        - text: great page
          prop: slab
          seen: A great page covers a stone slab. Hundreds of different hands are writing on it, and most are writing PLEASE.
          does: When $prize is set here, the ink takes two rounds to write, "I sign every ballad whose maker is forgotten. Name me." Saying ANON (or Anonymous) then dries it up for good. The party has one guess a round, and foes attack the guesser first. A wrong guess gives a stage. After three wrong guesses, a dead child writes the answer in the margin.
          spot: in the middle of the page
      guardian:
        - text: paper registrar
          doing: waiting with pen raised, and asking who is calling
          armour: leather
          attack: a pen as long as a spear
          harm: piercing
          trick: Instead of attacking, it may call any real name that it has overheard, and the owner must save against the ink. Its own name, Vellum, is written on its back. Hearing that costs it its next round.
          role: guard
          size: large
          nature: construct
          phase: It unfolds to twice its height, and pleads in a dead friend's voice. The next foe to strike it must first $<save/resist>, or lose the blow.
          help: The wall shows one foe's real name in letters a yard high, for any enemy to call out.
      spawn:
        - text: crawling blot
          doing: sidling up to listen, and spreading into the shapes of ears
          armour: none
          attack: a stinging splash
          harm: acid
          trick: Whoever it hits is blinded for a round. A handful of sand or flour soaks it up for good.
          size: small
          nature: construct
      leads:
        - text: A letter from a dead wife
          tags: paper
          paper: "My love, the others do not want you told. The ink has a name of its own, and would die of hearing it. Set the inkwell on the great page in $(heart.mark), and it will dare you to guess. Look at the foot of any old ballad. I shall not be able to write again. But it is eating the living, and you have stopped going out."
          signed: Your wife, still
          does: It tells how to end the ink.
        - text: ballad sheet
          tags: trace
          seen: A ballad sheet is nailed up. Ink has blacked it all out, but for a clean ring round the maker's name, Anon.
          does: If anyone says that name aloud, the ink on the sheet shrieks, dries and flakes off. This shows that Anon is the ink's own name. Said over the inkwell, on the great page in $(heart.mark), it would end the ink.
        - text: talk
          tags: talk
          does: '"I saw the inkwell slide onto the great page in $(heart.mark). The ink shook, and wrote a dare to name it. It boasted that it had signed every old ballad whose maker is forgotten. I did not stay to guess."'
      habit:
        - holds a pebble under the tongue, so as not to blurt out a name
        - calls everyone "neighbour", so as never to say a real name
        - wears a gag against the ink, and lowers it only after thinking a sentence through
        - hums loudly at any introduction, so as not to hear a name
      habits:
        - go by numbers chalked on their backs, so as to use no names
        - whistle for one another, since names are not safe
        - call each other Boots, Nose and Other Nose, to keep their real names from the ink
      caught:
        - is pasted to the wall like a notice, paper from the neck down
        - has turned to paper below the collar, is stuck fast, and begs people not to read
        - is flat against the wall and closely written, all but the head and one fluttering hand
      held:
        - is one tall sheet of writing on the wall, with a pen-drawn face that blinks
        - is pasted up as a life story, whose last line keeps changing to HELP
      lost: dries and yellows, past the help of any remedy
      remains: a yellow sheet as tall as a person, ending in a full stop
      burden: Until they reach open air, the freed long to call the names of those they love. Each needs a gag, or someone alongside to keep the talk on other things.
      worse: the ink learns nicknames, and any that has been used for a day counts as a name
      need: is dying of a poison whose cure died with its maker, and the inkwell could fetch the recipe, a line a day
      scheme: ask the dead for every secret that they took to the grave, and send the bills to their heirs
      feed: chanting the names of the dead, one each, until they can chant no more
      harvest: mourner's ink
      harvest-use: brings one answer from the dead for every bottle
      ward: a blotting-paper bib that soaks up the ink
      upkeep: changed for a dry one
      stalks: cries out like a friend in pain, and waits for the quarry to call back by name
      sound: the thump of a blotter
      fails: the unblotted names run back, and everyone turns to paper
      refuge:
        - text: ruled lines
          prop: bunks
          seen: Ruled lines run from a row of bunks to one crack in the wall, and wet words slide along them.
          does: People who sleep gagged for weeks get sores, and the young and the sick choke. Here they can talk and sleep ungagged. Every name spoken slides away along the lines to $there, and harms nobody if it is blotted there before it dries.
      lifeline:
        - text: rocking blotter
          fixture: writing
          otherwise: a sloping desk
          seen: A ruled line ends at $thing, where a rocking blotter hangs among black rags.
          does: Names spoken in $there arrive along the ruled line, and dry in a minute. While somebody blots each one, the people there are safe from the ink. Anyone can take over.
          trail:
            - A wet word slides along a ruled line on the wall, towards the $side.
            - Black rags, each printed with a backward name, hang thicker to the $side.
      remedy:
        - text: naming oil
          prop: font
          fixture: holds
          otherwise: a small stone font
          seen: A shell of naming oil, such as is used on babies, rests on $thing.
          does: Anoint a captive and give them a new name, for life, and they step free. This works even when the writing has set too hard to be read away. Common oil only makes pulp. The shell holds one dose, and refills here in an hour.
      barrier:
        - text: caged starlings
          does: Each way in is a passage of stacked $lumber, lined with caged starlings. At any light they shriek every name there is. Whoever goes on must $<save/resist> or gain two stages, as $victim did. Success means backing out. The nearest cage is under a cloth, and its bird is asleep. With every light out, the passage is safe.
      lever:
        - text: cork line
          prop: winch
          fixture: turns
          otherwise: a small winch
          seen: A cork line is wound on $thing, under a sign that says NEVER.
          does: One long pull uncorks the jars in $there, and the ink writes on everyone in that room. The corks must be put back by hand.
          trail:
            - A waxed cord, threaded with spare corks, comes from the $side.
            - A cord along the wall buzzes like far-off voices. It is pulled from the $side.
      snare:
        - text: muttering jars
          seen: Muttering jars are racked to the roof, with all their corks on one cord.
          does: The jars suck in every name spoken here, so talk is safe. Uncorked from $there, they shout thousands of names. Everyone here must $<save/resist> or have paper legs (stage two). Success leaves them covered in writing (stage one).
      seal:
        - text: long scroll
          seen: A long scroll winds between two rollers, with the ink toiling along it.
          does: The scroll bears one king's name and titles, and copying them keeps the bulk of the ink busy here. A yard is left. Paste on more paper, and have the players invent ten new titles, and it will last a year.
      engine:
        - text: printing press
          prop: press
          seen: A printing press works by itself, and a draught whisks each sheet up a shaft.
          does: This is the machine. It prints lists of the dead, and squeezes the ink that answers them into bottles. The lists shower down on $town, where people read them aloud. Smashed, it rebuilds itself. To stop it, snatch out the capital letters between strokes ($<save/dodge>, or take $<1d4 damage/bludgeoning> and try again). It then makes nothing, and the ink spreads no farther.
