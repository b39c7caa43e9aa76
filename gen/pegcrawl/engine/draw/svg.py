"""Plays a drawing as SVG."""

from html import escape

from pegcrawl.engine.draw.fonts import halo_of, label_box
from pegcrawl.engine.draw.shapes import BASELINE, Drawing, Face, Label, Path, Stamp, polygon, rectangle

# Browsers round very small font sizes, so the picture is written a hundred times the size.
UNIT = 100

_FAMILIES: dict[Face, str] = {
    "body": 'font-family="Alegreya, Georgia, serif"',
    "bold": 'font-family="Alegreya, Georgia, serif" font-weight="bold"',
    "italic": 'font-family="Alegreya, Georgia, serif" font-style="italic"',
    "title": "font-family=\"'IM Fell English SC', Alegreya, Georgia, serif\"",
    "number": "font-family=\"'DejaVu Serif Condensed', 'Times New Roman', serif\" font-weight=\"bold\"",
}


def _number(value: float) -> str:
    return f"{value * UNIT:.1f}".removesuffix(".0")


def to_svg(drawing: Drawing, scale: int) -> bytes:
    stamps: dict[Stamp, int] = {}
    body = [_element(polygon(rectangle(*drawing.box), drawing.paper))]
    for shape in drawing.shapes:
        if isinstance(shape, Path | Label):
            body.append(_element(shape))
        else:
            # A browser is slow to draw a thousand uses, so strokes that are all alike go in one path.
            first = shape.prints[0][0].shapes[0] if shape.prints else None
            if isinstance(first, Path) and shape.tag == "hatching":
                relative = {stamp: _relative(stamp) for stamp in {stamp for stamp, _, _ in shape.prints}}
                trace = "".join([f"M{x * UNIT:.0f},{y * UNIT:.0f}{relative[stamp]}" for stamp, x, y in shape.prints])
                body.append(_element(first._replace(lines=[])).replace('d=""', f'd="{trace}"'))
                continue
            body += [
                f'<use href="#s{stamps.setdefault(stamp, len(stamps))}" x="{_number(x)}" y="{_number(y)}"/>'
                for stamp, x, y in shape.prints
            ]
    shared = [f'<g id="s{number}">{"".join(map(_element, stamp.shapes))}</g>' for stamp, number in stamps.items()]
    view = " ".join(map(_number, (*drawing.box[:2], drawing.width, drawing.height)))
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{drawing.width * scale:.0f}" '
        f'height="{drawing.height * scale:.0f}" '
        f'viewBox="{view}" stroke-linecap="round" stroke-linejoin="round">'
    )
    return "\n".join([head, "<defs>", *shared, "</defs>", *body, "</svg>\n"]).encode()


def _relative(stamp: Stamp) -> str:
    trace, (x, y) = "", (0.0, 0.0)
    for points in (points for shape in stamp.shapes if isinstance(shape, Path) for points in shape.lines):
        for n, (to_x, to_y) in enumerate(points):
            trace += f"{'l' if n else 'm'}{_number(to_x - x)},{_number(to_y - y)}"
            x, y = to_x, to_y
    return trace


def _element(shape: Path | Label) -> str:
    if isinstance(shape, Label):
        left, _, right, _ = label_box(shape)
        halo = _element(halo_of(shape)) if shape.halo else ""
        # The length is stated, so that a viewer without our fonts still keeps the label in its place.
        return (
            f'{halo}<text x="{_number(left)}" y="{_number(shape.at[1] + shape.size * BASELINE)}" '
            f"{_FAMILIES[shape.face]} "
            f'font-size="{_number(shape.size)}" textLength="{_number(right - left)}" lengthAdjust="spacingAndGlyphs" '
            f'fill="{shape.colour}">{escape("".join(filter(str.isprintable, shape.text)), quote=False)}</text>'
        )
    trace = "".join(
        "M" + " ".join([f"{_number(x)},{_number(y)}" for x, y in points]) + "Z" * shape.closed for points in shape.lines
    )
    stroke = f' stroke="{shape.stroke}" stroke-width="{_number(shape.width)}"' if shape.stroke else ""
    dash = f' stroke-dasharray="{_number(shape.dash[0])} {_number(shape.dash[1])}"' if shape.dash else ""
    return f'<path d="{trace}" fill="{shape.fill or "none"}"{stroke}{dash}/>'
