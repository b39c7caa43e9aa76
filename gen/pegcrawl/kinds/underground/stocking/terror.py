"""The one fight that the party should walk away from: off their way, and with a warning at each door to it."""

from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import join, room_number, without_stop
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.underground.model import ENTRANCE, Room
from pegcrawl.kinds.underground.stocking.contents import tag_of
from pegcrawl.kinds.underground.stocking.creatures import is_the_gms_own, threat
from pegcrawl.kinds.underground.stocking.fights import doing, fight_phrase
from pegcrawl.kinds.underground.stocking.monsters import Group, gather, room_for
from pegcrawl.kinds.underground.stocking.scene import Scene
from pegcrawl.kinds.underground.walking import is_open, reached_with_keys

MOST_TOGETHER = 3
MOST_TIMES_TOO_STRONG = 2  # of the high budget; only the GM's own monsters may be stronger


def plant_terror(scene: Scene) -> None:
    fights = sum(bool(order.monster) for order in scene.orders.values())
    is_crowded = 2 * fights >= len(scene.orders)
    if is_crowded or not scene.roller.at("terror").stream.chance(scene.rules.deadly_chance):
        return
    rooms = [room for room in scene.dungeon.rooms if _is_fit(scene, room) and is_avoidable(scene, room)]
    rooms.sort(key=lambda room: (-scene.orders[room.id].strength, len(scene.dungeon.ways_of(room.id)), -room.steps))
    for room in rooms:
        roller = scene.within(room, "terror")
        if row := _choose(scene, room, roller):
            group = gather(scene, roller, row, _too_many(scene, row))
            room.details.append(doing(scene, group, row, scene.orders[room.id]))
            room.details[-1].fixed = True
            warn_of(scene, room, group)
            return


def _is_fit(scene: Scene, room: Room) -> bool:
    """It holds monsters, and nothing that the party needs."""
    order = scene.orders[room.id]
    is_free = not (room.details or room.faction) and room.role != "lair" and room.id != ENTRANCE
    return is_free and bool(order.monster) and order.strength >= 1


def is_avoidable(scene: Scene, room: Room) -> bool:
    """Every other room can be reached as well without it: by open ways, if it could before; and at all."""
    for links in (list(filter(is_open, scene.dungeon.links)), scene.dungeon.links):
        round_it = [link for link in links if room.id not in link.rooms]
        if reached_with_keys(ENTRANCE, round_it) != reached_with_keys(ENTRANCE, links) - {room.id}:
            return False
    return True


def _too_many(scene: Scene, row: Row) -> int:
    return int(scene.budget("high") * 1.2 // threat(scene, row)) + 1


def _choose(scene: Scene, room: Room, roller: Roller) -> Row | None:
    def will_do(row: Row) -> bool:
        most = min(MOST_TOGETHER, room_for(row, scene.rules.most_monsters[room.size]))
        is_absurd = threat(scene, row) * _too_many(scene, row) > MOST_TIMES_TOO_STRONG * scene.budget(
            "high"
        ) and not is_the_gms_own(scene, row)
        return _too_many(scene, row) <= most and not is_absurd and "member" not in row.tags

    rows = [row for row in roller.rows("monsters", tag_of(scene.orders[room.id].monster)) if will_do(row)]
    if not rows:
        return None
    return roller.pick(
        "monsters",
        lambda row: row in rows,
        lambda row: _too_many(scene, row) == 1,
        lambda row: is_the_gms_own(scene, row),
        lambda row: bool(row.tags & {"brute", "horror"}),
    )


def warn_of(scene: Scene, room: Room, group: Group) -> None:
    dungeon, sign = scene.dungeon, without_stop(group.roller.given["sign"])
    for link in dungeon.links:
        leads_in = link.target == room.id or (link.source == room.id and link.kind != "chute")
        if leads_in:
            neighbour = dungeon.room(link.other(room.id))
            side = next(portal.side for way, portal in dungeon.exits(neighbour.id) if way is link)
            text = fight_phrase(group.roller, "warning", sign=sign, side=side, there=room_number(room.id))
            warning = Detail(role="warning", label=join("Warning"), text=text, who=group.who, way=link.name, fixed=True)
            neighbour.details.append(warning)
