"""Who is met, how many, and their lines in the bestiary."""

from typing import NamedTuple

from pegcrawl.model.dungeon import Creature, Detail, Faction, Room
from pegcrawl.stocking.rules import ANY, Order
from pegcrawl.stocking.scene import Scene
from pegcrawl.tables.english import capital, full_stop, sentence
from pegcrawl.tables.roller import Roller, Wish
from pegcrawl.tables.table import Row


class Group(NamedTuple):
    row: Row
    number: int
    name: str  # "3 ghouls"
    roller: Roller  # knows $group, $are, $sign, $their and $them


def gather(scene: Scene, roller: Roller, row: Row, danger: float, most: int) -> Group:
    fight = scene.party.fight * danger * roller.stream.uniform(0.8, 1.2)
    number = max(1, min(most, round(fight / (row.number("hd") + scene.party.bonus))))
    one = number == 1
    name = f"{number} {roller.say(row) if one else roller.plural(row)}"
    roller = roller.giving(their="its" if one else "their", them="it" if one else "them")
    return Group(row, number, name, roller.giving(group=name, are="is" if one else "are", sign=roller.say(row, "sign")))


def pick_monster(scene: Scene, roller: Roller, tag: str, danger: float, *wishes: Wish) -> Row:
    toughest = max(2, scene.party.toughest * danger)
    return roller.pick(
        "monsters",
        lambda row: "member" not in row.tags,
        lambda row: row.number("hd") <= toughest,
        lambda row: row.number("hd") <= toughest + 2,
        *wishes,
        tagged="" if tag == ANY else tag,
    )


def band_of(scene: Scene, faction: Faction, roller: Roller) -> tuple[Row, Row, Roller] | None:
    """A faction's row, its members' row and a roller that knows its names; nothing if the tables have lost it."""
    row = roller.library["factions"].named(faction.row)
    member = row and roller.library["monsters"].named(row.get("member"))
    if not (row and member):
        return None
    rival = next((other.name for other in scene.dungeon.story.factions if other is not faction), "")
    roller = roller.giving(leader=faction.leader, rival=rival)
    return row, member, roller.giving(prize=roller.say(row, "prize"))


def encounter(scene: Scene, room: Room, order: Order, roller: Roller) -> Detail:
    faction = next((each for each in scene.dungeon.story.factions if room.id in each.rooms), None)
    band = band_of(scene, faction, roller) if faction and order.people else None
    danger = scene.danger(room) * order.strength
    if band:
        doer, row, roller = band
    else:
        doer = row = pick_monster(scene, roller, order.monster, danger)
    group = gather(scene, roller, row, danger, scene.rules.most_monsters[room.size])
    wishes: list[Wish] = (
        [lambda doing: "$leader" not in doing.text.source.lower()] if faction and room.id != faction.seat else []
    )
    doing = (
        group.roller.pick("moods", tagged=order.mood) if order.mood else group.roller.pick(doer.table("doing"), *wishes)
    )
    text = f"{group.roller.given['are']} {full_stop(group.roller.say(doing))}"
    return Detail(role="monster", label=group.name, text=text, row=row.name)


def creature(scene: Scene, row: Row, name: str, hit_dice: int, roller: Roller) -> Creature:
    damage = scene.rules.damage[min(hit_dice, len(scene.rules.damage)) - 1]
    roller = roller.giving(their="its", them="it")
    return Creature(
        name=capital(name),
        hit_dice=hit_dice,
        armour=row.get("armour"),
        attack=f"{roller.say(row, 'attack')} {damage}",
        morale=row.number("morale"),
        trick=sentence(roller.say(row, "trick")),
    )


def update_bestiary(scene: Scene) -> None:
    """Add whoever is new, and drop whoever is gone. Lines that stay keep any edit."""
    story, roller = scene.dungeon.story, scene.roller.at("bestiary")
    table = roller.library["monsters"]
    details = [detail for room in scene.dungeon.rooms for detail in room.details]
    met = [*story.wanderers, *(detail.row for detail in details if detail.role in ("monster", "company"))]
    rows = {capital(roller.say(row)): row for name in met if (row := table.named(name))}
    story.bestiary = [line for line in story.bestiary if line.name in rows or not table.named(line.name)]
    known = [line.name for line in story.bestiary]
    story.bestiary += [
        creature(scene, row, name, row.number("hd") + scene.party.bonus, roller)
        for name, row in rows.items()
        if name not in known
    ]
    story.bestiary.sort(key=lambda line: line.name.lower())
