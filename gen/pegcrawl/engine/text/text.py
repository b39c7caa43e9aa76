"""A text: a run of words, references and mechanics. It becomes a string only when it is shown."""

from collections.abc import Iterable
from itertools import takewhile

from msgspec.structs import replace

from pegcrawl.engine.text import english
from pegcrawl.engine.text.spans import Mention, Pause, RoomNumber, Span, words_of


class Text:
    """It never changes. Make one with `join`: an f-string would keep the words and lose what they refer to."""

    __slots__ = ("spans",)

    def __init__(self, spans: tuple[Span, ...]) -> None:
        self.spans = spans

    def __str__(self) -> str:
        return "".join(map(words_of, self.spans))

    def __repr__(self) -> str:
        return f"Text{self.spans!r}"

    def __bool__(self) -> bool:
        return bool(self.spans)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self.spans == other.spans

    def __hash__(self) -> int:
        return hash(self.spans)

    def __deepcopy__(self, _: object) -> "Text":
        return self

    def before_pause(self) -> "Text":
        return join(*takewhile(lambda span: not isinstance(span, Pause), self.spans))

    def mentions(self) -> list[str]:
        """The ids of those in the cast whom it names."""
        return [span.entity for span in self.spans if isinstance(span, Mention)]

    def rooms(self) -> list[int]:
        return [span.room for span in self.spans if isinstance(span, RoomNumber)]


class Sourced(Text):
    """One that knows where it is saved, so that it can be edited where it is shown."""

    __slots__ = ("path",)

    def __init__(self, text: Text, path: str) -> None:
        self.spans, self.path = text.spans, path


BLANK = Text(())

Piece = Text | Span


def join(*pieces: Piece) -> Text:
    spans: list[Span] = []
    for piece in pieces:
        for span in piece.spans if isinstance(piece, Text) else (piece,):
            if isinstance(span, str) and spans and isinstance(spans[-1], str):
                spans[-1] += span
            elif span != "":
                spans.append(span)
    return Text(tuple(spans)) if spans else BLANK


def separated(separator: Piece, texts: Iterable[Piece]) -> Text:
    """Those that are not blank, with the separator between them."""
    pieces: list[Piece] = []
    for text in filter(None, texts):
        pieces += [separator, text]
    return join(*pieces[1:])


def listed(texts: Iterable[Piece]) -> Text:
    *others, last = texts
    return separated(" and ", [separated(", ", others), last])


def room_number(room: int) -> Text:
    return join(RoomNumber(str(room), room))


def capital(text: Text) -> Text:
    if not text:
        return text
    first, *rest = text.spans
    if isinstance(first, str):
        return join(english.capital(first), *rest)
    if isinstance(first, Mention):
        first = replace(first, case=first.case or "capital")
    return join(replace(first, words=english.capital(first.words)), *rest)


def in_capitals(text: Text) -> Text:
    spans: list[Span] = []
    for span in text.spans:
        if isinstance(span, Mention):
            span = replace(span, case="upper")
        spans.append(span.upper() if isinstance(span, str) else replace(span, words=span.words.upper()))
    return join(*spans)


def first_sentence(text: Text) -> Text:
    """For where space is short."""
    spans: list[Span] = []
    for span in text.spans:
        if isinstance(span, str) and ". " in span:
            return join(*spans, span.partition(". ")[0], ".")
        spans.append(span)
    return text


def without_stop(text: Text) -> Text:
    if text and isinstance(last := text.spans[-1], str):
        return join(*text.spans[:-1], last.rstrip("."))
    return text


def with_stop(text: Text) -> Text:
    if text and not english.has_stop(str(text)):
        return join(text, ".")
    return text


def sentence(*pieces: Piece) -> Text:
    """With a capital and a full stop; or blank, if there is nothing to say."""
    spans = list(join(*pieces).spans)
    if spans and isinstance(spans[0], str):
        spans[0] = spans[0].lstrip()
    if spans and isinstance(spans[-1], str):
        spans[-1] = spans[-1].rstrip()
    return with_stop(capital(join(*spans)))


ASIDE = Pause(",")
"""Ends words that were set between commas, such as an office after a name, before it is known what will follow."""


def close_aside(text: Text) -> Text:
    """The comma stays only where a space follows it: not before a possessive or another stop."""
    spans = list(text.spans)
    for n, (span, after) in enumerate(zip(spans, [*spans[1:], ""])):
        if span == ASIDE:
            spans[n] = "," if words_of(after).startswith(" ") else ""
    return join(*spans)
