"""Plays a drawing on a reportlab canvas, as vectors."""

from functools import lru_cache

from reportlab.pdfgen.canvas import Canvas

from pegcrawl.draw.fonts import halo_of, label_box, pieces
from pegcrawl.draw.shapes import BASELINE, Drawing, Face, Label, Path, Stamp, polygon, rectangle, rgb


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
            canvas.addLiteral(
                "\n".join([f"q 1 0 0 1 {x:.2f} {y:.2f} cm {_stamp(stamp)} Q" for stamp, x, y in shape.prints])
            )
            for stamp, x, y in shape.prints:
                if isinstance(last := stamp.shapes[-1], Label):  # a stamp's letter comes last
                    _label(canvas, last, x, y)
    canvas.restoreState()


@lru_cache(maxsize=256)
def colour_operands(colour: str) -> str:
    return " ".join(f"{channel / 255:.3g}" for channel in rgb(colour))


def _trace(path: Path) -> str:
    end = " h" if path.closed else ""
    return " ".join(
        [
            f"{points[0][0]:.3f} {points[0][1]:.3f} m " + " ".join([f"{x:.3f} {y:.3f} l" for x, y in points[1:]]) + end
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


@lru_cache(maxsize=1024)
def _stamp(stamp: Stamp) -> str:
    return " ".join(_operators(shape) for shape in stamp.shapes if isinstance(shape, Path))


def _label(canvas: Canvas, label: Label, x: float, y: float) -> None:
    left, size = label_box(label)[0], label.size
    place = f"{size:.3f} 0 0 {-size:.3f} {x + left:.3f} {y + label.at[1] + size * BASELINE:.3f} Tm"
    plate = _operators(halo_of(label)) if label.halo else ""
    canvas.addLiteral(
        f"{plate} {colour_operands(label.colour)} rg BT {place} {showing(canvas, label.text, label.face, 1)} ET"
    )


def showing(canvas: Canvas, text: str, face: Face, size: float) -> str:
    """The operators that show a text. reportlab keeps the embedded subsets; its text object would measure it all
    again.
    """
    document = canvas._doc  # type: ignore[attr-defined]
    return " ".join(
        [
            f"{font.outlines.getSubsetInternalName(subset, document)} {size:g} Tf <{codes.hex()}> Tj"
            for font, run in pieces(text, face)
            for subset, codes in font.outlines.splitString(run, document)
        ]
    )
