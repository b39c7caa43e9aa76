"""Pages that a GM can use, for where a spread or a fold would leave one blank."""

from typing import Any

from pegcrawl.engine.draw.shapes import Drawing
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.text import english
from pegcrawl.engine.typeset.blocks import Band, Heading, Inline, Paragraph, Plate, Run, Section, Table
from pegcrawl.engine.typeset.pages import Sheet

ROW = 21.0  # points, to write in


def spare_pages(atlas: Atlas[Any], sheet: Sheet) -> list[Section]:
    maps = [_as_seen(atlas, level) for level in atlas.levels("player")[:2]]
    return [maps[0], _record(atlas, sheet), *maps[1:]]


def _as_seen(atlas: Atlas[Any], level: int) -> Section:
    def paint(width: float, height: float) -> Drawing:
        """In the middle of the page. It is drawn only if the page is used."""
        drawing = atlas.map("player", level)
        scale = min(width / drawing.width, height / drawing.height)
        left, top, right, bottom = drawing.box
        across, down = (width / scale - drawing.width) / 2, (height / scale - drawing.height) / 2
        return Drawing((left - across, top - down, right + across, bottom + down), drawing.paper, drawing.shapes)

    return Section([Band([Heading("As the players see it", bookmark=True), Plate(paint, 0.5, 1)])], pages=1)


def _record(atlas: Atlas[Any], sheet: Sheet) -> Section:
    count = int((sheet.inner[1] - 70) / (ROW + 4))
    names = [english.capital(each.name)[:34] for each in atlas.gm.cast if each.kind in ("person", "faction", "thing")]
    rows: list[list[Inline]] = [[[Run(name, "bold")], "", ""] for name in [*names, *[""] * count][:count]]
    table = Table([6, 1.3, 9], rows, ["Who or what", "Met", "How things stand now"], row_height=ROW, boxed=True)
    advice = Paragraph("Fill it in as play ends, and read it before the next game.", "small")
    return Section([Band([Heading("Keeping track", bookmark=True), advice, table])], pages=1)
