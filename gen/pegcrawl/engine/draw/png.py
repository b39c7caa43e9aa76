"""Plays a drawing with Pillow.

Drawing all of a large map oversize and reducing it is slow, so only what needs smoothing is: stamps, once each,
and slanting strokes, a short stretch at a time. A drawing in shades of one ink is made in one channel.
"""

import io
import math
import zlib
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageDraw

from pegcrawl.engine.draw.fonts import halo_of
from pegcrawl.engine.draw.shapes import Drawing, Label, Path, Point, Stamp, between, colours_of, rgb
from pegcrawl.engine.draw.sprites import SMOOTH, Ink, Ramp, Sprites, ink_of, polylines, shade_of, thick_line
from pegcrawl.engine.errors import BadInput

STRETCH = 90  # pixels
MOST_PIXELS = 180_000_000


def to_png(drawing: Drawing, scale: int, sprites: Sprites) -> bytes:
    size = round(drawing.width * scale), round(drawing.height * scale)
    if size[0] * size[1] > MOST_PIXELS:
        raise BadInput(f"The picture would be {size[0]:,} by {size[1]:,} pixels. Choose a smaller --square-px.")
    ramp = _ramp(frozenset({drawing.paper, *colours_of(drawing.shapes)}))
    with Image.new("L" if ramp else "RGB", size, ink_of(drawing.paper, ramp)) as image:
        _Canvas(image, ramp, scale, drawing.box[:2], sprites).play(drawing)
        if not ramp:
            return _encoded(image.quantize(256, Image.Quantize.FASTOCTREE))
        ends = list(zip(*map(rgb, ramp)))
        image.putpalette([round(a + (b - a) * shade / 255) for shade in range(256) for a, b in ends])
        return _encoded(image)


def _encoded(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1, compress_type=zlib.Z_RLE)  # a map is mostly runs of paper
    return file.getvalue()


def _ramp(colours: frozenset[str]) -> Ramp:
    ordered = sorted(colours, key=lambda colour: (sum(rgb(colour)), colour))
    ends = ordered[0], ordered[-1]
    dark, light = map(rgb, ends)
    for colour in ordered:
        shade = shade_of(colour, ends) / 255
        if any(abs(a + (b - a) * shade - c) > 4 for a, b, c in zip(dark, light, rgb(colour))):
            return None
    return ends


class _Canvas:
    def __init__(self, image: Image.Image, ramp: Ramp, scale: int, origin: Point, sprites: Sprites) -> None:
        self.image, self.ramp, self.scale, self.origin, self.sprites = image, ramp, scale, origin, sprites
        self.pen = ImageDraw.Draw(image)

    def play(self, drawing: Drawing) -> None:
        for shape in drawing.shapes:
            if isinstance(shape, Path):
                self.path(shape)
            elif isinstance(shape, Label):
                if shape.halo:
                    self.path(halo_of(shape))
                at = self.place([shape.at])[0]
                self.sprites.letter(self.pen, shape, at, self.scale, ink_of(shape.colour, self.ramp))
            else:
                self.stamps(shape.prints)

    def place(self, points: Sequence[Point]) -> list[Point]:
        (left, top), scale = self.origin, self.scale
        return [((x - left) * scale, (y - top) * scale) for x, y in points]

    def stamps(self, prints: Sequence[tuple[Stamp, float, float]]) -> None:
        (left, top), scale = self.origin, self.scale
        for stamp, x, y in prints:
            picture, mask, dx, dy = self.sprites.stamp(stamp, scale, self.ramp)
            corner = round((x - left) * scale) + dx, round((y - top) * scale) + dy
            if isinstance(picture, Image.Image):
                self.image.paste(picture, corner, mask)
            else:
                self.pen.bitmap(corner, mask, picture)

    def path(self, path: Path) -> None:
        lines = [self.place(points) for points in path.lines if len(points) > 1]
        width = path.width * self.scale
        if path.fill:
            ink = ink_of(path.fill, self.ramp)
            for points in lines:
                self.pen.polygon([(x - 0.5, y - 0.5) for x, y in points], ink)
                if not (path.hidden_edge or path.stroke):
                    self._stroke([*points, points[0]], 1.5, ink)
        if not path.stroke:
            return
        ink = ink_of(path.stroke, self.ramp)
        if path.dash and all(
            len(points) == 2 and (points[0][0] == points[1][0] or points[0][1] == points[1][1]) for points in lines
        ):
            for (x, y), (to_x, to_y) in map(sorted, lines):
                mask = self.sprites.dashed(
                    round(to_x - x + to_y - y), width, path.dash[0] * self.scale, path.dash[1] * self.scale, x == to_x
                )
                self.pen.bitmap((round(x) - math.ceil(width), round(y) - math.ceil(width)), mask, ink)
            return
        for points in polylines(path, lines, self.scale):
            if path.hidden_edge:
                thick_line(self.pen, points, width, ink)
            else:
                self._stroke(points, width, ink)

    def _stroke(self, points: list[Point], width: float, ink: Ink) -> None:
        run, travelled = [points[0]], 0.0
        for a, b in pairwise(points):
            length = math.dist(a, b)
            if (a[0] == b[0] or a[1] == b[1]) and width >= 3 and length > 2 * width:
                self._smooth(run, width, ink)
                self._straight(a, b, round(width), ink)
                run, travelled = [b], 0.0
                continue
            steps = math.ceil(length / STRETCH) or 1
            for step in range(1, steps + 1):
                run.append(between(a, b, step / steps))
                travelled += length / steps
                if travelled > STRETCH:
                    self._smooth(run, width, ink)
                    run, travelled = run[-1:], 0.0
        self._smooth(run, width, ink)

    def _straight(self, a: Point, b: Point, width: int, ink: Ink) -> None:
        (x, y), (to_x, to_y) = ((round(px - width / 2), round(py - width / 2)) for px, py in sorted((a, b)))
        dx, dy = (width // 2, 0) if a[1] == b[1] else (0, width // 2)
        self.pen.rectangle((x + dx, y + dy, to_x + width - 1 - dx, to_y + width - 1 - dy), ink)
        for corner in ((x, y), (to_x, to_y)):
            self.pen.bitmap(corner, self.sprites.dot(width), ink)

    def _smooth(self, points: list[Point], width: float, ink: Ink) -> None:
        if len(points) < 2:
            return
        xs, ys = zip(*points)
        left, top = math.floor(min(xs) - width / 2 - 1), math.floor(min(ys) - width / 2 - 1)
        stretch = tuple([(round((x - left) * SMOOTH), round((y - top) * SMOOTH)) for x, y in points])
        self.pen.bitmap((left, top), self.sprites.stretch(stretch, round(width * SMOOTH)), ink)
