"""Sketches each level in its theme's way of building, has a planner draw it, and tells the rooms what they became."""

from collections.abc import Mapping
from typing import Any, cast

from pegcrawl.engine.floorplan.plan import Chamber, PlainDoor, Shape, Terrain
from pegcrawl.engine.floorplan.sketch import LevelSketch, Manner, Planner, RoomSketch, WaySketch
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.kinds.underground.model import ENTRANCE, Dungeon, Link, Room, Size
from pegcrawl.kinds.underground.stocking.rules import Order, Role, StockingRules
from pegcrawl.kinds.underground.walking import steps_from

LARGEST_SMALL = 15  # squares
SMALLEST_LARGE = 45
LONG = 2.2  # times its width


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
    dungeon.facts.corridors = "rough" if str(roller.roll("corridors")) == "rough" else "cut"
    architect = _Architect(dungeon, orders, rules, roller)
    dungeon.plan = planner.plan(list(map(architect.sketch, dungeon.levels)), Stream(dungeon.seed, "layout"))
    for room in dungeon.rooms:
        chamber = dungeon.plan.chamber(room.id)
        room.shape, room.terrain = chamber.shape, dungeon.plan.terrain(room.id)
        room.size = orders[room.id].size or _size_of(chamber)


def _size_of(chamber: Chamber) -> Size:
    long, short = sorted(chamber.extent, reverse=True)
    if chamber.form == "great":
        return "large"
    if long >= LONG * short and long * short > LARGEST_SMALL:
        return "long"
    return "small" if long * short <= LARGEST_SMALL else "large" if long * short >= SMALLEST_LARGE else "medium"


