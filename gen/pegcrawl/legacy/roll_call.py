"""Builds a cast from the names in an older file, and links its texts to them."""

from pegcrawl.engine.text.spans import Mark
from pegcrawl.engine.text.text import Text
from pegcrawl.engine.world.adventure import Adventure
from pegcrawl.engine.world.cast import Entity, EntityKind, enlist
from pegcrawl.engine.world.linking import Names, link, with_mark
from pegcrawl.engine.world.records import change_texts


class RollCall:
    """A name that was edited in some places and not in others is one entity, so that `rename` can finish the job."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self._spellings: list[tuple[Entity, str]] = []

    def add(
        self, role: str, kind: EntityKind, name: object, *also: object, written: bool = False, shortens: bool = False
    ) -> Entity:
        entity = enlist(self.adventure.cast, role, kind, name, written=written, shortens=shortens)
        self._spellings += [(entity, spelling) for spelling in dict.fromkeys(map(str, (name, *also)))]
        return entity

    def spellings(self, entity: Entity) -> list[str]:
        return [spelling for each, spelling in self._spellings if each is entity]

    def link_texts(self) -> None:
        names = Names(self._spellings)
        change_texts(self.adventure, lambda _, text: link(text, names))


def with_marks(text: Text, mark: Mark) -> Text:
    """Wherever its words stand, with or without a capital."""
    while (marked := with_mark(text, mark, any_case=True)) != text:
        text = marked
    return text
