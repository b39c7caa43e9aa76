"""Blocks, measured and cut into slices that a column can break between."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pegcrawl.engine.draw.fonts import text_width
from pegcrawl.engine.draw.shapes import Drawing, Face
from pegcrawl.engine.typeset.blocks import (
    Block,
    Card,
    Deck,
    Group,
    Heading,
    Inline,
    Painter,
    Paragraph,
    Picture,
    Plate,
    Run,
    Table,
    Tile,
    runs,
)
from pegcrawl.engine.typeset.lines import Line, break_lines

LEADING = 1.19
TERSE_LEADING = 1.08
CELL = 3.0  # points of padding
SMALLEST_ON_A_CARD = 0.8  # in body sizes


class Words(NamedTuple):
    x: float
    y: float  # of the baseline
    size: float
    line: Line


class Rule(NamedTuple):
    x: float
    y: float
    width: float
    height: float  # a rule has no width or no height; a tint has both
    grey: float = 0.0
    dashed: bool = False


class Art(NamedTuple):
    x: float
    y: float
    scale: float
    drawing: Drawing
    tile: Tile | None = None


class Painting(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    paint: Painter


class Anchor(NamedTuple):
    x: float
    y: float
    name: str
    bookmark: str = ""


Mark = Words | Rule | Art | Painting | Anchor


@dataclass
class Slice:
    height: float
    marks: list[Mark] = field(default_factory=list)
    before: float = 0.0  # space above it, dropped at the top of a column
    glued: bool = True  # to the next
    parts_if_need_be: bool = False  # from the next, rather than leave a page half empty


class Measure(NamedTuple):
    size: float
    width: float
    page: float  # the height of a whole column
    picture: float  # the height left for a picture that yields


# By style: its size, the space before it, and its indent, all in body sizes; and its alignment.
_STYLES = {
    "body": (1.0, 0.45, 0.0, 0.0),
    "entry": (1.0, 0.7, 0.0, 0.0),
    "bullet": (1.0, 0.08, 0.9, 0.0),
    "after": (1.0, 0.1, 0.0, 0.0),
    "small": (1.0, 0.5, 0.0, 0.0),
    "figures": (0.9, 0.12, 0.9, 0.0),
    "credit": (0.72, 0.7, 0.0, 0.0),
    "terse": (1.0, 0.12, 0.0, 0.0),
    "recipe": (0.9, 1.0, 0.0, 0.0),
    "centred": (1.0, 0.3, 0.0, 0.5),
    "pitch": (1.25, 0.12, 0.0, 0.5),
    "billing": (1.1, 0.75, 0.0, 0.5),
    "hand": (1.15, 0.4, 0.0, 0.0),
    "signed": (1.25, 0.4, 0.0, 1.0),
    "carved": (1.1, 0.4, 0.0, 0.5),
    "posted": (1.05, 0.45, 0.0, 0.5),
    "caption": (0.85, 0.2, 0.0, 0.5),
}
_FACES: dict[str, Face] = {
    "small": "italic",
    "pitch": "italic",
    "caption": "italic",
    "hand": "hand",
    "signed": "hand",
    "carved": "title",
}


def slices_of(block: Block, measure: Measure) -> list[Slice]:
    if isinstance(block, Heading):
        return _heading(block, measure)
    if isinstance(block, Paragraph):
        found = _paragraph(block, measure)
    elif isinstance(block, Table):
        found = _table(block, measure)
    elif isinstance(block, Group):
        found = _group(block, measure)
    elif isinstance(block, Deck):
        found = _deck(block, measure)
    elif isinstance(block, Plate):
        height = max(block.least * measure.page, min(block.most * measure.page, measure.picture))
        found = [Slice(height, [Painting(0, 0, measure.width, height, block.paint)])]
    elif isinstance(block, Tile):
        height = (block.window[3] - block.window[1]) * block.scale
        found = [
            Slice(
                height,
                [
                    Art(
                        (measure.width - (block.window[2] - block.window[0]) * block.scale) / 2,
                        0,
                        block.scale,
                        block.drawing,
                        block,
                    )
                ],
                8,
            )
        ]
    else:
        found = _picture(block, measure)
    if found:
        found[-1].glued = False
    return found


def _set(text: Inline, size: float, width: float, indent: float = 0, align: float = 0) -> list[Slice]:
    return [
        Slice(
            size * LEADING, [Words(indent + (align and (width - indent - line.width) * align), size * 0.88, size, line)]
        )
        for line in break_lines(text, size, width - indent)
    ]


def _heading(heading: Heading, measure: Measure) -> list[Slice]:
    size = measure.size * (2.7 if heading.level == 1 else 1.45)
    natural = text_width(heading.text, "title") * size
    size *= max(0.55, min(1.0, 0.99 * measure.width / (natural or 1)))
    lines = _set([Run(heading.text, "title")], size, measure.width, align=0.5 if heading.centred else 0)
    lines[0].before = measure.size * (0.4 if heading.centred else 1.1)
    if not heading.centred:
        lines[-1].marks.append(Rule(0, size * 1.12, measure.width, 0, 0 if heading.level == 1 else 0.45))
    lines[-1].height += measure.size * 0.1
    if heading.bookmark:
        lines[0].marks.append(Anchor(0, 0, "", heading.text))
    return lines


def _paragraph(paragraph: Paragraph, measure: Measure) -> list[Slice]:
    scale, before, indent, align = _STYLES[paragraph.style]
    text = paragraph.text
    if face := _FACES.get(paragraph.style):
        text = [run._replace(face=face) if run.face == "body" else run for run in runs(text)]
    lines = _set(text, measure.size * scale, measure.width, indent * measure.size, align)
    lines[0].before = before * measure.size
    for line in lines if paragraph.style == "terse" else ():
        line.height = measure.size * TERSE_LEADING
    if paragraph.style == "bullet":
        lines[0].marks[:0] = _set("•", measure.size, measure.width, 0.15 * measure.size)[0].marks
    if paragraph.anchor:
        lines[0].marks.append(Anchor(0, 0, paragraph.anchor))
    for line in (
        lines if paragraph.style == "terse" else lines[2:-3]
    ):  # a long paragraph may break, but leaves no line alone
        line.glued = False
    return lines


def _table(table: Table, measure: Measure) -> list[Slice]:
    widths = [measure.width * part / sum(table.widths) for part in table.widths]
    lefts = [sum(widths[:n]) for n in range(len(widths) + 1)]
    head: list[list[Inline]] = [[[Run(heading, "bold")] for heading in table.headings]] if table.headings else []
    found: list[Slice] = []
    for number, row in enumerate([*head, *table.rows]):
        cells = [_set(cell, measure.size, width - CELL, CELL) for cell, width in zip(row, widths)]
        is_head, count = number < len(head), max(map(len, cells), default=1)
        padding = max(CELL * 0.5, (0 if is_head else table.row_height - count * measure.size * LEADING) / 2)
        lines = [Slice(measure.size * LEADING) for _ in range(count)]
        for left, cell in zip(lefts, cells):
            for line, words in zip(lines, cell):
                line.marks += [mark._replace(x=mark.x + left) for mark in words.marks]
        lines = [
            Slice(padding),
            *lines,
            Slice(padding, glued=is_head or number in (len(head), len(head) + len(table.rows) - 2)),
        ]
        for line in lines:
            line.marks[:0] = [Rule(0, 0, measure.width, line.height + 0.3, 0.9)] if is_head else []
            line.marks += [Rule(left, 0, 0, line.height, 0.45) for left in lefts] if table.boxed else []
        lines[0].marks += [Rule(0, 0, measure.width, 0, 0.45)] if table.boxed else []
        lines[-1].marks.append(Rule(0, padding, measure.width, 0, 0.45 if table.boxed else 0.75))
        found += lines
    if found:
        found[0].before = measure.size * 0.4
    return found


def _picture(picture: Picture, measure: Measure) -> list[Slice]:
    drawing = picture.drawing
    left_to_it = max(measure.picture, picture.least_scale * drawing.height) if picture.yields else measure.page
    tallest = min(picture.height * measure.page, left_to_it)
    scale = min(measure.width / drawing.width, tallest / drawing.height, 26.0 if picture.file else 1e9)
    art = Art((measure.width - drawing.width * scale) / 2, 0, scale, drawing)
    return [Slice(drawing.height * scale, [art], measure.size * 0.5)]


def _deck(deck: Deck, measure: Measure) -> list[Slice]:
    """Each card is one slice. They touch, so that one cut parts two."""
    faces = [_face(card, deck, measure) for card in deck.cards]
    height = max([deck.height, *(face.height for face in faces)])
    if height > measure.page:  # a GM has written too much on one, and it must be able to break
        return [piece for card in deck.cards for piece in slices_of(Group(card.blocks, cut_out=True), measure)]
    cards = []
    for card, face in zip(deck.cards, faces):
        down = (height - face.height) / 2 if card.centred else 0
        marks: list[Mark] = [Anchor(0, 0, "", card.title), Painting(0, 0, measure.width, height, card.backdrop)]
        marks += [mark._replace(y=mark.y + down) for mark in face.marks]
        marks += [Rule(x, 0, 0, height, 0.3, True) for x in (0, measure.width)]
        marks += [Rule(0, y, measure.width, 0, 0.3, True) for y in (0, height)]
        cards.append(Slice(height, marks, glued=False))
    return cards


def _face(card: Card, deck: Deck, measure: Measure) -> Slice:
    """Its blocks, in the largest type at which they fit the deck's height."""
    left, top, right, bottom = card.inset
    size = measure.size * deck.largest
    while True:
        face = Slice(top)
        within = measure._replace(size=size, width=measure.width - left - right)
        for n, piece in enumerate(piece for block in card.blocks for piece in slices_of(block, within)):
            face.height += piece.before if n else 0
            face.marks += [mark._replace(x=mark.x + left, y=mark.y + face.height) for mark in piece.marks]
            face.height += piece.height
        face.height += bottom
        size = min(size - 0.25, size * (deck.height / face.height) ** 0.4)
        if face.height <= deck.height or within.size <= measure.size * SMALLEST_ON_A_CARD:
            return face
        size = max(size, measure.size * SMALLEST_ON_A_CARD)


def _group(group: Group, measure: Measure) -> list[Slice]:
    inset = measure.size * 1.3 if group.cut_out else 0
    found = [
        piece for block in group.blocks for piece in slices_of(block, measure._replace(width=measure.width - 2 * inset))
    ]
    if group.cut_out:
        found = [Slice(inset), *found, Slice(inset)]
        found[1].before = 0
        for piece in found:
            piece.marks = [mark._replace(x=mark.x + inset, y=mark.y + piece.before) for mark in piece.marks]
            piece.height, piece.before = piece.height + piece.before, 0
        whole = sum(piece.height for piece in found)
        for piece in found[:1] if whole <= measure.page else found:
            piece.marks += [
                Rule(x, 0, 0, whole if whole <= measure.page else piece.height, 0.3, True) for x in (0, measure.width)
            ]
        found[0].marks.append(Rule(0, 0, measure.width, 0, 0.3, True))
        found[-1].marks.append(Rule(0, inset, measure.width, 0, 0.3, True))
        found[0].before = measure.size
    for piece in found:
        piece.glued, piece.parts_if_need_be = True, piece.parts_if_need_be or not (piece.glued or group.cut_out)
    return found
