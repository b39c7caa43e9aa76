"""A level for a virtual tabletop: Universal VTT (.dd2vtt) and a Foundry scene."""

import base64
import json
import math
from itertools import pairwise
from typing import Any, NamedTuple

from pegcrawl.engine.draw.png import to_png
from pegcrawl.engine.draw.shapes import Point, rectangle
from pegcrawl.engine.errors import warn
from pegcrawl.engine.floorplan import polygons
from pegcrawl.engine.floorplan.geometry import ring
from pegcrawl.engine.floorplan.level import Door, Level
from pegcrawl.engine.floorplan.props import prop_kinds
from pegcrawl.engine.floorplan.walls import trace
from pegcrawl.engine.handouts.atlas import Atlas, Files
from pegcrawl.engine.maps.level import draw_floor
from pegcrawl.engine.systems.units import METRES_A_SQUARE

LARGEST_SIDE = 8192
SHORTEST = 0.3  # Foundry's importer thins out shorter segments, which would open gaps

FEET = 5


def universal_files(atlas: Atlas[Any]) -> Files:
    for level in atlas.floors():
        yield f"level-{level.number}.dd2vtt", Scene(atlas, level).universal()


def foundry_files(atlas: Atlas[Any]) -> Files:
    for level in atlas.floors():
        scene, picture = Scene(atlas, level), f"foundry-{level.number}.png"
        yield picture, scene.picture
        yield f"foundry-{level.number}.json", scene.foundry(picture)


class Barrier(NamedTuple):
    ends: tuple[Point, Point]
    door: Door


class Scene:
    """In squares, from the picture's top left corner."""

    def __init__(self, atlas: Atlas[Any], level: Level) -> None:
        square_px = atlas.adventure.look.square_px
        self.distance: float = METRES_A_SQUARE if level.metric else FEET
        self.units = "m" if level.metric else "ft"
        self.name, self.level, self.square_px = (
            f"{atlas.adventure.title}, level {level.number}",
            level.number,
            square_px,
        )
        plan = trace(level)
        # A wall that blocks sight is shown, even where a chasm or a collapse has broken it.
        broken = polygons.within(
            plan.walls, [each.outline for each in level.spreads if each.kind in ("chasm", "collapse")]
        )
        drawing = draw_floor(level.unmarked(), atlas.style, [*plan.screens, *broken])
        self.size = round(drawing.width), round(drawing.height)
        self.picture = to_png(drawing, square_px, atlas.workshop.sprites)
        left, top = drawing.box[:2]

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
        if max(self.size) * square_px > LARGEST_SIDE:
            warn(
                f"Level {level.number} is over {LARGEST_SIDE:,} pixels a side, more than some graphics cards take. "
                "Try a smaller --square-px."
            )

    def barriers(self) -> list[Barrier]:
        """A secret door stands flush with the room's wall, so that no alcove shows where it is."""
        return [doorway for doorway in self.doors if doorway.door != "secret"] + self.screens

    def universal(self) -> bytes:
        def xy(point: Point) -> dict[str, float]:
            return {"x": point[0], "y": point[1]}

        portals = [
            {
                "position": xy(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)),
                "bounds": [xy(a), xy(b)],
                "rotation": round(math.atan2(b[1] - a[1], b[0] - a[0]), 6),
                "closed": True,
                "freestanding": False,
            }
            for (a, b), door in self.barriers()
            if door != "secret"
        ]
        return _encoded(
            {
                "format": 0.3,
                "resolution": {"map_origin": xy((0, 0)), "map_size": xy(self.size), "pixels_per_grid": self.square_px},
                "line_of_sight": [
                    list(map(xy, wall)) for wall in [*self.walls, *(screen.ends for screen in self.screens)]
                ],
                "objects_line_of_sight": [list(map(xy, pillar)) for pillar in self.pillars],
                "portals": portals,
                "lights": [
                    {"position": xy(at), "range": reach, "intensity": 1, "color": "ffffd9a0", "shadows": True}
                    for at, reach in self.lights
                ],
                "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
                "image": base64.b64encode(self.picture).decode(),
            }
        )

    def foundry(self, picture: str) -> bytes:
        def wall(a: Point, b: Point, door: Door | None = None) -> dict[str, Any]:
            ends = [round(value * self.square_px) for value in (*a, *b)]
            see_through = {"sight": 0, "light": 0} if door == "portcullis" else {}
            return {
                "c": ends,
                "door": 0 if not door else 2 if door == "secret" else 1,
                "ds": 2 * (door == "locked"),
                **see_through,
            }

        walls = [wall(a, b) for line in [*self.walls, *self.pillars] for a, b in pairwise(line)]
        return _encoded(
            {
                "name": self.name,
                "width": self.size[0] * self.square_px,
                "height": self.size[1] * self.square_px,
                "padding": 0,
                "grid": {"type": 1, "size": self.square_px, "distance": self.distance, "units": self.units},
                "background": {"src": picture},
                "levels": [{"name": f"Level {self.level}", "background": {"src": picture}}],
                "tokenVision": True,
                "walls": walls + [wall(*doorway.ends, doorway.door) for doorway in self.barriers()],
                "lights": [
                    {
                        "x": round(x * self.square_px),
                        "y": round(y * self.square_px),
                        "config": {
                            "dim": reach * self.distance,
                            "bright": reach * self.distance / 2,
                            "color": "#ffd9a0",
                        },
                    }
                    for (x, y), reach in self.lights
                ],
            }
        )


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


def _encoded(data: dict[str, Any]) -> bytes:
    return json.dumps(data, ensure_ascii=False).encode() + b"\n"
