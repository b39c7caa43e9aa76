"""A level's picture, walls, doors and lights, for any virtual tabletop."""

import json
import math
from typing import Any, NamedTuple

from pegcrawl.engine.draw.png import to_png
from pegcrawl.engine.draw.shapes import Drawing, Point, rectangle
from pegcrawl.engine.errors import BadInput, warn
from pegcrawl.engine.floorplan import polygons
from pegcrawl.engine.floorplan.geometry import ring
from pegcrawl.engine.floorplan.level import Door, Level
from pegcrawl.engine.floorplan.props import prop_kinds
from pegcrawl.engine.floorplan.walls import trace
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.maps.level import draw_floor
from pegcrawl.engine.systems.units import METRES_A_SQUARE
from pegcrawl.engine.world.adventure import Look

USUAL_PX = 100
LEAST_PX = 20
LARGEST_SIDE = 8192
SHORTEST = 0.3  # Foundry's importer thins out shorter segments, which would open gaps

FEET = 5


def square_px_of(look: Look) -> int:
    """Foundry's importer of Universal VTT takes every square for 100 pixels."""
    if not look.is_square_px_given and look.square_px == Look().square_px:
        return USUAL_PX
    if look.square_px < LEAST_PX:
        raise BadInput(f"A tabletop's squares are {LEAST_PX} pixels or more. Raise --square-px, or drop that format.")
    return look.square_px


class Barrier(NamedTuple):
    ends: tuple[Point, Point]
    door: Door


class Scene:
    """In squares, from the picture's top left corner."""

    def __init__(self, atlas: Atlas[Any], level: Level, drawing: Drawing | None = None) -> None:
        """With no `drawing`, it is the bare floor."""
        self.square_px, self.level = square_px_of(atlas.adventure.look), level.number
        self.distance: float = METRES_A_SQUARE if level.metric else FEET
        self.units = "m" if level.metric else "ft"
        plan = trace(level)
        if not drawing:
            # A wall that blocks sight is shown, even where a chasm or a collapse has broken it.
            gaps = [each.outline for each in level.spreads if each.kind in ("chasm", "collapse")]
            drawing = draw_floor(level.unmarked(), atlas.style, [*plan.screens, *polygons.within(plan.walls, gaps)])
        self.size = round(drawing.width), round(drawing.height)
        self.picture = to_png(drawing, self.square_px, atlas.workshop.sprites)
        left, top = self.corner = drawing.box[:2]

        def place(point: Point) -> Point:
            return round(point[0] - left, 3), round(point[1] - top, 3)

        hung = [doorway for doorway in level.doorways if doorway.hung in ("door", "locked", "secret", "portcullis")]
        hinges = [end for doorway in hung for end in doorway.portal.jambs or ()]
        hinges += [screen[n] for screen in plan.screens for n in (0, -1)]
        underpasses = [ring(rectangle(x, y, x + 1, y + 1)) for x, y in level.crossings()]
        self.walls = [[place(point) for point in _thinned(wall, hinges)] for wall in [*plan.walls, *underpasses]]
        self.pillars = [
            [place((x + dx * 0.2, y + dy * 0.2)) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))]
            for chamber in level.chambers
            for x, y in chamber.pillars
        ]
        self.lights = [(place(prop.at), prop_kinds()[prop.kind].light) for prop in level.props if prop.lit]
        doors: dict[tuple[Point, Point], Door] = (
            {(place(plan.mouth[0]), place(plan.mouth[1])): "door"} if plan.mouth else {}
        )
        for doorway in hung:
            one, other = sorted(map(place, doorway.portal.span))
            doors[one, other] = doorway.hung
        self.doors = [Barrier(ends, door) for ends, door in doors.items()]
        self.screens = [Barrier((place(screen[0]), place(screen[-1])), "secret") for screen in plan.screens]
        if level.crossings():
            warn(
                f"Corridors cross on level {level.number}. A flat scene cannot show that: walls block the crossing, "
                "so move tokens over it by hand."
            )
        if max(self.size) * self.square_px > LARGEST_SIDE:
            warn(
                f"Level {level.number} is over {LARGEST_SIDE:,} pixels a side, more than some graphics cards take. "
                "Try a smaller --square-px."
            )

    def barriers(self) -> list[Barrier]:
        """A secret door stands flush with the room's wall, so that no alcove shows where it is."""
        return [doorway for doorway in self.doors if doorway.door != "secret"] + self.screens


def _thinned(wall: list[Point], hinges: list[Point]) -> list[Point]:
    """Without the points that crowd a neighbour on a curve. Those where a door hangs or a straight wall ends stay."""
    kept, spare = [wall[0]], False
    for before, point, after in zip(wall, wall[1:], wall[2:]):
        straight = any(point[0] == other[0] or point[1] == other[1] for other in (before, after))
        is_a_hinge = any(abs(point[0] - x) + abs(point[1] - y) < 0.03 for x, y in hinges)
        is_crowded = math.dist(kept[-1], point) < SHORTEST
        if straight or is_a_hinge:
            if is_crowded and spare:
                kept.pop()
            kept.append(point)
            spare = False
        elif not is_crowded:
            kept.append(point)
            spare = True
    if spare and math.dist(kept[-1], wall[-1]) < SHORTEST:
        kept.pop()
    return [*kept, wall[-1]]


def encoded(data: dict[str, Any]) -> bytes:
    return json.dumps(data, ensure_ascii=False).encode() + b"\n"
