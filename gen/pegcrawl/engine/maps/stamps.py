"""Turns the strokes in templates/ (props, symbols, scenery) into stamps, in a style's colours."""

import math
from functools import cache

from pegcrawl.engine.draw.shapes import Label, Path, Point, Stamp, circle, line, polygon, rectangle
from pegcrawl.engine.floorplan.geometry import wobble
from pegcrawl.engine.floorplan.plan import Prop
from pegcrawl.engine.floorplan.props import prop_kinds
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.reading.nodes import read_yaml
from pegcrawl.engine.reading.typed import Form, convert
from pegcrawl.engine.resources import TEMPLATES


class Symbol(Form, frozen=True, kw_only=True):
    name: str = ""
    draw: tuple[str, ...]


@cache  # a constant, read when it is first wanted
def symbols(file: str = "symbols") -> dict[str, Symbol]:
    return convert(read_yaml(TEMPLATES / f"{file}.yaml"), dict[str, Symbol])


def symbol(name: str, style: Style, turn: float = 0, scale: float = 1.0) -> Stamp:
    return stamp(name, symbols()[name].draw, style, turn, scale)


def prop(placed: Prop, style: Style) -> Stamp:
    drawings = prop_kinds()[placed.kind].drawings
    turn = 0 if placed.secret else placed.turn
    return stamp(placed.kind, drawings[placed.look % len(drawings)], style, turn, placed.scale)


def stamp(name: str, strokes: tuple[str, ...], style: Style, turn: float = 0, scale: float = 1.0) -> Stamp:
    key = (name, strokes, turn, scale)
    if key not in style.stamps:
        style.stamps[key] = _cut(name, strokes, style, turn, scale)
    return style.stamps[key]


def _cut(name: str, strokes: tuple[str, ...], style: Style, turn: float, scale: float) -> Stamp:
    cos, sin = math.cos(turn * math.pi / 2), math.sin(turn * math.pi / 2)

    def place(x: float, y: float) -> Point:
        return round((x * cos - y * sin) * scale, 4) + 0, round((x * sin + y * cos) * scale, 4) + 0

    shapes: list[Path | Label] = []
    for stroke in strokes:
        words = stroke.split()
        role = words.pop(0) if words[1].isalpha() else ""
        verb = words.pop(0)
        if verb == "text":
            x, y, size = map(float, words[:3])
            shapes.append(Label(place(x, y), words[3], size * scale, style[role or "ink"], "number"))
            continue
        points = [place(*point) for point in _points(verb, [float(word) for word in words])]
        if verb in ("line", "limb"):
            shapes.append(line(points, style[role or "ink"], style.stroke * (2.2 if verb == "limb" else 1)))
        elif verb == "wash":
            shapes.append(polygon(points, style[role]))
        else:
            shapes.append(
                polygon(points, "" if verb == "ring" else style[role or "furniture"], style["ink"], style.stroke)
            )
    return Stamp(tuple(shapes), name)


def _points(verb: str, numbers: list[float]) -> list[Point]:
    if verb in ("line", "limb", "poly", "wash"):
        return list(zip(numbers[::2], numbers[1::2]))
    x, y, size = numbers[:3]
    if verb == "box":
        return rectangle(x - size / 2, y - numbers[3] / 2, x + size / 2, y + numbers[3] / 2)
    if verb == "blob":
        rim = circle(0, 0, size, 7 if size < 0.3 else 15)
        swells = [1.05 - min(0.35, 0.12 / size) * wobble(x * 9, y * 9, n) for n in range(len(rim))]
        return [(x + dx * swell, y + dy * swell) for (dx, dy), swell in zip(rim, swells)]
    return circle(x, y, size, 12 if size < 0.13 else 24 if size < 0.5 else 40)
