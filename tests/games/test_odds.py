from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest

SUCCESS = [
    [50.08, 34.16, 26.59, 22.27],
    [66.61, 51.11, 42.53, 37.59],
    [74.93, 61.45, 53.76, 49.43],
    [80.26, 69.16, 62.6, 58.72],
    [84.3, 75.04, 69.27, 65.87],
]
CRITICAL = [
    [33.28, 17.04, 10.72, 7],
    [49.71, 29.14, 19.63, 14.28],
    [57.85, 38.01, 28.02, 22.01],
    [65.13, 45.75, 35.03, 29.21],
]


@pytest.fixture
def odds(run):
    return lambda command: run("odds", *command.split(), "--json").json


def value(fraction, places):
    return round(float(Fraction(fraction)), places)


@pytest.mark.parametrize(("cargo", "expected"), [("both", 4.08458), ("either", 4.31635), ("keep", 3.48373)])
def test_ship_captain_crew(odds, cargo, expected):
    figures = odds(f"ship-captain-crew --rule cargo={cargo}")
    assert figures["by_roll"][0] == "205/1296" and [value(each, 4) for each in figures["by_roll"][1:]] == [0.3562, 0.54]
    assert value(figures["expected_cargo"], 5) == expected


def test_a_reskin_and_a_users_variant_get_true_odds(odds, write):
    hands = list(product(range(1, 7), repeat=5))
    assert Fraction(odds("ship-captain-crew --rule skin=hacking")["by_roll"][0]) == Fraction(
        sum(1 in hand and 4 in hand for hand in hands), 6**5
    )
    write("pack/games/ship-captain-crew.yaml", "dice: 4\n")
    assert Fraction(odds("ship-captain-crew --tables pack")["by_roll"][0]) == Fraction(
        sum({4, 5, 6} <= set(hand[:4]) for hand in hands), 6**5
    )


def test_spaceship_meets_the_designers_figures(odds):
    figures = odds("spaceship-47")
    for name, table, first, margin in (("success", SUCCESS, 1, 0.25), ("critical", CRITICAL, 2, 1.0)):
        for black, row in enumerate(table, first):
            assert [100 * value(figures[name][f"{black}v{white}"], 6) for white in range(1, 5)] == pytest.approx(
                row, abs=margin
            )
    assert [
        value(figures[name][pair], 4) for name, pair in (("success", "3v2"), ("critical", "3v2"), ("success", "6v6"))
    ] == pytest.approx([0.6152, 0.2973, 0.688], abs=4e-4)


@pytest.mark.parametrize(("player", "opposing"), [(2, 2), (5, 3), (20, 20)])
def test_icepool_confirms_spaceship(odds, player, opposing):
    black, white = icepool.Die([1, 4, 6, 7, 9, 12]).pool(player), icepool.Die([2, 3, 5, 8, 10, 11]).pool(opposing)
    expected = {
        "success": black[-1] > white[-1],
        "critical": black[-2] > white[-1],
        "opposing_critical": white[-2] > black[-1],
    }
    figures = odds(f"spaceship-47 --player {player} --opposing {opposing}")
    assert {name: Fraction(each) for name, each in figures.items()} == {
        name: die.probability(True) for name, die in expected.items()
    }


@pytest.mark.parametrize(
    ("dice", "npcs", "win", "wager"), [(3, 1, 0.917185, 2), (6, 2, 0.998812, 4), (6, 3, 0.845685, 3)]
)
def test_six_seconds(odds, dice, npcs, win, wager):
    figures = odds(f"six-seconds --dice {dice} --npcs {npcs}")
    assert figures["hit"] == ["1/6", "13/18", "103/108", "1291/1296", "7775/7776", "1"]
    assert (value(figures["win"], 6), figures["best_wager"]) == (win, wager)


HIT = {dice: ((dice @ icepool.d6) >= 6).probability(True) for dice in range(1, 7)}


@cache
def brute_win(dice, npcs):
    """Every wager, every NPC roll, every target, and every way that the shots can fall."""
    best = Fraction(not npcs)
    for wager in range(1, dice + 1) if npcs else ():
        onward = again = Fraction()
        for theirs in product(range(1, 7), repeat=npcs):
            by_target = []
            for target in range(npcs):
                gain = repeat = Fraction()
                for mine, *shots in product((0, 1), repeat=npcs + 1):
                    chance = Fraction(1, 6**npcs)
                    for hit, thrown in zip((mine, *shots), (wager, *theirs), strict=True):
                        chance *= HIT[thrown] if hit else 1 - HIT[thrown]
                    taken = sum(shots) - (shots[target] if mine and theirs[target] > wager else 0)
                    if not mine and not taken:
                        repeat += chance
                    elif taken <= dice - wager:
                        gain += chance * brute_win(dice - taken, npcs - mine)
                by_target.append((gain, repeat))
            onward, again = onward + max(by_target)[0], again + max(by_target)[1]
        best = max(best, onward / (1 - again))
    return best


def test_brute_force_confirms_six_seconds(odds):
    assert Fraction(odds("six-seconds --dice 4 --npcs 2")["win"]) == brute_win(4, 2)


def test_icepool_confirms_fishing(odds):
    figures = odds("fishing")
    lands = {
        w: (
            (icepool.d6.map(lambda f, w=w: (f @ icepool.d6 < 8) if f < w else True)) & (w @ icepool.d6 >= 14)
        ).probability(True)
        for w in range(1, 7)
    }
    assert Fraction(figures["land"]["pike"]) == max(lands.values()) == lands[figures["best_wager"]["pike"]]


def test_broadside(odds):
    assert odds("broadside --hull 3 --enemy-hull 3") == {"win": "35/81", "draw": "11/81", "loss": "35/81"}
    turn = icepool.Die([(0, 1), (1, 0), (1, 1)])
    ends = icepool.map(
        lambda hulls, harm: hulls if 0 in hulls else (hulls[0] - harm[0], hulls[1] - harm[1]),
        icepool.Die([(5, 7)]),
        turn,
        repeat=12,
        star=False,
    )
    assert Fraction(odds("broadside --hull 5 --enemy-hull 7")["win"]) == ends.map(
        lambda hulls: hulls[0] > 0, star=False
    ).probability(True)


@pytest.mark.parametrize(
    "command",
    [
        *(f"ship-captain-crew --rule cargo={cargo}" for cargo in ("both", "either", "keep")),
        "ship-captain-crew --rule skin=stealth --rule target=gate",
        "spaceship-47 --player 3 --opposing 2",
        "six-seconds --dice 5 --npcs 3",
        "fishing",
        "broadside --hull 4 --enemy-hull 5",
    ],
)
def test_each_engine_agrees_with_its_odds(run, command):
    table = run("odds", *command.split(), "--simulate", 8000).out.partition("games played")[2].splitlines()
    rows = [
        (float(words[-2]), float(words[-1])) for line in table if (words := line.split()) and words[-1][0].isdigit()
    ]
    assert rows and all(abs(exact - played) < (0.15 if exact > 1 else 0.02) for exact, played in rows)


@pytest.mark.parametrize(
    ("inside", "beyond"),
    [
        ("six-seconds --dice 8 --npcs 6", "six-seconds --npcs 7"),
        ("broadside --hull 30 --enemy-hull 30", "broadside --hull 31"),
    ],
)
def test_limits(run, odds, inside, beyond):
    assert "/" in odds(inside)["win"]
    assert "beyond the limits" in run("odds", *beyond.split()).err
