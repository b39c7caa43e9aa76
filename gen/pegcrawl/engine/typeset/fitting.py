"""The ways in which one section can be set, the best first. Its type and its picture both give a little."""

from collections.abc import Iterator

from pegcrawl.engine.typeset.blocks import Picture, Section
from pegcrawl.engine.typeset.pages import Page, Sheet
from pegcrawl.engine.typeset.pouring import Pourer, yields

# Shares of a page, for a map.
SMALLEST_PICTURE = 0.3  # below this it is no use, and its key runs on instead
FAIR_PICTURE = 0.55  # it shrinks so far merely to save a page
LARGE_PICTURE = 0.62  # the type shrinks to keep it so

STEP = 0.5  # points, between sizes of type
MOST_GROWTH = 3  # steps
DEPTHS = (0.94, 0.88, 0.82, 0.77, 0.72, 0.68, 0.65)


class Fitter:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.pourer = sheet, Pourer(sheet)
        steps = int((sheet.size - sheet.smallest) / STEP + 0.99)
        self.sizes = [max(sheet.smallest, sheet.size - n * STEP) for n in range(steps + 1)]

    def snug(self, section: Section) -> Iterator[list[Page]]:
        """Within the pages that it asks for, if it can be; else in as few as each size of type allows."""
        if pages := self._as_asked(section):
            yield pages
        for size in self.sizes:
            yield self._in_fewest(section, size)[0]

    def evened(self, section: Section) -> Iterator[list[Page]]:
        """Its earlier pages filled less, so that its last is filled more."""
        pages, picture = self._in_fewest(section, self.sheet.size)
        for depth in DEPTHS if len(pages) > 1 else ():
            evened = self.pourer.pour(section, self.sheet.size, picture, depth)
            if len(evened) == len(pages):
                yield evened

    def stretched(self, section: Section, depth: float) -> Iterator[list[Page]]:
        """With its picture at its largest, and in larger type."""
        for step in range(MOST_GROWTH + 1):
            yield self.pourer.pour(section, self.sheet.size + step * STEP, 1.0, depth)

    def _as_asked(self, section: Section) -> list[Page] | None:
        for size in self.sizes if section.pages else ():
            if section.pages > 1 and (found := self._within(section, size, 1, FAIR_PICTURE)):
                return found[0]
            least = LARGE_PICTURE if size > self.sheet.smallest else SMALLEST_PICTURE
            if found := self._within(section, size, section.pages, least if _has_a_map(section) else 0):
                return found[0]
        return None

    def _in_fewest(self, section: Section, size: float) -> tuple[list[Page], float]:
        least = FAIR_PICTURE if _has_a_map(section) else 0
        found = self._within(section, size, len(self.pourer.pour(section, size, least)), least)
        assert found
        return found

    def _within(self, section: Section, size: float, most: int, least: float) -> tuple[list[Page], float] | None:
        """With the largest picture that lets it keep within so many pages, and that picture's share of a page."""
        pages = self.pourer.pour(section, size, least)
        if len(pages) > most:
            return None
        if not any(yields(block) for band in section.bands for block in band.blocks):
            return pages, least
        if len(whole := self.pourer.pour(section, size)) <= most:
            return whole, 1.0
        low, high = least, 1.0
        for _ in range(6):
            middle = (low + high) / 2
            if len(tried := self.pourer.pour(section, size, middle)) <= most:
                low, pages = middle, tried
            else:
                high = middle
        return pages, low


def _has_a_map(section: Section) -> bool:
    return any(isinstance(block, Picture) and block.yields for band in section.bands for block in band.blocks)
