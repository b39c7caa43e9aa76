"""The hatching round the walls: clusters of three strokes, from a tile that repeats without showing."""

import math
from functools import cache, lru_cache
from itertools import pairwise

from pegcrawl.draw.shapes import Path, Point, Stamp, Stamps, between
from pegcrawl.streams import Stream

TILE = 4
APART = 0.39
SPACING = 0.15
LENGTH = 0.68
GRAIN = 8  # steps a square, in the table of nearest clusters

Stroke = tuple[Point, Point]


def _offset(a: Point, b: Point) -> Point:
    """From a to the nearest repeat of b."""
    return (b[0] - a[0] + TILE / 2) % TILE - TILE / 2, (b[1] - a[1] + TILE / 2) % TILE - TILE / 2


@cache
def _clusters() -> list[tuple[Point, list[Stroke]]]:
    """Each cluster's middle, and its strokes about that middle. A stroke stops where it meets an earlier one."""
    stream = Stream("", "art/hatching")
    across = round(TILE / APART) // 2 * 2
    spots = [
        (
            (column + row % 2 / 2 + stream.uniform(-0.22, 0.22)) * TILE / across % TILE,
            (row + stream.uniform(-0.22, 0.22)) * TILE / across % TILE,
        )
        for row in range(across)
        for column in range(across)
    ]
    done: list[tuple[Point, float, list[Stroke]]] = []
    for spot in stream.shuffled(spots):
        near = [
            (offset, angle, strokes)
            for other, angle, strokes in done
            if math.hypot(*(offset := _offset(spot, other))) < 0.75
        ]
        taken = [angle for offset, angle, _ in near if math.hypot(*offset) < 0.55]
        angle = max(
            (stream.uniform(0, math.pi) for _ in range(6)),
            key=lambda angle: min(
                (abs((angle - other + math.pi / 2) % math.pi - math.pi / 2) for other in taken), default=0
            ),
        )
        others = [((a[0] + dx, a[1] + dy), (b[0] + dx, b[1] + dy)) for (dx, dy), _, strokes in near for a, b in strokes]
        along = math.cos(angle), math.sin(angle)
        middles = [(-along[1] * SPACING * n * 0.85, along[0] * SPACING * n * 0.85) for n in (-1, 0, 1)]
        strokes = [
            (
                _reach(m, along, -LENGTH / 2 * stream.uniform(0.7, 1), others),
                _reach(m, along, LENGTH / 2 * stream.uniform(0.7, 1), others),
            )
            for m in middles
        ]
        done.append((spot, angle, [stroke for stroke in strokes if math.dist(*stroke) > 0.1]))
    return [(spot, strokes) for spot, _, strokes in done]


def _reach(start: Point, along: Point, length: float, others: list[Stroke]) -> Point:
    dx, dy, share = along[0] * length, along[1] * length, 1.0
    for (ax, ay), (bx, by) in others:
        if across := dx * (by - ay) - dy * (bx - ax):
            here = ((ax - start[0]) * (by - ay) - (ay - start[1]) * (bx - ax)) / across
            if 0 <= here < share and 0 <= ((ax - start[0]) * dy - (ay - start[1]) * dx) / across <= 1:
                share = here
    return round(start[0] + dx * share, 3), round(start[1] + dy * share, 3)


@cache
def _nearest() -> dict[tuple[int, int], tuple[int, Point]]:
    """For each speck of the tile: its cluster, and the way from the speck's corner to that cluster's middle."""
    best: dict[tuple[int, int], tuple[float, int, Point]] = {}
    for number, ((x, y), _) in enumerate(_clusters()):
        for i in range(int(x * GRAIN) - 3, int(x * GRAIN) + 4):
            for j in range(int(y * GRAIN) - 3, int(y * GRAIN) + 4):
                speck, way = (i % (TILE * GRAIN), j % (TILE * GRAIN)), (x - i / GRAIN, y - j / GRAIN)
                claim = (math.hypot(way[0] - 0.5 / GRAIN, way[1] - 0.5 / GRAIN), number, way)
                best[speck] = min(best.get(speck, claim), claim)
    return {speck: (number, way) for speck, (_, number, way) in best.items()}


@lru_cache(maxsize=8)
def _stamps(colour: str, width: float) -> list[Stamp]:
    return [Stamp((Path(strokes, colour, width),)) for _, strokes in _clusters()]


def hatch(walls: list[list[Point]], colour: str, width: float) -> Stamps:
    """The clusters that lie just outside the walls. The floor, drawn later, hides what spills inward."""
    specks = set()
    for wall in walls:
        for a, b in pairwise(wall):
            if length := math.dist(a, b):
                dx, dy, steps = (b[0] - a[0]) / length, (b[1] - a[1]) / length, math.ceil(length * 4)
                points = [between(a, b, step / steps) for step in range(steps)]
                points += [b, (b[0] + dx * 0.25, b[1] + dy * 0.25)] if length > 0.9 else []
                for out in (0.08, 0.36):
                    specks.update(
                        [(math.floor((x + dy * out) * GRAIN), math.floor((y - dx * out) * GRAIN)) for x, y in points]
                    )
    nearest, stamps, span = _nearest(), _stamps(colour, width), TILE * GRAIN
    prints = set()
    for i, j in specks:
        number, (dx, dy) = nearest[i % span, j % span]
        prints.add((round((j / GRAIN + dy) * 100), round((i / GRAIN + dx) * 100), number))
    return Stamps([(stamps[number], x / 100, y / 100) for y, x, number in sorted(prints)], "hatching")
