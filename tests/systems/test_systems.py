import json
import re

import pytest

import pegcrawl
from figures import (
    check_cairn,
    check_fights,
    check_figures,
    check_wording,
    in_system,
    is_in_the_srds_range,
    printed,
    stats_of,
)
from inside import as_data
from pegcrawl.engine.reading.templates import built_in, read_template
from pegcrawl.engine.systems.reading import read_system
from pegcrawl.engine.text.text import join
from pegcrawl.engine.world.linking import link_rules
from printed import bookmarks_of, check_pages, pages_of, text_of
from samples import EXAMPLES, ROOT

STATEMENT = (
    "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC, "
    "available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 "
    "International License, available at https://creativecommons.org/licenses/by/4.0/legalcode."
)


@pytest.mark.parametrize("level", [1, 5, 10])
@pytest.mark.parametrize("make", [pegcrawl.make_dungeon, pegcrawl.make_cube])
def test_fights_and_treasure_suit_the_party(make, level):
    dungeon = make(level, party_level=level, party_size=2 + level % 5)
    grades, in_range, (gold, xp) = check_figures(dungeon)
    assert 2 * sum(grade in ("low", "moderate") for grade in grades) >= len(grades)
    assert 1 / 3 <= gold < xp <= 2 / 3 and sum(in_range) >= 0.8 * len(in_range)
    found = [str(each.label) for room in dungeon.rooms for each in room.details_of("magic")]
    assert set(found) == {"Potion", "Scroll", "Spell book"}


@pytest.mark.parametrize(("level", "size"), [(1, 1), (10, 1), (1, 8), (10, 8)])
def test_the_smallest_and_largest_parties(level, size):
    for make in (pegcrawl.make_dungeon, pegcrawl.make_cube):
        check_fights(make(size, party_level=level, party_size=size))


@pytest.mark.parametrize("seed", range(2))
def test_a_high_level_is_different_in_kind(seed):
    low, high = (pegcrawl.make_dungeon(seed, party_level=level).story.bestiary for level in (1, 9))
    (boss,) = [line for line in high if line.who == "boss"]
    assert boss.phase and boss.help and not any(line.phase for line in low)
    assert all(len(line.spells) in (3, 4) for line in high if line.role == "caster") and any(
        line.spells for line in high
    )
    assert any(line.moves == "fly" for line in high) and any(line.role == "leader" for line in high)
    assert len({line.who for line in high} - {line.who for line in low}) >= 4


@pytest.mark.parametrize("file", ["monsters.yaml", "monsters.add.yaml"])
@pytest.mark.sample(1)
def test_a_monster_far_too_strong_is_only_ever_the_marked_fight(write, tmp_path, file):
    write(f"pack/themes/crypt/{file}", "- {text: elder wyrm, hd: 20, weight: 500, tags: brute, sign: melted stone}")
    met = 0
    for seed in range(10):
        dungeon = pegcrawl.make_dungeon(seed, theme="crypt", tables=tmp_path / "pack")
        check_fights(dungeon)
        text, stats = printed(dungeon, "old-school"), stats_of(dungeon, "old-school")
        for encounter in stats["encounters"]:
            if any(each["name"] == "Elder wyrm" for each in encounter["creatures"]):
                met += 1
                assert (
                    encounter["grade"] == "deadly" and "**DEADLY fight.** Elder wyrm" in text and "Melted stone" in text
                )
        assert "elder-wyrm" not in dungeon.story.wanderers
    assert met


def test_a_system_changes_no_content_and_a_saved_adventure_prints_in_any(run, tmp_path):
    saved = {system: run("cube", "--seed", 3, "--system", system, "--json").json for system in built_in("systems")}
    assert [each["look"].pop("system") for each in saved.values()] == ["old-school", "5e", "cairn"]
    assert saved["5e"] == saved["cairn"] == saved["old-school"]
    run("cube", "--seed", 3, "--format", "json,stats", "--out", "a")
    assert run("render", "a", "--system", "5E", "--format", "pdf").status == 0
    assert json.loads((tmp_path / "a/stats.json").read_bytes())["system"] == "5e"
    assert STATEMENT in text_of(tmp_path / "a/gm.pdf")
    assert STATEMENT in " ".join((ROOT / "README.md").read_text(encoding="utf-8").split())


