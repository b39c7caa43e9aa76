"""What a planner is given, and what it must do. It knows nothing else of an adventure."""

from typing import Literal, NamedTuple, Protocol

from pegcrawl.engine.floorplan.plan import PlainDoor, Plan, Shape, Terrain
from pegcrawl.engine.streams import Stream

NOWHERE = 0  # the target of a way that leads to no room


class RoomSketch(NamedTuple):
    id: int
    level: int
    shape: Shape
    extent: tuple[int, int]  # the long side first
    terrain: Terrain
    steps: int  # from the entrance


class WaySketch(NamedTuple):
    name: str
    source: int
    target: int
    door: PlainDoor
    # A trap needs a corridor to lie in, a barred door is best in a shared wall, and stairs should lie above each other.
    build: Literal["passage", "corridor", "shared-wall", "stairs", "drop"]


class Sketch(NamedTuple):
    rooms: list[RoomSketch]
    ways: list[WaySketch]  # the first is the way in
    rough: bool


class Planner(Protocol):
    def door_places(self, shape: Shape, extent: tuple[int, int]) -> int:
        """How many ways a room like this can have."""

    def plan(self, sketch: Sketch, stream: Stream) -> Plan: ...
