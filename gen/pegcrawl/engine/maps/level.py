"""One level of a floor plan. It shows whatever the level holds, so the players' level gives the players' map."""

from collections.abc import Sequence
from itertools import pairwise

from pegcrawl.engine.draw.fonts import fitted, label_box
from pegcrawl.engine.draw.shapes import (
    Box,
    Drawing,
    Label,
    Path,
    Point,
    Shape,
    Stamp,
    Stamps,
    line,
    moved,
    polygon,
    rectangle,
)
from pegcrawl.engine.floorplan.geometry import bounds, overlap
from pegcrawl.engine.floorplan.level import Level
from pegcrawl.engine.floorplan.plan import Chamber, Passage, Portal
from pegcrawl.engine.floorplan.shapes import STEPS, Square
from pegcrawl.engine.floorplan.walls import Outline, trace
from pegcrawl.engine.maps import terrain
from pegcrawl.engine.maps.frame import framed
from pegcrawl.engine.maps.stamps import prop, symbol, symbols
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.systems.units import METRES_A_SQUARE

MARGIN = 1
ROCK = 0.4
SHADOW = 0.16

Print = tuple[Stamp, float, float]


def draw_level(level: Level, levels: Sequence[Level], title: str, style: Style) -> Drawing:
    shapes, used = _level(level, style)
    caption = f"Level {level.number}" if len(levels) > 1 else ""
    return framed(shapes, _frame(level, levels), style, title, caption, _legend(used, style), _scale(level))


def draw_side_by_side(levels: Sequence[Level], title: str, style: Style) -> Drawing:
    """Every level in a row, with one title and one legend."""
    shapes: list[Shape] = []
    used: set[str] = set()
    left = bottom = 0.0
    for level in levels:
        own, signs = _level(level, style)
        box = _own_box(level)
        own = [
            shape._replace(size=1.05) if isinstance(shape, Label) and shape.tag == "number" else shape for shape in own
        ]
        shapes += moved(own, left - box[0], 2 - box[1])
        shapes.append(Label((left + (box[2] - box[0]) / 2, 1), f"Level {level.number}", 1.3, style["ink"], "italic"))
        used |= signs
        left, bottom = left + box[2] - box[0], max(bottom, 2 + box[3] - box[1])
    return framed(shapes, (0, 0, left, bottom), style, title, "", _legend(used, style), _scale(levels[0]))


def draw_floor(level: Level, style: Style, screens: Sequence[Sequence[Point]] = ()) -> Drawing:
    """The level with no frame and no words, for a table or a tabletop program. `screens` are drawn as wall."""
    signs = [sign for sign in _signs(level, style) if sign[0].name not in ("entrance", "shaft")]
    shapes = [*_ground(level, style), Stamps(signs, "sign"), Path(screens, style["ink"], style.wall)]
    return Drawing(_own_box(level), style["paper"], shapes)


def _scale(level: Level) -> tuple[float, int, str]:
    return 1, 4, f"1 square = {METRES_A_SQUARE} m" if level.metric else "1 square = 5 ft"


def _frame(level: Level, levels: Sequence[Level]) -> Box:
    """Levels of much the same size share a frame, so that stairs above each other lie at one spot on both maps."""
    shared = bounds(corner for box in map(_own_box, levels) for corner in (box[:2], box[2:]))
    own = _own_box(level)
    fits = (own[2] - own[0]) * (own[3] - own[1]) >= 0.74 * (shared[2] - shared[0]) * (shared[3] - shared[1])
    return shared if fits else own


def _own_box(level: Level) -> Box:
    squares = []
    for chamber in level.chambers:
        (x, y), (w, h) = chamber.at, chamber.extent
        squares += [(x, y), (x + w - 1, y + h - 1)]
    for passage in level.passages:
        squares += passage.course
        squares += [_outside(passage, end.portal) for end in level.ends(passage) if end.beyond == "entrance"]
    left, top, right, bottom = bounds(squares)
    return left - MARGIN - 1, top - MARGIN, right + 2 + MARGIN, bottom + 1 + MARGIN


def _outside(passage: Passage, portal: Portal) -> Square:
    (x, y), (dx, dy) = passage.course[-1], STEPS[portal.side]
    return x + dx, y + dy


def _level(level: Level, style: Style) -> tuple[list[Shape], set[str]]:
    """Its shapes, and the names of the symbols among them."""
    signs = _signs(level, style)
    shapes = [*_ground(level, style), Stamps(signs, "sign")]
    for chamber in level.chambers:
        if chamber.room in level.numerals:
            shapes += _room_labels(chamber, level, style)
    shapes += _destinations(level, style)
    shown = {
        "ripple": "water" in level.terrains.values(),
        "column": any(chamber.pillars() for chamber in level.chambers),
        "trap": any(each.kind == "trap" for each in level.props),
        "under": bool(level.crossings()),
    }
    return shapes, {stamp.name for stamp, _, _ in signs} | {name for name in shown if shown[name]}


def _legend(used: set[str], style: Style) -> list[tuple[Stamp, str]]:
    long = ("down", "up", "chute", "landing")  # these lie on their sides
    return [
        (symbol(name, style, int(name in long), 0.7 if name in long else 0.85), entry.name)
        for name, entry in symbols().items()
        if name in used and entry.name
    ]


def _floor_colour(chamber: Chamber, level: Level, style: Style) -> str:
    if level.terrain(chamber) == "water" and style["water"]:
        return style["water"]
    return style["floor"]


