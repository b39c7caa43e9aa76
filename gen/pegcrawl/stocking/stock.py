"""The passes that turn a graph into a dungeon, and those that give some of its rooms new contents."""

from collections.abc import Callable, Collection, Mapping
from typing import cast

from pegcrawl.floorplan.layout import lay_out
from pegcrawl.model.dungeon import Dungeon, Stock
from pegcrawl.stocking import signs
from pegcrawl.stocking.architecture import hang_doors, shape_rooms
from pegcrawl.stocking.monsters import update_bestiary
from pegcrawl.stocking.plot import Plot
from pegcrawl.stocking.rooms import kind_of, name_room, write_entry
from pegcrawl.stocking.rules import Order, StockingRules
from pegcrawl.stocking.scene import Scene
from pegcrawl.stocking.survey import assign_roles, place_keys
from pegcrawl.streams import Stream
from pegcrawl.tables.library import Library
from pegcrawl.tables.roller import Roller

Orders = Mapping[int, Order]


def stock_dungeon(
    dungeon: Dungeon, goal: int | None, deal: Callable[[], Orders], library: Library, rules: StockingRules
) -> None:
    """`deal` is called once the rooms know their roles."""
    seed = dungeon.seed
    assign_roles(dungeon, goal)
    place_keys(dungeon, goal, Stream(seed, "keys"))
    orders = deal()
    for room in dungeon.rooms:
        room.stock = "boss" if room.id == goal else _stock(orders[room.id])

    # The plan has rollers of its own, so that no change to the prose can move a wall.
    builder = Roller(library, Stream(seed, "plan"), frozenset({"passage", "medium", "square", "upper", "dry"}))
    dungeon.facts.corridors = "rough" if builder.roll("corridors") == "rough" else "cut"
    shape_rooms(dungeon, orders, rules, builder)
    hang_doors(dungeon, builder)
    lay_out(dungeon, Stream(seed, "layout"))

    scene = Scene(dungeon, orders, rules, Roller(library, Stream(seed, f"stock/{dungeon.kind}"), builder.situation))
    scene.roller = scene.roller.giving(damage=scene.damage(dungeon.rooms[0]))
    plot = Plot(scene)
    # Rooms with a part to play choose first, while there are kinds to suit them.
    for room in sorted(dungeon.rooms, key=lambda room: room.role == "side"):
        if not room.title:
            name_room(scene, room)
    signs.arm_ways(scene)
    plot.plant()
    for room in dungeon.rooms:
        write_entry(scene, room)
    signs.drop_hints(scene)
    signs.spread_rumours(scene)
    signs.send_wanderers(scene)
    update_bestiary(scene)


def _stock(order: Order) -> Stock:
    return cast(Stock, next((stock for stock in ("monster", "trap", "special") if getattr(order, stock)), "empty"))


def restock(dungeon: Dungeon, numbers: Collection[int], orders: Orders, library: Library, rules: StockingRules) -> None:
    """New contents for these rooms. The plan, the plot and whatever is fixed stay as they are."""
    dungeon.made.rerolls += 1
    stream = Stream(dungeon.seed, f"reroll/{dungeon.made.rerolls}")
    roller = Roller(library, stream, frozenset({"room", "medium", "square", "upper", "dry"}), dungeon.story.names)
    scene = Scene(dungeon, orders, rules, roller)
    _remember(scene)
    for room in dungeon.rooms:
        if room.id in numbers:
            if not kind_of(scene, room) or not (room.landmark or room.role == "lair"):
                title = room.title
                name_room(scene, room)
                room.title = title if room.landmark else room.title
            write_entry(scene, room)
    update_bestiary(scene)


def _remember(scene: Scene) -> None:
    """Count what the dungeon already holds as drawn, so that a reroll brings something else."""
    library, dungeon = scene.roller.library, scene.dungeon
    used = {detail.row for room in dungeon.rooms for detail in room.details} | {
        link.trap.row for link in dungeon.ways if link.trap
    }
    tables = [library[name] for name in ("monsters", "traps", "specials", "dressings", "treasures", "gear", "finds")]
    tables += [kind.table("features") for room in dungeon.rooms if (kind := kind_of(scene, room))]
    tables += [history.table("traces") for history in library["histories"].rows]
    scene.roller.drawn.update({row: 1 for table in tables for row in table.rows if row.name in used})
    names = " ".join(
        [*dungeon.story.names.values(), *dungeon.story.hooks, *(each.leader for each in dungeon.story.factions)]
    )
    scene.roller.drawn.update(row for row in library["name"].rows if row.name in names)
