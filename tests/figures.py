"""What must hold of a dungeon's figures, by each game's own tables. They are typed here, and not read from ours."""

import json
import re

import networkx as nx
from msgspec.structs import replace

from inside import atlas_of
from invariants import walkable
from pegcrawl.engine.draw.shapes import Drawing
from pegcrawl.engine.exports.stats import stats_files
from pegcrawl.engine.handouts.build import document_of
from pegcrawl.engine.typeset.markdown import to_markdown

# SRD 5.2.1: a character's budget by level; and by CR, the XP and the 10th to 90th percentile of AC, HP and damage.
BUDGETS = {
    "low": (50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600),
    "moderate": (75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300),
    "high": (100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100),
}
SRD = {
    "1/8": (25, (10, 15), (5, 11), (4, 6)),
    "1/4": (50, (10, 14), (10, 19), (4, 8)),
    "1/2": (100, (11, 14), (14, 29), (5, 10)),
    "1": (200, (11, 16), (22, 39), (7, 14)),
    "2": (450, (11, 17), (36, 67), (10, 20)),
    "3": (700, (12, 17), (52, 82), (17, 30)),
    "4": (1100, (12, 18), (63, 97), (16, 31)),
    "5": (1800, (13, 19), (87, 122), (19, 40)),
    "6": (2300, (14, 17), (84, 127), (33, 48)),
    "7": (2900, (14, 18), (119, 155), (36, 44)),
    "8": (3900, (14, 18), (90, 160), (28, 68)),
    "9": (5000, (14, 18), (134, 192), (32, 60)),
    "10": (5900, (17, 18), (143, 224), (36, 64)),
    "11": (7200, (16, 17), (169, 230), (31, 78)),
    "13": (10000, (16, 18), (178, 226), (40, 87)),
}
XP_TO_LEAVE_A_LEVEL = (2000, 2000, 4000, 8000, 16000, 32000, 56000, 120000, 120000, 120000)

_OLD_SCHOOL = r"\$|\bsaves? vs\b|\bhit di(?:e|ce)\b|\bHD\b|\bmorale \d|checks? morale"
FOREIGN_WORDS = {
    "old-school": r"\$|\bDC \d|saving throw|\bWIL\b",
    "5e": _OLD_SCHOOL + r"|\bsaves?,? or\b|second turn|\b(?:(?:for|within|after) (?:a|three) turns?|each turn)\b",
    "cairn": _OLD_SCHOOL + r"|\bDC \d|\d XP\b|\d to hit\b",
}


def in_system(adventure, system):
    return atlas_of(replace(adventure, look=replace(adventure.look, system=system)))


def stats_of(adventure, system):
    ((_, content),) = stats_files(in_system(adventure, system))
    return json.loads(content)


def printed(adventure, system):
    """Its words alone, so no time is spent on drawing its maps."""
    atlas = in_system(adventure, system)
    atlas.map = lambda *_: Drawing((0, 0, 1, 1))
    template = atlas.workshop.looks.standard
    return "".join(
        to_markdown(document_of(atlas, each, template, template.sheet("a4"))).decode() for each in ("gm", "cutouts")
    )


def xp_by_room(stats):
    xp = {creature["name"]: creature["xp"] for creature in stats["creatures"]}
    return {
        each["room"]: sum(xp[one["name"]] * one["count"] for one in each["creatures"]) for each in stats["encounters"]
    }


def check_fights(dungeon):
    """Returns the grades."""
    stats = stats_of(dungeon, "5e")
    level, size, xp = stats["party_level"], stats["party_size"], xp_by_room(stats)
    for encounter in stats["encounters"]:
        within = [grade for grade, budgets in BUDGETS.items() if xp[encounter["room"]] <= budgets[level - 1] * size]
        assert encounter["grade"] == (within[0] if within else "deadly"), encounter
    deadly = [encounter["room"] for encounter in stats["encounters"] if encounter["grade"] == "deadly"]
    assert len(deadly) <= 1, deadly
    for room in deadly:
        walk = walkable(dungeon.graph)
        for neighbour in walk.predecessors(room):
            assert any(each.text.rooms() == [room] for each in dungeon.room(neighbour).details_of("warning")), room
        walk.remove_node(room)
        assert nx.descendants(walk, 1) | {1} == set(walk)
        assert dungeon.room(room).stock != "boss" and not dungeon.room(room).details_of("key", "token", "prize")
    return [encounter["grade"] for encounter in stats["encounters"]]


def is_in_the_srds_range(creature):
    if creature["cr"] not in SRD:
        return False
    xp, *ranges = SRD[creature["cr"]]
    assert creature["xp"] == xp
    figures = (creature["ac"], creature["hp"], creature["damage_per_round"])
    return all(least <= figure <= most for figure, (least, most) in zip(figures, ranges))


def shares_of_a_level(dungeon):
    """Its gold, and all of its XP, as shares of an old-school level for the party; scaled to twenty rooms."""
    stats = stats_of(dungeon, "old-school")
    level = XP_TO_LEAVE_A_LEVEL[stats["party_level"] - 1] * stats["party_size"] * len(dungeon.rooms) / 20
    assert stats["xp"] == stats["treasure_gp"] + sum(xp_by_room(stats).values())
    return stats["treasure_gp"] / level, stats["xp"] / level


def check_cairn(adventure):
    for creature in stats_of(adventure, "cairn")["creatures"]:
        assert 2 <= creature["hp"] <= 18 and 0 <= creature["armor"] <= 3, creature
        assert all(3 <= creature[each] <= 18 for each in ("str", "dex", "wil")), creature
        assert creature["damage"] in ("d4", "d6", "d8", "d10", "d12"), creature


def check_wording(adventure):
    """A table game's card has its own rules, and its own turns."""
    for system, foreign in FOREIGN_WORDS.items():
        text = printed(replace(adventure, games=[]), system)
        assert not (found := re.search(foreign, text, re.I)), text[max(0, found.start() - 60) : found.end() + 40]


def check_figures(dungeon):
    """Returns the grades, whether each 5e creature is in range, and the old-school shares."""
    grades = check_fights(dungeon)
    check_cairn(dungeon)
    check_wording(dungeon)
    assert all(any(each.hoard for each in room.details) for room in dungeon.rooms if room.stock == "boss")
    return (
        grades,
        [is_in_the_srds_range(each) for each in stats_of(dungeon, "5e")["creatures"]],
        shares_of_a_level(dungeon),
    )
