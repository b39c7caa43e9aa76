"""Gives every room of a dungeon its place, and every way its squares."""

import networkx as nx

from pegcrawl.floorplan.lattice import SIDE, STRIDES, Lattice, Rect
from pegcrawl.floorplan.level import Brief, lay_out_level
from pegcrawl.floorplan.shapes import footprint
from pegcrawl.floorplan.verify import verify
from pegcrawl.model.dungeon import BETWEEN_LEVELS, NOWHERE, Dungeon, Link, Room, Side
from pegcrawl.streams import Stream

MARGIN = 2  # squares between the origin and the first floor

_SIDES: dict[int, Side] = {stride: side for side, stride in STRIDES.items()}


def door_places(room: Room) -> int:
    return len({port.square for port in footprint(room.shape, room.extent, 0).ports})


def lay_out(dungeon: Dungeon, stream: Stream) -> None:
    """Rooms come with their shapes and extents (long side first), and ways with their ends."""
    ways = dungeon.ways
    lattices: list[Lattice] = []
    for level in dungeon.levels:
        rolls = stream.branch(f"level-{level}")
        lattices.append(lay_out_level(_brief(dungeon, level, lattices, rolls), rolls))
    origin = (min(each.frame[0] for each in lattices), min(each.frame[1] for each in lattices))
    for lattice in lattices:
        for number, place in lattice.berths.items():
            room, (left, top, right, bottom) = dungeon.room(number), place.rect
            room.at = (2 * (left - origin[0]) + MARGIN, 2 * (top - origin[1]) + MARGIN)
            room.extent, room.turn = (2 * (right - left) + 1, 2 * (bottom - top) + 1), place.turn
        for (way, start), points in lattice.routes.items():
            _dig(ways[way], start, points, origin)
    verify(dungeon)


def _brief(dungeon: Dungeon, level: int, above: list[Lattice], stream: Stream) -> Brief:
    rooms = {room.id: room for room in dungeon.on_level(level)}
    graph: nx.Graph[int] = nx.Graph()
    graph.add_nodes_from(rooms)
    stubs: dict[int, list[int]] = {room: [] for room in rooms}
    descents = []
    for number, link in enumerate(dungeon.ways):
        if link.target == NOWHERE or link.kind in BETWEEN_LEVELS:
            for room in (room for room in (link.source, link.target) if room in rooms):
                stubs[room].append(number)
            if link.target in rooms:
                descents.append((link.kind != "stairs", dungeon.room(link.source).steps, number, link))
        elif link.source in rooms:
            # A trap needs a corridor to lie in; a locked or secret door is best in a shared wall.
            gap = 1 if link.kind == "trapped" else 0 if link.kind != "passage" else stream.pick((0, 1, 1, 2))
            graph.add_edge(link.source, link.target, link=number, gap=gap)
    if not above:
        return Brief(rooms, graph, stubs, (dungeon.entrance.source, 0), None)
    *_, number, stairs = min(descents)
    frame: Rect = above[-1].frame
    return Brief(rooms, graph, stubs, (stairs.target, number), (above[-1].routes[number, stairs.source][-1], frame))


def _dig(link: Link, start: int, points: list[int], origin: tuple[int, int]) -> None:
    def square(a: int, b: int) -> tuple[int, int]:
        """Midway between two lattice points."""
        return a % SIDE + b % SIDE - 2 * origin[0] + MARGIN, a // SIDE + b // SIDE - 2 * origin[1] + MARGIN

    if link.target == NOWHERE or link.kind in BETWEEN_LEVELS:
        end = next(end for end in link.ends if end.room == start)
        end.side, end.stub = _SIDES[points[1] - points[0]], [square(*points[:2]), square(points[-1], points[-1])]
        return
    points = points if start == link.source else points[::-1]
    link.ends[0].side, link.ends[1].side = _SIDES[points[1] - points[0]], _SIDES[points[-2] - points[-1]]
    bends = [square(b, b) for a, b, c in zip(points, points[1:], points[2:]) if b - a != c - b]
    link.corridor = list(dict.fromkeys([square(*points[:2]), *bends, square(*points[-2:])]))
