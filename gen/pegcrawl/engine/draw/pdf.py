"""Plays a drawing on a reportlab canvas, as vectors."""

from functools import lru_cache
from itertools import chain
from weakref import WeakKeyDictionary

from reportlab.pdfgen.canvas import Canvas

from pegcrawl.engine.draw.fonts import Font, halo_of, label_box, pieces
from pegcrawl.engine.draw.shapes import BASELINE, Drawing, Face, Label, Path, Stamp, polygon, rectangle, rgb

_STAMPS: WeakKeyDictionary[Stamp, str] = WeakKeyDictionary()  # the operators of each, for as long as it lasts


def paint(canvas: Canvas, drawing: Drawing, left: float, top: float, scale: float) -> None:
    """With the drawing's top left corner at that point of the page, and `scale` points to its unit."""
    canvas.saveState()
    canvas.transform(scale, 0, 0, -scale, left - drawing.box[0] * scale, top + drawing.box[1] * scale)
    outline = rectangle(*drawing.box)
    canvas.addLiteral(f"1 J 1 j {_trace(polygon(outline))} W n")
    if drawing.paper != "#ffffff":
        canvas.addLiteral(_operators(polygon(outline, drawing.paper)))
    for shape in drawing.shapes:
        if isinstance(shape, Path):
            canvas.addLiteral(_operators(shape))
        elif isinstance(shape, Label):
            _label(canvas, shape, 0, 0)
        else:
            # Repeats compress well, so stamps are written out in full: that is smaller and faster than forms.
            drawn = {stamp: _stamp(stamp) for stamp in {stamp for stamp, _, _ in shape.prints}}
            canvas.addLiteral(
                "\n".join([f"q 1 0 0 1 {x:.2f} {y:.2f} cm {drawn[stamp]} Q" for stamp, x, y in shape.prints])
            )
            letters = {stamp: last for stamp in drawn if isinstance(last := stamp.shapes[-1], Label)}  # they come last
            for stamp, x, y in shape.prints if letters else ():
                if stamp in letters:
                    _label(canvas, letters[stamp], x, y)
    canvas.restoreState()


@lru_cache(maxsize=256)
def colour_operands(colour: str) -> str:
    return " ".join(f"{channel / 255:.3g}" for channel in rgb(colour))


def _trace(path: Path) -> str:
    end = " h" if path.closed else ""
    return " ".join(
        [
            ("%.3f %.3f m" + " %.3f %.3f l" * (len(points) - 1) + end) % tuple(chain.from_iterable(points))
            for points in path.lines
            if len(points) > 1
        ]
    )


def _operators(path: Path) -> str:
    """Written directly: a map has thousands of strokes, and the canvas's own calls take several times as long."""
    trace = _trace(path)
    if not trace or not (path.fill or path.stroke):
        return ""
    state = f"{colour_operands(path.fill)} rg " if path.fill else ""
    state += f"{colour_operands(path.stroke)} RG {path.width:.3f} w " if path.stroke else ""
    operator = "B" if path.fill and path.stroke else "f" if path.fill else "S"
    if path.dash:
        return f"{state}[{path.dash[0]:.3f} {path.dash[1]:.3f}] 0 d {trace} {operator} [] 0 d"
    return f"{state}{trace} {operator}"


def _stamp(stamp: Stamp) -> str:
    if stamp not in _STAMPS:
        _STAMPS[stamp] = " ".join(_operators(shape) for shape in stamp.shapes if isinstance(shape, Path))
    return _STAMPS[stamp]


def _label(canvas: Canvas, label: Label, x: float, y: float) -> None:
    plate = _operators(halo_of(label)) if label.halo else ""
    canvas.addLiteral(f"{plate} {colour_operands(label.colour)} rg")
    writer = Writer(canvas)
    left, baseline = x + label_box(label)[0], y + label.at[1] + label.size * BASELINE
    writer.text.setTextTransform(label.size, 0, 0, -label.size, left, baseline)
    for font, run in pieces(label.text, label.face):
        writer.use(font, 1)
        writer.text.textOut(run)
    canvas.drawText(writer.text)


class Writer:
    """A text object that sets a font only when it changes."""

    def __init__(self, canvas: Canvas) -> None:
        self.text = canvas.beginText()
        self._at = 0.0, 0.0
        self._using: tuple[Font, float] | None = None

    def use(self, font: Font, size: float) -> None:
        if self._using != (font, size):
            self._using = (font, size)
            self.text.setFont(font.name, size, leading=0)

    def write(self, words: str, face: Face, size: float, x: float, y: float) -> None:
        """The place is known already, and `textLine` alone does not measure the words again."""
        for font, run in pieces(words, face):
            self.use(font, size)
            at = round(x, 2), round(y, 2)
            self.text.moveCursor(at[0] - self._at[0], self._at[1] - at[1])
            self._at = at
            self.text.textLine(run)
            if len(run) < len(words):
                x += size * sum(font.widths.get(character, 0.5) for character in run)
