"""The squares of a room that props may stand on, and the places among them where one of a given size fits."""

import math
from collections.abc import Collection, Iterator
from typing import NamedTuple

from pegcrawl.engine.floorplan.geometry import Point, bounds, contains, paced
from pegcrawl.engine.floorplan.plan import FURNISHED_ANNEXES, Annex, Bridge, Plan, Spread
from pegcrawl.engine.floorplan.shapes import OPPOSITE, STEPS, Side, Square, square_at

SIDES = list(STEPS)  # by turn: the wall that a prop has its back to

_CORNERS = ((0.2, 0.2), (0.8, 0.2), (0.5, 0.5), (0.2, 0.8), (0.8, 0.8))


class Place(NamedTuple):
    squares: frozenset[Square]
    at: Point
    turn: int


def place_at(at: Point, size: tuple[int, int], turn: int) -> Place:
    """One that is not square with the grid takes every square that it touches."""
    w, h = size[::-1] if turn % 2 else size
    columns = range(math.floor(at[0] - w / 2), math.ceil(at[0] + w / 2))
    rows = range(math.floor(at[1] - h / 2), math.ceil(at[1] + h / 2))
    return Place(frozenset([(x, y) for x in columns for y in rows]), at, turn)


class Floorspace:
    def __init__(self, plan: Plan, room: int, secret_ways: Collection[str]) -> None:
        self.chamber, portals = plan.chamber(room), plan.portals_of(room)
        self.middle, self.squares = self.chamber.middle, self.chamber.whole_squares
        secret = [portal for portal in portals if portal.way in secret_ways]
        self.secret_walls = {portal.side for portal in secret}
        self.secret_steps = {square for portal in secret for square in portal.squares_kept_clear()}
        self.doors = {portal.side for portal in portals if portal not in secret}
        self.openings = {square for annex in self.chamber.annexes for square in _squares_of(annex)}
        self.raised: set[Square] = set()
        self.no_floor: set[Square] = set()
        self.barred = {square_at(portal.doorstep) for portal in portals}  # nothing ever stands here
        self.awkward = {
            square for portal in portals for square in portal.squares_kept_clear()
        }  # or here, if it can help
        self.no_floor |= {
            square_at((x + dx, y + dy)) for x, y in self.chamber.pillars for dx in (-0.25, 0.25) for dy in (-0.25, 0.25)
        }
        for annex in self.chamber.annexes:
            if annex.kind not in (*FURNISHED_ANNEXES, "niche"):
                self.awkward.add(self._before(annex))
        for portal in portals:
            passage = plan.passage(portal.passage)
            if passage.rails:
                self.awkward.update(map(square_at, paced(plan.track(passage), 0.4)))
            if passage.breadth == "wide" and not passage.wall:
                (x, y), (dx, dy) = square_at(portal.doorstep), STEPS[portal.side]
                self.awkward.update([(x + dy, y + dx), (x - dy, y - dx)])
        self._mind_the_overlays(plan, room)
        self.barred |= self.no_floor

    def _before(self, annex: Annex) -> Square:
        middle = annex.at[0] + annex.extent[0] / 2, annex.at[1] + annex.extent[1] / 2
        return min(sorted(self.squares), key=lambda square: math.dist((square[0] + 0.5, square[1] + 0.5), middle))

    def _mind_the_overlays(self, plan: Plan, room: int) -> None:
        for overlay in plan.over(room):
            if isinstance(overlay, Bridge):
                self.no_floor.update(map(square_at, paced(overlay.ends, 0.3)))
            elif isinstance(overlay, Spread) and overlay.kind != "water":
                touched, covered = self._under(overlay)
                if overlay.kind in ("chasm", "collapse"):
                    self.no_floor |= touched
                elif overlay.kind == "stream":
                    self.awkward |= touched
                else:
                    self.raised |= covered if overlay.kind == "ledge" else touched
                    self.awkward |= touched - covered if overlay.kind == "ledge" else set()

    def _under(self, spread: Spread) -> tuple[set[Square], set[Square]]:
        """The squares that it touches, and those that it covers."""
        left, top, right, bottom = bounds(spread.outline)
        near = [(x, y) for x, y in self.squares if left - 1 < x < right and top - 1 < y < bottom]
        counts = {(x, y): sum(contains(spread.outline, (x + dx, y + dy)) for dx, dy in _CORNERS) for x, y in near}
        return {each for each in near if counts[each]}, {each for each in near if counts[each] == len(_CORNERS)}

    def head(self) -> Side:
        """The wall that the room looks toward: with an apse, with no door, facing one, and at the end of its length."""
        apses = {annex.side for annex in self.chamber.annexes if annex.kind in FURNISHED_ANNEXES}
        apses = {side for side in apses if OPPOSITE[side] not in apses}
        if self.chamber.shape == "apse":
            apses.add(SIDES[(self.chamber.turn + 1) % 4])

        def claim(side: Side) -> tuple[bool, bool, bool, int]:
            is_blank = side not in self.doors and side not in self.secret_walls
            return is_blank, side in apses, OPPOSITE[side] in self.doors, self.chamber.extent[abs(STEPS[side][1])]

        return max(SIDES, key=claim)

    def has_a_dais_at(self, side: Side) -> bool:
        return square_at(self.on_the_axis(side, self.chamber.extent[abs(STEPS[side][1])] / 2 - 0.5)) in self.raised

    def places(self, free: set[Square], size: tuple[int, int], backed: bool) -> Iterator[Place]:
        """On whole squares: with a wall behind it, or anywhere."""
        for turn, side in enumerate(SIDES if backed else SIDES[:2]):
            (dx, dy), (w, h) = STEPS[side], size[::-1] if turn % 2 else size
            block = [(i, j) for i in range(w) for j in range(h)]
            behind = [(i + dx, j + dy) for i, j in block if (i + dx, j + dy) not in block]
            corners = list(free)
            for i, j in behind if backed else ():
                corners = [
                    (x, y) for x, y in corners if (at := (x + i, y + j)) not in self.squares and at not in self.openings
                ]
            for i, j in block[1:]:
                corners = [(x, y) for x, y in corners if (x + i, y + j) in free]
            for x, y in sorted(corners):
                yield Place(frozenset([(x + i, y + j) for i, j in block]), (x + w / 2, y + h / 2), turn)

    def on_the_axis(self, side: Side, back: float, across: float = 0) -> Point:
        """So far from the middle toward that wall, and so far to the right."""
        (x, y), (dx, dy) = self.middle, STEPS[side]
        return x + dx * back - dy * across, y + dy * back + dx * across


def _squares_of(annex: Annex) -> set[Square]:
    if annex.kind in FURNISHED_ANNEXES:
        return set()
    return {(annex.at[0] + x, annex.at[1] + y) for x in range(annex.extent[0]) for y in range(annex.extent[1])}
