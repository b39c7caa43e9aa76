"""Who plays which part in the trouble, by where they live and whether they are afflicted."""

import math
from collections.abc import Callable, Collection

from pegcrawl.engine.plot.placing import Beat, Measure, Placing, place
from pegcrawl.engine.toys.board import Cell
from pegcrawl.kinds.village.model import RELIC, ROLES, Site
from pegcrawl.kinds.village.trouble.stage import Stage

FAR = 6  # cells


def distance(one: Site, other: Site) -> float:
    return math.dist(Cell.named(one.cell), Cell.named(other.cell))


def choose_host(stage: Stage, places: Collection[str]) -> Site:
    """The inn is the first house on the way in."""
    village = stage.village
    assert village.way_in
    gate = village.site(village.way_in.site)
    return min(stage.homes, key=lambda site: (site.id in places, distance(site, gate)))


def cast_roles(stage: Stage, host: Site) -> None:
    """In a village of very few homes, some have two parts; but the guilty has no other while anyone else is left."""
    village, homes = stage.village, stage.roller.at("roles").stream.shuffled(stage.homes)
    luck = stage.roller.at("luck").stream

    def wish(test: Callable[[Site], float]) -> Measure:
        return lambda node, _: test(homes[node])

    def by_chance() -> Measure:
        chances = [luck.random() for _ in homes]
        return lambda node, _: chances[node]

    def far_from_the_guilty(node: int, placing: Placing) -> float:
        return min(1, distance(homes[node], homes[placing.get("guilty", node)]) / FAR)

    is_well = wish(lambda site: not site.infected)
    # A site that has other business would give the players two leads at once, and the GM too long an entry.
    is_quiet = wish(lambda site: site.id not in ("boat-house", *village.homes.values()))
    near_the_source = wish(lambda site: max(0, 1 - distance(site, village.site(RELIC)) / FAR))
    near_the_inn = wish(lambda site: max(0, 1 - distance(site, host) / FAR))
    beats = [
        Beat("guilty", [(3, is_quiet), (2, by_chance()), (1, is_well)]),
        Beat("keeper", [(3, is_quiet), (2, is_well), (1, far_from_the_guilty)]),
        Beat("witness", [(3, is_quiet), (2, near_the_source)]),
        Beat("profiteer", [(3, is_quiet), (1, is_well), (1, by_chance())]),
        Beat("shopkeeper", [(2, is_quiet), (2, near_the_inn)]),
    ]
    placing = place(beats, range(len(homes)), {"host": homes.index(host)}, len(homes))
    stage.roles = {role: homes[node] for role, node in placing.items()}
    for role in ROLES:
        if role not in stage.roles:
            stage.roles[role] = least_busy(stage, [site for site in homes if site is not stage.roles.get("guilty")])


def least_busy(stage: Stage, sites: list[Site]) -> Site:
    def business(site: Site) -> int:
        lodgers = sum(home == site.id for home in stage.village.homes.values())
        return len(site.details) + lodgers + sum(each is site for each in stage.roles.values())

    return min(stage.roller.stream.shuffled(sites or stage.homes), key=business)


def bystanders(stage: Stage) -> list[Site]:
    """Those with nothing to gain or hide."""
    return [site for site in stage.homes if site not in (stage.roles["guilty"], stage.roles["profiteer"])]
