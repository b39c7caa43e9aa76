"""Ship, Captain and Crew, and its reskins."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Annotated, ClassVar

import msgspec

from pegcrawl.engine.dice import Dice
from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.reading.typed import Form
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.packs import Packs, choose_variants
from pegcrawl.engine.text.text import listed
from pegcrawl.engine.world.adventure import GameCard, Odds, Piece
from pegcrawl.kinds.games.base import (
    COMPUTER,
    Console,
    Game,
    Report,
    Several,
    Small,
    announce,
    ask_choice,
    percent,
    shown,
    throw,
    worded,
)


class Target(Form, frozen=True, kw_only=True):
    ordered: bool
    wanted: Annotated[dict[str, int], msgspec.Meta(min_length=1)]
    results: dict[int, str] = msgspec.field(default_factory=dict)


class Skin(Form, frozen=True, kw_only=True):
    title: str
    pitch: str
    in_brief: list[str] = []
    targets: Annotated[dict[str, Target], msgspec.Meta(min_length=1)]
    results: dict[int, str] = msgspec.field(default_factory=dict)


class Rules(Form, frozen=True, kw_only=True):
    variants: dict[str, list[str]]
    dice: Annotated[int, msgspec.Meta(ge=2, le=7)]
    sides: Annotated[int, msgspec.Meta(ge=2, le=10)]
    rolls: Small
    rounds: Several
    cargo: dict[str, str]
    skins: dict[str, Skin]
    in_brief: list[str] = []
    rules: list[str]
    credit: str


def still_wanted(wanted: tuple[int, ...], faces: tuple[int, ...] | list[int], ordered: bool) -> tuple[int, ...]:
    spare, left = list(faces), list[int]()
    for face in wanted:
        if face in spare and not (ordered and left):
            spare.remove(face)
        else:
            left.append(face)
    return tuple(left)


@dataclass
class Turn:
    """One player's throws."""

    rules: Rules
    ordered: bool
    wanted: tuple[int, ...]
    loose: int
    thrown: int = 0
    faces: list[int] = field(default_factory=list)
    cargo: list[int] = field(default_factory=list)

    @property
    def rolls_left(self) -> int:
        return self.rules.rolls - self.thrown

    def roll(self, stream: Stream) -> None:
        self.faces = throw(self.loose, self.rules.sides, stream)
        left = still_wanted(self.wanted, self.faces, self.ordered)
        spare = list((Counter(self.faces) - (Counter(self.wanted) - Counter(left))).elements())
        self.thrown, self.loose, self.wanted, self.cargo = self.thrown + 1, len(spare), left, [] if left else spare

    def reroll(self, faces: list[int], stream: Stream) -> None:
        self.faces = throw(len(faces), self.rules.sides, stream)
        self.thrown, self.cargo = self.thrown + 1, [*(Counter(self.cargo) - Counter(faces)).elements(), *self.faces]


