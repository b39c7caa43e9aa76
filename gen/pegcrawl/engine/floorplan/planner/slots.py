"""A coarse grid, on which a room takes a slot or a few in a line, and a corridor any that it crosses.

A slot is one number, row * SIDE + column, and a set of slots is the bits of one integer.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise, product
from typing import NamedTuple

from pegcrawl.engine.floorplan.shapes import Side

SIDE = 32
AXIS = 16  # its column
HEAD = 14 * SIDE + AXIS  # the great room's slot; the axis runs south from it
STRIDES: dict[Side, int] = {"north": -SIDE, "east": 1, "south": SIDE, "west": -1}
NEAR = 7 * SIDE + 7  # added to an offset from a slot, so that a set of offsets has no negative bit

A_SLOT_OF_CORRIDOR = 2.5
NO_WAY = 99.0
_BENDS = (0, 0.5, 6)  # what none, one and two cost


class Route(NamedTuple):
    """From any slot. All are offsets from it."""

    cost: float
    crossed: int  # a set, shifted by NEAR
    bends: tuple[int, ...]
    end: int


def set_of(slots: Iterable[int]) -> int:
    return sum([1 << slot for slot in slots])


def routes_by_end() -> dict[int, list[Route]]:
    """Every route of up to three legs, the cheapest first."""
    routes = defaultdict(list)
    for legs in (1, 2, 3):
        for strides in product(STRIDES.values(), repeat=legs):
            if all(abs(one) != abs(other) for one, other in pairwise(strides)):
                for lengths in product(range(1, 6 if legs < 3 else 4), repeat=legs):
                    route = _route(strides, lengths)
                    routes[route.end].append(route)
    return {end: sorted(found) for end, found in routes.items()}


def _route(strides: tuple[int, ...], lengths: tuple[int, ...]) -> Route:
    slots, corners = [0], []
    for stride, length in zip(strides, lengths):
        slots += [slots[-1] + stride * step for step in range(1, length + 1)]
        corners.append(slots[-1])
    crossed = slots[1:-1]
    cost = A_SLOT_OF_CORRIDOR * len(crossed) + _BENDS[len(strides) - 1]
    return Route(cost, set_of(slot + NEAR for slot in crossed), tuple(corners[:-1]), slots[-1])


def all_but(rows: range, reach: int) -> int:
    """Every slot but those in these rows, within so many columns of the axis."""
    a_row = (1 << 2 * reach + 1) - 1
    return (1 << SIDE * SIDE) - 1 ^ sum(a_row << row * SIDE + AXIS - reach for row in rows)


def least_to_close(one: Iterable[int], other: Iterable[int], links: int, free: int) -> float:
    """What a loop of so many links between two rooms will cost at least. It floods the free slots, since plain
    distance takes no account of what is in the way.
    """
    wave, goal = set_of(one), set_of(other)
    for steps in range(1, links + 8):
        wave = wave << 1 | wave >> 1 | wave << SIDE | wave >> SIDE
        if steps > 1 and wave & goal:
            return A_SLOT_OF_CORRIDOR * (steps - links) if steps >= links else 1.5 * ((links - steps) % 2)
        wave &= free
        free ^= wave
    return NO_WAY
