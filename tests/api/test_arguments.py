import gc

import pytest

import pegcrawl


@pytest.fixture(scope="module")
def village():
    return pegcrawl.make_village(1, setting="fen")


WRONG = {
    "party_level must be a whole number, not '3'": lambda _: pegcrawl.make_dungeon(party_level="3"),
    "party_level must be a whole number, not True": lambda _: pegcrawl.make_dungeon(party_level=True),
    "Choose 1 to 10": lambda _: pegcrawl.make_cube(party_level=11),
    "rooms must be a whole number": lambda _: pegcrawl.make_cube(rooms=2.0),
    "theme must be text": lambda _: pegcrawl.make_dungeon(theme=1),
    "seed must be": lambda _: pegcrawl.make_mystery([1]),
    "board must be a path": lambda _: pegcrawl.make_village(board={"left": 1}),
    "spider must be text": lambda _: pegcrawl.make_village(spider=3),
    "scrambles must be text": lambda _: pegcrawl.make_cube(scrambles=[1]),
    "rules must be a mapping": lambda _: pegcrawl.make_dungeon(rules="games=off"),
    "tables must be a folder": lambda _: pegcrawl.make_dungeon(tables=None),
    "path must be a path": lambda _: pegcrawl.load(None),
    "adventure must be": lambda _: pegcrawl.save("x", "good.json"),
    "square_px must be a whole number": lambda village: pegcrawl.render(village, "out", square_px=20.5),
    "Choose 10 to 300": lambda village: pegcrawl.render(village, "out", square_px=0),
    "paper must be text": lambda village: pegcrawl.render(village, "out", paper=4),
    "style must be a path": lambda village: pegcrawl.render(village, "out", style=4),
    "formats must be text": lambda village: pegcrawl.render(village, "out", formats=[None]),
    "force must be True or False": lambda village: pegcrawl.render(village, "out", force="no"),
    "out must be a path": lambda village: pegcrawl.render(village, None),
    "rooms must be a list": lambda village: pegcrawl.reroll(village, rooms=7),
    "keep must be a list": lambda village: pegcrawl.reroll(village, keep="home-3"),
    "Each of rooms must be an id": lambda village: pegcrawl.reroll(village, rooms=[True]),
    "new must be text": lambda village: pegcrawl.rename(village, "magda", None),
}


@pytest.mark.parametrize("words", WRONG)
def test_a_wrong_argument_is_bad_input_and_writes_nothing(village, write, tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    good = write("good.json", "as it was")
    with pytest.raises(pegcrawl.BadInput, match=words):
        WRONG[words](village)
    assert list(tmp_path.iterdir()) == [good] and good.read_text() == "as it was"


def test_a_programs_own_collector_is_as_it_was():
    usual = gc.get_threshold()
    gc.set_threshold(900)
    pegcrawl.make_cube(1, rooms=1)
    after = gc.get_threshold()
    gc.set_threshold(*usual)
    assert after == (900, *usual[1:])
