"""The Battleship grid over a map, and its letters and numbers at the edge."""

from pegcrawl.engine.draw.shapes import Label, Path, Shape, polygon
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.toys.board import LINES, ROWS
from pegcrawl.kinds.village.map.ground import FRAME
from pegcrawl.kinds.village.map.layout import CELL, SIDE


def grid_lines(style: Style) -> Shape:
    lines = [
        line for n in range(1, 10) for line in ([(n * CELL, 0), (n * CELL, SIDE)], [(0, n * CELL), (SIDE, n * CELL)])
    ]
    return Path(lines, style["reed"], 0.03, dash=(0.001, 0.199))


def border(style: Style) -> list[Shape]:
    margin = [(-0.3, -0.3), (SIDE + 0.3, -0.3), (SIDE + 0.3, SIDE + 0.3), (-0.3, SIDE + 0.3)]
    shapes: list[Shape] = [polygon(margin, "", style["paper"], 0.6), polygon(FRAME, "", style["ink"], 0.09)]
    for n in LINES:
        for edge in (-0.5, SIDE + 0.52):
            shapes.append(Label(((n - 0.5) * CELL, edge), str(n), 0.5, style["ink"], "number", tag="grid"))
            shapes.append(Label((edge, (n - 0.5) * CELL), ROWS[n - 1], 0.5, style["ink"], "number", tag="grid"))
    return shapes
