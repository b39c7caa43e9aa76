"""What a handout is made of. Text is only ever text: no block holds markup."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pegcrawl.engine.draw.shapes import Box, Drawing, Face
from pegcrawl.engine.text.spans import RoomNumber, Span, Stress, words_of
from pegcrawl.engine.text.text import Sourced, Text


class Run(NamedTuple):
    text: str
    face: Face = "body"
    link: str = ""  # an anchor in the same document
    path: str = ""  # of the saved text that it is part of, where that is to be edited


Inline = Sequence[Run] | Text | str


class Heading(NamedTuple):
    text: str
    level: Literal[1, 2] = 2
    bookmark: bool = False
    centred: bool = False


class Paragraph(NamedTuple):
    text: Inline
    style: Literal[
        "body",
        "entry",
        "bullet",
        "after",
        "small",
        "centred",
        "pitch",
        "billing",
        "figures",
        "credit",
        "recipe",
        "terse",
        "hand",
        "signed",
        "carved",
        "posted",
        "caption",
    ] = "body"
    anchor: str = ""


class Table(NamedTuple):
    widths: Sequence[float]  # in parts
    rows: Sequence[Sequence[Inline]]
    headings: Sequence[str] = ()
    row_height: float = 0  # at least, in points
    boxed: bool = False  # every cell ruled, to be written in
    rolled: str = ""  # its name, if a die picks one of its rows


class Picture(NamedTuple):
    drawing: Drawing
    caption: str = ""
    height: float = 1.0  # at most, as a share of the page
    file: str = ""  # the picture's own file, for Markdown to link
    yields: bool = False  # it shrinks, so that its section needs no further page
    least_scale: float = 0  # but not below so many points to its unit


Painter = Callable[[float, float], Drawing]
"""Given a width and a height in points, a drawing of that shape. It is called only when a page is painted."""


class Plate(NamedTuple):
    """A picture of the column's width, which grows to take up whatever height its section leaves over."""

    paint: Painter
    least: float  # as shares of the page
    most: float


class Tile(NamedTuple):
    """A window on a drawing, at an exact scale, with crop marks round the part to keep."""

    drawing: Drawing
    window: Box
    keep: Box
    scale: float


class Group(NamedTuple):
    """Blocks that stay in one column, unless they are longer than one."""

    blocks: Sequence["Block"]
    cut_out: bool = False


class Card(NamedTuple):
    """Something to cut out: blocks, set as large as they will go on a backdrop."""

    title: str
    blocks: Sequence["Block"]
    backdrop: Painter
    inset: Box  # of the blocks from each edge, in points
    in_words: Sequence[Inline] = ()  # what it says, where it cannot be drawn
    centred: bool = True  # from top to bottom


class Deck(NamedTuple):
    """Cards of one size, which is larger only if one of them needs it."""

    cards: Sequence[Card]
    height: float  # in points
    largest: float = 1.0  # type, in body sizes


Block = Heading | Paragraph | Table | Picture | Plate | Tile | Group | Deck


class Band(NamedTuple):
    """Blocks set across the page, in so many columns; 0 for as many as the template says."""

    blocks: Sequence[Block]
    columns: int = 1
    locator: Picture | None = None  # heads each spread that it runs on to, from which its section's map is not seen
    bookmark: str = ""
    wrapped: bool = False  # it stands over all but the last of the next band's columns, and that one runs beside it


@dataclass
class Section:
    """It starts a page. `pages` is how many it should keep within, if its picture and type can yield."""

    bands: list[Band]
    pages: int = 0
    bookmark: str = ""
    facing: bool = False  # if it takes more than a page, it starts on the left
    alone: bool = False  # nothing else may run on to its page
    tight: bool = False  # it may use the margins, down to what a printer reaches


@dataclass
class Document:
    title: str
    sections: list[Section] = field(default_factory=list)
    footer: str = ""
    spares: list[Section] = field(default_factory=list)  # pages worth having, for where a spread or a fold needs one


def runs(text: Inline) -> Sequence[Run]:
    if isinstance(text, Sourced):
        return [_run(span)._replace(path=text.path) for span in text.spans or ("",)]
    if isinstance(text, Text):
        return [_run(span) for span in text.spans]
    return [Run(text)] if isinstance(text, str) else text


def _run(span: Span) -> Run:
    if isinstance(span, RoomNumber):
        return room_link(span.room)
    return Run(words_of(span), "bold" if isinstance(span, Stress) else "body")


def room_link(room: int) -> Run:
    return Run(str(room), "bold", f"room-{room}")


def labelled(label: Text | str, text: Inline) -> list[Run]:
    return [Run(str(label), "bold", path=label.path if isinstance(label, Sourced) else ""), Run(" "), *runs(text)]


def words_in(document: Document) -> str:
    def of(blocks: Sequence[Block]) -> Iterator[Inline]:
        for block in blocks:
            if isinstance(block, Heading | Paragraph):
                yield block.text
            elif isinstance(block, Table):
                yield from (cell for row in block.rows for cell in row)
            elif isinstance(block, Group):
                yield from of(block.blocks)

    texts = (text for section in document.sections for band in section.bands for text in of(band.blocks))
    return "\n".join("".join(run.text for run in runs(text)) for text in texts)
