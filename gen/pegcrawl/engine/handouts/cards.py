"""A table game's card."""

from itertools import zip_longest

from pegcrawl.engine.draw.fonts import text_width
from pegcrawl.engine.handouts.parts import A, Source
from pegcrawl.engine.maps.pieces import draw_cards, draw_tokens
from pegcrawl.engine.typeset.blocks import Band, Block, Group, Heading, Paragraph, Picture, Run, Section, Table
from pegcrawl.engine.world.adventure import GameCard, Piece


def _piece(piece: Piece) -> Block:
    if piece.kind == "sheet":
        widths = [3, *[2] * (len(piece.labels) - 1)]
        body: Block = Table(widths, piece.rows, piece.labels, row_height=17, boxed=True)
    else:
        body = Picture((draw_cards if piece.kind == "cards" else draw_tokens)(piece.labels, piece.rows), height=0.12)
    return Group([Heading(piece.title), body])


def card_section(card: GameCard, pieces: bool = True) -> Section:
    blocks: list[Block] = [Heading("How to play"), *(Paragraph(rule, "bullet") for rule in card.rules)]
    blocks.append(Group([Heading("For example"), Paragraph(card.example)]))
    for odds in card.odds:
        rows = [[[Run(row[0], "bold")], *row[1:]] for row in odds.rows if row]
        columns = zip_longest(odds.headings, *odds.rows, fillvalue="")
        widths = [
            2 + max(text_width(line, "bold") for cell in column for line in cell.split("\n")) for column in columns
        ]
        blocks.append(Group([Heading(odds.title), Table(widths, rows, odds.headings)]))  # type: ignore[arg-type]
    top = Band([Heading(card.title, 1, bookmark=True), Paragraph(card.pitch, "small")])
    return Section(
        [top, Band(blocks, 2), Band([*map(_piece, card.pieces if pieces else []), Paragraph(card.credit, "small")])],
        pages=1,
    )


def games(source: Source[A]) -> list[Section]:
    return [card_section(card) for card in source.adventure.games]
