"""One level of a dungeon. Given the players' view, it draws their map: it shows whatever the model holds."""

from collections.abc import Sequence
from itertools import pairwise

from pegcrawl.draw.fonts import fitted, label_box
from pegcrawl.draw.shapes import Box, Drawing, Label, Path, Point, Shape, Stamp, Stamps, line, moved, polygon, rectangle
from pegcrawl.floorplan.geometry import bounds, overlap
from pegcrawl.floorplan.shapes import pillars
from pegcrawl.floorplan.verify import crossing_squares
from pegcrawl.floorplan.walls import Plan, trace
from pegcrawl.maps import terrain
from pegcrawl.maps.frame import framed
from pegcrawl.maps.hatching import hatch
from pegcrawl.maps.stamps import prop, symbol, symbols
from pegcrawl.maps.style import Style
from pegcrawl.model.dungeon import BETWEEN_LEVELS, NOWHERE, STEPS, Dungeon, End, Link, Room, squares_along

MARGIN = 1
ROCK = 0.4
SHADOW = 0.16
SCALE = (1, 4, "1 square = 5 ft")

Print = tuple[Stamp, float, float]


def level_box(dungeon: Dungeon, level: int) -> Box:
    """Levels of much the same size share a frame, so that stairs above each other lie at one spot on both maps."""
    boxes = {each: _own_box(dungeon, each) for each in dungeon.levels}
    shared = bounds(corner for box in boxes.values() for corner in (box[:2], box[2:]))
    own = boxes[level]
    fits = (own[2] - own[0]) * (own[3] - own[1]) >= 0.74 * (shared[2] - shared[0]) * (shared[3] - shared[1])
    return shared if fits else own


def _own_box(dungeon: Dungeon, level: int) -> Box:
    rooms = {room.id: room for room in dungeon.on_level(level)}
    squares = [
        (room.at[0] + far * (room.extent[0] - 1), room.at[1] + far * (room.extent[1] - 1))
        for room in rooms.values()
        for far in (0, 1)
    ]
    for link in dungeon.ways:
        squares += link.corridor if link.source in rooms else []
        squares += [square for end in link.ends if end.room in rooms for square in end.stub]
    if dungeon.entrance.source in rooms:
        squares.append(_outside(dungeon.entrance.ends[0]))
    left, top, right, bottom = bounds(squares)
    return left - MARGIN - 1, top - MARGIN, right + 2 + MARGIN, bottom + 1 + MARGIN


def _outside(end: End) -> tuple[int, int]:
    return end.stub[-1][0] + STEPS[end.side][0], end.stub[-1][1] + STEPS[end.side][1]


def draw_level(dungeon: Dungeon, level: int, style: Style, *, numbered: bool) -> Drawing:
    shapes, used = _level(dungeon, level, style, numbered)
    caption = f"Level {level}" if len(dungeon.levels) > 1 else ""
    return framed(shapes, level_box(dungeon, level), style, dungeon.title, caption, _legend(used, style), SCALE)


def draw_side_by_side(dungeon: Dungeon, style: Style, *, numbered: bool) -> Drawing:
    """Every level in a row, with one title and one legend."""
    shapes: list[Shape] = []
    used: set[str] = set()
    left = bottom = 0.0
    for level in dungeon.levels:
        own, signs = _level(dungeon, level, style, numbered)
        box = _own_box(dungeon, level)
        own = [
            shape._replace(size=1.05) if isinstance(shape, Label) and shape.tag == "number" else shape for shape in own
        ]
        shapes += moved(own, left - box[0], 2 - box[1])
        shapes.append(Label((left + (box[2] - box[0]) / 2, 1), f"Level {level}", 1.3, style["ink"], "italic"))
        used |= signs
        left, bottom = left + box[2] - box[0], max(bottom, 2 + box[3] - box[1])
    return framed(shapes, (0, 0, left, bottom), style, dungeon.title, "", _legend(used, style), SCALE)


def _level(dungeon: Dungeon, level: int, style: Style, numbered: bool) -> tuple[list[Shape], set[str]]:
    """Its shapes, and the names of the symbols among them."""
    plan, rooms = trace(dungeon, level), dungeon.on_level(level)
    signs = _signs(dungeon, level, plan, style)
    shapes = [*_ground(dungeon, level, plan, style, numbered), Stamps(signs, "sign")]
    if numbered:
        shapes += [label for room in rooms for label in _room_labels(room, style)]
        shapes += _destinations(dungeon, level, style)
    shown = {
        "ripple": any(room.terrain == "water" for room in rooms),
        "column": any(room.shape == "hall" for room in rooms),
        "trap": any(each.kind == "trap" for room in rooms for each in room.props),
        "under": bool(crossing_squares(dungeon, level)),
    }
    return shapes, {stamp.name for stamp, _, _ in signs} | {name for name in shown if shown[name]}


def draw_floor(dungeon: Dungeon, level: int, style: Style, screens: Sequence[Sequence[Point]] = ()) -> Drawing:
    """The level with no frame and no words, for a table or a tabletop program. `screens` are drawn as wall."""
    plan = trace(dungeon, level)
    signs = [sign for sign in _signs(dungeon, level, plan, style) if sign[0].name not in ("entrance", "shaft")]
    shapes = [
        *_ground(dungeon, level, plan, style, False),
        Stamps(signs, "sign"),
        Path(screens, style["ink"], style.wall),
    ]
    return Drawing(_own_box(dungeon, level), style["paper"], shapes)


def _legend(used: set[str], style: Style) -> list[tuple[Stamp, str]]:
    long = ("down", "up", "chute", "landing")  # these lie on their sides
    return [
        (symbol(name, style, int(name in long), 0.7 if name in long else 0.85), entry.name)
        for name, entry in symbols().items()
        if name in used and entry.name
    ]


