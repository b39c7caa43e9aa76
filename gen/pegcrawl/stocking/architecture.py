"""Gives rooms their shapes and ways their doors, before they are laid out."""

from collections.abc import Mapping
from typing import cast

from pegcrawl.floorplan.layout import door_places
from pegcrawl.model.dungeon import BETWEEN_LEVELS, NOWHERE, Door, Dungeon, End, Link, Room, Shape, Terrain
from pegcrawl.stocking.rules import Order, Role, StockingRules
from pegcrawl.tables.roller import Roller

_ROUND = ("rotunda", "octagon")


def situation(room: Room) -> list[str]:
    """The words that a row's `when` can ask about."""
    form = (
        "cave"
        if room.shape == "cave"
        else "round"
        if room.shape in _ROUND
        else "long"
        if room.size == "long"
        else "square"
    )
    size = "medium" if room.size == "long" else room.size
    return ["room", size, form, "upper" if room.level == 1 else "lower", "wet" if room.terrain == "water" else "dry"]


def shape_rooms(dungeon: Dungeon, orders: Mapping[int, Order], rules: StockingRules, roller: Roller) -> None:
    for room in dungeon.rooms:
        order, rolls = orders[room.id], roller.at(f"room/{room.id}/shape")
        room.size = order.size or rolls.stream.pick(rules.sizes[cast(Role, room.role)])
        if order.shape:
            room.shape = order.shape
        else:
            rows = rolls.at("fit", situation(room)).rows("shapes")
            rows = [row for row in rows if room.size in rules.extents[cast(Shape, row.name)]] or rows
            room.shape = cast(Shape, rolls.stream.weighted(rows, (float(row.weight) for row in rows)).name)
        extents = rules.extents[room.shape]
        long, short = sorted(rolls.stream.pick(extents.get(room.size) or extents["medium"]), reverse=True)
        round_ = room.shape == "rotunda"
        room.extent = (
            long,
            long if round_ else max(short, 5) if room.shape in ("cross", "ell", "hall", "cave") else short,
        )
        room.hewn = dungeon.facts.corridors == "rough"
        _make_room_for_doors(
            room, sum(room.id in (link.source, link.target) for link in dungeon.ways), bool(order.shape)
        )
        room.terrain = order.terrain or _terrain(room, rolls.at("terrain", situation(room)))


def _make_room_for_doors(room: Room, ways: int, keep_shape: bool) -> None:
    spare = 0 if ways < 3 or keep_shape else 1
    while door_places(room) < ways + spare:
        long, short = room.extent
        if long >= 9 and not keep_shape:
            room.shape = "cave" if room.shape in ("cave", "rotunda") and room.hewn and long < 13 else "rectangle"
        room.extent = (
            (long + 2, short + 2)
            if room.shape == "rotunda"
            else (long + 2, short)
            if long == short
            else (long, short + 2)
        )
    if room.size == "small" and room.extent[0] > 5:
        room.size = "medium"


def _terrain(room: Room, roller: Roller) -> Terrain:
    terrain = cast(Terrain, roller.roll("terrains"))
    long, short = room.extent
    fits = {
        "plain": True,
        "water": room.role not in ("entrance", "lair", "threshold")
        or any({"wet", room.role} <= row.tags for row in roller.library["rooms"].rows),
        "chasm": long >= 7
        and short >= 5
        and room.shape in ("rectangle", "cave", "octagon", "rotunda")
        and room.role not in ("entrance", "lair"),
        "dais": short >= 7 and room.shape != "ell",
    }
    return terrain if fits[terrain] else "plain"


def hang_doors(dungeon: Dungeon, roller: Roller) -> None:
    for link in dungeon.ways:
        if not link.ends:
            door = (
                "opening"
                if link is dungeon.entrance
                else _door(link, roller.at(f"way/{link.source}-{link.target}/door"))
            )
            link.ends = ends_of(link, door)


def ends_of(link: Link, door: Door) -> list[End]:
    """The layout decides the sides."""
    return [End(room=room, side="north", door=door) for room in (link.source, link.target) if room != NOWHERE]


def _door(link: Link, roller: Roller) -> Door:
    if link.hidden:
        return "secret"
    if link.locked:
        return "locked"
    return "opening" if link.kind in (*BETWEEN_LEVELS, "trapped") else cast(Door, roller.roll("doors"))
