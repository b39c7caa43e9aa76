"""Pours slices into columns and pages."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pegcrawl.engine.typeset.blocks import Band, Document, Heading, Picture, Section, Table
from pegcrawl.engine.typeset.slices import Anchor, Measure, Slice, slices_of

MM = 72 / 25.4
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0), "a5": (148 * MM, 210 * MM)}
GUTTER = 15.0
FOOTER = 14.0
PRINTABLE = 18.0
NEARLY_EMPTY = 0.3
SMALLEST_PICTURE = 0.33  # of the page: below this a map is no use, and its key runs on instead


class Sheet(NamedTuple):
    """A page's size and type, in points."""

    width: float
    height: float
    margin: float
    columns: int
    size: float
    smallest: float


class Placed(NamedTuple):
    x: float
    y: float
    piece: Slice


@dataclass
class Page:
    placed: list[Placed] = field(default_factory=list)
    filled: float = 0.0  # the share of its height
    margin: float = 0.0


class _Set(NamedTuple):
    section: Section
    pages: list[Page]


def paginate(document: Document, sheet: Sheet) -> list[Page]:
    waiting = [_Set(section, _pages_of(section, sheet)) for section in document.sections]
    done: list[_Set] = []
    while waiting:
        section, own = waiting[0]
        starts_on_the_right = sum(len(each.pages) for each in done) % 2 == 0
        if section.facing and len(own) == 2 and starts_on_the_right and sheet.width > 500:
            _fill_the_gap(done, waiting, sheet)
        done.append(waiting.pop(0))
    return [page for each in done for page in each.pages]


def _pages_of(section: Section, sheet: Sheet) -> list[Page]:
    pages = _fit(section, sheet._replace(margin=PRINTABLE) if section.tight else sheet)
    if section.bookmark:
        pages[0].placed.insert(0, Placed(0, 0, Slice(0, [Anchor(0, 0, "", section.bookmark)])))
    return pages


def _fill_the_gap(done: list[_Set], waiting: list[_Set], sheet: Sheet) -> None:
    """Adds an odd number of pages before a spread: from the back of the book if it can, or else for notes."""
    if done and not done[-1].section.facing and not waiting[-1].section.facing:
        joined = replace(done[-1].section, bands=done[-1].section.bands + waiting[-1].section.bands, pages=0)
        pages = _pages_of(joined, sheet)
        if (len(pages) - len(done[-1].pages)) % 2:
            done[-1] = _Set(joined, pages)
            waiting.pop()
            return
    for number, each in enumerate(waiting):
        if not each.section.facing and len(each.pages) % 2:
            done.append(waiting.pop(number))
            return
    done.append(_Set(Section([]), [notes_page(sheet)]))


def notes_page(sheet: Sheet) -> Page:
    """A ruled page, for where a fold, a spread or a right-hand start leaves one over."""
    rows = int((sheet.height - 2 * sheet.margin - 50) / 22)
    return _fit(Section([Band([Heading("Notes"), Table([1], [[""]] * rows, row_height=22)])]), sheet)[0]


def _fit(section: Section, sheet: Sheet) -> list[Page]:
    """At the template's size; or smaller, down to its least, where that saves a page or keeps a map large."""
    tried: list[list[Page]] = []
    size = sheet.size
    while True:
        pages, picture = _Pourer(section, sheet, size).pour()
        tried.append(pages)
        stray = len(pages) > 1 and pages[-1].filled < NEARLY_EMPTY
        if not stray and not (section.pages and (len(pages) > section.pages or picture < 0.62)):
            return pages
        if size <= sheet.smallest:
            pages = pages if len(pages) <= section.pages else min(tried, key=len)
            return _shared_out(section, sheet, pages) if len(pages) > 1 and pages[-1].filled < NEARLY_EMPTY else pages
        size = max(sheet.smallest, size - 0.5)


def _shared_out(section: Section, sheet: Sheet, pages: list[Page]) -> list[Page]:
    """The same number of pages, the earlier ones filled less, so that the last is not nearly empty."""
    for share in (0.95, 0.9, 0.85, 0.78, 0.7):
        evened = _Pourer(section, sheet, sheet.size, share).pour()[0]
        if len(evened) == len(pages) and evened[-1].filled * share >= NEARLY_EMPTY:
            return evened
    return pages


