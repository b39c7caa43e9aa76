"""The cast: the people, factions, creatures, things and places that texts refer to, and the forms of their names."""

from collections.abc import Container, Iterable
from itertools import count
from string import capwords
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from pegcrawl.engine.text import english
from pegcrawl.engine.text.spans import Mention
from pegcrawl.engine.text.text import Text, join
from pegcrawl.engine.world.records import Record

EntityKind = Literal["person", "faction", "creature", "thing", "place"]
_NO_FORENAMES = {"the", "old", "young", "big", "little", "mad", "sir", "mr", "mrs", "miss", "dr"}


class Entity(Record, kw_only=True, omit_defaults=True):
    id: Annotated[str, Meta(min_length=1)]
    kind: EntityKind
    name: str
    row: str = ""  # what the tables call it, whatever it is called now; blank for a name that was rolled
    shortens: bool = False  # one word of its name may stand for it

    def mention(self) -> Text:
        return join(Mention(self.name, self.id))

    def bare(self) -> Text:
        """Without its article."""
        return join(Mention(english.bare(self.name), self.id, "bare"))

    def many(self, plural: str = "") -> Text:
        """`plural` is the tables' own, which serves only for the tables' name."""
        words = plural if plural and self.name == self.row else english.plural(self.name)
        return join(Mention(words, self.id, plural=True))


def enlist(
    cast: list[Entity], role: str, kind: EntityKind, name: object, *, written: bool = False, shortens: bool = False
) -> Entity:
    """Add one whose id is its role, numbered if that is taken. `written`: the tables' prose may use this name."""
    taken = {entity.id for entity in cast}
    numbered = (f"{role}-{number}" for number in count(2))
    entity_id = role if role not in taken else next(each for each in numbered if each not in taken)
    cast.append(Entity(id=entity_id, kind=kind, name=str(name), row=str(name) if written else "", shortens=shortens))
    return cast[-1]


def by_id(cast: Iterable[Entity], entity_id: str) -> Entity:
    return next(entity for entity in cast if entity.id == entity_id)


def short_name(name: str) -> str:
    """Crake for Beadle Crake, and Odo for Odo the Radiant."""
    return name.split(" the ")[0].split(" of ")[0].split()[-1]


def first_name(name: str) -> str:
    """Meg for Meg Milburn. A name of any other sort, such as a GM may give, stays whole."""
    words = name.split()
    return words[0] if len(words) == 2 and words[0].lower() not in _NO_FORENAMES else name


def familiar(text: Text, people: Container[str]) -> Text:
    """Once one of these people has been named in full, the rest of the text uses their first name."""
    spans, named = list(text.spans), set[str]()
    for n, span in enumerate(spans):
        if isinstance(span, Mention) and span.entity in people and span.part == "whole" and not span.plural:
            if span.entity in named:
                spans[n] = replace(span, words=first_name(span.words), part="first")
            named.add(span.entity)
    return join(*spans)


def spelt(name: str, mention: Mention) -> str:
    """The name, in the form that this mention has."""
    if mention.part == "bare":
        name = english.bare(name)
    elif mention.part == "short":
        name = short_name(name)
    elif mention.part == "first":
        name = first_name(name)
    if mention.plural:
        name = english.plural(name)
    if mention.case == "upper":
        return name.upper()
    if mention.case == "title" and name.islower():
        return capwords(name)
    return english.capital(name) if mention.case else name
