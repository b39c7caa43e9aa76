"""What lies over the plan: water, streams, chasms and their bridges, falls of rock, ledges and daises."""

import math

from pegcrawl.engine.draw.shapes import Path, Point, Shape, Stamps, polygon
from pegcrawl.engine.floorplan import polygons
from pegcrawl.engine.floorplan.geometry import band, banks, bounds, contains, normals, overlap, paced, ring, wobble
from pegcrawl.engine.floorplan.level import Level
from pegcrawl.engine.floorplan.plan import Bridge, Spread
from pegcrawl.engine.floorplan.polygons import Polygon
from pegcrawl.engine.floorplan.walls import Outline
from pegcrawl.engine.maps.stamps import symbol
from pegcrawl.engine.maps.style import Style

TREAD = 0.22
STONES_APART = 0.42


def floor_under(spread: Spread, level: Level, traced: Outline) -> list[Polygon]:
    """Its rooms; and for water, the passages that open from them."""
    floor: list[Polygon] = [chamber.floor for chamber in level.chambers if chamber.room in spread.rooms]
    for _, pieces, ends in traced.corridors if spread.kind == "water" else ():
        if len(ends) == 2 and any(end.portal.room in spread.rooms for end in ends):
            floor += pieces
    box = bounds(spread.outline)
    return [piece for piece in floor if overlap(box, bounds(piece))]


def water(spread: Spread, level: Level, traced: Outline, style: Style) -> list[Shape]:
    """It is filled piece by piece, since one outline of it all could have holes."""
    floor = floor_under(spread, level, traced)
    dry = [chamber.floor for chamber in level.chambers if chamber.room not in spread.rooms]
    wet = [each for piece in floor for each in polygons.intersection([piece], [spread.outline])]
    wet = [each for piece in wet for each in polygons.difference([piece], dry)]
    ripple = polygons.grown([spread.outline], -0.28)
    return [
        Path(wet, fill=style["water"], closed=True, hidden_edge=True),
        Path(polygons.within([ring(spread.outline)], floor), style["ink"], style.stroke),
        Path(polygons.within(map(ring, ripple), floor), style["grid"], style.hatch),
    ]


def on_the_floor(spread: Spread, level: Level, traced: Outline, style: Style) -> list[Shape]:
    """A dais or a ledge, cut to its room."""
    floor = floor_under(spread, level, traced)
    if spread.kind == "dais":
        treads = [
            spread.outline,
            *(each for n in (1, 2) for each in polygons.grown([spread.outline], -n * TREAD, False)),
        ]
        return [Path(polygons.within(map(ring, treads), floor), style["ink"], style.stroke)]
    brink = paced(ring(spread.outline), 0.2)
    ticks = [
        [(x, y), (x + dx * reach, y + dy * reach)]
        for n, ((x, y), (dx, dy)) in enumerate(zip(brink, normals(brink)))
        if (reach := 0.3 if n % 2 else 0.16)
    ]
    return [
        Path(polygons.within([ring(spread.outline)], floor), style["ink"], style.stroke * 1.4),
        Path(polygons.within(ticks, floor), style["ink"], style.hatch),
    ]


def stream(spread: Spread, traced: Outline, style: Style) -> list[Shape]:
    """It passes under the walls, and is dashed where it runs in the rock."""
    edge = [ring(spread.outline)]
    current = [ring(each) for each in polygons.grown([spread.outline], -0.27)]
    return [
        Path([spread.outline], fill=style["water"] or style["floor"], closed=True),
        Path(polygons.within(edge, traced.floor), style["ink"], style.stroke),
        Path(polygons.outside(edge, traced.floor), style["ink"], style.stroke, dash=(0.12, 0.12)),
        Path(polygons.within(current, traced.floor), style["grid"], style.hatch, dash=(0.5, 0.3)),
    ]


def through_the_walls(spread: Spread, style: Style) -> list[Shape]:
    """A chasm or a collapse."""
    outline = spread.outline
    if spread.kind == "collapse":
        return [Path([outline], fill=style["rock"] or style["floor"], closed=True), _stones(outline, style)]
    brink = paced(ring(outline), 0.22)
    ticks = [
        [(x, y), (x - dx * reach, y - dy * reach)]
        for (x, y), (dx, dy) in zip(brink, normals(brink))
        if (reach := 0.14 + 0.26 * wobble(x, y, 9))
    ]
    return [
        polygon(outline, style["depth"] or style["floor"], style["ink"], style.stroke * 1.6),
        Path(polygons.within(ticks, [outline]), style["ink"], style.hatch),
    ]


def _stones(heap: list[Point], style: Style) -> Stamps:
    """Large in the middle, and scattering small at the edge."""
    left, top, right, bottom = bounds(heap)
    middle, radius = ((left + right) / 2, (top + bottom) / 2), max(0.1, (right - left + bottom - top) / 4)
    stones = []
    for column in range(math.floor(left / STONES_APART), math.ceil(right / STONES_APART) + 1):
        for row in range(math.floor(top / STONES_APART), math.ceil(bottom / STONES_APART) + 1):
            at = (
                (column + wobble(column, row, 1) - 0.5) * STONES_APART,
                (row + wobble(column, row, 2) - 0.5) * STONES_APART,
            )
            if contains(heap, at):
                size = 1.25 - 0.85 * math.dist(at, middle) / radius + 0.6 * wobble(column, row, 3)
                stones.append((max(0.4, round(size * 4) / 4), int(4 * wobble(column, row, 4)), at))
    return Stamps(
        [(symbol(f"stone-{1 + turn % 2}", style, turn, size), *at) for size, turn, at in sorted(stones)], "stones"
    )


def bridge(span: Bridge, style: Style) -> list[Shape]:
    line = paced(span.ends, 0.24)
    left, right = banks(line, [0.36] * len(line), [0.36] * len(line))
    return [
        polygon(band(span.ends, 0.36), style["furniture"] or style["floor"], style["ink"], style.stroke),
        Path([list(plank) for plank in zip(left, right)], style["ink"], style.hatch),
        Path([[side[0], side[-1]] for side in (left, right)], style["ink"], 0.07),
    ]
