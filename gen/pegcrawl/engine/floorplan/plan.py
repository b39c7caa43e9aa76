"""A floor plan. It knows rooms by id and ways by name, and nothing of what they hold.

Squares are (x, y), x to the east and y to the south.
"""

import math
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from pegcrawl.engine.floorplan import polygons, shapes
from pegcrawl.engine.floorplan.geometry import Point, middle_of
from pegcrawl.engine.floorplan.shapes import STEPS, Side, centre_of

Ordinate = Annotated[int, Meta(ge=-8, le=256)]
Measure = Annotated[float, Meta(ge=-8, le=256)]
Extent = Annotated[int, Meta(ge=2, le=61)]
Turn = Annotated[int, Meta(ge=0, le=3)]
Square = tuple[Ordinate, Ordinate]
Spot = tuple[Measure, Measure]

# Points, as "x,y x,y ...". A cave has hundreds, and so each takes one line of a saved file.
_POINT = r"-?[0-9]{1,3}(\.[0-9]{1,3})?,-?[0-9]{1,3}(\.[0-9]{1,3})?"
Contour = Annotated[str, Meta(pattern=f"^({_POINT}( {_POINT}){{2,}})?$", max_length=20_000)]

Shape = Literal["rectangle", "hall", "rotunda", "octagon", "cross", "apse", "ell", "cave"]
Form = Literal["room", "great", "gallery", "crossroads"]
AnnexKind = Literal["niche", "apse", "bay", "cell", "adit", "tower"]
SpreadKind = Literal["water", "stream", "chasm", "collapse", "ledge", "dais"]
Terrain = Literal["plain", "shore", SpreadKind]
PlainDoor = Literal["door", "arch", "opening", "portcullis"]

FURNISHED_ANNEXES = ("apse", "bay")


def contour_of(points: Iterable[Point]) -> str:
    return " ".join([f"{round(x, 2) + 0:g},{round(y, 2) + 0:g}" for x, y in points])


def points_of(contour: str) -> list[Point]:
    numbers = list(map(float, contour.replace(",", " ").split()))
    return list(zip(numbers[::2], numbers[1::2]))


