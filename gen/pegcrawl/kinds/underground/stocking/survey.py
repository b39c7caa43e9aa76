"""What the graph decides: distances, roles, and where the keys lie."""

from pegcrawl.engine.streams import Stream
from pegcrawl.kinds.underground.model import ENTRANCE, Dungeon, Room
from pegcrawl.kinds.underground.walking import is_open, steps_from


def assign_roles(dungeon: Dungeon, goal: int | None) -> None:
    steps = steps_from(ENTRANCE, dungeon.links)
    threshold = _threshold(dungeon, goal, steps) if goal else None
    for room in dungeon.rooms:
        room.steps = steps[room.id]
        in_sight = sum(room.id in link.rooms and not link.hidden for link in dungeon.links)
        if room.id == goal:
            room.role = "lair"
        elif room.id == ENTRANCE:
            room.role = "entrance"
        elif room.id == threshold:
            room.role = "threshold"
        elif in_sight <= 1:
            room.role = "dead-end"
        else:
            room.role = "hub" if in_sight >= 4 else "side"
    for level in dungeon.levels:
        _ensure_a_hub(dungeon, dungeon.on_level(level))


def _threshold(dungeon: Dungeon, goal: int, steps: dict[int, int]) -> int:
    """The room from which the party is likeliest to come upon the goal."""
    links = [link for link in dungeon.links if goal in link.rooms]
    return min((link.hidden, steps[link.other(goal)], link.other(goal)) for link in links)[2]


def _ensure_a_hub(dungeon: Dungeon, rooms: list[Room]) -> None:
    """Every level has a hall, where three ways meet if nowhere four do."""
    if any(room.role == "hub" for room in rooms):
        return
    for room in rooms:
        if room.role == "side" and sum(room.id in link.rooms for link in dungeon.links) >= 3:
            room.role = "hub"
            return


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
