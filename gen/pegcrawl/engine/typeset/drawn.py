"""A card as a drawing, for where there are no pages."""

from collections.abc import Iterator

from pegcrawl.engine.draw.shapes import BASELINE, Drawing, Label, Path, Stamps, line, placed
from pegcrawl.engine.typeset.blocks import Card, Deck
from pegcrawl.engine.typeset.slices import Art, Mark, Measure, Painting, Rule, Words, slices_of

INK = "#000000"
SIDE = 250.0  # points
TALLEST = 10_000.0


def draw_card(card: Card, largest: float) -> Drawing:
    (piece, *_) = slices_of(Deck([card], SIDE, largest), Measure(10, SIDE, TALLEST, TALLEST))
    return Drawing((0, 0, SIDE, piece.height), shapes=[shape for mark in piece.marks for shape in _shapes(mark)])


def _shapes(mark: Mark) -> Iterator[Path | Label]:
    if isinstance(mark, Words):
        for span in mark.line.spans:
            at = mark.x + span.x, mark.y - mark.size * BASELINE
            yield Label(at, span.run.text, mark.size, INK, span.run.face, 0)
    elif isinstance(mark, Rule) and not mark.dashed and not (mark.width and mark.height):
        yield line([(mark.x, mark.y), (mark.x + mark.width, mark.y + mark.height)], "#888888", 0.5)
    elif isinstance(mark, Art):
        yield from _placed(mark.drawing, mark.x, mark.y, mark.scale)
    elif isinstance(mark, Painting):
        drawing = mark.paint(mark.width, mark.height)
        yield from _placed(drawing, mark.x, mark.y, mark.width / drawing.width)


def _placed(drawing: Drawing, x: float, y: float, scale: float) -> Iterator[Path | Label]:
    left, top = x - drawing.box[0] * scale, y - drawing.box[1] * scale
    for shape in drawing.shapes:
        if isinstance(shape, Stamps):
            for stamp, across, down in shape.prints:
                yield from placed(stamp.shapes, (left + across * scale, top + down * scale), scale)
        else:
            yield from placed([shape], (left, top), scale)
