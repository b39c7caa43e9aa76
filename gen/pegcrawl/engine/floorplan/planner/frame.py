"""A layout of slots as lines, before anything has a size. Slots that are joined straight share a line, and a room is
centred on its lines, so that doors face each other and fall in the middle of their walls.
"""

from itertools import combinations, pairwise
from typing import NamedTuple

from pegcrawl.engine.floorplan.planner.beam import Aim, Layout
from pegcrawl.engine.floorplan.planner.slots import AXIS, SIDE, STRIDES
from pegcrawl.engine.floorplan.shapes import OPPOSITE, Side
from pegcrawl.engine.floorplan.sketch import LevelSketch, WaySketch

ACROSS, DOWN = 0, 1
MOST_TWINS_OFF_THE_AXIS = 4


class Port(NamedTuple):
    room: int
    slot: int
    side: Side


class Run(NamedTuple):
    """A way: two ports and the slots where it bends between them; or one port, for a stub."""

    way: WaySketch
    ports: tuple[Port, ...]
    bends: tuple[int, ...] = ()


def direction_of(side: Side) -> int:
    return DOWN if side in ("north", "south") else ACROSS


def _side_toward(start: int, end: int) -> Side:
    if start % SIDE == end % SIDE:
        return "south" if end > start else "north"
    return "east" if end > start else "west"


