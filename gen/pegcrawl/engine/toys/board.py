"""Two grids of ships and pegs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from msgspec import UNSET

from pegcrawl.engine.errors import Fault, Place
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.text.text import join
from pegcrawl.engine.world.adventure import SavedBoard, SavedGrid, Ship
from pegcrawl.engine.world.linking import link_rules

ROWS = "ABCDEFGHIJ"
LINES = range(1, 11)
FLEET: dict[Ship, int] = {"carrier": 5, "battleship": 4, "cruiser": 3, "submarine": 3, "destroyer": 2}

GRIDS = ("left", "right", "level-3", "level-4", "level-5", "level-6")

Colour = Literal["red", "white"]


class Cell(NamedTuple):
    row: int
    column: int

    def __str__(self) -> str:
        return f"{ROWS[self.row - 1]}{self.column}"

    @staticmethod
    def named(name: str) -> "Cell":
        return Cell(ROWS.index(name[0]) + 1, int(name[1:]))

    @property
    def on_diagonal(self) -> bool:
        return self.row == self.column


@dataclass
class Grid:
    side: str
    ships: dict[Ship, tuple[Cell, ...]]  # holes in order: left to right, or top to bottom
    pegs: dict[Cell, Colour]
    places: dict[object, Place] = field(default_factory=dict, compare=False)  # where each was typed; None: the grid

    def ship_at(self, cell: Cell) -> Ship | None:
        return next((ship for ship, holes in self.ships.items() if cell in holes), None)

    def pegs_in(self, ship: Ship) -> list[Cell]:
        return [hole for hole in self.ships[ship] if hole in self.pegs]

    def column(self, column: int, off_ships: bool = False) -> list[Cell]:
        cells = (Cell(row, column) for row in LINES)
        return [cell for cell in cells if not (off_ships and self.ship_at(cell))]

    def need_one(self, what: str, holes: list[Cell] | tuple[Cell, ...]) -> Iterator[Fault]:
        """The fault, if these holes do not hold exactly one peg."""
        pegs = [hole for hole in holes if hole in self.pegs]
        if len(pegs) != 1:
            found = f"has {len(pegs)} pegs ({', '.join(map(str, pegs))}). Leave one" if pegs else "has no peg. Add one"
            place = self.places.get(pegs[-1] if pegs else None, Place())
            marked = tuple(f"{self.side} {cell}" for cell in pegs or holes)
            yield Fault(f"{self.side.capitalize()} grid: {what} {found}.", place, marked)

    def one_in_each_column(self) -> Iterator[Fault]:
        for column in LINES:
            yield from self.need_one(f"column {column}", self.column(column))

    def saved(self) -> SavedGrid:
        red, white = ([str(cell) for cell in sorted(self.pegs) if self.pegs[cell] == hue] for hue in ("red", "white"))
        ships = {ship: (str(self.ships[ship][0]), str(self.ships[ship][-1])) for ship in FLEET}
        return SavedGrid(ships=ships, red=red, white=white)


@dataclass
class Board:
    grids: list[Grid]  # two, unless it is a dungeon of another number of levels
    title: str = ""
    notes: str = ""

    @property
    def left(self) -> Grid:
        return self.grids[0]

    @property
    def right(self) -> Grid:
        return self.grids[1]

    def saved(self) -> SavedBoard:
        left, *others = (grid.saved() for grid in self.grids)
        right = others[0] if others else UNSET
        return SavedBoard(left=left, right=right, below=others[1:] or UNSET, notes=link_rules(join(self.notes)))


Method = Callable[[Grid], Iterator[Fault]]
"""What a method asks of a typed grid's pegs."""


def _fleet(stream: Stream) -> dict[Ship, tuple[Cell, ...]]:
    ships: dict[Ship, tuple[Cell, ...]] = {}
    taken: set[Cell] = set()
    for ship, length in FLEET.items():
        while ship not in ships:  # at most 15 of 100 holes are taken, so a free berth soon comes
            flat, line, start = stream.chance(0.5), stream.between(1, 10), stream.between(1, 11 - length)
            holes = tuple(Cell(line, n) if flat else Cell(n, line) for n in range(start, start + length))
            if taken.isdisjoint(holes):
                ships[ship] = holes
                taken.update(holes)
    return ships


def seeded_grid(stream: Stream, side: str, *, peg_ships: bool, off_diagonal: bool = False) -> Grid:
    """A peg in each column; with `peg_ships` those keep off the ships, and each ship has one of its own."""
    while True:  # only a column wholly covered by ships is drawn again: under one fleet in a hundred
        ships = _fleet(stream)
        covered = {hole for holes in ships.values() for hole in holes} if peg_ships else set()
        groups = [[cell for row in LINES if (cell := Cell(row, column)) not in covered] for column in LINES]
        groups += [list(holes) for holes in ships.values()] if peg_ships else []
        groups = [[cell for cell in group if not (off_diagonal and cell.on_diagonal)] for group in groups]
        if all(groups):
            return Grid(side, ships, {stream.pick(group): "red" if stream.chance(0.5) else "white" for group in groups})
