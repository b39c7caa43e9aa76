"""The look of plans, on a sample. `make sweep` holds the figures to their aims over a thousand."""

from collections import Counter
from statistics import mean, median

import pytest

import pegcrawl
import plans
from inside import as_data, atlas_of
from invariants import check_seeded_dungeon
from samples import CASES


def sample(theme, count=3):
    return [pegcrawl.make_dungeon(seed, theme=theme) for seed in range(40, 40 + count)]


def annexes_in(dungeons):
    return Counter(annex.kind for each in dungeons for chamber in each.plan.chambers for annex in chamber.annexes)


def test_built_levels_have_order_and_each_theme_has_its_own():
    crypts, temples, mines = sample("crypt"), sample("temple"), sample("mine")
    levels = [plans.figures_of_a_built_level(each.plan, level) for each in crypts + temples for level in (1, 2)]
    assert mean(door for level in levels for door in level["centred"]) > 0.6
    assert mean(room for level in levels for room in level["twinned"]) > 0.3
    assert mean(level["junction"] for level in levels) > 0.5
    assert median(max(level["areas"]) / min(level["areas"]) for level in levels) > 5
    assert [annexes_in(each).most_common(1)[0][0] for each in (crypts, temples, mines)] == ["niche", "apse", "adit"]
    for dungeon in crypts + temples + mines:
        assert any(passage.rails for passage in dungeon.plan.passages) == (dungeon.facts.theme == "mine")
    caves = [mean(room.shape == "cave" for room in each.on_level(level)) for each in mines for level in (1, 2)]
    assert any(0 < share < 1 for share in caves)


def test_cave_walls_keep_off_the_grid():
    assert mean(plans.share_along_the_grid(each, level) for each in sample("caves") for level in (1, 2)) < 0.22


def test_a_theme_of_ones_own_inherits_a_way_of_building_or_sets_one(write, tmp_path):
    write("pack/themes/barrow/about.yaml", "extends: crypt\n")
    inherited = pegcrawl.make_dungeon(4, theme="barrow", tables=tmp_path / "pack")
    assert annexes_in([inherited]).most_common(1)[0][0] == "niche"
    write("pack/themes/barrow/plan.yaml", "building:\n  - {text: gaol, off-galleries: cell, off-halls: cell}\n")
    own = pegcrawl.make_dungeon(4, theme="barrow", tables=tmp_path / "pack")
    check_seeded_dungeon(own)
    assert annexes_in([own])["cell"] and not annexes_in([own])["niche"]
    assert list(own.graph.edges) == list(inherited.graph.edges)


@pytest.mark.parametrize("field", ["axis: 9", "head: spire", "off-rooms: moat", "galleries: often"])
def test_a_way_of_building_that_cannot_be_built_is_refused_with_its_line(run, write, field):
    write("pack/themes/crypt/plan.yaml", f"building:\n  - {{text: folly, {field}}}\n")
    for command in (("tables", "check", "pack"), ("dungeon", "--theme", "crypt", "--tables", "pack", "--json")):
        result = run(*command)
        assert result.status and "plan.yaml" in result.err and "line 2" in result.err, result


def test_a_format_1_dungeon_is_not_built_anew():
    plan = as_data(pegcrawl.load(CASES / "saved/dungeon-format-1.json"))["plan"]
    assert not any(region.get("annexes") or region.get("form") for region in plan["regions"])


def test_the_players_plan_has_no_secret_way_and_no_room_behind_one():
    dungeon = next(
        made for seed in range(40) if len(atlas_of(made := pegcrawl.make_cube(seed)).players.rooms) < len(made.rooms)
    )
    seen, hidden = atlas_of(dungeon).players.plan, {link.name for link in dungeon.ways if link.hidden}
    assert hidden.isdisjoint(portal.way for portal in seen.portals)
    assert {chamber.room for chamber in seen.chambers} == {portal.room for portal in seen.portals}
