"""A level under construction, on a lattice of every second square, so that a wall always stands between two things.

A point is one number, y * SIDE + x, and a set of points is the bits of one integer, which makes floods and overlap
tests a few machine operations.
"""

import heapq
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from pegcrawl.floorplan.shapes import footprint
from pegcrawl.model.dungeon import Side

SIDE = 96
STRIDES: dict[Side, int] = {"north": -SIDE, "east": 1, "south": SIDE, "west": -1}
BEND = 0.7
CROSSING = 25.0

Rect = tuple[int, int, int, int]  # left, top, right, bottom; all inclusive
Port = tuple[int, int, float]  # a point in a room, the stride out of it, and its cost


@lru_cache(maxsize=4096)
def _block(across: int, down: int) -> int:
    return sum(((1 << across) - 1) << (SIDE * row) for row in range(down))


def bits(rect: Rect) -> int:
    return _block(rect[2] - rect[0] + 1, rect[3] - rect[1] + 1) << (rect[1] * SIDE + rect[0])


def grown(rect: Rect, by: int) -> Rect:
    return max(1, rect[0] - by), max(1, rect[1] - by), min(SIDE - 2, rect[2] + by), min(SIDE - 2, rect[3] + by)


def union(a: Rect, b: Rect) -> Rect:
    return min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])


def dot(point: int) -> Rect:
    y, x = divmod(point, SIDE)
    return x, y, x, y


def flood(start: int, free: int) -> int:
    reached = start & free
    while (wider := (reached | reached << 1 | reached >> 1 | reached << SIDE | reached >> SIDE) & free) != reached:
        reached = wider
    return reached


class Berth(NamedTuple):
    """Where a room lies."""

    rect: Rect
    turn: int
    ports: tuple[Port, ...]


def berth(shape: str, extent: tuple[int, int], turn: int, rect: Rect) -> Berth:
    corner = rect[1] * SIDE + rect[0]
    ports = footprint(shape, extent, turn).ports
    return Berth(rect, turn, tuple((corner + y // 2 * SIDE + x // 2, STRIDES[side], cost) for (x, y), side, cost in ports))


@dataclass
class Lattice:
    frame: Rect
    taken: int = 0
    berths: dict[int, Berth] = field(default_factory=dict)
    doors: frozenset[int] = frozenset()
    routes: dict[tuple[int, int], list[int]] = field(default_factory=dict)  # by (link, room that it starts from)
    straight: dict[int, int] = field(default_factory=dict)  # corridor points that another may cross, with their stride
    cost: float = 0.0

    def copy(self) -> "Lattice":
        return Lattice(self.frame, self.taken, dict(self.berths), self.doors, dict(self.routes), dict(self.straight), self.cost)

    def moor(self, room: int, place: Berth) -> None:
        self.berths[room] = place
        self.taken |= bits(place.rect)
        self.frame = union(self.frame, place.rect)

    def unused_ports(self, room: int) -> list[Port]:
        return [port for port in self.berths[room].ports if port[0] not in self.doors]

    def free(self, margin: int) -> int:
        return bits(grown(self.frame, margin)) & ~self.taken

    def dig(self, link: int, room: int, points: list[int], to_room: bool) -> None:
        self.routes[link, room] = points
        self.doors |= {points[0], points[-1]} if to_room else {points[0]}
        for point in points[1 : -1 if to_room else None]:
            self.taken |= 1 << point
            self.frame = union(self.frame, dot(point))
        for before, point, after in zip(points, points[1:], points[2:]):
            if self.straight.pop(point, None) is None and point - before == after - point:
                self.straight[point] = abs(point - before)

    def route(self, start: int, goal: int, margin: int, may_cross: bool, shy_of: int) -> tuple[float, list[int]] | None:
        """A* from any unused port of one room to any of another, charging for bends, and for points in `shy_of`."""
        ends = {(point, -stride): cost for point, stride, cost in self.unused_ports(goal)}
        starts = self.unused_ports(start)
        free = self.free(margin)
        if not may_cross and not any((point + stride, stride) in ends for point, stride, _ in starts):
            reach = flood(sum({1 << point + stride for point, stride, _ in starts}), free)
            if not any(reach >> point - stride & 1 for point, stride in ends):
                return None
        left, top, right, bottom = self.berths[goal].rect
        Trail = tuple[int, "Trail | None"]
        heap: list[tuple[float, int, float, int, int, Trail]] = []
        order = 0

        def push(cost: float, point: int, stride: int, trail: Trail) -> None:
            nonlocal order
            if (point, stride) in ends:
                cost += ends[point, stride]
            elif free >> point & 1:
                cost += 1 + (shy_of >> point & 1) * 0.8
            elif may_cross and self.straight.get(point, abs(stride)) != abs(stride):
                cost += CROSSING
            else:
                return
            y, x = divmod(point, SIDE)
            order += 1
            to_go = max(left - x, x - right, 0) + max(top - y, y - bottom, 0)
            heapq.heappush(heap, (cost + max(to_go - 1, 0), order, cost, point, stride, trail))

        for point, stride, cost in starts:
            push(cost, point + stride, stride, (point, None))
        seen = set()
        while heap:
            _, _, cost, point, stride, trail = heapq.heappop(heap)
            if (point, stride) in ends:
                points, rest = [point], trail
                while True:
                    points.append(rest[0])
                    if rest[1] is None:
                        return (cost, points[::-1]) if len(set(points)) == len(points) else None
                    rest = rest[1]
            if (point, abs(stride)) not in seen:
                seen.add((point, abs(stride)))
                push(cost, point + stride, stride, (point, trail))
                if point not in self.straight:
                    for turned in (SIDE, -SIDE) if abs(stride) == 1 else (1, -1):
                        push(cost + BEND, point + turned, turned, (point, trail))
        return None
