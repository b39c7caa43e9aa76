"""handouts.pdf: all that each table is to be given, in the order of handing out, to be printed on both sides."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from pegcrawl.app.batch.item import adventure_of
from pegcrawl.app.batch.jobs import Item
from pegcrawl.app.formats import atlas_of
from pegcrawl.engine.handouts.atlas import Atlas, Files
from pegcrawl.engine.handouts.build import Handout, set_handout
from pegcrawl.engine.handouts.title import billing, emblem_picture
from pegcrawl.engine.typeset.blocks import Band, Block, Document, Heading, Paragraph, Picture, Section
from pegcrawl.engine.typeset.pages import Sheet
from pegcrawl.engine.typeset.paging import paginate
from pegcrawl.engine.typeset.pdf import Book, open_book
from pegcrawl.engine.workshop import Workshop

KIT = "handouts.pdf"


def kit_files(out: Path, items: list[Item], paper: str, workshop: Workshop) -> Files:
    sheet = workshop.looks.standard.sheet(paper)
    with open_book(items[0].look.event or "Handouts", sheet[:2]) as book:
        for number, item in enumerate(items, 1):
            atlas = atlas_of(replace(adventure_of(item, out, workshop), look=replace(item.look, paper=paper)), workshop)
            every = [atlas, *atlas.parts.values()]
            pack = [handout for each in every if (handout := set_handout(each, "player", sheet))]
            cutouts = [handout for each in every if (handout := set_handout(each, "cutouts", sheet))]
            book.bookmark(": ".join(filter(None, [item.look.label, atlas.adventure.title])))
            _one_sided(book, [_divider(atlas, number, item.copies, pack, cutouts, sheet)])
            _packs(book, pack, item.copies)
            _one_sided(book, cutouts)
        content = book.finish()
    yield KIT, content


def _is_to_be_cut(handout: Handout) -> bool:
    """As a battle map's tiles are."""
    return any(section.tight for section in handout.document.sections)


def _packs(book: Book, pack: list[Handout], copies: int) -> None:
    """Each starts on a sheet of its own. A table needs only one battle map."""
    pages = [
        book.keep(page, each.sheet, each.document.footer, number)
        for each in pack
        if not _is_to_be_cut(each)
        for number, page in enumerate(each.pages, 1)
    ]
    for _ in range(copies):
        for page in pages:
            book.repeat(page)
        _blank_back(book)
    _one_sided(book, list(filter(_is_to_be_cut, pack)))


def _one_sided(book: Book, handouts: list[Handout]) -> None:
    for handout in handouts:
        for number, page in enumerate(handout.pages, 1):
            book.repeat(book.keep(page, handout.sheet, handout.document.footer, number))
            _blank_back(book)


def _blank_back(book: Book) -> None:
    if book.count % 2:
        with book.page():
            pass


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _divider(
    atlas: Atlas[Any], number: int, copies: int, pack: list[Handout], cutouts: list[Handout], sheet: Sheet
) -> Handout:
    look = atlas.adventure.look
    sides = sum(len(each.pages) for each in pack if not _is_to_be_cut(each))
    tiles, to_cut = (sum(len(each.pages) for each in some) for some in (filter(_is_to_be_cut, pack), cutouts))
    follows = [
        f"{_counted(copies, 'players’ pack')}, each of {_counted(-(-sides // 2), 'sheet')}" if sides else "",
        f"{_counted(tiles, 'sheet')} of battle map" if tiles else "",
        f"{_counted(to_cut, 'sheet')} of cut-outs, for the GM to keep until they are found" if to_cut else "",
    ]
    blocks: list[Block] = [Paragraph(look.event, "pitch")] if look.event else []
    blocks += [
        Heading(look.label or f"Table {number}", 1, centred=True),
        Picture(emblem_picture(atlas, 2.2), height=0.45),
    ]
    blocks += [Heading(atlas.adventure.title, 1, centred=True), Paragraph(billing(atlas), "billing")]
    blocks += [Heading("Behind this sheet", centred=True), *(Paragraph(line, "pitch") for line in follows if line)]
    document = Document(atlas.adventure.title, [Section([Band(blocks)], pages=1)], look.event)
    return Handout(document, paginate(document, sheet), sheet, False)
