"""The shapes of rooms: outline, floor squares and the places where a door can go."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pegcrawl.engine.floorplan.geometry import Point, arc, crossings, sides, slices, spans, wobble

Square = tuple[int, int]
Side = Literal["north", "east", "south", "west"]

STEPS: dict[Side, Square] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
OPPOSITE: dict[Side, Side] = {"north": "south", "east": "west", "south": "north", "west": "east"}
EDGE = 1e-3  # keeps a test line off a wall that it would run along


class Port(NamedTuple):
    """A floor square with a wall that a door can pierce."""

    square: Square
    side: Side
    cost: float  # doors look best in the middle of a wall


class Footprint(NamedTuple):
    squares: frozenset[Square]  # whose middles are floor
    ports: tuple[Port, ...]  # clockwise


def _upright(shape: str, w: int, h: int) -> list[Point]:
    """The outline before it is turned, in a box of w by h."""
    if shape == "rotunda":
        return arc(w / 2, h / 2, w / 2, 0, 360, 8 * w)[:-1]
    if shape == "cave":  # between an ellipse and its box
        ring = arc(0, 0, 1, 0, 360, 3 * (w + h))[:-1]
        reach = [(abs(x) ** 2.5 + abs(y) ** 2.5) ** (-1 / 2.5) for x, y in ring]
        return [(round(w / 2 * (1 + x * r), 4), round(h / 2 * (1 + y * r), 4)) for (x, y), r in zip(ring, reach)]
    if shape == "apse":
        return [(0, 0), *arc(w - h / 2, h / 2, h / 2, -90, 90, 4 * h), (0, h)]
    if shape == "ell":
        x, y = w - max(2, w // 4 * 2), max(2, (h - 3) // 4 * 2)
        return [(0, 0), (x, 0), (x, y), (w, y), (w, h), (0, h)]
    c = 1 if min(w, h) < 7 else 2
    if shape == "octagon":
        b = c + 0.0 if c > 1 else 1.4
        return [(b, 0), (w - b, 0), (w, b), (w, h - b), (w - b, h), (b, h), (0, h - b), (0, b)]
    if shape == "cross":
        north_east: list[Point] = [(c, 0), (w - c, 0), (w - c, c), (w, c), (w, h - c), (w - c, h - c)]
        return north_east + [(w - x, h - y) for x, y in north_east]
    return [(0, 0), (w, 0), (w, h), (0, h)]


def _turned(shape: str, extent: tuple[int, int], turn: int) -> list[Point]:
    w, h = extent[::-1] if turn % 2 else extent
    outline = _upright(shape, w, h)
    for _ in range(turn):
        outline, w, h = [(h - y, x) for x, y in outline], h, w
    return outline


def footprint(shape: str, extent: tuple[int, int], turn: int) -> Footprint:
    """With its corner at the origin. Ports are on even squares only, where corridors run."""
    outline, (w, h) = _turned(shape, extent, turn), extent
    squares = frozenset(
        (x, y) for y in range(h) for a, b in spans(outline, 1, y + 0.5) for x in range(w) if a <= x + 0.5 <= b
    )

    ports = []
    for side, (dx, dy) in STEPS.items():
        along, depth = (w, h) if dy else (h, w)
        outward = dx + dy > 0
        for n in range(0, along, 2)[:: 1 if side in ("north", "east") else -1]:
            cuts = [crossings(outline, 0 if dy else 1, n + inset) for inset in (EDGE, 1 - EDGE)]
            if all(cut and (depth - cut[-1][0] if outward else cut[0][0]) < 0.7 for cut in cuts):
                square = (n, (h - 1) * outward) if dy else ((w - 1) * outward, n)
                ports.append(Port(square, side, 0.9 if n in (0, along - 1) else abs(n - (along - 1) / 2) * 0.15))
    return Footprint(squares, tuple(ports))


def whole_squares(floor: Sequence[Sequence[Point]]) -> frozenset[Square]:
    """Those that are floor nearly to their corners. `floor` is an outline and its holes."""

    def clear(inset: float) -> set[Square]:
        rows = slices(floor, 1, inset)
        return {(x, y) for y in rows for a, b in rows[y] for x in range(math.ceil(a - 0.14), math.floor(b + 0.14))}

    return frozenset(clear(0.14) & clear(0.5) & clear(0.86))


def square_at(point: Point) -> Square:
    return math.floor(point[0]), math.floor(point[1])


def centre_of(square: Square) -> Point:
    return square[0] + 0.5, square[1] + 0.5


def annex_outline(kind: str, at: Square, extent: tuple[int, int], side: Side, hewn: bool) -> list[Point]:
    """It reaches back into its room, so that the two join."""
    x, y = at[0] + extent[0] / 2, at[1] + extent[1] / 2
    if kind == "tower":
        return arc(x, y, extent[0] / 2, 0, 360, 24)[:-1]
    dx, dy = STEPS[side]
    width, depth = extent if dy else extent[::-1]
    half, back = width / 2, -0.9
    # One side of it, from the room outward: how far along the wall, and how far out.
    flank: list[Point] = [(half, back), (half, depth)]
    if kind == "apse":
        flank = [(half, back), *arc(0, depth - half, half, 0, 90, 3 * width)[:-1]]
    elif kind == "cell":
        flank = [(0.38, back), (0.38, 0.6), (half, 0.6), (half, depth)]
    points = [*((-along, out) for along, out in flank[::-1]), *flank]
    if kind == "apse":
        points.append((0, depth))
    placed = [
        (x + dx * (out - depth / 2) + dy * along, y + dy * (out - depth / 2) - dx * along) for along, out in points
    ]
    return _hewn(placed) if hewn else placed


def worn_outline(shape: str, at: Square, extent: tuple[int, int], turn: int, hewn: bool) -> tuple[Point, ...]:
    """In its place on the plan, as it is drawn."""
    points = [(at[0] + x, at[1] + y) for x, y in _turned(shape, extent, turn)]
    if shape == "cave":
        return tuple(_ragged(points, at, extent))
    return tuple(_hewn(points) if hewn else points)


def _ragged(points: list[Point], at: Square, extent: tuple[int, int]) -> list[Point]:
    (left, top), (w, h) = at, extent
    cx, cy = left + w / 2, top + h / 2
    phases = [wobble(left, top, salt) * math.tau for salt in (1, 2)]
    ragged = []
    for x, y in points:
        angle, reach = math.atan2(y - cy, x - cx), math.hypot(x - cx, y - cy)
        lobes = 0.5 * math.sin(3 * angle + phases[0]) + 0.5 * math.sin((w + h) // 2 * angle + phases[1])
        # A cave may bulge toward the corners of its box, but hardly past the sides, where doors and neighbours are.
        to_box = min(w / 2 / (abs(x - cx) or EDGE), h / 2 / (abs(y - cy) or EDGE)) * reach - reach
        grow = lobes * (0.2 + 0.6 * to_box if lobes > 0 else 0.34) + 0.24 * wobble(x, y) - 0.14
        ragged.append((round(x + (x - cx) / reach * grow, 3), round(y + (y - cy) / reach * grow, 3)))
    return ragged


def _hewn(points: list[Point]) -> list[Point]:
    """Chipped outward only, so that every floor square and door place stays."""
    chipped = []
    for (x, y), (to_x, to_y) in sides(points):
        length = math.hypot(to_x - x, to_y - y)
        dx, dy, steps = (to_x - x) / length, (to_y - y) / length, max(1, round(length / 0.7))
        for n in range(steps):
            at = x + dx * length * n / steps, y + dy * length * n / steps
            out = 0.02 + 0.16 * wobble(*at) if n else 0.1 * wobble(*at) * (length < 0.5)
            chipped.append((round(at[0] + dy * out, 3), round(at[1] - dx * out, 3)))
    return chipped
