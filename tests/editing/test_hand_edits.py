"""A hand edit is honoured whole, or refused with its line."""

import json
import random
import re

import pytest

import pegcrawl
from inside import as_data, atlas_of
from pegcrawl.app.api import WORKSHOP
from pegcrawl.engine.handouts.build import document_of
from pegcrawl.engine.typeset.markdown import to_markdown
from printed import note_of, text_of
from samples import CASES

MAKERS = {
    "dungeon": lambda: pegcrawl.make_dungeon(1, board=CASES / "dungeon/plain.yaml", plot="ruler"),
    "islands": lambda: pegcrawl.make_dungeon(1, board=CASES / "dungeon/cut-off.yaml"),
    "cube": lambda: pegcrawl.make_cube(3, rooms=4),
    "village": lambda: pegcrawl.make_village(3),
    "fen": lambda: pegcrawl.make_village(3, setting="fen", trouble="caddis"),
    "mystery": lambda: pegcrawl.make_mystery(3),
}


@pytest.fixture
def edited(write):
    """The file, after this change to its data."""

    def edit(kind, change):
        saved = as_data(MAKERS[kind]())
        change(saved)
        return write("edited/adventure.json", json.dumps(saved, indent=1))

    return edit


def link(saved, kind):
    hinted = {detail.get("way") for room in saved["graph"]["nodes"] for detail in room["details"]}
    edges = saved["graph"]["edges"]
    return next(
        e for e in edges if e["kind"] == kind and (kind == "locked" or f"{e['source']}-{e['target']}" not in hinted)
    )


def node(saved, number=0):
    return saved["graph"]["nodes"][number]


def printed(path, folder, formats="md"):
    pegcrawl.render(pegcrawl.load(path), folder, formats=formats, square_px=20, force=True)
    return note_of(folder / "gm.md")


@pytest.mark.parametrize(("kind", "foundry"), [("secret", (2, 0)), ("locked", (1, 2))])
def test_a_links_new_kind_is_in_the_key_on_the_maps_and_in_foundry(edited, tmp_path, kind, foundry):
    def doors(folder):
        walls = json.loads((folder / "foundry-1.json").read_bytes())["walls"]
        return sum((wall["door"], wall["ds"]) == foundry for wall in walls)

    passage = link(as_data(MAKERS["dungeon"]()), "passage")
    before = printed(edited("dungeon", lambda _: None), tmp_path / "a", "md,foundry,svg")
    file = edited("dungeon", lambda saved: link(saved, "passage").update(kind=kind))
    after = printed(file, tmp_path / "b", "md,foundry,svg")
    for room in (passage["source"], passage["target"]):
        assert after.count(f"{kind} door to **{room}**") == before.count(f"{kind} door to **{room}**") + 1
    assert doors(tmp_path / "b") > doors(tmp_path / "a")
    assert (tmp_path / "a/map-gm-1.svg").read_bytes() != (tmp_path / "b/map-gm-1.svg").read_bytes()
    shown = {portal.way for portal in atlas_of(pegcrawl.load(file)).players.plan.portals}
    assert (f"{passage['source']}-{passage['target']}" in shown) == (kind == "locked")


def test_a_link_that_is_taken_out_leaves_the_plan(edited):
    gone = link(as_data(MAKERS["dungeon"]()), "chute")
    dungeon = pegcrawl.load(edited("dungeon", lambda saved: saved["graph"]["edges"].remove(gone)))
    assert f"{gone['source']}-{gone['target']}" not in {portal.way for portal in dungeon.plan.portals}
    assert {passage.id for passage in dungeon.plan.passages} == {portal.passage for portal in dungeon.plan.portals}


def test_a_trap_that_is_taken_out_leaves_the_map(edited):
    room = next(room for room in MAKERS["dungeon"]().rooms if room.stock == "trap")

    def disarm(saved):
        details = node(saved, room.id - 1)["details"]
        details[:] = [detail for detail in details if detail.get("role") != "trap"]

    assert "trap" not in {prop.kind for prop in pegcrawl.load(edited("dungeon", disarm)).plan.props(room.id)}


def test_a_landmarks_new_name_is_in_the_handout_that_names_it(edited, tmp_path):
    dungeon = MAKERS["dungeon"]()
    (room,) = [room for room in dungeon.rooms if room.details_of("token")]
    (at,) = [n for n, detail in enumerate(room.details) if detail.landmark]
    file = edited("dungeon", lambda saved: node(saved, room.id - 1)["details"][at].update(label="Pickle barrel"))
    pegcrawl.render(pegcrawl.load(file), tmp_path, formats="pdf")
    assert " with the pickle barrel" in text_of(tmp_path / "cutouts.pdf").lower()


def test_an_edited_text_keeps_its_links_and_its_names(edited, tmp_path):
    boss = str(MAKERS["dungeon"]().story.boss.name)
    file = edited("dungeon", lambda saved: node(saved).update(description=f"{boss} has gone to area 7."))
    pegcrawl.save(pegcrawl.rename(pegcrawl.load(file), boss, "Zed"), file)
    assert "Zed has gone to area **7**." in printed(file, tmp_path)


def test_a_moved_horror_moves_in_the_tale_and_the_working(edited, tmp_path):
    def move(saved):
        saved["facts"]["spider"]["site"] = "boat-house"

    text = printed(edited("fen", move), tmp_path)
    works = MAKERS["fen"]().site("boat-house")
    assert (
        f"At {works.cell} ({works.title.before_pause()}). A pale grub" in text
        and "**The Caddis:** Set by hand." in text
    )


