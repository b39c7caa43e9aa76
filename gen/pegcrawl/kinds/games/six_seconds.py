"""6 Seconds Past Noon, by Sam Long."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import Annotated, ClassVar, NamedTuple

from msgspec import Meta

from pegcrawl.engine.reading.typed import Form
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.packs import Packs, choose_variants
from pegcrawl.engine.world.adventure import GameCard, Odds, Piece
from pegcrawl.kinds.games.base import (
    Console,
    Game,
    Report,
    Several,
    Sides,
    Small,
    ask_choice,
    ask_number,
    at_least,
    percent,
    shown,
    throw,
    worded,
)

Hits = list[Fraction]  # the chance of 0, 1, 2... hits


class Rules(Form, frozen=True, kw_only=True):
    title: str
    pitch: str
    in_brief: list[str] = []
    dice: Small
    sides: Sides
    hit: Several
    npc_die: Small
    npcs: Annotated[int, Meta(ge=1, le=6)] = 3
    rules: list[str]
    credit: str

    def __post_init__(self) -> None:
        if self.hit > self.npc_die * self.sides:
            raise ValueError("`hit` is more than an NPC can roll, so a fight might never end")


@dataclass(eq=False)
class Slinger:
    name: str
    dice: int
    npc: bool = False
    wager: int = 1
    out: bool = False


class Shot(NamedTuple):
    shooter: Slinger
    target: Slinger
    faces: list[int]
    result: str


def shoot_out(
    slingers: list[Slinger],
    aim: Callable[[Slinger, list[Slinger]], Slinger],
    rules: Rules,
    stream: Stream,
    tell: Callable[[Shot], object],
) -> None:
    """One round, once the wagers are made."""
    for wager in sorted({each.wager for each in slingers if not each.out}):
        standing = [each for each in slingers if not each.out]
        rivals = {
            each: [other for other in standing if other is not each and not (other.npc and each.npc)]
            for each in standing
        }
        for shooter, target in [
            (each, aim(each, rivals[each])) for each in standing if each.wager == wager and rivals[each]
        ]:
            faces, result = throw(wager, rules.sides, stream), "misses"
            if sum(faces) >= rules.hit and not target.npc and target.dice > target.wager:
                target.dice, result = target.dice - 1, f"destroys a defence die, and leaves {target.dice - 1} dice"
            elif sum(faces) >= rules.hit:
                target.out, result = True, "puts them out"
            tell(Shot(shooter, target, faces, result))


def _deadliest(_: Slinger, rivals: list[Slinger]) -> Slinger:
    return max(rivals, key=lambda rival: rival.wager)


def _times(a: Hits, b: Hits) -> Hits:
    return [
        sum((a[i] * b[n - i] for i in range(len(a)) if 0 <= n - i < len(b)), Fraction())
        for n in range(len(a) + len(b) - 1)
    ]


def _power(hits: Hits, count: int) -> Hits:
    return _times(_power(hits, count - 1), hits) if count else [Fraction(1)]


class SixSeconds(Game):
    name = "six-seconds"
    limits: ClassVar = {"dice": (1, 8), "npcs": (1, 6), "players": (1, 8)}

    def load(self, packs: Packs, rules: Mapping[str, str]) -> None:
        self.rules = packs.rules(self.name, Rules, "games")
        self.in_brief = self.rules.in_brief
        choose_variants({}, rules)
        self.dice = self.number("dice", self.rules.dice)
        self.npcs = self.number("npcs", 1 if "dice" in self.options else self.rules.npcs)
        self.hit = [
            at_least(self.rules.hit, dice, self.rules.sides)
            for dice in range(1, max(self.dice, self.rules.dice, self.rules.npc_die) + 1)
        ]
        self._best: dict[tuple[int, int], tuple[Fraction, int]] = {}
        self._volleys: dict[tuple[int, int], tuple[Hits, Hits]] = {}

    def _volley(self, npcs: int, wager: int) -> tuple[Hits, Hits]:
        """The hits taken in a round if the player misses, and if they drop the NPC with the most dice.

        That is always the best target: it is the surest shot, and the last to fire. It still fires if it is no slower.
        """
        if (npcs, wager) not in self._volleys:
            die = self.rules.npc_die
            each = [[(1 - hit) / die, hit / die] for hit in self.hit[:die]]
            below = [[sum((one[n] for one in each[:top]), Fraction()) for n in (0, 1)] for top in range(die + 1)]
            spared = _power(below[min(wager, die)], npcs)
            for top in range(wager, die):
                for count in range(1, npcs + 1):
                    for n, chance in enumerate(_times(_power(each[top], count - 1), _power(below[top], npcs - count))):
                        spared[n] += chance * comb(npcs, count) / die
            self._volleys[npcs, wager] = _power(below[die], npcs), spared
        return self._volleys[npcs, wager]

    def best(self, dice: int, npcs: int) -> tuple[Fraction, int]:
        """The chance of winning, and the wager that gives it."""
        if not npcs:
            return Fraction(1), 0
        if (dice, npcs) not in self._best:
            options = []
            for wager in range(1, dice + 1):
                hit, (missed, dropped) = self.hit[wager - 1], self._volley(npcs, wager)
                survivable = range(min(dice - wager, npcs) + 1)
                onward = hit * sum(dropped[n] * self.best(dice - n, npcs - 1)[0] for n in survivable)
                onward += (1 - hit) * sum(missed[n] * self.best(dice - n, npcs)[0] for n in survivable[1:])
                options.append(
                    (onward / (1 - (1 - hit) * missed[0]), wager)
                )  # a round in which nobody hits is played again
            self._best[dice, npcs] = max(options, key=lambda option: option[0])
        return self._best[dice, npcs]

    def _hit_table(self) -> Odds:
        counts = range(1, self.rules.dice + 1)
        return Odds(
            title="To hit",
            headings=["Dice", *map(str, counts)],
            rows=[["Chance", *(percent(self.hit[n - 1]) for n in counts)]],
        )

    def _wager_table(self, most: int) -> Odds:
        rows = [
            [
                str(dice),
                *(f"{self.best(dice, npcs)[1]}: {percent(self.best(dice, npcs)[0])}" for npcs in range(1, most + 1)),
            ]
            for dice in range(self.dice, 0, -1)
        ]
        return Odds(
            title="Best wager, and chance to win",
            headings=["Your dice", *(f"{n} NPC{'s' * (n > 1)}" for n in range(1, most + 1))],
            rows=rows,
        )

    def odds(self) -> Report:
        win, wager = self.best(self.dice, self.npcs)
        return Report(
            {"hit": self.hit[: self.rules.dice], "win": win, "best_wager": wager},
            [self._hit_table(), self._wager_table(self.npcs)],
        )

    def _solo(self) -> list[Slinger]:
        return [Slinger("You", self.dice), *(Slinger(f"NPC{n}", 0, npc=True) for n in range(1, self.npcs + 1))]

    def trial(self, stream: Stream) -> dict[str, float]:
        player, *npcs = slingers = self._solo()
        while not player.out and (npcs := [npc for npc in npcs if not npc.out]):
            player.wager = self.best(player.dice, len(npcs))[1]
            for npc in npcs:
                npc.wager = stream.between(1, self.rules.npc_die)
            shoot_out(slingers, _deadliest, self.rules, stream, lambda shot: None)
        return {"win": not player.out}

    def play(self, console: Console, stream: Stream) -> None:
        people = self.number("players", 1)
        slingers = self._solo() if people == 1 else [Slinger(f"Player{n}", self.dice) for n in range(1, people + 1)]

        def aim(shooter: Slinger, rivals: list[Slinger]) -> Slinger:
            names = [rival.name[-1] for rival in rivals]
            return (
                rivals[0]
                if shooter.npc
                else rivals[names.index(ask_choice(console, f"{shooter.name}: shoot number", names))]
            )

        def tell(shot: Shot) -> None:
            console.say(
                f"{shot.shooter.name} at {shot.target.name}: {shown(shot.faces)} = {sum(shot.faces)}, "
                f"which {shot.result}."
            )

        while len(standing := [each for each in slingers if not each.out]) > 1 and not all(
            each.npc for each in standing
        ):
            for each in standing:
                each.wager = (
                    stream.between(1, self.rules.npc_die)
                    if each.npc
                    else ask_number(console, f"{each.name}: attack dice", 1, each.dice, secret=people > 1)
                )
            console.say(f"Wagers: {', '.join(f'{each.name} {each.wager}' for each in standing)}.")
            shoot_out(slingers, aim, self.rules, stream, tell)
        console.say(
            "Nobody is left standing."
            if not standing
            else f"Winner: {'the NPCs' if standing[0].npc else standing[0].name}."
        )

    def card(self) -> GameCard:
        rules = self.rules
        wager = min(2, rules.dice)
        example = (
            f"Ana wagers {wager} dice and keeps {rules.dice - wager}; Bo wagers all {rules.dice}. "
            "Ana shoots first, and hits "
            f"{percent(self.hit[wager - 1], 0)} of the time. Bo has no defence, "
            "so that hit would put Bo out before a shot came back."
        )
        return GameCard(
            game=self.name,
            title=rules.title,
            pitch=rules.pitch,
            rules=worded(rules.rules, dice=rules.dice, hit=rules.hit, npc=rules.npc_die),
            example=example,
            odds=[self._hit_table(), self._wager_table(3)],
            pieces=[
                Piece(
                    kind="cards", title=f"Wager mat {n}: cover it with your hand", labels=["attack", "defence", "lost"]
                )
                for n in (1, 2)
            ],
            credit=rules.credit,
        )
