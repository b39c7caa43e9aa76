"""From a sketch to a lattice, and from that to a draft."""

from functools import cache

from pegcrawl.engine.floorplan.lattice.brief import Brief, Corridor, RoomBrief
from pegcrawl.engine.floorplan.lattice.points import SIDE, STRIDES, Footprints
from pegcrawl.engine.floorplan.lattice.search import best_lattice
from pegcrawl.engine.floorplan.planner.draft import Dig, Draft, Site
from pegcrawl.engine.floorplan.shapes import Side, Square, footprint
from pegcrawl.engine.floorplan.sketch import LevelSketch, RoomSketch, WaySketch
from pegcrawl.engine.streams import Stream

_GAPS = {"passage": (0, 1, 1, 2), "corridor": (1,)}
_SIDES: dict[int, Side] = {stride: side for side, stride in STRIDES.items()}


def draft_on_a_lattice(level: LevelSketch, stream: Stream) -> Draft:
    footprints = cache(footprint)
    rooms = [_with_room_for_doors(room, level, footprints) for room in level.rooms]
    lattice = best_lattice(_brief(level, rooms), footprints, stream)
    sites = {}
    for room in rooms:
        (left, top, right, bottom), turn, _ = lattice.places[room.id]
        sites[room.id] = Site(room, (2 * left, 2 * top, 2 * right, 2 * bottom), room.shape, turn=turn)
    digs = [_dig(level.ways[number], start, points) for (number, start), points in sorted(lattice.routes.items())]
    return Draft(sites, digs)


def _with_room_for_doors(room: RoomSketch, level: LevelSketch, footprints: Footprints) -> RoomSketch:
    ways = sum(room.id in (way.source, way.target) for way in level.ways)
    spare = 0 if ways < 3 or room.shape_is_given else 1
    shape, (long, short) = room.shape, room.extent
    if shape == "cave":
        long, short = max(long, 5), max(short, 5)
    while len({port.square for port in footprints(shape, (long, short), 0).ports}) < ways + spare:
        if long >= 9 and not room.shape_is_given and (shape != "cave" or long >= 13):
            shape = "rectangle"
        if shape == "rotunda":
            long, short = long + 2, short + 2
        elif long == short:
            long += 2
        else:
            short += 2
    return room._replace(shape=shape, extent=(long, short))


def _brief(level: LevelSketch, rooms: list[RoomSketch]) -> Brief:
    stubs = {number: level.end_of(way) for number, way in enumerate(level.ways) if way.is_stub}
    chambers = tuple(
        RoomBrief(room.id, room.shape, room.extent, tuple(number for number in stubs if stubs[number] == room.id))
        for room in rooms
    )
    corridors = tuple(
        Corridor(number, way.source, way.target, _GAPS.get(way.build, (0,)))
        for number, way in enumerate(level.ways)
        if not way.is_stub
    )
    return Brief(chambers, corridors, (level.start, 0), level.is_entered_from_outside)


def _between(a: int, b: int) -> Square:
    """The square midway between two points."""
    return a % SIDE + b % SIDE, a // SIDE + b // SIDE


def _dig(way: WaySketch, start: int, points: list[int]) -> Dig:
    if way.is_stub:
        course = [_between(*points[:2]), _between(points[-1], points[-1])]
        return Dig(way, course, [(start, _SIDES[points[1] - points[0]])])
    if start != way.source:
        points = points[::-1]
    bends = [_between(b, b) for a, b, c in zip(points, points[1:], points[2:]) if b - a != c - b]
    course = list(dict.fromkeys([_between(*points[:2]), *bends, _between(*points[-2:])]))
    return Dig(
        way, course, [(way.source, _SIDES[points[1] - points[0]]), (way.target, _SIDES[points[-2] - points[-1]])]
    )
