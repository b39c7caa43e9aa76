"""What a planner is given, and what it must do. It knows nothing else of an adventure."""

from typing import Literal, NamedTuple, Protocol

from pegcrawl.engine.floorplan.plan import AnnexKind, PlainDoor, Plan, Shape, Terrain
from pegcrawl.engine.streams import Stream

NOWHERE = 0  # the target of a way that leads to no room


class RoomSketch(NamedTuple):
    """Its shape, extent and terrain are wishes, unless they are given."""

    id: int
    level: int
    shape: Shape
    extent: tuple[int, int]  # the long side first
    terrain: Terrain = "plain"
    shape_is_given: bool = False
    terrain_is_given: bool = False
    may_flood: bool = True
    may_be_tiny: bool = True
    hidden: bool = False  # it is not on the players' map

    @property
    def may_stretch(self) -> bool:
        """A long or a great room is still that, if it is drawn out further."""
        return not self.shape_is_given or (self.shape in ("rectangle", "hall", "cave") and self.extent[0] >= 9)


class WaySketch(NamedTuple):
    name: str
    source: int
    target: int
    door: PlainDoor
    # A trap needs a corridor to lie in, a barred door is best in a shared wall, and stairs should lie above each other.
    build: Literal["passage", "corridor", "shared-wall", "stairs", "drop"]
    hidden: bool = False

    @property
    def is_stub(self) -> bool:
        """It leaves the level, and takes only an alcove on it."""
        return self.target == NOWHERE or self.build in ("stairs", "drop")


class Manner(NamedTuple):
    """A way of building: a row of a theme's `building` table, which tables/themes/common/building.yaml explains."""

    axis: int
    head: Literal["apse", "transept", "rotunda", "bay", "none"]
    galleries: float
    gallery_annex: AnnexKind | None
    hall_annex: AnnexKind | None
    room_annex: AnnexKind | None
    ornament: float
    wide: float
    narrow: float
    steps: float
    rock: int
    smooth: bool
    mined: bool
    rough: bool


class LevelSketch(NamedTuple):
    number: int
    rooms: tuple[RoomSketch, ...]
    ways: tuple[WaySketch, ...]  # that have an end on it; the first is the chief way in
    goal: int | None
    manner: Manner

    def room(self, number: int) -> RoomSketch:
        return next(room for room in self.rooms if room.id == number)

    def end_of(self, stub: WaySketch) -> int:
        """The room that it opens from, on this level."""
        return stub.source if any(room.id == stub.source for room in self.rooms) else stub.target

    @property
    def start(self) -> int:
        return self.end_of(self.ways[0])

    @property
    def is_entered_from_outside(self) -> bool:
        return self.ways[0].target == NOWHERE


class Planner(Protocol):
    def plan(self, levels: list[LevelSketch], stream: Stream) -> Plan: ...
