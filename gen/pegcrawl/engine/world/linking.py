"""Finds the references and rules in what people typed: hand edits, the words of tables, and older files."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from pegcrawl.engine.text import english
from pegcrawl.engine.text.mechanics import find_mechanics
from pegcrawl.engine.text.spans import Case, Mark, Mention, RoomNumber, Span, Stress
from pegcrawl.engine.text.text import Text, join
from pegcrawl.engine.world.cast import Entity, short_name

Finder = Callable[[str], Iterable[tuple[int, Mark]]]
"""The marks that some plain words hold, in order, each with where it starts."""

_TOKEN = re.compile(r"\w+|[^\w\s]")
_ROOMS = re.compile(r"\b(?:room|area)s? (\d{1,9}(?:(?:, | and )\d{1,9}(?! [a-z]*s\b))*)\b", re.I | re.A)


class _Alias(NamedTuple):
    words: str
    mention: Mention
    article: str = ""  # the whole name has this in front

    @property
    def is_exact(self) -> bool:
        """A name of one word counts only with its capital, or Will would be found in every promise."""
        return " " not in self.words and self.words[0].isupper()


class Names:
    """The ways in which some entities may be written. Of two that fit, the longer counts, and then the earlier."""

    def __init__(self, named: Iterable[tuple[Entity, str]]) -> None:
        pairs = [(entity, name.strip()) for entity, name in named if name.strip()]
        sharing = Counter(short for _, short in {(entity.id, short_name(name)) for entity, name in pairs})
        aliases = []
        for entity, name in pairs:
            bare, short = english.bare(name), short_name(name)
            article = name.removesuffix(bare).lower()
            aliases.append(_Alias(bare, Mention("", entity.id, "bare" if article else "whole"), article))
            if entity.kind in ("creature", "thing"):
                aliases.append(_Alias(english.plural(bare), Mention("", entity.id, "bare", plural=True)))
            if entity.shortens and short != bare and short[0].isupper() and sharing[short] == 1:
                aliases.append(_Alias(short, Mention("", entity.id, "short")))
        self._by_first_word: dict[str, list[_Alias]] = defaultdict(list)
        for alias in sorted(aliases, key=lambda alias: -len(alias.words)):
            self._by_first_word[_TOKEN.findall(alias.words.lower())[0]].append(alias)

    def __call__(self, words: str) -> Iterator[tuple[int, Mark]]:
        if self._by_first_word.keys().isdisjoint(_TOKEN.findall(words.lower())):
            return
        reached = 0
        for token in _TOKEN.finditer(words):
            if token.start() < reached or words[: token.start()].endswith("--"):
                continue
            for alias in self._by_first_word.get(token[0].lower(), ()):
                if found := _fit(alias, words, token.start(), reached):
                    yield found
                    reached = found[0] + len(found[1].words)
                    break


def _fit(alias: _Alias, words: str, start: int, earliest: int) -> tuple[int, Mention] | None:
    end = start + len(alias.words)
    typed = words[start:end]
    if typed.lower() != alias.words.lower() or words[end : end + 1].isalnum():
        return None
    if alias.is_exact and typed not in (alias.words, alias.words.upper()):
        return None
    mention, name = alias.mention, alias.words
    if alias.article and f" {words[earliest:start].lower()}".endswith(f" {alias.article}"):
        start -= len(alias.article)
        mention, name = replace(mention, part="whole"), alias.article + name
    return start, replace(mention, words=words[start:end], case=_case(words[start:end], name))


def _case(typed: str, name: str) -> Case:
    if typed.isupper() and not name.isupper():
        return "upper"
    if typed.istitle() and name.islower() and " " in name:
        return "title"
    return "capital" if typed[0].isupper() and not name[0].isupper() else ""


def find_rooms(words: str) -> Iterator[tuple[int, Mark]]:
    for match in _ROOMS.finditer(words):
        for number in re.finditer(r"\d+", match[1]):
            yield match.start(1) + number.start(), RoomNumber(number[0], int(number[0]))


def marked(text: Text, finder: Finder) -> Text:
    """With what the finder finds in its plain words. A name matters more than bold type, so it may displace that."""
    spans: list[Span] = []
    for span in text.spans:
        if isinstance(span, str):
            spans += _split(span, finder(span))
        elif isinstance(span, Stress) and isinstance(finder, Names) and (found := list(finder(span.words))):
            spans += _split(span.words, found)
        else:
            spans.append(span)
    return text if tuple(spans) == text.spans else join(*spans)


def _split(words: str, found: Iterable[tuple[int, Mark]]) -> list[Span]:
    spans: list[Span] = []
    reached = 0
    for start, mark in found:
        spans += [words[reached:start], mark]
        reached = start + len(mark.words)
    return [*spans, words[reached:]]


def with_mark(text: Text, mark: Mark, any_case: bool = False) -> Text:
    """With this mark in place of the first plain words that read as it does, if any do."""
    size = len(mark.words)
    for n, span in enumerate(text.spans):
        if not isinstance(span, str):
            continue
        within, sought = (span.lower(), mark.words.lower()) if any_case else (span, mark.words)
        start = within.find(sought) if sought else -1
        while start >= 0 and not _stands_alone(span, start, start + size):
            start = within.find(sought, start + 1)
        if start >= 0:
            found = replace(mark, words=span[start : start + size])
            return join(*text.spans[:n], span[:start], found, span[start + size :], *text.spans[n + 1 :])
    return text


def _stands_alone(words: str, start: int, end: int) -> bool:
    def splits_a_word(at: int) -> bool:
        return 0 < at < len(words) and words[at - 1].isalnum() and words[at].isalnum()

    return not splits_a_word(start) and not splits_a_word(end)


def link_rules(text: Text) -> Text:
    return marked(marked(text, find_mechanics), find_rooms)


def link(text: Text, names: Names) -> Text:
    """Typed words, with their names, room numbers and rules. It reads exactly as it did."""
    return link_rules(marked(text, names))
