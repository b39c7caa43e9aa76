"""Blocks as HTML, for the page. Pictures are left out: the page draws its own."""

from collections.abc import Iterable
from html import escape

from pegcrawl.engine.typeset.blocks import Block, Deck, Group, Heading, Inline, Paragraph, Table, runs


def _inline(text: Inline) -> str:
    pieces = []
    for run in runs(text):
        piece = escape(run.text).replace("\n", "<br>")
        if tag := {"bold": "b", "italic": "i"}.get(run.face):
            piece = f"<{tag}>{piece}</{tag}>"
        pieces.append(f'<a href="#{escape(run.link)}">{piece}</a>' if run.link else piece)
    return "".join(pieces)


def to_html(blocks: Iterable[Block]) -> str:
    return "".join(map(_element, blocks))


def _element(block: Block) -> str:
    if isinstance(block, Heading):
        return f"<h3>{escape(block.text)}</h3>"
    if isinstance(block, Paragraph):
        return f'<p class="{block.style}">{_inline(block.text)}</p>'
    if isinstance(block, Table):
        head = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in block.headings)
        rows = ["".join(f"<td>{_inline(cell)}</td>" for cell in row) for row in block.rows]
        return f"<table>{''.join(f'<tr>{row}</tr>' for row in [head, *rows] if row)}</table>"
    if isinstance(block, Deck):
        return "".join(to_html([Heading(card.title), *map(Paragraph, card.in_words)]) for card in block.cards)
    return to_html(block.blocks) if isinstance(block, Group) else ""
