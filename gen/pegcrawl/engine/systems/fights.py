"""How hard a fight is for a party, by templates/fights.yaml; and all that an adventure has to fight and to win."""

from functools import cache
from typing import Literal, NamedTuple, TypeVar

from pegcrawl.engine.reading.nodes import read_yaml
from pegcrawl.engine.reading.typed import Form, convert
from pegcrawl.engine.resources import TEMPLATES
from pegcrawl.engine.systems.creature import Creature

T = TypeVar("T")

Grade = Literal["low", "moderate", "high", "deadly"]


class _Scale(Form, frozen=True, kw_only=True):
    threat: list[int]
    budgets: dict[Grade, list[int]]
    challenges: dict[str, int]


@cache  # a constant, read when it is first wanted
def _scale() -> _Scale:
    return convert(read_yaml(TEMPLATES / "fights.yaml"), _Scale)


def nth(items: list[T] | tuple[T, ...], number: int) -> T:
    """The last serves for all beyond it, and the first for all before."""
    return items[max(0, min(number, len(items) - 1))]


def threat_of(level: int) -> int:
    return nth(_scale().threat, level)


def strongest_within(threat: float) -> int:
    """The highest level of creature that is no more of a threat; at least 1."""
    return max([1, *(level for level, each in enumerate(_scale().threat) if each <= threat)])


def level_of_challenge(rating: str) -> tuple[int, int] | None:
    """With its threat."""
    if (threat := _scale().challenges.get(rating)) is None:
        return None
    return max([0, *(level for level, each in enumerate(_scale().threat) if each <= threat)]), threat


class Party(NamedTuple):
    level: int = 1
    size: int = 4

    def budget(self, grade: Grade) -> int:
        return nth(_scale().budgets[grade], self.level - 1) * self.size

    def grade(self, threat: int) -> Grade:
        return next((grade for grade in _scale().budgets if threat <= self.budget(grade)), "deadly")


class Foes(NamedTuple):
    creature: Creature
    number: int


class Encounter(NamedTuple):
    room: int
    foes: list[Foes]
    grade: Grade


class Roster(NamedTuple):
    """It is worked out from an adventure as it stands, so a grade is true after any edit."""

    creatures: list[Creature]
    encounters: tuple[Encounter, ...] = ()
    gold: int = 0
    party: Party | None = None  # if it was made for one
