"""Blocks as HTML."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape
from itertools import groupby

from pegcrawl.engine.typeset.blocks import Block, Deck, Group, Heading, Inline, Paragraph, Picture, Run, Table, runs

_TAGS = {"bold": "b", "italic": "i"}


@dataclass
class Html:
    link: Callable[[str, str], str] = lambda anchor, words: f'<a href="#{escape(anchor)}">{words}</a>'
    editable: Callable[[str, str], str] = lambda _, words: words  # given the path of a saved text, and its HTML
    picture: Callable[[Picture], str] = lambda _: ""

    def of(self, blocks: Iterable[Block]) -> str:
        return "".join(map(self._element, blocks))

    def inline(self, text: Inline) -> str:
        pieces = []
        for path, group in groupby(runs(text), key=lambda run: run.path):
            words = "".join(map(self._run, group))
            pieces.append(self.editable(path, words) if path else words.replace("\n", "<br>"))
        return "".join(pieces)

    def _run(self, run: Run) -> str:
        words = escape(run.text)
        if tag := _TAGS.get(run.face):
            words = f"<{tag}>{words}</{tag}>"
        return self.link(run.link, words) if run.link else words

    def _element(self, block: Block) -> str:
        if isinstance(block, Heading):
            return f"<h3>{escape(block.text)}</h3>"
        if isinstance(block, Paragraph):
            return f'<p class="{block.style}">{self.inline(block.text)}</p>'
        if isinstance(block, Table):
            head = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in block.headings)
            rows = ["".join(f"<td>{self.inline(cell)}</td>" for cell in row) for row in block.rows]
            body = "".join(f"<tr>{row}</tr>" for row in [head, *rows] if row)
            return f'<div class="table columns-{len(block.widths)}"><table>{body}</table></div>'
        if isinstance(block, Picture):
            return self.picture(block)
        if isinstance(block, Deck):
            return "".join(self.of([Heading(card.title), *map(Paragraph, card.in_words)]) for card in block.cards)
        return self.of(block.blocks) if isinstance(block, Group) else ""


def to_html(blocks: Iterable[Block]) -> str:
    return Html().of(blocks)
