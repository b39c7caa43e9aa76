"""Grows a graph from the cubes' ways onward."""

from dataclasses import dataclass, field
from typing import NamedTuple

import networkx as nx

from pegcrawl.engine.floorplan.sketch import NOWHERE
from pegcrawl.engine.text.text import BLANK
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.underground.model import CaveIn, Link, LinkKind


class Way(NamedTuple):
    room: int
    kind: LinkKind
    added: bool = False


@dataclass
class Growth:
    levels: dict[int, int] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    rubble: list[CaveIn] = field(default_factory=list)


def grow(exits: list[tuple[LinkKind, ...]], rooms_a_level: int) -> Growth:
    growth = Growth()
    still_open: list[Way] = []
    for room, kinds in enumerate(exits, 1):
        growth.levels[room] = (room - 1) // rooms_a_level + 1
        if room > 1:
            still_open = still_open or [Way(room - 1, "passage", added=True)]
            if growth.levels[room] == growth.levels[room - 1]:
                way = still_open.pop(0)
                growth.links.append(Link(source=way.room, target=room, kind=way.kind, added=way.added))
            else:
                # The plainest way, and of those the newest: the stairs are found deep in the level.
                way = min(reversed(still_open), key=lambda way: (way.kind == "secret", way.kind != "passage"))
                still_open.remove(way)
                _close(growth, still_open)
                growth.links.append(_stairs(way, room))
        still_open += [Way(room, kind) for kind in kinds]
    _close(growth, still_open)
    return growth


def _stairs(way: Way, room: int) -> Link:
    """Stairs keep what the cube said of their way: a lock, a secret door or a trap."""
    link = Link(source=way.room, target=room, kind="stairs", added=way.added)
    if way.kind == "locked" or way.kind == "secret":
        link.gate = way.kind
    if way.kind == "trapped":
        link.trap = Detail(role="trap", label=BLANK, text=BLANK)  # the stocking says what it is
    return link


def _close(growth: Growth, still_open: list[Way]) -> None:
    """Join ways of one kind in pairs, the nearest first, while the level stays planar. The rest end in rubble."""
    graph: nx.Graph[int] = nx.Graph((link.source, link.target) for link in growth.links if link.kind != "stairs")
    graph.add_nodes_from(way.room for way in still_open)
    while still_open:
        way = still_open.pop(0)
        steps = nx.single_source_shortest_path_length(graph, way.room)
        level = graph.subgraph(steps).copy()
        for other in sorted(
            (other for other in still_open if other.kind == way.kind and steps[other.room] > 1),
            key=lambda other: steps[other.room],
        ):
            level.add_edge(way.room, other.room)
            if nx.check_planarity(level)[0]:
                still_open.remove(other)
                graph.add_edge(way.room, other.room)
                growth.links.append(Link(source=way.room, target=other.room, kind=way.kind))
                break
            level.remove_edge(way.room, other.room)
        else:
            growth.rubble.append(CaveIn(source=way.room, target=NOWHERE, kind=way.kind, number=len(growth.rubble) + 1))
