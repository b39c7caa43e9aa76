"""A level as a Foundry scene."""

from itertools import pairwise
from typing import Any

from pegcrawl.engine.draw.shapes import Point
from pegcrawl.engine.exports.tabletop.scene import Scene, encoded
from pegcrawl.engine.floorplan.level import Door
from pegcrawl.engine.handouts.atlas import Atlas, Files

Document = dict[str, Any]

# Foundry migrates a document with no version as if it were ancient, and refuses one that is newer than itself.
STATS = {"coreVersion": "13.341"}
FIRST_LEVEL = "defaultLevel0000"  # in version 14, walls and tokens that name no level are on this one
LIGHT_ALPHA = 0.05  # Foundry's own 0.5 washes the map out


def foundry_files(atlas: Atlas[Any]) -> Files:
    for level in atlas.floors():
        scene, picture = Scene(atlas, level), f"foundry-{level.number}.png"
        name = f"{atlas.adventure.title}, level {level.number}"
        yield picture, scene.picture
        yield f"foundry-{level.number}.json", encoded(walled_scene(scene, name, picture))


def plain_scene(name: str, picture: str, size: tuple[int, int], grid: Document) -> Document:
    """Version 13 has the picture in `background`, and 14 in `levels`."""
    return {
        "name": name,
        "width": size[0],
        "height": size[1],
        "padding": 0,
        "grid": grid,
        "background": {"src": picture},
        "levels": [{"_id": FIRST_LEVEL, "name": name, "background": {"src": picture}}],
        "tokenVision": False,
        "walls": [],
        "lights": [],
        "_stats": STATS,
    }


def walled_scene(scene: Scene, name: str, picture: str) -> Document:
    px = scene.square_px

    def wall(a: Point, b: Point, door: Door | None = None) -> Document:
        see_through = {"sight": 0, "light": 0} if door == "portcullis" else {}
        return {
            "c": [round(value * px) for value in (*a, *b)],
            "door": 0 if not door else 2 if door == "secret" else 1,
            "ds": 2 if door == "locked" else 0,
            **see_through,
        }

    def light(at: Point, reach: float) -> Document:
        config = {"dim": reach, "bright": reach / 2, "color": "#ffd9a0", "alpha": LIGHT_ALPHA}
        return {"x": round(at[0] * px), "y": round(at[1] * px), "config": config}

    grid = {"type": 1, "size": px, "distance": scene.distance, "units": scene.units}
    walls = [wall(a, b) for line in [*scene.walls, *scene.pillars] for a, b in pairwise(line)]
    return plain_scene(name, picture, (scene.size[0] * px, scene.size[1] * px), grid) | {
        "tokenVision": True,
        "walls": walls + [wall(*doorway.ends, doorway.door) for doorway in scene.barriers()],
        "lights": [light(at, reach * scene.distance) for at, reach in scene.lights],
    }
