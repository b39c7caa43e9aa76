"""The look of old skin, under a map. It depends only on the map's frame, so that it betrays nothing."""

import math

from pegcrawl.engine.draw.shapes import Box, Path, Point, Shape, polygon, rectangle, rgb
from pegcrawl.engine.floorplan import polygons
from pegcrawl.engine.floorplan.geometry import paced, ring
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.streams import Stream

RIMS = 7


def texture(box: Box, style: Style) -> list[Shape]:
    stream, (left, top, right, bottom) = Stream(str(box), "art/texture"), box
    squares = (right - left) * (bottom - top)

    def anywhere() -> Point:
        return stream.uniform(left, right), stream.uniform(top, bottom)

    def toned(share: float) -> str:
        """The paper's colour, so far towards the rock's; or away from it."""
        pairs = zip(rgb(style["paper"]), rgb(style["rock"] or style["ink"]))
        return "#" + "".join(f"{max(0, min(255, round(a + (b - a) * share))):02x}" for a, b in pairs)

    # It darkens towards its edges, in rims that wander.
    shapes: list[Shape] = [polygon(rectangle(*box), toned(0.8))]
    edge = [
        (x + stream.uniform(-0.3, 0.3), y + stream.uniform(-0.3, 0.3)) for x, y in paced(ring(rectangle(*box)), 0.9)
    ]
    for rim in range(1, RIMS + 1):
        within = polygons.grown([edge], -0.06 * rim * (rim + 1) / 1.6)
        shapes.append(Path(within, fill=toned(0.8 * (1 - rim / RIMS)), closed=True, hidden_edge=True))
    inner = rectangle(left + 1.8, top + 1.8, right - 1.8, bottom - 1.8)
    for share, size, apart in ((0.1, 2.6, 70), (-0.12, 1.8, 90), (0.2, 0.9, 70), (0.45, 0.12, 14)):
        blots = [_blot(anywhere(), size * stream.uniform(0.5, 1.4), stream) for _ in range(int(squares / apart))]
        shapes.append(Path(polygons.intersection(blots, [inner]), fill=toned(share), closed=True, hidden_edge=True))
    fibres = []
    for x, y in (anywhere() for _ in range(int(squares / 2.5))):
        fibres.append([(x, y), (x + stream.uniform(0.15, 0.6), y + stream.uniform(-0.2, 0.2))])
    return [*shapes, Path(fibres, toned(0.75), 0.022, hidden_edge=True)]


def _blot(at: Point, radius: float, stream: Stream) -> list[Point]:
    waves = [(count, stream.uniform(0, math.tau)) for count in (2, 3, 5, 8, 13)]
    steps = 48 if radius > 0.3 else 7
    angles = [step * math.tau / steps for step in range(steps)]
    reaches = [
        radius * (1 + sum(math.sin(count * angle + phase) * 0.45 / count for count, phase in waves)) for angle in angles
    ]
    return [(at[0] + reach * math.cos(angle), at[1] + reach * math.sin(angle)) for angle, reach in zip(angles, reaches)]
