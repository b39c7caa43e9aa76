"""The one repair to a typed board: the fewest links that let the party reach every room, and come back."""

from itertools import combinations
from typing import NamedTuple

import networkx as nx

from pegcrawl.kinds.dungeon.links import level_of
from pegcrawl.kinds.underground.model import BETWEEN_LEVELS, ENTRANCE, Link
from pegcrawl.kinds.underground.walking import steps_from


class Wings(NamedTuple):
    """The parts of a dungeon within which one can walk both ways. They go by number."""

    number: int
    chutes: list[tuple[int, int]]  # from one wing down into another

    def joined(self, kept: int, merged: int) -> "Wings":
        def after(wing: int) -> int:
            return kept if wing == merged else wing

        return Wings(self.number - 1, [(after(top), after(bottom)) for top, bottom in self.chutes])

    def links_needed(self) -> int:
        """To make them one. A link that closes a ring of chutes joins several at once."""
        if not self.chutes:
            return self.number - 1
        drops: nx.DiGraph[int] = nx.DiGraph(self.chutes)
        rings = nx.condensation(drops)
        tops = [wing for wing in rings if rings.out_degree(wing) and not rings.in_degree(wing)]
        bottoms = [wing for wing in rings if rings.in_degree(wing) and not rings.out_degree(wing)]
        alone: int = self.number - len(drops) + nx.number_of_isolates(rings)
        if not tops:
            return alone - 1
        return max(len(tops), len(bottoms)) + alone


class Drawbacks(NamedTuple):
    """Of a link that might be added, the gravest first."""

    nearness_of_boss: int
    crowding: int


def repair(links: list[Link], rooms: range, boss: int) -> list[Link]:
    added: list[Link] = []
    while candidates := _links_that_help(links + added, rooms):
        added.append(_best(candidates, links + added, rooms, boss))
    return added


def _wings(links: list[Link], rooms: range) -> tuple[Wings, dict[int, int]]:
    """And the wing that each room is in."""
    walk: nx.DiGraph[int] = nx.DiGraph((link.source, link.target) for link in links)
    walk.add_edges_from((link.target, link.source) for link in links if link.kind != "chute")
    walk.add_nodes_from(rooms)
    wings = sorted(nx.strongly_connected_components(walk), key=min)
    wing_of = {room: number for number, wing in enumerate(wings) for room in wing}
    chutes = {(wing_of[top], wing_of[bottom]) for top, bottom in walk.edges if wing_of[top] != wing_of[bottom]}
    return Wings(len(wings), sorted(chutes)), wing_of


def _links_that_help(links: list[Link], rooms: range) -> list[Link]:
    """Each leaves one fewer to add; or, where only stairs past a level would do that, at least joins two wings.
    There are none when the dungeon is whole.
    """
    wings, wing_of = _wings(links, rooms)
    needed, linked = wings.links_needed(), {(link.source, link.target) for link in links}
    joining = [
        (a, b)
        for a, b in combinations(rooms, 2)
        if (a, b) not in linked and wing_of[a] != wing_of[b] and level_of(b) - level_of(a) <= 1
    ]
    pairs = {(wing_of[a], wing_of[b]) for a, b in joining}
    helpful = {pair for pair in pairs if wings.joined(*pair).links_needed() < needed}
    return [
        Link(source=a, target=b, kind="passage" if level_of(a) == level_of(b) else "stairs", added=True)
        for a, b in [(a, b) for a, b in joining if (wing_of[a], wing_of[b]) in helpful] or joining
    ]


def _best(candidates: list[Link], links: list[Link], rooms: range, boss: int) -> Link:
    """A passage before stairs. Crowding matters less than keeping corridors from crossing; the boss, more."""
    candidates = [link for link in candidates if link.kind != "stairs"] or candidates
    ranked = sorted(
        ((_drawbacks(link, links, len(rooms), boss), link) for link in candidates), key=lambda pair: pair[0]
    )
    least, first = ranked[0]
    for drawbacks, link in ranked:
        if drawbacks._replace(crowding=least.crowding) == least and _stays_planar(link, links):
            return link
    return first


def _drawbacks(link: Link, links: list[Link], rooms: int, boss: int) -> Drawbacks:
    inward, outward = steps_from(ENTRANCE, [*links, link]), steps_from(boss, [*links, link])
    while_cut_off = rooms + max(inward.values()) + max(outward.values())
    neighbours = [other for other in links if set(other.rooms) & set(link.rooms)]
    return Drawbacks(-inward.get(boss, while_cut_off), len(neighbours))


def _stays_planar(new: Link, links: list[Link]) -> bool:
    level: nx.Graph[int] = nx.Graph()
    for link in [*links, new]:
        if link.kind not in BETWEEN_LEVELS and level_of(link.source) == level_of(new.source):
            level.add_edge(link.source, link.target)
    return bool(nx.check_planarity(level)[0])
