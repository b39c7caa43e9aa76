"""A board as a GM types it."""

import re
from collections.abc import Iterator

from pegcrawl.engine.errors import BadInput, Fault, Place, quoted, refuse, unknown
from pegcrawl.engine.reading.nodes import Node, parse_yaml
from pegcrawl.engine.toys.board import FLEET, GRIDS, LINES, ROWS, Board, Cell, Colour, Grid, Method
from pegcrawl.engine.toys.drawn_board import drawn_board
from pegcrawl.engine.world.adventure import SavedBoard, Ship

_SIDES = {"left": "left", "lhg": "left", "left-grid": "left", "right": "right", "rhg": "right", "right-grid": "right"}
_SIDES |= {f"level-{number}": grid for number, grid in enumerate(GRIDS, 1)}
_COLOURS: tuple[Colour, ...] = ("red", "white")
_CELL = re.compile(
    r"(?:([a-z]) ?([0-9]{1,3})|([0-9]{1,3}) ?([a-z]))(?![a-z0-9])|\bto\b|[-–—−:]|\.\.+|[^\s,;:.–—−-]+", re.I
)
_SPAN = re.compile(r"to|[-–—−:]|\.\.+", re.I)
_HAS_KEYS = re.compile(r"\b(ships\"?\s*:|(red|white)\"?\s*:\s*\[?\"?[a-j]\d)", re.I)
_OTHER_NAMES = {"aircraft-carrier": "carrier", "sub": "submarine", "patrol": "patrol-boat", "patrolboat": "patrol-boat"}
_EXAMPLE = """\
  left: {ships: [F3-J3, C7-F7, D8-D10, H8-J8, H10-I10], red: [J1, G2, H5], white: [E3, H3, A4]}
  right: {ships: [B2-F2, D6-D9, H8-J8, A1-A3, E7-E8], red: [G3, E4], white: [G1, A2, C6]}
  # or, a line for each row:  A  .  Ca  Car  .  w  ."""
MOST_CHARACTERS = 100_000


def parse_board(text: str, file: str, method: Method | None = None, least: int = 2, most: int = 2) -> Board:
    """It must have from `least` to `most` grids."""
    if len(text) > MOST_CHARACTERS:
        raise BadInput(
            f"A board file is limited to {MOST_CHARACTERS:,} characters. Is this the right file?", Place(file)
        )
    root = _listed(text, file) if _HAS_KEYS.search(text) else drawn_board(text, file) or _listed(text, file)
    faults: list[Fault] = []
    grids: dict[str, Grid] = {}
    words = {"title": "", "notes": ""}
    keys = list(root.fields("A board, which has `left:` and `right:`,").items())
    for key, node in _with_further_grids(keys) if most > 2 else keys:
        if key in words:
            words[key] = " ".join(item.prose(f"`{key}`").strip() for item in node.items() or [node] if item.value != [])
        elif _SIDES.get(key) not in GRIDS[:most]:
            faults.append(Fault(unknown("key", key, [*GRIDS[:most], *words]), node.place))
        elif _SIDES[key] in grids:
            faults.append(Fault(f"The {_SIDES[key]} grid is given twice. Remove one.", node.place))
        else:
            reader = _GridReader(_SIDES[key], node)
            grids[_SIDES[key]] = reader.grid
            faults += reader.faults
            if method and len(reader.grid.ships) == len(FLEET):
                faults += method(reader.grid)
    sides = GRIDS[: max(least, *(GRIDS.index(side) + 1 for side in grids), 1)]
    for side in (side for side in sides if side not in grids):
        otherwise = " For a dungeon of one level, give --levels 1." if most > 2 and list(grids) == ["left"] else ""
        faults.append(Fault(f"There is no {side} grid. Add `{side}:` with its ships and pegs.{otherwise}", root.place))
    refuse(faults)
    return Board([grids[side] for side in sides], words["title"], words["notes"])


def _listed(text: str, file: str) -> Node:
    if not _HAS_KEYS.search(text) and not re.search(r"(?i)\b(left|right|lhg|rhg|level.?\d)[\w\" -]*:", text):
        raise BadInput(
            f"This is no board. List its ships and pegs, or draw two grids of ten by ten:\n{_EXAMPLE}", Place(file, 1)
        )
    # YAML wants a space after a key's colon, and would take `F3: J3` for a key.
    text = re.sub(rf"(?im)^( *(?:{'|'.join([*FLEET, *_COLOURS, 'patrol.?boat'])}):)(?=\S)", r"\1 ", text)
    text = re.sub(r"(?i)\b([a-j](?:10|[1-9])) ?: ?(?=[a-j](?:10|[1-9])\b)", r"\1-", text)
    return parse_yaml(text, file)


def _by_our_names(named: list[tuple[str, Node]]) -> list[tuple[str, Node]]:
    """In newer sets the smallest is the patrol boat, and the destroyer has three holes."""
    named = [(_OTHER_NAMES.get(name, name), node) for name, node in named]
    names = [name for name, _ in named]
    newer = {"patrol-boat": "destroyer", **({} if "cruiser" in names else {"destroyer": "cruiser"})}
    return [(newer.get(name, name), node) for name, node in named] if "patrol-boat" in names else named


