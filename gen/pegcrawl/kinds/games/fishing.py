"""The fishing game that 6 Seconds Past Noon grew from."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, ClassVar

from msgspec import Meta

from pegcrawl.engine.reading.typed import Form
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.packs import Packs, choose_variants
from pegcrawl.engine.text.english import article
from pegcrawl.engine.world.adventure import GameCard, Odds, Piece
from pegcrawl.kinds.games.base import (
    Console,
    Game,
    Report,
    Several,
    Sides,
    Small,
    announce,
    ask_number,
    at_least,
    percent,
    shown,
    throw,
    worded,
)

FISH = "The fish"


class Fish(Form, frozen=True, kw_only=True):
    name: str
    target: Several
    escape: Several
    worth: Several


class Rules(Form, frozen=True, kw_only=True):
    title: str
    pitch: str
    in_brief: list[str] = []
    dice: Small
    sides: Sides
    fish_die: Small
    casts: Several
    fish: Annotated[list[Fish], Meta(min_length=1, max_length=20)]
    rules: list[str]
    credit: str


def cast(
    wagers: dict[str, int], fish: Fish, rules: Rules, stream: Stream
) -> tuple[str | None, list[tuple[str, list[int]]]]:
    """Who lands it, if anybody, and the throws in order. A lone angler is played against the fish."""
    throws = []
    if len(wagers) == 1 and (dice := stream.between(1, rules.fish_die)) < max(wagers.values()):
        throws.append((FISH, throw(dice, rules.sides, stream)))
        if sum(throws[0][1]) >= fish.escape:
            return None, throws
    for dice in sorted(set(wagers.values())):
        together = [(angler, throw(dice, rules.sides, stream)) for angler, wager in wagers.items() if wager == dice]
        throws += together
        best = max(sum(faces) for _, faces in together)
        leaders = [angler for angler, faces in together if sum(faces) == best]
        if best >= fish.target and len(leaders) == 1:
            return leaders[0], throws
    return None, throws


class Fishing(Game):
    name = "fishing"
    limits: ClassVar = {"dice": (1, 8), "players": (1, 8), "rounds": (1, 100)}

    def load(self, packs: Packs, rules: Mapping[str, str]) -> None:
        self.rules = packs.rules(self.name, Rules, "games")
        self.in_brief = self.rules.in_brief
        choose_variants({}, rules)
        self.dice = self.number("dice", self.rules.dice)
        self.best = {
            fish: max(
                ((self.chance(fish, wager), wager) for wager in range(1, self.dice + 1)), key=lambda pair: pair[0]
            )
            for fish in self.rules.fish
        }

    def chance(self, fish: Fish, wager: int) -> Fraction:
        rules = self.rules
        escapes = sum(
            (at_least(fish.escape, dice, rules.sides) for dice in range(1, min(wager - 1, rules.fish_die) + 1)),
            Fraction(),
        )
        return (1 - escapes / rules.fish_die) * at_least(fish.target, wager, rules.sides)

    def odds(self) -> Report:
        rows = [
            [f"{n} {fish.name}", str(fish.target), str(fish.escape), str(fish.worth), str(wager), percent(chance)]
            for n, (fish, (chance, wager)) in enumerate(self.best.items(), 1)
        ]
        table = Odds(
            title="The fish, and the best solo wager",
            headings=["Fish", "Target", "Escape", "Worth", "Wager", "Lands"],
            rows=rows,
        )
        return Report(
            {
                name: {fish.name: pair[n] for fish, pair in self.best.items()}
                for n, name in enumerate(("land", "best_wager"))
            },
            [table],
        )

    def trial(self, stream: Stream) -> dict[str, float]:
        return {
            f"land {fish.name}": bool(cast({"You": wager}, fish, self.rules, stream)[0])
            for fish, (_, wager) in self.best.items()
        }

    def play(self, console: Console, stream: Stream) -> None:
        anglers = self.players()[: self.number("players", 1)]
        totals = Counter(dict.fromkeys(anglers, 0))
        for _ in range(self.number("rounds", self.rules.casts)):
            fish = stream.pick(self.rules.fish)
            console.say(f"\nA bite: {article(fish.name)} {fish.name}, target {fish.target}, worth {fish.worth}.")
            wagers = {
                angler: ask_number(console, f"{angler}: dice", 1, self.dice, secret=len(anglers) > 1)
                for angler in anglers
            }
            winner, throws = cast(wagers, fish, self.rules, stream)
            for who, faces in throws:
                console.say(f"{who}: {shown(faces)} = {sum(faces)}.")
            console.say(f"Landed by: {winner}." if winner else "It gets away.")
            totals.update({winner: fish.worth} if winner else {})
        if len(anglers) > 1:
            announce(console, totals)
        else:
            console.say(f"Your catch is worth {totals.total()}.")

    def card(self) -> GameCard:
        rules, fish = self.rules, self.rules.fish[len(self.rules.fish) // 3]
        chances = [percent(at_least(fish.target, dice, rules.sides), 0) for dice in (2, 4)]
        return GameCard(
            game=self.name,
            title=rules.title,
            pitch=rules.pitch,
            rules=worded(rules.rules, dice=self.dice, fish=rules.fish_die, casts=rules.casts),
            example=f"The {fish.name} needs {fish.target}. Ana wagers 2 dice and Bo 4. Ana tries first, "
            f"and lands it {chances[0]} of the time. If she fails, Bo has a {chances[1]} chance.",
            odds=self.odds().tables,
            pieces=[
                Piece(kind="cards", title="Wager mat: cover it with your hand", labels=["wager", "held back"]),
                Piece(
                    kind="sheet",
                    title="The catch",
                    labels=["Angler", *(f"Cast {n}" for n in range(1, 7)), "Total"],
                    rows=[[""] * 8] * 8,
                ),
            ],
            credit=rules.credit,
        )
