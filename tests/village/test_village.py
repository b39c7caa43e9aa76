import json
import re

import pytest

import pegcrawl
from invariants import check_village
from printed import pages_of, text_of
from samples import CASES, EXAMPLES, SETTINGS, sparse_board

EXAMPLE = CASES / "village" / "published-example.yaml"
EXPECTED = [
    (board, case)
    for board in sorted((CASES / "village").glob("*.yaml"))
    for case in json.loads(board.with_suffix(".expected.json").read_text())
]


@pytest.mark.parametrize(("board", "case"), EXPECTED)
def test_cases_match_in_every_field(run, board, case):
    rules = [word for rule, value in case["rules"].items() for word in ("--rule", f"{rule}={value}")]
    saved = run("village", "--board", board, "--json", *rules).json
    fields = ("cell", "peg", "infected", "card", "roll")
    assert {site["id"]: {field: site[field] for field in fields} for site in saved["graph"]["nodes"]} == case["sites"]
    assert saved["facts"] == {**case["facts"], "trouble": None}


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.sample(3)
def test_seeded_villages(seed):
    check_village(pegcrawl.make_village(seed, setting=SETTINGS[seed % 3]))


def test_the_three_can_be_placed_by_id_or_cell(run):
    facts = run(
        "village", "--board", EXAMPLE, "--ivanovik", "d7", "--magda", "home-3", "--spider", "outside", "--json"
    ).json["facts"]
    assert facts["ivanovik"] == {"site": "church", "infected": True, "level": 3, "activity": 2}
    assert facts["magda"] == {"site": "home-3", "infected": False, "level": 3}
    assert facts["spider"]["site"] is None
    refused = run("village", "--board", EXAMPLE, "--magda", "tavern")
    assert refused.status == 2 and "boat-house (H10)" in refused.err


def test_missing_and_doubled_pegs_are_all_named(run, write):
    text = EXAMPLE.read_text().replace("J1, ", "").replace("E3, H3", "E3, H3, I3").replace("G9, C10", "G9, H9, C10")
    refused = run("village", "--board", write("board.yaml", text))
    assert refused.status == 2
    for words in (
        "Left grid: column 1, off the ships, has no peg",
        "Left grid: the carrier has 2 pegs",
        "Right grid: column 9 has 2 pegs",
    ):
        assert words in refused.err


def test_a_column_under_ships_has_no_home(run, write):
    left = "ships: [A1-E1, F1-H1, I1-J1, A2-D2, A3-C3]\n  white: A1 F1 I1 A2 A3 J2 J3 J4 J5 J6 J7 J8 J9 J10"
    right = EXAMPLE.read_text().partition("right:")[2]
    saved = run("village", "--board", write("board.yaml", f"left:\n  {left}\nright:{right}"), "--json").json
    assert "home-1" not in [site["id"] for site in saved["graph"]["nodes"]] and "column 1" in saved["notes"][0]


def test_the_sheet_shows_the_working_and_the_players_see_none_of_it(run, tmp_path):
    run("village", "--board", EXAMPLE, "--seed", "unseen", "--out", "v")
    table, working = pages_of(tmp_path / "v/gm.pdf")
    assert "7♣" in table and "Level 4, activity 3" in table and "90 − 6 × 5 = 60" in working
    players = text_of(tmp_path / "v/player.pdf")
    assert "Church" in players and not any(word in players for word in ("Cube", "nfected", "Magda", "♣", "unseen"))


def test_the_players_map_does_not_depend_on_any_secret(tmp_path):
    village = pegcrawl.make_village(3, setting="fen")
    before = pegcrawl.render(village, tmp_path / "a", formats="png")[-1].read_bytes()
    village.site("time-cube").cell, village.facts.magda.site = "A1", "church"
    for site in village.sites:
        site.infected, site.card = not site.infected, None
    assert pegcrawl.render(village, tmp_path / "b", formats="png")[-1].read_bytes() == before


def test_an_owners_names_and_pages_are_shown(run, write, tmp_path):
    blank = run("village", "--board", EXAMPLE, "--tables", EXAMPLES / "my-dunnsmouth", "--json").json
    assert blank["graph"] == run("village", "--board", EXAMPLE, "--json").json["graph"]
    write("mine/settings/dunnsmouth/households.csv", "card,text,page\n7c,The Widow Test,44\n")
    write("mine/settings/dunnsmouth/kickers.csv", "kicker,roll,text,page\nred,10,Test Mill,23\n")
    run("village", "--board", EXAMPLE, "--tables", "mine", "--out", "v")
    table = pages_of(tmp_path / "v/gm.pdf")[0]
    assert (
        "The Widow Test J1 7♣ Infected 44" in table and "Test Mill D9 10 23" in table and table.count("Test Mill") == 2
    )
    assert "Test" not in text_of(tmp_path / "v/player.pdf")


def test_a_place_that_is_ours_is_marked_beside_the_books_page(run, tmp_path):
    run("village", "--board", EXAMPLE, "--magda", "home-3", "--format", "md", "--out", "v")
    lines = [line for line in (tmp_path / "v/gm.md").read_text(encoding="utf-8").splitlines() if "(p. 1" in line]
    assert [line.rpartition("). ")[2] for line in lines[1:]] == [
        *["The place is a house rule."] * 2,
        "You chose the place.",
    ]


def test_jokers_are_spelt_out_and_no_card_is_a_raw_code(run, write, tmp_path):
    write("board.json", json.dumps(sparse_board(2)))
    run("village", "--board", "board.json", "--format", "pdf,svg,md", "--out", "v")
    labels = re.findall(">([^<]+)</text>", (tmp_path / "v/map-gm-1.svg").read_text(encoding="utf-8"))
    assert labels.count("Joker") == 2 and {"Rules", "Advert", "200 yards", "Way in"} <= set(labels)
    assert not re.search(r"\b(?!AC)([AJQK2-9]|10)[SHDC]\b|black-joker", text_of(tmp_path / "v/gm.pdf"))
