"""Gives every room of a dungeon its place, and every way its squares."""

from pegcrawl.floorplan.brief import Brief, Chamber, Corridor
from pegcrawl.floorplan.lattice import SIDE, STRIDES, Lattice
from pegcrawl.floorplan.level import lay_out_level
from pegcrawl.floorplan.shapes import footprint
from pegcrawl.floorplan.verify import verify
from pegcrawl.model.dungeon import BETWEEN_LEVELS, NOWHERE, Dungeon, Link, Room, Side
from pegcrawl.streams import Stream

MARGIN = 2  # squares between the origin and the first floor

# A trap needs a corridor to lie in; a locked or secret door is best in a shared wall.
_GAPS = {"passage": (0, 1, 1, 2), "trapped": (1,)}
_SIDES: dict[int, Side] = {stride: side for side, stride in STRIDES.items()}


def door_places(room: Room) -> int:
    return len({port.square for port in footprint(room.shape, room.extent, 0).ports})


def lay_out(dungeon: Dungeon, stream: Stream) -> None:
    """Rooms come with their shapes and extents (long side first), and ways with their ends."""
    lattices: list[Lattice] = []
    for level in dungeon.levels:
        rolls = stream.branch(f"level-{level}")
        lattices.append(lay_out_level(_brief(dungeon, level, lattices), rolls.seed, rolls.name))
    origin = (min(each.frame[0] for each in lattices), min(each.frame[1] for each in lattices))
    for level, lattice in zip(dungeon.levels, lattices):
        ways = _ways(dungeon, level)
        for number, place in lattice.berths.items():
            room, (left, top, right, bottom) = dungeon.room(number), place.rect
            room.at = (2 * (left - origin[0]) + MARGIN, 2 * (top - origin[1]) + MARGIN)
            room.extent, room.turn = (2 * (right - left) + 1, 2 * (bottom - top) + 1), place.turn
        for (way, start), points in lattice.routes.items():
            _dig(ways[way], start, points, origin)
    verify(dungeon)


def _ways(dungeon: Dungeon, level: int) -> list[Link]:
    rooms = {room.id for room in dungeon.on_level(level)}
    return [link for link in dungeon.ways if link.source in rooms or link.target in rooms]


def _is_stub(link: Link) -> bool:
    return link.target == NOWHERE or link.kind in BETWEEN_LEVELS


def _brief(dungeon: Dungeon, level: int, above: list[Lattice]) -> Brief:
    ways = list(enumerate(_ways(dungeon, level)))
    stubs = [(number, link) for number, link in ways if _is_stub(link)]
    chambers = tuple(
        Chamber(
            room.id, room.shape, room.extent, tuple(n for n, link in stubs if room.id in (link.source, link.target))
        )
        for room in dungeon.on_level(level)
    )
    corridors = tuple(
        Corridor(number, link.source, link.target, _GAPS.get(link.kind, (0,)))
        for number, link in ways
        if not _is_stub(link)
    )
    if not above:
        return Brief(chambers, corridors, (dungeon.entrance.source, 0), None)
    *_, number, stairs = min(
        (link.kind != "stairs", dungeon.room(link.source).steps, number, link)
        for number, link in stubs
        if link.target != NOWHERE and dungeon.room(link.target).level == level
    )
    head = above[-1].routes[_ways(dungeon, level - 1).index(stairs), stairs.source][-1]
    return Brief(chambers, corridors, (stairs.target, number), (head, above[-1].frame))


def _dig(link: Link, start: int, points: list[int], origin: tuple[int, int]) -> None:
    def square(a: int, b: int) -> tuple[int, int]:
        """Midway between two lattice points."""
        return a % SIDE + b % SIDE - 2 * origin[0] + MARGIN, a // SIDE + b // SIDE - 2 * origin[1] + MARGIN

    if _is_stub(link):
        end = next(end for end in link.ends if end.room == start)
        end.side, end.stub = _SIDES[points[1] - points[0]], [square(*points[:2]), square(points[-1], points[-1])]
        return
    points = points if start == link.source else points[::-1]
    link.ends[0].side, link.ends[1].side = _SIDES[points[1] - points[0]], _SIDES[points[-2] - points[-1]]
    bends = [square(b, b) for a, b, c in zip(points, points[1:], points[2:]) if b - a != c - b]
    link.corridor = list(dict.fromkeys([square(*points[:2]), *bends, square(*points[-2:])]))
