"""A creature from a table's row."""

from typing import TypeVar, get_args

from pegcrawl.engine.systems.creature import Creature, Moves, Role, Size
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.mechanics import HARMS
from pegcrawl.engine.text.spans import Mechanic
from pegcrawl.engine.text.text import Text, capital, sentence
from pegcrawl.engine.world.details import Spell

T = TypeVar("T", bound=str)


def _one_of(row: Row, field: str, known: tuple[T, ...], otherwise: T) -> T:
    """A pack may use these fields for words of its own."""
    return next((each for each in known if each == row.get(field).lower()), otherwise)


def stated_role(row: Row, otherwise: Role = "skirmisher") -> Role:
    return _one_of(row, "role", get_args(Role), otherwise)


def as_written(row: Row, name: Text, who: str, level: int, roller: Roller) -> Creature:
    """With the fields that every table of creatures has."""
    return Creature(
        name=capital(name),
        who=who,
        hit_dice=level,
        armour=row.get("armour"),
        attack=roller.say(row, "attack"),
        morale=row.number("morale"),
        trick=sentence(roller.say(row, "trick")),
        role=stated_role(row),
        size=_one_of(row, "size", get_args(Size), "medium"),
        moves=_one_of(row, "moves", get_args(Moves), "walk"),
        nature=row.get("nature") or "creature",
        harm=_one_of(row, "harm", HARMS, "bludgeoning"),
    )


def creature_from(row: Row, name: Text, who: str, level: int, roller: Roller) -> Creature:
    """Of a village or a region, whose row lists its spells, and may name its harm within its attack."""
    creature = as_written(row, name, who, level, roller)
    notes = [note for span in creature.attack.spans if isinstance(span, Mechanic) for note in span.notes]
    creature.harm = next((note for note in notes if note in HARMS), creature.harm)
    creature.spells = [
        Spell(name=roller.say(each), rank=1, text=sentence(roller.say(each, "does"))) for each in row.rows_of("spells")
    ]
    return creature
