"""Plane geometry on lists of points."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom


def sides(polygon: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise([*polygon, polygon[0]])


def crossings(polygon: Sequence[Point], axis: int, at: float) -> list[tuple[float, float]]:
    """Where the line `axis` = `at` cuts the polygon: the other ordinate, and how far round (side + fraction)."""
    found = []
    for n, (a, b) in enumerate(sides(polygon)):
        if (a[axis] <= at) != (b[axis] <= at):
            share = (at - a[axis]) / (b[axis] - a[axis])
            found.append((a[1 - axis] + share * (b[1 - axis] - a[1 - axis]), n + share))
    return sorted(found)


def spans(polygon: Sequence[Point], axis: int, at: float) -> list[tuple[float, float]]:
    """The stretches of that line that lie inside the polygon."""
    cuts = [cut for cut, _ in crossings(polygon, axis, at)]
    return list(zip(cuts[::2], cuts[1::2]))


def arc(x: float, y: float, radius: float, start: float, end: float, steps: int) -> list[Point]:
    """Angles are in degrees, clockwise from the east."""
    angles = (math.radians(start + (end - start) * n / steps) for n in range(steps + 1))
    return [(round(x + radius * math.cos(angle), 4), round(y + radius * math.sin(angle), 4)) for angle in angles]


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points)
    return min(xs), min(ys), max(xs), max(ys)


def overlap(a: Box, b: Box, gap: float = 0) -> bool:
    return a[0] < b[2] + gap and b[0] < a[2] + gap and a[1] < b[3] + gap and b[1] < a[3] + gap


def segments_cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether two segments cross away from their ends."""
    abx, aby, cdx, cdy = b[0] - a[0], b[1] - a[1], d[0] - c[0], d[1] - c[1]
    if (abx * (c[1] - a[1]) - aby * (c[0] - a[0])) * (abx * (d[1] - a[1]) - aby * (d[0] - a[0])) >= 0:
        return False
    return (cdx * (a[1] - c[1]) - cdy * (a[0] - c[0])) * (cdx * (b[1] - c[1]) - cdy * (b[0] - c[0])) < 0


def distance_to_segment(p: Point, a: Point, b: Point) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    share = max(0.0, min(1.0, ((p[0] - a[0]) * dx + (p[1] - a[1]) * dy) / (dx * dx + dy * dy or 1)))
    return math.hypot(p[0] - a[0] - share * dx, p[1] - a[1] - share * dy)


def wobble(x: float, y: float, salt: int = 0) -> float:
    """A number from 0 to 1 that depends on the place alone, so that removing one thing never redraws another."""
    mixed = (round(x * 16) * 374761393 + round(y * 16) * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    mixed = ((mixed ^ (mixed >> 13)) * 1274126177) & 0xFFFFFFFF
    return (mixed ^ (mixed >> 16)) / 0x100000000
