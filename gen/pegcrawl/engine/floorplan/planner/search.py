"""Tries several axes for a level, sizes the best layouts, and keeps the one that looks most built."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import networkx as nx

from pegcrawl.engine.floorplan.planner.axis import Axis, axes_of, neighbours_of, steps_from
from pegcrawl.engine.floorplan.planner.beam import Aim, Beam, Effort
from pegcrawl.engine.floorplan.planner.draft import Draft, extent_of
from pegcrawl.engine.floorplan.planner.frame import Frame, direction_of
from pegcrawl.engine.floorplan.planner.galleries import lengthen_rooms
from pegcrawl.engine.floorplan.planner.sizing import Size, grown_toward, sizes_for, tightened
from pegcrawl.engine.floorplan.planner.slots import AXIS, SIDE, Route
from pegcrawl.engine.floorplan.planner.spacing import Airiness, Spacing
from pegcrawl.engine.floorplan.sketch import LevelSketch
from pegcrawl.engine.streams import Stream

TRIALS_A_ROUND = 4
SIZED_A_ROUND = 2
TRIES_AT_GROWING = 2
WORTH_TIGHTENING = 5
SIDE_OF_A_ROOM = 9.5  # squares, with its share of rock; a level that takes more prints too small
LONG_WAYS = 2  # or the level would be one packed block
LONGEST_CORRIDOR = 10  # squares, in the first round; later rounds allow up to two more
LAST_FOR_LOOKS = 9  # later rounds are only for a level that has no draft at all
MOST_SLOTS = 5
SHUT_IN = 200  # a draft costs more than this if its way in does not face the open
MOST_LINKS_A_ROOM = 2.0  # a denser level is left to the lattice

_ROUNDS = (
    *[Effort(5, 0.6, is_loose=False)] * 3,
    *[Effort(6, 0.6, is_loose=True), Effort(6, 1.5, is_loose=False)] * 3,
    Effort(10, 0.6, is_loose=True),
    Effort(20, 4, is_loose=True),
    Effort(30, 8, is_loose=True),
)
_GALLERIES = (0, -2, -0.5, 2, 5)  # what a level costs with so many


class _Sized(NamedTuple):
    cost: float
    draft: Draft


def can_be_searched(level: LevelSketch) -> bool:
    neighbours = neighbours_of(level)
    links = [(room, other) for room in neighbours for other in neighbours[room] if room < other]
    if len(steps_from(level.start, neighbours)) < len(neighbours) or len(links) > MOST_LINKS_A_ROOM * len(neighbours):
        return False
    if any(_fewest_slots(level, room.id) > (MOST_SLOTS if room.may_stretch else 1) for room in level.rooms):
        return False
    return len(links) < len(neighbours) + 3 or bool(nx.check_planarity(nx.Graph(links))[0])


def _fewest_slots(level: LevelSketch, room: int) -> int:
    """One slot has four sides, and each further one adds two."""
    return max(1, (sum(room in (way.source, way.target) for way in level.ways) - 1) // 2)


class Search:
    def __init__(self, level: LevelSketch, routes: dict[int, list[Route]], stream: Stream) -> None:
        self.level, self.routes, self.stream = level, routes, stream
        self.neighbours, self.axes = neighbours_of(level), axes_of(level)
        self.tried: Counter[tuple[int, ...]] = Counter()
        secrets = [(way.source, way.target) for way in level.ways if way.hidden and not way.is_stub]
        self.secrets = frozenset([*secrets, *((target, source) for source, target in secrets)])
        self.long = self._ways_to_lengthen()

    def best(self) -> Draft | None:
        """Rounds go on until a draft has no long corridor."""
        best: _Sized | None = None
        for number, effort in enumerate(_ROUNDS):
            frames = sorted(self._frames(number, effort), key=lambda frame: frame.cost)
            for sized in map(self._sized, frames[:SIZED_A_ROUND]):
                if not best or sized.cost < best.cost:
                    best = sized
            if best:
                is_short = _longest(best.draft) <= LONGEST_CORRIDOR + min(number, 2) + self._more_rock()
                if (is_short and best.cost < SHUT_IN) or number >= LAST_FOR_LOOKS:
                    break
        return best.draft if best else None

    def _more_rock(self) -> int:
        return 4 if self._has_caves() else 0

    def _has_caves(self) -> bool:
        return sum(room.shape == "cave" for room in self.level.rooms) * 4 > len(self.level.rooms)

    def _ways_to_lengthen(self) -> set[str]:
        """A link on no loop can be made longer without disturbing anything."""
        ways = [way for way in self.level.ways if way.build == "passage" and not way.is_stub]
        names = [way.name for way in ways if self._is_on_no_loop(way.source, way.target)]
        return set(self.stream.shuffled(names)[:LONG_WAYS])

    def _is_on_no_loop(self, one: int, other: int) -> bool:
        without_it = self.neighbours | {one: [room for room in self.neighbours[one] if room != other]}
        return other not in steps_from(one, without_it)

    def _frames(self, number: int, effort: Effort) -> Iterator[Frame]:
        for _ in range(TRIALS_A_ROUND):
            axis = self._choose_an_axis(number)
            lengths = {room: self._slots_for(room, room == axis.rooms[0], number > 0) for room in self.neighbours}
            aim = Aim(axis.rooms, lengths, self.level.start, self._shy(axis.rooms), self.secrets)
            layout = Beam(self.neighbours, aim, effort, self.routes, self.stream).search()
            self.tried[axis.rooms] += 1 if layout else 3
            if layout:
                frame = Frame(self.level, aim, layout)
                frame.cost += axis.cost / (1 + number / 2) + _looks_of(frame)
                yield frame

    def _choose_an_axis(self, round_number: int) -> Axis:
        """With each round, its looks count for less, and a short one is likelier to succeed."""

        def drawbacks(axis: Axis) -> float:
            looks = axis.cost / (1 + round_number) + 0.4 * round_number * len(axis.rooms)
            return looks + axis.strain + self.tried[axis.rooms] + self.stream.random() * (3 + round_number)

        return min(self.axes, key=drawbacks)

    def _slots_for(self, room: int, is_great: bool, is_pressed: bool) -> int:
        links, fewest = len(self.neighbours[room]), _fewest_slots(self.level, room)
        if self.level.room(room).shape_is_given:
            return max(fewest, 1 + (self.level.room(room).may_stretch and links > 1 and self.stream.chance(0.7)))
        if is_great and self.level.manner.head == "rotunda" and not is_pressed:
            return fewest
        odds = self.level.manner.galleries * {3: 0.35, 4: 0.9}.get(links, links > 4) + 0.2 * (is_pressed and links > 1)
        return min(MOST_SLOTS, max(fewest, (links - 1) // 2 + self.stream.chance(odds)))

    def _shy(self, axis: tuple[int, ...]) -> frozenset[int]:
        """Those that the players would miss from a pair, or would see with no door where its twin has one."""
        beside = {one for one, other in self.secrets if other in axis}
        return frozenset(beside | {room.id for room in self.level.rooms if room.hidden})

    def _sized(self, frame: Frame) -> _Sized:
        sizes = sizes_for(frame, self.stream)
        airiness = Airiness(self.long, self._ways_to_widen(frame, sizes), self.level.manner.rock, for_niches=True)

        def spaced(sizes: dict[int, Size], airiness: Airiness) -> _Sized:
            draft = Spacing(frame, sizes, airiness).draft()
            lengthen_rooms(draft, airiness.rock)
            return _Sized(0.7 * frame.cost + _cost_of(draft, self._more_rock()), draft)

        best, tried = spaced(sizes, airiness), set[tuple[int, int]]()
        if _longest(best.draft) > LONGEST_CORRIDOR + self._more_rock():
            tight = tightened(frame, sizes)
            if (other := spaced(tight, Airiness())).cost < best.cost - WORTH_TIGHTENING:
                best, sizes, airiness = other, tight, Airiness()
        for _ in range(TRIES_AT_GROWING):
            larger = self._grown(frame, sizes, best.draft, tried)
            if not larger:
                break
            if (other := spaced(larger, airiness)).cost < best.cost - 0.3:
                best, sizes = other, larger
        return best

    def _ways_to_widen(self, frame: Frame, sizes: dict[int, Size]) -> set[str]:
        """The axis is wide all along, or nowhere. A cave's tunnels are widened as they are worn."""
        if not self.stream.chance(self.level.manner.wide):
            return set()
        names = set()
        for way, ports, _ in frame.runs:
            own = [sizes[port.room] for port in ports if port.room in frame.aim.axis]
            is_open = way.build == "passage" and way.door in ("opening", "arch")
            if len(own) == 2 and is_open and all(map(_takes_a_wide_way, own)):
                names.add(way.name)
        return names

    def _grown(
        self, frame: Frame, sizes: dict[int, Size], draft: Draft, tried: set[tuple[int, int]]
    ) -> dict[int, Size] | None:
        """With a room, and its twin, grown into the longest corridor that it has not yet been tried on."""
        for dig in sorted(draft.digs, key=lambda dig: -dig.length):
            for room, side in dig.ends if dig.length > 4 + self._more_rock() else ():
                direction = direction_of(side)
                size = grown_toward(frame, sizes[room], room, direction)
                if size and (room, direction) not in tried:
                    tried.add((room, direction))
                    return sizes | dict.fromkeys(next((pair for pair in frame.twins if room in pair), (room,)), size)
        return None


