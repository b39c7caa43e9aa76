"""The floor of a passage, as polygons that reach a little way into its rooms."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from pegcrawl.engine.floorplan.geometry import Point, clockwise, contains, wobble
from pegcrawl.engine.floorplan.plan import Chamber, Passage, Portal, points_of
from pegcrawl.engine.floorplan.shapes import STEPS, Square, centre_of

WIDE = 3  # squares
_REACHES = (0.25, 0.5, 0.75, 1.0, 1.4, 1.8, 2.2)


def floor_of(
    passage: Passage, portals: Sequence[Portal], chambers: Mapping[int, Chamber], shut: Collection[Portal] = ()
) -> list[list[Point]]:
    """A wide way narrows to one square at the portals that are `shut` by a door."""
    is_wide = passage.breadth == "wide" and not passage.wall
    floor = [points_of(passage.wall) or _between_walls(passage, portals[0])]
    for portal in portals:
        if not portal.jambs:
            half = WIDE / 2 if is_wide and not any(each.square == portal.square for each in shut) else 0.5
            floor.append(_threshold(portal, chambers[portal.room], half))
    for x, y in passage.squares() if is_wide else ():
        if not any(each.square == (x, y) for each in shut):
            across, down = (abs(step) * (WIDE - 1) / 2 for step in STEPS[portals[0].side][::-1])
            left, top, right, bottom = x - across, y - down, x + 1 + across, y + 1 + down
            floor.append([(left, top), (right, top), (right, bottom), (left, bottom)])
    return list(map(clockwise, floor))


def reach_into(chamber: Chamber, portal: Portal, half: float = 0.5) -> float | None:
    """How far in from the portal's square the room's floor is as wide as the way; a round wall falls back."""
    for reach in _REACHES:
        if all(contains(chamber.outline, _beside(portal, hand * (half - 0.01), -0.5 - reach)) for hand in (-1, 1)):
            return reach
    return None


def _beside(portal: Portal, right: float, out: float) -> Point:
    (x, y), (dx, dy) = centre_of(portal.square), STEPS[portal.side]
    return x + out * dx - right * dy, y + out * dy + right * dx


def _threshold(portal: Portal, chamber: Chamber, half: float) -> list[Point]:
    """The portal's square, and on into the room."""
    inner = -0.5 - (reach_into(chamber, portal, half) or _REACHES[0])
    return [_beside(portal, *corner) for corner in ((-half, inner), (-half, 0.5), (half, 0.5), (half, inner))]


def _between_walls(passage: Passage, start: Portal) -> list[Point]:
    return [*_flank(passage, start, -1), *_flank(passage, start, 1)[::-1]]


def _flank(passage: Passage, start: Portal, hand: int) -> list[Point]:
    """One wall of a corridor, on the left (-1) or right (1) of someone walking it."""
    heading, squares, rough = STEPS[start.side], passage.squares(), passage.rough
    headings = [heading, *((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(squares))]
    points: list[Point] = []

    def beside(square: Square, forward: float, out: float, dx: int, dy: int) -> Point:
        return square[0] + 0.5 + forward * dx - hand * out * dy, square[1] + 0.5 + forward * dy + hand * out * dx

    points.append(beside(squares[0], -0.5, 0.5, *heading))
    for n, (square, (dx, dy), after) in enumerate(zip(squares, headings, [*headings[1:], headings[-1]])):
        if (dx, dy) != after:
            outer = dx * after[1] - dy * after[0] != hand
            reach = 0.5 if not rough else 0.4 if outer else 0.58
            points.append(beside(square, reach if outer else -reach, reach, dx, dy))
        elif rough:
            doorway = n in (0, len(squares) - 1)
            for forward in (0.0,) if doorway else (-0.25, 0.25):
                swell = 0 if doorway else 0.24 * wobble(*beside(square, forward, 0.5, dx, dy)) - 0.07
                points.append(beside(square, forward, 0.5 + swell, dx, dy))
    points.append(beside(squares[-1], 0.5, 0.5, *headings[-1]))
    return [(round(x, 3), round(y, 3)) for x, y in points]
