"""The rules of Rock Paper Scissors Broadside, with no input or output."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta

from pegcrawl.engine.reading.typed import Form
from pegcrawl.engine.streams import Stream
from pegcrawl.kinds.games.base import Several, Small, throw

Throw = Literal["rock", "paper", "scissors"]
THROWS: tuple[Throw, ...] = get_args(Throw)
MOST_HULL = 30

Hull = Annotated[int, Meta(ge=1, le=MOST_HULL)]
Harm = Annotated[int, Meta(ge=0, le=MOST_HULL)]


class Move(Form, frozen=True, kw_only=True):
    effect: Literal["cancel", "ban", "commit", "peek", "none"]
    text: str
    throw: Throw = "rock"
    uses: Small = 1
    die: Several = 20
    dice: Small = 1
    target: Several = 10
    sure: Several = 100


class Upgrade(Form, frozen=True, kw_only=True):
    text: str
    hull: Harm = 0
    harm: Harm = 0
    move: str = ""
    changes: dict[Literal["uses", "die", "dice", "target", "sure"], Several] = msgspec.field(default_factory=dict)
    becomes: str = ""


class Cost(Form, frozen=True, kw_only=True):
    name: str
    text: str
    harm: Harm = 0
    enemy_repair: Harm = 0
    off_post: bool = False


class EnemyMove(Form, frozen=True, kw_only=True):
    name: str = "attack"
    defends: bool = False
    supercharged: bool = False


class Enemy(Form, frozen=True, kw_only=True):
    hull: Hull
    rock: EnemyMove = EnemyMove()
    paper: EnemyMove = EnemyMove()
    scissors: EnemyMove = EnemyMove()


class Rules(Form, frozen=True, kw_only=True):
    title: str
    pitch: str
    in_brief: list[str] = []
    hull: Hull
    harm: Hull
    open_harm: Harm
    supercharged_harm: Harm
    stations: Annotated[list[str], Meta(min_length=1)]
    tie_costs: Annotated[list[Cost], Meta(min_length=1)]
    moves: dict[str, Move]
    upgrades: dict[str, Upgrade]
    enemies: dict[str, Enemy]
    rules: list[str]
    example: str
    credit: str

    def __post_init__(self) -> None:
        for name, upgrade in self.upgrades.items():
            if {upgrade.move, upgrade.becomes} - {"", *self.moves}:
                raise ValueError(f"The upgrade {name} names a move that is not under `moves`")


def verdict(crew: Throw, enemy: Throw) -> Literal["tie", "win", "loss"]:
    return ("tie", "win", "loss")[(THROWS.index(crew) - THROWS.index(enemy)) % 3]


@dataclass(eq=False)
class Hand:
    """A member of the crew."""

    name: str
    station: str
    move_name: str
    move: Move
    used: int = 0
    off_post: bool = False  # for the coming turn


@dataclass
class Plan:
    """What the crew does this turn."""

    defends: bool = False
    ship_open: bool = False
    more_harm: int = 0  # the GM's rewards for a clever plan
    less_harm: int = 0


@dataclass
class Fight:
    rules: Rules
    hull: int
    enemy: Enemy
    enemy_hull: int
    most_hull: int
    harm: int
    crew: list[Hand] = field(default_factory=list)

    @property
    def result(self) -> Literal["win", "draw", "loss"] | None:
        if self.hull > 0:
            return None if self.enemy_hull > 0 else "win"
        return "loss" if self.enemy_hull > 0 else "draw"

    def backstop(self, card: Throw) -> Hand | None:
        """Who could cancel an enemy win with this card."""
        able = (
            hand
            for hand in self.crew
            if hand.move.effect == "cancel" and hand.move.throw == card and hand.used < hand.move.uses
        )
        return next(able, None)

    def crew_acts(self, plan: Plan) -> None:
        if plan.defends:
            self.hull = min(self.most_hull, self.hull + 1)
        else:
            self.enemy_hull -= self.harm + plan.more_harm

    def enemy_acts(self, card: Throw, plan: Plan) -> None:
        move: EnemyMove = getattr(self.enemy, card)
        force = self.rules.harm + self.rules.supercharged_harm * move.supercharged
        harm = (0 if move.defends else force) + self.rules.open_harm * plan.ship_open
        self.hull -= max(0, harm - plan.less_harm)
        self._repair_enemy(force * move.defends)
        for hand in self.crew:
            hand.off_post = hand.off_post or (move.supercharged and hand.move.effect == "cancel")

    def pay(self, cost: Cost, stream: Stream) -> None:
        self.hull -= cost.harm
        self._repair_enemy(cost.enemy_repair)
        if cost.off_post and self.crew:
            stream.pick(self.crew).off_post = True

    def _repair_enemy(self, boxes: int) -> None:
        if boxes:
            self.enemy_hull = min(self.enemy.hull, max(self.enemy_hull, 0) + boxes)


def roll_for(move: Move, stream: Stream) -> int:
    return min(throw(move.dice, move.die, stream))


def plain_fight(rules: Rules, hull: int, enemy_hull: int, stream: Stream) -> str:
    """Plain attacks and random throws, with the first cost's harm paid for every tie."""
    fight = Fight(rules, hull, Enemy(hull=enemy_hull), enemy_hull, hull, rules.harm)
    while not (result := fight.result):
        outcome = verdict(stream.pick(THROWS), card := stream.pick(THROWS))
        if outcome == "loss":
            fight.enemy_acts(card, Plan())
        else:
            fight.crew_acts(Plan())
            fight.pay(Cost(name="", text="", harm=rules.tie_costs[0].harm * (outcome == "tie")), stream)
    return result


def plain_odds(hull: int, enemy: int, harm: int, tie: int) -> tuple[Fraction, ...]:
    """Win, draw and loss."""

    @cache
    def odds(hull: int, enemy: int) -> tuple[Fraction, ...]:
        if hull <= 0 or enemy <= 0:
            return Fraction(hull > 0), Fraction(hull <= 0 and enemy <= 0), Fraction(enemy > 0)
        after = (odds(hull - taken, enemy - dealt) for taken, dealt in ((0, harm), (harm, 0), (tie, harm)))
        return tuple(sum(chances, Fraction()) / 3 for chances in zip(*after))

    return odds(hull, enemy)
