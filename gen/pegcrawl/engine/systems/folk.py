"""Ordinary people and their animals, from templates/folk.yaml."""

from functools import cache

from pegcrawl.engine.reading.nodes import read_yaml
from pegcrawl.engine.reading.typed import Form, convert
from pegcrawl.engine.resources import TEMPLATES
from pegcrawl.engine.systems.creature import Creature, Role, Size
from pegcrawl.engine.text.text import join
from pegcrawl.engine.world.details import Spell
from pegcrawl.engine.world.linking import link_rules


class _Folk(Form, frozen=True, kw_only=True):
    name: str
    level: int
    armour: str = "none"
    attack: str
    harm: str
    morale: int
    role: Role = "skirmisher"
    nature: str = "humanoid"
    size: Size = "medium"
    trick: str = ""
    spells: dict[str, str] = {}  # all of the first rank


@cache  # a constant, read when it is first wanted
def _folk() -> dict[str, _Folk]:
    return convert(read_yaml(TEMPLATES / "folk.yaml"), dict[str, _Folk])


def ordinary(name: str) -> Creature:
    one = _folk()[name]
    return Creature(
        name=join(one.name),
        hit_dice=one.level,
        armour=one.armour,
        attack=join(one.attack),
        morale=one.morale,
        trick=join(one.trick),
        role=one.role,
        size=one.size,
        nature=one.nature,
        harm=one.harm,
        spells=[Spell(name=join(name), rank=1, text=link_rules(join(does))) for name, does in one.spells.items()],
    )
