"""Lays out a small graph as a diagram: nodes on a staggered board of slots, annealed against crossings."""

import math
from itertools import combinations

from pegcrawl.engine.floorplan.geometry import Point, distance_to_segment, segments_cross
from pegcrawl.engine.streams import Stream

SLOTS: list[Point] = [
    (3.5 + 7.0 * (column + (row + 1) % 2 / 2), 2.0 + 6.0 * row) for row in range(4) for column in range(3 + row % 2)
]
SWAPS = 1500
_SQUASH = 2.2  # a node's box is this much wider than tall
_CLEAR = 1.45


def _lines() -> dict[tuple[int, int], tuple[int, int, int, float]]:
    """For each two slots: its own bit, the bits of the lines that it crosses and of the slots that it runs over;
    its length.
    """
    pairs = list(combinations(range(len(SLOTS)), 2))
    squashed = [(x / _SQUASH, y) for x, y in SLOTS]
    lines = {}
    for n, (a, b) in enumerate(pairs):
        crossed = sum(
            1 << m for m, (c, d) in enumerate(pairs) if segments_cross(SLOTS[a], SLOTS[b], SLOTS[c], SLOTS[d])
        )
        over = sum(
            1 << c
            for c, at in enumerate(squashed)
            if c not in (a, b) and distance_to_segment(at, squashed[a], squashed[b]) < _CLEAR
        )
        lines[a, b] = lines[b, a] = (1 << n, crossed, over, round(math.dist(SLOTS[a], SLOTS[b]) / 7, 3))
    return lines


_LINES = _lines()


def arrange(count: int, edges: list[tuple[int, int]], stream: Stream) -> list[Point]:
    """A place for each of the nodes 0 to count - 1."""
    lines, slots = _LINES, stream.shuffled(range(len(SLOTS)))

    def cost() -> float:
        drawn = [lines[slots[a], slots[b]] for a, b in edges]
        used, filled, total = 0, sum([1 << slot for slot in slots[:count]]), 0.0
        for own, crossed, over, length in drawn:
            total += 3 * (crossed & used).bit_count() + 12 * (over & filled).bit_count() + length
            used |= own
        return total

    best = (current := cost(), slots[:count])
    for step in range(SWAPS):
        a, b = stream.below(count), stream.below(len(slots))
        slots[a], slots[b] = slots[b], slots[a]
        if (after := cost()) - current < 5 * (1 - step / SWAPS) * stream.random():
            current, best = after, min(best, (after, slots[:count]))
        else:
            slots[a], slots[b] = slots[b], slots[a]
    return [SLOTS[slot] for slot in best[1]]
