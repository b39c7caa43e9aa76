"""Places a room's number and props: never on a doorstep, a pillar, a chasm or each other."""

import math
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from pegcrawl.engine.floorplan.plan import Numeral, Overlay, Plan, Prop
from pegcrawl.engine.floorplan.props import prop_kinds
from pegcrawl.engine.floorplan.shapes import STEPS, Square
from pegcrawl.engine.streams import Stream

LARGE = 42  # whole squares
GRAND = 1.5

_BEHIND = list(STEPS.values())  # by turn: the way to the wall that a prop stands against


class Wanted(NamedTuple):
    kind: str
    lit: bool = False
    secret: bool = False


class Squeeze(IntEnum):
    """What is given up, each in turn, until everything fits."""

    NOTHING = 0
    THE_MIDDLE = 1  # the number takes it, and not the centrepiece
    FULL_SIZE = 2
    ROOM_FOR_A_NAME = 3


class _Spot(NamedTuple):
    squares: frozenset[Square]
    at: tuple[float, float]
    turn: int


def furnish(plan: Plan, room: int, wanted: Sequence[Wanted], named: bool, stream: Stream) -> list[Overlay] | None:
    """Nothing, if there is no floor for it all. `named`: a name is written under the room's number."""
    # Secret marks come last, so that they never move what the players see.
    queue = sorted(wanted, key=lambda each: (each.secret, prop_kinds()[each.kind].stands != "centre"))
    for squeeze in Squeeze:
        floor = _Floor(plan, room, stream)
        if floor.arrange(queue, named, squeeze):
            for each in queue:
                floor.repeat(each)
            return [Numeral(room=room, at=floor.number_at), *floor.props]
    return None


