"""Reads the ties and the parts that people play from a board, and chooses a culprit whom it can carry."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

import networkx as nx
from msgspec import Meta

from pegcrawl.engine.errors import BadInput, Fault
from pegcrawl.engine.reading.typed import Form
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.packs import Count
from pegcrawl.engine.toys.board import LINES, Board, Cell, Grid, seeded_grid
from pegcrawl.engine.world.adventure import Ship
from pegcrawl.kinds.mystery.model import Tie


class MysteryRules(Form, frozen=True, kw_only=True):
    variants: dict[str, list[str]]
    hidden_ties: dict[Ship, Literal["blackmail", "debt", "affair", "kinship", "old-crime"]]
    traits: Annotated[int, Meta(ge=4, le=6)]
    fewest_holders: Annotated[int, Meta(ge=3, le=7)]
    innocent_liars: Annotated[int, Meta(ge=0, le=5)]
    telling: Count
    resource: Count
    threats: dict[Literal["minor", "serious", "grave"], Count]
    most_draws: Annotated[int, Meta(ge=1, le=20_000)]
    method: list[str]


@dataclass
class Casting:
    culprit: int
    opening: int
    holders: list[int]
    extra_holders: list[int]
    extra_ties: list[Tie]


def mystery_pegs(grid: Grid) -> Iterator[Fault]:
    if grid.side == "right":
        yield from grid.one_in_each_column()


def read_ties(grid: Grid, rules: MysteryRules) -> list[Tie]:
    ranks = [*rules.hidden_ties.values(), "bitter", "warm"]
    ties: dict[tuple[int, int], Tie] = {}
    for cell, colour in sorted(grid.pegs.items()):
        ship, pair = grid.ship_at(cell), (min(cell), max(cell))
        tie = Tie(
            source=pair[0],
            target=pair[1],
            kind=rules.hidden_ties[ship] if ship else "bitter" if colour == "red" else "warm",
        )
        if not cell.on_diagonal and (pair not in ties or ranks.index(tie.kind) < ranks.index(ties[pair].kind)):
            ties[pair] = tie
    return [ties[pair] for pair in sorted(ties)]


def pegs_of(grid: Grid) -> dict[int, Cell]:
    return {cell.column: cell for cell in grid.pegs}


def _circles(ties: list[Tie]) -> list[set[int]]:
    """The groups within which public ties lead from anybody to anybody."""
    graph: nx.Graph[int] = nx.Graph((tie.source, tie.target) for tie in ties if not tie.hidden)
    graph.add_nodes_from(LINES)
    return sorted(nx.connected_components(graph), key=min)


def seeded_board(rules: MysteryRules, stream: Stream) -> Board:
    """One that can carry a case whoever the culprit is, so that the board tells nothing of who."""
    for _ in range(rules.most_draws):
        board = Board(
            [
                seeded_grid(stream, "left", peg_ships=True, off_diagonal=True),
                seeded_grid(stream, "right", peg_ships=False),
            ]
        )
        if (
            list(board.right.pegs.values()).count("white") > rules.fewest_holders
            and len(_circles(read_ties(board.left, rules))) == 1
        ):
            return board
    raise BadInput(
        f"None of {rules.most_draws:,} boards met rules/mystery.yaml. Lower fewest-holders or raise most-draws."
    )


def cast_roles(board: Board, ties: list[Tie], rules: MysteryRules, stream: Stream) -> Casting:
    """Any culprit for whom the fewest clues and ties must be added."""
    white = sorted(cell.column for cell, colour in board.right.pegs.items() if colour == "white")
    circles, order = _circles(ties), stream.shuffled(LINES)
    castings = [
        _casting(culprit, white, ties, circles, rules.fewest_holders, order) for culprit in stream.shuffled(LINES)
    ]
    return min(castings, key=lambda casting: len(casting.extra_holders) + len(casting.extra_ties))


def _casting(
    culprit: int, white: list[int], ties: list[Tie], circles: list[set[int]], fewest: int, order: list[int]
) -> Casting:
    holders = [person for person in white if person != culprit]
    circles = sorted(circles, key=lambda circle: (not circle & set(holders), -len(circle - {culprit})))
    spare = [person for circle in circles for person in order if person in circle and person not in (culprit, *holders)]
    extra = spare[: max(0, fewest - len(holders))]
    needed = [circle for circle in circles if circle & {*holders, *extra}]
    taken = {(tie.source, tie.target) for tie in ties}
    extra_ties, known = [], set(needed[0])
    strangers = needed[1:]
    if not any(culprit in pair for pair in taken):
        strangers.append({culprit})
    for circle in strangers:
        pairs = [(min(a, b), max(a, b)) for a in order if a in known for b in order if b in circle]
        # Where a hidden tie has the only pair, that one comes to light.
        pair = min(pairs, key=lambda pair: pair in taken)
        extra_ties.append(Tie(source=pair[0], target=pair[1], kind="warm", added=True))
        known |= circle
    return Casting(culprit, min(needed[0]), sorted(holders + extra), extra, extra_ties)
