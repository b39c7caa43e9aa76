"""A plan of format 1 is all whole squares. This rebuilds the links from them, and compares those with the graph."""

from collections import Counter
from collections.abc import Iterator, Mapping

from pegcrawl.engine.floorplan.plan import Plan
from pegcrawl.engine.floorplan.shapes import STEPS, Square, footprint
from pegcrawl.engine.floorplan.sketch import NOWHERE
from pegcrawl.engine.floorplan.verify import PlanError

Exit = tuple[int, str, Square, int]  # a room, its side, the doorway, and the room that is reached on this level


def verify_squares(plan: Plan, ways: Mapping[str, tuple[int, int]]) -> None:
    """`ways` has the two rooms of each, by its name."""
    levels = {chamber.room: chamber.level for chamber in plan.chambers}
    portals = {(portal.way, portal.room): portal for portal in plan.portals}
    expected: Counter[Exit] = Counter()
    for name, (source, target) in ways.items():
        for room, other in ((source, target), (target, source)):
            if room == NOWHERE:
                continue
            if (name, room) not in portals:
                raise PlanError(f"The way from room {room} to {_called(other)} is not on the map.")
            portal = portals[name, room]
            expected[room, portal.side, portal.square, other if levels.get(other) == levels[room] else NOWHERE] += 1
    found = Counter(each for level in sorted(set(levels.values())) for each in _walk(plan, level))
    for room, side, _, other in (expected - found) + (found - expected):
        raise PlanError(
            f"On level {levels[room]}, the way {side} from room {room} to {_called(other)} "
            "differs between map and graph."
        )


def _called(room: int) -> str:
    return f"room {room}" if room else "its end"


def _walk(plan: Plan, level: int) -> Iterator[Exit]:
    """From each room, follow every corridor that touches it."""
    floor: dict[Square, int] = {}
    chambers = {chamber.room: chamber for chamber in plan.chambers if chamber.level == level}
    footprints = {room: footprint(each.shape, each.extent, each.turn) for room, each in chambers.items()}
    for chamber in chambers.values():
        for square in ((x + chamber.at[0], y + chamber.at[1]) for x, y in footprints[chamber.room].squares):
            if floor.setdefault(square, chamber.room) != chamber.room:
                raise PlanError(f"Rooms {chamber.room} and {floor[square]} overlap.")
    dug = Counter(square for passage in plan.passages if passage.level == level for square in passage.squares())
    for square in dug.keys() & floor.keys():
        raise PlanError(f"A corridor runs through room {floor[square]}.")
    for (x, y), room in floor.items():
        for side, (dx, dy) in STEPS.items():
            doorway = (x + dx, y + dy)
            if floor.get(doorway, room) != room:
                raise PlanError(f"Rooms {room} and {floor[doorway]} have no wall between them.")
            if doorway in dug:
                chamber = chambers[room]
                inside = (x - chamber.at[0], y - chamber.at[1])
                if not any((port.square, port.side) == (inside, side) for port in footprints[room].ports):
                    raise PlanError(f"A corridor meets room {room} where no door can be.")
                yield room, side, doorway, _follow((x, y), doorway, floor, dug)


def _follow(before: Square, here: Square, floor: dict[Square, int], dug: Counter[Square]) -> int:
    for _ in range(2 * len(dug)):
        x, y = here
        onward = [(x + dx, y + dy) for dx, dy in STEPS.values()]
        if dug[here] > 1:  # a crossing: straight on
            onward = [(2 * x - before[0], 2 * y - before[1])]
        onward = [square for square in onward if square != before and (square in dug or square in floor)]
        if len(onward) > 1:
            raise PlanError(f"Corridors merge at square {x}, {y}.")
        if not onward or onward[0] in floor:
            return floor[onward[0]] if onward else NOWHERE
        before, here = here, onward[0]
    raise PlanError(f"The corridor at square {here[0]}, {here[1]} runs in a ring.")