class _Floor:
    def __init__(self, plan: Plan, room: int, stream: Stream) -> None:
        self.chamber, self.stream = plan.chamber(room), stream
        self.middle, self.squares = self.chamber.middle, self.chamber.whole_squares
        terrain = plan.terrain(room)
        self.steps = self.chamber.dais_squares() if terrain == "dais" else set()
        self.doorsteps = {portal.doorstep for portal in plan.portals_of(room)}
        blocked = {(math.floor(x), math.floor(y)) for x, y in self.chamber.pillars()}
        if terrain == "chasm":
            blocked |= self._chasm_and_bridge()
        self.free = set(self.squares) - blocked - self.doorsteps
        self.props: list[Prop] = []
        self.number_at = (0.0, 0.0)

    def _chasm_and_bridge(self) -> set[Square]:
        axis, line = self.chamber.chasm_line()
        bridge = math.floor(self.middle[1 - axis])
        return {s for s in self.squares if s[axis] == line or (abs(s[axis] - line) == 1 and s[1 - axis] == bridge)}

    def arrange(self, wanted: Sequence[Wanted], named: bool, squeeze: Squeeze) -> bool:
        queue, free_at_first = list(wanted), set(self.free)
        has_a_centrepiece = bool(queue) and prop_kinds()[queue[0].kind].stands == "centre"
        is_wide = min(self.chamber.extent) >= (7 if named else 5)
        if squeeze < Squeeze.THE_MIDDLE and has_a_centrepiece and is_wide and not self._place(queue.pop(0), False):
            return False
        lettered = self._place_number(named and squeeze < Squeeze.ROOM_FOR_A_NAME)
        if lettered & (free_at_first - self.free):  # the centrepiece leaves a name no room
            return False
        self.free -= lettered
        return all(self._place(each, shrink=squeeze >= Squeeze.FULL_SIZE) for each in queue)

    def _place_number(self, named: bool) -> set[Square]:
        """The number takes a square; a name, three more beneath it."""
        clear, lift = self.free | self.doorsteps, 0.4 if named else 0

        def needs(x: int, y: int) -> set[Square]:
            return {(x, y), *((x + dx, y + 1) for dx in (-1, 0, 1) if named)}

        def fault(square: Square) -> tuple[int, float]:
            x, y = square
            return len(needs(x, y) - clear), math.dist((x + 0.5, y + 0.5 + lift), self.middle)

        x, y = min(sorted(self.free or clear), key=fault)
        self.number_at = (x + 0.5, y + 0.5)
        return needs(x, y)

    def _spots(self, size: tuple[int, int], backed: bool) -> Iterator[_Spot]:
        """Where a prop fits: with a wall behind it, or anywhere."""
        for turn, (dx, dy) in enumerate(_BEHIND if backed else _BEHIND[:2]):
            w, h = size[::-1] if turn % 2 else size
            block = [(i, j) for i in range(w) for j in range(h)]
            behind = [(i + dx, j + dy) for i, j in block if (i + dx, j + dy) not in block]
            corners = list(self.free)
            for i, j in behind if backed else ():
                corners = [(x, y) for x, y in corners if (x + i, y + j) not in self.squares]
            for i, j in block[1:]:
                corners = [(x, y) for x, y in corners if (x + i, y + j) in self.free]
            for x, y in sorted(corners):
                yield _Spot(frozenset([(x + i, y + j) for i, j in block]), (x + w / 2, y + h / 2), turn)

    def _place(self, wanted: Wanted, shrink: bool) -> bool:
        kind = prop_kinds()[wanted.kind]
        size, scale = kind.size, 1.0
        if shrink:
            size, scale = (1, 1), 1 / max(kind.size)
        elif kind.grand and len(self.squares) >= LARGE and len(self.free) > 0.7 * len(self.squares):
            # What stands alone in a large room is drawn to suit it, if it is a thing that comes in any size.
            size, scale = (math.ceil(size[0] * GRAND), math.ceil(size[1] * GRAND)), GRAND
        spots = list(self._spots(size, kind.stands != "centre")) or list(self._spots(size, False))
        if spots:
            self._put(wanted, min(spots, key=lambda spot: self._fault(spot, kind.stands)), scale)
        return bool(spots)

    def _fault(self, spot: _Spot, stands: str) -> float:
        from_middle = math.dist(spot.at, self.middle)
        astride = 3 if spot.squares & self.steps and not spot.squares <= self.steps else 0
        if stands == "centre":
            beside_number = abs(spot.at[1] - self.number_at[1]) < 1 and abs(spot.at[0] - self.number_at[0]) < 1.6
            return astride + from_middle + (0.8 if beside_number else 0) + 0.1 * self.stream.random()
        crowded = sum(math.dist(spot.at, other.at) < 2 for other in self.props)
        along = spot.turn % 2
        pull = -from_middle if stands == "corner" else 0.4 * abs(spot.at[along] - self.middle[along])
        return astride + crowded + pull + self.stream.random()

    def _put(self, wanted: Wanted, spot: _Spot, scale: float) -> None:
        kind, lit, secret = wanted
        room, scale = self.chamber.room, round(scale, 2)
        self.props.append(Prop(room=room, kind=kind, at=spot.at, turn=spot.turn, scale=scale, lit=lit, secret=secret))
        self.free -= spot.squares

    def repeat(self, wanted: Wanted) -> None:
        """More of what comes in numbers: in line with the first, or facing it across the room; heaps lie anywhere."""
        kind = prop_kinds()[wanted.kind]
        first = next(prop for prop in self.props if prop.kind == wanted.kind)
        if kind.most == 1 or first.scale != 1:
            return
        more = kind.most + 1 if len(self.squares) >= LARGE else kind.most - 1
        along = first.turn % 2

        def fault(spot: _Spot) -> float:
            if kind.stands == "corner":
                return 2 * self.stream.random() - math.dist(spot.at, self.middle)
            return abs(spot.at[along] - first.at[along]) + (0.5 if spot.turn != first.turn else 0)

        for _ in range(min(more, len(self.squares) // 7)):
            spots = [spot for spot in self._spots(kind.size, True) if kind.stands == "corner" or spot.turn % 2 == along]
            if not spots or len(self.free) < len(self.squares) * 0.4:
                return
            self._put(wanted, min(spots, key=fault), 1.0)
