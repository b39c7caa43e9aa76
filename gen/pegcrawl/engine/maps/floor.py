"""What is part of the floor, or strewn on it: the grid, inlays, steps, rails, timbers, pebbles and cracks."""

import math

from pegcrawl.engine.draw.shapes import Path, Point, Shape, Stamp, Stamps
from pegcrawl.engine.floorplan import polygons
from pegcrawl.engine.floorplan.geometry import banks, contains, paced, slices, wobble
from pegcrawl.engine.floorplan.level import Level
from pegcrawl.engine.floorplan.plan import Chamber
from pegcrawl.engine.floorplan.props import prop_kinds
from pegcrawl.engine.floorplan.shapes import EDGE, STEPS, Square, centre_of
from pegcrawl.engine.floorplan.walls import Corridor, Outline
from pegcrawl.engine.maps.stamps import symbol
from pegcrawl.engine.maps.style import Style

DOT = 0.2
GAUGE = 0.17  # from the middle of a track to each rail
RIPPLES = 0.3  # of the squares under water

Print = tuple[Stamp, float, float]

_WEAR = ("pebble-1", "pebble-2", "crack-1", "crack-2", "crack-3", "flag", "chips")
_SCREE = ("pebble-1", "pebble-2", "chips", "pebble-2", "crack-2")


def grid(traced: Outline, style: Style) -> Path:
    lines: list[list[Point]] = []
    for axis in (0, 1):
        for at, stretches in slices(traced.floor, axis, EDGE).items():
            for start, end in stretches:
                if style.grid_lines == "dotted":
                    start = math.ceil(start / DOT - EDGE) * DOT
                if end - start > DOT:
                    lines.append([(start, at), (end, at)] if axis else [(at, start), (at, end)])
    if style.grid_lines == "solid":
        return Path(lines, style["grid"], 0.03)
    return Path(lines, style["grid"], 0.038, dash=(0.001, DOT - 0.001))


def _bare_squares(room: Chamber, level: Level) -> list[Square]:
    """Floor with nothing on it that both the GM and the players see."""
    squares = set(room.whole_squares) - {(int(x), int(y)) for x, y in room.pillars}
    for prop in (prop for prop in level.props if prop.room == room.room and not prop.secret):
        reach = max(prop_kinds()[prop.kind].size) * prop.scale / 2
        squares = {
            (x, y) for x, y in squares if max(abs(x + 0.5 - prop.at[0]), abs(y + 0.5 - prop.at[1])) >= reach + 0.4
        }
    return sorted(squares)


def litter(room: Chamber, level: Level, style: Style) -> list[Print]:
    """Ripples on water; elsewhere a little wear, most of it by the walls."""
    prints, number = [], level.numerals.get(room.room)
    spreads = [spread for spread in level.spreads if room.room in spread.rooms]
    wear = _SCREE if room.shape == "cave" or room.hewn else _WEAR
    for x, y in _bare_squares(room, level):
        luck, at = wobble(x, y, 3), (x + 0.35 + 0.3 * wobble(x, y, 5), y + 0.3 + 0.4 * wobble(x, y, 6))
        if luck > RIPPLES or (number and abs(at[0] - number[0]) < 1.6 and -0.6 < y + 0.5 - number[1] < 1.6):
            continue
        over = [spread.kind for spread in spreads if contains(spread.outline, at)]
        is_by_a_wall = any((x + dx, y + dy) not in room.whole_squares for dx, dy in STEPS.values())
        if over == ["water"]:
            prints.append((symbol("ripple", style), *at))
        elif not over and style.pebbles and luck < (0.22 if is_by_a_wall else 0.07):
            name = wear[int(len(wear) * wobble(x, y, 4))]
            prints.append((symbol(name, style, int(4 * wobble(x, y, 7))), *at))
    return prints


def inlay(room: Chamber, level: Level, style: Style) -> list[Shape]:
    """A border in the floor of a large, plain, well-built room."""
    is_plain = not (room.hewn or room.pillars or any(room.room in spread.rooms for spread in level.spreads))
    if not (is_plain and min(room.extent) >= 7 and room.shape in ("rectangle", "rotunda", "octagon", "apse", "cross")):
        return []
    borders = [border for by in (1.2, 1.34) for border in polygons.grown([room.outline], -by, rounded=False)]
    return [Path(borders, style["grid"], style.hatch, closed=True)]


def steps(corridor: Corridor, style: Style) -> Path:
    """A short flight, midway."""
    line = paced(corridor.passage.middle_line(), 0.25)
    middle, half = len(line) // 2, min(4, max(1, len(line) // 2 - 2))
    flight = line[middle - half : middle + half + 1]
    reach = [1.5 if corridor.passage.breadth == "wide" else 0.9] * len(flight)
    treads = [list(tread) for tread in zip(*banks(flight, reach, reach))]
    return Path(polygons.within(treads, corridor.floor), style["ink"], style.stroke)


def rails(track: list[Point], style: Style) -> list[Shape]:
    line = paced(track, 0.45)
    ties = zip(*banks(line, [GAUGE + 0.12] * len(line), [GAUGE + 0.12] * len(line)))
    return [
        Path([list(tie) for tie in ties], style["grid"], 0.07),
        Path(banks(line, [GAUGE] * len(line), [GAUGE] * len(line)), style["ink"], style.stroke),
    ]


def timbers(level: Level, style: Style) -> Stamps:
    """Posts stand on the lines of the grid, where no door can be."""
    posts: list[Point] = []
    for room in (room for room in level.chambers if room.timbered):
        along = int(room.extent[1] > room.extent[0])
        first, length, wall = room.at[along], room.extent[along], room.at[1 - along]
        for at in range(first + 1, first + length, 2):
            for across in (wall + 0.1, wall + room.extent[1 - along] - 0.1):
                posts.append((across, at) if along else (at, across))
    for passage in (passage for passage in level.passages if passage.timbered and not passage.wall):
        squares = list(map(centre_of, passage.squares()))
        for (x, y), (to_x, to_y) in zip(squares[::2], squares[1::2]):
            posts += [
                ((x + to_x) / 2 + hand * (to_y - y), (y + to_y) / 2 + hand * (to_x - x)) for hand in (-0.43, 0.43)
            ]
    return Stamps([(symbol("post", style), *post) for post in posts], "post")


def in_the_niches(level: Level, style: Style) -> list[Print]:
    prints = []
    for annex in (annex for room in level.chambers for annex in room.annexes if annex.kind == "niche"):
        turn = list(STEPS).index(annex.side)
        prints.append((symbol(f"niche-{1 + int(3 * wobble(*annex.at, 8))}", style, turn), *centre_of(annex.at)))
    return prints
