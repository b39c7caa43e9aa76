"""The place where the night passes: which locations it has, how they connect, and their floor plan."""

from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import cast

import networkx as nx

from pegcrawl.engine.floorplan.furniture import Wanted, furnish
from pegcrawl.engine.floorplan.geometry import area, bounds
from pegcrawl.engine.floorplan.plan import PlainDoor, Plan, Shape
from pegcrawl.engine.floorplan.planner.stacking import Move, turned
from pegcrawl.engine.floorplan.sketch import NOWHERE, LevelSketch, Manner, Planner, RoomSketch, WaySketch
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.kinds.mystery.model import Ground

LOCATIONS = 12
SIDE_DOORS = 2  # beside the scene's, so that that one tells nothing
DRAFTS = 2

_EXTENTS = {"small": (5, 3), "medium": (5, 5), "large": (7, 5)}
_PLAIN = Manner(4, "none", 1, None, None, None, 0, 0, 0, 0, 1, smooth=True, mined=False, rough=False)
_MANNERS: dict[Ground, Manner] = {
    "house": _PLAIN._replace(room_annex="bay", ornament=0.3, wide=0.5),
    "ship": _PLAIN,
    "village": _PLAIN._replace(rock=2, wide=0.5),
}


@dataclass
class Grounds:
    rows: dict[int, Row]  # by room
    doors: "nx.Graph[int]"
    scene: int
    side: int  # the scene's other door opens on it
    store: int  # the means came from there
    papers: int

    def is_hub(self, room: int) -> bool:
        return is_hub(self.rows[room])

    def beside(self, room: int) -> list[int]:
        return sorted(self.doors[room])


def is_hub(row: Row) -> bool:
    return "hub" in row.tags


def lay_grounds(crime: Row, roller: Roller) -> Grounds:
    """The hubs lie in a line, and each other location opens off one of them."""
    table, stream = roller.library["case-places"], roller.stream
    hubs = [row for row in table.rows if is_hub(row)]
    named = [table.named(crime.get(key)) for key in ("scene", "store")]
    scene, store = cast(list[Row], named)
    papers = next(row for row in table.rows if "papers" in row.tags)
    chosen = {*hubs, scene, store, papers}
    while len(chosen) < LOCATIONS:
        chosen.add(roller.pick(table, lambda row: row not in chosen))
    rooms = {
        row: number for number, row in enumerate(hubs + [r for r in table.rows if r in chosen and r not in hubs], 1)
    }
    doors: nx.Graph[int] = nx.Graph(pairwise(rooms[hub] for hub in hubs))
    off: dict[int, int] = {}
    for row in sorted(stream.shuffled(row for row in rooms if row not in hubs), key=lambda row: len(row.words("off"))):
        allowed = [rooms[hub] for hub in hubs if hub.name.lower() in row.words("off")] or [rooms[hub] for hub in hubs]
        off[rooms[row]] = min(stream.shuffled(allowed), key=lambda hub: list(off.values()).count(hub))
        doors.add_edge(rooms[row], off[rooms[row]])
    pairs = sorted(
        stream.shuffled(combinations(sorted(off), 2)), key=lambda pair: abs(abs(off[pair[0]] - off[pair[1]]) - 0.9)
    )
    first = next(pair for pair in pairs if rooms[scene] in pair)
    joined = set[int]()
    for pair in (first, *pairs):
        if len(joined) <= 2 * SIDE_DOORS and joined.isdisjoint(pair):
            doors.add_edge(*pair)
            joined.update(pair)
    rows = {number: row for row, number in rooms.items()}
    return Grounds(rows, doors, rooms[scene], sum(first) - rooms[scene], rooms[store], rooms[papers])


def way_name(one: int, other: int) -> str:
    return f"{min(one, other)}-{max(one, other)}"


def draw_plan(grounds: Grounds, ground: Ground, planner: Planner, stream: Stream) -> Plan:
    """The more compact of two drafts, furnished."""
    hubs = [room for room in grounds.rows if grounds.is_hub(room)]
    rooms = tuple(_room(room, row) for room, row in grounds.rows.items())
    ways = [WaySketch("way-in", hubs[0], NOWHERE, "door" if ground == "house" else "opening", "passage")]
    for one, other in sorted(map(sorted, grounds.doors.edges)):
        door = cast(PlainDoor, grounds.rows[other].get("door"))
        ways.append(
            WaySketch(way_name(one, other), one, other, door, "passage" if ground == "village" else "shared-wall")
        )
    sketch = LevelSketch(1, rooms, tuple(ways), hubs[-1], _MANNERS[ground])
    plan = min((planner.plan([sketch], stream.branch(draft)) for draft in range(DRAFTS)), key=_sprawl)
    # The line of hubs runs across the page, and a ship's bow is on the right.
    first, last = plan.chamber(hubs[0]).middle, plan.chamber(hubs[-1]).middle
    plan = turned(plan, max(range(4), key=lambda turns: Move(turns).point(first)[0] - Move(turns).point(last)[0]))
    for room, row in grounds.rows.items():
        wanted = [Wanted(row.get(key), is_fitting=key == "fittings") for key in ("prop", "fittings") if row.get(key)]
        furniture = furnish(plan, room, wanted, True, (), stream.branch(f"props/{room}"))
        plan = plan.furnished(room, furniture or furnish(plan, room, [], True, (), stream) or [])
    return plan


def _room(room: int, row: Row) -> RoomSketch:
    shape = cast(Shape, row.get("shape"))
    long, short = _EXTENTS[row.get("size")]
    extent = (5, 5) if shape in ("rotunda", "octagon") else (long, short if shape in ("rectangle", "cave") else 5)
    return RoomSketch(room, 1, shape, extent, terrain_is_given=True, may_flood=False, may_be_tiny=False)


def _sprawl(plan: Plan) -> float:
    left, top, right, bottom = bounds(point for chamber in plan.chambers for point in chamber.floor)
    corridors = sum(len(passage.squares()) for passage in plan.passages)
    return (right - left) * (bottom - top) - sum(area(chamber.floor) for chamber in plan.chambers) + 6 * corridors
