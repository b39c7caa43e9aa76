"""Plants a plot's beats in their rooms: its people, its things, and the scenes that it asks of the peril."""

from collections.abc import Mapping

from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import BLANK, Piece, Text, capital, room_number, separated, with_stop
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.underground.model import OF_THE_PLOT, Room
from pegcrawl.kinds.underground.situation.players import Player, band_in, give_figures
from pegcrawl.kinds.underground.situation.stage import Stage
from pegcrawl.kinds.underground.situation.versions import WORKED_FROM, beat_using, key_of
from pegcrawl.kinds.underground.stocking.contents import the_feature
from pegcrawl.kinds.underground.stocking.planting import ITS_OWN_SPOT, fix
from pegcrawl.kinds.underground.stocking.titles import kind_of


def show(stage: Stage, room: Room, row: Row, role: str = "scene", **values: Piece) -> Detail:
    """A thing that is seen on entering, with a bullet for what it does. One with a `paper` is a handout."""
    if "paper" not in row.fields:  # which is carried off
        values |= {f"{beat}.mark": "this very room" for beat, own in stage.rooms.items() if own is room}
    roller = stage.roller.giving(**values)
    seen = stage.tell(row, "seen", **values)
    detail = fix(room, role, roller.say(row), stage.tell(row, "does", **values))
    detail.seen, detail.prop = seen, row.get("prop")
    if "paper" in row.fields:
        detail.role, detail.text = "paper", separated(" ", [stage.phrase("handout"), detail.text])
        paper = roller.paper(row, room.id)
        paper.title = detail.label
        stage.story.papers.append(paper)
        detail.spot, detail.row = roller.say(row, "spot") or stage.phrase("paper"), ITS_OWN_SPOT
    return detail


def meet(stage: Stage, room: Room, player: Player, does: Text, fights: bool) -> None:
    give_figures(stage, player)
    label, role = player.entity.mention(), "leader" if fights and player.rank != "folk" else "person"
    if player.rank == "band":
        label, role = band_in(stage, room, player), "escort" if room.role == "lair" else "monster"
    elif player.rank == "boss" and room.role == "lair":
        role = "boss"
    fix(room, role, label, with_stop(does), player.entity.id).row = OF_THE_PLOT


def plant_beat(stage: Stage, beat: Row, room: Room, players: Mapping[str, Player]) -> None:
    for socket in beat.words("use"):
        _plant_socket(stage, socket, room)
    scenes = [row for row in beat.rows_of("scenes") if stage.can_say(row)]
    # A band makes up the numbers, so it comes after whoever leads it.
    scenes.sort(key=lambda row: key_of(row) in players and players[key_of(row)].rank == "band")
    for row in scenes:
        if player := players.get(key_of(row)):
            meet(stage, room, player, stage.roller.say(row, "does"), "fights" in row.tags)
        else:
            show(stage, room, row)


def socket_row(stage: Stage, socket: str) -> Row:
    assert stage.scene.peril  # only a plot with one calls for its scenes
    return stage.scene.peril.rows_of(socket)[0]


def _plant_socket(stage: Stage, socket: str, room: Room) -> None:
    row = socket_row(stage, socket)
    if socket == "barrier":
        show(stage, room, row, victim=stage.victim())
        return
    pairs = WORKED_FROM | {lever: far for far, lever in WORKED_FROM.items()}
    other = beat_using(stage.version, pairs[socket]) if socket in pairs else None
    there = stage.roller.given[f"{key_of(other)}.room"] if other else BLANK
    feature = _fixture(stage, row, room)
    thing = the_feature(stage.roller, feature) if feature else stage.roller.say(row, "otherwise")
    detail = show(stage, room, row, "mechanism" if other else "scene", there=there, thing=thing)
    if feature:
        detail.seen = separated(" ", [stage.tell(feature, "seen"), detail.seen])
        detail.row, detail.prop = feature.name, feature.get("prop") or detail.prop


def _fixture(stage: Stage, row: Row, room: Room) -> Row | None:
    """The room's own feature that the scene is made of, if it has one of the right use to spare."""
    kind, roller = kind_of(stage.scene, room), stage.scene.within(room, "fixture")
    taken = {detail.row for detail in room.details}
    features = roller.rows(kind.table("features")) if kind else []
    fit = [each for each in features if row.get("fixture") in each.tags and each.name not in taken]
    return roller.pick(kind.table("features"), lambda each: each in fit) if kind and fit else None


def plant_prize(stage: Stage, room: Room, spot: Text) -> None:
    assert stage.scene.peril
    prize = stage.dungeon.entity("prize")
    fix(room, "relic", capital(prize.bare()), stage.tell(stage.scene.peril, "power"), prize.id).spot = spot
    truth = stage.scene.phrase("truth-thing", thing=prize.mention(), there=room_number(room.id))
    stage.story.truths.append(truth)
