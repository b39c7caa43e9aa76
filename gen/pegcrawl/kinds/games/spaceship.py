"""The opposed dice of Spaceship 47."""

from collections.abc import Mapping
from fractions import Fraction
from math import comb
from typing import Annotated, ClassVar

from msgspec import Meta

from pegcrawl.engine.reading.typed import Form
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.packs import Packs, choose_variants
from pegcrawl.engine.world.adventure import GameCard, Odds, Piece
from pegcrawl.kinds.games.base import Console, Game, Report, Small, ask_choice, ask_number, percent, shown, worded

MOST_DICE = 20
TABLE = range(1, 7)

Faces = Annotated[list[int], Meta(min_length=2, max_length=20)]


class Rules(Form, frozen=True, kw_only=True):
    title: str
    pitch: str
    in_brief: list[str] = []
    black: Faces
    white: Faces
    critical: Small
    rules: list[str]
    credit: str

    def __post_init__(self) -> None:
        if set(self.black) & set(self.white):
            raise ValueError("The black and white dice must share no face, or they could tie")


def beats(ours: list[int], count: int, theirs: list[int], against: int, by: int) -> Fraction:
    """The chance that `by` or more of our dice are above all of theirs."""
    total = Fraction()
    for top in set(theirs):
        is_top = Fraction(
            sum(face <= top for face in theirs) ** against - sum(face < top for face in theirs) ** against,
            len(theirs) ** against,
        )
        above = Fraction(sum(face > top for face in ours), len(ours))
        total += is_top * sum(comb(count, n) * above**n * (1 - above) ** (count - n) for n in range(by, count + 1))
    return total


class Spaceship(Game):
    name = "spaceship-47"
    limits: ClassVar = {"player": (1, MOST_DICE), "opposing": (1, MOST_DICE)}

    def load(self, packs: Packs, rules: Mapping[str, str]) -> None:
        self.rules = packs.rules(self.name, Rules, "games")
        self.in_brief = self.rules.in_brief
        choose_variants({}, rules)
        self.blacks, self.whites = (
            [self.number(option, 0)] if option in self.options else list(TABLE) for option in self.limits
        )
        self.single = len(self.options) == 2

    def check(self, black: int, white: int, stream: Stream) -> tuple[list[int], list[int], dict[str, bool]]:
        ours, theirs = (
            sorted((stream.pick(faces) for _ in range(count)), reverse=True)
            for faces, count in ((self.rules.black, black), (self.rules.white, white))
        )
        need = self.rules.critical
        outcome = {
            "success": ours[0] > theirs[0],
            "critical": sum(face > theirs[0] for face in ours) >= need,
            "opposing_critical": sum(face > ours[0] for face in theirs) >= need,
        }
        return ours, theirs, outcome

    def chances(self, black: int, white: int) -> dict[str, Fraction]:
        rules = self.rules
        return {
            "success": beats(rules.black, black, rules.white, white, 1),
            "critical": beats(rules.black, black, rules.white, white, rules.critical),
            "opposing_critical": beats(rules.white, white, rules.black, black, rules.critical),
        }

    def odds(self) -> Report:
        every = {(black, white): self.chances(black, white) for black in self.blacks for white in self.whites}
        titles = {"success": "Success", "critical": "Critical hit", "opposing_critical": "Their critical hit"}
        tables = [
            Odds(
                title=f"{title}, against white dice",
                headings=["Black", *map(str, self.whites)],
                rows=[
                    [str(black), *(percent(every[black, white][name], 1 + self.single) for white in self.whites)]
                    for black in self.blacks
                ],
            )
            for name, title in titles.items()
        ]
        if self.single:
            return Report(dict(every[self.blacks[0], self.whites[0]]), tables)
        return Report(
            {name: {f"{b}v{w}": chances[name] for (b, w), chances in every.items()} for name in titles}, tables
        )

    def trial(self, stream: Stream) -> dict[str, float]:
        return {
            name if self.single else f"{name} {black}v{white}": value
            for black in self.blacks
            for white in self.whites
            for name, value in self.check(black, white, stream)[2].items()
        }

    def play(self, console: Console, stream: Stream) -> None:
        while True:
            black = self.number("player", 0) or ask_number(console, "Black dice, your ability", 1, MOST_DICE)
            white = self.number("opposing", 0) or ask_number(console, "White dice, the difficulty", 1, MOST_DICE)
            console.say(self._told(*self.check(black, white, stream)))
            if ask_choice(console, "Another check", ["yes", "no"]) == "no":
                return

    @staticmethod
    def _told(ours: list[int], theirs: list[int], outcome: dict[str, bool]) -> str:
        result = "Success" if outcome["success"] else "Failure"
        critical = (
            ", and a critical hit"
            if outcome["critical"]
            else ", and a critical hit against you"
            if outcome["opposing_critical"]
            else ""
        )
        return f"Black shows {shown(ours)}; white shows {shown(theirs)}. {result}{critical}."

    def card(self) -> GameCard:
        rules = self.rules
        small, large = (percent(self.chances(n, n)["success"]) for n in (1, 6))
        look_up = [[colour, *map(str, faces)] for colour, faces in (("Black", rules.black), ("White", rules.white))]
        sides = range(1, max(len(rules.black), len(rules.white)) + 1)
        return GameCard(
            game=self.name,
            title=rules.title,
            pitch=rules.pitch,
            rules=worded(rules.rules, critical=rules.critical, small=small, large=large),
            example=f"Ability 3 against difficulty 2. {self._told(*self.check(3, 2, Stream('example', self.name)))}",
            odds=[
                Odds(title="With ordinary dice", headings=["Rolled", *map(str, sides)], rows=look_up),
                *self.odds().tables[:2],
            ],
            pieces=[
                Piece(
                    kind="tokens", title=f"Faces for six {colour.lower()} dice", labels=[colour], rows=[faces * 3] * 2
                )
                for colour, *faces in look_up
            ],
            credit=rules.credit,
        )
