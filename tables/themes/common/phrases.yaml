# The sentences that tie a theme's tables together. Every theme builds on these, and may replace them.
phrases:
  - {tags: key, text: Opens $where.}
  - {tags: trap, text: "Set off by $trigger. $Effect. Avoid: $avoid."}
  - {tags: token, text: The undoing of $boss (room $there).}
  - {tags: prize, text: $Faction would give much for this (room $there).}
  - {tags: lesson, text: "A handout; it gives away the weakness of $boss, and points to room $there."}
  - {tags: inscription, text: A handout; it points to the treasure in room $there.}
  - {tags: note, text: A handout; it points to room $there.}
  - {tags: hint, text: "$Sign, to the $side (from room $there)."}
  - {tags: leader, text: "leads them: $manner."}
  - {tags: boss, text: "is $doing. Weakness: $thing (room $there)."}
  - tags: faction
    text: "$Who, led by $leader (room $seat). They hold $rooms, marked by $mark. They want $want (it is in room $there). They offer $offer."
  - tags: boss-summary
    text: "In room $seat: $look. $Plan Weakness: $thing, in room $there. $Weakness"
  - {tags: again, text: Old $title}
  - {tags: again, text: Lesser $title}
  - {tags: again, text: Second $title}
  - {tags: again, text: Forgotten $title}
  - {tags: again, text: Spare $title}
  - {tags: again, text: Further $title}
  - {tags: truth-thing, text: where $thing can be found (room $there)}
  - {tags: truth-door, text: where a secret way opens (room $there)}
  - {tags: truth-boss, text: where $boss waits (room $there)}
  - {tags: truth-idle, text: what became of $founder}
  - {tags: rumour-door, text: There is a way out of $where that nobody is meant to find (room $there).}
  - {tags: rumour-door, text: Someone once walked into $where and left by no door (room $there).}
  - {tags: rumour-trap, text: Something is rigged on the way $side out of $where (room $there).}
  - {tags: rumour-trap, text: "The last lot got as far as $where, went $side, and wished they had looked first (room $there)."}
  - {tags: hook-prize, text: "A messenger from $leader offers $reward for $thing, no questions asked (room $there)."}
  - {tags: hook-prize, text: "A dealer in town will pay $reward for $thing, if $faction do not get it first (room $there)."}
  - {tags: hook-treasure, text: "$Patron, who claims descent from $founder, will go halves on whatever lies in $where (room $there)."}
  - {tags: hook-treasure, text: "A scrap of map, won at cards, has a ring drawn round $where (room $there)."}
  - {tags: wander-sign, text: "Just a warning: $sign. The next encounter will be with $group."}

local-name: [the old place]

spot:
  - {tags: small, text: behind a loose stone}
  - {tags: small, text: wedged in a crack}
  - {tags: small, text: on a ledge overhead}
  - {tags: small, text: "in a niche, wrapped in rag"}
  - {tags: small, text: under a flat stone}
  - {tags: large, text: under a rotten tarpaulin}
  - {tags: large, text: behind a stack of stones}
  - {tags: large, text: in a deep recess}
  - {tags: wall, text: low on the wall}
  - {tags: wall, text: just above head height}
  - {tags: wall, text: under a skin of grime}

metal: [brass, iron, copper, bone, tin, black, silver, horn]

idle:
  - listening to something far off
  - eating, and in no mood to share
  - searching for something dropped
  - resting, with half an eye open

roaming:
  - checking that their marks are still there
  - lost, and not admitting it
  - looking for hired help
  - coming home hurt from a skirmish

landscape:
  - {tags: water, text: water, seen: Water covers the floor., hides: Knee deep; half speed.}
  - {tags: water, text: water, seen: Standing water hides the floor., hides: Thigh deep; dropped things are lost for $<a turn>.}
  - {tags: water, text: water, seen: The floor lies under cold water., hides: Shin deep; nobody crosses quietly.}
  - {tags: chasm, text: chasm, seen: A plank bridge crosses a chasm., hides: $<$(2d3*10) ft> deep. The planks bear one at a time.}
  - {tags: chasm, text: chasm, seen: "A chasm, narrowly bridged, splits the floor.", hides: $<$(2d3*10) ft> deep. Anyone hit on the bridge $<saves/dodge> or falls.}
  - {tags: chasm, text: chasm, seen: A rope bridge sags over a chasm., hides: $<$(2d3*10) ft> deep. Two cuts drop the bridge.}
  - {tags: dais, text: dais, seen: Steps rise to a dais.}
  - {tags: dais, text: dais, seen: "There is a low, stepped dais."}
  - {tags: hall, text: pillars, seen: Pillars stand in two rows.}
  - {tags: hall, text: pillars, seen: Squat pillars carry the roof.}

extras:
  - {tags: refuge, text: Refuge, hides: Nothing that wanders comes in here. A night's rest is safe.}
  - {tags: refuge, text: Refuge, hides: Sounds carry here from far off. Sleepers cannot be surprised.}
  - {tags: refuge, text: Refuge, hides: "A dry ledge overhead sleeps six, out of sight."}
  - {tags: tracks, text: Signs, hides: "$Sign: $group, $<a turn> away."}
  - {tags: tracks, text: Signs, hides: "$Sign: $group, due here by night."}
  - {tags: coming, text: Company, hides: $Group will arrive in $(1d4+1) rounds.}
  - {tags: coming, text: Company, hides: $Group will come at the first loud noise.}

moods:
  - {tags: lurking, text: "lying in wait for whoever comes last"}
  - {tags: lurking, text: "keeping still and hidden, until the light moves on"}
  - {tags: lurking, text: "stalking the party, surprising on 3 in 6"}
  - {tags: lurking, text: "hidden, and waiting for the party to split up"}
  - {tags: lurking, text: "in cover, and will strike at the first turned back"}
  - {tags: wounded, text: "wounded (half hit points), and trying to hide it"}
  - {tags: wounded, text: "wounded (half hit points), and backing toward a way out"}
  - {tags: wounded, text: "wounded (half hit points), cornered and desperate"}
  - {tags: captive, text: "tied up, and for freedom will tell $fact"}
  - {tags: captive, text: "chained to the wall, and offering to act as guide"}
  - {tags: asleep, text: "asleep, waking on 2 in 6 at any noise"}
  - {tags: asleep, text: "asleep after a large meal, and slow for three rounds if woken"}
  - {tags: asleep, text: "asleep, but will wake if a light comes close"}

finds:
  - {tags: coins, text: $<$value gp> in a knotted sock}
  - {tags: coins, text: $<$value gp> in clipped coins}
  - {tags: coins, text: a purse of $<$value gp>}
  - {tags: coins, text: "$<$value gp>, stuck together with wax"}
  - {tags: coins, text: $<$value gp> in a tobacco tin}
  - {tags: coins, text: "$<$value gp>, all in small silver"}
  - {tags: fake, text: gilded lead coins that would fool a fool}
  - {tags: fake, text: "a glass ruby, convincing by torchlight"}
  - {tags: fake, text: a handsome deed to land that is under the sea}
  - {tags: secret, text: a scrawl that tells $fact}
  - {tags: secret, text: a sketch that shows $fact}
  - {tags: favour, text: "a ferryman's token, good for one crossing with no questions"}
  - {tags: favour, text: "a lost signet; its owner, a magistrate, will owe a favour"}
  - {tags: favour, text: an innkeeper's note for a month's lodging}
  - {tags: hoard, text: $<$value gp> in coin}
