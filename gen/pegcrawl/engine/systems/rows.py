"""A creature from a table's row whose form has given every field a known value."""

from typing import cast

from pegcrawl.engine.systems.creature import Creature, Moves, Role, Size
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.mechanics import HARMS
from pegcrawl.engine.text.spans import Mechanic
from pegcrawl.engine.text.text import Text, capital, sentence
from pegcrawl.engine.world.details import Spell


def creature_from(row: Row, name: Text, who: str, level: int, roller: Roller) -> Creature:
    spells, attack = row.rows_of("spells"), roller.say(row, "attack")
    notes = [note for span in attack.spans if isinstance(span, Mechanic) for note in span.notes]
    return Creature(
        name=capital(name),
        who=who,
        hit_dice=level,
        armour=row.get("armour"),
        attack=attack,
        morale=row.number("morale"),
        trick=sentence(roller.say(row, "trick")),
        role=cast(Role, row.get("role")),
        size=cast(Size, row.get("size")),
        moves=cast(Moves, row.get("moves")),
        nature=row.get("nature"),
        harm=next((note for note in notes if note in HARMS), row.get("harm")),
        spells=[Spell(name=roller.say(each), rank=1, text=sentence(roller.say(each, "does"))) for each in spells],
    )
