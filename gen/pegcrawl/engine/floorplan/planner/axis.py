"""Which rooms lie in line on the level's axis, and the order in which the rest are added."""

from typing import NamedTuple

from pegcrawl.engine.floorplan.sketch import LevelSketch

Neighbours = dict[int, list[int]]

LONGEST_AXIS = 6


class Axis(NamedTuple):
    rooms: tuple[int, ...]  # from the great room back toward the way in
    cost: float  # for how it looks
    strain: float  # for the corridors that it will force


class Loop(NamedTuple):
    """Two rooms that are placed, and must still be joined through rooms that are not."""

    one: int
    other: int
    links: int
    through: int  # the first of those rooms


class Step(NamedTuple):
    room: int
    placed: list[int]  # its neighbours that are there before it, the latest first
    loops: list[Loop]  # that are open once it is placed


def neighbours_of(level: LevelSketch, with_hidden: bool = True) -> Neighbours:
    neighbours: Neighbours = {room.id: [] for room in level.rooms}
    for way in level.ways:
        if not way.is_stub and (with_hidden or not way.hidden):
            neighbours[way.source].append(way.target)
            neighbours[way.target].append(way.source)
    return neighbours


def steps_from(start: int, neighbours: Neighbours) -> dict[int, int]:
    steps, queue = {start: 0}, [start]
    for room in queue:
        for other in neighbours[room]:
            if other not in steps:
                steps[other] = steps[room] + 1
                queue.append(other)
    return steps


def axes_of(level: LevelSketch) -> list[Axis]:
    """Paths with no short cut between their rooms. None takes a secret way, which a line of doors would point at."""
    neighbours, in_sight = neighbours_of(level), neighbours_of(level, with_hidden=False)
    steps = steps_from(level.start, in_sight)
    # Rooms that cannot be made smaller would soon run off the page.
    wanted = min(level.manner.axis, 4 if any(room.shape_is_given for room in level.rooms) else LONGEST_AXIS)
    paths: list[tuple[int, ...]] = [(room,) for room in _great_rooms(level, steps)]
    axes = []
    for path in paths:
        head, tail = path[0], path[-1]
        detour = len(path) - 1 + steps[tail] - steps[head]
        too_short, too_long = wanted - len(path), len(path) - wanted
        is_entered_at_its_foot = tail == level.start or level.manner.axis < 3
        cost = 4 * max(0, too_short) + 3 * max(0, too_long) + detour + (0 if is_entered_at_its_foot else 2)
        axes.append(Axis(path, cost + _smallness(level, head), _strain(neighbours, path)))
        if len(path) < LONGEST_AXIS and (tail != level.start or len(path) == 1):
            onward = (room for room in in_sight[tail] if room not in path)
            paths += [(*path, room) for room in onward if not any(room in neighbours[other] for other in path[:-1])]
    return axes


def _strain(neighbours: Neighbours, axis: tuple[int, ...]) -> float:
    """A loop that has fewer rooms beside the axis than on it must make up the difference in corridor."""
    loops = _open_loops(neighbours, list(axis))
    return 2.5 * sum(max(0, abs(axis.index(one) - axis.index(other)) - links + 1) for one, other, links, _ in loops)


def _great_rooms(level: LevelSketch, steps: dict[int, int]) -> list[int]:
    """The goal; on a level without it, any room that is deep enough."""
    if level.goal in steps and not level.room(level.goal).shape_is_given:
        return [level.goal]
    depth = min(3, max(steps.values()))
    return [room for room in steps if steps[room] >= depth]


def _smallness(level: LevelSketch, room: int) -> float:
    """A room that cannot be enlarged makes a poor end to an axis, unless it is large already."""
    sketch = level.room(room)
    return max(0, 50 - sketch.extent[0] * sketch.extent[1]) / 8 if sketch.shape_is_given else 0


def placing_order(neighbours: Neighbours, axis: tuple[int, ...]) -> list[Step]:
    """The axis; then the shortest loops, while there is room to close them; and the branches last."""
    placed, order, loops = [axis[0]], [], list[Loop]()
    while len(placed) < len(neighbours):
        if len(placed) < len(axis):
            room = axis[len(placed)]
        elif loops:
            room = loops[0].through
        else:
            waiting = (other for each in placed for other in neighbours[each] if other not in placed)
            room = max(waiting, key=lambda other: len(neighbours[other]))
        before = [other for other in reversed(placed) if other in neighbours[room]]
        placed.append(room)
        loops = _open_loops(neighbours, placed)
        order.append(Step(room, before, loops))
    return order


def _open_loops(neighbours: Neighbours, placed: list[int]) -> list[Loop]:
    loops: dict[frozenset[int], Loop] = {}
    for start in reversed(placed):
        queue = [(room, 2, room) for room in neighbours[start] if room not in placed]
        seen = {room for room, _, _ in queue}
        for room, links, first in queue:
            for other in neighbours[room]:
                if other in placed and other != start:
                    loops.setdefault(frozenset((start, other)), Loop(start, other, links, first))
                elif other not in placed and other not in seen:
                    seen.add(other)
                    queue.append((other, links + 1, first))
    return sorted(loops.values(), key=lambda loop: loop.links)
