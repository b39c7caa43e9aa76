"""The Battleship dungeon."""

from pegcrawl.engine.options import BOARD, Listing, Option
from pegcrawl.kinds.underground import INCLUDE, PARTY_LEVEL, PARTY_SIZE, PERIL, PLOT, THEME, THEMES, TONE, UNLIKE

LEVELS = Option(
    "levels", "number", "N", "1 to 6, of ten rooms each. By default 2, or one for each typed grid.", (1, 6), usual="2"
)

LISTING = Listing(
    name="dungeon",
    summary="A dungeon from Battleship grids: twenty rooms on two levels, unless you ask for others.",
    kind="pegcrawl.kinds.dungeon.kind:BattleshipDungeon",
    options=(BOARD, THEME, PARTY_LEVEL, PARTY_SIZE, LEVELS, TONE, PLOT, PERIL, UNLIKE, INCLUDE),
    family=THEMES,
    has_walls=True,
)
