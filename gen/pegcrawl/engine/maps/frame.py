"""What stands round a map: title, legend, scale and north."""

import math
from collections.abc import Sequence

from pegcrawl.engine.draw.fonts import fitted, text_width
from pegcrawl.engine.draw.shapes import Box, Drawing, Label, Shape, Stamp, Stamps, line, polygon, rectangle
from pegcrawl.engine.maps.stamps import symbol
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.maps.texture import texture

NARROWEST = 20
LEGEND_TEXT = 0.62


def framed(
    shapes: list[Shape],
    box: Box,
    style: Style,
    title: str,
    caption: str,
    legend: Sequence[tuple[Stamp, str]],
    scale: tuple[float, int, str] | None,
) -> Drawing:
    """`scale` is the length of a unit, how many the bar shows, and its caption. Every edge stays on a whole square."""
    spare = max(0, NARROWEST - (box[2] - box[0]))
    left, right = box[0] - spare // 2, box[2] + spare - spare // 2
    zoom = min(max((right - left) / 36, 0.7), 1.7)
    top, ink = box[1] - math.ceil(2.4 * zoom), style["ink"]
    size = LEGEND_TEXT * zoom
    caption_width = text_width(caption, "italic") * zoom
    (text,), title_size = fitted(title, "title", 1.5 * zoom, right - left - 3.5 - caption_width)
    rule = top + 2.3 * zoom
    frame: list[Shape] = [
        Label((left + 1, rule - 0.85 * zoom), text, title_size, ink, "title", 0),
        Label((right - 1, rule - 0.7 * zoom), caption, zoom, ink, "italic", 1),
        line([(left + 1, rule), (right - 1, rule)], ink, 0.05),
        line([(left + 1, box[3] + 0.1), (right - 1, box[3] + 0.1)], ink, 0.025),
    ]
    y = box[3] + 1.15
    end = right - 1
    if scale:
        unit, count, words = scale
        start = right - 3.1 - unit * count
        frame.append(Stamps([(symbol("north", style), right - 1.9, y + 0.25)]))
        for n in range(count):
            frame.append(
                polygon(
                    rectangle(start + n * unit, y - 0.3, start + (n + 1) * unit, y - 0.08),
                    style["dark" if n % 2 else "floor"],
                    ink,
                    0.03,
                )
            )
        (words,), words_size = fitted(words, "body", size, unit * count * max(1, zoom) + 0.4)
        frame.append(Label((start + unit * count + 0.1, y + 0.55), words, words_size, ink, align=1))
        end = min(start, right - 3 - text_width(words, "body") * words_size) - 0.6
    x = left + 1.0
    for stamp, name in legend:
        icon = stamp.box[2] - stamp.box[0]
        width = icon + 0.25 + text_width(name, "body") * size
        if x + width > end and x > left + 1:
            x, y = left + 1.0, y + max(1.2, zoom)
        frame.append(Stamps([(stamp, x - stamp.box[0], y - (stamp.box[1] + stamp.box[3]) / 2)], "legend"))
        frame.append(Label((x + icon + 0.25, y), name, size, ink, align=0, tag="legend"))
        x += width + 0.6
    whole = left, top, right, math.ceil(max(y + 0.9, box[3] + 2.5))
    return Drawing(whole, style["paper"], [*(texture(whole, style) if style.texture else []), *shapes, *frame], box)
