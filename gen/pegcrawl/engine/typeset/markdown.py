"""A document as Markdown, for Obsidian or GitHub."""

import re
from collections.abc import Iterator
from itertools import groupby

from pegcrawl.engine.typeset.blocks import Block, Document, Group, Heading, Inline, Paragraph, Picture, Table, runs

_MARKUP = re.compile(r"[\\`*_\[\]<>|~$#]|&(?=#?\w+;)|=(?==)|%(?=%)")


def to_markdown(document: Document) -> bytes:
    blocks = [block for section in document.sections for band in section.bands for block in band.blocks]
    text = title = f"# {_escape(document.title)}"
    for part in (part for block in blocks for part in _parts(block) if part != title):
        in_a_list = part.startswith("- ") and text.rpartition("\n")[2].startswith("- ")
        text += ("\n" if in_a_list else "\n\n") + part
    return f"{text.strip()}\n\n{_inline(document.footer)}\n".encode()


def _escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", re.sub(r"\s+", " ", text))


def _inline(text: Inline) -> str:
    """Bold only: italics that start or end in punctuation are read differently by each viewer."""
    pieces = []
    for bold, group in groupby(runs(text), key=lambda run: run.face == "bold"):
        words = _escape("".join(run.text for run in group))
        pieces.append(words.replace(words.strip(), f"**{words.strip()}**", 1) if bold and words.strip() else words)
    # What would start a list or underline a heading is text too.
    return re.sub(r"^(\d*)([-+=.)])(?=\s|$|-)", r"\1\\\2", "".join(pieces).strip())


def _parts(block: Block) -> Iterator[str]:
    if isinstance(block, Heading):
        yield f"{'#' * block.level} {_escape(block.text)}"
    elif isinstance(block, Paragraph):
        first, *rest = runs(block.text) or runs("")
        if block.anchor:
            yield f"### {_escape(first.text).strip().removesuffix('.')}"
        if text := _inline(rest if block.anchor else block.text):
            yield {"bullet": "- ", "letter": "> ", "signature": "> ", "hand": "> ", "signed": "> "}.get(
                block.style, ""
            ) + text
    elif isinstance(block, Table):
        rows = [list(map(_escape, block.headings)) or [""] * len(block.widths), ["---"] * len(block.widths)]
        yield "\n".join(f"| {' | '.join(row)} |" for row in rows + [list(map(_inline, row)) for row in block.rows])
    elif isinstance(block, Picture) and block.file:
        yield f"![{_escape(block.caption)}]({block.file})"
    elif isinstance(block, Group):
        parts = [part for inner in block.blocks for part in _parts(inner)]
        yield from (
            parts if len(parts) > 1 or not any(isinstance(inner, Heading) for inner in block.blocks) else []
        )  # a heading over a picture alone
