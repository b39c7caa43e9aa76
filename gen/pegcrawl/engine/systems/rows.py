"""A creature from a table's row whose form has given every field a known value."""

from typing import cast

from pegcrawl.engine.systems.creature import Creature, Moves, Role, Size
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Text, capital, sentence
from pegcrawl.engine.world.details import Spell


def creature_from(row: Row, name: Text, who: str, level: int, roller: Roller) -> Creature:
    spells = row.rows_of("spells")
    return Creature(
        name=capital(name),
        who=who,
        hit_dice=level,
        armour=row.get("armour"),
        attack=roller.say(row, "attack"),
        morale=row.number("morale"),
        trick=sentence(roller.say(row, "trick")),
        role=cast(Role, row.get("role")),
        size=cast(Size, row.get("size")),
        moves=cast(Moves, row.get("moves")),
        nature=row.get("nature"),
        harm=row.get("harm"),
        spells=[Spell(name=roller.say(each), rank=1, text=sentence(roller.say(each, "does"))) for each in spells],
    )
