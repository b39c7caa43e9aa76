"""Several handouts bound as one book, with a cover, contents and running page numbers."""

from pegcrawl.engine.draw.fonts import fitted, text_width
from pegcrawl.engine.handouts.build import Handout
from pegcrawl.engine.typeset.blocks import Band, Block, Document, Heading, Run, Section
from pegcrawl.engine.typeset.pages import Sheet, notes_page, paginate
from pegcrawl.engine.typeset.pdf import Book, plain

TITLES = {"gm": "The Game Master's Book", "player": "The Players' Book", "cutouts": "The Book of Cut-outs"}
LINE = 16.0
TOP = 50.0


class Volume:
    def __init__(self, book: Book, title: str, sheet: Sheet, count: int, cover: list[Block]) -> None:
        self.book, self.title, self.sheet = book, title, sheet
        self.entries: list[tuple[str, int]] = []
        self.a_page = int((sheet.height - 2 * sheet.margin - TOP - 20) / LINE)
        self.pages = -(-count // self.a_page)
        self._add(Section([Band(cover)], bookmark="Cover"))
        for page in range(self.pages):
            # The page numbers are not known yet, so the contents are forms, filled in at the end.
            book.canvas.doForm(f"contents{page}")
            for n in range(page * self.a_page, min(count, (page + 1) * self.a_page)):
                y = self._line(n)
                book.canvas.linkRect(
                    "", f"item-{n}", (sheet.margin, y - 4, sheet.width - sheet.margin, y + 11), thickness=0
                )
            self._add(Section([Band([Heading("Contents", 1)])], bookmark="" if page else "Contents"))

    def _add(self, section: Section) -> None:
        self.book.add(paginate(Document(self.title, [section]), self.sheet), self.sheet, self.title)

    def _line(self, entry: int) -> float:
        return self.sheet.height - self.sheet.margin - TOP - entry % self.a_page * LINE

    def bind(self, handout: Handout, number: int, name: str) -> None:
        book, entry = self.book, len(self.entries)
        if book.count % 2:
            book.add([notes_page(self.sheet)], self.sheet, self.title)
        self.entries.append((f"{number}. {name}", book.count + 1))
        book.bookmark(handout.document.title, 0, f"item-{entry}")
        book.add(handout.pages, handout.sheet, f"{number}. {handout.document.footer}", prefix=f"{entry}-", depth=1)

    def finish(self) -> bytes:
        left, right = self.sheet.margin, self.sheet.width - self.sheet.margin
        for page in range(self.pages):
            self.book.canvas.beginForm(f"contents{page}")
            for n, (name, number) in list(enumerate(self.entries))[page * self.a_page :][: self.a_page]:
                (text,), size = fitted(name[:160], "body", 11, right - left - 40)
                width = text_width(text, "body") * size + text_width(str(number), "body") * 11
                dots = " ." * max(0, int((right - left - width - 8) / (text_width(" .", "body") * 11)))
                tail = f"{dots}  {number}"
                self.book.write(
                    [
                        plain(left, self._line(n), size, Run(text)),
                        plain(right - text_width(tail, "body") * 11, self._line(n), 11, Run(tail)),
                    ]
                )
            self.book.canvas.endForm()
        return self.book.finish()
