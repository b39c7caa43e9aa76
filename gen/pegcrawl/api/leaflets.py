"""One-page PDFs that belong to no adventure: a method's sheet, and a game's card."""

from collections.abc import Mapping

from pegcrawl.errors import choose
from pegcrawl.games.base import Game
from pegcrawl.handouts.cards import card_section
from pegcrawl.handouts.sheets import SHEETS
from pegcrawl.handouts.template import page_template
from pegcrawl.tables.packs import Packs
from pegcrawl.typeset.blocks import Document, Section
from pegcrawl.typeset.pages import paginate
from pegcrawl.typeset.pdf import to_pdf


def _leaflet(title: str, section: Section, paper: str) -> bytes:
    sheet = page_template("standard").sheet(paper)._replace(size=10.5)
    document = Document(title, [section], f"pegcrawl: {title}")
    return to_pdf(document, paginate(document, sheet), sheet)


def sheet_pdf(kind: str, packs: Packs, rules: Mapping[str, str], paper: str) -> bytes:
    kind = choose("kind", kind, SHEETS)
    return _leaflet(f"the {kind}, by hand", SHEETS[kind](packs, rules), paper)


def card_pdf(game: Game, paper: str) -> bytes:
    card = game.card()
    return _leaflet(card.title, card_section(card), paper)
