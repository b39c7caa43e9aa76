"""Breaks text into lines.

reportlab's Paragraph would do this, but it reads markup, has no font fallback and takes most of a pack's time.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from pegcrawl.engine.draw.fonts import widths_in
from pegcrawl.engine.typeset.blocks import Inline, Run, runs

_WORDS = re.compile(r"\n|[^ \n]+ ?| ")
_SPACES = re.compile(r"[ \t]{2,}|\t")


class Span(NamedTuple):
    x: float
    width: float
    run: Run


class _Words:
    """A text's words, each with any space after it. Lengths are in sizes of type."""

    def __init__(self, text: Sequence[Run]) -> None:
        self.words: list[str] = []
        self.runs: list[Run] = []  # the one that each word is of
        self.widths: list[float] = []
        for run in text:
            content = _SPACES.sub(" ", run.text) if "  " in run.text or "\t" in run.text else run.text
            words = _WORDS.findall(content.lstrip(" ") if not self.words or self.words[-1][-1] in " \n" else content)
            self.words += words
            self.runs += [run] * len(words)
            self.widths += map(widths_in(run.face).__getitem__, words)
        self.starts = [0.0, *accumulate(self.widths)]

    def end_of(self, number: int) -> float:
        """Without the space after it."""
        if self.words[number][-1] != " ":
            return self.starts[number + 1]
        return self.starts[number + 1] - widths_in(self.runs[number].face)[" "]

    def spelt_out(self, number: int) -> "_Words":
        """A copy in which this word, being too long for any line, may break between its letters."""
        letters, run, copy = list(self.words[number]), self.runs[number], _Words([])
        copy.words = [*self.words[:number], *letters, *self.words[number + 1 :]]
        copy.runs = [*self.runs[:number], *[run] * len(letters), *self.runs[number + 1 :]]
        copy.widths = [
            *self.widths[:number],
            *map(widths_in(run.face).__getitem__, letters),
            *self.widths[number + 1 :],
        ]
        copy.starts = [0.0, *accumulate(copy.widths)]
        return copy

    def break_after(self, first: int, last: int, room: float) -> tuple[int, bool]:
        """Where the line that starts at `first` ends, before `last`; and whether that is between two words."""
        limit = self.starts[first] + room
        fitting = bisect_right(self.starts, limit, first, last + 1) - 1
        if fitting < last and self.end_of(fitting) <= limit:
            fitting += 1
        if fitting == last:
            return last, True
        for end in range(fitting, first, -1):
            if self.words[end - 1][-1] == " ":
                return end, True
        return (max(fitting, first + 1), True) if len(self.words[fitting]) == 1 else (fitting, False)

    def next_break(self, first: int) -> int:
        return next((n for n in range(first, len(self.words)) if self.words[n] == "\n"), len(self.words))


class Line(NamedTuple):
    """A text is broken many times before its pages are settled, so its spans are gathered only to be painted."""

    words: _Words
    first: int
    end: int
    size: float

    @property
    def width(self) -> float:
        return (
            (self.words.end_of(self.end - 1) - self.words.starts[self.first]) * self.size
            if self.end > self.first
            else 0
        )

    @property
    def spans(self) -> Iterator[Span]:
        words, start = self.words, self.first
        for after in range(self.first + 1, self.end + 1):
            run = words.runs[start]
            if after == self.end or (words.runs[after] is not run and words.runs[after][1:3] != run[1:3]):
                text, right = "".join(words.words[start:after]), words.starts[after]
                if after == self.end:
                    text, right = text.rstrip(" "), words.end_of(after - 1)
                left = words.starts[start]
                if text:
                    x = (left - words.starts[self.first]) * self.size
                    yield Span(x, (right - left) * self.size, Run(text, run.face, run.link))
                start = after


_measured = lru_cache(maxsize=512)(_Words)  # a book is tried in several sizes of type


def break_lines(text: Inline, size: float, width: float) -> list[Line]:
    words, lines, first = _measured(tuple(runs(text))), list[Line](), 0
    has_breaks = "\n" in words.words
    while True:
        last = words.next_break(first) if has_breaks else len(words.words)
        while first < last and words.words[first] == " ":
            first += 1
        end, is_clean = words.break_after(first, last, width / size)
        if not is_clean:
            words = words.spelt_out(end)
            continue
        lines.append(Line(words, first, end, size))
        if end == len(words.words):
            return lines
        first = end + 1 if end == last else end
