"""Where a party can walk."""

from collections import deque
from collections.abc import Callable, Iterable

import networkx as nx

from pegcrawl.kinds.underground.model import Link


def steps_from(start: int, links: Iterable[Link], enter: Callable[[int], bool] = lambda room: True) -> dict[int, int]:
    """How many links away each room is that can be walked to. A chute goes only down."""
    onward: dict[int, list[int]] = {}
    for link in links:
        onward.setdefault(link.source, []).append(link.target)
        if link.kind != "chute":
            onward.setdefault(link.target, []).append(link.source)
    steps, queue = {start: 0}, deque([start])
    while queue:
        here = queue.popleft()
        for there in onward.get(here, ()):
            if there not in steps and enter(there):
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


def is_open(link: Link) -> bool:
    """Whether the party can count on it, both ways, once they have any key that it needs."""
    return not link.hidden and link.kind != "chute"


def reached_with_keys(start: int, links: list[Link]) -> set[int]:
    """A lock whose key lies somewhere stays shut until that room is reached. One with no key is there to be forced."""
    reached = {start}
    while True:
        usable = [link for link in links if not link.locked or link.key is None or link.key in reached]
        now = set(steps_from(start, usable))
        if now == reached:
            return reached
        reached = now


def able_to_return(start: int, links: list[Link]) -> set[int]:
    backwards = [Link(source=link.target, target=link.source, kind=link.kind) for link in links]
    return set(steps_from(start, backwards))


def way_between(links: Iterable[Link], one: int, other: int) -> list[int]:
    """The shortest, by as few secret ways, chutes and locks as may be."""
    graph: nx.Graph[int] = nx.Graph()
    for link in links:
        graph.add_edge(*link.rooms, weight=100 if link.hidden else 20 if link.kind == "chute" else 1 + 3 * link.locked)
    return list(nx.shortest_path(graph, one, other, weight="weight"))
