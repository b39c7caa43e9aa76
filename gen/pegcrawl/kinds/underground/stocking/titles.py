"""Chooses each room's kind, and a title that no other room has."""

from collections import Counter

from pegcrawl.engine.tables.roller import Roller, Wish
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Text, capital, join
from pegcrawl.kinds.underground.landmarks import in_a_sentence
from pegcrawl.kinds.underground.model import Room
from pegcrawl.kinds.underground.stocking.scene import Scene

LAST_STEP = 10
OTHER_TITLE_CHANCE = 0.35
TRIES_AT_A_TITLE = 12


def kind_of(scene: Scene, room: Room) -> Row | None:
    library = scene.roller.library
    lair = library["bosses"].named(room.row) if room.role == "lair" else None
    return lair or library["rooms"].named(room.row)


def name_rooms(scene: Scene) -> None:
    """Rooms with a part to play choose first, while there are kinds to suit them."""
    for room in sorted(scene.dungeon.rooms, key=lambda room: (room.id not in scene.fixtures, room.role == "side")):
        if not room.title:
            name_room(scene, room)


def name_room(scene: Scene, room: Room) -> None:
    roller = scene.within(room, "kind")
    others = [other for other in scene.dungeon.rooms if other is not room]
    row = _choose_kind(scene, room, others, roller)
    room.row = row.name
    if not room.landmark:
        room.title = _title(scene, room, row, {str(other.title).lower() for other in others}, roller)


def _choose_kind(scene: Scene, room: Room, others: list[Room], roller: Roller) -> Row:
    uses = Counter(other.row for other in others)
    role = "hub" if room.role == "lair" else room.role
    use, turns = scene.fixtures.get(room.id), roller.turns(roller.library["rooms"])
    hand = max(len(turns) // 2, len(scene.dungeon.rooms))

    def is_within(steps: float) -> Wish:
        """Of its place in the routine, which runs from the entrance to the farthest room."""
        return lambda row: not row.get("order") or abs(row.number("order") - LAST_STEP * scene.depth(room)) <= steps

    return roller.pick(
        "rooms",
        lambda row: ("wet" in row.tags) == (room.terrain == "water"),
        lambda row: row.name != room.row,
        lambda row: all((tag in row.tags) == (role == tag) for tag in ("entrance", "threshold")),
        lambda row: uses[row.name] < 2,
        lambda row: not uses[row.name],
        lambda row: not use or any(use in feature.tags for feature in row.rows_of("features")),
        is_within(4),
        lambda row: turns.get(row, 0) < hand,
        is_within(2.5),
        lambda row: role in row.tags,
        is_within(1),
    )


def _title(scene: Scene, room: Room, row: Row, taken: set[str], roller: Roller) -> Text:
    """A kind that recurs takes its other title; after that, a word such as Old; at last, its number."""
    titles = [capital(roller.say(row)), capital(roller.say(row, "also"))]
    if roller.stream.chance(OTHER_TITLE_CHANCE):
        titles.reverse()
    for title in titles:
        if title and str(title).lower() not in taken:
            return title
    first = titles[0] or titles[1]
    for _ in range(TRIES_AT_A_TITLE):
        title = scene.phrase("again", title=first if first.mentions() else in_a_sentence(first))
        if str(title).lower() not in taken:
            return title
    return join(first, f" {room.id}")
