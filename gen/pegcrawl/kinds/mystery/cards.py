"""The players' cards for a case, with nothing on them but what is seen or said."""

from pegcrawl.engine.handouts.parts import Source
from pegcrawl.engine.handouts.props import cards as props
from pegcrawl.engine.text.text import Text
from pegcrawl.engine.typeset import blocks
from pegcrawl.engine.typeset.blocks import Band, Block, Deck, Heading, Paragraph, Run, labelled
from pegcrawl.kinds.mystery.model import Card, Mystery, clue_letter

_ORDER = ("scene", "statement", "remark", "clue", "pressed", "document")
HEIGHT = 150.0  # points


def clues(source: Source[Mystery]) -> list[Band]:
    """Documents are props, of one size; and all the other cards are of another."""
    mystery, inquiry = source.adventure, source.adventure.inquiry
    cards = sorted(inquiry.cards, key=lambda card: _ORDER.index(card.sort)) if inquiry else []
    said = [_card(source, card) for card in cards if not card.form]
    for number, clue in enumerate([] if inquiry else mystery.facts.clues):
        title = f"Clue {clue_letter(number)}"
        face: list[Block] = [Heading(title), Paragraph(clue.text, "small"), Paragraph([Run(str(clue.means), "bold")])]
        said.append(props.card(source.atlas, title, "plain", face, [clue.text, clue.means]))
    height = (source.sheet.inner[1] - 1) / round(source.sheet.inner[1] / HEIGHT)
    documents = [_document(source, card) for card in cards if card.form]
    deck = Band([Deck(said, height)] if said else [], 1 if source.sheet.is_small else 2)
    return [deck, *props.laid_out(documents, props.PAPER_CARD, source.sheet, 1.3)]


def words_on(mystery: Mystery, card: Card) -> list[Text]:
    return card.lines if card.clue is None else [mystery.facts.clues[card.clue].text]


def _card(source: Source[Mystery], card: Card) -> blocks.Card:
    paragraphs = list(map(Paragraph, words_on(source.adventure, card)))
    for suspect in source.adventure.suspects:
        if card.sort == "statement" and suspect.who == card.source:
            seen = [run for trait, value in suspect.traits.items() for run in labelled(f"{trait}:", f"{value}. ")]
            paragraphs.append(Paragraph(seen, "figures"))
    title = str(card.title)
    return props.card(source.atlas, title, "plain", [Heading(title), *paragraphs], [each.text for each in paragraphs])


def _document(source: Source[Mystery], card: Card) -> blocks.Card:
    form = "torn" if card.form == "diary" else str(card.form)
    face = props.written(form, list(map(str, card.lines)), str(card.signed))
    return props.card(source.atlas, str(card.title), form, face, list(filter(None, [*card.lines, card.signed])))
