"""The people of a plot, and the peril's own creatures: their names, their figures, and how many stand in a room."""

from typing import NamedTuple

from pegcrawl.engine.systems.fights import Grade, strongest_within, threat_of
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.spans import Mechanic, Pause
from pegcrawl.engine.text.text import Text, join
from pegcrawl.engine.world.cast import Entity, enlist
from pegcrawl.kinds.underground.model import Room
from pegcrawl.kinds.underground.roster import foes_in, threat_from
from pegcrawl.kinds.underground.situation.stage import Stage
from pegcrawl.kinds.underground.situation.versions import beats_of, key_of
from pegcrawl.kinds.underground.stocking.creatures import stat_line
from pegcrawl.kinds.underground.stocking.planting import bind
from pegcrawl.kinds.underground.stocking.titles import kind_of

# Of a high fight.
BOSS_SHARE = 0.6
CAPTAIN_SHARE = 0.45
BAND_IN_A_MODERATE_FIGHT = 5
FEWEST_IN_A_BAND = 2  # so that its verbs are plural


class Player(NamedTuple):
    row: Row
    entity: Entity
    rank: str  # folk, band, captain or boss


def rank_of(row: Row) -> str:
    return next((rank for rank in ("boss", "captain", "band") if rank in row.tags), "folk")


def cast_players(stage: Stage) -> dict[str, Player]:
    """By their $names. Whoever is met only in beats that found no room is left out."""
    players = {}
    for row in stage.version.rows_of("cast"):
        beats = [key_of(beat) for beat in beats_of(stage.version, row)]
        if beats and stage.missing.issuperset(beats):
            stage.missing.add(key_of(row))
        else:
            players[key_of(row)] = _cast(stage, row)
    if "master" not in players:
        stage.give(master=enlist(stage.dungeon.cast, "master", "person", _name(stage, frozenset())).mention())
    return players


def _name(stage: Stage, tags: frozenset[str]) -> Text:
    roller = stage.roller
    return roller.say(roller.pick("name", lambda row: not roller.drawn[row], lambda row: bool(row.tags & tags)))


def _cast(stage: Stage, row: Row) -> Player:
    name, rank = key_of(row), rank_of(row)
    called = _name(stage, row.tags & {"he", "she"}) if rank != "band" else join(name)
    called = stage.roller.giving(name=called).say(row, "called") or called
    entity = enlist(
        stage.dungeon.cast, "boss" if rank == "boss" else name, "creature" if rank == "band" else "person", called
    )
    stage.give(**{name: entity.mention()})
    if rank == "boss":
        bind(stage.scene, "boss", entity.mention())
    room = stage.rooms.get(row.get("job"))
    kind = kind_of(stage.scene, room) if room else None
    stage.give(**{f"{name}.job": (kind and stage.roller.say(kind, "job")) or stage.story.names["worker"]})
    return Player(row, entity, rank)


def cast_creature(stage: Stage, row: Row, rank: str) -> Player:
    """The peril's guardian, of which there is one, or its spawn."""
    name = stage.roller.say(row)
    if rank == "band":
        return Player(row, enlist(stage.dungeon.cast, "spawn", "creature", name), rank)
    entity = enlist(stage.dungeon.cast, "boss" if rank == "boss" else "guardian", "creature", join("the ", name))
    if rank == "boss":
        bind(stage.scene, "boss", entity.mention())
    return Player(row, entity, rank)


def level_for(stage: Stage, rank: str) -> int:
    scene = stage.scene
    if rank == "band":
        each = scene.budget("moderate") / BAND_IN_A_MODERATE_FIGHT
        return strongest_within(each) if each >= threat_of(1) else 0
    share = BOSS_SHARE if rank == "boss" else CAPTAIN_SHARE
    return min(scene.party.boss, strongest_within(share * scene.budget("high")))


def give_figures(stage: Stage, player: Player) -> None:
    """Once, when they are first met. Folk share the figures of the place's workers."""
    row, entity, rank = player
    if rank == "folk" or any(line.who == entity.id for line in stage.story.bestiary):
        return
    name = entity.bare() if entity.kind == "creature" else entity.mention()
    if what := stage.roller.say(row, "what"):
        name = join(name, Pause(", "), what)
    line = stat_line(stage.scene, row, entity.id, name, level_for(stage, rank), stage.roller)
    if rank == "boss" and stage.scene.is_high_level:
        line.phase, line.help = stage.tell(row, "phase"), stage.tell(row, "help")
    stage.story.bestiary.append(line)


def figure_the_folk(stage: Stage) -> None:
    """They are nobody in particular, and so not of the cast."""
    row = stage.roller.pick("common-folk")
    stage.story.bestiary.append(stat_line(stage.scene, row, "", stage.roller.say(row), 0, stage.roller))


def band_in(stage: Stage, room: Room, band: Player) -> Text:
    """As many as bring the room's fight up to its grade: 3 hired pikes."""
    scene = stage.scene
    others = threat_from(foes_in(stage.dungeon, room.details))
    grade: Grade = "high" if room.role == "lair" else "moderate" if others or scene.depth(room) > 0.6 else "low"
    spare = (scene.budget(grade) - others) // threat_of(level_for(stage, "band"))
    order = scene.orders[room.id]
    if order.monster and not order.people and room.role == "lair":  # its cube's monster is still to come
        spare = 0
    number = max(FEWEST_IN_A_BAND, min(spare, scene.rules.most_monsters[room.size]))
    return join(Mechanic(str(number), "count", str(number)), " ", band.entity.many())
