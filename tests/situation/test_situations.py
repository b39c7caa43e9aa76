import json
import warnings

import pytest

import pegcrawl
import repetition
from inside import as_data, open_packs, theme_named
from invariants import check_cube, check_dungeon, check_levels
from pairs import dungeon_with, every_pair
from pegcrawl.kinds.cube.scoring import CubeRules
from samples import THEMES, any_board

PAIRS = every_pair()
VERSIONS = sorted({version for _, version, _ in PAIRS})
PERILS = sorted({peril for *_, peril in PAIRS})


def test_there_are_twelve_plots_in_versions_and_each_goes_with_all_sixteen_perils():
    versions = [row.get("plot") for row in theme_named("crypt")["dungeon-plots"].rows]
    assert len(set(versions)) == 12 and all(versions.count(plot) in (2, 3) for plot in versions)
    assert len(PERILS) == 16 and len({(plot, peril) for plot, _, peril in PAIRS}) == 11 * 16


@pytest.mark.parametrize("number", range(len(VERSIONS)))
@pytest.mark.sample(8)
def test_each_version_holds_on_a_level_and_on_five_cubes(number):
    version, theme = VERSIONS[number], THEMES[number % 9]
    peril = next(each for each in PERILS[number % 16 :] + PERILS if any(pair[1:] == (version, each) for pair in PAIRS))
    check_levels(dungeon_with(version, peril, number, theme, levels=1), 1)
    cube = dungeon_with(version, peril, number, theme, pegcrawl.make_cube, rooms=5)
    check_cube(cube, 5, open_packs().rules("cube", CubeRules))


def test_twelve_seeds_in_a_row_have_twelve_plots_and_no_peril_twice():
    repetition.check_dealing(42, lambda seed: pegcrawl.make_cube(f"night-{seed}", rooms=5))


def test_options_choose_and_the_graph_stays(run):
    usual = run("dungeon", "--seed", 3, "--levels", 1, "--json").json
    asked = run(
        "dungeon", "--seed", 3, "--levels", 1, "--plot", "Siege", "--peril", "salt", "--tone", "grim", "--json"
    ).json
    assert [asked["facts"][key] for key in ("plot", "peril", "tone")] == ["siege", "salt", "grim"]
    assert asked["facts"]["theme"] in THEMES[6:]
    links = [
        [(link["source"], link["target"], link["kind"]) for link in each["graph"]["edges"]] for each in (usual, asked)
    ]
    assert links[0] == links[1]
    assert pegcrawl.make_cube(1, rooms=5, peril="none").facts.plot == "ruler"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"plot": "seige"}, "siege"),
        ({"peril": "slat"}, "salt"),
        ({"tone": "sad"}, "grim"),
        ({"tone": "grim", "theme": "crypt"}, "crypt is not grim"),
        ({"plot": "ruler", "peril": "salt"}, "cannot have the peril salt"),
        ({"plot": "siege", "rooms": 4}, "needs 5 rooms"),
        ({"unlike": "nowhere.json"}, "nowhere.json"),
        ({"unlike": 7}, "must be a path"),
    ],
)
def test_what_cannot_be_dealt_is_refused(options, words):
    with pytest.raises(pegcrawl.BadInput, match=words):
        pegcrawl.make_cube(1, **options)


def test_unlike_deals_what_was_run_last(run, released, tmp_path):
    assert run("cube", "--seed", 1, "--format", "json", "--out", "played/one").status == 0
    first = json.loads((tmp_path / "played/one/adventure.json").read_bytes())
    again = run(
        "cube", "--seed", 1, "--unlike", "played", "--unlike", released / "adventures/dungeon-edited.json", "--json"
    ).json
    assert all(again["facts"][key] != first["facts"][key] for key in ("theme", "plot", "peril"))
    same_theme = as_data(pegcrawl.make_cube(1, theme=first["facts"]["theme"], unlike=tmp_path / "played"))
    kinds = [{room["row"] for room in each["graph"]["nodes"]} for each in (first, same_theme)]
    assert len(kinds[0] & kinds[1]) <= 2
    (tmp_path / "empty").mkdir()
    assert "no adventure.json" in run("cube", "--unlike", "empty").err


def test_a_themes_fifth_is_mostly_new():
    assert repetition.in_a_themes_fifth("barrow", 1) <= 0.3


@pytest.mark.parametrize("seed", [2, 8, 11])
def test_a_cubes_goal_is_not_only_behind_a_secret_door(seed):
    check_cube(pegcrawl.make_cube(seed), 12, open_packs().rules("cube", CubeRules))


