"""A flat drawing of a level's graph, as a guide: the order in which to add rooms, and of the links round each."""

from dataclasses import dataclass, field

import networkx as nx

from pegcrawl.streams import Stream

Neighbours = dict[int, set[int]]


@dataclass
class Guide:
    """Of the rooms that lie on rings or between them. Dead ends can go wherever there is a place."""

    neighbours: Neighbours
    ringed: set[int]
    planar: bool = False
    faces: list[set[int]] = field(default_factory=list)
    around: dict[int, list[int]] = field(default_factory=dict)  # where three ways or more meet: their order


def guide_for(graph: "nx.Graph[int]", stream: Stream) -> Guide:
    neighbours = {room: set(graph[room]) for room in graph}
    guide = Guide(neighbours, set(graph))
    while ends := {room for room in guide.ringed if len(neighbours[room] & guide.ringed) < 2}:
        guide.ringed -= ends
    edges = stream.shuffled(sorted(edge for edge in graph.edges if guide.ringed.issuperset(edge)))
    guide.planar, drawing = nx.check_planarity(nx.Graph(edges))
    if guide.planar and isinstance(drawing, nx.PlanarEmbedding):
        walked: set[tuple[int, int]] = set()
        guide.faces = [set(drawing.traverse_face(a, b, walked)) for a, b in sorted(drawing.edges) if (a, b) not in walked]
        guide.around = {room: order for room in drawing if len(order := list(drawing.neighbors_cw_order(room))) > 2}
    return guide


def building_order(guide: Guide, first: int, stream: Stream) -> list[int]:
    """An order in which each room can be added on the outside of those before it."""
    order: list[int] = []
    for start in [first, *sorted(guide.neighbours)]:
        if start not in order:
            order += _peeled(guide, start, stream)[::-1]
    return order


def _peeled(guide: Guide, last: int, stream: Stream) -> list[int]:
    """Take rooms off the outside of the drawing, never cutting the rest in two. Backwards, that builds it."""
    neighbours, ringed = guide.neighbours, guide.ringed
    part = _reached(neighbours, set(neighbours), last)
    root = next((room for room in part if room in ringed), last)
    left = set(part)

    def roominess(face: set[int]) -> float:
        return len(face) + 2 * sum(len(neighbours[room] - ringed) for room in face) + 5 * stream.random()

    outside = set(max((face for face in guide.faces if root in face), key=roominess, default=left))
    peeled: list[int] = []
    while len(left) > 1:
        while ends := {other for room in outside & left for other in neighbours[room]} - ringed - outside:
            outside |= ends
        # Dead ends go first and so are built last, once the rings have closed; a ring goes in one run.
        rooms = sorted(
            stream.shuffled(sorted(left - {last})),
            key=lambda room: (room not in outside, room in ringed, len(neighbours[room] & left), not neighbours[room] & set(peeled[-1:])),
        )
        room = next(room for room in rooms if len(_reached(neighbours, left - {room}, last)) == len(left) - 1)
        left.remove(room)
        peeled.append(room)
        outside.update(*(face for face in guide.faces if room in face))
    return [*peeled, last]


def _reached(neighbours: Neighbours, rooms: set[int], start: int) -> list[int]:
    """Nearest first."""
    reached = [start]
    for room in reached:
        reached += sorted((neighbours[room] & rooms).difference(reached))
    return reached


def fits(around: list[int], doors: dict[int, int], places: list[int], count: int) -> bool:
    """Whether links can leave a room in this order, given the door places (of `count`, clockwise) that some have."""
    start = next((n for n, other in enumerate(around) if other in doors), None)
    if start is None:
        return len(places) >= len(around)
    zero, reached = doors[around[start]], 0
    free = sorted((place - zero) % count for place in places)
    for other in around[start + 1 :] + around[:start]:
        place = (doors[other] - zero) % count if other in doors else next((place for place in free if place > reached), 0)
        if place <= reached:
            return False
        reached = place
    return True
