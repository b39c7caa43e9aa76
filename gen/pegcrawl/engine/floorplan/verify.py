"""Rebuilds the links from the bare floor, and compares them with the graph."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations

from pegcrawl.engine.errors import PegcrawlError
from pegcrawl.engine.floorplan import polygons
from pegcrawl.engine.floorplan.corridors import floor_of, reach_into
from pegcrawl.engine.floorplan.geometry import Point, area, bounds, contains, overlap
from pegcrawl.engine.floorplan.plan import Chamber, Plan
from pegcrawl.engine.floorplan.polygons import Polygon

THINNEST_WALL = 0.2  # floors that are nearer than this count as joined
SCRAP = 0.2  # squares of area


class PlanError(PegcrawlError):
    """The floor does not show the graph."""


def verify(plan: Plan, ways: Mapping[str, tuple[int, int]]) -> None:
    """`ways` has the two rooms of each, by its name."""
    levels = {chamber.room: chamber.level for chamber in plan.chambers}
    opened = {(portal.way, portal.room) for portal in plan.portals}
    expected: Counter[tuple[int, ...]] = Counter()
    for name, rooms in ways.items():
        here = sorted(room for room in rooms if room in levels)
        if not all((name, room) in opened for room in here):
            raise PlanError(f"The way {name} is not on the map.")
        is_flat = len(here) == 2 and levels[here[0]] == levels[here[1]]
        expected.update([tuple(here)] if is_flat else [(room,) for room in here])
    found = Counter(rooms for level in sorted(set(levels.values())) for rooms in _joined(plan, level))
    for joined in (expected - found) + (found - expected):
        raise PlanError(f"The ways of rooms {list(joined)} differ between map and graph.")


def _joined(plan: Plan, level: int) -> Iterator[tuple[int, ...]]:
    """For each piece of floor outside the rooms, the rooms that it touches."""
    chambers = {chamber.room: chamber for chamber in plan.chambers if chamber.level == level}
    boxes = {room: bounds(chamber.floor) for room, chamber in chambers.items()}

    def touched(polygon: Polygon) -> tuple[int, ...]:
        box = bounds(polygon)
        near = [room for room in sorted(chambers) if overlap(box, boxes[room], THINNEST_WALL)]
        wider = polygons.grown([polygon], THINNEST_WALL / 2, rounded=False)
        return tuple(room for room in near if polygons.intersection(wider, [chambers[room].floor]))

    for one, other in combinations(chambers, 2):
        if overlap(boxes[one], boxes[other], THINNEST_WALL) and other in touched(chambers[one].floor):
            raise PlanError(f"Rooms {one} and {other} have no wall between them.")
    for layer in _layers(plan, level, chambers):
        dug = polygons.grown(layer, THINNEST_WALL / 2, rounded=False)
        for piece in polygons.difference(dug, [chamber.floor for chamber in chambers.values()]):
            if area(piece) > SCRAP:
                yield touched(piece)


def _layers(plan: Plan, level: int, chambers: dict[int, Chamber]) -> list[list[list[Point]]]:
    """The passages' floors. One that passes under another is in a layer of its own."""
    layers: list[list[list[Point]]] = [[]]
    dug: set[tuple[int, int]] = set()
    for passage in (passage for passage in plan.passages if passage.level == level):
        portals = [portal for portal in plan.portals if portal.passage == passage.id]
        floor = floor_of(passage, portals, chambers)
        for portal in portals:
            chamber = chambers[portal.room]
            if contains(chamber.floor, portal.at) or not (portal.jambs or reach_into(chamber, portal)):
                raise PlanError(f"The way {portal.way} meets room {portal.room} where no door can be.")
        squares = set() if passage.wall else set(passage.squares())
        if squares & dug and not squares & dug & {portal.square for portal in portals}:
            layers.append(floor)
        else:
            layers[0] += floor
        dug |= squares
    return layers