class Frame:
    def __init__(self, level: LevelSketch, aim: Aim, layout: Layout) -> None:
        self.level, self.aim, self.cost = level, aim, layout.cost
        self.slots = {room: sorted(slots) for room, slots in layout.slots.items()}
        self.used = {slot for slots in self.slots.values() for slot in slots}
        self.runs: list[Run] = []
        self.is_open_to_the_outside = False
        self._add_links(layout)
        for way in (way for way in level.ways if way.is_stub):
            self.runs.append(Run(way, (self._port_for(way),)))
        self._trim_bars()
        stops = [
            *(slot for slots in self.slots.values() for slot in slots),
            *(b for run in self.runs for b in run.bends),
        ]
        # lines[ACROSS][slot] names the column that the slot stands on, and lines[DOWN][slot] its row.
        self.lines = [{slot: slot for slot in stops}, {slot: slot for slot in stops}]
        self._share_lines()
        self.twins: list[tuple[int, int]] = []
        self.mirrored: list[tuple[int, int]] = []  # those twins that face each other across the axis, the west first
        self._find_twins()

    def ports_of(self, room: int) -> list[Port]:
        return [port for run in self.runs for port in run.ports if port.room == room]

    def bar_direction(self, room: int) -> int | None:
        """Which way it runs, if it has more than one slot."""
        slots = self.slots[room]
        return None if len(slots) == 1 else direction_of(_side_toward(slots[0], slots[1]))

    def _add_links(self, layout: Layout) -> None:
        ways = {frozenset((way.source, way.target)): way for way in self.level.ways if not way.is_stub}
        for source, target, start, route in layout.links:
            stops = [start, *(start + bend for bend in route.bends), start + route.end]
            for a, b in pairwise(stops):
                self.used.update(range(a, b, STRIDES[_side_toward(a, b)]))
            ports = Port(source, start, _side_toward(*stops[:2])), Port(target, stops[-1], _side_toward(*stops[:-3:-1]))
            way, bends = ways[frozenset((source, target))], tuple(stops[1:-1])
            self.runs.append(Run(way, ports, bends) if way.source == source else Run(way, ports[::-1], bends[::-1]))

    def _port_for(self, stub: WaySketch) -> Port:
        room = self.level.end_of(stub)
        slots, taken = self.slots[room], self.ports_of(room)
        ports = [Port(room, slot, side) for slot in slots for side in STRIDES if slot + STRIDES[side] not in slots]
        is_the_way_in = stub is self.level.ways[0]

        def faces_the_outside(port: Port) -> bool:
            return not any(port.slot + STRIDES[port.side] * n in self.used for n in range(1, 9))

        def drawbacks(port: Port) -> tuple[bool, ...]:
            return (
                is_the_way_in and self.level.is_entered_from_outside and not faces_the_outside(port),
                room == self.aim.axis[0] and port.side == "north",
                port.slot + STRIDES[port.side] in self.used,
                is_the_way_in and port.side != "south",
                port._replace(side=OPPOSITE[port.side]) not in taken,
                not any(other.slot == port.slot for other in taken),
            )

        port = min((port for port in ports if port not in taken), key=drawbacks)
        if is_the_way_in:
            self.is_open_to_the_outside = faces_the_outside(port)
        self.used.add(port.slot + STRIDES[port.side])
        return port

    def _trim_bars(self) -> None:
        """A room keeps only the slots that have a way out to the side. Ways at its ends move in with them."""
        for room, slots in self.slots.items():
            along = self.bar_direction(room)
            if along is not None:
                beside = {port.slot for port in self.ports_of(room) if direction_of(port.side) != along}
                self.slots[room] = sorted(beside) or slots[:1]

        def moved(port: Port) -> Port:
            slots = self.slots[port.room]
            return (
                port if port.slot in slots else port._replace(slot=slots[0 if port.side in ("north", "west") else -1])
            )

        self.runs = [run._replace(ports=tuple(map(moved, run.ports))) for run in self.runs]

    def _share_lines(self) -> None:
        chains = [[run.ports[0].slot, *run.bends, run.ports[-1].slot] for run in self.runs if len(run.ports) == 2]
        for chain in (*chains, *self.slots.values()):
            for a, b in pairwise(chain):
                self._join(1 - direction_of(_side_toward(a, b)), a, b)

    def _join(self, direction: int, one: int, other: int) -> None:
        lines = self.lines[direction]
        kept, dropped = lines[one], lines[other]
        self.lines[direction] = {slot: kept if line == dropped else line for slot, line in lines.items()}

    def _find_twins(self) -> None:
        """Rooms that are mirrored in the axis first; then like rooms in one row or column."""
        single = {room: slots[0] for room, slots in self.slots.items() if len(slots) == 1}
        for room in (self.aim.axis[0], *self.aim.shy):
            single.pop(room, None)
        pairs = [
            pair for one, other in combinations(sorted(single), 2) if (pair := self._as_twins(one, other)) is not None
        ]
        for rank, one, other, direction in sorted(pairs):
            is_mirrored = rank < 0
            if one in single and other in single and (is_mirrored or len(self.twins) < MOST_TWINS_OFF_THE_AXIS):
                if single[one] > single[other]:
                    one, other = other, one
                self._join(direction, single.pop(one), single.pop(other))
                self.twins.append((one, other))
                if is_mirrored:
                    self.mirrored.append((one, other))

    def _as_twins(self, one: int, other: int) -> tuple[int, int, int, int] | None:
        """How poor a pair they make, the two, and the direction of the line that they would share."""
        a, b = self.level.room(one), self.level.room(other)
        if (a.shape == "cave") != (b.shape == "cave"):
            return None
        if (a.shape_is_given or b.shape_is_given) and (a.shape, a.extent) != (b.shape, b.extent):
            return None
        (first,), (second,) = self.slots[one], self.slots[other]
        (row, column), (other_row, other_column) = divmod(first, SIDE), divmod(second, SIDE)
        if row == other_row and column + other_column == 2 * AXIS:
            return -1, one, other, DOWN
        if (one in self.aim.axis) != (other in self.aim.axis) or (row != other_row and column != other_column):
            return None
        direction, apart = DOWN if row == other_row else ACROSS, abs(row - other_row) + abs(column - other_column)
        if apart > 1 and self.lines[direction][first] != self.lines[direction][second]:
            return None
        unlike = abs(len(self.ports_of(one)) - len(self.ports_of(other)))
        return unlike + (apart > 2) + (one in self.aim.axis), one, other, direction
