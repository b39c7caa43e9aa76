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
from pegcrawl.engine.typeset.lines import break_lines
from pegcrawl.engine.typeset.pages import Page, Sheet
from pegcrawl.engine.typeset.slices import Anchor, Art, Painting, Rule, Words

FOOTER_SIZE = 8.0
CROP = 9.0

# Threads that share a TrueType font corrupt each other's PDFs.
_ONE_AT_A_TIME = threading.RLock()


class Book:
    """A PDF being written, a page at a time."""

    def __init__(self, title: str, paper: tuple[float, float], folded: bool = False) -> None:
        """`paper` is the size of a page. A folded book has two on each side of a sheet, and no links."""
        self.file = io.BytesIO()
        font: Any = first_font("body").name  # or reportlab would name Helvetica, which it does not embed
        size = (paper[0] * 2, paper[1]) if folded else paper
        self.canvas = Canvas(self.file, size, pageCompression=1, invariant=1, initialFontName=font)
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("pegcrawl")
        self.paper, self.folded = paper, folded
        self._is_linked = not folded  # a page that is stored as a form cannot be linked to
        self.count = 0  # pages so far
        self._bookmarks = self._kept = 0
        self._forms: dict[Drawing, str] = {}

    def add(self, pages: list[Page], sheet: Sheet, footer: str, *, prefix: str = "", depth: int = 0) -> None:
        anchors = anchors_on(pages)
        for page in pages:
            with self.page():
                self.paint(page, sheet, footer, self.count + 1, prefix, anchors, depth)

    def add_folded(self, pages: list[Page], sheet: Sheet, footer: str) -> None:
        """A whole book at once, which can then keep its links."""
        anchors = anchors_on(pages)
        for pair in _imposed(len(pages)):
            for half, number in enumerate(pair):
                self.canvas.saveState()
                self.canvas.translate(half * sheet.width, 0)
                self.paint(pages[number], sheet, footer, number + 1, "", anchors, 0)
                self.canvas.restoreState()
            self.canvas.showPage()

    @contextmanager
    def page(self) -> Iterator[None]:
        """In a folded book it is put by, since its place is not known until the last page is."""
        if self.folded:
            self.canvas.beginForm(f"page{self.count}", 0, 0, *self.paper)
        yield
        if self.folded:
            self.canvas.endForm()
        else:
            self.canvas.showPage()
        self.count += 1

    def keep(self, page: Page, sheet: Sheet, footer: str, number: int) -> str:
        """Stores a page once, however often it is repeated. It has no links or bookmarks."""
        self._kept += 1
        name, linked, self._is_linked = f"kept{self._kept}", self._is_linked, False
        self.canvas.beginForm(name, 0, 0, *self.paper)
        self.paint(page, sheet, footer, number, "", set(), 0)
        self.canvas.endForm()
        self._is_linked = linked
        return name

    def repeat(self, kept: str) -> None:
        with self.page():
            self.canvas.doForm(kept)

    def bookmark(self, title: str, depth: int = 0, name: str = "") -> None:
        if not self._is_linked:
            return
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
                    elif self._is_linked:
                        canvas.bookmarkPage(prefix + mark.name, fit="XYZ", left=None, top=y + 6)
                elif isinstance(mark, Painting):
                    drawing = mark.paint(mark.width, mark.height)
                    paint(canvas, drawing, x, y, mark.width / drawing.width)
                elif mark.tile:
                    self._tile(mark, mark.tile, x, y)
                else:
                    paint(canvas, mark.drawing, x, y, mark.scale)
        (text,), size = fitted(footer[:400], "italic", FOOTER_SIZE, sheet.width - 2 * page.margin - 30)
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
                if anchors and self._is_linked and span.run.link in anchors:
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
        for pair in _imposed(self.count) if self.folded else ():
            for number in pair:
                self.canvas.doForm(f"page{number}")
                self.canvas.translate(self.paper[0], 0)
            self.canvas.showPage()
        self.canvas.save()
        return self.file.getvalue()


def _imposed(count: int) -> list[tuple[int, int]]:
    """The two pages on each side, in the order that reads once the sheets are stacked and folded."""
    return [(side, count - 1 - side) if side % 2 else (count - 1 - side, side) for side in range(count // 2)]


def plain(x: float, y: float, size: float, run: Run) -> Words:
    return Words(x, y, size, break_lines([run._replace(text=run.text.replace("\n", " "))], size, math.inf)[0])


def anchors_on(pages: list[Page]) -> set[str]:
    marks = (mark for page in pages for placed in page.placed for mark in placed.piece.marks)
    return {mark.name for mark in marks if isinstance(mark, Anchor) and mark.name}


@contextmanager
def open_book(title: str, paper: tuple[float, float], folded: bool = False) -> Iterator[Book]:
    with _ONE_AT_A_TIME:
        armoured, rl_config.useA85 = rl_config.useA85, 0  # binary streams: smaller, and much faster to write
        try:
            yield Book(title, paper, folded)
        finally:
            rl_config.useA85 = armoured


def to_pdf(document: Document, pages: list[Page], sheet: Sheet, folded: bool = False) -> bytes:
    with open_book(document.title, (sheet.width * (1 + folded), sheet.height)) as book:
        if folded:
            book.add_folded(pages, sheet, document.footer)
        else:
            book.add(pages, sheet, document.footer)
        return book.finish()
