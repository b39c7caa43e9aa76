"""Places a room's number, and its props by their use: never on a doorstep, a pillar, a chasm or each other."""

import math
from collections.abc import Collection, Sequence
from enum import IntEnum
from typing import NamedTuple

from pegcrawl.engine.floorplan.floorspace import SIDES, Floorspace, Place, place_at
from pegcrawl.engine.floorplan.plan import Numeral, Overlay, Plan, Prop
from pegcrawl.engine.floorplan.props import PropKind, prop_kinds
from pegcrawl.engine.floorplan.ranks import in_numbers
from pegcrawl.engine.floorplan.shapes import STEPS, Square
from pegcrawl.engine.streams import Stream

LARGE = 42  # whole squares
GRAND = 1.5
LEFT_BARE = 0.45  # of the floor, however many come in numbers

_FIRST = ("head", "centre")  # these choose before the number does


class Wanted(NamedTuple):
    kind: str
    lit: bool = False
    secret: bool = False
    is_fitting: bool = False  # the room is lined or filled with it, as far as there is floor to spare


class Squeeze(IntEnum):
    """What is given up, each in turn, until everything fits."""

    NOTHING = 0
    THE_MIDDLE = 1  # the number takes it, and not the centrepiece
    FULL_SIZE = 2
    ROOM_FOR_A_NAME = 3
    ELBOW_ROOM = 4  # props stand beside doors, in streams and on rails


def furnish(
    plan: Plan, room: int, wanted: Sequence[Wanted], named: bool, secret_ways: Collection[str], stream: Stream
) -> list[Overlay] | None:
    """Nothing, if there is no floor for it all. `named`: a name is written under the room's number."""
    space = Floorspace(plan, room, secret_ways)
    for squeeze in Squeeze:
        room_plan = _Arrangement(space, squeeze, stream)
        if room_plan.arrange(wanted, named):
            return [Numeral(room=room, at=room_plan.number_at), *room_plan.props]
    return None


