import json
import re
import shutil

import pytest

import pegcrawl
from campaigns import check_campaign
from figures import in_system
from inside import as_data
from printed import check_pages, pages_of, text_of
from samples import CASES

QUICK = ("--format", "json,md", "--square-px", 10)


@pytest.fixture(scope="module")
def campaign():
    return pegcrawl.make_campaign(1, sites=2)


@pytest.fixture(scope="module")
def printed(campaign, tmp_path_factory):
    folder = tmp_path_factory.mktemp("campaign") / "c"
    pegcrawl.render(campaign, folder, formats="json,md", square_px=10)
    return folder


@pytest.fixture
def folder(printed, tmp_path):
    return shutil.copytree(printed, tmp_path / "c")


def contents(folder, pattern="*.*"):
    return {
        str(file.relative_to(folder)): file.read_bytes() for file in sorted(folder.rglob(pattern)) if file.is_file()
    }


def test_a_campaign_holds_together(campaign):
    check_campaign(campaign)
    check_campaign(pegcrawl.make_campaign("far", sites=5, party_level=6, party_size=3))
    saved = as_data(campaign)
    assert {"id", "cell", "title", "role"} <= saved["graph"]["nodes"][-1].keys()
    assert {"from", "to", "text"} <= saved["facts"]["leads"][0].keys() and isinstance(saved["facts"]["antagonist"], str)


def test_a_typed_board_gives_its_left_grid_and_every_fault_at_once(run, write):
    board = CASES / "village/published-example.yaml"
    nodes = run("campaign", "--board", board, "--sites", 2, "--json").json["graph"]["nodes"]
    assert {node["cell"] for node in nodes} == {site.cell for site in pegcrawl.make_village(1, board=board).sites}
    text = board.read_text().partition("right:")[0].replace("J1, ", "").replace("E3, H3", "E3, H3, I3")
    refused = run("campaign", "--board", write("board.yaml", text))
    assert refused.status == 2 and "column 1" in refused.err and "the carrier has 2 pegs" in refused.err
    assert "--party-level 7 or less" in run("campaign", "--party-level", 9).err


def test_the_saved_file_is_whole_alone_and_each_part_is_an_ordinary_adventure(campaign, printed, tmp_path):
    alone = shutil.copy(printed / "adventure.json", tmp_path / "alone.json")
    assert as_data(pegcrawl.load(alone))["parts"] == as_data(campaign)["parts"]
    assert [pegcrawl.load(printed / name).kind for name in ("village", "site-1", "site-2")] == [
        "village",
        "cube",
        "dungeon",
    ]


def test_a_rename_reaches_every_part(run, campaign, folder):
    former = campaign.entity("rival").name
    assert run("rename", folder, former, "Zed Quux", *QUICK).status == 0
    current = {name: text for name, text in contents(folder).items() if "backup" not in name}
    assert not [name for name, text in current.items() if former.encode() in text]
    assert all(b"Zed Quux" in current[f"{name}gm.md"] for name in ("", "site-1/", "site-2/"))


def test_what_is_done_to_a_part_alone_is_taken_up_and_never_lost(run, campaign, folder):
    run("rename", folder / "site-1", campaign.entity("faction").name, "the Quuxes", *QUICK)
    file = folder / "site-2/adventure.json"
    file.write_text(file.read_text(encoding="utf-8").replace('"notes": [', '"notes": ["Mine."', 1), encoding="utf-8")
    refused = run("campaign", "--seed", 1, "--sites", 2, "--out", folder, *QUICK)
    assert refused.status == 2 and "site-1" in refused.err
    assert run("render", folder, *QUICK).status == 0
    assert all("Quuxes" in (folder / name / "gm.md").read_text(encoding="utf-8") for name in (".", "site-1", "site-2"))
    assert "Mine." in pegcrawl.load(folder / "site-2").notes
    check_campaign(pegcrawl.load(folder))


def test_one_site_is_rerolled_and_the_rest_stay(run, folder):
    before = contents(folder, "adventure.json")
    assert run("reroll", folder, "--room", 1, "--room", "lair-1", *QUICK).status == 0
    changed = {name for name, text in contents(folder, "adventure.json").items() if text != before[name]}
    assert changed == {"adventure.json", "site-1/adventure.json"}
    check_campaign(pegcrawl.load(folder))


def test_a_campaign_saved_over_its_folder_is_not_undone_by_the_parts_there(campaign, folder):
    pegcrawl.save(pegcrawl.rename(campaign, "rival", "Zed Quux"), folder / "adventure.json")
    assert pegcrawl.load(folder).entity("rival").name == "Zed Quux"


def test_the_folder_changes_whole_or_not_at_all(run, folder):
    (folder / "site-2/gm.md").unlink()
    (folder / "site-2/gm.md").mkdir()
    before = contents(folder)
    assert run("rename", folder, "rival", "Zed Quux", *QUICK).status != 0 and contents(folder) == before


def test_another_kind_forced_over_it_leaves_only_backups_of_the_parts(run, folder):
    assert run("cube", "--seed", 1, "--rooms", 1, "--out", folder, "--force", *QUICK).status == 0
    assert [file.name for file in (folder / "site-1").glob("[!.]*")] == ["adventure.backup-1.json"]


def test_the_booklet_has_a_cover_contents_and_true_page_references(campaign, tmp_path):
    pegcrawl.render(campaign, tmp_path, formats="pdf,booklet", system="5e", paper="letter")
    for name in ("gm.pdf", "player.pdf"):
        check_pages(tmp_path / name)
    assert ", p. " not in text_of(tmp_path / "gm.pdf") and "DC" in text_of(tmp_path / "site-2/gm.pdf")
    pages = pages_of(tmp_path / "booklet-gm.pdf")
    assert campaign.title in pages[0] and "Contents" in pages[1]
    rooms = re.findall(r"room (\d+), p\. (\d+)", " ".join(pages))
    assert len(rooms) >= 10 and all(re.search(rf"\b{room}\. [A-Z]", pages[int(page) - 1]) for room, page in rooms)
    for stage in campaign.plan.stages:
        (page,) = re.findall(rf"{stage.site}, p\. (\d+)", " ".join(pages))
        assert f"This is {campaign.place(stage.site).title}" in " ".join(pages[int(page) - 1 : int(page) + 1])
        assert "4 characters" in pages[int(page) - 1]


def test_it_is_made_in_a_batch_and_has_a_sheet(run, tmp_path):
    assert run("batch", "campaign", "--count", 1, "--sites", 2, "--jobs", 1, "--out", "b", *QUICK).status == 0
    assert json.loads((tmp_path / "b/campaign-1/site-2/adventure.json").read_bytes())["kind"] == "dungeon"
    assert run("sheet", "campaign").status == 0 and "Carrier: hills" in text_of(tmp_path / "sheet-campaign.pdf")
    assert "batch --booklet" in run("dungeon", "--format", "booklet").err


def test_what_two_books_both_say_has_the_same_figures_in_each():
    made = pegcrawl.make_campaign(12, sites=2, party_level=4)
    atlas = in_system(made, "5e")
    for stage in atlas.gm.plan.stages:
        site, other = atlas.parts[stage.site].gm, atlas.parts[stage.use_in].gm
        assert str(stage.story).endswith(str(site.story.hooks[0]))
        assert str(stage.use) in [str(detail.text) for room in other.rooms for detail in room.details]
    for creature in made.plan.bestiary:
        assert creature.harm in creature.attack.spans[-1].notes