class _Piece(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Annex(_Piece, frozen=True, kw_only=True):
    """It belongs to its room, and leads nowhere else."""

    kind: AnnexKind
    at: Square
    extent: tuple[Annotated[int, Meta(ge=1, le=13)], Annotated[int, Meta(ge=1, le=13)]]
    side: Side  # the wall that it opens in


class Chamber(_Piece, frozen=True, kw_only=True, tag="chamber", tag_field="region", dict=True):
    """The floor of a room."""

    room: int
    level: int
    shape: Shape
    hewn: bool  # its walls are rough
    at: Square
    extent: tuple[Extent, Extent]
    turn: Turn
    form: Form = "room"
    annexes: Annotated[tuple[Annex, ...], Meta(max_length=80)] = ()
    pillars: Annotated[tuple[Spot, ...], Meta(max_length=80)] = ()
    timbered: bool = False
    wall: Contour = ""  # of a cave, in place of its shape's
    boulders: Annotated[tuple[Contour, ...], Meta(max_length=20)] = ()  # columns of rock

    @property
    def middle(self) -> Point:
        return self.at[0] + self.extent[0] / 2, self.at[1] + self.extent[1] / 2

    @cached_property
    def outline(self) -> tuple[Point, ...]:
        """Without its annexes."""
        if self.wall:
            return tuple(points_of(self.wall))
        return shapes.worn_outline(self.shape, self.at, self.extent, self.turn, self.hewn)

    @cached_property
    def floor(self) -> tuple[Point, ...]:
        return self._with(self.annexes)

    def _with(self, annexes: Iterable[Annex]) -> tuple[Point, ...]:
        added = [shapes.annex_outline(each.kind, each.at, each.extent, each.side, self.hewn) for each in annexes]
        return tuple(polygons.largest(polygons.union([self.outline, *added]))) if added else self.outline

    @cached_property
    def rock(self) -> list[list[Point]]:
        return [points_of(boulder) for boulder in self.boulders if boulder]

    @cached_property
    def whole_squares(self) -> frozenset[Square]:
        """Those that a prop can stand on."""
        floor = self._with(each for each in self.annexes if each.kind in FURNISHED_ANNEXES)
        return shapes.whole_squares([floor, *self.rock])


class Passage(_Piece, frozen=True, kw_only=True, tag="passage", tag_field="region"):
    """A corridor or a tunnel; or, if only one portal opens on it, the alcove of a way that leaves the level."""

    id: int
    level: int
    course: Annotated[list[Square], Meta(min_length=1, max_length=200)]  # its corners, from its first portal
    rough: bool
    breadth: Literal["narrow", "usual", "wide"] = "usual"
    steps: bool = False  # they go down from its first portal
    rails: bool = False
    timbered: bool = False
    wall: Contour = ""  # of a tunnel, which winds
    line: Contour = ""  # and down its middle

    def squares(self) -> list[Square]:
        return list(_along(self.course))

    def middle_line(self) -> list[Point]:
        return points_of(self.line) or list(map(centre_of, self.squares()))


class Portal(_Piece, frozen=True, kw_only=True):
    """Where a passage meets a chamber. Whether it is locked or secret is for the graph to say."""

    room: int
    passage: int
    way: str
    side: Side
    square: Square  # the passage's, just outside the chamber
    door: PlainDoor
    bare: bool = False  # the door hangs at the other end
    jambs: tuple[Spot, Spot] | None = None  # where a door would span a tunnel: left and right, on the way out
    mouth: Spot | None = None  # where its way opens into a cave

    @property
    def doorstep(self) -> Point:
        """Just inside the room."""
        return self.mouth or centre_of((self.square[0] - STEPS[self.side][0], self.square[1] - STEPS[self.side][1]))

    @property
    def span(self) -> tuple[Point, Point]:
        """The ends of its door."""
        (x, y), (dx, dy) = centre_of(self.square), STEPS[self.side]
        return self.jambs or ((x + dy / 2, y - dx / 2), (x - dy / 2, y + dx / 2))

    @property
    def at(self) -> Point:
        return middle_of(*self.span)

    def squares_kept_clear(self) -> set[Square]:
        x, y = self.doorstep
        reach = 0.6 if self.mouth else 0
        return {(math.floor(x + dx), math.floor(y + dy)) for dx in (-reach, 0, reach) for dy in (-reach, 0, reach)}


class Ground(_Piece, frozen=True, kw_only=True, tag="ground", tag_field="overlay"):
    """What the spreads make of a room's floor, in one word for the key."""

    room: int
    terrain: Terrain


class Spread(_Piece, frozen=True, kw_only=True, tag="spread", tag_field="overlay", dict=True):
    """What lies over the plan with no regard for its walls. It never makes or breaks a link."""

    kind: SpreadKind
    rooms: Annotated[tuple[int, ...], Meta(min_length=1)]  # that it reaches
    edge: Annotated[Contour, Meta(min_length=1)]

    @cached_property
    def outline(self) -> list[Point]:
        return points_of(self.edge)


class Bridge(_Piece, frozen=True, kw_only=True, tag="bridge", tag_field="overlay"):
    room: int
    ends: tuple[Spot, Spot]


class Prop(_Piece, frozen=True, kw_only=True, tag="prop", tag_field="overlay"):
    room: int
    kind: str
    at: Spot  # its middle
    turn: Turn = 0  # quarter turns clockwise from standing against a north wall
    scale: Annotated[float, Meta(gt=0, le=4)] = 1.0
    look: Annotated[int, Meta(ge=0, le=99)] = 0  # which of its drawings
    lit: bool = False
    secret: bool = False


class Numeral(_Piece, frozen=True, kw_only=True, tag="numeral", tag_field="overlay"):
    """The floor that is kept clear for a room's number."""

    room: int
    at: Spot


Overlay = Ground | Spread | Bridge | Prop | Numeral


def rooms_under(overlay: Overlay) -> tuple[int, ...]:
    return overlay.rooms if isinstance(overlay, Spread) else (overlay.room,)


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

    def passage(self, number: int) -> Passage:
        return next(region for region in self.regions if isinstance(region, Passage) and region.id == number)

    def portals_of(self, room: int) -> list[Portal]:
        """Clockwise from the north."""
        found = [portal for portal in self.portals if portal.room == room]
        return sorted(found, key=lambda portal: (list(STEPS).index(portal.side), place_along_wall(portal)))

    def terrain(self, room: int) -> Terrain:
        grounds = (each.terrain for each in self.overlays if isinstance(each, Ground) and each.room == room)
        return next(grounds, "plain")

    def props(self, room: int) -> list[Prop]:
        return [each for each in self.overlays if isinstance(each, Prop) and each.room == room]

    def over(self, room: int) -> list[Overlay]:
        return [each for each in self.overlays if room in rooms_under(each)]

    def track(self, passage: Passage) -> list[Point]:
        """Its middle line, run on to the middle of each of its rooms."""
        line = passage.middle_line()
        for portal in (portal for portal in self.portals if portal.passage == passage.id):
            (x, y), middle = portal.doorstep, self.chamber(portal.room).middle
            if not portal.mouth:
                middle = (x, middle[1]) if STEPS[portal.side][1] else (middle[0], y)
            else:  # in a cave, the tracks meet midway between their mouths
                ends = [each.doorstep for each in self.portals_of(portal.room) if self.passage(each.passage).rails]
                middle = middle_of(ends[0], ends[-1] if len(ends) > 1 else middle)
            line = [middle, (x, y), *line][::-1]
        return line

    def furnished(self, room: int, furniture: list[Overlay]) -> "Plan":
        """With this in place of the room's props and numeral."""
        kept = [each for each in self.overlays if not (isinstance(each, Prop | Numeral) and each.room == room)]
        overlays = sorted([*kept, *furniture], key=lambda overlay: rooms_under(overlay)[0])
        return Plan(regions=self.regions, portals=self.portals, overlays=overlays)

    def only(self, rooms: Collection[int], ways: Collection[str]) -> "Plan":
        portals = [portal for portal in self.portals if portal.room in rooms and portal.way in ways]
        opened = {portal.passage for portal in portals}
        regions: list[Chamber | Passage] = [chamber for chamber in self.chambers if chamber.room in rooms]
        regions += [passage for passage in self.passages if passage.id in opened]
        overlays = [each for each in self.overlays if any(room in rooms for room in rooms_under(each))]
        return Plan(regions=regions, portals=portals, overlays=overlays)


def place_along_wall(portal: Portal) -> float:
    """From the west on a north or south wall; from the north on the others."""
    return portal.doorstep[0 if STEPS[portal.side][1] else 1]


def _along(corners: list[Square]) -> Iterator[Square]:
    yield corners[0]
    for (x, y), (to_x, to_y) in pairwise(corners):
        while (x, y) != (to_x, to_y):
            x, y = x + (to_x > x) - (to_x < x), y + (to_y > y) - (to_y < y)
            yield x, y
