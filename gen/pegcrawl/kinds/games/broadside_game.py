"""Broadside's odds, its card, and a fight at the terminal."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import ClassVar, cast

from msgspec.structs import replace

from pegcrawl.engine.errors import choose
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.packs import Packs, choose_variants
from pegcrawl.engine.world.adventure import GameCard, Odds, Piece
from pegcrawl.kinds.games.base import Console, Game, Report, ask_choice, percent, worded
from pegcrawl.kinds.games.broadside import (
    MOST_HULL,
    THROWS,
    EnemyMove,
    Fight,
    Hand,
    Plan,
    Rules,
    Throw,
    plain_fight,
    plain_odds,
    roll_for,
    verdict,
)
from pegcrawl.kinds.games.ship_file import Ship, new_ship, read_ship, write_ship

RESULTS = ("win", "draw", "loss")


class Broadside(Game):
    name = "broadside"
    limits: ClassVar = {
        "hull": (1, MOST_HULL),
        "enemy-hull": (1, MOST_HULL),
        "players": (1, 8),
        "ship": None,
        "enemy": None,
    }

    def load(self, packs: Packs, rules: Mapping[str, str]) -> None:
        self.rules = packs.rules(self.name, Rules, "games")
        self.in_brief = self.rules.in_brief
        choose_variants({}, rules)
        enemy = self.rules.enemies[
            choose("enemy", str(self.options.get("enemy", next(iter(self.rules.enemies)))), self.rules.enemies)
        ]
        self.enemy = replace(enemy, hull=self.number("enemy-hull", enemy.hull))
        self.hull = self.number("hull", self.rules.hull)
        self.file = Path(str(self.options["ship"])) if "ship" in self.options else None

    def _table(self, hulls: list[int], enemies: list[int]) -> Odds:
        rules = self.rules
        rows = [
            [
                str(hull),
                *(percent(plain_odds(hull, enemy, rules.harm, rules.tie_costs[0].harm)[0], 0) for enemy in enemies),
            ]
            for hull in hulls
        ]
        return Odds(title="To win, by the enemy's hull", headings=["Your hull", *map(str, enemies)], rows=rows)

    def _enemies(self) -> Odds:
        def told(move: EnemyMove) -> str:
            return f"{move.name}{', defends' * move.defends}{', supercharged' * move.supercharged}"

        rows = [
            [
                name.capitalize(),
                str(enemy.hull),
                "\n".join(f"{card.capitalize()}: {told(getattr(enemy, card))}" for card in THROWS),
            ]
            for name, enemy in self.rules.enemies.items()
        ]
        return Odds(title="Enemies (house)", headings=["Enemy", "Hull", "Moves"], rows=rows)

    def odds(self) -> Report:
        chances = dict(
            zip(RESULTS, plain_odds(self.hull, self.enemy.hull, self.rules.harm, self.rules.tie_costs[0].harm))
        )
        rows = [[result.capitalize(), percent(chance, 2)] for result, chance in chances.items()]
        return Report(
            chances,
            [
                Odds(
                    title=f"Hull {self.hull} against {self.enemy.hull}, with plain attacks",
                    headings=["Result", "Chance"],
                    rows=rows,
                )
            ],
        )

    def trial(self, stream: Stream) -> dict[str, float]:
        result = plain_fight(self.rules, self.hull, self.enemy.hull, stream)
        return {each: each == result for each in RESULTS}

    def _keep(self, ship: Ship) -> Ship:
        if self.file:
            write_ship(self.file, ship)
        return ship

    def play(self, console: Console, stream: Stream) -> None:
        rules = self.rules
        ship = (
            read_ship(self.file, rules) if self.file and self.file.exists() else self._keep(new_ship(rules, self.hull))
        )
        boxes = ship.boxes(rules)
        if ship.damage:
            console.say(f"{ship.name} carries {ship.damage} damage, of {boxes} hull.")
            if ask_choice(console, "Repair it first", ["yes", "no"]) == "yes":
                ship = self._keep(replace(ship, damage=0))
            elif ship.damage >= boxes:
                console.say("A wreck cannot fight.")
                return
        harm = rules.harm + sum(rules.upgrades[name].harm for name in ship.upgrades)
        fight = Fight(rules, boxes - ship.damage, self.enemy, self.enemy.hull, boxes, harm, ship.hands(rules))
        table = _Table(fight, console, stream, live_gm=self.number("players", 1) > 1)
        for hand in fight.crew:
            console.say(f"{hand.name}, at the {hand.station}. {hand.move_name}: {hand.move.text}")
        while not fight.result:
            table.turn()
            ship = self._keep(
                replace(ship, damage=boxes - max(fight.hull, 0))
            )  # after each turn, so that leaving loses nothing
        console.say(
            {
                "win": "The enemy strikes its colours. You win.",
                "draw": "Both sides go down. A draw.",
                "loss": "Your ship is beaten. You lose.",
            }[fight.result]
        )
        if (
            fight.result == "win"
            and self.file
            and (offers := [name for name in rules.upgrades if name not in ship.upgrades])
        ):
            console.say("\n".join(f"  {name}: {rules.upgrades[name].text}" for name in offers))
            if (taken := ask_choice(console, "Upgrade", [*offers, "none"])) != "none":
                self._keep(replace(ship, upgrades=(*ship.upgrades, taken)))

    def card(self) -> GameCard:
        rules = self.rules
        values = {
            "open": rules.open_harm,
            "harm": rules.harm,
            "super": rules.supercharged_harm,
            "costs": ", ".join(cost.name for cost in rules.tie_costs),
        }
        moves = [f"{name.replace('-', ' ').capitalize()}. {move.text}" for name, move in rules.moves.items()]
        supercharged = (
            f"Supercharged: an enemy move marked so. It does or repairs {rules.supercharged_harm} more, and when it "
            "wins, whoever has the backstop is off their post for a turn. One that defends only repairs."
        )
        upgrades = " ".join(
            f"{name.replace('-', ' ').capitalize()}: {each.text}" for name, each in rules.upgrades.items()
        )
        hulls = [[name, *[""] * 10] for name in ("Our hull", "Enemy hull")]
        return GameCard(
            game=self.name,
            title=rules.title,
            pitch=rules.pitch,
            rules=[*worded(rules.rules, **values), supercharged, *moves, f"Upgrades. {upgrades}"],
            example=worded([rules.example], **values)[0],
            odds=[self._enemies(), self._table([3, 4, 5, 7], [3, 4, 5, 7])],
            pieces=[
                Piece(
                    kind="sheet",
                    title="Ship sheet: cross off a box for each harm",
                    labels=["", *map(str, range(1, 11))],
                    rows=hulls,
                ),
                Piece(
                    kind="sheet",
                    title="Crew",
                    labels=["", *(station.capitalize() for station in rules.stations)],
                    rows=[[row, *[""] * len(rules.stations)] for row in ("Who", "Move, upgrade")],
                ),
                Piece(kind="cards", title="Cards, for the GM and the thrower", labels=[*THROWS, *THROWS]),
            ],
            credit=rules.credit,
        )


class _Table:
    """The talk round one fight. With several people at the keyboard, one is the GM; else the computer is."""

    def __init__(self, fight: Fight, console: Console, stream: Stream, live_gm: bool) -> None:
        self.fight, self.console, self.stream, self.live_gm = fight, console, stream, live_gm
        self.turns = 0
        self.allowed: list[Throw] = []
        self.card: Throw = "rock"
        self.committed: Throw | None = None

    def _gm(self, prompt: str, options: list[str], secret: bool = False) -> str:
        return ask_choice(self.console, f"GM: {prompt}", options, secret) if self.live_gm else self.stream.pick(options)

    def _lay(self) -> None:
        self.card = cast(Throw, self._gm("lay a card", list(self.allowed), secret=True))

    def turn(self) -> None:
        fight, console = self.fight, self.console
        console.say(
            f"\nTurn {self.turns + 1}. Hull {fight.hull} of {fight.most_hull}; "
            f"enemy {fight.enemy_hull} of {fight.enemy.hull}."
        )
        self.allowed, self.committed = list(THROWS), None
        self._lay()
        console.say("The GM's card is down.")
        self._special_moves()
        plan = self._stations()
        thrower = fight.crew[self.turns % len(fight.crew)]
        self.turns += 1
        while True:
            thrown = self.committed or cast(Throw, ask_choice(console, f"{thrower.name} throws", THROWS))
            outcome = verdict(thrown, self.card)
            console.say(f"The crew throws {thrown}; the GM shows {self.card}. A {outcome}.")
            saviour = fight.backstop(self.card) if outcome == "loss" else None
            if not saviour or ask_choice(console, f"{saviour.name}: use {saviour.move_name}", ["yes", "no"]) == "no":
                break
            saviour.used += 1
            self._lay()
        self._settle(outcome, plan)

    def _special_moves(self) -> None:
        ready = {
            f"{hand.move_name}{'-2' * any(other.move_name == hand.move_name for other in self.fight.crew[:n])}": hand
            for n, hand in enumerate(self.fight.crew)
            if hand.move.effect in ("ban", "commit", "peek")
        }
        while (name := ask_choice(self.console, "Special move", [*ready, "none"])) != "none":
            self._use(ready.pop(name))

    def _use(self, hand: Hand) -> None:
        move, say = hand.move, self.console.say
        if move.effect == "commit":
            self.committed = move.throw
            say(f"The crew must throw {move.throw}.")
        elif (roll := roll_for(move, self.stream)) < move.target:
            say(f"{hand.name} rolls {roll}: nothing comes of it.")
        elif move.effect == "peek":
            claim = (
                self.card
                if roll >= move.sure
                else self._gm("name a card, true or not", [*THROWS, *[self.card] * (0 if self.live_gm else 3)])
            )
            say(f"{hand.name} rolls {roll}. The GM says {claim}{', and it is true' * (roll >= move.sure)}.")
        else:
            say(f"{hand.name} rolls {roll}: the enemy cannot play {move.throw} this turn.")
            self.allowed = [card for card in self.allowed if card != move.throw] or self.allowed
            if self.live_gm or self.card not in self.allowed:  # a live GM is always asked, or the asking would tell
                again = cast(
                    Throw,
                    self._gm("your card again (it changes only if it was banned)", list(self.allowed), secret=True),
                )
                self.card = self.card if self.card in self.allowed else again

    def _stations(self) -> Plan:
        crew, console = self.fight.crew, self.console
        away = [hand for hand in crew if hand.off_post]
        for hand in away:
            console.say(f"{hand.name} is off their post.")
            hand.off_post = False
        posts = {hand.station: hand for hand in crew if hand not in away}
        while (station := ask_choice(console, "Who leaves their station", [*posts, "nobody"])) != "nobody":
            away.append(posts.pop(station))
        plan = Plan(
            ship_open=bool(away), defends=ask_choice(console, "The ship tries to", ["attack", "patch"]) == "patch"
        )
        if self.live_gm:
            reward = self._gm("reward a clever plan", ["no", "more harm", "less harm"])
            plan.more_harm, plan.less_harm = int(reward == "more harm"), int(reward == "less harm")
        return plan

    def _settle(self, outcome: str, plan: Plan) -> None:
        fight, say = self.fight, self.console.say
        if outcome == "loss":
            move = getattr(fight.enemy, self.card)
            say(
                f"The enemy: {move.name}{', supercharged' * move.supercharged}.{' The ship was open.' * plan.ship_open}"
            )
            self._do(
                lambda: fight.enemy_acts(self.card, plan),
                "It defends, and had nothing to repair." if move.defends else "The plan turns the harm aside.",
            )
            return
        say("The crew patches a box." if plan.defends else "The crew's attack lands.")
        self._do(lambda: fight.crew_acts(plan), "The hull was whole already.")
        if outcome == "win" and self.committed:
            say("The gambit pays: the enemy is awed, or an ally has an opening.")
        elif outcome == "tie":
            costs = {cost.name: cost for cost in fight.rules.tie_costs}
            cost = costs[self._gm("the cost of the tie", list(costs))]
            say(f"The cost of the tie: {cost.text}")
            self._do(lambda: fight.pay(cost, self.stream), "")

    def _do(self, act: Callable[[], None], if_nothing: str) -> None:
        """And says what it did to the hulls."""
        fight = self.fight
        ours, theirs = fight.hull, fight.enemy_hull
        act()
        changes = [
            f"{side} is repaired by {now - was}, to {now}."
            if now > was
            else f"{side} falls by {was - now}, to {max(now, 0)}."
            for side, was, now in (("Your hull", ours, fight.hull), ("The enemy's hull", theirs, fight.enemy_hull))
            if now != was
        ]
        if told := " ".join(changes) or if_nothing:
            self.console.say(told)
