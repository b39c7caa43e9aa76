"""A map to play on at a virtual tabletop, with what is to be pinned and placed on it."""

from collections.abc import Sequence
from typing import NamedTuple

from pegcrawl.engine.draw.shapes import Drawing, Point
from pegcrawl.engine.floorplan.level import Level
from pegcrawl.engine.systems.creature import Creature


class Pin(NamedTuple):
    at: Point
    label: str
    anchor: str  # of its entry; or the folder of a part


class Presence(NamedTuple):
    name: str
    creature: Creature
    near: Point
    room: int = 0  # on a floor plan


class Venue(NamedTuple):
    """It has a floor, a drawing with no secrets in it, or both."""

    name: str
    pins: Sequence[Pin]
    present: Sequence[Presence] = ()
    floor: Level | None = None
    drawing: Drawing | None = None
    unit: tuple[float, str] = (1, "")  # the length of one of the drawing's, where there is no floor
