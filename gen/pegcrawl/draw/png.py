"""Plays a drawing with Pillow.

Drawing all of a large map oversize and reducing it is slow, so only what needs smoothing is: stamps, once each,
and slanting strokes, a short stretch at a time. A drawing in shades of one ink is made in one channel.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

from pegcrawl.draw.fonts import Font, halo_of, pieces, text_width
from pegcrawl.draw.packing import packed_png
from pegcrawl.draw.shapes import BASELINE, Drawing, Label, Path, Point, Stamp, between, colours_of, dashes, rgb
from pegcrawl.errors import BadInput

OVER = 4  # times the size, for a stamp
SMOOTH = 3  # and for a stretch of stroke
STRETCH = 90  # pixels
MOST_PIXELS = 180_000_000
BAND_PIXELS = 12_000_000  # a larger picture is drawn a band at a time, so that the odd huge map takes no more memory

Ramp = tuple[str, str] | None  # the two ends of the shades, if the drawing has no other colours
Ink = int | tuple[int, ...]


def to_png(drawing: Drawing, scale: int) -> bytes:
    size = round(drawing.width * scale), round(drawing.height * scale)
    if size[0] * size[1] > MOST_PIXELS:
        raise BadInput(f"The picture would be {size[0]:,} by {size[1]:,} pixels. Choose a smaller --square-px.")
    ramp = _ramp(frozenset({drawing.paper, *colours_of(drawing.shapes)}))
    if not ramp:
        image = _band(drawing, scale, ramp, size[0], range(size[1])).quantize(256, Image.Quantize.FASTOCTREE)
        return packed_png(size, [image], bytes(image.getpalette() or ()))
    rows, step = range(size[1]), max(2, BAND_PIXELS // size[0] // 2 * 2)  # even, since halves round to even
    bands = (_band(drawing, scale, ramp, size[0], rows[top : top + step]) for top in rows[::step])
    ends = list(zip(*map(rgb, ramp)))
    return packed_png(size, bands, bytes(round(a + (b - a) * shade / 255) for shade in range(256) for a, b in ends))


def _band(drawing: Drawing, scale: int, ramp: Ramp, width: int, rows: range) -> Image.Image:
    image = Image.new("L" if ramp else "RGB", (width, len(rows)), _ink(drawing.paper, ramp))
    canvas = _Canvas(image, ramp, scale, drawing.box[:2], rows.start)
    for shape in drawing.shapes:
        if isinstance(shape, Path):
            canvas.path(shape)
        elif isinstance(shape, Label):
            if shape.halo:
                canvas.path(halo_of(shape))
            _letter(canvas.pen, shape, canvas.place([shape.at])[0], scale, _ink(shape.colour, ramp))
        else:
            canvas.stamps(shape.prints)
    return image


@lru_cache(maxsize=64)
def _ramp(colours: frozenset[str]) -> Ramp:
    ordered = sorted(colours, key=lambda colour: (sum(rgb(colour)), colour))
    ends = ordered[0], ordered[-1]
    dark, light = map(rgb, ends)
    for colour in ordered:
        shade = _shade(colour, ends) / 255
        if any(abs(a + (b - a) * shade - c) > 4 for a, b, c in zip(dark, light, rgb(colour))):
            return None
    return ends


def _shade(colour: str, ends: tuple[str, str]) -> int:
    dark, light = (sum(rgb(end)) for end in ends)
    return round(255 * (sum(rgb(colour)) - dark) / (light - dark or 1))


@lru_cache(maxsize=512)
def _ink(colour: str, ramp: Ramp, alpha: bool = False) -> Ink:
    channels = (_shade(colour, ramp),) if ramp else rgb(colour)
    return (*channels, 255) if alpha else channels[0] if ramp else channels


def _thick(pen: ImageDraw.ImageDraw, points: Sequence[Point], width: float, ink: Ink) -> None:
    """A polyline with round joins and caps. Pillow counts from the middles of pixels."""
    points = [(x - 0.5, y - 0.5) for x, y in points]
    pen.line(points, ink, max(1, round(width)))
    if width > 3:
        reach = width / 2 - 0.5
        for x, y in points if width > 12 else (points[0], points[-1]):
            pen.ellipse((x - reach + 0.5, y - reach + 0.5, x + reach + 0.5, y + reach + 0.5), ink)


def _polylines(path: Path, lines: list[list[Point]], scale: float) -> list[list[Point]]:
    lines = [[*points, points[0]] for points in lines] if path.closed else lines
    if path.dash:
        return [dash for points in lines for dash in dashes(points, path.dash[0] * scale, path.dash[1] * scale)]
    return lines


class _Canvas:
    def __init__(self, image: Image.Image, ramp: Ramp, scale: int, origin: Point, rows_above: int) -> None:
        self.image, self.ramp, self.scale, self.origin, self.rows_above = image, ramp, scale, origin, rows_above
        self.pen = ImageDraw.Draw(image)

    def place(self, points: Sequence[Point]) -> list[Point]:
        (left, top), scale, above = self.origin, self.scale, self.rows_above
        return [((x - left) * scale, (y - top) * scale - above) for x, y in points]

    def stamps(self, prints: Sequence[tuple[Stamp, float, float]]) -> None:
        (left, top), scale = self.origin, self.scale
        for stamp, x, y in prints:
            picture, mask, dx, dy = _sprite(stamp, scale, self.ramp)
            corner = round((x - left) * scale) + dx, round((y - top) * scale) + dy - self.rows_above
            if isinstance(picture, Image.Image):
                self.image.paste(picture, corner, mask)
            else:
                self.pen.bitmap(corner, mask, picture)

    def path(self, path: Path) -> None:
        lines = [self.place(points) for points in path.lines if len(points) > 1]
        width = path.width * self.scale
        if path.fill:
            ink = _ink(path.fill, self.ramp)
            for points in lines:
                self.pen.polygon([(x - 0.5, y - 0.5) for x, y in points], ink)
                if not (path.hidden_edge or path.stroke):
                    self._stroke([*points, points[0]], 1.5, ink)
        if not path.stroke:
            return
        ink = _ink(path.stroke, self.ramp)
        if path.dash and all(
            len(points) == 2 and (points[0][0] == points[1][0] or points[0][1] == points[1][1]) for points in lines
        ):
            for (x, y), (to_x, to_y) in map(sorted, lines):
                mask = _dashed(
                    round(to_x - x + to_y - y), width, path.dash[0] * self.scale, path.dash[1] * self.scale, x == to_x
                )
                self.pen.bitmap((round(x) - math.ceil(width), round(y) - math.ceil(width)), mask, ink)
            return
        for points in _polylines(path, lines, self.scale):
            if path.hidden_edge:
                _thick(self.pen, points, width, ink)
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
            self.pen.bitmap(corner, _dot(width), ink)

    def _smooth(self, points: list[Point], width: float, ink: Ink) -> None:
        if len(points) < 2:
            return
        xs, ys = zip(*points)
        left, top = math.floor(min(xs) - width / 2 - 1), math.floor(min(ys) - width / 2 - 1)
        stretch = tuple([(round((x - left) * SMOOTH), round((y - top) * SMOOTH)) for x, y in points])
        self.pen.bitmap((left, top), _stretch(stretch, round(width * SMOOTH)), ink)


@lru_cache(maxsize=1024)  # the players' map has nearly the same curves as the GM's
def _stretch(points: tuple[Point, ...], width: int) -> Image.Image:
    across, down = (math.ceil((max(ordinates) + width / 2) / SMOOTH + 1) * SMOOTH for ordinates in zip(*points))
    mask = Image.new("L", (across, down))
    _thick(ImageDraw.Draw(mask), points, width, 255)
    return mask.reduce(SMOOTH)


@lru_cache(maxsize=64)
def _dot(width: int) -> Image.Image:
    mask = Image.new("L", (width * OVER, width * OVER))
    ImageDraw.Draw(mask).ellipse((0, 0, width * OVER - 1, width * OVER - 1), 255)
    return mask.reduce(OVER)


def _dashed(length: int, width: float, on: float, off: float, upright: bool) -> Image.Image:
    """Cut from a longer line, just after the last dash: a grid has hundreds of lengths."""
    strip = _dashed_strip(1 << max(length, 1000).bit_length(), width, on, off, upright)
    end = math.ceil(min(length, length // (on + off) * (on + off) + on) + math.ceil(width) + width / 2)
    return strip.crop((0, 0, strip.width, end) if upright else (0, 0, end, strip.height))


@lru_cache(maxsize=32)
def _dashed_strip(length: int, width: float, on: float, off: float, upright: bool) -> Image.Image:
    edge = math.ceil(width)
    mask = Image.new("L", ((length + 2 * edge) * OVER, 2 * edge * OVER))
    pen = ImageDraw.Draw(mask)
    for dash in dashes([(edge * OVER, edge * OVER), ((edge + length) * OVER, edge * OVER)], on * OVER, off * OVER):
        _thick(pen, dash, width * OVER, 255)
    mask = mask.reduce(OVER)
    return mask.transpose(Image.Transpose.TRANSPOSE) if upright else mask


@lru_cache(maxsize=640)
def _sprite(stamp: Stamp, scale: int, ramp: Ramp) -> tuple[Image.Image | Ink, Image.Image, int, int]:
    """Its colours (or its one ink), its mask, and where its corner lies."""
    left, top = (math.floor(edge * scale) - 1 for edge in stamp.box[:2])
    right, bottom = (math.ceil(edge * scale) + 1 for edge in stamp.box[2:])
    plain = len(stamp.colours) == 1
    # Solid inks on nothing are premultiplied already, and saying so spares `reduce` converting the large image.
    image = Image.new("L" if plain else "La" if ramp else "RGBa", ((right - left) * OVER, (bottom - top) * OVER))
    pen = ImageDraw.Draw(image)

    def place(points: Sequence[Point]) -> list[Point]:
        return [((x * scale - left) * OVER, (y * scale - top) * OVER) for x, y in points]

    def ink(colour: str) -> Ink:
        return 255 if plain else _ink(colour, ramp, True)

    for shape in stamp.shapes:
        if isinstance(shape, Label):
            _letter(pen, shape, place([shape.at])[0], scale * OVER, ink(shape.colour))
            continue
        lines = [place(points) for points in shape.lines]
        for points in lines if shape.fill else ():
            pen.polygon([(x - 0.5, y - 0.5) for x, y in points], ink(shape.fill))
        for points in _polylines(shape, lines, scale * OVER) if shape.stroke else ():
            _thick(pen, points, shape.width * scale * OVER, ink(shape.stroke))
    image = image.reduce(OVER)
    if plain:
        return _ink(min(stamp.colours), ramp), image, left, top
    image = image.convert(image.mode.upper())
    return image.convert("L" if ramp else "RGB"), image.getchannel("A"), left, top


@lru_cache(maxsize=24)
def _sized(font: Font, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(font.path), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=768)
def _glyph(font: Font, character: str, size: float) -> tuple[Image.Image, int, int]:
    sized = _sized(font, size)
    left, top, right, bottom = map(int, sized.getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left + 1, bottom - top + 1))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, sized, "ls")
    return mask, left, top


def _letter(pen: ImageDraw.ImageDraw, label: Label, at: Point, scale: float, ink: Ink) -> None:
    """Glyph by glyph, at the same widths as in a PDF."""
    size = label.size * scale
    x, y = at[0] - text_width(label.text, label.face) * size * label.align, round(at[1] + size * BASELINE)
    for font, run in pieces(label.text, label.face):
        for character in run:
            mask, left, top = _glyph(font, character, max(1, round(size)))
            pen.bitmap((round(x) + left, y + top), mask, ink)
            x += font.widths.get(character, 0.5) * size
