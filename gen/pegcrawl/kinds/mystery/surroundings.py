"""What lies round a case's floor plan: a house's outer wall, a ship's hull, or a village's fields."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pegcrawl.engine.draw.shapes import Box, Path, Point, Shape, Stamps
from pegcrawl.engine.floorplan.geometry import area, band, bounds, contains, paced, ring
from pegcrawl.engine.floorplan.level import Level
from pegcrawl.engine.floorplan.planner.wear import lump, rounded
from pegcrawl.engine.floorplan.polygons import grown, union, within
from pegcrawl.engine.maps.stamps import stamp
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.streams import Stream
from pegcrawl.kinds.mystery.model import Ground

Outlines = list[list[Point]]


class Surroundings(NamedTuple):
    shapes: list[Shape]
    box: Box


def _floors(level: Level, with_the_way_in: bool = True) -> Outlines:
    passages = [each for each in level.passages if with_the_way_in or len(level.ends(each)) > 1]
    ways = [each.middle_line() for each in passages]
    squares = [
        [(x - 0.5, y - 0.5), (x + 0.5, y - 0.5), (x + 0.5, y + 0.5), (x - 0.5, y + 0.5)] for way in ways for x, y in way
    ]
    return union([*(chamber.floor for chamber in level.chambers), *squares])


def _outer(outlines: Outlines) -> Outlines:
    return [each for each in outlines if area(each) > 0]


def _box(outlines: Outlines, margin: float) -> Box:
    left, top, right, bottom = bounds(point for outline in outlines for point in outline)
    return left - margin, top - margin, right + margin, bottom + margin


def _trees(clear_of: Outlines, box: Box, share: float, style: Style, stream: Stream) -> list[Shape]:
    left, top, right, bottom = box
    spots = [
        (x + stream.uniform(0, 1.2), y + stream.uniform(0, 1.2))
        for y in range(math.ceil(top + 1), math.floor(bottom - 1.7), 2)
        for x in range(math.ceil(left + 1), math.floor(right - 1.7), 2)
        if stream.chance(share)
    ]
    free = [spot for spot in spots if not sum(contains(outline, spot) for outline in clear_of) % 2]
    crowns = [
        ("furniture blob 0 0 .8", "line -.3 .1 -.1 .3 .2 .3"),
        ("shade blob .2 .2 .5", "furniture blob -.1 -.1 .6"),
    ]
    return [Stamps([(stamp("tree", stream.pick(crowns), style), *spot) for spot in free], "scenery")]


def _house(level: Level, style: Style, stream: Stream) -> Surroundings:
    walls = _outer(grown(grown(_floors(level, False), 1.6, rounded=False), -1.05, rounded=False))
    terrace = _outer(grown(grown(walls, 2.6, rounded=False), -1.7, rounded=False))
    box = _box(terrace, 1.2)
    shapes: list[Shape] = [
        *_trees(_outer(grown([*terrace, *_floors(level)], 0.9)), box, 0.45, style, stream),
        Path(terrace, style["grid"], 0.04, closed=True, dash=(0.3, 0.2)),
        Path(walls, style["ink"], style.wall, style["depth"], closed=True),
    ]
    return Surroundings(shapes, box)


def _ship(level: Level, style: Style, stream: Stream) -> Surroundings:
    """With its bow on the right."""
    floors = _floors(level)
    stern, top, head, bottom = _box(floors, 0.7)
    keel, half = (top + bottom) / 2, (bottom - top) / 2
    shoulder = max(x for outline in floors for x, y in outline if abs(y - keel) > half * 0.4)
    prow = max(shoulder + half, head + 2)
    side = [(stern - 1, 0.0), (stern - 0.8, half * 0.85), (stern - 0.4, half + 0.1), (stern + 3, half + 0.3)]
    side += [
        ((stern + shoulder) / 2, half + 0.8),
        (shoulder + 1.5, half + 0.3),
        ((shoulder + prow * 2) / 3, half * 0.6),
    ]
    side = rounded(rounded([*side, (prow, 0.0)]))
    hull = [(x, keel - y) for x, y in side] + [(x, keel + y) for x, y in side[-2:0:-1]]
    deck = grown([hull], -0.4)
    planks = [[(stern - 2, y / 2), (prow, y / 2)] for y in range(2 * math.floor(top) - 4, 2 * math.ceil(bottom) + 4)]
    wash = [paced(ring(outline), 0.4) for far in (0.45, 0.9) for outline in grown([hull], far)]
    shapes: list[Shape] = [
        Path(wash, style["grid"], 0.04, dash=(1.1, 0.7 + stream.random())),
        Path([band([(prow - 1, keel), (prow + 1.8, keel)], 0.2)], style["ink"], 0.05, style["shade"], closed=True),
        Path([hull], style["ink"], style.wall * 1.5, style["depth"], closed=True),
        Path(deck, style["ink"], 0.04, style["rock"] or style["paper"], closed=True),
        Path(within(planks, deck), style["grid"], 0.025),
    ]
    return Surroundings(shapes, _box([hull, [(prow + 1, keel)]], 1.1))


def _village(level: Level, style: Style, stream: Stream) -> Surroundings:
    floors = _floors(level)
    verges = _outer(grown(grown([*floors, *(lump(each.middle, 3, stream) for each in level.chambers)], 1.8), -1))
    box = _box(verges, 0.8)
    buildings = [chamber.floor for chamber in level.chambers if chamber.shape != "cave"]
    shapes: list[Shape] = [
        Path(verges, style["grid"], 0.05, style["secret"], closed=True, dash=(0.001, 0.2)),
        *_trees(grown(floors, 1), box, 0.55, style, stream),
        Path(grown(buildings, 0.4, rounded=False), style["ink"], style.wall, style["depth"], closed=True),
    ]
    return Surroundings(shapes, box)


SURROUNDINGS: dict[Ground, Callable[[Level, Style, Stream], Surroundings]] = {
    "house": _house,
    "ship": _ship,
    "village": _village,
}