class ShipCaptainCrew(Game):
    name = "ship-captain-crew"
    limits: ClassVar = {"players": (1, 8), "rounds": (1, 100), "total": (1, 1000)}

    def load(self, packs: Packs, rules: Mapping[str, str]) -> None:
        self.rules = packs.rules(self.name, Rules, "games")
        self.in_brief = self.rules.in_brief
        declared = {**self.rules.variants, "skin": list(self.rules.skins)}
        self.skin = self.rules.skins[
            choose_variants(declared, {k: v for k, v in rules.items() if k.lower() == "skin"})["skin"]
        ]
        chosen = choose_variants({**declared, "target": list(self.skin.targets)}, rules)
        self.target, self.mode = self.skin.targets[chosen["target"]], chosen["cargo"]
        self.wanted = tuple(self.target.wanted.values())
        self.results = sorted((self.target.results or self.skin.results).items())
        cargo = self.rules.dice - len(self.wanted)
        if cargo < 1 or not all(1 <= face <= self.rules.sides for face in self.wanted):
            raise BadInput(
                f"In games/{self.name}.yaml, the wanted faces must be on the dice, and leave a die for cargo."
            )
        # What is thrown again as one (a die, or all the cargo), and its worth with 0, 1, 2... more throws in hand.
        lots = cargo if self.mode == "either" else 1
        ways = Dice(cargo // lots, self.rules.sides).ways()
        self.worth: list[Fraction] = []
        for _ in range(self.rules.rolls):
            floor = self.worth[-1] if self.worth and self.mode != "keep" else 0
            self.worth.append(
                sum((max(total, floor) * Fraction(n) for total, n in ways.items()), Fraction()) / sum(ways.values())
            )

    def start(self) -> Turn:
        return Turn(self.rules, self.target.ordered, self.wanted, self.rules.dice)

    def best_reroll(self, turn: Turn) -> list[int]:
        if self.mode == "keep" or not turn.rolls_left:
            return []
        worth = self.worth[turn.rolls_left - 1]
        return (
            [face for face in turn.cargo if face < worth]
            if self.mode == "either"
            else turn.cargo * (sum(turn.cargo) < worth)
        )

    def odds(self) -> Report:
        sides, states = self.rules.sides, {self.wanted: Fraction(1)}
        by_roll, cargo = [Fraction()], Fraction()
        for roll in range(1, self.rules.rolls + 1):
            after: dict[tuple[int, ...], Fraction] = {}
            for wanted, chance in states.items():
                loose = self.rules.dice - len(self.wanted) + len(wanted)
                ways: Counter[tuple[int, ...]] = Counter()
                for faces in combinations_with_replacement(range(1, sides + 1), loose):
                    ways[still_wanted(wanted, faces, self.target.ordered)] += (orders := _orders(faces))
                    if not still_wanted(wanted, faces, self.target.ordered):
                        spare = list((Counter(faces) - Counter(wanted)).elements())
                        cargo += chance * Fraction(orders, sides**loose) * self._value(spare, self.rules.rolls - roll)
                for left, count in ways.items():
                    after[left] = after.get(left, Fraction()) + chance * Fraction(count, sides**loose)
            by_roll.append(by_roll[-1] + after.pop((), 0))
            states = after
        limits = {left: -(-self.worth[left - 1] // 1) - 1 for left in range(1, self.rules.rolls) if self.mode != "keep"}
        rows = [[f"Complete by throw {n}", percent(chance)] for n, chance in enumerate(by_roll[1:], 1)]
        rows.append(["Average score, played well", f"{float(cargo):.2f}"])
        what = "a die" if self.mode == "either" else "a cargo"
        rows += [[f"With {left} left, rethrow {what} of", f"{limit} or less"] for left, limit in limits.items()]
        return Report(
            {"by_roll": by_roll[1:], "expected_cargo": cargo, "reroll_up_to": limits},
            [Odds(title="The odds", headings=["", "Result"], rows=rows)],
        )

    def _value(self, cargo: list[int], rolls_left: int) -> Fraction:
        floor = self.worth[rolls_left - 1] if rolls_left and self.mode != "keep" else Fraction()
        return sum(
            (max(Fraction(lot), floor) for lot in (cargo if self.mode == "either" else [sum(cargo)])), Fraction()
        )

    def trial(self, stream: Stream) -> dict[str, float]:
        turn = self.start()
        while turn.wanted and turn.rolls_left:
            turn.roll(stream)
        result: dict[str, float] = {
            f"by_roll {n}": not turn.wanted and turn.thrown <= n for n in range(1, self.rules.rolls + 1)
        }
        while faces := self.best_reroll(turn):
            turn.reroll(faces, stream)
        return result | {"expected_cargo": sum(turn.cargo)}

    def play(self, console: Console, stream: Stream) -> None:
        players, goal = self.players(), self.number("total", 0)
        totals, taken = Counter(dict.fromkeys(players, 0)), Counter(dict.fromkeys(players, 0))
        console.say(f"{self.skin.title}. You need {self._needs()}.")
        for number in range(1, 10_000 if goal else self.number("rounds", self.rules.rounds) + 1):
            console.say(f"\nRound {number}. Hammer: {players[-1]}.")
            scores: dict[str, int] = {}
            for player in players:
                console.say(f"{player} to throw." + f" The point is {max(scores.values(), default=0)}." * bool(scores))
                scores[player] = self._take_turn(console, player, stream)
            best = [player for player in players if scores[player] == max(scores.values())]
            console.say(f"The round goes to: {best[0]}." if len(best) == 1 else "The round is tied.")
            totals.update(scores)
            taken.update(best * (len(best) == 1))
            players = players[1:] + players[:1]
            if goal and max(totals.values()) >= goal:
                break
        announce(console, totals if goal else taken)

    def _take_turn(self, console: Console, player: str, stream: Stream) -> int:
        turn = self.start()
        while turn.wanted and turn.rolls_left:
            if player != COMPUTER:
                console.ask("  Press Enter to throw. ")
            turn.roll(stream)
            missing = [name for name, face in self.target.wanted.items() if face in turn.wanted]
            console.say(
                f"  {shown(turn.faces)}: "
                + (f"still needed: {listed(missing)}." if missing else f"cargo {shown(turn.cargo)}.")
            )
        while turn.cargo and turn.rolls_left and self.mode != "keep":
            if not (faces := self.best_reroll(turn) if player == COMPUTER else self._ask_reroll(console, turn)):
                break
            turn.reroll(faces, stream)
            console.say(f"  Thrown again: cargo {shown(turn.cargo)}.")
        score = sum(turn.cargo)
        talk = {2: " Minimum!", 12: " Midnight!"}.get(score, "") if len(turn.cargo) == 2 else ""
        result = [text for lowest, text in self.results if lowest <= score][-1:]
        console.say(" ".join([f"  Score {score}.{talk}", *result]))
        return score

    def _ask_reroll(self, console: Console, turn: Turn) -> list[int]:
        if self.mode == "both":
            return turn.cargo * (ask_choice(console, "  The cargo", ["keep", "reroll"]) == "reroll")
        return [face for face in turn.cargo if ask_choice(console, f"  The {face}", ["keep", "reroll"]) == "reroll"]

    def _needs(self) -> str:
        return str(listed([f"a {face} ({name})" for name, face in self.target.wanted.items()]))

    def _example(self) -> str:
        stream = Stream("example", self.name)
        for _ in range(200):
            turn, told = self.start(), []
            while turn.wanted and turn.rolls_left:
                before = Counter(turn.wanted)
                turn.roll(stream)
                kept = shown((before - Counter(turn.wanted)).elements())
                told.append(
                    f"You throw {shown(turn.faces)}, and {f'set aside {kept}' if kept else 'can keep nothing'}."
                )
            if turn.cargo and turn.thrown == min(2, self.rules.rolls):
                break
        return " ".join(
            [*told, f"Your cargo is {' + '.join(map(str, turn.cargo)) or 'nothing'}, for a score of {sum(turn.cargo)}."]
        )

    def card(self) -> GameCard:
        rules = self.rules
        order = "in that order" if self.target.ordered else "in any order"
        results = [
            Odds(
                title="What the score brings",
                headings=["From", "Result"],
                rows=[[str(lowest), text] for lowest, text in self.results],
            )
        ]
        sheet = Piece(
            kind="sheet",
            title="Score sheet",
            labels=["Player", *(f"Round {n}" for n in range(1, 8)), "Total"],
            rows=[[""] * 9] * 8,
        )
        return GameCard(
            game=self.name,
            title=self.skin.title,
            pitch=self.skin.pitch,
            rules=worded(
                rules.rules,
                dice=rules.dice,
                rolls=rules.rolls,
                wanted=self._needs(),
                order=order,
                cargo=rules.cargo.get(self.mode, ""),
                rounds=rules.rounds,
            ),
            example=self._example(),
            odds=self.odds().tables + results * bool(self.results),
            pieces=[
                Piece(
                    kind="cards",
                    title="Set your dice here",
                    labels=[*self.target.wanted, "cargo"],
                    rows=[[*map(str, self.wanted), ""]],
                ),
                sheet,
            ],
            credit=rules.credit,
        )


def _orders(faces: tuple[int, ...]) -> int:
    return factorial(len(faces)) // prod(factorial(count) for count in Counter(faces).values())
