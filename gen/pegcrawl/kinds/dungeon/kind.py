"""The Battleship dungeon, as a kind."""

from collections.abc import Mapping

from pegcrawl.engine.kind import Request
from pegcrawl.engine.tables.packs import Packs
from pegcrawl.engine.typeset.blocks import Section
from pegcrawl.kinds.dungeon.deck import orders_of
from pegcrawl.kinds.dungeon.generate import levels_of, make_dungeon, typed_board
from pegcrawl.kinds.dungeon.links import USUAL_LEVELS, DungeonRules
from pegcrawl.kinds.dungeon.pages import board_part
from pegcrawl.kinds.dungeon.sheet import method_sheet
from pegcrawl.kinds.underground.kind import Underground
from pegcrawl.kinds.underground.model import Dungeon
from pegcrawl.kinds.underground.pages import PARTS
from pegcrawl.kinds.underground.stocking.rules import Order, StockingRules


class BattleshipDungeon(Underground[Dungeon]):
    model = Dungeon
    parts = {**PARTS, "board": board_part}
    rule_files = {"dungeon": DungeonRules, "stocking": StockingRules}

    def check(self, request: Request) -> Mapping[str, str | int]:
        typed = typed_board(request)
        levels = levels_of(request, typed)
        is_usual = levels == USUAL_LEVELS and not request.options["levels"]
        return {"board": "typed" if typed else "seeded", **({} if is_usual else {"levels": levels})}

    def make(self, request: Request) -> Dungeon:
        return make_dungeon(request)

    def orders(self, dungeon: Dungeon, request: Request) -> Mapping[int, Order]:
        return orders_of(dungeon)

    def sheet(self, packs: Packs, variants: Mapping[str, str]) -> Section:
        return method_sheet(packs.rules("dungeon", DungeonRules))
