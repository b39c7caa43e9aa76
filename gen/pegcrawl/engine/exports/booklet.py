"""An adventure and its parts, bound: a book for the GM, one for the players, and one of cut-outs."""

from typing import Any

from pegcrawl.engine.errors import PegcrawlError
from pegcrawl.engine.handouts.atlas import Atlas, Files
from pegcrawl.engine.handouts.build import HANDOUTS, Handout, set_handout
from pegcrawl.engine.handouts.volume import Content, Volume, cover_of, sheet_for
from pegcrawl.engine.typeset.paging import notes_page
from pegcrawl.engine.typeset.pdf import anchors_on, open_book

MOST_SETTINGS = 4  # the page numbers that it quotes may lengthen it, and so move the pages that they are of


def booklet_files(atlas: Atlas[Any]) -> Files:
    adventure, places = atlas.adventure, atlas.kind.folders_of(atlas.adventure)
    for name in HANDOUTS:
        sheet, folded = sheet_for(atlas, name)
        found = {folder: set_handout(part, name, sheet) for folder, part in atlas.parts.items()}
        parts = {folder: handout for folder, handout in found.items() if handout}
        own = set_handout(atlas, name, sheet)
        if not (own or parts):
            continue
        with open_book(adventure.title, sheet[:2], folded) as book:
            shown = [
                Content.of(each) for each in [*([atlas] if own else []), *(atlas.parts[folder] for folder in parts)]
            ]
            cover = cover_of(name, adventure.title, shown, atlas.plain_style)
            volume = Volume(book, adventure.title, sheet, len(shown), cover)
            if own and name == "gm":
                own = _with_true_pages(atlas, own, parts, book.count)
            if own:
                volume.bind(own, 1, own.document.title)
            for number, (folder, handout) in enumerate(parts.items(), 2 if own else 1):
                place, title = places[folder], handout.document.title
                volume.bind(handout, number, title if place in title else f"{place}: {title}")
            content = volume.finish()
        yield f"booklet-{name}.pdf", content


def _with_true_pages(atlas: Atlas[Any], own: Handout, parts: dict[str, Handout], before: int) -> Handout:
    """Each handout starts on a right-hand page."""
    numbered = Atlas(atlas.adventure, atlas.kind, atlas.workshop)
    for _ in range(MOST_SETTINGS):
        page_of, count = {}, before + before % 2 + len(own.pages)
        for folder, handout in parts.items():
            count += count % 2
            page_of[folder] = count + 1
            for number, page in enumerate(handout.pages, count + 1):
                page_of |= {f"{folder}/{anchor}": number for anchor in anchors_on([page])}
            count += len(handout.pages)
        if page_of == numbered.page_of:
            return own
        numbered.page_of = page_of
        longer = set_handout(numbered, "gm", own.sheet) or own
        # It never shortens again, or the numbers could go back and forth.
        own = longer._replace(pages=longer.pages + [notes_page(own.sheet)] * (len(own.pages) - len(longer.pages)))
    raise PegcrawlError("The booklet's page numbers do not settle. Try another --paper or --template.")
