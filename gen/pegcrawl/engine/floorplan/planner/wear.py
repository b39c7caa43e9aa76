"""Curves such as water leaves: waves, lumps, crags and winding lines."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from pegcrawl.engine.floorplan.geometry import Point, normals, paced, ring
from pegcrawl.engine.streams import Stream

CRAG_PACE = 0.5  # squares between the corners of a craggy wall


def wave(stream: Stream, length: float) -> Callable[[float], float]:
    """From about -1 to 1, rising and falling once in about that length."""
    slow, fast = math.tau / length * stream.uniform(0.7, 1.1), math.tau / length * stream.uniform(1.5, 2.3)
    one, other = stream.uniform(0, math.tau), stream.uniform(0, math.tau)
    return lambda at: 0.7 * math.sin(at * slow + one) + 0.4 * math.sin(at * fast + other)


def lump(middle: Point, radius: float, stream: Stream, swell: float = 0.18, corners: int = 12) -> list[Point]:
    """A disc with a few bulges."""
    phases = [stream.uniform(0, math.tau) for _ in range(3)]
    points = []
    for n in range(corners):
        angle = math.tau * n / corners
        bulge = math.sin(2 * angle + phases[0]) + 0.8 * math.sin(3 * angle + phases[1])
        reach = radius * (1 + swell * (bulge + 0.4 * math.sin(7 * angle + phases[2])) / 1.6)
        points.append((middle[0] + reach * math.cos(angle), middle[1] + reach * math.sin(angle)))
    return points


def craggy(outline: Sequence[Point], stream: Stream, depth: float) -> list[Point]:
    points = paced(ring(outline), CRAG_PACE)[:-1]
    shifts = (stream.uniform(-depth, depth) for _ in points)
    return [(x + dx * out, y + dy * out) for (x, y), (dx, dy), out in zip(points, normals(points), shifts)]


def rounded(line: Sequence[Point]) -> list[Point]:
    """With its corners cut, and its ends where they were."""
    cut = [
        (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
        for a, b in pairwise(line)
        for share in (0.25, 0.75)
    ]
    return [line[0], *cut, line[-1]]


def stepped(point: Point, angle: float, distance: float) -> Point:
    return point[0] + distance * math.cos(angle), point[1] + distance * math.sin(angle)


class Shears:
    """Bends the whole plane. A shear cannot fold it, so what was apart stays apart."""

    def __init__(self, stream: Stream, strength: float) -> None:
        angle = stream.uniform(0, math.tau)
        self.shears = [
            (math.cos(angle + turn), math.sin(angle + turn), math.tau / length, size * strength, stream.uniform(0, 6))
            for turn, length, size in ((0, 38, 2.8), (1.6, 24, 1.6), (0.6, 12, 0.5))
        ]

    def bent(self, point: Point, share: float) -> Point:
        x, y = point
        for dx, dy, rate, size, phase in self.shears:
            slide = share * size * math.sin((x * dx + y * dy) * rate + phase)
            x, y = x - slide * dy, y + slide * dx
        return x, y
