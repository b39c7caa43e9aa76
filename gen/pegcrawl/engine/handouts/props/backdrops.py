"""What a handout is written on. Each is drawn in points within a box, in greys, and no two are worn alike."""

import math
from collections.abc import Callable

from pegcrawl.engine.draw.shapes import Box, Label, Path, Point, between, circle, line, polygon, rectangle
from pegcrawl.engine.floorplan import polygons
from pegcrawl.engine.floorplan.geometry import normals, paced, ring, sides
from pegcrawl.engine.streams import Stream

INK, SHADOW, FAINT, STAIN, PAPER, WHITE = "#000000", "#b4b4b4", "#c8c8c8", "#ebebeb", "#f8f8f8", "#ffffff"
SEAL = 19.0  # its radius

Shapes = list[Path | Label]
Backdrop = Callable[[Box, Stream], Shapes]


def _ragged(a: Point, b: Point, depth: float, pace: float, stream: Stream) -> list[Point]:
    """From a towards b, wandering to the right of the way, which on a clockwise outline is inward."""
    length = math.dist(a, b)
    inward, steps = ((a[1] - b[1]) / length, (b[0] - a[0]) / length), max(2, int(length / pace))
    points, drift = [], stream.random()
    for step in range(steps):
        drift = min(1.0, max(0.0, drift + stream.uniform(-0.22, 0.22)))
        (x, y), bite = between(a, b, step / steps), depth * (0.72 * drift + 0.28 * stream.random())
        points.append((x + inward[0] * bite, y + inward[1] * bite))
    return points


def _sheet(box: Box, depths: tuple[float, ...], pace: float, stream: Stream) -> list[Point]:
    """`depths` are how deeply the top, right, bottom and left edges are worn."""
    edges = zip(sides(rectangle(*box)), depths)
    worn = [point for (a, b), depth in edges for point in _ragged(a, b, depth, pace, stream)]
    return polygons.largest(polygons.union([worn]))


def _lying(outline: list[Point], fill: str = PAPER) -> Shapes:
    return [polygon([(x + 1.6, y + 1.8) for x, y in outline], SHADOW), polygon(outline, fill, INK, 0.5)]


def _lump(at: Point, radius: float, roughness: float, stream: Stream) -> list[Point]:
    waves = [(count, stream.uniform(0, math.tau)) for count in (2, 3, 5, 7)]
    points = []
    for step in range(40):
        angle = step * math.tau / 40
        reach = radius * (1 + roughness * sum(math.sin(count * angle + phase) for count, phase in waves) / 2)
        points.append((at[0] + reach * math.cos(angle), at[1] + reach * math.sin(angle)))
    return points


def _stains(outline: list[Point], box: Box, count: int, stream: Stream) -> Shapes:
    spots = [(stream.uniform(box[0], box[2]), stream.uniform(box[1], box[3])) for _ in range(count)]
    lumps = [_lump(spot, stream.uniform(10, 34), 0.22, stream) for spot in spots]
    return [Path(polygons.intersection(lumps, [outline]), fill=STAIN, closed=True)]


def letter(box: Box, stream: Stream) -> Shapes:
    left, top, right, bottom = box
    outline = _sheet(box, (1.2,) * 4, 9, stream)
    folds = [
        [(left + 2, y), (right - 2, y + stream.uniform(-2, 2))] for y in (top + (bottom - top) * n / 3 for n in (1, 2))
    ]
    x, y = seal_at(box)
    ribbons = [
        [(x - 5, y), (x + 5, y - 6), (x + 44, y + dy), (x + 36, y + dy + 3), (x + 40, y + dy + 9)] for dy in (-4, 9)
    ]
    return [
        *_lying(outline),
        Path(folds, "#dedede", 0.7),
        Path(ribbons, INK, 0.5, FAINT, closed=True),
        polygon(_lump((x, y), SEAL, 0.06, stream), "#8a8a8a", INK, 0.7),
        polygon(circle(x, y, SEAL * 0.72), "#d2d2d2", INK, 0.6),
    ]


def seal_at(box: Box) -> Point:
    return box[0] + SEAL + 12, box[3] - SEAL - 5