class _Pourer:
    def __init__(self, section: Section, sheet: Sheet, size: float, share: float = 1.0) -> None:
        self.section, self.sheet, self.size = section, sheet, size
        self.width, self.height = sheet.width - 2 * sheet.margin, sheet.height - 2 * sheet.margin - FOOTER
        self.height *= share
        self.measured: dict[int, list[list[Slice]]] = {}

    def pour(self) -> tuple[list[Page], float]:
        """The pages, and the share of a page that was left to the picture that yields."""
        whole = self._pour(self.height)
        if not self.section.pages or not any(map(_yields, self.section.bands)):
            return whole, 1.0
        # One page, if the picture loses little by it; else as many as are allowed; else the picture has its own.
        for most, least in ((1, 0.55), (self.section.pages, SMALLEST_PICTURE)):
            if len(whole) <= most:
                return whole, 1.0
            least = 0.3 if self.section.pages == 1 else least
            if len(self._pour(self.height * least)) <= most:
                low, high = least, 1.0
                for _ in range(6):
                    middle = (low + high) / 2
                    low, high = (middle, high) if len(self._pour(self.height * middle)) <= most else (low, middle)
                return self._pour(self.height * low), 1.0 if most == 1 < self.section.pages else low
        return whole, 0.0

    def _chunks(self, number: int, band: Band, width: float, picture: float) -> list[list[Slice]]:
        if number not in self.measured or _yields(band):
            pieces = [
                piece
                for block in band.blocks
                for piece in slices_of(block, Measure(self.size, width, self.height, picture))
            ]
            self.measured[number] = list(_unbroken(pieces, self.height))
        return self.measured[number]

    def _pour(self, picture: float) -> list[Page]:
        margin = self.sheet.margin
        pages, y = [Page(margin=margin)], 0.0
        bands = self.section.bands
        carried: list[Slice] = []
        for number, band in enumerate(bands):
            count = band.columns or self.sheet.columns
            width = (self.width - GUTTER * (count - 1)) / count
            chunks = self._chunks(number, band, width, picture)
            if len(chunks) == 1 and chunks[0][-1].glued and count == 1 and number + 1 < len(bands):
                carried += chunks[0]  # a heading goes wherever the next band starts
                continue
            while chunks:
                above = _height(carried) + (carried[0].before if y else 0) if carried else 0
                gap = chunks[0][0].before if y + above else 0
                room = self.height - y - above - gap
                columns, rest = _fill(chunks, count, room, force=not y)
                if columns[0]:
                    columns = columns if rest else _balance(chunks, count, room, columns)
                    self._place(pages[-1], margin, margin + y + above - _height(carried), carried)
                    carried, y = [], y + above + gap
                    for n, column in enumerate(columns):
                        self._place(pages[-1], margin + n * (width + GUTTER), margin + y, column)
                    y += max(map(_height, columns))
                    pages[-1].filled = y / self.height
                if chunks := rest:
                    pages.append(Page(margin=margin))
                    y = 0.0
        return pages

    @staticmethod
    def _place(page: Page, x: float, y: float, pieces: list[Slice]) -> None:
        for n, piece in enumerate(pieces):
            y += piece.before if n else 0
            page.placed.append(Placed(x, y, piece))
            y += piece.height


def _yields(band: Band) -> bool:
    return any(isinstance(block, Picture) and block.yields for block in band.blocks)


def _height(pieces: list[Slice]) -> float:
    return sum(piece.before + piece.height for piece in pieces) - (pieces[0].before if pieces else 0)


def _unbroken(pieces: list[Slice], tallest: float) -> Iterator[list[Slice]]:
    """Slices in runs that stay together. A run taller than a column falls apart, but for its first lines."""
    run: list[Slice] = []
    for n, piece in enumerate(pieces, 1):
        run.append(piece)
        if not piece.glued or n == len(pieces):
            yield from [run] if _height(run) <= tallest else [run[:4], *([each] for each in run[4:])]
            run = []


def _fill(
    chunks: list[list[Slice]], count: int, room: float, force: bool = False
) -> tuple[list[list[Slice]], list[list[Slice]]]:
    columns: list[list[Slice]] = []
    at = 0
    for _ in range(count):
        column: list[Slice] = []
        used = 0.0
        while at < len(chunks):
            need = _height(chunks[at]) + (chunks[at][0].before if column else 0)
            if used + need > room + 0.01 and (column or not force):
                break
            column += chunks[at]
            used += need
            at += 1
        columns.append(column)
    return columns, chunks[at:]


def _balance(chunks: list[list[Slice]], count: int, room: float, columns: list[list[Slice]]) -> list[list[Slice]]:
    low = 0.0
    for _ in range(7 if count > 1 else 0):
        shorter, rest = _fill(chunks, count, (low + room) / 2)
        low, room, columns = ((low + room) / 2, room, columns) if rest else (low, (low + room) / 2, shorter)
    return columns
