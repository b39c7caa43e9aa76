"""An adventure's maps, each drawn once for all the files that show it."""

from functools import cached_property

from pegcrawl.draw.shapes import Drawing
from pegcrawl.maps.level import draw_level
from pegcrawl.maps.style import Style
from pegcrawl.maps.ties import draw_ties
from pegcrawl.maps.village import draw_village
from pegcrawl.model.adventure import Adventure
from pegcrawl.model.dungeon import Dungeon
from pegcrawl.model.mystery import Mystery
from pegcrawl.model.players import players_view
from pegcrawl.model.village import Village


class Atlas:
    def __init__(self, adventure: Adventure, style: Style) -> None:
        self.adventure, self.style = adventure, style
        self._drawn: dict[tuple[str, int], Drawing] = {}

    @cached_property
    def players(self) -> Adventure:
        return players_view(self.adventure)

    def view(self, side: str) -> Adventure:
        return self.adventure if side == "gm" else self.players

    def levels(self, side: str) -> list[int]:
        """The players have no map of a level that only secret ways reach."""
        view = self.view(side)
        return view.levels if isinstance(view, Dungeon) else [1]

    def map(self, side: str, level: int) -> Drawing:
        if (side, level) not in self._drawn:
            view = self.view(side)
            if isinstance(view, Dungeon):
                self._drawn[side, level] = draw_level(view, level, self.style, numbered=side == "gm")
            elif isinstance(view, Village):
                self._drawn[side, level] = draw_village(view, self.style)
            elif isinstance(view, Mystery):
                self._drawn[side, level] = draw_ties(view, self.style)
        return self._drawn[side, level]
