dungeon-perils:
  add:
    - text: swarm
      called: The Queen's Peace
      it: the swarm
      arrival:
        - It was a queen bee made of brass, and living bees came to her out of the walls. They troubled nobody until one of the $workers boxed another's ear.
        - It was a brass queen bee, warm and faintly humming. Her swarm has never stung anyone, and has never let a quarrel be finished.
      rule: Bees settle on whoever strikes in anger. The first blow clogs that arm with them, the second pins you to the neck, and the third walls you up in comb.
      ruling: A blow is angry if it answers a hurt or taunt from its target within a round, or falls on the helpless. Kicking things counts. Other fighting is safe. A round spent begging the victim's pardon clears an arm. The drone frays tempers, so resting crowds come to blows.
      ended: Think twice before ending it
      after: the stray bees leave $town, where nobody has dared raise a hand since they came. Within a week an old feud kills three, and certain children are afraid to go home again
      prize: the brass queen
      power: Every angry blow at her keeper misses. Calm ones land as usual.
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
        - text: two rats
          seen: Two rats share a crust. A third, furred with bees, lies beside a bitten tail tip.
          does: It creeps over and licks the rat that it bit, and the bees lift. They take no notice of a gentle prod, but gather on any hand raised crossly.
        - text: loose board
          seen: A loose board lies across the way, with bees waiting in a row beside it.
          does: It flips up and raps a shin. Whoever kicks it gets a boot of bees, which leave at the word "sorry". Breaking it up calmly does not interest them.
      fixtures:
        - text: wax couple
          tags: seat
          seen: A wax couple has been left on $thing, back to back.
          does: The shells are empty; the pair made it up. Two who sit here and settle a real grievance are each forgiven their next angry blow.
        - text: beard of bees
          tags: hangs
          seen: A beard of bees hangs from $thing.
          does: It can be coaxed into a sack. Let out anywhere, even far away, it pins the next person to strike in anger for $<a turn>, and goes home.
        - text: wax beads
          tags: sharp
          seen: The bees have blunted $thing with wax beads.
          does: There are enough to tip one weapon. It then stuns and cannot kill, and the bees overlook it, for one fight.
        - text: black honey
          tags: holds
          seen: Black honey oozes from $thing.
          does: There are three spoonfuls. Whoever eats one cannot be angry for an hour, and so may strike back freely, but cannot refuse a polite request.
        - text: wax face
          tags: figure
          seen: The bees have given $thing a new wax face.
          does: Each person sees whoever they have never forgiven, and must $<save/resist> or hit it. Saying the grudge aloud melts it.
        - text: tally
          tags: writing
          seen: A tally in wax cells has been built across $thing.
          does: Each cell holds the sound of one blow, and the words just before it. Uncapping them for $<a turn> tells who here hates whom.
        - text: jam of wax
          tags: turns
          seen: A jam of wax stops $thing, and the print of a kick is beside it.
          does: It nearly turns, then skins the knuckles; $<save/resist> or thump it. Warmed, it yields six candles, each of which keeps bees off its bearer for $<a turn>.
        - text: drinking bees
          tags: water
          seen: Drinking bees crowd round $thing, and some are drowning.
          does: Whoever spends $<a turn> lifting them out is followed by one. It buzzes whenever anyone near is about to attack, until its friend strikes in anger.
      riders:
        - {tags: still, text: "Bees walk all over whoever lingers here, and leave without harm."}
        - {tags: noise, text: "The drone swells, and for $<a turn> every blow here counts as angry."}
        - {tags: breaks, text: "Done with an oath or a scowl, that is an angry blow."}
        - {tags: hurts, text: "Whoever is hurt must $<save/resist> or hit back at it, and draw the bees."}
        - {tags: light, text: "A wisp of smoke comes with it, and the bees here miss the next blow."}
        - {tags: takes, text: "It is stuck down with wax. Wrenching at it crossly counts as a blow."}
      hazards:
        - text: springy lath
          does: A springy lath slaps each passer from behind, just as a companion might. $Victim hit back, and is walled up. Each must $<save/resist> or cuff the next in line. Going one at a time is safe.
        - text: sneering echo
          does: An echo returns every word with a sneer, from behind a thin panel. $Victim is waxed to it by both fists. Speakers must $<save/resist> or punch it. The silent pass, and compliments come back improved.
        - text: dancing purse
          does: A purse on a thread jerks away from every hand. $Victim is walled up in mid-swipe. Whoever tries twice must $<save/resist> or lash out. Walk by, or cut the thread; it holds buttons.
      creatures:
        - {tags: vermin, text: "stealing food quite openly, having learnt that nobody dares to swat $them"}
        - {tags: vermin, text: "raiding a fallen comb, and will nip anyone who comes near, just enough to annoy"}
        - {tags: hunter, text: "darting in to nip and darting off, and will feed once the prey has hit back twice"}
        - {tags: hunter, text: "hungry but perfectly calm, and so quite free to kill"}
        - {tags: guard, text: "barring the way with great courtesy, and will express regret before each blow"}
        - {tags: talker, text: "bursting with a grievance, and will trade all the local news for a patient hearing"}
        - {tags: brute, text: "half covered in bees and shaking with temper, one blow short of being pinned"}
        - {tags: horror, text: "quite bare of bees, having never felt anything at all about $their victims"}
        - pinned under a heap of bees, with no notion of how to be sorry
        - sheltering here from something that used to beat $them, and will fight to keep the swarm alive
        - getting in the way on purpose, in the hope of being hit
        - drowsy with stolen honey, and will put up with anything but losing it
        - circling the comb that holds an old enemy, and will let nobody open it
        - keeping well away from everyone, for fear of losing $their temper
      wandering:
        - A column of bees goes by at speed. Followed, it leads to the nearest creature, which has just lost its temper.
        - The drone climbs to a whine. Each character names something annoying about another, which counts as a taunt for $<a turn>.
        - A child from $town, with an old bruise, is putting down saucers of sugar, and asks the party not to hurt the bees.
      treasure: a wax seal that makes any truce stamped with it binding for a day, since whoever breaks it is pinned by bees until the day is out
      source:
        - text: royal cell
          seen: Curtains of comb close round a royal cell as big as a helmet.
          does: To end it, hold $prize at the cell and taunt her for three rounds. She stings, for $<1d4 damage/poison>. If nobody swats her, hers is the angry blow, and the swarm crushes her and dies.
          spot: in the royal cell
      guardian:
        - text: wax justice
          doing: listening, with bees going in and out of its ears
          armour: leather
          attack: a mace of old comb
          trick: It strikes calmly, never at whoever last hurt it. Charged aloud with a real injustice, it hits the accuser in a rage, and loses its next round to its own bees. Each charge works once.
          role: brute
          size: large
          nature: construct
          phase: Its face slides off, and the one beneath belongs to somebody each foe hates. Every blow at it is angry, unless struck with shut eyes.
          help: The drone makes words of one character's worst shame. Their next blow, at anyone, is angry.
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
          paper: My dear, they have one law, and she is not above it. So never tease the brass queen beside her own cell. Your uncle did, with the last one, until she stung him, and he was too slow to swat her. They turned on her, and by night we had not a bee alive. I had not known how much I liked the quiet.
          does: It tells how to end the swarm.
        - text: ball of dead bees
          tags: trace
          seen: A ball of dead bees lies under a scratched drawing of a crown.
          does: At its core is a young queen with her sting out. Under the crown is THEY DO IT TO THEIR OWN. GOAD THE BRASS ONE, AT HER CELL. DO NOT HIT BACK.
        - text: talk
          tags: talk
          does: '"I called that queen a tin toy once, by her cell in $(heart.mark). Up went her sting, and every bee turned to look at her. Had I gone on, and let her strike, they would have killed her."'
      habit:
        - counts to ten before doing anything at all
        - keeps both thumbs hooked in a belt, and smiles until it hurts
        - begs the pardon of every stone that gets in the way
        - wrings a knotted rag whenever crossed, and has nearly worn it through
      habits:
        - are dreadfully polite, through their teeth
        - say "no offence" before every remark, and "none taken" after
        - turn to the wall and count whenever they disagree
      caught:
        - is pinned to the neck under a hundredweight of bees, and speaks very mildly
        - is waxed to the wall by both fists, with bees up to the chin
        - kneels in a gown of living bees, too heavy to rise in, and is still not quite sorry
      held:
        - is walled up in comb with one fist raised, breathing through a single open cell
        - lies curled in a great wax cell, and is fed by the bees a drop at a time
      lost: is capped over with brown wax, and past any remedy
      remains: a hive in the shape of a person, with bees going in at the mouth
      burden: The freed wake as angry as when they were taken. Until they reach open air, each must be kept talking, or hits someone.
      worse: the swarm doubles, and takes a harsh word for a blow
      need: is hunted by sworn avengers until the judge comes, in a fortnight, and no angry blow can touch whoever holds the queen
      scheme: tax a city to the bone, and have every rioter walled up in wax
      feed: telling old friends what each has said of the other, and handing out sticks
      harvest: black honey
      harvest-use: sweetens the worst temper, at a spoonful an hour
      ward: a little tin smoke pot
      upkeep: stuffed with fresh puffball
      stalks: mocks the quarry from just within reach, until it lashes out
      sound: the endless muttering
      fails: no more pardons come, and the bees wall up everyone for all their squabbles at once
      refuge:
        - text: straw hives
          seen: Straw hives ring a patch of bedding. Bees settle on everyone there, and lift again.
          does: Any blow here is forgiven at once, so a crowd can rest. The bees bring pardons, which somebody is begging in $there.
      lifeline:
        - text: mother hive
          fixture: seat
          otherwise: a kneeling mat
          seen: A mother hive stands by $thing, with a long list pinned to it.
          does: While somebody reads the list to the bees, begging pardon for each fault, they spare everyone in $there. Anyone can take over.
          trail:
            - A thin line of bees flies through from the $side, with a sound like "sorry, sorry".
            - A far-off muttering comes from the $side, and bees come with it.
      remedy:
        - text: wax dolls
          fixture: figure
          otherwise: a slab of old comb
          seen: Wax dolls stand round $thing, one for each person taken.
          does: Bring a captive the right one, and the bees move onto it, blame and all. Finding it takes $<a turn>. Home-made dolls fool no bee, and cutting the comb counts as a blow.
      barrier:
        - text: lane of slaps
          does: At every way in, a lane of $lumber is hung with swinging boots. Three times, $<save/resist> or hit back. $Victim is walled up near the end. Anyone whose hands are tied gets through, bruised and harmless.
      lever:
        - text: flail cord
          fixture: hangs
          otherwise: a wooden peg
          seen: A red flail cord is looped over $thing.
          does: One tug brings the flail down on the great comb in $there. The bees never think to look here. A long pull raises it again.
          trail:
            - A red cord runs along the wall from the $side, sticky with honey.
            - A red cord from the $side passes through a row of wax-clogged rings.
      snare:
        - text: great comb
          seen: A great comb fills one wall, under a raised flail.
          does: Its bees are fat and drowsy, and overlook any blow. If the flail is dropped from $there, they blame everyone here, and take them all at once.
      seal:
        - text: net of ribbons
          seen: A net of ribbons is hung with bees on one side only.
          does: Each knot is a quarrel made up, and no bee will pass it. They are slipping, as people fall out again. Two who settle a real grievance, and tie it here, mend it for a year.
      engine:
        - text: clockwork thresher
          seen: A clockwork thresher beats a row of hives, and swarms pour off along the walls.
          does: They are making for $town. It clouts all comers for $<1d4 damage/bludgeoning>, so every blow at it is angry. Bear two clouts meekly, and its straps can be unbuckled.
