"""A floor plan. It knows rooms by id and ways by name, and nothing of what they hold.

Squares are (x, y), x to the east and y to the south.
"""

from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from pegcrawl.engine.floorplan import shapes
from pegcrawl.engine.floorplan.geometry import Point
from pegcrawl.engine.floorplan.shapes import STEPS, Side

Ordinate = Annotated[int, Meta(ge=-8, le=256)]
Measure = Annotated[float, Meta(ge=-8, le=256)]
Extent = Annotated[int, Meta(ge=3, le=41)]
Turn = Annotated[int, Meta(ge=0, le=3)]
Square = tuple[Ordinate, Ordinate]

Shape = Literal["rectangle", "hall", "rotunda", "octagon", "cross", "apse", "ell", "cave"]
Terrain = Literal["plain", "water", "chasm", "dais"]
PlainDoor = Literal["door", "arch", "opening", "portcullis"]


class _Piece(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Chamber(_Piece, frozen=True, kw_only=True, tag="chamber", tag_field="region", dict=True):
    """The floor of a room."""

    room: int
    level: int
    shape: Shape
    hewn: bool  # its walls are rough
    at: Square
    extent: tuple[Extent, Extent]
    turn: Turn

    @property
    def middle(self) -> Point:
        return self.at[0] + self.extent[0] / 2, self.at[1] + self.extent[1] / 2

    @cached_property
    def outline(self) -> tuple[Point, ...]:
        return shapes.worn_outline(self.shape, self.at, self.extent, self.turn, self.hewn)

    @cached_property
    def whole_squares(self) -> frozenset[Square]:
        """Those that are floor nearly to their corners, so that a prop can stand on them."""
        return shapes.whole_squares(self.outline, self.at, self.extent)

    @cached_property
    def footprint(self) -> shapes.Footprint:
        return shapes.footprint(self.shape, self.extent, self.turn)

    def floor_squares(self) -> set[Square]:
        return {(x + self.at[0], y + self.at[1]) for x, y in self.footprint.squares}

    def pillars(self) -> list[Point]:
        """Two rows down a hall, on odd squares, so that none stands before a door."""
        if self.shape != "hall":
            return []
        (left, top), (w, h) = self.at, self.extent
        if w >= h:
            spots = [(x, y) for x in range(1, w - 1, 2) for y in (1, h - 2)]
        else:
            spots = [(x, y) for y in range(1, h - 1, 2) for x in (1, w - 2)]
        return [(left + x + 0.5, top + y + 0.5) for x, y in spots]

    def chasm_line(self) -> tuple[int, int]:
        """The axis that a chasm would cut and the odd square that it would run along, where no door is."""
        axis = 0 if self.extent[0] >= self.extent[1] else 1
        return axis, self.at[axis] + (self.extent[axis] // 2 - 1) // 2 * 2 + 1

    def dais_squares(self) -> set[Square]:
        x, y = map(int, self.middle)
        return {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


class Passage(_Piece, frozen=True, kw_only=True, tag="passage", tag_field="region"):
    """A corridor; or, if only one portal opens on it, the alcove of a way that leaves the level."""

    id: int
    level: int
    course: Annotated[list[Square], Meta(min_length=1, max_length=200)]  # its corners, from its first portal
    rough: bool

    def squares(self) -> list[Square]:
        return list(_along(self.course))


class Portal(_Piece, frozen=True, kw_only=True):
    """Where a passage meets a chamber. Whether it is locked or secret is for the graph to say."""

    room: int
    passage: int
    way: str
    side: Side
    square: Square  # the passage's, just outside the chamber
    door: PlainDoor

    @property
    def doorstep(self) -> Square:
        return self.square[0] - STEPS[self.side][0], self.square[1] - STEPS[self.side][1]


class Ground(_Piece, frozen=True, kw_only=True, tag="ground", tag_field="overlay"):
    room: int
    terrain: Terrain


class Prop(_Piece, frozen=True, kw_only=True, tag="prop", tag_field="overlay", omit_defaults=True):
    room: int
    kind: str
    at: tuple[Measure, Measure]  # its middle
    turn: Turn = 0  # quarter turns clockwise from standing against a north wall
    scale: Annotated[float, Meta(gt=0, le=4)] = 1.0
    lit: bool = False
    secret: bool = False


class Numeral(_Piece, frozen=True, kw_only=True, tag="numeral", tag_field="overlay"):
    """The floor that is kept clear for a room's number."""

    room: int
    at: tuple[Measure, Measure]


Overlay = Ground | Prop | Numeral


class Plan(_Piece, frozen=True, kw_only=True):
    regions: Annotated[list[Chamber | Passage], Meta(max_length=1500)] = []
    portals: Annotated[list[Portal], Meta(max_length=2000)] = []
    overlays: Annotated[list[Overlay], Meta(max_length=5000)] = []

    @property
    def chambers(self) -> list[Chamber]:
        return [region for region in self.regions if isinstance(region, Chamber)]

    @property
    def passages(self) -> list[Passage]:
        return [region for region in self.regions if isinstance(region, Passage)]

    def chamber(self, room: int) -> Chamber:
        return next(region for region in self.regions if isinstance(region, Chamber) and region.room == room)

    def portals_of(self, room: int) -> list[Portal]:
        """Clockwise from the north."""
        found = [portal for portal in self.portals if portal.room == room]
        return sorted(found, key=lambda portal: (list(STEPS).index(portal.side), portal.square))

    def terrain(self, room: int) -> Terrain:
        grounds = (each.terrain for each in self.overlays if isinstance(each, Ground) and each.room == room)
        return next(grounds, "plain")

    def props(self, room: int) -> list[Prop]:
        return [each for each in self.overlays if isinstance(each, Prop) and each.room == room]

    def furnished(self, room: int, furniture: list[Overlay]) -> "Plan":
        """With this in place of the room's props and numeral."""
        kept = [each for each in self.overlays if each.room != room or isinstance(each, Ground)]
        overlays = sorted([*kept, *furniture], key=lambda overlay: overlay.room)
        return Plan(regions=self.regions, portals=self.portals, overlays=overlays)

    def only(self, rooms: Collection[int], ways: Collection[str]) -> "Plan":
        portals = [portal for portal in self.portals if portal.room in rooms and portal.way in ways]
        opened = {portal.passage for portal in portals}
        regions: list[Chamber | Passage] = [chamber for chamber in self.chambers if chamber.room in rooms]
        regions += [passage for passage in self.passages if passage.id in opened]
        return Plan(regions=regions, portals=portals, overlays=[each for each in self.overlays if each.room in rooms])


def _along(corners: list[Square]) -> Iterator[Square]:
    yield corners[0]
    for (x, y), (to_x, to_y) in pairwise(corners):
        while (x, y) != (to_x, to_y):
            x, y = x + (to_x > x) - (to_x < x), y + (to_y > y) - (to_y < y)
            yield x, y
