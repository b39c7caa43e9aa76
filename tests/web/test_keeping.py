"""The page loses no work and shows no secret, whatever becomes of its requests."""

import json
import re
import zipfile
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import pegcrawl
from inside import as_data
from samples import CASES, EXAMPLES
from serving import fetch, settle, visit

SMALL = "kind=dungeon&seed=7&levels=1"
IN_BOTH = pytest.mark.parametrize("page", ["chromium", "firefox"], indirect=True)


def write_in(page, field, text):
    page.click(field, position={"x": 2, "y": 6})
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("Backspace")
    page.keyboard.type(text)
    page.keyboard.press("Enter")
    settle(page)


def saved(page):
    return json.loads(fetch(page, "json").read_bytes())


def holding(page):
    """Requests for the view wait in this list, until they are let through."""
    held = []
    page.route("**/api/view", lambda route: held.append(route))
    return held


def wait_for(page, held, count):
    while len(held) < count:
        page.wait_for_timeout(20)


@IN_BOTH
@pytest.mark.sample(1)
def test_the_players_view_outlasts_a_reload_and_back(page, address):
    visit(page, address, "kind=mystery&seed=unseen1")
    write_in(page, "#seed", "unseen2")
    page.click("#side")
    for step in ("n", "ControlOrMeta+z", page.reload, lambda: page.evaluate("history.back()")):
        page.keyboard.press(step) if isinstance(step, str) else step()
        expect(page.locator("#key")).to_contain_text("all that the players see")
        expect(page).to_have_url(f"{address}?view=players")
        assert not re.search("unseen|The culprit\\.", page.content())
    page.click("#side")
    expect(page.locator("#key")).to_contain_text("The culprit.")
    expect(page.locator("#seed")).to_have_value("unseen2")


def test_a_failure_shows_the_players_nothing_and_passes(page, address):
    visit(page, address, "kind=mystery&seed=1")
    page.route("**/api/view", lambda route: route.abort())
    page.click("#side")
    expect(page.locator("#messages")).to_contain_text("nothing to show")
    assert "The culprit." not in page.content() and not page.locator("#map svg").count()
    page.unroute("**/api/view")
    expect(page.locator("#key")).to_contain_text("all that the players see")
    assert page.locator("#format option").all_inner_texts() == ["Players' PDF"]
    expect(page.locator("#download")).to_be_enabled()


@IN_BOTH
def test_two_tabs_keep_each_others_work(page, address):
    other = page.context.new_page()
    for tab in (other, page):
        visit(tab, address, SMALL)
    page.bring_to_front()
    write_in(page, "#title-2", "Mine")
    other.bring_to_front()
    other.click("#lock-3")
    settle(other)
    page.reload()
    for tab in (page, other):
        expect(tab.locator("#title-2")).to_have_text("Mine")
        expect(tab.locator("#lock-3")).to_have_text("Locked")


def test_work_is_stored_with_its_own_adventure_and_found_again(page, address):
    visit(page, address, SMALL.replace("7", "8"))
    write_in(page, "#title-2", "Of eight")
    visit(page, address, SMALL)
    page.fill("#seed", "8")
    page.click("#lock-3")
    expect(page.locator("#title-2")).to_have_text("Of eight")
    page.select_option("#party-level", "2")
    expect(page.locator("#messages")).to_contain_text("is on your shelf")
    expect(page.locator("#title-2")).not_to_have_text("Of eight")
    page.select_option("#party-level", "1")
    expect(page.locator("#title-2")).to_have_text("Of eight")
    page.click("#toy-toggle")
    page.select_option("#tool", "destroyer")
    carrier = page.locator("[aria-label*='carrier']").first
    carrier.click()
    expect(page.locator("#messages")).to_contain_text("overlaps")
    expect(carrier).to_have_attribute("aria-label", re.compile("destroyer, carrier"))
    assert page.locator("#key").evaluate("(key) => key.inert") and page.is_disabled("#reroll-rest")
    page.click("#undo")
    settle(page)
    assert saved(page)["graph"]["nodes"][1]["title"] == "Of eight"


