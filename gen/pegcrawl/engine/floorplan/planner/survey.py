"""A finished level as the overlays see it: where they may go, and what they have made of each room so far."""

from typing import NamedTuple

from pegcrawl.engine.floorplan import polygons
from pegcrawl.engine.floorplan.geometry import Point, area, bounds, overlap
from pegcrawl.engine.floorplan.plan import Bridge, Plan, Spread, Terrain
from pegcrawl.engine.floorplan.polygons import Polygon
from pegcrawl.engine.floorplan.sketch import LevelSketch


class Laid(NamedTuple):
    spread: Spread
    terrains: dict[int, Terrain]
    bridges: tuple[Bridge, ...] = ()


class Survey:
    def __init__(self, plan: Plan, level: LevelSketch) -> None:
        self.plan, self.level = plan, level
        self.chambers = {chamber.room: chamber for chamber in plan.chambers}
        self.boxes = {room: bounds(chamber.floor) for room, chamber in self.chambers.items()}
        self.terrains: dict[int, Terrain] = {}
        self.railed = {portal.room for portal in plan.portals if plan.passage(portal.passage).rails}

    def doorsteps(self, room: int) -> list[Point]:
        return [portal.doorstep for portal in self.plan.portals if portal.room == room]

    def is_open_to(self, room: int, source: int) -> bool:
        """Nothing runs between a secret room and the rest, where the players would follow it."""
        sketch = self.level.room(room)
        is_spoken_for = room in self.terrains or sketch.terrain_is_given
        return room == source or not (is_spoken_for or sketch.hidden or self.level.room(source).hidden)

    def shares(self, outline: Polygon) -> dict[int, float]:
        """How much of each room's floor it covers, if any."""
        box, shares = bounds(outline), {}
        for room, chamber in self.chambers.items():
            if overlap(box, self.boxes[room]) and (shared := polygons.shared_area(outline, chamber.floor)) > 0:
                shares[room] = shared / area(chamber.floor)
        return shares
