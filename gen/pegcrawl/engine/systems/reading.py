"""Reads a game system's file, and tries all of it at once, so that a fault shows with its line and not in play."""

from collections.abc import Iterator
from typing import get_args

from msgspec.structs import replace

from pegcrawl.engine.errors import Fault, collecting, refuse
from pegcrawl.engine.reading.nodes import Node, tidy_key
from pegcrawl.engine.reading.typed import convert
from pegcrawl.engine.systems.creature import Creature, Moves, Role, Size
from pegcrawl.engine.systems.figures import NAME, Figures
from pegcrawl.engine.systems.speaker import NOBODY
from pegcrawl.engine.systems.system import System

# The $names that only one setting may use.
_GIVEN = {
    "short": ("rolled",),
    "brief": ("rolled",),
    "block": ("traits", "spells", "rolled"),
    "test": ("test", "difficulty"),
    "tests": ("test", "difficulty"),
    "harm": ("dice", "average", "type", "unit"),
    "healing": ("dice", "average", "type", "unit"),
    "turns": ("minutes", "turns"),
    "better-aim": ("amount",),
    "worse-aim": ("amount",),
    "spell": ("rank",),
}


def read_system(settings: Node, is_built_in: bool = False) -> System:
    system = convert(settings, System)
    system = replace(system, figures={tidy_key(name): figure for name, figure in system.figures.items()})
    if not is_built_in:  # the tests try those
        refuse(_faults(system, settings))
    return system


def _samples() -> Iterator[tuple[Creature, int]]:
    """Between them, of every level, armour, role, size and gait, for a party of every level."""
    armours, roles, sizes, gaits = (
        ("none", "leather", "chain", "plate"),
        get_args(Role),
        get_args(Size),
        get_args(Moves),
    )
    for n in range(31):
        kinds = {"armour": armours[n % 4], "role": roles[n % 7], "size": sizes[n % 5], "moves": gaits[n // 2 % 5]}
        yield replace(NOBODY, hit_dice=n, **kinds), 1 + n % 10


def _templates(node: Node) -> Iterator[Node]:
    if isinstance(node.value, str):
        yield node
    else:
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _templates(child)


def _faults(system: System, settings: Node) -> list[Fault]:
    keys = settings.fields("A system")
    figures = keys.pop("figures").fields("figures") if "figures" in keys else {}
    words = keys.pop("words").fields("words") if "words" in keys else {}
    faults: list[Fault] = []
    for creature, party_level in _samples():
        for name, node in figures.items():
            with collecting(faults, node.place):
                trial = Figures(system, creature, party_level, metric=True)
                for template in _templates(node):
                    trial.fill(str(template.value))
                trial.value(name)
        if faults:
            return _first_of_each(faults, figures)
        trial = Figures(system, creature, party_level, metric=True)
        for key, node in [*keys.items(), *words.items()]:
            for template in _templates(node) if key not in ("title", "credit") else ():
                with collecting(faults, template.place):
                    trial.fill(str(template.value), **dict.fromkeys(_GIVEN.get(key, ()), "1"))
                    if key in ("worth", "xp") and template.value:
                        trial.number(str(template.value))
        if faults:
            return faults
    return []


def _first_of_each(faults: list[Fault], figures: dict[str, Node]) -> list[Fault]:
    """A fault in one figure shows in all that use it. It is told once, at a figure that uses no other faulty one."""
    faulty = {name for name, node in figures.items() if any(fault.place == node.place for fault in faults)}
    places = set()
    for name in faulty:
        texts = (str(template.value) for template in _templates(figures[name]))
        used = {(match[2] or match[3]).lower() for text in texts for match in NAME.finditer(text)}
        if not used & (faulty - {name}):
            places.add(figures[name].place)
    return [fault for fault in faults if fault.place in places] or faults[:1]
