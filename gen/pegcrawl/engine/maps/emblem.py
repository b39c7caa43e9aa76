"""An adventure's emblem: a charge that suits its theme, on a field with a border."""

import math
from typing import NamedTuple

from pegcrawl.engine.draw.shapes import Label, Path, Point, circle, placed, polygon
from pegcrawl.engine.floorplan.geometry import paced, ring
from pegcrawl.engine.maps.stamps import stamp, symbols
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.streams import Stream

FIELDS = ("roundel", "shield", "lozenge", "octagon", "rosette")
BORDERS = ("beads", "rays", "lines", "teeth")
INNER = 0.82  # of the field, within its border


class Emblem(NamedTuple):
    charge: str
    field: str
    border: str


def emblem_of(seed: str, theme: str) -> Emblem:
    stream, charges = Stream(seed, f"art/emblem/{theme}"), symbols("emblems")
    fitting = [name for name, charge in charges.items() if theme in charge.name.split()]
    return Emblem(stream.pick(fitting or list(charges)), stream.pick(FIELDS), stream.pick(BORDERS))


def draw_charge(name: str, at: Point, size: float, style: Style) -> list[Path | Label]:
    return list(placed(stamp(name, symbols("emblems")[name].draw, style).shapes, at, size))


def draw_emblem(emblem: Emblem, at: Point, size: float, style: Style) -> list[Path | Label]:
    ink, outer = style["ink"], _field(emblem.field)
    inner = [(x * INNER, y * INNER) for x, y in outer]
    shapes: list[Path | Label] = [
        polygon(outer, style["floor"], style["floor"], 0.1),
        polygon(outer, style["floor"], ink, 0.025),
        _border(emblem.border, outer, ink),
        polygon(inner, style["floor"], ink, 0.01),
    ]
    lift = -0.04 if emblem.field == "shield" else 0
    shapes += draw_charge(emblem.charge, (0, lift), 0.48 if emblem.field == "lozenge" else 0.56, style)
    return list(placed(shapes, at, size))


def _field(name: str) -> list[Point]:
    if name == "shield":
        flank = [(0.44 * math.cos(angle / 10) ** 0.75, 0.52 * math.sin(angle / 10) ** 1.25) for angle in range(16)]
        return [(-0.44, -0.46), (0, -0.5), (0.44, -0.46), *flank, (0, 0.54), *((-x, y) for x, y in flank[::-1])]
    if name == "lozenge":
        return [(0, -0.56), (0.56, 0), (0, 0.56), (-0.56, 0)]
    if name == "rosette":
        swells = [0.92 + 0.1 * abs(math.sin(n * math.pi / 8)) for n in range(96)]
        return [(x * swell, y * swell) for (x, y), swell in zip(circle(0, 0, 0.5, 96), swells)]
    return circle(0, 0, 0.53, 16)[1::2] if name == "octagon" else circle(0, 0, 0.5, 48)


def _border(name: str, outer: list[Point], ink: str) -> Path:
    def ringed(share: float, pace: float) -> list[Point]:
        return [(x * share, y * share) for x, y in paced(ring(outer), pace)]

    if name == "beads":
        return Path([circle(x, y, 0.016, 8) for x, y in ringed(0.905, 0.11)], fill=ink, closed=True)
    if name == "rays":
        return Path([list(ends) for ends in zip(ringed(INNER, 0.045), ringed(1, 0.045))], ink, 0.008)
    if name == "teeth":
        return Path([[pair[n % 2] for n, pair in enumerate(zip(ringed(INNER, 0.06), ringed(1, 0.06)))]], ink, 0.01)
    return Path([[(x * 0.91, y * 0.91) for x, y in outer]], ink, 0.018, closed=True)