def cut_off(saved):
    saved["graph"]["edges"] = [edge for edge in saved["graph"]["edges"] if not edge["added"]]


def like_the_culprit(saved):
    culprit = saved["facts"]["culprit"]
    node(saved, culprit % 10)["traits"] = node(saved, culprit - 1)["traits"]


REFUSED = [
    ("dungeon", lambda saved: link(saved, "passage").update(kind="stairs"), '"kind": "stairs"', "stays on its level"),
    ("dungeon", lambda saved: link(saved, "stairs").update(kind="secret"), '"kind": "secret"', '"gate"'),
    ("dungeon", lambda saved: link(saved, "passage").update(kind="trapped"), '"kind": "trapped"', "has no trap"),
    ("dungeon", lambda saved: link(saved, "locked").update(kind="passage"), '"key"', "is not locked"),
    ("dungeon", lambda saved: link(saved, "locked").update(key=11), '"key": 11', "holds no key"),
    (
        "dungeon",
        lambda saved: saved["graph"]["edges"].append({"source": 1, "target": 20, "kind": "stairs"}),
        "{",
        "no such way",
    ),
    ("dungeon", lambda saved: node(saved).update(level=2), '"level": 2', "cannot be drawn again"),
    ("dungeon", lambda saved: saved["facts"].update(party_level=5), '"party_level": 5', "Put back 1"),
    ("dungeon", lambda saved: saved["story"]["boss"].update(room=3), '"boss"', "Put back 11"),
    (
        "dungeon",
        lambda saved: saved["plan"]["regions"][0].update(turn=3, hewn=True, at=[0, 0]),
        '"plan"',
        "not the squares",
    ),
    ("dungeon", lambda saved: saved["cast"].pop(1), '"cast"', "has lost"),
    ("islands", cut_off, "{", "cannot be reached"),
    ("cube", lambda saved: node(saved)["bands"]["exits"].update(option="9z"), '"bands"', "bands"),
    ("cube", lambda saved: node(saved)["bands"]["exits"].update(option="6b"), '"bands"', "read from its cube"),
    ("cube", lambda saved: node(saved)["scores"].update(exits=99), '"scores"', "read from its cube"),
    ("village", lambda saved: node(saved).update(cell="J10"), '"cell": "J10"', "--board"),
    ("village", lambda saved: saved["graph"].update(edges=saved["graph"]["edges"][:3]), "{", "No path leads"),
    ("fen", lambda saved: saved["facts"].update(dice_score=1), '"dice_score": 1', "the tale was written"),
    (
        "mystery",
        lambda saved: saved["facts"].update(culprit=saved["facts"]["culprit"] % 10 + 1),
        '"culprit"',
        "Put back",
    ),
    ("mystery", like_the_culprit, '"traits"', "fewer than two clues"),
    ("mystery", lambda saved: saved["facts"]["clues"][0].update(value="x"), '"value": "x"', "clue's card"),
]


@pytest.mark.parametrize(("kind", "change", "on_the_line", "words"), REFUSED)
def test_an_edit_that_cannot_be_whole_is_refused_with_its_line(run, edited, kind, change, on_the_line, words):
    file = edited(kind, change)
    text = file.read_text(encoding="utf-8")
    for command in ("render", "reroll"):
        result = run(command, file)
        assert result.status == 2
        complaint = next(line for line in result.err.splitlines() if words in line)
        assert on_the_line in text.splitlines()[int(re.search(r"line (\d+):", complaint)[1]) - 1]
    assert list(file.parent.iterdir()) == [file] and file.read_text(encoding="utf-8") == text


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def mangle(saved, dice):
    """One value changed to another of the file's, to something odd, or to nothing."""
    part = dice.choice([key for key, value in saved.items() if isinstance(value, dict | list) and value])
    places = list(places_in(saved[part]))
    holder, key = dice.choice(places)
    alike = [other[name] for other, name in places if name == key]
    if dice.random() < 0.2:
        del holder[key]
    else:
        holder[key] = json.loads(
            json.dumps(dice.choice([*[dice.choice(alike)] * 6, "", " ", 0, 3, None, [], "x", True]))
        )


def print_and_reroll(adventure):
    atlas, template = atlas_of(adventure), WORKSHOP.looks.standard
    for handout in ("gm", "player", "cutouts"):
        to_markdown(document_of(atlas, handout, template, template.sheet("a4")))
    pegcrawl.rename(adventure, adventure.cast[1].id, "Zed Quill")
    pegcrawl.reroll(adventure)


@pytest.mark.filterwarnings("ignore::pegcrawl.PegcrawlWarning")
@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("kind", ["cube", "village", "mystery"])
@pytest.mark.sample(2)
def test_no_edit_gives_a_traceback(write, kind, version, tries=12):
    dice, opened = random.Random(f"{kind}{version}"), 0
    for _ in range(tries):
        saved = json.loads((CASES / f"saved/{kind}-format-{version}.json").read_bytes())
        mangle(saved, dice)
        try:
            adventure = pegcrawl.load(write("a.json", json.dumps(saved)))
            opened += 1
            print_and_reroll(adventure)
        except pegcrawl.BadInput as error:
            assert str(error)
    assert 0 < opened < tries
