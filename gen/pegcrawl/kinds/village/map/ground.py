"""What both lands are made with: natural outlines, a watercourse, open spaces and scattered plants."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, product
from typing import NamedTuple

import networkx as nx

from pegcrawl.engine.draw.shapes import Path, Point, Shape, Stamp, Stamps, between, rectangle, rgb
from pegcrawl.engine.floorplan.geometry import area, band, banks, clockwise, paced, ring, slices
from pegcrawl.engine.floorplan.planner.wear import lump, rounded, stepped
from pegcrawl.engine.floorplan.polygons import Polygon, difference, grown, intersection, union
from pegcrawl.engine.maps.stamps import stamp, symbols
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.streams import Stream
from pegcrawl.kinds.village.map.layout import SIDE, Layout, Steading

FRAME = rectangle(0, 0, SIDE, SIDE)
FINE = 6  # rows to a unit, in which a cover is kept
THICKET = 1.45  # its radius

Outlines = list[list[Point]]
Node = tuple[int, int]
Print = tuple[Stamp, float, float]


class Landscape(NamedTuple):
    """Yards are drawn between the two."""

    ground: list[Shape]
    ways: list[Shape]


def picture(
    name: str, style: Style, angle: float | None = None, scale: float = 1.0, recoloured: Mapping[str, str] | None = None
) -> Stamp:
    """From templates/scenery.yaml, or as FILE/NAME from another, with its front towards the angle."""
    file, _, name = name.rpartition("/") if "/" in name else ("scenery", "", name)
    strokes = symbols(file)[name].draw
    strokes = tuple(" ".join((recoloured or {}).get(word, word) for word in stroke.split()) for stroke in strokes)
    turn = 0 if angle is None else round((angle / (math.pi / 2) - 1) * 6) % 24 / 6
    return stamp(name, strokes, style, turn, scale)


def tint(style: Style, role: str, other: str, share: float) -> str:
    """A colour between two of the style's, so that a GM's own style needs no more than it has."""
    ends = rgb(style[role] or style["paper"]), rgb(style[other] or style["paper"])
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in zip(*ends))


def wash(outlines: Iterable[Polygon], colour: str, edge: str = "", width: float = 0.03) -> Path:
    """Holes are left to whatever is drawn next."""
    return Path([each for each in outlines if area(each) > 0], edge, width, colour, closed=True, hidden_edge=not edge)


def holes(outlines: Iterable[Polygon]) -> Outlines:
    return [list(each[::-1]) for each in outlines if area(each) < 0]


class Warp:
    """Bends the whole sheet a little, so that outlines grow ragged and still do not cross."""

    def __init__(self, stream: Stream, ripples: Sequence[tuple[float, float]]) -> None:
        """Each ripple has a length and a height."""
        self.waves = []
        for length, height in ripples:
            for _ in range(3):
                angle, pace = stream.uniform(0, math.tau), math.tau / (length * stream.uniform(0.75, 1.3))
                self.waves.append((math.cos(angle), math.sin(angle), pace, stream.uniform(0, math.tau), height))

    def point(self, point: Point) -> Point:
        x, y = point
        for cos, sin, pace, phase, height in self.waves:
            aside = height * math.sin((point[0] * cos + point[1] * sin) * pace + phase)
            x, y = x - sin * aside, y + cos * aside
        return x, y

    def outlines(self, outlines: Iterable[Polygon], pace: float = 0.22) -> Outlines:
        return [[self.point(point) for point in paced(ring(outline), pace)[:-1]] for outline in outlines]


def softened(outlines: Iterable[Polygon], by: float) -> Outlines:
    """Near shapes run together, and their corners fill in."""
    return grown(grown(outlines, by), -by)


def in_frame(outlines: Iterable[Polygon]) -> Outlines:
    return intersection(outlines, [FRAME])


def strips(lines: Iterable[Sequence[Point]], half: float) -> Outlines:
    return [band(line, half) for line in lines if len(line) > 1]


def swelling(line: Sequence[Point], least: float, most: float, stream: Stream) -> list[Point]:
    phase = stream.uniform(0, math.tau)
    halves = [least + (most - least) * (0.5 + 0.5 * math.sin(phase + n * 0.11)) for n in range(len(line))]
    left, right = banks(line, halves, halves)
    return clockwise([*left, *right[::-1]])


class Cover:
    """Says quickly whether a point lies on any of some outlines."""

    def __init__(self, outlines: Iterable[Polygon]) -> None:
        finer = ([(x * FINE, y * FINE) for x, y in outline] for outline in union(outlines))
        self.rows = slices(finer, 1, 0.5)

    def __contains__(self, point: Point) -> bool:
        x, y = point[0] * FINE, point[1] * FINE
        return sum(start <= x <= end for start, end in self.rows.get(math.floor(y), ())) % 2 == 1


def scattered(pace: float, stream: Stream, margin: float = 0.4) -> Iterator[Point]:
    """From the top down, so that what is nearer is drawn later."""
    count = int((SIDE - 2 * margin) / pace)
    step = (SIDE - 2 * margin) / count
    for row, column in product(range(count), repeat=2):
        yield margin + (column + stream.random()) * step, margin + (row + stream.random()) * step


def open_spaces(layout: Layout, others: Sequence[Point], count: int, stream: Stream) -> list[tuple[Point, float]]:
    """The middles of the largest stretches with nothing built on them, each with how far it reaches."""
    taken = [*others, *(point for way in layout.ways for point in paced(way, 1))]
    reach = {
        point: min(layout.room_at(point) - 1.3, *(math.dist(point, each) - 0.3 for each in taken), 4.2)
        for point in scattered(1.5, stream, 0.2)
    }
    found = []
    for _ in range(count):
        middle = max(reach, key=reach.__getitem__)
        if (radius := reach[middle]) > 1:
            found.append((middle, radius))
            reach = {point: min(far, math.dist(point, middle) - radius * 0.9) for point, far in reach.items()}
    return found


def watercourse(layout: Layout, reach: list[Point], stream: Stream) -> list[Point]:
    """From edge to edge by way of this reach; round the buildings, and across the paths rather than along them."""
    side = round(SIDE)
    on_a_way = {(round(x), round(y)) for way in layout.ways for x, y in paced(way, 0.5)}
    lattice: nx.Graph[Node] = nx.grid_2d_graph(side + 1, side + 1)
    lattice.add_edges_from(((x, y), (x + 1, y + dy)) for x in range(side) for y in range(1, side) for dy in (-1, 1))
    cost = {}
    for node in lattice:
        near = max(0, 2.2 - layout.room_at(node))
        cost[node] = 1 + 2 * stream.random() + 30 * near**2 + 8 * (node in on_a_way) + 6 * (_to_the_edge(node) < 2)

    def leg(start: Point, end: Node) -> list[Point]:
        """It runs on past the edge; and no other leg will run beside it."""
        first = min(lattice, key=lambda node: math.dist(node, start))
        nodes = nx.dijkstra_path(lattice, first, end, lambda a, b, _: math.dist(a, b) * (cost[a] + cost[b]))
        for beside in {near for node in nodes for near in (node, *lattice[node])}:
            cost[beside] += 60
        outward = [-2 if each == 0 else 2 if each == side else 0 for each in end]
        return [*nodes[1:], (end[0] + outward[0], end[1] + outward[1])]

    reach = reach if _to_the_edge(reach[0]) < _to_the_edge(reach[-1]) else reach[::-1]
    edge = [node for node in lattice if _to_the_edge(node) == 0]
    inflow = min(edge, key=lambda node: math.dist(node, between(reach[-1], reach[0], 2)) + cost[node] / 20)
    anywhere = stream.between(4, side - 4)
    outflow = (side - inflow[0], anywhere) if inflow[0] in (0, side) else (anywhere, side - inflow[1])
    return paced(rounded(rounded([*leg(reach[0], inflow)[::-1], *reach, *leg(reach[-1], outflow)])), 0.25)


def _to_the_edge(point: Point) -> float:
    return min(*point, SIDE - point[0], SIDE - point[1])


def behind(steading: Steading, distance: float) -> list[Point]:
    """A reach of water along its back."""
    return [steading.at(across, -distance - 0.15 * abs(across)) for across in (-1.3, 0, 1.3)]


def heading(line: Sequence[Point]) -> Iterator[tuple[Point, float]]:
    """The middle of each stretch, and the way that it runs."""
    for (x, y), (to_x, to_y) in pairwise(line):
        yield ((x + to_x) / 2, (y + to_y) / 2), math.atan2(to_y - y, to_x - x)


def thickets(layout: Layout, water: Outlines, style: Style, stream: Stream) -> list[Shape]:
    cores = [lump(middle, THICKET * 0.9, stream, 0.14) for middle in layout.thickets]
    spurs = [lump(stepped(middle, stream.uniform(0, math.tau), 1.1), 0.7, stream) for middle in layout.thickets * 2]
    woods = in_frame(softened([*cores, *spurs], 0.3))
    within, lanes = Cover(grown(woods, -0.15)), Cover([*strips(layout.ways, 0.42), *grown(water, 0.15)])
    spots = [spot for spot in scattered(0.42, stream) if spot in within] if woods else []
    trees = [
        (picture(f"tree-{stream.between(1, 3)}", style), *spot)
        for spot in spots
        if spot not in lanes and layout.to_a_home(spot) > 1.15
    ]
    return [wash(difference(woods, grown(water, 0.1)), tint(style, "bank", "leaf", 0.45)), Stamps(trees, "scenery")]
