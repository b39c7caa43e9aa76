"""A board drawn as text or in a spreadsheet, as the nodes of one that was listed."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pegcrawl.engine.errors import BadInput, Fault, Place, quoted, refuse, warn
from pegcrawl.engine.reading.nodes import Node
from pegcrawl.engine.reading.sheets import Line, split
from pegcrawl.engine.toys.board import FLEET, GRIDS, ROWS, Cell

SIDE = 10
NUMBERS = [str(number) for number in range(1, SIDE + 1)]

_NAMED = {name[:2]: name for name in FLEET} | {"pa": "patrol-boat", "pb": "patrol-boat"}
_NOTHING = ".~-_·•–—"
_MARK = rf"{'|'.join(_NAMED)}|[2-5#o0x=+*■█□]"
_CELL = re.compile(rf"[{re.escape(_NOTHING)}]*(?:({_MARK})?[ /,+]?([rw])?|([rw])[ /,+]?({_MARK}))")


class _Drawing(NamedTuple):
    """One grid's ten rows of ten cells."""

    rows: list[Line]
    caption: str = ""


def drawn_board(text: str, file: str) -> Node | None:
    """Nothing, if it has no grid."""
    separator = max(",;\t", key=text.count)
    is_a_sheet = sum(line.count(separator) >= SIDE - 1 for line in text.split("\n")) >= SIDE - 1
    lines = split(text, separator, file) if is_a_sheet else _cells_of_text(text, file)
    drawings = _by_their_labels(lines) or _by_their_size(lines, is_a_sheet)
    if not drawings:
        return None
    if len(drawings) > len(GRIDS):
        raise BadInput(f"There are {len(drawings)} grids. Draw {len(GRIDS)} at most.", Place(file))
    if len(drawings) == 2 and re.search(r"right|rhg", drawings[0].caption) and "left" not in drawings[0].caption:
        drawings.reverse()
    faults: list[Fault] = []
    board = {side: _grid(side, drawing, faults) for side, drawing in zip(GRIDS, drawings)}
    refuse(faults)
    for number, line in enumerate(text.split("\n"), 1):
        if words := re.match(r'(?i)"?(title|notes):[,;\t ]*(.*?)[",;\t ]*$', line):
            board[words[1].lower()] = Node(words[2], Place(file, number))
    return Node(board, Place(file, 1))


def _cells_of_text(text: str, file: str) -> list[Line]:
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.count("|") >= SIDE:
            cells = [cell.strip() for cell in line.strip().strip("|").split("|")]
        else:
            words = re.sub(r"[|│║]", " ", re.sub(r"^\s*([A-Ja-j]):", r"\1", line)).split()
            cells = [cell for word in words for cell in (word if _is_a_row(word) else [word])]
        if not (line.count("|") >= SIDE and all(re.fullmatch(r":?-{2,}:?", cell) for cell in cells)) and cells:
            lines.append(Line(Place(file, number), cells))
    return lines


def _is_a_row(word: str) -> bool:
    """With no spaces, and a character for each cell."""
    return len(word) == SIDE and all(_CELL.fullmatch(each.lower()) for each in word)


def _cut(lines: list[Line], top: int, left: int) -> _Drawing:
    rows = [Line(line.place, [line.cell(left + n) for n in range(SIDE)]) for line in lines[top : top + SIDE]]
    above = (cell for line in lines[max(0, top - 2) : top] for cell in line.cells[max(0, left - 1) : left + SIDE])
    return _Drawing(rows, " ".join(above).lower())


def _by_their_labels(lines: list[Line]) -> list[_Drawing]:
    """To the right of the letters A to J; or under the numbers 1 to 10, where rows keep their blank cells."""
    corners = [(top, left) for top, line in enumerate(lines[: 1 - SIDE]) for left in range(len(line.cells))]
    lettered = [
        _cut(lines, top, left + 1)
        for top, left in corners
        if all(lines[top + n].cell(left).upper() == letter for n, letter in enumerate(ROWS))
        and any(
            line.cell(left + 1).upper() not in ("A", "B") and len(line.cells) > left + 1
            for line in lines[top : top + 2]
        )
    ]
    return lettered or [
        _cut(lines, top + 1, left)
        for top, left in corners
        if lines[top].cells[left : left + SIDE] == NUMBERS and top + SIDE < len(lines)
    ]


