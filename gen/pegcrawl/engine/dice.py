"""Dice as GMs write them: 2d6, d20+1, 3d6*10, d%."""

import re
from collections import Counter
from itertools import product
from typing import NamedTuple

from pegcrawl.engine.errors import NOWHERE, BadInput, Place, quoted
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


def faces_of(roll: str, lowest: int, place: Place = NOWHERE) -> dict[int, int]:
    """In how many ways each number of a table comes up. In one that starts at 11, a d66 is two dice read as digits."""
    digits = re.fullmatch(r"1?d([2-9]{2,3})", roll.strip(), re.I)
    if digits and lowest == int("1" * len(digits[1])):
        throws = product(*("123456789"[: int(sides)] for sides in digits[1]))
        return {int("".join(throw)): 1 for throw in throws}
    try:
        first, *second = (parse_dice(part).ways() for part in re.split(r"\+(?=\s*\d*d)", roll, maxsplit=1, flags=re.I))
    except BadInput as error:
        raise BadInput(error.faults[0].cause, place) from None
    if not second:
        return first
    if len(first) * len(second[0]) > MOST_COUNTING:
        raise BadInput(f"{quoted(roll)} has too many totals for a table. Use fewer dice, or weights.", place)
    totals: Counter[int] = Counter()
    for (one, ways), (other, more_ways) in product(first.items(), second[0].items()):
        totals[one + other] += ways * more_ways
    return totals
