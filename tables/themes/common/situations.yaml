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
  - {tags: master, text: $Who was the $office.}
  - {tags: master, text: The $office was $who.}
  - {tags: ending, text: "That is done in $there, and costs $thing. All whom it holds go free. $After $Undone."}
  - {tags: ending, text: "It takes $thing, in $there, and frees everyone who is still alive. $After $Undone."}
  - {tags: ending, text: "See $there; $thing is used up. Nobody stays caught. $After $Undone."}
  - {tags: ending, text: "Its captives are let go, and $thing is no more (see $there). $After $Undone."}
  - {tags: ending, text: "$Thing perishes with it, in $there, and the caught come to themselves. $After $Undone."}

common-folk:
  - text: ordinary $worker
    attack: whatever comes to hand
    trick:
      - These figures serve for anyone named who has none.
      - Use these for anyone else with a name.
      - So is everybody whose figures are not given.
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
    does: They are $thing, in clay. $Boss has been practising. A label on one names a thing to be seen in room $there.

last-days:
  - {text: unfinished job, seen: An unfinished job lies where it was dropped., hides: "The $job was $task, and left a coat behind. It has a candle and a spare key to a house in $town."}
  - {text: tally of days, seen: A tally of days is chalked low on the wall., hides: "The $job kept it, and went on $task well after the trouble began. The strokes lean towards the nearest way out."}
  - {text: packed bundle, seen: A packed bundle waits by the wall., hides: "The $job meant to leave, after $task. It holds two days' food and a child's new shoes."}
  - {text: cold supper, seen: A cold supper is laid for two., hides: "The $job was $task while waiting for a friend. A note under one plate says who, and that person will pay for news."}
  - {text: apron, seen: "An apron lies in the middle of the floor, still tied.", hides: "It was the $job's. Any of the $workers will know it, and trust whoever hands it over with respect."}
  - {text: chalked message, seen: A chalked message has been half rubbed out., hides: "BACK IN A MINUTE, DO NOT TOUCH. The $job had been $task, and the tools are still good."}
  - {text: child's drawing, seen: A child's drawing is pinned up., hides: "It shows the $job $task, and gets the doors of this room and the next exactly right."}
  - {text: lamp, seen: A lamp has burnt down to nothing., hides: "It was left so that the $job could find the way back. A flask beside it has oil for four hours."}
  - {text: letter of notice, seen: A letter of notice is spiked on a nail., hides: "The $job gave up $task that very day, and is alive in $town, able to draw a fair plan of this level."}
  - {text: pair of boots, seen: A pair of boots stands neatly side by side., hides: "The $job took them off before $task. They are felt-soled, and make no sound on stone."}
  - {text: wage packet, seen: A wage packet has been trodden into the floor., hides: "It has the $job's name and $<4 gp>. The family will give the party beds for bringing it."}
  - {text: barricade, seen: The start of a barricade leans by one wall., hides: "The $job broke off from $task to build it. It is cover for two, and could block one way in $<a turn>."}
  - {text: splint, seen: A splint and a roll of bandage lie ready., hides: "The $job left off $task to help somebody. The kit heals $<1d4 hit points/healing>, once."}
  - {text: prayer, seen: A prayer is scratched at kneeling height., hides: "The $job asks only that a sister in $town be told. She keeps a stable, and would lend horses."}
  - {text: ball of twine, seen: A ball of twine is tied to a hook., hides: "The $job meant to pay it out, and find the way back in the dark. There is $<200 ft>."}
  - {text: hourglass, seen: An hourglass lies on its side., hides: "The $job was timing something while $task. It runs for exactly $<a turn>."}
  - {text: pair of spectacles, seen: A pair of spectacles has been trodden on., hides: "The $job did not stop for them. The whole lens shows fine cracks, and will start a fire."}
  - {text: dog's bowl, seen: A dog's bowl has been filled to the brim., hides: "The $job did that last. The dog is loose in $site, and will follow whoever carries the bowl."}
  - {text: wedding ribbon, seen: A wedding ribbon is looped over a nail., hides: "The $job took it off before $task. Somebody in $town has the other, and is still waiting."}
  - {text: list of names, seen: A list of names is pinned at eye level., hides: "The $job was counting who got out. Reading it to any of the $workers earns one honest answer."}
  - {text: whistle, seen: A whistle hangs from a snapped cord., hides: "The $job blew it, and nobody came. Now it brings a wandering encounter, to wherever it was blown."}
  - {text: stool, seen: A stool has been knocked over backwards., hides: "The $job was $task, and saw something behind. A good knife is still stuck in the wall opposite."}
  - {text: knitting, seen: Some knitting stops in the middle of a row., hides: "The $job did it between spells of $task. The needles are steel, and would pick a lock."}
  - {text: flask, seen: A flask is hidden badly., hides: "It got the $job through $task. Three swallows are left, and each ends one fright."}
  - {text: stick of chalk, seen: A stick of chalk lies at the end of a long scrawl., hides: "The $job got as far as WHATEVER YOU DO. There is enough left to mark thirty doors."}
  - {text: caged finch, seen: A caged finch is still alive., hides: "The $job left it a month's seed. It falls silent a round before anything wanders in."}
  - {text: debt book, seen: A debt book lies open., hides: "Half of $town owed the $job money. Any of them would do a favour to see a page torn out."}
  - {text: wedge, seen: A wedge and a mallet lie together., hides: "The $job gave up $task to shut something out, and never got to it. They will hold one door."}
  - {text: birthday cake, seen: A birthday cake has one slice gone., hides: "The $job brought it in that day. It is hard as a brick, and any beast will stop to gnaw it."}
  - {text: crutch, seen: A crutch lies far from any wall., hides: "The $job could not walk without it, so somebody must have done the carrying. It makes a stout club."}
  - {text: apology, seen: An apology is written on the back of a glove., hides: "The $job shut a door on a friend, and cannot bear it. Both are alive in $town, and not speaking."}
  - {text: hand of cards, seen: A hand of cards lies face down., hides: "The $job should have been $task. It is a winning hand, and the pack is marked."}
  - {text: small coat, seen: A small coat hangs beside a large one., hides: "The $job had brought a child to work. The child got out, and can describe every room up to this one."}
  - {text: sack of sand, seen: A sack of sand has a hole in one corner., hides: "The $job poured a line of it across each way in, to show what had passed. There is plenty left."}
  - {text: will, seen: A will is weighted down with a stone., hides: "The $job leaves a cottage in $town to whoever brings this out. It wants two witnesses."}
  - {text: rope, seen: A rope has been knotted out of aprons., hides: "The $job stopped $task to make it. It is $<thirty feet> long, and better than it looks."}
