import json
import zipfile

import pytest
import yaml
from playwright.sync_api import expect

import pegcrawl
from inside import as_data
from printed import text_of
from samples import CASES
from serving import fetch, settle


@pytest.mark.sample(0)
def test_setting_up_the_published_village_by_clicking(page, address):
    board = yaml.safe_load((CASES / "village/published-example.yaml").read_text())
    page.goto(f"{address}?kind=village&seed=1")
    settle(page)
    page.click("#toy-toggle")
    page.click("#clear-pegs")
    expect(page.locator("#messages")).to_contain_text("Right grid: column 1 has no peg")
    expect(page.locator("#right-A1")).to_have_attribute("aria-invalid", "true")
    for side, grid in board.items():
        for ship, ends in grid["ships"].items():
            first, last = ends.split("-")
            page.select_option("#tool", ship)
            for _ in range(3):  # once to put it there, and again to turn it
                if json.loads(page.evaluate("new URLSearchParams(location.search).get('board')"))[side]["ships"][
                    ship
                ] != [first, last]:
                    page.click(f"#{side}-{first}")
        page.select_option("#tool", "pegs")
        for cell in grid["white"] + grid["red"] * 2:
            page.click(f"#{side}-{cell}")
    for _ in range(2):
        for words in ("Dice score: 60", "Hit dice 6", "Level 4, activity 3", "Level 2, infected"):
            expect(page.locator("#key")).to_contain_text(words.replace(":", " (p. 10):"))
        page.reload()


def test_lock_reroll_edit_reload_and_download(page, address, run, tmp_path):
    page.goto(f"{address}?kind=dungeon&seed=7")
    settle(page)
    run("dungeon", "--seed", 7, "--format", "pdf")
    assert fetch(page, "gm.pdf").read_bytes() == (tmp_path / "dungeon-7/gm.pdf").read_bytes()
    third, fourth = (page.text_content(f"#description-{room}") for room in (3, 4))
    page.click("#lock-3")
    page.click("#reroll-rest")
    expect(page.locator("#description-4")).not_to_have_text(fourth)
    expect(page.locator("#description-3")).to_have_text(third)
    page.click("#undo")
    expect(page.locator("#description-4")).to_have_text(fourth)
    page.click("#reroll-4")
    expect(page.locator("#description-4")).not_to_have_text(fourth)
    page.fill("#title-5", '<img src="x"> parlour')
    page.reload()
    expect(page.locator("#title-5")).to_have_text('<img src="x"> parlour')
    expect(page.locator("#lock-3")).to_have_text("Locked")
    assert '5. <img src="x"> parlour' in text_of(fetch(page, "gm.pdf")) and not page.locator("img").count()


def test_map_and_key_find_each_other_and_the_address_holds_the_recipe(page, address):
    page.goto(address)
    settle(page)
    first = page.url
    page.click("#spot-6")
    expect(page.locator("#entry-6")).to_be_in_viewport()
    page.click("#description-15")
    expect(page.locator("#spot-15")).to_have_class("spot chosen")
    page.click("h1")
    page.keyboard.press("n")
    assert page.url != first
    page.go_back()
    assert page.url == first and "seed=" in first


def test_dragging_and_turning_a_ship_and_typing_a_cube(page, address):
    board = json.loads((CASES / "saved/dungeon-format-1.json").read_bytes())["board"]
    page.goto(f"{address}?kind=dungeon&seed=1&board={json.dumps(board)}")
    settle(page)
    page.click("#toy-toggle")
    page.drag_and_drop("#left-J6", "#left-A6")
    expect(page.locator("#left-A5")).to_have_attribute("aria-label", "left A5, carrier")
    page.focus("#left-A5")
    page.keyboard.press("t")
    expect(page.locator("#left-C5")).to_have_attribute("aria-label", "left C5, carrier")
    page.select_option("#kind", "cube")
    page.fill("#scramble", "R")
    page.keyboard.press("Enter")
    expect(page.locator("#square-0-5")).to_have_text("G")
    expect(page.locator("#square-8-5")).to_have_text("B")
    page.click("#square-0-5")
    expect(page.locator("#messages")).to_contain_text("10 white squares")


def test_opening_a_saved_adventure_and_the_games(page, address):
    page.goto(f"{address}?kind=cube&seed=1&rooms=1")
    settle(page)
    page.set_input_files("#file", CASES / "saved/mystery-format-1.json")
    expect(page.locator("#key")).to_contain_text("The culprit.")
    assert json.loads(fetch(page, "json").read_bytes()) == as_data(pegcrawl.load(CASES / "saved/mystery-format-1.json"))
    page.click("#games-toggle")
    page.select_option("#game", "spaceship-47")
    expect(page.locator("#game-text")).to_contain_text("61.5%")
    with page.expect_download() as download:
        page.click("#card")
    assert "Spaceship 47" in text_of(download.value.path())


