"""From a seed or a typed board to a stocked dungeon."""

from dataclasses import replace

from pegcrawl.engine.kind import Request
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.toys.board import GRIDS, Board
from pegcrawl.engine.world.adventure import Network
from pegcrawl.kinds.dungeon.deck import deal
from pegcrawl.kinds.dungeon.links import (
    USUAL_LEVELS,
    DungeonRules,
    goal_of,
    level_of,
    read_links,
    rooms_of,
    seeded_grids,
)
from pegcrawl.kinds.dungeon.repair import repair
from pegcrawl.kinds.underground.model import Dungeon, Link, Room
from pegcrawl.kinds.underground.stocking.rules import StockingRules
from pegcrawl.kinds.underground.stocking.stock import facts_asked, stock_dungeon


def typed_board(request: Request) -> Board | None:
    """One grid is taken for a slip, unless the levels are stated."""
    return request.board(least=1 if request.options["levels"] else USUAL_LEVELS, most=len(GRIDS))


def levels_of(request: Request, typed: Board | None) -> int:
    levels: int = request.options["levels"] or (len(typed.grids) if typed else USUAL_LEVELS)
    return levels


def make_dungeon(request: Request) -> Dungeon:
    seed, rules = request.seed, request.packs.rules("dungeon", DungeonRules)
    typed = typed_board(request)
    levels = levels_of(request, typed)
    board = replace(typed) if typed else Board([])
    board.grids = seeded_grids(rules, board.grids, levels, Stream(seed, "board"))
    links, goal = read_links(rules, board.grids), goal_of(rules, levels)
    added = repair(links, rooms_of(levels), goal)
    dungeon = Dungeon(
        seed=seed,
        title="",
        notes=[*_note_on_grids(typed, levels), *map(_note_on, added)],
        facts=facts_asked(request),
        made=request.made,
        network=Network(
            nodes=[Room(id=room, level=level_of(room)) for room in rooms_of(levels)],
            edges=sorted(links + added, key=lambda link: (link.source, link.target)),
        ),
        board=board.saved(),
    )
    stocking = request.packs.rules("stocking", StockingRules)
    stock_dungeon(dungeon, goal, lambda: deal(dungeon, stocking, Stream(seed, "deck")), request, from_a_deck=True)
    dungeon.title = board.title or dungeon.title
    return dungeon


def _note_on_grids(typed: Board | None, levels: int) -> list[str]:
    if not typed or len(typed.grids) == levels:
        return []
    if len(typed.grids) > levels:
        return [f"The board has {len(typed.grids)} grids, and those below level {levels} were left out."]
    return [f"The board ends at level {len(typed.grids)}, so the seed pegged what lies below."]


def _note_on(link: Link) -> str:
    way = "stairs were" if link.kind == "stairs" else "a passage was"
    return (
        f"Not every room could be reached and left again, so {way} added between rooms {link.source} and {link.target}."
    )
