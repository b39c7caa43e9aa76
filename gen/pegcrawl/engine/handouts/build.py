"""Builds a file's document from its template, and sets it in pages."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pegcrawl.engine.errors import BadInput, Place, unknown
from pegcrawl.engine.handouts import battlemap, bestiary, cards, parts
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.handouts.parts import Part, Source
from pegcrawl.engine.handouts.template import KindPages, Template
from pegcrawl.engine.kind import Kind
from pegcrawl.engine.typeset.blocks import Band, Block, Document, Paragraph, Section
from pegcrawl.engine.typeset.pages import Page, Sheet, paginate
from pegcrawl.engine.typeset.pdf import to_pdf

HANDOUTS = ("gm", "player", "cutouts")

_COMMON: dict[str, Part[Any]] = {
    "title": parts.title,
    "maps": parts.maps,
    "games": cards.games,
    "bestiary": bestiary.bestiary,
    "battlemap": battlemap.battlemap,
}


class Handout(NamedTuple):
    document: Document
    pages: list[Page]
    sheet: Sheet
    folded: bool

    def pdf(self) -> bytes:
        return to_pdf(*self)


def _parts(kind: Kind[Any]) -> dict[str, Part[Any]]:
    return {**_COMMON, **kind.parts}


def pages_for(template: Template, template_name: str, kind: Kind[Any], kind_name: str) -> KindPages:
    """A kind that the template does not know gets all of its parts in order, and its maps."""
    pages = template.kinds.get(kind_name) or KindPages(
        gm=(("title", *kind.parts, "bestiary"), ("maps",)), player=(("maps",),)
    )
    for page in (*pages.gm, *pages.player, *pages.cutouts):
        for part in page:
            if part not in _parts(kind):
                raise BadInput(unknown(f"part for a {kind_name}", part, _parts(kind)), Place(template_name))
    return pages


def blocks_of(atlas: Atlas[Any], side: str, names: Sequence[str]) -> list[Block]:
    """Some parts' blocks, with no thought of pages."""
    source = Source(atlas.view(side), atlas, side == "player", atlas.workshop.looks.standard.sheet("a4"))
    items = [item for name in names for item in _parts(atlas.kind)[name](source)]
    return [
        block
        for item in items
        for band in (item.bands if isinstance(item, Section) else [item])
        for block in band.blocks
    ]


def document_of(atlas: Atlas[Any], handout: str, template: Template, sheet: Sheet) -> Document:
    adventure = atlas.adventure
    source = Source(atlas.view("player" if handout == "player" else "gm"), atlas, handout == "player", sheet)
    known, pages = _parts(atlas.kind), pages_for(template, adventure.look.template, atlas.kind, adventure.kind)
    # The seed would give the players the GM's copy.
    footer = (
        f"{adventure.title}  ·  pegcrawl {adventure.kind}, seed {adventure.seed}"
        if handout == "gm"
        else adventure.title
    )
    document = Document(adventure.title, footer=footer)
    for page in getattr(pages, handout):
        current = None
        for item in (item for part in page for item in known[part](source)):
            if isinstance(item, Section):
                current = None
                document.sections.append(item)
            elif isinstance(item, Band) and item.blocks:
                if current is None:
                    document.sections.append(current := Section([], pages=1))
                current.bands.append(item)
    if handout == "gm" and document.sections and (credit := atlas.speaker.system.credit):
        document.sections[-1].bands.append(Band([Paragraph(credit, "credit")]))
    return document


def set_handout(atlas: Atlas[Any], handout: str, unfolded: bool = False) -> Handout | None:
    """Nothing, if the adventure has nothing for this file."""
    look = atlas.adventure.look
    template = atlas.workshop.looks.template(look)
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
