"""Breaks text into lines.

reportlab's Paragraph would do this, but it reads markup, has no font fallback and takes most of a pack's time.
"""

import re
from typing import NamedTuple

from pegcrawl.engine.draw.fonts import text_width
from pegcrawl.engine.draw.shapes import Face
from pegcrawl.engine.typeset.blocks import Inline, Run, runs

_PIECES = re.compile(r"\n|[ \t]+|[^ \t\n]+")


class Span(NamedTuple):
    x: float
    width: float
    run: Run


class Line(NamedTuple):
    spans: list[Span]
    width: float


def _words(text: Inline, size: float) -> list[list[tuple[str, Face, str, float]]]:
    """Words, which may span runs, and the spaces and line ends between them, each as a list of pieces."""
    words: list[list[tuple[str, Face, str, float]]] = []
    joined = False
    for content, face, link, _ in runs(text):
        for piece in _PIECES.findall(content):
            if piece[0] in " \t\n":
                words.append([("\n" if piece == "\n" else " ", face, link, text_width(" ", face) * size)])
                joined = False
            elif joined:
                words[-1].append((piece, face, link, text_width(piece, face) * size))
            else:
                words.append([(piece, face, link, text_width(piece, face) * size)])
                joined = True
    return words


def break_lines(text: Inline, size: float, width: float) -> list[Line]:
    rows: list[list[tuple[str, Face, str, float]]] = [[]]
    x = 0.0
    pending = _words(text, size)[::-1]
    while pending:
        word = pending.pop()
        length = word[0][3] if len(word) == 1 else sum(piece[3] for piece in word)
        if word[0][0] == "\n":
            rows.append([])
            x = 0.0
        elif length > width and sum(len(piece[0]) for piece in word) > 1:  # too long for any line: letter by letter
            pending += [
                [(letter, face, link, text_width(letter, face) * size)]
                for part, face, link, _ in word
                for letter in part
            ][::-1]
        elif word[0][0] != " " or (rows[-1] and rows[-1][-1][0] != " "):
            if x + length > width and rows[-1] and word[0][0] != " ":
                rows.append([])
                x = 0.0
            rows[-1] += word
            x += length
    return [_line(row[:-1] if row and row[-1][0] == " " else row) for row in rows]


def _line(row: list[tuple[str, Face, str, float]]) -> Line:
    spans, x, start, gathered = [], 0.0, 0.0, ""
    for n, (piece, face, link, length) in enumerate(row, 1):
        gathered += piece
        x += length
        if n == len(row) or row[n][1] != face or row[n][2] != link:
            spans.append(Span(start, x - start, Run(gathered, face, link)))
            start, gathered = x, ""
    return Line(spans, x)
