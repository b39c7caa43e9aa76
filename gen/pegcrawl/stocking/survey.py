"""What the graph decides: distances, roles, and where the keys lie."""

from collections import deque
from collections.abc import Callable, Iterable

from pegcrawl.model.dungeon import Dungeon, Link, Room
from pegcrawl.streams import Stream

ENTRANCE = 1


def steps_from(start: int, links: Iterable[Link], enter: Callable[[int], bool] = lambda room: True) -> dict[int, int]:
    """How many links away each room is that can be walked to. A chute goes only down."""
    onward: dict[int, list[int]] = {}
    for link in links:
        onward.setdefault(link.source, []).append(link.target)
        if link.kind != "chute":
            onward.setdefault(link.target, []).append(link.source)
    steps, queue = {start: 0}, deque([start])
    while queue:
        here = queue.popleft()
        for there in onward.get(here, ()):
            if there not in steps and enter(there):
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


def is_open(link: Link) -> bool:
    """Whether the party can count on it, both ways, once they have any key that it needs."""
    return not link.hidden and link.kind != "chute"


def assign_roles(dungeon: Dungeon, goal: int | None) -> None:
    steps = steps_from(ENTRANCE, dungeon.links)
    before_goal = (
        [
            (link.hidden, steps[link.other(goal)], link.other(goal))
            for link in dungeon.links
            if goal in (link.source, link.target)
        ]
        if goal
        else []
    )
    for room in dungeon.rooms:
        ways = sum(room.id in (link.source, link.target) and not link.hidden for link in dungeon.links)
        room.steps = steps[room.id]
        if room.id in (ENTRANCE, goal):
            room.role = "lair" if room.id == goal else "entrance"
        elif before_goal and room.id == min(before_goal)[2]:
            room.role = "threshold"
        else:
            room.role = "dead-end" if ways <= 1 else "hub" if ways >= 4 else "side"
    for level in dungeon.levels:  # every level has a hall, where three ways meet if nowhere four do
        rooms = dungeon.on_level(level)
        meeting = [
            room
            for room in rooms
            if room.role == "side" and sum(room.id in (link.source, link.target) for link in dungeon.links) >= 3
        ]
        if meeting and not any(room.role == "hub" for room in rooms):
            meeting[0].role = "hub"


def goal_of(dungeon: Dungeon) -> Room | None:
    return next((room for room in dungeon.rooms if room.role == "lair"), None)


def place_keys(dungeon: Dungeon, goal: int | None, stream: Stream) -> None:
    """One after the other, each in a room already reached, so that no two locks hold each other's key."""
    while waiting := [link for link in dungeon.links if link.locked and link.key is None]:
        usable = [link for link in dungeon.links if not link.locked or link.key is not None]
        in_the_open = [link for link in usable if is_open(link)]
        openly, somehow = steps_from(ENTRANCE, in_the_open), steps_from(ENTRANCE, usable)
        lock = min(
            waiting,
            key=lambda link: min((room not in openly, room not in somehow) for room in (link.source, link.target)),
        )
        in_sight = lock.source in openly or lock.target in openly
        rooms = [room for room in openly if room not in (ENTRANCE, goal)]
        if not rooms and not in_sight:
            rooms = [room for room in somehow if room not in (ENTRANCE, goal)]
        short_of_goal = steps_from(ENTRANCE, in_the_open, lambda room: room != goal)
        holders = [link.key for link in dungeon.links]
        depth = min(dungeon.room(lock.source).steps, dungeon.room(lock.target).steps)
        awkward = {
            room: (
                room not in short_of_goal,
                holders.count(room),
                room in (lock.source, lock.target),
                abs(somehow[room] - depth) > 2,
            )
            for room in rooms
        }
        lock.key = min(stream.shuffled(rooms), key=awkward.__getitem__, default=ENTRANCE)
