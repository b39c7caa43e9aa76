"""Chasms and streams, which run through several rooms and the rock between. A chasm is bridged in each room."""

import math
from collections.abc import Callable
from typing import Literal

from pegcrawl.engine.floorplan import polygons
from pegcrawl.engine.floorplan.geometry import Point, area, banks, bounds, clockwise, contains, normals, paced, ring
from pegcrawl.engine.floorplan.plan import Bridge, Chamber, Spread, contour_of
from pegcrawl.engine.floorplan.planner.survey import Laid, Survey
from pegcrawl.engine.floorplan.planner.wear import stepped, wave
from pegcrawl.engine.floorplan.shapes import Square, square_at
from pegcrawl.engine.streams import Stream

Kind = Literal["chasm", "stream"]

PACE = 0.5
TRIES = 18
AIMED = 0.75  # of the tries, at another room
ENOUGH_ROOMS = 3
MOST_PACES = 36  # each way
INTO_THE_ROCK = 2  # paces, past the last room
LEAST_FLOOR = {"chasm": 20, "stream": 14}  # whole squares, in a room that it crosses
LEAST_SHARE = 0.05  # of a room that it crosses
LEAST_BANK = 2  # squares of floor; a bridge to less leads nowhere
ON_A_BRINK = 0.5  # how far a bridge rests on each side

_HALF_WIDTHS = {"chasm": 0.68, "stream": 0.5}


