"""An adventure on its way to files: its two views, and its maps, each drawn once for all that show it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Generic

from pegcrawl.engine.draw.png import to_png
from pegcrawl.engine.draw.shapes import Drawing
from pegcrawl.engine.floorplan.level import Level
from pegcrawl.engine.kind import A, Kind
from pegcrawl.engine.workshop import Workshop

Files = Iterator[tuple[str, bytes]]
"""What an exporter gives: each file's name and content."""


class Atlas(Generic[A]):
    def __init__(self, adventure: A, kind: Kind[A], workshop: Workshop) -> None:
        self.adventure, self.kind, self.workshop = adventure, kind, workshop
        self.style = workshop.looks.style(adventure.look)
        self._drawn: dict[tuple[str, int], Drawing] = {}
        self._encoded: dict[tuple[str, int], bytes] = {}

    @cached_property
    def players(self) -> A:
        return self.kind.players_view(self.adventure)

    def view(self, side: str) -> A:
        return self.adventure if side == "gm" else self.players

    def levels(self, side: str) -> list[int]:
        """The players have no map of a level that only secret ways reach."""
        return self.kind.levels(self.view(side))

    def map(self, side: str, level: int) -> Drawing:
        if (side, level) not in self._drawn:
            self._drawn[side, level] = self.kind.draw_map(self.view(side), level, self.style, side == "gm")
        return self._drawn[side, level]

    def png(self, side: str, level: int) -> bytes:
        if (side, level) not in self._encoded:
            drawing, scale = self.map(side, level), self.adventure.look.square_px
            self._encoded[side, level] = to_png(drawing, scale, self.workshop.sprites)
        return self._encoded[side, level]

    def floors(self) -> list[Level]:
        """The GM's floor plans, if the kind has any."""
        return [floor for level in self.levels("gm") if (floor := self.kind.floor(self.adventure, level))]
