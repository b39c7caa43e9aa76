"""Builds a file's document from its template, and sets it in pages."""

from typing import Any, NamedTuple

from pegcrawl.errors import BadInput, Place, unknown
from pegcrawl.handouts import battlemap, cards, dungeon, mystery, parts, village
from pegcrawl.handouts.parts import Part, Source
from pegcrawl.handouts.template import Template, page_template
from pegcrawl.maps.atlas import Atlas
from pegcrawl.typeset.blocks import Band, Block, Document, Section
from pegcrawl.typeset.pages import Page, Sheet, paginate
from pegcrawl.typeset.pdf import to_pdf

HANDOUTS = ("gm", "player", "cutouts")

_COMMON: dict[str, Part[Any]] = {"title": parts.title, "games": cards.games, "battlemap": battlemap.battlemap}
_PARTS: dict[str, dict[str, Part[Any]]] = {
    "dungeon": dungeon.PARTS,
    "cube": dungeon.PARTS,
    "village": village.PARTS,
    "mystery": mystery.PARTS,
}


class Handout(NamedTuple):
    document: Document
    pages: list[Page]
    sheet: Sheet
    folded: bool

    def pdf(self) -> bytes:
        return to_pdf(*self)


def check_parts(template: Template, name: str) -> None:
    for kind, own in _PARTS.items():
        for handout in HANDOUTS:
            for part in (part for page in getattr(getattr(template, kind), handout) for part in page):
                if part not in own | _COMMON:
                    raise BadInput(unknown(f"part for a {kind}", part, own | _COMMON), Place(name))


def blocks_of(atlas: Atlas, side: str, names: list[str]) -> list[Block]:
    """Some parts' blocks, with no thought of pages."""
    source = Source(atlas.view(side), atlas, side == "player", page_template("standard").sheet("a4"))
    items = [item for name in names for item in (_PARTS[atlas.adventure.kind] | _COMMON)[name](source)]
    return [
        block
        for item in items
        for band in (item.bands if isinstance(item, Section) else [item])
        for block in band.blocks
    ]


def document_of(atlas: Atlas, handout: str, template: Template, sheet: Sheet) -> Document:
    adventure = atlas.adventure
    source = Source(atlas.view("player" if handout == "player" else "gm"), atlas, handout == "player", sheet)
    known = _PARTS[adventure.kind] | _COMMON
    # The seed would give the players the GM's copy.
    footer = (
        f"{adventure.title}  ·  pegcrawl {adventure.kind}, seed {adventure.seed}"
        if handout == "gm"
        else adventure.title
    )
    document = Document(adventure.title, footer=footer)
    for page in getattr(getattr(template, adventure.kind), handout):
        current = None
        for item in (item for part in page for item in known[part](source)):
            if isinstance(item, Section):
                current = None
                document.sections.append(item)
            elif isinstance(item, Band) and item.blocks:
                if current is None:
                    document.sections.append(current := Section([], pages=1))
                current.bands.append(item)
    return document


def set_handout(atlas: Atlas, handout: str, unfolded: bool = False) -> Handout | None:
    """Nothing, if the adventure has nothing for this file."""
    look = atlas.adventure.look
    template = page_template(look.template)
    check_parts(template, look.template)
    folded = template.fold and handout == "gm" and not unfolded
    sheet = template.sheet(look.paper, folded)
    if handout != "gm":
        sheet = sheet._replace(size=max(sheet.size, 10), smallest=max(sheet.smallest, 9), columns=min(sheet.columns, 2))
    document = document_of(atlas, handout, template, sheet)
    if not document.sections:
        return None
    pages = paginate(document, sheet)
    if handout == "gm" and 0 < template.most_sides < len(pages):
        raise BadInput(
            f"This {atlas.adventure.kind} needs {len(pages)} sides of {look.paper.capitalize()} paper, "
            "and the template "
            f"{look.template} allows {template.most_sides}. Use --template standard, which fits any adventure."
        )
    return Handout(document, pages, sheet, folded)
