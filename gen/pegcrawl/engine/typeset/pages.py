"""A sheet of paper, and what has been placed on a page of it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pegcrawl.engine.typeset.slices import Slice

MM = 72 / 25.4
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0), "a5": (148 * MM, 210 * MM)}
FOOTER = 14.0
PRINTABLE = 18.0


class Sheet(NamedTuple):
    """A page's size and type, in points."""

    width: float
    height: float
    margin: float
    columns: int
    size: float
    smallest: float

    @property
    def inner(self) -> tuple[float, float]:
        """The width and height that blocks may use."""
        return self.width - 2 * self.margin, self.height - 2 * self.margin - FOOTER

    @property
    def is_small(self) -> bool:
        return self.width < 500


class Placed(NamedTuple):
    x: float
    y: float
    piece: Slice


@dataclass
class Page:
    placed: list[Placed] = field(default_factory=list)
    filled: float = 0.0  # the share of its height
    margin: float = 0.0
