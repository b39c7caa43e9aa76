"""What lies on a room's floor: the grid, water, a chasm and its bridge, a dais, pebbles."""

import math
from itertools import pairwise

from pegcrawl.engine.draw.shapes import Path, Point, Shape, Stamps, between, line, polygon, rectangle
from pegcrawl.engine.floorplan.geometry import bounds, spans, wobble
from pegcrawl.engine.floorplan.level import Level
from pegcrawl.engine.floorplan.plan import Chamber, Terrain
from pegcrawl.engine.floorplan.props import prop_kinds
from pegcrawl.engine.floorplan.shapes import EDGE
from pegcrawl.engine.floorplan.walls import Outline
from pegcrawl.engine.maps.stamps import symbol
from pegcrawl.engine.maps.style import Style

DOT = 0.2


def grid(traced: Outline, style: Style) -> Path:
    lines: list[list[Point]] = []
    for outline in traced.rooms.values():
        box = bounds(outline)
        for axis in (0, 1):
            for at in range(math.ceil(box[axis] + 0.3), math.floor(box[axis + 2] - 0.3) + 1):
                for start, end in spans(outline, axis, at + EDGE):
                    start = math.ceil(start / DOT - EDGE) * DOT
                    lines.append([(start, at), (end, at)] if axis else [(at, start), (at, end)])
    for corridor in traced.corridors:
        for (x, y), (to_x, to_y) in pairwise(corridor.squares):
            x, y, across = max(x, to_x), max(y, to_y), x == to_x
            lines.append([(x, y), (x + across, y + (not across))])
    return Path(lines, style["grid"], 0.038, dash=(0.001, DOT - 0.001))


def _bare_squares(room: Chamber, level: Level) -> list[tuple[int, int]]:
    """Floor with nothing on it that both the GM and the players see."""
    squares = set(room.whole_squares) - {(int(x), int(y)) for x, y in room.pillars()}
    for prop in (prop for prop in level.props if prop.room == room.room and not prop.secret):
        reach = max(prop_kinds()[prop.kind].size) * prop.scale / 2
        squares = {
            (x, y) for x, y in squares if max(abs(x + 0.5 - prop.at[0]), abs(y + 0.5 - prop.at[1])) >= reach + 0.4
        }
    if level.terrain(room) == "chasm":
        axis, at = room.chasm_line()
        squares = {square for square in squares if abs(square[axis] - at) > 1}
    return sorted(squares - (room.dais_squares() if level.terrain(room) == "dais" else set()))


def litter(room: Chamber, level: Level, style: Style) -> Stamps:
    """Ripples on water; elsewhere a few pebbles and cracks."""
    prints, clear_of, is_wet = [], level.numerals.get(room.room), level.terrain(room) == "water"
    odds = 0.55 if is_wet else 0.0
    if style.pebbles and not is_wet:
        odds = 0.2 if room.shape == "cave" else 0.09
    for x, y in _bare_squares(room, level) if odds else ():
        under_label = clear_of and abs(x + 0.5 - clear_of[0]) < 1.6 and -0.6 < y + 0.5 - clear_of[1] < 1.6
        if wobble(x, y, 3) < odds and not under_label:
            name = "ripple" if is_wet else f"pebble-{1 + int(3 * wobble(x, y, 4))}"
            prints.append((symbol(name, style), x + 0.35 + 0.3 * wobble(x, y, 5), y + 0.25 + 0.5 * wobble(x, y, 6)))
    return Stamps(prints, "litter")


def relief(room: Chamber, terrain: Terrain, outline: list[Point], style: Style) -> list[Shape]:
    if terrain == "dais":
        x, y = room.middle
        steps = (rectangle(x - reach, y - reach, x + reach, y + reach) for reach in (1.85, 1.65, 1.45))
        return [polygon(step, style["floor"], style["ink"], style.stroke) for step in steps]
    if terrain == "chasm":
        return _chasm(room, outline, style)
    if (
        terrain == "plain"
        and min(room.extent) >= 7
        and room.shape in ("rectangle", "rotunda", "octagon", "apse")
        and not room.hewn
    ):
        return [
            Path([_inset(room, outline, by) for by in (1.2, 1.34)], style["grid"], style.hatch, closed=True)
        ]  # a border inlaid in the floor
    return []


def _inset(room: Chamber, outline: list[Point], by: float) -> list[Point]:
    (cx, cy), (w, h) = room.middle, room.extent
    return [(cx + (x - cx) * (1 - 2 * by / w), cy + (y - cy) * (1 - 2 * by / h)) for x, y in outline]


def _chasm(room: Chamber, outline: list[Point], style: Style) -> list[Shape]:
    axis, at = room.chasm_line()

    def point(across: float, along: float) -> Point:
        return (across, along) if axis == 0 else (along, across)

    brinks = []
    for hand in (-1, 1):
        edge = at + 0.5 + hand * 0.5
        start, end = max(spans(outline, axis, edge), key=lambda span: span[1] - span[0])
        steps = math.ceil((end - start) * 2.6)
        brinks.append(
            [
                point(
                    edge + hand * (0.3 * wobble(edge, n, 7) - 0.16) * (0 < n < steps), start + (end - start) * n / steps
                )
                for n in range(steps + 1)
            ]
        )
    # Between the brinks the chasm runs up to the wall itself, which may bulge.
    first, last = max(spans(outline, axis, at + 0.5), key=lambda span: span[1] - span[0])
    shapes: list[Shape] = [
        Path(
            [[*brinks[0], point(at + 0.5, last), *brinks[1][::-1], point(at + 0.5, first)]],
            fill=style["depth"],
            closed=True,
            hidden_edge=True,
        ),
        Path(brinks, style["ink"], style.stroke * 1.4),
        Path(
            [[spot, between(spot, point(at + 0.5, spot[1 - axis]), 0.65)] for brink in brinks for spot in brink[1:-1]],
            style["ink"],
            style.hatch,
        ),
    ]
    span = room.middle[1 - axis]
    corners = rectangle(*point(at - 0.45, span - 0.36), *point(at + 1.45, span + 0.36))
    planks = [
        [point(at - 0.45 + n * 0.2375, span - 0.36), point(at - 0.45 + n * 0.2375, span + 0.36)] for n in range(1, 8)
    ]
    shapes += [
        polygon(corners, style["furniture"], style["ink"], style.stroke),
        Path(planks, style["ink"], style.hatch),
    ]
    return shapes + [
        line([point(at - 0.55, span + side), point(at + 1.55, span + side)], style["ink"], 0.06)
        for side in (-0.36, 0.36)
    ]
