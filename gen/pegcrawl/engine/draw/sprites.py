"""The small pictures that a PNG is pasted together from: stamps, glyphs, dots and stretches of stroke."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from pegcrawl.engine.draw.fonts import Font, pieces, text_width
from pegcrawl.engine.draw.shapes import BASELINE, Label, Path, Point, Stamp, dashes, rgb

OVER = 4  # times the size, for a stamp
FINE = 140  # pixels to a square, past which half of that is smooth enough
SMOOTH = 3  # and for a stretch of stroke

Ramp = tuple[str, str] | None  # the two ends of the shades, if the drawing has no other colours
Ink = int | tuple[int, ...]


class Sprites:
    """Each is made once, and kept for the maps that follow: the players' has nearly all of the GM's."""

    def __init__(self) -> None:
        self.stamp = lru_cache(maxsize=1536)(self._stamp)
        self.stretch = lru_cache(maxsize=2048)(_stretch)
        self.dot = lru_cache(maxsize=64)(_dot)
        self._strip = lru_cache(maxsize=32)(_dashed_strip)
        self._sized = lru_cache(maxsize=24)(_sized)
        self._glyph = lru_cache(maxsize=768)(self._draw_glyph)

    def forget(self) -> None:
        for kept in (self.stamp, self.stretch, self.dot, self._strip, self._glyph):
            kept.cache_clear()

    def dashed(self, length: int, width: float, on: float, off: float, upright: bool) -> Image.Image:
        """Cut from a longer line, just after the last dash: a grid has hundreds of lengths."""
        strip = self._strip(1 << max(length, 1000).bit_length(), width, on, off, upright)
        end = math.ceil(min(length, length // (on + off) * (on + off) + on) + math.ceil(width) + width / 2)
        return strip.crop((0, 0, strip.width, end) if upright else (0, 0, end, strip.height))

    def letter(self, pen: ImageDraw.ImageDraw, label: Label, at: Point, scale: float, ink: Ink) -> None:
        """Glyph by glyph, at the same widths as in a PDF."""
        size = label.size * scale
        x, y = at[0] - text_width(label.text, label.face) * size * label.align, round(at[1] + size * BASELINE)
        for font, run in pieces(label.text, label.face):
            for character in run:
                mask, left, top = self._glyph(font, character, max(1, round(size)))
                pen.bitmap((round(x) + left, y + top), mask, ink)
                x += font.widths.get(character, 0.5) * size

    def _draw_glyph(self, font: Font, character: str, size: float) -> tuple[Image.Image, int, int]:
        sized = self._sized(font, size)
        left, top, right, bottom = map(int, sized.getbbox(character, anchor="ls"))
        mask = Image.new("L", (right - left + 1, bottom - top + 1))
        ImageDraw.Draw(mask).text((-left, -top), character, 255, sized, "ls")
        return mask, left, top

    def _stamp(self, stamp: Stamp, scale: int, ramp: Ramp) -> tuple[Image.Image | Ink, Image.Image, int, int]:
        """Its colours (or its one ink), its mask, and where its corner lies."""
        left, top = (math.floor(edge * scale) - 1 for edge in stamp.box[:2])
        right, bottom = (math.ceil(edge * scale) + 1 for edge in stamp.box[2:])
        plain, over = len(stamp.colours) == 1, OVER if scale <= FINE else OVER // 2
        # Solid inks on nothing are premultiplied already, and saying so spares `reduce` converting the large image.
        image = Image.new("L" if plain else "La" if ramp else "RGBa", ((right - left) * over, (bottom - top) * over))
        pen = ImageDraw.Draw(image)

        def place(points: Sequence[Point]) -> list[Point]:
            return [((x * scale - left) * over, (y * scale - top) * over) for x, y in points]

        def ink(colour: str) -> Ink:
            return 255 if plain else ink_of(colour, ramp, True)

        for shape in stamp.shapes:
            if isinstance(shape, Label):
                self.letter(pen, shape, place([shape.at])[0], scale * over, ink(shape.colour))
                continue
            lines = [place(points) for points in shape.lines]
            for points in lines if shape.fill else ():
                pen.polygon([(x - 0.5, y - 0.5) for x, y in points], ink(shape.fill))
            for points in polylines(shape, lines, scale * over) if shape.stroke else ():
                thick_line(pen, points, shape.width * scale * over, ink(shape.stroke))
        image = image.reduce(over)
        if plain:
            return ink_of(min(stamp.colours), ramp), image, left, top
        image = image.convert(image.mode.upper())
        return image.convert("L" if ramp else "RGB"), image.getchannel("A"), left, top


def shade_of(colour: str, ends: tuple[str, str]) -> int:
    dark, light = (sum(rgb(end)) for end in ends)
    return round(255 * (sum(rgb(colour)) - dark) / (light - dark or 1))


def ink_of(colour: str, ramp: Ramp, alpha: bool = False) -> Ink:
    channels = (shade_of(colour, ramp),) if ramp else rgb(colour)
    return (*channels, 255) if alpha else channels[0] if ramp else channels


def thick_line(pen: ImageDraw.ImageDraw, points: Sequence[Point], width: float, ink: Ink) -> None:
    """A polyline with round joins and caps. Pillow counts from the middles of pixels."""
    points = [(x - 0.5, y - 0.5) for x, y in points]
    pen.line(points, ink, max(1, round(width)))
    if width > 3:
        reach = width / 2 - 0.5
        for x, y in points if width > 12 else (points[0], points[-1]):
            pen.ellipse((x - reach + 0.5, y - reach + 0.5, x + reach + 0.5, y + reach + 0.5), ink)


def polylines(path: Path, lines: list[list[Point]], scale: float) -> list[list[Point]]:
    lines = [[*points, points[0]] for points in lines] if path.closed else lines
    if path.dash:
        return [dash for points in lines for dash in dashes(points, path.dash[0] * scale, path.dash[1] * scale)]
    return lines


def _stretch(points: tuple[Point, ...], width: int) -> Image.Image:
    across, down = (math.ceil((max(ordinates) + width / 2) / SMOOTH + 1) * SMOOTH for ordinates in zip(*points))
    mask = Image.new("L", (across, down))
    thick_line(ImageDraw.Draw(mask), points, width, 255)
    return mask.reduce(SMOOTH)


def _dot(width: int) -> Image.Image:
    mask = Image.new("L", (width * OVER, width * OVER))
    ImageDraw.Draw(mask).ellipse((0, 0, width * OVER - 1, width * OVER - 1), 255)
    return mask.reduce(OVER)


def _dashed_strip(length: int, width: float, on: float, off: float, upright: bool) -> Image.Image:
    edge = math.ceil(width)
    mask = Image.new("L", ((length + 2 * edge) * OVER, 2 * edge * OVER))
    pen = ImageDraw.Draw(mask)
    for dash in dashes([(edge * OVER, edge * OVER), ((edge + length) * OVER, edge * OVER)], on * OVER, off * OVER):
        thick_line(pen, dash, width * OVER, 255)
    mask = mask.reduce(OVER)
    return mask.transpose(Image.Transpose.TRANSPOSE) if upright else mask


def _sized(font: Font, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(font.path), size, layout_engine=ImageFont.Layout.BASIC)
