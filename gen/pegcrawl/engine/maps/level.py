"""One level of a floor plan. It shows whatever the level holds, so the players' level gives the players' map."""

import math
from collections.abc import Sequence
from itertools import pairwise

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
    near,
    polygon,
    rectangle,
)
from pegcrawl.engine.floorplan.geometry import bounds
from pegcrawl.engine.floorplan.level import Doorway, Level
from pegcrawl.engine.floorplan.plan import Passage, Portal, points_of
from pegcrawl.engine.floorplan.shapes import STEPS, Square, centre_of, square_at
from pegcrawl.engine.floorplan.walls import Outline, trace
from pegcrawl.engine.maps import floor, spreads
from pegcrawl.engine.maps.floor import Print
from pegcrawl.engine.maps.frame import framed
from pegcrawl.engine.maps.lettering import destinations, room_labels
from pegcrawl.engine.maps.stamps import prop, symbol, symbols
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.systems.units import METRES_A_SQUARE

MARGIN = 1
ROCK = 0.4
SHADOW = 0.16
FAR = 20  # squares: more than any frame is wide
BULGE = 0.4  # a rough wall may stand so far into the margin


def draw_level(level: Level, levels: Sequence[Level], title: str, style: Style) -> Drawing:
    shapes, used = _level(level, style)
    caption = f"Level {level.number}" if len(levels) > 1 else ""
    return framed(shapes, _frame(level, levels), style, title, caption, _legend(used, style), scale_of(level))


def draw_part(level: Level, rooms: Sequence[int], title: str, caption: str, style: Style) -> Drawing:
    """These rooms, and whatever else lies among them."""
    shapes, used = _level(level, style)
    left, top, right, bottom = bounds(point for each in level.chambers if each.room in rooms for point in each.floor)
    box = math.floor(left) - 2, math.floor(top) - 2, math.ceil(right) + 2, math.ceil(bottom) + 2
    around = [(box[0] - FAR, box[1] - FAR, box[2] + FAR, box[1]), (box[0] - FAR, box[3], box[2] + FAR, box[3] + FAR)]
    around += [(box[0] - FAR, box[1], box[0], box[3]), (box[2], box[1], box[2] + FAR, box[3])]
    mask = _filled([rectangle(*each) for each in around], style["paper"])
    inner = box[0] + 1, box[1] + 0.6, box[2] - 1, box[3] - 0.6
    return framed([*near(shapes, inner, 2), mask], box, style, title, caption, _legend(used, style), scale_of(level))


def draw_building(level: Level, style: Style) -> tuple[list[Shape], Box, list[tuple[Stamp, str]]]:
    """A level above ground, with no rock round it and no numbers: its shapes, their box and their legend."""
    signs = _signs(level, style)
    shapes = [*_ground(level, style, in_rock=False), *_standing(level, style), Stamps(signs, "sign")]
    return shapes, _own_box(level), _legend({stamp.name for stamp, _, _ in signs}, style)


def draw_side_by_side(levels: Sequence[Level], title: str, caption: str, style: Style) -> Drawing:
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
    return framed(shapes, (0, 0, left, bottom), style, title, caption, _legend(used, style), scale_of(levels[0]))


def draw_floor(level: Level, style: Style, screens: Sequence[Sequence[Point]] = ()) -> Drawing:
    """The level with no frame and no words, for a table or a tabletop program. `screens` are drawn as wall."""
    signs = [sign for sign in _signs(level, style) if sign[0].name not in ("entrance", "shaft")]
    shapes = [
        *_ground(level, style),
        *_standing(level, style),
        Stamps(signs, "sign"),
        Path(screens, style["ink"], style.wall),
    ]
    return Drawing(_own_box(level), style["paper"], shapes)


def scale_of(level: Level) -> tuple[float, int, str]:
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
        left, top, right, bottom = bounds(chamber.floor)
        squares += [square_at((left + BULGE, top + BULGE)), square_at((right - BULGE, bottom - BULGE))]
    for passage in level.passages:
        squares += [*passage.course, *map(square_at, points_of(passage.line))]
        squares += [_outside(passage, end.portal) for end in level.ends(passage) if end.beyond == "entrance"]
    left, top, right, bottom = bounds(squares)
    return left - MARGIN - 1, top - MARGIN, right + 2 + MARGIN, bottom + 1 + MARGIN


def _outside(passage: Passage, portal: Portal) -> Square:
    (x, y), (dx, dy) = passage.course[-1], STEPS[portal.side]
    return x + dx, y + dy


