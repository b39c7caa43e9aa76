"""Gives rooms their shapes and ways their doors, and has a planner lay them out."""

from collections.abc import Mapping
from typing import cast

from pegcrawl.engine.floorplan.plan import PlainDoor, Shape, Terrain
from pegcrawl.engine.floorplan.sketch import Planner, RoomSketch, Sketch, WaySketch
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.kinds.underground.model import Dungeon, Link, Room
from pegcrawl.kinds.underground.stocking.rules import Order, Role, StockingRules

Extent = tuple[int, int]  # the long side first


def situation(room: Room) -> list[str]:
    """The words that a row's `when` can ask about."""
    if room.shape == "cave":
        form = "cave"
    elif room.shape in ("rotunda", "octagon"):
        form = "round"
    else:
        form = "long" if room.size == "long" else "square"
    size = "medium" if room.size == "long" else room.size
    return ["room", size, form, "upper" if room.level == 1 else "lower", "wet" if room.terrain == "water" else "dry"]


def draw_plan(
    dungeon: Dungeon, orders: Mapping[int, Order], rules: StockingRules, roller: Roller, planner: Planner
) -> None:
    is_rough = str(roller.roll("corridors")) == "rough"
    dungeon.facts.corridors = "rough" if is_rough else "cut"
    rooms = []
    for room in dungeon.rooms:
        order, rolls = orders[room.id], roller.at(f"room/{room.id}/shape")
        room.size = order.size or rolls.stream.pick(rules.sizes[cast(Role, room.role)])
        room.shape = order.shape or _shape(room, rules, rolls)
        extent = _make_room_for_doors(dungeon, room, _extent(room, rules, rolls.stream), bool(order.shape), planner)
        room.terrain = order.terrain or _terrain(room, extent, rolls.at("terrain", situation(room)))
        rooms.append(RoomSketch(room.id, room.level, room.shape, extent, room.terrain, room.steps))
    ways = [_sketch_way(dungeon, link, roller) for link in dungeon.ways]
    dungeon.plan = planner.plan(Sketch(rooms, ways, is_rough), Stream(dungeon.seed, "layout"))


def _shape(room: Room, rules: StockingRules, roller: Roller) -> Shape:
    rows = roller.at("fit", situation(room)).rows("shapes")
    rows = [row for row in rows if room.size in rules.extents[cast(Shape, row.name)]] or rows
    return cast(Shape, roller.stream.weighted(rows, (float(row.weight) for row in rows)).name)


def _extent(room: Room, rules: StockingRules, stream: Stream) -> Extent:
    extents = rules.extents[room.shape]
    long, short = sorted(stream.pick(extents.get(room.size) or extents["medium"]), reverse=True)
    if room.shape == "rotunda":
        return long, long
    if room.shape in ("cross", "ell", "hall", "cave"):
        return long, max(short, 5)
    return long, short


def _make_room_for_doors(dungeon: Dungeon, room: Room, extent: Extent, keep_shape: bool, planner: Planner) -> Extent:
    ways = len(dungeon.ways_of(room.id))
    spare = 0 if ways < 3 or keep_shape else 1
    long, short = extent
    while planner.door_places(room.shape, (long, short)) < ways + spare:
        if long >= 9 and not keep_shape:
            may_be_a_cave = room.shape in ("cave", "rotunda") and dungeon.facts.corridors == "rough" and long < 13
            room.shape = "cave" if may_be_a_cave else "rectangle"
        if room.shape == "rotunda":
            long, short = long + 2, short + 2
        elif long == short:
            long += 2
        else:
            short += 2
    if room.size == "small" and long > 5:
        room.size = "medium"
    return long, short


def _terrain(room: Room, extent: Extent, roller: Roller) -> Terrain:
    terrain = cast(Terrain, str(roller.roll("terrains")))
    long, short = extent
    if terrain == "water":
        has_a_wet_kind = any({"wet", room.role} <= row.tags for row in roller.library["rooms"].rows)
        fits = has_a_wet_kind or room.role not in ("entrance", "lair", "threshold")
    elif terrain == "chasm":
        is_open_floor = room.shape in ("rectangle", "cave", "octagon", "rotunda")
        fits = long >= 7 and short >= 5 and is_open_floor and room.role not in ("entrance", "lair")
    else:
        fits = short >= 7 and room.shape != "ell"
    return terrain if fits else "plain"


def _sketch_way(dungeon: Dungeon, link: Link, roller: Roller) -> WaySketch:
    """Its door is what it would have if it were neither locked nor secret."""
    way = WaySketch(link.name, link.source, link.target, "door" if link.locked else "opening", "passage")
    if link.kind == "stairs":
        return way._replace(build="stairs")
    if link.kind in ("chute", "shaft"):
        return way._replace(build="drop")
    if link.kind == "trapped":
        return way._replace(build="corridor")
    if link.kind in ("locked", "secret"):
        return way._replace(build="shared-wall")
    if link is dungeon.entrance:
        return way
    door = roller.at(f"way/{link.source}-{link.target}/door").roll("doors")
    return way._replace(door=cast(PlainDoor, str(door)))
