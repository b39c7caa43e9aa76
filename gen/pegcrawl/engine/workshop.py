"""All that is worth keeping from one adventure to the next. Drop the workshop, and the memory goes with it."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pegcrawl.engine.helper import Helper
from pegcrawl.engine.options import Listing
from pegcrawl.engine.tables.packs import Bookcase

if TYPE_CHECKING:
    from pegcrawl.engine.draw.sprites import Sprites
    from pegcrawl.engine.floorplan.sketch import Planner
    from pegcrawl.engine.handouts.looks import Looks
    from pegcrawl.engine.kind import Kind


class Workshop:
    """Each part is loaded when it is first wanted: rolling on a table needs no fonts, and printing no planner."""

    def __init__(self, listings: Mapping[str, Listing]) -> None:
        self.listings = listings
        families = dict.fromkeys(listing.family for listing in listings.values() if listing.family)
        self.bookcase = Bookcase(tuple(families))
        self.helper = Helper()
        self.tell: Callable[[str], None] = lambda _: None  # how long work is going

    def kind(self, name: str) -> "Kind[Any]":
        return self.listings[name].load()

    @cached_property
    def planner(self) -> "Planner":
        from pegcrawl.engine.floorplan.planner.passes import AxisPlanner

        return AxisPlanner()

    @cached_property
    def looks(self) -> "Looks":
        from pegcrawl.engine.handouts.looks import Looks

        return Looks(self.listings)

    @cached_property
    def sprites(self) -> "Sprites":
        from pegcrawl.engine.draw.sprites import Sprites

        return Sprites()
