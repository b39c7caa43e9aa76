"""A level under construction, on a lattice of every second square, so that a wall always stands between two things.

A point is one number, y * SIDE + x, and a set of points is the bits of one integer, which makes floods and overlap
tests a few machine operations.
"""

import heapq
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import NamedTuple

from pegcrawl.engine.floorplan.shapes import Footprint, Side

SIDE = 96
STRIDES: dict[Side, int] = {"north": -SIDE, "east": 1, "south": SIDE, "west": -1}
BEND = 0.7
CROSSING = 25.0

Rect = tuple[int, int, int, int]  # left, top, right, bottom; all inclusive
Port = tuple[int, int, float]  # a point in a room, the stride out of it, and its cost
Footprints = Callable[[str, tuple[int, int], int], Footprint]

_COLUMNS = [sum(1 << SIDE * row for row in range(rows)) for rows in range(SIDE + 1)]  # a column of so many points


def bits(rect: Rect) -> int:
    left, top, right, bottom = rect
    column = _COLUMNS[bottom - top + 1]
    return ((column << right - left + 1) - column) << (top * SIDE + left)


def grown(rect: Rect, by: int) -> Rect:
    return max(1, rect[0] - by), max(1, rect[1] - by), min(SIDE - 2, rect[2] + by), min(SIDE - 2, rect[3] + by)


def union(a: Rect, b: Rect) -> Rect:
    """Spelt out, since this is in the layout's inner loops, and calls of `min` and `max` are slow."""
    return (
        a[0] if a[0] < b[0] else b[0],
        a[1] if a[1] < b[1] else b[1],
        a[2] if a[2] > b[2] else b[2],
        a[3] if a[3] > b[3] else b[3],
    )


def dot(point: int) -> Rect:
    y, x = divmod(point, SIDE)
    return x, y, x, y


def _spread(points: int) -> int:
    return points << 1 | points >> 1 | points << SIDE | points >> SIDE


def flood(start: int, free: int) -> int:
    reached = start & free
    while (wider := (reached | reached << 1 | reached >> 1 | reached << SIDE | reached >> SIDE) & free) != reached:
        reached = wider
    return reached


def covering(points: int, across: int, down: int) -> int:
    """The corners of the rectangles, reaching so much farther, that cover one of these points."""
    for stride in [1] * across + [SIDE] * down:
        points |= points >> stride
    return points


def points_in(mask: int) -> Iterator[int]:
    while mask:
        point = mask.bit_length() - 1
        mask ^= 1 << point
        yield point


def first_rings(points: int, rings: list[int]) -> dict[int, int]:
    """For each of the points, the first ring that holds it; or one past the last."""
    found: dict[int, int] = {}
    for number, ring in enumerate([*rings, points]):
        if reached := ring & points:
            points ^= reached
            found.update(dict.fromkeys(points_in(reached), number))
    return found


class Route(NamedTuple):
    cost: float
    points: list[int]


class Placement(NamedTuple):
    """Where a room lies."""

    rect: Rect
    turn: int
    ports: tuple[Port, ...]


