# A way of building, which a theme replaces with its own. Each level rolls one row. All house rules.
#
# axis: how many rooms stand in line, 1 to 6. head: what the line ends in: apse, transept, rotunda, bay or none.
# galleries: how often, in a hundred, a room with many ways is drawn out long.
# off-galleries, off-halls, off-rooms: what opens off each: niche, cell, apse, bay, adit, tower or none.
# ornament: how often it does. wide: how often the axis is a broad way. narrow: how often a tunnel is a squeeze.
# steps: how often a corridor has some. rock: the squares between rooms, 1 or 2.
# caves: craggy or smooth. work: built, or mined, with timbers and rails.
building:
  - {text: keep, axis: 4, head: bay, galleries: 70, off-galleries: niche, off-halls: tower, off-rooms: bay}
  - {text: hall, axis: 4, head: apse, galleries: 70, off-galleries: cell, off-halls: bay, off-rooms: apse}

# What the key says of the plan, beyond `landscape`.
groundwork:
  - {tags: shore, text: water, seen: Shallow water covers part of the floor.}
  - {tags: shore, text: water, seen: The floor dips under standing water.}
  - {tags: shore, text: water, seen: Water laps at a tidemark on the floor.}
  - {tags: stream, text: stream, seen: A stream crosses from wall to wall., hides: Knee deep; its cracks admit nothing but rats.}
  - {tags: stream, text: stream, seen: A cold stream cuts through., hides: Ankle deep and loud; it covers quiet talk.}
  - {tags: stream, text: stream, seen: A quick stream has worn through the floor., hides: Whatever is dropped in it is carried off.}
  - {tags: collapse, text: rubble, seen: Rubble slopes from a fallen wall., hides: Cover for two; half speed.}
  - {tags: collapse, text: rubble, seen: One corner is lost under rubble., hides: Digging brings down more.}
  - {tags: collapse, text: rubble, seen: Part of the roof lies in rubble., hides: It shifts noisily underfoot.}
  - {tags: ledge, text: ledge, seen: A ledge stands to one side., hides: $<Ten feet> up; a round to climb.}
  - {tags: ledge, text: ledge, seen: A ledge overlooks the floor., hides: Head high; whoever lies on it is unseen.}
  - {tags: niche, text: niches, seen: Niches are cut in the wall.}
  - {tags: niche, text: niches, seen: Shadows gather in shallow niches.}
  - {tags: niche, text: niches, seen: Niches break the wall at intervals.}
  - {tags: cell, text: cells, seen: Bare cells open off it.}
  - {tags: cell, text: cells, seen: Its doorless closets are empty.}
  - {tags: adit, text: headings, seen: Blind headings are hacked in the wall.}
  - {tags: adit, text: headings, seen: Trial headings stop short in the rock.}
  - {tags: rails, text: rails, seen: Rails run in.}
  - {tags: rails, text: rails, seen: Rusted rails lie underfoot.}
  - {tags: rails, text: rails, seen: Cart rails are spiked to the floor.}