class Rift:
    def __init__(self, survey: Survey, kind: Kind, source: int, stream: Stream) -> None:
        self.survey, self.kind, self.source, self.stream = survey, kind, source, stream
        self.rooms: dict[Square, int] = {}
        self.barred: set[Square] = set()
        self._survey()
        in_sight = [box for room, box in survey.boxes.items() if room == source or not survey.level.room(room).hidden]
        self.limits = bounds(corner for box in in_sight for corner in (box[:2], box[2:]))

    def best(self) -> Laid | None:
        """The one that crosses most rooms. Where a room must have one, it may keep to that room alone."""
        best: Laid | None = None
        for _ in range(TRIES):
            laid = self._try(self._walk)
            if laid and (not best or len(laid.terrains) > len(best.terrains)):
                best = laid
            if best and len(best.terrains) >= ENOUGH_ROOMS:
                break
        if best or not self.survey.level.room(self.source).terrain_is_given:
            return best
        return next(filter(None, (self._try(self._walk_to_the_wall) for _ in range(10 * TRIES))), None)

    def _survey(self) -> None:
        """It keeps a square from doors and from rooms that cannot take it; a chasm from corridors too."""
        survey, plan, avoided = self.survey, self.survey.plan, set[Square]()
        for room, chamber in survey.chambers.items():
            squares = _squares_of(chamber)
            can_take_it = len(chamber.whole_squares) >= LEAST_FLOOR[self.kind] and room not in survey.railed
            if room == self.source or (can_take_it and survey.is_open_to(room, self.source)):
                self.rooms |= dict.fromkeys(squares, room)
            else:
                avoided |= squares
        for passage in plan.passages:
            is_a_stub = sum(portal.passage == passage.id for portal in plan.portals) == 1
            if self.kind == "chasm" or is_a_stub or passage.steps or passage.rails:
                avoided.update(map(square_at, passage.middle_line()))
        self.barred = {(x + dx, y + dy) for x, y in avoided for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        for portal in plan.portals:
            self.barred.update((square_at(portal.at), square_at(portal.doorstep)))

    def _try(self, walk: Callable[[Point, float], list[Point]]) -> Laid | None:
        chamber, stream = self.survey.chambers[self.source], self.stream
        start = stepped(chamber.middle, stream.uniform(0, math.tau), stream.uniform(0, min(chamber.extent) / 3))
        angle = stream.uniform(0, math.pi)
        others = [self.survey.chambers[room].middle for room in sorted(set(self.rooms.values()) - {self.source})]
        near = [middle for middle in others if math.dist(middle, start) < MOST_PACES * PACE * 0.7]
        if near and stream.chance(AIMED):
            x, y = stepped(stream.pick(near), stream.uniform(0, math.tau), 2)
            angle = math.atan2(y - start[1], x - start[0])
        onward, back = walk(start, angle), walk(start, angle + math.pi)
        if not onward or not back:
            return None
        line = [*back[::-1], start, *onward]
        left, right = banks(line, self._half_widths(len(line)), self._half_widths(len(line)))
        outline = clockwise([*left, *right[::-1]])
        crossed = sorted({self.rooms[square] for square in map(square_at, line) if square in self.rooms})
        shares = self.survey.shares(outline)
        if set(shares) != set(crossed) or self.source not in crossed or min(shares.values()) < LEAST_SHARE:
            return None
        spread = Spread(kind=self.kind, rooms=tuple(crossed), edge=contour_of(outline))
        if any(contains(outline, step) for room in crossed for step in self.survey.doorsteps(room)):
            return None
        bridges = [self._bridge(room, line, spread) for room in crossed if self.kind == "chasm"]
        if not all(bridges):
            return None
        return Laid(spread, dict.fromkeys(crossed, self.kind), tuple(filter(None, bridges)))

    def _walk(self, start: Point, angle: float) -> list[Point]:
        """As far as it can go, and back to just past the last room that it crossed. Nothing, if it crossed none."""
        bend, (left, top, right, bottom) = wave(self.stream, 22 if self.kind == "chasm" else 18), self.limits
        points, point, in_rock, kept = [], start, 0, 0
        for n in range(MOST_PACES):
            point = stepped(point, angle + (0.45 if self.kind == "chasm" else 0.5) * bend(n), PACE)
            is_within = left - 0.7 < point[0] < right + 0.7 and top - 0.7 < point[1] < bottom + 0.7
            if square_at(point) in self.barred or not is_within:
                break
            points.append(point)
            in_rock = 0 if square_at(point) in self.rooms else in_rock + 1
            if 1 <= in_rock <= INTO_THE_ROCK:
                kept = len(points)
        return [*points[:kept], stepped(points[kept - 1], angle, PACE)] if kept else []

    def _walk_to_the_wall(self, start: Point, angle: float) -> list[Point]:
        points, doorsteps = [stepped(start, angle, PACE)], self.survey.doorsteps(self.source)
        while contains(self.survey.chambers[self.source].floor, points[-1]):
            points.append(stepped(points[-1], angle, PACE))
        is_by_a_door = any(math.dist(point, step) < 1.6 for point in points for step in doorsteps)
        return [] if is_by_a_door else [*points, stepped(points[-1], angle, PACE * 0.6)]

    def _half_widths(self, count: int) -> list[float]:
        swell, crag = wave(self.stream, 12), 0.16 if self.kind == "chasm" else 0.05
        tapers = (min(1, 0.12 + n / 3, 0.12 + (count - 1 - n) / 3) for n in range(count))
        return [
            taper * (_HALF_WIDTHS[self.kind] * (1 + 0.25 * swell(n)) + self.stream.uniform(-crag, crag))
            for n, taper in enumerate(tapers)
        ]

    def _bridge(self, room: int, line: list[Point], chasm: Spread) -> Bridge | None:
        """It must join two pieces of floor that have all of the room's doors between them."""
        chamber = self.survey.chambers[room]
        pieces = [each for each in polygons.difference([chamber.floor], [chasm.outline]) if area(each) >= LEAST_BANK]

        def piece_at(point: Point) -> int | None:
            return next((n for n, piece in enumerate(pieces) if contains(piece, point)), None)

        with_doors = set(map(piece_at, self.survey.doorsteps(room)))
        reach = _HALF_WIDTHS["chasm"] * 1.2 + ON_A_BRINK
        places = sorted(zip(line, normals(line)), key=lambda place: math.dist(place[0], chamber.middle))
        for (x, y), (dx, dy) in places[:8]:
            a, b = ((round(x + hand * dx * reach, 2), round(y + hand * dy * reach, 2)) for hand in (-1, 1))
            joined = {piece_at(a), piece_at(b)}
            is_clear = all(square_at(end) in chamber.whole_squares for end in (a, b))
            is_clear &= all(contains(chamber.floor, corner) for end in (a, b) for corner in _about(end))
            if is_clear and None not in joined and len(joined) == 2 and with_doors <= joined:
                return Bridge(room=room, ends=(a, b))
        return None


def _about(point: Point) -> list[Point]:
    return [(point[0] + dx, point[1] + dy) for dx in (-0.02, 0.02) for dy in (-0.02, 0.02)]


def _squares_of(chamber: Chamber) -> set[Square]:
    """All that its floor touches, near enough."""
    rim = paced(ring(chamber.floor), 0.7)
    inside = ((x - 0.05 * dx, y - 0.05 * dy) for (x, y), (dx, dy) in zip(rim, normals(rim)))
    return {*chamber.whole_squares, *map(square_at, inside)}
