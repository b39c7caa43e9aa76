"""A tunnel that winds, pinches and swells, and the places where a door could span it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pegcrawl.engine.floorplan import polygons
from pegcrawl.engine.floorplan.geometry import Point, banks, clockwise, contains, normals, paced
from pegcrawl.engine.floorplan.planner.wear import rounded, wave
from pegcrawl.engine.streams import Stream

PACE = 0.5
HALF_A_SQUARE = 0.5
SWAY = 0.9
AT_A_MOUTH = 0.75

_HALF_WIDTHS = {"narrow": 0.3, "usual": 0.6, "wide": 1.05}


class End(NamedTuple):
    inside: float  # how much of the line lies in its room, or thereabouts
    is_built: bool  # then the line starts at a square doorway, and must leave it straight


class Mouth(NamedTuple):
    inside: int  # the tunnel's last point that is wholly in the cave
    clear: int  # and its first that is wholly out
    at: Point
    jambs: tuple[Point, Point]


class Tunnel(NamedTuple):
    line: list[Point]
    left: list[Point]
    right: list[Point]
    neck: int  # the point that is farthest from both rooms

    def outline(self, first: int = 0, last: int | None = None) -> list[Point]:
        return clockwise([*self.left[first:last], *self.right[first:last][::-1]])

    def reversed(self) -> "Tunnel":
        return Tunnel(self.line[::-1], self.right[::-1], self.left[::-1], len(self.line) - 1 - self.neck)

    def mouth(self, cave: Sequence[Point]) -> Mouth:
        """Where it leaves the cave that it starts in. A door goes where it is narrowest, near there."""
        step = next((n for n in range(1, self.neck + 1) if not contains(cave, self.line[n])), self.neck) - 1
        clear = min(self.neck, step + 6)
        while clear > step + 1 and not any(contains(cave, bank[clear - 1]) for bank in (self.left, self.right)):
            clear -= 1
        inside = max(0, step)
        while inside > 0 and not all(contains(cave, bank[inside]) for bank in (self.left, self.right)):
            inside -= 1
        near = range(min(clear + 1, self.neck), min(clear + 3, self.neck) + 1)
        door = min(near, key=lambda n: math.dist(self.left[n], self.right[n]))
        return Mouth(inside, clear, self.line[max(0, step - 1)], (self.left[door], self.right[door]))


def wind(
    course: list[Point], ends: tuple[End, End], breadth: str, has_a_door: bool, sway: float, crag: float, stream: Stream
) -> Tunnel:
    straight = paced(rounded(rounded(course)), PACE)
    last = len(straight) - 1
    first_out, last_out = ends[0].inside / PACE, last - ends[1].inside / PACE
    neck = min(max(round((first_out + last_out) / 2), 0), last)
    swing, swell = wave(stream, 15), wave(stream, 9)
    line, halves, crags = [], [], []
    for n, ((x, y), (dx, dy)) in enumerate(zip(straight, normals(straight))):
        from_a_doorway = min([99, *(far for end, far in zip(ends, (n, last - n)) if end.is_built)])
        wildness = min(1, from_a_doorway / 4)
        in_the_rock = min(1, max(0, min(n - first_out, last_out - n) + 1) / 4)
        off = SWAY * sway * swing(n) * in_the_rock * wildness
        half = max(0.28, _HALF_WIDTHS[breadth] * (1 + 0.36 * swell(n)))
        # At a cave it keeps to one width, or it would run into the next tunnel's mouth.
        half += (min(AT_A_MOUTH, _HALF_WIDTHS[breadth] * 1.25) - half) * (1 - in_the_rock)
        if has_a_door:
            half = min(half, 0.48 + 0.07 * max(0, abs(n - neck) - 1))
        line.append((x + dx * off, y + dy * off))
        halves.append(HALF_A_SQUARE + (half - HALF_A_SQUARE) * wildness)
        crags.append(crag * wildness * min(1, half / 0.6) * (0.4 if has_a_door else 1))

    def chipped() -> list[float]:
        return [half + stream.uniform(-depth, depth) for half, depth in zip(halves, crags)]

    return Tunnel(line, *banks(line, chipped(), chipped()), neck)


def wall_of(tunnel: Tunnel, first: int, last: int) -> list[Point]:
    """A tight bend may have crossed its own bank."""
    return polygons.largest(polygons.union([tunnel.outline(first, last + 1)]))
