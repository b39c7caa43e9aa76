import re
import shutil
from pathlib import Path

import pytest

import pegcrawl
from inside import open_packs, theme_named
from pegcrawl.app.shelves import libraries
from pegcrawl.engine.tables import ready
from pegcrawl.engine.tables.library import load_library
from pegcrawl.engine.tables.rows import Change
from printed import note_of
from samples import CASES, EXAMPLES, THEMES

FAULTY = """\
monsters:
  add:
    - text: eel
      hdd: 2
    - text: ant
      doing: eating $gaer
tell:
  1-2: a crack
  2-3: a draught
  5: a stain
gear:
  - $(new pair) $(new pair) $(new pair)
  - $(pair tagged blue)
  - $ring
pair: [a, b]
ring: [$round]
round: [$ring]
approach:
  - {text: a hole, when: wet}
treasurs: [x]
"""


def test_check_finds_every_fault_at_once(run, write):
    write("pack/themes/crypt/own.yaml", FAULTY)
    write("pack/rules/village.yaml", "score-bsae: 100\nloops: many\n")
    result = run("tables", "check", "pack")
    assert result.status == 2
    for words in (
        'own.yaml, line 3: Unknown key "hdd". Did you mean "hd"?',
        'line 5: Unknown table or name "gaer". Did you mean "gear"?',
        "line 9: The ranges overlap",
        "line 10: There is a gap in the ranges: no row has 4",
        "line 12: This draws 3 rows of pair without repeats",
        "line 13: No row of pair is tagged blue",
        "line 16: Every row of ring leads into a loop",
        "line 18: The conditions in approach leave no row",
        'line 20: Unknown table "treasurs". Did you mean "treasures"?',
        'village.yaml, line 1: Unknown key "score-bsae". Did you mean "score-base"?',
        'village.yaml, line 2: "many" is not a number',
    ):
        assert words in result.err


def test_a_failure_that_only_a_seed_shows_names_its_row(run, write):
    write("pack/settings/fen/own.yaml", "arrival: [$pet barks]\nhooks: [$(village-name as pet)]\n")
    assert "own.yaml, line 1: $pet has no value here" in run("tables", "check", "pack").err


def test_packs_add_remove_replace_and_change_numbers(run, write):
    write("a/themes/crypt/own.yaml", "gear: [rope, lamp]\n")
    write("b/themes/crypt/own.yaml", "gear:\n  add: [pole]\n  remove: [Lamp]\n")
    write("b/rules/village.yaml", "score-base: 100\n")
    assert set(
        run("tables", "roll", "crypt/gear", "-n", 40, "--seed", 1, "--tables", "a", "--tables", "b").out.split()
    ) == {"rope", "pole"}
    saved = run("village", "--board", CASES / "village/published-example.yaml", "--tables", "b", "--json").json
    assert saved["facts"]["dice_score"] == 70 and saved["made"]["packs"] == ["b"]


def test_replacing_the_monsters_leaves_the_factions_their_members(write, tmp_path):
    write("pack/themes/crypt/monsters.txt", "giant rat\n")
    dungeon = pegcrawl.make_dungeon(1, theme="crypt", plot="ruler", tables=tmp_path / "pack")
    met = [
        (dungeon.entity(each.who).name, room.faction) for room in dungeon.rooms for each in room.details_of("monster")
    ]
    assert len(met) == 6 and all((row == "giant rat") != bool(faction) for row, faction in met)


def skeleton(dungeon):
    """All that was decided, and nothing of how it is worded."""
    details = [[(each.role, each.row, each.who, each.prop) for each in room.details] for room in dungeon.rooms]
    return dungeon.plan, [room.row for room in dungeon.rooms], details


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.sample(2)
def test_rewording_a_theme_changes_nothing_but_its_words(run, tmp_path, seed):
    run("tables", "copy", "crypt", "pack")
    for path in (tmp_path / "pack/themes/crypt").iterdir():
        text = path.read_text(encoding="utf-8")
        longer = re.sub(r"\b(hides|seen|does|effect): (?=[A-Za-z])", r"\1: Much as one might well have expected ", text)
        path.write_text(longer, encoding="utf-8")
    plain, reworded = (pegcrawl.make_dungeon(seed, theme="crypt", tables=tables) for tables in ((), "pack"))
    assert sum(one.description != other.description for one, other in zip(plain.rooms, reworded.rooms)) >= 15
    assert skeleton(plain) == skeleton(reworded)


