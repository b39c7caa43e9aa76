import pytest
from msgspec.structs import replace

import pegcrawl
from inside import verify
from pegcrawl.engine.floorplan.geometry import bounds
from pegcrawl.engine.floorplan.plan import Annex
from pegcrawl.engine.floorplan.verify import PlanError


def with_region(dungeon, old, new):
    dungeon.plan = replace(dungeon.plan, regions=[new if each is old else each for each in dungeon.plan.regions])


def relink(dungeon, link):
    link.target = next(room.id for room in dungeon.on_level(1) if room.id not in (link.source, link.target))


def shift_a_room(dungeon, link):
    chamber = dungeon.plan.chamber(link.source)
    with_region(dungeon, chamber, replace(chamber, at=(chamber.at[0] + 1, chamber.at[1] + 1)))


def cut_a_corridor(dungeon, link):
    longest = max(dungeon.plan.passages, key=lambda passage: len(passage.squares()))
    with_region(dungeon, longest, replace(longest, course=longest.course[:1]))


def knock_through(dungeon, link):
    """With an annex that reaches the next room."""
    chamber, other = dungeon.plan.chamber(link.source), dungeon.plan.chamber(link.target)
    left, top, right, bottom = map(int, bounds([chamber.middle, other.middle]))
    bay = Annex(kind="bay", at=(left, top), extent=(right - left + 1, bottom - top + 1), side="east")
    with_region(dungeon, chamber, replace(chamber, annexes=(bay,)))


@pytest.mark.parametrize("damage", [relink, shift_a_room, cut_a_corridor, knock_through])
def test_a_map_that_differs_from_its_graph_is_caught(damage):
    dungeon = pegcrawl.make_dungeon(5, theme="crypt")
    damage(dungeon, next(link for link in dungeon.links if link.is_corridor))
    with pytest.raises(PlanError):
        verify(dungeon)
