"""What must hold of a floor plan, and the figures that say how built it looks."""

import math
from itertools import pairwise

from pegcrawl.engine.floorplan import polygons
from pegcrawl.engine.floorplan.geometry import area, contains
from pegcrawl.engine.floorplan.plan import Bridge, Spread
from pegcrawl.engine.floorplan.shapes import STEPS
from pegcrawl.engine.floorplan.walls import trace
from pegcrawl.kinds.underground.floors import floor_of


def length_of(passage):
    return 1 + sum(math.dist(a, b) for a, b in pairwise(passage.middle_line()))


def corridors_of(plan, level):
    ends = [portal.passage for portal in plan.portals]
    return [passage for passage in plan.passages if passage.level == level and ends.count(passage.id) == 2]


def is_centred(chamber, portal):
    along = 0 if STEPS[portal.side][1] else 1
    return portal.square[along] + 0.5 == chamber.middle[along]


def figures_of_a_built_level(plan, level):
    """A cell that opens off a room counts as a space of its own, and so does not add to that room's area."""
    rooms = [chamber for chamber in plan.chambers if chamber.level == level]
    areas = [math.prod(room.extent) for room in rooms]
    areas += [math.prod(annex.extent) - 3 for room in rooms for annex in room.annexes if annex.kind == "cell"]
    corridors = corridors_of(plan, level)
    doorways = [portal for portal in plan.portals if portal.passage in {each.id for each in corridors}]
    return {
        "areas": areas,
        "centred": [is_centred(plan.chamber(portal.room), portal) for portal in doorways],
        "twinned": [
            any(
                other is not room
                and other.extent == room.extent
                and (other.at[0] == room.at[0] or other.at[1] == room.at[1])
                for other in rooms
            )
            for room in rooms
        ],
        "junction": any(room.form in ("gallery", "crossroads") for room in rooms),
        "long": any(length_of(passage) > 12 for passage in corridors),
    }


def share_along_the_grid(dungeon, level):
    """Of its wall, by length: what runs within five degrees of a grid line."""
    along = whole = 0
    for wall in trace(floor_of(dungeon, level)).walls:
        for (x, y), (to_x, to_y) in pairwise(wall):
            length = math.hypot(to_x - x, to_y - y)
            whole += length
            along += length * (min(abs(to_x - x), abs(to_y - y)) <= length * math.sin(math.radians(5)))
    return along / whole


def check_overlays(dungeon):
    """The key's word for a floor is what lies on it, and no overlay cuts a room's doors off from each other."""
    plan = dungeon.plan
    for room in dungeon.rooms:
        chamber, over = plan.chamber(room.id), plan.over(room.id)
        spreads = [each for each in over if isinstance(each, Spread)]
        assert [spread.kind for spread in spreads] == {"plain": [], "shore": ["water"]}.get(
            room.terrain, [room.terrain]
        )
        for spread in spreads:
            share = polygons.shared_area(spread.outline, chamber.floor) / area(chamber.floor)
            assert share > {"water": 0.6, "shore": 0.04}.get(room.terrain, 0.005), (room.id, room.terrain, share)
            assert room.terrain == "water" or share < 0.8, (room.id, room.terrain, share)
            assert room.details_of("terrain"), room.id
        doorsteps = [portal.doorstep for portal in plan.portals_of(room.id)]
        if room.terrain in ("chasm", "collapse"):
            assert not any(contains(spreads[0].outline, step) for step in doorsteps), room.id
        if room.terrain == "chasm":
            (bridge,) = [each for each in over if isinstance(each, Bridge)]
            banks = polygons.difference([chamber.floor], [spreads[0].outline])
            joined = [bank for bank in banks if any(contains(bank, end) for end in bridge.ends)]
            in_the_room = [step for step in doorsteps if contains(chamber.floor, step)]  # and not in a tunnel's neck
            assert len(joined) == 2, room.id
            assert all(any(contains(bank, step) for bank in joined) for step in in_the_room), room.id


def check_stacking(dungeon):
    """Between each level and the next, a flight of stairs lies at one spot on both."""
    plan = dungeon.plan
    for level in dungeon.levels[1:]:
        arrivals = [link for link in dungeon.links if not link.is_corridor and dungeon.room(link.target).level == level]
        flights = [link for link in arrivals if link.kind == "stairs"] or arrivals
        heads = [
            {plan.passage(each.passage).course[-1] for each in plan.portals if each.way == link.name}
            for link in flights
        ]
        assert any(len(spots) == 1 for spots in heads), level


def check_no_gap_betrays_a_secret(dungeon):
    """A wall with a secret door has no row of niches or of furniture for the door to interrupt."""
    for link in (link for link in dungeon.ways if link.hidden):
        for portal in (portal for portal in dungeon.plan.portals if portal.way == link.name):
            chamber = dungeon.plan.chamber(portal.room)
            along = 0 if STEPS[portal.side][1] else 1
            row = [annex.at[along] for annex in chamber.annexes if annex.side == portal.side and annex.kind != "tower"]
            assert not row or not min(row) < portal.square[along] < max(row), link.name


def check_plan(dungeon):
    check_overlays(dungeon)
    check_stacking(dungeon)
    check_no_gap_betrays_a_secret(dungeon)


def crosses_a_wall(box, walls):
    left, top, right, bottom = box
    return bool(polygons.within(walls, [[(left, top), (right, top), (right, bottom), (left, bottom)]]))
