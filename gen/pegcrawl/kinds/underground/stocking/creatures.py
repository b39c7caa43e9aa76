"""A row of the monsters as one of the cast, with a level to suit the party, and its line in the bestiary."""

from pegcrawl.engine.dice import PATTERN
from pegcrawl.engine.systems.creature import Creature, Role
from pegcrawl.engine.systems.fights import nth, strongest_within, threat_of
from pegcrawl.engine.systems.rows import as_written, stated_role
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.mechanics import harm
from pegcrawl.engine.text.text import Text, join
from pegcrawl.engine.world.cast import Entity, enlist
from pegcrawl.kinds.underground.stocking.magic import spells_of_a_caster
from pegcrawl.kinds.underground.stocking.scene import Scene

MOST_WEAKENING = 2  # levels

# For a row that gives no role, by its tag.
_ROLES: dict[str, Role] = {"brute": "brute", "guard": "guard", "hunter": "lurker", "horror": "lurker"}


def _entity(scene: Scene, row: Row) -> Entity | None:
    return next((each for each in scene.dungeon.cast if each.kind == "creature" and each.row == row.name), None)


def creature_of(scene: Scene, row: Row, roller: Roller) -> Entity:
    """The one entity for this row of the monsters, under whatever name the GM has given it."""
    entity = _entity(scene, row)
    if not entity:
        entity = enlist(scene.dungeon.cast, "-".join(row.name.lower().split()), "creature", roller.say(row))
        entity.row = row.name
    return entity


def is_the_gms_own(scene: Scene, row: Row) -> bool:
    """One of ours that was only copied or reworded is still ours."""
    library = scene.roller.library
    if row.place.file not in library.own_files:
        return False
    ours = library.built_in["monsters"].named(row.name) if "monsters" in library.built_in else None
    return not ours or ours.get("hd") != row.get("hd")


def level_of(scene: Scene, row: Row) -> int:
    """The same throughout a dungeon. A built-in monster is a little weaker for a small party; the GM's own never is."""
    if row not in scene.levels:
        entity = _entity(scene, row)
        line = next((each for each in scene.dungeon.story.bestiary if entity and each.who == entity.id), None)
        scene.levels[row] = line.level if line else _level_for_the_party(scene, row)
    return scene.levels[row]


def _level_for_the_party(scene: Scene, row: Row) -> int:
    written, most = row.number("hd"), strongest_within(scene.budget("moderate"))
    if row.get("typed"):
        return written
    if "member" in row.tags:  # one must fit beside its leader
        most = min(most, strongest_within(scene.budget("high") / 2))
    if written > most:
        return written if is_the_gms_own(scene, row) or written - most > MOST_WEAKENING else most
    return min(written + scene.party.bonus, most) if written <= scene.rules.lesser else written


def threat(scene: Scene, row: Row) -> int:
    return threat_of(level_of(scene, row))


def role_of(row: Row) -> Role:
    return stated_role(row, next((role for tag, role in _ROLES.items() if tag in row.tags), "skirmisher"))


def stat_line(scene: Scene, row: Row, who: str, name: Text, level: int, roller: Roller) -> Creature:
    roller = roller.giving(their="its", them="it")
    creature = as_written(row, name, who, level, roller)
    creature.role = role_of(row)
    if not PATTERN.search(row.get("attack")):
        creature.attack = join(creature.attack, " ", harm(nth(scene.rules.damage, level - 1)))
    if row.get("typed"):
        pairs = (pair.strip().partition("=") for pair in row.get("typed").split(";"))
        creature.typed = {"level": str(level), "armour": creature.armour} | {name: value for name, _, value in pairs}
    if creature.role == "caster":
        creature.spells = spells_of_a_caster(scene, level, roller.at(f"spells/{who}"))
    return creature


def update_bestiary(scene: Scene) -> None:
    """Add whoever is new, and drop whoever is gone. Lines that stay keep any edit."""
    dungeon, story, roller = scene.dungeon, scene.dungeon.story, scene.roller.at("bestiary")
    met = {*story.wanderers, *(detail.who for room in dungeon.rooms for detail in room.details)}
    for entity in dungeon.cast:
        row = roller.library["monsters"].named(entity.row) if entity.kind == "creature" else None
        if not row:
            continue
        if entity.id not in met:
            story.bestiary = [line for line in story.bestiary if line.who != entity.id]
        elif not any(line.who == entity.id for line in story.bestiary):
            story.bestiary.append(stat_line(scene, row, entity.id, entity.mention(), level_of(scene, row), roller))
    story.bestiary.sort(key=lambda line: str(line.name).lower())