class _Arrangement:
    def __init__(self, space: Floorspace, squeeze: Squeeze, stream: Stream) -> None:
        self.space, self.squeeze, self.stream = space, squeeze, stream
        self.free = set(space.squares) - space.barred - (space.awkward if squeeze < Squeeze.ELBOW_ROOM else set())
        self.placed: list[tuple[Prop, Place]] = []
        self.number_at = (0.0, 0.0)
        self.under_the_number: set[Square] = set()

    @property
    def props(self) -> list[Prop]:
        return [prop for prop, _ in self.placed]

    def arrange(self, wanted: Sequence[Wanted], named: bool) -> bool:
        needed = [each for each in wanted if not each.is_fitting and not each.secret]
        is_wide = min(self.space.chamber.extent) >= (7 if named else 5)
        early = _FIRST[: 1 + is_wide] if self.squeeze < Squeeze.THE_MIDDLE else ()
        first = [each for stands in early for each in needed if _kind(each).stands == stands][:2]
        if not all(map(self._place, first)):
            return False
        if not self._place_number(named and self.squeeze < Squeeze.ROOM_FOR_A_NAME):
            return False
        for each in first:
            needed.remove(each)
        if not all(map(self._place, needed)):
            return False
        secrets = [each for each in wanted if each.secret]
        for each in sorted(set(wanted) - set(secrets), key=lambda each: (not each.is_fitting, each)):
            self._add_more(each)
        # Secret marks come last, so that they never move what the players see.
        is_marked = [self._place(each) for each in secrets]
        return all(is_marked) or (self.squeeze == max(Squeeze) and not needed and not first)  # the key speaks for it

    def _place_number(self, named: bool) -> bool:
        """The number takes a square; a name, three more beneath it."""
        space = self.space
        taken = {square for _, place in self.placed for square in place.squares}
        clear, lift = (self.free | (space.awkward & space.squares - space.no_floor)) - taken, 0.4 if named else 0

        def under(x: int, y: int) -> set[Square]:
            return {(x + dx, y + 1) for dx in (-1, 0, 1)}

        def fault(square: Square) -> tuple[int, float]:
            x, y = square
            off_centre = math.dist((x + 0.5, y + 0.5 + lift), space.middle)
            return len(under(x, y) - clear) if named else 0, off_centre + 1.5 * (square not in self.free)

        x, y = min(sorted(clear or space.squares) or [space.chamber.at], key=fault)
        self.number_at, self.under_the_number = (x + 0.5, y + 0.5), under(x, y)
        self.free -= {(x, y), *(self.under_the_number if named else ())}
        return not (named and self.under_the_number & taken)

    def _place(self, wanted: Wanted) -> bool:
        kind, space = _kind(wanted), self.space
        sizes = [(kind.size, 1.0)]
        if self.squeeze >= Squeeze.FULL_SIZE:
            sizes = [((1, 1), 1 / max(kind.size))]
        elif kind.grand and len(space.squares) >= LARGE and len(self.placed) < 2:
            # What stands alone in a large room is drawn to suit it, if it is a thing that comes in any size.
            sizes.insert(0, ((math.ceil(kind.size[0] * GRAND), math.ceil(kind.size[1] * GRAND)), GRAND))
        for size, scale in sizes:
            if place := self._on_the_axis(kind.stands, size) or self._best_place(kind.stands, size):
                self._put(wanted, place, scale, self.stream.below(len(kind.drawings)))
                return True
        return False

    def _on_the_axis(self, stands: str, size: tuple[int, int]) -> Place | None:
        """Exactly on it, whether or not that is square with the grid: against the head wall, or in the middle."""
        space, head = self.space, self.space.head()
        turn, length = SIDES.index(head), space.chamber.extent[abs(STEPS[head][1])]
        if stands == "centre" and space.has_a_dais_at(head) and not self.placed:
            stands = "head"
        if stands == "centre":
            backs, turn = [0.0], turn + (size[0] > size[1] and length > min(space.chamber.extent))
        elif stands == "head":
            backs = [length / 2 - size[1] / 2 + out for out in (2, 1, 0, -1) if length / 2 + out > size[1]]
        else:
            return None
        places = (place_at(space.on_the_axis(head, back), size, turn % 4) for back in backs)
        return next((place for place in places if place.squares <= self.free), None)

    def _best_place(self, stands: str, size: tuple[int, int]) -> Place | None:
        places = list(self.space.places(self.free, size, backed=stands != "centre"))
        places = places or list(self.space.places(self.free, size, backed=False))
        return min(places, key=lambda place: self._fault(place, stands), default=None)

    def _fault(self, place: Place, stands: str) -> float:
        space = self.space
        from_middle = math.dist(place.at, space.middle)
        astride = 3 if place.squares & space.raised and not place.squares <= space.raised else 0
        if stands == "centre":
            beside_number = abs(place.at[1] - self.number_at[1]) < 1 and abs(place.at[0] - self.number_at[0]) < 1.6
            return astride + from_middle + (0.8 if beside_number else 0) + 0.1 * self.stream.random()
        crowded = sum(math.dist(place.at, other.at) < 2 for other in self.props)
        along = place.turn % 2
        pull = -from_middle if stands == "corner" else 0.4 * abs(place.at[along] - space.middle[along])
        return astride + crowded + pull + self.stream.random()

    def _put(self, wanted: Wanted, place: Place, scale: float, look: int) -> None:
        prop = Prop(
            room=self.space.chamber.room,
            kind=wanted.kind,
            at=place.at,
            turn=place.turn,
            scale=round(scale, 2),
            look=look,
            lit=wanted.lit,
            secret=wanted.secret,
        )
        self.placed.append((prop, place))
        self.free -= place.squares

    def _add_more(self, wanted: Wanted) -> None:
        """What comes in numbers takes the place of the one that stood for it."""
        kind, floor = _kind(wanted), len(self.space.squares)
        there = [(prop, place) for prop, place in self.placed if prop.kind == wanted.kind]
        if len(there) > 1 or any(prop.scale != 1 for prop, _ in there) or (kind.most == 1 and there):
            return
        if kind.most == 1 and not wanted.is_fitting:
            return
        # Room is left for a name whether or not there is one, or the gap would tell the players of the monster.
        free = self.free.union(*(place.squares for _, place in there)) - self.under_the_number
        spare = (len(free) - max(1, LEFT_BARE * floor - len(self.under_the_number))) // (kind.size[0] * kind.size[1])
        wish = kind.most + (kind.most > 1) * (floor // (9 if wanted.is_fitting else 25))
        places = in_numbers(self.space, free, kind, int(min(wish, spare)), self.stream) if spare >= 1 else []
        if len(places) <= len(there):
            return
        look = self.stream.below(len(kind.drawings))
        for prop, place in there:
            self.placed.remove((prop, place))
            self.free |= place.squares
            wanted = wanted._replace(lit=prop.lit)
        for place in places:
            self._put(wanted, place, 1.0, self.stream.below(len(kind.drawings)) if kind.stands == "corner" else look)


def _kind(wanted: Wanted) -> PropKind:
    return prop_kinds()[wanted.kind]
