# Each file in perils/ and plots/ adds to one of these.
dungeon-perils: {rows: []}
dungeon-plots: {rows: []}

plot-phrases:
  - {tags: handout, text: A handout.}
  - {tags: betrayal, text: "Footprints walk into the $side wall and do not come back. Anyone who looks there finds the secret way to room $there."}
  - {tags: betrayal, text: "A coat tail is shut in the $side wall. It marks the secret way to room $there, which needs no search."}
  - {tags: betrayal, text: "Someone has chalked round the secret way to room $there, in the $side wall, so as to find it again."}
  - {tags: betrayal, text: "The secret way to room $there, in the $side wall, has been wedged open a finger's width."}
  - {tags: apart, text: "keeping to the far side of the room, and will attack only whoever goes there"}
  - {tags: apart, text: "bought off with scraps so far, and the scraps are running out"}
  - {tags: apart, text: "held off by a line of heaped $lumber, which one shove would topple"}
  - {tags: closet, text: "Inside: $thing"}
  - {tags: looms, text: "The way from room $there lands in plain view of $who. Whoever comes by it is seen at once."}
  - {tags: looms, text: "Anyone arriving from room $there arrives within reach of $who, with no door between."}
  - {tags: leader-alone, text: "is minding the camp while the rest are out (see the wandering table): $thing."}
  - {tags: knows-token, text: '"It flinches at any mention of $thing. That is shut away in $there. Now you owe me."'}
  - {tags: knows-token, text: '"Twice in one night I heard it asked whether $thing was still safe in $there. Why would anyone ask twice?"'}
  - {tags: knows-token, text: '"Afraid? Me? I am not the one who had $thing locked up in $there, and cannot sleep for it."'}
  - {tags: keepsake, text: With it is $thing.}
  - {tags: keepsake, text: Underneath is $thing.}
  - {tags: keepsake, text: "Also $thing."}
  - {tags: master, text: "$Who, the $office, had charge of it all."}
  - {tags: master, text: "All this was the business of $who, the $office."}
  - {tags: abroad, text: "The people here have learnt when each creature stirs, and slip past it. Creatures and people alike have the knack of the place, and need roll only where the key says so."}
  - {tags: abroad, text: "Those who live here buy their way past its creatures with scraps, and could show the party how: a day's food a room. The creatures are past masters of the rule, and break it only if tricked."}
  - {tags: abroad, text: "Everyone named here knows how to edge round what lives in the rooms near theirs, and will warn a friend of it. What lives here keeps the rule by instinct, unless it is forced not to."}
  - {tags: abroad, text: "The creatures have grown used to the people here, and trouble only newcomers. They have grown used to the rule too, and only a trick will make one break it."}
  - {tags: forgotten, text: Nobody here knows of it.}
  - {tags: forgotten, text: "It was hidden long ago, and takes a search to find."}
  - {tags: forgotten, text: "Whoever hid it is dead, and told no one."}
  - {tags: forgotten, text: The dust on it has never been disturbed.}
  - {tags: paper, text: trodden into the floor}
  - {tags: paper, text: dropped by somebody in a hurry}
  - {tags: paper, text: in the pocket of a coat that was left here}
  - {tags: paper, text: blown into a corner}
  - {tags: paper, text: weighted with a stone for the next comer}
  - {tags: paper, text: in a satchel with a broken strap}
  - {tags: remedy, text: "After a few hours that no longer works, and only the remedy in $there or the ending will do. In time the remedy fails too."}
  - {tags: remedy, text: "Those caught for longer than a few hours need the remedy in $there, and those left too long for that need the ending."}
  - {tags: remedy, text: "This is for the newly caught. Anyone left a few hours needs what is in $there, and even that fails in time."}
  - {tags: no-remedy, text: "After a few hours that no longer works, and only the ending will do."}
  - {tags: no-remedy, text: "Those caught for longer than a few hours must wait for the ending."}
  - {tags: no-remedy, text: "This is for the newly caught. Anyone left a few hours stays so until it is ended."}
  - {tags: ending, text: "That is done in $there, and costs $thing. All whom it holds go free. $After $Undone."}
  - {tags: ending, text: "This uses up $thing, in $there, and frees everyone who is still alive. $After $Undone."}
  - {tags: ending, text: "See $there; $thing is used up. Nobody stays caught. $After $Undone."}
  - {tags: ending, text: "Its captives are let go, and $thing is no more (see $there). $After $Undone."}
  - {tags: ending, text: "$Thing perishes with it, in $there, and the caught come to themselves. $After $Undone."}

common-folk:
  - text: ordinary $worker
    attack: whatever comes to hand
    trick:
      - These figures serve for anyone named who has none.
      - Use these for anyone else with a name.
      - Anyone whose figures are not given has these.
      - The rest of the people here are the same.

token-traces:
  - text: worn track
    seen: A worn track goes halfway across the floor, and turns back.
    does: $Boss made it, setting out to check on $thing and losing heart. It points the way to room $there.
  - text: defaced drawing
    seen: A defaced drawing covers one wall.
    does: Under the scratches it shows $thing, and a plan that leads to room $there. The marks are those of $boss.
  - text: empty case
    seen: An empty case lies smashed, with a shaped hollow in its lining.
    does: It fits $thing. Whoever carried that off used tongs, and dropped it often; the dents lead to room $there.
  - text: heap of copies
    seen: A heap of copies of one small object has been stamped flat.
    does: Each is a clay model of $thing, smashed by $boss out of spite. One has a label, which gives directions to the real one in room $there.

