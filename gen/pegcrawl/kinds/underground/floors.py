"""Where the graph meets the floor plan: doors hung as the links say, and props set out as the entries say."""

from pegcrawl.engine.floorplan.furniture import Wanted, furnish
from pegcrawl.engine.floorplan.level import Beyond, Door, Doorway, Level
from pegcrawl.engine.floorplan.plan import Portal
from pegcrawl.engine.floorplan.sketch import NOWHERE
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.underground.model import OF_THE_PLOT, Dungeon, Link, Room


def door_of(link: Link, portal: Portal) -> Door:
    if link.hidden:
        return "secret"
    return "locked" if link.locked else portal.door


def floor_of(dungeon: Dungeon, level: int, numbered: bool = True) -> Level:
    ways = {link.name: link for link in dungeon.ways}

    def hang(portal: Portal) -> Doorway:
        link = ways[portal.way]
        beyond = _beyond(dungeon, link, portal.room)
        destination = ""
        if numbered and beyond not in ("", "entrance", "rubble"):
            destination = f"{'from' if beyond == 'landing' else 'to'} {link.other(portal.room)}"
        trapped = link.trap is not None and portal.room == link.source
        return Doorway(portal, door_of(link, portal), beyond, destination, trapped, link.hidden)

    floor = Level.of(dungeon.plan, level, hang)
    floor.metric = dungeon.made.is_metric
    for room in dungeon.on_level(level):
        if occupants := _occupants(room):
            floor.occupants[room.id] = str(occupants[0].label)
    return floor


def _occupants(room: Room) -> list[Detail]:
    """The map names the first."""
    of_the_plot = [detail for detail in room.details_of("person", "leader") if detail.row == OF_THE_PLOT]
    return [*room.details_of("boss"), *of_the_plot, *room.details_of("monster")]


def _beyond(dungeon: Dungeon, link: Link, room: int) -> Beyond:
    if link is dungeon.entrance:
        return "entrance"
    if link.target == NOWHERE:
        return "rubble"
    if link.kind == "stairs":
        return "down" if room == link.source else "up"
    if link.kind == "chute":
        return "chute" if room == link.source else "landing"
    return "shaft" if link.kind == "shaft" else ""


def props_wanted(room: Room) -> list[Wanted]:
    named = [Wanted(detail.prop, detail.lit, detail.role == "trap") for detail in room.details if detail.prop]
    named += [Wanted(role, secret=True) for role in ("mechanism", "closet") if room.details_of(role)]
    return [*named, Wanted(room.fittings, is_fitting=True)] if room.fittings else named


def set_out_props(dungeon: Dungeon, room: Room, stream: Stream) -> bool:
    """Whether the room had floor for them all. If not, the plan is as it was."""
    named = bool(_occupants(room))
    secret_ways = {link.name for link in dungeon.ways_of(room.id) if link.hidden}
    furniture = furnish(dungeon.plan, room.id, props_wanted(room), named, secret_ways, stream)
    if furniture is not None:
        dungeon.plan = dungeon.plan.furnished(room.id, furniture)
    return furniture is not None
