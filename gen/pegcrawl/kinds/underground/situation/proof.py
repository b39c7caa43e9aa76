"""Plays a plot through on its graph, to prove that the party can get to all that it needs, in any order.

A mechanism only ever opens a hiding place or harms whoever is in a room, and a barrier has a way round. So nothing
that the party does shuts a way, and it is enough that each needed room can be reached, with keys, and left again.
"""

from collections.abc import Iterator

from pegcrawl.engine.text.text import room_number
from pegcrawl.engine.world.references import Flaw
from pegcrawl.kinds.underground.model import LEAD_ROLES, Dungeon
from pegcrawl.kinds.underground.situation.mechanisms import side_toward
from pegcrawl.kinds.underground.situation.stage import Stage
from pegcrawl.kinds.underground.stocking.planting import fix
from pegcrawl.kinds.underground.walking import steps_from, way_between


def needed_rooms(dungeon: Dungeon) -> dict[int, list[str]]:
    """With what each holds that the plot relies on."""
    story, needs = dungeon.story, dict[int, list[str]]()
    for beat, room in story.beats.items():
        if beat != "entrance":
            needs.setdefault(room, []).append("a scene of the plot")
    for mechanism in dungeon.facts.mechanisms:
        for room in (mechanism.worked_in, *mechanism.changes):
            needs.setdefault(room, []).append("half of a mechanism")
    for lead in (lead for secret in story.secrets for lead in secret.leads):
        needs.setdefault(lead.room, []).append("a lead")
    return {room: list(dict.fromkeys(what)) for room, what in sorted(needs.items())}


def _found_without_searching(dungeon: Dungeon) -> set[int]:
    betrayed = {detail.way for room in dungeon.rooms for detail in room.details_of("betrayal")}
    ways = [link for link in dungeon.links if not link.hidden or link.name in betrayed]
    return set(steps_from(dungeon.entrance.source, ways))


def betray_secret_ways(stage: Stage) -> None:
    """A cube or a typed board may put a needed room behind nothing but secret ways. Those are given away."""
    dungeon = stage.dungeon
    for number in needed_rooms(dungeon):
        while number not in (found := _found_without_searching(dungeon)):
            way = way_between(dungeon.links, number, dungeon.entrance.source)
            onward = [link for link in dungeon.links if link.hidden and len(found & set(link.rooms)) == 1]
            link = max(onward, key=lambda link: set(link.rooms) <= set(way))
            (near,) = found & set(link.rooms)
            side, there = side_toward(dungeon, near, link.other(near)), room_number(link.other(near))
            text = stage.phrase("betrayal", side=side, there=there)
            fix(dungeon.room(near), "betrayal", "In plain sight", text).way = link.name


def faults(dungeon: Dungeon) -> Iterator[Flaw]:
    """That every room can be reached and left is checked of any dungeon; these are the plot's own needs."""
    for n, secret in enumerate(dungeon.story.secrets):
        for k, lead in enumerate(secret.leads):
            if not dungeon.room(lead.room).details_of(LEAD_ROLES[lead.kind]):
                cause = f'Room {lead.room} has no detail with "role": "{LEAD_ROLES[lead.kind]}" for this lead.'
                yield Flaw(f"story.secrets[{n}].leads[{k}]", f"{cause} Put it back, or take the lead out.")
    for n, mechanism in enumerate(dungeon.facts.mechanisms):
        for room in (mechanism.worked_in, *mechanism.changes):
            if not dungeon.room(room).details_of("mechanism"):
                cause = f'Room {room} has no detail with "role": "mechanism", and another room relies on it.'
                yield Flaw(f"facts.mechanisms[{n}]", f"{cause} Put it back.")
