"""Two rival factions: their rooms, their leaders, and the prize that each wants."""

from dataclasses import replace

from pegcrawl.engine.systems.fights import strongest_within
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.mechanics import money
from pegcrawl.engine.text.spans import Pause
from pegcrawl.engine.text.text import BLANK, Text, join, listed, room_number, sentence, without_stop
from pegcrawl.engine.world.cast import Entity, enlist
from pegcrawl.engine.world.details import Paper, Rumour
from pegcrawl.kinds.underground.model import ENTRANCE, OF_THE_PLOT, Faction, Room
from pegcrawl.kinds.underground.situation.stage import Stage
from pegcrawl.kinds.underground.stocking.creatures import creature_of, level_of, stat_line, threat
from pegcrawl.kinds.underground.stocking.load import promised_load
from pegcrawl.kinds.underground.stocking.magic import spells_of_a_caster
from pegcrawl.kinds.underground.stocking.monsters import Band, band_of
from pegcrawl.kinds.underground.stocking.planting import fix, hide, hiding_place, landmark, quietest
from pegcrawl.kinds.underground.stocking.scene import Scene
from pegcrawl.kinds.underground.walking import steps_from

ORDINALS = ("first", "second")
CROWDED_SEAT = 75  # words
LEADERS_EXTRA_LEVELS = 2


def settle_factions(stage: Stage, lair: Room) -> None:
    """Both are founded before either is described, since each speaks of its rival."""
    scene, roller = stage.scene, stage.roller
    founded = [_found(scene, lair, roller) for _ in ORDINALS]
    places = [*stage.version.words("prizes"), "loose", "loose"]
    for (faction, leader), (rival, _), ordinal, place in zip(founded, reversed(founded), ORDINALS, places):
        band = band_of(scene, faction, roller)
        assert band  # just drawn from these tables
        prize_room = {"boss": lair, "rival": scene.dungeon.room(rival.seat)}.get(place) or _out_of_reach(
            scene, faction, roller
        )
        _describe(scene, faction, band, prize_room)
        _install_leader(stage, faction, leader, band)
        if ordinal == "first":
            _send_for_prize(scene, faction, band, prize_room)
        stage.rooms[f"{ordinal}-seat"] = scene.dungeon.room(faction.seat)
        prize = scene.dungeon.entity(faction.prize).mention()
        stage.give(**{ordinal: faction.name, f"{ordinal}-leader": faction.leader, f"{ordinal}-prize": prize})


def _out_of_reach(scene: Scene, faction: Faction, roller: Roller) -> Room:
    """What a faction wants is not next door to it, unless something guards it there."""
    dungeon = scene.dungeon
    next_door = {link.other(room) for room in faction.rooms for link in dungeon.ways_of(room) if link.target}
    unguarded = [room for room in next_door if not (scene.orders[room].monster or scene.orders[room].trap)]
    return hiding_place(scene, roller, *faction.rooms, rather_not=unguarded)


def _found(scene: Scene, lair: Room, roller: Roller) -> tuple[Faction, Entity]:
    cast, row = scene.dungeon.cast, roller.pick("factions")
    lands = _territory(scene, lair, roller)
    name = enlist(cast, "faction", "faction", roller.say(row), written=True).mention()
    leader = enlist(cast, "leader", "person", roller.say(row, "leader"))
    prize = enlist(cast, "prize", "thing", roller.giving(leader=leader.mention()).say(row, "prize"), written=True)
    for room in lands:
        room.faction = name
    rooms = sorted(room.id for room in lands)
    faction = Faction(
        name=name, leader=leader.mention(), rooms=rooms, seat=lands[0].id, text=BLANK, row=row.name, prize=prize.id
    )
    scene.dungeon.story.factions.append(faction)
    return faction, leader


