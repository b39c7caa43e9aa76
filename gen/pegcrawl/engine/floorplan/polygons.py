"""Joining, cutting and growing polygons, by pyclipper. An outer edge runs clockwise, and a hole's the other way."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

import pyclipper

from pegcrawl.engine.floorplan.geometry import Point, area

Polygon = Sequence[Point]

_SCALE = 1000  # it counts in whole numbers, so every machine gets the same result


def _whole(points: Polygon) -> list[tuple[int, int]]:
    return [(round(x * _SCALE), round(y * _SCALE)) for x, y in points]


def _real(paths: list[list[list[int]]]) -> list[list[Point]]:
    return [[(x / _SCALE, y / _SCALE) for x, y in path] for path in paths]


def _clipper(subjects: Iterable[Polygon], clips: Iterable[Polygon], closed: bool = True) -> Any:
    """Nothing, if no subject has any extent."""
    clipper, has_a_subject = pyclipper.Pyclipper(), False
    for subject in subjects:
        with suppress(pyclipper.ClipperException):
            has_a_subject |= clipper.AddPath(_whole(subject), pyclipper.PT_SUBJECT, closed)
    for clip in clips:
        with suppress(pyclipper.ClipperException):
            clipper.AddPath(_whole(clip), pyclipper.PT_CLIP, True)
    return clipper if has_a_subject else None


def _combine(how: int, subjects: Iterable[Polygon], clips: Iterable[Polygon]) -> list[list[Point]]:
    clipper = _clipper(subjects, clips)
    return _real(clipper.Execute(how, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO)) if clipper else []


def union(polygons: Iterable[Polygon]) -> list[list[Point]]:
    return _combine(pyclipper.CT_UNION, polygons, ())


def difference(polygons: Iterable[Polygon], less: Iterable[Polygon]) -> list[list[Point]]:
    return _combine(pyclipper.CT_DIFFERENCE, polygons, less)


def intersection(polygons: Iterable[Polygon], others: Iterable[Polygon]) -> list[list[Point]]:
    return _combine(pyclipper.CT_INTERSECTION, polygons, others)


def shared_area(one: Polygon, other: Polygon) -> float:
    return sum(map(area, intersection([one], [other])))


def grown(polygons: Iterable[Polygon], by: float, rounded: bool = True, stray: float = 0.025) -> list[list[Point]]:
    """Or shrunk, by less than nothing. A rounded corner may `stray` so far from a true arc."""
    offset = pyclipper.PyclipperOffset(arc_tolerance=stray * _SCALE)
    for polygon in polygons:
        offset.AddPath(
            _whole(polygon), pyclipper.JT_ROUND if rounded else pyclipper.JT_MITER, pyclipper.ET_CLOSEDPOLYGON
        )
    return _real(offset.Execute(by * _SCALE))


def within(lines: Iterable[Sequence[Point]], polygons: Iterable[Polygon]) -> list[list[Point]]:
    """The stretches of these lines that lie inside."""
    return _cut(pyclipper.CT_INTERSECTION, lines, polygons)


def outside(lines: Iterable[Sequence[Point]], polygons: Iterable[Polygon]) -> list[list[Point]]:
    return _cut(pyclipper.CT_DIFFERENCE, lines, polygons)


def _cut(how: int, lines: Iterable[Sequence[Point]], polygons: Iterable[Polygon]) -> list[list[Point]]:
    clipper = _clipper(lines, polygons, closed=False)
    if not clipper:
        return []
    return _real(pyclipper.OpenPathsFromPolyTree(clipper.Execute2(how, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO)))


def largest(polygons: Iterable[Polygon]) -> list[Point]:
    return list(max(polygons, key=area, default=()))
