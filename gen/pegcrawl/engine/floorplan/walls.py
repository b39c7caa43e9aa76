"""The true outline of a level's floor, for the maps to draw and the tabletop exports to block sight with."""

import math
from itertools import pairwise
from typing import NamedTuple

from pegcrawl.engine.floorplan import polygons
from pegcrawl.engine.floorplan.corridors import floor_of
from pegcrawl.engine.floorplan.geometry import Point, area, distance_to_segment, middle_of, ring
from pegcrawl.engine.floorplan.level import Doorway, Level
from pegcrawl.engine.floorplan.plan import Passage
from pegcrawl.engine.floorplan.shapes import STEPS, centre_of

SLIVER = 0.03  # squares of area
NEEDLE = 0.4  # radians at its tip


class Corridor(NamedTuple):
    passage: Passage
    floor: list[list[Point]]
    ends: list[Doorway]


class Outline(NamedTuple):
    corridors: list[Corridor]
    floor: list[list[Point]]  # all of it, with its holes
    walls: list[list[Point]]  # each has the floor on its right; a loop repeats its first point
    mouth: tuple[Point, Point] | None  # the gap in the wall at the entrance
    screens: list[list[Point]]  # the gaps in rooms' walls that secret doors fill


def trace(level: Level) -> Outline:
    chambers = {chamber.room: chamber for chamber in level.chambers}
    corridors, screens = [], []
    for passage in level.passages:
        ends = level.ends(passage)
        shut = [end.portal for end in ends if end.hidden or end.hung not in ("opening", "arch")]
        floor = floor_of(passage, [end.portal for end in ends], chambers, shut)
        corridors.append(Corridor(passage, floor, ends))
        for end in (end for end in ends if end.door == "secret"):
            screens += _screens(chambers[end.portal.room].floor, floor)
    pieces = [*(chamber.floor for chamber in level.chambers), *(each for one in corridors for each in one.floor)]
    rock = [boulder for chamber in level.chambers for boulder in chamber.rock]
    floor = [_blunted(loop) for loop in polygons.difference(pieces, rock) if abs(area(loop)) > SLIVER]
    walls, mouth = _opened(floor, corridors)
    return Outline(corridors, floor, walls, mouth, screens)


def _blunted(loop: list[Point]) -> list[Point]:
    """Less the needles of rock that are left where a tunnel meets a square doorway, which would print as ticks."""

    def is_a_needle(a: Point, tip: Point, b: Point) -> bool:
        angle = math.atan2(a[1] - tip[1], a[0] - tip[0]) - math.atan2(b[1] - tip[1], b[0] - tip[0])
        return math.cos(angle) > math.cos(NEEDLE) and max(math.dist(a, tip), math.dist(b, tip)) < 0.6

    return [tip for a, tip, b in zip([loop[-1], *loop], loop, [*loop[1:], loop[0]]) if not is_a_needle(a, tip, b)]


def _screens(room: tuple[Point, ...], corridor: list[list[Point]]) -> list[list[Point]]:
    """The room's wall is started away from the corridor, so that the stretch across it comes in one piece."""
    first = max(range(len(room)), key=lambda n: math.dist(room[n], corridor[0][0]))
    # Grown by a hair, for a corridor whose side runs along the room's next wall.
    across = polygons.within([ring([*room[first:], *room[:first]])], polygons.grown(corridor, -0.002, rounded=False))
    return [line for line in across if math.dist(line[0], line[-1]) > 0.1]


def _opened(
    floor: list[list[Point]], corridors: list[Corridor]
) -> tuple[list[list[Point]], tuple[Point, Point] | None]:
    """The walls, less the one across the end of the way in."""
    walls = list(map(ring, floor))
    for passage, _, ends in corridors:
        if ends[0].beyond == "entrance":
            (x, y), (dx, dy) = centre_of(passage.course[-1]), STEPS[ends[0].portal.side]
            outside = x + dx / 2, y + dy / 2
            for number, wall in enumerate(walls):
                for n, (a, b) in enumerate(pairwise(wall)):
                    if math.dist(middle_of(a, b), outside) < 0.2 and distance_to_segment(outside, a, b) < 0.01:
                        walls[number] = [*wall[n + 1 : -1], *wall[: n + 1]]
                        return walls, (a, b)
    return walls, None
