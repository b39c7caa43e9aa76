"""Reads a cube's six scores and their bands, and gives the exact odds of each."""

from bisect import bisect_right
from collections import Counter
from fractions import Fraction
from itertools import product
from math import perm
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta

from pegcrawl.engine.reading.typed import Form
from pegcrawl.engine.tables.packs import Count
from pegcrawl.engine.toys.cube import COLOUR_NAMES, opposite
from pegcrawl.kinds.cube.model import Aspect, Band
from pegcrawl.kinds.underground.stocking.rules import Order

ASPECTS: tuple[Aspect, ...] = get_args(Aspect)
EDGES, CORNERS = (1, 3, 5, 7), (0, 2, 6, 8)
TOUCHING = ((4, 0), (4, 2), (4, 6), (4, 8), (1, 3), (1, 5), (7, 3), (7, 5))

Options = Annotated[list[Annotated[list[Order], Meta(min_length=2, max_length=2)]], Meta(min_length=6, max_length=6)]


class Scoring(Form, frozen=True, kw_only=True):
    edge: Count
    corner: Count
    touching: Count


class CubeRules(Form, frozen=True, kw_only=True):
    variants: dict[str, list[str]]
    colours: dict[Aspect, Literal["white", "red", "green", "yellow", "orange", "blue"]]
    scoring: Scoring
    bands: Annotated[list[Count], Meta(min_length=6, max_length=6)]
    rooms: Annotated[int, Meta(ge=1, le=60)]
    rooms_a_level: Annotated[int, Meta(ge=4, le=20)]
    structure: Options
    exits: Options
    dressing: Options
    special: Options
    encounter: Options
    reward: Options
    method: list[str]

    def __post_init__(self) -> None:
        if self.bands != sorted(set(self.bands)) or self.bands[0]:
            raise ValueError("`bands` must start at 0 and rise")

    def letter(self, aspect: Aspect) -> str:
        return next(letter for letter, name in COLOUR_NAMES.items() if name == self.colours[aspect])

    def options(self, aspect: Aspect) -> list[list[Order]]:
        options: list[list[Order]] = getattr(self, aspect)
        return options

    def band_name(self, band: int) -> str:
        low = self.bands[band]
        return f"{low}+" if band == len(self.bands) - 1 else f"{low}–{self.bands[band + 1] - 1}"


def face_of(cube: str, colour: str) -> str:
    start = cube[4::9].index(colour) * 9
    return cube[start : start + 9]


def tally(face: str) -> tuple[int, int, int]:
    """Of the centre's colour: edge squares, corner squares, and pairs that meet corner to corner."""
    own = [square == face[4] for square in face]
    return sum(own[n] for n in EDGES), sum(own[n] for n in CORNERS), sum(own[a] and own[b] for a, b in TOUCHING)


def score(face: str, weights: Scoring) -> int:
    edges, corners, touching = tally(face)
    return edges * weights.edge + corners * weights.corner + touching * weights.touching


def _option(face: str, rules: CubeRules, twelve: bool) -> tuple[int, int]:
    return bisect_right(rules.bands, score(face, rules.scoring)) - 1, face.count(opposite(face[4])) % 2 if twelve else 0


def read_cube(cube: str, rules: CubeRules, twelve: bool) -> tuple[dict[Aspect, int], dict[Aspect, Band]]:
    scores, bands = {}, {}
    for aspect in ASPECTS:
        face = face_of(cube, rules.letter(aspect))
        band, half = _option(face, rules, twelve)
        scores[aspect] = score(face, rules.scoring)
        bands[aspect] = Band(option=f"{band + 1}{'ab'[half]}", label=rules.options(aspect)[band][half].label)
    return scores, bands


def order_of(bands: dict[Aspect, Band], rules: CubeRules) -> Order:
    """The six options as one order."""
    merged, blank = dict[str, Any](), msgspec.structs.asdict(Order())
    for aspect, band in bands.items():
        option = rules.options(aspect)[int(band.option[0]) - 1]["ab".index(band.option[1])]
        merged |= {key: value for key, value in msgspec.structs.asdict(option).items() if value != blank[key]}
    return Order(**merged)


def option_odds(rules: CubeRules, twelve: bool) -> dict[tuple[int, int], Fraction]:
    """For a cube drawn uniformly from the legal states, by (band, half).

    On one face, legality constrains nothing: the other pieces can always make up the twist, flip and parity.
    No piece has both a colour and its opposite, so each shows one of them, or neither.
    """

    def ways(squares: tuple[str, ...], sides: int, neutral: int) -> int:
        # `.` is a piece of neither colour; `w` and `y` are pieces of those colours that show another side.
        own, other = (squares.count(letter) + squares.count(letter.lower()) for letter in "WY")
        turned = squares.count("w") + squares.count("y")
        twists: int = (sides - 1) ** turned * sides ** squares.count(".")
        return perm(4, own) * perm(4, other) * perm(neutral, squares.count(".")) * twists

    def patterns(sides: int, neutral: int) -> Counter[str]:
        counts: Counter[str] = Counter()
        for squares in product("WYwy.", repeat=4):
            counts["".join(square if square in "WY" else "." for square in squares)] += ways(squares, sides, neutral)
        return counts

    totals: Counter[tuple[int, int]] = Counter()
    for (e, edge_ways), (c, corner_ways) in product(patterns(2, 4).items(), patterns(3, 0).items()):
        totals[_option(f"{c[0]}{e[0]}{c[1]}{e[1]}W{e[2]}{c[2]}{e[3]}{c[3]}", rules, twelve)] += edge_ways * corner_ways
    every = totals.total()
    return {
        (band, half): Fraction(totals[band, half], every)
        for band in range(len(rules.bands))
        for half in range(1 + twelve)
    }