@pytest.mark.parametrize("seed", range(3))
def test_other_rooms_and_monsters_move_no_wall(write, tmp_path, seed):
    write("pack/themes/crypt/monsters.txt", "giant rat\n")
    write("pack/themes/crypt/rooms.yaml", "".join(f"- {{text: cell {n}, sense: Smells of {n}.}}\n" for n in range(25)))
    plain, packed = (pegcrawl.make_dungeon(seed, theme="crypt", tables=tables) for tables in ((), tmp_path / "pack"))
    assert sum(one.title != other.title for one, other in zip(plain.rooms, packed.rooms)) >= 19
    assert (plain.plan.regions, plain.plan.portals) == (packed.plan.regions, packed.plan.portals)


def test_a_pack_that_says_area_keeps_its_links(write, tmp_path):
    write("pack/themes/crypt/phrases.add.yaml", "- {tags: token, weight: 1000, text: Fetch it to chamber no. $there.}")
    dungeon = pegcrawl.make_dungeon(1, theme="crypt", plot="ruler", tables=tmp_path / "pack")
    pegcrawl.render(dungeon, tmp_path, formats="md", square_px=10)
    assert "Fetch it to chamber no. **11**." in note_of(tmp_path / "gm.md")


@pytest.mark.parametrize(
    "name", ["crypt/monsters", "mine/rooms", "fen", "manor/traits", "rules/cube", "games/broadside"]
)
def test_a_copy_is_a_working_pack_that_changes_nothing(run, name):
    assert run("tables", "copy", name, "pack").status == 0
    assert run("tables", "copy", name, "pack").status == 2
    shown = name if "/" in name else f"{name}/households"
    assert run("tables", "show", shown, "--tables", "pack") == run("tables", "show", shown)


def test_a_pack_reads_nothing_outside_itself(run, write, tmp_path):
    write("pack/themes/crypt/about.yaml", "extends: ../../secret\n")
    assert "Unknown theme" in run("tables", "check", "pack").err
    try:
        (tmp_path / "pack/themes/crypt/gear.txt").symlink_to(write("secret.txt", "hidden"))
    except OSError:
        pytest.skip("this system does not let the tests make links")
    assert "leads out of the pack" in run("dungeon", "--tables", "pack").err


def test_a_newer_format_says_so(run, write):
    write("pack/pack.yaml", "format: 2\nfuture: yes\n")
    assert "Upgrade pegcrawl" in run("dungeon", "--tables", "pack").err


@pytest.mark.parametrize("pack", ["icehouse", "my-dunnsmouth"])
def test_the_example_packs_load(run, pack):
    assert "crypt/monsters" in run("tables", "list", "--tables", EXAMPLES / pack).out


def test_our_own_tables_pass_the_checks_that_only_a_pack_sets_off(write, tmp_path):
    write("pack/rules/village.yaml", "score-base: 100\n")
    checked, plain = open_packs(tmp_path / "pack"), open_packs()
    for name, family in libraries(plain):
        library = load_library(checked, family, name)
        assert not library.unused and library.digest == load_library(plain, family, name).digest


@pytest.mark.parametrize("theme", THEMES)
def test_each_theme_is_complete(theme):
    library = theme_named(theme)
    least = {
        "rooms": 40,
        "monsters": 16,
        "traps": 12,
        "specials": 12,
        "treasures": 20,
        "factions": 5,
        "bosses": 5,
        "histories": 6,
    }
    assert all(len(library[table].rows) >= count for table, count in least.items())
    for feature in (feature for room in library["rooms"].rows for feature in room.table("features").rows):
        assert feature.name.lower() in feature.get("seen").lower()


def test_the_wheels_ready_tables_are_those_of_the_yaml_wherever_they_are_installed(tmp_path, monkeypatch):
    crypt = open_packs().layers[0].within("themes", "crypt")
    moved = [Path(shutil.copy(file, tmp_path)) for file in crypt]
    monsters = theme_named("crypt")["monsters"]
    ready.write_ready([Change("monsters", monsters.place, monsters.rows, [], [], None)], crypt, tmp_path)
    monkeypatch.setattr(ready, "READY", tmp_path)
    ((_, _, rows, *_),) = ready.read_ready(moved)
    assert [(row.text, row.tags, row.get("attack")) for row in rows] == [
        (row.text, row.tags, row.get("attack")) for row in monsters.rows
    ]
    assert rows[0].place == (str(tmp_path / "monsters.yaml"), monsters.rows[0].place.line)
    moved[0].write_text("# edited", encoding="utf-8")
    assert ready.read_ready(moved) is None
