"""Plays a drawing as SVG."""

from html import escape

from pegcrawl.engine.draw.fonts import EM, Font, halo_of, label_box, pieces
from pegcrawl.engine.draw.shapes import BASELINE, Drawing, Label, Path, Stamp, polygon, rectangle

# Browsers round very small font sizes, so the picture is written a hundred times the size.
UNIT = 100


def _number(value: float) -> str:
    return f"{value * UNIT:.1f}".removesuffix(".0")


def to_svg(drawing: Drawing, scale: int) -> bytes:
    stamps: dict[Stamp, int] = {}
    lettering = _Lettering()
    body = [_element(polygon(rectangle(*drawing.box), drawing.paper))]
    for shape in drawing.shapes:
        if isinstance(shape, Path | Label):
            body.append(lettering.element(shape))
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
    shared = [
        f'<g id="s{number}">{"".join(map(lettering.element, stamp.shapes))}</g>' for stamp, number in stamps.items()
    ]
    view = " ".join(map(_number, (*drawing.box[:2], drawing.width, drawing.height)))
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{drawing.width * scale:.0f}" '
        f'height="{drawing.height * scale:.0f}" '
        f'viewBox="{view}" stroke-linecap="round" stroke-linejoin="round">'
    )
    return "\n".join([head, "<defs>", *shared, *lettering.definitions(), "</defs>", *body, "</svg>\n"]).encode()


def _relative(stamp: Stamp) -> str:
    trace, (x, y) = "", (0.0, 0.0)
    for points in (points for shape in stamp.shapes if isinstance(shape, Path) for points in shape.lines):
        for n, (to_x, to_y) in enumerate(points):
            trace += f"{'l' if n else 'm'}{_number(to_x - x)},{_number(to_y - y)}"
            x, y = to_x, to_y
    return trace


def _element(shape: Path) -> str:
    lines = (" ".join([f"{x * UNIT:.1f},{y * UNIT:.1f}" for x, y in points]) for points in shape.lines)
    trace = "".join(f"M{line}{'Z' * shape.closed}" for line in lines).replace(".0", "")
    stroke = f' stroke="{shape.stroke}" stroke-width="{_number(shape.width)}"' if shape.stroke else ""
    dash = f' stroke-dasharray="{_number(shape.dash[0])} {_number(shape.dash[1])}"' if shape.dash else ""
    return f'<path d="{trace}" fill="{shape.fill or "none"}"{stroke}{dash}/>'


class _Lettering:
    """Letters are drawn as outlines, since a viewer may lack our fonts. Unseen text lies over them, to be found."""

    def __init__(self) -> None:
        self.glyphs: dict[tuple[Font, str], int] = {}

    def element(self, shape: Path | Label) -> str:
        if isinstance(shape, Path):
            return _element(shape)
        left, baseline = _number(label_box(shape)[0]), _number(shape.at[1] + shape.size * BASELINE)
        x, letters = 0.0, []
        for font, run in pieces(shape.text, shape.face):
            for character in run:
                letters.append(
                    f'<use href="#g{self.glyphs.setdefault((font, character), len(self.glyphs))}" x="{x * EM:.0f}"/>'
                )
                x += font.widths.get(character, 0.5)
        words = escape("".join(filter(str.isprintable, shape.text)), quote=False)
        return (
            f"{_element(halo_of(shape)) if shape.halo else ''}"
            f'<g transform="translate({left} {baseline}) scale({shape.size * UNIT / EM:.5f})" fill="{shape.colour}">'
            f'{"".join(letters)}<text font-size="{EM}" textLength="{x * EM:.0f}" fill-opacity="0">{words}</text></g>'
        )

    def definitions(self) -> list[str]:
        return [
            f'<path id="g{number}" d="{font.outline(character)}"/>' for (font, character), number in self.glyphs.items()
        ]