def test_an_answer_that_is_out_of_date_is_dropped(page, address):
    visit(page, address, SMALL)
    before = {room: page.text_content(f"#description-{room}") for room in (3, 4, 5)}
    write_in(page, "#title-5", "Mine")
    held = holding(page)
    page.click("#reroll-rest")
    wait_for(page, held, 1)
    page.click("#lock-3")
    wait_for(page, held, 2)
    for route in reversed(held):
        route.continue_()
    settle(page)
    assert [page.text_content(f"#description-{room}") == text for room, text in before.items()] == [True, False, True]
    page.unroute("**/api/view")
    asked = []
    page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    page.click("#reroll-5")
    settle(page)
    assert "room 5" in asked[0] and page.text_content("#description-5") == before[5]
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#reroll-5")
    expect(page.locator("#description-5")).not_to_have_text(before[5])


def test_any_text_can_be_edited_and_a_name_changes_everywhere(page, address):
    dungeon = pegcrawl.make_dungeon(7, levels=1)
    visit(page, address, SMALL)
    for path in ("story.history", "story.hooks[0]", "story.rumours[1].text", "story.papers[0].text"):
        page.fill(f"[data-path='{path}']", f"My {path}\x07 words")
    page.fill("#detail-3-1-text", "")
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.tagName") != "BODY"
    page.reload()
    expect(page.locator("#detail-3-1-text")).to_have_text("")
    room, n, person = next(
        (room, n, dungeon.entity(each.who))
        for room in dungeon.rooms
        for n, each in enumerate(room.details)
        if each.who and str(each.label) == dungeon.entity(each.who).name
    )
    write_in(page, f"#detail-{room.id}-{n}-label", "Zed")
    expect(page.locator("#messages")).to_contain_text('is now "Zed" everywhere')
    first, second = (page.locator(f"[data-path='cast[{n}].name']") for n in (0, 1))
    first.fill(second.text_content())
    first.blur()
    expect(page.locator("#messages")).to_contain_text("already called")
    now = saved(page)
    assert now["story"]["hooks"][0] == "My story.hooks[0]  words" and now["story"]["papers"][0]["text"].startswith("My")
    assert person.name not in json.dumps(now | {"references": None, "made": None}, ensure_ascii=False)


def test_an_opened_file_keeps_its_recipe(page, address, browsers, tmp_path):
    rules, board = {"kicker-roll": "d6"}, EXAMPLES / "boards/village.yaml"
    village = pegcrawl.make_village(2, board=board, magda="church", rules=rules)
    pegcrawl.render(village, tmp_path, formats="json", square_px=50, style=EXAMPLES / "night.yaml")
    visit(page, address, "kind=village&seed=1")
    page.set_input_files("#file", tmp_path / "adventure.json")
    expect(page.locator("#magda")).to_have_value("church")
    assert fetch(page, "json").read_bytes() == (tmp_path / "adventure.json").read_bytes()
    assert "Cut-outs PDF" not in page.locator("#format option").all_inner_texts()
    page.select_option("#style", "ink")
    elsewhere = browsers("chromium").new_page()
    elsewhere.goto(page.url)
    expect(elsewhere.locator("#messages")).to_contain_text("kept in another browser")
    elsewhere.context.close()
    page.select_option("#setting", "fen")
    now, wanted = (
        saved(page),
        as_data(pegcrawl.make_village(2, board=board, magda="church", rules=rules, setting="fen")),
    )
    assert now["facts"] == wanted["facts"] and now["look"]["square_px"] == 50
    for kind in ("cube", "dungeon"):
        page.select_option("#kind", kind)
    assert saved(page)["board"]["left"] == wanted["board"]["left"]


