"""Reads a board into links, and draws seeded boards until one is playable."""

from collections import Counter
from typing import Annotated, Literal

import networkx as nx
from msgspec import Meta, field

from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.reading.typed import Form
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.packs import Count
from pegcrawl.engine.toys.board import Board, Grid, seeded_grid
from pegcrawl.engine.world.adventure import Ship
from pegcrawl.kinds.underground.model import BETWEEN_LEVELS, ENTRANCE, Link, LinkKind
from pegcrawl.kinds.underground.walking import is_open, steps_from

ROOMS = range(1, 21)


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
    most_draws: Annotated[int, Meta(ge=1, le=20_000)]
    method: list[str]


def level_of(room: int) -> int:
    return (room + 9) // 10


def _pegged(grid: Grid, rules: DungeonRules) -> list[tuple[int, int, int]]:
    """For each peg: the rank of its rule, and the two rooms."""
    here, there = (0, 10) if grid.side == "left" else (10, 0)
    ranks: dict[str, int] = {
        rule.sits_in: rank for rank, rule in reversed(list(enumerate(rules.pegs))) if rule.grid in (None, grid.side)
    }
    ships = {hole: ship for ship, holes in grid.ships.items() for hole in holes}
    found = []
    for cell in grid.pegs:
        rank = ranks.get(ships.get(cell, "water"))
        if rank is not None and not cell.on_diagonal:
            ends = here + cell.column, (there if rules.pegs[rank].kind in BETWEEN_LEVELS else here) + cell.row
            found.append((rank, min(ends), max(ends)))
    return found


def read_links(rules: DungeonRules, *grids: Grid) -> list[Link]:
    kinds = {
        (a, b): rules.pegs[rank].kind
        for rank, a, b in sorted((peg for grid in grids for peg in _pegged(grid, rules)), reverse=True)
    }
    return [Link(source=a, target=b, kind=kind) for (a, b), kind in sorted(kinds.items())]


def seeded_board(rules: DungeonRules, stream: Stream) -> Board:
    for _ in range(rules.most_draws):
        left, right = (seeded_grid(stream, side, peg_ships=True, off_diagonal=True) for side in ("left", "right"))
        board = Board(left, right)
        if _playable(read_links(rules, board.left, board.right), rules):
            return board
    raise BadInput(
        f"None of {rules.most_draws:,} boards met rules/dungeon.yaml. "
        "Lower fewest-steps-to-boss, raise most-links-on-a-level, or keep a peg that means stairs."
    )


def _playable(links: list[Link], rules: DungeonRules) -> bool:
    """The cheap checks first: most boards fail one."""
    flat = [link for link in links if link.kind not in BETWEEN_LEVELS]
    degrees = Counter(room for link in flat for room in (link.source, link.target))
    if len(degrees) < len(ROOMS) or max(degrees.values()) > rules.most_links_on_a_level:
        return False
    if len(steps_from(1, flat)) + len(steps_from(11, flat)) < len(ROOMS):
        return False
    if len(steps_from(ENTRANCE, filter(is_open, links))) < len(ROOMS):
        return False
    both_ways = [Link(source=link.source, target=link.target, kind="passage") for link in links]
    if steps_from(ENTRANCE, both_ways)[rules.boss_room] < rules.fewest_steps_to_boss:
        return False
    return bool(nx.check_planarity(nx.Graph((link.source, link.target) for link in flat))[0])
