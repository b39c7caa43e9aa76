"""What came after the builders: water, chasms, streams and falls of rock; and daises and ledges."""

import math

from msgspec.structs import replace

from pegcrawl.engine.floorplan.geometry import contains
from pegcrawl.engine.floorplan.plan import Chamber, Ground, Overlay, Passage, Plan, Spread, SpreadKind
from pegcrawl.engine.floorplan.planner import relief
from pegcrawl.engine.floorplan.planner.rifts import Rift
from pegcrawl.engine.floorplan.planner.survey import Laid, Survey
from pegcrawl.engine.floorplan.planner.water import flood
from pegcrawl.engine.floorplan.sketch import LevelSketch, RoomSketch
from pegcrawl.engine.floorplan.spreads import straight_chasm
from pegcrawl.engine.streams import Stream

# In the order that they are laid, with the most of each that a level gets for the wishing.
_MOST: dict[SpreadKind, int] = {"chasm": 1, "stream": 1, "dais": 2, "water": 1, "collapse": 2, "ledge": 3}


def overlaid(plan: Plan, level: LevelSketch, stream: Stream) -> Plan:
    survey, overlays = Survey(plan, level), list[Overlay]()

    def lay(kind: SpreadKind, room: RoomSketch, wishes: int) -> bool:
        laid = _laid(survey, kind, room, wishes, stream)
        if laid:
            survey.terrains |= laid.terrains
            overlays.extend([laid.spread, *laid.bridges])
        return bool(laid)

    for room in level.rooms:
        if room.terrain_is_given and room.terrain != "plain" and room.terrain != "shore":
            lay(room.terrain, room, 1)
    for kind, most in _MOST.items():
        wishes = sum(room.terrain == kind and not room.terrain_is_given for room in level.rooms)
        wanted = min(most, wishes)
        for room in _likeliest(survey, kind)[: wanted + 2]:
            if wanted and room.id not in survey.terrains:
                wanted -= lay(kind, room, wishes)
    spreads = [each for each in overlays if isinstance(each, Spread)]
    regions = [_less_what_fell(region, spreads) for region in plan.regions]
    terrains = [Ground(room=room, terrain=terrain) for room, terrain in survey.terrains.items()]
    return Plan(regions=regions, portals=plan.portals, overlays=[*terrains, *overlays])


def _likeliest(survey: Survey, kind: SpreadKind) -> list[RoomSketch]:
    """A wish that its own room is too small for passes to a larger. A great room has first claim to a dais."""
    rooms = [room for room in survey.level.rooms if not room.terrain_is_given and room.id not in survey.terrains]
    if kind == "water":
        return [room for room in rooms if room.terrain == kind and room.may_flood]
    if kind != "dais":
        rooms = [room for room in rooms if room.id not in (survey.level.goal, *survey.railed)]

    def claim(room: RoomSketch) -> tuple[bool, bool, int]:
        chamber = survey.chambers[room.id]
        floor = len(chamber.whole_squares)
        return kind == "dais" and chamber.form == "great", room.terrain == kind and floor >= 20, floor

    return sorted(rooms, key=claim, reverse=True)


def _laid(survey: Survey, kind: SpreadKind, room: RoomSketch, wishes: int, stream: Stream) -> Laid | None:
    if kind == "water":
        return flood(survey, room.id, wishes, stream)
    if kind == "dais":
        return relief.dais(survey, room.id)
    if kind == "ledge" or kind == "collapse":
        return relief.against_a_wall(survey, room.id, kind, stream)
    is_large_enough = len(survey.chambers[room.id].whole_squares) >= 20
    laid = Rift(survey, kind, room.id, stream).best() if is_large_enough else None
    if not laid and kind == "chasm" and room.terrain_is_given:
        spread, bridge = straight_chasm(survey.chambers[room.id], survey.doorsteps(room.id))
        return Laid(spread, {room.id: kind}, (bridge,))
    return laid


def _less_what_fell(region: Chamber | Passage, spreads: list[Spread]) -> Chamber | Passage:
    """No pillar or boulder is left standing in a chasm or under a fall."""
    if not isinstance(region, Chamber):
        return region
    gone = [each.outline for each in spreads if each.kind in ("chasm", "collapse") and region.room in each.rooms]

    def stands(x: float, y: float) -> bool:
        around = [(x + 0.5 * math.cos(n), y + 0.5 * math.sin(n)) for n in range(6)]
        return not any(contains(outline, point) for outline in gone for point in around)

    if not gone:
        return region
    boulders = tuple(boulder for boulder, outline in zip(region.boulders, region.rock) if stands(*outline[0]))
    return replace(region, pillars=tuple(spot for spot in region.pillars if stands(*spot)), boulders=boulders)
