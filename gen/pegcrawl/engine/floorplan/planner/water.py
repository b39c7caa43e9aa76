"""Water that has found its level, across rooms and corridors alike."""

import math

from pegcrawl.engine.floorplan.geometry import Point
from pegcrawl.engine.floorplan.plan import Spread, Terrain, contour_of
from pegcrawl.engine.floorplan.planner.survey import Laid, Survey
from pegcrawl.engine.floorplan.planner.wear import lump, stepped
from pegcrawl.engine.floorplan.spreads import whole_room_of_water
from pegcrawl.engine.streams import Stream

TRIES = 4
FLOODED = 0.7  # of a room's floor; under less it has a shore
A_PUDDLE = 0.08  # and under less than this it is left dry


def flood(survey: Survey, room: int, rooms_wanted: int, stream: Stream) -> Laid:
    """The best of a few basins round this room; at worst, the room alone."""
    chamber = survey.chambers[room]
    reach = math.hypot(*chamber.extent) / 2
    best, least = Laid(whole_room_of_water(chamber), {room: "water"}), math.inf
    for _ in range(TRIES):
        more = 1 + 2.2 * math.sqrt(rooms_wanted - 1) + stream.uniform(0, 2.5)
        middle = stepped(chamber.middle, stream.uniform(0, math.tau), more + 0.3 * reach)
        basin = lump(middle, reach + more, stream, swell=0.16, corners=round(10 * (reach + more)))
        laid, faults = _fill(survey, room, _frilled(basin, stream))
        faults += 0.5 * abs(list(laid.terrains.values()).count("water") - rooms_wanted)
        faults += "shore" not in laid.terrains.values()
        if laid.terrains.get(room) == "water" and faults < least:
            best, least = laid, faults
    return best


def _frilled(basin: list[Point], stream: Stream) -> list[Point]:
    one, other = stream.uniform(0, math.tau), stream.uniform(0, math.tau)
    return [(x + 0.3 * math.sin(1.5 * y + one), y + 0.3 * math.sin(1.3 * x + other)) for x, y in basin]


def _fill(survey: Survey, source: int, basin: list[Point]) -> tuple[Laid, float]:
    """And how many rooms lie in the basin but must stay dry."""
    terrains: dict[int, Terrain] = {}
    dry = 0
    for room, share in survey.shares(basin).items():
        if not survey.is_open_to(room, source) or (share >= FLOODED and not survey.level.room(room).may_flood):
            dry += 2
        elif share >= A_PUDDLE:
            terrains[room] = "water" if share >= FLOODED else "shore"
    return Laid(Spread(kind="water", rooms=tuple(terrains), edge=contour_of(basin)), terrains), dry
