"""The players' view: the adventure with its secrets taken out, so that no renderer can leak one.

Each part is built afresh from the fields that players may see. A field added to the model is secret until named here.
"""

from typing import TypeVar, cast

import networkx as nx
from msgspec.structs import replace

from pegcrawl.model.adventure import Adventure, Made, Network
from pegcrawl.model.dungeon import Door, Dungeon, End, Link, Room
from pegcrawl.model.mystery import Case, Mystery, MysteryFacts, Suspect
from pegcrawl.model.village import RELIC, Ivanovik, Magda, Site, Spider, Village, VillageFacts

A = TypeVar("A", bound=Adventure)


def players_view(adventure: A) -> A:
    made = Made(release="", options={}, rules={}, tables="")
    if isinstance(adventure, Dungeon):
        return cast(A, _dungeon(adventure, made))
    if isinstance(adventure, Village):
        return cast(A, _village(adventure, made))
    return cast(A, _mystery(cast(Mystery, adventure), made))


def _dungeon(dungeon: Dungeon, made: Made) -> Dungeon:
    plain = [link for link in dungeon.links if not link.hidden]
    walk: nx.DiGraph[int] = nx.DiGraph((link.source, link.target) for link in plain)
    walk.add_edges_from((link.target, link.source) for link in plain if link.kind != "chute")
    walk.add_node(first := dungeon.entrance.source)
    seen = {first, *nx.descendants(walk, first)}
    rooms = [
        Room(
            id=room.id,
            level=room.level,
            shape=room.shape,
            hewn=room.hewn,
            terrain=room.terrain,
            at=room.at,
            extent=room.extent,
            turn=room.turn,
            props=[prop for prop in room.props if not prop.secret],
        )
        for room in dungeon.rooms
        if room.id in seen
    ]
    return Dungeon(
        seed="",
        title=dungeon.title,
        facts=dungeon.facts,
        made=made,
        network=Network(nodes=rooms, edges=[_disarmed(link) for link in plain if link.source in seen]),
        entrance=dungeon.entrance,
        rubble=[_disarmed(link) for link in dungeon.rubble if link.source in seen and not link.hidden],
    )


def unmarked(dungeon: Dungeon) -> Dungeon:
    """All of the floor with no mark of a secret on it, for a tabletop program, whose walls do the hiding."""
    rooms = [replace(room, props=[prop for prop in room.props if not prop.secret]) for room in dungeon.rooms]
    network = Network(nodes=rooms, edges=[_disarmed(link) for link in dungeon.links])
    return replace(dungeon, network=network, rubble=[_disarmed(link) for link in dungeon.rubble])


def _disarmed(link: Link) -> Link:
    doors: dict[Door, Door] = {"locked": "door", "secret": "opening"}
    ends = [End(room=end.room, side=end.side, door=doors.get(end.door, end.door), stub=end.stub) for end in link.ends]
    kind = "passage" if link.kind in ("trapped", "locked", "secret") else link.kind
    return Link(source=link.source, target=link.target, kind=kind, ends=ends, corridor=link.corridor)


def _village(village: Village, made: Made) -> Village:
    sites = [
        Site(id=site.id, cell=site.cell, peg="white", sign=site.sign, icon=site.icon)
        for site in village.sites
        if site.id != RELIC
    ]
    facts = VillageFacts(
        dice_score=0,
        spider=Spider(site=None, hit_dice=0),
        ivanovik=Ivanovik(site="", infected=False, level=0, activity=0),
        magda=Magda(site="", infected=False, level=0),
    )
    paths = [path for path in village.network.edges if not path.secret and RELIC not in (path.source, path.target)]
    return Village(
        seed="",
        title=village.title,
        made=made,
        facts=facts,
        network=Network(nodes=sites, edges=paths),
        figures={},
        working=[],
        scenery=village.scenery,
        board=None,
    )


def _mystery(mystery: Mystery, made: Made) -> Mystery:
    suspects = [
        Suspect(id=one.id, name=one.name, role=one.role, place=one.place, traits={}, at=one.public_at)
        for one in mystery.suspects
    ]
    ties = [replace(tie, added=False) for tie in mystery.network.edges if not tie.hidden]
    case = mystery.case
    return Mystery(
        seed="",
        title=mystery.title,
        made=made,
        facts=MysteryFacts(culprit=0, clues=[]),
        network=Network(nodes=suspects, edges=ties),
        case=Case(victim=case.victim, brief=case.brief, opening=case.opening, traits=case.traits),
        board=None,
    )