def slab(box: Box, stream: Stream) -> Shapes:
    left, top, right, bottom = box
    right, bottom = right - 5, bottom - 5
    chips = [stream.uniform(3, 20) for _ in range(8)]
    corners = [(left + chips[0], top), (right - chips[1], top), (right, top + chips[2]), (right, bottom - chips[3])]
    corners += [
        (right - chips[4], bottom),
        (left + chips[5], bottom),
        (left, bottom - chips[6]),
        (left, top + chips[7]),
    ]
    face = [point for a, b in sides(corners) for point in _ragged(a, b, 2.5, 14, stream)]
    cracks = []
    for start, (dx, dy) in stream.shuffled(zip(face, normals(face)))[:4]:
        end = start[0] - dx * stream.uniform(14, 26) + dy * 8, start[1] - dy * stream.uniform(14, 26) + dx * 8
        cracks.append([start, *_ragged(start, end, 6, 4, stream)[1:]])
    pits = [(stream.uniform(left, right), stream.uniform(top, bottom)) for _ in range(110)]
    return [
        Path(polygons.union([[(x + way, y + way) for x, y in face] for way in (2, 4, 6)]), INK, 0.8, "#969696", True),
        polygon(face, "#e4e4e4", INK, 1.1),
        Path(polygons.within([[(x, y), (x + 1.4, y + 0.5)] for x, y in pits], [face]), SHADOW, 0.7),
        polygon(rectangle(left + 14, top + 14, right - 12, bottom - 12), "", WHITE, 1.0),
        polygon(rectangle(left + 13, top + 13, right - 13, bottom - 13), "", "#787878", 0.9),
        Path(polygons.within(cracks, [face]), INK, 0.6),
    ]


def ledger(box: Box, stream: Stream) -> Shapes:
    left, top, right, bottom = box
    outline = _sheet(box, (0.6, 0.6, 0.6, 3), 4, stream)
    holes = [(left + 9, top + (bottom - top) * n / 6) for n in range(1, 6)]
    return [
        *_lying(outline),
        *_stains(outline, box, 1, stream),
        polygon(rectangle(left + 17, top + 7, right - 7, bottom - 7), "", "#787878", 1.0),
        line([holes[0], holes[-1]], "#787878", 1.2, (9, 5)),
        Path([circle(*hole, 2, 10) for hole in holes], INK, 0.5, WHITE, closed=True),
    ]


def notice(box: Box, stream: Stream) -> Shapes:
    left, top, right, bottom = box
    curl = stream.uniform(16, 26)
    corner = [(right - curl, bottom + 2), (right + 2, bottom - curl), (right + 2, bottom + 2)]
    outline = polygons.largest(polygons.difference([_sheet(box, (2.5,) * 4, 12, stream)], [corner]))
    shapes = [*_lying(outline), *_stains(outline, box, 2, stream)]
    for inset, width in ((13, 1.6), (16, 0.4)):
        shapes.append(polygon(rectangle(left + inset, top + inset + 4, right - inset, bottom - inset), "", INK, width))
    flap = [(right - curl + 1, bottom - 1), (right - curl + 2, bottom - curl + 2), (right - 1, bottom - curl + 1)]
    shapes.append(polygon(flap, "#dcdcdc", INK, 0.5))
    for x in (left + 11, right - 11) if stream.chance(0.6) else ((left + right) / 2,):
        y = top + 9
        shapes.append(line([(x, y), (x + 1, y + stream.uniform(12, 26))], FAINT, 2.2))  # rust has run from it
        shapes += [polygon(circle(x, y, 4, 7), "#505050", INK, 0.6), polygon(circle(x - 1, y - 1, 1, 6), WHITE)]
    return shapes


def torn(box: Box, stream: Stream) -> Shapes:
    depths = stream.pick([(0.5, 0.5, 13, 8), (12, 9, 0.5, 0.5), (11, 0.5, 12, 0.5), (0.5, 12, 10, 3)])
    outline = _sheet(box, depths, 3.5, stream)
    fibres = polygons.grown([outline], -2.2, rounded=False)
    return [*_lying(outline), *_stains(outline, box, 2, stream), Path(fibres, "#dcdcdc", 0.5, closed=True)]


def burnt(box: Box, stream: Stream) -> Shapes:
    left, top, right, bottom = box
    corners = stream.shuffled(rectangle(left - 4, top - 4, right + 4, bottom + 4))[:2]
    edge = stream.shuffled(paced(ring(rectangle(*box)), 40))[:4]
    bites = [_lump(at, 30, 0.12, stream) for at in corners] + [_lump(at, 8, 0.3, stream) for at in edge]
    outline = polygons.largest(polygons.difference([_sheet(box, (6,) * 4, 6, stream)], bites))
    shapes: Shapes = [polygon(outline, "#282828")]
    for inward, grey in ((1.6, "#6e6e6e"), (3.4, "#a5a5a5"), (6, "#d2d2d2"), (10, "#ebebeb"), (17, PAPER)):
        shapes.append(Path(polygons.grown([outline], -inward, stray=0.3), fill=grey, closed=True))
    return shapes


def plain(box: Box, _: Stream) -> Shapes:
    """A playing card."""
    left, top, right, bottom = box
    inner = rectangle(left + 7, top + 7, right - 7, bottom - 7)
    return [
        Path(polygons.grown([inner], 7), INK, 1.1, closed=True),
        Path(polygons.grown([inner], 4.4), "#787878", 0.4, closed=True),
    ]
