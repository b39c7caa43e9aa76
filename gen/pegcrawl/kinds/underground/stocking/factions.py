"""Two rival factions: their rooms, their leaders, and the prize that each wants."""

from pegcrawl.engine.systems.fights import strongest_within
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.text.mechanics import money
from pegcrawl.engine.text.spans import Pause
from pegcrawl.engine.text.text import BLANK, Text, join, listed, room_number, sentence, separated, without_stop
from pegcrawl.engine.world.cast import Entity, enlist
from pegcrawl.engine.world.details import Rumour
from pegcrawl.kinds.underground.landmarks import landmark
from pegcrawl.kinds.underground.model import ENTRANCE, Faction, Paper, Room
from pegcrawl.kinds.underground.stocking.creatures import creature_of, level_of, stat_line, threat
from pegcrawl.kinds.underground.stocking.load import promised_load
from pegcrawl.kinds.underground.stocking.magic import spells_of_a_caster
from pegcrawl.kinds.underground.stocking.monsters import Band, band_of
from pegcrawl.kinds.underground.stocking.planting import fix, hide, hiding_place, quietest
from pegcrawl.kinds.underground.stocking.scene import Scene
from pegcrawl.kinds.underground.walking import steps_from

CROWDED_SEAT = 75  # words
LEADERS_EXTRA_LEVELS = 2


def settle_factions(scene: Scene, lair: Room, roller: Roller) -> None:
    """Both are founded before either is described, since each speaks of its rival."""
    founded = [_found(scene, lair, roller) for _ in range(2)]
    for faction, leader in founded:
        band = band_of(scene, faction, roller)
        assert band  # just drawn from these tables
        prize_room = _describe(scene, faction, band)
        _install_leader(scene, faction, leader, band)
        if faction is founded[0][0]:
            _send_for_prize(scene, faction, band, prize_room)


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

    def around(seat: Room) -> list[Room]:
        most = min(scene.rules.territory, len(dungeon.rooms) // 4)
        near = steps_from(seat.id, links, lambda room: room not in taken and not orders[room].monster)
        return [dungeon.room(room) for room in list(near)[:most]]

    def drawbacks(lands: list[Room]) -> tuple[bool, ...]:
        seat = lands[0]
        is_lived_in = orders[seat.id].people
        return (
            promised_load(scene, seat, seat.details) > CROWDED_SEAT,
            not is_lived_in and bool(orders[seat.id].monster),
            not is_lived_in,
            len(lands) < 2,
            seat.id == ENTRANCE,
            any(room.level == seat.level for room in held),
            len(lands) < 3,
        )

    return min((around(room) for room in roller.stream.shuffled(dungeon.rooms) if room.id not in taken), key=drawbacks)


def _said(faction: Faction, band: Band) -> dict[str, Text]:
    said = {key: without_stop(band.roller.say(band.row, key)) for key in ("who", "want", "offer", "mark", "manner")}
    return said | {"faction": faction.name, "leader": faction.leader}


def _describe(scene: Scene, faction: Faction, band: Band) -> Room:
    """Returns the room that the prize lies in."""
    dungeon, said, seat = scene.dungeon, _said(faction, band), room_number(faction.seat)
    prize_room = hiding_place(scene, band.roller, *faction.rooms)
    hide(scene, prize_room, "prize", dungeon.entity(faction.prize), scene.phrase("prize", there=seat, **said))
    held = join("rooms " if len(faction.rooms) > 1 else "room ", listed(map(room_number, faction.rooms)))
    faction.text = scene.phrase("faction", rooms=held, seat=seat, there=room_number(prize_room.id), **said)
    dungeon.story.rumours.append(Rumour(text=sentence(band.roller.say(band.row, "rumour")), true=True))
    return prize_room


def _install_leader(scene: Scene, faction: Faction, leader: Entity, band: Band) -> None:
    said, seat = _said(faction, band), scene.dungeon.room(faction.seat)
    beside_two_followers = strongest_within(scene.budget("high") - 2 * threat(scene, band.member))
    follower = level_of(scene, band.member)
    level = max(follower, min(follower + LEADERS_EXTRA_LEVELS, beside_two_followers))
    name = join(leader.mention(), Pause(", "), creature_of(scene, band.member, band.roller).mention())
    line = stat_line(scene, band.member, leader, name, level, band.roller)
    if not line.spells:
        line.role = "leader"
    if scene.is_high_level and faction is scene.dungeon.story.factions[0]:
        line.role, line.spells = "caster", spells_of_a_caster(scene, level, band.roller)
    if scene.orders[seat.id].people:
        fix(seat, "leader", leader.mention(), scene.phrase("leader", **said), leader.id)
    else:
        fix(seat, "camp", "Camp", scene.phrase("camp", **said))
        line.trick = separated(" ", [sentence(said["manner"]), line.trick])
    scene.dungeon.story.bestiary.append(line)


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
    text = sentence(band.roller.giving(landmark=landmark(prize_room)).say(band.row, "note"))
    story.papers.append(Paper(title=join("Written orders"), text=text, signed=faction.leader, room=room.id))
