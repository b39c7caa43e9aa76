"""Small maps that say only where each room or site lies, for pages from which the full map is not seen."""

from collections.abc import Iterable, Mapping

from pegcrawl.engine.draw.shapes import Box, Drawing, Label, Path, Point, Shape, polygon, rectangle
from pegcrawl.engine.floorplan.geometry import bounds
from pegcrawl.engine.floorplan.level import Level

INK, FLOOR, GROUND = "#000000", "#ffffff", "#e6e6e6"
TYPE = 0.055  # of the longer side


def locate_rooms(level: Level) -> Drawing:
    box = _round(bounds(point for chamber in level.chambers for point in chamber.floor))
    size = TYPE * max(box[2] - box[0], box[3] - box[1])
    ways = [
        [end.portal.at for end in ends[:1]] + passage.middle_line() + [end.portal.at for end in ends[1:]]
        for passage in level.passages
        if len(ends := level.ends(passage)) == 2
    ]
    shapes: list[Shape] = [
        Path(ways, INK, 0.5),
        Path([each.outline for each in level.chambers], INK, 0.22, FLOOR, True),
    ]
    shapes += [Label(each.middle, str(each.room), size, INK, "number") for each in level.chambers]
    return _framed(shapes, box)


def locate_places(places: Mapping[str, Point], ways: Iterable[tuple[Point, Point]]) -> Drawing:
    box = _round(bounds(places.values()))
    size = TYPE * max(box[2] - box[0], box[3] - box[1])
    shapes: list[Shape] = [Path([list(way) for way in ways], INK, size / 12)]
    shapes += [Label(at, name, size, INK, "number", halo=FLOOR) for name, at in places.items()]
    return _framed(shapes, box)


def _round(box: Box) -> Box:
    margin = 0.07 * max(box[2] - box[0], box[3] - box[1], 10)
    return box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin


def _framed(shapes: list[Shape], box: Box) -> Drawing:
    return Drawing(box, shapes=[polygon(rectangle(*box), GROUND, INK, (box[2] - box[0]) / 150), *shapes])
