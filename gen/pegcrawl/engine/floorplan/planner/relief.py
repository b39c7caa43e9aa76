"""What changes the floor of one room: a dais, a ledge, a fallen corner."""

import math

from pegcrawl.engine.floorplan import polygons
from pegcrawl.engine.floorplan.geometry import Point, arc, contains, distance_to_segment, ring
from pegcrawl.engine.floorplan.plan import Chamber, Spread, SpreadKind, contour_of
from pegcrawl.engine.floorplan.planner.survey import Laid, Survey
from pegcrawl.engine.floorplan.planner.wear import craggy, lump
from pegcrawl.engine.streams import Stream

LEAST_FLOOR = {"ledge": 20, "collapse": 18}  # whole squares
CLEAR_OF_A_DOOR = 0.7


def _laid(kind: SpreadKind, room: int, outline: list[Point]) -> Laid:
    return Laid(Spread(kind=kind, rooms=(room,), edge=contour_of(outline)), {room: kind})


def _is_clear(outline: list[Point], doorsteps: list[Point]) -> bool:
    edges = list(zip(outline, ring(outline)[1:]))
    return not any(
        contains(outline, step) or min(distance_to_segment(step, a, b) for a, b in edges) < CLEAR_OF_A_DOOR
        for step in doorsteps
    )


def dais(survey: Survey, room: int) -> Laid | None:
    """At the head of a great room; elsewhere in the middle, in the shape of the room."""
    chamber = survey.chambers[room]
    is_given = survey.level.room(room).terrain_is_given
    if chamber.form == "great" and chamber.shape in ("hall", "rectangle"):
        head = _head_of(chamber)
        if _is_clear(head, survey.doorsteps(room)):
            return _laid("dais", room, head)
    is_cramped = min(chamber.extent) < 7 or room in survey.railed
    if not is_given and (is_cramped or chamber.shape in ("hall", "ell", "cave")):
        return None
    (x, y), share = chamber.middle, min(0.6, 4 / min(chamber.extent))
    return _laid("dais", room, [(x + (across - x) * share, y + (down - y) * share) for across, down in chamber.outline])


def _head_of(chamber: Chamber) -> list[Point]:
    """It is cut to the room when it is drawn."""
    x, top = chamber.middle[0], chamber.at[1]
    head = next((annex for annex in chamber.annexes if annex.side == "north" and annex.kind in ("apse", "bay")), None)
    half = head.extent[0] / 2 + 0.45 if head else 2.5
    front = arc(x, top - (1.7 if head else 0), half + 0.1, 0, 180, 20)
    if head and head.kind == "bay":
        front = [(x + half + 0.1, top + 0.6), (x - half - 0.1, top + 0.6)]
    return [*front, (x - half - 0.1, top - 4), (x + half + 0.1, top - 4)]


def against_a_wall(survey: Survey, room: int, kind: SpreadKind, stream: Stream) -> Laid | None:
    """A ledge or a collapse, as far from the doors as can be."""
    chamber, doorsteps = survey.chambers[room], survey.doorsteps(room)
    if len(chamber.whole_squares) < LEAST_FLOOR[kind] and not survey.level.room(room).terrain_is_given:
        return None
    corner = max(chamber.outline, key=lambda point: min(math.dist(point, step) for step in doorsteps) + stream.random())
    largest = min(chamber.extent) * (0.5 if kind == "ledge" else 0.4) + 0.3
    for radius in (largest, largest * 0.8, largest * 0.6):
        outline = craggy(lump(corner, radius, stream, corners=16), stream, 0.1)
        if kind == "collapse":  # it takes the wall with it, and little of the rock behind
            outline = polygons.largest(polygons.intersection([outline], polygons.grown([chamber.floor], 0.55)))
        is_alone = kind == "ledge" or (
            set(survey.shares(outline)) == {room} and _spares_the_ways(survey, corner, radius)
        )
        if is_alone and _is_clear(outline, doorsteps) and not contains(outline, chamber.middle):
            return _laid(kind, room, outline)
    return None


def _spares_the_ways(survey: Survey, corner: Point, radius: float) -> bool:
    lines = (passage.middle_line() for passage in survey.plan.passages)
    return all(math.dist(corner, point) > 1.25 * radius + 0.7 for line in lines for point in line)
