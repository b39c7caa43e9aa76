"""Boards that were drawn, and cubes from timers."""

import csv
import json
import re

import pytest

from pegcrawl.engine.errors import BadInput, PegcrawlWarning
from pegcrawl.engine.toys.board_file import parse_board
from pegcrawl.engine.toys.cube_file import parse_cube, parse_cubes
from samples import CASES
from workbooks import ods, xlsx

TYPED = CASES / "typed"
DRAWN = (TYPED / "boards/drawn.txt").read_text(encoding="utf-8")
SHEET = list(csv.reader((TYPED / "boards/spreadsheet.csv").read_text(encoding="utf-8").splitlines()))
LEFT, RIGHT = ([row[start : start + 10] for row in SHEET[1:]] for start in (1, 13))


def toy(text):
    return [(grid.ships, grid.pegs) for grid in parse_board(text, "board").grids]


def drawn(rows, between=" ", empty="."):
    return "".join(between.join(cell or empty for cell in row) + "\n" for row in rows)


PUBLISHED = toy((CASES / "village/published-example.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", ["drawn.txt", "spreadsheet.csv", "newer-names.yaml", "a.xlsx", "a.ods"])
def test_the_samples_are_the_published_example(run, write, name):
    books = {"a.xlsx": xlsx, "a.ods": ods}
    file = write(name, books[name](SHEET)) if name in books else TYPED / "boards" / name
    saved, published = (
        run("village", "--board", each, "--seed", 1, "--json").json
        for each in (file, CASES / "village/published-example.yaml")
    )
    assert saved["facts"] == published["facts"] and (saved["title"] == "Evening #3") == ("newer" in name)


@pytest.mark.parametrize(
    "text",
    [
        DRAWN.lower(),
        DRAWN[DRAWN.index("Right") :] + "\n" + DRAWN[: DRAWN.index("Right")],
        drawn(LEFT) + "\n" + drawn(RIGHT, empty="~"),
        drawn([*one, "  |  ", *other] for one, other in zip(LEFT, RIGHT)),
        drawn([*LEFT, [""] * 10, *RIGHT], ";", ""),
        drawn(([*one, "", *other] for one, other in zip(LEFT, RIGHT)), "\t", ""),
        drawn((["", *row, ""] for row in [*LEFT, *RIGHT]), " | ", " "),
        drawn([SHEET[0][1:11], *LEFT, ["Right"], SHEET[0][1:11], *RIGHT], ",", ""),
        DRAWN.replace("De", "Pa").replace("Cr", "De"),
    ],
    ids=range(9),
)
def test_any_drawing_is_the_same_board(text):
    assert toy(text) == PUBLISHED


def test_ships_may_be_marked_by_length_or_alike_where_that_is_plain():
    by_length = re.sub("Ca|Ba|Cr|Su|De", lambda mark: {"Ca": "5", "Ba": "4", "De": "2"}.get(mark[0], "3"), DRAWN)
    for text in (
        by_length,
        re.sub("Ca|Ba|Cr|Su|De", "#", DRAWN[: DRAWN.index("Right")]) + DRAWN[DRAWN.index("Right") :],
    ):
        with pytest.warns(PegcrawlWarning, match="D8 is read as the cruiser"):
            assert toy(text)[0] == PUBLISHED[0]
    abreast = ["#########.", "..........", "###.###.##", *[".........."] * 7]
    with pytest.raises(BadInput, match="more than one way"):
        toy("\n".join(abreast * 2))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (DRAWN.replace("Caw", "Qw"), 'line 10: Left grid: "Qw" in H3'),
        (DRAWN.replace("Caw", "w"), "the carrier at .* has a gap"),
        (DRAWN.replace("B  .   .   .", "B  .   ."), "line 4: Left grid: row B has fewer than ten"),
        ("Dear diary,\nnothing happened.", r"no board.*\n  left: .*\n  right: .*\n.*$"),
    ],
    ids=range(4),
)
def test_a_faulty_drawing_says_where(text, words):
    with pytest.raises(BadInput, match=re.compile(words)) as error:
        toy(text)
    assert error.value.faults[0].place.file == "board"


ONE, TWO = "R U2 F' L D2 B", "F2 D' R B2 U L'"


@pytest.mark.parametrize(
    "text",
    [
        (TYPED / "cubes/numbered.txt").read_text(encoding="utf-8"),
        (TYPED / "cubes/timer-export.csv").read_text(encoding="utf-8"),
        f"solves: 2/2\n\nTime List:\n1. DNF(1:21.40)[pop]   {ONE}   @2024-01-01 10:00\n2. 19.02+ {TWO}",
        f'"21.40";"{ONE}";"2024-01-01T10:00"\n"19.02";"{TWO}";"2024-01-01T10:01";"DNF"',
        f'Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty\n"333";"N";"2";"1";"{ONE}";"0"\n"333";"N";"2";"1";"{TWO}";"0"',
        json.dumps({"session1": [[[0, 21400], ONE, "", 1], [[0, 19020], TWO, "", 2]], "properties": {"a": "b"}}),
        json.dumps({"solves": [{"scramble": ONE}, {"scramble": TWO}]}),
        f"// mine\n1) {ONE}\n2: {TWO} // it's (good)",
    ],
    ids=range(8),
)
def test_a_timers_export_gives_its_scrambles(text):
    assert parse_cubes(text, "cubes") == [parse_cube(ONE), parse_cube(TWO)]


@pytest.mark.parametrize("times", ["x3", " x3", "*3", " × 3", "X3"])
def test_times_after_a_bracket_is_a_repeat(times):
    assert parse_cube(f"(R U){times} F") == parse_cube("R U R U R U F")


def test_x2_apart_from_a_bracket_is_still_a_rotation_and_says_so():
    with pytest.warns(PegcrawlWarning, match="whole cube"):
        assert parse_cube("(R U) x2") == parse_cube("R U x2")
