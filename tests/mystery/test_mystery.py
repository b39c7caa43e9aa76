import json
import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

import pegcrawl
from inside import atlas_of
from invariants import check_labels, check_mystery
from pegcrawl.engine.handouts.build import set_handout
from printed import pages_of, text_of
from repetition import five_cases
from samples import any_board


@pytest.mark.parametrize("seed", range(14))
@pytest.mark.sample(7)
def test_seeded_cases_keep_the_guarantees(run, seed):
    options = ("--setting", ("village", "manor", "ship")[seed % 3], "--rule", f"cast={('people', 'places')[seed % 2]}")
    saved = run("mystery", "--seed", seed, "--json", *options).json
    check_mystery(saved)
    assert not saved["notes"] and all(bool(who["place"]) == seed % 2 for who in saved["graph"]["nodes"])


@pytest.mark.parametrize("seed", range(12))
def test_any_board_is_mended_with_notes(run, write, seed):
    colours = (("red",), ("white",), ("red", "white"))[seed % 3]
    board = any_board(seed, seed, colours, right_by_column=True)
    saved = run("mystery", "--board", write("board.json", json.dumps(board)), "--seed", seed, "--json").json
    check_mystery(saved)
    clues, ties = (sum(each["added"] for each in some) for some in (saved["facts"]["clues"], saved["graph"]["edges"]))
    assert len(saved["notes"]) == clues + ties
    assert clues >= 3 - len(board["right"]["white"]) and (len(colours) > 1 or clues == 3 * (colours == ("red",)))


def test_no_label_lies_on_another():
    for seed in range(4):
        atlas = atlas_of(pegcrawl.make_mystery(seed))
        for side, level in product(("gm", "player"), (1, 2)):
            check_labels(atlas.map(side, level))


def test_the_players_files_do_not_depend_on_the_secrets(tmp_path):
    mystery = pegcrawl.make_mystery(4)
    pegcrawl.render(mystery, tmp_path / "a")
    cards = text_of(tmp_path / "a/cutouts.pdf")
    assert all(str(clue.text)[:25] in cards and str(clue.means) not in cards for clue in mystery.facts.clues)
    assert "culprit" not in cards
    mystery.inquiry.hour, mystery.facts.night, mystery.facts.suspects = 0, [], []
    mystery.facts.culprit, mystery.seed = mystery.facts.culprit % 10 + 1, "other"
    mystery.network.edges = [tie for tie in mystery.network.edges if not tie.hidden]
    pegcrawl.render(mystery, tmp_path / "b")
    for name in ("player.pdf", "map-player-1.png", "map-player-2.png"):
        assert (tmp_path / "a" / name).read_bytes() == (tmp_path / "b" / name).read_bytes()


def test_seven_in_a_row_have_the_seven_shapes_and_few_sentences_in_common():
    assert five_cases("manor", 21) <= 0.25


def test_a_shape_is_chosen_and_leaves_the_board_the_ties_and_the_culprit_alone(run):
    theft, killing = (run("mystery", "--seed", 2, "--shape", name, "--json").json for name in ("Theft", "killing"))
    assert (theft["facts"]["shape"], killing["facts"]["shape"]) == ("theft", "killing")
    assert theft["board"] == killing["board"] and theft["facts"]["culprit"] == killing["facts"]["culprit"]
    assert theft["inquiry"]["scene"] not in theft["inquiry"]["victim_was"]
    assert "frame-up" in run("mystery", "--shape", "arson", "--json").err


def test_with_places_everyone_is_found_somewhere_on_the_plan():
    mystery = pegcrawl.make_mystery(3, rules={"cast": "places"})
    places = {str(suspect.place) for suspect in mystery.suspects}
    assert len(places) == 10 and places < {str(location.name) for location in mystery.inquiry.locations}


def test_the_cards_of_a_sort_are_of_one_size_and_the_gm_has_every_part(tmp_path):
    mystery = pegcrawl.make_mystery(21, setting="manor")
    pegcrawl.render(mystery, tmp_path, formats="pdf")
    pages = set_handout(atlas_of(mystery), "cutouts").pages
    heights = [placed.piece.height for page in pages for placed in page.placed]
    papers = [card for card in mystery.inquiry.cards if card.form]
    assert papers and sorted(Counter(heights).values()) == [len(papers), len(mystery.inquiry.cards) - len(papers)]
    headings = "the truth.*three acts.*spare clues.*who was where.*where each lead points.*scenes to search.*read aloud"
    assert re.search(headings, " ".join(pages_of(tmp_path / "gm.pdf")), re.I | re.S)


def test_a_pack_that_wrote_for_the_puzzle_of_traits_keeps_it(run, write):
    write("mine/settings/manor/price.txt", "for a kind word\n")
    words = ["mystery", "--seed", 3, "--setting", "manor", "--tables", "mine", "--rule", "cast=places", "--json"]
    saved = run(*words).json
    check_mystery(saved)
    assert {clue["price"] for clue in saved["facts"]["clues"]} == {"for a kind word"} and "--shape" in saved["notes"][0]
    assert run(*words, "--shape", "theft").json["facts"]["shape"] == "theft"


def test_a_crime_of_ones_own_is_checked(run):
    run("tables", "copy", "manor/case-crimes", "mine")
    (file,) = Path("mine").rglob("case-crimes.yaml")
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace("$teller", "nobody").replace("$Teller", "Nobody"), encoding="utf-8")
    faults = run("tables", "check", "mine").err
    assert "Name $teller in this one" in faults and "case-crimes.yaml, line" in faults
