"""How much a room's entry holds, reckoned from what is in it and never from how that is worded.

The figures are the words that each sort of thing takes on average in the built-in themes.
"""

from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.underground.model import Room
from pegcrawl.kinds.underground.stocking.scene import Scene

HEADING = 3
SENTENCE = 8
ZONE = 6
EXIT = 4
EXIT_WITH_A_NOTE = 10
TWO_WORDS = 2  # for an exit's place in its wall, or its steps
BULLETS = {
    "feature": 15, "trap": 28, "special": 25, "game": 30, "treasure": 15, "key": 15, "monster": 12, "leader": 11,
    "paper": 17, "hint": 13, "token": 14, "boss": 19, "prize": 17, "trace": 14, "terrain": 8, "company": 13,
    "camp": 16, "extra": 13, "escort": 8, "warning": 20, "magic": 22, "person": 30, "scene": 28, "mechanism": 26,
    "relic": 20, "clue": 22, "talk": 30, "cache": 15, "closet": 0, "betrayal": 22, "note": 18,
}  # fmt: skip

_SEEN = ("feature", "terrain", "trace", "special", "game", "trap")  # these add a sentence to the description


def weight_of(detail: Detail) -> int:
    weight = SENTENCE if detail.role in _SEEN or detail.seen else 0
    if detail.text:
        weight += BULLETS.get(detail.role, BULLETS["feature"])
    return weight


def load_of(scene: Scene, room: Room, details: list[Detail]) -> int:
    """With its heading, its first impression and its exits."""
    load = HEADING + SENTENCE + sum(map(weight_of, details))
    for link in scene.dungeon.ways_of(room.id):
        load += EXIT_WITH_A_NOTE if link.hidden or link.locked else EXIT
    load += ZONE * bool(room.zone)
    plan = scene.dungeon.plan
    portals = plan.portals_of(room.id)
    walls = [portal.side for portal in portals]
    load += TWO_WORDS * sum((walls.count(each.side) > 1) + plan.passage(each.passage).steps for each in portals)
    return load


def promised_load(scene: Scene, room: Room, planted: list[Detail]) -> int:
    """Before the entry is written: what has been planted in the room, and what its order will bring."""
    order, load = scene.orders[room.id], load_of(scene, room, planted)
    if order.trap:
        load += SENTENCE + BULLETS["trap"]
    if order.special:
        load += SENTENCE + BULLETS["special"]
    if order.monster or order.company:
        load += BULLETS["monster"]
    if order.treasure:
        load += BULLETS["treasure"]
    if order.extra:
        load += SENTENCE + BULLETS["extra"]
    if room.terrain != "plain":
        load += SENTENCE + BULLETS["terrain"]
    return load