class _Architect:
    def __init__(self, dungeon: Dungeon, orders: Mapping[int, Order], rules: StockingRules, roller: Roller) -> None:
        self.dungeon, self.orders, self.rules, self.roller = dungeon, orders, rules, roller
        self.in_sight = steps_from(ENTRANCE, [link for link in dungeon.links if not link.hidden])

    def sketch(self, level: int) -> LevelSketch:
        rooms = self.dungeon.on_level(level)
        for room in rooms:
            order, rolls = self.orders[room.id], self.roller.at(f"room/{room.id}/shape")
            room.size = order.size or rolls.stream.pick(self.rules.sizes[cast(Role, room.role)])
            room.shape = order.shape or self._shape(room, rolls)
        self._gather_the_caves([room for room in rooms if not self.orders[room.id].shape])
        links = [link for link in self.dungeon.ways if any(room.id in link.rooms for room in rooms)]
        ways = tuple(map(self._way, sorted(links, key=lambda link: self._claim_to_be_the_way_in(link, level))))
        goal = next((room.id for room in rooms if room.role == "lair"), None)
        return LevelSketch(level, tuple(map(self._room, rooms)), ways, goal, self._manner(level))

    def _claim_to_be_the_way_in(self, link: Link, level: int) -> tuple[int, bool, bool, int]:
        """The entrance; or the stairs from above that are nearest it, if they do not land on the goal."""
        if link is self.dungeon.entrance:
            return 0, False, False, 0
        source = self.dungeon.room(link.source)
        if source.level >= level:
            return 2, False, False, 0
        return 1, self.dungeon.room(link.target).role == "lair", link.kind != "stairs", source.steps

    def _manner(self, level: int) -> Manner:
        where = ["room", "medium", "square", "dry", "upper" if level == 1 else "lower"]
        row = self.roller.at(f"building/{level}", where).pick("building")

        def word(key: str) -> Any:
            return None if row.get(key) == "none" else row.get(key)

        shares = {key: row.number(key) / 100 for key in ("galleries", "ornament", "wide", "narrow", "steps")}
        return Manner(
            axis=row.number("axis"),
            head=word("head") or "none",
            gallery_annex=word("off-galleries"),
            hall_annex=word("off-halls"),
            room_annex=word("off-rooms"),
            rock=row.number("rock"),
            smooth=row.get("caves") == "smooth",
            mined=row.get("work") == "mined",
            rough=self.dungeon.facts.corridors == "rough",
            **shares,
        )

    def _shape(self, room: Room, roller: Roller) -> Shape:
        rows = roller.at("fit", situation(room)).rows("shapes")
        rows = [row for row in rows if room.size in self.rules.extents[cast(Shape, row.name)]] or rows
        return cast(Shape, roller.stream.weighted(rows, (float(row.weight) for row in rows)).name)

    def _gather_the_caves(self, rooms: list[Room]) -> None:
        """As many as were rolled, but together, so that a level is part built and part cave."""
        caves, built = (
            [room for room in rooms if room.shape == "cave"],
            [room for room in rooms if room.shape != "cave"],
        )
        if not caves or not built:
            return
        links = [link for link in self.dungeon.links if link.is_corridor]
        steps = steps_from(max(caves, key=lambda room: room.steps).id, links)
        nearest = [room.id for room in sorted(rooms, key=lambda room: steps.get(room.id, len(rooms)))][: len(caves)]
        strays, swallowed = (
            [room for room in caves if room.id not in nearest],
            [room for room in built if room.id in nearest],
        )
        for stray, room in zip(strays, swallowed):
            stray.shape, room.shape = room.shape, "cave"

    def _room(self, room: Room) -> RoomSketch:
        order, rolls = self.orders[room.id], self.roller.at(f"room/{room.id}/terrain", situation(room))
        holds_much = bool(order.monster or order.special or order.company) or room.role in ("lair", "entrance")
        holds_much |= bool(order.trap) and len(self.dungeon.ways_of(room.id)) > 2  # its mark needs a clear square
        has_a_wet_kind = any({"wet", room.role} <= row.tags for row in rolls.library["rooms"].rows)
        return RoomSketch(
            id=room.id,
            level=room.level,
            shape=room.shape,
            extent=self._extent(room, holds_much),
            terrain=order.terrain or cast(Terrain, str(rolls.roll("terrains"))),
            shape_is_given=bool(order.shape or order.size),
            terrain_is_given=bool(order.terrain),
            may_flood=has_a_wet_kind or bool(order.terrain) or room.role not in ("entrance", "lair", "threshold"),
            may_be_tiny=not holds_much,
            hidden=room.id not in self.in_sight,
        )

    def _extent(self, room: Room, holds_much: bool) -> tuple[int, int]:
        """The long side first. Rooms of one level that are given the same shape and size are alike, to be twins."""
        extents = self.rules.extents[room.shape]
        choices = extents.get(room.size) or extents["medium"]
        if holds_much:
            choices = [extent for extent in choices if max(extent) > 3] or [(5, 3)]
        name = f"{room.level}/{room.shape}/{room.size}" if self.orders[room.id].shape else room.id
        long, short = sorted(self.roller.at(f"extent/{name}").stream.pick(choices), reverse=True)
        if room.shape == "rotunda":
            return max(long, 5), max(long, 5)
        if room.shape in ("cross", "ell", "hall", "octagon"):
            return max(long, 5), max(short, 5)
        return long, short

    def _way(self, link: Link) -> WaySketch:
        """Its door is what it would have if it were neither locked nor secret."""
        way = WaySketch(
            link.name, link.source, link.target, "door" if link.locked else "opening", "passage", link.hidden
        )
        if link.kind == "stairs":
            return way._replace(build="stairs")
        if link.kind in ("chute", "shaft"):
            return way._replace(build="drop")
        if link.kind == "trapped":
            return way._replace(build="corridor")
        if link.kind in ("locked", "secret"):
            return way._replace(build="shared-wall")
        if link is self.dungeon.entrance:
            return way
        door = self.roller.at(f"way/{link.source}-{link.target}/door").roll("doors")
        return way._replace(door=cast(PlainDoor, str(door)))
