"""Whatever release 0.2.0 stored still opens whole."""

import json
import re
import warnings
import zipfile

import pytest

import pegcrawl
from figures import check_cairn, check_figures, check_wording, is_in_the_srds_range, stats_of
from inside import as_data
from invariants import check_maps, check_references, check_ways
from printed import note_of
from samples import CASES

with zipfile.ZipFile(CASES / "saved/release-0.2.0.zip") as archive:
    ADVENTURES = [name for name in archive.namelist() if re.fullmatch(r"adventures/.*\.json", name)]


def markdown(adventure, folder):
    pegcrawl.render(adventure, folder, formats="md", square_px=10, force=True)
    return note_of(folder / "gm.md")


@pytest.mark.parametrize("name", ADVENTURES)
def test_an_adventure_prints_every_line_that_it_printed(released, tmp_path, name):
    printed = (released / name).with_suffix(".md").read_text(encoding="utf-8")
    # A link that was changed to secret kept an open doorway. Now it has a secret door.
    lines = printed.replace("secret passage to", "secret door to").splitlines()
    # The title piece and the recipe say these now.
    lines = [line for line in lines if ", for a party of level " not in line and " · pegcrawl " not in line]
    with warnings.catch_warnings(record=True) as told:
        warnings.simplefilter("always")
        adventure = pegcrawl.load(released / name)
        pegcrawl.save(adventure, tmp_path / "again.json")
        again = pegcrawl.load(tmp_path / "again.json")
    assert bool(told) == ("mystery-half-edited" in name)
    now = markdown(adventure, tmp_path / "a")
    assert now == markdown(again, tmp_path / "b")
    # Ways out of one wall are told apart now, and a detail may have moved to an entry of its own to make room.
    now = re.sub(r"\b(North|East|South|West), [a-z ]+:", r"\1:", now)
    now = re.sub(r"(down; winches both sides|over a raised lip)(; )?", "", now).replace("; )", ")").replace(" ()", "")
    apart = re.compile(r"\*\*\d+[a-z]\.(\*\* \*\*| )")
    plain = apart.sub("- **", now).replace("*", "").replace("> [!quote]", "##")
    for line in (apart.sub("- **", line) for line in lines):
        # A line of the bestiary has other figures now, round the same name, attack and trick.
        figures = re.fullmatch(r"(\*\*.*\*\*) HD \d+, [^,]+, (.*), morale \d+\. ?(.*)", line)
        assert all(words.replace("*", "") in plain for words in (figures.groups() if figures else [line])), line


@pytest.mark.parametrize("kind", ["dungeon", "cube"])
def test_a_format_1_dungeon_has_true_references_and_can_be_rerolled(kind):
    dungeon = pegcrawl.load(CASES / f"saved/{kind}-format-1.json")
    rerolled = pegcrawl.reroll(dungeon)
    assert all(old.description != new.description for old, new in zip(dungeon.rooms, rerolled.rooms))
    for each in (dungeon, rerolled):
        check_ways(each)
        check_references(each)
        check_maps(each)


@pytest.mark.parametrize("name", ["fen-edited", "mystery-edited"])
def test_a_format_1_village_or_mystery_can_be_rerolled(released, name):
    adventure = pegcrawl.load(released / f"adventures/{name}.json")
    node = "home-3" if name == "fen-edited" else 3
    rerolled = pegcrawl.reroll(adventure, rooms=[node])
    people = {entity.name for entity in adventure.cast if entity.kind == "person"}
    (former,) = people - {entity.name for entity in rerolled.cast}
    assert former not in json.dumps(as_data(rerolled), ensure_ascii=False)


def test_rename_finishes_what_a_hand_edit_began(released, tmp_path):
    file = released / "adventures/dungeon-half-edited.json"
    original = json.loads(file.read_bytes())["story"]["names"]["boss"]
    printed = markdown(pegcrawl.rename(pegcrawl.load(file), "Mordrake", "Queen Zed"), tmp_path)
    assert original not in printed and "Mordrake" not in printed and printed.count("Queen Zed") >= 6


@pytest.mark.parametrize(
    ("pack", "command"),
    [
        ("crypt", "dungeon --theme crypt"),
        ("crypt", "cube --theme crypt"),
        ("fen", "village --setting fen"),
        ("manor", "mystery --setting manor"),
        ("rules", "dungeon"),
        ("phrases", "dungeon --theme crypt"),
        ("removing", "dungeon --theme crypt"),
        ("icehouse", "dungeon --theme icehouse"),
        ("my-dunnsmouth", "village"),
    ],
)
def test_a_pack_still_makes_adventures(run, released, pack, command):
    for seed in range(2):
        result = run(*command.split(), "--seed", seed, "--tables", released / "packs" / pack, "--json")
        assert result.json["made"]["packs"] == [pack] and "$" not in result.out and not result.err


@pytest.mark.parametrize("level", [1, 5, 10])
@pytest.mark.sample(1)
def test_a_copied_theme_and_its_rules_get_budgets_and_every_systems_words(released, level):
    packs = [released / "packs/crypt", released / "packs/rules"]
    for seed in range(3):
        check_figures(pegcrawl.make_dungeon(seed, theme="crypt", party_level=level, tables=packs))


@pytest.mark.filterwarnings("ignore::pegcrawl.PegcrawlWarning")
@pytest.mark.parametrize("name", ADVENTURES)
def test_an_adventure_gets_figures_in_every_system(released, name):
    adventure = pegcrawl.load(released / name)
    check_wording(adventure)
    check_cairn(adventure)
    stats = stats_of(adventure, "5e")
    assert stats["creatures"] and all(map(is_in_the_srds_range, stats["creatures"]))
    for room in (room for room in adventure.network.nodes if any(each.role == "monster" for each in room.details)):
        (encounter,) = [each for each in stats["encounters"] if each["room"] == room.id]
        assert int(str(room.details_of("monster")[0].label).split()[0]) in [
            each["count"] for each in encounter["creatures"]
        ]


def test_plans_boards_styles_and_templates_still_work(run, released):
    assert run("batch", "--plan", released / "plan.yaml", "--format", "json", "--jobs", 1).status == 0
    look = ("--style", released / "night.yaml", "--template", released / "large.yaml", "--format", "pdf")
    for kind in ("dungeon", "village", "mystery"):
        assert run(kind, "--board", released / f"boards/{kind}.yaml", *look).status == 0
