"""The Rubik's Cube dungeon, as a kind."""

from collections.abc import Iterator, Mapping
from typing import Any

from pegcrawl.engine.handouts.parts import Part
from pegcrawl.engine.kind import Fact, Request
from pegcrawl.engine.tables.packs import Packs
from pegcrawl.engine.typeset.blocks import Section
from pegcrawl.kinds.cube.generate import count_rooms, make_cube_dungeon, orders_of, typed_cubes
from pegcrawl.kinds.cube.model import CubeDungeon
from pegcrawl.kinds.cube.pages import cubes_part
from pegcrawl.kinds.cube.scoring import CubeRules
from pegcrawl.kinds.cube.sheet import method_sheet
from pegcrawl.kinds.underground.kind import Underground
from pegcrawl.kinds.underground.pages import PARTS
from pegcrawl.kinds.underground.stocking.rules import Order, StockingRules

_READ = "the room and its ways were read from its cube. To use another, make the dungeon again with --scramble."


class Cube(Underground[CubeDungeon]):
    model = CubeDungeon
    parts: Mapping[str, Part[Any]] = {**PARTS, "cubes": cubes_part}
    rule_files = {"cube": CubeRules, "stocking": StockingRules}

    def check(self, request: Request) -> Mapping[str, str | int]:
        typed = len(typed_cubes(request))
        return {"rooms": count_rooms(request, typed), "typed-cubes": typed}

    def make(self, request: Request) -> CubeDungeon:
        return make_cube_dungeon(request)

    def toy(self, adventure: CubeDungeon) -> object:
        return [room.colours for room in adventure.network.nodes]

    def typed(self, adventure: CubeDungeon) -> Iterator[tuple[str, str]]:
        for room in adventure.network.nodes:
            if room.id <= int(adventure.made.options.get("typed-cubes", 0)):
                yield "scramble", room.colours

    def orders(self, dungeon: CubeDungeon, request: Request) -> Mapping[int, Order]:
        return orders_of(dungeon, request.packs.rules("cube", CubeRules))

    def facts(self, adventure: CubeDungeon) -> Iterator[Fact]:
        yield from super().facts(adventure)
        for n, room in enumerate(adventure.network.nodes):
            for field in ("colours", "scores", "bands"):
                yield Fact(f"{field} {room.id}", f"graph.nodes[{n}].{field}", getattr(room, field), _READ)

    def sheet(self, packs: Packs, variants: Mapping[str, str]) -> Section:
        return method_sheet(packs.rules("cube", CubeRules), variants)
