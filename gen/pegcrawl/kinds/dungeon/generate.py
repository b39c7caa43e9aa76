"""From a seed or a typed board to a stocked dungeon of twenty rooms."""

from pegcrawl.engine.kind import Request
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.world.adventure import Network
from pegcrawl.kinds.dungeon.deck import deal
from pegcrawl.kinds.dungeon.links import ROOMS, DungeonRules, level_of, read_links, seeded_board
from pegcrawl.kinds.dungeon.repair import repair
from pegcrawl.kinds.underground.model import Dungeon, Link, Room
from pegcrawl.kinds.underground.stocking.rules import StockingRules
from pegcrawl.kinds.underground.stocking.stock import facts_asked, stock_dungeon


def make_dungeon(request: Request) -> Dungeon:
    seed, rules = request.seed, request.packs.rules("dungeon", DungeonRules)
    board = request.board() or seeded_board(rules, Stream(seed, "board"))
    links = read_links(rules, board.left, board.right)
    added = repair(links, rules.boss_room)
    dungeon = Dungeon(
        seed=seed,
        title="",
        notes=[_note_on(link) for link in added],
        facts=facts_asked(request),
        made=request.made,
        network=Network(
            nodes=[Room(id=room, level=level_of(room)) for room in ROOMS],
            edges=sorted(links + added, key=lambda link: (link.source, link.target)),
        ),
        board=board.saved(),
    )
    stocking = request.packs.rules("stocking", StockingRules)
    stock_dungeon(dungeon, rules.boss_room, lambda: deal(dungeon, stocking, Stream(seed, "deck")), request)
    dungeon.title = board.title or dungeon.title
    return dungeon


def _note_on(link: Link) -> str:
    way = "stairs were" if link.kind == "stairs" else "a passage was"
    return (
        f"Not every room could be reached and left again, so {way} added between rooms {link.source} and {link.target}."
    )