def _by_their_size(lines: list[Line], is_a_sheet: bool) -> list[_Drawing]:
    rows = [
        line for line in lines if not any(len(cell) > 3 and not _CELL.fullmatch(cell.lower()) for cell in line.cells)
    ]
    rows = [line for line in rows if len(line.cells) >= SIDE - 1 and line.cells[:SIDE] != NUMBERS]
    if len(rows) < SIDE - 1:
        return []
    width = max(len(line.cells) for line in rows)
    if is_a_sheet and len(rows) == 2 * SIDE + 1 and not any(rows[SIDE].cells):
        del rows[SIDE]
    if len(rows) % SIDE or not (width == SIDE or 2 * SIDE <= width <= 2 * SIDE + 2):
        raise BadInput(
            f"This has {len(rows)} rows of up to {width} cells, and a grid has ten of ten. Count them, and put the "
            "letters A to J down the left of each grid.",
            rows[0].place,
        )
    lefts = [0] if width == SIDE else [0, width - SIDE]
    return [_cut(rows, top, left) for top in range(0, len(rows), SIDE) for left in lefts]


def _grid(side: str, drawing: _Drawing, faults: list[Fault]) -> Node:
    marks: dict[Cell, str] = {}
    pegs: dict[str, list[Node]] = {"r": [], "w": []}
    places, start, earlier = {}, drawing.rows[0].place, len(faults)
    has_dots = any(cell in (".", "~", "-") for line in drawing.rows for cell in line.cells)
    for row, line in enumerate(drawing.rows, 1):
        if has_dots and not line.cells[-1] and all(line.cells[:5]):
            cause = (
                f"{side.capitalize()} grid: row {ROWS[row - 1]} has fewer than ten cells. Put a dot in each empty one."
            )
            faults.append(Fault(cause, line.place))
        for column, typed in enumerate(line.cells, 1):
            cell, match = Cell(row, column), _CELL.fullmatch(typed.lower())
            places[cell] = line.place
            if not match:
                cause = f"{quoted(typed)} in {cell} is no ship or peg. Write Ca, Ba, Cr, Su or De, then r or w."
                faults.append(Fault(f"{side.capitalize()} grid: {cause}", line.place, (f"{side} {cell}",)))
                continue
            if mark := match[1] or match[4]:
                marks[cell] = mark
            if peg := match[2] or match[3]:
                pegs[peg].append(Node(str(cell), line.place))
    fleet = _fleet(side, marks, start, faults) if len(faults) == earlier else {}
    ships = {name: Node(" ".join(map(str, holes)), places[holes[0]]) for name, holes in fleet.items()}
    return Node({"ships": Node(ships, start), "red": Node(pegs["r"], start), "white": Node(pegs["w"], start)}, start)


def _fleet(side: str, marks: dict[Cell, str], place: Place, faults: list[Fault]) -> dict[str, list[Cell]]:
    named: dict[str, list[Cell]] = {}
    for cell, mark in marks.items():
        if mark in _NAMED:
            named.setdefault(_NAMED[mark], []).append(cell)
    rest = {cell: mark for cell, mark in marks.items() if mark not in _NAMED}
    if not rest:
        return named
    unnamed = [name for name in FLEET if name not in named]
    ways = list(islice(_berths(rest, sorted((FLEET[name] for name in unnamed), reverse=True)), 2))
    if len(ways) != 1:
        cause = "can be told apart in more than one way" if ways else "do not make ships of 5, 4, 3, 3 and 2 holes"
        faults.append(Fault(f"{side.capitalize()} grid: the marks {cause}. Mark each as Ca, Ba, Cr, Su or De.", place))
        return named
    for holes in ways[0]:
        named[next(name for name in unnamed if FLEET[name] == len(holes) and name not in named)] = holes
    if {"cruiser", "submarine"} <= set(unnamed):
        how = f"the ship at {named['cruiser'][0]} is read as the cruiser, and the other of three holes as the submarine"
        warn(f"{side.capitalize()} grid: {how}. To say otherwise, mark them Cr and Su.", place)
    return named


def _berths(marks: dict[Cell, str], lengths: list[int]) -> Iterator[list[list[Cell]]]:
    """Each way to cover the marks with such ships. The first mark in reading order can only be a ship's first hole."""
    if not marks or not lengths:
        yield from [] if marks or lengths else [[]]
        return
    first = min(marks)
    for length in {length for length in lengths if marks[first] not in "2345" or marks[first] == str(length)}:
        for down, across in ((0, 1), (1, 0)):
            holes = [Cell(first.row + down * n, first.column + across * n) for n in range(length)]
            if all(marks.get(hole) == marks[first] for hole in holes):
                others = list(lengths)
                others.remove(length)
                for rest in _berths({cell: mark for cell, mark in marks.items() if cell not in holes}, others):
                    yield [holes, *rest]
