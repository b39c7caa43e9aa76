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
SWAY = 0.75

_HALF_WIDTHS = {"narrow": 0.3, "usual": 0.6, "wide": 1.05}


class End(NamedTuple):
    inside: float  # how much of the line lies in its room, or thereabouts
    is_built: bool  # then the line starts at a square doorway, and must leave it straight


class Mouth(NamedTuple):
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

    def leaves(self, cave: Sequence[Point]) -> tuple[int, int]:
        """From the cave that it starts in: its first point that is wholly clear, and its last that is wholly inside."""
        clear = self.neck
        while clear > 0 and not any(contains(cave, side[clear - 1]) for side in self[:3]):
            clear -= 1
        inside = max(0, clear - 1)
        while inside > 0 and not all(contains(cave, side[inside]) for side in self[:3]):
            inside -= 1
        return clear, inside

    def mouth(self, cave: Sequence[Point]) -> Mouth:
        """A door goes where it is narrowest, near the cave."""
        clear, _ = self.leaves(cave)
        near = range(min(clear + 1, self.neck), min(clear + 4, self.neck) + 1)
        door = min(near, key=lambda n: math.dist(self.left[n], self.right[n]))
        step = next((n for n in range(clear, 0, -1) if contains(cave, self.line[n])), 0)
        return Mouth(self.line[step], (self.left[door], self.right[door]))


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
        off = SWAY * sway * swing(n) * min(1, n / 5, (last - n) / 5) * wildness
        half = max(0.28, _HALF_WIDTHS[breadth] * (1 + 0.32 * swell(n)))
        if breadth != "narrow":
            half += 0.35 * min(1, max(0, first_out + 1.5 - n, n - last_out + 1.5) / 2)  # it flares into a cave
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
