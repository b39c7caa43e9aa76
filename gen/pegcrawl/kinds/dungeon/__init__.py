"""The Battleship dungeon."""

from pegcrawl.engine.options import BOARD, Listing
from pegcrawl.kinds.underground import PARTY_LEVEL, PARTY_SIZE, THEME, THEMES

LISTING = Listing(
    name="dungeon",
    summary="A dungeon of twenty rooms on two levels, from two Battleship grids.",
    kind="pegcrawl.kinds.dungeon.kind:BattleshipDungeon",
    options=(BOARD, THEME, PARTY_LEVEL, PARTY_SIZE),
    family=THEMES,
    has_walls=True,
)
