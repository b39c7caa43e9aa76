"""Spells for casters; and potions, scrolls and spell books among the treasure."""

from typing import Literal

from pegcrawl.engine.systems.fights import nth
from pegcrawl.engine.tables.roller import Roller, Wish
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.mechanics import harm
from pegcrawl.engine.text.spans import Pause
from pegcrawl.engine.text.text import Text, capital, join, listed, sentence, without_stop
from pegcrawl.engine.world.details import Detail, Item, Spell
from pegcrawl.kinds.underground.stocking.planting import fix, quietest
from pegcrawl.kinds.underground.stocking.scene import Scene

HIGHEST_RANK = 5
FOURTH_SPELL = 7  # from this level on

Sort = Literal["harmful", "harmless", "local", "any"]

_WISHES: dict[Sort, Wish] = {
    "harmful": lambda row: "harmful" in row.tags,
    "harmless": lambda row: "harmful" not in row.tags,
    "local": lambda _: True,
    "any": lambda _: True,
}


def _rank_at(level: int) -> int:
    return max(1, min(HIGHEST_RANK, (level + 1) // 2))


def _spells(scene: Scene, rank: int, roller: Roller, *sorts: Sort) -> list[Spell]:
    """One of each sort, and none twice. The first is of the highest rank allowed."""
    local = roller.rows("local-spells") if "local-spells" in roller.library.tables else []
    rows: list[Row] = []
    for sort in sorts:
        has_a_local_one = sort == "local" and any(row.number("rank") <= rank for row in local)
        row = roller.pick(
            "local-spells" if has_a_local_one else "known-spells",
            lambda row: row not in rows,
            lambda row: row.number("rank") <= rank,
            _WISHES[sort],
            lambda row: row.number("rank") >= (rank - 2 if rows else rank),
        )
        rows.append(row)
    spells = []
    for row in dict.fromkeys(rows):
        blast = harm(nth(scene.rules.blast, row.number("rank") - 1), " damage")
        text = sentence(roller.giving(blast=blast).say(row, "does"))
        spells.append(Spell(name=roller.say(row), rank=row.number("rank"), text=text))
    return spells


def spells_of_a_caster(scene: Scene, level: int, roller: Roller) -> list[Spell]:
    sorts: list[Sort] = ["harmful", "local", "harmless"]
    if level >= FOURTH_SPELL:
        sorts.append("any")
    return _spells(scene, _rank_at(level), roller, *sorts)


def plant_magic(scene: Scene) -> None:
    """Where there is treasure already. A small dungeon has its share, and at least one of each."""
    dungeon, roller = scene.dungeon, scene.roller.at("magic")
    rich = [room for room in dungeon.rooms if any(number == room.id for number, _ in scene.purses)]
    makers = {"books": _book, "scrolls": _scroll, "potions": _potion}
    for sort, in_twenty_rooms in scene.rules.magic.items() if rich else ():
        for number in range(max(1, round(in_twenty_rooms * len(dungeon.rooms) / 20)) if in_twenty_rooms else 0):
            found = makers[sort](scene, number, roller)
            room = quietest(scene, roller, rich)
            detail = fix(room, "magic", found.label, found.text)
            detail.spells, detail.item = found.spells, found.item


def _found(label: str, *text: Text | str | Pause) -> Detail:
    return Detail(label=join(label), text=capital(join(*text)))


def _potion(scene: Scene, number: int, roller: Roller) -> Detail:
    heals = number % 3 == 0
    row = roller.pick("potion-effects", lambda row: ("healing" in row.tags) == heals)
    looks, does = without_stop(roller.say(row, "looks")), sentence(roller.say(row, "does"))
    name = roller.say(row)
    potion = _found("Potion", name, " (" if heals else Pause(" ("), looks, "). ", does)
    potion.item = Item(name=capital(name), does=join(sentence(looks), " ", does))
    return potion


def _scroll(scene: Scene, _: int, roller: Roller) -> Detail:
    (spell,) = _spells(scene, _rank_at(scene.dungeon.facts.party_level + 2), roller, "any")
    scroll = _found("Scroll", spell.name, Pause(", good for one casting. "), spell.text)
    scroll.item = Item(name=spell.name, does=join("Good for one casting. ", spell.text))
    return scroll


def _book(scene: Scene, _: int, roller: Roller) -> Detail:
    spells = _spells(scene, _rank_at(scene.dungeon.facts.party_level + 1), roller, "local", "harmless", "harmful")
    names, looks = listed(spell.name for spell in spells), without_stop(roller.deal("spell-books"))
    book = _found("Spell book", names, Pause(" (see the bestiary). It is "), looks, ".")
    book.spells = spells
    return book
