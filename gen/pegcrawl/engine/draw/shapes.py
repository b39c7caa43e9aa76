"""What a drawing is made of. Units are the drawing's own (squares, on a map), with y downward."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom
Face = Literal["body", "bold", "italic", "title", "number", "hand"]

BASELINE = 0.33  # how far below a label's middle its baseline lies, in font sizes


class Path(NamedTuple):
    """Polylines, with round joins and caps. Colours are #rrggbb, or blank for none."""

    lines: Sequence[Sequence[Point]]
    stroke: str = ""
    width: float = 0.0
    fill: str = ""
    closed: bool = False
    dash: tuple[float, float] | None = None
    hidden_edge: bool = False  # something else covers its edge, so a raster need not smooth it


class Label(NamedTuple):
    at: Point  # the middle of its height
    text: str
    size: float
    colour: str
    face: Face = "body"
    align: float = 0.5  # 0: starts at the point; 1: ends there
    halo: str = ""
    tag: str = ""


@dataclass(frozen=True, eq=False)
class Stamp:
    """A small picture that is used many times, so that a player can prepare it once."""

    shapes: tuple[Path | Label, ...]
    name: str = ""

    @cached_property
    def box(self) -> Box:
        corners = []
        for shape in self.shapes:
            if isinstance(shape, Path):
                reach, points = shape.width / 2, [point for line in shape.lines for point in line]
            else:
                reach, points = shape.size * (0.4 + 0.3 * len(shape.text)), [shape.at]
            corners += [(x + way * reach, y + way * reach) for x, y in points for way in (-1, 1)]
        xs, ys = zip(*corners or [(0.0, 0.0)])
        return min(xs), min(ys), max(xs), max(ys)

    @cached_property
    def colours(self) -> frozenset[str]:
        return frozenset(colours_of(self.shapes))


class Stamps(NamedTuple):
    prints: Sequence[tuple[Stamp, float, float]]
    tag: str = ""


Shape = Path | Label | Stamps


@dataclass(eq=False)
class Drawing:
    box: Box
    paper: str = "#ffffff"
    shapes: list[Shape] = field(default_factory=list)
    body: Box | None = None  # the map itself, within its title and legend

    @property
    def width(self) -> float:
        return self.box[2] - self.box[0]

    @property
    def height(self) -> float:
        return self.box[3] - self.box[1]


def colours_of(shapes: Iterable[Shape]) -> set[str]:
    found: set[str] = set()
    for shape in shapes:
        if isinstance(shape, Stamps):
            found.update(*(stamp.colours for stamp in {stamp for stamp, _, _ in shape.prints}))
        else:
            found.update((shape.stroke, shape.fill) if isinstance(shape, Path) else (shape.colour, shape.halo))
    return found - {""}


def rgb(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


def rectangle(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def circle(x: float, y: float, radius: float, steps: int = 28) -> list[Point]:
    angles = (math.tau * n / steps for n in range(steps))
    return [(round(x + radius * math.cos(angle), 4), round(y + radius * math.sin(angle), 4)) for angle in angles]


def polygon(points: Sequence[Point], fill: str = "", stroke: str = "", width: float = 0.0) -> Path:
    return Path([points], stroke, width, fill, closed=True)


def line(points: Sequence[Point], stroke: str, width: float, dash: tuple[float, float] | None = None) -> Path:
    return Path([points], stroke, width, dash=dash)


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def dashes(points: Sequence[Point], on: float, off: float) -> Iterator[list[Point]]:
    start = 0.0
    for a, b in pairwise(points):
        length = math.dist(a, b)
        while start <= length and length:
            if start + on >= 0:
                yield [between(a, b, max(start, 0) / length), between(a, b, min(start + on, length) / length)]
            if start + on > length:
                break
            start += on + off
        start -= length


def moved(shapes: Iterable[Shape], dx: float, dy: float) -> Iterator[Shape]:
    for shape in shapes:
        if isinstance(shape, Path):
            yield shape._replace(lines=[[(x + dx, y + dy) for x, y in points] for points in shape.lines])
        elif isinstance(shape, Label):
            yield shape._replace(at=(shape.at[0] + dx, shape.at[1] + dy))
        else:
            yield shape._replace(prints=[(stamp, x + dx, y + dy) for stamp, x, y in shape.prints])


def placed(shapes: Iterable[Path | Label], at: Point, scale: float) -> Iterator[Path | Label]:
    """Enlarged about their origin, which is then put at a point."""

    def place(point: Point) -> Point:
        return at[0] + point[0] * scale, at[1] + point[1] * scale

    for shape in shapes:
        if isinstance(shape, Label):
            yield shape._replace(at=place(shape.at), size=shape.size * scale)
        else:
            dash = (shape.dash[0] * scale, shape.dash[1] * scale) if shape.dash else None
            lines = [list(map(place, points)) for points in shape.lines]
            yield shape._replace(lines=lines, width=shape.width * scale, dash=dash)


def near(shapes: Iterable[Shape], box: Box, reach: float = 1.5) -> Iterator[Shape]:
    """Without what lies wholly outside the box. Nothing is cut, so some of it will spill over."""
    left, top, right, bottom = box[0] - reach, box[1] - reach, box[2] + reach, box[3] + reach

    def touches(points: Sequence[Point]) -> bool:
        xs, ys = zip(*points)
        return bool(min(xs) < right and max(xs) > left and min(ys) < bottom and max(ys) > top)

    for shape in shapes:
        if isinstance(shape, Path):
            yield shape._replace(lines=[points for points in shape.lines if points and touches(points)])
        elif isinstance(shape, Stamps):
            yield shape._replace(
                prints=[each for each in shape.prints if left < each[1] < right and top < each[2] < bottom]
            )
        elif box[0] < shape.at[0] < box[2] and box[1] < shape.at[1] < box[3]:
            yield shape
