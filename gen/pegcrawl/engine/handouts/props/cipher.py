"""A secret alphabet of an adventure's own: a message in it, and its key. The signs are drawn, not typed."""

import textwrap
import unicodedata
from string import ascii_uppercase

from pegcrawl.engine.draw.shapes import Drawing, Label, Path, Point, Shape, circle, line, placed
from pegcrawl.engine.streams import Stream

INK, FAINT = "#000000", "#b4b4b4"
ACROSS = 13  # signs in a line
KEY_ACROSS = 7
WORN_AWAY = "BFKMPVWY"  # the key lacks three of these, for the players to work out

Sign = list[list[Point]]


def _pens() -> list[Sign]:
    """Two, three or four walls of a pen, with up to two dots in it."""
    corners = [(-0.3, -0.3), (0.3, -0.3), (0.3, 0.3), (-0.3, 0.3)] * 2
    walls = [corners[first : first + count] for count in (3, 4) for first in range(4)] + [corners[:5]]
    dots = [[], [circle(0, 0, 0.035, 6)], [circle(x, 0, 0.035, 6) for x in (-0.11, 0.11)]]
    return [[wall, *marks] for wall in walls for marks in dots]


def _staves() -> list[Sign]:
    """An upright, with a twig rising, falling or wanting on either side, at its head or its foot."""
    signs: list[Sign] = []
    for y in (-0.2, 0.2):
        twigs: list[list[Sign]] = [
            [[], *([[(0, y), (side, y + rise)]] for rise in (-0.22, 0.22))] for side in (-0.3, 0.3)
        ]
        signs += [[[(0, -0.42), (0, 0.42)], *left, *right] for left in twigs[0] for right in twigs[1] if left or right]
    return signs + [[*sign, circle(0, -sign[1][0][1] * 1.2, 0.11, 10) * 2] for sign in signs]


def _moons() -> list[Sign]:
    """A ring, with up to four rays, and perhaps a pupil."""
    rays = [[(dx * 0.2, dy * 0.2), (dx * 0.42, dy * 0.42)] for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0))]
    bodies = [[circle(0, 0, 0.2, 14) * 2, *(ray for n, ray in enumerate(rays) if bits >> n & 1)] for bits in range(16)]
    return bodies + [[*body, circle(0, 0, 0.035, 6)] for body in bodies]


class Alphabet:
    def __init__(self, seed: str) -> None:
        stream = Stream(seed, "art/cipher")
        self.signs = dict(zip(ascii_uppercase, stream.shuffled(stream.pick([_pens, _staves, _moons])())))
        self.worn_away = stream.shuffled(WORN_AWAY)[:3]

    def _sign(self, letter: str, at: Point) -> list[Shape]:
        if letter not in self.signs:  # a figure, or a letter of another script
            return [Label(at, letter, 0.8, INK, "title")] if letter.isalnum() else []
        return list(placed([Path(self.signs[letter], INK, 0.07)], at, 1))

    def message(self, words: str) -> Drawing:
        """With a line under each sign, on which to write its letter."""
        letters = "".join(
            each for each in unicodedata.normalize("NFKD", words.upper()) if each.isalnum() or each.isspace()
        )
        rows = textwrap.wrap(letters, max(ACROSS, round(len(letters) ** 0.5 * 1.7)))
        across = max([ACROSS, *map(len, rows)])
        shapes: list[Shape] = []
        for number, row in enumerate(rows):
            for place, letter in enumerate(row):
                x, y = (across - len(row)) / 2 + place + 0.5, number * 2.7 + 0.6
                shapes += self._sign(letter, (x, y))
                if letter != " ":
                    shapes.append(line([(x - 0.38, y + 1.5), (x + 0.38, y + 1.5)], FAINT, 0.04))
        return Drawing((0, 0, across, max(1, len(rows)) * 2.7 - 0.4), shapes=shapes)

    def key(self) -> Drawing:
        shapes: list[Shape] = []
        for number, letter in enumerate(ascii_uppercase):
            x, y = number % KEY_ACROSS * 1.6 + 0.8, number // KEY_ACROSS * 1.9 + 0.55
            if letter in self.worn_away:
                shapes.append(
                    line([(x - 0.3, y + 0.2), (x, y - 0.25), (x - 0.05, y + 0.25), (x + 0.3, y - 0.2)], FAINT, 0.25)
                )
            else:
                shapes += self._sign(letter, (x, y))
            shapes.append(Label((x, y + 0.82), letter, 0.66, INK, "bold"))
        return Drawing((0, 0, KEY_ACROSS * 1.6, 4 * 1.9), shapes=shapes)
