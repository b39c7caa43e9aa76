"""What is worked in one room and changes another, with signs between them; and the closet that pays for a search."""

from collections.abc import Callable
from itertools import pairwise

from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import BLANK, Text, capital, join, room_number, sentence, separated
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.underground.model import Dungeon, Mechanism, Room
from pegcrawl.kinds.underground.situation.scenes import socket_row
from pegcrawl.kinds.underground.situation.stage import Stage
from pegcrawl.kinds.underground.situation.versions import WORKED_FROM, beat_using, key_of
from pegcrawl.kinds.underground.stocking.planting import ITS_OWN_SPOT, cramped_rooms, fix, hiding_place
from pegcrawl.kinds.underground.stocking.scene import Scene
from pegcrawl.kinds.underground.stocking.treasure import secret_treasure
from pegcrawl.kinds.underground.walking import steps_from, way_between

MOST_SIGNS = 2
NEAREST, FARTHEST = 2, 4  # links between a mechanism's rooms


def side_toward(dungeon: Dungeon, room: int, neighbour: int) -> str:
    return next(portal.side for link, portal in dungeon.exits(room) if link.other(room) == neighbour)


def _join_up(dungeon: Dungeon, worked_in: Room, changed: Room, signs: int, sign: Callable[[str], Text]) -> None:
    """`sign` is given the side on which the works lie."""
    dungeon.facts.mechanisms.append(Mechanism(worked_in=worked_in.id, changes=[changed.id]))
    way = way_between(dungeon.links, worked_in.id, changed.id)
    steps = list(pairwise(way[:-1]))
    for back, number in steps[:: max(1, len(steps) // signs)][:signs]:
        fix(dungeon.room(number), "sign", "Sign", BLANK).seen = sign(side_toward(dungeon, number, back))


def join_the_perils_scenes(stage: Stage) -> None:
    for far, lever in WORKED_FROM.items():
        changed, worked = beat_using(stage.version, far), beat_using(stage.version, lever)
        if changed and worked:
            _lay_trail(stage, socket_row(stage, lever), stage.rooms[key_of(worked)], stage.rooms[key_of(changed)])


def _lay_trail(stage: Stage, row: Row, worked_in: Room, changed: Room) -> None:
    signs = max(1, min(MOST_SIGNS, len(row.rows_of("trail"))))
    _join_up(stage.dungeon, worked_in, changed, signs, lambda side: stage.tell(row, "trail", side=side))


def build_mechanism(scene: Scene, vault: Room, guarded: Detail) -> Room:
    """One of the place's own, which shuts away a detail of the vault. Returns the room that it is worked in."""
    dungeon, roller = scene.dungeon, scene.within(vault, "mechanism")
    steps = steps_from(vault.id, [link for link in dungeon.links if not link.hidden])
    awkward = [room.id for room in dungeon.rooms if not NEAREST <= steps.get(room.id, 0) <= FARTHEST]
    lever = hiding_place(scene, roller, vault.id, *cramped_rooms(dungeon), rather_not=awkward)
    row = roller.pick("room-mechanisms")
    for room, other, label, prefix in ((lever, vault, "", ""), (vault, lever, "far", "far-")):
        says = roller.giving(there=join("room ", room_number(other.id))).say
        detail = fix(room, "mechanism", says(row, label), sentence(says(row, f"{prefix}does")))
        detail.seen, detail.prop = sentence(says(row, f"{prefix}seen")), row.get(f"{prefix}prop")
    guarded.spot, guarded.row = roller.say(row, "spot"), ITS_OWN_SPOT
    _join_up(dungeon, lever, vault, 1, lambda _: sentence(roller.say(row, "sign")))
    return lever


def shut_away_a_treasure(scene: Scene) -> None:
    roller = scene.roller.at("cache")
    vault = hiding_place(scene, roller, *cramped_rooms(scene.dungeon))
    cache = fix(vault, "cache", "Treasure", capital(secret_treasure(scene, "cache", roller)))
    build_mechanism(scene, vault, cache)


def build_closet(stage: Stage) -> Room:
    """It holds the best that is not the goal's, with the peril's own treasure."""
    scene, roller = stage.scene, stage.roller
    no_wall_to_spare = [room.id for room in stage.dungeon.rooms if room.size == "small" or room.terrain == "water"]
    room = hiding_place(scene, roller, *cramped_rooms(stage.dungeon), rather_not=no_wall_to_spare)
    row = roller.pick("secret-closets")
    inside = stage.phrase("closet", thing=secret_treasure(scene, "closet", roller))
    keepsake = roller.say(scene.peril, "treasure") if scene.peril else BLANK
    also = stage.phrase("keepsake", thing=keepsake) if keepsake else BLANK
    text = separated(" ", [stage.tell(row, "opens"), inside, also])
    closet = fix(room, "closet", join("Secret ", roller.say(row)), text)
    closet.seen, closet.apart = stage.tell(row, "tell"), True
    return room
