"""A batch bound into booklets, with cover, contents and running page numbers."""

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

from msgspec.structs import replace

from pegcrawl.app.batch.item import adventure_of
from pegcrawl.app.batch.jobs import Item
from pegcrawl.app.formats import atlas_of
from pegcrawl.engine.draw.fonts import fitted, text_width
from pegcrawl.engine.draw.shapes import Drawing
from pegcrawl.engine.handouts.atlas import Files
from pegcrawl.engine.handouts.build import HANDOUTS, Handout, set_handout
from pegcrawl.engine.typeset.blocks import Band, Document, Heading, Paragraph, Picture, Run, Section
from pegcrawl.engine.typeset.pages import Sheet, notes_page, paginate
from pegcrawl.engine.typeset.pdf import Book, open_book, plain
from pegcrawl.engine.workshop import Workshop

TITLES = {"gm": "The Game Master's Book", "player": "The Players' Book", "cutouts": "The Book of Cut-outs"}
LINE = 16.0
TOP = 50.0


class _Volume:
    def __init__(self, book: Book, title: str, sheet: Sheet, count: int, cover: Drawing) -> None:
        self.book, self.title, self.sheet = book, title, sheet
        self.entries: list[tuple[str, int]] = []
        self.a_page = int((sheet.height - 2 * sheet.margin - TOP - 20) / LINE)
        self.pages = -(-count // self.a_page)
        blurb = Paragraph(f"{count} adventure{'s' if count > 1 else ''}, made with pegcrawl", "letter")
        self._add(Section([Band([Heading(title, 1), blurb, Picture(cover, height=0.8)])], bookmark="Cover"))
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


def booklet_files(out: Path, items: Iterable[Item], paper: str, sheet: Sheet, workshop: Workshop) -> Files:
    """One adventure is laid out at a time. The cover is the players' map of the first, which is safe for all."""
    adventures = [replace(adventure_of(item, out, workshop), look=replace(item.look, paper=paper)) for item in items]
    counts = {"gm": len(adventures), "player": len(adventures)}
    counts["cutouts"] = sum(
        set_handout(atlas_of(adventure, workshop), "cutouts") is not None for adventure in adventures
    )
    cover = atlas_of(adventures[0], workshop).map("player", 1)
    with ExitStack() as stack:
        volumes = {
            name: _Volume(
                stack.enter_context(open_book(TITLES[name], sheet[:2])), TITLES[name], sheet, counts[name], cover
            )
            for name in HANDOUTS
            if counts[name]
        }
        # Titles can recur and only the GM's book may tell seeds, so a number ties the three books together.
        for number, adventure in enumerate(adventures, 1):
            atlas = atlas_of(adventure, workshop)
            for name, volume in volumes.items():
                if handout := set_handout(atlas, name, unfolded=True):
                    recipe = f" ({adventure.kind}, seed {adventure.seed})" if name == "gm" else ""
                    volume.bind(handout, number, adventure.title + recipe)
        for name in list(volumes):
            yield f"booklet-{name}.pdf", volumes.pop(name).finish()