def on_one_line(board: SavedBoard) -> str:
    """As `--board` takes it in place of a file's name."""
    grids = []
    for side, grid in zip(GRIDS, board.grids):
        ships = ", ".join(f"{ship}: {'-'.join(ends)}" for ship, ends in grid.ships.items())
        pegs = [
            f", {colour}: {' '.join(cells)}" for colour, cells in (("red", grid.red), ("white", grid.white)) if cells
        ]
        grids.append(f"{side}: {{ships: {{{ships}}}{''.join(pegs)}}}")
    return f"{{{', '.join(grids)}}}"


def _with_further_grids(keys: list[tuple[str, Node]]) -> Iterator[tuple[str, Node]]:
    """A saved adventure's board lists them under `below`, and can be used as it is."""
    for key, node in keys:
        if key == "below":
            yield from ((f"level-{level}", grid) for level, grid in enumerate(node.items(), 3))
        else:
            yield key, node


class _GridReader:
    def __init__(self, side: str, node: Node) -> None:
        self.grid = Grid(side, {}, {}, {None: node.place})
        self.faults: list[Fault] = []
        try:
            keys = node.fields(f"The {side} grid")
            for key in [key for key in keys if key not in ("ships", *_COLOURS)]:
                self._fault(unknown("key", key, ["ships", *_COLOURS]), keys[key].place)
            self._ships(keys.get("ships", Node("", node.place)))
            for colour in _COLOURS:
                if colour in keys:
                    self._pegs(colour, keys[colour])
        except BadInput as error:
            self.faults += error.faults

    def _fault(self, cause: str, place: Place, *cells: Cell) -> None:
        side = self.grid.side
        self.faults.append(
            Fault(f"{side.capitalize()} grid: {cause}", place, tuple(f"{side} {cell}" for cell in cells))
        )

    def _cells(self, node: Node, spans: bool) -> Iterator[tuple[Cell | None, Place]]:
        for item in node.items():
            if isinstance(item.value, list):
                yield from self._cells(item, spans)
                continue
            for match in _CELL.finditer(item.text("A cell")):
                letter, number = (match[1] or match[4] or "?").upper(), int(match[2] or match[3] or 0)
                if letter in ROWS and number in LINES:
                    yield Cell(ROWS.index(letter) + 1, number), item.place
                elif not (spans and _SPAN.fullmatch(match[0])):
                    self._fault(
                        f"{quoted(match[0])} is not a cell. Rows are A to J and columns 1 to 10, as in C4.", item.place
                    )
                    yield None, item.place

    def _ships(self, node: Node) -> None:
        named: list[tuple[str, Node]] = []
        for item in node.items():
            named += item.fields("The ships").items() if isinstance(item.value, dict) else [("", item)]
        named = _by_our_names(named)
        given = [name for name, _ in named if name]
        unnamed_fault = False
        for name, item in named:
            holes = self._holes(name or "ship", item)
            ship = next((each for each in FLEET if each == name), None)
            if not name and holes:
                ship = next((each for each in FLEET if FLEET[each] == len(holes) and each not in given), None)
                if ship is None:
                    cause = f"no ship of {len(holes)} holes is left for {holes[0]}-{holes[-1]}."
                    self._fault(f"{cause} The ships have 5, 4, 3, 3 and 2.", item.place, *holes)
                given.append(ship or "")
            elif name and ship is None:
                self._fault(unknown("ship", name, FLEET), item.place)
            unnamed_fault = unnamed_fault or ship is None
            if ship and holes:
                self._berth(ship, holes, item.place)
        for ship in FLEET if not unnamed_fault else ():
            if ship not in given:
                self._fault(f"the {ship} is missing. Add it under `ships:`, with {FLEET[ship]} holes.", node.place)

    def _holes(self, name: str, node: Node) -> tuple[Cell, ...]:
        typed = [cell for cell, _ in self._cells(node, spans=True)]
        cells = sorted(cell for cell in typed if cell)
        if not typed:
            self._fault(f"the {name} has no cells. Give its two ends, as in F3-J3.", node.place)
        if not cells or len(cells) < len(typed):
            return ()
        first, last = cells[0], cells[-1]
        holes = tuple(Cell(r, c) for r in range(first.row, last.row + 1) for c in range(first.column, last.column + 1))
        if (first.row != last.row and first.column != last.column) or (len(cells) > 2 and tuple(cells) != holes):
            cause = (
                f"the {name} at {', '.join(map(str, cells[:8]))} bends or has a gap. Lay it along one row or column."
            )
            self._fault(cause, node.place, *cells)
            return ()
        return holes

    def _berth(self, ship: Ship, holes: tuple[Cell, ...], place: Place) -> None:
        if ship in self.grid.ships:
            self._fault(f"the {ship} is given twice. Remove one.", place, *holes)
        if len(holes) != FLEET[ship]:
            cause = f"the {ship} at {holes[0]}-{holes[-1]} has {len(holes)} holes, and should have {FLEET[ship]}."
            self._fault(f"{cause} Move one end.", place, *holes)
        for other, others in self.grid.ships.items():
            if other != ship and (shared := [hole for hole in holes if hole in others]):
                self._fault(
                    f"the {ship} overlaps the {other} at {', '.join(map(str, shared))}. Move one.", place, *shared
                )
        self.grid.ships[ship] = holes

    def _pegs(self, colour: Colour, node: Node) -> None:
        for cell, place in self._cells(node, spans=False):
            if cell in self.grid.pegs:
                self._fault(f"{cell} has two pegs. Remove one.", place, cell)
            elif cell:
                self.grid.pegs[cell] = colour
                self.grid.places[cell] = place
