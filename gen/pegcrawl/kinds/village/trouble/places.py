"""The sites of a troubled village that are more than homes: church, works, inn, landmarks and the trouble's source."""

import math
from typing import cast

from pegcrawl.engine.floorplan.geometry import Point, distance_to_segment
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Text, join, sentence
from pegcrawl.engine.toys.board import LINES, Cell
from pegcrawl.engine.world.cast import enlist
from pegcrawl.kinds.village.model import RELIC, Icon, Site, Village
from pegcrawl.kinds.village.own import new_rows
from pegcrawl.kinds.village.paths import edge_point, way_in
from pegcrawl.kinds.village.trouble.stage import Stage, fixed

THICKETS = 4


def choose_places(stage: Stage, included: dict[str, Row]) -> dict[str, Row]:
    """By site. A site that the GM has written for a kicker's roll still stands at that roll."""
    roller = stage.roller
    roller.drawn.update(included.values())
    by_roll = {(f"{row.get('kicker')}-kicker", row.number("roll")): row for row in new_rows(roller.library, "kickers")}
    places = {
        RELIC: stage.in_turn("source")[0],
        "church": roller.pick("village-churches"),
        "boat-house": included.get("boat-house") or _choose_works(stage),
    }
    for site in stage.village.sites:
        if site.roll is not None:
            own = by_roll.get((site.id, site.roll))
            places[site.id] = own if own and own not in included.values() else roller.pick("village-landmarks")
    return places | included


def _choose_works(stage: Stage) -> Row:
    """A gate stands on the road in, and so is dealt only where a road can reach it."""
    village = stage.village
    road = way_in(village.sites, village.network.edges, rather="boat-house")
    row = stage.roller.pick("village-works", lambda row: row.get("icon") != "gate" or road.site == "boat-house")
    if row.get("icon") == "gate":
        village.way_in = road
    return row


def name_place(stage: Stage, site: Site, row: Row, icon: Icon) -> None:
    role = "inn" if icon == "inn" else site.id
    entity = enlist(stage.village.cast, role, "place", stage.roller.say(row), written=site.id == RELIC)
    site.title, site.icon = entity.mention(), cast(Icon, row.get("icon")) or icon
    if site.id != RELIC:
        site.sign = entity.mention()


def with_place_names(village: Village, roller: Roller) -> Roller:
    names: dict[str, Text] = {}
    for key, entity_id in {"works": "boat-house", "inn": "inn", "source": RELIC}.items():
        names[key] = join("the ", village.entity(entity_id).bare())
    for key in ("village", "town", "church"):
        names[key] = village.entity(key).mention()
    return roller.giving(**names)


def describe_place(stage: Stage, site: Site, row: Row) -> None:
    site.description = sentence(stage.roller.say(row, "seen"))
    if site.household:
        site.household.seen = site.description or sentence(site.title)
    if hides := stage.roller.say(row, "hides"):
        site.details.append(fixed("feature", "Look closer", hides))


def describe_ruin(stage: Stage, site: Site) -> None:
    row = stage.roller.pick("village-ruins")
    site.description = sentence(stage.roller.say(row))
    site.details.append(fixed("feature", "Look closer", stage.roller.say(row, "hides")))


def plant_thickets(stage: Stage) -> None:
    """The source lies in one. The others stand clear of the paths, so that any might be the one."""
    village = stage.village
    spots = {site.id: Cell.named(site.cell) for site in village.sites}
    ways: list[tuple[Point, Point]] = [(spots[path.source], spots[path.target]) for path in village.network.edges]
    if village.way_in:
        gate = spots[village.way_in.site]
        ways.append((gate, edge_point(gate, village.way_in.edge)))
    thickets = [spots[RELIC]]
    for cell in stage.roller.at("thickets").stream.shuffled(Cell(row, column) for row in LINES for column in LINES):
        is_clear = all(distance_to_segment(cell, *way) >= 1 for way in ways)
        if len(thickets) < THICKETS and is_clear and all(math.dist(cell, other) > 2.5 for other in thickets):
            thickets.append(cell)
    village.thickets = sorted(map(str, thickets))
