"""Props that come in numbers: lining a wall, in ranks about an aisle, or in heaps.

No row or rank has a gap for a secret door, which would show the players where it is.
"""

import math

from pegcrawl.engine.floorplan.floorspace import SIDES, Floorspace, Place, place_at
from pegcrawl.engine.floorplan.props import PropKind
from pegcrawl.engine.floorplan.shapes import STEPS, Square
from pegcrawl.engine.streams import Stream

BOTH_WALLS_CHANCE = 0.6


def in_numbers(space: Floorspace, free: set[Square], kind: PropKind, most: int, stream: Stream) -> list[Place]:
    """Up to `most` of them, on the free squares."""
    if kind.stands == "ranks" and (places := _ranks(space, free, kind, most)):
        return places
    if kind.stands == "corner" or (space.chamber.shape == "cave" and kind.stands == "ranks"):
        return _heaps(space, free, kind, most, stream)
    return _rows(space, free, kind, most, stream)


def _apart(places: list[Place], most: int) -> list[Place]:
    """The first that do not overlap."""
    kept: list[Place] = []
    for place in places:
        if len(kept) < most and not any(place.squares & other.squares for other in kept):
            kept.append(place)
    return kept


def _heaps(space: Floorspace, free: set[Square], kind: PropKind, most: int, stream: Stream) -> list[Place]:
    places = list(space.places(free, kind.size, backed=True))
    if not places:
        return []
    first = max(places, key=lambda place: math.dist(place.at, space.middle) + stream.random())
    return _apart(sorted(places, key=lambda place: math.dist(place.at, first.at) + 4 * stream.random()), most)


def _rows(space: Floorspace, free: set[Square], kind: PropKind, most: int, stream: Stream) -> list[Place]:
    places = [place for place in space.places(free, kind.size, backed=True) if not place.squares & space.raised]
    rows = []
    for turn, side in enumerate(SIDES):
        along = turn % 2
        own = [place for place in places if place.turn == turn and side not in space.secret_walls]
        # From the ends inward, so that it comes out even about the middle.
        row = _apart(sorted(own, key=lambda place: -abs(place.at[along] - space.middle[along])), len(own))
        rows.append(row[::-1])
    best = max(range(4), key=lambda turn: len(rows[turn]) + stream.random())
    facing = rows[(best + 2) % 4]
    is_wide = space.chamber.extent[1 - best % 2] > 2 * kind.size[1]
    if most >= 2 and facing and is_wide and stream.chance(BOTH_WALLS_CHANCE):
        return _apart([*rows[best][: most // 2], *facing[: most // 2]], most)
    return rows[best][:most]


def _ranks(space: Floorspace, free: set[Square], kind: PropKind, most: int) -> list[Place]:
    """In mirrored pairs. Seats face the head of the room, and what is long lies with its back to the side walls."""
    head = space.head()
    toward = SIDES.index(head)
    if kind.size[0] > kind.size[1]:
        facings = [(toward + 2, toward + 2)]
    elif kind.size[0] < kind.size[1]:
        facings = [(toward + 3, toward + 1), (toward, toward)]
    else:
        facings = [(0, 0)]
    options = [_pairs(space, free, kind, turns, aisle) for turns in facings for aisle in (0.5, 1.5, 2.5)]
    pairs = max(options, key=lambda pairs: min(len(pairs), most // 2))
    while len(pairs) > most // 2:  # the middle ones stay
        pairs = pairs[1:] if len(pairs) % 2 else pairs[:-1]
    return [place for pair in pairs for place in pair]


def _pairs(
    space: Floorspace, free: set[Square], kind: PropKind, turns: tuple[int, int], aisle: float
) -> list[list[Place]]:
    head = space.head()
    axis = abs(STEPS[head][1])
    on_the_map = kind.size[::-1] if turns[0] % 2 else kind.size
    depth, width, length = on_the_map[axis], on_the_map[1 - axis], space.chamber.extent[axis]
    aisle -= 0.5 * (space.chamber.extent[1 - axis] % 2 == 0)
    is_seating = kind.size[0] > kind.size[1]
    pitch = depth if is_seating or length < 7 else depth + 1
    best: list[list[Place]] = []
    for start in range(pitch):
        backs = (n + depth / 2 - length / 2 for n in range(start, length - depth + 1, pitch))
        pairs = [
            [
                place_at(space.on_the_axis(head, back, hand * (aisle + width / 2)), kind.size, turn % 4)
                for hand, turn in zip((-1, 1), turns)
            ]
            for back in backs
        ]
        if not any(place.squares & space.secret_steps for pair in pairs for place in pair):
            pairs = [pair for pair in pairs if all(place.squares <= free - space.raised for place in pair)]
            best = max(best, pairs, key=len)
    return best
