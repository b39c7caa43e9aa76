import json
import re
import unicodedata

import pytest

import pegcrawl
from inside import as_data
from invariants import check_texts
from printed import text_of
from samples import THEMES

MAKERS = {
    "dungeon": lambda seed: pegcrawl.make_dungeon(seed, theme=THEMES[seed % 9]),
    "cube": pegcrawl.make_cube,
    "village": lambda seed: pegcrawl.make_village(seed, setting=("fen", "dunnsmouth")[seed % 2]),
    "mystery": pegcrawl.make_mystery,
}


def everything_printed(adventure, folder):
    """By file."""
    pegcrawl.render(adventure, folder, formats="pdf,svg,md,graphml", square_px=10, force=True)
    printed = {path.name: text_of(path) for path in folder.glob("*.pdf")}
    for pattern in ("*.svg", "*.md"):
        printed |= {path.name: path.read_text(encoding="utf-8") for path in folder.glob(pattern)}
    return printed


def words_of(adventure):
    """All that is saved as words, less the names of the rows that they came from."""

    def walk(value, key=""):
        if isinstance(value, dict):
            return [text for key, each in value.items() for text in walk(each, key)]
        if isinstance(value, list):
            return [text for each in value for text in walk(each, key)]
        is_data = key in ("row", "id", "who", "wanderers", "source", "target", "site", "prop", "icon")
        return [value] if isinstance(value, str) and not is_data else []

    saved = as_data(adventure)
    return "\n".join(
        walk({key: saved[key] for key in saved.keys() - {"references", "plan", "made", "games", "kind", "facts"}})
    )


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", MAKERS)
@pytest.mark.sample(4)
def test_every_name_can_be_changed_and_none_of_it_stays(kind, seed):
    adventure = MAKERS[kind](seed)
    renamed = adventure
    for number, entity in enumerate(adventure.cast):
        renamed = pegcrawl.rename(renamed, entity.id, f"Zed Zq{chr(97 + number % 26)}{number}x")
    words = words_of(renamed)
    for old, new in zip(adventure.cast, renamed.cast):
        bare = re.sub("^(the|an?) ", "", old.name)
        # The name of a place, or of a plot's band, may be plain words that are used of other things too.
        if old.kind != "place" and (old.kind != "creature" or old.row or kind not in ("dungeon", "cube")):
            assert not re.search(rf"\b{re.escape(bare)}\b", words), old
        assert words.lower().count(new.name.lower()) > 1, old
    check_texts(renamed)
    assert adventure == MAKERS[kind](seed)


def test_a_boss_is_renamed_on_every_page_and_map(tmp_path):
    dungeon = pegcrawl.make_dungeon(7, plot="ruler")
    old = str(dungeon.story.boss.name)
    before = everything_printed(dungeon, tmp_path / "a")
    renamed = pegcrawl.rename(dungeon, old.upper(), "Queen Zed")
    after = everything_printed(renamed, tmp_path / "b")
    assert before["gm.md"].count(old) >= 8
    assert sorted(after["gm.md"].splitlines()) == sorted(before["gm.md"].replace(old, "Queen Zed").splitlines())
    assert "Queen Zed" in after["map-gm-2.svg"] and not any(old.lower() in text.lower() for text in after.values())
    pegcrawl.render(renamed, tmp_path / "c", formats="pdf", template="one-page")
    assert re.search(r"attack, morale\..* Queen Zed \d \[\d+\], ", text_of(tmp_path / "c/gm.pdf"))


def test_a_notice_in_capitals_keeps_them(write, tmp_path):
    dungeon = pegcrawl.make_dungeon(7)
    saved = as_data(dungeon)
    saved["story"]["papers"][0]["text"] = f"WANTED: {str(dungeon.story.boss.name).upper()}, ALIVE."
    renamed = pegcrawl.rename(pegcrawl.load(write("a.json", json.dumps(saved))), "boss", "Queen Zed")
    assert "WANTED: QUEEN ZED, ALIVE." in everything_printed(renamed, tmp_path / "a")["cutouts.pdf"]


@pytest.mark.parametrize("seed", range(4))
def test_a_reroll_writes_a_creatures_new_name(seed):
    dungeon = pegcrawl.make_dungeon(seed, plot="ruler")
    seat = next(
        dungeon.room(each.seat) for each in dungeon.story.factions if dungeon.room(each.seat).stock == "monster"
    )
    old = dungeon.entity(seat.details_of("monster")[0].who).name
    rerolled = pegcrawl.reroll(pegcrawl.rename(dungeon, old, "ice elf"))
    assert re.fullmatch(r"1 ice elf|\d+ ice elves", str(rerolled.room(seat.id).details_of("monster")[0].label))
    assert not re.search(rf"\b{old}s?\b", words_of(rerolled), re.I)
    assert [str(line.name) for line in rerolled.story.bestiary].count("Ice elf") == 1


@pytest.mark.parametrize(
    ("kind", "field"),
    [
        ("dungeon", lambda saved: saved["story"]["boss"]),
        ("dungeon", lambda saved: saved["story"]["factions"][1]),
        ("village", lambda saved: saved["figures"]["magda"]),
        ("mystery", lambda saved: saved["graph"]["nodes"][4]),
    ],
)
def test_editing_a_name_by_hand_is_a_rename(write, kind, field):
    adventure = pegcrawl.make_dungeon(2, plot="ruler") if kind == "dungeon" else MAKERS[kind](2)
    old = field(as_data(adventure))["name"]
    wanted = as_data(pegcrawl.rename(adventure, old, "Zoë Quill"))
    in_the_cast, in_its_field = as_data(adventure), as_data(adventure)
    next(entity for entity in in_the_cast["cast"] if entity["name"] == old)["name"] = "Zoë Quill"
    field(in_its_field)["name"] = "Zoë Quill"
    for edited in (in_the_cast, in_its_field):
        assert as_data(pegcrawl.load(write("a.json", json.dumps(edited)))) == wanted


def test_the_command_renames_in_place_and_keeps_the_former_file(run, tmp_path):
    run("mystery", "--seed", 1, "--format", "json,md", "--square-px", 10, "--out", "m")
    former = (tmp_path / "m/adventure.json").read_bytes()
    old = json.loads(former)["graph"]["nodes"][0]["name"]
    assert run("rename", "m", old, unicodedata.normalize("NFD", "Zoë Quill")).status == 0
    assert (tmp_path / "m/adventure.backup-1.json").read_bytes() == former
    for name in ("gm.md", "adventure.json"):
        text = (tmp_path / "m" / name).read_text(encoding="utf-8")
        assert "Zoë Quill" in text and old.split()[-1] not in text


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Old Polvr", "X", 'The nearest names are: "Old Polvar"'),
        ("Polvar", "X", 'The nearest names are: "Old Polvar"'),
        ("Old Polvar", " ", "A name is 1 to"),
        ("Old Polvar", "two\nlines", "on one line"),
        ("Old Polvar", "bethan", "already called"),
    ],
)
def test_an_impossible_rename(old, new, words):
    dungeon = pegcrawl.rename(pegcrawl.rename(pegcrawl.make_dungeon(7), "boss", "Old Polvar"), "town", "Bethan")
    with pytest.raises(pegcrawl.BadInput, match=words):
        pegcrawl.rename(dungeon, old, new)