def test_a_plot_is_placed_on_any_board(write):
    board = write("board.json", json.dumps(any_board(3, 3)))
    check_dungeon(pegcrawl.make_dungeon(3, board=board, plot="siege"))


def test_a_reroll_keeps_the_plot_and_says_when_a_room_is_needed():
    dungeon = pegcrawl.make_dungeon(1, levels=1, plot="siege", peril="salt")
    room = dungeon.room(dungeon.facts.mechanisms[0].worked_in)
    with warnings.catch_warnings(record=True) as told:
        warnings.simplefilter("always")
        pegcrawl.reroll(dungeon, rooms=[room.id])
    assert f"Room {room.id} is needed by the plot" in str(told[0].message)
    rerolled = pegcrawl.reroll(dungeon)
    check_dungeon(rerolled)
    for old, new in zip(dungeon.rooms, rerolled.rooms):
        kept = [(each.label, each.text) for each in new.details]
        assert all((each.label, each.text) in kept for each in old.details if each.fixed)
        assert all(str(each.seen) in str(new.description) for each in old.details if each.fixed)


def test_a_lead_or_half_a_mechanism_cannot_be_lost_in_a_hand_edit(write):
    for role in ("clue", "mechanism"):
        saved = as_data(pegcrawl.make_dungeon(1, levels=1, plot="siege"))
        for room in saved["graph"]["nodes"]:
            room["details"] = [each for each in room["details"] if each.get("role") != role]
        with pytest.raises(pegcrawl.BadInput, match=f'no detail with "role": "{role}"'):
            pegcrawl.load(write("edited.json", json.dumps(saved)))


def test_the_players_see_nothing_of_the_plot(tmp_path):
    dungeon = pegcrawl.make_dungeon(1, levels=1, plot="siege")
    pegcrawl.render(dungeon, tmp_path, formats="svg")
    gm, players = ((tmp_path / f"map-{side}-1.svg").read_text(encoding="utf-8") for side in ("gm", "player"))
    assert all(word in gm and word not in players for word in ("Mechanism", "Secret closet"))


def test_an_older_pack_keeps_its_ruler_unless_a_plot_is_asked_for(write, tmp_path):
    write("pack/themes/cellar/about.yaml", "extends: crypt\n")
    write("pack/themes/cellar/rooms.yaml", "rooms:\n  add:\n    - {text: Coal hole, sense: It is black.}\n")
    options = {"theme": "cellar", "tables": tmp_path / "pack", "rooms": 5}
    assert {pegcrawl.make_cube(seed, **options).facts.plot for seed in range(3)} == {"ruler"}
    assert pegcrawl.make_cube(1, plot="siege", **options).facts.peril


PLOT = """\
dungeon-plots:
  add:
    - text: errand
      plot: errand
      cast: [{text: cook, tags: she}]
      knows: cook
      page: [{text: Why, says: $Cook is in $larder.}]
      clock: [{text: Soon, says: $Cook leaves $(larder.room).}, {text: Later, says: Nothing is left.}]
      beats:
        - text: larder
          prefer: dead-end
          scenes: [{text: cook, does: $(peril.habit).}]
"""


def test_a_plot_of_ones_own(write, tmp_path):
    write("pack/themes/common/errand.yaml", PLOT)
    dungeon = pegcrawl.make_cube(1, rooms=5, plot="errand", tables=tmp_path / "pack")
    (cook,) = dungeon.room(dungeon.story.beats["larder"]).details_of("person")
    assert str(cook.label) == dungeon.entity("cook").name


@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    [
        ("dead-end", "dead-edn", 10, "dead-end"),
        ("dead-end", "far attic", 10, "earlier beat"),
        ("prefer: dead-end", "use: refuge", 10, "go together"),
        ("prefer: dead-end", "use: trapdoor", 10, "scene of a peril"),
        ("prefer: dead-end", "tags: optional", 3, "not optional"),
        ("peril.habit", "peril.hobit", 12, "habit"),
        ("larder.room", "larder.rom", 8, "room"),
        ("$Cook is", "$Cok is", 7, "cook"),
        ("knows: cook", "knows: butler", 3, "`knows` must name"),
    ],
)
def test_a_fault_in_a_plot_is_told_with_its_line(run, write, right, wrong, line, words):
    write("pack/themes/common/errand.yaml", PLOT.replace(right, wrong))
    result = run("cube", "--theme", "crypt", "--tables", "pack")
    assert result.status == 2 and words in result.err and f"line {line}" in result.err, result.err