def _ground(level: Level, style: Style) -> list[Shape]:
    traced = trace(level)
    shapes: list[Shape] = [Path(traced.walls, style["rock"], 2 * ROCK, hidden_edge=True)]
    if style["hatching"]:
        shapes.append(style.hatching.outside(traced.walls))
    for corridor in traced.corridors:
        fill = style["secret"] if corridor.hidden and style["secret"] else style["floor"]
        shapes.append(Path([corridor.floor], fill=fill, closed=True, hidden_edge=True))
    for chamber in level.chambers:
        fill = _floor_colour(chamber, level, style)
        shapes.append(Path([traced.rooms[chamber.room]], fill=fill, closed=True, hidden_edge=True))
    shapes.append(Path(_shadows(traced), fill=style["shadow"], closed=True, hidden_edge=True))
    shapes.append(terrain.grid(traced, style))
    for chamber in level.chambers:
        shapes += terrain.relief(chamber, level.terrain(chamber), traced.rooms[chamber.room], style)
        shapes.append(terrain.litter(chamber, level, style))
    shapes.append(Path(traced.walls, style["ink"], style.wall))
    shapes += [shape for square in level.crossings() for shape in _bridge(square, style)]
    pillars = [spot for chamber in level.chambers for spot in chamber.pillars()]
    shapes.append(Stamps([(symbol("column", style), *spot) for spot in pillars], "pillar"))
    shapes.append(Stamps([(prop(each.kind, style, each.turn, each.scale), *each.at) for each in level.props], "prop"))
    return shapes


def _shadows(traced: Outline) -> list[list[Point]]:
    """Light comes from the north-west: each run of wall that faces away from it is swept a little way in."""
    runs: list[list[Point]] = []
    for wall in traced.walls:
        for a, b in pairwise(wall):
            if (b[0] - a[0]) - (b[1] - a[1]) > 0:
                if runs and runs[-1][-1] == a:
                    runs[-1].append(b)
                else:
                    runs.append([a, b])
    return [[*run, *((x + SHADOW, y + SHADOW) for x, y in run[::-1])] for run in runs]


def _bridge(square: tuple[int, int], style: Style) -> list[Shape]:
    """The corridor that runs north and south passes over."""
    x, y = square
    return [
        polygon(rectangle(x, y - 0.25, x + 1, y + 1.25), style["floor"]),
        *(line([(edge, y - 0.3), (edge, y + 1.3)], style["ink"], style.wall * 1.5) for edge in (x, x + 1)),
        *(line([(x, edge), (x + 1, edge)], style["ink"], style.stroke, (0.12, 0.12)) for edge in (y, y + 1)),
    ]


def _signs(level: Level, style: Style) -> list[Print]:
    turns: dict[tuple[Square, str], int] = {}  # two ends that share a doorway share its door
    for passage in level.passages:
        for end in level.ends(passage):
            turn, square = list(STEPS).index(end.portal.side), end.portal.square
            if end.beyond == "entrance":
                turns[_outside(passage, end.portal), "entrance"] = turn
                turns[passage.course[-1], "steps"] = turn
            elif end.beyond:
                turns[square, end.beyond] = turn
            if end.door != "opening":
                turns[square, end.door] = turn % 2
            if end.trapped:
                squares = [square] if end.beyond else passage.squares()
                turns[squares[len(squares) // 2], "trap"] = 0
    return [(symbol(name, style, turn), x + 0.5, y + 0.5) for ((x, y), name), turn in turns.items()]


def _room_labels(chamber: Chamber, level: Level, style: Style) -> list[Label]:
    room, (x, y) = chamber.room, level.numerals[chamber.room]
    ground, colour = _floor_colour(chamber, level, style), style["text"]
    number = Label((x, y), str(room), 0.86 if room < 10 else 0.72, colour, "number", halo=ground, tag="number")
    if not level.occupants.get(room):
        return [number]
    lines, size = fitted(level.occupants[room], "italic", 0.6, 2.9, lines=2)
    top = y + 0.82
    if len(lines) > 1:
        number, size, top = number._replace(at=(x, y - 0.05)), min(size, 0.48), y + 0.69
    names = [
        Label((x, top + n * size * 0.98), words, size, colour, "italic", halo=ground, tag="monster")
        for n, words in enumerate(lines)
    ]
    return [number, *names]


def _destinations(level: Level, style: Style) -> list[Shape]:
    """Where each way between levels leads, written in the rock beside it."""
    shapes: list[Shape] = []
    taken: list[Box] = []
    for passage in level.passages:
        end = level.ends(passage)[0]
        if not end.destination:
            continue
        (x, y), dy = passage.course[-1], STEPS[end.portal.side][1]
        offsets: list[Point] = [(0, dy * 0.97)] if dy else [(0, -0.97), (0, 0.97)]
        offsets += [(side * 1.7, dy * 0.97 or -0.97) for side in (1, -1)]
        labels = [
            Label((x + 0.5 + i, y + 0.5 + j), end.destination, 0.58, style["text"], "bold", tag="destination")
            for i, j in offsets
        ]
        clear = (each for each in labels if not any(overlap(label_box(each), box, 0.1) for box in taken))
        label = next(clear, labels[0])
        taken.append(label_box(label))
        shapes += [_plate(taken[-1], style), label]
    return shapes


def _plate(box: Box, style: Style) -> Path:
    left, top, right, bottom = box
    middle = (top + bottom) / 2
    corners = [(left, top), (right, top), (right + 0.2, middle), (right, bottom), (left, bottom), (left - 0.2, middle)]
    return polygon(corners, style["floor"], style["ink"], style.hatch)
