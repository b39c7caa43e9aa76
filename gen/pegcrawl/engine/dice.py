"""Dice as GMs write them: 2d6, d20+1, 3d6*10, d%."""

import re
from collections import Counter
from typing import NamedTuple

from pegcrawl.engine.errors import BadInput, quoted
from pegcrawl.engine.streams import Stream

MOST_DICE = 1000
MOST_SIDES = 100_000
MOST_COUNTING = 1_000_000

PATTERN = re.compile(r"(\d{0,9})d(\d{1,9}|%)(?:\s*([+-])\s*(\d{1,9}))?(?:\s*[*x×]\s*(\d{1,9}))?", re.I | re.A)


class Dice(NamedTuple):
    number: int
    sides: int
    plus: int = 0
    times: int = 1

    def __str__(self) -> str:
        plus, times = f"{self.plus:+}" if self.plus else "", f"×{self.times}" if self.times != 1 else ""
        return f"{self.number}d{self.sides}{plus}{times}"

    def roll(self, stream: Stream) -> int:
        return (sum(stream.between(1, self.sides) for _ in range(self.number)) + self.plus) * self.times

    def ways(self) -> dict[int, int]:
        """In how many ways each total comes up."""
        if self.number > 1 and (self.number * self.sides) ** 2 > MOST_COUNTING:
            raise BadInput(f"{self.number}d{self.sides} has too many totals for a table. Use fewer dice, or weights.")
        totals = Counter({0: 1})
        for _ in range(self.number):
            after: Counter[int] = Counter()
            for total, count in totals.items():
                for face in range(1, self.sides + 1):
                    after[total + face] += count
            totals = after
        return {(total + self.plus) * self.times: count for total, count in totals.items()}


def parse_dice(text: str) -> Dice:
    match = PATTERN.fullmatch(text.strip())
    if not match:
        raise BadInput(f"{quoted(text)} is not a dice roll. Write one like d6, 2d6+1 or 3d6*10.")
    number, sides, sign, plus, times = match.groups()
    dice = Dice(
        int(number or 1), 100 if sides == "%" else int(sides), int(f"{sign}{plus}") if plus else 0, int(times or 1)
    )
    if not (1 <= dice.number <= MOST_DICE and 1 <= dice.sides <= MOST_SIDES and dice.times):
        raise BadInput(
            f"{quoted(text)} cannot be rolled. Use 1 to {MOST_DICE:,} dice of 1 to {MOST_SIDES:,} sides, "
            "times 1 or more."
        )
    return dice
