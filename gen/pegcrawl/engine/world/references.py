"""How references are saved: beside the texts, which stay plain, and so that they outlive a hand edit."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Annotated, NamedTuple

import msgspec

from pegcrawl.engine.errors import quoted
from pegcrawl.engine.text.spans import Mark, Mechanic, Mention, Pause, Quote, Span, Stress, words_of
from pegcrawl.engine.text.text import Text, join
from pegcrawl.engine.world.adventure import Adventure
from pegcrawl.engine.world.linking import Names, link_rules, marked, with_mark
from pegcrawl.engine.world.naming import respell, why_unfit
from pegcrawl.engine.world.records import Record, change_texts, texts_in


class Flaw(NamedTuple):
    """Something wrong in a saved adventure, and where: a path such as graph.nodes[2].title."""

    path: str
    cause: str


class SavedText(msgspec.Struct, array_like=True):
    path: str
    digest: str
    marks: list[tuple[Annotated[int, msgspec.Meta(ge=0)], Mark]]  # each with where it starts


class References(Record, kw_only=True):
    """What the file held when it was written, so that an edit can be told from the rest."""

    names: dict[str, str]
    facts: dict[str, str]
    texts: list[SavedText]


def digest_of(words: str) -> str:
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:8]


def saved_texts(adventure: Adventure) -> list[SavedText]:
    """Every text but the blank, so that those which are not listed are known to be the GM's."""
    saved = []
    for path, text in texts_in(adventure).items():
        marks, start = [], 0
        for span in text.spans:
            if not isinstance(span, str):
                marks.append((start, span))
            start += len(words_of(span))
        if text:
            saved.append(SavedText(path, digest_of(str(text)), marks))
    return saved


def restore(adventure: Adventure, references: References, name_fields: tuple[str, ...]) -> list[Flaw]:
    """Give freshly read texts their references, and carry edited names through to all of them."""
    reader = _Reader(adventure, references, name_fields)
    change_texts(adventure, reader.restored)
    flaws = reader.flaws + list(_cast_flaws(adventure, references))
    if not flaws:
        names = references.names
        respell(adventure, {one.id: names[one.id] for one in adventure.cast if names.get(one.id, one.name) != one.name})
    if reader.written:
        texts = texts_in(adventure)
        adventure.made.edited = sorted(
            {*adventure.made.edited, *(digest_of(str(texts[path])) for path in reader.written)}
        )
    return flaws


def _cast_flaws(adventure: Adventure, references: References) -> Iterator[Flaw]:
    ids = [entity.id for entity in adventure.cast]
    for entity_id, name in references.names.items():
        if entity_id not in ids:
            yield Flaw("cast", f"The cast has lost {quoted(name)}, whose id was {entity_id}. Put it back.")
    for n, entity in enumerate(adventure.cast):
        if entity.id in ids[:n]:
            yield Flaw(f"cast[{n}].id", f"The id {entity.id} is used twice. Change one.")
        is_new_name = entity.name != references.names.get(entity.id)
        if is_new_name and (cause := why_unfit(entity.name, entity, adventure.cast)):
            yield Flaw(f"cast[{n}].name", cause)


@dataclass
class _Reader:
    adventure: Adventure
    references: References
    name_fields: tuple[str, ...]
    flaws: list[Flaw] = field(default_factory=list)
    written: list[str] = field(default_factory=list)  # the paths of the texts that are new

    def __post_init__(self) -> None:
        cast, former = self.adventure.cast, self.references.names
        self.by_path = {saved.path: saved for saved in self.references.texts}
        self.by_digest = {saved.digest: saved for saved in self.references.texts}
        self.entities = {entity.id: entity for entity in cast}
        self.newcomers = Names((entity, entity.name) for entity in cast if entity.id not in former)
        self._names: Names | None = None

    def names(self) -> Names:
        """As they were saved, and as they are now. Only an edited file needs them."""
        if self._names is None:
            cast, former = self.adventure.cast, self.references.names
            then = [(entity, former[entity.id]) for entity in cast if entity.id in former]
            self._names = Names([*then, *((entity, entity.name) for entity in cast)])
        return self._names

    def restored(self, path: str, text: Text) -> Text:
        words, here = str(text), self.by_path.get(path)
        digest = digest_of(words)
        if here and here.digest == digest:
            return marked(_with_marks(words, here), self.newcomers)
        if here and words and self._is_renamed(path, digest, here):
            return self._renamed(path, words, here)
        if digest in self.by_digest:  # it has only moved, as when a bullet is put in above it
            return marked(_with_marks(words, self.by_digest[digest]), self.newcomers)
        if words:
            self.written.append(path)
        return self._edited(text, [mark for _, mark in here.marks] if here else [])

    def _edited(self, text: Text, former: list[Mark]) -> Text:
        """What it referred to before still counts, wherever those words remain."""
        for mark in former:
            if isinstance(mark, Quote):
                text = with_mark(text, mark)
        text = marked(text, self.names())
        for mark in former:
            if isinstance(mark, Mention | Mechanic | Stress) or (isinstance(mark, Pause) and mark.words.strip()):
                text = with_mark(text, mark)
        return link_rules(text)

    def _is_renamed(self, path: str, digest: str, here: SavedText) -> bool:
        """Whether a name was typed over. One that has only moved, as when a line is put in above it, was not."""
        if not any(fnmatchcase(path.replace("[", ".").replace("]", ""), each) for each in self.name_fields):
            return False
        if not any(isinstance(mark, Mention) and mark.entity in self.entities for _, mark in here.marks):
            return False
        return digest not in self.by_digest and not self._has_moved(path, here)

    def _has_moved(self, path: str, here: SavedText) -> bool:
        home, _, field_name = path.rpartition("[")
        for other, text in texts_in(self.adventure).items():
            is_sibling = home and other.startswith(f"{home}[") and other.endswith(field_name.partition("]")[2])
            if is_sibling and other.count(".") == path.count(".") and digest_of(str(text)) == here.digest:
                return True
        return False

    def _renamed(self, path: str, words: str, here: SavedText) -> Text:
        """The field starts with a name, which may be followed by a pause and more: "Odo, rent wight"."""
        marks = [mark for _, mark in here.marks]
        mention = next(mark for mark in marks if isinstance(mark, Mention) and mark.entity in self.entities)
        pause = next((mark for mark in marks if isinstance(mark, Pause)), None)
        name, paused, rest = words.partition(pause.words) if pause else (words, "", "")
        entity, former = self.entities[mention.entity], self.references.names.get(mention.entity)
        if name != mention.words:
            if mention.case and entity.name[:1].islower() and name[1:].islower():
                name = name.lower()  # the field gives it a capital that is no part of it
            if entity.name != former and entity.name.lower() != name.lower():
                cause = f"This says {quoted(name)}, but the cast says {quoted(entity.name)}. Change only the cast."
                self.flaws.append(Flaw(path, cause))
            elif cause := why_unfit(name, entity, self.adventure.cast):
                self.flaws.append(Flaw(path, cause))
            else:
                entity.name = name
        return join(mention, pause if pause and paused else "", self._edited(join(rest), []))


def _with_marks(words: str, saved: SavedText) -> Text:
    spans: list[Span] = []
    reached = 0
    for start, mark in saved.marks:
        if start >= reached and words.startswith(mark.words, start):
            spans += [words[reached:start], mark]
            reached = start + len(mark.words)
    return join(*spans, words[reached:])
