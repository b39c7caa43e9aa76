"""Bestiaries as GMs already have them, and `--include`."""

import json
import warnings

import pytest

import pegcrawl
from inside import as_data, theme_named
from invariants import check_maps, check_references, check_ways
from pegcrawl.engine.text.english import plural
from samples import CASES
from workbooks import xlsx

MONSTERS = CASES / "typed/monsters"


@pytest.fixture
def printed(run, write, tmp_path):
    def bestiary(name, content, *monsters, system="old-school"):
        write(f"pack/themes/crypt/monsters.add.{name.split('.')[1]}", content or (MONSTERS / name).read_bytes())
        words = [
            "--seed",
            1,
            "--levels",
            1,
            "--tables",
            "pack",
            "--system",
            system,
            "--format",
            "md,json",
            "--out",
            "o",
        ]
        result = run("dungeon", *words, "--square-px", 10, *(f"--include={each}" for each in monsters))
        assert result.status == 0, result.err
        return (tmp_path / "o/gm.md").read_text(encoding="utf-8").replace("**", "").replace("\\", ""), result.err

    return bestiary


def test_old_school_figures_are_kept_until_they_are_edited(printed, run, write, tmp_path):
    note, _ = printed("old-school.csv", None, "bog lurker", "candle moth", "salt wight")
    assert "Bog lurker. AC 4 [15] (as chain), HD 3+1 (14 hp)" in note
    assert "Candle moth. AC 8 [11] (as leather), HD 1/2 (2 hp)" in note
    assert "Salt wight. AC 7 [12] (as leather), HD 4* (18 hp)" in note and "ML 12" in note
    saved = json.loads((tmp_path / "o/adventure.json").read_bytes())
    next(each for each in saved["story"]["bestiary"] if each["name"] == "Bog lurker")["hit_dice"] = 5
    write("o/adventure.json", json.dumps(saved))
    run("render", "o", "--format", "md")
    assert "AC** 4 \\[15\\] (as chain), **HD** 5 (22 hp)" in (tmp_path / "o/gm.md").read_text(encoding="utf-8")


def test_fifth_edition_figures_are_kept(printed):
    note, _ = printed("fifth-edition.csv", None, "bog lurker", "candle moth", system="5e")
    lurker, moth = (note.partition(f"\n{name}. ")[2][:700] for name in ("Bog lurker", "Candle moth"))
    assert all(words in lurker for words in ("AC 13;", "HP 30 (6d8+3)", "CR 2 (XP 450"))
    assert all(words in moth for words in ("AC 11;", "HP 5 (", "CR 1/4 (XP 50"))


def test_an_attack_keeps_its_own_dice(printed):
    note, _ = printed("own-damage.csv", None, "bog lurker")
    assert "Att bite 2d4, AB" in note and "2d4 1d" not in note


def test_unknown_columns_get_one_note(printed):
    note, said = printed("other-keys.json", None, "bog lurker")
    assert "Bog lurker. AC 4 [15] (as chain), HD 3 (" in note
    assert said.count("not used") == 1 and '"treasure"' in said


def test_names_are_counted_rightly(printed):
    rows = [["Monster", "Hit Dice", "AC", "Att", "Dmg"], ["Wolf, Dire", "1-1", 7, "bite", "1d8"], ["Pit Hounds", 5]]
    note, said = printed("a.xlsx", xlsx(rows), "dire wolf", "Pit Hounds")
    assert " Dire Wolves are" in note and "ne of the Pit Hounds is" in note
    assert "AC 7 [12] (as leather), HD 1-1 (3 hp), Att bite 1d8" in note and "read as descending" in said


@pytest.mark.parametrize(
    ("name", "several"),
    [
        ("Marsh Wolf", "Marsh Wolves"),
        ("GIANT LOUSE", "GIANT LICE"),
        ("Beetle, Fire", "Fire Beetles"),
        ("Goblin (Chief)", "Goblins (Chief)"),
        ("Elf, Dark [variant]", "Dark Elves [variant]"),
        ("Eye Of Terror", "Eyes Of Terror"),
        ("Man-at-arms", "Men-at-arms"),
        ("Giant Rats", "Giant Rats"),
        ("Lizard Men", "Lizard Men"),
    ],
)
def test_plurals(name, several):
    assert plural(name) == several


@pytest.mark.parametrize(
    ("typed", "hd", "armour"),
    [
        ({"Name": "x", "HD": "½", "Armor Class": "12 (7)"}, "0", "leather"),
        ({"name": "x", "hit_dice": "2d8 + 2", "aac": "9"}, "2", "none"),
        ({"name": "x", "hd": "6**", "ac": "2 (plate and shield)"}, "6", "plate"),
        ({"name": "x", "hp": "14", "armor": "as chain mail"}, "3", "chain"),
        ({"name": "x", "cr": {"cr": "5"}, "ac": [{"ac": 8}], "hp": {"average": 90}, "hit_dice": "12d10"}, "7", "none"),
        ({"name": "x", "hd": "varies", "morale": "-"}, "1", "leather"),
    ],
)
def test_figures_however_they_are_typed(write, tmp_path, typed, hd, armour):
    write("pack/themes/crypt/monsters.add.json", json.dumps({"monster": [typed]}))
    with warnings.catch_warnings(action="ignore"):
        row = theme_named("crypt", tmp_path / "pack")["monsters"].named("x")
    assert (row.get("hd"), row.get("armour")) == (hd, armour)


def test_a_monster_of_the_same_name_takes_the_place_of_ours(write, tmp_path):
    ours = next(row for row in theme_named("crypt")["monsters"].rows if "member" in row.tags)
    write("pack/themes/crypt/monsters.add.csv", f"name,hd\n{ours.name},2+2\n")
    with pytest.warns(pegcrawl.PegcrawlWarning, match="takes the place of"):
        row = theme_named("crypt", tmp_path / "pack")["monsters"].named(ours.name)
    assert row.get("hd") == "2" and "member" in row.tags


@pytest.mark.parametrize("seed", range(6))
def test_what_is_included_is_there(seed):
    library = theme_named("mine")
    rows = [library[table].rows[seed * 3 - 1] for table in ("monsters", "rooms", "traps", "treasures")]
    make = pegcrawl.make_cube if seed % 2 else pegcrawl.make_dungeon
    dungeon = make(seed, include=[row.name.upper() for row in rows])
    found = {each.row for room in dungeon.rooms for each in (room, *room.details)} | {each.row for each in dungeon.cast}
    assert found >= {row.name for row in rows}
    for check in (check_ways, check_references, check_maps):
        check(dungeon)
    assert as_data(make(seed, include=dungeon.made.options["include"].split(", "))) == as_data(dungeon)


def test_what_cannot_be_included_is_refused(run):
    name = theme_named("crypt")["monsters"].rows[0].name
    assert f'Did you mean "{name}"' in run("dungeon", "--theme", "crypt", "--include", f"{name}x").err
