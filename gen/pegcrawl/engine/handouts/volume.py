"""Several handouts bound as one book, with a cover, contents and running page numbers."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pegcrawl.engine.draw.fonts import fitted, text_width
from pegcrawl.engine.draw.shapes import Drawing, Label, Shape
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.handouts.build import Handout
from pegcrawl.engine.maps.emblem import Emblem, draw_emblem
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.typeset.blocks import Band, Block, Document, Heading, Paragraph, Plate, Run, Section
from pegcrawl.engine.typeset.pages import Page, Sheet
from pegcrawl.engine.typeset.paging import notes_page, paginate
from pegcrawl.engine.typeset.pdf import Book, plain

TITLES = {"gm": "The Game Master's Book", "player": "The Players' Book", "cutouts": "The Book of Cut-outs"}
LINE = 16.0
TOP = 50.0
MOST_ON_A_COVER = 30


class Content(NamedTuple):
    """An adventure, as a cover shows it."""

    title: str
    label: str
    emblem: Emblem

    @staticmethod
    def of(atlas: Atlas[Any]) -> "Content":
        return Content(atlas.adventure.title, atlas.adventure.look.label, atlas.emblem)


def sheet_for(atlas: Atlas[Any], handout: str) -> tuple[Sheet, bool]:
    """A booklet's page, and whether it is folded. Cut-outs never are, since each would have another on its back."""
    look = atlas.adventure.look
    folded = atlas.workshop.looks.template(look).fold and handout != "cutouts"
    return atlas.workshop.looks.standard.sheet(look.paper, folded), folded


def cover_of(handout: str, event: str, contents: Sequence[Content], style: Style) -> list[Block]:
    def paint(width: float, height: float) -> Drawing:
        shown = contents[:MOST_ON_A_COVER]
        across = min(len(shown), max(1, round((len(shown) * width / height) ** 0.5)))
        down = -(-len(shown) // across)
        cell = width / across, min(height / down, 1.1 * width / across)
        size, shapes = min(170, 0.56 * min(cell)), list[Shape]()
        for number, content in enumerate(shown):
            row, column = divmod(number, across)
            in_its_row = min(across, len(shown) - row * across)
            x, y = width / 2 + (column - (in_its_row - 1) / 2) * cell[0], height / 2 + (row - down / 2 + 0.36) * cell[1]
            shapes += draw_emblem(content.emblem, (x, y), size, style)
            lines, type_size = fitted(content.title[:80], "title", min(16, size / 5), cell[0] - 10, lines=2)
            y += size * 0.6
            for words in lines:
                shapes.append(Label((x, y := y + type_size * 1.05), words, type_size, "#000000", "title"))
            (label,), label_size = fitted(content.label, "italic", type_size * 0.8, cell[0] - 10)
            shapes.append(Label((x, y + type_size * 1.05), label, label_size, "#000000", "italic"))
        return Drawing((0, 0, width, height), shapes=shapes)

    count = f"{len(contents)} adventure{'s' if len(contents) > 1 else ''}, made with pegcrawl"
    headings: list[Block] = [Heading(event or TITLES[handout], 1, centred=True)]
    if event:
        headings.append(Heading(TITLES[handout], centred=True))
    return [*headings, Paragraph(count, "pitch"), Plate(paint, 0.3, 0.9)]


class Volume:
    def __init__(self, book: Book, title: str, sheet: Sheet, count: int, cover: list[Block]) -> None:
        self.book, self.title, self.sheet = book, title, sheet
        self.entries: list[tuple[str, int]] = []
        self.a_page = int((sheet.height - 2 * sheet.margin - TOP - 20) / LINE)
        self.pages = -(-count // self.a_page)
        book.add(self._set(Section([Band(cover)], pages=1, bookmark="Cover")), sheet, title)
        for page in range(self.pages):
            with book.page():
                # The page numbers are not known yet, so the contents are forms, filled in at the end.
                book.canvas.doForm(f"contents{page}")
                for n in () if book.folded else range(page * self.a_page, min(count, (page + 1) * self.a_page)):
                    y = self._line(n)
                    book.canvas.linkRect(
                        "", f"item-{n}", (sheet.margin, y - 4, sheet.width - sheet.margin, y + 11), thickness=0
                    )
                (heading,) = self._set(Section([Band([Heading("Contents", 1)])], bookmark="" if page else "Contents"))
                book.paint(heading, sheet, title, book.count + 1, "", set(), 0)

    def _set(self, section: Section) -> list[Page]:
        return paginate(Document(self.title, [section]), self.sheet)

    def _line(self, entry: int) -> float:
        return self.sheet.height - self.sheet.margin - TOP - entry % self.a_page * LINE

    def _pad_to(self, multiple: int) -> None:
        if missing := -self.book.count % multiple:
            self.book.add([notes_page(self.sheet)] * missing, self.sheet, self.title)

    def bind(self, handout: Handout, number: int, name: str) -> None:
        book, entry = self.book, len(self.entries)
        self._pad_to(2)
        self.entries.append((f"{number}. {name}", book.count + 1))
        book.bookmark(handout.document.title, 0, f"item-{entry}")
        book.add(handout.pages, handout.sheet, f"{number}. {handout.document.footer}", prefix=f"{entry}-", depth=1)

    def finish(self) -> bytes:
        self._pad_to(4)
        left, right = self.sheet.margin, self.sheet.width - self.sheet.margin
        for page in range(self.pages):
            self.book.canvas.beginForm(f"contents{page}")
            for n, (name, number) in list(enumerate(self.entries))[page * self.a_page :][: self.a_page]:
                (text,), size = fitted(name[:240], "body", 11, right - left - 40)
                width = text_width(text, "body") * size + text_width(str(number), "body") * 11
                dots = " ." * max(0, int((right - left - width - 8) / (text_width(" .", "body") * 11)))
                tail = f"{dots} {number}".lstrip()
                self.book.write(
                    [
                        plain(left, self._line(n), size, Run(text)),
                        plain(right - text_width(tail, "body") * 11, self._line(n), 11, Run(tail)),
                    ]
                )
            self.book.canvas.endForm()
        return self.book.finish()
