"""The true outline of a level's floor, for the maps to draw and the tabletop exports to block sight with."""

import math
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from pegcrawl.engine.floorplan.geometry import Point, crossings, wobble
from pegcrawl.engine.floorplan.level import Doorway, Level
from pegcrawl.engine.floorplan.plan import Passage, Portal
from pegcrawl.engine.floorplan.shapes import EDGE, STEPS, Square


class Corridor(NamedTuple):
    squares: list[Square]
    floor: list[Point]
    hidden: bool


class Outline(NamedTuple):
    rooms: dict[int, list[Point]]
    corridors: list[Corridor]
    walls: list[list[Point]]  # each has the floor on its right; a loop repeats its first point
    mouth: tuple[Point, Point] | None  # the gap in the wall at the entrance
    screens: list[tuple[Point, Point]]  # the gaps in rooms' walls that secret doors fill


class _Jamb(NamedTuple):
    around: float  # how far round the room's outline
    point: Point


def trace(level: Level) -> Outline:
    rooms = {chamber.room: list(chamber.outline) for chamber in level.chambers}
    gaps: dict[int, list[tuple[_Jamb, _Jamb]]] = defaultdict(list)
    corridors, pieces, mouth, screens = [], [], None, []
    for passage in level.passages:
        ends = level.ends(passage)
        jambs = [_jambs(rooms[end.portal.room], end.portal) for end in ends]
        for end, (left_jamb, right_jamb) in zip(ends, jambs):
            gaps[end.portal.room].append((left_jamb, right_jamb))
            if end.door == "secret":
                screens.append((left_jamb.point, right_jamb.point))
        left, right = (_flank(passage, ends[0].portal, hand) for hand in (-1, 1))
        left[0], right[0] = jambs[0][0].point, jambs[0][1].point
        pieces += [left, right]
        if len(ends) > 1:
            left[-1], right[-1] = jambs[1][1].point, jambs[1][0].point
        elif ends[0].beyond == "entrance":
            mouth = (left[-1], right[-1])
        else:
            pieces.append([left[-1], right[-1]])
        corridors.append(Corridor(passage.squares(), _floor(left, right, ends), ends[0].hidden))
        right.reverse()  # walls have the floor on their right
    for room, polygon in rooms.items():
        pieces += _between_gaps(polygon, sorted(gaps[room]))
    return Outline(rooms, corridors, _chain(pieces, mouth), mouth, screens)


def _jambs(polygon: list[Point], portal: Portal) -> tuple[_Jamb, _Jamb]:
    """Where a corridor's left and right walls meet the room's, as seen on the way out."""
    dx, dy = STEPS[portal.side]
    axis = 0 if dy else 1
    found = []
    for offset, inset in ((0, EDGE), (1, -EDGE)):
        line = portal.square[axis] + offset
        cut, around = crossings(polygon, axis, line + inset)[-1 if dx + dy > 0 else 0]
        found.append(_Jamb(around, (line, round(cut, 3)) if dy else (round(cut, 3), line)))
    return (found[0], found[1]) if portal.side in ("north", "east") else (found[1], found[0])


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


def _floor(left: list[Point], right: list[Point], ends: list[Doorway]) -> list[Point]:
    """The corridor, pushed a little into its rooms, so that no seam shows."""

    def inward(points: tuple[Point, Point], end: Doorway) -> list[Point]:
        dx, dy = STEPS[end.portal.side]
        return [(x - dx * 0.25, y - dy * 0.25) for x, y in points]

    far = inward((left[-1], right[-1]), ends[1]) if len(ends) > 1 else []
    return [*left, *far, *right[::-1], *inward((right[0], left[0]), ends[0])]


def _between_gaps(polygon: list[Point], gaps: list[tuple[_Jamb, _Jamb]]) -> list[list[Point]]:
    if not gaps:
        return [[*polygon, polygon[0]]]
    pieces, count = [], len(polygon)
    for (_, start), (stop, _) in pairwise([*gaps, gaps[0]]):
        last = stop.around if stop.around >= start.around else stop.around + count
        corners = [polygon[n % count] for n in range(math.floor(start.around) + 1, math.floor(last) + 1)]
        clear = [point for point in corners if min(math.dist(point, start.point), math.dist(point, stop.point)) > 0.01]
        pieces.append([start.point, *clear, stop.point])
    return pieces


def _chain(pieces: list[list[Point]], mouth: tuple[Point, Point] | None) -> list[list[Point]]:
    """Join pieces end to start, and drop the points that lie on a straight wall."""
    starting = {piece[0]: piece for piece in pieces}
    walls = []
    while starting:
        wall = list(starting.pop(mouth[1] if mouth and mouth[1] in starting else next(iter(starting))))
        while wall[-1] in starting:
            wall += starting.pop(wall[-1])[1:]
        corners = [b for a, b, c in zip(wall, wall[1:], wall[2:]) if not (a[0] == b[0] == c[0] or a[1] == b[1] == c[1])]
        walls.append([wall[0], *corners, wall[-1]])
    return walls
