"""The one repair to a typed board: the fewest links that let the party reach every room, and come back."""

from itertools import combinations

import networkx as nx

from pegcrawl.dungeon.links import ROOMS, level_of
from pegcrawl.model.dungeon import BETWEEN_LEVELS, Link
from pegcrawl.stocking.survey import ENTRANCE, steps_from


def repair(links: list[Link], boss: int) -> list[Link]:
    added: list[Link] = []
    while needed := _needed(*(state := _parts(links + added))[1:]):
        part_of, count, chutes = state
        linked = {(link.source, link.target) for link in links + added}
        helps = {(a, b): _needed(count, chutes, (a, b)) < needed for a, b in combinations(range(count), 2)}
        options = [
            Link(source=a, target=b, kind="passage" if level_of(a) == level_of(b) else "stairs", added=True)
            for a, b in combinations(ROOMS, 2)
            if (a, b) not in linked and helps.get((min(part_of[a], part_of[b]), max(part_of[a], part_of[b])))
        ]
        options.sort(key=lambda link: _fault(link, links + added, boss))
        equal = [
            link
            for link in options
            if _fault(link, links + added, boss)[:2] == _fault(options[0], links + added, boss)[:2]
        ]
        added.append(next((link for link in equal if _planar([*links, *added, link])), options[0]))
    return added


def _parts(links: list[Link]) -> tuple[dict[int, int], int, list[tuple[int, int]]]:
    """The parts within which one can walk both ways, how many they are, and the chutes between them."""
    walk: nx.DiGraph[int] = nx.DiGraph((link.source, link.target) for link in links)
    walk.add_edges_from((link.target, link.source) for link in links if link.kind != "chute")
    walk.add_nodes_from(ROOMS)
    parts = sorted(nx.strongly_connected_components(walk), key=min)
    part_of = {room: n for n, part in enumerate(parts) for room in part}
    return part_of, len(parts), sorted({(part_of[a], part_of[b]) for a, b in walk.edges if part_of[a] != part_of[b]})


def _needed(count: int, chutes: list[tuple[int, int]], joined: tuple[int, int] | None = None) -> int:
    """How many links would make the parts one. A link that closes a ring of chutes joins several at once."""
    if joined:
        chutes = [(joined[0] if a == joined[1] else a, joined[0] if b == joined[1] else b) for a, b in chutes]
        count -= 1
    ring: nx.DiGraph[int] = nx.DiGraph(chutes)
    if not ring:
        return count - 1
    merged = nx.condensation(ring)
    sources = sum(not merged.in_degree(part) and bool(merged.out_degree(part)) for part in merged)
    sinks = sum(not merged.out_degree(part) and bool(merged.in_degree(part)) for part in merged)
    alone = count - len(ring) + nx.number_of_isolates(merged)
    return max(sources, sinks) + alone - (not sources)


def _fault(link: Link, links: list[Link], boss: int) -> tuple[bool, int, int]:
    """Stairs only where they must be; then the boss as far away as may be; then away from crowded rooms."""
    inward, outward = steps_from(ENTRANCE, [*links, link]), steps_from(boss, [*links, link])
    distance = inward.get(boss, len(ROOMS) + max(inward.values()) + max(outward.values()))
    crowding = sum(bool({other.source, other.target} & {link.source, link.target}) for other in links)
    return link.kind == "stairs", -distance, crowding


def _planar(links: list[Link]) -> bool:
    level = level_of(links[-1].source)
    flat = [
        (link.source, link.target)
        for link in links
        if link.kind not in BETWEEN_LEVELS and level_of(link.source) == level
    ]
    return bool(nx.check_planarity(nx.Graph(flat))[0])
