"""A flat drawing of a level's graph, as a guide: the order in which to add rooms, and of the links round each.

The graph is taken block by block. A block is a cluster of rings, or one link; blocks meet at single rooms, and can be
drawn without regard to each other.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import networkx as nx

from pegcrawl.engine.streams import Stream


class Junction(NamedTuple):
    block: int
    around: list[int]  # clockwise, unless the whole block is mirrored


@dataclass
class Guide:
    order: list[int] = field(default_factory=list)  # each room can be added on the outside of those before it
    junctions: dict[int, Junction] = field(default_factory=dict)
    planar: bool = True


def guide_for(graph: "nx.Graph[int]", first: int, stream: Stream, eager: bool = False) -> Guide:
    """Dead ends wait until the rings have closed; or, if `eager`, come first, so that no ring can shut them out."""
    guide = Guide()
    components: Any = nx.biconnected_components(graph)
    blocks: list[set[int]] = stream.shuffled(sorted(components, key=sorted))
    blocks.sort(key=lambda block: (len(block) == 2) != eager)
    unbuilt = list(enumerate(blocks))

    def build_from(root: int) -> None:
        later = []
        while found := next((entry for entry in unbuilt if root in entry[1]), None):
            unbuilt.remove(found)
            order, outside = _block_order(graph, *found, root, guide, stream)
            for room in order[1:]:
                guide.order.append(room)
                if eager or room not in outside:  # what hangs from it must be there before the rings close round it
                    build_from(room)
            later += order[1:]
        for room in later:
            build_from(room)

    for start in [first, *sorted(graph)]:
        if start not in guide.order:
            guide.order.append(start)
            build_from(start)
    return guide


def _block_order(
    graph: "nx.Graph[int]", number: int, block: set[int], root: int, guide: Guide, stream: Stream
) -> tuple[list[int], set[int]]:
    """The block's rooms in order from its root, and those that will lie on its rim."""
    neighbours = {room: set(graph[room]) & block for room in sorted(block)}
    faces = [block]
    if any(len(others) > 2 for others in neighbours.values()):
        edges = stream.shuffled((a, b) for a in neighbours for b in sorted(neighbours[a]) if a < b)
        planar, drawing = nx.check_planarity(nx.Graph(edges))
        guide.planar = guide.planar and planar
        if planar and isinstance(drawing, nx.PlanarEmbedding):
            walked: set[tuple[int, int]] = set()
            faces = [set(drawing.traverse_face(a, b, walked)) for a, b in sorted(drawing.edges) if (a, b) not in walked]
            for room in (room for room in neighbours if len(neighbours[room]) > 2):
                guide.junctions.setdefault(room, Junction(number, list(drawing.neighbors_cw_order(room))))

    def roominess(face: set[int]) -> float:
        return len(face) + 4 * sum(len(graph[room]) - len(neighbours[room]) for room in face) + 6 * stream.random()

    rim = max((face for face in faces if root in face), key=roominess)
    # Take rooms off the outside, a ring's in one run, never cutting the rest in two. Backwards, that builds it.
    outside, left, peeled = set(rim), set(block), list[int]()
    while len(left) > 1:
        rooms = stream.shuffled(sorted(left - {root}))
        rooms.sort(
            key=lambda room: (
                room not in outside,
                len(neighbours[room] & left),
                not neighbours[room] & set(peeled[-1:]),
            )
        )
        room = next(room for room in rooms if _connected(neighbours, left - {room}, root))
        left.remove(room)
        peeled.append(room)
        outside.update(*(face for face in faces if room in face))
    return [root, *peeled[::-1]], rim


def _connected(neighbours: dict[int, set[int]], rooms: set[int], start: int) -> bool:
    reached = [start]
    for room in reached:
        reached += (neighbours[room] & rooms).difference(reached)
    return len(reached) == len(rooms)


def fits(around: list[int], doors: dict[int, int], places: list[int], count: int) -> bool:
    """Whether links can leave a room in this order, given the door places (of `count`, clockwise) that some have."""
    start = next((n for n, other in enumerate(around) if other in doors), None)
    if start is None:
        return len(places) >= len(around)
    zero, reached = doors[around[start]], 0
    free = sorted((place - zero) % count for place in places)
    for other in around[start + 1 :] + around[:start]:
        place = (
            (doors[other] - zero) % count if other in doors else next((place for place in free if place > reached), 0)
        )
        if place <= reached:
            return False
        reached = place
    return True
