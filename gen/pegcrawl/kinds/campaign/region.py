"""Reads a region from a grid: its terrain, its places, and the ways between them."""

import math
from collections.abc import Callable, Iterable
from itertools import combinations, pairwise, product

import networkx as nx

from pegcrawl.engine.floorplan.geometry import Point, distance_to_segment, segments_cross
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.toys.board import FLEET, Cell, Grid
from pegcrawl.engine.world.adventure import Ship
from pegcrawl.kinds.campaign.model import VILLAGE, Land, Place, Role, Terrain, Tract, Way
from pegcrawl.kinds.campaign.rules import CampaignRules

TERRAINS: dict[Ship, Terrain] = {
    "carrier": "hills",
    "battleship": "forest",
    "cruiser": "marsh",
    "submarine": "lake",
    "destroyer": "waste",
}
REACH: dict[Terrain, float] = {"hills": 1.1, "forest": 1.25, "marsh": 1.1, "lake": 0.62, "waste": 1.05}  # in cells
MIDDLE = (5.5, 5.5)
LOOPS = {"road": 1, "trail": 3}
DETOUR = 1.9  # a loop is worth making if the way round is this many times as long


def read_tracts(grid: Grid) -> list[Tract]:
    return [Tract(terrain=TERRAINS[ship], ends=(str(grid.ships[ship][0]), str(grid.ships[ship][-1]))) for ship in FLEET]


def terrain_at(point: Point, tracts: Iterable[Tract]) -> Terrain:
    """That of the nearest ship that reaches it; but a lake covers whatever it reaches."""
    reached = []
    for tract in tracts:
        distance = distance_to_segment(point, Cell.named(tract.ends[0]), Cell.named(tract.ends[1]))
        if distance <= REACH.get(tract.terrain, 0):
            reached.append((tract.terrain != "lake", distance, tract.terrain))
    return min(reached)[2] if reached else "plain"


def read_places(grid: Grid, tracts: list[Tract], sites: int) -> list[Place]:
    """The village, then the sites from the nearest, then the rest. Ties go to the lower row, then column."""
    afloat = sorted(cell for cell in grid.pegs if not grid.ship_at(cell))
    home = min(afloat, key=lambda cell: (grid.pegs[cell] == "red", math.dist(cell, MIDDLE)))
    aboard = sorted((cell for cell in sorted(grid.pegs) if grid.ship_at(cell)), key=lambda cell: math.dist(cell, home))
    roles: dict[Cell, Role] = {home: "village"}
    roles |= dict.fromkeys(aboard[:sites], "site")
    for cell in sorted(grid.pegs.keys() - roles.keys()):
        roles[cell] = "lair" if cell in afloat and grid.pegs[cell] == "red" else "landmark"
    places: list[Place] = []
    for cell, role in roles.items():
        name = VILLAGE if role == "village" else f"{role}-{1 + sum(each.role == role for each in places)}"
        place = Place(id=name, cell=str(cell), role=role, terrain=terrain_at(cell, tracts))
        place.known = role in ("village", "landmark") and cell in afloat
        if role in ("village", "site"):
            place.folder, place.icon = name, "village" if role == "village" else "site"
        places.append(place)
    return places


