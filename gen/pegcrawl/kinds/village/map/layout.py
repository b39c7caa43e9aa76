"""Where each building stands in its cell, which way it faces, and how the paths run between their gates."""

import math
from typing import NamedTuple

from pegcrawl.engine.draw.shapes import Box, Point, between
from pegcrawl.engine.floorplan.geometry import normals, paced, wobble
from pegcrawl.engine.floorplan.planner.wear import rounded, stepped
from pegcrawl.engine.toys.board import Cell
from pegcrawl.kinds.village.model import RELIC, Site, Village
from pegcrawl.kinds.village.paths import edge_point

CELL = 2.4
SIDE = 10 * CELL
HEADINGS = 24  # a building faces one of so many ways, so that its picture can be used again
SET_BACK = 0.2  # from the middle of its cell
TO_THE_GATE = 0.85
BERTH = 1.0  # between a path and the middle of a building that it passes


class Steading(NamedTuple):
    site: Site
    middle: Point
    facing: float  # an angle

    def at(self, across: float, forward: float) -> Point:
        return stepped(stepped(self.middle, self.facing, forward), self.facing - math.pi / 2, across)

    @property
    def gate(self) -> Point:
        return self.at(0, TO_THE_GATE)


class Layout(NamedTuple):
    """It knows nothing of the hidden site, so that nothing in the land can give that away."""

    steadings: list[Steading]
    paths: list[list[Point]]
    road: list[Point]  # from the edge; empty if the village has none
    thickets: list[Point]

    @property
    def ways(self) -> list[list[Point]]:
        return [*self.paths, self.road] if self.road else self.paths

    @property
    def works(self) -> Steading:
        return next((each for each in self.steadings if each.site.id == "boat-house"), self.steadings[0])

    def room_at(self, point: Point) -> float:
        """How far it is to the nearest building or thicket."""
        return min(math.dist(point, each) for each in (*(each.middle for each in self.steadings), *self.thickets))

    def to_a_home(self, point: Point) -> float:
        return min(math.dist(point, each.middle) for each in self.steadings)


def point_at(row: float, column: float) -> Point:
    return (column - 0.5) * CELL, (row - 0.5) * CELL


def centre(site: Site) -> Point:
    return point_at(*Cell.named(site.cell))


def cell_box(cell: str) -> Box:
    x, y = point_at(*Cell.named(cell))
    return x - CELL / 2, y - CELL / 2, x + CELL / 2, y + CELL / 2


def lay_out(village: Village) -> Layout:
    sites = {site.id: site for site in village.sites if site.id != RELIC}
    public = [path for path in village.network.edges if not path.secret and {path.source, path.target} <= sites.keys()]
    leads_to: dict[str, list[Point]] = {name: [] for name in sites}
    for path in public:
        leads_to[path.source].append(centre(sites[path.target]))
        leads_to[path.target].append(centre(sites[path.source]))
    way_in = village.way_in if village.way_in and village.way_in.site in sites else None
    if way_in:
        edge = point_at(*edge_point(Cell.named(sites[way_in.site].cell), way_in.edge))
        leads_to[way_in.site].append(edge)
    steadings = {name: _steading(site, leads_to[name]) for name, site in sites.items()}
    middles = [each.middle for each in steadings.values()]
    paths = [winding(steadings[path.source].gate, steadings[path.target].gate, middles) for path in public]
    road = winding(edge, steadings[way_in.site].gate, middles) if way_in else []
    return Layout(list(steadings.values()), paths, road, [point_at(*Cell.named(cell)) for cell in village.thickets])


def _steading(site: Site, leads_to: list[Point]) -> Steading:
    """Its back is to the widest gap between its paths."""
    x, y = centre(site)
    angles = sorted(math.atan2(to_y - y, to_x - x) for to_x, to_y in leads_to) or [math.pi / 2]
    gaps = [
        ((after - before) % math.tau or math.tau, before) for before, after in zip(angles, [*angles[1:], angles[0]])
    ]
    width, start = max(gaps)
    step = math.tau / HEADINGS
    facing = round((start + width / 2 + math.pi) / step) % HEADINGS * step
    return Steading(site, stepped((x, y), facing, -SET_BACK), facing)


def winding(start: Point, end: Point, buildings: list[Point]) -> list[Point]:
    line = paced([start, end], 0.5)
    length, phase = math.dist(start, end), wobble(*between(start, end, 0.5)) * math.tau
    points = [start]
    for number, ((x, y), (dx, dy)) in list(enumerate(zip(line, normals(line))))[1:-1]:
        share = number / (len(line) - 1)
        aside = min(0.5, 0.08 * length) * math.sin(math.pi * share) * math.sin(phase + share * length * 0.9)
        points.append(_clear_of(buildings, (x + dx * aside, y + dy * aside)))
    return rounded([*points, end])


def _clear_of(buildings: list[Point], point: Point) -> Point:
    for middle in buildings:
        if 0 < (gap := math.dist(point, middle)) < BERTH:
            point = between(middle, point, BERTH / gap)
    return point