@IN_BOTH
@pytest.mark.sample(1)
def test_typing_a_scramble_is_never_garbled(page, address):
    visit(page, address, "kind=cube&seed=1&rooms=2")
    page.click("#toy-toggle")
    net, entries = page.locator("#net"), page.evaluate("history.length")
    seeded = net.text_content()
    page.click("#scramble")
    page.keyboard.type("R U F2\n D'", delay=30)
    settle(page)
    page.keyboard.type(" L\n")
    expect(net).to_have_text(pegcrawl.make_cube(1, scrambles="R U F2 D' L").rooms[0].colours)
    expect(page.locator("#scramble")).to_have_value("R U F2 D' L")
    page.keyboard.type(" Q\n")
    expect(page.locator("#messages")).to_contain_text("Room 1's cube")
    expect(net).to_have_text("?" * 54)
    write_in(page, "#scramble", "")
    expect(net).to_have_text(seeded)
    for square in ("3-0", "3-1", "3-2"):
        page.click(f"#square-{square}")
    expect(page.locator("#square-3-0")).to_have_attribute("aria-invalid", "true")
    assert page.evaluate("history.length") == entries + 1


def test_what_the_first_release_stored_is_on_the_shelf(page, address):
    old = json.loads((CASES / "saved/dungeon-format-1.json").read_bytes())
    old["graph"]["nodes"][1]["title"] = "My\x02room"
    visit(page, address, "kind=village&seed=1")
    work = json.dumps({"adventure": json.dumps(old), "locks": [3]})
    page.evaluate("(work) => localStorage.setItem('pegcrawl:kind=dungeon&party-level=1&seed=7', work)", work)
    visit(page, address, "kind=dungeon&seed=7")
    expect(page.locator("#title-2")).to_have_text("My room")
    expect(page.locator("#lock-3")).to_have_text("Locked")
    page.click("#shelf-toggle")
    page.click("#shelved [data-action=duplicate]")
    expect(page.locator("#shelved img")).to_have_count(2)
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("#shelved [data-action=remove]").last.click()
    expect(page.locator("#shelved b")).to_have_text([f"{old['title']} (copy)"])
    page.click("#shelved .cover")
    expect(page.locator("#title")).to_have_text(f"{old['title']} (copy)")
    expect(page.locator("#title-2")).to_have_text("My room")
    page.select_option("#unlike", "shelf")
    settle(page)
    assert not page.locator("body.stale").count()


def test_the_players_screen_gets_only_what_is_revealed(page, address):
    visit(page, address, SMALL)
    with page.context.expect_page() as opened:
        page.click("#screen")
    screen, asked = opened.value, []
    screen.on("request", lambda request: asked.append(request.url))
    expect(screen.locator("h1")).to_have_text(page.text_content("#title"))
    sizes = []
    for room in (1, 2):
        former = screen.inner_html("#picture")
        page.click(f"#reveal-{room}")
        while screen.inner_html("#picture") == former:
            screen.wait_for_timeout(20)
        sizes.append(len(screen.inner_html("#picture")))
    screen.reload()
    expect(screen.locator("svg")).to_be_visible()
    assert sizes[0] < sizes[1] and not any("/api/" in each for each in asked)
    assert not re.search("Secret|Trap|Locked|>1<", screen.content())


@pytest.mark.sample(0)
def test_a_campaigns_part_is_edited_within_it(page, address):
    visit(page, address, "kind=campaign&seed=3&sites=2")
    page.click("#enter-site-1")
    write_in(page, "#title-2", "Mine")
    page.select_option("#part", "")
    expect(page.locator("#lock-site-1")).to_be_visible()
    with zipfile.ZipFile(fetch(page, "json")) as files:
        site = json.loads(files.read("campaign-3/site-1/adventure.json"))
    assert site["graph"]["nodes"][1]["title"] == "Mine"


def test_messages_are_in_the_pages_words(page, address):
    for query, words in (("theme=crypt&tone=grim", "Leave out Tone or Theme"), (f"board={quote('{oops')}", "no board")):
        page.goto(f"{address}?kind=dungeon&seed=1&{query}")
        expect(page.locator("#messages")).to_contain_text(words)
    expect(page.locator("#rule-units option").first).to_have_text("usual: imperial")


@pytest.mark.sample(0)
def test_a_telephone_has_room_for_the_tables(page, address):
    page.set_viewport_size({"width": 390, "height": 800})
    visit(page, address, "kind=mystery&seed=1")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert page.locator("th:text('It shows')").bounding_box()["width"] > 190
    page.click("#toy-toggle")
    assert (
        page.locator(".grid button:not(.ship)").first.evaluate("(cell) => getComputedStyle(cell).touchAction") == "auto"
    )
