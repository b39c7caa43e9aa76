import json
import shutil

import pytest

import pegcrawl
from figures import check_wording
from inside import as_data
from invariants import check_village
from pegcrawl.engine.resources import TABLES
from pegcrawl.engine.world.records import texts_in
from printed import pages_of, text_of
from repetition import ten_villages
from samples import sparse_board

CADDIS = TABLES / "settings/fen/troubles/caddis.yaml"
OWN = """
village-people:
  add:
    - {text: retired pirate, name: Old Meg, manner: squints, want: a parrot, secret: Can swim.}
village-landmarks:
  add:
    - {text: Gibbet, seen: It creaks., hides: A key hangs inside., icon: tree}
"""


def letters(text):
    """A prop may set its words in capitals, or number its lines."""
    return "".join(filter(str.isalpha, str(text).lower()))


def test_ten_in_a_row_share_no_trouble_or_name_and_few_sentences():
    assert ten_villages("upland", 11) <= 0.25


def test_consecutive_seeds_run_through_every_trouble_and_three_have_no_monster():
    fen, upland = ([pegcrawl.make_village(seed, setting=name) for seed in range(11)] for name in ("fen", "upland"))
    troubles = [{village.facts.trouble for village in each} for each in (fen, upland)]
    assert list(map(len, troubles)) == [11, 11] and troubles[0] - troubles[1] == {"caddis"}
    assert sum(village.entity("spider").kind == "faction" for village in fen) >= 3
    for village in (*fen, *(each for each in upland if each.facts.trouble not in troubles[0])):
        check_wording(village)


def test_within_a_trouble_the_guilt_the_people_and_the_backers_vary():
    villages = [pegcrawl.make_village(seed, setting="fen", trouble="Caddis") for seed in (1, 2, 3)]
    renamed = [pegcrawl.rename(each, each.site(each.plot.roles["guilty"]).household.who, "X") for each in villages]
    assert len({str(village.plot.guilt) for village in renamed}) == 3
    assert len({village.site(village.plot.roles["guilty"]).household.row for village in villages}) == 3
    assert len({tuple(ending.backer for ending in village.plot.endings) for village in villages}) == 3


def test_a_trouble_leaves_the_board_and_its_reading_alone():
    made = [pegcrawl.make_village(5, setting="upland", trouble=name) for name in ("rye", "hum")]
    read = [
        (each.board, each.network.edges, each.facts.spider, [(s.id, s.cell, s.card, s.infected) for s in each.sites])
        for each in (pegcrawl.make_village(5), *made)
    ]
    assert read[0] == read[1] == read[2]


@pytest.mark.parametrize(
    ("words", "remedy"),
    [
        (["--trouble", "hum"], "--setting fen or upland"),
        (["--setting", "upland", "--trouble", "caddis"], "hum"),
        (["--setting", "any-village"], "upland"),
        (["--setting", "fen", "--include", "Old Meg"], "--tables"),
    ],
)
def test_what_the_setting_lacks_is_refused(run, words, remedy):
    refused = run("village", *words, "--json")
    assert refused.status == 2 and remedy in refused.err


@pytest.mark.parametrize("seed", range(3))
def test_a_village_of_very_few_homes_still_has_its_whole_trouble(write, seed):
    board = write("board.json", json.dumps(sparse_board(seed)))
    check_village(pegcrawl.make_village(seed, setting="upland", board=board, rules={"duplicates": "derelict"}))


def test_the_leads_are_on_one_page_the_map_faces_its_key_and_the_players_see_no_secret(tmp_path):
    village = pegcrawl.make_village(12, setting="upland")
    pegcrawl.render(village, tmp_path, formats="pdf")
    pages = pages_of(tmp_path / "gm.pdf")
    assert any(page.count("(talk)") == page.count("(trace)") == page.count("(paper)") == 3 for page in pages)
    (left,) = (number for number, page in enumerate(pages, 1) if "Hidden way" in page)
    assert left % 2 == 0
    assert all(
        f"{site.cell}. {site.title.before_pause()}" in " ".join(pages[left - 1 : left + 1]) for site in village.sites
    )
    players = text_of(tmp_path / "player.pdf")
    assert not any(
        entity.name in players for entity in village.cast if entity.kind != "place" or entity.id == "time-cube"
    )
    assert all(letters(paper.text)[:30] in letters(text_of(tmp_path / "cutouts.pdf")) for paper in village.plot.papers)


def test_a_game_is_printed_under_its_name_in_the_village():
    villages = [pegcrawl.make_village(seed, setting="fen", trouble="caddis") for seed in range(6)]
    assert {card.title for village in villages for card in village.games} == {"Loser Takes All"}
    assert not any(
        pegcrawl.make_village(n, setting="fen", trouble="caddis", rules={"games": "off"}).games for n in range(6)
    )


