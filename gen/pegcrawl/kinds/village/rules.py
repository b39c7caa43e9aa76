"""The shape of tables/rules/village.yaml, and what the method asks of a typed board."""

from collections.abc import Iterator
from typing import Literal

from pegcrawl.engine.errors import Fault
from pegcrawl.engine.reading.typed import Form
from pegcrawl.engine.tables.packs import Count, Positive, Share
from pegcrawl.engine.toys.board import FLEET, LINES, Colour, Grid
from pegcrawl.engine.world.adventure import Ship


class Activity(Form, frozen=True, kw_only=True):
    infected: int
    well: int


class VillageRules(Form, frozen=True, kw_only=True):
    variants: dict[str, list[str]]
    pages: dict[str, str]
    sites: dict[Ship, Literal["time-cube", "church", "red-kicker", "black-kicker", "boat-house"]]
    courts: dict[Ship, Literal["a", "j", "q", "k"]]
    suits: dict[Literal["odd", "even"], dict[Colour, Literal["s", "h", "d", "c"]]]
    extras: list[Literal["black-joker", "red-joker", "rules", "advertisement"]]
    kicker_base: Count
    kicker_adds: dict[str, dict[Colour, tuple[int, int, int]]]
    middle_holes: list[int]
    score_base: Count
    score_per_red: Count
    ivanovik_level_if_well: int
    activity: dict[str, Activity]
    magda_pegs_a_level: Positive
    magda_level_if_infected: int
    loops: Count
    ties: Count
    set_piece_chance: Share
    score_a_day: Positive
    method: list[str]

    def __post_init__(self) -> None:
        if len(set(self.sites.values())) < len(FLEET) or any(
            FLEET[ship] > 3 for ship, site in self.sites.items() if "kicker" in site
        ):
            raise ValueError(
                "`sites` must give each ship a site of its own, and the kickers ships of three holes or fewer"
            )


def village_pegs(grid: Grid) -> Iterator[Fault]:
    if grid.side == "right":
        yield from grid.one_in_each_column()
        return
    for column in LINES:
        if water := grid.column(column, off_ships=True):
            yield from grid.need_one(f"column {column}, off the ships,", water)
    for ship in FLEET:
        yield from grid.need_one(f"the {ship}", grid.ships[ship])
