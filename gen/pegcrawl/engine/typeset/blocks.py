"""What a handout is made of. Text is only ever text: no block holds markup."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pegcrawl.engine.draw.shapes import Box, Drawing, Face
from pegcrawl.engine.text.spans import RoomNumber, Span, Stress, words_of
from pegcrawl.engine.text.text import Text


class Run(NamedTuple):
    text: str
    face: Face = "body"
    link: str = ""  # an anchor in the same document


Inline = Sequence[Run] | Text | str


class Heading(NamedTuple):
    text: str
    level: Literal[1, 2] = 2
    bookmark: bool = False


class Paragraph(NamedTuple):
    text: Inline
    style: Literal[
        "body",
        "entry",
        "bullet",
        "after",
        "small",
        "centred",
        "letter",
        "signature",
        "figures",
        "credit",
        "hand",
        "signed",
    ] = "body"
    anchor: str = ""


class Table(NamedTuple):
    widths: Sequence[float]  # in parts
    rows: Sequence[Sequence[Inline]]
    headings: Sequence[str] = ()
    row_height: float = 0  # at least, in points
    boxed: bool = False  # every cell ruled, to be written in


class Picture(NamedTuple):
    drawing: Drawing
    caption: str = ""
    height: float = 1.0  # at most, as a share of the page
    file: str = ""  # the picture's own file, for Markdown to link
    yields: bool = False  # it shrinks, so that its section needs no further page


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
    alike: bool = False  # its blocks are cards, to be cut out at one size
    tinted: bool = False  # as one of those cards, it is a sheet of paper


Block = Heading | Paragraph | Table | Picture | Tile | Group


class Band(NamedTuple):
    """Blocks set across the page, in so many columns; 0 for as many as the template says."""

    blocks: Sequence[Block]
    columns: int = 1


@dataclass
class Section:
    """It starts a page. `pages` is how many it should keep within, if its picture and type can yield."""

    bands: list[Band]
    pages: int = 0
    bookmark: str = ""
    facing: bool = False  # if it takes two pages, they lie side by side
    tight: bool = False  # it may use the margins, down to what a printer reaches


@dataclass
class Document:
    title: str
    sections: list[Section] = field(default_factory=list)
    footer: str = ""


def runs(text: Inline) -> Sequence[Run]:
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
    return [Run(str(label), "bold"), Run(" "), *runs(text)]
