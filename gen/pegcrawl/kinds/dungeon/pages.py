"""The page that shows the board, and the graph that was read from it."""

from pegcrawl.engine.draw.shapes import Box, Drawing, Label, Point, Shape, circle, line, polygon
from pegcrawl.engine.floorplan.geometry import bounds, paced
from pegcrawl.engine.floorplan.plan import Passage
from pegcrawl.engine.floorplan.shapes import centre_of
from pegcrawl.engine.handouts.parts import CREDIT, Source
from pegcrawl.engine.maps.toys import INK, WHITE, draw_board
from pegcrawl.engine.text.text import Text, join, room_number, separated
from pegcrawl.engine.toys.board import GRIDS
from pegcrawl.engine.typeset.blocks import Band, Block, Group, Heading, Paragraph, Picture, Run, runs
from pegcrawl.kinds.underground.model import BETWEEN_LEVELS, Dungeon, Link

_DASHES = {"secret": (0.05, 0.8), "trapped": (1.3, 0.8)}
_WIDTH, _HEIGHT, _STRIDE = 36, 24, 46  # of a level's graph, and from one to the next


def board_part(source: Source[Dungeon]) -> list[Band]:
    dungeon = source.adventure
    between = separated("; ", [_named(link) for link in dungeon.links if link.kind in BETWEEN_LEVELS])
    method = (
        f"{CREDIT}: each grid is a level, and a peg links the room of its column to the room of its row. "
        "What each ship means is a house rule."
    )
    if len(dungeon.levels) != 2:
        method += " So is any number of levels but two."
    groups = [_two_levels(dungeon, first) for first in range(0, len(dungeon.levels), 2)]
    groups[0].insert(0, Heading("The board, and the graph read from it", bookmark=True))
    between = join("Between the levels: ", between, ". ") if between else between
    groups[-1].append(Paragraph([*runs(between), Run(method, "italic")]))
    return [Band([Group(blocks)]) for blocks in groups]


def _two_levels(dungeon: Dungeon, first: int) -> list[Block]:
    levels = dungeon.levels[first : first + 2]
    names = [f"{GRIDS[level - 1].capitalize()} grid" if level < 3 else f"Level {level}" for level in levels]
    captions = [f"{name}: rooms {10 * level - 9} to {10 * level}" for name, level in zip(names, levels)]
    return [
        Picture(draw_board(dungeon.board, captions, first), height=0.23),
        Picture(draw_graph(dungeon, levels), height=0.15),
    ]


def _named(link: Link) -> Text:
    return join(link.kind, " (added) " if link.added else " ", room_number(link.source), "–", room_number(link.target))


def draw_graph(dungeon: Dungeon, levels: list[int]) -> Drawing:
    """One level, or two side by side, each room where it lies on the map."""
    shapes: list[Shape] = []
    for number, level in enumerate(levels):
        shapes += _level_graph(dungeon, level, number * _STRIDE + 3)
    legend = _HEIGHT + 6
    for number, kind in enumerate(("passage", "locked", "trapped", "secret")):
        x = 12 + number * 17
        shapes += _edge(kind, [(x, legend), (x + 5, legend)])
        shapes.append(Label((x + 6, legend), kind, 1.8, INK, "italic", 0))
    return Drawing((0, 0, 2 * _STRIDE - 4, legend + 1.5), shapes=shapes)


def _level_graph(dungeon: Dungeon, level: int, left: float) -> list[Shape]:
    plan = dungeon.plan
    spots = {room.id: plan.chamber(room.id).middle for room in dungeon.on_level(level)}
    passages = {passage.id: passage for passage in plan.passages}
    courses = {portal.way: _corners(passages[portal.passage]) for portal in plan.portals}
    links = [link for link in dungeon.links if link.source in spots and link.is_corridor]
    routes = [[spots[link.source], *courses[link.name], spots[link.target]] for link in links]
    box = bounds([*spots.values(), *(point for route in routes for point in route)])
    shapes: list[Shape] = []
    for link, route in zip(links, routes):
        has_bends = len(route) > 4
        points = route if has_bends else [route[0], route[-1]]
        shapes += _edge(link.kind, [_placed(point, box, left) for point in points])
    for room, spot in spots.items():
        at = _placed(spot, box, left)
        shapes += [polygon(circle(*at, 1.35), WHITE, INK, 0.14), Label(at, str(room), 1.3, INK, "number")]
    return shapes


def _corners(passage: Passage) -> list[Point]:
    """Of a winding tunnel, just enough to show which way round it goes."""
    if not passage.line:
        return list(map(centre_of, passage.course))
    return paced(passage.middle_line(), 3.5)


def _placed(point: Point, box: Box, left: float) -> Point:
    across, down = box[2] - box[0] or 1, box[3] - box[1] or 1
    return left + (point[0] - box[0]) * _WIDTH / across, 2 + (point[1] - box[1]) * _HEIGHT / down


def _edge(kind: str, points: list[Point]) -> list[Shape]:
    if kind == "locked":
        return [line(points, INK, 0.6), line(points, WHITE, 0.3)]
    return [line(points, INK, 0.3 if kind == "secret" else 0.16, _DASHES.get(kind))]
