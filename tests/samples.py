"""Where the tests' files are, and boards made at random."""

import random
from pathlib import Path

import pegcrawl

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
EXAMPLES = ROOT / "examples"
THEMES = ("crypt", "mine", "temple", "laboratory", "warren", "caves", "barrow", "fortress", "sanctum")
FLEET = {"carrier": 5, "battleship": 4, "cruiser": 3, "submarine": 3, "destroyer": 2}
CELLS = [f"{row}{column}" for row in "ABCDEFGHIJ" for column in range(1, 11)]


def any_board(seed, pegs, colours=("red", "white"), right_by_column=False):
    """A legal board with so many pegs anywhere on each grid, or on the right one in each column."""
    dice, board = random.Random(seed), {}
    for side in ("left", "right"):
        ships, taken = {}, set()
        for ship, length in FLEET.items():
            while ship not in ships:
                line, start, flat = dice.randrange(10), dice.randrange(11 - length), dice.random() < 0.5
                holes = [CELLS[line * 10 + n if flat else n * 10 + line] for n in range(start, start + length)]
                if taken.isdisjoint(holes):
                    ships[ship] = f"{holes[0]}-{holes[-1]}"
                    taken.update(holes)
        by_column = side == "right" and right_by_column
        cells = [dice.choice(CELLS[column::10]) for column in range(10)] if by_column else dice.sample(CELLS, pegs)
        board[side] = {"ships": ships, "red": [], "white": []}
        for cell in cells:
            board[side][dice.choice(colours if side == "right" else ("red", "white"))].append(cell)
    return board


SETTINGS = ("dunnsmouth", "fen", "upland")


def sparse_board(seed):
    """A village whose homes read only two cards; all of its pegs are red, or none, or as the seed has them."""
    left = pegcrawl.make_village(seed).board.left
    pegs = [*left.red, *left.white]
    red = (pegs, [], left.red)[seed % 3]
    ships = [f"{start}-{end}" for start, end in left.ships.values()]
    return {
        "left": {"ships": ships, "red": red, "white": [peg for peg in pegs if peg not in red]},
        "right": {"ships": ["A1-A5", "B1-B4", "C1-C3", "D1-D3", "E1-E2"], "white": [f"H{n}" for n in range(1, 11)]},
    }
