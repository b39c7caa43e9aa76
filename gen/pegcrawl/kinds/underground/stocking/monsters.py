"""Who is met, how many, and their lines in the bestiary."""

from typing import NamedTuple

from pegcrawl.engine.tables.roller import Roller, Wish
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.spans import Mechanic
from pegcrawl.engine.text.text import BLANK, Text, capital, join, sentence, with_stop
from pegcrawl.engine.world.cast import Entity, enlist
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.underground.model import Creature, Faction, Room
from pegcrawl.kinds.underground.stocking.contents import tag_of, thing
from pegcrawl.kinds.underground.stocking.rules import ANY, Order
from pegcrawl.kinds.underground.stocking.scene import Scene

MOST_ON_THE_MOVE = 8


class Group(NamedTuple):
    who: str
    name: Text  # 3 ghouls
    roller: Roller  # knows $group, $are, $sign, $their and $them


class Band(NamedTuple):
    """A faction, as the tables have it."""

    row: Row
    member: Row
    roller: Roller  # knows $leader, $rival and $prize


def creature_of(scene: Scene, row: Row, roller: Roller) -> Entity:
    """The one entity for this row of the monsters, under whatever name the GM has given it."""
    for entity in scene.dungeon.cast:
        if entity.kind == "creature" and entity.row == row.name:
            return entity
    entity = enlist(scene.dungeon.cast, "-".join(row.name.lower().split()), "creature", roller.say(row))
    entity.row = row.name
    return entity


def gather(scene: Scene, roller: Roller, row: Row, danger: float, most: int = MOST_ON_THE_MOVE) -> Group:
    fight = scene.party.fight * danger * roller.stream.uniform(0.8, 1.2)
    number = max(1, min(most, round(fight / (row.number("hd") + scene.party.bonus))))
    entity = creature_of(scene, row, roller)
    if number == 1:
        name = join("1 ", entity.mention())
        roller = roller.giving(their="its", them="it", are="is")
    else:
        name = join(f"{number} ", entity.many(str(roller.say(row, "plural"))))
        roller = roller.giving(their="their", them="them", are="are")
    return Group(entity.id, name, roller.giving(group=name, sign=roller.say(row, "sign")))


def pick_monster(scene: Scene, roller: Roller, tag: str, danger: float, *wishes: Wish) -> Row:
    toughest = max(2, scene.party.toughest * danger)
    given_away = {entity.name.lower() for entity in scene.dungeon.cast if entity.name != entity.row}
    return roller.pick(
        "monsters",
        lambda row: row.name.lower() not in given_away,
        lambda row: "member" not in row.tags,
        lambda row: row.number("hd") <= toughest,
        lambda row: row.number("hd") <= toughest + 2,
        *wishes,
        tagged=tag_of(tag),
    )


def band_of(scene: Scene, faction: Faction, roller: Roller) -> Band | None:
    """Nothing, if the tables have lost it."""
    row = roller.library["factions"].named(faction.row)
    member = row and roller.library["monsters"].named(row.get("member"))
    if not (row and member):
        return None
    rival = next((other.name for other in scene.dungeon.story.factions if other is not faction), BLANK)
    roller = roller.giving(leader=faction.leader, rival=rival)
    prize = scene.dungeon.entity(faction.prize).mention() if faction.prize else roller.say(row, "prize")
    return Band(row, member, roller.giving(prize=prize))


def without_the_leader(doing: Row) -> bool:
    return not doing.uses("leader")


def encounter(scene: Scene, room: Room, order: Order, roller: Roller) -> Detail:
    faction = next((each for each in scene.dungeon.story.factions if room.id in each.rooms), None)
    band = band_of(scene, faction, roller) if faction and order.people else None
    danger = scene.danger(room) * order.strength
    if band:
        doer, row, roller = band
    else:
        doer = row = pick_monster(scene, roller, order.monster, danger)
    group = gather(scene, roller, row, danger, scene.rules.most_monsters[room.size])
    if order.mood:
        doing = group.roller.pick("moods", tagged=order.mood)
    elif faction and room.id != faction.seat:
        doing = group.roller.pick(doer.table("doing"), without_the_leader)
    else:
        doing = group.roller.pick(doer.table("doing"))
    text = join(group.roller.given["are"], " ", with_stop(group.roller.say(doing)))
    return Detail(role="monster", label=group.name, text=text, who=group.who)


def company(scene: Scene, room: Room, tag: str, roller: Roller) -> Detail:
    """Monsters that are not here yet."""
    danger = scene.danger(room)
    group = gather(scene, roller, pick_monster(scene, roller, ANY, danger), danger)
    detail = thing(group.roller, roller.pick("extras", tagged=tag), "company").detail
    detail.who, detail.row = group.who, ""
    return detail


def stat_line(scene: Scene, row: Row, who: Entity, name: Text, hit_dice: int, roller: Roller) -> Creature:
    damage = scene.rules.damage[min(hit_dice, len(scene.rules.damage)) - 1]
    roller = roller.giving(their="its", them="it")
    return Creature(
        name=capital(name),
        who=who.id,
        hit_dice=hit_dice,
        armour=row.get("armour"),
        attack=join(roller.say(row, "attack"), " ", Mechanic(damage, "harm", damage)),
        morale=row.number("morale"),
        trick=sentence(roller.say(row, "trick")),
    )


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
            hit_dice = row.number("hd") + scene.party.bonus
            story.bestiary.append(stat_line(scene, row, entity, entity.mention(), hit_dice, roller))
    story.bestiary.sort(key=lambda line: str(line.name).lower())
