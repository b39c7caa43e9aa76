"""Builds a file's document from its template, and sets it in pages."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pegcrawl.engine.errors import BadInput, Place, unknown, warn
from pegcrawl.engine.handouts import battlemap, bestiary, cards, parts
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.handouts.parts import BRIEFEST, Part, Source
from pegcrawl.engine.handouts.recipe import recipe
from pegcrawl.engine.handouts.spares import spare_pages
from pegcrawl.engine.handouts.template import KindPages, Template
from pegcrawl.engine.handouts.title import back_cover, cover
from pegcrawl.engine.kind import Kind
from pegcrawl.engine.typeset.blocks import Band, Block, Document, Paragraph, Section, words_in
from pegcrawl.engine.typeset.pages import Page, Sheet
from pegcrawl.engine.typeset.paging import as_a_book, paginate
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


def endless(atlas: Atlas[Any]) -> Sheet:
    """For what has no pages, so that no map is cut in parts."""
    return atlas.workshop.looks.standard.sheet("a4")._replace(width=10_000, height=10_000)


def blocks_of(atlas: Atlas[Any], side: str, names: Sequence[str]) -> list[Block]:
    """Some parts' blocks, with no thought of pages."""
    source = Source(atlas.view(side), atlas, side == "player", endless(atlas))
    items = [item for name in names for item in _parts(atlas.kind)[name](source)]
    return [
        block
        for item in items
        for band in (item.bands if isinstance(item, Section) else [item])
        for block in band.blocks
    ]


def document_of(atlas: Atlas[Any], handout: str, template: Template, sheet: Sheet, brevity: int = 0) -> Document:
    adventure, is_the_gms = atlas.adventure, handout == "gm"
    source = Source(atlas.view("player" if handout == "player" else "gm"), atlas, handout == "player", sheet)
    source.brevity = brevity
    if template.most_sides == 1:
        source.opening = "heading"
    elif template.fold and is_the_gms:
        source.opening = "cover"
    known, pages = _parts(atlas.kind), pages_for(template, adventure.look.template, atlas.kind, adventure.kind)
    document = Document(adventure.title, footer=_footer(atlas, is_the_gms))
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
    if is_the_gms and document.sections:
        _close(document, source)
    return document


def _footer(atlas: Atlas[Any], is_the_gms: bool) -> str:
    """The seed would give the players the GM's copy."""
    adventure = atlas.adventure
    seed = f"{adventure.kind}, seed {adventure.seed}" if is_the_gms else ""
    return "  ·  ".join(filter(None, [adventure.look.event, adventure.look.label, adventure.title, seed]))


def _close(document: Document, source: Source[Any]) -> None:
    """The GM's book ends with its recipe: on the back cover, if it has covers."""
    atlas, credit = source.atlas, source.atlas.speaker.system.credit
    closing = [*([Paragraph(credit, "credit")] if credit else []), *recipe(atlas, source.opening == "heading")]
    if source.opening == "cover":
        title = atlas.kind.full_title(atlas.gm)
        document.sections = [cover(atlas, title), *document.sections, back_cover(atlas, closing)]
    else:
        document.sections[-1].bands.append(Band(closing))
    document.spares = spare_pages(atlas, source.sheet)


def has_pages(atlas: Atlas[Any], handout: str) -> bool:
    """Found without drawing any, unless it is the cut-outs, which an adventure may not have."""
    look, template = atlas.adventure.look, atlas.workshop.looks.template(atlas.adventure.look)
    if handout == "cutouts" or look.own_template:
        return bool(document_of(atlas, handout, template, template.sheet(look.paper)).sections)
    return True


def set_handout(atlas: Atlas[Any], handout: str, sheet: Sheet | None = None) -> Handout | None:
    """Nothing, if the adventure has nothing for this file. `sheet` is that of a book that it is to be bound in."""
    look = atlas.adventure.look
    template = atlas.workshop.looks.template(look)
    folded = template.fold and handout == "gm" and not sheet
    own = template.sheet(look.paper, folded)
    if sheet:
        own = own._replace(width=sheet.width, height=sheet.height, margin=min(own.margin, sheet.margin))
    if handout != "gm":
        own = own._replace(size=max(own.size, 10), smallest=max(own.smallest, 9), columns=min(own.columns, 2))
    for brevity in range(BRIEFEST + 1):
        document = document_of(atlas, handout, template, own, brevity)
        if not document.sections:
            return None
        is_a_book = handout == "gm" and template.most_sides != 1
        pages = as_a_book(document, own, folded) if is_a_book else paginate(document, own)
        if handout != "gm" or not 0 < template.most_sides < len(pages):
            break
    else:
        raise BadInput(
            f"This {atlas.adventure.kind} needs {len(pages)} sides of {look.paper.capitalize()} paper, "
            "and the template "
            f"{look.template} allows {template.most_sides}. Use --template standard, which fits any adventure."
        )
    if handout == "gm" and atlas.edits and template != atlas.workshop.looks.standard:
        _tell_what_is_left_out(atlas, document)
    return Handout(document, pages, own, folded)


def _tell_what_is_left_out(atlas: Atlas[Any], document: Document) -> None:
    """Of what the GM wrote, that which the standard template would have printed."""
    standard = atlas.workshop.looks.standard
    here, there = words_in(document), words_in(document_of(atlas, "gm", standard, standard.sheet("a4")))
    if lost := [path for path, text in atlas.edits.items() if str(text) in there and str(text) not in here]:
        warn(
            f"The template {atlas.adventure.look.template} leaves out or shortens what you wrote in {', '.join(lost)}. "
            "--template standard prints all of it."
        )