@pytest.mark.parametrize("system", ["old-school", "5e", "cairn"])
def test_a_fights_figures_are_on_its_spread_and_page_one_has_the_totals(tmp_path, system):
    dungeon = pegcrawl.make_dungeon(5, party_level=6)
    pegcrawl.render(dungeon, tmp_path, formats="pdf,stats", system=system)
    pages, marks = pages_of(tmp_path / "gm.pdf"), dict(bookmarks_of(tmp_path / "gm.pdf"))
    stats = json.loads((tmp_path / "stats.json").read_bytes())
    check_pages(tmp_path / "gm.pdf")
    assert re.search(rf"About \d+ hours .* {stats['treasure_gp']:,} gp\.", pages[0])
    assert (" XP" in pages[0]) == (system != "cairn")
    for encounter in stats["encounters"]:
        start = marks[f"Level {dungeon.room(encounter['room']).level}"]
        spread = " ".join(pages[start - 1 : start + 1])
        for each in encounter["creatures"]:
            rolled = r"\d+" + r", \d+" * (each["count"] - 1)
            figures = {
                "old-school": rf"AC \d \[\d+\], HD \d+ \(hp {rolled}\)",
                "5e": rf"AC \d+, HP {rolled};",
                "cairn": r"\d+ HP",
            }
            assert re.search(f"{re.escape(each['name'])}: {figures[system]}", spread), each


def test_old_school_figures_are_those_of_its_tables(write):
    saved = as_data(pegcrawl.make_cube(1, rooms=1))
    wanted = {0: (6, 0, "D14"), 1: (13, 0, "D12"), 4: (125, 3, "D10"), 9: (1600, 7, "D8"), 13: (2300, 9, "D4")}
    saved["story"]["bestiary"] += [
        {
            "name": f"Zed {level}",
            "hit_dice": level,
            "armour": "chain",
            "attack": "axe (2d4)",
            "morale": 9,
            "trick": "Spits.",
        }
        for level in wanted
    ]
    dungeon = pegcrawl.load(write("a.json", json.dumps(saved)))
    creatures = {each["name"]: each for each in stats_of(dungeon, "old-school")["creatures"]}
    for level, (xp, bonus, saves) in wanted.items():
        creature = creatures[f"Zed {level}"]
        assert (creature["xp"], creature["attack_bonus"], creature["ac"], creature["damage_per_round"]) == (
            xp,
            bonus,
            14,
            5,
        )
        assert re.search(rf"Zed {level}\..*5 \\\[14.* axe 2d4, .*{saves} ", printed(dungeon, "old-school"))


