"""Papers and magic items as cards to cut out. Nothing on one says where it is found, since it goes to the players."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from pegcrawl.engine.draw.fonts import fitted, text_width
from pegcrawl.engine.draw.shapes import Box, Drawing, Label, Shape
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.handouts.props import backdrops
from pegcrawl.engine.handouts.props.backdrops import Backdrop
from pegcrawl.engine.handouts.props.cipher import Alphabet
from pegcrawl.engine.maps.emblem import draw_charge
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.typeset.blocks import (
    Band,
    Block,
    Card,
    Deck,
    Heading,
    Inline,
    Painter,
    Paragraph,
    Picture,
    Run,
    Table,
)
from pegcrawl.engine.typeset.pages import Sheet
from pegcrawl.engine.world.details import Paper

EDGE = 8.0  # points between a card's cut line and what is drawn on it
FOOT = 17.0  # and below it, where its adventure's mark is
PAPER_CARD = 245.0  # about so wide and high
ITEM_CARD = 175.0
MARK = "#6e6e6e"

# With how far the words stand from the left, top, right and bottom of each.
_BACKDROPS: dict[str, tuple[Backdrop, Box]] = {
    "letter": (backdrops.letter, (14, 11, 14, 44)),
    "slab": (backdrops.slab, (22, 20, 26, 24)),
    "ledger": (backdrops.ledger, (21, 11, 11, 11)),
    "notice": (backdrops.notice, (23, 26, 23, 22)),
    "torn": (backdrops.torn, (17, 16, 18, 18)),
    "burnt": (backdrops.burnt, (24, 24, 24, 24)),
    "sketch": (backdrops.torn, (13, 14, 14, 16)),
    "cipher": (backdrops.burnt, (22, 22, 22, 22)),
    "alphabet": (backdrops.slab, (20, 18, 24, 22)),
    "plain": (backdrops.plain, (9, 8, 9, 8)),
}


def card(atlas: Atlas[Any], title: str, form: str, blocks: Sequence[Block], in_words: Sequence[Inline]) -> Card:
    left, top, right, bottom = _BACKDROPS[form][1]
    inset = EDGE + left, EDGE + top, EDGE + right, FOOT + bottom
    caption = "" if form == "plain" else title
    return Card(title, blocks, _painter(atlas, form, caption), inset, in_words, centred=form not in ("plain", "ledger"))


def _painter(atlas: Atlas[Any], form: str, caption: str) -> Painter:
    def paint(width: float, height: float) -> Drawing:
        box, style, charge = (EDGE, EDGE, width - EDGE, height - FOOT), atlas.plain_style, atlas.emblem.charge
        shapes: list[Shape] = [*_BACKDROPS[form][0](box, Stream(atlas.adventure.title, f"art/{caption}"))]
        if form == "letter":
            shapes += draw_charge(charge, backdrops.seal_at(box), backdrops.SEAL * 1.05, style)
        words = "  ·  ".join(filter(None, [atlas.adventure.title[:80], caption[:80]]))
        (words,), size = fitted(words, "italic", 6.5, width - 2 * EDGE - 12)
        left, y = (width - text_width(words, "italic") * size - 11) / 2, height - FOOT / 2 + 1
        shapes += [*draw_charge(charge, (left + 4, y), 8, style), Label((left + 11, y), words, size, MARK, "italic", 0)]
        return Drawing((0, 0, width, height), shapes=shapes)

    return paint


def written(form: str, lines: Sequence[str], signed: str) -> list[Block]:
    """Its words, set as that sort of thing would have them."""
    if form == "ledger":
        entries = [entry for line in lines for entry in re.split(r"(?<=[a-z]{2}[.?!])\s+|\n", line)]
        rows: list[list[Inline]] = [
            [[Run(str(n), "hand")], [Run(entry, "hand")], ""] for n, entry in enumerate(entries, 1)
        ]
        blocks: list[Block] = [Table([1.3, 12, 1.1], rows, boxed=True)]
    elif form == "slab":
        blocks = [Paragraph(line, "carved") for line in lines]
    elif form == "notice":
        blocks = [Heading("Notice", centred=True), *(Paragraph(line, "posted") for line in lines)]
    else:
        blocks = [Paragraph(line, "hand") for line in lines]
    return [*blocks, Paragraph(signed, "carved" if form == "slab" else "signed")] if signed else blocks


def paper_card(atlas: Atlas[Any], paper: Paper, sketch: Drawing | None = None) -> Card:
    title, text, signed = str(paper.title), str(paper.text), str(paper.signed)
    if paper.form == "cipher":
        blocks: list[Block] = [Picture(Alphabet(atlas.adventure.seed).message(text))]
        return card(atlas, title, paper.form, blocks, ["A message in strange signs."])
    if paper.form == "alphabet":
        blocks = [Picture(Alphabet(atlas.adventure.seed).key()), Paragraph(text, "caption")]
    elif sketch:
        blocks = [Picture(sketch), Paragraph(text, "hand")]
    else:
        blocks = written(paper.form, [text], signed)
    return card(atlas, title, paper.form, blocks, list(filter(None, [text, signed])))


def item_card(atlas: Atlas[Any], charge: str, sort: str, name: str, lines: Sequence[Inline]) -> Card:
    icon = Drawing(
        (-3, -0.55, 3, 0.55) if len(lines) > 1 else (-1.7, -0.6, 1.7, 0.6),
        shapes=[*draw_charge(charge, (0, 0), 1, atlas.plain_style)],
    )
    top: list[Block] = [Picture(icon), Paragraph([Run(name, "bold")], "posted")]
    if sort:
        top.append(Paragraph(sort, "caption"))
    words = [Paragraph(line, "body" if len(lines) > 1 else "centred") for line in lines]
    return card(atlas, name, "plain", [*top, *words], lines)._replace(centred=True)


def laid_out(cards: Sequence[Card], side: float, sheet: Sheet, largest: float) -> list[Band]:
    """As many of about that size as fill a page."""
    across, down = (max(1, round(length / side)) for length in sheet.inner)
    return [Band([Deck(cards, (sheet.inner[1] - 1) / down, largest)], across)] if cards else []


def paper_cards(
    atlas: Atlas[Any],
    papers: Iterable[Paper],
    sheet: Sheet,
    sketch_of: Callable[[Paper], Drawing | None] = lambda _: None,
) -> list[Band]:
    return laid_out([paper_card(atlas, paper, sketch_of(paper)) for paper in papers], PAPER_CARD, sheet, 1.3)
