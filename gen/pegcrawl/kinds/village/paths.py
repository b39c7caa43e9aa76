"""Paths between near sites: connected, with a few loops and no crossings. A house rule."""

import math
from itertools import combinations

import networkx as nx

from pegcrawl.engine.floorplan.geometry import distance_to_segment, segments_cross
from pegcrawl.engine.toys.board import Cell
from pegcrawl.kinds.village.model import RELIC, Edge, Path, Site, Village, WayIn

CLEAR = 0.6  # cells between a path and a site that it does not serve
LONGEST_LOOP = 5
DETOUR = 2.0  # a loop is worth laying if the way round is this many times as long
APPROACH = 2.4  # cells
EDGES: tuple[Edge, ...] = ("south", "west", "east", "north")
YARDS_A_CELL = 200
MINUTES_A_CELL = 3
SLOWER_OFF_THE_PATHS = 4


def lay_paths(sites: list[Site], loops: int) -> list[Path]:
    spots = {site.id: Cell.named(site.cell) for site in sites}
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(spots)

    def length(pair: tuple[str, str]) -> float:
        return math.dist(spots[pair[0]], spots[pair[1]])

    def clearance(pair: tuple[str, str]) -> float:
        return min(
            distance_to_segment(spot, spots[pair[0]], spots[pair[1]])
            for name, spot in spots.items()
            if name not in pair
        )

    def crosses(pair: tuple[str, str]) -> bool:
        return any(segments_cross(spots[pair[0]], spots[pair[1]], spots[a], spots[b]) for a, b in graph.edges)

    pairs = sorted(combinations(spots, 2), key=length)
    clear = {pair: clearance(pair) for pair in pairs}
    pairs.sort(key=lambda pair: (clear[pair] < 0.01, clear[pair] < CLEAR))
    public = [pair for pair in pairs if RELIC not in pair]
    for pair in public:
        if not nx.has_path(graph, *pair) and not crosses(pair):
            graph.add_edge(*pair, weight=length(pair))
    hidden = next(
        (pair for pair in pairs if RELIC in pair and not crosses(pair)), next(pair for pair in pairs if RELIC in pair)
    )
    graph.add_edge(*hidden, weight=length(hidden))
    for pair in public:
        possible = loops and clear[pair] >= CLEAR and length(pair) < LONGEST_LOOP and not crosses(pair)
        if possible and nx.dijkstra_path_length(graph, *pair) > DETOUR * length(pair):
            graph.add_edge(*pair, weight=length(pair))
            loops -= 1
    return [Path(source=a, target=b, length=round(length((a, b)), 2), secret=RELIC in (a, b)) for a, b in graph.edges]


def way_in(sites: list[Site], paths: list[Path], rather: str = "") -> WayIn:
    """Straight from an edge to a site, past no other and over no path; and long enough to be seen as a road."""
    spots = {site.id: Cell.named(site.cell) for site in sites}

    def fault(way: WayIn) -> tuple[bool, bool, bool, float]:
        start = spots[way.site]
        end = edge_point(start, way.edge)
        clear = min(distance_to_segment(spot, start, end) for name, spot in spots.items() if name != way.site)
        crosses = any(segments_cross(start, end, spots[path.source], spots[path.target]) for path in paths)
        return crosses or clear < CLEAR, way.site != rather, clear < 2 * CLEAR, abs(math.dist(start, end) - APPROACH)

    return min((WayIn(site=site.id, edge=edge) for site in sites if site.id != RELIC for edge in EDGES), key=fault)


def edge_point(cell: Cell, edge: Edge) -> tuple[float, float]:
    """As a row and a column."""
    row, column = cell
    return {"north": (0.5, column), "south": (10.5, column), "west": (row, 0.5), "east": (row, 10.5)}[edge]


def minutes_between(village: Village) -> dict[str, dict[str, int]]:
    """On foot, by the paths; the hidden way is slow. Sites that no path joins are left out."""
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(site.id for site in village.sites)
    for path in village.network.edges:
        pace = MINUTES_A_CELL * (SLOWER_OFF_THE_PATHS if path.secret else 1)
        graph.add_edge(path.source, path.target, weight=path.length * pace)
    times = nx.all_pairs_dijkstra_path_length(graph)
    return {start: {end: round(time) for end, time in ends.items()} for start, ends in times}
