"""What every table game offers, and the talk at the terminal that they share."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from string import Template
from typing import Annotated, Any, ClassVar, NamedTuple, Protocol

from msgspec import Meta

from pegcrawl.engine.dice import Dice
from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.packs import Packs
from pegcrawl.engine.world.adventure import GameCard, Odds

Small = Annotated[int, Meta(ge=1, le=8)]
Sides = Annotated[int, Meta(ge=2, le=12)]
Several = Annotated[int, Meta(ge=1, le=100)]


class Console(Protocol):
    def say(self, text: str) -> None: ...

    def ask(self, prompt: str, secret: bool = False) -> str:
        """Raises EOFError at the end of input."""


class Report(NamedTuple):
    figures: dict[str, Any]  # fractions, alone or in lists and mappings
    tables: list[Odds]


class Game(ABC):
    name: ClassVar[str]
    limits: ClassVar[dict[str, tuple[int, int] | None]]  # the options that it takes; None for one that is text

    in_brief: list[str]  # its rules in three lines

    def __init__(self, packs: Packs, rules: Mapping[str, str], options: Mapping[str, int | str]) -> None:
        for option, value in options.items():
            if option not in self.limits:
                raise BadInput(
                    f"{self.name} has no --{option}. It takes: {', '.join(f'--{each}' for each in self.limits)}."
                )
            if (limit := self.limits[option]) and not limit[0] <= int(value) <= limit[1]:
                raise BadInput(
                    f"--{option} {value} is beyond the limits for {self.name}. Choose {limit[0]} to {limit[1]}."
                )
        self.options = options
        self.load(packs, rules)

    def number(self, option: str, default: int) -> int:
        return int(self.options.get(option, default))

    def players(self) -> list[str]:
        """One person plays against the computer."""
        count = self.number("players", 1)
        return [f"Player {n}" for n in range(1, count + 1)] if count > 1 else ["You", COMPUTER]

    @abstractmethod
    def load(self, packs: Packs, rules: Mapping[str, str]) -> None: ...

    @abstractmethod
    def odds(self) -> Report: ...

    @abstractmethod
    def trial(self, stream: Stream) -> dict[str, float]:
        """One run of the engine, under the names that `flatten` gives the exact figures."""

    @abstractmethod
    def play(self, console: Console, stream: Stream) -> None: ...

    @abstractmethod
    def card(self) -> GameCard: ...

    def introduction(self) -> list[str]:
        """A pack that has no three lines of its own gets its card's first three."""
        return self.in_brief or self.card().rules[:3]

    def simulate(self, count: int, stream: Stream) -> dict[str, float]:
        totals: dict[str, float] = {}
        for _ in range(count):
            for name, value in self.trial(stream).items():
                totals[name] = totals.get(name, 0) + value
        return {name: total / count for name, total in totals.items()}


COMPUTER = "The computer"


def flatten(figures: Any, name: str = "") -> dict[str, Fraction]:
    if isinstance(figures, dict | list):
        parts = figures.items() if isinstance(figures, dict) else enumerate(figures, 1)
        return {key: value for part, inner in parts for key, value in flatten(inner, f"{name} {part}".strip()).items()}
    return {name: figures} if isinstance(figures, Fraction) else {}


def as_json(figures: Any) -> Any:
    if isinstance(figures, Fraction):  # through Decimal, since str() refuses very long integers
        return f"{Decimal(figures.numerator):f}" + f"/{Decimal(figures.denominator):f}" * (figures.denominator > 1)
    if isinstance(figures, dict):
        return {name: as_json(value) for name, value in figures.items()}
    return [as_json(value) for value in figures] if isinstance(figures, list) else figures


def percent(chance: Fraction, places: int = 1) -> str:
    """Never rounded to a certainty that it is not."""
    text = f"{float(chance):.{places}%}"
    if chance not in (0, 1) and float(text[:-1]) in (0, 100):
        return f">{100 - 10**-places}%" if chance > 0.5 else f"<{10**-places}%"
    return text if chance not in (0, 1) else f"{chance * 100}%"


def at_least(total: int, dice: int, sides: int) -> Fraction:
    return Fraction(sum(ways for each, ways in Dice(dice, sides).ways().items() if each >= total), sides**dice)


def throw(dice: int, sides: int, stream: Stream) -> list[int]:
    return [stream.between(1, sides) for _ in range(dice)]


def shown(faces: Iterable[int]) -> str:
    return " ".join(map(str, faces))


def worded(lines: Iterable[str], **values: object) -> list[str]:
    return [Template(line).safe_substitute(values) for line in lines]


def ask_number(console: Console, prompt: str, low: int, high: int, secret: bool = False) -> int:
    while True:
        answer = console.ask(f"{prompt} ({low}-{high}): ", secret).strip()
        if answer.isascii() and answer.isdigit() and len(answer) < 9 and low <= int(answer) <= high:
            return int(answer)
        console.say(f"Type a number from {low} to {high}.")


def ask_choice(console: Console, prompt: str, options: Sequence[str], secret: bool = False) -> str:
    """Any start of an option will do, if only one begins so."""
    while len(options) > 1:
        answer = console.ask(f"{prompt} ({'/'.join(options)}): ", secret).strip().lower()
        matches = [each for each in options if each.lower() == answer] or [
            each for each in options if answer and each.lower().startswith(answer)
        ]
        if len(matches) == 1:
            return matches[0]
        console.say(f"Type one of: {', '.join(options)}.")
    return options[0]


def announce(console: Console, totals: Counter[str]) -> None:
    best = [player for player, total in totals.items() if total == max(totals.values())]
    console.say(f"Final scores: {', '.join(f'{player} {total}' for player, total in totals.items())}.")
    console.say(f"Winner: {best[0]}." if len(best) == 1 else f"A draw between {' and '.join(best)}.")
