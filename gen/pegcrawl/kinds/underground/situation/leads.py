"""Three leads to each thing that must be learnt, in different rooms: a paper, a talker and a trace."""

from collections.abc import Mapping

from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Text, capital, join
from pegcrawl.kinds.underground.model import LEAD_ROLES, Lead, LeadKind, Room, Secret
from pegcrawl.kinds.underground.situation.players import Player
from pegcrawl.kinds.underground.situation.scenes import show
from pegcrawl.kinds.underground.situation.stage import Stage
from pegcrawl.kinds.underground.situation.versions import beats_of, key_of
from pegcrawl.kinds.underground.stocking.planting import hiding_place

ROOMS_FOR_ALL_LEADS = 8  # a smaller dungeon has the talkers, and papers while it has space


def kind_of_lead(row: Row) -> LeadKind:
    return next(kind for kind in LEAD_ROLES if kind in row.tags)


def plant_leads(stage: Stage, players: Mapping[str, Player]) -> None:
    peril = stage.scene.peril
    assert peril
    teller = players[stage.version.get("knows").lower()]
    where_met = next(key_of(beat) for beat in beats_of(stage.version, teller.row) if key_of(beat) in stage.rooms)
    it = stage.roller.say(peril, "it")
    talk = (stage.rooms[where_met], join(teller.entity.mention(), ", asked about ", it))
    _plant(stage, join("How to end ", it), peril.rows_of("leads"), talk)
    for secret in stage.version.rows_of("secrets"):
        if not any(ref.name in stage.missing for ref in secret.text.references()):
            _plant(stage, stage.roller.say(secret), [row for row in secret.rows_of("leads") if stage.can_say(row)])


def _plant(stage: Stage, about: Text, rows: list[Row], talk: tuple[Room, Text] | None = None) -> None:
    """`talk` says who gives the peril's lead, and where."""
    placed = {row: stage.rooms[row.get("in")] for row in rows if row.get("in") in stage.rooms}
    if talk:
        placed |= {row: talk[0] for row in rows if kind_of_lead(row) == "talk"}
    is_small = len(stage.dungeon.rooms) < ROOMS_FOR_ALL_LEADS
    for row in rows:
        if row not in placed and not row.get("in") and not (is_small and kind_of_lead(row) == "trace"):
            # Not in a room that it tells of, where it would come too late.
            told_of = [stage.rooms[ref.name].id for ref in row.references() if ref.name in stage.rooms]
            taken = [room.id for room in placed.values()]
            placed[row] = hiding_place(stage.scene, stage.roller, *taken, rather_not=told_of)
    leads = []
    for row, room in placed.items():
        detail = show(stage, room, row, LEAD_ROLES[kind_of_lead(row)])
        if talk and kind_of_lead(row) == "talk":
            detail.label = capital(talk[1])
        leads.append(Lead(room=room.id, kind=kind_of_lead(row)))
    stage.story.secrets.append(Secret(about=capital(about), leads=sorted(leads, key=lambda lead: lead.room)))
