"""Universal VTT (.dd2vtt)."""

import base64
import math
from typing import Any

from pegcrawl.engine.draw.shapes import Point
from pegcrawl.engine.exports.tabletop.scene import Scene, encoded
from pegcrawl.engine.handouts.atlas import Atlas, Files


def universal_files(atlas: Atlas[Any]) -> Files:
    """Roll20 needs the picture as a file of its own."""
    for level in atlas.floors():
        scene = Scene(atlas, level)
        yield f"level-{level.number}.png", scene.picture
        yield f"level-{level.number}.dd2vtt", _universal(scene)


def _universal(scene: Scene) -> bytes:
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
        for (a, b), door in scene.barriers()
        if door != "secret"
    ]
    return encoded(
        {
            "format": 0.3,
            "resolution": {"map_origin": xy((0, 0)), "map_size": xy(scene.size), "pixels_per_grid": scene.square_px},
            "line_of_sight": [
                list(map(xy, wall))
                for wall in [*scene.walls, *scene.pillars, *(screen.ends for screen in scene.screens)]
            ],
            "objects_line_of_sight": [],  # Foundry's importer never reads it
            "portals": portals,
            "lights": [
                {"position": xy(at), "range": reach, "intensity": 1, "color": "ffffd9a0", "shadows": True}
                for at, reach in scene.lights
            ],
            "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
            "image": base64.b64encode(scene.picture).decode(),
        }
    )
