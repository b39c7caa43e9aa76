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
