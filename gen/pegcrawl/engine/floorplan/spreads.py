"""The plainest spreads, which need nothing but their own room."""

import math
from collections.abc import Sequence

from pegcrawl.engine.floorplan import polygons
from pegcrawl.engine.floorplan.geometry import Point, clockwise, spans, wobble
from pegcrawl.engine.floorplan.plan import Bridge, Chamber, Spread, contour_of


def whole_room_of_water(chamber: Chamber) -> Spread:
    edge = polygons.largest(polygons.grown([chamber.floor], 0.05))
    return Spread(kind="water", rooms=(chamber.room,), edge=contour_of(edge))


def straight_chasm(chamber: Chamber, doorsteps: Sequence[Point]) -> tuple[Spread, Bridge]:
    """One square wide, across the room's length, on the odd square nearest its middle that has no door."""
    axis = 0 if chamber.extent[0] >= chamber.extent[1] else 1
    usual = chamber.at[axis] + (chamber.extent[axis] // 2 - 1) // 2 * 2 + 1.5
    lines = (usual + shift for shift in (0, -1, 1, -2, 2))
    at = next((line for line in lines if all(abs(step[axis] - line) > 0.9 for step in doorsteps)), usual)

    def point(across: float, along: float) -> Point:
        return (across, along) if axis == 0 else (along, across)

    top = chamber.at[1 - axis]
    # At its brinks too, since a cave's wall may bulge past its middle and leave a way round.
    walls = [wall for shift in (-0.45, 0, 0.45) for span in spans(chamber.floor, axis, at + shift) for wall in span]
    walls = walls or [top, top + chamber.extent[1 - axis]]
    start, end = min(walls) - 0.35, max(walls) + 0.35
    steps = math.ceil((end - start) * 2.6)
    one, other = (
        [
            point(at + hand * (0.36 + 0.28 * wobble(at + hand, n, 7)), start + (end - start) * n / steps)
            for n in range(steps + 1)
        ]
        for hand in (-1, 1)
    )
    middle = chamber.middle[1 - axis]
    chasm = Spread(kind="chasm", rooms=(chamber.room,), edge=contour_of(clockwise([*one, *other[::-1]])))
    return chasm, Bridge(room=chamber.room, ends=(point(at - 0.95, middle), point(at + 0.95, middle)))
