"""A diagram of which scene or person points to which, by the shortest way from the scene of the crime."""

import networkx as nx

from pegcrawl.engine.draw.fonts import fitted
from pegcrawl.engine.draw.shapes import Drawing, Label, Point, Shape, line, polygon, rectangle
from pegcrawl.engine.floorplan.geometry import arc
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.text import english
from pegcrawl.engine.world.cast import short_name
from pegcrawl.kinds.mystery.case.solver import trail
from pegcrawl.kinds.mystery.model import Inquiry, Mystery

COLUMN, ROW = 8.0, 1.25
HALF_WIDTH, HALF_HEIGHT = 2.7, 0.48


def first_pointers(inquiry: Inquiry) -> "nx.DiGraph[str]":
    graph = trail(inquiry.cards)
    graph.add_node(inquiry.location(inquiry.scene).who)
    return nx.bfs_tree(graph, inquiry.location(inquiry.scene).who)


def draw_trail(mystery: Mystery, inquiry: Inquiry, style: Style) -> Drawing:
    tree, spots = first_pointers(inquiry), dict[str, Point]()
    rows = iter(range(len(tree)))

    def set_out(node: str, depth: int) -> float:
        """Each end of the trail has a row, and each other step stands level with the middle of what it points to."""
        heights = [set_out(further, depth + 1) for further in tree[node]] or [(next(rows) + 0.5) * ROW]
        spots[node] = (depth * COLUMN + HALF_WIDTH + 0.1, (heights[0] + heights[-1]) / 2)
        return spots[node][1]

    set_out(inquiry.location(inquiry.scene).who, 0)
    shapes: list[Shape] = [shape for one, other in tree.edges for shape in _arrow(spots[one], spots[other], style)]
    for node, at in spots.items():
        shapes += _step(mystery, node, at, style)
    right, bottom = (max(each) for each in zip(*spots.values()))
    return Drawing((0, 0, max(right + HALF_WIDTH + 0.1, 4 * COLUMN), bottom + ROW / 2), style["paper"], shapes)


def _arrow(start: Point, end: Point, style: Style) -> list[Shape]:
    x, y, bend = end[0] - HALF_WIDTH, end[1], start[0] + COLUMN / 2 - 0.2
    return [
        line([(start[0] + HALF_WIDTH, start[1]), (bend, start[1]), (bend, y), (x - 0.2, y)], style["ink"], 0.04),
        polygon([(x, y), (x - 0.4, y - 0.16), (x - 0.4, y + 0.16)], style["ink"]),
    ]


def _step(mystery: Mystery, node: str, at: Point, style: Style) -> list[Shape]:
    """A place has corners, and a person none."""
    entity, (x, y) = mystery.entity(node), at
    if entity.kind == "place":
        name, fill = english.capital(english.bare(entity.name)), style["water"] or style["floor"]
        outline = rectangle(x - HALF_WIDTH, y - HALF_HEIGHT, x + HALF_WIDTH, y + HALF_HEIGHT)
    else:
        name, fill, reach = short_name(entity.name), style["floor"], HALF_WIDTH - HALF_HEIGHT
        outline = [*arc(x + reach, y, HALF_HEIGHT, -90, 90, 8), *arc(x - reach, y, HALF_HEIGHT, 90, 270, 8)]
    asked = [question for question, leads in mystery.facts.leads.items() if any(lead.source == node for lead in leads)]
    (words,), size = fitted(f"{name} ({', '.join(asked)})" if asked else name, "bold", 0.6, 2 * HALF_WIDTH - 0.4)
    return [
        polygon(outline, fill, style["ink"], 0.04),
        Label(at, words, size, style["text"], "bold" if asked else "body"),
    ]
