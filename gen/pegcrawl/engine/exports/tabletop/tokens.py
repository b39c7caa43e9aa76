"""Counters for creatures, and the squares that they stand on."""

import math
from collections.abc import Iterator

from pegcrawl.engine.draw.shapes import Drawing, Label, Point, circle, polygon
from pegcrawl.engine.floorplan.geometry import contains
from pegcrawl.engine.floorplan.level import Level
from pegcrawl.engine.floorplan.shapes import Square, centre_of, square_at
from pegcrawl.engine.maps.venues import Presence, Venue
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.text import english

COLOURS = ("#7a1f1a", "#1f4a6e", "#2f5d34", "#5b3a78", "#7a4a12", "#1d5f5f", "#6e2450", "#444444")
_SIDES = {"large": 2, "huge": 3}  # squares


def draw_counter(name: str) -> Drawing:
    """A square tile, which fills its square of the grid."""
    words = [word for word in english.bare(name).split() if word[0].isalnum()] or ["?"]
    letters = words[0][:2].capitalize() if len(words) == 1 else (words[0][0] + words[-1][0]).upper()
    colour = Stream(name, "art/counter").pick(COLOURS)
    shapes = [
        polygon(circle(0.5, 0.5, 0.43), "#fdf8ec", "#000000", 0.025),
        polygon(circle(0.5, 0.5, 0.37), "", colour, 0.012),
    ]
    return Drawing((0, 0, 1, 1), colour, [*shapes, Label((0.5, 0.5), letters, 0.4, colour, "bold")])


def placed(venue: Venue) -> Iterator[tuple[Presence, Point, int]]:
    """Each with its top left corner and its side. They keep off the pins, the furniture and each other, if they can."""
    taken = {square_at(pin.at) for pin in venue.pins}
    for each in sorted(venue.present, key=lambda each: -_SIDES.get(each.creature.size, 1)):
        if not venue.floor:
            crowd = [other for other in venue.present if other.near == each.near]
            yield each, (each.near[0] - 1 + crowd.index(each), each.near[1] + 0.15), 1
            continue
        corner, side = _berth(each, venue.floor, taken)
        taken |= _block(corner, side)
        yield each, corner, side


def _block(corner: Square, side: int) -> set[Square]:
    return {(corner[0] + across, corner[1] + down) for across in range(side) for down in range(side)}


def _berth(one: Presence, level: Level, taken: set[Square]) -> tuple[Square, int]:
    chamber = next(chamber for chamber in level.chambers if chamber.room == one.room)
    drops = [spread.outline for spread in level.spreads if spread.kind == "chasm"]
    floor = {each for each in chamber.whole_squares if not any(contains(drop, centre_of(each)) for drop in drops)}
    floor = floor or {square_at(one.near)}
    furniture = {square_at(at) for at in (*chamber.pillars, *(prop.at for prop in level.props))}
    nearest = sorted(floor, key=lambda square: (math.dist(centre_of(square), one.near), square))
    for side in range(_SIDES.get(one.creature.size, 1), 0, -1):
        for free in (floor - taken - furniture, floor - taken):
            for corner in nearest:
                if _block(corner, side) <= free:
                    return corner, side
    return nearest[0], 1