def _takes_a_wide_way(size: Size) -> bool:
    if size.shape in ("rectangle", "hall"):
        return size.extent[0] >= 5
    return size.shape in ("rotunda", "octagon") and size.extent[0] >= 7


def _longest(draft: Draft) -> int:
    return max(dig.length for dig in draft.digs)


def _looks_of(frame: Frame) -> float:
    bars = sum(len(slots) > 1 for room, slots in frame.slots.items() if room != frame.aim.axis[0])
    lean = sum((slots[0] % SIDE > AXIS) - (slots[-1] % SIDE < AXIS) for slots in frame.slots.values())
    is_shut_in = frame.level.is_entered_from_outside and not frame.is_open_to_the_outside
    rows, columns = {slot // SIDE for slot in frame.used}, {slot % SIDE for slot in frame.used}
    sprawl = 0.35 * len(rows) * len(columns) + 2 * max(0, len(rows) - 6)
    return sprawl + _GALLERIES[min(bars, 4)] + 0.4 * abs(lean) - 0.8 * len(frame.twins) + 2 * SHUT_IN * is_shut_in


def _cost_of(draft: Draft, more_rock: int) -> float:
    corridors = [dig for dig in draft.digs if not dig.way.is_stub]
    cost = sum(0.05 * dig.length + 0.12 * max(0, dig.length - 3 - more_rock) ** 2 for dig in corridors)
    cost += 20 * any(dig.length > LONGEST_CORRIDOR + 2 + more_rock for dig in corridors)
    stretches = [rect for dig in corridors for rect in dig.stretches]
    cost += 4 * sum(_lie_side_by_side(one, other) for one, other in combinations(stretches, 2))
    across, down = _extent_of_level(draft)
    a_page = SIDE_OF_A_ROOM * math.sqrt(len(draft.sites)) + more_rock
    short, long = sorted((across, down))
    cost += 0.9 * (max(0, short - 0.85 * a_page) + max(0, long - 1.15 * a_page)) + 0.002 * across * down
    for site in draft.sites.values():
        cost += 0.25 * max(0, max(site.extent) - 15) - 1.5 * (site.form == "crossroads")
    return cost + 0.1 * (max(site.area for site in draft.sites.values()) - draft.sites[draft.axis[0]].area)


def _extent_of_level(draft: Draft) -> tuple[int, int]:
    rects = [*(site.rect for site in draft.sites.values()), *(rect for dig in draft.digs for rect in dig.stretches)]
    lefts, tops, rights, bottoms = zip(*rects)
    return extent_of((min(lefts), min(tops), max(rights), max(bottoms)))


def _lie_side_by_side(one: tuple[int, ...], other: tuple[int, ...]) -> bool:
    for along in (0, 1):
        together = min(one[along + 2], other[along + 2]) - max(one[along], other[along])
        if together >= 2 and abs(one[1 - along] - other[1 - along]) <= 3:
            return True
    return False
