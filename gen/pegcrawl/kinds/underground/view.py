"""The players' view of a dungeon: what can be walked to without finding a secret, and no word of what is there."""

from collections.abc import Collection

from msgspec.structs import replace

from pegcrawl.engine.floorplan.plan import Numeral, Plan, Prop
from pegcrawl.engine.world.adventure import Network, Provenance
from pegcrawl.kinds.underground.model import BETWEEN_LEVELS, CaveIn, Dungeon, DungeonFacts, Link, Room
from pegcrawl.kinds.underground.walking import steps_from


def players_view(dungeon: Dungeon) -> Dungeon:
    return view_of(dungeon, steps_from(dungeon.entrance.source, [link for link in dungeon.links if not link.hidden]))


def view_of(dungeon: Dungeon, seen: Collection[int]) -> Dungeon:
    """These rooms, and the ways out of them that are no secret."""
    in_sight = [link for link in dungeon.links if not link.hidden]
    rubble = [link for link in dungeon.rubble if link.source in seen and not link.hidden]
    view = Dungeon(
        seed="",
        title=dungeon.title,
        facts=DungeonFacts(theme=dungeon.facts.theme, party_level=dungeon.facts.party_level),
        made=Provenance(rules={"units": dungeon.made.rules.get("units", "")}),
        network=Network(
            nodes=[Room(id=room.id, level=room.level) for room in dungeon.rooms if room.id in seen],
            edges=[_disarmed(link) for link in in_sight if link.source in seen or link.target in seen],
        ),
        entrance=_disarmed(dungeon.entrance),
        rubble=[CaveIn(source=link.source, target=link.target, kind="passage", number=link.number) for link in rubble],
    )
    view.plan = _plan(dungeon, view)
    return view


def _disarmed(link: Link) -> Link:
    return Link(source=link.source, target=link.target, kind=link.kind if link.kind in BETWEEN_LEVELS else "passage")


def _plan(dungeon: Dungeon, view: Dungeon) -> Plan:
    """A locked door looks like any other."""
    plan = dungeon.plan.only({room.id for room in view.rooms}, {link.name for link in view.ways})
    locked = {link.name for link in dungeon.ways if link.locked}
    return Plan(
        regions=plan.regions,
        portals=[replace(portal, door="door") if portal.way in locked else portal for portal in plan.portals],
        overlays=[
            each
            for each in plan.overlays
            if not (isinstance(each, Numeral) or (isinstance(each, Prop) and each.secret))
        ],
    )