@pytest.mark.sample(0)
def test_a_run_of_quick_clicks_asks_only_for_the_first_and_the_last(page, address):
    page.goto(f"{address}?kind=dungeon&seed=7")
    settle(page)
    asked = []
    page.on("request", lambda request: asked.append(request) if request.url.endswith("/view") else None)
    page.evaluate("""async () => {
        for (const cell of ["A1", "B2", "C3", "D4", "E5"]) {
            document.getElementById(`left-${cell}`).click();
            for (let turn = 0; turn < 10; turn++) await null;
        }
    }""")
    settle(page)
    wanted = json.loads(page.evaluate("new URLSearchParams(location.search).get('board')"))
    assert len(asked) <= 2 and json.loads(asked[-1].post_data_json["board"]) == wanted
    shown = json.loads(fetch(page, "json").read_bytes())["board"]["left"]
    assert all(set(shown[colour]) == set(wanted["left"][colour]) for colour in ("white", "red"))


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (768, 1024)], ids=str)
@pytest.mark.sample(1)
def test_the_whole_map_stays_in_sight_beside_the_toy_and_the_key(page, address, size):
    page.set_viewport_size(dict(zip(("width", "height"), size)))
    page.goto(f"{address}?kind=dungeon&seed=7")
    settle(page)
    page.click("#description-19")
    expect(page.locator("#spot-19")).to_be_in_viewport(ratio=1)
    page.click("#toy-toggle")
    for part in ("#map svg", "#left-A1", "#right-J10"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.locator("#map").bounding_box()["height"] > 300


@pytest.mark.sample(0)
def test_the_map_turns_to_the_level_whose_grid_was_changed(page, address):
    page.goto(f"{address}?kind=dungeon&seed=7")
    settle(page)
    page.click("#toy-toggle")
    for side, room in (("right", 11), ("left", 1)):
        page.click(f"#{side}-C6")
        expect(page.locator(f"#spot-{room}")).to_be_visible()


@pytest.mark.sample(0)
def test_the_chosen_room_outlasts_a_peg_but_not_another_adventure(page, address):
    page.goto(f"{address}?kind=dungeon&seed=7")
    settle(page)
    page.click("#spot-6")
    page.click("#toy-toggle")
    page.click("#left-A1")
    settle(page)
    assert [each.get_attribute("id") for each in page.locator(".chosen").all()] == ["spot-6", "entry-6"]
    page.click("#spot-5")
    page.keyboard.press("n")
    settle(page)
    assert not page.locator(".chosen").count()
    expect(page.locator("#title")).to_be_in_viewport()


@pytest.mark.sample(0)
def test_the_page_speaks_the_chosen_system_and_edits_the_saved_words(page, address):
    dungeon = pegcrawl.make_dungeon(7)
    room, n = next(
        (room, n) for room in dungeon.rooms for n, each in enumerate(room.details) if "save or" in str(each.text)
    )
    page.goto(f"{address}?kind=dungeon&seed=7")
    settle(page)
    page.select_option("#system", "5e")
    text = page.locator(f"#detail-{room.id}-{n}-text")
    expect(text).to_contain_text("saving throw or")
    expect(page.locator("#entry-11")).to_contain_text("CR ")
    text.focus()
    expect(text).to_have_text(str(room.details[n].text))
    text.blur()
    expect(text).to_contain_text("saving throw or")
    assert json.loads(fetch(page, "stats").read_bytes())["system"] == "5e"


@pytest.mark.sample(0)
def test_levels_and_a_plot_are_chosen_on_the_page(page, address):
    page.goto(f"{address}?kind=dungeon&seed=7&levels=1&plot=siege&peril=salt")
    settle(page)
    expect(page.locator("#key")).to_contain_text("The Keeping Salt")
    page.select_option("#levels", "3")
    expect(page.locator("#title-30")).to_be_attached()
    page.click("#map-levels button:last-child")
    expect(page.locator("#spot-30")).to_be_visible()
    ids = page.evaluate("[...document.querySelectorAll('body *:not(svg *)[id]')].map((each) => each.id)")
    assert len(set(ids)) == len(ids)


@pytest.mark.sample(0)
def test_a_campaign_is_repegged_and_downloaded_with_its_parts(page, address):
    page.goto(f"{address}?kind=campaign&seed=3&sites=2")
    settle(page)
    page.click("#toy-toggle")
    page.click("#left-I3")  # a white peg turns red, so a shelter becomes a lair
    expect(page.locator("#lock-lair-6")).to_be_visible()
    with zipfile.ZipFile(fetch(page, "pack")) as pack:
        saved = {name.partition("/")[2]: json.loads(pack.read(name)) for name in pack.namelist() if ".json" in name}
    assert set(saved) == {f"{folder}adventure.json" for folder in ("", "village/", "site-1/", "site-2/")}
    assert {node["cell"]: node["role"] for node in saved["adventure.json"]["graph"]["nodes"]}["I3"] == "lair"