def _territory(scene: Scene, lair: Room, roller: Roller) -> list[Room]:
    """A seat, the first in the list, and rooms joined to it on its level in which no other monster lives."""
    dungeon, orders = scene.dungeon, scene.orders
    links = [link for link in dungeon.links if link.is_corridor and not link.hidden]
    held = [room for room in dungeon.rooms if room.faction]
    taken = {lair.id, *(room.id for room in held)}
    works = {room.id for room in dungeon.rooms if room.details_of("mechanism")}

    def around(seat: Room) -> list[Room]:
        most = min(scene.rules.territory, len(dungeon.rooms) // 4)
        near = steps_from(seat.id, links, lambda room: room not in taken and not orders[room].monster)
        return [dungeon.room(room) for room in list(near)[:most]]

    def drawbacks(lands: list[Room]) -> tuple[bool, ...]:
        seat = lands[0]
        is_lived_in = orders[seat.id].people
        return (
            seat.id in works,
            promised_load(scene, seat, seat.details) > CROWDED_SEAT,
            not is_lived_in and bool(orders[seat.id].monster),
            not is_lived_in,
            not is_lived_in and not orders[seat.id].company,
            len(lands) < 2,
            seat.id == ENTRANCE,
            any(room.level == seat.level for room in held),
            len(lands) < 3,
        )

    return min((around(room) for room in roller.stream.shuffled(dungeon.rooms) if room.id not in taken), key=drawbacks)


def _said(faction: Faction, band: Band) -> dict[str, Text]:
    said = {key: without_stop(band.roller.say(band.row, key)) for key in ("who", "want", "offer", "mark", "manner")}
    return said | {"faction": faction.name, "leader": faction.leader}


def _describe(scene: Scene, faction: Faction, band: Band, prize_room: Room) -> None:
    dungeon, said, seat = scene.dungeon, _said(faction, band), room_number(faction.seat)
    hide(scene, prize_room, "prize", dungeon.entity(faction.prize), scene.phrase("prize", there=seat, **said))
    held = join("rooms " if len(faction.rooms) > 1 else "room ", listed(map(room_number, faction.rooms)))
    faction.text = scene.phrase("faction", rooms=held, seat=seat, there=room_number(prize_room.id), **said)
    dungeon.story.rumours.append(Rumour(text=sentence(band.roller.say(band.row, "rumour")), true=True))


def _install_leader(stage: Stage, faction: Faction, leader: Entity, band: Band) -> None:
    scene = stage.scene
    said, seat = _said(faction, band), scene.dungeon.room(faction.seat)
    beside_two_followers = strongest_within(scene.budget("high") - 2 * threat(scene, band.member))
    follower = level_of(scene, band.member)
    level = max(follower, min(follower + LEADERS_EXTRA_LEVELS, beside_two_followers))
    name = join(leader.mention(), Pause(", "), creature_of(scene, band.member, band.roller).mention())
    line = stat_line(scene, _as_a_leader(band), leader.id, name, level, band.roller)
    if not line.spells:
        line.role = "leader"
    if scene.is_high_level and faction is scene.dungeon.story.factions[0]:
        line.role, line.spells = "caster", spells_of_a_caster(scene, level, band.roller)
    if scene.orders[seat.id].people:
        fix(seat, "leader", leader.mention(), scene.phrase("leader", **said), leader.id)
    else:
        alone = stage.phrase("leader-alone", thing=said["manner"])
        fix(seat, "person", leader.mention(), alone, leader.id).row = OF_THE_PLOT
    scene.dungeon.story.bestiary.append(line)


def _as_a_leader(band: Band) -> Row:
    """The row of its rank and file, with the leader's own attack and trick."""
    own = {key: band.row.fields[f"leader-{key}"] for key in ("attack", "trick") if f"leader-{key}" in band.row.fields}
    return replace(band.member, fields={**band.member.fields, **own})


def _send_for_prize(scene: Scene, faction: Faction, band: Band, prize_room: Room) -> None:
    """A hook, and written orders for the party to find."""
    dungeon, story, there = scene.dungeon, scene.dungeon.story, room_number(prize_room.id)
    hook = scene.phrase(
        "hook-prize",
        thing=band.roller.given["prize"],
        there=there,
        reward=money(scene.gold(band.roller.stream.uniform(0.6, 1.4))),
        faction=faction.name,
        leader=faction.leader,
    )
    story.hooks.append(hook)
    room = quietest(scene, band.roller, map(dungeon.room, faction.rooms))
    fix(room, "paper", "Written orders", scene.phrase("note", there=there))
    text = sentence(band.roller.giving(landmark=landmark(scene, prize_room)).say(band.row, "note"))
    story.papers.append(Paper(title=join("Written orders"), text=text, signed=faction.leader, room=room.id))
