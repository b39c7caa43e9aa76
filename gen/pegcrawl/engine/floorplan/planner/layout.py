"""Gives every room of a sketch its place, and every way its squares."""

from functools import lru_cache

from pegcrawl.engine.floorplan.plan import Chamber, Ground, Overlay, Passage, Plan, Portal, Shape
from pegcrawl.engine.floorplan.planner.brief import Brief, Corridor, RoomBrief
from pegcrawl.engine.floorplan.planner.lattice import SIDE, STRIDES, Lattice
from pegcrawl.engine.floorplan.planner.search import best_lattice
from pegcrawl.engine.floorplan.shapes import Side, Square, footprint
from pegcrawl.engine.floorplan.sketch import NOWHERE, Sketch, WaySketch
from pegcrawl.engine.floorplan.verify import verify
from pegcrawl.engine.streams import Stream

MARGIN = 2  # squares between the origin and the first floor

_GAPS = {"passage": (0, 1, 1, 2), "corridor": (1,)}
_SIDES: dict[int, Side] = {stride: side for side, stride in STRIDES.items()}


class LatticePlanner:
    def __init__(self) -> None:
        self._footprint = lru_cache(maxsize=512)(footprint)
        # On the page, a changed peg often leaves one level as it was. What it gives must not be changed.
        self._lay_out = lru_cache(maxsize=8)(self._search)

    def door_places(self, shape: Shape, extent: tuple[int, int]) -> int:
        return len({port.square for port in self._footprint(shape, extent, 0).ports})

    def plan(self, sketch: Sketch, stream: Stream) -> Plan:
        lattices: dict[int, Lattice] = {}
        for level in sorted({room.level for room in sketch.rooms}):
            rolls = stream.branch(f"level-{level}")
            lattices[level] = self._lay_out(_brief(sketch, level, lattices), rolls.seed, rolls.name)
        plan = _Surveyor(sketch, lattices).plan()
        verify(plan, {way.name: (way.source, way.target) for way in sketch.ways})
        return plan

    def _search(self, brief: Brief, seed: str, stream_name: str) -> Lattice:
        return best_lattice(brief, self._footprint, Stream(seed, stream_name))


def _ways(sketch: Sketch, level: int) -> list[WaySketch]:
    rooms = {room.id for room in sketch.rooms if room.level == level}
    return [way for way in sketch.ways if way.source in rooms or way.target in rooms]


def _is_stub(way: WaySketch) -> bool:
    return way.target == NOWHERE or way.build in ("stairs", "drop")


def _brief(sketch: Sketch, level: int, above: dict[int, Lattice]) -> Brief:
    ways = _ways(sketch, level)
    stubs = {number: way for number, way in enumerate(ways) if _is_stub(way)}
    rooms = []
    for room in sketch.rooms:
        if room.level == level:
            own = tuple(number for number, way in stubs.items() if room.id in (way.source, way.target))
            rooms.append(RoomBrief(room.id, room.shape, room.extent, own))
    corridors = tuple(
        Corridor(number, way.source, way.target, _GAPS.get(way.build, (0,)))
        for number, way in enumerate(ways)
        if number not in stubs
    )
    if not above:
        return Brief(tuple(rooms), corridors, (sketch.ways[0].source, 0), None)
    # The level starts under the stairs that are nearest the entrance.
    steps, here = {room.id: room.steps for room in sketch.rooms}, {room.room for room in rooms}
    arrivals = [number for number, way in stubs.items() if way.target in here]
    number = min(arrivals, key=lambda number: (stubs[number].build != "stairs", steps[stubs[number].source]))
    stairs, upper = stubs[number], above[level - 1]
    head = upper.routes[_ways(sketch, level - 1).index(stairs), stairs.source][-1]
    return Brief(tuple(rooms), corridors, (stairs.target, number), (head, upper.frame))


class _Surveyor:
    """From the points of the lattices to the squares of one plan."""

    def __init__(self, sketch: Sketch, lattices: dict[int, Lattice]) -> None:
        self.sketch, self.lattices = sketch, lattices
        self.left = min(lattice.frame[0] for lattice in lattices.values())
        self.top = min(lattice.frame[1] for lattice in lattices.values())
        self.passages: list[Passage] = []
        self.portals: list[Portal] = []

    def plan(self) -> Plan:
        for level, lattice in self.lattices.items():
            ways = _ways(self.sketch, level)
            for (number, start), points in sorted(lattice.routes.items()):
                self._dig(ways[number], level, start, points)
        grounds: list[Overlay] = [
            Ground(room=room.id, terrain=room.terrain) for room in self.sketch.rooms if room.terrain != "plain"
        ]
        return Plan(regions=[*self._chambers(), *self.passages], portals=self.portals, overlays=grounds)

    def _chambers(self) -> list[Chamber]:
        chambers = []
        for room in self.sketch.rooms:
            (left, top, right, bottom), turn, _ = self.lattices[room.level].places[room.id]
            chambers.append(
                Chamber(
                    room=room.id,
                    level=room.level,
                    shape=room.shape,
                    hewn=self.sketch.rough,
                    at=(2 * (left - self.left) + MARGIN, 2 * (top - self.top) + MARGIN),
                    extent=(2 * (right - left) + 1, 2 * (bottom - top) + 1),
                    turn=turn,
                )
            )
        return chambers

    def _between(self, a: int, b: int) -> Square:
        """The square midway between two points."""
        return a % SIDE + b % SIDE - 2 * self.left + MARGIN, a // SIDE + b // SIDE - 2 * self.top + MARGIN

    def _dig(self, way: WaySketch, level: int, start: int, points: list[int]) -> None:
        passage = len(self.passages) + 1
        if _is_stub(way):
            course = [self._between(*points[:2]), self._between(points[-1], points[-1])]
            self._open(way, passage, start, *points[:2])
        else:
            if start != way.source:
                points = points[::-1]
            bends = [self._between(b, b) for a, b, c in zip(points, points[1:], points[2:]) if b - a != c - b]
            course = list(dict.fromkeys([self._between(*points[:2]), *bends, self._between(*points[-2:])]))
            self._open(way, passage, way.source, points[0], points[1])
            self._open(way, passage, way.target, points[-1], points[-2])
        rough = self.sketch.rough and not _is_stub(way)
        self.passages.append(Passage(id=passage, level=level, course=course, rough=rough))

    def _open(self, way: WaySketch, passage: int, room: int, inside: int, outside: int) -> None:
        side, square = _SIDES[outside - inside], self._between(inside, outside)
        self.portals.append(Portal(room=room, passage=passage, way=way.name, side=side, square=square, door=way.door))
