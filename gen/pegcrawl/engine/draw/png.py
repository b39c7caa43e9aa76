"""Plays a drawing with Pillow.

Drawing all of a large map oversize and reducing it is slow, so only what needs smoothing is: stamps, once each,
and slanting strokes, a short stretch at a time. A drawing in shades of one ink is made in one channel.
"""

import io
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from PIL import Image, ImageDraw

from pegcrawl.engine.draw.fonts import halo_of
from pegcrawl.engine.draw.shapes import Drawing, Label, Path, Point, Shape, Stamp, between, colours_of, rgb
from pegcrawl.engine.draw.sprites import FINE, SMOOTH, Ink, Ramp, Sprites, ink_of, polylines, shade_of, thick_line
from pegcrawl.engine.errors import BadInput

STRETCH = 90  # pixels
MOST_PIXELS = 600_000_000
MOST_AT_ONCE = 44_000_000  # bytes of picture; a larger one is made in bands
A_BAND = 16_000_000
BLUR = 0.2  # squares by which smoothing may spread an edge
FOR_A_PALETTE = 30  # pixels to a square


def to_png(drawing: Drawing, scale: int, sprites: Sprites) -> bytes:
    return start_png(drawing, scale, sprites)()


def start_png(drawing: Drawing, scale: int, sprites: Sprites) -> Callable[[], bytes]:
    """Draws it, and gives what will encode it. Another thread can do that while this one goes on."""
    width, height = round(drawing.width * scale), round(drawing.height * scale)
    if width * height > MOST_PIXELS:
        raise BadInput(f"The picture would be {width:,} by {height:,} pixels. Choose a smaller --square-px.")
    ramp = _ramp(frozenset({drawing.paper, *colours_of(drawing.shapes)}))
    if width * height * (1 if ramp else 4) > MOST_AT_ONCE:
        content = _in_bands(drawing, scale, ramp, sprites, (width, height))
        return lambda: content
    return partial(_encoded, _band(drawing, scale, ramp, sprites, (width, height), 0), ramp)


def _band(drawing: Drawing, scale: int, ramp: Ramp, sprites: Sprites, size: tuple[int, int], top: int) -> Image.Image:
    image = Image.new("L" if ramp else "RGB", size, ink_of(drawing.paper, ramp))
    left, y = drawing.box[0], drawing.box[1] + top / scale
    is_whole = size[1] >= round(drawing.height * scale)
    shapes = drawing.shapes if is_whole else _between(drawing.shapes, y, y + size[1] / scale)
    _Canvas(image, ramp, scale, (left, y), sprites).play(shapes)
    if scale > FINE:
        sprites.forget()  # so large, they are not worth keeping
    return image


def _between(shapes: Iterable[Shape], top: float, bottom: float) -> Iterator[Shape]:
    """All that leaves any ink between these heights."""

    def reaches(highest: float, lowest: float, spread: float) -> bool:
        return highest - spread < bottom and lowest + spread > top

    for shape in shapes:
        if isinstance(shape, Path):
            heights = ((points, [y for _, y in points]) for points in shape.lines if points)
            lines = [points for points, ys in heights if reaches(min(ys), max(ys), shape.width + BLUR)]
            yield shape._replace(lines=lines)
        elif isinstance(shape, Label):
            if reaches(shape.at[1], shape.at[1], shape.size):
                yield shape
        else:
            prints = [
                (stamp, x, y) for stamp, x, y in shape.prints if reaches(y + stamp.box[1], y + stamp.box[3], BLUR)
            ]
            yield shape._replace(prints=prints)


def _shades(ramp: tuple[str, str]) -> list[int]:
    ends = list(zip(*map(rgb, ramp)))
    return [round(a + (b - a) * shade / 255) for shade in range(256) for a, b in ends]


def _encoded(image: Image.Image, ramp: Ramp) -> bytes:
    file = io.BytesIO()
    with image:
        if ramp:
            image.putpalette(_shades(ramp))
        (image if ramp else image.quantize(256, Image.Quantize.FASTOCTREE)).save(file, "PNG", compress_level=2)
    return file.getvalue()


def _in_bands(drawing: Drawing, scale: int, ramp: Ramp, sprites: Sprites, size: tuple[int, int]) -> bytes:
    """Pillow can encode only a whole picture, and pypng takes it by rows."""
    import png

    (width, height), file = size, io.BytesIO()
    palette = None
    if not ramp:
        small = round(drawing.width * FOR_A_PALETTE), round(drawing.height * FOR_A_PALETTE)
        palette = _band(drawing, FOR_A_PALETTE, ramp, sprites, small, 0).quantize(256, Image.Quantize.FASTOCTREE)
    depth = max(1, A_BAND // (width * (1 if ramp else 4)))

    def rows() -> Iterator[bytes]:
        for top in range(0, height, depth):
            with _band(drawing, scale, ramp, sprites, (width, min(depth, height - top)), top) as band:
                indexed = band.quantize(palette=palette, dither=Image.Dither.NONE) if palette else band
                for y in range(band.height):
                    yield indexed.crop((0, y, width, y + 1)).tobytes()

    values = _shades(ramp) if ramp else (palette and palette.getpalette()) or []
    colours = list(zip(values[::3], values[1::3], values[2::3]))
    png.Writer(width, height, palette=colours, compression=2).write_packed(file, rows())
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

    def play(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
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
        if top > self.image.height or max(ys) + width < 0:
            return
        stretch = tuple([(round((x - left) * SMOOTH), round((y - top) * SMOOTH)) for x, y in points])
        self.pen.bitmap((left, top), self.sprites.stretch(stretch, round(width * SMOOTH)), ink)
