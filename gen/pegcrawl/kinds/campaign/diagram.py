"""A diagram of the leads: the sites in a row, the village and the minor places that point to them above and below."""

import math

from pegcrawl.engine.draw.fonts import fitted
from pegcrawl.engine.draw.shapes import Drawing, Label, Point, Shape, between, line, polygon, rectangle
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.text import english
from pegcrawl.kinds.campaign.model import VILLAGE, Campaign, Plan

WIDTH = 36.0
HALF_WIDTH, HALF_HEIGHT = 2.8, 0.8
ROWS = (0.9, 4.9, 8.4)


def draw_leads(campaign: Campaign, plan: Plan, style: Style) -> Drawing:
    pace = WIDTH / len(plan.stages)
    spots: dict[str, Point] = {VILLAGE: (WIDTH / 2, ROWS[0])}
    spots |= {stage.site: ((number + 0.5) * pace, ROWS[1]) for number, stage in enumerate(plan.stages)}
    leads = [lead for lead in campaign.facts.leads if lead.to in spots]
    for lead in leads:
        spots.setdefault(lead.source, (spots[lead.to][0], ROWS[2]))
    shapes = [shape for lead in leads for shape in _arrow(spots[lead.source], spots[lead.to], style)]
    levels = {stage.site: f", level {stage.level}" for stage in plan.stages}
    for name, (x, y) in spots.items():
        place, fill = campaign.place(name), style["water" if name in levels else "floor"] or style["paper"]
        (words,), size = fitted(english.capital(str(place.title)), "bold", 0.66, 2 * HALF_WIDTH - 0.3)
        shapes += [
            polygon(
                rectangle(x - HALF_WIDTH, y - HALF_HEIGHT, x + HALF_WIDTH, y + HALF_HEIGHT), fill, style["ink"], 0.05
            ),
            Label((x, y - 0.3), words, size, style["text"], "bold"),
            Label((x, y + 0.38), place.cell + levels.get(name, ""), 0.56, style["text"], "italic"),
        ]
    return Drawing((0, 0, WIDTH, ROWS[2] + 1), style["paper"], shapes)


def _arrow(start: Point, end: Point, style: Style) -> list[Shape]:
    (x, y), (to_x, to_y) = start, end
    if y == to_y:  # two sites may point to each other, so each way has its own height
        side = 1 if to_x > x else -1
        start, end = (x + side * HALF_WIDTH, y - side * 0.3), (to_x - side * HALF_WIDTH, y - side * 0.3)
    else:
        side = 1 if to_y > y else -1
        start, end = (x, y + side * HALF_HEIGHT), (to_x, to_y - side * HALF_HEIGHT)
    length = math.dist(start, end)
    base, (dx, dy) = between(end, start, 0.45 / length), ((end[1] - start[1]) / length, (start[0] - end[0]) / length)
    head = [end, (base[0] + 0.18 * dx, base[1] + 0.18 * dy), (base[0] - 0.18 * dx, base[1] - 0.18 * dy)]
    return [line([start, base], style["ink"], 0.05), polygon(head, style["ink"])]
