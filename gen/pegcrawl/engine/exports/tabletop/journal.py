"""An adventure's book as Foundry's journal: a page for each chapter and entry, the handouts, and tables to roll on."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from html import escape
from typing import Any

from pegcrawl.engine.exports.tabletop.foundry import Document
from pegcrawl.engine.exports.tabletop.package import NONE, OBSERVER, Package
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.handouts.build import blocks_of, document_of, endless
from pegcrawl.engine.typeset.blocks import Block, Deck, Group, Heading, Paragraph, Picture, Table, runs
from pegcrawl.engine.typeset.drawn import draw_card
from pegcrawl.engine.typeset.html import Html

MAP_PX, FIGURE_PX, CARD_PX = 1800, 700, 750

# What Foundry would make a link or a roll of. An unseen joiner breaks it.
_ENRICHED = re.compile(r"(@|&amp;)(?=\w+\[)|(\[)(?=\[)")
_OUR_AT = "\0"  # stands for the @ of our own links, until the rest are broken


def as_text(html: str) -> str:
    return _ENRICHED.sub("\\g<0>\u2060", html).replace(_OUR_AT, "@")


@dataclass
class _Page:
    name: str
    anchor: str = ""
    blocks: list[Block] = field(default_factory=list)


def _flat(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        yield from _flat(block.blocks) if isinstance(block, Group) else [block]


def _pages_of(atlas: Atlas[Any]) -> list[_Page]:
    pages = [_Page(atlas.adventure.title)]
    for section in document_of(atlas, "gm", atlas.workshop.looks.standard, endless(atlas)).sections:
        if section.bookmark and pages[-1].blocks:
            pages.append(_Page(section.bookmark))
        for block in _flat(block for band in section.bands for block in band.blocks):
            is_a_chapter = isinstance(block, Heading) and (block.bookmark or block.level == 1 or bool(pages[-1].anchor))
            if isinstance(block, Paragraph) and block.anchor:
                head, *rest = runs(block.text)
                pages.append(_Page(head.text.removesuffix("."), block.anchor, [block._replace(text=rest)]))
            elif isinstance(block, Heading) and is_a_chapter:
                if any(isinstance(each, Paragraph | Table | Picture) for each in pages[-1].blocks):
                    pages.append(_Page(block.text))
            else:
                pages[-1].blocks.append(block)
    return [page for page in pages if page.blocks]


class Journal:
    def __init__(self, atlas: Atlas[Any], folder: str, package: Package) -> None:
        """`folder` is blank for the whole."""
        self.atlas, self.folder, self.package = atlas, folder, package
        self.id, self.pages = package.id_of(folder, "journal"), _pages_of(atlas)
        names = [page.anchor or page.name for page in self.pages]
        self.ids = [package.id_of(folder, "page", name, names[:n].count(name)) for n, name in enumerate(names)]
        self.by_anchor = {page.anchor: page_id for page, page_id in zip(self.pages, self.ids) if page.anchor}
        self.html = Html(link=self._link, picture=self._picture)

    def _link(self, anchor: str, words: str) -> str:
        if anchor not in self.by_anchor:
            return words
        label = re.sub(r"<[^>]*>", "", words).replace("{", "(").replace("}", ")")
        return f"{_OUR_AT}UUID[JournalEntry.{self.id}.JournalEntryPage.{self.by_anchor[anchor]}]{{{label}}}"

    def _picture(self, picture: Picture) -> str:
        source = self.package.picture(picture.drawing, MAP_PX if picture.file else FIGURE_PX)
        return f'<p><img src="{source}" alt="{escape(picture.caption)}"></p>'

    def _page(self, name: str, html: str, number: int, sees: int, *path: object) -> Document:
        text = {"format": 1, "content": as_text(html)}
        return self.package.document(name, self.folder, *path, sees=sees) | {
            "type": "text",
            "text": text,
            "sort": 100 * number,
        }

    def book(self) -> Document:
        pages = []
        for number, (page, page_id) in enumerate(zip(self.pages, self.ids)):
            title = {"show": True, "level": 2 if page.anchor else 1}
            pages.append(
                self._page(page.name, self.html.of(page.blocks), number, NONE) | {"_id": page_id, "title": title}
            )
        return self.package.document(self.atlas.adventure.title, self.folder, "journal") | {"pages": pages}

    def handouts(self) -> Document:
        """Players may see each page, but not the entry that lists them, and so none until the GM shows it."""
        atlas, plain = self.atlas, Html()
        maps = [atlas.map("player", level) for level in atlas.levels("player")]
        found = [(f"The players' map {n}", self._picture(Picture(each, file="map"))) for n, each in enumerate(maps, 1)]
        if told := atlas.kind.page_parts.get("player"):
            found.append(("What everyone knows", plain.of(blocks_of(atlas, "player", told[0]))))
        sections = document_of(atlas, "cutouts", atlas.workshop.looks.standard, endless(atlas)).sections
        for deck in _flat(block for section in sections for band in section.bands for block in band.blocks):
            for card in deck.cards if isinstance(deck, Deck) else ():
                source = self.package.picture(draw_card(card, getattr(deck, "largest", 1)), CARD_PX)
                found.append(
                    (card.title, f'<p><img src="{source}" alt=""></p>{plain.of(map(Paragraph, card.in_words))}')
                )
        names = [name for name, _ in found]
        pages = [
            self._page(name, html, number, OBSERVER, "handout", name, names[:number].count(name))
            for number, (name, html) in enumerate(found)
        ]
        return self.package.document(f"{atlas.adventure.title}: handouts", self.folder, "handouts") | {"pages": pages}

    def tables(self) -> Iterator[Document]:
        rolled = [block for page in self.pages for block in page.blocks if isinstance(block, Table) and block.rolled]
        for number, table in enumerate(rolled):
            results = [
                {
                    "_id": self.package.id_of(self.folder, "result", number, face),
                    "type": "text",
                    "description": as_text(self.html.inline(row[-1])),
                    "range": [face, face],
                    "weight": 1,
                }
                for face, row in enumerate(table.rows, 1)
            ]
            name = f"{table.rolled} ({self.atlas.adventure.title})"
            yield self.package.document(name, self.folder, "table", number) | {
                "formula": f"1d{len(results)}",
                "replacement": True,
                "results": results,
            }
