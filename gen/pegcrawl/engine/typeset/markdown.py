"""A document as Markdown: a note for Obsidian, which GitHub can show too."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from urllib.parse import quote

import yaml

from pegcrawl.engine.typeset.blocks import (
    Block,
    Deck,
    Document,
    Group,
    Heading,
    Inline,
    Paragraph,
    Picture,
    Table,
    runs,
)

_MARKUP = re.compile(r"[\\`*_\[\]<>|~$#^]|&(?=#?\w+;)|=(?==)|%(?=%)")
_NOT_IN_A_LINK = re.compile(r"[\s#|^:\[\]\\%]+")  # Obsidian finds a heading without these
BREAK = "  \n"


def to_markdown(document: Document, properties: Mapping[str, object] | None = None) -> bytes:
    blocks = [block for section in document.sections for band in section.bands for block in band.blocks]
    note = _Note(dict(_anchors(blocks)))
    text = f"# {_escape(document.title)}"
    for part in (part for block in blocks for part in note.parts(block)):
        if part.startswith("# "):  # a note has one title
            if _escape(document.title) in part:
                continue
            part = f"#{part}"
        in_a_list = part.startswith("- ") and text.rpartition("\n")[2].startswith(("- ", "  "))
        text += ("\n" if in_a_list else "\n\n") + part
    if properties:
        text = f"---\n{yaml.safe_dump(dict(properties), allow_unicode=True, sort_keys=False, width=1000)}---\n\n{text}"
    return f"{text.strip()}\n\n{note.inline(document.footer)}\n".encode()


def _heading_of(entry: Paragraph) -> str:
    return " ".join((runs(entry.text) or runs(""))[0].text.split()).removesuffix(".")


def _anchors(blocks: Sequence[Block]) -> Iterator[tuple[str, str]]:
    for block in blocks:
        if isinstance(block, Group):
            yield from _anchors(block.blocks)
        elif isinstance(block, Paragraph) and block.anchor:
            yield block.anchor, quote(_NOT_IN_A_LINK.sub(" ", _heading_of(block)).strip(), safe="")


def _escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", re.sub(r"\s+", " ", text))


def _wrapped(words: str, before: str, after: str) -> str:
    return words.replace(words.strip(), f"{before}{words.strip()}{after}", 1) if words.strip() else words


class _Note:
    def __init__(self, anchors: dict[str, str]) -> None:
        self.anchors = anchors

    def inline(self, text: Inline, line_break: str = BREAK) -> str:
        """Bold only: italics that start or end in punctuation are read differently by each viewer."""
        lines = [""]
        for (bold, link), group in groupby(
            runs(text), key=lambda run: (run.face == "bold", self.anchors.get(run.link))
        ):
            for number, words in enumerate(map(_escape, "".join(run.text for run in group).split("\n"))):
                if number:
                    lines.append("")
                if link and lines[-1].endswith("!"):  # or the link would be a picture
                    lines[-1] = lines[-1][:-1] + "\\!"
                lines[-1] += (
                    _wrapped(words, "[", f"](#{link})") if link else _wrapped(words, "**", "**") if bold else words
                )
        # What would start a list or underline a heading is text too.
        lines = [re.sub(r"^(\d*)([-+=.)])(?=\s|$|-)", r"\1\\\2", line.strip()) for line in lines]
        return line_break.join(lines).strip()

    def parts(self, block: Block) -> Iterator[str]:
        if isinstance(block, Heading):
            yield f"{'#' * block.level} {_escape(block.text)}"
        elif isinstance(block, Paragraph):
            yield from self._paragraph(block)
        elif isinstance(block, Table):
            rows = [list(map(_escape, block.headings)) or [""] * len(block.widths), ["---"] * len(block.widths)]
            rows += [[self.inline(cell, "<br>") for cell in row] for row in block.rows]
            yield "\n".join(f"| {' | '.join(row)} |" for row in rows)
        elif isinstance(block, Picture) and block.file:
            yield f"![{_escape(block.caption)}]({block.file})"
        elif isinstance(block, Deck):
            for card in block.cards:
                words = "\n>\n".join(f"> {self.inline(each, f'{BREAK}> ')}" for each in card.in_words)
                yield f"> [!quote] {_escape(card.title)}\n{words}"
        elif isinstance(block, Group):
            parts = [part for inner in block.blocks for part in self.parts(inner)]
            is_a_heading_alone = len(parts) == 1 and any(isinstance(inner, Heading) for inner in block.blocks)
            yield from () if is_a_heading_alone else parts

    def _paragraph(self, paragraph: Paragraph) -> Iterator[str]:
        text = runs(paragraph.text)
        if paragraph.anchor:
            yield f"### {_escape(_heading_of(paragraph))}"
            text = text[1:]
        if paragraph.style == "bullet":
            yield f"- {self.inline(text, f'{BREAK}  ')}"
        elif words := self.inline(text):
            yield words
