"""A level on the drawing board: rooms as rectangles of squares, and ways as courses between them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import product

from pegcrawl.engine.floorplan.geometry import Point
from pegcrawl.engine.floorplan.plan import Annex, Form, Shape
from pegcrawl.engine.floorplan.shapes import Side, Square
from pegcrawl.engine.floorplan.sketch import RoomSketch, WaySketch

Rect = tuple[int, int, int, int]  # left, top, right, bottom; all inclusive


def squares_in(rect: Rect) -> Iterable[Square]:
    return product(range(rect[0], rect[2] + 1), range(rect[1], rect[3] + 1))


def extent_of(rect: Rect) -> tuple[int, int]:
    return rect[2] - rect[0] + 1, rect[3] - rect[1] + 1


def widened(rect: Rect, by: int) -> Rect:
    return rect[0] - by, rect[1] - by, rect[2] + by, rect[3] + by


def rect_between(a: Square, b: Square) -> Rect:
    return min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1])


@dataclass
class Site:
    sketch: RoomSketch
    rect: Rect
    shape: Shape
    form: Form = "room"
    turn: int = 0
    annexes: list[Annex] = field(default_factory=list)
    pillars: list[Point] = field(default_factory=list)

    @property
    def extent(self) -> tuple[int, int]:
        return extent_of(self.rect)

    @property
    def area(self) -> int:
        return self.extent[0] * self.extent[1]

    @property
    def middle(self) -> Point:
        return (self.rect[0] + self.rect[2] + 1) / 2, (self.rect[1] + self.rect[3] + 1) / 2


@dataclass
class Dig:
    way: WaySketch
    course: list[Square]  # its corners, from the first of its ends
    ends: list[tuple[int, Side]]  # each a room, and the wall that it leaves by
    is_wide: bool = False

    @property
    def stretches(self) -> list[Rect]:
        return [rect_between(a, b) for a, b in zip(self.course, self.course[1:] or self.course)]

    @property
    def length(self) -> int:
        return 1 + sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in zip(self.course, self.course[1:]))

    def square_at(self, room: int) -> Square:
        return self.course[0 if room == self.ends[0][0] else -1]


@dataclass
class Draft:
    sites: dict[int, Site]
    digs: list[Dig]
    axis: list[int] = field(default_factory=list)  # rooms in line from north to south, the greatest first
    twins: list[tuple[int, int]] = field(default_factory=list)

    def ways_from(self, room: int) -> list[tuple[Dig, Side]]:
        return [(dig, side) for dig in self.digs for end, side in dig.ends if end == room]

    def is_on_the_axis(self, dig: Dig) -> bool:
        return len(dig.ends) == 2 and all(room in self.axis for room, _ in dig.ends)

    def is_tunnel(self, dig: Dig) -> bool:
        return not dig.way.is_stub and any(self.sites[room].shape == "cave" for room, _ in dig.ends)
