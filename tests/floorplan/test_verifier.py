import pytest

import pegcrawl
from pegcrawl.floorplan.verify import PlanError, verify


def relink(dungeon, link):
    link.ends[1].room = link.target = next(
        room.id for room in dungeon.on_level(1) if room.id not in (link.source, link.target)
    )


def shift_a_room(dungeon, link):
    room = dungeon.room(link.source)
    room.at = (room.at[0] + 1, room.at[1] + 1)


def cut_a_corridor(dungeon, link):
    longest = max(dungeon.links, key=lambda link: len(link.corridor))
    longest.corridor = longest.corridor[:1]


@pytest.mark.parametrize("damage", [relink, shift_a_room, cut_a_corridor])
def test_a_map_that_differs_from_its_graph_is_caught(damage):
    dungeon = pegcrawl.make_dungeon(5)
    damage(dungeon, next(link for link in dungeon.links if link.corridor))
    with pytest.raises(PlanError):
        verify(dungeon)
