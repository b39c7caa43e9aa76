"""The words on a level's map: room numbers, who is there, and where the stairs lead."""

from pegcrawl.engine.draw.fonts import fitted, label_box
from pegcrawl.engine.draw.shapes import Box, Label, Path, Point, Shape, polygon
from pegcrawl.engine.floorplan.geometry import bounds, contains, overlap, spans
from pegcrawl.engine.floorplan.level import Level
from pegcrawl.engine.floorplan.plan import Chamber
from pegcrawl.engine.floorplan.shapes import STEPS, square_at
from pegcrawl.engine.maps.style import Style

NAME_SIZE = 0.6
SMALLEST_NAME = 0.33  # it is left to the key, rather than set smaller
NAME_REACH = 1.5  # to each side of the number
CLEAR_OF_A_WALL = 0.14


def room_labels(chamber: Chamber, level: Level, obstacles: list[Box], style: Style) -> list[Label]:
    room, at = chamber.room, level.numerals[chamber.room]
    ground = _ground_at(at, room, level, style)
    number = Label(at, str(room), 0.86 if room < 10 else 0.72, style["text"], "number", halo=ground, tag="number")
    name = level.occupants.get(room)
    if not name:
        return [number]
    options = [_name(name, chamber, at, hand, obstacles, number) for hand in (1, -1)]
    best = max(options, key=lambda labels: round(labels[0].size, 1) if labels else 0)
    return [number, *(label._replace(halo=_ground_at(label.at, room, level, style)) for label in best)]


def _ground_at(point: Point, room: int, level: Level, style: Style) -> str:
    waters = (spread for spread in level.spreads if spread.kind == "water" and room in spread.rooms)
    return (any(contains(spread.outline, point) for spread in waters) and style["water"]) or style["floor"]


def _name(name: str, chamber: Chamber, at: Point, hand: int, obstacles: list[Box], number: Label) -> list[Label]:
    """Under the number (1) or over it (-1), in the floor that is clear there."""
    x, y = at
    top, bottom = sorted((y + hand * 0.5, y + hand * 1.4))
    left, right = x - NAME_REACH, x + NAME_REACH
    for row in (top, (top + bottom) / 2, bottom):
        start, end = next((span for span in spans(chamber.floor, 1, row) if span[0] < x < span[1]), (x, x))
        left, right = max(left, start + CLEAR_OF_A_WALL), min(right, end - CLEAR_OF_A_WALL)
    for box in (*obstacles, *map(bounds, chamber.rock)):
        if overlap(box, (left, top, right, bottom)):
            if box[0] - left > right - box[2]:
                right = box[0]
            else:
                left = box[2]
    if right - left < 1:
        return []
    lines, size = fitted(name, "italic", NAME_SIZE, right - left, lines=2)
    size = min(size, 0.45) if len(lines) > 1 else size
    if size < SMALLEST_NAME:
        return []
    first = (top + bottom) / 2 - 0.22 if len(lines) > 1 else y + hand * 0.82
    return [
        Label(((left + right) / 2, first + n * 0.44), words, size, number.colour, "italic", tag="monster")
        for n, words in enumerate(lines)
    ]


def destinations(level: Level, style: Style) -> list[Shape]:
    """Where each way between levels leads, written in the rock beside it."""
    floor = {square for chamber in level.chambers for square in chamber.whole_squares}
    floor |= {square_at(point) for passage in level.passages for point in passage.middle_line()}
    shapes: list[Shape] = []
    taken: list[Box] = []

    def drawbacks(label: Label) -> tuple[bool, int]:
        box, (x, y) = label_box(label), label.at
        under = {square_at((across, y)) for across in (box[0] - 0.1, x, box[2] + 0.1)}
        return any(overlap(box, other, 0.1) for other in taken), len(under & floor)

    for passage in level.passages:
        end = level.ends(passage)[0]
        if not end.destination:
            continue
        (x, y), (dx, dy) = passage.course[-1], STEPS[end.portal.side]
        offsets: list[Point] = [(0, dy * 0.97)] if dy else [(dx * 0.3, -0.97), (dx * 0.3, 0.97)]
        offsets += [(side * 1.7, 0) for side in (1, -1) if dy] + [(side * 1.0, dy * 0.97 or -0.97) for side in (1, -1)]
        labels = [
            Label((x + 0.5 + i, y + 0.5 + j), end.destination, 0.58, style["text"], "bold", tag="destination")
            for i, j in offsets
        ]
        label = min(labels, key=drawbacks)
        taken.append(label_box(label))
        shapes += [_plate(taken[-1], style), label]
    return shapes


def _plate(box: Box, style: Style) -> Path:
    left, top, right, bottom = box
    middle = (top + bottom) / 2
    corners = [(left, top), (right, top), (right + 0.2, middle), (right, bottom), (left, bottom), (left - 0.2, middle)]
    return polygon(corners, style["floor"], style["ink"], style.hatch)
