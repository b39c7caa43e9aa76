import random
import re
import warnings
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegcrawl.engine.errors import Place, collecting
from pegcrawl.engine.reading.nodes import parse_yaml
from pegcrawl.engine.tables.language import parse_pattern
from pegcrawl.engine.tables.rows import read_change

OWN = "pack/themes/crypt/own.yaml"


@pytest.fixture
def roll(run, write):
    def rolls(rows, times=1, more=""):
        write(OWN, f"gear:\n{rows}\n{more}")
        result = run("tables", "roll", "crypt/gear", "-n", times, "--seed", 1, "--tables", "pack")
        return result.out.splitlines() if result.status == 0 else result.err

    return rolls


@pytest.mark.parametrize(
    ("text", "beast", "expected"),
    [
        ("$(a beast)", "owlbear", "an owlbear"),
        ("$(A beast)", "unicorn", "A unicorn"),
        ("$(1 beast)", "ghoul", "1 ghoul"),
        ("$(3 beast)", "harpy", "3 harpies"),
        ("$(2d1 beast)", "wolf of ash", "2 wolves of ash"),
        ("$(plural beast)", "{text: cyclops, plural: cyclopes}", "cyclopes"),
        ("$Beast's $(2d1*10) gp", "imp", "Imp's 20 gp"),
        ("$(beast.cry)", "{text: imp, cry: eek}", "eek"),
        ("$(beast tagged big, not wet)", "{text: ox, tags: big}, {text: whale, tags: [big, wet]}, rat", "ox"),
        ("$($beast|$beast) costs $5 or $$six", "imp", "imp costs $5 or $six"),
    ],
)
def test_references(roll, text, beast, expected):
    assert set(roll(f"  - {text}", 5, f"beast: [{beast}]")) == {expected}


def test_a_bound_name_stays_and_a_new_one_differs(roll):
    for line in roll(
        "  - $(beast as pet) $pet $(beast as pet) $(new hue) $(new hue)", 30, "beast: [a, b, c]\nhue: [red, blue]"
    ):
        assert re.fullmatch(r"(.) \1 \1 (red blue|blue red)", line)


@pytest.mark.parametrize(
    "row",
    ["No", "1:30", "010", "00", "2024-13-45", "Room #3", "#1 fan", "Sign: keep out", "D&D <dragon> a<b {x}", "null"],
)
def test_a_row_is_the_text_that_was_meant(roll, row):
    assert roll(f"  - {row}") == [row]


def test_a_comment_after_a_row_is_pointed_out(run, write):
    write(OWN, "gear:\n  - Room # 3\n")
    assert 'line 2: "# 3" is read as a comment' in run("tables", "roll", "crypt/gear", "--tables", "pack").err


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("gear.yaml", "- {text: rope, weight: 3}\n- lamp\n"),
        ("own.yaml", "gear:\n  01-75: rope\n  76-00: lamp\n"),
        ("own.yaml", "gear:\n  roll: 2d2\n  rows:\n    2-3: rope\n    4: lamp\n"),
        ("gear.csv", "text,weight,remarks\nrope,3.0,mine\nlamp,1E+00,\nTotal,4,\n"),
        ("gear.yaml", "```yaml\n1-3:\xa0rope\n4: lamp\n```\n"),
        ("gear.txt", "1-3 rope\n\n4. lamp\n"),
        ("Gear.TXT", "# d4\r\n1–3\trope\r\n4\tlamp\r\n".encode("cp1252")),
        ("gear.csv", "d4,Result\n1-3,rope\n4,lamp\n"),
        ("gear.csv", "My gear;\n\nText;Weight\nrope;1,5\nlamp;0,5\n;\n".encode("utf-8-sig")),
        ("gear.csv", "1-3\trope\n4\tlamp\n".encode("utf-16")),
    ],
)
def test_weights_and_ranges_give_exact_odds(run, write, name, content):
    write(f"pack/themes/crypt/{name}", content)
    assert re.findall(r"(\d/\d) +\S+ +(\w+)", run("tables", "show", "crypt/gear", "--tables", "pack").out) == [
        ("3/4", "rope"),
        ("1/4", "lamp"),
    ]


def test_counts_in_a_text_file_are_not_taken_for_ranges(run, write):
    write("pack/themes/crypt/gear.txt", "3 torches\n50 feet of rope\n")
    assert set(run("tables", "roll", "crypt/gear", "-n", 20, "--seed", 1, "--tables", "pack").out.splitlines()) == {
        "3 torches",
        "50 feet of rope",
    }


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("  - x\ngear: [y]", "given twice"),
        ("  - x\n" + BOMB, "Aliases"),
        ("  - &a [*a]", "names no finished anchor"),
        ("  - " + "[" * 100_000, "nested more than 50"),
        ("  - !!python/object/apply:os.getcwd []", "starts with `!`"),
        ("  - &c and so on", "YAML would drop"),
        ("  - $(1001d6)", "1,000 dice"),
        ("  - $gear", "no way out"),
        ("  - {text: $gear $gear $gear, weight: 1000}\n  - end", "expands past the limit"),
        ("  - x\n" * 100_001, "over 100,000 rows"),
        ("  - " + "x" * 5_300_000, "5 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_past_the_limits_is_refused(roll, rows, words):
    assert words in roll(rows)


@given(st.text(st.characters(exclude_characters="$")))
def test_text_with_no_dollar_is_plain(text):
    assert parse_pattern(text) == (text, ())


PIECES = [
    "$",
    "(",
    ")",
    "|",
    " ",
    "a",
    "new ",
    "2d6",
    " as ",
    "tagged ",
    ".",
    ": ",
    "1-2",
    "text",
    "#",
    "[",
    "]",
    "<",
    ">",
]


def test_every_row_of_any_table_is_read_or_refused_with_its_line():
    dice, outcomes = random.Random(1), Counter()
    for _ in range(1500):
        middle = "".join(dice.choices(PIECES, k=dice.randint(1, 6)))
        faults = []
        with collecting(faults, Place()), warnings.catch_warnings(action="ignore"):
            change = read_change("table", parse_yaml(f"- first\n- x{middle}\n- last\n", "file"), faults)
            assert faults or [row.place.line for row in change.rows] == [1, 2, 3], middle
        lines = (2, 3, 4) if "[" in middle else (2,)  # YAML notices an open bracket only further on
        assert {fault.place for fault in faults} <= {Place("file", line) for line in lines}, middle
        outcomes["refused" if faults else "read"] += 1
    assert min(outcomes["read"], outcomes["refused"]) > 50
