"""The players' map at one inch a square, tiled over sheets."""

import math

from pegcrawl.engine.draw.shapes import Box, Drawing, Label, Shape, polygon, rectangle
from pegcrawl.engine.floorplan.geometry import normals, overlap, paced, ring
from pegcrawl.engine.floorplan.level import Level
from pegcrawl.engine.floorplan.shapes import square_at
from pegcrawl.engine.floorplan.walls import trace
from pegcrawl.engine.handouts.parts import A, Source
from pegcrawl.engine.maps.level import draw_floor
from pegcrawl.engine.typeset.blocks import Band, Heading, Paragraph, Picture, Section, Tile
from pegcrawl.engine.typeset.pages import FOOTER, PRINTABLE

INCH = 72.0
OVERLAP = 0.2  # squares beyond the crop marks, on every side
CAPTION = 22.0


def battlemap(source: Source[A]) -> list[Section]:
    view, sheet = source.adventure, source.sheet
    across = int((sheet.width - 2 * PRINTABLE) / INCH - 2 * OVERLAP)
    down = int((sheet.height - 2 * PRINTABLE - FOOTER - CAPTION) / INCH - 2 * OVERLAP)
    sections = []
    for level in source.atlas.levels("player" if source.for_players else "gm"):
        if plan := source.atlas.kind.floor(view, level):
            drawing, floor, rim = draw_floor(plan, source.atlas.style), _squares(plan), 1
        else:
            drawing = source.map(level).drawing
            floor, rim = [drawing.box], 0
        tiles: dict[str, Box] = {}
        west, north = (min(box[n] for box in floor) - rim for n in (0, 1))
        for row in range(math.ceil(drawing.height / down)):
            for column in range(math.ceil(drawing.width / across)):
                left, top = west + column * across, north + row * down
                if any(overlap((left, top, left + across, top + down), box) for box in floor):
                    tiles[f"{chr(65 + row % 26) * (row // 26 + 1)}{column + 1}"] = (
                        left,
                        top,
                        left + across,
                        top + down,
                    )
        sections.append(_index(drawing, tiles, level))
        for name, keep in tiles.items():
            window = (keep[0] - OVERLAP, keep[1] - OVERLAP, keep[2] + OVERLAP, keep[3] + OVERLAP)
            sections.append(
                Section(
                    [Band([Paragraph(f"Level {level}, sheet {name}", "centred"), Tile(drawing, window, keep, INCH)])],
                    tight=True,
                )
            )
    return sections


def _squares(floor: Level) -> list[Box]:
    """Boxes that cover its floor."""
    squares = {square for chamber in floor.chambers for square in chamber.whole_squares}
    for wall in trace(floor).floor:
        rim = paced(ring(wall), 0.5)
        squares.update(square_at((x - 0.2 * dx, y - 0.2 * dy)) for (x, y), (dx, dy) in zip(rim, normals(rim)))
    return [(x, y, x + 1, y + 1) for x, y in sorted(squares)]


def _index(drawing: Drawing, tiles: dict[str, Box], level: int) -> Section:
    shapes: list[Shape] = list(drawing.shapes)
    for name, box in tiles.items():
        shapes.append(polygon(rectangle(*box), "", "#b3261e", 0.12))
        shapes.append(
            Label(((box[0] + box[2]) / 2, (box[1] + box[3]) / 2), name, 1.6, "#b3261e", "number", halo="#ffffff")
        )
    right, bottom = (max(drawing.box[n], *(box[n] for box in tiles.values())) + 0.2 for n in (2, 3))
    whole = Drawing((drawing.box[0] - 0.2, drawing.box[1] - 0.2, right, bottom), drawing.paper, shapes)
    advice = (
        f"{len(tiles)} sheets. Print at actual size: a square is one inch. Trim at the crop marks, "
        "and tape over the overlap."
    )
    return Section(
        [Band([Heading(f"Level {level}: the sheets", bookmark=True), Paragraph(advice), Picture(whole, height=0.85)])]
    )
