# The sentences that tie a theme's tables together. Every theme builds on these, and may replace them.
phrases:
  - {tags: key, text: Opens $where.}
  - {tags: key, text: It fits $where.}
  - {tags: key, text: For $where.}
  - {tags: key, text: It turns $where.}
  - {tags: key, text: Made for $where.}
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
  - {tags: truth-idle, text: which way leads back to daylight}
  - {tags: rumour-door, text: There is a way out of $where that nobody is meant to find (room $there).}
  - {tags: rumour-door, text: Someone once walked into $where and left by no door (room $there).}
  - {tags: rumour-door, text: The $workers used to say that $where is smaller inside than it should be (room $there).}
  - {tags: rumour-door, text: A mason was paid double for a week's work in $where and told to forget it (room $there).}
  - {tags: rumour-door, text: A cat that was shut in $where turned up somewhere else entirely (room $there).}
  - {tags: rumour-door, text: Candles lean towards one wall in $where (room $there).}
  - {tags: rumour-door, text: "Someone used to slip away from $where, and was never seen at the door (room $there)."}
  - {tags: rumour-door, text: An old plan shows one more way out of $where than anyone can find (room $there).}
  - {tags: rumour-trap, text: "The bonesetter has had three patients from $site, and all had gone $side from $where (room $there)."}
  - {tags: rumour-trap, text: "A dog that knows $site will not go $side from $where, even for meat (room $there)."}
  - {tags: rumour-trap, text: "The only good map has a skull inked to the $side of $where (room $there)."}
  - {tags: rumour-trap, text: "Five went $side out of $where, and four came back (room $there)."}
  - {tags: rumour-trap, text: "The $workers would go the long way round, sooner than leave $where by the $side (room $there)."}
  - {tags: rumour-trap, text: "A beggar with one boot says never to hurry $side from $where (room $there)."}
  - {tags: rumour-trap, text: Something is rigged on the way $side out of $where (room $there).}
  - {tags: rumour-trap, text: "The last lot got as far as $where, went $side, and wished they had looked first (room $there)."}
  - {tags: hook-prize, text: "A messenger from $leader offers $reward for $thing, no questions asked (room $there)."}
  - {tags: hook-prize, text: "A dealer in town will pay $reward for $thing, if $faction do not get it first (room $there)."}
  - {tags: hook-treasure, text: "$Patron, who claims descent from $founder, will go halves on whatever lies in $where (room $there)."}
  - {tags: hook-treasure, text: "A scrap of map, won at cards, has a ring drawn round $where (room $there)."}
  - {tags: wander-sign, text: "Just a warning: $sign. The next encounter will be with $group."}
  - {tags: wander-sign, text: "$Sign. Nothing comes yet; next time, it is $group."}
  - {tags: wander-sign, text: "$Sign. If the party waits here for $<a turn>, it meets $group."}
  - {tags: wander-sign, text: "$Sign. Whoever follows this up will surprise $group."}
  - {tags: wander-sign, text: "$Sign, back the way the party came. Unless it moves on at once, it is overtaken by $group."}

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

extras:
  - {tags: refuge, text: Refuge, hides: Nothing that wanders comes in here. A night's rest is safe from that.}
  - {tags: refuge, text: Listening post, hides: Sounds carry here from far off. Sleepers cannot be surprised.}
  - {tags: refuge, text: Loft, hides: "A dry shelf overhead sleeps six, out of sight."}
  - {tags: refuge, text: Ring of ash, hides: "Somebody camped here inside it, and no wanderer will cross it until it is scuffed."}
  - {tags: refuge, text: Bolt hole, hides: "Behind stacked $lumber is space for the whole party, with a spy hole."}
  - {tags: refuge, text: Trip bells, hides: "They are strung across every way in, and give a round's warning."}
  - {tags: tracks, text: Regular round, hides: "$Group $are here on the hour, every hour, and could be ambushed. The traces: $sign."}
  - {tags: tracks, text: A lair by night, hides: "$Group $are back here at dusk, and will track down whoever has camped here. The traces: $sign."}
  - {tags: tracks, text: Half a meal, hides: "$Group $are coming back for these scraps in $<a turn>, and will follow them anywhere. The traces: $sign."}
  - {tags: tracks, text: Dropped pack, hides: "It holds three torches. Its owner fled from $group, still $<a turn> away. The traces: $sign."}
  - {tags: tracks, text: Chalked warning, hides: "THEY PASS TWICE, THEN YOU HAVE AN HOUR. That is true of $group. The traces: $sign."}
  - {tags: tracks, text: Broken snare, hides: "It was set for $group, due in $<a turn>. Mended, it holds one for three rounds. The traces: $sign."}
  - {tags: tracks, text: Being followed, hides: "From here on, $group $are one room behind, waiting for somebody to be hurt. The traces: $sign."}
  - {tags: tracks, text: Blood spots, hides: "$Group $are limping back here in $<a turn> at half hit points, and will leave if left alone. The traces: $sign."}
  - {tags: tracks, text: Boundary mark, hides: "$Group $are never far, but will let by anyone who leaves food here. The traces: $sign."}
  - {tags: tracks, text: A stolen thing, hides: "A good dagger is tucked out of sight here. $Group $are returning for it in $<a turn>. The traces: $sign."}
  - {tags: coming, text: Footsteps, hides: "$Group will arrive in $(1d4+1) rounds, expecting nobody."}
  - {tags: coming, text: Within earshot, hides: $Group will come at the first loud noise.}
  - {tags: coming, text: Drawn by the light, hides: "$Group will come in three rounds, unless every lamp is covered."}
  - {tags: coming, text: In flight, hides: "$Group will burst through in $(1d4+1) rounds, fighting only whoever is in the way."}
  - {tags: coming, text: Cut off, hides: "$Group will come in behind the party, as soon as it starts to search."}
  - {tags: coming, text: Feeding time, hides: "$Group will come in $<a turn> to be fed, as the $workers used to do it."}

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
  - {tags: coins, text: $<$value gp> in worn silver}
  - {tags: coins, text: $<$value gp> in clipped coins}
  - {tags: coins, text: a purse of $<$value gp>}
  - {tags: coins, text: "$<$value gp>, stuck together with wax"}
  - {tags: coins, text: $<$value gp> in foreign money}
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
