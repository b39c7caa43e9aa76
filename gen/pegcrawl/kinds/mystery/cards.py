"""The players' cards for a case: all of one size, and with nothing on them but what is seen or said."""

from pegcrawl.engine.text.text import Text
from pegcrawl.engine.typeset.blocks import Block, Group, Heading, Inline, Paragraph, Run, Table, labelled
from pegcrawl.kinds.mystery.model import Card, Inquiry, Mystery

_ORDER = ("scene", "statement", "remark", "clue", "pressed", "document")


def deck(mystery: Mystery, inquiry: Inquiry) -> Group:
    cards = sorted(inquiry.cards, key=lambda card: _ORDER.index(card.sort))
    return Group(
        [Group(_document(card), tinted=True) if card.form else Group(_card(mystery, card)) for card in cards],
        alike=True,
    )


def words_on(mystery: Mystery, card: Card) -> list[Text]:
    return card.lines if card.clue is None else [mystery.facts.clues[card.clue].text]


def _card(mystery: Mystery, card: Card) -> list[Block]:
    blocks: list[Block] = [Heading(str(card.title), bookmark=True), *map(Paragraph, words_on(mystery, card))]
    for suspect in mystery.suspects:
        if card.sort == "statement" and suspect.who == card.source:
            seen = [run for trait, value in suspect.traits.items() for run in labelled(f"{trait}:", f"{value}. ")]
            blocks.append(Paragraph(seen, "figures"))
    return blocks


def _document(card: Card) -> list[Block]:
    signed: list[Block] = [Paragraph(card.signed, "signed")] if card.signed else []
    title = str(card.title)
    if card.form == "ledger":
        rows: list[list[Inline]] = [["", line] for line in card.lines]
        return [Table([1, 14], rows, ["", title], boxed=True), *signed]
    if card.form == "notice":
        lines = [Paragraph([Run(str(line), "title")], "centred") for line in card.lines]
        return [Table([1], [], [title.upper()], boxed=True), *lines, *signed]
    if card.form == "diary":
        return [
            Heading(title),
            Table([1], [[[Run(str(line), "italic")]] for line in card.lines], row_height=17),
            *signed,
        ]
    return [Paragraph(title, "signed"), *(Paragraph(line, "hand") for line in card.lines), *signed]