# Each brings in whose it was, and says how the players can tell.
last-days:
  - {text: work coat, seen: A work coat lies where it was dropped., hides: "It was $(a job)'s. In the pockets are a candle, and the labelled key of a house in $town."}
  - {text: tally of days, seen: A tally of days is chalked low on the wall., hides: "It is signed by $(a job) who worked here. An arrow under it points towards the way out."}
  - {text: packed bundle, seen: A packed bundle waits by the wall., hides: "$(A job) who worked here meant to leave. It holds two days' food and a child's new shoes."}
  - {text: cold supper, seen: A cold supper is laid for two., hides: "A note under one plate names $(a job)'s sweetheart in $town, who will pay $<10 gp> for news."}
  - {text: apron, seen: "An apron lies in the middle of the floor, still tied.", hides: "It was $(a job)'s. Any of the $workers will know it, and trust whoever hands it over with respect."}
  - {text: chalked message, seen: A chalked message has been half rubbed out., hides: "It says BACK IN A MINUTE. $(A job) had been $task, and the tools beneath it are still good."}
  - {text: child's drawing, seen: A child's drawing is pinned up., hides: "It shows $(a job) who worked here $task, beside a fair plan of the rooms next to this one."}
  - {text: lamp, seen: A lamp has burnt down to nothing., hides: "It was left so that $(a job) could find the way back. A flask beside it has oil for four hours."}
  - {text: letter of notice, seen: A letter of notice is spiked on a nail., hides: "It gives the address in $town of $(a job) who quit in time, and could draw a fair plan of this level."}
  - {text: pair of boots, seen: A pair of boots stands neatly side by side., hides: "$(A job) who worked here had soled them with felt. They make no sound on stone."}
  - {text: wage packet, seen: A wage packet has been trodden into the floor., hides: "It has $(a job)'s name and $<4 gp>. The family will give the party beds for bringing it."}
  - {text: barricade, seen: The start of a barricade leans by one wall., hides: "$(A job) who worked here never finished it. It is cover for two, and could block one way in $<a turn>."}
  - {text: splint, seen: A splint and a roll of bandage lie ready., hides: "$(A job) kept them for accidents. They heal $<1d4 hit points/healing>, once."}
  - {text: prayer, seen: A prayer is scratched at kneeling height., hides: "In it, $(a job) asks only that a sister in $town be told. She keeps a stable, and would lend horses."}
  - {text: ball of twine, seen: A ball of twine is tied to a hook., hides: "$(A job) who worked here meant to pay it out, and so find the way back. There is $<200 ft>."}
  - {text: hourglass, seen: An hourglass lies on its side., hides: "$(A job) who worked here used it when $task. It runs for exactly $<a turn>."}
  - {text: pair of spectacles, seen: A pair of spectacles has been trodden on., hides: "They were $(a job)'s. The unbroken lens shows fine cracks in stone, and will start a fire in sunlight."}
  - {text: dog's bowl, seen: A dog's bowl has been filled to the brim., hides: "$(A job)'s dog is loose in $site. It comes if the bowl is tapped, and growls before any ambush."}
  - {text: wedding ribbon, seen: A wedding ribbon is looped over a nail., hides: "It is stitched with the names of $(a job) and of a baker in $town, who would feed its bringer for a year."}
  - {text: list of names, seen: A list of names is pinned at eye level., hides: "$(A job) was counting who got out. Reading it to any of the $workers earns one honest answer."}
  - {text: whistle, seen: A whistle hangs from a snapped cord., hides: "It was $(a job)'s alarm. Blown now, it brings a wandering encounter in three rounds."}
  - {text: stool, seen: A stool has been knocked over backwards., hides: "$(A job) who sat there threw a good knife at something. It is still stuck in the wall."}
  - {text: knitting, seen: Some knitting stops in the middle of a row., hides: "It was $(a job)'s. The needles are steel, and would pick a lock."}
  - {text: flask, seen: A flask has been hidden badly., hides: "It got $(a job) through each day of $task. Three swallows are left, and each ends one fright."}
  - {text: stick of chalk, seen: A stick of chalk lies at the end of a long scrawl., hides: "$(A job) got as far as writing WHATEVER YOU DO. There is enough left to mark thirty doors."}
  - {text: caged finch, seen: A caged finch is still alive., hides: "$(A job) left it plenty of seed. It falls silent a round before anything wanders in."}
  - {text: debt book, seen: A debt book lies open., hides: "It shows that half of $town owed money to $(a job) who worked here. Any debtor would do a favour to see a page torn out."}
  - {text: wedge, seen: A wedge and a mallet lie together., hides: "$(A job) who worked here had no time to use them. They will hold one door shut."}
  - {text: birthday cake, seen: A birthday cake has one slice gone., hides: "$(A job) brought it in. It is hard as a brick, and any beast will stop to gnaw it."}
  - {text: crutch, seen: A crutch lies far from any wall., hides: "Drag marks show that its owner, $(a job), was hauled away by a friend. It makes a stout club."}
  - {text: apology, seen: An apology is written on the back of a glove., hides: "In it, $(a job) owns to shutting a door on a friend. Either of the two, in $town, would pay $<10 gp> for it."}
  - {text: hand of cards, seen: A hand of cards lies face down., hides: "It is a winning hand, since $(a job) had marked the pack. Whoever keeps the pack can win one game in any inn."}
  - {text: small coat, seen: A small coat hangs beside a large one., hides: "$(A job) had brought a child to work. Small footprints lead safely away, by the shortest way out."}
  - {text: sack of sand, seen: A sack of sand has a hole in one corner., hides: "$(A job) poured a line of it across each way in, to show what had passed. There is plenty left."}
  - {text: will, seen: A will is weighted down with a stone., hides: "In it, $(a job) leaves a cottage in $town to whoever brings it out. It needs two witnesses."}
  - {text: rope, seen: A rope has been knotted out of aprons., hides: "$(A job) who worked here made it to escape by. It is $<thirty feet> long, and stronger than it looks."}
