dungeon-perils:
  add:
    - text: swarm
      called: The Peacekeeping Swarm
      it: the swarm
      arrival:
        - It was a queen bee made of brass, humming faintly. Living bees poured out of the walls to serve her, and began walling up in comb any of the $workers who lost their temper.
        - "It was a brass queen bee, the size of a brooch. Then her swarm arrived, and the first two people to come to blows were buried in wax."
      rule: The swarm is in every room, and settles on whoever strikes an angry blow.
      ruling: A blow is angry if its target hurt or taunted the striker this round or last. Kicking things counts. Counting aloud keeps a blow calm, at $<-2 to hit>. Sleepers kick, so must lie apart.
      stages: "After an angry blow, $<save/resist> or gain a stage (two, if it drew blood). Roll at most once each $<turn> or fight. 1, clogged: one arm is useless. 2, pinned: cannot move, but can talk and use one hand. 3, walled up in comb: helpless."
      escape: A round spent begging pardon frees the clogged. A friend can smoke the bees off anyone, at any stage, which takes $<a turn> and a torch.
      ended: Ending the swarm
      after: the stray bees leave $town, where nobody has dared raise a hand since they came. Within a week an old feud kills three, and certain children are afraid to go home again
      prize: the brass queen
      power: Every angry blow at whoever carries her misses. Calm blows land as usual.
      price: the whole swarm moves to $town, and walls up one in ten for a slap or a kicked gate
      rumour:
        - There has not been a black eye in $town since bees began coming from $site. Some people leave sugar out for them.
        - A carter whipped his horse outside $site, and could not lift that arm until he had told the horse he was sorry.
      marks:
        - A low drone gets into the teeth.
        - The air smells of warm wax.
        - One bee flies ahead of whoever spoke last.
        - A cudgel is fixed to the wall with comb.
        - Dark honey creeps from a crack.
        - Bees walk over the party's knuckles, and fly off.
        - The drone rises whenever a voice does.
        - SORRY is chalked on the wall, in several hands.
        - A wax sleeve lies on the floor, ending in a fist.
        - Rows of bees line the walls, all facing inward.
        - A dent in the wall has been neatly capped with wax.
        - The floor is tacky, and every step sounds like a tut.
      tells: [bees filing in and out of a blank wall, a straight seam stopped with wax]
      lesson:
        - text: three rats
          seen: Three rats are squabbling over a crust on a ledge, and one is furred with bees.
          does: The rat under the bees has just bitten another. It creeps over and licks the bite, and the bees lift. They gather on any hand raised crossly, but ignore a gentle prod.
        - text: loose board
          seen: A loose board sticks out across the way, with bees waiting in a row along it.
          does: Pushed aside, the board springs back and raps an elbow. Whoever hits it gets a sleeveful of bees, which leave at the word "sorry". They ignore anyone who breaks it up while counting aloud.
      fixtures:
        - text: wax couple
          tags: seat
          seen: A hollow wax couple has been left by $thing, back to back.
          does: The people inside made up their quarrel, and went home. Two characters who sit here and settle a real grievance each pass their next save against the swarm.
        - text: beard of bees
          tags: hangs
          seen: A beard of bees hangs from $thing.
          does: The bees can be coaxed into a sack. Let out anywhere, even far away, they pin the next person to strike in anger for $<a turn>, and go home.
        - text: wax beads
          tags: sharp
          seen: Bees have blunted $thing with wax beads.
          does: There are enough beads to tip one weapon, for one fight. That weapon stuns instead of killing, and its blows never count as angry.
        - text: black honey
          tags: holds
          seen: Black honey oozes from $thing.
          does: There are three spoonfuls. For an hour, whoever eats one strikes no angry blows, but cannot refuse a polite request.
        - text: wax face
          tags: figure
          seen: Bees have given $thing a new wax face.
          does: Whoever looks closely sees an old enemy, and must $<save/resist> or hit the face and gain a stage of the swarm. Saying the grudge aloud melts the wax.
        - text: wax cells
          tags: writing
          seen: Rows of wax cells have been built across $thing.
          does: Uncapped, each cell lets out the insult that started a fight, such as "Your mother paid me to be your friend." Five are left. Thrown, one taunts its target in the voice of the nearest ally.
        - text: lump of wax
          tags: turns
          seen: A lump of wax jams $thing, and bears the print of a fist.
          does: Whoever forces the jam skins a knuckle, and must $<save/resist> or hit out and gain a stage of the swarm. Warmed instead, the wax comes away and makes six candles.
        - text: drinking bees
          tags: water
          seen: Drinking bees crowd round $thing, and some are drowning.
          does: Whoever spends $<a turn> lifting them out is followed by one grateful bee. Its buzzing saves that person from being surprised, until they strike an angry blow.
      riders:
        - {tags: still, text: "Bees walk all over whoever lingers by $thing. Swatting one is an angry blow."}
        - {tags: noise, text: "Any loud noise made here rouses the swarm. For $<a turn>, counting aloud does not calm a blow in this room."}
        - {tags: breaks, text: "Breaking $thing is an angry blow, unless it is done while counting aloud."}
        - {tags: hurts, text: "Whoever is hurt by $thing must $<save/resist> or hit back, and gain a stage of the swarm."}
      hazards:
        - text: springy lath
          does: A hidden lath slaps each passer from behind. Whoever has a companion close behind must $<save/resist> or hit them, and gain a stage of the swarm. A wax fist, broken off at the wrist, is stuck to the wall. Going one at a time is safe.
        - text: sneering echo
          does: An echo behind a thin panel returns every word with a sneer. Whoever speaks must $<save/resist> or punch the panel, and gain a stage of the swarm. $Victim is walled up against it. The silent pass safely.
        - text: dancing purse
          does: A purse on a thread jerks away from every hand. Whoever grabs twice must $<save/resist> or lash out, and gain a stage of the swarm. $Victim is walled up in mid-swipe. Cut the thread and the purse drops, full of buttons.
      creatures:
        - {tags: vermin, text: "stealing food quite openly, having learnt that nobody dares to swat $them"}
        - {tags: vermin, text: "raiding a fallen honeycomb, and will pester anyone who comes near, which counts as a taunt"}
        - {tags: hunter, text: "darting in and darting off, and will feed once the prey has hit back and been pinned"}
        - {tags: hunter, text: "hungry but perfectly calm, so the bees do not hinder $their attacks"}
        - {tags: guard, text: "barring the way without the least anger, and will pause politely before each blow"}
        - {tags: talker, text: "bursting with indignation, and will tell $fact to anyone who agrees that bees are unfair"}
        - {tags: brute, text: "half covered in bees and shaking with temper, and will be pinned if goaded into one more angry blow"}
        - {tags: horror, text: "quite bare of bees, having never felt anything at all about $their victims"}
        - pinned under a mass of bees, with no notion of how to be sorry
        - glad of the peace, and will attack anyone who harms a bee
        - getting in the way on purpose, to goad somebody into an angry blow
        - drowsy with stolen honey, and will put up with anything but losing it
        - circling a rival that is walled up in comb, and will let nobody open it
        - keeping well away from everyone, for fear of losing $their temper
      wandering:
        - A column of bees goes by at speed. Followed, it leads to the nearest creature, which has just lost its temper.
        - The drone of the bees climbs to a whine. For $<a turn> nobody can keep count, so counting aloud does not calm a blow.
        - A child from $town, with an old bruise, is putting down saucers of sugar, and asks the party not to hurt the bees.
      treasure: a wax seal that makes any truce stamped with it binding for a day, since whoever breaks it is pinned by bees until the day is out
      source:
        - text: royal cell
          prop: nest
          seen: Curtains of honeycomb close round a royal cell as big as a helmet.
          does: Trick the queen into an angry blow. Set $prize in the cell, and give her a new insult each round. At the third, she stings the speaker. Whoever is stung must $<save/resist> or swat her, unless a friend holds their arms. If she is not swatted, the swarm crushes her and dies. A swat gives a stage, but one more insult makes her sting again.
          spot: in the royal cell
      guardian:
        - text: wax justice
          doing: listening, with bees going in and out of its ears
          armour: leather
          attack: a mace of old comb
          trick: It never strikes whoever last hurt it. Accused aloud of being unfair, it attacks the accuser in a rage, and loses its next round to its own bees. This works once for each accuser.
          role: brute
          size: large
          nature: construct
          phase: Its face slides off, and the one beneath belongs to somebody each foe hates. Every blow at it is angry, unless struck with shut eyes.
          help: The bees drone insults at one character, whose next blow counts as angry.
      spawn:
        - text: wax mocker
          doing: aping the way that each newcomer walks, and waiting to be hit for it
          armour: none
          attack: a spiteful pinch
          trick: Each round it taunts one person, in that person's own voice. Anyone else may hit it safely. Laugh at its mockery, and it sulks for a round.
          size: small
          nature: construct
      leads:
        - text: Advice to a young beekeeper
          tags: paper
          form: burnt
          spot: half burnt, in a smoke pot that has gone out
          paper: My dear, bees wall up whoever strikes in anger, and a queen is not above the law. To be rid of the swarm, put the brass queen in her cell, in $(heart.mark), and insult her until she stings. Do not swat her, or the fault is yours. Have a friend hold your arms. Her own bees will do the rest.
          does: It tells how to end the swarm.
        - text: young queen
          tags: trace
          seen: A young queen sits in a wax cell on the wall, with other bees watching her.
          does: Insulted three times, she stings the speaker, and her own bees crush her and drop dead. If she is swatted, they blame the swatter instead. The same would end the swarm, if done to the brass queen in her cell in $(heart.mark).
        - text: talk
          tags: talk
          does: '"I saw the brass queen in her cell, in $(heart.mark), and called her a tin toy, and worse. She stung me, and her own bees turned on her. The swarm began to drop. Then I swatted her, and they came for me instead."'
      habit:
        - counts to ten before every answer, so as not to anger the bees with a blow
        - keeps both thumbs hooked in a belt, so as not to hit anyone
        - begs pardon of everything underfoot, in case the bees think it was kicked
        - wrings a knotted rag when annoyed, so as not to lash out
      habits:
        - are dreadfully polite, since one blow would bring the bees
        - say "no offence" before every remark, so as not to start a fight
        - count aloud whenever they disagree, so as not to come to blows
      caught:
        - is pinned under a hundredweight of bees, and speaks very mildly
        - is pinned to the wall by wax, with bees up to the chin
        - kneels in a gown of living bees, too heavy to rise in, and is still not quite sorry
      held:
        - is walled up in comb with one fist raised, breathing through a single open cell
        - lies curled in a great wax cell, and is fed by the bees a drop at a time
      lost: is capped over with brown wax, and past any remedy
      remains: a hive in the shape of a person, with bees going in at the mouth
      burden: The freed wake as angry as when they were taken. Until they reach open air, each hits somebody once every $<turn>, unless led by the hand.
      worse: the swarm doubles, and counting aloud no longer calms a blow
      need: is hunted by sworn avengers until the judge comes, in a fortnight, and no angry blow can touch whoever holds the queen
      scheme: tax a city to the bone, and have every rioter walled up in wax
      feed: telling old friends what each has said of the other, and handing out sticks
      harvest: black honey
      harvest-use: sweetens the worst temper, at a spoonful an hour
      ward: a little smoke pot that drives off bees
      upkeep: stuffed with fresh rag and relit
      stalks: mocks the quarry from just within reach, until it lashes out
      sound: the endless muttering
      fails: the bees stop forgiving, and wall up everyone for all their past squabbles
      refuge:
        - text: straw hives
          prop: nest
          seen: Straw hives hang round a row of bunks. Bees settle on everyone there, and lift again.
          does: Nobody cooped up for weeks can always remember to count. The swarm forgives every blow in this room, so people can quarrel and sleep close together. That lasts only while somebody begs pardon for them in $there.
      lifeline:
        - text: great hive
          fixture: seat
          otherwise: a tall stool
          seen: A great hive stands by $thing, with a long list of names pinned to it.
          does: While somebody reads the list aloud, begging pardon for each name, the swarm spares everyone in $there. It stops sparing them after $<a turn> of silence. Anyone can take over.
          trail:
            - A thin line of bees flies through from the $side, with a sound like "sorry, sorry".
            - A far-off muttering comes from the $side, and bees come with it.
      remedy:
        - text: wax dolls
          prop: table
          fixture: figure
          otherwise: a slab of old comb
          seen: Wax dolls hang round $thing, one for each person that the bees have taken.
          does: Touch a captive with their own doll, and the bees move onto it, even those too long settled for smoke to shift. The bees take an hour to move, and will leave only one captive at a time. They ignore dolls that they did not make.
      barrier:
        - text: waxed wall
          does: Each way in is walled with $lumber, cemented with honeycomb. Bees mend any damage at once, and every blow at it counts as angry. $Victim tried an axe, and is walled up. Outside is a row of well-worn pegs, with an empty sword belt on one. The bees open a doorway for anyone who comes unarmed.
      lever:
        - text: flail cord
          prop: lever
          fixture: hangs
          otherwise: a wooden peg
          seen: A red flail cord is looped over $thing.
          does: One tug drops a flail on the great honeycomb in $there, and the swarm takes everyone in that room. The puller is safe. A long pull raises the flail again, but frees nobody.
          trail:
            - A red cord runs along the wall from the $side, sticky with honey.
            - A red cord from the $side passes through a row of wax-clogged rings.
      snare:
        - text: great honeycomb
          seen: A great honeycomb fills one wall, under a raised flail.
          does: The bees here are drowsy, and overlook any blow. If the flail is dropped from $there, they blame everyone in this room. Each must $<save/resist> or be pinned (stage 2). Success leaves them clogged (stage 1).
      seal:
        - text: net of ribbons
          prop: nets
          seen: A net of ribbons is hung with bees on one side only.
          does: The net holds back most of the swarm, as each knot was tied by two people who made up a quarrel. The knots are slipping, as they fall out again. Two who settle a real grievance, and tie a knot here, mend it for a year.
      engine:
        - text: clockwork thresher
          prop: machine
          seen: A clockwork thresher beats a row of hives, and bees pour off up a shaft.
          does: "This is the machine. It beats the hives until black honey runs into jars beneath, and drives the swarm towards $town. Blows only dent it, and count as angry. Unbuckling its drive belt takes a round, in which the worker must $<save/dodge> or take $<1d4 damage/bludgeoning>. That stops the machine: no more honey, and no more spread."
