"""Sets a frame's lines on squares, so that corridors are short and there is rock between everything else.

Every demand runs from a lower slot to a higher one, so they can always be met.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import combinations, pairwise
from typing import NamedTuple

from pegcrawl.engine.floorplan.planner.draft import Dig, Draft, Rect, Site
from pegcrawl.engine.floorplan.planner.frame import ACROSS, DOWN, Frame, Port, Run, direction_of
from pegcrawl.engine.floorplan.planner.sizing import Size
from pegcrawl.engine.floorplan.planner.slots import SIDE
from pegcrawl.engine.floorplan.shapes import STEPS, Square

STUB = 2  # squares
APSE = 3
BETWEEN_SIDE_DOORS = 4
A_PROPER_CORRIDOR = 3
MOST_TO_MIRROR = 3  # squares that a twin may be moved, to stand as far from the axis as its fellow


class Span(NamedTuple):
    """In one direction: from so far past one line, to so far past another."""

    first: int
    before: int
    last: int
    after: int


class Airiness(NamedTuple):
    """What a level would like beyond the least that it needs."""

    long: Collection[str] = ()  # ways
    wide: Collection[str] = ()
    rock: int = 1
    for_niches: bool = False


class Thing(NamedTuple):
    spans: tuple[Span, Span]
    owners: frozenset[int]  # things with an owner in common may touch
    rock: int  # that it needs round it


def _rank(line: int, direction: int) -> int:
    return line % SIDE if direction == ACROSS else line // SIDE


class Spacing:
    def __init__(self, frame: Frame, sizes: dict[int, Size], airiness: Airiness) -> None:
        self.frame, self.sizes, self.airiness = frame, sizes, airiness
        self.demands: list[dict[tuple[int, int], int]] = [{}, {}]  # the least distance from one line to another
        self.pulls: list[Counter[int]] = [Counter(), Counter()]  # how much a line would like to move on
        self.things: list[Thing] = []
        self.at: list[dict[int, int]] = [{}, {}]
        self.spans = {room: (self._span(room, ACROSS), self._span(room, DOWN)) for room in frame.slots}
        for room in frame.slots:
            self._add_room(room)
        for run in frame.runs:
            if run.way.is_stub:
                self._add_stub(run)
            else:
                self._add_corridor(run)

    def draft(self) -> Draft:
        self._settle()
        self._mirror_twins()
        frame = self.frame
        sites = {}
        for room in frame.level.rooms:
            form, shape, _ = self.sizes[room.id]
            sites[room.id] = Site(room, self._rect(self.spans[room.id]), shape, form)
        return Draft(sites, [self._dig(run, sites) for run in frame.runs], list(frame.aim.axis), frame.twins)

    def _span(self, room: int, direction: int) -> Span:
        lines, slots, length = self.frame.lines[direction], self.frame.slots[room], self.sizes[room].extent[direction]
        return Span(lines[slots[0]], -((length - 1) // 2), lines[slots[-1]], length // 2)

    def _rock_round(self, *rooms: int) -> int:
        """A cave needs more, to be worn away."""
        return max(self.airiness.rock, *(2 if self.sizes[room].shape == "cave" else 1 for room in rooms))

    def _demand(self, direction: int, first: int, last: int, distance: int, pull: int = 0) -> None:
        demands = self.demands[direction]
        demands[first, last] = max(distance, demands.get((first, last), distance))
        self.pulls[direction][first] += pull
        self.pulls[direction][last] -= pull

    def _add_room(self, room: int) -> None:
        frame, (across, down) = self.frame, self.spans[room]
        has_an_apse = self.sizes[room].form == "great" and frame.level.manner.head != "none"
        if has_an_apse and all(port.side != "north" for port in frame.ports_of(room)):
            down = down._replace(before=down.before - APSE)
        flanks = self._niched_flanks(room)
        if flanks is not None:
            spans = [across, down]
            spans[flanks] = spans[flanks]._replace(before=spans[flanks].before - 1, after=spans[flanks].after + 1)
            across, down = spans
        self.things.append(Thing((across, down), frozenset([room]), self._rock_round(room)))
        if (along := frame.bar_direction(room)) is not None:
            for one, other in pairwise(frame.slots[room]):
                self._demand(along, frame.lines[along][one], frame.lines[along][other], BETWEEN_SIDE_DOORS, pull=1)

    def _niched_flanks(self, room: int) -> int | None:
        """The direction in which a gallery or a great room keeps a square more of rock, for its niches."""
        manner, size, along = self.frame.level.manner, self.sizes[room], self.frame.bar_direction(room)
        if size.shape not in ("rectangle", "hall") or not self.airiness.for_niches:
            return None
        if size.form == "great":
            return ACROSS if manner.hall_annex == "niche" else None
        return 1 - along if along is not None and manner.gallery_annex == "niche" else None

    def _add_stub(self, run: Run) -> None:
        ((room, slot, side),) = run.ports
        direction, depth = (
            direction_of(side),
            STUB + (run.way is self.frame.level.ways[0] or self.sizes[room].shape == "cave"),
        )
        wall = self.spans[room][direction]
        if side in ("east", "south"):
            along = Span(wall.last, wall.after + 1, wall.last, wall.after + depth)
        else:
            along = Span(wall.first, wall.before - depth, wall.first, wall.before - 1)
        self._add_strip(direction, along, slot, 0, frozenset([room]), self._rock_round(room))

    def _add_corridor(self, run: Run) -> None:
        """A bend counts as a room of one square, and goes by the negative of its slot."""
        (source, start, _), (target, end, _) = run.ports
        rock = self._rock_round(source, target)
        stops = [(source, start), *((-slot, slot) for slot in run.bends), (target, end)]
        for slot in run.bends:
            across, down = (Span(lines[slot], 0, lines[slot], 0) for lines in self.frame.lines)
            self.spans[-slot] = across, down
            self.things.append(Thing((across, down), frozenset([-slot]), rock))
        for pair in pairwise(stops):
            (low, slot), (high, high_slot) = sorted(pair, key=lambda stop: stop[1])
            direction = DOWN if slot % SIDE == high_slot % SIDE else ACROSS
            before, after = self.spans[low][direction], self.spans[high][direction]
            length = max(rock, self._least_length(run))
            self._demand(direction, before.last, after.first, before.after - after.before + 1 + length, pull=2)
            along = Span(before.last, before.after + 1, after.first, after.before - 1)
            self._add_strip(
                direction, along, slot, int(run.way.name in self.airiness.wide), frozenset([low, high]), rock
            )

    def _least_length(self, run: Run) -> int:
        if run.bends:
            return 1
        sizes = [self.sizes[port.room] for port in run.ports]
        if (
            run.way.build == "corridor"
            or run.way.name in self.airiness.long
            or any(size.form == "crossroads" for size in sizes)
        ):
            return A_PROPER_CORRIDOR
        return 1 + sum(size.shape == "cave" for size in sizes)

    def _add_strip(self, direction: int, along: Span, slot: int, half: int, owners: frozenset[int], rock: int) -> None:
        line = self.frame.lines[1 - direction][slot]
        across = Span(line, -half, line, half)
        self.things.append(Thing((along, across) if direction == ACROSS else (across, along), owners, rock))

    def _rect(self, spans: tuple[Span, Span]) -> Rect:
        (x, y), (columns, rows) = spans, self.at
        return columns[x.first] + x.before, rows[y.first] + y.before, columns[x.last] + x.after, rows[y.last] + y.after

    def _settle(self) -> None:
        """Each round adds a demand that parts two things for good, so the rounds come to an end."""
        while True:
            for direction in (ACROSS, DOWN):
                lines = sorted(set(self.frame.lines[direction].values()), key=lambda line: _rank(line, direction))
                self.at[direction] = _places(lines, self.demands[direction], self.pulls[direction])
            if not self._part_what_clashes():
                return

    def _part_what_clashes(self) -> bool:
        parted = False
        for (one, a), (other, b) in combinations([(thing, self._rect(thing.spans)) for thing in self.things], 2):
            rock = one.rock if one.rock > other.rock else other.rock
            is_clear = a[0] - b[2] > rock or b[0] - a[2] > rock or a[1] - b[3] > rock or b[1] - a[3] > rock
            if is_clear or one.owners & other.owners:
                continue
            # The least push that parts them, the way that their slots lie.
            cures = [
                (low_rect[direction + 2] - high_rect[direction], direction, low.spans[direction], high.spans[direction])
                for direction in (ACROSS, DOWN)
                for low, low_rect, high, high_rect in ((one, a, other, b), (other, b, one, a))
                if _rank(low.spans[direction].last, direction) < _rank(high.spans[direction].first, direction)
            ]
            if cures:
                _, direction, before, after = min(cures)
                self._demand(direction, before.last, after.first, before.after - after.before + 1 + rock)
                parted = True
        return parted

    def _mirror_twins(self) -> None:
        axis, is_moved = self.spans[self.frame.aim.axis[0]][ACROSS].first, False
        for pair in self.frame.mirrored:
            west, east = (self.spans[room][ACROSS].first for room in pair)
            distances = self.at[ACROSS][axis] - self.at[ACROSS][west], self.at[ACROSS][east] - self.at[ACROSS][axis]
            if 0 < max(distances) - min(distances) <= MOST_TO_MIRROR:
                self._demand(ACROSS, west, axis, max(distances))
                self._demand(ACROSS, axis, east, max(distances))
                is_moved = True
        if is_moved:
            self._settle()

    def _square(self, slot: int) -> Square:
        return self.at[ACROSS][self.frame.lines[ACROSS][slot]], self.at[DOWN][self.frame.lines[DOWN][slot]]

    def _outside(self, port: Port, site: Site) -> Square:
        (x, y), (left, top, right, bottom) = self._square(port.slot), site.rect
        return {"north": (x, top - 1), "east": (right + 1, y), "south": (x, bottom + 1), "west": (left - 1, y)}[
            port.side
        ]

    def _dig(self, run: Run, sites: dict[int, Site]) -> Dig:
        first, last = (self._outside(port, sites[port.room]) for port in (run.ports[0], run.ports[-1]))
        if run.way.is_stub:
            dx, dy = STEPS[run.ports[0].side]
            last = first[0] + dx * (STUB - 1), first[1] + dy * (STUB - 1)
        course = list(dict.fromkeys([first, *map(self._square, run.bends), last]))
        return Dig(run.way, course, [(port.room, port.side) for port in run.ports], run.way.name in self.airiness.wide)


def _places(lines: list[int], demands: dict[tuple[int, int], int], pulls: Counter[int]) -> dict[int, int]:
    """Each line as early as its demands allow. Then those that press on each other slide the way that they pull."""
    earlier: dict[int, list[tuple[int, int]]] = defaultdict(list)
    later: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for (first, last), distance in demands.items():
        later[first].append((last, distance))
        earlier[last].append((first, distance))
    at: dict[int, int] = {}
    for line in lines:
        at[line] = max([at[other] + distance for other, distance in earlier[line]], default=0)
    is_sliding = True
    while is_sliding:
        slid = [_slide(line, at, later if pulls[line] > 0 else earlier, pulls) for line in lines if pulls[line]]
        is_sliding = any(slid)
    return at


def _slide(line: int, at: dict[int, int], ahead: dict[int, list[tuple[int, int]]], pulls: Counter[int]) -> bool:
    way = 1 if pulls[line] > 0 else -1
    group = [line]
    for one in group:
        group += [other for other, least in ahead[one] if way * (at[other] - at[one]) == least and other not in group]
    if way * sum([pulls[each] for each in group]) <= 0:
        return False
    slack = min(
        [way * (at[other] - at[one]) - least for one in group for other, least in ahead[one] if other not in group]
    )
    for each in group:
        at[each] += way * slack
    return True
