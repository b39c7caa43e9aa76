"""Four small table games: rules with no input or output, exact odds, play, and cards."""

from collections.abc import Mapping

from pegcrawl.engine.errors import choose
from pegcrawl.engine.tables.packs import Packs
from pegcrawl.engine.world.adventure import Adventure, GameCard
from pegcrawl.kinds.games.base import Game
from pegcrawl.kinds.games.broadside_game import Broadside
from pegcrawl.kinds.games.fishing import Fishing
from pegcrawl.kinds.games.ship_captain_crew import ShipCaptainCrew
from pegcrawl.kinds.games.six_seconds import SixSeconds
from pegcrawl.kinds.games.spaceship import Spaceship

GAMES: dict[str, type[Game]] = {
    game.name: game for game in (ShipCaptainCrew, Spaceship, SixSeconds, Fishing, Broadside)
}


def load_game(name: str, packs: Packs, rules: Mapping[str, str] | None = None, **options: int | str | None) -> Game:
    given = {option.replace("_", "-"): value for option, value in options.items() if value is not None}
    return GAMES[choose("game", name, GAMES)](packs, rules or {}, given)


def attach_cards(adventure: Adventure, packs: Packs) -> None:
    """The card of each game that a room or site offers is saved with it, since rendering has no tables."""
    details = [detail for node in adventure.network.nodes for detail in node.details]
    offered = dict.fromkeys(detail.row for detail in details if detail.role == "game")
    kept = {card.game: card for card in adventure.games}
    adventure.games = [kept.get(game) or _card(game, packs) for game in offered]


def _card(game: str, packs: Packs) -> GameCard:
    return packs.kept(("card", game), lambda: load_game(game, packs).card())
