"""The floor plan of a case. The GM's copy shows where everyone was at the hour of the crime."""

import math

from pegcrawl.engine.draw.fonts import fitted
from pegcrawl.engine.draw.shapes import Drawing, Label, Point, Shape, Stamp, Stamps
from pegcrawl.engine.floorplan.geometry import bounds
from pegcrawl.engine.floorplan.level import Doorway, Level
from pegcrawl.engine.floorplan.plan import Portal
from pegcrawl.engine.maps.frame import framed
from pegcrawl.engine.maps.level import draw_building, scale_of
from pegcrawl.engine.maps.stamps import stamp
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.text import english
from pegcrawl.kinds.mystery.model import Inquiry, Mystery
from pegcrawl.kinds.mystery.surroundings import SURROUNDINGS

FLOOR_PLAN = 2  # its number among the maps; the ties are the first


def floor_of(mystery: Mystery, inquiry: Inquiry) -> Level:
    def hang(portal: Portal) -> Doorway:
        return Doorway(portal, portal.door, "entrance" if portal.way == "way-in" else "")

    level = Level.of(inquiry.plan, 1, hang)
    level.metric = mystery.made.is_metric
    return level


def draw_floor_plan(mystery: Mystery, inquiry: Inquiry, style: Style) -> Drawing:
    level = floor_of(mystery, inquiry)
    building, box, legend = draw_building(level, style)
    around = SURROUNDINGS[inquiry.ground](level, style, Stream(str(inquiry.scenery), "art/grounds"))
    shapes = [*around.shapes, *building]
    hour = inquiry.times[inquiry.hour]
    for chamber in level.chambers:
        at = level.numerals.get(chamber.room, chamber.middle)
        left, _, right, _ = bounds(chamber.outline)
        shapes += _name(str(inquiry.location(chamber.room).name), at, min(at[0] - left, right - at[0]), style)
        here = [each.person for each in mystery.facts.night if each.time == hour and each.room == chamber.room]
        tokens = [_token(person, person == mystery.facts.culprit, style) for person in here]
        tokens += [_cross(style)] if chamber.room == inquiry.scene else []
        pace = min(1.0, 2.4 / max(1, len(tokens) - 1))
        shapes.append(
            Stamps(
                [(each, at[0] + (n - (len(tokens) - 1) / 2) * pace, at[1] + 1.1) for n, each in enumerate(tokens)],
                "token",
            )
        )
    legend.append((_cross(style), "The scene"))
    if mystery.facts.night:
        legend += [
            (_token(1, False, style), f"Who was here at {hour}"),
            (_token(mystery.facts.culprit, True, style), "The culprit"),
        ]
    left, top, right, bottom = bounds([box[:2], box[2:], around.box[:2], around.box[2:]])
    frame = (math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom))
    return framed(shapes, frame, style, mystery.title, "", legend, scale_of(level))


def _name(name: str, at: Point, reach: float, style: Style) -> list[Shape]:
    lines, size = fitted(english.capital(english.bare(name)), "bold", 0.72, 2 * max(reach, 1.5) - 0.3, lines=2)
    size = min(size, 0.6) if len(lines) > 1 else size
    top = at[1] + 0.1 - (len(lines) - 1) * size * 0.55
    return [
        Label((at[0], top + n * size * 0.95), line, size, style["text"], "bold", halo=style["floor"], tag="name")
        for n, line in enumerate(lines)
    ]


def _token(person: int, is_culprit: bool, style: Style) -> Stamp:
    disc, number = ("ink", "paper") if is_culprit else ("floor", "ink")
    return stamp("token", (f"{disc} disc 0 0 .42", f"{number} text 0 0 .52 {person}"), style)


def _cross(style: Style) -> Stamp:
    return stamp(
        "scene",
        ("red poly -.4 -.26 -.26 -.4 0 -.14 .26 -.4 .4 -.26 .14 0 .4 .26 .26 .4 0 .14 -.26 .4 -.4 .26 -.14 0",),
        style,
    )
