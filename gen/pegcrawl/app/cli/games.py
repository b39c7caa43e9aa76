"""The table games' commands."""

import getpass
import json as jsonlib
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pegcrawl.app.cli import options as o
from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.streams import Stream

if TYPE_CHECKING:
    from pegcrawl.kinds.games.base import Game

MOST_SIMULATED = 1_000_000

_OWN = ("player", "opposing", "dice", "npcs", "hull", "enemy_hull", "enemy", "players", "rounds", "total", "ship")

Name = Annotated[str, typer.Argument(help="ship-captain-crew, spaceship-47, six-seconds, fishing or broadside.")]
Player = Annotated[int | None, typer.Option(metavar="N", help="spaceship-47: black dice, 1 to 20.")]
Opposing = Annotated[int | None, typer.Option(metavar="N", help="spaceship-47: white dice, 1 to 20.")]
Dice = Annotated[int | None, typer.Option(metavar="N", help="six-seconds, fishing: your dice, 1 to 8.")]
Npcs = Annotated[int | None, typer.Option(metavar="N", help="six-seconds: 1 to 6. By default 3, or 1 with --dice.")]
Hull = Annotated[int | None, typer.Option(metavar="N", help="broadside: hull boxes, 1 to 30.")]


def _game(given: dict[str, Any]) -> "Game":
    from pegcrawl.app.api import WORKSHOP
    from pegcrawl.app.recipe import parse_rules
    from pegcrawl.kinds.games import load_game

    return load_game(
        given["game"],
        WORKSHOP.bookcase.open(given["tables"] or ()),
        dict(parse_rules(given["rules"])),
        **{name: given.get(name) for name in _OWN},
    )


def odds(
    context: typer.Context,
    game: Name,
    player: Player = None,
    opposing: Opposing = None,
    dice: Dice = None,
    npcs: Npcs = None,
    hull: Hull = None,
    enemy_hull: Hull = None,
    simulate: Annotated[
        int | None, typer.Option(metavar="N", help="Also play so many games, and show their results.")
    ] = None,
    seed: Annotated[str, typer.Option(metavar="TEXT", help="The seed for --simulate.")] = "1",
    rules: o.Rules = None,
    tables: o.Tables = None,
    json: o.Json = False,
) -> None:
    """A game's exact odds, with the best choice where there is one."""
    from pegcrawl.app.cli.grids import print_grid
    from pegcrawl.kinds.games.base import as_json, flatten

    if simulate is not None and not 1 <= simulate <= MOST_SIMULATED:
        raise BadInput(f"Cannot simulate {simulate:,} games. Choose 1 to {MOST_SIMULATED:,}.")
    engine = _game(context.params)
    report = engine.odds()
    simulated = engine.simulate(simulate, Stream(seed, "simulation")) if simulate else {}
    if json:
        o.emit(
            jsonlib.dumps(as_json(report.figures) | ({"simulated": simulated} if simulated else {}), indent=2).encode()
            + b"\n"
        )
        return
    for table in report.tables:
        print_grid(table.title, table.headings, table.rows)
    if simulated:
        exact = flatten(report.figures)
        rows = [
            [name.replace("_", " "), f"{float(exact[name]):.4f}", f"{value:.4f}"] for name, value in simulated.items()
        ]
        print_grid(f"{simulate:,} games played", ["", "Exact", "Simulated"], rows)


class _Terminal:
    def say(self, text: str) -> None:
        print(text)

    def ask(self, prompt: str, secret: bool = False) -> str:
        if secret and sys.stdin.isatty():
            return getpass.getpass(f"(Hidden) {prompt}")
        answer = input(prompt)
        if not sys.stdin.isatty():  # nobody pressed Enter
            print()
        return answer


def play(
    context: typer.Context,
    game: Name,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="People at the keyboard. One plays the computer.")
    ] = None,
    rounds: Annotated[
        int | None, typer.Option(metavar="N", help="ship-captain-crew, fishing: how many rounds.")
    ] = None,
    total: Annotated[
        int | None, typer.Option(metavar="N", help="ship-captain-crew: play to this total instead.")
    ] = None,
    player: Player = None,
    opposing: Opposing = None,
    dice: Dice = None,
    npcs: Npcs = None,
    hull: Hull = None,
    enemy_hull: Hull = None,
    enemy: Annotated[str | None, typer.Option(metavar="NAME", help="broadside: raiders, warship or serpent.")] = None,
    ship: Annotated[
        str | None, typer.Option(metavar="FILE", help="broadside: keeps damage and upgrades between fights.")
    ] = None,
    seed: o.Seed = None,
    rules: o.Rules = None,
    tables: o.Tables = None,
) -> None:
    """Play a game at the terminal, alone or with several at one keyboard."""
    from pegcrawl.app.recipe import clean_seed

    engine, chosen = _game(context.params), clean_seed(seed)
    print(*engine.introduction(), "", sep="\n")
    try:
        engine.play(_Terminal(), Stream(chosen, "play"))
    except (EOFError, KeyboardInterrupt):
        print("\nThe game is left here.")
    o.say(f"Seed {chosen}")  # afterwards, since it would tell the dice to come


def card(
    context: typer.Context,
    game: Name,
    rules: o.Rules = None,
    tables: o.Tables = None,
    out: o.Out = None,
    paper: o.Paper = None,
) -> None:
    """A game on one page: rules, an example, the odds and its pieces."""
    from pegcrawl.app.api import WORKSHOP
    from pegcrawl.app.leaflets import card_pdf
    from pegcrawl.engine.files import write_file

    engine = _game(context.params)
    pdf = card_pdf(engine, paper or "a4", WORKSHOP)
    o.say(f"Wrote {write_file((out or Path()) / f'card-{engine.name}.pdf', pdf)}")


COMMANDS = (odds, play, card)
