"""One-page PDFs that belong to no adventure: a method's sheet, and a game's card."""

from collections.abc import Mapping

from pegcrawl.app.recipe import listing_of, variants_of
from pegcrawl.engine.handouts.cards import card_section
from pegcrawl.engine.tables.packs import Packs, choose_variants
from pegcrawl.engine.typeset.blocks import Document, Section
from pegcrawl.engine.typeset.paging import paginate
from pegcrawl.engine.typeset.pdf import to_pdf
from pegcrawl.engine.workshop import Workshop
from pegcrawl.kinds.games.base import Game


def _leaflet(title: str, section: Section, paper: str, workshop: Workshop) -> bytes:
    sheet = workshop.looks.standard.sheet(paper)._replace(size=10.5)
    document = Document(title, [section], f"pegcrawl: {title}")
    return to_pdf(document, paginate(document, sheet), sheet)


def sheet_pdf(kind_name: str, packs: Packs, rules: Mapping[str, str], paper: str, workshop: Workshop) -> bytes:
    listing = listing_of(kind_name, workshop)
    kind = listing.load()
    section = kind.sheet(packs, choose_variants(variants_of(kind, packs), rules))
    return _leaflet(f"the {listing.name}, by hand", section, paper, workshop)


def card_pdf(game: Game, paper: str, workshop: Workshop) -> bytes:
    card = game.card()
    return _leaflet(card.title, card_section(card), paper, workshop)
