import json

import pytest

import pegcrawl
from inside import as_data
from invariants import check_levels, check_maps
from printed import check_pages, text_of
from samples import any_board


def links_among(dungeon, rooms):
    return {(link.source, link.target, link.kind) for link in dungeon.links if link.target <= rooms}


@pytest.mark.parametrize("levels", [1, 3, 6])
def test_rooms_run_on_by_tens_and_the_goal_is_on_the_lowest_level(tmp_path, levels):
    dungeon = pegcrawl.make_dungeon(levels, levels=levels, theme="crypt")
    check_levels(dungeon, levels)
    check_maps(dungeon)
    pegcrawl.save(dungeon, tmp_path / "saved.json")
    assert as_data(pegcrawl.load(tmp_path / "saved.json")) == as_data(dungeon)
    assert (
        as_data(pegcrawl.reroll(dungeon, rooms=[10 * levels - 1]))["graph"]["edges"]
        == (as_data(dungeon)["graph"]["edges"])
    )


@pytest.mark.parametrize("levels", [1, 3])
def test_every_level_is_printed(run, tmp_path, levels):
    assert run("dungeon", "--seed", 2, "--levels", levels, "--square-px", 10, "--out", "d").status == 0
    assert len(list(tmp_path.glob("d/map-gm-*.png"))) == levels
    check_pages(tmp_path / "d/gm.pdf", least_filled=0.25)
    printed = text_of(tmp_path / "d/gm.pdf")
    assert all(f"{room.id}. {room.title}" in printed for room in pegcrawl.load(tmp_path / "d/adventure.json").rooms)


@pytest.mark.parametrize("seed", range(2))
def test_further_levels_lie_below_the_seeds_own_two(seed):
    usual, deep = pegcrawl.make_dungeon(seed), pegcrawl.make_dungeon(seed, levels=3)
    assert deep.board.grids[:2] == usual.board.grids and links_among(deep, 20) == links_among(usual, 20)


def test_a_typed_board_has_a_level_for_each_grid(run, write):
    board = any_board(1, 12) | {"level-3": any_board(2, 12)["left"]}
    dungeon = pegcrawl.make_dungeon(1, board=write("three.json", json.dumps(board)))
    check_levels(dungeon, 3)
    again = run("dungeon", "--seed", 1, "--board", write("saved.json", json.dumps(as_data(dungeon)["board"])), "--json")
    assert again.json["graph"] == as_data(dungeon)["graph"]
    assert "below level 1 were left out" in pegcrawl.make_dungeon(1, board="three.json", levels=1).notes[0]


def test_one_typed_grid_is_a_slip_unless_the_levels_are_stated(run, write):
    write("one.json", json.dumps({"left": any_board(3, 12)["left"]}))
    refused = run("dungeon", "--board", "one.json", "--json")
    assert refused.status == 2 and "--levels 1" in refused.err
    check_levels(pegcrawl.make_dungeon(1, board="one.json", levels=1), 1)
    assert "the seed pegged what lies below" in pegcrawl.make_dungeon(1, board="one.json", levels=2).notes[0]


def test_a_missing_grid_is_named_and_a_village_takes_only_two(run, write):
    write("gap.json", json.dumps(any_board(1, 12) | {"level-4": any_board(2, 12)["left"]}))
    assert "level-3" in run("dungeon", "--board", "gap.json", "--json").err
    assert run("mystery", "--board", "gap.json", "--json").status == 2


@pytest.mark.parametrize("levels", [0, 7, True, "3", 2.5])
def test_other_numbers_of_levels_are_refused(levels):
    with pytest.raises(pegcrawl.BadInput, match="levels"):
        pegcrawl.make_dungeon(1, levels=levels)