def placement(footprint: Footprint, turn: int, rect: Rect) -> Placement:
    corner = rect[1] * SIDE + rect[0]
    ports = footprint.ports
    return Placement(
        rect, turn, tuple((corner + y // 2 * SIDE + x // 2, STRIDES[side], cost) for (x, y), side, cost in ports)
    )


@dataclass
class Lattice:
    frame: Rect
    taken: int = 0
    places: dict[int, Placement] = field(default_factory=dict)
    doors: frozenset[int] = frozenset()
    routes: dict[tuple[int, int], list[int]] = field(default_factory=dict)  # by (link, room that it starts from)
    straight: dict[int, int] = field(default_factory=dict)  # corridor points that another may cross, with their stride
    cost: float = 0.0
    ruled_out: frozenset[tuple[int, int]] = frozenset()  # (block, hand): as the guide has it (1), or mirrored (-1)

    def copy(self) -> "Lattice":
        return replace(self, places=dict(self.places), routes=dict(self.routes), straight=dict(self.straight))

    def hands(self, block: int) -> list[int]:
        return [hand for hand in (1, -1) if (block, hand) not in self.ruled_out]

    def put(self, room: int, place: Placement) -> None:
        self.places[room] = place
        self.taken |= bits(place.rect)
        self.frame = union(self.frame, place.rect)

    def unused_ports(self, room: int) -> list[Port]:
        return [port for port in self.places[room].ports if port[0] not in self.doors]

    def free(self, margin: int) -> int:
        return bits(grown(self.frame, margin)) & ~self.taken

    def room_for(self, across: int, down: int, gap: int) -> int:
        """The points where a room's corner can go, if it reaches so much farther and keeps a gap all round."""
        blocked = covering(self.taken << gap * (SIDE + 1), across + 2 * gap, down + 2 * gap)
        return bits((4, 4, SIDE - 5 - across, SIDE - 5 - down)) & ~blocked

    def ripples(self, ports: list[Port], count: int, may_cross: bool) -> list[int]:
        """The points that a corridor from these ports reaches in no step, one step, two..."""
        free = self.free(8) | (sum(1 << point for point in self.straight) if may_cross else 0)
        rings = [sum({1 << point + stride for point, stride, _ in ports}) & free]
        for _ in range(count):
            ring = rings[-1]
            rings.append((ring | ring << 1 | ring >> 1 | ring << SIDE | ring >> SIDE) & free)
        return rings

    def way_out(self, port: Port) -> int:
        """The points of a shortest way from this port past the frame, and straight on; none if it is shut in."""
        rings, outside = self.ripples([port], 40, False), ~bits(self.frame)
        last = next((n for n, ring in enumerate(rings) if ring & outside), None)
        if last is None:
            return 0
        point = next(points_in(rings[last] & outside))
        y, x = divmod(point, SIDE)
        left, top, right, _ = self.frame
        stride = -1 if x < left else 1 if x > right else -SIDE if y < top else SIDE
        way = sum(1 << point + n * stride for n in range(min(20, x, y, SIDE - x, SIDE - y)))
        for ring in rings[:last][::-1]:
            point = next(point + step for step in STRIDES.values() if ring >> point + step & 1)
            way |= 1 << point
        return way & ~self.taken

    def dig(self, link: int, room: int, points: list[int], to_room: bool) -> None:
        self.routes[link, room] = points
        self.doors |= {points[0], points[-1]} if to_room else {points[0]}
        for point in points[1 : -1 if to_room else None]:
            self.taken |= 1 << point
            self.frame = union(self.frame, dot(point))
        for before, point, after in zip(points, points[1:], points[2:]):
            if self.straight.pop(point, None) is None and point - before == after - point:
                self.straight[point] = abs(point - before)

    def _by_crossings(self, doorsteps: int, free: int) -> list[int]:
        """The points from which these are reached with no further crossing, with one, with two... A search that does
        not know this tries all of the rock before it crosses anything.
        """
        corridors = sum(1 << point for point in self.straight)
        layers, reached, onward = [], 0, doorsteps & (free | corridors)
        while onward:
            rock = flood(onward, free)
            reached |= onward | rock | _spread(rock) & corridors
            layers.append(reached)
            onward = _spread(reached & corridors) & (free | corridors) & ~reached
        return layers

    def route(
        self, starts: list[Port], goals: list[Port], margin: int, may_cross: bool, shy_of: set[int], most: float
    ) -> Route | None:
        """A* from any of some ports to any of some others, charging for bends, and for points in `shy_of`."""
        ends = {(point, -stride): cost for point, stride, cost in goals}
        if not ends:
            return None
        free = self.free(margin)
        layers = self._by_crossings(sum({1 << point - stride for point, stride in ends}), free) if may_cross else [-1]
        crossings: dict[int, float] = {}
        if not may_cross and not any((point + stride, stride) in ends for point, stride, _ in starts):
            reach = flood(sum({1 << point + stride for point, stride, _ in starts}), free)
            if not any(reach >> point - stride & 1 for point, stride in ends):
                return None
        left, top, right, bottom = reduce(union, (dot(point) for point, _ in ends))
        heap: list[tuple[float, float, int, int, int]] = []
        trail: list[tuple[int, int]] = [(point, -1) for point, _, _ in starts]  # a point, and the entry before it
        moves = [(cost, point + stride, stride, n) for n, (point, stride, cost) in enumerate(starts)]
        seen = set()
        while True:
            for cost, point, stride, before in moves:
                if (point, stride) in ends:
                    heapq.heappush(
                        heap, (cost + ends[point, stride], -cost - ends[point, stride], point, stride, before)
                    )
                    continue
                if free >> point & 1:
                    cost += 1.8 if point in shy_of else 1
                elif may_cross and self.straight.get(point, abs(stride)) != abs(stride):
                    cost += CROSSING
                else:
                    continue
                y, x = divmod(point, SIDE)
                dx = left - x if x < left else x - right if x > right else 0
                dy = top - y if y < top else y - bottom if y > bottom else 0
                if point not in crossings:
                    crossings[point] = next((n for n, layer in enumerate(layers) if layer >> point & 1), math.inf)
                at_least = cost + dx + dy - 1 + (BEND if dx and dy else 0) + CROSSING * crossings[point]
                if at_least <= most and at_least < math.inf:
                    heapq.heappush(heap, (at_least, -cost, point, stride, before))
            if not heap:
                return None
            _, spent, point, stride, before = heapq.heappop(heap)
            if (point, stride) in ends:
                points = [point]
                while before >= 0:
                    point, before = trail[before]
                    points.append(point)
                return Route(-spent, points[::-1]) if len(set(points)) == len(points) else None
            moves = []
            if (point, abs(stride)) not in seen:
                seen.add((point, abs(stride)))
                trail.append((point, before))
                turns = () if point in self.straight else (SIDE, -SIDE) if abs(stride) == 1 else (1, -1)
                moves = [(BEND - spent, point + turn, turn, len(trail) - 1) for turn in turns]
                moves.append((-spent, point + stride, stride, len(trail) - 1))