class Surveyor:
    """Finds courses over the land, half a cell at a time."""

    def __init__(self, places: list[Place], tracts: list[Tract], rules: CampaignRules, stream: Stream) -> None:
        self.tracts, self.rules, self.stream = tracts, rules, stream
        self.spots: dict[str, Point] = {place.id: Cell.named(place.cell) for place in places}
        self.known = [place.id for place in places if place.known]
        steps = [step / 2 for step in range(1, 22)]
        self.terrain = {point: terrain_at(point, tracts) for point in product(steps, steps)}
        self.luck = {point: stream.random() for point in self.terrain}
        self.lattice: nx.Graph[Point] = nx.Graph()
        for (row, column), (down, across) in product(self.terrain, ((0, 0.5), (0.5, 0), (0.5, 0.5), (0.5, -0.5))):
            if (row + down, column + across) in self.terrain:
                self.lattice.add_edge((row, column), (row + down, column + across))

    def _course(self, start: Point, end: Point, going: Callable[[Point], float]) -> list[Point]:
        others = set(self.spots.values()) - {start, end}

        def effort(one: Point, other: Point, _: object) -> float:
            return math.dist(one, other) * (going(other) + 0.7 * self.luck[other] + 12 * (other in others))

        course: list[Point] = nx.dijkstra_path(self.lattice, start, end, effort)
        return [(float(row), float(column)) for row, column in course]

    def _on_foot(self, point: Point) -> float:
        if self.terrain[point] == "lake":
            return 30
        by_the_edge = not all(0.5 < each < 10.5 for each in point)
        return self.rules.slowness.get(self.terrain[point], 1) + 2 * by_the_edge

    def _hours(self, course: list[Point], pace: float) -> float:
        hours = sum(math.dist(a, b) * pace * self.rules.slowness.get(self.terrain[b], 1) for a, b in pairwise(course))
        return max(0.5, round(2 * hours) / 2)

    def ways(self) -> list[Way]:
        """Roads join what the village knows, and so they tell nothing of the rest, which trails reach."""
        graph: nx.Graph[str] = nx.Graph()
        graph.add_nodes_from(self.spots)
        ways = []
        for kind, names in (("road", self.known), ("trail", list(self.spots))):
            pairs, loops = sorted(combinations(names, 2), key=self._length), LOOPS[kind]
            if kind == "trail":
                pairs.insert(0, (VILLAGE, "site-1"))  # the way to the easiest site leads through no harder one
            for is_a_loop, (one, other) in product((False, True), pairs):
                if nx.has_path(graph, one, other) and not (
                    is_a_loop and loops and self._is_a_short_cut(graph, one, other)
                ):
                    continue
                loops -= is_a_loop
                graph.add_edge(one, other, weight=self._length((one, other)))
                course = self._course(self.spots[one], self.spots[other], self._on_foot)
                hours = self._hours(course, self.rules.road_hours if kind == "road" else self.rules.trail_hours)
                ways.append(
                    Way(
                        source=one, target=other, kind="road" if kind == "road" else "trail", hours=hours, course=course
                    )
                )
        return ways

    def _length(self, pair: tuple[str, str]) -> float:
        """A crossing to an island counts for more, so that no way runs through one."""
        ends = [self.spots[name] for name in pair]
        return math.dist(*ends) + 4 * sum(self.terrain[end] == "lake" for end in ends)

    def _is_a_short_cut(self, graph: "nx.Graph[str]", one: str, other: str) -> bool:
        length, ends = self._length((one, other)), (self.spots[one], self.spots[other])
        crosses = any(segments_cross(*ends, self.spots[a], self.spots[b]) for a, b in graph.edges)
        return length < 5 and not crosses and nx.dijkstra_path_length(graph, one, other) > DETOUR * length

    def land(self, edge: str) -> Land:
        """`edge` is where the village's road to town goes."""
        row, column = home = self.spots[VILLAGE]
        gate = {"north": (0.5, column), "south": (10.5, column), "west": (row, 0.5), "east": (row, 10.5)}[edge]
        course = self._course(home, gate, self._on_foot)
        # It leaves where it first meets an edge, and does not run along it.
        highway = course[: next(n for n, point in enumerate(course, 1) if {0.5, 10.5} & set(point))]
        return Land(tracts=self.tracts, river=self._river(), highway=highway, scenery=self.stream.below(1_000_000))

    def _river(self) -> list[Point]:
        """From the end of the lake that is nearer the middle, to an edge some way off, by the lowest ground."""
        lake = next(tract for tract in self.tracts if tract.terrain == "lake")
        spring = min(map(Cell.named, lake.ends), key=lambda end: math.dist(end, MIDDLE))
        edge = [point for point in self.terrain if not all(0.5 < each < 10.5 for each in point)]
        far = [
            point
            for point in edge
            if self.terrain[point] in ("plain", "marsh", "forest") and math.dist(point, spring) > 5
        ]
        mouth = min(self.stream.shuffled(far or edge)[:6], key=lambda point: math.dist(point, spring))
        downhill = {"hills": 12, "waste": 3, "lake": 3, "marsh": 0.3}

        def going(point: Point) -> float:
            beside_a_place = any(math.dist(point, spot) < 0.6 for spot in self.spots.values())
            return downhill.get(self.terrain[point], 0.8) + 4 * (point in edge) + 2 * beside_a_place

        return self._course(spring, mouth, going)

    def hours_to_the_edge(self, land: Land) -> float:
        return self._hours(land.highway, self.rules.road_hours)


def hours_between(places: list[Place], ways: list[Way]) -> dict[str, dict[str, float]]:
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(place.id for place in places)
    graph.add_weighted_edges_from((way.source, way.target, way.hours) for way in ways)
    return dict(nx.all_pairs_dijkstra_path_length(graph))
