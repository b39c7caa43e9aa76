"""New contents for some of a dungeon's rooms."""

import copy
from collections.abc import Collection, Iterable

from pegcrawl.api.recipe import PathLike, attach_cards
from pegcrawl.cube import generate as cube
from pegcrawl.cube.scoring import CubeRules
from pegcrawl.dungeon import generate as battleship
from pegcrawl.errors import BadInput, warn
from pegcrawl.model.adventure import Adventure
from pegcrawl.model.dungeon import CubeDungeon, Dungeon
from pegcrawl.stocking.rules import StockingRules
from pegcrawl.stocking.stock import restock
from pegcrawl.tables.library import load_library
from pegcrawl.tables.packs import Packs


def reroll_rooms(
    adventure: Adventure, rooms: Collection[int], keep: Collection[int], tables: Iterable[PathLike]
) -> Dungeon:
    if not isinstance(adventure, Dungeon):
        raise BadInput(
            f"Only a dungeon's rooms can be rerolled, and this is a {adventure.kind}. Make it again with another seed."
        )
    dungeon, packs = copy.deepcopy(adventure), Packs.open(tables)
    numbers = [room.id for room in dungeon.rooms]
    for number in (*rooms, *keep):
        if number not in numbers:
            raise BadInput(f"There is no room {number}. The rooms are {min(numbers)} to {max(numbers)}.")
        if number in rooms and number in keep:
            raise BadInput(f"Room {number} is both to be rerolled and kept. Choose one.")
    chosen = set(rooms or numbers) - set(keep)
    if not chosen:
        raise BadInput("Every room is kept, so there is nothing to reroll.")
    made_with = f" It was made with --tables {', '.join(dungeon.made.packs)}." * bool(dungeon.made.packs)
    if dungeon.facts.theme not in packs.names("dungeon"):
        raise BadInput(f"The theme {dungeon.facts.theme} is not built in.{made_with} Give its pack with --tables.")
    if len(packs.layers) - 1 < len(dungeon.made.packs):
        warn(f"The new contents come without some of this dungeon's tables.{made_with}")
    orders = (
        cube.orders_of(dungeon, packs.rules("cube", CubeRules))
        if isinstance(dungeon, CubeDungeon)
        else battleship.orders_of(dungeon)
    )
    restock(
        dungeon,
        chosen,
        orders,
        load_library(packs, "dungeon", dungeon.facts.theme),
        packs.rules("stocking", StockingRules),
    )
    attach_cards(dungeon, packs)
    return dungeon
