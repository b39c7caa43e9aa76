"""The title piece: a window on the adventure's own map, its emblem, its pitch, and what it asks of a table."""

from typing import Any

from pegcrawl.engine.draw.shapes import Box, Drawing, Label, Shape, Stamps, near, polygon, rectangle
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.maps.emblem import draw_emblem
from pegcrawl.engine.typeset.blocks import Band, Block, Heading, Painter, Paragraph, Plate, Run, Section

INK, WHITE = "#000000", "#ffffff"
BANNER = 0.12, 0.36  # its least and greatest share of a page
_OF_THE_FRAME = ("legend", "hatching", "texture")


def title_piece(atlas: Atlas[Any], title: str, for_players: bool = False) -> list[Block]:
    return [Plate(_window(atlas), *BANNER), *_words(atlas, title, for_players)]


def cover(atlas: Atlas[Any], title: str) -> Section:
    """It shows only the players' map, since it lies face up on the table."""
    return Section([Band([Plate(_window(atlas), 0.3, 0.9), *_words(atlas, title, False)])], pages=1, alone=True)


def back_cover(atlas: Atlas[Any], closing: list[Block]) -> Section:
    def paint(width: float, height: float) -> Drawing:
        emblem = draw_emblem(atlas.emblem, (width / 2, height / 2), min(width, height) * 0.45, atlas.plain_style)
        return Drawing((0, 0, width, height), shapes=[*emblem])

    return Section([Band([Plate(paint, 0.05, 0.9), *closing])], pages=1)


def emblem_picture(atlas: Atlas[Any], across: float = 4) -> Drawing:
    """In the middle of a strip that is so many times its width."""
    return Drawing(
        (-across / 2, -0.62, across / 2, 0.62), shapes=[*draw_emblem(atlas.emblem, (0, 0), 1, atlas.plain_style)]
    )


def billing(atlas: Atlas[Any]) -> str:
    party, hours = atlas.kind.party(atlas.adventure), round(atlas.kind.minutes(atlas) / 60)
    who = ["Level 1 and up"]
    if party:
        who = [f"Level {party.level}", "One character" if party.size == 1 else f"{party.size} characters"]
    time = f"About {hours} hours" if hours > 1 else "About an hour" if hours else "Under an hour"
    return "  ·  ".join(filter(None, [*who, atlas.speaker.system.title, time]))


def _words(atlas: Atlas[Any], title: str, for_players: bool) -> list[Block]:
    pitch = [] if for_players else [Paragraph(line, "pitch") for line in atlas.gm.pitch if line]
    return [Heading(title, 1, bookmark=True, centred=True), *pitch, Paragraph([Run(billing(atlas), "bold")], "billing")]


def _window(atlas: Atlas[Any]) -> Painter:
    def paint(width: float, height: float) -> Drawing:
        drawing, style = atlas.map("player", atlas.kind.showpiece(atlas.players)), atlas.style
        size = min(120, max(58, height * 0.4))  # of the emblem, which hangs below the window
        box = _busiest(drawing, width / (height - size * 0.4))
        point = (box[2] - box[0]) / width
        left, top, right, bottom = box
        whole = (left, top, right, top + height * point)
        inside = [shape for shape in drawing.shapes if not isinstance(shape, Label)]
        shapes: list[Shape] = [polygon(rectangle(*box), style["rock"] or style["paper"]), *near(inside, box, 0.8)]
        shapes += [
            polygon(rectangle(left - 1, bottom, right + 1, whole[3] + 1), WHITE),
            polygon(rectangle(*box), "", WHITE, 9 * point),
            polygon(rectangle(left + point, top + point, right - point, bottom), "", INK, 2 * point),
            polygon(
                rectangle(left + 5 * point, top + 5 * point, right - 5 * point, bottom - 4 * point), "", INK, point / 2
            ),
            *draw_emblem(
                atlas.emblem, ((left + right) / 2, whole[3] - size * 0.58 * point), size * point, atlas.plain_style
            ),
        ]
        return Drawing(whole, shapes=shapes)

    return paint


def _busiest(drawing: Drawing, shape: float) -> Box:
    """The window of that shape, as large as the map allows, that has the most in it."""
    left, top, right, bottom = drawing.body or drawing.box
    left, top, right, bottom = left + 1.2, top + 1.2, right - 1.2, bottom - 1.2
    width = min(right - left, (bottom - top) * shape)
    spare = right - left - width, bottom - top - width / shape
    things = [
        (x, y)
        for each in drawing.shapes
        if isinstance(each, Stamps) and each.tag not in _OF_THE_FRAME
        for _, x, y in each.prints
    ]
    corners = [(left + spare[0] * step / 12, top + spare[1] * step / 12) for step in range(13)]
    windows = [(x, y, x + width, y + width / shape) for x, y in corners]
    return max(windows, key=lambda box: sum(box[0] < x < box[2] and box[1] < y < box[3] for x, y in things))