def _ground(dungeon: Dungeon, level: int, plan: Plan, style: Style, numbered: bool) -> list[Shape]:
    rooms = dungeon.on_level(level)
    shapes: list[Shape] = [Path(plan.walls, style["rock"], 2 * ROCK, hidden_edge=True)]
    if style["hatching"]:
        shapes.append(hatch(plan.walls, style["hatching"], style.hatch))
    for passage in plan.passages:
        fill = style["secret"] if numbered and passage.link.hidden and style["secret"] else style["floor"]
        shapes.append(Path([passage.floor], fill=fill, closed=True, hidden_edge=True))
    for room in rooms:
        fill = style["water"] if room.terrain == "water" and style["water"] else style["floor"]
        shapes.append(Path([plan.rooms[room.id]], fill=fill, closed=True, hidden_edge=True))
    shapes += [Path(_shadows(plan), fill=style["shadow"], closed=True, hidden_edge=True), terrain.grid(plan, style)]
    for room in rooms:
        shapes += terrain.relief(room, plan.rooms[room.id], style)
        shapes.append(terrain.litter(room, style, room.number_at if numbered else None))
    shapes.append(Path(plan.walls, style["ink"], style.wall))
    shapes += [shape for square in crossing_squares(dungeon, level) for shape in _bridge(square, style)]
    shapes.append(Stamps([(symbol("column", style), x, y) for room in rooms for x, y in pillars(room)], "pillar"))
    shapes.append(
        Stamps(
            [(prop(each.kind, style, each.turn, each.scale), *each.at) for room in rooms for each in room.props], "prop"
        )
    )
    return shapes


def _shadows(plan: Plan) -> list[list[Point]]:
    """Light comes from the north-west: each run of wall that faces away from it is swept a little way in."""
    runs: list[list[Point]] = []
    for wall in plan.walls:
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


def _stub_sign(link: Link, end: End) -> str:
    upper = end.room == link.source
    if link.target == NOWHERE:
        return "rubble"
    return {"stairs": "down" if upper else "up", "chute": "chute" if upper else "landing", "shaft": "shaft"}[link.kind]


def _signs(dungeon: Dungeon, level: int, plan: Plan, style: Style) -> list[Print]:
    signs: dict[tuple[tuple[int, int], str], int] = {}  # two ends that share a doorway share its door
    for link in dungeon.ways:
        for end in (end for end in link.ends if end.room in plan.rooms):
            turn, doorway = list(STEPS).index(end.side), link.doorway(end)
            if link is dungeon.entrance:
                signs[_outside(end), "entrance"] = signs[end.stub[-1], "steps"] = turn
            elif end.stub:
                signs[doorway, _stub_sign(link, end)] = turn
            if end.door != "opening":
                signs[doorway, end.door] = turn % 2
            if link.trap and end.room == link.source:
                squares = list(squares_along(link.corridor)) or [doorway]
                signs[squares[len(squares) // 2], "trap"] = 0
    return [(symbol(name, style, turn), x + 0.5, y + 0.5) for ((x, y), name), turn in signs.items()]


def _room_labels(room: Room, style: Style) -> list[Label]:
    x, y = room.number_at
    ground = style["water"] if room.terrain == "water" and style["water"] else style["floor"]
    labels = [
        Label((x, y), str(room.id), 0.86 if room.id < 10 else 0.72, style["text"], "number", halo=ground, tag="number")
    ]
    if name := next((detail.label for detail in room.details if detail.role in ("boss", "monster")), ""):
        lines, size = fitted(name, "italic", 0.6, 2.9, lines=2)
        size = min(size, 0.48) if len(lines) > 1 else size
        top = y + (0.69 if len(lines) > 1 else 0.82)
        labels[0] = labels[0]._replace(at=(x, y - 0.05 * (len(lines) > 1)))
        labels += [
            Label((x, top + n * size * 0.98), text, size, style["text"], "italic", halo=ground, tag="monster")
            for n, text in enumerate(lines)
        ]
    return labels


def _destinations(dungeon: Dungeon, level: int, style: Style) -> list[Shape]:
    """Where each way between levels leads, written in the rock beside it."""
    shapes: list[Shape] = []
    taken: list[Box] = []
    for link in (link for link in dungeon.links if link.kind in BETWEEN_LEVELS):
        for end in (end for end in link.ends if dungeon.room(end.room).level == level):
            (x, y), dy = end.stub[-1], STEPS[end.side][1]
            text = f"{'from' if _stub_sign(link, end) == 'landing' else 'to'} {link.other(end.room)}"
            offsets: list[Point] = [(0, dy * 0.97)] if dy else [(0, -0.97), (0, 0.97)]
            offsets += [(side * 1.7, dy * 0.97 or -0.97) for side in (1, -1)]
            labels = [
                Label((x + 0.5 + i, y + 0.5 + j), text, 0.58, style["text"], "bold", tag="destination")
                for i, j in offsets
            ]
            label = next(
                (each for each in labels if not any(overlap(label_box(each), box, 0.1) for box in taken)), labels[0]
            )
            left, top, right, bottom = label_box(label)
            taken.append((left, top, right, bottom))
            ends = [
                (left, top),
                (right, top),
                (right + 0.2, (top + bottom) / 2),
                (right, bottom),
                (left, bottom),
                (left - 0.2, (top + bottom) / 2),
            ]
            shapes += [
                polygon(
                    ends,
                    style["floor"],
                    style["ink"],
                    style.hatch,
                ),
                label,
            ]
    return shapes
