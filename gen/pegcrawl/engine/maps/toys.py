"""Pictures of the toys."""

from collections.abc import Sequence

from pegcrawl.engine.draw.shapes import Drawing, Label, Path, Shape, Stamp, Stamps, circle, polygon, rectangle
from pegcrawl.engine.floorplan.geometry import arc
from pegcrawl.engine.toys.board import LINES, ROWS, Cell
from pegcrawl.engine.toys.cube import COLOURS
from pegcrawl.engine.world.adventure import SavedBoard, SavedGrid

INK, GREY, WHITE = "#000000", "#b8b8b8", "#ffffff"
_STICKERS = dict(zip(COLOURS, ("#ffffff", "#f08a80", "#8fd49a", "#fff07a", "#ffc078", "#96bdf2")))
_PEGS = {
    hue: Stamp((polygon(circle(0, 0, 0.27), fill, INK, 0.05),)) for hue, fill in (("red", "#b3261e"), ("white", WHITE))
}
_NET = ((1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (3, 1))  # where the faces lie: up, right, front, down, left, back
_INITIALS = {"carrier": "Ca", "battleship": "Ba", "cruiser": "Cr", "submarine": "Su", "destroyer": "De"}


def draw_board(board: SavedBoard | None, captions: Sequence[str], first: int = 0) -> Drawing:
    """One grid or two, from the board's `first`. With no board, they are blank."""
    shapes: list[Shape] = []
    lefts = (6.5,) if len(captions) == 1 else (0.5, 12.5)
    for left, grid, caption in zip(lefts, board.grids[first:] if board else (None, None), captions):
        shapes.append(Label((left + 5, -0.75), caption, 0.66, INK, "bold"))
        shapes += [Label((left + n - 0.5, 0.05), str(n), 0.42, INK, "number") for n in LINES]
        shapes += [Label((left - 0.45, n), ROWS[n - 1], 0.42, INK, "number") for n in LINES]
        rules = [[(left + n, 0.5), (left + n, 10.5)] for n in range(11)] + [
            [(left, n + 0.5), (left + 10, n + 0.5)] for n in range(11)
        ]
        shapes += [Path(rules, GREY, 0.03), polygon(rectangle(left, 0.5, left + 10, 10.5), "", INK, 0.05)]
        shapes += _fleet(grid, left - 0.5) if grid else []
    if board:
        key = ", ".join(f"{short} {ship}" for ship, short in _INITIALS.items())
        shapes.append(Label((11.5, 11.1), f"Dark pegs are red, open ones white. {key}.", 0.5, INK, "italic"))
    return Drawing((-0.5, -1.3, 23, 11.6 if board else 10.7), shapes=shapes)


def _fleet(grid: SavedGrid, left: float) -> list[Shape]:
    shapes: list[Shape] = []
    for ship, ends in grid.ships.items():
        first, last = sorted(map(Cell.named, ends))
        start = 90 if first.row == last.row else 180
        hull = arc(left + first.column, first.row, 0.42, start, start + 180, 10) + arc(
            left + last.column, last.row, 0.42, start + 180, start + 360, 10
        )
        shapes.append(polygon(hull, "#d9dee2", INK, 0.04))
        holes = [
            Cell(row, column)
            for row in range(first.row, last.row + 1)
            for column in range(first.column, last.column + 1)
        ]
        for hole in [hole for hole in holes if str(hole) not in (*grid.red, *grid.white)][:1]:
            shapes.append(Label((left + hole.column, hole.row), _INITIALS[ship], 0.48, INK, "bold"))
    pegs = [
        (_PEGS[hue], Cell.named(name)) for hue, names in (("red", grid.red), ("white", grid.white)) for name in names
    ]
    return [*shapes, Stamps([(peg, left + cell.column, cell.row) for peg, cell in pegs])]


def draw_net(colours: str) -> Drawing:
    """Lettered, so that it reads in greyscale."""
    shapes: list[Shape] = []
    for face, (across, down) in enumerate(_NET):
        shapes += face_shapes(colours[face * 9 : face * 9 + 9], across * 3, down * 3)
    return Drawing((-0.1, -0.1, 12.1, 9.1), shapes=shapes)


def face_shapes(face: str, left: float, top: float) -> list[Shape]:
    squares = [(left + n % 3, top + n // 3, colour) for n, colour in enumerate(face)]
    shapes: list[Shape] = [
        Path(
            [rectangle(x, y, x + 1, y + 1) for x, y, each in squares if each == colour],
            "#666666",
            0.03,
            _STICKERS[colour],
            True,
        )
        for colour in dict.fromkeys(face)
    ]
    shapes += [Label((x + 0.5, y + 0.5), colour, 0.6, INK, "bold") for x, y, colour in squares]
    return [*shapes, polygon(rectangle(left, top, left + 3, top + 3), "", INK, 0.09)]
