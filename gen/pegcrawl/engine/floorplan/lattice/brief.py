"""What a level must hold."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import networkx as nx

from pegcrawl.engine.streams import Stream


class RoomBrief(NamedTuple):
    room: int
    shape: str
    extent: tuple[int, int]
    stubs: tuple[int, ...]


class Corridor(NamedTuple):
    link: int
    source: int
    target: int
    gaps: tuple[int, ...]  # between its rooms; it would like one of these


@dataclass(frozen=True)
class Brief:
    """Links and stubs go by their number among the level's own ways."""

    chambers: tuple[RoomBrief, ...]
    corridors: tuple[Corridor, ...]
    first: tuple[int, int]  # the room to start with, and its stub that leads outside or to the level above
    is_entered_from_outside: bool

    @cached_property
    def rooms(self) -> dict[int, RoomBrief]:
        return {chamber.room: chamber for chamber in self.chambers}

    def graph(self, stream: Stream) -> "nx.Graph[int]":
        """Each edge has its `link`, and the `gap` that it would like."""
        graph: nx.Graph[int] = nx.Graph()
        graph.add_nodes_from(self.rooms)
        for link, source, target, gaps in self.corridors:
            graph.add_edge(source, target, link=link, gap=stream.pick(gaps) if len(gaps) > 1 else gaps[0])
        return graph
