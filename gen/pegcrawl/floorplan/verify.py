"""Rebuilds the links from the bare squares, and compares them with the graph."""

from collections import Counter
from collections.abc import Iterator

from pegcrawl.errors import PegcrawlError
from pegcrawl.floorplan.shapes import Square, floor_squares, footprint
from pegcrawl.model.dungeon import STEPS, Dungeon, squares_along


class PlanError(PegcrawlError):
    """The squares do not show the graph."""


def _dug(dungeon: Dungeon, level: int) -> Iterator[Square]:
    rooms = {room.id for room in dungeon.on_level(level)}
    for link in dungeon.ways:
        if link.source in rooms:
            yield from squares_along(link.corridor)
        for end in link.ends:
            if end.room in rooms:
                yield from squares_along(end.stub)


def crossing_squares(dungeon: Dungeon, level: int) -> list[Square]:
    """Where one corridor passes under another."""
    return [square for square, count in Counter(_dug(dungeon, level)).items() if count > 1]


def verify(dungeon: Dungeon) -> None:
    for level in dungeon.levels:
        rooms = {room.id for room in dungeon.on_level(level)}
        expected: Counter[tuple[int, str, Square, int]] = Counter(
            (end.room, end.side, link.doorway(end), 0 if end.stub else link.other(end.room))
            for link in dungeon.ways
            for end in link.ends
            if end.room in rooms
        )
        found = Counter(_walk(dungeon, level))
        for room, side, _, other in (expected - found) + (found - expected):
            beyond = f"room {other}" if other else "its end"
            raise PlanError(
                f"On level {level}, the way {side} from room {room} to {beyond} differs between map and graph."
            )


def _walk(dungeon: Dungeon, level: int) -> Iterator[tuple[int, str, Square, int]]:
    """From each room, follow every corridor that touches it, to the room that it reaches (0 for none)."""
    floor: dict[Square, int] = {}
    for room in dungeon.on_level(level):
        for square in floor_squares(room):
            if floor.setdefault(square, room.id) != room.id:
                raise PlanError(f"Rooms {room.id} and {floor[square]} overlap.")
    dug = Counter(_dug(dungeon, level))
    for square in dug.keys() & floor.keys():
        raise PlanError(f"A corridor runs through room {floor[square]}.")
    for (x, y), number in floor.items():
        for side, (dx, dy) in STEPS.items():
            doorway = (x + dx, y + dy)
            if floor.get(doorway, number) != number:
                raise PlanError(f"Rooms {number} and {floor[doorway]} have no wall between them.")
            if doorway in dug:
                room = dungeon.room(number)
                ports = footprint(room.shape, room.extent, room.turn).ports
                if not any(port[:2] == ((x - room.at[0], y - room.at[1]), side) for port in ports):
                    raise PlanError(f"A corridor meets room {number} where no door can be.")
                yield number, side, doorway, _follow((x, y), doorway, floor, dug)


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
            return floor[onward[0]] if onward else 0
        before, here = here, onward[0]
    raise PlanError(f"The corridor at square {here[0]}, {here[1]} runs in a ring.")
