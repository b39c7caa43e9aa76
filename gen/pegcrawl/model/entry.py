"""The wording of a room's entry in the key, which the handouts print and the stocking keeps short."""

import re
from typing import NamedTuple

from pegcrawl.model.dungeon import BETWEEN_LEVELS, NOWHERE, Detail, Dungeon, End, Link, Room

ROOM_NUMBER = re.compile(r"\brooms? (\d+(?:(?:, | and )\d+(?! [a-z]*s\b))*)")

# These read as the subject of a sentence: "3 ghouls are arguing", not "3 ghouls: are arguing".
_SUBJECTS = ("monster", "boss", "leader")
_DOORS = {"door": "door", "arch": "arch", "opening": "passage", "portcullis": "portcullis"}


class Exit(NamedTuple):
    """Reads as: side: way, room, note."""

    side: str
    way: str
    room: int | None
    note: str
    key: int | None = None

    def __str__(self) -> str:
        note = f" ({self.note}{self.key or ''})" if self.note else ""
        return f"{self.side}: {self.way}{self.room or ''}{note}."


def bullet(detail: Detail) -> tuple[str, str]:
    """The part in bold, and the rest."""
    if detail.role in _SUBJECTS:
        return detail.label, f" {detail.text}"
    if not detail.spot:
        return f"{detail.label}:", f" {detail.text}"
    return f"{detail.label}:", f" {detail.spot}{',' if detail.role == 'treasure' else '.'} {detail.text}"


def exits_of(dungeon: Dungeon, room: Room) -> list[Exit]:
    return [_exit(dungeon, link, end) for link, end in dungeon.exits(room.id)]


def _exit(dungeon: Dungeon, link: Link, end: End) -> Exit:
    side = end.side.capitalize()
    if link is dungeon.entrance:
        return Exit(side, "the way outside", None, "")
    gate = "locked " if link.locked else "secret " if link.hidden else "trapped " if link.trap else ""
    note = end.tell or (f"{link.lock} lock; key in " if link.key else "no key" if link.locked else "")
    if link.kind in BETWEEN_LEVELS:
        down = end.room == link.source
        if link.kind == "chute":
            return Exit(side, "chute down to " if down else "chute from ", link.other(end.room), "one way")
        way = f"{'hidden shaft' if link.kind == 'shaft' else gate + 'stairs'} {'down' if down else 'up'} to "
    else:
        way = f"{gate}{_DOORS.get(end.door, 'door')} to "
    if link.target == NOWHERE:
        return Exit(side, way + "a cave-in", None, note)
    return Exit(side, way, link.other(end.room), note, link.key)


def word_count(dungeon: Dungeon, room: Room) -> int:
    parts = [str(room.id), room.title, room.faction, room.description, *map(str, exits_of(dungeon, room))]
    return len(
        " ".join(
            [*parts, *("".join(bullet(detail)) for detail in room.details if detail.text and not detail.apart)]
        ).split()
    )