def _level(level: Level, style: Style) -> tuple[list[Shape], set[str]]:
    """Its shapes, and the names of the symbols among them."""
    signs = _signs(level, style)
    standing = _standing(level, style)
    shapes: list[Shape] = [*_ground(level, style), *standing, Stamps(signs, "sign")]
    boxes = [(x + s.box[0], y + s.box[1], x + s.box[2], y + s.box[3]) for each in standing for s, x, y in each.prints]
    for chamber in level.chambers:
        if chamber.room in level.numerals:
            shapes += room_labels(chamber, level, boxes, style)
    shapes += destinations(level, style)
    shown = {
        "ripple": any(spread.kind in ("water", "stream") for spread in level.spreads),
        "column": any(chamber.pillars for chamber in level.chambers),
        **{each.kind: True for each in level.props if each.secret},
        "chasm": any(spread.kind == "chasm" for spread in level.spreads),
        "ledge": any(spread.kind == "ledge" for spread in level.spreads),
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


def _ground(level: Level, style: Style, in_rock: bool = True) -> list[Shape]:
    """In the order that they are inked: rock, floor, what lies on it, walls, and what has broken through those."""
    traced = trace(level)
    shapes: list[Shape] = [Path(traced.walls, style["rock"], 2 * ROCK, hidden_edge=True)] if in_rock else []
    if in_rock and style["hatching"]:
        shapes.append(style.hatching.outside(traced.walls))
    for corridor in traced.corridors:
        is_tinted = corridor.ends[0].door == "secret" and style["secret"]
        shapes.append(_filled(corridor.floor, style["secret" if is_tinted else "floor"]))
    shapes.append(_filled([chamber.floor for chamber in level.chambers], style["floor"]))
    for spread in (spread for spread in level.spreads if spread.kind == "water"):
        shapes += spreads.water(spread, level, traced, style)
    shapes += [_filled(_shadows(traced), style["shadow"]), floor.grid(traced, style)]
    shapes += _on_the_floor(level, traced, style, is_swept=not in_rock)
    shapes.append(
        _filled([boulder for room in level.chambers for boulder in room.rock], style["rock"] or style["paper"])
    )
    shapes.append(Path(traced.walls, style["ink"], style.wall))
    shapes += [shape for square in level.crossings() for shape in _underpass(square, style)]
    for spread in (spread for spread in level.spreads if spread.kind in ("chasm", "collapse")):
        shapes += spreads.through_the_walls(spread, style)
    return shapes + [shape for bridge in level.bridges for shape in spreads.bridge(bridge, style)]


def _filled(outlines: Sequence[Sequence[Point]], colour: str) -> Path:
    return Path(outlines, fill=colour, closed=True, hidden_edge=True)


def _on_the_floor(level: Level, traced: Outline, style: Style, is_swept: bool) -> list[Shape]:
    shapes: list[Shape] = [shape for room in level.chambers for shape in floor.inlay(room, level, style)]
    for spread in (spread for spread in level.spreads if spread.kind in ("dais", "ledge")):
        shapes += spreads.on_the_floor(spread, level, traced, style)
    for spread in (spread for spread in level.spreads if spread.kind == "stream"):
        shapes += spreads.stream(spread, traced, style)
    litter = [] if is_swept else [each for room in level.chambers for each in floor.litter(room, level, style)]
    shapes.append(Stamps([*litter, *floor.in_the_niches(level, style)], "litter"))
    shapes += [floor.steps(corridor, style) for corridor in traced.corridors if corridor.passage.steps]
    return shapes + [shape for track in level.tracks for shape in floor.rails(track, style)]


def _standing(level: Level, style: Style) -> list[Stamps]:
    pillars = [(symbol("column", style), *spot) for chamber in level.chambers for spot in chamber.pillars]
    props = [(prop(each, style), *each.at) for each in level.props]
    return [floor.timbers(level, style), Stamps(pillars, "pillar"), Stamps(props, "prop")]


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


def _underpass(square: tuple[int, int], style: Style) -> list[Shape]:
    """The corridor that runs north and south passes over."""
    x, y = square
    return [
        polygon(rectangle(x, y - 0.25, x + 1, y + 1.25), style["floor"]),
        *(line([(edge, y - 0.3), (edge, y + 1.3)], style["ink"], style.wall * 1.5) for edge in (x, x + 1)),
        *(line([(x, edge), (x + 1, edge)], style["ink"], style.stroke, (0.12, 0.12)) for edge in (y, y + 1)),
    ]


def _signs(level: Level, style: Style) -> list[Print]:
    signs: dict[tuple[Point, str], Stamp] = {}  # two ends that share a doorway share its door
    for passage in level.passages:
        for end in level.ends(passage):
            turn = list(STEPS).index(end.portal.side)
            if end.beyond == "entrance":
                signs[centre_of(_outside(passage, end.portal)), "entrance"] = symbol("entrance", style, turn)
                signs[centre_of(passage.course[-1]), "steps"] = symbol("steps", style, turn)
            elif end.beyond:
                signs[end.portal.at, end.beyond] = symbol(end.beyond, style, turn)
            if end.hung != "opening":
                signs[end.portal.at, "door"] = _door(end, passage, style)
            if end.trapped:
                line = [end.portal.at] if end.beyond else passage.middle_line()
                signs[line[len(line) // 2], "trap"] = symbol("trap", style)
    return [(stamp, *at) for (at, _), stamp in signs.items()]


def _door(end: Doorway, passage: Passage, style: Style) -> Stamp:
    """Across a tunnel it takes the tunnel's slant and width, in steps, so that few stamps serve for all."""
    (left, right) = end.portal.span
    quarters = math.atan2(right[1] - left[1], right[0] - left[0]) / (math.pi / 2)
    is_an_arcade = end.hung == "arch" and passage.breadth == "wide" and not passage.wall
    scale = max(0.7, round(math.dist(left, right), 1))
    return symbol("arcade" if is_an_arcade else end.hung, style, round(quarters * 9) % 18 / 9, scale)
