import json

import pytest

import pegcrawl
from inside import atlas_of
from invariants import check_labels, check_mystery
from printed import text_of
from samples import any_board


@pytest.mark.parametrize("seed", range(45))
def test_seeded_cases_keep_the_guarantees(run, seed):
    options = ("--setting", ("village", "manor", "ship")[seed % 3], "--rule", f"cast={('people', 'places')[seed % 2]}")
    saved = run("mystery", "--seed", seed, "--json", *options).json
    check_mystery(saved)
    assert not saved["notes"] and all(bool(who["place"]) == seed % 2 for who in saved["graph"]["nodes"])


@pytest.mark.parametrize("seed", range(24))
def test_any_board_is_mended_with_notes(run, write, seed):
    colours = (("red",), ("white",), ("red", "white"))[seed % 3]
    board = any_board(seed, seed, colours, right_by_column=True)
    saved = run("mystery", "--board", write("board.json", json.dumps(board)), "--seed", seed, "--json").json
    check_mystery(saved)
    clues, ties = (sum(each["added"] for each in some) for some in (saved["facts"]["clues"], saved["graph"]["edges"]))
    assert len(saved["notes"]) == clues + ties
    assert clues >= 3 - len(board["right"]["white"]) and (len(colours) > 1 or clues == 3 * (colours == ("red",)))


def test_no_label_lies_on_another():
    for seed in range(10):
        for side in ("gm", "player"):
            check_labels(atlas_of(pegcrawl.make_mystery(seed)).map(side, 1))


def test_the_players_files_do_not_depend_on_the_secrets(tmp_path):
    mystery = pegcrawl.make_mystery(4)
    pegcrawl.render(mystery, tmp_path / "a")
    assert all(str(clue.means) in text_of(tmp_path / "a/cutouts.pdf") for clue in mystery.facts.clues)
    mystery.facts.culprit, mystery.seed = mystery.facts.culprit % 10 + 1, "other"
    mystery.network.edges = [tie for tie in mystery.network.edges if not tie.hidden]
    pegcrawl.render(mystery, tmp_path / "b")
    for name in ("player.pdf", "map-player-1.png"):
        assert (tmp_path / "a" / name).read_bytes() == (tmp_path / "b" / name).read_bytes()
