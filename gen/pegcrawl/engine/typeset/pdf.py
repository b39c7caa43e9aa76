"""Paints pages with reportlab."""

import io
import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from PIL import Image, ImageChops
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from pegcrawl.engine.draw.fonts import first_font, fitted, text_width
from pegcrawl.engine.draw.pdf import Writer, paint
from pegcrawl.engine.draw.shapes import Drawing
from pegcrawl.engine.typeset.blocks import Document, Run, Tile
from pegcrawl.engine.typeset.lines import Line, Span
from pegcrawl.engine.typeset.pages import Page, Sheet, notes_page
from pegcrawl.engine.typeset.slices import Anchor, Art, Rule, Words

FOOTER_SIZE = 8.0
CROP = 9.0

# Threads that share a TrueType font corrupt each other's PDFs.
_ONE_AT_A_TIME = threading.RLock()


class Book:
    """A PDF being written, a page at a time."""

    def __init__(self, title: str, paper: tuple[float, float]) -> None:
        self.file = io.BytesIO()
        font: Any = first_font("body").name  # or reportlab would name Helvetica, which it does not embed
        self.canvas = Canvas(self.file, paper, pageCompression=1, invariant=1, initialFontName=font)
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("pegcrawl")
        self.paper = paper
        self.count = 0  # pages so far
        self._bookmarks = 0
        self._forms: dict[Drawing, str] = {}

    def add(self, pages: list[Page], sheet: Sheet, footer: str, *, prefix: str = "", depth: int = 0) -> None:
        anchors = anchors_on(pages)
        for page in pages:
            self.paint(page, sheet, footer, self.count + 1, prefix, anchors, depth)
            self.turn()

    def add_folded(self, pages: list[Page], sheet: Sheet, footer: str) -> None:
        """Two pages to a side, in the order that reads once the sheets are stacked and folded."""
        count = -(-len(pages) // 4) * 4
        anchors = anchors_on(pages)
        for side in range(count // 2):
            pair = (count - 1 - side, side) if side % 2 == 0 else (side, count - 1 - side)
            for half, number in enumerate(pair):
                self.canvas.saveState()
                self.canvas.translate(half * sheet.width, 0)
                self.paint(
                    pages[number] if number < len(pages) else notes_page(sheet),
                    sheet,
                    footer,
                    number + 1,
                    "",
                    anchors,
                    0,
                )
                self.canvas.restoreState()
            self.turn()

    def turn(self) -> None:
        self.canvas.showPage()
        self.count += 1

    def bookmark(self, title: str, depth: int = 0, name: str = "") -> None:
        self._bookmarks += 1
        name = name or f"mark-{self._bookmarks}"
        self.canvas.bookmarkPage(name)
        self.canvas.addOutlineEntry(" ".join(title.split()) or "-", name, depth, closed=True)

    def paint(
        self, page: Page, sheet: Sheet, footer: str, number: int, prefix: str, anchors: set[str], depth: int
    ) -> None:
        canvas, words = self.canvas, []
        for left, top, piece in page.placed:
            for mark in piece.marks:
                x, y = left + mark.x, sheet.height - top - mark.y
                if isinstance(mark, Words):
                    words.append(Words(x, y, mark.size, mark.line))
                elif isinstance(mark, Rule):
                    self._rule(mark, x, y)
                elif isinstance(mark, Anchor):
                    if mark.bookmark:
                        self.bookmark(mark.bookmark, depth)
                    else:
                        canvas.bookmarkPage(prefix + mark.name, fit="XYZ", left=None, top=y + 6)
                elif mark.tile:
                    self._tile(mark, mark.tile, x, y)
                else:
                    paint(canvas, mark.drawing, x, y, mark.scale)
        (text,), size = fitted(footer[:300], "italic", FOOTER_SIZE, sheet.width - 2 * page.margin - 30)
        right = sheet.width - page.margin - text_width(str(number), "body") * FOOTER_SIZE
        words += [
            plain(page.margin, page.margin + 2, size, Run(text, "italic")),
            plain(right, page.margin + 2, FOOTER_SIZE, Run(str(number))),
        ]
        self.write(words, prefix, anchors)

    def write(self, lines: list[Words], prefix: str = "", anchors: set[str] | None = None) -> None:
        writer = Writer(self.canvas)
        for x, y, size, line in lines:
            for span in line.spans:
                writer.write(span.run.text, span.run.face, size, x + span.x, y)
                if anchors and span.run.link in anchors:
                    box = (x + span.x, y - size * 0.25, x + span.x + span.width, y + size * 0.8)
                    self.canvas.linkRect("", prefix + span.run.link, box, relative=1, thickness=0)
        self.canvas.addLiteral("0 g")
        self.canvas.drawText(writer.text)

    def picture(self, file: str, box: tuple[float, float, float, float]) -> None:
        with Image.open(file) as image:
            shades = image.convert("RGB")
        is_grey = ImageChops.difference(shades, shades.convert("L").convert("RGB")).getbbox() is None
        self.canvas.drawImage(
            ImageReader(shades.convert("L") if is_grey else shades), *box, preserveAspectRatio=True, anchor="sw"
        )

    def _rule(self, rule: Rule, x: float, y: float) -> None:
        if rule.width and rule.height:
            self.canvas.addLiteral(f"{rule.grey} g {x:.2f} {y:.2f} {rule.width:.2f} {-rule.height:.2f} re f")
        else:
            stroke = f"{x:.2f} {y:.2f} m {x + rule.width:.2f} {y - rule.height:.2f} l S"
            self.canvas.addLiteral(
                f"q {rule.grey} G {0.5 if rule.grey else 1} w {'[4 3] 0 d ' if rule.dashed else ''}{stroke} Q"
            )

    def _tile(self, art: Art, tile: Tile, x: float, y: float) -> None:
        canvas, drawing, scale = self.canvas, art.drawing, art.scale
        if drawing not in self._forms:  # the whole map is stored once, however many sheets show it
            self._forms[drawing] = f"map{self._bookmarks}x{len(self._forms)}"
            canvas.beginForm(self._forms[drawing], 0, -math.ceil(drawing.height * scale), drawing.width * scale, 0)
            paint(canvas, drawing, 0, 0, scale)
            canvas.endForm()
        left, top, right, bottom = tile.window
        width, height = (right - left) * scale, (bottom - top) * scale
        canvas.saveState()
        canvas.addLiteral(f"{x:.2f} {y:.2f} {width:.2f} {-height:.2f} re W n")
        canvas.translate(x + (drawing.box[0] - left) * scale, y - (drawing.box[1] - top) * scale)
        canvas.doForm(self._forms[drawing])
        canvas.restoreState()
        for across in (x + (edge - left) * scale for edge in tile.keep[::2]):
            for down in (y - (edge - top) * scale for edge in tile.keep[1::2]):
                self._rule(Rule(0, 0, 2 * CROP, 0), across - CROP, down)
                self._rule(Rule(0, 0, 0, 2 * CROP), across, down + CROP)

    def finish(self) -> bytes:
        self.canvas.save()
        return self.file.getvalue()


def plain(x: float, y: float, size: float, run: Run) -> Words:
    width = text_width(run.text, run.face) * size
    return Words(x, y, size, Line([Span(0, width, run)], width))


def anchors_on(pages: list[Page]) -> set[str]:
    marks = (mark for page in pages for placed in page.placed for mark in placed.piece.marks)
    return {mark.name for mark in marks if isinstance(mark, Anchor) and mark.name}


@contextmanager
def open_book(title: str, paper: tuple[float, float]) -> Iterator[Book]:
    with _ONE_AT_A_TIME:
        armoured, rl_config.useA85 = rl_config.useA85, 0  # binary streams: smaller, and much faster to write
        try:
            yield Book(title, paper)
        finally:
            rl_config.useA85 = armoured


def to_pdf(document: Document, pages: list[Page], sheet: Sheet, folded: bool = False) -> bytes:
    with open_book(document.title, (sheet.width * (1 + folded), sheet.height)) as book:
        if folded:
            book.add_folded(pages, sheet, document.footer)
        else:
            book.add(pages, sheet, document.footer)
        return book.finish()
