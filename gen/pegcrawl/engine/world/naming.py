"""Changing a name everywhere, and keeping quoted words in step with what they quote."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from difflib import get_close_matches

from msgspec.structs import replace

from pegcrawl.engine.errors import BadInput, quoted
from pegcrawl.engine.text import english
from pegcrawl.engine.text.spans import Mention, Quote, Span
from pegcrawl.engine.text.text import Text, join
from pegcrawl.engine.world.adventure import Adventure
from pegcrawl.engine.world.cast import Entity, spelt
from pegcrawl.engine.world.linking import Names, marked
from pegcrawl.engine.world.records import change_texts, texts_in

LONGEST_NAME = 100

_ARTICLE_AT_THE_END = re.compile(r"\b(a|an|the) $", re.I)
_SENTENCE_END = re.compile(r"[.!?][\"”]? [\"“]?$")


def _folded(name: str) -> str:
    """As people vary a name when they type it."""
    plain = unicodedata.normalize("NFC", " ".join(name.split())).replace("’", "'")
    return english.bare(plain).casefold()


def find_entity(cast: list[Entity], typed: str) -> Entity:
    """By its name, its plural or its id."""
    wanted = _folded(typed)
    found = [entity for entity in cast if entity.name == typed]
    found = found or [entity for entity in cast if _folded(entity.name) == wanted]
    found = found or [entity for entity in cast if wanted in (entity.id, _folded(english.plural(entity.name)))]
    if len(found) > 1:
        ids = ", ".join(entity.id for entity in found)
        raise BadInput(f"Several are called {quoted(typed)}. Give the id of one in place of its name: {ids}.")
    if found:
        return found[0]
    names = {_folded(entity.name): entity.name for entity in cast}
    near = [name for name in names if wanted and wanted in name]
    near += get_close_matches(wanted[:LONGEST_NAME], names, n=3, cutoff=0)
    nearest = ", ".join(quoted(names[name]) for name in list(dict.fromkeys(near))[:4])
    raise BadInput(
        f"Nobody and nothing here is called {quoted(typed)}. The nearest names are: {nearest or 'none'}. "
        'The list "cast" in the saved file has them all.'
    )


def why_unfit(name: str, entity: Entity, cast: list[Entity]) -> str:
    """Blank, if the entity can take this name."""
    has_control = any(unicodedata.category(each) in ("Cc", "Cs") for each in name)
    if not name.strip() or len(name) > LONGEST_NAME or has_control:
        return f"A name is 1 to {LONGEST_NAME} characters of text on one line. Give another."
    for other in cast:
        if other is not entity and _folded(other.name) == _folded(name):
            return f"A {other.kind} is already called {quoted(other.name)}. Choose another name, or rename it first."
    return ""


def respell(adventure: Adventure, former: Mapping[str, str]) -> None:
    """Bring every text up to date with the cast. `former` has the old name of each that has a new one, by its id."""
    if not former:
        return
    names = {entity.id: entity.name for entity in adventure.cast if entity.id in former}
    change_texts(adventure, lambda _, text: respelt(text, names))
    # The title and the notes are plain strings, which a program may set.
    as_they_were = Names((entity, former.get(entity.id, entity.name)) for entity in adventure.cast)

    def retyped(words: str) -> str:
        return str(respelt(marked(join(words), as_they_were), names))

    adventure.title = retyped(adventure.title)
    adventure.notes = [retyped(note) for note in adventure.notes]


def respelt(text: Text, names: Mapping[str, str]) -> Text:
    spans: list[Span] = []
    for span in text.spans:
        if isinstance(span, Mention) and span.entity in names:
            before = spans.pop() if spans and isinstance(spans[-1], str) else ""
            assert isinstance(before, str)
            opens_a_sentence = not (spans or before) and len(text.spans) > 1 and span.words[:1].isupper()
            before, words = _agreeing(before, spelt(names[span.entity], span))
            if opens_a_sentence or _SENTENCE_END.search(before):
                words = english.capital(words)
            spans += [before, replace(span, words=words)]
        else:
            spans.append(span)
    return join(*spans)


def _agreeing(before: str, name: str) -> tuple[str, str]:
    """A ghoul becomes an ogre, and a name that comes after an article drops its own."""
    match = _ARTICLE_AT_THE_END.search(before)
    if not match:
        return before, name
    name = english.bare(name)
    if match[1].lower() == "the":
        return before, name
    article = english.article(name)
    if match[1][0].isupper():
        article = article.upper() if name.isupper() else english.capital(article)
    return f"{before[: match.start()]}{article} ", name


def requote(adventure: Adventure, quotes: Mapping[str, str]) -> None:
    def requoted(_: str, text: Text) -> Text:
        spans = list(text.spans)
        for n, span in enumerate(spans):
            if isinstance(span, Quote) and (words := quotes.get(span.key)):
                is_unchanged = span.words in (words, english.capital(words))
                before = str(join(*spans[:n]))
                if not is_unchanged and (not before or _SENTENCE_END.search(before)):
                    words = english.capital(words)
                spans[n] = span if is_unchanged else replace(span, words=words)
        return join(*spans)

    if quotes:
        change_texts(adventure, requoted)


def link_written_names(adventure: Adventure, old: frozenset[Text] = frozenset()) -> None:
    """Tables write some names out in their prose, such as the Caddis. Link those, in all texts but the `old`."""
    written = [entity for entity in adventure.cast if entity.row]
    if not written:
        return
    names = Names((entity, entity.row) for entity in written)
    renamed = {entity.id: entity.name for entity in written if entity.name != entity.row}

    def linked(_: str, text: Text) -> Text:
        if text in old:
            return text
        text = marked(text, names)
        return respelt(text, renamed) if renamed else text

    change_texts(adventure, linked)


def drop_unmentioned(adventure: Adventure, may_go: Callable[[Entity], bool] = lambda _: True) -> None:
    """Take out of the cast those whom no text names."""
    mentioned = {entity for text in texts_in(adventure).values() for entity in text.mentions()}
    adventure.cast = [entity for entity in adventure.cast if entity.id in mentioned or not may_go(entity)]
