"""The hatching round the walls: clusters of three strokes, from a tile that repeats without showing."""

import math
from functools import lru_cache
from itertools import pairwise

from pegcrawl.engine.draw.shapes import Path, Point, Stamp, Stamps
from pegcrawl.engine.streams import Stream

TILE = 4
APART = 0.39
SPACING = 0.15
LENGTH = 0.68
STRIDE = 0.28  # between the places along a wall where a cluster is looked for
GRAIN = 8  # steps a square, in the table of nearest clusters

Stroke = tuple[Point, Point]


def _offset(a: Point, b: Point) -> Point:
    """From a to the nearest repeat of b."""
    return (b[0] - a[0] + TILE / 2) % TILE - TILE / 2, (b[1] - a[1] + TILE / 2) % TILE - TILE / 2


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


def _nearest(spots: list[Point]) -> dict[tuple[int, int], tuple[int, int, int]]:
    """For each speck of the tile: its cluster, and that cluster's middle in hundredths, which may be in the next
    tile.
    """
    best: dict[tuple[int, int], tuple[float, int, int, int]] = {}
    span = TILE * GRAIN
    for number, (x, y) in enumerate(spots):
        for i in range(int(x * GRAIN) - 3, int(x * GRAIN) + 4):
            for j in range(int(y * GRAIN) - 3, int(y * GRAIN) + 4):
                middle = round(x * 100) - i // span * TILE * 100, round(y * 100) - j // span * TILE * 100
                claim = (math.hypot(x * GRAIN - i - 0.5, y * GRAIN - j - 0.5), number, *middle)
                best[i % span, j % span] = min(best.get((i % span, j % span), claim), claim)
    return {speck: claim[1:] for speck, claim in best.items()}


class Hatching:
    """In one colour and width."""

    def __init__(self, colour: str, width: float) -> None:
        clusters = _clusters()
        self._stamps = [Stamp((Path(strokes, colour, width),)) for _, strokes in clusters]
        self._nearest = _nearest([spot for spot, _ in clusters])
        self._beside = lru_cache(maxsize=2048)(self._find_beside)  # the players' map has nearly the GM's walls

    def outside(self, walls: list[list[Point]]) -> Stamps:
        """The clusters that lie just outside the walls. The floor, drawn later, hides what spills inward."""
        prints = set[tuple[int, int, int]]().union(*[self._beside(a, b) for wall in walls for a, b in pairwise(wall)])
        return Stamps([(self._stamps[number], x / 100, y / 100) for y, x, number in sorted(prints)], "hatching")

    def _find_beside(self, a: Point, b: Point) -> set[tuple[int, int, int]]:
        length, span = math.dist(a, b) or 1, TILE * GRAIN
        dx, dy = (b[0] - a[0]) / length * GRAIN, (b[1] - a[1]) / length * GRAIN
        reach = length + 0.3 if length > 0.9 else length  # a long wall's runs on round its corner
        prints = set()
        for step in range(math.ceil(reach / STRIDE)):
            x, y = a[0] * GRAIN + dx * step * STRIDE, a[1] * GRAIN + dy * step * STRIDE
            for out in (0.08, 0.36):
                i, j = math.floor(x + dy * out), math.floor(y - dx * out)
                number, across, down = self._nearest[i % span, j % span]
                prints.add((down + j // span * TILE * 100, across + i // span * TILE * 100, number))
        return prints
