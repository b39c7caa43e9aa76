"""Three leads to each thing that must be learnt, in different rooms: a paper, a talker and a trace."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Text, capital, join
from pegcrawl.kinds.underground.model import ENTRANCE, LEAD_ROLES, Lead, LeadKind, Room, Secret
from pegcrawl.kinds.underground.situation.players import Player
from pegcrawl.kinds.underground.situation.scenes import show
from pegcrawl.kinds.underground.situation.stage import Stage
from pegcrawl.kinds.underground.situation.versions import beats_of, key_of
from pegcrawl.kinds.underground.stocking.planting import hiding_place
from pegcrawl.kinds.underground.walking import steps_from, way_between

NEAR = 2  # links
ROOMS_FOR_ALL_LEADS = 8  # a smaller dungeon has the talkers, and papers while it has space


class Talker(NamedTuple):
    room: Room
    who: Text
    about: Text


def kind_of_lead(row: Row) -> LeadKind:
    return next(kind for kind in LEAD_ROLES if kind in row.tags)


def plant_leads(stage: Stage, players: Mapping[str, Player]) -> None:
    peril = stage.scene.peril
    assert peril
    teller = players[stage.version.get("knows").lower()]
    where_met = next(key_of(beat) for beat in beats_of(stage.version, teller.row) if key_of(beat) in stage.rooms)
    it = stage.roller.say(peril, "it")
    talk = Talker(stage.rooms[where_met], teller.entity.mention(), it)
    _plant(stage, join("How to end ", it), peril.rows_of("leads"), talk)
    for secret in stage.version.rows_of("secrets"):
        if not any(ref.name in stage.missing for ref in secret.text.references()):
            _plant(stage, stage.roller.say(secret), [row for row in secret.rows_of("leads") if stage.can_say(row)])


def _plant(stage: Stage, about: Text, rows: list[Row], talk: Talker | None = None) -> None:
    """`talk` is given for the peril's own leads."""
    placed = {row: stage.rooms[row.get("in")] for row in rows if row.get("in") in stage.rooms}
    if talk:
        placed |= {row: talk.room for row in rows if kind_of_lead(row) == "talk"}
    is_small = len(stage.dungeon.rooms) < ROOMS_FOR_ALL_LEADS
    for row in rows:
        if row not in placed and not row.get("in") and not (is_small and kind_of_lead(row) == "trace"):
            placed[row] = _room_for(stage, row, [room.id for room in placed.values()], is_a_twist=not talk)
    leads = []
    for row, room in placed.items():
        detail = show(stage, room, row, LEAD_ROLES[kind_of_lead(row)])
        if talk and kind_of_lead(row) == "talk":
            detail.label = capital(join(talk.who, ", asked about the day that ", talk.about, " began"))
        what = talk.who if talk and kind_of_lead(row) == "talk" else _as_listed(stage, row)
        leads.append(Lead(room=room.id, kind=kind_of_lead(row), what=what))
    stage.story.secrets.append(Secret(about=capital(about), leads=sorted(leads, key=lambda lead: lead.room)))


def _room_for(stage: Stage, row: Row, taken: list[int], is_a_twist: bool) -> Room:
    """Each wish is granted as far as the earlier ones leave any room."""
    dungeon = stage.dungeon
    told_of = {stage.rooms[ref.name].id for ref in row.references() if ref.name in stage.rooms}
    busy = {room.id for room in stage.rooms.values()}
    wishes: list[Callable[[Room], bool]] = [
        lambda room: room.id not in taken and room.role != "lair",
        lambda room: room.id not in told_of,  # where it would come too late
        lambda room: not is_a_twist or room.steps > 1,  # where a secret would be spent at once
        lambda room: room.id not in busy and not room.details_of("paper", "clue"),
        _where_it_belongs(stage, row),
    ]
    rooms = dungeon.rooms
    for wish in wishes:
        rooms = list(filter(wish, rooms)) or rooms
    elsewhere = [room.id for room in dungeon.rooms if room not in rooms]
    return hiding_place(stage.scene, stage.roller, *taken, rather_not=elsewhere)


def _where_it_belongs(stage: Stage, row: Row) -> Callable[[Room], bool]:
    """Close to the beat that it is `near`; or else on the ways that the cast walk."""
    links = stage.dungeon.links
    if beat := stage.rooms.get(row.get("near")):
        steps = steps_from(beat.id, [link for link in links if link.is_corridor and not link.hidden])
        return lambda room: steps.get(room.id, NEAR + 1) <= NEAR
    trodden = {room for beat in stage.rooms.values() for room in way_between(links, ENTRANCE, beat.id)}
    return lambda room: room.id in trodden


def _as_listed(stage: Stage, row: Row) -> Text:
    """A trace is a noun; a paper or a speech has a title."""
    name = stage.roller.say(row)
    return join("the ", name) if kind_of_lead(row) == "trace" else join("“", name, "”")
