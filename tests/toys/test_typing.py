import json
import re
import warnings
from contextlib import suppress

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from pegcrawl import BadInput
from pegcrawl.engine.dice import parse_dice
from pegcrawl.engine.reading.text import decode
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.toys.board_file import parse_board
from pegcrawl.engine.toys.cube import SOLVED, why_unsolvable
from pegcrawl.engine.toys.cube_file import parse_cube
from samples import CASES, any_board

CLEAN = (CASES / "village" / "published-example.yaml").read_text()
SHIP = "F3-J3"
FORMS = {
    "upper case": CLEAN.upper(),
    "lower case": CLEAN.lower(),
    **{
        form: CLEAN.replace(SHIP, form)
        for form in (
            "J3-F3",
            "F3:J3",
            "F3: J3",
            "F3 to J3",
            "F3 – J3",
            "[F3, J3]",
            "F3 G3 H3 I3 J3",
            "3F-3J",
            "F 3 - J 3",
        )
    },
    "pegs by spaces": re.sub(r"[\[\],]", "", CLEAN),
    "pegs by semicolons": re.sub(r"[\[\]]", "", CLEAN).replace(",", ";"),
    "lhg and rhg": CLEAN.replace("left:", "LHG:").replace("right:", "rhg:"),
    "ships as a list": re.sub(r"(carrier|battleship|cruiser|submarine|destroyer):", "-", CLEAN),
    "no space after a colon": CLEAN.replace(": ", ":"),
    "notes": CLEAN + "notes:\n",
    "json": json.dumps(yaml.safe_load(CLEAN), indent="\t"),
    "tabs": CLEAN.replace("  ", "\t"),
    "crlf and bom": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "windows-1252": CLEAN.replace(SHIP, "F3–J3").encode("cp1252"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_way_to_type_a_board_gives_the_same_adventure(run, write, form):
    results = [
        run("village", "--seed", 1, "--json", "--board", write(name, text)).json
        for name, text in (("a.yaml", CLEAN), ("b.yaml", FORMS[form]))
    ]
    assert results[0] == results[1]


def test_every_fault_of_a_board_comes_in_one_message(run, write):
    text = CLEAN.replace("C7-F7", "C7-E8").replace("H10-I10", "D10-E10").replace("J1,", "K3,").replace("[E3,", "[G2,")
    text = text.replace("B2-F2", "B2-E2").replace("  red: [G3", "  rde: [G3")
    refused = run("dungeon", "--board", write("board.yaml", text))
    assert refused.status == 2
    for words in (
        "line 5: Left grid: the battleship at C7, E8 bends",
        "line 8: Left grid: the destroyer overlaps the cruiser at D10",
        'line 9: Left grid: "K3" is not a cell',
        "line 10: Left grid: G2 has two pegs",
        "line 13: Right grid: the carrier at B2-E2 has 4 holes",
        'line 18: Right grid: Unknown key "rde". Did you mean "red"?',
    ):
        assert words in refused.err


@given(st.integers(0, 10_000), st.integers(0, 100))
def test_a_legal_board_is_read_as_typed(seed, pegs):
    typed = any_board(seed, pegs)
    saved = parse_board(yaml.safe_dump(typed), "board").saved()
    assert set(saved.left.red) == set(typed["left"]["red"]) and set(saved.right.white) == set(typed["right"]["white"])
    assert {ship: "-".join(ends) for ship, ends in saved.left.ships.items()} == typed["left"]["ships"]


@given(
    st.integers(0, len(CLEAN)),
    st.integers(0, 6),
    st.binary(max_size=6) | st.text(":-[]{}#&*!\n J1", max_size=6).map(str.encode),
)
def test_a_damaged_board_is_refused_or_legal(at, cut, junk):
    with suppress(BadInput):
        board = parse_board(decode(CLEAN.encode()[:at] + junk + CLEAN.encode()[at + cut :], "board"), "board")
        assert all(
            len({hole for holes in grid.ships.values() for hole in holes}) == 17 for grid in (board.left, board.right)
        )


MOVES = st.lists(
    st.tuples(st.sampled_from([*"URFDLBurfdlbMESxyz", "Rw"]), st.sampled_from(["", "'", "2"])), max_size=25
)


@given(MOVES)
def test_a_scramble_is_legal_and_its_reverse_undoes_it(moves):
    scramble = " ".join(move + turn for move, turn in moves)
    assert not why_unsolvable(parse_cube(scramble))
    assert parse_cube(f"{scramble} ({scramble})'") == SOLVED


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        ("RU’F2", "R U' F2"),
        ("(R, U)3", "R U R U R U"),
        ("R2'", "R2"),
        ("r", "R M'"),
        ("x", "R M' L'"),
        ("y", "U E' D'"),
        ("z", "F S B'"),
        ("R U " * 27, "(R U)27"),
    ],
)
def test_notation(typed, means):
    assert parse_cube(typed) == parse_cube(means) != SOLVED


@given(st.text("URFDLBWGYOw'2()[] ,x9", max_size=70) | st.text(max_size=20))
def test_any_text_is_a_cube_or_refused(text):
    with suppress(BadInput), warnings.catch_warnings(action="ignore"):
        assert sorted(parse_cube(text)) == sorted(SOLVED)


@given(st.integers(1, 6), st.integers(1, 20), st.integers(-9, 9), st.integers(1, 10))
def test_dice_roll_what_they_count(number, sides, plus, times):
    dice = parse_dice(f"{number}d{sides}{plus:+}*{times}")
    assert sum(dice.ways().values()) == sides**number
    assert dice.roll(Stream("1", "dice")) in dice.ways() and max(dice.ways()) == (number * sides + plus) * times


@given(st.text("0123456789dD%+-*x ", max_size=12))
def test_any_text_is_dice_or_refused(text):
    with suppress(BadInput):
        assert 1 <= parse_dice(text).number <= 1000


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("Evening #3", "Evening #3"),
        ("Evening #3  # the good one", "Evening #3"),
        ("#3 and last", "#3 and last"),
        ("Evening  # the good one", "Evening"),
        ('"Evening # 3" #the good one', "Evening # 3"),
    ],
)
def test_a_hash_in_a_boards_words_is_text_and_a_comment_is_a_comment(typed, title):
    grids = (CASES / "dungeon/plain.yaml").read_text(encoding="utf-8").replace("J5-J9", "J5-J9 #the long one")
    board = parse_board(f"title: {typed}\nnotes:\n  - {typed}\n{grids}", "board")
    assert board.title == board.notes == title