def test_every_sort_of_5e_block_adds_up():
    dungeon = pegcrawl.make_cube(1, rooms=1)
    speaker, line = in_system(dungeon, "5e").speaker, dungeon.story.bestiary[0]
    for line.hit_dice in range(21):
        for line.role in ("brute", "skirmisher", "guard", "lurker", "caster", "leader", "swarm"):
            figures = speaker.figures_of(line)
            count, sides, plus = re.fullmatch(r"(\d+)d(\d+)([+-]\d+)?", figures.value("hp-dice")).groups("0")
            modifiers = [(int(figures.value(each)) - 10) // 2 for each in ("str", "dex", "con", "int", "wis", "cha")]
            assert int(figures.value("hp")) == int(count) * (int(sides) + 1) // 2 + int(plus)
            assert int(plus) == int(count) * modifiers[2]
            assert int(figures.value("bonus")) - int(figures.value("pb")) in modifiers


@pytest.mark.parametrize(
    ("typed", "fifth", "cairn"),
    [
        (
            "Save or take 2d6 damage.",
            "Succeed on a DC 12 Dexterity saving throw or take 10 (3d6) damage.",
            "Pass a DEX save or take d8 damage.",
        ),
        (
            "Whoever drinks saves or is poisoned.",
            "Whoever drinks succeeds on a DC 12 Constitution saving throw or is poisoned.",
            "Whoever drinks passes a STR save or is poisoned.",
        ),
        (
            "It heals 1d6 for three turns.",
            "It heals 7 (2d6) Hit Points for 30 minutes.",
            "It heals d6 STR for three turns.",
        ),
        ("An eel of 3 hit dice, for 20 gp.", "An eel of CR 1, for 20 gp.", "An eel of 6 HP, for 20 gp."),
    ],
)
def test_what_a_gm_types_is_worded_too(typed, fifth, cairn):
    dungeon = pegcrawl.make_cube(1, rooms=1)
    said = [
        str(in_system(dungeon, each).speaker.say(link_rules(join(typed)))) for each in ("old-school", "5e", "cairn")
    ]
    assert said == [typed, fifth, cairn]


def test_an_edited_number_of_monsters_changes_the_grade(write):
    saved = as_data(pegcrawl.make_dungeon(1))
    room = next(room for room in saved["graph"]["nodes"] if room["details"][0].get("role") == "monster")
    room["details"][0]["label"] = re.sub(r"^\d+", "Forty", room["details"][0]["label"])
    stats = stats_of(pegcrawl.load(write("a.json", json.dumps(saved))), "5e")
    (encounter,) = [each for each in stats["encounters"] if each["room"] == room["id"]]
    assert encounter["grade"] == "deadly" and encounter["creatures"][0]["count"] == 40


@pytest.mark.parametrize(
    "make", [pegcrawl.make_village, lambda seed: pegcrawl.make_village(seed, setting="fen"), pegcrawl.make_mystery]
)
def test_villagers_and_suspects_have_figures(make):
    for adventure in map(make, range(2)):
        check_wording(adventure)
        check_cairn(adventure)
        creatures = stats_of(adventure, "5e")["creatures"]
        assert len(creatures) >= 4 and sum(map(is_in_the_srds_range, creatures)) >= 0.7 * len(creatures)
        assert all(f"**{each['name']}" in printed(adventure, "5e") for each in creatures)


def test_metric(run, tmp_path):
    for seed in range(3):
        text = printed(pegcrawl.make_dungeon(seed, party_level=5, rules={"units": "metric"}), "5e")
        assert "reach 1.5 m" in text and not re.search(r"(\d|ten|five|\wty)[- ](ft|feet|foot|yards)\b", text, re.I)
    run("cube", "--seed", 1, "--rooms", 3, "--format", "svg,foundry,json", "--square-px", 20, "--out", "a")
    assert run("render", "a", "--rule", "units=metric").status == 0
    assert all("1 square = 1.5 m" in path.read_text(encoding="utf-8") for path in tmp_path.glob("a/map-*.svg"))
    assert json.loads((tmp_path / "a/foundry-1.json").read_bytes())["grid"]["distance"] == 1.5
    dungeon = pegcrawl.make_cube(1, rooms=1, rules={"units": "metric"})
    said = in_system(dungeon, "cairn").speaker.say(
        link_rules(join("An eight-foot pole, 2d6 ft down, forty yards off."))
    )
    assert str(said) == "A 2.5-metre pole, 2d6 × 0.3 m down, 40 m off."


def test_a_system_of_ones_own_travels_with_the_adventure(run, write, tmp_path):
    mine = write("mine.yaml", (EXAMPLES / "three-dice.yaml").read_bytes())
    assert run("dungeon", "--seed", 7, "--system", "mine.yaml", "--format", "json", "--out", "a").status == 0
    plan = write("plan.yaml", "- {kind: mystery, system: mine.yaml}\n- {kind: cube, party-size: 2, system: cairn}")
    assert run("batch", "--plan", plan, "--format", "stats", "--jobs", 1).status == 0
    assert "grit" in json.loads((tmp_path / "batch/mystery-1/stats.json").read_bytes())["creatures"][0]
    assert json.loads((tmp_path / "batch/cube-2/stats.json").read_bytes())["party_size"] == 2
    mine.unlink()
    assert run("render", "a", "--format", "pdf").status == 0
    text = text_of(tmp_path / "a/gm.pdf")
    assert re.search(r"throw 11 with Speed or take \d Grit", text) and "crowns" in text and " gp" not in text


@pytest.mark.parametrize(
    ("system", "words"),
    [
        ("figures:\n  hp: {level: [1, 2]}\nshort: HP $hpp", 'line 3: Unknown figure "hpp". Did you mean "hp"?'),
        ("short: $a\nfigures:\n  a: $b\n  b: {add: [$a]}", "is worked out from itself"),
        ("short: $a\nfigures:\n  a: $b\n  b: {level: [1], times: much}", 'line 4: "much" must come to a number'),
        ("short: x\nwords:\n  test: DC $dificulty", "line 3: Unknown figure"),
        ("extends: 5e\nwords:\n  lok: DC 12", 'line 3: Unknown key "lok"'),
        ("title: No line", "Missing `short`"),
    ],
)
def test_a_faulty_system_is_refused_with_its_line(run, write, system, words):
    refused = run("village", "--system", write("mine.yaml", system), "--json")
    assert refused.status == 2 and words in refused.err


@pytest.mark.parametrize("name", built_in("systems"))
def test_the_built_in_systems_pass_the_checks_that_ones_own_must(name):
    assert read_system(read_template("systems", name)).short
