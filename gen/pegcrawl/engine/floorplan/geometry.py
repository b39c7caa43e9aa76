"""Plane geometry on lists of points."""

import math
from collections import defaultdict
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


def contains(polygon: Sequence[Point], point: Point) -> bool:
    (x, y), (ax, ay) = point, polygon[-1]
    is_inside = False
    for bx, by in polygon:
        if (ay <= y) != (by <= y) and x < ax + (y - ay) / (by - ay) * (bx - ax):
            is_inside = not is_inside
        ax, ay = bx, by
    return is_inside


def slices(polygons: Iterable[Sequence[Point]], axis: int, offset: float) -> dict[int, list[tuple[float, float]]]:
    """For every whole number n at once, the stretches of the line `axis` = n + `offset` that lie inside."""
    cuts: dict[int, list[float]] = defaultdict(list)
    for polygon in polygons:
        for a, b in sides(polygon):
            start, end = a[axis] - offset, b[axis] - offset
            first, last = (math.ceil(start), math.ceil(end)) if start < end else (math.ceil(end), math.ceil(start))
            for n in range(first, last):
                cuts[n].append(a[1 - axis] + (n - start) / (end - start) * (b[1 - axis] - a[1 - axis]))
    for found in cuts.values():
        found.sort()
    return {n: list(zip(cuts[n][::2], cuts[n][1::2])) for n in sorted(cuts)}


def area(polygon: Sequence[Point]) -> float:
    """Less than nothing, if it runs anticlockwise."""
    return sum([a[0] * b[1] - a[1] * b[0] for a, b in sides(polygon)]) / 2


def clockwise(polygon: Sequence[Point]) -> list[Point]:
    return list(polygon if area(polygon) > 0 else polygon[::-1])


def ring(polygon: Sequence[Point]) -> list[Point]:
    """As a line that ends where it began."""
    return [*polygon, polygon[0]]


def middle_of(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def paced(line: Sequence[Point], pace: float) -> list[Point]:
    """Points at even steps along a line, from its first to its last."""
    length = sum(math.dist(a, b) for a, b in pairwise(line))
    count = max(1, round(length / pace))
    points, ahead = [line[0]], length / count
    for a, b in pairwise(line):
        reach = math.dist(a, b)
        while ahead < reach and len(points) < count:
            points.append((a[0] + (b[0] - a[0]) * ahead / reach, a[1] + (b[1] - a[1]) * ahead / reach))
            ahead += length / count
        ahead -= reach
    return [*points, line[-1]]


def normals(line: Sequence[Point]) -> list[Point]:
    """At each point, a step of one to the left of someone walking the line."""
    found = []
    for before, after in zip([line[0], *line[:-1]], [*line[1:], line[-1]]):
        length = math.dist(before, after) or 1
        found.append(((after[1] - before[1]) / length, (before[0] - after[0]) / length))
    return found


def banks(line: Sequence[Point], left: Iterable[float], right: Iterable[float]) -> tuple[list[Point], list[Point]]:
    """The two edges of a band along the line, so far to each side at each point."""
    across = list(zip(line, normals(line)))
    return (
        [(x + dx * out, y + dy * out) for ((x, y), (dx, dy)), out in zip(across, left)],
        [(x - dx * out, y - dy * out) for ((x, y), (dx, dy)), out in zip(across, right)],
    )


def band(line: Sequence[Point], half: float) -> list[Point]:
    left, right = banks(line, [half] * len(line), [half] * len(line))
    return clockwise([*left, *right[::-1]])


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
