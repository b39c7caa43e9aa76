import random
import re
import shutil

import pytest
import yaml

from inside import open_packs
from pegcrawl.engine.streams import Stream
from pegcrawl.kinds.games import load_game
from samples import CASES


@pytest.mark.parametrize(
    ("command", "typed", "ending"),
    [
        ("ship-captain-crew --rounds 2", "keep\n" * 20, "Final scores"),
        (
            "ship-captain-crew --players 3 --total 15 --rule cargo=either --rule skin=sailing",
            "r\n" * 200,
            "Winner: Player",
        ),
        ("spaceship-47", "3\n2\ny\n20\n1\nn\n", "Success"),
        ("six-seconds --npcs 2", "1\n2\n" * 30, "Winner"),
        ("six-seconds --players 2", "2\n3\n" * 2 + "2\n1\n" * 20, "Winner: Player"),
        ("fishing --players 2", "3\n4\n" * 3, "Final scores"),
        ("broadside --hull 2 --enemy-hull 1", "none\nnobody\nattack\nrock\nno\n" * 9, "You |A draw"),
    ],
)
def test_a_scripted_game_ends_and_a_seed_repeats_it(run, command, typed, ending):
    result = run("play", *command.split(), "--seed", 2, typed=typed)
    assert result.status == 0 and re.search(ending, result.out) and "is left here" not in result.out
    assert run("play", *command.split(), "--seed", 2, typed=typed) == result


def test_a_wrong_answer_is_asked_again_and_the_end_of_input_leaves(run):
    result = run("play", "six-seconds", typed="seven\n0\n")
    assert result.status == 0 and result.out.count("Type a number from 1 to 6") == 2 and "is left here" in result.out


class Chancer:
    """Answers each question with one of its choices, and keeps a record."""

    def __init__(self, seed):
        self.dice, self.said, self.secrets = random.Random(seed), [], []

    def say(self, text):
        self.said.append(text)

    def ask(self, prompt, secret=False):
        self.secrets += [prompt] * secret
        choices = re.search(r"\(([^(]*)\): $", prompt)[1]
        return self.dice.choice(choices.split("/") if "/" in choices else choices.split("-"))


def test_broadside_uses_every_move_and_keeps_cards_secret():
    said = []
    for seed in range(25):
        console = Chancer(seed)
        load_game("broadside", open_packs(), players=2, hull=12, enemy="warship").play(
            console, Stream(str(seed), "play")
        )
        assert "lay a card" in console.secrets[0]
        said += console.said
    for words in (
        "cannot play scissors",
        "must throw paper",
        "gambit pays",
        "and it is true",
        "supercharged",
        "off their post",
        "was open",
        "back in the fight",
        "You win",
    ):
        assert any(words in line for line in said), words


@pytest.mark.parametrize("game", ["six-seconds", "fishing"])
def test_wagers_at_one_keyboard_are_secret(game):
    console = Chancer(1)
    load_game(game, open_packs(), players=3).play(console, Stream("1", "play"))
    assert len(console.secrets) >= 3


def test_a_ship_keeps_its_damage_until_repaired(run, tmp_path):
    path = tmp_path / "ship.yaml"
    shutil.copy(CASES / "saved/ship-format-1.yaml", path)
    assert "Hull 5 of 7" in run("play", "broadside", "--ship", path, typed="no\n").out
    assert "Hull 7 of 7" in run("play", "broadside", "--ship", path, typed="yes\n").out
    fight = run(
        "play",
        "broadside",
        "--ship",
        path,
        "--enemy-hull",
        30,
        "--seed",
        1,
        typed="none\nnobody\nattack\nscissors\nno\n" * 3,
    )
    hull = int(re.findall(r"Hull (\d) of 7", fight.out)[-1])
    assert hull < 7 and yaml.safe_load(path.read_text())["damage"] == 7 - hull and "# Bought in" in path.read_text()
    run(
        "play",
        "broadside",
        "--ship",
        "new.yaml",
        "--enemy-hull",
        1,
        "--seed",
        1,
        typed="none\nnobody\nattack\nrock\nheavy\n" * 5,
    )
    assert yaml.safe_load((tmp_path / "new.yaml").read_text())["upgrades"] == ["heavy-guns"]
