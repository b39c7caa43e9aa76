"""Pours a section's slices into columns and pages, at one size of type."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pegcrawl.engine.typeset.blocks import Band, Block, Picture, Plate, Section
from pegcrawl.engine.typeset.pages import PRINTABLE, Page, Placed, Sheet
from pegcrawl.engine.typeset.slices import Anchor, Measure, Slice, slices_of

GUTTER = 15.0
NARROW_GUTTER = 9.0  # between three columns or more
HALF_EMPTY = 0.62  # of a page


class Chunk(NamedTuple):
    """Slices that stay together."""

    pieces: list[Slice]
    before: float
    height: float


class Pourer:
    """It keeps what it has measured, since a section is poured many times before it fits."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._measured: dict[tuple[int, Measure], tuple[Block, list[Slice]]] = {}
        self._chunked: dict[tuple[int, Measure], tuple[Band, list[Chunk]]] = {}

    def pour(self, section: Section, size: float, picture: float = 1.0, depth: float = 1.0) -> list[Page]:
        """`picture` is the share of a page left to whatever yields, and `depth` how far down the pages are filled."""
        sheet = self.sheet._replace(margin=PRINTABLE) if section.tight else self.sheet
        margin, (whole_width, height) = sheet.margin, sheet.inner
        pages, y = [Page(margin=margin)], 0.0
        _bookmark(pages[0], section.bookmark)
        carried: list[Chunk] = []
        gutter, wrapped = GUTTER if sheet.columns < 3 else NARROW_GUTTER, 0.0
        for band in section.bands:
            count = band.columns or sheet.columns
            measure = Measure(size, (whole_width - gutter * (count - 1)) / count, height, picture * height)
            if band.wrapped:
                width = (whole_width + gutter) * (sheet.columns - 1) / sheet.columns - gutter
                over = self._chunks(band, measure._replace(width=width))
                _place(pages[-1], margin, margin + y, over)
                wrapped = _height(over) + size / 2
                continue
            chunks, bookmark = self._chunks(band, measure), band.bookmark
            if len(chunks) == 1 and chunks[0].pieces[-1].glued and count == 1 and band is not section.bands[-1]:
                carried += chunks  # a heading goes wherever the next band starts
                continue
            while chunks:
                above = _height(carried) + (carried[0].before if y else 0) if carried else 0
                gap = chunks[0].before if y + above else 0
                room = height * depth - y - above - gap
                tops, wrapped = [*[wrapped] * (count - 1), 0.0], 0.0
                columns, rest = _fill(chunks, tops, room, force=not y)
                reach = y + above + gap + max(top + _height(column) for top, column in zip(tops, columns))
                if rest and reach < HALF_EMPTY * height and depth == 1:
                    at = len(chunks) - len(rest)
                    chunks = [*chunks[:at], *_parted(rest[0]), *rest[1:]]
                    columns, rest = _fill(chunks, tops, room, force=not y)
                if columns[0]:
                    columns = columns if rest else _balance(chunks, tops, room, columns)
                    _bookmark(pages[-1], bookmark)
                    _place(pages[-1], margin, margin + y + above - _height(carried), carried)
                    carried, bookmark, y = [], "", y + above + gap
                    for n, column in enumerate(columns):
                        _place(pages[-1], margin + n * (measure.width + gutter), margin + y + tops[n], column)
                    y += max(top + _height(column) for top, column in zip(tops, columns))
                    pages[-1].filled = y / height
                if chunks := rest:
                    if band.locator and len(pages) % 2 == 0:
                        chunks = [_chunk(slices_of(band.locator, measure)), *chunks]
                    pages.append(Page(margin=margin))
                    y = 0.0
        return pages

    def _chunks(self, band: Band, measure: Measure) -> list[Chunk]:
        key = id(band), measure if any(map(yields, band.blocks)) else measure._replace(picture=0)
        if key not in self._chunked:
            pieces = [piece for block in band.blocks for piece in self._slices(block, measure)]
            self._chunked[key] = band, list(_unbroken(pieces, measure.page))  # held, so that its id stays its own
        return self._chunked[key][1]

    def _slices(self, block: Block, measure: Measure) -> list[Slice]:
        key = id(block), measure if yields(block) else measure._replace(picture=0)
        if key not in self._measured:
            self._measured[key] = block, slices_of(block, measure)
        return self._measured[key][1]


def yields(block: Block) -> bool:
    return isinstance(block, Plate) or (isinstance(block, Picture) and block.yields)


def _bookmark(page: Page, title: str) -> None:
    if title:
        page.placed.append(Placed(0, 0, Slice(0, [Anchor(0, 0, "", title)])))


def _place(page: Page, x: float, y: float, chunks: list[Chunk]) -> None:
    for n, piece in enumerate(piece for chunk in chunks for piece in chunk.pieces):
        y += piece.before if n else 0
        page.placed.append(Placed(x, y, piece))
        y += piece.height


def _chunk(pieces: list[Slice]) -> Chunk:
    return Chunk(pieces, pieces[0].before, sum(piece.before + piece.height for piece in pieces) - pieces[0].before)


def _height(chunks: list[Chunk]) -> float:
    return sum(chunk.before + chunk.height for chunk in chunks) - (chunks[0].before if chunks else 0)


def _unbroken(pieces: list[Slice], tallest: float) -> Iterator[Chunk]:
    """A run of slices that is taller than a column falls apart, but for its first lines."""
    run: list[Slice] = []
    for n, piece in enumerate(pieces, 1):
        run.append(piece)
        if not piece.glued or n == len(pieces):
            whole = _chunk(run)
            yield from [whole] if whole.height <= tallest else [_chunk(run[:4]), *(_chunk([each]) for each in run[4:])]
            run = []


def _parted(chunk: Chunk) -> list[Chunk]:
    cuts = [n for n, piece in enumerate(chunk.pieces[:-1], 1) if piece.parts_if_need_be]
    return [_chunk(chunk.pieces[start:end]) for start, end in pairwise([0, *cuts, len(chunk.pieces)])]


def _fill(
    chunks: list[Chunk], tops: list[float], room: float, force: bool = False
) -> tuple[list[list[Chunk]], list[Chunk]]:
    """Each column starts so far down."""
    columns: list[list[Chunk]] = []
    at = 0
    for used in tops:
        column: list[Chunk] = []
        while at < len(chunks):
            need = chunks[at].height + (chunks[at].before if column else 0)
            if used + need > room + 0.01 and (column or not force):
                break
            column.append(chunks[at])
            used += need
            at += 1
        columns.append(column)
    return columns, chunks[at:]


def _balance(chunks: list[Chunk], tops: list[float], room: float, columns: list[list[Chunk]]) -> list[list[Chunk]]:
    low = 0.0
    for _ in range(7 if len(tops) > 1 else 0):
        shorter, rest = _fill(chunks, tops, (low + room) / 2)
        low, room, columns = ((low + room) / 2, room, columns) if rest else (low, (low + room) / 2, shorter)
    return columns
