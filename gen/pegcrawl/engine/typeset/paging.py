"""A document in pages: plainly, section by section; or as a book, with full pages and each map facing its key."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import NamedTuple

from pegcrawl.engine.typeset.blocks import Band, Document, Heading, Section, Table
from pegcrawl.engine.typeset.fitting import DEPTHS, STEP, Fitter
from pegcrawl.engine.typeset.pages import Page, Placed, Sheet

# Shares of a page.
FULL = 0.66
FULL_ENOUGH = 0.61
NEARLY_EMPTY = 0.3
ROOM_TO_SPARE = 0.75  # the next section may fit in what is left

SPARE = 0.2  # a spare page counts as so much of a page of padding
RULED = 22.0  # points between the lines for notes
MOST_BROUGHT_FORWARD = 3


def paginate(document: Document, sheet: Sheet) -> list[Page]:
    fitter, pages = Fitter(sheet), []
    for section in document.sections:
        ways = chain(fitter.snug(section), fitter.evened(section))
        good = (way for way in ways if len(way) == 1 or way[-1].filled >= NEARLY_EMPTY)
        pages += next(chain(good, fitter.snug(section)))
    return pages


def as_a_book(document: Document, sheet: Sheet, folded: bool) -> list[Page]:
    """A folded one has a multiple of four pages. Another size of type is tried before a page is left for notes."""
    books = []
    for size in (sheet.size, sheet.size - STEP, sheet.size + STEP, sheet.size + 2 * STEP):
        books.append(_Book(document, sheet._replace(size=max(size, sheet.smallest)), folded))
        if books[-1].padding <= SPARE:
            break
    return min(books, key=lambda book: book.padding).pages


def notes_page(sheet: Sheet) -> Page:
    return _ruled_below(Page(margin=sheet.margin), sheet)


def _ruled_below(page: Page, sheet: Sheet) -> Page:
    used = page.filled * sheet.inner[1] + 12 if page.filled else 0
    lines = Table([1], [[""]] * int((sheet.inner[1] - used - 36) / RULED), row_height=RULED)
    (notes,) = Fitter(sheet).pourer.pour(Section([Band([Heading("Notes"), lines])]), sheet.size)
    return Page([*page.placed, *(Placed(x, y + used, piece) for x, y, piece in notes.placed)], 1.0, page.margin)


class _Step(NamedTuple):
    """One way to go on: so many pages for these sections, and so many spare pages, which never end the book."""

    sections: list[Section]
    pages: list[Page]
    spares: int = 0


class _Book:
    def __init__(self, document: Document, sheet: Sheet, folded: bool) -> None:
        self.sheet, self.folded, self.fitter = sheet, folded, Fitter(sheet)
        self.waiting, self.spares = list(document.sections), list(document.spares)
        self.pages: list[Page] = []
        self.padding = 0.0  # pages ruled for notes, for want of anything better
        self._lengths: dict[int, int] = {}
        last: _Step | None = None
        while self.waiting:
            step = self._good_step(FULL) or self._with_the_last(last) or self._good_step(FULL_ENOUGH) or self._padded()
            self._take(step)
            last = step

    def _take(self, step: _Step) -> None:
        self.waiting = self._after(step.sections)
        self.padding += step.spares * SPARE
        spares = [page for _ in range(step.spares) for page in next(self.fitter.snug(self.spares.pop(0)))]
        self.pages += step.pages + spares if self.waiting else spares + step.pages

    def _after(self, sections: list[Section]) -> list[Section]:
        return [each for each in self.waiting if not any(each is taken for taken in sections)]

    def _steps(self) -> Iterator[_Step]:
        """In order of preference. Sections run on into each other before any is spread thin."""
        fitter, runs = self.fitter, list(self._runs())
        alone = next(fitter.snug(runs[0][0]))
        if len(runs) > 1 and runs[1][1] is self.waiting[1] and alone[-1].filled < ROOM_TO_SPARE:
            yield from (_Step(runs[1], pages) for pages in fitter.snug(_joined(runs[1])) if len(pages) == len(alone))
        yield _Step(runs[0], alone)
        every_way: list[Callable[[Section], Iterator[list[Page]]]] = [fitter.snug, fitter.evened]
        every_way += [partial(fitter.stretched, depth=depth) for depth in (1.0, *DEPTHS)]
        for spares in range(min(3, len(self.spares)) + 1):
            for ways in every_way:
                for sections in runs:
                    yield from (_Step(sections, pages, spares) for pages in ways(_joined(sections)))

    def _runs(self) -> Iterator[list[Section]]:
        """The next section alone; with those that follow it; and with some from the back of the book."""
        run = self.waiting[:1]
        yield run
        if run[0].alone:
            return
        for section in self.waiting[1:]:
            if section.facing or section.alone:
                break
            yield (run := [*run, section])
        maps = [number for number, section in enumerate(self.waiting) if section.facing and number]
        back = [each for each in self.waiting[maps[-1] + 1 : -1 - self.folded] if not each.alone] if maps else []
        for count in range(1, min(len(back), MOST_BROUGHT_FORWARD) + 1):
            yield [*run, *back[:count]]

    def _good_step(self, full: float) -> _Step | None:
        return next((step for step in self._steps() if self._is_good(step, full)), None)

    def _is_good(self, step: _Step, full: float = FULL) -> bool:
        rest = self._after(step.sections)
        least = [full] * (len(step.pages) - 1) + [full if rest else NEARLY_EMPTY if len(step.pages) > 1 else 0]
        is_full = all(page.filled >= share for page, share in zip(step.pages, least))
        return (
            is_full
            and not (step.spares and not rest and step.sections[0].facing)
            and not self._short_by(len(step.pages) + step.spares, rest)
        )

    def _short_by(self, count: int, rest: list[Section]) -> int:
        """How many more pages than these are wanted, for a spread to start on the left or the sheets to fold."""
        total = len(self.pages) + count
        if rest and rest[0].facing and self._length(rest[0]) > 1:
            return (total + 1) % 2
        if self.folded and len(rest) < 2:  # only the back cover is left, or not even that
            return -(total + len(rest)) % 4
        return 0

    def _length(self, section: Section) -> int:
        if id(section) not in self._lengths:
            self._lengths[id(section)] = len(next(self.fitter.snug(section)))
        return self._lengths[id(section)]

    def _with_the_last(self, last: _Step | None) -> _Step | None:
        """Takes back the last step, if what it set can be set again with the next section run on."""
        if not last or last.spares or last.sections[0].alone or self.waiting[0].facing or self.waiting[0].alone:
            return None
        before, waiting = self.pages, self.waiting
        self.pages, self.waiting = before[: -len(last.pages)], [*last.sections, *waiting]
        longer = (step for step in self._steps() if any(each is waiting[0] for each in step.sections))
        step = next((each for each in longer if len(each.sections) > len(last.sections) and self._is_good(each)), None)
        if not step:
            self.pages, self.waiting = before, waiting
        return step

    def _padded(self) -> _Step:
        sections = self.waiting[:1]
        pages, rest = next(self.fitter.snug(sections[0])), self._after(sections)
        for number, page in enumerate(pages if rest else pages[:-1]):
            if page.filled < FULL_ENOUGH:
                self.padding += 1 - page.filled
                pages[number] = _ruled_below(page, self.sheet)
        wanted = self._short_by(len(pages), rest)
        spares = min(wanted, len(self.spares))
        self.padding += wanted - spares
        return _Step(sections, pages + [notes_page(self.sheet)] * (wanted - spares), spares)


def _joined(sections: Iterable[Section]) -> Section:
    first, *rest = sections
    bands = list(first.bands)
    for section in rest:
        bands += [section.bands[0]._replace(bookmark=section.bookmark), *section.bands[1:]]
    return replace(first, bands=bands, pages=0) if rest else first