def test_a_reroll_keeps_the_trouble_and_gives_its_parts_to_the_newcomers():
    village = pegcrawl.make_village(4, setting="upland")
    after = pegcrawl.reroll(village)
    check_village(after)
    guilty = after.site(after.plot.roles["guilty"]).household
    assert str(guilty.label) in str(after.plot.guilt) != str(village.plot.guilt)
    for before, now in zip(village.sites, after.sites):
        assert [each.role for each in before.details if each.fixed] == [each.role for each in now.details if each.fixed]
        assert not before.household or before.household.row != now.household.row


@pytest.mark.parametrize("seed", range(4))
def test_a_gms_own_person_and_site_are_included_for_certain(write, tmp_path, seed):
    write("mine/settings/any-village/own.yaml", OWN)
    setting, rules = ("fen", "upland")[seed % 2], {"vertical-kicker": ("home", "absent")[seed // 2]}
    village = pegcrawl.make_village(
        seed, setting=setting, tables=tmp_path / "mine", include=["old meg", "the Gibbet"], rules=rules
    )
    check_village(village)
    assert {"Old Meg", "Gibbet"} <= {entity.name for entity in village.cast}


@pytest.mark.parametrize(("setting", "more"), [("fen", []), ("fen", ["--trouble", "rye"]), ("dunnsmouth", [])])
def test_a_household_or_kicker_from_an_older_pack_is_included_too(run, write, setting, more):
    write(f"mine/settings/{setting}/households.csv", "card,text,trade,secret\nKH,Old Meg,pirate,Can swim.\n")
    write(f"mine/settings/{setting}/kickers.csv", "kicker,roll,text,seen\nred,12,Gibbet,It creaks.\n")
    for seed in range(3):
        words = ["village", "--setting", setting, "--seed", seed, "--tables", "mine", *more, "--json"]
        sites = run(*words, "--include", "Old Meg", "--include", "Gibbet").json["graph"]["nodes"]
        assert sum("Can swim." in str(site) for site in sites) == sum("It creaks." in str(site) for site in sites) == 1
    assert "Old Meg" in run(*words, "--include", "Old Mag").err


def test_a_pack_that_retold_the_fen_keeps_its_tale(write, tmp_path):
    write("mine/settings/fen/premise.txt", "The water is rising.\n")
    village = pegcrawl.make_village(3, setting="fen", tables=tmp_path / "mine")
    check_village(village)
    assert str(village.tale.premise) == "The water is rising." and not village.plot and "--trouble" in village.notes[0]
    former = str(village.site("home-3").household.label)
    assert former not in json.dumps(as_data(pegcrawl.reroll(village, rooms=["home-3"])))


def test_a_packs_own_upland_is_still_its_own(write, tmp_path):
    write("mine/settings/upland/about.yaml", "extends: dunnsmouth\n")
    assert pegcrawl.make_village(3, setting="upland", tables=tmp_path / "mine").title == "Dunnsmouth"


def test_a_trouble_of_ones_own_is_checked_and_played(run, write, tmp_path):
    text = CADDIS.read_text(encoding="utf-8").replace("text: caddis", "text: grub").replace("      when: fen\n", "")
    write("mine/settings/any-village/grub.yaml", text)
    words = ["village", "--setting", "upland", "--trouble", "grub", "--tables", "mine", "--json"]
    assert run(*words).json["facts"]["trouble"] == "grub"
    shutil.rmtree(tmp_path / "mine")
    write(
        "mine/settings/any-village/grub.yaml",
        text.replace("$Victim eats", "Someone eats").replace("foe: Caddis grub", "foe: Grub"),
    )
    faults = run("tables", "check", "mine").err
    assert "Put $victim in it" in faults and 'Unknown foe "Grub"' in faults and "grub.yaml, line" in faults


@pytest.mark.parametrize("name", ["upland/village-people", "fen/village-troubles", "crypt/dungeon-perils"])
def test_a_table_from_several_files_is_copied_whole(run, name):
    assert run("tables", "copy", name, "pack").status == 0
    assert run("tables", "show", name, "--tables", "pack") == run("tables", "show", name)


def test_somebody_named_twice_in_a_breath_goes_by_their_first_name_even_when_renamed():
    village = pegcrawl.make_village(7, setting="upland")
    path, who = next(
        (path, span.entity)
        for path, text in texts_in(village).items()
        for span in text.spans
        if getattr(span, "part", "") == "first"
    )
    assert str(texts_in(village)[path]).count(village.entity(who).name) == 1
    text = str(texts_in(pegcrawl.rename(village, who, "Zed Quill"))[path])
    assert text.count("Zed Quill") == 1 < text.count("Zed")
    assert str(texts_in(pegcrawl.rename(village, who, "Old Zed"))[path]).count("Old Zed") > 1
