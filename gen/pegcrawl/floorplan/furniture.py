"""Places a room's number and props: never on a doorstep, a pillar, a chasm or each other."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pegcrawl.floorplan.shapes import Square, chasm_line, dais_squares, middle, pillars, whole_squares
from pegcrawl.model.dungeon import STEPS, Dungeon, Prop, Room
from pegcrawl.model.props import PropKind, prop_kinds
from pegcrawl.streams import Stream

LARGE = 42  # whole squares
GRAND = 1.5

_BEHIND = list(STEPS.values())  # by turn: the way to the wall that a prop stands against


class _Spot(NamedTuple):
    squares: frozenset[Square]
    at: tuple[float, float]
    turn: int


def furnish(dungeon: Dungeon, room: Room, stream: Stream) -> bool:
    """Whether there was floor for everything that the key names."""
    floor = set(whole_squares(room))
    blocked = {(math.floor(x), math.floor(y)) for x, y in pillars(room)}
    if room.terrain == "chasm":
        axis, line = chasm_line(room)
        bridge = math.floor(middle(room)[1 - axis])
        blocked |= {s for s in floor if s[axis] == line or (abs(s[axis] - line) == 1 and s[1 - axis] == bridge)}
    doorsteps = set()
    for link, end in dungeon.exits(room.id):
        (x, y), (dx, dy) = link.doorway(end), STEPS[end.side]
        doorsteps.add((x - dx, y - dy))
    wanted = [
        Prop(kind=detail.prop, at=(0, 0), lit=detail.lit, secret=detail.role == "trap")
        for detail in room.details
        if detail.prop
    ]
    # Secret marks come last, so that they never move what the players see.
    wanted.sort(key=lambda prop: (prop.secret, prop_kinds()[prop.kind].stands != "centre"))
    named = any(detail.role in ("monster", "boss") for detail in room.details)
    for crowding in range(4):
        room.props, room.number_at = [], (0, 0)
        free = floor - blocked - doorsteps
        queue = list(wanted)
        if (
            crowding == 0
            and queue
            and prop_kinds()[queue[0].kind].stands == "centre"
            and min(room.extent) >= 5 + 2 * named
        ):
            _place(room, queue.pop(0), free, floor, stream, shrink=False)
        lettered = _number(room, free, free | doorsteps, named and crowding < 3)
        if lettered & (floor - blocked - doorsteps - free):  # the middle is taken, and leaves a name no room
            continue
        free -= lettered
        if all(_place(room, prop, free, floor, stream, shrink=crowding > 1) for prop in queue) and {
            prop.kind for prop in room.props
        } == {prop.kind for prop in wanted}:
            for prop in wanted:
                _repeat(room, prop, free, floor, stream)
            return True
    return False


def _number(room: Room, free: set[Square], clear: set[Square], named: bool) -> set[Square]:
    """The number takes a square; a monster's name, three more beneath it."""
    cx, cy = middle(room)

    def needs(x: int, y: int) -> set[Square]:
        return {(x, y), *((x + dx, y + 1) for dx in (-1, 0, 1) if named)}

    x, y = min(
        sorted(free or clear),
        key=lambda s: (len(needs(*s) - clear), math.hypot(s[0] + 0.5 - cx, s[1] + 0.5 + 0.4 * named - cy)),
    )
    room.number_at = (x + 0.5, y + 0.5)
    return needs(x, y)


def _spots(size: tuple[int, int], free: set[Square], floor: set[Square], backed: bool) -> Iterator[_Spot]:
    """Where a prop fits: with a wall behind it, or anywhere."""
    for turn, (dx, dy) in enumerate(_BEHIND if backed else _BEHIND[:2]):
        w, h = size[::-1] if turn % 2 else size
        block = [(i, j) for i in range(w) for j in range(h)]
        behind = [(i + dx, j + dy) for i, j in block if (i + dx, j + dy) not in block]
        corners = list(free)
        for i, j in behind if backed else ():
            corners = [(x, y) for x, y in corners if (x + i, y + j) not in floor]
        for i, j in block[1:]:
            corners = [(x, y) for x, y in corners if (x + i, y + j) in free]
        for x, y in sorted(corners):
            yield _Spot(frozenset([(x + i, y + j) for i, j in block]), (x + w / 2, y + h / 2), turn)


def _place(room: Room, prop: Prop, free: set[Square], floor: set[Square], stream: Stream, shrink: bool) -> bool:
    kind = prop_kinds()[prop.kind]
    # What stands alone in a large room is drawn to suit it, if it is a thing that comes in any size.
    grand = kind.grand and not shrink and len(floor) >= LARGE and len(free) > 0.7 * len(floor)
    size, scale = ((1, 1), 1 / max(kind.size)) if shrink else (kind.size, 1.0)
    if grand:
        size, scale = (math.ceil(kind.size[0] * GRAND), math.ceil(kind.size[1] * GRAND)), GRAND
    spots = list(_spots(size, free, floor, kind.stands != "centre")) or list(_spots(size, free, floor, False))
    if not spots:
        return False
    steps = dais_squares(room) if room.terrain == "dais" else set()

    def fault(spot: _Spot) -> float:
        from_middle = math.dist(spot.at, middle(room))
        astride = 3 * (bool(spot.squares & steps) and not spot.squares <= steps)
        beside_number = 0.8 * (abs(spot.at[1] - room.number_at[1]) < 1 and abs(spot.at[0] - room.number_at[0]) < 1.6)
        crowded = sum(math.dist(spot.at, other.at) < 2 for other in room.props)
        if kind.stands == "centre":
            return astride + from_middle + beside_number + 0.1 * stream.random()
        pull = (
            -from_middle if kind.stands == "corner" else 0.4 * abs(spot.at[spot.turn % 2] - middle(room)[spot.turn % 2])
        )
        return astride + crowded + pull + stream.random()

    _put(room, prop, min(spots, key=fault), free, scale)
    return True


def _put(room: Room, prop: Prop, spot: _Spot, free: set[Square], scale: float) -> None:
    room.props.append(
        Prop(kind=prop.kind, at=spot.at, turn=spot.turn, scale=round(scale, 2), lit=prop.lit, secret=prop.secret)
    )
    free -= spot.squares


def _repeat(room: Room, prop: Prop, free: set[Square], floor: set[Square], stream: Stream) -> None:
    """More of what comes in numbers: in line with the first, or facing it across the room; heaps lie anywhere."""
    kind: PropKind = prop_kinds()[prop.kind]
    first = next(other for other in room.props if other.kind == prop.kind)
    for _ in range(
        min(kind.most - 1 + 2 * (kind.most > 1 and len(floor) >= LARGE), len(floor) // 7) if first.scale == 1 else 0
    ):
        spots = list(_spots(kind.size, free, floor, True))
        if kind.stands != "corner":
            spots = [spot for spot in spots if spot.turn % 2 == first.turn % 2]
        if not spots or len(free) < len(floor) * 0.4:
            return
        along = first.turn % 2

        def fault(spot: _Spot, along: int = along) -> float:
            if kind.stands == "corner":
                return 2 * stream.random() - math.dist(spot.at, middle(room))
            return abs(spot.at[along] - first.at[along]) + (0.5 if spot.turn != first.turn else 0)

        _put(room, prop, min(spots, key=fault), free, 1.0)
