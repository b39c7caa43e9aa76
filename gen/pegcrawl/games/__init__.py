"""Four small table games: rules with no input or output, exact odds, play, and cards."""

from collections.abc import Mapping

from pegcrawl.errors import choose
from pegcrawl.games.base import Game
from pegcrawl.games.broadside_game import Broadside
from pegcrawl.games.fishing import Fishing
from pegcrawl.games.ship_captain_crew import ShipCaptainCrew
from pegcrawl.games.six_seconds import SixSeconds
from pegcrawl.games.spaceship import Spaceship
from pegcrawl.tables.packs import Packs

GAMES: dict[str, type[Game]] = {
    game.name: game for game in (ShipCaptainCrew, Spaceship, SixSeconds, Fishing, Broadside)
}


def load_game(name: str, packs: Packs, rules: Mapping[str, str] | None = None, **options: int | str | None) -> Game:
    given = {option.replace("_", "-"): value for option, value in options.items() if value is not None}
    return GAMES[choose("game", name, GAMES)](packs, rules or {}, given)
