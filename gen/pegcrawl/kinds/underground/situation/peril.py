"""Lets the peril into the place: how it came, its zones, its first lesson, its heart and its hazards."""

from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import BLANK, join, separated, with_stop, without_stop
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.underground.model import ENTRANCE, Room
from pegcrawl.kinds.underground.situation.players import Player, cast_creature
from pegcrawl.kinds.underground.situation.scenes import meet, show
from pegcrawl.kinds.underground.situation.stage import Stage
from pegcrawl.kinds.underground.stocking.planting import THE_ENDING, fix
from pegcrawl.kinds.underground.walking import steps_from


def choose_origin(stage: Stage, peril: Row) -> Row:
    """A peril with tags such as `dug` comes only in those ways."""
    return stage.roller.pick("place-origins", lambda row: bool(row.tags & peril.tags))


def tell_of_the_place(stage: Stage, peril: Row, routine: Row, origin: Row) -> None:
    """The master is introduced where the origin first speaks of one."""
    names = stage.roller.given
    master = join(names["master"], " the ", names["office"])
    told = [stage.tell(routine), stage.tell(origin, master=master), stage.tell(peril, "arrival")]
    if not origin.uses("master") and any(ref.name == "master" for ref in stage.version.references()):
        told.insert(1, stage.phrase("master", who=names["master"]))
    stage.story.history = separated(" ", told)
    stage.story.approach = with_stop(stage.tell(stage.roller.pick("approach")))
    fix(stage.rooms["heart"], "sign", "Sign", BLANK).seen = stage.tell(origin, "scene")


def mark_zones(stage: Stage, peril: Row) -> None:
    """The strongest is at the heart. The entrance is in the weakest, so that the rule is learnt safely."""
    zones, dungeon = peril.rows_of("zones"), stage.dungeon
    stage.story.zones = [stage.tell(zone) for zone in zones]
    if not zones:
        return
    steps = steps_from(stage.rooms["heart"].id, dungeon.links)
    inward = sorted(dungeon.rooms, key=lambda room: -steps.get(room.id, len(dungeon.rooms)))
    zone_at: dict[int | None, int] = {}
    for place, room in enumerate(inward):
        # Rooms as far away as each other are alike.
        room.zone = zone_at.setdefault(steps.get(room.id), 1 + place * len(zones) // len(inward))
    stage.rooms["heart"].zone, dungeon.room(ENTRANCE).zone = len(zones), 1


def teach_the_rule(stage: Stage, peril: Row) -> None:
    show(stage, stage.dungeon.room(ENTRANCE), stage.roller.pick(peril.table("lesson")))


def plant_heart(stage: Stage, peril: Row, guardian: Player | None) -> None:
    heart = stage.rooms["heart"]
    show(stage, heart, peril.rows_of("source")[0]).row = THE_ENDING
    if guardian:
        meet(
            stage,
            heart,
            guardian,
            join("is ", stage.roller.giving(their="its", them="it").say(guardian.row, "doing")),
            True,
        )


def escort_the_boss(stage: Stage, peril: Row, goal: Room) -> None:
    """With the peril's spawn, unless the plot or the room's cube has given it company."""
    if goal.details_of("escort") or (stage.scene.orders[goal.id].monster and not stage.scene.orders[goal.id].people):
        return
    spawn = cast_creature(stage, stage.roller.pick(peril.table("spawn")), "band")
    meet(
        stage, goal, spawn, join("are ", stage.roller.giving(their="their", them="them").say(spawn.row, "doing")), True
    )


def set_hazards(stage: Stage, peril: Row) -> None:
    """They take the place of traps in passages, each once; and the peril betrays some of the secret doors."""
    ways, roller = stage.dungeon.ways, stage.roller
    trapped = [link for link in ways if link.trap]
    for link in trapped[: len(peril.rows_of("hazards"))]:
        row = roller.pick(peril.table("hazards"))
        label, text = join("Hazard (", roller.say(row), ")"), stage.tell(row, "does", victim=stage.victim())
        link.trap = Detail(role="trap", label=label, text=text, row=row.name, prop="trap")
    for link in [link for link in ways if link.hidden][: len(peril.rows_of("tells"))]:
        link.ends[0].tell = without_stop(roller.say(peril, "tells"))
