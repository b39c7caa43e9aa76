"""Reads a board into links, and draws seeded boards until one is playable."""

from collections import Counter
from typing import Annotated, Literal

import networkx as nx
from msgspec import Meta, field

from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.reading.typed import Form
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.packs import Count
from pegcrawl.engine.toys.board import GRIDS, Grid, seeded_grid
from pegcrawl.engine.world.adventure import Ship
from pegcrawl.kinds.underground.model import BETWEEN_LEVELS, ENTRANCE, Link, LinkKind
from pegcrawl.kinds.underground.walking import is_open, steps_from

ROOMS_A_LEVEL = 10
USUAL_LEVELS = 2


class PegRule(Form, frozen=True, kw_only=True):
    sits_in: Literal[Ship, "water"] = field(name="in")
    grid: Literal["left", "right"] | None = None
    kind: LinkKind


class DungeonRules(Form, frozen=True, kw_only=True):
    variants: dict[str, list[str]]
    pegs: list[PegRule]
    boss_room: Annotated[int, Meta(ge=2, le=20)]
    most_links_on_a_level: Count
    fewest_steps_to_boss: Count
    fewest_steps_on_one_level: Count = 4
    most_draws: Annotated[int, Meta(ge=1, le=20_000)]
    method: list[str]


def level_of(room: int) -> int:
    return (room - 1) // ROOMS_A_LEVEL + 1


def rooms_of(levels: int) -> range:
    return range(1, levels * ROOMS_A_LEVEL + 1)


def goal_of(rules: DungeonRules, levels: int) -> int:
    """With another number of levels, it keeps its row on the lowest, unless that is the entrance."""
    if levels == USUAL_LEVELS:
        return rules.boss_room
    room = (levels - 1) * ROOMS_A_LEVEL + (rules.boss_room - 1) % ROOMS_A_LEVEL + 1
    return ROOMS_A_LEVEL if room == ENTRANCE else room


def _pegged(grid: Grid, level: int, rules: DungeonRules) -> list[tuple[int, int, int]]:
    """For each peg: the rank of its rule, and the two rooms. A further grid is read as the right one is."""
    here = (level - 1) * ROOMS_A_LEVEL
    there, side = (ROOMS_A_LEVEL, "left") if level == 1 else (here - ROOMS_A_LEVEL, "right")
    ranks: dict[str, int] = {
        rule.sits_in: rank for rank, rule in reversed(list(enumerate(rules.pegs))) if rule.grid in (None, side)
    }
    ships = {hole: ship for ship, holes in grid.ships.items() for hole in holes}
    found = []
    for cell in grid.pegs:
        rank = ranks.get(ships.get(cell, "water"))
        if rank is not None and not cell.on_diagonal:
            ends = here + cell.column, (there if rules.pegs[rank].kind in BETWEEN_LEVELS else here) + cell.row
            found.append((rank, min(ends), max(ends)))
    return found


def read_links(rules: DungeonRules, grids: list[Grid]) -> list[Link]:
    """With one grid, a peg that would lead to another level means nothing."""
    pegs = (peg for level, grid in enumerate(grids, 1) for peg in _pegged(grid, level, rules))
    kinds = {(a, b): rules.pegs[rank].kind for rank, a, b in sorted(pegs, reverse=True) if level_of(b) <= len(grids)}
    return [Link(source=a, target=b, kind=kind) for (a, b), kind in sorted(kinds.items())]


def seeded_grids(rules: DungeonRules, typed: list[Grid], levels: int, stream: Stream) -> list[Grid]:
    """Those that were typed, and as many more as are wanted. A deeper dungeon keeps its seed's first two levels."""
    grids = typed[:levels]
    while len(grids) < levels:
        count = 1 if grids else min(levels, USUAL_LEVELS)
        grids += _draw(rules, grids, count, bool(typed), stream)
    return grids


def _draw(rules: DungeonRules, above: list[Grid], count: int, is_typed_above: bool, stream: Stream) -> list[Grid]:
    for _ in range(rules.most_draws):
        sides = GRIDS[len(above) : len(above) + count]
        grids = [seeded_grid(stream, side, peg_ships=True, off_diagonal=True) for side in sides]
        links, levels = read_links(rules, above + grids), len(above) + count
        new = [link for link in links if level_of(link.source) > len(above) and link.kind not in BETWEEN_LEVELS]
        if not _are_whole_levels(new, count, rules):
            continue
        # What was typed may be in pieces, and is repaired afterwards.
        if (is_typed_above or _is_a_journey(links, levels, rules)) and _is_planar(new):
            return grids
    raise BadInput(
        f"None of {rules.most_draws:,} boards met rules/dungeon.yaml. "
        "Lower fewest-steps-to-boss, raise most-links-on-a-level, or keep a peg that means stairs."
    )


def _are_whole_levels(flat: list[Link], count: int, rules: DungeonRules) -> bool:
    """This is the cheap check, and most boards fail it."""
    degrees = Counter(room for link in flat for room in (link.source, link.target))
    if len(degrees) < count * ROOMS_A_LEVEL or max(degrees.values()) > rules.most_links_on_a_level:
        return False
    return all(len(steps_from(first, flat)) == ROOMS_A_LEVEL for first in sorted(degrees)[::ROOMS_A_LEVEL])


def _is_a_journey(links: list[Link], levels: int, rules: DungeonRules) -> bool:
    if len(steps_from(ENTRANCE, filter(is_open, links))) < len(rooms_of(levels)):
        return False
    fewest = rules.fewest_steps_on_one_level if levels == 1 else rules.fewest_steps_to_boss + levels - USUAL_LEVELS
    both_ways = [Link(source=link.source, target=link.target, kind="passage") for link in links]
    return steps_from(ENTRANCE, both_ways)[goal_of(rules, levels)] >= fewest


def _is_planar(flat: list[Link]) -> bool:
    return bool(nx.check_planarity(nx.Graph((link.source, link.target) for link in flat))[0])
